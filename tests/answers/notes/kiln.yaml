project: Kiln
aliases: [oven]
releases:
  - version: unreleased
    fixed:
      - The chimney damper no longer rattles overnight (#90).
  - version: 2.10.0
    date: 2031-09-09
    added:
      - Reapply automatic venting of sulphur fumes (#41).
      - "[gui] A dark theme for the dashboard."
    fixed:
      - "[cli] Progress bars fit narrow terminals."
  - version: 2.9.1
    date: 2031-07-02
    fixed:
      - Revert automatic venting of sulphur fumes (#41).
      - Fixed the thermocouple drifting above cone ten (#55).
  - version: 2.9.0
    date: 2031-07-01
    yanked: true
    added:
      - Automatic venting of sulphur fumes (#41).
      - Added a schedule editor with draggable ramps (#33).
    fixed:
      - Fixed the pyrometer flickering during cooldown (#70).
  - version: 2.1.0
    date: 2031-05-01
    breaking:
      - The `soak_minutes` option of `fire()` has been removed.
    performance:
      - "[cli] Start-up is twice as quick."
    fixed:
      - "[cli] Fixed tab completion of shelf names (#21)."
      - "[gui] Fixed tab completion in the search box (#22)."
  - version: 2.1.0rc1
    date: 2031-04-20
    added:
      - Added wireless telemetry for remote studios (#60).
  - version: 2.0.7
    date: 2031-03-09
    fixed:
      - Fixed a path traversal in the recipe importer (CVE-2031-1234).
  - version: 2.0.3
    date: 2031-01-20
    fixed:
      - Logs keep their time zone (#12).
    known_issue:
      - The thermocouple drifts above cone ten.
  - version: 2.0.0
    date: 2030-12-01
    deprecated:
      - The `soak_minutes` option of `fire()` is deprecated in favour of `hold`.
    removed:
      - Removed the `preheat` option of `glaze()`.
    deferred:
      - A schedule editor with draggable ramps (#33).
  - version: 1.26.18
    date: 2031-03-10
    fixed:
      - Fixed a path traversal in the recipe importer (CVE-2031-1234).
  - version: 1.26.0
    date: 2030-06-01
    added:
      - Added the `soak_minutes` option to `fire()`.
      - Added the `preheat` option to `fire()`.
      - Added support for Clay 3.9 bodies.
