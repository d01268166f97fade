# Model-written questions of every kind, from which train_questions.py fits the classifier.
#
# (a|b|) is a choice, and {name} one of the `fillers`. The classifier sees only the classes of lexicon.yaml, so
# one word of a class stands for the rest, and a subject's own words matter only where they are in a class.

fillers:
  p: [kiln, kiln, kiln, Kiln, loom, potter wheel]
  other: [loom, kiln]
  v: ["2.6", 2.6.1, 2.7.0, v2.7, 1.26.18, 0.4.35]
  w: ["2.8", 2.9.1, 3.0.0, v3.1]
  pv: ["{p} {v}", "{p} {v}", "{p} {v}", "{p}=={v}", "{p} version {v}", "{v}", "{p} 2", "version {v} of {p}", "zorblat {v}",
    "{v} of {p}"]
  range: ["{p} {v} to {w}", "{p} from {v} to {w}", "from {p} {v} to {w}", "{p} {v} -> {w}", "{p} {v}..{w}", "{v} to {w}",
    "{p}=={v} => {p}=={w}", "{p} 2 to 3", "{p} {v} to latest", "{p} from {v} to the latest", "zorblat from {v} to {w}"]
  span: ["in {pv}", "in {pv}", "in {pv}", "in {p} since {v}", "since {pv}", "between {pv} and {w}", "in {p} between {v} and {w}",
    "from {pv} to {w}", "in the latest {p}", "in the last {p} release", "in the last 3 {p} releases", "in {p} {when}",
    "{when}", "in {p} 2.x", "in {p} before {v}", "in {p}", "in {pv} and {w}", "after {pv}", "in this one", "in that release"]
  when: [in March, since March, last week, this year, in October 2030, in the past 3 months, in 2030, since last month, in Q3 2030]
  kinds: [fixes, bug fixes, bugs, new features, features, deprecations, removals, performance improvements, known issues,
    breaking changes, security fixes, changes, changes, improvements, speedups, doc changes, known regressions]
  did: [fixed, added, removed, deprecated, changed, dropped, improved, postponed, introduced]
  topic: [glaze, cli, door sensor, gui, "`fire`", cuda, windows, glaze and motor, fsdp, "Kiln.fire", python, typing, docker]
  name: ["`soak_minutes`", kiln.fire, "Kiln.cool()", --dry-run, RampEditor, xmap, soak_minutes, "kiln.glaze.dip", "the hold argument",
    "@kiln.cached", "fire(hot=True)", the legacy logger, "the --upgrade flag", "`list`"]
  feature: [dark mode, the schedule editor, wireless telemetry, tab completion, "{name}", "{name}", nested ramps, async glazing,
    the list command, a way to skip the preheat, export to csv, the new scheduler api, an option to show the version,
    support for custom cones, date ranges in the log, a summary of all warnings, relative links, the update checker,
    retries on timeout, reading settings from the environment, secure cookies, streaming with multiple workers]
  fault: [the door jam, the fan noise, the memory leak in the pyrometer, the cuda hang, wobble at low speed, the crash on startup,
    the redirect header leak, the path traversal, the deadlock with two workers, the slow import, the date parsing bug,
    the wrong version string, the security warning on windows, the broken links in the report, the upgrade loop,
    the missing labels, the race in the new cache, the glaze regression, "the overflow in `fire`", the python 3.12 segfault]
  symptom: [the door jams after firing, fan keeps spinning when idle, it hangs forever on shutdown, "`fire` returns None for empty loads",
    progress bar breaks with long names, list shows outdated entries twice, upgrade fails with a permission denied,
    timestamps are a day off in the summary, output is missing the last line, "--quiet does not work with --json",
    crashes on python 3.12 when the config is empty, install picks the latest prerelease instead of the stable one,
    labels are lost when we copy a ramp, memory keeps growing between runs, it is really slow with many shelves,
    colours are wrong on windows, the first run ignores my settings, warnings are printed for every file, dates before 1970 jam it,
    changes to the config are not picked up, the new parser drops comments, we get a timeout behind a proxy,
    links in help text are not clickable, it can't find packages in a nested folder, update removes all my tags]
  does: [retry on timeout, warn about unused cones, keep labels by default, accept a list of ramps, show the release date,
    validate the glaze, let you nest schedules, use utc for logs, follow links, support custom cones, check for updates]
  doing: [retrying on timeout, warning about unused cones, keeping labels by default, printing the version, dropping comments,
    using utc, requiring a name, listing hidden files, breaking long lines]
  platform: [python, python, node, cuda, macos, rust, numpy, cudnn, openssl, "{other}", clay, go version]
  "on": [python 3.12, python 3.9, py3.13, node 18, cuda 12.8, macos 12, numpy 2.0, blackwell, sm90, windows, arm64, clay 3.9,
    "{other} 1.5", "{other} v1", h100, "3.8"]
  ref: ["#70", "PR 161", CVE-2031-1234, "issue 12"]
  we: ["we're on {pv}", "I'm on {pv}", "we are still on {pv}", "prod runs {pv}", "we pinned {pv}", "stuck on {pv}", "using {pv}",
    "got {pv} on the ci image", "legacy box is running {pv}", "currently on {pv}", "we have {pv} in prod", "our frobnicator uses {pv}"]
  cves: [CVEs, vulnerabilities, security issues, advisories, vulns, security problems, security holes]
  # Put before or after any question, at random.
  opening: ["hey,", "hi team,", "morning!", "quick q:", "ok so", "so", "prepping the quarterly rollout -", "audit tomorrow.",
    "my boss is asking:", "for the frobnicator ticket,", "writing up the postmortem.", "sorry, new here.", "renovate opened a PR.",
    "before I merge this,", "customer escalation:", "need to know", "can you check", "do you know", "tell me"]
  closing: [thanks, pls, "- need it for the quarterly writeup", "(for the audit)", ", asking for a colleague", "? ci is red", again,
    ", my manager wants to know", "for our service"]

questions:
  find:
    - "(why is|is) {pv} (so slow|so bad|so big|slower for us|buggy)"
    - "(does|did) {pv} change how {name} works"
    - "(has|was) {fault} (been |)(improved|sped up|addressed|changed) in {p}"
    - (which|what) (version|release) of {p} first (shipped|had|included|came with|released) {feature}
    - "(since|after) (bumping|upgrading|going|we moved) {range}(,|) {symptom}(,|.) (known bug|is that fixed|was that fixed|any fix|why|)"
    - "(I|we) (upgraded|went|bumped) {range} and now {symptom}(,|.) (was that fixed|is that a known issue|is there a fix|what changed)"
    - "when did {p} (move|switch|migrate|go|change|upgrade|update) to ({feature}|{name}|{topic})"
    - "when did {p} (make|let you|allow) {feature} (faster|optional|the default|stable|possible)"
    - "(did|has) {p} (already |ever |)(fix|fixed|add|added) ({fault}|{feature})"
    - "(my colleague says|I heard|apparently) {p} (added|fixed|removed) {feature}(, true|)? when"
    - "what's the ({v}|v2|new) way (of doing|to do|to write) {name} in {p}"
    - "(how does|what does|what is) {name} (work|do|for|mean) in {pv}"
    - "(what|why) (changed about|changed with|did they change) {name}( in {p}|)"
    - "(which|what) {p} (release|version) (made|changed|turned|switched) {feature} (faster|optional|the default|on by default)"
    - "how (many|much) (downloads|stars|users|memory|maintainers) does {p} (have|use|need)"
    - when (was|did they get) {fault} fixed( in {p}|)
    - when did {p} (fix|resolve|patch) {fault}
    - (which|what) ({p} |)(version|release) (fixed|fixes|has the fix for) {fault}
    - in which (version|release) (of {p} |)was {fault} (fixed|resolved)
    - (was|is|has) {fault} (ever |been |)fixed( yet| in {p}|)
    - did (they|{p}) ever fix {fault}
    - is there a (fix|workaround|patch) for {fault}( in {p}|)
    - any (news|update|fix) (on|for) {fault}
    - "({p} |{p}: |){symptom}"
    - ({p} |){fault}( fix| fixed| fixed when|)
    - ({p} |){feature}
    - "{p} {feature} (which version|when|since when|added when)"
    - "({p} |{p}: |){symptom}(,|.| -|) (fixed|is that fixed|is it fixed yet|was this fixed|known issue|is this a known bug|any fix)"
    - ({p} |){symptom}(,|.) (which (version|release) (fixed|fixes) (it|that)|when was (it|that) fixed|fixed in which version|fixed when)
    - ({p} |){symptom}(,|.) (what do we upgrade to|do we need to upgrade|will upgrading help|does a newer version fix it)
    - "{pv} {symptom}(,|.) (fixed|is there a fix|when was that fixed|what do we upgrade to|is that a regression)"
    - "{symptom} (in|on|since|after upgrading to|with) {pv}(,|.) (fixed|is there a fix|is that fixed|known issue|what happened|why)"
    - (since|after) (we upgraded|the upgrade|bumping|updating) (to |){pv}(,|) {symptom}
    - "{fault} (bites|showed up) in {pv}, fixed"
    - "{symptom} (with|on|under) {on}(,|) (fixed|is there a fix|)"
    - (build|install|import) (broken|fails) with {on}(, is there a fix|)
    - why (does|did) {p} (no longer |not |suddenly |){does}
    - when (was|were) {feature} (added|introduced|released|shipped|implemented)( to {p}| in {p}|)
    - when did {p} (add|get|introduce|gain|ship|release) {feature}
    - when did {feature} (land|arrive|come out|ship|become available|become stable|become the default|show up)( in {p}|)
    - (which|what) ({p} |)(version|release) (added|introduced|has|brought|first had|shipped|came with) {feature}
    - (which|what) ({p} |)(version|release) (lets (me|you)|made it possible to|can) {does}
    - (which|what) ({p} |)(version|release) (started|stopped|made it start) {doing}
    - when did {p} (start|stop|begin) {doing}
    - since when (does|can) {p} (not |){does}
    - since (when|which version) (is|has) {feature} (available|been there|supported|the default|been in {p})
    - (first|earliest) ({p} |)(version|release) (with|that has|to have|to support) ({feature}|{on})
    - did {p} ever (add|get) {feature}
    - "{p} added {feature} (at some point|a while ago)? (which version|when)"
    - when (was|did) {name} (get |)(removed|deprecated|dropped|renamed|changed|deleted)( from {p}| in {p}|)
    - when did {p} (remove|drop|deprecate|change|rename|break) ({name}|{feature})
    - when did {name} (go away|disappear|change|stop working|break)( in {p}|)
    - (which|what) ({p} |)(version|release) (removed|deprecated|dropped|changed|broke) {name}
    - (what happened to|where did|status of|history of|tell me about) ({name}|{ref})( go|)( in {p}|)
    - "{name} (gone|is gone|missing|not found|doesn't exist anymore|removed)"
    - when did {p} (add|get|drop|remove) (support for {on}|{on} support)
    - when did {p} (drop|start supporting|stop supporting|start requiring) {on}
    - (which|what) {p} (version|release|) (first |)(supports|added|dropped|works with|added support for) {on}
    - "{p} {on} support (which version|when|since when|)"
    - since when does {p} (support|require|need|run on) {on}
    - when (was|did) {ref} (fixed|land|released|ship|merged)
    - ({p} |){ref}
    - (which|what) (version|release) (has|fixed|contains|fixes) {ref}
    - when did {p} (patch|fix) the ({topic}|{topic} parser) {cves}
    - (which|what) (version|release) (fixed|patched) the {topic} (vulnerability|CVE|security issue)
    - "{we}(,|.) when was {fault} fixed"
    - how (do I|do we|can I) (make {p} |get it to |){does}( in {p}|)
    - (what's|what is) (for lunch|the weather like|the meaning of life|a good frobnicator|{feature})
    - (who|why) (wrote|maintains|is|broke) {p} (so slow|these days|{feature})
    - (should we use|which is better,|is) {p} (or|faster than|better than) (loom|zorblat)
    - (and|what about|how about|same for|and for) ({topic}|{fault}|{name})
    - (which version|when|since when|in which release|when was that|when was it fixed|when was it added|when was it removed)
    - "{p} (list outdated|diff|show|help|compare|link|pin|tag|install --upgrade) (fails|crashes|hangs|is slow|output)"
    - "{p} (list outdated|diff|show|list|compare|pin)"
    - when will {fault} be fixed
    - (will|when will|is) {p} (ever |going to |)(add|get|support) {feature}
    - "(which|what) {p} (lets|allows) (me|us) (to |){does}"
    - "(we're moving to|moving our images to) {on}(,|.) what's the first {p} (with official support for|that supports) it"
    - "(which|what) {p} (release |version |)(raised|bumped) the (minimum |){platform} (version |)to 1.63"
    - "{symptom}(,|.) (which|what) ({p} |)(version|release) (did that|started that|changed that|sorts this out|copes with that)"
    - "{p} ({feature}|{feature} that can {does})(,|) (what|which) version"
    - "(which|what) {p} (version|release) lets (me|us) {does} (after|before|out of) the {topic}"
    - "{symptom}(,|.) (did {p} change something there|is there a {p} release that sorts this out)"
    - "what was it that {p} reverted in {v}"
  has:
    - "{symptom} after (going|upgrading|moving) to {pv}(,|.) does {w} fix (that|it)"
    - "{feature} is in {pv}(,|) (yeah|right|isn't it)"
    - "does {pv} (handle|understand|accept|do|speak) ({topic}|{feature})"
    - "{pv}( -|,|:) does it (handle|understand|accept) {feature}"
    - "can {pv} (already |){does}"
    - "can {pv} (repeat|stream|batch) (jobs|requests|ramps)"
    - "is it possible (to |)use {name} (with|in|on) {pv}"
    - "{pv} (got|has) {name}"
    - "({p}: |{p} |hey, )is {name} (removed|deprecated|dead|gone|still around)"
    - "is {v} new enough for ({name}|{feature})"
    - "do (we|I) need {pv} for {feature}"
    - "{pv}( -|,|:) {feature} (supported|available|there|included)"
    - "has ({feature}|{fault} fix) (landed|shipped|made it) (in|into) {pv}"
    - "{we}(,|.) (can it|does it) {does}"
    - "{on} (+|and|with) {pv}(, good|, ok|, fine|)"
    - "can {pv} be (installed|used|built) (on|with) {on}"
    - "is {pv} (built|available|released) for {on}"
    - "{p} {name}( -|,) deprecated or not"
    - (does|did) {pv} (already |still |)(have|include|contain|support|come with|ship) {feature}
    - does {pv} (already |)(have|include|contain) the (fix|patch) for ({fault}|{ref})
    - does {pv} (have|include) {fault} fix
    - (does|did) {pv} (fix|resolve|patch) ({fault}|{ref})
    - does {pv} (already |still |){does}
    - is ({feature}|{ref}|{fault} fix|the fix for {fault}) (already |still |)(in|available in|part of|included in|there in|built in to|supported in|on) {pv}
    - (is|was) ({fault}|{ref}) (already |)(fixed|patched|resolved) (in|on|as of|by) {pv}
    - (is|was) ({feature}|{fault} fix|{ref}) in the (latest|newest|current) ({p}|release|version|{p} release)
    - does the (latest|newest) ({p}|release|version) (have|include|support|fix) ({feature}|{on})
    - did ({feature}|{ref}|{fault} fix) (make it into|ship in|land in|get into|get backported to) {pv}
    - was ({fault} fix|{ref}) backported to {pv}
    - do (we|I) (already |still |)(have|get) ({feature}|{fault} fix|the fix for {fault}|{ref}|that fix|it)( on {pv}| in {pv}| with {pv}| in {p}|)
    - "{we}(,|.| -) (do we have|do I get|does it have|does that include|can we use|can I still use|have we got) ({feature}|the fix for {fault}|{ref})"
    - "{we}(,|.) is ({fault}|{ref}) fixed( for us| there|)"
    - "{we}(,|.) is {feature} (available|there|supported|in it)"
    - "{pv}(:|,) is ({ref}|{fault}) fixed"
    - "{pv} (has|supports|includes|already has) {feature}(,|) (right|correct|yes|)"
    - "{feature} (in|on) {pv}(, yes or no|, ok|, available|, possible)"
    - if (we|I) (upgrade|move|go) to {pv}(,|) (do|will) (we|I) (get|have) ({feature}|{ref}|the fix for {fault})
    - (will|would|does) (upgrading|bumping|moving) to {pv} (fix|solve|give us) ({fault}|{feature})
    - can (we|I|you) (still |already |)(use|call|pass|rely on) {feature}( on {pv}| in {pv}| with {pv}| in {p}|)
    - can (we|I|{pv}) {does}( on {pv}| in {pv}| with {pv})
    - (does|will) {name} (still |)(work|exist|run) (on|in|with) ({pv}|the latest {p})
    - (our code|old notebook|the script) (uses|calls) {name}(,|.) (will that|does it|is that) (still |)(work|run|ok|break) (on|in|with) {pv}
    - will {name} break (on|in|if we upgrade to) {pv}
    - is {name} (deprecated|removed|gone|still supported|still there|still a thing|safe to use|going away|still available)( in {p}| in {pv}| yet|)
    - (has|was) {name} (been |)(removed|deprecated|dropped)( from {p}| in {pv}|)
    - we (use|have) {name} (everywhere|all over the repo)(.|,) is (it|that) (deprecated|going away|a problem)
    - does {p} (still |)(have|support) {feature}( yet|)
    - (does|will) ({pv}|{p}|the latest {p}) (still |)(support|work with|work on|run on|build with|install on) {on}( yet|)
    - is ({pv}|{p}) (compatible with|ok on|ok with|supported on|fine on|ready for|available for) {on}
    - is {on} (still |)supported (by|in|on) ({pv}|{p})
    - can (we|I) (still |)(run|use|install|build) ({pv}|{p}|the latest {p}) (on|with) {on}
    - can (we|I) (still |)use {on} with ({pv}|the latest {p})
    - "{pv} (on|with|+) {on}(, ok|, works|, any good|, supported|, compatible|)"
    - (our boxes have|we're on|the cluster runs) {on}(,|.) (will|does|can) {pv} (work|run)( there|)
    - (did|has) {p} (drop|dropped) {on}( yet| support| in {v}|)
    - does {pv} (need|require) {on}
    - (are|do) {pv} and {on} (compatible|work together)
    - (was|is) ({ref}|{fault}) fixed by (June 2031|March)
    - did {p} have {feature} in July 2030
    - (is {fault} fix in|is {fault} fixed in) (this one|this release|that version)
    - does (this one|this release|it) (fix {fault}|have {feature})
    - is (that|it|this) (in|on|fixed in|available in|also in) ({v}|{pv}|the latest)
    - (does {v} have (it|that)|do we have (it|that|that fix)|what about {v}|and {v}|and (in|on) {v}|how about {v})
    - (is|are) {topic} (labels|headers|cookies) (stripped|kept|checked|escaped) (on redirects |by default |)in {pv}
  affected:
    - "do we (need to|have to) worry about {ref} (on|in|with) {pv}"
    - "{ref} {pv} (affected|vulnerable)"
    - is {pv} (still |)(affected|impacted|hit) by ({fault}|{ref})
    - is {pv} (on windows |)(still |)(vulnerable|exposed|susceptible) to ({fault}|{ref}|the {topic} CVE|the {topic} attack)
    - (does|did) ({fault}|{ref}) (affect|apply to|hit|impact) ({pv}|us)
    - does {pv} (still |)(have|suffer from) the ({topic}|{topic} parsing) (bug|issue|problem|regression|leak|crash|vulnerability)
    - (are we|am I) (affected by|vulnerable to|exposed to|hit by) ({fault}|{ref})( on {pv}| in {p}|)
    - "{we}(,|.) (are we|am I|is it) (affected by|vulnerable to) ({fault}|{ref})"
    - "{we}(,|.) (does|will) ({fault}|{ref}) (affect|hit|bite) us"
    - is ({fault}|{ref}) (still |)(present|a problem|an issue) (in|on|for) {pv}
    - is {pv} (safe from|patched against) ({fault}|{ref})
    - (is {v}|are we) affected( by that| by it| too|)
  replacement:
    - "is {name} deprecated(?|,) what (am I|are we) supposed to (use|write|call) now"
    - "({p} |){name}(,|) what do we use in its place"
    - what (replaces|replaced|supersedes) {name}( in {p}| in {pv}|)
    - what (should|do|can) (we|I) (use|call|do) (instead of|in place of|rather than) {name}
    - (what's|what is|is there) (the|a|an) (replacement|alternative|successor|substitute|equivalent) (for|to|of) {name}( in {p}|)
    - ({p} |){name} (replacement|alternative)
    - (replacement|alternative) (for|to) {name}
    - is {name} deprecated(,|) and (what replaces it|what should we use|if so what do we use instead)
    - "{name} (is gone|was removed|is deprecated|errors after the {p} bump|stopped working)(,|?|.) (what now|what do we use now|what do we call now|what's the replacement|what replaces it|what instead)"
    - what should we (migrate|move|switch) to from {name}
    - how do (we|I) (migrate|move) (off|away from|from) {name}
    - what (was|did) {name} (renamed to|get renamed to|replaced with|become)
    - (what's the new name (for|of) {name}|what is {name} called now)
    - (what replaces it|what should we use instead|what's the replacement)
  minimum:
    - "{pv} msrv"
    - "(min|minimum) {other} version for {pv}"
    - (what's the|what is the|) (min|minimum|lowest|oldest) (supported |required |){platform} (version |)(for|of|in|needed for|required by) ({pv}|{p}|the latest {p})
    - (what|which) {platform} (version |versions |)does ({pv}|{p}|the latest {p}) (need|require|support|run on|want)
    - (what|which) version of {platform} (does {pv} need|is required for {pv}|do I need for {pv})
    - (what|which) {platform} (version |)do (we|I) need (for|to build|to run|to use|to install) {pv}
    - "{pv} (min|minimum|required) {platform}( version|)"
    - "{pv} {platform} (requirement|requirements|floor|minimum)"
    - (what's the |)msrv (of|for) ({pv}|{p})
    - how old a {platform} (can|does) {pv} (take|support|run on)
    - what are the {platform} requirements (for|of) {pv}
    - (what's the |)(min|minimum|lowest|oldest) {p} (version |release |)(for|with|that has|that supports|to get) ({on}|{feature}|{fault} fix)
    - (which|what) {p} (version |)do (we|I) need (for|to get|to use) ({on}|{feature})
    - (need|we want) {feature}(,|.) (what's the min version|which version do we need|minimum version)
  last:
    - "(we're on|I have|we use) {on}(,|.) (what's the newest {p} we can get|which {p} should I install|what's the latest {p} for us|which {p} version can we use)"
    - "which was the last {p} (with|to have|that had|to support) ({name}|{on})"
    - (what's the |what is the |which is the |)(last|latest|newest|final|highest) ({p}|{p} version|{p} release|version of {p}) (that supports|to support|supporting|for|that works with|that runs on|compatible with|with) {on}
    - (what's the |)(last|latest|newest) ({p} |)(version|release) (that still has|with|that has|to include|that had) {name}
    - (we're stuck on|we have to stay on|our boxes have|still on) {on}(,|.) (what's the newest {p} we can use|how far can we upgrade {p}|which {p} can we run|what's the max {p} version|latest {p} that works)
    - (how far|how high) can we (go with|upgrade|bump) {p} (on|with|while staying on) {on}
    - (until|up to) (which|what) (version|release) (does|did) {p} (support {on}|have {name})
    - (which|what) {p} (version |)should we pin (for|to keep) ({on}|{name})
    - (last|latest) {p} (version |)before ({on}|{name}) was (dropped|removed)
  list:
    - "{pv}( -|,|:) what did they (change|do|fix|add) (in|about|for|around) ({topic}|{name})"
    - "(gimme|give me|show me|just) the {topic} (bits|parts|stuff) (of|in|from) {pv}"
    - "(can|could) you (get|show|give me|post|print|find) the (changelog|release notes|notes|changes) (for|of) {pv}"
    - "(can|could) you the (changelog|release notes) (for|of) {pv}"
    - what else (is in|changed in|came with|was in) (that release|it|that version|{pv})
    - "(why was {pv} released|what was the point of {pv}|what was {pv} about|what's the deal with {pv})"
    - "(did|does) {pv} (touch|change anything about|do anything for|improve) {topic}"
    - "(which|what) parts of {pv} (concern|are about|touch|affect) {topic}"
    - "in {pv}(,|) what (happened|changed|is new) (with|for|in|around) {topic}"
    - "({kinds}|highlights|{topic} items) from {pv}"
    - "what's new in {p} compared to {v}"
    - "(all |all the |every )security fixes in {pv}"
    - "{pv} (just dropped|is out|came out yesterday)(,|.| -) (what's in it|anything fun|what's the headline|anything I should care about)"
    - (everything|all the stuff|what|anything) {p} (released|shipped|put out|published|did) {when}
    - "{pv} security"
    - "what (are people getting|do you get|do we get|comes) with {pv}"
    - "what's new in {p}'s {topic} in {v}"
    - "(what|which|any) security (fixes|patches|updates|changes) (went into|are in|shipped in|landed in|came with|were in|did they put in) {pv}"
    - "(anything|any) security( related|-related| stuff| related changes) (in|fixed in) {pv}"
    - "{pv} security (fixes|patches|changes|updates|notes)"
    - "{topic} (stuff|things|news|changes|work|improvements|updates|support changes) {span}"
    - "what did {pv} do (for|to|about|with) {topic}"
    - "(last|latest) (2|3|few) (releases of {p}|{p} releases)(,|:) (what changed|what's new|summarize|any {kinds})"
    - "(when was|what was|show me) the (last|latest|most recent) (security fix|breaking change|CVE|deprecation|security patch) (in|for) {p}"
    - "when did {p} last (make a breaking change|have a security fix|break anything|deprecate something)"
    - "{pv} {kinds} only"
    - "is {range} (just|only) {kinds}"
    - "how much (has changed|changed|is new) {span}"
    - "what got (ripped out|axed|taken out) (of|in) {pv}"
    - "(has|did) {p} (had|have) any {cves} {when}"
    - "what (about|of) {topic} {span}"
    - what's (new|changed|different|in there) {span}
    - (what's|what is|what was|what else is) (in|included in) ({pv}|the latest {p}|the latest {p} release|that release|it)
    - what (changed|happened|shipped|landed|came|was released|got better|got faster) {span}
    - what (was|got|has been|is|were) {did} {span}
    - what did ({pv}|{p}|the {p} team) (add|fix|change|bring|remove|deprecate|do|ship|accomplish|introduce)( {when}|)
    - what does {pv} (add|bring|change|fix|include|contain|have|give us)
    - what (has|have) ({p}|the {p} team|the {p} folks) been (doing|up to|working on) {when}
    - (list|show me|give me|any|are there any|were there any|what are the|which|all|how many|just the|) {kinds} {span}
    - (list|show me|any|which|what|) {topic} {kinds} {span}
    - (which|what|how many) ({topic} |)(bugs|features|apis|things|issues|options|CVEs|security issues|vulnerabilities) (were|got|have been) (fixed|patched|addressed) {span}
    - (which|what) ({topic} |)(features|apis|things|options|functions) (were|got|are) {did} {span}
    - (which|what) ({topic} |)(bugs|CVEs|vulnerabilities) (did|does) {pv} (fix|patch|address)
    - (does|did) {pv} (fix|patch|address) any (CVEs|bugs|security issues|vulnerabilities)
    - (does|did) {pv} (have|include|contain|introduce|bring) (any |){kinds}
    - (did|does) {pv} (deprecate|remove|add|drop|change) anything
    - (is|was) {pv} a (security|bugfix|breaking|big) release
    - (was|is) (there |)anything {did} {span}
    - anything (new|interesting|notable|cool|{did}) {span}
    - anything (about|on|for|related to|regarding|touching) {topic} {span}
    - any {topic}(-related| related|) (stuff|changes|work|updates|news) {span}
    - "{kinds} (to|for|about|around|in|related to|affecting) {topic} {span}"
    - what's new (for|with|about|in) {topic} {span}
    - what (changed|happened) (for|with|to|in|around) {topic} {span}
    - what's new {span} (for {topic}|for {topic} users|on the {topic} side|about {topic})
    - "{pv}( {kinds}| release notes| changelog| notes| highlights| summary| tldr|)"
    - "{pv} {topic}( {kinds}|)"
    - "{p} ({kinds}|changelog|release notes|news|updates)( {when}| since {v}|)"
    - "{p} ({topic} |{topic} work |monthly summary |){when}"
    - (tldr|tl;dr|highlights|summary|overview|rundown|gist|quick recap) (of|on|for|from|) ({pv}|the latest {p}|the {pv} release|{p} {when})
    - (summarize|describe|walk me through|tell me about|give me the highlights of|catch me up on) ({pv}|the latest {p} release|the {pv} release notes|{range})
    - what are the (main|big|most important|headline|key) (changes|features|things) {span}
    - (show me|give me|can I see|print) the (changelog|release notes|notes) (for|of) ({pv}|the latest {p}|{range})
    - (just|only) the {kinds} {span}(, not the {kinds}|, no {kinds}|, skip the {kinds}|)
    - (everything|all changes|what's new) {span} (except|but not|without|other than) (the |){kinds}
    - "{kinds} and {kinds} {span}"
    - ({range}|{p} {v} vs {w})( changes| changelog| diff| {kinds}| {kinds}/{kinds}|)
    - (diff|compare|difference between|what's the difference between) {pv} (and|to|vs|with) {w}
    - how (does|is) {pv} (differ|different) from {w}
    - what's (unreleased|coming|upcoming|coming next|in the next release|not released yet|on main) (in|for) {p}
    - (unreleased|upcoming) ({p} |){kinds}( in {p}|)
    - what (didn't make it into|was postponed from|slipped from|was left out of) {pv}
    - ({kinds}|{topic} {kinds}|just the {kinds}|only {kinds}|and the {kinds}|what about {kinds}|any {kinds}|any {topic} {kinds}|only {topic})
    - (and|what about|how about) {when}
    - what's new( in {topic}| in zorblat| lately| in {p} lately| with {p}| in it|)
  upgrade:
    - "{we} and want to get it to {w}(.|,) (could|can) you list the breaking changes"
    - "(on |){pv} (right now|here)(,|.) (anything compelling in newer versions|worth moving to the newest|is an upgrade painful)"
    - "{pv} is out(,|.) should we upgrade"
    - "{pv}( -|,|:) (worth it|worth upgrading to|safe to take|any reason to hold off)"
    - "what's changed since our last {p} (bump|upgrade) {v}"
    - "(dependabot|renovate|someone|a colleague) (opened a PR for|wants|proposed|sent a bump for) {range}(,|.) (can I just merge it|ok to merge|should I approve|is that fine|anything I should check|lgtm|any reason not to)"
    - "{we}(,|.) (thinking about|considering|eyeing|looking at|want) {w}(.|,) (thoughts|any advice|is it a big deal|how bad is it|good idea|)"
    - "{range}(,|:|) (frobbly|any wibbles|how frobbly is it|will it wibble us|what will wibble|safe|ok|big deal|any catch|worth it)"
    - "we're (two|a few|several) (versions|releases) behind on {p} {v}, what did we miss"
    - "we (need|have) to get off {pv}(,|.) what's (the damage|involved|it take) (going|to get) to {w}"
    - "{pv}(,|:) (should we upgrade|worth upgrading|time to upgrade)"
    - (upgrade|upgrading|bump|bumping|migrating|moving|going|updating|planning|jumping) {range}
    - what (breaks|will break|would break|broke|could break|might break) (going |if we upgrade |when we bump |upgrading |moving |if I go |){range}
    - what (breaks|broke|will break) ({span}|if we upgrade {p}|if we upgrade to {pv}|if we bump {p} to {v}|if we upgrade|)
    - (will|does|would|did) anything break (going |if we upgrade |when we move |){range}
    - (will|does|would|did) ({pv}|upgrading to {pv}|upgrading {p}) break (anything|us|our code|something)
    - (upgrading |bumping |planning |migrating our app |renovate wants |dependabot wants to bump |thinking of going |){range}(,|.|:| -) (what breaks|what will break|will anything break|any gotchas|anything to worry about|anything that'll bite us|is it safe|safe|what do we need to watch for|what do we have to change|any breaking changes|what should I know|any surprises|how risky|how bad|any concerns|ok to merge|what do we need to do|thoughts|worth it|anything scary)
    - "{p} {v} vs {w}, (any breaking changes|what breaks|anything to watch out for)"
    - "{we}(,|.| and) (want to go|planning to move|thinking of upgrading|need to get|about to bump) to ({w}|the latest)(,|.) (will anything break|what breaks|any gotchas|what changes|what do we need to know|is that safe)"
    - "{we}(,|.) (should we upgrade|is it worth upgrading|what are we missing|what do we get if we upgrade|what breaks if we upgrade|any reason to upgrade|what would upgrading involve|what's changed since)"
    - (is it|would it be) (safe|ok|risky|worth it|hard) to (upgrade|bump|go|move) ({range}|to {pv}|{p}|{p} to {v})
    - is {pv} (safe to upgrade to|a safe upgrade|a drop-in upgrade|backwards compatible|backwards compatible with {w}|worth upgrading to|a drop-in replacement for {w})
    - (can|should) (we|I) (safely |just |)(upgrade|bump|update) ({range}|to {pv}|{p}|{p} to {v})( without breaking anything|)
    - (any |)(breaking changes|gotchas|risks|issues|problems|deprecations) (when |if we're |)(upgrading|going|moving|bumping) ({range}|to {pv})
    - (any |)(gotchas|pitfalls|surprises|risks|things to watch out for|anything to worry about) (in|with|for) ({pv}|{range})
    - what (do|should) (we|I) (need to |have to |)(know|change|watch out for|worry about|be aware of|check|expect) (before|when|for) (upgrading|moving|going) ({range}|to {pv}|{p})
    - (migration|upgrade) (guide|notes|path|plan|checklist|steps|risks|impact) (for |){range}
    - how (hard|risky|painful|big|much work) is (it to go|the upgrade|the jump|upgrading) {range}
    - what (are we|am I) missing (on|with|by staying on|since|out on with) {pv}
    - what (do we|would we|will I) (get|gain|lose) (by |from |if we |)(upgrading|going|moving) ({range}|to {pv})
    - (how do I|help me|we need to) (upgrade|migrate) {range}
    - (should we upgrade|what are we missing|is it safe to upgrade|will anything break|any gotchas)( {p}|)
  vulnerable:
    - "(infosec|security|the scanner) flagged {pv}(,|.) (what's wrong with it|why|is it serious)"
    - "does {pv} have all the security (fixes|patches)"
    - "is {pv} free of (known |){cves}"
    - "is {pv} (patched against everything|fully patched|up to date on security|missing any patches)"
    - "is it (safe|ok) to (stay|remain|keep running) on {pv}( from a security pov| security wise|)"
    - "(snyk|trivy|the scanner|dependabot) (is complaining about|flagged|is flagging) {pv}(,|.) (why|what's it about|is it really vulnerable|what for|which {cves})"
    - "should (we|I) (be worried|worry) about (security|{cves}) (on|in|with) {pv}"
    - "what's the (oldest|minimum|lowest) {p} (version |)(without|with no) (known |){cves}"
    - "how (exposed|vulnerable|bad) are we on {pv}"
    - is ({pv}|the latest {p}|{p}) (still |)(vulnerable|insecure|secure|exploitable|vulnerable to anything|affected by any {cves}|fully patched)
    - is {pv} (safe|clean|ok|fine|good)(,|) (security wise|security-wise|from a security standpoint|for security|CVE wise)
    - is {pv} (safe|safe to use|safe to run|still safe|clean)
    - (are there |is there |)(any |)(known |open |outstanding |unpatched |){cves} (in|for|against|affecting|on|with) ({pv}|the latest {p})
    - (which|what|how many) (known |){cves} (affect|apply to|are open against|are there in|hit|impact|exist in) ({pv}|us)
    - (which|what) (known |){cves} (does {pv} have|is {pv} exposed to|is {pv} vulnerable to|are we exposed to)
    - does {pv} have (any |)(known |open |unpatched |){cves}
    - "{pv} ({cves}|known {cves}|vulnerable|security status|open {cves})"
    - (which|what|any) security (fixes|patches|updates) (is {pv} missing|are we missing on {pv}|does {pv} lack|are missing from {pv}|am I missing)
    - (is {pv}|are we) missing (any |)security (fixes|patches|updates)
    - "{we}(,|.) (are we vulnerable|any {cves}|any {cves} left|which security fixes is it missing|any {cves} we should know about|are we exposed|is that secure|anything security related we're missing|do we need to patch for security|any known {cves})"
    - (security review|audit|scanner flagged it|pentest next week)(,|:| -) (anything outstanding against|anything open on|any {cves} in) {pv}
    - (audit|security|compliance) (wants to know|asks|is asking) (if|whether) {pv} (has any open {cves}|is vulnerable)
    - (do we need|is there a reason) to (upgrade|patch) {pv} for security( reasons|)
    - (any |)security (reasons|reason) to (upgrade from|move off|get off) {pv}
    - (any |)security (concerns|risks|worries) (with|in|on|about) {pv}
    - (are we|am I|is our {p}) (vulnerable|exposed|secure|affected by any {cves})( to anything| on {p}| in {p}|)
    - (do we have|are there) any (known |open |){cves}( in our dependencies| in {p}|)
  link:
    - "where can I read (about|up on|more about) {pv}"
    - "(changelog|release notes) (url|link) (for|of) ({p}|{pv})"
    - (link|link me|link me to|send me|share|can you send|got a link to|url for|give me a link to|point me to|paste) (the |)({pv} release notes|release notes for {pv}|{pv} changelog|notes for the latest {p}|{p} changelog|{pv})( link|)
    - (can you send|what's|do you have) the (release notes|changelog) (link|url) for {pv}
    - where (are|is|can I find|can I read|do I find) the (release notes|changelog|notes) (for|of) ({pv}|{p})
    - "{pv} (release notes|changelog|) (link|url)"
    - (link|link please|got a link|link to that)
  latest:
    - "(what is|what's) the (latest|newest|most recent) {p} (release|version)( and when did it (ship|come out)|)"
    - "(latest|newest) stable {p}(,|) (not the|no|skip the|ignoring) (betas|prereleases|betas or rcs)"
    - "(latest|newest|current) (version|release) of zorblat"
    - "has {p} (moved|gone|got) past {v}"
    - "when did {p} last (put out|do|make) a release"
    - "what should I pin {p} to (if I want|for) the (newest|latest)"
    - (what's the |what is the |which is the |)(latest|newest|current|most recent|last) (stable |)({p}|{p} version|{p} release|version of {p}|release of {p}|zorblat|version of zorblat|release|version)( available| out| right now| out there|)
    - "{p}( latest| version| latest version| current version| latest release|)"
    - (latest|newest) {p} and {other}
    - (what|which) (version|release) is {p} (on|at|up to)( now| these days|)
    - (what's|where is) {p} (up to|at|on) (these days|now|currently)(, version-wise|)
    - is {pv} (still |)(the latest|the newest|current|the most recent|up to date|outdated|out of date|old|behind)( version| release| one|)( or is there something newer| or is there something after it|)
    - is there (a newer|a later|a new|a more recent) (version of {p}|{p}|release|{p} release|version)( than {v}| than {pv}| out|)
    - (anything|is there anything|is there something) (newer|later) than {pv}
    - "{we}(,|.) (is that the latest|are we up to date|how far behind are we|is there a newer one|what's the latest)"
    - (are we|am I) (up to date|behind|current|on the latest) (on|with|) {p}
    - how (far|many releases|many versions) behind is {pv}
    - (when was|when did|how old is|what's the date of) the (last|latest|most recent) {p} release( come out|)
    - when did {p} last (release|ship|publish a release|cut a release)
    - (latest|newest|last) ({p} 2.x|{pv} patch|{p} {v} release|patch release of {pv}|release in the {pv} series)
    - (is there a|latest|what's the newest) {p} (beta|prerelease|rc|release candidate)( out|)
    - (and|what about|how about|and for|same for) {p}
    - (has|did) {p} (released|release|put out) (anything|a new version) (recently|lately)
  first:
    - (what was the|what's the|when was the|) (first|oldest|earliest) ({p} release|{p} version|version of {p}|release of {p})( you know| you have| ever|)
    - when was {p} first (released|published)
  date:
    - "(I|we) need the release date of {pv}"
    - "when did {pv} go (stable|ga|final)"
    - when (was|did) {pv} (released|come out|ship|published|land|drop|get released|out|tagged|cut|release)
    - when was {pv}
    - (what's the |what was the |)(release date|date) (of|for) {pv}
    - "{pv} (release date|date|released when|came out when|when)"
    - (what|which) (day|date|month|year) (did|was) {pv} (come out|released|ship)
    - how (old is|long ago was|long has) {pv}( released| been out|)
    - (is|has) {pv} (out|released|been released|shipped|available|landed)( yet| already|)
    - (does {pv} exist|is there a {pv}( yet|)|did {pv} (ship|come out)( yet|))
    - when (was|did) (it|that|this one) (released|come out|ship)
  releases:
    - "(which|what) {p} (release|version) (came out|was released|shipped) {when}"
    - "(any|was there a|has there been a) (new |){p} (release|releases|version) {when}"
    - (list|show|show me|what are) (all |the |all the |)({p} releases|{p} versions|versions of {p}|releases of {p})
    - (which|what|how many) (versions|releases) of {p} (are there|do you know|do you have|exist)
    - (which|what|how many) ({p} |)(releases|versions) (came out|were released|were there|shipped|have there been|were published) ({when}|since {pv}|between {pv} and {w}|after {pv})
    - how many (releases|versions) (did|has) {p} (have|had|ship|put out|make) ({when}|since {v})
    - "{p} (releases|versions|release history|version history)( {when}| since {v}|)"
    - (last|latest|recent) (3|five|few) {p} (releases|versions)
    - (what|which version|which release) (came|comes|was) (right |)(before|after) {pv}
    - (any |)(new |)releases {when}
    - (which|what) (patch |){pv} (releases|versions) (are there|exist)
    - how often does {p} release
  yanked:
    - (which|what|any|list|were any) ({p} |)(releases|versions) (were |got |)(yanked|withdrawn|pulled)
    - (was|is|why was|did) {pv} (get |)(yanked|withdrawn|pulled)
    - (any |list |)yanked ({p} |)(releases|versions)( of {p}|)
  next:
    - when (is|will) the next ({p} |)(release|version)( of {p}|)( be| come out| due| coming| ship|)
    - when will ({pv}|{p} 4) (be released|come out|ship|be out|land)
    - (what's the |any |is there an |)(eta|roadmap|release schedule) (for|on|of) ({pv}|{p}|the next {p} release)
    - (next {p} release( date|)|is a new {p} release coming soon|will there be a {pv})
  projects:
    - (which|what|how many) (projects|repos|libraries|packages) (do you (know|follow|track|cover|have|support)( about|)|are you tracking|are indexed|are there|can I ask about|are available)
    - (list|show|show me|) (all |the |your |)(projects|repos|libraries)
    - what do you (know|follow|track)( about|)
  our_version:
    - "(which|what) of our (repos|apps|services) (are|is) (still |)(on|using|running) {pv}"
    - (what (do|does) we depend on|what are our dependencies|list our dependencies|which packages do we use)
    - (who|which of our apps|which service) (uses|depends on|pins|is using) ({p}|zorblat)
    - (which|what) (version of zorblat|zorblat) (are we on|do we use)
    - (what|which) (version of {p}|{p} version|{p}|version|versions) (are we|am I) (on|using|running|pinned to|at)( in prod| now|)
    - (what|which) (version of {p}|{p} version|{p}) (do we|does our app|does prod) (use|run|have|pin|have installed)
    - (what's|what is) our ({p} version|version of {p}|{p} pin|current {p} version|version)
    - (which|what) {p} (version |)is (installed|deployed|pinned|running) (in prod|on our cluster|in our lockfile|)
    - (who uses|which of our apps use|do we use|are we using|which services use) {p}
  what_to_upgrade:
    - what should (we|I) (upgrade|update|bump)( first| next| now|)
    - (what's|what is|anything|is anything) (outdated|out of date|behind|overdue)
    - (which|what) (of our |)(dependencies|deps|packages|libraries) (are|is) (the most |furthest |)(outdated|behind|out of date|stale)
    - (which|what) (dependencies|packages|deps) (need|should we|do we need to) (upgrading|upgrade|update|an update)( first|)
    - (what needs|do we need to|is there anything to) (upgrade|upgrading|updating)( anything|)
    - (upgrade priorities|which upgrades are most urgent|outdated dependencies|are our dependencies up to date)
  thanks:
    - "(cheers|thanks|ta|thank you) (mate|friend|so much|a bunch|a ton|again|buddy)"
    - (thanks|thank you|thx|ty|cheers|ok thanks|great, thanks|thanks a lot|perfect|awesome, thank you|cool thanks|nice|many thanks)( relbot| bot|)
    - (thanks|great|perfect)(,|!) (that helps|that's what I needed|very helpful|exactly what I was looking for|lifesaver|good to know|appreciate it|that's all)
    - (ok|got it|ok cool|cool|good|sounds good|good bot|ok got it|that helps|makes sense, thanks)
  help:
    - (hi|hello|hey|good morning|hey there|yo|hello there|morning)( relbot| bot| all|)
    - (help|help me|what can you do|what can I ask|what can I ask you|how do I use you|who are you|how does this work|what are you|how are you|are you there)
  other:
    - "(is|was) ({p}|{pv}) (any good|popular|the best|worth learning|easy to learn|hard to use|well maintained|dead|production ready|stable enough for us|free)"
    - "(which|what) {p} version (do you recommend|is best|is the most stable|is most popular)"
    - "(who|how many people) (wrote|released|made|use|uses|worked on|contributed to) {pv}"
    - "(how do I|how to|can you|please) (install|uninstall|download|configure|set up|deploy) {pv}"
    - "how long (will|is) {pv} (be supported|maintained|getting updates)"
    - "(when is|what's the) {pv} (end of life|eol|licence|download size)"
    - "(what is|what's|what does|explain|tell me about) {p}( do| for| exactly| used for| licence)"
    - "(how do I|how to|how can I|how would you|what's the best way to|what is the right way to) (configure|set up|enable|disable|set|debug|tune|mock|write) ({feature}|{topic}) (in|with|for) {p}"
    - "(should we|should I) (use|pick|switch to|go with) ({p}|zorblat) (or|instead of|over) (zorblat|{other})( for the new service|)"
    - "(should we|should I) (move|switch|migrate) from {p} to zorblat( or is it not worth it|)"
    - "({p}|{topic}) or zorblat for (the new service|{topic}|our frobnicator)"
    - "is {p} (faster|slower|better|safer|lighter) than zorblat"
    - "(can|could) (someone|somebody|anyone|you) (restart|reboot|deploy|review|approve|look at|merge|book|order) (the|my|our|a) (workers|frobnicator|staging box|meeting|pizza)"
    - "({p}|zorblat|the frobnicator|staging) is (down|broken|on fire|red) again(, can someone look|, isn't it|)"
    - "(what's|what is) (the weather|for lunch|the meaning of life|the time in tokyo|the wifi password|the capital of peru)( today|)"
    - "(what's|what is) a (good|sensible|sane|reasonable) ({topic}|{name}) (setting|value|size) for {p}"
    - "(tell me a joke|write me a poem about {p}|who is on call|who won the match|anyone up for lunch|is it friday yet|where is the office)"
    - "when (does|will|did) {pv} (go|reach|hit) (eol|end of life|out of support)"
    - "who (maintains|owns|wrote|runs|funds) {p}"
    - "(what|which) (licence|license|language) (is|does) {p} (under|use|written in)"
    - "how (many|much) (stars|downloads|users|memory|ram) does {p} (have|get|use)"
