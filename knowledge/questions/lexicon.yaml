# The English of questions. Nothing here names a project.

# Words that mean much the same in a question. The classifier sees a word's class, so what it learns of
# "gotchas" holds for "pitfalls". A word is in one class at most. After a change here, train it again.
classes:
  what: what whats which whichever wat whatd
  when: when whens
  where: where wheres
  who: who whos
  how: how hows
  why: why
  is: is are was were am isnt arent wasnt werent been be its thats theres
  does: does do did doesnt dont didnt
  has: has have had hasnt havent having got gotten get gets getting include includes included contain contains
    containing including carry carries
  can: can could may might cant couldnt possible able allowed
  will: will would wont wouldnt gonna itll thatll
  should: should shall shouldnt ought
  we: we our ours us i im my me mine weve ive id well wed ill
  you: you your youre u relbot bot
  it: it that this those these them they one ones
  any: any anything something some anyone somebody
  all: all every everything each whole full complete entire
  not: not no none nothing without except excluding exclude skip ignore ignoring minus besides
  only: only just solely
  and: and or plus also
  if: if whether once
  in: in within inside into
  "on": on at under
  with: with w against alongside
  for: for
  of: of
  from: from
  to: to until till through thru up upto
  between: between
  since: since after past beyond following onwards onward
  before: before prior earlier older previous preceding preceded
  versus: vs versus compare compared comparing comparison diff difference differences different differ differs delta
  about: about regarding concerning around involving touch touches touched touching concern related relating re specific
  still: still anymore already yet
  there: there
  many: many much number count
  version: version release ver build tag patch minor major
  versions: versions releases tags history timeline
  latest: latest newest current recent freshest highest
  last: last final max maximum
  newer: newer later higher outdated stale behind uptodate out-of-date obsolete lagging
  first: first earliest oldest initial
  minimum: min minimum minimal lowest least floor msrv baseline
  need: need needs needed require requires required requirement requirements
  next: next upcoming future soon roadmap eta scheduled schedule
  unreleased: unreleased
  prerelease: prerelease prereleases pre-release pre-releases beta betas alpha alphas rc rcs candidate preview nightly
  stable: stable official lts ga
  released: released out published publish cut tagged came come comes coming shipped ship ships land landed lands
    arrive arrived launched launch
  date: date day month year old ago long age dated
  yanked: yanked yank withdrawn pulled retracted unpublished recalled
  new: new changed change happened happening bring brings brought delivered deliver accomplished accomplish
    improved introduce introduces
  changes: changes updates improvements entries items news notes changelog changelogs contents progress
    accomplishments achievements developments
  summary: tldr highlights highlight summary summarize summarise overview gist recap rundown headline headlines
    nutshell brief briefly digest skinny lowdown eli5 bullet bullets points one-liner takeaways story
  notable: notable noteworthy important main key big biggest top interesting significant exciting cool compelling fun
  list: list gimme show tell give print display dump enumerate describe explain walk see read
  link: link links url send share paste point page
  upgrade: upgrade upgrading upgraded upgrades update updating updated bump bumping bumped bumps jump jumping
    downgrade downgrading downgraded unpin unpinning roll rolling
  move: migrate migrating migrated migration move moving moved switch switching switched go going goes port porting
  risk: gotcha gotchas pitfall pitfalls bite bites worry worried worrying worries watch careful aware beware risk
    risks risky surprise surprises landmines footguns traps concerns concerned scary nasty painful pain hurt
    trouble danger dangerous impact expect catch catches blockers blow explode trip hassle brace heads-up heads-ups care
    damage headache headaches fallout rewrite effort thoughts merge no-op noop
  safe: safe safely ok okay fine good enough clean alright smooth painless drop-in straightforward trivial worth
  missing: missing miss lack lacks lacking lose gain
  vulnerable: vulnerable exposed exploitable insecure secure unpatched unsafe
  affected: affected affect affects affecting impacted impacting suffer suffers hit hits susceptible prone apply
    applies
  open: open outstanding known left remaining unfixed pending unresolved active
  support: support supports supported supporting compatible compatibility compat
  work: work works working worked run runs
  use: use using used uses running call calls calling write pass rely install
  pinned: pinned pin pins stuck locked frozen installed deployed currently sitting stay staying
  available: available exist exists present built-in builtin part usable valid
  replace: swap replace replaces replaced replacement replacing instead alternative alternatives substitute successor
    equivalent renamed superseded supersedes
  gone: gone dead disappear disappeared vanish vanished away
  fix: fix fixed fixing resolved resolve solved solve patched address addressed corrected correction sorted squash squashed backported backport workaround
  bug: bug issue problem regression crash leak
  add: add added adds adding introduced implemented gained started start starts began begin learn learned
  deprecated: deprecated deprecate deprecates deprecating deprecation discouraged
  removed: removed remove removes removing removal dropped drop drops dropping deleted delete killed axed ripped nuked
  projects: projects repos repositories libraries libs packages dependencies deps tools depend depends
  follow: know follow track tracking tracked cover covering index indexed monitor monitoring
  opinion: better best worse easier prefer recommend recommended suggest advise popular favourite favorite
  priority: priority prioritize prioritise urgent urgently overdue furthest worst
  thanks: thanks thank thx ty tysm cheers thanx ta great perfect awesome nice brilliant helpful helps helped
    appreciated appreciate noted understood lovely excellent sweet
  hello: hi hello hey heya hiya yo morning afternoon evening howdy greetings sup
  help: help ask usage commands

# Classes whose words say nothing of the subject of a question of this label, besides `question_words`.
frames:
  has: [has, use, pinned, available, upgrade, will, safe, work, in, need]
  affected: [has, use, pinned, affected, vulnerable, will, safe, need, risk]
  replacement: [replace, move, use, gone, should, upgrade, need]
  minimum: [minimum, need, first, use, work]
  last: [last, latest, use, pinned, work]
  # Any other word beside a name, a platform or a ref asks something more, which the evidence must account for.
  exact: [what, when, where, who, how, why, is, does, has, can, will, should, we, you, it, any, only, and, if, in, "on",
    with, for, of, from, to, since, before, about, still, there, version, versions, latest, last, newer, first, minimum,
    need, next, released, date, new, list, upgrade, move, support, work, use, pinned, available, replace, gone, fix, bug,
    add, deprecated, removed, affected, vulnerable, stable, follow, help, thanks, between]

exact_words: >-
  argument arg kwarg kwargs parameter param keyword option flag function func fn method module class attribute property
  hook decorator command subcommand api integration plugin setting config configuration import imports named called name
  accepted present ok okay fine good enough compile compiles build wheels wheel gpu gpus card architecture officially feature
  helper type struct trait macro field variable var constant export exported stop stopped ended longer kept supposed
  smallest bump step merged merge commit change cve vulnerability advisory flagged flags yelling legit warning
  raise raised via through deprecations removals section constructor interface directive annotation dep dependencies rid together combined both metric metrics event callback enum formal formally official expose exposes exposed offer offers provide provides fixture middleware extractor rename recommended runtime toolchain compiler rustc

# Understood in a question for a list. Said of a name or a platform, they ask what the notes cannot tell.
judgements: >-
  bad hard easy tough tricky weird funky wild huge large small little tiny free quick quickly simple serious critical severe
  high public publicly documented incompatible problems issues behaviour behavior more less most often

# Understood too, though they tell the classifier nothing.
plain_words: >-
  approve approving merging
  ever again now then than but so as by too very really actually exactly else other others rest thing things stuff
  kind sort bit lot like such way ways well here today days these nowadays lately recently want wants wanted wanna
  plan plans planning planned think thinking consider considering try trying tried look looking looks check checking
  find finding sure make makes made making take takes taking put let lets say says said mention mentions mentioned
  wise side front back over off down during across along while straight directly short real obvious potential possibly
  likely probably maybe perhaps actual particular specifically relevant reported listed flagged marked total far right
  user users end guide steps step path done doing happen happens matter matters mind keep note worthwhile idea ideas
  info information details detail wondering wonder curious remember code codebase api apis arguments args parameters
  options functions methods tasks focus monthly report team backwards backward line series branch needing reason
  reasons found confirm confirmed verify target goal aim hoping hope going-to decide deciding advice cleanup clean-up
  prepare ready involved involve involves mean means meant bunch lots several parts anyway anyways though although
  however whatever somewhere anywhere roughly approximately basically generally usually definitely honestly seriously
  literally totally pretty quite rather fairly especially mostly mainly told asked asks asking hear seems seem sounds
  wish happy glad afraid nervous anxious unsure interested week weeks months years weekend morning sometime eventually
  currently presently originally previously skipped bother bothering worthy deserve proof evidence pros cons benefit
  benefits upside downside downsides cause people weekly daily eod severity deal pov perspective standpoint viewpoint
  mate man dude guys built builds tolerate tolerates yeah yep accepts accept become became two three four five six few
  pick picked picking grab fetch bring bits couple both either gives giving please pls plz assume guess suppose entirely

# After a project's name, these only say what sort of thing it is; and before the name, in which language.
descriptors: gem crate driver lib library package pkg sdk framework
languages: go golang rust ruby python node js java php npm

# Words of the frame that are part of a topic when they stand as one: "preview style", "build fixes".
nouns: preview stable build index link links date history tag tags path schedule port page timeline launch install

# They tell of the asker, and never of the change that is asked about.
chatter: >-
  want wants wanted wanna thinking seeing noticed says said heard teammate colleague coworker someone apparently
  thats theres anywhere possible thought wondering supposedly yeah yep basically kinda sorta maybe guess bc cuz ok okay

# Where the asker works. They are understood, and leave the subject where they only set the scene.
workplace: >-
  team teams folks audit auditor auditors sprint standup sync pm form boss manager customer customers client prod production
  staging ci box boxes machine machines cluster clusters server servers image images container containers docker
  dockerfile service services repo monorepo app apps application legacy laptop notebook notebooks pipeline
  pipelines deploy deployment rollout renovate dependabot snyk trivy scanner scan tomorrow tmrw tonight monday
  tuesday wednesday thursday friday review compliance infosec pentest soc2 secops chore dependency ticket pr meeting env environment lockfile base serving
  go.mod go.sum gemfile.lock cargo.lock poetry.lock uv.lock yarn.lock package-lock.json package.json requirements.txt gemfile cargo.toml pull pulls pulling
  training job jobs script scripts project backend frontend infra stack setup suite tests fleet prepping preparing

# Courtesies and asides, which are no part of any question.
courtesies: >-
  good morning, good afternoon, good evening, hi there, hey there, hello there, hi all, hey all, hi everyone,
  hey everyone, hi team, hey team, hi folks, hey folks, hey guys, hi guys, hey bot, quick question, quick q, quick one,
  quick check, sanity check, dumb question, silly question, stupid question, random question, noob question,
  one more thing, another question, sorry to bother you, sorry to bother, sorry, iirc, afaik, afair, imo, fwiw, fyi, btw, tia,
  asap, lol, hmm, ugh, um, uh, psa, please, pls, plz, thanks in advance, many thanks, thank you, thanks a lot,
  at some point, by any chance, off the top of your head, out of curiosity, just curious, just checking,
  just wondering, i was wondering, i wonder, does anyone know, does anybody know, anyone know, anybody know,
  anyone remember, does anyone remember, do you remember, do you happen to know, can you tell me, could you tell me,
  can you check, could you check, can someone tell me, can you remind me, remind me, any idea, any ideas, any clue,
  i forget, i forgot, i cant remember, i think, i believe, i heard, i remember, if i recall correctly, for the record,
  sorry if this has been asked, before i file a bug, before i open an issue, or not, y/n, i vaguely remember, pretty sure, forgot the name, yay or nay, yes or no,
  or nah, or no, or what, or is that too new, or is it too new, or do i need to bump, or do we need to upgrade, pull up, dig up, look up,
  i thought, i dont think, dont think

# What follows is why they ask, to the end of its clause.
reasons: >-
  asking because, asking for, asking since, because we, because our, bc we, bc our, cause we, cuz we, so we can,
  so i can, so that we, so that i, need it for, need this for, need to know for, its for the, this is for

# The verb of a question, and the kind of entry it hopes for. The first that is present decides.
verbs:
  fixed: fix, fixed, fixes, resolved, solved, patched, addressed, corrected, put right, put that right, sorted out, sorts this out,
    go away, went away, help
  deprecated: deprecated, deprecate, deprecates, deprecation
  removed: removed, remove, removal, dropped, drop, deleted, killed, axed, stop supporting, stopped supporting,
    get rid, got rid, take out, took out, taken out, take it out, took it out, rip out, ripped out
  added: add, added, adds, introduce, introduced, introduces, support, supports, get, got, gain, gained, learn, lets,
    allow, allowed, can, ship, shipped, implemented, land, landed

# Phrases that narrow a list to some kinds of entry. The first of each is how a choice asks for it.
kinds:
  security: security fixes, security fix, security bugs, security issues, security issue, security patches,
    security patch, security updates, security problems, security holes, security advisories, security changes,
    security vulnerabilities, security flaws, security, sec fixes, advisories, advisory, vulnerabilities,
    vulnerability, vulns, vuln, cves, cve, cve fixes, ghsas, exploits, malware, security releases, high severity, severity issues
  known_issue: known issues, known issue, known bugs, known problems, known limitations, known regressions,
    tracked regressions, any regressions, regressions in, are known, anything broken, limitations, caveats
  breaking removed: breaking changes, breaking change, breaking, breaks, break, broke, breakages, breakage,
    incompatible changes, incompatibilities, incompatible, backwards compatible, backward compatible,
    backwards-compatible, backward-compatible, backwards-incompatible, backward-incompatible, bc-breaking,
    bc breaks, stop working, stops working, stopped working
  performance: performance improvements, performance fixes, performance changes, perf improvements, perf fixes,
    speed improvements, performance, perf, optimized, optimised, sped up, speed up, speedups, speed-ups, speedup,
    optimizations, optimisations, faster
  deferred: postponed, deferred, delayed, slipped, moved out, left out, not shipped, not ship, didnt ship,
    didnt make it, not make it, didnt make, was planned, were planned, unfinished, incomplete, unchecked, pushed back,
    pushed out, still open, put off, moved to the next, pushed to the next, left for the next
  fixed security: bug fixes, bugfixes, bug-fixes, bugfix, fixes, fixed, fix, bugs, resolved, resolve, solved, solve,
    closed, close, address, addressed, patched, patches, regressions
  deprecated: deprecated features, deprecations, deprecated, deprecate, deprecation warnings, deprecation,
    superseded
  removed: removed features, removals, removed, remove, dropped, drop, deleted, ripped out, rip out, taken out,
    take out, axed, killed, went away, go away, gone
  added: new features, features, feature, new functionality, new apis, new options, new flags, capabilities,
    additions, added, add, introduced, enhancements
  docs: documentation, docs, doc changes
  changed: behaviour changes, behavior changes, changed entries, behavioural changes, behavioral changes
  other: other notes

# After one of these, a project is the setting of a fault rather than its owner: "crashes under pytest".
settings: with w under using via when while a an of by like on against

# The words of a question's frame that are mended when mistyped.
cues: >-
  which version versions release released fixed added removed deprecated issue issues latest changes changed breaking
  upgrade upgrading between security features introduced fixes performance postponed vulnerable vulnerabilities
  available affected replacement replaces minimum highlights support supports changelog anything newest deprecations compatible
short_cues: when what whats new fix
