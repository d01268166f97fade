# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 1.95
  "'they'": 1.42
  "<w> it": 1.35
  "<p> list": 1.34
  "what version": 1.32
  "when _ released": 1.31
  "<p> pinned": 1.27
  "fix still": 1.22
  "to in": 1.21
  "^ in": 1.12
  "what <v>": 1.12
  "<p> versus": 1.1
  "^ versions": 1.1
  "<p> _ <p>": 1.09
  "is _ fix": 1.09
  "in what": 1.08
  "list $": 1.07
  "<w> with": 1.07
  "^ should": 1.05
  "^ since": 1.05
  "list _ about": 1.04
  "'get'": 1.04
  "there fix": 1.02
  "first & versions: 1": 1.02
  "support & no subject": 1.01
  "versus & versions: 0": 1.0
  "version _ with": 1.0
  "'install'": 1.0
  "we about": 1.0
  "'fixed'": 0.99
  "should _ use": 0.97
  "'changed'": 0.93
  "'first'": 0.92
  "^ <p>": 0.92
  "subject words: 4": 0.91
  "<w> _ in": 0.91
  "<w> on": 0.9
  "is it": 0.9
  "new of": 0.89
  "'bites'": 0.89
  "versus": 0.88
  "'update'": 0.87
  "with _ <v>": 0.87
  "'pin'": 0.87
  "^ first": 0.86
  "removed <w>": 0.86
  "and <w>": 0.86
  "version _ <platform>": 0.86
  "it & versions: 1": 0.86
  "<w> removed": 0.85
  "'support'": 0.85
  "'compare'": 0.85
  "how _ <w>": 0.85
  "does _ upgrade": 0.84
  "<p> <performance>": 0.84
  "does _ in": 0.84
  "missing last": 0.84
  "version has": 0.84
  "since when": 0.84
  "<p> and": 0.83
  "version to": 0.83
  "<v> to": 0.83
  "it & versions: 2 or more": 0.82
  "'with'": 0.82
  "'schedule'": 0.82
  "version _ has": 0.82
  "'which'": 0.81
  "does _ still": 0.81
  "is _ <w>": 0.81
  "any changes": 0.81
  "when _ <w>": 0.79
  "'drops'": 0.79
  "why": 0.79
  "'why'": 0.79
  "move $": 0.79
  "pinned $": 0.78
  "subject words: 2": 0.78
  "first & no subject": 0.78
  "<performance> & versions: 0": 0.77
  "subject words: 3": 0.77
  "^ when & fix": 0.77
  "<platform version> <w>": 0.76
  "when & versions: 0": 0.76
  "is gone": 0.76
  "vulnerable <w>": 0.76
  "add": 0.75
  "why & versions: 0": 0.75
  "add & versions: 0": 0.75
  "with <v>": 0.75
  "removed & no subject": 0.75
  "'history'": 0.75
  "^ any & changes": 0.74
  "'when'": 0.74
  "since _ does": 0.74
  "'been'": 0.74
  "fix": 0.74
  "for _ <w>": 0.73
  "many _ <p>": 0.73
  "^ why": 0.73
  "when": 0.73
  "versus & no subject": 0.73
  "<w> _ missing": 0.73
  "not <w>": 0.73
  "in & versions: 1": 0.73
  "'since'": 0.73
  "<platform> <w>": 0.73
  "removed & versions: 1": 0.73
  "we upgrade": 0.72
  "'issue'": 0.72
  "when does": 0.72
  "<p> <platform>": 0.72
  "since": 0.72
  "^ fix": 0.72
  "what _ fix": 0.72
  "since upgrade": 0.71
  "any _ for": 0.71
  "why _ <p>": 0.71
  "fix _ <security>": 0.71
  "missing & a subject": 0.71
  "<p> use": 0.71
  "when $": 0.71
  "safe <w>": 0.7
  "about & versions: 0": 0.7
  "we & versions: 2 or more": 0.7
  "when & a subject": 0.7
  "new _ removed": 0.7
  "'not'": 0.7
  "<w> does": 0.7
  "removed": 0.69
  "^ when": 0.69
  "it new": 0.69
  "<performance>": 0.69
  "^ any & for": 0.69
  "'secure'": 0.69
  "<p> add": 0.69
  "fix & a subject": 0.69
  "^ when & when": 0.68
  "<platform> $": 0.68
  "<p> fix": 0.68
  "<w> newer": 0.68
  "any fix": 0.67
  "new to": 0.67
  "'regression'": 0.67
  "with <p>": 0.67
  "for in": 0.67
  "still fix": 0.67
  "'links'": 0.67
  "^ when & does": 0.66
  "list & no subject": 0.66
  "<w> missing": 0.66
  "work & versions: 1": 0.66
  "^ and": 0.66
  "<p> _ <platform version>": 0.66
  "fix & versions: 0": 0.66
  "<v> and": 0.66
  "does <w>": 0.66
  "<p> _ to": 0.66
  "it can": 0.66
  "follow _ it": 0.65
  "upgrade _ all": 0.65
  "is for": 0.65
  "on _ is": 0.65
  "fix _ <p>": 0.65
  "add <w>": 0.65
  "fix <platform>": 0.65
  "add & a subject": 0.65
  "^ when & support": 0.64
  "what _ of": 0.64
  "use <w>": 0.64
  "latest prerelease": 0.63
  "it with": 0.63
  "to & versions: 1": 0.63
  "there _ for": 0.63
  "version <w>": 0.63
  "first version": 0.63
  "'earliest'": 0.63
  "version fix": 0.63
  "<p> need": 0.63
  "newer <w>": 0.62
  "since & versions: 2 or more": 0.62
  "^ when & add": 0.62
  "first _ to": 0.62
  "about <w>": 0.62
  "prerelease replace": 0.62
  "between work": 0.62
  "with & a subject": 0.61
  "versus $": 0.61
  "since & no subject": 0.61
  "support": 0.61
  "^ when & removed": 0.61
  "with": 0.61
  "^ what & version": 0.61
  "stable it": 0.61
  "version first": 0.6
  "support & versions: 0": 0.6
  "versions of": 0.6
  "what _ to": 0.6
  "is _ last": 0.6
  "'missing'": 0.6
  "^ what & work": 0.6
  "missing & versions: 0": 0.6
  "missing": 0.6
  "<platform version> & versions: 1": 0.6
  "^ <known_issue>": 0.59
  "who _ <p>": 0.59
  "use _ latest": 0.59
  "'gone'": 0.59
  "'already'": 0.59
  "and": 0.59
  "what <w>": 0.59
  "list & versions: 0": 0.59
  "'added'": 0.59
  "version & no subject": 0.58
  "not": 0.58
  "pinned & no subject": 0.58
  "since <w>": 0.58
  "<p> _ fix": 0.58
  "upgrade removed": 0.58
  "since & a subject": 0.58
  "on <platform>": 0.57
  "and & versions: 2 or more": 0.57
  "when is": 0.57
  "for changes": 0.57
  "it _ on": 0.57
  "removed all": 0.57
  "version <fixed>": 0.57
  "fix $": 0.57
  "it _ <p>": 0.57
  "<w> _ gone": 0.57
  "why & a subject": 0.57
  "in <p>": 0.57
  "with & versions: 1": 0.57
  "use _ with": 0.57
  "is _ does": 0.57
  "removed _ we": 0.56
  "<w> _ fix": 0.56
  "what _ it": 0.56
  "<p> _ <w>": 0.56
  "not & a subject": 0.56
  "'under'": 0.56
  "latest _ replace": 0.56
  "^ when & <w>": 0.56
  "<w> from": 0.56
  "since _ <p>": 0.55
  "next <w>": 0.55
  "has _ newer": 0.55
  "is released": 0.55
  "on _ <v>": 0.55
  "what <p>": 0.55
  "has <platform>": 0.55
  "who & versions: 0": 0.55
  "'news'": 0.54
  "'removes'": 0.54
  "we versions": 0.54
  "all we": 0.54
  "'build'": 0.54
  "list": 0.54
  "we <p>": 0.54
  "'who'": 0.54
  "all <w>": 0.54
  "from $": 0.54
  "support for": 0.54
  "does in": 0.54
  "to does": 0.54
  "^ when & is": 0.54
  "many does": 0.54
  "bug is": 0.54
  "<p> it": 0.53
  "^ is & fix": 0.53
  "^ vulnerable": 0.53
  "link & versions: 0": 0.53
  "to $": 0.53
  "will <p>": 0.53
  "new & versions: 2 or more": 0.53
  "upgrade to": 0.53
  "does <p>": 0.52
  "<platform version> support": 0.52
  "and & a subject": 0.52
  "'tags'": 0.52
  "when _ <p>": 0.52
  "upgrade & versions: 2 or more": 0.52
  "<p> _ support": 0.52
  "what is": 0.52
  "in _ <v>": 0.51
  "^ what & in": 0.51
  "<platform> _ <w>": 0.51
  "'did'": 0.51
  "<w> is": 0.51
  "fix <w>": 0.51
  "risk in": 0.51
  "^ how & does": 0.51
  "upgrade & a subject": 0.51
  "it $": 0.51
  "^ is & it": 0.51
  "<performance> <p>": 0.5
  "when <w>": 0.5
  "in & a subject": 0.5
  "'show'": 0.5
  "<w> _ <w>": 0.5
  "does _ for": 0.5
  "^ what & <v>": 0.5
  "many <w>": 0.49
  "new & a subject": 0.49
  "it fix": 0.49
  "does _ new": 0.49
  "versions: 0": 0.49
  "<w> in": 0.49
  "with & versions: 0": 0.49
  "'works'": 0.49
  "removed & versions: 0": 0.49
  "who": 0.49
  "version _ <w>": 0.49
  "<v> _ is": 0.48
  "add & no subject": 0.48
  "since & versions: 1": 0.48
  "when & no subject": 0.48
  "<w> _ <platform>": 0.48
  "^ any & fix": 0.47
  "all _ versions": 0.47
  "fix & versions: 1": 0.47
  "<security> $": 0.47
  "does _ add": 0.47
  "bug": 0.47
  "'removed'": 0.47
  "bug & a subject": 0.47
  "first work": 0.47
  "<w> risk": 0.46
  "'cant'": 0.46
  "'list'": 0.46
  "'fix'": 0.46
  "<p> move": 0.46
  "follow link": 0.46
  "support $": 0.46
  "'in'": 0.46
  "you <w>": 0.45
  "to _ and": 0.45
  "<known_issue> $": 0.45
  "^ when & new": 0.45
  "for <platform>": 0.45
  "'on'": 0.45
  "new $": 0.45
  "not _ <w>": 0.45
  "^ who": 0.45
  "projects in": 0.45
  "and for": 0.45
  "<w> _ prerelease": 0.45
  "summary & a subject": 0.44
  "'instead'": 0.44
  "'anymore'": 0.44
  "<w> not": 0.44
  "^ when & has": 0.44
  "in version": 0.44
  "list version": 0.44
  "newer": 0.44
  "<v> _ it": 0.44
  "'prerelease'": 0.44
  "does & versions: 1": 0.44
  "^ when & on": 0.44
  "is _ of": 0.44
  "does _ does": 0.43
  "support _ <platform version>": 0.43
  "is there": 0.43
  "prerelease & a subject": 0.43
  "why does": 0.43
  "'or'": 0.43
  "stable & a subject": 0.43
  "'runs'": 0.43
  "^ when & <p>": 0.43
  "<p> has": 0.43
  "^ is & still": 0.42
  "what _ <w>": 0.42
  "always": 0.42
  "^ is & and": 0.42
  "there version": 0.42
  "version we": 0.42
  "'doesnt'": 0.42
  "to _ <w>": 0.42
  "'stable'": 0.42
  "is not": 0.42
  "help & a subject": 0.42
  "upgrade _ <v>": 0.42
  "of <w>": 0.42
  "'has'": 0.42
  "it on": 0.42
  "bug $": 0.42
  "support what": 0.42
  "^ when & in": 0.42
  "newer & a subject": 0.42
  "^ how & has": 0.42
  "how _ we": 0.41
  "prerelease": 0.41
  "<w> _ when": 0.41
  "in": 0.41
  "does _ fix": 0.41
  "follow & versions: 1": 0.41
  "not for": 0.41
  "<p> _ first": 0.41
  "with _ <platform version>": 0.41
  "for <w>": 0.41
  "does available": 0.41
  "what _ version": 0.41
  "^ does & fix": 0.4
  "about & a subject": 0.4
  "bug & versions: 0": 0.4
  "<w> _ on": 0.4
  "'summary'": 0.4
  "will & versions: 0": 0.4
  "and & versions: 0": 0.4
  "^ any & <w>": 0.4
  "^ what & upgrade": 0.4
  "in _ is": 0.4
  "^ what & support": 0.4
  "does & a subject": 0.4
  "why & no subject": 0.4
  "what for": 0.4
  "link & a subject": 0.39
  "'add'": 0.39
  "on & versions: 1": 0.39
  "work in": 0.39
  "code": 0.39
  "who & a subject": 0.39
  "'help'": 0.39
  "<p> _ add": 0.39
  "can & versions: 0": 0.39
  "to _ <v>": 0.39
  "summary & versions: 0": 0.38
  "^ next": 0.38
  "vulnerable & versions: 0": 0.38
  "^ how & in": 0.38
  "fix & versions: 2 or more": 0.38
  "work _ <p>": 0.38
  "upgrade": 0.38
  "on <w>": 0.38
  "<p> & versions: 0": 0.38
  "projects _ <w>": 0.38
  "for all": 0.38
  "^ is & there": 0.38
  "changes & a subject": 0.37
  "since & versions: 0": 0.37
  "support _ version": 0.37
  "<w> & versions: 0": 0.37
  "it": 0.37
  "^ how & use": 0.37
  "summary": 0.37
  "'patch'": 0.37
  "on & a subject": 0.37
  "available still": 0.37
  "add _ <w>": 0.37
  "first _ <w>": 0.37
  "upgrade & versions: 1": 0.37
  "'any'": 0.37
  "is missing": 0.37
  "removed & a subject": 0.36
  "<w> between": 0.36
  "<platform> _ fix": 0.36
  "it & a subject": 0.36
  "what & a subject": 0.36
  "<p> <w>": 0.36
  "^ when & <platform>": 0.36
  "'none'": 0.36
  "many & versions: 0": 0.36
  "link $": 0.36
  "who is": 0.36
  "is & versions: 2 or more": 0.36
  "new _ <w>": 0.36
  "^ does & <p>": 0.36
  "use _ and": 0.36
  "^ how & <p>": 0.36
  "<w> when": 0.36
  "add support": 0.35
  "<w>": 0.35
  "^ any & on": 0.35
  "<breaking> <p>": 0.35
  "not _ to": 0.35
  "date & versions: 0": 0.35
  "and _ <platform version>": 0.35
  "<w> _ available": 0.35
  "to _ <platform>": 0.35
  "'outdated'": 0.35
  "for & no subject": 0.35
  "<w> & a subject": 0.35
  "of _ it": 0.35
  "and _ <w>": 0.35
  "in _ fix": 0.35
  "version add": 0.35
  "what & versions: 1": 0.35
  "<performance> & a subject": 0.34
  "missing $": 0.34
  "'every'": 0.34
  "<platform> & no subject": 0.34
  "not & versions: 0": 0.34
  "still $": 0.34
  "has _ fix": 0.34
  "to support": 0.34
  "^ what & safe": 0.34
  "will _ support": 0.34
  "version & versions: 0": 0.34
  "last $": 0.34
  "it _ <w>": 0.33
  "how does": 0.33
  "^ what & <w>": 0.33
  "^ is & next": 0.33
  "changes _ <w>": 0.33
  "version _ it": 0.33
  "work with": 0.33
  "'about'": 0.33
  "date _ summary": 0.33
  "what": 0.33
  "changes for": 0.33
  "all & versions: 1": 0.33
  "'land'": 0.33
  "'follow'": 0.33
  "<platform> & versions: 1": 0.33
  "'upgraded'": 0.33
  "<w> released": 0.33
  "and <platform>": 0.32
  "in summary": 0.32
  "in _ version": 0.32
  "'it'": 0.32
  "^ what & add": 0.32
  "version deprecated": 0.32
  "'after'": 0.32
  "<known_issue> & versions: 1": 0.32
  "is _ is": 0.32
  "where _ <w>": 0.32
  "since _ with": 0.32
  "^ when & <security>": 0.32
  "<p> link": 0.32
  "changes": 0.31
  "^ how & link": 0.31
  "is safe": 0.31
  "date in": 0.31
  "does": 0.31
  "can projects": 0.31
  "how & versions: 0": 0.31
  "to list": 0.31
  "with <platform>": 0.31
  "help & versions: 0": 0.31
  "work _ we": 0.31
  "'start'": 0.31
  "'write'": 0.31
  "<p>": 0.31
  "<w> link": 0.31
  "since we": 0.3
  "'good'": 0.3
  "'to'": 0.3
  "between & a subject": 0.3
  "has $": 0.3
  "list newer": 0.3
  "we _ it": 0.3
  "prerelease _ of": 0.3
  "of stable": 0.3
  "<p> _ new": 0.3
  "'day'": 0.3
  "'what'": 0.3
  "to has": 0.3
  "^ what": 0.3
  "many": 0.3
  "'and'": 0.3
  "<w> $": 0.3
  "what _ safe": 0.3
  "new": 0.3
  "<w> bug": 0.29
  "<known_issue>": 0.29
  "<p> work": 0.29
  "<p> & a subject": 0.29
  "date <w>": 0.29
  "^ what & removed": 0.29
  "use _ <performance>": 0.29
  "^ how & many": 0.29
  "in new": 0.29
  "it to": 0.29
  "^ does & it": 0.29
  "'bumped'": 0.29
  "^ is & with": 0.29
  "^ what & what": 0.29
  "help": 0.29
  "what _ <fixed>": 0.29
  "changes to": 0.29
  "on <p>": 0.29
  "risk _ <w>": 0.29
  "it _ projects": 0.29
  "many _ does": 0.28
  "^ what & new": 0.28
  "^ what & to": 0.28
  "has <p>": 0.28
  "<known_issue> & a subject": 0.28
  "gone $": 0.28
  "has _ <v>": 0.28
  "^ what & <fixed>": 0.28
  "^ is & support": 0.28
  "many & a subject": 0.28
  "by <w>": 0.28
  "upgrade _ with": 0.28
  "<platform version> _ to": 0.28
  "'happened'": 0.28
  "on _ <platform>": 0.28
  "newer _ fix": 0.27
  "to & versions: 2 or more": 0.27
  "<platform> _ support": 0.27
  "<v> _ in": 0.27
  "first": 0.27
  "new & versions: 0": 0.27
  "<p> _ link": 0.27
  "<security> & versions: 0": 0.27
  "'long'": 0.27
  "list & a subject": 0.27
  "new _ does": 0.27
  "bug & versions: 1": 0.27
  "link": 0.27
  "<platform> <security>": 0.27
  "before & versions: 0": 0.26
  "'leak'": 0.26
  "all": 0.26
  "version it": 0.26
  "^ when & to": 0.26
  "bug _ <w>": 0.26
  "does & versions: 0": 0.26
  "subject words: 1": 0.26
  "version": 0.26
  "what & versions: 0": 0.26
  "'known'": 0.26
  "'packages'": 0.26
  "<performance> <w>": 0.26
  "version _ fix": 0.26
  "<w> _ all": 0.25
  "stable": 0.25
  "upgrade help": 0.25
  "^ does & add": 0.25
  "you _ <w>": 0.25
  "how many": 0.25
  "need _ upgrade": 0.25
  "since _ to": 0.25
  "for": 0.25
  "<p> $": 0.25
  "^ when & date": 0.25
  "^ does & <w>": 0.24
  "^ does & on": 0.24
  "<v> we": 0.24
  "should & no subject": 0.24
  "^ when & bug": 0.24
  "version removed": 0.24
  "<p> not": 0.24
  "^ what & list": 0.24
  "'change'": 0.24
  "'are'": 0.24
  "gone & a subject": 0.24
  "replace _ stable": 0.24
  "<w> _ not": 0.24
  "of & a subject": 0.24
  "^ does & need": 0.24
  "how": 0.24
  "risk & a subject": 0.24
  "new about": 0.24
  "does _ need": 0.24
  "first _ <platform>": 0.24
  "<w> since": 0.24
  "for & versions: 1": 0.23
  "has & versions: 0": 0.23
  "what safe": 0.23
  "^ how & need": 0.23
  "will & a subject": 0.23
  "version _ support": 0.23
  "who <breaking>": 0.23
  "subject words: 5 or more": 0.23
  "<performance> & no subject": 0.23
  "<w> & versions: 2 or more": 0.23
  "on": 0.23
  "new <w>": 0.23
  "changes <w>": 0.23
  "can _ in": 0.23
  "date & a subject": 0.23
  "will _ help": 0.23
  "support <platform>": 0.23
  "version can": 0.22
  "can": 0.22
  "^ how & can": 0.22
  "fix for": 0.22
  "<w> _ what": 0.22
  "'much'": 0.22
  "^ does & upgrade": 0.22
  "it bug": 0.22
  "how can": 0.22
  "with many": 0.22
  "work & a subject": 0.22
  "^ any & upgrade": 0.22
  "does _ <w>": 0.22
  "<p> follow": 0.22
  "<p> _ from": 0.22
  "^ any & any": 0.22
  "version _ new": 0.22
  "first _ version": 0.22
  "does _ work": 0.22
  "<platform>": 0.21
  "'how'": 0.21
  "how _ does": 0.21
  "does _ has": 0.21
  "deprecated <w>": 0.21
  "from & a subject": 0.21
  "by & versions: 0": 0.21
  "between": 0.21
  "'updates'": 0.21
  "of move": 0.21
  "add _ for": 0.21
  "how about": 0.21
  "what _ has": 0.21
  "<p> _ newer": 0.21
  "<w> for": 0.21
  "^ how & we": 0.2
  "version _ to": 0.2
  "gone": 0.2
  "is <w>": 0.2
  "to _ in": 0.2
  "changes _ <breaking>": 0.2
  "<known_issue> _ to": 0.2
  "<fixed> & versions: 0": 0.2
  "when _ it": 0.2
  "to not": 0.2
  "pinned & versions: 0": 0.2
  "removed <v>": 0.2
  "we _ is": 0.2
  "move _ support": 0.2
  "gone & versions: 0": 0.2
  "work": 0.2
  "does released": 0.2
  "we <w>": 0.2
  "<v> _ there": 0.19
  "to <v>": 0.19
  "newer & versions: 0": 0.19
  "version _ add": 0.19
  "'these'": 0.19
  "how & a subject": 0.19
  "'tag'": 0.19
  "'between'": 0.19
  "^ when & it": 0.19
  "with _ <w>": 0.19
  "move & a subject": 0.19
  "<p> _ it": 0.19
  "'for'": 0.19
  "about <platform>": 0.19
  "pinned": 0.18
  "work <w>": 0.18
  "there & a subject": 0.18
  "list _ date": 0.18
  "safe & versions: 0": 0.18
  "<w> _ list": 0.18
  "released to": 0.18
  "about _ <w>": 0.18
  "'skip'": 0.18
  "latest & versions: 1": 0.18
  "what _ removed": 0.18
  "^ is & <p>": 0.18
  "can & a subject": 0.18
  "newer _ is": 0.17
  "changes & versions: 0": 0.17
  "<w> latest": 0.17
  "<w> <security>": 0.17
  "does newer": 0.17
  "about": 0.17
  "<w> by": 0.17
  "from _ to": 0.17
  "any _ on": 0.17
  "<p> _ removed": 0.17
  "all & no subject": 0.17
  "does _ not": 0.17
  "we _ to": 0.17
  "support _ <w>": 0.17
  "with date": 0.16
  "'entries'": 0.16
  "'know'": 0.16
  "we you": 0.16
  "^ is & upgrade": 0.16
  "available & versions: 0": 0.16
  "^ what & and": 0.16
  "^ how & how": 0.16
  "<p> _ <platform>": 0.16
  "it & no subject": 0.16
  "^ what & changes": 0.16
  "version _ what": 0.16
  "of all": 0.16
  "<w> of": 0.16
  "summary _ all": 0.16
  "help <w>": 0.16
  "summary of": 0.16
  "<breaking> <w>": 0.16
  "'bug'": 0.15
  "<v> <w>": 0.15
  "should we": 0.15
  "<p> support": 0.15
  "what does": 0.15
  "<platform> _ it": 0.15
  "what _ new": 0.15
  "move & versions: 0": 0.15
  "version for": 0.15
  "<breaking> _ date": 0.15
  "follow": 0.15
  "from": 0.15
  "safe & a subject": 0.15
  "^ upgrade": 0.15
  "is _ <known_issue>": 0.15
  "is _ work": 0.15
  "from & versions: 2 or more": 0.15
  "from <v>": 0.15
  "link is": 0.14
  "we & versions: 1": 0.14
  "upgrade _ from": 0.14
  "<v> _ <v>": 0.14
  "newer changes": 0.14
  "<p> & no subject": 0.14
  "still & versions: 0": 0.14
  "version _ list": 0.14
  "we _ <v>": 0.14
  "'from'": 0.14
  "<v> _ new": 0.14
  "<known_issue> & versions: 2 or more": 0.14
  "'version'": 0.14
  "move": 0.14
  "<w> _ work": 0.14
  "^ what & deprecated": 0.14
  "<v> _ use": 0.14
  "<security> & no subject": 0.14
  "^ is & stable": 0.14
  "is _ bug": 0.13
  "risk _ <p>": 0.13
  "to": 0.13
  "'progress'": 0.13
  "all & a subject": 0.13
  "what _ support": 0.13
  "should & versions: 0": 0.13
  "<p> _ is": 0.13
  "vulnerable & a subject": 0.13
  "upgrade & versions: 0": 0.13
  "not & versions: 2 or more": 0.13
  "^ summary": 0.13
  "^ when & upgrade": 0.13
  "changes & versions: 1": 0.13
  "removed <platform>": 0.13
  "newer & versions: 1": 0.13
  "it _ bug": 0.13
  "<w> _ new": 0.13
  "you & a subject": 0.13
  "^ does & new": 0.13
  "for & a subject": 0.13
  "'will'": 0.13
  "^ what & fix": 0.12
  "list _ newer": 0.12
  "can to": 0.12
  "in & versions: 0": 0.12
  "^ how & follow": 0.12
  "follow _ <platform>": 0.12
  "replace _ it": 0.12
  "<breaking> _ it": 0.12
  "<p> still": 0.12
  "<platform> & versions: 0": 0.12
  "<w> add": 0.12
  "minimum version": -0.12
  "<platform> in": -0.12
  "<w> _ move": -0.12
  "<security fixes> & a subject": -0.12
  "there any": -0.12
  "has _ on": -0.12
  "<w> _ version": -0.12
  "^ what & before": -0.12
  "subject words: 0": -0.12
  "^ <v>": -0.13
  "we pinned": -0.13
  "of _ <p>": -0.13
  "<removed>": -0.13
  "deprecated": -0.13
  "'deprecated'": -0.13
  "we _ has": -0.13
  "<w> _ has": -0.13
  "'whats'": -0.13
  "for _ when": -0.13
  "to & versions: 0": -0.14
  "is _ latest": -0.14
  "and not": -0.14
  "<w> _ to": -0.14
  "'yanked'": -0.14
  "<w> <v>": -0.14
  "move & no subject": -0.14
  "<platform> _ of": -0.14
  "<p> _ work": -0.14
  "last _ version": -0.14
  "<w> _ <platform version>": -0.14
  "version is": -0.14
  "'available'": -0.14
  "does _ released": -0.14
  "and <v>": -0.14
  "latest _ in": -0.14
  "we move": -0.15
  "we what": -0.15
  "does with": -0.15
  "released $": -0.15
  "is _ any": -0.15
  "you & versions: 0": -0.15
  "yanked $": -0.15
  "^ what & next": -0.15
  "^ does & bug": -0.15
  "<platform> <platform version>": -0.15
  "we does": -0.15
  "notable": -0.15
  "<w> about": -0.15
  "<v> _ fix": -0.15
  "we missing": -0.16
  "'final'": -0.16
  "'current'": -0.16
  "use _ <v>": -0.16
  "in _ for": -0.16
  "^ all": -0.16
  "^ what & you": -0.16
  "'old'": -0.16
  "<p> _ <v>": -0.16
  "need & versions: 1": -0.16
  "version <v>": -0.16
  "does we": -0.17
  "'link'": -0.17
  "version <platform>": -0.17
  "in & no subject": -0.17
  "version _ on": -0.17
  "version changes": -0.17
  "deprecated & a subject": -0.17
  "<v> for": -0.17
  "missing _ fix": -0.17
  "who use": -0.17
  "^ what & gone": -0.17
  "<v> _ version": -0.18
  "any <w>": -0.18
  "<v> removed": -0.18
  "will _ <v>": -0.18
  "will _ <breaking>": -0.18
  "does _ version": -0.18
  "you has": -0.18
  "<w> <known_issue>": -0.18
  "^ any & <p>": -0.18
  "there replace": -0.18
  "there _ <p>": -0.18
  "first & a subject": -0.19
  "projects is": -0.19
  "'latest'": -0.19
  "yanked & versions: 0": -0.19
  "<security fixes> & versions: 0": -0.19
  "'backported'": -0.19
  "replace for": -0.19
  "version _ pinned": -0.2
  "can & versions: 1": -0.2
  "what _ since": -0.2
  "<platform version> & versions: 0": -0.2
  "^ how & upgrade": -0.2
  "'replaced'": -0.2
  "^ what & about": -0.2
  "fix _ <v>": -0.2
  "still & no subject": -0.2
  "<p> _ for": -0.2
  "'getting'": -0.2
  "<platform> work": -0.2
  "about <p>": -0.2
  "work & versions: 0": -0.2
  "need _ has": -0.21
  "<w> _ next": -0.21
  "^ is & deprecated": -0.21
  "'published'": -0.21
  "<breaking> $": -0.21
  "<w> _ versions": -0.21
  "how _ is": -0.21
  "'newest'": -0.21
  "'ship'": -0.21
  "<w> safe": -0.21
  "what minimum": -0.21
  "follow _ on": -0.21
  "we & versions: 0": -0.21
  "^ is & vulnerable": -0.21
  "safe to": -0.21
  "to _ does": -0.21
  "versions _ <v>": -0.21
  "<v> has": -0.21
  "new _ in": -0.22
  "^ does & released": -0.22
  "has _ not": -0.22
  "what should": -0.22
  "last <breaking>": -0.22
  "'replaces'": -0.22
  "we $": -0.22
  "removed in": -0.22
  "released": -0.22
  "and & versions: 1": -0.22
  "<p> _ pinned": -0.22
  "^ new": -0.22
  "any <security>": -0.22
  "is _ <platform>": -0.23
  "deprecated & versions: 0": -0.23
  "projects": -0.23
  "last version": -0.23
  "^ how & <v>": -0.23
  "work $": -0.23
  "<p> _ deprecated": -0.23
  "^ how & since": -0.23
  "version in": -0.23
  "list _ what": -0.23
  "'changelog'": -0.23
  "<v> version": -0.24
  "<platform version> _ <p>": -0.24
  "^ latest": -0.24
  "'released'": -0.24
  "^ what & projects": -0.24
  "will _ to": -0.24
  "'move'": -0.25
  "<p> _ and": -0.25
  "what _ <security>": -0.25
  "<w> _ of": -0.25
  "'would'": -0.25
  "^ when & version": -0.25
  "all $": -0.25
  "in latest": -0.25
  "'minimum'": -0.25
  "^ does & what": -0.25
  "^ can & <p>": -0.25
  "there & no subject": -0.25
  "^ does & risk": -0.25
  "^ does & <platform version>": -0.25
  "<w> replace": -0.25
  "to _ <platform version>": -0.26
  "^ what & we": -0.26
  "vulnerable $": -0.26
  "what <platform>": -0.26
  "replace $": -0.26
  "<platform> _ and": -0.26
  "'running'": -0.26
  "is last": -0.26
  "<platform version> and": -0.26
  "use _ is": -0.27
  "<v> released": -0.27
  "'against'": -0.27
  "last & no subject": -0.27
  "<p> _ version": -0.27
  "<w> _ does": -0.27
  "^ to": -0.27
  "^ what & for": -0.27
  "<v> <p>": -0.27
  "date & versions: 1": -0.27
  "<w> changes": -0.27
  "'improvements'": -0.27
  "need for": -0.27
  "replace _ in": -0.28
  "pinned & a subject": -0.28
  "is _ released": -0.28
  "^ what & latest": -0.28
  "yanked": -0.28
  "<platform version> & a subject": -0.28
  "<platform version> _ <platform version>": -0.28
  "^ can & <w>": -0.28
  "we & no subject": -0.28
  "safe & versions: 1": -0.28
  "pinned on": -0.28
  "^ does & for": -0.29
  "^ what & released": -0.29
  "we on": -0.29
  "is has": -0.29
  "'recent'": -0.29
  "^ is & <platform version>": -0.29
  "from <w>": -0.29
  "'new'": -0.29
  "what projects": -0.29
  "^ is & any": -0.29
  "move & versions: 1": -0.29
  "we _ for": -0.29
  "^ what & minimum": -0.29
  "<platform> _ <p>": -0.29
  "will & no subject": -0.3
  "'min'": -0.3
  "what _ <platform>": -0.3
  "^ for": -0.3
  "safe & no subject": -0.3
  "last <p>": -0.3
  "'vulnerable'": -0.31
  "link & versions: 1": -0.31
  "'am'": -0.32
  "projects $": -0.32
  "<p> _ safe": -0.32
  "'changes'": -0.32
  "vulnerable & versions: 1": -0.32
  "<w> _ first": -0.32
  "what has": -0.32
  "versions _ <p>": -0.32
  "'does'": -0.32
  "<w> versions": -0.33
  "<w> _ we": -0.33
  "^ how & <platform version>": -0.33
  "we _ with": -0.33
  "<w> _ is": -0.34
  "'supported'": -0.34
  "<p> _ replace": -0.34
  "is first": -0.34
  "version $": -0.34
  "version of": -0.34
  "projects & no subject": -0.34
  "affected & versions: 0": -0.34
  "replace <w>": -0.34
  "removed _ <p>": -0.35
  "^ how & version": -0.35
  "in _ in": -0.35
  "is _ safe": -0.35
  "it support": -0.35
  "^ what & versions": -0.35
  "^ what & is": -0.35
  "'uses'": -0.35
  "since <p>": -0.36
  "^ can & can": -0.36
  "for _ upgrade": -0.36
  "latest version": -0.36
  "'safe'": -0.36
  "^ is & removed": -0.37
  "'our'": -0.37
  "next version": -0.37
  "'bump'": -0.37
  "<w> there": -0.37
  "has _ is": -0.37
  "latest _ version": -0.37
  "any $": -0.37
  "new _ of": -0.37
  "next & no subject": -0.37
  "'alternative'": -0.37
  "replace to": -0.37
  "what _ <v>": -0.38
  "still has": -0.38
  "is _ what": -0.38
  "'last'": -0.38
  "<security fixes>": -0.38
  "^ when & latest": -0.38
  "last & a subject": -0.38
  "latest & a subject": -0.39
  "we need": -0.39
  "still support": -0.39
  "'notes'": -0.39
  "still & versions: 1": -0.39
  "minimum _ version": -0.39
  "since _ <platform version>": -0.39
  "next <p>": -0.4
  "what $": -0.4
  "is latest": -0.4
  "is _ <p>": -0.4
  "any & versions: 1": -0.4
  "new for": -0.41
  "^ can": -0.41
  "since <platform>": -0.41
  "version _ <platform version>": -0.41
  "'until'": -0.41
  "is <v>": -0.41
  "^ does & support": -0.41
  "to <w>": -0.42
  "^ does & we": -0.42
  "available $": -0.42
  "'replacement'": -0.43
  "^ what & use": -0.43
  "has to": -0.44
  "<w> _ removed": -0.44
  "does _ last": -0.45
  "is _ first": -0.45
  "you & no subject": -0.45
  "^ is & gone": -0.45
  "has _ with": -0.45
  "projects & versions: 0": -0.46
  "'us'": -0.46
  "version _ in": -0.46
  "^ how & move": -0.46
  "<v> & no subject": -0.46
  "available & versions: 1": -0.46
  "new _ for": -0.47
  "'lowest'": -0.47
  "<p> to": -0.48
  "'up'": -0.48
  "'compatible'": -0.49
  "'into'": -0.5
  "^ deprecated": -0.5
  "with _ <p>": -0.5
  "about & no subject": -0.5
  "to <platform>": -0.51
  "^ is & safe": -0.51
  "deprecated $": -0.52
  "first released": -0.52
  "on & no subject": -0.52
  "latest & no subject": -0.52
  "released in": -0.52
  "on $": -0.52
  "is _ <platform version>": -0.53
  "'problem'": -0.53
  "to _ what": -0.53
  "^ what & has": -0.53
  "'at'": -0.53
  "affected & a subject": -0.54
  "replace & a subject": -0.54
  "<p> does": -0.55
  "^ what & on": -0.55
  "next _ version": -0.55
  "'out'": -0.55
  "any & no subject": -0.56
  "<v> _ with": -0.56
  "<p> with": -0.56
  "<v> fix": -0.56
  "does _ support": -0.57
  "^ what & should": -0.57
  "affected": -0.57
  "before & versions: 1": -0.58
  "there $": -0.58
  "replace": -0.58
  "version _ we": -0.58
  "<p> last": -0.58
  "of <p>": -0.59
  "'were'": -0.59
  "will & versions: 1": -0.59
  "about $": -0.61
  "^ when & first": -0.61
  "^ does & <v>": -0.62
  "has & versions: 1": -0.62
  "replace _ <w>": -0.62
  "'around'": -0.63
  "has _ removed": -0.63
  "replace & versions: 0": -0.63
  "what first": -0.63
  "how <w>": -0.64
  "last": -0.64
  "is _ <v>": -0.64
  "^ what & since": -0.65
  "'patched'": -0.65
  "of & no subject": -0.65
  "new in": -0.66
  "what replace": -0.66
  "<p> versions": -0.67
  "<security> & versions: 1": -0.67
  "we is": -0.67
  "^ how & is": -0.69
  "'one'": -0.7
  "^ what & replace": -0.7
  "'got'": -0.71
  "^ minimum": -0.71
  "<p> _ does": -0.71
  "to what": -0.71
  "'this'": -0.72
  "'releases'": -0.72
  "'anything'": -0.73
  "is _ gone": -0.73
  "does _ <platform version>": -0.73
  "is & no subject": -0.73
  "is _ removed": -0.75
  "<w> still": -0.75
  "version <p>": -0.77
  "released & versions: 1": -0.77
  "new & no subject": -0.78
  "does <platform>": -0.78
  "<p> on": -0.79
  "latest": -0.8
  "is removed": -0.8
  "^ when & last": -0.8
  "minimum <p>": -0.8
  "^ what & need": -0.8
  "^ is & what": -0.8
  "<p> _ released": -0.81
  "<p> is": -0.82
  "fix _ it": -0.83
  "version _ <p>": -0.84
  "released & no subject": -0.86
  "is we": -0.86
  "^ <platform>": -0.87
  "it released": -0.88
  "minimum & a subject": -0.89
  "'versions'": -0.89
  "^ what & pinned": -0.91
  "about & versions: 1": -0.93
  "latest <p>": -0.94
  "last & versions: 0": -0.96
  "version does": -0.96
  "'next'": -0.96
  "minimum & versions: 0": -0.98
  "minimum": -1.01
  "<w> and": -1.02
  "does _ <v>": -1.04
  "what of": -1.05
  "latest & versions: 0": -1.08
  "what _ does": -1.11
  "'have'": -1.12
  "'still'": -1.14
  "what _ is": -1.25
  "for <p>": -1.29
  "what _ <p>": -1.36
  "in it": -1.43
  "'oldest'": -1.57
  "it version": -1.69
  "period": -2.12
has:
  "what _ <v>": 1.46
  "ref": 1.43
  "there $": 1.35
  "what about": 1.32
  "about <v>": 1.31
  "'available'": 1.21
  "deprecated & versions: 0": 1.19
  "'deprecated'": 1.19
  "about & versions: 1": 1.18
  "^ deprecated": 1.17
  "^ what & about": 1.16
  "<p> removed": 1.15
  "deprecated & a subject": 1.14
  "deprecated": 1.14
  "<p> _ deprecated": 1.11
  "deprecated $": 1.1
  "and & versions: 1": 1.1
  "is _ removed": 1.07
  "in latest": 1.06
  "has _ removed": 1.05
  "how _ <v>": 1.04
  "<w> there": 1.02
  "<w> still": 1.01
  "latest _ has": 1.01
  "'have'": 1.0
  "and <v>": 0.99
  "and _ <v>": 0.98
  "'supported'": 0.98
  "support & versions: 1": 0.98
  "is _ gone": 0.98
  "removed & versions: 0": 0.98
  "released for": 0.97
  "'does'": 0.97
  "and & no subject": 0.97
  "it in": 0.96
  "'this'": 0.95
  "it version": 0.95
  "<v> with": 0.95
  "removed": 0.94
  "period": 0.94
  "support": 0.94
  "'includes'": 0.93
  "will _ <breaking>": 0.92
  "fix _ it": 0.92
  "'require'": 0.91
  "<p> _ list": 0.9
  "<w> gone": 0.88
  "<platform> $": 0.88
  "support & a subject": 0.87
  "will <w>": 0.86
  "'dropped'": 0.84
  "<p> is": 0.84
  "<v> _ for": 0.84
  "removed <platform>": 0.84
  "'include'": 0.84
  "<p> _ for": 0.83
  "'fine'": 0.83
  "with & no subject": 0.82
  "'fix'": 0.82
  "<p> & versions: 2 or more": 0.82
  "<v> for": 0.8
  "^ does & fix": 0.8
  "^ can & can": 0.79
  "in _ version": 0.79
  "fix & versions: 1": 0.79
  "for <platform>": 0.78
  "<platform version> $": 0.78
  "^ is & gone": 0.77
  "'backported'": 0.77
  "^ can": 0.77
  "^ can & on": 0.77
  "and": 0.76
  "upgrade to": 0.76
  "safe on": 0.76
  "will _ to": 0.76
  "is fix": 0.75
  "fix": 0.75
  "about & no subject": 0.75
  "has $": 0.74
  "'links'": 0.74
  "for changes": 0.74
  "safe _ <platform>": 0.73
  "^ can & <p>": 0.73
  "fix to": 0.73
  "still support": 0.72
  "<v> _ <platform>": 0.72
  "removed & a subject": 0.72
  "'fixed'": 0.71
  "on latest": 0.71
  "if we": 0.71
  "fix for": 0.7
  "fix & a subject": 0.69
  "^ will": 0.69
  "has & a subject": 0.69
  "'if'": 0.69
  "^ can & use": 0.69
  "follow does": 0.68
  "'included'": 0.68
  "it _ in": 0.68
  "^ does & it": 0.67
  "<v> $": 0.67
  "<p> _ <platform>": 0.67
  "gone & a subject": 0.67
  "work _ <platform>": 0.67
  "does _ removed": 0.66
  "has _ for": 0.66
  "need <platform>": 0.66
  "does it": 0.66
  "^ does & support": 0.65
  "vulnerable <w>": 0.65
  "<platform> and": 0.65
  "subject words: 3": 0.65
  "gone": 0.65
  "latest & versions: 0": 0.65
  "^ is & removed": 0.65
  "<v> & versions: 2 or more": 0.65
  "<v> list": 0.65
  "'into'": 0.64
  "we has": 0.64
  "will": 0.64
  "it _ latest": 0.64
  "need _ <platform version>": 0.64
  "will & versions: 1": 0.64
  "^ is & fix": 0.63
  "in it": 0.63
  "how about": 0.63
  "'newest'": 0.63
  "if": 0.63
  "'use'": 0.63
  "'already'": 0.62
  "to <p>": 0.62
  "versions: 2 or more": 0.62
  "^ can & <v>": 0.62
  "'enough'": 0.62
  "'updates'": 0.62
  "^ does & list": 0.62
  "does _ has": 0.61
  "^ can & with": 0.61
  "<v> _ safe": 0.61
  "'moving'": 0.61
  "for & versions: 2 or more": 0.6
  "any safe": 0.6
  "is in": 0.6
  "<v> version": 0.6
  "<w> by": 0.6
  "<w> <breaking>": 0.6
  "fix $": 0.6
  "has _ is": 0.6
  "'with'": 0.6
  "and <platform>": 0.6
  "on & no subject": 0.6
  "we still": 0.6
  "^ does & in": 0.59
  "if & a subject": 0.59
  "^ can & <platform>": 0.59
  "about": 0.59
  "'give'": 0.59
  "has _ <w>": 0.59
  "<w> from": 0.59
  "^ how & about": 0.59
  "'can'": 0.58
  "new safe": 0.58
  "need <v>": 0.58
  "if & versions: 1": 0.58
  "support $": 0.58
  "^ is & in": 0.58
  "<w> support": 0.57
  "not & a subject": 0.57
  "<breaking> & a subject": 0.57
  "<p> _ safe": 0.57
  "gone & versions: 0": 0.57
  "has & versions: 0": 0.56
  "<v> work": 0.56
  "'list'": 0.56
  "'supports'": 0.56
  "still & versions: 1": 0.56
  "<platform version> and": 0.55
  "can": 0.55
  "<p> _ support": 0.55
  "<w> fix": 0.55
  "not $": 0.55
  "on & versions: 1": 0.55
  "can _ use": 0.55
  "^ can & we": 0.55
  "support & versions: 0": 0.55
  "code": 0.55
  "use & a subject": 0.55
  "^ can & <w>": 0.55
  "'skip'": 0.55
  "in _ <p>": 0.55
  "support <w>": 0.55
  "to not": 0.55
  "fix _ <v>": 0.55
  "support & no subject": 0.54
  "and not": 0.54
  "does & a subject": 0.54
  "'secure'": 0.54
  "use & versions: 0": 0.54
  "<v> _ <w>": 0.54
  "'ok'": 0.54
  "<platform version> & versions: 1": 0.54
  "it on": 0.54
  "list _ <w>": 0.53
  "support _ <p>": 0.53
  "'run'": 0.53
  "'will'": 0.53
  "latest version": 0.53
  "has": 0.53
  "missing _ fix": 0.53
  "'drop'": 0.53
  "safe for": 0.52
  "^ any & safe": 0.52
  "'and'": 0.52
  "^ is & for": 0.52
  "'has'": 0.52
  "if _ upgrade": 0.52
  "'on'": 0.52
  "not": 0.52
  "^ does & <v>": 0.52
  "can & no subject": 0.51
  "fix <w>": 0.51
  "'resolved'": 0.51
  "bug fix": 0.51
  "list & versions: 1": 0.51
  "<platform> _ and": 0.51
  "still & a subject": 0.51
  "will & a subject": 0.51
  "<w> _ removed": 0.51
  "has & versions: 1": 0.51
  "'patch'": 0.5
  "'one'": 0.5
  "still": 0.5
  "we _ it": 0.5
  "<v> need": 0.5
  "is _ <w>": 0.49
  "'no'": 0.49
  "'solve'": 0.49
  "does _ support": 0.49
  "^ does & latest": 0.49
  "use": 0.49
  "^ does & date": 0.49
  "'it'": 0.49
  "in": 0.49
  "^ does & version": 0.49
  "we _ has": 0.48
  "fix _ <w>": 0.48
  "fix on": 0.48
  "has fix": 0.48
  "in & a subject": 0.48
  "safe with": 0.48
  "^ does & still": 0.48
  "has _ not": 0.48
  "<w> link": 0.48
  "^ does": 0.48
  "and _ of": 0.48
  "^ does & <w>": 0.48
  "<v>": 0.48
  "<platform> & versions: 1": 0.48
  "is _ from": 0.47
  "'removed'": 0.47
  "for & versions: 1": 0.47
  "<platform version> _ <p>": 0.47
  "^ can & <platform version>": 0.47
  "does latest": 0.47
  "in _ <v>": 0.47
  "^ does & does": 0.47
  "removed & no subject": 0.47
  "^ can & in": 0.47
  "^ does & need": 0.47
  "still _ in": 0.47
  "use <w>": 0.47
  "fix & versions: 0": 0.47
  "^ available": 0.47
  "^ <p>": 0.47
  "does & versions: 1": 0.47
  "<platform version> _ for": 0.46
  "'update'": 0.46
  "has <w>": 0.46
  "'still'": 0.46
  "list <w>": 0.46
  "'work'": 0.46
  "in & versions: 1": 0.46
  "^ can & version": 0.46
  "does _ <v>": 0.46
  "version _ <platform version>": 0.46
  "^ is & support": 0.46
  "in & versions: 0": 0.46
  "need _ <v>": 0.45
  "all & a subject": 0.45
  "'all'": 0.45
  "<p> has": 0.45
  "<platform version> _ <platform>": 0.45
  "will & no subject": 0.45
  "still about": 0.45
  "versions: 1": 0.45
  "we _ <platform>": 0.44
  "and _ <platform version>": 0.44
  "<v> & a subject": 0.44
  "^ any & <platform>": 0.44
  "on": 0.44
  "still & versions: 0": 0.44
  "<platform> with": 0.44
  "^ does & with": 0.44
  "not <w>": 0.43
  "<p> _ <w>": 0.43
  "safe & versions: 1": 0.43
  "has summary": 0.43
  "fix _ in": 0.43
  "work & a subject": 0.43
  "list version": 0.43
  "<platform> & no subject": 0.43
  "<w> has": 0.43
  "it _ <v>": 0.43
  "<v> _ version": 0.43
  "by & versions: 1": 0.42
  "removed _ <p>": 0.42
  "need <p>": 0.42
  "<w> removed": 0.42
  "<v> & versions: 1": 0.42
  "<v> & no subject": 0.42
  "<w> _ it": 0.42
  "list & a subject": 0.42
  "<v> _ bug": 0.42
  "^ is & is": 0.42
  "still & no subject": 0.41
  "^ is": 0.41
  "^ does & work": 0.41
  "<v> <p>": 0.41
  "<breaking> _ <p>": 0.41
  "is _ to": 0.41
  "available of": 0.41
  "<p> support": 0.41
  "<platform version> & no subject": 0.41
  "still _ <w>": 0.41
  "released & a subject": 0.41
  "^ is & <platform>": 0.41
  "does <p>": 0.4
  "version fix": 0.4
  "<w> _ about": 0.4
  "follow link": 0.4
  "does": 0.4
  "released _ <p>": 0.4
  "with <platform>": 0.4
  "is _ in": 0.4
  "has new": 0.4
  "use _ is": 0.4
  "released": 0.4
  "<w> in": 0.4
  "from & a subject": 0.4
  "'part'": 0.4
  "work on": 0.39
  "by": 0.39
  "^ is & available": 0.39
  "new _ for": 0.39
  "'in'": 0.39
  "'follow'": 0.39
  "subject words: 2": 0.39
  "with _ <p>": 0.39
  "^ if": 0.39
  "'released'": 0.39
  "latest": 0.39
  "with": 0.39
  "<w> available": 0.39
  "released & versions: 2 or more": 0.39
  "<platform version>": 0.38
  "can & versions: 0": 0.38
  "with _ <v>": 0.38
  "^ can & is": 0.38
  "<v> and": 0.38
  "<platform version> with": 0.38
  "'i'": 0.38
  "on <w>": 0.38
  "version has": 0.38
  "can & a subject": 0.38
  "can & versions: 1": 0.38
  "^ is & <v>": 0.37
  "<platform>": 0.37
  "has it": 0.37
  "for <platform version>": 0.37
  "^ does & <platform version>": 0.37
  "subject words: 4": 0.37
  "^ is & on": 0.37
  "with & versions: 1": 0.37
  "<w> _ <w>": 0.37
  "<w> all": 0.37
  "is _ by": 0.37
  "<w> _ to": 0.37
  "has next": 0.37
  "still use": 0.37
  "latest <p>": 0.37
  "<w> & versions: 1": 0.36
  "'resolve'": 0.36
  "by & a subject": 0.36
  "^ does & <platform>": 0.36
  "latest _ support": 0.36
  "in <v>": 0.36
  "'need'": 0.36
  "is _ safe": 0.36
  "available _ <platform>": 0.36
  "<p> <v>": 0.36
  "will upgrade": 0.36
  "bug _ <w>": 0.36
  "subject words: 5 or more": 0.36
  "<w> _ not": 0.36
  "<v> _ on": 0.36
  "<v> _ <p>": 0.35
  "and in": 0.35
  "gone $": 0.35
  "on _ fix": 0.35
  "^ <v>": 0.35
  "move & a subject": 0.35
  "<breaking> if": 0.35
  "<v> support": 0.35
  "summary _ all": 0.35
  "with & versions: 2 or more": 0.35
  "'about'": 0.35
  "version $": 0.35
  "'or'": 0.34
  "is _ bug": 0.34
  "use & versions: 1": 0.34
  "'we'": 0.34
  "^ is & deprecated": 0.34
  "version <v>": 0.34
  "by <w>": 0.34
  "^ is & by": 0.34
  "use <platform>": 0.34
  "^ does & for": 0.34
  "<w> _ there": 0.34
  "^ can & still": 0.34
  "to _ <platform version>": 0.34
  "work": 0.34
  "fix _ we": 0.34
  "<w> released": 0.34
  "<breaking> in": 0.34
  "can _ still": 0.34
  "date _ in": 0.34
  "of all": 0.34
  "'was'": 0.34
  "list": 0.33
  "does we": 0.33
  "move to": 0.33
  "has in": 0.33
  "by _ in": 0.33
  "move & versions: 1": 0.33
  "to _ still": 0.33
  "^ does & <p>": 0.33
  "<w> _ if": 0.33
  "can we": 0.33
  "safe": 0.33
  "upgrade & a subject": 0.33
  "it": 0.32
  "<w> _ <platform>": 0.32
  "'around'": 0.32
  "<p> _ with": 0.32
  "on _ in": 0.32
  "it fix": 0.32
  "removed _ <platform version>": 0.32
  "and <p>": 0.32
  "is & a subject": 0.32
  "still _ on": 0.32
  "it & versions: 0": 0.32
  "you <w>": 0.32
  "<w> _ of": 0.32
  "date <w>": 0.31
  "available": 0.31
  "new & a subject": 0.31
  "has _ of": 0.31
  "work with": 0.31
  "is _ with": 0.31
  "<v> _ we": 0.31
  "'is'": 0.31
  "follow & no subject": 0.31
  "on _ <w>": 0.31
  "<v> fix": 0.31
  "you _ does": 0.31
  "^ fix": 0.31
  "from": 0.31
  "<platform> <platform version>": 0.31
  "not & versions: 1": 0.31
  "is <w>": 0.31
  "<w> on": 0.31
  "'from'": 0.3
  "of _ safe": 0.3
  "<p> safe": 0.3
  "safe _ use": 0.3
  "still has": 0.3
  "released in": 0.3
  "next <w>": 0.3
  "<security> _ on": 0.3
  "is removed": 0.3
  "<v> new": 0.29
  "still work": 0.29
  "does & versions: 0": 0.29
  "safe & a subject": 0.29
  "<p> & versions: 1": 0.29
  "on & a subject": 0.29
  "^ is & it": 0.29
  "'compatible'": 0.29
  "can & versions: 2 or more": 0.29
  "missing <w>": 0.29
  "<platform> _ support": 0.29
  "removed in": 0.28
  "is _ new": 0.28
  "<w> _ in": 0.28
  "for & no subject": 0.28
  "<p> _ on": 0.28
  "released _ <v>": 0.28
  "<platform> _ version": 0.28
  "it available": 0.28
  "upgrade <w>": 0.28
  "we use": 0.27
  "<platform version> still": 0.27
  "from & versions: 0": 0.27
  "version _ need": 0.27
  "<w> safe": 0.27
  "<p> _ and": 0.27
  "fix of": 0.27
  "version _ on": 0.27
  "it & a subject": 0.27
  "available & versions: 1": 0.27
  "'bumping'": 0.27
  "still _ with": 0.27
  "will _ still": 0.27
  "safe & versions: 2 or more": 0.27
  "with latest": 0.27
  "work _ latest": 0.27
  "work & versions: 2 or more": 0.27
  "'away'": 0.27
  "released _ <platform>": 0.27
  "and _ work": 0.26
  "it _ <w>": 0.26
  "^ does & on": 0.26
  "with version": 0.26
  "<v> still": 0.26
  "upgrade _ <platform>": 0.26
  "for": 0.26
  "is _ deprecated": 0.25
  "'for'": 0.25
  "<w> work": 0.25
  "missing & a subject": 0.25
  "<platform version> & versions: 0": 0.25
  "'dead'": 0.25
  "'crash'": 0.25
  "need _ for": 0.25
  "released & versions: 1": 0.25
  "all _ it": 0.25
  "work <w>": 0.25
  "will we": 0.25
  "has _ with": 0.25
  "^ can & of": 0.24
  "'schedule'": 0.24
  "it _ version": 0.24
  "does _ version": 0.24
  "safe _ <p>": 0.24
  "'to'": 0.24
  "support in": 0.24
  "<platform> _ with": 0.24
  "<v> _ link": 0.24
  "can _ <w>": 0.24
  "list _ date": 0.24
  "in _ in": 0.23
  "<platform> & a subject": 0.23
  "work & versions: 1": 0.23
  "is": 0.23
  "support & versions: 2 or more": 0.23
  "is & versions: 0": 0.23
  "vulnerable & versions: 1": 0.23
  "<breaking> _ we": 0.23
  "version _ safe": 0.23
  "^ does & released": 0.23
  "^ does & next": 0.23
  "<w> _ version": 0.23
  "to <v>": 0.23
  "missing & versions: 1": 0.22
  "fix in": 0.22
  "on <p>": 0.22
  "version & a subject": 0.22
  "<v> on": 0.22
  "still for": 0.22
  "^ does & has": 0.22
  "to <w>": 0.22
  "we _ fix": 0.22
  "support _ <w>": 0.22
  "^ does & of": 0.22
  "does & versions: 2 or more": 0.22
  "<platform> support": 0.22
  "<v> _ there": 0.22
  "<p> & a subject": 0.22
  "latest & a subject": 0.21
  "^ does & and": 0.21
  "'yet'": 0.21
  "<platform> & versions: 0": 0.21
  "does <platform>": 0.21
  "<w> and": 0.21
  "^ does & removed": 0.21
  "use on": 0.21
  "to use": 0.21
  "^ work": 0.21
  "we & a subject": 0.21
  "to <platform>": 0.21
  "<platform version> & a subject": 0.21
  "it & no subject": 0.2
  "safe & no subject": 0.2
  "^ any & <v>": 0.2
  "new & versions: 1": 0.2
  "gone in": 0.2
  "fix _ latest": 0.2
  "move gone": 0.2
  "^ does & we": 0.2
  "need & no subject": 0.2
  "of & versions: 1": 0.2
  "available & a subject": 0.2
  "'missing'": 0.2
  "we & versions: 1": 0.2
  "we _ follow": 0.2
  "^ is & <w>": 0.19
  "<platform version> _ <w>": 0.19
  "is it": 0.19
  "^ what & <v>": 0.19
  "is _ available": 0.19
  "vulnerable _ available": 0.19
  "to follow": 0.19
  "bug & a subject": 0.19
  "^ can & latest": 0.19
  "on <platform>": 0.19
  "is & versions: 2 or more": 0.19
  "in <p>": 0.19
  "<p> _ <v>": 0.19
  "<platform version> of": 0.18
  "need": 0.18
  "in _ it": 0.18
  "gone _ <p>": 0.18
  "bug <w>": 0.18
  "version & versions: 1": 0.18
  "^ is & use": 0.18
  "'summary'": 0.18
  "available $": 0.18
  "'calls'": 0.18
  "^ can & work": 0.18
  "<platform> still": 0.17
  "in _ of": 0.17
  "^ any & <p>": 0.17
  "^ is & <p>": 0.17
  "changes $": 0.17
  "has <platform version>": 0.17
  "work there": 0.17
  "support on": 0.17
  "^ is & new": 0.17
  "fix date": 0.17
  "next & versions: 1": 0.17
  "not & versions: 0": 0.16
  "is & versions: 1": 0.16
  "<w> _ still": 0.16
  "still $": 0.16
  "upgrade & versions: 1": 0.16
  "with <p>": 0.16
  "'good'": 0.16
  "we <w>": 0.16
  "safe $": 0.16
  "in <platform>": 0.16
  "to _ <v>": 0.16
  "it _ <p>": 0.16
  "always": 0.16
  "in fix": 0.16
  "'leak'": 0.16
  "latest & no subject": 0.15
  "it & versions: 1": 0.15
  "bug & versions: 0": 0.15
  "<breaking> & versions: 1": 0.15
  "list we": 0.15
  "to & a subject": 0.15
  "<p> on": 0.15
  "upgrade _ fix": 0.15
  "with _ <platform version>": 0.15
  "<breaking> on": 0.15
  "on _ <v>": 0.15
  "for upgrade": 0.15
  "support _ <v>": 0.15
  "link _ fix": 0.15
  "does _ <platform version>": 0.15
  "<w> _ list": 0.15
  "'support'": 0.15
  "of _ on": 0.15
  "fix there": 0.14
  "need & versions: 1": 0.14
  "fix & no subject": 0.14
  "it _ fix": 0.14
  "fix _ <p>": 0.14
  "^ is & latest": 0.14
  "'ship'": 0.14
  "can _ <v>": 0.14
  "new": 0.14
  "still there": 0.14
  "<w> & a subject": 0.14
  "'land'": 0.14
  "'date'": 0.14
  "it bug": 0.14
  "^ safe": 0.14
  "summary of": 0.14
  "date _ bug": 0.14
  "<p>": 0.14
  "'latest'": 0.14
  "available _ <v>": 0.13
  "pinned & versions: 1": 0.13
  "of _ still": 0.13
  "by <p>": 0.13
  "<w>": 0.13
  "'pass'": 0.13
  "will & versions: 0": 0.13
  "use _ all": 0.13
  "to _ does": 0.13
  "date & versions: 1": 0.13
  "still released": 0.13
  "we _ use": 0.13
  "^ move": 0.13
  "in & no subject": 0.13
  "has _ <p>": 0.13
  "for & a subject": 0.13
  "<platform version> version": 0.12
  "we to": 0.12
  "<platform version> has": 0.12
  "use _ <platform>": 0.12
  "version": 0.12
  "link & a subject": 0.12
  "^ can & pinned": 0.12
  "is _ on": 0.12
  "there & versions: 1": 0.12
  "<v> has": 0.12
  "<platform> _ still": 0.12
  "missing": 0.12
  "with <w>": 0.12
  "how _ we": -0.12
  "^ there": -0.12
  "version & no subject": -0.12
  "in _ is": -0.12
  "<known_issue>": -0.12
  "^ versus": -0.12
  "to has": -0.12
  "<w> _ is": -0.13
  "'regression'": -0.13
  "to support": -0.13
  "pinned & no subject": -0.13
  "version it": -0.13
  "first <p>": -0.13
  "minimum & no subject": -0.13
  "before _ is": -0.13
  "vulnerable & no subject": -0.13
  "is _ affected": -0.13
  "^ summary": -0.13
  "^ on": -0.13
  "is available": -0.13
  "'upgrade'": -0.14
  "'first'": -0.14
  "list _ about": -0.14
  "date of": -0.14
  "'bites'": -0.14
  "to _ about": -0.14
  "<v> _ <v>": -0.14
  "has <platform>": -0.14
  "link & no subject": -0.14
  "need <w>": -0.14
  "with _ <w>": -0.14
  "'impact'": -0.14
  "risk & no subject": -0.14
  "^ does & yanked": -0.14
  "<w> _ <p>": -0.14
  "add": -0.15
  "upgrade _ with": -0.15
  "changes _ for": -0.15
  "^ what & new": -0.15
  "^ does & you": -0.15
  "first & no subject": -0.15
  "<fixed> & a subject": -0.15
  "'packages'": -0.15
  "how date": -0.15
  "is <v>": -0.15
  "<breaking> with": -0.15
  "available still": -0.15
  "we <p>": -0.15
  "use <p>": -0.16
  "'hit'": -0.16
  "can _ list": -0.16
  "^ any & <w>": -0.16
  "^ when & <v>": -0.16
  "how _ <w>": -0.16
  "you": -0.16
  "<v> available": -0.16
  "newer _ fix": -0.16
  "<w> <v>": -0.16
  "'bite'": -0.16
  "available on": -0.17
  "<w> version": -0.17
  "why & a subject": -0.17
  "'releases'": -0.17
  "^ is & upgrade": -0.17
  "'after'": -0.17
  "<p> & versions: 0": -0.17
  "'did'": -0.17
  "<w> _ <v>": -0.17
  "minimum & versions: 1": -0.17
  "'affect'": -0.18
  "replace for": -0.18
  "does _ <w>": -0.18
  "to risk": -0.18
  "last & versions: 0": -0.18
  "where & no subject": -0.18
  "'worry'": -0.18
  "<w> affected": -0.18
  "^ how": -0.18
  "version of": -0.18
  "for _ <v>": -0.18
  "<added> & a subject": -0.18
  "affected _ <w>": -0.18
  "'before'": -0.19
  "notable": -0.19
  "on _ risk": -0.19
  "'are'": -0.19
  "bug _ version": -0.19
  "vulnerable to": -0.19
  "for _ version": -0.19
  "is _ <p>": -0.19
  "will there": -0.19
  "^ does & available": -0.19
  "newer version": -0.19
  "any & versions: 1": -0.19
  "what _ we": -0.2
  "many": -0.2
  "is _ version": -0.2
  "versions $": -0.2
  "there is": -0.2
  "safe it": -0.2
  "versus & no subject": -0.2
  "need $": -0.2
  "<p> _ link": -0.2
  "'minimum'": -0.2
  "when _ <w>": -0.2
  "<security fixes>": -0.21
  "^ how & how": -0.21
  "where & versions: 1": -0.21
  "there _ <v>": -0.21
  "link for": -0.21
  "'yanked'": -0.21
  "version _ <p>": -0.21
  "we list": -0.21
  "'our'": -0.21
  "<w> to": -0.21
  "newer & no subject": -0.21
  "should & versions: 0": -0.21
  "^ what & of": -0.21
  "has _ fix": -0.22
  "<p> before": -0.22
  "risk about": -0.22
  "^ minimum": -0.22
  "bug _ <p>": -0.22
  "why": -0.22
  "affected we": -0.22
  "'replacement'": -0.22
  "with <v>": -0.22
  "'since'": -0.22
  "first & a subject": -0.22
  "move & no subject": -0.23
  "^ list": -0.23
  "date & no subject": -0.23
  "changes & no subject": -0.23
  "will _ support": -0.23
  "<security> & versions: 0": -0.23
  "<p> move": -0.23
  "^ what & for": -0.23
  "need _ date": -0.23
  "'been'": -0.23
  "there & no subject": -0.23
  "and $": -0.24
  "does _ use": -0.24
  "^ why": -0.24
  "^ does & risk": -0.24
  "^ is & <breaking>": -0.24
  "does _ follow": -0.24
  "version _ has": -0.24
  "we & no subject": -0.24
  "<platform version> safe": -0.24
  "in $": -0.24
  "should we": -0.25
  "has & no subject": -0.25
  "released still": -0.25
  "any & no subject": -0.25
  "yanked & no subject": -0.25
  "'am'": -0.25
  "^ first": -0.25
  "^ how & we": -0.25
  "safe from": -0.25
  "work _ <w>": -0.25
  "<platform> _ fix": -0.25
  "for & versions: 0": -0.25
  "<security> & a subject": -0.25
  "<platform version> _ to": -0.26
  "between": -0.26
  "^ what & to": -0.26
  "'read'": -0.26
  "<v> _ it": -0.26
  "there _ for": -0.26
  "what _ version": -0.26
  "about _ <v>": -0.26
  "to _ <p>": -0.26
  "for <security>": -0.26
  "you follow": -0.26
  "is _ <v>": -0.26
  "<fixed> & no subject": -0.27
  "affected & versions: 0": -0.27
  "<platform> version": -0.27
  "projects & a subject": -0.27
  "'behind'": -0.27
  "what is": -0.27
  "has yanked": -0.27
  "^ what & has": -0.27
  "since & a subject": -0.27
  "'why'": -0.27
  "yanked & a subject": -0.27
  "'known'": -0.27
  "'url'": -0.28
  "'between'": -0.28
  "risk we": -0.28
  "to _ <platform>": -0.28
  "'last'": -0.28
  "for _ is": -0.28
  "we _ to": -0.28
  "new _ removed": -0.28
  "<w> <platform>": -0.29
  "^ does & is": -0.29
  "where _ we": -0.29
  "follow what": -0.29
  "you _ <w>": -0.29
  "need to": -0.3
  "'affected'": -0.3
  "to $": -0.3
  "'my'": -0.3
  "'should'": -0.3
  "since & versions: 1": -0.3
  "^ when & does": -0.3
  "^ how & does": -0.3
  "^ what & <platform>": -0.3
  "to _ on": -0.31
  "should": -0.31
  "<platform> bug": -0.31
  "will _ is": -0.31
  "latest _ it": -0.31
  "versions & no subject": -0.31
  "any _ in": -0.32
  "'at'": -0.32
  "removed <w>": -0.32
  "<p> _ fix": -0.32
  "'under'": -0.32
  "<added>": -0.32
  "'worth'": -0.32
  "all & no subject": -0.32
  "and for": -0.32
  "minimum & versions: 0": -0.33
  "'changelog'": -0.33
  "it <w>": -0.33
  "<platform version> _ it": -0.33
  "<w> _ we": -0.33
  "minimum & a subject": -0.33
  "where can": -0.33
  "bug & no subject": -0.34
  "last": -0.34
  "<platform> _ <platform>": -0.34
  "what & no subject": -0.34
  "what _ <p>": -0.34
  "'exist'": -0.34
  "^ <w>": -0.34
  "you & versions: 0": -0.34
  "^ for": -0.35
  "<v> _ any": -0.35
  "has <p>": -0.35
  "^ is & next": -0.36
  "when is": -0.36
  "of _ <platform>": -0.36
  "what <p>": -0.36
  "changes link": -0.37
  "on _ is": -0.37
  "affected by": -0.37
  "replace & versions: 0": -0.37
  "is gone": -0.37
  "<fixed> & versions: 1": -0.37
  "version changes": -0.37
  "is _ of": -0.37
  "first & versions: 0": -0.38
  "'drops'": -0.38
  "^ is & affected": -0.38
  "we on": -0.38
  "risk _ <v>": -0.38
  "'where'": -0.38
  "for <p>": -0.38
  "^ where": -0.38
  "can _ upgrade": -0.39
  "when _ <p>": -0.39
  "it with": -0.39
  "upgrade <p>": -0.39
  "how does": -0.39
  "<w> _ for": -0.39
  "has _ bug": -0.39
  "^ is & newer": -0.39
  "^ can & upgrade": -0.39
  "^ when & is": -0.39
  "how": -0.39
  "^ does & affected": -0.4
  "vulnerable & versions: 0": -0.4
  "^ what & in": -0.4
  "'got'": -0.4
  "bug is": -0.4
  "^ does & <security>": -0.4
  "versus": -0.4
  "when does": -0.4
  "^ how & <w>": -0.4
  "<v> <platform>": -0.4
  "'how'": -0.4
  "projects & versions: 0": -0.41
  "does you": -0.41
  "^ is & any": -0.41
  "^ about": -0.42
  "<platform version> <w>": -0.42
  "projects": -0.42
  "follow <w>": -0.42
  "it safe": -0.42
  "there & versions: 0": -0.42
  "newer & versions: 0": -0.42
  "where": -0.42
  "what does": -0.43
  "'whats'": -0.43
  "<w> is": -0.43
  "<p> fix": -0.44
  "versions & versions: 0": -0.44
  "<w> it": -0.44
  "what _ <w>": -0.44
  "<platform> _ is": -0.45
  "when & no subject": -0.45
  "newer & versions: 1": -0.45
  "it latest": -0.45
  "to upgrade": -0.46
  "changes & a subject": -0.46
  "still bug": -0.46
  "^ when & <w>": -0.46
  "about & versions: 2 or more": -0.47
  "^ is & replace": -0.47
  "it _ to": -0.47
  "<p> it": -0.49
  "upgrade $": -0.49
  "^ what & does": -0.49
  "'what'": -0.49
  "when & versions: 1": -0.49
  "we $": -0.49
  "we is": -0.5
  "<security> & versions: 1": -0.5
  "^ what & what": -0.51
  "^ how & <p>": -0.51
  "there <w>": -0.51
  "yanked & versions: 1": -0.51
  "is _ does": -0.51
  "<v> to": -0.51
  "since": -0.51
  "'notes'": -0.51
  "latest & versions: 1": -0.52
  "'safe'": -0.52
  "^ what & we": -0.52
  "what version": -0.53
  "^ what & is": -0.53
  "follow _ it": -0.53
  "^ what": -0.53
  "^ when & <p>": -0.53
  "any $": -0.53
  "vulnerable $": -0.53
  "'out'": -0.54
  "<p> <platform>": -0.54
  "changes & versions: 0": -0.54
  "'vulnerable'": -0.54
  "'changes'": -0.54
  "replace & a subject": -0.55
  "changes": -0.55
  "first": -0.55
  "versions": -0.56
  "fix with": -0.57
  "'required'": -0.57
  "and <w>": -0.58
  "<breaking> & no subject": -0.58
  "<w> risk": -0.58
  "newer & a subject": -0.59
  "<fixed>": -0.59
  "<security> & no subject": -0.6
  "upgrade & no subject": -0.6
  "minimum": -0.6
  "^ what & version": -0.6
  "'issue'": -0.62
  "<p> _ it": -0.64
  "^ does & any": -0.64
  "^ what & <w>": -0.65
  "'patched'": -0.65
  "'against'": -0.65
  "yanked": -0.65
  "^ when": -0.66
  "yanked $": -0.66
  "<security>": -0.67
  "to & no subject": -0.68
  "^ when & when": -0.68
  "is we": -0.68
  "'which'": -0.69
  "affected & versions: 1": -0.69
  "how & a subject": -0.7
  "when & versions: 0": -0.7
  "when & a subject": -0.71
  "on _ <platform>": -0.71
  "how & versions: 0": -0.72
  "risk & a subject": -0.72
  "'up'": -0.72
  "^ is & there": -0.73
  "released $": -0.75
  "'link'": -0.78
  "affected & a subject": -0.78
  "affected": -0.79
  "<security> $": -0.81
  "what": -0.82
  "any & versions: 0": -0.82
  "risk": -0.83
  "replace": -0.83
  "any": -0.84
  "^ what & <p>": -0.85
  "there fix": -0.85
  "newer": -0.87
  "fix still": -0.9
  "'anything'": -0.91
  "'when'": -0.91
  "risk & versions: 1": -0.93
  "when": -0.94
  "any & a subject": -0.98
  "to in": -1.01
  "what & a subject": -1.03
  "what & versions: 0": -1.06
  "'get'": -1.12
  "'present'": -1.19
  "<v> <w>": -1.23
  "'they'": -1.26
  "is there": -1.35
affected:
  "vulnerable to": 1.42
  "'have'": 1.4
  "'present'": 1.37
  "ref": 1.33
  "affected": 1.22
  "'vulnerable'": 1.21
  "'against'": 1.15
  "safe from": 1.13
  "'problem'": 1.12
  "affected & a subject": 1.11
  "fix with": 1.1
  "affected & versions: 1": 1.08
  "bug": 1.04
  "affected & versions: 0": 1.03
  "'affected'": 1.0
  "bug & versions: 1": 0.99
  "'patched'": 0.98
  "has _ bug": 0.93
  "'issue'": 0.93
  "^ is & affected": 0.92
  "vulnerable": 0.91
  "vulnerable & a subject": 0.9
  "is _ affected": 0.89
  "bug & a subject": 0.88
  "<v> affected": 0.87
  "^ does & affected": 0.86
  "we $": 0.86
  "'us'": 0.86
  "<v> _ from": 0.86
  "affected _ <w>": 0.86
  "<w> bug": 0.85
  "'safe'": 0.85
  "^ is & in": 0.84
  "^ is & available": 0.84
  "affected & no subject": 0.83
  "^ does & risk": 0.82
  "^ does & bug": 0.82
  "vulnerable & versions: 1": 0.82
  "'hit'": 0.82
  "affected $": 0.81
  "bug $": 0.79
  "<v> vulnerable": 0.79
  "affected by": 0.79
  "'still'": 0.78
  "with & a subject": 0.77
  "available _ <p>": 0.76
  "'does'": 0.74
  "we _ to": 0.74
  "available for": 0.74
  "^ is & to": 0.73
  "to _ <security>": 0.72
  "^ is & bug": 0.71
  "risk": 0.7
  "<w> <security>": 0.7
  "risk & a subject": 0.7
  "we affected": 0.7
  "has _ <security>": 0.69
  "^ does & has": 0.68
  "<w> _ in": 0.67
  "'exposed'": 0.67
  "^ does & <platform>": 0.67
  "risk we": 0.66
  "with": 0.66
  "affected we": 0.64
  "on <platform>": 0.64
  "still bug": 0.64
  "with <w>": 0.64
  "is <v>": 0.64
  "<platform version> & a subject": 0.63
  "<security> $": 0.62
  "to risk": 0.61
  "from & a subject": 0.61
  "has <platform>": 0.6
  "upgrade <w>": 0.59
  "to _ about": 0.59
  "<v> & a subject": 0.59
  "'worry'": 0.59
  "<w> affected": 0.58
  "from <w>": 0.57
  "'at'": 0.57
  "risk & versions: 1": 0.57
  "from & versions: 1": 0.57
  "'to'": 0.57
  "with $": 0.57
  "by": 0.57
  "risk about": 0.57
  "<v> _ with": 0.56
  "'impact'": 0.56
  "'from'": 0.56
  "^ is & by": 0.55
  "'affect'": 0.55
  "<p> _ affected": 0.54
  "from": 0.54
  "^ does & does": 0.54
  "in & a subject": 0.54
  "bug _ <p>": 0.53
  "version <v>": 0.53
  "<platform>": 0.52
  "to $": 0.52
  "still & versions: 1": 0.52
  "^ is & vulnerable": 0.51
  "is _ <v>": 0.51
  "is _ <platform version>": 0.51
  "vulnerable _ <w>": 0.5
  "<platform> _ vulnerable": 0.5
  "on & a subject": 0.5
  "we _ by": 0.49
  "bug on": 0.49
  "'is'": 0.49
  "fix _ <w>": 0.48
  "vulnerable _ <platform>": 0.48
  "link in": 0.48
  "with & versions: 1": 0.48
  "on": 0.48
  "^ does": 0.47
  "<w> risk": 0.47
  "<p> & a subject": 0.47
  "<platform> <security>": 0.46
  "bug in": 0.46
  "affected _ it": 0.46
  "of _ vulnerable": 0.46
  "is we": 0.46
  "<p> & versions: 1": 0.46
  "^ is & with": 0.46
  "<platform> & a subject": 0.46
  "subject words: 2": 0.46
  "still _ to": 0.45
  "by it": 0.45
  "^ does & about": 0.45
  "<v> & versions: 1": 0.45
  "<v> fix": 0.45
  "affected <p>": 0.45
  "bug & no subject": 0.44
  "^ does & <v>": 0.44
  "<v> safe": 0.44
  "has <w>": 0.44
  "available & a subject": 0.44
  "to & a subject": 0.44
  "^ is & is": 0.43
  "affected to": 0.43
  "<p> vulnerable": 0.43
  "^ is & from": 0.43
  "'bite'": 0.43
  "for <p>": 0.42
  "versions: 1": 0.41
  "subject words: 3": 0.41
  "has & versions: 1": 0.41
  "still has": 0.4
  "does affected": 0.4
  "<v>": 0.4
  "<v> has": 0.4
  "to <platform>": 0.4
  "will & a subject": 0.4
  "by & versions: 1": 0.4
  "to & versions: 1": 0.39
  "^ is": 0.39
  "by & a subject": 0.39
  "<p> _ safe": 0.39
  "we & a subject": 0.39
  "available on": 0.39
  "still": 0.39
  "vulnerable & versions: 0": 0.38
  "<platform> bug": 0.38
  "'in'": 0.37
  "<security> & versions: 1": 0.37
  "on & versions: 1": 0.36
  "is _ available": 0.36
  "^ is & <p>": 0.36
  "^ is & <v>": 0.35
  "safe & a subject": 0.35
  "still & a subject": 0.35
  "is & a subject": 0.35
  "does & a subject": 0.34
  "<p> _ will": 0.34
  "^ does & <p>": 0.34
  "<platform> & versions: 0": 0.34
  "does _ we": 0.34
  "<platform> affected": 0.34
  "<p> _ vulnerable": 0.34
  "vulnerable _ to": 0.34
  "available & versions: 1": 0.33
  "'about'": 0.33
  "^ is & on": 0.33
  "for & versions: 1": 0.33
  "we & versions: 0": 0.33
  "<v> _ by": 0.33
  "available": 0.32
  "to": 0.32
  "<p> <v>": 0.32
  "<security> & a subject": 0.32
  "we": 0.31
  "^ does & we": 0.31
  "about & a subject": 0.31
  "on _ affected": 0.31
  "missing <w>": 0.3
  "missing & versions: 1": 0.3
  "<platform> <platform version>": 0.3
  "<platform> & versions: 1": 0.29
  "'missing'": 0.29
  "<v> _ affected": 0.29
  "^ does & in": 0.29
  "<p> _ with": 0.29
  "in": 0.29
  "<v> _ <p>": 0.29
  "bug _ <v>": 0.29
  "does & versions: 1": 0.28
  "still affected": 0.28
  "^ will": 0.28
  "is & versions: 1": 0.28
  "by & no subject": 0.28
  "on _ <v>": 0.28
  "<platform version> & versions: 0": 0.27
  "^ does & <w>": 0.27
  "for _ <v>": 0.27
  "<w> _ available": 0.27
  "vulnerable $": 0.27
  "is": 0.27
  "'version'": 0.26
  "safe _ <w>": 0.26
  "<w> link": 0.26
  "about _ <p>": 0.26
  "'we'": 0.26
  "<p> _ <v>": 0.26
  "about & versions: 1": 0.25
  "risk & versions: 0": 0.25
  "in <w>": 0.25
  "it _ to": 0.25
  "'links'": 0.25
  "by & versions: 0": 0.25
  "<v> _ has": 0.25
  "we vulnerable": 0.25
  "<w> on": 0.24
  "'apply'": 0.24
  "<p> _ <platform>": 0.24
  "<v> of": 0.24
  "is available": 0.24
  "'on'": 0.24
  "version & versions: 1": 0.24
  "affected from": 0.24
  "in & versions: 1": 0.24
  "risk _ in": 0.23
  "version _ of": 0.23
  "has & a subject": 0.23
  "^ does & to": 0.23
  "<platform version>": 0.23
  "has to": 0.23
  "has _ risk": 0.23
  "missing": 0.23
  "missing & a subject": 0.22
  "'will'": 0.22
  "<w> _ bug": 0.22
  "still _ for": 0.22
  "from _ <w>": 0.21
  "^ is & <platform>": 0.21
  "<v> _ <platform>": 0.21
  "will & versions: 1": 0.21
  "is _ vulnerable": 0.21
  "is version": 0.21
  "'suffer'": 0.21
  "<security> _ on": 0.2
  "about": 0.2
  "<security>": 0.2
  "^ is & upgrade": 0.2
  "'am'": 0.2
  "need _ risk": 0.2
  "by $": 0.19
  "affected _ we": 0.19
  "about in": 0.19
  "^ is & of": 0.18
  "will _ we": 0.18
  "in new": 0.18
  "<v> still": 0.17
  "it vulnerable": 0.17
  "<platform version> _ from": 0.16
  "<platform version> safe": 0.16
  "<platform> & no subject": 0.16
  "is <p>": 0.16
  "will": 0.15
  "does": 0.15
  "^ <p>": 0.14
  "<w> _ for": 0.13
  "has": 0.13
  "is _ on": 0.13
  "^ is & still": 0.13
  "<p> _ fix": 0.13
  "<w> & versions: 1": 0.13
  "^ is & for": 0.12
  "version & a subject": 0.12
  "<p> _ is": -0.12
  "to & versions: 2 or more": -0.12
  "to & no subject": -0.12
  "follow & no subject": -0.13
  "^ what & in": -0.13
  "^ any & any": -0.13
  "latest & no subject": -0.13
  "follow & versions: 1": -0.13
  "move & a subject": -0.14
  "newer & a subject": -0.14
  "^ fix": -0.14
  "^ is & there": -0.14
  "by _ <security>": -0.15
  "<v> <w>": -0.15
  "by any": -0.15
  "released & versions: 1": -0.15
  "<breaking>": -0.15
  "^ when & does": -0.15
  "has & versions: 0": -0.15
  "when _ <p>": -0.16
  "is _ <p>": -0.16
  "^ what & does": -0.16
  "safe & no subject": -0.16
  "affected _ any": -0.16
  "versions": -0.16
  "does & no subject": -0.16
  "latest & versions: 0": -0.17
  "list": -0.17
  "list & a subject": -0.17
  "'can'": -0.17
  "bug _ <w>": -0.17
  "'you'": -0.17
  "<v> _ <v>": -0.18
  "bug fix": -0.18
  "all": -0.18
  "fix & a subject": -0.18
  "with & no subject": -0.18
  "when does": -0.18
  "<v> to": -0.18
  "date": -0.18
  "in & no subject": -0.19
  "^ what & to": -0.19
  "safe to": -0.19
  "^ when & <w>": -0.19
  "follow": -0.2
  "'latest'": -0.2
  "period": -0.2
  "newer & versions: 1": -0.21
  "'i'": -0.21
  "^ does & it": -0.21
  "^ is & newer": -0.21
  "can": -0.21
  "<w>": -0.21
  "<w> <p>": -0.21
  "'has'": -0.21
  "'part'": -0.21
  "'got'": -0.22
  "fix _ <p>": -0.22
  "^ how": -0.22
  "support": -0.22
  "<w> by": -0.22
  "'whats'": -0.23
  "<p> & versions: 2 or more": -0.23
  "^ how & how": -0.23
  "<w> & a subject": -0.23
  "<w> _ of": -0.23
  "of _ <v>": -0.23
  "changes": -0.23
  "'know'": -0.24
  "to _ is": -0.24
  "available of": -0.24
  "<p> _ version": -0.24
  "it bug": -0.24
  "'that'": -0.25
  "you": -0.25
  "safe $": -0.25
  "we _ <w>": -0.25
  "it": -0.26
  "any <security>": -0.28
  "^ when & <p>": -0.28
  "'there'": -0.28
  "any & no subject": -0.28
  "need": -0.28
  "'did'": -0.28
  "any & versions: 1": -0.29
  "<platform> $": -0.29
  "'anything'": -0.29
  "there": -0.29
  "<v> & versions: 2 or more": -0.29
  "<w> _ it": -0.29
  "<platform version> & no subject": -0.29
  "versions: 2 or more": -0.29
  "fix & versions: 1": -0.3
  "'with'": -0.31
  "<w> _ fix": -0.31
  "<p> $": -0.31
  "^ what & we": -0.31
  "move": -0.31
  "'which'": -0.31
  "latest": -0.32
  "fix": -0.32
  "when & a subject": -0.32
  "is fix": -0.32
  "to _ <v>": -0.33
  "^ is & any": -0.33
  "<w> to": -0.33
  "^ what & is": -0.34
  "'how'": -0.34
  "^ is & has": -0.34
  "for & versions: 0": -0.34
  "<w> fix": -0.34
  "^ does & fix": -0.35
  "how": -0.35
  "newer": -0.35
  "^ what & version": -0.35
  "'exist'": -0.36
  "is _ <w>": -0.36
  "it & a subject": -0.36
  "^ when & when": -0.37
  "<w> from": -0.37
  "^ when": -0.37
  "released": -0.37
  "version $": -0.38
  "when & versions: 0": -0.38
  "what & versions: 1": -0.38
  "any & a subject": -0.41
  "'up'": -0.42
  "^ what & <v>": -0.43
  "<w> & versions: 0": -0.43
  "'release'": -0.44
  "'available'": -0.44
  "any & versions: 0": -0.44
  "available $": -0.45
  "^ what & <w>": -0.46
  "version & no subject": -0.47
  "'when'": -0.47
  "version & versions: 0": -0.48
  "when": -0.49
  "is <w>": -0.49
  "'already'": -0.49
  "<w> $": -0.5
  "what & a subject": -0.52
  "'secure'": -0.52
  "'any'": -0.53
  "'get'": -0.54
  "'fix'": -0.54
  "<p> _ <w>": -0.54
  "'what'": -0.55
  "what & no subject": -0.55
  "<w> _ <p>": -0.56
  "<v> _ is": -0.58
  "^ what & <p>": -0.58
  "what & versions: 0": -0.58
  "versions: 0": -0.59
  "'was'": -0.59
  "'patch'": -0.63
  "<v> & no subject": -0.63
  "<p> & versions: 0": -0.66
  "any": -0.67
  "^ what & what": -0.67
  "^ what": -0.67
  "what": -0.69
  "<p> & no subject": -0.73
  "subject words: 0": -0.74
  "'fixed'": -0.76
  "^ <w>": -0.8
  "fix $": -0.9
replacement:
  "code": 1.51
  "replace & a subject": 1.44
  "replace": 1.44
  "replace & versions: 0": 1.37
  "what replace": 1.29
  "^ what & replace": 1.25
  "'replacement'": 1.21
  "new <w>": 1.19
  "replace $": 1.17
  "<w> replace": 1.12
  "replace _ <w>": 1.12
  "replace <w>": 1.1
  "'alternative'": 1.03
  "what _ <w>": 1.02
  "replace & versions: 1": 0.96
  "replace _ in": 0.94
  "new _ for": 0.93
  "<p> _ replace": 0.92
  "new _ of": 0.92
  "subject words: 2": 0.89
  "replace to": 0.85
  "^ is & replace": 0.82
  "'replaced'": 0.81
  "we move": 0.8
  "'what'": 0.79
  "what _ we": 0.79
  "replace for": 0.78
  "'replaces'": 0.78
  "what does": 0.75
  "<w> is": 0.75
  "what $": 0.73
  "^ replace": 0.73
  "does <w>": 0.72
  "is _ what": 0.72
  "replace & no subject": 0.72
  "what & a subject": 0.71
  "subject words: 3": 0.7
  "<w> _ <p>": 0.67
  "^ how & move": 0.64
  "what should": 0.63
  "what new": 0.61
  "we use": 0.61
  "^ what & use": 0.6
  "move & versions: 0": 0.6
  "there replace": 0.6
  "what": 0.59
  "^ what & does": 0.57
  "^ what & <w>": 0.56
  "move & a subject": 0.55
  "from <w>": 0.55
  "replace it": 0.55
  "what & versions: 0": 0.54
  "move": 0.54
  "'migrate'": 0.52
  "'we'": 0.51
  "'new'": 0.51
  "is there": 0.49
  "does & a subject": 0.48
  "<w> in": 0.48
  "replace of": 0.47
  "from & versions: 0": 0.47
  "<w> _ replace": 0.47
  "<w> _ and": 0.47
  "does _ move": 0.47
  "in <p>": 0.47
  "'move'": 0.47
  "does we": 0.47
  "does & versions: 0": 0.46
  "move _ from": 0.46
  "from & a subject": 0.46
  "is _ replace": 0.46
  "^ what": 0.45
  "new & a subject": 0.45
  "move <w>": 0.45
  "'supersedes'": 0.44
  "^ what & what": 0.43
  "^ is & and": 0.43
  "'instead'": 0.42
  "<w> deprecated": 0.42
  "deprecated _ what": 0.41
  "^ what & should": 0.4
  "and what": 0.39
  "'from'": 0.39
  "use & versions: 0": 0.39
  "from": 0.38
  "^ what & gone": 0.38
  "^ what & in": 0.36
  "there & versions: 0": 0.36
  "<w> for": 0.35
  "we & a subject": 0.34
  "it $": 0.34
  "there & a subject": 0.34
  "'use'": 0.33
  "^ what & we": 0.33
  "should & versions: 0": 0.33
  "we _ <w>": 0.33
  "^ is & there": 0.33
  "should": 0.33
  "'call'": 0.32
  "use": 0.32
  "should we": 0.32
  "'deprecated'": 0.32
  "of <w>": 0.3
  "'should'": 0.3
  "to from": 0.3
  "we & versions: 0": 0.29
  "move to": 0.29
  "we _ replace": 0.29
  "how & a subject": 0.29
  "use replace": 0.29
  "should _ move": 0.28
  "is _ for": 0.28
  "^ is & what": 0.28
  "does _ use": 0.28
  "^ is & deprecated": 0.28
  "is _ deprecated": 0.27
  "should & a subject": 0.27
  "^ how & we": 0.27
  "in & a subject": 0.26
  "'substitute'": 0.26
  "^ how & <w>": 0.26
  "subject words: 4": 0.26
  "deprecated & a subject": 0.26
  "use & a subject": 0.25
  "'do'": 0.25
  "new & versions: 0": 0.25
  "'there'": 0.24
  "in _ <v>": 0.24
  "what _ replace": 0.24
  "^ what & from": 0.23
  "deprecated & versions: 0": 0.23
  "deprecated": 0.23
  "'did'": 0.23
  "<w> & versions: 0": 0.23
  "how _ we": 0.22
  "for $": 0.22
  "'it'": 0.21
  "use $": 0.21
  "how does": 0.2
  "how & versions: 0": 0.2
  "<w>": 0.2
  "deprecated and": 0.19
  "^ what & removed": 0.19
  "has replace": 0.18
  "^ how & from": 0.18
  "in _ of": 0.18
  "^ is & <w>": 0.17
  "is removed": 0.17
  "<w> _ removed": 0.17
  "<w> & a subject": 0.17
  "'successor'": 0.17
  "<p> upgrade": 0.16
  "^ how & does": 0.16
  "new": 0.16
  "'renamed'": 0.15
  "since _ upgrade": 0.15
  "is & a subject": 0.15
  "should _ use": 0.15
  "what _ is": 0.14
  "^ what & new": 0.14
  "<w> has": 0.14
  "<p> <w>": 0.14
  "what _ use": 0.13
  "^ what & move": 0.13
  "and & versions: 0": 0.13
  "there": 0.13
  "and & a subject": 0.13
  "replace _ <p>": 0.13
  "and _ should": 0.13
  "there _ of": 0.12
  "fix & versions: 1": -0.12
  "still & a subject": -0.12
  "to & versions: 2 or more": -0.12
  "latest & no subject": -0.12
  "safe & versions: 0": -0.12
  "<security> & no subject": -0.12
  "^ any & any": -0.13
  "it new": -0.13
  "<w> & versions: 1": -0.13
  "we is": -0.13
  "<platform> & versions: 1": -0.14
  "is _ <p>": -0.14
  "new $": -0.14
  "fix $": -0.14
  "'where'": -0.14
  "^ where": -0.14
  "^ is & <p>": -0.14
  "to <v>": -0.15
  "<p> _ we": -0.15
  "'have'": -0.15
  "when _ <p>": -0.15
  "<platform version> $": -0.15
  "^ how & <p>": -0.15
  "'fixed'": -0.16
  "where": -0.16
  "<v> to": -0.16
  "when _ <w>": -0.16
  "changes": -0.17
  "does _ new": -0.17
  "to": -0.17
  "safe & a subject": -0.17
  "^ when & does": -0.17
  "what _ to": -0.17
  "has & versions: 1": -0.17
  "<v> _ <v>": -0.17
  "<platform version> & no subject": -0.18
  "in & no subject": -0.18
  "'any'": -0.18
  "you & versions: 0": -0.19
  "always": -0.19
  "when does": -0.19
  "has & no subject": -0.2
  "for & versions: 1": -0.2
  "it & a subject": -0.2
  "when is": -0.2
  "'you'": -0.21
  "<platform> & a subject": -0.21
  "^ does & <v>": -0.21
  "<p> & a subject": -0.21
  "on & versions: 1": -0.21
  "new & no subject": -0.22
  "<p> & versions: 2 or more": -0.22
  "about <w>": -0.22
  "version $": -0.23
  "you": -0.23
  "still": -0.24
  "^ does": -0.24
  "any & no subject": -0.24
  "what version": -0.24
  "released": -0.24
  "'latest'": -0.24
  "fix & versions: 0": -0.24
  "<p> $": -0.25
  "on & a subject": -0.25
  "what for": -0.25
  "safe <w>": -0.25
  "of & no subject": -0.25
  "'are'": -0.26
  "versions & versions: 0": -0.26
  "^ when & <p>": -0.27
  "'change'": -0.27
  "^ what & <p>": -0.27
  "^ does & does": -0.27
  "<p> _ <v>": -0.27
  "<v> & versions: 2 or more": -0.28
  "<v> & a subject": -0.28
  "versions: 2 or more": -0.29
  "^ does & <p>": -0.29
  "<v> of": -0.29
  "we upgrade": -0.29
  "^ when & is": -0.3
  "<platform version> & versions: 0": -0.3
  "it _ <w>": -0.3
  "new to": -0.3
  "'go'": -0.31
  "we & versions: 1": -0.31
  "<security>": -0.31
  "upgrade": -0.31
  "<v> _ <p>": -0.31
  "to & versions: 1": -0.32
  "of & versions: 1": -0.32
  "latest & versions: 0": -0.32
  "version <v>": -0.32
  "<p> <v>": -0.32
  "^ we": -0.33
  "<v> $": -0.33
  "<platform> <platform version>": -0.33
  "to & no subject": -0.34
  "what & no subject": -0.34
  "what <p>": -0.34
  "what about": -0.34
  "<w> to": -0.35
  "versions": -0.35
  "'good'": -0.35
  "any": -0.36
  "<platform version>": -0.37
  "'upgrade'": -0.38
  "<platform> & no subject": -0.38
  "safe": -0.38
  "does it": -0.38
  "^ is & <v>": -0.38
  "fix & a subject": -0.38
  "latest": -0.39
  "has": -0.39
  "'on'": -0.39
  "<platform> & versions: 0": -0.4
  "about & versions: 0": -0.4
  "use <p>": -0.4
  "'release'": -0.4
  "^ when & <w>": -0.41
  "new _ <w>": -0.41
  "of <p>": -0.41
  "version & versions: 1": -0.41
  "for _ what": -0.42
  "^ what & about": -0.42
  "on": -0.42
  "<p> version": -0.42
  "period": -0.42
  "fix": -0.42
  "we & no subject": -0.43
  "we _ <p>": -0.43
  "<p> _ <w>": -0.43
  "about & a subject": -0.44
  "<p> & versions: 1": -0.44
  "does & versions: 1": -0.44
  "does <p>": -0.45
  "ref": -0.46
  "does & no subject": -0.47
  "<p> & versions: 0": -0.47
  "version & no subject": -0.47
  "when & a subject": -0.48
  "is & versions: 1": -0.48
  "'does'": -0.49
  "subject words: 1": -0.49
  "^ when & when": -0.51
  "^ when": -0.51
  "<v> & versions: 1": -0.51
  "<platform>": -0.52
  "when & versions: 0": -0.52
  "^ what & version": -0.52
  "versions: 1": -0.53
  "what <w>": -0.54
  "'about'": -0.55
  "about": -0.56
  "<p>": -0.56
  "<v>": -0.56
  "is & no subject": -0.57
  "'which'": -0.58
  "'when'": -0.58
  "when": -0.58
  "is _ <w>": -0.61
  "version & a subject": -0.61
  "'version'": -0.62
  "is _ of": -0.64
  "version & versions: 0": -0.64
  "<v> & no subject": -0.65
  "version": -0.73
  "<p> & no subject": -0.74
  "subject words: 0": -0.79
minimum:
  "'oldest'": 1.74
  "'msrv'": 1.56
  "minimum": 1.51
  "minimum & a subject": 1.39
  "^ minimum": 1.34
  "minimum & versions: 0": 1.3
  "what <platform>": 1.26
  "minimum & versions: 1": 1.23
  "'required'": 1.2
  "'minimum'": 1.17
  "<platform> _ <p>": 1.15
  "<platform> of": 1.14
  "minimum <p>": 1.14
  "minimum & no subject": 1.12
  "'min'": 1.11
  "^ what & need": 1.06
  "need & a subject": 1.05
  "need $": 1.04
  "'old'": 1.02
  "need & versions: 1": 0.99
  "'requirements'": 0.98
  "^ what & <platform>": 0.94
  "<platform> for": 0.93
  "need": 0.93
  "how date": 0.91
  "<platform> & versions: 1": 0.91
  "^ first": 0.89
  "<platform>": 0.88
  "version does": 0.87
  "move version": 0.86
  "need for": 0.86
  "^ how & date": 0.84
  "<w> fix": 0.84
  "<platform> version": 0.83
  "<platform> & no subject": 0.82
  "'go'": 0.81
  "'requirement'": 0.81
  "minimum $": 0.81
  "'get'": 0.81
  "date <platform>": 0.78
  "version _ we": 0.76
  "'fix'": 0.76
  "<v> minimum": 0.76
  "fix $": 0.74
  "minimum _ version": 0.74
  "<platform> need": 0.74
  "<p> _ need": 0.73
  "<p> _ minimum": 0.73
  "^ <platform>": 0.72
  "first <p>": 0.72
  "how _ <platform>": 0.7
  "minimum <platform>": 0.69
  "<platform> does": 0.69
  "what _ does": 0.68
  "'lowest'": 0.68
  "need _ use": 0.67
  "minimum version": 0.66
  "need <w>": 0.66
  "need & no subject": 0.66
  "<v> _ need": 0.65
  "^ what & does": 0.65
  "need _ <w>": 0.64
  "^ what & minimum": 0.63
  "is _ need": 0.63
  "<p> with": 0.62
  "to has": 0.62
  "latest <p>": 0.62
  "to use": 0.61
  "does _ need": 0.61
  "move & versions: 1": 0.61
  "'that'": 0.6
  "need & versions: 0": 0.6
  "it support": 0.59
  "need _ <p>": 0.59
  "<p> it": 0.58
  "<platform> & versions: 0": 0.58
  "we _ to": 0.57
  "what _ versions": 0.57
  "date": 0.56
  "how & versions: 1": 0.56
  "date _ does": 0.56
  "version & a subject": 0.55
  "does we": 0.54
  "we need": 0.54
  "new _ <w>": 0.54
  "to _ <w>": 0.53
  "date _ can": 0.53
  "'version'": 0.53
  "<platform> & a subject": 0.53
  "support $": 0.52
  "<p> <v>": 0.52
  "work on": 0.52
  "<v> _ minimum": 0.52
  "first": 0.52
  "'floor'": 0.51
  "first & a subject": 0.51
  "'do'": 0.5
  "<p> $": 0.5
  "fix & versions: 0": 0.49
  "^ how & <platform>": 0.49
  "support": 0.48
  "^ how & <v>": 0.48
  "^ what & latest": 0.47
  "has _ on": 0.47
  "version need": 0.47
  "for <p>": 0.47
  "move": 0.46
  "^ what & <p>": 0.46
  "on _ fix": 0.46
  "<p> does": 0.46
  "'versions'": 0.45
  "<p> _ does": 0.43
  "what _ version": 0.43
  "<p> & versions: 1": 0.42
  "<p> need": 0.42
  "^ what & to": 0.42
  "need _ version": 0.42
  "<w> in": 0.42
  "<platform> can": 0.41
  "of <platform>": 0.41
  "does latest": 0.41
  "^ new": 0.4
  "what minimum": 0.4
  "<platform> <p>": 0.4
  "'support'": 0.4
  "date & versions: 1": 0.39
  "^ what & we": 0.39
  "<p> _ it": 0.39
  "<v> & versions: 1": 0.38
  "on $": 0.38
  "<platform> _ does": 0.37
  "<w> need": 0.37
  "<v> need": 0.37
  "<platform> _ <platform>": 0.37
  "<v> <p>": 0.37
  "move _ need": 0.36
  "'need'": 0.36
  "'latest'": 0.35
  "<platform> _ <v>": 0.34
  "has <w>": 0.33
  "with <w>": 0.33
  "<w> _ <v>": 0.33
  "^ what & support": 0.32
  "<p> & a subject": 0.32
  "we _ for": 0.32
  "does _ <p>": 0.32
  "<p> & versions: 0": 0.32
  "new $": 0.32
  "^ what & versions": 0.32
  "versions does": 0.31
  "first & versions: 0": 0.31
  "what move": 0.31
  "what _ <platform>": 0.31
  "what first": 0.31
  "<platform> versions": 0.3
  "<w> on": 0.3
  "need of": 0.3
  "fix & a subject": 0.29
  "move & no subject": 0.29
  "date <w>": 0.29
  "does & versions: 0": 0.29
  "to & versions: 0": 0.29
  "version for": 0.28
  "minimum _ it": 0.28
  "version it": 0.28
  "<v> _ <platform>": 0.28
  "of & versions: 1": 0.28
  "<w> _ <p>": 0.28
  "what is": 0.28
  "^ what & for": 0.28
  "need _ has": 0.28
  "^ how & can": 0.28
  "can _ <v>": 0.28
  "versions: 1": 0.27
  "<p>": 0.27
  "on <w>": 0.27
  "support & versions: 0": 0.27
  "<p> _ <platform>": 0.27
  "support & versions: 1": 0.27
  "version & versions: 0": 0.27
  "what <p>": 0.27
  "support & no subject": 0.27
  "^ what": 0.27
  "<v> & no subject": 0.27
  "version": 0.26
  "'at'": 0.26
  "with & versions: 0": 0.26
  "for _ <v>": 0.26
  "how": 0.26
  "<v>": 0.26
  "<v> support": 0.26
  "on & versions: 0": 0.25
  "^ what & version": 0.25
  "version _ <platform version>": 0.25
  "<platform> _ we": 0.24
  "for & no subject": 0.24
  "'run'": 0.24
  "^ what & what": 0.24
  "is minimum": 0.24
  "<platform> _ need": 0.24
  "version <platform>": 0.24
  "<p> _ to": 0.24
  "what _ of": 0.24
  "<w> & versions: 1": 0.23
  "'of'": 0.23
  "'which'": 0.23
  "does": 0.23
  "latest & versions: 0": 0.23
  "support & a subject": 0.23
  "date & no subject": 0.23
  "<w> _ version": 0.23
  "in & versions: 0": 0.22
  "what _ <p>": 0.22
  "'are'": 0.22
  "'how'": 0.22
  "how & no subject": 0.22
  "^ does & you": 0.21
  "'does'": 0.21
  "<p> _ latest": 0.21
  "'i'": 0.21
  "<w> _ <w>": 0.2
  "^ <v>": 0.2
  "what & versions: 1": 0.2
  "date & a subject": 0.2
  "^ how & for": 0.19
  "move _ does": 0.19
  "<platform> minimum": 0.19
  "<p> & no subject": 0.19
  "^ what & <v>": 0.19
  "first _ with": 0.19
  "can <p>": 0.18
  "can & no subject": 0.18
  "<p> _ on": 0.18
  "can & versions: 1": 0.18
  "<p> work": 0.18
  "list _ minimum": 0.18
  "for <v>": 0.18
  "<w> minimum": 0.18
  "'supported'": 0.18
  "^ does & follow": 0.17
  "of": 0.17
  "it _ <w>": 0.17
  "'whats'": 0.17
  "version _ has": 0.17
  "bug & versions: 0": 0.17
  "need to": 0.16
  "does & no subject": 0.16
  "'for'": 0.16
  "what _ minimum": 0.15
  "for & versions: 0": 0.15
  "version to": 0.15
  "for": 0.15
  "does _ follow": 0.15
  "first _ version": 0.15
  "it": 0.15
  "it & no subject": 0.14
  "<v> & a subject": 0.14
  "^ what & <w>": 0.14
  "minimum _ with": 0.14
  "<p> _ <p>": 0.14
  "<v> <platform>": 0.14
  "what & a subject": 0.14
  "versions & versions: 1": 0.13
  "^ what & is": 0.13
  "'can'": 0.13
  "<w> bug": 0.13
  "it has": 0.13
  "we & versions: 0": 0.13
  "in <p>": 0.13
  "is <platform>": 0.12
  "of _ need": 0.12
  "^ does & <platform>": -0.12
  "^ need": -0.12
  "^ any": -0.12
  "'upgrade'": -0.13
  "pinned": -0.13
  "to & versions: 2 or more": -0.13
  "<w> $": -0.13
  "we & versions: 1": -0.13
  "latest $": -0.14
  "^ does & <w>": -0.14
  "^ any & any": -0.14
  "released & versions: 0": -0.14
  "^ does & <p>": -0.14
  "<platform version> <p>": -0.15
  "'releases'": -0.15
  "with & no subject": -0.15
  "^ does & need": -0.15
  "does <w>": -0.15
  "<platform version> & a subject": -0.15
  "'there'": -0.15
  "^ <p>": -0.15
  "to <v>": -0.15
  "^ when & does": -0.15
  "what new": -0.15
  "^ latest": -0.16
  "^ how & many": -0.16
  "latest & versions: 1": -0.16
  "there": -0.16
  "subject words: 0": -0.16
  "date for": -0.16
  "to _ what": -0.17
  "has $": -0.17
  "when & no subject": -0.17
  "not & versions: 0": -0.17
  "^ when & <w>": -0.17
  "add": -0.18
  "when _ <p>": -0.18
  "we has": -0.18
  "next & no subject": -0.18
  "upgrade & no subject": -0.18
  "<v> _ <v>": -0.18
  "'any'": -0.18
  "<platform version>": -0.18
  "removed": -0.19
  "not": -0.19
  "how many": -0.2
  "still": -0.2
  "many": -0.2
  "next": -0.2
  "changes & no subject": -0.2
  "when does": -0.2
  "^ is & <v>": -0.21
  "<platform version> & versions: 1": -0.21
  "need _ <platform version>": -0.21
  "does _ has": -0.21
  "fix & versions: 1": -0.22
  "^ does & <v>": -0.22
  "'is'": -0.22
  "<v> for": -0.22
  "'fixed'": -0.22
  "'it'": -0.22
  "^ what & <security>": -0.23
  "safe": -0.23
  "has & versions: 1": -0.23
  "link": -0.23
  "<platform> $": -0.23
  "<p> & versions: 2 or more": -0.23
  "released & no subject": -0.24
  "with & versions: 1": -0.24
  "in & versions: 1": -0.24
  "since": -0.24
  "'about'": -0.24
  "any & no subject": -0.25
  "we $": -0.25
  "'and'": -0.26
  "^ when & <p>": -0.26
  "'require'": -0.26
  "<security> & a subject": -0.26
  "and": -0.27
  "to & versions: 1": -0.27
  "<security> & versions: 1": -0.27
  "'patch'": -0.27
  "<v> to": -0.27
  "about": -0.28
  "when & a subject": -0.29
  "versions: 2 or more": -0.3
  "^ is": -0.3
  "<v> & versions: 2 or more": -0.3
  "upgrade": -0.31
  "first version": -0.31
  "versions: 0": -0.32
  "to & no subject": -0.32
  "changes": -0.32
  "^ is & is": -0.33
  "has & no subject": -0.33
  "'earliest'": -0.34
  "<security> & no subject": -0.34
  "period": -0.35
  "^ does": -0.35
  "^ when & when": -0.35
  "^ when": -0.35
  "<platform> <platform version>": -0.35
  "^ does & does": -0.36
  "released": -0.36
  "any": -0.36
  "what _ we": -0.36
  "<p> _ <v>": -0.37
  "when & versions: 0": -0.37
  "<security> & versions: 0": -0.38
  "is": -0.39
  "'our'": -0.4
  "'date'": -0.43
  "to follow": -0.44
  "<security> $": -0.45
  "'was'": -0.46
  "^ <w>": -0.46
  "'when'": -0.48
  "when": -0.48
  "is & no subject": -0.49
  "ref": -0.52
  "code": -0.52
  "is & versions: 0": -0.58
  "need _ follow": -0.6
  "<security>": -0.63
  "'have'": -0.67
  "'release'": -0.68
  "'first'": -0.71
  "'did'": -0.74
  "what does": -0.89
last:
  "to what": 1.16
  "to _ version": 1.11
  "version _ <p>": 1.03
  "code": 1.03
  "what _ does": 1.02
  "version does": 0.99
  "last": 0.99
  "'that'": 0.97
  "latest <p>": 0.96
  "last <p>": 0.95
  "^ to": 0.91
  "last & no subject": 0.89
  "^ what & should": 0.89
  "what _ <p>": 0.87
  "has <w>": 0.86
  "^ latest": 0.85
  "'was'": 0.85
  "'until'": 0.84
  "last & versions: 0": 0.83
  "is removed": 0.82
  "latest & a subject": 0.81
  "<platform> $": 0.8
  "what latest": 0.79
  "^ what & use": 0.77
  "use $": 0.77
  "^ what & last": 0.77
  "'pin'": 0.76
  "is _ <p>": 0.76
  "'with'": 0.76
  "^ how & upgrade": 0.75
  "is last": 0.75
  "latest": 0.75
  "'newest'": 0.75
  "<p> it": 0.74
  "'were'": 0.73
  "<p> _ we": 0.72
  "should": 0.72
  "'last'": 0.71
  "how can": 0.7
  "pinned": 0.7
  "'should'": 0.7
  "'we'": 0.69
  "<p> should": 0.69
  "it work": 0.69
  "<p> _ can": 0.69
  "what _ last": 0.69
  "what _ should": 0.69
  "latest _ version": 0.68
  "can & versions: 1": 0.68
  "what & versions: 1": 0.67
  "before": 0.67
  "'version'": 0.66
  "'have'": 0.66
  "'before'": 0.66
  "'can'": 0.65
  "upgrade <p>": 0.64
  "support": 0.64
  "before _ is": 0.63
  "^ is & on": 0.63
  "with": 0.63
  "<p> with": 0.62
  "^ how & can": 0.62
  "latest _ it": 0.62
  "last & a subject": 0.62
  "should _ pinned": 0.62
  "to & versions: 0": 0.61
  "has & a subject": 0.61
  "last _ version": 0.6
  "^ what & latest": 0.6
  "can & no subject": 0.6
  "'highest'": 0.6
  "^ last": 0.59
  "'which'": 0.59
  "can": 0.59
  "pinned & no subject": 0.59
  "^ is & what": 0.59
  "<p> before": 0.58
  "latest & versions: 0": 0.58
  "^ what & pinned": 0.56
  "^ what & can": 0.55
  "can _ upgrade": 0.55
  "latest version": 0.55
  "<p> for": 0.55
  "^ how & on": 0.55
  "version & a subject": 0.54
  "^ how & <p>": 0.53
  "what version": 0.53
  "support <platform>": 0.53
  "can we": 0.53
  "pinned for": 0.53
  "pinned _ <w>": 0.53
  "should & versions: 0": 0.52
  "we & versions: 1": 0.51
  "removed $": 0.51
  "with & no subject": 0.51
  "^ what & <p>": 0.5
  "version _ we": 0.5
  "<p> _ <platform>": 0.49
  "^ what & for": 0.49
  "<p> _ before": 0.49
  "with & versions: 0": 0.49
  "before & versions: 0": 0.49
  "work $": 0.48
  "version": 0.48
  "<platform version> _ <p>": 0.48
  "last version": 0.48
  "version should": 0.48
  "^ how & we": 0.47
  "latest & versions: 1": 0.47
  "<platform version> $": 0.47
  "we pinned": 0.47
  "removed": 0.47
  "should we": 0.46
  "pinned & versions: 0": 0.46
  "how _ we": 0.46
  "what is": 0.45
  "^ we": 0.45
  "<p> support": 0.45
  "does _ support": 0.44
  "^ how & with": 0.44
  "pinned _ <platform>": 0.44
  "should & a subject": 0.44
  "<p> _ work": 0.43
  "what & a subject": 0.43
  "^ what & we": 0.43
  "version it": 0.42
  "<p> _ with": 0.42
  "version before": 0.41
  "'on'": 0.41
  "version with": 0.41
  "use _ what": 0.41
  "version & versions: 0": 0.4
  "on <platform>": 0.4
  "before <w>": 0.4
  "removed & no subject": 0.4
  "^ what & <platform>": 0.4
  "does <p>": 0.4
  "<p> _ support": 0.4
  "version _ has": 0.39
  "to support": 0.39
  "last _ it": 0.39
  "'had'": 0.38
  "on": 0.38
  "version can": 0.38
  "support & versions: 0": 0.37
  "with <p>": 0.37
  "on & no subject": 0.37
  "<platform> & versions: 0": 0.36
  "'max'": 0.36
  "^ what & <v>": 0.36
  "support & no subject": 0.36
  "pinned & versions: 1": 0.36
  "latest _ before": 0.36
  "<p> _ should": 0.35
  "with <w>": 0.35
  "for we": 0.35
  "pinned on": 0.35
  "<platform>": 0.34
  "latest & no subject": 0.34
  "latest _ for": 0.34
  "should & no subject": 0.34
  "it has": 0.34
  "we _ <p>": 0.33
  "^ still": 0.33
  "before & a subject": 0.33
  "<p> version": 0.33
  "'works'": 0.33
  "^ what & it": 0.32
  "<platform version> & versions: 0": 0.32
  "'support'": 0.32
  "it & a subject": 0.32
  "'dropped'": 0.32
  "last _ to": 0.32
  "'us'": 0.32
  "last _ with": 0.32
  "<p> & versions: 0": 0.31
  "version of": 0.31
  "on & versions: 1": 0.31
  "<p> _ <w>": 0.31
  "what last": 0.31
  "^ what & on": 0.31
  "with & a subject": 0.31
  "^ is & latest": 0.31
  "has & versions: 0": 0.31
  "latest _ with": 0.31
  "<platform version>": 0.3
  "to": 0.3
  "^ is & can": 0.3
  "before & no subject": 0.3
  "how & no subject": 0.3
  "we upgrade": 0.3
  "it & versions: 0": 0.3
  "'latest'": 0.29
  "should pinned": 0.29
  "does _ has": 0.29
  "to _ <w>": 0.29
  "before <platform>": 0.29
  "is & versions: 1": 0.29
  "what": 0.28
  "^ what & has": 0.28
  "we _ <platform>": 0.28
  "'compatible'": 0.28
  "has": 0.27
  "'up'": 0.27
  "^ what & is": 0.27
  "^ what & <platform version>": 0.27
  "how": 0.26
  "we use": 0.26
  "work": 0.26
  "support with": 0.26
  "with <platform>": 0.26
  "latest _ of": 0.26
  "<platform> & no subject": 0.25
  "last & versions: 1": 0.25
  "<w> _ removed": 0.25
  "^ is & we": 0.25
  "removed & versions: 0": 0.25
  "<platform> _ what": 0.25
  "upgrade": 0.25
  "we _ for": 0.25
  "'whats'": 0.25
  "to & a subject": 0.24
  "to has": 0.24
  "^ what & with": 0.24
  "^ is & pinned": 0.23
  "^ how & pinned": 0.23
  "^ how & <platform version>": 0.23
  "it _ <w>": 0.23
  "'staying'": 0.23
  "'bump'": 0.23
  "<v> $": 0.23
  "^ how": 0.23
  "support & versions: 1": 0.23
  "'use'": 0.23
  "<p> _ what": 0.22
  "<platform version> _ last": 0.22
  "<p> & a subject": 0.22
  "<p>": 0.21
  "support & a subject": 0.21
  "^ what & to": 0.21
  "'final'": 0.21
  "can & versions: 0": 0.21
  "^ how & <platform>": 0.21
  "pinned & a subject": 0.2
  "for & versions: 1": 0.2
  "with & versions: 1": 0.2
  "<p> has": 0.2
  "pinned _ <p>": 0.2
  "^ what & support": 0.19
  "pinned to": 0.19
  "<platform version> _ removed": 0.19
  "<v> _ removed": 0.19
  "it": 0.19
  "on _ <platform version>": 0.18
  "<platform version> & no subject": 0.18
  "^ how & how": 0.18
  "should _ for": 0.18
  "upgrade _ on": 0.18
  "move with": 0.17
  "'still'": 0.17
  "<p> to": 0.17
  "version to": 0.17
  "for": 0.17
  "move _ <p>": 0.16
  "version _ <w>": 0.16
  "we has": 0.16
  "version & versions: 1": 0.15
  "to & no subject": 0.15
  "is latest": 0.15
  "'how'": 0.15
  "<w> _ support": 0.15
  "<p> _ it": 0.15
  "before _ <platform version>": 0.15
  "'removed'": 0.15
  "for & no subject": 0.14
  "is _ version": 0.14
  "'for'": 0.14
  "version _ still": 0.14
  "is & no subject": 0.14
  "on <p>": 0.14
  "'supporting'": 0.13
  "'release'": 0.13
  "use": 0.13
  "<p> we": 0.13
  "support _ <platform version>": 0.13
  "can has": 0.13
  "^ how & <v>": 0.12
  "is pinned": 0.12
  "upgrade & versions: 1": 0.12
  "we & no subject": 0.12
  "version & no subject": 0.12
  "to & versions: 2 or more": -0.12
  "fix & versions: 1": -0.12
  "will": -0.12
  "there": -0.12
  "'there'": -0.12
  "when & no subject": -0.13
  "use <p>": -0.13
  "^ any & any": -0.13
  "^ should": -0.13
  "new & a subject": -0.13
  "<w>": -0.13
  "new & versions: 0": -0.14
  "list": -0.14
  "fix $": -0.14
  "risk & no subject": -0.14
  "to <v>": -0.14
  "'need'": -0.14
  "link": -0.15
  "^ can & <p>": -0.15
  "<v>": -0.15
  "^ when & does": -0.15
  "released & versions: 0": -0.15
  "<v> to": -0.15
  "when _ <p>": -0.15
  "safe & no subject": -0.16
  "<platform> & versions: 1": -0.16
  "<security> & no subject": -0.16
  "follow & no subject": -0.16
  "versions & no subject": -0.16
  "<w> & a subject": -0.17
  "does & versions: 1": -0.17
  "changes": -0.17
  "'fixed'": -0.17
  "<v> _ <v>": -0.17
  "^ when & <w>": -0.18
  "<p> versions": -0.18
  "'any'": -0.18
  "^ what & first": -0.18
  "when does": -0.18
  "^ does": -0.19
  "what _ has": -0.19
  "of & versions: 1": -0.19
  "^ what & in": -0.2
  "and": -0.2
  "is <p>": -0.2
  "^ does & does": -0.21
  "^ does & <v>": -0.21
  "released & no subject": -0.21
  "new": -0.21
  "<p> & versions: 2 or more": -0.22
  "need": -0.22
  "<w> & versions: 1": -0.22
  "we _ it": -0.22
  "^ can & can": -0.24
  "^ what & follow": -0.24
  "of & a subject": -0.24
  "^ first": -0.24
  "any & no subject": -0.24
  "in & no subject": -0.24
  "is we": -0.25
  "^ can": -0.25
  "subject words: 3": -0.25
  "in & versions: 1": -0.26
  "fix & versions: 0": -0.27
  "^ when & <p>": -0.27
  "date": -0.28
  "versions & versions: 0": -0.28
  "latest _ has": -0.28
  "when & a subject": -0.29
  "<v> & versions: 2 or more": -0.29
  "versions: 2 or more": -0.29
  "risk": -0.3
  "<v> of": -0.3
  "'first'": -0.3
  "^ <w>": -0.31
  "in <p>": -0.31
  "<security>": -0.32
  "<v> & a subject": -0.33
  "latest $": -0.33
  "subject words: 2": -0.33
  "period": -0.34
  "released": -0.34
  "does we": -0.34
  "^ when & when": -0.35
  "any": -0.35
  "^ when": -0.35
  "versions": -0.36
  "version has": -0.37
  "it $": -0.37
  "version <v>": -0.37
  "'i'": -0.38
  "'is'": -0.38
  "when & versions: 0": -0.38
  "fix & a subject": -0.39
  "in & versions: 0": -0.4
  "'it'": -0.41
  "in & a subject": -0.41
  "what _ we": -0.42
  "fix": -0.44
  "ref": -0.44
  "<w> _ <w>": -0.45
  "^ what & does": -0.45
  "'when'": -0.45
  "when": -0.46
  "version $": -0.47
  "always": -0.49
  "'what'": -0.53
  "first & no subject": -0.55
  "'in'": -0.56
  "in": -0.57
  "versions: 0": -0.58
  "subject words: 0": -0.59
  "'are'": -0.61
  "first & versions: 0": -0.66
  "first": -0.69
  "^ <p>": -0.71
  "<p> $": -0.97
list:
  "period": 2.04
  "and $": 1.61
  "what of": 1.52
  "'changes'": 1.52
  "summary & no subject": 1.33
  "^ what & fix": 1.27
  "summary": 1.26
  "'upcoming'": 1.22
  "<security fixes>": 1.2
  "^ summary": 1.2
  "about $": 1.19
  "<removed>": 1.18
  "<v> <w>": 1.17
  "<fixed>": 1.16
  "<security fixes> $": 1.15
  "changes $": 1.13
  "what has": 1.11
  "<security fixes> & no subject": 1.11
  "'improvements'": 1.08
  "only": 1.08
  "'describe'": 1.07
  "<v> _ version": 1.07
  "'only'": 1.05
  "<known_issue>": 1.05
  "^ versus": 1.04
  "what does": 1.04
  "<fixed> & no subject": 1.04
  "<added>": 1.04
  "<fixed> & versions: 1": 1.03
  "in it": 1.03
  "risk _ to": 1.02
  "'catch'": 1.02
  "new in": 1.02
  "<known_issue> & versions: 0": 1.02
  "has with": 1.02
  "<performance>": 1.0
  "'anything'": 0.99
  "<security> $": 0.99
  "summary $": 0.99
  "to on": 0.98
  "'one'": 0.98
  "<removed> & versions: 0": 0.97
  "<known_issue> $": 0.96
  "<deprecated>": 0.96
  "changes & versions: 0": 0.96
  "<known_issue> & no subject": 0.96
  "risk we": 0.95
  "<security fixes> & versions: 0": 0.94
  "<security fixes> & versions: 1": 0.94
  "<performance> $": 0.94
  "summary & versions: 0": 0.93
  "summary & versions: 1": 0.93
  "^ what & with": 0.91
  "<w> _ does": 0.9
  "changes & no subject": 0.9
  "is fix": 0.9
  "<deferred>": 0.89
  "changes": 0.89
  "<w> changes": 0.88
  "<w> and": 0.87
  "only & no subject": 0.87
  "<p> <w>": 0.85
  "<security> version": 0.85
  "what new": 0.85
  "'related'": 0.85
  "'did'": 0.84
  "we _ on": 0.84
  "last <breaking>": 0.84
  "versus & versions: 2 or more": 0.84
  "'diff'": 0.84
  "<v> <platform>": 0.84
  "versus": 0.84
  "<added> & no subject": 0.83
  "^ what & has": 0.83
  "<w> latest": 0.82
  "only & versions: 0": 0.82
  "last & versions: 0": 0.81
  "<performance> & no subject": 0.81
  "<docs>": 0.81
  "^ what & <deferred>": 0.81
  "^ only": 0.8
  "<removed> & a subject": 0.8
  "^ when & last": 0.79
  "^ what & released": 0.79
  "any _ <w>": 0.79
  "notable": 0.79
  "safe _ <v>": 0.79
  "^ when & <breaking>": 0.79
  "'change'": 0.79
  "<deprecated> $": 0.78
  "<w> _ it": 0.78
  "and <w>": 0.77
  "what _ released": 0.77
  "latest _ version": 0.77
  "notable _ <p>": 0.77
  "it version": 0.77
  "only & a subject": 0.77
  "'summarize'": 0.76
  "from & versions: 2 or more": 0.76
  "<p> changes": 0.75
  "does _ <w>": 0.75
  "<fixed> & versions: 0": 0.75
  "<platform> $": 0.75
  "list changes": 0.75
  "'shipped'": 0.74
  "'known'": 0.74
  "add": 0.73
  "versus _ <v>": 0.73
  "<deprecated> & no subject": 0.73
  "what in": 0.73
  "summary _ <p>": 0.72
  "any <security>": 0.72
  "<added> & versions: 0": 0.72
  "in & versions: 0": 0.72
  "list _ changes": 0.72
  "<fixed> & a subject": 0.72
  "has _ <p>": 0.72
  "fix in": 0.72
  "^ is & any": 0.71
  "<security> & no subject": 0.71
  "<deferred> & versions: 1": 0.71
  "versus & no subject": 0.71
  "'contain'": 0.7
  "to & versions: 2 or more": 0.7
  "what released": 0.7
  "new _ <p>": 0.7
  "<removed> & no subject": 0.7
  "and _ in": 0.7
  "'bug'": 0.69
  "^ what & new": 0.69
  "<p> last": 0.69
  "<security>": 0.68
  "<deferred> & no subject": 0.68
  "deprecated & no subject": 0.68
  "<breaking> & versions: 0": 0.68
  "is has": 0.67
  "<added> & a subject": 0.67
  "<v> <security>": 0.67
  "'since'": 0.67
  "<breaking> $": 0.66
  "what _ has": 0.66
  "does _ last": 0.66
  "version changes": 0.65
  "'were'": 0.65
  "<platform> in": 0.65
  "^ <platform>": 0.65
  "'this'": 0.65
  "'coming'": 0.64
  "'work'": 0.64
  "version $": 0.64
  "released _ for": 0.64
  "'deprecate'": 0.64
  "changes & versions: 1": 0.64
  "any _ about": 0.64
  "new & no subject": 0.64
  "^ any & about": 0.64
  "notable & a subject": 0.64
  "<added> $": 0.63
  "'address'": 0.62
  "any & versions: 1": 0.62
  "new for": 0.62
  "what _ <p>": 0.62
  "and & versions: 0": 0.62
  "since <p>": 0.62
  "what _ <deferred>": 0.62
  "<v> & versions: 2 or more": 0.62
  "only & versions: 1": 0.62
  "<p> & versions: 2 or more": 0.62
  "^ does & any": 0.62
  "we _ with": 0.61
  "in <p>": 0.61
  "'see'": 0.61
  "<security> & versions: 1": 0.61
  "does <v>": 0.61
  "<performance> & versions: 1": 0.61
  "<p> _ work": 0.61
  "has _ in": 0.61
  "from & no subject": 0.61
  "'last'": 0.61
  "versions: 2 or more": 0.61
  "about & versions: 2 or more": 0.6
  "<w> <known_issue>": 0.6
  "what _ with": 0.6
  "'and'": 0.6
  "<p> _ <security>": 0.6
  "<p> _ any": 0.59
  "to _ <p>": 0.59
  "<v> <security fixes>": 0.59
  "<docs> $": 0.59
  "next & versions: 0": 0.59
  "any & a subject": 0.59
  "'latest'": 0.59
  "latest & versions: 0": 0.59
  "<v> to": 0.59
  "<removed> & versions: 1": 0.59
  "unreleased": 0.59
  "changes & a subject": 0.59
  "about _ <v>": 0.59
  "<added> & versions: 1": 0.58
  "is <deferred>": 0.58
  "about _ in": 0.58
  "<breaking> version": 0.58
  "fix & no subject": 0.58
  "'unreleased'": 0.58
  "what _ in": 0.57
  "about & a subject": 0.57
  "^ can & list": 0.57
  "^ is & notable": 0.57
  "fix & versions: 1": 0.57
  "in & versions: 2 or more": 0.56
  "changes _ <p>": 0.56
  "has _ has": 0.56
  "from <v>": 0.56
  "'notes'": 0.56
  "'in'": 0.56
  "since": 0.56
  "<v> _ <v>": 0.56
  "list & no subject": 0.56
  "unreleased & no subject": 0.56
  "since _ version": 0.56
  "^ any & last": 0.56
  "of _ <platform>": 0.56
  "changes in": 0.56
  "unreleased & versions: 0": 0.56
  "notable & versions: 0": 0.56
  "<w> _ fix": 0.56
  "any on": 0.55
  "in": 0.55
  "'getting'": 0.55
  "to _ only": 0.55
  "<v> does": 0.55
  "has any": 0.55
  "<fixed> version": 0.55
  "^ is & does": 0.55
  "^ what & notable": 0.55
  "in _ before": 0.55
  "to <v>": 0.55
  "any _ in": 0.54
  "<docs> & versions: 1": 0.54
  "in & a subject": 0.54
  "^ any & in": 0.54
  "in & no subject": 0.54
  "and": 0.54
  "^ can & changes": 0.54
  "last": 0.54
  "'got'": 0.54
  "<fixed> $": 0.54
  "<breaking>": 0.54
  "<removed> $": 0.54
  "<performance> & versions: 0": 0.53
  "^ <v>": 0.53
  "does _ <v>": 0.53
  "many _ new": 0.53
  "fix any": 0.53
  "notable version": 0.53
  "^ is & only": 0.53
  "<security> & versions: 0": 0.52
  "<w> & versions: 2 or more": 0.52
  "<platform> work": 0.52
  "and & a subject": 0.52
  "from": 0.52
  "'remove'": 0.52
  "^ what & removed": 0.51
  "'been'": 0.51
  "<v> & no subject": 0.51
  "<v> only": 0.51
  "<p> _ <v>": 0.51
  "<p> <v>": 0.51
  "any": 0.51
  "about": 0.51
  "<deprecated> & versions: 0": 0.5
  "^ is & <v>": 0.5
  "^ how & fix": 0.5
  "'give'": 0.5
  "'from'": 0.5
  "^ what & add": 0.5
  "last deprecated": 0.5
  "only & versions: 2 or more": 0.5
  "'different'": 0.49
  "versus & a subject": 0.49
  "new & versions: 1": 0.49
  "<w> <fixed>": 0.49
  "in last": 0.49
  "notable & no subject": 0.49
  "deprecated any": 0.49
  "removed any": 0.49
  "<v> fix": 0.49
  "is in": 0.49
  "<w> <breaking>": 0.48
  "fix _ <p>": 0.48
  "what _ <security>": 0.48
  "'fix'": 0.48
  "list & versions: 2 or more": 0.48
  "in _ in": 0.48
  "^ is & to": 0.48
  "'release'": 0.47
  "<p> _ <security fixes>": 0.47
  "^ how & about": 0.47
  "'include'": 0.47
  "<v> _ any": 0.47
  "any notable": 0.47
  "<deprecated> & versions: 1": 0.47
  "since & a subject": 0.47
  "<p> & no subject": 0.47
  "has is": 0.47
  "^ what & does": 0.47
  "between": 0.47
  "^ is & <fixed>": 0.47
  "^ is & version": 0.47
  "versus _ <platform version>": 0.46
  "can _ list": 0.46
  "about <w>": 0.46
  "'improved'": 0.46
  "<v>": 0.46
  "subject words: 0": 0.46
  "released in": 0.46
  "<known_issue> & a subject": 0.46
  "new": 0.46
  "deprecated": 0.46
  "in _ <w>": 0.46
  "<w> _ work": 0.46
  "since & versions: 1": 0.46
  "^ any & latest": 0.46
  "next & no subject": 0.46
  "^ what & next": 0.46
  "<p> _ changes": 0.46
  "'whats'": 0.46
  "^ any & notable": 0.45
  "<v> <fixed>": 0.45
  "<security fixes> & a subject": 0.45
  "^ what & in": 0.45
  "^ <p>": 0.45
  "in <w>": 0.45
  "<docs> & a subject": 0.45
  "^ list": 0.45
  "from _ <v>": 0.45
  "add & no subject": 0.45
  "what _ next": 0.45
  "'between'": 0.45
  "what _ notable": 0.45
  "last & no subject": 0.44
  "<platform version> <p>": 0.44
  "about & versions: 0": 0.44
  "between & versions: 2 or more": 0.44
  "<platform> & versions: 1": 0.43
  "of & versions: 2 or more": 0.43
  "only $": 0.43
  "^ <fixed>": 0.43
  "^ how & many": 0.43
  "does <p>": 0.43
  "<p> before": 0.43
  "'main'": 0.43
  "versions: 1": 0.42
  "list _ to": 0.42
  "'walk'": 0.42
  "notable & versions: 1": 0.42
  "on _ from": 0.42
  "any & no subject": 0.42
  "<fixed> _ <platform>": 0.42
  "<v> summary": 0.42
  "<p> & versions: 1": 0.42
  "<docs> & no subject": 0.42
  "<platform version> & versions: 0": 0.42
  "<p> fix": 0.42
  "of _ <security>": 0.42
  "^ is & <removed>": 0.42
  "summary _ <v>": 0.42
  "<p> <security>": 0.42
  "^ unreleased": 0.41
  "since <v>": 0.41
  "<v> & versions: 1": 0.41
  "removed _ <p>": 0.41
  "in _ <p>": 0.41
  "<platform version> <w>": 0.41
  "<w> <platform>": 0.41
  "'print'": 0.41
  "is latest": 0.41
  "^ how & new": 0.4
  "<security> _ <p>": 0.4
  "<p> is": 0.4
  "list": 0.4
  "versus <platform>": 0.4
  "for we": 0.4
  "<w> & versions: 1": 0.4
  "<p>": 0.4
  "<v> _ <fixed>": 0.4
  "^ when & any": 0.4
  "version _ of": 0.4
  "does & versions: 1": 0.4
  "released with": 0.4
  "^ all": 0.4
  "we list": 0.39
  "any <known_issue>": 0.39
  "does version": 0.39
  "^ does & <fixed>": 0.39
  "'was'": 0.39
  "about _ <p>": 0.39
  "<breaking> & a subject": 0.39
  "<platform version> <security>": 0.39
  "from <p>": 0.39
  "is any": 0.39
  "^ any & <performance>": 0.39
  "there any": 0.39
  "with _ <p>": 0.39
  "any about": 0.38
  "<performance> & a subject": 0.38
  "'through'": 0.38
  "<w> _ changes": 0.38
  "removed in": 0.38
  "about _ <w>": 0.38
  "<w> _ of": 0.38
  "<v> & a subject": 0.38
  "'deprecation'": 0.38
  "^ what & latest": 0.38
  "^ when & <p>": 0.38
  "add in": 0.38
  "<w> _ <v>": 0.38
  "there _ new": 0.38
  "any removed": 0.38
  "'just'": 0.37
  "many & a subject": 0.37
  "<platform version> & no subject": 0.37
  "^ is & list": 0.37
  "versus from": 0.37
  "<platform> _ <platform>": 0.37
  "<security> about": 0.37
  "<platform> <platform version>": 0.37
  "'up'": 0.37
  "^ does & <security>": 0.37
  "does _ <platform version>": 0.37
  "any <performance>": 0.37
  "new & versions: 0": 0.37
  "'around'": 0.37
  "on <w>": 0.37
  "<v> notable": 0.37
  "any & versions: 0": 0.36
  "<v> changes": 0.36
  "<deferred> & versions: 0": 0.36
  "for <p>": 0.36
  "^ version": 0.36
  "^ how & versus": 0.36
  "released _ <v>": 0.36
  "work _ <w>": 0.36
  "list _ for": 0.36
  "last _ any": 0.36
  "does <platform>": 0.36
  "since _ <v>": 0.35
  "work & versions: 0": 0.35
  "^ is & not": 0.35
  "not & no subject": 0.35
  "^ when & <security fixes>": 0.35
  "'new'": 0.35
  "versus <v>": 0.35
  "add & versions: 1": 0.35
  "<v> new": 0.35
  "it $": 0.35
  "^ when & latest": 0.35
  "fix": 0.35
  "is _ it": 0.35
  "latest <security fixes>": 0.35
  "of _ and": 0.35
  "version <v>": 0.35
  "<p> <platform>": 0.35
  "does & no subject": 0.35
  "<known_issue> & versions: 1": 0.35
  "deprecated in": 0.35
  "version & versions: 2 or more": 0.34
  "'much'": 0.34
  "<p> _ and": 0.34
  "summary _ latest": 0.34
  "is new": 0.34
  "what _ for": 0.34
  "^ how & from": 0.34
  "<platform>": 0.34
  "is work": 0.34
  "before & versions: 1": 0.34
  "<w> _ versions": 0.34
  "and & no subject": 0.33
  "'into'": 0.33
  "how & versions: 2 or more": 0.33
  "to _ for": 0.33
  "'changelog'": 0.33
  "and <v>": 0.33
  "has <p>": 0.33
  "and & versions: 2 or more": 0.33
  "is _ <breaking>": 0.33
  "<p> _ summary": 0.33
  "<p> between": 0.33
  "does for": 0.33
  "need _ follow": 0.33
  "^ when & deprecated": 0.33
  "removed": 0.33
  "<platform version>": 0.32
  "<docs> & versions: 0": 0.32
  "last <w>": 0.32
  "does to": 0.32
  "^ what & for": 0.32
  "<p> & versions: 0": 0.32
  "<platform> _ <security>": 0.32
  "we is": 0.32
  "versions _ new": 0.32
  "<security fixes> in": 0.32
  "<security> & a subject": 0.32
  "we to": 0.32
  "^ is & summary": 0.32
  "^ does & is": 0.31
  "to & no subject": 0.31
  "'overview'": 0.31
  "has _ is": 0.31
  "'gist'": 0.31
  "changes _ <v>": 0.31
  "<breaking> for": 0.31
  "'patch'": 0.31
  "^ what & it": 0.31
  "^ any & <w>": 0.31
  "in _ between": 0.31
  "^ can & we": 0.31
  "versus <p>": 0.31
  "^ risk": 0.31
  "not": 0.31
  "<p> _ notable": 0.3
  "<platform> & a subject": 0.3
  "is _ any": 0.3
  "how many": 0.3
  "list _ <p>": 0.3
  "<breaking> _ <p>": 0.3
  "<deferred> _ <p>": 0.3
  "does with": 0.3
  "<v> versus": 0.3
  "<security> does": 0.3
  "latest _ for": 0.3
  "<w> in": 0.3
  "'me'": 0.29
  "^ <added>": 0.29
  "what & no subject": 0.29
  "last & a subject": 0.29
  "'with'": 0.29
  "what versus": 0.29
  "what not": 0.29
  "last _ versions": 0.29
  "since & versions: 0": 0.29
  "of <w>": 0.29
  "<w> any": 0.29
  "<performance> in": 0.29
  "is add": 0.29
  "version _ <security>": 0.29
  "changes since": 0.29
  "<p> _ to": 0.29
  "in <v>": 0.29
  "^ any & since": 0.28
  "subject words: 1": 0.28
  "<platform version> to": 0.28
  "what on": 0.28
  "between & no subject": 0.28
  "summary <p>": 0.28
  "since & no subject": 0.28
  "what about": 0.28
  "next _ <p>": 0.28
  "^ next": 0.28
  "what & versions: 0": 0.28
  "^ for": 0.28
  "<deferred> & a subject": 0.28
  "always": 0.28
  "not released": 0.28
  "<platform version> _ <platform version>": 0.28
  "between & a subject": 0.28
  "we _ latest": 0.28
  "^ how & in": 0.28
  "<v> _ only": 0.28
  "'tldr'": 0.28
  "what <deferred>": 0.28
  "'changed'": 0.28
  "<v> $": 0.28
  "new _ <platform>": 0.28
  "latest versions": 0.27
  "add $": 0.27
  "'highlights'": 0.27
  "with & versions: 1": 0.27
  "many has": 0.27
  "about & no subject": 0.27
  "what _ <platform>": 0.27
  "^ does & follow": 0.27
  "'releases'": 0.27
  "<security fixes> _ <p>": 0.27
  "what <w>": 0.27
  "any _ since": 0.27
  "changes & versions: 2 or more": 0.27
  "^ how & how": 0.26
  "^ what & deprecated": 0.26
  "<w> <p>": 0.26
  "between _ and": 0.26
  "new _ it": 0.26
  "has _ fix": 0.26
  "add & a subject": 0.26
  "is _ <v>": 0.26
  "how _ has": 0.26
  "'left'": 0.26
  "<platform> & versions: 0": 0.26
  "<p> $": 0.26
  "^ what & and": 0.26
  "version & versions: 1": 0.26
  "^ what & <p>": 0.26
  "<breaking> & no subject": 0.26
  "has _ <platform>": 0.26
  "^ is & <breaking>": 0.26
  "does _ <platform>": 0.26
  "not _ still": 0.26
  "follow _ <security>": 0.26
  "about to": 0.26
  "released <p>": 0.26
  "'what'": 0.25
  "new & a subject": 0.25
  "is _ latest": 0.25
  "'working'": 0.25
  "^ what & what": 0.25
  "^ <breaking>": 0.25
  "^ how & last": 0.25
  "'that'": 0.25
  "follow _ <v>": 0.25
  "<w> version": 0.25
  "only <breaking>": 0.25
  "latest _ versions": 0.25
  "between <v>": 0.25
  "in _ <v>": 0.24
  "what _ there": 0.24
  "many": 0.24
  "of _ <w>": 0.24
  "<fixed> _ <p>": 0.24
  "new with": 0.24
  "^ is & <security>": 0.24
  "latest": 0.24
  "<w> & a subject": 0.24
  "follow what": 0.24
  "summary on": 0.24
  "latest & no subject": 0.24
  "new & versions: 2 or more": 0.24
  "<p> _ new": 0.23
  "^ how": 0.23
  "new _ <w>": 0.23
  "^ any & <p>": 0.23
  "<security fixes> _ in": 0.23
  "it & versions: 0": 0.23
  "latest <p>": 0.23
  "^ <removed>": 0.23
  "^ what & last": 0.23
  "<deferred> in": 0.23
  "<security> _ <v>": 0.23
  "we about": 0.23
  "^ does & <known_issue>": 0.23
  "any <w>": 0.23
  "before <v>": 0.23
  "in & versions: 1": 0.23
  "<v> _ <known_issue>": 0.23
  "before & a subject": 0.23
  "^ what": 0.22
  "not & versions: 0": 0.22
  "'happened'": 0.22
  "deprecated & versions: 1": 0.22
  "what": 0.22
  "^ what & from": 0.22
  "^ does & <v>": 0.22
  "is _ last": 0.22
  "in there": 0.22
  "<p> & a subject": 0.22
  "<platform> & no subject": 0.22
  "^ does & what": 0.22
  "of & versions: 1": 0.22
  "<w> since": 0.22
  "has & no subject": 0.21
  "add & versions: 0": 0.21
  "<fixed> in": 0.21
  "work $": 0.21
  "list _ about": 0.21
  "list & versions: 1": 0.21
  "what & a subject": 0.21
  "to _ what": 0.21
  "<added> in": 0.21
  "many is": 0.21
  "'except'": 0.21
  "is released": 0.21
  "last _ <p>": 0.21
  "'after'": 0.21
  "<w>": 0.21
  "about & versions: 1": 0.21
  "new $": 0.21
  "<v> removed": 0.21
  "<added> & versions: 2 or more": 0.2
  "<known_issue> in": 0.2
  "^ what & <removed>": 0.2
  "<deprecated> & a subject": 0.2
  "versus & versions: 1": 0.2
  "how & versions: 0": 0.2
  "to <platform version>": 0.2
  "^ not": 0.2
  "<v> of": 0.2
  "'add'": 0.2
  "<fixed> does": 0.2
  "<security> _ fix": 0.2
  "^ is & <added>": 0.2
  "^ what & between": 0.19
  "'bring'": 0.19
  "next _ in": 0.19
  "to": 0.19
  "released & no subject": 0.19
  "is _ <security fixes>": 0.19
  "for <w>": 0.19
  "has <removed>": 0.19
  "next version": 0.19
  "any <security fixes>": 0.19
  "deprecated & versions: 0": 0.19
  "'didnt'": 0.19
  "<v> and": 0.19
  "between <p>": 0.18
  "is & versions: 2 or more": 0.18
  "<platform> _ in": 0.18
  "what & versions: 1": 0.18
  "<performance> _ <v>": 0.18
  "how _ new": 0.18
  "^ <deprecated>": 0.18
  "has & versions: 0": 0.18
  "is $": 0.18
  "versions of": 0.18
  "^ how & is": 0.18
  "is notable": 0.18
  "^ any & versions": 0.18
  "<w> _ from": 0.17
  "is _ <security>": 0.17
  "<p> _ <breaking>": 0.17
  "'know'": 0.17
  "you _ what": 0.17
  "<p> _ <fixed>": 0.17
  "<p> <fixed>": 0.17
  "has removed": 0.17
  "<p> <security fixes>": 0.17
  "next": 0.17
  "still _ <p>": 0.17
  "what _ <removed>": 0.17
  "what _ from": 0.17
  "risk _ what": 0.16
  "what _ is": 0.16
  "in _ since": 0.16
  "'my'": 0.16
  "all changes": 0.16
  "we changes": 0.16
  "<w> <docs>": 0.16
  "of & a subject": 0.16
  "<w> _ <breaking>": 0.16
  "changes for": 0.16
  "last _ for": 0.16
  "<fixed> for": 0.16
  "<v> _ to": 0.16
  "of _ summary": 0.16
  "^ any": 0.16
  "^ what & <v>": 0.16
  "versions: 0": 0.16
  "'addressed'": 0.16
  "when & versions: 0": 0.15
  "<p> _ only": 0.15
  "'introduce'": 0.15
  "^ does & version": 0.15
  "<w> _ add": 0.15
  "^ what & still": 0.15
  "for & versions: 0": 0.15
  "we & versions: 1": 0.15
  "^ is & we": 0.15
  "^ any & any": 0.15
  "any deprecated": 0.15
  "removed & no subject": 0.15
  "has fix": 0.15
  "before": 0.15
  "^ any & <known_issue>": 0.15
  "is & no subject": 0.15
  "^ when & when": 0.15
  "^ what & about": 0.15
  "^ when & for": 0.15
  "'compare'": 0.14
  "^ what & <w>": 0.14
  "^ when & in": 0.14
  "what & versions: 2 or more": 0.14
  "^ when & <w>": 0.14
  "before we": 0.14
  "how about": 0.14
  "what _ removed": 0.14
  "<w> work": 0.14
  "<platform version> version": 0.14
  "versions & a subject": 0.14
  "'big'": 0.14
  "many new": 0.14
  "'axed'": 0.14
  "has": 0.14
  "'added'": 0.14
  "has _ with": 0.13
  "^ when": 0.13
  "<platform version> _ version": 0.13
  "^ any & and": 0.13
  "to _ latest": 0.13
  "<p> since": 0.13
  "released still": 0.13
  "<w> _ for": 0.13
  "released _ <p>": 0.13
  "<p> versions": 0.13
  "<v> version": 0.13
  "fix since": 0.13
  "latest _ <p>": 0.13
  "work & a subject": 0.13
  "it _ does": 0.13
  "^ is & removed": 0.13
  "^ does & to": 0.13
  "^ need": 0.13
  "since <platform>": 0.13
  "is to": 0.13
  "is _ deprecated": 0.13
  "notable in": 0.13
  "has _ we": 0.13
  "'any'": 0.13
  "versus between": 0.13
  "<w> versions": 0.12
  "with": 0.12
  "and <added>": 0.12
  "to <p>": 0.12
  "of _ <p>": 0.12
  "summary & a subject": 0.12
  "<p> _ versus": 0.12
  "removed & versions: 0": 0.12
  "deprecated $": -0.12
  "^ what & available": -0.13
  "'i'": -0.13
  "version <fixed>": -0.13
  "version <platform>": -0.13
  "and _ <p>": -0.13
  "why & versions: 0": -0.13
  "minimum & a subject": -0.13
  "'worry'": -0.13
  "^ what & support": -0.13
  "where is": -0.13
  "move & versions: 0": -0.13
  "it & no subject": -0.13
  "work <w>": -0.13
  "there _ <security>": -0.13
  "is _ for": -0.13
  "<p> version": -0.13
  "what date": -0.14
  "not <w>": -0.14
  "there new": -0.14
  "move _ from": -0.14
  "where & versions: 0": -0.14
  "has <w>": -0.14
  "does _ need": -0.14
  "'minimum'": -0.14
  "released & versions: 2 or more": -0.14
  "will & versions: 0": -0.14
  "we _ follow": -0.14
  "does & a subject": -0.14
  "does _ work": -0.14
  "<p> need": -0.15
  "has _ <platform version>": -0.15
  "<p> _ <platform>": -0.15
  "subject words: 2": -0.15
  "<v> _ we": -0.15
  "you & versions: 0": -0.15
  "is before": -0.15
  "^ any & missing": -0.15
  "^ does & <p>": -0.15
  "there & no subject": -0.15
  "to _ and": -0.15
  "it has": -0.15
  "'when'": -0.15
  "will & versions: 1": -0.15
  "how _ <p>": -0.16
  "'schedule'": -0.16
  "'use'": -0.16
  "we _ <p>": -0.16
  "<w> removed": -0.16
  "'replaced'": -0.16
  "affected & no subject": -0.16
  "^ is & safe": -0.16
  "should we": -0.16
  "vulnerable & a subject": -0.16
  "when & no subject": -0.16
  "'first'": -0.16
  "<platform> for": -0.16
  "open & versions: 0": -0.16
  "last _ <v>": -0.16
  "^ any & version": -0.16
  "for _ <v>": -0.17
  "work & versions: 2 or more": -0.17
  "<security> _ there": -0.17
  "we need": -0.17
  "^ last": -0.17
  "'upgrading'": -0.17
  "how _ <platform>": -0.17
  "all $": -0.17
  "with _ of": -0.17
  "latest _ <w>": -0.18
  "^ any & we": -0.18
  "<p> _ on": -0.18
  "upgrade <p>": -0.18
  "<breaking> any": -0.18
  "bug & a subject": -0.18
  "will & no subject": -0.18
  "^ <known_issue>": -0.18
  "<v> still": -0.18
  "^ what & changes": -0.18
  "released between": -0.18
  "released & a subject": -0.18
  "there & a subject": -0.18
  "before & versions: 0": -0.18
  "how does": -0.18
  "<platform version> $": -0.19
  "version _ has": -0.19
  "^ how & <platform>": -0.19
  "'migration'": -0.19
  "^ upgrade": -0.19
  "and for": -0.19
  "need & a subject": -0.19
  "version & versions: 0": -0.19
  "from & versions: 0": -0.19
  "support $": -0.19
  "you": -0.19
  "'against'": -0.19
  "'go'": -0.19
  "yanked & versions: 1": -0.19
  "link for": -0.19
  "<w> next": -0.2
  "missing any": -0.2
  "any <p>": -0.2
  "to _ safe": -0.2
  "when": -0.2
  "^ versions": -0.2
  "'lack'": -0.2
  "available $": -0.2
  "for _ <p>": -0.2
  "affected & versions: 1": -0.2
  "how & versions: 1": -0.2
  "^ is & missing": -0.2
  "available & versions: 0": -0.2
  "why & no subject": -0.21
  "'or'": -0.21
  "changes _ for": -0.21
  "to _ version": -0.21
  "bug": -0.21
  "new _ released": -0.21
  "^ what & you": -0.21
  "risk": -0.21
  "'version'": -0.21
  "there & versions: 1": -0.21
  "is _ work": -0.21
  "<v> _ for": -0.21
  "any _ risk": -0.21
  "'are'": -0.21
  "^ deprecated": -0.21
  "first <p>": -0.21
  "need & versions: 0": -0.21
  "released $": -0.22
  "all": -0.22
  "safe & versions: 1": -0.22
  "versions _ released": -0.22
  "'is'": -0.22
  "^ when & released": -0.22
  "^ move": -0.22
  "work & no subject": -0.22
  "^ what & first": -0.22
  "'fine'": -0.23
  "^ latest": -0.23
  "version _ link": -0.23
  "risk _ <w>": -0.23
  "version <w>": -0.23
  "move & a subject": -0.23
  "versions has": -0.23
  "on <platform>": -0.23
  "<p> it": -0.23
  "'exist'": -0.23
  "^ any & <platform>": -0.23
  "any changes": -0.23
  "need $": -0.23
  "affected": -0.23
  "<w> _ version": -0.23
  "version _ <v>": -0.23
  "'run'": -0.24
  "^ any & list": -0.24
  "<p> _ has": -0.24
  "what it": -0.24
  "since $": -0.24
  "how _ we": -0.24
  "code": -0.24
  "since _ with": -0.24
  "is _ <w>": -0.24
  "<p> for": -0.24
  "need & versions: 1": -0.24
  "support & versions: 0": -0.24
  "replace & versions: 1": -0.24
  "'does'": -0.24
  "any _ <p>": -0.24
  "list $": -0.24
  "should": -0.24
  "follow $": -0.24
  "'should'": -0.25
  "minimum & versions: 0": -0.25
  "use & no subject": -0.25
  "'requirements'": -0.25
  "and _ of": -0.25
  "versus _ any": -0.25
  "'gotchas'": -0.25
  "removed <platform>": -0.25
  "any newer": -0.25
  "'vulnerable'": -0.25
  "is missing": -0.25
  "<w> _ not": -0.25
  "date _ <p>": -0.25
  "projects & no subject": -0.25
  "there": -0.25
  "<p> _ need": -0.25
  "^ is & about": -0.25
  "use <p>": -0.25
  "safe & no subject": -0.26
  "will & a subject": -0.26
  "<v> missing": -0.26
  "<p> _ support": -0.26
  "support & versions: 1": -0.26
  "is <platform>": -0.26
  "vulnerable & no subject": -0.26
  "<p> list": -0.26
  "<platform> and": -0.26
  "risk about": -0.26
  "next _ any": -0.27
  "^ when & <v>": -0.27
  "^ any & <platform version>": -0.27
  "versions": -0.27
  "'which'": -0.27
  "'there'": -0.27
  "^ is & for": -0.27
  "replace _ in": -0.27
  "of & versions: 0": -0.27
  "what _ versions": -0.27
  "what _ before": -0.27
  "has _ <v>": -0.27
  "next <w>": -0.27
  "<v> _ in": -0.28
  "<p> latest": -0.28
  "^ will": -0.28
  "'all'": -0.28
  "available & no subject": -0.28
  "what _ version": -0.28
  "^ what & date": -0.28
  "notable $": -0.29
  "^ in": -0.29
  "it _ <w>": -0.29
  "^ what & we": -0.29
  "you & no subject": -0.29
  "link _ <p>": -0.29
  "for in": -0.3
  "^ any & risk": -0.3
  "^ is & fix": -0.3
  "list _ does": -0.3
  "safe": -0.3
  "does _ for": -0.3
  "newer & versions: 0": -0.3
  "subject words: 3": -0.31
  "^ why": -0.31
  "<breaking> _ it": -0.31
  "'url'": -0.31
  "<w> on": -0.31
  "any <breaking>": -0.31
  "we does": -0.31
  "'still'": -0.31
  "released any": -0.31
  "<platform> of": -0.31
  "'good'": -0.31
  "<v> _ <platform>": -0.31
  "is _ version": -0.32
  "open & versions: 1": -0.32
  "what latest": -0.32
  "^ any & <breaking>": -0.32
  "safe & versions: 2 or more": -0.32
  "<p> versus": -0.32
  "still": -0.32
  "missing & versions: 0": -0.32
  "versions & versions: 2 or more": -0.32
  "pinned & versions: 0": -0.33
  "replace <w>": -0.33
  "version is": -0.33
  "new <w>": -0.33
  "date & versions: 0": -0.33
  "<p> _ safe": -0.33
  "use & versions: 0": -0.33
  "where & no subject": -0.33
  "last version": -0.33
  "^ is & on": -0.33
  "new versions": -0.33
  "version _ what": -0.34
  "^ notable": -0.34
  "released _ <platform>": -0.34
  "when $": -0.34
  "about <p>": -0.34
  "vulnerable & versions: 1": -0.34
  "use & versions: 1": -0.34
  "in what": -0.34
  "'current'": -0.34
  "^ what & pinned": -0.34
  "^ where": -0.34
  "^ has": -0.35
  "^ what & follow": -0.35
  "'compatible'": -0.35
  "many versions": -0.35
  "^ any & versus": -0.35
  "projects": -0.35
  "how _ versions": -0.35
  "^ link": -0.35
  "projects & versions: 0": -0.35
  "<v> _ <w>": -0.36
  "<security> risk": -0.36
  "any _ versions": -0.36
  "<v> released": -0.36
  "version fix": -0.37
  "'why'": -0.37
  "'have'": -0.37
  "<w> to": -0.37
  "there $": -0.37
  "'comes'": -0.38
  "^ is & latest": -0.38
  "upgrade & versions: 2 or more": -0.38
  "version _ <p>": -0.38
  "move & versions: 2 or more": -0.38
  "'yanked'": -0.38
  "need & no subject": -0.38
  "^ what & upgrade": -0.39
  "we <p>": -0.39
  "minimum & versions: 1": -0.39
  "date & a subject": -0.39
  "minimum & no subject": -0.39
  "summary _ all": -0.39
  "in $": -0.39
  "has <platform>": -0.39
  "use & a subject": -0.39
  "does in": -0.39
  "why": -0.4
  "upgrade & versions: 0": -0.4
  "'where'": -0.4
  "subject words: 4": -0.4
  "^ when & version": -0.41
  "first & versions: 0": -0.41
  "<p> _ it": -0.41
  "of all": -0.41
  "yanked & versions: 0": -0.41
  "still & versions: 1": -0.41
  "^ what & missing": -0.41
  "'runs'": -0.41
  "does _ in": -0.41
  "'works'": -0.42
  "all <w>": -0.42
  "missing & a subject": -0.42
  "latest _ <v>": -0.42
  "<w> for": -0.42
  "^ how & does": -0.42
  "^ what & use": -0.43
  "it & versions: 1": -0.43
  "<v> safe": -0.43
  "where": -0.43
  "has <security>": -0.43
  "risk _ <p>": -0.43
  "we _ to": -0.43
  "any _ for": -0.44
  "is we": -0.45
  "pinned & no subject": -0.45
  "version of": -0.45
  "versions is": -0.45
  "need": -0.46
  "'will'": -0.46
  "first & no subject": -0.46
  "yanked $": -0.46
  "^ fix": -0.46
  "newer & versions: 1": -0.47
  "^ what & work": -0.47
  "and _ <v>": -0.47
  "to has": -0.47
  "link $": -0.47
  "upgrade & versions: 1": -0.48
  "we _ <v>": -0.48
  "and _ <platform version>": -0.48
  "of _ safe": -0.48
  "<v> _ <security>": -0.48
  "move & no subject": -0.48
  "^ work": -0.49
  "support & no subject": -0.5
  "^ <security>": -0.5
  "is since": -0.5
  "what for": -0.51
  "missing $": -0.51
  "'issue'": -0.51
  "'date'": -0.51
  "next & versions: 1": -0.51
  "link & a subject": -0.52
  "open & no subject": -0.52
  "yanked & no subject": -0.52
  "'upgrade'": -0.52
  "open <security>": -0.52
  "what versions": -0.52
  "available": -0.53
  "version released": -0.54
  "<p> _ what": -0.54
  "what replace": -0.54
  "^ does & released": -0.55
  "has $": -0.55
  "replace & versions: 0": -0.55
  "^ what & replace": -0.55
  "will": -0.55
  "<w> it": -0.56
  "latest & versions: 1": -0.56
  "<w> fix": -0.56
  "vulnerable": -0.57
  "is it": -0.58
  "<p> _ <p>": -0.58
  "minimum": -0.58
  "^ any & next": -0.58
  "changes link": -0.59
  "^ what & need": -0.59
  "pinned": -0.59
  "support": -0.6
  "date & versions: 1": -0.6
  "open": -0.6
  "'eta'": -0.6
  "first": -0.6
  "date & no subject": -0.61
  "upgrade & a subject": -0.62
  "versions & no subject": -0.62
  "versions & versions: 1": -0.62
  "newer & no subject": -0.62
  "and <platform>": -0.63
  "when & versions: 1": -0.63
  "and <p>": -0.63
  "upgrade & no subject": -0.65
  "'roadmap'": -0.65
  "'msrv'": -0.66
  "latest version": -0.67
  "yanked": -0.68
  "link & versions: 0": -0.68
  "has _ <w>": -0.68
  "<v> _ new": -0.69
  "newer": -0.69
  "risk in": -0.7
  "use": -0.7
  "new of": -0.71
  "'newest'": -0.71
  "missing & no subject": -0.74
  "<p> _ released": -0.75
  "'link'": -0.75
  "replace & a subject": -0.76
  "^ what & <breaking>": -0.76
  "move": -0.77
  "link & versions: 1": -0.78
  "^ new": -0.78
  "what <v>": -0.78
  "'we'": -0.8
  "to _ <w>": -0.8
  "'tell'": -0.8
  "last & versions: 1": -0.8
  "<breaking> in": -0.82
  "replace": -0.82
  "'missing'": -0.82
  "for changes": -0.83
  "date": -0.84
  "link & no subject": -0.85
  "missing & versions: 1": -0.91
  "upgrade": -1.01
  "<security> <w>": -1.02
  "missing": -1.02
  "'versions'": -1.03
  "about <v>": -1.05
  "'it'": -1.06
  "what <p>": -1.1
  "link": -1.1
  "what _ of": -1.12
  "does <w>": -1.13
  "what version": -1.18
  "what <breaking>": -1.32
  "ref": -1.38
upgrade:
  "what <breaking>": 1.4
  "^ what & <breaking>": 1.21
  "<breaking>": 1.17
  "<breaking> & no subject": 1.15
  "<breaking> & versions: 0": 1.13
  "<v> <breaking>": 1.11
  "<breaking> in": 1.11
  "'gotchas'": 1.1
  "upgrade $": 1.09
  "'worth'": 1.02
  "^ what & missing": 1.01
  "<breaking> $": 0.99
  "^ risk": 0.98
  "move & no subject": 0.97
  "upgrade & no subject": 0.96
  "'upgrading'": 0.96
  "risk": 0.96
  "<p> _ <breaking>": 0.96
  "to _ to": 0.95
  "risk & no subject": 0.94
  "^ should": 0.93
  "is _ missing": 0.91
  "safe it": 0.9
  "'compatible'": 0.89
  "we missing": 0.88
  "<breaking> any": 0.88
  "missing & no subject": 0.86
  "<platform version> $": 0.86
  "new since": 0.85
  "move": 0.84
  "any <breaking>": 0.83
  "to latest": 0.83
  "any risk": 0.82
  "upgrade": 0.81
  "'upgrade'": 0.81
  "upgrade <p>": 0.81
  "<breaking> & versions: 1": 0.8
  "risk $": 0.8
  "safe upgrade": 0.8
  "upgrade & versions: 0": 0.8
  "<breaking> we": 0.8
  "<platform version> & versions: 1": 0.8
  "<p> $": 0.79
  "risk for": 0.79
  "move <p>": 0.78
  "'big'": 0.77
  "versions: 2 or more": 0.77
  "^ what & since": 0.76
  "<v> _ <v>": 0.76
  "<v> & versions: 2 or more": 0.76
  "^ any & risk": 0.75
  "missing": 0.75
  "'it'": 0.75
  "<breaking> & versions: 2 or more": 0.74
  "move & versions: 0": 0.74
  "to move": 0.74
  "risk & versions: 1": 0.73
  "<v> to": 0.72
  "^ about": 0.72
  "any": 0.72
  "move to": 0.71
  "<p> & versions: 2 or more": 0.7
  "'going'": 0.7
  "^ does & <breaking>": 0.7
  "to <v>": 0.69
  "'safe'": 0.68
  "<p> _ to": 0.67
  "when _ to": 0.67
  "upgrade & versions: 1": 0.67
  "new & versions: 1": 0.67
  "safe & versions: 1": 0.66
  "move & versions: 2 or more": 0.66
  "risk & versions: 2 or more": 0.66
  "^ can & upgrade": 0.66
  "<v> _ <breaking>": 0.66
  "to & versions: 2 or more": 0.64
  "what _ since": 0.64
  "<p> _ <v>": 0.64
  "^ what & move": 0.64
  "<w> to": 0.64
  "since $": 0.64
  "safe": 0.64
  "risk _ <p>": 0.63
  "^ what & on": 0.63
  "'any'": 0.63
  "upgrade & versions: 2 or more": 0.63
  "what will": 0.62
  "^ <platform>": 0.62
  "<v> $": 0.62
  "^ any & to": 0.62
  "<v> _ <w>": 0.62
  "has to": 0.61
  "what _ missing": 0.61
  "<w> & versions: 2 or more": 0.61
  "^ how & to": 0.61
  "what _ in": 0.6
  "'runs'": 0.6
  "in & no subject": 0.6
  "'would'": 0.59
  "'im'": 0.59
  "will & no subject": 0.59
  "'missing'": 0.58
  "any <w>": 0.58
  "what _ we": 0.58
  "<v> _ new": 0.58
  "'to'": 0.58
  "any $": 0.58
  "^ any & versus": 0.58
  "should _ upgrade": 0.58
  "version <v>": 0.58
  "^ is & safe": 0.58
  "any & versions: 2 or more": 0.58
  "missing $": 0.57
  "when move": 0.57
  "from _ to": 0.56
  "^ can & we": 0.56
  "about <v>": 0.56
  "any & a subject": 0.56
  "to risk": 0.55
  "^ is & upgrade": 0.55
  "to": 0.55
  "^ any & <breaking>": 0.55
  "has & versions: 2 or more": 0.55
  "any _ to": 0.54
  "^ what & will": 0.54
  "to & no subject": 0.54
  "safe & a subject": 0.54
  "any & no subject": 0.54
  "missing & versions: 1": 0.53
  "we & versions: 2 or more": 0.53
  "it <w>": 0.53
  "<platform> _ is": 0.52
  "in last": 0.51
  "'changed'": 0.51
  "<w> _ move": 0.51
  "to & versions: 1": 0.51
  "will": 0.51
  "^ what & if": 0.51
  "will & versions: 0": 0.51
  "'vs'": 0.51
  "^ work": 0.5
  "notable $": 0.5
  "to _ safe": 0.5
  "to upgrade": 0.5
  "<platform version> _ <platform version>": 0.5
  "will any": 0.5
  "versus _ any": 0.5
  "<platform> <platform version>": 0.5
  "safe & versions: 2 or more": 0.5
  "what & versions: 2 or more": 0.49
  "should we": 0.49
  "move _ from": 0.48
  "'were'": 0.48
  "<p> _ any": 0.48
  "^ pinned": 0.48
  "if & no subject": 0.48
  "<breaking> & a subject": 0.48
  "to _ what": 0.47
  "latest $": 0.47
  "last <w>": 0.47
  "need _ has": 0.46
  "^ is & <platform version>": 0.46
  "has _ <v>": 0.46
  "<p> from": 0.46
  "we _ <p>": 0.46
  "is we": 0.46
  "<v>": 0.46
  "safe & no subject": 0.45
  "^ can & <p>": 0.45
  "'we'": 0.45
  "it safe": 0.45
  "^ we": 0.45
  "<breaking> with": 0.45
  "<v> & no subject": 0.44
  "^ is & <breaking>": 0.44
  "is it": 0.44
  "<w> _ upgrade": 0.44
  "'should'": 0.44
  "upgrade to": 0.44
  "is & versions: 2 or more": 0.44
  "^ on": 0.43
  "'drop-in'": 0.43
  "upgrade <v>": 0.43
  "^ what & <p>": 0.43
  "<p> _ it": 0.42
  "risk & versions: 0": 0.42
  "'since'": 0.42
  "missing & versions: 0": 0.42
  "any & versions: 1": 0.42
  "<w> _ to": 0.42
  "we last": 0.42
  "how & versions: 2 or more": 0.42
  "'did'": 0.42
  "notable": 0.41
  "on _ <platform>": 0.41
  "<v> _ does": 0.41
  "'migration'": 0.41
  "to & a subject": 0.41
  "move & versions: 1": 0.41
  "from <v>": 0.4
  "^ what & we": 0.4
  "'latest'": 0.4
  "should": 0.4
  "^ is & <v>": 0.4
  "^ any & <v>": 0.4
  "is _ to": 0.4
  "<v> _ <platform version>": 0.4
  "'tell'": 0.4
  "<platform> _ safe": 0.39
  "<p> _ versus": 0.39
  "last _ upgrade": 0.39
  "<v> _ latest": 0.39
  "'our'": 0.39
  "last _ <p>": 0.39
  "'bump'": 0.39
  "^ can & to": 0.38
  "we on": 0.38
  "^ what & versions": 0.38
  "in _ <w>": 0.38
  "<platform version>": 0.38
  "upgrade _ <p>": 0.38
  "<v> & a subject": 0.38
  "^ does & <p>": 0.38
  "^ can": 0.38
  "safe to": 0.38
  "<platform version> & no subject": 0.38
  "safe _ upgrade": 0.38
  "of & versions: 2 or more": 0.37
  "^ safe": 0.37
  "on $": 0.37
  "new _ we": 0.37
  "^ can & can": 0.37
  "^ is & <platform>": 0.37
  "we & no subject": 0.37
  "^ use": 0.37
  "<p> _ what": 0.37
  "risk & a subject": 0.37
  "'miss'": 0.37
  "will & versions: 2 or more": 0.36
  "it": 0.36
  "should & no subject": 0.36
  "has <p>": 0.36
  "to _ <v>": 0.36
  "upgrade _ <v>": 0.35
  "<v> _ upgrade": 0.35
  "we": 0.35
  "since _ last": 0.35
  "we & versions: 1": 0.35
  "of _ safe": 0.35
  "need & versions: 2 or more": 0.35
  "'surprises'": 0.35
  "^ any & <p>": 0.35
  "'go'": 0.35
  "<w> _ <v>": 0.34
  "it _ to": 0.34
  "to version": 0.34
  "does upgrade": 0.34
  "^ move": 0.34
  "notable & no subject": 0.34
  "'what'": 0.34
  "when upgrade": 0.34
  "to $": 0.34
  "'pitfalls'": 0.34
  "it & a subject": 0.33
  "'anything'": 0.33
  "upgrade _ to": 0.32
  "<v> _ it": 0.32
  "<p> & a subject": 0.32
  "missing <p>": 0.32
  "from & no subject": 0.32
  "risk _ for": 0.32
  "<v> versus": 0.32
  "<w> _ we": 0.32
  "versions _ on": 0.32
  "newer on": 0.32
  "since & versions: 1": 0.31
  "move _ <v>": 0.31
  "new & no subject": 0.31
  "'something'": 0.31
  "^ upgrade": 0.31
  "on _ <v>": 0.31
  "we upgrade": 0.31
  "^ what & new": 0.31
  "'moving'": 0.31
  "latest & versions: 1": 0.3
  "<w> _ versions": 0.3
  "^ any & any": 0.3
  "^ is & of": 0.3
  "^ does & any": 0.3
  "<p> <v>": 0.3
  "it _ <w>": 0.3
  "any to": 0.3
  "to _ <platform version>": 0.3
  "use _ <v>": 0.3
  "^ any": 0.29
  "it to": 0.29
  "'if'": 0.29
  "safe _ to": 0.29
  "'thoughts'": 0.29
  "^ <v>": 0.29
  "^ is & does": 0.29
  "does & versions: 2 or more": 0.28
  "^ what & <v>": 0.28
  "we has": 0.28
  "'running'": 0.28
  "to _ any": 0.28
  "does _ missing": 0.28
  "will it": 0.28
  "^ is & on": 0.27
  "should & versions: 0": 0.27
  "we only": 0.27
  "if": 0.27
  "it & versions: 2 or more": 0.27
  "^ what & need": 0.27
  "<p>": 0.27
  "versions & a subject": 0.26
  "versions newer": 0.26
  "on & versions: 2 or more": 0.26
  "will <breaking>": 0.26
  "is upgrade": 0.26
  "^ what & has": 0.26
  "<breaking> _ <v>": 0.26
  "to has": 0.26
  "risk in": 0.26
  "^ can & <w>": 0.26
  "from & versions: 2 or more": 0.25
  "for & versions: 2 or more": 0.25
  "we _ upgrade": 0.25
  "<p> & no subject": 0.25
  "^ has": 0.24
  "<v> in": 0.24
  "'at'": 0.24
  "safe replace": 0.24
  "<w> <v>": 0.24
  "versus _ what": 0.23
  "any _ risk": 0.23
  "<p> upgrade": 0.23
  "any _ <p>": 0.23
  "what is": 0.23
  "if & versions: 0": 0.23
  "newer _ <p>": 0.23
  "'in'": 0.23
  "it version": 0.23
  "to <p>": 0.23
  "^ what & upgrade": 0.23
  "<platform version> _ <w>": 0.23
  "'from'": 0.22
  "'got'": 0.22
  "work & versions: 0": 0.22
  "it & no subject": 0.22
  "move _ <p>": 0.22
  "any & versions: 0": 0.22
  "pinned & versions: 2 or more": 0.22
  "<w> <p>": 0.22
  "what & no subject": 0.22
  "it notable": 0.22
  "what does": 0.22
  "to _ how": 0.22
  "replace for": 0.21
  "for _ it": 0.21
  "'get'": 0.21
  "replace _ <v>": 0.21
  "to <platform>": 0.21
  "in": 0.21
  "'move'": 0.21
  "^ what & follow": 0.21
  "safe _ for": 0.21
  "in $": 0.21
  "risk _ <v>": 0.21
  "^ is & <w>": 0.21
  "upgrade & a subject": 0.21
  "work <v>": 0.21
  "move & a subject": 0.21
  "missing with": 0.21
  "is _ version": 0.2
  "is _ safe": 0.2
  "'are'": 0.2
  "^ is & it": 0.2
  "^ is & move": 0.2
  "<v> _ any": 0.2
  "what _ if": 0.2
  "does & no subject": 0.2
  "it is": 0.2
  "^ <p>": 0.2
  "from": 0.2
  "^ is & versions": 0.2
  "subject words: 1": 0.19
  "can & a subject": 0.19
  "^ what & versus": 0.19
  "to _ is": 0.19
  "^ what & when": 0.19
  "^ <w>": 0.19
  "how & a subject": 0.19
  "^ what & newer": 0.19
  "it & versions: 1": 0.19
  "for <v>": 0.19
  "^ any & <w>": 0.19
  "^ will": 0.19
  "<w> safe": 0.18
  "<v> of": 0.18
  "<breaking> _ we": 0.18
  "<breaking> if": 0.18
  "^ what & what": 0.18
  "latest": 0.18
  "^ can & <v>": 0.18
  "^ what & last": 0.18
  "with <v>": 0.18
  "if _ upgrade": 0.18
  "'just'": 0.18
  "can _ upgrade": 0.18
  "when": 0.17
  "work & no subject": 0.17
  "what _ <breaking>": 0.17
  "'notes'": 0.17
  "version _ of": 0.17
  "^ what": 0.17
  "does _ <breaking>": 0.16
  "'watch'": 0.16
  "upgrade _ from": 0.16
  "risk released": 0.16
  "<v> _ to": 0.16
  "^ to": 0.16
  "risk with": 0.16
  "'risks'": 0.16
  "for _ from": 0.16
  "what new": 0.16
  "only upgrade": 0.15
  "if we": 0.15
  "last <p>": 0.15
  "^ what & in": 0.15
  "notable & versions: 1": 0.15
  "versus <v>": 0.15
  "<p> _ safe": 0.15
  "subject words: 0": 0.15
  "pinned on": 0.15
  "what": 0.15
  "for <w>": 0.15
  "^ is & version": 0.14
  "<v> _ about": 0.14
  "'stuck'": 0.14
  "in & versions: 0": 0.14
  "<w> & versions: 1": 0.14
  "on version": 0.14
  "<v> _ we": 0.14
  "on <v>": 0.14
  "<w> _ it": 0.14
  "^ <deprecated>": 0.14
  "to _ about": 0.14
  "<p> & versions: 1": 0.14
  "'worry'": 0.13
  "still _ <v>": 0.13
  "'will'": 0.13
  "versions: 1": 0.13
  "we _ released": 0.13
  "'am'": 0.13
  "since & no subject": 0.13
  "still on": 0.13
  "since we": 0.13
  "when & no subject": 0.13
  "we _ <v>": 0.13
  "in it": 0.13
  "new": 0.13
  "^ version": 0.12
  "can _ only": 0.12
  "is _ notable": 0.12
  "version": -0.12
  "<v> _ on": -0.12
  "how can": -0.12
  "<p> _ has": -0.12
  "<w> it": -0.12
  "has $": -0.12
  "with <platform>": -0.13
  "^ <security>": -0.13
  "is _ from": -0.13
  "need _ upgrade": -0.13
  "'has'": -0.13
  "released $": -0.13
  "^ what & from": -0.13
  "changes": -0.14
  "has with": -0.14
  "<security fixes> & versions: 0": -0.14
  "<security> & versions: 0": -0.14
  "^ when & when": -0.14
  "<security fixes> is": -0.14
  "we _ to": -0.14
  "<security fixes> $": -0.14
  "<v> and": -0.14
  "subject words: 2": -0.15
  "<p> _ work": -0.15
  "follow & no subject": -0.15
  "subject words: 4": -0.15
  "does <p>": -0.15
  "<p> _ is": -0.15
  "<w> _ <w>": -0.15
  "<v> only": -0.15
  "^ when": -0.15
  "use $": -0.15
  "any newer": -0.15
  "is there": -0.16
  "<p> version": -0.16
  "newer $": -0.16
  "^ how & can": -0.16
  "summary": -0.16
  "link & versions: 1": -0.16
  "only <breaking>": -0.17
  "available": -0.17
  "about _ <v>": -0.17
  "removed & no subject": -0.17
  "^ is & there": -0.17
  "to _ only": -0.17
  "projects & versions: 0": -0.17
  "list _ about": -0.17
  "'pin'": -0.17
  "^ when & does": -0.18
  "we risk": -0.18
  "'changelog'": -0.18
  "^ when & <w>": -0.18
  "work & versions: 1": -0.18
  "released": -0.18
  "next": -0.18
  "how & versions: 1": -0.18
  "need & no subject": -0.18
  "will <w>": -0.18
  "'all'": -0.19
  "projects": -0.19
  "'known'": -0.19
  "replace & a subject": -0.19
  "'first'": -0.19
  "we use": -0.19
  "last $": -0.2
  "we _ <w>": -0.2
  "and <w>": -0.2
  "first & no subject": -0.2
  "^ is & fix": -0.2
  "there & versions: 1": -0.2
  "what <security fixes>": -0.21
  "new & versions: 2 or more": -0.21
  "versus _ <v>": -0.21
  "link & no subject": -0.21
  "^ what & about": -0.21
  "need": -0.22
  "list & versions: 2 or more": -0.22
  "since upgrade": -0.22
  "what _ is": -0.23
  "vulnerable": -0.23
  "risk it": -0.23
  "when does": -0.23
  "date & versions: 1": -0.23
  "is & versions: 0": -0.23
  "<w> in": -0.24
  "<v> _ for": -0.24
  "^ any & <security>": -0.24
  "does _ upgrade": -0.24
  "we about": -0.24
  "there & no subject": -0.24
  "all & no subject": -0.24
  "fix & versions: 0": -0.24
  "^ how & on": -0.25
  "to follow": -0.25
  "<w> <breaking>": -0.25
  "version & a subject": -0.25
  "newer & versions: 0": -0.25
  "about & versions: 0": -0.25
  "missing last": -0.25
  "<p> & versions: 0": -0.25
  "list & no subject": -0.26
  "'changes'": -0.26
  "<security> <w>": -0.27
  "to _ on": -0.27
  "what version": -0.27
  "'fixed'": -0.27
  "^ what & <security fixes>": -0.27
  "does & versions: 0": -0.27
  "need & versions: 0": -0.27
  "^ does & need": -0.27
  "newer & no subject": -0.27
  "'catch'": -0.27
  "of & versions: 0": -0.28
  "^ does & has": -0.28
  "'only'": -0.28
  "what _ version": -0.28
  "is <p>": -0.28
  "<security> $": -0.28
  "'fix'": -0.28
  "latest & versions: 0": -0.28
  "about <p>": -0.28
  "first": -0.28
  "all": -0.29
  "^ any & from": -0.29
  "<v> with": -0.29
  "need & versions: 1": -0.3
  "since & a subject": -0.3
  "'give'": -0.3
  "changes & a subject": -0.3
  "we _ on": -0.3
  "'new'": -0.3
  "since & versions: 2 or more": -0.31
  "^ versus": -0.31
  "risk _ to": -0.32
  "'run'": -0.32
  "<platform> $": -0.32
  "and & versions: 2 or more": -0.32
  "to use": -0.32
  "'compare'": -0.33
  "any <security>": -0.33
  "support": -0.33
  "follow & versions: 1": -0.33
  "before we": -0.33
  "on _ from": -0.33
  "fix & versions: 1": -0.33
  "'and'": -0.34
  "any _ <w>": -0.34
  "^ before": -0.34
  "date": -0.34
  "for $": -0.34
  "<security> _ to": -0.35
  "versus $": -0.35
  "<w> _ <p>": -0.35
  "before _ risk": -0.36
  "what _ <p>": -0.36
  "removed": -0.37
  "list": -0.37
  "'this'": -0.37
  "does & a subject": -0.37
  "link": -0.38
  "^ any & on": -0.38
  "^ what & should": -0.38
  "fix $": -0.38
  "on <w>": -0.38
  "to on": -0.39
  "version & versions: 0": -0.39
  "risk we": -0.39
  "we _ it": -0.4
  "'diff'": -0.4
  "latest <p>": -0.4
  "<security fixes> & versions: 1": -0.4
  "what about": -0.4
  "<w> on": -0.4
  "and & a subject": -0.4
  "versions & no subject": -0.41
  "'my'": -0.45
  "has & versions: 0": -0.45
  "and": -0.47
  "<security> & a subject": -0.48
  "there": -0.5
  "'there'": -0.5
  "<w> & versions: 0": -0.5
  "'release'": -0.52
  "what latest": -0.54
  "'use'": -0.55
  "'ok'": -0.56
  "^ since": -0.56
  "subject words: 3": -0.56
  "what <p>": -0.59
  "<security> & no subject": -0.59
  "work $": -0.61
  "<security fixes> & no subject": -0.62
  "'after'": -0.63
  "versions: 0": -0.65
  "fix & a subject": -0.66
  "<security fixes>": -0.68
  "fix": -0.71
  "ref": -0.72
  "'up'": -0.73
  "we to": -0.74
  "'which'": -0.76
  "'was'": -0.82
  "<security> & versions: 1": -0.85
  "period": -0.89
  "<security>": -0.9
  "code": -1.01
vulnerable:
  "<w> fix": 1.61
  "'patched'": 1.54
  "<security> <w>": 1.29
  "vulnerable $": 1.27
  "vulnerable & no subject": 1.27
  "<security> & a subject": 1.18
  "^ <security>": 1.16
  "<security>": 1.13
  "<security> & versions: 0": 1.09
  "<security> risk": 1.06
  "<security> & versions: 1": 1.05
  "vulnerable & versions: 0": 1.03
  "what for": 1.03
  "<v> _ <security>": 1.03
  "open": 1.01
  "^ does & <security>": 1.0
  "<security> & no subject": 0.97
  "vulnerable": 0.96
  "^ what & <security>": 0.96
  "open & no subject": 0.95
  "open <security>": 0.94
  "<security> _ to": 0.94
  "for <security>": 0.93
  "^ is & vulnerable": 0.93
  "to _ on": 0.93
  "it safe": 0.92
  "why $": 0.92
  "for $": 0.89
  "missing & no subject": 0.88
  "open & versions: 1": 0.86
  "has <security>": 0.85
  "not & versions: 0": 0.84
  "safe to": 0.84
  "'clean'": 0.83
  "^ what & not": 0.82
  "not <security>": 0.82
  "open & versions: 0": 0.82
  "<v> _ fix": 0.81
  "^ what & <security fixes>": 0.79
  "is _ vulnerable": 0.78
  "'known'": 0.78
  "what <security fixes>": 0.78
  "any <security>": 0.78
  "what <security>": 0.77
  "^ is & safe": 0.77
  "fix $": 0.77
  "any open": 0.76
  "'it'": 0.76
  "not": 0.75
  "<security> affected": 0.75
  "<security fixes>": 0.73
  "'still'": 0.73
  "^ is & any": 0.73
  "<v> missing": 0.73
  "<p> _ what": 0.73
  "<security> in": 0.72
  "any _ <security>": 0.72
  "why & versions: 1": 0.72
  "safe $": 0.72
  "'vulnerable'": 0.71
  "^ any & <security>": 0.7
  "we vulnerable": 0.69
  "how <w>": 0.69
  "safe & versions: 1": 0.68
  "'safe'": 0.68
  "'any'": 0.68
  "missing": 0.68
  "<security> _ latest": 0.68
  "'open'": 0.67
  "<security> _ <p>": 0.67
  "^ is & <security>": 0.66
  "what it": 0.66
  "vulnerable & versions: 1": 0.65
  "^ why": 0.64
  "missing $": 0.64
  "<security> $": 0.64
  "why": 0.64
  "with all": 0.63
  "missing & versions: 0": 0.63
  "to version": 0.63
  "missing any": 0.62
  "<v> _ for": 0.62
  "'why'": 0.61
  "if & a subject": 0.61
  "^ is & fix": 0.61
  "<v> safe": 0.61
  "<security fixes> & no subject": 0.6
  "<security> _ we": 0.6
  "<w> to": 0.6
  "<w> <p>": 0.6
  "open & a subject": 0.59
  "if": 0.59
  "fix _ all": 0.59
  "^ how & on": 0.59
  "'have'": 0.59
  "'against'": 0.58
  "latest & versions: 0": 0.58
  "is _ <v>": 0.58
  "^ what & open": 0.57
  "^ does & has": 0.57
  "<platform version> & versions: 0": 0.57
  "in & no subject": 0.56
  "<platform> <platform version>": 0.56
  "<v> has": 0.56
  "^ how & we": 0.56
  "what minimum": 0.56
  "<w> if": 0.55
  "'without'": 0.55
  "latest <p>": 0.55
  "<w> about": 0.55
  "<p> _ fix": 0.55
  "minimum & versions: 0": 0.55
  "any & versions: 1": 0.54
  "to any": 0.54
  "any _ in": 0.53
  "of _ has": 0.53
  "has any": 0.53
  "<security fixes> & versions: 1": 0.53
  "^ does & to": 0.53
  "<security> on": 0.52
  "'insecure'": 0.52
  "it _ to": 0.52
  "safe & no subject": 0.52
  "'about'": 0.51
  "with not": 0.51
  "not & no subject": 0.51
  "^ what & for": 0.51
  "'missing'": 0.51
  "<p> vulnerable": 0.51
  "<security fixes> & versions: 0": 0.51
  "is _ safe": 0.51
  "any": 0.5
  "vulnerable on": 0.5
  "missing & versions: 1": 0.5
  "there _ <security>": 0.5
  "<p> _ not": 0.49
  "is we": 0.49
  "risk": 0.49
  "of _ why": 0.49
  "'lack'": 0.49
  "^ any & missing": 0.49
  "'everything'": 0.49
  "minimum <p>": 0.49
  "^ does & need": 0.49
  "still safe": 0.49
  "is latest": 0.49
  "<security fixes> is": 0.49
  "next _ any": 0.48
  "it about": 0.48
  "'whats'": 0.48
  "<w> & versions: 1": 0.48
  "how _ is": 0.48
  "^ any & open": 0.48
  "'no'": 0.48
  "<p> still": 0.48
  "risk & no subject": 0.48
  "<platform version> _ <security>": 0.48
  "'stay'": 0.48
  "to pinned": 0.48
  "safe": 0.47
  "^ does & we": 0.47
  "safe _ pinned": 0.46
  "^ is & <platform version>": 0.46
  "'we'": 0.46
  "'us'": 0.46
  "of _ what": 0.46
  "newer on": 0.46
  "does _ need": 0.46
  "risk _ <security>": 0.45
  "affected _ any": 0.45
  "new $": 0.45
  "<w> _ we": 0.45
  "<w> next": 0.45
  "if & versions: 1": 0.45
  "risk about": 0.45
  "is _ about": 0.45
  "we _ any": 0.44
  "what open": 0.44
  "^ is & missing": 0.44
  "<p> _ missing": 0.44
  "about <security>": 0.44
  "<v> _ <w>": 0.43
  "to & versions: 1": 0.43
  "'risks'": 0.43
  "^ any & <p>": 0.43
  "by any": 0.43
  "in we": 0.43
  "risk & versions: 1": 0.43
  "any & a subject": 0.42
  "'next'": 0.42
  "by _ <security>": 0.42
  "what _ about": 0.42
  "<platform version>": 0.42
  "is vulnerable": 0.42
  "it & a subject": 0.42
  "'is'": 0.42
  "^ any & it": 0.41
  "version <v>": 0.41
  "^ new": 0.41
  "'outstanding'": 0.41
  "'latest'": 0.41
  "is it": 0.41
  "^ it": 0.41
  "missing <security fixes>": 0.4
  "^ does & for": 0.4
  "^ is & <security fixes>": 0.4
  "any & no subject": 0.4
  "on <p>": 0.4
  "^ any & <v>": 0.4
  "^ should": 0.4
  "has & no subject": 0.4
  "has & versions: 1": 0.39
  "<platform version> & a subject": 0.39
  "<p> _ vulnerable": 0.39
  "<v> newer": 0.39
  "^ is & <w>": 0.39
  "<p> _ <v>": 0.39
  "<security fixes> _ missing": 0.39
  "we _ vulnerable": 0.39
  "^ what & it": 0.38
  "<w> _ upgrade": 0.38
  "from <security>": 0.38
  "^ is": 0.38
  "<security> with": 0.38
  "'on'": 0.38
  "about & versions: 1": 0.38
  "of _ missing": 0.37
  "^ what & minimum": 0.37
  "<v> vulnerable": 0.37
  "safe _ use": 0.37
  "^ is & is": 0.37
  "'concerns'": 0.37
  "next <w>": 0.37
  "<p> & versions: 1": 0.37
  "has _ open": 0.36
  "does we": 0.36
  "<v>": 0.36
  "<v> & versions: 1": 0.36
  "'oldest'": 0.36
  "need _ version": 0.36
  "newer _ <security>": 0.36
  "to use": 0.35
  "is _ <platform version>": 0.35
  "<v> & no subject": 0.35
  "all & versions: 1": 0.35
  "vulnerable _ <p>": 0.35
  "vulnerable _ any": 0.35
  "is _ missing": 0.35
  "<security> _ there": 0.34
  "'lowest'": 0.34
  "versions: 1": 0.34
  "should & versions: 1": 0.34
  "'should'": 0.34
  "<p> missing": 0.34
  "should": 0.34
  "use & no subject": 0.33
  "all $": 0.33
  "what first": 0.33
  "use & versions: 1": 0.33
  "<v> _ any": 0.33
  "'to'": 0.33
  "any <fixed>": 0.33
  "missing _ <fixed>": 0.32
  "safe _ <w>": 0.32
  "what _ <p>": 0.32
  "about $": 0.32
  "<v> _ vulnerable": 0.32
  "does _ <platform version>": 0.32
  "^ is & still": 0.32
  "if _ <v>": 0.32
  "<p> _ <security>": 0.31
  "version not": 0.31
  "'does'": 0.31
  "'exploitable'": 0.31
  "<security> is": 0.31
  "upgrade from": 0.31
  "with _ <security>": 0.31
  "how vulnerable": 0.31
  "^ does & open": 0.31
  "<platform> & versions: 0": 0.31
  "<p> <w>": 0.3
  "'are'": 0.3
  "<security fixes> does": 0.3
  "<p> <v>": 0.3
  "how & versions: 1": 0.3
  "on": 0.3
  "subject words: 1": 0.3
  "with & no subject": 0.3
  "^ how & vulnerable": 0.3
  "<v> of": 0.3
  "<security fixes> _ we": 0.29
  "we & no subject": 0.29
  "to _ <p>": 0.29
  "there in": 0.29
  "^ is & <p>": 0.29
  "^ any & any": 0.29
  "<v> for": 0.29
  "is <platform>": 0.29
  "^ what & missing": 0.29
  "from <p>": 0.29
  "on & versions: 1": 0.29
  "^ what & vulnerable": 0.28
  "minimum _ version": 0.28
  "what _ affected": 0.28
  "what & no subject": 0.28
  "version _ not": 0.28
  "we on": 0.28
  "is version": 0.28
  "why & no subject": 0.28
  "on <security>": 0.28
  "of _ safe": 0.28
  "any _ with": 0.28
  "is & versions: 1": 0.27
  "should we": 0.27
  "^ what & first": 0.27
  "vulnerable is": 0.27
  "affected": 0.27
  "should _ risk": 0.27
  "^ is & <v>": 0.27
  "<p> _ still": 0.27
  "^ any & with": 0.27
  "'exposed'": 0.27
  "^ any & has": 0.27
  "any _ risk": 0.27
  "affected & versions: 0": 0.27
  "to _ from": 0.26
  "latest & a subject": 0.26
  "is & no subject": 0.26
  "we": 0.26
  "vulnerable <security>": 0.26
  "still vulnerable": 0.26
  "with": 0.26
  "<fixed> $": 0.26
  "<w> is": 0.26
  "'in'": 0.26
  "does <platform>": 0.26
  "we & versions: 0": 0.26
  "about": 0.26
  "any & versions: 0": 0.26
  "on & no subject": 0.26
  "to work": 0.26
  "first & versions: 0": 0.25
  "with & versions: 0": 0.25
  "'whether'": 0.25
  "<platform version> has": 0.25
  "'do'": 0.25
  "<v> _ on": 0.25
  "safe _ work": 0.25
  "<p> & a subject": 0.25
  "still _ fix": 0.25
  "'updates'": 0.24
  "from _ <v>": 0.24
  "any $": 0.24
  "in _ of": 0.24
  "is": 0.24
  "'secure'": 0.24
  "'unpatched'": 0.24
  "<p> version": 0.24
  "fix & versions: 0": 0.23
  "if <p>": 0.23
  "many <security>": 0.23
  "<p>": 0.23
  "<security> _ version": 0.23
  "^ what & <p>": 0.23
  "<v> & a subject": 0.23
  "<w> _ has": 0.23
  "^ any & <w>": 0.23
  "'how'": 0.23
  "still <w>": 0.23
  "how": 0.23
  "in": 0.22
  "it & versions: 1": 0.22
  "^ how & <p>": 0.22
  "^ is & open": 0.22
  "not & a subject": 0.22
  "^ any": 0.22
  "what _ <security>": 0.22
  "^ what & <v>": 0.22
  "it _ open": 0.22
  "open _ <p>": 0.21
  "'if'": 0.21
  "<security> available": 0.21
  "<p> & no subject": 0.21
  "<p> _ <w>": 0.21
  "what _ is": 0.21
  "<security> for": 0.21
  "safe _ <security>": 0.21
  "open with": 0.21
  "<security fixes> & a subject": 0.2
  "affected & no subject": 0.2
  "risk _ <p>": 0.2
  "<w> _ move": 0.2
  "still": 0.2
  "'many'": 0.2
  "upgrade _ <p>": 0.2
  "^ how & <v>": 0.2
  "all": 0.2
  "is & a subject": 0.2
  "in & versions: 0": 0.2
  "missing _ <security fixes>": 0.2
  "we missing": 0.19
  "we & versions: 1": 0.19
  "<p> _ has": 0.19
  "we _ about": 0.19
  "<security> _ with": 0.19
  "has $": 0.19
  "'version'": 0.19
  "from": 0.19
  "risk in": 0.19
  "should & no subject": 0.19
  "<security> _ <v>": 0.18
  "<platform version> _ any": 0.18
  "<v> <w>": 0.18
  "is <p>": 0.18
  "is <v>": 0.18
  "to": 0.18
  "still & versions: 0": 0.18
  "latest _ vulnerable": 0.18
  "<w> <v>": 0.18
  "all & no subject": 0.18
  "<fixed>": 0.18
  "new & versions: 1": 0.18
  "to upgrade": 0.18
  "on _ <v>": 0.18
  "about _ <v>": 0.17
  "^ is & of": 0.17
  "is _ is": 0.17
  "use $": 0.17
  "^ how & <security>": 0.17
  "on & a subject": 0.17
  "^ is & <fixed>": 0.17
  "^ what": 0.17
  "is _ <platform>": 0.17
  "we <p>": 0.17
  "'worries'": 0.17
  "^ what & about": 0.16
  "risk & versions: 0": 0.16
  "<v> _ <p>": 0.16
  "how & a subject": 0.16
  "^ there": 0.16
  "^ is & for": 0.16
  "^ any & in": 0.16
  "version _ vulnerable": 0.16
  "^ what & what": 0.16
  "^ from": 0.15
  "<w> _ on": 0.15
  "from & versions: 1": 0.15
  "<p> _ newer": 0.15
  "latest _ <w>": 0.15
  "<platform> _ has": 0.15
  "fix with": 0.15
  "we _ <security>": 0.15
  "is _ <p>": 0.14
  "need to": 0.14
  "^ what & affected": 0.14
  "how _ <security>": 0.14
  "any <security fixes>": 0.14
  "'worried'": 0.14
  "risk on": 0.14
  "work & no subject": 0.14
  "risk & a subject": 0.14
  "vulnerable & a subject": 0.14
  "^ is & all": 0.14
  "version _ <v>": 0.14
  "should _ is": 0.14
  "not open": 0.14
  "use _ <v>": 0.14
  "first <p>": 0.13
  "from & no subject": 0.13
  "is & versions: 0": 0.13
  "does & versions: 1": 0.13
  "how many": 0.13
  "vulnerable _ we": 0.13
  "risk with": 0.13
  "<p> _ safe": 0.13
  "it _ <security>": 0.13
  "new _ <v>": 0.13
  "we & a subject": 0.13
  "of & no subject": 0.13
  "has": 0.13
  "<platform version> missing": 0.13
  "^ does & <platform version>": 0.13
  "<v> _ <security fixes>": 0.13
  "'from'": 0.12
  "^ does": 0.12
  "is _ if": 0.12
  "what & versions: 1": 0.12
  "of _ version": -0.12
  "<platform>": -0.12
  "can we": -0.12
  "what about": -0.12
  "you _ <v>": -0.12
  "for <p>": -0.12
  "'will'": -0.12
  "removed": -0.12
  "about <v>": -0.13
  "and & no subject": -0.13
  "how about": -0.13
  "next & no subject": -0.13
  "<w> of": -0.13
  "released & versions: 0": -0.13
  "is _ fix": -0.13
  "<w> _ in": -0.13
  "released $": -0.14
  "vulnerable to": -0.14
  "can & no subject": -0.14
  "missing <w>": -0.14
  "<p> & versions: 0": -0.14
  "subject words: 2": -0.15
  "'out'": -0.15
  "for <platform>": -0.15
  "fix any": -0.15
  "since & versions: 1": -0.15
  "affected $": -0.15
  "^ when & does": -0.15
  "^ what & latest": -0.15
  "before & versions: 1": -0.16
  "what _ <v>": -0.16
  "^ how & about": -0.16
  "to & versions: 2 or more": -0.16
  "date & no subject": -0.16
  "to _ any": -0.16
  "<p> fix": -0.16
  "available & versions: 1": -0.16
  "'releases'": -0.16
  "'link'": -0.16
  "'patch'": -0.16
  "^ what & released": -0.17
  "'date'": -0.17
  "we _ it": -0.17
  "newer & versions: 0": -0.17
  "any to": -0.17
  "^ what & on": -0.17
  "to <p>": -0.17
  "'what'": -0.18
  "replace": -0.18
  "does <p>": -0.18
  "can & versions: 1": -0.18
  "^ when & <w>": -0.18
  "safe on": -0.18
  "<v> _ <platform>": -0.18
  "it _ <v>": -0.18
  "'last'": -0.19
  "<w> for": -0.19
  "'behind'": -0.19
  "when _ <p>": -0.19
  "<p> on": -0.19
  "when does": -0.19
  "^ risk": -0.19
  "will": -0.2
  "last": -0.2
  "<p> _ <platform>": -0.2
  "<p> has": -0.21
  "'address'": -0.21
  "what _ version": -0.21
  "<v> _ <v>": -0.22
  "<breaking>": -0.22
  "it _ <p>": -0.22
  "<w> safe": -0.22
  "still $": -0.22
  "<p> _ to": -0.23
  "it & versions: 0": -0.23
  "when & no subject": -0.23
  "^ what & is": -0.23
  "latest $": -0.23
  "does & a subject": -0.23
  "it $": -0.24
  "<platform version> & versions: 1": -0.24
  "changes & versions: 1": -0.24
  "'and'": -0.24
  "does & versions: 0": -0.24
  "<w> on": -0.24
  "link & no subject": -0.24
  "'yet'": -0.24
  "vulnerable _ <platform>": -0.24
  "<v> _ version": -0.25
  "use & versions: 0": -0.25
  "support": -0.25
  "<security> _ on": -0.25
  "link & versions: 1": -0.26
  "has & a subject": -0.26
  "newer $": -0.26
  "in & a subject": -0.26
  "'this'": -0.26
  "is in": -0.26
  "version & versions: 0": -0.26
  "versions & versions: 0": -0.27
  "to <v>": -0.27
  "<v> to": -0.27
  "safe from": -0.27
  "^ does & fix": -0.27
  "<p> _ any": -0.28
  "<w> & versions: 0": -0.28
  "<p> _ we": -0.28
  "^ <platform>": -0.29
  "need & no subject": -0.29
  "when & a subject": -0.29
  "since": -0.29
  "we _ latest": -0.29
  "to & versions: 0": -0.29
  "has <p>": -0.3
  "^ when & <p>": -0.3
  "yanked & versions: 1": -0.3
  "<platform> <security>": -0.3
  "has & versions: 0": -0.31
  "^ is & new": -0.31
  "<platform> & no subject": -0.31
  "and": -0.31
  "versions & no subject": -0.31
  "date & versions: 1": -0.32
  "what _ we": -0.32
  "<w> $": -0.32
  "to <w>": -0.32
  "what version": -0.32
  "<w> _ to": -0.32
  "new & versions: 0": -0.33
  "newer": -0.33
  "<w> _ <platform>": -0.33
  "'can'": -0.33
  "^ is & upgrade": -0.33
  "to <platform>": -0.34
  "for <w>": -0.34
  "changes & no subject": -0.34
  "for _ <v>": -0.34
  "yanked & no subject": -0.34
  "<w> in": -0.34
  "<p> & versions: 2 or more": -0.35
  "any _ version": -0.36
  "can": -0.37
  "when & versions: 0": -0.38
  "fix _ <security>": -0.38
  "^ when & when": -0.39
  "^ when": -0.39
  "'were'": -0.4
  "<p> _ version": -0.4
  "for we": -0.41
  "what does": -0.41
  "version any": -0.41
  "released & versions: 1": -0.41
  "upgrade": -0.41
  "what <p>": -0.43
  "versions: 2 or more": -0.43
  "yanked $": -0.43
  "<v> & versions: 2 or more": -0.44
  "date": -0.44
  "yanked": -0.45
  "^ what & fix": -0.46
  "on <platform>": -0.46
  "versions: 0": -0.46
  "link": -0.46
  "versions": -0.46
  "'that'": -0.46
  "released & no subject": -0.47
  "upgrade & versions: 0": -0.48
  "upgrade $": -0.48
  "has _ has": -0.49
  "<security> version": -0.5
  "to $": -0.5
  "vulnerable <w>": -0.51
  "'when'": -0.51
  "changes": -0.53
  "when": -0.53
  "latest & versions: 1": -0.54
  "to _ <security>": -0.54
  "^ has": -0.57
  "has <w>": -0.58
  "<v> version": -0.63
  "'fix'": -0.64
  "released": -0.64
  "upgrade & no subject": -0.65
  "subject words: 3": -0.67
  "<platform> $": -0.68
  "period": -0.76
  "'has'": -0.76
  "'changes'": -0.79
  "^ safe": -0.89
  "'was'": -0.91
  "'fixed'": -0.92
  "'did'": -0.95
  "code": -0.97
  "what is": -0.97
  "version $": -1.02
  "'release'": -1.03
  "<platform> & versions: 1": -1.23
  "ref": -1.42
link:
  "'link'": 1.55
  "link": 1.53
  "link & versions: 1": 1.46
  "link $": 1.43
  "link & no subject": 1.4
  "^ link": 1.33
  "link & versions: 0": 1.25
  "changes link": 1.18
  "'url'": 1.17
  "changes & a subject": 1.14
  "where": 1.13
  "'where'": 1.09
  "link & a subject": 1.09
  "^ where": 1.06
  "where _ we": 1.04
  "<v> link": 1.0
  "changes": 0.99
  "link for": 0.95
  "where can": 0.93
  "changes _ for": 0.93
  "'changelog'": 0.93
  "where & versions: 1": 0.92
  "changes & versions: 0": 0.89
  "link _ <p>": 0.89
  "version _ link": 0.88
  "link to": 0.88
  "'read'": 0.86
  "'notes'": 0.86
  "where & no subject": 0.86
  "where & a subject": 0.83
  "<p> _ link": 0.8
  "changes & versions: 1": 0.77
  "changes & no subject": 0.73
  "version changes": 0.7
  "has link": 0.7
  "'up'": 0.63
  "for <p>": 0.62
  "link _ <v>": 0.62
  "where & versions: 0": 0.62
  "'got'": 0.59
  "version & versions: 1": 0.56
  "can _ list": 0.56
  "we list": 0.56
  "can & versions: 1": 0.56
  "where _ changes": 0.55
  "changes _ of": 0.51
  "you & versions: 1": 0.51
  "'can'": 0.5
  "is changes": 0.49
  "of <p>": 0.48
  "list about": 0.48
  "we _ about": 0.47
  "to & versions: 0": 0.47
  "^ has": 0.47
  "'i'": 0.47
  "can": 0.46
  "link _ it": 0.45
  "can we": 0.45
  "where is": 0.45
  "we _ to": 0.44
  "list to": 0.42
  "'for'": 0.41
  "to on": 0.41
  "for": 0.4
  "for & no subject": 0.4
  "of": 0.4
  "link we": 0.4
  "list _ on": 0.39
  "'release'": 0.37
  "changes _ <p>": 0.37
  "^ is & link": 0.36
  "'send'": 0.36
  "'you'": 0.36
  "<p> $": 0.34
  "for _ <v>": 0.34
  "^ what & link": 0.32
  "for & versions: 1": 0.32
  "to it": 0.31
  "<p> & versions: 1": 0.3
  "link of": 0.3
  "<v> _ link": 0.3
  "to & no subject": 0.29
  "link _ version": 0.29
  "of _ link": 0.29
  "link _ changes": 0.28
  "to": 0.28
  "of & versions: 0": 0.27
  "has & no subject": 0.27
  "changes of": 0.27
  "^ what & changes": 0.26
  "^ can & you": 0.26
  "you link": 0.25
  "<v> & versions: 1": 0.25
  "you has": 0.25
  "can & no subject": 0.25
  "can you": 0.24
  "<v> changes": 0.23
  "versions: 1": 0.23
  "^ <platform>": 0.22
  "can _ link": 0.22
  "'about'": 0.22
  "'of'": 0.22
  "about": 0.21
  "link _ to": 0.21
  "for version": 0.2
  "of & versions: 1": 0.2
  "for & versions: 0": 0.2
  "is _ for": 0.2
  "you": 0.19
  "you _ version": 0.18
  "of & a subject": 0.18
  "of & no subject": 0.18
  "changes for": 0.18
  "about & no subject": 0.18
  "^ can & link": 0.18
  "^ does & link": 0.17
  "about _ <v>": 0.17
  "about <p>": 0.17
  "about & versions: 1": 0.17
  "'my'": 0.17
  "you _ changes": 0.17
  "'that'": 0.16
  "what changes": 0.16
  "^ changes": 0.16
  "can & a subject": 0.15
  "we & versions: 1": 0.15
  "<v> _ is": 0.15
  "version <v>": 0.14
  "what _ link": 0.14
  "link version": 0.14
  "is <w>": 0.13
  "<p> <v>": 0.13
  "<w> & versions: 1": 0.13
  "version & a subject": 0.13
  "fix & versions: 1": -0.12
  "^ what & in": -0.12
  "to & versions: 2 or more": -0.12
  "fix $": -0.12
  "<platform>": -0.12
  "^ any": -0.13
  "always": -0.13
  "follow": -0.13
  "subject words: 1": -0.13
  "'and'": -0.13
  "^ how & <p>": -0.13
  "need": -0.14
  "does & no subject": -0.14
  "^ any & any": -0.14
  "'fixed'": -0.14
  "<security> & versions: 1": -0.15
  "<security> & no subject": -0.15
  "^ when & does": -0.15
  "'follow'": -0.15
  "when _ <p>": -0.15
  "and": -0.15
  "^ what & version": -0.15
  "^ what & does": -0.16
  "^ what & to": -0.16
  "subject words: 3": -0.16
  "to <v>": -0.16
  "use": -0.16
  "versions": -0.17
  "version $": -0.17
  "for <w>": -0.17
  "^ what & is": -0.17
  "^ when & <w>": -0.17
  "<platform> & versions: 1": -0.18
  "list _ changes": -0.18
  "when does": -0.18
  "follow link": -0.18
  "<v> _ <v>": -0.18
  "^ does & does": -0.18
  "still": -0.18
  "'any'": -0.19
  "'see'": -0.19
  "^ is & is": -0.2
  "^ is": -0.2
  "<p> _ <w>": -0.2
  "in & no subject": -0.21
  "^ does": -0.21
  "<v> to": -0.21
  "how & no subject": -0.21
  "released": -0.22
  "'was'": -0.22
  "<p> & versions: 2 or more": -0.22
  "fix & versions: 0": -0.22
  "is <p>": -0.23
  "is": -0.23
  "'it'": -0.23
  "^ what & we": -0.24
  "any & no subject": -0.24
  "ref": -0.24
  "'with'": -0.25
  "with": -0.25
  "period": -0.26
  "^ when & <p>": -0.26
  "<w>": -0.27
  "^ what & <w>": -0.27
  "'which'": -0.27
  "when & a subject": -0.27
  "<w> & a subject": -0.28
  "versions: 0": -0.28
  "^ how & how": -0.29
  "in & versions: 1": -0.29
  "'how'": -0.29
  "<v> & versions: 2 or more": -0.3
  "versions: 2 or more": -0.3
  "what & a subject": -0.3
  "how": -0.3
  "subject words: 2": -0.3
  "^ how": -0.3
  "upgrade": -0.31
  "in <p>": -0.31
  "<security>": -0.31
  "in & versions: 0": -0.32
  "^ can & list": -0.33
  "does & a subject": -0.33
  "^ list": -0.34
  "^ what & <p>": -0.34
  "'does'": -0.34
  "^ when & when": -0.34
  "is & versions: 0": -0.35
  "^ when": -0.35
  "is & no subject": -0.35
  "when & versions: 0": -0.35
  "version & versions: 0": -0.36
  "any": -0.36
  "does & versions: 0": -0.36
  "fix & a subject": -0.37
  "<p> & versions: 0": -0.38
  "in & a subject": -0.39
  "does <p>": -0.4
  "'we'": -0.4
  "fix": -0.41
  "<w> & versions: 0": -0.42
  "'did'": -0.42
  "does": -0.43
  "'when'": -0.44
  "code": -0.44
  "when": -0.44
  "what & no subject": -0.47
  "^ what": -0.49
  "^ can & we": -0.5
  "what": -0.52
  "^ what & what": -0.53
  "'in'": -0.53
  "in": -0.53
  "'links'": -0.56
  "'what'": -0.57
  "what & versions: 0": -0.61
latest:
  "<p> on": 1.45
  "about <p>": 1.45
  "latest & versions: 1": 1.41
  "<p> to": 1.32
  "latest $": 1.26
  "newer & versions: 1": 1.23
  "latest _ <v>": 1.19
  "what latest": 1.13
  "newer": 1.1
  "'up'": 1.08
  "<p> _ any": 1.04
  "'out'": 1.04
  "new version": 1.03
  "^ when & version": 1.02
  "newer is": 1.0
  "^ what & on": 1.0
  "<w> _ <p>": 0.99
  "<w> for": 0.98
  "<p> latest": 0.97
  "and <p>": 0.94
  "newer & no subject": 0.94
  "'last'": 0.91
  "'recent'": 0.91
  "^ is & newer": 0.91
  "newer _ <v>": 0.9
  "it latest": 0.9
  "^ how & newer": 0.9
  "there new": 0.9
  "<p> $": 0.89
  "what _ <p>": 0.89
  "and _ <p>": 0.88
  "'newer'": 0.88
  "'behind'": 0.87
  "what _ to": 0.86
  "what about": 0.86
  "newer & a subject": 0.85
  "latest": 0.85
  "version in": 0.85
  "version _ version": 0.82
  "version _ <p>": 0.82
  "newer <p>": 0.82
  "latest version": 0.81
  "<p> _ version": 0.8
  "latest & no subject": 0.8
  "^ is & latest": 0.79
  "'current'": 0.79
  "last": 0.78
  "<p> & no subject": 0.78
  "what _ on": 0.78
  "'currently'": 0.77
  "about & versions: 0": 0.76
  "'at'": 0.75
  "<p> & versions: 0": 0.75
  "^ is & we": 0.74
  "has <p>": 0.73
  "^ latest": 0.73
  "'anything'": 0.72
  "latest _ in": 0.71
  "last released": 0.71
  "released & versions: 0": 0.7
  "last version": 0.68
  "to $": 0.68
  "and & versions: 0": 0.68
  "any newer": 0.68
  "'stable'": 0.68
  "^ when & last": 0.67
  "stable & versions: 0": 0.67
  "'later'": 0.67
  "prerelease": 0.67
  "'newest'": 0.67
  "'did'": 0.67
  "'these'": 0.67
  "prerelease & versions: 0": 0.67
  "and": 0.66
  "version is": 0.66
  "newer version": 0.66
  "how newer": 0.65
  "we newer": 0.65
  "version <p>": 0.65
  "latest _ and": 0.65
  "<p> prerelease": 0.64
  "any $": 0.64
  "on $": 0.64
  "'release'": 0.64
  "version $": 0.63
  "<p> _ released": 0.63
  "'patch'": 0.63
  "'and'": 0.63
  "^ what & about": 0.63
  "released any": 0.62
  "^ what & stable": 0.61
  "<p>": 0.61
  "version any": 0.61
  "many versions": 0.6
  "'new'": 0.6
  "last & no subject": 0.6
  "there _ newer": 0.6
  "for <p>": 0.6
  "many _ newer": 0.6
  "we & versions: 1": 0.59
  "latest & a subject": 0.59
  "is _ newer": 0.59
  "is we": 0.59
  "stable": 0.59
  "^ what & to": 0.59
  "prerelease & no subject": 0.58
  "last & versions: 1": 0.57
  "<p> released": 0.57
  "how _ versions": 0.56
  "version & versions: 0": 0.56
  "is latest": 0.56
  "and for": 0.55
  "released": 0.55
  "<v> _ newer": 0.54
  "^ does & any": 0.54
  "'whats'": 0.54
  "<p> _ new": 0.54
  "is _ new": 0.53
  "any & versions: 1": 0.53
  "version": 0.52
  "in & versions: 1": 0.52
  "is _ to": 0.52
  "is _ latest": 0.52
  "<p> _ still": 0.52
  "released $": 0.51
  "'version'": 0.51
  "and & no subject": 0.51
  "version & no subject": 0.51
  "versions _ is": 0.5
  "released & no subject": 0.5
  "^ what & pinned": 0.5
  "^ there": 0.49
  "^ when & latest": 0.49
  "prerelease $": 0.49
  "last _ <v>": 0.48
  "^ how & is": 0.48
  "it $": 0.48
  "on it": 0.47
  "there _ <p>": 0.46
  "about & no subject": 0.46
  "on & versions: 0": 0.46
  "^ when & <p>": 0.46
  "^ what & latest": 0.45
  "<p> last": 0.45
  "last & a subject": 0.45
  "what _ is": 0.44
  "of _ version": 0.44
  "stable & a subject": 0.44
  "when _ latest": 0.43
  "version new": 0.43
  "versions newer": 0.43
  "on pinned": 0.43
  "how _ is": 0.42
  "^ <w>": 0.42
  "what version": 0.42
  "to & versions: 0": 0.42
  "does _ last": 0.42
  "'latest'": 0.42
  "^ how & versions": 0.42
  "still newer": 0.41
  "<v> version": 0.41
  "<v> _ it": 0.41
  "last & versions: 0": 0.41
  "on": 0.41
  "<v> still": 0.41
  "'still'": 0.41
  "'there'": 0.41
  "last _ version": 0.4
  "^ any & newer": 0.4
  "'come'": 0.39
  "any": 0.39
  "newer _ <p>": 0.39
  "is there": 0.39
  "^ <p>": 0.38
  "newer & versions: 0": 0.38
  "latest stable": 0.38
  "is on": 0.38
  "^ has": 0.38
  "there <w>": 0.38
  "^ when & released": 0.38
  "'many'": 0.38
  "'something'": 0.37
  "<p> _ pinned": 0.37
  "there & no subject": 0.37
  "last stable": 0.37
  "it & versions: 1": 0.37
  "^ we": 0.36
  "for & versions: 0": 0.36
  "there": 0.36
  "^ is & prerelease": 0.36
  "'uptodate'": 0.36
  "prerelease released": 0.36
  "stable <w>": 0.36
  "<p> and": 0.36
  "latest & versions: 0": 0.36
  "<platform version> _ it": 0.35
  "<p> _ it": 0.35
  "when does": 0.35
  "is _ <w>": 0.35
  "there & versions: 1": 0.35
  "there newer": 0.34
  "version released": 0.34
  "is <p>": 0.34
  "versions & versions: 1": 0.34
  "'we'": 0.34
  "date & versions: 0": 0.34
  "to _ and": 0.33
  "there _ version": 0.33
  "^ how & <p>": 0.33
  "any & no subject": 0.32
  "^ and": 0.32
  "is & versions: 1": 0.32
  "^ does & released": 0.32
  "^ is & there": 0.32
  "about": 0.32
  "and _ there": 0.32
  "version & versions: 1": 0.31
  "there any": 0.31
  "'is'": 0.31
  "<v> _ latest": 0.31
  "on & no subject": 0.31
  "where _ <p>": 0.31
  "^ when & does": 0.31
  "^ is & it": 0.3
  "^ is & <platform version>": 0.29
  "we is": 0.29
  "has _ version": 0.29
  "is _ on": 0.29
  "^ what & <p>": 0.28
  "'am'": 0.28
  "version _ <v>": 0.28
  "last <p>": 0.28
  "when & versions: 0": 0.28
  "what _ stable": 0.28
  "^ does & new": 0.27
  "^ what & <w>": 0.27
  "<v> _ we": 0.27
  "for & a subject": 0.27
  "we latest": 0.26
  "of _ in": 0.26
  "'about'": 0.26
  "and is": 0.26
  "^ last": 0.26
  "in $": 0.25
  "<v> $": 0.25
  "use & versions: 1": 0.24
  "^ is & <v>": 0.24
  "how & versions: 1": 0.24
  "we _ latest": 0.24
  "latest _ <p>": 0.24
  "^ pinned": 0.24
  "^ what & last": 0.24
  "to _ we": 0.24
  "does _ <p>": 0.23
  "<platform> _ is": 0.23
  "subject words: 0": 0.23
  "where & versions: 0": 0.23
  "<w> _ newer": 0.23
  "^ what & it": 0.23
  "is _ stable": 0.23
  "new & versions: 0": 0.23
  "released _ version": 0.23
  "^ is & on": 0.22
  "how": 0.22
  "to <w>": 0.22
  "'im'": 0.22
  "any since": 0.22
  "<platform> <platform version>": 0.22
  "still & versions: 1": 0.22
  "available $": 0.22
  "^ is & with": 0.22
  "'how'": 0.22
  "many & versions: 1": 0.22
  "<w> _ for": 0.21
  "'has'": 0.21
  "latest <w>": 0.21
  "list _ latest": 0.21
  "in _ latest": 0.21
  "^ is & <p>": 0.21
  "<v> & no subject": 0.21
  "^ does & version": 0.2
  "stable version": 0.2
  "'where'": 0.2
  "^ is & <platform>": 0.2
  "<p> for": 0.2
  "^ is & still": 0.2
  "use _ <v>": 0.2
  "any _ <platform>": 0.2
  "list & versions: 1": 0.19
  "where": 0.19
  "is _ any": 0.19
  "<p> <v>": 0.19
  "latest _ prerelease": 0.19
  "how & no subject": 0.19
  "on _ <platform version>": 0.19
  "there _ since": 0.19
  "we _ <v>": 0.18
  "where & no subject": 0.18
  "pinned & versions: 1": 0.18
  "we & no subject": 0.18
  "<p> in": 0.18
  "version & a subject": 0.18
  "latest on": 0.18
  "how many": 0.17
  "we on": 0.17
  "<w> & a subject": 0.17
  "^ does & does": 0.17
  "there _ prerelease": 0.17
  "in & no subject": 0.17
  "^ where": 0.16
  "when _ last": 0.16
  "<w> it": 0.16
  "^ when & when": 0.16
  "follow & versions: 1": 0.16
  "'are'": 0.16
  "<p> _ <p>": 0.16
  "there & versions: 0": 0.16
  "of & versions: 1": 0.16
  "since it": 0.15
  "is _ <platform>": 0.15
  "is last": 0.15
  "^ does": 0.15
  "<v> & versions: 1": 0.15
  "there & a subject": 0.15
  "^ when & <w>": 0.14
  "<p> _ what": 0.14
  "^ does & <p>": 0.14
  "has <v>": 0.14
  "has _ of": 0.14
  "what <p>": 0.14
  "<p> _ is": 0.13
  "when & a subject": 0.13
  "any _ it": 0.13
  "what date": 0.13
  "any & versions: 0": 0.13
  "versions: 1": 0.12
  "<w> _ does": 0.12
  "does <p>": 0.12
  "version _ is": 0.12
  "for <w>": -0.12
  "should we": -0.12
  "on latest": -0.12
  "released next": -0.13
  "to & versions: 2 or more": -0.13
  "newer on": -0.13
  "<fixed>": -0.13
  "vulnerable & versions: 1": -0.13
  "'soon'": -0.13
  "<p> _ support": -0.14
  "you": -0.14
  "<security fixes> & no subject": -0.14
  "^ is & for": -0.14
  "version _ we": -0.14
  "^ what & we": -0.14
  "upgrade & versions: 0": -0.14
  "follow $": -0.14
  "should": -0.14
  "to <v>": -0.15
  "<p> _ <platform>": -0.15
  "upgrade & a subject": -0.15
  "with & versions: 1": -0.15
  "fix & versions: 1": -0.15
  "does _ <v>": -0.15
  "'do'": -0.15
  "last deprecated": -0.15
  "'notes'": -0.15
  "^ list": -0.16
  "follow & versions: 0": -0.16
  "versions & no subject": -0.16
  "^ what & newer": -0.16
  "'which'": -0.16
  "'should'": -0.16
  "we use": -0.16
  "new $": -0.16
  "next <p>": -0.16
  "is <w>": -0.17
  "does we": -0.17
  "is pinned": -0.17
  "^ how & does": -0.17
  "support & versions: 1": -0.17
  "projects": -0.17
  "'yet'": -0.17
  "<p> vulnerable": -0.17
  "is any": -0.17
  "work & versions: 0": -0.18
  "^ when & <breaking>": -0.18
  "has & versions: 0": -0.18
  "^ <platform>": -0.18
  "what is": -0.18
  "<security fixes>": -0.19
  "fix $": -0.19
  "version <v>": -0.19
  "'get'": -0.19
  "about & versions: 1": -0.19
  "'can'": -0.19
  "projects & versions: 0": -0.19
  "<v> _ <v>": -0.19
  "we & a subject": -0.19
  "with & a subject": -0.19
  "<p> it": -0.2
  "'been'": -0.2
  "'will'": -0.2
  "upgrade & no subject": -0.2
  "^ what & version": -0.2
  "has & no subject": -0.21
  "support & versions: 0": -0.21
  "not": -0.21
  "'fixed'": -0.21
  "and $": -0.21
  "we & versions: 0": -0.21
  "what & no subject": -0.21
  "we <p>": -0.21
  "notable": -0.21
  "move": -0.22
  "<platform>": -0.22
  "^ is & vulnerable": -0.22
  "work": -0.22
  "'from'": -0.22
  "removed": -0.22
  "'include'": -0.22
  "from": -0.22
  "'first'": -0.23
  "has <w>": -0.23
  "<p> pinned": -0.23
  "'in'": -0.23
  "can": -0.23
  "'came'": -0.23
  "released & versions: 1": -0.23
  "when & versions: 1": -0.23
  "list & no subject": -0.24
  "'next'": -0.24
  "<platform> & versions: 1": -0.24
  "missing": -0.24
  "in _ <p>": -0.24
  "replace & a subject": -0.24
  "notable & no subject": -0.24
  "released _ <p>": -0.25
  "in": -0.25
  "in latest": -0.25
  "there _ <v>": -0.25
  "'fix'": -0.25
  "list _ <p>": -0.25
  "'what'": -0.25
  "<platform> $": -0.25
  "<w> on": -0.26
  "is new": -0.26
  "what we": -0.26
  "^ summary": -0.26
  "will": -0.26
  "summary & versions: 0": -0.26
  "link": -0.26
  "'use'": -0.26
  "has": -0.26
  "latest _ versions": -0.27
  "risk & versions: 0": -0.27
  "replace & versions: 0": -0.27
  "replace": -0.28
  "^ what & released": -0.28
  "<security> & a subject": -0.29
  "of & versions: 0": -0.29
  "you & no subject": -0.29
  "changes & versions: 0": -0.29
  "<p> & versions: 2 or more": -0.29
  "<w> _ <w>": -0.29
  "^ is & <security>": -0.29
  "is _ version": -0.3
  "summary & no subject": -0.3
  "versions & a subject": -0.3
  "what _ for": -0.3
  "what does": -0.3
  "to & versions: 1": -0.3
  "'releases'": -0.31
  "<p> is": -0.31
  "any new": -0.31
  "fix & versions: 0": -0.33
  "vulnerable & versions: 0": -0.33
  "we to": -0.34
  "what new": -0.34
  "'support'": -0.34
  "risk": -0.34
  "'shipped'": -0.34
  "versions: 2 or more": -0.35
  "<v> & versions: 2 or more": -0.35
  "does & versions: 1": -0.35
  "^ what & <platform>": -0.36
  "'pin'": -0.36
  "to latest": -0.36
  "^ is & next": -0.36
  "summary": -0.36
  "deprecated & versions: 0": -0.37
  "<security> $": -0.38
  "deprecated": -0.38
  "what _ we": -0.38
  "<breaking> & versions: 0": -0.38
  "changes & no subject": -0.38
  "^ what & versions": -0.4
  "first & no subject": -0.42
  "fix & a subject": -0.43
  "^ what & new": -0.43
  "^ is & in": -0.44
  "it _ latest": -0.44
  "upgrade": -0.44
  "vulnerable & no subject": -0.45
  "<v> to": -0.45
  "about $": -0.45
  "first & versions: 0": -0.46
  "subject words: 2": -0.46
  "you & versions: 0": -0.46
  "latest _ for": -0.46
  "changes": -0.47
  "'any'": -0.47
  "what _ <w>": -0.47
  "<security> & versions: 1": -0.48
  "fix": -0.48
  "subject words: 3": -0.49
  "<breaking> & no subject": -0.49
  "'coming'": -0.5
  "list": -0.5
  "it on": -0.5
  "<p> _ to": -0.52
  "for & versions: 1": -0.52
  "first": -0.53
  "<security> & versions: 0": -0.53
  "support & no subject": -0.54
  "support": -0.56
  "in & a subject": -0.56
  "<breaking>": -0.57
  "^ what & does": -0.59
  "vulnerable": -0.61
  "use & versions: 0": -0.62
  "<p> <w>": -0.63
  "versions": -0.63
  "to _ what": -0.66
  "^ what & for": -0.68
  "'does'": -0.68
  "versions $": -0.7
  "what _ version": -0.72
  "<security> & no subject": -0.72
  "code": -0.75
  "<p> versions": -0.75
  "next & no subject": -0.76
  "'was'": -0.77
  "next & versions: 0": -0.81
  "in & versions: 0": -0.82
  "next": -0.83
  "list & versions: 0": -0.87
  "<security>": -0.89
  "versions & versions: 0": -0.94
  "ref": -1.1
  "period": -1.7
first:
  "first": 1.57
  "first & versions: 0": 1.55
  "'first'": 1.33
  "first & no subject": 1.31
  "^ what & first": 1.3
  "first version": 1.11
  "first & a subject": 1.1
  "^ when & first": 1.08
  "first released": 0.98
  "is first": 0.97
  "is _ first": 0.96
  "first _ of": 0.95
  "version of": 0.95
  "'was'": 0.94
  "'earliest'": 0.93
  "first <p>": 0.93
  "is <p>": 0.89
  "<p> first": 0.88
  "first _ version": 0.88
  "what first": 0.86
  "version _ <p>": 0.86
  "^ when & <p>": 0.85
  "when _ <p>": 0.85
  "<p> _ released": 0.84
  "^ what & version": 0.79
  "version & versions: 0": 0.71
  "of & versions: 0": 0.65
  "what _ first": 0.65
  "when is": 0.65
  "^ when & released": 0.62
  "'published'": 0.62
  "^ when & is": 0.62
  "you has": 0.61
  "released & versions: 0": 0.57
  "'you'": 0.56
  "released $": 0.55
  "has $": 0.53
  "<w> _ first": 0.5
  "when & no subject": 0.5
  "^ what & you": 0.49
  "<p> & versions: 0": 0.48
  "you & versions: 0": 0.48
  "'oldest'": 0.47
  "version you": 0.45
  "version $": 0.45
  "<p> _ you": 0.44
  "you & no subject": 0.4
  "'release'": 0.4
  "what _ version": 0.39
  "^ first": 0.39
  "you": 0.37
  "released & no subject": 0.37
  "what is": 0.34
  "when _ first": 0.34
  "is & versions: 0": 0.33
  "version & no subject": 0.33
  "'whats'": 0.33
  "<w> _ is": 0.32
  "^ when & when": 0.28
  "released": 0.25
  "^ when": 0.25
  "<p> you": 0.23
  "is _ <p>": 0.23
  "'released'": 0.21
  "when & versions: 0": 0.2
  "^ what & of": 0.19
  "of _ you": 0.17
  "first _ <p>": 0.17
  "when": 0.16
  "version": 0.14
  "version <p>": 0.13
  "is & no subject": 0.13
  "'when'": 0.13
  "^ <w>": 0.12
  "fix & versions: 1": -0.12
  "and": -0.12
  "^ what & in": -0.12
  "can": -0.12
  "^ any & any": -0.12
  "last": -0.12
  "fix $": -0.12
  "'what'": -0.13
  "is released": -0.13
  "safe": -0.13
  "<platform> & versions: 1": -0.13
  "has": -0.14
  "<platform> $": -0.14
  "period": -0.14
  "to <v>": -0.14
  "subject words: 3": -0.14
  "'fixed'": -0.14
  "still": -0.15
  "^ how": -0.15
  "^ how & how": -0.15
  "'are'": -0.15
  "use": -0.15
  "<v> to": -0.15
  "'how'": -0.15
  "<security> & versions: 0": -0.15
  "in & no subject": -0.15
  "^ when & does": -0.15
  "'that'": -0.16
  "versions": -0.16
  "support": -0.16
  "'it'": -0.17
  "^ we": -0.17
  "^ what & does": -0.17
  "<v> _ <v>": -0.17
  "'any'": -0.17
  "how": -0.18
  "need": -0.18
  "<p> _ <w>": -0.18
  "has & versions: 1": -0.18
  "when does": -0.19
  "for & versions: 1": -0.19
  "latest <p>": -0.19
  "'latest'": -0.19
  "^ does & <w>": -0.19
  "<platform> & a subject": -0.2
  "<security> $": -0.2
  "^ does & <v>": -0.21
  "<p>": -0.21
  "<p> _ to": -0.21
  "on & versions: 1": -0.21
  "<security> & no subject": -0.21
  "<p> & versions: 2 or more": -0.22
  "to & a subject": -0.22
  "'i'": -0.22
  "fix & versions: 0": -0.22
  "on & a subject": -0.22
  "it & a subject": -0.23
  "is <w>": -0.23
  "latest & no subject": -0.23
  "any & no subject": -0.23
  "new": -0.24
  "latest & versions: 0": -0.25
  "<platform version> $": -0.25
  "for & a subject": -0.25
  "is & a subject": -0.25
  "in & versions: 1": -0.25
  "^ what & we": -0.26
  "'do'": -0.26
  "versions: 0": -0.26
  "has & a subject": -0.27
  "'with'": -0.27
  "with": -0.27
  "<platform version> & no subject": -0.27
  "<p> _ <v>": -0.27
  "'does'": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "^ does & <p>": -0.29
  "'which'": -0.29
  "<v> of": -0.29
  "<w> & versions: 0": -0.3
  "upgrade": -0.3
  "in <p>": -0.3
  "<v> _ <p>": -0.31
  "to & versions: 1": -0.31
  "in & versions: 0": -0.32
  "<w> $": -0.32
  "of & versions: 1": -0.32
  "version <v>": -0.32
  "<p> & a subject": -0.33
  "subject words: 0": -0.34
  "it & no subject": -0.34
  "any": -0.35
  "latest": -0.35
  "what & versions: 1": -0.35
  "^ is & <w>": -0.36
  "does & versions: 1": -0.36
  "'for'": -0.36
  "we & no subject": -0.37
  "fix & a subject": -0.37
  "for": -0.37
  "we & versions: 1": -0.37
  "<platform version> & versions: 0": -0.37
  "^ is & <v>": -0.37
  "we & versions: 0": -0.38
  "'on'": -0.38
  "'we'": -0.39
  "^ does": -0.39
  "<platform> <platform version>": -0.39
  "in & a subject": -0.39
  "'did'": -0.39
  "^ what & <v>": -0.39
  "does & no subject": -0.4
  "does <p>": -0.4
  "^ does & does": -0.4
  "code": -0.4
  "on": -0.4
  "it & versions: 0": -0.4
  "<security>": -0.41
  "fix": -0.41
  "subject words: 2": -0.42
  "^ is & <p>": -0.42
  "<platform version>": -0.42
  "ref": -0.42
  "version & versions: 1": -0.42
  "to & no subject": -0.43
  "we & a subject": -0.43
  "^ <p>": -0.44
  "subject words: 1": -0.47
  "to": -0.48
  "does & a subject": -0.49
  "does & versions: 0": -0.49
  "<w>": -0.5
  "<w> & a subject": -0.5
  "is & versions: 1": -0.5
  "'in'": -0.51
  "<platform> & no subject": -0.51
  "in": -0.51
  "always": -0.52
  "^ is": -0.54
  "it": -0.54
  "<w> & versions: 1": -0.54
  "^ is & is": -0.54
  "<platform> & versions: 0": -0.55
  "'is'": -0.56
  "we": -0.57
  "<v> & a subject": -0.59
  "'to'": -0.61
  "does": -0.62
  "<platform>": -0.63
  "<v> $": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.72
  "<v>": -0.73
date:
  "'date'": 1.27
  "date": 1.21
  "it released": 1.18
  "date & versions: 1": 1.18
  "date & no subject": 1.11
  "date for": 1.09
  "still $": 1.06
  "^ does & available": 1.06
  "when $": 1.04
  "date _ <p>": 1.03
  "available $": 1.0
  "'yet'": 0.97
  "there _ <v>": 0.95
  "version date": 0.95
  "'has'": 0.95
  "'exist'": 0.93
  "when & versions: 1": 0.93
  "released $": 0.93
  "^ what & date": 0.91
  "available & versions: 1": 0.83
  "<v> released": 0.83
  "<v> available": 0.83
  "<platform version> & versions: 0": 0.82
  "available": 0.82
  "there <p>": 0.81
  "date & a subject": 0.81
  "date _ <platform>": 0.81
  "^ has": 0.79
  "is _ released": 0.78
  "released": 0.78
  "what date": 0.77
  "when": 0.77
  "released & no subject": 0.77
  "released & versions: 1": 0.77
  "'when'": 0.76
  "<v> when": 0.75
  "does _ <v>": 0.74
  "date of": 0.73
  "is & versions: 1": 0.73
  "date is": 0.72
  "<platform> & versions: 0": 0.72
  "need _ date": 0.72
  "'did'": 0.71
  "^ when & does": 0.7
  "when & no subject": 0.69
  "released still": 0.68
  "date _ version": 0.68
  "need version": 0.67
  "<w> _ is": 0.66
  "<p> _ when": 0.65
  "available & no subject": 0.63
  "is there": 0.62
  "still": 0.62
  "'released'": 0.61
  "when _ it": 0.61
  "when does": 0.6
  "we _ version": 0.6
  "we need": 0.6
  "does it": 0.6
  "<platform> <platform version>": 0.59
  "does _ released": 0.58
  "^ we": 0.58
  "<p> _ available": 0.56
  "^ when & <v>": 0.56
  "<v> _ still": 0.56
  "'release'": 0.56
  "versions: 1": 0.55
  "<p> <v>": 0.53
  "date _ <v>": 0.53
  "<v> & versions: 1": 0.53
  "when is": 0.52
  "^ when & it": 0.52
  "does & versions: 1": 0.52
  "'go'": 0.51
  "<p> & versions: 1": 0.51
  "<platform version>": 0.51
  "'was'": 0.51
  "^ when & <w>": 0.5
  "when _ <platform>": 0.5
  "date & versions: 0": 0.49
  "still & no subject": 0.49
  "^ is & there": 0.48
  "<v>": 0.48
  "^ when & <platform>": 0.48
  "of _ released": 0.48
  "^ when & is": 0.47
  "^ when & <platform version>": 0.47
  "^ how & is": 0.47
  "version & versions: 1": 0.47
  "<platform version> released": 0.46
  "'landed'": 0.46
  "^ how & date": 0.45
  "<v> & no subject": 0.45
  "still & versions: 1": 0.45
  "'out'": 0.45
  "^ is & still": 0.45
  "there & versions: 1": 0.44
  "what & versions: 1": 0.43
  "there & no subject": 0.43
  "<platform> _ released": 0.41
  "^ <w>": 0.4
  "does <platform>": 0.4
  "^ is & released": 0.39
  "^ does & released": 0.39
  "^ when & when": 0.39
  "released & versions: 0": 0.39
  "^ when & move": 0.38
  "^ when": 0.37
  "'ship'": 0.37
  "for _ <v>": 0.37
  "^ when & version": 0.36
  "there": 0.36
  "'there'": 0.36
  "it & a subject": 0.36
  "is <p>": 0.36
  "how date": 0.35
  "^ how & version": 0.35
  "<v> version": 0.35
  "<w> _ <platform version>": 0.35
  "what _ date": 0.35
  "<p> released": 0.35
  "is <v>": 0.35
  "date does": 0.35
  "is _ version": 0.34
  "does _ <platform version>": 0.34
  "of & versions: 1": 0.33
  "last $": 0.33
  "when _ <v>": 0.33
  "has _ <v>": 0.32
  "how _ is": 0.3
  "it & versions: 0": 0.29
  "<platform version> & a subject": 0.29
  "stable $": 0.29
  "<platform version> & no subject": 0.29
  "of _ <v>": 0.29
  "stable": 0.29
  "<w> & versions: 1": 0.29
  "date $": 0.28
  "when _ <p>": 0.28
  "version _ for": 0.28
  "version <v>": 0.28
  "'final'": 0.28
  "<v> move": 0.27
  "'need'": 0.27
  "'is'": 0.27
  "is": 0.27
  "<w> $": 0.27
  "<p> _ released": 0.27
  "^ does & <v>": 0.27
  "is & a subject": 0.27
  "'been'": 0.27
  "^ is & <w>": 0.26
  "'long'": 0.26
  "what _ does": 0.26
  "^ when & stable": 0.25
  "is _ <v>": 0.25
  "<v> removed": 0.25
  "when & a subject": 0.24
  "move last": 0.24
  "^ what & released": 0.24
  "does & no subject": 0.23
  "^ what & for": 0.23
  "how & versions: 1": 0.23
  "what _ for": 0.23
  "version & no subject": 0.22
  "<w> _ does": 0.22
  "<platform> & a subject": 0.22
  "of <p>": 0.22
  "^ date": 0.22
  "<p> _ removed": 0.21
  "^ when & <p>": 0.21
  "move stable": 0.21
  "need & versions: 1": 0.21
  "<w> _ <p>": 0.2
  "^ does & does": 0.2
  "is _ of": 0.2
  "^ is & when": 0.2
  "<p> when": 0.2
  "to <w>": 0.19
  "'up'": 0.19
  "^ does": 0.19
  "<platform>": 0.19
  "released & a subject": 0.19
  "'this'": 0.19
  "^ how & released": 0.19
  "does": 0.18
  "'of'": 0.18
  "stable & no subject": 0.17
  "'come'": 0.17
  "for & a subject": 0.17
  "^ is & date": 0.17
  "has & versions: 1": 0.16
  "version _ of": 0.16
  "'tell'": 0.16
  "has _ <platform version>": 0.16
  "date has": 0.16
  "it": 0.16
  "<p> _ date": 0.16
  "to & versions: 1": 0.15
  "<w> to": 0.15
  "move": 0.15
  "of & no subject": 0.15
  "^ when & released": 0.15
  "we & versions: 1": 0.14
  "of <v>": 0.14
  "has <p>": 0.14
  "we & no subject": 0.13
  "of": 0.13
  "'ga'": 0.13
  "^ how & <v>": 0.12
  "stable & versions: 1": 0.12
  "from": -0.12
  "does you": -0.12
  "link & no subject": -0.12
  "^ how & for": -0.12
  "to & versions: 2 or more": -0.13
  "latest <p>": -0.13
  "you follow": -0.13
  "'from'": -0.13
  "^ what & in": -0.13
  "^ any": -0.13
  "of & versions: 0": -0.13
  "list version": -0.13
  "new & a subject": -0.13
  "to _ <v>": -0.13
  "date _ does": -0.13
  "^ since": -0.13
  "has & a subject": -0.14
  "'new'": -0.14
  "^ any & any": -0.14
  "<p> & a subject": -0.14
  "vulnerable": -0.14
  "<w> released": -0.14
  "removed": -0.15
  "does _ follow": -0.15
  "first": -0.15
  "^ when & support": -0.15
  "'and'": -0.15
  "removed <v>": -0.15
  "new & versions: 0": -0.15
  "<v> to": -0.16
  "to <v>": -0.16
  "about": -0.16
  "does _ has": -0.16
  "will & a subject": -0.16
  "<p> _ to": -0.17
  "version $": -0.17
  "<v> _ <v>": -0.18
  "when _ <w>": -0.18
  "^ is & it": -0.18
  "is released": -0.18
  "period": -0.18
  "list & no subject": -0.19
  "<p> _ support": -0.19
  "next": -0.19
  "'any'": -0.19
  "newer": -0.19
  "in & no subject": -0.19
  "to & versions: 0": -0.2
  "any & versions: 1": -0.2
  "<p> _ yanked": -0.2
  "on & no subject": -0.2
  "'you'": -0.2
  "latest & versions: 0": -0.2
  "what & a subject": -0.21
  "you & no subject": -0.21
  "'can'": -0.21
  "'show'": -0.21
  "list & versions: 1": -0.21
  "use": -0.21
  "versions": -0.21
  "'latest'": -0.22
  "^ what & what": -0.22
  "^ what": -0.22
  "'have'": -0.22
  "'we'": -0.22
  "to": -0.22
  "^ what & <w>": -0.22
  "'support'": -0.22
  "<w> does": -0.23
  "released for": -0.23
  "latest & no subject": -0.23
  "what": -0.23
  "<breaking>": -0.23
  "<p> has": -0.23
  "<p> _ for": -0.24
  "fix & versions: 1": -0.24
  "and": -0.24
  "<v> $": -0.25
  "'get'": -0.25
  "'what'": -0.25
  "can": -0.25
  "safe": -0.25
  "fix & versions: 0": -0.25
  "^ what & we": -0.25
  "changes & no subject": -0.26
  "link & versions: 1": -0.26
  "to & no subject": -0.27
  "'since'": -0.27
  "on & a subject": -0.27
  "<p> & versions: 2 or more": -0.27
  "<v> _ version": -0.27
  "<security> $": -0.28
  "is & versions: 0": -0.28
  "fix $": -0.28
  "'are'": -0.29
  "'fixed'": -0.29
  "'with'": -0.29
  "support & no subject": -0.3
  "in & versions: 1": -0.3
  "with": -0.3
  "does _ removed": -0.31
  "support & versions: 1": -0.31
  "'be'": -0.31
  "since & versions: 1": -0.31
  "new": -0.31
  "on & versions: 1": -0.31
  "since & no subject": -0.32
  "<platform version> & versions: 1": -0.32
  "^ how & does": -0.32
  "in & versions: 0": -0.32
  "will <p>": -0.33
  "changes": -0.33
  "in <p>": -0.33
  "<p> _ <w>": -0.33
  "'still'": -0.33
  "'last'": -0.33
  "<w> & versions: 0": -0.35
  "upgrade": -0.35
  "<v> & versions: 2 or more": -0.35
  "any & no subject": -0.35
  "versions: 2 or more": -0.35
  "you": -0.35
  "latest": -0.35
  "<p> removed": -0.35
  "<security> & no subject": -0.36
  "<security> & versions: 1": -0.39
  "subject words: 3": -0.39
  "link": -0.39
  "will _ <v>": -0.4
  "'do'": -0.4
  "subject words: 2": -0.41
  "in & a subject": -0.41
  "<platform> $": -0.42
  "support": -0.42
  "version & versions: 0": -0.42
  "since": -0.43
  "any": -0.45
  "'on'": -0.45
  "fix & a subject": -0.46
  "yanked & versions: 1": -0.46
  "when _ released": -0.48
  "on": -0.48
  "<security>": -0.5
  "fix": -0.51
  "'to'": -0.52
  "code": -0.52
  "yanked $": -0.53
  "what & versions: 0": -0.54
  "'in'": -0.54
  "in": -0.55
  "yanked & no subject": -0.57
  "^ when & will": -0.6
  "yanked": -0.61
  "versions: 0": -0.62
  "it $": -0.65
  "when will": -0.65
  "will & no subject": -0.69
  "ref": -0.69
  "will & versions: 1": -0.72
  "^ is & for": -0.73
  "<platform> & versions: 1": -0.73
  "'will'": -0.81
  "will": -0.86
  "<p> & versions: 0": -0.89
releases:
  "period": 1.46
  "'versions'": 1.32
  "versions $": 1.31
  "versions": 1.19
  "versions & no subject": 1.18
  "versions & versions: 0": 1.11
  "'after'": 1.05
  "'releases'": 1.02
  "'comes'": 1.02
  "<p> versions": 1.01
  "does _ version": 0.99
  "versions & versions: 1": 0.92
  "what versions": 0.91
  "since": 0.9
  "'was'": 0.9
  "before & versions: 1": 0.9
  "^ what & released": 0.85
  "^ what & before": 0.85
  "versions & a subject": 0.84
  "'came'": 0.83
  "is since": 0.81
  "^ how & version": 0.8
  "in <w>": 0.79
  "^ how & does": 0.78
  "before": 0.76
  "how _ <p>": 0.75
  "since _ <v>": 0.74
  "what <p>": 0.73
  "new versions": 0.73
  "version released": 0.72
  "<p> _ versions": 0.72
  "^ what & <platform version>": 0.72
  "^ what & is": 0.72
  "how does": 0.72
  "'before'": 0.7
  "<p> version": 0.7
  "is before": 0.7
  "since & versions: 1": 0.69
  "^ any & version": 0.69
  "<p> _ released": 0.67
  "what _ before": 0.66
  "list versions": 0.66
  "^ how & <p>": 0.65
  "since & no subject": 0.65
  "versions since": 0.64
  "version $": 0.64
  "versions _ <p>": 0.64
  "released _ <platform>": 0.64
  "is there": 0.63
  "released": 0.63
  "list _ of": 0.62
  "^ what & available": 0.62
  "since <platform>": 0.61
  "'know'": 0.61
  "how _ versions": 0.6
  "since <v>": 0.6
  "any new": 0.59
  "^ what & of": 0.59
  "before & no subject": 0.59
  "'exist'": 0.59
  "there is": 0.59
  "many versions": 0.58
  "any <p>": 0.58
  "available $": 0.58
  "has there": 0.57
  "since & a subject": 0.56
  "version is": 0.55
  "since _ <platform version>": 0.55
  "there": 0.55
  "versions _ there": 0.55
  "there & no subject": 0.54
  "released _ <p>": 0.54
  "what _ version": 0.53
  "'release'": 0.53
  "released & no subject": 0.52
  "version & versions: 0": 0.52
  "what & versions: 1": 0.51
  "'there'": 0.51
  "versions _ <v>": 0.51
  "any _ version": 0.51
  "version _ in": 0.5
  "versions available": 0.5
  "available": 0.5
  "^ what & versions": 0.5
  "^ list": 0.49
  "released since": 0.49
  "<p> & versions: 0": 0.49
  "released & versions: 0": 0.48
  "what released": 0.48
  "between & no subject": 0.48
  "versions & versions: 2 or more": 0.47
  "any versions": 0.47
  "'which'": 0.47
  "there _ <p>": 0.47
  "does you": 0.46
  "versions is": 0.46
  "version": 0.46
  "version versions": 0.46
  "<p> & no subject": 0.45
  "is _ <p>": 0.45
  "'between'": 0.45
  "versions _ released": 0.45
  "before _ <v>": 0.44
  "^ what & <v>": 0.44
  "<v> versions": 0.44
  "<p> _ is": 0.44
  "^ how & versions": 0.44
  "^ what & and": 0.44
  "^ what & between": 0.43
  "of <p>": 0.43
  "between": 0.43
  "^ last": 0.42
  "since <p>": 0.42
  "released & a subject": 0.42
  "version _ versions": 0.41
  "^ what & <p>": 0.41
  "there & versions: 0": 0.4
  "^ any": 0.4
  "has _ is": 0.4
  "released before": 0.4
  "version _ before": 0.4
  "new <p>": 0.39
  "^ is & version": 0.39
  "'show'": 0.39
  "<p>": 0.39
  "'has'": 0.39
  "versions has": 0.39
  "<p> does": 0.38
  "what _ of": 0.37
  "version & a subject": 0.37
  "does <p>": 0.37
  "^ what & since": 0.37
  "new _ version": 0.36
  "latest _ versions": 0.36
  "what _ since": 0.35
  "released $": 0.35
  "versions released": 0.35
  "before <p>": 0.35
  "since & versions: 0": 0.34
  "released between": 0.33
  "any _ versions": 0.33
  "version _ since": 0.33
  "^ is & versions": 0.33
  "and & versions: 2 or more": 0.33
  "version & no subject": 0.33
  "between & versions: 2 or more": 0.32
  "of _ does": 0.32
  "what _ <v>": 0.32
  "how": 0.32
  "^ any & any": 0.32
  "what _ is": 0.32
  "how & versions: 0": 0.31
  "^ any & new": 0.31
  "<v> _ available": 0.31
  "follow": 0.31
  "and <v>": 0.3
  "what version": 0.3
  "'recent'": 0.3
  "^ what & there": 0.3
  "released & versions: 1": 0.3
  "<w> _ versions": 0.29
  "before <v>": 0.29
  "list & versions: 0": 0.28
  "'patch'": 0.28
  "^ new": 0.28
  "available & no subject": 0.28
  "^ how & how": 0.28
  "many _ does": 0.28
  "released & versions: 2 or more": 0.28
  "^ what & <platform>": 0.28
  "to follow": 0.28
  "^ what & version": 0.27
  "'new'": 0.27
  "^ how": 0.27
  "new & no subject": 0.27
  "<w> _ since": 0.27
  "^ how & since": 0.26
  "what & versions: 2 or more": 0.26
  "<p> _ since": 0.25
  "<p> _ you": 0.25
  "^ how & released": 0.25
  "follow & versions: 1": 0.24
  "'history'": 0.24
  "available & versions: 1": 0.24
  "since _ of": 0.24
  "'my'": 0.23
  "<v> of": 0.23
  "'how'": 0.23
  "between _ <v>": 0.23
  "<w> _ <p>": 0.23
  "before _ of": 0.22
  "<w> $": 0.22
  "does _ follow": 0.22
  "many _ has": 0.22
  "there <p>": 0.21
  "released in": 0.21
  "new & versions: 0": 0.21
  "all & versions: 0": 0.21
  "any & versions: 0": 0.2
  "is & versions: 1": 0.2
  "'been'": 0.2
  "<p> & a subject": 0.19
  "is _ new": 0.19
  "^ is & there": 0.19
  "'all'": 0.19
  "list": 0.19
  "'version'": 0.19
  "how & no subject": 0.19
  "^ latest": 0.18
  "list all": 0.18
  "follow _ versions": 0.18
  "^ versions": 0.18
  "versions of": 0.18
  "^ for": 0.18
  "all": 0.18
  "all versions": 0.17
  "any & no subject": 0.17
  "follow what": 0.17
  "'many'": 0.17
  "^ need": 0.17
  "<v> and": 0.17
  "<p> & versions: 1": 0.17
  "latest _ <p>": 0.17
  "<w> does": 0.16
  "<v> _ <p>": 0.16
  "'out'": 0.15
  "versions _ <w>": 0.15
  "follow <p>": 0.15
  "<p> _ for": 0.15
  "'any'": 0.15
  "is & no subject": 0.15
  "follow & no subject": 0.14
  "how & a subject": 0.14
  "need _ follow": 0.14
  "<w> <p>": 0.14
  "versions does": 0.14
  "'ok'": 0.13
  "<p> _ and": 0.13
  "there _ version": 0.12
  "of & no subject": 0.12
  "<platform> & versions: 0": -0.12
  "next & versions: 0": -0.12
  "to & versions: 2 or more": -0.12
  "'from'": -0.12
  "about & versions: 0": -0.12
  "<w> _ in": -0.12
  "^ how & last": -0.12
  "how _ is": -0.12
  "upgrade & no subject": -0.12
  "about & no subject": -0.12
  "yanked versions": -0.13
  "^ what & we": -0.13
  "many _ newer": -0.13
  "many does": -0.13
  "'can'": -0.13
  "<known_issue>": -0.13
  "^ is & released": -0.13
  "<breaking>": -0.14
  "what <w>": -0.14
  "<w> in": -0.14
  "^ what & first": -0.14
  "since _ version": -0.14
  "to <v>": -0.14
  "^ any & last": -0.15
  "^ does & <p>": -0.15
  "<p> _ to": -0.15
  "when & no subject": -0.15
  "link": -0.15
  "<security> & versions: 1": -0.15
  "versions _ new": -0.15
  "'use'": -0.15
  "^ when & does": -0.15
  "we & no subject": -0.15
  "<v> to": -0.15
  "'it'": -0.15
  "fix & versions: 1": -0.16
  "fix $": -0.16
  "'fixed'": -0.16
  "when _ <p>": -0.16
  "many _ <p>": -0.16
  "^ does & <w>": -0.16
  "still": -0.16
  "to": -0.16
  "'support'": -0.16
  "is you": -0.17
  "can": -0.17
  "<platform> & no subject": -0.17
  "yanked <p>": -0.17
  "next": -0.17
  "versions _ yanked": -0.17
  "^ when & <w>": -0.18
  "when does": -0.18
  "'behind'": -0.19
  "'did'": -0.19
  "it & a subject": -0.19
  "projects & no subject": -0.19
  "<p> <w>": -0.2
  "subject words: 3": -0.2
  "'changes'": -0.21
  "'anything'": -0.21
  "^ what & with": -0.21
  "<security> & no subject": -0.21
  "does we": -0.22
  "we": -0.22
  "changes & versions: 0": -0.22
  "has & a subject": -0.22
  "with & versions: 0": -0.22
  "<w> _ of": -0.22
  "use & versions: 0": -0.22
  "on & versions: 0": -0.22
  "changes & no subject": -0.22
  "'known'": -0.23
  "work": -0.23
  "on & a subject": -0.23
  "released with": -0.23
  "on & versions: 1": -0.23
  "summary $": -0.24
  "you $": -0.24
  "'summarize'": -0.24
  "<platform> & versions: 1": -0.24
  "projects & versions: 0": -0.25
  "version <v>": -0.25
  "on & no subject": -0.25
  "'changed'": -0.26
  "projects": -0.26
  "^ when & <p>": -0.27
  "with & a subject": -0.27
  "newer": -0.27
  "support": -0.27
  "it & versions: 0": -0.28
  "^ what & yanked": -0.28
  "when & a subject": -0.28
  "<p> _ <w>": -0.28
  "date": -0.28
  "^ does": -0.29
  "in & versions: 1": -0.29
  "newer & no subject": -0.29
  "first & versions: 0": -0.29
  "summary": -0.3
  "<platform>": -0.3
  "^ does & does": -0.3
  "first & no subject": -0.31
  "use": -0.31
  "'about'": -0.31
  "first": -0.31
  "<p> _ new": -0.31
  "subject words: 2": -0.32
  "about": -0.32
  "move": -0.32
  "what does": -0.33
  "in last": -0.33
  "'to'": -0.34
  "removed": -0.34
  "it": -0.34
  "new & versions: 1": -0.34
  "summary & versions: 0": -0.34
  "fix & versions: 0": -0.35
  "new & a subject": -0.35
  "upgrade": -0.35
  "'in'": -0.36
  "in _ <w>": -0.36
  "^ when & when": -0.36
  "^ when": -0.36
  "in <p>": -0.36
  "^ any & latest": -0.37
  "'much'": -0.37
  "<p> _ <v>": -0.37
  "^ what & new": -0.38
  "in": -0.38
  "^ is & <v>": -0.38
  "changes": -0.39
  "when & versions: 0": -0.39
  "<security>": -0.4
  "'on'": -0.42
  "latest _ version": -0.42
  "^ <p>": -0.43
  "fix & a subject": -0.45
  "in & no subject": -0.45
  "when": -0.46
  "yanked $": -0.46
  "'when'": -0.47
  "what & versions: 0": -0.47
  "<p> $": -0.47
  "with": -0.47
  "on": -0.5
  "fix": -0.5
  "'we'": -0.5
  "<p> _ what": -0.52
  "'with'": -0.52
  "new $": -0.58
  "ref": -0.63
  "^ what & latest": -0.67
  "'yanked'": -0.67
  "<p> _ any": -0.69
  "what new": -0.71
  "code": -0.71
  "'is'": -0.74
  "^ what & last": -0.8
  "yanked & no subject": -0.83
  "yanked": -0.9
  "yanked & versions: 0": -0.91
  "'whats'": -1.09
yanked:
  "yanked": 1.92
  "yanked $": 1.88
  "yanked & versions: 1": 1.73
  "yanked & no subject": 1.68
  "'yanked'": 1.68
  "yanked & a subject": 1.53
  "yanked & versions: 0": 1.53
  "<p> _ yanked": 1.4
  "has yanked": 1.36
  "'pulled'": 1.32
  "^ is & yanked": 1.24
  "^ does & yanked": 1.08
  "'withdrawn'": 1.07
  "'get'": 1.05
  "'versions'": 0.97
  "'was'": 0.95
  "versions": 0.94
  "versions & versions: 0": 0.94
  "versions _ yanked": 0.87
  "<v> yanked": 0.86
  "^ what & yanked": 0.85
  "<p> versions": 0.85
  "^ what & versions": 0.81
  "yanked versions": 0.78
  "versions & no subject": 0.75
  "what _ versions": 0.71
  "<p> _ has": 0.67
  "is _ <v>": 0.66
  "has & versions: 1": 0.65
  "yanked <p>": 0.61
  "^ any & yanked": 0.6
  "yanked _ of": 0.59
  "has": 0.59
  "<v> _ yanked": 0.59
  "why is": 0.57
  "has & no subject": 0.56
  "versions _ <p>": 0.55
  "'why'": 0.53
  "versions yanked": 0.52
  "^ yanked": 0.52
  "^ why": 0.5
  "<v> has": 0.49
  "of <p>": 0.49
  "any yanked": 0.49
  "versions is": 0.49
  "yanked _ versions": 0.47
  "is <v>": 0.46
  "is & no subject": 0.45
  "^ is & has": 0.44
  "<p> yanked": 0.44
  "versions & a subject": 0.44
  "'releases'": 0.43
  "^ does & <v>": 0.42
  "is yanked": 0.42
  "^ does & of": 0.42
  "why": 0.4
  "^ any & versions": 0.39
  "versions has": 0.38
  "'were'": 0.38
  "any & versions: 0": 0.37
  "'got'": 0.35
  "what <p>": 0.35
  "is _ <platform version>": 0.34
  "versions of": 0.34
  "is & versions: 1": 0.32
  "list yanked": 0.31
  "<p> has": 0.29
  "of _ has": 0.29
  "^ is & <v>": 0.29
  "'of'": 0.29
  "of": 0.27
  "any _ versions": 0.27
  "is <p>": 0.27
  "is <platform>": 0.27
  "does _ <v>": 0.25
  "why & versions: 1": 0.24
  "^ does & <p>": 0.22
  "<v> of": 0.21
  "why & no subject": 0.2
  "does version": 0.2
  "'any'": 0.19
  "does & versions: 1": 0.18
  "^ does": 0.17
  "of & versions: 1": 0.16
  "of & no subject": 0.15
  "^ is": 0.14
  "of & a subject": 0.14
  "of & versions: 0": 0.14
  "does <v>": 0.14
  "is": 0.13
  "<w> _ versions": 0.13
  "^ for": 0.13
  "^ does & does": 0.12
  "fix & versions: 1": -0.12
  "need": -0.12
  "<w> _ <w>": -0.12
  "^ what & in": -0.12
  "and": -0.12
  "new & versions: 0": -0.12
  "can": -0.12
  "<p> _ <w>": -0.12
  "fix $": -0.12
  "<w> $": -0.13
  "it & versions: 0": -0.13
  "<platform> & versions: 1": -0.14
  "<v>": -0.14
  "latest & no subject": -0.14
  "to <v>": -0.14
  "'fixed'": -0.14
  "version $": -0.14
  "'have'": -0.15
  "still": -0.15
  "'it'": -0.15
  "^ how": -0.15
  "^ when & does": -0.15
  "^ how & how": -0.15
  "when _ <p>": -0.15
  "in & no subject": -0.15
  "use": -0.15
  "<v> to": -0.15
  "<platform version> $": -0.15
  "'how'": -0.15
  "does <p>": -0.16
  "'are'": -0.16
  "^ what & does": -0.16
  "we & a subject": -0.16
  "what & no subject": -0.16
  "'latest'": -0.17
  "<v> _ <v>": -0.17
  "move": -0.17
  "'is'": -0.17
  "^ when & <w>": -0.17
  "^ what & <p>": -0.17
  "'do'": -0.18
  "latest & versions: 0": -0.18
  "how": -0.18
  "'new'": -0.18
  "when does": -0.18
  "<p> $": -0.18
  "subject words: 3": -0.18
  "<p>": -0.19
  "to & a subject": -0.19
  "'version'": -0.19
  "'with'": -0.19
  "with": -0.2
  "<platform> & no subject": -0.2
  "released": -0.21
  "on & versions: 1": -0.21
  "'whats'": -0.22
  "<p> & versions: 2 or more": -0.22
  "it & a subject": -0.22
  "to & versions: 1": -0.22
  "fix & versions: 0": -0.22
  "on & a subject": -0.22
  "<p> <v>": -0.22
  "<platform>": -0.22
  "^ what & we": -0.23
  "version & no subject": -0.23
  "<v> & a subject": -0.24
  "does & a subject": -0.24
  "in & versions: 1": -0.25
  "'what'": -0.25
  "^ what & <w>": -0.26
  "^ when & <p>": -0.26
  "when & a subject": -0.27
  "<p> _ <v>": -0.27
  "to & no subject": -0.27
  "ref": -0.28
  "'does'": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "latest": -0.28
  "^ what": -0.29
  "<security>": -0.29
  "version & a subject": -0.3
  "new": -0.3
  "^ what & what": -0.3
  "upgrade": -0.3
  "in <p>": -0.3
  "always": -0.31
  "<p> & a subject": -0.31
  "'release'": -0.31
  "in & versions: 0": -0.31
  "what": -0.32
  "it": -0.33
  "subject words: 1": -0.33
  "what & a subject": -0.33
  "subject words: 2": -0.34
  "^ when & when": -0.34
  "^ what & version": -0.34
  "^ when": -0.35
  "what & versions: 1": -0.35
  "when & versions: 0": -0.35
  "we & no subject": -0.37
  "fix & a subject": -0.37
  "<w> & a subject": -0.37
  "we & versions: 1": -0.37
  "versions: 0": -0.38
  "'on'": -0.38
  "<w> & versions: 0": -0.39
  "to": -0.39
  "<p> version": -0.39
  "'we'": -0.39
  "version": -0.39
  "in & a subject": -0.39
  "^ what & <v>": -0.39
  "period": -0.4
  "code": -0.4
  "on": -0.4
  "<w>": -0.4
  "we": -0.41
  "fix": -0.41
  "does & versions: 0": -0.43
  "'when'": -0.43
  "when": -0.43
  "version & versions: 0": -0.48
  "'in'": -0.5
  "in": -0.51
  "'to'": -0.53
  "^ <p>": -0.56
  "<v> $": -0.62
next:
  "'roadmap'": 1.49
  "next": 1.41
  "'will'": 1.33
  "next & no subject": 1.33
  "'eta'": 1.32
  "will & versions: 1": 1.31
  "will": 1.3
  "next _ version": 1.27
  "'be'": 1.24
  "next & versions: 0": 1.21
  "next <p>": 1.18
  "when will": 1.17
  "'release'": 1.13
  "^ when & will": 1.1
  "'next'": 1.04
  "will & no subject": 1.04
  "next & versions: 1": 1.01
  "version & versions: 0": 1.01
  "next on": 1.01
  "released & versions: 1": 0.98
  "version next": 0.95
  "^ is & next": 0.94
  "^ any & next": 0.86
  "will _ <v>": 0.85
  "^ when & <v>": 0.84
  "next & a subject": 0.84
  "will there": 0.83
  "next of": 0.82
  "will _ is": 0.82
  "what next": 0.78
  "when & versions: 1": 0.78
  "will & a subject": 0.77
  "there is": 0.75
  "next _ <p>": 0.74
  "<p> _ released": 0.73
  "^ when & <p>": 0.73
  "next for": 0.71
  "version _ next": 0.7
  "there & versions: 1": 0.69
  "'soon'": 0.68
  "will <p>": 0.66
  "next $": 0.66
  "^ what & next": 0.65
  "<p> version": 0.64
  "is _ next": 0.61
  "of <p>": 0.59
  "next _ <v>": 0.58
  "any next": 0.58
  "^ when & released": 0.57
  "when _ next": 0.56
  "^ when & next": 0.55
  "of": 0.55
  "released & no subject": 0.54
  "<v> _ released": 0.54
  "^ when & version": 0.53
  "'of'": 0.53
  "version": 0.52
  "released": 0.52
  "of & versions: 0": 0.51
  "there": 0.5
  "on & versions: 0": 0.49
  "'there'": 0.49
  "'schedule'": 0.49
  "when _ <p>": 0.49
  "is new": 0.48
  "<v> released": 0.48
  "what _ for": 0.48
  "there & no subject": 0.47
  "^ any & on": 0.46
  "version released": 0.46
  "when": 0.46
  "'coming'": 0.46
  "released $": 0.44
  "^ when & when": 0.44
  "new _ version": 0.43
  "'when'": 0.43
  "'is'": 0.42
  "^ any": 0.42
  "^ when": 0.41
  "version & no subject": 0.41
  "next _ next": 0.4
  "^ any & version": 0.38
  "^ next": 0.38
  "next version": 0.37
  "new <p>": 0.37
  "^ any & any": 0.37
  "when & no subject": 0.36
  "there next": 0.36
  "released next": 0.36
  "<v> is": 0.35
  "<w> _ next": 0.34
  "version _ <p>": 0.34
  "^ will": 0.33
  "any _ on": 0.33
  "of & a subject": 0.33
  "'come'": 0.32
  "'my'": 0.32
  "will next": 0.32
  "is _ <p>": 0.31
  "^ when & of": 0.31
  "'out'": 0.31
  "version & a subject": 0.3
  "for <v>": 0.3
  "version _ on": 0.3
  "^ is & version": 0.3
  "^ any & of": 0.29
  "'any'": 0.28
  "'whats'": 0.28
  "is next": 0.28
  "of & versions: 1": 0.27
  "is & no subject": 0.25
  "on & no subject": 0.24
  "will _ version": 0.24
  "is released": 0.23
  "of & no subject": 0.23
  "^ is & released": 0.22
  "^ is & new": 0.21
  "will & versions: 0": 0.21
  "version of": 0.21
  "we is": 0.21
  "^ what & of": 0.21
  "is _ version": 0.2
  "version _ for": 0.2
  "will <v>": 0.2
  "<p> $": 0.19
  "<p> _ is": 0.19
  "for & no subject": 0.18
  "of _ is": 0.18
  "there _ <v>": 0.17
  "released & a subject": 0.16
  "'on'": 0.16
  "of _ <v>": 0.16
  "when & a subject": 0.14
  "<p> released": 0.14
  "^ any & <w>": 0.14
  "for _ of": 0.13
  "on": 0.13
  "^ any & <platform>": 0.13
  "version date": 0.13
  "^ is & there": 0.13
  "date $": 0.13
  "^ any & <p>": 0.12
  "fix & versions: 1": -0.12
  "<security> & versions: 1": -0.12
  "can": -0.12
  "move": -0.12
  "<security> & no subject": -0.12
  "and": -0.13
  "safe": -0.13
  "what released": -0.13
  "fix $": -0.14
  "last": -0.14
  "'are'": -0.14
  "changes": -0.14
  "'have'": -0.14
  "to <v>": -0.14
  "'it'": -0.15
  "^ how": -0.15
  "^ how & how": -0.15
  "<v> to": -0.15
  "<platform> & versions: 1": -0.15
  "'how'": -0.15
  "'last'": -0.15
  "'fixed'": -0.15
  "^ what & does": -0.15
  "^ what & to": -0.16
  "we & a subject": -0.16
  "still": -0.17
  "<v> _ <v>": -0.17
  "versions": -0.17
  "'version'": -0.17
  "how": -0.18
  "has & versions: 1": -0.18
  "<p> & a subject": -0.18
  "'latest'": -0.19
  "^ what & in": -0.19
  "we & versions: 1": -0.19
  "^ does & <w>": -0.19
  "<p> _ <v>": -0.19
  "use": -0.2
  "we & no subject": -0.2
  "for & a subject": -0.2
  "'with'": -0.2
  "<w> $": -0.2
  "with": -0.2
  "period": -0.21
  "to & a subject": -0.21
  "^ does & <v>": -0.21
  "<v> & a subject": -0.21
  "when & versions: 0": -0.22
  "in & no subject": -0.22
  "it & a subject": -0.22
  "has & no subject": -0.23
  "<v> $": -0.23
  "<p> & versions: 2 or more": -0.23
  "fix & versions: 0": -0.23
  "'do'": -0.24
  "latest <p>": -0.24
  "^ when & does": -0.25
  "^ what & released": -0.25
  "in & versions: 1": -0.25
  "it & versions: 0": -0.26
  "<w> _ <w>": -0.26
  "latest & no subject": -0.27
  "when does": -0.27
  "'does'": -0.28
  "'which'": -0.28
  "what & versions: 0": -0.28
  "^ does & <p>": -0.28
  "^ what & what": -0.28
  "<platform>": -0.29
  "<platform> & no subject": -0.29
  "<security>": -0.29
  "subject words: 1": -0.29
  "^ what": -0.3
  "<v> & versions: 2 or more": -0.3
  "has & a subject": -0.3
  "latest & versions: 0": -0.3
  "we": -0.3
  "^ what & we": -0.3
  "upgrade": -0.31
  "versions: 2 or more": -0.31
  "always": -0.31
  "has & versions: 0": -0.31
  "it": -0.31
  "what": -0.31
  "^ what & is": -0.32
  "to": -0.32
  "in <p>": -0.34
  "<w> & versions: 0": -0.36
  "<w>": -0.36
  "<w> & a subject": -0.36
  "in & versions: 0": -0.37
  "does & versions: 1": -0.37
  "'to'": -0.37
  "fix & a subject": -0.38
  "latest": -0.38
  "^ does": -0.38
  "does & no subject": -0.38
  "^ does & does": -0.39
  "'we'": -0.39
  "code": -0.4
  "in & a subject": -0.4
  "does <p>": -0.4
  "fix": -0.42
  "versions: 0": -0.42
  "ref": -0.43
  "^ what & <w>": -0.43
  "when is": -0.45
  "'did'": -0.45
  "subject words: 2": -0.47
  "what & a subject": -0.48
  "has": -0.5
  "does & versions: 0": -0.53
  "^ <p>": -0.53
  "'what'": -0.54
  "does & a subject": -0.54
  "'in'": -0.54
  "in": -0.55
  "does": -0.65
  "'upcoming'": -0.78
  "'was'": -0.98
projects:
  "projects": 1.67
  "projects & versions: 0": 1.65
  "projects $": 1.34
  "projects & no subject": 1.32
  "projects & a subject": 1.26
  "what does": 1.06
  "'projects'": 1.06
  "^ what & projects": 1.01
  "projects is": 1.0
  "^ what & follow": 0.98
  "'libraries'": 0.97
  "what projects": 0.96
  "'repos'": 0.93
  "what _ you": 0.84
  "^ list": 0.81
  "follow $": 0.8
  "you & versions: 0": 0.79
  "follow & versions: 0": 0.78
  "^ projects": 0.77
  "you": 0.76
  "follow": 0.72
  "^ what & you": 0.72
  "you _ about": 0.71
  "^ what & does": 0.7
  "list & versions: 0": 0.7
  "what _ is": 0.68
  "list": 0.67
  "follow about": 0.66
  "'show'": 0.66
  "'are'": 0.61
  "'packages'": 0.61
  "does you": 0.61
  "follow & no subject": 0.59
  "you follow": 0.57
  "about $": 0.57
  "you & a subject": 0.57
  "'you'": 0.56
  "^ how & projects": 0.52
  "'track'": 0.51
  "about & versions: 0": 0.51
  "many projects": 0.5
  "does _ follow": 0.5
  "how _ projects": 0.49
  "'do'": 0.47
  "^ how & many": 0.45
  "'many'": 0.45
  "you projects": 0.45
  "list _ projects": 0.44
  "how many": 0.44
  "'about'": 0.43
  "many & versions: 0": 0.42
  "you & no subject": 0.42
  "'your'": 0.41
  "projects _ there": 0.41
  "^ what & about": 0.41
  "list & no subject": 0.4
  "about": 0.36
  "many": 0.33
  "projects _ follow": 0.33
  "'follow'": 0.32
  "there $": 0.32
  "list projects": 0.29
  "'my'": 0.27
  "'indexed'": 0.26
  "all projects": 0.25
  "is _ projects": 0.25
  "<w> _ projects": 0.24
  "what & versions: 0": 0.24
  "is follow": 0.22
  "we _ <w>": 0.2
  "about & no subject": 0.19
  "there & versions: 0": 0.18
  "projects _ we": 0.18
  "many _ is": 0.17
  "projects _ you": 0.16
  "^ what & there": 0.16
  "what & no subject": 0.16
  "projects _ available": 0.15
  "we & versions: 0": 0.15
  "we is": 0.15
  "list we": 0.15
  "is & versions: 0": 0.14
  "we projects": 0.14
  "is available": 0.14
  "about & a subject": 0.13
  "can _ help": 0.13
  "'all'": 0.13
  "'me'": 0.13
  "how & versions: 0": 0.13
  "many & a subject": 0.12
  "fix & versions: 1": -0.12
  "'new'": -0.12
  "it & versions: 0": -0.12
  "^ what & in": -0.12
  "fix $": -0.12
  "^ any & any": -0.12
  "and": -0.12
  "^ does & follow": -0.13
  "<w> & versions: 0": -0.13
  "new & versions: 0": -0.13
  "<platform> & versions: 1": -0.13
  "has & no subject": -0.13
  "'it'": -0.14
  "to <v>": -0.14
  "subject words: 3": -0.14
  "'fixed'": -0.14
  "version $": -0.14
  "^ what & <w>": -0.14
  "changes": -0.15
  "still": -0.15
  "'latest'": -0.15
  "need": -0.15
  "safe": -0.15
  "<w> _ <p>": -0.15
  "^ when & does": -0.15
  "to & a subject": -0.15
  "latest & versions: 0": -0.15
  "when _ <p>": -0.15
  "is & a subject": -0.15
  "<v> to": -0.15
  "<platform version> $": -0.15
  "in & no subject": -0.15
  "use": -0.16
  "^ does & you": -0.16
  "newer & no subject": -0.16
  "<v> _ <v>": -0.17
  "has & versions: 1": -0.17
  "^ when & <w>": -0.17
  "newer": -0.18
  "<p> _ <w>": -0.18
  "when does": -0.18
  "what _ <p>": -0.18
  "what is": -0.18
  "'any'": -0.18
  "'know'": -0.18
  "for & versions: 1": -0.19
  "is": -0.19
  "'with'": -0.2
  "<platform> & a subject": -0.2
  "with": -0.2
  "versions & versions: 0": -0.2
  "does & a subject": -0.2
  "what & a subject": -0.2
  "<security> & no subject": -0.2
  "<w> $": -0.21
  "versions & no subject": -0.21
  "<platform version> & no subject": -0.21
  "on & versions: 1": -0.21
  "<p> & versions: 2 or more": -0.22
  "has & versions: 0": -0.22
  "'was'": -0.22
  "of & a subject": -0.22
  "'whats'": -0.22
  "it & a subject": -0.22
  "fix & versions: 0": -0.22
  "on & a subject": -0.22
  "^ does & <v>": -0.23
  "released": -0.23
  "to & no subject": -0.23
  "^ does & <w>": -0.24
  "any & no subject": -0.25
  "subject words: 0": -0.25
  "of & no subject": -0.25
  "in & versions: 1": -0.25
  "ref": -0.26
  "^ when & <p>": -0.26
  "latest": -0.26
  "when & a subject": -0.27
  "<p> _ <v>": -0.27
  "for & a subject": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "<v> of": -0.29
  "has & a subject": -0.3
  "in <p>": -0.3
  "to & versions: 1": -0.31
  "'is'": -0.31
  "versions": -0.31
  "<v> _ <p>": -0.31
  "new": -0.31
  "subject words: 1": -0.31
  "'does'": -0.31
  "of & versions: 1": -0.32
  "^ is & <w>": -0.32
  "upgrade": -0.32
  "in & versions: 0": -0.32
  "<platform version> & versions: 0": -0.32
  "version <v>": -0.32
  "'release'": -0.34
  "it": -0.34
  "<security>": -0.34
  "^ when & when": -0.34
  "to": -0.34
  "^ when": -0.35
  "what & versions: 1": -0.35
  "when & versions: 0": -0.35
  "period": -0.36
  "'for'": -0.36
  "any": -0.36
  "<platform> <platform version>": -0.36
  "^ what & version": -0.37
  "fix & a subject": -0.37
  "for": -0.37
  "we & versions: 1": -0.37
  "^ is & <v>": -0.37
  "subject words: 2": -0.38
  "does & versions: 1": -0.38
  "'on'": -0.38
  "<p> version": -0.39
  "in & a subject": -0.39
  "of <p>": -0.39
  "^ what & <v>": -0.39
  "<platform version>": -0.39
  "<platform> & no subject": -0.4
  "<w> & a subject": -0.4
  "code": -0.4
  "on": -0.4
  "<w>": -0.4
  "<platform> & versions: 0": -0.4
  "^ does & <p>": -0.41
  "fix": -0.41
  "^ <p>": -0.41
  "'we'": -0.41
  "version & versions: 1": -0.41
  "^ is & <p>": -0.42
  "'did'": -0.42
  "'when'": -0.43
  "when": -0.43
  "does <p>": -0.43
  "has": -0.43
  "always": -0.45
  "of": -0.46
  "version & a subject": -0.46
  "'of'": -0.46
  "version & no subject": -0.47
  "'to'": -0.49
  "version & versions: 0": -0.49
  "is & versions: 1": -0.5
  "'in'": -0.51
  "<p> $": -0.51
  "in": -0.52
  "^ is & is": -0.53
  "'version'": -0.53
  "^ is": -0.53
  "<platform>": -0.53
  "^ does & does": -0.54
  "<w> & versions: 1": -0.54
  "^ does": -0.58
  "<v> & a subject": -0.59
  "^ what & <p>": -0.6
  "<v> $": -0.62
  "version": -0.64
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<v>": -0.74
  "<p> & versions: 0": -0.77
  "<p> & no subject": -0.78
  "<p>": -0.82
our_version:
  "use <p>": 1.31
  "'our'": 1.31
  "is we": 1.18
  "^ what & pinned": 1.04
  "use & versions: 0": 1.03
  "we on": 1.03
  "use": 0.99
  "what <p>": 0.92
  "^ what & we": 0.92
  "we _ <p>": 0.91
  "<p> is": 0.9
  "in $": 0.86
  "^ what & <p>": 0.84
  "use & no subject": 0.83
  "pinned": 0.79
  "we version": 0.79
  "version of": 0.74
  "<p> does": 0.74
  "we & versions: 0": 0.74
  "pinned & versions: 0": 0.73
  "what we": 0.73
  "^ what & use": 0.73
  "is pinned": 0.72
  "what _ is": 0.69
  "^ what & is": 0.69
  "we & no subject": 0.69
  "^ what & version": 0.68
  "'pinned'": 0.67
  "what _ version": 0.67
  "'am'": 0.66
  "<w> _ we": 0.66
  "does we": 0.66
  "'version'": 0.63
  "<p> _ we": 0.62
  "^ does & use": 0.61
  "what use": 0.61
  "who use": 0.6
  "'which'": 0.59
  "we <p>": 0.59
  "pinned & a subject": 0.58
  "'who'": 0.57
  "<p> version": 0.56
  "'deployed'": 0.55
  "version is": 0.54
  "who _ <p>": 0.53
  "'running'": 0.53
  "pinned in": 0.53
  "<p> & versions: 0": 0.52
  "pinned & no subject": 0.52
  "is _ use": 0.52
  "who & no subject": 0.52
  "'uses'": 0.51
  "version & versions: 0": 0.51
  "who": 0.51
  "what _ does": 0.5
  "'run'": 0.49
  "we pinned": 0.49
  "who & versions: 0": 0.48
  "<p> _ does": 0.47
  "'use'": 0.47
  "of & versions: 0": 0.46
  "^ what & in": 0.45
  "we use": 0.45
  "we latest": 0.44
  "what _ <p>": 0.44
  "^ what & of": 0.44
  "^ who": 0.44
  "<p> _ pinned": 0.44
  "does & versions: 0": 0.43
  "what _ of": 0.43
  "is _ in": 0.43
  "what & versions: 0": 0.43
  "we _ version": 0.42
  "does _ use": 0.42
  "^ does & we": 0.41
  "pinned _ we": 0.41
  "work $": 0.41
  "version _ we": 0.4
  "'current'": 0.4
  "we": 0.4
  "<p> _ is": 0.39
  "latest _ version": 0.38
  "is _ on": 0.38
  "^ what & what": 0.38
  "^ what & does": 0.38
  "has $": 0.37
  "^ is & use": 0.37
  "^ what & work": 0.37
  "does & no subject": 0.37
  "is & versions: 0": 0.36
  "^ what & on": 0.36
  "we _ of": 0.35
  "does has": 0.33
  "use & a subject": 0.33
  "what & no subject": 0.33
  "on $": 0.32
  "'installed'": 0.31
  "pinned $": 0.31
  "'using'": 0.31
  "version _ pinned": 0.28
  "to _ what": 0.28
  "'do'": 0.27
  "what": 0.27
  "^ what & <w>": 0.27
  "<p> _ use": 0.26
  "version & no subject": 0.26
  "^ what": 0.26
  "<p> $": 0.25
  "on we": 0.25
  "'does'": 0.25
  "use $": 0.24
  "use in": 0.23
  "is use": 0.2
  "work & versions: 0": 0.2
  "^ does & <p>": 0.19
  "^ <w>": 0.19
  "we _ pinned": 0.18
  "version": 0.18
  "'we'": 0.16
  "what & a subject": 0.16
  "version does": 0.16
  "of _ does": 0.15
  "work": 0.15
  "what _ we": 0.15
  "in & versions: 0": 0.15
  "'is'": 0.15
  "on & versions: 0": 0.14
  "<p> _ work": 0.13
  "^ does & is": 0.13
  "to <w>": 0.13
  "^ new": 0.13
  "is & a subject": 0.12
  "fix & versions: 1": -0.12
  "about": -0.12
  "<w> _ <w>": -0.12
  "when & no subject": -0.12
  "^ any & any": -0.12
  "new & a subject": -0.12
  "'need'": -0.13
  "fix $": -0.13
  "upgrade & versions: 0": -0.13
  "'i'": -0.13
  "<platform> & versions: 1": -0.13
  "<w> & versions: 0": -0.13
  "subject words: 1": -0.14
  "released $": -0.14
  "<platform> $": -0.14
  "to <v>": -0.14
  "still": -0.15
  "^ when & does": -0.15
  "<v> to": -0.15
  "'it'": -0.15
  "in _ version": -0.16
  "'fixed'": -0.16
  "'you'": -0.16
  "upgrade & no subject": -0.17
  "'me'": -0.17
  "how & no subject": -0.17
  "<v> _ <v>": -0.17
  "^ when & <w>": -0.17
  "'any'": -0.17
  "on pinned": -0.18
  "has & versions: 1": -0.18
  "when does": -0.18
  "it $": -0.18
  "when _ <p>": -0.18
  "does & a subject": -0.18
  "for & versions: 1": -0.19
  "<p> & a subject": -0.19
  "released & versions: 0": -0.19
  "<platform> & a subject": -0.2
  "and": -0.2
  "is _ missing": -0.2
  "^ should": -0.2
  "'with'": -0.21
  "with": -0.21
  "^ does & <v>": -0.21
  "has": -0.21
  "versions: 0": -0.21
  "on & versions: 1": -0.21
  "we need": -0.21
  "move": -0.21
  "to & a subject": -0.22
  "<p> & versions: 2 or more": -0.22
  "missing & no subject": -0.22
  "missing & versions: 0": -0.22
  "to & no subject": -0.23
  "it & a subject": -0.23
  "first & versions: 0": -0.23
  "<security> & no subject": -0.24
  "any & no subject": -0.24
  "first": -0.24
  "we missing": -0.24
  "^ is": -0.25
  "^ what & can": -0.25
  "fix & versions: 0": -0.25
  "it & no subject": -0.25
  "subject words: 3": -0.25
  "in & versions: 1": -0.25
  "first & no subject": -0.25
  "'how'": -0.25
  "released & no subject": -0.26
  "^ how": -0.26
  "<w> $": -0.26
  "^ when & <p>": -0.26
  "^ how & how": -0.26
  "^ is & is": -0.27
  "when & a subject": -0.27
  "<p> _ <v>": -0.27
  "'currently'": -0.27
  "need": -0.27
  "what _ on": -0.27
  "^ what & <platform version>": -0.27
  "ref": -0.28
  "'missing'": -0.28
  "<v> & versions: 2 or more": -0.28
  "you": -0.28
  "versions: 2 or more": -0.28
  "how": -0.28
  "what does": -0.29
  "missing": -0.29
  "<v> of": -0.29
  "^ what & you": -0.29
  "^ we": -0.29
  "^ what & missing": -0.3
  "'for'": -0.3
  "you & versions: 0": -0.3
  "to & versions: 1": -0.31
  "<v> _ <p>": -0.32
  "of & versions: 1": -0.32
  "can we": -0.32
  "in <p>": -0.32
  "should _ use": -0.32
  "has & a subject": -0.32
  "to": -0.32
  "version <v>": -0.32
  "released": -0.33
  "for": -0.33
  "should & no subject": -0.33
  "it & versions: 0": -0.34
  "can & versions: 0": -0.34
  "^ when & when": -0.34
  "^ when": -0.35
  "any": -0.35
  "<platform> <platform version>": -0.35
  "what & versions: 1": -0.35
  "for & no subject": -0.35
  "'latest'": -0.36
  "does & versions: 1": -0.36
  "can & no subject": -0.37
  "<security>": -0.37
  "<w>": -0.37
  "^ is & <v>": -0.37
  "when & versions: 0": -0.38
  "fix & a subject": -0.38
  "we & versions: 1": -0.38
  "upgrade": -0.38
  "subject words: 0": -0.39
  "'can'": -0.39
  "^ what & <platform>": -0.39
  "^ what & <v>": -0.4
  "<w> & a subject": -0.41
  "version & versions: 1": -0.42
  "fix": -0.43
  "can": -0.43
  "'did'": -0.44
  "period": -0.44
  "'when'": -0.44
  "<platform version> & no subject": -0.44
  "when": -0.44
  "<platform version> $": -0.45
  "always": -0.46
  "should & versions: 0": -0.47
  "should we": -0.47
  "it": -0.48
  "is & versions: 1": -0.5
  "code": -0.51
  "<platform version> & versions: 0": -0.51
  "subject words: 2": -0.52
  "'should'": -0.53
  "<w> & versions: 1": -0.54
  "should": -0.54
  "does <p>": -0.55
  "'to'": -0.56
  "'was'": -0.56
  "<platform version>": -0.56
  "<platform> & versions: 0": -0.58
  "<p> on": -0.58
  "<platform> & no subject": -0.59
  "<v> & a subject": -0.59
  "is <p>": -0.61
  "<v> $": -0.62
  "<platform>": -0.64
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<v>": -0.74
  "^ <p>": -0.92
  "'release'": -0.95
what_to_upgrade:
  "newer & versions: 0": 1.27
  "newer": 1.27
  "newer $": 1.23
  "^ upgrade": 1.2
  "upgrade": 1.19
  "newer & no subject": 1.18
  "upgrade & versions: 0": 1.14
  "upgrade & a subject": 1.03
  "'anything'": 1.03
  "'outdated'": 1.01
  "'upgrade'": 1.01
  "'dependencies'": 0.99
  "upgrade <w>": 0.99
  "^ what & should": 0.97
  "^ what & upgrade": 0.96
  "priority & versions: 0": 0.93
  "^ what & newer": 0.93
  "priority": 0.91
  "projects & versions: 0": 0.89
  "to upgrade": 0.88
  "projects": 0.88
  "any & versions: 0": 0.87
  "what should": 0.86
  "upgrade & no subject": 0.82
  "priority $": 0.8
  "what _ we": 0.8
  "^ what & we": 0.78
  "any & no subject": 0.76
  "priority & no subject": 0.73
  "is newer": 0.71
  "projects & no subject": 0.71
  "'behind'": 0.71
  "^ is & any": 0.69
  "upgrade $": 0.64
  "we projects": 0.63
  "^ what & priority": 0.63
  "^ what & projects": 0.61
  "to & versions: 0": 0.61
  "is priority": 0.61
  "need & no subject": 0.61
  "upgrade any": 0.58
  "projects & a subject": 0.58
  "what & versions: 0": 0.57
  "'overdue'": 0.57
  "any newer": 0.57
  "any": 0.55
  "what projects": 0.53
  "any to": 0.53
  "what & no subject": 0.53
  "^ what & need": 0.5
  "is _ newer": 0.49
  "'our'": 0.49
  "^ is & upgrade": 0.48
  "need _ upgrade": 0.47
  "there _ to": 0.47
  "should _ upgrade": 0.46
  "newer projects": 0.46
  "should & versions: 0": 0.46
  "any _ upgrade": 0.45
  "^ is & newer": 0.45
  "^ newer": 0.44
  "'updating'": 0.44
  "'should'": 0.44
  "'upgrading'": 0.44
  "should": 0.43
  "is any": 0.43
  "^ for": 0.43
  "'bump'": 0.41
  "need & versions: 0": 0.41
  "need upgrade": 0.4
  "projects _ newer": 0.39
  "newer & a subject": 0.38
  "does _ need": 0.37
  "should we": 0.36
  "any $": 0.35
  "we & versions: 0": 0.35
  "what _ newer": 0.34
  "first $": 0.34
  "projects _ we": 0.33
  "should & a subject": 0.32
  "'is'": 0.31
  "projects is": 0.29
  "^ is & to": 0.29
  "'deps'": 0.29
  "need": 0.29
  "upgrade first": 0.28
  "what _ should": 0.28
  "^ what & is": 0.28
  "is & versions: 0": 0.27
  "^ is & projects": 0.27
  "what": 0.27
  "'need'": 0.26
  "'what'": 0.25
  "date $": 0.25
  "to & no subject": 0.25
  "there any": 0.25
  "of _ projects": 0.24
  "to _ any": 0.24
  "^ what": 0.24
  "we upgrade": 0.23
  "any priority": 0.23
  "^ what & what": 0.23
  "is _ any": 0.23
  "^ what & first": 0.21
  "we _ next": 0.2
  "need to": 0.2
  "we _ is": 0.2
  "projects $": 0.19
  "first": 0.19
  "what newer": 0.19
  "for _ upgrade": 0.18
  "upgrade next": 0.18
  "^ any & newer": 0.18
  "'first'": 0.18
  "what of": 0.18
  "of we": 0.18
  "next $": 0.16
  "'date'": 0.16
  "^ does & upgrade": 0.16
  "first & versions: 0": 0.16
  "versions: 0": 0.16
  "we _ newer": 0.16
  "first & no subject": 0.16
  "date & versions: 0": 0.15
  "<w> $": 0.15
  "'which'": 0.15
  "what need": 0.15
  "<w> & versions: 0": 0.14
  "should & no subject": 0.14
  "<w> _ projects": 0.14
  "for <w>": 0.13
  "'uptodate'": 0.13
  "'needs'": 0.13
  "we need": 0.13
  "priority & a subject": 0.13
  "date": 0.13
  "'next'": 0.13
  "'furthest'": 0.13
  "projects newer": 0.12
  "projects should": 0.12
  "fix & versions: 1": -0.12
  "to & versions: 2 or more": -0.12
  "for & no subject": -0.12
  "latest & no subject": -0.12
  "to & a subject": -0.12
  "'of'": -0.12
  "does & versions: 0": -0.12
  "^ what & in": -0.13
  "<w> _ <w>": -0.13
  "and": -0.13
  "need & a subject": -0.13
  "'have'": -0.13
  "<platform> & versions: 1": -0.13
  "list & versions: 0": -0.14
  "subject words: 3": -0.14
  "to <v>": -0.14
  "versions & no subject": -0.14
  "^ how": -0.15
  "<w> & a subject": -0.15
  "still": -0.15
  "'latest'": -0.15
  "^ when & does": -0.15
  "<w> _ <p>": -0.15
  "^ how & how": -0.15
  "<v> to": -0.15
  "'how'": -0.15
  "when _ <p>": -0.15
  "<w>": -0.15
  "version $": -0.16
  "latest & versions: 0": -0.16
  "versions & versions: 0": -0.16
  "new": -0.16
  "<v> _ <v>": -0.17
  "<security> & no subject": -0.17
  "has & versions: 1": -0.17
  "in & no subject": -0.17
  "^ when & <w>": -0.17
  "how": -0.18
  "since": -0.18
  "when does": -0.18
  "it & a subject": -0.18
  "<p> _ <w>": -0.18
  "use": -0.18
  "has & no subject": -0.19
  "'can'": -0.19
  "for & versions: 1": -0.19
  "changes": -0.19
  "^ does & <v>": -0.21
  "<platform> & a subject": -0.21
  "on & versions: 1": -0.21
  "safe": -0.21
  "'it'": -0.21
  "<p> & versions: 2 or more": -0.22
  "<breaking>": -0.22
  "what about": -0.23
  "always": -0.23
  "'fixed'": -0.23
  "about & a subject": -0.23
  "on & a subject": -0.24
  "versions": -0.25
  "in & versions: 1": -0.25
  "'with'": -0.26
  "can": -0.26
  "^ what & about": -0.26
  "^ when & <p>": -0.26
  "with": -0.26
  "latest": -0.27
  "<p> _ <v>": -0.27
  "when & a subject": -0.27
  "'does'": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "<w> fix": -0.28
  "list": -0.28
  "has & versions: 0": -0.29
  "'fix'": -0.29
  "<v> of": -0.29
  "has & a subject": -0.3
  "<platform version> $": -0.3
  "in <p>": -0.3
  "ref": -0.31
  "is <w>": -0.31
  "to & versions: 1": -0.31
  "<v> _ <p>": -0.31
  "'was'": -0.31
  "'release'": -0.32
  "of & versions: 1": -0.32
  "'any'": -0.32
  "about & versions: 0": -0.32
  "it": -0.32
  "<security>": -0.32
  "version <v>": -0.32
  "<platform version> & no subject": -0.33
  "'about'": -0.34
  "^ when & when": -0.34
  "what & versions: 1": -0.35
  "^ when": -0.35
  "period": -0.35
  "^ what & version": -0.35
  "when & versions: 0": -0.36
  "in & versions: 0": -0.36
  "does & versions: 1": -0.36
  "subject words: 2": -0.36
  "^ does & <p>": -0.37
  "we & versions: 1": -0.37
  "does": -0.37
  "^ is & <v>": -0.38
  "fix $": -0.38
  "^ does & <w>": -0.38
  "of <p>": -0.39
  "<p> version": -0.39
  "^ what & <v>": -0.39
  "'did'": -0.39
  "'on'": -0.39
  "does <p>": -0.4
  "in & a subject": -0.41
  "version & versions: 1": -0.41
  "on": -0.42
  "about": -0.42
  "^ is & <p>": -0.43
  "code": -0.43
  "'when'": -0.43
  "<platform version> & versions: 0": -0.43
  "when": -0.43
  "fix & versions: 0": -0.45
  "version & a subject": -0.46
  "<platform> <platform version>": -0.46
  "version & no subject": -0.47
  "has": -0.48
  "<platform version>": -0.48
  "<platform> & no subject": -0.49
  "version & versions: 0": -0.49
  "is & versions: 1": -0.5
  "<platform> & versions: 0": -0.5
  "fix & a subject": -0.51
  "^ <p>": -0.52
  "'in'": -0.53
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "in": -0.54
  "does & a subject": -0.56
  "fix": -0.57
  "<p> $": -0.59
  "^ what & <p>": -0.59
  "<v> & a subject": -0.59
  "<platform>": -0.61
  "<v> $": -0.62
  "version": -0.64
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.7
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<v>": -0.73
  "^ should": -0.78
  "<p> & versions: 0": -0.78
  "<p> & no subject": -0.79
  "<p>": -0.83
thanks:
  "thanks": 1.5
  "thanks & versions: 0": 1.48
  "^ thanks": 1.46
  "thanks $": 1.39
  "safe & no subject": 1.37
  "thanks & no subject": 1.36
  "^ <w>": 1.26
  "'thats'": 1.11
  "'good'": 1.07
  "you $": 1.05
  "you & no subject": 1.03
  "what we": 0.96
  "you": 0.94
  "you & versions: 0": 0.94
  "<w> $": 0.9
  "'perfect'": 0.89
  "safe & versions: 0": 0.79
  "has it": 0.78
  "subject words: 1": 0.77
  "many $": 0.75
  "many & versions: 0": 0.73
  "notable & versions: 0": 0.71
  "notable": 0.71
  "^ many": 0.7
  "notable & no subject": 0.69
  "'cool'": 0.69
  "'much'": 0.68
  "it & no subject": 0.66
  "notable $": 0.66
  "is all": 0.65
  "many": 0.65
  "many & no subject": 0.64
  "safe": 0.64
  "^ is & all": 0.62
  "versions: 0": 0.62
  "^ safe": 0.61
  "subject words: 0": 0.54
  "'it'": 0.54
  "^ is & need": 0.53
  "^ notable": 0.53
  "'got'": 0.52
  "it & versions: 0": 0.52
  "thanks & a subject": 0.51
  "'ta'": 0.51
  "^ you": 0.5
  "'bot'": 0.5
  "is _ we": 0.49
  "what _ need": 0.49
  "need $": 0.49
  "<w> & versions: 0": 0.49
  "is what": 0.48
  "it $": 0.47
  "'great'": 0.46
  "^ is & what": 0.46
  "'needed'": 0.44
  "<w> safe": 0.34
  "we need": 0.34
  "'i'": 0.33
  "thanks you": 0.32
  "it": 0.31
  "^ has": 0.3
  "is for": 0.29
  "need & versions: 0": 0.28
  "thanks <w>": 0.27
  "we _ for": 0.22
  "<w>": 0.21
  "need & no subject": 0.21
  "safe _ follow": 0.21
  "safe $": 0.2
  "always": 0.2
  "^ is & thanks": 0.2
  "all & no subject": 0.19
  "has & no subject": 0.19
  "<w> & a subject": 0.18
  "is & no subject": 0.16
  "'helps'": 0.15
  "it thanks": 0.13
  "fix & versions: 1": -0.12
  "<w> to": -0.12
  "upgrade <w>": -0.12
  "to <w>": -0.12
  "projects & versions: 0": -0.12
  "^ what & in": -0.12
  "when & no subject": -0.13
  "can": -0.13
  "gone": -0.13
  "latest & no subject": -0.13
  "<platform> & versions: 1": -0.13
  "list & a subject": -0.14
  "fix $": -0.14
  "'have'": -0.14
  "to <v>": -0.14
  "next": -0.14
  "version $": -0.14
  "missing": -0.15
  "projects": -0.15
  "^ any": -0.15
  "^ when & does": -0.15
  "when _ <p>": -0.15
  "about": -0.15
  "'fixed'": -0.15
  "<v> to": -0.15
  "any & versions: 0": -0.15
  "^ what & to": -0.15
  "^ what & does": -0.16
  "in & no subject": -0.16
  "gone $": -0.16
  "^ list": -0.16
  "'latest'": -0.16
  "'new'": -0.16
  "versions & versions: 0": -0.16
  "use": -0.17
  "latest & versions: 0": -0.17
  "what & versions: 0": -0.17
  "<v> _ <v>": -0.17
  "^ any & any": -0.17
  "has & versions: 1": -0.17
  "changes": -0.17
  "^ when & <w>": -0.17
  "'gone'": -0.18
  "list & versions: 0": -0.18
  "still": -0.18
  "when does": -0.18
  "<w> _ <p>": -0.18
  "<platform version> $": -0.18
  "vulnerable": -0.18
  "'any'": -0.19
  "for & versions: 1": -0.19
  "'removed'": -0.19
  "^ does & <w>": -0.2
  "<platform version> & no subject": -0.2
  "replace & a subject": -0.21
  "'with'": -0.21
  "^ how": -0.21
  "<p> _ <w>": -0.21
  "^ does & <v>": -0.21
  "with": -0.21
  "released": -0.21
  "on & versions: 1": -0.21
  "<p> & versions: 2 or more": -0.22
  "^ we": -0.22
  "^ how & how": -0.22
  "'how'": -0.23
  "versions": -0.23
  "removed $": -0.23
  "<platform> & a subject": -0.23
  "how": -0.24
  "on & a subject": -0.24
  "fix & versions: 0": -0.24
  "is": -0.24
  "removed & a subject": -0.24
  "of & no subject": -0.25
  "'upgrade'": -0.25
  "in & versions: 1": -0.25
  "'do'": -0.26
  "replace": -0.26
  "^ when & <p>": -0.26
  "it & a subject": -0.26
  "upgrade & versions: 0": -0.26
  "we": -0.26
  "any & no subject": -0.26
  "'are'": -0.26
  "replace & versions: 0": -0.27
  "removed & versions: 0": -0.27
  "'and'": -0.27
  "'which'": -0.27
  "when & a subject": -0.27
  "<p> _ <v>": -0.27
  "of & a subject": -0.27
  "latest": -0.27
  "'does'": -0.28
  "upgrade & a subject": -0.28
  "subject words: 3": -0.28
  "removed": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "^ does & <p>": -0.28
  "list": -0.28
  "new": -0.29
  "<v> of": -0.29
  "<security>": -0.29
  "'whats'": -0.3
  "in <p>": -0.3
  "and": -0.3
  "to & versions: 1": -0.31
  "has & a subject": -0.31
  "<v> _ <p>": -0.31
  "for <w>": -0.31
  "'release'": -0.31
  "of & versions: 1": -0.32
  "in & versions: 0": -0.32
  "is <w>": -0.32
  "version <v>": -0.32
  "^ what & version": -0.34
  "what & versions: 1": -0.35
  "<platform version> & versions: 0": -0.35
  "^ when & when": -0.35
  "^ when": -0.35
  "'for'": -0.35
  "what": -0.36
  "does & versions: 1": -0.36
  "^ is & <w>": -0.37
  "when & versions: 0": -0.37
  "we & versions: 1": -0.37
  "for": -0.37
  "^ is & <v>": -0.37
  "fix & a subject": -0.38
  "<platform> <platform version>": -0.38
  "does & no subject": -0.38
  "<p> version": -0.39
  "of <p>": -0.39
  "any": -0.39
  "^ does": -0.39
  "'on'": -0.39
  "^ what & <v>": -0.39
  "does <p>": -0.4
  "in & a subject": -0.4
  "'did'": -0.4
  "^ does & does": -0.4
  "<platform> & no subject": -0.4
  "<platform version>": -0.4
  "'to'": -0.41
  "on": -0.41
  "version & versions: 1": -0.41
  "^ is & <p>": -0.42
  "'we'": -0.42
  "fix": -0.42
  "period": -0.43
  "<platform> & versions: 0": -0.43
  "'when'": -0.44
  "version & a subject": -0.44
  "when": -0.45
  "version & no subject": -0.47
  "upgrade": -0.47
  "version & versions: 0": -0.48
  "^ what & <w>": -0.48
  "of": -0.48
  "to": -0.49
  "we & a subject": -0.49
  "'of'": -0.49
  "does & a subject": -0.5
  "is & versions: 1": -0.5
  "does & versions: 0": -0.5
  "to & a subject": -0.51
  "'in'": -0.51
  "for & a subject": -0.51
  "in": -0.52
  "what & a subject": -0.52
  "'version'": -0.53
  "^ what": -0.53
  "<platform>": -0.54
  "<w> & versions: 1": -0.54
  "^ what & what": -0.54
  "^ <p>": -0.54
  "<p> $": -0.55
  "<w> _ <w>": -0.55
  "^ what & <p>": -0.56
  "'is'": -0.59
  "is & a subject": -0.59
  "<v> & a subject": -0.6
  "does": -0.62
  "<v> $": -0.62
  "version": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<p> & no subject": -0.73
  "<v>": -0.73
  "<p> & a subject": -0.74
  "<p> & versions: 0": -0.77
  "safe & a subject": -0.78
  "<p>": -0.82
  "code": -0.85
  "ref": -0.96
  "subject words: 2": -1.38
help:
  "you & no subject": 1.22
  "you & versions: 0": 1.21
  "you": 1.18
  "is you": 1.17
  "you $": 1.15
  "'you'": 1.15
  "hello": 1.13
  "^ hello": 1.13
  "hello & no subject": 1.09
  "hello & versions: 0": 1.06
  "help & versions: 0": 1.02
  "help & no subject": 1.01
  "help": 0.98
  "all $": 0.94
  "^ all": 0.9
  "hello $": 0.89
  "^ what & you": 0.83
  "^ help": 0.82
  "'are'": 0.76
  "'help'": 0.73
  "what _ you": 0.7
  "all & no subject": 0.68
  "'all'": 0.67
  "what can": 0.66
  "^ you": 0.62
  "all": 0.61
  "all & versions: 0": 0.6
  "help we": 0.59
  "how does": 0.59
  "'relbot'": 0.59
  "^ what & can": 0.58
  "help $": 0.56
  "there $": 0.51
  "subject words: 0": 0.51
  "versions: 0": 0.48
  "^ how & does": 0.44
  "how & no subject": 0.41
  "^ how & work": 0.41
  "how & versions: 0": 0.4
  "does _ work": 0.39
  "^ how & it": 0.39
  "can & versions: 0": 0.39
  "it work": 0.37
  "there & versions: 0": 0.36
  "'work'": 0.36
  "how _ it": 0.35
  "there & no subject": 0.35
  "^ how & you": 0.34
  "can & no subject": 0.34
  "does it": 0.31
  "we $": 0.29
  "'ask'": 0.29
  "^ how & how": 0.28
  "'me'": 0.28
  "^ is & you": 0.27
  "'how'": 0.27
  "work & versions: 0": 0.27
  "^ what & help": 0.26
  "work $": 0.26
  "you there": 0.26
  "^ how": 0.25
  "'bot'": 0.24
  "there": 0.22
  "is _ there": 0.22
  "how": 0.21
  "does $": 0.19
  "'can'": 0.19
  "work & no subject": 0.19
  "we help": 0.19
  "'hello'": 0.18
  "can": 0.18
  "'hi'": 0.18
  "can _ does": 0.17
  "we _ you": 0.17
  "'this'": 0.17
  "'there'": 0.17
  "you does": 0.16
  "work": 0.15
  "can you": 0.13
  "fix & versions: 1": -0.12
  "latest & no subject": -0.12
  "<security> & no subject": -0.12
  "will": -0.12
  "changes": -0.12
  "^ what & in": -0.12
  "for & no subject": -0.12
  "fix $": -0.12
  "^ any & any": -0.13
  "versions & versions: 0": -0.13
  "<platform> & versions: 1": -0.13
  "and": -0.13
  "always": -0.14
  "upgrade & no subject": -0.14
  "'it'": -0.14
  "subject words: 3": -0.14
  "to <v>": -0.14
  "'fixed'": -0.14
  "version $": -0.14
  "'have'": -0.15
  "still": -0.15
  "'latest'": -0.15
  "<w> _ <p>": -0.15
  "^ when & does": -0.15
  "we": -0.15
  "latest & versions: 0": -0.15
  "when _ <p>": -0.15
  "in & no subject": -0.15
  "<platform version> $": -0.15
  "<v> to": -0.15
  "'new'": -0.15
  "^ what & to": -0.15
  "'know'": -0.16
  "list": -0.16
  "'about'": -0.16
  "<v> _ <v>": -0.17
  "has & versions: 1": -0.17
  "^ when & <w>": -0.17
  "'any'": -0.18
  "need": -0.18
  "period": -0.18
  "when does": -0.18
  "<p> _ <w>": -0.18
  "for & versions: 0": -0.18
  "<platform version> & no subject": -0.18
  "for & versions: 1": -0.19
  "about": -0.19
  "^ does & <w>": -0.19
  "'with'": -0.19
  "<platform> & a subject": -0.19
  "has & no subject": -0.2
  "with": -0.2
  "of & a subject": -0.2
  "ref": -0.2
  "^ we": -0.2
  "follow": -0.21
  "^ does & <v>": -0.21
  "released": -0.21
  "on & versions: 1": -0.21
  "<p> & versions: 2 or more": -0.22
  "'was'": -0.22
  "'whats'": -0.22
  "versions": -0.22
  "^ what & what": -0.22
  "it & a subject": -0.22
  "fix & versions: 0": -0.22
  "on & a subject": -0.22
  "any & no subject": -0.24
  "safe": -0.24
  "does": -0.24
  "of & no subject": -0.25
  "in & versions: 1": -0.25
  "^ when & <p>": -0.26
  "latest": -0.26
  "^ what": -0.26
  "what": -0.27
  "when & a subject": -0.27
  "<p> _ <v>": -0.27
  "for & a subject": -0.28
  "<v> & versions: 2 or more": -0.28
  "versions: 2 or more": -0.28
  "has & versions: 0": -0.29
  "<security>": -0.29
  "new": -0.29
  "<v> of": -0.29
  "'which'": -0.29
  "<platform version> & versions: 0": -0.29
  "^ does & <p>": -0.29
  "has & a subject": -0.3
  "to & versions: 0": -0.3
  "is <w>": -0.3
  "in <p>": -0.3
  "to & versions: 1": -0.31
  "<v> _ <p>": -0.31
  "'release'": -0.31
  "in & versions: 0": -0.31
  "of & versions: 1": -0.32
  "version <v>": -0.32
  "to & no subject": -0.32
  "is": -0.33
  "<platform> <platform version>": -0.34
  "upgrade": -0.34
  "^ what & version": -0.34
  "^ when & when": -0.34
  "what & versions: 1": -0.35
  "^ when": -0.35
  "any": -0.35
  "when & versions: 0": -0.35
  "^ is & <w>": -0.36
  "does & versions: 1": -0.36
  "<platform version>": -0.36
  "<w> _ <w>": -0.37
  "fix & a subject": -0.37
  "we & versions: 1": -0.37
  "^ is & <v>": -0.37
  "<platform> & no subject": -0.38
  "'on'": -0.38
  "<p> version": -0.39
  "of <p>": -0.39
  "code": -0.39
  "'we'": -0.39
  "'did'": -0.39
  "^ what & <v>": -0.39
  "in & a subject": -0.39
  "<platform> & versions: 0": -0.39
  "does <p>": -0.4
  "^ <w>": -0.4
  "on": -0.4
  "^ <p>": -0.41
  "fix": -0.41
  "version & versions: 1": -0.41
  "^ is & <p>": -0.42
  "^ does": -0.43
  "^ what & <w>": -0.43
  "'when'": -0.43
  "when": -0.43
  "to & a subject": -0.44
  "version & a subject": -0.44
  "'for'": -0.44
  "of": -0.44
  "^ does & does": -0.45
  "^ is & is": -0.45
  "we & a subject": -0.45
  "'of'": -0.45
  "for": -0.45
  "^ is": -0.45
  "version & no subject": -0.47
  "what & a subject": -0.47
  "version & versions: 0": -0.47
  "has": -0.48
  "does & a subject": -0.5
  "is & versions: 1": -0.5
  "<p> $": -0.5
  "'in'": -0.5
  "<platform>": -0.51
  "in": -0.51
  "'version'": -0.53
  "<w> & versions: 1": -0.54
  "subject words: 2": -0.54
  "is & a subject": -0.55
  "'is'": -0.56
  "^ what & <p>": -0.56
  "'to'": -0.56
  "to": -0.58
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "version": -0.63
  "<p> <v>": -0.64
  "<w> $": -0.64
  "<v> & no subject": -0.64
  "<w> & versions: 0": -0.68
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.69
  "<p> & versions: 0": -0.7
  "subject words: 1": -0.71
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<p> & no subject": -0.72
  "<v>": -0.73
  "<w>": -0.75
  "<w> & a subject": -0.75
  "<p>": -0.78
