# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 1.87
  "when _ released": 1.47
  "'they'": 1.4
  "what version": 1.38
  "<p> pinned": 1.36
  "<p> list": 1.33
  "<p> _ <p>": 1.24
  "to in": 1.24
  "fix still": 1.2
  "<w> with": 1.18
  "<w> it": 1.17
  "with _ <v>": 1.14
  "^ in": 1.12
  "'get'": 1.11
  "in what": 1.1
  "^ versions": 1.09
  "is _ fix": 1.08
  "list $": 1.08
  "<platform version> <w>": 1.06
  "^ should": 1.06
  "^ since": 1.06
  "<p> versus": 1.06
  "there fix": 1.05
  "first & versions: 1": 1.05
  "support & no subject": 1.03
  "'first'": 1.02
  "what <v>": 1.01
  "it & versions: 1": 1.0
  "'fixed'": 0.98
  "'install'": 0.97
  "<p> <performance>": 0.96
  "'history'": 0.96
  "we about": 0.95
  "'update'": 0.95
  "how _ <w>": 0.94
  "list _ about": 0.94
  "^ first": 0.94
  "and <w>": 0.94
  "next <w>": 0.94
  "does _ upgrade": 0.91
  "many _ <p>": 0.91
  "subject words: 4": 0.9
  "is it": 0.9
  "'changed'": 0.89
  "should _ use": 0.88
  "'issue'": 0.87
  "version has": 0.86
  "^ <p>": 0.86
  "<p> and": 0.85
  "version to": 0.85
  "'compare'": 0.84
  "versus & versions: 0": 0.83
  "'why'": 0.83
  "any changes": 0.83
  "since when": 0.83
  "what _ fix": 0.82
  "why": 0.82
  "does _ in": 0.82
  "list & no subject": 0.81
  "does _ still": 0.81
  "'support'": 0.81
  "removed <w>": 0.8
  "missing last": 0.8
  "why & versions: 0": 0.8
  "<w> on": 0.8
  "for _ <w>": 0.8
  "with <p>": 0.8
  "'schedule'": 0.79
  "add": 0.79
  "'pin'": 0.79
  "<w> removed": 0.78
  "fix _ <security>": 0.78
  "^ when & fix": 0.78
  "version _ with": 0.78
  "for in": 0.78
  "subject words: 3": 0.78
  "we <p>": 0.78
  "<v> to": 0.78
  "it & versions: 2 or more": 0.77
  "^ why": 0.77
  "'bites'": 0.77
  "about & versions: 0": 0.77
  "'which'": 0.76
  "when does": 0.76
  "subject words: 2": 0.76
  "add & versions: 0": 0.76
  "versus": 0.75
  "^ any & changes": 0.75
  "vulnerable <w>": 0.75
  "new of": 0.75
  "^ and": 0.74
  "pinned $": 0.74
  "'added'": 0.74
  "it new": 0.74
  "^ when & removed": 0.74
  "'earliest'": 0.74
  "add & a subject": 0.73
  "'with'": 0.73
  "^ when & does": 0.73
  "when": 0.73
  "is _ does": 0.73
  "'secure'": 0.73
  "<platform> <w>": 0.73
  "<p> fix": 0.72
  "in & versions: 1": 0.72
  "first _ to": 0.72
  "<w> does": 0.72
  "when $": 0.72
  "does <w>": 0.72
  "version _ <platform>": 0.72
  "fix _ <p>": 0.72
  "we & versions: 2 or more": 0.72
  "why & a subject": 0.72
  "<w> is": 0.72
  "'when'": 0.72
  "since": 0.72
  "<v> and": 0.71
  "'drops'": 0.71
  "<w> _ in": 0.71
  "versus & no subject": 0.71
  "when _ <w>": 0.71
  "when & versions: 0": 0.71
  "what _ to": 0.71
  "is gone": 0.71
  "^ when & when": 0.71
  "fix": 0.71
  "why _ <p>": 0.7
  "first & no subject": 0.7
  "is released": 0.7
  "new & versions: 2 or more": 0.7
  "'links'": 0.7
  "removed": 0.69
  "^ when": 0.69
  "'not'": 0.69
  "when & a subject": 0.69
  "<w> newer": 0.69
  "is for": 0.69
  "since upgrade": 0.69
  "new _ removed": 0.68
  "'regression'": 0.68
  "to _ and": 0.68
  "safe <w>": 0.68
  "add <w>": 0.68
  "on <platform>": 0.68
  "many does": 0.68
  "'after'": 0.67
  "removed & no subject": 0.67
  "version <fixed>": 0.67
  "on _ is": 0.66
  "'been'": 0.66
  "and & versions: 2 or more": 0.66
  "fix & a subject": 0.66
  "since & no subject": 0.66
  "since _ does": 0.66
  "^ when & add": 0.65
  "^ what & work": 0.65
  "removed & versions: 1": 0.65
  "<p> add": 0.65
  "<platform> $": 0.65
  "^ what & version": 0.64
  "it can": 0.64
  "with <v>": 0.64
  "in version": 0.64
  "^ fix": 0.64
  "<p> need": 0.64
  "<p> it": 0.64
  "about <w>": 0.64
  "^ what & in": 0.64
  "what _ of": 0.64
  "<p> use": 0.64
  "use <w>": 0.64
  "not <w>": 0.64
  "since & versions: 2 or more": 0.63
  "^ what & safe": 0.63
  "still fix": 0.63
  "move $": 0.63
  "support & versions: 0": 0.63
  "pinned & no subject": 0.63
  "removed _ we": 0.63
  "has <platform>": 0.63
  "<w> _ missing": 0.62
  "what _ version": 0.62
  "between work": 0.62
  "with": 0.62
  "removed all": 0.62
  "<v> _ is": 0.62
  "versus $": 0.62
  "'go'": 0.62
  "fix & versions: 0": 0.62
  "missing & versions: 0": 0.62
  "<p> _ first": 0.62
  "there _ for": 0.62
  "not & a subject": 0.61
  "is _ <w>": 0.61
  "fix <platform>": 0.61
  "<platform> _ <w>": 0.61
  "version fix": 0.61
  "latest prerelease": 0.61
  "not": 0.61
  "what <p>": 0.61
  "latest _ replace": 0.61
  "changes <w>": 0.61
  "list & versions: 0": 0.6
  "'news'": 0.6
  "it _ on": 0.6
  "follow _ it": 0.6
  "we upgrade": 0.6
  "first version": 0.6
  "fix $": 0.6
  "^ how & does": 0.6
  "version & no subject": 0.6
  "'already'": 0.6
  "upgrade to": 0.6
  "last $": 0.59
  "support": 0.59
  "it _ <p>": 0.59
  "'since'": 0.59
  "upgrade removed": 0.59
  "has _ newer": 0.59
  "all we": 0.59
  "'removes'": 0.59
  "<performance>": 0.59
  "<w> _ prerelease": 0.59
  "version first": 0.58
  "who": 0.58
  "in <p>": 0.58
  "for changes": 0.58
  "it with": 0.58
  "does & versions: 1": 0.58
  "fix & versions: 1": 0.58
  "<p> <platform>": 0.58
  "work & versions: 1": 0.58
  "^ when & support": 0.58
  "missing & a subject": 0.58
  "<performance> & versions: 0": 0.58
  "since & a subject": 0.57
  "'tags'": 0.57
  "many <w>": 0.57
  "'show'": 0.57
  "<platform version> support": 0.56
  "prerelease & a subject": 0.56
  "upgrade _ all": 0.56
  "prerelease replace": 0.56
  "<w> _ fix": 0.56
  "with & versions: 1": 0.56
  "version _ <w>": 0.56
  "and _ <w>": 0.56
  "with & a subject": 0.56
  "^ any & fix": 0.55
  "<w> not": 0.55
  "first work": 0.55
  "'who'": 0.55
  "use _ latest": 0.55
  "with _ <platform version>": 0.55
  "newer <w>": 0.55
  "<w> _ <w>": 0.55
  "'prerelease'": 0.55
  "use _ with": 0.55
  "any fix": 0.55
  "what _ has": 0.54
  "who & versions: 0": 0.54
  "'under'": 0.54
  "'did'": 0.54
  "will <p>": 0.54
  "bug is": 0.54
  "is there": 0.54
  "all <w>": 0.54
  "'or'": 0.54
  "stable it": 0.53
  "'shipped'": 0.53
  "new $": 0.53
  "'missing'": 0.53
  "all _ versions": 0.53
  "what <w>": 0.53
  "new to": 0.53
  "with <platform>": 0.53
  "to & versions: 1": 0.53
  "stable & a subject": 0.53
  "version deprecated": 0.53
  "there version": 0.53
  "list": 0.52
  "'cant'": 0.52
  "any _ for": 0.52
  "follow <w>": 0.52
  "'list'": 0.52
  "'stable'": 0.52
  "upgrade & a subject": 0.52
  "stable": 0.52
  "<w> _ gone": 0.52
  "<performance> <p>": 0.52
  "work _ <p>": 0.51
  "it $": 0.51
  "how does": 0.51
  "<w> in": 0.51
  "'gone'": 0.51
  "'in'": 0.51
  "<platform> & versions: 1": 0.5
  "^ when & <w>": 0.5
  "changes & a subject": 0.5
  "removed & versions: 0": 0.5
  "support for": 0.5
  "when & no subject": 0.5
  "when is": 0.5
  "bug & a subject": 0.5
  "^ who": 0.5
  "does <p>": 0.5
  "'fix'": 0.49
  "when _ <p>": 0.49
  "who _ <p>": 0.49
  "<p> has": 0.49
  "in & a subject": 0.49
  "is _ of": 0.49
  "what _ <fixed>": 0.49
  "is _ last": 0.49
  "<v> _ it": 0.49
  "it fix": 0.48
  "<p> _ <platform version>": 0.48
  "version <w>": 0.48
  "^ when & is": 0.48
  "<p> move": 0.48
  "<w> _ work": 0.48
  "<p> _ support": 0.48
  "versions: 0": 0.48
  "prerelease": 0.47
  "does _ fix": 0.47
  "and for": 0.47
  "<known_issue> $": 0.47
  "^ when & <p>": 0.47
  "'works'": 0.47
  "'build'": 0.47
  "follow link": 0.47
  "<p> _ to": 0.47
  "in": 0.47
  "upgrade & versions: 2 or more": 0.47
  "to does": 0.47
  "is missing": 0.47
  "<w> missing": 0.46
  "<platform version> & versions: 1": 0.46
  "^ is & still": 0.46
  "'summary'": 0.46
  "^ when & in": 0.46
  "new about": 0.46
  "does _ new": 0.46
  "summary & a subject": 0.45
  "<w> _ when": 0.45
  "<w> from": 0.45
  "newer & a subject": 0.45
  "fix <w>": 0.45
  "link & versions: 0": 0.45
  "to _ <w>": 0.45
  "and & a subject": 0.45
  "what for": 0.45
  "'any'": 0.45
  "^ is & fix": 0.45
  "we versions": 0.44
  "why does": 0.44
  "'happened'": 0.44
  "is & versions: 2 or more": 0.44
  "to $": 0.44
  "does _ add": 0.44
  "missing $": 0.44
  "bug": 0.44
  "who is": 0.44
  "use _ and": 0.44
  "new & a subject": 0.44
  "^ is & it": 0.44
  "<p> _ <w>": 0.44
  "first _ <w>": 0.44
  "we _ <p>": 0.44
  "on _ <v>": 0.44
  "on <w>": 0.44
  "'doesnt'": 0.43
  "what is": 0.43
  "many _ does": 0.43
  "will & versions: 0": 0.43
  "^ vulnerable": 0.43
  "bug & versions: 0": 0.43
  "^ when & on": 0.43
  "since & versions: 1": 0.43
  "<p> _ fix": 0.43
  "since _ <p>": 0.43
  "^ how & <p>": 0.43
  "support _ <platform version>": 0.43
  "about & a subject": 0.43
  "changes _ <w>": 0.43
  "still $": 0.43
  "since <w>": 0.43
  "projects in": 0.43
  "does available": 0.43
  "^ does & fix": 0.42
  "in <v>": 0.42
  "it _ new": 0.42
  "is not": 0.42
  "<p> & versions: 0": 0.42
  "^ when & new": 0.42
  "version _ has": 0.42
  "support $": 0.42
  "always": 0.42
  "link & a subject": 0.42
  "<w> _ <platform>": 0.42
  "since & versions: 0": 0.41
  "<performance> <w>": 0.41
  "does & a subject": 0.41
  "not _ <w>": 0.41
  "about _ <w>": 0.41
  "'anymore'": 0.41
  "^ what & new": 0.41
  "can & versions: 0": 0.41
  "'change'": 0.41
  "'on'": 0.41
  "support what": 0.41
  "<known_issue> & a subject": 0.41
  "fix & versions: 2 or more": 0.41
  "and": 0.4
  "available still": 0.4
  "has <p>": 0.4
  "<w> risk": 0.4
  "add & no subject": 0.4
  "^ does & on": 0.4
  "missing": 0.4
  "not for": 0.4
  "^ is & there": 0.4
  "code": 0.39
  "will _ support": 0.39
  "^ how & has": 0.39
  "^ when & has": 0.39
  "in _ fix": 0.39
  "add support": 0.39
  "projects _ <w>": 0.39
  "<w> between": 0.39
  "<w> when": 0.39
  "<w> & versions: 0": 0.39
  "upgrade _ <v>": 0.39
  "what & a subject": 0.39
  "^ is & and": 0.39
  "changes & versions: 0": 0.39
  "<p> link": 0.39
  "for <w>": 0.39
  "in _ <v>": 0.38
  "^ what & removed": 0.38
  "vulnerable & versions: 0": 0.38
  "'outdated'": 0.38
  "risk in": 0.38
  "work with": 0.38
  "to support": 0.38
  "not & versions: 0": 0.38
  "in _ is": 0.38
  "^ any & on": 0.38
  "removed & a subject": 0.37
  "many & versions: 0": 0.37
  "all & versions: 1": 0.37
  "from $": 0.37
  "'removed'": 0.37
  "list version": 0.37
  "what _ <w>": 0.37
  "<w>": 0.37
  "with & versions: 0": 0.37
  "'updates'": 0.37
  "and & versions: 0": 0.37
  "<w> & a subject": 0.36
  "follow & versions: 1": 0.36
  "'has'": 0.36
  "of _ it": 0.36
  "has _ fix": 0.36
  "for all": 0.36
  "^ what & <w>": 0.36
  "<w> bug": 0.35
  "'land'": 0.35
  "what _ removed": 0.35
  "'follow'": 0.35
  "many & a subject": 0.35
  "for & no subject": 0.35
  "to _ <p>": 0.35
  "version & versions: 0": 0.35
  "how _ we": 0.35
  "to has": 0.35
  "does _ work": 0.35
  "^ what & <v>": 0.35
  "list newer": 0.35
  "add _ <w>": 0.35
  "'every'": 0.34
  "<p> & a subject": 0.34
  "date & versions: 0": 0.34
  "who & a subject": 0.34
  "^ what & fix": 0.34
  "<platform> & no subject": 0.34
  "^ what & add": 0.34
  "support _ version": 0.34
  "when & versions: 1": 0.34
  "upgrade help": 0.34
  "you <w>": 0.34
  "'write'": 0.34
  "to & versions: 2 or more": 0.34
  "<w> _ available": 0.34
  "^ what & upgrade": 0.34
  "^ does & <p>": 0.34
  "upgrade": 0.34
  "'tag'": 0.33
  "bug $": 0.33
  "'none'": 0.33
  "version _ it": 0.33
  "it on": 0.33
  "to _ <platform>": 0.33
  "in summary": 0.33
  "^ what & support": 0.33
  "many": 0.33
  "<w> $": 0.33
  "it": 0.32
  "'bumped'": 0.32
  "newer": 0.32
  "<p>": 0.32
  "upgrade & versions: 1": 0.32
  "'known'": 0.32
  "work _ we": 0.32
  "risk _ <w>": 0.32
  "^ any & upgrade": 0.32
  "<w> latest": 0.32
  "of <w>": 0.32
  "on & a subject": 0.32
  "'upgraded'": 0.32
  "what _ safe": 0.32
  "'leak'": 0.31
  "^ does & it": 0.31
  "<platform> _ support": 0.31
  "version add": 0.31
  "'start'": 0.31
  "<p> _ new": 0.31
  "will _ help": 0.31
  "on & versions: 1": 0.31
  "<p> _ link": 0.31
  "changes to": 0.31
  "has _ <v>": 0.31
  "safe & a subject": 0.31
  "changes": 0.31
  "<security> _ on": 0.31
  "it & a subject": 0.31
  "<p> $": 0.31
  "how can": 0.31
  "does _ has": 0.3
  "help & a subject": 0.3
  "^ when & to": 0.3
  "<p> <w>": 0.3
  "'add'": 0.3
  "in new": 0.3
  "on <p>": 0.3
  "it bug": 0.3
  "'help'": 0.3
  "^ does & add": 0.3
  "<p> _ add": 0.3
  "gone $": 0.3
  "work in": 0.3
  "^ is & since": 0.3
  "'to'": 0.3
  "summary & versions: 0": 0.3
  "what": 0.3
  "^ next": 0.3
  "subject words: 1": 0.29
  "next _ released": 0.29
  "since we": 0.29
  "where does": 0.29
  "new <w>": 0.29
  "move & a subject": 0.29
  "^ how & use": 0.29
  "'instead'": 0.29
  "you _ <w>": 0.29
  "'day'": 0.29
  "can projects": 0.29
  "does": 0.29
  "^ does & <w>": 0.29
  "date _ summary": 0.29
  "is _ is": 0.29
  "how many": 0.29
  "version removed": 0.29
  "new & versions: 0": 0.29
  "it to": 0.29
  "^ what & what": 0.29
  "<platform> <security>": 0.29
  "<p> _ removed": 0.29
  "version we": 0.29
  "<p> _ it": 0.29
  "^ <known_issue>": 0.29
  "it _ to": 0.28
  "how & versions: 0": 0.28
  "^ any & for": 0.28
  "it _ projects": 0.28
  "first _ version": 0.28
  "can _ in": 0.28
  "<w> _ any": 0.28
  "<w> of": 0.28
  "it _ <w>": 0.28
  "^ any & <w>": 0.28
  "version _ fix": 0.28
  "is safe": 0.28
  "of stable": 0.28
  "to _ <v>": 0.27
  "versions of": 0.27
  "prerelease _ of": 0.27
  "follow & a subject": 0.27
  "help & versions: 0": 0.27
  "^ how & link": 0.27
  "^ what": 0.27
  "'what'": 0.27
  "what & versions: 0": 0.27
  "<w> link": 0.27
  "new": 0.27
  "it _ it": 0.27
  "and _ <platform version>": 0.27
  "risk & a subject": 0.27
  "^ when & date": 0.27
  "for <platform>": 0.27
  "what & versions: 1": 0.27
  "who <breaking>": 0.27
  "summary": 0.26
  "version": 0.26
  "what safe": 0.26
  "it & no subject": 0.26
  "<p> not": 0.26
  "does _ for": 0.26
  "date in": 0.26
  "bug & versions: 1": 0.26
  "not _ to": 0.26
  "<p> _ from": 0.26
  "new _ does": 0.26
  "how & a subject": 0.26
  "latest & versions: 1": 0.26
  "link $": 0.26
  "need _ upgrade": 0.26
  "^ when & <platform>": 0.26
  "use _ <performance>": 0.26
  "we you": 0.26
  "by <w>": 0.25
  "replace _ stable": 0.25
  "we _ it": 0.25
  "in & versions: 0": 0.25
  "pinned & versions: 0": 0.25
  "'about'": 0.25
  "when _ it": 0.25
  "does _ you": 0.25
  "version it": 0.25
  "does & versions: 0": 0.25
  "<known_issue> & versions: 1": 0.25
  "<known_issue> _ to": 0.25
  "'it'": 0.25
  "<v> we": 0.25
  "will & a subject": 0.25
  "^ when & upgrade": 0.24
  "^ how & in": 0.24
  "<known_issue>": 0.24
  "'bug'": 0.24
  "gone & a subject": 0.24
  "<security> $": 0.24
  "any _ on": 0.24
  "<p> support": 0.24
  "<p> _ newer": 0.24
  "of & a subject": 0.24
  "<v> _ in": 0.24
  "^ what & changes": 0.24
  "all": 0.23
  "risk & versions: 1": 0.23
  "'and'": 0.23
  "between & a subject": 0.23
  "first _ <platform>": 0.23
  "does _ does": 0.23
  "has $": 0.23
  "there & a subject": 0.23
  "fix for": 0.23
  "^ when & replace": 0.23
  "^ how & need": 0.23
  "<platform>": 0.23
  "to list": 0.23
  "first": 0.23
  "to": 0.23
  "^ does & is": 0.22
  "when <w>": 0.22
  "removed $": 0.22
  "newer _ fix": 0.22
  "'these'": 0.22
  "^ is & with": 0.22
  "should & no subject": 0.22
  "of all": 0.22
  "why & no subject": 0.22
  "to & a subject": 0.22
  "gone & versions: 0": 0.22
  "for & versions: 0": 0.22
  "is _ work": 0.22
  "does in": 0.22
  "what & versions: 2 or more": 0.22
  "where _ <w>": 0.22
  "and <platform>": 0.21
  "upgrade _ with": 0.21
  "<platform> _ fix": 0.21
  "how": 0.21
  "link": 0.21
  "help <w>": 0.21
  "move & versions: 0": 0.21
  "^ how & many": 0.21
  "gone": 0.21
  "^ when & bug": 0.21
  "in _ version": 0.21
  "<w> _ not": 0.21
  "<w> _ list": 0.21
  "with many": 0.21
  "on": 0.21
  "^ does & need": 0.21
  "newer changes": 0.21
  "<w> for": 0.21
  "fix _ <w>": 0.21
  "for": 0.2
  "'entries'": 0.2
  "list _ date": 0.2
  "what _ it": 0.2
  "version can": 0.2
  "^ what & list": 0.2
  "<w> by": 0.2
  "can & a subject": 0.2
  "'are'": 0.2
  "add _ for": 0.2
  "'version'": 0.2
  "it _ <platform>": 0.2
  "bug _ <w>": 0.2
  "^ how & <w>": 0.19
  "'patch'": 0.19
  "<v> _ use": 0.19
  "^ upgrade": 0.19
  "you & a subject": 0.19
  "<p> _ we": 0.19
  "<fixed> $": 0.19
  "<p> follow": 0.19
  "date & a subject": 0.19
  "does released": 0.19
  "^ what & <fixed>": 0.19
  "<performance> & a subject": 0.19
  "^ does & upgrade": 0.19
  "'for'": 0.19
  "^ is & support": 0.19
  "what _ about": 0.19
  "version released": 0.18
  "<breaking> _ <w>": 0.18
  "'will'": 0.18
  "from & a subject": 0.18
  "it _ bug": 0.18
  "still & versions: 0": 0.18
  "'runs'": 0.18
  "should we": 0.18
  "<fixed> <w>": 0.18
  "fix in": 0.18
  "from <v>": 0.18
  "use <p>": 0.18
  "<w> add": 0.18
  "since _ move": 0.18
  "to <v>": 0.18
  "follow <p>": 0.18
  "list & a subject": 0.18
  "pinned": 0.18
  "^ is & work": 0.18
  "can": 0.18
  "link is": 0.18
  "move _ support": 0.18
  "version _ add": 0.18
  "'good'": 0.18
  "<w> & versions: 2 or more": 0.18
  "on _ <platform>": 0.18
  "'how'": 0.17
  "has & no subject": 0.17
  "move": 0.17
  "we & versions: 1": 0.17
  "summary _ all": 0.17
  "by & versions: 0": 0.17
  "support _ <w>": 0.17
  "newer & versions: 0": 0.17
  "is _ bug": 0.17
  "summary of": 0.17
  "^ is & next": 0.17
  "'many'": 0.17
  "<w> new": 0.17
  "safe & versions: 0": 0.17
  "changes for": 0.16
  "we _ follow": 0.16
  "^ how": 0.16
  "^ how & follow": 0.16
  "it <known_issue>": 0.16
  "'much'": 0.16
  "<platform> _ it": 0.16
  "support <platform>": 0.16
  "follow _ does": 0.16
  "is _ it": 0.16
  "not _ with": 0.16
  "not & versions: 2 or more": 0.16
  "help": 0.16
  "version _ new": 0.15
  "'long'": 0.15
  "from": 0.15
  "between & versions: 0": 0.15
  "move to": 0.15
  "is & a subject": 0.15
  "'packages'": 0.15
  "<performance> & no subject": 0.15
  "<platform version> & no subject": 0.15
  "^ what & to": 0.15
  "<breaking> _ date": 0.15
  "since _ to": 0.15
  "<w> _ with": 0.15
  "does _ not": 0.14
  "^ how & can": 0.14
  "list <w>": 0.14
  "^ is & for": 0.14
  "since what": 0.14
  "is _ <known_issue>": 0.14
  "<w> _ what": 0.14
  "stable & versions: 0": 0.14
  "between": 0.14
  "follow _ <platform>": 0.14
  "^ is & not": 0.14
  "when we": 0.14
  "open bug": 0.14
  "from & versions: 2 or more": 0.14
  "<p> removed": 0.14
  "newer _ is": 0.14
  "we _ <v>": 0.14
  "^ <w>": 0.14
  "should & versions: 0": 0.14
  "is <w>": 0.14
  "version _ <security>": 0.14
  "<p> _ when": 0.13
  "does newer": 0.13
  "it is": 0.13
  "<platform version> _ there": 0.13
  "list _ <p>": 0.13
  "^ is & <p>": 0.13
  "<p> upgrade": 0.13
  "'my'": 0.13
  "help $": 0.13
  "of move": 0.13
  "prerelease & versions: 0": 0.13
  "<p> for": 0.13
  "'from'": 0.13
  "subject words: 5 or more": 0.13
  "^ when & list": 0.13
  "<breaking> <w>": 0.13
  "<p> _ next": 0.13
  "work & a subject": 0.13
  "'behind'": 0.12
  "<p> still": 0.12
  "upgrade _ from": 0.12
  "it add": 0.12
  "removed _ on": 0.12
  "upgrade _ <w>": 0.12
  "date <w>": 0.12
  "we _ to": 0.12
  "use & a subject": 0.12
  "version <platform>": -0.12
  "can _ use": -0.12
  "<p> <v>": -0.12
  "<w> upgrade": -0.12
  "is pinned": -0.12
  "does & no subject": -0.12
  "<platform> _ of": -0.12
  "follow is": -0.12
  "in _ for": -0.13
  "version is": -0.13
  "how _ is": -0.13
  "of _ does": -0.13
  "<platform> _ and": -0.13
  "will next": -0.13
  "first & a subject": -0.13
  "what _ last": -0.13
  "^ what & missing": -0.13
  "any $": -0.13
  "<w> _ <v>": -0.13
  "version _ need": -0.13
  "what latest": -0.13
  "<platform> <platform version>": -0.13
  "to version": -0.13
  "still _ <p>": -0.13
  "versions": -0.13
  "what in": -0.14
  "and _ work": -0.14
  "version <v>": -0.14
  "need _ has": -0.14
  "version changes": -0.14
  "to <platform>": -0.14
  "how date": -0.14
  "^ new": -0.14
  "last released": -0.14
  "what versions": -0.14
  "next _ <p>": -0.14
  "^ is & vulnerable": -0.14
  "<platform version> and": -0.14
  "'i'": -0.14
  "fix with": -0.14
  "^ does & any": -0.15
  "work & versions: 0": -0.15
  "we _ <w>": -0.15
  "^ does & bug": -0.15
  "'replaced'": -0.15
  "does _ <platform>": -0.15
  "<w> _ does": -0.15
  "who use": -0.15
  "and not": -0.15
  "^ any & about": -0.15
  "all versions": -0.15
  "and & versions: 1": -0.15
  "is _ link": -0.15
  "<breaking> in": -0.15
  "next": -0.15
  "<performance> in": -0.15
  "has _ with": -0.15
  "will _ <breaking>": -0.15
  "we on": -0.16
  "when _ latest": -0.16
  "follow what": -0.16
  "there replace": -0.16
  "has _ on": -0.16
  "what & no subject": -0.16
  "<security> in": -0.16
  "is _ any": -0.16
  "is _ released": -0.16
  "move & no subject": -0.16
  "what can": -0.16
  "<platform> _ released": -0.17
  "has _ <p>": -0.17
  "to _ does": -0.17
  "<v> version": -0.17
  "<platform version> $": -0.17
  "use in": -0.17
  "'replaces'": -0.17
  "any <security>": -0.17
  "since <v>": -0.17
  "it in": -0.17
  "still & no subject": -0.17
  "in _ in": -0.17
  "'come'": -0.18
  "^ does & risk": -0.18
  "<platform version> released": -0.18
  "in _ <w>": -0.18
  "<p> _ on": -0.18
  "what <security>": -0.18
  "<w> _ we": -0.18
  "what _ you": -0.18
  "what _ use": -0.18
  "<v> _ version": -0.18
  "upgrade & no subject": -0.18
  "<security> & a subject": -0.18
  "<v> _ <platform>": -0.18
  "and _ <p>": -0.18
  "'available'": -0.18
  "has _ not": -0.18
  "changes link": -0.18
  "what _ since": -0.18
  "^ how & <v>": -0.19
  "<platform version> & versions: 0": -0.19
  "'current'": -0.19
  "<p> _ pinned": -0.19
  "use _ is": -0.19
  "^ what & gone": -0.19
  "'link'": -0.19
  "removed in": -0.19
  "can & versions: 1": -0.19
  "'libraries'": -0.19
  "^ latest": -0.19
  "deprecated": -0.2
  "list _ upgrade": -0.2
  "in _ of": -0.2
  "'old'": -0.2
  "^ how & new": -0.2
  "<v> has": -0.2
  "'were'": -0.2
  "for $": -0.2
  "^ does & <platform version>": -0.2
  "'improvements'": -0.2
  "<w> <platform>": -0.2
  "before & versions: 1": -0.21
  "'backported'": -0.21
  "<security> _ <p>": -0.21
  "<platform version> fix": -0.21
  "'moving'": -0.21
  "'recent'": -0.21
  "we what": -0.22
  "'no'": -0.22
  "^ does & we": -0.22
  "'around'": -0.22
  "<w> last": -0.22
  "yanked": -0.22
  "projects $": -0.22
  "you & versions: 0": -0.23
  "^ for": -0.23
  "^ how & fix": -0.23
  "list & versions: 1": -0.23
  "since <p>": -0.23
  "<p> _ safe": -0.23
  "^ what & does": -0.24
  "<w> safe": -0.24
  "replace for": -0.24
  "is _ <p>": -0.24
  "projects is": -0.24
  "<p> _ deprecated": -0.24
  "vulnerable $": -0.24
  "^ is & <platform version>": -0.24
  "<w> version": -0.24
  "last & a subject": -0.25
  "'minimum'": -0.25
  "risk & no subject": -0.25
  "'new'": -0.25
  "^ how & upgrade": -0.25
  "released $": -0.25
  "'whats'": -0.25
  "new & versions: 1": -0.25
  "<w> next": -0.25
  "'latest'": -0.25
  "'deprecated'": -0.25
  "<platform version> & a subject": -0.25
  "<security>": -0.25
  "what should": -0.25
  "'would'": -0.26
  "^ when & version": -0.26
  "^ what & for": -0.26
  "<w> replace": -0.26
  "<w> there": -0.26
  "list _ what": -0.26
  "<platform version> _ <platform version>": -0.26
  "^ does & for": -0.26
  "<platform version> _ <p>": -0.26
  "removed _ <p>": -0.26
  "date & versions: 1": -0.27
  "we $": -0.27
  "^ what & next": -0.27
  "'changes'": -0.27
  "what _ <platform>": -0.27
  "<w> work": -0.27
  "^ what & latest": -0.27
  "all $": -0.27
  "replace $": -0.27
  "how & versions: 2 or more": -0.27
  "'our'": -0.27
  "^ what & use": -0.27
  "safe to": -0.28
  "has fix": -0.28
  "'newest'": -0.28
  "we & versions: 0": -0.28
  "'does'": -0.28
  "will _ to": -0.28
  "is first": -0.28
  "^ what & we": -0.28
  "^ what & is": -0.28
  "'bump'": -0.29
  "link & versions: 1": -0.29
  "next _ version": -0.29
  "^ when & latest": -0.29
  "what _ we": -0.29
  "of _ <p>": -0.29
  "'released'": -0.29
  "'against'": -0.29
  "^ can & <p>": -0.29
  "safe & versions: 1": -0.29
  "^ what & follow": -0.3
  "on $": -0.3
  "'published'": -0.3
  "is last": -0.3
  "what has": -0.3
  "deprecated & a subject": -0.3
  "what minimum": -0.3
  "projects": -0.3
  "pinned on": -0.3
  "'notes'": -0.3
  "<p> _ version": -0.3
  "<w> _ is": -0.31
  "'uses'": -0.31
  "next <p>": -0.31
  "'min'": -0.31
  "replace _ in": -0.31
  "^ what & minimum": -0.31
  "^ to": -0.32
  "<p> _ <v>": -0.32
  "we missing": -0.32
  "last _ version": -0.32
  "^ any & <p>": -0.32
  "from <w>": -0.32
  "'vulnerable'": -0.32
  "and <v>": -0.32
  "^ what & you": -0.32
  "version _ <platform version>": -0.32
  "deprecated & versions: 0": -0.32
  "need for": -0.32
  "<w> <fixed>": -0.32
  "<v> released": -0.32
  "'safe'": -0.33
  "'am'": -0.33
  "any & versions: 1": -0.33
  "pinned & a subject": -0.33
  "on _ <p>": -0.33
  "last <p>": -0.33
  "there & no subject": -0.33
  "<w> changes": -0.33
  "latest _ version": -0.33
  "vulnerable & versions: 1": -0.34
  "^ link": -0.34
  "still has": -0.34
  "is <v>": -0.34
  "we _ for": -0.34
  "next on": -0.35
  "'changelog'": -0.35
  "^ can & <w>": -0.35
  "released": -0.35
  "<w> <v>": -0.35
  "<p> _ replace": -0.35
  "to <w>": -0.35
  "what we": -0.36
  "what _ <security>": -0.36
  "version of": -0.36
  "'up'": -0.36
  "we & no subject": -0.36
  "replace to": -0.37
  "^ can": -0.37
  "'alternative'": -0.37
  "still support": -0.37
  "'until'": -0.38
  "'running'": -0.38
  "^ does & released": -0.38
  "<p> on": -0.38
  "^ how & version": -0.38
  "^ can & can": -0.38
  "'ship'": -0.38
  "<w> _ released": -0.38
  "is _ safe": -0.39
  "'supported'": -0.39
  "in latest": -0.39
  "next & no subject": -0.39
  "last & no subject": -0.39
  "next _ <w>": -0.39
  "will & no subject": -0.4
  "<v> for": -0.4
  "version $": -0.4
  "deprecated $": -0.4
  "still & versions: 1": -0.4
  "we need": -0.4
  "^ what & projects": -0.4
  "'move'": -0.41
  "^ does & support": -0.41
  "new _ of": -0.41
  "^ how & move": -0.41
  "replace <w>": -0.41
  "it support": -0.41
  "has & versions: 1": -0.41
  "is deprecated": -0.42
  "latest & a subject": -0.42
  "affected & versions: 0": -0.42
  "latest version": -0.42
  "^ deprecated": -0.43
  "version _ pinned": -0.43
  "is latest": -0.43
  "available $": -0.43
  "<p> versions": -0.43
  "what projects": -0.44
  "on it": -0.44
  "'compatible'": -0.44
  "about $": -0.44
  "we _ with": -0.44
  "what $": -0.45
  "there $": -0.45
  "^ is & any": -0.46
  "projects & no subject": -0.46
  "'into'": -0.46
  "minimum _ version": -0.46
  "'problem'": -0.46
  "is _ <platform version>": -0.46
  "<v> <p>": -0.47
  "new for": -0.47
  "^ how & <platform version>": -0.47
  "^ what & has": -0.47
  "'replacement'": -0.47
  "has _ is": -0.47
  "versions _ <p>": -0.49
  "available & versions: 1": -0.49
  "<w> _ <platform version>": -0.49
  "we is": -0.49
  "projects & versions: 0": -0.5
  "'last'": -0.5
  "is _ <platform>": -0.5
  "<p> to": -0.5
  "what _ <v>": -0.5
  "has to": -0.5
  "^ is & what": -0.5
  "on & no subject": -0.5
  "^ is & gone": -0.51
  "is _ what": -0.51
  "new _ for": -0.51
  "^ is & removed": -0.51
  "<p> does": -0.52
  "<v> fix": -0.52
  "is _ first": -0.53
  "<v> & no subject": -0.53
  "new in": -0.53
  "^ what & versions": -0.54
  "replace": -0.55
  "has _ removed": -0.55
  "'us'": -0.55
  "'lowest'": -0.55
  "<p> with": -0.55
  "since _ <platform version>": -0.55
  "since <platform>": -0.55
  "latest & no subject": -0.55
  "of <p>": -0.55
  "'patched'": -0.56
  "what first": -0.57
  "does _ last": -0.57
  "<w> _ removed": -0.57
  "you & no subject": -0.57
  "does _ support": -0.58
  "any & no subject": -0.58
  "what <platform>": -0.58
  "replace & a subject": -0.58
  "next version": -0.58
  "^ what & should": -0.58
  "^ is & safe": -0.59
  "affected & a subject": -0.59
  "<p> last": -0.59
  "first released": -0.59
  "safe & no subject": -0.59
  "version _ we": -0.59
  "last": -0.6
  "<w> has": -0.61
  "will & versions: 1": -0.61
  "does <platform>": -0.61
  "does _ <platform version>": -0.62
  "^ what & on": -0.62
  "replace & versions: 0": -0.62
  "^ how & is": -0.62
  "about & no subject": -0.63
  "<v> _ with": -0.63
  "new & no subject": -0.64
  "^ when & first": -0.64
  "^ does & <v>": -0.64
  "affected": -0.65
  "^ what & since": -0.66
  "version <p>": -0.66
  "'this'": -0.67
  "<w> _ version": -0.67
  "^ minimum": -0.67
  "version _ <p>": -0.68
  "'at'": -0.68
  "<p> _ does": -0.68
  "'out'": -0.69
  "^ what & replace": -0.69
  "is _ <v>": -0.71
  "released & versions: 1": -0.71
  "what replace": -0.71
  "replace _ <w>": -0.72
  "how <w>": -0.72
  "to what": -0.72
  "<p> _ released": -0.72
  "is _ gone": -0.73
  "^ <platform>": -0.73
  "of & no subject": -0.73
  "is & no subject": -0.74
  "to _ what": -0.75
  "is _ removed": -0.76
  "'got'": -0.77
  "latest": -0.79
  "minimum <p>": -0.8
  "<security> & versions: 1": -0.8
  "'releases'": -0.8
  "it released": -0.81
  "what of": -0.82
  "<w> still": -0.84
  "^ what & pinned": -0.85
  "released & no subject": -0.87
  "'one'": -0.87
  "is we": -0.89
  "'versions'": -0.89
  "'next'": -0.9
  "^ what & need": -0.91
  "'anything'": -0.91
  "is removed": -0.92
  "latest <p>": -0.92
  "^ when & last": -0.93
  "<p> is": -0.93
  "minimum & versions: 0": -0.93
  "minimum & a subject": -0.94
  "last & versions: 0": -0.96
  "about & versions: 1": -0.99
  "minimum": -0.99
  "fix _ it": -0.99
  "does _ <v>": -1.03
  "<w> and": -1.03
  "what _ does": -1.05
  "what _ is": -1.08
  "version does": -1.09
  "latest & versions: 0": -1.1
  "'still'": -1.15
  "for <p>": -1.24
  "what _ <p>": -1.37
  "'have'": -1.38
  "in it": -1.5
  "'oldest'": -1.57
  "it version": -1.91
  "period": -2.0
has:
  "ref": 1.43
  "about <v>": 1.39
  "what _ <v>": 1.38
  "there $": 1.3
  "what about": 1.27
  "and & versions: 1": 1.25
  "^ what & about": 1.2
  "<p> _ deprecated": 1.19
  "'available'": 1.18
  "'deprecated'": 1.14
  "about & versions: 1": 1.13
  "^ deprecated": 1.12
  "<w> there": 1.11
  "deprecated": 1.11
  "deprecated & a subject": 1.11
  "deprecated & versions: 0": 1.11
  "period": 1.11
  "is _ removed": 1.09
  "removed & versions: 0": 1.09
  "in latest": 1.05
  "latest _ has": 1.05
  "deprecated $": 1.05
  "'does'": 1.02
  "and <v>": 1.0
  "'supported'": 1.0
  "how _ <v>": 0.99
  "<w> still": 0.99
  "<p> removed": 0.99
  "is _ gone": 0.99
  "released for": 0.98
  "has _ removed": 0.98
  "<v> _ for": 0.97
  "it version": 0.96
  "<p> _ list": 0.96
  "'this'": 0.94
  "'have'": 0.94
  "'require'": 0.94
  "it in": 0.94
  "<p> _ for": 0.92
  "support": 0.91
  "and & no subject": 0.9
  "with & no subject": 0.9
  "'include'": 0.89
  "on & no subject": 0.89
  "and _ <v>": 0.88
  "<w> gone": 0.87
  "<platform> $": 0.86
  "upgrade to": 0.86
  "removed <platform>": 0.86
  "support & a subject": 0.86
  "'fine'": 0.86
  "'dropped'": 0.85
  "support & versions: 1": 0.84
  "fix _ it": 0.84
  "<p> & versions: 2 or more": 0.84
  "and": 0.83
  "for <platform>": 0.83
  "fix & versions: 1": 0.83
  "will _ <breaking>": 0.82
  "will <w>": 0.82
  "<v> for": 0.81
  "removed": 0.81
  "in _ <p>": 0.81
  "'fix'": 0.8
  "about & no subject": 0.8
  "^ is & gone": 0.79
  "is fix": 0.79
  "has $": 0.79
  "'includes'": 0.78
  "follow does": 0.78
  "<v> with": 0.78
  "'backported'": 0.77
  "'use'": 0.77
  "^ can": 0.77
  "will _ to": 0.76
  "<v> _ <platform>": 0.76
  "^ can & can": 0.75
  "safe on": 0.75
  "^ can & <p>": 0.75
  "fix & a subject": 0.75
  "^ does & fix": 0.74
  "fix for": 0.74
  "in _ version": 0.74
  "fix": 0.74
  "still support": 0.73
  "fix to": 0.73
  "<p> is": 0.73
  "'links'": 0.72
  "^ can & use": 0.71
  "safe _ <platform>": 0.71
  "^ will": 0.7
  "'updates'": 0.7
  "is in": 0.69
  "'update'": 0.69
  "^ can & on": 0.69
  "'newest'": 0.69
  "has _ for": 0.69
  "for changes": 0.69
  "<v> & versions: 2 or more": 0.68
  "^ does & it": 0.68
  "it _ latest": 0.68
  "does _ removed": 0.68
  "<v> list": 0.68
  "'included'": 0.67
  "^ does & support": 0.67
  "<v> $": 0.67
  "any safe": 0.67
  "^ is & removed": 0.67
  "<v> _ <w>": 0.66
  "code": 0.66
  "^ does & list": 0.66
  "'already'": 0.66
  "if we": 0.66
  "does it": 0.65
  "'fixed'": 0.65
  "will": 0.65
  "^ can & <v>": 0.65
  "^ can & with": 0.65
  "work _ <platform>": 0.64
  "has & a subject": 0.64
  "<w> _ to": 0.64
  "we still": 0.64
  "'enough'": 0.64
  "'drop'": 0.64
  "vulnerable <w>": 0.64
  "support <w>": 0.64
  "<platform> and": 0.63
  "versions: 2 or more": 0.63
  "<p> _ safe": 0.63
  "fix $": 0.63
  "<p> _ support": 0.62
  "new safe": 0.62
  "subject words: 3": 0.62
  "we has": 0.62
  "latest version": 0.62
  "gone & versions: 0": 0.62
  "does & a subject": 0.62
  "how about": 0.62
  "^ any & safe": 0.62
  "^ is & fix": 0.61
  "<w> <breaking>": 0.61
  "<w> from": 0.61
  "'supports'": 0.61
  "does _ has": 0.61
  "removed & a subject": 0.61
  "'can'": 0.6
  "^ can & <w>": 0.6
  "fix _ <v>": 0.6
  "gone": 0.6
  "gone & a subject": 0.6
  "'with'": 0.6
  "need <platform>": 0.6
  "safe with": 0.6
  "to <p>": 0.6
  "<w> safe": 0.6
  "<p> _ and": 0.59
  "^ is & in": 0.59
  "<platform version> & versions: 1": 0.58
  "'into'": 0.58
  "not": 0.58
  "support & versions: 0": 0.58
  "need _ <platform version>": 0.58
  "^ is & for": 0.58
  "<w> fix": 0.57
  "^ can & we": 0.57
  "and <platform>": 0.57
  "^ can & <platform>": 0.57
  "and not": 0.56
  "bug fix": 0.56
  "does _ support": 0.56
  "can _ use": 0.56
  "'secure'": 0.56
  "in it": 0.56
  "<w> by": 0.56
  "has _ is": 0.55
  "'if'": 0.55
  "<v> _ we": 0.55
  "use & a subject": 0.55
  "if & a subject": 0.55
  "latest & versions: 0": 0.55
  "<platform version> _ <p>": 0.55
  "it _ in": 0.55
  "has & versions: 1": 0.54
  "<platform version> and": 0.54
  "support & no subject": 0.54
  "still": 0.54
  "<p> has": 0.54
  "has _ <w>": 0.54
  "can": 0.53
  "safe for": 0.53
  "released _ <p>": 0.53
  "'and'": 0.53
  "will & versions: 1": 0.53
  "in & versions: 1": 0.53
  "in & a subject": 0.53
  "has": 0.53
  "<platform version> still": 0.53
  "still & versions: 0": 0.53
  "'list'": 0.52
  "'will'": 0.52
  "<platform version> $": 0.52
  "version fix": 0.52
  "will & a subject": 0.52
  "^ can & in": 0.52
  "to not": 0.52
  "<v> need": 0.52
  "'on'": 0.52
  "not & a subject": 0.52
  "'it'": 0.52
  "^ does & <w>": 0.52
  "for & no subject": 0.52
  "on latest": 0.51
  "^ does & in": 0.51
  "^ how & about": 0.51
  "about": 0.51
  "we _ <platform>": 0.51
  "use <w>": 0.51
  "still & a subject": 0.51
  "not $": 0.51
  "^ can & version": 0.5
  "'ok'": 0.5
  "support $": 0.5
  "'run'": 0.5
  "<breaking> & a subject": 0.5
  "^ does & <v>": 0.5
  "it _ <v>": 0.5
  "on & versions: 1": 0.5
  "has & versions: 0": 0.5
  "use & versions: 0": 0.5
  "^ does & version": 0.5
  "and _ <platform version>": 0.49
  "<platform> & versions: 1": 0.49
  "'skip'": 0.49
  "fix _ <w>": 0.49
  "support _ <p>": 0.49
  "fix <w>": 0.49
  "with <platform>": 0.49
  "'no'": 0.49
  "list <w>": 0.48
  "<platform version> _ for": 0.48
  "in": 0.48
  "does latest": 0.48
  "^ does": 0.48
  "<v>": 0.48
  "^ does & date": 0.48
  "^ does & does": 0.48
  "fix on": 0.48
  "'has'": 0.48
  "<w> removed": 0.47
  "removed & no subject": 0.47
  "work & versions: 2 or more": 0.47
  "if": 0.47
  "still about": 0.47
  "^ does & still": 0.47
  "^ does & latest": 0.47
  "need <v>": 0.47
  "in _ <v>": 0.47
  "<v> & a subject": 0.47
  "<v> _ safe": 0.46
  "will & no subject": 0.46
  "'still'": 0.46
  "'solve'": 0.46
  "<p> _ <platform>": 0.46
  "^ does & need": 0.46
  "^ <p>": 0.46
  "<w> in": 0.46
  "'moving'": 0.46
  "does & versions: 1": 0.46
  "is _ from": 0.46
  "^ <v>": 0.46
  "missing _ fix": 0.46
  "is _ <w>": 0.45
  "if & versions: 1": 0.45
  "^ can & <platform version>": 0.45
  "list version": 0.45
  "removed _ <p>": 0.45
  "'resolved'": 0.45
  "<v> work": 0.45
  "<v> & versions: 1": 0.45
  "^ is & support": 0.45
  "^ is & it": 0.45
  "has _ not": 0.45
  "<w> _ about": 0.45
  "version _ <platform version>": 0.45
  "has fix": 0.45
  "with _ <p>": 0.45
  "versions: 1": 0.44
  "still _ in": 0.44
  "<w> available": 0.44
  "'need'": 0.44
  "in & versions: 0": 0.44
  "we _ has": 0.44
  "can & no subject": 0.44
  "by": 0.44
  "has <w>": 0.44
  "'give'": 0.44
  "safe & versions: 1": 0.44
  "'i'": 0.43
  "use": 0.43
  "has new": 0.43
  "still & versions: 1": 0.43
  "<platform> _ and": 0.43
  "we _ it": 0.43
  "'part'": 0.43
  "for & versions: 2 or more": 0.43
  "on": 0.43
  "<platform> _ still": 0.43
  "fix _ we": 0.43
  "^ work": 0.43
  "<v> & no subject": 0.43
  "can we": 0.43
  "fix & versions: 0": 0.42
  "<w> _ <w>": 0.42
  "is _ by": 0.42
  "released & a subject": 0.42
  "does we": 0.42
  "does": 0.42
  "need _ <v>": 0.42
  "list & versions: 1": 0.42
  "move to": 0.42
  "date _ in": 0.42
  "work": 0.42
  "<platform version>": 0.41
  "for & versions: 1": 0.41
  "can & a subject": 0.41
  "'in'": 0.41
  "^ does & <platform version>": 0.41
  "<platform version> of": 0.41
  "is _ bug": 0.41
  "^ does & with": 0.41
  "does _ version": 0.41
  "and _ of": 0.41
  "by & versions: 1": 0.41
  "^ does & work": 0.41
  "<v> _ bug": 0.41
  "with & versions: 1": 0.4
  "^ is & deprecated": 0.4
  "^ is": 0.4
  "'compatible'": 0.4
  "'was'": 0.4
  "<v> version": 0.4
  "you _ does": 0.4
  "bug _ <w>": 0.4
  "<p> _ on": 0.4
  "^ is & is": 0.4
  "new _ for": 0.4
  "fix _ in": 0.4
  "in <v>": 0.4
  "'work'": 0.4
  "^ is & <v>": 0.4
  "version has": 0.4
  "still has": 0.39
  "still _ on": 0.39
  "does <p>": 0.39
  "'follow'": 0.39
  "still use": 0.39
  "^ does & for": 0.39
  "<v> <p>": 0.39
  "work _ latest": 0.38
  "<p> support": 0.38
  "<platform> & no subject": 0.38
  "<platform>": 0.38
  "subject words: 2": 0.38
  "<w> link": 0.38
  "<platform version> _ <platform>": 0.38
  "is _ safe": 0.38
  "<w> & versions: 1": 0.38
  "<platform version> & no subject": 0.38
  "^ is & <platform>": 0.38
  "from & a subject": 0.38
  "<v> _ version": 0.38
  "can & versions: 0": 0.38
  "use <platform>": 0.38
  "'removed'": 0.38
  "follow link": 0.37
  "<w> support": 0.37
  "on _ fix": 0.37
  "^ does & <platform>": 0.37
  "to _ still": 0.37
  "<w> all": 0.37
  "<v> on": 0.37
  "^ available": 0.37
  "it on": 0.37
  "will upgrade": 0.37
  "if _ upgrade": 0.37
  "available _ <platform>": 0.37
  "<platform> with": 0.36
  "is _ new": 0.36
  "<w> _ there": 0.36
  "for <platform version>": 0.36
  "'released'": 0.36
  "available of": 0.36
  "all & a subject": 0.36
  "released & versions: 2 or more": 0.36
  "does _ <v>": 0.36
  "has next": 0.36
  "still _ <w>": 0.36
  "safe": 0.36
  "^ can & still": 0.36
  "fix & no subject": 0.36
  "we use": 0.36
  "still & no subject": 0.36
  "need <p>": 0.36
  "^ can & is": 0.36
  "safe _ <p>": 0.36
  "move & a subject": 0.35
  "we _ follow": 0.35
  "has _ with": 0.35
  "<v> new": 0.35
  "work on": 0.35
  "<breaking> _ <p>": 0.35
  "use _ is": 0.35
  "latest <p>": 0.35
  "<w> work": 0.35
  "by & a subject": 0.34
  "with": 0.34
  "<p> _ with": 0.34
  "upgrade _ fix": 0.34
  "work & a subject": 0.34
  "with _ <v>": 0.34
  "<v> fix": 0.34
  "fix in": 0.34
  "is <w>": 0.34
  "has in": 0.34
  "still work": 0.34
  "list _ <w>": 0.34
  "list": 0.34
  "is & a subject": 0.34
  "^ does & <p>": 0.34
  "safe & a subject": 0.33
  "next <w>": 0.33
  "you <w>": 0.33
  "not <w>": 0.33
  "^ does & we": 0.33
  "<p> <v>": 0.33
  "list & a subject": 0.33
  "<v> support": 0.33
  "by <w>": 0.33
  "upgrade & a subject": 0.33
  "available & versions: 1": 0.33
  "use & versions: 1": 0.33
  "<v> _ <p>": 0.33
  "'schedule'": 0.33
  "'we'": 0.33
  "released in": 0.32
  "to _ <platform version>": 0.32
  "^ is & by": 0.32
  "summary of": 0.32
  "<security> _ on": 0.32
  "^ any & <platform>": 0.32
  "released": 0.32
  "'is'": 0.32
  "is _ in": 0.32
  "is removed": 0.32
  "it & no subject": 0.32
  "^ is & on": 0.31
  "'dead'": 0.31
  "'or'": 0.31
  "<breaking> if": 0.31
  "does & versions: 0": 0.31
  "'patch'": 0.31
  "has <platform version>": 0.31
  "work & versions: 1": 0.31
  "by _ in": 0.31
  "'yet'": 0.31
  "it _ <w>": 0.31
  "^ is & available": 0.31
  "^ does & on": 0.31
  "'about'": 0.31
  "<w> _ removed": 0.31
  "all _ it": 0.31
  "missing <w>": 0.3
  "it _ version": 0.3
  "^ if": 0.3
  "<platform version> with": 0.3
  "it fix": 0.3
  "and in": 0.3
  "<w> _ if": 0.3
  "gone $": 0.3
  "on <w>": 0.29
  "released & versions: 1": 0.29
  "can & versions: 1": 0.29
  "released _ <v>": 0.29
  "<v> and": 0.29
  "to <w>": 0.29
  "<w> _ not": 0.29
  "it available": 0.29
  "'resolve'": 0.29
  "will _ still": 0.29
  "latest": 0.29
  "it & versions: 0": 0.29
  "can _ still": 0.29
  "with & versions: 2 or more": 0.29
  "of _ safe": 0.29
  "upgrade _ <platform>": 0.29
  "safe & no subject": 0.29
  "has summary": 0.29
  "'one'": 0.28
  "<p> _ <w>": 0.28
  "<w> and": 0.28
  "latest & no subject": 0.28
  "we & versions: 1": 0.28
  "does _ to": 0.28
  "^ does & removed": 0.28
  "version _ need": 0.28
  "still _ with": 0.28
  "support in": 0.28
  "<platform> <platform version>": 0.28
  "it": 0.28
  "of _ still": 0.28
  "^ we": 0.27
  "<platform> _ has": 0.27
  "move & versions: 1": 0.27
  "version _ on": 0.27
  "subject words: 4": 0.27
  "<v> _ fix": 0.27
  "to <v>": 0.27
  "removed in": 0.27
  "<platform version> has": 0.27
  "<platform> _ support": 0.27
  "version <v>": 0.27
  "<p> & versions: 1": 0.27
  "need & versions: 1": 0.27
  "'all'": 0.27
  "^ fix": 0.27
  "is & versions: 0": 0.27
  "<p> _ version": 0.27
  "and <p>": 0.26
  "available": 0.26
  "is _ with": 0.26
  "from & versions: 0": 0.26
  "new & a subject": 0.26
  "to <platform>": 0.26
  "is _ to": 0.26
  "support _ <v>": 0.26
  "on <platform>": 0.26
  "'around'": 0.26
  "'to'": 0.26
  "latest _ support": 0.26
  "<v> still": 0.26
  "does <w>": 0.25
  "from": 0.25
  "<w> on": 0.25
  "work & no subject": 0.25
  "support _ <w>": 0.25
  "with latest": 0.25
  "summary _ all": 0.25
  "on _ in": 0.25
  "<w> _ in": 0.25
  "work with": 0.25
  "of all": 0.25
  "with _ <platform version>": 0.25
  "will we": 0.24
  "^ is & new": 0.24
  "<platform> & a subject": 0.24
  "removed _ <platform version>": 0.24
  "<v> _ on": 0.24
  "'crash'": 0.24
  "can & versions: 2 or more": 0.24
  "'from'": 0.24
  "'for'": 0.24
  "version $": 0.24
  "<platform version> & versions: 0": 0.24
  "<breaking> _ we": 0.24
  "in <platform>": 0.24
  "<breaking> in": 0.24
  "<p> & a subject": 0.23
  "<platform> still": 0.23
  "still released": 0.23
  "in & no subject": 0.23
  "it & versions: 1": 0.23
  "changes $": 0.23
  "^ does & has": 0.23
  "is & versions: 2 or more": 0.23
  "will & versions: 0": 0.23
  "safe & versions: 2 or more": 0.23
  "for": 0.23
  "date <w>": 0.23
  "'would'": 0.23
  "is": 0.23
  "fix _ latest": 0.23
  "is _ on": 0.23
  "^ does & next": 0.22
  "in _ in": 0.22
  "list _ does": 0.22
  "not & versions: 1": 0.22
  "link _ fix": 0.22
  "vulnerable _ available": 0.22
  "need & no subject": 0.21
  "on _ <w>": 0.21
  "to _ does": 0.21
  "subject words: 5 or more": 0.21
  "date _ bug": 0.21
  "of & versions: 1": 0.21
  "is _ deprecated": 0.21
  "we need": 0.21
  "in <p>": 0.21
  "it bug": 0.21
  "is it": 0.21
  "move gone": 0.21
  "'calls'": 0.21
  "it & a subject": 0.21
  "'land'": 0.21
  "^ what & <v>": 0.21
  "'away'": 0.21
  "to & a subject": 0.21
  "<platform version> _ support": 0.2
  "of & a subject": 0.2
  "upgrade <w>": 0.2
  "not & versions: 0": 0.2
  "<platform version> & a subject": 0.2
  "version & a subject": 0.2
  "<platform> support": 0.2
  "<platform> & versions: 0": 0.2
  "gone in": 0.2
  "by <p>": 0.2
  "<platform version> _ fix": 0.2
  "<v> _ there": 0.2
  "in fix": 0.2
  "need": 0.19
  "bug & versions: 0": 0.19
  "still for": 0.19
  "^ does & of": 0.19
  "bug & a subject": 0.19
  "on & a subject": 0.19
  "^ is & <w>": 0.19
  "of _ <v>": 0.19
  "in _ <platform version>": 0.19
  "<platform> _ <w>": 0.19
  "next & versions: 1": 0.19
  "follow $": 0.19
  "has _ <p>": 0.19
  "<breaking> & versions: 1": 0.19
  "does <platform>": 0.19
  "<w> released": 0.18
  "bug <w>": 0.18
  "need _ for": 0.18
  "<breaking> on": 0.18
  "vulnerable & versions: 1": 0.18
  "to list": 0.18
  "can _ <v>": 0.18
  "'good'": 0.18
  "<v> has": 0.18
  "has it": 0.18
  "does & versions: 2 or more": 0.18
  "<w> _ list": 0.18
  "to follow": 0.18
  "can _ <w>": 0.17
  "we _ fix": 0.17
  "<p> _ <v>": 0.17
  "available & a subject": 0.17
  "will _ <v>": 0.17
  "support on": 0.17
  "version & versions: 1": 0.17
  "^ is & <p>": 0.17
  "upgrade _ <p>": 0.17
  "still _ of": 0.17
  "'summary'": 0.17
  "with version": 0.17
  "fix _ <p>": 0.17
  "fix of": 0.16
  "follow & no subject": 0.16
  "and <platform version>": 0.16
  "^ can & work": 0.16
  "work there": 0.16
  "<w> _ version": 0.16
  "<w> has": 0.16
  "on _ <v>": 0.16
  "<v> _ link": 0.16
  "'pass'": 0.16
  "has _ of": 0.16
  "support & versions: 2 or more": 0.16
  "if _ move": 0.16
  "^ does & and": 0.16
  "<w> & a subject": 0.16
  "missing & versions: 1": 0.16
  "move _ <p>": 0.16
  "'leak'": 0.16
  "it _ fix": 0.15
  "list _ date": 0.15
  "we & a subject": 0.15
  "need & versions: 2 or more": 0.15
  "version _ safe": 0.15
  "^ does & link": 0.15
  "fix date": 0.15
  "<platform> _ version": 0.15
  "'support'": 0.15
  "<v> released": 0.14
  "list we": 0.14
  "on _ still": 0.14
  "with <p>": 0.14
  "new & versions: 1": 0.14
  "'contain'": 0.14
  "'bumping'": 0.14
  "^ any & <p>": 0.14
  "^ has": 0.14
  "<w>": 0.14
  "<w> _ work": 0.14
  "there & a subject": 0.14
  "<w> _ <platform>": 0.14
  "support <p>": 0.13
  "<w> _ it": 0.13
  "<p>": 0.13
  "'latest'": 0.13
  "use _ for": 0.13
  "^ support": 0.13
  "always": 0.13
  "^ can & latest": 0.13
  "of": 0.13
  "subject words: 1": 0.13
  "gone _ <p>": 0.13
  "is <security>": 0.13
  "fix there": 0.12
  "we _ use": 0.12
  "<p> safe": 0.12
  "<p> on": 0.12
  "version does": -0.12
  "last & a subject": -0.12
  "versions: 0": -0.12
  "available on": -0.12
  "it & versions: 2 or more": -0.12
  "it _ on": -0.12
  "changes & no subject": -0.13
  "where & a subject": -0.13
  "should & versions: 0": -0.13
  "<v> _ is": -0.13
  "for _ version": -0.13
  "version it": -0.13
  "date & no subject": -0.13
  "to has": -0.13
  "'runs'": -0.13
  "<w> <platform>": -0.13
  "before": -0.13
  "on _ risk": -0.13
  "'packages'": -0.13
  "first <p>": -0.13
  "'not'": -0.13
  "upgrade _ to": -0.14
  "^ does & you": -0.14
  "'versions'": -0.14
  "<p> _ <platform version>": -0.14
  "for _ <v>": -0.14
  "and & versions: 0": -0.14
  "has _ in": -0.14
  "released & versions: 0": -0.14
  "<w> _ is": -0.14
  "risk in": -0.14
  "it $": -0.14
  "replace & no subject": -0.14
  "next & versions: 0": -0.14
  "changes for": -0.14
  "<p> _ available": -0.14
  "'bites'": -0.14
  "'drop-in'": -0.14
  "'before'": -0.14
  "we _ to": -0.15
  "to risk": -0.15
  "<performance>": -0.15
  "is _ affected": -0.15
  "^ when & <v>": -0.15
  "bug _ version": -0.15
  "to support": -0.15
  "does version": -0.15
  "with _ <w>": -0.15
  "any <w>": -0.15
  "has <p>": -0.15
  "there <w>": -0.15
  "why & a subject": -0.15
  "<v> _ any": -0.15
  "is available": -0.15
  "<p> _ is": -0.16
  "^ list": -0.16
  "many": -0.16
  "'regression'": -0.16
  "in & versions: 2 or more": -0.16
  "'impact'": -0.16
  "to _ about": -0.16
  "'after'": -0.16
  "'first'": -0.16
  "^ and": -0.16
  "^ does & risk": -0.16
  "for & versions: 0": -0.16
  "add": -0.16
  "is released": -0.16
  "'improvements'": -0.17
  "minimum & versions: 1": -0.17
  "<v> _ it": -0.17
  "need & versions: 0": -0.17
  "^ how & how": -0.17
  "<p> _ any": -0.17
  "between & a subject": -0.18
  "only": -0.18
  "what _ we": -0.18
  "<added> & no subject": -0.18
  "need _ version": -0.18
  "how date": -0.18
  "^ is & does": -0.18
  "about _ in": -0.18
  "how _ <w>": -0.18
  "'worry'": -0.18
  "^ there": -0.18
  "where & no subject": -0.18
  "projects & a subject": -0.18
  "all & no subject": -0.18
  "versions $": -0.19
  "affected _ <w>": -0.19
  "summary & no subject": -0.19
  "for <security>": -0.19
  "^ does & <breaking>": -0.19
  "to _ <platform>": -0.19
  "version _ is": -0.19
  "is _ does": -0.19
  "^ is & yanked": -0.19
  "for _ does": -0.2
  "safe upgrade": -0.2
  "you follow": -0.2
  "^ is & <security>": -0.2
  "first & a subject": -0.2
  "'upgrade'": -0.2
  "^ any & <w>": -0.2
  "'our'": -0.2
  "<w> affected": -0.2
  "'releases'": -0.2
  "and $": -0.2
  "'bite'": -0.21
  "vulnerable to": -0.21
  "<platform> _ is": -0.21
  "can _ list": -0.21
  "first & no subject": -0.21
  "is version": -0.21
  "<platform version> available": -0.21
  "^ does & available": -0.21
  "'withdrawn'": -0.21
  "about _ <v>": -0.21
  "'did'": -0.22
  "'minimum'": -0.22
  "will there": -0.22
  "you": -0.22
  "<security> & a subject": -0.22
  "last & versions: 0": -0.22
  "does _ follow": -0.22
  "replace for": -0.22
  "'am'": -0.22
  "we _ <p>": -0.22
  "'my'": -0.22
  "yanked & a subject": -0.22
  "affected & versions: 0": -0.22
  "when _ <w>": -0.22
  "^ link": -0.23
  "changes & versions: 1": -0.23
  "risk about": -0.23
  "follow what": -0.23
  "<p> before": -0.23
  "you & no subject": -0.23
  "^ about": -0.23
  "use <p>": -0.23
  "<v> <breaking>": -0.24
  "^ how": -0.24
  "what _ version": -0.24
  "about <p>": -0.24
  "has _ fix": -0.24
  "risk _ <v>": -0.24
  "need $": -0.24
  "follow & versions: 0": -0.24
  "^ minimum": -0.24
  "available still": -0.25
  "^ does & <security>": -0.25
  "^ does & is": -0.25
  "^ <w>": -0.25
  "^ what & of": -0.25
  "^ does & yanked": -0.25
  "'exist'": -0.25
  "'newer'": -0.25
  "'read'": -0.25
  "^ when & does": -0.25
  "where can": -0.25
  "version of": -0.25
  "<platform version> safe": -0.25
  "what _ <p>": -0.25
  "^ is & date": -0.25
  "^ what & to": -0.26
  "^ what & has": -0.26
  "we & versions: 2 or more": -0.26
  "you _ <w>": -0.26
  "vulnerable & no subject": -0.26
  "there & no subject": -0.26
  "<w> version": -0.26
  "in $": -0.26
  "'affect'": -0.26
  "'should'": -0.26
  "link for": -0.26
  "'are'": -0.26
  "why": -0.26
  "bug & no subject": -0.26
  "^ why": -0.26
  "should we": -0.26
  "affected we": -0.27
  "^ how & we": -0.27
  "^ is & <breaking>": -0.27
  "where _ we": -0.27
  "^ is & next": -0.27
  "what & no subject": -0.27
  "<added> & versions: 1": -0.27
  "<platform> bug": -0.27
  "version changes": -0.27
  "newer & no subject": -0.27
  "^ first": -0.27
  "will _ support": -0.28
  "is latest": -0.28
  "^ versus": -0.28
  "safe from": -0.28
  "with <v>": -0.28
  "changes _ for": -0.28
  "<p> to": -0.28
  "any & versions: 1": -0.28
  "^ what & for": -0.29
  "'bump'": -0.29
  "<w> is": -0.29
  "^ what & <platform>": -0.29
  "^ is & upgrade": -0.29
  "should": -0.29
  "about & versions: 2 or more": -0.29
  "'behind'": -0.29
  "<p> move": -0.29
  "we list": -0.29
  "'affected'": -0.3
  "to _ <p>": -0.3
  "'why'": -0.3
  "where & versions: 1": -0.3
  "<security> & versions: 0": -0.3
  "<v> _ <v>": -0.3
  "what <p>": -0.3
  "<p> _ we": -0.3
  "there is": -0.3
  "<platform version> <w>": -0.3
  "still _ fix": -0.3
  "there _ for": -0.3
  "'at'": -0.31
  "newer & versions: 0": -0.31
  "'running'": -0.31
  "there & versions: 0": -0.31
  "projects & versions: 0": -0.31
  "new _ removed": -0.31
  "'url'": -0.31
  "bug _ <p>": -0.32
  "<fixed>": -0.32
  "'under'": -0.32
  "minimum & versions: 0": -0.32
  "'since'": -0.32
  "how does": -0.32
  "'replacement'": -0.32
  "what is": -0.32
  "yanked & no subject": -0.33
  "'drops'": -0.33
  "'last'": -0.33
  "^ how & does": -0.33
  "it <w>": -0.33
  "we is": -0.33
  "does _ <w>": -0.33
  "'how'": -0.33
  "risk we": -0.34
  "<platform version> _ to": -0.34
  "affected by": -0.34
  "<platform> _ it": -0.34
  "'changelog'": -0.35
  "we on": -0.35
  "you & versions: 0": -0.35
  "does you": -0.35
  "between": -0.35
  "^ is & replace": -0.35
  "risk _ <p>": -0.35
  "last": -0.35
  "first & versions: 0": -0.35
  "<known_issue>": -0.36
  "<w> _ <v>": -0.36
  "<known_issue> & versions: 1": -0.36
  "'got'": -0.36
  "<added>": -0.36
  "'between'": -0.36
  "replace & versions: 0": -0.37
  "<platform> _ fix": -0.37
  "vulnerable & versions: 0": -0.37
  "<v> _ <platform version>": -0.37
  "when does": -0.37
  "what does": -0.37
  "it with": -0.38
  "since & a subject": -0.38
  "minimum & a subject": -0.38
  "'out'": -0.38
  "versus & no subject": -0.38
  "is gone": -0.39
  "versions & no subject": -0.39
  "will _ is": -0.39
  "^ is & affected": -0.4
  "<w> _ changes": -0.4
  "'been'": -0.4
  "<w> _ for": -0.4
  "^ is & newer": -0.4
  "on _ is": -0.4
  "to latest": -0.41
  "bug is": -0.41
  "any $": -0.41
  "^ what & in": -0.41
  "'where'": -0.42
  "since & versions: 1": -0.42
  "to _ on": -0.42
  "has yanked": -0.42
  "'whats'": -0.42
  "<p> _ fix": -0.42
  "how": -0.43
  "<p> fix": -0.43
  "when is": -0.43
  "is _ <v>": -0.43
  "<v> <platform>": -0.43
  "^ where": -0.43
  "still bug": -0.44
  "yanked & versions: 1": -0.44
  "^ does & affected": -0.44
  "what _ <w>": -0.44
  "newer & versions: 1": -0.44
  "'known'": -0.44
  "<w> it": -0.44
  "when _ <p>": -0.45
  "^ when & is": -0.45
  "where": -0.45
  "'notes'": -0.45
  "for <p>": -0.46
  "changes link": -0.46
  "projects": -0.46
  "versions & versions: 0": -0.47
  "is _ <p>": -0.47
  "<p> it": -0.47
  "has _ bug": -0.47
  "upgrade <p>": -0.47
  "and for": -0.47
  "^ how & <w>": -0.47
  "and <w>": -0.48
  "for _ is": -0.48
  "'what'": -0.48
  "changes & versions: 0": -0.48
  "latest _ it": -0.48
  "^ for": -0.49
  "^ what & is": -0.49
  "^ what": -0.49
  "versus": -0.49
  "^ is & any": -0.49
  "replace & a subject": -0.49
  "when & no subject": -0.5
  "we $": -0.5
  "'safe'": -0.5
  "need to": -0.5
  "^ what & we": -0.5
  "removed <w>": -0.5
  "^ what & what": -0.51
  "fix with": -0.52
  "^ when & <w>": -0.52
  "released still": -0.52
  "latest & versions: 1": -0.53
  "to upgrade": -0.54
  "follow <w>": -0.54
  "^ when & <p>": -0.54
  "'against'": -0.54
  "follow _ it": -0.54
  "it latest": -0.55
  "newer & a subject": -0.55
  "<w> <v>": -0.55
  "'patched'": -0.55
  "when & versions: 1": -0.55
  "^ what & does": -0.56
  "upgrade $": -0.56
  "since": -0.56
  "^ is & there": -0.57
  "<v> to": -0.57
  "minimum": -0.57
  "it _ to": -0.57
  "<security> & versions: 1": -0.58
  "what version": -0.59
  "<p> _ it": -0.59
  "changes": -0.59
  "first": -0.59
  "^ does & any": -0.6
  "<breaking> & no subject": -0.6
  "<w> risk": -0.6
  "it safe": -0.6
  "^ how & <p>": -0.6
  "vulnerable $": -0.61
  "^ what & version": -0.61
  "'vulnerable'": -0.61
  "versions": -0.62
  "<security> & no subject": -0.62
  "yanked $": -0.64
  "changes & a subject": -0.64
  "'issue'": -0.64
  "^ what & <w>": -0.64
  "'changes'": -0.65
  "'up'": -0.66
  "upgrade & no subject": -0.68
  "how & versions: 0": -0.68
  "'required'": -0.68
  "any & versions: 0": -0.7
  "<p> <platform>": -0.7
  "^ when & when": -0.7
  "risk & a subject": -0.7
  "affected & versions: 1": -0.71
  "^ when": -0.72
  "when & versions: 0": -0.72
  "yanked": -0.73
  "to & no subject": -0.73
  "'which'": -0.74
  "'link'": -0.75
  "<security>": -0.75
  "how & a subject": -0.75
  "is we": -0.76
  "affected & a subject": -0.79
  "<security> $": -0.79
  "any": -0.8
  "when & a subject": -0.8
  "released $": -0.8
  "newer": -0.81
  "replace": -0.81
  "affected": -0.82
  "what": -0.84
  "risk & versions: 1": -0.84
  "'anything'": -0.85
  "^ what & <p>": -0.86
  "on _ <platform>": -0.87
  "fix still": -0.89
  "risk": -0.89
  "there fix": -0.9
  "'when'": -0.98
  "when": -0.99
  "any & a subject": -1.0
  "to in": -1.04
  "<v> <w>": -1.08
  "'get'": -1.09
  "what & versions: 0": -1.09
  "what & a subject": -1.1
  "is there": -1.24
  "'present'": -1.27
  "'they'": -1.31
affected:
  "'present'": 1.43
  "'have'": 1.37
  "vulnerable to": 1.34
  "ref": 1.31
  "fix with": 1.24
  "'against'": 1.17
  "affected": 1.17
  "'vulnerable'": 1.16
  "affected & a subject": 1.08
  "'problem'": 1.08
  "safe from": 1.07
  "affected & versions: 1": 1.05
  "bug": 1.05
  "bug & versions: 1": 1.02
  "'patched'": 1.0
  "has _ bug": 0.96
  "affected & versions: 0": 0.96
  "^ is & affected": 0.96
  "'affected'": 0.95
  "<w> bug": 0.94
  "vulnerable": 0.93
  "<w> <security>": 0.92
  "is _ affected": 0.92
  "'issue'": 0.92
  "^ does & affected": 0.9
  "bug & a subject": 0.89
  "'us'": 0.87
  "^ does & risk": 0.86
  "<v> affected": 0.84
  "bug $": 0.83
  "vulnerable & a subject": 0.82
  "^ does & bug": 0.81
  "'exposed'": 0.8
  "affected & no subject": 0.8
  "affected $": 0.8
  "<v> _ from": 0.79
  "is <v>": 0.79
  "'safe'": 0.79
  "has _ <security>": 0.78
  "'hit'": 0.78
  "'still'": 0.78
  "affected _ <w>": 0.77
  "^ is & in": 0.77
  "to _ <security>": 0.77
  "available for": 0.77
  "we _ to": 0.77
  "we $": 0.76
  "vulnerable & versions: 1": 0.75
  "affected by": 0.75
  "has <platform>": 0.75
  "^ is & available": 0.74
  "^ is & bug": 0.74
  "available _ <p>": 0.73
  "'does'": 0.72
  "from <w>": 0.72
  "^ does & <platform>": 0.72
  "^ is & to": 0.7
  "risk & a subject": 0.69
  "<v> vulnerable": 0.68
  "with <w>": 0.68
  "we affected": 0.68
  "with & a subject": 0.67
  "affected we": 0.67
  "with": 0.66
  "to _ about": 0.65
  "still bug": 0.64
  "^ does & has": 0.64
  "risk we": 0.63
  "to $": 0.63
  "risk & versions: 1": 0.62
  "'affect'": 0.61
  "<platform> <security>": 0.61
  "to risk": 0.61
  "on <platform>": 0.6
  "risk": 0.59
  "<platform version> & a subject": 0.59
  "'impact'": 0.59
  "is we": 0.59
  "from": 0.58
  "from & versions: 1": 0.58
  "bug _ <p>": 0.57
  "risk about": 0.57
  "'at'": 0.57
  "<v> & a subject": 0.56
  "<v> _ with": 0.56
  "in & a subject": 0.56
  "with & versions: 1": 0.56
  "'from'": 0.55
  "<platform> & a subject": 0.55
  "^ is & by": 0.55
  "^ is & with": 0.55
  "^ is & vulnerable": 0.54
  "'worry'": 0.54
  "vulnerable & versions: 0": 0.54
  "<p> vulnerable": 0.54
  "by": 0.54
  "by it": 0.53
  "<v> fix": 0.53
  "bug in": 0.52
  "<w> affected": 0.51
  "from & a subject": 0.51
  "'to'": 0.51
  "link in": 0.51
  "<p> _ affected": 0.51
  "<security> $": 0.51
  "^ does & does": 0.5
  "^ does": 0.5
  "<w> _ in": 0.5
  "affected _ it": 0.5
  "subject words: 2": 0.5
  "on & a subject": 0.49
  "'is'": 0.49
  "<platform>": 0.49
  "with $": 0.49
  "is _ vulnerable": 0.49
  "'bite'": 0.48
  "for <p>": 0.47
  "we _ by": 0.47
  "by & a subject": 0.47
  "<p> & versions: 1": 0.46
  "still & versions: 1": 0.46
  "on _ affected": 0.46
  "^ does & <v>": 0.46
  "affected <p>": 0.45
  "to & a subject": 0.45
  "version <v>": 0.45
  "fix _ <w>": 0.45
  "^ does & about": 0.45
  "on": 0.45
  "vulnerable _ <platform>": 0.45
  "versions: 1": 0.44
  "we & a subject": 0.44
  "<v> & versions: 1": 0.44
  "by & versions: 1": 0.44
  "affected to": 0.44
  "has & versions: 1": 0.43
  "upgrade <w>": 0.43
  "^ is": 0.43
  "<p> & a subject": 0.43
  "available & versions: 1": 0.42
  "<v> has": 0.42
  "^ does & to": 0.42
  "^ does & <w>": 0.42
  "from _ <w>": 0.42
  "still": 0.42
  "is _ <v>": 0.42
  "to <platform>": 0.41
  "safe & a subject": 0.41
  "<w> risk": 0.41
  "available & a subject": 0.41
  "<v>": 0.41
  "has <w>": 0.41
  "bug on": 0.4
  "does & a subject": 0.4
  "in & versions: 1": 0.4
  "<platform> affected": 0.39
  "^ is & is": 0.39
  "<platform> bug": 0.39
  "is _ available": 0.39
  "does affected": 0.38
  "is _ <platform version>": 0.38
  "^ does & <p>": 0.38
  "to & versions: 1": 0.37
  "<security> & versions: 1": 0.37
  "still _ to": 0.37
  "still & a subject": 0.37
  "on & versions: 1": 0.37
  "we vulnerable": 0.37
  "vulnerable _ to": 0.37
  "available on": 0.36
  "vulnerable $": 0.36
  "^ is & <p>": 0.35
  "<v> _ affected": 0.35
  "is & a subject": 0.35
  "<v> _ by": 0.35
  "^ does & we": 0.34
  "vulnerable _ <w>": 0.34
  "<v> _ <p>": 0.34
  "for _ <v>": 0.34
  "bug & no subject": 0.34
  "<platform> _ vulnerable": 0.34
  "to": 0.34
  "in": 0.33
  "for & versions: 1": 0.33
  "^ is & from": 0.33
  "safe _ <w>": 0.33
  "<p> <v>": 0.33
  "'about'": 0.32
  "does & versions: 1": 0.32
  "will & a subject": 0.32
  "<platform> & versions: 0": 0.32
  "does _ we": 0.32
  "<p> _ safe": 0.32
  "<v> safe": 0.31
  "^ is & on": 0.31
  "still has": 0.31
  "still affected": 0.31
  "^ is & <v>": 0.31
  "<security> & a subject": 0.3
  "will & versions: 1": 0.3
  "is": 0.3
  "^ is & <platform>": 0.3
  "has & a subject": 0.3
  "<p> _ will": 0.29
  "<p> _ <v>": 0.29
  "available": 0.29
  "^ will": 0.29
  "we": 0.28
  "about _ <p>": 0.28
  "'apply'": 0.28
  "we & versions: 0": 0.28
  "'on'": 0.28
  "bug _ <v>": 0.27
  "'in'": 0.27
  "<w> _ we": 0.27
  "<p> _ with": 0.27
  "in <w>": 0.27
  "about & a subject": 0.27
  "'am'": 0.26
  "<platform> <platform version>": 0.26
  "^ does & in": 0.25
  "'will'": 0.25
  "missing <w>": 0.25
  "<p> _ vulnerable": 0.25
  "<platform version>": 0.25
  "is & versions: 1": 0.25
  "need _ risk": 0.24
  "<v> of": 0.24
  "by & no subject": 0.24
  "is available": 0.24
  "<v> _ has": 0.24
  "it vulnerable": 0.24
  "about": 0.23
  "about in": 0.23
  "subject words: 3": 0.23
  "<w> _ bug": 0.23
  "risk _ in": 0.23
  "is _ of": 0.23
  "missing & versions: 1": 0.22
  "of _ vulnerable": 0.22
  "by $": 0.22
  "^ is & still": 0.22
  "<platform> & versions: 1": 0.22
  "still _ for": 0.22
  "about & versions: 1": 0.22
  "<platform version> <w>": 0.22
  "'suffer'": 0.21
  "^ is & we": 0.21
  "affected from": 0.21
  "use <p>": 0.21
  "<v> still": 0.2
  "<v> on": 0.2
  "is <p>": 0.2
  "of <p>": 0.2
  "'we'": 0.2
  "<w> _ available": 0.2
  "does <w>": 0.2
  "by & versions: 0": 0.19
  "<platform version> & versions: 0": 0.19
  "'links'": 0.19
  "<v> _ <platform>": 0.19
  "missing & a subject": 0.19
  "on & versions: 0": 0.19
  "affected _ we": 0.19
  "<w> link": 0.19
  "has _ risk": 0.19
  "has to": 0.19
  "to <w>": 0.19
  "^ is & of": 0.18
  "'version'": 0.18
  "on _ <v>": 0.18
  "<security>": 0.18
  "version _ of": 0.17
  "version & versions: 1": 0.17
  "^ is & <security>": 0.17
  "^ <p>": 0.17
  "'missing'": 0.16
  "safe & versions: 1": 0.16
  "<platform version> _ from": 0.16
  "safe": 0.16
  "<p> _ has": 0.15
  "is _ on": 0.15
  "has": 0.15
  "missing": 0.15
  "<security> _ on": 0.15
  "subject words: 1": 0.15
  "we & versions: 1": 0.15
  "risk _ with": 0.13
  "affected _ <platform>": 0.13
  "<w> on": 0.13
  "^ for": 0.13
  "<p> _ <platform>": 0.13
  "in _ affected": 0.12
  "about with": 0.12
  "'date'": -0.12
  "^ any": -0.12
  "latest & no subject": -0.12
  "'can'": -0.12
  "released & versions: 1": -0.13
  "^ any & any": -0.13
  "affected _ any": -0.13
  "^ what & in": -0.14
  "^ does & it": -0.14
  "how & a subject": -0.14
  "bug _ <w>": -0.15
  "of _ <v>": -0.15
  "fix & versions: 1": -0.15
  "safe $": -0.16
  "<breaking>": -0.16
  "when _ <p>": -0.16
  "'insecure'": -0.16
  "to & versions: 2 or more": -0.16
  "we _ <w>": -0.16
  "<v> _ we": -0.16
  "you": -0.16
  "yanked": -0.16
  "newer & versions: 1": -0.17
  "^ what & to": -0.17
  "when does": -0.17
  "does & no subject": -0.17
  "list & a subject": -0.17
  "^ what & does": -0.17
  "^ fix": -0.17
  "'has'": -0.18
  "we & no subject": -0.18
  "^ is & newer": -0.18
  "period": -0.18
  "'whats'": -0.18
  "versions": -0.18
  "it": -0.18
  "can": -0.18
  "<v> version": -0.18
  "<w> _ of": -0.18
  "'i'": -0.19
  "<v> _ <v>": -0.19
  "<w> for": -0.19
  "'latest'": -0.19
  "<v> <w>": -0.19
  "fix _ <p>": -0.19
  "move & a subject": -0.19
  "list": -0.19
  "latest & versions: 0": -0.19
  "is _ to": -0.19
  "available of": -0.2
  "<v> to": -0.2
  "is _ <p>": -0.2
  "<w> by": -0.21
  "still <w>": -0.21
  "safe & no subject": -0.22
  "^ when & <w>": -0.22
  "<w> _ <v>": -0.22
  "in & no subject": -0.22
  "'ok'": -0.22
  "bug fix": -0.23
  "'were'": -0.24
  "safe to": -0.24
  "<p> $": -0.24
  "<p> _ version": -0.25
  "'part'": -0.25
  "'that'": -0.25
  "<p> & versions: 2 or more": -0.25
  "of <w>": -0.26
  "'anything'": -0.26
  "support": -0.26
  "<w> & a subject": -0.26
  "<w> <p>": -0.26
  "<w>": -0.27
  "date": -0.27
  "need": -0.27
  "is fix": -0.28
  "^ when & <p>": -0.28
  "'there'": -0.28
  "'which'": -0.29
  "it bug": -0.29
  "fix": -0.29
  "move": -0.29
  "<w> _ fix": -0.29
  "^ how": -0.29
  "newer": -0.3
  "<platform> $": -0.3
  "^ what & we": -0.3
  "changes": -0.3
  "for & versions: 0": -0.3
  "any & versions: 1": -0.31
  "^ is & has": -0.31
  "there": -0.31
  "'exist'": -0.31
  "^ how & how": -0.31
  "to _ <v>": -0.32
  "fix & a subject": -0.32
  "<v> & versions: 2 or more": -0.32
  "versions: 2 or more": -0.32
  "<w> vulnerable": -0.33
  "<w> fix": -0.34
  "^ what & is": -0.34
  "'with'": -0.34
  "^ what & version": -0.34
  "when & a subject": -0.34
  "any & no subject": -0.34
  "<w> _ it": -0.35
  "latest": -0.35
  "released": -0.35
  "^ is & any": -0.36
  "^ does & fix": -0.36
  "what & versions: 1": -0.36
  "^ when & when": -0.37
  "version $": -0.37
  "'how'": -0.37
  "^ when": -0.37
  "<platform version> & no subject": -0.37
  "how": -0.37
  "'did'": -0.38
  "any <security>": -0.38
  "^ what & <v>": -0.39
  "when & versions: 0": -0.39
  "'up'": -0.4
  "it & a subject": -0.42
  "is <w>": -0.42
  "any & versions: 0": -0.42
  "<w> from": -0.43
  "<w> & versions: 0": -0.43
  "available $": -0.44
  "'release'": -0.44
  "^ what & <w>": -0.44
  "any & a subject": -0.44
  "version & no subject": -0.45
  "'secure'": -0.45
  "<w> $": -0.46
  "is _ <w>": -0.46
  "'when'": -0.47
  "when": -0.48
  "version & versions: 0": -0.5
  "what & a subject": -0.5
  "<v> & no subject": -0.51
  "'fix'": -0.53
  "<w> _ <p>": -0.53
  "'available'": -0.54
  "what & no subject": -0.54
  "'already'": -0.55
  "^ what & <p>": -0.55
  "'what'": -0.57
  "'any'": -0.58
  "'get'": -0.58
  "what & versions: 0": -0.59
  "<p> _ <w>": -0.59
  "versions: 0": -0.61
  "<v> _ is": -0.62
  "'patch'": -0.63
  "'was'": -0.65
  "^ what": -0.65
  "^ what & what": -0.65
  "what": -0.68
  "subject words: 0": -0.7
  "<p> & versions: 0": -0.71
  "any": -0.73
  "<p> & no subject": -0.73
  "'fixed'": -0.8
  "^ <w>": -0.82
  "fix $": -0.88
replacement:
  "code": 1.53
  "replace": 1.43
  "replace & a subject": 1.42
  "replace & versions: 0": 1.37
  "what replace": 1.28
  "^ what & replace": 1.25
  "'replacement'": 1.22
  "replace $": 1.19
  "replace _ <w>": 1.16
  "new _ of": 1.13
  "<w> replace": 1.11
  "replace <w>": 1.09
  "new <w>": 1.09
  "new _ for": 1.04
  "'alternative'": 1.03
  "what _ <w>": 0.98
  "<p> _ replace": 0.93
  "replace _ in": 0.89
  "subject words: 2": 0.87
  "replace & versions: 1": 0.86
  "replace to": 0.86
  "what $": 0.84
  "^ is & replace": 0.84
  "we move": 0.82
  "does <w>": 0.82
  "subject words: 3": 0.81
  "<w> is": 0.81
  "replace for": 0.79
  "replace & no subject": 0.78
  "what _ we": 0.77
  "'replaces'": 0.76
  "^ replace": 0.73
  "what does": 0.72
  "<w> in": 0.7
  "'what'": 0.7
  "<w> _ <p>": 0.7
  "'new'": 0.68
  "'replaced'": 0.68
  "^ what & use": 0.67
  "move & a subject": 0.66
  "move & versions: 0": 0.66
  "move": 0.65
  "^ how & move": 0.65
  "what should": 0.64
  "what & a subject": 0.63
  "is _ what": 0.62
  "^ what & <w>": 0.6
  "what new": 0.59
  "from <w>": 0.58
  "replace it": 0.58
  "we use": 0.57
  "what": 0.57
  "there replace": 0.56
  "what & versions: 0": 0.53
  "replace of": 0.52
  "from & versions: 0": 0.52
  "does & a subject": 0.51
  "'migrate'": 0.5
  "does & versions: 0": 0.49
  "is _ replace": 0.48
  "move <w>": 0.48
  "<w> _ replace": 0.47
  "in <p>": 0.47
  "does _ move": 0.47
  "'we'": 0.47
  "^ what & does": 0.47
  "'instead'": 0.46
  "from & a subject": 0.45
  "^ what": 0.45
  "move _ from": 0.45
  "does we": 0.45
  "'move'": 0.44
  "^ what & should": 0.43
  "there & a subject": 0.43
  "<w> _ and": 0.43
  "'from'": 0.42
  "^ what & what": 0.41
  "from": 0.41
  "is there": 0.4
  "^ what & gone": 0.4
  "and what": 0.4
  "there & versions: 0": 0.39
  "use": 0.39
  "<w> deprecated": 0.38
  "should": 0.38
  "should & versions: 0": 0.38
  "new & a subject": 0.37
  "'supersedes'": 0.37
  "it $": 0.37
  "^ what & in": 0.36
  "use & a subject": 0.36
  "^ is & and": 0.36
  "'call'": 0.35
  "how & a subject": 0.35
  "deprecated _ what": 0.35
  "should we": 0.34
  "to from": 0.34
  "use & versions: 0": 0.34
  "^ is & there": 0.33
  "'should'": 0.33
  "we _ replace": 0.33
  "<w> for": 0.32
  "^ what & we": 0.31
  "we & a subject": 0.31
  "^ is & deprecated": 0.3
  "should _ move": 0.3
  "'use'": 0.3
  "^ what & removed": 0.29
  "'deprecated'": 0.29
  "^ how & we": 0.29
  "subject words: 4": 0.28
  "use replace": 0.28
  "^ what & from": 0.28
  "deprecated": 0.27
  "deprecated & a subject": 0.27
  "move to": 0.27
  "^ is & what": 0.27
  "should & a subject": 0.27
  "deprecated & versions: 0": 0.27
  "is _ deprecated": 0.27
  "how _ we": 0.27
  "^ how & <w>": 0.26
  "of <w>": 0.26
  "we & versions: 0": 0.26
  "use $": 0.25
  "is _ for": 0.24
  "^ is & <w>": 0.23
  "new & versions: 0": 0.23
  "for $": 0.22
  "we _ <w>": 0.22
  "deprecated and": 0.22
  "<w> & versions: 0": 0.22
  "'do'": 0.22
  "how does": 0.22
  "^ what & move": 0.22
  "in & a subject": 0.21
  "'did'": 0.21
  "^ what & new": 0.21
  "'substitute'": 0.21
  "<w> _ removed": 0.2
  "<w>": 0.19
  "should _ use": 0.18
  "<w> _ new": 0.18
  "what _ is": 0.18
  "there _ of": 0.18
  "in _ of": 0.18
  "<p> <w>": 0.18
  "^ how & from": 0.17
  "how & versions: 0": 0.17
  "what _ it": 0.17
  "has replace": 0.16
  "what _ replace": 0.16
  "^ how & does": 0.16
  "and _ should": 0.16
  "is & a subject": 0.16
  "'successor'": 0.16
  "<w> & a subject": 0.15
  "is replace": 0.15
  "is removed": 0.15
  "does _ use": 0.15
  "'it'": 0.14
  "does": 0.14
  "since _ upgrade": 0.14
  "'was'": 0.13
  "has _ to": 0.13
  "there": 0.12
  "and & a subject": 0.12
  "'go'": -0.12
  "^ any": -0.12
  "upgrade & no subject": -0.12
  "'fix'": -0.13
  "what _ for": -0.13
  "has & versions: 0": -0.13
  "newer": -0.13
  "always": -0.13
  "^ any & any": -0.13
  "<w> to": -0.13
  "does _ new": -0.13
  "still & a subject": -0.13
  "^ what & <platform>": -0.14
  "^ when & does": -0.14
  "fix $": -0.14
  "<platform> & versions: 1": -0.14
  "'my'": -0.15
  "^ where": -0.15
  "<w> & versions: 1": -0.15
  "safe <w>": -0.15
  "to": -0.15
  "'fixed'": -0.15
  "when _ <w>": -0.15
  "to <v>": -0.15
  "when _ <p>": -0.15
  "to & versions: 2 or more": -0.16
  "changes": -0.16
  "what _ to": -0.16
  "<v> to": -0.16
  "what of": -0.16
  "where": -0.16
  "'any'": -0.17
  "has & versions: 1": -0.17
  "what _ in": -0.17
  "<security> & versions: 1": -0.17
  "we upgrade": -0.17
  "'where'": -0.17
  "how & no subject": -0.18
  "^ how & <p>": -0.18
  "it new": -0.18
  "<platform version> $": -0.18
  "<p> & a subject": -0.18
  "'you'": -0.18
  "<v> _ <v>": -0.18
  "is for": -0.19
  "has & no subject": -0.19
  "new to": -0.19
  "<platform version> & a subject": -0.19
  "<platform version> & no subject": -0.19
  "for & versions: 1": -0.2
  "you & no subject": -0.2
  "on & versions: 0": -0.2
  "when does": -0.2
  "<security> & no subject": -0.2
  "^ does & <v>": -0.2
  "in & no subject": -0.2
  "on & versions: 1": -0.21
  "'have'": -0.21
  "you & versions: 0": -0.21
  "'change'": -0.21
  "what about": -0.22
  "version $": -0.22
  "it & a subject": -0.22
  "^ does": -0.23
  "released": -0.23
  "any & no subject": -0.23
  "still": -0.23
  "what <p>": -0.24
  "^ does & does": -0.24
  "<p> & versions: 2 or more": -0.24
  "<p> _ <v>": -0.24
  "'latest'": -0.25
  "you": -0.25
  "fix & versions: 0": -0.25
  "^ should": -0.25
  "what version": -0.26
  "^ when & <p>": -0.26
  "we & versions: 1": -0.27
  "about <w>": -0.27
  "<v> & a subject": -0.27
  "of & no subject": -0.27
  "'upgrade'": -0.28
  "<platform> & a subject": -0.28
  "when is": -0.28
  "what for": -0.28
  "to & versions: 1": -0.29
  "what & no subject": -0.29
  "versions & versions: 0": -0.29
  "'good'": -0.29
  "^ when & is": -0.3
  "<v> of": -0.3
  "^ does & <p>": -0.3
  "latest & versions: 0": -0.3
  "does it": -0.3
  "use <p>": -0.31
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "on & a subject": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "about & versions: 0": -0.33
  "<v> _ <p>": -0.33
  "has": -0.33
  "to & no subject": -0.34
  "'happened'": -0.34
  "safe": -0.34
  "<v> $": -0.35
  "it _ <w>": -0.35
  "we is": -0.36
  "'are'": -0.36
  "<p> <v>": -0.36
  "any": -0.37
  "^ what & about": -0.37
  "latest": -0.37
  "upgrade": -0.37
  "versions": -0.37
  "^ is & <v>": -0.38
  "<security>": -0.38
  "<platform> & no subject": -0.38
  "'release'": -0.39
  "we _ <p>": -0.4
  "<platform version> & versions: 0": -0.4
  "fix & a subject": -0.4
  "'on'": -0.4
  "of <p>": -0.41
  "version & versions: 1": -0.41
  "we & no subject": -0.41
  "<p> version": -0.41
  "ref": -0.41
  "^ we": -0.41
  "^ when & <w>": -0.41
  "fix": -0.41
  "<p> & versions: 0": -0.43
  "<platform> <platform version>": -0.43
  "for _ what": -0.43
  "about & a subject": -0.43
  "does <p>": -0.43
  "when & a subject": -0.44
  "<platform version>": -0.44
  "on": -0.45
  "does & versions: 1": -0.45
  "<p> & versions: 1": -0.46
  "version & no subject": -0.46
  "<platform> & versions: 0": -0.46
  "does & no subject": -0.48
  "is & versions: 1": -0.48
  "^ when & when": -0.49
  "what <w>": -0.5
  "'does'": -0.5
  "new _ <w>": -0.51
  "<p> _ <w>": -0.51
  "^ when": -0.52
  "^ what & version": -0.52
  "about": -0.53
  "versions: 1": -0.53
  "<v> & versions: 1": -0.53
  "'which'": -0.54
  "'about'": -0.55
  "<p>": -0.55
  "subject words: 1": -0.56
  "<platform>": -0.57
  "<v>": -0.57
  "when & versions: 0": -0.57
  "when": -0.59
  "is & no subject": -0.59
  "'when'": -0.6
  "is _ <w>": -0.6
  "'version'": -0.6
  "version & a subject": -0.61
  "is _ of": -0.61
  "<v> & no subject": -0.64
  "version & versions: 0": -0.64
  "version": -0.72
  "<p> & no subject": -0.73
  "subject words: 0": -0.78
  "period": -0.97
minimum:
  "'oldest'": 1.73
  "'msrv'": 1.57
  "minimum": 1.51
  "minimum & a subject": 1.44
  "^ minimum": 1.32
  "minimum & versions: 0": 1.29
  "what <platform>": 1.24
  "minimum & versions: 1": 1.22
  "'required'": 1.19
  "<platform> _ <p>": 1.17
  "<platform> of": 1.16
  "minimum <p>": 1.14
  "'min'": 1.11
  "'minimum'": 1.08
  "minimum & no subject": 1.06
  "^ what & need": 1.05
  "need & versions: 1": 1.03
  "need & a subject": 1.02
  "how date": 1.0
  "need $": 0.99
  "'requirements'": 0.96
  "'get'": 0.96
  "need": 0.94
  "'old'": 0.91
  "^ first": 0.91
  "version does": 0.89
  "<platform> for": 0.88
  "^ what & <platform>": 0.88
  "need for": 0.87
  "<platform> & versions: 1": 0.87
  "<w> fix": 0.86
  "<platform>": 0.85
  "minimum $": 0.85
  "^ how & date": 0.82
  "<platform> version": 0.82
  "<platform> & no subject": 0.81
  "'lowest'": 0.79
  "'requirement'": 0.79
  "move version": 0.79
  "<platform> need": 0.76
  "fix $": 0.76
  "minimum _ version": 0.75
  "<p> _ need": 0.75
  "'fix'": 0.74
  "what _ does": 0.74
  "'go'": 0.73
  "date <platform>": 0.73
  "version _ we": 0.72
  "how _ <platform>": 0.71
  "is _ need": 0.69
  "<v> minimum": 0.69
  "does _ need": 0.68
  "need <w>": 0.68
  "minimum version": 0.66
  "minimum <platform>": 0.66
  "<p> $": 0.66
  "<p> _ minimum": 0.65
  "first <p>": 0.65
  "<platform> does": 0.65
  "it support": 0.65
  "need & no subject": 0.64
  "<v> _ need": 0.63
  "^ what & does": 0.63
  "^ what & latest": 0.63
  "need _ use": 0.62
  "how & versions: 1": 0.62
  "date _ does": 0.62
  "need _ <w>": 0.62
  "<p> with": 0.61
  "^ what & minimum": 0.59
  "^ <platform>": 0.59
  "we need": 0.59
  "date _ can": 0.59
  "does we": 0.58
  "^ what & to": 0.58
  "need _ <p>": 0.58
  "version & a subject": 0.58
  "<platform> & versions: 0": 0.57
  "first & a subject": 0.57
  "first": 0.57
  "'that'": 0.56
  "need & versions: 0": 0.56
  "<v> _ minimum": 0.56
  "to use": 0.55
  "what _ versions": 0.55
  "'floor'": 0.54
  "'do'": 0.53
  "^ how & <v>": 0.53
  "'version'": 0.52
  "<p> _ does": 0.52
  "what _ version": 0.51
  "to _ <w>": 0.51
  "we _ to": 0.51
  "to has": 0.51
  "move & versions: 1": 0.51
  "^ new": 0.5
  "new _ <w>": 0.5
  "for <p>": 0.5
  "has _ on": 0.5
  "support": 0.49
  "^ what & <p>": 0.48
  "need _ version": 0.47
  "fix & versions: 0": 0.47
  "^ how & <platform>": 0.47
  "^ what & we": 0.47
  "<p> need": 0.47
  "work on": 0.46
  "on $": 0.46
  "<p> it": 0.46
  "<platform> _ does": 0.44
  "<platform> & a subject": 0.43
  "support $": 0.43
  "date": 0.42
  "does latest": 0.41
  "<v> & versions: 1": 0.41
  "latest <p>": 0.41
  "move": 0.41
  "'versions'": 0.4
  "<platform> _ <platform>": 0.4
  "<v> need": 0.4
  "<platform> can": 0.4
  "what minimum": 0.39
  "<platform> _ <v>": 0.39
  "<p> <v>": 0.39
  "<p> & versions: 0": 0.38
  "<p> & versions: 1": 0.38
  "<v> _ <platform>": 0.38
  "on _ fix": 0.37
  "does _ <p>": 0.37
  "move & no subject": 0.36
  "need of": 0.36
  "<platform> <p>": 0.36
  "what <p>": 0.36
  "versions: 1": 0.36
  "on & versions: 0": 0.35
  "'need'": 0.35
  "new $": 0.35
  "of <platform>": 0.35
  "date <w>": 0.34
  "<v> <p>": 0.34
  "<w> in": 0.34
  "version _ <platform version>": 0.34
  "<v> support": 0.34
  "<w> _ <p>": 0.33
  "version need": 0.33
  "^ what & for": 0.33
  "<p> _ it": 0.33
  "what first": 0.31
  "^ what & versions": 0.31
  "with & versions: 0": 0.31
  "'latest'": 0.31
  "move _ need": 0.31
  "move _ does": 0.31
  "<p>": 0.3
  "support & a subject": 0.3
  "for _ <v>": 0.3
  "'support'": 0.3
  "is <platform>": 0.29
  "first & versions: 0": 0.29
  "does & versions: 0": 0.29
  "version <platform>": 0.29
  "support & versions: 1": 0.29
  "has <w>": 0.29
  "what is": 0.29
  "how & no subject": 0.28
  "fix & a subject": 0.28
  "<w> need": 0.28
  "minimum _ it": 0.28
  "for & no subject": 0.28
  "what _ <platform>": 0.28
  "versions does": 0.28
  "<p> & a subject": 0.28
  "date & versions: 1": 0.27
  "'are'": 0.27
  "<p> does": 0.27
  "we _ for": 0.27
  "version & versions: 0": 0.27
  "support & no subject": 0.26
  "<platform> versions": 0.26
  "what _ of": 0.26
  "^ how & for": 0.26
  "^ what & support": 0.26
  "<p> _ to": 0.25
  "can _ <v>": 0.25
  "on <w>": 0.25
  "version": 0.25
  "^ <v>": 0.25
  "does": 0.25
  "latest & no subject": 0.24
  "need _ has": 0.24
  "version it": 0.24
  "<w> _ <w>": 0.24
  "^ how & can": 0.24
  "<platform> _ we": 0.23
  "what move": 0.23
  "<v> & no subject": 0.23
  "in & versions: 0": 0.23
  "versions & versions: 1": 0.23
  "can <p>": 0.23
  "first _ with": 0.23
  "'of'": 0.23
  "'supported'": 0.23
  "'for'": 0.22
  "what & a subject": 0.22
  "'i'": 0.22
  "date & a subject": 0.22
  "of & versions: 1": 0.21
  "^ what & version": 0.21
  "^ what & what": 0.21
  "how": 0.21
  "'how'": 0.21
  "support & versions: 0": 0.2
  "^ what": 0.2
  "is minimum": 0.2
  "latest & versions: 0": 0.2
  "'run'": 0.19
  "version _ <platform>": 0.19
  "'at'": 0.19
  "'whats'": 0.19
  "<v>": 0.19
  "<p> _ on": 0.19
  "to & a subject": 0.19
  "in <p>": 0.19
  "can & no subject": 0.19
  "<p> & no subject": 0.19
  "versions <p>": 0.19
  "^ does & you": 0.19
  "'which'": 0.18
  "does & no subject": 0.18
  "of": 0.18
  "<w> & versions: 1": 0.18
  "<w> on": 0.18
  "can & versions: 1": 0.18
  "need _ <v>": 0.18
  "of _ need": 0.18
  "to & versions: 0": 0.18
  "^ does & follow": 0.18
  "date & no subject": 0.18
  "<w> _ minimum": 0.17
  "bug & versions: 0": 0.17
  "minimum _ with": 0.17
  "<p> _ <p>": 0.17
  "it & no subject": 0.16
  "^ what & is": 0.16
  "<p> work": 0.16
  "<p> _ <platform>": 0.16
  "<v> <platform>": 0.16
  "first & versions: 1": 0.16
  "need _ <platform>": 0.16
  "'does'": 0.15
  "it _ <w>": 0.15
  "it has": 0.15
  "fix": 0.15
  "<platform> minimum": 0.15
  "does need": 0.15
  "of <v>": 0.14
  "^ what & <w>": 0.14
  "with & a subject": 0.14
  "what _ minimum": 0.13
  "what": 0.13
  "<platform> _ need": 0.13
  "<v> & a subject": 0.13
  "list _ minimum": 0.13
  "version & versions: 1": 0.13
  "does _ follow": 0.13
  "for <v>": 0.12
  "^ what & use": 0.12
  "for": 0.12
  "<w> minimum": 0.12
  "has & versions: 0": 0.12
  "what _ is": -0.12
  "'is'": -0.12
  "^ any": -0.13
  "^ any & any": -0.13
  "'upgrade'": -0.13
  "we $": -0.13
  "with & no subject": -0.13
  "what version": -0.14
  "^ latest": -0.14
  "many": -0.14
  "^ does & need": -0.14
  "date for": -0.14
  "<p> _ <v>": -0.14
  "next & no subject": -0.15
  "next": -0.15
  "to & versions: 1": -0.15
  "in & versions: 1": -0.15
  "'releases'": -0.15
  "not <security>": -0.15
  "link & no subject": -0.15
  "<fixed>": -0.15
  "safe & no subject": -0.15
  "'there'": -0.15
  "pinned": -0.15
  "to & versions: 2 or more": -0.16
  "<v> for": -0.16
  "removed": -0.16
  "need _ <platform version>": -0.17
  "upgrade & no subject": -0.17
  "to _ what": -0.17
  "'any'": -0.17
  "^ need": -0.17
  "there": -0.17
  "'since'": -0.17
  "fix & versions: 1": -0.18
  "still": -0.18
  "when & no subject": -0.18
  "to <v>": -0.19
  "changes & no subject": -0.19
  "^ does & <v>": -0.19
  "<v> _ <v>": -0.19
  "^ when & <w>": -0.19
  "add": -0.19
  "follow & versions: 0": -0.2
  "when does": -0.2
  "'and'": -0.21
  "<w> <p>": -0.21
  "^ does & <p>": -0.22
  "'it'": -0.22
  "^ <p>": -0.22
  "'fixed'": -0.22
  "<platform version> & versions: 1": -0.22
  "<v> to": -0.23
  "released & no subject": -0.23
  "any & no subject": -0.24
  "since & no subject": -0.24
  "to & no subject": -0.24
  "^ is & <v>": -0.24
  "and": -0.25
  "<p> & versions: 2 or more": -0.25
  "not": -0.25
  "'patch'": -0.25
  "what _ we": -0.26
  "^ when & <p>": -0.26
  "first version": -0.26
  "not & versions: 0": -0.27
  "<platform> $": -0.28
  "'about'": -0.28
  "^ what & date": -0.28
  "safe": -0.28
  "<platform> <platform version>": -0.28
  "<security> & versions: 1": -0.28
  "link": -0.29
  "since & versions: 1": -0.29
  "<security> & a subject": -0.29
  "about": -0.3
  "^ what & <security>": -0.3
  "when _ <p>": -0.31
  "<v> & versions: 2 or more": -0.32
  "versions: 2 or more": -0.32
  "^ is": -0.32
  "^ is & is": -0.32
  "has & versions: 1": -0.32
  "with & versions: 1": -0.33
  "has & no subject": -0.33
  "has $": -0.33
  "changes": -0.34
  "'require'": -0.34
  "^ when & when": -0.34
  "is": -0.35
  "period": -0.35
  "upgrade": -0.35
  "^ when": -0.35
  "when & a subject": -0.35
  "released": -0.35
  "^ does & does": -0.35
  "to follow": -0.36
  "^ does": -0.36
  "versions: 0": -0.36
  "since": -0.37
  "any": -0.38
  "^ <w>": -0.38
  "'our'": -0.39
  "'earliest'": -0.42
  "<security> & versions: 0": -0.44
  "when & versions: 0": -0.46
  "is & no subject": -0.48
  "<security> & no subject": -0.48
  "code": -0.51
  "ref": -0.52
  "when": -0.54
  "<security> $": -0.54
  "is & versions: 0": -0.55
  "'when'": -0.55
  "'was'": -0.58
  "'date'": -0.59
  "'release'": -0.65
  "<security>": -0.69
  "'first'": -0.69
  "need _ follow": -0.71
  "'have'": -0.72
  "'did'": -0.8
  "what does": -0.9
last:
  "version _ <p>": 1.16
  "to what": 1.15
  "to _ version": 1.13
  "what _ does": 1.06
  "version does": 1.03
  "code": 1.01
  "^ to": 0.99
  "last": 0.97
  "'that'": 0.97
  "has <w>": 0.95
  "^ what & should": 0.91
  "^ latest": 0.89
  "<platform> $": 0.88
  "'was'": 0.86
  "last <p>": 0.85
  "^ what & use": 0.84
  "'last'": 0.83
  "what _ <p>": 0.83
  "latest <p>": 0.83
  "'until'": 0.82
  "last & versions: 0": 0.82
  "'we'": 0.8
  "is last": 0.8
  "<p> it": 0.8
  "^ what & last": 0.8
  "what latest": 0.79
  "it work": 0.77
  "'pin'": 0.77
  "use $": 0.77
  "<p> _ we": 0.75
  "latest": 0.75
  "'with'": 0.74
  "what _ last": 0.74
  "with": 0.74
  "'version'": 0.74
  "before _ is": 0.73
  "can & versions: 1": 0.73
  "^ how & upgrade": 0.72
  "last & no subject": 0.72
  "<p> _ can": 0.71
  "'should'": 0.7
  "last & a subject": 0.7
  "is _ <p>": 0.69
  "^ is & on": 0.69
  "pinned": 0.69
  "<p> should": 0.69
  "<p> for": 0.68
  "^ is & what": 0.68
  "upgrade <p>": 0.67
  "should": 0.67
  "latest & a subject": 0.66
  "is removed": 0.66
  "what _ should": 0.66
  "'before'": 0.66
  "pinned for": 0.65
  "latest version": 0.64
  "what & versions: 1": 0.64
  "how can": 0.64
  "removed $": 0.63
  "before": 0.63
  "'have'": 0.62
  "'can'": 0.62
  "'newest'": 0.62
  "to & versions: 0": 0.61
  "can": 0.61
  "latest & versions: 1": 0.61
  "^ how & can": 0.6
  "latest & versions: 0": 0.6
  "latest _ version": 0.6
  "can & no subject": 0.6
  "should _ pinned": 0.6
  "support": 0.6
  "^ what & pinned": 0.59
  "'highest'": 0.59
  "^ last": 0.59
  "on <platform>": 0.58
  "<p> _ before": 0.58
  "<p> before": 0.58
  "with & no subject": 0.58
  "^ what & latest": 0.58
  "latest _ it": 0.58
  "^ what & can": 0.58
  "pinned & no subject": 0.58
  "we pinned": 0.57
  "^ how & <p>": 0.55
  "can we": 0.54
  "we & versions: 1": 0.54
  "<p> with": 0.54
  "has & a subject": 0.54
  "^ what & for": 0.54
  "support <platform>": 0.53
  "^ we": 0.52
  "version before": 0.52
  "can _ upgrade": 0.52
  "last version": 0.52
  "<platform version> _ <p>": 0.52
  "^ how & on": 0.51
  "<p> _ <platform>": 0.51
  "version with": 0.51
  "with & versions: 0": 0.5
  "version it": 0.5
  "what version": 0.49
  "what last": 0.48
  "<p> _ work": 0.48
  "pinned _ <w>": 0.48
  "before & versions: 0": 0.48
  "version": 0.48
  "<platform version> $": 0.47
  "should & versions: 0": 0.47
  "pinned & versions: 1": 0.46
  "how _ we": 0.46
  "'dropped'": 0.46
  "pinned on": 0.46
  "does _ support": 0.45
  "work $": 0.45
  "version & a subject": 0.45
  "^ what & <platform>": 0.44
  "version can": 0.44
  "'were'": 0.44
  "does _ has": 0.44
  "^ how & with": 0.44
  "^ what & <v>": 0.44
  "last _ version": 0.44
  "<platform> & versions: 0": 0.44
  "support & versions: 0": 0.44
  "version should": 0.43
  "^ what & we": 0.43
  "latest & no subject": 0.43
  "'which'": 0.43
  "'latest'": 0.43
  "^ what & <p>": 0.42
  "last _ it": 0.42
  "should we": 0.42
  "'on'": 0.42
  "<p> _ support": 0.41
  "to": 0.41
  "<p> support": 0.41
  "on _ <platform version>": 0.4
  "is & versions: 1": 0.4
  "what is": 0.4
  "it has": 0.4
  "'had'": 0.39
  "should & a subject": 0.39
  "pinned & versions: 0": 0.39
  "before & no subject": 0.38
  "'whats'": 0.38
  "on": 0.38
  "last _ to": 0.38
  "what & a subject": 0.38
  "^ what & it": 0.37
  "version _ has": 0.37
  "to & a subject": 0.37
  "last & versions: 1": 0.37
  "how & no subject": 0.37
  "removed": 0.37
  "^ how & we": 0.37
  "'up'": 0.37
  "^ what & with": 0.37
  "with <p>": 0.36
  "with <w>": 0.36
  "does <p>": 0.36
  "^ what & has": 0.36
  "last _ with": 0.36
  "<p> & versions: 0": 0.36
  "<p> _ should": 0.35
  "we _ <platform>": 0.35
  "^ what & to": 0.35
  "use _ what": 0.35
  "before <w>": 0.35
  "we use": 0.34
  "<platform>": 0.34
  "<p> _ with": 0.34
  "version of": 0.34
  "to support": 0.34
  "has & versions: 0": 0.34
  "with & a subject": 0.34
  "pinned _ <platform>": 0.34
  "latest _ before": 0.34
  "on & no subject": 0.34
  "<w> _ removed": 0.33
  "'supporting'": 0.33
  "pinned & a subject": 0.33
  "before <platform>": 0.33
  "support & no subject": 0.33
  "latest _ of": 0.32
  "'works'": 0.31
  "<platform> _ what": 0.3
  "^ what & <platform version>": 0.3
  "<platform version> & versions: 0": 0.29
  "version & versions: 0": 0.29
  "we _ <p>": 0.28
  "has": 0.28
  "before & a subject": 0.28
  "is on": 0.28
  "latest _ for": 0.27
  "^ is & latest": 0.27
  "it & versions: 0": 0.27
  "^ is & can": 0.27
  "'use'": 0.27
  "<p> version": 0.26
  "should pinned": 0.26
  "we upgrade": 0.26
  "it & a subject": 0.25
  "it": 0.25
  "<platform version> & no subject": 0.25
  "<p> to": 0.25
  "is & no subject": 0.25
  "it _ <w>": 0.25
  "we _ for": 0.24
  "'how'": 0.24
  "<p> & a subject": 0.24
  "^ how & how": 0.24
  "'still'": 0.24
  "<platform> & no subject": 0.24
  "what": 0.23
  "on & versions: 1": 0.23
  "support & versions: 1": 0.23
  "support with": 0.23
  "<p>": 0.23
  "'bump'": 0.23
  "^ what & support": 0.23
  "^ how & <platform>": 0.22
  "work": 0.22
  "^ how & <platform version>": 0.22
  "'us'": 0.22
  "how & versions: 1": 0.22
  "^ what & is": 0.22
  "to _ <w>": 0.22
  "<platform version>": 0.22
  "'compatible'": 0.22
  "upgrade": 0.22
  "<p> _ what": 0.21
  "we has": 0.21
  "should & no subject": 0.21
  "move with": 0.21
  "'for'": 0.2
  "to has": 0.2
  "^ is & pinned": 0.2
  "removed & versions: 1": 0.2
  "should _ for": 0.2
  "removed & no subject": 0.2
  "'support'": 0.2
  "support & a subject": 0.19
  "should & versions: 1": 0.19
  "<v> $": 0.19
  "^ is & we": 0.19
  "<platform version> _ removed": 0.19
  "latest _ with": 0.19
  "for & versions: 1": 0.18
  "pinned _ <p>": 0.18
  "version _ we": 0.18
  "with <platform>": 0.18
  "^ what & on": 0.18
  "pinned to": 0.18
  "what <p>": 0.18
  "^ how & pinned": 0.18
  "'staying'": 0.17
  "<platform> _ <p>": 0.17
  "can & versions: 0": 0.17
  "move _ <p>": 0.16
  "for": 0.16
  "'max'": 0.16
  "of _ it": 0.15
  "'final'": 0.15
  "<v> _ removed": 0.15
  "with & versions: 1": 0.15
  "on _ what": 0.15
  "<p> has": 0.15
  "upgrade _ on": 0.15
  "version to": 0.15
  "last _ before": 0.14
  "still & versions: 0": 0.14
  "^ still": 0.14
  "version _ <w>": 0.14
  "<p> we": 0.14
  "version & versions: 1": 0.13
  "<w> _ support": 0.13
  "^ how": 0.13
  "before _ <platform version>": 0.13
  "what _ version": 0.13
  "to & no subject": 0.13
  "support _ <platform version>": 0.13
  "can _ use": 0.12
  "how": 0.12
  "upgrade _ with": 0.12
  "^ can & <p>": -0.12
  "'need'": -0.12
  "about": -0.12
  "^ any & any": -0.12
  "<p> is": -0.12
  "'been'": -0.13
  "'fix'": -0.13
  "will": -0.13
  "what _ has": -0.13
  "use <p>": -0.13
  "when & no subject": -0.13
  "of & a subject": -0.13
  "since": -0.14
  "'there'": -0.14
  "fix $": -0.14
  "<w>": -0.14
  "<w> & a subject": -0.14
  "'of'": -0.14
  "follow & no subject": -0.14
  "does & versions: 1": -0.15
  "safe & no subject": -0.15
  "when _ <p>": -0.15
  "to <v>": -0.15
  "there": -0.15
  "'fixed'": -0.16
  "to & versions: 2 or more": -0.16
  "date": -0.16
  "<v> to": -0.16
  "to follow": -0.16
  "first <p>": -0.16
  "'any'": -0.16
  "version is": -0.16
  "released & no subject": -0.17
  "<v>": -0.17
  "when does": -0.17
  "'our'": -0.17
  "versions & no subject": -0.17
  "<platform> & versions: 1": -0.17
  "<security> & versions: 1": -0.18
  "list": -0.18
  "of & versions: 1": -0.18
  "^ can": -0.18
  "<v> _ <v>": -0.18
  "'this'": -0.19
  "what _ removed": -0.19
  "and": -0.19
  "^ what & new": -0.19
  "has _ to": -0.19
  "latest $": -0.19
  "^ when & <w>": -0.19
  "^ can & can": -0.19
  "link": -0.19
  "subject words: 3": -0.19
  "^ does & <v>": -0.2
  "^ <w>": -0.2
  "need": -0.21
  "pinned $": -0.21
  "<w> & versions: 1": -0.21
  "^ what & in": -0.21
  "we _ it": -0.22
  "^ does": -0.22
  "changes": -0.22
  "^ does & does": -0.23
  "any & no subject": -0.23
  "new & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "risk & no subject": -0.24
  "does we": -0.25
  "<security> & no subject": -0.25
  "is <p>": -0.25
  "<p> _ for": -0.25
  "new & versions: 0": -0.25
  "in & no subject": -0.26
  "in & versions: 1": -0.26
  "^ when & <p>": -0.26
  "new": -0.26
  "^ what & first": -0.26
  "fix & versions: 0": -0.27
  "version for": -0.27
  "versions & versions: 0": -0.27
  "latest _ has": -0.28
  "'is'": -0.28
  "when & a subject": -0.28
  "^ first": -0.3
  "in <p>": -0.3
  "released": -0.31
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "<v> of": -0.31
  "period": -0.32
  "<v> & a subject": -0.33
  "risk": -0.34
  "what _ is": -0.34
  "^ when & when": -0.35
  "it $": -0.35
  "versions": -0.35
  "^ when": -0.35
  "subject words: 2": -0.35
  "version has": -0.36
  "any": -0.36
  "is we": -0.37
  "version <v>": -0.39
  "in & versions: 0": -0.39
  "<security>": -0.39
  "what _ we": -0.39
  "when & versions: 0": -0.4
  "<w> _ <w>": -0.4
  "fix & a subject": -0.4
  "version $": -0.4
  "in & a subject": -0.41
  "'it'": -0.41
  "fix": -0.42
  "'what'": -0.43
  "'first'": -0.43
  "^ what & removed": -0.43
  "ref": -0.43
  "^ what & does": -0.44
  "when": -0.45
  "'when'": -0.45
  "'i'": -0.45
  "'are'": -0.46
  "always": -0.49
  "version <w>": -0.53
  "'in'": -0.56
  "in": -0.57
  "subject words: 0": -0.59
  "versions: 0": -0.6
  "first & no subject": -0.65
  "^ <p>": -0.68
  "first": -0.69
  "first & versions: 0": -0.75
  "<p> $": -0.88
list:
  "period": 1.97
  "'changes'": 1.64
  "and $": 1.49
  "<v> <w>": 1.43
  "summary & no subject": 1.37
  "what of": 1.35
  "summary": 1.28
  "<fixed>": 1.22
  "'upcoming'": 1.2
  "^ summary": 1.18
  "about $": 1.17
  "<performance>": 1.16
  "<added>": 1.15
  "in it": 1.13
  "'improvements'": 1.12
  "^ versus": 1.12
  "<fixed> & no subject": 1.12
  "only": 1.11
  "<breaking> version": 1.11
  "does _ <w>": 1.1
  "'only'": 1.08
  "<v> _ version": 1.06
  "what has": 1.06
  "<removed>": 1.05
  "summary & versions: 0": 1.05
  "<fixed> & versions: 0": 1.04
  "<performance> $": 1.04
  "<known_issue>": 1.02
  "risk _ to": 1.02
  "changes $": 1.0
  "<fixed> & versions: 1": 1.0
  "what in": 0.99
  "what does": 0.97
  "'contain'": 0.97
  "to on": 0.96
  "new in": 0.95
  "'one'": 0.95
  "<known_issue> & no subject": 0.95
  "<added> $": 0.94
  "'catch'": 0.93
  "summary $": 0.92
  "it version": 0.92
  "'summarize'": 0.92
  "^ only": 0.92
  "<w> and": 0.92
  "'anything'": 0.91
  "<performance> & no subject": 0.91
  "<w> changes": 0.9
  "<added> & no subject": 0.9
  "deprecated & no subject": 0.9
  "only & no subject": 0.89
  "last & versions: 0": 0.89
  "<w> <fixed>": 0.88
  "'work'": 0.87
  "<fixed> & a subject": 0.86
  "<w> <breaking>": 0.86
  "risk we": 0.86
  "<added> & versions: 0": 0.86
  "^ what & fix": 0.86
  "versus": 0.85
  "<removed> $": 0.85
  "does <v>": 0.84
  "'were'": 0.84
  "changes & versions: 0": 0.84
  "changes": 0.84
  "<deferred>": 0.84
  "^ how & new": 0.84
  "<known_issue> & versions: 0": 0.83
  "from & versions: 2 or more": 0.83
  "list _ to": 0.83
  "about _ in": 0.83
  "<fixed> $": 0.83
  "<performance> & versions: 0": 0.83
  "versus & versions: 2 or more": 0.82
  "only & versions: 0": 0.81
  "^ when & last": 0.81
  "<platform> $": 0.81
  "list & versions: 1": 0.8
  "'did'": 0.8
  "list _ changes": 0.8
  "<added> & a subject": 0.8
  "<security>": 0.79
  "changes & no subject": 0.79
  "<p> <platform>": 0.79
  "summary & versions: 1": 0.79
  "^ what & new": 0.79
  "'through'": 0.79
  "'updates'": 0.78
  "<docs>": 0.78
  "what new": 0.78
  "is in": 0.77
  "'known'": 0.77
  "next & versions: 0": 0.77
  "<performance> & versions: 1": 0.77
  "work & versions: 0": 0.76
  "summary _ <p>": 0.76
  "is _ any": 0.76
  "<p> _ work": 0.76
  "<security> $": 0.76
  "<removed> & no subject": 0.75
  "'see'": 0.75
  "in & versions: 0": 0.75
  "and & versions: 0": 0.74
  "only & a subject": 0.74
  "<v> _ <v>": 0.74
  "what _ <platform>": 0.74
  "^ is & any": 0.73
  "changes & versions: 1": 0.73
  "<added> & versions: 1": 0.73
  "^ what & has": 0.73
  "add": 0.72
  "<p> last": 0.72
  "does _ last": 0.72
  "^ when & <security>": 0.72
  "'related'": 0.72
  "<removed> & a subject": 0.72
  "to <v>": 0.72
  "released _ for": 0.72
  "<security> & no subject": 0.72
  "many _ new": 0.71
  "^ what & <deferred>": 0.71
  "'walk'": 0.71
  "we _ on": 0.71
  "has _ in": 0.7
  "<deferred> & versions: 1": 0.7
  "to & versions: 2 or more": 0.7
  "'coming'": 0.7
  "in last": 0.7
  "<security> & versions: 1": 0.69
  "versions: 2 or more": 0.69
  "'into'": 0.69
  "'notes'": 0.69
  "any <security>": 0.68
  "<removed> & versions: 1": 0.68
  "<v> & versions: 2 or more": 0.68
  "versus _ <v>": 0.68
  "what _ released": 0.68
  "deprecated": 0.68
  "^ any & about": 0.68
  "<p> changes": 0.67
  "<removed> & versions: 0": 0.67
  "<security> & versions: 0": 0.67
  "<w> _ does": 0.67
  "<security> & a subject": 0.67
  "new & no subject": 0.66
  "^ what & released": 0.66
  "versus & no subject": 0.66
  "notable & versions: 1": 0.66
  "<breaking> & versions: 0": 0.66
  "version $": 0.66
  "'got'": 0.65
  "<deprecated> & no subject": 0.65
  "^ what & notable": 0.65
  "<known_issue> $": 0.65
  "<w> <security>": 0.65
  "we _ latest": 0.64
  "any _ about": 0.64
  "fix & no subject": 0.64
  "'since'": 0.64
  "'last'": 0.64
  "versions _ new": 0.64
  "<p> <w>": 0.63
  "only & versions: 1": 0.63
  "<performance> & a subject": 0.63
  "<deprecated>": 0.63
  "changes & a subject": 0.63
  "about <w>": 0.63
  "changes in": 0.63
  "last": 0.63
  "we list": 0.63
  "what _ next": 0.63
  "what _ notable": 0.63
  "since & a subject": 0.62
  "'diff'": 0.62
  "new _ <p>": 0.62
  "from <v>": 0.62
  "^ is & <breaking>": 0.62
  "does version": 0.62
  "<v> <platform>": 0.62
  "in & no subject": 0.62
  "^ when & <breaking>": 0.62
  "released in": 0.62
  "and <w>": 0.62
  "<w> _ <security>": 0.62
  "'remove'": 0.61
  "new for": 0.61
  "<v> to": 0.61
  "add & no subject": 0.61
  "we to": 0.6
  "in <w>": 0.6
  "<w> <added>": 0.6
  "'unreleased'": 0.6
  "<w> work": 0.6
  "^ when & for": 0.6
  "since": 0.6
  "<deferred> & no subject": 0.6
  "about _ <p>": 0.59
  "'this'": 0.59
  "in _ since": 0.59
  "since <p>": 0.58
  "what released": 0.58
  "<platform> & versions: 2 or more": 0.58
  "notable": 0.58
  "list changes": 0.58
  "is fix": 0.58
  "^ is & version": 0.58
  "any & versions: 1": 0.58
  "^ how & fix": 0.58
  "unreleased": 0.58
  "^ is & notable": 0.57
  "in": 0.57
  "'latest'": 0.57
  "<p> since": 0.57
  "'different'": 0.57
  "'include'": 0.57
  "any about": 0.56
  "<p> new": 0.56
  "^ any & last": 0.56
  "latest & versions: 0": 0.56
  "'in'": 0.56
  "^ does & any": 0.56
  "what _ in": 0.56
  "'and'": 0.55
  "last <breaking>": 0.55
  "<security> version": 0.55
  "^ <v>": 0.55
  "^ what & add": 0.55
  "^ what & last": 0.55
  "is latest": 0.55
  "unreleased & versions: 0": 0.55
  "version changes": 0.54
  "^ can & list": 0.54
  "last _ <p>": 0.54
  "changes _ <p>": 0.54
  "only <w>": 0.54
  "<w> _ it": 0.54
  "is _ <security>": 0.54
  "and & a subject": 0.54
  "last _ version": 0.54
  "and": 0.54
  "<v> _ any": 0.53
  "list & no subject": 0.53
  "<v> does": 0.53
  "'tldr'": 0.53
  "'was'": 0.53
  "^ what & removed": 0.53
  "<v> <security>": 0.53
  "last <w>": 0.53
  "<known_issue> & versions: 1": 0.53
  "^ what & in": 0.52
  "^ what & does": 0.52
  "<p> _ <v>": 0.52
  "notable _ <p>": 0.52
  "any": 0.52
  "new": 0.52
  "can _ list": 0.52
  "from & no subject": 0.52
  "new with": 0.52
  "any & a subject": 0.52
  "only & versions: 2 or more": 0.52
  "what _ has": 0.52
  "^ <fixed>": 0.52
  "from": 0.51
  "next & no subject": 0.51
  "'from'": 0.51
  "^ how & versus": 0.51
  "'bring'": 0.51
  "'add'": 0.51
  "notable & versions: 0": 0.51
  "<v> & no subject": 0.51
  "<p> & versions: 2 or more": 0.51
  "is _ last": 0.51
  "<security> _ it": 0.5
  "^ is & <v>": 0.5
  "to _ only": 0.5
  "<security> released": 0.5
  "<p> before": 0.5
  "has fix": 0.5
  "new & versions: 1": 0.49
  "'me'": 0.49
  "^ next": 0.49
  "for <p>": 0.49
  "between & versions: 2 or more": 0.49
  "<w> since": 0.49
  "^ <platform>": 0.49
  "'bug'": 0.49
  "versus from": 0.48
  "before <v>": 0.48
  "'been'": 0.48
  "since _ <v>": 0.48
  "^ <p>": 0.48
  "in <p>": 0.48
  "'that'": 0.48
  "many has": 0.48
  "<platform> in": 0.48
  "in & a subject": 0.48
  "'much'": 0.48
  "what _ <breaking>": 0.48
  "<v> only": 0.48
  "not & no subject": 0.47
  "last & no subject": 0.47
  "about & a subject": 0.47
  "<p> & versions: 1": 0.47
  "only $": 0.47
  "subject words: 0": 0.47
  "removed any": 0.46
  "<docs> & no subject": 0.46
  "any on": 0.46
  "^ all": 0.46
  "<p> <v>": 0.46
  "since & versions: 1": 0.46
  "fix in": 0.46
  "is _ <breaking>": 0.46
  "^ is & <fixed>": 0.46
  "<deferred> _ <p>": 0.46
  "'release'": 0.46
  "there any": 0.46
  "latest <security>": 0.46
  "<docs> & versions: 0": 0.46
  "'new'": 0.46
  "<p> _ <breaking>": 0.46
  "'change'": 0.46
  "any removed": 0.45
  "has _ is": 0.45
  "about": 0.45
  "what _ there": 0.45
  "how _ has": 0.45
  "notable version": 0.45
  "what _ with": 0.45
  "<w> _ of": 0.45
  "does _ <v>": 0.45
  "<v>": 0.45
  "<p> _ any": 0.44
  "last & a subject": 0.44
  "<v> versus": 0.44
  "'everything'": 0.44
  "before & versions: 1": 0.44
  "notable & no subject": 0.44
  "<docs> $": 0.44
  "'deprecate'": 0.43
  "on <w>": 0.43
  "<p> & no subject": 0.43
  "does _ <platform version>": 0.43
  "<p> _ changes": 0.43
  "what _ <p>": 0.43
  "is any": 0.43
  "about & versions: 0": 0.43
  "deprecated any": 0.42
  "<p> is": 0.42
  "^ is & only": 0.42
  "in there": 0.42
  "'deprecation'": 0.42
  "^ any & in": 0.42
  "'between'": 0.42
  "latest _ for": 0.42
  "removed _ <p>": 0.42
  "we _ changes": 0.42
  "when _ latest": 0.42
  "'describe'": 0.42
  "any _ <w>": 0.42
  "any & no subject": 0.42
  "<v> _ <known_issue>": 0.41
  "between": 0.41
  "between <v>": 0.41
  "any <fixed>": 0.41
  "<breaking>": 0.41
  "<deferred> & a subject": 0.41
  "versus & versions: 1": 0.41
  "versus <p>": 0.41
  "about & no subject": 0.41
  "<w> & versions: 2 or more": 0.41
  "list": 0.41
  "last _ any": 0.41
  "unreleased & no subject": 0.41
  "^ <removed>": 0.41
  "version <v>": 0.41
  "and _ in": 0.41
  "'fix'": 0.41
  "since & versions: 0": 0.41
  "summary for": 0.41
  "since <v>": 0.41
  "^ can & changes": 0.41
  "^ does & what": 0.41
  "^ when & any": 0.41
  "last deprecated": 0.41
  "<v> & versions: 1": 0.41
  "'up'": 0.4
  "new & versions: 0": 0.4
  "deprecated & versions: 0": 0.4
  "<platform version> $": 0.4
  "released & versions: 0": 0.4
  "what <deferred>": 0.4
  "what _ for": 0.4
  "follow what": 0.4
  "in & versions: 2 or more": 0.39
  "^ what & for": 0.39
  "'just'": 0.39
  "any notable": 0.39
  "versions: 1": 0.39
  "^ not": 0.39
  "^ is & to": 0.39
  "<w> any": 0.39
  "'give'": 0.39
  "has _ has": 0.39
  "<fixed> does": 0.39
  "<performance> in": 0.39
  "between & a subject": 0.39
  "<platform> <platform version>": 0.39
  "any _ from": 0.38
  "of _ summary": 0.38
  "^ what & <fixed>": 0.38
  "<fixed> in": 0.38
  "for we": 0.38
  "^ how & from": 0.38
  "<removed> _ <w>": 0.38
  "^ list": 0.38
  "since <platform>": 0.38
  "<w> & versions: 1": 0.38
  "'addressed'": 0.38
  "has any": 0.38
  "it & versions: 0": 0.38
  "add & versions: 1": 0.38
  "released next": 0.38
  "does & versions: 1": 0.38
  "<w> _ is": 0.37
  "any & versions: 0": 0.37
  "does <platform>": 0.37
  "<fixed> version": 0.37
  "^ does & <security>": 0.37
  "^ <added>": 0.37
  "<v> fix": 0.37
  "since _ <platform version>": 0.37
  "safe _ <platform version>": 0.37
  "<v> for": 0.37
  "is add": 0.36
  "'whats'": 0.36
  "<v> <p>": 0.36
  "<p>": 0.36
  "summary on": 0.36
  "removed": 0.36
  "is notable": 0.36
  "in _ before": 0.36
  "<platform> & no subject": 0.36
  "^ any & notable": 0.35
  "^ <performance>": 0.35
  "^ when & <p>": 0.35
  "'introduce'": 0.35
  "fix & versions: 1": 0.35
  "between _ and": 0.35
  "what versus": 0.35
  "<platform version> & versions: 0": 0.35
  "<fixed> _ <p>": 0.35
  "'changed'": 0.35
  "work $": 0.34
  "'ok'": 0.34
  "is <deferred>": 0.34
  "<p> has": 0.34
  "work _ <w>": 0.34
  "new _ <w>": 0.34
  "what _ removed": 0.34
  "latest versions": 0.34
  "what about": 0.34
  "of & versions: 2 or more": 0.33
  "<deprecated> $": 0.33
  "what & versions: 0": 0.33
  "<security> _ <v>": 0.33
  "<w> _ versions": 0.33
  "to & no subject": 0.33
  "list we": 0.33
  "^ what & it": 0.33
  "is has": 0.33
  "of _ <w>": 0.33
  "<known_issue> & a subject": 0.33
  "^ any & from": 0.33
  "^ any & <w>": 0.32
  "<platform>": 0.32
  "any <w>": 0.32
  "'highlights'": 0.32
  "version & versions: 2 or more": 0.32
  "<v> changes": 0.32
  "<platform version> _ <platform version>": 0.32
  "released with": 0.31
  "'working'": 0.31
  "is work": 0.31
  "<breaking> & no subject": 0.31
  "what _ <deferred>": 0.31
  "about & versions: 1": 0.31
  "changes since": 0.31
  "summary _ latest": 0.31
  "latest _ version": 0.31
  "<v> of": 0.31
  "to": 0.31
  "has & no subject": 0.31
  "<p> <removed>": 0.31
  "of latest": 0.31
  "'not'": 0.31
  "for <w>": 0.31
  "<p> _ is": 0.31
  "<platform version>": 0.31
  "<breaking> & a subject": 0.31
  "^ any & <security>": 0.3
  "any _ in": 0.3
  "'main'": 0.3
  "^ what & <p>": 0.3
  "<w> _ fix": 0.3
  "^ how & many": 0.3
  "does to": 0.3
  "summary <p>": 0.3
  "add $": 0.29
  "<v> summary": 0.29
  "fix _ <p>": 0.29
  "^ what & with": 0.29
  "<v> & a subject": 0.29
  "<platform> & versions: 1": 0.29
  "new $": 0.29
  "fix": 0.29
  "does & no subject": 0.29
  "'rundown'": 0.29
  "new any": 0.29
  "does <p>": 0.29
  "^ unreleased": 0.29
  "^ what & from": 0.29
  "deprecated _ <p>": 0.29
  "<security> does": 0.28
  "^ when & latest": 0.28
  "always": 0.28
  "^ what & is": 0.28
  "how & no subject": 0.28
  "<added> & versions: 2 or more": 0.28
  "from _ <v>": 0.28
  "<p> _ versus": 0.28
  "<performance> _ <w>": 0.28
  "what <security>": 0.28
  "any deprecated": 0.28
  "version & versions: 1": 0.28
  "about in": 0.28
  "what _ <removed>": 0.28
  "<w> _ version": 0.28
  "<breaking> & versions: 1": 0.28
  "<v> _ only": 0.28
  "and & versions: 2 or more": 0.28
  "and & no subject": 0.28
  "what & no subject": 0.27
  "removed & no subject": 0.27
  "versus <v>": 0.27
  "'what'": 0.27
  "<w> _ <v>": 0.27
  "<p> summary": 0.27
  "and <v>": 0.27
  "add & versions: 0": 0.27
  "about _ <v>": 0.27
  "<platform version> does": 0.27
  "we & versions: 1": 0.27
  "list & versions: 2 or more": 0.27
  "^ any & and": 0.27
  "deprecated & versions: 1": 0.26
  "'happened'": 0.26
  "new & a subject": 0.26
  "how many": 0.26
  "^ does & <known_issue>": 0.26
  "we & versions: 2 or more": 0.26
  "<docs> & a subject": 0.26
  "to _ latest": 0.26
  "safe _ support": 0.26
  "how & versions: 0": 0.26
  "^ any & <v>": 0.26
  "^ what & deprecated": 0.25
  "removed in": 0.25
  "<platform> & versions: 0": 0.25
  "does for": 0.25
  "<docs> & versions: 1": 0.25
  "^ what": 0.25
  "^ what & what": 0.25
  "<v> $": 0.25
  "next <p>": 0.25
  "what _ deprecated": 0.25
  "^ what & <removed>": 0.25
  "latest _ versions": 0.25
  "of & versions: 1": 0.25
  "<w> <known_issue>": 0.25
  "<security> _ in": 0.24
  "is deprecated": 0.24
  "has <p>": 0.24
  "<security> _ <p>": 0.24
  "what _ from": 0.24
  "<p> & versions: 0": 0.24
  "^ any & any": 0.24
  "<p> _ <security>": 0.24
  "changes of": 0.24
  "about & versions: 2 or more": 0.24
  "^ does & <fixed>": 0.24
  "<breaking> $": 0.24
  "<p> & a subject": 0.24
  "<platform> _ fix": 0.24
  "^ when & deprecated": 0.24
  "<security> about": 0.24
  "<w> _ <w>": 0.24
  "what _ <performance>": 0.23
  "in _ <v>": 0.23
  "<w> _ changes": 0.23
  "what not": 0.23
  "is & no subject": 0.23
  "between & no subject": 0.23
  "^ what & next": 0.23
  "^ how & in": 0.23
  "<platform> since": 0.23
  "many is": 0.23
  "any <performance>": 0.23
  "^ what & <added>": 0.23
  "it & a subject": 0.23
  "you _ what": 0.23
  "latest <p>": 0.22
  "<deferred> in": 0.22
  "^ how & about": 0.22
  "on notable": 0.22
  "<v> _ from": 0.22
  "not released": 0.22
  "next": 0.22
  "with <w>": 0.22
  "safe & versions: 0": 0.22
  "version _ <security>": 0.22
  "^ how & how": 0.22
  "versus between": 0.22
  "what": 0.22
  "removed & versions: 1": 0.22
  "in _ <w>": 0.22
  "what & a subject": 0.22
  "changes _ <v>": 0.22
  "many & versions: 0": 0.21
  "since & no subject": 0.21
  "<v> _ <fixed>": 0.21
  "^ does & new": 0.21
  "<w> <p>": 0.21
  "^ how & has": 0.21
  "has is": 0.21
  "is _ deprecated": 0.21
  "subject words: 1": 0.21
  "in & versions: 1": 0.21
  "'releases'": 0.21
  "for _ in": 0.21
  "<platform> _ does": 0.21
  "latest & no subject": 0.21
  "does with": 0.21
  "^ does & has": 0.21
  "<security> in": 0.21
  "from <p>": 0.2
  "not _ still": 0.2
  "versus & a subject": 0.2
  "^ how": 0.2
  "latest deprecated": 0.2
  "latest": 0.2
  "^ what & versions": 0.2
  "of & no subject": 0.2
  "<deferred> from": 0.2
  "<w>": 0.2
  "many & a subject": 0.2
  "notable & a subject": 0.2
  "what <w>": 0.2
  "^ what & latest": 0.2
  "is _ it": 0.2
  "we is": 0.2
  "has removed": 0.2
  "'difference'": 0.2
  "fix _ it": 0.2
  "<p> <fixed>": 0.2
  "<w> last": 0.2
  "fix since": 0.2
  "^ how & <platform version>": 0.2
  "versions: 0": 0.2
  "<p> _ <added>": 0.2
  "is _ <v>": 0.2
  "on _ for": 0.2
  "next _ <p>": 0.2
  "<added> in": 0.19
  "what on": 0.19
  "'patch'": 0.19
  "versions of": 0.19
  "<w> & a subject": 0.19
  "from & a subject": 0.19
  "not": 0.19
  "is new": 0.19
  "is $": 0.19
  "^ what & of": 0.19
  "<security> _ fix": 0.19
  "<security> _ with": 0.19
  "summary _ <v>": 0.19
  "last <security>": 0.19
  "has <removed>": 0.19
  "has _ fix": 0.19
  "released _ <p>": 0.19
  "<security> <p>": 0.18
  "in _ <p>": 0.18
  "^ what & and": 0.18
  "released still": 0.18
  "<platform version> & a subject": 0.18
  "^ any": 0.18
  "has & versions: 0": 0.18
  "<deprecated> & versions: 0": 0.18
  "'any'": 0.18
  "^ risk": 0.18
  "summary & a subject": 0.18
  "has _ <p>": 0.18
  "<platform version> _ version": 0.18
  "<p> _ and": 0.18
  "^ can & we": 0.18
  "from _ to": 0.18
  "^ what & <security>": 0.18
  "all in": 0.17
  "what _ <v>": 0.17
  "add any": 0.17
  "^ what & <w>": 0.17
  "before & a subject": 0.17
  "does _ <platform>": 0.17
  "'vs'": 0.17
  "and _ we": 0.17
  "deprecated for": 0.17
  "many <w>": 0.17
  "<platform version> & no subject": 0.17
  "affected <w>": 0.17
  "'print'": 0.17
  "add _ <p>": 0.17
  "<deferred> & versions: 0": 0.17
  "add in": 0.17
  "^ any & since": 0.17
  "of <p>": 0.17
  "notable for": 0.17
  "versions _ <p>": 0.17
  "<v> _ <p>": 0.17
  "<v> version": 0.16
  "new & versions: 2 or more": 0.16
  "'to'": 0.16
  "to & versions: 1": 0.16
  "<breaking> _ <v>": 0.16
  "^ what & still": 0.16
  "of _ new": 0.16
  "latest _ in": 0.16
  "version for": 0.16
  "still _ <p>": 0.15
  "^ version": 0.15
  "we _ <w>": 0.15
  "in _ in": 0.15
  "any _ it": 0.15
  "<p> _ to": 0.15
  "on latest": 0.15
  "^ any & <fixed>": 0.15
  "<w> _ last": 0.15
  "on & versions: 0": 0.15
  "we changes": 0.15
  "^ when": 0.15
  "about _ since": 0.15
  "^ any & <p>": 0.15
  "'changelog'": 0.15
  "<p> _ <fixed>": 0.14
  "notable in": 0.14
  "work & a subject": 0.14
  "in _ of": 0.14
  "'differ'": 0.14
  "^ does & <added>": 0.14
  "only <breaking>": 0.14
  "<fixed> & versions: 2 or more": 0.14
  "<p> _ version": 0.14
  "'they'": 0.14
  "latest _ <p>": 0.14
  "^ when & <w>": 0.14
  "last versions": 0.14
  "what _ latest": 0.14
  "between _ <v>": 0.14
  "list _ of": 0.14
  "<p> _ summary": 0.14
  "of _ removed": 0.14
  "to _ versus": 0.14
  "<security> is": 0.14
  "<fixed> _ <v>": 0.13
  "<p> _ <w>": 0.13
  "in _ version": 0.13
  "<v> <fixed>": 0.13
  "<w> <performance>": 0.13
  "to & a subject": 0.13
  "'before'": 0.13
  "<known_issue> _ <w>": 0.13
  "we what": 0.13
  "^ is & removed": 0.13
  "^ when & when": 0.13
  "how": 0.13
  "<p> between": 0.13
  "latest <w>": 0.13
  "^ safe": 0.13
  "^ when & is": 0.13
  "<v> and": 0.13
  "in _ <platform version>": 0.12
  "next version": 0.12
  "'my'": 0.12
  "latest & a subject": 0.12
  "<platform> _ from": 0.12
  "changes _ latest": 0.12
  "how _ new": 0.12
  "versus _ <p>": 0.12
  "new _ <v>": 0.12
  "'yet'": 0.12
  "has _ since": 0.12
  "^ <w>": 0.12
  "'of'": 0.12
  "^ is & missing": -0.12
  "does in": -0.12
  "will & no subject": -0.12
  "how <w>": -0.12
  "minimum $": -0.12
  "^ versions": -0.12
  "versions _ <v>": -0.12
  "'migration'": -0.12
  "we upgrade": -0.12
  "and for": -0.12
  "how date": -0.13
  "with <platform>": -0.13
  "what _ fix": -0.13
  "vulnerable & versions: 0": -0.13
  "by": -0.13
  "first <p>": -0.13
  "^ what & upgrade": -0.13
  "next _ version": -0.13
  "risk with": -0.13
  "'i'": -0.13
  "released between": -0.13
  "'behind'": -0.13
  "should we": -0.13
  "'you'": -0.14
  "next & a subject": -0.14
  "available $": -0.14
  "notable & versions: 2 or more": -0.14
  "<platform version> _ for": -0.14
  "what _ before": -0.14
  "minimum & a subject": -0.14
  "to $": -0.14
  "^ first": -0.14
  "versions _ released": -0.14
  "does _ in": -0.14
  "we _ about": -0.14
  "need & versions: 1": -0.14
  "<p> list": -0.15
  "^ since": -0.15
  "<platform> _ has": -0.15
  "not <w>": -0.15
  "to & versions: 0": -0.15
  "<v> still": -0.15
  "'or'": -0.15
  "what it": -0.15
  "'fine'": -0.15
  "<security> affected": -0.15
  "bug & a subject": -0.15
  "there new": -0.15
  "is <p>": -0.15
  "^ notable": -0.15
  "it & no subject": -0.15
  "why & no subject": -0.15
  "'worries'": -0.16
  "upgrade _ from": -0.16
  "with _ <platform version>": -0.16
  "what _ does": -0.16
  "upgrade <w>": -0.16
  "'minimum'": -0.16
  "<p> _ <platform>": -0.16
  "before <platform>": -0.16
  "version does": -0.16
  "'dropped'": -0.16
  "link for": -0.16
  "pinned on": -0.17
  "it has": -0.17
  "^ latest": -0.17
  "^ is & of": -0.17
  "'does'": -0.17
  "^ does & of": -0.17
  "any _ version": -0.17
  "yanked & versions: 1": -0.17
  "^ any & follow": -0.17
  "'current'": -0.17
  "use <p>": -0.17
  "for _ <v>": -0.17
  "available _ <p>": -0.17
  "^ what & support": -0.17
  "and _ of": -0.17
  "there & versions: 1": -0.17
  "<w> _ available": -0.18
  "<w> _ any": -0.18
  "when & no subject": -0.18
  "released & versions: 2 or more": -0.18
  "bug": -0.18
  "on <v>": -0.18
  "has $": -0.18
  "<platform version> has": -0.18
  "follow _ <v>": -0.18
  "will & a subject": -0.18
  "<w> it": -0.18
  "^ is & latest": -0.18
  "what _ you": -0.19
  "is for": -0.19
  "there _ <p>": -0.19
  "what date": -0.19
  "where & no subject": -0.19
  "deprecated $": -0.19
  "replace _ in": -0.19
  "'risks'": -0.19
  "^ deprecated": -0.19
  "'vulnerable'": -0.19
  "upgrade <p>": -0.19
  "'history'": -0.19
  "it _ <w>": -0.19
  "'have'": -0.19
  "help": -0.19
  "how & versions: 1": -0.19
  "<v> _ <breaking>": -0.19
  "we _ from": -0.19
  "<w> to": -0.19
  "versions _ there": -0.19
  "of & versions: 0": -0.2
  "for in": -0.2
  "missing $": -0.2
  "need & versions: 0": -0.2
  "list $": -0.2
  "<p> need": -0.2
  "where & versions: 1": -0.2
  "<v> _ in": -0.2
  "vulnerable & no subject": -0.2
  "for & versions: 1": -0.2
  "missing & versions: 0": -0.2
  "what _ we": -0.2
  "'eta'": -0.21
  "^ how & released": -0.21
  "there & no subject": -0.21
  "released before": -0.21
  "<security> available": -0.21
  "<platform version> _ <p>": -0.21
  "'requirements'": -0.21
  "with _ <v>": -0.21
  "^ fix": -0.22
  "use & a subject": -0.22
  "minimum & versions: 0": -0.22
  "versions & versions: 2 or more": -0.22
  "vulnerable & versions: 1": -0.22
  "^ is & new": -0.22
  "safe & no subject": -0.23
  "version _ since": -0.23
  "when": -0.23
  "support $": -0.23
  "versions has": -0.23
  "affected & no subject": -0.23
  "<platform> _ safe": -0.23
  "available & no subject": -0.23
  "^ move": -0.23
  "'there'": -0.23
  "^ any & we": -0.23
  "<platform> _ <w>": -0.23
  "need & a subject": -0.23
  "<v> _ it": -0.24
  "<w> next": -0.24
  "since $": -0.24
  "<p> _ has": -0.24
  "^ it": -0.24
  "need $": -0.24
  "'first'": -0.24
  "use & versions: 1": -0.24
  "on <platform>": -0.25
  "^ is & on": -0.25
  "work _ <platform>": -0.25
  "'version'": -0.25
  "how _ does": -0.25
  "still": -0.25
  "versions": -0.25
  "'when'": -0.25
  "version _ <p>": -0.25
  "what latest": -0.25
  "any _ versions": -0.25
  "<p> latest": -0.25
  "risk": -0.26
  "is _ work": -0.26
  "<platform> and": -0.26
  "link _ <p>": -0.26
  "projects & no subject": -0.26
  "version _ <platform>": -0.26
  "^ will": -0.26
  "<v> _ <w>": -0.26
  "<security> _ latest": -0.26
  "<p> it": -0.26
  "any newer": -0.26
  "is _ for": -0.27
  "^ what & use": -0.27
  "replace <w>": -0.27
  "about <p>": -0.27
  "^ upgrade": -0.27
  "version _ link": -0.27
  "<security> _ there": -0.27
  "risk about": -0.27
  "safe": -0.27
  "affected & versions: 1": -0.27
  "for <platform>": -0.27
  "next _ any": -0.27
  "<platform> _ what": -0.28
  "upgrade & versions: 1": -0.28
  "use & versions: 0": -0.28
  "risk & no subject": -0.28
  "^ what & pinned": -0.28
  "date & versions: 0": -0.28
  "new versions": -0.28
  "affected": -0.28
  "there": -0.28
  "version <fixed>": -0.28
  "^ when & <v>": -0.28
  "date _ <p>": -0.28
  "<p> _ support": -0.28
  "^ what & <breaking>": -0.29
  "'works'": -0.29
  "to _ safe": -0.29
  "^ why": -0.29
  "'should'": -0.29
  "<w> _ to": -0.29
  "^ what & you": -0.29
  "released & versions: 1": -0.29
  "should": -0.3
  "version & versions: 0": -0.3
  "'is'": -0.3
  "removed <platform>": -0.3
  "list _ <p>": -0.3
  "'url'": -0.3
  "upgrade & versions: 0": -0.3
  "to _ any": -0.3
  "^ how & versions": -0.3
  "available in": -0.3
  "there $": -0.31
  "what _ <w>": -0.31
  "what _ about": -0.31
  "released any": -0.31
  "version released": -0.31
  "is missing": -0.31
  "first & versions: 0": -0.31
  "you": -0.31
  "^ any & new": -0.31
  "what _ version": -0.31
  "subject words: 4": -0.31
  "<p> released": -0.31
  "'still'": -0.31
  "does _ work": -0.31
  "'schedule'": -0.32
  "'are'": -0.32
  "when $": -0.32
  "pinned & versions: 0": -0.32
  "we _ to": -0.32
  "<v> safe": -0.32
  "<p> versus": -0.32
  "^ there": -0.32
  "^ any & <breaking>": -0.33
  "'which'": -0.33
  "projects & versions: 0": -0.33
  "'why'": -0.33
  "<breaking> any": -0.33
  "we & versions: 0": -0.33
  "^ what & date": -0.33
  "versus _ any": -0.33
  "you & no subject": -0.33
  "you & versions: 0": -0.33
  "move & a subject": -0.34
  "follow $": -0.34
  "minimum & versions: 1": -0.34
  "^ in": -0.34
  "safe & versions: 2 or more": -0.34
  "why": -0.34
  "^ what & missing": -0.34
  "'compatible'": -0.35
  "<v> _ for": -0.35
  "has <platform>": -0.35
  "'run'": -0.35
  "open & versions: 1": -0.36
  "in what": -0.36
  "notable $": -0.36
  "^ where": -0.36
  "^ when & released": -0.37
  "on & versions: 1": -0.37
  "<p> _ what": -0.37
  "missing & a subject": -0.37
  "code": -0.37
  "has _ <v>": -0.37
  "<platform> of": -0.37
  "'good'": -0.37
  "version is": -0.37
  "^ any & versus": -0.37
  "<w> does": -0.38
  "for $": -0.38
  "summary _ all": -0.38
  "and _ <v>": -0.38
  "'all'": -0.38
  "available & a subject": -0.38
  "is we": -0.38
  "has _ <w>": -0.38
  "safe & versions: 1": -0.38
  "minimum & no subject": -0.38
  "projects": -0.38
  "<p> _ <p>": -0.38
  "^ has": -0.39
  "<breaking> in": -0.39
  "all <w>": -0.39
  "'where'": -0.4
  "of _ safe": -0.4
  "many versions": -0.4
  "^ link": -0.4
  "any _ for": -0.4
  "how _ versions": -0.4
  "what <v>": -0.4
  "version fix": -0.41
  "<breaking> & versions: 2 or more": -0.41
  "for _ <platform version>": -0.41
  "of all": -0.41
  "where": -0.41
  "last version": -0.41
  "use & no subject": -0.41
  "^ how & does": -0.42
  "yanked & versions: 0": -0.42
  "released $": -0.42
  "need & no subject": -0.42
  "<w> with": -0.42
  "risk & versions: 1": -0.42
  "'yanked'": -0.42
  "<breaking> _ it": -0.42
  "'will'": -0.43
  "^ last": -0.43
  "any _ risk": -0.43
  "what for": -0.43
  "<p> _ it": -0.43
  "move & no subject": -0.44
  "to _ notable": -0.44
  "^ what & we": -0.44
  "still & versions: 1": -0.44
  "new <w>": -0.44
  "date & a subject": -0.44
  "open <security>": -0.45
  "'comes'": -0.45
  "versions is": -0.45
  "move & versions: 2 or more": -0.45
  "newer & no subject": -0.45
  "what replace": -0.45
  "before & versions: 0": -0.45
  "support & versions: 0": -0.46
  "^ what & available": -0.46
  "link & a subject": -0.46
  "what _ since": -0.46
  "^ <security>": -0.46
  "has <w>": -0.46
  "missing & no subject": -0.47
  "available & versions: 1": -0.47
  "<v> released": -0.47
  "what versions": -0.47
  "first & no subject": -0.47
  "open & no subject": -0.47
  "will": -0.47
  "and _ <platform version>": -0.47
  "vulnerable": -0.47
  "'date'": -0.47
  "^ work": -0.47
  "'exist'": -0.48
  "<security> risk": -0.48
  "and <platform>": -0.48
  "<w> fix": -0.48
  "<w> on": -0.48
  "^ what & work": -0.49
  "'get'": -0.49
  "we has": -0.49
  "'runs'": -0.5
  "newer & versions: 1": -0.5
  "replace & versions: 0": -0.5
  "version of": -0.5
  "latest version": -0.5
  "next <w>": -0.5
  "we <p>": -0.51
  "^ any & risk": -0.51
  "latest $": -0.51
  "yanked $": -0.52
  "need": -0.52
  "missing & versions: 1": -0.52
  "link $": -0.52
  "^ what & replace": -0.52
  "support": -0.52
  "^ any & next": -0.53
  "new of": -0.53
  "yanked & no subject": -0.53
  "to has": -0.53
  "^ what & need": -0.53
  "work & versions: 1": -0.54
  "<security> <w>": -0.54
  "^ when & version": -0.54
  "does we": -0.54
  "subject words: 3": -0.55
  "<w> _ what": -0.55
  "'tell'": -0.55
  "pinned & no subject": -0.55
  "link & versions: 0": -0.56
  "first": -0.56
  "it & versions: 1": -0.56
  "open": -0.56
  "upgrade & a subject": -0.57
  "support & no subject": -0.57
  "'newest'": -0.58
  "<w> for": -0.58
  "minimum": -0.59
  "upgrade & no subject": -0.59
  "released since": -0.59
  "is it": -0.59
  "when & versions: 1": -0.59
  "'roadmap'": -0.59
  "version _ what": -0.6
  "'upgrade'": -0.6
  "date & no subject": -0.61
  "versions & no subject": -0.62
  "changes link": -0.62
  "upgrade & versions: 2 or more": -0.63
  "^ is & for": -0.63
  "pinned": -0.63
  "and <p>": -0.63
  "newer": -0.64
  "yanked": -0.65
  "<p> _ released": -0.65
  "'msrv'": -0.65
  "'issue'": -0.66
  "next & versions: 1": -0.66
  "replace & a subject": -0.67
  "date & versions: 1": -0.67
  "latest & versions: 1": -0.67
  "use": -0.67
  "^ new": -0.68
  "versions & versions: 1": -0.7
  "risk in": -0.72
  "'missing'": -0.72
  "'link'": -0.74
  "replace": -0.75
  "available": -0.75
  "link & versions: 1": -0.76
  "move": -0.78
  "for changes": -0.78
  "last & versions: 1": -0.81
  "missing": -0.84
  "<v> _ new": -0.86
  "link & no subject": -0.86
  "what _ of": -0.87
  "date": -0.89
  "upgrade": -0.94
  "what <p>": -1.01
  "'versions'": -1.01
  "'we'": -1.06
  "link": -1.06
  "about <v>": -1.06
  "to _ <w>": -1.11
  "'it'": -1.16
  "what version": -1.18
  "what <breaking>": -1.28
  "does <w>": -1.29
  "ref": -1.3
upgrade:
  "what <breaking>": 1.41
  "<breaking>": 1.22
  "<breaking> & no subject": 1.2
  "^ what & <breaking>": 1.09
  "<breaking> & versions: 0": 1.06
  "upgrade $": 1.04
  "<breaking> any": 1.03
  "what _ in": 1.02
  "^ does & <breaking>": 1.01
  "^ should": 1.01
  "safe upgrade": 0.99
  "'upgrading'": 0.99
  "^ what & missing": 0.98
  "upgrade & no subject": 0.98
  "to latest": 0.98
  "^ any & risk": 0.97
  "risk & no subject": 0.95
  "risk": 0.95
  "we missing": 0.93
  "any risk": 0.92
  "<v> <breaking>": 0.92
  "<breaking> & versions: 2 or more": 0.92
  "to _ to": 0.9
  "<breaking> in": 0.9
  "^ risk": 0.9
  "move & no subject": 0.9
  "<breaking> $": 0.9
  "<breaking> we": 0.89
  "'upgrade'": 0.88
  "upgrade <p>": 0.87
  "move": 0.87
  "what _ since": 0.86
  "upgrade": 0.85
  "<p> _ <v>": 0.84
  "<platform version> & versions: 1": 0.82
  "^ is & safe": 0.81
  "missing & no subject": 0.81
  "<v> _ <platform version>": 0.81
  "missing": 0.8
  "is _ missing": 0.8
  "'gotchas'": 0.8
  "^ is & upgrade": 0.8
  "<breaking> & versions: 1": 0.78
  "move & versions: 2 or more": 0.77
  "since $": 0.77
  "<p> & versions: 2 or more": 0.77
  "<p> _ <breaking>": 0.77
  "risk $": 0.76
  "'big'": 0.76
  "<v> _ new": 0.76
  "any <breaking>": 0.75
  "use _ <v>": 0.75
  "move <p>": 0.75
  "upgrade & versions: 1": 0.75
  "new since": 0.75
  "risk & versions: 1": 0.74
  "versions: 2 or more": 0.74
  "to move": 0.74
  "<v> & versions: 2 or more": 0.73
  "upgrade & versions: 0": 0.72
  "<p> $": 0.72
  "what _ we": 0.71
  "any": 0.71
  "'drop-in'": 0.7
  "<w> & versions: 2 or more": 0.7
  "'worth'": 0.69
  "upgrade & versions: 2 or more": 0.69
  "<v> _ <v>": 0.69
  "<v> to": 0.69
  "'missing'": 0.69
  "has & versions: 2 or more": 0.69
  "^ what & since": 0.68
  "^ what & move": 0.68
  "'were'": 0.67
  "risk & versions: 0": 0.67
  "<platform version> $": 0.67
  "is we": 0.66
  "any & no subject": 0.65
  "how & versions: 2 or more": 0.65
  "<v> _ <breaking>": 0.65
  "it safe": 0.65
  "is it": 0.64
  "'going'": 0.64
  "risk _ <p>": 0.64
  "has to": 0.64
  "to <v>": 0.63
  "'it'": 0.63
  "will & no subject": 0.63
  "any & versions: 2 or more": 0.63
  "to & versions: 2 or more": 0.63
  "latest $": 0.62
  "'any'": 0.62
  "risk & versions: 2 or more": 0.62
  "'we'": 0.62
  "risk for": 0.61
  "^ what & on": 0.61
  "latest & a subject": 0.6
  "of _ <breaking>": 0.6
  "to risk": 0.59
  "it version": 0.59
  "^ any & versus": 0.59
  "to _ what": 0.58
  "move & versions: 0": 0.58
  "missing & versions: 1": 0.58
  "'surprises'": 0.57
  "any $": 0.57
  "to upgrade": 0.57
  "missing & versions: 0": 0.57
  "<v> $": 0.56
  "<p> from": 0.56
  "^ move": 0.56
  "should": 0.56
  "what will": 0.56
  "safe & versions: 2 or more": 0.56
  "<p> _ to": 0.56
  "safe & versions: 1": 0.56
  "<w> <v>": 0.56
  "safe": 0.55
  "should _ upgrade": 0.55
  "^ what & when": 0.55
  "will any": 0.54
  "'would'": 0.54
  "to _ safe": 0.54
  "what & versions: 2 or more": 0.54
  "risk & a subject": 0.54
  "^ what & <p>": 0.54
  "we & versions: 2 or more": 0.54
  "versus _ any": 0.54
  "^ about": 0.54
  "<platform> <platform version>": 0.53
  "notable & versions: 2 or more": 0.53
  "^ can & we": 0.53
  "^ what & will": 0.53
  "'latest'": 0.53
  "'should'": 0.53
  "we has": 0.53
  "^ how & to": 0.52
  "'moving'": 0.52
  "'compatible'": 0.52
  "^ any & <breaking>": 0.52
  "if & no subject": 0.52
  "to _ <v>": 0.52
  "'safe'": 0.52
  "any <w>": 0.51
  "to _ notable": 0.51
  "upgrade _ to": 0.51
  "'what'": 0.51
  "when move": 0.51
  "from _ to": 0.5
  "to": 0.5
  "<p> <breaking>": 0.5
  "move to": 0.5
  "<v> _ <w>": 0.5
  "it _ to": 0.5
  "missing <p>": 0.5
  "^ work": 0.49
  "notable $": 0.49
  "safe & a subject": 0.49
  "^ what & need": 0.48
  "'migration'": 0.48
  "any & a subject": 0.48
  "^ is & <v>": 0.48
  "any & versions: 1": 0.47
  "should & no subject": 0.47
  "'anything'": 0.47
  "'runs'": 0.47
  "to & a subject": 0.47
  "<v> _ to": 0.47
  "will": 0.47
  "'did'": 0.47
  "<platform version>": 0.47
  "<p> _ what": 0.46
  "is _ safe": 0.46
  "'to'": 0.46
  "is use": 0.45
  "safe _ upgrade": 0.45
  "use & versions: 2 or more": 0.45
  "to & no subject": 0.44
  "in & versions: 2 or more": 0.44
  "notable": 0.44
  "<w> to": 0.44
  "^ what & we": 0.44
  "^ what & if": 0.43
  "<v> _ upgrade": 0.43
  "it": 0.43
  "about & versions: 2 or more": 0.43
  "^ <w>": 0.42
  "work _ <v>": 0.42
  "<platform version> _ we": 0.42
  "in _ version": 0.42
  "^ upgrade": 0.42
  "risk in": 0.42
  "^ can & can": 0.42
  "<v> & no subject": 0.41
  "to _ <w>": 0.41
  "'bump'": 0.41
  "in & no subject": 0.41
  "upgrade _ <v>": 0.41
  "<v>": 0.41
  "version _ of": 0.4
  "^ <platform>": 0.4
  "should we": 0.4
  "when upgrade": 0.4
  "missing $": 0.39
  "'get'": 0.39
  "to & versions: 1": 0.39
  "move & versions: 1": 0.39
  "how <w>": 0.39
  "what is": 0.39
  "^ pinned": 0.38
  "safe _ for": 0.38
  "to has": 0.38
  "does & no subject": 0.38
  "what _ missing": 0.38
  "in it": 0.38
  "<w> _ to": 0.38
  "<platform> & versions: 1": 0.38
  "move _ <v>": 0.38
  "safe & no subject": 0.38
  "'running'": 0.37
  "<v> & a subject": 0.37
  "^ any": 0.37
  "^ can & upgrade": 0.37
  "latest & versions: 1": 0.37
  "^ can": 0.37
  "^ can & to": 0.37
  "^ any & any": 0.37
  "^ does & any": 0.36
  "'vs'": 0.36
  "how & a subject": 0.36
  "it & a subject": 0.36
  "^ is & <platform>": 0.36
  "to _ any": 0.36
  "from & no subject": 0.36
  "<p> <v>": 0.36
  "^ is & on": 0.35
  "<p> _ <w>": 0.35
  "<v> _ latest": 0.35
  "we": 0.35
  "should & versions: 0": 0.35
  "we & a subject": 0.35
  "it & versions: 2 or more": 0.35
  "move & a subject": 0.35
  "for _ <p>": 0.34
  "^ what & new": 0.34
  "replace _ <v>": 0.34
  "will & versions: 2 or more": 0.34
  "new & versions: 1": 0.34
  "we & no subject": 0.34
  "safe replace": 0.33
  "^ what & has": 0.33
  "^ is & <platform version>": 0.33
  "<breaking> with": 0.33
  "^ is & does": 0.33
  "versions _ on": 0.33
  "^ on": 0.32
  "work <p>": 0.32
  "is _ <w>": 0.32
  "version <v>": 0.32
  "<breaking> & a subject": 0.32
  "is & versions: 2 or more": 0.32
  "^ is & move": 0.32
  "<v> notable": 0.32
  "what does": 0.32
  "is on": 0.32
  "from <v>": 0.32
  "is upgrade": 0.32
  "<p>": 0.31
  "any to": 0.31
  "about <v>": 0.31
  "<w> _ upgrade": 0.31
  "upgrade _ from": 0.31
  "'risks'": 0.3
  "'move'": 0.3
  "'notes'": 0.3
  "will it": 0.3
  "versions newer": 0.3
  "we _ upgrade": 0.29
  "<v> _ does": 0.29
  "upgrade _ <p>": 0.29
  "^ <v>": 0.29
  "^ what & with": 0.29
  "<p> _ versus": 0.28
  "<p> & no subject": 0.28
  "missing with": 0.28
  "'miss'": 0.28
  "<platform version> & no subject": 0.28
  "need _ has": 0.28
  "will & versions: 0": 0.28
  "move <w>": 0.28
  "'at'": 0.27
  "we $": 0.27
  "for & versions: 2 or more": 0.27
  "we only": 0.27
  "replace for": 0.27
  "upgrade to": 0.27
  "'pitfalls'": 0.27
  "newer on": 0.27
  "does _ missing": 0.27
  "^ what & to": 0.26
  "if": 0.26
  "'changed'": 0.26
  "^ is & versions": 0.26
  "move _ from": 0.26
  "<breaking> _ it": 0.26
  "<platform> _ safe": 0.26
  "^ is & missing": 0.26
  "to <p>": 0.26
  "^ any & <v>": 0.26
  "move _ <p>": 0.26
  "^ any & <p>": 0.25
  "<p> & a subject": 0.25
  "need & versions: 2 or more": 0.25
  "versus <v>": 0.25
  "upgrade & a subject": 0.25
  "of & versions: 2 or more": 0.25
  "'in'": 0.24
  "<w> _ <v>": 0.24
  "pinned on": 0.24
  "to _ about": 0.24
  "^ we": 0.24
  "missing & a subject": 0.24
  "'replacement'": 0.24
  "^ is & is": 0.23
  "does & versions: 2 or more": 0.23
  "for _ from": 0.23
  "on & versions: 2 or more": 0.23
  "latest": 0.23
  "<w> _ <breaking>": 0.23
  "^ what & <v>": 0.23
  "<platform version> & a subject": 0.23
  "'just'": 0.23
  "upgrade for": 0.23
  "we _ <p>": 0.23
  "^ how & upgrade": 0.23
  "<w> $": 0.22
  "we & versions: 1": 0.22
  "in": 0.22
  "^ is": 0.22
  "'if'": 0.22
  "^ what & follow": 0.22
  "to _ we": 0.22
  "use <p>": 0.22
  "has & a subject": 0.22
  "safe _ move": 0.21
  "is _ to": 0.21
  "if & versions: 2 or more": 0.21
  "<platform version> <breaking>": 0.21
  "we need": 0.21
  "^ is & <p>": 0.21
  "notable & no subject": 0.21
  "'something'": 0.21
  "^ does & version": 0.21
  "^ will": 0.21
  "'go'": 0.21
  "since & versions: 1": 0.21
  "^ any & is": 0.21
  "when & versions: 2 or more": 0.2
  "what": 0.2
  "^ can & only": 0.2
  "to _ <p>": 0.2
  "in _ <v>": 0.2
  "changes & no subject": 0.2
  "risk with": 0.19
  "<v> _ any": 0.19
  "when _ <p>": 0.19
  "will _ <breaking>": 0.19
  "for & versions: 1": 0.19
  "^ use": 0.19
  "^ what & newer": 0.19
  "from": 0.19
  "any & versions: 0": 0.19
  "<breaking> _ we": 0.19
  "for <v>": 0.18
  "^ is & <w>": 0.18
  "<platform> _ <breaking>": 0.18
  "how _ is": 0.18
  "<w> what": 0.18
  "<p> _ any": 0.18
  "latest _ it": 0.18
  "'im'": 0.18
  "^ does & <v>": 0.18
  "'from'": 0.18
  "<p> _ about": 0.18
  "has _ <v>": 0.18
  "when": 0.18
  "if _ upgrade": 0.18
  "'since'": 0.17
  "<platform version> to": 0.17
  "<v> _ risk": 0.17
  "does version": 0.17
  "can _ only": 0.17
  "^ of": 0.17
  "from & versions: 1": 0.17
  "'worry'": 0.17
  "versus _ what": 0.17
  "how _ it": 0.17
  "it & versions: 0": 0.17
  "replace & no subject": 0.17
  "help & versions: 2 or more": 0.17
  "move _ to": 0.17
  "risk _ for": 0.16
  "on _ <v>": 0.16
  "what & no subject": 0.16
  "'when'": 0.16
  "<v> versus": 0.16
  "from & versions: 2 or more": 0.16
  "does any": 0.16
  "is versions": 0.15
  "any _ risk": 0.15
  "risk _ <v>": 0.15
  "^ <p>": 0.15
  "what changes": 0.15
  "upgrade _ latest": 0.15
  "work & a subject": 0.15
  "to _ upgrade": 0.15
  "^ what": 0.15
  "we _ still": 0.14
  "it <w>": 0.14
  "help we": 0.14
  "^ any & to": 0.14
  "^ is & about": 0.14
  "'with'": 0.14
  "^ is & it": 0.14
  "it is": 0.14
  "^ what & what": 0.14
  "^ does & <p>": 0.14
  "what _ if": 0.14
  "we _ <v>": 0.13
  "if we": 0.13
  "how": 0.13
  "<v> safe": 0.13
  "has <v>": 0.13
  "safe _ to": 0.13
  "upgrade _ <breaking>": 0.13
  "is _ <p>": 0.13
  "<platform> _ to": 0.13
  "newer _ <p>": 0.13
  "has _ has": 0.13
  "<v> of": 0.13
  "need to": 0.13
  "we & versions: 0": 0.12
  "safe to": 0.12
  "and _ to": 0.12
  "and & versions: 2 or more": -0.12
  "on <platform>": -0.12
  "released $": -0.12
  "version _ to": -0.12
  "'run'": -0.12
  "date & no subject": -0.12
  "^ when & does": -0.13
  "to _ only": -0.13
  "'why'": -0.13
  "work & no subject": -0.13
  "'do'": -0.14
  "<w> & versions: 1": -0.14
  "'pin'": -0.14
  "summary & a subject": -0.14
  "to _ and": -0.14
  "<v> _ for": -0.14
  "<breaking> version": -0.14
  "has & no subject": -0.14
  "<w> _ if": -0.14
  "follow $": -0.14
  "^ what & replace": -0.15
  "<w> _ we": -0.15
  "need & versions: 1": -0.15
  "<platform> & no subject": -0.15
  "for & versions: 0": -0.15
  "^ when & when": -0.15
  "has $": -0.15
  "since upgrade": -0.15
  "^ <security>": -0.15
  "replace & a subject": -0.15
  "^ does & to": -0.15
  "to _ on": -0.15
  "^ what & <security>": -0.16
  "'and'": -0.16
  "<security> _ to": -0.16
  "version": -0.16
  "and": -0.16
  "'all'": -0.16
  "is there": -0.16
  "^ when": -0.16
  "does & versions: 0": -0.17
  "<v> _ version": -0.17
  "<v> released": -0.17
  "to $": -0.17
  "'new'": -0.17
  "link & no subject": -0.17
  "projects": -0.17
  "'diff'": -0.18
  "follow": -0.18
  "available": -0.18
  "next": -0.18
  "'up'": -0.18
  "^ how & can": -0.18
  "how & versions: 0": -0.18
  "of & versions: 0": -0.18
  "has & versions: 1": -0.18
  "follow & no subject": -0.18
  "new & versions: 2 or more": -0.19
  "need _ upgrade": -0.19
  "^ when & <p>": -0.19
  "date & versions: 1": -0.19
  "<known_issue>": -0.19
  "<w> in": -0.19
  "there & versions: 1": -0.19
  "first": -0.2
  "of & a subject": -0.2
  "<p> version": -0.2
  "is & versions: 0": -0.2
  "<security> <w>": -0.2
  "when does": -0.2
  "we _ on": -0.21
  "need & no subject": -0.21
  "you & no subject": -0.21
  "if & a subject": -0.21
  "'give'": -0.21
  "'compare'": -0.21
  "^ versus": -0.21
  "<p> _ and": -0.21
  "<w> is": -0.21
  "newer & no subject": -0.21
  "'ok'": -0.22
  "follow & versions: 1": -0.22
  "last & a subject": -0.22
  "summary": -0.22
  "you": -0.22
  "^ does & <w>": -0.22
  "<v> and": -0.23
  "^ what & last": -0.23
  "vulnerable": -0.23
  "changes & a subject": -0.23
  "'changelog'": -0.24
  "any _ from": -0.24
  "version & versions: 0": -0.24
  "subject words: 3": -0.24
  "^ what & should": -0.25
  "all": -0.25
  "^ is & fix": -0.25
  "fix & versions: 0": -0.25
  "what version": -0.26
  "does <p>": -0.26
  "we use": -0.26
  "<platform> $": -0.26
  "support": -0.26
  "what _ version": -0.26
  "fix & versions: 1": -0.27
  "^ what & from": -0.27
  "new $": -0.27
  "on & versions: 0": -0.27
  "for we": -0.27
  "work $": -0.28
  "risk we": -0.28
  "it $": -0.28
  "need & versions: 0": -0.28
  "released": -0.28
  "there & no subject": -0.28
  "<v> for": -0.28
  "'only'": -0.29
  "^ any & <security>": -0.29
  "to follow": -0.29
  "<v> with": -0.29
  "removed": -0.29
  "<security> & versions: 0": -0.29
  "<w> <breaking>": -0.3
  "'fixed'": -0.3
  "<p> _ with": -0.3
  "'fix'": -0.3
  "on <w>": -0.31
  "since & versions: 2 or more": -0.31
  "link": -0.31
  "<p> & versions: 0": -0.31
  "^ any & from": -0.31
  "'release'": -0.32
  "list & versions: 0": -0.32
  "version & a subject": -0.32
  "versions": -0.32
  "before _ risk": -0.33
  "list & no subject": -0.33
  "any <security>": -0.33
  "<w> on": -0.33
  "we risk": -0.33
  "to on": -0.33
  "use & versions: 0": -0.33
  "versions & no subject": -0.34
  "before we": -0.34
  "^ before": -0.34
  "date": -0.34
  "'last'": -0.35
  "what _ <p>": -0.35
  "<security> $": -0.35
  "^ does & has": -0.35
  "since & a subject": -0.36
  "'known'": -0.37
  "does _ upgrade": -0.37
  "versions $": -0.37
  "how & versions: 1": -0.38
  "we _ it": -0.39
  "<platform> & versions: 2 or more": -0.39
  "last": -0.39
  "'update'": -0.39
  "what _ is": -0.4
  "what <platform>": -0.4
  "'my'": -0.4
  "has & versions: 0": -0.41
  "does & a subject": -0.41
  "is <p>": -0.41
  "<w> _ <w>": -0.42
  "<security> & a subject": -0.42
  "versions & versions: 0": -0.42
  "^ does & need": -0.43
  "and & a subject": -0.43
  "we to": -0.46
  "'there'": -0.46
  "'this'": -0.47
  "fix $": -0.47
  "there": -0.48
  "'after'": -0.49
  "what latest": -0.51
  "'use'": -0.53
  "list": -0.53
  "^ since": -0.56
  "<w> & versions: 0": -0.57
  "what <p>": -0.58
  "fix": -0.64
  "fix & a subject": -0.67
  "ref": -0.67
  "'was'": -0.67
  "'which'": -0.67
  "versions: 0": -0.72
  "<security> & no subject": -0.78
  "<security> & versions: 1": -0.86
  "period": -0.91
  "<security>": -0.96
  "code": -0.99
vulnerable:
  "<w> fix": 1.39
  "vulnerable $": 1.3
  "vulnerable & no subject": 1.25
  "'patched'": 1.2
  "what for": 1.17
  "<security> <w>": 1.16
  "^ <security>": 1.14
  "<security> & a subject": 1.13
  "<security> & versions: 0": 1.13
  "<security>": 1.1
  "^ what & <security>": 1.06
  "<security> risk": 1.06
  "<security> & versions: 1": 1.0
  "<security> & no subject": 0.98
  "open": 0.98
  "vulnerable & versions: 0": 0.96
  "to _ on": 0.94
  "vulnerable": 0.94
  "'have'": 0.92
  "open & no subject": 0.92
  "open <security>": 0.92
  "still _ fix": 0.89
  "what <security>": 0.88
  "for <security>": 0.87
  "open & versions: 1": 0.87
  "not & versions: 0": 0.87
  "<security> _ <p>": 0.86
  "safe to": 0.86
  "<security> $": 0.85
  "^ is & vulnerable": 0.85
  "any <security>": 0.84
  "'it'": 0.84
  "^ does & <security>": 0.83
  "^ is & safe": 0.82
  "'safe'": 0.82
  "it safe": 0.81
  "^ what & not": 0.81
  "^ is & fix": 0.8
  "<security> _ to": 0.79
  "<security> _ latest": 0.79
  "<v> _ for": 0.78
  "any open": 0.78
  "<v> _ <security>": 0.78
  "open & versions: 0": 0.78
  "still <w>": 0.77
  "why $": 0.77
  "safe & versions: 1": 0.77
  "fix $": 0.75
  "'vulnerable'": 0.74
  "'known'": 0.74
  "^ does & has": 0.72
  "<p> _ <security>": 0.72
  "has any": 0.72
  "'open'": 0.71
  "^ is & <security>": 0.71
  "<w> to": 0.69
  "'still'": 0.68
  "any _ in": 0.68
  "what _ about": 0.67
  "what it": 0.67
  "<security> in": 0.67
  "it about": 0.66
  "'no'": 0.66
  "latest <p>": 0.65
  "^ how & we": 0.65
  "vulnerable & versions: 1": 0.65
  "is latest": 0.65
  "<p> _ why": 0.65
  "open & a subject": 0.65
  "what minimum": 0.64
  "missing & no subject": 0.64
  "^ any & open": 0.63
  "<p> _ what": 0.63
  "<p> _ fix": 0.62
  "<v> still": 0.62
  "we vulnerable": 0.61
  "^ is & any": 0.6
  "for $": 0.6
  "'any'": 0.59
  "^ any & <security>": 0.59
  "safe $": 0.59
  "<security> affected": 0.58
  "<security> is": 0.58
  "^ why": 0.58
  "if": 0.57
  "<platform> _ what": 0.57
  "what _ <security>": 0.57
  "^ how & on": 0.57
  "missing": 0.57
  "not": 0.57
  "is we": 0.57
  "why": 0.56
  "it _ to": 0.56
  "is _ vulnerable": 0.55
  "to version": 0.55
  "^ any & in": 0.55
  "safe & no subject": 0.55
  "<platform version> & versions: 0": 0.55
  "minimum & versions: 0": 0.55
  "^ what & open": 0.55
  "risk": 0.55
  "minimum <p>": 0.55
  "'worries'": 0.55
  "'about'": 0.54
  "<security> _ we": 0.54
  "any": 0.54
  "'whats'": 0.53
  "<w> & versions: 1": 0.52
  "'why'": 0.52
  "with not": 0.52
  "about $": 0.51
  "'we'": 0.51
  "'clean'": 0.51
  "affected _ any": 0.51
  "any & a subject": 0.51
  "vulnerable _ <p>": 0.51
  "risk _ <security>": 0.51
  "missing $": 0.51
  "risk about": 0.5
  "why & versions: 1": 0.5
  "any & versions: 1": 0.5
  "missing & versions: 0": 0.5
  "'missing'": 0.5
  "we <w>": 0.49
  "^ what & minimum": 0.49
  "<v> safe": 0.49
  "not <security>": 0.48
  "next _ any": 0.48
  "safe": 0.48
  "latest & versions: 0": 0.48
  "by any": 0.48
  "<p> _ vulnerable": 0.47
  "<w> _ we": 0.47
  "<security> _ there": 0.47
  "if & a subject": 0.47
  "<w> if": 0.47
  "<security> with": 0.47
  "<platform> <platform version>": 0.47
  "to any": 0.46
  "by _ <security>": 0.46
  "<v> _ vulnerable": 0.46
  "about & versions: 1": 0.46
  "^ what & for": 0.46
  "in & versions: 0": 0.46
  "is _ about": 0.46
  "if & versions: 1": 0.46
  "safe _ <security>": 0.45
  "any _ <security>": 0.45
  "on _ <platform version>": 0.45
  "still safe": 0.45
  "<w> next": 0.45
  "'is'": 0.45
  "<p> still": 0.45
  "safe _ use": 0.45
  "risk & no subject": 0.44
  "'without'": 0.44
  "^ does & of": 0.44
  "available in": 0.44
  "there in": 0.44
  "^ is & still": 0.44
  "<p> & versions: 1": 0.43
  "'outstanding'": 0.43
  "about <security>": 0.43
  "any & versions: 0": 0.43
  "^ any & <p>": 0.43
  "<platform version>": 0.43
  "fix & versions: 0": 0.42
  "<w> _ upgrade": 0.42
  "in _ <w>": 0.42
  "any & no subject": 0.42
  "<security> available": 0.42
  "it & a subject": 0.42
  "how _ is": 0.42
  "'insecure'": 0.41
  "<platform version> _ <security>": 0.41
  "should & versions: 1": 0.41
  "new $": 0.41
  "why & no subject": 0.41
  "^ any & <v>": 0.41
  "we _ vulnerable": 0.41
  "<v> missing": 0.41
  "risk & versions: 1": 0.4
  "of _ has": 0.4
  "^ does & need": 0.4
  "^ how & is": 0.4
  "^ should": 0.4
  "to & versions: 1": 0.4
  "'if'": 0.39
  "<v> <security>": 0.39
  "'next'": 0.39
  "^ is": 0.39
  "need _ version": 0.39
  "there & versions: 0": 0.39
  "any _ risk": 0.39
  "affected": 0.39
  "with & versions: 0": 0.39
  "^ does & for": 0.38
  "'latest'": 0.38
  "^ is & <w>": 0.38
  "'to'": 0.38
  "version _ what": 0.38
  "from <security>": 0.38
  "we on": 0.38
  "is vulnerable": 0.37
  "is it": 0.37
  "does we": 0.37
  "'in'": 0.37
  "^ is & <p>": 0.37
  "^ what & <platform version>": 0.37
  "^ what & it": 0.37
  "to use": 0.37
  "<p> <v>": 0.37
  "<p> _ has": 0.36
  "^ does & we": 0.36
  "<p> vulnerable": 0.36
  "'against'": 0.36
  "^ is & is": 0.36
  "^ does & to": 0.36
  "use & versions: 1": 0.36
  "<platform> & versions: 0": 0.36
  "^ what & available": 0.36
  "next <w>": 0.36
  "on <p>": 0.36
  "<v> of": 0.36
  "'do'": 0.35
  "<w> vulnerable": 0.35
  "'should'": 0.35
  "'exposed'": 0.35
  "minimum _ version": 0.35
  "<v>": 0.35
  "^ new": 0.34
  "^ how & vulnerable": 0.34
  "<p> _ <v>": 0.34
  "<p> _ missing": 0.34
  "<v> & no subject": 0.34
  "^ does & open": 0.34
  "<v> & versions: 1": 0.33
  "<p> _ still": 0.33
  "does _ need": 0.33
  "vulnerable _ any": 0.33
  "use on": 0.33
  "from _ <v>": 0.33
  "<v> for": 0.33
  "version <v>": 0.33
  "affected & versions: 0": 0.32
  "<platform version> & a subject": 0.32
  "should": 0.32
  "^ is & missing": 0.32
  "is _ in": 0.32
  "<platform> _ has": 0.32
  "upgrade from": 0.32
  "<w> _ has": 0.32
  "<v> _ <w>": 0.31
  "is _ safe": 0.31
  "not & no subject": 0.31
  "versions: 1": 0.31
  "about": 0.31
  "vulnerable on": 0.31
  "version with": 0.31
  "to _ from": 0.31
  "^ is & <platform version>": 0.31
  "in & no subject": 0.31
  "has & versions: 1": 0.3
  "^ does & <v>": 0.3
  "<p> & no subject": 0.3
  "what open": 0.3
  "^ any & missing": 0.3
  "<platform> _ <security>": 0.3
  "'are'": 0.3
  "missing <security>": 0.3
  "in": 0.3
  "minimum": 0.3
  "is _ <v>": 0.29
  "'does'": 0.29
  "how <w>": 0.29
  "^ is & why": 0.29
  "how vulnerable": 0.29
  "<platform version> <security>": 0.29
  "^ is & open": 0.29
  "<platform version> _ for": 0.28
  "has _ open": 0.28
  "to": 0.28
  "from <p>": 0.28
  "missing & versions: 1": 0.28
  "is": 0.27
  "version _ not": 0.27
  "still": 0.27
  "does & no subject": 0.27
  "is _ missing": 0.27
  "if _ <v>": 0.27
  "<platform version> has": 0.27
  "safe _ work": 0.26
  "open with": 0.26
  "if <p>": 0.26
  "does _ <v>": 0.26
  "what first": 0.26
  "follow _ <v>": 0.26
  "^ it": 0.26
  "not _ <security>": 0.26
  "^ what & missing": 0.26
  "we": 0.25
  "of _ safe": 0.25
  "missing _ <security>": 0.25
  "latest _ still": 0.25
  "risk in": 0.25
  "does _ of": 0.25
  "'risks'": 0.25
  "'exist'": 0.25
  "subject words: 1": 0.24
  "<w> <v>": 0.24
  "missing any": 0.24
  "^ <p>": 0.24
  "vulnerable is": 0.24
  "<p>": 0.24
  "it _ <security>": 0.24
  "'am'": 0.24
  "still & no subject": 0.24
  "<v> has": 0.24
  "any _ <w>": 0.24
  "has $": 0.24
  "is & versions: 1": 0.24
  "what _ <p>": 0.24
  "^ how & <v>": 0.24
  "should & no subject": 0.23
  "^ what & affected": 0.23
  "^ what & about": 0.23
  "^ how & <w>": 0.23
  "for & versions: 1": 0.23
  "<w> _ move": 0.23
  "'exploitable'": 0.23
  "we _ on": 0.23
  "^ what & <p>": 0.23
  "affected & no subject": 0.23
  "<platform version> & no subject": 0.23
  "many <security>": 0.23
  "of & versions: 1": 0.23
  "we & versions: 0": 0.23
  "is & no subject": 0.23
  "it & versions: 1": 0.23
  "affected by": 0.22
  "<v> & a subject": 0.22
  "to work": 0.22
  "there _ open": 0.22
  "what & no subject": 0.22
  "'us'": 0.22
  "<p> <w>": 0.22
  "'oldest'": 0.22
  "how & versions: 1": 0.21
  "to & a subject": 0.21
  "we need": 0.21
  "with _ <security>": 0.21
  "we & versions: 1": 0.21
  "<p> _ safe": 0.21
  "is & a subject": 0.21
  "^ how & <security>": 0.21
  "has & no subject": 0.21
  "should we": 0.2
  "we missing": 0.2
  "^ any": 0.2
  "risk _ <platform>": 0.2
  "next & a subject": 0.2
  "<p> & a subject": 0.2
  "<security> _ <v>": 0.2
  "^ any & it": 0.2
  "'on'": 0.2
  "is & versions: 0": 0.2
  "not & a subject": 0.2
  "^ any & next": 0.2
  "we & no subject": 0.2
  "^ what & vulnerable": 0.2
  "any $": 0.2
  "<platform version> safe": 0.19
  "to pinned": 0.19
  "on <v>": 0.19
  "^ how": 0.19
  "there any": 0.19
  "<w> about": 0.19
  "missing from": 0.19
  "is <p>": 0.19
  "'concerns'": 0.19
  "there _ <security>": 0.18
  "is _ from": 0.18
  "^ any & latest": 0.18
  "<security> _ missing": 0.18
  "how & a subject": 0.18
  "<security> does": 0.18
  "^ is & <v>": 0.18
  "^ what & has": 0.18
  "safe _ pinned": 0.18
  "<v> _ it": 0.18
  "^ what & <v>": 0.18
  "'many'": 0.18
  "should _ risk": 0.18
  "<v> _ safe": 0.18
  "we & a subject": 0.18
  "by & versions: 0": 0.18
  "vulnerable _ we": 0.17
  "^ how & how": 0.17
  "^ is & work": 0.17
  "from & versions: 1": 0.17
  "first & versions: 0": 0.17
  "'stay'": 0.17
  "<w> _ available": 0.17
  "we _ about": 0.17
  "any _ with": 0.17
  "^ what": 0.17
  "pinned on": 0.17
  "<v> _ <p>": 0.16
  "^ what & what": 0.16
  "'running'": 0.16
  "fix & a subject": 0.16
  "with & a subject": 0.16
  "there <w>": 0.16
  "affected & a subject": 0.16
  "does & versions: 1": 0.16
  "we _ any": 0.16
  "^ what & <platform>": 0.16
  "<v> open": 0.16
  "on & no subject": 0.16
  "<w> _ version": 0.16
  "open _ in": 0.16
  "on": 0.16
  "not open": 0.15
  "need to": 0.15
  "'move'": 0.15
  "'lowest'": 0.15
  "for _ <w>": 0.15
  "^ is & we": 0.15
  "in <p>": 0.15
  "to & no subject": 0.15
  "on _ <v>": 0.15
  "^ how & affected": 0.15
  "risk & versions: 0": 0.15
  "^ how & many": 0.15
  "we _ risk": 0.15
  "<security> on": 0.15
  "version <p>": 0.15
  "affected & versions: 1": 0.14
  "^ <platform>": 0.14
  "on & versions: 1": 0.14
  "about _ <v>": 0.14
  "affected _ <v>": 0.14
  "to _ <platform>": 0.14
  "in we": 0.14
  "about & no subject": 0.14
  "with": 0.14
  "of _ <security>": 0.14
  "what _ does": 0.14
  "is missing": 0.13
  "^ there": 0.13
  "does <platform>": 0.13
  "first <p>": 0.13
  "how _ <security>": 0.13
  "<w> _ <v>": 0.13
  "risk with": 0.13
  "<v> _ any": 0.13
  "is there": 0.13
  "<p> _ not": 0.13
  "of <w>": 0.13
  "there _ to": 0.13
  "any _ on": 0.12
  "'from'": 0.12
  "<w> _ open": 0.12
  "for": 0.12
  "^ how & <p>": 0.12
  "'versions'": -0.12
  "use & versions: 0": -0.12
  "to follow": -0.12
  "'upgrading'": -0.13
  "^ does & it": -0.13
  "before _ risk": -0.13
  "<w> _ to": -0.13
  "it & no subject": -0.13
  "'yanked'": -0.13
  "fix _ <security>": -0.13
  "before we": -0.13
  "is <w>": -0.13
  "'available'": -0.13
  "'came'": -0.13
  "can & versions: 1": -0.14
  "<v> _ <platform>": -0.14
  "last": -0.14
  "^ will": -0.14
  "version": -0.14
  "safe on": -0.14
  "it in": -0.14
  "any to": -0.14
  "<security> version": -0.14
  "date & no subject": -0.15
  "we _ it": -0.15
  "upgrade to": -0.15
  "removed": -0.15
  "^ we": -0.15
  "'yet'": -0.15
  "how about": -0.16
  "list & no subject": -0.16
  "^ what & latest": -0.16
  "<v> <w>": -0.16
  "you & versions: 0": -0.16
  "^ version": -0.16
  "<w> _ in": -0.16
  "'merge'": -0.16
  "since & versions: 1": -0.16
  "^ is & available": -0.16
  "<breaking>": -0.16
  "does <p>": -0.16
  "^ how & about": -0.17
  "subject words: 2": -0.17
  "^ what & in": -0.17
  "list & versions: 0": -0.17
  "link & versions: 1": -0.17
  "for <platform>": -0.17
  "version & versions: 0": -0.17
  "<p> has": -0.17
  "when does": -0.17
  "has yanked": -0.17
  "does it": -0.17
  "^ any & version": -0.17
  "to $": -0.18
  "^ is & yanked": -0.18
  "replace": -0.18
  "safe from": -0.18
  "'releases'": -0.19
  "latest $": -0.19
  "vulnerable to": -0.19
  "before & versions: 1": -0.19
  "before": -0.19
  "version & no subject": -0.19
  "we to": -0.19
  "'will'": -0.2
  "what about": -0.2
  "to & versions: 2 or more": -0.2
  "^ when & <w>": -0.2
  "vulnerable _ <platform>": -0.2
  "next & no subject": -0.2
  "subject words: 3": -0.2
  "list": -0.21
  "'this'": -0.21
  "'include'": -0.21
  "<v> _ version": -0.21
  "when _ <p>": -0.21
  "^ what & on": -0.22
  "link & no subject": -0.22
  "still $": -0.22
  "date & versions: 1": -0.22
  "missing <w>": -0.22
  "to <v>": -0.23
  "it $": -0.23
  "<w> _ <platform>": -0.23
  "on <w>": -0.23
  "any risk": -0.23
  "when & no subject": -0.23
  "'and'": -0.23
  "<w> safe": -0.23
  "<p> _ we": -0.24
  "<v> _ <v>": -0.25
  "^ what & fix": -0.25
  "is _ fix": -0.26
  "'before'": -0.26
  "will": -0.26
  "there & versions: 1": -0.26
  "changes & versions: 1": -0.27
  "^ what & of": -0.27
  "safe upgrade": -0.27
  "versions & versions: 0": -0.27
  "<platform version> & versions: 1": -0.27
  "support": -0.28
  "<v> to": -0.28
  "of _ <w>": -0.28
  "<w> <security>": -0.28
  "safe & versions: 0": -0.28
  "'can'": -0.29
  "version any": -0.3
  "it _ <p>": -0.3
  "<w> $": -0.3
  "since": -0.3
  "^ when & <p>": -0.3
  "and": -0.3
  "what _ <v>": -0.3
  "follow $": -0.3
  "when & a subject": -0.31
  "<p> _ version": -0.31
  "<platform version> <w>": -0.31
  "<security> _ on": -0.31
  "has _ has": -0.31
  "changes": -0.32
  "yanked & versions: 1": -0.32
  "can": -0.33
  "<v> fix": -0.33
  "to <platform>": -0.33
  "for _ <v>": -0.33
  "'that'": -0.34
  "all": -0.34
  "has & versions: 0": -0.35
  "any _ <p>": -0.35
  "date": -0.35
  "changes & no subject": -0.36
  "<p> & versions: 2 or more": -0.36
  "^ is & newer": -0.36
  "'into'": -0.36
  "versions & no subject": -0.36
  "in _ <v>": -0.37
  "does & versions: 0": -0.37
  "what does": -0.37
  "<platform> _ <w>": -0.38
  "for <p>": -0.38
  "<p> _ <platform>": -0.38
  "link": -0.38
  "^ when & when": -0.39
  "<w> & versions: 0": -0.39
  "upgrade & versions: 0": -0.39
  "^ when": -0.39
  "<v> version": -0.39
  "when & versions: 0": -0.39
  "does _ has": -0.4
  "<platform> <security>": -0.4
  "latest & versions: 1": -0.4
  "what _ <w>": -0.4
  "is in": -0.41
  "has <p>": -0.41
  "it _ <v>": -0.41
  "yanked & no subject": -0.43
  "vulnerable <w>": -0.43
  "what <p>": -0.43
  "versions: 0": -0.43
  "fix & no subject": -0.43
  "<v> & versions: 2 or more": -0.43
  "yanked $": -0.44
  "^ is & in": -0.44
  "versions: 2 or more": -0.44
  "'has'": -0.44
  "^ <v>": -0.45
  "upgrade": -0.45
  "does _ version": -0.46
  "fix & versions: 1": -0.48
  "to _ <security>": -0.48
  "has <w>": -0.49
  "'were'": -0.49
  "versions": -0.49
  "newer & versions: 1": -0.49
  "what _ we": -0.51
  "when": -0.52
  "^ is & upgrade": -0.52
  "'when'": -0.52
  "newer & no subject": -0.52
  "'fix'": -0.52
  "yanked": -0.52
  "^ has": -0.53
  "<platform> $": -0.55
  "what version": -0.56
  "upgrade $": -0.57
  "<w> in": -0.57
  "released & versions: 1": -0.59
  "'contain'": -0.59
  "version _ has": -0.59
  "does & a subject": -0.6
  "released & no subject": -0.63
  "newer": -0.68
  "upgrade & no subject": -0.68
  "released": -0.68
  "^ safe": -0.69
  "'updates'": -0.69
  "'changes'": -0.75
  "what is": -0.78
  "'fixed'": -0.8
  "period": -0.83
  "version $": -0.85
  "'was'": -0.89
  "'release'": -1.0
  "code": -1.06
  "'did'": -1.14
  "<platform> & versions: 1": -1.19
  "ref": -1.34
link:
  "'link'": 1.58
  "^ link": 1.54
  "link": 1.48
  "link $": 1.4
  "link & no subject": 1.39
  "link & versions: 0": 1.34
  "link & versions: 1": 1.31
  "changes link": 1.2
  "'where'": 1.13
  "'url'": 1.12
  "where": 1.11
  "^ where": 1.1
  "'changelog'": 1.05
  "link _ <p>": 1.03
  "changes & a subject": 1.02
  "link & a subject": 0.99
  "where & versions: 1": 0.99
  "changes": 0.98
  "link for": 0.96
  "changes _ for": 0.96
  "where _ we": 0.93
  "changes & versions: 0": 0.91
  "version _ link": 0.89
  "where & no subject": 0.88
  "where can": 0.85
  "'read'": 0.83
  "link to": 0.8
  "where & a subject": 0.79
  "changes & no subject": 0.78
  "changes & versions: 1": 0.76
  "version changes": 0.69
  "'notes'": 0.69
  "<p> _ link": 0.66
  "has link": 0.65
  "can & versions: 1": 0.62
  "where & versions: 0": 0.62
  "of <p>": 0.54
  "'got'": 0.53
  "<v> link": 0.53
  "can _ list": 0.53
  "where is": 0.52
  "for <p>": 0.52
  "^ has": 0.5
  "'can'": 0.49
  "we list": 0.49
  "is changes": 0.48
  "can": 0.48
  "^ changes": 0.47
  "where _ changes": 0.47
  "'you'": 0.46
  "for": 0.45
  "you & versions: 1": 0.45
  "'for'": 0.44
  "we _ about": 0.44
  "list about": 0.44
  "version & versions: 1": 0.44
  "^ is & link": 0.44
  "link _ <v>": 0.43
  "we & versions: 1": 0.43
  "'i'": 0.43
  "'release'": 0.4
  "has & no subject": 0.39
  "<p> & versions: 1": 0.37
  "of & versions: 1": 0.37
  "we link": 0.36
  "we _ to": 0.34
  "for & versions: 0": 0.34
  "^ what & link": 0.34
  "you": 0.33
  "to on": 0.33
  "'my'": 0.33
  "list _ link": 0.31
  "about & versions: 1": 0.31
  "can we": 0.31
  "list & versions: 1": 0.3
  "^ what & changes": 0.3
  "link we": 0.3
  "list to": 0.3
  "for & no subject": 0.3
  "for _ <v>": 0.3
  "link of": 0.29
  "^ does & link": 0.29
  "^ does & changes": 0.29
  "link _ changes": 0.29
  "'of'": 0.29
  "list & a subject": 0.28
  "of": 0.27
  "changes of": 0.27
  "for & versions: 1": 0.27
  "of & no subject": 0.27
  "list _ on": 0.27
  "<w> _ changes": 0.26
  "can & a subject": 0.26
  "version _ of": 0.26
  "you has": 0.25
  "to <p>": 0.25
  "about": 0.25
  "version <v>": 0.25
  "'send'": 0.24
  "changes _ of": 0.23
  "'about'": 0.23
  "versions: 1": 0.23
  "we is": 0.23
  "can & no subject": 0.23
  "<v> & versions: 1": 0.23
  "^ version": 0.22
  "you _ changes": 0.22
  "link _ it": 0.21
  "we & a subject": 0.21
  "link <p>": 0.21
  "to & no subject": 0.2
  "about <p>": 0.2
  "you _ link": 0.2
  "about _ <v>": 0.2
  "<p> _ <v>": 0.2
  "you link": 0.2
  "can you": 0.19
  "<p> $": 0.19
  "changes for": 0.19
  "of & a subject": 0.19
  "changes _ <p>": 0.19
  "^ does & you": 0.18
  "^ can & you": 0.17
  "to & versions: 1": 0.17
  "we _ <w>": 0.17
  "can _ link": 0.16
  "link _ to": 0.16
  "subject words: 0": 0.16
  "we changes": 0.15
  "we to": 0.15
  "to it": 0.15
  "'up'": 0.15
  "is <w>": 0.14
  "list _ <p>": 0.14
  "<w> & versions: 1": 0.13
  "^ can & link": 0.13
  "is _ link": 0.12
  "does you": 0.12
  "fix $": -0.12
  "<security> $": -0.12
  "subject words: 3": -0.12
  "on & a subject": -0.13
  "'on'": -0.13
  "need & no subject": -0.13
  "^ does & <w>": -0.13
  "^ what & version": -0.13
  "^ what & in": -0.13
  "there": -0.14
  "'fixed'": -0.14
  "<p> _ to": -0.14
  "need": -0.14
  "on & versions: 0": -0.14
  "^ any": -0.15
  "when _ <p>": -0.15
  "is & versions: 1": -0.15
  "^ any & any": -0.15
  "^ how & <p>": -0.15
  "and": -0.16
  "to <v>": -0.16
  "to & a subject": -0.16
  "is <p>": -0.16
  "follow & no subject": -0.16
  "^ what & to": -0.16
  "to & versions: 2 or more": -0.16
  "when does": -0.17
  "<v> to": -0.17
  "^ what & does": -0.17
  "list _ changes": -0.17
  "on": -0.18
  "versions": -0.18
  "<v> _ <v>": -0.18
  "latest": -0.19
  "'any'": -0.19
  "<platform> & versions: 1": -0.19
  "use": -0.19
  "version $": -0.19
  "safe": -0.19
  "^ when & <w>": -0.19
  "in & no subject": -0.2
  "released": -0.2
  "how & no subject": -0.2
  "'it'": -0.2
  "still": -0.2
  "^ can & list": -0.21
  "period": -0.21
  "'show'": -0.21
  "is": -0.23
  "any & no subject": -0.23
  "fix & versions: 0": -0.23
  "'with'": -0.23
  "<security> & versions: 1": -0.24
  "it & a subject": -0.24
  "versions: 0": -0.24
  "with": -0.24
  "<platform> & no subject": -0.24
  "ref": -0.24
  "is & no subject": -0.25
  "'was'": -0.25
  "has & a subject": -0.25
  "<p> & versions: 2 or more": -0.25
  "<p> & a subject": -0.25
  "^ when & <p>": -0.26
  "<security> & no subject": -0.26
  "<w>": -0.27
  "^ how & how": -0.27
  "<w> _ <w>": -0.27
  "<w> & a subject": -0.27
  "'which'": -0.28
  "does & versions: 0": -0.28
  "when & a subject": -0.28
  "in & versions: 1": -0.28
  "^ can & we": -0.28
  "^ how": -0.28
  "version & versions: 0": -0.29
  "'see'": -0.29
  "'follow'": -0.3
  "upgrade": -0.3
  "<p> _ <w>": -0.3
  "^ is & is": -0.31
  "versions: 2 or more": -0.31
  "^ what & we": -0.31
  "<v> & versions: 2 or more": -0.31
  "in <p>": -0.31
  "^ is": -0.32
  "what & no subject": -0.32
  "in & versions: 0": -0.32
  "how": -0.32
  "<platform>": -0.32
  "^ is & <v>": -0.32
  "'how'": -0.33
  "does": -0.33
  "^ when & when": -0.34
  "^ what & is": -0.34
  "^ when": -0.34
  "does & a subject": -0.36
  "when & versions: 0": -0.37
  "any": -0.38
  "fix & a subject": -0.38
  "^ is & <p>": -0.39
  "<security>": -0.39
  "in & a subject": -0.4
  "fix": -0.4
  "'we'": -0.41
  "^ what & <p>": -0.41
  "<w> & versions: 0": -0.42
  "does <p>": -0.42
  "'did'": -0.42
  "'when'": -0.42
  "when": -0.43
  "^ what & <w>": -0.44
  "code": -0.44
  "subject words: 2": -0.45
  "'does'": -0.47
  "what & a subject": -0.48
  "<p> & versions: 0": -0.49
  "'in'": -0.52
  "^ what": -0.53
  "in": -0.53
  "^ what & what": -0.53
  "what": -0.54
  "^ list": -0.56
  "what & versions: 0": -0.56
  "'what'": -0.58
  "'links'": -0.64
latest:
  "about <p>": 1.46
  "latest $": 1.39
  "newer & versions: 1": 1.31
  "latest & versions: 1": 1.22
  "<p> on": 1.18
  "<p> to": 1.17
  "newer": 1.15
  "new version": 1.12
  "<p> _ any": 1.11
  "'out'": 1.08
  "what latest": 1.06
  "'up'": 1.04
  "and <p>": 1.01
  "it latest": 0.99
  "<w> for": 0.97
  "^ is & newer": 0.97
  "'at'": 0.95
  "newer & no subject": 0.94
  "what about": 0.94
  "^ how & newer": 0.92
  "^ when & version": 0.91
  "<p> $": 0.91
  "<p> latest": 0.9
  "newer is": 0.89
  "newer & a subject": 0.89
  "'newer'": 0.87
  "and _ <p>": 0.87
  "'currently'": 0.87
  "'last'": 0.86
  "newer <p>": 0.85
  "newer _ <v>": 0.85
  "'current'": 0.83
  "released & versions: 0": 0.83
  "^ latest": 0.83
  "last": 0.83
  "has <p>": 0.83
  "latest": 0.83
  "^ is & we": 0.81
  "latest _ <v>": 0.8
  "version <p>": 0.8
  "is _ to": 0.8
  "^ is & latest": 0.79
  "'recent'": 0.79
  "any & versions: 1": 0.79
  "what _ <p>": 0.78
  "'patch'": 0.78
  "<p> & no subject": 0.77
  "to $": 0.77
  "<p> & versions: 0": 0.76
  "^ last": 0.76
  "last & versions: 1": 0.76
  "there new": 0.76
  "'later'": 0.75
  "version $": 0.75
  "'behind'": 0.75
  "'one'": 0.74
  "about & versions: 0": 0.74
  "<w> _ <p>": 0.73
  "latest & a subject": 0.72
  "is _ latest": 0.72
  "last released": 0.72
  "latest & no subject": 0.72
  "latest version": 0.72
  "on it": 0.71
  "released any": 0.71
  "how _ <p>": 0.71
  "'newest'": 0.7
  "it $": 0.7
  "<p> released": 0.69
  "and & versions: 0": 0.69
  "^ when & last": 0.69
  "newer _ <p>": 0.69
  "any newer": 0.68
  "released": 0.67
  "'uptodate'": 0.66
  "is _ newer": 0.66
  "version _ <p>": 0.66
  "'and'": 0.66
  "last & no subject": 0.65
  "and for": 0.65
  "we newer": 0.65
  "version is": 0.64
  "'release'": 0.64
  "many _ newer": 0.64
  "there _ version": 0.64
  "version & versions: 0": 0.63
  "^ what & about": 0.63
  "and": 0.62
  "latest _ and": 0.62
  "^ what & on": 0.62
  "^ what & latest": 0.61
  "^ does & any": 0.61
  "prerelease": 0.61
  "<p> _ it": 0.6
  "for <p>": 0.6
  "<platform version> version": 0.6
  "it & versions: 1": 0.59
  "last version": 0.59
  "<p>": 0.59
  "what _ to": 0.59
  "<p> _ version": 0.59
  "^ we": 0.59
  "<p> prerelease": 0.58
  "'old'": 0.58
  "what _ is": 0.58
  "prerelease & versions: 0": 0.57
  "'anything'": 0.57
  "version & no subject": 0.57
  "there _ newer": 0.56
  "'these'": 0.56
  "<p> _ pinned": 0.56
  "how _ versions": 0.56
  "date & a subject": 0.56
  "version": 0.55
  "is we": 0.55
  "prerelease & no subject": 0.55
  "there newer": 0.55
  "stable": 0.53
  "<platform> _ version": 0.53
  "how newer": 0.53
  "last & a subject": 0.52
  "on $": 0.52
  "many versions": 0.52
  "has _ released": 0.52
  "stable & versions: 0": 0.52
  "released & a subject": 0.52
  "new _ <v>": 0.51
  "about & no subject": 0.51
  "versions newer": 0.51
  "'stable'": 0.51
  "^ how & versions": 0.51
  "there & versions: 1": 0.5
  "^ when & <p>": 0.5
  "any $": 0.5
  "prerelease $": 0.49
  "latest _ of": 0.47
  "^ there": 0.47
  "still newer": 0.46
  "newer version": 0.46
  "^ any & newer": 0.46
  "version in": 0.45
  "it & a subject": 0.45
  "<w> <platform>": 0.45
  "released & no subject": 0.45
  "latest & versions: 0": 0.45
  "released $": 0.44
  "on": 0.44
  "'we'": 0.44
  "version any": 0.44
  "<v> _ latest": 0.43
  "'still'": 0.43
  "does <p>": 0.43
  "<p> _ released": 0.43
  "on pinned": 0.43
  "<p> _ new": 0.43
  "last & versions: 0": 0.43
  "^ is & <v>": 0.43
  "any _ <p>": 0.43
  "date": 0.42
  "what <p>": 0.42
  "and & no subject": 0.42
  "^ is & date": 0.42
  "^ and": 0.42
  "there & no subject": 0.42
  "versions _ is": 0.41
  "^ what & <p>": 0.41
  "^ what & it": 0.41
  "newer it": 0.41
  "^ how & is": 0.41
  "^ when & released": 0.41
  "'did'": 0.41
  "^ what & pinned": 0.41
  "'version'": 0.41
  "in & versions: 1": 0.4
  "is latest": 0.4
  "in $": 0.4
  "on & versions: 0": 0.4
  "latest stable": 0.39
  "pinned & a subject": 0.39
  "'whats'": 0.38
  "'latest'": 0.38
  "<p> and": 0.38
  "^ how & <p>": 0.38
  "'is'": 0.37
  "to <w>": 0.37
  "^ <w>": 0.36
  "^ does & released": 0.36
  "^ what & to": 0.36
  "^ does & <p>": 0.36
  "is last": 0.36
  "last _ version": 0.36
  "'something'": 0.35
  "<p> last": 0.35
  "what _ on": 0.35
  "we & versions: 1": 0.35
  "'there'": 0.35
  "^ is & still": 0.35
  "does _ last": 0.34
  "where & versions: 0": 0.34
  "where _ <p>": 0.33
  "last <w>": 0.33
  "new & versions: 1": 0.33
  "<w> _ <platform version>": 0.33
  "^ is & on": 0.33
  "still & versions: 1": 0.32
  "there": 0.32
  "version of": 0.32
  "^ where": 0.32
  "is on": 0.31
  "<w> _ version": 0.31
  "when _ last": 0.31
  "^ when & latest": 0.31
  "^ pinned": 0.31
  "<p> <v>": 0.31
  "of & versions: 1": 0.3
  "has _ version": 0.3
  "for & a subject": 0.3
  "stable <w>": 0.29
  "many & versions: 1": 0.29
  "'about'": 0.29
  "^ any & <v>": 0.29
  "'new'": 0.29
  "stable & a subject": 0.29
  "any": 0.29
  "latest _ prerelease": 0.28
  "^ is & it": 0.28
  "available & versions: 0": 0.28
  "<v> $": 0.28
  "<w> _ of": 0.28
  "version _ version": 0.28
  "versions & versions: 1": 0.28
  "'many'": 0.28
  "where": 0.28
  "^ is & with": 0.28
  "we on": 0.27
  "is & versions: 1": 0.27
  "<v> version": 0.27
  "<v> _ newer": 0.26
  "last _ <v>": 0.26
  "<p> _ <p>": 0.26
  "we _ with": 0.26
  "subject words: 0": 0.26
  "latest _ <p>": 0.25
  "^ has": 0.25
  "version _ to": 0.25
  "how & versions: 0": 0.25
  "^ does & version": 0.25
  "<w> _ for": 0.25
  "^ is & to": 0.25
  "is _ <v>": 0.25
  "version & versions: 1": 0.25
  "<platform> <platform version>": 0.25
  "'has'": 0.25
  "we has": 0.25
  "how": 0.24
  "how & no subject": 0.24
  "'im'": 0.24
  "about": 0.24
  "on & no subject": 0.24
  "<platform> _ is": 0.24
  "^ when & does": 0.24
  "^ <p>": 0.24
  "prerelease released": 0.23
  "when does": 0.23
  "pinned & versions: 1": 0.23
  "version new": 0.23
  "'how'": 0.23
  "where is": 0.23
  "date & versions: 0": 0.22
  "released _ version": 0.22
  "<platform version> _ it": 0.22
  "<p> _ in": 0.22
  "^ is & there": 0.22
  "there any": 0.21
  "there _ prerelease": 0.21
  "released version": 0.21
  "'am'": 0.21
  "is _ new": 0.21
  "is there": 0.21
  "^ what & stable": 0.21
  "<v> _ we": 0.21
  "on & a subject": 0.21
  "version released": 0.21
  "newer _ version": 0.2
  "we $": 0.2
  "new & no subject": 0.2
  "on _ is": 0.2
  "last _ in": 0.2
  "pinned": 0.2
  "to it": 0.2
  "^ is & follow": 0.19
  "there _ it": 0.19
  "released new": 0.19
  "to _ date": 0.19
  "version & a subject": 0.19
  "<p> date": 0.18
  "and _ there": 0.18
  "<w> date": 0.18
  "stable & no subject": 0.18
  "and is": 0.18
  "versions: 1": 0.17
  "is & a subject": 0.17
  "available $": 0.17
  "is _ on": 0.17
  "for & versions: 0": 0.17
  "is <p>": 0.17
  "'where'": 0.17
  "^ is & <platform version>": 0.17
  "<v> & versions: 1": 0.17
  "^ is & prerelease": 0.17
  "<p> version": 0.16
  "<v> of": 0.16
  "^ is & <platform>": 0.16
  "how _ is": 0.16
  "^ when": 0.16
  "last stable": 0.16
  "^ how & <platform version>": 0.15
  "^ when & when": 0.15
  "date & versions: 1": 0.15
  "^ is & version": 0.15
  "date _ latest": 0.15
  "and & a subject": 0.15
  "<v> & no subject": 0.15
  "<w> _ it": 0.15
  "released there": 0.15
  "when & versions: 0": 0.14
  "in _ <v>": 0.14
  "for _ and": 0.14
  "is _ <p>": 0.14
  "is _ stable": 0.14
  "does _ <w>": 0.14
  "<v> in": 0.14
  "<w> last": 0.14
  "follow _ <platform>": 0.14
  "how about": 0.14
  "pinned on": 0.13
  "<w> & versions: 1": 0.13
  "latest on": 0.13
  "any & a subject": 0.13
  "'rc'": 0.12
  "it": 0.12
  "version has": -0.12
  "first _ version": -0.12
  "'before'": -0.12
  "link & no subject": -0.12
  "^ is & fix": -0.12
  "yanked": -0.12
  "bug & a subject": -0.12
  "released for": -0.12
  "version with": -0.12
  "'been'": -0.13
  "^ any & version": -0.13
  "any & versions: 0": -0.13
  "'get'": -0.13
  "next on": -0.13
  "what & no subject": -0.13
  "work & a subject": -0.13
  "'list'": -0.13
  "should": -0.14
  "it & no subject": -0.14
  "^ what & in": -0.14
  "has <platform version>": -0.14
  "<security> & a subject": -0.14
  "is new": -0.14
  "link & versions: 0": -0.14
  "last _ versions": -0.14
  "you & versions: 0": -0.14
  "you": -0.14
  "risk & no subject": -0.14
  "has & versions: 0": -0.14
  "<v> <p>": -0.14
  "upgrade & a subject": -0.14
  "list & no subject": -0.14
  "about & a subject": -0.14
  "latest _ for": -0.14
  "^ risk": -0.15
  "next <p>": -0.15
  "'upgrade'": -0.15
  "what released": -0.15
  "^ will": -0.15
  "^ what & released": -0.15
  "^ is & what": -0.15
  "'since'": -0.15
  "'from'": -0.15
  "there version": -0.15
  "^ <platform>": -0.15
  "from": -0.15
  "to <v>": -0.16
  "we & a subject": -0.16
  "not": -0.16
  "<v> released": -0.16
  "does we": -0.16
  "^ what & versions": -0.16
  "upgrade & versions: 0": -0.16
  "to & versions: 2 or more": -0.16
  "^ summary": -0.17
  "support <p>": -0.17
  "fix $": -0.17
  "'shipped'": -0.17
  "to _ what": -0.17
  "<p> _ <platform>": -0.17
  "^ when & <breaking>": -0.17
  "'do'": -0.17
  "missing": -0.17
  "does & a subject": -0.17
  "with & a subject": -0.18
  "<p> _ support": -0.18
  "first <p>": -0.18
  "projects & no subject": -0.18
  "next _ version": -0.18
  "with": -0.18
  "^ is & next": -0.18
  "has & a subject": -0.19
  "when & versions: 1": -0.19
  "'will'": -0.19
  "'yet'": -0.19
  "<platform>": -0.2
  "does _ <v>": -0.2
  "<v> _ <v>": -0.2
  "notable & no subject": -0.2
  "^ is & <security>": -0.2
  "deprecated & no subject": -0.2
  "'notes'": -0.21
  "released _ <p>": -0.21
  "support _ <v>": -0.21
  "'include'": -0.22
  "with & versions: 1": -0.22
  "'can'": -0.22
  "'fixed'": -0.22
  "risk & a subject": -0.22
  "removed": -0.22
  "^ is & vulnerable": -0.22
  "<platform> $": -0.22
  "'this'": -0.23
  "'next'": -0.23
  "has": -0.23
  "there _ <v>": -0.23
  "what new": -0.23
  "can": -0.23
  "we use": -0.24
  "upgrade & no subject": -0.24
  "'fix'": -0.24
  "support & versions: 0": -0.24
  "of & versions: 0": -0.24
  "is any": -0.24
  "still & versions: 0": -0.24
  "notable": -0.24
  "^ new": -0.25
  "replace & a subject": -0.25
  "<security> $": -0.25
  "move": -0.26
  "support & versions: 1": -0.26
  "<w> is": -0.26
  "<p> _ <breaking>": -0.26
  "'first'": -0.26
  "'use'": -0.26
  "^ what & <platform version>": -0.26
  "version _ has": -0.26
  "vulnerable & versions: 0": -0.26
  "<platform> & versions: 1": -0.27
  "use": -0.27
  "in latest": -0.27
  "<w> what": -0.27
  "latest _ versions": -0.27
  "has <w>": -0.28
  "list & versions: 0": -0.28
  "will": -0.28
  "'support'": -0.28
  "what does": -0.28
  "for & versions: 1": -0.29
  "about & versions: 1": -0.29
  "about _ <p>": -0.29
  "<p> & versions: 2 or more": -0.29
  "risk & versions: 0": -0.29
  "for & no subject": -0.3
  "versions & no subject": -0.3
  "<p> pinned": -0.3
  "projects": -0.3
  "projects & versions: 0": -0.3
  "'coming'": -0.31
  "<security> & versions: 1": -0.31
  "and $": -0.31
  "^ does & <v>": -0.31
  "replace & versions: 0": -0.31
  "summary & no subject": -0.32
  "link": -0.32
  "<breaking> & versions: 0": -0.33
  "<platform> & no subject": -0.33
  "'it'": -0.33
  "in": -0.33
  "summary & versions: 0": -0.33
  "<p> it": -0.33
  "<v> to": -0.33
  "changes & versions: 0": -0.34
  "replace": -0.34
  "'our'": -0.35
  "<p> is": -0.35
  "versions: 2 or more": -0.35
  "<v> & versions: 2 or more": -0.35
  "fix & versions: 0": -0.36
  "list": -0.36
  "^ what & new": -0.36
  "'in'": -0.36
  "^ is & for": -0.37
  "'releases'": -0.38
  "'what'": -0.38
  "deprecated & versions: 0": -0.38
  "new $": -0.39
  "it on": -0.41
  "released & versions: 1": -0.41
  "list _ about": -0.42
  "vulnerable & no subject": -0.42
  "in _ <p>": -0.42
  "fix & a subject": -0.44
  "upgrade": -0.44
  "<w> _ <w>": -0.44
  "we about": -0.45
  "changes & no subject": -0.45
  "deprecated": -0.46
  "'pin'": -0.47
  "what _ version": -0.47
  "fix": -0.47
  "what we": -0.48
  "^ what & <platform>": -0.48
  "to latest": -0.49
  "it _ latest": -0.49
  "<p> _ <v>": -0.49
  "first & versions: 0": -0.5
  "'any'": -0.51
  "risk": -0.51
  "summary": -0.52
  "use & versions: 0": -0.53
  "does & versions: 1": -0.54
  "vulnerable": -0.55
  "in & a subject": -0.56
  "<security> & versions: 0": -0.56
  "subject words: 2": -0.56
  "about $": -0.57
  "what _ we": -0.58
  "^ what & does": -0.58
  "versions": -0.58
  "support & no subject": -0.58
  "^ what & we": -0.58
  "<breaking> & no subject": -0.59
  "first & no subject": -0.6
  "changes": -0.6
  "first": -0.61
  "'does'": -0.63
  "<breaking>": -0.64
  "support": -0.64
  "subject words: 3": -0.65
  "next & no subject": -0.67
  "<security> & no subject": -0.67
  "versions $": -0.71
  "next & versions: 0": -0.72
  "<security>": -0.75
  "'was'": -0.78
  "<p> versions": -0.8
  "code": -0.81
  "next": -0.82
  "^ what & for": -0.82
  "versions & versions: 0": -0.87
  "in & versions: 0": -0.93
  "ref": -1.08
  "period": -1.52
first:
  "first & versions: 0": 1.6
  "first": 1.54
  "first & no subject": 1.37
  "'first'": 1.24
  "^ what & first": 1.18
  "first version": 1.11
  "<p> first": 1.07
  "^ when & first": 1.07
  "first released": 1.03
  "is first": 1.02
  "<p> _ released": 0.99
  "first _ version": 0.98
  "first & a subject": 0.97
  "is _ first": 0.97
  "is <p>": 0.96
  "first <p>": 0.96
  "'was'": 0.94
  "'earliest'": 0.92
  "^ when & <p>": 0.85
  "first _ of": 0.82
  "version of": 0.81
  "when _ <p>": 0.79
  "what first": 0.71
  "what _ first": 0.71
  "released $": 0.7
  "'oldest'": 0.68
  "when is": 0.67
  "version & versions: 0": 0.65
  "is _ version": 0.62
  "'you'": 0.62
  "released & versions: 0": 0.61
  "version _ <p>": 0.6
  "'published'": 0.6
  "<w> _ is": 0.58
  "you & versions: 0": 0.56
  "^ what & version": 0.56
  "^ when & is": 0.56
  "^ when & released": 0.55
  "<p> _ you": 0.54
  "^ what & you": 0.52
  "released": 0.52
  "version you": 0.51
  "version & no subject": 0.5
  "<p> & versions: 0": 0.46
  "of & versions: 0": 0.45
  "released & no subject": 0.42
  "when & no subject": 0.41
  "you": 0.4
  "when _ first": 0.38
  "you has": 0.38
  "when & versions: 0": 0.35
  "has $": 0.35
  "follow $": 0.32
  "what is": 0.31
  "is & versions: 0": 0.3
  "'released'": 0.3
  "<p> you": 0.3
  "'whats'": 0.29
  "follow & versions: 0": 0.29
  "version $": 0.29
  "first _ <p>": 0.27
  "^ first": 0.27
  "version <p>": 0.26
  "you & no subject": 0.23
  "^ what & follow": 0.23
  "when": 0.2
  "'when'": 0.2
  "<p> version": 0.18
  "^ when": 0.15
  "what _ <p>": 0.15
  "is _ <p>": 0.15
  "'release'": 0.14
  "^ when & when": 0.14
  "<w> when": 0.12
  "fix $": -0.12
  "we & a subject": -0.12
  "changes": -0.12
  "can": -0.12
  "period": -0.13
  "there": -0.13
  "subject words: 3": -0.13
  "of & a subject": -0.13
  "^ what & in": -0.14
  "'fixed'": -0.14
  "'latest'": -0.14
  "<platform> & versions: 1": -0.14
  "<security> & versions: 0": -0.14
  "<platform> $": -0.14
  "list": -0.14
  "'that'": -0.14
  "safe": -0.14
  "new": -0.15
  "to <v>": -0.15
  "^ how & how": -0.15
  "still": -0.15
  "for & versions: 0": -0.16
  "^ how": -0.16
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "with & no subject": -0.16
  "for & no subject": -0.16
  "'any'": -0.16
  "support": -0.16
  "has & a subject": -0.16
  "^ what & we": -0.16
  "'it'": -0.17
  "^ what & does": -0.17
  "in & no subject": -0.17
  "with & versions: 0": -0.17
  "'are'": -0.17
  "for & versions: 1": -0.17
  "when does": -0.17
  "<security> & versions: 1": -0.17
  "has & versions: 1": -0.17
  "use": -0.18
  "'how'": -0.18
  "latest & no subject": -0.18
  "<p> _ to": -0.18
  "we & versions: 0": -0.18
  "<v> _ <v>": -0.18
  "<platform> & a subject": -0.18
  "how": -0.19
  "versions": -0.19
  "version & a subject": -0.19
  "^ does & <w>": -0.2
  "'what'": -0.2
  "<security> $": -0.2
  "^ does & <v>": -0.2
  "on & versions: 1": -0.2
  "it & versions: 0": -0.21
  "<p>": -0.21
  "to & versions: 0": -0.21
  "for & a subject": -0.23
  "any & no subject": -0.23
  "fix & versions: 0": -0.23
  "is & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "<p> _ <v>": -0.24
  "has": -0.25
  "latest & versions: 0": -0.25
  "^ what & <w>": -0.25
  "in & versions: 1": -0.25
  "^ is & <w>": -0.26
  "versions: 0": -0.26
  "it & no subject": -0.26
  "<platform version> & no subject": -0.27
  "'do'": -0.27
  "<platform version> $": -0.27
  "is released": -0.27
  "<security> & no subject": -0.27
  "what & a subject": -0.28
  "to & versions: 1": -0.28
  "^ does & <p>": -0.29
  "'does'": -0.29
  "'which'": -0.29
  "in <p>": -0.29
  "upgrade": -0.29
  "<v> of": -0.3
  "when _ released": -0.3
  "subject words: 0": -0.3
  "latest": -0.3
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "in & versions: 0": -0.32
  "^ is & <p>": -0.32
  "what & versions: 1": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "<v> _ <p>": -0.33
  "with": -0.34
  "we & versions: 1": -0.34
  "does & versions: 1": -0.34
  "<w> & versions: 0": -0.35
  "'with'": -0.35
  "'is'": -0.35
  "to & a subject": -0.35
  "<platform version> & versions: 0": -0.35
  "any": -0.36
  "to & no subject": -0.36
  "<w> _ <w>": -0.37
  "^ is & <v>": -0.38
  "^ what & <v>": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "does <p>": -0.39
  "'did'": -0.39
  "it": -0.39
  "<p> & a subject": -0.39
  "'we'": -0.39
  "does & no subject": -0.4
  "<platform> <platform version>": -0.4
  "in & a subject": -0.4
  "for": -0.4
  "fix": -0.4
  "on": -0.41
  "code": -0.41
  "'for'": -0.42
  "^ does": -0.42
  "^ does & does": -0.42
  "version & versions: 1": -0.42
  "<platform version>": -0.42
  "^ <p>": -0.43
  "<security>": -0.43
  "<w> $": -0.44
  "we": -0.44
  "we & no subject": -0.44
  "^ is": -0.46
  "^ is & is": -0.47
  "subject words: 2": -0.49
  "does & a subject": -0.49
  "is & versions: 1": -0.5
  "'in'": -0.5
  "does & versions: 0": -0.51
  "in": -0.51
  "<platform> & no subject": -0.52
  "always": -0.52
  "subject words: 1": -0.52
  "'to'": -0.52
  "to": -0.52
  "<w> & versions: 1": -0.54
  "<w>": -0.54
  "<w> & a subject": -0.54
  "<platform> & versions: 0": -0.55
  "ref": -0.56
  "<v> & a subject": -0.59
  "<platform>": -0.62
  "<v> $": -0.62
  "does": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "<v>": -0.74
date:
  "'date'": 1.38
  "date": 1.27
  "date & versions: 1": 1.19
  "date & no subject": 1.14
  "it released": 1.13
  "still $": 1.09
  "available $": 1.08
  "date _ <p>": 1.07
  "when & versions: 1": 1.0
  "^ what & date": 0.98
  "released $": 0.96
  "when $": 0.96
  "'has'": 0.94
  "released & versions: 1": 0.93
  "date for": 0.92
  "version date": 0.92
  "<v> released": 0.9
  "^ does & available": 0.89
  "released & no subject": 0.84
  "released": 0.83
  "<w> _ is": 0.82
  "'yet'": 0.81
  "available": 0.8
  "is & versions: 1": 0.8
  "<v> available": 0.79
  "what date": 0.79
  "released still": 0.78
  "'when'": 0.77
  "when": 0.77
  "<platform version> & versions: 0": 0.77
  "there & versions: 1": 0.75
  "'exist'": 0.74
  "is there": 0.73
  "does _ <v>": 0.73
  "^ is & there": 0.72
  "date _ <v>": 0.72
  "date is": 0.71
  "'ship'": 0.71
  "<platform> & versions: 0": 0.7
  "^ does & released": 0.7
  "when & no subject": 0.69
  "date & a subject": 0.69
  "is _ released": 0.68
  "'released'": 0.68
  "'was'": 0.68
  "^ when & <v>": 0.67
  "^ when & <w>": 0.67
  "date of": 0.67
  "<platform version> when": 0.66
  "date $": 0.66
  "<p> _ available": 0.66
  "there _ <v>": 0.66
  "<platform> <platform version>": 0.65
  "'did'": 0.63
  "available & no subject": 0.63
  "^ has": 0.62
  "when is": 0.6
  "<v> & versions: 1": 0.59
  "what _ date": 0.59
  "^ when & it": 0.59
  "is _ <platform>": 0.57
  "does it": 0.57
  "^ when & version": 0.57
  "<platform> _ when": 0.56
  "<v> when": 0.56
  "what & versions: 1": 0.56
  "<v> version": 0.56
  "is _ <v>": 0.56
  "versions: 1": 0.55
  "has _ <v>": 0.55
  "still & versions: 1": 0.55
  "<p> & versions: 1": 0.55
  "'this'": 0.54
  "when _ it": 0.53
  "available & versions: 1": 0.53
  "still & no subject": 0.53
  "<platform version>": 0.53
  "<p> released": 0.53
  "'long'": 0.5
  "there & no subject": 0.5
  "'been'": 0.5
  "<platform version> available": 0.5
  "<platform version> & a subject": 0.48
  "still": 0.48
  "^ how & date": 0.48
  "does _ released": 0.47
  "<v> _ still": 0.47
  "is <p>": 0.46
  "date does": 0.46
  "<v> & no subject": 0.46
  "'out'": 0.46
  "^ when & is": 0.45
  "'come'": 0.45
  "<p> _ released": 0.45
  "'there'": 0.43
  "of _ released": 0.43
  "for _ does": 0.43
  "<platform> _ available": 0.43
  "there": 0.42
  "how date": 0.42
  "<p> <v>": 0.4
  "<platform version> released": 0.4
  "of & versions: 1": 0.39
  "is _ <w>": 0.39
  "to _ when": 0.38
  "it & a subject": 0.38
  "version & versions: 1": 0.37
  "^ does & for": 0.37
  "<p> _ when": 0.37
  "<v> _ date": 0.37
  "^ when & released": 0.37
  "<v>": 0.37
  "is _ version": 0.36
  "^ is & still": 0.36
  "<w> _ <platform version>": 0.35
  "^ when & <platform>": 0.35
  "when _ <v>": 0.35
  "follow when": 0.34
  "<v> _ released": 0.34
  "it <w>": 0.33
  "^ is & <w>": 0.33
  "^ how & is": 0.33
  "<platform> _ is": 0.33
  "does & versions: 1": 0.33
  "when does": 0.33
  "for & a subject": 0.33
  "^ date": 0.32
  "version _ of": 0.32
  "^ does & <v>": 0.32
  "<w> _ <platform>": 0.32
  "when _ <p>": 0.32
  "there <p>": 0.32
  "^ what & <v>": 0.31
  "<platform> & a subject": 0.3
  "^ when & <platform version>": 0.3
  "does & no subject": 0.3
  "there <v>": 0.29
  "^ when": 0.29
  "'available'": 0.28
  "there <w>": 0.28
  "has <p>": 0.28
  "^ does": 0.28
  "what _ does": 0.27
  "^ how & <v>": 0.27
  "<platform version> _ <w>": 0.27
  "date _ version": 0.27
  "<platform version> & no subject": 0.27
  "is & no subject": 0.27
  "^ does & does": 0.27
  "version <v>": 0.27
  "is _ <platform version>": 0.27
  "is": 0.26
  "is <platform>": 0.26
  "is <w>": 0.25
  "^ how & released": 0.25
  "^ when & when": 0.25
  "when & a subject": 0.25
  "^ when & <p>": 0.25
  "released & versions: 0": 0.25
  "does <platform>": 0.25
  "<platform> _ released": 0.23
  "'one'": 0.23
  "<w> for": 0.23
  "to follow": 0.23
  "version & a subject": 0.23
  "'is'": 0.23
  "has & versions: 1": 0.22
  "^ how & <p>": 0.22
  "it & versions: 0": 0.22
  "<v> date": 0.22
  "<w> & versions: 1": 0.22
  "^ is & date": 0.22
  "'up'": 0.21
  "how _ is": 0.21
  "date _ <w>": 0.21
  "^ is & of": 0.21
  "'ago'": 0.2
  "is <v>": 0.2
  "^ what & released": 0.2
  "^ does & <w>": 0.2
  "available & versions: 0": 0.2
  "to <w>": 0.2
  "is date": 0.2
  "'it'": 0.19
  "for <w>": 0.19
  "'release'": 0.19
  "is & a subject": 0.18
  "<w> $": 0.18
  "released & a subject": 0.18
  "<w> to": 0.18
  "how & versions: 1": 0.17
  "for _ <v>": 0.17
  "<w> version": 0.16
  "date & versions: 0": 0.16
  "<v> of": 0.15
  "does _ <platform version>": 0.15
  "<platform>": 0.15
  "of <p>": 0.15
  "^ when & of": 0.14
  "^ does & when": 0.14
  "version _ released": 0.14
  "need _ follow": 0.14
  "^ does & <p>": 0.14
  "^ is & released": 0.14
  "released when": 0.14
  "you _ when": 0.14
  "<v> <p>": 0.13
  "is version": 0.13
  "^ when & does": 0.13
  "date has": 0.13
  "'of'": 0.13
  "version": 0.12
  "does released": -0.12
  "^ any & any": -0.12
  "use & a subject": -0.12
  "new & a subject": -0.12
  "any & versions: 0": -0.12
  "changes & no subject": -0.12
  "what & no subject": -0.13
  "<p> removed": -0.13
  "'and'": -0.13
  "'fix'": -0.13
  "'from'": -0.13
  "since & versions: 1": -0.13
  "any & versions: 1": -0.13
  "<p> _ to": -0.13
  "does you": -0.13
  "^ does & has": -0.13
  "for $": -0.14
  "'about'": -0.14
  "versions & no subject": -0.14
  "always": -0.14
  "from": -0.14
  "<breaking> & no subject": -0.14
  "'patch'": -0.14
  "since & no subject": -0.14
  "removed": -0.14
  "safe & no subject": -0.15
  "is released": -0.15
  "^ is & yanked": -0.15
  "to <v>": -0.15
  "first": -0.15
  "bug & a subject": -0.16
  "last & versions: 0": -0.16
  "<v> to": -0.16
  "to & versions: 2 or more": -0.16
  "^ is & safe": -0.16
  "latest <p>": -0.16
  "on & no subject": -0.16
  "support & versions: 1": -0.16
  "move": -0.16
  "<p> & a subject": -0.16
  "'any'": -0.17
  "new": -0.17
  "subject words: 1": -0.17
  "you & no subject": -0.17
  "bug": -0.17
  "removed & versions: 0": -0.17
  "last": -0.17
  "follow _ <p>": -0.17
  "^ what & in": -0.17
  "'since'": -0.18
  "period": -0.18
  "about": -0.18
  "'latest'": -0.18
  "newer": -0.18
  "<v> _ <v>": -0.18
  "new & versions: 0": -0.18
  "'last'": -0.19
  "'support'": -0.19
  "^ what": -0.19
  "^ what & what": -0.19
  "and": -0.19
  "we & versions: 0": -0.19
  "'can'": -0.19
  "'land'": -0.2
  "^ what & has": -0.2
  "^ when & removed": -0.2
  "'you'": -0.2
  "'show'": -0.2
  "can": -0.2
  "released <w>": -0.2
  "support & no subject": -0.21
  "<security> $": -0.21
  "^ what & we": -0.22
  "need & versions: 1": -0.22
  "<breaking>": -0.22
  "in & no subject": -0.22
  "you": -0.23
  "^ what & <w>": -0.23
  "is & versions: 0": -0.23
  "link": -0.23
  "latest & no subject": -0.24
  "latest & versions: 0": -0.24
  "'are'": -0.25
  "changes": -0.25
  "'were'": -0.25
  "^ is & it": -0.25
  "we": -0.25
  "'get'": -0.25
  "'be'": -0.26
  "next": -0.26
  "'have'": -0.26
  "<p> has": -0.27
  "versions": -0.27
  "since": -0.27
  "^ how & does": -0.27
  "fix & versions: 1": -0.28
  "on & a subject": -0.28
  "fix & versions: 0": -0.28
  "'that'": -0.28
  "'fixed'": -0.28
  "<v> _ for": -0.28
  "'withdrawn'": -0.28
  "what": -0.28
  "on & versions: 1": -0.28
  "'with'": -0.29
  "any & no subject": -0.29
  "<w> & versions: 0": -0.29
  "<v> yanked": -0.3
  "fix $": -0.3
  "use": -0.31
  "with": -0.31
  "<p> _ for": -0.31
  "'still'": -0.31
  "<p> & versions: 2 or more": -0.31
  "'to'": -0.31
  "'what'": -0.31
  "released for": -0.32
  "<v> $": -0.32
  "we & a subject": -0.32
  "in & versions: 1": -0.32
  "what & a subject": -0.32
  "for & no subject": -0.32
  "version $": -0.33
  "in & versions: 0": -0.33
  "in <p>": -0.33
  "<p> _ yanked": -0.34
  "<security> & versions: 1": -0.34
  "'do'": -0.35
  "<platform version> & versions: 1": -0.35
  "version & versions: 0": -0.35
  "<security> & no subject": -0.35
  "upgrade": -0.35
  "latest": -0.36
  "versions: 2 or more": -0.36
  "<v> & versions: 2 or more": -0.36
  "<v> _ version": -0.37
  "will <p>": -0.37
  "^ is & for": -0.39
  "support": -0.39
  "will _ <v>": -0.41
  "any": -0.42
  "in & a subject": -0.42
  "'on'": -0.44
  "'we'": -0.44
  "<platform> $": -0.45
  "subject words: 3": -0.47
  "on": -0.47
  "<security>": -0.48
  "fix & a subject": -0.48
  "code": -0.5
  "^ when & will": -0.51
  "fix": -0.52
  "in": -0.56
  "'in'": -0.56
  "will & no subject": -0.56
  "versions: 0": -0.6
  "yanked $": -0.61
  "when _ released": -0.61
  "when will": -0.61
  "yanked & versions: 1": -0.61
  "yanked & no subject": -0.62
  "will & versions: 1": -0.63
  "what & versions: 0": -0.65
  "yanked": -0.66
  "will": -0.73
  "<p> & versions: 0": -0.79
  "<platform> & versions: 1": -0.79
  "it $": -0.79
  "'will'": -0.79
  "ref": -0.93
releases:
  "period": 1.45
  "versions $": 1.3
  "'versions'": 1.2
  "versions": 1.19
  "versions & no subject": 1.18
  "'releases'": 1.12
  "versions & versions: 0": 1.1
  "<p> versions": 1.09
  "versions & versions: 1": 0.94
  "released since": 0.92
  "since": 0.89
  "how <w>": 0.88
  "<p> _ versions": 0.88
  "does _ version": 0.87
  "^ what & before": 0.86
  "released & versions: 1": 0.86
  "'comes'": 0.85
  "'before'": 0.84
  "versions & a subject": 0.83
  "since & versions: 1": 0.83
  "^ what & since": 0.82
  "since <v>": 0.81
  "'release'": 0.81
  "before": 0.79
  "released": 0.77
  "^ any & version": 0.77
  "'after'": 0.77
  "'exist'": 0.76
  "what & versions: 1": 0.76
  "what released": 0.75
  "^ what & <v>": 0.75
  "released _ <p>": 0.74
  "version _ since": 0.74
  "version $": 0.74
  "^ what & released": 0.73
  "what versions": 0.73
  "<w> does": 0.73
  "how _ does": 0.73
  "versions available": 0.73
  "^ how & version": 0.71
  "<p> version": 0.7
  "versions _ there": 0.7
  "since & no subject": 0.68
  "version versions": 0.68
  "released & no subject": 0.67
  "new versions": 0.67
  "versions _ <p>": 0.66
  "'which'": 0.65
  "how & a subject": 0.64
  "^ what & <platform version>": 0.64
  "all versions": 0.62
  "available $": 0.62
  "^ how & does": 0.62
  "new <p>": 0.61
  "since & a subject": 0.61
  "new _ version": 0.61
  "many versions": 0.6
  "<w> _ <p>": 0.6
  "'new'": 0.6
  "^ what & is": 0.6
  "version is": 0.6
  "version & a subject": 0.6
  "what _ of": 0.6
  "how _ versions": 0.59
  "available": 0.59
  "has there": 0.59
  "there": 0.59
  "any <p>": 0.58
  "versions is": 0.58
  "is there": 0.57
  "what version": 0.56
  "'there'": 0.56
  "<v> versions": 0.56
  "^ how & <w>": 0.56
  "released before": 0.55
  "'show'": 0.55
  "^ how & versions": 0.55
  "^ is & versions": 0.55
  "what _ is": 0.55
  "there _ <p>": 0.54
  "there is": 0.54
  "before & versions: 1": 0.54
  "any _ version": 0.53
  "^ what & versions": 0.52
  "last _ versions": 0.52
  "version _ before": 0.51
  "^ list": 0.51
  "'since'": 0.51
  "^ how & <p>": 0.5
  "last <p>": 0.5
  "versions since": 0.5
  "^ what & of": 0.49
  "<p> & versions: 0": 0.49
  "^ how & released": 0.49
  "since _ <v>": 0.48
  "^ any & new": 0.48
  "before & no subject": 0.47
  "any new": 0.47
  "there & no subject": 0.47
  "is _ versions": 0.47
  "^ what & there": 0.47
  "released _ <v>": 0.46
  "any versions": 0.46
  "all _ of": 0.46
  "^ what & available": 0.46
  "'between'": 0.45
  "'was'": 0.45
  "'know'": 0.44
  "does you": 0.43
  "version & versions: 0": 0.43
  "list & versions: 0": 0.43
  "versions _ released": 0.42
  "what _ before": 0.42
  "is _ new": 0.41
  "before <p>": 0.41
  "any & versions: 0": 0.41
  "between <p>": 0.4
  "list _ versions": 0.4
  "available & no subject": 0.4
  "what _ since": 0.39
  "versions has": 0.39
  "^ last": 0.39
  "of <p>": 0.39
  "<p> & no subject": 0.38
  "has _ is": 0.38
  "'came'": 0.38
  "<w> _ versions": 0.38
  "new & versions: 0": 0.38
  "latest _ versions": 0.37
  "is since": 0.37
  "of _ does": 0.37
  "versions & versions: 2 or more": 0.37
  "is _ <p>": 0.37
  "available & versions: 1": 0.37
  "'patch'": 0.37
  "version": 0.37
  "^ any & any": 0.36
  "before _ <v>": 0.36
  "between & versions: 2 or more": 0.36
  "'are'": 0.36
  "how": 0.35
  "'been'": 0.35
  "between": 0.35
  "^ for": 0.34
  "version & versions: 1": 0.34
  "between _ <v>": 0.34
  "^ any": 0.34
  "'recent'": 0.34
  "'published'": 0.34
  "there & versions: 0": 0.34
  "released between": 0.34
  "any & no subject": 0.33
  "'how'": 0.33
  "list _ of": 0.33
  "'any'": 0.33
  "<p> _ since": 0.32
  "how & versions: 0": 0.32
  "is before": 0.32
  "'many'": 0.32
  "<p> does": 0.32
  "what _ <v>": 0.29
  "<p>": 0.29
  "many _ has": 0.29
  "'has'": 0.29
  "any _ versions": 0.28
  "versions of": 0.27
  "and <v>": 0.27
  "<p> _ you": 0.27
  "list versions": 0.27
  "'all'": 0.27
  "between & no subject": 0.27
  "and & versions: 2 or more": 0.27
  "^ new": 0.27
  "since <p>": 0.27
  "does <p>": 0.26
  "all": 0.26
  "released & versions: 2 or more": 0.25
  "^ how & how": 0.25
  "^ how": 0.25
  "of _ versions": 0.24
  "version & no subject": 0.24
  "follow": 0.24
  "versions _ <v>": 0.23
  "versions released": 0.23
  "^ what & version": 0.22
  "to _ last": 0.22
  "^ latest": 0.22
  "for & a subject": 0.2
  "all & versions: 0": 0.19
  "^ what & <p>": 0.19
  "list": 0.19
  "follow & no subject": 0.19
  "^ how & since": 0.19
  "there & versions: 1": 0.18
  "there new": 0.18
  "<v> and": 0.18
  "we _ versions": 0.18
  "is released": 0.18
  "what _ all": 0.18
  "released & a subject": 0.18
  "<v> _ available": 0.17
  "'were'": 0.17
  "<p> & versions: 2 or more": 0.16
  "^ what & <platform>": 0.16
  "<p> & a subject": 0.16
  "versions does": 0.16
  "does & a subject": 0.16
  "all & a subject": 0.15
  "is _ between": 0.15
  "list & a subject": 0.15
  "^ what & between": 0.15
  "<p> _ and": 0.15
  "does & versions: 0": 0.14
  "new": 0.14
  "<platform> <platform version>": 0.14
  "versions _ <w>": 0.14
  "^ is & new": 0.14
  "<v> _ is": 0.13
  "^ what & and": 0.13
  "'me'": 0.13
  "^ what & all": 0.13
  "for <w>": 0.13
  "before & a subject": 0.13
  "there $": 0.13
  "new & no subject": 0.12
  "when & no subject": -0.12
  "next": -0.12
  "'fix'": -0.12
  "removed": -0.12
  "<security> $": -0.12
  "versions: 0": -0.13
  "^ what & we": -0.13
  "to & versions: 1": -0.13
  "<w> in": -0.13
  "fix $": -0.13
  "upgrade & no subject": -0.13
  "'support'": -0.13
  "'can'": -0.13
  "does we": -0.13
  "newer & versions: 0": -0.13
  "what does": -0.14
  "^ does & <p>": -0.14
  "'it'": -0.14
  "how _ <w>": -0.14
  "has & a subject": -0.14
  "we _ to": -0.14
  "'summarize'": -0.15
  "does & versions: 1": -0.15
  "fix & versions: 1": -0.15
  "when _ <p>": -0.15
  "to <v>": -0.15
  "can": -0.15
  "<breaking>": -0.16
  "<v> to": -0.16
  "latest _ of": -0.16
  "for & no subject": -0.16
  "'use'": -0.16
  "changes & a subject": -0.16
  "'have'": -0.17
  "when does": -0.17
  "on & versions: 0": -0.17
  "list yanked": -0.17
  "on & no subject": -0.17
  "summary $": -0.18
  "to & a subject": -0.18
  "'fixed'": -0.18
  "versions newer": -0.18
  "still": -0.18
  "^ is & is": -0.18
  "many does": -0.19
  "we & versions: 1": -0.19
  "changes $": -0.19
  "^ when & <w>": -0.19
  "many _ newer": -0.19
  "<platform>": -0.2
  "'anything'": -0.2
  "newer & no subject": -0.2
  "^ is": -0.21
  "^ does & does": -0.21
  "you $": -0.21
  "<platform> & versions: 1": -0.21
  "projects & versions: 0": -0.21
  "<p> <v>": -0.21
  "^ does": -0.21
  "^ any & last": -0.22
  "on & versions: 1": -0.22
  "first & no subject": -0.22
  "yanked <p>": -0.22
  "many _ <p>": -0.22
  "yanked $": -0.23
  "^ any & of": -0.23
  "it & versions: 0": -0.23
  "projects": -0.23
  "to": -0.23
  "'i'": -0.23
  "subject words: 3": -0.24
  "on & a subject": -0.25
  "summary & versions: 0": -0.25
  "fix & versions: 0": -0.25
  "it & a subject": -0.26
  "use & versions: 0": -0.26
  "^ when & <p>": -0.26
  "move": -0.26
  "with": -0.26
  "'with'": -0.27
  "'about'": -0.27
  "'behind'": -0.27
  "summary": -0.27
  "^ <p>": -0.27
  "<p> _ new": -0.27
  "support": -0.28
  "first & versions: 0": -0.28
  "when & a subject": -0.28
  "<platform> & no subject": -0.28
  "about": -0.29
  "<security> & versions: 1": -0.29
  "yanked _ versions": -0.29
  "<security> & no subject": -0.29
  "^ what & in": -0.3
  "first": -0.3
  "it": -0.32
  "changes & no subject": -0.32
  "'to'": -0.33
  "in & versions: 1": -0.34
  "newer": -0.34
  "^ when & when": -0.35
  "^ is & <v>": -0.35
  "^ when": -0.35
  "upgrade": -0.35
  "in <p>": -0.36
  "'changes'": -0.36
  "use": -0.38
  "<p> $": -0.38
  "when & versions: 0": -0.39
  "<p> _ any": -0.39
  "fix & a subject": -0.41
  "subject words: 2": -0.41
  "versions _ new": -0.41
  "'on'": -0.42
  "changes & versions: 0": -0.42
  "in & no subject": -0.42
  "'when'": -0.44
  "when": -0.45
  "<security>": -0.45
  "on": -0.45
  "fix": -0.45
  "'we'": -0.45
  "in & a subject": -0.47
  "in & versions: 0": -0.51
  "'much'": -0.54
  "new $": -0.54
  "'changed'": -0.55
  "^ what & last": -0.56
  "^ what & latest": -0.57
  "changes": -0.6
  "'is'": -0.6
  "code": -0.62
  "<p> _ what": -0.62
  "'yanked'": -0.64
  "what new": -0.68
  "in": -0.68
  "'in'": -0.69
  "what & versions: 0": -0.7
  "yanked & no subject": -0.7
  "ref": -0.7
  "^ what & new": -0.82
  "'whats'": -0.87
  "yanked & versions: 0": -0.89
  "yanked": -0.94
yanked:
  "yanked": 1.99
  "yanked $": 1.89
  "yanked & versions: 1": 1.8
  "yanked & no subject": 1.75
  "'yanked'": 1.6
  "yanked & versions: 0": 1.52
  "'withdrawn'": 1.48
  "^ is & yanked": 1.43
  "has yanked": 1.37
  "<p> _ yanked": 1.36
  "yanked & a subject": 1.35
  "<v> yanked": 1.21
  "'get'": 1.16
  "^ does & yanked": 1.14
  "'versions'": 1.04
  "versions & versions: 0": 1.02
  "is _ <v>": 0.99
  "'pulled'": 0.98
  "versions": 0.98
  "<p> versions": 0.94
  "is <p>": 0.81
  "<p> _ has": 0.8
  "yanked _ versions": 0.8
  "versions & no subject": 0.79
  "versions _ yanked": 0.77
  "<v> _ yanked": 0.74
  "yanked <p>": 0.73
  "^ any & yanked": 0.67
  "<v> has": 0.66
  "^ is & has": 0.65
  "'was'": 0.63
  "has": 0.6
  "has & versions: 1": 0.59
  "^ what & yanked": 0.58
  "yanked versions": 0.58
  "list yanked": 0.57
  "has & no subject": 0.57
  "does _ <v>": 0.55
  "^ any & versions": 0.51
  "any yanked": 0.5
  "'were'": 0.5
  "any & versions: 0": 0.47
  "^ what & versions": 0.47
  "versions & a subject": 0.46
  "versions _ <p>": 0.46
  "^ is & <v>": 0.44
  "is & no subject": 0.44
  "is & versions: 1": 0.44
  "^ yanked": 0.41
  "'list'": 0.41
  "^ is & <p>": 0.41
  "'releases'": 0.4
  "^ does & <v>": 0.39
  "is yanked": 0.38
  "versions is": 0.37
  "^ list": 0.37
  "versions has": 0.35
  "versions yanked": 0.34
  "^ is": 0.33
  "^ is & is": 0.32
  "versions of": 0.32
  "list _ <p>": 0.31
  "why is": 0.29
  "'any'": 0.29
  "'did'": 0.28
  "list & versions: 0": 0.26
  "why & versions: 1": 0.26
  "^ does & does": 0.23
  "'got'": 0.21
  "any _ versions": 0.21
  "^ does & <p>": 0.2
  "yanked _ of": 0.2
  "what versions": 0.19
  "why": 0.18
  "^ any & <p>": 0.18
  "of <p>": 0.18
  "<p> _ of": 0.17
  "^ any": 0.17
  "^ does": 0.16
  "^ why": 0.16
  "'why'": 0.14
  "is _ of": 0.14
  "does & versions: 1": 0.13
  "is <v>": 0.13
  "fix $": -0.12
  "move": -0.12
  "can": -0.12
  "<platform> & no subject": -0.12
  "<v>": -0.12
  "changes": -0.13
  "there": -0.13
  "<p> _ <v>": -0.13
  "^ what & in": -0.13
  "<w> & versions: 1": -0.14
  "subject words: 3": -0.14
  "'fixed'": -0.14
  "'it'": -0.14
  "<platform> & versions: 1": -0.14
  "<p>": -0.15
  "when _ <p>": -0.15
  "latest & no subject": -0.15
  "to <v>": -0.15
  "^ how & how": -0.15
  "still": -0.15
  "<p> $": -0.16
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "^ how": -0.16
  "it & versions: 0": -0.16
  "'are'": -0.16
  "when does": -0.17
  "in & no subject": -0.17
  "'latest'": -0.17
  "version $": -0.17
  "^ what & does": -0.17
  "is & a subject": -0.17
  "for & versions: 1": -0.17
  "'whats'": -0.17
  "what & no subject": -0.17
  "use": -0.18
  "'have'": -0.18
  "version & no subject": -0.18
  "'how'": -0.18
  "'with'": -0.18
  "<security> & versions: 1": -0.18
  "<v> _ <v>": -0.18
  "<platform version> $": -0.19
  "how": -0.19
  "with": -0.19
  "^ what & we": -0.19
  "^ when & <w>": -0.19
  "released": -0.2
  "'do'": -0.2
  "<security> & no subject": -0.2
  "on & versions: 1": -0.2
  "does & a subject": -0.21
  "<p> & versions: 0": -0.22
  "latest & versions: 0": -0.22
  "ref": -0.22
  "<platform>": -0.23
  "fix & versions: 0": -0.23
  "it & a subject": -0.24
  "on & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "<v> & a subject": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "<w> $": -0.27
  "subject words: 1": -0.27
  "'version'": -0.27
  "when & a subject": -0.28
  "<w> _ <w>": -0.29
  "latest": -0.29
  "in <p>": -0.29
  "does & versions: 0": -0.29
  "for & a subject": -0.29
  "always": -0.29
  "'release'": -0.29
  "upgrade": -0.29
  "'does'": -0.3
  "what & versions: 0": -0.3
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "in & versions: 0": -0.32
  "<p> version": -0.32
  "to & a subject": -0.32
  "what & versions: 1": -0.32
  "to": -0.33
  "^ what & version": -0.33
  "^ when & when": -0.34
  "we & versions: 1": -0.34
  "we & a subject": -0.34
  "^ when": -0.34
  "<p> & a subject": -0.34
  "it": -0.35
  "<security>": -0.35
  "'for'": -0.35
  "we": -0.36
  "when & versions: 0": -0.36
  "for": -0.37
  "^ what & <v>": -0.37
  "^ what & <p>": -0.38
  "'to'": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "period": -0.39
  "'we'": -0.39
  "in & a subject": -0.4
  "fix": -0.4
  "code": -0.4
  "on": -0.41
  "versions: 0": -0.42
  "^ what & what": -0.42
  "'when'": -0.42
  "when": -0.42
  "<w> & a subject": -0.43
  "^ what & <w>": -0.43
  "^ what": -0.43
  "<w>": -0.43
  "what": -0.43
  "<w> & versions: 0": -0.44
  "version & a subject": -0.45
  "version": -0.46
  "what & a subject": -0.46
  "subject words: 2": -0.46
  "version & versions: 0": -0.48
  "'what'": -0.48
  "'in'": -0.5
  "in": -0.51
  "^ <p>": -0.54
  "<v> $": -0.63
next:
  "'roadmap'": 1.56
  "next": 1.43
  "next on": 1.32
  "next & no subject": 1.29
  "'be'": 1.26
  "'will'": 1.26
  "will & versions: 1": 1.23
  "next _ version": 1.21
  "next & versions: 0": 1.19
  "will": 1.18
  "next & versions: 1": 1.17
  "'eta'": 1.16
  "'release'": 1.15
  "when will": 1.14
  "next _ <w>": 1.11
  "'next'": 1.07
  "^ when & will": 1.07
  "next _ <p>": 1.05
  "next & a subject": 1.02
  "will _ is": 1.02
  "will & no subject": 0.99
  "will there": 0.96
  "there is": 0.95
  "^ is & next": 0.9
  "next for": 0.9
  "released & versions: 1": 0.88
  "^ what & next": 0.87
  "version next": 0.82
  "<p> _ released": 0.81
  "what next": 0.8
  "next <p>": 0.8
  "version & versions: 0": 0.79
  "will _ <v>": 0.73
  "^ when & next": 0.72
  "released & no subject": 0.72
  "when & versions: 1": 0.71
  "next of": 0.7
  "version": 0.69
  "^ when & version": 0.68
  "will <p>": 0.66
  "version & no subject": 0.66
  "version <w>": 0.66
  "^ any & next": 0.65
  "^ when & <v>": 0.64
  "when _ next": 0.63
  "will & a subject": 0.63
  "^ when & released": 0.63
  "there & versions: 1": 0.63
  "version _ next": 0.63
  "released $": 0.6
  "next version": 0.6
  "there": 0.58
  "of & versions: 0": 0.58
  "^ next": 0.57
  "'there'": 0.57
  "there next": 0.56
  "when & no subject": 0.56
  "there & no subject": 0.55
  "is _ next": 0.55
  "<v> released": 0.55
  "'when'": 0.54
  "when": 0.53
  "version & a subject": 0.52
  "released": 0.51
  "^ when & when": 0.5
  "^ when & <p>": 0.49
  "<p> version": 0.49
  "'soon'": 0.49
  "^ when": 0.48
  "next $": 0.47
  "on <p>": 0.47
  "^ will": 0.45
  "on & versions: 0": 0.45
  "'whats'": 0.43
  "version released": 0.42
  "new _ version": 0.41
  "<v> is": 0.41
  "^ when & of": 0.41
  "<w> _ on": 0.4
  "^ any & version": 0.4
  "when _ <p>": 0.4
  "'on'": 0.39
  "'of'": 0.39
  "<v> _ released": 0.39
  "'ship'": 0.39
  "next _ next": 0.38
  "will next": 0.38
  "of <p>": 0.38
  "'schedule'": 0.36
  "on": 0.36
  "will & versions: 0": 0.35
  "new <p>": 0.35
  "is next": 0.35
  "'for'": 0.34
  "is released": 0.34
  "for": 0.33
  "version _ of": 0.33
  "<w> <p>": 0.33
  "will _ version": 0.32
  "'out'": 0.32
  "of": 0.32
  "is new": 0.28
  "<w> next": 0.27
  "there _ <p>": 0.26
  "'come'": 0.26
  "on _ <p>": 0.25
  "^ what & on": 0.24
  "for & no subject": 0.24
  "on & a subject": 0.23
  "for & versions: 1": 0.22
  "any _ next": 0.22
  "there _ on": 0.22
  "is & versions: 1": 0.22
  "<p> _ is": 0.21
  "version of": 0.21
  "for <w>": 0.21
  "of & no subject": 0.2
  "^ what & <platform version>": 0.2
  "on & no subject": 0.2
  "will _ <p>": 0.2
  "is _ version": 0.19
  "date $": 0.19
  "^ any & <p>": 0.19
  "what _ for": 0.18
  "what version": 0.17
  "^ when & <w>": 0.17
  "any next": 0.17
  "<p> _ date": 0.16
  "'is'": 0.16
  "version date": 0.16
  "<w> _ <v>": 0.16
  "any version": 0.16
  "<w> _ will": 0.15
  "^ any": 0.15
  "of & a subject": 0.14
  "for & versions: 0": 0.14
  "<v> & a subject": -0.12
  "^ is": -0.12
  "and": -0.13
  "can": -0.13
  "<platform>": -0.13
  "'it'": -0.14
  "subject words: 3": -0.14
  "fix $": -0.14
  "it & a subject": -0.14
  "last & versions: 0": -0.14
  "list": -0.15
  "'latest'": -0.15
  "<w> _ <p>": -0.15
  "changes": -0.15
  "safe": -0.15
  "to <v>": -0.15
  "^ how & how": -0.15
  "^ how": -0.16
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "'were'": -0.16
  "period": -0.16
  "'fixed'": -0.16
  "'are'": -0.16
  "^ what & to": -0.16
  "last": -0.17
  "^ what & does": -0.17
  "'anything'": -0.17
  "^ is & is": -0.17
  "<platform> & versions: 1": -0.17
  "we & no subject": -0.17
  "'have'": -0.18
  "<security> & versions: 1": -0.18
  "'how'": -0.18
  "versions": -0.18
  "<v> _ <v>": -0.18
  "it": -0.18
  "'last'": -0.18
  "how": -0.19
  "<platform> & a subject": -0.19
  "'do'": -0.19
  "<p> _ <w>": -0.19
  "^ what & <w>": -0.19
  "<breaking>": -0.19
  "^ what": -0.19
  "<p> & a subject": -0.19
  "has & versions: 1": -0.19
  "^ does & <w>": -0.2
  "'with'": -0.2
  "still": -0.2
  "subject words: 1": -0.2
  "^ does & <v>": -0.2
  "<security> & no subject": -0.21
  "released _ for": -0.21
  "we & versions: 0": -0.21
  "with": -0.21
  "<p> _ <v>": -0.22
  "^ does & <p>": -0.22
  "latest <p>": -0.22
  "has & no subject": -0.22
  "<w> released": -0.22
  "^ when & does": -0.22
  "what released": -0.23
  "^ what & what": -0.23
  "we & versions: 1": -0.25
  "fix & versions: 0": -0.25
  "in & versions: 1": -0.25
  "^ what & in": -0.26
  "<p> & versions: 2 or more": -0.26
  "what": -0.26
  "use": -0.27
  "latest & no subject": -0.28
  "always": -0.28
  "when does": -0.29
  "'does'": -0.29
  "'which'": -0.29
  "in & no subject": -0.29
  "^ what & we": -0.3
  "has & versions: 0": -0.3
  "upgrade": -0.3
  "has & a subject": -0.3
  "<w>": -0.31
  "does & no subject": -0.31
  "to & versions: 0": -0.31
  "latest & versions: 0": -0.31
  "we & a subject": -0.32
  "subject words: 2": -0.32
  "<v> & versions: 2 or more": -0.33
  "in <p>": -0.33
  "versions: 2 or more": -0.33
  "^ is & <v>": -0.33
  "what & a subject": -0.33
  "^ what & is": -0.33
  "<w> & a subject": -0.34
  "^ does": -0.34
  "^ does & does": -0.35
  "<security>": -0.35
  "does & versions: 1": -0.36
  "<w> & versions: 0": -0.36
  "^ what & released": -0.36
  "versions: 0": -0.37
  "latest": -0.38
  "what & versions: 0": -0.38
  "^ what & <p>": -0.39
  "'we'": -0.39
  "fix & a subject": -0.4
  "does <p>": -0.4
  "<w> _ <w>": -0.4
  "in & versions: 0": -0.4
  "in & a subject": -0.4
  "'to'": -0.4
  "we": -0.41
  "fix": -0.41
  "code": -0.41
  "ref": -0.44
  "to": -0.44
  "to & a subject": -0.44
  "'did'": -0.46
  "does & versions: 0": -0.49
  "has": -0.49
  "next <w>": -0.5
  "does & a subject": -0.54
  "'what'": -0.54
  "'in'": -0.56
  "in": -0.56
  "does": -0.63
  "^ <p>": -0.63
  "'upcoming'": -0.73
  "'was'": -0.94
projects:
  "projects": 1.67
  "projects & versions: 0": 1.63
  "projects & no subject": 1.39
  "projects $": 1.31
  "'projects'": 1.05
  "projects & a subject": 1.02
  "projects is": 1.02
  "what projects": 1.01
  "^ what & projects": 1.01
  "'repos'": 0.99
  "'libraries'": 0.96
  "^ what & follow": 0.94
  "what does": 0.9
  "^ what & does": 0.89
  "^ what & you": 0.82
  "^ list": 0.8
  "list & versions: 0": 0.78
  "what _ you": 0.74
  "follow $": 0.72
  "you & versions: 0": 0.72
  "you": 0.7
  "'show'": 0.68
  "does you": 0.67
  "'are'": 0.67
  "list _ projects": 0.66
  "you follow": 0.65
  "follow": 0.65
  "you _ about": 0.65
  "follow & versions: 0": 0.64
  "what _ is": 0.63
  "follow about": 0.6
  "'you'": 0.59
  "list & no subject": 0.56
  "you & no subject": 0.55
  "^ what & about": 0.54
  "'packages'": 0.54
  "how _ projects": 0.54
  "'do'": 0.52
  "many projects": 0.51
  "projects _ you": 0.5
  "list": 0.5
  "does _ follow": 0.49
  "projects _ there": 0.47
  "follow & no subject": 0.47
  "all projects": 0.46
  "^ projects": 0.45
  "about $": 0.44
  "'your'": 0.43
  "how many": 0.43
  "^ how & projects": 0.42
  "'many'": 0.42
  "^ how & many": 0.42
  "you projects": 0.41
  "you & a subject": 0.38
  "'follow'": 0.37
  "many & versions: 0": 0.37
  "projects _ we": 0.31
  "all": 0.31
  "<w> _ projects": 0.31
  "about & versions: 0": 0.3
  "'all'": 0.3
  "we help": 0.29
  "all & versions: 0": 0.29
  "we projects": 0.29
  "can _ help": 0.29
  "there $": 0.29
  "many _ is": 0.29
  "projects _ available": 0.28
  "'about'": 0.28
  "<w> _ does": 0.28
  "'track'": 0.26
  "what & versions: 0": 0.26
  "many": 0.26
  "projects can": 0.26
  "is available": 0.24
  "help": 0.24
  "help about": 0.24
  "'ask'": 0.23
  "there & versions: 0": 0.23
  "available & versions: 0": 0.21
  "^ what & there": 0.2
  "list projects": 0.2
  "'available'": 0.19
  "about & a subject": 0.19
  "many & no subject": 0.19
  "help & versions: 0": 0.19
  "we _ about": 0.18
  "all & no subject": 0.18
  "projects does": 0.18
  "about": 0.17
  "^ <w>": 0.17
  "^ what & is": 0.15
  "we & versions: 0": 0.14
  "^ what": 0.12
  "fix $": -0.12
  "newer & versions: 0": -0.12
  "changes": -0.12
  "new & versions: 0": -0.12
  "'it'": -0.13
  "link": -0.13
  "'know'": -0.13
  "does": -0.13
  "subject words: 3": -0.13
  "^ what & in": -0.14
  "has & no subject": -0.14
  "'fixed'": -0.14
  "'latest'": -0.14
  "<platform> & versions: 1": -0.14
  "does & a subject": -0.15
  "when _ <p>": -0.15
  "to <v>": -0.15
  "need": -0.15
  "still": -0.15
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "'new'": -0.16
  "'any'": -0.16
  "newer & no subject": -0.16
  "we": -0.16
  "version $": -0.16
  "it & versions: 0": -0.16
  "when does": -0.17
  "has & versions: 1": -0.17
  "in & no subject": -0.17
  "<w> _ <p>": -0.17
  "for & versions: 1": -0.17
  "<security> & versions: 1": -0.17
  "^ does & about": -0.17
  "'with'": -0.18
  "safe": -0.18
  "latest & versions: 0": -0.18
  "<platform version> $": -0.18
  "<v> _ <v>": -0.18
  "<platform> & a subject": -0.18
  "versions": -0.18
  "'whats'": -0.18
  "use": -0.19
  "with": -0.19
  "^ when & <w>": -0.19
  "<security> & no subject": -0.2
  "released & no subject": -0.2
  "<p> _ <w>": -0.2
  "newer": -0.2
  "has & versions: 0": -0.2
  "on & versions: 1": -0.2
  "^ does & <v>": -0.21
  "subject words: 0": -0.21
  "<platform version> & no subject": -0.22
  "of & a subject": -0.22
  "<w> $": -0.22
  "what is": -0.22
  "any & no subject": -0.23
  "ref": -0.23
  "for": -0.23
  "'for'": -0.23
  "fix & versions: 0": -0.23
  "^ does & <w>": -0.24
  "it & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "<p> _ <v>": -0.24
  "'was'": -0.25
  "<w> _ <w>": -0.25
  "latest": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "to & no subject": -0.26
  "<w> & versions: 0": -0.26
  "new": -0.27
  "of & no subject": -0.28
  "when & a subject": -0.28
  "what about": -0.28
  "to & versions: 1": -0.28
  "released": -0.29
  "in <p>": -0.29
  "for & a subject": -0.29
  "has & a subject": -0.29
  "<v> of": -0.3
  "upgrade": -0.3
  "<platform version> & versions: 0": -0.3
  "is": -0.3
  "'does'": -0.31
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "'release'": -0.31
  "is & a subject": -0.31
  "in & versions: 0": -0.32
  "what & versions: 1": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "<v> _ <p>": -0.33
  "it": -0.33
  "^ when & when": -0.34
  "we & versions: 1": -0.34
  "to & a subject": -0.34
  "^ when": -0.34
  "<security>": -0.34
  "does & versions: 1": -0.35
  "^ what & version": -0.35
  "^ does & <p>": -0.35
  "<platform> <platform version>": -0.36
  "^ is & <w>": -0.36
  "any": -0.36
  "when & versions: 0": -0.36
  "<platform version>": -0.37
  "subject words: 1": -0.37
  "^ what & <v>": -0.38
  "^ is & <v>": -0.38
  "<p> version": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "does <p>": -0.39
  "'did'": -0.39
  "'we'": -0.4
  "<platform> & no subject": -0.4
  "^ <p>": -0.4
  "in & a subject": -0.4
  "fix": -0.4
  "'is'": -0.4
  "<platform> & versions: 0": -0.4
  "on": -0.4
  "version & versions: 1": -0.41
  "of <p>": -0.41
  "code": -0.42
  "'when'": -0.42
  "^ is & <p>": -0.42
  "when": -0.42
  "has": -0.43
  "^ does & you": -0.44
  "always": -0.45
  "version & no subject": -0.45
  "version & a subject": -0.46
  "'of'": -0.47
  "^ does & follow": -0.47
  "to": -0.47
  "of": -0.48
  "subject words: 2": -0.48
  "<w> & a subject": -0.48
  "<w>": -0.49
  "version & versions: 0": -0.49
  "period": -0.49
  "is & versions: 1": -0.5
  "'in'": -0.5
  "in": -0.51
  "'to'": -0.51
  "<platform>": -0.52
  "'version'": -0.52
  "<p> $": -0.53
  "<w> & versions: 1": -0.54
  "^ is & is": -0.54
  "^ is": -0.54
  "^ what & <p>": -0.55
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "version": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "^ does": -0.67
  "^ does & does": -0.68
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.69
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "<p> & versions: 0": -0.73
  "<v>": -0.73
  "<p> & no subject": -0.74
  "<p>": -0.8
our_version:
  "'our'": 1.42
  "use <p>": 1.24
  "is we": 1.17
  "use & versions: 0": 1.12
  "use": 1.09
  "use & no subject": 0.98
  "^ what & pinned": 0.98
  "is _ use": 0.92
  "what <p>": 0.89
  "we & versions: 0": 0.87
  "we _ <p>": 0.84
  "^ what & we": 0.83
  "<p> is": 0.83
  "version _ has": 0.82
  "'version'": 0.81
  "in $": 0.8
  "'running'": 0.78
  "'pinned'": 0.78
  "^ what & <p>": 0.77
  "pinned & versions: 0": 0.77
  "version of": 0.74
  "pinned": 0.73
  "<p> version": 0.73
  "we on": 0.7
  "we": 0.7
  "what we": 0.69
  "'using'": 0.68
  "is pinned": 0.68
  "what _ version": 0.67
  "'which'": 0.67
  "we & no subject": 0.64
  "'current'": 0.64
  "<p> _ is": 0.63
  "who _ <p>": 0.61
  "version is": 0.6
  "<p> does": 0.6
  "^ what & version": 0.59
  "has $": 0.58
  "we use": 0.58
  "what _ we": 0.58
  "we version": 0.58
  "pinned & a subject": 0.57
  "^ what & use": 0.57
  "who": 0.55
  "who & no subject": 0.55
  "who use": 0.55
  "what _ of": 0.54
  "'am'": 0.54
  "^ is & use": 0.53
  "version & versions: 0": 0.52
  "'uses'": 0.51
  "latest _ version": 0.51
  "<p> _ does": 0.51
  "<p> & versions: 0": 0.5
  "who & versions: 0": 0.5
  "'who'": 0.5
  "of & versions: 0": 0.49
  "what _ is": 0.49
  "we latest": 0.49
  "use _ we": 0.49
  "^ what & is": 0.48
  "<w> has": 0.47
  "version _ pinned": 0.47
  "^ what & in": 0.46
  "what _ <p>": 0.45
  "what & versions: 0": 0.44
  "we <p>": 0.43
  "^ what & does": 0.42
  "pinned & no subject": 0.41
  "^ what & on": 0.41
  "version does": 0.4
  "need _ follow": 0.38
  "version _ <p>": 0.38
  "^ who": 0.38
  "^ need": 0.37
  "'does'": 0.36
  "^ does & use": 0.36
  "what use": 0.36
  "pinned to": 0.35
  "follow what": 0.34
  "does & no subject": 0.34
  "'installed'": 0.33
  "pinned $": 0.33
  "use in": 0.32
  "to _ what": 0.32
  "is _ in": 0.32
  "<p> _ we": 0.32
  "^ what & of": 0.31
  "does we": 0.31
  "we pinned": 0.31
  "^ what & what": 0.3
  "'run'": 0.3
  "on we": 0.3
  "is & versions: 0": 0.3
  "^ what & latest": 0.29
  "what & a subject": 0.29
  "pinned in": 0.29
  "<p> $": 0.29
  "on & versions: 0": 0.28
  "^ what & has": 0.28
  "on in": 0.28
  "is _ pinned": 0.28
  "<p> _ pinned": 0.27
  "what versions": 0.27
  "of _ does": 0.27
  "of & no subject": 0.26
  "'are'": 0.25
  "version _ we": 0.25
  "^ what & <w>": 0.25
  "'we'": 0.24
  "we & a subject": 0.24
  "'have'": 0.24
  "version & no subject": 0.24
  "'versions'": 0.23
  "we _ of": 0.23
  "does & versions: 0": 0.23
  "^ what": 0.21
  "of _ use": 0.2
  "we work": 0.2
  "pinned _ we": 0.2
  "work $": 0.2
  "we _ version": 0.2
  "what": 0.2
  "is _ latest": 0.2
  "does has": 0.19
  "we $": 0.19
  "versions _ we": 0.19
  "is _ on": 0.17
  "of we": 0.17
  "what & no subject": 0.16
  "version": 0.16
  "in & versions: 0": 0.16
  "on $": 0.16
  "of _ is": 0.15
  "'use'": 0.15
  "versions & a subject": 0.14
  "on & a subject": 0.14
  "versions _ <w>": 0.13
  "we _ pinned": 0.13
  "versions is": 0.13
  "version <w>": 0.13
  "'currently'": -0.12
  "in _ version": -0.12
  "version can": -0.12
  "when & no subject": -0.12
  "fix $": -0.13
  "changes": -0.13
  "about": -0.14
  "version _ <w>": -0.14
  "<platform> & versions: 1": -0.14
  "we _ for": -0.14
  "<p> _ can": -0.14
  "'it'": -0.14
  "versions: 0": -0.15
  "date": -0.15
  "to <v>": -0.15
  "'fixed'": -0.15
  "still": -0.15
  "'there'": -0.15
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "can _ use": -0.16
  "what is": -0.16
  "'any'": -0.16
  "<security> & versions: 0": -0.16
  "when does": -0.17
  "for & a subject": -0.17
  "^ what & missing": -0.17
  "for & versions: 1": -0.17
  "<security> & versions: 1": -0.17
  "there": -0.18
  "list & versions: 0": -0.18
  "has & versions: 1": -0.18
  "missing & versions: 0": -0.18
  "<v> _ <v>": -0.18
  "^ how & how": -0.19
  "^ should": -0.19
  "<platform> & a subject": -0.19
  "^ how": -0.19
  "^ when & <w>": -0.19
  "when _ <p>": -0.19
  "^ what & follow": -0.19
  "of & a subject": -0.2
  "<w> _ <w>": -0.2
  "'with'": -0.2
  "^ does & <v>": -0.2
  "on & versions: 1": -0.2
  "^ does & <w>": -0.21
  "released": -0.21
  "'how'": -0.21
  "with": -0.21
  "for $": -0.22
  "how": -0.22
  "new": -0.23
  "move": -0.23
  "should _ use": -0.23
  "any & no subject": -0.23
  "^ what & to": -0.23
  "^ is & is": -0.23
  "missing": -0.24
  "<p> & versions: 2 or more": -0.24
  "'missing'": -0.24
  "<platform> $": -0.24
  "it & versions: 0": -0.24
  "<p> _ <v>": -0.25
  "it & a subject": -0.25
  "and": -0.25
  "^ what & first": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "fix & versions: 0": -0.26
  "for & versions: 0": -0.26
  "^ is": -0.26
  "^ what & <platform version>": -0.27
  "^ what & can": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "subject words: 3": -0.28
  "period": -0.29
  "does & a subject": -0.29
  "'you'": -0.29
  "list": -0.29
  "to & a subject": -0.29
  "<v> of": -0.3
  "<security> & no subject": -0.3
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "in <p>": -0.31
  "first": -0.31
  "you & versions: 0": -0.31
  "<w> & a subject": -0.31
  "^ what & you": -0.31
  "first & no subject": -0.32
  "version <v>": -0.33
  "upgrade": -0.33
  "of & versions: 1": -0.33
  "for & no subject": -0.33
  "should & no subject": -0.33
  "what & versions: 1": -0.34
  "^ when & when": -0.34
  "ref": -0.34
  "first & versions: 0": -0.34
  "<w>": -0.34
  "<v> _ <p>": -0.34
  "^ when": -0.34
  "does & versions: 1": -0.35
  "'to'": -0.35
  "to": -0.35
  "we & versions: 1": -0.35
  "can we": -0.36
  "any": -0.36
  "<platform> <platform version>": -0.36
  "^ is & <v>": -0.38
  "can & versions: 0": -0.38
  "^ what & <platform>": -0.38
  "when & versions: 0": -0.39
  "'latest'": -0.39
  "you": -0.39
  "fix & a subject": -0.39
  "^ what & <v>": -0.39
  "'did'": -0.41
  "fix": -0.41
  "can & no subject": -0.41
  "version & versions: 1": -0.42
  "it": -0.42
  "subject words: 0": -0.42
  "<security>": -0.42
  "'can'": -0.43
  "^ we": -0.44
  "'when'": -0.44
  "should & versions: 0": -0.45
  "<platform version> $": -0.45
  "when": -0.45
  "<platform version> & no subject": -0.46
  "does <p>": -0.47
  "should we": -0.47
  "can": -0.47
  "'me'": -0.47
  "<w> $": -0.48
  "for": -0.48
  "always": -0.49
  "code": -0.49
  "'should'": -0.5
  "is & versions: 1": -0.5
  "'for'": -0.5
  "<platform version> & versions: 0": -0.51
  "should": -0.53
  "<w> & versions: 1": -0.54
  "<p> on": -0.55
  "<platform version>": -0.57
  "<platform> & versions: 0": -0.57
  "subject words: 2": -0.57
  "<v> & a subject": -0.59
  "is <p>": -0.6
  "<platform> & no subject": -0.6
  "<v> $": -0.62
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "<platform>": -0.67
  "<p> & versions: 1": -0.69
  "versions: 1": -0.71
  "<v> & versions: 1": -0.71
  "'was'": -0.73
  "<v>": -0.73
  "^ <p>": -0.85
  "'release'": -1.01
what_to_upgrade:
  "newer": 1.32
  "newer & versions: 0": 1.28
  "newer $": 1.25
  "newer & no subject": 1.18
  "'upgrade'": 1.18
  "upgrade": 1.18
  "upgrade & versions: 0": 1.17
  "^ upgrade": 1.11
  "'anything'": 1.09
  "upgrade <w>": 1.08
  "upgrade & a subject": 1.06
  "^ what & newer": 0.95
  "projects": 0.93
  "'behind'": 0.92
  "priority & versions: 0": 0.92
  "^ what & upgrade": 0.92
  "projects & versions: 0": 0.92
  "any & versions: 0": 0.91
  "what _ we": 0.91
  "priority": 0.89
  "upgrade & no subject": 0.89
  "what should": 0.88
  "^ what & should": 0.86
  "'outdated'": 0.86
  "to upgrade": 0.82
  "^ what & we": 0.82
  "projects & no subject": 0.81
  "priority $": 0.79
  "is newer": 0.79
  "any & no subject": 0.78
  "'overdue'": 0.77
  "'dependencies'": 0.75
  "^ what & projects": 0.72
  "upgrade $": 0.7
  "^ is & upgrade": 0.66
  "what projects": 0.65
  "any": 0.62
  "^ what & priority": 0.59
  "what & no subject": 0.59
  "what & versions: 0": 0.59
  "^ is & newer": 0.59
  "need & no subject": 0.58
  "need _ upgrade": 0.57
  "^ is & any": 0.55
  "to _ any": 0.55
  "projects is": 0.53
  "any newer": 0.52
  "'bump'": 0.52
  "priority & no subject": 0.51
  "we upgrade": 0.49
  "upgrade any": 0.48
  "is _ newer": 0.47
  "projects _ newer": 0.47
  "what newer": 0.45
  "^ what & need": 0.44
  "'is'": 0.43
  "we projects": 0.43
  "'need'": 0.43
  "should we": 0.43
  "newer & a subject": 0.42
  "need & versions: 0": 0.41
  "first $": 0.41
  "'deps'": 0.4
  "need upgrade": 0.39
  "to & versions: 0": 0.39
  "what _ newer": 0.38
  "'upgrading'": 0.38
  "does _ need": 0.38
  "should _ upgrade": 0.38
  "'our'": 0.38
  "we & versions: 0": 0.37
  "need": 0.37
  "upgrade first": 0.36
  "newer projects": 0.34
  "is any": 0.34
  "^ newer": 0.34
  "'should'": 0.33
  "upgrade _ for": 0.33
  "should": 0.33
  "any to": 0.33
  "any priority": 0.32
  "any _ upgrade": 0.32
  "to & no subject": 0.31
  "'up'": 0.31
  "^ what": 0.3
  "should & versions: 0": 0.3
  "there _ to": 0.3
  "projects & a subject": 0.29
  "<w> $": 0.29
  "^ what & what": 0.28
  "need to": 0.28
  "we _ is": 0.28
  "is & versions: 0": 0.27
  "is priority": 0.27
  "any $": 0.27
  "is released": 0.26
  "^ does & we": 0.25
  "^ what & is": 0.25
  "^ what & date": 0.25
  "what": 0.25
  "'tell'": 0.24
  "'libraries'": 0.24
  "projects _ we": 0.24
  "^ what & first": 0.23
  "date $": 0.23
  "first & versions: 0": 0.23
  "date & versions: 0": 0.22
  "'packages'": 0.22
  "we & no subject": 0.22
  "<w> to": 0.21
  "what of": 0.21
  "^ does & upgrade": 0.21
  "first": 0.21
  "'date'": 0.2
  "we _ first": 0.2
  "^ does & need": 0.2
  "we _ <w>": 0.2
  "of we": 0.2
  "^ is & projects": 0.19
  "'out'": 0.19
  "of _ projects": 0.19
  "list _ upgrade": 0.19
  "to _ what": 0.18
  "^ does & to": 0.18
  "is _ any": 0.18
  "should & a subject": 0.17
  "'first'": 0.16
  "'updating'": 0.16
  "first & no subject": 0.16
  "does & no subject": 0.15
  "<w> & versions: 0": 0.15
  "there any": 0.15
  "projects $": 0.15
  "versions: 0": 0.14
  "released & versions: 0": 0.13
  "should & no subject": 0.13
  "^ what & released": 0.12
  "<security> & versions: 0": -0.12
  "^ what & follow": -0.13
  "and": -0.13
  "'of'": -0.13
  "move": -0.13
  "<p> _ to": -0.14
  "<security> $": -0.14
  "of": -0.14
  "'latest'": -0.14
  "^ what & in": -0.14
  "for <w>": -0.14
  "with & a subject": -0.14
  "<platform> & versions: 1": -0.14
  "subject words: 3": -0.14
  "<w> _ we": -0.15
  "new & versions: 0": -0.15
  "is & a subject": -0.15
  "'update'": -0.15
  "on & versions: 0": -0.15
  "^ what & for": -0.15
  "to <v>": -0.15
  "still": -0.16
  "^ how & how": -0.16
  "'have'": -0.16
  "<v> to": -0.16
  "to & versions: 2 or more": -0.16
  "^ how": -0.16
  "when _ <p>": -0.16
  "when does": -0.17
  "has & versions: 1": -0.17
  "upgrade <p>": -0.17
  "<w> _ <p>": -0.17
  "for & versions: 1": -0.17
  "<security> & versions: 1": -0.17
  "in & no subject": -0.18
  "version $": -0.18
  "latest & versions: 0": -0.18
  "'how'": -0.18
  "<v> _ <v>": -0.18
  "versions & no subject": -0.19
  "what we": -0.19
  "'new'": -0.19
  "'it'": -0.19
  "^ when & <w>": -0.19
  "how": -0.19
  "has & no subject": -0.19
  "safe": -0.19
  "for": -0.2
  "<platform> & a subject": -0.2
  "follow": -0.2
  "^ does & <v>": -0.2
  "on & versions: 1": -0.2
  "subject words: 2": -0.21
  "since": -0.21
  "versions & versions: 0": -0.21
  "'for'": -0.21
  "to & a subject": -0.21
  "upgrade _ fix": -0.21
  "use": -0.21
  "what about": -0.22
  "<p> _ <w>": -0.22
  "always": -0.22
  "changes": -0.22
  "about & a subject": -0.23
  "'can'": -0.23
  "it & versions: 0": -0.24
  "<platform version> $": -0.24
  "<p> & versions: 2 or more": -0.24
  "<p> _ <v>": -0.24
  "'fixed'": -0.24
  "for & no subject": -0.25
  "<security> & no subject": -0.25
  "latest": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "'with'": -0.26
  "it & a subject": -0.26
  "on & a subject": -0.26
  "with": -0.27
  "to & versions: 1": -0.28
  "<platform version> & no subject": -0.28
  "can": -0.28
  "^ what & about": -0.28
  "new": -0.29
  "'does'": -0.29
  "in <p>": -0.29
  "ref": -0.29
  "<v> of": -0.3
  "when & a subject": -0.3
  "'any'": -0.3
  "'release'": -0.31
  "versions: 2 or more": -0.31
  "has & versions: 0": -0.31
  "<v> & versions: 2 or more": -0.31
  "^ does & <w>": -0.31
  "has & a subject": -0.31
  "versions": -0.31
  "about & versions: 0": -0.32
  "what & versions: 1": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "<v> _ <p>": -0.33
  "does": -0.34
  "^ when & when": -0.34
  "we & versions: 1": -0.34
  "does & versions: 1": -0.34
  "^ when": -0.34
  "in & versions: 0": -0.35
  "'fix'": -0.35
  "^ what & version": -0.36
  "^ what & <v>": -0.38
  "^ is & <v>": -0.38
  "<platform version> & versions: 0": -0.38
  "<p> version": -0.38
  "when & versions: 0": -0.38
  "<security>": -0.39
  "does <p>": -0.39
  "'did'": -0.39
  "period": -0.4
  "of <p>": -0.4
  "it": -0.4
  "'on'": -0.4
  "in & a subject": -0.41
  "version & versions: 1": -0.41
  "about": -0.41
  "<w> fix": -0.41
  "<platform> <platform version>": -0.42
  "on": -0.42
  "^ is & <p>": -0.43
  "when": -0.43
  "'about'": -0.43
  "'when'": -0.43
  "<platform version>": -0.43
  "fix $": -0.44
  "^ does & <p>": -0.44
  "'was'": -0.45
  "code": -0.45
  "<platform> & no subject": -0.45
  "version & no subject": -0.47
  "version & a subject": -0.47
  "<platform> & versions: 0": -0.47
  "has": -0.48
  "is & versions: 1": -0.5
  "version & versions: 0": -0.51
  "'in'": -0.52
  "fix & versions: 0": -0.52
  "in": -0.52
  "'version'": -0.54
  "<w> & versions: 1": -0.54
  "^ <p>": -0.54
  "fix": -0.57
  "<platform>": -0.58
  "fix & a subject": -0.59
  "does & a subject": -0.59
  "<v> & a subject": -0.59
  "^ what & <p>": -0.61
  "<p> $": -0.62
  "<v> $": -0.62
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "version": -0.64
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<p> & a subject": -0.72
  "<v>": -0.73
  "<p> & no subject": -0.81
  "<p> & versions: 0": -0.84
  "<p>": -0.86
  "^ should": -0.91
thanks:
  "thanks": 1.41
  "thanks & versions: 0": 1.4
  "^ thanks": 1.37
  "what we": 1.33
  "thanks & no subject": 1.32
  "^ <w>": 1.31
  "thanks $": 1.27
  "you $": 1.18
  "safe & no subject": 1.18
  "'thats'": 1.17
  "you & no subject": 1.01
  "'good'": 1.0
  "you": 1.0
  "we _ for": 0.99
  "<w> $": 0.95
  "you & versions: 0": 0.94
  "is for": 0.94
  "has it": 0.88
  "is all": 0.85
  "many $": 0.78
  "many & versions: 0": 0.76
  "notable & no subject": 0.76
  "'much'": 0.75
  "^ is & all": 0.74
  "'cool'": 0.74
  "notable & versions: 0": 0.73
  "'got'": 0.72
  "subject words: 1": 0.71
  "notable": 0.7
  "^ many": 0.7
  "what _ is": 0.7
  "safe & versions: 0": 0.69
  "many": 0.67
  "'i'": 0.66
  "safe": 0.64
  "it & no subject": 0.63
  "for $": 0.63
  "many & no subject": 0.62
  "'perfect'": 0.62
  "versions: 0": 0.6
  "subject words: 0": 0.59
  "^ notable": 0.58
  "^ what & for": 0.55
  "is _ we": 0.55
  "notable $": 0.53
  "'it'": 0.52
  "^ you": 0.51
  "'relbot'": 0.5
  "what _ need": 0.5
  "we is": 0.5
  "<w> & versions: 0": 0.5
  "it $": 0.49
  "<w> safe": 0.45
  "is what": 0.45
  "^ safe": 0.43
  "^ is & need": 0.43
  "'great'": 0.43
  "need $": 0.42
  "'needed'": 0.42
  "it & versions: 0": 0.39
  "safe $": 0.38
  "thanks & a subject": 0.35
  "^ is & what": 0.35
  "is & no subject": 0.32
  "'bot'": 0.32
  "safe _ follow": 0.31
  "safe you": 0.31
  "safe to": 0.29
  "^ has": 0.28
  "has & no subject": 0.28
  "all $": 0.27
  "'was'": 0.27
  "all & no subject": 0.24
  "we need": 0.24
  "for & no subject": 0.24
  "thanks you": 0.21
  "always": 0.2
  "<w> & a subject": 0.19
  "safe has": 0.19
  "<w>": 0.18
  "we & no subject": 0.18
  "need & versions: 0": 0.16
  "is & versions: 0": 0.16
  "'all'": 0.15
  "has & versions: 0": 0.15
  "'cheers'": 0.15
  "safe _ it": 0.14
  "^ what & we": 0.14
  "need & no subject": 0.13
  "'ta'": 0.12
  "it": 0.12
  "follow $": 0.12
  "when & no subject": -0.12
  "risk": -0.12
  "missing": -0.13
  "any & versions: 0": -0.13
  "^ all": -0.13
  "gone $": -0.13
  "can": -0.13
  "<w> removed": -0.13
  "projects & versions: 0": -0.13
  "is": -0.13
  "^ any": -0.13
  "'fix'": -0.13
  "gone": -0.14
  "of & versions: 0": -0.14
  "^ any & any": -0.14
  "^ what & in": -0.14
  "for": -0.14
  "fix $": -0.14
  "list & a subject": -0.14
  "<platform> & versions: 1": -0.14
  "'gone'": -0.14
  "new & versions: 0": -0.14
  "<security> & versions: 0": -0.14
  "'fixed'": -0.15
  "'latest'": -0.15
  "what is": -0.15
  "when _ <p>": -0.15
  "link": -0.15
  "'there'": -0.15
  "to <v>": -0.15
  "^ list": -0.16
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "'for'": -0.16
  "^ what & to": -0.16
  "projects": -0.16
  "'have'": -0.17
  "when does": -0.17
  "has & versions: 1": -0.17
  "^ what & does": -0.17
  "in & no subject": -0.17
  "there": -0.17
  "for & versions: 1": -0.17
  "hello": -0.17
  "version $": -0.17
  "<security> & versions: 1": -0.17
  "removed $": -0.17
  "still": -0.18
  "'any'": -0.18
  "list & versions: 0": -0.18
  "<v> _ <v>": -0.18
  "changes": -0.19
  "gone & a subject": -0.19
  "<security> $": -0.19
  "<w> _ <p>": -0.19
  "'and'": -0.19
  "^ when & <w>": -0.19
  "released": -0.19
  "^ how & how": -0.2
  "versions": -0.2
  "<breaking>": -0.2
  "<security> & no subject": -0.2
  "^ how": -0.2
  "<platform> & a subject": -0.2
  "'with'": -0.2
  "vulnerable": -0.2
  "^ does & <w>": -0.2
  "use": -0.2
  "^ for": -0.2
  "^ does & <v>": -0.2
  "^ we": -0.2
  "on & versions: 1": -0.2
  "with": -0.21
  "'removed'": -0.21
  "next & versions: 0": -0.21
  "hello & no subject": -0.21
  "work": -0.22
  "'how'": -0.22
  "hello $": -0.22
  "<p> _ <w>": -0.22
  "how": -0.23
  "and": -0.23
  "any & no subject": -0.23
  "hello & versions: 0": -0.23
  "what": -0.23
  "next": -0.23
  "<platform version> $": -0.23
  "replace & a subject": -0.23
  "<p> & versions: 2 or more": -0.24
  "<p> _ <v>": -0.24
  "<platform version> & no subject": -0.24
  "fix & versions: 0": -0.25
  "on & a subject": -0.25
  "removed & versions: 0": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "removed & a subject": -0.26
  "of & no subject": -0.26
  "'morning'": -0.26
  "upgrade & a subject": -0.27
  "replace": -0.27
  "of & a subject": -0.27
  "'which'": -0.28
  "to & versions: 1": -0.28
  "when & a subject": -0.28
  "it & a subject": -0.28
  "'new'": -0.28
  "subject words: 3": -0.29
  "new": -0.29
  "'do'": -0.29
  "list": -0.29
  "'does'": -0.29
  "in <p>": -0.29
  "'release'": -0.29
  "^ does & <p>": -0.29
  "removed": -0.3
  "<v> of": -0.3
  "latest & versions: 0": -0.3
  "has & a subject": -0.3
  "safe hello": -0.3
  "versions: 2 or more": -0.31
  "replace & versions: 0": -0.31
  "<v> & versions: 2 or more": -0.31
  "'upgrade'": -0.31
  "upgrade & versions: 0": -0.31
  "what & versions: 1": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "in & versions: 0": -0.33
  "<v> _ <p>": -0.33
  "latest": -0.33
  "<platform version> & versions: 0": -0.33
  "'whats'": -0.33
  "^ what & version": -0.34
  "'are'": -0.34
  "we & versions: 1": -0.34
  "is <w>": -0.34
  "does & versions: 1": -0.34
  "^ when & when": -0.35
  "^ when": -0.35
  "'to'": -0.37
  "^ is & <w>": -0.37
  "^ what & <v>": -0.37
  "^ is & <v>": -0.38
  "does & no subject": -0.38
  "period": -0.38
  "does <p>": -0.39
  "'on'": -0.39
  "<p> version": -0.39
  "any": -0.39
  "<platform> <platform version>": -0.39
  "when & versions: 0": -0.39
  "'did'": -0.39
  "fix & a subject": -0.39
  "to": -0.4
  "^ what": -0.4
  "of <p>": -0.4
  "^ what & what": -0.4
  "<platform version>": -0.4
  "version & versions: 1": -0.41
  "in & a subject": -0.41
  "fix": -0.41
  "on": -0.41
  "for <w>": -0.42
  "'we'": -0.42
  "<security>": -0.42
  "^ does": -0.42
  "^ does & does": -0.42
  "^ is & <p>": -0.42
  "'when'": -0.44
  "<platform> & no subject": -0.44
  "when": -0.45
  "version & a subject": -0.46
  "version & no subject": -0.46
  "upgrade": -0.47
  "to & a subject": -0.47
  "<platform> & versions: 0": -0.48
  "version & versions: 0": -0.48
  "we & a subject": -0.49
  "'of'": -0.49
  "is & versions: 1": -0.5
  "does & a subject": -0.5
  "of": -0.5
  "^ what & <w>": -0.51
  "'in'": -0.51
  "does & versions: 0": -0.52
  "in": -0.52
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "^ what & <p>": -0.54
  "what & a subject": -0.55
  "^ <p>": -0.55
  "<platform>": -0.56
  "<w> _ <w>": -0.57
  "for & a subject": -0.57
  "<p> $": -0.58
  "<v> & a subject": -0.59
  "is & a subject": -0.6
  "'is'": -0.61
  "<v> $": -0.62
  "version": -0.63
  "does": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "safe & a subject": -0.71
  "<p> & a subject": -0.73
  "<v>": -0.73
  "<p> & no subject": -0.75
  "<p> & versions: 0": -0.77
  "<p>": -0.82
  "code": -0.86
  "ref": -0.96
  "subject words: 2": -1.33
help:
  "hello & no subject": 1.25
  "hello & versions: 0": 1.25
  "hello": 1.22
  "you & no subject": 1.2
  "you & versions: 0": 1.14
  "you": 1.13
  "you $": 1.13
  "'you'": 1.06
  "help & no subject": 1.05
  "is you": 1.04
  "help & versions: 0": 1.04
  "all $": 1.03
  "help": 0.99
  "^ all": 0.99
  "^ what & you": 0.92
  "^ help": 0.91
  "hello $": 0.88
  "help $": 0.87
  "'help'": 0.8
  "what _ you": 0.78
  "^ hello": 0.71
  "'morning'": 0.71
  "^ you": 0.69
  "all & versions: 0": 0.67
  "all": 0.67
  "safe hello": 0.67
  "^ what & can": 0.65
  "how does": 0.65
  "what can": 0.64
  "'all'": 0.64
  "all & no subject": 0.63
  "'are'": 0.55
  "there $": 0.55
  "versions: 0": 0.52
  "'bot'": 0.51
  "subject words: 0": 0.51
  "'good'": 0.48
  "^ how & does": 0.46
  "does _ work": 0.46
  "how _ it": 0.45
  "^ how & work": 0.45
  "'relbot'": 0.45
  "it work": 0.43
  "how & no subject": 0.42
  "^ how & it": 0.42
  "work $": 0.41
  "how & versions: 0": 0.4
  "can & no subject": 0.4
  "'work'": 0.4
  "there & versions: 0": 0.37
  "can & versions: 0": 0.37
  "does it": 0.35
  "^ how & you": 0.33
  "^ what & help": 0.32
  "we _ you": 0.31
  "work & no subject": 0.3
  "there & no subject": 0.29
  "work & versions: 0": 0.28
  "can _ help": 0.27
  "'ask'": 0.26
  "'can'": 0.25
  "^ how": 0.24
  "we help": 0.23
  "'how'": 0.23
  "'this'": 0.22
  "can _ does": 0.22
  "'there'": 0.21
  "^ how & how": 0.2
  "how": 0.19
  "can": 0.18
  "work": 0.17
  "there": 0.17
  "you does": 0.15
  "does $": 0.15
  "use you": 0.14
  "what is": 0.14
  "does & no subject": 0.14
  "can you": 0.12
  "new & versions: 0": -0.12
  "fix $": -0.12
  "changes": -0.12
  "and": -0.13
  "'it'": -0.13
  "about & no subject": -0.13
  "subject words: 3": -0.13
  "^ what & in": -0.14
  "'latest'": -0.14
  "'fixed'": -0.14
  "will": -0.14
  "<platform> & versions: 1": -0.14
  "list": -0.14
  "versions & no subject": -0.15
  "when _ <p>": -0.15
  "follow & versions: 0": -0.15
  "^ what & what": -0.15
  "to <v>": -0.15
  "still": -0.15
  "'new'": -0.15
  "'ok'": -0.15
  "upgrade & no subject": -0.16
  "to & versions: 2 or more": -0.16
  "<v> to": -0.16
  "'any'": -0.16
  "^ what & to": -0.16
  "versions & versions: 0": -0.16
  "'have'": -0.16
  "version $": -0.16
  "when does": -0.17
  "has & versions: 1": -0.17
  "in & no subject": -0.17
  "<w> _ <p>": -0.17
  "for & versions: 1": -0.17
  "<security> & versions: 1": -0.17
  "projects & no subject": -0.18
  "latest & versions: 0": -0.18
  "'with'": -0.18
  "follow & no subject": -0.18
  "^ we": -0.18
  "'whats'": -0.18
  "projects & versions: 0": -0.18
  "<v> _ <v>": -0.18
  "<platform> & a subject": -0.18
  "<platform version> $": -0.18
  "has & no subject": -0.19
  "period": -0.19
  "^ what": -0.19
  "with": -0.19
  "^ when & <w>": -0.19
  "released": -0.19
  "need": -0.19
  "^ does & <w>": -0.2
  "<security> & no subject": -0.2
  "for & versions: 0": -0.2
  "<platform version> & no subject": -0.2
  "^ does & <v>": -0.2
  "<p> _ <w>": -0.2
  "on & versions: 1": -0.2
  "does": -0.21
  "ref": -0.21
  "projects": -0.21
  "of & a subject": -0.21
  "any & no subject": -0.23
  "'about'": -0.23
  "'know'": -0.23
  "fix & versions: 0": -0.23
  "what": -0.23
  "it & a subject": -0.24
  "<p> & versions: 2 or more": -0.24
  "on & a subject": -0.24
  "<p> _ <v>": -0.24
  "'was'": -0.24
  "about": -0.25
  "latest": -0.25
  "versions": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "of & no subject": -0.26
  "we": -0.26
  "follow": -0.27
  "new": -0.27
  "'which'": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "has & versions: 0": -0.29
  "in <p>": -0.29
  "'release'": -0.29
  "for & a subject": -0.29
  "has & a subject": -0.29
  "<platform version> & versions: 0": -0.29
  "<v> of": -0.3
  "is <w>": -0.3
  "^ does & <p>": -0.3
  "versions: 2 or more": -0.31
  "<v> & versions: 2 or more": -0.31
  "to & versions: 0": -0.31
  "in & versions: 0": -0.32
  "what & versions: 1": -0.32
  "version <v>": -0.33
  "of & versions: 1": -0.33
  "to & no subject": -0.33
  "<v> _ <p>": -0.33
  "^ what & version": -0.33
  "^ when & when": -0.34
  "we & versions: 1": -0.34
  "upgrade": -0.34
  "does & versions: 1": -0.34
  "^ when": -0.35
  "<security>": -0.35
  "<platform> <platform version>": -0.35
  "^ is & <w>": -0.36
  "any": -0.36
  "when & versions: 0": -0.36
  "<platform version>": -0.37
  "<w> _ <w>": -0.37
  "^ what & <v>": -0.37
  "^ is & <v>": -0.38
  "<p> version": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "<platform> & no subject": -0.38
  "'did'": -0.39
  "does <p>": -0.39
  "^ <w>": -0.39
  "'we'": -0.39
  "^ <p>": -0.4
  "in & a subject": -0.4
  "of <p>": -0.4
  "fix": -0.4
  "code": -0.4
  "<platform> & versions: 0": -0.4
  "on": -0.4
  "version & versions: 1": -0.41
  "is": -0.42
  "'when'": -0.42
  "^ is & <p>": -0.42
  "when": -0.42
  "^ what & <w>": -0.43
  "to & a subject": -0.44
  "for": -0.44
  "'for'": -0.44
  "version & no subject": -0.45
  "version & a subject": -0.45
  "'of'": -0.46
  "we & a subject": -0.46
  "^ does & does": -0.46
  "of": -0.46
  "^ does": -0.46
  "what & a subject": -0.46
  "has": -0.47
  "version & versions: 0": -0.48
  "is & versions: 1": -0.5
  "<p> $": -0.5
  "'in'": -0.5
  "does & a subject": -0.51
  "in": -0.51
  "<platform>": -0.52
  "'version'": -0.52
  "<w> & versions: 1": -0.54
  "^ what & <p>": -0.54
  "^ is & is": -0.55
  "is & a subject": -0.55
  "'is'": -0.55
  "^ is": -0.55
  "'to'": -0.56
  "subject words: 2": -0.56
  "to": -0.58
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "version": -0.62
  "<p> <v>": -0.64
  "<v> & no subject": -0.64
  "<w> $": -0.65
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.69
  "<w> & versions: 0": -0.69
  "<p> & versions: 0": -0.7
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "subject words: 1": -0.71
  "<p> & no subject": -0.72
  "<v>": -0.73
  "<w>": -0.75
  "<w> & a subject": -0.75
  "<p>": -0.78
