# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 1.88
  "<p> pinned": 1.41
  "'they'": 1.37
  "what version": 1.36
  "when _ released": 1.35
  "<p> list": 1.34
  "<p> _ <p>": 1.32
  "to in": 1.29
  "<w> it": 1.28
  "fix still": 1.25
  "<w> with": 1.15
  "^ versions": 1.13
  "in what": 1.11
  "^ in": 1.11
  "<p> versus": 1.11
  "'get'": 1.09
  "list $": 1.08
  "first & versions: 1": 1.08
  "is _ fix": 1.07
  "^ since": 1.06
  "there fix": 1.05
  "next <w>": 1.05
  "<platform version> <w>": 1.04
  "'install'": 1.03
  "with _ <v>": 1.02
  "support & no subject": 1.0
  "what <v>": 1.0
  "^ should": 1.0
  "'first'": 0.98
  "'fixed'": 0.98
  "'history'": 0.97
  "'update'": 0.97
  "it & versions: 1": 0.96
  "how _ <w>": 0.95
  "<p> <performance>": 0.94
  "list _ about": 0.94
  "'changed'": 0.93
  "version to": 0.92
  "we about": 0.91
  "does _ upgrade": 0.91
  "subject words: 4": 0.9
  "and <w>": 0.89
  "is it": 0.89
  "^ first": 0.88
  "<p> and": 0.86
  "^ <p>": 0.85
  "versus & versions: 0": 0.85
  "many _ <p>": 0.84
  "version has": 0.84
  "'why'": 0.84
  "<w> removed": 0.84
  "should _ use": 0.84
  "'support'": 0.84
  "since when": 0.83
  "'pin'": 0.83
  "why": 0.82
  "versus": 0.82
  "why & versions: 0": 0.82
  "'compare'": 0.81
  "any changes": 0.81
  "'bites'": 0.81
  "does _ still": 0.81
  "removed <w>": 0.81
  "^ why": 0.8
  "does _ in": 0.79
  "for _ <w>": 0.79
  "<v> to": 0.79
  "add": 0.79
  "<w> on": 0.79
  "pinned $": 0.79
  "about & versions: 0": 0.79
  "we <p>": 0.79
  "'issue'": 0.79
  "missing last": 0.78
  "version _ with": 0.78
  "subject words: 3": 0.78
  "list & no subject": 0.78
  "^ when & fix": 0.78
  "subject words: 2": 0.78
  "for in": 0.77
  "'which'": 0.77
  "add & versions: 0": 0.77
  "when does": 0.77
  "'with'": 0.76
  "with <p>": 0.76
  "^ and": 0.76
  "^ when & removed": 0.76
  "'secure'": 0.75
  "new of": 0.75
  "'schedule'": 0.75
  "'added'": 0.75
  "<platform> <w>": 0.74
  "when _ <w>": 0.74
  "what _ fix": 0.74
  "in & versions: 1": 0.74
  "<w> is": 0.73
  "'drops'": 0.73
  "when & versions: 0": 0.73
  "<w> _ in": 0.73
  "'when'": 0.73
  "when": 0.72
  "add & a subject": 0.72
  "^ any & changes": 0.72
  "version _ <platform>": 0.72
  "why & a subject": 0.72
  "fix _ <security>": 0.72
  "we & versions: 2 or more": 0.72
  "on _ is": 0.72
  "does <w>": 0.72
  "since _ does": 0.71
  "fix": 0.71
  "to _ and": 0.71
  "is _ does": 0.71
  "^ when": 0.71
  "fix _ <p>": 0.71
  "^ when & does": 0.71
  "removed & no subject": 0.71
  "since": 0.71
  "'links'": 0.7
  "first & no subject": 0.7
  "^ when & when": 0.7
  "<w> does": 0.7
  "versus & no subject": 0.7
  "when & a subject": 0.7
  "first version": 0.7
  "<p> fix": 0.7
  "'not'": 0.69
  "first _ to": 0.69
  "new _ removed": 0.69
  "removed": 0.69
  "version <fixed>": 0.69
  "fix & a subject": 0.69
  "when $": 0.69
  "what _ version": 0.69
  "is for": 0.68
  "it new": 0.68
  "safe <w>": 0.68
  "vulnerable <w>": 0.68
  "<p> it": 0.68
  "<p> use": 0.67
  "it & versions: 2 or more": 0.67
  "'news'": 0.67
  "what _ to": 0.67
  "'regression'": 0.67
  "still fix": 0.67
  "^ what & work": 0.67
  "since upgrade": 0.67
  "<w> _ missing": 0.67
  "'earliest'": 0.67
  "why _ <p>": 0.67
  "since & no subject": 0.67
  "add <w>": 0.67
  "<p> add": 0.67
  "'already'": 0.66
  "since & versions: 2 or more": 0.66
  "is released": 0.66
  "pinned & no subject": 0.66
  "it can": 0.66
  "<v> and": 0.66
  "not <w>": 0.65
  "versus $": 0.65
  "with <v>": 0.65
  "is gone": 0.65
  "new & versions: 2 or more": 0.65
  "on <platform>": 0.65
  "^ when & add": 0.65
  "'after'": 0.65
  "removed & versions: 1": 0.65
  "we upgrade": 0.65
  "missing & versions: 0": 0.65
  "many does": 0.64
  "<p> need": 0.64
  "^ fix": 0.64
  "last $": 0.64
  "support & versions: 0": 0.64
  "<performance>": 0.64
  "<w> newer": 0.63
  "<platform> $": 0.63
  "what _ of": 0.63
  "not & a subject": 0.63
  "^ what & safe": 0.63
  "and & versions: 2 or more": 0.63
  "who _ <p>": 0.62
  "there _ for": 0.62
  "<v> _ is": 0.62
  "^ what & version": 0.62
  "removed all": 0.62
  "'under'": 0.62
  "in version": 0.61
  "fix $": 0.61
  "version & no subject": 0.61
  "what <p>": 0.61
  "all <w>": 0.61
  "in <p>": 0.61
  "not": 0.6
  "<w> _ fix": 0.6
  "newer <w>": 0.6
  "list & versions: 0": 0.6
  "between work": 0.6
  "<p> <platform>": 0.6
  "'been'": 0.6
  "upgrade removed": 0.6
  "use <w>": 0.6
  "<w> _ prerelease": 0.6
  "fix <platform>": 0.6
  "follow _ it": 0.59
  "^ what & in": 0.59
  "move $": 0.59
  "with": 0.59
  "many <w>": 0.59
  "version fix": 0.59
  "fix & versions: 0": 0.59
  "'removes'": 0.59
  "is _ <w>": 0.58
  "prerelease replace": 0.58
  "<performance> & versions: 0": 0.58
  "^ when & support": 0.58
  "it _ on": 0.58
  "it _ new": 0.58
  "fix & versions: 1": 0.57
  "has <platform>": 0.57
  "it with": 0.57
  "'prerelease'": 0.57
  "'or'": 0.57
  "support": 0.57
  "what _ has": 0.57
  "work & versions: 1": 0.57
  "'since'": 0.57
  "upgrade _ all": 0.57
  "^ any & fix": 0.57
  "latest prerelease": 0.57
  "with & a subject": 0.57
  "stable it": 0.57
  "new $": 0.57
  "<platform> _ <w>": 0.57
  "<w> not": 0.57
  "<p> _ first": 0.57
  "'tags'": 0.56
  "all we": 0.56
  "latest _ replace": 0.56
  "'show'": 0.56
  "<w> missing": 0.56
  "since & a subject": 0.56
  "version deprecated": 0.55
  "about <w>": 0.55
  "has _ newer": 0.55
  "missing & a subject": 0.55
  "and _ <w>": 0.55
  "is there": 0.55
  "to & versions: 1": 0.55
  "any _ for": 0.55
  "with & versions: 1": 0.55
  "'stable'": 0.54
  "changes <w>": 0.54
  "upgrade to": 0.54
  "work _ <p>": 0.54
  "version first": 0.54
  "'in'": 0.54
  "use _ latest": 0.54
  "since <w>": 0.54
  "any fix": 0.54
  "<p> _ <platform version>": 0.54
  "all _ versions": 0.53
  "removed & versions: 0": 0.53
  "it $": 0.53
  "'go'": 0.53
  "<w> in": 0.53
  "when & no subject": 0.53
  "stable": 0.53
  "'gone'": 0.53
  "there version": 0.53
  "<w> _ <w>": 0.53
  "bug is": 0.53
  "'shipped'": 0.52
  "will <p>": 0.52
  "bug & a subject": 0.52
  "'who'": 0.52
  "^ how & does": 0.52
  "'did'": 0.52
  "and & a subject": 0.52
  "removed _ we": 0.52
  "new to": 0.52
  "<p> has": 0.52
  "does & versions: 1": 0.52
  "^ when & <w>": 0.52
  "'missing'": 0.52
  "stable & a subject": 0.51
  "in & a subject": 0.51
  "list": 0.51
  "does _ new": 0.51
  "'fix'": 0.51
  "<platform version> support": 0.51
  "prerelease & a subject": 0.51
  "<p> _ to": 0.51
  "first work": 0.5
  "upgrade & a subject": 0.5
  "on _ <v>": 0.5
  "about & a subject": 0.5
  "version _ <w>": 0.5
  "<w> _ work": 0.5
  "<known_issue> $": 0.5
  "'cant'": 0.5
  "use _ with": 0.5
  "versions: 0": 0.5
  "who": 0.5
  "to does": 0.49
  "follow link": 0.49
  "with _ <platform version>": 0.49
  "<v> _ it": 0.49
  "does <p>": 0.49
  "<platform version> & versions: 1": 0.49
  "<p> _ support": 0.49
  "how does": 0.49
  "<w> _ gone": 0.49
  "use _ and": 0.49
  "it _ <p>": 0.49
  "'build'": 0.49
  "is _ last": 0.49
  "what for": 0.49
  "^ how & has": 0.49
  "support for": 0.49
  "^ when & is": 0.48
  "changes & a subject": 0.48
  "'list'": 0.48
  "what <w>": 0.48
  "^ is & it": 0.48
  "upgrade & versions: 2 or more": 0.48
  "for changes": 0.48
  "<p> move": 0.48
  "'summary'": 0.48
  "^ who": 0.48
  "in": 0.47
  "prerelease": 0.47
  "when _ <p>": 0.47
  "and": 0.47
  "^ when & <p>": 0.47
  "we _ <p>": 0.47
  "new about": 0.47
  "with <platform>": 0.47
  "'doesnt'": 0.47
  "<w> _ when": 0.47
  "bug": 0.46
  "is missing": 0.46
  "missing": 0.46
  "when is": 0.46
  "^ when & has": 0.46
  "is _ of": 0.46
  "we versions": 0.46
  "^ is & fix": 0.46
  "^ when & on": 0.46
  "what is": 0.46
  "who & versions: 0": 0.46
  "^ when & in": 0.46
  "version _ has": 0.45
  "it on": 0.45
  "is & versions: 2 or more": 0.45
  "<performance> <p>": 0.45
  "fix <w>": 0.45
  "support what": 0.45
  "^ what & new": 0.45
  "<platform> & versions: 1": 0.45
  "<w> from": 0.45
  "<performance> <w>": 0.45
  "does _ add": 0.45
  "^ does & fix": 0.45
  "still $": 0.44
  "'anymore'": 0.44
  "support _ <platform version>": 0.44
  "'happened'": 0.44
  "what _ <fixed>": 0.44
  "support _ version": 0.44
  "^ vulnerable": 0.44
  "<p> _ fix": 0.44
  "does available": 0.44
  "many _ does": 0.44
  "has <p>": 0.44
  "always": 0.43
  "on <w>": 0.43
  "why does": 0.43
  "from $": 0.43
  "to _ <w>": 0.43
  "^ is & still": 0.43
  "it fix": 0.43
  "to support": 0.43
  "link & versions: 0": 0.43
  "<p> _ <w>": 0.43
  "add support": 0.43
  "since & versions: 0": 0.42
  "projects in": 0.42
  "since _ <p>": 0.42
  "does & a subject": 0.42
  "will & versions: 0": 0.42
  "<p> & versions: 0": 0.42
  "link & a subject": 0.42
  "newer & a subject": 0.42
  "in <v>": 0.42
  "does _ fix": 0.42
  "version <w>": 0.41
  "is not": 0.41
  "to $": 0.41
  "missing $": 0.41
  "summary & a subject": 0.41
  "<w> _ <platform>": 0.41
  "<w> between": 0.41
  "add & no subject": 0.41
  "vulnerable & versions: 0": 0.41
  "for <w>": 0.4
  "first _ <w>": 0.4
  "upgrade _ <v>": 0.4
  "'any'": 0.4
  "how _ we": 0.4
  "not for": 0.4
  "<w> when": 0.4
  "bug & versions: 0": 0.4
  "fix & versions: 2 or more": 0.39
  "new & a subject": 0.39
  "^ is & there": 0.39
  "and for": 0.39
  "about _ <w>": 0.39
  "support $": 0.39
  "upgrade": 0.38
  "'works'": 0.38
  "not _ <w>": 0.38
  "^ what & <v>": 0.38
  "what & a subject": 0.38
  "available still": 0.38
  "^ when & new": 0.38
  "<w> & versions: 0": 0.38
  "'on'": 0.38
  "for & no subject": 0.38
  "'outdated'": 0.38
  "will _ support": 0.38
  "work with": 0.38
  "many & versions: 0": 0.38
  "'none'": 0.38
  "^ how & <p>": 0.38
  "version we": 0.38
  "^ what & support": 0.38
  "who is": 0.38
  "has _ <v>": 0.38
  "newer": 0.38
  "in _ is": 0.37
  "'change'": 0.37
  "is _ is": 0.37
  "<w>": 0.37
  "code": 0.37
  "use _ <performance>": 0.37
  "<w> & a subject": 0.37
  "not & versions: 0": 0.37
  "date & versions: 0": 0.36
  "to & versions: 2 or more": 0.36
  "can & versions: 0": 0.36
  "bug $": 0.36
  "what _ safe": 0.36
  "to _ <platform>": 0.36
  "list version": 0.36
  "'has'": 0.36
  "removed & a subject": 0.36
  "does _ for": 0.36
  "it & a subject": 0.36
  "next _ released": 0.36
  "<known_issue> & a subject": 0.36
  "follow & versions: 1": 0.36
  "for all": 0.36
  "projects _ <w>": 0.36
  "changes _ <w>": 0.36
  "'help'": 0.35
  "'known'": 0.35
  "follow <w>": 0.35
  "'land'": 0.35
  "<p> link": 0.35
  "<w> risk": 0.35
  "does _ work": 0.35
  "what _ removed": 0.35
  "^ what & add": 0.35
  "all & versions: 1": 0.35
  "risk in": 0.35
  "'every'": 0.35
  "^ is & and": 0.35
  "add _ <w>": 0.35
  "when & versions: 1": 0.35
  "<p> _ add": 0.35
  "with & versions: 0": 0.35
  "version & versions: 0": 0.35
  "version add": 0.34
  "^ what & <w>": 0.34
  "<p> $": 0.34
  "it _ to": 0.34
  "^ what & removed": 0.34
  "on & versions: 1": 0.34
  "work in": 0.34
  "<p> _ new": 0.34
  "how can": 0.34
  "who & a subject": 0.34
  "'tag'": 0.34
  "has _ fix": 0.34
  "list newer": 0.34
  "<p> & a subject": 0.34
  "version it": 0.34
  "since & versions: 1": 0.33
  "^ any & on": 0.33
  "many": 0.33
  "you <w>": 0.33
  "changes & versions: 0": 0.33
  "upgrade & versions: 1": 0.33
  "'write'": 0.33
  "^ does & it": 0.33
  "^ what & upgrade": 0.33
  "of _ it": 0.33
  "it": 0.33
  "<platform> & no subject": 0.33
  "it to": 0.32
  "you _ <w>": 0.32
  "for <platform>": 0.32
  "^ any & upgrade": 0.32
  "<w> $": 0.32
  "version _ it": 0.32
  "<p> <w>": 0.32
  "^ next": 0.32
  "how many": 0.32
  "'upgraded'": 0.32
  "new": 0.31
  "help & a subject": 0.31
  "of stable": 0.31
  "'start'": 0.31
  "does in": 0.31
  "^ how & use": 0.31
  "can _ in": 0.31
  "<security> $": 0.31
  "what": 0.31
  "is safe": 0.31
  "not _ to": 0.31
  "^ does & <p>": 0.31
  "'day'": 0.31
  "changes": 0.31
  "^ <known_issue>": 0.31
  "gone $": 0.3
  "<p>": 0.3
  "in _ <v>": 0.3
  "^ when & to": 0.3
  "in _ fix": 0.3
  "to _ <v>": 0.3
  "<w> _ available": 0.3
  "'removed'": 0.3
  "many & a subject": 0.3
  "when <w>": 0.3
  "^ does & <w>": 0.3
  "how & versions: 0": 0.3
  "'what'": 0.3
  "^ does & on": 0.3
  "upgrade help": 0.3
  "first _ <platform>": 0.3
  "<known_issue> _ to": 0.3
  "what _ <w>": 0.3
  "in summary": 0.3
  "will _ help": 0.3
  "to _ <p>": 0.29
  "on & a subject": 0.29
  "<platform> _ support": 0.29
  "to has": 0.29
  "does _ has": 0.29
  "what _ about": 0.29
  "of <w>": 0.29
  "in new": 0.29
  "date in": 0.29
  "and & versions: 0": 0.29
  "^ how & many": 0.29
  "'add'": 0.29
  "new & versions: 0": 0.29
  "'to'": 0.29
  "replace _ stable": 0.29
  "we _ it": 0.28
  "^ what & what": 0.28
  "changes to": 0.28
  "^ what & fix": 0.28
  "what & versions: 1": 0.28
  "versions of": 0.28
  "subject words: 1": 0.28
  "does": 0.28
  "<p> _ link": 0.28
  "'leak'": 0.28
  "'instead'": 0.28
  "^ any & <w>": 0.28
  "it _ <w>": 0.28
  "<v> we": 0.28
  "since we": 0.28
  "'bumped'": 0.27
  "all": 0.27
  "date _ summary": 0.27
  "<w> latest": 0.27
  "'follow'": 0.27
  "^ how & in": 0.27
  "it _ projects": 0.27
  "<p> _ removed": 0.27
  "<v> _ in": 0.27
  "summary & versions: 0": 0.27
  "changes for": 0.27
  "safe & a subject": 0.27
  "^ any & for": 0.27
  "move & a subject": 0.27
  "^ does & add": 0.27
  "<w> _ any": 0.27
  "^ what": 0.26
  "<performance> & no subject": 0.26
  "we you": 0.26
  "it bug": 0.26
  "fix for": 0.26
  "<p> not": 0.26
  "can projects": 0.26
  "version removed": 0.26
  "will & a subject": 0.26
  "<known_issue> & versions: 1": 0.26
  "where does": 0.26
  "on <p>": 0.26
  "'bug'": 0.26
  "what & versions: 0": 0.26
  "prerelease _ of": 0.26
  "by <w>": 0.26
  "<w> of": 0.26
  "^ when & date": 0.25
  "link $": 0.25
  "summary": 0.25
  "version _ fix": 0.25
  "what safe": 0.25
  "what _ it": 0.25
  "risk _ <w>": 0.25
  "newer _ fix": 0.25
  "<p> _ from": 0.25
  "^ when & upgrade": 0.25
  "to list": 0.25
  "work _ we": 0.25
  "new _ does": 0.25
  "does _ does": 0.25
  "version": 0.25
  "new <w>": 0.25
  "^ is & since": 0.25
  "has $": 0.24
  "<known_issue>": 0.24
  "gone & a subject": 0.24
  "<w> link": 0.24
  "<p> _ it": 0.24
  "'about'": 0.24
  "<platform>": 0.24
  "use <p>": 0.24
  "<w> bug": 0.24
  "when _ it": 0.24
  "help & versions: 0": 0.24
  "you & a subject": 0.23
  "risk & a subject": 0.23
  "should & no subject": 0.23
  "gone": 0.23
  "first": 0.23
  "'and'": 0.23
  "^ how & link": 0.23
  "from & a subject": 0.23
  "^ what & <fixed>": 0.23
  "bug & versions: 1": 0.23
  "and <platform>": 0.23
  "follow & a subject": 0.23
  "'it'": 0.23
  "newer changes": 0.23
  "fix _ <w>": 0.23
  "any _ on": 0.22
  "is _ work": 0.22
  "still & versions: 0": 0.22
  "and _ <platform version>": 0.22
  "to & a subject": 0.22
  "summary of": 0.22
  "need _ upgrade": 0.22
  "of & a subject": 0.22
  "move & versions: 0": 0.22
  "'good'": 0.22
  "add _ for": 0.22
  "<w> _ list": 0.22
  "risk & versions: 1": 0.22
  "list & a subject": 0.22
  "it & no subject": 0.22
  "does & versions: 0": 0.22
  "in & versions: 0": 0.22
  "link": 0.22
  "^ when & <platform>": 0.21
  "^ does & need": 0.21
  "it _ it": 0.21
  "what & versions: 2 or more": 0.21
  "<w> for": 0.21
  "help <w>": 0.21
  "<w> by": 0.21
  "on": 0.21
  "'how'": 0.21
  "^ how & need": 0.21
  "^ is & support": 0.21
  "<p> _ newer": 0.21
  "we & versions: 1": 0.21
  "between & a subject": 0.21
  "pinned & versions: 0": 0.21
  "does released": 0.21
  "there & a subject": 0.21
  "can & a subject": 0.21
  "follow <p>": 0.21
  "'much'": 0.2
  "to <v>": 0.2
  "upgrade _ with": 0.2
  "<p> support": 0.2
  "does _ you": 0.2
  "why & no subject": 0.2
  "^ is & with": 0.2
  "of all": 0.2
  "<security> _ on": 0.2
  "in _ version": 0.2
  "is _ bug": 0.2
  "^ what & changes": 0.2
  "with many": 0.2
  "should we": 0.2
  "latest & versions: 1": 0.2
  "^ when & bug": 0.2
  "will _ has": 0.19
  "move _ support": 0.19
  "link is": 0.19
  "for & versions: 0": 0.19
  "list _ date": 0.19
  "for": 0.19
  "safe & versions: 0": 0.19
  "bug _ <w>": 0.19
  "how": 0.19
  "'entries'": 0.19
  "date & a subject": 0.19
  "^ upgrade": 0.19
  "version _ new": 0.19
  "'version'": 0.19
  "to": 0.19
  "support <platform>": 0.19
  "<w> _ not": 0.19
  "^ how": 0.19
  "<p> _ we": 0.18
  "first _ version": 0.18
  "on _ <platform>": 0.18
  "<p> follow": 0.18
  "where _ <w>": 0.18
  "'for'": 0.18
  "<p> work": 0.18
  "<w> add": 0.18
  "how & a subject": 0.18
  "gone & versions: 0": 0.18
  "<w> new": 0.18
  "'these'": 0.18
  "pinned": 0.18
  "'long'": 0.18
  "who <breaking>": 0.18
  "version _ add": 0.18
  "^ what & to": 0.17
  "'runs'": 0.17
  "from & versions: 2 or more": 0.17
  "is _ <known_issue>": 0.17
  "<v> _ use": 0.17
  "^ how & can": 0.17
  "<platform> _ fix": 0.17
  "what _ support": 0.17
  "version released": 0.17
  "not & versions: 2 or more": 0.17
  "^ how & we": 0.17
  "has & versions: 0": 0.17
  "<w> _ on": 0.17
  "date <w>": 0.17
  "by & versions: 0": 0.16
  "<platform> _ it": 0.16
  "<platform> <security>": 0.16
  "between & versions: 0": 0.16
  "can": 0.16
  "'are'": 0.16
  "it <known_issue>": 0.16
  "^ is & next": 0.16
  "^ how & how": 0.16
  "^ does & still": 0.16
  "fix in": 0.16
  "is _ on": 0.16
  "'patch'": 0.16
  "why $": 0.16
  "'my'": 0.16
  "<breaking> _ <w>": 0.16
  "not _ with": 0.15
  "^ does & upgrade": 0.15
  "we _ <v>": 0.15
  "version can": 0.15
  "^ <w>": 0.15
  "is & a subject": 0.15
  "<performance> & a subject": 0.15
  "summary _ all": 0.15
  "'will'": 0.15
  "^ how & <w>": 0.15
  "about": 0.15
  "does _ not": 0.15
  "since what": 0.15
  "'packages'": 0.15
  "^ when & <security>": 0.15
  "we _ is": 0.15
  "version _ support": 0.15
  "^ any": 0.14
  "'many'": 0.14
  "is _ add": 0.14
  "has & no subject": 0.14
  "since _ to": 0.14
  "^ does & is": 0.14
  "does newer": 0.14
  "subject words: 5 or more": 0.14
  "since _ with": 0.14
  "removed $": 0.14
  "work": 0.14
  "from": 0.14
  "how & versions: 1": 0.14
  "when we": 0.14
  "does _ <w>": 0.14
  "^ how & follow": 0.14
  "<platform> support": 0.14
  "is _ it": 0.14
  "removed _ on": 0.14
  "^ when & replace": 0.14
  "it add": 0.14
  "follow _ <platform>": 0.14
  "newer & versions: 0": 0.14
  "<breaking> _ date": 0.14
  "all & a subject": 0.14
  "^ any & any": 0.13
  "has <w>": 0.13
  "<w> & versions: 2 or more": 0.13
  "^ what & list": 0.13
  "<security> & versions: 0": 0.13
  "<fixed> <w>": 0.13
  "all & no subject": 0.13
  "^ when & list": 0.13
  "list <w>": 0.13
  "vulnerable & a subject": 0.13
  "changes _ <breaking>": 0.13
  "stable & versions: 0": 0.13
  "<w> _ with": 0.13
  "from <v>": 0.13
  "move to": 0.13
  "follow": 0.13
  "<p> _ when": 0.13
  "move": 0.12
  "^ is & <known_issue>": 0.12
  "upgrade & versions: 0": 0.12
  "with _ <w>": 0.12
  "follow _ does": 0.12
  "<w> since": 0.12
  "use & a subject": 0.12
  "'possible'": 0.12
  "'from'": 0.12
  "on <v>": -0.12
  "version is": -0.12
  "<w> last": -0.12
  "pinned for": -0.12
  "since <v>": -0.12
  "to version": -0.12
  "with <w>": -0.12
  "affected & versions: 1": -0.12
  "<platform version> fix": -0.12
  "new <p>": -0.12
  "<p> _ and": -0.12
  "<breaking> in": -0.12
  "<platform version> has": -0.12
  "^ <security>": -0.12
  "need _ use": -0.12
  "can _ use": -0.13
  "<p> _ on": -0.13
  "^ is & vulnerable": -0.13
  "<platform> _ and": -0.13
  "versions & versions: 0": -0.13
  "version _ need": -0.13
  "'recent'": -0.13
  "<removed>": -0.13
  "yanked & versions: 0": -0.13
  "versions & no subject": -0.13
  "can we": -0.13
  "^ is & of": -0.13
  "<w> _ has": -0.13
  "^ any & about": -0.13
  "what latest": -0.13
  "will next": -0.13
  "^ is & deprecated": -0.13
  "fix with": -0.14
  "^ <v>": -0.14
  "version changes": -0.14
  "what _ use": -0.14
  "in _ <w>": -0.14
  "^ how & <platform>": -0.14
  "need & versions: 1": -0.14
  "there any": -0.14
  "<w> _ <v>": -0.14
  "<security> & a subject": -0.14
  "'improvements'": -0.14
  "we _ has": -0.14
  "pinned _ <platform>": -0.14
  "^ does & safe": -0.14
  "has _ not": -0.14
  "version <platform>": -0.14
  "version <v>": -0.14
  "<platform> _ has": -0.14
  "^ how & <v>": -0.14
  "how date": -0.14
  "when _ latest": -0.14
  "use _ <v>": -0.14
  "need _ has": -0.14
  "only": -0.14
  "^ what & released": -0.14
  "<p> _ pinned": -0.14
  "in _ in": -0.15
  "<v> _ version": -0.15
  "minimum version": -0.15
  "^ how & safe": -0.15
  "is _ link": -0.15
  "<platform version> $": -0.15
  "follow what": -0.15
  "<security fixes> & versions: 1": -0.15
  "^ what & missing": -0.15
  "next _ <p>": -0.15
  "^ how & new": -0.15
  "what & no subject": -0.15
  "^ does & <security>": -0.15
  "in _ for": -0.15
  "'available'": -0.16
  "how _ is": -0.16
  "<w> _ we": -0.16
  "^ how & fix": -0.16
  "and & versions: 1": -0.16
  "before & versions: 1": -0.16
  "move & no subject": -0.16
  "any $": -0.16
  "any _ <w>": -0.16
  "we what": -0.16
  "has _ on": -0.16
  "about _ in": -0.16
  "we on": -0.16
  "<platform> <platform version>": -0.16
  "is _ any": -0.17
  "what _ you": -0.17
  "what minimum": -0.17
  "<v> _ <platform>": -0.17
  "versions": -0.17
  "not $": -0.17
  "'old'": -0.17
  "has next": -0.17
  "next": -0.17
  "who use": -0.17
  "'replaces'": -0.17
  "since <p>": -0.18
  "'current'": -0.18
  "there replace": -0.18
  "and _ <p>": -0.18
  "still & no subject": -0.18
  "projects is": -0.18
  "in _ of": -0.18
  "can & versions: 1": -0.18
  "new since": -0.18
  "'moving'": -0.18
  "to <platform>": -0.18
  "'around'": -0.18
  "^ latest": -0.18
  "to _ does": -0.18
  "<w> <platform>": -0.19
  "^ what & gone": -0.19
  "list _ what": -0.19
  "use _ is": -0.19
  "'no'": -0.19
  "<platform version> & versions: 0": -0.19
  "projects $": -0.19
  "is _ released": -0.19
  "'whats'": -0.19
  "'backported'": -0.19
  "we _ <w>": -0.2
  "use in": -0.2
  "what versions": -0.2
  "first & a subject": -0.2
  "^ does & for": -0.2
  "we does": -0.2
  "'replaced'": -0.2
  "<w> _ does": -0.2
  "<w> version": -0.2
  "will _ <breaking>": -0.2
  "^ does & risk": -0.2
  "list & versions: 1": -0.2
  "^ what & <security fixes>": -0.2
  "^ does & any": -0.21
  "what can": -0.21
  "'changes'": -0.21
  "'new'": -0.21
  "changes link": -0.22
  "you & versions: 0": -0.22
  "<platform version> released": -0.22
  "^ what & does": -0.22
  "deprecated": -0.22
  "<security> _ <p>": -0.22
  "need for": -0.22
  "<p> _ deprecated": -0.22
  "<w> safe": -0.22
  "^ what & next": -0.22
  "'deprecated'": -0.22
  "<p> _ <v>": -0.23
  "'were'": -0.23
  "<w> replace": -0.23
  "what _ since": -0.23
  "is first": -0.23
  "<w> work": -0.23
  "'would'": -0.23
  "<w> upgrade": -0.24
  "has fix": -0.24
  "what _ <platform>": -0.24
  "any <security>": -0.24
  "^ can & <p>": -0.24
  "what should": -0.24
  "'come'": -0.24
  "is _ <p>": -0.24
  "'min'": -0.24
  "released $": -0.24
  "<w> there": -0.24
  "'newest'": -0.25
  "vulnerable $": -0.25
  "'link'": -0.25
  "'does'": -0.25
  "<w> next": -0.25
  "next _ version": -0.25
  "projects": -0.25
  "<v> has": -0.25
  "next _ <w>": -0.25
  "replace $": -0.25
  "replace for": -0.25
  "we & versions: 0": -0.25
  "last & a subject": -0.25
  "safe & versions: 1": -0.25
  "^ what & use": -0.25
  "<security fixes> & versions: 0": -0.25
  "^ for": -0.25
  "safe to": -0.26
  "<platform version> _ <p>": -0.26
  "<platform> _ released": -0.26
  "<platform version> _ <platform version>": -0.26
  "<platform version> & a subject": -0.26
  "we missing": -0.26
  "for $": -0.26
  "we $": -0.26
  "^ does & we": -0.26
  "^ how & upgrade": -0.26
  "list _ upgrade": -0.26
  "^ to": -0.26
  "what has": -0.26
  "^ does & <platform version>": -0.27
  "'against'": -0.27
  "'latest'": -0.27
  "<w> <fixed>": -0.27
  "^ is & <platform version>": -0.27
  "<p> _ replace": -0.27
  "^ when & latest": -0.27
  "<p> _ safe": -0.27
  "^ what & latest": -0.28
  "'minimum'": -0.28
  "^ what & is": -0.28
  "what _ <security>": -0.28
  "new & versions: 1": -0.28
  "on $": -0.28
  "^ what & for": -0.28
  "'released'": -0.29
  "removed in": -0.29
  "it in": -0.29
  "'notes'": -0.29
  "link & versions: 1": -0.29
  "removed _ <p>": -0.29
  "^ can & <w>": -0.29
  "what _ we": -0.29
  "replace _ in": -0.29
  "risk & no subject": -0.29
  "^ what & we": -0.29
  "next <p>": -0.3
  "'our'": -0.3
  "yanked": -0.3
  "will _ to": -0.3
  "we _ for": -0.3
  "^ when & version": -0.31
  "pinned on": -0.31
  "last _ version": -0.31
  "all $": -0.31
  "'up'": -0.31
  "released": -0.31
  "on _ <p>": -0.31
  "deprecated & a subject": -0.31
  "deprecated & versions: 0": -0.31
  "^ any & <p>": -0.32
  "vulnerable & versions: 1": -0.32
  "there & no subject": -0.32
  "^ what & minimum": -0.32
  "date & versions: 1": -0.32
  "what we": -0.32
  "<p> _ version": -0.32
  "'changelog'": -0.32
  "^ what & follow": -0.32
  "is <v>": -0.32
  "'am'": -0.33
  "<w> changes": -0.33
  "pinned & a subject": -0.33
  "next on": -0.33
  "new _ of": -0.33
  "any & versions: 1": -0.33
  "from <w>": -0.33
  "version of": -0.34
  "'safe'": -0.34
  "it support": -0.34
  "^ can": -0.34
  "and <v>": -0.34
  "<v> released": -0.34
  "we & no subject": -0.34
  "'vulnerable'": -0.34
  "latest _ version": -0.34
  "on it": -0.34
  "is latest": -0.35
  "how & versions: 2 or more": -0.35
  "'uses'": -0.35
  "^ what & you": -0.35
  "'bump'": -0.35
  "<w> _ <platform version>": -0.35
  "last <p>": -0.35
  "^ what & projects": -0.36
  "of _ <p>": -0.36
  "^ link": -0.36
  "'published'": -0.36
  "^ does & released": -0.36
  "still has": -0.36
  "to <w>": -0.36
  "has & versions: 1": -0.37
  "will & no subject": -0.37
  "next & no subject": -0.37
  "version _ <platform version>": -0.37
  "<v> for": -0.37
  "deprecated $": -0.38
  "'compatible'": -0.38
  "'move'": -0.38
  "<w> _ is": -0.38
  "^ can & can": -0.38
  "is _ safe": -0.38
  "version $": -0.38
  "^ how & version": -0.38
  "last & no subject": -0.38
  "<security fixes> & a subject": -0.39
  "still & versions: 1": -0.39
  "is deprecated": -0.39
  "'supported'": -0.39
  "'alternative'": -0.39
  "in latest": -0.39
  "versions _ <p>": -0.4
  "'running'": -0.4
  "latest & a subject": -0.4
  "still support": -0.4
  "what projects": -0.4
  "replace <w>": -0.41
  "we _ with": -0.41
  "about $": -0.41
  "what $": -0.41
  "<p> on": -0.41
  "replace to": -0.41
  "we need": -0.41
  "^ is & any": -0.41
  "<w> <v>": -0.41
  "is last": -0.42
  "^ how & move": -0.42
  "<v> <p>": -0.43
  "available $": -0.43
  "affected & versions: 0": -0.43
  "version _ pinned": -0.44
  "'ship'": -0.44
  "is _ <platform version>": -0.44
  "^ is & what": -0.44
  "^ is & removed": -0.45
  "'replacement'": -0.45
  "<p> versions": -0.45
  "<w> _ released": -0.45
  "new for": -0.45
  "projects & no subject": -0.46
  "minimum _ version": -0.46
  "^ how & <platform version>": -0.46
  "^ does & support": -0.46
  "latest version": -0.47
  "'until'": -0.47
  "new _ for": -0.47
  "there $": -0.47
  "'problem'": -0.47
  "^ is & gone": -0.48
  "on & no subject": -0.48
  "^ deprecated": -0.48
  "<p> last": -0.48
  "'into'": -0.49
  "'us'": -0.49
  "projects & versions: 0": -0.49
  "^ what & versions": -0.49
  "is _ what": -0.49
  "'lowest'": -0.49
  "has to": -0.5
  "does _ last": -0.5
  "new in": -0.51
  "^ what & has": -0.51
  "available & versions: 1": -0.51
  "we is": -0.52
  "has _ is": -0.52
  "<v> fix": -0.52
  "is _ <platform>": -0.52
  "last": -0.52
  "<v> & no subject": -0.53
  "'last'": -0.53
  "since _ <platform version>": -0.53
  "is _ first": -0.53
  "what _ <v>": -0.53
  "<p> with": -0.54
  "<security fixes>": -0.54
  "<p> does": -0.54
  "^ is & safe": -0.54
  "latest & no subject": -0.55
  "<p> to": -0.55
  "since <platform>": -0.56
  "replace & a subject": -0.56
  "<w> _ removed": -0.56
  "replace": -0.57
  "of <p>": -0.57
  "what <platform>": -0.57
  "you & no subject": -0.58
  "<w> has": -0.58
  "any & no subject": -0.58
  "^ what & should": -0.59
  "does _ support": -0.59
  "first released": -0.59
  "safe & no subject": -0.59
  "^ does & <v>": -0.59
  "what first": -0.6
  "version <p>": -0.6
  "will & versions: 1": -0.61
  "^ what & since": -0.61
  "about & no subject": -0.61
  "has _ removed": -0.61
  "'out'": -0.62
  "^ how & is": -0.62
  "next version": -0.62
  "does <platform>": -0.63
  "^ when & first": -0.63
  "does _ <platform version>": -0.64
  "affected & a subject": -0.65
  "version _ we": -0.65
  "replace & versions: 0": -0.65
  "<w> _ version": -0.66
  "'patched'": -0.66
  "replace _ <w>": -0.66
  "^ what & on": -0.66
  "affected": -0.66
  "<p> _ does": -0.67
  "^ minimum": -0.67
  "new & no subject": -0.67
  "^ what & replace": -0.68
  "<v> _ with": -0.68
  "how <w>": -0.69
  "released & versions: 1": -0.69
  "'at'": -0.7
  "'got'": -0.7
  "is _ <v>": -0.7
  "of & no subject": -0.71
  "^ <platform>": -0.71
  "<security> & versions: 1": -0.71
  "is _ gone": -0.72
  "<p> _ released": -0.73
  "'this'": -0.74
  "is & no subject": -0.74
  "version _ <p>": -0.74
  "what replace": -0.76
  "to what": -0.77
  "is _ removed": -0.77
  "latest": -0.77
  "minimum <p>": -0.79
  "to _ what": -0.8
  "^ what & pinned": -0.84
  "<w> still": -0.84
  "it released": -0.84
  "'releases'": -0.86
  "'versions'": -0.87
  "released & no subject": -0.87
  "'one'": -0.87
  "<p> is": -0.88
  "'next'": -0.89
  "last & versions: 0": -0.89
  "is we": -0.89
  "is removed": -0.91
  "^ what & need": -0.91
  "^ when & last": -0.92
  "what of": -0.92
  "minimum & a subject": -0.92
  "minimum & versions: 0": -0.93
  "minimum": -0.94
  "latest <p>": -0.94
  "'anything'": -0.96
  "does _ <v>": -1.01
  "about & versions: 1": -1.02
  "fix _ it": -1.05
  "what _ does": -1.06
  "what _ is": -1.06
  "latest & versions: 0": -1.09
  "version does": -1.1
  "<w> and": -1.14
  "'still'": -1.17
  "for <p>": -1.29
  "'have'": -1.34
  "what _ <p>": -1.37
  "in it": -1.46
  "'oldest'": -1.64
  "it version": -1.89
  "period": -1.97
has:
  "about <v>": 1.42
  "ref": 1.42
  "what _ <v>": 1.38
  "what about": 1.37
  "there $": 1.37
  "and & versions: 1": 1.21
  "'available'": 1.19
  "<p> _ deprecated": 1.18
  "^ deprecated": 1.14
  "'deprecated'": 1.14
  "deprecated & versions: 0": 1.13
  "is _ removed": 1.13
  "^ what & about": 1.12
  "about & versions: 1": 1.11
  "deprecated": 1.11
  "deprecated & a subject": 1.1
  "period": 1.09
  "<w> there": 1.07
  "removed & versions: 0": 1.05
  "'does'": 1.04
  "has _ removed": 1.03
  "how _ <v>": 1.02
  "latest _ has": 1.01
  "<p> removed": 1.01
  "released for": 1.01
  "and <v>": 1.01
  "in latest": 1.01
  "<w> still": 1.0
  "is _ gone": 1.0
  "'have'": 0.98
  "deprecated $": 0.98
  "'this'": 0.98
  "<p> _ for": 0.98
  "'supported'": 0.97
  "it version": 0.95
  "<v> _ for": 0.95
  "'include'": 0.94
  "it in": 0.93
  "'require'": 0.93
  "<p> _ list": 0.92
  "and & no subject": 0.91
  "support": 0.89
  "with & no subject": 0.89
  "and _ <v>": 0.89
  "upgrade to": 0.88
  "<platform> $": 0.87
  "removed <platform>": 0.87
  "'fine'": 0.87
  "'dropped'": 0.86
  "removed": 0.85
  "on & no subject": 0.85
  "fix _ it": 0.85
  "will <w>": 0.84
  "fix & versions: 1": 0.84
  "'includes'": 0.84
  "support & versions: 1": 0.84
  "will _ <breaking>": 0.83
  "for <platform>": 0.83
  "<w> gone": 0.83
  "'fix'": 0.81
  "support & a subject": 0.8
  "<p> & versions: 2 or more": 0.8
  "in _ <p>": 0.79
  "<v> with": 0.79
  "and": 0.79
  "about & no subject": 0.79
  "has $": 0.79
  "is fix": 0.79
  "<v> for": 0.78
  "<v> _ <platform>": 0.78
  "^ is & gone": 0.77
  "^ can": 0.77
  "'use'": 0.77
  "will _ to": 0.76
  "^ can & can": 0.76
  "fix": 0.75
  "is in": 0.75
  "'links'": 0.75
  "^ does & fix": 0.75
  "'backported'": 0.75
  "in _ version": 0.74
  "^ can & <p>": 0.74
  "safe on": 0.74
  "still support": 0.74
  "fix to": 0.73
  "follow does": 0.73
  "fix for": 0.72
  "'included'": 0.71
  "'update'": 0.71
  "how about": 0.71
  "has _ for": 0.7
  "fix & a subject": 0.7
  "<p> is": 0.69
  "^ will": 0.69
  "does _ removed": 0.69
  "vulnerable <w>": 0.69
  "^ can & on": 0.69
  "safe _ <platform>": 0.69
  "^ can & use": 0.69
  "<w> _ to": 0.69
  "^ does & support": 0.68
  "if we": 0.68
  "^ does & it": 0.68
  "<v> $": 0.68
  "latest version": 0.67
  "'fixed'": 0.67
  "for changes": 0.67
  "'newest'": 0.67
  "work _ <platform>": 0.66
  "^ can & <v>": 0.66
  "<v> & versions: 2 or more": 0.66
  "will": 0.66
  "we still": 0.66
  "<v> _ <w>": 0.66
  "new safe": 0.65
  "it _ latest": 0.65
  "<v> list": 0.65
  "'already'": 0.65
  "versions: 2 or more": 0.65
  "code": 0.64
  "support <w>": 0.64
  "we has": 0.64
  "has & a subject": 0.64
  "does it": 0.64
  "safe with": 0.63
  "^ does & list": 0.63
  "<platform> and": 0.63
  "^ can & with": 0.63
  "^ is & removed": 0.63
  "any safe": 0.63
  "gone & versions: 0": 0.62
  "fix $": 0.62
  "'drop'": 0.62
  "^ can & <w>": 0.62
  "'supports'": 0.62
  "<w> fix": 0.61
  "subject words: 3": 0.61
  "'enough'": 0.61
  "<w> by": 0.61
  "does & a subject": 0.61
  "fix _ <v>": 0.6
  "removed & a subject": 0.6
  "^ is & fix": 0.6
  "^ can & we": 0.6
  "not & a subject": 0.6
  "does _ has": 0.6
  "^ is & in": 0.6
  "'can'": 0.6
  "does _ support": 0.59
  "latest & versions: 0": 0.59
  "<platform version> _ <p>": 0.59
  "gone & a subject": 0.59
  "bug fix": 0.59
  "<w> from": 0.59
  "<v> _ we": 0.58
  "need <platform>": 0.58
  "<w> <breaking>": 0.58
  "support & versions: 0": 0.58
  "<p> _ safe": 0.58
  "'and'": 0.58
  "<p> _ support": 0.58
  "it _ <v>": 0.58
  "has _ is": 0.58
  "^ can & <platform>": 0.58
  "will & versions: 1": 0.57
  "<p> _ and": 0.57
  "<platform version> & versions: 1": 0.57
  "and <platform>": 0.57
  "not": 0.57
  "^ is & for": 0.57
  "gone": 0.57
  "can _ use": 0.57
  "list version": 0.57
  "we _ <platform>": 0.57
  "'will'": 0.56
  "'into'": 0.56
  "need _ <platform version>": 0.56
  "to <p>": 0.56
  "^ any & safe": 0.56
  "^ how & about": 0.56
  "'updates'": 0.55
  "to not": 0.55
  "not $": 0.55
  "'with'": 0.55
  "<platform version> $": 0.55
  "<platform> & versions: 1": 0.54
  "if": 0.54
  "safe for": 0.54
  "in it": 0.53
  "has & versions: 1": 0.53
  "'secure'": 0.53
  "support & no subject": 0.53
  "<w> safe": 0.53
  "released _ <p>": 0.53
  "<breaking> & a subject": 0.53
  "still": 0.52
  "use & a subject": 0.52
  "support $": 0.52
  "can": 0.52
  "it _ in": 0.52
  "we _ it": 0.52
  "on & versions: 1": 0.52
  "'run'": 0.52
  "need <v>": 0.52
  "'if'": 0.52
  "if & a subject": 0.52
  "'on'": 0.52
  "'has'": 0.52
  "^ does & <w>": 0.52
  "'no'": 0.52
  "missing _ fix": 0.52
  "<platform version> and": 0.52
  "'list'": 0.52
  "with <platform>": 0.51
  "about": 0.51
  "in & a subject": 0.51
  "still & a subject": 0.51
  "on latest": 0.51
  "still & versions: 0": 0.51
  "fix _ <w>": 0.51
  "<platform version> still": 0.5
  "<p> _ <platform>": 0.5
  "use <w>": 0.5
  "will & a subject": 0.5
  "and _ <platform version>": 0.5
  "has": 0.5
  "'it'": 0.5
  "and not": 0.5
  "^ can & version": 0.5
  "^ does & <v>": 0.5
  "still _ in": 0.5
  "<v> need": 0.5
  "has & versions: 0": 0.5
  "in": 0.5
  "^ can & in": 0.5
  "in & versions: 1": 0.49
  "<v> & a subject": 0.49
  "'still'": 0.49
  "use & versions: 0": 0.49
  "^ does & still": 0.49
  "<v>": 0.49
  "<platform version> _ for": 0.49
  "in _ <v>": 0.49
  "<p> has": 0.49
  "support _ <p>": 0.48
  "does latest": 0.48
  "'skip'": 0.48
  "work & versions: 2 or more": 0.48
  "^ does & date": 0.48
  "'solve'": 0.48
  "we _ has": 0.48
  "^ does & does": 0.48
  "removed & no subject": 0.48
  "has fix": 0.48
  "is _ from": 0.48
  "for & no subject": 0.47
  "<v> & no subject": 0.47
  "^ does & latest": 0.47
  "<v> _ safe": 0.47
  "<platform version> of": 0.47
  "^ is & support": 0.47
  "list <w>": 0.47
  "has _ <w>": 0.47
  "removed _ <p>": 0.47
  "^ <p>": 0.47
  "still about": 0.47
  "^ does": 0.46
  "<p> support": 0.46
  "'i'": 0.46
  "<platform version> _ <platform>": 0.46
  "<v> & versions: 1": 0.46
  "does & versions: 1": 0.46
  "has next": 0.46
  "<v> version": 0.46
  "<w> removed": 0.46
  "can & no subject": 0.46
  "move to": 0.46
  "^ <v>": 0.45
  "still & versions: 1": 0.45
  "^ does & in": 0.45
  "<w> in": 0.45
  "safe _ <p>": 0.45
  "<w> _ about": 0.45
  "'follow'": 0.45
  "<v> work": 0.45
  "'in'": 0.45
  "on _ fix": 0.44
  "need _ <v>": 0.44
  "work": 0.44
  "'need'": 0.44
  "<platform> _ and": 0.44
  "^ work": 0.44
  "has new": 0.44
  "versions: 1": 0.44
  "version fix": 0.44
  "follow link": 0.44
  "use": 0.44
  "new _ for": 0.44
  "with _ <p>": 0.44
  "available _ <platform>": 0.44
  "<w> _ <w>": 0.44
  "has <w>": 0.44
  "safe & versions: 1": 0.44
  "'removed'": 0.44
  "for & versions: 2 or more": 0.44
  "fix & versions: 0": 0.43
  "'ok'": 0.43
  "'moving'": 0.43
  "^ is & it": 0.43
  "will & no subject": 0.43
  "version _ <platform version>": 0.43
  "^ can & <platform version>": 0.43
  "^ does & need": 0.42
  "<w> link": 0.42
  "for & versions: 1": 0.42
  "fix <w>": 0.42
  "by": 0.42
  "'resolved'": 0.42
  "if & versions: 1": 0.42
  "'part'": 0.42
  "has _ not": 0.42
  "on": 0.42
  "is _ by": 0.42
  "^ does & version": 0.42
  "<w> available": 0.41
  "by & versions: 1": 0.41
  "<w> all": 0.41
  "<platform> _ still": 0.41
  "^ is & <v>": 0.41
  "in & versions: 0": 0.41
  "available of": 0.41
  "is _ <w>": 0.41
  "released & a subject": 0.41
  "to _ still": 0.41
  "need <p>": 0.41
  "^ does & work": 0.41
  "does <p>": 0.41
  "^ does & with": 0.4
  "'give'": 0.4
  "<p> _ on": 0.4
  "^ is": 0.4
  "<platform version> & no subject": 0.4
  "latest & no subject": 0.4
  "work on": 0.4
  "for <platform version>": 0.4
  "you _ does": 0.4
  "does": 0.4
  "it on": 0.4
  "<platform> & no subject": 0.4
  "still use": 0.4
  "can we": 0.4
  "<v> _ version": 0.39
  "'work'": 0.39
  "is _ bug": 0.39
  "^ is & is": 0.39
  "<platform>": 0.39
  "<v> _ bug": 0.39
  "use _ is": 0.39
  "list & versions: 1": 0.39
  "<platform version>": 0.39
  "upgrade _ fix": 0.39
  "'was'": 0.39
  "can & a subject": 0.39
  "^ is & deprecated": 0.39
  "<w> support": 0.39
  "<w> & versions: 1": 0.38
  "'or'": 0.38
  "will upgrade": 0.38
  "bug _ <w>": 0.38
  "^ is & <platform>": 0.38
  "^ does & <platform version>": 0.38
  "fix on": 0.38
  "'patch'": 0.38
  "work _ latest": 0.38
  "latest _ support": 0.38
  "^ any & <platform>": 0.37
  "^ does & <p>": 0.37
  "is _ new": 0.37
  "safe": 0.37
  "<v> fix": 0.37
  "still has": 0.37
  "subject words: 2": 0.37
  "date _ in": 0.37
  "use & versions: 1": 0.37
  "'released'": 0.37
  "list & a subject": 0.37
  "does & versions: 0": 0.36
  "with & versions: 1": 0.36
  "does we": 0.36
  "is _ safe": 0.36
  "'all'": 0.36
  "fix _ we": 0.36
  "does _ <v>": 0.36
  "by & a subject": 0.36
  "^ can & still": 0.36
  "^ does & <platform>": 0.36
  "does _ version": 0.36
  "and _ of": 0.36
  "^ can & is": 0.36
  "'we'": 0.36
  "in <v>": 0.36
  "still & no subject": 0.36
  "<p> _ with": 0.36
  "still _ <w>": 0.36
  "we use": 0.36
  "with _ <v>": 0.36
  "^ does & on": 0.36
  "safe & a subject": 0.36
  "work & a subject": 0.36
  "still _ on": 0.35
  "fix _ in": 0.35
  "<breaking> _ <p>": 0.35
  "'yet'": 0.35
  "if _ upgrade": 0.35
  "is & a subject": 0.35
  "latest <p>": 0.35
  "<v> <p>": 0.35
  "is _ in": 0.35
  "it fix": 0.35
  "version _ need": 0.35
  "<v> on": 0.35
  "use <platform>": 0.34
  "<platform> with": 0.34
  "available & versions: 1": 0.34
  "it & no subject": 0.34
  "move & a subject": 0.34
  "with & versions: 2 or more": 0.34
  "<platform> _ has": 0.34
  "^ does & for": 0.34
  "<v> support": 0.34
  "from & a subject": 0.34
  "to _ <platform version>": 0.34
  "<w> work": 0.34
  "with": 0.34
  "version has": 0.34
  "'schedule'": 0.34
  "we _ follow": 0.34
  "of _ safe": 0.34
  "not <w>": 0.34
  "can & versions: 1": 0.34
  "<w> _ removed": 0.33
  "by _ in": 0.33
  "<p> <v>": 0.33
  "still work": 0.33
  "<w> and": 0.33
  "released & versions: 2 or more": 0.33
  "^ is & available": 0.33
  "is <w>": 0.33
  "list": 0.33
  "is _ with": 0.33
  "can & versions: 0": 0.33
  "it _ <w>": 0.33
  "^ available": 0.33
  "<v> _ <p>": 0.33
  "'about'": 0.33
  "you <w>": 0.32
  "to <platform>": 0.32
  "list _ <w>": 0.32
  "version $": 0.32
  "<w> _ not": 0.32
  "all & a subject": 0.32
  "'is'": 0.32
  "is _ to": 0.32
  "fix & no subject": 0.31
  "<v> new": 0.31
  "support _ <w>": 0.31
  "has _ with": 0.31
  "released": 0.31
  "next <w>": 0.31
  "^ does & we": 0.31
  "<w> _ there": 0.31
  "released in": 0.31
  "on <w>": 0.31
  "has <platform version>": 0.31
  "'resolve'": 0.31
  "fix in": 0.3
  "has in": 0.3
  "'compatible'": 0.3
  "'dead'": 0.3
  "^ we": 0.3
  "to <w>": 0.3
  "^ is & by": 0.3
  "with latest": 0.3
  "<breaking> if": 0.3
  "all _ it": 0.3
  "<platform> _ support": 0.3
  "work & versions: 1": 0.3
  "it": 0.29
  "list _ date": 0.29
  "^ does & removed": 0.29
  "by <w>": 0.29
  "^ fix": 0.29
  "and <p>": 0.29
  "^ is & on": 0.29
  "can _ still": 0.29
  "released _ <v>": 0.29
  "summary _ all": 0.29
  "version <v>": 0.29
  "'one'": 0.29
  "on _ in": 0.29
  "<p> _ <w>": 0.29
  "is removed": 0.29
  "will & versions: 0": 0.29
  "safe & no subject": 0.29
  "from": 0.29
  "need & no subject": 0.29
  "of all": 0.29
  "<v> _ fix": 0.28
  "removed in": 0.28
  "<v> and": 0.28
  "from & versions: 0": 0.28
  "it & versions: 0": 0.28
  "<platform> <platform version>": 0.28
  "version _ on": 0.28
  "<p> & versions: 1": 0.28
  "still released": 0.28
  "it available": 0.28
  "gone $": 0.28
  "^ if": 0.28
  "will _ still": 0.28
  "move & versions: 1": 0.28
  "released & versions: 1": 0.27
  "<platform version> has": 0.27
  "upgrade _ <platform>": 0.27
  "and in": 0.27
  "^ is & new": 0.27
  "is _ on": 0.27
  "<w> _ in": 0.27
  "missing <w>": 0.27
  "summary of": 0.27
  "on <platform>": 0.26
  "'for'": 0.26
  "is & versions: 0": 0.26
  "latest": 0.26
  "<platform version> with": 0.26
  "still _ with": 0.26
  "available": 0.26
  "<security> _ on": 0.26
  "new & a subject": 0.26
  "to <v>": 0.26
  "^ does & next": 0.26
  "has summary": 0.26
  "'away'": 0.25
  "subject words: 4": 0.25
  "with _ <platform version>": 0.25
  "upgrade & a subject": 0.25
  "subject words: 5 or more": 0.25
  "move gone": 0.25
  "can & versions: 2 or more": 0.25
  "safe & versions: 2 or more": 0.24
  "we & versions: 1": 0.24
  "upgrade <w>": 0.24
  "<breaking> _ we": 0.24
  "<platform version> & a subject": 0.24
  "it _ version": 0.24
  "does _ to": 0.24
  "gone in": 0.24
  "<platform> still": 0.24
  "need & versions: 1": 0.24
  "support in": 0.24
  "of _ <v>": 0.24
  "will we": 0.24
  "<w> released": 0.23
  "<v> _ on": 0.23
  "<w> _ if": 0.23
  "'crash'": 0.23
  "in <platform>": 0.23
  "is & versions: 2 or more": 0.23
  "removed _ <platform version>": 0.23
  "work & no subject": 0.23
  "<w> on": 0.23
  "^ does & of": 0.23
  "'around'": 0.23
  "in <p>": 0.23
  "fix _ latest": 0.23
  "<p> & a subject": 0.23
  "still for": 0.23
  "for": 0.23
  "it & versions: 1": 0.23
  "is": 0.23
  "is it": 0.22
  "of _ still": 0.22
  "on _ <w>": 0.22
  "<p> _ version": 0.22
  "of & versions: 1": 0.22
  "by <p>": 0.22
  "<breaking> & versions: 1": 0.22
  "'to'": 0.22
  "changes $": 0.22
  "<platform> & a subject": 0.21
  "'from'": 0.21
  "<v> still": 0.21
  "^ does & has": 0.21
  "version _ bug": 0.21
  "it bug": 0.21
  "bug & a subject": 0.21
  "'calls'": 0.21
  "to & a subject": 0.21
  "does & versions: 2 or more": 0.21
  "<platform version> _ fix": 0.2
  "of & a subject": 0.2
  "<w> _ version": 0.2
  "next & versions: 1": 0.2
  "'land'": 0.2
  "not & versions: 0": 0.2
  "it & a subject": 0.2
  "can _ <v>": 0.2
  "in _ in": 0.2
  "support on": 0.2
  "<platform version> & versions: 0": 0.19
  "we _ fix": 0.19
  "gone _ <p>": 0.19
  "in fix": 0.19
  "<w> _ list": 0.19
  "version & a subject": 0.19
  "^ is & <w>": 0.19
  "<platform> & versions: 0": 0.19
  "<breaking> in": 0.19
  "not & versions: 1": 0.19
  "work with": 0.19
  "<platform> _ version": 0.19
  "^ what & <v>": 0.19
  "date <w>": 0.19
  "released <w>": 0.19
  "need _ for": 0.19
  "<platform version> _ support": 0.19
  "does <platform>": 0.19
  "available & a subject": 0.19
  "in _ <platform version>": 0.18
  "to _ does": 0.18
  "on & a subject": 0.18
  "<platform version> _ <w>": 0.18
  "<v> _ there": 0.18
  "to list": 0.18
  "vulnerable & versions: 1": 0.18
  "need": 0.18
  "still _ of": 0.18
  "<breaking> on": 0.18
  "^ is & <p>": 0.18
  "new & versions: 0": 0.18
  "fix _ <p>": 0.18
  "we need": 0.17
  "'would'": 0.17
  "does <w>": 0.17
  "work there": 0.17
  "version & versions: 1": 0.17
  "is _ deprecated": 0.17
  "'latest'": 0.17
  "has _ <p>": 0.17
  "bug & versions: 0": 0.17
  "in & no subject": 0.17
  "support & versions: 2 or more": 0.17
  "<v> _ link": 0.17
  "fix of": 0.17
  "'good'": 0.17
  "^ has": 0.16
  "bug <w>": 0.16
  "<platform> support": 0.16
  "has it": 0.16
  "<platform> _ <w>": 0.16
  "we & a subject": 0.16
  "<p> safe": 0.15
  "and <platform version>": 0.15
  "^ can & work": 0.15
  "there & a subject": 0.15
  "if _ move": 0.15
  "version _ safe": 0.15
  "available with": 0.15
  "it _ fix": 0.15
  "link _ fix": 0.15
  "move": 0.15
  "^ does & and": 0.15
  "support _ <v>": 0.15
  "follow _ on": 0.15
  "summary & a subject": 0.15
  "upgrade _ <p>": 0.15
  "follow & no subject": 0.15
  "on & versions: 0": 0.14
  "<w>": 0.14
  "work <w>": 0.14
  "<p> _ <v>": 0.14
  "<w> _ it": 0.14
  "with version": 0.14
  "<w> & a subject": 0.14
  "<p> on": 0.14
  "list _ does": 0.14
  "does _ <platform version>": 0.14
  "we _ use": 0.14
  "'leak'": 0.14
  "to _ <v>": 0.14
  "fix date": 0.14
  "'summary'": 0.14
  "^ is & follow": 0.14
  "will _ <v>": 0.13
  "still $": 0.13
  "we does": 0.13
  "<p> $": 0.13
  "^ any & <v>": 0.13
  "'bumping'": 0.13
  "in <w>": 0.13
  "of": 0.13
  "<p>": 0.13
  "<w> _ work": 0.13
  "<v> has": 0.13
  "<p> _ work": 0.13
  "can _ <w>": 0.13
  "follow $": 0.13
  "is & versions: 1": 0.12
  "'pass'": 0.12
  "has to": 0.12
  "missing & a subject": 0.12
  "move _ <p>": 0.12
  "safe _ <v>": 0.12
  "for & versions: 0": -0.12
  "'any'": -0.12
  "safe replace": -0.12
  "before": -0.12
  "move & no subject": -0.12
  "safe _ for": -0.12
  "'regression'": -0.12
  "to support": -0.12
  "version it": -0.12
  "<w> _ new": -0.13
  "<p> versions": -0.13
  "for _ <v>": -0.13
  "we _ to": -0.13
  "version does": -0.13
  "'versions'": -0.13
  "has _ <security>": -0.13
  "<p> to": -0.13
  "does version": -0.13
  "subject words: 0": -0.13
  "'impact'": -0.13
  "<v> _ is": -0.13
  "^ latest": -0.13
  "'not'": -0.13
  "risk & no subject": -0.14
  "minimum & no subject": -0.14
  "risk in": -0.14
  "available on": -0.14
  "<w> _ is": -0.14
  "need _ upgrade": -0.14
  "<w> _ available": -0.14
  "how _ <w>": -0.14
  "<w> _ all": -0.14
  "has <p>": -0.14
  "<p> _ <platform version>": -0.14
  "is _ affected": -0.15
  "version _ is": -0.15
  "is available": -0.15
  "^ when & <v>": -0.15
  "'runs'": -0.15
  "'improvements'": -0.15
  "<v> _ it": -0.15
  "for _ version": -0.15
  "first & no subject": -0.15
  "'go'": -0.15
  "<platform> _ available": -0.15
  "can _ list": -0.15
  "^ and": -0.15
  "why & a subject": -0.15
  "'drop-in'": -0.16
  "replace & no subject": -0.16
  "is released": -0.16
  "version _ has": -0.16
  "many": -0.16
  "add": -0.16
  "^ is & <security>": -0.16
  "first <p>": -0.16
  "should & versions: 0": -0.16
  "<platform version> available": -0.17
  "to _ about": -0.17
  "there <w>": -0.17
  "about _ in": -0.17
  "you & no subject": -0.17
  "<p> _ any": -0.17
  "use <p>": -0.17
  "'my'": -0.17
  "'after'": -0.17
  "'yanked'": -0.17
  "is _ does": -0.17
  "^ list": -0.18
  "<w> affected": -0.18
  "<v> _ yanked": -0.18
  "'worry'": -0.18
  "about _ <v>": -0.18
  "^ does & available": -0.18
  "^ link": -0.18
  "what _ we": -0.18
  "'our'": -0.18
  "any & no subject": -0.18
  "minimum & versions: 1": -0.18
  "is version": -0.18
  "affected _ <w>": -0.18
  "summary & no subject": -0.18
  "^ how": -0.19
  "'packages'": -0.19
  "changes & versions: 1": -0.19
  "in & versions: 2 or more": -0.19
  "to risk": -0.19
  "where & no subject": -0.19
  "it $": -0.19
  "projects & a subject": -0.19
  "need _ version": -0.19
  "^ how & how": -0.19
  "'diff'": -0.19
  "we _ <p>": -0.2
  "^ does & you": -0.2
  "and $": -0.2
  "versions $": -0.2
  "follow & versions: 0": -0.2
  "^ any & <w>": -0.2
  "first & a subject": -0.2
  "'did'": -0.2
  "you": -0.2
  "only": -0.2
  "'upgrade'": -0.2
  "between & a subject": -0.2
  "^ does & is": -0.2
  "^ does & risk": -0.2
  "'bite'": -0.2
  "'bites'": -0.2
  "'am'": -0.21
  "any <w>": -0.21
  "will there": -0.21
  "last & versions: 0": -0.21
  "bug _ version": -0.21
  "'releases'": -0.21
  "all & no subject": -0.21
  "<security> & a subject": -0.21
  "when _ <w>": -0.21
  "risk about": -0.21
  "for <security>": -0.21
  "available still": -0.21
  "^ is & does": -0.21
  "'minimum'": -0.22
  "follow what": -0.22
  "about <p>": -0.22
  "<added> & versions: 1": -0.22
  "changes _ for": -0.22
  "safe upgrade": -0.22
  "^ minimum": -0.22
  "what _ version": -0.22
  "<platform> _ is": -0.22
  "<platform version> safe": -0.22
  "how date": -0.23
  "'newer'": -0.23
  "vulnerable to": -0.23
  "^ does & <breaking>": -0.23
  "^ is & <breaking>": -0.23
  "<security fixes>": -0.23
  "^ what & has": -0.23
  "is latest": -0.23
  "has _ fix": -0.23
  "^ what & to": -0.23
  "there & no subject": -0.24
  "what _ <p>": -0.24
  "for _ does": -0.24
  "<v> _ any": -0.24
  "<p> before": -0.24
  "risk we": -0.24
  "does _ follow": -0.25
  "<security> & versions: 0": -0.25
  "you & versions: 0": -0.25
  "newer & no subject": -0.25
  "^ what & of": -0.25
  "version of": -0.25
  "^ why": -0.25
  "vulnerable & no subject": -0.25
  "'withdrawn'": -0.25
  "where can": -0.25
  "link for": -0.25
  "^ how & we": -0.25
  "affected & versions: 0": -0.25
  "'affect'": -0.25
  "need $": -0.25
  "^ <w>": -0.25
  "affected we": -0.25
  "should we": -0.26
  "^ is & next": -0.26
  "^ does & yanked": -0.26
  "replace for": -0.26
  "with <v>": -0.26
  "will _ support": -0.26
  "^ is & upgrade": -0.26
  "we & versions: 2 or more": -0.26
  "you _ <w>": -0.26
  "^ is & date": -0.26
  "what & no subject": -0.26
  "'read'": -0.26
  "still _ fix": -0.26
  "'why'": -0.27
  "^ is & yanked": -0.27
  "^ versus": -0.27
  "<platform> bug": -0.27
  "'got'": -0.27
  "bug & no subject": -0.27
  "safe from": -0.27
  "'at'": -0.27
  "^ when & does": -0.27
  "to _ <p>": -0.28
  "version changes": -0.28
  "you follow": -0.28
  "about & versions: 2 or more": -0.28
  "bug _ <p>": -0.28
  "between": -0.28
  "risk _ <v>": -0.28
  "^ first": -0.28
  "what <p>": -0.29
  "<fixed>": -0.29
  "'should'": -0.29
  "'behind'": -0.29
  "'are'": -0.29
  "minimum & versions: 0": -0.29
  "'exist'": -0.29
  "<platform version> <w>": -0.29
  "to _ <platform>": -0.29
  "where _ we": -0.29
  "'replacement'": -0.29
  "^ what & <platform>": -0.29
  "^ about": -0.29
  "we on": -0.29
  "we list": -0.29
  "<w> version": -0.29
  "^ what & for": -0.29
  "why": -0.3
  "does _ <w>": -0.3
  "<v> _ <v>": -0.3
  "should": -0.3
  "where & versions: 1": -0.3
  "we is": -0.3
  "newer & versions: 0": -0.3
  "there _ for": -0.3
  "<v> <breaking>": -0.3
  "^ does & <security>": -0.31
  "^ how & does": -0.31
  "<p> move": -0.31
  "^ is & replace": -0.31
  "'url'": -0.31
  "what is": -0.31
  "'running'": -0.32
  "risk _ <p>": -0.32
  "'since'": -0.32
  "there & versions: 0": -0.32
  "there is": -0.32
  "in $": -0.32
  "new _ removed": -0.32
  "yanked & a subject": -0.32
  "first & versions: 0": -0.33
  "since & a subject": -0.33
  "<p> _ we": -0.33
  "follow <w>": -0.33
  "how does": -0.33
  "yanked & no subject": -0.33
  "'last'": -0.33
  "any & versions: 1": -0.33
  "<known_issue> & versions: 1": -0.33
  "<known_issue>": -0.33
  "<platform> _ it": -0.34
  "'between'": -0.34
  "last": -0.34
  "projects & versions: 0": -0.34
  "<w> _ <v>": -0.34
  "will _ is": -0.35
  "<platform> _ fix": -0.35
  "affected by": -0.35
  "'bump'": -0.35
  "<w> is": -0.35
  "'affected'": -0.35
  "'under'": -0.35
  "versus & no subject": -0.35
  "<v> _ <platform version>": -0.36
  "'drops'": -0.36
  "'changelog'": -0.36
  "replace & versions: 0": -0.37
  "what does": -0.37
  "any $": -0.37
  "<w> _ for": -0.37
  "^ is & affected": -0.37
  "when does": -0.37
  "to latest": -0.38
  "<platform version> _ to": -0.38
  "<added>": -0.38
  "it <w>": -0.38
  "does you": -0.38
  "bug is": -0.38
  "it with": -0.38
  "to _ on": -0.38
  "how": -0.39
  "^ what & in": -0.39
  "'been'": -0.39
  "^ is & newer": -0.39
  "<p> _ fix": -0.4
  "minimum & a subject": -0.4
  "and <w>": -0.4
  "versions & no subject": -0.4
  "vulnerable & versions: 0": -0.4
  "and for": -0.41
  "is _ <v>": -0.41
  "^ where": -0.41
  "'how'": -0.42
  "when is": -0.42
  "for _ is": -0.42
  "^ does & affected": -0.42
  "is gone": -0.42
  "still bug": -0.42
  "yanked & versions: 1": -0.42
  "on _ is": -0.43
  "<w> _ changes": -0.43
  "since & versions: 1": -0.43
  "changes & versions: 0": -0.43
  "for <p>": -0.43
  "changes link": -0.43
  "upgrade <p>": -0.43
  "'whats'": -0.44
  "'where'": -0.44
  "has yanked": -0.44
  "when _ <p>": -0.44
  "'notes'": -0.44
  "^ when & is": -0.45
  "'out'": -0.45
  "what _ <w>": -0.46
  "where": -0.46
  "'known'": -0.47
  "<p> fix": -0.47
  "projects": -0.48
  "^ for": -0.48
  "'what'": -0.48
  "when & no subject": -0.48
  "versions & versions: 0": -0.48
  "^ how & <w>": -0.48
  "<v> <platform>": -0.48
  "^ what & what": -0.49
  "newer & versions: 1": -0.49
  "^ what & is": -0.49
  "latest _ it": -0.49
  "it latest": -0.5
  "<p> it": -0.5
  "'safe'": -0.5
  "versus": -0.5
  "removed <w>": -0.51
  "need to": -0.51
  "we $": -0.51
  "^ what & we": -0.51
  "has _ bug": -0.52
  "^ what": -0.52
  "^ when & <w>": -0.52
  "follow _ it": -0.52
  "replace & a subject": -0.52
  "is _ <p>": -0.53
  "<security> & versions: 1": -0.53
  "released still": -0.53
  "^ when & <p>": -0.53
  "^ is & any": -0.53
  "upgrade $": -0.54
  "<security> & no subject": -0.54
  "since": -0.54
  "fix with": -0.54
  "to upgrade": -0.55
  "<w> it": -0.55
  "newer & a subject": -0.55
  "^ what & does": -0.55
  "first": -0.56
  "'against'": -0.56
  "it _ to": -0.56
  "^ how & <p>": -0.57
  "^ does & any": -0.57
  "'issue'": -0.57
  "<w> <v>": -0.57
  "what version": -0.58
  "when & versions: 1": -0.58
  "<breaking> & no subject": -0.58
  "^ is & there": -0.58
  "<v> to": -0.58
  "<p> _ it": -0.59
  "'patched'": -0.59
  "changes & a subject": -0.59
  "latest & versions: 1": -0.59
  "vulnerable $": -0.6
  "minimum": -0.6
  "versions": -0.6
  "^ what & version": -0.61
  "'changes'": -0.61
  "'vulnerable'": -0.61
  "<w> risk": -0.61
  "changes": -0.62
  "'required'": -0.64
  "it safe": -0.64
  "'up'": -0.65
  "^ what & <w>": -0.65
  "upgrade & no subject": -0.68
  "<security>": -0.68
  "<p> <platform>": -0.68
  "how & versions: 0": -0.69
  "^ when & when": -0.69
  "affected & versions: 1": -0.7
  "how & a subject": -0.7
  "any & versions: 0": -0.7
  "^ when": -0.72
  "when & versions: 0": -0.73
  "yanked $": -0.73
  "'which'": -0.73
  "is we": -0.74
  "risk & a subject": -0.75
  "<security> $": -0.75
  "to & no subject": -0.77
  "'link'": -0.77
  "yanked": -0.77
  "affected & a subject": -0.78
  "when & a subject": -0.79
  "newer": -0.79
  "what": -0.79
  "replace": -0.8
  "affected": -0.8
  "'anything'": -0.81
  "released $": -0.82
  "any": -0.83
  "on _ <platform>": -0.86
  "^ what & <p>": -0.86
  "risk & versions: 1": -0.88
  "risk": -0.91
  "there fix": -0.93
  "fix still": -0.94
  "when": -0.98
  "'get'": -0.99
  "any & a subject": -1.0
  "'when'": -1.0
  "to in": -1.05
  "<v> <w>": -1.07
  "what & versions: 0": -1.1
  "what & a subject": -1.11
  "is there": -1.25
  "'present'": -1.27
  "'they'": -1.33
affected:
  "'present'": 1.42
  "'have'": 1.38
  "ref": 1.34
  "vulnerable to": 1.34
  "fix with": 1.25
  "'against'": 1.19
  "affected": 1.16
  "'vulnerable'": 1.16
  "affected & a subject": 1.09
  "'problem'": 1.08
  "bug & versions: 1": 1.07
  "affected & versions: 1": 1.06
  "<w> <security>": 1.02
  "bug": 1.02
  "safe from": 1.01
  "has _ bug": 1.01
  "'patched'": 0.99
  "<w> bug": 0.98
  "affected & versions: 0": 0.97
  "'affected'": 0.96
  "^ is & affected": 0.94
  "vulnerable": 0.94
  "^ does & affected": 0.91
  "'issue'": 0.9
  "^ does & risk": 0.89
  "is _ affected": 0.89
  "vulnerable & a subject": 0.87
  "bug & a subject": 0.85
  "<v> affected": 0.85
  "available for": 0.85
  "affected $": 0.85
  "<v> _ from": 0.82
  "'hit'": 0.82
  "'safe'": 0.82
  "bug $": 0.81
  "to _ <security>": 0.81
  "is <v>": 0.8
  "we $": 0.78
  "^ is & bug": 0.78
  "^ does & bug": 0.76
  "vulnerable & versions: 1": 0.75
  "affected & no subject": 0.75
  "we _ to": 0.75
  "'still'": 0.75
  "affected by": 0.75
  "'us'": 0.74
  "risk & a subject": 0.74
  "available _ <p>": 0.74
  "'exposed'": 0.73
  "^ is & available": 0.72
  "affected _ <w>": 0.72
  "^ is & in": 0.72
  "has <platform>": 0.71
  "with": 0.71
  "^ is & to": 0.7
  "risk": 0.7
  "<v> vulnerable": 0.69
  "from <w>": 0.69
  "'does'": 0.68
  "^ does & <platform>": 0.68
  "affected we": 0.66
  "^ does & has": 0.65
  "has _ <security>": 0.65
  "<platform version> & a subject": 0.64
  "we affected": 0.64
  "to _ about": 0.64
  "with & a subject": 0.63
  "with <w>": 0.62
  "still bug": 0.62
  "<platform> <security>": 0.62
  "risk & versions: 1": 0.62
  "is we": 0.62
  "to risk": 0.62
  "'affect'": 0.6
  "to $": 0.59
  "<w> _ in": 0.59
  "from & a subject": 0.59
  "risk we": 0.59
  "'impact'": 0.59
  "on <platform>": 0.58
  "'from'": 0.58
  "'at'": 0.58
  "with & versions: 1": 0.57
  "^ is & by": 0.57
  "bug _ <p>": 0.57
  "in & a subject": 0.56
  "from": 0.56
  "<security> $": 0.56
  "by": 0.55
  "^ does & does": 0.55
  "<v> & a subject": 0.55
  "from & versions: 1": 0.54
  "^ is & vulnerable": 0.53
  "risk about": 0.52
  "'worry'": 0.52
  "<v> _ with": 0.52
  "^ is & with": 0.52
  "<w> affected": 0.51
  "<p> vulnerable": 0.51
  "'to'": 0.51
  "vulnerable & versions: 0": 0.51
  "<v> fix": 0.5
  "<platform> & a subject": 0.5
  "<p> & versions: 1": 0.5
  "^ does": 0.5
  "bug in": 0.5
  "<p> _ affected": 0.5
  "'is'": 0.5
  "<platform>": 0.5
  "affected <p>": 0.49
  "by it": 0.49
  "on & a subject": 0.48
  "for <p>": 0.48
  "'bite'": 0.48
  "to & a subject": 0.48
  "link in": 0.48
  "upgrade <w>": 0.48
  "is _ vulnerable": 0.47
  "affected _ it": 0.47
  "<w> risk": 0.46
  "^ does & about": 0.46
  "<p> & a subject": 0.45
  "version <v>": 0.45
  "vulnerable _ <platform>": 0.45
  "on": 0.45
  "on _ affected": 0.44
  "subject words: 2": 0.44
  "still & versions: 1": 0.44
  "has & versions: 1": 0.44
  "bug on": 0.44
  "^ does & to": 0.43
  "^ is & is": 0.43
  "by & versions: 1": 0.43
  "by & a subject": 0.43
  "<v> & versions: 1": 0.43
  "versions: 1": 0.43
  "affected to": 0.43
  "<v>": 0.43
  "^ does & <v>": 0.43
  "we _ by": 0.42
  "available & versions: 1": 0.42
  "is _ <v>": 0.42
  "^ is": 0.41
  "is _ <platform version>": 0.41
  "still": 0.41
  "to & versions: 1": 0.41
  "we & a subject": 0.41
  "<v> has": 0.41
  "fix _ <w>": 0.4
  "<security> & versions: 1": 0.4
  "with $": 0.4
  "to <platform>": 0.4
  "we vulnerable": 0.4
  "^ does & we": 0.39
  "available on": 0.39
  "in": 0.39
  "^ is & from": 0.39
  "still has": 0.39
  "still & a subject": 0.38
  "on & versions: 1": 0.38
  "safe & a subject": 0.38
  "<platform> bug": 0.38
  "^ does & <w>": 0.37
  "does & a subject": 0.37
  "missing <w>": 0.36
  "in & versions: 1": 0.36
  "is & a subject": 0.36
  "^ is & <p>": 0.36
  "is _ available": 0.36
  "<v> _ <p>": 0.36
  "<v> _ by": 0.36
  "still _ to": 0.36
  "does affected": 0.36
  "does & versions: 1": 0.35
  "bug & no subject": 0.35
  "available & a subject": 0.35
  "for _ <v>": 0.35
  "<platform> affected": 0.35
  "safe _ <w>": 0.34
  "from _ <w>": 0.34
  "<security> & a subject": 0.34
  "<platform> _ vulnerable": 0.34
  "to": 0.33
  "does _ we": 0.33
  "for & versions: 1": 0.32
  "has <w>": 0.32
  "^ is & <v>": 0.32
  "<v> safe": 0.32
  "<platform version> <w>": 0.32
  "<v> _ affected": 0.32
  "vulnerable _ <w>": 0.32
  "<platform> & versions: 0": 0.31
  "vulnerable $": 0.31
  "<v> of": 0.31
  "'am'": 0.31
  "still affected": 0.31
  "'in'": 0.31
  "^ is & on": 0.3
  "<platform version> & versions: 0": 0.3
  "<p> _ vulnerable": 0.3
  "available": 0.3
  "we": 0.3
  "bug _ <v>": 0.3
  "does <w>": 0.3
  "<p> _ <v>": 0.3
  "<w> _ bug": 0.29
  "vulnerable _ to": 0.29
  "^ does & in": 0.29
  "<p> _ with": 0.29
  "'on'": 0.29
  "is": 0.29
  "we & versions: 0": 0.28
  "about _ <p>": 0.28
  "is & versions: 1": 0.28
  "about & a subject": 0.28
  "^ does & <p>": 0.28
  "missing & versions: 1": 0.28
  "need _ risk": 0.27
  "<p> <v>": 0.27
  "^ is & <platform>": 0.27
  "<v> _ has": 0.27
  "'about'": 0.27
  "^ is & still": 0.26
  "<platform> <platform version>": 0.26
  "missing & a subject": 0.26
  "<platform> & versions: 1": 0.26
  "'apply'": 0.26
  "<p> _ will": 0.26
  "<w> _ we": 0.26
  "<v> _ <platform>": 0.26
  "about": 0.26
  "^ will": 0.25
  "in <w>": 0.25
  "'will'": 0.25
  "'links'": 0.24
  "has & a subject": 0.24
  "<p> _ safe": 0.24
  "will & versions: 1": 0.23
  "will & a subject": 0.23
  "by $": 0.23
  "<w> link": 0.23
  "is available": 0.22
  "by & no subject": 0.22
  "on _ <v>": 0.22
  "about & versions: 1": 0.22
  "is _ of": 0.22
  "missing": 0.21
  "risk _ in": 0.21
  "'version'": 0.21
  "affected from": 0.21
  "use <p>": 0.21
  "it vulnerable": 0.21
  "'we'": 0.21
  "by & versions: 0": 0.21
  "'suffer'": 0.2
  "<security>": 0.2
  "<w> _ available": 0.2
  "'missing'": 0.2
  "<platform> _ <w>": 0.2
  "affected _ we": 0.2
  "<v> still": 0.2
  "<security> _ on": 0.19
  "<v> on": 0.19
  "^ is & we": 0.18
  "<p> fix": 0.18
  "<w> _ new": 0.18
  "has to": 0.17
  "in new": 0.17
  "of <p>": 0.17
  "about in": 0.17
  "version & a subject": 0.17
  "version & versions: 1": 0.17
  "^ is & of": 0.17
  "has _ risk": 0.17
  "does": 0.16
  "safe": 0.16
  "<platform version> _ from": 0.16
  "of _ vulnerable": 0.16
  "is <p>": 0.16
  "subject words: 3": 0.15
  "we & versions: 1": 0.15
  "<platform version>": 0.15
  "bug _ version": 0.15
  "^ is & <security>": 0.15
  "will _ we": 0.15
  "still _ for": 0.14
  "has": 0.14
  "we is": 0.14
  "from $": 0.14
  "in _ affected": 0.13
  "^ <p>": 0.13
  "<w> on": 0.12
  "^ is & <platform version>": 0.12
  "on _ is": -0.12
  "^ fix": -0.12
  "released & versions: 1": -0.13
  "^ any": -0.13
  "to & no subject": -0.13
  "is & no subject": -0.13
  "version": -0.13
  "^ what & in": -0.13
  "<v> version": -0.13
  "'can'": -0.13
  "<breaking>": -0.14
  "you": -0.14
  "newer & a subject": -0.14
  "we & no subject": -0.14
  "we _ <w>": -0.14
  "how & a subject": -0.15
  "still <w>": -0.15
  "safe $": -0.15
  "list & a subject": -0.15
  "^ what & to": -0.15
  "'ok'": -0.16
  "newer & versions: 1": -0.16
  "'insecure'": -0.16
  "<v> _ we": -0.16
  "bug fix": -0.16
  "when does": -0.16
  "when _ <p>": -0.16
  "to & versions: 2 or more": -0.16
  "period": -0.16
  "<w> _ of": -0.17
  "date & versions: 1": -0.17
  "it": -0.17
  "^ what & does": -0.17
  "move & a subject": -0.17
  "does & no subject": -0.17
  "versions": -0.17
  "yanked": -0.18
  "'has'": -0.18
  "<w> for": -0.18
  "<v> <w>": -0.18
  "safe & no subject": -0.18
  "can": -0.18
  "date": -0.18
  "'were'": -0.18
  "^ does & it": -0.19
  "^ is & newer": -0.19
  "<v> _ <v>": -0.19
  "latest & versions: 0": -0.19
  "list": -0.19
  "fix _ <p>": -0.19
  "'whats'": -0.2
  "'latest'": -0.2
  "<v> to": -0.2
  "is _ to": -0.2
  "<p> $": -0.21
  "fix & versions: 1": -0.21
  "of _ <v>": -0.21
  "is _ <p>": -0.22
  "^ when & <w>": -0.22
  "in & no subject": -0.22
  "'i'": -0.23
  "'part'": -0.23
  "<w>": -0.24
  "available of": -0.25
  "<w> & a subject": -0.25
  "'that'": -0.25
  "<w> by": -0.25
  "<p> & versions: 2 or more": -0.25
  "support": -0.26
  "<p> _ version": -0.26
  "'anything'": -0.26
  "changes": -0.27
  "fix & a subject": -0.27
  "is fix": -0.27
  "<w> _ <v>": -0.28
  "^ when & <p>": -0.28
  "there": -0.28
  "'exist'": -0.28
  "'there'": -0.28
  "<w> <p>": -0.28
  "it bug": -0.29
  "need": -0.29
  "safe to": -0.29
  "'which'": -0.3
  "for & versions: 0": -0.3
  "^ how": -0.3
  "^ how & how": -0.3
  "<platform> $": -0.3
  "^ what & we": -0.3
  "versions: 2 or more": -0.31
  "move": -0.31
  "<v> & versions: 2 or more": -0.32
  "newer": -0.32
  "any & versions: 1": -0.32
  "of <w>": -0.33
  "<w> vulnerable": -0.33
  "^ what & is": -0.33
  "to _ <v>": -0.34
  "fix": -0.34
  "^ what & version": -0.35
  "<w> _ fix": -0.35
  "latest": -0.35
  "released": -0.35
  "'with'": -0.35
  "<w> _ it": -0.35
  "any & no subject": -0.36
  "any <security>": -0.36
  "^ when & when": -0.36
  "what & versions: 1": -0.36
  "when & a subject": -0.37
  "^ when": -0.37
  "^ is & has": -0.37
  "^ is & any": -0.38
  "'did'": -0.38
  "<platform version> & no subject": -0.38
  "'up'": -0.38
  "'how'": -0.38
  "version $": -0.39
  "when & versions: 0": -0.39
  "how": -0.39
  "<w> fix": -0.39
  "^ what & <v>": -0.39
  "^ does & fix": -0.4
  "is <w>": -0.4
  "it & a subject": -0.41
  "version & no subject": -0.44
  "<w> from": -0.44
  "^ what & <w>": -0.44
  "'release'": -0.45
  "<w> & versions: 0": -0.46
  "available $": -0.46
  "any & versions: 0": -0.46
  "is _ <w>": -0.46
  "<w> _ <p>": -0.47
  "<w> $": -0.47
  "'secure'": -0.48
  "'when'": -0.49
  "when": -0.49
  "version & versions: 0": -0.5
  "what & a subject": -0.5
  "any & a subject": -0.51
  "<v> & no subject": -0.53
  "what & no subject": -0.54
  "'available'": -0.55
  "'fix'": -0.56
  "'already'": -0.56
  "^ what & <p>": -0.56
  "'what'": -0.56
  "what & versions: 0": -0.58
  "<p> _ <w>": -0.61
  "versions: 0": -0.62
  "'get'": -0.62
  "'patch'": -0.64
  "^ what & what": -0.65
  "^ what": -0.66
  "'any'": -0.66
  "'was'": -0.67
  "what": -0.68
  "subject words: 0": -0.7
  "<p> & versions: 0": -0.7
  "<v> _ is": -0.7
  "<p> & no subject": -0.73
  "^ <w>": -0.74
  "any": -0.78
  "'fixed'": -0.79
  "fix $": -0.89
replacement:
  "code": 1.52
  "replace": 1.43
  "replace & a subject": 1.43
  "replace & versions: 0": 1.37
  "what replace": 1.31
  "^ what & replace": 1.25
  "'replacement'": 1.21
  "replace $": 1.16
  "replace _ <w>": 1.12
  "new <w>": 1.11
  "replace <w>": 1.09
  "<w> replace": 1.09
  "'alternative'": 1.05
  "new _ of": 1.03
  "what _ <w>": 0.99
  "new _ for": 0.95
  "replace to": 0.87
  "<p> _ replace": 0.86
  "<w> is": 0.85
  "replace & versions: 1": 0.84
  "replace _ in": 0.84
  "what $": 0.84
  "subject words: 2": 0.83
  "does <w>": 0.81
  "we move": 0.8
  "^ is & replace": 0.79
  "replace for": 0.77
  "what _ we": 0.76
  "replace & no subject": 0.76
  "subject words: 3": 0.75
  "what does": 0.75
  "'replaces'": 0.75
  "'replaced'": 0.74
  "'what'": 0.74
  "'new'": 0.72
  "^ replace": 0.71
  "<w> _ <p>": 0.68
  "move & a subject": 0.68
  "what & a subject": 0.67
  "^ how & move": 0.66
  "<w> in": 0.66
  "move & versions: 0": 0.65
  "^ what & use": 0.65
  "move": 0.65
  "what should": 0.61
  "replace it": 0.59
  "from <w>": 0.58
  "we use": 0.58
  "is _ what": 0.58
  "what new": 0.56
  "what & versions: 0": 0.56
  "^ what & <w>": 0.56
  "what": 0.55
  "there replace": 0.54
  "replace of": 0.53
  "is _ replace": 0.52
  "'migrate'": 0.51
  "from & versions: 0": 0.5
  "'we'": 0.5
  "in <p>": 0.49
  "does & a subject": 0.49
  "does & versions: 0": 0.49
  "move <w>": 0.48
  "<w> _ replace": 0.48
  "does _ move": 0.48
  "^ what & should": 0.44
  "move _ from": 0.44
  "'instead'": 0.44
  "from & a subject": 0.44
  "<w> _ and": 0.43
  "there & a subject": 0.43
  "'move'": 0.42
  "'supersedes'": 0.42
  "^ what & does": 0.42
  "from": 0.42
  "^ what": 0.42
  "there & versions: 0": 0.41
  "'from'": 0.41
  "does we": 0.4
  "^ is & and": 0.39
  "^ what & what": 0.39
  "^ what & gone": 0.38
  "^ what & in": 0.38
  "new & a subject": 0.38
  "and what": 0.38
  "<w> deprecated": 0.37
  "subject words: 4": 0.37
  "should & versions: 0": 0.37
  "is there": 0.37
  "'should'": 0.37
  "should": 0.37
  "deprecated _ what": 0.36
  "use": 0.36
  "it $": 0.35
  "we & a subject": 0.35
  "use & a subject": 0.35
  "to from": 0.34
  "we _ replace": 0.34
  "<w> for": 0.34
  "^ is & there": 0.34
  "^ is & what": 0.34
  "should we": 0.34
  "how & a subject": 0.33
  "use & versions: 0": 0.33
  "'use'": 0.33
  "^ is & deprecated": 0.33
  "'call'": 0.31
  "deprecated & a subject": 0.31
  "should _ move": 0.3
  "^ what & removed": 0.29
  "deprecated": 0.29
  "should & a subject": 0.28
  "of <w>": 0.27
  "is _ deprecated": 0.27
  "^ is & <w>": 0.26
  "we & versions: 0": 0.26
  "use replace": 0.26
  "move to": 0.25
  "^ what & from": 0.25
  "'do'": 0.25
  "how does": 0.25
  "^ how & <w>": 0.25
  "^ how & we": 0.25
  "how _ we": 0.25
  "deprecated and": 0.24
  "for $": 0.24
  "'substitute'": 0.23
  "is _ for": 0.23
  "'deprecated'": 0.23
  "'did'": 0.22
  "what _ replace": 0.22
  "^ what & new": 0.22
  "<w> & versions: 0": 0.21
  "^ how & from": 0.21
  "deprecated & versions: 0": 0.21
  "^ what & move": 0.21
  "<w> & a subject": 0.21
  "we _ <w>": 0.21
  "new & versions: 0": 0.21
  "^ what & we": 0.2
  "in & a subject": 0.2
  "use $": 0.2
  "is replace": 0.2
  "in _ of": 0.18
  "does _ use": 0.18
  "^ how & does": 0.18
  "there _ of": 0.17
  "what _ it": 0.17
  "'it'": 0.17
  "<w>": 0.17
  "<w> _ new": 0.16
  "<w> _ removed": 0.16
  "since _ upgrade": 0.16
  "and _ should": 0.15
  "should _ use": 0.15
  "how & versions: 0": 0.15
  "has _ to": 0.15
  "'successor'": 0.15
  "<p> <w>": 0.15
  "we": 0.15
  "has replace": 0.14
  "to & versions: 0": 0.14
  "<p> upgrade": 0.14
  "what _ is": 0.14
  "does": 0.14
  "'was'": 0.14
  "is & a subject": 0.13
  "in _ <v>": 0.13
  "'there'": 0.13
  "<w> has": 0.13
  "^ what & for": 0.12
  "what _ in": -0.12
  "upgrade & no subject": -0.12
  "^ any": -0.13
  "<p> _ to": -0.13
  "newer": -0.13
  "'fix'": -0.13
  "is": -0.13
  "new & no subject": -0.13
  "^ where": -0.13
  "still & a subject": -0.13
  "^ when & does": -0.13
  "fix $": -0.14
  "<platform> & versions: 1": -0.14
  "safe & versions: 0": -0.14
  "'where'": -0.14
  "^ what & <platform>": -0.14
  "what _ to": -0.15
  "always": -0.15
  "changes": -0.15
  "'fixed'": -0.15
  "where": -0.15
  "when _ <p>": -0.15
  "has & versions: 1": -0.16
  "to & versions: 2 or more": -0.16
  "^ how & <p>": -0.16
  "what of": -0.16
  "is for": -0.16
  "to <v>": -0.16
  "'you'": -0.16
  "you & no subject": -0.16
  "'my'": -0.16
  "it new": -0.17
  "'any'": -0.17
  "<v> to": -0.17
  "<platform version> $": -0.17
  "<p> & a subject": -0.18
  "when does": -0.18
  "how & no subject": -0.18
  "<v> _ <v>": -0.19
  "we upgrade": -0.19
  "on & versions: 0": -0.19
  "<platform version> & no subject": -0.19
  "has & no subject": -0.19
  "in & no subject": -0.19
  "<platform version> & a subject": -0.19
  "'have'": -0.2
  "for & versions: 1": -0.2
  "when is": -0.2
  "what <p>": -0.2
  "^ does & <v>": -0.21
  "you & versions: 0": -0.21
  "on & versions: 1": -0.21
  "^ does & does": -0.21
  "<w> to": -0.21
  "when _ <w>": -0.21
  "version $": -0.22
  "what about": -0.22
  "'latest'": -0.22
  "released": -0.22
  "^ should": -0.23
  "'change'": -0.23
  "^ does": -0.23
  "still": -0.23
  "any & no subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "does _ new": -0.24
  "you": -0.25
  "it & a subject": -0.25
  "<p> _ <v>": -0.25
  "^ when & <p>": -0.25
  "fix & versions: 0": -0.25
  "about <w>": -0.26
  "'upgrade'": -0.26
  "<v> & a subject": -0.26
  "what for": -0.26
  "of & no subject": -0.27
  "new to": -0.28
  "what version": -0.28
  "we & versions: 1": -0.28
  "to & versions: 1": -0.28
  "^ when & is": -0.28
  "<platform> & a subject": -0.29
  "<v> of": -0.29
  "versions: 2 or more": -0.3
  "<security>": -0.3
  "^ does & <p>": -0.3
  "<v> & versions: 2 or more": -0.3
  "what & no subject": -0.3
  "versions & versions: 0": -0.31
  "latest & versions: 0": -0.31
  "does it": -0.31
  "it _ <w>": -0.32
  "'happened'": -0.32
  "<p> <v>": -0.32
  "on & a subject": -0.33
  "of & versions: 1": -0.33
  "has": -0.33
  "we _ <p>": -0.33
  "version <v>": -0.33
  "'good'": -0.33
  "<v> _ <p>": -0.33
  "to & no subject": -0.34
  "upgrade": -0.35
  "versions": -0.35
  "use <p>": -0.35
  "<v> $": -0.36
  "'are'": -0.36
  "any": -0.36
  "latest": -0.36
  "safe": -0.37
  "about & versions: 0": -0.37
  "we & no subject": -0.38
  "<platform version> & versions: 0": -0.38
  "<platform> & no subject": -0.38
  "^ is & <v>": -0.38
  "^ when & <w>": -0.39
  "'on'": -0.39
  "'release'": -0.4
  "fix & a subject": -0.4
  "^ what & about": -0.4
  "about & a subject": -0.4
  "we is": -0.4
  "of <p>": -0.41
  "<p> version": -0.41
  "version & versions: 1": -0.41
  "fix": -0.42
  "for _ what": -0.42
  "<platform> <platform version>": -0.42
  "<platform version>": -0.43
  "ref": -0.43
  "<p> & versions: 0": -0.44
  "does <p>": -0.44
  "<p> & versions: 1": -0.44
  "does & versions: 1": -0.45
  "<platform> & versions: 0": -0.45
  "does & no subject": -0.46
  "what <w>": -0.46
  "version & no subject": -0.46
  "^ we": -0.46
  "on": -0.47
  "<p> _ <w>": -0.47
  "is & versions: 1": -0.47
  "when & a subject": -0.48
  "^ when": -0.51
  "^ when & when": -0.51
  "'does'": -0.51
  "'about'": -0.52
  "versions: 1": -0.53
  "new _ <w>": -0.53
  "<v> & versions: 1": -0.53
  "^ what & version": -0.53
  "'which'": -0.54
  "about": -0.55
  "<p>": -0.56
  "'when'": -0.57
  "subject words: 1": -0.57
  "when & versions: 0": -0.57
  "is & no subject": -0.58
  "<v>": -0.58
  "<platform>": -0.58
  "when": -0.59
  "is _ <w>": -0.6
  "is _ of": -0.61
  "version & versions: 0": -0.62
  "'version'": -0.62
  "version & a subject": -0.63
  "<v> & no subject": -0.64
  "<p> & no subject": -0.73
  "version": -0.73
  "subject words: 0": -0.79
  "period": -0.94
minimum:
  "'oldest'": 1.78
  "'msrv'": 1.59
  "minimum": 1.49
  "minimum & a subject": 1.42
  "^ minimum": 1.29
  "minimum & versions: 0": 1.27
  "what <platform>": 1.26
  "<platform> _ <p>": 1.24
  "minimum & versions: 1": 1.2
  "'required'": 1.17
  "<platform> of": 1.17
  "minimum <p>": 1.15
  "'minimum'": 1.1
  "minimum & no subject": 1.09
  "^ what & need": 1.06
  "'min'": 1.06
  "need $": 1.03
  "need & versions: 1": 1.02
  "need & a subject": 1.01
  "how date": 0.98
  "'requirements'": 0.96
  "'old'": 0.94
  "need": 0.94
  "^ first": 0.92
  "version does": 0.91
  "<platform> for": 0.9
  "'get'": 0.9
  "^ what & <platform>": 0.89
  "<w> fix": 0.88
  "^ how & date": 0.87
  "<platform> & versions: 1": 0.87
  "minimum $": 0.85
  "need for": 0.84
  "<platform> version": 0.84
  "<platform>": 0.84
  "move version": 0.84
  "<platform> & no subject": 0.81
  "'requirement'": 0.8
  "<p> _ need": 0.77
  "<platform> need": 0.77
  "'go'": 0.77
  "'fix'": 0.76
  "fix $": 0.76
  "minimum version": 0.75
  "date <platform>": 0.75
  "minimum _ version": 0.74
  "what _ does": 0.73
  "'lowest'": 0.73
  "version _ we": 0.72
  "first & a subject": 0.71
  "<p> $": 0.69
  "is _ need": 0.69
  "how _ <platform>": 0.69
  "<v> minimum": 0.68
  "<platform> does": 0.67
  "does _ need": 0.66
  "minimum <platform>": 0.66
  "need _ use": 0.66
  "<v> _ need": 0.66
  "<p> _ minimum": 0.65
  "need <w>": 0.65
  "<p> with": 0.65
  "need & no subject": 0.64
  "^ what & does": 0.64
  "version & a subject": 0.62
  "^ <platform>": 0.61
  "need _ <w>": 0.6
  "need _ <p>": 0.6
  "we need": 0.59
  "^ what & minimum": 0.59
  "does we": 0.59
  "<v> _ minimum": 0.58
  "need & versions: 0": 0.58
  "what _ versions": 0.58
  "^ what & to": 0.58
  "'that'": 0.58
  "<platform> & versions: 0": 0.58
  "it support": 0.57
  "to _ <w>": 0.57
  "how & versions: 1": 0.57
  "'floor'": 0.57
  "'version'": 0.56
  "first <p>": 0.56
  "date _ does": 0.55
  "^ what & latest": 0.55
  "fix & versions: 0": 0.55
  "to use": 0.55
  "<p> it": 0.54
  "support": 0.54
  "date _ can": 0.54
  "what _ version": 0.54
  "^ how & <v>": 0.54
  "to has": 0.54
  "for <p>": 0.52
  "latest <p>": 0.52
  "'do'": 0.52
  "move & versions: 1": 0.5
  "we _ to": 0.5
  "new _ <w>": 0.49
  "^ what & we": 0.49
  "<p> _ does": 0.49
  "has _ on": 0.49
  "^ what & <p>": 0.48
  "^ how & <platform>": 0.48
  "<platform> & a subject": 0.48
  "first": 0.47
  "<platform> _ does": 0.46
  "need _ version": 0.46
  "date": 0.46
  "<platform> _ <platform>": 0.46
  "work on": 0.46
  "<p> need": 0.44
  "support $": 0.43
  "<p> <v>": 0.42
  "need of": 0.41
  "on _ fix": 0.41
  "on $": 0.41
  "^ new": 0.41
  "version need": 0.4
  "<platform> can": 0.4
  "what <p>": 0.4
  "<v> need": 0.4
  "does latest": 0.39
  "<platform> <p>": 0.39
  "<v> <p>": 0.38
  "'versions'": 0.37
  "what minimum": 0.37
  "move & no subject": 0.37
  "on & versions: 0": 0.37
  "versions: 1": 0.37
  "<v> & versions: 1": 0.36
  "move": 0.36
  "'need'": 0.36
  "of <platform>": 0.36
  "<platform> _ <v>": 0.36
  "<p> & versions: 1": 0.35
  "first & versions: 0": 0.35
  "how & no subject": 0.35
  "does _ <p>": 0.35
  "date <w>": 0.35
  "<v> _ <platform>": 0.34
  "<w> _ <p>": 0.34
  "'support'": 0.34
  "^ what & versions": 0.33
  "<w> need": 0.33
  "move _ need": 0.33
  "date & versions: 1": 0.32
  "version _ <platform version>": 0.32
  "<p> _ it": 0.32
  "<p> & versions: 0": 0.32
  "<v> support": 0.32
  "fix & a subject": 0.31
  "^ what & for": 0.31
  "with & versions: 0": 0.31
  "<w> in": 0.31
  "what is": 0.3
  "new $": 0.3
  "what _ of": 0.3
  "minimum _ with": 0.3
  "what first": 0.29
  "<p> & a subject": 0.29
  "minimum _ it": 0.29
  "first _ with": 0.29
  "'latest'": 0.29
  "does & versions: 0": 0.29
  "for _ <v>": 0.29
  "'are'": 0.29
  "<p>": 0.28
  "versions does": 0.28
  "support & versions: 1": 0.27
  "version & versions: 0": 0.27
  "has <w>": 0.27
  "is <platform>": 0.27
  "need _ has": 0.27
  "^ how & can": 0.27
  "what _ <platform>": 0.27
  "for & no subject": 0.27
  "support & a subject": 0.27
  "on <w>": 0.26
  "<p> does": 0.26
  "can <p>": 0.25
  "it & no subject": 0.25
  "version <platform>": 0.25
  "move _ does": 0.25
  "support & no subject": 0.25
  "of & versions: 1": 0.25
  "'how'": 0.24
  "latest & versions: 0": 0.24
  "in & versions: 0": 0.24
  "<platform> versions": 0.24
  "what move": 0.23
  "^ does & follow": 0.23
  "^ how & for": 0.23
  "<v> & no subject": 0.23
  "version it": 0.23
  "versions & versions: 1": 0.23
  "how": 0.22
  "<p> & no subject": 0.22
  "version": 0.22
  "'run'": 0.22
  "can _ <v>": 0.22
  "^ what & support": 0.22
  "bug & versions: 0": 0.22
  "does": 0.21
  "<w> & versions: 1": 0.21
  "<p> _ on": 0.21
  "^ what & what": 0.21
  "^ <v>": 0.21
  "of": 0.21
  "<platform> _ we": 0.21
  "^ what": 0.21
  "<v>": 0.21
  "<w> minimum": 0.21
  "^ what & version": 0.21
  "'i'": 0.21
  "<w> _ <w>": 0.2
  "does & no subject": 0.2
  "<p> _ <platform>": 0.2
  "we _ for": 0.2
  "'supported'": 0.2
  "need to": 0.2
  "<w> _ minimum": 0.2
  "version _ <platform>": 0.2
  "'of'": 0.2
  "to & versions: 0": 0.19
  "<p> _ to": 0.19
  "to & a subject": 0.19
  "can & versions: 1": 0.19
  "need _ <v>": 0.19
  "it _ <w>": 0.18
  "<p> _ support": 0.18
  "'at'": 0.18
  "<w> on": 0.18
  "'whats'": 0.18
  "support & versions: 0": 0.18
  "latest & no subject": 0.17
  "of <v>": 0.17
  "is minimum": 0.17
  "^ does & you": 0.17
  "<p> minimum": 0.17
  "'which'": 0.17
  "for": 0.16
  "<p> work": 0.16
  "fix": 0.16
  "<platform> _ need": 0.16
  "what & a subject": 0.16
  "<platform> _ latest": 0.16
  "need _ <platform>": 0.16
  "does _ follow": 0.15
  "what & versions: 1": 0.15
  "can & no subject": 0.15
  "'for'": 0.15
  "date & no subject": 0.15
  "'does'": 0.15
  "versions <p>": 0.15
  "what _ <p>": 0.15
  "^ how": 0.14
  "in <p>": 0.14
  "version to": 0.14
  "support <p>": 0.14
  "new & a subject": 0.14
  "<platform> minimum": 0.14
  "<w> _ version": 0.13
  "version for": 0.13
  "what _ minimum": 0.13
  "of & a subject": 0.13
  "^ what & use": 0.13
  "first & no subject": 0.13
  "is <w>": 0.13
  "first & versions: 1": 0.13
  "it": 0.12
  "with & a subject": 0.12
  "^ any & any": -0.12
  "to _ what": -0.13
  "^ any": -0.13
  "link & no subject": -0.13
  "^ does & <w>": -0.13
  "we & versions: 1": -0.13
  "we $": -0.13
  "'since'": -0.13
  "how many": -0.13
  "'know'": -0.14
  "^ does & <p>": -0.14
  "removed": -0.14
  "<platform version>": -0.14
  "many": -0.14
  "'releases'": -0.14
  "pinned": -0.14
  "next & no subject": -0.15
  "'there'": -0.15
  "safe & no subject": -0.16
  "to & versions: 2 or more": -0.16
  "<fixed>": -0.16
  "need _ <platform version>": -0.16
  "^ <p>": -0.16
  "^ does & <v>": -0.16
  "upgrade & no subject": -0.17
  "there": -0.17
  "next": -0.17
  "'any'": -0.17
  "<v> for": -0.17
  "what version": -0.17
  "<platform version> & a subject": -0.17
  "fix & versions: 1": -0.17
  "to & versions: 1": -0.17
  "still": -0.18
  "<p> _ <v>": -0.18
  "in & versions: 1": -0.18
  "date for": -0.18
  "^ need": -0.19
  "^ when & <w>": -0.19
  "to <v>": -0.19
  "since & versions: 1": -0.2
  "when does": -0.2
  "<v> _ <v>": -0.2
  "when & no subject": -0.2
  "'and'": -0.2
  "<w> <p>": -0.2
  "<security> & a subject": -0.21
  "<platform> <platform version>": -0.21
  "^ is & <v>": -0.21
  "add": -0.21
  "since & no subject": -0.21
  "'it'": -0.22
  "changes & no subject": -0.22
  "released & no subject": -0.22
  "follow & versions: 0": -0.23
  "not & versions: 0": -0.23
  "'fixed'": -0.23
  "and": -0.23
  "safe": -0.23
  "<security> & versions: 1": -0.24
  "any & no subject": -0.25
  "^ when & <p>": -0.25
  "<p> & versions: 2 or more": -0.25
  "<v> to": -0.26
  "'patch'": -0.26
  "has & versions: 1": -0.26
  "has & no subject": -0.26
  "when _ <p>": -0.26
  "first version": -0.27
  "'about'": -0.27
  "^ what & <security>": -0.27
  "<platform> $": -0.28
  "^ what & date": -0.29
  "not": -0.29
  "what _ we": -0.29
  "^ is & is": -0.3
  "link": -0.3
  "versions: 2 or more": -0.31
  "has $": -0.31
  "<v> & versions: 2 or more": -0.31
  "^ is": -0.32
  "<platform version> & versions: 1": -0.32
  "with & versions: 1": -0.33
  "about": -0.33
  "period": -0.33
  "is": -0.33
  "to & no subject": -0.34
  "^ when & when": -0.34
  "changes": -0.34
  "'require'": -0.34
  "^ when": -0.35
  "when & a subject": -0.35
  "upgrade": -0.35
  "released": -0.36
  "^ does": -0.36
  "to follow": -0.37
  "any": -0.37
  "since": -0.37
  "<security> & no subject": -0.37
  "^ does & does": -0.37
  "versions: 0": -0.38
  "'earliest'": -0.39
  "'our'": -0.4
  "^ <w>": -0.41
  "<security> & versions: 0": -0.43
  "<security> $": -0.44
  "is & no subject": -0.44
  "when & versions: 0": -0.45
  "is & versions: 0": -0.52
  "code": -0.52
  "ref": -0.53
  "when": -0.53
  "'when'": -0.53
  "'date'": -0.58
  "'release'": -0.63
  "'was'": -0.64
  "<security>": -0.66
  "'first'": -0.67
  "need _ follow": -0.67
  "'have'": -0.68
  "'did'": -0.82
  "what does": -0.89
last:
  "to what": 1.21
  "version _ <p>": 1.16
  "to _ version": 1.15
  "what _ does": 1.06
  "version does": 1.01
  "'that'": 0.99
  "^ to": 0.99
  "code": 0.99
  "last": 0.97
  "has <w>": 0.91
  "^ what & should": 0.89
  "'until'": 0.89
  "^ latest": 0.88
  "'was'": 0.87
  "last & versions: 0": 0.85
  "last <p>": 0.84
  "<platform> $": 0.84
  "what _ <p>": 0.83
  "latest <p>": 0.83
  "'we'": 0.82
  "latest": 0.81
  "is last": 0.81
  "'last'": 0.8
  "what latest": 0.79
  "^ what & last": 0.78
  "<p> _ we": 0.78
  "<p> it": 0.78
  "'with'": 0.77
  "use $": 0.76
  "'pin'": 0.76
  "^ what & use": 0.76
  "last & no subject": 0.74
  "with": 0.74
  "is _ <p>": 0.73
  "it work": 0.73
  "latest & a subject": 0.73
  "<p> _ can": 0.73
  "what _ last": 0.73
  "^ how & upgrade": 0.73
  "can & versions: 1": 0.72
  "last & a subject": 0.72
  "should": 0.71
  "^ is & on": 0.71
  "before _ is": 0.71
  "'version'": 0.71
  "'should'": 0.7
  "pinned": 0.69
  "<p> should": 0.68
  "pinned for": 0.67
  "what & versions: 1": 0.67
  "'can'": 0.67
  "^ is & what": 0.66
  "what _ should": 0.66
  "how can": 0.65
  "'before'": 0.65
  "is removed": 0.64
  "support": 0.64
  "before": 0.63
  "removed $": 0.62
  "upgrade <p>": 0.62
  "on <platform>": 0.62
  "<p> for": 0.62
  "^ how & can": 0.61
  "latest & versions: 1": 0.61
  "latest _ version": 0.61
  "latest version": 0.6
  "should _ pinned": 0.6
  "can & no subject": 0.6
  "^ what & pinned": 0.6
  "we & versions: 1": 0.6
  "can": 0.6
  "^ last": 0.59
  "<p> _ before": 0.59
  "^ what & can": 0.58
  "'newest'": 0.58
  "latest _ it": 0.58
  "to & versions: 0": 0.57
  "'have'": 0.57
  "<p> before": 0.57
  "has & a subject": 0.57
  "^ we": 0.56
  "support <platform>": 0.56
  "^ how & <p>": 0.55
  "latest & versions: 0": 0.55
  "'highest'": 0.55
  "^ what & latest": 0.54
  "we pinned": 0.54
  "can _ upgrade": 0.53
  "with & versions: 0": 0.53
  "pinned _ <w>": 0.53
  "with & no subject": 0.52
  "pinned & no subject": 0.51
  "<p> _ <platform>": 0.51
  "version with": 0.51
  "<p> with": 0.51
  "version before": 0.51
  "^ what & for": 0.51
  "what version": 0.51
  "can we": 0.51
  "<platform version> _ <p>": 0.5
  "'were'": 0.5
  "last version": 0.5
  "^ how & on": 0.5
  "what last": 0.49
  "before & versions: 0": 0.48
  "should & versions: 0": 0.48
  "version should": 0.48
  "version it": 0.46
  "pinned & versions: 1": 0.46
  "last _ version": 0.46
  "pinned & versions: 0": 0.46
  "version can": 0.46
  "version & a subject": 0.46
  "'dropped'": 0.46
  "on _ <platform version>": 0.45
  "<platform version> $": 0.45
  "<p> _ work": 0.45
  "how _ we": 0.44
  "<platform> & versions: 0": 0.43
  "version": 0.43
  "'whats'": 0.43
  "<p> _ support": 0.43
  "support & versions: 0": 0.43
  "^ how & with": 0.43
  "pinned on": 0.43
  "'which'": 0.42
  "does _ has": 0.42
  "it has": 0.42
  "'works'": 0.42
  "is & versions: 1": 0.42
  "^ what & <v>": 0.41
  "'on'": 0.41
  "support & no subject": 0.41
  "with & a subject": 0.41
  "should we": 0.41
  "^ what & <platform>": 0.4
  "<p> _ should": 0.4
  "last _ with": 0.4
  "before & no subject": 0.4
  "work $": 0.4
  "what & a subject": 0.4
  "'latest'": 0.39
  "^ what & <p>": 0.39
  "version of": 0.39
  "latest & no subject": 0.39
  "to": 0.39
  "should & a subject": 0.39
  "'use'": 0.39
  "<p> support": 0.39
  "'up'": 0.38
  "'had'": 0.38
  "with <w>": 0.38
  "^ what & to": 0.38
  "on": 0.37
  "^ what & we": 0.37
  "last _ to": 0.37
  "^ what & it": 0.37
  "use _ what": 0.37
  "should pinned": 0.37
  "with <p>": 0.37
  "what is": 0.37
  "last _ it": 0.37
  "does _ support": 0.36
  "<w> _ removed": 0.36
  "on & no subject": 0.36
  "removed": 0.35
  "<p> & versions: 0": 0.35
  "pinned _ <platform>": 0.35
  "it & versions: 0": 0.35
  "we _ <platform>": 0.35
  "does <p>": 0.34
  "latest _ before": 0.34
  "to & a subject": 0.34
  "we _ <p>": 0.34
  "version _ has": 0.33
  "pinned & a subject": 0.33
  "<platform> _ what": 0.33
  "^ what & has": 0.33
  "we use": 0.32
  "'supporting'": 0.32
  "before <w>": 0.32
  "version & versions: 0": 0.32
  "^ how & we": 0.32
  "how & no subject": 0.32
  "latest _ of": 0.32
  "<p> _ with": 0.32
  "has & versions: 0": 0.32
  "^ what & <platform version>": 0.31
  "has": 0.31
  "should & no subject": 0.31
  "<platform>": 0.31
  "^ what & with": 0.3
  "before <platform>": 0.3
  "^ is & can": 0.3
  "last & versions: 1": 0.29
  "^ how & pinned": 0.29
  "support & a subject": 0.28
  "^ is & latest": 0.28
  "'us'": 0.28
  "^ how & <platform version>": 0.28
  "'support'": 0.27
  "before & a subject": 0.27
  "<platform> & no subject": 0.26
  "is on": 0.26
  "<platform version> & no subject": 0.26
  "<platform version> & versions: 0": 0.26
  "^ what & is": 0.26
  "<p> & a subject": 0.26
  "to support": 0.25
  "it _ <w>": 0.25
  "it": 0.25
  "support & versions: 1": 0.25
  "<p> to": 0.25
  "is & no subject": 0.25
  "can _ use": 0.25
  "we _ for": 0.24
  "upgrade": 0.24
  "<platform version>": 0.24
  "it & a subject": 0.24
  "version & versions: 1": 0.24
  "on & versions: 1": 0.24
  "what": 0.24
  "latest _ for": 0.24
  "^ how & <platform>": 0.24
  "to _ <w>": 0.23
  "'bump'": 0.23
  "<p> has": 0.23
  "removed & no subject": 0.22
  "we has": 0.22
  "should _ for": 0.22
  "'compatible'": 0.22
  "'how'": 0.22
  "<p> version": 0.22
  "work": 0.22
  "to has": 0.22
  "'final'": 0.22
  "<platform version> _ removed": 0.22
  "<p>": 0.22
  "^ is & we": 0.22
  "for & versions: 1": 0.22
  "we upgrade": 0.21
  "<v> _ removed": 0.21
  "move with": 0.21
  "version _ we": 0.2
  "pinned _ <p>": 0.19
  "<p> _ what": 0.19
  "^ what & support": 0.19
  "latest _ with": 0.19
  "<v> $": 0.19
  "^ is & pinned": 0.19
  "can & versions: 0": 0.19
  "pinned to": 0.19
  "what <p>": 0.19
  "^ how & how": 0.19
  "how": 0.19
  "is latest": 0.18
  "should & versions: 1": 0.18
  "^ what & on": 0.18
  "'still'": 0.18
  "'staying'": 0.17
  "with <platform>": 0.17
  "<w> _ support": 0.17
  "upgrade _ on": 0.17
  "^ still": 0.17
  "support with": 0.17
  "on _ what": 0.16
  "'max'": 0.16
  "<platform> _ <p>": 0.16
  "move _ <p>": 0.16
  "how & versions: 1": 0.15
  "<p> _ it": 0.15
  "'go'": 0.15
  "version _ <w>": 0.15
  "^ how & <v>": 0.14
  "'for'": 0.14
  "for": 0.14
  "^ how": 0.14
  "for we": 0.13
  "still & versions: 0": 0.13
  "to & no subject": 0.13
  "still _ <platform>": 0.13
  "removed & versions: 0": 0.12
  "support _ <platform version>": 0.12
  "<p> on": 0.12
  "version to": 0.12
  "^ any": -0.12
  "first _ version": -0.12
  "<p> versions": -0.12
  "^ <platform>": -0.12
  "about": -0.13
  "^ can & <p>": -0.13
  "'fix'": -0.13
  "will": -0.13
  "is & a subject": -0.13
  "what new": -0.14
  "list": -0.14
  "when & no subject": -0.14
  "fix $": -0.14
  "<w>": -0.14
  "there": -0.15
  "when _ <p>": -0.15
  "^ <w>": -0.15
  "'fixed'": -0.15
  "date": -0.15
  "released & no subject": -0.15
  "pinned $": -0.15
  "<v>": -0.15
  "safe & no subject": -0.16
  "to & versions: 2 or more": -0.16
  "'our'": -0.16
  "version is": -0.16
  "to <v>": -0.16
  "<p> is": -0.16
  "'been'": -0.16
  "follow & no subject": -0.16
  "when does": -0.16
  "'any'": -0.16
  "<v> to": -0.17
  "what _ has": -0.17
  "<platform> & versions: 1": -0.17
  "versions & no subject": -0.17
  "link": -0.17
  "and": -0.18
  "<security> & no subject": -0.18
  "latest $": -0.18
  "of & a subject": -0.18
  "subject words: 3": -0.18
  "first <p>": -0.18
  "<v> _ <v>": -0.19
  "need": -0.19
  "^ can & can": -0.19
  "^ can": -0.19
  "of & versions: 1": -0.19
  "^ what & new": -0.19
  "<w> & a subject": -0.19
  "^ when & <w>": -0.19
  "'this'": -0.2
  "^ does & <v>": -0.21
  "risk & no subject": -0.21
  "latest _ has": -0.21
  "^ what & in": -0.21
  "^ does": -0.22
  "<p> _ for": -0.23
  "^ does & does": -0.23
  "changes": -0.24
  "any & no subject": -0.24
  "we _ it": -0.24
  "is <p>": -0.24
  "what _ removed": -0.24
  "<p> & versions: 2 or more": -0.24
  "new": -0.24
  "new & a subject": -0.25
  "does we": -0.25
  "^ when & <p>": -0.25
  "<w> & versions: 1": -0.25
  "new & versions: 0": -0.26
  "fix & versions: 0": -0.26
  "in & versions: 1": -0.26
  "in & no subject": -0.26
  "^ first": -0.28
  "when & a subject": -0.28
  "^ what & first": -0.28
  "versions & versions: 0": -0.29
  "versions: 2 or more": -0.3
  "released": -0.3
  "<v> & versions: 2 or more": -0.3
  "<v> of": -0.31
  "version for": -0.31
  "'is'": -0.31
  "version has": -0.31
  "in <p>": -0.32
  "<security>": -0.34
  "period": -0.34
  "^ when & when": -0.34
  "<v> & a subject": -0.34
  "risk": -0.34
  "^ when": -0.35
  "versions": -0.35
  "any": -0.36
  "subject words: 2": -0.36
  "what _ is": -0.37
  "version <v>": -0.38
  "it $": -0.38
  "^ what & removed": -0.38
  "'it'": -0.38
  "is we": -0.39
  "<w> _ <w>": -0.4
  "'what'": -0.4
  "fix & a subject": -0.4
  "when & versions: 0": -0.4
  "in & a subject": -0.4
  "version $": -0.41
  "'i'": -0.41
  "in & versions: 0": -0.42
  "what _ we": -0.42
  "'first'": -0.42
  "fix": -0.42
  "^ what & does": -0.43
  "'are'": -0.45
  "when": -0.45
  "'when'": -0.45
  "ref": -0.47
  "version <w>": -0.5
  "always": -0.5
  "in": -0.57
  "'in'": -0.57
  "versions: 0": -0.57
  "subject words: 0": -0.59
  "first & no subject": -0.63
  "^ <p>": -0.67
  "first": -0.7
  "first & versions: 0": -0.74
  "<p> $": -0.87
list:
  "period": 1.96
  "'changes'": 1.78
  "and $": 1.56
  "what of": 1.48
  "<v> <w>": 1.43
  "summary & no subject": 1.36
  "<security fixes>": 1.29
  "summary": 1.27
  "'upcoming'": 1.26
  "^ summary": 1.21
  "<fixed>": 1.2
  "does _ <w>": 1.18
  "<v> _ version": 1.17
  "about $": 1.16
  "<security fixes> & versions: 0": 1.15
  "<added>": 1.15
  "^ versus": 1.14
  "<security fixes> $": 1.11
  "<performance>": 1.11
  "<fixed> & no subject": 1.1
  "only": 1.08
  "in it": 1.08
  "'improvements'": 1.08
  "<performance> $": 1.08
  "'only'": 1.07
  "<breaking> version": 1.06
  "changes $": 1.06
  "what has": 1.06
  "<removed>": 1.05
  "<security fixes> & no subject": 1.04
  "<fixed> & versions: 0": 1.02
  "^ what & fix": 1.02
  "<known_issue>": 1.02
  "summary & versions: 0": 1.0
  "<known_issue> & no subject": 1.0
  "<w> changes": 0.99
  "risk we": 0.97
  "<w> and": 0.96
  "'one'": 0.96
  "new in": 0.94
  "<fixed> & versions: 1": 0.94
  "risk _ to": 0.94
  "what in": 0.93
  "<added> $": 0.92
  "<performance> & no subject": 0.92
  "what does": 0.92
  "summary $": 0.91
  "'anything'": 0.91
  "^ only": 0.91
  "it version": 0.9
  "<security fixes> & versions: 1": 0.9
  "changes & versions: 0": 0.9
  "only & no subject": 0.9
  "<deferred>": 0.89
  "deprecated & no subject": 0.89
  "<security fixes> & a subject": 0.89
  "'summarize'": 0.88
  "<fixed> $": 0.88
  "<added> & no subject": 0.88
  "to on": 0.87
  "'catch'": 0.87
  "about _ in": 0.86
  "changes": 0.86
  "'work'": 0.86
  "<fixed> & a subject": 0.85
  "what new": 0.85
  "changes & no subject": 0.85
  "<w> <breaking>": 0.84
  "'known'": 0.84
  "last & versions: 0": 0.83
  "^ how & new": 0.83
  "<added> & versions: 0": 0.83
  "<docs>": 0.83
  "does <v>": 0.82
  "versus & versions: 2 or more": 0.82
  "^ when & last": 0.81
  "versus": 0.81
  "'related'": 0.81
  "work & versions: 0": 0.8
  "we _ on": 0.8
  "<platform> $": 0.8
  "in & versions: 0": 0.79
  "only & versions: 0": 0.79
  "list _ changes": 0.79
  "^ what & new": 0.78
  "from & versions: 2 or more": 0.78
  "'did'": 0.78
  "<performance> & versions: 0": 0.78
  "and & versions: 0": 0.78
  "'walk'": 0.78
  "<removed> $": 0.77
  "<w> <fixed>": 0.77
  "<added> & a subject": 0.77
  "any <security>": 0.76
  "list _ to": 0.76
  "list & versions: 1": 0.76
  "^ is & any": 0.76
  "<v> _ <v>": 0.75
  "<known_issue> & versions: 0": 0.75
  "^ any & about": 0.75
  "summary & versions: 1": 0.75
  "summary _ <p>": 0.74
  "changes & versions: 1": 0.74
  "<v> <platform>": 0.74
  "'through'": 0.74
  "what _ <platform>": 0.74
  "many _ new": 0.74
  "we list": 0.74
  "'coming'": 0.74
  "to & versions: 2 or more": 0.74
  "<p> _ work": 0.74
  "<security> version": 0.73
  "versus _ <v>": 0.73
  "<p> <platform>": 0.73
  "<p> changes": 0.73
  "<deferred> & versions: 1": 0.72
  "<w> _ does": 0.72
  "only & a subject": 0.72
  "<removed> & no subject": 0.72
  "<performance> & versions: 1": 0.72
  "'were'": 0.72
  "^ what & <deferred>": 0.72
  "what _ released": 0.72
  "is in": 0.71
  "versus & no subject": 0.71
  "add": 0.71
  "next & versions: 0": 0.7
  "^ what & has": 0.7
  "is _ any": 0.7
  "new & no subject": 0.7
  "'see'": 0.7
  "fix & no subject": 0.69
  "^ what & notable": 0.69
  "any _ about": 0.69
  "released _ for": 0.68
  "changes in": 0.68
  "<added> & versions: 1": 0.68
  "has _ in": 0.68
  "released in": 0.68
  "^ is & version": 0.68
  "<known_issue> $": 0.68
  "in last": 0.68
  "versions: 2 or more": 0.68
  "we _ latest": 0.68
  "<removed> & versions: 1": 0.68
  "<v> & versions: 2 or more": 0.67
  "to <v>": 0.67
  "in <w>": 0.67
  "<v> <security fixes>": 0.67
  "<removed> & versions: 0": 0.66
  "deprecated": 0.66
  "about <w>": 0.66
  "changes & a subject": 0.66
  "<breaking> & versions: 0": 0.65
  "version $": 0.65
  "<p> last": 0.65
  "<deprecated>": 0.65
  "does _ last": 0.64
  "'notes'": 0.64
  "'last'": 0.64
  "<removed> & a subject": 0.64
  "in & no subject": 0.64
  "<w> work": 0.64
  "<v> _ any": 0.64
  "only & versions: 1": 0.64
  "<v> to": 0.63
  "^ is & <breaking>": 0.63
  "any & versions: 1": 0.63
  "and <w>": 0.63
  "^ what & released": 0.63
  "<p> <w>": 0.63
  "what _ notable": 0.63
  "new for": 0.62
  "^ when & <breaking>": 0.62
  "from <v>": 0.62
  "unreleased": 0.62
  "versions _ new": 0.62
  "in _ since": 0.62
  "new _ <p>": 0.62
  "'unreleased'": 0.62
  "<deprecated> & no subject": 0.62
  "'since'": 0.61
  "'diff'": 0.61
  "'contain'": 0.61
  "<deferred> & no subject": 0.61
  "since & a subject": 0.61
  "add & no subject": 0.61
  "<w> <added>": 0.61
  "<w> any": 0.61
  "^ what & last": 0.61
  "<p> new": 0.61
  "does version": 0.6
  "^ is & notable": 0.6
  "<p> since": 0.6
  "is latest": 0.6
  "<w> _ it": 0.59
  "notable & versions: 1": 0.59
  "<platform> & versions: 2 or more": 0.59
  "'this'": 0.58
  "'remove'": 0.58
  "we to": 0.58
  "what released": 0.58
  "notable": 0.58
  "in": 0.58
  "<security>": 0.58
  "last": 0.58
  "latest & versions: 0": 0.58
  "<w> <security fixes>": 0.57
  "last _ <p>": 0.57
  "since": 0.57
  "^ what & does": 0.57
  "'in'": 0.57
  "notable _ <p>": 0.57
  "^ does & any": 0.57
  "'got'": 0.57
  "what _ next": 0.57
  "^ when & for": 0.56
  "<performance> & a subject": 0.56
  "'and'": 0.56
  "only <w>": 0.56
  "^ what & add": 0.56
  "list & no subject": 0.55
  "'different'": 0.55
  "<p> _ any": 0.55
  "from & no subject": 0.54
  "last <breaking>": 0.54
  "unreleased & versions: 0": 0.54
  "any & a subject": 0.54
  "any about": 0.54
  "^ when & <security fixes>": 0.54
  "for <p>": 0.54
  "^ does & <security>": 0.54
  "since <p>": 0.54
  "changes _ <p>": 0.54
  "any": 0.54
  "and & a subject": 0.54
  "'latest'": 0.54
  "any _ <w>": 0.53
  "'bug'": 0.53
  "<p> _ <v>": 0.53
  "'me'": 0.53
  "is fix": 0.53
  "and": 0.53
  "'bring'": 0.53
  "^ <v>": 0.53
  "version changes": 0.52
  "<security> & versions: 1": 0.52
  "to _ only": 0.52
  "^ <platform>": 0.52
  "what _ has": 0.52
  "'been'": 0.52
  "new & versions: 1": 0.52
  "'was'": 0.52
  "'from'": 0.51
  "'change'": 0.51
  "^ next": 0.51
  "'tldr'": 0.51
  "last <w>": 0.51
  "<w> since": 0.51
  "^ what & removed": 0.51
  "<security> & no subject": 0.51
  "<v> & no subject": 0.51
  "<w> _ <security>": 0.51
  "list changes": 0.51
  "does <platform>": 0.51
  "^ can & list": 0.51
  "^ <fixed>": 0.51
  "has any": 0.5
  "<p> & versions: 2 or more": 0.5
  "^ what & in": 0.5
  "last _ version": 0.5
  "'add'": 0.5
  "many has": 0.5
  "what _ in": 0.5
  "since & versions: 0": 0.5
  "latest _ for": 0.5
  "^ how & versus": 0.5
  "only & versions: 2 or more": 0.49
  "^ any & in": 0.49
  "subject words: 0": 0.49
  "<p> before": 0.49
  "<v> does": 0.49
  "new": 0.49
  "new with": 0.49
  "last & a subject": 0.49
  "since _ <v>": 0.49
  "'release'": 0.49
  "<p> _ <breaking>": 0.49
  "from": 0.48
  "about _ <p>": 0.48
  "before <v>": 0.48
  "<p> & versions: 1": 0.48
  "has _ has": 0.48
  "^ how & fix": 0.48
  "about": 0.48
  "notable & versions: 0": 0.48
  "between & versions: 2 or more": 0.48
  "^ <p>": 0.47
  "what _ <breaking>": 0.47
  "^ is & to": 0.47
  "we _ changes": 0.47
  "fix in": 0.47
  "versus from": 0.47
  "<platform> in": 0.47
  "safe _ <platform version>": 0.47
  "<p> is": 0.47
  "in & a subject": 0.47
  "and _ in": 0.47
  "between": 0.47
  "can _ list": 0.47
  "does _ <platform version>": 0.46
  "does _ <v>": 0.46
  "last & no subject": 0.46
  "^ <removed>": 0.46
  "notable version": 0.46
  "since & versions: 1": 0.46
  "^ when & any": 0.46
  "about & a subject": 0.46
  "<docs> $": 0.46
  "<security> _ <v>": 0.45
  "on <w>": 0.45
  "<breaking>": 0.45
  "^ is & <v>": 0.45
  "<v> versus": 0.45
  "'deprecate'": 0.45
  "<v>": 0.45
  "has _ is": 0.45
  "<v> _ <known_issue>": 0.45
  "<v> only": 0.45
  "<deferred> _ <p>": 0.45
  "'deprecation'": 0.45
  "in <p>": 0.45
  "<p> _ changes": 0.45
  "'new'": 0.44
  "any & no subject": 0.44
  "is _ <breaking>": 0.44
  "next & no subject": 0.44
  "only $": 0.44
  "'that'": 0.44
  "'give'": 0.44
  "^ is & only": 0.44
  "^ list": 0.44
  "<known_issue> & versions: 1": 0.44
  "^ any & last": 0.44
  "when _ latest": 0.44
  "summary on": 0.44
  "^ is & <fixed>": 0.44
  "<p> & no subject": 0.44
  "<p> <v>": 0.43
  "in there": 0.43
  "<platform version> $": 0.43
  "removed _ <p>": 0.43
  "is any": 0.43
  "<removed> _ <w>": 0.43
  "<v> for": 0.42
  "what <deferred>": 0.42
  "<w> & versions: 1": 0.42
  "<p> <removed>": 0.42
  "'much'": 0.42
  "^ <performance>": 0.42
  "before & versions: 1": 0.42
  "about & versions: 0": 0.42
  "'between'": 0.42
  "<p> has": 0.42
  "does & versions: 1": 0.42
  "any <fixed>": 0.41
  "about & no subject": 0.41
  "any _ from": 0.41
  "is _ last": 0.41
  "fix": 0.41
  "versus & versions: 1": 0.41
  "last _ any": 0.41
  "<docs> & versions: 0": 0.41
  "notable & no subject": 0.41
  "any notable": 0.41
  "^ how & from": 0.41
  "<docs> & no subject": 0.41
  "deprecated any": 0.4
  "<w> & versions: 2 or more": 0.4
  "what _ with": 0.4
  "between <v>": 0.4
  "^ what & it": 0.4
  "<deferred> & a subject": 0.4
  "'up'": 0.4
  "since <v>": 0.4
  "<v> & versions: 1": 0.4
  "in & versions: 2 or more": 0.4
  "there any": 0.4
  "between & a subject": 0.39
  "of & versions: 2 or more": 0.39
  "versions: 1": 0.39
  "what _ for": 0.39
  "not & no subject": 0.39
  "'just'": 0.39
  "has fix": 0.39
  "<v> fix": 0.39
  "<security> & a subject": 0.39
  "for <w>": 0.39
  "<security> & versions: 0": 0.39
  "it & versions: 0": 0.39
  "what _ <p>": 0.39
  "for we": 0.39
  "^ any & notable": 0.38
  "how _ has": 0.38
  "new & versions: 0": 0.38
  "follow what": 0.38
  "version <v>": 0.38
  "unreleased & no subject": 0.38
  "any removed": 0.38
  "is <deferred>": 0.38
  "what _ there": 0.38
  "any on": 0.38
  "deprecated & versions: 0": 0.38
  "^ when & latest": 0.38
  "<p> _ <security fixes>": 0.38
  "<v> <p>": 0.37
  "is add": 0.37
  "^ unreleased": 0.37
  "of _ summary": 0.37
  "any deprecated": 0.37
  "^ can & changes": 0.37
  "version & versions: 2 or more": 0.37
  "'addressed'": 0.37
  "any & versions: 0": 0.37
  "'describe'": 0.37
  "in _ before": 0.36
  "released & versions: 0": 0.36
  "since _ <platform version>": 0.36
  "does <p>": 0.36
  "^ what & for": 0.36
  "list": 0.36
  "<security> about": 0.36
  "'changed'": 0.36
  "'patch'": 0.36
  "summary for": 0.36
  "<platform version> & versions: 0": 0.36
  "'ok'": 0.36
  "'main'": 0.36
  "<platform>": 0.36
  "<v> summary": 0.36
  "<p>": 0.35
  "to & no subject": 0.35
  "^ any & from": 0.35
  "summary <p>": 0.35
  "<w> _ is": 0.35
  "new _ <w>": 0.35
  "add & versions: 1": 0.35
  "removed any": 0.35
  "<known_issue> & a subject": 0.35
  "what _ removed": 0.35
  "^ when & <p>": 0.35
  "last deprecated": 0.35
  "about & versions: 1": 0.35
  "'whats'": 0.34
  "fix & versions: 1": 0.34
  "<platform> <platform version>": 0.34
  "^ how & many": 0.34
  "versus <p>": 0.34
  "<fixed> in": 0.34
  "is notable": 0.34
  "since <platform>": 0.34
  "of _ <w>": 0.34
  "<fixed> version": 0.34
  "fix _ <p>": 0.34
  "released next": 0.34
  "<performance> in": 0.33
  "<security> <p>": 0.33
  "'rundown'": 0.33
  "latest versions": 0.33
  "^ <added>": 0.33
  "^ does & what": 0.33
  "<v> & a subject": 0.33
  "<security> does": 0.33
  "latest <security>": 0.33
  "<w> _ of": 0.33
  "changes since": 0.33
  "^ what & with": 0.33
  "<security fixes> in": 0.33
  "<platform> & no subject": 0.32
  "how & versions: 0": 0.32
  "any _ in": 0.32
  "removed": 0.32
  "list we": 0.32
  "work $": 0.32
  "add $": 0.32
  "is has": 0.32
  "^ what & from": 0.32
  "^ all": 0.32
  "has is": 0.31
  "of latest": 0.31
  "not _ still": 0.31
  "what & versions: 0": 0.31
  "'highlights'": 0.31
  "<docs> & a subject": 0.31
  "new $": 0.31
  "is work": 0.31
  "'include'": 0.3
  "<fixed> _ <p>": 0.3
  "deprecated & versions: 1": 0.3
  "<breaking> $": 0.3
  "any <w>": 0.3
  "latest _ version": 0.3
  "^ when & deprecated": 0.3
  "and _ we": 0.3
  "between _ and": 0.3
  "we & versions: 2 or more": 0.3
  "<platform version>": 0.3
  "^ what & <security fixes>": 0.3
  "to": 0.3
  "what versus": 0.3
  "^ any & <v>": 0.3
  "<v> of": 0.3
  "has <p>": 0.3
  "how many": 0.3
  "we & versions: 1": 0.29
  "version & versions: 1": 0.29
  "has & no subject": 0.29
  "<p> _ versus": 0.29
  "^ what & is": 0.29
  "what _ from": 0.29
  "'fix'": 0.29
  "<v> _ only": 0.29
  "<fixed> does": 0.29
  "<breaking> & versions: 1": 0.29
  "<v> $": 0.29
  "<v> changes": 0.29
  "<w> _ versions": 0.29
  "<docs> & versions: 1": 0.29
  "'introduce'": 0.29
  "and & no subject": 0.29
  "^ not": 0.29
  "removed in": 0.29
  "^ what & <p>": 0.28
  "<deprecated> $": 0.28
  "how & no subject": 0.28
  "<platform version> does": 0.28
  "summary _ latest": 0.28
  "about & versions: 2 or more": 0.28
  "what about": 0.28
  "always": 0.28
  "does & no subject": 0.28
  "removed & no subject": 0.28
  "about in": 0.28
  "is _ <v>": 0.28
  "deprecated _ <p>": 0.28
  "fix _ it": 0.28
  "^ what & <fixed>": 0.28
  "what _ deprecated": 0.27
  "what <w>": 0.27
  "^ what & <removed>": 0.27
  "<platform version> _ <platform version>": 0.27
  "in & versions: 1": 0.27
  "<performance> _ <w>": 0.27
  "what _ <removed>": 0.27
  "^ any & <security>": 0.27
  "new & a subject": 0.27
  "<w> _ changes": 0.27
  "from _ to": 0.27
  "^ how & in": 0.27
  "is _ <security>": 0.26
  "does with": 0.26
  "any <performance>": 0.26
  "'what'": 0.26
  "what _ <performance>": 0.26
  "work _ <w>": 0.26
  "^ what": 0.26
  "does for": 0.26
  "<platform> & versions: 1": 0.26
  "^ what & next": 0.26
  "in _ <w>": 0.26
  "<p> & versions: 0": 0.26
  "^ risk": 0.26
  "fix since": 0.26
  "of & versions: 1": 0.25
  "<v> <security>": 0.25
  "what & no subject": 0.25
  "changes _ <v>": 0.25
  "you _ what": 0.25
  "^ does & <fixed>": 0.25
  "what _ <deferred>": 0.25
  "<platform> _ does": 0.25
  "latest & no subject": 0.25
  "'into'": 0.25
  "and <v>": 0.25
  "<w> _ <w>": 0.25
  "<security fixes> _ <p>": 0.25
  "and & versions: 2 or more": 0.25
  "^ how": 0.24
  "is $": 0.24
  "^ how & how": 0.24
  "released with": 0.24
  "^ what & what": 0.24
  "^ what & deprecated": 0.24
  "what": 0.24
  "^ any & and": 0.24
  "of <p>": 0.24
  "changes of": 0.24
  "<w> _ fix": 0.24
  "<deferred> in": 0.24
  "<platform> since": 0.24
  "last versions": 0.23
  "from <p>": 0.23
  "<breaking> & a subject": 0.23
  "has _ fix": 0.23
  "<w> <known_issue>": 0.23
  "<deferred> from": 0.23
  "<security> _ fix": 0.23
  "<w> <p>": 0.23
  "<added> & versions: 2 or more": 0.23
  "with <w>": 0.23
  "^ any": 0.23
  "latest": 0.23
  "<platform> & versions: 0": 0.23
  "is & no subject": 0.23
  "next <p>": 0.23
  "many is": 0.23
  "of & no subject": 0.22
  "'happened'": 0.22
  "<p> & a subject": 0.22
  "what not": 0.22
  "has removed": 0.22
  "^ how & about": 0.22
  "versions of": 0.22
  "not released": 0.22
  "versus <v>": 0.22
  "<p> summary": 0.22
  "in _ <v>": 0.22
  "<security fixes> _ it": 0.22
  "<security fixes> released": 0.22
  "^ does & new": 0.22
  "add in": 0.22
  "versus between": 0.22
  "^ any & <fixed>": 0.22
  "is _ <security fixes>": 0.22
  "^ what & <w>": 0.22
  "<w> _ version": 0.22
  "about _ <v>": 0.22
  "^ does & <known_issue>": 0.21
  "add & versions: 0": 0.21
  "does to": 0.21
  "<security> $": 0.21
  "subject words: 1": 0.21
  "'releases'": 0.21
  "<platform> _ fix": 0.21
  "on notable": 0.21
  "list & versions: 2 or more": 0.21
  "what on": 0.21
  "next": 0.21
  "<breaking> & no subject": 0.21
  "safe & versions: 0": 0.21
  "'everything'": 0.21
  "<p> _ is": 0.21
  "<platform> _ from": 0.21
  "'difference'": 0.21
  "<p> <fixed>": 0.21
  "^ any & <w>": 0.21
  "'any'": 0.21
  "in _ <p>": 0.21
  "released still": 0.21
  "'working'": 0.21
  "new any": 0.2
  "is _ it": 0.2
  "for _ in": 0.2
  "we _ <w>": 0.2
  "versus & a subject": 0.2
  "from _ <v>": 0.2
  "has <removed>": 0.2
  "list _ of": 0.2
  "^ is & removed": 0.2
  "<w>": 0.2
  "removed & versions: 1": 0.2
  "is new": 0.19
  "<p> _ to": 0.19
  "is deprecated": 0.19
  "many & versions: 0": 0.19
  "^ what & <security>": 0.19
  "notable in": 0.19
  "^ can & we": 0.19
  "<v> _ <fixed>": 0.19
  "version for": 0.19
  "<v> _ from": 0.19
  "in <platform>": 0.19
  "<platform version> & no subject": 0.19
  "latest _ in": 0.19
  "what <security fixes>": 0.19
  "to _ latest": 0.19
  "latest deprecated": 0.18
  "<w> & a subject": 0.18
  "versions: 0": 0.18
  "before & a subject": 0.18
  "we is": 0.18
  "^ what & <added>": 0.18
  "<v> version": 0.18
  "<w> _ <v>": 0.18
  "from & a subject": 0.18
  "notable for": 0.18
  "<p> _ version": 0.18
  "on & versions: 0": 0.18
  "^ what & latest": 0.18
  "of _ new": 0.18
  "since & no subject": 0.18
  "^ what & versions": 0.17
  "many & a subject": 0.17
  "^ how & has": 0.17
  "in _ <platform version>": 0.17
  "versus _ <p>": 0.17
  "it $": 0.17
  "latest _ <p>": 0.17
  "latest _ versions": 0.17
  "^ any & since": 0.17
  "'vs'": 0.17
  "<w> <performance>": 0.17
  "'removed'": 0.17
  "^ how & <platform version>": 0.17
  "has _ since": 0.17
  "has & versions: 0": 0.17
  "next _ <p>": 0.17
  "add _ <p>": 0.16
  "versions _ <p>": 0.16
  "new & versions: 2 or more": 0.16
  "<w> has": 0.16
  "^ what & and": 0.16
  "released _ <p>": 0.16
  "'not'": 0.16
  "^ version": 0.16
  "in _ in": 0.16
  "of _ has": 0.16
  "on _ for": 0.16
  "latest <p>": 0.16
  "^ when": 0.16
  "summary _ <v>": 0.16
  "'my'": 0.16
  "between _ <v>": 0.16
  "<deprecated> & versions: 0": 0.16
  "^ is & <security>": 0.16
  "on _ <p>": 0.16
  "safe _ support": 0.16
  "<added> in": 0.15
  "between <p>": 0.15
  "<p> _ and": 0.15
  "<v> _ <p>": 0.15
  "latest <w>": 0.15
  "version _ <w>": 0.15
  "deprecated in": 0.15
  "<known_issue> _ <w>": 0.15
  "^ does & has": 0.15
  "<breaking> _ <v>": 0.15
  "all in": 0.15
  "<v> removed": 0.15
  "'introduced'": 0.15
  "<fixed> & versions: 2 or more": 0.15
  "many": 0.15
  "notable & a subject": 0.15
  "'print'": 0.15
  "is _ in": 0.15
  "what & a subject": 0.15
  "<p> _ <w>": 0.14
  "what is": 0.14
  "we changes": 0.14
  "^ what & of": 0.14
  "^ any & <p>": 0.14
  "<platform version> _ version": 0.14
  "to <w>": 0.14
  "still _ <p>": 0.14
  "^ how & is": 0.14
  "^ when & when": 0.14
  "between & no subject": 0.14
  "<p> between": 0.14
  "what _ latest": 0.14
  "what _ add": 0.14
  "<w> _ last": 0.14
  "^ any & any": 0.13
  "work & a subject": 0.13
  "it & a subject": 0.13
  "has _ <p>": 0.13
  "is _ deprecated": 0.13
  "'didnt'": 0.13
  "many new": 0.13
  "<security> _ <p>": 0.13
  "need _ follow": 0.13
  "<p> _ <fixed>": 0.13
  "many <w>": 0.13
  "^ need": 0.13
  "deprecated for": 0.13
  "how & versions: 2 or more": 0.13
  "is _ since": 0.13
  "what _ <security>": 0.13
  "^ does & follow": 0.13
  "for & versions: 0": 0.13
  "<p> _ <performance>": 0.12
  "<platform version> & a subject": 0.12
  "about _ since": 0.12
  "'before'": 0.12
  "^ when & is": 0.12
  "fix _ version": 0.12
  "when is": 0.12
  "new _ <v>": 0.12
  "has": 0.12
  "add any": 0.12
  "all changes": 0.12
  "does _ <platform>": 0.12
  "'changelog'": 0.12
  "<security fixes> _ in": 0.12
  "version in": -0.12
  "'upgrading'": -0.12
  "<platform> _ safe": -0.12
  "how date": -0.12
  "<platform version> <security>": -0.12
  "for & no subject": -0.12
  "'risks'": -0.12
  "^ first": -0.12
  "<w> removed": -0.12
  "<known_issue> _ to": -0.12
  "'safe'": -0.12
  "<w> _ any": -0.13
  "why & no subject": -0.13
  "will & no subject": -0.13
  "<platform> need": -0.13
  "^ how & date": -0.13
  "^ is & fix": -0.13
  "before _ is": -0.13
  "<v> has": -0.13
  "versions _ <v>": -0.13
  "to & versions: 0": -0.13
  "<v> is": -0.13
  "we _ follow": -0.13
  "is _ does": -0.13
  "does _ need": -0.13
  "it about": -0.13
  "versions since": -0.13
  "and & versions: 1": -0.13
  "all & versions: 0": -0.13
  "before <platform>": -0.13
  "what it": -0.13
  "'use'": -0.14
  "<v> still": -0.14
  "we _ <v>": -0.14
  "it _ new": -0.14
  "'i'": -0.14
  "^ does & <p>": -0.14
  "'behind'": -0.14
  "<platform version> _ for": -0.14
  "available in": -0.14
  "deprecated $": -0.14
  "version versions": -0.14
  "'minimum'": -0.14
  "affected & no subject": -0.14
  "minimum $": -0.14
  "version does": -0.14
  "^ it": -0.14
  "what _ before": -0.14
  "<platform> _ has": -0.14
  "in $": -0.15
  "available $": -0.15
  "with _ <platform version>": -0.15
  "next of": -0.15
  "and _ of": -0.15
  "^ any & newer": -0.15
  "^ since": -0.15
  "there new": -0.15
  "versions _ released": -0.15
  "minimum & a subject": -0.16
  "where & versions: 1": -0.16
  "with _ <v>": -0.16
  "not <w>": -0.16
  "when & no subject": -0.16
  "versions _ there": -0.16
  "<p> _ <platform>": -0.16
  "need & versions: 1": -0.16
  "^ what & support": -0.16
  "help": -0.16
  "^ we": -0.16
  "bug & a subject": -0.17
  "^ is & missing": -0.17
  "next _ version": -0.17
  "newer & a subject": -0.17
  "'does'": -0.17
  "'you'": -0.17
  "<p> list": -0.17
  "'current'": -0.17
  "vulnerable & versions: 1": -0.17
  "^ how & released": -0.17
  "affected": -0.18
  "any _ versions": -0.18
  "risk": -0.18
  "<v> _ we": -0.18
  "what date": -0.18
  "will & a subject": -0.18
  "on <platform>": -0.18
  "'vulnerable'": -0.18
  "what _ you": -0.18
  "^ deprecated": -0.18
  "of & versions: 0": -0.18
  "^ there": -0.18
  "use <p>": -0.18
  "is for": -0.18
  "follow about": -0.18
  "there _ <p>": -0.18
  "yanked & versions: 1": -0.19
  "minimum & versions: 0": -0.19
  "<platform version> has": -0.19
  "^ does & of": -0.19
  "^ notable": -0.19
  "vulnerable & no subject": -0.19
  "has $": -0.19
  "does in": -0.19
  "when": -0.19
  "bug": -0.19
  "it has": -0.19
  "<v> missing": -0.19
  "^ is & latest": -0.19
  "missing & versions: 0": -0.19
  "^ move": -0.19
  "'or'": -0.19
  "work _ <platform>": -0.19
  "'requirements'": -0.2
  "'there'": -0.2
  "upgrade _ from": -0.2
  "affected & versions: 1": -0.2
  "what _ we": -0.2
  "there _ <security>": -0.2
  "<v> _ <w>": -0.2
  "there & no subject": -0.2
  "version fix": -0.21
  "released between": -0.21
  "need & a subject": -0.21
  "version _ <p>": -0.21
  "next _ any": -0.21
  "<w> it": -0.21
  "version _ has": -0.21
  "<v> _ <breaking>": -0.21
  "for & versions: 1": -0.21
  "link for": -0.21
  "any _ version": -0.21
  "<w> _ to": -0.21
  "<v> _ it": -0.21
  "<p> latest": -0.21
  "risk _ <p>": -0.21
  "^ latest": -0.21
  "'first'": -0.21
  "released before": -0.21
  "list $": -0.21
  "^ is & of": -0.22
  "safe & no subject": -0.22
  "upgrade <p>": -0.22
  "latest _ <v>": -0.22
  "available & no subject": -0.22
  "for in": -0.22
  "<platform version> _ <p>": -0.22
  "with <platform>": -0.22
  "'which'": -0.23
  "released & versions: 2 or more": -0.23
  "use & a subject": -0.23
  "has _ <w>": -0.23
  "'eta'": -0.23
  "is _ work": -0.23
  "version _ <platform>": -0.23
  "risk about": -0.23
  "need & versions: 0": -0.23
  "<w> next": -0.23
  "'when'": -0.23
  "you": -0.23
  "where & no subject": -0.23
  "does _ work": -0.23
  "^ is & new": -0.23
  "<platform> _ what": -0.23
  "<p> it": -0.24
  "version _ link": -0.24
  "^ what & you": -0.24
  "still": -0.24
  "it & no subject": -0.24
  "support $": -0.24
  "version _ since": -0.24
  "versions & versions: 2 or more": -0.24
  "safe": -0.24
  "does _ in": -0.24
  "^ is & on": -0.24
  "how _ does": -0.24
  "<v> _ in": -0.24
  "about <p>": -0.24
  "what latest": -0.25
  "how & versions: 1": -0.25
  "versions": -0.25
  "for _ <v>": -0.25
  "available & a subject": -0.25
  "versions has": -0.25
  "<p> need": -0.25
  "need $": -0.25
  "should": -0.25
  "we _ from": -0.25
  "upgrade & versions: 1": -0.25
  "<security> _ latest": -0.26
  "replace <w>": -0.26
  "is _ for": -0.26
  "risk & no subject": -0.26
  "first & versions: 0": -0.26
  "open & versions: 1": -0.26
  "^ will": -0.26
  "you & no subject": -0.26
  "<p> _ support": -0.26
  "'should'": -0.26
  "^ what & pinned": -0.26
  "is missing": -0.27
  "link _ <p>": -0.27
  "list _ <p>": -0.27
  "^ what & available": -0.27
  "^ when & <v>": -0.27
  "<platform> and": -0.27
  "^ what & use": -0.27
  "^ what & <breaking>": -0.28
  "<p> _ what": -0.28
  "<p> _ has": -0.28
  "released any": -0.28
  "there": -0.28
  "'history'": -0.28
  "to _ safe": -0.28
  "for $": -0.28
  "projects & no subject": -0.28
  "'schedule'": -0.28
  "'version'": -0.28
  "date _ <p>": -0.28
  "'is'": -0.28
  "<breaking> & versions: 2 or more": -0.28
  "version & versions: 0": -0.29
  "date & versions: 0": -0.29
  "any newer": -0.29
  "what _ about": -0.29
  "missing $": -0.29
  "use & versions: 0": -0.29
  "^ why": -0.29
  "new versions": -0.29
  "'why'": -0.29
  "version released": -0.29
  "you & versions: 0": -0.29
  "^ fix": -0.29
  "released & versions: 1": -0.3
  "removed <platform>": -0.3
  "use & versions: 1": -0.31
  "upgrade & versions: 0": -0.31
  "version <fixed>": -0.31
  "'works'": -0.31
  "^ link": -0.31
  "pinned & versions: 0": -0.31
  "to _ any": -0.31
  "we _ to": -0.31
  "'compatible'": -0.31
  "move & a subject": -0.31
  "<p> released": -0.32
  "<p> versus": -0.32
  "<security> risk": -0.32
  "projects": -0.32
  "projects & versions: 0": -0.32
  "why": -0.32
  "what <v>": -0.33
  "what _ <w>": -0.33
  "'still'": -0.33
  "<breaking> any": -0.33
  "^ when & released": -0.33
  "we & versions: 0": -0.33
  "follow $": -0.33
  "there & versions: 1": -0.33
  "^ what & date": -0.34
  "'run'": -0.34
  "any _ risk": -0.35
  "when $": -0.35
  "there $": -0.35
  "what _ version": -0.35
  "^ any & versus": -0.35
  "on & versions: 1": -0.35
  "^ upgrade": -0.35
  "missing & a subject": -0.35
  "'all'": -0.35
  "'url'": -0.36
  "has <platform>": -0.36
  "for _ <platform version>": -0.36
  "versus _ any": -0.36
  "^ any & new": -0.36
  "subject words: 4": -0.36
  "any _ for": -0.36
  "for <platform>": -0.36
  "minimum & versions: 1": -0.36
  "^ how & versions": -0.36
  "^ any & <breaking>": -0.36
  "safe & versions: 1": -0.37
  "notable $": -0.37
  "<breaking> in": -0.37
  "<v> _ for": -0.37
  "<platform> _ <w>": -0.37
  "link & a subject": -0.37
  "open & no subject": -0.37
  "safe & versions: 2 or more": -0.37
  "^ in": -0.38
  "<p> _ <p>": -0.38
  "summary _ all": -0.38
  "'good'": -0.38
  "<w> with": -0.38
  "risk & versions: 1": -0.38
  "and _ <v>": -0.39
  "open <security>": -0.39
  "last version": -0.39
  "^ has": -0.39
  "since $": -0.39
  "where": -0.39
  "need & no subject": -0.39
  "new <w>": -0.39
  "<breaking> _ it": -0.39
  "<v> safe": -0.39
  "of all": -0.39
  "how _ versions": -0.39
  "'where'": -0.39
  "use & no subject": -0.39
  "<platform> of": -0.39
  "code": -0.39
  "minimum & no subject": -0.39
  "'are'": -0.4
  "available & versions: 1": -0.4
  "in what": -0.4
  "^ where": -0.4
  "many versions": -0.4
  "yanked & versions: 0": -0.41
  "^ what & we": -0.41
  "is we": -0.41
  "to _ notable": -0.42
  "version is": -0.42
  "has <w>": -0.42
  "date & a subject": -0.42
  "'exist'": -0.42
  "released $": -0.42
  "^ how & does": -0.42
  "'will'": -0.42
  "'yanked'": -0.42
  "^ <security>": -0.43
  "before & versions: 0": -0.43
  "<w> does": -0.43
  "of _ safe": -0.43
  "^ last": -0.43
  "what for": -0.43
  "<v> released": -0.43
  "what versions": -0.43
  "first & no subject": -0.43
  "<p> _ it": -0.44
  "move & versions: 2 or more": -0.44
  "has _ <v>": -0.44
  "newer & no subject": -0.44
  "'comes'": -0.44
  "still & versions: 1": -0.44
  "^ when & version": -0.45
  "what replace": -0.45
  "'runs'": -0.45
  "<w> on": -0.46
  "all <w>": -0.46
  "versions is": -0.46
  "move & no subject": -0.46
  "vulnerable": -0.46
  "support & versions: 0": -0.47
  "<w> fix": -0.47
  "newer & versions: 1": -0.47
  "and _ <platform version>": -0.47
  "will": -0.47
  "'get'": -0.47
  "^ any & next": -0.48
  "open": -0.49
  "next <w>": -0.49
  "pinned & no subject": -0.49
  "and <platform>": -0.49
  "^ what & missing": -0.5
  "^ what & work": -0.5
  "^ what & replace": -0.5
  "we <p>": -0.5
  "what _ since": -0.5
  "link $": -0.51
  "'date'": -0.51
  "^ work": -0.51
  "<security> <w>": -0.51
  "does we": -0.52
  "yanked $": -0.52
  "replace & versions: 0": -0.53
  "to has": -0.53
  "version of": -0.54
  "new of": -0.54
  "need": -0.54
  "we has": -0.54
  "subject words: 3": -0.55
  "work & versions: 1": -0.55
  "^ what & need": -0.55
  "released since": -0.56
  "upgrade & a subject": -0.56
  "support": -0.57
  "'issue'": -0.57
  "latest version": -0.57
  "yanked & no subject": -0.57
  "^ is & for": -0.57
  "^ any & risk": -0.57
  "upgrade & versions: 2 or more": -0.57
  "first": -0.57
  "latest $": -0.58
  "is it": -0.58
  "minimum": -0.58
  "'tell'": -0.58
  "<w> _ what": -0.58
  "link & versions: 0": -0.58
  "^ new": -0.59
  "support & no subject": -0.59
  "'upgrade'": -0.59
  "'newest'": -0.6
  "latest & versions: 1": -0.6
  "when & versions: 1": -0.6
  "changes link": -0.6
  "pinned": -0.61
  "date & no subject": -0.61
  "<w> for": -0.61
  "<p> _ released": -0.62
  "version _ what": -0.62
  "it & versions: 1": -0.63
  "for changes": -0.63
  "upgrade & no subject": -0.64
  "and <p>": -0.64
  "'link'": -0.65
  "next & versions: 1": -0.66
  "available": -0.66
  "versions & no subject": -0.66
  "missing & no subject": -0.67
  "risk in": -0.67
  "use": -0.67
  "date & versions: 1": -0.67
  "newer": -0.67
  "replace & a subject": -0.67
  "'roadmap'": -0.68
  "'msrv'": -0.69
  "versions & versions: 1": -0.71
  "yanked": -0.73
  "move": -0.73
  "replace": -0.75
  "missing & versions: 1": -0.79
  "'missing'": -0.8
  "last & versions: 1": -0.81
  "link & versions: 1": -0.81
  "what _ of": -0.82
  "<v> _ new": -0.84
  "link & no subject": -0.86
  "date": -0.88
  "upgrade": -0.93
  "missing": -0.95
  "'versions'": -1.0
  "what <p>": -1.03
  "'we'": -1.04
  "'it'": -1.07
  "about <v>": -1.1
  "to _ <w>": -1.11
  "link": -1.11
  "what version": -1.18
  "what <breaking>": -1.24
  "does <w>": -1.31
  "ref": -1.32
upgrade:
  "what <breaking>": 1.38
  "<breaking>": 1.22
  "<breaking> & no subject": 1.21
  "^ does & <breaking>": 1.09
  "<breaking> & versions: 0": 1.06
  "upgrade $": 1.05
  "<breaking> any": 1.04
  "^ what & missing": 1.04
  "what _ in": 1.04
  "^ what & <breaking>": 1.04
  "^ any & risk": 1.01
  "'upgrading'": 1.01
  "^ should": 1.0
  "to latest": 0.98
  "upgrade & no subject": 0.97
  "safe upgrade": 0.97
  "<v> <breaking>": 0.97
  "risk & no subject": 0.96
  "risk": 0.95
  "<breaking> in": 0.94
  "any risk": 0.94
  "^ risk": 0.92
  "to _ to": 0.92
  "move & no subject": 0.92
  "<breaking> & versions: 2 or more": 0.91
  "we missing": 0.9
  "<breaking> $": 0.9
  "upgrade <p>": 0.88
  "what _ since": 0.87
  "<platform version> & versions: 1": 0.87
  "new since": 0.86
  "move": 0.86
  "'upgrade'": 0.85
  "'gotchas'": 0.84
  "<breaking> we": 0.84
  "missing & no subject": 0.84
  "since $": 0.84
  "upgrade": 0.84
  "missing": 0.81
  "^ is & safe": 0.81
  "<p> _ <v>": 0.8
  "<v> _ <platform version>": 0.78
  "move <p>": 0.78
  "<p> & versions: 2 or more": 0.78
  "^ is & upgrade": 0.77
  "any <breaking>": 0.77
  "move & versions: 2 or more": 0.77
  "<p> _ <breaking>": 0.76
  "upgrade & versions: 1": 0.75
  "what _ we": 0.74
  "use _ <v>": 0.74
  "risk $": 0.74
  "'big'": 0.74
  "<breaking> & versions: 1": 0.74
  "to move": 0.73
  "<w> & versions: 2 or more": 0.73
  "risk & versions: 1": 0.73
  "<v> & versions: 2 or more": 0.73
  "is _ missing": 0.73
  "versions: 2 or more": 0.73
  "any": 0.73
  "upgrade & versions: 0": 0.72
  "how & versions: 2 or more": 0.71
  "'drop-in'": 0.7
  "'worth'": 0.7
  "<v> to": 0.69
  "<p> $": 0.69
  "<v> _ new": 0.69
  "^ what & move": 0.68
  "'it'": 0.68
  "upgrade & versions: 2 or more": 0.68
  "<v> _ <v>": 0.67
  "<v> _ <breaking>": 0.67
  "'missing'": 0.67
  "risk _ <p>": 0.66
  "has & versions: 2 or more": 0.66
  "<platform version> $": 0.66
  "to <v>": 0.65
  "is we": 0.65
  "any & no subject": 0.65
  "it safe": 0.65
  "any & versions: 2 or more": 0.64
  "to risk": 0.64
  "risk & versions: 0": 0.63
  "^ what & on": 0.63
  "will & no subject": 0.63
  "any $": 0.62
  "latest & a subject": 0.62
  "'going'": 0.62
  "to & versions: 2 or more": 0.61
  "has to": 0.61
  "'were'": 0.61
  "risk for": 0.6
  "risk & versions: 2 or more": 0.6
  "^ what & since": 0.59
  "it version": 0.59
  "'we'": 0.59
  "<p> from": 0.59
  "safe & versions: 2 or more": 0.59
  "latest $": 0.59
  "missing <p>": 0.59
  "<v> $": 0.58
  "to _ what": 0.58
  "missing & versions: 1": 0.58
  "'surprises'": 0.58
  "to upgrade": 0.58
  "safe & versions: 1": 0.57
  "is it": 0.57
  "^ any & versus": 0.57
  "versus _ any": 0.57
  "<p> _ to": 0.57
  "what will": 0.56
  "<w> <v>": 0.56
  "^ any & <breaking>": 0.56
  "to _ safe": 0.56
  "safe": 0.56
  "^ about": 0.56
  "^ what & will": 0.55
  "'would'": 0.55
  "of _ <breaking>": 0.55
  "^ move": 0.55
  "if & no subject": 0.55
  "^ what & when": 0.54
  "^ what & <p>": 0.54
  "will any": 0.54
  "should _ upgrade": 0.54
  "<v> _ <w>": 0.54
  "'any'": 0.54
  "should": 0.54
  "'compatible'": 0.54
  "what & versions: 2 or more": 0.54
  "<platform> <platform version>": 0.54
  "risk & a subject": 0.53
  "'latest'": 0.53
  "'moving'": 0.53
  "we & versions: 2 or more": 0.53
  "move & versions: 0": 0.53
  "'safe'": 0.53
  "<p> <breaking>": 0.52
  "<platform version>": 0.52
  "any <w>": 0.51
  "to _ <v>": 0.51
  "should we": 0.5
  "when move": 0.5
  "'anything'": 0.5
  "to _ notable": 0.5
  "in & versions: 2 or more": 0.5
  "to": 0.5
  "move to": 0.5
  "risk in": 0.5
  "missing & versions: 0": 0.49
  "from _ to": 0.49
  "safe & a subject": 0.49
  "^ how & to": 0.49
  "notable $": 0.49
  "move _ <v>": 0.48
  "'to'": 0.48
  "use & versions: 2 or more": 0.48
  "we has": 0.48
  "'should'": 0.48
  "^ what & need": 0.48
  "it _ to": 0.47
  "^ can & to": 0.47
  "safe _ upgrade": 0.47
  "to & no subject": 0.47
  "'what'": 0.47
  "any & a subject": 0.46
  "will": 0.46
  "notable & versions: 2 or more": 0.46
  "<w> to": 0.46
  "'migration'": 0.46
  "is use": 0.46
  "<v> _ to": 0.46
  "it & a subject": 0.46
  "upgrade _ to": 0.46
  "^ is & <v>": 0.45
  "missing $": 0.45
  "should & no subject": 0.45
  "<p> _ what": 0.44
  "^ work": 0.44
  "notable": 0.44
  "^ is & on": 0.43
  "to _ <w>": 0.43
  "version _ of": 0.43
  "^ what & we": 0.43
  "^ what & if": 0.43
  "any & versions: 1": 0.43
  "'bump'": 0.42
  "when upgrade": 0.42
  "'runs'": 0.42
  "<v> _ upgrade": 0.42
  "to & a subject": 0.42
  "^ can & upgrade": 0.42
  "<p> _ <w>": 0.42
  "in & no subject": 0.42
  "what does": 0.42
  "is _ safe": 0.42
  "^ upgrade": 0.42
  "'running'": 0.41
  "work _ <v>": 0.41
  "<w> _ to": 0.41
  "'vs'": 0.41
  "in _ version": 0.41
  "^ can & we": 0.41
  "in it": 0.41
  "about & versions: 2 or more": 0.4
  "<v>": 0.4
  "should & versions: 0": 0.4
  "what is": 0.39
  "latest & versions: 1": 0.39
  "safe _ for": 0.39
  "upgrade _ <v>": 0.39
  "^ can & can": 0.39
  "^ <w>": 0.39
  "missing with": 0.39
  "'did'": 0.39
  "to _ any": 0.39
  "does & no subject": 0.39
  "^ what & has": 0.38
  "<v> & no subject": 0.38
  "move & versions: 1": 0.38
  "what _ missing": 0.38
  "will & versions: 2 or more": 0.37
  "^ what & with": 0.37
  "^ <platform>": 0.37
  "^ is & <platform version>": 0.37
  "^ pinned": 0.37
  "<v> & a subject": 0.37
  "it": 0.37
  "^ does & any": 0.37
  "for _ <p>": 0.36
  "to & versions: 1": 0.36
  "<platform> & versions: 1": 0.36
  "we": 0.36
  "<breaking> & a subject": 0.36
  "safe replace": 0.36
  "<p> <v>": 0.36
  "safe & no subject": 0.36
  "we only": 0.36
  "is on": 0.36
  "upgrade _ from": 0.35
  "^ is & does": 0.35
  "<v> _ does": 0.35
  "move & a subject": 0.35
  "'get'": 0.35
  "version <v>": 0.35
  "to has": 0.34
  "from <v>": 0.34
  "^ can": 0.34
  "'notes'": 0.34
  "versions _ on": 0.34
  "it & versions: 2 or more": 0.34
  "^ any": 0.34
  "<v> notable": 0.33
  "<v> _ latest": 0.33
  "^ is & move": 0.33
  "<platform version> _ we": 0.33
  "how <w>": 0.33
  "<breaking> with": 0.33
  "^ any & any": 0.33
  "is _ <w>": 0.33
  "new & versions: 1": 0.32
  "how & a subject": 0.32
  "<w> _ <breaking>": 0.32
  "<p>": 0.32
  "<p> & no subject": 0.32
  "replace for": 0.32
  "will & versions: 0": 0.31
  "^ on": 0.31
  "we _ upgrade": 0.31
  "newer on": 0.31
  "'pitfalls'": 0.31
  "need _ has": 0.31
  "replace _ <v>": 0.31
  "^ is & <platform>": 0.31
  "^ what & new": 0.3
  "we & no subject": 0.3
  "is & versions: 2 or more": 0.3
  "'if'": 0.3
  "'risks'": 0.29
  "need & versions: 2 or more": 0.29
  "we & a subject": 0.29
  "from & no subject": 0.29
  "upgrade to": 0.28
  "^ any & <v>": 0.28
  "^ any & <p>": 0.28
  "is upgrade": 0.28
  "any to": 0.28
  "upgrade & a subject": 0.28
  "does _ missing": 0.28
  "'miss'": 0.28
  "<platform> _ safe": 0.28
  "versus <v>": 0.27
  "we $": 0.27
  "latest": 0.27
  "upgrade _ <p>": 0.27
  "<p> _ versus": 0.27
  "about <v>": 0.27
  "^ does & <v>": 0.27
  "for & versions: 2 or more": 0.27
  "work <p>": 0.27
  "to <p>": 0.26
  "to _ about": 0.26
  "^ what & to": 0.26
  "^ <v>": 0.26
  "notable & no subject": 0.26
  "^ how & upgrade": 0.26
  "'move'": 0.26
  "versions newer": 0.26
  "will it": 0.26
  "'changed'": 0.25
  "move _ <p>": 0.25
  "<platform version> & a subject": 0.25
  "pinned on": 0.25
  "<w> _ upgrade": 0.25
  "'in'": 0.25
  "'at'": 0.25
  "^ is & versions": 0.25
  "<platform version> & no subject": 0.25
  "if": 0.24
  "<platform version> to": 0.24
  "upgrade for": 0.24
  "when & versions: 2 or more": 0.24
  "upgrade _ latest": 0.24
  "^ will": 0.24
  "^ what & <v>": 0.24
  "how _ is": 0.24
  "to _ <p>": 0.24
  "move _ from": 0.24
  "^ what & what": 0.23
  "^ is": 0.23
  "in": 0.23
  "<w> what": 0.23
  "for _ from": 0.22
  "^ is & missing": 0.22
  "use <p>": 0.22
  "^ is & <p>": 0.22
  "^ is & is": 0.22
  "<v> _ any": 0.22
  "<w> _ <v>": 0.22
  "of & versions: 2 or more": 0.22
  "^ does & <p>": 0.22
  "changes & no subject": 0.21
  "if & versions: 2 or more": 0.21
  "has & a subject": 0.21
  "'im'": 0.21
  "to _ upgrade": 0.21
  "we & versions: 1": 0.21
  "does & versions: 2 or more": 0.21
  "if _ upgrade": 0.21
  "^ what & newer": 0.21
  "can _ only": 0.2
  "<w> $": 0.2
  "we _ <p>": 0.2
  "when _ <p>": 0.2
  "will _ <breaking>": 0.2
  "'since'": 0.2
  "help & versions: 2 or more": 0.2
  "<p> & a subject": 0.2
  "<v> _ risk": 0.2
  "risk with": 0.2
  "<p> _ any": 0.19
  "missing & a subject": 0.19
  "<v> versus": 0.19
  "what & no subject": 0.19
  "<breaking> _ we": 0.19
  "from & versions: 2 or more": 0.19
  "<breaking> _ it": 0.19
  "we _ with": 0.19
  "<platform> _ to": 0.19
  "what": 0.19
  "^ can & only": 0.18
  "from": 0.18
  "since & versions: 1": 0.18
  "latest _ it": 0.18
  "it is": 0.18
  "help we": 0.18
  "'stuck'": 0.18
  "^ any & is": 0.18
  "<p> _ about": 0.18
  "<platform> _ <breaking>": 0.18
  "^ we": 0.18
  "move <w>": 0.18
  "replace & no subject": 0.17
  "^ of": 0.17
  "^ <p>": 0.17
  "we need": 0.17
  "'from'": 0.17
  "risk _ for": 0.17
  "has <v>": 0.17
  "move _ to": 0.17
  "<v> of": 0.17
  "we _ <v>": 0.17
  "^ can & <p>": 0.16
  "on & versions: 2 or more": 0.16
  "when": 0.16
  "^ what": 0.16
  "^ is & <w>": 0.16
  "'when'": 0.16
  "<platform version> <breaking>": 0.16
  "'thoughts'": 0.16
  "'something'": 0.16
  "to _ we": 0.16
  "^ use": 0.16
  "'that'": 0.16
  "^ does & version": 0.16
  "with": 0.15
  "on <p>": 0.15
  "'just'": 0.15
  "and _ to": 0.15
  "any & versions: 0": 0.15
  "'replacement'": 0.15
  "risk _ <v>": 0.15
  "is _ <p>": 0.15
  "versus _ what": 0.15
  "in _ <v>": 0.14
  "of & no subject": 0.14
  "what changes": 0.14
  "for": 0.14
  "has _ <v>": 0.14
  "^ what & follow": 0.14
  "<v> _ will": 0.14
  "^ is & it": 0.14
  "work & a subject": 0.14
  "missing _ <p>": 0.14
  "for & versions: 1": 0.14
  "<breaking> when": 0.13
  "^ what & risk": 0.13
  "<w> _ move": 0.13
  "is _ to": 0.13
  "if we": 0.13
  "on _ version": 0.13
  "is versions": 0.13
  "since & no subject": 0.13
  "we upgrade": 0.13
  "safe to": 0.13
  "<v> safe": 0.13
  "safe _ move": 0.13
  "move _ for": 0.13
  "'with'": 0.13
  "does any": 0.12
  "what _ if": 0.12
  "<w> upgrade": 0.12
  "is still": 0.12
  "^ what & <platform version>": 0.12
  "what & a subject": 0.12
  "what <security fixes>": -0.12
  "^ what & <platform>": -0.12
  "to _ changes": -0.12
  "all & no subject": -0.13
  "version": -0.13
  "<v> _ version": -0.13
  "<breaking> version": -0.13
  "to _ and": -0.13
  "^ when & does": -0.13
  "^ what & replace": -0.13
  "^ <security>": -0.13
  "how can": -0.13
  "^ what & latest": -0.14
  "is <v>": -0.14
  "'diff'": -0.14
  "for & versions: 0": -0.14
  "^ what & last": -0.14
  "'do'": -0.14
  "'up'": -0.14
  "<v> and": -0.14
  "<security> risk": -0.14
  "and": -0.14
  "and & versions: 2 or more": -0.14
  "released $": -0.15
  "newer & no subject": -0.15
  "since upgrade": -0.15
  "of & versions: 0": -0.15
  "^ when & when": -0.15
  "<v> <p>": -0.15
  "projects": -0.15
  "removed & no subject": -0.15
  "replace & a subject": -0.15
  "<w> _ we": -0.16
  "<security fixes> $": -0.16
  "of & a subject": -0.16
  "'why'": -0.16
  "any newer": -0.16
  "is there": -0.16
  "^ when": -0.16
  "need _ upgrade": -0.16
  "last & a subject": -0.16
  "^ what & it": -0.17
  "does & versions: 0": -0.17
  "how & versions: 0": -0.17
  "follow $": -0.17
  "to _ only": -0.17
  "'all'": -0.17
  "'you'": -0.17
  "'and'": -0.17
  "has $": -0.17
  "work & no subject": -0.17
  "'new'": -0.17
  "<v> _ for": -0.18
  "^ what & <security fixes>": -0.18
  "<known_issue>": -0.18
  "^ how & can": -0.18
  "available": -0.18
  "next": -0.18
  "new $": -0.18
  "link & no subject": -0.18
  "<security fixes> is": -0.18
  "<security fixes> & versions: 0": -0.18
  "<platform> _ from": -0.19
  "'pin'": -0.19
  "need & no subject": -0.19
  "^ when & <p>": -0.19
  "<w> in": -0.19
  "<p> _ and": -0.19
  "<w> is": -0.19
  "new & versions: 2 or more": -0.19
  "released & no subject": -0.19
  "<security> $": -0.2
  "<security> <w>": -0.2
  "when does": -0.2
  "'ok'": -0.2
  "^ does & <w>": -0.2
  "changes & a subject": -0.2
  "first": -0.21
  "to $": -0.21
  "if & a subject": -0.21
  "'compare'": -0.21
  "^ does & to": -0.21
  "on & versions: 0": -0.21
  "follow & versions: 1": -0.21
  "need & versions: 0": -0.22
  "for we": -0.22
  "^ is & fix": -0.22
  "does <p>": -0.22
  "is & versions: 0": -0.22
  "follow": -0.23
  "^ versus": -0.23
  "date & versions: 1": -0.23
  "'changelog'": -0.24
  "follow & no subject": -0.24
  "has & versions: 1": -0.24
  "there & versions: 1": -0.24
  "subject words: 3": -0.24
  "<p> version": -0.24
  "^ what & should": -0.25
  "'only'": -0.25
  "versions": -0.25
  "^ any & <security>": -0.25
  "summary": -0.25
  "fix & versions: 0": -0.25
  "all": -0.25
  "version & versions: 0": -0.25
  "you & no subject": -0.26
  "fix & versions: 1": -0.26
  "vulnerable": -0.26
  "any _ from": -0.26
  "'give'": -0.27
  "what version": -0.27
  "we use": -0.27
  "to follow": -0.27
  "released": -0.27
  "support": -0.27
  "it $": -0.27
  "on <w>": -0.28
  "^ what & from": -0.28
  "^ does & has": -0.28
  "<security fixes> & versions: 1": -0.28
  "to on": -0.28
  "you": -0.28
  "before we": -0.28
  "^ before": -0.29
  "versions $": -0.29
  "what _ version": -0.29
  "<v> with": -0.29
  "<platform> $": -0.29
  "there & no subject": -0.29
  "we _ on": -0.29
  "work $": -0.29
  "<w> <breaking>": -0.3
  "<p> & versions: 0": -0.3
  "<p> _ with": -0.3
  "'fix'": -0.3
  "'release'": -0.3
  "we risk": -0.31
  "^ any & from": -0.31
  "any <security>": -0.31
  "risk we": -0.31
  "list & no subject": -0.31
  "list & versions: 0": -0.31
  "<v> for": -0.31
  "link": -0.32
  "date": -0.32
  "removed": -0.32
  "version & a subject": -0.32
  "since & a subject": -0.33
  "does _ upgrade": -0.33
  "how & versions: 1": -0.33
  "'fixed'": -0.33
  "use & versions: 0": -0.34
  "before _ risk": -0.35
  "<w> on": -0.35
  "and & a subject": -0.35
  "'update'": -0.35
  "<w> _ <w>": -0.35
  "what <platform>": -0.36
  "'last'": -0.37
  "<security> & a subject": -0.37
  "since & versions: 2 or more": -0.38
  "'known'": -0.38
  "'my'": -0.39
  "last": -0.4
  "versions & versions: 0": -0.4
  "we _ it": -0.41
  "what _ <p>": -0.41
  "has & versions: 0": -0.41
  "<platform> & versions: 2 or more": -0.41
  "does & a subject": -0.42
  "versions & no subject": -0.43
  "^ does & need": -0.44
  "'after'": -0.44
  "is <p>": -0.44
  "we to": -0.45
  "fix $": -0.45
  "'this'": -0.46
  "there": -0.46
  "'there'": -0.46
  "<security fixes> & no subject": -0.48
  "what _ is": -0.48
  "'use'": -0.5
  "list": -0.52
  "<w> & versions: 0": -0.54
  "^ since": -0.57
  "what <p>": -0.59
  "<security> & no subject": -0.61
  "what latest": -0.62
  "<security fixes>": -0.64
  "ref": -0.65
  "fix & a subject": -0.67
  "fix": -0.68
  "'was'": -0.69
  "versions: 0": -0.71
  "'which'": -0.73
  "<security> & versions: 1": -0.76
  "<security>": -0.82
  "period": -0.86
  "code": -0.99
vulnerable:
  "<w> fix": 1.35
  "vulnerable $": 1.27
  "vulnerable & no subject": 1.24
  "'patched'": 1.22
  "<security> & versions: 0": 1.17
  "<security>": 1.13
  "<security> & a subject": 1.13
  "what for": 1.12
  "<security> <w>": 1.12
  "^ <security>": 1.07
  "<security> & no subject": 1.02
  "<security> & versions: 1": 1.02
  "^ what & <security>": 1.01
  "<security> risk": 1.01
  "vulnerable & versions: 0": 0.98
  "open": 0.97
  "<security> $": 0.96
  "<security> _ to": 0.94
  "vulnerable": 0.94
  "to _ on": 0.93
  "for <security>": 0.91
  "^ is & vulnerable": 0.91
  "<v> _ <security>": 0.9
  "open <security>": 0.9
  "open & no subject": 0.88
  "safe to": 0.87
  "<security> _ <p>": 0.85
  "^ is & safe": 0.85
  "open & versions: 1": 0.84
  "<v> _ for": 0.84
  "it safe": 0.84
  "not & versions: 0": 0.83
  "^ is & fix": 0.83
  "^ does & <security>": 0.83
  "<security fixes>": 0.82
  "^ does & has": 0.81
  "<security> _ latest": 0.81
  "fix $": 0.8
  "any <security>": 0.8
  "^ what & <security fixes>": 0.8
  "'safe'": 0.8
  "why $": 0.8
  "still _ fix": 0.79
  "safe & versions: 1": 0.79
  "any open": 0.79
  "'it'": 0.78
  "^ what & not": 0.78
  "'vulnerable'": 0.77
  "missing & no subject": 0.76
  "open & versions: 0": 0.74
  "what <security>": 0.74
  "still <w>": 0.74
  "not": 0.71
  "<security fixes> is": 0.71
  "latest <p>": 0.7
  "'known'": 0.7
  "<p> _ <security>": 0.7
  "'open'": 0.7
  "<w> to": 0.69
  "<v> still": 0.67
  "'have'": 0.67
  "not <security>": 0.67
  "it about": 0.67
  "any _ in": 0.67
  "what _ about": 0.67
  "<security> in": 0.67
  "^ is & <security>": 0.66
  "'still'": 0.66
  "what <security fixes>": 0.66
  "what it": 0.65
  "missing": 0.65
  "open & a subject": 0.65
  "^ any & open": 0.64
  "<p> _ fix": 0.64
  "vulnerable & versions: 1": 0.63
  "'any'": 0.63
  "<p> _ what": 0.63
  "<v> missing": 0.62
  "has any": 0.62
  "'about'": 0.62
  "^ how & we": 0.6
  "<security fixes> & versions: 0": 0.6
  "safe $": 0.6
  "any _ <security>": 0.6
  "there _ <security>": 0.6
  "for $": 0.59
  "^ is & any": 0.59
  "'missing'": 0.59
  "safe & no subject": 0.59
  "why": 0.59
  "<platform version> & versions: 0": 0.59
  "'no'": 0.58
  "to version": 0.58
  "<security> affected": 0.58
  "^ why": 0.57
  "<p> _ why": 0.57
  "'why'": 0.56
  "<security fixes> & no subject": 0.56
  "<v> <security>": 0.56
  "is latest": 0.55
  "it _ to": 0.55
  "<platform> _ what": 0.55
  "if & versions: 1": 0.55
  "missing $": 0.55
  "is we": 0.55
  "^ what & open": 0.55
  "to any": 0.54
  "missing & versions: 0": 0.54
  "risk": 0.54
  "^ is & <security fixes>": 0.54
  "<platform version> _ <security>": 0.54
  "'we'": 0.53
  "is _ vulnerable": 0.53
  "if & a subject": 0.52
  "^ what & minimum": 0.52
  "^ any & <security>": 0.52
  "^ how & on": 0.52
  "<security fixes> & versions: 1": 0.51
  "not & no subject": 0.51
  "<p> _ vulnerable": 0.51
  "<p> still": 0.51
  "is _ about": 0.51
  "risk about": 0.51
  "risk _ <security>": 0.5
  "minimum & versions: 0": 0.5
  "<platform> <platform version>": 0.5
  "any": 0.5
  "what minimum": 0.49
  "if": 0.49
  "vulnerable _ <p>": 0.49
  "why & versions: 1": 0.49
  "any & a subject": 0.49
  "minimum <p>": 0.48
  "'worries'": 0.48
  "<v> safe": 0.48
  "<p> _ missing": 0.48
  "'clean'": 0.48
  "we vulnerable": 0.48
  "about $": 0.47
  "<security> with": 0.47
  "with not": 0.47
  "<w> if": 0.47
  "need _ version": 0.47
  "risk & versions: 1": 0.47
  "'whats'": 0.46
  "missing <security fixes>": 0.46
  "any & versions: 1": 0.46
  "by any": 0.46
  "<security fixes> & a subject": 0.46
  "<w> & versions: 1": 0.45
  "^ new": 0.45
  "by _ <security>": 0.45
  "<v> _ vulnerable": 0.45
  "why & no subject": 0.45
  "from <security>": 0.45
  "<p> _ has": 0.44
  "about & versions: 1": 0.44
  "still safe": 0.44
  "fix & versions: 0": 0.44
  "missing & versions: 1": 0.44
  "<w> _ we": 0.44
  "<w> next": 0.44
  "^ what & for": 0.44
  "'exposed'": 0.44
  "about <security>": 0.44
  "risk & no subject": 0.44
  "to & versions: 1": 0.43
  "next _ any": 0.43
  "any & no subject": 0.43
  "what _ <security>": 0.43
  "^ does & need": 0.42
  "we _ vulnerable": 0.42
  "'is'": 0.42
  "on _ <platform version>": 0.42
  "has & versions: 1": 0.41
  "we <w>": 0.41
  "how _ is": 0.41
  "^ does & to": 0.41
  "'latest'": 0.41
  "<platform version>": 0.41
  "safe _ <security>": 0.41
  "from _ <v>": 0.41
  "safe _ use": 0.41
  "^ is & <p>": 0.4
  "latest & versions: 0": 0.4
  "^ is & still": 0.4
  "safe": 0.4
  "^ does & for": 0.4
  "^ should": 0.4
  "what open": 0.4
  "^ is & is": 0.4
  "<w> _ upgrade": 0.4
  "'outstanding'": 0.4
  "<v> has": 0.4
  "affected _ any": 0.4
  "version <v>": 0.39
  "'without'": 0.39
  "^ is & missing": 0.39
  "<security fixes> _ we": 0.39
  "<v> & no subject": 0.39
  "is vulnerable": 0.39
  "does we": 0.39
  "<p> <v>": 0.39
  "^ what & <platform version>": 0.39
  "^ what & missing": 0.39
  "^ any & <p>": 0.39
  "'insecure'": 0.39
  "version with": 0.38
  "new $": 0.38
  "<p> & versions: 1": 0.38
  "is _ missing": 0.38
  "^ how & is": 0.38
  "^ is": 0.38
  "<platform version> <security>": 0.38
  "does _ need": 0.37
  "<security> _ there": 0.37
  "^ any & in": 0.37
  "^ any & missing": 0.37
  "should & versions: 1": 0.37
  "^ what & it": 0.37
  "in _ <w>": 0.36
  "'next'": 0.36
  "'if'": 0.36
  "with & versions: 0": 0.36
  "any & versions: 0": 0.36
  "any _ risk": 0.36
  "to _ from": 0.36
  "upgrade from": 0.36
  "'against'": 0.35
  "^ does & of": 0.35
  "to use": 0.35
  "<p> _ <v>": 0.35
  "use & versions: 1": 0.35
  "^ is & <w>": 0.35
  "<platform> & versions: 0": 0.34
  "<v> of": 0.34
  "'are'": 0.34
  "<v> & versions: 1": 0.34
  "affected": 0.34
  "does & no subject": 0.34
  "has _ open": 0.34
  "on <p>": 0.34
  "'to'": 0.34
  "'should'": 0.34
  "versions: 1": 0.34
  "<p> _ still": 0.34
  "version _ what": 0.33
  "^ how & vulnerable": 0.33
  "of _ has": 0.33
  "<p> vulnerable": 0.33
  "<security> is": 0.33
  "is _ safe": 0.33
  "<security> available": 0.33
  "about": 0.33
  "vulnerable _ any": 0.33
  "we on": 0.33
  "^ any & <v>": 0.32
  "<w> _ has": 0.32
  "we missing": 0.32
  "<security> _ in": 0.32
  "use on": 0.32
  "<v>": 0.32
  "minimum _ version": 0.31
  "'do'": 0.31
  "<v> for": 0.31
  "there in": 0.31
  "^ what & about": 0.31
  "how vulnerable": 0.31
  "missing any": 0.31
  "'oldest'": 0.31
  "'lack'": 0.31
  "^ does & we": 0.31
  "should _ risk": 0.31
  "^ any & <w>": 0.31
  "^ does & open": 0.31
  "^ how & <v>": 0.31
  "it & versions: 1": 0.31
  "<w> vulnerable": 0.31
  "it & a subject": 0.3
  "in": 0.3
  "to": 0.3
  "^ is & why": 0.3
  "<platform> _ has": 0.29
  "we": 0.29
  "is & a subject": 0.29
  "vulnerable is": 0.29
  "is it": 0.29
  "minimum": 0.29
  "not _ <security>": 0.29
  "^ does & <v>": 0.29
  "from <p>": 0.28
  "missing from": 0.28
  "'us'": 0.28
  "<security> _ we": 0.28
  "in & versions: 0": 0.28
  "<platform version> has": 0.28
  "version _ not": 0.28
  "^ is & <platform version>": 0.28
  "'in'": 0.28
  "'am'": 0.28
  "^ it": 0.28
  "^ is & open": 0.28
  "is": 0.28
  "<platform> _ <security>": 0.28
  "if <p>": 0.27
  "we & versions: 0": 0.27
  "how & versions: 1": 0.27
  "latest _ still": 0.27
  "^ what & <p>": 0.27
  "^ what & available": 0.27
  "<p> & no subject": 0.26
  "affected & versions: 0": 0.26
  "how <w>": 0.26
  "<security fixes> $": 0.26
  "what first": 0.26
  "<security fixes> _ missing": 0.26
  "available in": 0.26
  "in & no subject": 0.26
  "we & no subject": 0.26
  "has & no subject": 0.26
  "^ <p>": 0.26
  "safe _ work": 0.26
  "subject words: 1": 0.26
  "should": 0.26
  "is _ from": 0.25
  "any <security fixes>": 0.25
  "we _ any": 0.25
  "<p>": 0.25
  "if _ <v>": 0.25
  "to work": 0.25
  "<platform version> _ for": 0.25
  "should & no subject": 0.25
  "in <p>": 0.25
  "affected & no subject": 0.25
  "^ any & it": 0.25
  "is _ <v>": 0.24
  "of _ safe": 0.24
  "is & versions: 1": 0.24
  "next <w>": 0.24
  "<p> _ safe": 0.24
  "of & versions: 1": 0.24
  "there any": 0.24
  "^ any & next": 0.24
  "'exploitable'": 0.24
  "we & versions: 1": 0.24
  "from & versions: 1": 0.24
  "any $": 0.24
  "<platform version> & a subject": 0.23
  "<p> _ not": 0.23
  "^ what & <platform>": 0.23
  "vulnerable on": 0.23
  "many <security>": 0.23
  "^ any & any": 0.23
  "there _ open": 0.23
  "^ is & <v>": 0.23
  "does _ of": 0.22
  "open with": 0.22
  "<platform version> & no subject": 0.22
  "for & versions: 1": 0.22
  "risk _ <platform>": 0.22
  "next & a subject": 0.22
  "<security> _ with": 0.22
  "there & versions: 0": 0.22
  "^ what & affected": 0.22
  "missing _ <security fixes>": 0.22
  "<w> _ move": 0.22
  "in _ of": 0.22
  "affected by": 0.21
  "^ how & <w>": 0.21
  "we need": 0.21
  "has <security>": 0.21
  "to _ <platform>": 0.21
  "from & no subject": 0.21
  "of <w>": 0.21
  "^ what & vulnerable": 0.21
  "on _ <v>": 0.21
  "is & no subject": 0.21
  "on": 0.2
  "to & a subject": 0.2
  "<v> _ safe": 0.2
  "we & a subject": 0.2
  "^ how & <security>": 0.2
  "'exist'": 0.2
  "there <w>": 0.2
  "still & no subject": 0.2
  "'concerns'": 0.2
  "what _ <p>": 0.2
  "should we": 0.2
  "<security> on": 0.2
  "^ what & what": 0.19
  "'running'": 0.19
  "still": 0.19
  "^ is & work": 0.19
  "<w> _ open": 0.19
  "'lowest'": 0.19
  "^ any": 0.19
  "in we": 0.19
  "need to": 0.19
  "^ <platform>": 0.19
  "we _ about": 0.18
  "we _ on": 0.18
  "safe _ pinned": 0.18
  "with _ <security>": 0.18
  "affected & a subject": 0.18
  "^ how": 0.18
  "does _ <v>": 0.18
  "what _ is": 0.18
  "has $": 0.18
  "to pinned": 0.17
  "'risks'": 0.17
  "'on'": 0.17
  "how _ <security>": 0.17
  "<p> & a subject": 0.17
  "'stay'": 0.17
  "we _ <security fixes>": 0.17
  "<v> _ <p>": 0.17
  "is version": 0.17
  "how & a subject": 0.17
  "with & a subject": 0.16
  "open _ is": 0.16
  "^ what & has": 0.16
  "^ what": 0.16
  "about _ <v>": 0.16
  "on <v>": 0.16
  "'many'": 0.16
  "<w> about": 0.16
  "'move'": 0.16
  "what _ affected": 0.15
  "open _ <p>": 0.15
  "for _ <w>": 0.15
  "it": 0.15
  "does & versions: 1": 0.15
  "'unpatched'": 0.15
  "to & no subject": 0.15
  "^ how & how": 0.15
  "<v> _ <w>": 0.15
  "not & a subject": 0.15
  "not open": 0.15
  "from": 0.15
  "any _ <w>": 0.15
  "of": 0.15
  "on & versions: 1": 0.15
  "version <p>": 0.14
  "^ any & latest": 0.14
  "is & versions: 0": 0.14
  "<p> <w>": 0.14
  "safe _ <w>": 0.14
  "^ is & it": 0.14
  "<w> _ <v>": 0.14
  "'of'": 0.14
  "<w> _ version": 0.14
  "fix & a subject": 0.14
  "any _ on": 0.14
  "what & versions: 1": 0.14
  "^ is & we": 0.14
  "affected & versions: 1": 0.13
  "<v> _ it": 0.13
  "of _ <security>": 0.13
  "'for'": 0.13
  "how": 0.13
  "vulnerable _ we": 0.13
  "is <p>": 0.13
  "^ does & <p>": 0.13
  "is risk": 0.13
  "what & no subject": 0.13
  "with": 0.13
  "vulnerable <security>": 0.13
  "^ how & affected": 0.13
  "<v> & a subject": 0.13
  "<w> <v>": 0.13
  "about _ with": 0.12
  "'from'": 0.12
  "open _ in": 0.12
  "<platform version> safe": 0.12
  "risk _ <p>": 0.12
  "<security> does": 0.12
  "any to": -0.12
  "on <platform>": -0.12
  "we latest": -0.12
  "^ any & version": -0.12
  "<v> <w>": -0.12
  "fix <p>": -0.12
  "<platform version> <w>": -0.12
  "you & versions: 0": -0.13
  "removed": -0.13
  "<security> <p>": -0.13
  "has yanked": -0.13
  "does version": -0.13
  "'ok'": -0.13
  "there $": -0.13
  "^ will": -0.13
  "last": -0.14
  "<w> _ to": -0.14
  "in _ <platform version>": -0.14
  "^ is & yanked": -0.14
  "what _ version": -0.14
  "newer $": -0.14
  "use <p>": -0.14
  "^ does & it": -0.14
  "date & no subject": -0.14
  "we _ it": -0.15
  "on <w>": -0.15
  "safe from": -0.15
  "before we": -0.15
  "version": -0.15
  "vulnerable to": -0.15
  "since & versions: 1": -0.15
  "subject words: 3": -0.15
  "'had'": -0.15
  "affected $": -0.16
  "^ is & available": -0.16
  "you": -0.16
  "upgrade to": -0.16
  "for _ <v>": -0.16
  "<v> _ <platform>": -0.17
  "how about": -0.17
  "when does": -0.17
  "^ how & about": -0.17
  "does <p>": -0.17
  "latest $": -0.17
  "^ what & of": -0.17
  "'before'": -0.17
  "'releases'": -0.17
  "is _ fix": -0.17
  "any risk": -0.18
  "link & versions: 1": -0.18
  "link & no subject": -0.18
  "<platform> _ <w>": -0.18
  "to $": -0.18
  "replace": -0.18
  "list & versions: 0": -0.18
  "list & no subject": -0.19
  "before": -0.19
  "<breaking>": -0.19
  "what about": -0.19
  "<p> _ any": -0.19
  "'will'": -0.19
  "^ what & latest": -0.19
  "^ version": -0.19
  "subject words: 2": -0.2
  "^ when & <w>": -0.2
  "to & versions: 2 or more": -0.2
  "safe upgrade": -0.2
  "for <platform>": -0.2
  "'and'": -0.2
  "when _ <p>": -0.2
  "<w> safe": -0.21
  "follow $": -0.21
  "<w> _ in": -0.21
  "what _ <v>": -0.21
  "fix _ <security>": -0.21
  "next & no subject": -0.22
  "version & versions: 0": -0.22
  "'this'": -0.22
  "version & no subject": -0.22
  "'yet'": -0.22
  "vulnerable _ <platform>": -0.22
  "we _ <w>": -0.22
  "safe & versions: 0": -0.23
  "when & no subject": -0.23
  "in _ <v>": -0.23
  "<security> _ on": -0.24
  "to <v>": -0.24
  "it $": -0.24
  "<v> _ <v>": -0.25
  "will": -0.25
  "<p> has": -0.26
  "does _ version": -0.26
  "and": -0.26
  "date & versions: 1": -0.26
  "versions & versions: 0": -0.27
  "list": -0.28
  "'can'": -0.28
  "support": -0.28
  "<v> to": -0.28
  "since": -0.29
  "<platform version> & versions: 1": -0.29
  "^ when & <p>": -0.29
  "^ what & on": -0.29
  "still $": -0.3
  "yanked & versions: 1": -0.3
  "<w> $": -0.3
  "<w> & versions: 0": -0.3
  "when & a subject": -0.3
  "'that'": -0.3
  "<v> fix": -0.31
  "what does": -0.32
  "^ what & fix": -0.32
  "changes & versions: 1": -0.32
  "is in": -0.32
  "can": -0.32
  "to <platform>": -0.33
  "version _ has": -0.34
  "<security> version": -0.34
  "has _ has": -0.34
  "of _ <w>": -0.35
  "date": -0.35
  "^ <v>": -0.35
  "has & versions: 0": -0.35
  "any _ <p>": -0.35
  "<p> & versions: 2 or more": -0.36
  "missing <w>": -0.36
  "latest & versions: 1": -0.37
  "<v> _ version": -0.37
  "<p> _ <platform>": -0.37
  "versions & no subject": -0.37
  "^ is & newer": -0.37
  "yanked & no subject": -0.37
  "^ when & when": -0.38
  "it _ <p>": -0.38
  "^ when": -0.38
  "for <p>": -0.39
  "<w> _ <platform>": -0.39
  "'were'": -0.39
  "changes & no subject": -0.39
  "upgrade & versions: 0": -0.39
  "link": -0.4
  "<w> in": -0.4
  "when & versions: 0": -0.4
  "<platform> <security>": -0.4
  "<p> _ version": -0.41
  "versions: 2 or more": -0.41
  "<v> & versions: 2 or more": -0.42
  "yanked $": -0.43
  "versions: 0": -0.43
  "vulnerable <w>": -0.43
  "does & versions: 0": -0.44
  "what <p>": -0.46
  "released & versions: 1": -0.46
  "versions": -0.46
  "changes": -0.47
  "^ is & upgrade": -0.47
  "upgrade": -0.47
  "newer & no subject": -0.49
  "has <p>": -0.49
  "fix & versions: 1": -0.49
  "newer & versions: 1": -0.5
  "version any": -0.51
  "when": -0.51
  "fix & no subject": -0.51
  "<v> version": -0.51
  "has <w>": -0.51
  "yanked": -0.52
  "'when'": -0.52
  "what version": -0.53
  "released & no subject": -0.53
  "does _ has": -0.53
  "to _ <security>": -0.55
  "'fix'": -0.55
  "upgrade $": -0.56
  "'has'": -0.58
  "<platform> $": -0.59
  "released": -0.62
  "^ has": -0.63
  "does & a subject": -0.65
  "what _ we": -0.66
  "upgrade & no subject": -0.67
  "newer": -0.69
  "^ safe": -0.75
  "period": -0.8
  "'fixed'": -0.81
  "what is": -0.92
  "'was'": -0.94
  "version $": -0.97
  "'did'": -0.98
  "code": -1.05
  "'release'": -1.08
  "<platform> & versions: 1": -1.19
  "ref": -1.37
  "'changes'": -1.7
link:
  "'link'": 1.59
  "^ link": 1.55
  "link": 1.51
  "link $": 1.4
  "link & no subject": 1.38
  "link & versions: 0": 1.34
  "link & versions: 1": 1.31
  "changes link": 1.18
  "'url'": 1.14
  "'where'": 1.12
  "where": 1.12
  "^ where": 1.1
  "'changelog'": 1.07
  "changes & a subject": 1.05
  "link _ <p>": 1.04
  "changes": 1.0
  "where & versions: 1": 0.98
  "link for": 0.96
  "where _ we": 0.95
  "link & a subject": 0.94
  "changes _ for": 0.93
  "where & no subject": 0.89
  "changes & versions: 0": 0.89
  "version _ link": 0.88
  "where can": 0.83
  "'read'": 0.82
  "link to": 0.82
  "changes & versions: 1": 0.78
  "where & a subject": 0.73
  "changes & no subject": 0.72
  "version changes": 0.7
  "'notes'": 0.67
  "can & versions: 1": 0.63
  "has link": 0.62
  "<p> _ link": 0.62
  "where & versions: 0": 0.58
  "<v> link": 0.58
  "where is": 0.56
  "'can'": 0.55
  "is changes": 0.54
  "'got'": 0.52
  "where _ changes": 0.51
  "of <p>": 0.51
  "^ changes": 0.51
  "for <p>": 0.5
  "^ has": 0.5
  "can": 0.48
  "has & no subject": 0.47
  "can & a subject": 0.47
  "we & versions: 1": 0.47
  "list about": 0.47
  "can _ list": 0.46
  "version & versions: 1": 0.44
  "for": 0.43
  "'you'": 0.43
  "'i'": 0.43
  "can we": 0.42
  "you & versions: 1": 0.42
  "'release'": 0.42
  "we list": 0.41
  "'for'": 0.4
  "link _ <v>": 0.39
  "'of'": 0.38
  "list & versions: 1": 0.37
  "we _ about": 0.36
  "to <p>": 0.36
  "for & no subject": 0.35
  "about & versions: 1": 0.35
  "link of": 0.34
  "'my'": 0.34
  "link we": 0.34
  "^ what & link": 0.34
  "^ is & link": 0.34
  "<p> & versions: 1": 0.33
  "list & a subject": 0.33
  "we _ to": 0.33
  "we link": 0.33
  "of & versions: 1": 0.32
  "^ does & link": 0.31
  "of": 0.29
  "for _ <v>": 0.28
  "you _ link": 0.28
  "'send'": 0.28
  "of & no subject": 0.28
  "changes of": 0.28
  "for & versions: 0": 0.28
  "you has": 0.27
  "about <p>": 0.27
  "we _ <w>": 0.26
  "list _ on": 0.26
  "you": 0.25
  "<v> & versions: 1": 0.25
  "to & versions: 1": 0.25
  "link _ changes": 0.25
  "version <v>": 0.25
  "link <p>": 0.25
  "for & versions: 1": 0.25
  "changes _ of": 0.25
  "changes _ <p>": 0.25
  "list _ link": 0.24
  "list to": 0.24
  "^ does & changes": 0.24
  "version _ of": 0.23
  "link _ it": 0.23
  "^ what & changes": 0.23
  "<w> _ changes": 0.22
  "we & a subject": 0.22
  "we is": 0.22
  "versions: 1": 0.22
  "<p> $": 0.22
  "changes for": 0.22
  "link _ to": 0.21
  "^ version": 0.21
  "'up'": 0.2
  "to it": 0.2
  "'about'": 0.19
  "of & a subject": 0.19
  "we changes": 0.18
  "can you": 0.18
  "to on": 0.18
  "<v> _ changes": 0.18
  "link version": 0.18
  "version & no subject": 0.17
  "does you": 0.17
  "you link": 0.16
  "is _ link": 0.16
  "list": 0.15
  "to & no subject": 0.15
  "<p> _ <v>": 0.15
  "^ can & you": 0.15
  "you _ changes": 0.14
  "^ does & you": 0.14
  "<w> & versions: 1": 0.12
  "can _ link": 0.12
  "^ what & in": -0.12
  "fix $": -0.12
  "follow & no subject": -0.12
  "on": -0.13
  "it": -0.13
  "^ does & <w>": -0.13
  "subject words: 3": -0.13
  "^ <p>": -0.13
  "there": -0.13
  "^ any & any": -0.13
  "<p> _ to": -0.14
  "^ any": -0.14
  "'fixed'": -0.14
  "<platform> & versions: 0": -0.15
  "^ what & to": -0.15
  "and": -0.15
  "when _ <p>": -0.15
  "does & versions: 1": -0.16
  "^ how & <p>": -0.16
  "to & versions: 2 or more": -0.16
  "is <p>": -0.16
  "when does": -0.16
  "on & versions: 0": -0.16
  "<v> to": -0.17
  "^ what & does": -0.17
  "use": -0.17
  "versions": -0.17
  "to <v>": -0.18
  "is & versions: 1": -0.18
  "'any'": -0.18
  "version $": -0.18
  "safe": -0.19
  "<v> _ <v>": -0.19
  "^ when & <w>": -0.19
  "<platform> & versions: 1": -0.19
  "released": -0.19
  "period": -0.2
  "<security> & no subject": -0.2
  "'it'": -0.2
  "latest": -0.2
  "in & no subject": -0.2
  "list _ changes": -0.21
  "<p> & a subject": -0.21
  "<security> & versions: 1": -0.21
  "how & no subject": -0.22
  "^ can & list": -0.22
  "still": -0.22
  "is": -0.23
  "fix & versions: 0": -0.23
  "<w>": -0.24
  "any & no subject": -0.24
  "it & a subject": -0.24
  "'with'": -0.24
  "<w> & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "^ when & <p>": -0.25
  "'was'": -0.25
  "ref": -0.25
  "has & a subject": -0.25
  "^ how & how": -0.25
  "with": -0.25
  "<platform> & no subject": -0.25
  "'show'": -0.25
  "<p> _ <w>": -0.26
  "versions: 0": -0.26
  "'see'": -0.27
  "in & versions: 1": -0.27
  "when & a subject": -0.28
  "'which'": -0.28
  "<w> _ <w>": -0.28
  "is & no subject": -0.29
  "^ how": -0.29
  "'follow'": -0.29
  "versions: 2 or more": -0.3
  "upgrade": -0.3
  "version & versions: 0": -0.3
  "^ is": -0.3
  "does & versions: 0": -0.3
  "<v> & versions: 2 or more": -0.3
  "^ what & we": -0.3
  "^ can & we": -0.31
  "in <p>": -0.31
  "what & no subject": -0.31
  "^ is & is": -0.31
  "'how'": -0.32
  "in & versions: 0": -0.33
  "how": -0.33
  "^ what & is": -0.33
  "^ is & <v>": -0.33
  "^ when & when": -0.33
  "^ when": -0.34
  "does & a subject": -0.35
  "<platform>": -0.35
  "<security>": -0.35
  "does": -0.37
  "any": -0.37
  "when & versions: 0": -0.37
  "fix & a subject": -0.38
  "^ is & <p>": -0.39
  "in & a subject": -0.39
  "<w> & versions: 0": -0.4
  "fix": -0.4
  "'we'": -0.41
  "^ what & <p>": -0.41
  "does <p>": -0.42
  "'did'": -0.42
  "'when'": -0.43
  "when": -0.43
  "^ what & <w>": -0.43
  "code": -0.44
  "subject words: 2": -0.46
  "what & a subject": -0.47
  "'does'": -0.48
  "<p> & versions: 0": -0.48
  "^ list": -0.5
  "'in'": -0.52
  "^ what & what": -0.52
  "^ what": -0.52
  "in": -0.53
  "what": -0.55
  "what & versions: 0": -0.55
  "'what'": -0.57
  "'links'": -0.71
latest:
  "about <p>": 1.43
  "latest $": 1.41
  "newer & versions: 1": 1.31
  "latest & versions: 1": 1.23
  "newer": 1.18
  "<p> on": 1.16
  "new version": 1.13
  "<p> to": 1.13
  "'out'": 1.11
  "<p> _ any": 1.1
  "what latest": 1.07
  "newer & a subject": 1.0
  "it latest": 0.98
  "and <p>": 0.98
  "'up'": 0.98
  "^ when & version": 0.98
  "<w> for": 0.96
  "^ how & newer": 0.95
  "^ is & newer": 0.95
  "newer & no subject": 0.93
  "latest _ <v>": 0.9
  "what about": 0.9
  "'last'": 0.9
  "and _ <p>": 0.9
  "'at'": 0.89
  "newer is": 0.88
  "<p> $": 0.88
  "released & versions: 0": 0.87
  "'newer'": 0.87
  "'currently'": 0.87
  "'current'": 0.86
  "<p> latest": 0.86
  "^ latest": 0.86
  "has <p>": 0.85
  "last": 0.85
  "newer _ <v>": 0.85
  "newer <p>": 0.84
  "latest": 0.81
  "^ is & we": 0.81
  "'patch'": 0.8
  "^ is & latest": 0.79
  "'behind'": 0.79
  "last & versions: 1": 0.79
  "any & versions: 1": 0.79
  "<p> & no subject": 0.79
  "'recent'": 0.79
  "<p> & versions: 0": 0.78
  "^ last": 0.78
  "what _ <p>": 0.78
  "<w> _ <p>": 0.77
  "^ when & last": 0.77
  "how _ <p>": 0.75
  "version $": 0.75
  "latest version": 0.75
  "there new": 0.75
  "and & versions: 0": 0.73
  "about & versions: 0": 0.73
  "'later'": 0.72
  "'newest'": 0.72
  "newer _ <p>": 0.71
  "'one'": 0.71
  "last released": 0.71
  "it $": 0.71
  "version <p>": 0.7
  "^ what & latest": 0.7
  "is _ to": 0.7
  "version & versions: 0": 0.69
  "to $": 0.69
  "released any": 0.68
  "is _ latest": 0.68
  "latest & a subject": 0.68
  "<p> released": 0.68
  "released": 0.67
  "'release'": 0.67
  "latest & no subject": 0.67
  "any newer": 0.66
  "is _ newer": 0.66
  "on it": 0.65
  "date & a subject": 0.64
  "'uptodate'": 0.64
  "'and'": 0.63
  "version is": 0.63
  "last & no subject": 0.62
  "<platform version> version": 0.62
  "^ what & on": 0.61
  "we newer": 0.61
  "<p>": 0.61
  "prerelease & no subject": 0.61
  "and for": 0.61
  "version _ <p>": 0.61
  "^ we": 0.6
  "version & no subject": 0.6
  "latest _ and": 0.6
  "last version": 0.59
  "many _ newer": 0.59
  "and": 0.59
  "<p> _ pinned": 0.59
  "^ does & any": 0.59
  "for <p>": 0.59
  "there _ newer": 0.58
  "prerelease": 0.58
  "prerelease & versions: 0": 0.58
  "versions newer": 0.58
  "'anything'": 0.57
  "there _ version": 0.57
  "is we": 0.57
  "<p> _ version": 0.57
  "<p> _ it": 0.57
  "'these'": 0.57
  "there newer": 0.56
  "^ what & about": 0.56
  "version": 0.56
  "has _ released": 0.56
  "stable & versions: 0": 0.56
  "how newer": 0.55
  "'old'": 0.55
  "new _ <v>": 0.54
  "about & no subject": 0.54
  "'stable'": 0.53
  "<p> prerelease": 0.53
  "on $": 0.52
  "<platform> _ version": 0.52
  "'did'": 0.52
  "many versions": 0.52
  "it & versions: 1": 0.52
  "version any": 0.51
  "still newer": 0.51
  "stable": 0.51
  "there & versions: 1": 0.51
  "^ how & versions": 0.51
  "what _ to": 0.5
  "what _ is": 0.5
  "how _ versions": 0.5
  "^ there": 0.5
  "version in": 0.5
  "^ any & newer": 0.49
  "prerelease $": 0.49
  "date": 0.48
  "released & a subject": 0.48
  "^ what & pinned": 0.48
  "versions _ is": 0.47
  "to <w>": 0.47
  "any $": 0.47
  "^ is & <v>": 0.46
  "last & a subject": 0.46
  "it & a subject": 0.46
  "'still'": 0.46
  "<p> _ new": 0.45
  "^ what & it": 0.45
  "^ when & released": 0.45
  "^ when & <p>": 0.45
  "newer version": 0.45
  "last & versions: 0": 0.45
  "latest & versions: 0": 0.45
  "and & no subject": 0.44
  "<p> _ released": 0.44
  "^ and": 0.44
  "what <p>": 0.43
  "'version'": 0.43
  "does _ last": 0.42
  "^ how & is": 0.42
  "there & no subject": 0.42
  "on pinned": 0.42
  "latest _ of": 0.41
  "^ what & <p>": 0.41
  "<v> _ newer": 0.41
  "released $": 0.41
  "^ is & still": 0.41
  "released & no subject": 0.4
  "on": 0.4
  "'latest'": 0.4
  "<v> _ latest": 0.4
  "latest stable": 0.4
  "^ <w>": 0.4
  "pinned & a subject": 0.39
  "^ is & date": 0.39
  "^ does & released": 0.39
  "<p> last": 0.39
  "in & versions: 1": 0.39
  "on & versions: 0": 0.38
  "^ how & <p>": 0.38
  "'there'": 0.38
  "any _ <p>": 0.38
  "<p> and": 0.37
  "<w> <platform>": 0.37
  "in $": 0.37
  "newer it": 0.37
  "'whats'": 0.36
  "'we'": 0.36
  "when _ last": 0.36
  "where & versions: 0": 0.35
  "'something'": 0.35
  "'is'": 0.34
  "where": 0.34
  "^ what & to": 0.34
  "has _ version": 0.34
  "is latest": 0.33
  "is _ <v>": 0.33
  "what _ on": 0.33
  "where _ <p>": 0.32
  "there": 0.32
  "<w> _ <platform version>": 0.32
  "^ is & on": 0.32
  "is last": 0.32
  "we & versions: 1": 0.32
  "we on": 0.32
  "^ does & version": 0.32
  "any": 0.31
  "of & versions: 1": 0.31
  "'about'": 0.31
  "last _ version": 0.3
  "many & versions: 1": 0.3
  "about": 0.3
  "version of": 0.3
  "on & no subject": 0.29
  "version _ to": 0.29
  "^ does & <p>": 0.29
  "new & versions: 1": 0.29
  "last _ <v>": 0.29
  "<w> _ version": 0.29
  "^ pinned": 0.29
  "^ any & <v>": 0.29
  "does <p>": 0.28
  "^ has": 0.28
  "'new'": 0.28
  "^ is & it": 0.27
  "^ where": 0.27
  "is on": 0.27
  "last <w>": 0.27
  "^ when & latest": 0.27
  "<platform> <platform version>": 0.26
  "^ what & stable": 0.26
  "last _ in": 0.26
  "version new": 0.26
  "<p> _ <p>": 0.26
  "<v> $": 0.26
  "how & no subject": 0.26
  "<w> _ of": 0.26
  "<v> version": 0.26
  "is there": 0.26
  "^ is & with": 0.26
  "is & versions: 1": 0.25
  "how": 0.25
  "there _ it": 0.25
  "versions & versions: 1": 0.25
  "version & versions: 1": 0.25
  "'where'": 0.25
  "we has": 0.25
  "^ is & <platform version>": 0.25
  "stable <w>": 0.25
  "subject words: 0": 0.24
  "version released": 0.24
  "still & versions: 1": 0.24
  "'many'": 0.24
  "^ when & does": 0.24
  "^ is & to": 0.24
  "<p> <v>": 0.24
  "^ <p>": 0.24
  "when does": 0.23
  "on _ is": 0.23
  "where is": 0.23
  "for & versions: 0": 0.23
  "there any": 0.23
  "<v> _ we": 0.23
  "<w> _ for": 0.22
  "<platform> _ is": 0.22
  "date & versions: 0": 0.22
  "there _ prerelease": 0.22
  "released version": 0.22
  "on & a subject": 0.22
  "to it": 0.22
  "is _ new": 0.22
  "in _ <v>": 0.21
  "for & a subject": 0.21
  "version _ version": 0.21
  "latest _ <p>": 0.21
  "how & versions: 0": 0.21
  "date & versions: 1": 0.21
  "new & no subject": 0.21
  "<w> date": 0.2
  "'how'": 0.2
  "<p> date": 0.2
  "'am'": 0.2
  "we _ with": 0.2
  "to & versions: 0": 0.2
  "latest _ prerelease": 0.19
  "available $": 0.19
  "pinned": 0.19
  "when & versions: 0": 0.19
  "^ is & <platform>": 0.19
  "stable & a subject": 0.19
  "last stable": 0.18
  "and _ there": 0.18
  "prerelease released": 0.18
  "to _ date": 0.18
  "and is": 0.18
  "available & versions: 0": 0.17
  "^ is & there": 0.17
  "<w> _ it": 0.17
  "is _ <p>": 0.17
  "released _ version": 0.17
  "released there": 0.17
  "any & a subject": 0.16
  "work <platform>": 0.16
  "is & a subject": 0.16
  "<w> last": 0.16
  "we & no subject": 0.16
  "'has'": 0.16
  "last _ of": 0.16
  "^ how & <platform version>": 0.16
  "latest on": 0.16
  "newer _ version": 0.15
  "<platform version> _ it": 0.15
  "follow _ <platform>": 0.15
  "<v> in": 0.15
  "^ when & when": 0.15
  "for _ and": 0.15
  "<p> _ in": 0.15
  "^ when": 0.15
  "<p> _ latest": 0.15
  "pinned & versions: 1": 0.15
  "^ is & prerelease": 0.15
  "<v> of": 0.14
  "and & a subject": 0.14
  "version & a subject": 0.14
  "of & a subject": 0.14
  "'come'": 0.14
  "^ is & version": 0.14
  "is _ stable": 0.14
  "what _ latest": 0.14
  "it": 0.14
  "versions: 1": 0.14
  "date _ latest": 0.13
  "is _ on": 0.13
  "<p> & versions: 1": 0.13
  "is <p>": 0.13
  "<v> & no subject": 0.13
  "<v> & versions: 1": 0.13
  "version for": 0.12
  "newer with": 0.12
  "^ when & <w>": 0.12
  "^ will": -0.12
  "'since'": -0.12
  "first _ version": -0.12
  "who": -0.12
  "is new": -0.12
  "'should'": -0.13
  "use & a subject": -0.13
  "link & no subject": -0.13
  "risk we": -0.13
  "fix & versions: 1": -0.13
  "^ what & with": -0.13
  "yanked & no subject": -0.13
  "'list'": -0.13
  "last _ versions": -0.13
  "'before'": -0.14
  "you & versions: 0": -0.14
  "upgrade & a subject": -0.14
  "^ <platform>": -0.14
  "next on": -0.14
  "'upgrade'": -0.14
  "link & versions: 0": -0.15
  "next _ version": -0.15
  "list & no subject": -0.15
  "released for": -0.15
  "projects & no subject": -0.15
  "latest _ for": -0.15
  "not & versions: 0": -0.15
  "upgrade & versions: 0": -0.15
  "'been'": -0.15
  "there version": -0.15
  "versions & a subject": -0.15
  "first <p>": -0.15
  "yanked": -0.16
  "support <p>": -0.16
  "with & a subject": -0.16
  "you": -0.16
  "^ what & released": -0.16
  "'from'": -0.16
  "^ is & in": -0.16
  "has & versions: 0": -0.16
  "does we": -0.16
  "^ is & next": -0.16
  "to <v>": -0.16
  "from": -0.17
  "risk & a subject": -0.17
  "to & versions: 2 or more": -0.17
  "risk & no subject": -0.17
  "^ risk": -0.17
  "with": -0.17
  "does _ <v>": -0.17
  "to _ what": -0.17
  "^ when & <breaking>": -0.17
  "who _ <p>": -0.17
  "<platform>": -0.18
  "<p> _ <platform>": -0.18
  "does & a subject": -0.18
  "about & a subject": -0.18
  "'yet'": -0.18
  "^ what & versions": -0.18
  "^ summary": -0.18
  "<security> $": -0.18
  "fix $": -0.18
  "when & versions: 1": -0.19
  "of & versions: 0": -0.19
  "we use": -0.19
  "deprecated & no subject": -0.19
  "notable & no subject": -0.19
  "'notes'": -0.2
  "released _ <p>": -0.2
  "<p> _ to": -0.2
  "<v> _ <v>": -0.2
  "'do'": -0.2
  "what new": -0.2
  "<p> _ support": -0.2
  "not": -0.2
  "^ is & what": -0.21
  "<w> is": -0.21
  "missing": -0.21
  "with & versions: 1": -0.21
  "removed": -0.21
  "'can'": -0.21
  "<security fixes>": -0.22
  "has & a subject": -0.22
  "<platform> $": -0.22
  "there _ <v>": -0.22
  "'this'": -0.23
  "can": -0.23
  "'fixed'": -0.23
  "'include'": -0.23
  "next <p>": -0.23
  "support & versions: 0": -0.24
  "<w> what": -0.24
  "for & versions: 1": -0.25
  "has": -0.25
  "use": -0.25
  "'will'": -0.25
  "upgrade & no subject": -0.25
  "latest _ versions": -0.25
  "move": -0.25
  "<p> _ <breaking>": -0.25
  "^ is & vulnerable": -0.26
  "<platform> & versions: 1": -0.26
  "^ is & <security>": -0.26
  "'use'": -0.26
  "^ new": -0.27
  "will": -0.27
  "projects": -0.27
  "what does": -0.27
  "replace & a subject": -0.28
  "<security> & versions: 1": -0.28
  "'support'": -0.28
  "still & versions: 0": -0.28
  "'first'": -0.28
  "<p> & versions: 2 or more": -0.28
  "has <w>": -0.28
  "version _ has": -0.28
  "changes & versions: 0": -0.28
  "'fix'": -0.28
  "<breaking> & versions: 0": -0.29
  "'our'": -0.29
  "support & versions: 1": -0.29
  "'next'": -0.29
  "about _ <p>": -0.29
  "^ does & <v>": -0.29
  "is any": -0.29
  "'coming'": -0.3
  "replace & versions: 0": -0.3
  "versions & no subject": -0.31
  "projects & versions: 0": -0.31
  "replace": -0.31
  "about & versions: 1": -0.31
  "in": -0.32
  "summary & versions: 0": -0.32
  "<platform> & no subject": -0.33
  "<p> pinned": -0.33
  "'it'": -0.33
  "<p> is": -0.33
  "notable": -0.33
  "in latest": -0.33
  "and $": -0.34
  "versions: 2 or more": -0.34
  "<v> to": -0.34
  "^ what & <platform version>": -0.34
  "link": -0.34
  "fix & versions: 0": -0.34
  "list & versions: 0": -0.34
  "deprecated & versions: 0": -0.35
  "risk & versions: 0": -0.35
  "<v> & versions: 2 or more": -0.35
  "^ is & for": -0.35
  "vulnerable & versions: 0": -0.35
  "'in'": -0.35
  "summary & no subject": -0.36
  "new $": -0.36
  "list": -0.37
  "'what'": -0.38
  "<p> it": -0.39
  "for & no subject": -0.39
  "^ what & new": -0.39
  "deprecated": -0.39
  "released & versions: 1": -0.4
  "<security> & versions: 0": -0.4
  "vulnerable & no subject": -0.41
  "'releases'": -0.41
  "changes & no subject": -0.42
  "it _ latest": -0.42
  "summary": -0.42
  "we about": -0.43
  "<w> _ <w>": -0.43
  "'pin'": -0.43
  "what we": -0.44
  "in _ <p>": -0.45
  "fix & a subject": -0.45
  "upgrade": -0.46
  "use & versions: 0": -0.47
  "list _ about": -0.47
  "^ what & <platform>": -0.48
  "first & versions: 0": -0.49
  "it on": -0.49
  "fix": -0.49
  "what _ version": -0.5
  "risk": -0.5
  "to latest": -0.5
  "does & versions: 1": -0.52
  "<p> _ <v>": -0.53
  "'any'": -0.54
  "first & no subject": -0.55
  "^ what & we": -0.55
  "changes": -0.55
  "subject words: 2": -0.56
  "what _ we": -0.56
  "support & no subject": -0.57
  "'does'": -0.59
  "in & a subject": -0.59
  "about $": -0.59
  "<breaking> & no subject": -0.59
  "versions": -0.59
  "support": -0.6
  "<security> & no subject": -0.6
  "vulnerable": -0.6
  "<breaking>": -0.61
  "^ what & does": -0.61
  "subject words: 3": -0.63
  "first": -0.65
  "<security>": -0.67
  "versions $": -0.68
  "next & no subject": -0.73
  "next & versions: 0": -0.76
  "<p> versions": -0.78
  "^ what & for": -0.78
  "code": -0.8
  "next": -0.82
  "'was'": -0.84
  "versions & versions: 0": -0.9
  "in & versions: 0": -0.93
  "ref": -1.07
  "period": -1.5
first:
  "first": 1.57
  "first & versions: 0": 1.57
  "first & no subject": 1.34
  "'first'": 1.2
  "^ what & first": 1.19
  "^ when & first": 1.1
  "<p> first": 1.08
  "'was'": 1.05
  "first released": 1.04
  "is first": 1.04
  "is _ first": 1.02
  "first <p>": 1.02
  "first version": 1.01
  "<p> _ released": 1.01
  "is <p>": 0.98
  "first _ version": 0.96
  "first & a subject": 0.95
  "'earliest'": 0.91
  "first _ of": 0.86
  "when _ <p>": 0.85
  "version _ <p>": 0.78
  "what first": 0.77
  "^ when & <p>": 0.76
  "version of": 0.75
  "released $": 0.66
  "when is": 0.65
  "'oldest'": 0.65
  "what _ first": 0.63
  "<w> _ is": 0.63
  "'published'": 0.63
  "^ what & version": 0.61
  "version & versions: 0": 0.61
  "released & versions: 0": 0.61
  "^ what & you": 0.57
  "^ when & is": 0.55
  "'you'": 0.53
  "you & versions: 0": 0.5
  "version & no subject": 0.5
  "of & versions: 0": 0.5
  "is _ version": 0.49
  "^ when & released": 0.47
  "you": 0.46
  "<p> _ you": 0.46
  "released": 0.46
  "version you": 0.45
  "when & no subject": 0.42
  "<p> & versions: 0": 0.39
  "released & no subject": 0.39
  "has $": 0.39
  "follow $": 0.38
  "'released'": 0.38
  "you has": 0.36
  "<p> you": 0.34
  "when _ first": 0.34
  "^ first": 0.33
  "is & versions: 0": 0.32
  "when & versions: 0": 0.31
  "^ what & follow": 0.3
  "first _ <p>": 0.3
  "version $": 0.29
  "what is": 0.29
  "follow & versions: 0": 0.28
  "version <p>": 0.28
  "'whats'": 0.28
  "when": 0.27
  "what _ <p>": 0.23
  "'when'": 0.22
  "you & no subject": 0.21
  "'know'": 0.2
  "^ when & when": 0.2
  "version": 0.17
  "is _ <p>": 0.14
  "is & no subject": 0.14
  "^ when": 0.14
  "<p> version": 0.13
  "can": -0.12
  "there": -0.12
  "^ what & in": -0.12
  "<security> & versions: 0": -0.12
  "what": -0.12
  "fix $": -0.12
  "we & a subject": -0.12
  "safe": -0.13
  "subject words: 3": -0.13
  "'latest'": -0.14
  "of & a subject": -0.14
  "'fixed'": -0.14
  "<platform> & versions: 1": -0.14
  "list": -0.15
  "^ how": -0.15
  "latest <p>": -0.15
  "still": -0.15
  "for & no subject": -0.16
  "to & versions: 2 or more": -0.16
  "version & a subject": -0.16
  "'any'": -0.16
  "^ how & how": -0.16
  "to <v>": -0.16
  "in & no subject": -0.16
  "^ what & we": -0.16
  "^ what & does": -0.16
  "<security> $": -0.17
  "<v> to": -0.17
  "when _ released": -0.17
  "support": -0.17
  "use": -0.17
  "<p>": -0.17
  "when does": -0.17
  "we & versions: 0": -0.17
  "versions": -0.17
  "with & versions: 0": -0.17
  "<p> _ to": -0.17
  "has & versions: 1": -0.17
  "latest & no subject": -0.17
  "for & versions: 1": -0.17
  "'it'": -0.18
  "has & a subject": -0.18
  "new": -0.18
  "'are'": -0.18
  "'how'": -0.19
  "<v> _ <v>": -0.19
  "<platform> & a subject": -0.19
  "how": -0.19
  "for & versions: 0": -0.19
  "'what'": -0.19
  "^ does & <w>": -0.19
  "^ does & <v>": -0.21
  "on & versions: 1": -0.21
  "to & versions: 0": -0.21
  "^ what & <w>": -0.22
  "<security> & no subject": -0.23
  "fix & versions: 0": -0.23
  "any & no subject": -0.23
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "^ is & <w>": -0.24
  "<p> _ <v>": -0.25
  "latest & versions: 0": -0.25
  "is & a subject": -0.25
  "in & versions: 1": -0.25
  "it & versions: 0": -0.26
  "is released": -0.26
  "versions: 0": -0.27
  "<platform version> $": -0.27
  "<platform version> & no subject": -0.27
  "for & a subject": -0.27
  "to & versions: 1": -0.28
  "'do'": -0.28
  "^ does & <p>": -0.28
  "has": -0.29
  "it & no subject": -0.29
  "'does'": -0.29
  "what & a subject": -0.29
  "versions: 2 or more": -0.29
  "<v> of": -0.29
  "in <p>": -0.29
  "upgrade": -0.29
  "latest": -0.3
  "'which'": -0.3
  "subject words: 0": -0.3
  "<v> & versions: 2 or more": -0.3
  "^ is & <p>": -0.32
  "in & versions: 0": -0.32
  "'with'": -0.32
  "of & versions: 1": -0.32
  "with": -0.33
  "version <v>": -0.33
  "to & a subject": -0.33
  "<v> _ <p>": -0.33
  "what & versions: 1": -0.33
  "'is'": -0.34
  "we & versions: 1": -0.34
  "<w> & versions: 0": -0.34
  "to & no subject": -0.34
  "<platform version> & versions: 0": -0.35
  "does & versions: 1": -0.35
  "any": -0.35
  "<security>": -0.36
  "<w> _ <w>": -0.37
  "'on'": -0.37
  "^ what & <v>": -0.38
  "<p> & a subject": -0.38
  "^ is & <v>": -0.38
  "fix & a subject": -0.38
  "does & no subject": -0.39
  "does <p>": -0.39
  "<platform> <platform version>": -0.39
  "'we'": -0.39
  "in & a subject": -0.39
  "'did'": -0.39
  "^ does & does": -0.4
  "code": -0.4
  "fix": -0.4
  "it": -0.41
  "on": -0.41
  "<platform version>": -0.42
  "for": -0.42
  "'for'": -0.42
  "version & versions: 1": -0.42
  "^ does": -0.43
  "^ <p>": -0.43
  "we & no subject": -0.43
  "<w> $": -0.44
  "we": -0.44
  "^ is & is": -0.47
  "^ is": -0.47
  "subject words: 2": -0.49
  "does & a subject": -0.49
  "'to'": -0.49
  "is & versions: 1": -0.5
  "'in'": -0.51
  "<platform> & versions: 0": -0.51
  "subject words: 1": -0.51
  "does & versions: 0": -0.51
  "<platform> & no subject": -0.51
  "in": -0.51
  "<w>": -0.52
  "to": -0.52
  "always": -0.53
  "<w> & a subject": -0.53
  "<w> & versions: 1": -0.54
  "ref": -0.55
  "<v> & a subject": -0.59
  "<platform>": -0.61
  "<v> $": -0.62
  "does": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "<p> & versions: 1": -0.69
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "<v>": -0.73
date:
  "'date'": 1.38
  "date": 1.25
  "date & versions: 1": 1.2
  "it released": 1.14
  "date & no subject": 1.14
  "still $": 1.07
  "date _ <p>": 1.07
  "available $": 1.05
  "when $": 1.01
  "^ what & date": 1.0
  "when & versions: 1": 1.0
  "released $": 0.96
  "version date": 0.96
  "date for": 0.96
  "released & versions: 1": 0.91
  "<v> released": 0.91
  "'has'": 0.9
  "<v> available": 0.88
  "^ does & available": 0.88
  "what date": 0.86
  "'yet'": 0.85
  "released & no subject": 0.85
  "<w> _ is": 0.81
  "released": 0.81
  "'when'": 0.8
  "is & versions: 1": 0.8
  "date _ <v>": 0.79
  "released still": 0.78
  "<platform version> & versions: 0": 0.77
  "when": 0.77
  "available": 0.77
  "is there": 0.75
  "'exist'": 0.74
  "does _ <v>": 0.73
  "'ship'": 0.73
  "there & versions: 1": 0.72
  "date is": 0.72
  "^ is & there": 0.71
  "when & no subject": 0.71
  "<platform> & versions: 0": 0.71
  "is _ released": 0.68
  "'released'": 0.67
  "^ does & released": 0.67
  "'was'": 0.66
  "^ when & <v>": 0.66
  "date & a subject": 0.66
  "^ has": 0.64
  "available & no subject": 0.64
  "^ when & it": 0.64
  "there _ <v>": 0.64
  "when is": 0.63
  "<p> _ available": 0.63
  "<platform> <platform version>": 0.62
  "^ when & <w>": 0.62
  "<platform version> when": 0.61
  "date $": 0.61
  "'did'": 0.61
  "is _ <platform>": 0.6
  "date of": 0.6
  "when _ it": 0.58
  "<v> & versions: 1": 0.58
  "<platform> _ when": 0.57
  "versions: 1": 0.57
  "<p> & versions: 1": 0.56
  "does _ released": 0.56
  "there & no subject": 0.56
  "has _ <v>": 0.56
  "'this'": 0.55
  "what _ date": 0.55
  "still & versions: 1": 0.54
  "'been'": 0.54
  "<p> released": 0.54
  "is _ <v>": 0.54
  "<v> when": 0.54
  "<v> version": 0.54
  "does it": 0.53
  "available & versions: 1": 0.52
  "<v> _ still": 0.51
  "how date": 0.5
  "<platform version>": 0.5
  "still & no subject": 0.49
  "'long'": 0.48
  "what & versions: 1": 0.48
  "<platform> _ available": 0.47
  "'come'": 0.46
  "<v> & no subject": 0.46
  "of _ released": 0.46
  "is <p>": 0.46
  "^ when & is": 0.46
  "version & versions: 1": 0.46
  "^ how & date": 0.46
  "'out'": 0.45
  "^ when & version": 0.45
  "<platform version> available": 0.44
  "there": 0.44
  "still": 0.43
  "^ does & for": 0.42
  "for _ does": 0.42
  "<v> _ released": 0.42
  "<platform version> & a subject": 0.42
  "<p> <v>": 0.41
  "when _ <p>": 0.41
  "'there'": 0.41
  "<p> _ when": 0.4
  "of & versions: 1": 0.4
  "is _ version": 0.39
  "<p> _ released": 0.38
  "^ does": 0.38
  "<platform version> released": 0.38
  "<platform> _ released": 0.38
  "^ is & still": 0.38
  "<v> _ date": 0.37
  "when _ <v>": 0.36
  "<platform> & a subject": 0.36
  "^ what & <v>": 0.36
  "<w> _ <platform version>": 0.36
  "date does": 0.36
  "^ is & <w>": 0.36
  "there <p>": 0.36
  "^ how & is": 0.36
  "follow when": 0.35
  "^ date": 0.34
  "<v>": 0.34
  "is": 0.34
  "<platform> _ is": 0.34
  "<w> _ <platform>": 0.34
  "is _ <w>": 0.34
  "to _ when": 0.33
  "it & a subject": 0.33
  "does & versions: 1": 0.32
  "version <v>": 0.32
  "^ when & <platform>": 0.32
  "version _ of": 0.31
  "it & versions: 0": 0.3
  "^ when & when": 0.3
  "is _ <platform version>": 0.3
  "^ how & released": 0.29
  "when does": 0.29
  "^ when & released": 0.29
  "^ when & does": 0.28
  "'release'": 0.28
  "^ when & <platform version>": 0.28
  "how & versions: 1": 0.28
  "^ does & <v>": 0.28
  "there <v>": 0.28
  "how _ is": 0.28
  "<platform version> & no subject": 0.27
  "^ when & of": 0.27
  "^ when": 0.27
  "there <w>": 0.27
  "what _ does": 0.26
  "has <p>": 0.26
  "date _ version": 0.26
  "^ how & <p>": 0.26
  "is <platform>": 0.26
  "^ when & <p>": 0.25
  "available & versions: 0": 0.24
  "for _ <v>": 0.24
  "date _ <w>": 0.24
  "<w> & versions: 1": 0.24
  "is & no subject": 0.24
  "does & no subject": 0.24
  "is <w>": 0.23
  "^ how & <v>": 0.23
  "released & versions: 0": 0.23
  "for & a subject": 0.22
  "'available'": 0.22
  "^ does & does": 0.21
  "it <w>": 0.21
  "version & a subject": 0.21
  "does _ <platform version>": 0.21
  "^ does & <w>": 0.21
  "is & a subject": 0.21
  "^ is & of": 0.2
  "of _ <v>": 0.2
  "released & a subject": 0.2
  "'one'": 0.19
  "to <w>": 0.19
  "to follow": 0.19
  "<w> for": 0.18
  "^ what & for": 0.18
  "date has": 0.18
  "'up'": 0.18
  "'ago'": 0.18
  "<platform>": 0.17
  "'is'": 0.17
  "^ what & released": 0.17
  "<platform version> _ <w>": 0.17
  "<w> to": 0.17
  "how _ has": 0.17
  "does <platform>": 0.16
  "date & versions: 0": 0.16
  "'of'": 0.16
  "<w> $": 0.16
  "'it'": 0.16
  "when & a subject": 0.16
  "^ does & when": 0.16
  "<v> of": 0.15
  "of <p>": 0.15
  "date _ <platform>": 0.15
  "for <w>": 0.15
  "you _ when": 0.14
  "version _ released": 0.14
  "^ does & <p>": 0.14
  "^ when & to": 0.14
  "'day'": 0.14
  "<v> date": 0.13
  "^ need": 0.13
  "is <v>": 0.13
  "^ how & for": -0.12
  "new & a subject": -0.12
  "does _ removed": -0.12
  "how & versions: 0": -0.12
  "^ any": -0.12
  "upgrade & no subject": -0.13
  "versions & no subject": -0.13
  "'from'": -0.13
  "'and'": -0.13
  "any & versions: 1": -0.13
  "<w> does": -0.13
  "has & versions: 0": -0.13
  "from": -0.13
  "'withdrawn'": -0.13
  "'fix'": -0.13
  "'you'": -0.13
  "first": -0.13
  "list version": -0.14
  "^ what & has": -0.14
  "<security> $": -0.14
  "subject words: 1": -0.14
  "<p> _ to": -0.14
  "safe & no subject": -0.14
  "'about'": -0.14
  "support & versions: 1": -0.15
  "since & no subject": -0.15
  "need & versions: 1": -0.15
  "latest <p>": -0.15
  "since & versions: 1": -0.15
  "removed": -0.15
  "projects": -0.16
  "on & no subject": -0.16
  "^ what": -0.16
  "to & versions: 2 or more": -0.16
  "<v> yanked": -0.16
  "^ does & yanked": -0.16
  "to <v>": -0.16
  "<breaking> & no subject": -0.16
  "about": -0.16
  "period": -0.17
  "list": -0.17
  "<v> to": -0.17
  "bug": -0.17
  "^ what & <w>": -0.17
  "'any'": -0.17
  "removed & versions: 0": -0.17
  "'since'": -0.17
  "new & versions: 0": -0.17
  "move": -0.17
  "'last'": -0.17
  "available for": -0.17
  "'latest'": -0.18
  "^ what & we": -0.18
  "bug & a subject": -0.18
  "^ what & what": -0.18
  "^ what & in": -0.19
  "^ is & safe": -0.19
  "<v> _ <v>": -0.19
  "we & versions: 0": -0.19
  "for $": -0.19
  "<p> & a subject": -0.19
  "newer": -0.2
  "and": -0.2
  "last": -0.2
  "last & versions: 0": -0.2
  "'can'": -0.2
  "we": -0.21
  "'get'": -0.21
  "^ when & removed": -0.21
  "'land'": -0.22
  "can": -0.22
  "in & no subject": -0.23
  "'were'": -0.23
  "'show'": -0.23
  "latest & no subject": -0.23
  "'support'": -0.23
  "support & no subject": -0.23
  "changes": -0.23
  "<breaking>": -0.23
  "latest & versions: 0": -0.24
  "fix & versions: 1": -0.24
  "is released": -0.24
  "new": -0.24
  "'have'": -0.25
  "released <w>": -0.25
  "versions": -0.25
  "since": -0.25
  "link": -0.26
  "you": -0.26
  "^ is & it": -0.26
  "what": -0.26
  "<p> has": -0.26
  "<p> _ for": -0.26
  "'are'": -0.27
  "<w> & versions: 0": -0.27
  "is & versions: 0": -0.27
  "<v> $": -0.27
  "for & no subject": -0.27
  "on & a subject": -0.28
  "follow _ <p>": -0.28
  "<v> _ for": -0.28
  "any & no subject": -0.28
  "'be'": -0.28
  "fix & versions: 0": -0.28
  "^ is & for": -0.29
  "fix $": -0.29
  "on & versions: 1": -0.29
  "next": -0.29
  "'fixed'": -0.29
  "<p> _ yanked": -0.29
  "^ how & does": -0.29
  "'that'": -0.29
  "<p> & versions: 2 or more": -0.29
  "'with'": -0.3
  "'to'": -0.3
  "we & a subject": -0.3
  "use": -0.31
  "'do'": -0.31
  "with": -0.31
  "<security> & no subject": -0.31
  "what & a subject": -0.31
  "<security> & versions: 1": -0.31
  "'still'": -0.32
  "in & versions: 1": -0.33
  "<platform version> & versions: 1": -0.33
  "version & versions: 0": -0.33
  "in & versions: 0": -0.33
  "in <p>": -0.33
  "will <p>": -0.34
  "latest": -0.34
  "<v> & versions: 2 or more": -0.35
  "upgrade": -0.35
  "versions: 2 or more": -0.36
  "'what'": -0.36
  "version $": -0.36
  "will _ <v>": -0.36
  "support": -0.38
  "<platform> $": -0.41
  "in & a subject": -0.41
  "released for": -0.41
  "any": -0.42
  "'on'": -0.43
  "'we'": -0.44
  "<security>": -0.44
  "subject words: 3": -0.46
  "on": -0.47
  "<v> _ version": -0.48
  "yanked & versions: 1": -0.49
  "fix & a subject": -0.49
  "^ when & will": -0.5
  "code": -0.51
  "fix": -0.51
  "'in'": -0.55
  "in": -0.56
  "yanked & no subject": -0.57
  "yanked $": -0.57
  "will & no subject": -0.59
  "will & versions: 1": -0.61
  "when will": -0.62
  "when _ released": -0.62
  "versions: 0": -0.63
  "what & versions: 0": -0.63
  "yanked": -0.64
  "it $": -0.76
  "<p> & versions: 0": -0.79
  "will": -0.8
  "'will'": -0.85
  "<platform> & versions: 1": -0.85
  "ref": -0.85
releases:
  "period": 1.45
  "versions $": 1.33
  "versions & no subject": 1.18
  "versions": 1.17
  "'versions'": 1.17
  "'releases'": 1.14
  "versions & versions: 0": 1.13
  "<p> versions": 1.1
  "versions & versions: 1": 0.95
  "since": 0.9
  "released since": 0.89
  "does _ version": 0.89
  "how <w>": 0.89
  "since & versions: 1": 0.87
  "'comes'": 0.86
  "released & versions: 1": 0.86
  "^ what & before": 0.85
  "versions & a subject": 0.85
  "<p> _ versions": 0.84
  "'release'": 0.81
  "what & versions: 1": 0.8
  "before": 0.79
  "'exist'": 0.78
  "^ what & released": 0.78
  "since <v>": 0.77
  "^ what & <v>": 0.77
  "'after'": 0.77
  "'before'": 0.76
  "^ any & version": 0.75
  "version $": 0.74
  "what released": 0.74
  "<p> version": 0.73
  "released _ <p>": 0.73
  "what versions": 0.73
  "<w> does": 0.72
  "how _ does": 0.72
  "version versions": 0.72
  "^ what & since": 0.71
  "version _ since": 0.7
  "^ how & version": 0.69
  "new versions": 0.67
  "released": 0.66
  "how & a subject": 0.66
  "since & no subject": 0.65
  "new <p>": 0.65
  "versions available": 0.65
  "versions _ <p>": 0.65
  "'which'": 0.64
  "has there": 0.64
  "since & a subject": 0.64
  "^ how & does": 0.64
  "versions _ there": 0.64
  "released & no subject": 0.63
  "version is": 0.62
  "many versions": 0.62
  "is there": 0.61
  "released before": 0.61
  "there": 0.61
  "any _ version": 0.6
  "^ how & versions": 0.6
  "^ what & is": 0.6
  "^ list": 0.6
  "there _ <p>": 0.6
  "how _ versions": 0.6
  "'show'": 0.6
  "^ what & <platform version>": 0.59
  "'new'": 0.59
  "<w> _ <p>": 0.59
  "version & a subject": 0.58
  "all versions": 0.58
  "available $": 0.58
  "any <p>": 0.57
  "available": 0.56
  "'there'": 0.56
  "versions is": 0.56
  "^ how & <w>": 0.56
  "new _ version": 0.56
  "what version": 0.55
  "^ how & <p>": 0.55
  "what _ of": 0.54
  "last <p>": 0.54
  "before & versions: 1": 0.53
  "before & no subject": 0.53
  "'since'": 0.52
  "^ what & versions": 0.52
  "version _ before": 0.52
  "there is": 0.51
  "^ what & of": 0.51
  "last _ versions": 0.51
  "what _ since": 0.5
  "<p> & versions: 0": 0.5
  "<v> versions": 0.5
  "^ is & versions": 0.5
  "^ any & new": 0.5
  "what _ is": 0.5
  "does you": 0.49
  "is _ versions": 0.48
  "what _ before": 0.48
  "there & no subject": 0.46
  "list _ versions": 0.46
  "versions since": 0.46
  "^ how & released": 0.46
  "all _ of": 0.45
  "any & versions: 0": 0.44
  "any new": 0.43
  "version": 0.43
  "any versions": 0.43
  "has _ is": 0.42
  "^ any": 0.42
  "'was'": 0.42
  "versions _ released": 0.42
  "is since": 0.42
  "<p> & no subject": 0.41
  "available & versions: 1": 0.41
  "^ what & available": 0.41
  "<w> _ versions": 0.41
  "'recent'": 0.41
  "'any'": 0.41
  "versions & versions: 2 or more": 0.4
  "'know'": 0.4
  "^ what & there": 0.4
  "available & no subject": 0.39
  "latest _ versions": 0.39
  "<p> does": 0.39
  "there & versions: 0": 0.39
  "version & versions: 0": 0.39
  "versions has": 0.39
  "list & versions: 0": 0.38
  "of _ does": 0.38
  "'how'": 0.38
  "'been'": 0.38
  "'came'": 0.37
  "is _ new": 0.37
  "'are'": 0.37
  "before <p>": 0.37
  "released _ <v>": 0.36
  "how": 0.36
  "released between": 0.36
  "since _ <v>": 0.36
  "is before": 0.35
  "between & versions: 2 or more": 0.35
  "^ any & any": 0.34
  "between": 0.34
  "'many'": 0.34
  "^ last": 0.33
  "<p> _ since": 0.33
  "of <p>": 0.33
  "between <p>": 0.33
  "'patch'": 0.33
  "^ for": 0.33
  "before _ <v>": 0.33
  "'between'": 0.32
  "between _ <v>": 0.32
  "many _ has": 0.32
  "and <v>": 0.31
  "is _ <p>": 0.31
  "version & versions: 1": 0.3
  "what _ <v>": 0.3
  "list versions": 0.3
  "<p> _ you": 0.3
  "new & versions: 0": 0.3
  "how & versions: 0": 0.3
  "<p>": 0.29
  "'has'": 0.28
  "^ what & version": 0.28
  "released & versions: 2 or more": 0.28
  "since <p>": 0.27
  "'published'": 0.27
  "^ new": 0.27
  "between & no subject": 0.27
  "any & no subject": 0.26
  "follow": 0.26
  "list": 0.25
  "list _ of": 0.25
  "is released": 0.24
  "<p> _ and": 0.24
  "versions of": 0.24
  "'all'": 0.24
  "and & versions: 2 or more": 0.23
  "versions does": 0.23
  "released & a subject": 0.23
  "version & no subject": 0.23
  "^ what & <p>": 0.22
  "^ latest": 0.22
  "^ how": 0.22
  "^ how & how": 0.22
  "versions _ <v>": 0.22
  "before & a subject": 0.22
  "follow & no subject": 0.21
  "there new": 0.21
  "there & versions: 1": 0.21
  "'were'": 0.21
  "all": 0.2
  "<v> and": 0.19
  "^ what & <platform>": 0.19
  "all & versions: 0": 0.18
  "^ how & since": 0.18
  "does & versions: 0": 0.18
  "we _ versions": 0.18
  "released _ version": 0.18
  "new": 0.18
  "versions released": 0.18
  "of _ versions": 0.17
  "before & versions: 0": 0.17
  "what _ all": 0.17
  "^ what & between": 0.17
  "<v> _ is": 0.17
  "to _ last": 0.17
  "for <w>": 0.16
  "does & a subject": 0.16
  "versions <w>": 0.15
  "does <p>": 0.15
  "list & a subject": 0.15
  "^ what & all": 0.14
  "<p> & a subject": 0.14
  "any _ versions": 0.14
  "for & a subject": 0.14
  "versions _ <w>": 0.14
  "<platform version> & versions: 0": 0.14
  "^ is & new": 0.13
  "<v> _ <v>": 0.13
  "to follow": 0.13
  "<p> & versions: 2 or more": 0.12
  "<v> _ available": 0.12
  "'fix'": -0.12
  "many does": -0.12
  "^ what & we": -0.12
  "<performance>": -0.12
  "what _ version": -0.12
  "we _ to": -0.13
  "use & no subject": -0.13
  "move & a subject": -0.13
  "upgrade & no subject": -0.13
  "when & no subject": -0.13
  "is we": -0.14
  "fix $": -0.14
  "removed": -0.14
  "does we": -0.14
  "'can'": -0.14
  "<breaking>": -0.14
  "^ summary": -0.14
  "next": -0.15
  "fix & versions: 1": -0.15
  "how _ <w>": -0.15
  "changes & a subject": -0.15
  "'it'": -0.15
  "'use'": -0.15
  "version _ <p>": -0.15
  "when _ <p>": -0.15
  "can": -0.15
  "<w> in": -0.15
  "you $": -0.16
  "'fixed'": -0.16
  "for & no subject": -0.16
  "projects & no subject": -0.16
  "'latest'": -0.16
  "to <v>": -0.16
  "on & versions: 0": -0.16
  "we & versions: 1": -0.16
  "when does": -0.16
  "<v> to": -0.17
  "^ how & newer": -0.17
  "on & no subject": -0.17
  "many _ newer": -0.17
  "projects & versions: 0": -0.17
  "what does": -0.17
  "many _ <p>": -0.18
  "summary $": -0.18
  "'support'": -0.18
  "summary & versions: 0": -0.18
  "still": -0.18
  "does & versions: 1": -0.19
  "has & a subject": -0.19
  "^ when & <w>": -0.19
  "yanked <p>": -0.19
  "^ is": -0.19
  "<platform> & versions: 1": -0.2
  "<p> <v>": -0.2
  "^ is & is": -0.2
  "first & no subject": -0.21
  "^ any & of": -0.21
  "yanked _ versions": -0.21
  "<security> & versions: 1": -0.21
  "to & a subject": -0.21
  "newer & no subject": -0.22
  "<security> & no subject": -0.22
  "^ does & does": -0.22
  "on & versions: 1": -0.22
  "summary": -0.23
  "projects": -0.23
  "<p> _ new": -0.23
  "yanked $": -0.23
  "use & versions: 0": -0.23
  "'i'": -0.23
  "'anything'": -0.23
  "^ <p>": -0.24
  "to": -0.24
  "^ does": -0.24
  "move": -0.24
  "'behind'": -0.24
  "<platform>": -0.24
  "<platform> & no subject": -0.24
  "first & versions: 0": -0.24
  "it & versions: 0": -0.24
  "subject words: 3": -0.24
  "on & a subject": -0.25
  "^ when & <p>": -0.25
  "versions newer": -0.25
  "it & a subject": -0.25
  "fix & versions: 0": -0.25
  "'about'": -0.26
  "first": -0.26
  "support": -0.27
  "changes & no subject": -0.27
  "'with'": -0.27
  "when & a subject": -0.28
  "with": -0.29
  "about": -0.29
  "^ what & in": -0.29
  "'changes'": -0.3
  "it": -0.31
  "^ when & when": -0.34
  "upgrade": -0.35
  "^ when": -0.35
  "<p> _ any": -0.35
  "use": -0.35
  "in & versions: 1": -0.36
  "'to'": -0.36
  "in <p>": -0.36
  "newer": -0.38
  "^ is & <v>": -0.38
  "<p> $": -0.38
  "when & versions: 0": -0.39
  "<security>": -0.39
  "fix & a subject": -0.41
  "changes & versions: 0": -0.41
  "versions _ new": -0.42
  "subject words: 2": -0.42
  "'on'": -0.42
  "in & no subject": -0.43
  "fix": -0.45
  "'when'": -0.45
  "when": -0.45
  "on": -0.46
  "'we'": -0.46
  "new $": -0.46
  "in & a subject": -0.48
  "^ what & latest": -0.53
  "in & versions: 0": -0.53
  "'changed'": -0.53
  "<p> _ what": -0.54
  "'much'": -0.56
  "'is'": -0.57
  "changes": -0.57
  "^ what & last": -0.59
  "code": -0.61
  "what & versions: 0": -0.64
  "'in'": -0.69
  "in": -0.71
  "yanked & no subject": -0.72
  "'yanked'": -0.73
  "ref": -0.73
  "what new": -0.75
  "^ what & new": -0.82
  "'whats'": -0.86
  "yanked": -0.88
  "yanked & versions: 0": -0.93
yanked:
  "yanked": 1.93
  "yanked $": 1.89
  "yanked & no subject": 1.74
  "yanked & versions: 1": 1.72
  "'yanked'": 1.63
  "yanked & versions: 0": 1.52
  "yanked & a subject": 1.46
  "^ is & yanked": 1.44
  "'withdrawn'": 1.42
  "<p> _ yanked": 1.35
  "has yanked": 1.33
  "^ does & yanked": 1.25
  "'get'": 1.21
  "<v> yanked": 1.13
  "'pulled'": 1.03
  "'versions'": 1.03
  "versions": 1.0
  "<p> versions": 0.96
  "versions & versions: 0": 0.96
  "is _ <v>": 0.88
  "is <p>": 0.86
  "versions & no subject": 0.81
  "<v> _ yanked": 0.78
  "yanked _ versions": 0.78
  "^ is & has": 0.76
  "yanked <p>": 0.75
  "versions _ yanked": 0.7
  "<p> _ has": 0.67
  "has & no subject": 0.64
  "<v> has": 0.63
  "^ any & yanked": 0.62
  "'was'": 0.61
  "yanked versions": 0.57
  "does _ <v>": 0.56
  "^ what & yanked": 0.55
  "list yanked": 0.55
  "has & versions: 1": 0.54
  "'list'": 0.48
  "has": 0.48
  "^ what & versions": 0.48
  "is & no subject": 0.47
  "'were'": 0.47
  "any yanked": 0.46
  "any & versions: 0": 0.46
  "^ any & versions": 0.45
  "'any'": 0.43
  "is & versions: 1": 0.43
  "^ yanked": 0.42
  "versions yanked": 0.42
  "^ is & <v>": 0.41
  "^ does & <v>": 0.41
  "is yanked": 0.4
  "versions & a subject": 0.38
  "versions is": 0.36
  "versions has": 0.36
  "^ is & <p>": 0.36
  "versions _ <p>": 0.35
  "versions of": 0.34
  "'did'": 0.33
  "list & versions: 0": 0.33
  "list _ <p>": 0.33
  "'releases'": 0.32
  "'got'": 0.31
  "^ does & does": 0.26
  "any _ versions": 0.25
  "^ is & is": 0.24
  "^ is": 0.22
  "why is": 0.21
  "yanked _ of": 0.2
  "does & versions: 1": 0.19
  "why": 0.18
  "^ does & <p>": 0.17
  "what _ versions": 0.17
  "of <p>": 0.16
  "^ does": 0.14
  "'why'": 0.14
  "does & no subject": 0.13
  "why & no subject": 0.13
  "^ any": 0.13
  "list & no subject": 0.13
  "<platform> & no subject": -0.12
  "<p> _ <v>": -0.12
  "^ what & in": -0.12
  "move": -0.12
  "fix $": -0.12
  "there": -0.13
  "subject words: 3": -0.13
  "'fixed'": -0.14
  "<platform> & versions: 1": -0.14
  "'it'": -0.15
  "when _ <p>": -0.15
  "latest & no subject": -0.15
  "^ how": -0.15
  "<p>": -0.15
  "is & a subject": -0.15
  "it & versions: 0": -0.15
  "version & no subject": -0.16
  "still": -0.16
  "to & versions: 2 or more": -0.16
  "^ what & we": -0.16
  "when does": -0.16
  "to <v>": -0.16
  "in & no subject": -0.16
  "^ how & how": -0.16
  "version $": -0.16
  "^ what & does": -0.16
  "'have'": -0.17
  "<v> to": -0.17
  "'latest'": -0.17
  "use": -0.17
  "'are'": -0.17
  "for & versions: 1": -0.18
  "'with'": -0.18
  "what & no subject": -0.19
  "'whats'": -0.19
  "with": -0.19
  "<v> _ <v>": -0.19
  "<platform version> $": -0.19
  "'how'": -0.19
  "how": -0.19
  "^ when & <w>": -0.19
  "released": -0.19
  "<p> & versions: 0": -0.2
  "does & a subject": -0.2
  "on & versions: 1": -0.21
  "'do'": -0.21
  "latest & versions: 0": -0.21
  "<p> $": -0.22
  "<platform>": -0.22
  "<v> & a subject": -0.22
  "<w> $": -0.23
  "ref": -0.23
  "fix & versions: 0": -0.23
  "it & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "<w> _ <w>": -0.24
  "on & a subject": -0.24
  "^ when & <p>": -0.25
  "'version'": -0.25
  "in & versions: 1": -0.25
  "subject words: 1": -0.27
  "when & a subject": -0.28
  "what & versions: 0": -0.28
  "latest": -0.29
  "<security>": -0.29
  "does & versions: 0": -0.29
  "in <p>": -0.29
  "versions: 2 or more": -0.29
  "upgrade": -0.29
  "for & a subject": -0.3
  "'does'": -0.3
  "<v> & versions: 2 or more": -0.3
  "'release'": -0.3
  "always": -0.31
  "we & a subject": -0.32
  "in & versions: 0": -0.32
  "<p> version": -0.33
  "what & versions: 1": -0.33
  "for": -0.33
  "^ when & when": -0.33
  "<p> & a subject": -0.33
  "we": -0.34
  "we & versions: 1": -0.34
  "^ what & version": -0.34
  "^ when": -0.34
  "to & a subject": -0.35
  "'for'": -0.36
  "it": -0.36
  "versions: 0": -0.36
  "when & versions: 0": -0.37
  "'to'": -0.37
  "'on'": -0.37
  "^ what & <v>": -0.37
  "to": -0.38
  "fix & a subject": -0.38
  "'we'": -0.39
  "in & a subject": -0.39
  "^ what & <p>": -0.4
  "fix": -0.4
  "code": -0.4
  "<w> & a subject": -0.41
  "period": -0.41
  "<w> & versions: 0": -0.41
  "on": -0.41
  "<w>": -0.42
  "'when'": -0.42
  "when": -0.42
  "^ what & <w>": -0.42
  "version": -0.43
  "^ what & what": -0.44
  "^ what": -0.44
  "version & a subject": -0.45
  "what": -0.46
  "what & a subject": -0.46
  "subject words: 2": -0.47
  "version & versions: 0": -0.47
  "'what'": -0.48
  "'in'": -0.51
  "in": -0.51
  "^ <p>": -0.53
  "<v> $": -0.63
next:
  "'roadmap'": 1.6
  "next": 1.44
  "next on": 1.35
  "next & no subject": 1.35
  "'will'": 1.29
  "'be'": 1.28
  "next & versions: 1": 1.25
  "next & versions: 0": 1.22
  "will & versions: 1": 1.21
  "will": 1.2
  "when will": 1.17
  "'eta'": 1.15
  "next _ version": 1.14
  "'release'": 1.1
  "^ when & will": 1.06
  "next _ <p>": 1.05
  "'next'": 1.05
  "next & a subject": 1.02
  "will & no subject": 0.99
  "next _ <w>": 0.99
  "there is": 0.94
  "will there": 0.94
  "will _ is": 0.91
  "released & versions: 1": 0.88
  "next for": 0.87
  "version next": 0.87
  "what next": 0.86
  "next <p>": 0.85
  "^ what & next": 0.84
  "^ is & next": 0.83
  "<p> _ released": 0.81
  "version <w>": 0.78
  "released & no subject": 0.77
  "version & versions: 0": 0.76
  "next of": 0.74
  "when & versions: 1": 0.74
  "will & a subject": 0.72
  "^ when & next": 0.72
  "^ when & version": 0.7
  "will _ <v>": 0.69
  "version": 0.68
  "there & versions: 1": 0.67
  "is _ next": 0.66
  "will <p>": 0.65
  "next version": 0.65
  "released $": 0.64
  "version & no subject": 0.62
  "version _ next": 0.62
  "there": 0.6
  "'when'": 0.6
  "when _ next": 0.6
  "^ when & released": 0.59
  "^ any & next": 0.58
  "^ when & <v>": 0.57
  "'soon'": 0.57
  "'there'": 0.55
  "<v> released": 0.55
  "when": 0.55
  "on <p>": 0.53
  "released": 0.53
  "when & no subject": 0.53
  "<p> version": 0.52
  "^ next": 0.5
  "there & no subject": 0.5
  "^ when": 0.49
  "^ when & when": 0.49
  "version & a subject": 0.48
  "there next": 0.47
  "new _ version": 0.47
  "^ when & <p>": 0.47
  "next $": 0.46
  "<v> is": 0.45
  "will next": 0.44
  "on & versions: 0": 0.43
  "^ will": 0.42
  "^ any & version": 0.42
  "of & versions: 0": 0.41
  "<v> _ released": 0.4
  "'schedule'": 0.4
  "of": 0.4
  "'whats'": 0.39
  "^ what & on": 0.39
  "new <p>": 0.39
  "when _ <p>": 0.37
  "'of'": 0.37
  "version released": 0.36
  "of <p>": 0.36
  "^ when & of": 0.35
  "'on'": 0.35
  "will & versions: 0": 0.35
  "is released": 0.34
  "'ship'": 0.33
  "<w> _ on": 0.33
  "version _ of": 0.32
  "on": 0.31
  "<w> <p>": 0.31
  "next _ next": 0.31
  "will _ version": 0.3
  "for": 0.29
  "<p> _ is": 0.29
  "there _ <p>": 0.29
  "for & no subject": 0.29
  "is next": 0.28
  "is new": 0.28
  "any version": 0.28
  "'out'": 0.27
  "will _ <p>": 0.26
  "'for'": 0.26
  "<w> next": 0.26
  "any _ next": 0.26
  "'come'": 0.25
  "^ any & <p>": 0.24
  "what _ for": 0.22
  "there _ on": 0.22
  "for <w>": 0.21
  "^ when & <w>": 0.21
  "version of": 0.2
  "version date": 0.2
  "is _ version": 0.2
  "is & versions: 1": 0.2
  "^ what & <platform version>": 0.19
  "for & versions: 1": 0.19
  "any next": 0.19
  "on & a subject": 0.19
  "of & no subject": 0.18
  "<p> _ date": 0.18
  "is & no subject": 0.17
  "for & versions: 0": 0.17
  "on _ <p>": 0.17
  "^ any & any": 0.16
  "versions: 1": 0.15
  "what version": 0.15
  "date $": 0.14
  "'is'": 0.14
  "<w> _ will": 0.14
  "what & versions: 1": 0.14
  "on & no subject": 0.14
  "<p> _ of": 0.14
  "when & a subject": 0.14
  "is <w>": 0.14
  "<w> _ <v>": 0.13
  "^ any": 0.13
  "version $": 0.12
  "^ when & is": 0.12
  "can": -0.12
  "^ is": -0.12
  "it & a subject": -0.13
  "safe": -0.13
  "changes": -0.14
  "subject words: 3": -0.14
  "'were'": -0.14
  "'it'": -0.14
  "'latest'": -0.15
  "^ what & to": -0.15
  "list": -0.15
  "^ how": -0.15
  "last & versions: 0": -0.15
  "fix $": -0.16
  "to & versions: 2 or more": -0.16
  "period": -0.16
  "^ is & is": -0.16
  "<platform>": -0.16
  "'do'": -0.16
  "^ how & how": -0.16
  "to <v>": -0.16
  "^ what & does": -0.16
  "released _ for": -0.16
  "<v> to": -0.17
  "<p> & a subject": -0.17
  "'have'": -0.17
  "versions": -0.17
  "'fixed'": -0.17
  "'anything'": -0.17
  "'are'": -0.17
  "has & versions: 1": -0.17
  "<platform> & versions: 1": -0.17
  "<breaking>": -0.18
  "^ what": -0.19
  "<v> _ <v>": -0.19
  "we & no subject": -0.19
  "'how'": -0.19
  "how": -0.19
  "<p> _ <w>": -0.19
  "'last'": -0.19
  "last": -0.19
  "^ what & <w>": -0.19
  "<platform> & a subject": -0.19
  "we & versions: 0": -0.19
  "still": -0.19
  "^ does & <w>": -0.19
  "'with'": -0.19
  "it": -0.2
  "with": -0.2
  "^ does & <v>": -0.21
  "^ what & what": -0.21
  "^ when & does": -0.22
  "<p> _ <v>": -0.22
  "latest <p>": -0.22
  "has & no subject": -0.22
  "use": -0.24
  "what released": -0.24
  "^ does & <p>": -0.24
  "subject words: 1": -0.25
  "^ what & in": -0.25
  "in & versions: 1": -0.26
  "latest & no subject": -0.26
  "always": -0.26
  "^ what & released": -0.26
  "fix & versions: 0": -0.27
  "<p> & versions: 2 or more": -0.27
  "in & no subject": -0.27
  "what & a subject": -0.28
  "'does'": -0.29
  "<security>": -0.29
  "^ what & we": -0.29
  "<w> released": -0.29
  "we & versions: 1": -0.29
  "'which'": -0.3
  "what": -0.3
  "upgrade": -0.3
  "has & a subject": -0.3
  "has & versions: 0": -0.31
  "to & versions: 0": -0.31
  "versions: 2 or more": -0.32
  "latest & versions: 0": -0.32
  "<v> & versions: 2 or more": -0.32
  "<w>": -0.32
  "<w> & a subject": -0.32
  "when does": -0.32
  "we & a subject": -0.32
  "in <p>": -0.33
  "^ what & is": -0.33
  "subject words: 2": -0.33
  "does & no subject": -0.33
  "^ does & does": -0.35
  "<w> & versions: 0": -0.36
  "^ does": -0.36
  "does & versions: 1": -0.37
  "^ is & <v>": -0.38
  "^ what & <p>": -0.38
  "versions: 0": -0.39
  "we": -0.39
  "ref": -0.39
  "'we'": -0.39
  "fix & a subject": -0.39
  "in & a subject": -0.4
  "latest": -0.4
  "what & versions: 0": -0.4
  "does <p>": -0.4
  "'to'": -0.4
  "in & versions: 0": -0.41
  "code": -0.41
  "<w> _ <w>": -0.41
  "fix": -0.42
  "to": -0.43
  "to & a subject": -0.44
  "'did'": -0.48
  "has": -0.49
  "does & versions: 0": -0.52
  "does & a subject": -0.54
  "'what'": -0.54
  "'in'": -0.55
  "next <w>": -0.56
  "in": -0.57
  "^ <p>": -0.63
  "does": -0.64
  "'upcoming'": -0.75
  "'was'": -0.89
projects:
  "projects & versions: 0": 1.63
  "projects": 1.62
  "projects & no subject": 1.41
  "projects $": 1.25
  "'projects'": 1.11
  "projects & a subject": 1.06
  "what projects": 1.04
  "^ what & projects": 1.0
  "projects is": 1.0
  "'repos'": 0.98
  "^ what & follow": 0.98
  "'libraries'": 0.93
  "what does": 0.9
  "^ what & you": 0.86
  "^ what & does": 0.83
  "^ list": 0.78
  "list & versions: 0": 0.75
  "you": 0.74
  "what _ you": 0.73
  "follow $": 0.73
  "does you": 0.72
  "you & versions: 0": 0.71
  "follow about": 0.71
  "follow & versions: 0": 0.7
  "you _ about": 0.67
  "list _ projects": 0.64
  "'are'": 0.63
  "what _ is": 0.61
  "you follow": 0.61
  "follow": 0.6
  "'show'": 0.6
  "'you'": 0.59
  "list & no subject": 0.59
  "^ what & about": 0.56
  "'packages'": 0.55
  "how _ projects": 0.55
  "does _ follow": 0.53
  "^ how & projects": 0.53
  "many projects": 0.51
  "list": 0.51
  "you & no subject": 0.5
  "follow & no subject": 0.48
  "about $": 0.48
  "projects _ you": 0.47
  "projects _ there": 0.46
  "'do'": 0.44
  "all projects": 0.43
  "'your'": 0.43
  "you projects": 0.43
  "^ projects": 0.41
  "^ how & many": 0.41
  "how many": 0.41
  "you & a subject": 0.39
  "'many'": 0.38
  "'all'": 0.35
  "there $": 0.35
  "many & versions: 0": 0.35
  "what & versions: 0": 0.34
  "'follow'": 0.34
  "about & versions: 0": 0.33
  "'track'": 0.33
  "projects _ available": 0.31
  "all & versions: 0": 0.31
  "many _ is": 0.3
  "<w> _ projects": 0.3
  "'ask'": 0.3
  "<w> _ does": 0.29
  "is available": 0.29
  "projects can": 0.28
  "many": 0.28
  "all": 0.27
  "help about": 0.27
  "can _ help": 0.26
  "about": 0.25
  "projects _ we": 0.25
  "^ what & there": 0.24
  "available $": 0.23
  "we projects": 0.23
  "available & versions: 0": 0.23
  "we help": 0.22
  "list projects": 0.22
  "'about'": 0.21
  "'available'": 0.19
  "we _ about": 0.19
  "projects does": 0.18
  "there & versions: 0": 0.18
  "about & a subject": 0.17
  "help": 0.17
  "many & no subject": 0.16
  "^ what & is": 0.15
  "^ what": 0.14
  "^ <w>": 0.14
  "help & versions: 0": 0.14
  "all & no subject": 0.13
  "available": 0.13
  "^ what & in": -0.12
  "fix $": -0.12
  "subject words: 3": -0.13
  "'it'": -0.14
  "'latest'": -0.14
  "'fixed'": -0.14
  "^ does & about": -0.14
  "<platform> & versions: 1": -0.14
  "newer & no subject": -0.14
  "need": -0.15
  "when _ <p>": -0.15
  "still": -0.15
  "does & a subject": -0.16
  "it & versions: 0": -0.16
  "has & versions: 1": -0.16
  "to & versions: 2 or more": -0.16
  "'new'": -0.16
  "'any'": -0.16
  "version $": -0.16
  "when does": -0.16
  "to <v>": -0.16
  "<w> _ <p>": -0.16
  "in & no subject": -0.16
  "<v> to": -0.17
  "released & no subject": -0.17
  "newer": -0.17
  "safe": -0.17
  "for & versions: 1": -0.17
  "latest & versions: 0": -0.18
  "versions": -0.18
  "'with'": -0.18
  "<platform version> $": -0.18
  "link": -0.18
  "'for'": -0.19
  "with": -0.19
  "<v> _ <v>": -0.19
  "<platform> & a subject": -0.19
  "use": -0.19
  "^ when & <w>": -0.19
  "'whats'": -0.2
  "subject words: 0": -0.2
  "<p> _ <w>": -0.2
  "<platform version> & no subject": -0.2
  "^ does & <v>": -0.21
  "on & versions: 1": -0.21
  "has & versions: 0": -0.21
  "what is": -0.21
  "ref": -0.21
  "<w> $": -0.22
  "^ does & <w>": -0.23
  "for": -0.23
  "of & a subject": -0.23
  "fix & versions: 0": -0.23
  "any & no subject": -0.23
  "it & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "<w> _ <w>": -0.24
  "'was'": -0.24
  "^ when & <p>": -0.25
  "<p> _ <v>": -0.25
  "latest": -0.25
  "<w> & versions: 0": -0.25
  "in & versions: 1": -0.25
  "to & no subject": -0.27
  "released": -0.27
  "to & versions: 1": -0.28
  "new": -0.28
  "when & a subject": -0.28
  "of & no subject": -0.28
  "<security>": -0.28
  "is & a subject": -0.29
  "versions: 2 or more": -0.29
  "<v> of": -0.29
  "in <p>": -0.29
  "for & a subject": -0.3
  "has & a subject": -0.3
  "'does'": -0.3
  "<platform version> & versions: 0": -0.3
  "is": -0.3
  "upgrade": -0.3
  "<v> & versions: 2 or more": -0.3
  "'release'": -0.31
  "in & versions: 0": -0.32
  "of & versions: 1": -0.32
  "version <v>": -0.33
  "what & versions: 1": -0.33
  "subject words: 1": -0.33
  "^ when & when": -0.33
  "<v> _ <p>": -0.33
  "to & a subject": -0.33
  "we & versions: 1": -0.34
  "^ when": -0.34
  "what about": -0.35
  "it": -0.35
  "^ what & version": -0.35
  "<platform> <platform version>": -0.35
  "any": -0.35
  "does & versions: 1": -0.35
  "^ is & <w>": -0.36
  "^ does & <p>": -0.37
  "when & versions: 0": -0.37
  "<platform version>": -0.37
  "'on'": -0.37
  "^ what & <v>": -0.37
  "^ is & <v>": -0.38
  "^ does & you": -0.38
  "fix & a subject": -0.38
  "<p> version": -0.38
  "<platform> & no subject": -0.39
  "does <p>": -0.39
  "'did'": -0.39
  "in & a subject": -0.39
  "'we'": -0.4
  "<platform> & versions: 0": -0.4
  "fix": -0.4
  "code": -0.4
  "^ <p>": -0.41
  "'is'": -0.41
  "version & versions: 1": -0.41
  "of <p>": -0.41
  "on": -0.41
  "'when'": -0.42
  "when": -0.42
  "^ is & <p>": -0.42
  "has": -0.43
  "^ does & follow": -0.43
  "period": -0.44
  "version & no subject": -0.46
  "version & a subject": -0.46
  "always": -0.46
  "<w>": -0.47
  "'of'": -0.47
  "of": -0.48
  "<w> & a subject": -0.48
  "subject words: 2": -0.48
  "to": -0.48
  "version & versions: 0": -0.48
  "is & versions: 1": -0.49
  "'in'": -0.51
  "in": -0.51
  "'to'": -0.52
  "<platform>": -0.52
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "^ is": -0.55
  "^ is & is": -0.55
  "<p> $": -0.55
  "^ what & <p>": -0.56
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "version": -0.63
  "<p> <v>": -0.63
  "<v> & no subject": -0.64
  "<p> & versions: 1": -0.68
  "<p> & a subject": -0.69
  "^ does & does": -0.7
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "^ does": -0.71
  "<p> & versions: 0": -0.73
  "<v>": -0.73
  "<p> & no subject": -0.75
  "<p>": -0.8
our_version:
  "'our'": 1.39
  "use <p>": 1.21
  "is we": 1.2
  "use & versions: 0": 1.1
  "use": 1.07
  "use & no subject": 1.0
  "^ what & pinned": 0.97
  "is _ use": 0.93
  "^ what & we": 0.9
  "what <p>": 0.88
  "we & versions: 0": 0.87
  "^ what & <p>": 0.84
  "version _ has": 0.84
  "<p> is": 0.81
  "in $": 0.8
  "'version'": 0.79
  "<p> version": 0.78
  "version of": 0.78
  "we _ <p>": 0.76
  "'pinned'": 0.74
  "'running'": 0.73
  "pinned & versions: 0": 0.72
  "is pinned": 0.71
  "we on": 0.71
  "pinned": 0.7
  "what we": 0.69
  "we": 0.68
  "<p> does": 0.63
  "'using'": 0.63
  "'which'": 0.62
  "version is": 0.62
  "'current'": 0.62
  "^ what & use": 0.61
  "^ what & version": 0.6
  "who use": 0.6
  "what _ we": 0.59
  "has $": 0.59
  "we & no subject": 0.57
  "<p> _ is": 0.57
  "we use": 0.56
  "^ is & use": 0.56
  "what _ version": 0.56
  "'uses'": 0.55
  "latest _ version": 0.55
  "version & versions: 0": 0.54
  "who & versions: 0": 0.54
  "what _ <p>": 0.53
  "we version": 0.53
  "who & no subject": 0.53
  "pinned & a subject": 0.53
  "'who'": 0.52
  "^ what & in": 0.52
  "we latest": 0.52
  "who _ <p>": 0.51
  "of & versions: 0": 0.5
  "<p> & versions: 0": 0.5
  "<p> _ does": 0.49
  "who": 0.49
  "what _ of": 0.48
  "what & versions: 0": 0.47
  "version _ pinned": 0.47
  "what _ is": 0.46
  "'am'": 0.46
  "^ what & on": 0.45
  "we <p>": 0.43
  "pinned & no subject": 0.42
  "^ what & is": 0.41
  "does we": 0.41
  "<w> has": 0.41
  "use _ we": 0.4
  "^ what & of": 0.39
  "^ does & use": 0.39
  "version _ we": 0.38
  "^ what & does": 0.38
  "'does'": 0.38
  "what use": 0.37
  "^ need": 0.37
  "what versions": 0.37
  "^ who": 0.36
  "version _ <p>": 0.36
  "version does": 0.36
  "is & versions: 0": 0.35
  "'installed'": 0.35
  "need _ follow": 0.34
  "pinned to": 0.32
  "use in": 0.32
  "on we": 0.32
  "pinned in": 0.31
  "follow what": 0.31
  "^ what": 0.31
  "<p> $": 0.3
  "'are'": 0.3
  "<p> _ pinned": 0.3
  "<p> _ we": 0.29
  "of _ does": 0.28
  "what & a subject": 0.28
  "^ what & <w>": 0.28
  "to _ what": 0.28
  "pinned $": 0.28
  "of & no subject": 0.26
  "we pinned": 0.26
  "is _ pinned": 0.26
  "work $": 0.26
  "does & versions: 0": 0.25
  "what & no subject": 0.25
  "on in": 0.24
  "version & no subject": 0.23
  "is _ in": 0.23
  "does & no subject": 0.23
  "pinned _ we": 0.23
  "on & versions: 0": 0.23
  "versions _ we": 0.22
  "^ what & latest": 0.22
  "'run'": 0.21
  "does has": 0.21
  "'have'": 0.21
  "we _ version": 0.2
  "we & a subject": 0.2
  "we work": 0.2
  "'we'": 0.19
  "versions & a subject": 0.19
  "'versions'": 0.18
  "is _ latest": 0.18
  "<w> <p>": 0.17
  "what": 0.17
  "of we": 0.17
  "of _ use": 0.16
  "<w> _ in": 0.16
  "we _ of": 0.15
  "we _ pinned": 0.15
  "<w> _ version": 0.15
  "'use'": 0.15
  "^ what & what": 0.15
  "use & a subject": 0.15
  "we $": 0.15
  "^ what & has": 0.14
  "on & a subject": 0.14
  "versions is": 0.14
  "follow & versions: 0": 0.14
  "in & versions: 0": 0.14
  "version": 0.14
  "'pin'": 0.13
  "version <w>": 0.13
  "does _ use": 0.13
  "versions & versions: 0": 0.12
  "missing & no subject": -0.12
  "it & no subject": -0.12
  "<p> & a subject": -0.12
  "about": -0.13
  "list & versions: 0": -0.13
  "date": -0.13
  "fix $": -0.13
  "when & no subject": -0.14
  "what is": -0.14
  "what does": -0.14
  "<platform> & versions: 1": -0.14
  "we is": -0.15
  "'it'": -0.15
  "'fixed'": -0.15
  "is _ missing": -0.15
  "'currently'": -0.16
  "still": -0.16
  "to & versions: 2 or more": -0.16
  "for & a subject": -0.16
  "in _ version": -0.16
  "when does": -0.16
  "'any'": -0.16
  "to <v>": -0.16
  "<v> to": -0.17
  "versions: 0": -0.17
  "'there'": -0.17
  "for & versions: 1": -0.18
  "has & versions: 1": -0.18
  "for $": -0.18
  "when _ <p>": -0.18
  "should _ use": -0.18
  "version _ <w>": -0.18
  "missing & versions: 0": -0.18
  "<v> _ <v>": -0.19
  "^ when & <w>": -0.19
  "there": -0.19
  "<platform> & a subject": -0.19
  "<platform> $": -0.2
  "^ what & first": -0.2
  "of & a subject": -0.2
  "<w> _ <w>": -0.2
  "^ how": -0.2
  "'with'": -0.2
  "with": -0.2
  "^ does & <v>": -0.21
  "^ how & how": -0.21
  "^ what & missing": -0.21
  "on & versions: 1": -0.21
  "released": -0.21
  "^ does & <w>": -0.22
  "we missing": -0.22
  "^ is & is": -0.22
  "new": -0.22
  "<security> & no subject": -0.22
  "move": -0.23
  "how": -0.23
  "'how'": -0.23
  "can _ use": -0.23
  "any & no subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "^ what & <platform version>": -0.24
  "list": -0.24
  "^ when & <p>": -0.25
  "it & a subject": -0.25
  "it & versions: 0": -0.25
  "<p> _ <v>": -0.25
  "fix & versions: 0": -0.25
  "^ is": -0.25
  "'missing'": -0.25
  "in & versions: 1": -0.25
  "and": -0.26
  "^ what & can": -0.26
  "subject words: 3": -0.26
  "^ what & follow": -0.26
  "for & versions: 0": -0.26
  "first & no subject": -0.27
  "to & versions: 1": -0.28
  "when & a subject": -0.28
  "you & versions: 0": -0.29
  "does & a subject": -0.29
  "versions: 2 or more": -0.29
  "<v> of": -0.29
  "missing": -0.3
  "<v> & versions: 2 or more": -0.3
  "<w> & a subject": -0.3
  "period": -0.31
  "^ what & you": -0.31
  "in <p>": -0.31
  "to & a subject": -0.31
  "can we": -0.32
  "first & versions: 0": -0.32
  "upgrade": -0.32
  "for & no subject": -0.33
  "of & versions: 1": -0.33
  "^ what & to": -0.33
  "version <v>": -0.33
  "ref": -0.33
  "'to'": -0.33
  "^ when & when": -0.33
  "<w>": -0.34
  "<v> _ <p>": -0.34
  "^ when": -0.34
  "what & versions: 1": -0.34
  "should & no subject": -0.35
  "we & versions: 1": -0.35
  "first": -0.35
  "to": -0.35
  "does & versions: 1": -0.35
  "'latest'": -0.36
  "any": -0.36
  "you": -0.36
  "can & versions: 0": -0.37
  "<platform> <platform version>": -0.38
  "^ is & <v>": -0.38
  "<security>": -0.38
  "can & no subject": -0.38
  "'you'": -0.39
  "^ what & <v>": -0.39
  "fix & a subject": -0.39
  "when & versions: 0": -0.4
  "'did'": -0.41
  "it": -0.41
  "fix": -0.42
  "subject words: 0": -0.42
  "<platform version> & no subject": -0.43
  "version & versions: 1": -0.43
  "should & versions: 0": -0.43
  "^ what & <platform>": -0.44
  "can": -0.45
  "'for'": -0.45
  "when": -0.45
  "<platform version> $": -0.46
  "'when'": -0.46
  "always": -0.46
  "should we": -0.46
  "should": -0.48
  "for": -0.48
  "'me'": -0.48
  "'should'": -0.49
  "code": -0.49
  "<w> $": -0.49
  "'can'": -0.49
  "is & versions: 1": -0.49
  "<p> on": -0.5
  "does <p>": -0.51
  "<platform version> & versions: 0": -0.51
  "^ we": -0.52
  "<w> & versions: 1": -0.54
  "<platform version>": -0.55
  "is <p>": -0.57
  "subject words: 2": -0.58
  "<v> & a subject": -0.59
  "<platform> & versions: 0": -0.6
  "<v> $": -0.63
  "<platform> & no subject": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "<platform>": -0.68
  "<p> & versions: 1": -0.69
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "'was'": -0.73
  "<v>": -0.73
  "^ <p>": -0.8
  "'release'": -0.99
what_to_upgrade:
  "newer": 1.28
  "newer & versions: 0": 1.27
  "newer $": 1.23
  "newer & no subject": 1.21
  "'upgrade'": 1.17
  "upgrade": 1.15
  "^ upgrade": 1.15
  "upgrade <w>": 1.14
  "'anything'": 1.14
  "upgrade & versions: 0": 1.11
  "upgrade & a subject": 1.1
  "what _ we": 0.94
  "^ what & newer": 0.94
  "projects": 0.93
  "projects & versions: 0": 0.92
  "priority & versions: 0": 0.92
  "'behind'": 0.9
  "^ what & upgrade": 0.9
  "any & versions: 0": 0.89
  "what should": 0.88
  "'outdated'": 0.88
  "upgrade & no subject": 0.87
  "^ what & should": 0.86
  "priority": 0.86
  "to upgrade": 0.85
  "priority $": 0.82
  "^ what & we": 0.81
  "projects & no subject": 0.79
  "any & no subject": 0.76
  "is newer": 0.75
  "'dependencies'": 0.74
  "^ what & projects": 0.73
  "upgrade $": 0.7
  "'overdue'": 0.7
  "need _ upgrade": 0.65
  "what & no subject": 0.65
  "any": 0.63
  "need & no subject": 0.6
  "what projects": 0.6
  "^ is & upgrade": 0.6
  "any newer": 0.59
  "^ what & priority": 0.59
  "^ is & newer": 0.58
  "priority & no subject": 0.55
  "'bump'": 0.53
  "we upgrade": 0.53
  "^ is & any": 0.51
  "to _ any": 0.5
  "what & versions: 0": 0.5
  "upgrade any": 0.49
  "projects _ newer": 0.48
  "projects is": 0.47
  "what newer": 0.46
  "is _ newer": 0.46
  "is any": 0.44
  "'is'": 0.44
  "^ what": 0.43
  "should _ upgrade": 0.42
  "to & versions: 0": 0.42
  "newer projects": 0.41
  "need upgrade": 0.41
  "newer & a subject": 0.4
  "'should'": 0.4
  "need & versions: 0": 0.4
  "what _ newer": 0.4
  "^ what & need": 0.39
  "we projects": 0.39
  "should": 0.38
  "'need'": 0.38
  "does _ need": 0.38
  "'deps'": 0.38
  "^ newer": 0.37
  "any $": 0.36
  "first $": 0.36
  "there _ to": 0.36
  "upgrade first": 0.35
  "'our'": 0.35
  "should & versions: 0": 0.35
  "should we": 0.35
  "any _ upgrade": 0.34
  "^ what & first": 0.33
  "we & versions: 0": 0.33
  "projects & a subject": 0.32
  "^ does & upgrade": 0.31
  "need": 0.31
  "'up'": 0.3
  "need to": 0.3
  "^ what & what": 0.29
  "any priority": 0.29
  "'first'": 0.29
  "is & versions: 0": 0.29
  "date $": 0.29
  "we _ is": 0.29
  "'upgrading'": 0.29
  "any to": 0.28
  "'packages'": 0.28
  "upgrade _ for": 0.27
  "<w> $": 0.27
  "to & no subject": 0.26
  "is priority": 0.26
  "^ what & date": 0.26
  "what": 0.26
  "^ does & we": 0.26
  "first & versions: 0": 0.24
  "list _ upgrade": 0.24
  "is _ any": 0.24
  "'tell'": 0.23
  "is released": 0.23
  "<w> to": 0.23
  "projects _ we": 0.22
  "we _ <w>": 0.22
  "we & no subject": 0.22
  "what of": 0.21
  "we _ first": 0.21
  "^ is & projects": 0.21
  "of we": 0.2
  "there any": 0.2
  "^ does & need": 0.2
  "^ what & is": 0.2
  "'libraries'": 0.2
  "'date'": 0.19
  "of _ projects": 0.19
  "first": 0.19
  "date & versions: 0": 0.18
  "does we": 0.18
  "^ what & released": 0.17
  "'out'": 0.17
  "projects $": 0.16
  "what need": 0.16
  "^ for": 0.14
  "'updating'": 0.14
  "does & no subject": 0.14
  "list we": 0.14
  "date": 0.14
  "^ does & to": 0.13
  "'what'": 0.13
  "and": -0.12
  "follow": -0.13
  "^ what & in": -0.13
  "subject words: 0": -0.13
  "'list'": -0.13
  "for <w>": -0.13
  "new & versions: 0": -0.13
  "move": -0.14
  "'latest'": -0.14
  "subject words: 3": -0.14
  "<platform> & versions: 1": -0.14
  "'of'": -0.14
  "on & versions: 0": -0.14
  "what we": -0.15
  "of": -0.15
  "<p> _ to": -0.15
  "'have'": -0.15
  "^ how": -0.15
  "has & versions: 1": -0.16
  "to & versions: 2 or more": -0.16
  "still": -0.16
  "upgrade <p>": -0.16
  "when does": -0.16
  "to <v>": -0.16
  "<w> _ <p>": -0.16
  "^ how & how": -0.16
  "<v> to": -0.17
  "when _ <p>": -0.17
  "'update'": -0.17
  "'it'": -0.17
  "what about": -0.17
  "versions & no subject": -0.17
  "subject words: 2": -0.17
  "for & versions: 1": -0.18
  "<security> & no subject": -0.18
  "in & no subject": -0.18
  "version $": -0.18
  "latest & versions: 0": -0.18
  "'new'": -0.18
  "has & no subject": -0.18
  "is & a subject": -0.19
  "safe": -0.19
  "<v> _ <v>": -0.19
  "'how'": -0.19
  "^ when & <w>": -0.19
  "use": -0.19
  "how": -0.19
  "for": -0.2
  "'for'": -0.2
  "always": -0.2
  "^ does & <v>": -0.21
  "<platform> & a subject": -0.21
  "to & a subject": -0.21
  "<platform version> $": -0.21
  "on & versions: 1": -0.21
  "versions & versions: 0": -0.22
  "since": -0.22
  "<w> _ we": -0.23
  "<p> _ <w>": -0.23
  "it & versions: 0": -0.23
  "'can'": -0.24
  "<p> & versions: 2 or more": -0.24
  "^ when & <p>": -0.25
  "<p> _ <v>": -0.25
  "'fixed'": -0.25
  "latest": -0.25
  "changes": -0.25
  "in & versions: 1": -0.25
  "upgrade _ fix": -0.26
  "for & no subject": -0.26
  "'with'": -0.26
  "on & a subject": -0.26
  "it & a subject": -0.26
  "can": -0.27
  "versions": -0.27
  "<platform version> & no subject": -0.27
  "^ what & about": -0.27
  "about & a subject": -0.27
  "to & versions: 1": -0.28
  "'does'": -0.29
  "when & a subject": -0.29
  "ref": -0.29
  "new": -0.29
  "<v> of": -0.29
  "versions: 2 or more": -0.29
  "in <p>": -0.29
  "with": -0.3
  "has & versions: 0": -0.3
  "'any'": -0.3
  "<v> & versions: 2 or more": -0.3
  "'fix'": -0.31
  "about & versions: 0": -0.31
  "has & a subject": -0.31
  "'release'": -0.32
  "does": -0.32
  "of & versions: 1": -0.32
  "version <v>": -0.33
  "<security>": -0.33
  "what & versions: 1": -0.33
  "<v> _ <p>": -0.33
  "^ when & when": -0.33
  "we & versions: 1": -0.34
  "^ when": -0.34
  "in & versions: 0": -0.35
  "does & versions: 1": -0.35
  "<platform version> & versions: 0": -0.36
  "^ does & <w>": -0.36
  "<w> fix": -0.37
  "^ what & version": -0.37
  "^ what & <v>": -0.37
  "^ is & <v>": -0.38
  "when & versions: 0": -0.38
  "period": -0.38
  "<p> version": -0.39
  "does <p>": -0.39
  "'did'": -0.39
  "'on'": -0.39
  "<platform> <platform version>": -0.39
  "it": -0.4
  "of <p>": -0.4
  "<platform version>": -0.41
  "version & versions: 1": -0.41
  "in & a subject": -0.41
  "'about'": -0.42
  "^ is & <p>": -0.43
  "^ does & <p>": -0.43
  "on": -0.43
  "<platform> & no subject": -0.44
  "'when'": -0.44
  "when": -0.44
  "code": -0.45
  "about": -0.45
  "<platform> & versions: 0": -0.45
  "fix $": -0.46
  "version & a subject": -0.47
  "version & no subject": -0.47
  "has": -0.48
  "'was'": -0.48
  "is & versions: 1": -0.49
  "fix & versions: 0": -0.5
  "version & versions: 0": -0.51
  "'in'": -0.52
  "in": -0.53
  "<w> & versions: 1": -0.54
  "'version'": -0.54
  "^ <p>": -0.56
  "<platform>": -0.56
  "fix & a subject": -0.59
  "does & a subject": -0.59
  "<v> & a subject": -0.59
  "fix": -0.59
  "<p> $": -0.62
  "<v> $": -0.62
  "^ what & <p>": -0.63
  "<p> <v>": -0.63
  "<v> & no subject": -0.64
  "version": -0.65
  "<p> & versions: 1": -0.68
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "<p> & a subject": -0.72
  "<v>": -0.73
  "<p> & no subject": -0.82
  "<p> & versions: 0": -0.84
  "<p>": -0.84
  "^ should": -0.85
thanks:
  "thanks & versions: 0": 1.4
  "thanks": 1.39
  "^ thanks": 1.39
  "what we": 1.33
  "thanks & no subject": 1.32
  "^ <w>": 1.31
  "thanks $": 1.29
  "'thats'": 1.17
  "safe & no subject": 1.15
  "you $": 1.1
  "you & versions: 0": 1.03
  "you & no subject": 1.01
  "'good'": 0.99
  "<w> $": 0.99
  "is for": 0.96
  "you": 0.95
  "has it": 0.92
  "we _ for": 0.88
  "^ is & all": 0.81
  "notable": 0.79
  "'much'": 0.78
  "notable & versions: 0": 0.78
  "^ many": 0.75
  "'cool'": 0.74
  "many $": 0.74
  "subject words: 1": 0.73
  "notable & no subject": 0.73
  "is all": 0.73
  "many & versions: 0": 0.72
  "we is": 0.72
  "many & no subject": 0.7
  "'got'": 0.7
  "safe": 0.65
  "it & no subject": 0.65
  "what _ is": 0.64
  "safe & versions: 0": 0.63
  "'i'": 0.62
  "subject words: 0": 0.6
  "versions: 0": 0.59
  "many": 0.58
  "^ safe": 0.57
  "^ notable": 0.57
  "'perfect'": 0.55
  "'relbot'": 0.55
  "is _ we": 0.52
  "'it'": 0.52
  "what _ need": 0.51
  "notable $": 0.51
  "^ what & for": 0.51
  "'needed'": 0.51
  "for $": 0.5
  "^ is & need": 0.49
  "<w> safe": 0.48
  "is what": 0.47
  "<w> & versions: 0": 0.45
  "'great'": 0.45
  "^ you": 0.43
  "need $": 0.43
  "it $": 0.42
  "safe $": 0.42
  "it & versions: 0": 0.4
  "^ has": 0.37
  "safe _ follow": 0.35
  "'bot'": 0.34
  "^ is & what": 0.34
  "all $": 0.33
  "is & no subject": 0.32
  "thanks & a subject": 0.32
  "safe you": 0.32
  "we need": 0.31
  "safe to": 0.28
  "thanks you": 0.24
  "'was'": 0.24
  "has & no subject": 0.23
  "<w>": 0.21
  "safe has": 0.2
  "all & no subject": 0.2
  "<w> & a subject": 0.18
  "we & no subject": 0.18
  "always": 0.18
  "has & versions: 0": 0.18
  "^ what & we": 0.18
  "need & versions: 0": 0.18
  "thanks <w>": 0.18
  "is & versions: 0": 0.17
  "for & no subject": 0.17
  "'ta'": 0.16
  "all & versions: 0": 0.16
  "it": 0.15
  "'cheers'": 0.14
  "all": 0.13
  "follow $": 0.12
  "new & versions: 0": -0.12
  "^ what & in": -0.13
  "'fix'": -0.13
  "upgrade <w>": -0.13
  "can": -0.13
  "risk": -0.13
  "of & versions: 0": -0.13
  "replace $": -0.13
  "missing": -0.13
  "'there'": -0.13
  "gone & a subject": -0.13
  "on & versions: 0": -0.13
  "'gone'": -0.14
  "when & no subject": -0.14
  "<w> removed": -0.14
  "^ any & any": -0.14
  "what is": -0.14
  "link": -0.14
  "fix $": -0.14
  "<platform> & versions: 1": -0.14
  "for": -0.14
  "'latest'": -0.14
  "^ list": -0.14
  "^ any": -0.15
  "'fixed'": -0.15
  "when _ <p>": -0.15
  "^ what & to": -0.15
  "projects & versions: 0": -0.15
  "^ all": -0.15
  "there": -0.15
  "has & versions: 1": -0.16
  "'have'": -0.16
  "to & versions: 2 or more": -0.16
  "is": -0.16
  "when does": -0.16
  "to <v>": -0.16
  "in & no subject": -0.16
  "version $": -0.16
  "^ what & does": -0.16
  "<v> to": -0.17
  "hello & versions: 0": -0.17
  "still": -0.17
  "next & versions: 0": -0.17
  "for & versions: 1": -0.18
  "changes": -0.18
  "<breaking>": -0.18
  "'for'": -0.18
  "projects": -0.18
  "list & versions: 0": -0.18
  "'any'": -0.19
  "<w> _ <p>": -0.19
  "vulnerable": -0.19
  "^ how": -0.19
  "<v> _ <v>": -0.19
  "use": -0.19
  "versions": -0.19
  "^ when & <w>": -0.19
  "work": -0.19
  "released": -0.2
  "^ does & <w>": -0.2
  "'and'": -0.2
  "^ how & how": -0.2
  "'removed'": -0.2
  "hello $": -0.2
  "<platform> & a subject": -0.2
  "^ does & <v>": -0.21
  "^ we": -0.21
  "'with'": -0.21
  "on & versions: 1": -0.21
  "with": -0.21
  "next": -0.21
  "hello & no subject": -0.22
  "and": -0.22
  "removed $": -0.22
  "<p> _ <w>": -0.22
  "'how'": -0.22
  "replace & a subject": -0.23
  "how": -0.23
  "removed & a subject": -0.23
  "any & no subject": -0.24
  "^ for": -0.24
  "<p> & versions: 2 or more": -0.24
  "<platform version> $": -0.24
  "^ when & <p>": -0.25
  "<p> _ <v>": -0.25
  "fix & versions: 0": -0.25
  "removed & versions: 0": -0.25
  "'new'": -0.25
  "hello": -0.25
  "replace & versions: 0": -0.25
  "on & a subject": -0.25
  "in & versions: 1": -0.25
  "<platform version> & no subject": -0.26
  "'morning'": -0.26
  "of & no subject": -0.26
  "upgrade & a subject": -0.27
  "replace": -0.27
  "upgrade & versions: 0": -0.27
  "'do'": -0.27
  "to & versions: 1": -0.28
  "when & a subject": -0.28
  "list": -0.28
  "removed": -0.28
  "of & a subject": -0.28
  "'upgrade'": -0.28
  "what": -0.28
  "'which'": -0.28
  "new": -0.29
  "<security>": -0.29
  "latest & versions: 0": -0.29
  "it & a subject": -0.29
  "'does'": -0.29
  "in <p>": -0.29
  "<v> of": -0.29
  "versions: 2 or more": -0.29
  "^ does & <p>": -0.3
  "subject words: 3": -0.3
  "<v> & versions: 2 or more": -0.3
  "'release'": -0.3
  "has & a subject": -0.31
  "safe hello": -0.31
  "of & versions: 1": -0.32
  "version <v>": -0.33
  "what & versions: 1": -0.33
  "in & versions: 0": -0.33
  "<v> _ <p>": -0.33
  "'whats'": -0.34
  "'are'": -0.34
  "we & versions: 1": -0.34
  "^ when & when": -0.34
  "^ what & version": -0.34
  "latest": -0.34
  "<platform version> & versions: 0": -0.35
  "does & versions: 1": -0.35
  "^ when": -0.35
  "is <w>": -0.35
  "period": -0.36
  "does & no subject": -0.37
  "^ what & <v>": -0.37
  "any": -0.38
  "^ is & <w>": -0.38
  "'on'": -0.38
  "^ is & <v>": -0.38
  "for <w>": -0.39
  "<p> version": -0.39
  "when & versions: 0": -0.39
  "<platform> <platform version>": -0.39
  "does <p>": -0.39
  "fix & a subject": -0.39
  "'to'": -0.4
  "'did'": -0.4
  "^ what": -0.4
  "in & a subject": -0.4
  "of <p>": -0.4
  "^ what & what": -0.4
  "<platform version>": -0.41
  "fix": -0.41
  "version & versions: 1": -0.41
  "to": -0.41
  "^ does & does": -0.42
  "^ does": -0.42
  "on": -0.42
  "^ is & <p>": -0.42
  "'we'": -0.43
  "upgrade": -0.44
  "'when'": -0.44
  "<platform> & no subject": -0.44
  "when": -0.45
  "version & a subject": -0.46
  "<platform> & versions: 0": -0.46
  "version & no subject": -0.46
  "to & a subject": -0.48
  "version & versions: 0": -0.48
  "we & a subject": -0.49
  "is & versions: 1": -0.49
  "of": -0.5
  "'of'": -0.5
  "does & a subject": -0.5
  "^ what & <w>": -0.51
  "'in'": -0.51
  "in": -0.52
  "does & versions: 0": -0.52
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "^ <p>": -0.54
  "what & a subject": -0.55
  "^ what & <p>": -0.55
  "for & a subject": -0.55
  "<platform>": -0.56
  "<w> _ <w>": -0.58
  "<p> $": -0.58
  "<v> & a subject": -0.59
  "is & a subject": -0.61
  "'is'": -0.62
  "<v> $": -0.62
  "does": -0.63
  "version": -0.63
  "<p> <v>": -0.63
  "<v> & no subject": -0.64
  "<p> & versions: 1": -0.68
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "<p> & a subject": -0.73
  "<v>": -0.73
  "<p> & no subject": -0.75
  "<p> & versions: 0": -0.77
  "safe & a subject": -0.79
  "<p>": -0.82
  "code": -0.87
  "ref": -0.93
  "subject words: 2": -1.33
help:
  "hello": 1.27
  "hello & versions: 0": 1.23
  "hello & no subject": 1.19
  "you & no subject": 1.14
  "you": 1.14
  "you $": 1.13
  "is you": 1.13
  "'you'": 1.12
  "you & versions: 0": 1.12
  "help & no subject": 1.04
  "^ all": 1.02
  "help & versions: 0": 1.01
  "help": 1.0
  "all $": 0.94
  "hello $": 0.9
  "^ help": 0.88
  "^ what & you": 0.87
  "help $": 0.86
  "'help'": 0.79
  "what can": 0.73
  "^ you": 0.72
  "what _ you": 0.71
  "all & no subject": 0.69
  "safe hello": 0.69
  "all & versions: 0": 0.69
  "how does": 0.68
  "'morning'": 0.68
  "^ hello": 0.67
  "all": 0.66
  "'all'": 0.64
  "^ what & can": 0.57
  "subject words: 0": 0.53
  "'are'": 0.53
  "there $": 0.53
  "'good'": 0.53
  "versions: 0": 0.51
  "how & no subject": 0.5
  "'bot'": 0.48
  "does _ work": 0.45
  "how _ it": 0.44
  "can & versions: 0": 0.43
  "^ how & work": 0.42
  "^ how & does": 0.42
  "it work": 0.42
  "how & versions: 0": 0.42
  "^ how & it": 0.42
  "work $": 0.41
  "'relbot'": 0.38
  "'work'": 0.37
  "work & versions: 0": 0.33
  "can & no subject": 0.32
  "^ how & you": 0.32
  "there & no subject": 0.31
  "there & versions: 0": 0.31
  "'ask'": 0.29
  "does it": 0.29
  "^ how & how": 0.28
  "'this'": 0.28
  "can _ help": 0.28
  "we _ you": 0.27
  "^ what & help": 0.25
  "work & no subject": 0.25
  "^ how": 0.22
  "we help": 0.22
  "how": 0.21
  "'can'": 0.21
  "'how'": 0.21
  "can": 0.2
  "can _ does": 0.19
  "'there'": 0.17
  "there": 0.17
  "you does": 0.16
  "what is": 0.14
  "does $": 0.14
  "safe you": -0.12
  "^ what & in": -0.12
  "fix $": -0.12
  "and": -0.13
  "for & no subject": -0.13
  "subject words: 3": -0.13
  "'latest'": -0.14
  "follow & no subject": -0.14
  "'fixed'": -0.14
  "'it'": -0.14
  "<platform> & versions: 1": -0.14
  "versions & no subject": -0.14
  "when _ <p>": -0.15
  "^ what & to": -0.15
  "will": -0.15
  "list": -0.15
  "'new'": -0.15
  "versions & versions: 0": -0.15
  "still": -0.15
  "projects": -0.16
  "'ok'": -0.16
  "has & versions: 1": -0.16
  "to & versions: 2 or more": -0.16
  "'have'": -0.16
  "'any'": -0.16
  "version $": -0.16
  "when does": -0.16
  "to <v>": -0.16
  "<w> _ <p>": -0.16
  "projects & no subject": -0.16
  "follow & versions: 0": -0.16
  "in & no subject": -0.16
  "^ what": -0.16
  "<v> to": -0.17
  "upgrade & no subject": -0.17
  "does": -0.17
  "latest & versions: 0": -0.17
  "for & versions: 1": -0.17
  "^ we": -0.18
  "'with'": -0.18
  "<platform version> $": -0.18
  "period": -0.19
  "^ what & what": -0.19
  "<v> _ <v>": -0.19
  "<platform> & a subject": -0.19
  "with": -0.19
  "need": -0.19
  "has & no subject": -0.19
  "^ when & <w>": -0.19
  "released": -0.19
  "'whats'": -0.19
  "^ does & <w>": -0.19
  "for & versions: 0": -0.2
  "projects & versions: 0": -0.2
  "<platform version> & no subject": -0.2
  "^ does & <v>": -0.21
  "<p> _ <w>": -0.21
  "on & versions: 1": -0.21
  "ref": -0.21
  "of & a subject": -0.22
  "'know'": -0.22
  "'about'": -0.22
  "about": -0.23
  "what": -0.23
  "fix & versions: 0": -0.23
  "any & no subject": -0.23
  "it & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "'was'": -0.24
  "^ when & <p>": -0.25
  "<p> _ <v>": -0.25
  "follow": -0.25
  "latest": -0.25
  "versions": -0.25
  "in & versions: 1": -0.25
  "of & no subject": -0.26
  "we": -0.27
  "new": -0.27
  "to & versions: 1": -0.27
  "when & a subject": -0.28
  "'which'": -0.28
  "<security>": -0.28
  "has & versions: 0": -0.29
  "<platform version> & versions: 0": -0.29
  "versions: 2 or more": -0.29
  "<v> of": -0.29
  "in <p>": -0.29
  "for & a subject": -0.29
  "has & a subject": -0.3
  "is <w>": -0.3
  "'release'": -0.3
  "<v> & versions: 2 or more": -0.3
  "^ does & <p>": -0.31
  "to & versions: 0": -0.31
  "in & versions: 0": -0.32
  "of & versions: 1": -0.32
  "version <v>": -0.33
  "what & versions: 1": -0.33
  "to & no subject": -0.33
  "<v> _ <p>": -0.33
  "^ when & when": -0.33
  "we & versions: 1": -0.34
  "^ what & version": -0.34
  "^ when": -0.34
  "upgrade": -0.35
  "does & versions: 1": -0.35
  "<platform> <platform version>": -0.35
  "any": -0.35
  "^ is & <w>": -0.36
  "<platform version>": -0.37
  "when & versions: 0": -0.37
  "<w> _ <w>": -0.37
  "'on'": -0.37
  "^ what & <v>": -0.37
  "^ is & <v>": -0.38
  "fix & a subject": -0.38
  "<p> version": -0.38
  "<platform> & no subject": -0.39
  "'did'": -0.39
  "does <p>": -0.39
  "in & a subject": -0.39
  "'we'": -0.39
  "^ <w>": -0.4
  "<platform> & versions: 0": -0.4
  "code": -0.4
  "of <p>": -0.4
  "fix": -0.4
  "^ <p>": -0.41
  "version & versions: 1": -0.41
  "on": -0.41
  "^ is & <p>": -0.42
  "'when'": -0.42
  "when": -0.42
  "^ what & <w>": -0.42
  "is": -0.43
  "to & a subject": -0.44
  "for": -0.44
  "'for'": -0.44
  "we & a subject": -0.45
  "version & a subject": -0.45
  "'of'": -0.45
  "^ does & does": -0.46
  "version & no subject": -0.46
  "^ does": -0.46
  "of": -0.46
  "what & a subject": -0.46
  "has": -0.47
  "version & versions: 0": -0.47
  "is & versions: 1": -0.49
  "does & a subject": -0.5
  "'in'": -0.51
  "<p> $": -0.51
  "in": -0.51
  "<platform>": -0.52
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "^ is": -0.54
  "^ is & is": -0.55
  "subject words: 2": -0.55
  "is & a subject": -0.55
  "'is'": -0.55
  "^ what & <p>": -0.55
  "'to'": -0.56
  "to": -0.58
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "version": -0.63
  "<p> <v>": -0.63
  "<v> & no subject": -0.64
  "<w> $": -0.64
  "<p> & versions: 1": -0.68
  "<w> & versions: 0": -0.69
  "<p> & a subject": -0.69
  "<p> & versions: 0": -0.7
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "subject words: 1": -0.71
  "<p> & no subject": -0.72
  "<v>": -0.73
  "<w>": -0.75
  "<w> & a subject": -0.75
  "<p>": -0.79
