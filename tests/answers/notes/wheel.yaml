project: Potter Wheel
releases:
  - version: "0.7"
    added:
      - "[Motor] Added reverse rotation for left-handed throwers."
    fixed:
      - "[Motor] Fixed the wobble at low speed."
      - "[Pedal] Fixed a deadlock when the treadle is unplugged."
      - Fixed the belt slipping under heavy loads (#12).
    deferred:
      - Bluetooth pairing.
  - version: "0.6"
    added:
      - "[Pedal] Added a cruise lock."
    deprecated:
      - The `splash_guard` flag is deprecated.
    known_issue:
      - The bat pins corrode in salty slurry.
  - version: 0.5.0
    fixed:
      - "[Pedal] Fixed the wobble at low speed when the spring is worn."
