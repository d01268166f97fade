# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 2.02
  "<p> pinned": 1.43
  "fix still": 1.36
  "'get'": 1.36
  "<p> _ <p>": 1.33
  "when _ released": 1.33
  "<v> _ it": 1.28
  "<p> list": 1.24
  "to in": 1.22
  "it & versions: 1": 1.22
  "<p> versus": 1.2
  "what version": 1.2
  "^ fix": 1.16
  "about <platform>": 1.16
  "does _ upgrade": 1.15
  "new to": 1.1
  "<p> and": 1.09
  "first & versions: 1": 1.09
  "<w> with": 1.07
  "versus $": 1.06
  "'they'": 1.05
  "^ first": 1.04
  "there fix": 1.04
  "^ should": 1.0
  "'earliest'": 0.98
  "should _ use": 0.97
  "<w> it": 0.97
  "'fixed'": 0.96
  "what _ to": 0.96
  "is _ fix": 0.95
  "list $": 0.95
  "^ since": 0.94
  "what for": 0.93
  "for changes": 0.92
  "<p> _ support": 0.92
  "upgrade to": 0.92
  "versus & versions: 0": 0.92
  "it _ <platform>": 0.91
  "<performance> <p>": 0.9
  "^ <p>": 0.9
  "^ is & support": 0.89
  "is it": 0.89
  "'happened'": 0.89
  "when $": 0.88
  "^ in": 0.88
  "'go'": 0.88
  "'under'": 0.87
  "^ versions": 0.87
  "'regression'": 0.87
  "and & versions: 0": 0.87
  "'why'": 0.87
  "since when": 0.86
  "<p> <performance>": 0.86
  "when _ <w>": 0.86
  "in what": 0.85
  "why": 0.85
  "how _ we": 0.83
  "versus": 0.83
  "fix _ <p>": 0.82
  "add": 0.82
  "why & a subject": 0.82
  "<platform> <w>": 0.81
  "we about": 0.81
  "'when'": 0.81
  "and <w>": 0.81
  "'support'": 0.81
  "subject words: 2": 0.81
  "when": 0.8
  "'compare'": 0.8
  "support & no subject": 0.8
  "pinned & no subject": 0.8
  "'which'": 0.8
  "fix": 0.8
  "list _ about": 0.8
  "<w> not": 0.8
  "<w> removed": 0.79
  "^ why": 0.79
  "'added'": 0.79
  "when & versions: 0": 0.79
  "'not'": 0.79
  "version <w>": 0.79
  "what <p>": 0.78
  "version removed": 0.78
  "when does": 0.77
  "work with": 0.77
  "move $": 0.77
  "version first": 0.77
  "subject words: 3": 0.76
  "'since'": 0.76
  "version fix": 0.76
  "about <w>": 0.75
  "'shipped'": 0.75
  "add & versions: 0": 0.75
  "versus & no subject": 0.75
  "^ when & fix": 0.75
  "^ what & version": 0.74
  "<w> on": 0.74
  "^ is & and": 0.73
  "when & a subject": 0.73
  "support": 0.73
  "<p> fix": 0.73
  "fix & a subject": 0.73
  "first & no subject": 0.73
  "<w> newer": 0.73
  "of _ it": 0.73
  "any _ for": 0.72
  "^ when": 0.72
  "'links'": 0.72
  "<performance>": 0.72
  "^ when & when": 0.72
  "it on": 0.72
  "^ and": 0.71
  "not & a subject": 0.71
  "on <w>": 0.71
  "<w> _ in": 0.71
  "with & versions: 1": 0.7
  "when & no subject": 0.7
  "list & no subject": 0.7
  "not": 0.69
  "'with'": 0.69
  "with <platform>": 0.69
  "missing last": 0.69
  "fix & versions: 0": 0.69
  "to $": 0.69
  "version _ <platform>": 0.68
  "is for": 0.68
  "on <platform>": 0.68
  "what _ version": 0.68
  "^ when & does": 0.68
  "prerelease replace": 0.68
  "'first'": 0.68
  "is _ and": 0.68
  "since _ does": 0.68
  "<p> _ fix": 0.67
  "gone $": 0.67
  "add & a subject": 0.67
  "since & versions: 1": 0.67
  "'pin'": 0.67
  "'did'": 0.66
  "removed & versions: 1": 0.66
  "'or'": 0.66
  "does _ fix": 0.66
  "upgrade & versions: 1": 0.65
  "replace _ stable": 0.65
  "'history'": 0.65
  "removed <w>": 0.65
  "<w> _ missing": 0.65
  "since": 0.65
  "of stable": 0.65
  "^ how & we": 0.65
  "pinned $": 0.65
  "safe <w>": 0.64
  "what _ fix": 0.64
  "'bites'": 0.64
  "is _ last": 0.64
  "about & versions: 0": 0.64
  "is _ of": 0.63
  "<platform> $": 0.63
  "when _ <p>": 0.63
  "first _ with": 0.62
  "there _ for": 0.62
  "<w> is": 0.62
  "removed": 0.62
  "version has": 0.62
  "bug $": 0.62
  "'fix'": 0.62
  "all <w>": 0.62
  "^ when & add": 0.62
  "fix $": 0.62
  "prerelease _ of": 0.62
  "<p> <platform>": 0.61
  "stable it": 0.61
  "still $": 0.61
  "has _ newer": 0.61
  "fix <platform>": 0.61
  "fix & versions: 1": 0.61
  "why & versions: 0": 0.61
  "^ does & fix": 0.6
  "version to": 0.6
  "<performance> & versions: 0": 0.6
  "add & no subject": 0.6
  "<p> add": 0.6
  "version <fixed>": 0.6
  "removed & no subject": 0.6
  "not <w>": 0.59
  "missing & a subject": 0.59
  "'update'": 0.59
  "newer <w>": 0.59
  "version we": 0.59
  "<w> _ <w>": 0.59
  "version _ with": 0.58
  "is _ <performance>": 0.58
  "it fix": 0.58
  "support for": 0.58
  "not & versions: 0": 0.58
  "missing & versions: 0": 0.58
  "'gone'": 0.58
  "is released": 0.58
  "<p> move": 0.58
  "^ when & in": 0.57
  "support & versions: 0": 0.57
  "how & no subject": 0.57
  "<p> _ <w>": 0.57
  "when is": 0.56
  "list & versions: 0": 0.56
  "it can": 0.56
  "since & no subject": 0.56
  "not _ <w>": 0.56
  "to support": 0.56
  "any changes": 0.56
  "use _ <w>": 0.55
  "^ what & removed": 0.55
  "^ when & <w>": 0.55
  "will <p>": 0.55
  "we <p>": 0.55
  "removed <v>": 0.55
  "why _ <p>": 0.54
  "<p> _ first": 0.54
  "why $": 0.54
  "with": 0.54
  "version _ has": 0.54
  "to & versions: 1": 0.54
  "last $": 0.54
  "how does": 0.54
  "since upgrade": 0.54
  "<platform> & versions: 1": 0.54
  "'show'": 0.54
  "fix _ <security>": 0.54
  "<p> it": 0.54
  "who _ <p>": 0.53
  "newer & a subject": 0.53
  "versions: 0": 0.53
  "there version": 0.53
  "<p> _ upgrade": 0.53
  "what _ removed": 0.53
  "'missing'": 0.53
  "we upgrade": 0.53
  "support & versions: 1": 0.53
  "^ what & <fixed>": 0.52
  "latest _ replace": 0.52
  "in new": 0.52
  "fix <w>": 0.52
  "<platform version> <w>": 0.52
  "on & versions: 1": 0.52
  "with & a subject": 0.51
  "subject words: 4": 0.51
  "'list'": 0.51
  "<platform version> support": 0.51
  "^ when & is": 0.51
  "who & a subject": 0.51
  "upgrade _ with": 0.51
  "for _ <w>": 0.51
  "^ is & <performance>": 0.51
  "any _ on": 0.51
  "^ when & on": 0.51
  "^ does & newer": 0.51
  "has <platform>": 0.5
  "who": 0.5
  "in <p>": 0.5
  "first work": 0.5
  "<performance> & no subject": 0.5
  "<platform> on": 0.5
  "who & versions: 0": 0.5
  "<w> in": 0.5
  "since & a subject": 0.5
  "support $": 0.5
  "'who'": 0.5
  "list": 0.5
  "^ when & <p>": 0.5
  "'schedule'": 0.5
  "'it'": 0.5
  "version it": 0.5
  "<p> _ <platform version>": 0.49
  "is _ <w>": 0.49
  "'doesnt'": 0.49
  "always": 0.49
  "of <w>": 0.49
  "^ when & removed": 0.49
  "not for": 0.49
  "support _ <v>": 0.48
  "what _ <platform>": 0.48
  "^ when & has": 0.48
  "version _ it": 0.48
  "on _ on": 0.48
  "^ what & add": 0.48
  "missing": 0.48
  "'been'": 0.48
  "it $": 0.48
  "<w> _ fix": 0.48
  "is missing": 0.47
  "and & a subject": 0.47
  "'help'": 0.47
  "of _ fix": 0.47
  "add <w>": 0.47
  "'about'": 0.47
  "next <w>": 0.47
  "latest prerelease": 0.47
  "'every'": 0.47
  "how can": 0.47
  "'patch'": 0.47
  "use _ for": 0.46
  "^ any & for": 0.46
  "'in'": 0.46
  "version _ <w>": 0.46
  "'anymore'": 0.46
  "help & a subject": 0.46
  "does available": 0.46
  "will & versions: 0": 0.46
  "^ any & changes": 0.46
  "<w> from": 0.46
  "<p> need": 0.46
  "on _ is": 0.45
  "is <p>": 0.45
  "'none'": 0.45
  "why & versions: 1": 0.45
  "for <w>": 0.45
  "for we": 0.45
  "<p> link": 0.45
  "what _ <w>": 0.45
  "<v> support": 0.44
  "risk in": 0.44
  "<w> _ <platform>": 0.44
  "first _ to": 0.44
  "list version": 0.44
  "<v> _ is": 0.44
  "<platform> _ support": 0.44
  "does _ work": 0.44
  "'instead'": 0.43
  "^ who": 0.43
  "<p> _ removed": 0.43
  "on _ to": 0.43
  "removed _ <platform version>": 0.43
  "date in": 0.43
  "'upgrade'": 0.43
  "you <w>": 0.43
  "date _ summary": 0.43
  "newer & versions: 0": 0.43
  "first version": 0.43
  "gone": 0.43
  "<p> _ to": 0.43
  "in summary": 0.43
  "version & no subject": 0.43
  "with _ <platform version>": 0.43
  "not work": 0.42
  "where does": 0.42
  "support <p>": 0.42
  "^ is & fix": 0.42
  "has _ <platform version>": 0.42
  "^ when & support": 0.42
  "of & a subject": 0.42
  "'stable'": 0.42
  "<w> & versions: 0": 0.42
  "changes & versions: 0": 0.42
  "with <v>": 0.42
  "does <p>": 0.42
  "hello": 0.42
  "about": 0.41
  "with _ is": 0.41
  "^ is & does": 0.41
  "<w> missing": 0.41
  "since & versions: 0": 0.41
  "'diff'": 0.41
  "'tag'": 0.41
  "available still": 0.41
  "link & versions: 0": 0.41
  "<p> _ add": 0.41
  "in & a subject": 0.41
  "when & versions: 1": 0.41
  "^ what & support": 0.41
  "any upgrade": 0.41
  "'day'": 0.4
  "^ when & new": 0.4
  "^ when & <security>": 0.4
  "<p> <w>": 0.4
  "<w> & a subject": 0.4
  "what _ <fixed>": 0.4
  "<w>": 0.4
  "removed & versions: 0": 0.4
  "stable": 0.4
  "version add": 0.4
  "'prerelease'": 0.4
  "is gone": 0.4
  "to <p>": 0.4
  "about & a subject": 0.39
  "it to": 0.39
  "subject words: 1": 0.39
  "hello $": 0.39
  "follow link": 0.39
  "changes & a subject": 0.39
  "first _ <w>": 0.39
  "<w> _ not": 0.39
  "new <w>": 0.39
  "for _ for": 0.38
  "newer": 0.38
  "for all": 0.38
  "<p> _ why": 0.38
  "can _ <w>": 0.38
  "what safe": 0.38
  "on & a subject": 0.38
  "<v> _ there": 0.38
  "<platform> _ <w>": 0.38
  "'known'": 0.38
  "does not": 0.38
  "'cant'": 0.38
  "'news'": 0.38
  "<w> _ when": 0.38
  "is _ support": 0.38
  "<w> risk": 0.38
  "^ what & safe": 0.38
  "link <w>": 0.38
  "<p> has": 0.37
  "'start'": 0.37
  "in version": 0.37
  "<w> _ for": 0.37
  "upgrade & a subject": 0.37
  "why does": 0.37
  "not _ with": 0.37
  "gone & versions: 0": 0.37
  "in & versions: 1": 0.36
  "'issue'": 0.36
  "bug & a subject": 0.36
  "^ does & how": 0.36
  "stable & a subject": 0.36
  "and _ <w>": 0.36
  "^ how & for": 0.36
  "it & no subject": 0.36
  "prerelease & a subject": 0.36
  "<w> _ available": 0.36
  "<w> link": 0.35
  "version & versions: 0": 0.35
  "of _ <w>": 0.35
  "'contains'": 0.35
  "'any'": 0.35
  "in": 0.35
  "<w> _ all": 0.35
  "with _ <v>": 0.35
  "'summary'": 0.35
  "new & a subject": 0.35
  "what & a subject": 0.35
  "<w> since": 0.35
  "hello & versions: 0": 0.35
  "fix for": 0.34
  "<p> & versions: 0": 0.34
  "can projects": 0.34
  "bug & versions: 0": 0.34
  "^ any & upgrade": 0.34
  "between work": 0.34
  "we _ <p>": 0.34
  "and": 0.34
  "gone & a subject": 0.34
  "^ <known_issue>": 0.34
  "version support": 0.34
  "it bug": 0.34
  "<p> removed": 0.34
  "support & a subject": 0.34
  "^ any & <w>": 0.34
  "<platform> _ fix": 0.33
  "link & a subject": 0.33
  "use _ <performance>": 0.33
  "bug": 0.33
  "how & versions: 0": 0.33
  "work _ <platform>": 0.33
  "^ how & it": 0.33
  "'has'": 0.33
  "you _ how": 0.33
  "is date": 0.33
  "<w> $": 0.33
  "from $": 0.33
  "work _ <w>": 0.33
  "^ when & bug": 0.33
  "^ hello": 0.33
  "is there": 0.33
  "add _ <w>": 0.33
  "<breaking> & a subject": 0.32
  "who is": 0.32
  "prerelease": 0.32
  "^ is & not": 0.32
  "^ does & upgrade": 0.32
  "'updates'": 0.32
  "there & a subject": 0.32
  "changes <w>": 0.32
  "<w> when": 0.32
  "removed & a subject": 0.32
  "'build'": 0.32
  "on": 0.32
  "has _ from": 0.32
  "^ is & <p>": 0.32
  "bug _ still": 0.32
  "who <w>": 0.32
  "projects in": 0.31
  "<p> _ latest": 0.31
  "<breaking> & versions: 0": 0.31
  "what & versions: 0": 0.31
  "list newer": 0.31
  "bug & versions: 1": 0.31
  "^ what & summary": 0.31
  "in _ is": 0.31
  "does & a subject": 0.31
  "<p> not": 0.31
  "add support": 0.31
  "<security> $": 0.31
  "<p>": 0.31
  "<p> _ newer": 0.31
  "<platform version> _ there": 0.31
  "is not": 0.31
  "version": 0.3
  "to _ <v>": 0.3
  "^ what & <w>": 0.3
  "what <w>": 0.3
  "<p> & a subject": 0.3
  "to & a subject": 0.3
  "<w> <breaking>": 0.3
  "released <w>": 0.3
  "removed _ <w>": 0.3
  "support what": 0.3
  "^ any & on": 0.3
  "<p> vulnerable": 0.29
  "changes _ <w>": 0.29
  "^ what": 0.29
  "can _ in": 0.29
  "<w> released": 0.29
  "to _ <platform>": 0.29
  "<v> $": 0.29
  "in & versions: 0": 0.29
  "list _ date": 0.29
  "what": 0.29
  "^ <w>": 0.29
  "<known_issue> & versions: 1": 0.29
  "<w> gone": 0.29
  "'my'": 0.28
  "with & versions: 0": 0.28
  "^ what & upgrade": 0.28
  "it": 0.28
  "'removed'": 0.28
  "since _ <p>": 0.28
  "does _ not": 0.28
  "^ is & bug": 0.28
  "<known_issue> $": 0.28
  "^ is & when": 0.28
  "we you": 0.28
  "we _ to": 0.28
  "^ is & there": 0.28
  "it _ projects": 0.28
  "support _ <platform version>": 0.28
  "<w> _ date": 0.28
  "<known_issue> & a subject": 0.27
  "<w> between": 0.27
  "will & a subject": 0.27
  "work & versions: 1": 0.27
  "'follow'": 0.27
  "we _ link": 0.27
  "^ what & what": 0.27
  "we versions": 0.27
  "^ what & link": 0.27
  "changes": 0.26
  "<p> $": 0.26
  "open bug": 0.26
  "date & a subject": 0.26
  "^ how & can": 0.26
  "^ is & has": 0.26
  "versions of": 0.26
  "^ does & <p>": 0.26
  "we for": 0.26
  "<performance> <w>": 0.26
  "help <w>": 0.26
  "move & versions: 0": 0.26
  "use <p>": 0.26
  "safe & versions: 0": 0.26
  "^ is & new": 0.26
  "does & versions: 0": 0.25
  "'yet'": 0.25
  "vulnerable <w>": 0.25
  "does _ has": 0.25
  "link in": 0.25
  "between & a subject": 0.25
  "it _ on": 0.25
  "first": 0.25
  "how": 0.25
  "<p> help": 0.25
  "<p> _ next": 0.25
  "there & versions: 1": 0.25
  "<platform> & no subject": 0.25
  "'add'": 0.25
  "does _ still": 0.25
  "list & a subject": 0.25
  "replace of": 0.25
  "it _ what": 0.25
  "add _ for": 0.25
  "what _ safe": 0.25
  "upgrade removed": 0.25
  "date <w>": 0.24
  "version _ <v>": 0.24
  "follow how": 0.24
  "for & versions: 0": 0.24
  "'to'": 0.24
  "<w> _ list": 0.24
  "<w> by": 0.24
  "^ when & <breaking>": 0.24
  "^ how & to": 0.24
  "move & a subject": 0.24
  "<security> _ on": 0.24
  "to _ upgrade": 0.24
  "version can": 0.24
  "will _ has": 0.24
  "to list": 0.23
  "what is": 0.23
  "'works'": 0.23
  "does _ add": 0.23
  "'behind'": 0.23
  "^ does & on": 0.23
  "^ what & list": 0.23
  "does _ removed": 0.23
  "since _ to": 0.23
  "need _ upgrade": 0.23
  "does": 0.23
  "it _ <w>": 0.23
  "'removes'": 0.23
  "'how'": 0.23
  "<w> add": 0.23
  "will _ support": 0.22
  "newer version": 0.22
  "^ does & safe": 0.22
  "upgrade _ all": 0.22
  "<platform>": 0.22
  "'secure'": 0.22
  "version _ <security>": 0.22
  "all we": 0.22
  "^ what & to": 0.22
  "help": 0.22
  "date & versions: 0": 0.22
  "<w> _ work": 0.22
  "to _ in": 0.22
  "'on'": 0.22
  "<platform> _ when": 0.22
  "removed all": 0.22
  "to _ <w>": 0.22
  "risk & a subject": 0.22
  "with _ on": 0.21
  "<w> _ prerelease": 0.21
  "'there'": 0.21
  "'will'": 0.21
  "<v> _ new": 0.21
  "work": 0.21
  "we follow": 0.21
  "is <w>": 0.21
  "any fix": 0.21
  "is _ add": 0.21
  "^ does & follow": 0.21
  "<v> _ when": 0.2
  "link": 0.2
  "version & a subject": 0.2
  "risk & versions: 1": 0.2
  "<w> latest": 0.2
  "<known_issue>": 0.2
  "can & versions: 0": 0.2
  "add <platform>": 0.2
  "how about": 0.2
  "'version'": 0.2
  "removed _ we": 0.2
  "<w> we": 0.2
  "it & a subject": 0.2
  "<w> move": 0.2
  "does newer": 0.2
  "support when": 0.2
  "^ what & <platform>": 0.2
  "'tags'": 0.2
  "upgrade": 0.2
  "^ does & from": 0.2
  "in _ <v>": 0.19
  "has $": 0.19
  "version deprecated": 0.19
  "is _ in": 0.19
  "'crash'": 0.19
  "version released": 0.19
  "add _ <platform version>": 0.19
  "is _ bug": 0.19
  "follow & no subject": 0.19
  "^ does & need": 0.19
  "help & versions: 0": 0.19
  "to has": 0.19
  "^ when & we": 0.19
  "work _ we": 0.19
  "newer _ fix": 0.19
  "<p> new": 0.19
  "'good'": 0.19
  "'outdated'": 0.18
  "not & versions: 1": 0.18
  "not _ to": 0.18
  "stable & versions: 0": 0.18
  "we _ follow": 0.18
  "'drops'": 0.18
  "^ does & <w>": 0.18
  "first _ version": 0.18
  "has & versions: 0": 0.18
  "for": 0.18
  "'that'": 0.18
  "is _ still": 0.18
  "^ does & add": 0.18
  "<p> _ list": 0.18
  "'long'": 0.18
  "'runs'": 0.18
  "move _ has": 0.18
  "has support": 0.17
  "new _ removed": 0.17
  "'exist'": 0.17
  "all & versions: 1": 0.17
  "^ when & <platform>": 0.17
  "all & a subject": 0.17
  "<w> _ to": 0.17
  "'release'": 0.17
  "<w> fix": 0.16
  "has & a subject": 0.16
  "what _ has": 0.16
  "<w> <security>": 0.16
  "changes _ <breaking>": 0.16
  "^ what & changes": 0.16
  "has <w>": 0.16
  "of all": 0.16
  "<w> does": 0.16
  "for & a subject": 0.16
  "^ safe": 0.16
  "what _ add": 0.16
  "'for'": 0.16
  "new & versions: 1": 0.16
  "support _ version": 0.16
  "should we": 0.16
  "there": 0.16
  "'progress'": 0.16
  "version for": 0.16
  "follow _ version": 0.16
  "version _ add": 0.15
  "'and'": 0.15
  "new & versions: 0": 0.15
  "released _ <w>": 0.15
  "^ does & for": 0.15
  "deprecated <w>": 0.15
  "^ changes": 0.15
  "^ any & fix": 0.15
  "<w> of": 0.15
  "<p> _ changes": 0.15
  "with many": 0.15
  "it open": 0.15
  "what next": 0.15
  "when _ it": 0.15
  "is safe": 0.15
  "<platform> _ it": 0.15
  "'require'": 0.15
  "missing $": 0.15
  "since <w>": 0.15
  "new _ fix": 0.15
  "move to": 0.15
  "version new": 0.15
  "^ when & date": 0.15
  "summary _ all": 0.15
  "^ how & has": 0.15
  "subject words: 5 or more": 0.14
  "<breaking> _ date": 0.14
  "<platform> _ to": 0.14
  "in <w>": 0.14
  "changes to": 0.14
  "<p> _ <platform>": 0.14
  "and <p>": 0.14
  "summary of": 0.14
  "'workaround'": 0.14
  "to": 0.14
  "open & a subject": 0.14
  "'leak'": 0.14
  "we _ changes": 0.14
  "bug _ <w>": 0.14
  "^ when & upgrade": 0.14
  "should & versions: 0": 0.14
  "<p> _ <known_issue>": 0.14
  "it _ bug": 0.14
  "^ it": 0.13
  "^ how & how": 0.13
  "projects _ <w>": 0.13
  "of & versions: 0": 0.13
  "all _ versions": 0.13
  "all": 0.13
  "about & no subject": 0.13
  "list <w>": 0.13
  "^ is & for": 0.13
  "^ how & link": 0.13
  "'what'": 0.13
  "version _ use": 0.13
  "what _ we": 0.13
  "'should'": 0.13
  "^ how & follow": 0.13
  "support <platform>": 0.13
  "pinned & versions: 0": 0.13
  "safe & a subject": 0.13
  "^ how": 0.13
  "removed <p>": 0.13
  "new": 0.12
  "open & versions: 0": 0.12
  "work & no subject": 0.12
  "will _ help": 0.12
  "^ is & it": 0.12
  "removed _ <v>": 0.12
  "^ when & replace": 0.12
  "has _ <w>": 0.12
  "it _ does": 0.12
  "'packages'": 0.12
  "move <p>": 0.12
  "version _ support": -0.12
  "'until'": -0.12
  "move _ in": -0.12
  "^ what & before": -0.12
  "next & versions: 0": -0.13
  "<w> all": -0.13
  "first _ of": -0.13
  "if": -0.13
  "link _ it": -0.13
  "released still": -0.13
  "new for": -0.13
  "versions $": -0.13
  "minimum version": -0.13
  "you & versions: 0": -0.13
  "should _ upgrade": -0.13
  "^ pinned": -0.13
  "link to": -0.13
  "^ is & replace": -0.13
  "can _ upgrade": -0.14
  "<platform version>": -0.14
  "'can'": -0.14
  "'patched'": -0.14
  "any _ <w>": -0.14
  "<v>": -0.14
  "to <v>": -0.14
  "to _ when": -0.14
  "new in": -0.14
  "<w> _ <security>": -0.14
  "list _ versions": -0.14
  "what new": -0.14
  "'replaces'": -0.14
  "<platform> _ <security>": -0.14
  "<performance> $": -0.14
  "^ what & there": -0.14
  "'available'": -0.14
  "replace <w>": -0.15
  "<security> & a subject": -0.15
  "list & versions: 1": -0.15
  "version changes": -0.15
  "^ does & new": -0.15
  "'vulnerable'": -0.15
  "to & versions: 2 or more": -0.15
  "it _ is": -0.15
  "what _ released": -0.15
  "^ to": -0.15
  "how & versions: 1": -0.15
  "^ can": -0.15
  "still has": -0.15
  "<platform> _ has": -0.15
  "'no'": -0.15
  "<platform version> _ <w>": -0.15
  "<w> _ is": -0.15
  "<platform version> _ <platform version>": -0.15
  "with _ fix": -0.15
  "of _ is": -0.16
  "list we": -0.16
  "new _ <p>": -0.16
  "<v> _ <security>": -0.16
  "has & no subject": -0.16
  "you _ is": -0.16
  "<platform version> & versions: 0": -0.16
  "from <w>": -0.16
  "<v> to": -0.16
  "next _ <w>": -0.16
  "still _ upgrade": -0.16
  "and not": -0.16
  "<w> deprecated": -0.16
  "<w> new": -0.16
  "for <platform>": -0.16
  "pinned _ <platform>": -0.16
  "'ask'": -0.16
  "^ available": -0.16
  "you $": -0.16
  "any <security>": -0.16
  "on _ still": -0.16
  "yanked & versions: 0": -0.16
  "it in": -0.17
  "'libraries'": -0.17
  "we _ with": -0.17
  "we what": -0.17
  "<v> when": -0.17
  "'already'": -0.17
  "who use": -0.17
  "'currently'": -0.17
  "you": -0.17
  "should _ pinned": -0.17
  "when _ first": -0.17
  "any": -0.18
  "before": -0.18
  "^ can & can": -0.18
  "there & no subject": -0.18
  "<p> for": -0.18
  "there replace": -0.18
  "^ does & any": -0.18
  "use & no subject": -0.18
  "'uses'": -0.18
  "^ is & to": -0.19
  "^ how & upgrade": -0.19
  "<platform> _ available": -0.19
  "has fix": -0.19
  "is <v>": -0.19
  "before & a subject": -0.19
  "last & no subject": -0.19
  "version <v>": -0.19
  "<p> <v>": -0.19
  "projects": -0.2
  "^ does & we": -0.2
  "'include'": -0.2
  "what _ on": -0.2
  "need & a subject": -0.2
  "^ is & vulnerable": -0.2
  "fix _ bug": -0.2
  "'up'": -0.2
  "deprecated $": -0.21
  "need $": -0.21
  "what latest": -0.21
  "^ what & follow": -0.21
  "is next": -0.21
  "removed in": -0.21
  "what _ in": -0.21
  "on _ in": -0.21
  "how _ <p>": -0.21
  "it <w>": -0.21
  "upgrade <p>": -0.21
  "next _ <p>": -0.21
  "does it": -0.21
  "'were'": -0.21
  "^ how & version": -0.21
  "version $": -0.21
  "does _ last": -0.22
  "still & versions: 1": -0.22
  "to <platform>": -0.22
  "last version": -0.22
  "when _ <platform>": -0.22
  "'url'": -0.22
  "<v> & no subject": -0.22
  "any $": -0.22
  "use in": -0.22
  "<security>": -0.23
  "<v> _ <w>": -0.23
  "^ when & version": -0.23
  "^ is & what": -0.23
  "what _ with": -0.23
  "<w> has": -0.23
  "use $": -0.23
  "'last'": -0.23
  "version _ <platform version>": -0.23
  "^ is & any": -0.23
  "will _ to": -0.23
  "projects $": -0.24
  "'minimum'": -0.24
  "^ how & <platform version>": -0.24
  "^ is & use": -0.24
  "only & versions: 0": -0.24
  "^ how & many": -0.24
  "'away'": -0.24
  "^ <platform>": -0.24
  "'addressed'": -0.25
  "yanked": -0.25
  "<w> <fixed>": -0.25
  "<v> _ <v>": -0.25
  "next": -0.25
  "since _ <platform version>": -0.25
  "'into'": -0.25
  "still & no subject": -0.25
  "<p> _ for": -0.25
  "<w> version": -0.25
  "available $": -0.25
  "since <platform>": -0.25
  "<platform version> & a subject": -0.26
  "gone in": -0.26
  "changes _ <p>": -0.26
  "we is": -0.26
  "only": -0.27
  "only & a subject": -0.27
  "fix to": -0.27
  "gone _ <p>": -0.27
  "^ how & <v>": -0.27
  "what should": -0.27
  "<p> _ and": -0.27
  "^ is & by": -0.27
  "replace to": -0.27
  "<v> removed": -0.27
  "what minimum": -0.27
  "<p> _ version": -0.27
  "'backported'": -0.27
  "^ what & latest": -0.28
  "<w> can": -0.28
  "how many": -0.28
  "replace $": -0.28
  "^ <v>": -0.28
  "'lowest'": -0.28
  "list _ what": -0.29
  "you & no subject": -0.29
  "'before'": -0.29
  "^ what & we": -0.29
  "'whats'": -0.29
  "<p> last": -0.29
  "about <p>": -0.29
  "^ last": -0.29
  "in _ it": -0.29
  "what does": -0.29
  "is pinned": -0.29
  "what has": -0.3
  "when _ next": -0.3
  "^ does & released": -0.3
  "to it": -0.3
  "we pinned": -0.3
  "what <platform>": -0.3
  "we missing": -0.3
  "released $": -0.3
  "<w> safe": -0.3
  "list _ is": -0.3
  "has <p>": -0.3
  "'changelog'": -0.3
  "what <security>": -0.31
  "'would'": -0.31
  "<platform> still": -0.31
  "^ upgrade": -0.31
  "for _ what": -0.31
  "versions & versions: 0": -0.31
  "<p> changes": -0.31
  "<p> _ pinned": -0.31
  "'against'": -0.31
  "pinned on": -0.31
  "to _ next": -0.31
  "released": -0.31
  "<p> on": -0.31
  "<p> & versions: 2 or more": -0.31
  "<w> work": -0.31
  "all $": -0.31
  "^ how & <platform>": -0.32
  "<p> _ <v>": -0.32
  "'link'": -0.32
  "there in": -0.32
  "^ summary": -0.32
  "^ how & is": -0.32
  "is _ missing": -0.32
  "'published'": -0.32
  "still support": -0.33
  "we & no subject": -0.33
  "^ what & versions": -0.33
  "versions & no subject": -0.33
  "^ does & bug": -0.33
  "last <p>": -0.33
  "^ what & use": -0.34
  "^ what & is": -0.34
  "^ what & minimum": -0.34
  "still <w>": -0.34
  "<p> _ work": -0.34
  "<p> _ on": -0.34
  "move <w>": -0.34
  "<v> released": -0.34
  "^ what & gone": -0.34
  "fix with": -0.34
  "<p> _ released": -0.34
  "'come'": -0.34
  "^ does & version": -0.34
  "'supported'": -0.34
  "<v> _ and": -0.34
  "'notes'": -0.34
  "^ what & it": -0.35
  "does <platform>": -0.35
  "<platform> _ released": -0.35
  "^ any & <p>": -0.36
  "<p> to": -0.36
  "last <w>": -0.36
  "move gone": -0.36
  "versions": -0.36
  "new _ for": -0.36
  "link & versions: 1": -0.37
  "work $": -0.37
  "has to": -0.37
  "<w> <p>": -0.37
  "new with": -0.37
  "^ when & last": -0.37
  "how _ does": -0.37
  "versions: 2 or more": -0.37
  "safe & no subject": -0.37
  "does _ <platform version>": -0.38
  "next _ version": -0.38
  "^ is & we": -0.38
  "'i'": -0.38
  "<v> & versions: 2 or more": -0.38
  "<w> replace": -0.38
  "is _ removed": -0.39
  "'move'": -0.39
  "will & no subject": -0.39
  "we need": -0.39
  "how <w>": -0.39
  "<v> has": -0.39
  "version is": -0.4
  "replace for": -0.4
  "<w> _ <platform version>": -0.4
  "removed _ <p>": -0.4
  "versions _ <p>": -0.4
  "'newest'": -0.4
  "<p> does": -0.4
  "any & versions: 1": -0.4
  "^ what & projects": -0.4
  "upgrade & no subject": -0.4
  "there _ <p>": -0.4
  "to <w>": -0.41
  "next <p>": -0.41
  "is bug": -0.41
  "next & no subject": -0.41
  "has & versions: 1": -0.42
  "<w> _ removed": -0.42
  "follow is": -0.42
  "^ what & on": -0.42
  "projects & no subject": -0.42
  "what replace": -0.43
  "version of": -0.43
  "'min'": -0.43
  "^ for": -0.43
  "^ how & <p>": -0.44
  "<platform version> released": -0.44
  "'latest'": -0.44
  "safe & versions: 1": -0.44
  "is _ gone": -0.44
  "<p> _ replace": -0.44
  "minimum _ version": -0.44
  "is first": -0.44
  "to & no subject": -0.44
  "'replacement'": -0.44
  "last": -0.44
  "next version": -0.44
  "what projects": -0.44
  "<p> support": -0.45
  "^ is & <security>": -0.45
  "^ does & still": -0.45
  "version _ we": -0.45
  "is & no subject": -0.46
  "^ list": -0.47
  "<p> with": -0.47
  "'alternative'": -0.48
  "latest version": -0.48
  "first released": -0.48
  "before & versions: 1": -0.48
  "projects & versions: 0": -0.48
  "'us'": -0.49
  "has _ removed": -0.49
  "pinned & a subject": -0.49
  "latest & no subject": -0.49
  "affected & versions: 0": -0.49
  "^ latest": -0.49
  "is _ first": -0.5
  "replace & a subject": -0.5
  "in <platform>": -0.5
  "new & no subject": -0.5
  "replace": -0.5
  "<p> versions": -0.51
  "latest _ version": -0.51
  "^ what & replace": -0.51
  "on & no subject": -0.51
  "to _ what": -0.52
  "^ what & should": -0.52
  "last _ version": -0.52
  "'improvements'": -0.52
  "'am'": -0.53
  "^ link": -0.53
  "on it": -0.53
  "last & versions: 0": -0.53
  "in _ <platform version>": -0.53
  "on $": -0.54
  "to what": -0.54
  "^ how & move": -0.55
  "<w> _ version": -0.56
  "^ what & since": -0.57
  "version _ <p>": -0.57
  "^ is & gone": -0.57
  "does _ support": -0.58
  "replace & versions: 0": -0.58
  "<p> _ has": -0.59
  "any & no subject": -0.59
  "released & versions: 1": -0.6
  "affected & a subject": -0.61
  "<w> _ about": -0.62
  "^ what & has": -0.62
  "we move": -0.62
  "is _ <platform version>": -0.63
  "latest & a subject": -0.63
  "will & versions: 1": -0.65
  "of <p>": -0.65
  "^ what & need": -0.66
  "replace _ <w>": -0.66
  "affected": -0.67
  "<security> & versions: 1": -0.67
  "new _ of": -0.67
  "'problem'": -0.67
  "'one'": -0.67
  "^ does & <v>": -0.67
  "minimum <p>": -0.68
  "is _ <v>": -0.68
  "is <platform>": -0.69
  "^ when & first": -0.69
  "<w> <platform>": -0.69
  "<w> and": -0.69
  "is _ what": -0.69
  "<w> still": -0.7
  "and & versions: 1": -0.7
  "'bump'": -0.7
  "<p> still": -0.71
  "'this'": -0.72
  "'versions'": -0.72
  "^ minimum": -0.74
  "'releases'": -0.74
  "support _ to": -0.74
  "'out'": -0.75
  "^ what & in": -0.77
  "does _ <v>": -0.78
  "of & no subject": -0.78
  "fix _ it": -0.79
  "what $": -0.79
  "what _ does": -0.84
  "'next'": -0.85
  "it released": -0.85
  "released & no subject": -0.86
  "^ what & does": -0.86
  "<v> fix": -0.86
  "'got'": -0.87
  "'anything'": -0.88
  "what _ is": -0.89
  "version does": -0.9
  "minimum & versions: 0": -0.9
  "is we": -0.9
  "minimum & a subject": -0.91
  "latest": -0.91
  "<v> _ with": -0.93
  "what first": -0.94
  "^ what & pinned": -0.94
  "latest & versions: 0": -0.95
  "minimum": -0.96
  "latest <p>": -0.96
  "it version": -0.96
  "'does'": -1.11
  "in it": -1.12
  "is removed": -1.15
  "'still'": -1.17
  "for <p>": -1.31
  "version <p>": -1.36
  "'oldest'": -1.42
  "what _ <p>": -1.44
  "'have'": -1.51
  "period": -2.22
has:
  "about <v>": 1.49
  "'available'": 1.32
  "ref": 1.31
  "about & versions: 1": 1.19
  "and & versions: 1": 1.18
  "^ what & about": 1.11
  "what _ <v>": 1.11
  "what about": 1.1
  "for <platform>": 1.09
  "latest _ has": 1.08
  "'supports'": 1.06
  "<p> removed": 1.06
  "'supported'": 1.02
  "'this'": 1.0
  "period": 0.99
  "support": 0.98
  "'includes'": 0.95
  "does _ removed": 0.94
  "<p> _ for": 0.94
  "in latest": 0.94
  "any safe": 0.93
  "it version": 0.92
  "is fix": 0.92
  "'have'": 0.91
  "has _ removed": 0.9
  "fix _ it": 0.9
  "support _ to": 0.89
  "'dropped'": 0.89
  "removed": 0.88
  "'does'": 0.88
  "we has": 0.88
  "about & no subject": 0.87
  "version has": 0.87
  "on _ fix": 0.86
  "use <w>": 0.86
  "support & a subject": 0.85
  "<platform> $": 0.85
  "there $": 0.85
  "removed & versions: 0": 0.85
  "how _ <v>": 0.85
  "<p> & versions: 2 or more": 0.84
  "'about'": 0.84
  "<p> _ with": 0.84
  "^ is & gone": 0.84
  "'already'": 0.84
  "and <v>": 0.83
  "<v> _ for": 0.82
  "fix & versions: 1": 0.82
  "in _ version": 0.82
  "and & no subject": 0.82
  "<platform version> & versions: 1": 0.82
  "<w> still": 0.82
  "^ any & safe": 0.81
  "will _ <breaking>": 0.81
  "'fix'": 0.81
  "removed _ <p>": 0.8
  "<v> _ <platform>": 0.8
  "^ will": 0.8
  "fix & no subject": 0.8
  "support _ <p>": 0.8
  "support & versions: 1": 0.8
  "<v> with": 0.79
  "upgrade to": 0.79
  "will _ to": 0.77
  "in it": 0.76
  "will <w>": 0.75
  "safe on": 0.75
  "'fixed'": 0.75
  "about": 0.74
  "on & no subject": 0.74
  "if we": 0.74
  "<platform version> $": 0.74
  "still support": 0.73
  "bug fix": 0.73
  "'backported'": 0.73
  "fix _ bug": 0.73
  "removed <platform>": 0.73
  "with <platform>": 0.72
  "deprecated": 0.72
  "deprecated & a subject": 0.72
  "support & versions: 0": 0.72
  "versions: 2 or more": 0.71
  "fix to": 0.71
  "'one'": 0.71
  "<v> $": 0.71
  "fix for": 0.71
  "fix <w>": 0.7
  "^ can & can": 0.7
  "does <v>": 0.7
  "<w> latest": 0.7
  "move gone": 0.69
  "deprecated & versions: 0": 0.69
  "support <w>": 0.69
  "there in": 0.69
  "will & versions: 1": 0.69
  "is _ gone": 0.69
  "it _ latest": 0.69
  "it _ in": 0.69
  "latest & versions: 0": 0.69
  "<platform version> _ <platform>": 0.68
  "fix": 0.68
  "use & a subject": 0.68
  "fix & a subject": 0.68
  "'deprecated'": 0.68
  "^ does & fix": 0.68
  "^ can": 0.67
  "and <platform>": 0.67
  "^ is & fix": 0.66
  "has <w>": 0.66
  "with & no subject": 0.66
  "<platform version> _ <w>": 0.66
  "and": 0.66
  "will": 0.65
  "from <p>": 0.65
  "'away'": 0.65
  "'include'": 0.65
  "does _ support": 0.65
  "is _ safe": 0.65
  "'on'": 0.65
  "and _ <v>": 0.65
  "<platform> fix": 0.65
  "<v> & versions: 2 or more": 0.64
  "^ can & <p>": 0.64
  "support & no subject": 0.64
  "removed & a subject": 0.64
  "^ does & with": 0.64
  "gone in": 0.63
  "latest version": 0.63
  "to <p>": 0.63
  "version $": 0.63
  "subject words: 4": 0.63
  "is _ <w>": 0.63
  "if & a subject": 0.63
  "we still": 0.62
  "^ can & with": 0.62
  "^ does & list": 0.62
  "^ does & still": 0.62
  "^ can & use": 0.62
  "^ does & in": 0.62
  "'if'": 0.62
  "^ can & <platform>": 0.62
  "has & a subject": 0.62
  "removed from": 0.62
  "safe _ <platform>": 0.61
  "'good'": 0.61
  "'ok'": 0.61
  "need _ <platform version>": 0.61
  "'will'": 0.61
  "if & versions: 1": 0.6
  "gone": 0.6
  "'links'": 0.6
  "with _ fix": 0.6
  "^ available": 0.6
  "latest _ fix": 0.59
  "fix $": 0.59
  "^ does & support": 0.59
  "'work'": 0.59
  "^ does & <v>": 0.59
  "'newest'": 0.59
  "is removed": 0.58
  "<w> for": 0.58
  "fix _ <v>": 0.58
  "gone & a subject": 0.58
  "will & a subject": 0.58
  "released in": 0.58
  "it in": 0.58
  "is in": 0.58
  "<w> _ it": 0.57
  "is _ from": 0.57
  "<breaking> if": 0.57
  "in _ <p>": 0.57
  "it available": 0.57
  "gone _ <p>": 0.57
  "^ can & on": 0.57
  "on & versions: 1": 0.56
  "removed & no subject": 0.56
  "vulnerable <w>": 0.56
  "<p> _ on": 0.56
  "released & a subject": 0.56
  "^ work": 0.56
  "<w> fix": 0.56
  "'it'": 0.56
  "on version": 0.56
  "available to": 0.55
  "does _ has": 0.55
  "in": 0.55
  "if": 0.55
  "'still'": 0.55
  "has _ for": 0.55
  "<v> _ <w>": 0.55
  "has fix": 0.54
  "^ can & <v>": 0.54
  "<platform> & versions: 1": 0.54
  "<p> with": 0.54
  "^ can & <w>": 0.54
  "<platform> & no subject": 0.54
  "^ does & does": 0.54
  "^ can & we": 0.54
  "'use'": 0.54
  "^ does & not": 0.53
  "still there": 0.53
  "on": 0.53
  "does latest": 0.53
  "^ does": 0.53
  "in & no subject": 0.53
  "in & versions: 1": 0.52
  "by": 0.52
  "work & no subject": 0.52
  "work": 0.52
  "'with'": 0.52
  "use": 0.52
  "<w> move": 0.52
  "<v> list": 0.52
  "<w> by": 0.52
  "still & versions: 1": 0.52
  "'in'": 0.51
  "if _ upgrade": 0.51
  "gone & versions: 0": 0.51
  "<w> in": 0.51
  "in & a subject": 0.51
  "it _ version": 0.51
  "is _ and": 0.51
  "<p> safe": 0.51
  "has": 0.51
  "<p> still": 0.51
  "'can'": 0.5
  "^ is & in": 0.5
  "has & versions: 1": 0.5
  "version _ <w>": 0.5
  "^ can & <platform version>": 0.5
  "does & a subject": 0.5
  "<w> <breaking>": 0.5
  "<v> fix": 0.49
  "^ does & <w>": 0.49
  "'built-in'": 0.49
  "<v> _ version": 0.49
  "fix _ <w>": 0.49
  "in <v>": 0.49
  "can": 0.49
  "<v> still": 0.49
  "does & versions: 1": 0.49
  "need <platform>": 0.48
  "<platform> support": 0.48
  "'require'": 0.48
  "<w> _ <w>": 0.48
  "you <w>": 0.48
  "<w> _ if": 0.48
  "is _ on": 0.47
  "<platform> still": 0.47
  "'has'": 0.47
  "how about": 0.47
  "^ is & for": 0.47
  "still": 0.47
  "'secure'": 0.47
  "fix _ version": 0.47
  "<v> has": 0.47
  "does it": 0.47
  "still & a subject": 0.46
  "^ does & need": 0.46
  "by <w>": 0.46
  "<v> & a subject": 0.46
  "does _ <v>": 0.46
  "^ <platform>": 0.46
  "^ is & is": 0.46
  "in & versions: 0": 0.46
  "<v>": 0.46
  "versions: 1": 0.46
  "is _ removed": 0.46
  "has & versions: 0": 0.45
  "it & no subject": 0.45
  "does _ in": 0.45
  "to _ <v>": 0.45
  "^ is & by": 0.45
  "^ how & about": 0.45
  "will _ work": 0.45
  "<v> & versions: 1": 0.45
  "has _ <w>": 0.45
  "'all'": 0.45
  "use & versions: 1": 0.44
  "'resolve'": 0.44
  "<security> _ on": 0.44
  "^ can & still": 0.44
  "we _ <w>": 0.44
  "still use": 0.44
  "all & a subject": 0.44
  "has _ to": 0.44
  "and _ work": 0.44
  "has new": 0.44
  "^ does & <platform>": 0.44
  "safe with": 0.44
  "can _ use": 0.43
  "fix & versions: 0": 0.43
  "support in": 0.43
  "latest <p>": 0.43
  "released _ <w>": 0.43
  "version fix": 0.43
  "'patch'": 0.43
  "^ is": 0.43
  "<platform> _ and": 0.43
  "^ does & <p>": 0.43
  "does _ still": 0.43
  "^ does & removed": 0.42
  "does": 0.42
  "can & no subject": 0.42
  "'to'": 0.42
  "by <p>": 0.42
  "next <w>": 0.42
  "<w> all": 0.42
  "list & versions: 1": 0.42
  "in _ <v>": 0.42
  "<platform version> and": 0.42
  "<w> gone": 0.42
  "<breaking> _ we": 0.41
  "<w> there": 0.41
  "<platform version> & no subject": 0.41
  "<v> support": 0.41
  "<w> link": 0.41
  "^ can & version": 0.41
  "does released": 0.41
  "^ if": 0.41
  "will & no subject": 0.4
  "can _ still": 0.4
  "<w> _ removed": 0.4
  "'was'": 0.4
  "'update'": 0.4
  "<w> deprecated": 0.4
  "support _ <w>": 0.4
  "^ is & removed": 0.4
  "<p> _ you": 0.4
  "use _ is": 0.4
  "^ is & it": 0.4
  "it has": 0.4
  "list _ <w>": 0.4
  "on _ <v>": 0.4
  "^ does & for": 0.4
  "and not": 0.39
  "is bug": 0.39
  "<v> & no subject": 0.39
  "latest": 0.39
  "bug & versions: 0": 0.39
  "latest & a subject": 0.39
  "safe & versions: 1": 0.39
  "work & versions: 1": 0.39
  "^ does & on": 0.39
  "can & versions: 0": 0.39
  "on _ in": 0.39
  "deprecated $": 0.39
  "^ does & latest": 0.39
  "still _ with": 0.39
  "on & a subject": 0.38
  "can we": 0.38
  "<v> _ we": 0.38
  "to & a subject": 0.38
  "^ does & it": 0.38
  "on <w>": 0.38
  "of all": 0.38
  "<w> on": 0.38
  "it & versions: 0": 0.38
  "released _ <p>": 0.38
  "with latest": 0.38
  "with _ <v>": 0.38
  "<p> <v>": 0.38
  "is _ by": 0.38
  "we _ fix": 0.38
  "to <w>": 0.37
  "'schedule'": 0.37
  "<platform>": 0.37
  "^ does & has": 0.37
  "fix by": 0.37
  "<p> _ <platform>": 0.37
  "in <p>": 0.37
  "list version": 0.37
  "still work": 0.37
  "<platform version>": 0.37
  "^ does & work": 0.37
  "on _ any": 0.37
  "fix in": 0.37
  "does we": 0.37
  "^ is & <v>": 0.37
  "upgrade _ <p>": 0.37
  "^ does & version": 0.37
  "move _ in": 0.36
  "has version": 0.36
  "^ is & on": 0.36
  "<v> need": 0.36
  "does _ <platform version>": 0.36
  "summary _ all": 0.36
  "next & a subject": 0.35
  "support by": 0.35
  "and _ <platform version>": 0.35
  "'and'": 0.35
  "we _ has": 0.35
  "subject words: 2": 0.35
  "with": 0.35
  "<w> _ there": 0.35
  "<w> from": 0.35
  "^ is & use": 0.35
  "still & no subject": 0.35
  "'no'": 0.35
  "'moving'": 0.35
  "has $": 0.34
  "<platform> _ by": 0.34
  "^ is & and": 0.34
  "<v> work": 0.34
  "^ does & released": 0.34
  "to not": 0.34
  "for we": 0.34
  "does & versions: 0": 0.34
  "has it": 0.33
  "next & versions: 1": 0.33
  "^ does & <platform version>": 0.33
  "you & a subject": 0.33
  "^ any & <p>": 0.33
  "use & versions: 0": 0.33
  "is it": 0.33
  "<breaking> _ <p>": 0.33
  "subject words: 3": 0.32
  "^ can & latest": 0.32
  "'land'": 0.32
  "'into'": 0.32
  "<p> _ and": 0.32
  "is & a subject": 0.32
  "can & a subject": 0.31
  "^ is & deprecated": 0.31
  "<w> & versions: 1": 0.31
  "<p> _ still": 0.31
  "'skip'": 0.31
  "work _ <platform>": 0.31
  "'run'": 0.31
  "available _ <v>": 0.31
  "'drop'": 0.31
  "available _ latest": 0.31
  "^ is & <platform>": 0.31
  "<platform> <platform version>": 0.31
  "from & a subject": 0.31
  "'is'": 0.31
  "still _ <p>": 0.31
  "still _ version": 0.31
  "we use": 0.3
  "work <w>": 0.3
  "not $": 0.3
  "can & versions: 1": 0.3
  "date & versions: 1": 0.3
  "is _ deprecated": 0.3
  "available": 0.3
  "of & versions: 1": 0.3
  "is & versions: 2 or more": 0.3
  "<v> and": 0.3
  "^ and": 0.3
  "is <w>": 0.29
  "<p> & versions: 1": 0.29
  "still _ to": 0.29
  "still & versions: 0": 0.29
  "<p> support": 0.29
  "'or'": 0.29
  "pinned & versions: 1": 0.29
  "does <p>": 0.29
  "<w> _ latest": 0.29
  "'from'": 0.29
  "<p> on": 0.29
  "will _ <v>": 0.29
  "still fix": 0.29
  "^ any & with": 0.28
  "'give'": 0.28
  "fix _ we": 0.28
  "on & versions: 2 or more": 0.28
  "'i'": 0.28
  "use _ all": 0.28
  "list & a subject": 0.28
  "support & versions: 2 or more": 0.28
  "^ is & version": 0.28
  "<v> _ list": 0.27
  "on <platform version>": 0.27
  "'show'": 0.27
  "work & a subject": 0.27
  "<w> _ from": 0.27
  "<w> _ of": 0.27
  "<w> _ to": 0.27
  "upgrade & versions: 1": 0.27
  "will upgrade": 0.27
  "has _ is": 0.27
  "still for": 0.27
  "<v> _ with": 0.26
  "^ is & support": 0.26
  "will _ still": 0.26
  "bug _ <w>": 0.26
  "in _ <w>": 0.26
  "list _ date": 0.26
  "still available": 0.26
  "not <w>": 0.26
  "with _ <platform version>": 0.26
  "pinned & a subject": 0.26
  "available & a subject": 0.25
  "still _ upgrade": 0.25
  "is & versions: 0": 0.25
  "by & a subject": 0.25
  "^ is & <w>": 0.25
  "fix <p>": 0.25
  "support on": 0.25
  "new <w>": 0.25
  "version _ <platform>": 0.25
  "^ can & in": 0.25
  "<platform> _ in": 0.25
  "has in": 0.25
  "not & a subject": 0.25
  "<p> & a subject": 0.24
  "if _ move": 0.24
  "^ is & available": 0.24
  "on <platform>": 0.24
  "^ date": 0.24
  "move & a subject": 0.24
  "from": 0.24
  "all _ it": 0.24
  "'we'": 0.24
  "work <platform>": 0.24
  "still has": 0.24
  "move _ <p>": 0.24
  "by & versions: 1": 0.24
  "missing & versions: 1": 0.24
  "'removed'": 0.24
  "with _ <p>": 0.24
  "will move": 0.24
  "summary of": 0.24
  "for & versions: 1": 0.24
  "'would'": 0.24
  "for & versions: 2 or more": 0.23
  "<platform> & versions: 0": 0.23
  "<p> _ need": 0.23
  "'date'": 0.23
  "does <platform>": 0.23
  "from _ <p>": 0.23
  "is <security>": 0.23
  "with & versions: 1": 0.23
  "'summary'": 0.23
  "vulnerable _ in": 0.23
  "version date": 0.23
  "it": 0.23
  "^ is & to": 0.23
  "subject words: 1": 0.23
  "removed _ <platform version>": 0.22
  "available of": 0.22
  "on <p>": 0.22
  "<platform> _ support": 0.22
  "not": 0.22
  "list": 0.22
  "with & versions: 0": 0.22
  "work & versions: 2 or more": 0.22
  "<v> _ <p>": 0.22
  "is _ to": 0.22
  "version _ on": 0.22
  "for changes": 0.22
  "^ use": 0.22
  "<p> _ list": 0.22
  "is": 0.21
  "upgrade & a subject": 0.21
  "^ any & <v>": 0.21
  "^ does & new": 0.21
  "'compatible'": 0.21
  "is _ for": 0.21
  "<platform version> & a subject": 0.21
  "is _ link": 0.21
  "to _ still": 0.21
  "<v> version": 0.2
  "work & versions: 0": 0.2
  "<w> _ in": 0.2
  "<platform version> _ we": 0.2
  "safe": 0.2
  "^ is & follow": 0.2
  "work there": 0.2
  "from & versions: 0": 0.2
  "^ support": 0.2
  "<p> has": 0.2
  "<platform version> _ for": 0.2
  "new _ released": 0.19
  "available _ <platform>": 0.19
  "'part'": 0.19
  "<v> on": 0.19
  "link $": 0.19
  "has _ not": 0.19
  "'updates'": 0.19
  "on <v>": 0.19
  "we _ <platform>": 0.19
  "need & versions: 2 or more": 0.19
  "by & versions: 0": 0.19
  "^ <p>": 0.19
  "list _ is": 0.18
  "<v> _ missing": 0.18
  "is date": 0.18
  "it bug": 0.18
  "<platform> & a subject": 0.18
  "need & no subject": 0.18
  "released & versions: 0": 0.18
  "still in": 0.18
  "<p> _ has": 0.18
  "<w> available": 0.18
  "available & versions: 0": 0.18
  "'solve'": 0.18
  "released": 0.18
  "<v> _ support": 0.18
  "it on": 0.17
  "<w>": 0.17
  "bug _ fix": 0.17
  "'support'": 0.17
  "has upgrade": 0.17
  "bug & a subject": 0.17
  "is _ bug": 0.17
  "with <p>": 0.17
  "<w> & a subject": 0.17
  "<w> _ list": 0.17
  "^ what & <v>": 0.17
  "<w> _ with": 0.17
  "'follow'": 0.17
  "^ any & <platform>": 0.16
  "and in": 0.16
  "always": 0.16
  "<platform> _ safe": 0.16
  "follow is": 0.16
  "to & versions: 1": 0.16
  "how & versions: 1": 0.16
  "^ is & bug": 0.16
  "'calls'": 0.16
  "it and": 0.16
  "date _ bug": 0.16
  "'need'": 0.16
  "'also'": 0.16
  "safe & a subject": 0.16
  "for": 0.16
  "version <v>": 0.15
  "and on": 0.15
  "latest & no subject": 0.15
  "'going'": 0.15
  "fix there": 0.15
  "<w> _ <platform version>": 0.15
  "follow link": 0.15
  "fix _ latest": 0.15
  "is & versions: 1": 0.15
  "<p> work": 0.15
  "'contain'": 0.15
  "in _ <platform version>": 0.15
  "version _ fix": 0.15
  "to follow": 0.15
  "'bumping'": 0.15
  "still released": 0.14
  "removed & versions: 1": 0.14
  "to list": 0.14
  "support _ <platform>": 0.14
  "'yet'": 0.14
  "<p>": 0.14
  "<p> _ support": 0.14
  "<w> bug": 0.14
  "^ can & work": 0.14
  "<w> support": 0.14
  "is _ latest": 0.14
  "and _ in": 0.14
  "is _ there": 0.14
  "version & a subject": 0.14
  "changes $": 0.14
  "<platform version> still": 0.13
  "missing <w>": 0.13
  "^ does & of": 0.13
  "to": 0.13
  "has _ <p>": 0.13
  "removed _ still": 0.13
  "all $": 0.13
  "does version": 0.13
  "<v> _ on": 0.13
  "version & versions: 1": 0.13
  "next": 0.13
  "<platform version> work": 0.13
  "from & versions: 1": 0.13
  "<w> & versions: 2 or more": 0.13
  "is <platform>": 0.13
  "it _ <p>": 0.13
  "<p> _ safe": 0.13
  "has next": 0.13
  "still _ in": 0.12
  "'latest'": 0.12
  "is _ available": 0.12
  "^ is & <p>": 0.12
  "will we": 0.12
  "for & a subject": 0.12
  "'ship'": 0.12
  "we & versions: 1": 0.12
  "before & versions: 1": -0.12
  "minimum <platform>": -0.12
  "bug on": -0.12
  "<w> to": -0.13
  "<v> _ latest": -0.13
  "date & versions: 0": -0.13
  "^ is & new": -0.13
  "for <w>": -0.13
  "on _ with": -0.13
  "need _ version": -0.13
  "^ is & released": -0.13
  "is _ still": -0.13
  "^ how & on": -0.14
  "'released'": -0.14
  "what _ version": -0.14
  "how _ <w>": -0.14
  "safe & versions: 0": -0.14
  "we affected": -0.14
  "has bug": -0.14
  "what _ <p>": -0.14
  "^ can & changes": -0.14
  "<deprecated> $": -0.14
  "newer version": -0.14
  "there _ fix": -0.14
  "bug _ <platform>": -0.14
  "does _ use": -0.14
  "'exist'": -0.14
  "safe upgrade": -0.14
  "^ is & move": -0.14
  "^ does & yanked": -0.14
  "'upgrade'": -0.14
  "'bring'": -0.15
  "<v> available": -0.15
  "<p> move": -0.15
  "^ bug": -0.15
  "what does": -0.15
  "and _ bug": -0.15
  "<p> <w>": -0.15
  "<platform version> safe": -0.15
  "will _ support": -0.15
  "'url'": -0.15
  "^ when & <v>": -0.15
  "^ minimum": -0.15
  "<p> & versions: 0": -0.16
  "^ what & for": -0.16
  "for all": -0.16
  "<p> _ fix": -0.16
  "need to": -0.16
  "version _ still": -0.16
  "follow _ version": -0.16
  "'first'": -0.17
  "before _ is": -0.17
  "of _ fix": -0.17
  "^ since": -0.17
  "^ how & does": -0.17
  "vulnerable": -0.17
  "bug in": -0.17
  "'bites'": -0.17
  "is & no subject": -0.17
  "for _ is": -0.17
  "since & no subject": -0.17
  "^ how": -0.17
  "'bite'": -0.17
  "'min'": -0.18
  "'me'": -0.18
  "affected to": -0.18
  "'exposed'": -0.18
  "minimum & versions: 0": -0.18
  "'out'": -0.18
  "projects & a subject": -0.18
  "versions & a subject": -0.18
  "why & a subject": -0.18
  "<p> before": -0.18
  "^ how & how": -0.18
  "there & no subject": -0.18
  "<w> _ all": -0.18
  "'newer'": -0.18
  "^ does & you": -0.18
  "should we": -0.19
  "first & no subject": -0.19
  "^ any & in": -0.19
  "<platform> version": -0.19
  "<v> new": -0.19
  "'where'": -0.19
  "risk in": -0.19
  "affected _ <w>": -0.19
  "^ is & not": -0.19
  "next & no subject": -0.19
  "how _ we": -0.19
  "'every'": -0.19
  "<removed>": -0.19
  "<deprecated> & a subject": -0.19
  "'diff'": -0.2
  "vulnerable & no subject": -0.2
  "summary & no subject": -0.2
  "<v> _ any": -0.2
  "use <p>": -0.2
  "version changes": -0.2
  "<v> _ from": -0.2
  "version to": -0.2
  "changes & no subject": -0.2
  "^ why": -0.2
  "pinned & versions: 0": -0.2
  "available in": -0.2
  "^ link": -0.2
  "<platform> _ is": -0.2
  "<p> _ <breaking>": -0.2
  "<deprecated> & versions: 0": -0.2
  "last & versions: 0": -0.2
  "where": -0.2
  "it _ to": -0.21
  "and & versions: 0": -0.21
  "with _ <w>": -0.21
  "is _ fix": -0.21
  "has & no subject": -0.21
  "about $": -0.21
  "'that'": -0.21
  "link & no subject": -0.21
  "new & no subject": -0.21
  "<platform version> available": -0.22
  "^ does & <deprecated>": -0.22
  "<security> & versions: 0": -0.22
  "what _ we": -0.22
  "^ to": -0.22
  "^ does & is": -0.22
  "what _ is": -0.22
  "follow & versions: 0": -0.22
  "^ is & any": -0.22
  "^ where": -0.22
  "<w> _ for": -0.22
  "'not'": -0.23
  "with _ is": -0.23
  "you _ what": -0.23
  "does _ <platform>": -0.23
  "you _ latest": -0.23
  "<fixed>": -0.23
  "<p> _ is": -0.23
  "^ does & what": -0.23
  "any & no subject": -0.23
  "<deprecated>": -0.23
  "^ is & upgrade": -0.23
  "for <v>": -0.23
  "version of": -0.23
  "will _ is": -0.24
  "<v> _ <breaking>": -0.24
  "bug _ still": -0.24
  "bug & versions: 1": -0.24
  "'releases'": -0.24
  "<added> & versions: 1": -0.24
  "vulnerable _ <w>": -0.24
  "^ how & can": -0.24
  "^ version": -0.24
  "does _ need": -0.24
  "^ when & does": -0.24
  "and <w>": -0.25
  "is _ affected": -0.25
  "<w> _ is": -0.25
  "^ latest": -0.25
  "<breaking> we": -0.25
  "<w> affected": -0.25
  "^ for": -0.26
  "<w> use": -0.26
  "all & no subject": -0.26
  "we vulnerable": -0.26
  "risk we": -0.26
  "is gone": -0.26
  "<w> is": -0.26
  "before & a subject": -0.26
  "'changelog'": -0.26
  "available on": -0.26
  "what is": -0.26
  "^ what & to": -0.26
  "^ is & list": -0.26
  "why": -0.26
  "^ does & available": -0.27
  "before": -0.27
  "<p> _ date": -0.27
  "between": -0.27
  "<known_issue> & versions: 1": -0.27
  "to latest": -0.28
  "^ upgrade": -0.28
  "'between'": -0.28
  "changes link": -0.28
  "version _ it": -0.28
  "'should'": -0.28
  "^ does & <breaking>": -0.28
  "<docs>": -0.28
  "'why'": -0.29
  "follow what": -0.29
  "minimum & versions: 1": -0.29
  "is _ version": -0.29
  "should": -0.29
  "on _ to": -0.29
  "^ is & <breaking>": -0.29
  "follow latest": -0.29
  "version in": -0.29
  "risk _ <v>": -0.29
  "how": -0.29
  "<v> _ still": -0.29
  "<v> safe": -0.29
  "first & a subject": -0.29
  "^ versus": -0.29
  "released still": -0.29
  "'got'": -0.29
  "first & versions: 0": -0.29
  "'be'": -0.3
  "'hit'": -0.3
  "safe from": -0.3
  "^ what & <platform>": -0.3
  "<docs> & versions: 1": -0.3
  "^ how & we": -0.3
  "<w> <security>": -0.3
  "yanked & no subject": -0.3
  "what _ does": -0.3
  "'yanked'": -0.3
  "'last'": -0.3
  "versions $": -0.31
  "since & a subject": -0.31
  "'at'": -0.31
  "^ what & has": -0.31
  "<platform> _ <w>": -0.31
  "it <w>": -0.31
  "^ list": -0.31
  "open": -0.32
  "you & versions: 0": -0.32
  "'affected'": -0.32
  "projects & versions: 0": -0.32
  "does _ follow": -0.32
  "<v> <platform>": -0.32
  "to _ to": -0.32
  "<platform version> _ it": -0.33
  "we $": -0.33
  "'before'": -0.33
  "we <w>": -0.33
  "^ what & in": -0.33
  "in _ is": -0.33
  "what & no subject": -0.33
  "<breaking> $": -0.34
  "replace & versions: 0": -0.34
  "newer $": -0.34
  "'how'": -0.34
  "^ when & is": -0.34
  "is <p>": -0.35
  "pinned & no subject": -0.35
  "there <w>": -0.35
  "affected we": -0.35
  "is available": -0.35
  "<platform version> <w>": -0.36
  "is <v>": -0.36
  "<known_issue> & a subject": -0.36
  "^ is & newer": -0.36
  "affected & versions: 0": -0.36
  "'since'": -0.37
  "is _ vulnerable": -0.37
  "vulnerable $": -0.37
  "vulnerable to": -0.37
  "<w> it": -0.37
  "yanked & versions: 1": -0.37
  "<added>": -0.37
  "there _ for": -0.37
  "for _ <v>": -0.37
  "you follow": -0.37
  "there & versions: 0": -0.37
  "newer & no subject": -0.38
  "^ how & <w>": -0.38
  "to upgrade": -0.38
  "fix with": -0.38
  "is _ <platform version>": -0.38
  "upgrade $": -0.38
  "with <v>": -0.39
  "we need": -0.39
  "<known_issue>": -0.39
  "still bug": -0.39
  "^ what & does": -0.39
  "<security> & a subject": -0.4
  "<w> risk": -0.4
  "does you": -0.4
  "<w> _ does": -0.4
  "is _ <v>": -0.4
  "versions & no subject": -0.4
  "versus & no subject": -0.41
  "<w> _ has": -0.41
  "bug & no subject": -0.41
  "last": -0.41
  "^ <w>": -0.41
  "<platform> on": -0.41
  "since & versions: 1": -0.41
  "when _ <w>": -0.41
  "replace & a subject": -0.41
  "'what'": -0.42
  "'whats'": -0.43
  "we is": -0.43
  "<v> <breaking>": -0.43
  "^ is & does": -0.43
  "what <p>": -0.43
  "versus": -0.43
  "'am'": -0.44
  "is version": -0.44
  "changes & a subject": -0.44
  "any _ in": -0.44
  "<p> it": -0.44
  "'issue'": -0.44
  "'notes'": -0.44
  "minimum & a subject": -0.44
  "newer & versions: 1": -0.44
  "to move": -0.44
  "projects": -0.45
  "affected by": -0.45
  "<v> to": -0.45
  "^ when & <w>": -0.46
  "it _ <platform>": -0.46
  "and $": -0.46
  "<p> fix": -0.46
  "any & versions: 1": -0.46
  "^ first": -0.46
  "^ does & affected": -0.46
  "changes & versions: 1": -0.46
  "^ is & vulnerable": -0.46
  "^ is & affected": -0.47
  "released & no subject": -0.48
  "<w> _ we": -0.48
  "'required'": -0.48
  "when _ <p>": -0.48
  "<breaking> & no subject": -0.48
  "version it": -0.49
  "we _ <p>": -0.49
  "how & a subject": -0.49
  "'my'": -0.49
  "for <p>": -0.5
  "'link'": -0.5
  "any $": -0.51
  "about & versions: 0": -0.51
  "<p> <platform>": -0.51
  "yanked $": -0.51
  "when does": -0.51
  "^ when & <p>": -0.51
  "removed _ <w>": -0.51
  "when & no subject": -0.51
  "^ fix": -0.51
  "available still": -0.51
  "versions & versions: 0": -0.51
  "upgrade <p>": -0.52
  "about _ in": -0.52
  "^ what & what": -0.52
  "'vulnerable'": -0.52
  "^ what": -0.52
  "has _ bug": -0.53
  "released $": -0.53
  "upgrade & no subject": -0.53
  "newer & a subject": -0.53
  "^ what & is": -0.54
  "'against'": -0.54
  "<platform> _ to": -0.55
  "newer & versions: 0": -0.55
  "replace": -0.55
  "when is": -0.55
  "in $": -0.56
  "latest _ it": -0.56
  "^ does & any": -0.56
  "what version": -0.56
  "is _ <p>": -0.57
  "bug _ <p>": -0.57
  "^ what & version": -0.57
  "^ how & <p>": -0.58
  "latest & versions: 1": -0.58
  "'under'": -0.59
  "since": -0.59
  "<security> & no subject": -0.59
  "^ what & we": -0.59
  "first": -0.59
  "when & versions: 0": -0.6
  "minimum": -0.6
  "to has": -0.6
  "^ when": -0.61
  "any & a subject": -0.61
  "^ when & when": -0.62
  "'safe'": -0.62
  "changes": -0.63
  "versions": -0.64
  "<v> _ it": -0.64
  "it latest": -0.65
  "^ does & <security>": -0.66
  "'known'": -0.66
  "yanked": -0.67
  "of & versions: 0": -0.67
  "any": -0.67
  "how & versions: 0": -0.68
  "you & no subject": -0.73
  "affected & versions: 1": -0.74
  "to in": -0.74
  "'changes'": -0.76
  "when & versions: 1": -0.76
  "^ what & <w>": -0.76
  "<security> & versions: 1": -0.76
  "'which'": -0.77
  "any & versions: 0": -0.78
  "is we": -0.79
  "'up'": -0.8
  "there fix": -0.82
  "risk & a subject": -0.83
  "'patched'": -0.83
  "to & no subject": -0.83
  "what": -0.83
  "affected & a subject": -0.83
  "^ what & <p>": -0.83
  "<security>": -0.84
  "newer": -0.84
  "when & a subject": -0.85
  "risk & versions: 1": -0.85
  "affected": -0.87
  "<security> $": -0.89
  "'get'": -0.95
  "risk": -1.01
  "'they'": -1.01
  "when": -1.04
  "what & a subject": -1.04
  "fix still": -1.05
  "'when'": -1.05
  "what & versions: 0": -1.07
  "'anything'": -1.08
  "is there": -1.16
  "'present'": -1.25
affected:
  "vulnerable to": 1.42
  "'present'": 1.38
  "fix with": 1.19
  "affected": 1.17
  "affected & a subject": 1.15
  "'against'": 1.13
  "bug": 1.09
  "ref": 1.09
  "'have'": 1.08
  "affected & versions: 1": 1.08
  "bug & versions: 1": 1.06
  "'problem'": 1.03
  "^ does & bug": 1.02
  "<w> bug": 1.0
  "to _ <security>": 0.99
  "^ is & affected": 0.97
  "bug & a subject": 0.96
  "is _ affected": 0.95
  "'vulnerable'": 0.95
  "affected & versions: 0": 0.95
  "'patched'": 0.94
  "'affected'": 0.94
  "^ does & affected": 0.93
  "'does'": 0.92
  "^ is & vulnerable": 0.91
  "'safe'": 0.91
  "'us'": 0.9
  "has _ bug": 0.89
  "bug _ <p>": 0.88
  "vulnerable _ <w>": 0.88
  "<v> _ with": 0.88
  "with <w>": 0.86
  "affected we": 0.86
  "we $": 0.84
  "safe from": 0.83
  "'hit'": 0.83
  "'issue'": 0.83
  "bug $": 0.82
  "with & versions: 1": 0.8
  "affected by": 0.8
  "<w> affected": 0.79
  "fix _ <w>": 0.79
  "we affected": 0.79
  "available in": 0.79
  "<v> fix": 0.78
  "we _ to": 0.76
  "'still'": 0.76
  "still _ on": 0.76
  "risk & a subject": 0.75
  "^ is & to": 0.74
  "affected $": 0.74
  "vulnerable _ <platform>": 0.72
  "<v> affected": 0.72
  "vulnerable": 0.72
  "is we": 0.7
  "^ is & in": 0.7
  "<security> $": 0.7
  "'from'": 0.69
  "bug on": 0.69
  "^ does & has": 0.68
  "^ is & available": 0.68
  "affected _ <w>": 0.67
  "vulnerable & a subject": 0.67
  "still bug": 0.65
  "^ does & <platform>": 0.65
  "affected & no subject": 0.65
  "by & a subject": 0.64
  "still _ in": 0.64
  "with & a subject": 0.64
  "from & a subject": 0.63
  "^ is & with": 0.62
  "risk we": 0.62
  "from": 0.62
  "available on": 0.6
  "by": 0.6
  "<v> & a subject": 0.6
  "risk": 0.6
  "<v> _ from": 0.6
  "to <platform>": 0.59
  "^ does": 0.59
  "affected to": 0.58
  "is <v>": 0.58
  "<w> _ we": 0.57
  "bug & no subject": 0.56
  "^ is & on": 0.56
  "^ does & does": 0.56
  "<platform> <security>": 0.56
  "from & versions: 1": 0.55
  "'affect'": 0.55
  "still has": 0.54
  "<platform version> & a subject": 0.54
  "does affected": 0.54
  "'impact'": 0.53
  "we & versions: 0": 0.53
  "<v> _ affected": 0.52
  "^ is & by": 0.52
  "vulnerable & versions: 1": 0.52
  "safe & a subject": 0.51
  "^ does & <p>": 0.51
  "^ does & risk": 0.51
  "for _ <v>": 0.51
  "from <platform>": 0.51
  "is _ vulnerable": 0.5
  "still": 0.5
  "to $": 0.5
  "on & a subject": 0.49
  "by $": 0.49
  "bug in": 0.49
  "<platform> & a subject": 0.49
  "'to'": 0.48
  "with": 0.48
  "subject words: 2": 0.47
  "by & versions: 0": 0.47
  "^ does & still": 0.46
  "we _ by": 0.46
  "^ is & bug": 0.46
  "still affected": 0.46
  "we & a subject": 0.46
  "'exposed'": 0.45
  "risk & versions: 1": 0.45
  "in & a subject": 0.45
  "versions: 1": 0.45
  "is & a subject": 0.45
  "to <w>": 0.44
  "'bite'": 0.44
  "^ is": 0.44
  "<platform>": 0.43
  "by & versions: 1": 0.43
  "is available": 0.43
  "subject words: 3": 0.43
  "has <w>": 0.43
  "does _ we": 0.43
  "on": 0.42
  "<v> & versions: 1": 0.42
  "from <w>": 0.42
  "^ does & <v>": 0.42
  "^ is & is": 0.42
  "still & a subject": 0.42
  "<p> & versions: 1": 0.42
  "has <platform>": 0.41
  "still vulnerable": 0.41
  "<w> version": 0.41
  "still & versions: 1": 0.41
  "does risk": 0.41
  "to & a subject": 0.41
  "^ is & <platform>": 0.4
  "by it": 0.4
  "on <platform>": 0.4
  "to": 0.4
  "'is'": 0.4
  "<v> vulnerable": 0.39
  "<p> <v>": 0.39
  "<v>": 0.39
  "'on'": 0.39
  "safe & versions: 1": 0.39
  "we vulnerable": 0.38
  "available for": 0.38
  "<p> _ has": 0.38
  "has _ <security>": 0.37
  "vulnerable & versions: 0": 0.37
  "'suffer'": 0.37
  "is": 0.37
  "<p> _ will": 0.37
  "link in": 0.36
  "^ is & <v>": 0.36
  "^ does & <platform version>": 0.36
  "'crash'": 0.36
  "<w> <security>": 0.36
  "is _ <v>": 0.36
  "on & versions: 1": 0.36
  "does & versions: 1": 0.35
  "is & versions: 1": 0.35
  "affected _ it": 0.35
  "we": 0.35
  "is _ available": 0.34
  "<v> safe": 0.34
  "to & versions: 1": 0.33
  "'apply'": 0.33
  "affected from": 0.33
  "version _ of": 0.33
  "<p> _ vulnerable": 0.32
  "still _ <w>": 0.32
  "does & a subject": 0.32
  "<w> _ bug": 0.32
  "will & a subject": 0.32
  "available _ <p>": 0.31
  "<w> still": 0.31
  "'in'": 0.31
  "^ will": 0.31
  "'leak'": 0.31
  "still & versions: 0": 0.3
  "in": 0.3
  "<p> & a subject": 0.3
  "<platform version>": 0.3
  "^ is & for": 0.29
  "has & versions: 1": 0.29
  "is _ version": 0.29
  "<w> link": 0.29
  "'bug'": 0.29
  "available & versions: 1": 0.28
  "'will'": 0.28
  "<v> still": 0.28
  "for <p>": 0.28
  "<w> risk": 0.28
  "<w> & versions: 1": 0.28
  "does _ <v>": 0.28
  "available": 0.28
  "^ is & still": 0.28
  "<p> _ affected": 0.27
  "'am'": 0.27
  "does <platform>": 0.27
  "bug _ <platform>": 0.26
  "version <w>": 0.25
  "<w> and": 0.25
  "will & versions: 1": 0.25
  "<p> _ fix": 0.25
  "bug & versions: 0": 0.25
  "<v> on": 0.24
  "is <p>": 0.24
  "bug _ <v>": 0.24
  "does": 0.24
  "^ is & we": 0.23
  "and <w>": 0.23
  "<v> _ <p>": 0.23
  "available & a subject": 0.22
  "^ is & <security>": 0.22
  "^ does & and": 0.22
  "<platform> & versions: 1": 0.22
  "on _ <v>": 0.22
  "and _ bug": 0.22
  "from _ bug": 0.21
  "<platform> bug": 0.21
  "version <v>": 0.21
  "and & versions: 1": 0.21
  "<p> _ from": 0.21
  "^ is & <platform version>": 0.21
  "still available": 0.21
  "in _ <w>": 0.21
  "^ does & of": 0.2
  "in new": 0.2
  "'we'": 0.2
  "<v> _ has": 0.2
  "still _ for": 0.18
  "from $": 0.18
  "<platform> & versions: 0": 0.18
  "safe": 0.18
  "<platform version> & versions: 0": 0.18
  "and & a subject": 0.18
  "bug for": 0.17
  "<security>": 0.17
  "<v> _ by": 0.16
  "safe _ <w>": 0.16
  "on _ still": 0.16
  "risk <p>": 0.16
  "in $": 0.16
  "affected _ <p>": 0.16
  "on <p>": 0.15
  "^ is & <p>": 0.15
  "in & versions: 0": 0.15
  "will": 0.15
  "is version": 0.15
  "<platform version> still": 0.15
  "with _ <w>": 0.15
  "<security> & versions: 1": 0.15
  "^ does & <w>": 0.14
  "<platform> <platform version>": 0.14
  "affected _ <platform>": 0.14
  "<w> _ new": 0.14
  "<security> & no subject": 0.14
  "<w> _ in": 0.14
  "<platform> _ affected": 0.14
  "'are'": 0.13
  "has": 0.13
  "in & versions: 1": 0.13
  "still _ by": 0.13
  "<v> _ to": 0.13
  "to & versions: 0": 0.13
  "use _ <v>": 0.12
  "we & no subject": -0.12
  "changes & versions: 1": -0.12
  "<breaking> & versions: 1": -0.13
  "'secure'": -0.13
  "can": -0.13
  "<w> from": -0.13
  "^ is & of": -0.13
  "when _ <p>": -0.13
  "newer $": -0.13
  "<w>": -0.13
  "follow $": -0.14
  "yanked": -0.14
  "always": -0.14
  "version": -0.14
  "<v> _ <security>": -0.14
  "since": -0.14
  "^ what & to": -0.14
  "what version": -0.14
  "is there": -0.15
  "^ what & does": -0.15
  "when does": -0.15
  "by any": -0.15
  "<security> <w>": -0.15
  "<v> _ <v>": -0.15
  "it & versions: 0": -0.15
  "^ does & follow": -0.15
  "<p> version": -0.16
  "affected _ any": -0.16
  "<w> & a subject": -0.16
  "in & no subject": -0.16
  "follow": -0.17
  "released & versions: 1": -0.17
  "period": -0.17
  "latest & no subject": -0.17
  "it": -0.17
  "support": -0.17
  "'whats'": -0.17
  "<w> _ fix": -0.18
  "versions": -0.18
  "'regression'": -0.19
  "it & a subject": -0.19
  "to _ <v>": -0.19
  "for & no subject": -0.19
  "^ when & <w>": -0.19
  "<p> & versions: 2 or more": -0.2
  "fix for": -0.2
  "any <security>": -0.2
  "move": -0.2
  "<w> _ <p>": -0.2
  "'anything'": -0.2
  "^ how": -0.21
  "^ how & how": -0.21
  "any & versions: 1": -0.21
  "how": -0.21
  "^ we": -0.22
  "'latest'": -0.22
  "fix": -0.22
  "'how'": -0.22
  "we to": -0.22
  "is it": -0.22
  "'did'": -0.23
  "available $": -0.23
  "<w> by": -0.23
  "<v> version": -0.23
  "latest & versions: 0": -0.23
  "'my'": -0.24
  "<p> _ is": -0.24
  "upgrade": -0.24
  "^ when & <p>": -0.24
  "'use'": -0.24
  "versions: 2 or more": -0.25
  "<w> <p>": -0.25
  "<v> & versions: 2 or more": -0.25
  "does _ has": -0.25
  "'ok'": -0.25
  "'exist'": -0.25
  "safe to": -0.26
  "changes": -0.26
  "to <p>": -0.26
  "is fix": -0.26
  "there & versions: 1": -0.27
  "'with'": -0.27
  "there & a subject": -0.27
  "'up'": -0.27
  "we has": -0.28
  "does we": -0.28
  "safe & no subject": -0.28
  "fix & a subject": -0.28
  "<p> <w>": -0.29
  "<breaking>": -0.29
  "'that'": -0.29
  "on & no subject": -0.3
  "when & a subject": -0.3
  "'which'": -0.3
  "<w> _ it": -0.3
  "newer": -0.3
  "'get'": -0.3
  "^ is & has": -0.31
  "version & no subject": -0.31
  "what & versions: 1": -0.31
  "^ what & is": -0.32
  "still on": -0.32
  "<w> _ <v>": -0.32
  "^ what & we": -0.32
  "fix & versions: 0": -0.33
  "^ does & fix": -0.33
  "^ what & <v>": -0.34
  "is <w>": -0.34
  "it bug": -0.34
  "still _ <p>": -0.34
  "<w> fix": -0.34
  "^ is & there": -0.34
  "version & versions: 0": -0.35
  "^ when": -0.35
  "^ when & when": -0.35
  "safe $": -0.36
  "when & versions: 0": -0.37
  "latest": -0.37
  "any & versions: 0": -0.37
  "^ is & any": -0.37
  "^ what & version": -0.38
  "version $": -0.38
  "'built-in'": -0.38
  "<p> _ <w>": -0.39
  "'available'": -0.4
  "'patch'": -0.42
  "we _ <w>": -0.42
  "^ what & <w>": -0.43
  "released": -0.43
  "available to": -0.44
  "<w> to": -0.44
  "'any'": -0.45
  "is _ <w>": -0.45
  "when": -0.45
  "'when'": -0.45
  "'good'": -0.45
  "'there'": -0.46
  "there": -0.46
  "'do'": -0.47
  "'already'": -0.47
  "any & no subject": -0.48
  "<p> $": -0.48
  "'was'": -0.49
  "<w> $": -0.49
  "what & a subject": -0.5
  "<v> & no subject": -0.5
  "^ what & <p>": -0.53
  "'release'": -0.54
  "what & no subject": -0.55
  "'what'": -0.56
  "'fix'": -0.58
  "what & versions: 0": -0.6
  "<w> & versions: 0": -0.61
  "any": -0.62
  "subject words: 0": -0.64
  "^ what & what": -0.65
  "^ what": -0.65
  "versions: 0": -0.66
  "<p> & no subject": -0.66
  "what": -0.68
  "<p> & versions: 0": -0.68
  "fix $": -0.68
  "vulnerable $": -0.78
  "'fixed'": -0.81
  "^ <w>": -0.82
replacement:
  "replace": 1.39
  "replace & a subject": 1.38
  "replace & versions: 0": 1.33
  "what replace": 1.25
  "new <w>": 1.23
  "'alternative'": 1.19
  "^ what & replace": 1.19
  "replace $": 1.19
  "<w> replace": 1.18
  "'replacement'": 1.15
  "replace _ <w>": 1.14
  "'replaces'": 1.12
  "'was'": 1.1
  "what $": 1.1
  "<p> _ replace": 1.07
  "new _ for": 1.03
  "replace <w>": 1.03
  "replace for": 0.96
  "what _ <w>": 0.93
  "replace _ in": 0.89
  "new _ of": 0.88
  "replace & no subject": 0.84
  "we move": 0.82
  "<w> in": 0.82
  "subject words: 3": 0.81
  "^ replace": 0.8
  "subject words: 2": 0.79
  "replace to": 0.78
  "^ how & move": 0.78
  "subject words: 4": 0.76
  "'what'": 0.76
  "<w> _ <p>": 0.76
  "^ what & use": 0.76
  "replace & versions: 1": 0.75
  "^ is & replace": 0.72
  "does _ move": 0.71
  "what _ we": 0.69
  "move & versions: 0": 0.69
  "what does": 0.66
  "does <w>": 0.66
  "move & a subject": 0.66
  "what should": 0.62
  "replace it": 0.61
  "move <w>": 0.61
  "what & a subject": 0.61
  "^ what & gone": 0.6
  "move": 0.6
  "from <w>": 0.6
  "what _ it": 0.59
  "'move'": 0.58
  "what": 0.57
  "^ what & in": 0.54
  "^ what & does": 0.54
  "use $": 0.53
  "what & versions: 0": 0.52
  "move _ from": 0.52
  "'migrate'": 0.52
  "since _ upgrade": 0.51
  "^ what & <w>": 0.51
  "^ what": 0.51
  "we use": 0.5
  "from": 0.5
  "from & a subject": 0.5
  "from & versions: 0": 0.49
  "is _ what": 0.49
  "does & a subject": 0.48
  "<w> _ and": 0.48
  "'successor'": 0.47
  "we _ replace": 0.46
  "<p> _ what": 0.45
  "does & versions: 0": 0.44
  "in <p>": 0.44
  "of <w>": 0.44
  "^ what & what": 0.44
  "there replace": 0.44
  "'from'": 0.43
  "<p> upgrade": 0.43
  "new & a subject": 0.43
  "'instead'": 0.42
  "to _ <w>": 0.42
  "^ what & should": 0.42
  "there & a subject": 0.42
  "'call'": 0.42
  "<w> _ replace": 0.41
  "'deprecated'": 0.39
  "'replaced'": 0.39
  "'new'": 0.39
  "since <p>": 0.38
  "in & a subject": 0.38
  "deprecated & versions: 0": 0.38
  "<w> for": 0.37
  "to from": 0.37
  "what new": 0.36
  "<w> deprecated": 0.36
  "is _ replace": 0.36
  "use & versions: 0": 0.36
  "'did'": 0.36
  "'we'": 0.35
  "and what": 0.35
  "deprecated": 0.34
  "^ what & new": 0.34
  "list _ what": 0.33
  "move to": 0.33
  "does we": 0.33
  "should & versions: 0": 0.33
  "^ is & and": 0.33
  "in _ <v>": 0.33
  "<w> is": 0.32
  "^ how & from": 0.32
  "use & a subject": 0.32
  "deprecated _ what": 0.32
  "gone & a subject": 0.31
  "'bump'": 0.31
  "should _ move": 0.31
  "use replace": 0.31
  "deprecated & a subject": 0.31
  "'do'": 0.31
  "we & a subject": 0.31
  "^ is & what": 0.3
  "should": 0.3
  "should we": 0.29
  "<w> & a subject": 0.29
  "upgrade $": 0.29
  "^ is & deprecated": 0.29
  "replace of": 0.29
  "<w>": 0.28
  "use": 0.28
  "^ what & we": 0.28
  "'should'": 0.28
  "we what": 0.28
  "there & versions: 0": 0.27
  "<w> & versions: 0": 0.26
  "is gone": 0.26
  "^ what & from": 0.26
  "gone & versions: 0": 0.26
  "of & a subject": 0.25
  "is removed": 0.25
  "^ does & replace": 0.24
  "for <w>": 0.24
  "is there": 0.24
  "should & a subject": 0.24
  "<w> _ gone": 0.24
  "^ is & there": 0.23
  "^ how & <w>": 0.23
  "what is": 0.23
  "is & a subject": 0.22
  "does _ use": 0.22
  "^ how & we": 0.22
  "what & versions: 1": 0.22
  "for _ in": 0.22
  "deprecated $": 0.21
  "how & a subject": 0.21
  "<w> since": 0.21
  "'tell'": 0.21
  "is _ deprecated": 0.21
  "new & versions: 0": 0.21
  "'supersedes'": 0.21
  "to & a subject": 0.21
  "'substitute'": 0.2
  "is <w>": 0.2
  "we & versions: 0": 0.2
  "gone": 0.2
  "'it'": 0.2
  "does": 0.2
  "<w> new": 0.2
  "^ what & since": 0.19
  "removed $": 0.18
  "<p> <w>": 0.18
  "deprecated and": 0.18
  "in _ of": 0.18
  "follow _ replace": 0.18
  "what can": 0.17
  "for & versions: 0": 0.17
  "<w> _ is": 0.17
  "'removed'": 0.17
  "is replace": 0.17
  "what _ replace": 0.17
  "for & a subject": 0.16
  "'after'": 0.16
  "follow & versions: 0": 0.16
  "^ <p>": 0.16
  "<w> _ removed": 0.16
  "how _ we": 0.16
  "in & versions: 1": 0.15
  "we does": 0.14
  "should _ use": 0.14
  "new": 0.14
  "we _ in": 0.13
  "<w> _ to": 0.13
  "follow & a subject": 0.13
  "to & versions: 0": 0.13
  "how & versions: 0": 0.12
  "released $": -0.12
  "what _ in": -0.12
  "for & versions: 1": -0.12
  "it": -0.13
  "version <v>": -0.13
  "changes": -0.13
  "what & no subject": -0.13
  "<w> move": -0.13
  "<security> & versions: 1": -0.13
  "when _ <p>": -0.13
  "link & versions: 0": -0.13
  "<p> & a subject": -0.14
  "fix & versions: 1": -0.14
  "'any'": -0.14
  "<platform> & versions: 1": -0.14
  "^ does & <w>": -0.15
  "released & versions: 0": -0.15
  "about & a subject": -0.15
  "<platform version> $": -0.15
  "of & no subject": -0.15
  "latest & no subject": -0.15
  "has & no subject": -0.15
  "in & no subject": -0.15
  "^ does": -0.16
  "<v> & a subject": -0.16
  "when does": -0.16
  "<v> _ <v>": -0.16
  "use _ for": -0.16
  "on & versions: 1": -0.16
  "fix $": -0.16
  "<w> _ we": -0.16
  "^ we": -0.16
  "what _ <p>": -0.16
  "support": -0.17
  "^ what & about": -0.17
  "'whats'": -0.17
  "'have'": -0.17
  "has & versions: 1": -0.18
  "we is": -0.18
  "<platform version> & no subject": -0.18
  "<p> & versions: 2 or more": -0.18
  "'is'": -0.19
  "'fixed'": -0.19
  "^ what & next": -0.19
  "is <p>": -0.19
  "latest & a subject": -0.2
  "<w> _ in": -0.2
  "next & a subject": -0.21
  "for & no subject": -0.21
  "about & versions: 0": -0.21
  "when _ <w>": -0.21
  "you & versions: 0": -0.21
  "'this'": -0.21
  "^ does & does": -0.22
  "upgrade to": -0.22
  "still": -0.22
  "is _ <p>": -0.22
  "'happened'": -0.22
  "how & no subject": -0.22
  "^ does & <v>": -0.22
  "versions & versions: 0": -0.23
  "^ how & use": -0.23
  "on & versions: 0": -0.23
  "link": -0.23
  "you": -0.23
  "we $": -0.23
  "to & versions: 1": -0.24
  "has <w>": -0.24
  "<platform> & a subject": -0.24
  "any & no subject": -0.24
  "^ when & <p>": -0.24
  "'good'": -0.24
  "versions: 2 or more": -0.24
  "<v> & versions: 2 or more": -0.24
  "safe & versions: 0": -0.25
  "^ when & is": -0.25
  "has & versions: 0": -0.25
  "version $": -0.26
  "version & versions: 1": -0.27
  "'are'": -0.27
  "<p> _ <v>": -0.27
  "fix & versions: 0": -0.27
  "'about'": -0.28
  "'you'": -0.28
  "what _ of": -0.28
  "<w> _ does": -0.28
  "when is": -0.28
  "<w> to": -0.29
  "^ <w>": -0.29
  "next & versions: 0": -0.29
  "safe & a subject": -0.29
  "has & a subject": -0.3
  "^ should": -0.3
  "'our'": -0.3
  "we & versions: 1": -0.3
  "what _ is": -0.3
  "new $": -0.3
  "<platform version> & versions: 0": -0.3
  "upgrade": -0.31
  "on & a subject": -0.31
  "next": -0.32
  "<v> $": -0.32
  "<security>": -0.32
  "about": -0.32
  "<platform> <platform version>": -0.32
  "'latest'": -0.33
  "released": -0.33
  "it & a subject": -0.33
  "^ does & <p>": -0.33
  "versions": -0.34
  "does & versions: 1": -0.34
  "'go'": -0.34
  "^ what & version": -0.34
  "to & no subject": -0.34
  "^ how & <p>": -0.35
  "^ what & safe": -0.36
  "what version": -0.36
  "^ is & <v>": -0.36
  "does & no subject": -0.37
  "any": -0.37
  "<platform version>": -0.38
  "<platform> & no subject": -0.38
  "what <p>": -0.39
  "is for": -0.39
  "'on'": -0.4
  "latest & versions: 0": -0.4
  "what _ for": -0.41
  "<p> & versions: 0": -0.41
  "fix & a subject": -0.42
  "<p> <v>": -0.42
  "<p> & versions: 1": -0.43
  "fix": -0.44
  "^ when & <w>": -0.44
  "safe": -0.44
  "on": -0.44
  "latest": -0.44
  "versions: 1": -0.45
  "<platform> & versions: 0": -0.45
  "when & a subject": -0.46
  "<p> version": -0.46
  "<p> _ <w>": -0.46
  "is _ <w>": -0.46
  "has": -0.47
  "'does'": -0.47
  "version & no subject": -0.48
  "'release'": -0.48
  "<v> & versions: 1": -0.48
  "use <p>": -0.49
  "we _ <p>": -0.49
  "^ when": -0.49
  "is & versions: 1": -0.49
  "does <p>": -0.5
  "subject words: 1": -0.5
  "^ when & when": -0.5
  "when & versions: 0": -0.51
  "'version'": -0.51
  "we upgrade": -0.51
  "version & a subject": -0.51
  "<v>": -0.52
  "<platform>": -0.52
  "we & no subject": -0.53
  "<p>": -0.54
  "'upgrade'": -0.55
  "when": -0.56
  "new _ <w>": -0.56
  "ref": -0.57
  "'when'": -0.57
  "is & no subject": -0.57
  "what for": -0.58
  "period": -0.62
  "is _ of": -0.62
  "<v> & no subject": -0.63
  "version": -0.65
  "version & versions: 0": -0.68
  "'which'": -0.69
  "what <w>": -0.71
  "<p> & no subject": -0.73
  "subject words: 0": -0.76
minimum:
  "'oldest'": 1.75
  "minimum": 1.59
  "minimum & a subject": 1.52
  "minimum & versions: 0": 1.39
  "'msrv'": 1.37
  "<platform> _ <p>": 1.36
  "^ minimum": 1.31
  "minimum & versions: 1": 1.25
  "what <platform>": 1.23
  "'min'": 1.23
  "minimum <p>": 1.21
  "'required'": 1.18
  "'get'": 1.14
  "minimum _ version": 1.13
  "'minimum'": 1.12
  "minimum & no subject": 1.07
  "need $": 1.06
  "^ <platform>": 1.05
  "support $": 1.02
  "^ what & need": 1.02
  "<platform> & versions: 1": 1.01
  "<platform> of": 0.96
  "need": 0.95
  "<p> _ <p>": 0.95
  "first <p>": 0.95
  "need & a subject": 0.94
  "need & versions: 1": 0.93
  "'old'": 0.93
  "<platform> need": 0.91
  "^ what & minimum": 0.91
  "what first": 0.89
  "<platform> & no subject": 0.88
  "'lowest'": 0.87
  "<platform>": 0.87
  "<platform> for": 0.86
  "minimum <platform>": 0.86
  "how date": 0.86
  "what _ <p>": 0.83
  "version does": 0.82
  "work on": 0.82
  "need & no subject": 0.81
  "^ how & date": 0.81
  "we need": 0.8
  "'requirements'": 0.8
  "minimum $": 0.8
  "need & versions: 0": 0.78
  "what minimum": 0.78
  "^ what & <platform>": 0.78
  "does _ need": 0.77
  "need for": 0.75
  "<platform> does": 0.74
  "<platform> version": 0.73
  "to has": 0.72
  "on $": 0.7
  "move version": 0.69
  "version <p>": 0.68
  "need _ <p>": 0.67
  "minimum version": 0.66
  "first & a subject": 0.65
  "version & a subject": 0.63
  "'go'": 0.63
  "<platform> _ <platform>": 0.62
  "^ what & <p>": 0.62
  "version _ we": 0.61
  "how & versions: 1": 0.61
  "latest <p>": 0.61
  "'requirement'": 0.61
  "version _ support": 0.6
  "^ what & does": 0.59
  "<v> _ minimum": 0.58
  "date <platform>": 0.57
  "<p> support": 0.56
  "^ how & <v>": 0.56
  "what _ does": 0.55
  "is _ need": 0.54
  "need _ version": 0.54
  "'version'": 0.53
  "^ what & support": 0.52
  "^ what & latest": 0.52
  "need _ use": 0.51
  "first & versions: 0": 0.51
  "<platform> & versions: 0": 0.5
  "first": 0.5
  "^ what & to": 0.5
  "move & no subject": 0.5
  "to use": 0.49
  "what _ version": 0.49
  "does we": 0.48
  "'fix'": 0.48
  "date <w>": 0.48
  "<p> <v>": 0.48
  "<w> fix": 0.48
  "'need'": 0.48
  "date": 0.48
  "<platform> minimum": 0.48
  "date _ can": 0.48
  "how _ <platform>": 0.47
  "'do'": 0.47
  "versions does": 0.46
  "<v> _ need": 0.46
  "'latest'": 0.46
  "date & a subject": 0.46
  "<v> need": 0.45
  "^ how & can": 0.45
  "for <p>": 0.44
  "for _ <v>": 0.44
  "what _ versions": 0.44
  "<p> _ need": 0.44
  "'run'": 0.43
  "<p> $": 0.43
  "'which'": 0.42
  "we _ to": 0.42
  "^ what & version": 0.41
  "support & versions: 0": 0.41
  "with _ <w>": 0.4
  "<p> for": 0.4
  "'support'": 0.4
  "'floor'": 0.4
  "bug & versions: 0": 0.4
  "<v> _ <platform>": 0.4
  "<platform> versions": 0.39
  "<v> minimum": 0.39
  "'how'": 0.39
  "fix $": 0.38
  "<p> _ on": 0.38
  "<platform> & a subject": 0.37
  "version & versions: 0": 0.37
  "<p> & a subject": 0.37
  "version _ latest": 0.37
  "<platform> _ of": 0.37
  "<p> & versions: 0": 0.36
  "date _ does": 0.36
  "'that'": 0.35
  "<p> need": 0.35
  "^ how & <p>": 0.34
  "has _ <w>": 0.34
  "<w> _ version": 0.34
  "it has": 0.34
  "<platform> _ need": 0.33
  "^ how": 0.33
  "support & no subject": 0.33
  "^ first": 0.32
  "<p> does": 0.32
  "<platform> _ <v>": 0.32
  "<p> _ we": 0.32
  "<p> _ <w>": 0.31
  "^ what & we": 0.31
  "^ how & <platform>": 0.31
  "<p> _ minimum": 0.31
  "of & versions: 1": 0.31
  "to _ next": 0.31
  "what _ <platform>": 0.31
  "<p> & versions: 1": 0.3
  "how": 0.3
  "we _ for": 0.3
  "of _ <v>": 0.29
  "<v> & versions: 1": 0.29
  "<p> _ does": 0.28
  "<p> version": 0.28
  "latest _ work": 0.28
  "^ what & <w>": 0.28
  "can <p>": 0.28
  "version": 0.28
  "^ what & on": 0.28
  "move & versions: 1": 0.28
  "^ what & versions": 0.27
  "version _ need": 0.27
  "<p> minimum": 0.27
  "'for'": 0.27
  "need <w>": 0.27
  "<platform> can": 0.27
  "need <platform>": 0.27
  "version it": 0.27
  "<p> _ it": 0.27
  "<platform> _ does": 0.27
  "'versions'": 0.27
  "<v>": 0.27
  "can & versions: 1": 0.27
  "support": 0.26
  "move": 0.26
  "<v> & no subject": 0.26
  "need _ <platform>": 0.26
  "<p>": 0.26
  "<p> work": 0.26
  "fix & versions: 0": 0.26
  "'of'": 0.25
  "versions: 1": 0.25
  "of <platform>": 0.25
  "what <w>": 0.25
  "bug": 0.25
  "can _ <v>": 0.25
  "date & versions: 0": 0.25
  "with & versions: 0": 0.25
  "what _ minimum": 0.25
  "how & no subject": 0.25
  "^ is & of": 0.24
  "<v> <platform>": 0.24
  "^ what & what": 0.24
  "in <w>": 0.24
  "<p> it": 0.24
  "what & a subject": 0.24
  "of": 0.23
  "for & versions: 1": 0.23
  "date & versions: 1": 0.23
  "need _ <w>": 0.23
  "^ what & bug": 0.23
  "need of": 0.23
  "<w> bug": 0.23
  "with & a subject": 0.23
  "for": 0.22
  "next <w>": 0.22
  "versions _ <p>": 0.22
  "^ what & fix": 0.21
  "latest & versions: 0": 0.21
  "what & versions: 0": 0.21
  "^ how & how": 0.21
  "'i'": 0.21
  "work & a subject": 0.2
  "<w> _ minimum": 0.2
  "version of": 0.2
  "^ does & follow": 0.2
  "what": 0.2
  "^ is & <platform>": 0.19
  "bug & a subject": 0.19
  "^ what & it": 0.19
  "does": 0.19
  "is <platform>": 0.19
  "'use'": 0.19
  "does & versions: 0": 0.19
  "need <p>": 0.19
  "safe & versions: 0": 0.19
  "'whats'": 0.18
  "<w> _ <v>": 0.18
  "version _ has": 0.18
  "to _ <p>": 0.17
  "minimum _ <platform>": 0.17
  "on & a subject": 0.17
  "does <p>": 0.17
  "work": 0.16
  "'does'": 0.16
  "it support": 0.16
  "safe _ <w>": 0.16
  "<platform> _ <w>": 0.16
  "'leak'": 0.16
  "<platform> _ for": 0.16
  "for & no subject": 0.16
  "^ what": 0.16
  "we & a subject": 0.16
  "what is": 0.15
  "safe $": 0.15
  "^ what & first": 0.15
  "^ what & is": 0.15
  "^ how & support": 0.14
  "<w> version": 0.14
  "on & versions: 0": 0.14
  "of & no subject": 0.14
  "first _ version": 0.14
  "'ok'": 0.14
  "it _ <w>": 0.13
  "^ does & you": 0.13
  "^ we": 0.13
  "what _ latest": 0.13
  "<p> _ has": 0.13
  "need to": 0.13
  "list _ what": 0.12
  "for <w>": 0.12
  "what _ of": 0.12
  "will": -0.12
  "and & no subject": -0.12
  "replace & versions: 0": -0.13
  "to _ what": -0.13
  "always": -0.13
  "in & a subject": -0.13
  "we has": -0.13
  "'what'": -0.14
  "new": -0.14
  "we & no subject": -0.14
  "<platform version> & a subject": -0.14
  "<p> _ <v>": -0.14
  "changes & versions: 0": -0.14
  "<breaking>": -0.14
  "^ what & released": -0.14
  "subject words: 2": -0.14
  "can we": -0.14
  "to & no subject": -0.15
  "latest & versions: 1": -0.15
  "in <p>": -0.15
  "version _ <w>": -0.15
  "'any'": -0.16
  "since & no subject": -0.16
  "removed": -0.16
  "'in'": -0.16
  "<v> _ <v>": -0.16
  "with & no subject": -0.16
  "support _ <platform version>": -0.16
  "in": -0.17
  "next & no subject": -0.17
  "since & versions: 1": -0.17
  "what new": -0.17
  "^ what & <security>": -0.18
  "on <p>": -0.18
  "replace & a subject": -0.18
  "pinned": -0.18
  "there": -0.18
  "^ when & <w>": -0.18
  "it $": -0.19
  "'there'": -0.19
  "first version": -0.19
  "^ need": -0.19
  "released & versions: 0": -0.19
  "<platform version> $": -0.19
  "upgrade & no subject": -0.2
  "<platform version>": -0.2
  "'since'": -0.2
  "<security> $": -0.2
  "<p> & versions: 2 or more": -0.2
  "we $": -0.2
  "support _ <v>": -0.2
  "'is'": -0.2
  "what _ we": -0.2
  "'about'": -0.21
  "add": -0.21
  "'upgrade'": -0.21
  "support <p>": -0.22
  "in & versions: 1": -0.22
  "<platform> <platform version>": -0.22
  "still": -0.24
  "changes & versions: 1": -0.24
  "when does": -0.24
  "^ <w>": -0.24
  "link & no subject": -0.24
  "<security> & a subject": -0.24
  "about": -0.24
  "replace": -0.24
  "^ when & <p>": -0.24
  "'and'": -0.24
  "versions: 2 or more": -0.25
  "'fixed'": -0.25
  "when _ <p>": -0.25
  "<v> & versions: 2 or more": -0.25
  "what version": -0.25
  "any & no subject": -0.26
  "<p> <w>": -0.26
  "link": -0.26
  "^ does & <p>": -0.26
  "<security> & versions: 0": -0.26
  "date for": -0.27
  "and": -0.27
  "'date'": -0.27
  "fix & versions: 1": -0.28
  "to follow": -0.28
  "released & no subject": -0.28
  "when & a subject": -0.28
  "version date": -0.29
  "^ does & <w>": -0.29
  "is & a subject": -0.3
  "<platform version> & versions: 1": -0.3
  "need _ <platform version>": -0.3
  "when & no subject": -0.3
  "upgrade": -0.31
  "has $": -0.31
  "versions: 0": -0.32
  "is & no subject": -0.32
  "^ is & is": -0.32
  "has & versions: 1": -0.32
  "date _ <p>": -0.33
  "<p> <platform>": -0.33
  "work $": -0.35
  "^ when & when": -0.35
  "^ when": -0.35
  "<security> & versions: 1": -0.35
  "^ is": -0.35
  "^ does & <v>": -0.36
  "^ does & need": -0.36
  "'earliest'": -0.37
  "since": -0.38
  "has & no subject": -0.38
  "any": -0.39
  "when & versions: 0": -0.4
  "<security> & no subject": -0.41
  "^ does & does": -0.41
  "what _ <w>": -0.43
  "'patch'": -0.43
  "changes & no subject": -0.45
  "period": -0.45
  "released": -0.46
  "is": -0.47
  "^ does": -0.47
  "need _ follow": -0.47
  "what does": -0.48
  "ref": -0.5
  "'our'": -0.52
  "when": -0.54
  "'when'": -0.54
  "^ what & date": -0.55
  "'was'": -0.56
  "changes": -0.56
  "is & versions: 0": -0.58
  "'did'": -0.59
  "<security>": -0.67
  "'release'": -0.68
  "'have'": -0.91
  "'first'": -0.97
last:
  "version _ <p>": 1.2
  "'that'": 1.05
  "to what": 1.04
  "last": 1.02
  "'we'": 1.01
  "version does": 1.0
  "to _ version": 1.0
  "what _ <p>": 0.99
  "what _ does": 0.95
  "has <w>": 0.95
  "'highest'": 0.94
  "last _ version": 0.94
  "last <p>": 0.94
  "^ to": 0.92
  "^ latest": 0.89
  "latest <p>": 0.84
  "latest _ version": 0.83
  "what latest": 0.83
  "latest version": 0.83
  "latest & a subject": 0.81
  "latest": 0.81
  "last & no subject": 0.81
  "^ how & upgrade": 0.8
  "last & versions: 0": 0.79
  "^ what & should": 0.78
  "^ what & for": 0.78
  "what last": 0.77
  "'newest'": 0.77
  "<p> _ <platform>": 0.77
  "^ what & last": 0.76
  "before _ is": 0.74
  "should _ pinned": 0.74
  "can _ upgrade": 0.73
  "'with'": 0.73
  "version it": 0.73
  "<platform> $": 0.72
  "it work": 0.72
  "version & a subject": 0.72
  "^ what & pinned": 0.71
  "'pin'": 0.71
  "^ how & <p>": 0.71
  "latest & versions: 1": 0.71
  "we pinned": 0.71
  "is removed": 0.7
  "<p> should": 0.7
  "'can'": 0.69
  "should": 0.69
  "'should'": 0.68
  "removed $": 0.68
  "upgrade <p>": 0.67
  "version with": 0.66
  "what & versions: 1": 0.66
  "<p> it": 0.66
  "with": 0.65
  "what _ should": 0.64
  "^ how & on": 0.63
  "<p> before": 0.62
  "^ what & latest": 0.62
  "'version'": 0.62
  "we upgrade": 0.61
  "with <w>": 0.61
  "pinned _ <w>": 0.61
  "how can": 0.61
  "before & versions: 0": 0.61
  "pinned": 0.61
  "latest _ it": 0.6
  "'until'": 0.6
  "support": 0.6
  "^ how & with": 0.59
  "can & versions: 1": 0.59
  "on <platform>": 0.58
  "last & a subject": 0.58
  "^ last": 0.57
  "version for": 0.57
  "<p> _ work": 0.57
  "does _ support": 0.57
  "is _ <p>": 0.57
  "^ how & can": 0.56
  "pinned for": 0.55
  "'before'": 0.55
  "latest & versions: 0": 0.55
  "'final'": 0.54
  "can": 0.54
  "support & no subject": 0.53
  "before <w>": 0.53
  "<p> support": 0.52
  "support & versions: 1": 0.52
  "we has": 0.51
  "work $": 0.51
  "^ what & <p>": 0.51
  "<p> _ for": 0.51
  "before": 0.51
  "<p> _ support": 0.51
  "'last'": 0.51
  "to & versions: 0": 0.5
  "with <p>": 0.5
  "should we": 0.5
  "version _ has": 0.5
  "'on'": 0.5
  "with & versions: 0": 0.49
  "pinned & versions: 0": 0.49
  "support <platform>": 0.48
  "should & a subject": 0.48
  "we _ to": 0.48
  "'max'": 0.48
  "version": 0.48
  "with & a subject": 0.47
  "^ how & <platform>": 0.47
  "pinned to": 0.47
  "'whats'": 0.47
  "before & a subject": 0.47
  "version before": 0.46
  "does <p>": 0.46
  "should & versions: 0": 0.46
  "^ what & <platform>": 0.46
  "has & a subject": 0.46
  "we _ <p>": 0.45
  "<p> _ we": 0.45
  "<p> version": 0.44
  "<platform> & versions: 0": 0.43
  "how _ we": 0.43
  "is pinned": 0.42
  "still & versions: 0": 0.42
  "latest _ to": 0.42
  "'up'": 0.42
  "version should": 0.42
  "can & no subject": 0.42
  "for <platform>": 0.41
  "<p> & versions: 0": 0.41
  "removed & versions: 0": 0.41
  "'support'": 0.41
  "pinned & no subject": 0.41
  "<p> can": 0.4
  "'was'": 0.4
  "<p> _ before": 0.4
  "on": 0.4
  "to & a subject": 0.4
  "we & versions: 1": 0.4
  "has & versions: 0": 0.4
  "can we": 0.39
  "version _ <w>": 0.39
  "^ how & we": 0.39
  "how": 0.39
  "to": 0.39
  "version to": 0.39
  "<p> has": 0.39
  "removed": 0.39
  "latest & no subject": 0.38
  "version & versions: 0": 0.38
  "does _ has": 0.37
  "<platform>": 0.37
  "<p> _ should": 0.36
  "we _ for": 0.36
  "<p> _ it": 0.35
  "with & versions: 1": 0.35
  "'have'": 0.35
  "for _ <v>": 0.35
  "can & a subject": 0.34
  "to _ on": 0.33
  "'how'": 0.33
  "'dropped'": 0.33
  "how & versions: 1": 0.33
  "pinned _ <platform>": 0.33
  "it & versions: 0": 0.33
  "before <platform>": 0.33
  "<p> _ <w>": 0.32
  "what is": 0.32
  "'which'": 0.32
  "removed & a subject": 0.31
  "it _ with": 0.31
  "^ what & can": 0.31
  "latest _ before": 0.31
  "<w> _ removed": 0.31
  "what": 0.31
  "<platform version> $": 0.31
  "move with": 0.31
  "has to": 0.31
  "still _ <w>": 0.31
  "with & no subject": 0.31
  "has": 0.3
  "^ what & we": 0.3
  "^ how & <platform version>": 0.3
  "what _ last": 0.3
  "^ still": 0.3
  "<platform> & a subject": 0.3
  "is last": 0.3
  "what version": 0.28
  "^ how & <v>": 0.28
  "^ what & <platform version>": 0.28
  "version _ still": 0.28
  "pinned & a subject": 0.28
  "what _ can": 0.28
  "still _ <platform>": 0.28
  "is latest": 0.27
  "version & versions: 1": 0.27
  "<p> with": 0.27
  "^ is & what": 0.27
  "on _ what": 0.26
  "^ how": 0.26
  "last & versions: 1": 0.26
  "^ what & has": 0.26
  "'works'": 0.26
  "'stuck'": 0.26
  "it": 0.25
  "<v> $": 0.25
  "it _ has": 0.25
  "<p> _ <p>": 0.25
  "work": 0.25
  "'upgrade'": 0.25
  "version _ we": 0.25
  "<platform> & no subject": 0.24
  "what & a subject": 0.24
  "^ what & with": 0.24
  "can & versions: 0": 0.24
  "<w> on": 0.24
  "'to'": 0.24
  "still on": 0.24
  "how & no subject": 0.23
  "'bump'": 0.23
  "<platform> _ what": 0.23
  "it support": 0.23
  "support _ <platform version>": 0.23
  "on & versions: 0": 0.23
  "should pinned": 0.23
  "should & no subject": 0.23
  "<platform version> _ removed": 0.23
  "<p> & a subject": 0.23
  "still & a subject": 0.22
  "'for'": 0.22
  "on & no subject": 0.22
  "^ how & how": 0.22
  "use $": 0.22
  "'go'": 0.22
  "^ what & it": 0.22
  "^ what & still": 0.22
  "<p>": 0.21
  "^ is & pinned": 0.21
  "for <p>": 0.21
  "for": 0.21
  "it _ <w>": 0.21
  "<platform version>": 0.2
  "<platform> _ removed": 0.2
  "still has": 0.2
  "<platform version> _ last": 0.2
  "it still": 0.2
  "can use": 0.2
  "we _ <platform>": 0.2
  "<platform> is": 0.2
  "on & a subject": 0.2
  "on _ <platform version>": 0.2
  "'still'": 0.2
  "latest _ of": 0.2
  "we _ with": 0.19
  "upgrade _ with": 0.19
  "support <p>": 0.19
  "last _ before": 0.18
  "^ what & on": 0.18
  "^ what & to": 0.18
  "<platform version> is": 0.18
  "to has": 0.18
  "^ what & is": 0.18
  "'include'": 0.18
  "with _ <v>": 0.18
  "support _ <v>": 0.18
  "move _ <p>": 0.18
  "for & versions: 1": 0.18
  "to <w>": 0.18
  "'were'": 0.17
  "support & versions: 0": 0.17
  "work & no subject": 0.17
  "^ what & <v>": 0.17
  "can _ move": 0.17
  "on & versions: 1": 0.17
  "it & a subject": 0.17
  "<p> for": 0.17
  "<p> & no subject": 0.16
  "'removed'": 0.16
  "still": 0.16
  "before & no subject": 0.16
  "upgrade _ on": 0.16
  "for & no subject": 0.15
  "^ what & work": 0.15
  "we can": 0.15
  "for _ <platform version>": 0.15
  "it has": 0.15
  "<platform> _ is": 0.15
  "latest _ we": 0.14
  "<platform version> & versions: 0": 0.14
  "to & versions: 1": 0.14
  "upgrade & versions: 1": 0.14
  "support & a subject": 0.13
  "is & no subject": 0.13
  "^ does & you": 0.13
  "^ what & what": -0.12
  "^ can": -0.12
  "since": -0.12
  "^ does & does": -0.13
  "'and'": -0.13
  "^ is & <w>": -0.13
  "<security> & versions: 1": -0.13
  "'any'": -0.13
  "on <w>": -0.13
  "when _ <p>": -0.13
  "when & no subject": -0.13
  "of": -0.13
  "<w> _ <p>": -0.14
  "'will'": -0.14
  "available & versions: 0": -0.14
  "'what'": -0.14
  "^ does": -0.15
  "<v> _ <v>": -0.15
  "'this'": -0.15
  "when does": -0.15
  "fix & versions: 1": -0.15
  "^ what": -0.15
  "pinned $": -0.15
  "'fix'": -0.15
  "<platform> & versions: 1": -0.16
  "first _ version": -0.16
  "first & a subject": -0.16
  "and": -0.16
  "subject words: 3": -0.16
  "link": -0.16
  "<v>": -0.16
  "fix $": -0.16
  "first version": -0.17
  "<p> work": -0.17
  "in & no subject": -0.18
  "^ can & can": -0.18
  "will": -0.18
  "released & no subject": -0.18
  "new": -0.18
  "^ when & <w>": -0.18
  "date & versions: 0": -0.18
  "there": -0.18
  "<p> & versions: 2 or more": -0.19
  "'fixed'": -0.19
  "^ does & <p>": -0.19
  "^ is": -0.19
  "need": -0.19
  "'there'": -0.19
  "in & versions: 1": -0.19
  "what _ is": -0.19
  "versions & no subject": -0.19
  "<p> _ <v>": -0.21
  "released & versions: 0": -0.21
  "is & a subject": -0.21
  "<w> & versions: 1": -0.21
  "'get'": -0.21
  "'from'": -0.21
  "from": -0.22
  "date & no subject": -0.22
  "first <p>": -0.22
  "'of'": -0.22
  "latest $": -0.22
  "what _ has": -0.22
  "what _ we": -0.22
  "available": -0.23
  "versions: 2 or more": -0.23
  "^ is & is": -0.23
  "we $": -0.23
  "<v> & versions: 2 or more": -0.23
  "^ when & <p>": -0.24
  "any & no subject": -0.24
  "of & a subject": -0.24
  "has $": -0.24
  "is <p>": -0.25
  "subject words: 2": -0.25
  "versions & versions: 0": -0.26
  "period": -0.26
  "we _ it": -0.28
  "when & a subject": -0.28
  "changes": -0.28
  "^ is & <v>": -0.28
  "in <p>": -0.29
  "^ what & first": -0.29
  "^ what & does": -0.29
  "has & no subject": -0.3
  "^ <w>": -0.31
  "^ what & removed": -0.31
  "fix & versions: 0": -0.31
  "does we": -0.32
  "<v> & a subject": -0.32
  "'are'": -0.33
  "'it'": -0.33
  "versions": -0.33
  "^ when & when": -0.34
  "^ when": -0.35
  "<security>": -0.35
  "it $": -0.35
  "date": -0.36
  "we <w>": -0.36
  "any": -0.37
  "when & versions: 0": -0.39
  "latest _ has": -0.39
  "in & versions: 0": -0.4
  "version <v>": -0.4
  "released": -0.4
  "in & a subject": -0.42
  "fix & a subject": -0.42
  "always": -0.43
  "^ first": -0.44
  "when": -0.45
  "'when'": -0.45
  "fix": -0.47
  "'in'": -0.54
  "in": -0.54
  "'first'": -0.55
  "versions: 0": -0.55
  "<p> $": -0.55
  "ref": -0.57
  "version has": -0.6
  "subject words: 0": -0.6
  "first & no subject": -0.62
  "<w> _ <w>": -0.63
  "version $": -0.63
  "^ <p>": -0.79
  "first & versions: 0": -0.84
  "first": -0.86
  "'i'": -0.87
list:
  "period": 2.13
  "'changes'": 1.53
  "<v> <w>": 1.42
  "and $": 1.4
  "<removed>": 1.3
  "summary & no subject": 1.29
  "summary & versions: 0": 1.27
  "^ summary": 1.27
  "summary": 1.26
  "<fixed>": 1.23
  "what does": 1.21
  "<deprecated>": 1.21
  "<deprecated> & versions: 0": 1.17
  "<w> <security>": 1.16
  "^ is & <security>": 1.14
  "^ versus": 1.13
  "<removed> & no subject": 1.12
  "'improvements'": 1.1
  "what has": 1.09
  "<deprecated> $": 1.07
  "<known_issue>": 1.07
  "<fixed> & versions: 0": 1.05
  "^ what & fix": 1.03
  "<security> version": 1.02
  "<fixed> & a subject": 1.01
  "<v> _ version": 1.01
  "about $": 1.0
  "<fixed> $": 1.0
  "'upcoming'": 1.0
  "<p> changes": 0.99
  "in it": 0.99
  "<added>": 0.99
  "<removed> $": 0.99
  "<docs>": 0.98
  "<fixed> & no subject": 0.98
  "<fixed> & versions: 1": 0.96
  "only": 0.96
  "only & versions: 0": 0.96
  "what released": 0.96
  "changes $": 0.94
  "<known_issue> & no subject": 0.94
  "summary $": 0.92
  "changes & no subject": 0.92
  "<performance>": 0.91
  "version $": 0.91
  "<removed> & versions: 0": 0.89
  "'anything'": 0.89
  "^ <v>": 0.88
  "^ is & any": 0.88
  "'only'": 0.88
  "<platform version> <w>": 0.88
  "changes": 0.87
  "<deferred>": 0.87
  "^ only": 0.86
  "<known_issue> & versions: 0": 0.86
  "<v> <platform>": 0.86
  "^ what & new": 0.85
  "<deprecated> & no subject": 0.84
  "new in": 0.84
  "^ what & does": 0.83
  "<security> & a subject": 0.82
  "any & versions: 1": 0.82
  "'work'": 0.81
  "what new": 0.8
  "summary _ <p>": 0.8
  "<performance> & no subject": 0.8
  "latest _ version": 0.79
  "what _ in": 0.79
  "new _ <p>": 0.79
  "new _ <w>": 0.78
  "fix & no subject": 0.78
  "^ does & any": 0.77
  "'notes'": 0.77
  "^ what & released": 0.77
  "versus & versions: 2 or more": 0.76
  "new with": 0.76
  "notable": 0.76
  "to on": 0.76
  "<added> & no subject": 0.75
  "<p> <w>": 0.75
  "'one'": 0.75
  "versus _ <v>": 0.75
  "what _ with": 0.75
  "<performance> $": 0.75
  "versus & no subject": 0.74
  "versus": 0.74
  "any <w>": 0.74
  "is fix": 0.74
  "'known'": 0.74
  "^ next": 0.73
  "<w> <fixed>": 0.73
  "<added> & versions: 1": 0.73
  "from & versions: 2 or more": 0.73
  "'catch'": 0.72
  "in & versions: 0": 0.72
  "new for": 0.72
  "'add'": 0.72
  "we _ on": 0.72
  "<added> $": 0.72
  "has _ is": 0.72
  "<breaking> $": 0.72
  "<p> <platform>": 0.71
  "^ what & <deferred>": 0.71
  "<docs> & no subject": 0.71
  "changes & versions: 0": 0.71
  "add": 0.71
  "<breaking> version": 0.7
  "is _ any": 0.7
  "<w> _ <security>": 0.7
  "last <w>": 0.7
  "'were'": 0.69
  "last & versions: 0": 0.69
  "<v> _ any": 0.69
  "'been'": 0.68
  "^ does & <security>": 0.68
  "^ what & in": 0.68
  "we _ latest": 0.67
  "risk _ to": 0.67
  "and & versions: 0": 0.67
  "'unreleased'": 0.67
  "unreleased": 0.67
  "any & a subject": 0.66
  "<deprecated> & a subject": 0.65
  "^ what & it": 0.65
  "from & no subject": 0.65
  "unreleased & versions: 0": 0.65
  "risk we": 0.65
  "<v> new": 0.65
  "<added> & versions: 0": 0.64
  "<v> to": 0.64
  "<deferred> & versions: 1": 0.64
  "^ what & notable": 0.64
  "<v> & versions: 2 or more": 0.64
  "^ what & has": 0.64
  "'coming'": 0.64
  "'release'": 0.64
  "'tldr'": 0.64
  "<w> work": 0.64
  "list & versions: 2 or more": 0.64
  "<docs> $": 0.64
  "about & versions: 0": 0.64
  "<added> & a subject": 0.64
  "only & no subject": 0.63
  "next & versions: 0": 0.63
  "there any": 0.63
  "to <v>": 0.62
  "versions: 2 or more": 0.62
  "about": 0.62
  "what _ has": 0.61
  "only & a subject": 0.61
  "'latest'": 0.61
  "<p> is": 0.61
  "<performance> & versions: 0": 0.61
  "does _ <v>": 0.61
  "any": 0.61
  "in <p>": 0.61
  "<platform> $": 0.61
  "in & no subject": 0.61
  "<w> and": 0.61
  "to & versions: 2 or more": 0.61
  "<security> $": 0.61
  "notable & no subject": 0.61
  "what _ notable": 0.6
  "new & no subject": 0.6
  "^ what & add": 0.6
  "last _ version": 0.6
  "^ what & from": 0.6
  "^ is & version": 0.6
  "fix _ <p>": 0.6
  "<security> _ version": 0.6
  "<docs> & versions: 1": 0.59
  "'diff'": 0.59
  "from <v>": 0.59
  "^ what & last": 0.59
  "in": 0.59
  "'addressed'": 0.58
  "<platform version> _ any": 0.58
  "since & a subject": 0.58
  "it version": 0.58
  "summary & versions: 1": 0.58
  "what _ for": 0.58
  "version changes": 0.58
  "add & no subject": 0.58
  "<known_issue> $": 0.57
  "'related'": 0.57
  "<v> _ <v>": 0.57
  "any _ in": 0.57
  "<deferred> & no subject": 0.57
  "'contain'": 0.57
  "last _ <p>": 0.56
  "<p> _ to": 0.56
  "what in": 0.56
  "<p> _ <v>": 0.56
  "we to": 0.56
  "^ list": 0.56
  "^ <p>": 0.56
  "'main'": 0.55
  "fix in": 0.55
  "about _ in": 0.55
  "since <v>": 0.55
  "before <v>": 0.55
  "<v> versus": 0.55
  "in last": 0.55
  "any about": 0.55
  "^ version": 0.55
  "list _ changes": 0.55
  "^ can & changes": 0.55
  "'highlights'": 0.55
  "'in'": 0.54
  "fix any": 0.54
  "<p> & versions: 2 or more": 0.54
  "changes _ <p>": 0.54
  "changes in": 0.54
  "changes & versions: 1": 0.54
  "version & versions: 2 or more": 0.54
  "'include'": 0.54
  "^ any & about": 0.54
  "released & versions: 0": 0.54
  "'from'": 0.53
  "any _ <w>": 0.53
  "<known_issue> & versions: 1": 0.53
  "versus <p>": 0.53
  "^ how & fix": 0.53
  "<docs> & a subject": 0.53
  "'change'": 0.52
  "on _ <p>": 0.52
  "changes _ <v>": 0.52
  "'describe'": 0.52
  "in _ <p>": 0.52
  "released _ <w>": 0.52
  "<platform> _ <w>": 0.52
  "new": 0.51
  "<w> & versions: 1": 0.51
  "^ all": 0.51
  "about latest": 0.51
  "'changelog'": 0.51
  "since": 0.51
  "and": 0.51
  "unreleased & no subject": 0.5
  "not & no subject": 0.5
  "<w> any": 0.5
  "notable & versions: 1": 0.5
  "<v> <breaking>": 0.5
  "<w> <platform>": 0.5
  "<security> & versions: 0": 0.5
  "from": 0.49
  "<fixed> _ <p>": 0.49
  "from _ <v>": 0.49
  "'last'": 0.49
  "<w> <p>": 0.49
  "<v> _ <security>": 0.49
  "of _ <w>": 0.49
  "^ what & not": 0.49
  "subject words: 0": 0.49
  "<v>": 0.49
  "notable _ <p>": 0.49
  "<v> & no subject": 0.49
  "what _ <p>": 0.48
  "'and'": 0.48
  "not & versions: 0": 0.48
  "latest <p>": 0.48
  "'bring'": 0.48
  "'bug'": 0.48
  "new & versions: 2 or more": 0.48
  "in & a subject": 0.48
  "what _ <deferred>": 0.48
  "<fixed> in": 0.48
  "<breaking> & versions: 1": 0.47
  "list & versions: 1": 0.47
  "<w> _ new": 0.47
  "changes & versions: 2 or more": 0.47
  "<docs> & versions: 0": 0.47
  "^ can & list": 0.47
  "since & versions: 1": 0.47
  "'since'": 0.47
  "'this'": 0.46
  "what _ from": 0.46
  "'everything'": 0.46
  "in _ before": 0.46
  "summary & a subject": 0.46
  "^ what & removed": 0.46
  "<deferred> & a subject": 0.46
  "is <deferred>": 0.46
  "notable & versions: 0": 0.45
  "<v> & versions: 1": 0.45
  "any for": 0.45
  "to & no subject": 0.45
  "<p> & no subject": 0.45
  "version <v>": 0.45
  "deprecated & no subject": 0.45
  "not": 0.45
  "in _ in": 0.45
  "'was'": 0.45
  "'different'": 0.45
  "any removed": 0.44
  "<p> & versions: 1": 0.44
  "in _ since": 0.44
  "<p> _ <w>": 0.44
  "^ any & since": 0.44
  "<platform> in": 0.44
  "summary _ <v>": 0.44
  "^ any & <w>": 0.44
  "notable version": 0.44
  "<v> fix": 0.44
  "'give'": 0.44
  "'whats'": 0.44
  "^ is & <fixed>": 0.44
  "next & no subject": 0.43
  "latest & versions: 0": 0.43
  "what <w>": 0.43
  "about & a subject": 0.43
  "what versus": 0.43
  "'up'": 0.43
  "^ how & versus": 0.43
  "on latest": 0.43
  "removed in": 0.43
  "does <platform>": 0.42
  "<p> since": 0.42
  "<platform version> & a subject": 0.42
  "versions: 1": 0.42
  "between & versions: 2 or more": 0.42
  "work & versions: 0": 0.42
  "'walk'": 0.42
  "'see'": 0.41
  "versus from": 0.41
  "removed any": 0.41
  "removed": 0.41
  "new & versions: 0": 0.41
  "about <w>": 0.41
  "'rundown'": 0.41
  "does _ add": 0.41
  "on notable": 0.41
  "any & no subject": 0.41
  "it _ for": 0.41
  "<known_issue> & a subject": 0.41
  "we & versions: 2 or more": 0.41
  "<v> removed": 0.4
  "between _ <v>": 0.4
  "safe _ <v>": 0.4
  "^ is & <breaking>": 0.4
  "'summarize'": 0.4
  "to _ <p>": 0.4
  "<p> <v>": 0.4
  "<v> & a subject": 0.4
  "'big'": 0.4
  "<w> has": 0.4
  "<p>": 0.4
  "has fix": 0.4
  "and & versions: 2 or more": 0.4
  "<deferred> from": 0.4
  "'shipped'": 0.39
  "'through'": 0.39
  "^ is & <v>": 0.39
  "<removed> & versions: 1": 0.39
  "'did'": 0.39
  "'between'": 0.39
  "last & a subject": 0.39
  "versus & versions: 1": 0.39
  "what on": 0.39
  "<p> before": 0.39
  "<deferred> & versions: 0": 0.39
  "removed & no subject": 0.39
  "is _ since": 0.39
  "and & no subject": 0.39
  "<platform>": 0.38
  "summary on": 0.38
  "last": 0.38
  "any on": 0.38
  "does & versions: 1": 0.38
  "we list": 0.38
  "^ does & <deprecated>": 0.38
  "summary _ latest": 0.38
  "about & versions: 2 or more": 0.38
  "<breaking>": 0.38
  "summary <p>": 0.38
  "is in": 0.38
  "deprecated": 0.38
  "^ how & in": 0.38
  "list": 0.38
  "'new'": 0.38
  "is $": 0.38
  "does version": 0.37
  "<known_issue> _ <w>": 0.37
  "<p> _ work": 0.37
  "what <deferred>": 0.37
  "^ how & last": 0.37
  "what _ next": 0.37
  "'improved'": 0.36
  "between": 0.36
  "what & versions: 0": 0.36
  "^ unreleased": 0.36
  "'difference'": 0.36
  "'fix'": 0.36
  "<w> _ fix": 0.36
  "^ does & has": 0.36
  "what <security>": 0.36
  "<p> _ changes": 0.36
  "is any": 0.36
  "list & no subject": 0.36
  "^ any & in": 0.36
  "'included'": 0.36
  "^ what & <added>": 0.36
  "^ does & <added>": 0.36
  "^ can & for": 0.36
  "^ what & <p>": 0.36
  "it & versions: 0": 0.35
  "^ not": 0.35
  "what _ there": 0.35
  "about & no subject": 0.35
  "fix": 0.35
  "^ any & <platform>": 0.35
  "does _ <platform version>": 0.35
  "add & versions: 1": 0.35
  "new _ <platform>": 0.35
  "add & versions: 0": 0.35
  "does <p>": 0.35
  "<v> changes": 0.34
  "^ for": 0.34
  "of & versions: 2 or more": 0.34
  "between & no subject": 0.34
  "does _ <platform>": 0.34
  "list _ to": 0.34
  "<security>": 0.34
  "^ what & with": 0.34
  "^ can & we": 0.34
  "<docs> _ <w>": 0.34
  "<known_issue> _ <p>": 0.33
  "^ how & from": 0.33
  "'does'": 0.33
  "^ <platform>": 0.33
  "<v> of": 0.33
  "since _ <v>": 0.33
  "since _ <w>": 0.33
  "about _ <w>": 0.33
  "new & versions: 1": 0.33
  "in there": 0.33
  "<platform version> _ <platform version>": 0.33
  "<platform> <platform version>": 0.33
  "in latest": 0.32
  "<platform> & no subject": 0.32
  "any _ since": 0.32
  "since & no subject": 0.32
  "'deprecate'": 0.32
  "to _ versus": 0.31
  "notable & a subject": 0.31
  "<added> in": 0.31
  "many & a subject": 0.31
  "<p> _ version": 0.31
  "^ <docs>": 0.31
  "any & versions: 0": 0.31
  "has _ in": 0.31
  "changes & a subject": 0.31
  "'changed'": 0.31
  "versus between": 0.31
  "what _ about": 0.3
  "not _ still": 0.3
  "any new": 0.3
  "^ any & and": 0.3
  "about _ <p>": 0.3
  "<breaking> & no subject": 0.3
  "released _ for": 0.3
  "has is": 0.29
  "'me'": 0.29
  "^ is & notable": 0.29
  "<performance> & versions: 1": 0.29
  "not released": 0.29
  "since <p>": 0.29
  "^ what": 0.29
  "always": 0.29
  "^ any & notable": 0.29
  "<p> _ and": 0.29
  "'what'": 0.29
  "<w> _ in": 0.29
  "<security> does": 0.29
  "<w> <added>": 0.29
  "<deferred> _ <p>": 0.29
  "<p> & versions: 0": 0.28
  "fix & versions: 1": 0.28
  "list _ <p>": 0.28
  "does & no subject": 0.28
  "is & no subject": 0.28
  "and & a subject": 0.28
  "list changes": 0.28
  "add $": 0.28
  "is _ last": 0.28
  "^ what & <w>": 0.28
  "<w> & versions: 2 or more": 0.28
  "<platform version> & versions: 0": 0.27
  "<w> _ <fixed>": 0.27
  "is _ <v>": 0.27
  "is _ it": 0.27
  "<performance> in": 0.27
  "<platform> & a subject": 0.27
  "'affecting'": 0.27
  "what is": 0.27
  "new about": 0.27
  "is work": 0.27
  "^ what & is": 0.27
  "<platform> & versions: 0": 0.26
  "new any": 0.26
  "add <w>": 0.26
  "^ does & follow": 0.26
  "between <p>": 0.26
  "<platform> & versions: 1": 0.26
  "any notable": 0.26
  "what & a subject": 0.26
  "is notable": 0.26
  "<p> $": 0.26
  "<v> summary": 0.26
  "<platform version>": 0.26
  "removed _ <p>": 0.26
  "^ what & what": 0.25
  "'many'": 0.25
  "how many": 0.25
  "is _ in": 0.25
  "released still": 0.25
  "latest & no subject": 0.25
  "summary for": 0.25
  "'my'": 0.25
  "need _ follow": 0.25
  "'about'": 0.25
  "for we": 0.25
  "version & versions: 1": 0.25
  "^ what & unreleased": 0.24
  "list we": 0.24
  "follow <p>": 0.24
  "^ <removed>": 0.24
  "new & a subject": 0.24
  "any _ about": 0.24
  "in & versions: 1": 0.24
  "^ does & <v>": 0.24
  "<p> & a subject": 0.24
  "many": 0.24
  "'print'": 0.24
  "any <performance>": 0.24
  "notable for": 0.24
  "<v> _ and": 0.24
  "what": 0.24
  "there _ new": 0.23
  "unreleased _ <p>": 0.23
  "<p> new": 0.23
  "'working'": 0.23
  "for $": 0.23
  "'differ'": 0.23
  "changes since": 0.23
  "what not": 0.23
  "^ <performance>": 0.23
  "^ is & does": 0.23
  "^ what & for": 0.23
  "is latest": 0.23
  "<w> & a subject": 0.23
  "what & versions: 2 or more": 0.22
  "changes for": 0.22
  "has & no subject": 0.22
  "^ any": 0.22
  "^ what & deprecated": 0.22
  "list _ version": 0.22
  "<w> _ <v>": 0.22
  "<p> summary": 0.22
  "how & versions: 0": 0.22
  "version & no subject": 0.22
  "^ <added>": 0.22
  "<w>": 0.22
  "removed & versions: 0": 0.22
  "'got'": 0.21
  "is add": 0.21
  "'any'": 0.21
  "what unreleased": 0.21
  "<v> $": 0.21
  "^ need": 0.21
  "add _ <p>": 0.21
  "<removed> & a subject": 0.21
  "can _ list": 0.21
  "<p> _ versus": 0.21
  "deprecated & versions: 1": 0.21
  "^ does & <known_issue>": 0.21
  "^ how & many": 0.21
  "'without'": 0.21
  "'remove'": 0.21
  "^ risk": 0.21
  "<w> _ changes": 0.21
  "what _ latest": 0.2
  "work $": 0.2
  "<platform> _ fix": 0.2
  "on _ for": 0.2
  "unreleased for": 0.2
  "new $": 0.2
  "versus _ <p>": 0.2
  "many & versions: 0": 0.2
  "how & versions: 2 or more": 0.2
  "what _ removed": 0.2
  "on & versions: 0": 0.19
  "versions: 0": 0.19
  "<added> _ <p>": 0.19
  "is to": 0.19
  "what & no subject": 0.19
  "<v> _ <p>": 0.19
  "^ does & new": 0.19
  "'just'": 0.19
  "how & no subject": 0.18
  "to": 0.18
  "only _ in": 0.18
  "^ changes": 0.18
  "<w> is": 0.18
  "follow & a subject": 0.18
  "released next": 0.18
  "next": 0.18
  "^ can": 0.18
  "<performance> & a subject": 0.18
  "add & a subject": 0.17
  "version _ of": 0.17
  "^ <known_issue>": 0.17
  "in _ <w>": 0.17
  "we _ changes": 0.17
  "<v> and": 0.17
  "'ok'": 0.17
  "we changes": 0.17
  "any <security>": 0.17
  "what _ between": 0.17
  "we & versions: 1": 0.17
  "of latest": 0.17
  "^ what & <security>": 0.17
  "notable in": 0.17
  "<platform> _ with": 0.17
  "<w> changes": 0.16
  "<platform version> _ <v>": 0.16
  "affected <w>": 0.16
  "does": 0.16
  "removed & versions: 1": 0.16
  "^ what & still": 0.16
  "before & versions: 1": 0.16
  "does _ new": 0.16
  "^ any & any": 0.16
  "'gist'": 0.16
  "since & versions: 0": 0.16
  "^ how & how": 0.16
  "from <p>": 0.16
  "for & a subject": 0.16
  "in _ <v>": 0.16
  "<security> & versions: 1": 0.16
  "<platform> _ does": 0.16
  "<v> _ <removed>": 0.16
  "<platform version> fix": 0.16
  "^ can & <v>": 0.16
  "fix since": 0.16
  "and _ in": 0.16
  "and <v>": 0.15
  "^ any & <performance>": 0.15
  "'yet'": 0.15
  "^ how": 0.15
  "<v> <fixed>": 0.15
  "not <fixed>": 0.15
  "<platform version> with": 0.15
  "on & no subject": 0.15
  "you _ what": 0.15
  "<v> version": 0.15
  "versus <v>": 0.15
  "is has": 0.15
  "<fixed> does": 0.15
  "subject words: 1": 0.14
  "does <v>": 0.14
  "'that'": 0.14
  "released _ <p>": 0.14
  "^ is & before": 0.14
  "has in": 0.14
  "with <v>": 0.14
  "has removed": 0.14
  "what _ released": 0.14
  "^ can & can": 0.14
  "and changes": 0.14
  "<v> <known_issue>": 0.14
  "^ does & you": 0.14
  "add in": 0.14
  "<w> _ <deferred>": 0.14
  "^ how & about": 0.13
  "<performance> _ <p>": 0.13
  "<platform> <known_issue>": 0.13
  "between & a subject": 0.13
  "<p> version": 0.13
  "fix _ <security>": 0.13
  "last <p>": 0.13
  "is _ what": 0.13
  "^ how & is": 0.13
  "<v> _ from": 0.12
  "list & a subject": 0.12
  "'first'": -0.12
  "^ what & versions": -0.12
  "on <p>": -0.12
  "'current'": -0.13
  "what _ does": -0.13
  "we _ <platform>": -0.13
  "<platform version> $": -0.13
  "with _ <v>": -0.13
  "released _ version": -0.13
  "<v> _ minimum": -0.13
  "'minimum'": -0.13
  "move _ <p>": -0.13
  "'these'": -0.13
  "<v> safe": -0.13
  "what we": -0.13
  "where _ we": -0.13
  "follow _ <p>": -0.13
  "<platform> of": -0.13
  "it & no subject": -0.13
  "released since": -0.13
  "'using'": -0.13
  "^ any & newer": -0.13
  "any _ on": -0.13
  "will _ in": -0.13
  "bug & versions: 0": -0.13
  "^ is & on": -0.13
  "will & no subject": -0.14
  "has yanked": -0.14
  "about <platform>": -0.14
  "^ what & support": -0.14
  "released between": -0.14
  "fix <w>": -0.14
  "available & versions: 0": -0.14
  "has _ <w>": -0.14
  "with <platform>": -0.14
  "'us'": -0.14
  "versus _ what": -0.14
  "new to": -0.15
  "^ when & is": -0.15
  "replace $": -0.15
  "fix & a subject": -0.15
  "<v> on": -0.15
  "<p> _ you": -0.15
  "'vulnerable'": -0.15
  "upgrade <p>": -0.15
  "<p> has": -0.15
  "version date": -0.15
  "<platform version> _ to": -0.15
  "how & versions: 1": -0.15
  "vulnerable & versions: 0": -0.15
  "'runs'": -0.15
  "we _ follow": -0.15
  "is version": -0.15
  "^ is & newer": -0.15
  "^ what & will": -0.15
  "support $": -0.16
  "use & versions: 1": -0.16
  "versions _ <w>": -0.16
  "new _ for": -0.16
  "does _ version": -0.16
  "and _ <v>": -0.16
  "follow about": -0.16
  "upgrade & versions: 2 or more": -0.16
  "'outdated'": -0.16
  "<w> _ date": -0.16
  "latest $": -0.16
  "<p> list": -0.16
  "we what": -0.16
  "<p> _ versions": -0.16
  "<breaking> in": -0.17
  "version & a subject": -0.17
  "why": -0.17
  "available & a subject": -0.17
  "^ why": -0.17
  "<security> risk": -0.17
  "is date": -0.17
  "and & versions: 1": -0.17
  "list $": -0.18
  "^ when & does": -0.18
  "<w> it": -0.18
  "versions $": -0.18
  "<p> _ it": -0.18
  "work & versions: 1": -0.18
  "link & a subject": -0.18
  "missing $": -0.18
  "^ what & <platform>": -0.18
  "^ use": -0.19
  "what date": -0.19
  "move & versions: 1": -0.19
  "where & versions: 1": -0.19
  "yanked & versions: 1": -0.19
  "is & a subject": -0.19
  "removed <v>": -0.19
  "minimum $": -0.19
  "is last": -0.19
  "what _ since": -0.19
  "'something'": -0.19
  "<v> _ <w>": -0.19
  "will <breaking>": -0.19
  "risk & versions: 2 or more": -0.19
  "move & versions: 0": -0.2
  "<p> latest": -0.2
  "any risk": -0.2
  "any _ for": -0.2
  "upgrade to": -0.2
  "^ does & still": -0.2
  "<w> does": -0.2
  "link for": -0.2
  "date & a subject": -0.2
  "latest _ <v>": -0.2
  "version <p>": -0.2
  "'pitfalls'": -0.2
  "support & a subject": -0.21
  "'version'": -0.21
  "^ what & pinned": -0.21
  "^ how & we": -0.21
  "version & versions: 0": -0.21
  "move & versions: 2 or more": -0.21
  "'why'": -0.21
  "any _ versions": -0.22
  "'do'": -0.22
  "^ work": -0.22
  "version _ link": -0.22
  "versions & versions: 2 or more": -0.22
  "^ what & upgrade": -0.23
  "how <w>": -0.23
  "^ will": -0.23
  "latest & a subject": -0.23
  "you & no subject": -0.23
  "versions of": -0.23
  "'is'": -0.23
  "vulnerable & versions: 1": -0.23
  "version <fixed>": -0.23
  "on & versions: 1": -0.23
  "<p> _ need": -0.23
  "<v> _ is": -0.23
  "minimum & a subject": -0.23
  "to _ version": -0.23
  "date _ <p>": -0.23
  "where & no subject": -0.24
  "<platform> need": -0.24
  "^ when & <w>": -0.24
  "last _ <v>": -0.24
  "you": -0.24
  "when does": -0.24
  "^ any & risk": -0.24
  "use <p>": -0.24
  "next & a subject": -0.24
  "'works'": -0.24
  "next <w>": -0.24
  "released & versions: 1": -0.24
  "there & versions: 1": -0.24
  "and for": -0.25
  "list _ what": -0.25
  "version of": -0.25
  "'have'": -0.25
  "'exist'": -0.25
  "newer & versions: 0": -0.25
  "'good'": -0.25
  "available $": -0.25
  "^ does & released": -0.25
  "^ what & we": -0.25
  "open & versions: 0": -0.25
  "when & versions: 1": -0.25
  "first & versions: 0": -0.25
  "open & a subject": -0.25
  "of <w>": -0.25
  "there & a subject": -0.26
  "^ it": -0.26
  "with & versions: 1": -0.26
  "<w> _ <platform>": -0.26
  "safe & versions: 1": -0.26
  "last version": -0.26
  "on $": -0.26
  "versions has": -0.26
  "still": -0.26
  "missing & no subject": -0.26
  "available & no subject": -0.26
  "support & versions: 0": -0.26
  "summary _ all": -0.26
  "^ what & on": -0.27
  "^ is & of": -0.27
  "how _ versions": -0.27
  "replace & versions: 1": -0.27
  "need $": -0.27
  "projects & no subject": -0.27
  "when _ <p>": -0.27
  "before <p>": -0.27
  "next _ version": -0.27
  "'issue'": -0.27
  "'safe'": -0.28
  "when is": -0.28
  "available & versions: 1": -0.28
  "and <platform>": -0.28
  "vulnerable & no subject": -0.28
  "what _ versions": -0.28
  "what latest": -0.28
  "<platform version> _ <platform>": -0.28
  "^ what & changes": -0.28
  "many versions": -0.28
  "what next": -0.28
  "versions _ there": -0.28
  "follow $": -0.28
  "any newer": -0.28
  "link _ <p>": -0.29
  "use & versions: 0": -0.29
  "on & a subject": -0.29
  "bug & a subject": -0.29
  "^ <w>": -0.29
  "upgrade & versions: 0": -0.29
  "there $": -0.29
  "'yanked'": -0.29
  "safe & a subject": -0.29
  "'url'": -0.29
  "missing & a subject": -0.29
  "we has": -0.3
  "is _ version": -0.3
  "<w> fix": -0.3
  "^ fix": -0.3
  "<p> _ for": -0.3
  "first & no subject": -0.31
  "for _ <platform version>": -0.31
  "'schedule'": -0.31
  "in what": -0.31
  "before _ <v>": -0.31
  "pinned & versions: 0": -0.31
  "risk _ <p>": -0.31
  "projects & versions: 0": -0.32
  "on _ <v>": -0.32
  "<platform> for": -0.32
  "will & versions: 0": -0.32
  "^ does & for": -0.32
  "pinned & no subject": -0.32
  "move & no subject": -0.33
  "<v> _ <platform>": -0.33
  "^ any & <breaking>": -0.33
  "^ when & <p>": -0.33
  "what _ to": -0.33
  "has _ <platform version>": -0.33
  "of all": -0.34
  "'compatible'": -0.34
  "<security> in": -0.34
  "yanked & versions: 0": -0.34
  "^ does & we": -0.34
  "^ what & date": -0.34
  "minimum & no subject": -0.34
  "subject words: 4": -0.34
  "support & versions: 1": -0.34
  "<p> _ released": -0.34
  "what _ you": -0.34
  "open & versions: 1": -0.35
  "'replaces'": -0.35
  "bug": -0.35
  "projects": -0.35
  "what _ <v>": -0.35
  "^ any & versions": -0.35
  "'all'": -0.35
  "we & versions: 0": -0.35
  "version fix": -0.35
  "what versions": -0.36
  "open & no subject": -0.36
  "^ any & versus": -0.36
  "replace _ in": -0.36
  "^ <security>": -0.36
  "what _ of": -0.36
  "versions is": -0.36
  "is it": -0.36
  "<w> on": -0.36
  "version is": -0.37
  "'eta'": -0.37
  "<p> _ on": -0.37
  "^ what & need": -0.37
  "newer & versions: 1": -0.37
  "still & versions: 1": -0.37
  "version _ <p>": -0.38
  "safe": -0.38
  "^ what & missing": -0.38
  "<w> for": -0.38
  "'comes'": -0.38
  "when & a subject": -0.39
  "use & no subject": -0.39
  "upgrade & versions: 1": -0.39
  "'support'": -0.39
  "'get'": -0.39
  "risk": -0.39
  "it & versions: 1": -0.4
  "^ what & use": -0.4
  "risk & a subject": -0.4
  "versus _ any": -0.4
  "^ in": -0.4
  "'out'": -0.41
  "^ what & you": -0.41
  "what _ <w>": -0.41
  "versions _ <p>": -0.41
  "has <platform>": -0.41
  "move & a subject": -0.42
  "'upgrade'": -0.42
  "first": -0.42
  "replace <w>": -0.42
  "'are'": -0.42
  "we _ to": -0.42
  "in version": -0.42
  "is we": -0.43
  "<p> _ safe": -0.43
  "will & a subject": -0.43
  "to _ <w>": -0.43
  "'which'": -0.44
  "'releases'": -0.44
  "<p> _ <p>": -0.44
  "of & versions: 0": -0.45
  "missing & versions: 1": -0.45
  "open <security>": -0.45
  "version released": -0.46
  "^ is & latest": -0.46
  "'missing'": -0.46
  "upgrade & no subject": -0.46
  "'where'": -0.46
  "'run'": -0.46
  "^ when": -0.46
  "is _ <w>": -0.46
  "where": -0.46
  "^ where": -0.46
  "^ when & when": -0.46
  "about <p>": -0.47
  "all <w>": -0.47
  "new versions": -0.47
  "has _ <v>": -0.48
  "minimum & versions: 1": -0.48
  "what _ we": -0.48
  "changes link": -0.49
  "what _ version": -0.49
  "when & no subject": -0.49
  "<p> versus": -0.5
  "'still'": -0.5
  "versions & versions: 0": -0.5
  "'msrv'": -0.5
  "^ link": -0.5
  "support & no subject": -0.51
  "need": -0.51
  "has <w>": -0.51
  "link $": -0.51
  "vulnerable": -0.52
  "pinned": -0.52
  "yanked $": -0.52
  "for _ <v>": -0.52
  "last & versions: 1": -0.53
  "upgrade & a subject": -0.53
  "yanked & no subject": -0.53
  "'date'": -0.54
  "'tell'": -0.54
  "when & versions: 0": -0.54
  "^ what & <breaking>": -0.55
  "available": -0.56
  "<breaking> any": -0.57
  "for changes": -0.57
  "use": -0.57
  "latest version": -0.57
  "^ any & <security>": -0.58
  "replace & versions: 0": -0.59
  "newer & no subject": -0.59
  "'will'": -0.59
  "missing": -0.6
  "link & versions: 0": -0.6
  "minimum": -0.6
  "'it'": -0.61
  "risk in": -0.61
  "what replace": -0.62
  "next & versions: 1": -0.62
  "open": -0.62
  "versions & versions: 1": -0.62
  "does _ has": -0.62
  "will": -0.63
  "date & no subject": -0.63
  "and <p>": -0.64
  "does we": -0.64
  "'link'": -0.64
  "yanked": -0.65
  "since $": -0.66
  "versions": -0.67
  "on <platform>": -0.67
  "newer": -0.68
  "new <w>": -0.68
  "need & versions: 1": -0.68
  "latest & versions: 1": -0.69
  "date": -0.7
  "^ new": -0.71
  "need & no subject": -0.71
  "'when'": -0.71
  "^ what & replace": -0.71
  "'newest'": -0.72
  "<p> _ what": -0.73
  "<v> _ new": -0.73
  "when": -0.73
  "move": -0.73
  "support": -0.74
  "what <breaking>": -0.74
  "link & versions: 1": -0.76
  "'versions'": -0.76
  "'we'": -0.77
  "about <v>": -0.8
  "upgrade": -0.83
  "replace & a subject": -0.84
  "date & versions: 1": -0.87
  "^ last": -0.88
  "replace": -0.93
  "^ latest": -0.95
  "link & no subject": -0.96
  "versions & no subject": -0.97
  "what <p>": -0.97
  "^ has": -1.0
  "link": -1.04
  "what version": -1.23
  "ref": -1.4
upgrade:
  "what <breaking>": 1.15
  "^ what & <breaking>": 1.13
  "<breaking>": 1.11
  "risk": 1.06
  "^ should": 1.04
  "<breaking> & no subject": 1.02
  "<p> _ <breaking>": 1.01
  "<breaking> & versions: 0": 0.99
  "'pitfalls'": 0.97
  "to _ to": 0.97
  "^ does & <breaking>": 0.96
  "any risk": 0.96
  "^ what & on": 0.94
  "<breaking> we": 0.93
  "<breaking> & versions: 1": 0.93
  "risk & no subject": 0.93
  "upgrade & no subject": 0.92
  "safe upgrade": 0.91
  "any <breaking>": 0.91
  "^ is & upgrade": 0.91
  "upgrade $": 0.91
  "is _ missing": 0.88
  "to latest": 0.88
  "move": 0.87
  "upgrade": 0.86
  "^ any & risk": 0.86
  "upgrade <p>": 0.86
  "<breaking> any": 0.84
  "^ what & missing": 0.84
  "<breaking> & a subject": 0.83
  "move & no subject": 0.83
  "we missing": 0.83
  "<breaking> $": 0.81
  "since $": 0.8
  "^ risk": 0.79
  "<v> to": 0.78
  "'upgrading'": 0.78
  "it _ to": 0.77
  "upgrade & versions: 2 or more": 0.77
  "'upgrade'": 0.77
  "^ what & will": 0.77
  "'compatible'": 0.76
  "<p> $": 0.76
  "move & versions: 2 or more": 0.76
  "'gotchas'": 0.75
  "what will": 0.74
  "<p> & versions: 2 or more": 0.74
  "<v> _ <breaking>": 0.73
  "<p> _ <v>": 0.73
  "<breaking> & versions: 2 or more": 0.73
  "risk & versions: 0": 0.73
  "to <v>": 0.73
  "should _ upgrade": 0.72
  "^ what & has": 0.72
  "missing": 0.72
  "new since": 0.72
  "versions: 2 or more": 0.72
  "<v> _ any": 0.72
  "^ what & since": 0.71
  "upgrade & versions: 0": 0.71
  "^ is & <breaking>": 0.71
  "<v> & versions: 2 or more": 0.71
  "move <p>": 0.71
  "<v> _ <v>": 0.7
  "to & versions: 2 or more": 0.69
  "'missing'": 0.69
  "^ what & move": 0.69
  "to move": 0.68
  "missing & no subject": 0.68
  "any": 0.68
  "<p> from": 0.67
  "risk & versions: 2 or more": 0.67
  "what _ since": 0.65
  "any & no subject": 0.65
  "risk & versions: 1": 0.65
  "will & versions: 0": 0.65
  "move & versions: 1": 0.64
  "'changed'": 0.64
  "move to": 0.64
  "from _ to": 0.64
  "is we": 0.64
  "^ does & any": 0.63
  "versus _ any": 0.63
  "will & no subject": 0.63
  "<v> <breaking>": 0.63
  "is it": 0.63
  "latest $": 0.62
  "upgrade & versions: 1": 0.61
  "any & versions: 2 or more": 0.61
  "it safe": 0.61
  "<breaking> in": 0.6
  "^ any & versus": 0.6
  "'going'": 0.59
  "what _ we": 0.59
  "will any": 0.59
  "'should'": 0.59
  "to & no subject": 0.59
  "'safe'": 0.58
  "risk in": 0.58
  "should we": 0.58
  "^ any & <breaking>": 0.58
  "in & versions: 2 or more": 0.58
  "move & a subject": 0.58
  "<p> <breaking>": 0.58
  "'we'": 0.58
  "'moving'": 0.57
  "<w> & versions: 2 or more": 0.57
  "<p> _ to": 0.57
  "it <w>": 0.57
  "will": 0.57
  "risk & a subject": 0.56
  "'to'": 0.56
  "^ what & if": 0.56
  "<v> _ upgrade": 0.55
  "what & versions: 2 or more": 0.55
  "^ what & <p>": 0.55
  "^ upgrade": 0.55
  "'would'": 0.54
  "should": 0.54
  "version <v>": 0.53
  "<w> _ upgrade": 0.53
  "from <v>": 0.53
  "to risk": 0.53
  "we & versions: 2 or more": 0.52
  "will <breaking>": 0.52
  "<v> $": 0.52
  "to": 0.52
  "<w> to": 0.52
  "to _ what": 0.51
  "move _ <v>": 0.51
  "'any'": 0.5
  "^ how & to": 0.5
  "'what'": 0.5
  "^ is & safe": 0.5
  "if & no subject": 0.49
  "^ move": 0.49
  "<w> <p>": 0.49
  "'vs'": 0.49
  "version _ <breaking>": 0.49
  "risk _ <p>": 0.49
  "'it'": 0.48
  "to _ is": 0.48
  "'anything'": 0.48
  "^ what & and": 0.48
  "move _ <p>": 0.47
  "missing & versions: 0": 0.47
  "safe _ upgrade": 0.47
  "to upgrade": 0.47
  "any _ <p>": 0.47
  "^ any & <p>": 0.47
  "'since'": 0.47
  "has to": 0.47
  "to <p>": 0.46
  "upgrade _ <v>": 0.46
  "^ what & <platform version>": 0.46
  "for & versions: 2 or more": 0.46
  "upgrade _ <p>": 0.45
  "risk with": 0.44
  "^ any & <v>": 0.44
  "^ any & to": 0.44
  "'latest'": 0.44
  "on $": 0.44
  "should & versions: 0": 0.44
  "^ is & to": 0.44
  "of _ <breaking>": 0.43
  "we _ upgrade": 0.43
  "versus <v>": 0.43
  "'move'": 0.43
  "from & no subject": 0.43
  "^ does & <v>": 0.43
  "any & versions: 1": 0.43
  "'are'": 0.42
  "^ any & for": 0.42
  "^ is & it": 0.42
  "is _ safe": 0.42
  "risk for": 0.42
  "any $": 0.41
  "upgrade & a subject": 0.41
  "'bump'": 0.41
  "safe": 0.41
  "to & versions: 1": 0.4
  "how & versions: 2 or more": 0.4
  "since & no subject": 0.4
  "missing _ <p>": 0.4
  "<platform version> & versions: 0": 0.39
  "<p> & no subject": 0.39
  "upgrade to": 0.39
  "missing & versions: 1": 0.38
  "we & no subject": 0.38
  "^ pinned": 0.37
  "<p> _ versus": 0.37
  "^ has": 0.37
  "^ does & <p>": 0.37
  "^ is & <v>": 0.37
  "<breaking> _ <p>": 0.37
  "<platform version> $": 0.36
  "what _ <breaking>": 0.36
  "we $": 0.36
  "^ can & upgrade": 0.36
  "'got'": 0.36
  "^ does & to": 0.36
  "<v> & no subject": 0.35
  "is & versions: 2 or more": 0.35
  "should & no subject": 0.35
  "from": 0.35
  "to _ <v>": 0.35
  "^ what & <v>": 0.35
  "'migration'": 0.35
  "<p>": 0.35
  "we": 0.35
  "<v>": 0.34
  "we upgrade": 0.34
  "does & versions: 2 or more": 0.34
  "latest & versions: 1": 0.34
  "'drop-in'": 0.33
  "safe & versions: 1": 0.33
  "move _ to": 0.33
  "upgrade _ from": 0.33
  "'safely'": 0.33
  "from & versions: 2 or more": 0.33
  "is upgrade": 0.33
  "^ can & we": 0.32
  "upgrade _ to": 0.32
  "<platform> <platform version>": 0.32
  "<v> & a subject": 0.32
  "to _ <w>": 0.32
  "risk _ for": 0.32
  "<breaking> _ <v>": 0.32
  "'bumping'": 0.31
  "versus _ what": 0.31
  "<v> safe": 0.31
  "risk <p>": 0.3
  "'if'": 0.3
  "what is": 0.3
  "latest": 0.3
  "any & a subject": 0.3
  "'us'": 0.3
  "<v> of": 0.29
  "what & no subject": 0.29
  "'from'": 0.29
  "from & versions: 1": 0.29
  "^ any & any": 0.29
  "on _ <platform version>": 0.28
  "if": 0.28
  "pinned on": 0.28
  "<p> <v>": 0.28
  "<p> _ safe": 0.28
  "<v> _ <w>": 0.28
  "<platform version>": 0.27
  "to _ about": 0.27
  "move _ from": 0.27
  "safe to": 0.27
  "will _ in": 0.27
  "'worth'": 0.27
  "is _ <v>": 0.26
  "^ any": 0.26
  "<v> _ <p>": 0.26
  "<w> _ risk": 0.26
  "for _ any": 0.26
  "to _ safe": 0.26
  "^ is & move": 0.26
  "it & versions: 2 or more": 0.26
  "<v> _ latest": 0.26
  "'will'": 0.25
  "safe _ to": 0.25
  "move & versions: 0": 0.25
  "is": 0.24
  "we & versions: 0": 0.24
  "replace & versions: 2 or more": 0.24
  "^ can & <p>": 0.24
  "'worry'": 0.24
  "^ does & we": 0.24
  "if _ upgrade": 0.24
  "if we": 0.24
  "safe replace": 0.24
  "is & versions: 1": 0.24
  "safe _ for": 0.23
  "safe & a subject": 0.23
  "to & a subject": 0.23
  "what _ missing": 0.23
  "risk $": 0.23
  "is & a subject": 0.23
  "'in'": 0.23
  "^ what & changes": 0.23
  "does & no subject": 0.23
  "risk released": 0.22
  "what _ if": 0.22
  "we _ <p>": 0.22
  "^ what & we": 0.22
  "what": 0.22
  "will & versions: 2 or more": 0.22
  "what changes": 0.21
  "<breaking> move": 0.21
  "'out'": 0.21
  "'watch'": 0.21
  "<w> _ move": 0.21
  "only upgrade": 0.21
  "safe & no subject": 0.21
  "^ <v>": 0.2
  "'is'": 0.2
  "replace _ <v>": 0.2
  "will it": 0.2
  "new & no subject": 0.2
  "^ is & <p>": 0.2
  "^ what & versus": 0.2
  "latest _ changes": 0.2
  "^ what & what": 0.2
  "^ what": 0.2
  "replace for": 0.2
  "it": 0.2
  "<platform> & versions: 0": 0.2
  "<breaking> _ we": 0.19
  "version _ of": 0.19
  "^ can": 0.19
  "^ what & by": 0.19
  "missing _ on": 0.19
  "^ is & of": 0.19
  "we _ released": 0.19
  "'am'": 0.19
  "has _ latest": 0.19
  "^ what & when": 0.19
  "has _ <v>": 0.18
  "with & no subject": 0.18
  "need _ has": 0.18
  "can we": 0.18
  "released for": 0.18
  "released _ with": 0.18
  "^ can & can": 0.18
  "'were'": 0.17
  "<w> _ we": 0.17
  "<v> and": 0.17
  "before move": 0.17
  "in": 0.17
  "^ what & in": 0.17
  "^ what & risk": 0.17
  "any _ risk": 0.17
  "^ of": 0.17
  "on & a subject": 0.17
  "<p> & versions: 1": 0.17
  "when move": 0.17
  "does any": 0.17
  "'did'": 0.17
  "'replacement'": 0.16
  "move <w>": 0.16
  "^ can & safe": 0.16
  "does _ <v>": 0.16
  "we move": 0.16
  "latest & no subject": 0.16
  "risk _ <v>": 0.16
  "since": 0.16
  "<v> _ to": 0.16
  "^ how & upgrade": 0.16
  "upgrade <w>": 0.16
  "^ does & version": 0.16
  "should & a subject": 0.16
  "any to": 0.15
  "does & versions: 1": 0.15
  "'surprises'": 0.15
  "we is": 0.15
  "of & a subject": 0.15
  "missing by": 0.14
  "latest _ it": 0.14
  "missing on": 0.14
  "with <v>": 0.14
  "subject words: 0": 0.14
  "what does": 0.14
  "'i'": 0.14
  "we only": 0.14
  "'currently'": 0.14
  "<v> _ we": 0.14
  "replace & no subject": 0.14
  "<w> _ <v>": 0.14
  "how _ is": 0.14
  "risk about": 0.14
  "will _ <w>": 0.14
  "<v> _ new": 0.14
  "<platform version> & a subject": 0.14
  "does _ <breaking>": 0.13
  "we & versions: 1": 0.13
  "we _ by": 0.13
  "should & versions: 1": 0.13
  "<p> _ what": 0.13
  "is _ to": 0.13
  "'just'": 0.13
  "to _ released": 0.13
  "use _ <v>": 0.13
  "'with'": 0.13
  "it & a subject": 0.13
  "on with": 0.13
  "^ what & to": 0.12
  "<breaking> when": 0.12
  "<breaking> if": 0.12
  "next & versions: 0": -0.12
  "<w> _ what": -0.12
  "<security> <w>": -0.12
  "<platform> $": -0.13
  "use": -0.13
  "^ <security>": -0.13
  "how & versions: 1": -0.13
  "has <w>": -0.14
  "<w> it": -0.14
  "in & versions: 0": -0.14
  "^ what & <security>": -0.14
  "does _ upgrade": -0.14
  "how & versions: 0": -0.14
  "<platform> & no subject": -0.14
  "^ is & we": -0.14
  "work $": -0.15
  "need _ follow": -0.15
  "add": -0.15
  "link & no subject": -0.15
  "you": -0.15
  "when & a subject": -0.15
  "'fix'": -0.15
  "^ any & <security>": -0.15
  "support & no subject": -0.15
  "changes & no subject": -0.15
  "about & versions: 0": -0.15
  "new & a subject": -0.15
  "'does'": -0.16
  "^ what & from": -0.16
  "we use": -0.16
  "to on": -0.16
  "for we": -0.16
  "you & versions: 0": -0.16
  "when does": -0.16
  "versions": -0.16
  "date & versions: 1": -0.16
  "summary": -0.17
  "need & versions: 0": -0.17
  "<p> & versions: 0": -0.17
  "newer & versions: 1": -0.17
  "next": -0.17
  "any <security>": -0.17
  "'changelog'": -0.17
  "'compare'": -0.17
  "<p> _ with": -0.17
  "you & no subject": -0.17
  "follow": -0.18
  "<p> _ has": -0.18
  "released $": -0.18
  "to _ versus": -0.18
  "<w> _ if": -0.18
  "'after'": -0.18
  "<security> & versions: 0": -0.18
  "^ when & <w>": -0.19
  "^ is & in": -0.19
  "vulnerable": -0.19
  "need _ upgrade": -0.19
  "^ any & on": -0.19
  "'me'": -0.19
  "^ how & can": -0.19
  "versus _ <v>": -0.2
  "fix $": -0.2
  "<v> with": -0.2
  "what _ version": -0.2
  "'give'": -0.2
  "any safe": -0.2
  "about & no subject": -0.21
  "versus $": -0.21
  "use & versions: 0": -0.21
  "what should": -0.21
  "'fixed'": -0.21
  "what version": -0.21
  "<v> _ safe": -0.22
  "^ does & need": -0.22
  "<w> _ <w>": -0.22
  "^ is & there": -0.22
  "when & versions: 0": -0.23
  "'new'": -0.23
  "'diff'": -0.23
  "<p> _ <p>": -0.23
  "what _ is": -0.23
  "is & versions: 0": -0.23
  "list & versions: 2 or more": -0.24
  "what _ <p>": -0.24
  "fix & versions: 1": -0.24
  "'changes'": -0.25
  "about": -0.25
  "version & a subject": -0.25
  "link": -0.26
  "version": -0.26
  "to follow": -0.26
  "fix & versions: 0": -0.27
  "list we": -0.27
  "subject words: 2": -0.27
  "^ list": -0.27
  "^ what & should": -0.27
  "^ when & <p>": -0.28
  "need": -0.28
  "is there": -0.3
  "list & no subject": -0.3
  "removed": -0.3
  "newer & no subject": -0.3
  "'whats'": -0.3
  "date": -0.3
  "there & no subject": -0.31
  "support": -0.31
  "<platform> & versions: 1": -0.31
  "risk we": -0.32
  "we _ to": -0.33
  "versions & no subject": -0.33
  "list & a subject": -0.33
  "^ any & safe": -0.34
  "for & versions: 0": -0.35
  "<security> $": -0.36
  "what about": -0.36
  "<w> <breaking>": -0.37
  "newer": -0.37
  "'good'": -0.37
  "<security> & a subject": -0.37
  "does & a subject": -0.38
  "latest <p>": -0.38
  "subject words: 3": -0.38
  "will <w>": -0.39
  "^ when": -0.39
  "list & versions: 1": -0.39
  "safe $": -0.39
  "what latest": -0.41
  "^ when & when": -0.42
  "<w> & versions: 0": -0.42
  "<v> has": -0.42
  "^ does & has": -0.43
  "on <v>": -0.45
  "'use'": -0.46
  "fix & a subject": -0.46
  "version $": -0.47
  "does & versions: 0": -0.48
  "fix": -0.49
  "'there'": -0.5
  "^ what & it": -0.5
  "there": -0.51
  "^ what & version": -0.51
  "what <p>": -0.53
  "ref": -0.55
  "'which'": -0.57
  "version & versions: 0": -0.59
  "versions: 0": -0.61
  "we to": -0.61
  "period": -0.63
  "'release'": -0.64
  "list": -0.67
  "it $": -0.68
  "'was'": -0.7
  "<security> & versions: 1": -0.73
  "<security> & no subject": -0.74
  "<security>": -0.94
vulnerable:
  "vulnerable $": 1.42
  "<w> fix": 1.36
  "'patched'": 1.34
  "<security>": 1.24
  "<security> & a subject": 1.22
  "<security> & versions: 1": 1.14
  "<security> & no subject": 1.14
  "^ <security>": 1.14
  "<security> & versions: 0": 1.13
  "<security> <w>": 1.08
  "vulnerable": 1.07
  "vulnerable & no subject": 1.03
  "^ is & safe": 1.02
  "<security> risk": 1.01
  "'have'": 1.01
  "open": 1.0
  "^ any & <security>": 0.98
  "for <security>": 0.97
  "^ what & <security>": 0.96
  "any <security>": 0.95
  "<security> _ <p>": 0.92
  "open <security>": 0.92
  "<p> _ <security>": 0.91
  "vulnerable & versions: 0": 0.9
  "'clean'": 0.89
  "is _ vulnerable": 0.89
  "vulnerable & versions: 1": 0.89
  "open & no subject": 0.89
  "open & versions: 1": 0.88
  "<v> <security>": 0.88
  "<security> in": 0.87
  "what <security>": 0.86
  "<security> $": 0.85
  "<security> _ we": 0.85
  "^ is & vulnerable": 0.81
  "<w> to": 0.8
  "'open'": 0.79
  "<security> _ to": 0.79
  "<security> is": 0.79
  "open & versions: 0": 0.77
  "open & a subject": 0.77
  "'known'": 0.77
  "'vulnerable'": 0.77
  "we vulnerable": 0.76
  "any open": 0.75
  "<v> safe": 0.72
  "safe $": 0.72
  "missing & no subject": 0.71
  "latest & versions: 0": 0.71
  "'latest'": 0.7
  "<v> _ fix": 0.69
  "'still'": 0.68
  "latest <p>": 0.68
  "fix $": 0.66
  "<v> _ <security>": 0.66
  "<security> _ latest": 0.65
  "vulnerable _ <p>": 0.64
  "'safe'": 0.63
  "<security> with": 0.63
  "vulnerable <security>": 0.62
  "^ does & <security>": 0.61
  "still <w>": 0.61
  "on <p>": 0.61
  "any _ <security>": 0.61
  "^ does & vulnerable": 0.6
  "^ does & has": 0.6
  "<platform version> & versions: 0": 0.6
  "'us'": 0.6
  "safe & versions: 1": 0.6
  "<security> _ <w>": 0.6
  "'unpatched'": 0.59
  "missing": 0.59
  "<platform version> safe": 0.58
  "what _ is": 0.58
  "version <v>": 0.57
  "if": 0.57
  "^ any & open": 0.57
  "<w> if": 0.57
  "<p> still": 0.57
  "<security> affected": 0.57
  "^ what & missing": 0.56
  "any _ in": 0.56
  "safe & no subject": 0.56
  "missing $": 0.56
  "what open": 0.55
  "<w> _ <security>": 0.55
  "vulnerable & a subject": 0.55
  "^ any & <v>": 0.54
  "any & no subject": 0.54
  "has <security>": 0.54
  "<v> has": 0.54
  "^ what & open": 0.54
  "^ is & still": 0.54
  "vulnerable _ any": 0.53
  "'any'": 0.53
  "any": 0.53
  "if & a subject": 0.52
  "what _ <security>": 0.52
  "safe to": 0.51
  "^ is & fix": 0.51
  "latest & a subject": 0.51
  "^ is & <security>": 0.5
  "to any": 0.5
  "any & versions: 0": 0.5
  "has any": 0.5
  "'exposed'": 0.49
  "'updates'": 0.49
  "<platform version>": 0.48
  "^ any & <p>": 0.48
  "^ is & any": 0.48
  "in & no subject": 0.48
  "is we": 0.47
  "to version": 0.47
  "there _ <security>": 0.47
  "safe": 0.47
  "risk": 0.47
  "<v> for": 0.47
  "has $": 0.47
  "safe _ <security>": 0.46
  "we need": 0.45
  "latest _ <w>": 0.45
  "<security> _ in": 0.44
  "<p> vulnerable": 0.44
  "'missing'": 0.44
  "^ does & open": 0.44
  "is latest": 0.44
  "to & versions: 1": 0.44
  "from <p>": 0.44
  "<p> _ safe": 0.44
  "'lack'": 0.43
  "any & versions: 1": 0.43
  "<platform> <platform version>": 0.43
  "by any": 0.43
  "affected _ any": 0.43
  "<p> & versions: 1": 0.43
  "<v> & versions: 1": 0.42
  "versions: 1": 0.42
  "is _ missing": 0.42
  "risk _ <p>": 0.42
  "missing & versions: 1": 0.42
  "<security> for": 0.42
  "^ is & work": 0.42
  "for _ <w>": 0.41
  "<w> & versions: 1": 0.41
  "affected & versions: 0": 0.41
  "is _ <platform version>": 0.41
  "to work": 0.41
  "is <platform>": 0.41
  "<p> _ <v>": 0.41
  "^ any & any": 0.41
  "has _ open": 0.4
  "'is'": 0.4
  "missing & versions: 0": 0.39
  "has & versions: 1": 0.39
  "<platform> _ safe": 0.39
  "still": 0.38
  "<v> missing": 0.38
  "'exploitable'": 0.38
  "<w> _ move": 0.38
  "safe _ work": 0.38
  "'are'": 0.38
  "<v>": 0.38
  "we & no subject": 0.38
  "<security> does": 0.38
  "is _ still": 0.37
  "^ any": 0.37
  "^ there": 0.37
  "^ what & vulnerable": 0.36
  "risk & versions: 1": 0.36
  "to _ <p>": 0.36
  "we": 0.36
  "to move": 0.36
  "if & versions: 1": 0.35
  "use $": 0.35
  "<v> _ vulnerable": 0.35
  "from & versions: 1": 0.35
  "<v> & no subject": 0.35
  "'move'": 0.34
  "^ is & <w>": 0.34
  "'am'": 0.34
  "<p> _ has": 0.34
  "we & versions: 0": 0.34
  "^ does & for": 0.33
  "by _ <security>": 0.33
  "has _ <security>": 0.33
  "from <security>": 0.33
  "risk & no subject": 0.33
  "<p> <v>": 0.33
  "has": 0.33
  "from _ <w>": 0.32
  "we _ any": 0.32
  "affected & no subject": 0.31
  "^ any & in": 0.31
  "open on": 0.31
  "<platform version> & a subject": 0.3
  "still safe": 0.3
  "<security> on": 0.3
  "^ is & we": 0.3
  "^ is & is": 0.3
  "'worries'": 0.3
  "<platform version> _ <security>": 0.29
  "work $": 0.29
  "on _ <v>": 0.29
  "<security> _ about": 0.29
  "still & a subject": 0.29
  "^ is": 0.29
  "^ does & we": 0.29
  "vulnerable in": 0.28
  "need _ version": 0.28
  "'we'": 0.28
  "<w> _ upgrade": 0.28
  "open _ <p>": 0.28
  "'do'": 0.28
  "^ is & <p>": 0.28
  "there <w>": 0.28
  "open with": 0.28
  "any _ <w>": 0.27
  "^ how & many": 0.27
  "'if'": 0.27
  "^ does & to": 0.27
  "'need'": 0.27
  "<v> of": 0.27
  "<v> vulnerable": 0.27
  "we $": 0.27
  "<p> & a subject": 0.27
  "<platform version> for": 0.27
  "with & versions: 0": 0.27
  "^ does & need": 0.26
  "^ how & <security>": 0.26
  "is _ <v>": 0.26
  "'run'": 0.26
  "<p>": 0.26
  "does _ need": 0.26
  "move & a subject": 0.26
  "has & no subject": 0.26
  "there & a subject": 0.26
  "'to'": 0.26
  "'risks'": 0.26
  "'against'": 0.25
  "^ what & has": 0.25
  "in we": 0.25
  "how many": 0.25
  "<security> _ there": 0.25
  "<security> _ <v>": 0.25
  "'whether'": 0.24
  "any $": 0.24
  "risk about": 0.24
  "<security> _ with": 0.24
  "<w> _ we": 0.24
  "<w> <platform>": 0.24
  "<v> _ <p>": 0.24
  "affected": 0.24
  "<p> & no subject": 0.24
  "we missing": 0.24
  "is <p>": 0.23
  "is": 0.23
  "need to": 0.23
  "'does'": 0.23
  "<v> & a subject": 0.23
  "^ is & open": 0.23
  "any _ risk": 0.23
  "move & versions: 1": 0.23
  "'anything'": 0.22
  "use & versions: 1": 0.22
  "<platform> & versions: 0": 0.22
  "if _ <v>": 0.22
  "any & a subject": 0.22
  "missing <security>": 0.21
  "from": 0.21
  "^ any & it": 0.21
  "many & versions: 0": 0.21
  "work & versions: 1": 0.21
  "<security> _ <platform>": 0.21
  "we <p>": 0.21
  "in & versions: 0": 0.21
  "if <p>": 0.21
  "is & versions: 1": 0.2
  "^ is & <platform version>": 0.2
  "risk & versions: 0": 0.2
  "safe _ use": 0.2
  "for & a subject": 0.2
  "still _ fix": 0.2
  "vulnerable on": 0.2
  "is vulnerable": 0.2
  "to _ <platform>": 0.2
  "any _ on": 0.2
  "has _ vulnerable": 0.19
  "subject words: 1": 0.19
  "version _ of": 0.19
  "is & no subject": 0.19
  "<p> _ vulnerable": 0.19
  "we _ <security>": 0.19
  "use & no subject": 0.19
  "'concerns'": 0.19
  "about & versions: 1": 0.19
  "missing _ <security>": 0.18
  "<v> _ safe": 0.18
  "'from'": 0.18
  "is & versions: 0": 0.18
  "latest": 0.17
  "fix & versions: 0": 0.17
  "'version'": 0.17
  "^ is & missing": 0.17
  "many": 0.17
  "'outstanding'": 0.17
  "to upgrade": 0.16
  "to use": 0.16
  "does we": 0.16
  "affected by": 0.16
  "'secure'": 0.16
  "missing any": 0.16
  "to": 0.16
  "has open": 0.16
  "'in'": 0.16
  "with _ <v>": 0.16
  "<v> _ to": 0.16
  "from _ <v>": 0.16
  "<w> _ <platform version>": 0.15
  "^ what & there": 0.15
  "<p> _ open": 0.15
  "new _ <v>": 0.15
  "we _ vulnerable": 0.15
  "<p> _ missing": 0.15
  "there & versions: 0": 0.15
  "is & a subject": 0.15
  "^ what & affected": 0.15
  "'many'": 0.14
  "there _ to": 0.14
  "does & no subject": 0.14
  "fix & a subject": 0.14
  "'impact'": 0.14
  "any _ with": 0.14
  "version _ is": 0.14
  "with & no subject": 0.14
  "on & no subject": 0.13
  "<platform version> _ to": 0.13
  "<v> open": 0.13
  "<platform version> vulnerable": 0.13
  "in": 0.13
  "<platform> _ vulnerable": 0.13
  "in <p>": 0.13
  "work": 0.13
  "is _ <p>": 0.13
  "open _ <platform>": 0.13
  "'about'": 0.13
  "open _ is": 0.13
  "upgrade from": 0.13
  "by & no subject": 0.12
  "<w> next": 0.12
  "has yanked": -0.12
  "and & no subject": -0.12
  "any risk": -0.12
  "all": -0.12
  "newer $": -0.12
  "there _ <p>": -0.13
  "on & a subject": -0.13
  "there _ <v>": -0.13
  "to & versions: 0": -0.13
  "^ <platform>": -0.13
  "'releases'": -0.13
  "next & versions: 0": -0.13
  "safe upgrade": -0.14
  "for <p>": -0.14
  "of & versions: 0": -0.14
  "to & versions: 2 or more": -0.14
  "does & a subject": -0.14
  "is _ on": -0.14
  "to <v>": -0.14
  "version any": -0.14
  "to $": -0.15
  "<v> $": -0.15
  "to <p>": -0.15
  "since & versions: 1": -0.15
  "'since'": -0.15
  "when does": -0.15
  "does & versions: 0": -0.16
  "upgrade & versions: 0": -0.16
  "^ risk": -0.16
  "link & versions: 1": -0.16
  "^ is & version": -0.16
  "released & versions: 1": -0.17
  "what & versions: 0": -0.18
  "'yet'": -0.18
  "replace": -0.18
  "<security> _ on": -0.18
  "^ is & newer": -0.18
  "^ what & <w>": -0.18
  "released $": -0.19
  "<v> _ upgrade": -0.19
  "subject words: 2": -0.19
  "<v> to": -0.19
  "'will'": -0.19
  "when _ <p>": -0.19
  "it & versions: 0": -0.19
  "^ when & <w>": -0.19
  "vulnerable _ <w>": -0.19
  "newer & versions: 0": -0.19
  "^ does & any": -0.19
  "is <w>": -0.19
  "upgrade": -0.19
  "<platform>": -0.2
  "what _ version": -0.2
  "from $": -0.2
  "next & no subject": -0.21
  "<p> _ <platform>": -0.21
  "fix & versions: 1": -0.21
  "<breaking> & no subject": -0.21
  "fix any": -0.21
  "date": -0.22
  "when & no subject": -0.22
  "we to": -0.22
  "link & no subject": -0.23
  "<v> _ <v>": -0.23
  "upgrade to": -0.23
  "still $": -0.23
  "<platform version> & versions: 1": -0.23
  "version": -0.24
  "will": -0.24
  "<w> _ <platform>": -0.24
  "for <w>": -0.24
  "versions & versions: 0": -0.25
  "to <w>": -0.25
  "^ when & <p>": -0.26
  "^ is & yanked": -0.26
  "has <w>": -0.26
  "affected $": -0.26
  "what <p>": -0.27
  "'and'": -0.27
  "what & a subject": -0.27
  "what version": -0.27
  "<w> & versions: 0": -0.27
  "released & no subject": -0.27
  "<v> fix": -0.27
  "^ is & upgrade": -0.27
  "^ does & fix": -0.27
  "newer & versions: 1": -0.28
  "changes & versions: 1": -0.28
  "still _ to": -0.28
  "what _ we": -0.29
  "'whats'": -0.29
  "version & a subject": -0.29
  "when & a subject": -0.29
  "<p> & versions: 2 or more": -0.3
  "yanked & versions: 1": -0.3
  "support": -0.3
  "versions & no subject": -0.3
  "<w> in": -0.31
  "and": -0.31
  "fix _ <security>": -0.31
  "<breaking>": -0.32
  "since": -0.33
  "<w> <security>": -0.33
  "^ what & version": -0.34
  "latest & versions: 1": -0.34
  "to _ <security>": -0.36
  "versions: 2 or more": -0.37
  "link": -0.37
  "<w> version": -0.37
  "^ when": -0.37
  "when & versions: 0": -0.37
  "^ when & when": -0.38
  "<v> & versions: 2 or more": -0.38
  "changes & no subject": -0.38
  "vulnerable <w>": -0.38
  "upgrade & no subject": -0.4
  "<platform> & no subject": -0.4
  "fix & no subject": -0.4
  "period": -0.41
  "released": -0.41
  "<p> _ version": -0.42
  "yanked & no subject": -0.43
  "versions": -0.43
  "yanked $": -0.44
  "newer & no subject": -0.44
  "versions: 0": -0.46
  "what is": -0.46
  "upgrade $": -0.47
  "<platform> $": -0.47
  "version _ <w>": -0.49
  "changes": -0.5
  "to <platform>": -0.51
  "'when'": -0.51
  "yanked": -0.51
  "'ok'": -0.52
  "when": -0.52
  "'fixed'": -0.53
  "<v> version": -0.55
  "newer": -0.57
  "<security> version": -0.59
  "vulnerable _ <platform>": -0.59
  "subject words: 3": -0.64
  "<w> on": -0.65
  "on <platform>": -0.66
  "'fix'": -0.67
  "version & versions: 0": -0.67
  "<platform> <security>": -0.67
  "<v> _ version": -0.68
  "^ safe": -0.69
  "'did'": -0.88
  "'was'": -1.02
  "<platform> & versions: 1": -1.06
  "ref": -1.07
  "version $": -1.25
  "'release'": -1.27
link:
  "^ link": 1.57
  "link": 1.57
  "'link'": 1.52
  "link & no subject": 1.48
  "link $": 1.46
  "link & versions: 0": 1.43
  "link & versions: 1": 1.4
  "'url'": 1.24
  "changes link": 1.12
  "link & a subject": 1.12
  "changes & a subject": 1.08
  "^ where": 1.07
  "changes": 1.04
  "where": 1.03
  "changes & versions: 1": 1.01
  "'where'": 1.01
  "'changelog'": 0.99
  "link _ <p>": 0.93
  "link for": 0.92
  "link to": 0.9
  "where _ we": 0.89
  "'notes'": 0.88
  "version _ link": 0.88
  "changes & no subject": 0.84
  "changes _ for": 0.84
  "where & no subject": 0.83
  "version changes": 0.8
  "changes _ <p>": 0.79
  "changes & versions: 0": 0.76
  "where & versions: 1": 0.76
  "link _ it": 0.72
  "<platform version> link": 0.7
  "to it": 0.7
  "changes of": 0.67
  "<v> link": 0.67
  "<platform> _ link": 0.65
  "has link": 0.64
  "<p> _ link": 0.61
  "for <p>": 0.58
  "where & versions: 0": 0.57
  "where is": 0.53
  "'release'": 0.52
  "^ what & link": 0.51
  "'send'": 0.5
  "^ what & changes": 0.5
  "where can": 0.49
  "'got'": 0.48
  "^ is & changes": 0.45
  "^ has": 0.45
  "'for'": 0.43
  "where & a subject": 0.43
  "<v> changes": 0.41
  "you & versions: 1": 0.41
  "for & no subject": 0.41
  "'that'": 0.4
  "for": 0.39
  "of _ <v>": 0.39
  "you has": 0.39
  "we _ <w>": 0.39
  "for & versions: 1": 0.38
  "has & no subject": 0.38
  "we changes": 0.38
  "where does": 0.37
  "to _ link": 0.37
  "'my'": 0.36
  "link _ <v>": 0.36
  "version <platform>": 0.35
  "link we": 0.35
  "link <p>": 0.34
  "where _ changes": 0.33
  "changes for": 0.32
  "version _ <platform version>": 0.31
  "version & versions: 1": 0.31
  "<w> _ version": 0.3
  "link _ <platform>": 0.3
  "we is": 0.29
  "is <w>": 0.28
  "to & versions: 0": 0.28
  "of <p>": 0.28
  "to & no subject": 0.28
  "<v> _ changes": 0.28
  "you _ changes": 0.27
  "'do'": 0.27
  "<platform version> & versions: 0": 0.27
  "is changes": 0.27
  "^ does & link": 0.26
  "'you'": 0.26
  "we & a subject": 0.25
  "it $": 0.24
  "does _ changes": 0.23
  "'paste'": 0.23
  "^ what & for": 0.23
  "<v> & versions: 1": 0.23
  "link _ version": 0.22
  "what changes": 0.22
  "<v> _ link": 0.22
  "'i'": 0.22
  "changes _ <w>": 0.22
  "for _ <v>": 0.22
  "^ we": 0.21
  "of": 0.21
  "<p> _ changes": 0.21
  "can": 0.21
  "what _ changes": 0.21
  "<v> version": 0.2
  "where _ version": 0.19
  "<p> _ <platform>": 0.19
  "^ does & changes": 0.18
  "<v> & no subject": 0.18
  "versions: 1": 0.17
  "'share'": 0.17
  "version _ of": 0.16
  "you _ version": 0.16
  "subject words: 0": 0.16
  "'of'": 0.16
  "<platform version>": 0.15
  "<w> _ link": 0.14
  "does we": 0.14
  "you": 0.14
  "of & no subject": 0.14
  "<platform> <platform version>": 0.14
  "link _ to": 0.14
  "we & versions: 1": 0.13
  "what _ link": 0.13
  "link changes": 0.13
  "<platform> & versions: 0": 0.13
  "'read'": 0.13
  "you link": 0.13
  "list _ link": 0.12
  "'it'": -0.12
  "use": -0.12
  "we & no subject": -0.13
  "'any'": -0.13
  "when _ <p>": -0.13
  "'and'": -0.13
  "<security> & versions: 1": -0.14
  "<w> link": -0.14
  "fix & versions: 1": -0.14
  "there": -0.14
  "in & no subject": -0.14
  "<v> _ <v>": -0.15
  "when does": -0.15
  "^ what & does": -0.15
  "fix $": -0.15
  "'there'": -0.15
  "always": -0.15
  "<p>": -0.15
  "subject words: 3": -0.15
  "versions": -0.15
  "on & versions: 0": -0.16
  "^ can & we": -0.16
  "on & versions: 1": -0.17
  "and": -0.17
  "'with'": -0.17
  "latest": -0.17
  "<platform> & versions: 1": -0.17
  "^ what & version": -0.17
  "^ does & <p>": -0.17
  "move": -0.17
  "'fixed'": -0.17
  "^ does & <w>": -0.18
  "'show'": -0.18
  "period": -0.18
  "<w> _ <p>": -0.18
  "^ when & <w>": -0.18
  "<p> & versions: 2 or more": -0.19
  "how & no subject": -0.19
  "follow & versions: 0": -0.19
  "in & versions: 1": -0.19
  "subject words: 1": -0.19
  "with": -0.19
  "list": -0.2
  "^ list": -0.2
  "still": -0.2
  "^ does & does": -0.21
  "^ how": -0.21
  "is & versions: 0": -0.22
  "version $": -0.23
  "released": -0.23
  "versions: 2 or more": -0.23
  "<v> & versions: 2 or more": -0.24
  "^ when & <p>": -0.24
  "is": -0.24
  "any & no subject": -0.24
  "^ how & how": -0.24
  "'was'": -0.24
  "on & a subject": -0.24
  "is <p>": -0.25
  "fix & versions: 0": -0.26
  "versions: 0": -0.26
  "does": -0.26
  "^ what & <p>": -0.27
  "list & no subject": -0.27
  "^ what & we": -0.27
  "^ is & is": -0.28
  "when & a subject": -0.28
  "<w> & a subject": -0.28
  "in <p>": -0.28
  "how": -0.28
  "'how'": -0.28
  "^ does": -0.28
  "is & no subject": -0.29
  "^ what & <w>": -0.29
  "does & a subject": -0.29
  "<security>": -0.3
  "^ what & is": -0.31
  "upgrade": -0.31
  "ref": -0.31
  "<w>": -0.31
  "<p> & a subject": -0.32
  "^ is": -0.32
  "'which'": -0.34
  "what & a subject": -0.34
  "^ when & when": -0.34
  "^ when": -0.34
  "in & versions: 0": -0.35
  "any": -0.36
  "what & no subject": -0.36
  "when & versions: 0": -0.37
  "'on'": -0.37
  "<w> & versions: 0": -0.37
  "<p> & versions: 0": -0.37
  "'does'": -0.38
  "'we'": -0.39
  "in & a subject": -0.39
  "<p> _ <w>": -0.4
  "on": -0.4
  "does <p>": -0.4
  "subject words: 2": -0.4
  "fix & a subject": -0.41
  "does & versions: 0": -0.41
  "fix": -0.42
  "'did'": -0.43
  "when": -0.43
  "'when'": -0.43
  "^ what": -0.44
  "^ what & what": -0.44
  "what": -0.49
  "'links'": -0.49
  "'in'": -0.5
  "in": -0.51
  "'what'": -0.55
  "what & versions: 0": -0.6
latest:
  "about <p>": 1.51
  "latest & versions: 1": 1.36
  "newer & versions: 1": 1.26
  "latest $": 1.22
  "'out'": 1.15
  "<p> on": 1.15
  "newer": 1.12
  "<p> $": 1.11
  "latest _ <v>": 1.1
  "<w> for": 1.06
  "<p> to": 1.05
  "^ is & date": 1.05
  "what latest": 1.04
  "newer & no subject": 1.01
  "'up'": 0.99
  "'last'": 0.97
  "it latest": 0.96
  "^ is & newer": 0.93
  "'recent'": 0.91
  "<p> latest": 0.91
  "to $": 0.91
  "^ when & last": 0.91
  "last version": 0.91
  "<p> _ any": 0.9
  "'later'": 0.89
  "^ latest": 0.88
  "what about": 0.87
  "^ how & newer": 0.87
  "last": 0.87
  "there new": 0.86
  "^ when & version": 0.85
  "^ what & on": 0.85
  "is last": 0.83
  "newer <p>": 0.83
  "'at'": 0.83
  "latest & no subject": 0.82
  "on it": 0.82
  "^ last": 0.82
  "latest": 0.82
  "what _ <p>": 0.82
  "<p> & versions: 0": 0.81
  "version is": 0.81
  "<p> & no subject": 0.81
  "'these'": 0.8
  "and <p>": 0.79
  "what _ on": 0.79
  "newer is": 0.79
  "'old'": 0.79
  "is _ new": 0.79
  "last & versions: 1": 0.78
  "^ what & about": 0.77
  "'behind'": 0.77
  "we newer": 0.77
  "last _ <v>": 0.77
  "there _ <p>": 0.77
  "'newer'": 0.77
  "^ when & <p>": 0.76
  "^ is & we": 0.76
  "'and'": 0.76
  "^ is & latest": 0.76
  "about & versions: 0": 0.76
  "<p> prerelease": 0.75
  "'newest'": 0.75
  "latest _ and": 0.74
  "what _ is": 0.73
  "<w> _ <p>": 0.73
  "<p> _ version": 0.73
  "'patch'": 0.72
  "any $": 0.72
  "'currently'": 0.71
  "version $": 0.71
  "newer _ <v>": 0.7
  "and _ <p>": 0.7
  "released & versions: 0": 0.69
  "new version": 0.69
  "latest version": 0.67
  "prerelease $": 0.67
  "prerelease": 0.66
  "prerelease & versions: 0": 0.66
  "<p> last": 0.66
  "version _ version": 0.66
  "is _ to": 0.65
  "^ we": 0.65
  "<platform version> _ it": 0.65
  "newer & a subject": 0.65
  "how _ <p>": 0.64
  "last & no subject": 0.64
  "many _ newer": 0.64
  "versions newer": 0.64
  "^ what & stable": 0.64
  "'release'": 0.63
  "is _ newer": 0.63
  "any & versions: 1": 0.63
  "'current'": 0.63
  "does _ last": 0.63
  "for <p>": 0.62
  "prerelease & no subject": 0.62
  "version & versions: 0": 0.62
  "version <p>": 0.61
  "and & versions: 0": 0.6
  "when & versions: 0": 0.6
  "has <p>": 0.59
  "<p>": 0.59
  "'anything'": 0.58
  "'something'": 0.58
  "any newer": 0.57
  "<p> _ new": 0.57
  "version any": 0.57
  "and for": 0.57
  "many versions": 0.56
  "it $": 0.56
  "newer _ <p>": 0.56
  "is _ latest": 0.56
  "'did'": 0.55
  "for & a subject": 0.55
  "on $": 0.55
  "^ has": 0.54
  "stable & versions: 0": 0.54
  "there _ newer": 0.54
  "^ how & versions": 0.53
  "'uptodate'": 0.53
  "version in": 0.53
  "^ when & latest": 0.53
  "last & a subject": 0.52
  "<v> _ latest": 0.52
  "'am'": 0.52
  "there newer": 0.52
  "on pinned": 0.52
  "stable": 0.52
  "'latest'": 0.52
  "<p> _ pinned": 0.51
  "^ is & prerelease": 0.51
  "<p> released": 0.51
  "is we": 0.51
  "'new'": 0.5
  "available $": 0.5
  "latest stable": 0.5
  "is & versions: 1": 0.5
  "^ when & does": 0.49
  "^ what & latest": 0.49
  "<v> _ newer": 0.49
  "^ how & <p>": 0.49
  "how _ versions": 0.49
  "is _ stable": 0.49
  "any": 0.48
  "and & no subject": 0.48
  "when _ last": 0.48
  "<v> date": 0.48
  "'about'": 0.47
  "is there": 0.47
  "many & versions: 1": 0.47
  "latest _ of": 0.47
  "^ <p>": 0.47
  "<p> _ it": 0.47
  "in & versions: 1": 0.46
  "about": 0.46
  "version": 0.46
  "'version'": 0.46
  "^ what & to": 0.46
  "last & versions: 0": 0.46
  "^ <w>": 0.46
  "use _ <platform version>": 0.46
  "'stable'": 0.46
  "<p> _ released": 0.45
  "released any": 0.45
  "last released": 0.45
  "version _ <p>": 0.45
  "released": 0.45
  "'still'": 0.45
  "use <platform>": 0.45
  "<v> version": 0.45
  "<w> _ it": 0.44
  "<w> _ <platform>": 0.44
  "and": 0.43
  "version & no subject": 0.43
  "^ any & newer": 0.43
  "<w> use": 0.42
  "follow _ <p>": 0.42
  "^ what & it": 0.42
  "version & a subject": 0.42
  "there & no subject": 0.42
  "versions _ is": 0.41
  "<platform> <platform version>": 0.41
  "<w> _ about": 0.41
  "versions & versions: 1": 0.41
  "^ is & it": 0.4
  "version of": 0.4
  "when _ latest": 0.4
  "on": 0.4
  "^ is & with": 0.4
  "there _ version": 0.4
  "version _ to": 0.4
  "stable version": 0.39
  "^ pinned": 0.39
  "<w> _ version": 0.39
  "and is": 0.39
  "we & versions: 1": 0.39
  "released $": 0.39
  "when does": 0.39
  "we _ use": 0.39
  "'come'": 0.39
  "latest with": 0.38
  "<v> in": 0.38
  "<w> on": 0.38
  "newer version": 0.38
  "stable & a subject": 0.37
  "<p> _ in": 0.37
  "newer it": 0.37
  "any & a subject": 0.37
  "how newer": 0.37
  "where & versions: 0": 0.37
  "^ does & released": 0.37
  "what _ to": 0.37
  "<platform> _ is": 0.37
  "^ is & <p>": 0.37
  "does <p>": 0.36
  "newer _ version": 0.36
  "'we'": 0.36
  "'there'": 0.36
  "still & versions: 1": 0.36
  "where": 0.36
  "released & no subject": 0.35
  "it & versions: 1": 0.35
  "is _ on": 0.35
  "'where'": 0.35
  "latest & versions: 0": 0.35
  "on & no subject": 0.35
  "newer & versions: 0": 0.35
  "is _ <platform version>": 0.34
  "and _ there": 0.34
  "<p> _ <w>": 0.34
  "where _ <p>": 0.34
  "^ what & <p>": 0.34
  "is _ <v>": 0.34
  "stable _ of": 0.34
  "on & versions: 0": 0.33
  "there": 0.33
  "^ how & is": 0.33
  "^ where": 0.33
  "^ is & new": 0.33
  "still newer": 0.33
  "'uses'": 0.33
  "what <p>": 0.32
  "^ when": 0.32
  "about & no subject": 0.32
  "version released": 0.32
  "date & versions: 0": 0.31
  "what version": 0.31
  "released version": 0.31
  "still & no subject": 0.31
  "<p> _ date": 0.31
  "newer <v>": 0.3
  "prerelease released": 0.3
  "there & versions: 1": 0.3
  "latest & a subject": 0.3
  "^ when & when": 0.3
  "subject words: 0": 0.3
  "released _ version": 0.29
  "^ and": 0.28
  "^ is & <platform version>": 0.28
  "latest _ <p>": 0.28
  "^ is & <v>": 0.28
  "^ how & many": 0.28
  "new & no subject": 0.28
  "^ does & new": 0.28
  "<w> _ we": 0.28
  "^ is & there": 0.28
  "^ does & <p>": 0.27
  "in $": 0.27
  "in _ <platform version>": 0.27
  "is <platform>": 0.27
  "^ how & <v>": 0.27
  "^ what & <w>": 0.26
  "^ any & <v>": 0.26
  "any _ <p>": 0.26
  "'whats'": 0.26
  "how & versions: 1": 0.26
  "^ for": 0.26
  "^ what & of": 0.25
  "date _ latest": 0.25
  "'is'": 0.25
  "version and": 0.24
  "^ does & any": 0.24
  "to it": 0.24
  "what date": 0.24
  "there _ prerelease": 0.24
  "for & versions: 0": 0.23
  "version new": 0.23
  "any & no subject": 0.23
  "'available'": 0.23
  "of <w>": 0.23
  "date": 0.22
  "is & a subject": 0.22
  "^ is & <platform>": 0.22
  "where is": 0.21
  "we _ with": 0.21
  "^ what & prerelease": 0.21
  "<w> to": 0.21
  "there any": 0.21
  "use _ <v>": 0.21
  "any since": 0.21
  "version _ in": 0.21
  "many & no subject": 0.21
  "on _ with": 0.21
  "stable <p>": 0.2
  "<w> released": 0.2
  "is _ any": 0.2
  "^ when & released": 0.2
  "<p> <v>": 0.2
  "date & no subject": 0.2
  "since it": 0.19
  "is <w>": 0.19
  "on _ version": 0.19
  "still latest": 0.19
  "'many'": 0.18
  "follow latest": 0.18
  "any _ it": 0.18
  "^ is & <w>": 0.18
  "of _ is": 0.18
  "on & a subject": 0.18
  "we on": 0.18
  "in <platform>": 0.18
  "<v> & versions: 1": 0.18
  "how": 0.18
  "'when'": 0.18
  "^ how & how": 0.17
  "^ when & <w>": 0.17
  "<platform version> $": 0.17
  "it": 0.17
  "'beta'": 0.17
  "^ how": 0.17
  "'how'": 0.17
  "is still": 0.17
  "how many": 0.16
  "pinned _ <platform>": 0.16
  "<platform version> _ to": 0.16
  "many": 0.16
  "<platform> _ we": 0.16
  "we _ still": 0.16
  "latest _ prerelease": 0.16
  "released & a subject": 0.16
  "new <p>": 0.16
  "date of": 0.16
  "version _ is": 0.16
  "is <p>": 0.15
  "pinned on": 0.15
  "to & versions: 0": 0.15
  "has _ released": 0.15
  "<platform version> & versions: 0": 0.15
  "we <w>": 0.15
  "<v> & no subject": 0.15
  "<p> _ on": 0.14
  "we _ <p>": 0.14
  "<p> & versions: 1": 0.14
  "it & a subject": 0.14
  "there & versions: 0": 0.14
  "^ does & does": 0.14
  "you _ latest": 0.14
  "versions: 1": 0.14
  "<p> _ what": 0.13
  "when": 0.13
  "'has'": 0.13
  "'rc'": 0.13
  "new _ version": 0.13
  "<v> $": 0.13
  "we latest": 0.13
  "any & versions: 0": 0.13
  "new & versions: 1": 0.12
  "available & versions: 0": 0.12
  "support & versions: 1": -0.12
  "any new": -0.12
  "<w> latest": -0.12
  "<p> _ for": -0.13
  "in & no subject": -0.13
  "^ is & safe": -0.13
  "fix _ <v>": -0.13
  "^ what & work": -0.13
  "yanked & no subject": -0.13
  "what & no subject": -0.13
  "for $": -0.13
  "what _ latest": -0.14
  "not": -0.14
  "^ does & <v>": -0.14
  "'list'": -0.14
  "<w> what": -0.14
  "use <p>": -0.14
  "^ what & versions": -0.14
  "to & versions: 1": -0.15
  "bug": -0.15
  "next _ version": -0.15
  "^ <platform>": -0.15
  "safe & no subject": -0.15
  "use & no subject": -0.15
  "has & versions: 0": -0.15
  "<w> _ is": -0.15
  "you": -0.15
  "<v> _ <v>": -0.16
  "'before'": -0.16
  "when $": -0.16
  "link & no subject": -0.16
  "next <p>": -0.16
  "next _ <p>": -0.16
  "follow what": -0.16
  "who _ <p>": -0.16
  "<platform> & no subject": -0.16
  "link & a subject": -0.16
  "^ does & has": -0.16
  "fix <p>": -0.17
  "^ will": -0.17
  "latest _ versions": -0.17
  "version _ we": -0.17
  "'missing'": -0.17
  "<p> _ we": -0.17
  "we & versions: 0": -0.18
  "is _ it": -0.18
  "released _ <p>": -0.18
  "work on": -0.18
  "need": -0.18
  "yanked": -0.18
  "of <p>": -0.18
  "does _ <v>": -0.18
  "<v> released": -0.18
  "'releases'": -0.18
  "we use": -0.19
  "missing": -0.19
  "who & no subject": -0.19
  "to _ <w>": -0.19
  "is _ <p>": -0.19
  "does we": -0.19
  "^ list": -0.19
  "'first'": -0.19
  "upgrade & no subject": -0.19
  "notable & no subject": -0.19
  "'support'": -0.19
  "upgrade & a subject": -0.19
  "'notes'": -0.19
  "for <platform>": -0.2
  "what does": -0.2
  "<breaking> & no subject": -0.2
  "risk & no subject": -0.2
  "who & versions: 0": -0.2
  "<v> to": -0.2
  "version date": -0.2
  "<security> $": -0.2
  "'from'": -0.2
  "<w> _ <w>": -0.2
  "list & a subject": -0.2
  "'who'": -0.2
  "<p> is": -0.2
  "link & versions: 0": -0.2
  "<w> it": -0.2
  "there _ <v>": -0.21
  "^ who": -0.21
  "about latest": -0.21
  "who": -0.21
  "from": -0.21
  "<w> is": -0.21
  "'fixed'": -0.21
  "before": -0.21
  "in _ <p>": -0.21
  "^ is & version": -0.22
  "fix $": -0.22
  "version _ has": -0.22
  "is _ last": -0.22
  "^ is & for": -0.22
  "'known'": -0.22
  "is pinned": -0.22
  "<p> & versions: 2 or more": -0.22
  "risk": -0.23
  "<p> _ <platform>": -0.23
  "in latest": -0.23
  "what _ for": -0.24
  "what new": -0.24
  "removed": -0.24
  "notable": -0.24
  "is any": -0.24
  "vulnerable & no subject": -0.24
  "what is": -0.25
  "^ is & vulnerable": -0.25
  "latest _ fix": -0.25
  "<platform> & versions: 1": -0.25
  "we about": -0.25
  "vulnerable & versions: 0": -0.25
  "<p> _ support": -0.25
  "projects & no subject": -0.25
  "when & versions: 1": -0.26
  "upgrade & versions: 0": -0.26
  "'can'": -0.26
  "in <p>": -0.26
  "what we": -0.26
  "work & no subject": -0.27
  "does & versions: 1": -0.27
  "'use'": -0.27
  "<v> & versions: 2 or more": -0.27
  "'our'": -0.27
  "does & a subject": -0.28
  "has": -0.28
  "move": -0.28
  "versions: 2 or more": -0.28
  "^ is & next": -0.28
  "<p> _ is": -0.29
  "can": -0.29
  "next on": -0.29
  "list & no subject": -0.29
  "'since'": -0.3
  "'next'": -0.3
  "'will'": -0.3
  "on <w>": -0.3
  "safe": -0.3
  "<security> & versions: 1": -0.3
  "<p> it": -0.3
  "<security> & a subject": -0.3
  "<p> pinned": -0.31
  "list _ about": -0.31
  "work & versions: 0": -0.31
  "projects": -0.32
  "will": -0.32
  "version fix": -0.33
  "for & no subject": -0.33
  "summary & no subject": -0.33
  "versions & no subject": -0.33
  "projects & versions: 0": -0.33
  "'it'": -0.33
  "^ what & <platform>": -0.34
  "summary & versions: 0": -0.34
  "'were'": -0.35
  "for & versions: 1": -0.35
  "changes & versions: 0": -0.36
  "'coming'": -0.36
  "support & versions: 0": -0.37
  "^ what & new": -0.38
  "<breaking>": -0.38
  "'this'": -0.38
  "what _ version": -0.4
  "'what'": -0.4
  "you & versions: 0": -0.4
  "link": -0.4
  "versions": -0.41
  "summary": -0.41
  "<p> _ to": -0.41
  "^ summary": -0.41
  "^ is & and": -0.41
  "^ what & does": -0.43
  "vulnerable": -0.43
  "<platform> $": -0.43
  "released & versions: 1": -0.44
  "fix & a subject": -0.45
  "it _ latest": -0.45
  "fix & versions: 1": -0.45
  "fix & versions: 0": -0.46
  "fix & no subject": -0.46
  "replace & versions: 0": -0.47
  "'was'": -0.48
  "replace & a subject": -0.49
  "'fix'": -0.49
  "what _ we": -0.49
  "in & versions: 0": -0.49
  "subject words: 3": -0.49
  "list": -0.49
  "it on": -0.5
  "upgrade": -0.5
  "work": -0.5
  "<security> & versions: 0": -0.5
  "<security> & no subject": -0.5
  "changes & no subject": -0.5
  "support & no subject": -0.51
  "first & versions: 0": -0.51
  "'pin'": -0.51
  "replace": -0.53
  "first & no subject": -0.53
  "'does'": -0.54
  "about $": -0.54
  "'any'": -0.55
  "and $": -0.55
  "first": -0.56
  "support": -0.57
  "changes": -0.58
  "next & no subject": -0.73
  "fix": -0.74
  "<p> versions": -0.75
  "subject words: 2": -0.76
  "versions $": -0.76
  "<security>": -0.76
  "list & versions: 0": -0.77
  "next & versions: 0": -0.78
  "is _ and": -0.81
  "^ what & for": -0.82
  "next": -0.86
  "versions & versions: 0": -0.89
  "ref": -1.26
  "period": -1.5
first:
  "first & versions: 0": 1.56
  "first": 1.52
  "'first'": 1.42
  "first & no subject": 1.28
  "first & a subject": 1.19
  "first version": 1.11
  "^ what & first": 1.11
  "^ when & first": 1.07
  "first _ version": 1.06
  "first <p>": 1.05
  "is first": 1.0
  "^ when & <p>": 0.99
  "first _ of": 0.98
  "'earliest'": 0.97
  "is _ first": 0.97
  "'was'": 0.96
  "first released": 0.91
  "<p> first": 0.89
  "is <p>": 0.88
  "version _ <p>": 0.88
  "version of": 0.82
  "when _ <p>": 0.81
  "<p> _ released": 0.76
  "version $": 0.73
  "version & versions: 0": 0.72
  "when is": 0.7
  "what first": 0.69
  "^ is & first": 0.68
  "'you'": 0.66
  "^ when & is": 0.66
  "what _ first": 0.63
  "'published'": 0.62
  "^ first": 0.6
  "'release'": 0.58
  "<p> & versions: 0": 0.55
  "first _ <p>": 0.54
  "is _ version": 0.51
  "is & versions: 0": 0.51
  "of & versions: 0": 0.5
  "when _ first": 0.5
  "released $": 0.48
  "when & versions: 0": 0.48
  "released": 0.46
  "you": 0.45
  "you & versions: 0": 0.45
  "version _ <w>": 0.42
  "released & versions: 0": 0.42
  "you has": 0.41
  "^ when & released": 0.4
  "has $": 0.4
  "^ when": 0.39
  "<p> _ you": 0.38
  "of <p>": 0.38
  "released & no subject": 0.36
  "^ when & when": 0.33
  "^ what & version": 0.33
  "when & no subject": 0.33
  "<p> you": 0.33
  "version you": 0.33
  "^ what & you": 0.32
  "<p> _ is": 0.32
  "'oldest'": 0.31
  "'released'": 0.31
  "version & no subject": 0.29
  "of & no subject": 0.28
  "version": 0.26
  "'when'": 0.26
  "'whats'": 0.24
  "<w> _ is": 0.23
  "what is": 0.2
  "^ is & version": 0.2
  "when": 0.19
  "<p> version": 0.17
  "of": 0.16
  "'of'": 0.16
  "^ when & <w>": 0.16
  "version <p>": 0.15
  "you & no subject": 0.15
  "is <w>": 0.13
  "what _ version": 0.13
  "new": -0.12
  "use": -0.12
  "<security> & versions: 1": -0.13
  "<w> _ <p>": -0.13
  "'any'": -0.13
  "and": -0.13
  "it & a subject": -0.13
  "for & no subject": -0.13
  "in & no subject": -0.14
  "fix & versions: 1": -0.14
  "there": -0.14
  "^ how & how": -0.14
  "<p> _ <w>": -0.14
  "^ what & to": -0.14
  "<platform> & versions: 1": -0.14
  "^ how": -0.14
  "what & a subject": -0.14
  "of & versions: 1": -0.14
  "<v> _ <v>": -0.14
  "'there'": -0.15
  "fix $": -0.15
  "^ what & does": -0.15
  "on & versions: 0": -0.15
  "^ what": -0.15
  "with & versions: 0": -0.16
  "^ what & <w>": -0.16
  "has & versions: 0": -0.16
  "how": -0.16
  "^ what & what": -0.16
  "on & versions: 1": -0.16
  "version _ has": -0.16
  "'how'": -0.16
  "when does": -0.16
  "<p> _ to": -0.16
  "what version": -0.17
  "'fixed'": -0.18
  "what": -0.18
  "need": -0.18
  "versions": -0.18
  "^ <w>": -0.18
  "<p> & versions: 2 or more": -0.18
  "<p> & a subject": -0.18
  "has & versions: 1": -0.19
  "in & versions: 1": -0.19
  "'are'": -0.19
  "still": -0.19
  "^ what & we": -0.2
  "^ is & is": -0.2
  "'do'": -0.21
  "^ does & <w>": -0.21
  "^ does & <v>": -0.22
  "versions: 2 or more": -0.23
  "<platform> & a subject": -0.23
  "<v> & versions: 2 or more": -0.23
  "'what'": -0.23
  "any & no subject": -0.24
  "subject words: 3": -0.24
  "^ is": -0.24
  "on & a subject": -0.24
  "'that'": -0.24
  "<w> & versions: 0": -0.25
  "it & no subject": -0.26
  "has <w>": -0.26
  "fix & versions: 0": -0.26
  "subject words: 1": -0.26
  "<p> _ <v>": -0.27
  "<platform version> $": -0.27
  "in <p>": -0.28
  "^ does & <p>": -0.28
  "to & versions: 1": -0.28
  "<security>": -0.29
  "what & versions: 1": -0.29
  "has": -0.29
  "latest <p>": -0.3
  "'is'": -0.3
  "<platform version> & no subject": -0.3
  "'for'": -0.3
  "we & versions: 1": -0.3
  "for": -0.3
  "versions: 0": -0.3
  "has & a subject": -0.31
  "it & versions: 0": -0.31
  "'does'": -0.31
  "'with'": -0.31
  "'which'": -0.31
  "upgrade": -0.31
  "'latest'": -0.32
  "^ what & <v>": -0.33
  "to & no subject": -0.33
  "does & versions: 1": -0.33
  "does & no subject": -0.34
  "with": -0.34
  "in & versions: 0": -0.34
  "subject words: 0": -0.35
  "we & no subject": -0.36
  "version <v>": -0.36
  "any": -0.36
  "<w> $": -0.36
  "'on'": -0.36
  "^ is & <v>": -0.36
  "we & a subject": -0.37
  "'did'": -0.37
  "'we'": -0.38
  "<w> _ <w>": -0.39
  "we & versions: 0": -0.39
  "^ does": -0.39
  "on": -0.39
  "latest & no subject": -0.39
  "in & a subject": -0.39
  "^ does & does": -0.39
  "does <p>": -0.4
  "it": -0.41
  "fix & a subject": -0.41
  "fix": -0.42
  "latest & versions: 0": -0.43
  "<w> & a subject": -0.43
  "<platform version> & versions: 0": -0.43
  "<platform> <platform version>": -0.44
  "^ <p>": -0.44
  "version & versions: 1": -0.44
  "to & versions: 0": -0.44
  "<platform version>": -0.45
  "<w>": -0.45
  "latest": -0.46
  "ref": -0.48
  "does & versions: 0": -0.48
  "is & versions: 1": -0.49
  "does & a subject": -0.5
  "'in'": -0.5
  "to & a subject": -0.5
  "in": -0.51
  "always": -0.51
  "<w> & versions: 1": -0.52
  "<platform> & no subject": -0.54
  "subject words: 2": -0.55
  "<platform> & versions: 0": -0.56
  "we": -0.56
  "<v> & a subject": -0.58
  "does": -0.61
  "'to'": -0.61
  "to": -0.62
  "<platform>": -0.62
  "<v> $": -0.62
  "<v> & no subject": -0.64
  "<p> <v>": -0.65
  "<p> & versions: 1": -0.68
  "<v> & versions: 1": -0.7
  "versions: 1": -0.71
  "<v>": -0.73
date:
  "'date'": 1.32
  "available $": 1.21
  "^ does & available": 1.18
  "date _ <p>": 1.13
  "it released": 1.13
  "date": 1.13
  "^ what & date": 1.1
  "when & versions: 1": 1.02
  "date & no subject": 1.02
  "date & versions: 1": 1.02
  "does it": 1.01
  "released & no subject": 0.95
  "released & versions: 1": 0.94
  "still $": 0.93
  "date for": 0.92
  "<v> available": 0.9
  "is there": 0.9
  "released": 0.9
  "'exist'": 0.88
  "<v> released": 0.87
  "released $": 0.87
  "version date": 0.85
  "available & versions: 1": 0.82
  "'released'": 0.82
  "^ when & it": 0.81
  "available": 0.81
  "<v> when": 0.79
  "'yet'": 0.77
  "there _ <v>": 0.76
  "is & versions: 1": 0.76
  "'has'": 0.76
  "it & a subject": 0.76
  "released still": 0.76
  "^ when & <v>": 0.76
  "^ is & there": 0.74
  "what date": 0.74
  "<p> _ when": 0.74
  "there <p>": 0.74
  "<platform version> & versions: 0": 0.72
  "when & no subject": 0.72
  "there & versions: 1": 0.7
  "when": 0.69
  "date is": 0.68
  "'when'": 0.68
  "<v> _ still": 0.68
  "<w> _ does": 0.67
  "when _ it": 0.67
  "available & no subject": 0.66
  "date _ <platform>": 0.66
  "date & a subject": 0.65
  "when is": 0.65
  "^ when & version": 0.64
  "^ when & <platform version>": 0.63
  "what _ date": 0.63
  "'out'": 0.63
  "<platform> & versions: 0": 0.62
  "<p> _ available": 0.61
  "date of": 0.61
  "'long'": 0.61
  "'did'": 0.6
  "<platform> <platform version>": 0.6
  "is _ <p>": 0.59
  "<p> _ is": 0.58
  "when $": 0.57
  "<platform version> & no subject": 0.57
  "^ when & <w>": 0.57
  "^ when & <platform>": 0.56
  "<platform version>": 0.56
  "'been'": 0.56
  "^ when & to": 0.56
  "how date": 0.56
  "'was'": 0.55
  "^ when & does": 0.55
  "version _ released": 0.54
  "'come'": 0.54
  "^ is & released": 0.53
  "<p> <v>": 0.53
  "^ how & date": 0.52
  "<p> & versions: 1": 0.52
  "'there'": 0.52
  "it & versions: 0": 0.52
  "^ is & still": 0.51
  "versions: 1": 0.51
  "^ when & when": 0.5
  "<platform version> released": 0.49
  "^ when & is": 0.49
  "<v> _ date": 0.49
  "date has": 0.49
  "<v> & versions: 1": 0.48
  "there": 0.48
  "<w> _ is": 0.48
  "date & versions: 0": 0.48
  "'this'": 0.48
  "date does": 0.47
  "<platform> _ released": 0.46
  "it <w>": 0.46
  "<p> _ released": 0.46
  "is _ <platform version>": 0.46
  "<v>": 0.46
  "^ when": 0.46
  "is version": 0.46
  "^ does & is": 0.45
  "has _ <v>": 0.45
  "is <platform>": 0.45
  "released & versions: 0": 0.45
  "is _ <v>": 0.45
  "<platform> _ available": 0.45
  "version <v>": 0.43
  "^ <w>": 0.43
  "'up'": 0.43
  "still": 0.42
  "<v> & no subject": 0.42
  "of _ released": 0.42
  "is _ released": 0.41
  "released & a subject": 0.41
  "^ does & released": 0.41
  "still & versions: 1": 0.41
  "<p> _ version": 0.41
  "to _ when": 0.4
  "is _ <w>": 0.4
  "^ has": 0.4
  "when does": 0.4
  "<v> version": 0.4
  "how _ has": 0.4
  "there & no subject": 0.39
  "'one'": 0.39
  "does _ released": 0.38
  "^ when & released": 0.38
  "is <p>": 0.38
  "for _ when": 0.37
  "^ when & <p>": 0.37
  "^ does & <v>": 0.36
  "^ how & is": 0.36
  "^ what & for": 0.35
  "what & versions: 1": 0.35
  "does _ <v>": 0.35
  "^ how & released": 0.34
  "version & versions: 1": 0.34
  "<w> $": 0.34
  "<platform version> available": 0.33
  "version _ for": 0.33
  "is _ <platform>": 0.33
  "to <w>": 0.33
  "still & no subject": 0.33
  "^ how & has": 0.33
  "<w> to": 0.33
  "it": 0.32
  "^ date": 0.32
  "does _ version": 0.32
  "does & versions: 1": 0.31
  "is & a subject": 0.31
  "<w> & versions: 1": 0.3
  "version _ of": 0.3
  "is": 0.3
  "released when": 0.29
  "version & no subject": 0.29
  "there <w>": 0.28
  "<p> released": 0.28
  "^ when & for": 0.28
  "^ <p>": 0.28
  "available still": 0.27
  "<w> _ <v>": 0.27
  "date $": 0.26
  "^ does & <p>": 0.26
  "date _ version": 0.26
  "<w> _ <p>": 0.26
  "'ship'": 0.26
  "when _ <platform>": 0.26
  "^ what & released": 0.26
  "<v> removed": 0.25
  "'shipped'": 0.25
  "of & versions: 1": 0.25
  "^ does & does": 0.25
  "'already'": 0.24
  "<w> <p>": 0.24
  "for _ <v>": 0.24
  "does _ <platform version>": 0.24
  "^ what & <v>": 0.23
  "when _ version": 0.23
  "for <p>": 0.23
  "<p> _ removed": 0.22
  "<platform version> $": 0.22
  "version _ available": 0.22
  "has _ <platform version>": 0.21
  "how _ is": 0.21
  "has <platform>": 0.21
  "when _ <v>": 0.21
  "<v> _ <w>": 0.21
  "^ does": 0.2
  "<platform version> _ still": 0.2
  "does & no subject": 0.19
  "^ does & <w>": 0.19
  "date _ <v>": 0.19
  "'year'": 0.19
  "what _ does": 0.18
  "we & versions: 1": 0.18
  "^ what & version": 0.17
  "removed $": 0.16
  "does <platform>": 0.16
  "is & no subject": 0.16
  "<v> _ released": 0.16
  "has <p>": 0.16
  "of <p>": 0.15
  "when _ <p>": 0.15
  "<platform version> _ released": 0.14
  "^ how & how": 0.14
  "how & versions: 1": 0.14
  "'whats'": 0.14
  "^ is & <w>": 0.14
  "how": 0.13
  "^ how & <v>": 0.13
  "<platform version> is": 0.13
  "upgrade & no subject": -0.12
  "what <p>": -0.12
  "<v> has": -0.12
  "^ does & has": -0.12
  "last": -0.12
  "subject words: 4": -0.12
  "<w>": -0.13
  "with & versions: 1": -0.13
  "new & versions: 0": -0.13
  "'anything'": -0.13
  "changes & versions: 1": -0.13
  "<security> $": -0.13
  "first & no subject": -0.14
  "we & a subject": -0.14
  "<w> & a subject": -0.14
  "'fix'": -0.14
  "since & no subject": -0.14
  "'any'": -0.14
  "you": -0.14
  "^ does & date": -0.14
  "^ what & in": -0.14
  "always": -0.14
  "removed <v>": -0.15
  "version _ <p>": -0.15
  "<v> _ <v>": -0.15
  "^ what": -0.15
  "'and'": -0.15
  "versions & no subject": -0.16
  "available for": -0.16
  "safe": -0.16
  "use": -0.16
  "with & a subject": -0.17
  "<v> _ version": -0.17
  "^ what & what": -0.17
  "new": -0.17
  "we": -0.17
  "^ does & list": -0.17
  "new & a subject": -0.18
  "any & versions: 1": -0.18
  "need & versions: 1": -0.18
  "on & versions: 0": -0.18
  "^ how & does": -0.18
  "link": -0.19
  "version & a subject": -0.19
  "it & no subject": -0.19
  "move": -0.19
  "'can'": -0.19
  "fix & versions: 1": -0.19
  "changes & no subject": -0.2
  "<breaking>": -0.2
  "<platform> $": -0.2
  "in & no subject": -0.2
  "can": -0.2
  "and": -0.2
  "does released": -0.21
  "support & versions: 1": -0.21
  "'since'": -0.21
  "list _ date": -0.21
  "from": -0.21
  "'latest'": -0.21
  "next": -0.22
  "<p> & versions: 2 or more": -0.22
  "list": -0.22
  "first": -0.22
  "'do'": -0.23
  "support & no subject": -0.23
  "'from'": -0.23
  "since & versions: 1": -0.23
  "latest <p>": -0.23
  "version $": -0.23
  "'fixed'": -0.24
  "fix $": -0.24
  "<v> yanked": -0.24
  "'have'": -0.24
  "list version": -0.24
  "'support'": -0.24
  "versions": -0.25
  "what": -0.26
  "<p> _ <p>": -0.26
  "on & versions: 1": -0.26
  "^ is & version": -0.26
  "^ what & we": -0.26
  "^ what & <w>": -0.26
  "'are'": -0.26
  "subject words: 3": -0.26
  "<v> & versions: 2 or more": -0.27
  "'be'": -0.27
  "newer & no subject": -0.27
  "in & versions: 1": -0.27
  "versions: 2 or more": -0.27
  "latest & versions: 0": -0.28
  "what does": -0.28
  "<p> _ <w>": -0.28
  "'show'": -0.28
  "what _ <p>": -0.28
  "any & no subject": -0.29
  "<security> & no subject": -0.29
  "on & a subject": -0.29
  "fix & versions: 0": -0.29
  "newer": -0.3
  "latest & no subject": -0.3
  "will & a subject": -0.31
  "in <p>": -0.31
  "changes": -0.31
  "subject words: 2": -0.31
  "is & versions: 0": -0.31
  "version & versions: 0": -0.34
  "released _ <w>": -0.34
  "^ is & for": -0.34
  "<security> & versions: 1": -0.34
  "upgrade": -0.34
  "in & versions: 0": -0.35
  "what & a subject": -0.35
  "<w> & versions: 0": -0.35
  "since": -0.35
  "^ is & yanked": -0.36
  "need": -0.37
  "with": -0.37
  "'with'": -0.38
  "does _ removed": -0.38
  "<p> $": -0.38
  "'we'": -0.39
  "will <p>": -0.39
  "latest": -0.4
  "period": -0.4
  "<p> removed": -0.4
  "in & a subject": -0.41
  "will _ <v>": -0.41
  "any": -0.41
  "'what'": -0.42
  "support": -0.43
  "'still'": -0.43
  "fix & a subject": -0.44
  "'on'": -0.44
  "'to'": -0.44
  "we & versions: 0": -0.45
  "'old'": -0.46
  "when _ <w>": -0.46
  "on": -0.47
  "<security>": -0.47
  "fix": -0.47
  "what & versions: 0": -0.49
  "yanked & versions: 1": -0.51
  "yanked $": -0.52
  "'in'": -0.54
  "in": -0.55
  "when _ released": -0.56
  "will & no subject": -0.59
  "when will": -0.63
  "yanked & no subject": -0.64
  "yanked": -0.65
  "versions: 0": -0.66
  "^ when & will": -0.67
  "it $": -0.67
  "^ is & date": -0.68
  "will & versions: 1": -0.74
  "ref": -0.75
  "<platform> & versions: 1": -0.77
  "<p> & versions: 0": -0.82
  "will": -0.9
  "'will'": -0.96
releases:
  "versions $": 1.35
  "'releases'": 1.28
  "versions & no subject": 1.27
  "versions": 1.25
  "versions & versions: 0": 1.2
  "'versions'": 1.08
  "<p> versions": 1.07
  "period": 1.05
  "<p> _ versions": 1.01
  "^ what & before": 0.97
  "^ last": 0.97
  "new versions": 0.94
  "<w> does": 0.93
  "'before'": 0.92
  "^ how & does": 0.92
  "versions & versions: 1": 0.91
  "how _ does": 0.89
  "before": 0.88
  "since": 0.87
  "versions & a subject": 0.87
  "how <w>": 0.86
  "does _ version": 0.83
  "versions _ <p>": 0.83
  "^ latest": 0.82
  "^ what & <platform version>": 0.81
  "before & versions: 1": 0.81
  "version _ since": 0.81
  "before _ <v>": 0.8
  "version versions": 0.8
  "versions _ there": 0.8
  "^ how & version": 0.78
  "'came'": 0.78
  "'comes'": 0.75
  "what _ released": 0.75
  "^ what & <v>": 0.74
  "^ how & <p>": 0.73
  "released since": 0.73
  "<w> _ <p>": 0.73
  "what versions": 0.72
  "versions is": 0.72
  "latest _ versions": 0.71
  "released & no subject": 0.7
  "since & versions: 1": 0.7
  "^ what & is": 0.7
  "^ what & there": 0.69
  "^ what & versions": 0.69
  "'which'": 0.69
  "what version": 0.69
  "before <p>": 0.68
  "'after'": 0.68
  "<v> versions": 0.67
  "released _ <platform>": 0.66
  "what & versions: 1": 0.66
  "^ what & released": 0.64
  "how & a subject": 0.64
  "since <v>": 0.62
  "^ any & versions": 0.62
  "released": 0.62
  "is before": 0.61
  "^ how & <w>": 0.61
  "any versions": 0.6
  "released & versions: 1": 0.6
  "versions of": 0.59
  "is there": 0.59
  "since & no subject": 0.58
  "'exist'": 0.58
  "'release'": 0.58
  "version _ before": 0.57
  "released _ <p>": 0.55
  "there": 0.55
  "versions since": 0.53
  "how _ versions": 0.52
  "^ what & since": 0.52
  "before & no subject": 0.51
  "^ is & versions": 0.5
  "between": 0.49
  "versions available": 0.48
  "<p> _ since": 0.48
  "list _ versions": 0.48
  "of <p>": 0.47
  "many versions": 0.47
  "there $": 0.47
  "version released": 0.47
  "released before": 0.46
  "new & versions: 0": 0.46
  "what _ of": 0.46
  "versions & versions: 2 or more": 0.46
  "before & a subject": 0.46
  "'between'": 0.45
  "<p> version": 0.44
  "there & versions: 1": 0.44
  "^ list": 0.43
  "version & versions: 1": 0.43
  "<v> and": 0.43
  "<p> & versions: 0": 0.43
  "^ what & of": 0.43
  "version & a subject": 0.43
  "'there'": 0.43
  "and <v>": 0.42
  "how": 0.42
  "'how'": 0.42
  "^ what & available": 0.41
  "'show'": 0.4
  "available": 0.4
  "'since'": 0.4
  "'any'": 0.39
  "since _ <platform version>": 0.39
  "available $": 0.39
  "versions released": 0.39
  "new _ in": 0.38
  "since <platform>": 0.38
  "between & versions: 2 or more": 0.38
  "<p> & no subject": 0.38
  "'new'": 0.37
  "all versions": 0.37
  "last _ versions": 0.37
  "how & versions: 0": 0.37
  "available & no subject": 0.37
  "does <p>": 0.37
  "'know'": 0.37
  "^ how & versions": 0.36
  "^ how & released": 0.35
  "of _ is": 0.35
  "list & versions: 0": 0.35
  "<w> _ versions": 0.35
  "'patch'": 0.35
  "released between": 0.35
  "'recent'": 0.35
  "versions has": 0.35
  "since & a subject": 0.34
  "^ new": 0.34
  "released & versions: 2 or more": 0.34
  "^ how & has": 0.33
  "what _ <v>": 0.33
  "'are'": 0.33
  "^ how & how": 0.33
  "versions _ <v>": 0.33
  "<p> _ is": 0.33
  "<v> _ is": 0.33
  "^ how": 0.33
  "any & versions: 0": 0.32
  "version": 0.32
  "version is": 0.32
  "and & versions: 2 or more": 0.31
  "in <w>": 0.31
  "<w> version": 0.31
  "what _ before": 0.3
  "^ what & version": 0.3
  "of & no subject": 0.29
  "versions _ <w>": 0.29
  "^ what & and": 0.28
  "many _ does": 0.28
  "<p>": 0.28
  "^ what & between": 0.27
  "there & a subject": 0.27
  "'were'": 0.26
  "all & versions: 0": 0.26
  "<v> _ available": 0.25
  "of & versions: 0": 0.25
  "what & versions: 2 or more": 0.25
  "many _ has": 0.24
  "for we": 0.24
  "<w> _ is": 0.24
  "since <p>": 0.24
  "all": 0.24
  "is _ <p>": 0.24
  "all _ of": 0.23
  "since _ <v>": 0.23
  "<platform> _ versions": 0.23
  "between <p>": 0.23
  "does you": 0.22
  "new": 0.22
  "^ any & any": 0.22
  "list": 0.22
  "<platform version> versions": 0.22
  "new & a subject": 0.22
  "any new": 0.22
  "'was'": 0.22
  "'all'": 0.22
  "<p> does": 0.21
  "'does'": 0.21
  "^ what & for": 0.21
  "'history'": 0.21
  "list _ of": 0.2
  "^ what & <p>": 0.2
  "latest <w>": 0.2
  "available & versions: 1": 0.2
  "does & a subject": 0.19
  "latest _ <p>": 0.19
  "follow": 0.19
  "<p> _ for": 0.19
  "<w> versions": 0.19
  "does & versions: 0": 0.19
  "list <p>": 0.19
  "follow & no subject": 0.19
  "<platform version> & versions: 0": 0.18
  "all & a subject": 0.18
  "last & no subject": 0.18
  "since & versions: 0": 0.18
  "of _ does": 0.17
  "there & no subject": 0.17
  "<platform> <platform version>": 0.17
  "what & no subject": 0.17
  "^ what & <platform>": 0.17
  "what released": 0.17
  "between & no subject": 0.17
  "what <w>": 0.16
  "list _ all": 0.16
  "is since": 0.16
  "what _ since": 0.16
  "<platform version>": 0.16
  "latest & versions: 0": 0.16
  "<p> _ you": 0.15
  "released _ version": 0.15
  "versions _ released": 0.14
  "^ for": 0.14
  "<v> _ <v>": 0.14
  "'our'": 0.14
  "^ any": 0.14
  "follow $": 0.13
  "version <p>": 0.13
  "'many'": 0.13
  "how many": 0.13
  "last <p>": 0.13
  "we all": 0.12
  "^ how & since": 0.12
  "^ what & on": -0.12
  "^ what & latest": -0.12
  "newer & versions: 1": -0.12
  "<breaking>": -0.12
  "move & versions: 0": -0.12
  "yanked & a subject": -0.12
  "to & versions: 0": -0.12
  "from": -0.12
  "'from'": -0.12
  "is & no subject": -0.12
  "^ is & we": -0.13
  "changes & no subject": -0.13
  "when _ <p>": -0.14
  "'fix'": -0.14
  "<w> $": -0.14
  "<security> & no subject": -0.14
  "is we": -0.14
  "when & no subject": -0.14
  "last _ <p>": -0.14
  "on & no subject": -0.14
  "about & no subject": -0.14
  "^ does & <w>": -0.14
  "version of": -0.14
  "first": -0.15
  "<fixed> & versions: 0": -0.15
  "^ does & <v>": -0.15
  "first & versions: 0": -0.15
  "last & a subject": -0.15
  "when does": -0.15
  "in & versions: 0": -0.16
  "versions: 0": -0.16
  "use": -0.17
  "yanked _ versions": -0.17
  "on & versions: 1": -0.17
  "'with'": -0.18
  "^ any & <p>": -0.18
  "about & versions: 0": -0.18
  "<security> & versions: 1": -0.18
  "^ when & <w>": -0.18
  "list yanked": -0.19
  "fix $": -0.19
  "projects & versions: 0": -0.19
  "move & a subject": -0.19
  "'anything'": -0.19
  "what new": -0.2
  "'fixed'": -0.2
  "date": -0.2
  "removed": -0.2
  "fix & versions: 1": -0.2
  "<platform>": -0.2
  "with": -0.2
  "does we": -0.21
  "projects & no subject": -0.21
  "<platform> & versions: 1": -0.21
  "we": -0.22
  "^ how & newer": -0.22
  "is & versions: 0": -0.22
  "still": -0.22
  "changes": -0.22
  "^ what & in": -0.22
  "you $": -0.23
  "^ when & <p>": -0.24
  "^ is": -0.24
  "we & versions: 0": -0.24
  "support": -0.24
  "'i'": -0.24
  "subject words: 3": -0.24
  "has & a subject": -0.25
  "we & a subject": -0.25
  "to & a subject": -0.25
  "^ what & new": -0.26
  "^ is & is": -0.26
  "in & versions: 1": -0.26
  "^ what & does": -0.26
  "in last": -0.27
  "projects": -0.27
  "yanked versions": -0.27
  "what does": -0.27
  "to": -0.27
  "'about'": -0.27
  "'behind'": -0.27
  "versions newer": -0.28
  "when & a subject": -0.28
  "in & no subject": -0.28
  "many _ newer": -0.29
  "it": -0.29
  "yanked $": -0.3
  "it & versions: 0": -0.3
  "in & a subject": -0.31
  "<p> $": -0.32
  "^ does": -0.32
  "^ is & <v>": -0.32
  "fix & versions: 0": -0.32
  "move": -0.32
  "on & a subject": -0.33
  "on & versions: 0": -0.33
  "about": -0.33
  "<fixed>": -0.34
  "^ does & <p>": -0.34
  "^ when & when": -0.35
  "^ when": -0.35
  "newer & no subject": -0.35
  "upgrade": -0.35
  "in <p>": -0.36
  "^ does & does": -0.36
  "of <w>": -0.37
  "in _ <w>": -0.38
  "'to'": -0.39
  "<security>": -0.39
  "when & versions: 0": -0.4
  "newer": -0.42
  "'is'": -0.42
  "'in'": -0.44
  "'we'": -0.44
  "fix & a subject": -0.44
  "when": -0.46
  "in": -0.46
  "'when'": -0.46
  "released _ <w>": -0.47
  "'on'": -0.47
  "fix": -0.5
  "ref": -0.51
  "on": -0.51
  "'shipped'": -0.53
  "what _ last": -0.53
  "'whats'": -0.61
  "'yanked'": -0.66
  "what & versions: 0": -0.67
  "yanked & no subject": -0.67
  "^ what & last": -0.7
  "yanked": -0.89
  "yanked & versions: 0": -0.93
yanked:
  "yanked": 1.82
  "yanked $": 1.73
  "yanked & no subject": 1.65
  "yanked & versions: 1": 1.64
  "'yanked'": 1.55
  "^ is & yanked": 1.45
  "yanked & versions: 0": 1.44
  "<v> yanked": 1.41
  "yanked & a subject": 1.37
  "'withdrawn'": 1.24
  "<p> _ yanked": 1.18
  "has yanked": 1.16
  "'pulled'": 1.13
  "is _ <v>": 1.01
  "versions & versions: 0": 1.01
  "versions": 1.01
  "has & no subject": 0.96
  "<v> _ yanked": 0.89
  "is <p>": 0.88
  "^ does & yanked": 0.87
  "yanked versions": 0.86
  "<p> versions": 0.85
  "'versions'": 0.81
  "<v> has": 0.8
  "'get'": 0.8
  "'releases'": 0.78
  "versions & no subject": 0.78
  "versions & a subject": 0.75
  "'was'": 0.74
  "list yanked": 0.7
  "<p> _ has": 0.7
  "yanked _ versions": 0.68
  "^ what & yanked": 0.68
  "^ what & versions": 0.68
  "yanked <p>": 0.66
  "versions yanked": 0.64
  "versions _ yanked": 0.6
  "^ any & yanked": 0.57
  "^ yanked": 0.56
  "'list'": 0.53
  "versions has": 0.53
  "^ is & <v>": 0.51
  "has": 0.51
  "is & no subject": 0.48
  "has & versions: 1": 0.48
  "is & versions: 1": 0.47
  "^ is & has": 0.47
  "what _ versions": 0.46
  "versions _ <p>": 0.44
  "any _ versions": 0.43
  "^ is & <p>": 0.42
  "'why'": 0.41
  "any yanked": 0.41
  "it _ <p>": 0.41
  "'got'": 0.4
  "why & no subject": 0.4
  "versions of": 0.4
  "why is": 0.39
  "any & versions: 0": 0.39
  "why": 0.38
  "^ any & versions": 0.38
  "^ why": 0.38
  "^ list": 0.35
  "<p> _ of": 0.32
  "^ before": 0.29
  "'any'": 0.29
  "list & versions: 0": 0.28
  "^ is & is": 0.27
  "before & versions: 1": 0.27
  "of <p>": 0.27
  "^ is": 0.27
  "of & versions: 0": 0.25
  "<w> it": 0.24
  "yanked _ of": 0.24
  "we _ it": 0.23
  "before _ <w>": 0.23
  "before we": 0.23
  "list _ <p>": 0.22
  "^ does & before": 0.19
  "before & a subject": 0.17
  "^ does & version": 0.16
  "'before'": 0.16
  "we <w>": 0.16
  "what <p>": 0.16
  "before": 0.16
  "of & no subject": 0.15
  "list _ versions": 0.15
  "'this'": 0.15
  "does _ version": 0.15
  "'my'": 0.15
  "is _ <platform version>": 0.14
  "<w> _ yanked": 0.14
  "^ does & <v>": 0.13
  "^ is & versions": 0.13
  "^ does & it": 0.13
  "it & versions: 1": 0.12
  "<platform> & no subject": -0.12
  "use": -0.12
  "<security> & versions: 1": -0.13
  "when _ <p>": -0.13
  "has & a subject": -0.13
  "and": -0.13
  "in & no subject": -0.13
  "fix & versions: 1": -0.14
  "^ what & to": -0.14
  "^ how & how": -0.14
  "what version": -0.14
  "<platform> & versions: 1": -0.14
  "move": -0.14
  "<p>": -0.14
  "^ how": -0.14
  "<v> _ <v>": -0.14
  "there": -0.15
  "when does": -0.15
  "^ what & does": -0.15
  "<platform> & versions: 0": -0.15
  "fix $": -0.15
  "on & versions: 0": -0.15
  "'latest'": -0.15
  "<p> & versions: 0": -0.15
  "we": -0.15
  "'there'": -0.15
  "'with'": -0.16
  "'have'": -0.16
  "how": -0.16
  "on & versions: 1": -0.16
  "latest & no subject": -0.16
  "we & versions: 0": -0.16
  "'how'": -0.16
  "need": -0.17
  "'whats'": -0.17
  "'fixed'": -0.17
  "version & no subject": -0.18
  "<platform version> $": -0.18
  "with": -0.18
  "^ when & <w>": -0.18
  "<p> & versions: 2 or more": -0.18
  "in & versions: 1": -0.19
  "'are'": -0.19
  "still": -0.2
  "version & a subject": -0.2
  "<w> & versions: 1": -0.2
  "to & no subject": -0.2
  "version $": -0.21
  "^ what & <p>": -0.22
  "what & versions: 0": -0.22
  "latest & versions: 0": -0.22
  "<p> _ <w>": -0.22
  "^ what & <w>": -0.22
  "is & a subject": -0.23
  "versions: 2 or more": -0.23
  "<platform> & a subject": -0.23
  "<v> & versions: 2 or more": -0.23
  "'do'": -0.23
  "released": -0.24
  "^ when & <p>": -0.24
  "on & a subject": -0.24
  "for & a subject": -0.26
  "ref": -0.26
  "fix & versions: 0": -0.26
  "what & no subject": -0.27
  "in <p>": -0.28
  "when & a subject": -0.28
  "<v> & a subject": -0.28
  "to & versions: 1": -0.28
  "subject words: 1": -0.28
  "we & no subject": -0.28
  "does": -0.28
  "what & versions: 1": -0.29
  "<security>": -0.29
  "does & a subject": -0.29
  "it & versions: 0": -0.29
  "latest": -0.3
  "'what'": -0.3
  "what & a subject": -0.3
  "^ what & we": -0.31
  "upgrade": -0.31
  "<w> _ <w>": -0.31
  "'does'": -0.31
  "<p> & a subject": -0.31
  "always": -0.31
  "^ what & is": -0.31
  "version": -0.32
  "^ what & <v>": -0.33
  "<w> $": -0.33
  "<platform>": -0.33
  "'for'": -0.34
  "^ when & when": -0.34
  "to & a subject": -0.34
  "^ when": -0.34
  "in & versions: 0": -0.34
  "^ what & what": -0.34
  "for": -0.35
  "^ what": -0.35
  "'release'": -0.36
  "'on'": -0.36
  "when & versions: 0": -0.36
  "^ what & version": -0.37
  "'we'": -0.38
  "on": -0.39
  "in & a subject": -0.39
  "fix & a subject": -0.41
  "what": -0.42
  "fix": -0.42
  "when": -0.43
  "<w> & versions: 0": -0.43
  "'when'": -0.43
  "versions: 0": -0.43
  "<w> & a subject": -0.44
  "<w>": -0.44
  "period": -0.45
  "to": -0.45
  "'to'": -0.47
  "does & versions: 0": -0.5
  "'in'": -0.5
  "in": -0.51
  "version & versions: 0": -0.51
  "^ <p>": -0.52
  "subject words: 2": -0.55
  "<v> $": -0.62
next:
  "next _ <p>": 1.44
  "next": 1.36
  "next & no subject": 1.32
  "next on": 1.3
  "'will'": 1.26
  "'eta'": 1.26
  "next _ version": 1.24
  "will": 1.22
  "will & versions: 1": 1.16
  "next & versions: 0": 1.15
  "'next'": 1.14
  "'be'": 1.12
  "next & versions: 1": 1.11
  "when will": 1.06
  "^ when & will": 1.04
  "'release'": 1.03
  "what next": 0.98
  "will & no subject": 0.98
  "next <p>": 0.96
  "^ is & next": 0.96
  "version next": 0.93
  "will there": 0.92
  "version & versions: 0": 0.9
  "there is": 0.89
  "next & a subject": 0.88
  "next of": 0.85
  "will _ is": 0.84
  "released $": 0.83
  "when _ next": 0.83
  "released & versions: 1": 0.82
  "<p> _ released": 0.79
  "'roadmap'": 0.77
  "will & a subject": 0.74
  "^ when & released": 0.73
  "next _ next": 0.7
  "released": 0.7
  "will _ <v>": 0.69
  "<p> version": 0.68
  "is next": 0.68
  "there & versions: 1": 0.66
  "is _ version": 0.66
  "^ when & next": 0.65
  "version & no subject": 0.65
  "on & versions: 0": 0.65
  "<v> released": 0.65
  "next version": 0.64
  "when & versions: 1": 0.63
  "on <p>": 0.63
  "^ when & when": 0.6
  "'there'": 0.6
  "will <p>": 0.58
  "^ when & <v>": 0.58
  "^ when": 0.57
  "there": 0.57
  "next for": 0.57
  "of _ <v>": 0.56
  "released & no subject": 0.56
  "'when'": 0.56
  "'soon'": 0.55
  "of & no subject": 0.53
  "when": 0.53
  "'on'": 0.53
  "^ when & version": 0.53
  "on & no subject": 0.52
  "version _ next": 0.51
  "^ next": 0.51
  "^ when & <p>": 0.51
  "'schedule'": 0.49
  "<w> _ will": 0.49
  "on": 0.48
  "'coming'": 0.47
  "'whats'": 0.46
  "^ what & next": 0.46
  "is new": 0.45
  "there _ <p>": 0.44
  "of & versions: 0": 0.43
  "will & versions: 0": 0.42
  "there next": 0.42
  "version released": 0.41
  "of <p>": 0.41
  "'of'": 0.4
  "version _ on": 0.4
  "what _ on": 0.39
  "'ship'": 0.39
  "next $": 0.38
  "of": 0.37
  "new _ version": 0.35
  "version": 0.35
  "^ when & <w>": 0.35
  "^ when & of": 0.34
  "<w> _ there": 0.34
  "there & no subject": 0.33
  "new <p>": 0.33
  "^ any & next": 0.32
  "is _ <p>": 0.31
  "will next": 0.31
  "when & a subject": 0.31
  "<w> will": 0.29
  "'is'": 0.29
  "for _ <v>": 0.29
  "when & no subject": 0.28
  "<v> is": 0.28
  "<v> _ released": 0.28
  "will _ <p>": 0.27
  "^ when & is": 0.26
  "^ what & on": 0.26
  "released & a subject": 0.26
  "for & no subject": 0.25
  "^ is & released": 0.25
  "for next": 0.24
  "what _ for": 0.22
  "^ <w>": 0.22
  "<p> & no subject": 0.22
  "there _ on": 0.21
  "<p> <v>": 0.21
  "before & versions: 0": 0.2
  "date $": 0.2
  "version of": 0.2
  "there & a subject": 0.2
  "to follow": 0.19
  "<platform version> released": 0.18
  "'out'": 0.18
  "<p> _ date": 0.18
  "version $": 0.17
  "for & versions: 1": 0.17
  "released & versions: 0": 0.17
  "will _ <platform version>": 0.17
  "when _ <p>": 0.17
  "what & versions: 1": 0.17
  "for _ <p>": 0.16
  "we _ it": 0.16
  "<w> it": 0.16
  "version date": 0.15
  "on next": 0.15
  "before _ <w>": 0.15
  "'come'": 0.15
  "before we": 0.15
  "<v> & no subject": 0.15
  "date & versions: 0": 0.15
  "is & no subject": 0.14
  "when _ <platform>": 0.13
  "on _ <p>": 0.12
  "we _ next": 0.12
  "versions: 1": 0.12
  "what & no subject": -0.12
  "<w> & versions: 1": -0.12
  "use": -0.12
  "period": -0.13
  "we & a subject": -0.13
  "<security> & versions: 1": -0.13
  "and": -0.14
  "fix & versions: 1": -0.14
  "^ what & to": -0.14
  "^ how & how": -0.14
  "changes": -0.14
  "^ how": -0.14
  "<p> _ <v>": -0.15
  "^ what & does": -0.15
  "<v> _ <v>": -0.15
  "'have'": -0.15
  "'last'": -0.15
  "^ what & in": -0.15
  "has & no subject": -0.16
  "<security> $": -0.16
  "how": -0.16
  "fix $": -0.16
  "'with'": -0.16
  "versions": -0.16
  "'how'": -0.16
  "to & versions: 0": -0.17
  "last & versions: 0": -0.17
  "work": -0.18
  "next <w>": -0.18
  "subject words: 3": -0.18
  "<w> $": -0.18
  "'are'": -0.19
  "'fixed'": -0.19
  "'latest'": -0.19
  "has & versions: 1": -0.19
  "with": -0.19
  "<p> & versions: 2 or more": -0.19
  "in & versions: 1": -0.19
  "<p> & a subject": -0.19
  "we": -0.2
  "in & no subject": -0.2
  "still": -0.2
  "'version'": -0.2
  "last": -0.21
  "^ when & does": -0.21
  "^ is & <v>": -0.21
  "<breaking>": -0.21
  "^ does & <w>": -0.21
  "^ what & <p>": -0.22
  "^ does & <v>": -0.22
  "<w> & versions: 0": -0.23
  "^ what & <w>": -0.23
  "version <v>": -0.23
  "'do'": -0.23
  "versions: 2 or more": -0.23
  "<v> & a subject": -0.24
  "when does": -0.24
  "^ what & released": -0.24
  "<v> & versions: 2 or more": -0.24
  "<security> & no subject": -0.25
  "latest <p>": -0.26
  "fix & versions: 0": -0.27
  "<w> & a subject": -0.27
  "<w>": -0.28
  "'upcoming'": -0.28
  "^ what & for": -0.29
  "^ does & <p>": -0.3
  "<platform> & versions: 1": -0.3
  "'which'": -0.31
  "'does'": -0.31
  "^ what & is": -0.31
  "in <p>": -0.31
  "upgrade": -0.31
  "<platform> & no subject": -0.31
  "'to'": -0.32
  "to & a subject": -0.32
  "always": -0.32
  "<platform>": -0.33
  "what": -0.34
  "does & versions: 1": -0.35
  "what & a subject": -0.35
  "latest & no subject": -0.35
  "to": -0.37
  "<security>": -0.38
  "does & no subject": -0.38
  "<w> _ <w>": -0.38
  "^ what": -0.38
  "'we'": -0.38
  "in & versions: 0": -0.38
  "latest & versions: 0": -0.4
  "in & a subject": -0.4
  "versions: 0": -0.41
  "^ does": -0.41
  "^ does & does": -0.41
  "fix & a subject": -0.42
  "ref": -0.42
  "^ what & what": -0.42
  "has & versions: 0": -0.43
  "fix": -0.43
  "'did'": -0.43
  "has & a subject": -0.44
  "does <p>": -0.44
  "latest": -0.45
  "subject words: 2": -0.49
  "what & versions: 0": -0.49
  "does & a subject": -0.53
  "'in'": -0.53
  "in": -0.54
  "does & versions: 0": -0.55
  "has": -0.56
  "'what'": -0.56
  "^ <p>": -0.57
  "does": -0.65
  "'was'": -1.02
projects:
  "projects": 1.51
  "projects & versions: 0": 1.48
  "projects & no subject": 1.46
  "projects $": 1.2
  "'projects'": 1.19
  "what does": 1.12
  "^ what & follow": 1.11
  "what projects": 1.07
  "'repos'": 0.98
  "projects is": 0.98
  "^ what & projects": 0.89
  "what _ you": 0.88
  "^ what & does": 0.87
  "follow $": 0.85
  "'libraries'": 0.85
  "^ what & you": 0.82
  "follow": 0.81
  "follow & versions: 0": 0.81
  "what _ is": 0.71
  "does you": 0.69
  "list & versions: 0": 0.66
  "you & versions: 0": 0.66
  "follow about": 0.65
  "^ projects": 0.64
  "list": 0.63
  "^ what & about": 0.63
  "list & no subject": 0.62
  "^ list": 0.62
  "you": 0.6
  "you _ about": 0.59
  "does _ follow": 0.59
  "follow & no subject": 0.57
  "you follow": 0.56
  "'show'": 0.54
  "projects _ there": 0.53
  "list _ projects": 0.53
  "projects _ we": 0.53
  "about $": 0.52
  "'you'": 0.51
  "about & versions: 0": 0.5
  "you projects": 0.49
  "you & a subject": 0.47
  "'are'": 0.47
  "'about'": 0.43
  "projects & a subject": 0.43
  "about": 0.42
  "'do'": 0.41
  "we _ about": 0.41
  "all projects": 0.39
  "many projects": 0.39
  "projects can": 0.39
  "help about": 0.38
  "'ask'": 0.37
  "'your'": 0.36
  "'track'": 0.36
  "^ how & projects": 0.35
  "how _ projects": 0.33
  "you & no subject": 0.33
  "what & versions: 0": 0.33
  "'many'": 0.33
  "help": 0.32
  "we help": 0.32
  "about & a subject": 0.31
  "many": 0.3
  "all & no subject": 0.29
  "help & versions: 0": 0.29
  "many & no subject": 0.28
  "how many": 0.28
  "'follow'": 0.27
  "'packages'": 0.27
  "we & versions: 0": 0.27
  "'what'": 0.26
  "follow & a subject": 0.26
  "many & versions: 0": 0.25
  "projects _ available": 0.25
  "list projects": 0.25
  "^ how & many": 0.25
  "there $": 0.25
  "can _ help": 0.24
  "there & versions: 0": 0.23
  "what _ can": 0.23
  "'all'": 0.23
  "projects _ follow": 0.22
  "available & no subject": 0.21
  "many _ is": 0.21
  "is follow": 0.19
  "all & versions: 0": 0.17
  "'indexed'": 0.17
  "all": 0.16
  "available $": 0.16
  "there & no subject": 0.16
  "'i'": 0.16
  "is available": 0.14
  "available & versions: 0": 0.14
  "^ what & help": 0.13
  "projects _ you": 0.13
  "'available'": 0.13
  "move": -0.12
  "'it'": -0.12
  "use": -0.12
  "'new'": -0.12
  "it & no subject": -0.13
  "<security> & versions: 1": -0.13
  "when _ <p>": -0.13
  "<platform> $": -0.13
  "to & versions: 0": -0.13
  "in & no subject": -0.13
  "and": -0.14
  "^ newer": -0.14
  "fix & versions: 1": -0.14
  "you $": -0.14
  "<platform> & versions: 1": -0.14
  "what version": -0.14
  "'latest'": -0.14
  "of & versions: 1": -0.14
  "<v> _ <v>": -0.14
  "when does": -0.15
  "^ what & to": -0.15
  "fix $": -0.15
  "latest & no subject": -0.15
  "on & versions: 0": -0.15
  "'with'": -0.15
  "on & versions: 1": -0.16
  "does": -0.16
  "'any'": -0.16
  "'for'": -0.16
  "subject words: 3": -0.17
  "has & versions: 1": -0.17
  "does & a subject": -0.17
  "is <p>": -0.17
  "'fixed'": -0.17
  "it & versions: 0": -0.18
  "<w> _ <p>": -0.18
  "for": -0.18
  "<platform version> $": -0.18
  "with": -0.18
  "of & no subject": -0.18
  "<platform version> & no subject": -0.18
  "<p> & versions: 2 or more": -0.18
  "^ when & <w>": -0.18
  "<p> _ <w>": -0.19
  "in & versions: 1": -0.19
  "versions": -0.19
  "still": -0.19
  "to & no subject": -0.2
  "version $": -0.2
  "'whats'": -0.2
  "latest & versions: 0": -0.2
  "what is": -0.21
  "^ does & <w>": -0.21
  "newer & versions: 0": -0.22
  "newer & no subject": -0.22
  "^ does & <v>": -0.22
  "has & versions: 0": -0.23
  "versions: 2 or more": -0.23
  "<platform> & a subject": -0.23
  "released": -0.23
  "<v> & versions: 2 or more": -0.23
  "new": -0.23
  "^ when & <p>": -0.24
  "on & a subject": -0.24
  "'was'": -0.24
  "for & a subject": -0.26
  "newer": -0.26
  "fix & versions: 0": -0.26
  "any & no subject": -0.27
  "is": -0.27
  "<p> _ <v>": -0.27
  "in <p>": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "latest": -0.28
  "of <p>": -0.29
  "what & versions: 1": -0.29
  "ref": -0.29
  "<security>": -0.29
  "we & versions: 1": -0.3
  "'does'": -0.31
  "has & a subject": -0.31
  "upgrade": -0.31
  "<platform version> & versions: 0": -0.31
  "it": -0.32
  "^ what & <v>": -0.33
  "does & versions: 1": -0.33
  "^ when & when": -0.34
  "^ when": -0.34
  "<platform> <platform version>": -0.34
  "^ is & <w>": -0.34
  "in & versions: 0": -0.34
  "'release'": -0.36
  "version <v>": -0.36
  "'on'": -0.36
  "<platform version>": -0.36
  "^ is & <v>": -0.36
  "when & versions: 0": -0.36
  "<w> _ <w>": -0.37
  "'did'": -0.37
  "of": -0.37
  "'of'": -0.37
  "<w> & versions: 0": -0.37
  "^ what & version": -0.38
  "any": -0.38
  "^ does & <p>": -0.39
  "'we'": -0.39
  "on": -0.39
  "in & a subject": -0.39
  "^ <p>": -0.4
  "fix & a subject": -0.41
  "does <p>": -0.41
  "subject words: 1": -0.41
  "to & a subject": -0.41
  "^ is & <p>": -0.42
  "<p> version": -0.42
  "what about": -0.42
  "has": -0.42
  "fix": -0.42
  "is & a subject": -0.43
  "when": -0.43
  "version & versions: 1": -0.43
  "'when'": -0.43
  "<w> $": -0.43
  "always": -0.44
  "'is'": -0.45
  "'to'": -0.45
  "^ does & you": -0.46
  "^ does & follow": -0.47
  "version & no subject": -0.47
  "version & a subject": -0.49
  "is & versions: 1": -0.49
  "to": -0.5
  "<platform> & no subject": -0.5
  "'in'": -0.5
  "in": -0.51
  "version & versions: 0": -0.51
  "<w> & versions: 1": -0.52
  "<platform> & versions: 0": -0.52
  "<w>": -0.53
  "period": -0.53
  "<w> & a subject": -0.53
  "<p> $": -0.54
  "'version'": -0.55
  "^ is & is": -0.55
  "^ is": -0.55
  "^ what & <p>": -0.56
  "subject words: 2": -0.56
  "<v> & a subject": -0.58
  "<platform>": -0.61
  "<v> $": -0.62
  "<v> & no subject": -0.63
  "version": -0.64
  "<p> <v>": -0.64
  "<p> & versions: 1": -0.68
  "<p> & a subject": -0.69
  "<v> & versions: 1": -0.7
  "versions: 1": -0.7
  "^ does": -0.72
  "<v>": -0.72
  "<p> & versions: 0": -0.75
  "^ does & does": -0.75
  "<p> & no subject": -0.75
  "<p>": -0.81
our_version:
  "use <p>": 1.33
  "is we": 1.22
  "'our'": 1.19
  "^ what & pinned": 1.07
  "use & versions: 0": 1.04
  "pinned & a subject": 1.03
  "<p> does": 1.0
  "we on": 0.99
  "what <p>": 0.98
  "use & no subject": 0.98
  "use": 0.98
  "we _ <p>": 0.94
  "version is": 0.89
  "^ what & <p>": 0.88
  "<p> _ is": 0.82
  "pinned & versions: 0": 0.81
  "'version'": 0.8
  "pinned": 0.77
  "^ what & we": 0.76
  "we & versions: 0": 0.75
  "version _ we": 0.74
  "<p> & versions: 0": 0.73
  "<p> is": 0.73
  "we": 0.73
  "is pinned": 0.73
  "what _ does": 0.72
  "is _ use": 0.68
  "we & no subject": 0.67
  "in $": 0.66
  "'am'": 0.66
  "^ what & use": 0.64
  "what _ is": 0.64
  "^ does & use": 0.63
  "what _ of": 0.6
  "^ what & in": 0.59
  "version & versions: 0": 0.59
  "<p> version": 0.56
  "version _ pinned": 0.56
  "who use": 0.56
  "we version": 0.56
  "what we": 0.56
  "'does'": 0.56
  "'deployed'": 0.55
  "what _ version": 0.55
  "is _ in": 0.55
  "'installed'": 0.55
  "we latest": 0.54
  "<p> _ we": 0.54
  "we use": 0.53
  "what use": 0.53
  "pinned $": 0.52
  "'which'": 0.52
  "'running'": 0.52
  "^ what & version": 0.52
  "is _ on": 0.51
  "'current'": 0.51
  "what _ <p>": 0.5
  "'uses'": 0.49
  "^ what & does": 0.49
  "who _ <p>": 0.48
  "version of": 0.48
  "'use'": 0.46
  "'who'": 0.45
  "who": 0.45
  "^ who": 0.45
  "we <p>": 0.45
  "what & versions: 0": 0.45
  "who & no subject": 0.44
  "^ is & use": 0.43
  "^ <w>": 0.42
  "^ what & is": 0.42
  "is & versions: 0": 0.42
  "who & versions: 0": 0.4
  "latest _ version": 0.4
  "does work": 0.4
  "does we": 0.39
  "is use": 0.39
  "<p> $": 0.39
  "'pinned'": 0.38
  "does _ use": 0.37
  "we _ version": 0.37
  "^ does & we": 0.36
  "<w> what": 0.35
  "'run'": 0.35
  "work $": 0.34
  "version & no subject": 0.34
  "what": 0.32
  "use in": 0.32
  "'we'": 0.32
  "does & versions: 0": 0.32
  "of _ does": 0.32
  "what & a subject": 0.32
  "does & no subject": 0.31
  "^ for": 0.29
  "'at'": 0.29
  "in & versions: 0": 0.28
  "work & no subject": 0.28
  "'using'": 0.27
  "on $": 0.27
  "^ what & of": 0.26
  "versions is": 0.26
  "of & versions: 0": 0.26
  "<w> version": 0.25
  "<p> _ work": 0.25
  "^ what & what": 0.25
  "has pinned": 0.25
  "we pinned": 0.24
  "<p> _ pinned": 0.24
  "pinned _ we": 0.24
  "to _ what": 0.22
  "we _ in": 0.22
  "pinned & no subject": 0.21
  "versions _ we": 0.21
  "what & no subject": 0.21
  "version": 0.2
  "<p> _ use": 0.2
  "<p> _ version": 0.2
  "what _ we": 0.18
  "<w> _ version": 0.18
  "^ what": 0.18
  "use $": 0.17
  "follow what": 0.17
  "pinned in": 0.17
  "^ what & <w>": 0.16
  "work & versions: 0": 0.16
  "in we": 0.15
  "on in": 0.14
  "'are'": 0.14
  "pinned to": 0.14
  "on & versions: 0": 0.14
  "what versions": 0.13
  "<security> & versions: 1": -0.13
  "'any'": -0.13
  "released & versions: 0": -0.13
  "changes": -0.13
  "when _ <p>": -0.13
  "'i'": -0.13
  "it & a subject": -0.13
  "and": -0.13
  "on pinned": -0.13
  "we missing": -0.14
  "fix & versions: 1": -0.14
  "support": -0.14
  "does _ need": -0.14
  "<platform> & versions: 1": -0.14
  "released & no subject": -0.14
  "since": -0.14
  "<v> _ <v>": -0.14
  "of & versions: 1": -0.14
  "when does": -0.15
  "it & no subject": -0.15
  "we need": -0.15
  "should & no subject": -0.15
  "new": -0.15
  "^ what & need": -0.15
  "safe": -0.16
  "on & versions: 1": -0.16
  "<platform> $": -0.16
  "<security> & no subject": -0.16
  "missing & versions: 0": -0.16
  "date": -0.16
  "fix $": -0.16
  "there": -0.17
  "does & a subject": -0.17
  "'on'": -0.17
  "first & no subject": -0.17
  "'there'": -0.17
  "has & versions: 1": -0.17
  "link": -0.18
  "'with'": -0.18
  "^ is & <w>": -0.18
  "<p> & versions: 2 or more": -0.18
  "^ when & <w>": -0.18
  "for & versions: 0": -0.18
  "use _ <w>": -0.19
  "'fixed'": -0.19
  "in & versions: 1": -0.19
  "can & versions: 0": -0.19
  "can we": -0.19
  "^ what & follow": -0.2
  "still": -0.2
  "<w> $": -0.2
  "missing": -0.2
  "with": -0.21
  "'you'": -0.21
  "^ what & first": -0.21
  "'missing'": -0.22
  "is for": -0.22
  "first": -0.22
  "list": -0.22
  "^ does & <v>": -0.22
  "^ how & how": -0.22
  "move": -0.23
  "versions: 2 or more": -0.23
  "you & versions: 0": -0.23
  "<p> _ <p>": -0.23
  "use <w>": -0.23
  "to & a subject": -0.23
  "<platform version> $": -0.23
  "<v> & versions: 2 or more": -0.23
  "<platform version> & no subject": -0.24
  "^ when & <p>": -0.24
  "any & no subject": -0.24
  "^ how": -0.24
  "<platform> & a subject": -0.24
  "it & versions: 0": -0.24
  "'how'": -0.25
  "how": -0.25
  "should & a subject": -0.26
  "'currently'": -0.26
  "<p> _ <w>": -0.26
  "versions: 0": -0.26
  "fix & versions: 0": -0.27
  "<p> _ <v>": -0.27
  "for & a subject": -0.27
  "should _ use": -0.28
  "^ what & for": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "can": -0.28
  "first & versions: 0": -0.29
  "what & versions: 1": -0.29
  "you": -0.29
  "'can'": -0.3
  "<w>": -0.3
  "we & versions: 1": -0.3
  "^ is": -0.3
  "'for'": -0.3
  "^ should": -0.31
  "for": -0.31
  "^ is & is": -0.31
  "released": -0.32
  "<w> & a subject": -0.32
  "^ what & <platform>": -0.33
  "'latest'": -0.33
  "^ what & <v>": -0.33
  "in <p>": -0.33
  "does & versions: 1": -0.33
  "what _ on": -0.34
  "to": -0.34
  "^ when & when": -0.34
  "<w> _ <w>": -0.34
  "'to'": -0.34
  "^ when": -0.34
  "subject words: 3": -0.35
  "<security>": -0.35
  "period": -0.35
  "upgrade": -0.36
  "version <v>": -0.36
  "any": -0.36
  "<platform version> & versions: 0": -0.36
  "^ is & <v>": -0.36
  "when & versions: 0": -0.36
  "it": -0.37
  "'me'": -0.37
  "ref": -0.37
  "<platform> <platform version>": -0.39
  "<platform version>": -0.4
  "'did'": -0.41
  "fix & a subject": -0.41
  "what does": -0.42
  "when": -0.43
  "'when'": -0.43
  "version & versions: 1": -0.43
  "fix": -0.43
  "subject words: 0": -0.44
  "does <p>": -0.47
  "always": -0.48
  "is & versions: 1": -0.49
  "<w> & versions: 1": -0.52
  "<platform> & no subject": -0.55
  "<v> & a subject": -0.58
  "should we": -0.58
  "should": -0.58
  "should & versions: 0": -0.59
  "subject words: 2": -0.59
  "<platform> & versions: 0": -0.59
  "<v> $": -0.62
  "<v> & no subject": -0.63
  "is <p>": -0.63
  "'should'": -0.63
  "<platform>": -0.64
  "<p> <v>": -0.64
  "<p> on": -0.65
  "<p> & versions: 1": -0.68
  "'was'": -0.7
  "<v> & versions: 1": -0.7
  "versions: 1": -0.7
  "<v>": -0.72
  "^ <p>": -0.85
  "'release'": -0.93
what_to_upgrade:
  "^ upgrade": 1.41
  "upgrade <w>": 1.3
  "newer $": 1.25
  "newer": 1.24
  "newer & versions: 0": 1.23
  "upgrade": 1.22
  "newer & no subject": 1.21
  "'outdated'": 1.19
  "upgrade & versions: 0": 1.18
  "'anything'": 1.06
  "upgrade & a subject": 1.06
  "priority": 1.03
  "^ what & upgrade": 1.01
  "priority & versions: 0": 0.98
  "priority $": 0.93
  "'dependencies'": 0.92
  "what should": 0.89
  "^ what & newer": 0.88
  "^ what & should": 0.88
  "upgrade & no subject": 0.87
  "'overdue'": 0.87
  "^ what & priority": 0.87
  "'upgrade'": 0.84
  "to upgrade": 0.82
  "projects": 0.82
  "projects & versions: 0": 0.81
  "any & versions: 0": 0.8
  "what _ we": 0.77
  "any newer": 0.76
  "what priority": 0.73
  "^ is & any": 0.71
  "^ is & newer": 0.69
  "is newer": 0.67
  "projects & no subject": 0.66
  "any & no subject": 0.64
  "upgrade $": 0.63
  "^ what & projects": 0.62
  "priority & a subject": 0.61
  "^ newer": 0.6
  "'upgrading'": 0.59
  "^ what & we": 0.58
  "any": 0.57
  "priority & no subject": 0.57
  "newer projects": 0.56
  "need _ upgrade": 0.55
  "upgrade any": 0.54
  "what & versions: 0": 0.53
  "projects & a subject": 0.52
  "we projects": 0.51
  "any _ upgrade": 0.5
  "^ what & what": 0.49
  "^ what": 0.49
  "'bump'": 0.48
  "should _ upgrade": 0.47
  "there _ to": 0.47
  "any to": 0.47
  "^ what & need": 0.47
  "is _ newer": 0.47
  "what & no subject": 0.46
  "does _ need": 0.46
  "any $": 0.45
  "projects _ newer": 0.45
  "^ is & upgrade": 0.45
  "to & versions: 0": 0.43
  "what": 0.43
  "what projects": 0.43
  "should & versions: 0": 0.42
  "'deps'": 0.41
  "to _ any": 0.41
  "need & versions: 0": 0.41
  "'should'": 0.4
  "newer & a subject": 0.4
  "first $": 0.4
  "need to": 0.39
  "'updating'": 0.38
  "what newer": 0.38
  "upgrade first": 0.38
  "we need": 0.38
  "should": 0.38
  "is any": 0.36
  "projects does": 0.35
  "should we": 0.35
  "to & no subject": 0.33
  "need": 0.33
  "'our'": 0.32
  "^ does & upgrade": 0.32
  "is priority": 0.32
  "we & versions: 0": 0.32
  "projects $": 0.31
  "there any": 0.31
  "'need'": 0.31
  "^ does & need": 0.3
  "^ any & newer": 0.3
  "^ what & first": 0.29
  "is _ any": 0.29
  "'behind'": 0.29
  "should & no subject": 0.29
  "we & no subject": 0.28
  "what _ newer": 0.28
  "projects is": 0.28
  "next $": 0.27
  "first & versions: 0": 0.26
  "we _ newer": 0.26
  "'is'": 0.26
  "'first'": 0.26
  "projects _ we": 0.25
  "need & no subject": 0.25
  "of we": 0.25
  "is _ projects": 0.25
  "upgrade next": 0.25
  "projects newer": 0.24
  "'uptodate'": 0.24
  "^ does & to": 0.24
  "^ for": 0.23
  "first": 0.23
  "<w> $": 0.22
  "we upgrade": 0.22
  "^ is & projects": 0.22
  "^ does & we": 0.21
  "'which'": 0.2
  "we _ is": 0.19
  "'packages'": 0.18
  "we _ to": 0.18
  "'do'": 0.18
  "of _ projects": 0.18
  "'whats'": 0.18
  "we _ next": 0.17
  "'what'": 0.16
  "is & versions: 0": 0.15
  "'next'": 0.15
  "what _ does": 0.14
  "subject words: 1": 0.14
  "what of": 0.14
  "for _ what": 0.14
  "'stale'": 0.13
  "^ what & next": 0.12
  "^ is & <w>": -0.12
  "removed": -0.12
  "'projects'": -0.12
  "for & a subject": -0.12
  "<security> & versions: 1": -0.13
  "since": -0.13
  "will": -0.13
  "we & a subject": -0.14
  "what _ <w>": -0.14
  "released": -0.14
  "fix & versions: 1": -0.14
  "<platform> & versions: 1": -0.14
  "and": -0.14
  "^ how & how": -0.14
  "has & no subject": -0.14
  "of & versions: 1": -0.14
  "^ how": -0.14
  "<w> & a subject": -0.14
  "in & no subject": -0.15
  "<v> _ <v>": -0.15
  "when does": -0.15
  "^ does & <w>": -0.15
  "<w> fix": -0.15
  "latest & no subject": -0.15
  "when & no subject": -0.15
  "what does": -0.16
  "new & versions: 0": -0.16
  "'latest'": -0.16
  "'have'": -0.16
  "on & versions: 1": -0.16
  "how": -0.16
  "with & a subject": -0.16
  "follow": -0.16
  "changes": -0.16
  "'how'": -0.17
  "has & versions: 1": -0.17
  "is <p>": -0.18
  "you": -0.18
  "move": -0.18
  "for & versions: 0": -0.18
  "safe": -0.18
  "it": -0.18
  "^ when & <w>": -0.18
  "<p> & versions: 2 or more": -0.18
  "'new'": -0.18
  "<w> _ <p>": -0.19
  "what version": -0.19
  "in & versions: 1": -0.19
  "for & no subject": -0.19
  "use": -0.2
  "when _ <p>": -0.2
  "we has": -0.21
  "<breaking>": -0.21
  "<security> & no subject": -0.21
  "subject words: 3": -0.21
  "still": -0.21
  "versions & versions: 0": -0.21
  "always": -0.21
  "latest & versions: 0": -0.21
  "'can'": -0.22
  "^ does & <v>": -0.22
  "<w> _ <w>": -0.22
  "period": -0.22
  "versions: 2 or more": -0.23
  "<v> & versions: 2 or more": -0.23
  "of <p>": -0.23
  "<platform> & a subject": -0.24
  "^ when & <p>": -0.24
  "'get'": -0.25
  "on & versions: 0": -0.25
  "'with'": -0.25
  "can": -0.26
  "to & a subject": -0.26
  "version $": -0.26
  "<p> _ <w>": -0.26
  "<p> _ <v>": -0.27
  "in <p>": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "new": -0.28
  "with": -0.28
  "what & versions: 1": -0.29
  "latest": -0.29
  "<platform version> $": -0.29
  "does": -0.29
  "we & versions: 1": -0.3
  "versions": -0.3
  "fix $": -0.3
  "'does'": -0.31
  "on & a subject": -0.31
  "is & a subject": -0.32
  "'fixed'": -0.32
  "has <w>": -0.32
  "^ what & <v>": -0.33
  "does & versions: 1": -0.33
  "^ does & <p>": -0.33
  "^ does & has": -0.33
  "^ when & when": -0.34
  "^ when": -0.34
  "'for'": -0.35
  "for": -0.35
  "'any'": -0.35
  "'was'": -0.35
  "version <v>": -0.36
  "in & versions: 0": -0.36
  "^ is & <v>": -0.36
  "<platform version> & no subject": -0.36
  "'did'": -0.37
  "ref": -0.38
  "'release'": -0.38
  "<security>": -0.39
  "in & a subject": -0.4
  "fix & versions: 0": -0.4
  "does <p>": -0.4
  "^ what & version": -0.41
  "when & versions: 0": -0.42
  "^ is & <p>": -0.42
  "<p> version": -0.42
  "'on'": -0.43
  "version & versions: 1": -0.43
  "<platform version> & versions: 0": -0.44
  "on": -0.44
  "<platform> <platform version>": -0.46
  "when": -0.46
  "has & versions: 0": -0.47
  "'when'": -0.47
  "does & a subject": -0.48
  "is & versions: 1": -0.49
  "<platform version>": -0.49
  "version & no subject": -0.5
  "^ <p>": -0.51
  "version & a subject": -0.51
  "fix & a subject": -0.51
  "'in'": -0.51
  "<platform> & no subject": -0.52
  "in": -0.52
  "<w> & versions: 1": -0.52
  "subject words: 2": -0.52
  "<platform> & versions: 0": -0.53
  "has & a subject": -0.54
  "fix": -0.54
  "<p> $": -0.56
  "^ what & <p>": -0.57
  "version & versions: 0": -0.57
  "<v> & a subject": -0.58
  "'version'": -0.58
  "has": -0.59
  "^ should": -0.59
  "<v> $": -0.62
  "<platform>": -0.62
  "<v> & no subject": -0.63
  "<p> <v>": -0.64
  "<p> & versions: 1": -0.68
  "version": -0.68
  "versions: 1": -0.7
  "<v> & versions: 1": -0.7
  "<v>": -0.72
  "<p> & a subject": -0.73
  "<p> & no subject": -0.77
  "<p> & versions: 0": -0.82
  "<p>": -0.84
thanks:
  "thanks & versions: 0": 1.43
  "^ thanks": 1.39
  "^ <w>": 1.38
  "thanks": 1.37
  "thanks $": 1.35
  "thanks & no subject": 1.28
  "'thats'": 1.2
  "you $": 1.15
  "you & versions: 0": 1.15
  "what we": 1.14
  "you": 1.08
  "you & no subject": 1.06
  "safe & no subject": 1.03
  "safe $": 0.95
  "safe & versions: 0": 0.93
  "it & no subject": 0.91
  "safe": 0.9
  "has it": 0.9
  "is for": 0.85
  "'cool'": 0.84
  "notable": 0.83
  "'good'": 0.83
  "^ is & all": 0.82
  "notable & no subject": 0.8
  "notable & versions: 0": 0.79
  "is all": 0.74
  "'perfect'": 0.73
  "^ you": 0.72
  "'got'": 0.71
  "^ safe": 0.71
  "<w> safe": 0.7
  "^ notable": 0.66
  "notable $": 0.66
  "'great'": 0.66
  "we _ for": 0.64
  "'bot'": 0.63
  "'i'": 0.62
  "for $": 0.58
  "^ has": 0.58
  "we is": 0.55
  "'it'": 0.54
  "subject words: 0": 0.52
  "^ is & need": 0.49
  "'relbot'": 0.48
  "it $": 0.48
  "versions: 0": 0.47
  "<w> $": 0.47
  "is what": 0.44
  "'ok'": 0.43
  "what _ is": 0.43
  "'needed'": 0.42
  "need $": 0.41
  "has & no subject": 0.41
  "^ what & for": 0.41
  "it & versions: 0": 0.39
  "what _ need": 0.37
  "all $": 0.34
  "is _ we": 0.33
  "thanks & a subject": 0.32
  "is & no subject": 0.31
  "thanks _ we": 0.3
  "^ is & what": 0.28
  "subject words: 1": 0.28
  "for & no subject": 0.28
  "'all'": 0.23
  "all & versions: 0": 0.23
  "all & no subject": 0.23
  "^ what & thanks": 0.23
  "all": 0.22
  "it": 0.21
  "we & no subject": 0.2
  "^ is & thanks": 0.2
  "it thanks": 0.19
  "'helps'": 0.17
  "is & versions: 0": 0.17
  "need & versions: 0": 0.16
  "we need": 0.15
  "has & versions: 0": 0.14
  "'was'": 0.13
  "<w> & versions: 0": 0.13
  "thanks you": 0.12
  "<security> & versions: 1": -0.13
  "^ we": -0.13
  "when _ <p>": -0.13
  "'new'": -0.13
  "'any'": -0.13
  "in & no subject": -0.13
  "of & no subject": -0.14
  "fix & versions: 1": -0.14
  "use": -0.14
  "^ what & to": -0.14
  "<platform> & versions: 1": -0.14
  "what version": -0.14
  "of & versions: 1": -0.14
  "'latest'": -0.14
  "<v> _ <v>": -0.14
  "^ what & does": -0.15
  "when does": -0.15
  "fix $": -0.15
  "link": -0.15
  "latest & no subject": -0.15
  "hello": -0.15
  "'with'": -0.16
  "there": -0.16
  "on & versions: 1": -0.16
  "on & versions: 0": -0.16
  "list": -0.16
  "'there'": -0.17
  "^ how & how": -0.17
  "is": -0.17
  "has & versions: 1": -0.17
  "'fixed'": -0.18
  "^ how": -0.18
  "versions": -0.18
  "'morning'": -0.18
  "'have'": -0.18
  "<platform version> $": -0.18
  "<p> & versions: 2 or more": -0.18
  "to & no subject": -0.18
  "with": -0.18
  "^ when & <w>": -0.18
  "<w> _ <p>": -0.18
  "<platform version> & no subject": -0.19
  "hello $": -0.19
  "how": -0.19
  "<p> _ <w>": -0.19
  "in & versions: 1": -0.19
  "is <p>": -0.19
  "to & versions: 0": -0.19
  "'how'": -0.2
  "still": -0.2
  "subject words: 3": -0.2
  "for <w>": -0.2
  "version $": -0.2
  "latest & versions: 0": -0.21
  "^ does & <w>": -0.21
  "'whats'": -0.21
  "^ does & <v>": -0.22
  "versions: 2 or more": -0.23
  "hello & no subject": -0.23
  "released": -0.23
  "<v> & versions: 2 or more": -0.23
  "<platform> & a subject": -0.23
  "of <p>": -0.23
  "^ when & <p>": -0.24
  "new": -0.24
  "replace": -0.24
  "replace & versions: 0": -0.24
  "removed $": -0.24
  "on & a subject": -0.24
  "any & no subject": -0.25
  "fix & versions: 0": -0.26
  "and": -0.27
  "removed & a subject": -0.27
  "<p> _ <v>": -0.27
  "'and'": -0.27
  "in <p>": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "latest": -0.28
  "what & versions: 1": -0.29
  "'do'": -0.29
  "'are'": -0.29
  "'which'": -0.29
  "what": -0.29
  "is <w>": -0.3
  "<security>": -0.3
  "we & versions: 1": -0.3
  "^ does & <p>": -0.3
  "'does'": -0.31
  "'removed'": -0.31
  "hello & versions: 0": -0.32
  "<platform version> & versions: 0": -0.32
  "upgrade": -0.32
  "^ what & <v>": -0.33
  "does & versions: 1": -0.33
  "of": -0.33
  "removed & versions: 0": -0.34
  "'of'": -0.34
  "^ when & when": -0.34
  "^ is & <w>": -0.35
  "^ when": -0.35
  "in & versions: 0": -0.35
  "<platform> <platform version>": -0.35
  "'release'": -0.35
  "version <v>": -0.36
  "'did'": -0.36
  "'on'": -0.36
  "^ is & <v>": -0.36
  "when & versions: 0": -0.37
  "<platform version>": -0.37
  "any": -0.38
  "^ what & version": -0.38
  "^ what": -0.38
  "period": -0.38
  "for & a subject": -0.38
  "has & a subject": -0.38
  "<platform> & no subject": -0.39
  "removed": -0.39
  "'we'": -0.39
  "in & a subject": -0.4
  "on": -0.4
  "does <p>": -0.4
  "does & no subject": -0.4
  "fix & a subject": -0.41
  "<w> _ <w>": -0.41
  "^ what & what": -0.41
  "<p> version": -0.42
  "^ is & <p>": -0.42
  "to & a subject": -0.42
  "it & a subject": -0.42
  "fix": -0.42
  "<platform> & versions: 0": -0.43
  "version & versions: 1": -0.43
  "when": -0.43
  "'when'": -0.43
  "^ what & <w>": -0.44
  "^ <p>": -0.45
  "^ does & does": -0.45
  "^ does": -0.46
  "we & a subject": -0.46
  "version & no subject": -0.47
  "'to'": -0.48
  "<p> $": -0.48
  "version & a subject": -0.49
  "what & a subject": -0.49
  "ref": -0.49
  "is & versions: 1": -0.49
  "does & a subject": -0.49
  "'in'": -0.5
  "to": -0.51
  "in": -0.51
  "version & versions: 0": -0.51
  "<w> & versions: 1": -0.52
  "does & versions: 0": -0.53
  "^ what & <p>": -0.53
  "<platform>": -0.53
  "'version'": -0.55
  "is & a subject": -0.58
  "<v> & a subject": -0.58
  "'is'": -0.6
  "<v> $": -0.62
  "<v> & no subject": -0.63
  "does": -0.63
  "version": -0.64
  "<p> <v>": -0.64
  "<p> & versions: 1": -0.68
  "<p> & a subject": -0.69
  "<v> & versions: 1": -0.7
  "versions: 1": -0.7
  "<v>": -0.72
  "<p> & versions: 0": -0.72
  "<p> & no subject": -0.73
  "<p>": -0.79
  "subject words: 2": -0.89
help:
  "hello & no subject": 1.53
  "'you'": 1.25
  "you & no subject": 1.23
  "you $": 1.2
  "you": 1.2
  "you & versions: 0": 1.17
  "help": 1.16
  "help & no subject": 1.14
  "is you": 1.13
  "hello & versions: 0": 1.13
  "help & versions: 0": 1.11
  "hello": 1.04
  "all $": 0.94
  "'help'": 0.87
  "help $": 0.86
  "^ all": 0.83
  "^ hello": 0.83
  "^ help": 0.81
  "hello $": 0.8
  "'are'": 0.79
  "what _ you": 0.74
  "all & versions: 0": 0.73
  "^ what & you": 0.71
  "all & no subject": 0.71
  "'all'": 0.69
  "what can": 0.68
  "'relbot'": 0.68
  "^ you": 0.67
  "all": 0.66
  "^ what & can": 0.63
  "subject words: 0": 0.55
  "there $": 0.54
  "^ how & you": 0.51
  "can & no subject": 0.48
  "'morning'": 0.42
  "help we": 0.42
  "can _ help": 0.42
  "we help": 0.41
  "^ what & help": 0.41
  "'ask'": 0.39
  "there & versions: 0": 0.38
  "there & no subject": 0.38
  "versions: 0": 0.38
  "is _ there": 0.37
  "^ is & you": 0.37
  "use you": 0.36
  "we _ you": 0.36
  "does _ use": 0.35
  "^ how & use": 0.35
  "can & versions: 0": 0.35
  "you there": 0.33
  "we & no subject": 0.31
  "use & no subject": 0.3
  "'good'": 0.27
  "how & no subject": 0.23
  "who & no subject": 0.22
  "can": 0.22
  "how does": 0.21
  "we use": 0.21
  "'bot'": 0.21
  "'i'": 0.19
  "'can'": 0.19
  "there": 0.18
  "who is": 0.17
  "who & versions: 0": 0.17
  "can _ does": 0.16
  "we & versions: 0": 0.16
  "who _ you": 0.14
  "'there'": 0.14
  "who": 0.14
  "^ how & does": 0.13
  "safe & versions: 0": 0.13
  "^ we": -0.12
  "'and'": -0.12
  "for & no subject": -0.13
  "does & versions: 0": -0.13
  "<security> & versions: 1": -0.13
  "follow & versions: 0": -0.13
  "when _ <p>": -0.13
  "^ is & all": -0.13
  "follow & no subject": -0.13
  "in & no subject": -0.13
  "'any'": -0.14
  "of & no subject": -0.14
  "fix & versions: 1": -0.14
  "^ what & to": -0.14
  "has & no subject": -0.14
  "<platform> & versions: 1": -0.14
  "what version": -0.14
  "'latest'": -0.14
  "of & versions: 1": -0.14
  "<v> _ <v>": -0.14
  "when does": -0.15
  "fix $": -0.15
  "latest & no subject": -0.15
  "list": -0.15
  "'have'": -0.15
  "on & versions: 0": -0.15
  "'with'": -0.15
  "versions": -0.15
  "and": -0.16
  "on & versions: 1": -0.16
  "'new'": -0.17
  "need": -0.17
  "subject words: 3": -0.17
  "has & versions: 1": -0.17
  "period": -0.17
  "'fixed'": -0.17
  "is <p>": -0.17
  "<platform version> $": -0.18
  "<w> _ <p>": -0.18
  "<platform version> & no subject": -0.18
  "'whats'": -0.18
  "with": -0.18
  "<p> & versions: 2 or more": -0.18
  "^ when & <w>": -0.18
  "<p> _ <w>": -0.19
  "in & versions: 1": -0.19
  "'know'": -0.19
  "projects & no subject": -0.19
  "still": -0.19
  "^ what & what": -0.2
  "projects": -0.2
  "version $": -0.2
  "projects & versions: 0": -0.2
  "latest & versions: 0": -0.2
  "it & a subject": -0.21
  "^ what": -0.21
  "^ does & <w>": -0.21
  "^ does & <v>": -0.22
  "versions: 2 or more": -0.23
  "released": -0.23
  "<platform> & a subject": -0.23
  "for & versions: 0": -0.23
  "new": -0.23
  "<v> & versions: 2 or more": -0.23
  "of <p>": -0.23
  "follow": -0.24
  "^ when & <p>": -0.24
  "'was'": -0.24
  "on & a subject": -0.24
  "any & no subject": -0.24
  "for & a subject": -0.26
  "fix & versions: 0": -0.26
  "what": -0.27
  "it & versions: 0": -0.27
  "<p> _ <v>": -0.27
  "in <p>": -0.28
  "when & a subject": -0.28
  "to & versions: 1": -0.28
  "has & versions: 0": -0.28
  "latest": -0.28
  "what & versions: 1": -0.29
  "<security>": -0.29
  "is <w>": -0.29
  "to & versions: 0": -0.3
  "'which'": -0.3
  "we & versions: 1": -0.3
  "'does'": -0.31
  "upgrade": -0.31
  "<platform version> & versions: 0": -0.31
  "has & a subject": -0.31
  "to & no subject": -0.32
  "^ does & <p>": -0.32
  "^ what & <v>": -0.33
  "is": -0.33
  "of": -0.33
  "does & versions: 1": -0.33
  "'of'": -0.34
  "<platform> <platform version>": -0.34
  "^ when & when": -0.34
  "^ is & <w>": -0.34
  "in & versions: 0": -0.34
  "^ when": -0.34
  "'release'": -0.36
  "version <v>": -0.36
  "'on'": -0.36
  "<platform version>": -0.36
  "'did'": -0.36
  "any": -0.36
  "^ is & <v>": -0.36
  "when & versions: 0": -0.36
  "<w> _ <w>": -0.37
  "does": -0.37
  "^ what & version": -0.37
  "^ <w>": -0.38
  "it": -0.38
  "'we'": -0.39
  "on": -0.39
  "in & a subject": -0.39
  "^ <p>": -0.4
  "<platform> & no subject": -0.4
  "does <p>": -0.4
  "fix & a subject": -0.41
  "to & a subject": -0.41
  "^ what & <w>": -0.42
  "^ is & <p>": -0.42
  "<p> version": -0.42
  "fix": -0.42
  "when": -0.43
  "version & versions: 1": -0.43
  "'for'": -0.43
  "'when'": -0.43
  "<platform> & versions: 0": -0.43
  "for": -0.43
  "^ is & is": -0.44
  "^ is": -0.45
  "has": -0.45
  "^ does & does": -0.46
  "^ does": -0.46
  "what & a subject": -0.47
  "we & a subject": -0.47
  "<p> $": -0.47
  "version & no subject": -0.47
  "version & a subject": -0.48
  "is & versions: 1": -0.49
  "does & a subject": -0.5
  "'in'": -0.5
  "in": -0.51
  "version & versions: 0": -0.51
  "<w> & versions: 1": -0.52
  "^ what & <p>": -0.53
  "<platform>": -0.53
  "'to'": -0.54
  "'version'": -0.55
  "is & a subject": -0.56
  "'is'": -0.57
  "to": -0.57
  "<v> & a subject": -0.58
  "subject words: 2": -0.58
  "<v> $": -0.62
  "ref": -0.62
  "<v> & no subject": -0.63
  "version": -0.64
  "<p> <v>": -0.64
  "<w> $": -0.66
  "<p> & versions: 1": -0.68
  "<p> & a subject": -0.68
  "<p> & versions: 0": -0.7
  "<v> & versions: 1": -0.7
  "versions: 1": -0.7
  "<w> & versions: 0": -0.71
  "<p> & no subject": -0.72
  "<v>": -0.72
  "<w> & a subject": -0.76
  "<w>": -0.76
  "<p>": -0.78
  "subject words: 1": -0.87
