# What people type after `subscribe <project>`. The names of the kinds are understood without being listed.
# "Changes" alone is a kind, so each phrase in which it is not must be listed.
prereleases: [prereleases, prerelease, pre releases, pre release, pre, beta, betas, rc, rcs, release candidates]
stable: [stable, no prereleases, no pre releases, without prereleases, without pre releases]
major: [major, majors, major changes]
minor: [minor, minors, minor changes]
patch: [patch, patches]
kinds:
  added: [features, feature, new features]
  breaking: [breaks]
  fixed: [bugs, bugfix, bugfixes, bug fixes]
  performance: [perf, performance changes, performance fixes]
  security:
    [advisories, advisory, cve, cves, ghsa, vulnerabilities, vulnerability, vulns, security advisories,
     security changes, security issues, security patch, security patches]
filler:
  [a, above, all, all changes, also, and, at, digest, every, everything, for, higher, in, include, including, just,
   kind, kinds, "on", only, or, release, releases, too, up, updates, versions, with]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
# Said another way before anything else is read.
synonyms:
  every day: daily
  every week: weekly
  noon: "12:00"
  midnight: "00:00"
# People say EST all year round, and mean the clock on their wall.
zones:
  America/Los_Angeles: [pt, pst, pdt]
  America/New_York: [et, est, edt]
  Europe/Berlin: [cet, cest]
