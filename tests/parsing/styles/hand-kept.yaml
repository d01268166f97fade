project: Kiln
aliases: [oven]
releases:
  - version: "1.10"
    date: 2031-03-19
    entries:
      - Fixed the café door, see #12
      - kind: added
        text: A timer for the "slow" cycle.
        component: cli
        refs: [161]
  - version: 1.9.0
    date: 2031-02-01
    yanked: true
    removed:
      - The bellows.
