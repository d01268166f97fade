# What people type after `subscribe <project>`. The names of the kinds are understood without being listed.
prereleases: [prereleases, prerelease, pre releases, pre release, pre, betas, rcs]
stable: [stable]
major: [major, majors]
minor: [minor, minors]
patch: [patch, patches]
kinds:
  added: [features, feature, new features]
  fixed: [bugfixes, bug fixes]
  performance: [perf]
filler: [a, and, also, at, digest, every, in, include, including, "on", only, or, releases, too, up, with]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
