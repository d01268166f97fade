# The English that search and questions lean on. Nothing here names a project.

# Left out of the index. A change here needs `_RULES` raised in tokenizer.py.
unindexed: >-
  a an the and or of to in on at by for with from as is are was were be been being it its this that these those
  has have had will would which so there their they them you your we our i

# They frame a question and say nothing of its subject.
question_words: >-
  when what whats which who why how where whether did does do done is isnt can could should shall may might am me my mine us im ive
  weve id please pls thanks hey hi hello tell know remember wondering anyone someone somebody anybody any anything ever yet
  already finally still again now then since until about like just really actually exactly also too very some
  version versions release releases released changelog notes relbot
  fix fixed fixes fixing resolved solved patched addressed bug issue problem thing stuff
  add added adds introduce introduced introduces get gets got gotten getting gain gained start started starts begin began
  become became ship shipped land landed arrive arrived came come comes happen happened happens
  learn learned let lets give gave gives giving way make makes made go goes went away one if but than ish

# Dropped from a search, as above, only where a version is being asked about.
possession_words: include includes included contain contains contained available part use using running run stuck pinned were
  affected vulnerable suffer installed upgrade upgrading accept accepts into

# Common in any report of a fault, so they count for less.
weak_words: >-
  not no dont doesnt didnt cant wont longer stop stopped stops work works working support supports supported use used uses using
  error errors fail fails failing failed broken breaks break wrong correctly properly instead even only keep keeps
  new option feature ability able allow allows handle handles handling show shows showing right after before inside into
  out up over under through while without same other another several every all each more own regression change changed changes
  drop drops dropped remove removes removed removal deprecate deprecates deprecated deprecation

# The verb of a question, and the kind of entry it hopes for. The first that is present decides.
verbs:
  fixed: fix, fixed, fixes, resolved, solved, patched, addressed, go away, went away
  deprecated: deprecated, deprecate, deprecates, deprecation
  removed: removed, remove, removal, dropped, drop
  added: add, added, adds, introduce, introduced, introduces, support, supports, get, got, gain, gained, learn, lets, allow, allowed, can, ship, shipped, implemented, land, landed

# Words that narrow a list of entries to some kinds.
kind_words:
  security: security fixes, security fix, security bugs, advisories, security issues, security patches, security updates, security, vulnerabilities, vulnerability, cves
  known_issue: known issues, known issue, known bugs, known problems, known limitations, are known, anything broken, limitations, caveats
  breaking removed: breaking changes, breaking change, breaking, breaks, break, broke, breakages, incompatible changes, incompatibilities, incompatible
  performance: performance improvements, optimized, optimised, sped up, speed up, performance fixes, performance, perf, speedups, optimizations, optimisations, faster
  deferred: postponed, deferred, delayed, slipped, moved out, left out, not shipped, not ship, didnt ship, didnt make it, not make it, didnt make, planned, unfinished, incomplete, unchecked, pushed back, pushed out, still open, outstanding, put off, moved to the next, pushed to the next, left for the next
  fixed security: bug fixes, bugfixes, fixes, fixed, fix, bugs, resolved, resolve, solved, solve, closed, close, addressed, patched
  deprecated: deprecated features, deprecations, deprecated, deprecate
  removed: removed features, removals, removed, remove, dropped, drop, deleted
  added: new features, features, new functionality, capabilities, additions, added, add, introduced, enhancements
  docs: documentation, docs
  changed: changed entries, behaviour changes, behavior changes
  other: other notes

# They ask for a list, without narrowing it.
listing_words: >-
  new changed changes change different difference differences diff between upgrade upgrading upgraded update updating updated updates
  migrate migrating migration move moving bump bumping going switch switching list show summary summarize summarise overview
  highlights everything all every entries items included include includes contain contains bring brings brought out up after
  during over through need expect worry watch safe compare compared vs versus improvements improved issues work worked
  latest newest last current recent recently most stable date day published publish cut tagged old long ago were using running
  use backwards backward things know should far happening deliver delivered
  before prior earlier older into else many next history monthly month report team progress accomplishments achievements
  related regarding specific side only main key major notable important biggest describe explain downgrade downgrading
  aware needed needs careful risk risks risky impact affect affects affecting worth lose missing miss guide available problems installed exist
  unreleased upcoming yanked withdrawn outdated newer projects

# After one of these, a project is the setting of a fault rather than its owner: "crashes under pytest".
asides: with under using via when while a an of by like on

# The words of a question's frame that are mended when mistyped.
cues: >-
  which version versions release released fixed added removed deprecated issue issues latest changes changed breaking upgrade
  upgrading between security features introduced fixes performance postponed
short_cues: when what whats new fix
