project: Glazeworks
releases:
  - version: 2030-11
    performance:
      - Mixing is faster, and a bug fix keeps celadon from crazing.
    changed:
      - Tenmoku batches were automated. A subsequent backout restored mixing by hand.
  - version: 2030-10
    added:
      - Added the `shino_dip` recipe.
  - version: 2030-07
    changed:
      - Labels are waterproof.
