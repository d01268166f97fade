# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 1.99
  "<w> it": 1.82
  "'install'": 1.4
  "'they'": 1.39
  "there fix": 1.38
  "when _ released": 1.37
  "who & versions: 1": 1.32
  "<p> pinned": 1.29
  "'changed'": 1.28
  "<platform version> <w>": 1.28
  "version _ with": 1.26
  "what version": 1.23
  "<p> list": 1.18
  "how to": 1.18
  "opinion & no subject": 1.16
  "how _ <w>": 1.14
  "what <v>": 1.14
  "^ fix": 1.13
  "opinion": 1.12
  "opinion $": 1.11
  "<p> versus": 1.11
  "we about": 1.09
  "^ since": 1.09
  "list _ about": 1.06
  "'get'": 1.06
  "opinion & versions: 0": 1.06
  "fix still": 1.04
  "is _ does": 1.03
  "in what": 1.03
  "is _ fix": 1.02
  "'long'": 1.02
  "^ who": 1.01
  "^ how & changes": 1.0
  "^ first": 0.99
  "<w> with": 0.99
  "'bites'": 0.98
  "is <v>": 0.98
  "safe <w>": 0.98
  "to in": 0.98
  "'pin'": 0.97
  "'fixed'": 0.97
  "what <p>": 0.96
  "support & no subject": 0.96
  "'who'": 0.95
  "versus & versions: 0": 0.95
  "who": 0.95
  "<w> is": 0.94
  "does _ in": 0.93
  "^ can & you": 0.93
  "gone $": 0.89
  "gone & no subject": 0.89
  "to _ and": 0.89
  "is <p>": 0.89
  "<v> to": 0.87
  "^ versions": 0.87
  "'works'": 0.86
  "what _ of": 0.86
  "first & versions: 1": 0.85
  "how _ work": 0.84
  "'not'": 0.84
  "first _ <w>": 0.83
  "since <w>": 0.83
  "from $": 0.83
  "'since'": 0.83
  "fix _ <security>": 0.82
  "missing last": 0.82
  "^ does & fix": 0.82
  "it _ <platform>": 0.82
  "<p> _ <p>": 0.82
  "any safe": 0.81
  "add & versions: 0": 0.81
  "versus $": 0.81
  "<v> we": 0.8
  "<w> newer": 0.8
  "'earliest'": 0.8
  "^ what & opinion": 0.8
  "<p> _ add": 0.8
  "what _ fix": 0.8
  "and _ <w>": 0.79
  "<w> on": 0.79
  "^ any & changes": 0.79
  "pinned $": 0.79
  "when does": 0.79
  "since when": 0.79
  "add": 0.78
  "can you": 0.78
  "versus": 0.77
  "<w> not": 0.77
  "for $": 0.77
  "still fix": 0.76
  "'issue'": 0.76
  "move $": 0.76
  "new how": 0.76
  "add & a subject": 0.76
  "<platform> $": 0.76
  "stable & versions: 0": 0.75
  "'stable'": 0.75
  "not & a subject": 0.75
  "since upgrade": 0.75
  "<p> use": 0.75
  "^ why": 0.74
  "version has": 0.74
  "of _ <w>": 0.74
  "why _ <p>": 0.74
  "of _ first": 0.74
  "^ should": 0.74
  "use & versions: 1": 0.74
  "'first'": 0.74
  "'links'": 0.73
  "<platform version> of": 0.73
  "^ when & fix": 0.73
  "<performance> <p>": 0.73
  "when _ <w>": 0.73
  "'change'": 0.73
  "new _ removed": 0.72
  "removed <w>": 0.72
  "when & a subject": 0.72
  "it & versions: 2 or more": 0.72
  "what _ <v>": 0.71
  "when & versions: 0": 0.71
  "'any'": 0.71
  "^ is & <performance>": 0.71
  "it _ on": 0.71
  "version to": 0.71
  "does _ for": 0.71
  "not": 0.7
  "^ notable": 0.7
  "between work": 0.7
  "'why'": 0.7
  "of $": 0.7
  "any _ for": 0.7
  "subject words: 2": 0.69
  "^ when & does": 0.69
  "'added'": 0.69
  "'when'": 0.69
  "all we": 0.69
  "many <w>": 0.69
  "when": 0.69
  "upgrade _ all": 0.68
  "on _ on": 0.68
  "support $": 0.68
  "is support": 0.68
  "<p> _ support": 0.68
  "<p> opinion": 0.68
  "'removes'": 0.68
  "any changes": 0.68
  "how & versions: 1": 0.67
  "stable": 0.67
  "'drops'": 0.67
  "fix": 0.67
  "'tags'": 0.67
  "'good'": 0.67
  "'updates'": 0.67
  "removed all": 0.66
  "version fix": 0.66
  "upgrade removed": 0.66
  "<platform> <w>": 0.66
  "why": 0.66
  "add <w>": 0.66
  "what does": 0.65
  "about <w>": 0.65
  "we upgrade": 0.65
  "'upgraded'": 0.65
  "^ when & when": 0.65
  "and for": 0.65
  "for in": 0.65
  "<w> _ missing": 0.65
  "since & versions: 2 or more": 0.64
  "has _ newer": 0.64
  "'history'": 0.64
  "subject words: 4": 0.64
  "<performance> & versions: 0": 0.64
  "^ when": 0.64
  "'explain'": 0.64
  "in _ fix": 0.64
  "'getting'": 0.64
  "fix & a subject": 0.64
  "^ does & how": 0.64
  "'regression'": 0.64
  "and <w>": 0.63
  "fix <platform>": 0.63
  "subject words: 3": 0.63
  "about & versions: 0": 0.63
  "does $": 0.63
  "versus & no subject": 0.63
  "fix & versions: 0": 0.63
  "list & no subject": 0.63
  "since _ does": 0.63
  "list & versions: 0": 0.63
  "<w> between": 0.62
  "to _ <v>": 0.62
  "<w> _ fix": 0.62
  "list $": 0.62
  "^ when & add": 0.62
  "^ when & <w>": 0.62
  "who & a subject": 0.61
  "work _ <platform>": 0.61
  "'support'": 0.61
  "new & a subject": 0.61
  "'compare'": 0.61
  "stable & no subject": 0.61
  "'build'": 0.61
  "new about": 0.61
  "all _ versions": 0.61
  "use <w>": 0.6
  "there _ for": 0.6
  "when $": 0.6
  "why & a subject": 0.6
  "subject words: 5 or more": 0.6
  "is it": 0.6
  "for we": 0.6
  "is _ in": 0.6
  "'worked'": 0.6
  "should _ use": 0.6
  "on <platform>": 0.6
  "is _ last": 0.59
  "it can": 0.59
  "^ can & <v>": 0.59
  "^ how & use": 0.59
  "next <w>": 0.59
  "it on": 0.59
  "fix $": 0.58
  "missing & a subject": 0.58
  "who & no subject": 0.58
  "<w> from": 0.58
  "does _ upgrade": 0.58
  "of <w>": 0.58
  "since _ <p>": 0.58
  "first version": 0.58
  "what _ version": 0.58
  "<p> and": 0.58
  "<p> add": 0.58
  "on _ is": 0.58
  "since": 0.58
  "to $": 0.57
  "to version": 0.57
  "of _ in": 0.57
  "work & versions: 1": 0.57
  "removed _ we": 0.57
  "does <w>": 0.56
  "list newer": 0.56
  "^ when & support": 0.56
  "use _ <performance>": 0.56
  "'happened'": 0.56
  "'which'": 0.56
  "safe _ it": 0.56
  "since & a subject": 0.56
  "many _ <p>": 0.56
  "<platform> _ <w>": 0.55
  "upgrade to": 0.55
  "<security> _ on": 0.55
  "^ what & version": 0.55
  "<w> for": 0.55
  "<w> _ in": 0.55
  "<p> has": 0.55
  "removed & no subject": 0.54
  "'schedule'": 0.54
  "missing & versions: 0": 0.54
  "notable $": 0.54
  "new of": 0.54
  "we & versions: 2 or more": 0.54
  "will <p>": 0.54
  "versions: 0": 0.53
  "support for": 0.53
  "does _ still": 0.53
  "^ how & support": 0.53
  "risk in": 0.53
  "first _ to": 0.53
  "in _ is": 0.53
  "<p> need": 0.53
  "how _ will": 0.53
  "version add": 0.52
  "and & a subject": 0.52
  "version _ <w>": 0.52
  "^ <known_issue>": 0.52
  "support": 0.52
  "in new": 0.52
  "'addressed'": 0.52
  "<p> _ new": 0.52
  "what _ to": 0.52
  "it new": 0.52
  "^ use": 0.52
  "why & versions: 0": 0.52
  "'popular'": 0.51
  "you <w>": 0.51
  "fix <w>": 0.51
  "new & versions: 0": 0.51
  "date will": 0.51
  "does <p>": 0.51
  "in summary": 0.51
  "since & versions: 0": 0.51
  "date in": 0.51
  "follow link": 0.51
  "^ any & fix": 0.51
  "why is": 0.51
  "newer <w>": 0.5
  "version <fixed>": 0.5
  "^ is & <v>": 0.5
  "^ how & will": 0.5
  "with _ <v>": 0.5
  "fix & versions: 2 or more": 0.5
  "<p> <performance>": 0.5
  "new _ <w>": 0.5
  "when <w>": 0.49
  "'missing'": 0.49
  "bug & versions: 0": 0.49
  "^ what & in": 0.49
  "to _ <w>": 0.49
  "vulnerable <w>": 0.49
  "date _ summary": 0.49
  "how _ we": 0.49
  "<w> _ when": 0.49
  "<w> missing": 0.49
  "'been'": 0.49
  "removed": 0.48
  "^ and": 0.48
  "is _ <v>": 0.48
  "upgrade & a subject": 0.48
  "'fix'": 0.48
  "and & versions: 0": 0.48
  "upgrade & versions: 2 or more": 0.48
  "has changes": 0.48
  "'with'": 0.48
  "^ what & upgrade": 0.48
  "<w> when": 0.48
  "<w> _ work": 0.47
  "in <p>": 0.47
  "^ <p>": 0.47
  "link & versions: 0": 0.47
  "not & versions: 0": 0.47
  "<v> <w>": 0.47
  "you & versions: 1": 0.47
  "support & versions: 0": 0.47
  "how <w>": 0.47
  "^ can & <platform version>": 0.47
  "stable it": 0.47
  "'list'": 0.46
  "date & a subject": 0.46
  "always": 0.46
  "'update'": 0.46
  "on <w>": 0.46
  "use _ latest": 0.46
  "<performance>": 0.46
  "^ does & work": 0.45
  "<p> _ to": 0.45
  "will & a subject": 0.45
  "version _ stable": 0.45
  "not _ <w>": 0.45
  "changes _ <w>": 0.45
  "^ any & upgrade": 0.44
  "for changes": 0.44
  "is opinion": 0.44
  "fix <p>": 0.44
  "^ when & on": 0.44
  "list": 0.44
  "'big'": 0.44
  "in & a subject": 0.44
  "need _ upgrade": 0.44
  "and & versions: 2 or more": 0.43
  "<w> risk": 0.43
  "prerelease replace": 0.43
  "is version": 0.43
  "latest prerelease": 0.43
  "^ any & for": 0.43
  "^ is & opinion": 0.43
  "'day'": 0.43
  "'summary'": 0.43
  "still $": 0.43
  "prerelease _ of": 0.43
  "fix _ <p>": 0.43
  "<w> in": 0.43
  "of _ it": 0.43
  "first & no subject": 0.42
  "where does": 0.42
  "<v> _ use": 0.42
  "on & a subject": 0.42
  "latest _ replace": 0.42
  "help & a subject": 0.42
  "'anymore'": 0.42
  "version <w>": 0.42
  "'did'": 0.42
  "we versions": 0.42
  "'worth'": 0.42
  "add _ <w>": 0.41
  "<w> & versions: 0": 0.41
  "summary & a subject": 0.41
  "not for": 0.41
  "of stable": 0.41
  "subject words: 1": 0.41
  "^ can": 0.41
  "<w> _ <w>": 0.41
  "missing $": 0.41
  "'none'": 0.41
  "<w> _ still": 0.41
  "^ when & in": 0.4
  "missing": 0.4
  "<p> move": 0.4
  "gone _ <w>": 0.4
  "does available": 0.4
  "'tag'": 0.4
  "^ is & stable": 0.4
  "^ how & does": 0.4
  "on _ <v>": 0.4
  "<p> & no subject": 0.4
  "<p> <platform>": 0.39
  "with & versions: 0": 0.39
  "bug": 0.39
  "<p> gone": 0.39
  "'under'": 0.39
  "version _ follow": 0.39
  "any fix": 0.39
  "does in": 0.39
  "<w> & a subject": 0.39
  "'my'": 0.39
  "'gone'": 0.39
  "<w>": 0.39
  "with _ <w>": 0.39
  "'doesnt'": 0.39
  "why does": 0.39
  "'improved'": 0.39
  "<p> & versions: 0": 0.39
  "^ does & add": 0.39
  "'is'": 0.39
  "first _ with": 0.39
  "'many'": 0.38
  "what _ <fixed>": 0.38
  "'diff'": 0.38
  "available still": 0.38
  "version it": 0.38
  "gone & versions: 0": 0.38
  "<v> any": 0.38
  "^ when & is": 0.38
  "'in'": 0.38
  "^ how & to": 0.38
  "version _ has": 0.38
  "gone": 0.38
  "<p> $": 0.38
  "when _ <p>": 0.38
  "replace _ stable": 0.37
  "support what": 0.37
  "<p> <w>": 0.37
  "with & a subject": 0.37
  "^ is & notable": 0.37
  "version & versions: 0": 0.37
  "who <w>": 0.37
  "it & a subject": 0.37
  "list <p>": 0.37
  "<p> it": 0.37
  "<w> _ prerelease": 0.37
  "changes <w>": 0.37
  "<v> _ how": 0.36
  "version & no subject": 0.36
  "any _ on": 0.36
  "upgrade _ with": 0.36
  "^ how & <p>": 0.36
  "with many": 0.36
  "bug & a subject": 0.36
  "'has'": 0.36
  "version _ opinion": 0.36
  "all <w>": 0.36
  "in": 0.36
  "<p> _ there": 0.36
  "support _ <w>": 0.36
  "<w> removed": 0.36
  "'secure'": 0.36
  "does released": 0.36
  "removed & versions: 0": 0.36
  "first": 0.35
  "<w> _ <platform>": 0.35
  "in _ <w>": 0.35
  "it is": 0.35
  "to support": 0.35
  "what _ it": 0.35
  "safe _ we": 0.35
  "^ when & <platform>": 0.35
  "it $": 0.35
  "<p> _ newer": 0.35
  "between": 0.35
  "with": 0.35
  "support _ version": 0.35
  "<known_issue> & a subject": 0.35
  "bug $": 0.35
  "<p> _ <w>": 0.35
  "'follow'": 0.35
  "is stable": 0.35
  "in & versions: 0": 0.35
  "add <platform>": 0.35
  "work with": 0.35
  "<platform version> _ <p>": 0.35
  "it fix": 0.34
  "add support": 0.34
  "new": 0.34
  "work in": 0.34
  "and": 0.34
  "'news'": 0.34
  "who _ <p>": 0.34
  "when _ it": 0.34
  "is & versions: 1": 0.34
  "stable safe": 0.34
  "^ when & removed": 0.34
  "is not": 0.34
  "'prerelease'": 0.34
  "'better'": 0.34
  "<p> _ first": 0.34
  "^ what & <security>": 0.34
  "code": 0.33
  "there version": 0.33
  "can _ <w>": 0.33
  "support _ from": 0.33
  "'shipped'": 0.33
  "about <platform>": 0.33
  "^ can & <platform>": 0.33
  "deprecated <w>": 0.33
  "^ how & many": 0.33
  "does _ new": 0.33
  "changes for": 0.33
  "has support": 0.33
  "date <w>": 0.33
  "how": 0.33
  "'be'": 0.33
  "how many": 0.33
  "prerelease & a subject": 0.33
  "'land'": 0.33
  "date & versions: 0": 0.33
  "<p> new": 0.33
  "'patch'": 0.33
  "how _ does": 0.33
  "<security> <w>": 0.33
  "<v> _ for": 0.33
  "many _ does": 0.33
  "<p> fix": 0.32
  "^ how & we": 0.32
  "between & a subject": 0.32
  "^ how & has": 0.32
  "version removed": 0.32
  "<w> $": 0.32
  "^ does & upgrade": 0.32
  "<w> does": 0.32
  "^ is & and": 0.32
  "<w> add": 0.32
  "'how'": 0.32
  "all & versions: 1": 0.32
  "many does": 0.32
  "<breaking> <p>": 0.32
  "in version": 0.31
  "does _ fix": 0.31
  "how _ <platform>": 0.31
  "any upgrade": 0.31
  "^ when & <p>": 0.31
  "<p>": 0.31
  "<platform version> _ risk": 0.31
  "with _ <platform version>": 0.31
  "does & a subject": 0.31
  "^ next": 0.31
  "'upgrade'": 0.31
  "many": 0.31
  "what for": 0.31
  "'and'": 0.31
  "for all": 0.31
  "and <platform>": 0.3
  "<platform version> & no subject": 0.3
  "<p> _ <platform version>": 0.3
  "what & a subject": 0.3
  "notable & versions: 1": 0.3
  "<known_issue> $": 0.3
  "^ is & we": 0.3
  "'show'": 0.3
  "does & versions: 0": 0.3
  "with <v>": 0.3
  "^ how & for": 0.3
  "version deprecated": 0.3
  "^ any & <w>": 0.3
  "'outdated'": 0.3
  "how & a subject": 0.3
  "date": 0.3
  "not <w>": 0.29
  "why _ <v>": 0.29
  "<v> $": 0.29
  "'help'": 0.29
  "when is": 0.29
  "'hi'": 0.29
  "add & no subject": 0.29
  "what _ has": 0.29
  "what & versions: 0": 0.29
  "^ is & <p>": 0.29
  "^ does & new": 0.29
  "does _ removed": 0.29
  "what": 0.29
  "^ there": 0.29
  "<v> of": 0.29
  "^ is & in": 0.29
  "upgrade _ <v>": 0.29
  "'write'": 0.29
  "what _ about": 0.29
  "<performance> & no subject": 0.29
  "can _ for": 0.28
  "^ when & has": 0.28
  "<w> _ not": 0.28
  "to <v>": 0.28
  "it": 0.28
  "^ what & <w>": 0.28
  "add _ <platform version>": 0.28
  "can projects": 0.28
  "^ what": 0.28
  "<platform> <security>": 0.28
  "^ can & can": 0.28
  "is _ and": 0.28
  "use _ with": 0.28
  "is _ of": 0.28
  "'used'": 0.28
  "'every'": 0.28
  "notable & no subject": 0.27
  "upgrade": 0.27
  "^ does & <w>": 0.27
  "is there": 0.27
  "<p> _ it": 0.27
  "'best'": 0.27
  "use & no subject": 0.27
  "'cant'": 0.27
  "<breaking> & versions: 0": 0.27
  "does": 0.27
  "'between'": 0.27
  "it _ projects": 0.27
  "'runs'": 0.27
  "between & versions: 1": 0.27
  "'will'": 0.27
  "<p> _ of": 0.27
  "list version": 0.27
  "'whats'": 0.27
  "<w> link": 0.26
  "^ what & what": 0.26
  "^ is & upgrade": 0.26
  "<p> _ fix": 0.26
  "on _ fix": 0.26
  "it <w>": 0.26
  "^ what & stable": 0.26
  "fix in": 0.26
  "from _ to": 0.26
  "prerelease": 0.26
  "^ how & how": 0.26
  "^ what & <fixed>": 0.26
  "many & versions: 0": 0.26
  "projects in": 0.26
  "^ how": 0.26
  "you _ <p>": 0.26
  "removed & versions: 1": 0.26
  "<w> _ all": 0.26
  "safe _ does": 0.26
  "does _ add": 0.26
  "to <p>": 0.26
  "we for": 0.26
  "'instead'": 0.26
  "to & versions: 2 or more": 0.26
  "<w> & versions: 1": 0.26
  "changes": 0.26
  "'recommend'": 0.26
  "<v> and": 0.25
  "work _ <p>": 0.25
  "new & versions: 2 or more": 0.25
  "version first": 0.25
  "<platform> _ fix": 0.25
  "'already'": 0.25
  "for & versions: 0": 0.25
  "<p> link": 0.25
  "of _ move": 0.25
  "it _ <p>": 0.25
  "<v> new": 0.25
  "where _ <w>": 0.25
  "has & versions: 0": 0.24
  "'to'": 0.24
  "version _ <platform>": 0.24
  "opinion & a subject": 0.24
  "<platform> & no subject": 0.24
  "<p> & a subject": 0.24
  "^ does & and": 0.24
  "does _ <p>": 0.24
  "many & no subject": 0.24
  "<v> _ there": 0.24
  "'on'": 0.24
  "will _ has": 0.24
  "open bug": 0.24
  "<platform> & versions: 0": 0.24
  "is missing": 0.24
  "what is": 0.24
  "still & a subject": 0.23
  "'contains'": 0.23
  "can _ in": 0.23
  "from & a subject": 0.23
  "^ what & work": 0.23
  "list <w>": 0.23
  "is _ work": 0.23
  "opinion & versions: 1": 0.23
  "<w> to": 0.23
  "fix & versions: 1": 0.23
  "<p> _ for": 0.23
  "^ is & safe": 0.23
  "subject words: 0": 0.23
  "upgrade _ from": 0.23
  "'removed'": 0.23
  "^ what & <v>": 0.23
  "since _ to": 0.23
  "<v> _ support": 0.23
  "<security> & versions: 0": 0.23
  "'start'": 0.23
  "has <w>": 0.23
  "<breaking> _ it": 0.23
  "first work": 0.23
  "is released": 0.23
  "use": 0.23
  "you opinion": 0.23
  "many <p>": 0.23
  "^ is & add": 0.22
  "versions: 1": 0.22
  "stable _ for": 0.22
  "since we": 0.22
  "work": 0.22
  "removed _ on": 0.22
  "version": 0.22
  "<w> _ with": 0.22
  "last $": 0.22
  "fix & no subject": 0.22
  "to _ <p>": 0.22
  "has _ fix": 0.22
  "<v> & versions: 1": 0.21
  "^ any & on": 0.21
  "<p> first": 0.21
  "new _ <p>": 0.21
  "^ when & new": 0.21
  "changes & no subject": 0.21
  "version for": 0.21
  "add _ for": 0.21
  "not _ with": 0.21
  "use for": 0.21
  "on": 0.21
  "with <w>": 0.21
  "^ how & <v>": 0.21
  "<p> help": 0.21
  "to does": 0.21
  "first _ <platform>": 0.21
  "<p> & versions: 1": 0.21
  "<platform> _ of": 0.21
  "in & versions: 1": 0.21
  "we _ <p>": 0.21
  "risk _ in": 0.21
  "all & a subject": 0.21
  "is for": 0.21
  "newer changes": 0.21
  "how & no subject": 0.21
  "'entries'": 0.2
  "version you": 0.2
  "is & no subject": 0.2
  "to & versions: 1": 0.2
  "<w> released": 0.2
  "fix for": 0.2
  "released <p>": 0.2
  "is _ <w>": 0.2
  "when & no subject": 0.2
  "link & a subject": 0.2
  "^ what & fix": 0.2
  "use _ for": 0.2
  "for _ in": 0.2
  "link $": 0.2
  "to & a subject": 0.2
  "<p> from": 0.2
  "'bug'": 0.2
  "<v>": 0.2
  "changes to": 0.19
  "should & no subject": 0.19
  "what _ <w>": 0.19
  "follow & no subject": 0.19
  "^ when & to": 0.19
  "will & versions: 0": 0.19
  "'after'": 0.19
  "when _ is": 0.19
  "not work": 0.19
  "'what'": 0.19
  "what & versions: 1": 0.19
  "help": 0.19
  "^ what & add": 0.19
  "<platform>": 0.19
  "<v> _ changes": 0.19
  "on & versions: 1": 0.19
  "use _ version": 0.19
  "^ is & any": 0.19
  "still & versions: 0": 0.19
  "with <platform>": 0.19
  "<v> _ is": 0.19
  "changes & versions: 0": 0.19
  "why & versions: 2 or more": 0.19
  "who work": 0.19
  "newer & a subject": 0.19
  "<w> of": 0.19
  "versions of": 0.19
  "<w> bug": 0.19
  "<platform> is": 0.19
  "on _ does": 0.18
  "newer & versions: 0": 0.18
  "<w> _ date": 0.18
  "will _ support": 0.18
  "what _ upgrade": 0.18
  "^ when & we": 0.18
  "newer _ fix": 0.18
  "it removed": 0.18
  "use _ in": 0.18
  "move to": 0.18
  "^ how & need": 0.18
  "latest and": 0.18
  "<v> & no subject": 0.18
  "<w> <p>": 0.18
  "list _ newer": 0.18
  "^ when & date": 0.18
  "^ what & vulnerable": 0.17
  "we <w>": 0.17
  "on _ <w>": 0.17
  "who <breaking>": 0.17
  "for & no subject": 0.17
  "<p> <v>": 0.17
  "we _ version": 0.17
  "does _ opinion": 0.17
  "<performance> & a subject": 0.17
  "support & versions: 1": 0.17
  "'add'": 0.17
  "with date": 0.17
  "it add": 0.17
  "many <platform>": 0.17
  "is _ <performance>": 0.17
  "not _ to": 0.17
  "version work": 0.17
  "of _ new": 0.17
  "^ in": 0.17
  "^ can & <p>": 0.16
  "<platform version> support": 0.16
  "version _ you": 0.16
  "'workaround'": 0.16
  "on <p>": 0.16
  "new to": 0.16
  "^ what & <p>": 0.16
  "new <w>": 0.16
  "risk it": 0.16
  "since move": 0.16
  "<platform> _ notable": 0.16
  "many _ on": 0.16
  "'known'": 0.16
  "before _ risk": 0.16
  "is date": 0.16
  "<w> _ for": 0.16
  "version <breaking>": 0.16
  "does not": 0.16
  "list & a subject": 0.16
  "what & no subject": 0.16
  "'about'": 0.16
  "'packages'": 0.16
  "safe _ <p>": 0.16
  "pinned & no subject": 0.15
  "^ does & <p>": 0.15
  "link in": 0.15
  "help <w>": 0.15
  "summary": 0.15
  "is & versions: 2 or more": 0.15
  "what <w>": 0.15
  "^ when & <security>": 0.15
  "with _ we": 0.15
  "<security> $": 0.15
  "^ is & there": 0.15
  "bug _ <w>": 0.15
  "from & versions: 0": 0.15
  "to latest": 0.15
  "it has": 0.15
  "newer _ <w>": 0.15
  "of & versions: 0": 0.15
  "<v> _ <v>": 0.15
  "can": 0.15
  "why & no subject": 0.15
  "^ what & link": 0.15
  "^ is & support": 0.14
  "<p> not": 0.14
  "'progress'": 0.14
  "released & a subject": 0.14
  "^ what & summary": 0.14
  "version new": 0.14
  "version _ it": 0.14
  "^ when & of": 0.14
  "work & no subject": 0.14
  "'for'": 0.14
  "<w> _ available": 0.14
  "^ how & date": 0.14
  "new $": 0.14
  "^ does & when": 0.14
  "in _ to": 0.14
  "<w> latest": 0.14
  "does _ has": 0.14
  "we risk": 0.14
  "<p> _ from": 0.14
  "<w> <security>": 0.14
  "how _ use": 0.14
  "follow what": 0.14
  "is _ when": 0.14
  "we _ it": 0.14
  "how date": 0.14
  "there & a subject": 0.14
  "bug is": 0.14
  "<w> & versions: 2 or more": 0.14
  "<w> <breaking>": 0.14
  "^ when & it": 0.14
  "many & versions: 1": 0.13
  "<breaking> _ date": 0.13
  "does _ need": 0.13
  "from & versions: 2 or more": 0.13
  "<known_issue>": 0.13
  "<p> _ how": 0.13
  "newer": 0.13
  "is": 0.13
  "<p> <security>": 0.13
  "first & a subject": 0.13
  "date is": 0.13
  "who _ on": 0.13
  "does & no subject": 0.13
  "<w> _ list": 0.13
  "to list": 0.13
  "changes _ <breaking>": 0.13
  "versus & a subject": 0.13
  "^ is": 0.13
  "is gone": 0.12
  "work & a subject": 0.12
  "of & versions: 1": 0.12
  "for": 0.12
  "how can": 0.12
  "how & versions: 0": 0.12
  "is & a subject": 0.12
  "first & versions: 0": 0.12
  "<w> <known_issue>": -0.12
  "<w> what": -0.12
  "it _ <v>": -0.12
  "with it": -0.12
  "with <p>": -0.12
  "^ is & deprecated": -0.12
  "^ is & version": -0.12
  "<platform version> released": -0.12
  "^ is & to": -0.13
  "<w> _ of": -0.13
  "'currently'": -0.13
  "'until'": -0.13
  "'ago'": -0.13
  "'pinned'": -0.13
  "can _ <platform version>": -0.13
  "for & versions: 1": -0.13
  "<p> safe": -0.13
  "we _ has": -0.13
  "minimum version": -0.13
  "and _ <p>": -0.13
  "from & no subject": -0.13
  "^ what & about": -0.13
  "<platform version> still": -0.13
  "how _ versions": -0.13
  "of _ for": -0.13
  "deprecated _ <w>": -0.13
  "when _ <platform>": -0.13
  "deprecated and": -0.13
  "^ does & version": -0.13
  "<w> _ it": -0.13
  "of _ released": -0.13
  "there replace": -0.14
  "risk we": -0.14
  "thanks": -0.14
  "^ how & released": -0.14
  "<w> safe": -0.14
  "version <p>": -0.14
  "move <w>": -0.14
  "in latest": -0.14
  "<w> you": -0.14
  "^ is & follow": -0.14
  "safe & no subject": -0.14
  "^ is & about": -0.14
  "and <platform version>": -0.14
  "^ any & <p>": -0.14
  "to <platform version>": -0.14
  "is use": -0.14
  "<platform version> when": -0.15
  "we _ <platform>": -0.15
  "<p> _ versions": -0.15
  "<v> _ released": -0.15
  "'point'": -0.15
  "'using'": -0.15
  "<platform> _ still": -0.15
  "^ what & does": -0.15
  "does _ follow": -0.15
  "since version": -0.15
  "next _ on": -0.15
  "since _ <platform version>": -0.15
  "has & no subject": -0.15
  "has _ has": -0.15
  "we missing": -0.15
  "what use": -0.15
  "version of": -0.15
  "gone still": -0.15
  "'repos'": -0.15
  "<security fixes> & versions: 1": -0.15
  "for _ what": -0.15
  "has fix": -0.15
  "<security fixes> $": -0.15
  "of <p>": -0.16
  "^ what & of": -0.16
  "replace for": -0.16
  "is _ new": -0.16
  "will upgrade": -0.16
  "<v> move": -0.16
  "'clean'": -0.16
  "why $": -0.16
  "<v> for": -0.16
  "^ when & version": -0.16
  "<security fixes> & no subject": -0.16
  "'released'": -0.16
  "<v> safe": -0.16
  "<security>": -0.16
  "does _ with": -0.16
  "what _ with": -0.16
  "latest $": -0.16
  "pinned & versions: 1": -0.16
  "<p> should": -0.16
  "'call'": -0.16
  "does work": -0.16
  "^ what & missing": -0.16
  "pinned _ <p>": -0.17
  "where & no subject": -0.17
  "we is": -0.17
  "we & no subject": -0.17
  "<p> does": -0.17
  "<fixed> & no subject": -0.17
  "<breaking> $": -0.17
  "'impact'": -0.17
  "many _ is": -0.17
  "from & versions: 1": -0.17
  "'deprecated'": -0.17
  "there <w>": -0.17
  "^ what & gone": -0.17
  "what _ latest": -0.17
  "^ can & in": -0.18
  "<w> _ <p>": -0.18
  "only": -0.18
  "of _ <p>": -0.18
  "'move'": -0.18
  "<p> _ work": -0.18
  "to _ what": -0.18
  "there in": -0.18
  "date _ can": -0.18
  "has is": -0.18
  "what date": -0.18
  "where _ we": -0.19
  "it & no subject": -0.19
  "^ what & follow": -0.19
  "<w> changes": -0.19
  "<v> <breaking>": -0.19
  "<p> released": -0.19
  "about <p>": -0.19
  "we _ use": -0.19
  "is fix": -0.19
  "^ is & by": -0.19
  "what _ we": -0.19
  "^ how & about": -0.19
  "<platform version> fix": -0.19
  "is _ removed": -0.19
  "<v> _ with": -0.19
  "can <platform>": -0.19
  "we when": -0.19
  "any <security>": -0.19
  "^ can & on": -0.2
  "<w> _ safe": -0.2
  "can _ upgrade": -0.2
  "deprecated & a subject": -0.2
  "<platform version> what": -0.2
  "in _ <p>": -0.2
  "list _ when": -0.2
  "'replaced'": -0.2
  "is on": -0.2
  "newer _ <p>": -0.2
  "<platform> _ and": -0.2
  "what can": -0.2
  "fix to": -0.2
  "will & versions: 1": -0.2
  "<w> _ and": -0.21
  "where is": -0.21
  "<v> _ to": -0.21
  "next": -0.21
  "what should": -0.21
  "we move": -0.21
  "^ pinned": -0.21
  "yanked & a subject": -0.21
  "projects is": -0.21
  "is in": -0.21
  "<fixed> & versions: 1": -0.21
  "link _ <p>": -0.21
  "all $": -0.21
  "is _ move": -0.21
  "by & versions: 1": -0.21
  "in <platform>": -0.22
  "still _ upgrade": -0.22
  "^ is & missing": -0.22
  "of _ safe": -0.22
  "'would'": -0.22
  "<platform version> and": -0.22
  "what _ new": -0.22
  "'uptodate'": -0.22
  "first <p>": -0.22
  "you & versions: 0": -0.22
  "date has": -0.22
  "removed $": -0.22
  "'yanked'": -0.22
  "what _ should": -0.22
  "of _ what": -0.22
  "<p> _ replace": -0.22
  "^ what & for": -0.22
  "<w> can": -0.22
  "notable version": -0.23
  "<platform version> & a subject": -0.23
  "^ how & new": -0.23
  "'problem'": -0.24
  "upgrade $": -0.24
  "'up'": -0.24
  "^ is & removed": -0.24
  "vulnerable to": -0.24
  "<p> about": -0.24
  "of _ since": -0.24
  "about _ <platform version>": -0.24
  "<w> there": -0.24
  "'available'": -0.24
  "^ is & <security>": -0.24
  "version _ released": -0.24
  "deprecated": -0.25
  "safe & versions: 1": -0.25
  "<p> with": -0.25
  "^ what & last": -0.25
  "how is": -0.25
  "^ what & use": -0.25
  "^ how & versions": -0.25
  "should _ pinned": -0.25
  "^ is & on": -0.25
  "'alternative'": -0.25
  "deprecated & versions: 0": -0.25
  "^ how & newer": -0.25
  "projects $": -0.25
  "fix with": -0.25
  "is _ what": -0.25
  "changes link": -0.26
  "you $": -0.26
  "to _ when": -0.26
  "available & no subject": -0.26
  "'into'": -0.26
  "how about": -0.26
  "many versions": -0.26
  "'touch'": -0.26
  "^ what & is": -0.26
  "yanked & versions: 1": -0.26
  "available $": -0.26
  "'lowest'": -0.26
  "any _ <w>": -0.26
  "^ can & use": -0.27
  "versions & versions: 0": -0.27
  "of _ about": -0.27
  "use in": -0.27
  "'installed'": -0.27
  "^ does & released": -0.27
  "available": -0.27
  "<p> _ with": -0.27
  "<w> _ released": -0.27
  "'are'": -0.27
  "does _ version": -0.27
  "<w> _ versions": -0.27
  "need for": -0.27
  "released": -0.27
  "<security fixes> & versions: 0": -0.27
  "version is": -0.27
  "will _ to": -0.27
  "should & a subject": -0.28
  "many has": -0.28
  "what latest": -0.28
  "list we": -0.28
  "with & no subject": -0.28
  "'at'": -0.28
  "'against'": -0.28
  "'pass'": -0.28
  "we _ for": -0.28
  "^ is & <platform version>": -0.28
  "'backported'": -0.28
  "^ what & projects": -0.28
  "how _ move": -0.29
  "'come'": -0.29
  "versions": -0.29
  "in _ <platform version>": -0.29
  "^ what & with": -0.29
  "<breaking> & versions: 1": -0.29
  "^ what & minimum": -0.29
  "<p> _ list": -0.29
  "any $": -0.29
  "<p> _ pinned": -0.29
  "^ does & we": -0.29
  "move & no subject": -0.3
  "before & versions: 1": -0.3
  "and $": -0.3
  "upgrade _ <platform>": -0.3
  "^ is & first": -0.3
  "next <p>": -0.3
  "^ it": -0.3
  "it work": -0.3
  "<v> has": -0.3
  "^ <platform>": -0.3
  "replace _ in": -0.3
  "has with": -0.31
  "'away'": -0.31
  "to _ it": -0.31
  "can _ use": -0.31
  "<p> changes": -0.31
  "list & versions: 1": -0.31
  "'include'": -0.31
  "^ is & available": -0.31
  "we _ is": -0.31
  "is pinned": -0.31
  "<p> _ and": -0.32
  "version $": -0.32
  "^ how & fix": -0.32
  "last _ version": -0.32
  "<w> _ first": -0.32
  "to _ how": -0.32
  "latest _ version": -0.32
  "^ all": -0.32
  "<v> does": -0.32
  "^ what & we": -0.32
  "^ can & we": -0.32
  "'latest'": -0.32
  "yanked $": -0.32
  "and & versions: 1": -0.32
  "versions & no subject": -0.33
  "^ link": -0.33
  "work & versions: 0": -0.33
  "any <w>": -0.33
  "'replaces'": -0.33
  "and <v>": -0.33
  "replace to": -0.33
  "has _ <p>": -0.33
  "'running'": -0.33
  "need _ use": -0.33
  "is last": -0.33
  "'give'": -0.33
  "vulnerable $": -0.33
  "what projects": -0.33
  "is newer": -0.34
  "<v> _ version": -0.34
  "<w> replace": -0.34
  "^ how & from": -0.34
  "use _ <w>": -0.34
  "deprecated $": -0.34
  "'link'": -0.34
  "removed in": -0.34
  "^ what & versions": -0.34
  "new <p>": -0.34
  "'min'": -0.34
  "<v> _ removed": -0.34
  "'around'": -0.34
  "version next": -0.35
  "what <platform>": -0.35
  "move gone": -0.35
  "is latest": -0.35
  "is _ <p>": -0.35
  "is first": -0.35
  "<w> _ to": -0.35
  "of _ <platform version>": -0.35
  "<w> how": -0.35
  "safe _ <w>": -0.35
  "^ is & use": -0.35
  "^ to": -0.36
  "we pinned": -0.36
  "<p> _ does": -0.36
  "projects": -0.36
  "is _ it": -0.36
  "^ is & vulnerable": -0.36
  "does version": -0.36
  "pinned & a subject": -0.36
  "<security fixes> & a subject": -0.36
  "minimum _ version": -0.37
  "what minimum": -0.37
  "can we": -0.37
  "what with": -0.37
  "replace <w>": -0.37
  "^ what & on": -0.37
  "<v> _ on": -0.37
  "will & no subject": -0.37
  "version changes": -0.37
  "<platform> & versions: 1": -0.37
  "we on": -0.37
  "last & a subject": -0.38
  "<p> _ deprecated": -0.38
  "pinned in": -0.38
  "follow <p>": -0.38
  "it support": -0.38
  "how & versions: 2 or more": -0.39
  "to _ in": -0.39
  "latest & a subject": -0.39
  "affected & versions: 1": -0.39
  "how _ <p>": -0.39
  "^ how & upgrade": -0.39
  "<v> _ of": -0.39
  "<v> _ fix": -0.39
  "next _ version": -0.4
  "released $": -0.4
  "'newest'": -0.4
  "^ what & has": -0.4
  "about $": -0.41
  "new _ for": -0.41
  "last <p>": -0.41
  "last & no subject": -0.41
  "version _ we": -0.41
  "in & no subject": -0.41
  "<p> since": -0.42
  "<w> _ removed": -0.42
  "<v> _ <platform>": -0.42
  "<v> <p>": -0.42
  "to it": -0.42
  "^ what & since": -0.42
  "date of": -0.42
  "^ how & is": -0.43
  "'replacement'": -0.43
  "new for": -0.44
  "from <w>": -0.44
  "removed _ <p>": -0.44
  "'msrv'": -0.44
  "'improvements'": -0.45
  "replace $": -0.45
  "affected & versions: 0": -0.45
  "of <platform>": -0.45
  "has _ removed": -0.45
  "^ does & <platform version>": -0.45
  "first _ of": -0.45
  "projects & no subject": -0.45
  "next & no subject": -0.45
  "'minimum'": -0.45
  "'vulnerable'": -0.45
  "<v> _ you": -0.45
  "vulnerable & versions: 1": -0.46
  "'compatible'": -0.46
  "pinned on": -0.46
  "^ work": -0.46
  "still & versions: 1": -0.46
  "<platform> _ safe": -0.46
  "versions _ <p>": -0.47
  "'am'": -0.47
  "^ does & support": -0.47
  "new _ with": -0.47
  "<p> last": -0.48
  "move & versions: 1": -0.48
  "'were'": -0.49
  "upgrade & no subject": -0.49
  "to <w>": -0.49
  "available & versions: 1": -0.49
  "^ latest": -0.49
  "what has": -0.49
  "you has": -0.5
  "<p> on": -0.5
  "in $": -0.5
  "<p> versions": -0.5
  "about _ <p>": -0.5
  "does _ <v>": -0.5
  "^ what & should": -0.51
  "to what": -0.51
  "it in": -0.51
  "^ how & move": -0.51
  "<w> _ has": -0.51
  "still & no subject": -0.51
  "<p> to": -0.52
  "'uses'": -0.52
  "still support": -0.52
  "'our'": -0.52
  "of _ <v>": -0.52
  "safe to": -0.52
  "latest version": -0.52
  "^ does & <v>": -0.53
  "<p> _ released": -0.53
  "still has": -0.53
  "yanked": -0.53
  "^ what & next": -0.54
  "<v> _ we": -0.54
  "'new'": -0.54
  "since <v>": -0.54
  "support to": -0.54
  "does _ last": -0.55
  "<platform> _ <p>": -0.55
  "'changelog'": -0.55
  "fix _ it": -0.55
  "of _ is": -0.55
  "of _ does": -0.55
  "'run'": -0.56
  "we need": -0.56
  "is _ <platform>": -0.56
  "^ for": -0.56
  "replace _ <w>": -0.57
  "we does": -0.57
  "next version": -0.57
  "^ deprecated": -0.57
  "^ what & latest": -0.57
  "<security fixes>": -0.57
  "need & versions: 1": -0.57
  "<platform version> _ <platform version>": -0.58
  "<v> fix": -0.58
  "there $": -0.58
  "replace & a subject": -0.59
  "projects & versions: 0": -0.59
  "^ does & use": -0.6
  "for _ is": -0.6
  "there _ <p>": -0.6
  "does <v>": -0.6
  "on & no subject": -0.6
  "^ is & released": -0.61
  "'last'": -0.61
  "^ minimum": -0.62
  "what _ next": -0.62
  "version _ <p>": -0.62
  "^ can & with": -0.62
  "^ <v>": -0.62
  "there & no subject": -0.63
  "what $": -0.64
  "'this'": -0.64
  "'bump'": -0.65
  "is _ gone": -0.65
  "<p> _ what": -0.65
  "^ when & first": -0.65
  "new _ of": -0.66
  "support _ not": -0.66
  "'notes'": -0.67
  "is _ first": -0.68
  "replace": -0.69
  "latest & no subject": -0.69
  "<v> released": -0.69
  "how _ has": -0.71
  "has & versions: 1": -0.71
  "version does": -0.72
  "link & versions: 1": -0.72
  "<p> is": -0.73
  "affected & a subject": -0.73
  "last": -0.73
  "replace & versions: 0": -0.73
  "<w> still": -0.73
  "released & versions: 1": -0.74
  "'published'": -0.74
  "on $": -0.75
  "<w> _ is": -0.77
  "affected": -0.77
  "'versions'": -0.78
  "<security> & versions: 1": -0.79
  "what replace": -0.79
  "what first": -0.79
  "what of": -0.79
  "^ when & last": -0.8
  "^ what & need": -0.81
  "latest": -0.81
  "does _ <platform version>": -0.81
  "'anything'": -0.83
  "'releases'": -0.83
  "^ what & replace": -0.83
  "'old'": -0.83
  "^ what & pinned": -0.84
  "'got'": -0.84
  "<w> _ about": -0.85
  "does <platform>": -0.85
  "'out'": -0.85
  "released & no subject": -0.86
  "'safe'": -0.86
  "^ is & does": -0.86
  "does _ support": -0.86
  "minimum <p>": -0.87
  "it released": -0.87
  "latest <p>": -0.87
  "last & versions: 0": -0.88
  "<w> and": -0.88
  "'next'": -0.88
  "what _ is": -0.9
  "what _ in": -0.91
  "is we": -0.91
  "minimum & a subject": -0.97
  "'one'": -0.97
  "new & no subject": -0.99
  "minimum": -1.0
  "minimum & versions: 0": -1.01
  "'patched'": -1.01
  "it version": -1.08
  "latest & versions: 0": -1.11
  "is removed": -1.13
  "'still'": -1.14
  "about & versions: 1": -1.15
  "^ is & what": -1.19
  "in it": -1.33
  "what _ does": -1.38
  "for <p>": -1.38
  "'oldest'": -1.39
  "'have'": -1.47
  "period": -1.86
has:
  "what about": 1.54
  "there $": 1.53
  "ref": 1.49
  "about <v>": 1.49
  "what _ <v>": 1.27
  "deprecated & versions: 0": 1.22
  "'available'": 1.2
  "'require'": 1.2
  "latest _ has": 1.2
  "<p> _ deprecated": 1.2
  "is _ gone": 1.19
  "deprecated & a subject": 1.19
  "deprecated": 1.18
  "'deprecated'": 1.17
  "and & versions: 1": 1.15
  "^ deprecated": 1.15
  "it in": 1.15
  "with & no subject": 1.11
  "'supported'": 1.11
  "^ what & about": 1.11
  "has _ removed": 1.1
  "how _ <v>": 1.1
  "<p> removed": 1.09
  "about & versions: 1": 1.08
  "with _ <p>": 1.05
  "removed & versions: 0": 1.05
  "<v> _ you": 1.0
  "'have'": 1.0
  "'includes'": 0.98
  "support": 0.98
  "period": 0.98
  "and & no subject": 0.98
  "and _ <v>": 0.97
  "support & a subject": 0.97
  "is fix": 0.97
  "^ can & with": 0.96
  "deprecated $": 0.95
  "'resolve'": 0.94
  "'supports'": 0.93
  "<p> for": 0.92
  "and <v>": 0.9
  "'include'": 0.89
  "'this'": 0.89
  "'dropped'": 0.88
  "'fine'": 0.87
  "<p> & versions: 2 or more": 0.86
  "fix & versions: 1": 0.85
  "'does'": 0.84
  "<v> with": 0.84
  "will <w>": 0.83
  "^ any & safe": 0.83
  "<w> there": 0.82
  "^ how & about": 0.82
  "'included'": 0.82
  "<platform version> & versions: 1": 0.81
  "<v> _ <platform>": 0.81
  "^ will": 0.81
  "removed": 0.81
  "<platform version> _ <w>": 0.81
  "will _ <breaking>": 0.8
  "^ can & use": 0.8
  "released for": 0.79
  "upgrade to": 0.79
  "^ does & support": 0.79
  "will & no subject": 0.79
  "'patch'": 0.79
  "^ does & list": 0.79
  "in latest": 0.78
  "support & versions: 1": 0.78
  "<platform> $": 0.77
  "<w> still": 0.77
  "^ is & gone": 0.77
  "safe on": 0.77
  "bug fix": 0.77
  "it _ <v>": 0.77
  "can _ use": 0.77
  "^ can & on": 0.76
  "support & versions: 0": 0.76
  "'backported'": 0.76
  "any safe": 0.76
  "is _ removed": 0.76
  "<p> is": 0.76
  "still support": 0.76
  "<w> support": 0.75
  "by": 0.75
  "<w> _ about": 0.75
  "^ is & for": 0.75
  "<w> gone": 0.74
  "and": 0.74
  "^ does & it": 0.74
  "fix to": 0.74
  "for changes": 0.73
  "new safe": 0.73
  "^ is & fix": 0.73
  "latest version": 0.73
  "'fix'": 0.72
  "not": 0.72
  "'already'": 0.72
  "we has": 0.72
  "<w> by": 0.71
  "not & a subject": 0.71
  "<platform version> $": 0.71
  "fix": 0.71
  "latest & versions: 0": 0.71
  "fix of": 0.71
  "<v> and": 0.71
  "'fixed'": 0.71
  "if & a subject": 0.7
  "fix <w>": 0.7
  "<v> $": 0.7
  "on & no subject": 0.7
  "how about": 0.69
  "has $": 0.69
  "for <platform>": 0.69
  "list version": 0.68
  "'with'": 0.68
  "fix & a subject": 0.67
  "for <platform version>": 0.67
  "<v> version": 0.67
  "^ does & fix": 0.67
  "'if'": 0.67
  "<platform version> with": 0.67
  "<v> & versions: 2 or more": 0.66
  "fix _ it": 0.66
  "<v> for": 0.66
  "'run'": 0.66
  "'into'": 0.66
  "'will'": 0.65
  "will _ to": 0.65
  "gone & a subject": 0.65
  "<p> has": 0.65
  "does _ has": 0.65
  "has it": 0.65
  "'updates'": 0.65
  "safe for": 0.65
  "versions: 2 or more": 0.65
  "<platform> & versions: 1": 0.64
  "will": 0.64
  "and _ version": 0.64
  "in & versions: 1": 0.64
  "^ can & we": 0.64
  "it _ latest": 0.64
  "support _ <p>": 0.63
  "code": 0.63
  "<v> fix": 0.63
  "fix for": 0.63
  "it _ version": 0.63
  "'enough'": 0.62
  "and <p>": 0.62
  "in <v>": 0.62
  "need <platform>": 0.62
  "'links'": 0.62
  "to <p>": 0.62
  "it version": 0.62
  "<v> _ <w>": 0.62
  "has <w>": 0.61
  "available & a subject": 0.61
  "<p> _ with": 0.61
  "'use'": 0.61
  "'secure'": 0.61
  "'about'": 0.61
  "if & versions: 1": 0.61
  "removed & no subject": 0.61
  "has & versions: 1": 0.61
  "has new": 0.61
  "has fix": 0.61
  "<v> need": 0.61
  "need _ <v>": 0.61
  "does it": 0.61
  "^ does & version": 0.61
  "if we": 0.61
  "'or'": 0.6
  "support & no subject": 0.6
  "by & versions: 1": 0.6
  "will & versions: 1": 0.59
  "vulnerable <w>": 0.59
  "'part'": 0.59
  "gone & versions: 0": 0.59
  "^ does & still": 0.59
  "'update'": 0.59
  "by <w>": 0.59
  "'one'": 0.59
  "'leak'": 0.58
  "on _ in": 0.58
  "released & versions: 1": 0.58
  "^ does & need": 0.58
  "^ is & in": 0.58
  "^ does & in": 0.58
  "removed <platform>": 0.58
  "still has": 0.57
  "is _ bug": 0.57
  "by & a subject": 0.57
  "'drop'": 0.57
  "if": 0.57
  "^ can & can": 0.56
  "still & versions: 1": 0.56
  "does _ support": 0.56
  "<w> <breaking>": 0.56
  "need & versions: 2 or more": 0.56
  "released _ <platform>": 0.55
  "has & a subject": 0.55
  "^ can & in": 0.55
  "'on'": 0.55
  "^ can & <p>": 0.55
  "<p> _ list": 0.54
  "available _ <platform>": 0.54
  "<v> _ for": 0.54
  "'it'": 0.54
  "about & no subject": 0.54
  "it _ in": 0.54
  "released in": 0.54
  "in _ version": 0.54
  "it fix": 0.54
  "<w> in": 0.54
  "<p> _ for": 0.54
  "on & versions: 1": 0.54
  "version fix": 0.54
  "^ does & date": 0.53
  "use & versions: 0": 0.53
  "use & a subject": 0.53
  "<w> _ it": 0.53
  "^ it": 0.53
  "^ can": 0.53
  "<platform version> and": 0.53
  "^ <p>": 0.52
  "in & a subject": 0.52
  "to not": 0.52
  "<w> _ removed": 0.52
  "will upgrade": 0.52
  "can & versions: 2 or more": 0.52
  "summary _ all": 0.52
  "new _ for": 0.52
  "latest & a subject": 0.52
  "we still": 0.51
  "need <p>": 0.51
  "<v> _ safe": 0.51
  "^ does & <platform version>": 0.51
  "subject words: 5 or more": 0.51
  "gone": 0.51
  "'and'": 0.51
  "has": 0.51
  "has _ <w>": 0.5
  "support _ not": 0.5
  "for & no subject": 0.5
  "next <w>": 0.5
  "of all": 0.5
  "'removed'": 0.5
  "^ does & <v>": 0.5
  "can we": 0.5
  "<w> available": 0.5
  "<w> fix": 0.5
  "latest _ fix": 0.5
  "<platform> _ and": 0.5
  "<v> still": 0.5
  "support on": 0.49
  "in": 0.49
  "<v> _ on": 0.49
  "<w> from": 0.49
  "summary of": 0.49
  "is _ <w>": 0.49
  "<p> _ <platform>": 0.48
  "'away'": 0.48
  "it _ <w>": 0.48
  "work <platform>": 0.48
  "is in": 0.48
  "^ does & with": 0.48
  "^ can & version": 0.48
  "will _ work": 0.48
  "<p> _ and": 0.48
  "available to": 0.48
  "'ok'": 0.48
  "not <w>": 0.48
  "still": 0.48
  "^ can & <v>": 0.48
  "fix _ <w>": 0.48
  "use _ <p>": 0.47
  "'skip'": 0.47
  "<platform version>": 0.47
  "'built-in'": 0.47
  "move gone": 0.47
  "need _ <platform version>": 0.47
  "removed _ <v>": 0.47
  "list _ date": 0.47
  "<v> & a subject": 0.47
  "'still'": 0.47
  "and not": 0.47
  "<platform version> & no subject": 0.47
  "^ does & on": 0.47
  "^ can & still": 0.46
  "if _ upgrade": 0.46
  "on": 0.46
  "<platform version> _ <p>": 0.46
  "subject words: 3": 0.46
  "^ is & removed": 0.46
  "version has": 0.46
  "latest <p>": 0.46
  "has _ from": 0.46
  "<v>": 0.45
  "has in": 0.45
  "safe with": 0.45
  "is <w>": 0.45
  "still use": 0.45
  "list & a subject": 0.45
  "'no'": 0.45
  "<w> about": 0.45
  "does latest": 0.45
  "version _ fix": 0.45
  "<v> work": 0.45
  "removed & a subject": 0.44
  "with": 0.44
  "^ does & does": 0.44
  "you <w>": 0.44
  "version _ <platform>": 0.44
  "latest": 0.44
  "^ is & is": 0.44
  "versions: 1": 0.44
  "<v> & versions: 1": 0.44
  "not $": 0.44
  "<platform> _ with": 0.44
  "support to": 0.44
  "can _ still": 0.44
  "<platform> & no subject": 0.43
  "can": 0.43
  "we _ has": 0.43
  "'in'": 0.43
  "'bumping'": 0.43
  "^ is & <platform>": 0.43
  "available": 0.43
  "still & a subject": 0.43
  "will & a subject": 0.43
  "follow is": 0.43
  "^ does": 0.42
  "not & versions: 1": 0.42
  "'compatible'": 0.42
  "<v> new": 0.42
  "we _ <w>": 0.42
  "<platform> fix": 0.41
  "safe _ <platform>": 0.41
  "bug _ <w>": 0.41
  "^ does & <platform>": 0.41
  "subject words: 2": 0.41
  "<platform>": 0.41
  "^ is": 0.41
  "safe & a subject": 0.41
  "does & versions: 1": 0.41
  "with & versions: 1": 0.41
  "has _ for": 0.41
  "^ any & <platform>": 0.4
  "to _ it": 0.4
  "fix $": 0.4
  "from <p>": 0.4
  "fix _ <v>": 0.4
  "fix _ we": 0.4
  "fix there": 0.4
  "^ does & latest": 0.4
  "use <w>": 0.4
  "fix _ bug": 0.39
  "<w> link": 0.39
  "^ can & <platform>": 0.39
  "<w> _ latest": 0.39
  "can & a subject": 0.39
  "safe & versions: 1": 0.39
  "released _ <p>": 0.39
  "removed <p>": 0.39
  "<v> _ <p>": 0.39
  "^ any & <platform version>": 0.39
  "released": 0.39
  "'schedule'": 0.39
  "^ can & <w>": 0.39
  "use": 0.39
  "is _ still": 0.38
  "<platform> with": 0.38
  "'can'": 0.38
  "^ does & <w>": 0.38
  "we _ <platform>": 0.38
  "is & a subject": 0.38
  "subject words: 4": 0.38
  "'pass'": 0.38
  "is _ new": 0.38
  "use & versions: 1": 0.38
  "<w> _ if": 0.37
  "^ support": 0.37
  "released & a subject": 0.37
  "of & a subject": 0.37
  "^ is & use": 0.37
  "<w> _ <w>": 0.37
  "^ is & missing": 0.37
  "version $": 0.37
  "^ does & has": 0.36
  "we _ it": 0.36
  "it _ <p>": 0.36
  "use _ is": 0.36
  "next & a subject": 0.36
  "removed _ <p>": 0.36
  "of _ safe": 0.36
  "'is'": 0.36
  "list": 0.36
  "to _ <v>": 0.36
  "fix & versions: 0": 0.35
  "on _ fix": 0.35
  "upgrade & versions: 1": 0.35
  "is _ move": 0.35
  "missing <w>": 0.35
  "upgrade & a subject": 0.35
  "^ does & <p>": 0.35
  "does & a subject": 0.35
  "with latest": 0.35
  "<v> _ about": 0.35
  "on <w>": 0.35
  "'give'": 0.35
  "for & versions: 1": 0.35
  "all _ it": 0.35
  "can _ <v>": 0.35
  "is & versions: 0": 0.35
  "<breaking> if": 0.35
  "need <v>": 0.35
  "it & versions: 0": 0.34
  "'work'": 0.34
  "new & a subject": 0.34
  "is _ and": 0.34
  "still <w>": 0.34
  "still _ <p>": 0.34
  "has & versions: 0": 0.34
  "<w> you": 0.34
  "still _ upgrade": 0.34
  "<w> & versions: 1": 0.34
  "does _ removed": 0.34
  "^ is & available": 0.33
  "<v> <p>": 0.33
  "on <platform>": 0.33
  "<p> _ <w>": 0.33
  "<p> _ on": 0.33
  "still about": 0.33
  "still & versions: 0": 0.33
  "we use": 0.33
  "about": 0.33
  "<p> <v>": 0.33
  "with & versions: 2 or more": 0.33
  "support & versions: 2 or more": 0.33
  "work": 0.33
  "^ can & of": 0.32
  "and <platform>": 0.32
  "does": 0.32
  "from & a subject": 0.32
  "pinned & a subject": 0.32
  "upgrade _ <p>": 0.32
  "^ we": 0.32
  "it & no subject": 0.32
  "does we": 0.32
  "removed from": 0.32
  "<platform> _ support": 0.32
  "^ is & on": 0.32
  "is missing": 0.32
  "<w> has": 0.31
  "in & no subject": 0.31
  "safe _ <platform version>": 0.31
  "does & versions: 0": 0.31
  "need & no subject": 0.31
  "'summary'": 0.31
  "<platform version> _ <platform>": 0.31
  "and _ work": 0.31
  "it bug": 0.31
  "it": 0.31
  "can & no subject": 0.31
  "'has'": 0.31
  "<platform> _ work": 0.3
  "in _ <v>": 0.3
  "^ <platform>": 0.3
  "version & a subject": 0.3
  "still & no subject": 0.3
  "for _ <w>": 0.3
  "work & versions: 2 or more": 0.3
  "version date": 0.3
  "<p> & versions: 1": 0.29
  "all & a subject": 0.29
  "date <w>": 0.29
  "we _ we": 0.29
  "by <p>": 0.29
  "<platform version> _ <platform version>": 0.29
  "^ can & is": 0.29
  "<p> with": 0.29
  "^ does & missing": 0.29
  "<v> & no subject": 0.29
  "removed _ <platform version>": 0.29
  "on & a subject": 0.29
  "is _ from": 0.28
  "<platform version> work": 0.28
  "still _ with": 0.28
  "'list'": 0.28
  "we _ follow": 0.28
  "will & versions: 0": 0.28
  "'around'": 0.28
  "'latest'": 0.28
  "'new'": 0.28
  "can <v>": 0.28
  "in _ <p>": 0.28
  "in it": 0.27
  "list & versions: 1": 0.27
  "on <platform version>": 0.27
  "^ work": 0.27
  "it on": 0.27
  "work with": 0.27
  "safe": 0.27
  "in <p>": 0.27
  "<platform> _ list": 0.27
  "<p> & a subject": 0.27
  "^ is & it": 0.27
  "'released'": 0.27
  "it _ about": 0.27
  "fix by": 0.27
  "we & versions: 1": 0.27
  "is removed": 0.26
  "does <v>": 0.26
  "<platform version> & a subject": 0.26
  "<platform version> list": 0.26
  "need": 0.26
  "^ if": 0.26
  "<p> support": 0.26
  "to & a subject": 0.26
  "<platform> & a subject": 0.26
  "^ does & we": 0.26
  "<w> _ fix": 0.26
  "'i'": 0.25
  "available $": 0.25
  "does _ still": 0.25
  "<platform> <platform version>": 0.25
  "for & versions: 2 or more": 0.25
  "date & a subject": 0.25
  "<breaking> & a subject": 0.25
  "^ does & from": 0.25
  "'current'": 0.25
  "support _ <w>": 0.25
  "it & a subject": 0.25
  "<platform> support": 0.25
  "'to'": 0.25
  "from": 0.25
  "new _ <w>": 0.25
  "and in": 0.24
  "version <v>": 0.24
  "work _ latest": 0.24
  "does & versions: 2 or more": 0.24
  "work & no subject": 0.24
  "list <w>": 0.24
  "is": 0.24
  "missing & a subject": 0.24
  "<breaking> _ we": 0.24
  "can & versions: 0": 0.24
  "still _ by": 0.24
  "fix _ version": 0.24
  "gone still": 0.24
  "on latest": 0.24
  "<v> list": 0.24
  "you _ does": 0.24
  "can <p>": 0.24
  "is it": 0.24
  "<w> _ support": 0.24
  "deprecated _ <p>": 0.23
  "'follow'": 0.23
  "date _ bug": 0.23
  "<v> _ has": 0.23
  "^ does & released": 0.23
  "<w> deprecated": 0.23
  "list _ <w>": 0.23
  "<w> bug": 0.23
  "<platform version> _ for": 0.23
  "on _ <p>": 0.23
  "<w> all": 0.23
  "we & a subject": 0.23
  "there in": 0.23
  "<v> on": 0.23
  "date & versions: 1": 0.23
  "not & versions: 0": 0.23
  "with <p>": 0.23
  "still _ in": 0.23
  "from & versions: 1": 0.23
  "^ does & removed": 0.23
  "new _ latest": 0.22
  "available of": 0.22
  "move & a subject": 0.22
  "<platform> _ for": 0.22
  "version _ safe": 0.22
  "list _ is": 0.22
  "all <w>": 0.22
  "^ is & support": 0.22
  "^ is & deprecated": 0.22
  "follow link": 0.22
  "with <w>": 0.22
  "with _ <v>": 0.22
  "in & versions: 0": 0.22
  "'support'": 0.22
  "'moving'": 0.22
  "new <w>": 0.22
  "^ does & link": 0.21
  "'from'": 0.21
  "<v> _ by": 0.21
  "on <v>": 0.21
  "use _ <w>": 0.21
  "<platform> still": 0.21
  "^ is & <platform version>": 0.21
  "<v> _ new": 0.21
  "'newest'": 0.21
  "<w> _ to": 0.21
  "'missing'": 0.21
  "^ <v>": 0.21
  "'date'": 0.21
  "'show'": 0.21
  "work on": 0.21
  "^ is & work": 0.21
  "does & no subject": 0.21
  "^ what & to": 0.21
  "<security> _ on": 0.21
  "<breaking> on": 0.2
  "<v> _ support": 0.2
  "support $": 0.2
  "^ can & <platform version>": 0.2
  "<p> work": 0.2
  "^ is & <v>": 0.2
  "fix date": 0.2
  "<w> on": 0.2
  "<p> _ <v>": 0.2
  "fix released": 0.2
  "version & versions: 1": 0.2
  "^ any & <p>": 0.2
  "of _ on": 0.2
  "'for'": 0.2
  "by _ in": 0.2
  "<p> _ version": 0.2
  "support _ <platform>": 0.2
  "^ is & new": 0.2
  "to _ <platform version>": 0.2
  "missing _ fix": 0.2
  "for": 0.2
  "does _ <v>": 0.2
  "<p> _ safe": 0.2
  "has _ to": 0.19
  "it & versions: 1": 0.19
  "link $": 0.19
  "'we'": 0.19
  "<platform version> for": 0.19
  "to _ is": 0.19
  "is latest": 0.19
  "of & versions: 1": 0.19
  "<w> _ list": 0.19
  "fix on": 0.19
  "<platform> & versions: 0": 0.19
  "and _ <platform version>": 0.19
  "on & versions: 0": 0.19
  "with <platform version>": 0.19
  "^ how & <v>": 0.19
  "you use": 0.19
  "gone $": 0.19
  "does <p>": 0.19
  "^ is & <p>": 0.19
  "^ is & latest": 0.19
  "still _ on": 0.19
  "<v> of": 0.18
  "fix _ in": 0.18
  "missing": 0.18
  "to list": 0.18
  "is _ in": 0.18
  "still in": 0.18
  "for _ with": 0.18
  "<platform> _ <w>": 0.18
  "work _ <platform version>": 0.18
  "^ is & version": 0.18
  "<v> _ to": 0.17
  "<platform version> support": 0.17
  "with <platform>": 0.17
  "is _ deprecated": 0.17
  "next & versions: 1": 0.17
  "'solve'": 0.17
  "has _ with": 0.17
  "released _ <w>": 0.17
  "<v> _ in": 0.17
  "removed _ still": 0.17
  "of _ for": 0.17
  "<v> _ list": 0.16
  "<p>": 0.16
  "work & versions: 1": 0.16
  "to _ can": 0.16
  "of _ is": 0.16
  "^ can & latest": 0.16
  "<w> released": 0.16
  "work there": 0.16
  "bug & versions: 0": 0.16
  "date _ in": 0.16
  "<w> and": 0.16
  "bug": 0.16
  "<platform version> _ on": 0.16
  "you & a subject": 0.16
  "missing & versions: 0": 0.16
  "need & versions: 1": 0.16
  "^ does & changes": 0.16
  "^ any & <v>": 0.15
  "<v> _ version": 0.15
  "^ version": 0.15
  "<v> _ date": 0.15
  "available & versions: 1": 0.15
  "not _ on": 0.15
  "'calls'": 0.15
  "available & versions: 0": 0.15
  "'all'": 0.15
  "'ship'": 0.15
  "link & versions: 1": 0.15
  "^ is & by": 0.15
  "use in": 0.15
  "<platform version> & versions: 0": 0.15
  "work & a subject": 0.15
  "gone _ <p>": 0.15
  "summary & a subject": 0.15
  "^ can & work": 0.15
  "is & versions: 1": 0.15
  "'need'": 0.15
  "to _ in": 0.15
  "next": 0.14
  "^ does & for": 0.14
  "^ what & <v>": 0.14
  "to follow": 0.14
  "^ is & bug": 0.14
  "'possible'": 0.14
  "bug & a subject": 0.14
  "always": 0.14
  "^ and": 0.13
  "has summary": 0.13
  "and <platform version>": 0.13
  "is _ is": 0.13
  "follow does": 0.13
  "^ is & <w>": 0.13
  "we to": 0.13
  "^ does & summary": 0.13
  "<v> has": 0.13
  "version": 0.13
  "fix missing": 0.13
  "on _ support": 0.13
  "has _ is": 0.13
  "<w>": 0.13
  "^ can & list": 0.13
  "^ available": 0.13
  "'resolved'": 0.13
  "available _ latest": 0.13
  "gone in": 0.13
  "<w> & a subject": 0.12
  "still available": 0.12
  "^ is & follow": 0.12
  "can & versions: 1": 0.12
  "list _ <platform>": 0.12
  "<platform> _ still": 0.12
  "still _ of": 0.12
  "is _ on": 0.12
  "has _ <p>": 0.12
  "<v> _ we": 0.12
  "for <w>": 0.12
  "fix bug": 0.12
  "version & versions: 0": 0.12
  "of": 0.12
  "since & no subject": -0.12
  "use $": -0.12
  "<p> <w>": -0.12
  "versions: 0": -0.12
  "is & no subject": -0.12
  "support _ in": -0.12
  "add & a subject": -0.12
  "list _ about": -0.12
  "versions $": -0.12
  "<security> & versions: 0": -0.12
  "safe & versions: 0": -0.13
  "and & versions: 0": -0.13
  "<p> _ since": -0.13
  "does _ use": -0.13
  "open": -0.13
  "'you'": -0.13
  "<w> affected": -0.13
  "in $": -0.13
  "^ is & changes": -0.13
  "'msrv'": -0.13
  "there is": -0.13
  "^ what & new": -0.13
  "<known_issue>": -0.13
  "'every'": -0.14
  "summary & no subject": -0.14
  "link & versions: 0": -0.14
  "we & versions: 0": -0.14
  "<platform version> available": -0.14
  "'us'": -0.14
  "what _ version": -0.14
  "on _ safe": -0.14
  "last & a subject": -0.14
  "bug <w>": -0.14
  "'before'": -0.14
  "^ how & <w>": -0.15
  "removed _ on": -0.15
  "^ does & what": -0.15
  "first & a subject": -0.15
  "'past'": -0.15
  "^ there": -0.15
  "how _ we": -0.15
  "from <v>": -0.15
  "add & versions: 0": -0.15
  "'hit'": -0.15
  "^ is & still": -0.15
  "changes link": -0.15
  "^ how & date": -0.15
  "bug _ <v>": -0.15
  "in _ still": -0.15
  "date & no subject": -0.15
  "pinned & versions: 0": -0.15
  "'behind'": -0.15
  "vulnerable & versions: 0": -0.15
  "is _ <platform version>": -0.15
  "how _ work": -0.15
  "it <w>": -0.16
  "need _ date": -0.16
  "<performance>": -0.16
  "and <w>": -0.16
  "<w> & versions: 2 or more": -0.16
  "to _ <w>": -0.16
  "link & no subject": -0.16
  "upgrade _ with": -0.16
  "new _ <p>": -0.16
  "it _ <platform>": -0.16
  "should & versions: 0": -0.16
  "'under'": -0.16
  "add": -0.16
  "'changelog'": -0.16
  "affected _ <w>": -0.16
  "'did'": -0.17
  "about & versions: 2 or more": -0.17
  "last & versions: 0": -0.17
  "version changes": -0.17
  "to _ about": -0.17
  "latest _ of": -0.17
  "latest _ <w>": -0.17
  "<platform> _ fix": -0.17
  "^ does & is": -0.17
  "<deprecated> & no subject": -0.17
  "it to": -0.17
  "^ is & upgrade": -0.17
  "'go'": -0.17
  "^ is & with": -0.17
  "stable": -0.17
  "fix in": -0.17
  "<fixed> & versions: 1": -0.17
  "version & no subject": -0.17
  "should & a subject": -0.18
  "versus & no subject": -0.18
  "any _ <w>": -0.18
  "where can": -0.18
  "^ how": -0.18
  "all <security fixes>": -0.18
  "^ how & how": -0.18
  "safe from": -0.18
  "you & versions: 0": -0.18
  "versus & versions: 2 or more": -0.18
  "<security fixes> & no subject": -0.18
  "<w> _ <p>": -0.18
  "move & no subject": -0.18
  "still _ <platform>": -0.18
  "<platform version> <w>": -0.18
  "'since'": -0.18
  "still safe": -0.19
  "where _ we": -0.19
  "there <p>": -0.19
  "on _ <platform version>": -0.19
  "<p> _ to": -0.19
  "to _ on": -0.19
  "you": -0.19
  "'replacement'": -0.19
  "<w> _ <v>": -0.19
  "newer & no subject": -0.19
  "projects & versions: 0": -0.19
  "risk we": -0.19
  "follow _ in": -0.19
  "to _ has": -0.19
  "<platform version> has": -0.2
  "subject words: 0": -0.2
  "in _ is": -0.2
  "how date": -0.2
  "first & versions: 1": -0.2
  "date of": -0.2
  "^ is & any": -0.2
  "why & a subject": -0.2
  "can <w>": -0.2
  "yanked & no subject": -0.2
  "will _ is": -0.2
  "'me'": -0.2
  "need $": -0.21
  "work <v>": -0.21
  "^ what & of": -0.21
  "'were'": -0.21
  "^ fix": -0.21
  "we _ to": -0.21
  "about _ <v>": -0.21
  "'minimum'": -0.21
  "on _ <v>": -0.21
  "how <w>": -0.21
  "bug _ <platform>": -0.21
  "^ about": -0.21
  "<deprecated> & versions: 1": -0.21
  "notable $": -0.22
  "'been'": -0.22
  "to risk": -0.22
  "^ why": -0.22
  "it is": -0.22
  "<w> for": -0.22
  "about <platform>": -0.22
  "is <p>": -0.22
  "what _ <p>": -0.22
  "is gone": -0.23
  "when _ <w>": -0.23
  "^ on": -0.23
  "^ does & <security fixes>": -0.23
  "vulnerable to": -0.23
  "'affect'": -0.23
  "^ is & notable": -0.23
  "is _ affected": -0.23
  "<platform> _ to": -0.23
  "many": -0.23
  "minimum <p>": -0.23
  "to latest": -0.23
  "'worry'": -0.24
  "what _ <w>": -0.24
  "<platform version> safe": -0.24
  "affected & versions: 0": -0.24
  "it & versions: 2 or more": -0.24
  "what & no subject": -0.24
  "it safe": -0.24
  "about <p>": -0.24
  "any $": -0.24
  "<breaking> $": -0.24
  "work in": -0.24
  "<w> is": -0.25
  "<security> & a subject": -0.25
  "follow what": -0.25
  "first & versions: 0": -0.25
  "we & no subject": -0.25
  "'exist'": -0.25
  "of & versions: 0": -0.25
  "<w> <platform>": -0.25
  "there _ version": -0.26
  "'who'": -0.26
  "^ what & <platform>": -0.26
  "affected we": -0.26
  "<v> _ still": -0.26
  "for <v>": -0.26
  "<p> fix": -0.26
  "<p> _ we": -0.26
  "version _ with": -0.26
  "who": -0.27
  "risk about": -0.27
  "and $": -0.27
  "^ when & does": -0.27
  "^ does & how": -0.27
  "notable & no subject": -0.27
  "'change'": -0.27
  "'lowest'": -0.27
  "what _ we": -0.27
  "new in": -0.27
  "^ who": -0.27
  "^ how & does": -0.28
  "newer & versions: 0": -0.28
  "should we": -0.28
  "any & no subject": -0.28
  "there _ for": -0.28
  "why": -0.28
  "available still": -0.28
  "projects": -0.29
  "<p> _ fix": -0.29
  "<security fixes> & a subject": -0.29
  "is version": -0.29
  "new & no subject": -0.29
  "released & versions: 0": -0.29
  "^ is & <breaking>": -0.29
  "'big'": -0.29
  "there & no subject": -0.3
  "versus": -0.3
  "still _ for": -0.3
  "'why'": -0.3
  "is _ <v>": -0.3
  "<p> _ about": -0.3
  "^ list": -0.3
  "'patched'": -0.3
  "'first'": -0.3
  "use & versions: 2 or more": -0.31
  "^ <w>": -0.31
  "versions & no subject": -0.31
  "on $": -0.31
  "<deprecated>": -0.32
  "version it": -0.32
  "of <w>": -0.32
  "between": -0.32
  "use <p>": -0.32
  "is _ version": -0.33
  "what does": -0.33
  "^ where": -0.33
  "upgrade & versions: 0": -0.33
  "'affected'": -0.33
  "<platform> _ is": -0.33
  "where": -0.33
  "<v> <platform>": -0.33
  "affected by": -0.34
  "'between'": -0.34
  "'where'": -0.34
  "does _ follow": -0.34
  "yanked & versions: 1": -0.34
  "<p> gone": -0.35
  "how does": -0.35
  "upgrade <p>": -0.35
  "<security fixes> $": -0.35
  "it _ to": -0.35
  "when & no subject": -0.35
  "^ what & in": -0.35
  "<fixed>": -0.36
  "support _ from": -0.36
  "<v> _ it": -0.36
  "to has": -0.36
  "notable": -0.36
  "replace & versions: 0": -0.36
  "'should'": -0.37
  "'drops'": -0.37
  "of & no subject": -0.37
  "risk in": -0.37
  "should": -0.37
  "'last'": -0.37
  "what <p>": -0.37
  "latest _ it": -0.37
  "need to": -0.38
  "'upgrade'": -0.38
  "first & no subject": -0.38
  "'notes'": -0.38
  "minimum & versions: 1": -0.38
  "<p> <platform>": -0.38
  "it latest": -0.38
  "^ when & is": -0.38
  "has _ fix": -0.39
  "gone & no subject": -0.39
  "^ does & affected": -0.39
  "'known'": -0.39
  "you follow": -0.39
  "^ for": -0.39
  "<platform version> _ risk": -0.39
  "<security fixes> & versions: 1": -0.4
  "^ does & and": -0.4
  "last": -0.4
  "^ is & we": -0.4
  "when _ <p>": -0.4
  "^ minimum": -0.4
  "can you": -0.4
  "version of": -0.4
  "released still": -0.41
  "vulnerable $": -0.41
  "latest & versions: 1": -0.41
  "we $": -0.41
  "^ first": -0.41
  "all & no subject": -0.41
  "^ is & newer": -0.42
  "yanked $": -0.42
  "is <v>": -0.42
  "when is": -0.42
  "does you": -0.42
  "^ can & you": -0.42
  "to upgrade": -0.42
  "what is": -0.42
  "newer & versions: 1": -0.42
  "versions & versions: 0": -0.42
  "'bites'": -0.42
  "'touch'": -0.42
  "it $": -0.43
  "<v> about": -0.43
  "when does": -0.43
  "^ what & has": -0.43
  "<v> <breaking>": -0.43
  "'what'": -0.43
  "for _ does": -0.44
  "^ when & <p>": -0.44
  "what version": -0.44
  "<w> _ is": -0.45
  "new _ removed": -0.45
  "^ what & for": -0.45
  "'worth'": -0.45
  "any & a subject": -0.45
  "when & versions: 1": -0.45
  "safe _ <p>": -0.45
  "<w> <security>": -0.46
  "still bug": -0.46
  "<p> it": -0.46
  "changes": -0.47
  "minimum & versions: 0": -0.47
  "for <p>": -0.47
  "^ when & <w>": -0.47
  "how": -0.48
  "^ is & affected": -0.48
  "'how'": -0.48
  "yanked": -0.48
  "^ is & what": -0.48
  "<platform version> _ it": -0.48
  "^ what & what": -0.49
  "'am'": -0.49
  "'at'": -0.49
  "there & versions: 0": -0.49
  "^ what": -0.49
  "^ does & <security>": -0.5
  "version _ has": -0.51
  "'vulnerable'": -0.51
  "'link'": -0.52
  "^ what & does": -0.52
  "newer & a subject": -0.52
  "'whats'": -0.53
  "replace & a subject": -0.53
  "<security fixes>": -0.55
  "^ is & there": -0.55
  "'changes'": -0.55
  "^ how & <p>": -0.55
  "upgrade $": -0.56
  "'got'": -0.56
  "'install'": -0.57
  "^ what & version": -0.57
  "<w> it": -0.57
  "on _ on": -0.57
  "any & versions: 0": -0.57
  "changes & versions: 0": -0.57
  "for _ <v>": -0.58
  "<breaking> & no subject": -0.58
  "'out'": -0.58
  "any": -0.59
  "pinned & no subject": -0.59
  "'issue'": -0.59
  "'safe'": -0.6
  "since & a subject": -0.6
  "how & a subject": -0.6
  "'required'": -0.6
  "gone _ <w>": -0.61
  "since & versions: 1": -0.62
  "<w> risk": -0.62
  "versions": -0.62
  "^ what & <w>": -0.63
  "<security> & no subject": -0.63
  "risk & versions: 1": -0.63
  "^ does & any": -0.63
  "you _ <p>": -0.64
  "<p> _ it": -0.64
  "minimum & a subject": -0.65
  "^ when & when": -0.65
  "^ when": -0.66
  "risk & a subject": -0.66
  "^ what & is": -0.66
  "<w> <p>": -0.66
  "changes & a subject": -0.67
  "'addressed'": -0.67
  "<v> to": -0.67
  "<v> <w>": -0.67
  "'which'": -0.68
  "first": -0.69
  "to in": -0.69
  "how & versions: 0": -0.69
  "fix still": -0.7
  "when & versions: 0": -0.71
  "'up'": -0.71
  "<security> & versions: 1": -0.71
  "since": -0.71
  "upgrade & no subject": -0.71
  "released $": -0.72
  "newer": -0.72
  "affected & versions: 1": -0.74
  "'against'": -0.74
  "risk": -0.74
  "replace": -0.74
  "to & no subject": -0.75
  "<security>": -0.76
  "fix with": -0.79
  "follow <w>": -0.8
  "when & a subject": -0.81
  "minimum": -0.81
  "what": -0.82
  "'anything'": -0.82
  "^ what & <p>": -0.85
  "affected": -0.85
  "is we": -0.85
  "affected & a subject": -0.86
  "<v> _ is": -0.91
  "'get'": -0.92
  "'when'": -0.93
  "has _ bug": -0.94
  "when": -0.95
  "you & no subject": -0.96
  "<security> $": -0.98
  "what & versions: 0": -1.05
  "what & a subject": -1.05
  "there fix": -1.2
  "'they'": -1.21
  "'present'": -1.31
  "is there": -1.43
affected:
  "'present'": 1.52
  "'vulnerable'": 1.29
  "fix with": 1.27
  "affected": 1.25
  "vulnerable to": 1.24
  "ref": 1.24
  "'against'": 1.2
  "affected & versions: 1": 1.2
  "'have'": 1.19
  "affected & a subject": 1.13
  "'patched'": 1.12
  "vulnerable & a subject": 1.11
  "'issue'": 1.07
  "safe from": 1.06
  "has _ bug": 1.04
  "^ is & affected": 1.03
  "bug & a subject": 1.03
  "affected & no subject": 1.02
  "'affected'": 1.02
  "bug & versions: 1": 1.02
  "affected $": 1.01
  "bug": 0.99
  "available for": 0.97
  "^ is & from": 0.96
  "<w> bug": 0.93
  "<v> vulnerable": 0.93
  "we _ to": 0.92
  "affected & versions: 0": 0.92
  "is _ affected": 0.91
  "^ does & risk": 0.91
  "vulnerable": 0.91
  "has <w>": 0.89
  "'problem'": 0.89
  "affected to": 0.87
  "^ is & with": 0.86
  "we $": 0.86
  "'still'": 0.86
  "^ does & affected": 0.85
  "'us'": 0.84
  "'safe'": 0.81
  "vulnerable & versions: 1": 0.81
  "^ does & has": 0.81
  "risk we": 0.8
  "<v> _ with": 0.77
  "with & a subject": 0.77
  "affected we": 0.77
  "we affected": 0.76
  "^ is & in": 0.75
  "<v> affected": 0.74
  "vulnerable $": 0.74
  "is we": 0.73
  "affected by": 0.72
  "from & a subject": 0.71
  "<w> affected": 0.71
  "^ is & bug": 0.7
  "<platform> & a subject": 0.69
  "'impact'": 0.69
  "bug $": 0.69
  "from": 0.68
  "in & a subject": 0.67
  "<w> <security>": 0.67
  "'hit'": 0.66
  "'does'": 0.66
  "with": 0.65
  "vulnerable _ <w>": 0.65
  "from & versions: 1": 0.65
  "risk & a subject": 0.64
  "still bug": 0.64
  "<v> & a subject": 0.63
  "^ is & to": 0.62
  "with & versions: 1": 0.62
  "'susceptible'": 0.61
  "fix _ <w>": 0.61
  "<w> _ in": 0.61
  "to _ about": 0.6
  "from <w>": 0.6
  "risk about": 0.6
  "'from'": 0.6
  "'affect'": 0.58
  "^ does & <security>": 0.57
  "to risk": 0.57
  "'worry'": 0.57
  "bug _ <v>": 0.56
  "bug in": 0.56
  "^ does & bug": 0.56
  "for _ <v>": 0.56
  "<v> _ from": 0.55
  "available & versions: 1": 0.55
  "^ does & and": 0.55
  "^ is & by": 0.55
  "^ is & available": 0.54
  "risk": 0.53
  "<v> safe": 0.53
  "still _ for": 0.53
  "^ is & vulnerable": 0.53
  "^ does & <platform>": 0.52
  "<platform> <w>": 0.52
  "<platform version> & a subject": 0.52
  "still affected": 0.52
  "affected _ <w>": 0.52
  "'to'": 0.52
  "'bite'": 0.52
  "by": 0.51
  "'at'": 0.51
  "<p> _ affected": 0.5
  "^ does & does": 0.5
  "'exposed'": 0.5
  "'in'": 0.49
  "of _ affected": 0.49
  "available _ <p>": 0.49
  "<p> affected": 0.48
  "^ is & on": 0.48
  "with $": 0.47
  "^ does": 0.47
  "<security> $": 0.47
  "on & a subject": 0.46
  "has _ <security>": 0.46
  "is _ vulnerable": 0.46
  "risk & versions: 1": 0.46
  "is <v>": 0.46
  "by it": 0.46
  "^ does & we": 0.45
  "by & a subject": 0.45
  "subject words: 2": 0.45
  "does & a subject": 0.44
  "in & versions: 1": 0.44
  "we _ by": 0.44
  "^ does & about": 0.44
  "^ is": 0.44
  "^ is & <platform>": 0.44
  "in new": 0.44
  "^ is & still": 0.43
  "<w> and": 0.43
  "available & a subject": 0.43
  "we vulnerable": 0.43
  "missing <w>": 0.43
  "by & versions: 1": 0.43
  "and <w>": 0.43
  "and & versions: 1": 0.42
  "^ is & version": 0.42
  "^ is & <v>": 0.42
  "on & versions: 1": 0.42
  "need _ risk": 0.42
  "^ does & <v>": 0.42
  "in": 0.42
  "<v> fix": 0.41
  "vulnerable & versions: 0": 0.41
  "<platform>": 0.41
  "we & a subject": 0.41
  "with <w>": 0.41
  "affected _ it": 0.4
  "^ is & is": 0.4
  "<w> risk": 0.4
  "<v> _ affected": 0.4
  "still": 0.4
  "<p> & versions: 1": 0.4
  "bug _ <p>": 0.4
  "<p> & a subject": 0.4
  "link in": 0.4
  "still & a subject": 0.4
  "versions: 1": 0.39
  "on": 0.39
  "<v> & versions: 1": 0.39
  "'links'": 0.37
  "<v>": 0.37
  "on <platform>": 0.37
  "bug _ <platform>": 0.36
  "<w> version": 0.36
  "still & versions: 1": 0.36
  "'am'": 0.35
  "by $": 0.35
  "'about'": 0.35
  "is & versions: 1": 0.34
  "we & versions: 0": 0.34
  "is & a subject": 0.34
  "bug on": 0.34
  "available": 0.34
  "in $": 0.34
  "'is'": 0.34
  "to & versions: 1": 0.34
  "<platform> & versions: 1": 0.34
  "on _ still": 0.34
  "<v> of": 0.34
  "new <w>": 0.34
  "^ does & <p>": 0.33
  "does affected": 0.33
  "^ does & to": 0.33
  "^ is & <p>": 0.33
  "about _ <p>": 0.32
  "safe & a subject": 0.32
  "to & a subject": 0.32
  "<v> still": 0.32
  "'we'": 0.32
  "has & versions: 1": 0.31
  "does _ we": 0.31
  "does & versions: 1": 0.31
  "on _ <v>": 0.31
  "we": 0.31
  "does <platform>": 0.31
  "upgrade <w>": 0.31
  "'missing'": 0.3
  "<w> link": 0.3
  "has & a subject": 0.3
  "about & versions: 1": 0.3
  "^ does & <w>": 0.3
  "<platform version> & versions: 0": 0.29
  "risk & versions: 0": 0.29
  "<w> _ new": 0.28
  "to $": 0.28
  "<v> _ <p>": 0.27
  "<p> _ vulnerable": 0.27
  "<v> _ has": 0.27
  "<p> _ still": 0.26
  "<security> & versions: 1": 0.26
  "<platform> <platform version>": 0.25
  "missing & a subject": 0.25
  "is _ of": 0.25
  "to": 0.25
  "link & a subject": 0.25
  "available in": 0.25
  "^ does & <platform version>": 0.25
  "^ is & for": 0.25
  "<w> on": 0.24
  "^ is & <platform version>": 0.24
  "of _ vulnerable": 0.24
  "and & a subject": 0.23
  "still _ <w>": 0.23
  "in _ <w>": 0.23
  "<w> still": 0.23
  "<w> _ bug": 0.23
  "'apply'": 0.23
  "will _ we": 0.23
  "<platform version>": 0.23
  "subject words: 3": 0.23
  "is _ in": 0.22
  "missing": 0.22
  "<v> has": 0.22
  "<w> _ <w>": 0.22
  "still _ on": 0.21
  "^ is & <w>": 0.21
  "for <p>": 0.21
  "it _ to": 0.21
  "is": 0.2
  "version <v>": 0.2
  "^ <p>": 0.2
  "'on'": 0.2
  "<p> <v>": 0.2
  "about & a subject": 0.2
  "does _ <w>": 0.2
  "^ is & of": 0.19
  "available on": 0.19
  "by & versions: 0": 0.19
  "^ is & we": 0.19
  "will & a subject": 0.19
  "in & versions: 0": 0.19
  "<p> _ with": 0.19
  "^ is & fix": 0.19
  "<security> & a subject": 0.19
  "from <platform>": 0.18
  "it vulnerable": 0.18
  "fix _ <platform>": 0.18
  "'crash'": 0.18
  "affected from": 0.17
  "^ will": 0.17
  "^ is & safe": 0.17
  "<platform> & versions: 0": 0.17
  "will & versions: 1": 0.17
  "^ is & it": 0.16
  "about in": 0.16
  "on _ affected": 0.16
  "is _ version": 0.16
  "<w> & versions: 1": 0.16
  "'bug'": 0.16
  "affected _ <security>": 0.15
  "bug & versions: 0": 0.15
  "with <platform>": 0.15
  "in _ still": 0.15
  "'and'": 0.15
  "in <w>": 0.14
  "available _ <v>": 0.14
  "'it'": 0.14
  "risk _ in": 0.14
  "and": 0.14
  "'suffer'": 0.14
  "we is": 0.14
  "of & a subject": 0.14
  "<platform version> _ with": 0.14
  "<w> use": 0.14
  "with _ <w>": 0.13
  "for <v>": 0.13
  "we & versions: 1": 0.13
  "version & versions: 1": 0.13
  "affected _ <platform>": 0.13
  "does": 0.13
  "version _ fix": 0.13
  "<security>": 0.13
  "'will'": 0.13
  "<p> fix": 0.12
  "is _ <v>": 0.12
  "'upgrade'": 0.12
  "risk _ with": 0.12
  "^ does & of": 0.12
  "follow & a subject": -0.12
  "'ok'": -0.12
  "^ any & any": -0.12
  "^ any": -0.13
  "before & a subject": -0.13
  "<v> _ <v>": -0.13
  "before _ risk": -0.13
  "of & versions: 0": -0.13
  "has & versions: 0": -0.13
  "is _ to": -0.13
  "<p> _ version": -0.13
  "released & versions: 1": -0.14
  "to follow": -0.14
  "to _ <v>": -0.14
  "^ when & does": -0.14
  "version": -0.14
  "it & a subject": -0.14
  "support": -0.14
  "<w> _ <security>": -0.14
  "released & no subject": -0.15
  "versions": -0.15
  "move": -0.15
  "bug _ <w>": -0.15
  "is fix": -0.15
  "all & a subject": -0.15
  "fix & versions: 1": -0.15
  "^ what & of": -0.15
  "<v> version": -0.15
  "by any": -0.15
  "^ what & does": -0.15
  "when _ <p>": -0.15
  "'this'": -0.15
  "^ what & in": -0.15
  "'exist'": -0.16
  "^ has": -0.16
  "<v> to": -0.16
  "we & no subject": -0.16
  "<w> & a subject": -0.16
  "you": -0.16
  "'did'": -0.16
  "^ when & <w>": -0.16
  "safe & no subject": -0.17
  "code": -0.17
  "^ does & it": -0.17
  "when does": -0.17
  "to & versions: 2 or more": -0.17
  "since": -0.17
  "<platform> $": -0.17
  "^ what & to": -0.18
  "date": -0.18
  "to <v>": -0.18
  "for we": -0.18
  "it bug": -0.19
  "'latest'": -0.19
  "<w>": -0.19
  "<p> _ we": -0.19
  "<breaking>": -0.19
  "^ does & for": -0.19
  "'before'": -0.2
  "fix": -0.2
  "<w> _ fix": -0.2
  "before": -0.21
  "'with'": -0.21
  "'know'": -0.21
  "period": -0.21
  "follow": -0.21
  "latest & versions: 0": -0.21
  "on & no subject": -0.22
  "there & a subject": -0.23
  "^ how": -0.23
  "'unpatched'": -0.23
  "there & versions: 1": -0.23
  "<v> _ for": -0.23
  "fix _ <p>": -0.24
  "^ how & how": -0.24
  "^ when & <p>": -0.24
  "'built-in'": -0.24
  "all $": -0.24
  "is <w>": -0.25
  "in & no subject": -0.25
  "'whats'": -0.25
  "<p> & versions: 2 or more": -0.25
  "'has'": -0.25
  "in _ <v>": -0.26
  "available to": -0.26
  "^ is & all": -0.26
  "changes": -0.27
  "^ does & fix": -0.27
  "^ is & has": -0.27
  "has vulnerable": -0.28
  "'part'": -0.28
  "'anything'": -0.28
  "is & no subject": -0.28
  "versions: 2 or more": -0.28
  "<p> $": -0.28
  "when & a subject": -0.29
  "'how'": -0.29
  "how": -0.29
  "version $": -0.29
  "<w> _ <p>": -0.3
  "<w> <p>": -0.3
  "^ what & we": -0.3
  "any & versions: 1": -0.31
  "<v> & versions: 2 or more": -0.31
  "version _ <w>": -0.31
  "'secure'": -0.31
  "safe $": -0.31
  "<platform version> & no subject": -0.32
  "^ is & there": -0.32
  "all": -0.33
  "has & no subject": -0.33
  "any & a subject": -0.33
  "^ when": -0.34
  "latest": -0.34
  "^ when & when": -0.34
  "<platform> & no subject": -0.34
  "when & versions: 0": -0.35
  "any <security>": -0.35
  "there": -0.35
  "<w> & versions: 0": -0.36
  "'which'": -0.36
  "^ what & version": -0.37
  "available $": -0.37
  "released": -0.37
  "^ what & is": -0.38
  "<p> _ <w>": -0.39
  "date & versions: 1": -0.39
  "'there'": -0.41
  "<w> _ <v>": -0.42
  "'release'": -0.42
  "does & no subject": -0.42
  "'up'": -0.43
  "'when'": -0.43
  "any & versions: 0": -0.44
  "any & no subject": -0.44
  "when": -0.44
  "what & versions: 1": -0.45
  "for <w>": -0.45
  "^ what & <v>": -0.45
  "'get'": -0.45
  "<w> fix": -0.46
  "'available'": -0.46
  "vulnerable & no subject": -0.47
  "we _ <w>": -0.47
  "^ what & <w>": -0.47
  "^ is & any": -0.5
  "'fix'": -0.51
  "version & versions: 0": -0.51
  "<w> for": -0.51
  "<w> $": -0.52
  "'patch'": -0.52
  "what & no subject": -0.55
  "what & a subject": -0.56
  "'what'": -0.58
  "version & no subject": -0.58
  "vulnerable <w>": -0.58
  "^ what & <p>": -0.6
  "what & versions: 0": -0.6
  "'any'": -0.6
  "^ <w>": -0.61
  "versions: 0": -0.63
  "<w> to": -0.66
  "^ what & what": -0.67
  "^ what": -0.67
  "'fixed'": -0.69
  "'was'": -0.7
  "<v> <w>": -0.7
  "what": -0.72
  "fix $": -0.72
  "'already'": -0.73
  "any": -0.75
  "<p> & versions: 0": -0.78
  "<v> & no subject": -0.78
  "subject words: 0": -0.78
  "<p> & no subject": -0.8
replacement:
  "code": 1.77
  "replace": 1.47
  "replace & a subject": 1.45
  "^ what & replace": 1.36
  "replace & versions: 0": 1.34
  "what replace": 1.34
  "replace $": 1.2
  "'replacement'": 1.13
  "<w> replace": 1.07
  "replace _ <w>": 1.04
  "new <w>": 1.03
  "replace <w>": 1.03
  "replace _ in": 0.98
  "'was'": 0.96
  "'replaces'": 0.94
  "what $": 0.93
  "new _ of": 0.91
  "subject words: 3": 0.88
  "'alternative'": 0.87
  "what _ <w>": 0.86
  "replace to": 0.82
  "does <w>": 0.82
  "replace & versions: 1": 0.82
  "'what'": 0.81
  "<p> _ replace": 0.79
  "we move": 0.78
  "new _ for": 0.78
  "replace & no subject": 0.75
  "subject words: 2": 0.71
  "'replaced'": 0.71
  "what does": 0.68
  "<w> _ <p>": 0.67
  "we use": 0.66
  "is _ what": 0.66
  "^ replace": 0.65
  "^ how & move": 0.63
  "^ is & replace": 0.63
  "replace for": 0.62
  "what _ we": 0.59
  "<w> in": 0.58
  "what & a subject": 0.57
  "does _ move": 0.57
  "move & versions: 0": 0.56
  "'move'": 0.55
  "from <w>": 0.55
  "what should": 0.55
  "move & a subject": 0.54
  "what": 0.53
  "what & versions: 0": 0.53
  "^ what & <w>": 0.53
  "^ what & use": 0.52
  "move": 0.52
  "replace it": 0.52
  "there replace": 0.51
  "<w> _ replace": 0.51
  "use $": 0.51
  "<w> _ and": 0.5
  "move _ from": 0.5
  "^ what & does": 0.49
  "in _ <v>": 0.48
  "^ what & what": 0.46
  "is _ replace": 0.46
  "^ what": 0.44
  "does we": 0.44
  "replace of": 0.42
  "'instead'": 0.42
  "since _ upgrade": 0.42
  "<w> deprecated": 0.41
  "^ is & and": 0.41
  "does & a subject": 0.4
  "should & versions: 0": 0.39
  "'migrate'": 0.39
  "from & versions: 0": 0.39
  "is _ deprecated": 0.38
  "does _ use": 0.38
  "we & a subject": 0.38
  "move <w>": 0.37
  "^ what & in": 0.37
  "does & versions: 0": 0.37
  "what new": 0.36
  "since <p>": 0.36
  "use & versions: 0": 0.36
  "and what": 0.36
  "deprecated _ what": 0.36
  "should": 0.35
  "should & a subject": 0.35
  "how & a subject": 0.35
  "we _ <w>": 0.35
  "use replace": 0.35
  "to from": 0.35
  "^ what & new": 0.35
  "we _ replace": 0.35
  "'working'": 0.34
  "there & a subject": 0.34
  "'call'": 0.34
  "from & a subject": 0.34
  "^ what & of": 0.34
  "'we'": 0.34
  "<w> for": 0.34
  "'should'": 0.33
  "^ what & gone": 0.33
  "there & versions: 0": 0.33
  "<p> upgrade": 0.32
  "^ what & should": 0.32
  "^ what & work": 0.31
  "it $": 0.3
  "use": 0.3
  "'do'": 0.29
  "move to": 0.29
  "we & versions: 0": 0.28
  "use & a subject": 0.28
  "new & a subject": 0.27
  "^ is & deprecated": 0.27
  "^ how & <w>": 0.27
  "we _ in": 0.26
  "<p> _ what": 0.26
  "'supersedes'": 0.26
  "work $": 0.26
  "'from'": 0.25
  "'use'": 0.25
  "<w> work": 0.25
  "in _ of": 0.24
  "'i'": 0.24
  "new & versions: 0": 0.24
  "what _ it": 0.23
  "^ how & from": 0.23
  "from": 0.23
  "'new'": 0.23
  "what is": 0.23
  "how does": 0.23
  "in & a subject": 0.23
  "^ is & what": 0.22
  "^ what & since": 0.22
  "how & versions: 0": 0.22
  "of <w>": 0.22
  "how _ we": 0.22
  "^ what & from": 0.22
  "^ how & we": 0.22
  "<w> since": 0.21
  "'after'": 0.21
  "should we": 0.21
  "'deprecated'": 0.2
  "<w> & versions: 0": 0.2
  "we does": 0.19
  "since & versions: 0": 0.19
  "^ what & move": 0.19
  "is & a subject": 0.18
  "in <p>": 0.18
  "^ how & does": 0.18
  "version _ of": 0.18
  "should _ use": 0.18
  "there": 0.17
  "'how'": 0.17
  "<w> & a subject": 0.17
  "<w> _ to": 0.17
  "<w>": 0.16
  "'bump'": 0.16
  "deprecated": 0.16
  "'renamed'": 0.16
  "is gone": 0.16
  "^ is & use": 0.16
  "is <w>": 0.16
  "<w> _ what": 0.15
  "should _ move": 0.15
  "^ is & there": 0.15
  "deprecated & a subject": 0.14
  "since & a subject": 0.13
  "<p> <w>": 0.13
  "'there'": 0.13
  "work & versions: 0": 0.13
  "new": 0.13
  "^ any & any": -0.12
  "to & versions: 2 or more": -0.12
  "'up'": -0.12
  "missing": -0.12
  "<breaking>": -0.12
  "^ any": -0.13
  "<v> _ <v>": -0.13
  "<security> & versions: 1": -0.13
  "where": -0.13
  "has & versions: 0": -0.13
  "need": -0.13
  "'where'": -0.13
  "^ what & version": -0.13
  "<w> & versions: 1": -0.13
  "^ what & to": -0.14
  "to": -0.14
  "^ where": -0.14
  "it & a subject": -0.14
  "list": -0.14
  "with": -0.14
  "<platform> & a subject": -0.14
  "released & no subject": -0.14
  "upgrade & no subject": -0.14
  "how & no subject": -0.14
  "has & a subject": -0.15
  "when _ <p>": -0.15
  "^ when & does": -0.15
  "<p> & a subject": -0.15
  "'any'": -0.15
  "what about": -0.15
  "you & versions: 0": -0.16
  "'have'": -0.16
  "version $": -0.16
  "is we": -0.16
  "changes": -0.16
  "of _ move": -0.16
  "support": -0.17
  "<w> _ in": -0.17
  "<security> & no subject": -0.17
  "<w> _ we": -0.18
  "^ how & <p>": -0.18
  "when does": -0.18
  "on & versions: 1": -0.18
  "version _ <w>": -0.18
  "'change'": -0.18
  "^ what & latest": -0.18
  "always": -0.18
  "for & no subject": -0.19
  "about <w>": -0.19
  "still": -0.19
  "move $": -0.19
  "has & versions: 1": -0.19
  "fix & versions: 0": -0.2
  "<platform version> & no subject": -0.2
  "in & no subject": -0.2
  "what _ for": -0.21
  "has & no subject": -0.21
  "<p> & versions: 2 or more": -0.21
  "latest & a subject": -0.21
  "versions & versions: 0": -0.21
  "for & versions: 1": -0.21
  "you": -0.22
  "we $": -0.22
  "is <p>": -0.22
  "<w> move": -0.22
  "on & a subject": -0.22
  "'latest'": -0.22
  "what _ <p>": -0.22
  "^ does & <v>": -0.23
  "upgrade": -0.23
  "version & versions: 1": -0.23
  "what _ to": -0.23
  "^ when & <w>": -0.24
  "<platform version> & versions: 0": -0.24
  "^ does": -0.25
  "does it": -0.25
  "new to": -0.25
  "it _ <w>": -0.25
  "any & no subject": -0.25
  "versions: 2 or more": -0.25
  "<v> & a subject": -0.26
  "^ new": -0.26
  "what & no subject": -0.26
  "<v> & versions: 2 or more": -0.26
  "what <p>": -0.27
  "about & versions: 0": -0.27
  "^ does & does": -0.27
  "^ what & about": -0.27
  "released": -0.28
  "of & no subject": -0.28
  "<p> _ <v>": -0.28
  "^ <w>": -0.29
  "versions": -0.3
  "^ when & <p>": -0.3
  "to & versions: 1": -0.31
  "^ is & <p>": -0.31
  "<security>": -0.31
  "new $": -0.31
  "we upgrade": -0.31
  "version & a subject": -0.32
  "^ does & <p>": -0.32
  "we & versions: 1": -0.33
  "<platform version>": -0.33
  "to & no subject": -0.33
  "<platform> & versions: 0": -0.34
  "'version'": -0.34
  "<w> to": -0.35
  "^ is & <v>": -0.36
  "<platform> & no subject": -0.36
  "when & a subject": -0.36
  "any": -0.36
  "'upgrade'": -0.37
  "what _ is": -0.37
  "what version": -0.37
  "fix & a subject": -0.37
  "'go'": -0.38
  "^ when": -0.38
  "about & a subject": -0.39
  "latest & versions: 0": -0.39
  "'are'": -0.39
  "new _ <w>": -0.39
  "subject words: 1": -0.39
  "<p> & versions: 0": -0.39
  "'on'": -0.39
  "does & versions: 1": -0.39
  "fix": -0.4
  "'our'": -0.4
  "^ when & when": -0.4
  "what for": -0.41
  "<p> _ <w>": -0.41
  "has": -0.42
  "on": -0.42
  "<p> version": -0.42
  "when & versions: 0": -0.42
  "<platform version> $": -0.44
  "'about'": -0.45
  "latest": -0.45
  "<v> $": -0.45
  "'does'": -0.45
  "ref": -0.46
  "<p> <v>": -0.46
  "is _ <w>": -0.47
  "about": -0.47
  "does & no subject": -0.47
  "does <p>": -0.48
  "'when'": -0.48
  "'release'": -0.49
  "<p> & versions: 1": -0.49
  "version & no subject": -0.49
  "<platform>": -0.49
  "when": -0.5
  "we & no subject": -0.5
  "is & versions: 1": -0.52
  "version & versions: 0": -0.54
  "<platform> <platform version>": -0.55
  "<p>": -0.55
  "<v> & versions: 1": -0.55
  "version": -0.55
  "versions: 1": -0.57
  "'which'": -0.57
  "is & no subject": -0.59
  "<v>": -0.59
  "what <w>": -0.61
  "<v> & no subject": -0.66
  "period": -0.7
  "is _ of": -0.73
  "<p> & no subject": -0.74
  "subject words: 0": -0.76
minimum:
  "'msrv'": 1.71
  "'oldest'": 1.66
  "minimum & a subject": 1.63
  "minimum": 1.57
  "minimum & versions: 0": 1.39
  "^ minimum": 1.34
  "minimum & versions: 1": 1.34
  "'required'": 1.24
  "minimum <p>": 1.24
  "<platform> of": 1.17
  "<platform> _ <p>": 1.16
  "need $": 1.16
  "<platform> for": 1.15
  "'minimum'": 1.12
  "'min'": 1.12
  "what <platform>": 1.11
  "^ what & need": 1.08
  "first <p>": 1.08
  "minimum & no subject": 1.05
  "'old'": 1.02
  "'requirements'": 1.01
  "need & versions: 1": 1.01
  "'lowest'": 1.0
  "need": 0.96
  "<platform> & versions: 1": 0.93
  "what _ does": 0.91
  "<platform> need": 0.9
  "minimum _ version": 0.88
  "how date": 0.88
  "<platform> & no subject": 0.88
  "support $": 0.88
  "<platform>": 0.87
  "need & no subject": 0.87
  "support & a subject": 0.87
  "<w> fix": 0.86
  "version does": 0.86
  "'get'": 0.86
  "need for": 0.85
  "to use": 0.8
  "minimum $": 0.8
  "^ how & date": 0.79
  "<platform> _ <platform>": 0.79
  "need _ use": 0.78
  "to has": 0.78
  "is _ need": 0.78
  "need & a subject": 0.77
  "<p> _ need": 0.77
  "move version": 0.76
  "^ <platform>": 0.73
  "<platform> does": 0.72
  "'requirement'": 0.71
  "'go'": 0.7
  "^ what & <platform>": 0.7
  "'fix'": 0.68
  "minimum version": 0.67
  "<v> minimum": 0.67
  "need _ <p>": 0.65
  "minimum <platform>": 0.63
  "work on": 0.63
  "need & versions: 0": 0.63
  "version _ we": 0.63
  "^ what & minimum": 0.63
  "^ what & does": 0.62
  "date _ can": 0.6
  "what minimum": 0.6
  "<platform> version": 0.59
  "date _ does": 0.59
  "<p> does": 0.59
  "<platform> & versions: 0": 0.59
  "^ how & can": 0.58
  "date": 0.58
  "'that'": 0.57
  "latest <p>": 0.56
  "'does'": 0.56
  "on $": 0.55
  "we need": 0.55
  "'which'": 0.54
  "need _ version": 0.54
  "<p> _ <p>": 0.54
  "support": 0.53
  "need of": 0.53
  "what first": 0.53
  "<v> _ minimum": 0.52
  "<p> _ minimum": 0.52
  "^ first": 0.52
  "minimum support": 0.52
  "what _ versions": 0.51
  "<v> need": 0.5
  "'support'": 0.5
  "does <v>": 0.5
  "^ what & <p>": 0.5
  "^ what & to": 0.49
  "can <platform>": 0.49
  "'version'": 0.49
  "<p> $": 0.49
  "it support": 0.49
  "fix $": 0.49
  "version with": 0.48
  "<p> _ does": 0.48
  "<p> _ we": 0.48
  "'floor'": 0.48
  "^ what & support": 0.47
  "<p> it": 0.47
  "<p> need": 0.46
  "first _ version": 0.46
  "<p> _ with": 0.46
  "does _ need": 0.45
  "'need'": 0.45
  "first & a subject": 0.45
  "<platform> minimum": 0.45
  "^ how & <platform>": 0.44
  "first": 0.44
  "to _ <w>": 0.43
  "'run'": 0.43
  "does & a subject": 0.42
  "version _ <platform>": 0.42
  "<platform> _ we": 0.42
  "<v> support": 0.41
  "<platform> _ <v>": 0.4
  "fix & versions: 0": 0.4
  "<v> <platform>": 0.4
  "what & a subject": 0.39
  "<v> & no subject": 0.39
  "can _ <platform version>": 0.39
  "for _ <v>": 0.38
  "does _ <p>": 0.38
  "<platform> _ latest": 0.38
  "does latest": 0.38
  "we _ to": 0.37
  "<platform> _ does": 0.37
  "how & versions: 1": 0.37
  "'versions'": 0.37
  "we _ for": 0.36
  "what _ of": 0.36
  "for <p>": 0.36
  "<platform> _ need": 0.36
  "<p> & a subject": 0.35
  "date <platform>": 0.34
  "what _ <p>": 0.34
  "<platform> & a subject": 0.34
  "^ what & we": 0.34
  "'can'": 0.34
  "does we": 0.33
  "'are'": 0.33
  "how _ <platform>": 0.33
  "<v> _ need": 0.33
  "version & a subject": 0.32
  "first & versions: 0": 0.32
  "minimum _ <platform>": 0.31
  "<p> & versions: 1": 0.31
  "^ is & does": 0.31
  "support & versions: 1": 0.31
  "<w> minimum": 0.31
  "<v> & versions: 1": 0.31
  "what & versions: 1": 0.3
  "<platform version> _ fix": 0.3
  "<w> _ version": 0.3
  "of & no subject": 0.3
  "for & no subject": 0.3
  "is <w>": 0.3
  "minimum _ for": 0.29
  "date <p>": 0.29
  "what _ version": 0.29
  "what <w>": 0.29
  "version need": 0.29
  "of <platform>": 0.28
  "date & a subject": 0.28
  "date & versions: 1": 0.28
  "versions does": 0.28
  "versions: 1": 0.28
  "^ how & support": 0.28
  "date & no subject": 0.28
  "^ how & work": 0.28
  "latest & versions: 0": 0.28
  "^ how & <v>": 0.28
  "of & versions: 1": 0.27
  "<w> _ <v>": 0.27
  "<p> & versions: 0": 0.27
  "minimum _ it": 0.26
  "^ we": 0.26
  "'latest'": 0.26
  "version latest": 0.25
  "does": 0.25
  "<p> _ has": 0.25
  "date <w>": 0.25
  "can": 0.25
  "^ what & <w>": 0.25
  "<p> <v>": 0.25
  "^ what & <v>": 0.25
  "on & versions: 0": 0.25
  "^ what & first": 0.25
  "need _ <v>": 0.25
  "need to": 0.24
  "<p>": 0.24
  "move & no subject": 0.24
  "date & versions: 0": 0.24
  "version & versions: 1": 0.24
  "support & versions: 0": 0.24
  "^ what & list": 0.24
  "^ what & latest": 0.23
  "<p> _ on": 0.23
  "list _ what": 0.23
  "use <w>": 0.23
  "^ is & what": 0.23
  "what <p>": 0.22
  "fix & a subject": 0.22
  "version _ <p>": 0.22
  "how _ <p>": 0.22
  "<p> work": 0.21
  "^ how & on": 0.21
  "<w> _ minimum": 0.21
  "version _ need": 0.21
  "upgrade <w>": 0.21
  "can & no subject": 0.2
  "^ what & version": 0.2
  "'use'": 0.2
  "first & versions: 1": 0.2
  "does & versions: 1": 0.2
  "<w> _ <w>": 0.2
  "<v> work": 0.2
  "<p> can": 0.19
  "with & a subject": 0.19
  "^ what & is": 0.19
  "<v>": 0.19
  "what is": 0.19
  "it & versions: 0": 0.19
  "what": 0.18
  "minimum _ <w>": 0.18
  "use & versions: 0": 0.18
  "need _ <platform>": 0.18
  "<p> to": 0.18
  "has & versions: 0": 0.17
  "^ what & versions": 0.17
  "version": 0.17
  "is <platform>": 0.17
  "list <w>": 0.17
  "has & a subject": 0.17
  "<platform version> need": 0.16
  "what _ minimum": 0.16
  "move & versions: 1": 0.16
  "list & versions: 0": 0.16
  "on": 0.16
  "'do'": 0.16
  "version & versions: 0": 0.16
  "can & versions: 1": 0.15
  "you _ what": 0.15
  "<platform> can": 0.15
  "we _ minimum": 0.15
  "<v> _ on": 0.15
  "it has": 0.15
  "for & versions: 1": 0.15
  "<w> need": 0.15
  "on & a subject": 0.15
  "can & versions: 0": 0.14
  "versions": 0.14
  "versions & versions: 1": 0.14
  "has _ <w>": 0.14
  "^ is & <w>": 0.14
  "fix": 0.14
  "'on'": 0.13
  "^ does & follow": 0.13
  "^ what & for": 0.13
  "with _ <platform version>": 0.13
  "<p> version": 0.13
  "^ what": 0.13
  "move": 0.13
  "move _ need": 0.13
  "need _ has": 0.12
  "^ <v>": 0.12
  "on <w>": 0.12
  "follow what": 0.12
  "'for'": 0.12
  "^ what & what": 0.12
  "is need": 0.12
  "new": -0.12
  "^ any & any": -0.12
  "^ how & many": -0.12
  "version date": -0.12
  "and & no subject": -0.12
  "^ any": -0.12
  "to & versions: 2 or more": -0.12
  "is <p>": -0.13
  "subject words: 2": -0.13
  "follow & versions: 0": -0.14
  "^ is": -0.14
  "upgrade": -0.14
  "follow": -0.14
  "will": -0.14
  "<v> _ <v>": -0.14
  "<platform> $": -0.14
  "^ when & does": -0.14
  "follow & no subject": -0.14
  "<w> $": -0.14
  "released & versions: 0": -0.14
  "many & versions: 0": -0.15
  "always": -0.15
  "^ when & <w>": -0.15
  "^ is & is": -0.15
  "^ does & <platform>": -0.15
  "'require'": -0.15
  "fix & versions: 1": -0.16
  "version _ of": -0.16
  "'any'": -0.16
  "'fixed'": -0.16
  "for <w>": -0.16
  "does $": -0.16
  "not <security>": -0.16
  "when & no subject": -0.16
  "<v> to": -0.16
  "for & a subject": -0.16
  "still": -0.17
  "safe": -0.17
  "link & no subject": -0.17
  "version <platform version>": -0.17
  "next & no subject": -0.17
  "how many": -0.18
  "<platform> _ <platform version>": -0.18
  "'about'": -0.18
  "what of": -0.18
  "we use": -0.18
  "subject words: 0": -0.18
  "many": -0.19
  "when _ <p>": -0.19
  "<platform version> & a subject": -0.19
  "link": -0.19
  "to <v>": -0.19
  "add": -0.19
  "since": -0.2
  "released & no subject": -0.21
  "when does": -0.21
  "work $": -0.21
  "<security> & a subject": -0.21
  "of & a subject": -0.21
  "latest & versions: 1": -0.23
  "^ when & <p>": -0.23
  "'it'": -0.23
  "changes & no subject": -0.24
  "affected": -0.24
  "'date'": -0.24
  "upgrade & no subject": -0.24
  "what _ <v>": -0.24
  "has $": -0.24
  "'our'": -0.24
  "<p> & versions: 2 or more": -0.24
  "is": -0.24
  "when & a subject": -0.26
  "'and'": -0.26
  "'patch'": -0.26
  "'earliest'": -0.26
  "^ <w>": -0.28
  "any & no subject": -0.28
  "to & no subject": -0.28
  "versions: 2 or more": -0.28
  "<security> & versions: 1": -0.29
  "about": -0.29
  "<v> & versions: 2 or more": -0.3
  "and": -0.3
  "^ what & follow": -0.32
  "^ when": -0.33
  "^ when & when": -0.33
  "has & no subject": -0.33
  "^ does & does": -0.34
  "^ is & <v>": -0.34
  "^ does": -0.34
  "versions: 0": -0.34
  "is & versions: 0": -0.35
  "released": -0.36
  "when & versions: 0": -0.36
  "is & no subject": -0.37
  "changes": -0.37
  "any": -0.38
  "period": -0.4
  "what _ we": -0.41
  "has & versions: 1": -0.41
  "need _ follow": -0.44
  "'when'": -0.45
  "when": -0.45
  "to follow": -0.45
  "^ what & <security>": -0.46
  "code": -0.49
  "^ does & <v>": -0.49
  "ref": -0.5
  "<security> & no subject": -0.53
  "'have'": -0.54
  "'was'": -0.54
  "<security> & versions: 0": -0.54
  "<security> $": -0.55
  "'release'": -0.64
  "'did'": -0.7
  "<security>": -0.77
  "'first'": -0.79
  "what does": -0.99
last:
  "version _ <p>": 1.31
  "to _ version": 1.02
  "last": 1.01
  "to what": 1.01
  "last <p>": 1.0
  "'that'": 0.98
  "latest _ version": 0.98
  "^ to": 0.96
  "'we'": 0.95
  "code": 0.93
  "version does": 0.93
  "^ latest": 0.91
  "is removed": 0.9
  "'newest'": 0.88
  "<p> _ we": 0.88
  "<p> should": 0.87
  "what _ should": 0.86
  "<platform> $": 0.85
  "'last'": 0.84
  "latest & versions: 1": 0.83
  "latest version": 0.82
  "^ what & last": 0.81
  "last & versions: 0": 0.8
  "it work": 0.8
  "has <w>": 0.8
  "what _ does": 0.79
  "what _ <p>": 0.78
  "how can": 0.78
  "latest <p>": 0.78
  "'which'": 0.78
  "what latest": 0.78
  "<p> _ <platform>": 0.77
  "'was'": 0.75
  "last & a subject": 0.75
  "^ what & should": 0.75
  "is _ <p>": 0.74
  "latest": 0.74
  "can": 0.73
  "last & no subject": 0.73
  "'can'": 0.72
  "use $": 0.71
  "^ how & upgrade": 0.71
  "<p> with": 0.71
  "can & versions: 1": 0.71
  "upgrade <p>": 0.7
  "'with'": 0.7
  "^ what & use": 0.69
  "what last": 0.69
  "'before'": 0.68
  "removed $": 0.67
  "version with": 0.66
  "latest _ it": 0.66
  "<p> for": 0.65
  "^ how & can": 0.65
  "^ how & <p>": 0.65
  "pinned": 0.64
  "support <platform>": 0.64
  "before": 0.63
  "latest & a subject": 0.63
  "for <platform>": 0.62
  "work $": 0.62
  "^ what & latest": 0.62
  "'should'": 0.61
  "with": 0.61
  "<p> it": 0.61
  "can & no subject": 0.6
  "is last": 0.6
  "should": 0.6
  "version it": 0.59
  "version & a subject": 0.59
  "what _ last": 0.59
  "^ how & with": 0.59
  "with & a subject": 0.57
  "'version'": 0.57
  "what & versions: 1": 0.56
  "<p> support": 0.56
  "'were'": 0.56
  "^ what & can": 0.55
  "we has": 0.55
  "<p> _ can": 0.55
  "^ is & latest": 0.54
  "support _ <platform version>": 0.53
  "does _ support": 0.53
  "what is": 0.53
  "should _ pinned": 0.53
  "support": 0.52
  "^ last": 0.52
  "pinned to": 0.52
  "pinned on": 0.52
  "'until'": 0.52
  "^ what & <platform>": 0.52
  "can _ upgrade": 0.51
  "'have'": 0.51
  "<platform> & versions: 0": 0.51
  "before & a subject": 0.51
  "latest & versions: 0": 0.51
  "has & a subject": 0.5
  "<p> before": 0.5
  "move _ <p>": 0.5
  "pinned _ <platform>": 0.5
  "^ what & we": 0.5
  "on & no subject": 0.49
  "can we": 0.49
  "^ is & on": 0.49
  "move with": 0.49
  "pinned & no subject": 0.48
  "we pinned": 0.48
  "removed": 0.48
  "last & versions: 1": 0.48
  "last _ version": 0.48
  "'pin'": 0.48
  "^ what & <p>": 0.47
  "before _ is": 0.47
  "should we": 0.46
  "version _ we": 0.46
  "before <w>": 0.46
  "last _ with": 0.45
  "should & a subject": 0.45
  "<platform version> _ <p>": 0.45
  "^ what & with": 0.44
  "support & no subject": 0.44
  "should & versions: 0": 0.44
  "for _ <platform version>": 0.44
  "'on'": 0.44
  "<p> version": 0.43
  "to & versions: 0": 0.43
  "before & versions: 0": 0.43
  "version _ has": 0.43
  "<platform> & no subject": 0.42
  "latest _ to": 0.42
  "'supporting'": 0.42
  "^ what & <v>": 0.41
  "<p> _ should": 0.41
  "version": 0.41
  "does <p>": 0.4
  "what & a subject": 0.4
  "latest & no subject": 0.4
  "pinned & versions: 0": 0.4
  "support & versions: 0": 0.39
  "'go'": 0.39
  "on": 0.39
  "<p> _ before": 0.38
  "^ is & what": 0.37
  "<platform>": 0.37
  "to has": 0.37
  "version before": 0.37
  "<p> _ <p>": 0.37
  "has": 0.37
  "version should": 0.36
  "'latest'": 0.36
  "<platform version> $": 0.36
  "with <w>": 0.36
  "on <platform>": 0.36
  "pinned _ <p>": 0.36
  "on _ <v>": 0.35
  "<p> & versions: 0": 0.35
  "does _ has": 0.35
  "with & versions: 1": 0.35
  "<platform> _ what": 0.35
  "pinned & a subject": 0.34
  "'highest'": 0.34
  "^ what & to": 0.34
  "last _ to": 0.34
  "with <v>": 0.34
  "^ what & is": 0.33
  "with & versions: 0": 0.33
  "pinned & versions: 1": 0.33
  "how _ we": 0.32
  "<p> _ <w>": 0.32
  "^ what & pinned": 0.32
  "with <p>": 0.31
  "we _ to": 0.31
  "on _ what": 0.31
  "we upgrade": 0.3
  "last version": 0.3
  "has & versions: 0": 0.3
  "what <p>": 0.29
  "of _ for": 0.29
  "removed & versions: 1": 0.29
  "<p> _ work": 0.28
  "before _ <v>": 0.28
  "last _ it": 0.28
  "'final'": 0.28
  "'whats'": 0.28
  "version & versions: 0": 0.28
  "on & versions: 1": 0.28
  "<v> _ removed": 0.27
  "it _ <w>": 0.27
  "pinned _ <w>": 0.27
  "'up'": 0.27
  "^ how & on": 0.27
  "it & versions: 0": 0.27
  "<platform> _ <p>": 0.26
  "to & a subject": 0.26
  "'how'": 0.26
  "to": 0.26
  "^ how & move": 0.26
  "<platform version> & versions: 0": 0.26
  "^ what & has": 0.26
  "use & no subject": 0.26
  "for & a subject": 0.25
  "version of": 0.25
  "'dropped'": 0.25
  "should & no subject": 0.25
  "latest _ of": 0.25
  "^ what & on": 0.25
  "<p> _ it": 0.24
  "is pinned": 0.24
  "it": 0.24
  "what": 0.24
  "it has": 0.24
  "^ we": 0.24
  "on <p>": 0.24
  "for": 0.24
  "<p> we": 0.24
  "'for'": 0.24
  "^ what & <platform version>": 0.23
  "^ is & pinned": 0.23
  "has _ what": 0.23
  "<platform version>": 0.23
  "how": 0.22
  "<v> $": 0.22
  "^ how & we": 0.22
  "^ how & pinned": 0.22
  "is on": 0.22
  "before <p>": 0.22
  "last _ before": 0.22
  "'to'": 0.21
  "can & versions: 0": 0.21
  "^ what & for": 0.21
  "'works'": 0.21
  "it & a subject": 0.21
  "<p> _ support": 0.2
  "it still": 0.2
  "we & versions: 1": 0.2
  "removed & no subject": 0.2
  "^ still": 0.2
  "'still'": 0.2
  "version to": 0.2
  "<p>": 0.2
  "it _ on": 0.19
  "<p> & a subject": 0.19
  "work & versions: 1": 0.19
  "removed & versions: 0": 0.19
  "can has": 0.19
  "what version": 0.19
  "upgrade": 0.19
  "latest _ with": 0.18
  "'had'": 0.18
  "version & versions: 1": 0.18
  "<w> _ removed": 0.18
  "removed & a subject": 0.18
  "still _ <w>": 0.18
  "'staying'": 0.17
  "'support'": 0.17
  "<p> can": 0.17
  "version _ <platform>": 0.17
  "to & versions: 1": 0.17
  "has _ pinned": 0.17
  "we can": 0.16
  "with & no subject": 0.16
  "still & versions: 0": 0.16
  "is & versions: 1": 0.16
  "'release'": 0.16
  "before & versions: 1": 0.16
  "'stay'": 0.16
  "<platform version> _ removed": 0.16
  "it _ has": 0.15
  "'runs'": 0.15
  "<platform version> & no subject": 0.15
  "version _ still": 0.15
  "^ does & follow": 0.15
  "^ what & still": 0.15
  "^ is & <p>": 0.14
  "we use": 0.14
  "can _ move": 0.14
  "'upgrade'": 0.14
  "is <w>": 0.14
  "upgrade _ with": 0.14
  "^ how & <platform>": 0.14
  "still on": 0.13
  "^ how & how": 0.13
  "has to": 0.13
  "still has": 0.13
  "'removed'": 0.13
  "how & versions: 1": 0.13
  "<v> is": 0.12
  "work": 0.12
  "changes & no subject": -0.12
  "^ can & <platform>": -0.12
  "version is": -0.12
  "to & versions: 2 or more": -0.12
  "<w> & a subject": -0.12
  "version _ of": -0.12
  "^ what": -0.12
  "<v> _ <v>": -0.13
  "of & versions: 0": -0.13
  "we _ it": -0.13
  "<security> & versions: 1": -0.13
  "first _ version": -0.13
  "from": -0.13
  "'from'": -0.13
  "pinned $": -0.14
  "^ does & does": -0.14
  "about": -0.14
  "^ when & does": -0.14
  "subject words: 1": -0.14
  "<w>": -0.14
  "<platform> & versions: 1": -0.14
  "and": -0.14
  "list & no subject": -0.14
  "^ what & first": -0.15
  "^ what & what": -0.15
  "^ when & <w>": -0.15
  "when _ <p>": -0.15
  "new & a subject": -0.15
  "'any'": -0.15
  "'fix'": -0.16
  "^ does & <v>": -0.16
  "will": -0.16
  "'of'": -0.16
  "since": -0.16
  "versions & no subject": -0.16
  "^ can & we": -0.17
  "'there'": -0.17
  "there": -0.17
  "when does": -0.17
  "'our'": -0.18
  "<v>": -0.18
  "'first'": -0.18
  "'is'": -0.18
  "need": -0.18
  "released & versions: 0": -0.19
  "does & versions: 1": -0.2
  "risk": -0.2
  "released & no subject": -0.2
  "^ what & in": -0.2
  "of": -0.2
  "'my'": -0.21
  "<p> & versions: 2 or more": -0.22
  "of & a subject": -0.22
  "does we": -0.22
  "<v> & a subject": -0.23
  "^ when & <p>": -0.24
  "<security> & no subject": -0.24
  "subject words: 3": -0.25
  "date": -0.25
  "any & no subject": -0.25
  "^ can & <p>": -0.25
  "versions & versions: 0": -0.26
  "when & a subject": -0.26
  "in & no subject": -0.26
  "what _ is": -0.26
  "versions: 2 or more": -0.26
  "changes": -0.27
  "first <p>": -0.27
  "it $": -0.27
  "<v> & versions: 2 or more": -0.27
  "in & versions: 1": -0.28
  "fix & versions: 0": -0.28
  "new": -0.28
  "is <p>": -0.28
  "of <w>": -0.29
  "latest $": -0.29
  "is we": -0.29
  "versions": -0.31
  "^ can & can": -0.31
  "<v> of": -0.32
  "what _ has": -0.32
  "in <p>": -0.32
  "^ when": -0.33
  "^ can": -0.33
  "^ when & when": -0.33
  "^ what & does": -0.33
  "period": -0.35
  "^ first": -0.35
  "latest _ has": -0.36
  "<security>": -0.36
  "when & versions: 0": -0.36
  "any": -0.36
  "released": -0.36
  "version has": -0.38
  "fix & a subject": -0.38
  "in & versions: 0": -0.39
  "'are'": -0.41
  "version <v>": -0.41
  "in & a subject": -0.42
  "'it'": -0.42
  "'when'": -0.43
  "when": -0.43
  "<w> _ <w>": -0.44
  "fix": -0.44
  "^ <w>": -0.45
  "'i'": -0.46
  "always": -0.48
  "ref": -0.52
  "first & no subject": -0.52
  "what _ we": -0.53
  "versions: 0": -0.53
  "subject words: 0": -0.54
  "'in'": -0.55
  "in": -0.55
  "version $": -0.6
  "^ <p>": -0.67
  "<p> $": -0.72
  "first": -0.73
  "'what'": -0.73
  "first & versions: 0": -0.73
list:
  "period": 1.92
  "and $": 1.75
  "'changes'": 1.57
  "what of": 1.53
  "about $": 1.38
  "<v> _ is": 1.36
  "'touch'": 1.27
  "^ summary": 1.27
  "changes $": 1.26
  "summary & no subject": 1.26
  "<security fixes>": 1.25
  "'improvements'": 1.23
  "<v> <w>": 1.22
  "summary": 1.21
  "<fixed>": 1.21
  "^ what & fix": 1.18
  "'describe'": 1.18
  "what with": 1.17
  "<fixed> & no subject": 1.13
  "has with": 1.13
  "in it": 1.11
  "<performance>": 1.1
  "only": 1.1
  "summary $": 1.09
  "summary & versions: 0": 1.09
  "<removed>": 1.08
  "what has": 1.06
  "^ what & has": 1.06
  "<security fixes> & versions: 0": 1.04
  "<security fixes> & no subject": 1.04
  "changes & versions: 0": 1.03
  "^ versus": 1.03
  "<v> about": 1.02
  "^ all": 1.02
  "<added>": 1.01
  "'anything'": 1.01
  "<security fixes> $": 1.0
  "<known_issue>": 1.0
  "fix in": 0.99
  "<v> _ version": 0.98
  "about _ <p>": 0.97
  "'only'": 0.97
  "<deprecated>": 0.97
  "risk _ to": 0.96
  "<security fixes> & versions: 1": 0.96
  "<fixed> & versions: 0": 0.94
  "what new": 0.94
  "<fixed> & versions: 1": 0.93
  "^ how & new": 0.93
  "<known_issue> & versions: 0": 0.93
  "<security fixes> & a subject": 0.92
  "^ what & with": 0.92
  "<known_issue> & no subject": 0.92
  "new for": 0.92
  "changes": 0.91
  "^ what & add": 0.91
  "'did'": 0.91
  "'catch'": 0.91
  "what released": 0.91
  "any for": 0.91
  "we _ on": 0.9
  "<breaking> version": 0.9
  "versus & versions: 2 or more": 0.9
  "to on": 0.9
  "changes & no subject": 0.9
  "'work'": 0.89
  "new in": 0.89
  "what _ in": 0.89
  "add": 0.89
  "all <p>": 0.88
  "'upcoming'": 0.88
  "only & no subject": 0.88
  "'contain'": 0.88
  "is link": 0.87
  "risk we": 0.86
  "why is": 0.86
  "last & versions: 0": 0.86
  "versus _ <v>": 0.86
  "'one'": 0.85
  "all _ released": 0.85
  "deprecated & no subject": 0.85
  "<deferred>": 0.84
  "<security> $": 0.83
  "'give'": 0.83
  "what in": 0.83
  "list _ changes": 0.82
  "versus": 0.82
  "about <w>": 0.82
  "'address'": 0.82
  "^ only": 0.82
  "<performance> & no subject": 0.81
  "<v> does": 0.81
  "^ when & last": 0.81
  "what _ released": 0.8
  "from & no subject": 0.8
  "<performance> $": 0.8
  "<platform> _ <security>": 0.8
  "'known'": 0.8
  "only & a subject": 0.8
  "<p> since": 0.79
  "summary & versions: 1": 0.79
  "<deprecated> $": 0.79
  "^ what & removed": 0.78
  "is $": 0.78
  "<w> changes": 0.77
  "^ when & <breaking>": 0.77
  "^ <v>": 0.77
  "what does": 0.77
  "is fix": 0.76
  "any <security>": 0.76
  "<security>": 0.76
  "^ what & released": 0.76
  "<added> & no subject": 0.75
  "'change'": 0.75
  "add & no subject": 0.75
  "'summarize'": 0.75
  "<removed> & no subject": 0.75
  "only & versions: 0": 0.74
  "<deprecated> & no subject": 0.74
  "<added> & versions: 1": 0.74
  "<docs>": 0.74
  "is in": 0.73
  "'unreleased'": 0.73
  "<performance> & versions: 0": 0.73
  "<p> changes": 0.72
  "<p> _ about": 0.72
  "<deprecated> & versions: 1": 0.72
  "<w> and": 0.72
  "^ what & new": 0.72
  "<platform version> <security>": 0.72
  "add $": 0.72
  "and & a subject": 0.71
  "to <v>": 0.71
  "and & versions: 0": 0.71
  "versus & no subject": 0.71
  "next version": 0.71
  "'next'": 0.71
  "we _ with": 0.71
  "unreleased & versions: 0": 0.71
  "<security> & no subject": 0.71
  "what _ has": 0.71
  "'see'": 0.7
  "next & versions: 0": 0.7
  "unreleased & no subject": 0.7
  "<security> & versions: 1": 0.7
  "<known_issue> $": 0.7
  "unreleased": 0.7
  "released $": 0.7
  "in & versions: 0": 0.69
  "any _ <w>": 0.69
  "'much'": 0.69
  "<added> & a subject": 0.69
  "fix & no subject": 0.69
  "'release'": 0.69
  "notable version": 0.68
  "<deferred> & no subject": 0.68
  "^ what & and": 0.68
  "fix _ <p>": 0.68
  "new _ <p>": 0.68
  "many _ new": 0.68
  "^ what & <deferred>": 0.68
  "in <p>": 0.68
  "'this'": 0.68
  "^ <p>": 0.67
  "<v> _ <v>": 0.67
  "<deferred> & versions: 1": 0.67
  "<v> & versions: 2 or more": 0.67
  "version $": 0.67
  "^ is & only": 0.66
  "from & versions: 2 or more": 0.66
  "new & no subject": 0.66
  "only & versions: 1": 0.66
  "'deprecate'": 0.66
  "released _ for": 0.66
  "<security fixes> in": 0.66
  "versions: 2 or more": 0.65
  "^ is & <breaking>": 0.65
  "has _ <p>": 0.65
  "<added> & versions: 0": 0.65
  "^ is & any": 0.64
  "latest & versions: 0": 0.64
  "does _ fix": 0.64
  "next _ for": 0.64
  "<p> is": 0.64
  "<added> $": 0.63
  "last <breaking>": 0.63
  "to & versions: 2 or more": 0.63
  "list & versions: 1": 0.63
  "since version": 0.63
  "what _ link": 0.63
  "any & versions: 1": 0.63
  "<p> fix": 0.63
  "in & no subject": 0.63
  "from <v>": 0.62
  "<p> _ <security>": 0.62
  "'last'": 0.62
  "^ any & last": 0.62
  "'add'": 0.62
  "<p> _ work": 0.62
  "'fix'": 0.62
  "summary on": 0.61
  "in last": 0.61
  "^ what & link": 0.61
  "last _ version": 0.61
  "in": 0.61
  "about": 0.61
  "in <w>": 0.61
  "'from'": 0.61
  "does _ last": 0.61
  "'just'": 0.6
  "last _ any": 0.6
  "notable": 0.6
  "<v> <security>": 0.6
  "from": 0.6
  "'in'": 0.6
  "any <w>": 0.6
  "<w> <platform>": 0.6
  "<platform version> _ version": 0.6
  "changes _ <v>": 0.6
  "^ any & released": 0.6
  "<security> & versions: 0": 0.6
  "'highlights'": 0.6
  "is _ <breaking>": 0.6
  "latest _ version": 0.59
  "'and'": 0.59
  "<v> <security fixes>": 0.59
  "<v> only": 0.59
  "removed in": 0.59
  "<p> <w>": 0.59
  "changes in": 0.59
  "<p> about": 0.59
  "<security> version": 0.59
  "changes _ <p>": 0.59
  "in _ in": 0.59
  "in & a subject": 0.58
  "is has": 0.58
  "<fixed> $": 0.58
  "'latest'": 0.58
  "is any": 0.58
  "does _ <w>": 0.58
  "and": 0.58
  "'new'": 0.58
  "<performance> & versions: 1": 0.57
  "about & versions: 1": 0.57
  "has any": 0.57
  "many has": 0.57
  "to _ only": 0.57
  "'been'": 0.57
  "'related'": 0.57
  "'notes'": 0.57
  "about & a subject": 0.57
  "of _ about": 0.57
  "next & no subject": 0.57
  "any": 0.56
  "of _ <security>": 0.56
  "<removed> & versions: 0": 0.56
  "<removed> & a subject": 0.56
  "^ any & about": 0.56
  "'was'": 0.56
  "^ what & next": 0.56
  "does _ <v>": 0.56
  "changes & a subject": 0.56
  "about & versions: 0": 0.56
  "all _ <p>": 0.56
  "'released'": 0.55
  "^ how & versus": 0.55
  "new _ with": 0.55
  "<fixed> & a subject": 0.55
  "on _ from": 0.55
  "<removed> & versions: 1": 0.55
  "since _ <v>": 0.55
  "does & versions: 1": 0.55
  "only & versions: 2 or more": 0.55
  "'rundown'": 0.55
  "<w> <known_issue>": 0.55
  "<p> last": 0.55
  "'point'": 0.54
  "^ when & any": 0.54
  "^ does & about": 0.54
  "released & versions: 0": 0.54
  "<breaking>": 0.54
  "changes & versions: 1": 0.54
  "version changes": 0.54
  "^ how & fix": 0.54
  "how _ has": 0.53
  "affected <w>": 0.53
  "^ how & is": 0.53
  "<w> & versions: 1": 0.53
  "list & no subject": 0.53
  "<removed> $": 0.53
  "new & versions: 1": 0.53
  "'coming'": 0.53
  "has is": 0.53
  "has <security fixes>": 0.53
  "'bug'": 0.53
  "<fixed> version": 0.52
  "for <p>": 0.52
  "before <v>": 0.52
  "versus _ <p>": 0.52
  "versions _ new": 0.52
  "summary _ <p>": 0.52
  "last & no subject": 0.52
  "changes from": 0.52
  "^ what & in": 0.51
  "does to": 0.51
  "many & a subject": 0.51
  "does <v>": 0.51
  "<w> _ <platform>": 0.51
  "last": 0.51
  "there any": 0.51
  "what _ <security>": 0.51
  "it version": 0.51
  "deprecated": 0.51
  "can _ list": 0.51
  "versus & versions: 1": 0.5
  "<p> <platform>": 0.5
  "is _ any": 0.5
  "<p> _ <v>": 0.5
  "<docs> & no subject": 0.5
  "any & a subject": 0.5
  "only <w>": 0.5
  "<breaking> $": 0.5
  "'affect'": 0.49
  "follow _ in": 0.49
  "^ when & <p>": 0.49
  "<w> & versions: 2 or more": 0.49
  "^ <removed>": 0.49
  "all _ in": 0.49
  "what _ notable": 0.49
  "last _ <p>": 0.49
  "any & no subject": 0.49
  "new": 0.48
  "we _ latest": 0.48
  "<performance> & a subject": 0.48
  "has _ is": 0.48
  "^ when & deprecated": 0.48
  "'diff'": 0.48
  "'tldr'": 0.48
  "between & versions: 2 or more": 0.48
  "<p> released": 0.48
  "since": 0.48
  "notable & versions: 0": 0.48
  "<v> versus": 0.48
  "many new": 0.48
  "versus from": 0.48
  "^ in": 0.48
  "^ can & list": 0.48
  "add & versions: 1": 0.47
  "has _ has": 0.47
  "<w> _ changes": 0.47
  "<v> to": 0.47
  "'different'": 0.47
  "how _ new": 0.47
  "any _ about": 0.47
  "of _ since": 0.47
  "from _ <v>": 0.47
  "safe _ from": 0.47
  "^ does & <w>": 0.47
  "deprecated any": 0.47
  "^ what & notable": 0.47
  "what <w>": 0.47
  "<w> _ has": 0.47
  "version _ of": 0.47
  "fix": 0.46
  "in _ since": 0.46
  "<w> _ is": 0.46
  "what _ next": 0.46
  "add _ <p>": 0.46
  "does _ version": 0.46
  "has _ in": 0.46
  "notable & no subject": 0.45
  "'remove'": 0.45
  "we to": 0.45
  "and _ in": 0.45
  "<v>": 0.45
  "^ is & what": 0.45
  "list changes": 0.45
  "any & versions: 0": 0.44
  "any on": 0.44
  "'with'": 0.44
  "any _ in": 0.44
  "what _ new": 0.44
  "work & versions: 0": 0.44
  "of & versions: 2 or more": 0.44
  "released & no subject": 0.44
  "in _ before": 0.43
  "<w> since": 0.43
  "<p> does": 0.43
  "<breaking> & versions: 0": 0.43
  "latest _ for": 0.43
  "^ <fixed>": 0.43
  "is & versions: 2 or more": 0.43
  "how about": 0.43
  "in _ <p>": 0.43
  "<breaking> & no subject": 0.43
  "new _ <w>": 0.43
  "latest _ versions": 0.43
  "subject words: 0": 0.43
  "<p> & versions: 2 or more": 0.43
  "<v> <breaking>": 0.43
  "<known_issue> & versions: 1": 0.43
  "notable _ <p>": 0.43
  "<v> & no subject": 0.42
  "<v> <platform>": 0.42
  "removed": 0.42
  "versus <p>": 0.42
  "<v> & a subject": 0.42
  "'changelog'": 0.42
  "since & versions: 1": 0.42
  "how many": 0.42
  "<w> _ of": 0.42
  "about & no subject": 0.42
  "versions: 1": 0.42
  "'were'": 0.42
  "<security fixes> _ <p>": 0.42
  "is add": 0.42
  "^ how & many": 0.42
  "does $": 0.42
  "link of": 0.41
  "summary _ latest": 0.41
  "<v> & versions: 1": 0.41
  "<security> does": 0.41
  "does _ <platform>": 0.41
  "not & no subject": 0.41
  "summary for": 0.41
  "follow <p>": 0.41
  "<v> _ <deprecated>": 0.41
  "^ any & in": 0.4
  "<p> before": 0.4
  "<platform> & versions: 1": 0.4
  "'since'": 0.4
  "fix & versions: 1": 0.4
  "about _ <v>": 0.4
  "only $": 0.39
  "<w> <fixed>": 0.39
  "last deprecated": 0.39
  "^ does & <v>": 0.39
  "from _ <platform version>": 0.39
  "any notable": 0.39
  "in & versions: 2 or more": 0.39
  "<platform> $": 0.39
  "we list": 0.39
  "list & versions: 2 or more": 0.39
  "to & no subject": 0.39
  "^ is & version": 0.38
  "has _ fix": 0.38
  "'include'": 0.38
  "<v> _ <security fixes>": 0.38
  "is _ it": 0.38
  "'everything'": 0.38
  "<platform> <platform version>": 0.38
  "summary & a subject": 0.38
  "add & versions: 0": 0.38
  "since <v>": 0.38
  "'around'": 0.38
  "'walk'": 0.38
  "and & versions: 2 or more": 0.37
  "any add": 0.37
  "<p> & no subject": 0.37
  "^ what & deprecated": 0.37
  "<known_issue> & a subject": 0.37
  "in & versions: 1": 0.37
  "latest _ <p>": 0.37
  "^ can & changes": 0.37
  "<p> <v>": 0.37
  "<security> & a subject": 0.37
  "removed _ <p>": 0.37
  "version <v>": 0.37
  "^ what & latest": 0.37
  "released": 0.36
  "what & no subject": 0.36
  "version & versions: 2 or more": 0.36
  "<p> _ any": 0.36
  "and <w>": 0.36
  "<v> released": 0.36
  "latest <breaking>": 0.36
  "from <platform>": 0.36
  "^ what & does": 0.36
  "fix any": 0.35
  "<p> & versions: 1": 0.35
  "list": 0.35
  "<deprecated> & versions: 0": 0.35
  "^ list": 0.34
  "^ unreleased": 0.34
  "<p>": 0.34
  "what <deferred>": 0.34
  "any about": 0.34
  "'between'": 0.34
  "^ <security fixes>": 0.34
  "from <p>": 0.34
  "<platform version> & versions: 0": 0.34
  "<p> & versions: 0": 0.34
  "what _ <p>": 0.33
  "'bring'": 0.33
  "between": 0.33
  "<p> _ to": 0.33
  "'got'": 0.33
  "'through'": 0.33
  "^ does & any": 0.33
  "changes since": 0.33
  "between _ <v>": 0.33
  "<platform version>": 0.33
  "before & a subject": 0.33
  "does <p>": 0.33
  "of <platform>": 0.33
  "any _ from": 0.33
  "many is": 0.33
  "version for": 0.33
  "^ does & <deprecated>": 0.33
  "<w> _ versions": 0.33
  "last _ versions": 0.33
  "we _ changes": 0.32
  "new & a subject": 0.32
  "<v> fix": 0.32
  "'care'": 0.32
  "'what'": 0.32
  "and <v>": 0.32
  "<v> _ any": 0.32
  "^ any & is": 0.32
  "^ what & last": 0.32
  "any _ <platform>": 0.32
  "notable & versions: 1": 0.32
  "removed & no subject": 0.32
  "^ what & versus": 0.32
  "is <deferred>": 0.31
  "versus & a subject": 0.31
  "in <v>": 0.31
  "about _ in": 0.31
  "<p> _ <security fixes>": 0.31
  "since & a subject": 0.31
  "what _ from": 0.31
  "<v> _ <platform>": 0.31
  "<w> <performance>": 0.31
  "add in": 0.31
  "what _ does": 0.31
  "is about": 0.31
  "released next": 0.31
  "since & no subject": 0.31
  "you _ <p>": 0.31
  "since _ <platform version>": 0.31
  "to _ versus": 0.3
  "<breaking> & versions: 1": 0.3
  "new & versions: 0": 0.3
  "when _ latest": 0.3
  "^ is & <v>": 0.3
  "any _ work": 0.3
  "^ how & about": 0.3
  "we & versions: 1": 0.3
  "should risk": 0.3
  "^ is & notable": 0.3
  "<w> <added>": 0.3
  "changes & versions: 2 or more": 0.3
  "is new": 0.3
  "<deferred> _ <p>": 0.3
  "what & versions: 0": 0.29
  "removed any": 0.29
  "many": 0.29
  "<p> _ changes": 0.29
  "^ what & affected": 0.29
  "^ when & latest": 0.29
  "<security> _ <v>": 0.29
  "deprecated & versions: 0": 0.29
  "safe _ <v>": 0.29
  "is notable": 0.29
  "^ how & in": 0.29
  "in _ <v>": 0.29
  "<w> _ new": 0.29
  "of _ <v>": 0.29
  "'differ'": 0.29
  "<docs> & versions: 0": 0.28
  "^ how & from": 0.28
  "does version": 0.28
  "version _ <security>": 0.28
  "latest <p>": 0.28
  "versus <v>": 0.28
  "new any": 0.28
  "^ any & notable": 0.28
  "support changes": 0.28
  "<security fixes> <p>": 0.28
  "^ what & <p>": 0.28
  "latest <security>": 0.28
  "<v> changes": 0.28
  "<docs> $": 0.28
  "what versus": 0.27
  "from & versions: 1": 0.27
  "since <platform>": 0.27
  "<w> versions": 0.27
  "'ok'": 0.27
  "<platform version> what": 0.27
  "<w> any": 0.27
  "^ what & from": 0.27
  "<security fixes> _ <v>": 0.27
  "'compared'": 0.27
  "is _ since": 0.27
  "<deprecated> & a subject": 0.27
  "'had'": 0.27
  "<v> _ <fixed>": 0.27
  "^ any & any": 0.26
  "changes _ latest": 0.26
  "latest": 0.26
  "<p> & a subject": 0.26
  "with & no subject": 0.26
  "<security> is": 0.26
  "what": 0.26
  "need _ follow": 0.26
  "why _ <p>": 0.26
  "always": 0.26
  "to _ <p>": 0.26
  "'my'": 0.26
  "^ not": 0.26
  "does for": 0.26
  "list _ to": 0.26
  "between & a subject": 0.26
  "<v> <p>": 0.26
  "what _ <deferred>": 0.26
  "does & no subject": 0.26
  "list _ <v>": 0.26
  "<p> _ versus": 0.26
  "of _ <platform version>": 0.26
  "<p> <security fixes>": 0.26
  "'me'": 0.25
  "removed & versions: 0": 0.25
  "^ any": 0.25
  "on latest": 0.25
  "any _ <v>": 0.25
  "on <w>": 0.25
  "<w> _ for": 0.25
  "<w> & a subject": 0.25
  "<security fixes> _ in": 0.25
  "any _ released": 0.25
  "released _ in": 0.25
  "<p> summary": 0.25
  "^ any & <security>": 0.25
  "with": 0.25
  "what & versions: 1": 0.25
  "all & no subject": 0.24
  "'added'": 0.24
  "^ what": 0.24
  "does _ add": 0.24
  "'working'": 0.24
  "'whats'": 0.24
  "follow <w>": 0.24
  "^ can & we": 0.24
  "<security> _ fix": 0.24
  "<p> <fixed>": 0.24
  "list we": 0.24
  "^ is & <fixed>": 0.24
  "of <v>": 0.24
  "in <platform>": 0.24
  "^ what & <added>": 0.24
  "'out'": 0.24
  "<performance> in": 0.23
  "follow & a subject": 0.23
  "version & versions: 1": 0.23
  "<w>": 0.23
  "between & no subject": 0.23
  "<p> between": 0.23
  "of _ version": 0.23
  "it $": 0.23
  "with <p>": 0.23
  "<deprecated> in": 0.23
  "^ risk": 0.23
  "many & versions: 1": 0.23
  "new from": 0.23
  "list _ about": 0.22
  "<platform>": 0.22
  "'releases'": 0.22
  "and & no subject": 0.22
  "latest & no subject": 0.22
  "about _ from": 0.22
  "new _ new": 0.22
  "^ what & of": 0.22
  "<breaking> & a subject": 0.22
  "^ what & what": 0.22
  "<breaking> _ version": 0.22
  "<fixed> _ <p>": 0.22
  "between _ and": 0.22
  "<v> _ only": 0.22
  "'up'": 0.22
  "has removed": 0.22
  "<breaking> <w>": 0.21
  "in _ <platform version>": 0.21
  "is work": 0.21
  "versus to": 0.21
  "^ when": 0.21
  "<w> _ <security>": 0.21
  "fix $": 0.21
  "does _ new": 0.21
  "'after'": 0.21
  "in there": 0.21
  "any _ should": 0.21
  "between <v>": 0.21
  "released <w>": 0.21
  "what _ <platform>": 0.2
  "^ need": 0.2
  "<v> list": 0.2
  "<deferred> from": 0.2
  "last <security>": 0.2
  "latest <w>": 0.2
  "does _ <platform version>": 0.2
  "has _ <security>": 0.2
  "what _ for": 0.2
  "work _ <p>": 0.2
  "<platform> & no subject": 0.2
  "summary _ <v>": 0.2
  "^ what & <security fixes>": 0.2
  "what & versions: 2 or more": 0.2
  "new _ <platform>": 0.2
  "all <security fixes>": 0.2
  "between <p>": 0.2
  "<v> what": 0.2
  "when is": 0.2
  "'happened'": 0.2
  "'items'": 0.2
  "versions & a subject": 0.2
  "is _ <security>": 0.2
  "'deprecation'": 0.2
  "to": 0.2
  "notable _ <v>": 0.19
  "<platform version> & no subject": 0.19
  "any removed": 0.19
  "<p> _ version": 0.19
  "any we": 0.19
  "it _ <v>": 0.19
  "^ <performance>": 0.19
  "^ any & work": 0.19
  "<v> <fixed>": 0.18
  "is _ of": 0.18
  "<w> version": 0.18
  "new with": 0.18
  "does _ with": 0.18
  "^ when & is": 0.18
  "safe _ <w>": 0.18
  "in _ <w>": 0.18
  "we changes": 0.18
  "<p> _ <w>": 0.18
  "has & versions: 0": 0.18
  "last & a subject": 0.17
  "<security> <platform>": 0.17
  "is _ <v>": 0.17
  "last <w>": 0.17
  "^ when & <security fixes>": 0.17
  "what _ we": 0.17
  "<w> _ in": 0.17
  "<security> about": 0.17
  "is & versions: 1": 0.17
  "does with": 0.17
  "<w> _ does": 0.17
  "^ does & <fixed>": 0.17
  "we about": 0.17
  "<platform> & versions: 0": 0.17
  "what _ is": 0.17
  "<w> <security>": 0.17
  "to <w>": 0.17
  "^ any & <v>": 0.17
  "'main'": 0.17
  "<p> new": 0.17
  "'any'": 0.17
  "<security> _ <platform version>": 0.17
  "summary from": 0.17
  "^ when & when": 0.17
  "^ changes": 0.17
  "versions of": 0.17
  "<known_issue> in": 0.17
  "'introduced'": 0.17
  "^ what & <v>": 0.16
  "<v> summary": 0.16
  "has <removed>": 0.16
  "notable from": 0.16
  "before & versions: 1": 0.16
  "^ is & <w>": 0.16
  "<platform version> _ <platform version>": 0.16
  "has & no subject": 0.16
  "^ what & for": 0.16
  "version _ <w>": 0.16
  "<fixed> in": 0.16
  "<deferred> _ <v>": 0.16
  "what _ <removed>": 0.16
  "<v> _ we": 0.16
  "to _ in": 0.16
  "<platform> & a subject": 0.16
  "for _ does": 0.16
  "all": 0.16
  "released & versions: 1": 0.16
  "next": 0.16
  "deprecated & versions: 1": 0.15
  "^ what & <removed>": 0.15
  "why & no subject": 0.15
  "what _ latest": 0.15
  "new $": 0.15
  "what & a subject": 0.15
  "of & versions: 1": 0.15
  "of _ does": 0.15
  "does": 0.15
  "<docs> & versions: 1": 0.15
  "subject words: 1": 0.15
  "<fixed> & versions: 2 or more": 0.15
  "when _ last": 0.15
  "affected & a subject": 0.15
  "what _ with": 0.15
  "^ what & list": 0.14
  "released _ we": 0.14
  "<w> _ <v>": 0.14
  "<security> _ <p>": 0.14
  "<p> add": 0.14
  "of & no subject": 0.14
  "^ is & <security>": 0.14
  "<v> and": 0.14
  "<w> _ add": 0.14
  "we _ what": 0.14
  "<platform> _ fix": 0.14
  "has _ <platform>": 0.14
  "of _ to": 0.14
  "new & versions: 2 or more": 0.14
  "on & versions: 0": 0.14
  "^ can & for": 0.14
  "<deferred> & a subject": 0.14
  "with & versions: 1": 0.14
  "for we": 0.13
  "<v> _ and": 0.13
  "<w> latest": 0.13
  "<w> in": 0.13
  "what about": 0.13
  "list _ version": 0.13
  "<v> _ <p>": 0.13
  "<p> _ only": 0.13
  "has in": 0.13
  "<p> <security>": 0.13
  "'big'": 0.13
  "<platform version> fix": 0.13
  "versions: 0": 0.13
  "'know'": 0.13
  "<v> of": 0.13
  "^ what & versions": 0.13
  "what _ <performance>": 0.13
  "for _ since": 0.13
  "<added> in": 0.13
  "to follow": 0.13
  "<platform version> & a subject": 0.13
  "'every'": 0.13
  "for <w>": 0.12
  "<p> _ and": 0.12
  "in next": 0.12
  "what _ removed": 0.12
  "'addressed'": 0.12
  "need to": 0.12
  "who": -0.12
  "to risk": -0.12
  "'explain'": -0.12
  "before & no subject": -0.12
  "^ does & how": -0.12
  "and & versions: 1": -0.12
  "before <p>": -0.12
  "by & a subject": -0.12
  "any _ with": -0.12
  "need for": -0.12
  "move _ from": -0.12
  "<v> need": -0.12
  "missing _ <fixed>": -0.12
  "^ who": -0.12
  "^ what & minimum": -0.12
  "'who'": -0.13
  "<v> safe": -0.13
  "<platform> _ <p>": -0.13
  "<p> need": -0.13
  "^ first": -0.13
  "upgrade _ <p>": -0.13
  "<p> latest": -0.13
  "versions has": -0.13
  "date in": -0.13
  "all <w>": -0.13
  "any <breaking>": -0.13
  "'hit'": -0.13
  "<v> for": -0.13
  "upgrade from": -0.13
  "does latest": -0.13
  "last _ with": -0.14
  "<platform> of": -0.14
  "'worries'": -0.14
  "there & versions: 1": -0.14
  "need $": -0.14
  "before <platform>": -0.14
  "<w> does": -0.14
  "what _ versions": -0.14
  "risk with": -0.14
  "it & versions: 2 or more": -0.14
  "affected & no subject": -0.14
  "<p> _ <platform>": -0.14
  "^ is & of": -0.14
  "priority": -0.14
  "^ any & of": -0.14
  "what _ fix": -0.15
  "risk _ <p>": -0.15
  "to version": -0.15
  "<w> _ not": -0.15
  "when": -0.15
  "does _ released": -0.15
  "'all'": -0.15
  "'day'": -0.15
  "'ship'": -0.15
  "^ is & in": -0.15
  "we _ <w>": -0.15
  "is date": -0.15
  "fix <w>": -0.15
  "new how": -0.15
  "any _ versions": -0.15
  "'pulled'": -0.15
  "'lack'": -0.16
  "any newer": -0.16
  "you": -0.16
  "has _ released": -0.16
  "follow _ <p>": -0.16
  "^ we": -0.16
  "'version'": -0.16
  "^ what & version": -0.16
  "versions _ released": -0.16
  "there is": -0.16
  "last _ <v>": -0.16
  "<v> _ about": -0.16
  "^ does & to": -0.16
  "subject words: 4": -0.16
  "<p> _ since": -0.16
  "version _ released": -0.16
  "'past'": -0.16
  "'list'": -0.16
  "version with": -0.16
  "does _ need": -0.16
  "any risk": -0.16
  "there & a subject": -0.16
  "new versions": -0.16
  "risk & no subject": -0.16
  "<platform version> <w>": -0.16
  "upgrade <p>": -0.17
  "'are'": -0.17
  "'upgrading'": -0.17
  "has _ <platform version>": -0.17
  "'first'": -0.17
  "you <w>": -0.17
  "link we": -0.17
  "'when'": -0.17
  "is _ need": -0.17
  "<p> _ with": -0.17
  "'there'": -0.17
  "<w> bug": -0.17
  "<platform> need": -0.17
  "<p> _ versions": -0.17
  "link & a subject": -0.17
  "<platform> _ safe": -0.18
  "before _ <v>": -0.18
  "latest _ <v>": -0.18
  "'is'": -0.18
  "what _ version": -0.18
  "for in": -0.18
  "'have'": -0.18
  "of _ safe": -0.18
  "is _ <w>": -0.18
  "changes _ <w>": -0.18
  "^ is & released": -0.18
  "risk & versions: 1": -0.18
  "'worry'": -0.18
  "it & versions: 1": -0.19
  "^ how & does": -0.19
  "<p> _ support": -0.19
  "'risks'": -0.19
  "minimum & a subject": -0.19
  "'you'": -0.19
  "<p> _ for": -0.19
  "what date": -0.19
  "what <platform>": -0.19
  "^ when & <v>": -0.19
  "^ what & first": -0.19
  "<platform> _ of": -0.19
  "^ does & <breaking>": -0.19
  "you & versions: 1": -0.19
  "available in": -0.19
  "released _ <platform>": -0.19
  "in _ of": -0.19
  "follow about": -0.2
  "when & a subject": -0.2
  "<p> list": -0.2
  "<v> missing": -0.2
  "we <w>": -0.2
  "'does'": -0.2
  "<w> _ date": -0.2
  "does & versions: 0": -0.2
  "how <w>": -0.2
  "available $": -0.2
  "about <p>": -0.2
  "<v> _ it": -0.2
  "follow $": -0.2
  "^ latest": -0.2
  "to _ any": -0.2
  "can & a subject": -0.21
  "has version": -0.21
  "^ upgrade": -0.21
  "support & no subject": -0.21
  "what _ before": -0.21
  "can": -0.21
  "how _ <p>": -0.21
  "new _ for": -0.21
  "^ is & <platform>": -0.21
  "has _ version": -0.21
  "of _ in": -0.21
  "use <p>": -0.21
  "available & a subject": -0.21
  "how _ work": -0.21
  "^ what & pinned": -0.22
  "can & versions: 0": -0.22
  "will & versions: 1": -0.22
  "version does": -0.22
  "missing any": -0.22
  "<p> _ of": -0.22
  "there": -0.22
  "^ does & work": -0.22
  "on & versions: 1": -0.22
  "list _ does": -0.22
  "we & versions: 0": -0.22
  "is <p>": -0.22
  "'run'": -0.22
  "<breaking> in": -0.23
  "safe": -0.23
  "^ will": -0.23
  "from $": -0.23
  "'our'": -0.23
  "is <v>": -0.23
  "'vulnerable'": -0.23
  "<w> released": -0.23
  "'requirements'": -0.23
  "minimum & versions: 0": -0.23
  "any _ for": -0.23
  "how _ we": -0.23
  "<v> _ all": -0.23
  "last version": -0.23
  "newer & a subject": -0.24
  "open & versions: 0": -0.24
  "is _ for": -0.24
  "of _ released": -0.24
  "how & versions: 1": -0.24
  "is _ work": -0.24
  "'safe'": -0.24
  "replace & versions: 1": -0.24
  "^ is & we": -0.24
  "will & no subject": -0.24
  "new <w>": -0.24
  "<security> affected": -0.24
  "any _ <p>": -0.25
  "'newer'": -0.25
  "^ is & on": -0.25
  "^ how & versions": -0.25
  "date _ <p>": -0.25
  "vulnerable & no subject": -0.25
  "where & versions: 1": -0.25
  "has _ <w>": -0.25
  "^ any & next": -0.26
  "^ any & with": -0.26
  "'which'": -0.26
  "and _ <v>": -0.26
  "<p> _ <p>": -0.26
  "how date": -0.27
  "need & versions: 0": -0.27
  "next $": -0.27
  "there $": -0.27
  "bug & a subject": -0.27
  "you & a subject": -0.27
  "<security> _ latest": -0.27
  "we need": -0.28
  "by": -0.28
  "^ how & we": -0.28
  "'current'": -0.28
  "is missing": -0.28
  "for _ <v>": -0.28
  "it _ <security>": -0.28
  "^ it": -0.28
  "open & versions: 1": -0.28
  "<w> of": -0.29
  "date & versions: 0": -0.29
  "support $": -0.29
  "^ does & new": -0.29
  "safe & a subject": -0.29
  "with _ <p>": -0.29
  "latest $": -0.29
  "'patched'": -0.29
  "move & versions: 2 or more": -0.29
  "^ is & safe": -0.29
  "does in": -0.29
  "<platform version> of": -0.3
  "versions": -0.3
  "projects & no subject": -0.3
  "when $": -0.3
  "to _ is": -0.3
  "still": -0.3
  "what _ about": -0.3
  "first & versions: 0": -0.3
  "still & versions: 1": -0.3
  "should we": -0.3
  "bug": -0.31
  "^ does & we": -0.31
  "'yanked'": -0.31
  "'against'": -0.31
  "why $": -0.31
  "<v> in": -0.31
  "has _ <v>": -0.32
  "version is": -0.32
  "not & a subject": -0.32
  "how _ versions": -0.32
  "projects & versions: 0": -0.32
  "<platform> _ <w>": -0.32
  "^ what & follow": -0.32
  "and <platform>": -0.32
  "versions & versions: 2 or more": -0.32
  "need & no subject": -0.32
  "replace _ in": -0.33
  "support": -0.33
  "we _ <p>": -0.33
  "released before": -0.33
  "pinned & versions: 0": -0.33
  "has <platform>": -0.33
  "yanked & versions: 1": -0.33
  "missing $": -0.33
  "^ is & for": -0.33
  "is <w>": -0.34
  "<w> fix": -0.34
  "link for": -0.34
  "new of": -0.34
  "move & versions: 1": -0.34
  "still & a subject": -0.34
  "newer & versions: 0": -0.34
  "many versions": -0.34
  "use & no subject": -0.34
  "link & versions: 1": -0.34
  "replace <w>": -0.34
  "'still'": -0.35
  "^ what & available": -0.35
  "<p> with": -0.35
  "yanked & versions: 0": -0.35
  "^ when & version": -0.35
  "is _ version": -0.35
  "vulnerable & versions: 1": -0.35
  "available & no subject": -0.35
  "^ any & version": -0.35
  "<w> with": -0.35
  "where & no subject": -0.35
  "version & versions: 0": -0.36
  "^ what & you": -0.36
  "^ is & <performance>": -0.36
  "^ does & in": -0.36
  "on <platform>": -0.36
  "^ is & it": -0.37
  "projects": -0.37
  "'come'": -0.37
  "<platform version> _ <p>": -0.37
  "code": -0.37
  "'eta'": -0.37
  "^ any & versus": -0.37
  "^ link": -0.37
  "pinned & no subject": -0.37
  "summary _ all": -0.38
  "minimum & no subject": -0.38
  "is _ <p>": -0.38
  "minimum & versions: 1": -0.38
  "what _ since": -0.38
  "all $": -0.38
  "^ fix": -0.38
  "^ when & released": -0.38
  "versus _ any": -0.38
  "we _ <v>": -0.38
  "use & versions: 0": -0.38
  "link & versions: 0": -0.38
  "'exist'": -0.38
  "is since": -0.39
  "<w> about": -0.39
  "and _ version": -0.39
  "is we": -0.4
  "^ what & upgrade": -0.4
  "and for": -0.4
  "^ does & all": -0.4
  "since $": -0.4
  "'msrv'": -0.4
  "to _ safe": -0.4
  "need": -0.41
  "^ where": -0.41
  "of all": -0.41
  "upgrade & versions: 0": -0.41
  "move & no subject": -0.41
  "next & a subject": -0.42
  "version _ <platform>": -0.42
  "what for": -0.42
  "use & versions: 1": -0.42
  "changes _ for": -0.42
  "open & no subject": -0.42
  "<p> for": -0.42
  "<w> it": -0.43
  "<breaking> _ it": -0.43
  "versions is": -0.43
  "upgrade & versions: 2 or more": -0.43
  "version fix": -0.43
  "we _ to": -0.43
  "'will'": -0.43
  "has all": -0.43
  "we <p>": -0.44
  "^ what & use": -0.44
  "has _ <security fixes>": -0.44
  "'schedule'": -0.44
  "^ any & newer": -0.44
  "what latest": -0.45
  "move & a subject": -0.45
  "version _ link": -0.45
  "of _ <w>": -0.45
  "link & no subject": -0.46
  "does _ work": -0.46
  "<p> _ safe": -0.47
  "'date'": -0.47
  "'where'": -0.47
  "missing & a subject": -0.47
  "replace & versions: 0": -0.48
  "newer & versions: 1": -0.48
  "use & a subject": -0.48
  "open <security>": -0.49
  "is _ does": -0.49
  "is it": -0.49
  "^ what & missing": -0.49
  "notable $": -0.5
  "what versions": -0.5
  "where": -0.5
  "open": -0.5
  "in $": -0.5
  "date & a subject": -0.51
  "to has": -0.51
  "will": -0.51
  "<platform> <w>": -0.51
  "it _ <platform>": -0.51
  "vulnerable": -0.51
  "released any": -0.51
  "what replace": -0.51
  "'roadmap'": -0.51
  "safe & versions: 1": -0.52
  "available & versions: 1": -0.52
  "first & no subject": -0.52
  "since <w>": -0.52
  "<security> risk": -0.53
  "^ what & need": -0.54
  "<p> _ it": -0.54
  "'works'": -0.55
  "yanked & no subject": -0.55
  "'runs'": -0.56
  "<w> on": -0.56
  "'url'": -0.56
  "pinned": -0.56
  "link": -0.57
  "version of": -0.57
  "<security> _ <security>": -0.58
  "^ what & date": -0.58
  "any _ risk": -0.58
  "'upgrade'": -0.58
  "^ has": -0.58
  "in what": -0.58
  "in new": -0.59
  "<v> _ <security>": -0.59
  "yanked $": -0.6
  "first": -0.6
  "latest & versions: 1": -0.61
  "'newest'": -0.61
  "any to": -0.61
  "to _ <w>": -0.62
  "minimum": -0.62
  "<w> for": -0.62
  "'compatible'": -0.62
  "upgrade & versions: 1": -0.62
  "newer & no subject": -0.62
  "when & versions: 1": -0.62
  "link $": -0.63
  "^ what & replace": -0.63
  "'good'": -0.64
  "upgrade & a subject": -0.64
  "'we'": -0.64
  "'tell'": -0.65
  "^ does & released": -0.67
  "available": -0.68
  "missing & no subject": -0.69
  "versions & versions: 1": -0.69
  "risk in": -0.7
  "replace & a subject": -0.7
  "^ notable": -0.71
  "date & no subject": -0.73
  "next & versions: 1": -0.74
  "yanked": -0.75
  "does _ in": -0.75
  "does <w>": -0.76
  "changes link": -0.77
  "'it'": -0.77
  "replace": -0.78
  "version released": -0.78
  "^ what & <breaking>": -0.78
  "'link'": -0.79
  "versions & no subject": -0.79
  "what <v>": -0.79
  "date & versions: 1": -0.8
  "latest version": -0.8
  "upgrade & no subject": -0.81
  "'missing'": -0.83
  "use": -0.83
  "move": -0.84
  "for changes": -0.84
  "newer": -0.85
  "'issue'": -0.86
  "and <p>": -0.89
  "what <p>": -0.91
  "missing & versions: 1": -0.92
  "last & versions: 1": -0.93
  "^ what & work": -0.98
  "date": -1.03
  "'versions'": -1.04
  "^ <security>": -1.04
  "what _ of": -1.05
  "has <w>": -1.08
  "upgrade": -1.09
  "<security> <w>": -1.09
  "missing": -1.11
  "^ new": -1.12
  "what version": -1.17
  "what <breaking>": -1.22
  "about <v>": -1.32
  "ref": -1.33
upgrade:
  "what <breaking>": 1.38
  "^ what & <breaking>": 1.24
  "<breaking>": 1.22
  "<p> _ <breaking>": 1.18
  "<breaking> & no subject": 1.17
  "<breaking> & versions: 0": 1.13
  "upgrade $": 1.11
  "'compatible'": 1.1
  "<breaking> $": 1.06
  "'worth'": 1.04
  "^ should": 1.03
  "<breaking> & versions: 1": 1.02
  "^ what & missing": 1.0
  "^ risk": 0.98
  "risk $": 0.98
  "risk": 0.97
  "safe it": 0.95
  "upgrade & no subject": 0.94
  "safe upgrade": 0.93
  "we missing": 0.93
  "any risk": 0.91
  "'upgrading'": 0.9
  "<v> <breaking>": 0.9
  "^ does & <breaking>": 0.89
  "any to": 0.89
  "any <breaking>": 0.87
  "^ on": 0.86
  "<breaking> any": 0.86
  "risk & no subject": 0.85
  "is _ missing": 0.84
  "'gotchas'": 0.84
  "'it'": 0.83
  "<p> & versions: 2 or more": 0.83
  "upgrade": 0.83
  "has version": 0.82
  "^ <platform>": 0.82
  "<p> _ to": 0.81
  "upgrade & versions: 1": 0.81
  "<platform version> $": 0.8
  "to latest": 0.8
  "upgrade <p>": 0.79
  "move": 0.79
  "risk & a subject": 0.79
  "what _ since": 0.79
  "to _ to": 0.78
  "'upgrade'": 0.78
  "since $": 0.77
  "versions: 2 or more": 0.77
  "<v> & versions: 2 or more": 0.77
  "move & no subject": 0.76
  "missing": 0.76
  "<breaking> we": 0.75
  "risk & versions: 2 or more": 0.75
  "on $": 0.75
  "to risk": 0.75
  "move <p>": 0.74
  "^ is & upgrade": 0.73
  "^ what & move": 0.73
  "missing & no subject": 0.73
  "should _ upgrade": 0.72
  "risk _ <p>": 0.72
  "new since": 0.72
  "safe & versions: 1": 0.72
  "<w> & versions: 2 or more": 0.71
  "<w> _ upgrade": 0.71
  "'surprises'": 0.7
  "^ what & since": 0.7
  "<v> to": 0.7
  "how & versions: 2 or more": 0.7
  "risk & versions: 1": 0.7
  "<v> _ to": 0.67
  "to _ safe": 0.67
  "it to": 0.67
  "move & versions: 2 or more": 0.67
  "^ does & any": 0.67
  "use & versions: 2 or more": 0.66
  "<platform version> & versions: 1": 0.65
  "<breaking> & a subject": 0.65
  "any": 0.65
  "upgrade & versions: 2 or more": 0.65
  "is it": 0.65
  "any & versions: 2 or more": 0.65
  "what _ we": 0.65
  "missing & versions: 1": 0.64
  "^ about": 0.64
  "'any'": 0.64
  "will & no subject": 0.64
  "^ is & <breaking>": 0.64
  "to <platform version>": 0.64
  "to & versions: 2 or more": 0.64
  "'safe'": 0.63
  "^ any & risk": 0.63
  "<breaking> & versions: 2 or more": 0.63
  "'since'": 0.63
  "any $": 0.62
  "to <v>": 0.62
  "'going'": 0.62
  "<v> _ <v>": 0.62
  "'changed'": 0.62
  "<v> _ <breaking>": 0.62
  "<p> _ <v>": 0.61
  "risk in": 0.61
  "^ how & to": 0.61
  "^ any & to": 0.6
  "in & no subject": 0.6
  "'missing'": 0.6
  "any & no subject": 0.59
  "we & versions: 2 or more": 0.59
  "<p> $": 0.59
  "'would'": 0.58
  "has to": 0.58
  "safe": 0.58
  "'moving'": 0.58
  "<platform> <platform version>": 0.57
  "is we": 0.57
  "<breaking> in": 0.57
  "move to": 0.56
  "what will": 0.56
  "latest $": 0.56
  "^ can & upgrade": 0.56
  "versus _ any": 0.55
  "^ can & we": 0.55
  "has _ <v>": 0.55
  "^ any & versus": 0.55
  "<platform version> to": 0.55
  "<platform> _ to": 0.54
  "it safe": 0.54
  "upgrade & versions: 0": 0.54
  "'big'": 0.54
  "use _ <v>": 0.53
  "what & versions: 2 or more": 0.53
  "^ <p>": 0.53
  "<v> $": 0.53
  "'drop-in'": 0.53
  "should we": 0.53
  "'bump'": 0.53
  "'to'": 0.53
  "<p> from": 0.52
  "^ what & need": 0.52
  "^ how & it": 0.52
  "'should'": 0.52
  "newer versions": 0.52
  "to upgrade": 0.52
  "from _ to": 0.52
  "for & versions: 2 or more": 0.52
  "^ pinned": 0.52
  "safe to": 0.52
  "will & versions: 0": 0.52
  "'got'": 0.52
  "^ what & will": 0.51
  "'we'": 0.51
  "will": 0.51
  "should": 0.5
  "risk for": 0.5
  "safe _ upgrade": 0.5
  "'compelling'": 0.49
  "to _ how": 0.49
  "to": 0.48
  "is upgrade": 0.48
  "^ safe": 0.48
  "<p> _ safe": 0.47
  "is & versions: 2 or more": 0.47
  "^ what & on": 0.47
  "'were'": 0.47
  "^ has": 0.47
  "new & versions: 1": 0.46
  "move & versions: 1": 0.46
  "risk _ for": 0.46
  "to _ about": 0.46
  "what is": 0.46
  "safe & no subject": 0.46
  "notable": 0.46
  "<v> _ upgrade": 0.45
  "to & no subject": 0.45
  "^ move": 0.45
  "^ what & we": 0.44
  "risk & versions: 0": 0.44
  "we last": 0.44
  "upgrade <v>": 0.44
  "safe & a subject": 0.44
  "version <v>": 0.44
  "since _ last": 0.44
  "upgrade to": 0.43
  "^ is & move": 0.43
  "from <v>": 0.43
  "<p> _ what": 0.43
  "has & versions: 2 or more": 0.42
  "will any": 0.42
  "^ any & <breaking>": 0.42
  "we upgrade": 0.42
  "to _ what": 0.42
  "we _ <p>": 0.42
  "is _ should": 0.42
  "^ work": 0.42
  "^ what & if": 0.41
  "it": 0.41
  "to & versions: 1": 0.41
  "if & no subject": 0.41
  "is _ to": 0.4
  "we _ use": 0.4
  "^ any & <v>": 0.4
  "<v> & a subject": 0.4
  "what _ <breaking>": 0.4
  "to & a subject": 0.39
  "risk with": 0.39
  "<p> <breaking>": 0.39
  "<platform version> _ <platform version>": 0.39
  "last _ upgrade": 0.39
  "is _ safe": 0.39
  "does & versions: 2 or more": 0.38
  "^ <w>": 0.38
  "move _ <v>": 0.38
  "<w> _ safe": 0.38
  "'migration'": 0.38
  "'vs'": 0.38
  "upgrade _ <v>": 0.38
  "latest & versions: 1": 0.38
  "<v> _ <platform version>": 0.38
  "on _ <v>": 0.38
  "from & versions: 2 or more": 0.38
  "should & no subject": 0.38
  "<v>": 0.37
  "^ what & has": 0.37
  "what _ in": 0.37
  "to _ has": 0.37
  "'anything'": 0.37
  "<breaking> _ <v>": 0.37
  "in $": 0.37
  "'thoughts'": 0.36
  "it & versions: 2 or more": 0.36
  "<platform> _ safe": 0.36
  "<platform version>": 0.36
  "<w> _ <breaking>": 0.36
  "we <w>": 0.36
  "to _ <w>": 0.35
  "should & versions: 1": 0.35
  "'newer'": 0.35
  "risk _ <v>": 0.35
  "we _ upgrade": 0.35
  "is use": 0.35
  "for _ <p>": 0.35
  "pinned on": 0.35
  "<p> <v>": 0.34
  "'pitfalls'": 0.34
  "new _ we": 0.34
  "^ any & <p>": 0.34
  "'what'": 0.34
  "about & versions: 2 or more": 0.34
  "any & versions: 1": 0.34
  "^ any": 0.33
  "^ what & <p>": 0.33
  "<w> we": 0.33
  "version _ <breaking>": 0.33
  "we & no subject": 0.33
  "<platform version> & a subject": 0.33
  "safe & versions: 2 or more": 0.33
  "to _ any": 0.33
  "<p> _ <platform>": 0.33
  "'worry'": 0.33
  "use & a subject": 0.33
  "'am'": 0.33
  "need _ has": 0.33
  "versus _ what": 0.32
  "^ what & risk": 0.32
  "^ can": 0.32
  "it & no subject": 0.32
  "we": 0.32
  "about <v>": 0.32
  "move & a subject": 0.32
  "missing $": 0.31
  "'latest'": 0.31
  "^ any & version": 0.31
  "to _ for": 0.31
  "to has": 0.31
  "'out'": 0.31
  "does _ missing": 0.31
  "<v> _ does": 0.3
  "'in'": 0.3
  "it version": 0.3
  "for move": 0.3
  "any & a subject": 0.3
  "is _ <w>": 0.3
  "<w> _ <v>": 0.3
  "^ is & <p>": 0.3
  "<v> _ it": 0.3
  "with <p>": 0.3
  "safe _ to": 0.3
  "^ does & <v>": 0.3
  "to <w>": 0.3
  "<platform> & versions: 1": 0.3
  "<v> _ latest": 0.3
  "^ what & by": 0.3
  "'our'": 0.3
  "'watch'": 0.3
  "<v> _ new": 0.29
  "versions _ on": 0.29
  "^ can & can": 0.29
  "<p>": 0.29
  "notable & versions: 2 or more": 0.29
  "^ is & on": 0.29
  "version _ of": 0.29
  "it _ to": 0.29
  "to <p>": 0.29
  "safe _ for": 0.29
  "^ is & safe": 0.29
  "versions & versions: 1": 0.29
  "^ is & does": 0.28
  "versus <v>": 0.28
  "any _ <w>": 0.28
  "since & versions: 1": 0.28
  "<v> _ <p>": 0.28
  "what new": 0.28
  "is versions": 0.28
  "missing _ <p>": 0.28
  "to _ <v>": 0.28
  "^ any & any": 0.27
  "<v> & no subject": 0.27
  "'runs'": 0.27
  "^ any & in": 0.27
  "any _ in": 0.27
  "<p> _ any": 0.27
  "work <v>": 0.27
  "pinned & versions: 2 or more": 0.27
  "<p> & no subject": 0.27
  "<v> in": 0.27
  "^ upgrade": 0.27
  "'go'": 0.26
  "any _ risk": 0.26
  "^ for": 0.26
  "move & versions: 0": 0.26
  "^ what & <v>": 0.26
  "'from'": 0.26
  "what _ if": 0.26
  "what & no subject": 0.25
  "'miss'": 0.25
  "^ what & versus": 0.25
  "versions newer": 0.25
  "to $": 0.25
  "'did'": 0.25
  "does _ <breaking>": 0.25
  "does & versions: 1": 0.25
  "upgrade risk": 0.25
  "<w> use": 0.25
  "if": 0.25
  "in": 0.25
  "replace _ <v>": 0.25
  "use <p>": 0.24
  "'running'": 0.24
  "on _ safe": 0.24
  "will it": 0.24
  "notable _ newer": 0.24
  "for <v>": 0.24
  "^ how & from": 0.24
  "^ is & risk": 0.24
  "in _ versions": 0.24
  "<p> upgrade": 0.24
  "<w> $": 0.24
  "^ is & of": 0.23
  "<w> _ it": 0.23
  "newer _ <p>": 0.23
  "upgrade & a subject": 0.23
  "safe replace": 0.23
  "newer on": 0.23
  "<p> _ versus": 0.23
  "<v> of": 0.22
  "on & versions: 2 or more": 0.22
  "from": 0.22
  "'tell'": 0.22
  "move _ <p>": 0.22
  "'risks'": 0.22
  "released for": 0.22
  "we safe": 0.22
  "for <w>": 0.22
  "missing & versions: 0": 0.22
  "missing by": 0.22
  "in newer": 0.21
  "<v> _ we": 0.21
  "risk released": 0.21
  "notable $": 0.21
  "does any": 0.21
  "on <v>": 0.21
  "for": 0.21
  "^ is & what": 0.2
  "upgrade _ <platform>": 0.2
  "still on": 0.2
  "<platform version> <breaking>": 0.2
  "^ will": 0.2
  "^ what & in": 0.2
  "to move": 0.2
  "'if'": 0.2
  "<platform version> & no subject": 0.19
  "notable & versions: 1": 0.19
  "upgrade _ <p>": 0.19
  "by _ on": 0.19
  "'for'": 0.19
  "on": 0.19
  "it & versions: 1": 0.19
  "<p> on": 0.19
  "missing with": 0.19
  "we _ by": 0.19
  "will <breaking>": 0.19
  "'at'": 0.19
  "missing _ pinned": 0.19
  "upgrade _ from": 0.19
  "^ is & versions": 0.19
  "is _ <p>": 0.19
  "risk _ <w>": 0.19
  "<platform version> _ is": 0.19
  "'move'": 0.18
  "work _ <platform>": 0.18
  "should & a subject": 0.18
  "it is": 0.18
  "<platform> _ <breaking>": 0.18
  "^ what & to": 0.18
  "since we": 0.18
  "^ is & missing": 0.18
  "^ what & <platform version>": 0.18
  "^ is & <v>": 0.18
  "'versions'": 0.18
  "'painful'": 0.18
  "versions $": 0.18
  "does & no subject": 0.18
  "on & no subject": 0.17
  "^ what & is": 0.17
  "'on'": 0.17
  "for & a subject": 0.17
  "in it": 0.17
  "'safely'": 0.17
  "notable & a subject": 0.17
  "we & versions: 1": 0.17
  "^ how & is": 0.17
  "^ how & upgrade": 0.17
  "by pinned": 0.17
  "<platform version> _ it": 0.16
  "any _ <p>": 0.16
  "will & versions: 2 or more": 0.16
  "<breaking> _ we": 0.16
  "<v> _ move": 0.16
  "we $": 0.16
  "missing <p>": 0.16
  "can & versions: 0": 0.16
  "we has": 0.16
  "what": 0.16
  "'is'": 0.16
  "replace for": 0.15
  "on & versions: 1": 0.15
  "^ what & version": 0.15
  "of _ <breaking>": 0.15
  "^ what & what": 0.15
  "many work": 0.15
  "in & versions: 1": 0.15
  "last & versions: 1": 0.15
  "^ is & <w>": 0.14
  "^ does & <p>": 0.14
  "we need": 0.14
  "'will'": 0.14
  "replace & no subject": 0.14
  "is & a subject": 0.14
  "<w> upgrade": 0.14
  "should & versions: 2 or more": 0.14
  "move _ latest": 0.14
  "^ what": 0.14
  "in _ version": 0.14
  "pinned": 0.14
  "for _ from": 0.14
  "latest": 0.14
  "of & a subject": 0.14
  "what _ missing": 0.13
  "if _ upgrade": 0.13
  "'uses'": 0.13
  "to _ released": 0.13
  "^ any & versions": 0.13
  "since & no subject": 0.13
  "<breaking> move": 0.13
  "'currently'": 0.13
  "pinned & versions: 1": 0.13
  "move _ from": 0.13
  "latest & a subject": 0.13
  "notable in": 0.12
  "<breaking> if": 0.12
  "^ is & <platform version>": 0.12
  "of & no subject": -0.12
  "<v> released": -0.12
  "on <platform>": -0.12
  "what _ version": -0.12
  "next & no subject": -0.13
  "<p> _ released": -0.13
  "on & versions: 0": -0.13
  "about _ from": -0.13
  "list & no subject": -0.13
  "should _ pinned": -0.13
  "has $": -0.13
  "what should": -0.13
  "date & no subject": -0.13
  "removed & no subject": -0.13
  "what <security fixes>": -0.13
  "<platform version> _ safe": -0.13
  "newer $": -0.14
  "'new'": -0.14
  "'cool'": -0.14
  "only & no subject": -0.14
  "pinned & versions: 0": -0.14
  "does & a subject": -0.15
  "we _ on": -0.15
  "<w> _ if": -0.15
  "^ when & <w>": -0.15
  "of & versions: 0": -0.15
  "support & no subject": -0.15
  "^ is & for": -0.16
  "^ when & does": -0.16
  "vulnerable": -0.16
  "changes & versions: 1": -0.16
  "'moved'": -0.16
  "use $": -0.16
  "is & versions: 0": -0.16
  "<v> _ for": -0.17
  "'known'": -0.17
  "^ it": -0.17
  "link & versions: 1": -0.17
  "what _ <v>": -0.17
  "^ how & can": -0.17
  "^ list": -0.17
  "'merge'": -0.17
  "risk _ to": -0.17
  "use & no subject": -0.17
  "<p> to": -0.17
  "<security> & a subject": -0.17
  "^ is & fix": -0.17
  "next": -0.17
  "you & versions: 0": -0.17
  "'describe'": -0.18
  "all": -0.18
  "versus $": -0.18
  "date & versions: 1": -0.18
  "^ is & there": -0.18
  "upgrade <w>": -0.18
  "'only'": -0.18
  "since & a subject": -0.18
  "<v> has": -0.19
  "list <p>": -0.19
  "to follow": -0.19
  "follow & no subject": -0.19
  "^ what & from": -0.19
  "^ any & <platform version>": -0.19
  "any newer": -0.19
  "why": -0.2
  "when does": -0.2
  "changes": -0.2
  "<security fixes> & versions: 1": -0.2
  "you & no subject": -0.2
  "any _ from": -0.2
  "to _ on": -0.2
  "what about": -0.2
  "can & versions: 1": -0.21
  "^ why": -0.21
  "<w> _ <p>": -0.21
  "<w> it": -0.21
  "'why'": -0.21
  "'run'": -0.21
  "is there": -0.21
  "fix & versions: 0": -0.21
  "need": -0.22
  "<v> only": -0.22
  "<v> _ <platform>": -0.22
  "versus _ <v>": -0.22
  "^ is & only": -0.22
  "on <w>": -0.22
  "from & versions: 0": -0.22
  "about $": -0.23
  "<security> & versions: 0": -0.23
  "<platform> $": -0.23
  "'fix'": -0.23
  "list & versions: 2 or more": -0.23
  "about & versions: 1": -0.24
  "we use": -0.24
  "^ any & from": -0.24
  "<v> with": -0.24
  "new _ <p>": -0.24
  "available": -0.24
  "'pin'": -0.24
  "there & versions: 1": -0.24
  "what version": -0.24
  "<v> and": -0.24
  "^ <security>": -0.24
  "version $": -0.24
  "for $": -0.24
  "need & versions: 0": -0.25
  "to _ only": -0.25
  "does <p>": -0.25
  "<w> _ we": -0.25
  "safe $": -0.25
  "^ is & any": -0.25
  "^ versus": -0.25
  "has <w>": -0.25
  "fix & versions: 1": -0.26
  "use & versions: 1": -0.26
  "<p> _ for": -0.26
  "^ any & safe": -0.26
  "version & versions: 0": -0.26
  "projects": -0.26
  "to _ and": -0.26
  "new & versions: 0": -0.26
  "link & no subject": -0.26
  "'when'": -0.26
  "^ when & <p>": -0.27
  "'changelog'": -0.27
  "we _ it": -0.27
  "when": -0.27
  "'fixed'": -0.28
  "last & versions: 0": -0.28
  "<p> versions": -0.28
  "'has'": -0.29
  "^ does & has": -0.29
  "to use": -0.29
  "^ any & <security>": -0.29
  "risk it": -0.3
  "any safe": -0.3
  "<p> version": -0.3
  "removed": -0.3
  "list & versions: 1": -0.3
  "since upgrade": -0.3
  "before we": -0.31
  "'my'": -0.31
  "when & versions: 0": -0.31
  "when & a subject": -0.31
  "is <v>": -0.32
  "since <v>": -0.32
  "before _ risk": -0.32
  "^ before": -0.33
  "need _ upgrade": -0.33
  "date": -0.33
  "to on": -0.33
  "support": -0.34
  "we risk": -0.34
  "latest <p>": -0.35
  "^ when": -0.36
  "^ what & should": -0.36
  "'changes'": -0.36
  "fix $": -0.37
  "any <security>": -0.37
  "since & versions: 2 or more": -0.38
  "^ when & when": -0.38
  "risk we": -0.38
  "<w> <breaking>": -0.38
  "what latest": -0.39
  "follow & versions: 0": -0.39
  "<security> $": -0.39
  "<w> on": -0.39
  "there & no subject": -0.39
  "has & versions: 0": -0.39
  "list & a subject": -0.39
  "link": -0.4
  "<security fixes> & no subject": -0.4
  "what _ is": -0.4
  "'diff'": -0.4
  "how & versions: 1": -0.41
  "'up'": -0.41
  "^ does & need": -0.41
  "<security> to": -0.41
  "latest & versions: 0": -0.42
  "and & a subject": -0.42
  "to _ from": -0.42
  "what _ <p>": -0.43
  "versions & versions: 0": -0.43
  "safe _ from": -0.44
  "'this'": -0.46
  "<p> & versions: 0": -0.49
  "there": -0.49
  "'release'": -0.49
  "on _ from": -0.5
  "and & versions: 2 or more": -0.5
  "'there'": -0.5
  "subject words: 3": -0.5
  "<security fixes>": -0.51
  "is <p>": -0.51
  "'use'": -0.51
  "list": -0.57
  "does & versions: 0": -0.58
  "and": -0.58
  "fix & a subject": -0.59
  "period": -0.61
  "<w> _ <w>": -0.62
  "'and'": -0.63
  "ref": -0.63
  "we to": -0.65
  "what <p>": -0.65
  "fix": -0.65
  "^ since": -0.69
  "versions: 0": -0.7
  "<w> & versions: 0": -0.71
  "'after'": -0.73
  "work $": -0.73
  "'which'": -0.76
  "'was'": -0.82
  "<security> & no subject": -0.86
  "'ok'": -0.87
  "<security> & versions: 1": -0.92
  "code": -0.96
  "<security>": -1.04
vulnerable:
  "'patched'": 1.72
  "<w> fix": 1.6
  "why $": 1.53
  "^ <security>": 1.43
  "vulnerable & no subject": 1.32
  "what for": 1.21
  "<security> & a subject": 1.2
  "<security> to": 1.17
  "<security>": 1.14
  "<security> & versions: 0": 1.13
  "<security> risk": 1.12
  "'clean'": 1.11
  "vulnerable": 1.11
  "<v> _ <security>": 1.11
  "<p> _ what": 1.05
  "vulnerable $": 1.04
  "vulnerable & versions: 0": 1.04
  "<security> & versions: 1": 1.03
  "'safe'": 1.02
  "<v> _ fix": 1.01
  "^ what & <security>": 1.0
  "<security> & no subject": 1.0
  "open": 0.98
  "^ is & fix": 0.97
  "'it'": 0.96
  "^ is & vulnerable": 0.95
  "for <security>": 0.94
  "what <security>": 0.94
  "open <security>": 0.93
  "<p> _ fix": 0.93
  "<w> about": 0.92
  "open & no subject": 0.92
  "<security> _ latest": 0.9
  "missing & no subject": 0.9
  "to _ on": 0.88
  "<security> $": 0.87
  "still safe": 0.86
  "open & versions: 1": 0.86
  "^ is & <security>": 0.85
  "<security> _ <p>": 0.84
  "^ does & all": 0.84
  "<security> affected": 0.84
  "^ why": 0.84
  "'have'": 0.83
  "why": 0.83
  "has all": 0.83
  "^ what & not": 0.83
  "<platform version> _ <security>": 0.83
  "<security fixes>": 0.82
  "any <security>": 0.82
  "'why'": 0.81
  "safe to": 0.8
  "has _ <security fixes>": 0.8
  "missing": 0.8
  "<security> <w>": 0.8
  "open & versions: 0": 0.78
  "<p> _ why": 0.78
  "'known'": 0.76
  "^ what & <security fixes>": 0.76
  "vulnerable & versions: 1": 0.75
  "missing & versions: 1": 0.75
  "any open": 0.75
  "is it": 0.75
  "all & versions: 1": 0.74
  "'unpatched'": 0.74
  "what _ with": 0.73
  "missing $": 0.73
  "from & no subject": 0.73
  "<v> safe": 0.72
  "<v> missing": 0.72
  "what <security fixes>": 0.72
  "^ is & safe": 0.71
  "not <security>": 0.71
  "'vulnerable'": 0.71
  "^ does & <security>": 0.7
  "'open'": 0.7
  "missing any": 0.7
  "any _ to": 0.69
  "we <p>": 0.69
  "<security> in": 0.69
  "^ does & <security fixes>": 0.69
  "any _ <security>": 0.69
  "<security fixes> $": 0.67
  "with it": 0.67
  "why & no subject": 0.67
  "'we'": 0.67
  "not & versions: 0": 0.67
  "'against'": 0.67
  "<security> _ <security>": 0.66
  "we on": 0.66
  "latest <p>": 0.66
  "why & versions: 1": 0.65
  "how is": 0.65
  "<v> _ for": 0.65
  "^ does & has": 0.65
  "<p> <w>": 0.64
  "^ how & on": 0.64
  "not & no subject": 0.64
  "^ any & <security>": 0.63
  "<security fixes> & no subject": 0.63
  "<security fixes> & versions: 0": 0.63
  "^ it": 0.63
  "<p> _ vulnerable": 0.62
  "of _ what": 0.62
  "what minimum": 0.62
  "with all": 0.62
  "not": 0.62
  "'still'": 0.62
  "^ what & minimum": 0.61
  "in & versions: 0": 0.61
  "^ what & missing": 0.61
  "safe $": 0.6
  "^ what & it": 0.6
  "of <security>": 0.6
  "we vulnerable": 0.6
  "fix _ all": 0.59
  "'missing'": 0.59
  "is _ vulnerable": 0.58
  "^ any & open": 0.58
  "fix $": 0.58
  "^ what & open": 0.58
  "<security fixes> & versions: 1": 0.58
  "^ how & we": 0.58
  "<v> _ all": 0.57
  "is we": 0.57
  "minimum & versions: 0": 0.57
  "'worries'": 0.57
  "^ any & <p>": 0.57
  "it & versions: 1": 0.56
  "'lack'": 0.56
  "safe & versions: 1": 0.56
  "any _ risk": 0.56
  "all <security fixes>": 0.54
  "'everything'": 0.54
  "it safe": 0.54
  "'about'": 0.54
  "<platform version> & versions: 0": 0.53
  "how _ we": 0.53
  "is _ about": 0.53
  "<v> has": 0.53
  "<w> _ it": 0.52
  "minimum <p>": 0.52
  "<security fixes> & a subject": 0.51
  "all": 0.51
  "open & a subject": 0.51
  "<p> vulnerable": 0.51
  "about <platform>": 0.51
  "risk _ <security>": 0.51
  "it $": 0.5
  "any & versions: 1": 0.5
  "<platform> <platform version>": 0.5
  "safe _ use": 0.5
  "<security> _ in": 0.5
  "has & versions: 1": 0.5
  "<p> _ not": 0.5
  "many <security>": 0.5
  "it & a subject": 0.49
  "safe _ work": 0.49
  "<platform version> safe": 0.48
  "<v> _ any": 0.48
  "<v> _ it": 0.48
  "risk": 0.48
  "subject words: 1": 0.48
  "to work": 0.48
  "it about": 0.48
  "what _ about": 0.47
  "for $": 0.47
  "^ any & we": 0.46
  "what it": 0.46
  "about _ <platform version>": 0.46
  "'any'": 0.46
  "version <v>": 0.46
  "^ is & any": 0.45
  "<security> _ move": 0.45
  "upgrade from": 0.45
  "still vulnerable": 0.44
  "^ <p>": 0.44
  "any": 0.44
  "^ what & for": 0.44
  "<p> _ it": 0.44
  "has any": 0.44
  "missing _ <fixed>": 0.44
  "risk & versions: 1": 0.44
  "risk & no subject": 0.44
  "vulnerable _ <p>": 0.43
  "^ does & for": 0.43
  "risk about": 0.43
  "<security fixes> does": 0.43
  "we _ any": 0.42
  "what _ affected": 0.42
  "with not": 0.42
  "^ is & it": 0.42
  "vulnerable <security>": 0.42
  "<security> _ upgrade": 0.42
  "^ is & <w>": 0.42
  "to _ from": 0.41
  "^ any & <v>": 0.41
  "'no'": 0.41
  "latest & versions: 0": 0.41
  "need _ version": 0.41
  "<p> _ <security>": 0.41
  "by any": 0.41
  "on & no subject": 0.41
  "should & versions: 1": 0.41
  "has & no subject": 0.4
  "next $": 0.4
  "'without'": 0.4
  "about & versions: 1": 0.4
  "<security> for": 0.4
  "^ should": 0.4
  "^ what & <v>": 0.4
  "what open": 0.4
  "^ is & is": 0.4
  "<security fixes> is": 0.39
  "about <security>": 0.39
  "of _ has": 0.39
  "should": 0.38
  "'whats'": 0.38
  "affected & versions: 0": 0.38
  "'latest'": 0.38
  "to version": 0.38
  "on <security>": 0.38
  "still & no subject": 0.38
  "it _ to": 0.37
  "about": 0.37
  "^ how & is": 0.37
  "<platform> _ safe": 0.37
  "^ is": 0.37
  "for latest": 0.37
  "open _ <p>": 0.37
  "affected _ any": 0.37
  "newer _ <security>": 0.37
  "<security> with": 0.36
  "it _ <security>": 0.36
  "^ what & <p>": 0.36
  "<security fixes> _ we": 0.36
  "we & versions: 0": 0.36
  "<v> <w>": 0.36
  "'outstanding'": 0.36
  "<security> _ we": 0.36
  "we _ <v>": 0.35
  "any & a subject": 0.35
  "on & versions: 1": 0.35
  "'exposed'": 0.35
  "^ is & open": 0.35
  "^ what & with": 0.35
  "<platform version>": 0.35
  "<p> _ missing": 0.35
  "has _ open": 0.35
  "^ does & to": 0.35
  "we _ about": 0.34
  "from & versions: 1": 0.34
  "open with": 0.34
  "^ is & <p>": 0.34
  "<v> <security>": 0.34
  "in & no subject": 0.34
  "<security> available": 0.34
  "should & no subject": 0.34
  "there _ <security>": 0.34
  "any & no subject": 0.33
  "'concerns'": 0.33
  "<v> _ <w>": 0.33
  "is latest": 0.33
  "<security> _ <platform>": 0.33
  "by _ <security>": 0.33
  "<fixed> $": 0.33
  "any <security fixes>": 0.33
  "^ is & still": 0.33
  "^ does & vulnerable": 0.33
  "to & no subject": 0.33
  "'run'": 0.33
  "^ how & <security>": 0.33
  "<p> <v>": 0.33
  "how _ <security>": 0.33
  "list _ <p>": 0.33
  "<w> & versions: 1": 0.33
  "'is'": 0.33
  "<p> _ has": 0.33
  "is _ missing": 0.32
  "'to'": 0.32
  "to & versions: 1": 0.32
  "on <p>": 0.32
  "<p> missing": 0.32
  "newer on": 0.32
  "is _ safe": 0.32
  "'should'": 0.32
  "with _ <security>": 0.32
  "safe": 0.32
  "to": 0.31
  "<p> still": 0.31
  "<security> _ has": 0.31
  "'next'": 0.31
  "^ is & <v>": 0.31
  "<v>": 0.31
  "with": 0.31
  "<w> with": 0.31
  "on": 0.31
  "<v> & no subject": 0.31
  "what <w>": 0.31
  "^ how & vulnerable": 0.31
  "versions: 1": 0.3
  "'stay'": 0.3
  "<v> of": 0.3
  "'in'": 0.3
  "<p> & versions: 1": 0.3
  "to pinned": 0.3
  "missing <security fixes>": 0.3
  "about & a subject": 0.29
  "'all'": 0.29
  "has <security>": 0.29
  "how vulnerable": 0.29
  "to move": 0.29
  "any <fixed>": 0.29
  "^ is & of": 0.28
  "'tell'": 0.28
  "version not": 0.28
  "safe _ pinned": 0.28
  "<platform version> & a subject": 0.28
  "all & no subject": 0.28
  "<fixed>": 0.27
  "<w> _ <v>": 0.27
  "'how'": 0.27
  "<v> & versions: 1": 0.27
  "'on'": 0.27
  "'hit'": 0.27
  "<security> on": 0.27
  "to use": 0.27
  "in": 0.27
  "missing & versions: 0": 0.26
  "'does'": 0.26
  "'are'": 0.26
  "what & versions: 1": 0.26
  "from": 0.26
  "in we": 0.26
  "list & versions: 1": 0.26
  "^ next": 0.26
  "how": 0.26
  "there & versions: 0": 0.26
  "about $": 0.25
  "<p> & no subject": 0.25
  "^ is & why": 0.25
  "'move'": 0.25
  "to any": 0.25
  "how & no subject": 0.25
  "new $": 0.25
  "does _ <v>": 0.25
  "still": 0.25
  "with & a subject": 0.24
  "<p> _ <w>": 0.24
  "of _ missing": 0.24
  "<security> _ with": 0.24
  "it": 0.24
  "<security fixes> _ missing": 0.24
  "risk in": 0.24
  "<fixed> & versions: 1": 0.24
  "^ what & affected": 0.24
  "any _ in": 0.24
  "^ what & available": 0.24
  "^ what & vulnerable": 0.24
  "if": 0.24
  "in <p>": 0.24
  "^ what & to": 0.24
  "how & versions: 1": 0.23
  "'from'": 0.23
  "should _ risk": 0.23
  "'insecure'": 0.23
  "^ any & it": 0.23
  "safe & no subject": 0.23
  "what _ does": 0.23
  "from <security>": 0.23
  "^ any & risk": 0.23
  "^ any": 0.23
  "if & versions: 1": 0.22
  "^ any & missing": 0.22
  "all & a subject": 0.22
  "^ any & any": 0.22
  "we": 0.22
  "<w> vulnerable": 0.22
  "to upgrade": 0.22
  "<w> _ <security>": 0.22
  "all $": 0.22
  "we need": 0.22
  "<p> _ is": 0.22
  "for & versions: 1": 0.22
  "work $": 0.22
  "has": 0.22
  "^ <v>": 0.22
  "what first": 0.21
  "of & versions: 1": 0.21
  "of _ safe": 0.21
  "^ is & missing": 0.21
  "^ does & <v>": 0.21
  "on _ <v>": 0.21
  "vulnerable _ we": 0.21
  "'do'": 0.21
  "^ how & affected": 0.21
  "missing from": 0.21
  "version _ of": 0.21
  "should we": 0.2
  "is & versions: 1": 0.2
  "affected": 0.2
  "<p>": 0.2
  "available in": 0.2
  "there to": 0.2
  "<w> _ any": 0.2
  "<v> newer": 0.2
  "^ does & in": 0.2
  "^ any & with": 0.2
  "missing _ <security fixes>": 0.19
  "if & no subject": 0.19
  "safe _ <security>": 0.19
  "still & versions: 0": 0.19
  "we missing": 0.19
  "is <p>": 0.19
  "is & versions: 0": 0.19
  "<platform> & versions: 0": 0.19
  "with & versions: 1": 0.18
  "^ is & <platform version>": 0.18
  "<v> for": 0.18
  "'worried'": 0.18
  "is _ <v>": 0.18
  "^ is & <security fixes>": 0.18
  "^ any & of": 0.18
  "vulnerable is": 0.18
  "safe & a subject": 0.18
  "<p> _ in": 0.18
  "^ what & what": 0.18
  "'oldest'": 0.18
  "is": 0.18
  "not _ <security>": 0.18
  "^ what": 0.18
  "any & versions: 0": 0.17
  "<security> is": 0.17
  "^ does & does": 0.17
  "^ any & from": 0.17
  "^ any & in": 0.17
  "vulnerable on": 0.17
  "fix with": 0.17
  "many _ affected": 0.17
  "minimum": 0.16
  "latest _ still": 0.16
  "does _ <platform version>": 0.16
  "<p> _ newer": 0.16
  "we & a subject": 0.16
  "<v> _ <p>": 0.15
  "'exist'": 0.15
  "'for'": 0.15
  "with & versions: 0": 0.15
  "on _ <platform version>": 0.15
  "affected by": 0.15
  "has _ <security>": 0.15
  "we & no subject": 0.15
  "affected & no subject": 0.15
  "^ does": 0.15
  "<security> _ <v>": 0.15
  "<v> _ vulnerable": 0.15
  "any _ with": 0.14
  "is _ <w>": 0.14
  "'secure'": 0.14
  "^ any & use": 0.14
  "^ is & all": 0.14
  "^ how & <v>": 0.14
  "is & no subject": 0.14
  "we _ vulnerable": 0.14
  "why & a subject": 0.13
  "need to": 0.13
  "^ is & about": 0.13
  "with & no subject": 0.13
  "^ does & <p>": 0.13
  "what & no subject": 0.13
  "'version'": 0.13
  "^ what & first": 0.13
  "<v> vulnerable": 0.12
  "'am'": 0.12
  "on <v>": 0.12
  "does & versions: 1": 0.12
  "safe _ <w>": 0.12
  "<platform version> & no subject": 0.12
  "not open": 0.12
  "risk _ <p>": 0.12
  "<p> safe": 0.12
  "follow $": -0.12
  "^ what & we": -0.12
  "^ for": -0.12
  "^ is & yanked": -0.12
  "we use": -0.12
  "<breaking> & no subject": -0.12
  "any newer": -0.12
  "<security> _ <platform version>": -0.12
  "on _ fix": -0.12
  "safe _ upgrade": -0.13
  "there $": -0.13
  "'will'": -0.13
  "to _ <w>": -0.13
  "version & no subject": -0.13
  "can & no subject": -0.13
  "safe <w>": -0.13
  "<v> <security fixes>": -0.13
  "is _ fix": -0.13
  "we latest": -0.14
  "follow what": -0.14
  "last": -0.14
  "^ what & latest": -0.14
  "'show'": -0.14
  "notable & no subject": -0.14
  "^ before": -0.14
  "^ when & does": -0.14
  "<p> _ <platform>": -0.15
  "new & versions: 0": -0.15
  "of & versions: 0": -0.15
  "'patch'": -0.15
  "of _ version": -0.15
  "released & versions: 0": -0.15
  "<w> _ version": -0.15
  "we _ it": -0.15
  "^ when & <w>": -0.15
  "you": -0.16
  "link & versions: 1": -0.16
  "any to": -0.16
  "vulnerable _ <w>": -0.16
  "to & versions: 2 or more": -0.16
  "since & versions: 1": -0.16
  "minimum & versions: 1": -0.17
  "does & versions: 0": -0.17
  "any _ <w>": -0.17
  "you & versions: 0": -0.17
  "list & versions: 0": -0.17
  "<v> _ <v>": -0.17
  "<security> <platform>": -0.17
  "what _ version": -0.18
  "when _ <p>": -0.18
  "when does": -0.18
  "notable": -0.18
  "is in": -0.18
  "we _ with": -0.18
  "upgrade & versions: 0": -0.18
  "<w> _ is": -0.19
  "<p> & versions: 0": -0.19
  "when & no subject": -0.19
  "'my'": -0.19
  "'one'": -0.19
  "^ what & on": -0.2
  "'and'": -0.2
  "<v> any": -0.2
  "how about": -0.2
  "safe it": -0.2
  "for <p>": -0.21
  "'out'": -0.21
  "<p> _ to": -0.21
  "versions & versions: 0": -0.21
  "of _ affected": -0.21
  "on <platform>": -0.21
  "<w> & versions: 0": -0.22
  "to <v>": -0.22
  "newer & no subject": -0.22
  "<breaking>": -0.22
  "to <platform>": -0.23
  "has yanked": -0.23
  "<p> has": -0.23
  "<w> on": -0.23
  "will": -0.23
  "version <w>": -0.23
  "support": -0.23
  "link & no subject": -0.23
  "affected $": -0.23
  "<v> fix": -0.24
  "it _ <p>": -0.24
  "newer": -0.24
  "safe _ <platform>": -0.25
  "'before'": -0.25
  "upgrade": -0.25
  "^ how & about": -0.25
  "before": -0.25
  "is <w>": -0.26
  "there & versions: 1": -0.26
  "'can'": -0.26
  "date & no subject": -0.26
  "to $": -0.27
  "when & a subject": -0.27
  "^ when & <p>": -0.27
  "<w> for": -0.27
  "use & versions: 0": -0.27
  "released $": -0.28
  "has & versions: 0": -0.28
  "<platform version> <security>": -0.29
  "it on": -0.29
  "since": -0.29
  "'this'": -0.29
  "and": -0.3
  "^ is & upgrade": -0.3
  "'susceptible'": -0.3
  "date & versions: 1": -0.32
  "can": -0.32
  "changes & versions: 1": -0.32
  "<platform> _ <security>": -0.32
  "^ does & fix": -0.32
  "latest $": -0.32
  "missing <w>": -0.33
  "of _ <v>": -0.33
  "^ does & it": -0.33
  "has it": -0.35
  "version any": -0.35
  "<v> to": -0.36
  "when & versions: 0": -0.36
  "<v> _ version": -0.36
  "^ when": -0.36
  "<p> & versions: 2 or more": -0.36
  "why _ <p>": -0.36
  "changes & no subject": -0.37
  "<security> _ on": -0.37
  "it _ <v>": -0.37
  "'were'": -0.37
  "has _ has": -0.38
  "^ when & when": -0.38
  "link": -0.39
  "yanked & versions: 1": -0.39
  "<v> & versions: 2 or more": -0.4
  "versions: 2 or more": -0.4
  "version & versions: 0": -0.4
  "what version": -0.4
  "versions & no subject": -0.4
  "<p> _ we": -0.41
  "date": -0.41
  "<v> _ is": -0.41
  "fix _ <security>": -0.44
  "^ <platform>": -0.44
  "<v> version": -0.44
  "^ all": -0.44
  "versions: 0": -0.45
  "yanked $": -0.45
  "upgrade $": -0.45
  "<w> $": -0.46
  "<platform version> & versions: 1": -0.46
  "latest & versions: 1": -0.46
  "<platform> $": -0.46
  "for we": -0.46
  "released & versions: 1": -0.46
  "'address'": -0.47
  "what _ we": -0.48
  "when": -0.48
  "'when'": -0.49
  "yanked & no subject": -0.49
  "versions": -0.5
  "'good'": -0.5
  "<p> _ version": -0.5
  "changes": -0.51
  "it & versions: 0": -0.52
  "<p> _ any": -0.52
  "'fix'": -0.54
  "what <p>": -0.54
  "yanked": -0.55
  "released & no subject": -0.57
  "any safe": -0.6
  "^ what & fix": -0.61
  "released": -0.63
  "what does": -0.63
  "'worth'": -0.64
  "what _ <v>": -0.65
  "'has'": -0.66
  "^ has": -0.69
  "why is": -0.7
  "'that'": -0.73
  "'changes'": -0.77
  "subject words: 3": -0.82
  "what is": -0.82
  "code": -0.84
  "'fixed'": -0.91
  "version $": -0.96
  "'did'": -0.96
  "period": -0.97
  "<platform> & versions: 1": -1.03
  "'was'": -1.12
  "'release'": -1.15
  "^ safe": -1.16
  "ref": -1.32
link:
  "'link'": 1.58
  "link": 1.53
  "link & no subject": 1.46
  "^ link": 1.42
  "link $": 1.42
  "link & versions: 1": 1.4
  "changes & a subject": 1.4
  "link & versions: 0": 1.39
  "changes link": 1.21
  "'url'": 1.13
  "'where'": 1.11
  "where": 1.1
  "^ where": 1.07
  "changes": 1.05
  "where _ we": 1.03
  "link _ <p>": 1.02
  "'changelog'": 1.02
  "changes _ for": 1.02
  "where & versions: 1": 0.97
  "version _ link": 0.97
  "'notes'": 0.94
  "where & no subject": 0.93
  "link for": 0.92
  "changes & versions: 0": 0.9
  "where can": 0.88
  "link & a subject": 0.88
  "changes & versions: 1": 0.86
  "'read'": 0.78
  "link we": 0.73
  "changes & no subject": 0.73
  "version changes": 0.72
  "link to": 0.67
  "^ is & changes": 0.67
  "has link": 0.66
  "<p> _ link": 0.65
  "where is": 0.62
  "<v> link": 0.61
  "for <p>": 0.59
  "where & versions: 0": 0.58
  "'i'": 0.57
  "where & a subject": 0.54
  "'got'": 0.53
  "where _ changes": 0.53
  "changes _ of": 0.52
  "we _ about": 0.49
  "'send'": 0.49
  "is changes": 0.48
  "version & versions: 1": 0.47
  "can & versions: 1": 0.47
  "'for'": 0.46
  "can": 0.45
  "list about": 0.45
  "for": 0.45
  "we list": 0.43
  "'can'": 0.43
  "link _ to": 0.42
  "we to": 0.42
  "of <p>": 0.41
  "^ what & changes": 0.4
  "link _ it": 0.4
  "can _ list": 0.39
  "can we": 0.39
  "^ version": 0.39
  "'you'": 0.39
  "'me'": 0.38
  "'release'": 0.38
  "changes _ <p>": 0.38
  "link of": 0.37
  "<p> $": 0.37
  "changes of": 0.36
  "you": 0.35
  "to on": 0.35
  "for & versions: 1": 0.34
  "to it": 0.34
  "list to": 0.33
  "you _ changes": 0.32
  "^ has": 0.32
  "'of'": 0.32
  "^ can & link": 0.31
  "you link": 0.31
  "^ does & link": 0.31
  "does _ changes": 0.31
  "list _ on": 0.3
  "about & versions: 1": 0.29
  "to & no subject": 0.28
  "we changes": 0.28
  "for _ <v>": 0.28
  "can & a subject": 0.28
  "you & versions: 1": 0.28
  "for & no subject": 0.27
  "we _ to": 0.26
  "list & versions: 1": 0.25
  "^ does & you": 0.25
  "link _ <v>": 0.25
  "you has": 0.25
  "list _ <p>": 0.24
  "of & no subject": 0.24
  "does you": 0.24
  "<p> & versions: 1": 0.24
  "of": 0.24
  "for & versions: 0": 0.22
  "we & versions: 1": 0.21
  "to <p>": 0.2
  "list _ link": 0.2
  "can & no subject": 0.2
  "of & versions: 0": 0.2
  "what changes": 0.2
  "^ does & changes": 0.2
  "<p> <v>": 0.2
  "<p> changes": 0.19
  "<v> changes": 0.19
  "^ is & link": 0.18
  "we link": 0.18
  "^ changes": 0.18
  "link _ changes": 0.17
  "^ can & you": 0.17
  "'do'": 0.16
  "'about'": 0.16
  "for _ <p>": 0.16
  "can _ link": 0.15
  "^ what & link": 0.15
  "to & versions: 0": 0.14
  "versions: 1": 0.14
  "<v> _ changes": 0.14
  "<w> _ link": 0.14
  "'up'": 0.14
  "<v> _ link": 0.14
  "is <w>": 0.13
  "^ what & for": 0.13
  "to _ changes": 0.13
  "we & a subject": 0.13
  "can you": 0.13
  "link changes": 0.12
  "we": 0.12
  "always": -0.12
  "^ any": -0.12
  "^ does & <w>": -0.12
  "list version": -0.12
  "<w> _ <w>": -0.12
  "to <v>": -0.12
  "<w> _ for": -0.13
  "on": -0.13
  "from": -0.13
  "'from'": -0.13
  "<v> & a subject": -0.13
  "move": -0.13
  "<v> to": -0.13
  "<v> _ <v>": -0.14
  "and": -0.14
  "^ when & does": -0.14
  "to & versions: 2 or more": -0.14
  "versions": -0.14
  "released & no subject": -0.14
  "<security> & versions: 1": -0.14
  "<platform> & versions: 1": -0.15
  "^ what & does": -0.15
  "^ when & <w>": -0.15
  "when _ <p>": -0.15
  "^ what & in": -0.15
  "'any'": -0.15
  "still": -0.15
  "new & a subject": -0.16
  "<platform>": -0.16
  "how & no subject": -0.16
  "version $": -0.16
  "latest": -0.17
  "'it'": -0.17
  "when does": -0.17
  "it & a subject": -0.18
  "fix & versions: 0": -0.18
  "what is": -0.18
  "<security> & no subject": -0.19
  "for $": -0.19
  "new": -0.19
  "<p> & a subject": -0.2
  "subject words: 1": -0.2
  "^ what & version": -0.2
  "'with'": -0.2
  "<w> link": -0.2
  "^ is & is": -0.2
  "^ is": -0.2
  "in & no subject": -0.21
  "use": -0.21
  "with": -0.22
  "'version'": -0.22
  "<p> & versions: 2 or more": -0.23
  "^ can & list": -0.23
  "period": -0.23
  "is <p>": -0.23
  "^ when & <p>": -0.23
  "subject words: 2": -0.24
  "^ how": -0.24
  "any & no subject": -0.25
  "when & a subject": -0.25
  "released": -0.26
  "versions: 0": -0.26
  "versions: 2 or more": -0.27
  "^ how & how": -0.27
  "^ what & <w>": -0.27
  "list _ changes": -0.28
  "<v> & versions: 2 or more": -0.28
  "in & versions: 1": -0.28
  "how": -0.28
  "does & versions: 0": -0.28
  "'which'": -0.29
  "<w> & a subject": -0.29
  "<w>": -0.3
  "what & a subject": -0.3
  "<security>": -0.31
  "in <p>": -0.31
  "version & versions: 0": -0.31
  "'how'": -0.31
  "is & versions: 1": -0.31
  "^ what & we": -0.31
  "upgrade": -0.31
  "does": -0.31
  "in & versions: 0": -0.32
  "ref": -0.32
  "'was'": -0.32
  "is": -0.32
  "^ when": -0.32
  "<p> & versions: 0": -0.33
  "^ when & when": -0.33
  "'does'": -0.33
  "'see'": -0.34
  "when & versions: 0": -0.34
  "is & no subject": -0.35
  "^ can & we": -0.36
  "fix & a subject": -0.36
  "any": -0.36
  "^ is & <v>": -0.36
  "^ what & <p>": -0.37
  "<p> version": -0.38
  "<w> & versions: 0": -0.38
  "fix": -0.38
  "does <p>": -0.39
  "in & a subject": -0.4
  "^ what & is": -0.4
  "'we'": -0.4
  "does & a subject": -0.41
  "'when'": -0.41
  "when": -0.42
  "^ list": -0.42
  "code": -0.42
  "'did'": -0.47
  "what & no subject": -0.51
  "'links'": -0.51
  "'in'": -0.52
  "in": -0.52
  "^ what": -0.52
  "what": -0.55
  "^ what & what": -0.55
  "what & versions: 0": -0.63
  "'what'": -0.64
latest:
  "about <p>": 1.52
  "latest & versions: 1": 1.32
  "latest $": 1.32
  "<w> for": 1.29
  "what latest": 1.27
  "newer & versions: 1": 1.27
  "<p> to": 1.26
  "'past'": 1.16
  "newer": 1.14
  "<p> _ any": 1.13
  "<p> on": 1.13
  "^ how & newer": 1.13
  "<w> _ <p>": 1.04
  "'recent'": 1.01
  "newer & no subject": 1.0
  "new version": 0.99
  "has <p>": 0.97
  "^ what & to": 0.97
  "last": 0.96
  "'last'": 0.96
  "'behind'": 0.93
  "^ is & newer": 0.92
  "^ last": 0.92
  "'out'": 0.91
  "newer _ <v>": 0.9
  "'up'": 0.9
  "newer & a subject": 0.89
  "and <p>": 0.89
  "latest _ <v>": 0.89
  "^ what & on": 0.89
  "newer is": 0.88
  "^ when & version": 0.88
  "latest": 0.86
  "latest & no subject": 0.85
  "'later'": 0.85
  "'currently'": 0.84
  "version $": 0.84
  "'did'": 0.83
  "it latest": 0.83
  "<p> $": 0.83
  "<p> _ since": 0.82
  "newer <p>": 0.82
  "many _ newer": 0.81
  "^ latest": 0.81
  "is _ <w>": 0.8
  "^ is & we": 0.8
  "<p> latest": 0.8
  "^ what & latest": 0.79
  "last & versions: 1": 0.79
  "last & no subject": 0.79
  "'has'": 0.79
  "released any": 0.78
  "'newest'": 0.77
  "about & versions: 0": 0.77
  "latest _ of": 0.76
  "since <v>": 0.76
  "released & versions: 0": 0.75
  "many versions": 0.74
  "^ what & pinned": 0.74
  "'these'": 0.74
  "^ has": 0.73
  "on $": 0.73
  "'at'": 0.73
  "of <w>": 0.72
  "since & versions: 1": 0.72
  "latest version": 0.71
  "last _ <v>": 0.71
  "'patch'": 0.71
  "version is": 0.71
  "<p> _ version": 0.7
  "how newer": 0.7
  "there new": 0.7
  "prerelease & versions: 0": 0.7
  "how _ versions": 0.69
  "prerelease": 0.69
  "version _ <p>": 0.69
  "versions newer": 0.69
  "version & no subject": 0.69
  "and & versions: 0": 0.68
  "latest _ in": 0.68
  "what about": 0.67
  "latest _ and": 0.66
  "prerelease & no subject": 0.66
  "'uptodate'": 0.66
  "^ how & versions": 0.66
  "last released": 0.66
  "for <p>": 0.66
  "there _ newer": 0.66
  "last & versions: 0": 0.65
  "version in": 0.65
  "'newer'": 0.65
  "version & versions: 0": 0.64
  "since": 0.64
  "<p> & versions: 0": 0.64
  "any newer": 0.64
  "any $": 0.64
  "and _ <p>": 0.63
  "and & no subject": 0.63
  "newer _ <p>": 0.62
  "'and'": 0.62
  "<v> _ newer": 0.62
  "'release'": 0.62
  "is last": 0.62
  "on & versions: 0": 0.62
  "<p> released": 0.62
  "<p> _ released": 0.62
  "<p> & no subject": 0.61
  "^ how & is": 0.61
  "last version": 0.61
  "^ when & last": 0.61
  "version of": 0.6
  "<p> prerelease": 0.6
  "<p> last": 0.6
  "<p> _ pinned": 0.6
  "is _ new": 0.59
  "^ what & about": 0.59
  "prerelease $": 0.58
  "^ is & latest": 0.58
  "any & versions: 1": 0.58
  "'latest'": 0.57
  "does _ last": 0.57
  "is _ to": 0.57
  "^ does & any": 0.57
  "should _ pinned": 0.57
  "^ is & on": 0.56
  "^ when & released": 0.56
  "there & versions: 1": 0.56
  "what _ is": 0.56
  "is there": 0.56
  "version": 0.55
  "what _ on": 0.55
  "we newer": 0.55
  "pinned <p>": 0.55
  "how _ <p>": 0.54
  "pinned _ to": 0.54
  "and": 0.54
  "what _ <p>": 0.53
  "last <w>": 0.53
  "is _ on": 0.53
  "<p>": 0.53
  "new _ <v>": 0.53
  "last & a subject": 0.52
  "'current'": 0.52
  "there newer": 0.51
  "is latest": 0.51
  "^ what & stable": 0.51
  "newer version": 0.5
  "we latest": 0.5
  "we & versions: 1": 0.5
  "has _ has": 0.5
  "released": 0.5
  "list _ latest": 0.5
  "latest & versions: 0": 0.5
  "<platform> _ version": 0.5
  "'anything'": 0.5
  "<p> _ it": 0.49
  "<v> _ latest": 0.49
  "latest <w>": 0.49
  "released & no subject": 0.49
  "latest & a subject": 0.48
  "^ is & with": 0.48
  "to it": 0.47
  "it & versions: 1": 0.47
  "we pinned": 0.47
  "is _ newer": 0.47
  "is _ latest": 0.46
  "^ is & prerelease": 0.46
  "versions _ is": 0.45
  "date & versions: 0": 0.45
  "<w> _ about": 0.45
  "version any": 0.45
  "'version'": 0.45
  "'come'": 0.45
  "is on": 0.45
  "there <w>": 0.44
  "^ and": 0.44
  "there": 0.44
  "^ <p>": 0.44
  "it $": 0.43
  "what version": 0.43
  "and for": 0.42
  "about": 0.42
  "'there'": 0.42
  "has since": 0.42
  "^ how & <p>": 0.41
  "<platform version> version": 0.41
  "how _ is": 0.4
  "^ is & there": 0.4
  "^ what & should": 0.4
  "^ does & version": 0.4
  "newer it": 0.4
  "'something'": 0.4
  "'new'": 0.4
  "is we": 0.39
  "since & a subject": 0.39
  "to $": 0.39
  "what should": 0.39
  "^ is & it": 0.39
  "stable & versions: 0": 0.38
  "we _ <platform>": 0.38
  "does <p>": 0.38
  "on pinned": 0.37
  "there & no subject": 0.37
  "we _ use": 0.37
  "^ when & <p>": 0.37
  "'stable'": 0.36
  "new & versions: 1": 0.36
  "since & no subject": 0.36
  "when does": 0.36
  "'got'": 0.36
  "newer & versions: 0": 0.36
  "'one'": 0.35
  "should we": 0.35
  "stable": 0.35
  "for & a subject": 0.35
  "^ does & released": 0.35
  "^ does & <p>": 0.35
  "'is'": 0.35
  "gone since": 0.34
  "'still'": 0.34
  "'many'": 0.34
  "pinned": 0.33
  "on": 0.33
  "latest stable": 0.33
  "'am'": 0.33
  "has _ move": 0.33
  "gone _ <v>": 0.33
  "'about'": 0.33
  "^ how & <platform>": 0.33
  "of & a subject": 0.33
  "should & versions: 0": 0.32
  "to for": 0.32
  "move since": 0.32
  "latest _ <w>": 0.32
  "and _ there": 0.32
  "'i'": 0.32
  "version _ version": 0.32
  "latest with": 0.32
  "use & versions: 1": 0.32
  "and is": 0.31
  "what date": 0.31
  "has _ released": 0.31
  "'moved'": 0.31
  "<w> new": 0.3
  "about & no subject": 0.3
  "there _ version": 0.3
  "does version": 0.3
  "<platform> _ is": 0.3
  "released _ version": 0.3
  "<v> $": 0.29
  "last _ version": 0.29
  "^ is & new": 0.29
  "where _ <p>": 0.29
  "<v> of": 0.29
  "on _ version": 0.29
  "on & no subject": 0.29
  "^ what & <w>": 0.29
  "^ is & <v>": 0.29
  "to & versions: 0": 0.29
  "<w> <v>": 0.29
  "<w> use": 0.28
  "^ is & <platform version>": 0.28
  "has & versions: 1": 0.28
  "^ when & does": 0.28
  "pinned & no subject": 0.28
  "released $": 0.27
  "^ what & <p>": 0.27
  "on _ <platform version>": 0.27
  "when _ <p>": 0.27
  "^ what & date": 0.27
  "newer <w>": 0.27
  "we on": 0.27
  "any _ <p>": 0.26
  "<p> _ new": 0.26
  "version <p>": 0.26
  "there & a subject": 0.26
  "for & versions: 0": 0.26
  "there any": 0.26
  "on it": 0.26
  "^ is & released": 0.25
  "version released": 0.25
  "still & versions: 1": 0.25
  "how about": 0.25
  "stable version": 0.25
  "when _ latest": 0.25
  "<v> _ it": 0.25
  "gone & versions: 1": 0.24
  "^ does & does": 0.24
  "released new": 0.24
  "latest _ prerelease": 0.24
  "^ there": 0.24
  "^ when & latest": 0.23
  "released version": 0.23
  "has _ version": 0.23
  "when & versions: 0": 0.23
  "to pinned": 0.23
  "<p> move": 0.23
  "where & no subject": 0.23
  "what _ stable": 0.22
  "'released'": 0.22
  "subject words: 0": 0.22
  "'we'": 0.22
  "newer _ version": 0.22
  "any": 0.22
  "any & a subject": 0.22
  "in & versions: 1": 0.21
  "<platform version> _ it": 0.21
  "is _ stable": 0.21
  "'where'": 0.21
  "is _ any": 0.21
  "still & no subject": 0.21
  "<p> and": 0.2
  "^ does": 0.2
  "stable & a subject": 0.2
  "we <w>": 0.2
  "^ for": 0.2
  "'should'": 0.2
  "to _ we": 0.2
  "prerelease released": 0.2
  "there _ <p>": 0.2
  "still on": 0.2
  "newer _ we": 0.2
  "'gone'": 0.19
  "^ what & it": 0.19
  "where": 0.19
  "in _ <v>": 0.19
  "on <p>": 0.19
  "should & no subject": 0.19
  "^ pinned": 0.19
  "how": 0.18
  "we _ latest": 0.18
  "^ how & about": 0.18
  "where & versions: 0": 0.18
  "move _ <v>": 0.18
  "^ how & <w>": 0.18
  "^ any & newer": 0.18
  "should": 0.18
  "where is": 0.17
  "^ how & <platform version>": 0.17
  "stable _ of": 0.17
  "'uses'": 0.17
  "^ is & <w>": 0.17
  "'whats'": 0.17
  "newer <platform>": 0.17
  "^ is & still": 0.17
  "<v> & no subject": 0.17
  "last stable": 0.17
  "new & no subject": 0.16
  "<v> _ <p>": 0.16
  "<platform> <platform version>": 0.16
  "what _ to": 0.16
  "^ is & since": 0.16
  "how & versions: 0": 0.16
  "<p> <v>": 0.16
  "^ what & prerelease": 0.16
  "what _ last": 0.15
  "still newer": 0.15
  "has _ gone": 0.15
  "^ we": 0.15
  "need & a subject": 0.15
  "date": 0.15
  "'how'": 0.14
  "use _ <v>": 0.14
  "version _ <w>": 0.14
  "<v> _ we": 0.14
  "<p> & versions: 1": 0.14
  "<w> & versions: 0": 0.14
  "pinned & versions: 0": 0.14
  "latest on": 0.14
  "of & versions: 1": 0.14
  "^ how": 0.14
  "^ how & how": 0.13
  "'ok'": 0.13
  "there _ prerelease": 0.13
  "any since": 0.13
  "pinned & versions: 1": 0.13
  "is _ <platform>": 0.13
  "subject words: 1": 0.13
  "does _ released": 0.13
  "newer <v>": 0.13
  "version _ <v>": 0.13
  "follow & versions: 1": 0.12
  "'are'": 0.12
  "new <p>": 0.12
  "what & a subject": 0.12
  "with & versions: 1": -0.12
  "to & versions: 2 or more": -0.13
  "'all'": -0.13
  "to <v>": -0.13
  "subject words: 4": -0.13
  "<v> _ <v>": -0.14
  "on & versions: 1": -0.14
  "<security> for": -0.14
  "in <p>": -0.14
  "<w> in": -0.15
  "we <p>": -0.15
  "^ is & fix": -0.15
  "in latest": -0.15
  "<p> first": -0.15
  "<p> _ deprecated": -0.15
  "version _ has": -0.15
  "for _ <platform version>": -0.15
  "about <w>": -0.15
  "for <w>": -0.15
  "version it": -0.15
  "released <w>": -0.15
  "<security fixes> & no subject": -0.15
  "there _ <v>": -0.15
  "^ what & <v>": -0.15
  "there is": -0.15
  "'coming'": -0.15
  "safe & versions: 0": -0.15
  "fix $": -0.16
  "'what'": -0.16
  "<v> released": -0.16
  "^ what & <platform version>": -0.16
  "removed": -0.16
  "last <breaking>": -0.16
  "'change'": -0.16
  "<security> & a subject": -0.17
  "for & versions: 1": -0.17
  "to & versions: 1": -0.17
  "does _ <v>": -0.17
  "'describe'": -0.17
  "'can'": -0.18
  "^ how & version": -0.18
  "'upgrade'": -0.18
  "<platform> & versions: 1": -0.18
  "'use'": -0.18
  "and $": -0.18
  "replace & versions: 0": -0.18
  "about & versions: 1": -0.18
  "we to": -0.18
  "<p> _ has": -0.18
  "latest _ has": -0.18
  "for <platform>": -0.19
  "versus": -0.19
  "for _ <v>": -0.19
  "<security fixes>": -0.19
  "'will'": -0.19
  "'notes'": -0.19
  "<p> for": -0.19
  "to _ <p>": -0.19
  "replace & a subject": -0.19
  "version _ we": -0.19
  "for & no subject": -0.2
  "version _ <platform>": -0.2
  "version with": -0.2
  "we use": -0.2
  "add": -0.2
  "^ list": -0.2
  "'from'": -0.2
  "all & versions: 0": -0.2
  "^ when & <breaking>": -0.2
  "'list'": -0.21
  "next _ version": -0.21
  "from": -0.21
  "can": -0.21
  "fix & versions: 1": -0.21
  "^ is & what": -0.21
  "date & versions: 1": -0.21
  "^ is & version": -0.21
  "what & no subject": -0.21
  "and & a subject": -0.21
  "add & versions: 0": -0.21
  "vulnerable & versions: 0": -0.22
  "we _ to": -0.22
  "deprecated & no subject": -0.22
  "'which'": -0.22
  "<platform> & no subject": -0.23
  "work & versions: 0": -0.23
  "work & no subject": -0.23
  "next <p>": -0.23
  "latest _ for": -0.23
  "^ is & next": -0.24
  "we about": -0.24
  "will": -0.24
  "projects": -0.24
  "projects & no subject": -0.24
  "'fixed'": -0.24
  "<platform>": -0.25
  "summary & no subject": -0.25
  "'changed'": -0.25
  "'our'": -0.25
  "^ when & any": -0.25
  "replace": -0.25
  "projects & versions: 0": -0.25
  "<p> & versions: 2 or more": -0.26
  "is any": -0.26
  "^ when & deprecated": -0.27
  "has _ is": -0.27
  "^ summary": -0.27
  "upgrade & versions: 0": -0.27
  "list _ about": -0.28
  "new <w>": -0.28
  "<p> is": -0.28
  "what <p>": -0.28
  "risk & no subject": -0.28
  "vulnerable & no subject": -0.28
  "what does": -0.28
  "last _ any": -0.28
  "of <p>": -0.28
  "all": -0.28
  "<p> _ <breaking>": -0.28
  "^ <v>": -0.28
  "it on": -0.29
  "^ is & vulnerable": -0.29
  "versions & a subject": -0.29
  "support & no subject": -0.29
  "work on": -0.3
  "link": -0.3
  "does we": -0.3
  "versions: 2 or more": -0.3
  "is _ and": -0.31
  "how does": -0.31
  "<v> & versions: 2 or more": -0.31
  "support & versions: 0": -0.32
  "upgrade & no subject": -0.32
  "^ what & we": -0.32
  "versions & no subject": -0.32
  "latest _ versions": -0.33
  "<v> to": -0.33
  "^ what & for": -0.33
  "notable & no subject": -0.33
  "risk & versions: 0": -0.33
  "'been'": -0.33
  "^ <platform>": -0.33
  "'first'": -0.33
  "<platform> $": -0.33
  "risk": -0.33
  "version _ of": -0.34
  "it _ latest": -0.34
  "'fix'": -0.34
  "'releases'": -0.34
  "^ how & does": -0.34
  "changes & versions: 0": -0.35
  "list _ <p>": -0.36
  "to latest": -0.36
  "'in'": -0.36
  "<w> is": -0.36
  "does & versions: 1": -0.36
  "^ what & has": -0.36
  "fix & versions: 0": -0.37
  "version <v>": -0.37
  "what we": -0.37
  "version for": -0.38
  "^ is & <security>": -0.38
  "you & versions: 0": -0.38
  "in": -0.39
  "notable": -0.39
  "^ what & new": -0.39
  "'include'": -0.39
  "^ what & versions": -0.4
  "summary & versions: 0": -0.4
  "'shipped'": -0.4
  "is _ version": -0.41
  "<security> & versions: 1": -0.41
  "need & no subject": -0.42
  "^ what & <platform>": -0.42
  "is new": -0.43
  "'it'": -0.43
  "deprecated & versions: 0": -0.43
  "'next'": -0.43
  "support": -0.43
  "<security> $": -0.44
  "fix & a subject": -0.44
  "<breaking> & versions: 0": -0.44
  "<p> _ to": -0.44
  "deprecated": -0.44
  "'since'": -0.45
  "changes & no subject": -0.45
  "use & versions: 0": -0.46
  "has & versions: 0": -0.46
  "<w> latest": -0.47
  "^ what & in": -0.49
  "vulnerable": -0.49
  "what new": -0.5
  "first & no subject": -0.5
  "'have'": -0.5
  "first & versions: 0": -0.5
  "upgrade": -0.5
  "about $": -0.51
  "in & a subject": -0.51
  "released & versions: 1": -0.51
  "^ is & for": -0.51
  "work": -0.52
  "summary": -0.52
  "versions": -0.53
  "<p> pinned": -0.53
  "list": -0.53
  "subject words: 2": -0.53
  "^ what & does": -0.54
  "<breaking>": -0.55
  "<security> & versions: 0": -0.56
  "<breaking> & no subject": -0.57
  "'any'": -0.57
  "fix": -0.57
  "list & no subject": -0.57
  "changes": -0.59
  "first": -0.61
  "list & versions: 0": -0.69
  "<security> & no subject": -0.69
  "next & no subject": -0.72
  "<p> _ <v>": -0.77
  "'does'": -0.77
  "in & versions: 0": -0.78
  "versions & versions: 0": -0.82
  "next & versions: 0": -0.82
  "<security>": -0.84
  "versions $": -0.86
  "next": -0.88
  "<p> versions": -0.88
  "code": -0.89
  "what _ version": -0.93
  "'was'": -1.01
  "ref": -1.14
  "period": -1.52
first:
  "first": 1.58
  "first & versions: 0": 1.52
  "first & no subject": 1.4
  "'first'": 1.3
  "first _ of": 1.26
  "first version": 1.17
  "^ when & first": 1.14
  "is _ first": 1.06
  "first <p>": 1.03
  "first _ version": 0.99
  "^ when & <p>": 0.98
  "is <p>": 0.98
  "^ what & first": 0.97
  "is first": 0.95
  "'was'": 0.94
  "'earliest'": 0.93
  "'published'": 0.93
  "when _ <p>": 0.91
  "<p> first": 0.89
  "first released": 0.86
  "what _ first": 0.86
  "first & a subject": 0.83
  "version of": 0.82
  "version _ <p>": 0.76
  "when is": 0.75
  "what first": 0.72
  "'you'": 0.67
  "<p> _ released": 0.66
  "^ when & is": 0.65
  "you has": 0.65
  "you": 0.64
  "^ first": 0.64
  "you & versions: 0": 0.63
  "released $": 0.59
  "^ when & released": 0.57
  "is _ version": 0.57
  "has $": 0.55
  "of & versions: 0": 0.5
  "version & versions: 0": 0.46
  "'oldest'": 0.45
  "^ is & first": 0.45
  "<p> & versions: 0": 0.44
  "version & no subject": 0.41
  "<p> _ you": 0.39
  "when & versions: 0": 0.36
  "when & no subject": 0.35
  "when": 0.35
  "what is": 0.35
  "^ what & you": 0.34
  "follow $": 0.34
  "version $": 0.34
  "^ what & version": 0.34
  "is & versions: 0": 0.34
  "released & versions: 0": 0.33
  "^ when": 0.31
  "'whats'": 0.3
  "of & no subject": 0.3
  "version you": 0.29
  "^ when & when": 0.28
  "'when'": 0.27
  "follow & versions: 0": 0.27
  "<p> you": 0.26
  "is <w>": 0.26
  "<w> _ first": 0.25
  "'release'": 0.24
  "released & no subject": 0.23
  "^ what & of": 0.23
  "<p> _ <w>": 0.22
  "you & no subject": 0.19
  "when _ first": 0.18
  "is _ <p>": 0.18
  "of _ you": 0.16
  "'know'": 0.15
  "^ what & follow": 0.15
  "of _ is": 0.14
  "you & a subject": 0.14
  "^ when & we": 0.14
  "follow & no subject": 0.13
  "when & a subject": 0.13
  "^ when & <w>": 0.13
  "what _ version": 0.12
  "<p> version": 0.12
  "to & versions: 2 or more": -0.12
  "changes": -0.12
  "'has'": -0.12
  "for & no subject": -0.12
  "<v> _ <v>": -0.12
  "still": -0.12
  "latest <p>": -0.13
  "<security> & versions: 1": -0.13
  "with & versions: 0": -0.13
  "from": -0.14
  "use": -0.14
  "'from'": -0.14
  "is it": -0.14
  "with & no subject": -0.14
  "<w> _ <p>": -0.14
  "'latest'": -0.14
  "'are'": -0.14
  "^ what & does": -0.15
  "^ when & does": -0.15
  "'any'": -0.15
  "released <w>": -0.15
  "period": -0.15
  "^ what & in": -0.15
  "new & a subject": -0.16
  "versions": -0.16
  "'do'": -0.16
  "<platform> & a subject": -0.16
  "need": -0.17
  "^ how": -0.17
  "^ how & how": -0.17
  "for & versions: 1": -0.17
  "<security> $": -0.17
  "of & a subject": -0.17
  "^ does & <p>": -0.17
  "when does": -0.18
  "on & a subject": -0.18
  "fix & versions: 0": -0.18
  "^ <w>": -0.18
  "on & versions: 1": -0.18
  "of _ first": -0.18
  "subject words: 3": -0.18
  "<p>": -0.18
  "'new'": -0.19
  "'it'": -0.19
  "latest & no subject": -0.19
  "has & versions: 1": -0.19
  "in & no subject": -0.2
  "to & versions: 0": -0.2
  "^ what & what": -0.2
  "list": -0.2
  "'how'": -0.2
  "how": -0.2
  "it & versions: 0": -0.21
  "<p> & versions: 2 or more": -0.21
  "^ what": -0.22
  "^ does & <v>": -0.23
  "when _ released": -0.23
  "versions: 0": -0.23
  "we & no subject": -0.23
  "'for'": -0.24
  "for": -0.25
  "any & no subject": -0.25
  "latest & versions: 0": -0.25
  "versions: 2 or more": -0.25
  "<v> & versions: 2 or more": -0.26
  "to & no subject": -0.26
  "what": -0.26
  "<security> & no subject": -0.27
  "'is'": -0.27
  "in & versions: 1": -0.28
  "'does'": -0.28
  "it & no subject": -0.28
  "<p> _ <v>": -0.28
  "'what'": -0.28
  "<w> & versions: 0": -0.28
  "we & a subject": -0.29
  "^ is": -0.29
  "^ is & is": -0.3
  "to & versions: 1": -0.3
  "in <p>": -0.3
  "what _ of": -0.3
  "subject words: 0": -0.31
  "in & versions: 0": -0.31
  "<v> of": -0.31
  "^ does": -0.32
  "upgrade": -0.32
  "^ does & does": -0.32
  "new": -0.32
  "version & a subject": -0.32
  "<v> _ <p>": -0.33
  "'with'": -0.33
  "<platform version> $": -0.34
  "version <v>": -0.34
  "latest": -0.35
  "<platform version> & no subject": -0.35
  "with": -0.35
  "any": -0.35
  "of & versions: 1": -0.36
  "fix & a subject": -0.36
  "^ is & <v>": -0.36
  "is released": -0.36
  "<w> _ <w>": -0.36
  "<p> & a subject": -0.36
  "does & versions: 1": -0.36
  "'on'": -0.36
  "subject words: 1": -0.37
  "what & versions: 1": -0.37
  "^ what & <w>": -0.37
  "it": -0.38
  "does & a subject": -0.38
  "we & versions: 1": -0.38
  "fix": -0.38
  "'we'": -0.38
  "does <p>": -0.39
  "<security>": -0.39
  "on": -0.39
  "'did'": -0.39
  "in & a subject": -0.39
  "code": -0.4
  "^ what & <v>": -0.4
  "^ what & released": -0.41
  "^ <p>": -0.41
  "does & versions: 0": -0.41
  "what & a subject": -0.42
  "<platform version> & versions: 0": -0.42
  "we": -0.42
  "does & no subject": -0.42
  "<platform> <platform version>": -0.42
  "version & versions: 1": -0.43
  "what version": -0.43
  "to & a subject": -0.44
  "'which'": -0.46
  "<w> $": -0.46
  "<platform version>": -0.47
  "'to'": -0.49
  "<w>": -0.5
  "is & versions: 1": -0.5
  "'in'": -0.51
  "in": -0.51
  "always": -0.52
  "<platform> & no subject": -0.52
  "<w> & a subject": -0.52
  "to": -0.53
  "<w> & versions: 1": -0.53
  "<platform> & versions: 0": -0.56
  "does": -0.57
  "<v> & a subject": -0.59
  "ref": -0.59
  "<platform>": -0.61
  "<v> $": -0.63
  "subject words: 2": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.66
  "<p> & versions: 1": -0.7
  "<v> & versions: 1": -0.72
  "versions: 1": -0.72
  "<v>": -0.74
date:
  "'date'": 1.25
  "it released": 1.24
  "date": 1.16
  "date & versions: 1": 1.11
  "^ what & date": 1.11
  "date & no subject": 1.09
  "still $": 1.04
  "when & versions: 1": 1.04
  "date of": 1.04
  "'has'": 1.03
  "when $": 0.98
  "date for": 0.97
  "available & no subject": 0.96
  "date _ <p>": 0.93
  "<v> available": 0.91
  "released & versions: 1": 0.9
  "version date": 0.9
  "available $": 0.9
  "does it": 0.89
  "'yet'": 0.89
  "^ is & there": 0.89
  "^ does & available": 0.89
  "is there": 0.87
  "<v> released": 0.86
  "released $": 0.83
  "available": 0.83
  "^ when & <v>": 0.83
  "does _ <v>": 0.82
  "released": 0.82
  "'did'": 0.82
  "'when'": 0.81
  "when": 0.81
  "when & no subject": 0.81
  "'was'": 0.81
  "date _ <platform>": 0.81
  "released still": 0.8
  "need _ date": 0.79
  "<platform> & versions: 0": 0.78
  "need version": 0.77
  "what date": 0.76
  "<platform version> & versions: 0": 0.76
  "we need": 0.75
  "'out'": 0.75
  "released & no subject": 0.75
  "of _ released": 0.74
  "'exist'": 0.73
  "'come'": 0.72
  "date _ <v>": 0.72
  "available & versions: 1": 0.71
  "<v> _ still": 0.71
  "we _ version": 0.71
  "there <p>": 0.7
  "when is": 0.69
  "^ when & <p>": 0.67
  "what _ date": 0.67
  "<platform> <platform version>": 0.67
  "there & versions: 1": 0.65
  "'ago'": 0.65
  "date _ version": 0.64
  "<v> when": 0.62
  "^ does & released": 0.62
  "when _ <platform>": 0.61
  "version _ released": 0.61
  "^ when & it": 0.61
  "^ when & is": 0.6
  "is _ <p>": 0.59
  "^ is & still": 0.58
  "'shipped'": 0.58
  "there": 0.58
  "'there'": 0.57
  "is _ released": 0.56
  "^ we": 0.56
  "<w> _ is": 0.56
  "there _ <v>": 0.56
  "<platform> _ when": 0.55
  "<w> it": 0.54
  "^ when & move": 0.54
  "^ is & released": 0.54
  "when _ it": 0.54
  "when _ <p>": 0.53
  "is & versions: 1": 0.53
  "<w> removed": 0.53
  "date has": 0.53
  "^ when & does": 0.53
  "does _ released": 0.52
  "<v> _ removed": 0.52
  "'go'": 0.52
  "released when": 0.51
  "stable $": 0.51
  "^ has": 0.51
  "<platform version> when": 0.51
  "<w> _ date": 0.51
  "'need'": 0.5
  "still & versions: 1": 0.5
  "^ when": 0.5
  "<v> & versions: 1": 0.49
  "versions: 1": 0.49
  "still": 0.49
  "removed $": 0.49
  "to _ when": 0.49
  "date is": 0.48
  "stable & versions: 1": 0.48
  "^ when & to": 0.47
  "^ when & when": 0.47
  "stable": 0.46
  "date & versions: 0": 0.46
  "<v> & no subject": 0.46
  "does & versions: 1": 0.45
  "date & a subject": 0.44
  "<platform version>": 0.44
  "is _ <v>": 0.44
  "move & versions: 1": 0.44
  "<p> & versions: 1": 0.44
  "<v> move": 0.44
  "<p> <v>": 0.43
  "<platform version> released": 0.43
  "^ how & date": 0.43
  "how _ has": 0.43
  "^ how & released": 0.43
  "<p> _ available": 0.43
  "<p> _ when": 0.42
  "is <p>": 0.42
  "^ when & stable": 0.42
  "version & versions: 1": 0.41
  "move stable": 0.41
  "^ when & <platform version>": 0.41
  "<platform> _ released": 0.4
  "removed & a subject": 0.4
  "<platform version> & a subject": 0.39
  "<p> released": 0.38
  "date does": 0.38
  "<w> _ <platform version>": 0.38
  "has _ <platform version>": 0.38
  "is <v>": 0.38
  "<platform> _ available": 0.38
  "for <w>": 0.37
  "there _ <w>": 0.37
  "when does": 0.37
  "of _ <v>": 0.37
  "it & a subject": 0.37
  "for _ is": 0.37
  "<platform version> available": 0.37
  "^ for": 0.36
  "we when": 0.35
  "'this'": 0.35
  "how date": 0.35
  "^ is & does": 0.35
  "of & versions: 1": 0.34
  "^ when & <platform>": 0.33
  "<w> _ released": 0.33
  "<v> _ of": 0.33
  "released & a subject": 0.33
  "version _ of": 0.32
  "<v>": 0.32
  "what _ does": 0.32
  "there & no subject": 0.32
  "'one'": 0.32
  "'release'": 0.31
  "does _ <platform version>": 0.31
  "move": 0.31
  "^ <w>": 0.31
  "'ship'": 0.3
  "is & no subject": 0.3
  "has _ <v>": 0.29
  "<platform version> & no subject": 0.29
  "we & versions: 1": 0.29
  "is date": 0.28
  "does & no subject": 0.28
  "^ what & for": 0.28
  "'landed'": 0.28
  "does <platform>": 0.28
  "what & versions: 1": 0.28
  "still & no subject": 0.28
  "when _ <v>": 0.27
  "'been'": 0.27
  "version <v>": 0.27
  "<v> date": 0.27
  "has <platform>": 0.26
  "list _ when": 0.26
  "it & versions: 0": 0.25
  "for & a subject": 0.25
  "'released'": 0.25
  "last $": 0.25
  "^ what & released": 0.25
  "<w> of": 0.25
  "date $": 0.24
  "^ is & <w>": 0.24
  "^ how & version": 0.23
  "for & versions: 1": 0.23
  "released & versions: 0": 0.23
  "<v> _ stable": 0.23
  "version & no subject": 0.22
  "move & a subject": 0.22
  "it _ is": 0.21
  "still & a subject": 0.21
  "has <p>": 0.21
  "<w> _ <p>": 0.21
  "^ does & <v>": 0.21
  "'final'": 0.2
  "move last": 0.2
  "there <w>": 0.2
  "does": 0.2
  "^ does & <p>": 0.2
  "<p> _ move": 0.2
  "does _ version": 0.19
  "there & a subject": 0.19
  "of <p>": 0.19
  "how _ is": 0.19
  "released _ <w>": 0.18
  "<w> to": 0.18
  "'available'": 0.18
  "when & a subject": 0.18
  "is _ <platform>": 0.18
  "stable & a subject": 0.18
  "'stable'": 0.17
  "^ what & <v>": 0.17
  "'old'": 0.17
  "<p> version": 0.16
  "of": 0.16
  "how & versions: 1": 0.16
  "<platform> & a subject": 0.16
  "stable & no subject": 0.16
  "<v> _ when": 0.15
  "'of'": 0.15
  "is _ <platform version>": 0.15
  "^ date": 0.15
  "'long'": 0.15
  "'up'": 0.15
  "version _ for": 0.15
  "has & no subject": 0.15
  "<platform>": 0.14
  "we _ does": 0.14
  "^ does": 0.14
  "to & versions: 1": 0.13
  "for <p>": 0.13
  "need": 0.13
  "<v> removed": 0.13
  "it <w>": 0.13
  "<w> & versions: 1": 0.12
  "what _ is": 0.12
  "does _ of": 0.12
  "<v> to": -0.12
  "^ any & any": -0.12
  "upgrade & a subject": -0.12
  "to & versions: 2 or more": -0.12
  "removed <v>": -0.12
  "^ any": -0.12
  "should": -0.12
  "'getting'": -0.12
  "<v> _ <v>": -0.13
  "what & a subject": -0.13
  "about": -0.13
  "with & a subject": -0.13
  "first": -0.13
  "<p> has": -0.13
  "^ what & to": -0.14
  "<w> $": -0.14
  "from": -0.14
  "'from'": -0.14
  "<breaking>": -0.15
  "is & a subject": -0.15
  "versions & no subject": -0.15
  "does _ need": -0.15
  "last & no subject": -0.15
  "'what'": -0.15
  "is _ removed": -0.16
  "'removed'": -0.16
  "^ how & support": -0.16
  "'any'": -0.16
  "you": -0.16
  "^ what & in": -0.16
  "^ what & what": -0.16
  "upgrade & versions: 1": -0.16
  "'should'": -0.16
  "last & versions: 0": -0.16
  "'anything'": -0.16
  "'fixed'": -0.16
  "fix & versions: 1": -0.17
  "^ how & changes": -0.17
  "fix $": -0.17
  "for & versions: 0": -0.17
  "<p> $": -0.17
  "we & versions: 0": -0.17
  "'that'": -0.18
  "'latest'": -0.18
  "is it": -0.19
  "version & a subject": -0.19
  "removed <p>": -0.19
  "released <p>": -0.19
  "new": -0.19
  "what": -0.19
  "on & no subject": -0.19
  "list": -0.19
  "'upgrade'": -0.2
  "fix & versions: 0": -0.2
  "^ what": -0.2
  "^ what & we": -0.2
  "<p> _ to": -0.2
  "removed _ <v>": -0.2
  "and": -0.2
  "<v> _ support": -0.2
  "it & no subject": -0.2
  "'have'": -0.2
  "'support'": -0.21
  "'supported'": -0.21
  "any & versions: 1": -0.21
  "latest <p>": -0.21
  "versions": -0.21
  "'can'": -0.21
  "^ does & list": -0.21
  "to": -0.22
  "<security> $": -0.22
  "in & no subject": -0.23
  "'since'": -0.23
  "new & a subject": -0.23
  "on & a subject": -0.23
  "use": -0.23
  "<p> _ of": -0.23
  "'are'": -0.23
  "^ how & does": -0.23
  "link & versions: 1": -0.24
  "<p> & versions: 2 or more": -0.24
  "list _ date": -0.24
  "can": -0.24
  "safe": -0.25
  "upgrade & no subject": -0.25
  "is released": -0.25
  "'updates'": -0.25
  "period": -0.26
  "next": -0.26
  "to & no subject": -0.27
  "support $": -0.27
  "removed & versions: 0": -0.27
  "versions: 2 or more": -0.28
  "latest & versions: 0": -0.28
  "to & versions: 0": -0.28
  "<w> & versions: 0": -0.29
  "<v> & versions: 2 or more": -0.29
  "link & no subject": -0.29
  "'with'": -0.3
  "<security> & versions: 1": -0.3
  "with": -0.3
  "on & versions: 1": -0.3
  "'still'": -0.31
  "since & no subject": -0.31
  "latest & no subject": -0.31
  "<p> _ <p>": -0.31
  "in <p>": -0.32
  "'do'": -0.32
  "in & versions: 0": -0.32
  "list version": -0.32
  "since & versions: 1": -0.32
  "<platform> $": -0.33
  "why _ <p>": -0.33
  "in & versions: 1": -0.34
  "'is'": -0.34
  "'show'": -0.34
  "<security> & no subject": -0.34
  "version $": -0.34
  "changes $": -0.35
  "changes & versions: 1": -0.35
  "<platform version> & versions: 1": -0.36
  "version & versions: 0": -0.37
  "subject words: 2": -0.37
  "will _ <v>": -0.37
  "removed & no subject": -0.37
  "any & no subject": -0.38
  "'last'": -0.38
  "^ when & will": -0.39
  "released for": -0.39
  "yanked & versions: 1": -0.39
  "is & versions: 0": -0.4
  "since": -0.4
  "when will": -0.41
  "will <p>": -0.41
  "fix & a subject": -0.41
  "fix": -0.44
  "latest": -0.44
  "<security>": -0.44
  "in & a subject": -0.44
  "'on'": -0.45
  "does _ removed": -0.45
  "'to'": -0.46
  "any": -0.46
  "upgrade": -0.47
  "on": -0.47
  "yanked": -0.48
  "yanked & no subject": -0.48
  "support & no subject": -0.48
  "^ is & version": -0.49
  "link": -0.49
  "changes & no subject": -0.51
  "yanked $": -0.52
  "'be'": -0.52
  "support & versions: 1": -0.53
  "what & versions: 0": -0.53
  "<p> removed": -0.53
  "when _ released": -0.54
  "<p> _ <w>": -0.54
  "'in'": -0.56
  "code": -0.56
  "in": -0.56
  "changes": -0.57
  "versions: 0": -0.61
  "why is": -0.61
  "support": -0.66
  "why & no subject": -0.68
  "it $": -0.68
  "why & versions: 1": -0.68
  "will & no subject": -0.71
  "will & versions: 1": -0.71
  "why": -0.72
  "<platform> & versions: 1": -0.73
  "'will'": -0.74
  "'why'": -0.75
  "^ why": -0.79
  "will": -0.8
  "ref": -0.82
  "<p> & versions: 0": -0.83
releases:
  "period": 1.41
  "versions $": 1.3
  "versions & no subject": 1.22
  "'versions'": 1.21
  "versions": 1.19
  "'was'": 1.14
  "versions & versions: 0": 1.14
  "'after'": 1.13
  "'releases'": 1.12
  "<p> versions": 1.0
  "<p> _ versions": 0.99
  "^ what & before": 0.98
  "since": 0.93
  "^ what & released": 0.93
  "does _ version": 0.92
  "how _ <p>": 0.91
  "since & versions: 1": 0.89
  "^ how & version": 0.89
  "versions & versions: 1": 0.89
  "^ any & version": 0.88
  "<p> version": 0.87
  "is since": 0.85
  "'before'": 0.83
  "what versions": 0.83
  "there is": 0.82
  "before": 0.82
  "since & no subject": 0.81
  "has there": 0.81
  "versions & a subject": 0.79
  "versions _ <p>": 0.79
  "released _ <p>": 0.78
  "^ how & does": 0.78
  "<p> _ released": 0.76
  "how does": 0.76
  "what _ version": 0.75
  "version released": 0.75
  "versions since": 0.74
  "'there'": 0.74
  "there": 0.74
  "since <v>": 0.74
  "released before": 0.73
  "^ how & <p>": 0.72
  "has _ is": 0.71
  "'came'": 0.7
  "^ what & <platform version>": 0.69
  "versions _ <v>": 0.66
  "version is": 0.66
  "'comes'": 0.65
  "released": 0.65
  "'release'": 0.62
  "'exist'": 0.62
  "<w> _ <p>": 0.62
  "version _ since": 0.61
  "version versions": 0.61
  "^ what & versions": 0.61
  "versions _ there": 0.59
  "is released": 0.59
  "^ what & is": 0.59
  "any new": 0.58
  "<w> there": 0.58
  "<w> _ versions": 0.57
  "^ how & versions": 0.57
  "<v> versions": 0.57
  "there _ <p>": 0.56
  "there & a subject": 0.56
  "version _ before": 0.55
  "released & no subject": 0.55
  "before & versions: 1": 0.55
  "before & no subject": 0.54
  "<p> _ since": 0.54
  "^ what & available": 0.54
  "^ any & new": 0.53
  "there <p>": 0.53
  "what _ of": 0.53
  "<p> & versions: 0": 0.52
  "many versions": 0.52
  "new versions": 0.52
  "'been'": 0.51
  "'show'": 0.51
  "all versions": 0.51
  "'which'": 0.5
  "versions & versions: 2 or more": 0.5
  "'recent'": 0.5
  "'between'": 0.49
  "version": 0.49
  "what & versions: 1": 0.49
  "between & no subject": 0.49
  "there _ version": 0.48
  "versions available": 0.48
  "there & versions: 1": 0.48
  "between": 0.48
  "version $": 0.47
  "^ what & since": 0.47
  "available $": 0.47
  "version & versions: 0": 0.47
  "new <p>": 0.47
  "^ what & of": 0.46
  "how _ versions": 0.46
  "what _ before": 0.46
  "^ what & <v>": 0.45
  "does <p>": 0.44
  "any <p>": 0.44
  "version _ released": 0.44
  "between & versions: 2 or more": 0.44
  "is _ there": 0.43
  "'shipped'": 0.43
  "versions has": 0.43
  "available": 0.43
  "^ any": 0.43
  "versions is": 0.42
  "'know'": 0.42
  "released & versions: 0": 0.42
  "before _ <platform version>": 0.42
  "'any'": 0.41
  "^ what & <platform>": 0.41
  "^ how & released": 0.41
  "^ what & <p>": 0.41
  "before <platform>": 0.41
  "versions _ released": 0.4
  "before _ <v>": 0.39
  "there & no subject": 0.39
  "^ what & version": 0.39
  "available & no subject": 0.39
  "any _ <p>": 0.39
  "latest _ versions": 0.39
  "is _ versions": 0.38
  "what <p>": 0.38
  "and & versions: 2 or more": 0.37
  "how": 0.37
  "'has'": 0.37
  "there & versions: 0": 0.37
  "before <p>": 0.37
  "of & no subject": 0.36
  "version & no subject": 0.36
  "any versions": 0.35
  "versions of": 0.35
  "released & versions: 1": 0.35
  "'new'": 0.35
  "how & versions: 0": 0.34
  "^ is & version": 0.34
  "^ list": 0.34
  "list _ versions": 0.34
  "and <v>": 0.34
  "all _ of": 0.33
  "what released": 0.33
  "many _ does": 0.32
  "'how'": 0.32
  "^ how & since": 0.31
  "<p> & no subject": 0.31
  "since <p>": 0.31
  "<p> _ you": 0.31
  "version & a subject": 0.31
  "of <p>": 0.3
  "versions does": 0.3
  "<p>": 0.3
  "^ how & how": 0.3
  "list _ all": 0.3
  "does you": 0.29
  "is there": 0.29
  "^ how": 0.29
  "<w> _ version": 0.29
  "^ any & any": 0.28
  "before & versions: 0": 0.28
  "'all'": 0.28
  "<p> & a subject": 0.28
  "released & versions: 2 or more": 0.28
  "released between": 0.28
  "what _ <v>": 0.27
  "released <w>": 0.27
  "any _ version": 0.27
  "<w> <p>": 0.27
  "since _ <v>": 0.27
  "'out'": 0.27
  "'many'": 0.27
  "^ latest": 0.26
  "of _ does": 0.26
  "new & no subject": 0.26
  "<v> _ available": 0.25
  "what _ since": 0.25
  "many _ has": 0.25
  "list we": 0.24
  "released & a subject": 0.24
  "released _ <platform>": 0.24
  "^ has": 0.24
  "any & versions: 0": 0.24
  "^ what & there": 0.24
  "released $": 0.24
  "between <p>": 0.24
  "is before": 0.23
  "what _ is": 0.23
  "between _ <v>": 0.23
  "versions released": 0.22
  "new _ version": 0.22
  "<p> _ is": 0.22
  "for we": 0.22
  "any & no subject": 0.22
  "does & no subject": 0.21
  "released since": 0.21
  "follow": 0.21
  "'me'": 0.21
  "available & versions: 1": 0.2
  "version & versions: 1": 0.2
  "how & no subject": 0.2
  "^ <w>": 0.2
  "is _ <p>": 0.19
  "'up'": 0.19
  "<v> and": 0.18
  "is <w>": 0.18
  "how & a subject": 0.18
  "and & no subject": 0.16
  "^ is & there": 0.16
  "follow $": 0.16
  "since _ of": 0.15
  "<p> does": 0.15
  "list & versions: 0": 0.15
  "to follow": 0.15
  "^ versions": 0.15
  "^ how & has": 0.14
  "<p> _ and": 0.14
  "is & versions: 1": 0.14
  "to <w>": 0.14
  "does & versions: 0": 0.13
  "does _ follow": 0.13
  "is": 0.12
  "is & a subject": 0.12
  "always": -0.13
  "is you": -0.13
  "'fixed'": -0.13
  "link & no subject": -0.13
  "many & versions: 0": -0.13
  "^ does & <w>": -0.13
  "version of": -0.13
  "<p> _ to": -0.13
  "<p> <v>": -0.13
  "version _ of": -0.13
  "^ what & yanked": -0.13
  "<platform> & versions: 1": -0.13
  "many _ <p>": -0.13
  "^ how & <platform version>": -0.13
  "<security> & versions: 1": -0.14
  "^ when & does": -0.14
  "^ what & with": -0.14
  "'it'": -0.14
  "still": -0.14
  "date & versions: 0": -0.14
  "does & a subject": -0.15
  "it & no subject": -0.15
  "any & versions: 1": -0.15
  "released with": -0.15
  "^ when & <w>": -0.15
  "when _ <p>": -0.15
  "you & no subject": -0.15
  "versions: 0": -0.15
  "new & versions: 1": -0.15
  "need $": -0.16
  "'from'": -0.16
  "from": -0.16
  "^ what & on": -0.16
  "need & versions: 1": -0.16
  "about & versions: 0": -0.17
  "'first'": -0.17
  "move": -0.17
  "<v> & a subject": -0.17
  "when does": -0.17
  "^ is": -0.18
  "'changes'": -0.18
  "version _ <p>": -0.18
  "changes & versions: 0": -0.18
  "^ summary": -0.18
  "support": -0.19
  "^ how & newer": -0.19
  "^ any & latest": -0.19
  "all _ released": -0.19
  "for & a subject": -0.19
  "^ what & we": -0.2
  "work": -0.2
  "it & a subject": -0.2
  "on & versions: 1": -0.21
  "summary & a subject": -0.21
  "fix & versions: 0": -0.21
  "^ is & is": -0.22
  "^ does & <p>": -0.22
  "need": -0.22
  "^ what & first": -0.22
  "versions _ yanked": -0.22
  "about & no subject": -0.23
  "of $": -0.23
  "with & versions: 0": -0.23
  "^ does & <v>": -0.24
  "<security> & no subject": -0.24
  "^ when & <p>": -0.24
  "yanked <p>": -0.24
  "next & versions: 0": -0.24
  "on & a subject": -0.25
  "what does": -0.25
  "yanked _ versions": -0.25
  "<p> _ <w>": -0.25
  "summary & versions: 0": -0.25
  "<platform>": -0.25
  "summary $": -0.25
  "you $": -0.26
  "^ what & does": -0.26
  "what & versions: 0": -0.26
  "^ how & <platform>": -0.26
  "summary": -0.26
  "when & a subject": -0.26
  "link": -0.26
  "<p> _ new": -0.26
  "'summarize'": -0.26
  "versions newer": -0.27
  "projects & versions: 0": -0.27
  "next": -0.27
  "does we": -0.27
  "does & versions: 1": -0.27
  "with & a subject": -0.27
  "^ all": -0.27
  "newer & versions: 0": -0.27
  "subject words: 3": -0.27
  "^ what & in": -0.27
  "on & no subject": -0.28
  "use": -0.29
  "projects & no subject": -0.29
  "changes & no subject": -0.29
  "'behind'": -0.29
  "^ any & last": -0.29
  "date & no subject": -0.29
  "<platform> & no subject": -0.3
  "on & versions: 0": -0.3
  "projects": -0.3
  "^ does": -0.3
  "it & versions: 0": -0.3
  "^ does & does": -0.31
  "in <p>": -0.31
  "many _ newer": -0.31
  "versions _ new": -0.31
  "'latest'": -0.32
  "upgrade": -0.33
  "^ when": -0.33
  "^ when & when": -0.34
  "<p> $": -0.34
  "<breaking>": -0.34
  "first & no subject": -0.35
  "'about'": -0.35
  "'to'": -0.35
  "in & versions: 1": -0.35
  "of & a subject": -0.36
  "<security>": -0.36
  "new & a subject": -0.36
  "when & versions: 0": -0.37
  "about": -0.37
  "yanked $": -0.37
  "fix & a subject": -0.37
  "in & no subject": -0.39
  "'anything'": -0.4
  "date": -0.4
  "'i'": -0.4
  "fix": -0.4
  "changes": -0.4
  "'much'": -0.41
  "<p> released": -0.42
  "newer & no subject": -0.42
  "with": -0.42
  "'when'": -0.43
  "'we'": -0.43
  "'with'": -0.44
  "when": -0.44
  "<p> _ any": -0.44
  "first & versions: 0": -0.45
  "it": -0.45
  "^ <p>": -0.46
  "first": -0.47
  "'on'": -0.47
  "latest _ version": -0.49
  "^ what & new": -0.49
  "^ what & last": -0.5
  "newer": -0.5
  "in & a subject": -0.5
  "in & versions: 0": -0.51
  "new $": -0.52
  "<p> _ what": -0.52
  "subject words: 2": -0.53
  "on": -0.54
  "'changed'": -0.55
  "^ what & latest": -0.55
  "'yanked'": -0.6
  "code": -0.65
  "ref": -0.66
  "in": -0.68
  "'in'": -0.68
  "what new": -0.72
  "yanked & no subject": -0.75
  "yanked": -0.79
  "yanked & versions: 0": -0.91
  "'whats'": -0.94
  "'is'": -0.94
yanked:
  "yanked $": 1.92
  "yanked": 1.92
  "yanked & versions: 1": 1.84
  "yanked & no subject": 1.75
  "'yanked'": 1.58
  "yanked & versions: 0": 1.41
  "'pulled'": 1.39
  "yanked & a subject": 1.28
  "has yanked": 1.26
  "<p> _ yanked": 1.21
  "^ is & yanked": 1.19
  "<v> yanked": 1.11
  "'get'": 1.1
  "'withdrawn'": 1.04
  "versions": 0.99
  "<p> versions": 0.96
  "versions & versions: 0": 0.95
  "^ does & yanked": 0.93
  "versions & no subject": 0.84
  "versions _ yanked": 0.79
  "'versions'": 0.77
  "has & no subject": 0.77
  "<v> _ yanked": 0.76
  "yanked _ versions": 0.75
  "<v> has": 0.74
  "yanked <p>": 0.74
  "^ what & versions": 0.66
  "of _ yanked": 0.66
  "why is": 0.65
  "is <p>": 0.64
  "<p> _ has": 0.63
  "'releases'": 0.63
  "^ any & yanked": 0.62
  "<p> yanked": 0.62
  "'were'": 0.61
  "yanked versions": 0.6
  "^ what & yanked": 0.59
  "versions is": 0.57
  "has & versions: 1": 0.57
  "is _ <v>": 0.53
  "any yanked": 0.53
  "is yanked": 0.53
  "^ is & has": 0.52
  "version _ yanked": 0.52
  "does _ of": 0.51
  "why": 0.5
  "why & versions: 1": 0.46
  "versions yanked": 0.46
  "yanked _ of": 0.46
  "versions _ <p>": 0.45
  "is _ version": 0.44
  "of <p>": 0.43
  "'why'": 0.42
  "list yanked": 0.42
  "^ yanked": 0.4
  "any & versions: 0": 0.4
  "'was'": 0.4
  "is & no subject": 0.4
  "^ why": 0.39
  "'any'": 0.38
  "^ does & <v>": 0.37
  "has": 0.37
  "does <v>": 0.37
  "^ any & versions": 0.34
  "versions of": 0.34
  "any _ versions": 0.33
  "is & versions: 1": 0.32
  "of _ has": 0.31
  "<w> _ is": 0.29
  "why & a subject": 0.28
  "what _ versions": 0.27
  "'list'": 0.26
  "^ list": 0.24
  "does & versions: 1": 0.23
  "^ does & <p>": 0.22
  "is version": 0.22
  "<p> _ is": 0.21
  "<v> _ <p>": 0.2
  "^ any & <p>": 0.2
  "^ does & of": 0.19
  "'up'": 0.18
  "'of'": 0.18
  "'did'": 0.18
  "why _ <p>": 0.17
  "^ <w>": 0.17
  "of": 0.16
  "what versions": 0.16
  "^ is & <v>": 0.15
  "versions $": 0.15
  "<w> to": 0.15
  "<v> of": 0.15
  "versions & a subject": 0.15
  "version <v>": 0.15
  "to & versions: 2 or more": -0.12
  "changes": -0.12
  "<v> _ <v>": -0.12
  "still": -0.13
  "<security> & versions: 1": -0.13
  "<p> & versions: 0": -0.13
  "released & versions: 1": -0.13
  "^ when & does": -0.14
  "use": -0.14
  "version $": -0.14
  "latest & no subject": -0.14
  "^ what & does": -0.14
  "'are'": -0.14
  "safe": -0.14
  "<w> _ <p>": -0.15
  "<v>": -0.15
  "when _ <p>": -0.15
  "^ when & <w>": -0.15
  "<platform version> & versions: 0": -0.15
  "^ what & in": -0.15
  "to & no subject": -0.15
  "'latest'": -0.15
  "new & a subject": -0.16
  "what & no subject": -0.16
  "'have'": -0.16
  "does": -0.16
  "<platform> & a subject": -0.16
  "^ how": -0.17
  "when does": -0.17
  "^ what & to": -0.17
  "^ how & how": -0.17
  "for": -0.17
  "<security> & no subject": -0.17
  "<platform version> $": -0.17
  "it & a subject": -0.17
  "'with'": -0.18
  "on & a subject": -0.18
  "fix & versions: 0": -0.18
  "on & versions: 1": -0.18
  "released $": -0.18
  "<w> $": -0.19
  "with": -0.19
  "in & no subject": -0.2
  "<p> <v>": -0.2
  "'for'": -0.2
  "<v> & a subject": -0.2
  "<p> _ <w>": -0.2
  "latest & versions: 0": -0.2
  "'how'": -0.2
  "how": -0.2
  "version & a subject": -0.21
  "'do'": -0.21
  "<p> & versions: 2 or more": -0.21
  "what & versions: 0": -0.21
  "ref": -0.22
  "is & a subject": -0.23
  "<platform> <platform version>": -0.23
  "does & a subject": -0.23
  "^ when & <p>": -0.23
  "we & no subject": -0.24
  "to": -0.24
  "we & versions: 1": -0.24
  "released & no subject": -0.24
  "<platform version>": -0.24
  "subject words: 2": -0.24
  "^ is & <w>": -0.25
  "'whats'": -0.25
  "to & versions: 0": -0.25
  "when & a subject": -0.25
  "versions: 2 or more": -0.25
  "<platform> & no subject": -0.26
  "version": -0.26
  "new": -0.26
  "it": -0.26
  "<v> & versions: 2 or more": -0.26
  "in & versions: 1": -0.28
  "we & versions: 0": -0.28
  "'does'": -0.28
  "<platform> & versions: 0": -0.28
  "^ what & we": -0.29
  "latest": -0.29
  "<security>": -0.29
  "in <p>": -0.3
  "upgrade": -0.31
  "in & versions: 0": -0.31
  "'what'": -0.32
  "^ when": -0.32
  "<p> & a subject": -0.32
  "'release'": -0.33
  "released": -0.33
  "^ when & when": -0.33
  "always": -0.33
  "when & versions: 0": -0.34
  "fix & a subject": -0.36
  "^ what & what": -0.36
  "^ what & version": -0.36
  "'on'": -0.36
  "what & versions: 1": -0.37
  "^ what": -0.38
  "fix": -0.38
  "'we'": -0.39
  "^ what & <p>": -0.39
  "on": -0.39
  "code": -0.39
  "in & a subject": -0.39
  "we & a subject": -0.4
  "^ what & <v>": -0.41
  "'when'": -0.41
  "when": -0.41
  "<platform>": -0.41
  "what": -0.42
  "^ what & <w>": -0.43
  "'to'": -0.43
  "does & versions: 0": -0.44
  "we": -0.45
  "<w>": -0.45
  "subject words: 1": -0.46
  "what & a subject": -0.46
  "<w> & a subject": -0.47
  "^ <p>": -0.48
  "version & versions: 0": -0.48
  "versions: 0": -0.48
  "period": -0.49
  "'in'": -0.51
  "in": -0.51
  "<w> & versions: 0": -0.52
  "<v> $": -0.67
next:
  "version next": 1.42
  "next": 1.4
  "next & versions: 1": 1.37
  "'roadmap'": 1.33
  "next _ <p>": 1.29
  "next & no subject": 1.26
  "next _ version": 1.21
  "'eta'": 1.2
  "'be'": 1.17
  "will": 1.15
  "next & versions: 0": 1.14
  "'release'": 1.14
  "next & a subject": 1.13
  "will & versions: 1": 1.11
  "will & no subject": 1.1
  "'will'": 1.08
  "when will": 1.07
  "^ when & will": 1.03
  "next for": 1.02
  "^ is & next": 0.99
  "next <p>": 0.96
  "will there": 0.92
  "will _ is": 0.9
  "next of": 0.89
  "^ what & next": 0.89
  "next on": 0.88
  "there is": 0.85
  "'next'": 0.82
  "^ when & next": 0.8
  "released & versions: 1": 0.77
  "<p> _ released": 0.76
  "version & versions: 0": 0.74
  "there & versions: 1": 0.7
  "will _ <v>": 0.7
  "what _ for": 0.7
  "is _ version": 0.7
  "^ when & <v>": 0.68
  "will <p>": 0.67
  "^ when & version": 0.66
  "there & no subject": 0.66
  "when & versions: 1": 0.66
  "when": 0.65
  "'soon'": 0.65
  "when _ next": 0.65
  "version released": 0.63
  "version": 0.62
  "'schedule'": 0.62
  "released": 0.61
  "^ when & <p>": 0.61
  "'when'": 0.59
  "when _ <p>": 0.58
  "'there'": 0.57
  "version & a subject": 0.57
  "^ when": 0.56
  "new _ version": 0.56
  "version _ for": 0.55
  "on <p>": 0.55
  "released $": 0.55
  "<p> version": 0.55
  "of & no subject": 0.54
  "released & no subject": 0.54
  "next $": 0.54
  "on & versions: 0": 0.54
  "^ when & when": 0.52
  "what next": 0.51
  "version _ next": 0.5
  "what version": 0.5
  "there": 0.49
  "next _ next": 0.48
  "new <p>": 0.48
  "^ when & released": 0.47
  "is _ next": 0.46
  "when & no subject": 0.46
  "any next": 0.46
  "what _ next": 0.44
  "'whats'": 0.43
  "'on'": 0.42
  "of & versions: 0": 0.42
  "^ any & next": 0.42
  "'coming'": 0.41
  "next version": 0.4
  "<v> _ released": 0.38
  "on & no subject": 0.37
  "will next": 0.37
  "^ what & on": 0.36
  "for & versions: 1": 0.36
  "version _ <w>": 0.36
  "<v> released": 0.35
  "version & no subject": 0.35
  "next _ on": 0.33
  "there _ <p>": 0.32
  "'of'": 0.32
  "on": 0.31
  "is next": 0.31
  "<v> is": 0.3
  "next _ of": 0.3
  "of <p>": 0.29
  "there next": 0.28
  "for _ <p>": 0.28
  "of _ released": 0.27
  "of": 0.27
  "^ is & for": 0.26
  "is & no subject": 0.26
  "'is'": 0.23
  "for _ <v>": 0.23
  "for & a subject": 0.22
  "version $": 0.21
  "released & a subject": 0.21
  "when & a subject": 0.21
  "will & versions: 0": 0.21
  "^ when & <w>": 0.2
  "is new": 0.2
  "is released": 0.2
  "^ will": 0.2
  "<w> on": 0.19
  "version <w>": 0.19
  "'ship'": 0.18
  "<w> _ <p>": 0.18
  "^ new": 0.17
  "for _ is": 0.16
  "any _ on": 0.15
  "^ when & of": 0.15
  "<p> <v>": 0.14
  "'out'": 0.14
  "^ what & <w>": 0.14
  "<v> & no subject": 0.14
  "for <w>": 0.14
  "there _ <v>": 0.13
  "for": 0.12
  "<p> _ is": 0.12
  "<w> next": 0.12
  "version of": 0.12
  "to & versions: 2 or more": -0.12
  "'shipped'": -0.12
  "<v> _ <v>": -0.12
  "<v> _ <p>": -0.13
  "<platform> $": -0.13
  "it & no subject": -0.13
  "'last'": -0.13
  "versions": -0.13
  "<security> & versions: 1": -0.13
  "'are'": -0.14
  "^ what & does": -0.14
  "work": -0.14
  "^ <w>": -0.15
  "last": -0.15
  "'have'": -0.15
  "released _ for": -0.15
  "<platform version>": -0.15
  "changes": -0.16
  "use": -0.16
  "^ what & what": -0.16
  "^ when & does": -0.17
  "^ what & to": -0.17
  "still": -0.17
  "<platform> & a subject": -0.17
  "it & a subject": -0.18
  "<security> & no subject": -0.18
  "what released": -0.18
  "<p> & a subject": -0.18
  "fix & versions: 0": -0.18
  "^ does & <w>": -0.19
  "'latest'": -0.19
  "we & no subject": -0.19
  "when does": -0.2
  "^ what": -0.2
  "to & no subject": -0.2
  "^ what & in": -0.2
  "to & versions: 1": -0.2
  "has & versions: 1": -0.2
  "is _ <w>": -0.21
  "'with'": -0.21
  "^ how": -0.21
  "'do'": -0.21
  "what": -0.21
  "'i'": -0.21
  "<p> & versions: 2 or more": -0.21
  "latest <p>": -0.21
  "<platform> & versions: 0": -0.22
  "^ how & how": -0.22
  "period": -0.22
  "has & no subject": -0.22
  "^ does & <v>": -0.23
  "what & versions: 0": -0.23
  "subject words: 1": -0.23
  "<w> & versions: 0": -0.23
  "it & versions: 0": -0.24
  "with": -0.24
  "<platform> & versions: 1": -0.24
  "to & versions: 0": -0.24
  "in & no subject": -0.24
  "'how'": -0.25
  "how": -0.25
  "versions: 2 or more": -0.25
  "<w> $": -0.26
  "^ is & <v>": -0.26
  "has & versions: 0": -0.26
  "<w> & versions: 1": -0.26
  "<v> & versions: 2 or more": -0.26
  "is & a subject": -0.27
  "<platform> & no subject": -0.27
  "we & a subject": -0.27
  "in & versions: 1": -0.28
  "has & a subject": -0.28
  "we & versions: 0": -0.28
  "'does'": -0.28
  "always": -0.28
  "'anything'": -0.29
  "^ what & we": -0.29
  "<security>": -0.29
  "'which'": -0.3
  "^ does & <p>": -0.3
  "upgrade": -0.31
  "latest & no subject": -0.31
  "next _ for": -0.32
  "in <p>": -0.32
  "what & no subject": -0.35
  "<w> _ <w>": -0.35
  "in & versions: 0": -0.35
  "<w> & a subject": -0.35
  "^ does": -0.35
  "latest & versions: 0": -0.36
  "we": -0.36
  "fix & a subject": -0.36
  "^ does & does": -0.36
  "^ what & released": -0.36
  "does & no subject": -0.36
  "does & versions: 1": -0.37
  "<v> & a subject": -0.37
  "ref": -0.38
  "<w>": -0.38
  "fix": -0.38
  "'we'": -0.39
  "code": -0.39
  "does <p>": -0.39
  "version for": -0.39
  "it": -0.39
  "'did'": -0.4
  "in & a subject": -0.4
  "to & a subject": -0.41
  "versions: 0": -0.43
  "<platform>": -0.44
  "latest": -0.45
  "'to'": -0.45
  "does & versions: 0": -0.46
  "to": -0.47
  "has": -0.48
  "does & a subject": -0.48
  "subject words: 2": -0.49
  "'upcoming'": -0.53
  "'in'": -0.54
  "in": -0.54
  "'what'": -0.55
  "what _ version": -0.56
  "^ <p>": -0.58
  "does": -0.6
  "'was'": -1.06
projects:
  "projects & versions: 0": 1.61
  "projects": 1.6
  "projects & no subject": 1.38
  "projects $": 1.29
  "what does": 1.14
  "'repos'": 1.12
  "projects is": 1.06
  "what projects": 1.03
  "^ what & projects": 1.02
  "'projects'": 0.96
  "follow $": 0.96
  "'libraries'": 0.96
  "^ what & follow": 0.95
  "^ list": 0.85
  "^ what & does": 0.84
  "projects & a subject": 0.84
  "what _ you": 0.83
  "list & versions: 0": 0.81
  "^ what & you": 0.79
  "what _ is": 0.78
  "follow & versions: 0": 0.76
  "projects _ there": 0.71
  "follow": 0.68
  "you follow": 0.67
  "does you": 0.67
  "does _ follow": 0.66
  "'show'": 0.64
  "all projects": 0.64
  "you": 0.61
  "list": 0.59
  "you & versions: 0": 0.58
  "'are'": 0.57
  "'you'": 0.57
  "list _ projects": 0.56
  "^ what & about": 0.55
  "there $": 0.54
  "follow & no subject": 0.51
  "'track'": 0.51
  "you & no subject": 0.47
  "you projects": 0.45
  "'do'": 0.44
  "is there": 0.43
  "follow about": 0.43
  "all & versions: 0": 0.42
  "many projects": 0.41
  "'packages'": 0.4
  "^ what & there": 0.4
  "you _ about": 0.4
  "about $": 0.39
  "how _ projects": 0.38
  "'your'": 0.36
  "^ how & projects": 0.35
  "there & versions: 0": 0.35
  "what & versions: 0": 0.34
  "list & no subject": 0.33
  "'all'": 0.32
  "all": 0.32
  "projects _ <w>": 0.31
  "list projects": 0.3
  "many _ is": 0.28
  "projects _ you": 0.25
  "list & a subject": 0.25
  "<w> _ projects": 0.23
  "many & no subject": 0.23
  "about & versions: 0": 0.22
  "'list'": 0.22
  "^ how & many": 0.22
  "is available": 0.22
  "^ is & projects": 0.21
  "^ is & list": 0.2
  "projects _ available": 0.2
  "many & versions: 0": 0.2
  "'many'": 0.19
  "help about": 0.19
  "projects can": 0.18
  "'ask'": 0.18
  "'about'": 0.18
  "available & versions: 0": 0.17
  "you & a subject": 0.17
  "can _ help": 0.16
  "projects _ we": 0.16
  "we help": 0.15
  "there & no subject": 0.15
  "'there'": 0.15
  "is & versions: 0": 0.15
  "we projects": 0.14
  "many": 0.14
  "we & versions: 0": 0.14
  "list we": 0.14
  "'follow'": 0.13
  "available $": 0.13
  "all & no subject": 0.13
  "we _ projects": 0.13
  "how many": 0.13
  "^ what & is": 0.12
  "there": 0.12
  "help": 0.12
  "to & versions: 2 or more": -0.12
  "^ what & of": -0.12
  "<v> _ <v>": -0.12
  "still": -0.12
  "<security> & versions: 1": -0.13
  "'latest'": -0.13
  "<w> _ <w>": -0.13
  "'dependencies'": -0.13
  "version $": -0.14
  "^ when & does": -0.14
  "^ newer": -0.14
  "use": -0.14
  "versions & no subject": -0.14
  "<w> _ <p>": -0.14
  "when _ <p>": -0.15
  "does": -0.15
  "is & a subject": -0.15
  "we & a subject": -0.15
  "^ when & <w>": -0.15
  "'have'": -0.15
  "released & no subject": -0.15
  "^ what & in": -0.15
  "newer & versions: 0": -0.15
  "new & a subject": -0.16
  "'any'": -0.16
  "newer projects": -0.16
  "link": -0.16
  "<platform> & a subject": -0.16
  "versions & versions: 0": -0.16
  "we": -0.17
  "when does": -0.17
  "changes": -0.17
  "latest & versions: 0": -0.17
  "for & versions: 1": -0.17
  "it & a subject": -0.17
  "<platform version> $": -0.18
  "is <p>": -0.18
  "<w> $": -0.18
  "'with'": -0.18
  "on & a subject": -0.18
  "fix & versions: 0": -0.18
  "on & versions: 1": -0.18
  "new": -0.18
  "newer & no subject": -0.18
  "<security> & no subject": -0.19
  "with": -0.19
  "has & versions: 1": -0.19
  "is": -0.2
  "<p> _ <w>": -0.2
  "<platform version> & no subject": -0.2
  "what is": -0.21
  "has & no subject": -0.21
  "in & no subject": -0.21
  "what version": -0.21
  "<p> & versions: 2 or more": -0.21
  "for & a subject": -0.22
  "'was'": -0.22
  "subject words: 0": -0.22
  "^ does & <v>": -0.23
  "what about": -0.23
  "ref": -0.23
  "^ when & <p>": -0.23
  "newer": -0.24
  "^ does & <w>": -0.24
  "to & a subject": -0.24
  "of & a subject": -0.24
  "to & no subject": -0.25
  "does & a subject": -0.25
  "<w> & versions: 0": -0.25
  "versions: 2 or more": -0.25
  "has & versions: 0": -0.25
  "when & a subject": -0.25
  "versions": -0.26
  "released": -0.26
  "any & no subject": -0.26
  "<v> & versions: 2 or more": -0.26
  "'is'": -0.26
  "latest": -0.26
  "has & a subject": -0.27
  "in & versions: 1": -0.28
  "'whats'": -0.28
  "'does'": -0.28
  "<platform version> & versions: 0": -0.28
  "it": -0.28
  "'for'": -0.28
  "<p> _ <v>": -0.28
  "for": -0.28
  "to & versions: 1": -0.3
  "<security>": -0.3
  "in <p>": -0.3
  "^ does & follow": -0.3
  "of & no subject": -0.31
  "upgrade": -0.31
  "<v> of": -0.31
  "in & versions: 0": -0.32
  "^ when": -0.32
  "^ when & when": -0.33
  "<v> _ <p>": -0.33
  "<platform> <platform version>": -0.33
  "version <v>": -0.34
  "when & versions: 0": -0.34
  "^ is": -0.35
  "<platform version>": -0.35
  "^ is & is": -0.35
  "fix & a subject": -0.36
  "of & versions: 1": -0.36
  "^ is & <v>": -0.36
  "does & versions: 1": -0.36
  "'on'": -0.36
  "what & versions: 1": -0.37
  "subject words: 2": -0.37
  "any": -0.37
  "<platform> & no subject": -0.37
  "'release'": -0.37
  "^ does & you": -0.37
  "we & versions: 1": -0.38
  "fix": -0.38
  "^ does & <p>": -0.38
  "does <p>": -0.39
  "on": -0.39
  "'did'": -0.39
  "'we'": -0.39
  "^ <p>": -0.39
  "in & a subject": -0.39
  "<platform> & versions: 0": -0.4
  "<p> version": -0.4
  "to": -0.4
  "^ what & <v>": -0.41
  "code": -0.41
  "'when'": -0.41
  "when": -0.41
  "^ is & <p>": -0.41
  "version & versions: 1": -0.42
  "of <p>": -0.43
  "subject words: 1": -0.44
  "version & a subject": -0.44
  "period": -0.44
  "always": -0.44
  "^ what & version": -0.46
  "has": -0.46
  "<w> & a subject": -0.48
  "<w>": -0.48
  "is & versions: 1": -0.5
  "'to'": -0.5
  "<platform>": -0.5
  "'of'": -0.5
  "of": -0.52
  "'in'": -0.52
  "in": -0.52
  "<w> & versions: 1": -0.53
  "<p> $": -0.54
  "version & versions: 0": -0.55
  "version & no subject": -0.56
  "'version'": -0.58
  "^ what & <p>": -0.59
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "^ does & does": -0.64
  "<p> <v>": -0.64
  "<v> & no subject": -0.66
  "^ does": -0.67
  "version": -0.68
  "<p> & a subject": -0.69
  "<p> & versions: 1": -0.7
  "<v> & versions: 1": -0.72
  "versions: 1": -0.72
  "<v>": -0.74
  "<p> & versions: 0": -0.74
  "<p> & no subject": -0.76
  "<p>": -0.81
our_version:
  "use <p>": 1.37
  "'our'": 1.35
  "is we": 1.25
  "use & versions: 0": 1.1
  "use & no subject": 1.08
  "use": 1.07
  "^ what & pinned": 1.07
  "pinned & versions: 0": 0.97
  "pinned": 0.93
  "^ what & we": 0.9
  "'installed'": 0.89
  "in $": 0.89
  "'run'": 0.89
  "<p> is": 0.87
  "<w> _ we": 0.85
  "we _ <p>": 0.84
  "is _ use": 0.83
  "we on": 0.83
  "we & versions: 0": 0.81
  "we <p>": 0.8
  "is pinned": 0.79
  "pinned in": 0.79
  "'who'": 0.78
  "who _ <p>": 0.78
  "who": 0.77
  "who & no subject": 0.77
  "'pinned'": 0.77
  "^ what & version": 0.75
  "latest _ version": 0.75
  "we & no subject": 0.73
  "what we": 0.73
  "who & versions: 0": 0.73
  "what _ is": 0.73
  "version of": 0.73
  "what _ of": 0.72
  "who use": 0.71
  "we latest": 0.7
  "does we": 0.7
  "pinned & no subject": 0.69
  "^ who": 0.68
  "^ what & work": 0.68
  "'version'": 0.68
  "<p> _ does": 0.67
  "'uses'": 0.67
  "what <p>": 0.66
  "'current'": 0.64
  "^ what & <p>": 0.64
  "of & versions: 0": 0.62
  "<p> version": 0.62
  "pinned & a subject": 0.61
  "version & versions: 0": 0.61
  "<p> _ we": 0.6
  "is _ in": 0.58
  "^ what & of": 0.57
  "of _ does": 0.56
  "what _ version": 0.56
  "'am'": 0.56
  "'using'": 0.54
  "is _ on": 0.54
  "work $": 0.53
  "we use": 0.53
  "what use": 0.52
  "^ what & use": 0.52
  "^ does & use": 0.52
  "does & versions: 0": 0.52
  "<p> does": 0.51
  "version _ we": 0.5
  "pinned _ we": 0.5
  "version is": 0.5
  "is _ pinned": 0.48
  "we version": 0.47
  "^ <w>": 0.46
  "we": 0.46
  "^ what & in": 0.46
  "'does'": 0.46
  "'which'": 0.45
  "does _ use": 0.45
  "work & versions: 0": 0.45
  "does _ pinned": 0.45
  "version does": 0.44
  "^ what & latest": 0.44
  "what & versions: 0": 0.44
  "^ what & does": 0.44
  "'running'": 0.43
  "<p> & versions: 0": 0.42
  "^ what & is": 0.42
  "'use'": 0.41
  "work & a subject": 0.41
  "has pinned": 0.4
  "does work": 0.39
  "^ is & use": 0.39
  "versions is": 0.38
  "^ does & we": 0.37
  "<p> _ is": 0.36
  "does has": 0.36
  "does _ work": 0.35
  "work": 0.34
  "version _ pinned": 0.32
  "versions _ we": 0.31
  "pinned to": 0.31
  "we _ version": 0.3
  "in & versions: 0": 0.3
  "we pinned": 0.27
  "'are'": 0.26
  "version _ <p>": 0.26
  "does <w>": 0.26
  "what _ latest": 0.26
  "on $": 0.26
  "what & no subject": 0.26
  "pinned $": 0.26
  "<w> to": 0.25
  "latest <p>": 0.24
  "<p> _ pinned": 0.24
  "what versions": 0.24
  "is & versions: 0": 0.24
  "does & a subject": 0.22
  "'do'": 0.22
  "what _ <p>": 0.21
  "'we'": 0.21
  "version & no subject": 0.2
  "what & a subject": 0.2
  "'at'": 0.19
  "use $": 0.18
  "on we": 0.18
  "<p> $": 0.18
  "what _ we": 0.18
  "'have'": 0.18
  "we _ pinned": 0.17
  "<w> _ <p>": 0.17
  "^ what & has": 0.17
  "of <p>": 0.17
  "^ what & <w>": 0.16
  "version": 0.16
  "^ what & on": 0.15
  "does": 0.15
  "of _ use": 0.14
  "'versions'": 0.14
  "has $": 0.14
  "is use": 0.13
  "^ what": 0.12
  "to & versions: 2 or more": -0.12
  "<p> & a subject": -0.12
  "^ what & for": -0.12
  "from": -0.12
  "<w> $": -0.12
  "'from'": -0.12
  "<v> _ <v>": -0.12
  "safe": -0.12
  "opinion": -0.13
  "new": -0.13
  "<security> & versions: 1": -0.13
  "^ what & can": -0.13
  "still": -0.13
  "we need": -0.13
  "versions: 0": -0.13
  "changes": -0.14
  "opinion & no subject": -0.14
  "^ when & does": -0.14
  "about": -0.14
  "<performance> & no subject": -0.14
  "you & no subject": -0.15
  "when _ <p>": -0.15
  "released & versions: 0": -0.15
  "^ what & first": -0.15
  "^ when & <w>": -0.15
  "<performance>": -0.15
  "'any'": -0.15
  "need": -0.16
  "we is": -0.16
  "missing & no subject": -0.16
  "how & no subject": -0.16
  "<p> _ <p>": -0.17
  "when does": -0.17
  "for & versions: 1": -0.17
  "'it'": -0.17
  "^ is & <p>": -0.18
  "you & versions: 0": -0.18
  "on & versions: 1": -0.18
  "fix & versions: 0": -0.18
  "new & a subject": -0.19
  "'with'": -0.19
  "<platform> & a subject": -0.19
  "to & no subject": -0.19
  "<p> _ to": -0.19
  "has & versions: 1": -0.19
  "'you'": -0.19
  "with": -0.2
  "is _ missing": -0.2
  "opinion & versions: 0": -0.2
  "^ what & follow": -0.2
  "for & no subject": -0.21
  "released & no subject": -0.21
  "<security> & no subject": -0.21
  "has & a subject": -0.21
  "<p> & versions: 2 or more": -0.21
  "first": -0.22
  "can & no subject": -0.22
  "you": -0.22
  "^ should": -0.22
  "it & a subject": -0.22
  "can we": -0.22
  "does $": -0.22
  "can & versions: 0": -0.22
  "first & versions: 0": -0.23
  "^ does & <v>": -0.23
  "^ what & missing": -0.23
  "^ when & <p>": -0.23
  "list": -0.24
  "subject words: 1": -0.24
  "^ how": -0.24
  "^ how & how": -0.25
  "missing & versions: 0": -0.25
  "to": -0.25
  "any & no subject": -0.25
  "'on'": -0.25
  "when & a subject": -0.25
  "versions: 2 or more": -0.25
  "we missing": -0.25
  "it": -0.26
  "'how'": -0.26
  "'missing'": -0.26
  "missing": -0.26
  "<v> & versions: 2 or more": -0.26
  "for & versions: 0": -0.27
  "in & versions: 1": -0.28
  "how": -0.28
  "for & a subject": -0.28
  "<p> _ <v>": -0.28
  "should _ use": -0.29
  "ref": -0.29
  "^ what & <platform>": -0.3
  "^ what & you": -0.3
  "to & versions: 1": -0.3
  "<w> & a subject": -0.31
  "<v> of": -0.31
  "<w>": -0.32
  "<security>": -0.33
  "released": -0.33
  "in <p>": -0.33
  "^ when": -0.33
  "^ when & when": -0.33
  "^ is & is": -0.33
  "upgrade": -0.33
  "<platform version> & no subject": -0.33
  "<v> _ <p>": -0.34
  "when & versions: 0": -0.34
  "version <v>": -0.34
  "<platform version> $": -0.35
  "'me'": -0.36
  "of & versions: 1": -0.36
  "^ is": -0.36
  "any": -0.36
  "fix & a subject": -0.36
  "^ is & <v>": -0.36
  "does & versions: 1": -0.36
  "can": -0.37
  "'can'": -0.37
  "what & versions: 1": -0.37
  "period": -0.37
  "we & versions: 1": -0.38
  "fix": -0.38
  "'latest'": -0.4
  "subject words: 0": -0.41
  "^ what & <v>": -0.41
  "'when'": -0.41
  "when": -0.41
  "<platform version> & versions: 0": -0.42
  "version & versions: 1": -0.43
  "<platform> <platform version>": -0.43
  "^ we": -0.44
  "what does": -0.44
  "always": -0.45
  "should & no subject": -0.46
  "subject words: 2": -0.47
  "<platform version>": -0.47
  "'did'": -0.48
  "'to'": -0.49
  "is & versions: 1": -0.5
  "should & versions: 0": -0.52
  "<platform> & no subject": -0.52
  "'for'": -0.52
  "code": -0.52
  "for": -0.53
  "<w> & versions: 1": -0.53
  "does <p>": -0.55
  "'was'": -0.56
  "should we": -0.57
  "<p> on": -0.57
  "<platform> & versions: 0": -0.58
  "<v> & a subject": -0.59
  "should": -0.59
  "'should'": -0.59
  "<platform>": -0.63
  "<p> <v>": -0.65
  "<v> $": -0.65
  "<v> & no subject": -0.69
  "<p> & versions: 1": -0.7
  "<v> & versions: 1": -0.74
  "versions: 1": -0.74
  "<v>": -0.75
  "^ <p>": -0.77
  "is <p>": -0.84
  "'release'": -0.93
what_to_upgrade:
  "^ upgrade": 1.3
  "newer $": 1.27
  "newer & versions: 0": 1.23
  "newer": 1.22
  "upgrade & versions: 0": 1.19
  "upgrade": 1.17
  "newer & no subject": 1.14
  "'anything'": 1.13
  "'outdated'": 1.09
  "upgrade <w>": 1.07
  "upgrade & a subject": 1.01
  "priority & versions: 0": 1.0
  "priority": 0.99
  "^ what & upgrade": 0.98
  "^ what & newer": 0.96
  "priority $": 0.94
  "projects": 0.94
  "upgrade & no subject": 0.93
  "projects & versions: 0": 0.93
  "any & versions: 0": 0.87
  "^ what & should": 0.85
  "what _ we": 0.84
  "to upgrade": 0.84
  "projects & no subject": 0.83
  "what should": 0.82
  "'overdue'": 0.8
  "'dependencies'": 0.79
  "'upgrade'": 0.75
  "^ what & projects": 0.74
  "any & no subject": 0.71
  "is newer": 0.71
  "upgrade $": 0.67
  "^ is & any": 0.67
  "^ what & priority": 0.66
  "any newer": 0.65
  "what & versions: 0": 0.65
  "priority & no subject": 0.64
  "'our'": 0.61
  "^ what & we": 0.57
  "any": 0.55
  "'bump'": 0.55
  "what projects": 0.53
  "what newer": 0.52
  "is _ newer": 0.49
  "need _ upgrade": 0.48
  "upgrade any": 0.48
  "'behind'": 0.48
  "what & no subject": 0.47
  "should _ upgrade": 0.46
  "any priority": 0.46
  "does _ need": 0.45
  "to & versions: 0": 0.45
  "need & versions: 0": 0.44
  "there _ to": 0.43
  "^ newer": 0.43
  "we projects": 0.43
  "projects _ newer": 0.41
  "need": 0.41
  "^ what & what": 0.4
  "^ is & newer": 0.4
  "any _ upgrade": 0.39
  "newer projects": 0.39
  "^ any & priority": 0.39
  "any $": 0.39
  "need & no subject": 0.39
  "to _ any": 0.38
  "'need'": 0.38
  "priority & a subject": 0.38
  "any to": 0.37
  "should we": 0.37
  "to & no subject": 0.37
  "projects is": 0.37
  "we upgrade": 0.36
  "is priority": 0.36
  "'upgrading'": 0.35
  "'updating'": 0.35
  "upgrade first": 0.35
  "is any": 0.34
  "should & versions: 0": 0.34
  "^ what & first": 0.32
  "'deps'": 0.32
  "first": 0.32
  "should": 0.32
  "first $": 0.32
  "^ what": 0.31
  "newer & a subject": 0.31
  "'what'": 0.31
  "need to": 0.31
  "'should'": 0.31
  "^ for": 0.3
  "we & versions: 0": 0.3
  "'first'": 0.29
  "need upgrade": 0.29
  "^ is & upgrade": 0.29
  "of _ projects": 0.29
  "of we": 0.28
  "first & versions: 0": 0.28
  "^ what & need": 0.27
  "what": 0.27
  "projects does": 0.26
  "what of": 0.26
  "'packages'": 0.26
  "should & no subject": 0.23
  "we _ is": 0.23
  "first & no subject": 0.22
  "<w> $": 0.22
  "'urgent'": 0.22
  "^ does & upgrade": 0.21
  "projects $": 0.21
  "there any": 0.2
  "does we": 0.17
  "we need": 0.17
  "what upgrade": 0.17
  "projects _ we": 0.16
  "^ is & to": 0.16
  "<w> _ <w>": 0.16
  "^ any & newer": 0.16
  "'upgrades'": 0.16
  "versions: 0": 0.15
  "upgrade is": 0.15
  "projects & a subject": 0.14
  "'update'": 0.14
  "is & versions: 0": 0.14
  "<w> & versions: 0": 0.13
  "is _ any": 0.13
  "^ does & need": 0.13
  "'are'": 0.12
  "for _ upgrade": 0.12
  "to & versions: 2 or more": -0.12
  "from": -0.12
  "'from'": -0.12
  "<v> _ <v>": -0.12
  "^ does & does": -0.13
  "move": -0.13
  "<security> & versions: 1": -0.13
  "still": -0.13
  "about & no subject": -0.13
  "<breaking>": -0.13
  "^ what & has": -0.13
  "last & versions: 0": -0.13
  "released": -0.14
  "'latest'": -0.14
  "since": -0.14
  "^ when & does": -0.14
  "^ is & <w>": -0.14
  "when _ <p>": -0.15
  "'it'": -0.15
  "^ when & <w>": -0.15
  "<w>": -0.15
  "'have'": -0.15
  "<w> _ <p>": -0.15
  "'list'": -0.16
  "it & a subject": -0.16
  "versions & versions: 0": -0.16
  "'last'": -0.16
  "is": -0.16
  "new": -0.16
  "what does": -0.16
  "^ how": -0.17
  "^ what & in": -0.17
  "when does": -0.17
  "for & versions: 1": -0.17
  "we _ <p>": -0.17
  "^ how & how": -0.17
  "<platform> & a subject": -0.17
  "use": -0.18
  "last": -0.18
  "version $": -0.18
  "of & a subject": -0.18
  "on & versions: 1": -0.18
  "fix $": -0.18
  "to & a subject": -0.18
  "latest & versions: 0": -0.18
  "is <p>": -0.18
  "<w> & a subject": -0.18
  "'with'": -0.19
  "for & no subject": -0.19
  "'for'": -0.19
  "has & versions: 1": -0.19
  "'can'": -0.2
  "with": -0.2
  "'how'": -0.2
  "how": -0.2
  "in & no subject": -0.21
  "'fixed'": -0.21
  "has & no subject": -0.21
  "for": -0.21
  "<p> & versions: 2 or more": -0.21
  "'about'": -0.22
  "always": -0.22
  "on & versions: 0": -0.22
  "changes": -0.22
  "upgrade <p>": -0.22
  "^ does & <v>": -0.23
  "^ when & <p>": -0.23
  "<security> & no subject": -0.23
  "<platform version> $": -0.24
  "versions": -0.24
  "list & versions: 0": -0.24
  "can": -0.25
  "subject words: 2": -0.25
  "of": -0.25
  "'of'": -0.25
  "versions: 2 or more": -0.25
  "fix & versions: 0": -0.25
  "it": -0.26
  "<v> & versions: 2 or more": -0.26
  "when & a subject": -0.26
  "period": -0.27
  "latest": -0.27
  "in & versions: 1": -0.28
  "'does'": -0.28
  "<p> _ <w>": -0.28
  "<p> _ <v>": -0.28
  "on & a subject": -0.29
  "about": -0.29
  "<platform version> & no subject": -0.3
  "to & versions: 1": -0.3
  "in <p>": -0.3
  "has & versions: 0": -0.31
  "'was'": -0.31
  "<v> of": -0.31
  "is & a subject": -0.32
  "^ does & <p>": -0.32
  "^ when": -0.32
  "^ when & when": -0.33
  "'release'": -0.33
  "in & versions: 0": -0.33
  "<v> _ <p>": -0.33
  "ref": -0.33
  "does": -0.33
  "has & a subject": -0.34
  "<security>": -0.34
  "version <v>": -0.34
  "when & versions: 0": -0.34
  "of & versions: 1": -0.36
  "^ is & <v>": -0.36
  "does & versions: 1": -0.36
  "what & versions: 1": -0.37
  "list": -0.37
  "<platform version> & versions: 0": -0.38
  "we & versions: 1": -0.38
  "does <p>": -0.39
  "^ what & version": -0.39
  "'did'": -0.4
  "<p> version": -0.4
  "in & a subject": -0.41
  "^ what & <v>": -0.41
  "of <p>": -0.41
  "<platform> <platform version>": -0.41
  "'when'": -0.42
  "^ is & <p>": -0.42
  "when": -0.42
  "^ does & <w>": -0.42
  "version & versions: 1": -0.42
  "fix & a subject": -0.42
  "<platform version>": -0.43
  "'any'": -0.44
  "'on'": -0.44
  "fix": -0.44
  "<platform> & no subject": -0.45
  "version & a subject": -0.45
  "code": -0.46
  "on": -0.46
  "<platform> & versions: 0": -0.47
  "version & no subject": -0.49
  "is & versions: 1": -0.5
  "version & versions: 0": -0.5
  "has": -0.51
  "'in'": -0.52
  "in": -0.52
  "<w> & versions: 1": -0.54
  "^ <p>": -0.55
  "'version'": -0.55
  "<platform>": -0.56
  "does & a subject": -0.56
  "<v> & a subject": -0.59
  "<v> $": -0.63
  "<p> <v>": -0.64
  "version": -0.64
  "^ what & <p>": -0.65
  "<v> & no subject": -0.66
  "<p> $": -0.66
  "<p> & versions: 1": -0.7
  "<p> & a subject": -0.72
  "<v> & versions: 1": -0.72
  "versions: 1": -0.72
  "<v>": -0.74
  "^ should": -0.81
  "<p> & no subject": -0.82
  "<p>": -0.86
  "<p> & versions: 0": -0.87
thanks:
  "thanks": 1.45
  "thanks & versions: 0": 1.45
  "^ thanks": 1.42
  "thanks & no subject": 1.35
  "thanks $": 1.31
  "what we": 1.26
  "^ <w>": 1.15
  "'thats'": 1.14
  "you $": 1.08
  "safe & no subject": 1.07
  "you & versions: 0": 1.02
  "you & no subject": 1.02
  "<w> $": 0.96
  "you": 0.96
  "has it": 0.89
  "notable & no subject": 0.87
  "notable $": 0.84
  "it & no subject": 0.83
  "safe & versions: 0": 0.81
  "'cool'": 0.8
  "'good'": 0.8
  "is for": 0.79
  "notable": 0.78
  "we _ for": 0.77
  "^ safe": 0.77
  "notable & versions: 0": 0.75
  "is all": 0.73
  "^ notable": 0.73
  "^ is & all": 0.7
  "'great'": 0.65
  "versions: 0": 0.65
  "safe": 0.64
  "^ many": 0.63
  "what _ is": 0.63
  "^ you": 0.62
  "we is": 0.61
  "subject words: 0": 0.57
  "'got'": 0.57
  "subject words: 1": 0.56
  "many & versions: 0": 0.56
  "'much'": 0.55
  "'i'": 0.54
  "many $": 0.54
  "is what": 0.47
  "many & no subject": 0.46
  "for $": 0.46
  "^ is & need": 0.44
  "safe _ follow": 0.43
  "is _ we": 0.41
  "safe to": 0.41
  "many": 0.4
  "^ what & for": 0.4
  "'needed'": 0.39
  "'bot'": 0.39
  "'relbot'": 0.38
  "it & versions: 0": 0.38
  "^ has": 0.36
  "safe $": 0.35
  "has & no subject": 0.34
  "<w> & versions: 0": 0.34
  "'ta'": 0.32
  "what _ need": 0.32
  "safe you": 0.31
  "need $": 0.31
  "all $": 0.29
  "^ is & what": 0.25
  "'it'": 0.25
  "'ok'": 0.25
  "'thanks'": 0.24
  "is & no subject": 0.22
  "'helps'": 0.22
  "thanks & a subject": 0.21
  "'was'": 0.21
  "all & versions: 0": 0.2
  "is & versions: 0": 0.19
  "to follow": 0.18
  "follow $": 0.18
  "has & versions: 0": 0.18
  "it thanks": 0.18
  "^ it": 0.17
  "thanks you": 0.17
  "all & no subject": 0.17
  "follow & no subject": 0.15
  "all": 0.15
  "'perfect'": 0.14
  "for & no subject": 0.14
  "always": 0.14
  "'thank'": 0.14
  "'all'": 0.13
  "'cheers'": 0.12
  "and & no subject": -0.12
  "to & versions: 2 or more": -0.12
  "any & versions: 0": -0.12
  "of & versions: 0": -0.12
  "about": -0.12
  "<v> _ <v>": -0.12
  "<security> & versions: 1": -0.13
  "removed": -0.13
  "is": -0.13
  "'latest'": -0.13
  "changes": -0.13
  "replace & versions: 0": -0.14
  "^ when & does": -0.14
  "version $": -0.14
  "released & no subject": -0.14
  "use": -0.14
  "replace": -0.14
  "^ for": -0.14
  "from": -0.15
  "^ what & does": -0.15
  "when _ <p>": -0.15
  "^ when & <w>": -0.15
  "still": -0.15
  "'have'": -0.15
  "^ any & any": -0.15
  "projects": -0.15
  "'from'": -0.15
  "^ what & in": -0.15
  "^ any": -0.15
  "link & versions: 0": -0.16
  "<w> _ <p>": -0.16
  "new & versions: 0": -0.16
  "'gone'": -0.16
  "^ list": -0.16
  "versions": -0.16
  "we": -0.17
  "when does": -0.17
  "'any'": -0.17
  "for & versions: 1": -0.17
  "^ what & to": -0.17
  "<security> & no subject": -0.17
  "latest & versions: 0": -0.18
  "<platform> & a subject": -0.18
  "on & versions: 1": -0.18
  "new & a subject": -0.18
  "on & a subject": -0.18
  "list & versions: 0": -0.18
  "upgrade & a subject": -0.19
  "is <p>": -0.19
  "upgrade & versions: 0": -0.19
  "^ how": -0.19
  "has & versions: 1": -0.19
  "for <w>": -0.2
  "^ does & <w>": -0.2
  "^ how & how": -0.2
  "fix & versions: 0": -0.2
  "in & no subject": -0.2
  "subject words: 3": -0.2
  "<p> & versions: 2 or more": -0.21
  "'with'": -0.21
  "<p> _ <w>": -0.22
  "<platform version> $": -0.22
  "^ we": -0.22
  "is <w>": -0.22
  "^ does & <v>": -0.23
  "link": -0.23
  "how": -0.23
  "'how'": -0.23
  "with": -0.23
  "'upgrade'": -0.23
  "^ when & <p>": -0.23
  "<w> it": -0.23
  "'new'": -0.24
  "versions: 2 or more": -0.25
  "when & a subject": -0.26
  "released": -0.26
  "<platform version> & no subject": -0.26
  "<v> & versions: 2 or more": -0.26
  "'which'": -0.27
  "latest": -0.27
  "'are'": -0.27
  "of & a subject": -0.27
  "in & versions: 1": -0.28
  "of & no subject": -0.28
  "'does'": -0.28
  "any & no subject": -0.28
  "'do'": -0.28
  "<p> _ <v>": -0.28
  "<security>": -0.29
  "subject words: 5 or more": -0.3
  "to & versions: 1": -0.3
  "'and'": -0.3
  "in <p>": -0.3
  "^ does & <p>": -0.31
  "list": -0.31
  "what": -0.31
  "and": -0.31
  "<v> of": -0.31
  "in & versions: 0": -0.31
  "'release'": -0.33
  "^ when": -0.33
  "^ is & <w>": -0.33
  "<v> _ <p>": -0.33
  "^ when & when": -0.33
  "'whats'": -0.33
  "version <v>": -0.34
  "<platform version> & versions: 0": -0.34
  "has & a subject": -0.35
  "'to'": -0.35
  "hello $": -0.35
  "when & versions: 0": -0.35
  "of & versions: 1": -0.36
  "new": -0.36
  "^ is & <v>": -0.36
  "does & versions: 1": -0.36
  "^ what & version": -0.37
  "what & versions: 1": -0.37
  "fix & a subject": -0.37
  "'on'": -0.37
  "hello & versions: 0": -0.37
  "hello & no subject": -0.37
  "we & versions: 1": -0.38
  "to": -0.38
  "for & a subject": -0.38
  "any": -0.39
  "does <p>": -0.39
  "<platform> <platform version>": -0.39
  "'did'": -0.39
  "on": -0.39
  "fix": -0.39
  "in & a subject": -0.4
  "<p> version": -0.4
  "does & no subject": -0.4
  "<platform version>": -0.4
  "'we'": -0.4
  "^ what & <v>": -0.4
  "^ does": -0.41
  "<platform> & no subject": -0.41
  "of <p>": -0.41
  "^ does & does": -0.41
  "^ what & what": -0.41
  "upgrade": -0.41
  "'when'": -0.41
  "version & versions: 1": -0.42
  "when": -0.42
  "we & a subject": -0.42
  "^ is & <p>": -0.42
  "^ what": -0.42
  "<platform> & versions: 0": -0.44
  "version & a subject": -0.44
  "hello": -0.45
  "^ <p>": -0.45
  "^ what & <w>": -0.46
  "to & a subject": -0.46
  "version & versions: 0": -0.49
  "version & no subject": -0.49
  "does & a subject": -0.49
  "<w> _ <w>": -0.49
  "what & a subject": -0.5
  "does & versions: 0": -0.5
  "is & versions: 1": -0.5
  "'of'": -0.5
  "of": -0.51
  "<p> $": -0.51
  "'in'": -0.51
  "in": -0.52
  "safe & a subject": -0.53
  "<platform>": -0.53
  "<w> & versions: 1": -0.54
  "it & a subject": -0.54
  "'version'": -0.54
  "is & a subject": -0.55
  "^ what & <p>": -0.57
  "'is'": -0.58
  "<v> & a subject": -0.59
  "does": -0.62
  "<v> $": -0.63
  "version": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.66
  "<p> & versions: 1": -0.7
  "<p> & a subject": -0.71
  "<v> & versions: 1": -0.72
  "versions: 1": -0.72
  "<p> & versions: 0": -0.72
  "ref": -0.73
  "<p> & no subject": -0.73
  "<v>": -0.74
  "code": -0.74
  "period": -0.75
  "<p>": -0.8
  "subject words: 2": -1.06
help:
  "hello & no subject": 1.47
  "you $": 1.23
  "you & no subject": 1.18
  "hello": 1.16
  "you & versions: 0": 1.14
  "is you": 1.12
  "you": 1.1
  "hello & versions: 0": 1.1
  "'you'": 1.07
  "help & no subject": 1.06
  "help": 1.0
  "help & versions: 0": 0.99
  "all $": 0.9
  "^ all": 0.88
  "'help'": 0.87
  "^ help": 0.85
  "^ what & you": 0.84
  "what can": 0.82
  "help $": 0.81
  "hello $": 0.79
  "'are'": 0.78
  "what _ you": 0.77
  "^ you": 0.74
  "all & no subject": 0.72
  "^ what & can": 0.71
  "'all'": 0.66
  "all & versions: 0": 0.64
  "how does": 0.62
  "all": 0.57
  "there $": 0.52
  "^ how & does": 0.52
  "versions: 0": 0.51
  "subject words: 0": 0.49
  "'good'": 0.49
  "'relbot'": 0.48
  "'bot'": 0.47
  "^ hello": 0.46
  "how & versions: 0": 0.44
  "^ how & you": 0.42
  "how _ it": 0.4
  "^ how & it": 0.38
  "there & no subject": 0.38
  "there & versions: 0": 0.35
  "^ how & work": 0.34
  "how & no subject": 0.34
  "can & versions: 0": 0.33
  "'work'": 0.32
  "^ what & help": 0.32
  "it work": 0.31
  "^ is & you": 0.31
  "help we": 0.29
  "does _ work": 0.29
  "is _ there": 0.28
  "you there": 0.28
  "can _ help": 0.28
  "does it": 0.26
  "you does": 0.26
  "can & no subject": 0.25
  "can _ does": 0.24
  "'can'": 0.24
  "does $": 0.23
  "we help": 0.23
  "work & versions: 0": 0.23
  "work $": 0.23
  "'hey'": 0.21
  "'how'": 0.2
  "^ how": 0.2
  "what _ we": 0.2
  "work & no subject": 0.19
  "how": 0.18
  "^ how & how": 0.18
  "'ask'": 0.18
  "'there'": 0.17
  "safe & versions: 0": 0.16
  "'this'": 0.16
  "there": 0.16
  "we _ you": 0.13
  "we & versions: 0": 0.13
  "work": 0.13
  "to & versions: 2 or more": -0.12
  "<v> _ <v>": -0.12
  "new & versions: 0": -0.12
  "still": -0.12
  "<security> & versions: 1": -0.13
  "'latest'": -0.13
  "version $": -0.14
  "changes": -0.14
  "versions": -0.14
  "^ when & does": -0.14
  "projects & no subject": -0.14
  "<w> _ <p>": -0.14
  "list": -0.14
  "when _ <p>": -0.15
  "follow & versions: 0": -0.15
  "^ when & <w>": -0.15
  "'any'": -0.15
  "'have'": -0.15
  "^ what & in": -0.15
  "released & no subject": -0.15
  "follow & no subject": -0.15
  "new & a subject": -0.16
  "for & no subject": -0.16
  "projects": -0.16
  "about & no subject": -0.16
  "we": -0.16
  "<platform> & a subject": -0.16
  "need": -0.17
  "^ what & what": -0.17
  "when does": -0.17
  "^ what & to": -0.17
  "for & versions: 1": -0.17
  "latest & versions: 0": -0.17
  "<security> & no subject": -0.17
  "it & a subject": -0.17
  "is <p>": -0.18
  "'with'": -0.18
  "on & a subject": -0.18
  "fix & versions: 0": -0.18
  "on & versions: 1": -0.18
  "^ does & <w>": -0.19
  "with": -0.19
  "projects & versions: 0": -0.19
  "has & versions: 1": -0.19
  "in & no subject": -0.2
  "^ what": -0.2
  "<p> _ <w>": -0.2
  "period": -0.2
  "for & versions: 0": -0.21
  "^ we": -0.21
  "is <w>": -0.21
  "has & no subject": -0.21
  "'new'": -0.21
  "<p> & versions: 2 or more": -0.21
  "'was'": -0.22
  "'know'": -0.22
  "does": -0.23
  "^ does & <v>": -0.23
  "'about'": -0.23
  "^ when & <p>": -0.23
  "of & a subject": -0.24
  "'whats'": -0.25
  "any & no subject": -0.25
  "versions: 2 or more": -0.25
  "when & a subject": -0.25
  "for & a subject": -0.25
  "has & versions: 0": -0.26
  "released": -0.26
  "<v> & versions: 2 or more": -0.26
  "latest": -0.26
  "what": -0.27
  "follow": -0.27
  "has & a subject": -0.27
  "in & versions: 1": -0.28
  "of & no subject": -0.28
  "about": -0.28
  "<p> _ <v>": -0.28
  "'which'": -0.28
  "<security>": -0.29
  "to & versions: 1": -0.3
  "<platform version> $": -0.3
  "in <p>": -0.3
  "to & versions: 0": -0.3
  "upgrade": -0.31
  "in & versions: 0": -0.31
  "<v> of": -0.31
  "^ does & <p>": -0.31
  "<platform version> & no subject": -0.32
  "is": -0.32
  "^ when": -0.32
  "^ is & <w>": -0.33
  "^ when & when": -0.33
  "'release'": -0.33
  "<v> _ <p>": -0.33
  "new": -0.34
  "version <v>": -0.34
  "when & versions: 0": -0.34
  "<w> _ <w>": -0.34
  "fix & a subject": -0.36
  "of & versions: 1": -0.36
  "to & no subject": -0.36
  "any": -0.36
  "^ is & <v>": -0.36
  "does & versions: 1": -0.36
  "'on'": -0.36
  "what & versions: 1": -0.37
  "^ what & version": -0.38
  "we & versions: 1": -0.38
  "<platform version> & versions: 0": -0.38
  "fix": -0.38
  "code": -0.39
  "does <p>": -0.39
  "on": -0.39
  "'we'": -0.39
  "^ <w>": -0.39
  "'did'": -0.39
  "^ <p>": -0.39
  "in & a subject": -0.39
  "<p> version": -0.4
  "we & a subject": -0.4
  "^ what & <v>": -0.4
  "of <p>": -0.41
  "'when'": -0.41
  "to & a subject": -0.41
  "<platform> <platform version>": -0.41
  "when": -0.41
  "^ is & <p>": -0.41
  "version & versions: 1": -0.42
  "^ what & <w>": -0.43
  "^ is & is": -0.43
  "version & a subject": -0.44
  "<platform version>": -0.44
  "'for'": -0.44
  "for": -0.44
  "^ does": -0.45
  "ref": -0.45
  "^ is": -0.45
  "<platform> & no subject": -0.45
  "^ does & does": -0.46
  "has": -0.46
  "what & a subject": -0.47
  "does & a subject": -0.47
  "<platform> & versions: 0": -0.47
  "'of'": -0.48
  "of": -0.48
  "<p> $": -0.49
  "version & versions: 0": -0.49
  "version & no subject": -0.5
  "is & versions: 1": -0.5
  "'in'": -0.51
  "in": -0.51
  "subject words: 2": -0.52
  "is & a subject": -0.53
  "<w> & versions: 1": -0.53
  "'version'": -0.54
  "<platform>": -0.55
  "'is'": -0.56
  "'to'": -0.56
  "^ what & <p>": -0.57
  "to": -0.58
  "<v> & a subject": -0.59
  "<w> $": -0.62
  "<v> $": -0.62
  "version": -0.64
  "<p> <v>": -0.64
  "<v> & no subject": -0.66
  "<w> & versions: 0": -0.67
  "<p> & a subject": -0.69
  "<p> & versions: 0": -0.69
  "<p> & versions: 1": -0.7
  "<v> & versions: 1": -0.72
  "versions: 1": -0.72
  "<p> & no subject": -0.73
  "<v>": -0.74
  "<w>": -0.74
  "<w> & a subject": -0.74
  "<p>": -0.79
  "subject words: 1": -0.8
