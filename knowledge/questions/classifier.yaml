# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.

find:
  "ref": 2.1
  "<p> _ <p>": 1.66
  "<w> it": 1.61
  "when _ released": 1.43
  "'they'": 1.43
  "<p> list": 1.36
  "to in": 1.27
  "what <v>": 1.27
  "what version": 1.23
  "fix still": 1.21
  "'get'": 1.21
  "<w> with": 1.15
  "<p> pinned": 1.15
  "<p> and": 1.13
  "what _ of": 1.09
  "<platform> <w>": 1.09
  "with _ <v>": 1.08
  "<p> versus": 1.08
  "there fix": 1.07
  "support & no subject": 1.06
  "<v> to": 1.03
  "'fixed'": 1.02
  "list $": 1.02
  "version _ with": 1.02
  "^ since": 1.02
  "^ fix": 1.01
  "'under'": 0.96
  "versus $": 0.96
  "^ first": 0.96
  "'support'": 0.94
  "first _ to": 0.94
  "is _ and": 0.94
  "missing last": 0.93
  "<platform version> <w>": 0.93
  "to _ and": 0.92
  "list _ about": 0.92
  "versus": 0.91
  "<p> _ support": 0.91
  "subject words: 4": 0.9
  "new of": 0.9
  "versus & no subject": 0.89
  "version to": 0.89
  "is it": 0.88
  "versus & versions: 0": 0.88
  "<performance> <p>": 0.88
  "in what": 0.88
  "^ versions": 0.88
  "when $": 0.88
  "'first'": 0.86
  "we about": 0.86
  "^ in": 0.86
  "'or'": 0.86
  "between work": 0.85
  "'since'": 0.85
  "'install'": 0.85
  "and _ <w>": 0.84
  "<w> on": 0.84
  "^ <p>": 0.84
  "move $": 0.84
  "'changed'": 0.83
  "it & versions: 1": 0.83
  "how _ <w>": 0.83
  "subject words: 2": 0.82
  "add & versions: 0": 0.82
  "'added'": 0.82
  "<p> <platform>": 0.82
  "many _ <p>": 0.82
  "since when": 0.81
  "add": 0.81
  "missing & a subject": 0.8
  "^ should": 0.8
  "<p> fix": 0.8
  "since": 0.79
  "is _ fix": 0.79
  "^ when & fix": 0.79
  "pinned $": 0.77
  "first & no subject": 0.77
  "first & versions: 1": 0.77
  "safe <w>": 0.77
  "'earliest'": 0.77
  "is _ does": 0.77
  "'build'": 0.77
  "'compare'": 0.77
  "many does": 0.77
  "<performance> & versions: 0": 0.77
  "should _ use": 0.77
  "'with'": 0.76
  "^ how & in": 0.76
  "<w> removed": 0.76
  "since & versions: 2 or more": 0.76
  "<p> need": 0.75
  "<w> _ in": 0.75
  "for changes": 0.75
  "subject words: 3": 0.75
  "'which'": 0.75
  "'issue'": 0.74
  "add & a subject": 0.74
  "about & versions: 0": 0.74
  "<p> _ fix": 0.74
  "<w> between": 0.73
  "upgrade _ all": 0.73
  "why _ <p>": 0.73
  "when does": 0.73
  "when _ <w>": 0.73
  "'when'": 0.73
  "fix": 0.73
  "since upgrade": 0.73
  "in & versions: 1": 0.72
  "'regression'": 0.72
  "when & versions: 0": 0.72
  "it $": 0.72
  "when": 0.71
  "any changes": 0.71
  "'not'": 0.71
  "'links'": 0.71
  "fix & a subject": 0.71
  "'pin'": 0.71
  "'tags'": 0.71
  "first version": 0.71
  "does _ does": 0.7
  "it _ on": 0.7
  "support for": 0.7
  "removed _ we": 0.7
  "has <platform>": 0.7
  "what _ to": 0.7
  "upgrade & versions: 2 or more": 0.7
  "vulnerable <w>": 0.7
  "use <w>": 0.7
  "removed <w>": 0.7
  "removed all": 0.7
  "'removes'": 0.7
  "<w> missing": 0.7
  "^ when & when": 0.69
  "^ what & removed": 0.69
  "missing": 0.69
  "'why'": 0.69
  "why": 0.69
  "does _ in": 0.68
  "upgrade removed": 0.68
  "'list'": 0.68
  "^ when": 0.68
  "new _ removed": 0.68
  "^ is & and": 0.68
  "<p> has": 0.68
  "<w> is": 0.68
  "support $": 0.68
  "fix _ <security>": 0.68
  "for in": 0.67
  "'history'": 0.67
  "add <w>": 0.67
  "<p> add": 0.67
  "since & a subject": 0.67
  "when & a subject": 0.67
  "does _ new": 0.67
  "there _ for": 0.67
  "about <w>": 0.66
  "'drops'": 0.66
  "'gone'": 0.66
  "<v> support": 0.66
  "^ when & add": 0.66
  "list & no subject": 0.66
  "all we": 0.66
  "^ what & version": 0.65
  "^ when & does": 0.65
  "with": 0.65
  "<p> _ next": 0.65
  "'missing'": 0.65
  "version has": 0.65
  "what for": 0.65
  "does _ work": 0.65
  "version <fixed>": 0.65
  "is released": 0.65
  "^ when & support": 0.64
  "'bites'": 0.64
  "upgrade _ with": 0.64
  "'schedule'": 0.64
  "<p> <performance>": 0.64
  "of $": 0.64
  "is _ in": 0.64
  "will _ support": 0.63
  "support": 0.63
  "and <w>": 0.63
  "it can": 0.63
  "<p> it": 0.63
  "^ why": 0.63
  "removed & no subject": 0.63
  "version <w>": 0.63
  "<p> _ to": 0.63
  "any _ for": 0.63
  "removed": 0.62
  "not <w>": 0.62
  "<w> newer": 0.62
  "fix & versions: 0": 0.62
  "with & a subject": 0.62
  "<w> _ <platform>": 0.62
  "missing & versions: 0": 0.62
  "<p> move": 0.61
  "follow link": 0.61
  "is there": 0.61
  "is _ of": 0.61
  "it new": 0.61
  "to _ <w>": 0.61
  "what <p>": 0.6
  "<w> _ <w>": 0.6
  "all _ versions": 0.6
  "link & versions: 0": 0.6
  "with <p>": 0.6
  "why & a subject": 0.6
  "'happened'": 0.6
  "what _ fix": 0.6
  "is for": 0.6
  "<w> _ fix": 0.59
  "will <p>": 0.59
  "since _ does": 0.59
  "why & versions: 0": 0.59
  "from $": 0.59
  "^ any & changes": 0.59
  "^ and": 0.59
  "<platform> $": 0.59
  "fix $": 0.59
  "of _ it": 0.59
  "how _ we": 0.58
  "is not": 0.58
  "^ is & <performance>": 0.57
  "does _ upgrade": 0.57
  "version we": 0.57
  "does _ still": 0.57
  "how _ does": 0.57
  "in <p>": 0.57
  "on <w>": 0.56
  "use _ latest": 0.56
  "<performance>": 0.56
  "first _ <w>": 0.56
  "when & no subject": 0.55
  "version _ <w>": 0.55
  "add <platform>": 0.55
  "support & versions: 0": 0.55
  "does <w>": 0.55
  "with _ <platform version>": 0.55
  "and & versions: 0": 0.55
  "about <platform>": 0.55
  "gone $": 0.55
  "stable it": 0.55
  "list version": 0.54
  "we & versions: 2 or more": 0.54
  "'upgraded'": 0.54
  "removed & versions: 0": 0.54
  "fix _ <p>": 0.54
  "'secure'": 0.54
  "newer <w>": 0.54
  "<p> link": 0.54
  "still $": 0.54
  "we for": 0.54
  "with <platform>": 0.54
  "of _ first": 0.53
  "bug & a subject": 0.53
  "since & no subject": 0.53
  "does <p>": 0.53
  "^ when & removed": 0.53
  "to support": 0.53
  "it fix": 0.53
  "it <w>": 0.53
  "upgrade to": 0.52
  "'been'": 0.52
  "^ what & list": 0.52
  "is _ <performance>": 0.52
  "who": 0.52
  "not": 0.52
  "has _ newer": 0.52
  "^ who": 0.52
  "upgrade _ <v>": 0.51
  "next <w>": 0.51
  "version _ follow": 0.51
  "list & versions: 0": 0.51
  "^ does & fix": 0.51
  "^ when & <w>": 0.51
  "link $": 0.51
  "<p> _ <w>": 0.51
  "'did'": 0.51
  "prerelease replace": 0.51
  "<p> first": 0.5
  "^ when & in": 0.5
  "'write'": 0.5
  "<w> _ prerelease": 0.5
  "^ how & does": 0.5
  "upgrade _ fix": 0.5
  "^ any & for": 0.5
  "fix & versions: 1": 0.5
  "fix <w>": 0.5
  "'diff'": 0.5
  "^ how & has": 0.5
  "versions: 0": 0.5
  "since _ <p>": 0.5
  "new about": 0.5
  "pinned & no subject": 0.5
  "not & a subject": 0.5
  "since & versions: 0": 0.5
  "code": 0.5
  "who & versions: 0": 0.49
  "what _ it": 0.49
  "does _ fix": 0.49
  "who _ <p>": 0.49
  "on <platform>": 0.49
  "<p> _ add": 0.49
  "is _ <w>": 0.49
  "latest _ replace": 0.49
  "you <w>": 0.49
  "list": 0.49
  "it _ it": 0.49
  "<w> gone": 0.48
  "new & versions: 2 or more": 0.48
  "'who'": 0.48
  "version fix": 0.48
  "add _ <platform version>": 0.48
  "upgrade & a subject": 0.48
  "when _ <p>": 0.48
  "we <p>": 0.48
  "bug": 0.48
  "still fix": 0.47
  "not for": 0.47
  "what safe": 0.47
  "^ vulnerable": 0.47
  "with & versions: 0": 0.47
  "will & versions: 0": 0.47
  "latest prerelease": 0.47
  "<v> and": 0.47
  "<known_issue> $": 0.46
  "^ how & need": 0.46
  "^ is & there": 0.46
  "'update'": 0.46
  "what is": 0.46
  "fix <platform>": 0.46
  "is _ has": 0.46
  "and for": 0.46
  "'prerelease'": 0.46
  "^ when & is": 0.46
  "work _ <platform>": 0.46
  "since _ version": 0.46
  "^ when & has": 0.46
  "add & no subject": 0.46
  "'removed'": 0.46
  "we versions": 0.45
  "since & versions: 1": 0.45
  "use _ <performance>": 0.45
  "'fix'": 0.45
  "all <w>": 0.44
  "version _ has": 0.44
  "work in": 0.44
  "in & a subject": 0.44
  "<security> _ on": 0.44
  "<p> new": 0.44
  "we upgrade": 0.44
  "what _ has": 0.44
  "does in": 0.44
  "what _ version": 0.44
  "always": 0.43
  "^ when & <p>": 0.43
  "and & a subject": 0.43
  "when <w>": 0.43
  "when is": 0.43
  "'between'": 0.43
  "^ how & use": 0.43
  "^ use": 0.43
  "to <p>": 0.42
  "^ how & <p>": 0.42
  "<platform version> & versions: 1": 0.42
  "for _ <w>": 0.42
  "on & a subject": 0.42
  "upgrade": 0.42
  "^ what & in": 0.42
  "new & a subject": 0.42
  "^ what & add": 0.42
  "'in'": 0.42
  "version & no subject": 0.42
  "with <v>": 0.42
  "support & versions: 1": 0.42
  "<w> does": 0.42
  "and": 0.42
  "we _ changes": 0.42
  "^ any & <w>": 0.41
  "version _ <platform>": 0.41
  "of _ in": 0.41
  "^ when & on": 0.41
  "not _ to": 0.41
  "<v> _ is": 0.41
  "who & a subject": 0.41
  "why does": 0.41
  "'good'": 0.41
  "new _ <w>": 0.41
  "add _ <w>": 0.41
  "bug & versions: 1": 0.41
  "^ what & <fixed>": 0.4
  "on _ is": 0.4
  "between & a subject": 0.4
  "with _ <w>": 0.4
  "'help'": 0.4
  "and & versions: 2 or more": 0.4
  "released <w>": 0.4
  "gone _ <w>": 0.4
  "^ will": 0.4
  "first work": 0.4
  "to & versions: 1": 0.4
  "^ what & work": 0.4
  "prerelease & a subject": 0.39
  "we you": 0.39
  "what _ <platform>": 0.39
  "<breaking> <p>": 0.39
  "<platform> _ support": 0.39
  "'follow'": 0.39
  "<p> & versions: 0": 0.39
  "version add": 0.39
  "help <w>": 0.39
  "^ what & upgrade": 0.39
  "work with": 0.39
  "not _ <w>": 0.39
  "what does": 0.39
  "work & versions: 1": 0.39
  "'every'": 0.39
  "what _ <w>": 0.39
  "help & a subject": 0.39
  "<performance> & a subject": 0.39
  "^ what & link": 0.39
  "risk in": 0.38
  "who is": 0.38
  "available still": 0.38
  "version & versions: 0": 0.38
  "for all": 0.38
  "many <w>": 0.38
  "since <w>": 0.38
  "need _ upgrade": 0.38
  "to has": 0.38
  "bug & versions: 0": 0.38
  "first": 0.38
  "newer & a subject": 0.38
  "'my'": 0.38
  "between": 0.38
  "^ when & bug": 0.38
  "<w> _ for": 0.38
  "'show'": 0.37
  "^ is & fix": 0.37
  "fix & versions: 2 or more": 0.37
  "<performance> <w>": 0.37
  "^ when & new": 0.37
  "^ is & it": 0.37
  "since we": 0.37
  "<p> use": 0.37
  "^ when & <security>": 0.37
  "<w> from": 0.36
  "list newer": 0.36
  "in": 0.36
  "it _ projects": 0.36
  "does _ for": 0.36
  "^ <known_issue>": 0.36
  "it & versions: 2 or more": 0.36
  "changes to": 0.36
  "upgrade & versions: 1": 0.36
  "new to": 0.36
  "<w>": 0.36
  "version support": 0.36
  "<w> in": 0.36
  "^ any & upgrade": 0.36
  "gone": 0.36
  "version removed": 0.36
  "<w> & versions: 0": 0.35
  "<v> _ there": 0.35
  "^ does & is": 0.35
  "it on": 0.35
  "new": 0.35
  "any _ on": 0.35
  "is _ last": 0.35
  "'these'": 0.35
  "<p> not": 0.35
  "newer": 0.35
  "deprecated <w>": 0.35
  "'updates'": 0.35
  "to _ <platform>": 0.35
  "^ how & many": 0.35
  "latest and": 0.35
  "what & a subject": 0.35
  "'outdated'": 0.35
  "does & a subject": 0.34
  "to does": 0.34
  "'none'": 0.34
  "gone & a subject": 0.34
  "list <w>": 0.34
  "when & versions: 1": 0.34
  "with & versions: 1": 0.34
  "version first": 0.34
  "'bumped'": 0.34
  "to & versions: 2 or more": 0.34
  "on _ <w>": 0.34
  "does _ add": 0.34
  "link & a subject": 0.34
  "<w> & a subject": 0.34
  "'has'": 0.34
  "^ is & still": 0.34
  "^ is & bug": 0.34
  "^ what & <v>": 0.34
  "support _ <w>": 0.33
  "with _ is": 0.33
  "is <p>": 0.33
  "<v> _ it": 0.33
  "'start'": 0.33
  "gone & versions: 0": 0.33
  "of & a subject": 0.33
  "first _ <platform>": 0.33
  "not & versions: 0": 0.33
  "<p> _ <platform version>": 0.33
  "'runs'": 0.33
  "can projects": 0.33
  "^ what & new": 0.33
  "^ when & <platform>": 0.33
  "hello & a subject": 0.33
  "'known'": 0.32
  "we _ is": 0.32
  "what _ about": 0.32
  "bug _ fix": 0.32
  "<known_issue> & a subject": 0.32
  "<known_issue>": 0.32
  "there version": 0.32
  "for _ <platform version>": 0.32
  "^ when & to": 0.32
  "^ does & when": 0.32
  "many": 0.32
  "many & versions: 0": 0.32
  "^ is & in": 0.32
  "bug <w>": 0.32
  "'shipped'": 0.32
  "<w> bug": 0.31
  "^ does & <w>": 0.31
  "'news'": 0.31
  "prerelease": 0.31
  "^ any & fix": 0.31
  "subject words: 5 or more": 0.31
  "has _ <platform version>": 0.31
  "<v> _ when": 0.31
  "date <w>": 0.31
  "any upgrade": 0.31
  "new _ does": 0.31
  "on": 0.31
  "'what'": 0.31
  "what": 0.3
  "'instead'": 0.3
  "<w> _ available": 0.3
  "^ how & changes": 0.3
  "<p> & a subject": 0.3
  "bug $": 0.3
  "'change'": 0.3
  "between & versions: 1": 0.3
  "<p> _ new": 0.3
  "^ what & support": 0.3
  "it": 0.3
  "is _ bug": 0.3
  "of stable": 0.3
  "'many'": 0.3
  "'about'": 0.3
  "<p> <w>": 0.3
  "'leak'": 0.3
  "what <w>": 0.3
  "on _ fix": 0.29
  "<w> _ when": 0.29
  "<security> $": 0.29
  "<w> of": 0.29
  "<p>": 0.29
  "removed & a subject": 0.29
  "has _ to": 0.29
  "use _ with": 0.29
  "'cant'": 0.29
  "<w> $": 0.29
  "'upgrade'": 0.29
  "<p> _ is": 0.29
  "to $": 0.29
  "does & versions: 1": 0.29
  "projects in": 0.29
  "^ what & what": 0.29
  "has $": 0.29
  "for <w>": 0.29
  "subject words: 1": 0.29
  "<w> link": 0.29
  "when _ it": 0.29
  "we _ <p>": 0.29
  "first _ with": 0.29
  "version deprecated": 0.29
  "<w> not": 0.28
  "<w> _ missing": 0.28
  "^ what": 0.28
  "^ does & all": 0.28
  "has & versions: 0": 0.28
  "add support": 0.28
  "when _ is": 0.28
  "in _ <v>": 0.28
  "version _ to": 0.28
  "'go'": 0.28
  "replace _ stable": 0.28
  "date $": 0.28
  "is _ work": 0.28
  "'contains'": 0.28
  "'works'": 0.28
  "is missing": 0.28
  "changes <w>": 0.28
  "prerelease _ of": 0.27
  "bug is": 0.27
  "<w> _ not": 0.27
  "what & versions: 0": 0.27
  "last $": 0.27
  "it to": 0.27
  "version": 0.27
  "<w> risk": 0.27
  "in _ fix": 0.27
  "changes & a subject": 0.26
  "<platform> _ when": 0.26
  "<platform version> support": 0.26
  "removed $": 0.26
  "does released": 0.26
  "date & versions: 0": 0.26
  "'after'": 0.26
  "can _ in": 0.26
  "<p> _ newer": 0.26
  "it & a subject": 0.26
  "latest & versions: 1": 0.26
  "does _ has": 0.26
  "<p> from": 0.26
  "support _ <platform version>": 0.26
  "^ does & need": 0.26
  "new & versions: 0": 0.26
  "changes & versions: 0": 0.26
  "does & versions: 0": 0.25
  "of <w>": 0.25
  "^ does & add": 0.25
  "link": 0.25
  "upgrade <p>": 0.25
  "summary all": 0.25
  "version _ first": 0.25
  "it _ <platform>": 0.25
  "^ is & new": 0.25
  "to list": 0.25
  "^ what & first": 0.25
  "<p> $": 0.25
  "<security> & versions: 0": 0.25
  "version _ it": 0.25
  "on & versions: 1": 0.25
  "does _ need": 0.24
  "what _ safe": 0.24
  "move & a subject": 0.24
  "is & versions: 2 or more": 0.24
  "support what": 0.24
  "there & a subject": 0.24
  "many & no subject": 0.24
  "<platform> _ <w>": 0.24
  "can _ for": 0.24
  "'moved'": 0.24
  "to <v>": 0.24
  "does": 0.24
  "version _ list": 0.24
  "^ what & <w>": 0.24
  "it bug": 0.24
  "changes _ <platform>": 0.24
  "fix for": 0.24
  "^ any & on": 0.23
  "we _ it": 0.23
  "on _ <v>": 0.23
  "new $": 0.23
  "<w> <p>": 0.23
  "^ when & list": 0.23
  "summary _ <w>": 0.23
  "'to'": 0.23
  "^ any & any": 0.23
  "is safe": 0.23
  "<v> of": 0.23
  "list _ date": 0.23
  "move & versions: 0": 0.23
  "<w> & versions: 2 or more": 0.23
  "from & a subject": 0.23
  "^ how & of": 0.22
  "vulnerable & versions: 0": 0.22
  "'packages'": 0.22
  "what & versions: 1": 0.22
  "<w> released": 0.22
  "<platform version> when": 0.22
  "who <breaking>": 0.22
  "list & a subject": 0.22
  "how many": 0.22
  "from": 0.22
  "for _ what": 0.22
  "^ is & has": 0.22
  "support _ version": 0.21
  "does _ you": 0.21
  "what _ <fixed>": 0.21
  "^ upgrade": 0.21
  "has support": 0.21
  "'will'": 0.21
  "'any'": 0.21
  "versions of": 0.21
  "<fixed> & versions: 0": 0.21
  "projects _ <w>": 0.21
  "how can": 0.21
  "<w> add": 0.21
  "will & a subject": 0.21
  "<breaking> & versions: 0": 0.21
  "changes": 0.21
  "does _ removed": 0.21
  "support when": 0.21
  "it _ version": 0.21
  "<platform> & no subject": 0.21
  "all": 0.21
  "how does": 0.2
  "since _ to": 0.2
  "<breaking> _ <w>": 0.2
  "safe & versions: 0": 0.2
  "new <w>": 0.2
  "<w> fix": 0.2
  "move _ support": 0.2
  "all & no subject": 0.2
  "date & a subject": 0.2
  "'how'": 0.2
  "version can": 0.2
  "^ how": 0.2
  "use & a subject": 0.2
  "follow <p>": 0.2
  "pinned & versions: 0": 0.2
  "'land'": 0.2
  "version it": 0.2
  "in _ <w>": 0.2
  "'are'": 0.19
  "has date": 0.19
  "<v> upgrade": 0.19
  "^ how & to": 0.19
  "changes _ to": 0.19
  "does _ not": 0.19
  "<fixed> & a subject": 0.19
  "in _ to": 0.19
  "can & versions: 0": 0.19
  "'for'": 0.19
  "'from'": 0.19
  "'add'": 0.19
  "removed _ is": 0.19
  "stable & a subject": 0.19
  "will _ has": 0.18
  "<p> _ between": 0.18
  "to _ version": 0.18
  "in summary": 0.18
  "about": 0.18
  "<v> _ use": 0.18
  "how": 0.18
  "move & versions: 2 or more": 0.18
  "<w> since": 0.18
  "follow & versions: 1": 0.18
  "safe & a subject": 0.18
  "fix _ <platform>": 0.18
  "<platform> _ it": 0.18
  "<w> _ list": 0.18
  "'summary'": 0.18
  "'it'": 0.18
  "support <platform>": 0.18
  "'workaround'": 0.18
  "what _ add": 0.18
  "all & versions: 1": 0.17
  "^ how & how": 0.17
  "in new": 0.17
  "<breaking> & a subject": 0.17
  "about & a subject": 0.17
  "^ does & <p>": 0.17
  "<platform version> _ fix": 0.17
  "<breaking> <w>": 0.17
  "with _ <platform>": 0.17
  "to for": 0.17
  "what new": 0.17
  "how & versions: 0": 0.17
  "use": 0.17
  "has <w>": 0.16
  "<breaking> _ date": 0.16
  "<p> help": 0.16
  "changes for": 0.16
  "'stable'": 0.16
  "^ any & <platform>": 0.16
  "<fixed> <w>": 0.16
  "'already'": 0.16
  "versus <w>": 0.16
  "for & a subject": 0.16
  "version _ can": 0.15
  "in version": 0.15
  "many _ does": 0.15
  "<performance> & no subject": 0.15
  "changes on": 0.15
  "in _ is": 0.15
  "^ what & <platform>": 0.15
  "we follow": 0.15
  "use & versions: 0": 0.15
  "not work": 0.15
  "help": 0.15
  "^ when & date": 0.15
  "for & versions: 0": 0.15
  "on & versions: 0": 0.15
  "'possible'": 0.15
  "link in": 0.15
  "should we": 0.15
  "and <p>": 0.15
  "<p> _ first": 0.15
  "^ any": 0.15
  "<known_issue> & versions: 1": 0.15
  "newer _ fix": 0.15
  "does it": 0.15
  "is _ on": 0.15
  "what _ first": 0.14
  "add _ for": 0.14
  "^ hello": 0.14
  "date in": 0.14
  "to latest": 0.14
  "why is": 0.14
  "^ when & with": 0.14
  "^ when & from": 0.14
  "^ new": 0.14
  "for <platform>": 0.14
  "bug on": 0.14
  "it & no subject": 0.14
  "from & versions: 2 or more": 0.14
  "what _ deprecated": 0.14
  "^ <w>": 0.14
  "^ what & <performance>": 0.14
  "^ what & deprecated": 0.14
  "'version'": 0.14
  "'patch'": 0.14
  "removed & versions: 1": 0.14
  "upgrade _ <w>": 0.13
  "^ how & follow": 0.13
  "<w> version": 0.13
  "has _ on": 0.13
  "can & a subject": 0.13
  "we _ list": 0.13
  "for": 0.13
  "<w> latest": 0.13
  "'hey'": 0.13
  "it removed": 0.13
  "with date": 0.13
  "can to": 0.13
  "you & a subject": 0.13
  "version <breaking>": 0.13
  "newer & versions: 0": 0.13
  "to & a subject": 0.13
  "about _ <w>": 0.13
  "for & no subject": 0.13
  "'exist'": 0.13
  "help & versions: 0": 0.13
  "<w> <security>": 0.13
  "<p> & no subject": 0.12
  "<platform> & versions: 1": 0.12
  "any fix": 0.12
  "<platform>": 0.12
  "since _ move": 0.12
  "is _ add": 0.12
  "between & versions: 0": 0.12
  "^ what & <p>": 0.12
  "version move": 0.12
  "with _ does": 0.12
  "to": 0.12
  "work _ <w>": 0.12
  "<w> when": 0.12
  "use _ in": 0.12
  "<performance> _ we": 0.12
  "<deprecated> & a subject": -0.12
  "yanked $": -0.12
  "<platform version> _ support": -0.12
  "changes in": -0.12
  "any $": -0.13
  "need _ has": -0.13
  "'final'": -0.13
  "<p> to": -0.13
  "<platform version> to": -0.13
  "last <w>": -0.13
  "<w> support": -0.13
  "^ what & does": -0.13
  "does we": -0.13
  "fix with": -0.13
  "new & no subject": -0.13
  "about _ is": -0.13
  "affected & versions: 1": -0.13
  "<w> last": -0.13
  "is last": -0.13
  "does _ version": -0.13
  "next _ <p>": -0.13
  "^ does & released": -0.13
  "replace for": -0.14
  "version _ <platform version>": -0.14
  "^ what & latest": -0.14
  "yanked & versions: 0": -0.14
  "^ what & still": -0.14
  "how _ <p>": -0.14
  "of _ fix": -0.14
  "^ does & with": -0.14
  "<security> & no subject": -0.14
  "<security> _ <p>": -0.14
  "still & no subject": -0.14
  "to <platform version>": -0.14
  "for _ how": -0.14
  "released still": -0.14
  "what we": -0.14
  "need <w>": -0.15
  "^ can & <w>": -0.15
  "next _ of": -0.15
  "^ it": -0.15
  "need & versions: 1": -0.15
  "'against'": -0.15
  "<w> <v>": -0.16
  "safe to": -0.16
  "does work": -0.16
  "is _ vulnerable": -0.16
  "new version": -0.16
  "work _ <v>": -0.16
  "is <v>": -0.16
  "version $": -0.16
  "<w> _ it": -0.16
  "<w> _ we": -0.16
  "is _ newer": -0.16
  "versions & versions: 0": -0.16
  "next": -0.16
  "<w> safe": -0.16
  "^ when & version": -0.16
  "<p> changes": -0.17
  "first _ <p>": -0.17
  "<p> _ you": -0.17
  "deprecated & versions: 0": -0.17
  "who use": -0.17
  "if & a subject": -0.17
  "does _ released": -0.17
  "any <w>": -0.17
  "'replaces'": -0.17
  "does & no subject": -0.17
  "^ work": -0.17
  "^ is & by": -0.17
  "'old'": -0.17
  "replace to": -0.17
  "work & versions: 0": -0.18
  "^ what & use": -0.18
  "^ <platform>": -0.18
  "<security fixes> & versions: 0": -0.18
  "deprecated": -0.18
  "<w> _ has": -0.18
  "when _ latest": -0.18
  "from <w>": -0.18
  "'changelog'": -0.18
  "<platform version> & a subject": -0.18
  "and <platform version>": -0.18
  "first <p>": -0.19
  "<platform> fix": -0.19
  "need for": -0.19
  "we _ for": -0.19
  "affected & versions: 0": -0.19
  "when _ next": -0.19
  "'ship'": -0.19
  "is _ safe": -0.19
  "minimum version": -0.19
  "pinned for": -0.19
  "how _ is": -0.19
  "you": -0.19
  "<w> _ does": -0.19
  "<p> _ version": -0.19
  "^ all": -0.19
  "is _ to": -0.19
  "projects is": -0.19
  "'safe'": -0.19
  "we <platform>": -0.19
  "<p> _ on": -0.19
  "<platform version> & versions: 0": -0.19
  "how date": -0.2
  "bug in": -0.2
  "^ is & <platform version>": -0.2
  "^ what & versions": -0.2
  "move & no subject": -0.2
  "^ how & upgrade": -0.2
  "new since": -0.2
  "next _ version": -0.2
  "'whats'": -0.2
  "for _ in": -0.2
  "<p> _ pinned": -0.2
  "last & a subject": -0.2
  "still _ <p>": -0.2
  "<security fixes> & a subject": -0.21
  "can we": -0.21
  "to _ when": -0.21
  "'no'": -0.21
  "has fix": -0.21
  "^ can": -0.21
  "support _ with": -0.21
  "<platform version> and": -0.21
  "to it": -0.21
  "<v> _ to": -0.21
  "there _ <p>": -0.21
  "when _ <platform>": -0.21
  "risk & no subject": -0.22
  "^ is & safe": -0.22
  "all $": -0.22
  "any": -0.22
  "version _ about": -0.22
  "'until'": -0.22
  "is add": -0.22
  "since <v>": -0.22
  "list _ versions": -0.22
  "<platform> _ and": -0.22
  "'does'": -0.23
  "<v> about": -0.23
  "<p> with": -0.23
  "if": -0.23
  "has to": -0.23
  "<w> _ version": -0.23
  "has with": -0.23
  "is new": -0.23
  "to move": -0.23
  "<v> & no subject": -0.24
  "'into'": -0.24
  "<p> _ work": -0.24
  "^ is & any": -0.24
  "^ can & can": -0.24
  "there & no subject": -0.24
  "version _ need": -0.24
  "'would'": -0.24
  "of _ <p>": -0.24
  "<p> _ replace": -0.24
  "replace _ in": -0.24
  "what latest": -0.25
  "available $": -0.25
  "pinned on": -0.25
  "projects $": -0.25
  "removed _ support": -0.25
  "in & no subject": -0.25
  "we _ <platform>": -0.25
  "'dead'": -0.25
  "^ what & last": -0.25
  "and & versions: 1": -0.25
  "support <w>": -0.26
  "'dropped'": -0.26
  "does <v>": -0.26
  "<w> has": -0.26
  "does you": -0.26
  "what should": -0.26
  "about <p>": -0.26
  "<w> _ use": -0.26
  "released": -0.26
  "new _ <p>": -0.27
  "and not": -0.27
  "and <v>": -0.27
  "we & no subject": -0.27
  "to _ on": -0.27
  "projects": -0.27
  "vulnerable $": -0.27
  "is <platform>": -0.27
  "^ what & is": -0.27
  "<v> _ version": -0.27
  "^ <v>": -0.27
  "'last'": -0.27
  "<w> to": -0.27
  "of _ does": -0.27
  "removed _ <p>": -0.27
  "'minimum'": -0.27
  "^ does & for": -0.27
  "<platform version> _ for": -0.27
  "last _ version": -0.28
  "what _ <v>": -0.28
  "<platform> version": -0.28
  "^ link": -0.28
  "version <p>": -0.28
  "'supports'": -0.28
  "'libraries'": -0.28
  "version _ of": -0.28
  "we _ <platform version>": -0.28
  "^ what & on": -0.28
  "'alternative'": -0.28
  "changes link": -0.29
  "replace <w>": -0.29
  "<v> released": -0.29
  "what projects": -0.29
  "<platform> _ <p>": -0.29
  "version changes": -0.29
  "list _ <platform>": -0.29
  "it work": -0.29
  "changes _ <p>": -0.29
  "new for": -0.29
  "'move'": -0.3
  "'vulnerable'": -0.3
  "it support": -0.3
  "version _ <p>": -0.3
  "yanked": -0.3
  "released $": -0.3
  "next <p>": -0.3
  "<w> _ move": -0.31
  "^ is & use": -0.31
  "^ what & projects": -0.31
  "next _ <w>": -0.31
  "to _ <platform version>": -0.31
  "to <platform>": -0.31
  "'replacement'": -0.31
  "'latest'": -0.31
  "^ is & <platform>": -0.31
  "<platform> _ safe": -0.32
  "vulnerable & versions: 1": -0.32
  "<p> _ released": -0.32
  "'new'": -0.32
  "next & no subject": -0.32
  "safe & no subject": -0.32
  "still has": -0.32
  "pinned & a subject": -0.32
  "<p> _ deprecated": -0.33
  "is latest": -0.33
  "versions _ <p>": -0.33
  "of <p>": -0.33
  "^ how & <platform>": -0.33
  "'bump'": -0.33
  "when _ to": -0.33
  "not $": -0.33
  "what _ since": -0.34
  "<w> _ is": -0.34
  "<w> replace": -0.35
  "what has": -0.35
  "'up'": -0.35
  "<breaking> $": -0.35
  "<p> for": -0.35
  "^ when & latest": -0.35
  "<v> has": -0.36
  "available & versions: 1": -0.36
  "last & no subject": -0.36
  "<platform version> _ version": -0.36
  "we does": -0.36
  "'min'": -0.36
  "is _ <platform version>": -0.36
  "^ is & about": -0.36
  "'lowest'": -0.36
  "what minimum": -0.36
  "we on": -0.36
  "'moving'": -0.37
  "date & versions: 1": -0.37
  "'uses'": -0.37
  "^ is & vulnerable": -0.37
  "'improvements'": -0.37
  "^ what & has": -0.38
  "latest version": -0.38
  "<security fixes>": -0.38
  "'published'": -0.38
  "any & versions: 1": -0.39
  "'our'": -0.39
  "'am'": -0.39
  "^ is & gone": -0.39
  "is _ <p>": -0.39
  "version is": -0.39
  "link & versions: 1": -0.39
  "^ does & we": -0.39
  "^ to": -0.39
  "<p> versions": -0.39
  "safe & versions: 1": -0.4
  "has _ is": -0.4
  "^ what & minimum": -0.4
  "^ how & move": -0.4
  "'includes'": -0.4
  "<p> last": -0.41
  "'come'": -0.41
  "<w> _ of": -0.41
  "^ does & support": -0.42
  "affected & a subject": -0.42
  "projects & no subject": -0.42
  "we need": -0.42
  "<w> _ removed": -0.42
  "^ what & gone": -0.42
  "next version": -0.42
  "still & versions: 1": -0.42
  "<v> removed": -0.43
  "will & no subject": -0.43
  "you has": -0.43
  "last": -0.43
  "list _ is": -0.44
  "replace $": -0.44
  "move & versions: 1": -0.45
  "^ deprecated": -0.45
  "<w> there": -0.45
  "^ for": -0.45
  "^ is & we": -0.45
  "'were'": -0.46
  "^ latest": -0.46
  "is & no subject": -0.46
  "'newest'": -0.47
  "'supported'": -0.47
  "'problem'": -0.48
  "^ list": -0.48
  "it in": -0.48
  "affected": -0.48
  "there $": -0.48
  "what <platform>": -0.49
  "you & no subject": -0.49
  "minimum _ version": -0.49
  "follow is": -0.5
  "<w> changes": -0.5
  "to _ what": -0.5
  "latest & a subject": -0.51
  "version _ in": -0.51
  "version _ we": -0.51
  "is first": -0.51
  "what _ we": -0.51
  "removed still": -0.51
  "new _ of": -0.52
  "^ what & should": -0.52
  "last <p>": -0.52
  "<p> _ has": -0.52
  "about $": -0.52
  "^ is & what": -0.52
  "still support": -0.53
  "has _ with": -0.53
  "'patched'": -0.54
  "does _ support": -0.55
  "latest _ version": -0.55
  "does _ last": -0.55
  "'notes'": -0.55
  "latest & no subject": -0.55
  "any & no subject": -0.55
  "'around'": -0.56
  "replace & a subject": -0.56
  "^ how & is": -0.56
  "deprecated $": -0.56
  "what $": -0.57
  "on & no subject": -0.58
  "released in": -0.58
  "new in": -0.58
  "has _ removed": -0.58
  "has & versions: 1": -0.58
  "will & versions: 1": -0.59
  "replace _ <w>": -0.6
  "safe _ <w>": -0.6
  "does _ <v>": -0.6
  "projects & versions: 0": -0.61
  "<platform version> _ <platform version>": -0.61
  "'got'": -0.61
  "to <w>": -0.61
  "<w> still": -0.62
  "what _ in": -0.62
  "<w> and": -0.62
  "<security> & versions: 1": -0.62
  "<p> on": -0.62
  "what replace": -0.63
  "^ minimum": -0.63
  "to what": -0.64
  "on $": -0.64
  "'anything'": -0.64
  "<w> _ released": -0.65
  "new _ for": -0.65
  "<p> does": -0.66
  "^ when & first": -0.66
  "is _ <v>": -0.66
  "is _ first": -0.68
  "minimum <p>": -0.69
  "^ what & replace": -0.69
  "'versions'": -0.69
  "<w> _ first": -0.69
  "is removed": -0.7
  "'us'": -0.7
  "'this'": -0.72
  "is _ removed": -0.72
  "'next'": -0.73
  "^ what & pinned": -0.73
  "replace": -0.74
  "replace & versions: 0": -0.74
  "of & no subject": -0.74
  "released & versions: 1": -0.75
  "'releases'": -0.75
  "<p> _ does": -0.76
  "^ when & last": -0.77
  "last & versions: 0": -0.77
  "latest": -0.79
  "'out'": -0.82
  "<v> _ with": -0.82
  "it released": -0.85
  "fix _ it": -0.86
  "'one'": -0.87
  "released & no subject": -0.88
  "is we": -0.88
  "^ what & since": -0.88
  "what _ <p>": -0.88
  "^ does & <v>": -0.89
  "minimum & versions: 0": -0.89
  "version does": -0.9
  "minimum & a subject": -0.91
  "^ what & need": -0.92
  "what _ is": -0.92
  "does _ <platform version>": -0.93
  "does <platform>": -0.94
  "about & versions: 1": -0.95
  "minimum": -0.96
  "what of": -0.96
  "latest <p>": -0.99
  "what _ does": -1.03
  "what first": -1.06
  "<v> fix": -1.08
  "<p> is": -1.12
  "latest & versions: 0": -1.14
  "is _ gone": -1.17
  "'still'": -1.22
  "for <p>": -1.3
  "it version": -1.32
  "'have'": -1.39
  "in it": -1.41
  "'oldest'": -1.51
  "period": -2.17
has:
  "what _ <v>": 1.53
  "there $": 1.49
  "about <v>": 1.4
  "ref": 1.36
  "'available'": 1.36
  "is _ gone": 1.33
  "what about": 1.32
  "latest _ has": 1.29
  "'deprecated'": 1.25
  "<p> _ deprecated": 1.24
  "how _ <v>": 1.23
  "and & versions: 1": 1.21
  "'includes'": 1.19
  "^ deprecated": 1.16
  "about & versions: 1": 1.16
  "<p> removed": 1.16
  "deprecated": 1.15
  "deprecated $": 1.12
  "<p> is": 1.06
  "<w> still": 1.06
  "^ any & safe": 1.06
  "'supported'": 1.05
  "has _ removed": 1.05
  "'have'": 1.04
  "deprecated & versions: 0": 1.04
  "period": 1.04
  "is _ removed": 1.03
  "deprecated & a subject": 1.03
  "removed & versions: 0": 1.0
  "any safe": 1.0
  "<platform> $": 0.99
  "<w> there": 0.96
  "and <v>": 0.94
  "latest version": 0.93
  "<v> for": 0.92
  "and & no subject": 0.91
  "version has": 0.91
  "'does'": 0.91
  "support": 0.91
  "'this'": 0.9
  "in latest": 0.9
  "^ what & about": 0.89
  "<v> & versions: 2 or more": 0.89
  "fix _ it": 0.88
  "for <platform>": 0.87
  "released for": 0.86
  "it in": 0.85
  "removed <platform>": 0.84
  "<p> & versions: 2 or more": 0.84
  "support & a subject": 0.84
  "removed": 0.84
  "is fix": 0.83
  "'fix'": 0.83
  "will _ <breaking>": 0.83
  "<p> _ for": 0.83
  "support <w>": 0.82
  "with & no subject": 0.82
  "'supports'": 0.82
  "support & versions: 1": 0.81
  "^ is & gone": 0.81
  "and": 0.81
  "fix & versions: 1": 0.8
  "list version": 0.79
  "vulnerable <w>": 0.79
  "<w> _ about": 0.79
  "and _ <v>": 0.79
  "we has": 0.78
  "<w> has": 0.78
  "list _ date": 0.78
  "'links'": 0.77
  "how about": 0.77
  "'secure'": 0.77
  "'dropped'": 0.76
  "list & versions: 1": 0.76
  "if we": 0.76
  "<platform version> $": 0.76
  "still support": 0.76
  "^ does & support": 0.75
  "versions: 2 or more": 0.75
  "^ can": 0.75
  "^ can & can": 0.75
  "upgrade to": 0.74
  "safe for": 0.73
  "it version": 0.72
  "'if'": 0.72
  "'backported'": 0.72
  "fix": 0.72
  "fix for": 0.72
  "^ can & <p>": 0.72
  "'with'": 0.72
  "by": 0.71
  "<v> _ for": 0.71
  "<w> _ removed": 0.71
  "'and'": 0.71
  "will <w>": 0.7
  "if & a subject": 0.7
  "on & no subject": 0.7
  "<v> $": 0.7
  "^ can & use": 0.7
  "subject words: 4": 0.7
  "'fixed'": 0.7
  "if": 0.69
  "will _ to": 0.68
  "fix & a subject": 0.68
  "in _ version": 0.68
  "safe with": 0.68
  "^ does & it": 0.68
  "'included'": 0.67
  "^ can & on": 0.67
  "has _ with": 0.66
  "has _ for": 0.66
  "^ does & fix": 0.66
  "fix to": 0.66
  "about & no subject": 0.66
  "^ can & with": 0.66
  "^ will": 0.66
  "removed & no subject": 0.66
  "has & a subject": 0.65
  "'removed'": 0.65
  "<v> with": 0.65
  "'into'": 0.65
  "'include'": 0.65
  "^ can & <v>": 0.65
  "<platform version> & versions: 1": 0.65
  "'use'": 0.64
  "<w> by": 0.64
  "in & versions: 1": 0.64
  "we still": 0.64
  "will & versions: 1": 0.64
  "removed _ <p>": 0.63
  "and <platform>": 0.63
  "<platform version> _ <platform>": 0.63
  "^ how & about": 0.63
  "<p> _ with": 0.63
  "^ can & we": 0.63
  "need _ <v>": 0.63
  "will": 0.63
  "has _ is": 0.62
  "it _ in": 0.62
  "is _ <w>": 0.61
  "^ is & in": 0.61
  "support & versions: 0": 0.61
  "'enough'": 0.61
  "latest & versions: 0": 0.61
  "has <w>": 0.61
  "support _ <p>": 0.6
  "has & versions: 1": 0.6
  "^ is & fix": 0.6
  "on & versions: 1": 0.59
  "<p> support": 0.59
  "removed still": 0.59
  "new _ for": 0.59
  "<platform> with": 0.59
  "^ can & <w>": 0.58
  "with _ <p>": 0.58
  "'already'": 0.58
  "^ can & <platform>": 0.58
  "<v> _ <w>": 0.58
  "fix _ we": 0.58
  "gone": 0.58
  "<w> <breaking>": 0.58
  "if _ upgrade": 0.58
  "is _ safe": 0.58
  "new safe": 0.57
  "'still'": 0.57
  "<v> _ <p>": 0.57
  "^ is & for": 0.57
  "<w> gone": 0.57
  "'solve'": 0.57
  "'on'": 0.57
  "^ <p>": 0.57
  "if & versions: 1": 0.57
  "'will'": 0.57
  "gone & a subject": 0.57
  "has fix": 0.56
  "code": 0.56
  "has $": 0.56
  "^ is & support": 0.56
  "by <w>": 0.56
  "<platform> & versions: 1": 0.56
  "fix <w>": 0.56
  "'fine'": 0.56
  "in <v>": 0.55
  "'drop'": 0.55
  "gone & versions: 0": 0.55
  "does _ removed": 0.55
  "can _ use": 0.55
  "use <w>": 0.54
  "with <w>": 0.54
  "^ can & in": 0.54
  "^ does & still": 0.54
  "<v> fix": 0.54
  "still there": 0.54
  "<platform> fix": 0.54
  "about": 0.54
  "<p> _ safe": 0.54
  "<v> need": 0.54
  "'need'": 0.54
  "will & no subject": 0.53
  "has & versions: 0": 0.53
  "does _ has": 0.53
  "safe & versions: 1": 0.53
  "need <p>": 0.53
  "has": 0.53
  "<p> _ <platform>": 0.53
  "support & no subject": 0.53
  "fix $": 0.52
  "^ does & <v>": 0.52
  "<p> _ need": 0.52
  "with latest": 0.52
  "removed & a subject": 0.52
  "for changes": 0.51
  "<w> _ if": 0.51
  "available _ <platform>": 0.51
  "released _ <platform>": 0.51
  "^ does & with": 0.51
  "<w> link": 0.51
  "^ does & <w>": 0.51
  "<breaking> if": 0.51
  "removed _ support": 0.51
  "<breaking> & a subject": 0.51
  "<w> fix": 0.51
  "still _ on": 0.51
  "use & a subject": 0.5
  "we does": 0.5
  "^ does & need": 0.5
  "for & versions: 1": 0.5
  "'can'": 0.5
  "<platform version> and": 0.5
  "does we": 0.5
  "'work'": 0.5
  "by & a subject": 0.49
  "'leak'": 0.49
  "removed from": 0.49
  "does _ <v>": 0.49
  "'update'": 0.49
  "upgrade _ <p>": 0.48
  "in it": 0.48
  "<p> _ version": 0.48
  "does & a subject": 0.48
  "<v> and": 0.48
  "not $": 0.48
  "does & versions: 1": 0.48
  "it on": 0.48
  "^ does & version": 0.48
  "for & no subject": 0.48
  "it _ <v>": 0.48
  "work with": 0.48
  "^ can & <platform version>": 0.47
  "<w> available": 0.47
  "can": 0.47
  "bug fix": 0.47
  "^ it": 0.47
  "'was'": 0.47
  "subject words: 3": 0.47
  "<w> from": 0.47
  "<v> & a subject": 0.47
  "on": 0.46
  "in": 0.46
  "to <p>": 0.46
  "<w> removed": 0.46
  "with": 0.46
  "still & versions: 1": 0.46
  "in _ <v>": 0.46
  "still": 0.46
  "released in": 0.46
  "'moving'": 0.46
  "^ does & does": 0.45
  "<v> list": 0.45
  "'has'": 0.45
  "safe on": 0.45
  "bug & versions: 0": 0.45
  "still & a subject": 0.45
  "<v> on": 0.45
  "support _ <w>": 0.45
  "<v> work": 0.45
  "version fix": 0.45
  "has _ <w>": 0.45
  "<w> in": 0.45
  "latest": 0.44
  "on <platform>": 0.44
  "<v>": 0.44
  "work _ latest": 0.44
  "still & versions: 0": 0.44
  "subject words: 2": 0.44
  "by & versions: 1": 0.44
  "^ does & <platform>": 0.43
  "'follow'": 0.43
  "'newest'": 0.43
  "^ does": 0.43
  "on <w>": 0.43
  "fix & versions: 0": 0.43
  "^ can & still": 0.43
  "^ does & list": 0.43
  "it _ latest": 0.43
  "can _ still": 0.43
  "^ is & <platform>": 0.42
  "fix _ <v>": 0.42
  "'part'": 0.42
  "versions: 1": 0.42
  "of _ list": 0.42
  "^ if": 0.42
  "for & versions: 2 or more": 0.42
  "and not": 0.42
  "still use": 0.42
  "will & a subject": 0.42
  "in & a subject": 0.42
  "does _ support": 0.42
  "<p> <v>": 0.42
  "'dead'": 0.42
  "safe _ <platform>": 0.42
  "<platform> and": 0.42
  "version _ <w>": 0.42
  "<platform>": 0.42
  "does it": 0.42
  "available of": 0.42
  "<platform> _ and": 0.42
  "bug _ <w>": 0.42
  "^ is & removed": 0.42
  "is in": 0.42
  "<v> & versions: 1": 0.41
  "use _ is": 0.41
  "with & versions: 0": 0.41
  "by _ in": 0.41
  "version date": 0.41
  "'skip'": 0.41
  "in & no subject": 0.41
  "<p> has": 0.41
  "^ can & version": 0.41
  "list _ does": 0.41
  "we use": 0.41
  "^ does & <platform version>": 0.4
  "'no'": 0.4
  "^ is & use": 0.4
  "^ does & date": 0.4
  "^ does & latest": 0.4
  "has new": 0.4
  "has _ not": 0.4
  "next <w>": 0.4
  "work & no subject": 0.4
  "and _ <platform version>": 0.39
  "available & a subject": 0.39
  "on _ any": 0.39
  "^ is & is": 0.39
  "^ is": 0.39
  "<platform version> & no subject": 0.39
  "<p> _ and": 0.39
  "can & no subject": 0.39
  "'patch'": 0.39
  "<v> new": 0.38
  "'we'": 0.38
  "<platform version>": 0.38
  "does": 0.38
  "'in'": 0.38
  "fix _ bug": 0.38
  "<v> _ <platform>": 0.38
  "'good'": 0.38
  "'about'": 0.38
  "'or'": 0.38
  "'updates'": 0.38
  "<v> & no subject": 0.38
  "<w> and": 0.38
  "<platform> & no subject": 0.37
  "can we": 0.37
  "^ does & for": 0.37
  "we _ has": 0.37
  "it fix": 0.37
  "latest & a subject": 0.37
  "to not": 0.37
  "does latest": 0.37
  "it _ <w>": 0.37
  "^ is & it": 0.37
  "<p> _ there": 0.37
  "follow link": 0.37
  "'run'": 0.37
  "in _ <platform version>": 0.37
  "by <p>": 0.37
  "'one'": 0.37
  "from & a subject": 0.36
  "available $": 0.36
  "'away'": 0.36
  "<p> work": 0.36
  "from & versions: 1": 0.36
  "<w> & versions: 1": 0.36
  "new & a subject": 0.36
  "with _ <v>": 0.36
  "<v> _ safe": 0.36
  "<w> _ <platform>": 0.36
  "released & versions: 1": 0.36
  "^ any & <v>": 0.35
  "new & versions: 1": 0.35
  "we _ <platform>": 0.35
  "still _ of": 0.35
  "<v> _ version": 0.35
  "'ok'": 0.35
  "still has": 0.35
  "<p> _ support": 0.35
  "move gone": 0.35
  "does <p>": 0.35
  "'all'": 0.35
  "pinned & versions: 1": 0.34
  "still work": 0.34
  "^ is & by": 0.34
  "^ does & on": 0.34
  "<w> on": 0.34
  "still about": 0.34
  "missing _ fix": 0.34
  "<p> _ <w>": 0.34
  "date <w>": 0.34
  "'require'": 0.34
  "and in": 0.34
  "<v> version": 0.34
  "we _ follow": 0.34
  "fix _ <w>": 0.34
  "is <w>": 0.34
  "'give'": 0.34
  "latest <p>": 0.34
  "is & a subject": 0.34
  "work _ <platform>": 0.33
  "can & versions: 0": 0.33
  "'show'": 0.33
  "support by": 0.33
  "we _ fix": 0.33
  "<v> _ link": 0.33
  "is & versions: 0": 0.33
  "is _ from": 0.33
  "released _ <p>": 0.33
  "<v> released": 0.33
  "'resolve'": 0.32
  "with <platform>": 0.32
  "safe & a subject": 0.32
  "pinned & a subject": 0.32
  "<breaking> _ we": 0.32
  "has summary": 0.32
  "latest _ support": 0.32
  "'it'": 0.32
  "'is'": 0.32
  "'schedule'": 0.32
  "^ can & is": 0.32
  "<w> _ <w>": 0.32
  "fix of": 0.32
  "safe": 0.32
  "use & versions: 0": 0.32
  "is <security>": 0.31
  "and <platform version>": 0.31
  "work": 0.31
  "to _ <v>": 0.31
  "can & a subject": 0.31
  "it & versions: 0": 0.31
  "has upgrade": 0.31
  "work <w>": 0.31
  "will _ still": 0.31
  "is _ with": 0.31
  "version $": 0.31
  "version <v>": 0.31
  "^ does & released": 0.31
  "^ is & on": 0.31
  "^ does & <p>": 0.3
  "<platform version> support": 0.3
  "<breaking> & versions: 1": 0.3
  "it": 0.3
  "date _ in": 0.3
  "use": 0.3
  "available": 0.3
  "^ does & in": 0.3
  "safe $": 0.3
  "follow does": 0.3
  "work there": 0.3
  "support _ with": 0.3
  "to & a subject": 0.3
  "is _ new": 0.3
  "from <p>": 0.3
  "is date": 0.3
  "all & a subject": 0.3
  "^ does & has": 0.3
  "summary _ all": 0.3
  "is removed": 0.29
  "not & a subject": 0.29
  "does _ version": 0.29
  "link _ fix": 0.29
  "it _ fix": 0.29
  "need & versions: 2 or more": 0.29
  "upgrade & a subject": 0.29
  "subject words: 5 or more": 0.29
  "list _ <platform>": 0.29
  "^ does & work": 0.29
  "pinned _ <v>": 0.29
  "^ is & version": 0.28
  "<w> _ in": 0.28
  "not": 0.28
  "has _ it": 0.28
  "list": 0.28
  "<p> safe": 0.28
  "fix by": 0.28
  "'latest'": 0.28
  "of all": 0.28
  "follow & versions: 2 or more": 0.28
  "is _ bug": 0.28
  "in fix": 0.27
  "can _ <v>": 0.27
  "it & a subject": 0.27
  "does <platform>": 0.27
  "<platform> <platform version>": 0.27
  "in <platform>": 0.27
  "'ship'": 0.27
  "will upgrade": 0.27
  "follow & no subject": 0.27
  "<p> _ on": 0.27
  "<platform> support": 0.27
  "does _ <platform version>": 0.27
  "still _ with": 0.27
  "move to": 0.27
  "<v> _ to": 0.27
  "<platform> _ safe": 0.27
  "fix _ in": 0.27
  "to <w>": 0.27
  "and & versions: 2 or more": 0.27
  "has in": 0.26
  "latest _ version": 0.26
  "can <p>": 0.26
  "with & versions: 1": 0.26
  "date & versions: 1": 0.26
  "<platform> & a subject": 0.26
  "<p> _ list": 0.26
  "'i'": 0.26
  "^ is & latest": 0.26
  "version & a subject": 0.26
  "does & versions: 0": 0.26
  "still & no subject": 0.26
  "<v> _ list": 0.26
  "<p> & versions: 1": 0.25
  "can & versions: 1": 0.25
  "work & versions: 2 or more": 0.25
  "it & no subject": 0.25
  "bug & a subject": 0.25
  "<platform> _ with": 0.25
  "<platform version> _ for": 0.25
  "released": 0.25
  "^ work": 0.25
  "has _ from": 0.25
  "on _ fix": 0.25
  "we upgrade": 0.25
  "on & a subject": 0.25
  "not & versions: 1": 0.25
  "^ can & latest": 0.24
  "list <w>": 0.24
  "is _ fix": 0.24
  "list & a subject": 0.24
  "<p> list": 0.24
  "gone $": 0.24
  "<w> _ it": 0.24
  "<p> & a subject": 0.24
  "summary of": 0.24
  "<platform> & versions: 0": 0.24
  "link <w>": 0.24
  "use & versions: 1": 0.23
  "^ is & <v>": 0.23
  "'from'": 0.23
  "<platform version> with": 0.23
  "in _ <p>": 0.23
  "version & versions: 1": 0.23
  "of _ for": 0.23
  "<platform version> _ <platform version>": 0.23
  "^ <platform>": 0.23
  "'for'": 0.23
  "is missing": 0.23
  "on <v>": 0.23
  "we _ <platform version>": 0.23
  "all _ it": 0.23
  "we <platform>": 0.23
  "<w> _ latest": 0.23
  "link & a subject": 0.23
  "next & versions: 1": 0.22
  "'bumping'": 0.22
  "list _ <w>": 0.22
  "support _ <v>": 0.22
  "removed _ <platform version>": 0.22
  "follow _ <p>": 0.22
  "need _ <platform version>": 0.22
  "has _ <p>": 0.22
  "need <platform>": 0.22
  "use $": 0.22
  "work on": 0.22
  "'compatible'": 0.22
  "it _ version": 0.22
  "does <v>": 0.22
  "fix on": 0.22
  "^ does & of": 0.22
  "'to'": 0.22
  "support in": 0.22
  "^ we": 0.22
  "'list'": 0.22
  "of & versions: 1": 0.22
  "fix upgrade": 0.21
  "you <w>": 0.21
  "still in": 0.21
  "still _ version": 0.21
  "<v> of": 0.21
  "by & versions: 0": 0.21
  "is _ by": 0.21
  "is": 0.21
  "support $": 0.21
  "'date'": 0.21
  "to _ <platform version>": 0.21
  "has _ link": 0.2
  "it has": 0.2
  "latest & no subject": 0.2
  "list & no subject": 0.2
  "has <p>": 0.2
  "missing <w>": 0.2
  "<platform version> still": 0.2
  "for": 0.2
  "follow _ <w>": 0.2
  "not <w>": 0.2
  "if _ move": 0.2
  "support _ <platform>": 0.2
  "we & versions: 1": 0.2
  "<platform version> & a subject": 0.2
  "^ does & link": 0.2
  "<platform> _ support": 0.2
  "with & versions: 2 or more": 0.2
  "<w> support": 0.2
  "it & versions: 1": 0.2
  "from": 0.19
  "released & a subject": 0.19
  "next & a subject": 0.19
  "<w> _ not": 0.19
  "with <p>": 0.19
  "on _ <platform version>": 0.19
  "^ is & <p>": 0.19
  "has it": 0.19
  "fix released": 0.19
  "to follow": 0.19
  "is _ support": 0.19
  "follow is": 0.19
  "and _ we": 0.19
  "<w> _ with": 0.19
  "<w> bug": 0.19
  "^ <v>": 0.18
  "^ available": 0.18
  "has next": 0.18
  "available & versions: 1": 0.18
  "fix _ <p>": 0.18
  "with _ of": 0.18
  "date _ bug": 0.18
  "can & versions: 2 or more": 0.18
  "new": 0.18
  "^ can & for": 0.17
  "to & versions: 2 or more": 0.17
  "we & a subject": 0.17
  "'new'": 0.17
  "work & versions: 1": 0.17
  "by & no subject": 0.17
  "you _ does": 0.17
  "'around'": 0.17
  "will _ <v>": 0.17
  "follow & versions: 0": 0.17
  "and & a subject": 0.17
  "^ is & released": 0.17
  "in <p>": 0.16
  "fix _ on": 0.16
  "does _ still": 0.16
  "fix in": 0.16
  "move & a subject": 0.16
  "it bug": 0.16
  "is _ deprecated": 0.16
  "^ is & <w>": 0.16
  "<w> _ fix": 0.16
  "is & versions: 2 or more": 0.16
  "has _ all": 0.16
  "<security> _ on": 0.16
  "we _ use": 0.15
  "<p>": 0.15
  "in & versions: 0": 0.15
  "need <w>": 0.15
  "support <p>": 0.15
  "summary & a subject": 0.15
  "<w> move": 0.15
  "removed _ <v>": 0.15
  "is _ on": 0.15
  "upgrade & versions: 1": 0.15
  "fix bug": 0.15
  "'resolved'": 0.14
  "of & a subject": 0.14
  "support with": 0.14
  "of <p>": 0.14
  "'calls'": 0.14
  "<breaking> on": 0.13
  "still _ in": 0.13
  "always": 0.13
  "<w> & a subject": 0.13
  "work _ <v>": 0.13
  "'version'": 0.13
  "is latest": 0.13
  "has _ <v>": 0.13
  "^ does & we": 0.13
  "of _ of": 0.13
  "on & versions: 0": 0.13
  "need": 0.13
  "<breaking> _ <p>": 0.13
  "for _ on": 0.13
  "is it": 0.13
  "version _ of": 0.12
  "<v> _ available": 0.12
  "^ can & you": 0.12
  "<v> _ date": 0.12
  "of _ need": 0.12
  "version & versions: 2 or more": 0.12
  "to <platform>": 0.12
  "^ does & about": 0.12
  "'my'": -0.12
  "<w> $": -0.12
  "of <w>": -0.12
  "<w> <p>": -0.12
  "and for": -0.12
  "version _ <v>": -0.13
  "^ is & new": -0.13
  "<w> affected": -0.13
  "'bites'": -0.13
  "we <w>": -0.13
  "for _ version": -0.13
  "^ what & new": -0.13
  "about & versions: 2 or more": -0.13
  "<v> safe": -0.13
  "is _ is": -0.13
  "<w> <security>": -0.13
  "^ how & in": -0.13
  "where & a subject": -0.13
  "next & no subject": -0.13
  "<security fixes> & versions: 1": -0.13
  "version to": -0.13
  "^ is & yanked": -0.13
  "any & no subject": -0.13
  "still _ fix": -0.13
  "replace for": -0.14
  "need _ upgrade": -0.14
  "versions $": -0.14
  "^ can & to": -0.14
  "should we": -0.14
  "version _ to": -0.14
  "has & no subject": -0.14
  "it _ safe": -0.14
  "many": -0.14
  "should & versions: 0": -0.14
  "'upgrade'": -0.14
  "<p> _ it": -0.15
  "^ is & vulnerable": -0.15
  "<known_issue> & versions: 1": -0.15
  "is released": -0.15
  "new & no subject": -0.15
  "'hit'": -0.15
  "latest & versions: 1": -0.15
  "<platform> version": -0.15
  "move with": -0.15
  "'after'": -0.15
  "notable & no subject": -0.15
  "link for": -0.15
  "is <p>": -0.15
  "affected _ <w>": -0.15
  "we & no subject": -0.15
  "^ when & <v>": -0.16
  "'replacement'": -0.16
  "there _ fix": -0.16
  "^ does & follow": -0.16
  "available on": -0.16
  "of _ <p>": -0.16
  "<performance> & a subject": -0.16
  "'behind'": -0.16
  "^ is & still": -0.16
  "with _ <platform>": -0.16
  "there <p>": -0.16
  "'bite'": -0.16
  "'first'": -0.16
  "safe it": -0.16
  "bug & versions: 1": -0.16
  "bug & no subject": -0.17
  "<known_issue>": -0.17
  "is any": -0.17
  "<p> _ is": -0.17
  "we list": -0.17
  "upgrade & versions: 0": -0.17
  "has _ on": -0.17
  "why & a subject": -0.17
  "'big'": -0.17
  "<security> & versions: 0": -0.17
  "has yanked": -0.17
  "add": -0.17
  "what _ version": -0.17
  "is _ <v>": -0.17
  "^ how & how": -0.17
  "first & a subject": -0.17
  "^ what & for": -0.18
  "date _ <p>": -0.18
  "from <w>": -0.18
  "where & no subject": -0.18
  "notable": -0.18
  "^ latest": -0.18
  "you & versions: 0": -0.18
  "yanked & no subject": -0.18
  "^ how & on": -0.18
  "use <p>": -0.18
  "what _ we": -0.18
  "projects & versions: 0": -0.18
  "last & versions: 0": -0.18
  "<p> move": -0.19
  "how date": -0.19
  "you _ <w>": -0.19
  "^ how": -0.19
  "<fixed> & a subject": -0.19
  "for <security>": -0.19
  "between & a subject": -0.19
  "is _ affected": -0.19
  "^ link": -0.19
  "there _ <v>": -0.19
  "list & versions: 0": -0.19
  "'releases'": -0.19
  "'you'": -0.19
  "^ is & how": -0.19
  "changes & no subject": -0.19
  "'deprecation'": -0.19
  "for & versions: 0": -0.19
  "and & versions: 0": -0.19
  "latest deprecated": -0.2
  "how can": -0.2
  "summary & no subject": -0.2
  "risk & no subject": -0.2
  "work in": -0.2
  "there & no subject": -0.2
  "^ can & upgrade": -0.2
  "first <p>": -0.2
  "^ does & yanked": -0.2
  "'not'": -0.2
  "<v> <breaking>": -0.2
  "'drops'": -0.2
  "last & a subject": -0.21
  "to _ version": -0.21
  "for <p>": -0.21
  "has _ <security>": -0.21
  "affected we": -0.21
  "minimum & versions: 1": -0.21
  "<platform> bug": -0.21
  "use _ <platform>": -0.21
  "to _ <p>": -0.21
  "is gone": -0.21
  "'minimum'": -0.21
  "<w> _ for": -0.21
  "'worry'": -0.21
  "only": -0.21
  "version & no subject": -0.21
  "it latest": -0.21
  "to _ about": -0.22
  "on $": -0.22
  "to _ on": -0.22
  "^ is & <breaking>": -0.22
  "follow & versions: 1": -0.22
  "'url'": -0.22
  "^ is & does": -0.22
  "<p> <w>": -0.22
  "to risk": -0.22
  "^ what & of": -0.22
  "^ is & list": -0.22
  "^ is & with": -0.23
  "^ why": -0.23
  "<fixed> $": -0.23
  "^ is & can": -0.23
  "risk in": -0.23
  "versus & versions: 2 or more": -0.23
  "is _ version": -0.23
  "with <v>": -0.23
  "list _ latest": -0.23
  "link & no subject": -0.23
  "^ does & you": -0.24
  "need _ date": -0.24
  "<platform> _ it": -0.24
  "'affected'": -0.24
  "how does": -0.24
  "will _ support": -0.24
  "is _ vulnerable": -0.24
  "<performance> & versions: 1": -0.24
  "^ <w>": -0.24
  "date of": -0.24
  "vulnerable & no subject": -0.25
  "'regression'": -0.25
  "'changelog'": -0.25
  "risk about": -0.26
  "there <w>": -0.26
  "any _ in": -0.26
  "'impact'": -0.26
  "'diff'": -0.26
  "it _ on": -0.26
  "how _ <w>": -0.26
  "<security fixes>": -0.26
  "all & no subject": -0.26
  "risk we": -0.26
  "any <w>": -0.26
  "what <p>": -0.26
  "in <w>": -0.26
  "new _ removed": -0.26
  "first & no subject": -0.27
  "pinned & no subject": -0.27
  "<v> _ it": -0.27
  "'read'": -0.27
  "<fixed> & no subject": -0.27
  "^ is & replace": -0.27
  "upgrade <p>": -0.28
  "does _ follow": -0.28
  "<w> _ <p>": -0.28
  "it $": -0.28
  "<p> <platform>": -0.28
  "^ is & upgrade": -0.28
  "what _ <w>": -0.28
  "'should'": -0.28
  "version changes": -0.28
  "what is": -0.28
  "to has": -0.28
  "is _ <platform version>": -0.29
  "'worth'": -0.29
  "version _ has": -0.29
  "^ <security>": -0.29
  "^ is & what": -0.29
  "^ for": -0.29
  "'our'": -0.29
  "^ when & does": -0.3
  "vulnerable to": -0.3
  "newer & versions: 1": -0.3
  "^ minimum": -0.3
  "^ what & <platform>": -0.3
  "any & versions: 1": -0.3
  "'why'": -0.31
  "where & versions: 1": -0.31
  "affected & versions: 0": -0.31
  "where _ we": -0.31
  "when is": -0.31
  "removed <w>": -0.31
  "with _ on": -0.31
  "and $": -0.31
  "'known'": -0.31
  "risk _ <v>": -0.31
  "there _ for": -0.31
  "^ how & is": -0.31
  "'been'": -0.31
  "you": -0.32
  "in $": -0.32
  "affected by": -0.32
  "why": -0.32
  "'am'": -0.32
  "minimum & versions: 0": -0.32
  "where can": -0.32
  "latest _ it": -0.33
  "for _ is": -0.33
  "^ is & newer": -0.33
  "newer & no subject": -0.33
  "'at'": -0.33
  "safe from": -0.33
  "'go'": -0.33
  "should": -0.34
  "you follow": -0.34
  "<platform> _ to": -0.34
  "what _ <p>": -0.34
  "changes link": -0.35
  "^ what & has": -0.35
  "versions & no subject": -0.35
  "'since'": -0.35
  "you & no subject": -0.36
  "newer & a subject": -0.36
  "of & versions: 0": -0.36
  "^ what & in": -0.36
  "there & versions: 0": -0.36
  "what & no subject": -0.36
  "to $": -0.37
  "<w> _ is": -0.37
  "newer & versions: 0": -0.37
  "^ when & is": -0.37
  "latest _ <v>": -0.37
  "<performance>": -0.37
  "<fixed> & versions: 1": -0.37
  "has <v>": -0.38
  "'yanked'": -0.38
  "^ first": -0.38
  "does you": -0.38
  "released still": -0.38
  "^ how & <w>": -0.38
  "how": -0.38
  "first & versions: 0": -0.39
  "'how'": -0.39
  "<w> & versions: 2 or more": -0.39
  "^ does & affected": -0.39
  "'got'": -0.39
  "^ is & affected": -0.39
  "where": -0.4
  "'out'": -0.4
  "projects": -0.4
  "will there": -0.4
  "version it": -0.4
  "^ about": -0.4
  "since & a subject": -0.4
  "'last'": -0.4
  "it safe": -0.41
  "bug _ <p>": -0.41
  "available still": -0.41
  "last": -0.41
  "between": -0.41
  "we latest": -0.41
  "is version": -0.41
  "when _ <p>": -0.41
  "'exist'": -0.41
  "^ does & risk": -0.42
  "'using'": -0.42
  "follow <w>": -0.42
  "'between'": -0.42
  "in & versions: 2 or more": -0.42
  "<v> <platform>": -0.42
  "'where'": -0.42
  "when does": -0.43
  "it _ to": -0.43
  "<p> _ to": -0.44
  "versions & versions: 0": -0.44
  "<p> _ fix": -0.44
  "will _ is": -0.44
  "is _ has": -0.44
  "we $": -0.45
  "^ does & <security>": -0.45
  "need to": -0.45
  "^ when & <w>": -0.46
  "when & no subject": -0.46
  "what version": -0.46
  "^ where": -0.46
  "'what'": -0.47
  "replace & versions: 0": -0.47
  "changes & versions: 0": -0.47
  "we is": -0.47
  "^ is & any": -0.48
  "^ what & does": -0.48
  "there is": -0.48
  "yanked & a subject": -0.48
  "^ use": -0.49
  "since & versions: 1": -0.49
  "'whats'": -0.49
  "'safe'": -0.49
  "changes & a subject": -0.49
  "<security> & a subject": -0.49
  "minimum & a subject": -0.5
  "still bug": -0.5
  "'are'": -0.51
  "^ what & <w>": -0.51
  "upgrade $": -0.51
  "'notes'": -0.51
  "<v> to": -0.52
  "gone _ <w>": -0.52
  "^ when & <p>": -0.52
  "<w> risk": -0.53
  "<breaking> & no subject": -0.53
  "on _ is": -0.54
  "versus & no subject": -0.54
  "^ how & does": -0.54
  "<p> it": -0.54
  "vulnerable $": -0.55
  "^ what & we": -0.55
  "changes": -0.56
  "in _ is": -0.56
  "to upgrade": -0.56
  "what does": -0.56
  "yanked & versions: 1": -0.56
  "^ what": -0.58
  "yanked $": -0.58
  "first": -0.58
  "when & versions: 1": -0.58
  "risk & a subject": -0.58
  "replace & a subject": -0.59
  "<security> & no subject": -0.59
  "^ what & is": -0.59
  "^ what & what": -0.59
  "any $": -0.59
  "<p> fix": -0.59
  "^ what & version": -0.6
  "<fixed>": -0.6
  "versus": -0.6
  "fix with": -0.61
  "^ is & there": -0.62
  "^ does & any": -0.62
  "'vulnerable'": -0.62
  "versions": -0.63
  "since": -0.63
  "affected & versions: 1": -0.63
  "<platform version> <w>": -0.63
  "'changes'": -0.64
  "to & no subject": -0.64
  "any": -0.64
  "released $": -0.64
  "'which'": -0.65
  "^ when": -0.66
  "'issue'": -0.66
  "^ when & when": -0.66
  "minimum": -0.66
  "when & versions: 0": -0.67
  "upgrade & no subject": -0.68
  "'required'": -0.69
  "it <w>": -0.7
  "'up'": -0.7
  "'link'": -0.71
  "^ how & <p>": -0.71
  "when & a subject": -0.72
  "risk": -0.72
  "how & a subject": -0.72
  "<w> is": -0.73
  "how & versions: 0": -0.73
  "any & a subject": -0.73
  "newer": -0.73
  "risk & versions: 1": -0.74
  "<v> <w>": -0.75
  "'under'": -0.77
  "'against'": -0.77
  "there fix": -0.77
  "affected & a subject": -0.77
  "<security> $": -0.78
  "is we": -0.79
  "yanked": -0.8
  "affected": -0.81
  "replace": -0.82
  "'patched'": -0.82
  "has _ bug": -0.83
  "what": -0.84
  "to in": -0.84
  "any & versions: 0": -0.85
  "^ what & <p>": -0.85
  "<security> & versions: 1": -0.87
  "fix still": -0.88
  "<security>": -0.9
  "'anything'": -0.93
  "when": -0.96
  "'when'": -0.98
  "'get'": -0.99
  "what & a subject": -1.04
  "what & versions: 0": -1.1
  "'they'": -1.18
  "'present'": -1.31
  "is there": -1.35
affected:
  "'present'": 1.53
  "vulnerable to": 1.51
  "'have'": 1.33
  "ref": 1.32
  "'vulnerable'": 1.28
  "'against'": 1.22
  "affected": 1.2
  "fix with": 1.12
  "bug": 1.11
  "affected & versions: 1": 1.08
  "affected & a subject": 1.07
  "affected & versions: 0": 1.04
  "vulnerable": 1.04
  "bug & versions: 1": 1.03
  "safe from": 1.03
  "affected $": 1.02
  "vulnerable & a subject": 1.01
  "'affected'": 1.01
  "has _ bug": 1.0
  "^ does & risk": 0.97
  "^ is & affected": 0.97
  "affected & no subject": 0.97
  "is _ affected": 0.96
  "^ does & affected": 0.94
  "bug & a subject": 0.92
  "vulnerable & versions: 1": 0.92
  "'issue'": 0.92
  "<w> bug": 0.9
  "^ does & bug": 0.9
  "'patched'": 0.87
  "<v> affected": 0.86
  "'impact'": 0.85
  "'us'": 0.85
  "bug $": 0.82
  "we _ to": 0.81
  "with & a subject": 0.81
  "risk & a subject": 0.79
  "^ does & has": 0.79
  "'still'": 0.79
  "^ is & in": 0.78
  "'exposed'": 0.76
  "'problem'": 0.76
  "we affected": 0.75
  "on <platform>": 0.73
  "^ is & with": 0.72
  "bug _ <p>": 0.72
  "'does'": 0.71
  "has <w>": 0.71
  "we $": 0.71
  "from": 0.71
  "<v> vulnerable": 0.71
  "<security> $": 0.7
  "affected by": 0.7
  "<w> <security>": 0.7
  "still bug": 0.69
  "risk we": 0.69
  "risk": 0.69
  "to _ <security>": 0.68
  "'safe'": 0.68
  "affected we": 0.68
  "^ is & to": 0.67
  "<w> affected": 0.66
  "to _ about": 0.66
  "^ is & available": 0.65
  "with $": 0.65
  "affected _ <w>": 0.64
  "'from'": 0.64
  "'hit'": 0.63
  "risk & versions: 1": 0.62
  "to risk": 0.62
  "available for": 0.62
  "from & a subject": 0.61
  "<v> & a subject": 0.6
  "'affect'": 0.6
  "^ is & vulnerable": 0.6
  "<platform version> & a subject": 0.59
  "with & versions: 1": 0.58
  "^ is & <platform>": 0.58
  "with": 0.58
  "is _ <v>": 0.57
  "'at'": 0.57
  "'worry'": 0.56
  "is we": 0.55
  "from <w>": 0.54
  "^ does": 0.54
  "still _ to": 0.53
  "subject words: 2": 0.53
  "'to'": 0.52
  "risk about": 0.52
  "<p> _ affected": 0.52
  "^ is & by": 0.52
  "in <w>": 0.52
  "for _ <v>": 0.51
  "to $": 0.51
  "is _ available": 0.51
  "^ is & from": 0.51
  "^ does & does": 0.51
  "is <v>": 0.5
  "^ does & about": 0.5
  "fix _ <w>": 0.5
  "<p> & versions: 1": 0.5
  "available _ <p>": 0.48
  "<p> _ fix": 0.48
  "in & a subject": 0.47
  "by": 0.47
  "<p> & a subject": 0.47
  "on & versions: 1": 0.47
  "<v> _ with": 0.47
  "<v> fix": 0.47
  "safe & a subject": 0.46
  "available & a subject": 0.45
  "bug in": 0.45
  "<platform>": 0.45
  "^ is & is": 0.45
  "we & a subject": 0.44
  "version <v>": 0.44
  "'bite'": 0.44
  "<platform version> _ from": 0.44
  "vulnerable _ <w>": 0.44
  "from & versions: 1": 0.44
  "versions: 1": 0.44
  "has _ risk": 0.44
  "<platform> & a subject": 0.44
  "^ does & <platform>": 0.44
  "of _ vulnerable": 0.43
  "on & a subject": 0.43
  "<v> & versions: 1": 0.43
  "still has": 0.43
  "<v> _ <platform>": 0.43
  "subject words: 3": 0.43
  "by & versions: 1": 0.43
  "by & a subject": 0.42
  "^ is": 0.42
  "on": 0.42
  "^ is & bug": 0.42
  "available on": 0.42
  "still _ for": 0.42
  "upgrade <w>": 0.41
  "is version": 0.41
  "in & versions: 1": 0.41
  "to & versions: 1": 0.41
  "has & versions: 1": 0.41
  "^ is & on": 0.41
  "still": 0.4
  "to <platform>": 0.4
  "available & versions: 1": 0.4
  "<p> <v>": 0.39
  "<v>": 0.39
  "<platform> <security>": 0.39
  "<platform version> & versions: 0": 0.39
  "does affected": 0.39
  "^ is & version": 0.38
  "^ does & <p>": 0.38
  "vulnerable & versions: 0": 0.38
  "<w> _ we": 0.38
  "with <w>": 0.37
  "is _ vulnerable": 0.37
  "still & versions: 1": 0.37
  "bug for": 0.37
  "^ does & <v>": 0.37
  "affected to": 0.37
  "<p> _ vulnerable": 0.36
  "does & a subject": 0.36
  "on _ vulnerable": 0.36
  "still vulnerable": 0.36
  "<p> _ will": 0.36
  "to & a subject": 0.36
  "vulnerable $": 0.35
  "has to": 0.35
  "available": 0.35
  "by $": 0.35
  "to": 0.34
  "does & versions: 1": 0.34
  "in": 0.34
  "affected _ <platform>": 0.34
  "^ does & we": 0.34
  "'is'": 0.34
  "'am'": 0.33
  "<p> _ from": 0.33
  "risk _ <v>": 0.33
  "is & a subject": 0.33
  "^ is & still": 0.33
  "'in'": 0.33
  "<v> _ from": 0.33
  "^ is & <platform version>": 0.33
  "<platform> bug": 0.33
  "it _ to": 0.32
  "link in": 0.32
  "we _ by": 0.32
  "'suffer'": 0.32
  "<platform> vulnerable": 0.32
  "we vulnerable": 0.32
  "we": 0.32
  "for <p>": 0.32
  "'about'": 0.31
  "^ is & <v>": 0.31
  "has _ <security>": 0.31
  "affected from": 0.31
  "by it": 0.31
  "bug on": 0.3
  "<w> risk": 0.3
  "about & a subject": 0.3
  "^ will": 0.3
  "<v> _ by": 0.29
  "risk _ on": 0.29
  "about on": 0.29
  "<platform> & versions: 1": 0.29
  "<platform> & versions: 0": 0.28
  "will & a subject": 0.28
  "is": 0.28
  "still affected": 0.27
  "<p> safe": 0.27
  "vulnerable _ <platform>": 0.27
  "^ does & still": 0.27
  "bug & no subject": 0.27
  "will & versions: 1": 0.26
  "<v> _ affected": 0.26
  "<v> _ <p>": 0.26
  "'on'": 0.26
  "^ is & <p>": 0.26
  "<platform> <platform version>": 0.26
  "is & versions: 1": 0.25
  "<v> of": 0.25
  "<security>": 0.25
  "<p> vulnerable": 0.25
  "still & a subject": 0.25
  "version & versions: 1": 0.24
  "affected _ it": 0.24
  "we & versions: 0": 0.24
  "missing <w>": 0.24
  "risk <p>": 0.24
  "<security> & versions: 1": 0.23
  "<v> still": 0.23
  "<p> _ with": 0.23
  "still _ in": 0.23
  "bug _ version": 0.22
  "missing & a subject": 0.22
  "is _ <platform version>": 0.22
  "<v> has": 0.22
  "'version'": 0.22
  "from & versions: 0": 0.22
  "to <w>": 0.22
  "'we'": 0.21
  "'crash'": 0.21
  "code": 0.21
  "follow is": 0.21
  "it vulnerable": 0.21
  "<w> link": 0.2
  "<v> on": 0.2
  "risk & versions: 0": 0.2
  "version _ of": 0.2
  "<platform> _ vulnerable": 0.2
  "does risk": 0.2
  "'will'": 0.19
  "<w> _ in": 0.19
  "^ does & in": 0.19
  "'links'": 0.19
  "in new": 0.19
  "<w> in": 0.19
  "<platform version>": 0.19
  "will": 0.19
  "^ is & we": 0.18
  "will _ we": 0.18
  "is <p>": 0.18
  "<platform> _ to": 0.18
  "by & versions: 0": 0.18
  "by _ <w>": 0.18
  "safe & versions: 1": 0.18
  "about _ <p>": 0.18
  "has & a subject": 0.18
  "<security> & no subject": 0.18
  "on _ still": 0.18
  "missing & versions: 1": 0.17
  "we & versions: 1": 0.17
  "about & versions: 1": 0.17
  "available in": 0.17
  "from $": 0.17
  "<w> version": 0.17
  "version _ has": 0.17
  "on _ <v>": 0.16
  "of _ fix": 0.16
  "about": 0.16
  "<v> _ has": 0.16
  "for & versions: 1": 0.15
  "need _ risk": 0.15
  "'missing'": 0.15
  "does _ we": 0.15
  "<platform> & no subject": 0.15
  "<w> _ new": 0.14
  "<v> safe": 0.14
  "<w> & versions: 1": 0.13
  "follow _ we": 0.13
  "in & versions: 0": 0.13
  "of _ safe": 0.13
  "^ <p>": 0.13
  "does": 0.13
  "on _ of": 0.13
  "<platform version> _ with": 0.12
  "missing": 0.12
  "<platform> _ affected": 0.12
  "^ is & <w>": 0.12
  "version": -0.12
  "'did'": -0.12
  "'and'": -0.12
  "^ any & any": -0.12
  "is vulnerable": -0.12
  "if": -0.12
  "<platform> $": -0.13
  "upgrade & no subject": -0.13
  "upgrade": -0.13
  "still <w>": -0.13
  "'i'": -0.13
  "latest & no subject": -0.13
  "to _ <v>": -0.13
  "is _ <w>": -0.13
  "list": -0.13
  "^ how & <p>": -0.14
  "^ what & in": -0.14
  "is _ fix": -0.14
  "bug fix": -0.14
  "^ any": -0.14
  "for we": -0.14
  "to & versions: 2 or more": -0.14
  "<p> _ to": -0.14
  "all & versions: 1": -0.14
  "'can'": -0.14
  "of <v>": -0.15
  "date": -0.15
  "by _ <security>": -0.15
  "follow": -0.15
  "^ what & does": -0.15
  "any $": -0.15
  "it & versions: 1": -0.15
  "^ when & does": -0.15
  "follow & versions: 1": -0.16
  "when _ <p>": -0.16
  "still on": -0.16
  "latest & versions: 0": -0.17
  "^ does & available": -0.17
  "date & versions: 1": -0.17
  "'everything'": -0.17
  "affected _ any": -0.17
  "^ does & version": -0.17
  "when does": -0.18
  "newer": -0.18
  "'has'": -0.18
  "^ what & to": -0.18
  "versions": -0.18
  "by any": -0.18
  "does version": -0.18
  "is _ to": -0.18
  "and": -0.18
  "follow $": -0.19
  "all $": -0.19
  "<v> _ <v>": -0.19
  "<v> to": -0.19
  "changes": -0.19
  "'got'": -0.19
  "available of": -0.19
  "support": -0.19
  "^ is & all": -0.19
  "list & versions: 0": -0.19
  "<p> <w>": -0.2
  "'part'": -0.2
  "'latest'": -0.2
  "any & versions: 1": -0.2
  "'you'": -0.2
  "for & versions: 0": -0.2
  "<w> _ fix": -0.2
  "^ when & <w>": -0.2
  "can": -0.21
  "for & no subject": -0.21
  "fix & versions: 1": -0.22
  "move": -0.22
  "of & no subject": -0.22
  "fix & a subject": -0.22
  "in _ of": -0.23
  "yanked & a subject": -0.23
  "'whats'": -0.23
  "yanked & versions: 1": -0.23
  "has vulnerable": -0.23
  "to <v>": -0.24
  "of _ <v>": -0.24
  "period": -0.24
  "<p> & versions: 2 or more": -0.25
  "<w>": -0.25
  "in & no subject": -0.25
  "fix": -0.25
  "is fix": -0.25
  "^ is & there": -0.25
  "<w> _ version": -0.25
  "we & no subject": -0.26
  "available $": -0.26
  "<v> _ is": -0.26
  "'exploitable'": -0.26
  "yanked $": -0.26
  "<w> is": -0.26
  "^ when & <p>": -0.26
  "version _ <w>": -0.27
  "<w> & a subject": -0.27
  "<p> _ is": -0.27
  "fix _ <p>": -0.27
  "^ how": -0.28
  "<platform version> & no subject": -0.28
  "there & a subject": -0.28
  "there & versions: 1": -0.28
  "safe to": -0.28
  "^ how & how": -0.28
  "'which'": -0.29
  "we to": -0.29
  "any <security>": -0.29
  "all": -0.29
  "<v> <w>": -0.29
  "safe & no subject": -0.3
  "any & a subject": -0.3
  "'with'": -0.3
  "^ is & has": -0.31
  "<v> & versions: 2 or more": -0.31
  "released": -0.31
  "^ what & we": -0.31
  "versions: 2 or more": -0.32
  "it & a subject": -0.32
  "it": -0.32
  "'that'": -0.32
  "latest": -0.32
  "^ what & is": -0.33
  "how": -0.34
  "when & a subject": -0.34
  "'exist'": -0.34
  "'secure'": -0.35
  "'how'": -0.35
  "^ has": -0.35
  "you": -0.36
  "when & versions: 0": -0.36
  "^ what & version": -0.36
  "^ when": -0.37
  "^ when & when": -0.37
  "^ does & fix": -0.37
  "<w> to": -0.37
  "'anything'": -0.39
  "'up'": -0.39
  "what & versions: 1": -0.39
  "version $": -0.4
  "^ what & <v>": -0.4
  "has & versions: 0": -0.41
  "any & no subject": -0.42
  "'there'": -0.42
  "<w> _ <platform>": -0.42
  "<p> _ <w>": -0.42
  "yanked": -0.42
  "^ is & any": -0.43
  "^ what & <w>": -0.45
  "<w> $": -0.45
  "'release'": -0.45
  "any & versions: 0": -0.45
  "there": -0.47
  "<p> $": -0.47
  "<w> from": -0.47
  "when": -0.49
  "<w> fix": -0.49
  "'patch'": -0.49
  "<w> _ <p>": -0.5
  "version & no subject": -0.5
  "'fix'": -0.52
  "'when'": -0.52
  "what & a subject": -0.52
  "version & versions: 0": -0.53
  "'any'": -0.53
  "what & no subject": -0.54
  "'already'": -0.56
  "^ what & <p>": -0.57
  "'what'": -0.57
  "<w> & versions: 0": -0.58
  "'get'": -0.58
  "what & versions: 0": -0.58
  "<v> & no subject": -0.59
  "'available'": -0.61
  "versions: 0": -0.63
  "'was'": -0.64
  "is <w>": -0.65
  "^ what & what": -0.65
  "^ what": -0.65
  "any": -0.67
  "what": -0.69
  "subject words: 0": -0.69
  "^ <w>": -0.73
  "<p> & no subject": -0.75
  "'fixed'": -0.76
  "fix $": -0.78
  "<p> & versions: 0": -0.82
replacement:
  "code": 1.62
  "replace": 1.48
  "replace & a subject": 1.45
  "replace & versions: 0": 1.38
  "new <w>": 1.37
  "what replace": 1.35
  "<w> replace": 1.29
  "replace $": 1.28
  "^ what & replace": 1.27
  "replace _ <w>": 1.15
  "'replacement'": 1.14
  "replace <w>": 1.13
  "replace _ in": 1.13
  "'alternative'": 1.1
  "what _ <w>": 1.1
  "subject words: 3": 1.05
  "replace & versions: 1": 1.03
  "new _ for": 0.9
  "'replaces'": 0.85
  "<p> _ replace": 0.85
  "'what'": 0.81
  "replace & no subject": 0.8
  "replace for": 0.79
  "new _ of": 0.78
  "what $": 0.77
  "'replaced'": 0.76
  "^ is & replace": 0.74
  "replace to": 0.73
  "we move": 0.73
  "subject words: 2": 0.71
  "does <w>": 0.68
  "replace of": 0.66
  "what _ we": 0.66
  "^ how & move": 0.66
  "^ replace": 0.66
  "what should": 0.64
  "what does": 0.63
  "from <w>": 0.62
  "does & versions: 0": 0.62
  "what & a subject": 0.62
  "'move'": 0.61
  "<w> for": 0.58
  "what": 0.58
  "^ what & <w>": 0.58
  "is _ what": 0.58
  "move & a subject": 0.58
  "what new": 0.57
  "does & a subject": 0.55
  "^ what & gone": 0.53
  "^ what & what": 0.53
  "move & versions: 0": 0.53
  "^ what": 0.52
  "^ what & use": 0.52
  "does _ move": 0.52
  "what & versions: 0": 0.51
  "<w> in": 0.51
  "move _ from": 0.51
  "replace it": 0.5
  "move": 0.49
  "'do'": 0.49
  "'instead'": 0.48
  "<w> _ and": 0.48
  "we _ replace": 0.47
  "move <w>": 0.47
  "from & versions: 0": 0.46
  "<w> _ <p>": 0.46
  "we use": 0.46
  "<w> is": 0.45
  "^ is & and": 0.45
  "'supersedes'": 0.45
  "does we": 0.44
  "'migrate'": 0.42
  "^ what & in": 0.42
  "^ what & does": 0.41
  "^ what & should": 0.41
  "'from'": 0.41
  "'we'": 0.4
  "does _ use": 0.4
  "should": 0.4
  "^ how & <w>": 0.39
  "from & a subject": 0.39
  "^ how & does": 0.39
  "should & a subject": 0.39
  "'new'": 0.39
  "use $": 0.39
  "and what": 0.39
  "^ what & we": 0.38
  "'should'": 0.38
  "deprecated _ what": 0.37
  "use & versions: 0": 0.37
  "there replace": 0.37
  "in _ of": 0.36
  "from": 0.35
  "in _ <v>": 0.35
  "<w> deprecated": 0.35
  "in & a subject": 0.34
  "'use'": 0.34
  "to from": 0.33
  "^ is & deprecated": 0.33
  "use replace": 0.33
  "is _ replace": 0.33
  "how does": 0.32
  "is gone": 0.32
  "is _ deprecated": 0.32
  "move to": 0.31
  "use": 0.31
  "should & versions: 0": 0.3
  "use & a subject": 0.29
  "there & a subject": 0.29
  "^ is & what": 0.29
  "how & a subject": 0.29
  "^ does & replace": 0.28
  "new & a subject": 0.28
  "we & versions: 0": 0.28
  "should we": 0.27
  "there & versions: 0": 0.27
  "in & versions: 1": 0.26
  "should _ move": 0.25
  "^ what & from": 0.25
  "deprecated": 0.25
  "we does": 0.25
  "'deprecated'": 0.25
  "what is": 0.24
  "'successor'": 0.24
  "deprecated & a subject": 0.24
  "<w> & versions: 0": 0.23
  "<w> work": 0.23
  "'working'": 0.23
  "<w> _ gone": 0.23
  "does": 0.22
  "deprecated & versions: 0": 0.22
  "<w> _ what": 0.22
  "of <w>": 0.21
  "in <p>": 0.21
  "^ what & new": 0.21
  "<w>": 0.21
  "<w> & a subject": 0.21
  "is _ for": 0.2
  "we & a subject": 0.2
  "we _ in": 0.19
  "is there": 0.19
  "how _ we": 0.19
  "'renamed'": 0.19
  "'call'": 0.19
  "it $": 0.18
  "^ is & there": 0.18
  "what _ it": 0.18
  "^ is & of": 0.18
  "what _ replace": 0.18
  "deprecated $": 0.18
  "how & versions: 0": 0.17
  "is & a subject": 0.17
  "does _ <w>": 0.17
  "to & versions: 0": 0.16
  "and & a subject": 0.16
  "'did'": 0.14
  "^ how & we": 0.14
  "should _ use": 0.14
  "'substitute'": 0.14
  "'there'": 0.14
  "gone": 0.14
  "^ is & use": 0.14
  "deprecated and": 0.14
  "is replace": 0.13
  "gone & versions: 0": 0.13
  "<w> _ replace": 0.13
  "^ how & how": 0.13
  "^ how": 0.13
  "new & versions: 0": 0.13
  "in": 0.13
  "^ what & work": 0.13
  "<w> _ is": 0.13
  "there": 0.12
  "latest & no subject": -0.12
  "<security> & versions: 1": -0.12
  "^ when & is": -0.12
  "still & a subject": -0.12
  "^ any & any": -0.12
  "is": -0.13
  "to & versions: 2 or more": -0.13
  "^ does & does": -0.13
  "we is": -0.13
  "list & a subject": -0.13
  "<p> & a subject": -0.13
  "use <p>": -0.14
  "<p> $": -0.14
  "^ any": -0.14
  "fix $": -0.14
  "<security> & no subject": -0.14
  "on & versions: 0": -0.14
  "<w> _ does": -0.14
  "is for": -0.14
  "^ does": -0.14
  "has & versions: 0": -0.15
  "'to'": -0.15
  "upgrade & no subject": -0.15
  "<v> to": -0.15
  "need": -0.16
  "it": -0.16
  "new & no subject": -0.16
  "^ does & <p>": -0.16
  "<w> gone": -0.16
  "to": -0.16
  "always": -0.17
  "'fixed'": -0.17
  "^ when & does": -0.17
  "has & no subject": -0.17
  "versions & versions: 0": -0.17
  "'have'": -0.17
  "how & no subject": -0.17
  "'whats'": -0.17
  "list & versions: 0": -0.17
  "'any'": -0.17
  "for & versions: 1": -0.17
  "we _ is": -0.17
  "^ is & <p>": -0.18
  "^ what & <p>": -0.18
  "'change'": -0.18
  "what _ is": -0.18
  "<v> _ <v>": -0.18
  "has & versions: 1": -0.18
  "<w> _ new": -0.19
  "'latest'": -0.19
  "when _ <p>": -0.19
  "it _ <w>": -0.19
  "when does": -0.19
  "changes": -0.19
  "in & no subject": -0.19
  "<platform version> & no subject": -0.2
  "about <w>": -0.2
  "has & a subject": -0.2
  "what & no subject": -0.2
  "<v> & a subject": -0.2
  "<platform version> $": -0.2
  "of <p>": -0.2
  "latest & versions: 0": -0.2
  "is we": -0.21
  "it & a subject": -0.21
  "<w> move": -0.21
  "on & versions: 1": -0.21
  "does it": -0.21
  "^ how & <p>": -0.22
  "<p> & versions: 2 or more": -0.22
  "still": -0.23
  "version _ <w>": -0.23
  "fix & versions: 0": -0.23
  "any & no subject": -0.24
  "<platform> & a subject": -0.24
  "of & no subject": -0.25
  "safe <w>": -0.25
  "versions": -0.25
  "what about": -0.26
  "we upgrade": -0.26
  "<p> version": -0.26
  "on & a subject": -0.26
  "for _ what": -0.26
  "version $": -0.27
  "^ when & <p>": -0.27
  "we _ <p>": -0.27
  "^ we": -0.27
  "released": -0.28
  "^ when & <w>": -0.28
  "you": -0.28
  "<v> & versions: 2 or more": -0.29
  "versions: 2 or more": -0.3
  "^ what & version": -0.31
  "latest": -0.31
  "'happened'": -0.31
  "new $": -0.31
  "^ what & about": -0.32
  "'are'": -0.32
  "list": -0.32
  "what <p>": -0.32
  "to & no subject": -0.33
  "to & versions: 1": -0.34
  "does & versions: 1": -0.34
  "<security>": -0.34
  "<platform version> & versions: 0": -0.34
  "'upgrade'": -0.34
  "any": -0.35
  "'version'": -0.35
  "safe": -0.36
  "<platform> & no subject": -0.36
  "about & versions: 0": -0.37
  "has": -0.37
  "<platform> <platform version>": -0.37
  "you & versions: 0": -0.37
  "'good'": -0.37
  "what version": -0.38
  "^ is & <v>": -0.38
  "upgrade": -0.38
  "<p> _ <w>": -0.38
  "'go'": -0.38
  "we & versions: 1": -0.38
  "does & no subject": -0.38
  "fix & a subject": -0.39
  "<platform version>": -0.39
  "new _ <w>": -0.39
  "<v> $": -0.4
  "'on'": -0.4
  "<p> & versions: 1": -0.4
  "does <p>": -0.41
  "^ when & when": -0.41
  "version & a subject": -0.41
  "fix": -0.42
  "when & a subject": -0.43
  "is _ <w>": -0.43
  "what _ to": -0.43
  "on": -0.43
  "we & no subject": -0.43
  "^ when": -0.43
  "<platform> & versions: 0": -0.44
  "about & a subject": -0.44
  "subject words: 1": -0.45
  "what <w>": -0.45
  "ref": -0.46
  "when & versions: 0": -0.47
  "what for": -0.47
  "<p> <v>": -0.47
  "version & no subject": -0.47
  "'does'": -0.48
  "'about'": -0.48
  "<v> & versions: 1": -0.49
  "new to": -0.51
  "versions: 1": -0.51
  "^ <w>": -0.51
  "is & versions: 1": -0.51
  "<p> & versions: 0": -0.52
  "'when'": -0.52
  "when": -0.53
  "'release'": -0.54
  "<platform>": -0.54
  "'which'": -0.54
  "about": -0.54
  "<v>": -0.56
  "<p>": -0.57
  "is & no subject": -0.57
  "version": -0.62
  "period": -0.64
  "<v> & no subject": -0.65
  "is _ of": -0.72
  "version & versions: 0": -0.73
  "<p> & no subject": -0.74
  "subject words: 0": -0.76
minimum:
  "'oldest'": 1.88
  "minimum": 1.51
  "'msrv'": 1.46
  "minimum & a subject": 1.45
  "'required'": 1.33
  "what <platform>": 1.3
  "^ minimum": 1.27
  "<platform> _ <p>": 1.26
  "minimum & versions: 1": 1.25
  "minimum & versions: 0": 1.25
  "'min'": 1.16
  "<platform> of": 1.1
  "'minimum'": 1.08
  "minimum & no subject": 1.04
  "^ what & need": 1.01
  "first <p>": 1.0
  "minimum <p>": 0.99
  "first & a subject": 0.99
  "need $": 0.98
  "how date": 0.98
  "'old'": 0.98
  "<platform> version": 0.95
  "^ what & <platform>": 0.95
  "<platform> & versions: 1": 0.94
  "need": 0.94
  "<platform>": 0.91
  "minimum $": 0.9
  "need & versions: 1": 0.9
  "what _ does": 0.87
  "move version": 0.87
  "^ how & date": 0.86
  "'requirements'": 0.85
  "minimum version": 0.85
  "minimum _ version": 0.84
  "need for": 0.82
  "need & no subject": 0.82
  "<platform> & no subject": 0.82
  "'go'": 0.79
  "<platform> does": 0.78
  "version does": 0.77
  "'that'": 0.77
  "need & a subject": 0.76
  "<platform> need": 0.75
  "^ first": 0.75
  "'fix'": 0.73
  "'floor'": 0.73
  "does latest": 0.7
  "^ what & does": 0.69
  "need _ <p>": 0.68
  "<v> _ minimum": 0.67
  "<platform> for": 0.67
  "need & versions: 0": 0.67
  "'requirement'": 0.66
  "<platform> _ <platform>": 0.66
  "'get'": 0.66
  "<v> minimum": 0.66
  "^ what & minimum": 0.65
  "'lowest'": 0.65
  "to _ <w>": 0.65
  "is _ need": 0.65
  "we need": 0.64
  "move & versions: 1": 0.64
  "for <p>": 0.63
  "version _ we": 0.62
  "version & a subject": 0.61
  "fix & versions: 0": 0.61
  "work on": 0.6
  "on $": 0.6
  "need _ use": 0.6
  "what minimum": 0.59
  "<platform> & a subject": 0.59
  "<platform> & versions: 0": 0.59
  "'which'": 0.59
  "first": 0.59
  "versions does": 0.58
  "version _ need": 0.58
  "move & no subject": 0.57
  "to has": 0.57
  "<w> in": 0.56
  "<platform> _ need": 0.56
  "how _ <platform>": 0.55
  "does _ need": 0.55
  "<platform> _ does": 0.55
  "<p> _ minimum": 0.55
  "fix $": 0.55
  "it support": 0.55
  "minimum <platform>": 0.54
  "latest <p>": 0.54
  "<p> $": 0.54
  "date <platform>": 0.53
  "how & versions: 1": 0.53
  "<w> fix": 0.53
  "<p> <v>": 0.52
  "to use": 0.52
  "<p> _ it": 0.52
  "^ how & <platform>": 0.52
  "date _ can": 0.51
  "<p> does": 0.51
  "<v> _ need": 0.51
  "<v> need": 0.5
  "^ what & to": 0.5
  "date": 0.5
  "<p> it": 0.49
  "support": 0.49
  "'version'": 0.48
  "we _ to": 0.48
  "support $": 0.47
  "first & versions: 0": 0.46
  "does we": 0.46
  "new _ <w>": 0.46
  "date & versions: 1": 0.46
  "<p> _ we": 0.45
  "^ <platform>": 0.45
  "^ how & <v>": 0.44
  "'versions'": 0.44
  "'do'": 0.43
  "<w> _ version": 0.43
  "^ how & can": 0.43
  "what first": 0.42
  "does _ <p>": 0.42
  "^ what & <p>": 0.42
  "<p> & versions: 1": 0.42
  "version it": 0.41
  "support & versions: 0": 0.41
  "support & a subject": 0.41
  "'run'": 0.4
  "need _ version": 0.4
  "of _ <v>": 0.4
  "^ what & support": 0.4
  "<v> _ <platform>": 0.39
  "what _ <p>": 0.39
  "<w> _ <platform>": 0.39
  "<p> _ <platform>": 0.38
  "^ what & we": 0.38
  "what _ version": 0.38
  "^ is & minimum": 0.38
  "^ how & work": 0.37
  "in & versions: 0": 0.36
  "of <platform>": 0.35
  "<platform> minimum": 0.35
  "^ what & versions": 0.35
  "for _ <v>": 0.35
  "we _ for": 0.34
  "^ how & on": 0.34
  "need _ <w>": 0.34
  "<p> minimum": 0.33
  "what _ versions": 0.33
  "date & a subject": 0.32
  "<p> & versions: 0": 0.32
  "date <p>": 0.32
  "<p> _ does": 0.32
  "<p> with": 0.32
  "what _ <platform>": 0.31
  "'support'": 0.31
  "of & versions: 1": 0.31
  "versions: 1": 0.31
  "minimum _ <w>": 0.31
  "^ what & latest": 0.31
  "^ what & version": 0.31
  "what _ of": 0.3
  "version for": 0.3
  "^ how & <p>": 0.3
  "<platform> can": 0.3
  "<v> & no subject": 0.3
  "move": 0.3
  "<p> _ need": 0.29
  "what move": 0.29
  "has & versions: 0": 0.29
  "need of": 0.29
  "<v> <platform>": 0.28
  "^ <v>": 0.28
  "<v> _ on": 0.28
  "^ what & <w>": 0.28
  "<p> & a subject": 0.28
  "<p> _ latest": 0.28
  "<p> for": 0.27
  "<p>": 0.27
  "'latest'": 0.27
  "for & no subject": 0.27
  "on _ fix": 0.27
  "<platform> _ <v>": 0.27
  "it has": 0.27
  "first _ version": 0.27
  "<p> & no subject": 0.27
  "in new": 0.27
  "what & a subject": 0.27
  "'are'": 0.26
  "it": 0.26
  "has <w>": 0.26
  "does": 0.26
  "need <p>": 0.26
  "date _ does": 0.26
  "how & no subject": 0.25
  "has _ <w>": 0.25
  "new & a subject": 0.25
  "of": 0.25
  "version need": 0.25
  "'on'": 0.25
  "new _ fix": 0.25
  "<v> work": 0.25
  "<w> _ <v>": 0.25
  "work & versions: 1": 0.25
  "<w> on": 0.25
  "can _ <platform version>": 0.24
  "<v> <p>": 0.24
  "we to": 0.24
  "^ does & you": 0.24
  "'new'": 0.24
  "'need'": 0.23
  "versions & no subject": 0.23
  "<platform> versions": 0.23
  "'does'": 0.23
  "<v> & versions: 1": 0.23
  "what is": 0.23
  "need _ has": 0.23
  "minimum support": 0.22
  "for _ in": 0.22
  "latest & versions: 0": 0.22
  "<platform> _ of": 0.22
  "can <platform>": 0.22
  "version": 0.22
  "^ how & for": 0.22
  "^ what": 0.21
  "versions & versions: 1": 0.21
  "new $": 0.21
  "'of'": 0.21
  "^ what & what": 0.21
  "'we'": 0.21
  "need to": 0.21
  "^ does & follow": 0.2
  "on & a subject": 0.2
  "<p> need": 0.2
  "what & versions: 1": 0.2
  "version & versions: 1": 0.2
  "what <p>": 0.2
  "^ what & <v>": 0.2
  "<p> _ for": 0.2
  "is <platform>": 0.2
  "'for'": 0.19
  "version & versions: 0": 0.19
  "for": 0.19
  "<v>": 0.19
  "need <platform>": 0.19
  "'whats'": 0.19
  "fix & a subject": 0.18
  "'can'": 0.18
  "'i'": 0.18
  "^ what & use": 0.17
  "of & no subject": 0.17
  "what": 0.17
  "of _ <w>": 0.17
  "can": 0.17
  "<p> _ <p>": 0.16
  "version _ <platform>": 0.16
  "<w> _ <p>": 0.16
  "on": 0.16
  "is <w>": 0.16
  "<w> version": 0.16
  "^ new": 0.15
  "'supported'": 0.15
  "it & a subject": 0.15
  "does & versions: 0": 0.15
  "in _ <w>": 0.14
  "support & no subject": 0.14
  "version _ has": 0.14
  "you _ what": 0.13
  "^ how & how": 0.13
  "follow & versions: 1": 0.13
  "need <w>": 0.13
  "does _ version": 0.13
  "fix": 0.13
  "how": 0.13
  "with <w>": 0.13
  "<w> & versions: 0": 0.12
  "is & versions: 1": 0.12
  "<w> minimum": 0.12
  "versions _ <p>": 0.12
  "next": -0.12
  "'upgrade'": -0.12
  "is we": -0.13
  "new & no subject": -0.13
  "date for": -0.13
  "has $": -0.13
  "<v> of": -0.13
  "how & versions: 0": -0.13
  "^ any & any": -0.13
  "to & versions: 2 or more": -0.13
  "does <w>": -0.13
  "<p> first": -0.13
  "safe & no subject": -0.13
  "^ how & many": -0.14
  "^ does & <p>": -0.14
  "'patch'": -0.14
  "<w> <p>": -0.14
  "pinned": -0.14
  "^ any": -0.14
  "there": -0.14
  "^ does & we": -0.14
  "^ does & <v>": -0.14
  "'there'": -0.14
  "always": -0.14
  "changes & no subject": -0.15
  "^ when & does": -0.15
  "released & versions: 0": -0.16
  "^ is": -0.16
  "still": -0.16
  "many & versions: 0": -0.16
  "work $": -0.16
  "new & versions: 1": -0.17
  "fix & versions: 1": -0.17
  "'any'": -0.18
  "what _ <w>": -0.18
  "<platform version>": -0.18
  "how many": -0.18
  "^ is & is": -0.18
  "^ does & need": -0.18
  "^ what & in": -0.18
  "^ when & <w>": -0.18
  "<v> _ <v>": -0.19
  "subject words: 0": -0.19
  "how does": -0.19
  "to <v>": -0.2
  "when & no subject": -0.2
  "when does": -0.21
  "we $": -0.21
  "to _ what": -0.21
  "what _ we": -0.21
  "<p> _ <v>": -0.22
  "released & no subject": -0.22
  "'and'": -0.22
  "when _ <p>": -0.22
  "since": -0.22
  "add": -0.23
  "'what'": -0.23
  "upgrade": -0.23
  "'fixed'": -0.23
  "^ when & <p>": -0.23
  "many": -0.24
  "<p> & versions: 2 or more": -0.24
  "<p> <platform>": -0.24
  "<platform> <platform version>": -0.24
  "any & no subject": -0.25
  "with & versions: 1": -0.25
  "and": -0.25
  "'it'": -0.26
  "<v> to": -0.26
  "is": -0.26
  "to & versions: 1": -0.27
  "^ what & date": -0.27
  "'about'": -0.28
  "'earliest'": -0.29
  "when & a subject": -0.29
  "about": -0.31
  "changes": -0.31
  "<v> & versions: 2 or more": -0.31
  "follow & versions: 0": -0.31
  "<platform version> & versions: 1": -0.31
  "versions: 2 or more": -0.32
  "to follow": -0.32
  "in & versions: 1": -0.32
  "^ does & does": -0.33
  "versions: 0": -0.33
  "^ what & new": -0.33
  "<security> & versions: 1": -0.34
  "^ when": -0.34
  "^ when & when": -0.35
  "released": -0.35
  "period": -0.35
  "to & no subject": -0.36
  "any": -0.36
  "upgrade & no subject": -0.36
  "<security> & no subject": -0.36
  "^ <w>": -0.37
  "is & no subject": -0.37
  "^ does": -0.38
  "'up'": -0.38
  "when & versions: 0": -0.4
  "'our'": -0.42
  "<platform version> & a subject": -0.45
  "when": -0.47
  "first version": -0.47
  "^ what & <security>": -0.47
  "'date'": -0.48
  "'when'": -0.49
  "<security>": -0.49
  "ref": -0.49
  "'was'": -0.49
  "<security> $": -0.5
  "need _ follow": -0.52
  "has & no subject": -0.52
  "is & versions: 0": -0.52
  "has & versions: 1": -0.53
  "'have'": -0.6
  "'release'": -0.69
  "'did'": -0.72
  "code": -0.81
  "what does": -0.94
  "'first'": -1.03
last:
  "to _ version": 1.14
  "to what": 1.11
  "'that'": 1.09
  "code": 1.08
  "^ to": 1.04
  "last <p>": 1.01
  "last": 0.98
  "what _ <p>": 0.96
  "version _ <p>": 0.96
  "version does": 0.93
  "<platform> $": 0.93
  "what _ does": 0.88
  "^ latest": 0.87
  "<p> _ <platform>": 0.87
  "latest <p>": 0.86
  "is removed": 0.86
  "^ what & should": 0.83
  "<p> it": 0.83
  "'was'": 0.83
  "last & versions: 0": 0.83
  "^ what & use": 0.82
  "it work": 0.81
  "use $": 0.81
  "'last'": 0.79
  "last & a subject": 0.79
  "what latest": 0.79
  "is _ <p>": 0.79
  "'newest'": 0.78
  "^ what & last": 0.78
  "has <w>": 0.78
  "latest": 0.77
  "how can": 0.75
  "'we'": 0.75
  "with": 0.73
  "what & versions: 1": 0.73
  "last & no subject": 0.73
  "'pin'": 0.71
  "<p> support": 0.71
  "latest _ it": 0.71
  "'should'": 0.7
  "'version'": 0.69
  "^ what & latest": 0.69
  "^ is & on": 0.69
  "<p> with": 0.68
  "'with'": 0.67
  "latest & a subject": 0.67
  "<p> _ we": 0.67
  "is last": 0.67
  "with <p>": 0.66
  "^ how & upgrade": 0.66
  "can & versions: 1": 0.65
  "'until'": 0.64
  "what _ should": 0.64
  "before": 0.64
  "support <platform>": 0.64
  "should": 0.63
  "pinned": 0.63
  "last _ version": 0.62
  "'before'": 0.62
  "before _ is": 0.61
  "'can'": 0.61
  "pinned for": 0.6
  "latest _ version": 0.6
  "'up'": 0.59
  "<p> should": 0.59
  "removed $": 0.59
  "support": 0.58
  "what _ last": 0.58
  "should _ pinned": 0.57
  "upgrade <p>": 0.57
  "<p> _ can": 0.56
  "'were'": 0.56
  "latest & versions: 0": 0.56
  "^ what & for": 0.56
  "version it": 0.55
  "latest version": 0.55
  "we & versions: 1": 0.55
  "before & a subject": 0.55
  "what last": 0.54
  "to & versions: 0": 0.54
  "move with": 0.54
  "'dropped'": 0.53
  "latest & versions: 1": 0.53
  "can & no subject": 0.53
  "with & a subject": 0.53
  "'on'": 0.53
  "^ how & <p>": 0.53
  "can": 0.52
  "^ is & can": 0.52
  "support & no subject": 0.52
  "removed": 0.52
  "<p> before": 0.51
  "^ we": 0.51
  "we pinned": 0.5
  "last version": 0.5
  "'have'": 0.5
  "version _ we": 0.5
  "support & versions: 0": 0.5
  "^ last": 0.49
  "version should": 0.49
  "version & a subject": 0.49
  "<p> _ should": 0.49
  "<p> _ before": 0.49
  "has & a subject": 0.48
  "^ what & <v>": 0.48
  "^ how & on": 0.48
  "what version": 0.48
  "what is": 0.48
  "^ what & <p>": 0.48
  "<p> for": 0.47
  "last _ with": 0.47
  "^ how & can": 0.47
  "work $": 0.46
  "should & versions: 0": 0.46
  "last & versions: 1": 0.46
  "'which'": 0.46
  "should we": 0.45
  "before & versions: 0": 0.45
  "<p> _ work": 0.45
  "<platform> & versions: 0": 0.45
  "version _ has": 0.45
  "move _ <p>": 0.44
  "latest & no subject": 0.44
  "does _ support": 0.43
  "before <w>": 0.43
  "pinned & versions: 0": 0.43
  "version": 0.43
  "<platform version> $": 0.42
  "use _ what": 0.42
  "can _ upgrade": 0.42
  "to has": 0.41
  "^ what & pinned": 0.41
  "pinned _ <w>": 0.41
  "^ what & can": 0.41
  "'go'": 0.41
  "with & versions: 1": 0.4
  "it has": 0.4
  "to": 0.4
  "should & a subject": 0.4
  "version before": 0.4
  "'support'": 0.39
  "on": 0.39
  "last _ to": 0.39
  "what & a subject": 0.38
  "^ what & <platform version>": 0.38
  "it": 0.38
  "support _ <platform version>": 0.38
  "'use'": 0.37
  "^ what & we": 0.36
  "last _ it": 0.36
  "latest _ with": 0.36
  "^ how & <platform>": 0.36
  "'latest'": 0.35
  "<platform>": 0.35
  "<platform> & a subject": 0.35
  "'highest'": 0.35
  "^ how & with": 0.35
  "removed & versions: 0": 0.35
  "pinned _ <platform>": 0.35
  "'how'": 0.35
  "<platform version> _ <p>": 0.35
  "we _ <platform>": 0.35
  "<p> & versions: 0": 0.34
  "how": 0.34
  "version & versions: 0": 0.34
  "to _ <w>": 0.33
  "is & versions: 1": 0.33
  "^ what & to": 0.33
  "^ what & <platform>": 0.33
  "to & a subject": 0.33
  "it _ <w>": 0.33
  "on & versions: 1": 0.33
  "can we": 0.32
  "we use": 0.32
  "pinned on": 0.32
  "<w> _ removed": 0.32
  "with & versions: 0": 0.32
  "use & no subject": 0.32
  "has & versions: 0": 0.32
  "should & no subject": 0.32
  "^ what & support": 0.31
  "version to": 0.31
  "<p> _ what": 0.31
  "with & no subject": 0.31
  "^ what & has": 0.31
  "we _ <p>": 0.31
  "on <platform>": 0.31
  "<p> version": 0.3
  "pinned & no subject": 0.3
  "^ what & it": 0.3
  "^ what & is": 0.3
  "it & versions: 0": 0.3
  "with <w>": 0.3
  "for <platform>": 0.29
  "<platform version> & versions: 0": 0.29
  "pinned & versions: 1": 0.29
  "version with": 0.29
  "'works'": 0.28
  "pinned & a subject": 0.28
  "we upgrade": 0.28
  "removed & no subject": 0.28
  "how _ we": 0.28
  "'stuck'": 0.28
  "<v> $": 0.27
  "^ how & we": 0.27
  "does <p>": 0.27
  "we _ for": 0.26
  "it & a subject": 0.26
  "<p> on": 0.25
  "for": 0.25
  "has": 0.25
  "<p>": 0.25
  "<platform> & no subject": 0.25
  "<p> _ support": 0.24
  "how & no subject": 0.24
  "with _ on": 0.24
  "what": 0.24
  "version for": 0.24
  "on & no subject": 0.24
  "<platform version>": 0.23
  "on _ what": 0.23
  "version can": 0.22
  "'final'": 0.22
  "'whats'": 0.22
  "does _ has": 0.21
  "can & versions: 0": 0.21
  "^ is & pinned": 0.21
  "before <platform>": 0.2
  "how & versions: 1": 0.2
  "^ still": 0.2
  "upgrade": 0.2
  "'had'": 0.2
  "'supporting'": 0.2
  "^ is & we": 0.2
  "<platform version> & no subject": 0.2
  "<v> _ removed": 0.2
  "^ is & what": 0.19
  "latest _ before": 0.19
  "for we": 0.19
  "should & versions: 1": 0.19
  "is on": 0.18
  "<platform version> _ removed": 0.18
  "'for'": 0.18
  "upgrade & versions: 0": 0.18
  "latest _ we": 0.18
  "^ how & <platform version>": 0.18
  "on <v>": 0.17
  "'still'": 0.17
  "<v> & no subject": 0.17
  "on & a subject": 0.17
  "^ how & pinned": 0.17
  "on _ <v>": 0.16
  "^ what & on": 0.16
  "should _ for": 0.16
  "pinned _ <p>": 0.16
  "<p> & a subject": 0.16
  "<w> is": 0.16
  "<p> & no subject": 0.16
  "should pinned": 0.16
  "still on": 0.16
  "<p> _ it": 0.16
  "what _ version": 0.15
  "<p> to": 0.15
  "^ is & how": 0.15
  "<p> _ <v>": 0.15
  "list _ how": 0.15
  "^ what & with": 0.14
  "is & no subject": 0.14
  "list & versions: 1": 0.14
  "we & no subject": 0.14
  "still _ <platform>": 0.13
  "move": 0.13
  "latest _ to": 0.12
  "pinned to": 0.12
  "use <platform>": 0.12
  "<v>": -0.12
  "'is'": -0.13
  "^ any & any": -0.13
  "<security> & versions: 1": -0.13
  "list & versions: 0": -0.13
  "since": -0.13
  "to & versions: 2 or more": -0.13
  "'and'": -0.13
  "'there'": -0.13
  "versions $": -0.13
  "is & versions: 0": -0.13
  "risk & no subject": -0.13
  "we _ latest": -0.13
  "will": -0.14
  "^ any": -0.14
  "^ is": -0.14
  "'this'": -0.14
  "fix $": -0.14
  "^ is & <w>": -0.14
  "to follow": -0.14
  "<v> to": -0.15
  "^ when & does": -0.15
  "pinned $": -0.15
  "when & no subject": -0.15
  "<w>": -0.16
  "<platform> & versions: 1": -0.16
  "latest _ has": -0.16
  "when _ <p>": -0.16
  "<p> versions": -0.16
  "^ <platform>": -0.16
  "need": -0.16
  "released & versions: 0": -0.17
  "'fixed'": -0.17
  "'about'": -0.17
  "'any'": -0.17
  "link": -0.17
  "when does": -0.18
  "^ when & <w>": -0.18
  "<v> _ <v>": -0.18
  "changes & no subject": -0.18
  "and": -0.19
  "does & versions: 1": -0.19
  "'do'": -0.2
  "^ what & first": -0.2
  "^ can": -0.2
  "^ can & can": -0.21
  "first <p>": -0.21
  "is <p>": -0.21
  "latest $": -0.21
  "^ does & <v>": -0.21
  "^ does & <w>": -0.21
  "^ pinned": -0.21
  "released & no subject": -0.21
  "of & a subject": -0.22
  "<p> & versions: 2 or more": -0.22
  "fix & versions: 0": -0.23
  "subject words: 3": -0.23
  "we _ it": -0.23
  "about": -0.23
  "of": -0.23
  "'currently'": -0.23
  "^ when & <p>": -0.24
  "^ does": -0.24
  "<security> & no subject": -0.24
  "versions & no subject": -0.24
  "'of'": -0.24
  "any & no subject": -0.24
  "^ what & in": -0.24
  "^ does & does": -0.25
  "date": -0.25
  "'what'": -0.26
  "in & no subject": -0.26
  "of & versions: 1": -0.26
  "changes": -0.27
  "when & a subject": -0.27
  "risk": -0.29
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "in & versions: 1": -0.29
  "does we": -0.29
  "versions: 2 or more": -0.3
  "in <p>": -0.3
  "it $": -0.31
  "^ first": -0.31
  "what _ has": -0.33
  "<w> & versions: 1": -0.33
  "period": -0.33
  "^ when": -0.34
  "version has": -0.34
  "released": -0.35
  "^ when & when": -0.35
  "any": -0.35
  "versions & versions: 0": -0.35
  "subject words: 2": -0.36
  "version <v>": -0.36
  "<security>": -0.37
  "versions": -0.38
  "in & versions: 0": -0.38
  "'it'": -0.38
  "^ <w>": -0.39
  "fix & a subject": -0.39
  "is we": -0.4
  "when & versions: 0": -0.41
  "what _ we": -0.42
  "fix": -0.42
  "'first'": -0.42
  "in & a subject": -0.43
  "<w> _ <w>": -0.43
  "<v> & a subject": -0.43
  "'i'": -0.44
  "when": -0.46
  "'are'": -0.46
  "^ what & does": -0.46
  "'when'": -0.47
  "always": -0.5
  "subject words: 0": -0.56
  "'in'": -0.57
  "ref": -0.58
  "in": -0.58
  "versions: 0": -0.6
  "first & no subject": -0.61
  "^ <p>": -0.68
  "first & versions: 0": -0.77
  "first": -0.79
  "version $": -0.79
  "<p> $": -0.85
list:
  "period": 1.96
  "and $": 1.63
  "<v> <w>": 1.5
  "'changes'": 1.39
  "'upcoming'": 1.34
  "summary & no subject": 1.3
  "^ summary": 1.25
  "about $": 1.24
  "<performance>": 1.24
  "<performance> $": 1.23
  "what of": 1.21
  "<security fixes>": 1.19
  "summary": 1.18
  "has with": 1.16
  "<fixed>": 1.16
  "<v> _ version": 1.16
  "^ what & fix": 1.15
  "<security fixes> $": 1.14
  "<added>": 1.13
  "what has": 1.13
  "what does": 1.08
  "<performance> & no subject": 1.06
  "only": 1.05
  "'improvements'": 1.05
  "summary $": 1.05
  "'only'": 1.05
  "<security fixes> & no subject": 1.04
  "<removed>": 1.04
  "<added> & no subject": 1.03
  "changes & versions: 0": 1.03
  "<added> $": 1.02
  "<fixed> & versions: 0": 1.01
  "new in": 0.99
  "<p> <w>": 0.99
  "<added> & versions: 0": 0.98
  "<breaking> & versions: 0": 0.98
  "'catch'": 0.97
  "'anything'": 0.97
  "<security fixes> & versions: 1": 0.96
  "changes $": 0.95
  "changes & no subject": 0.94
  "<security fixes> & versions: 0": 0.94
  "<fixed> & no subject": 0.93
  "in it": 0.92
  "<known_issue> & no subject": 0.92
  "<breaking> version": 0.92
  "<known_issue>": 0.91
  "^ versus": 0.9
  "<fixed> & a subject": 0.9
  "risk _ to": 0.89
  "<security> version": 0.89
  "only & no subject": 0.88
  "to on": 0.88
  "does _ <w>": 0.88
  "we _ on": 0.88
  "summary & versions: 0": 0.87
  "new _ <p>": 0.87
  "risk we": 0.86
  "<deferred>": 0.86
  "'describe'": 0.86
  "<performance> & versions: 1": 0.86
  "summary & versions: 1": 0.85
  "in & versions: 0": 0.85
  "versus & versions: 2 or more": 0.85
  "changes": 0.84
  "'did'": 0.83
  "what released": 0.83
  "<fixed> $": 0.83
  "^ only": 0.83
  "what new": 0.82
  "^ what & with": 0.82
  "^ what & released": 0.82
  "<p> changes": 0.82
  "from & versions: 2 or more": 0.82
  "<deprecated>": 0.81
  "latest _ version": 0.81
  "to <v>": 0.81
  "<fixed> & versions: 1": 0.81
  "last & versions: 0": 0.81
  "<security> $": 0.8
  "^ when & <breaking>": 0.8
  "what _ in": 0.79
  "what _ has": 0.78
  "fix in": 0.77
  "only & a subject": 0.77
  "<security>": 0.77
  "^ when & last": 0.77
  "<docs>": 0.76
  "versus _ <v>": 0.76
  "<removed> & no subject": 0.75
  "in last": 0.75
  "^ what & new": 0.75
  "only & versions: 0": 0.75
  "is fix": 0.75
  "<deferred> & no subject": 0.74
  "<v> <security>": 0.74
  "<known_issue> & versions: 0": 0.74
  "<security> & no subject": 0.74
  "'address'": 0.74
  "'contain'": 0.74
  "versus": 0.73
  "<w> and": 0.73
  "deprecated & no subject": 0.73
  "<w> _ it": 0.73
  "<known_issue> $": 0.73
  "fix & no subject": 0.73
  "^ what & has": 0.73
  "<v> <platform>": 0.72
  "<performance> & versions: 0": 0.72
  "is _ since": 0.72
  "add": 0.72
  "list _ changes": 0.72
  "'change'": 0.71
  "<security fixes> & a subject": 0.71
  "<v> <security fixes>": 0.71
  "<removed> & versions: 0": 0.71
  "versus & no subject": 0.7
  "has _ has": 0.7
  "'related'": 0.7
  "<security> & versions: 1": 0.7
  "<removed> $": 0.7
  "^ can & list": 0.69
  "^ what & <deferred>": 0.69
  "list changes": 0.69
  "from <v>": 0.69
  "to & versions: 2 or more": 0.68
  "<w> <fixed>": 0.68
  "'been'": 0.68
  "any <security>": 0.68
  "what in": 0.68
  "'see'": 0.68
  "<breaking> $": 0.68
  "<v> _ <v>": 0.68
  "new for": 0.68
  "versions: 2 or more": 0.67
  "work & versions: 0": 0.67
  "next & versions: 0": 0.67
  "notable & no subject": 0.67
  "does _ last": 0.66
  "<w> _ of": 0.66
  "what _ released": 0.66
  "<removed> & a subject": 0.65
  "'one'": 0.65
  "version $": 0.65
  "it version": 0.65
  "<v> & versions: 2 or more": 0.65
  "does to": 0.65
  "does _ fix": 0.64
  "version changes": 0.64
  "in & a subject": 0.64
  "<p> last": 0.64
  "^ does & <fixed>": 0.63
  "notable & versions: 1": 0.63
  "last <breaking>": 0.63
  "version _ <security>": 0.63
  "has any": 0.63
  "^ what & add": 0.63
  "<w> changes": 0.63
  "is add": 0.62
  "in <p>": 0.62
  "changes _ <p>": 0.61
  "<docs> & versions: 1": 0.61
  "is has": 0.61
  "'bug'": 0.61
  "we _ with": 0.61
  "notable": 0.61
  "we to": 0.61
  "changes & versions: 1": 0.61
  "^ any & about": 0.61
  "^ what & notable": 0.6
  "<deprecated> & no subject": 0.6
  "latest & versions: 0": 0.6
  "<p> is": 0.6
  "what _ <deferred>": 0.6
  "to _ only": 0.6
  "'release'": 0.6
  "has _ <p>": 0.6
  "and _ in": 0.6
  "^ any & last": 0.6
  "notable _ <p>": 0.59
  "changes in": 0.59
  "'unreleased'": 0.59
  "is <deferred>": 0.59
  "unreleased": 0.59
  "^ is & any": 0.59
  "only & versions: 1": 0.58
  "<deferred> & versions: 1": 0.58
  "list & no subject": 0.58
  "<performance> & a subject": 0.58
  "<security> _ <w>": 0.58
  "new & no subject": 0.58
  "<v> fix": 0.58
  "in _ in": 0.58
  "'coming'": 0.58
  "unreleased & versions: 0": 0.58
  "fix & versions: 1": 0.57
  "<p> _ <v>": 0.57
  "'deprecate'": 0.57
  "about _ <p>": 0.57
  "latest _ for": 0.57
  "'got'": 0.57
  "from": 0.56
  "about latest": 0.56
  "<v> to": 0.56
  "is latest": 0.56
  "from & no subject": 0.56
  "^ next": 0.56
  "^ does & any": 0.56
  "<w> <p>": 0.55
  "'latest'": 0.55
  "in": 0.55
  "'known'": 0.55
  "'last'": 0.55
  "any _ in": 0.55
  "<w> & versions: 2 or more": 0.55
  "has is": 0.55
  "and": 0.55
  "any & a subject": 0.54
  "and & versions: 0": 0.54
  "does version": 0.54
  "any _ about": 0.54
  "'in'": 0.54
  "^ <performance>": 0.54
  "since _ <v>": 0.54
  "'notes'": 0.54
  "^ is & <security>": 0.54
  "^ any & from": 0.54
  "<added> & versions: 1": 0.54
  "<docs> & no subject": 0.54
  "'add'": 0.53
  "any": 0.53
  "'summarize'": 0.53
  "can _ list": 0.52
  "summary on": 0.52
  "'this'": 0.52
  "to _ <p>": 0.52
  "any & versions: 1": 0.52
  "about _ in": 0.52
  "'and'": 0.52
  "^ what & does": 0.52
  "many _ new": 0.52
  "^ any & in": 0.52
  "new & versions: 1": 0.52
  "changes _ <v>": 0.51
  "latest <security>": 0.51
  "<v> does": 0.51
  "versions _ new": 0.51
  "<v> about": 0.51
  "^ <added>": 0.51
  "^ what & in": 0.51
  "released _ for": 0.51
  "<v> only": 0.51
  "we _ latest": 0.51
  "notable & versions: 0": 0.51
  "since <v>": 0.51
  "^ <p>": 0.51
  "is in": 0.51
  "in & no subject": 0.51
  "<w> _ does": 0.51
  "does <v>": 0.51
  "<w> _ new": 0.5
  "'from'": 0.5
  "is any": 0.5
  "new $": 0.5
  "only & versions: 2 or more": 0.5
  "<w> what": 0.5
  "last": 0.5
  "<p> _ changes": 0.5
  "<v> & no subject": 0.5
  "deprecated any": 0.5
  "in _ <p>": 0.5
  "'fix'": 0.5
  "about & versions: 0": 0.5
  "^ list": 0.5
  "<p> & versions: 2 or more": 0.5
  "since & versions: 1": 0.49
  "'tldr'": 0.49
  "about <w>": 0.49
  "since": 0.49
  "any & no subject": 0.49
  "of _ <p>": 0.49
  "^ is & <v>": 0.49
  "version _ of": 0.49
  "^ how & fix": 0.49
  "last _ any": 0.49
  "^ is & <fixed>": 0.48
  "we list": 0.48
  "<docs> $": 0.48
  "only $": 0.48
  "subject words: 0": 0.48
  "what _ notable": 0.48
  "removed in": 0.48
  "^ <removed>": 0.48
  "'deprecation'": 0.48
  "has _ in": 0.48
  "for _ is": 0.48
  "add & no subject": 0.47
  "^ is & list": 0.47
  "<breaking>": 0.47
  "<platform> _ <security>": 0.47
  "<deprecated> $": 0.47
  "we & versions: 1": 0.47
  "<w> _ changes": 0.47
  "<p> _ to": 0.47
  "<removed> & versions: 1": 0.47
  "^ how & versus": 0.47
  "^ all": 0.46
  "what _ for": 0.46
  "'just'": 0.46
  "summary _ <p>": 0.46
  "new": 0.46
  "any & versions: 0": 0.46
  "'much'": 0.46
  "fix _ <p>": 0.46
  "is work": 0.46
  "<p> _ <security fixes>": 0.46
  "what _ <security>": 0.46
  "<w> work": 0.46
  "latest deprecated": 0.46
  "what _ <p>": 0.46
  "<v>": 0.46
  "'were'": 0.46
  "<platform version> <w>": 0.46
  "add $": 0.45
  "<w> _ versions": 0.45
  "unreleased & no subject": 0.45
  "between & versions: 2 or more": 0.45
  "and <v>": 0.45
  "to _ for": 0.45
  "notable version": 0.45
  "<breaking> from": 0.45
  "<p> _ any": 0.45
  "since <p>": 0.45
  "any notable": 0.45
  "^ when & <p>": 0.45
  "<security> & versions: 0": 0.45
  "'include'": 0.45
  "<p> & no subject": 0.45
  "<platform version> <security>": 0.44
  "only <w>": 0.44
  "versus from": 0.44
  "is _ any": 0.44
  "for <w>": 0.44
  "<deprecated> & versions: 0": 0.44
  "in & versions: 2 or more": 0.44
  "fix": 0.44
  "'working'": 0.44
  "^ any & notable": 0.43
  "in _ <v>": 0.43
  "'after'": 0.43
  "follow _ <v>": 0.43
  "<p> & versions: 1": 0.43
  "does & no subject": 0.43
  "^ does & removed": 0.43
  "about": 0.43
  "what <w>": 0.43
  "last & no subject": 0.43
  "<p> _ <security>": 0.43
  "version <v>": 0.42
  "versus <p>": 0.42
  "<security> & a subject": 0.42
  "and & no subject": 0.42
  "has _ is": 0.42
  "with <v>": 0.42
  "next & no subject": 0.42
  "removed any": 0.42
  "in <w>": 0.42
  "last _ <p>": 0.42
  "^ is & only": 0.42
  "<p> before": 0.41
  "<p> _ work": 0.41
  "<v> versus": 0.41
  "<performance> in": 0.41
  "not & versions: 0": 0.41
  "^ <v>": 0.41
  "versions: 1": 0.41
  "to _ latest": 0.41
  "does <p>": 0.41
  "<breaking> & no subject": 0.41
  "'work'": 0.41
  "<p> <v>": 0.41
  "since & a subject": 0.41
  "'changed'": 0.41
  "<platform> $": 0.41
  "<known_issue> & versions: 1": 0.41
  "any _ <w>": 0.4
  "^ unreleased": 0.4
  "'diff'": 0.4
  "^ is & <breaking>": 0.4
  "<v> _ is": 0.4
  "<v> & versions: 1": 0.4
  "and & versions: 2 or more": 0.4
  "in _ before": 0.4
  "between": 0.4
  "'up'": 0.4
  "list & versions: 1": 0.4
  "<v> _ <known_issue>": 0.39
  "fix any": 0.39
  "does _ <v>": 0.39
  "list": 0.39
  "versus between": 0.39
  "'print'": 0.39
  "<platform> <platform version>": 0.39
  "<deferred> & versions: 0": 0.38
  "'new'": 0.38
  "'between'": 0.38
  "'me'": 0.38
  "next version": 0.38
  "versus <v>": 0.38
  "in there": 0.38
  "about & no subject": 0.38
  "'difference'": 0.38
  "<v> _ any": 0.38
  "^ when & <security fixes>": 0.38
  "there any": 0.38
  "<w> & versions: 1": 0.38
  "<w> <breaking>": 0.38
  "<w> _ is": 0.38
  "changes since": 0.38
  "<added> & a subject": 0.38
  "for we": 0.38
  "^ how & from": 0.38
  "<p>": 0.38
  "^ version": 0.37
  "does _ <platform version>": 0.37
  "^ what & from": 0.37
  "and <w>": 0.37
  "to & no subject": 0.37
  "^ for": 0.37
  "'highlights'": 0.37
  "deprecated _ <p>": 0.37
  "new & versions: 0": 0.37
  "not": 0.37
  "<platform> & no subject": 0.37
  "<platform version>": 0.37
  "what _ removed": 0.37
  "list & versions: 2 or more": 0.37
  "when _ latest": 0.37
  "<p> _ <w>": 0.37
  "'give'": 0.37
  "<platform> & versions: 1": 0.36
  "^ when & any": 0.36
  "'different'": 0.36
  "deprecated": 0.36
  "<w> latest": 0.36
  "of & versions: 2 or more": 0.36
  "versus & versions: 1": 0.36
  "latest & no subject": 0.36
  "<security fixes> _ in": 0.36
  "any about": 0.35
  "<v> & a subject": 0.35
  "'into'": 0.35
  "add & versions: 1": 0.35
  "'around'": 0.35
  "'whats'": 0.35
  "^ not": 0.35
  "what _ with": 0.35
  "any removed": 0.35
  "what _ there": 0.35
  "<p> & versions: 0": 0.35
  "<w> in": 0.35
  "about & a subject": 0.34
  "how many": 0.34
  "from _ <v>": 0.34
  "any <removed>": 0.34
  "^ what & it": 0.34
  "not & no subject": 0.34
  "between & no subject": 0.34
  "does & versions: 1": 0.34
  "<platform version> & versions: 0": 0.34
  "about & versions: 2 or more": 0.34
  "<platform> & versions: 2 or more": 0.34
  "<security fixes> _ <p>": 0.33
  "how _ new": 0.33
  "has _ fix": 0.33
  "last <w>": 0.33
  "<v> of": 0.33
  "last _ versions": 0.33
  "version & versions: 1": 0.33
  "^ risk": 0.33
  "<v> _ and": 0.33
  "new to": 0.33
  "deprecated & versions: 0": 0.33
  "^ <fixed>": 0.33
  "<p> <platform>": 0.32
  "<v> version": 0.32
  "what about": 0.32
  "what & versions: 0": 0.32
  "and & a subject": 0.32
  "<p> since": 0.32
  "is _ it": 0.32
  "<v> new": 0.32
  "does _ add": 0.32
  "many new": 0.32
  "changes & a subject": 0.32
  "^ what & <security fixes>": 0.32
  "^ what & still": 0.32
  "<platform version> & no subject": 0.32
  "^ what & next": 0.31
  "<v> <fixed>": 0.31
  "^ can & changes": 0.31
  "<deferred> _ <p>": 0.31
  "has _ <platform>": 0.31
  "what versus": 0.31
  "'remove'": 0.31
  "released with": 0.31
  "<fixed> _ <platform>": 0.31
  "'getting'": 0.31
  "<p> _ <fixed>": 0.31
  "summary <p>": 0.31
  "what _ next": 0.3
  "'was'": 0.3
  "is _ in": 0.3
  "removed & versions: 1": 0.3
  "has & no subject": 0.3
  "'shipped'": 0.3
  "'improved'": 0.3
  "last & a subject": 0.3
  "^ when & deprecated": 0.3
  "between <v>": 0.3
  "removed": 0.3
  "^ is & changes": 0.3
  "has & versions: 0": 0.3
  "<breaking> _ <v>": 0.29
  "<platform> in": 0.29
  "<platform>": 0.29
  "new & versions: 2 or more": 0.29
  "is _ <security>": 0.29
  "<deprecated> & versions: 1": 0.29
  "we is": 0.29
  "<added> in": 0.29
  "new _ <w>": 0.29
  "<platform> _ <w>": 0.29
  "released _ <p>": 0.29
  "<w> _ <v>": 0.29
  "any <performance>": 0.29
  "any <w>": 0.28
  "<v> _ <docs>": 0.28
  "how & versions: 0": 0.28
  "many & a subject": 0.28
  "'what'": 0.28
  "'my'": 0.28
  "'with'": 0.28
  "always": 0.28
  "^ how & new": 0.28
  "<fixed> in": 0.28
  "^ is & deprecated": 0.28
  "is new": 0.28
  "many <w>": 0.28
  "<v> _ changes": 0.28
  "about _ last": 0.28
  "next _ for": 0.27
  "what _ between": 0.27
  "how about": 0.27
  "new & a subject": 0.27
  "'changelog'": 0.27
  "is & versions: 2 or more": 0.27
  "latest _ <p>": 0.27
  "^ what & what": 0.27
  "<w> <security>": 0.27
  "^ how & many": 0.26
  "'affecting'": 0.26
  "<v> removed": 0.26
  "last _ version": 0.26
  "<fixed> version": 0.26
  "is notable": 0.26
  "add _ <p>": 0.26
  "add in": 0.26
  "^ does & new": 0.26
  "<v> _ only": 0.26
  "'patch'": 0.26
  "removed & no subject": 0.26
  "^ what & last": 0.25
  "does _ <platform>": 0.25
  "released still": 0.25
  "'except'": 0.25
  "<p> fix": 0.25
  "<p> _ summary": 0.25
  "what & no subject": 0.25
  "^ what & <p>": 0.25
  "released & versions: 0": 0.25
  "does <platform>": 0.25
  "before & versions: 1": 0.25
  "<v> _ <fixed>": 0.25
  "^ what": 0.25
  "many has": 0.25
  "for <p>": 0.24
  "<deferred> in": 0.24
  "with & versions: 1": 0.24
  "^ when & latest": 0.24
  "list _ latest": 0.24
  "^ what & and": 0.24
  "<p> _ versus": 0.24
  "latest": 0.24
  "^ any & <performance>": 0.24
  "^ <platform>": 0.24
  "safe _ <w>": 0.24
  "of & versions: 1": 0.24
  "of _ <platform>": 0.24
  "what": 0.24
  "between _ and": 0.24
  "still _ <p>": 0.24
  "'updates'": 0.24
  "affected <w>": 0.24
  "<w> _ work": 0.24
  "in _ <w>": 0.23
  "<w> any": 0.23
  "support changes": 0.23
  "<fixed> _ <p>": 0.23
  "<w> & a subject": 0.23
  "<p> & a subject": 0.23
  "^ any & since": 0.23
  "any on": 0.23
  "^ does & is": 0.23
  "^ what & latest": 0.23
  "version _ about": 0.23
  "changes & versions: 2 or more": 0.23
  "summary _ <v>": 0.22
  "any <fixed>": 0.22
  "<performance> & versions: 2 or more": 0.22
  "<p> $": 0.22
  "summary _ latest": 0.22
  "'not'": 0.22
  "^ is & version": 0.22
  "^ is & we": 0.22
  "<known_issue> & a subject": 0.22
  "^ any": 0.22
  "safe _ <v>": 0.22
  "'releases'": 0.22
  "on & versions: 2 or more": 0.22
  "subject words: 1": 0.22
  "fix _ <v>": 0.22
  "is & no subject": 0.22
  "any _ <platform>": 0.21
  "'happened'": 0.21
  "from & a subject": 0.21
  "'get'": 0.21
  "has removed": 0.21
  "new _ it": 0.21
  "how & versions: 2 or more": 0.21
  "many _ in": 0.21
  "^ changes": 0.21
  "<w> _ we": 0.21
  "many": 0.21
  "^ what & <w>": 0.21
  "'that'": 0.21
  "^ does & <v>": 0.21
  "'introduced'": 0.21
  "what & a subject": 0.21
  "<security fixes> for": 0.21
  "^ when & does": 0.21
  "<platform version> _ version": 0.21
  "last deprecated": 0.21
  "add & a subject": 0.2
  "<w> _ in": 0.2
  "follow <p>": 0.2
  "^ what & since": 0.2
  "how & no subject": 0.2
  "'released'": 0.2
  "<v> changes": 0.2
  "list we": 0.2
  "<platform> & versions: 0": 0.2
  "<deprecated> & a subject": 0.2
  "in _ since": 0.2
  "what not": 0.2
  "^ any & <security>": 0.2
  "has in": 0.2
  "any <known_issue>": 0.2
  "<breaking> & a subject": 0.2
  "<p> <known_issue>": 0.2
  "of _ to": 0.19
  "^ <breaking>": 0.19
  "has": 0.19
  "<w>": 0.19
  "version _ for": 0.19
  "from <p>": 0.19
  "of <w>": 0.19
  "is released": 0.19
  "since & no subject": 0.19
  "^ does & <performance>": 0.19
  "between <p>": 0.19
  "does for": 0.18
  "^ how & is": 0.18
  "does with": 0.18
  "is _ with": 0.18
  "'notable'": 0.18
  "in _ is": 0.18
  "<w> _ <breaking>": 0.18
  "before <v>": 0.18
  "<w> from": 0.18
  "<docs> & a subject": 0.18
  "'bring'": 0.18
  "<v> _ <performance>": 0.18
  "many & versions: 0": 0.18
  "'included'": 0.18
  "released in": 0.18
  "list _ <p>": 0.18
  "you _ <w>": 0.18
  "<breaking> & versions: 1": 0.18
  "'hi'": 0.18
  "need _ follow": 0.18
  "you _ with": 0.18
  "<p> to": 0.18
  "released next": 0.18
  "<security fixes> in": 0.17
  "versions: 0": 0.17
  "<security fixes> released": 0.17
  "between _ <v>": 0.17
  "is _ <security fixes>": 0.17
  "before & a subject": 0.17
  "<p> _ and": 0.17
  "^ what & <v>": 0.17
  "<p> versions": 0.17
  "in <v>": 0.17
  "to _ from": 0.17
  "follow & versions: 1": 0.17
  "of <p>": 0.17
  "^ can & we": 0.17
  "we _ <w>": 0.17
  "it _ <v>": 0.17
  "<security> about": 0.17
  "work _ <p>": 0.16
  "^ how & about": 0.16
  "'show'": 0.16
  "latest <p>": 0.16
  "<known_issue> in": 0.16
  "what _ new": 0.16
  "is _ latest": 0.16
  "^ does & follow": 0.16
  "^ any & any": 0.16
  "<w> has": 0.16
  "^ is & new": 0.16
  "<v> _ <p>": 0.16
  "has <removed>": 0.16
  "^ what & not": 0.16
  "of _ summary": 0.16
  "'any'": 0.16
  "^ what & versions": 0.16
  "between & a subject": 0.16
  "about changes": 0.16
  "it & a subject": 0.16
  "any $": 0.16
  "<p> new": 0.16
  "^ is & notable": 0.16
  "'merge'": 0.15
  "<w> $": 0.15
  "any fix": 0.15
  "next": 0.15
  "any new": 0.15
  "does & versions: 2 or more": 0.15
  "add & versions: 0": 0.15
  "changes of": 0.15
  "<security> <p>": 0.15
  "'addressed'": 0.15
  "from _ of": 0.15
  "'since'": 0.15
  "new from": 0.15
  "for _ in": 0.15
  "versions of": 0.15
  "to <w>": 0.15
  "<v> and": 0.15
  "versus _ <p>": 0.15
  "^ does & <known_issue>": 0.15
  "'everything'": 0.15
  "when & versions: 0": 0.15
  "in & versions: 1": 0.15
  "<added> & versions: 2 or more": 0.15
  "<p> summary": 0.14
  "of & no subject": 0.14
  "^ what & <removed>": 0.14
  "it _ about": 0.14
  "what <deferred>": 0.14
  "before we": 0.14
  "follow _ in": 0.14
  "to": 0.14
  "<security> _ <p>": 0.14
  "^ when": 0.14
  "<deprecated> _ <p>": 0.14
  "<p> _ notable": 0.14
  "before _ risk": 0.14
  "^ any & <p>": 0.14
  "<w> <known_issue>": 0.14
  "any <platform>": 0.14
  "what is": 0.14
  "new _ <v>": 0.14
  "follow <w>": 0.14
  "latest versions": 0.14
  "<p> _ version": 0.14
  "there _ new": 0.13
  "removed _ <p>": 0.13
  "is to": 0.13
  "<p> between": 0.13
  "<w> versions": 0.13
  "what & versions: 1": 0.13
  "versus & a subject": 0.13
  "latest <w>": 0.13
  "'how'": 0.13
  "list _ to": 0.13
  "<fixed> does": 0.13
  "version & no subject": 0.13
  "^ is & since": 0.12
  "is _ removed": 0.12
  "from _ <p>": 0.12
  "^ what & to": 0.12
  "does _ of": 0.12
  "^ any & <security fixes>": 0.12
  "about _ since": 0.12
  "what <security fixes>": 0.12
  "in _ between": 0.12
  "use <p>": -0.12
  "'available'": -0.12
  "version next": -0.12
  "available & versions: 0": -0.12
  "^ first": -0.12
  "<p> it": -0.12
  "^ is & in": -0.12
  "what _ it": -0.13
  "should we": -0.13
  "^ is & of": -0.13
  "^ move": -0.13
  "is <p>": -0.13
  "^ when & <v>": -0.13
  "^ any & newer": -0.13
  "add <platform>": -0.13
  "'lack'": -0.13
  "^ how & versions": -0.13
  "<w> _ not": -0.13
  "does _ version": -0.13
  "replace $": -0.13
  "fix with": -0.13
  "risk": -0.13
  "we _ <v>": -0.13
  "vulnerable $": -0.13
  "there & no subject": -0.13
  "<w> removed": -0.13
  "minimum & a subject": -0.14
  "<p> _ we": -0.14
  "^ what & changes": -0.14
  "there is": -0.14
  "is missing": -0.14
  "^ versions": -0.14
  "'migration'": -0.14
  "before _ <v>": -0.14
  "'newer'": -0.14
  "newer & a subject": -0.14
  "how _ <p>": -0.14
  "link _ <v>": -0.14
  "add _ <platform version>": -0.14
  "all $": -0.14
  "new _ fix": -0.14
  "<p> need": -0.15
  "we need": -0.15
  "<p> released": -0.15
  "<p> _ <platform>": -0.15
  "^ is & safe": -0.15
  "can _ for": -0.15
  "available & a subject": -0.15
  "date _ <p>": -0.15
  "'i'": -0.15
  "any risk": -0.15
  "<platform version> $": -0.15
  "missing & versions: 0": -0.15
  "version _ <v>": -0.15
  "from $": -0.15
  "all & a subject": -0.15
  "version <fixed>": -0.15
  "^ how & <p>": -0.16
  "version date": -0.16
  "'upgrading'": -0.16
  "risk & no subject": -0.16
  "next _ version": -0.16
  "<w> _ version": -0.16
  "'go'": -0.16
  "latest _ <w>": -0.16
  "^ is & released": -0.16
  "'history'": -0.16
  "deprecated $": -0.16
  "^ is & fix": -0.16
  "'pitfalls'": -0.16
  "what <platform>": -0.16
  "with _ <p>": -0.17
  "<p> _ versions": -0.17
  "^ is & with": -0.17
  "when & no subject": -0.17
  "'deprecated'": -0.17
  "can": -0.17
  "versions _ there": -0.17
  "what date": -0.17
  "date & versions: 0": -0.17
  "will & versions: 0": -0.17
  "new _ for": -0.17
  "to $": -0.17
  "open & versions: 0": -0.18
  "<breaking> any": -0.18
  "versions _ released": -0.18
  "move & versions: 0": -0.18
  "is & a subject": -0.18
  "upgrade from": -0.18
  "^ any & <platform version>": -0.18
  "'safe'": -0.18
  "^ what & first": -0.18
  "there _ <security>": -0.18
  "'version'": -0.18
  "there & a subject": -0.18
  "'list'": -0.18
  "released between": -0.18
  "^ in": -0.18
  "has version": -0.18
  "does & versions: 0": -0.18
  "<v> released": -0.19
  "'when'": -0.19
  "minimum & versions: 0": -0.19
  "where & versions: 0": -0.19
  "is _ does": -0.19
  "in what": -0.19
  "^ why": -0.19
  "^ upgrade": -0.19
  "safe & a subject": -0.19
  "changes _ for": -0.19
  "version fix": -0.2
  "vulnerable & a subject": -0.2
  "to _ any": -0.2
  "^ when & released": -0.2
  "missing _ <fixed>": -0.2
  "^ what & support": -0.2
  "'vulnerable'": -0.2
  "<p> versus": -0.2
  "<w> _ <platform>": -0.2
  "open & a subject": -0.2
  "need & versions: 0": -0.2
  "we _ is": -0.2
  "<p> _ is": -0.21
  "before & versions: 0": -0.21
  "of & versions: 0": -0.21
  "before <p>": -0.21
  "missing any": -0.21
  "how does": -0.21
  "there & versions: 0": -0.21
  "use & versions: 1": -0.21
  "^ what & pinned": -0.21
  "risk about": -0.21
  "yanked & versions: 1": -0.21
  "link for": -0.21
  "and for": -0.21
  "does & a subject": -0.21
  "<v> _ it": -0.21
  "upgrade <p>": -0.21
  "notable & versions: 2 or more": -0.22
  "why": -0.22
  "bug & a subject": -0.22
  "where & no subject": -0.22
  "next _ any": -0.22
  "'run'": -0.22
  "missing $": -0.22
  "<p> _ missing": -0.23
  "versions & versions: 2 or more": -0.23
  "<breaking> & versions: 2 or more": -0.23
  "when $": -0.23
  "of _ safe": -0.23
  "'there'": -0.23
  "still": -0.23
  "summary all": -0.23
  "list $": -0.23
  "version _ link": -0.23
  "all": -0.23
  "released before": -0.23
  "use & no subject": -0.23
  "has $": -0.23
  "is _ <p>": -0.23
  "^ does & about": -0.24
  "subject words: 4": -0.24
  "version & versions: 0": -0.24
  "'is'": -0.24
  "<v> safe": -0.24
  "affected & no subject": -0.24
  "on <platform>": -0.24
  "is version": -0.24
  "bug": -0.24
  "it & no subject": -0.24
  "^ is & on": -0.24
  "<platform> _ what": -0.24
  "any _ versions": -0.25
  "versions": -0.25
  "'are'": -0.25
  "does latest": -0.25
  "<w> of": -0.25
  "^ any & new": -0.25
  "safe & versions: 1": -0.25
  "^ does & for": -0.25
  "<platform> of": -0.26
  "any _ on": -0.26
  "'why'": -0.26
  "support & versions: 0": -0.26
  "^ how & to": -0.26
  "'does'": -0.26
  "what _ about": -0.26
  "<w> next": -0.26
  "minimum & versions: 1": -0.26
  "^ does & it": -0.26
  "removed $": -0.26
  "does _ in": -0.26
  "^ latest": -0.27
  "there": -0.27
  "available $": -0.27
  "<platform version> _ <w>": -0.27
  "^ deprecated": -0.27
  "we <p>": -0.28
  "work & no subject": -0.28
  "<p> _ support": -0.28
  "risk _ <p>": -0.28
  "notable $": -0.28
  "work & versions: 1": -0.28
  "you & no subject": -0.28
  "<p> list": -0.28
  "any changes": -0.28
  "we for": -0.29
  "'exist'": -0.29
  "we has": -0.29
  "there $": -0.29
  "minimum & no subject": -0.29
  "last _ <v>": -0.29
  "<p> _ safe": -0.29
  "'should'": -0.29
  "^ work": -0.29
  "has <security>": -0.29
  "^ it": -0.29
  "it & versions: 1": -0.3
  "^ any & version": -0.3
  "for _ <v>": -0.3
  "work & versions: 2 or more": -0.3
  "still & versions: 1": -0.3
  "<w> version": -0.3
  "subject words: 3": -0.3
  "what _ versions": -0.3
  "<security> risk": -0.3
  "projects & no subject": -0.3
  "need & no subject": -0.3
  "vulnerable & no subject": -0.3
  "^ will": -0.3
  "any newer": -0.3
  "follow $": -0.31
  "should": -0.31
  "new versions": -0.31
  "<v> _ new": -0.31
  "safe & no subject": -0.32
  "latest $": -0.32
  "'yanked'": -0.32
  "<security> _ latest": -0.32
  "<p> latest": -0.32
  "date & a subject": -0.32
  "link _ <p>": -0.32
  "<v> missing": -0.32
  "we & versions: 0": -0.32
  "<breaking> in": -0.32
  "upgrade _ <p>": -0.32
  "need & versions: 1": -0.33
  "<v> _ <security>": -0.33
  "version is": -0.33
  "many versions": -0.33
  "is since": -0.33
  "yanked & versions: 0": -0.33
  "<w> on": -0.33
  "how _ versions": -0.33
  "version in": -0.34
  "is _ work": -0.34
  "upgrade & versions: 0": -0.34
  "with & versions: 0": -0.34
  "<w> to": -0.34
  "and _ <p>": -0.34
  "has _ <v>": -0.34
  "'against'": -0.34
  "<v> _ what": -0.34
  "released any": -0.34
  "<w> does": -0.34
  "newer & versions: 0": -0.34
  "^ has": -0.34
  "pinned & versions: 0": -0.35
  "link & a subject": -0.35
  "'which'": -0.35
  "what _ version": -0.35
  "how & versions: 1": -0.35
  "open & versions: 1": -0.35
  "first & no subject": -0.36
  "for in": -0.36
  "missing & a subject": -0.36
  "what _ before": -0.36
  "it _ <w>": -0.36
  "'compatible'": -0.36
  "^ does & <breaking>": -0.36
  "^ does & released": -0.36
  "will & no subject": -0.36
  "^ what & date": -0.37
  "<w> with": -0.37
  "pinned & no subject": -0.37
  "<v> in": -0.37
  "is _ <w>": -0.37
  "last version": -0.38
  "for _ <platform version>": -0.38
  "^ link": -0.38
  "projects & versions: 0": -0.38
  "open & no subject": -0.38
  "^ what & missing": -0.38
  "'where'": -0.38
  "since $": -0.38
  "'still'": -0.38
  "^ fix": -0.39
  "use & versions: 0": -0.39
  "move & a subject": -0.39
  "projects": -0.39
  "'have'": -0.39
  "available & no subject": -0.39
  "latest _ <v>": -0.39
  "we _ <p>": -0.4
  "where": -0.4
  "replace & versions: 1": -0.4
  "use & a subject": -0.4
  "on & versions: 1": -0.4
  "first & versions: 0": -0.4
  "available & versions: 1": -0.4
  "what latest": -0.4
  "vulnerable & versions: 1": -0.4
  "code": -0.41
  "'eta'": -0.41
  "'schedule'": -0.41
  "^ where": -0.41
  "is it": -0.42
  "^ how & does": -0.43
  "'upgrade'": -0.44
  "version _ <p>": -0.44
  "'url'": -0.44
  "what _ last": -0.44
  "need & a subject": -0.44
  "any _ for": -0.44
  "move & versions: 2 or more": -0.44
  "support": -0.44
  "open <security>": -0.44
  "version of": -0.45
  "link & versions: 0": -0.45
  "^ notable": -0.45
  "<p> _ what": -0.45
  "^ what & need": -0.45
  "safe": -0.46
  "<v> _ <breaking>": -0.46
  "to has": -0.46
  "does _ for": -0.46
  "move & no subject": -0.47
  "^ what & use": -0.47
  "'all'": -0.48
  "replace _ in": -0.48
  "upgrade & versions: 2 or more": -0.48
  "replace <w>": -0.49
  "^ any & risk": -0.49
  "link $": -0.49
  "yanked $": -0.49
  "version _ has": -0.49
  "does in": -0.5
  "upgrade & versions: 1": -0.5
  "what versions": -0.5
  "^ when & version": -0.51
  "all <w>": -0.51
  "versions is": -0.51
  "newer & versions: 1": -0.51
  "'msrv'": -0.52
  "version released": -0.52
  "you & versions: 0": -0.52
  "risk in": -0.53
  "'good'": -0.53
  "we _ to": -0.53
  "^ what & upgrade": -0.54
  "versions & versions: 1": -0.54
  "pinned": -0.55
  "'runs'": -0.55
  "yanked & no subject": -0.56
  "'will'": -0.56
  "<breaking> _ it": -0.56
  "minimum": -0.56
  "need": -0.56
  "will": -0.58
  "what _ since": -0.58
  "^ any & next": -0.58
  "vulnerable": -0.58
  "support & no subject": -0.58
  "replace & versions: 0": -0.58
  "for changes": -0.58
  "changes link": -0.58
  "safe & versions: 2 or more": -0.59
  "has <w>": -0.59
  "newer & no subject": -0.59
  "in $": -0.6
  "'date'": -0.6
  "<w> fix": -0.6
  "upgrade & no subject": -0.6
  "is we": -0.6
  "next <w>": -0.61
  "open": -0.62
  "what for": -0.62
  "<p> _ released": -0.62
  "<security> <w>": -0.62
  "versions & no subject": -0.62
  "in new": -0.62
  "first": -0.62
  "does _ work": -0.63
  "'roadmap'": -0.64
  "when & versions: 1": -0.64
  "'newest'": -0.64
  "available": -0.65
  "and <p>": -0.65
  "and _ <v>": -0.66
  "date & no subject": -0.66
  "latest version": -0.66
  "what replace": -0.67
  "<v> _ <w>": -0.67
  "yanked": -0.68
  "new of": -0.68
  "new <w>": -0.68
  "'tell'": -0.68
  "^ any & versus": -0.68
  "'issue'": -0.69
  "latest & versions: 1": -0.69
  "next & versions: 1": -0.69
  "versus _ any": -0.69
  "<p> _ <p>": -0.69
  "use": -0.7
  "upgrade & a subject": -0.7
  "date & versions: 1": -0.73
  "'link'": -0.74
  "^ what & work": -0.75
  "newer": -0.77
  "^ what & replace": -0.79
  "move": -0.8
  "^ what & <breaking>": -0.82
  "^ <security>": -0.82
  "<w> it": -0.85
  "last & versions: 1": -0.85
  "about <p>": -0.85
  "link & versions: 1": -0.86
  "replace & a subject": -0.87
  "date": -0.87
  "what <v>": -0.88
  "link & no subject": -0.88
  "'it'": -0.89
  "'we'": -0.89
  "missing & no subject": -0.89
  "to _ <w>": -0.91
  "'versions'": -0.94
  "replace": -0.94
  "about <v>": -0.97
  "'missing'": -0.99
  "upgrade": -1.0
  "missing & versions: 1": -1.02
  "link": -1.05
  "<w> for": -1.06
  "what <p>": -1.09
  "missing": -1.11
  "does <w>": -1.16
  "what _ of": -1.18
  "^ new": -1.2
  "what version": -1.22
  "what <breaking>": -1.31
  "ref": -1.47
upgrade:
  "what <breaking>": 1.32
  "'compatible'": 1.18
  "<breaking>": 1.16
  "<breaking> & no subject": 1.09
  "^ what & <breaking>": 1.08
  "<v> <breaking>": 1.05
  "'worth'": 1.03
  "^ does & <breaking>": 1.02
  "we missing": 0.99
  "'big'": 0.98
  "^ risk": 0.98
  "new since": 0.97
  "upgrade $": 0.97
  "<platform version> $": 0.97
  "risk & no subject": 0.96
  "^ should": 0.96
  "is _ missing": 0.94
  "upgrade & no subject": 0.93
  "any risk": 0.93
  "^ what & missing": 0.93
  "^ any & risk": 0.93
  "'upgrading'": 0.92
  "risk": 0.92
  "<breaking> $": 0.91
  "move & no subject": 0.9
  "move": 0.88
  "to _ to": 0.88
  "'gotchas'": 0.88
  "risk $": 0.87
  "since $": 0.87
  "'it'": 0.87
  "missing & no subject": 0.86
  "<breaking> & versions: 2 or more": 0.84
  "<breaking> & versions: 0": 0.83
  "<p> $": 0.83
  "what _ since": 0.82
  "safe it": 0.82
  "upgrade": 0.82
  "<platform version> & versions: 1": 0.81
  "^ is & upgrade": 0.81
  "<v> _ <breaking>": 0.81
  "safe upgrade": 0.81
  "<breaking> any": 0.8
  "^ any & versus": 0.8
  "versus _ any": 0.8
  "<breaking> & versions: 1": 0.8
  "^ what & since": 0.8
  "risk _ <p>": 0.79
  "in & versions: 2 or more": 0.79
  "upgrade <p>": 0.78
  "upgrade & versions: 1": 0.76
  "<p> _ <breaking>": 0.76
  "^ what & move": 0.76
  "what _ in": 0.76
  "'upgrade'": 0.76
  "<p> & versions: 2 or more": 0.75
  "missing": 0.75
  "versions: 2 or more": 0.75
  "^ safe": 0.74
  "<w> to": 0.74
  "<v> & versions: 2 or more": 0.73
  "any <breaking>": 0.73
  "<breaking> in": 0.73
  "safe & versions: 2 or more": 0.73
  "what _ we": 0.73
  "to latest": 0.72
  "risk & versions: 1": 0.72
  "<breaking> we": 0.72
  "to move": 0.71
  "will & no subject": 0.71
  "<w> & versions: 2 or more": 0.71
  "any <w>": 0.71
  "move <p>": 0.7
  "'pitfalls'": 0.7
  "'missing'": 0.7
  "has & versions: 2 or more": 0.7
  "any _ to": 0.69
  "'safe'": 0.69
  "upgrade & versions: 0": 0.69
  "^ is & safe": 0.68
  "'going'": 0.68
  "^ about": 0.67
  "^ what & need": 0.67
  "<p> _ to": 0.66
  "when _ to": 0.66
  "<v> _ <v>": 0.66
  "notable $": 0.66
  "move & versions: 2 or more": 0.65
  "is we": 0.65
  "what will": 0.65
  "move to": 0.65
  "<v> to": 0.65
  "latest $": 0.64
  "will any": 0.63
  "<p> _ <v>": 0.63
  "safe": 0.63
  "to $": 0.62
  "to <v>": 0.62
  "any & versions: 1": 0.62
  "risk & versions: 2 or more": 0.62
  "has to": 0.61
  "risk & versions: 0": 0.61
  "when move": 0.61
  "upgrade & versions: 2 or more": 0.6
  "in & no subject": 0.59
  "of _ <breaking>": 0.59
  "move & versions: 0": 0.59
  "<v> $": 0.59
  "from _ to": 0.59
  "what & versions: 2 or more": 0.58
  "to & versions: 2 or more": 0.58
  "<platform version>": 0.58
  "'to'": 0.57
  "^ is & <breaking>": 0.57
  "'bump'": 0.57
  "missing & versions: 1": 0.57
  "new & versions: 1": 0.56
  "risk in": 0.56
  "to risk": 0.55
  "^ what & will": 0.55
  "^ how & to": 0.55
  "<platform> <platform version>": 0.55
  "^ use": 0.55
  "^ can & upgrade": 0.54
  "any": 0.54
  "'would'": 0.54
  "any $": 0.54
  "is it": 0.53
  "should _ upgrade": 0.53
  "version <v>": 0.53
  "^ what & on": 0.53
  "^ what & if": 0.53
  "has _ <v>": 0.53
  "risk for": 0.52
  "on $": 0.52
  "will": 0.52
  "^ has": 0.52
  "should": 0.52
  "^ move": 0.52
  "'risks'": 0.52
  "<v> _ <platform version>": 0.52
  "to & no subject": 0.52
  "^ any & <p>": 0.51
  "to": 0.51
  "safe to": 0.51
  "notable": 0.51
  "<breaking> & a subject": 0.51
  "<v> _ it": 0.51
  "safe & no subject": 0.5
  "<p> _ what": 0.5
  "^ what & we": 0.5
  "'moving'": 0.5
  "^ pinned": 0.5
  "how & versions: 2 or more": 0.49
  "^ can & we": 0.49
  "'changed'": 0.49
  "<p> <breaking>": 0.49
  "^ what & <p>": 0.48
  "'since'": 0.48
  "it": 0.48
  "will & versions: 0": 0.48
  "'using'": 0.48
  "notable & versions: 2 or more": 0.47
  "to & versions: 1": 0.47
  "we & versions: 2 or more": 0.47
  "^ <v>": 0.47
  "^ is & does": 0.46
  "'drop-in'": 0.46
  "move & versions: 1": 0.45
  "it & a subject": 0.45
  "'we'": 0.45
  "to _ safe": 0.45
  "^ can & <p>": 0.45
  "what _ <breaking>": 0.45
  "<p> from": 0.45
  "<w> _ upgrade": 0.45
  "we only": 0.44
  "'any'": 0.44
  "to & a subject": 0.44
  "if & no subject": 0.44
  "'did'": 0.44
  "^ does & any": 0.44
  "'should'": 0.43
  "in it": 0.43
  "<platform> _ to": 0.43
  "is & versions: 2 or more": 0.43
  "upgrade to": 0.43
  "<v> & a subject": 0.43
  "to <p>": 0.43
  "<v>": 0.43
  "to upgrade": 0.43
  "^ can": 0.43
  "'migration'": 0.42
  "safe _ for": 0.42
  "^ any & <w>": 0.42
  "it _ to": 0.42
  "'were'": 0.42
  "it <w>": 0.42
  "any & versions: 2 or more": 0.41
  "in $": 0.41
  "any & no subject": 0.41
  "^ can & can": 0.41
  "we & no subject": 0.41
  "how <w>": 0.41
  "'runs'": 0.41
  "<p> _ safe": 0.41
  "<w> _ it": 0.41
  "to _ what": 0.4
  "move _ <v>": 0.4
  "'anything'": 0.4
  "it & versions: 2 or more": 0.4
  "safe & versions: 1": 0.4
  "will & versions: 2 or more": 0.4
  "<breaking> _ <p>": 0.39
  "^ any & <v>": 0.39
  "<v> _ does": 0.39
  "how _ is": 0.39
  "pinned & versions: 2 or more": 0.39
  "^ is & <v>": 0.39
  "^ can & only": 0.39
  "should we": 0.38
  "<p> _ on": 0.38
  "<v> _ latest": 0.38
  "upgrade <v>": 0.38
  "^ does & <v>": 0.38
  "^ any & to": 0.38
  "^ is & what": 0.38
  "for _ from": 0.37
  "'vs'": 0.37
  "need _ has": 0.37
  "safe & a subject": 0.37
  "'what'": 0.37
  "'got'": 0.37
  "when upgrade": 0.37
  "<v> _ we": 0.37
  "'latest'": 0.37
  "any & a subject": 0.36
  "missing $": 0.36
  "to _ <v>": 0.36
  "missing & versions: 0": 0.36
  "from <v>": 0.36
  "^ can & to": 0.36
  "upgrade _ <v>": 0.36
  "'something'": 0.36
  "<platform> & versions: 1": 0.36
  "move & a subject": 0.35
  "<v> _ <w>": 0.35
  "<breaking> with": 0.35
  "for & versions: 2 or more": 0.35
  "<platform version> to": 0.35
  "<w> _ to": 0.35
  "^ what & follow": 0.35
  "<breaking> _ it": 0.35
  "to <platform version>": 0.35
  "move _ <p>": 0.35
  "should & no subject": 0.34
  "safe _ upgrade": 0.34
  "about <v>": 0.34
  "<breaking> _ we": 0.34
  "to _ <w>": 0.34
  "can _ only": 0.34
  "'stuck'": 0.33
  "safe _ is": 0.33
  "<v> & no subject": 0.33
  "<p> & no subject": 0.33
  "newer on": 0.33
  "<p> _ versus": 0.33
  "versions _ on": 0.33
  "^ what & to": 0.33
  "we _ upgrade": 0.33
  "'miss'": 0.32
  "<p> _ any": 0.32
  "any to": 0.32
  "<v> _ to": 0.32
  "<p> <v>": 0.32
  "^ how & it": 0.32
  "upgrade _ to": 0.32
  "^ does & <p>": 0.32
  "<v> of": 0.32
  "since _ last": 0.32
  "'thoughts'": 0.31
  "<platform version> _ to": 0.31
  "is _ to": 0.31
  "we _ <p>": 0.31
  "will it": 0.31
  "<p>": 0.3
  "'if'": 0.3
  "^ what & <v>": 0.3
  "<p> upgrade": 0.3
  "version _ of": 0.3
  "if & versions: 0": 0.3
  "if": 0.3
  "use <platform>": 0.3
  "^ what & upgrade": 0.3
  "new & no subject": 0.29
  "use <v>": 0.29
  "we last": 0.29
  "notable & no subject": 0.29
  "upgrade _ <p>": 0.29
  "we": 0.29
  "<v> _ new": 0.29
  "changes $": 0.28
  "^ work": 0.28
  "any _ risk": 0.28
  "'our'": 0.28
  "upgrade & a subject": 0.28
  "from & no subject": 0.28
  "if _ upgrade": 0.28
  "<v> _ upgrade": 0.28
  "^ what & new": 0.27
  "'in'": 0.27
  "^ is & versions": 0.27
  "what <w>": 0.27
  "new _ we": 0.27
  "version _ <breaking>": 0.27
  "<platform version> _ <w>": 0.26
  "'tell'": 0.26
  "^ <p>": 0.26
  "<platform version> _ <platform version>": 0.26
  "last _ upgrade": 0.26
  "risk & a subject": 0.26
  "missing <p>": 0.26
  "does & no subject": 0.26
  "subject words: 1": 0.26
  "^ is & missing": 0.26
  "^ any & any": 0.26
  "is upgrade": 0.26
  "does _ missing": 0.26
  "since & versions: 1": 0.26
  "risk _ for": 0.25
  "risk with": 0.25
  "<v> versus": 0.25
  "^ any": 0.25
  "we upgrade": 0.25
  "latest & versions: 1": 0.25
  "^ what & has": 0.25
  "'watch'": 0.25
  "to _ any": 0.25
  "<platform version> & a subject": 0.25
  "versions newer": 0.25
  "^ upgrade": 0.25
  "on <p>": 0.24
  "has version": 0.24
  "will <breaking>": 0.24
  "versus <v>": 0.24
  "what & no subject": 0.24
  "newer _ <p>": 0.23
  "it is": 0.23
  "what changes": 0.23
  "<w> from": 0.23
  "it safe": 0.22
  "of _ <v>": 0.22
  "since & no subject": 0.22
  "if we": 0.22
  "^ does & it": 0.22
  "<platform version> & no subject": 0.22
  "missing with": 0.22
  "version & versions: 2 or more": 0.21
  "on _ <v>": 0.21
  "use _ <platform version>": 0.21
  "work <v>": 0.21
  "^ how & is": 0.21
  "in": 0.21
  "from & versions: 2 or more": 0.21
  "<w> upgrade": 0.21
  "<w> for": 0.21
  "we & versions: 1": 0.21
  "for & a subject": 0.21
  "<p> _ <w>": 0.21
  "has <v>": 0.2
  "'just'": 0.2
  "^ for": 0.2
  "'when'": 0.2
  "<breaking> if": 0.2
  "'running'": 0.2
  "^ any & we": 0.2
  "for <v>": 0.2
  "'from'": 0.2
  "what new": 0.2
  "^ <w>": 0.2
  "^ does & follow": 0.19
  "pinned on": 0.19
  "'worry'": 0.19
  "what": 0.19
  "'will'": 0.19
  "latest": 0.19
  "to _ about": 0.19
  "^ is": 0.19
  "when": 0.18
  "^ is & about": 0.18
  "^ how & upgrade": 0.18
  "does & versions: 2 or more": 0.18
  "in _ for": 0.18
  "from": 0.18
  "^ any & for": 0.18
  "<w> _ <v>": 0.18
  "of & versions: 2 or more": 0.18
  "list _ what": 0.18
  "'am'": 0.18
  "we need": 0.17
  "'out'": 0.17
  "what _ if": 0.17
  "to has": 0.17
  "move changes": 0.17
  "'migrate'": 0.17
  "about & versions: 2 or more": 0.17
  "work & versions: 2 or more": 0.17
  "it _ <w>": 0.16
  "^ is & <p>": 0.16
  "what does": 0.16
  "safe replace": 0.16
  "<v> _ risk": 0.16
  "<breaking> <w>": 0.16
  "^ <platform>": 0.16
  "for _ <p>": 0.15
  "replace _ <v>": 0.15
  "<w> _ move": 0.15
  "what is": 0.15
  "risk released": 0.15
  "to & versions: 0": 0.15
  "<breaking> when": 0.15
  "^ does & what": 0.15
  "should & versions: 1": 0.15
  "<v> safe": 0.14
  "has <p>": 0.14
  "for <w>": 0.14
  "^ what": 0.14
  "missing by": 0.14
  "any & versions: 0": 0.14
  "we what": 0.14
  "should & versions: 0": 0.14
  "is versions": 0.14
  "^ is & <platform>": 0.14
  "how & a subject": 0.14
  "is & versions: 1": 0.13
  "^ how & <v>": 0.13
  "^ does & you": 0.13
  "upgrade _ from": 0.13
  "is on": 0.13
  "it & versions: 0": 0.13
  "^ what & by": 0.13
  "^ what & when": 0.13
  "<v> & versions: 1": 0.13
  "<w> & versions: 1": 0.13
  "many work": 0.12
  "it to": 0.12
  "<v> _ <p>": 0.12
  "^ on": 0.12
  "to _ released": 0.12
  "we _ by": 0.12
  "safe _ to": 0.12
  "for move": 0.12
  "^ need": -0.12
  "use & versions: 0": -0.12
  "safe _ use": -0.12
  "affected": -0.12
  "from _ of": -0.12
  "has & versions: 1": -0.13
  "<security> & versions: 0": -0.13
  "projects & versions: 0": -0.13
  "available": -0.13
  "next & versions: 0": -0.13
  "need & versions: 1": -0.13
  "<security fixes> _ we": -0.13
  "last & versions: 0": -0.13
  "follow & versions: 1": -0.13
  "replace & a subject": -0.13
  "<p> versions": -0.13
  "<w> with": -0.14
  "there & versions: 1": -0.14
  "next & no subject": -0.14
  "subject words: 4": -0.14
  "about & versions: 0": -0.14
  "^ <security>": -0.14
  "list & versions: 2 or more": -0.14
  "'merge'": -0.14
  "^ how & can": -0.14
  "date & no subject": -0.14
  "<p> _ is": -0.14
  "open": -0.14
  "^ when": -0.14
  "before & versions: 1": -0.14
  "^ does & for": -0.15
  "is there": -0.15
  "for $": -0.15
  "support & no subject": -0.15
  "<breaking> version": -0.15
  "latest <p>": -0.15
  "versus _ <v>": -0.15
  "released $": -0.15
  "^ when & when": -0.15
  "to _ on": -0.15
  "on & versions: 0": -0.16
  "<p> _ since": -0.16
  "projects": -0.16
  "for & versions: 1": -0.16
  "any newer": -0.16
  "first & no subject": -0.16
  "new & versions: 0": -0.17
  "follow <p>": -0.17
  "'has'": -0.17
  "'changes'": -0.17
  "<v> only": -0.17
  "'catch'": -0.17
  "since upgrade": -0.17
  "^ when & does": -0.17
  "'changelog'": -0.17
  "<security fixes> & versions: 0": -0.17
  "in & a subject": -0.18
  "<w> _ version": -0.18
  "^ what & from": -0.18
  "version & a subject": -0.18
  "newer & no subject": -0.18
  "<v> <w>": -0.19
  "^ when & <w>": -0.19
  "<p> <w>": -0.19
  "what version": -0.19
  "subject words: 2": -0.19
  "and <v>": -0.19
  "<v> for": -0.19
  "for we": -0.19
  "since _ <p>": -0.2
  "'new'": -0.2
  "'diff'": -0.2
  "vulnerable": -0.2
  "what _ <v>": -0.2
  "versions $": -0.2
  "list & a subject": -0.21
  "version": -0.21
  "link & versions: 1": -0.21
  "does <p>": -0.21
  "date & versions: 1": -0.22
  "'give'": -0.22
  "how & versions: 0": -0.23
  "^ what & <security fixes>": -0.23
  "^ what & should": -0.23
  "of & versions: 0": -0.23
  "^ what & version": -0.23
  "<security fixes> is": -0.24
  "when does": -0.24
  "risk it": -0.24
  "first": -0.25
  "safe $": -0.25
  "version $": -0.25
  "'compare'": -0.25
  "'fixed'": -0.25
  "newer & versions: 0": -0.25
  "^ versus": -0.25
  "since & a subject": -0.26
  "versions & no subject": -0.26
  "versions": -0.26
  "<p> to": -0.26
  "what <security fixes>": -0.26
  "fix & versions: 0": -0.26
  "and & versions: 2 or more": -0.27
  "removed": -0.27
  "what _ version": -0.27
  "<v> _ for": -0.27
  "<p> _ <p>": -0.27
  "^ what & about": -0.27
  "any <security>": -0.27
  "^ any & on": -0.27
  "to _ only": -0.28
  "we use": -0.28
  "need _ upgrade": -0.28
  "has with": -0.28
  "and": -0.28
  "link & no subject": -0.28
  "on <platform>": -0.29
  "next": -0.29
  "'does'": -0.29
  "<w> <breaking>": -0.29
  "'only'": -0.3
  "^ any & <security>": -0.3
  "<security> $": -0.3
  "to follow": -0.3
  "<w> in": -0.3
  "what about": -0.3
  "'my'": -0.3
  "does & versions: 0": -0.3
  "what latest": -0.3
  "<platform> $": -0.3
  "and & no subject": -0.31
  "support": -0.31
  "use $": -0.31
  "is <p>": -0.31
  "new $": -0.31
  "there & no subject": -0.31
  "<platform> & versions: 2 or more": -0.31
  "'fix'": -0.32
  "newer": -0.32
  "<p> & versions: 0": -0.33
  "has <w>": -0.34
  "before _ risk": -0.34
  "'run'": -0.34
  "<security> _ to": -0.34
  "<security fixes> & versions: 1": -0.34
  "need & no subject": -0.34
  "we risk": -0.34
  "is & versions: 0": -0.35
  "date": -0.35
  "to on": -0.35
  "list & versions: 1": -0.36
  "<security> <w>": -0.36
  "fix & versions: 1": -0.36
  "does & a subject": -0.36
  "risk we": -0.37
  "what _ <p>": -0.37
  "to _ and": -0.37
  "'and'": -0.37
  "<w> on": -0.37
  "any safe": -0.37
  "^ before": -0.38
  "before we": -0.38
  "list": -0.39
  "^ any & safe": -0.39
  "<breaking> from": -0.39
  "'ok'": -0.4
  "fix $": -0.4
  "with & a subject": -0.41
  "to use": -0.41
  "link": -0.41
  "what _ is": -0.42
  "^ any & from": -0.43
  "on <w>": -0.44
  "^ does & need": -0.45
  "version & versions: 0": -0.45
  "versions & versions: 0": -0.45
  "we _ it": -0.46
  "has & versions: 0": -0.48
  "'release'": -0.48
  "since & versions: 2 or more": -0.5
  "'there'": -0.5
  "there": -0.51
  "subject words: 3": -0.53
  "<security> & a subject": -0.54
  "^ since": -0.55
  "'use'": -0.56
  "we to": -0.57
  "work $": -0.57
  "<security fixes> & no subject": -0.57
  "<security> & no subject": -0.59
  "<w> & versions: 0": -0.64
  "ref": -0.65
  "<security fixes>": -0.67
  "what <p>": -0.67
  "fix & a subject": -0.7
  "fix": -0.71
  "'after'": -0.74
  "versions: 0": -0.77
  "'was'": -0.8
  "'up'": -0.81
  "period": -0.84
  "'which'": -0.86
  "<security> & versions: 1": -0.86
  "<security>": -0.87
  "code": -1.05
vulnerable:
  "<w> fix": 1.54
  "'patched'": 1.4
  "<security> <w>": 1.38
  "vulnerable $": 1.32
  "^ <security>": 1.3
  "vulnerable & no subject": 1.22
  "<security> & a subject": 1.15
  "what for": 1.15
  "^ what & <security>": 1.1
  "<security>": 1.09
  "<security> & versions: 0": 1.05
  "<security> & versions: 1": 1.04
  "open": 1.01
  "to _ on": 1.0
  "vulnerable & versions: 0": 1.0
  "<security> risk": 0.99
  "vulnerable": 0.98
  "what <security>": 0.97
  "<security> & no subject": 0.96
  "^ does & <security>": 0.93
  "missing & no subject": 0.92
  "it safe": 0.92
  "open <security>": 0.92
  "^ is & fix": 0.91
  "^ is & vulnerable": 0.89
  "<v> _ <security>": 0.89
  "'it'": 0.89
  "open & no subject": 0.88
  "<security> _ <p>": 0.87
  "open & versions: 1": 0.87
  "<p> _ what": 0.86
  "<security> _ to": 0.85
  "is _ vulnerable": 0.84
  "for $": 0.84
  "for <security>": 0.83
  "^ what & not": 0.83
  "safe to": 0.82
  "any <security>": 0.8
  "'known'": 0.8
  "why $": 0.8
  "open & versions: 0": 0.79
  "<security> in": 0.78
  "'clean'": 0.78
  "<security> $": 0.78
  "open & a subject": 0.77
  "^ is & safe": 0.76
  "not & versions: 0": 0.76
  "any open": 0.75
  "<v> missing": 0.74
  "fix $": 0.73
  "'everything'": 0.73
  "<security fixes>": 0.72
  "missing any": 0.72
  "not <security>": 0.71
  "all & versions: 1": 0.7
  "vulnerable & versions: 1": 0.7
  "<security> affected": 0.7
  "missing": 0.7
  "'any'": 0.69
  "safe & versions: 1": 0.69
  "<security> _ latest": 0.68
  "'vulnerable'": 0.67
  "what <security fixes>": 0.67
  "not": 0.67
  "there _ <security>": 0.66
  "to version": 0.66
  "^ is & any": 0.65
  "if": 0.65
  "any _ <security>": 0.65
  "^ how & we": 0.63
  "<p> _ <security>": 0.63
  "'against'": 0.63
  "'still'": 0.63
  "we vulnerable": 0.63
  "'open'": 0.62
  "'unpatched'": 0.62
  "still <w>": 0.62
  "'missing'": 0.62
  "<security fixes> & no subject": 0.61
  "'have'": 0.61
  "if & a subject": 0.61
  "'why'": 0.6
  "<v> safe": 0.6
  "<security> with": 0.6
  "in & no subject": 0.6
  "<platform version> & versions: 0": 0.59
  "missing $": 0.59
  "<platform version> _ <security>": 0.59
  "^ what & for": 0.59
  "has <security>": 0.59
  "risk": 0.58
  "vulnerable <security>": 0.58
  "any _ in": 0.58
  "why": 0.58
  "<p> vulnerable": 0.58
  "latest <p>": 0.58
  "missing _ <fixed>": 0.58
  "risk & versions: 1": 0.57
  "^ why": 0.57
  "^ any & <security>": 0.57
  "is we": 0.57
  "<v> _ fix": 0.57
  "^ is & <security>": 0.57
  "<p> still": 0.56
  "^ what & minimum": 0.56
  "<w> & versions: 1": 0.56
  "risk about": 0.56
  "use on": 0.56
  "'concerns'": 0.55
  "'safe'": 0.55
  "<w> if": 0.55
  "'whats'": 0.55
  "'we'": 0.55
  "<security fixes> & versions: 0": 0.55
  "newer _ <security>": 0.54
  "^ any & open": 0.54
  "'exploitable'": 0.54
  "still safe": 0.54
  "minimum & versions: 0": 0.54
  "<p> _ vulnerable": 0.53
  "newer on": 0.53
  "^ how & on": 0.53
  "is latest": 0.53
  "if & versions: 1": 0.53
  "about & versions: 1": 0.53
  "still _ fix": 0.52
  "^ what & open": 0.52
  "safe $": 0.52
  "<platform> <platform version>": 0.52
  "<w> _ <security>": 0.51
  "any": 0.51
  "^ does & has": 0.51
  "^ how & <security>": 0.51
  "minimum _ version": 0.5
  "missing & versions: 1": 0.5
  "in & versions: 0": 0.5
  "is _ about": 0.5
  "<p> _ missing": 0.49
  "all $": 0.49
  "<p> _ has": 0.49
  "is _ <v>": 0.49
  "<w> _ we": 0.49
  "<security fixes> is": 0.49
  "missing & versions: 0": 0.48
  "is vulnerable": 0.48
  "we _ any": 0.48
  "any & versions: 1": 0.48
  "to any": 0.48
  "any & no subject": 0.48
  "minimum <p>": 0.48
  "need _ version": 0.47
  "how <w>": 0.47
  "with not": 0.47
  "risk _ <security>": 0.47
  "is it": 0.47
  "many <security>": 0.47
  "^ what & <security fixes>": 0.46
  "<v> has": 0.46
  "what it": 0.46
  "<security fixes> _ we": 0.46
  "'whether'": 0.45
  "<w> to": 0.45
  "'about'": 0.45
  "'no'": 0.45
  "it about": 0.45
  "what minimum": 0.44
  "<w> next": 0.44
  "version _ not": 0.44
  "<v> still": 0.44
  "safe & no subject": 0.44
  "for & versions: 1": 0.44
  "'is'": 0.43
  "we _ vulnerable": 0.43
  "has any": 0.43
  "<platform> _ what": 0.43
  "has & versions: 1": 0.43
  "version <v>": 0.43
  "has & no subject": 0.42
  "it _ to": 0.42
  "<security> on": 0.42
  "on <security>": 0.42
  "<v> vulnerable": 0.42
  "not & no subject": 0.42
  "with all": 0.42
  "<security fixes> & versions: 1": 0.42
  "by any": 0.42
  "^ does & to": 0.42
  "from <p>": 0.41
  "how _ <security>": 0.41
  "why & no subject": 0.41
  "has _ open": 0.41
  "<w> about": 0.41
  "safe _ work": 0.41
  "any & versions: 0": 0.41
  "any <security fixes>": 0.41
  "affected _ any": 0.41
  "'are'": 0.41
  "^ does & for": 0.4
  "with _ <security>": 0.4
  "^ any & it": 0.4
  "to work": 0.4
  "how _ is": 0.4
  "risk & no subject": 0.4
  "about": 0.4
  "<p> _ safe": 0.4
  "safe": 0.39
  "<v> _ any": 0.39
  "'run'": 0.39
  "'in'": 0.39
  "^ does & need": 0.39
  "fix _ all": 0.39
  "to & versions: 1": 0.38
  "on _ <platform version>": 0.38
  "<v> _ <w>": 0.38
  "<p> & versions: 1": 0.38
  "vulnerable on": 0.38
  "<v> _ for": 0.37
  "upgrade from": 0.37
  "<platform version>": 0.37
  "'on'": 0.37
  "next _ any": 0.37
  "what _ affected": 0.37
  "^ is": 0.37
  "<w> _ upgrade": 0.37
  "<v> of": 0.37
  "^ what & <p>": 0.37
  "from _ <v>": 0.37
  "to _ from": 0.37
  "^ does & vulnerable": 0.36
  "what _ about": 0.36
  "we & versions: 0": 0.36
  "'lack'": 0.36
  "^ is & <p>": 0.36
  "^ any & missing": 0.36
  "^ what & affected": 0.36
  "we <p>": 0.36
  "^ is & <w>": 0.36
  "by _ <security>": 0.36
  "why & versions: 0": 0.35
  "<p> _ still": 0.35
  "'lowest'": 0.35
  "^ is & is": 0.35
  "^ what & it": 0.35
  "^ any & <p>": 0.35
  "about <security>": 0.34
  "it & a subject": 0.34
  "'without'": 0.34
  "what first": 0.34
  "next <w>": 0.34
  "<p> <w>": 0.34
  "<v> & versions: 1": 0.34
  "is _ missing": 0.34
  "'next'": 0.34
  "<platform> & versions: 0": 0.33
  "<v>": 0.33
  "^ does & open": 0.33
  "<w> _ version": 0.33
  "'oldest'": 0.32
  "on <p>": 0.32
  "<security> available": 0.32
  "'outstanding'": 0.32
  "<v> & no subject": 0.32
  "'does'": 0.32
  "of _ has": 0.32
  "^ it": 0.32
  "<p> _ not": 0.31
  "subject words: 1": 0.31
  "<security> is": 0.31
  "of & no subject": 0.31
  "work $": 0.31
  "'to'": 0.31
  "on & no subject": 0.31
  "is <p>": 0.31
  "safe _ use": 0.31
  "^ does & version": 0.31
  "we missing": 0.31
  "version with": 0.31
  "how vulnerable": 0.31
  "version not": 0.31
  "<p> <v>": 0.3
  "any <fixed>": 0.3
  "<v> _ <p>": 0.3
  "'insecure'": 0.3
  "latest & versions: 0": 0.3
  "is & a subject": 0.3
  "is": 0.3
  "of _ missing": 0.3
  "we & a subject": 0.3
  "if <p>": 0.3
  "<w> is": 0.29
  "<platform version> & a subject": 0.29
  "is <v>": 0.29
  "to use": 0.29
  "versions: 1": 0.29
  "does <platform>": 0.29
  "we on": 0.29
  "what open": 0.29
  "^ is & still": 0.29
  "should": 0.29
  "risk _ <p>": 0.29
  "<w> _ move": 0.28
  "still & a subject": 0.28
  "^ is & <v>": 0.28
  "^ should": 0.28
  "fix with": 0.28
  "from & versions: 1": 0.28
  "<security> does": 0.28
  "^ how & vulnerable": 0.28
  "^ does & we": 0.28
  "<p> & no subject": 0.28
  "on & versions: 1": 0.28
  "on": 0.27
  "^ is & <security fixes>": 0.27
  "should _ risk": 0.27
  "vulnerable _ we": 0.27
  "with": 0.27
  "fix & versions: 0": 0.27
  "is & versions: 1": 0.27
  "'exposed'": 0.27
  "safe _ <w>": 0.27
  "with & versions: 1": 0.27
  "<security> _ we": 0.27
  "is <platform>": 0.27
  "does _ <platform version>": 0.27
  "what & no subject": 0.27
  "^ any & with": 0.27
  "<w> _ <v>": 0.26
  "vulnerable _ <p>": 0.26
  "it _ safe": 0.26
  "what & versions: 1": 0.26
  "'should'": 0.26
  "<v> _ with": 0.26
  "open with": 0.26
  "we": 0.25
  "about $": 0.25
  "^ is & all": 0.25
  "has $": 0.25
  "about & no subject": 0.25
  "with & no subject": 0.25
  "it & versions: 1": 0.25
  "need to": 0.25
  "vulnerable is": 0.24
  "'latest'": 0.24
  "list _ is": 0.24
  "<v> & a subject": 0.24
  "minimum": 0.24
  "<security fixes> _ missing": 0.24
  "any & a subject": 0.24
  "<p> _ <v>": 0.24
  "on _ <v>": 0.24
  "in": 0.24
  "<platform version> has": 0.24
  "open _ <p>": 0.23
  "^ what & vulnerable": 0.23
  "^ is & about": 0.23
  "<platform> _ has": 0.23
  "does we": 0.23
  "missing <security fixes>": 0.23
  "'secure'": 0.23
  "<security> _ with": 0.23
  "^ how & many": 0.23
  "to & a subject": 0.23
  "safe _ pinned": 0.23
  "how": 0.23
  "'us'": 0.23
  "of & versions: 1": 0.23
  "in we": 0.22
  "use _ <platform>": 0.22
  "is _ safe": 0.22
  "<fixed> $": 0.22
  "<w> _ has": 0.22
  "for & a subject": 0.22
  "not _ <security>": 0.22
  "there any": 0.22
  "we _ <security fixes>": 0.22
  "should & versions: 1": 0.22
  "should we": 0.22
  "how many": 0.22
  "^ any & has": 0.22
  "<p>": 0.22
  "'uptodate'": 0.22
  "'do'": 0.21
  "has _ <security>": 0.21
  "use & versions: 1": 0.21
  "if _ <v>": 0.21
  "<fixed> & versions: 1": 0.21
  "affected & versions: 0": 0.21
  "'stay'": 0.21
  "what _ <p>": 0.21
  "there <security>": 0.21
  "^ what & what": 0.21
  "affected": 0.21
  "in _ of": 0.21
  "<v> for": 0.21
  "not open": 0.2
  "^ any & <v>": 0.2
  "to _ <p>": 0.2
  "any _ with": 0.2
  "'updates'": 0.19
  "^ what & missing": 0.19
  "<p> missing": 0.19
  "still": 0.19
  "'many'": 0.19
  "^ what & about": 0.19
  "is & versions: 0": 0.19
  "version _ vulnerable": 0.19
  "all": 0.19
  "<platform version> _ <w>": 0.19
  "^ what & version": 0.18
  "^ what": 0.18
  "to upgrade": 0.18
  "on _ <p>": 0.18
  "of <p>": 0.18
  "<security> _ <v>": 0.18
  "is & no subject": 0.18
  "risk & a subject": 0.18
  "first <p>": 0.18
  "^ any & to": 0.18
  "missing _ <security fixes>": 0.18
  "latest _ still": 0.18
  "we & no subject": 0.18
  "is _ <platform version>": 0.18
  "'running'": 0.18
  "risk on": 0.18
  "<platform version> & no subject": 0.18
  "<fixed> & no subject": 0.18
  "for _ <p>": 0.17
  "^ what & has": 0.17
  "^ any & we": 0.17
  "^ what & <v>": 0.17
  "to": 0.17
  "any _ <w>": 0.17
  "should & no subject": 0.17
  "what _ is": 0.17
  "has vulnerable": 0.17
  "does _ need": 0.17
  "'worries'": 0.16
  "to pinned": 0.16
  "<platform version> $": 0.16
  "vulnerable & a subject": 0.16
  "^ there": 0.16
  "work & no subject": 0.16
  "<fixed>": 0.16
  "we _ on": 0.15
  "vulnerable _ any": 0.15
  "<p> version": 0.15
  "to _ <platform>": 0.15
  "<security fixes> does": 0.15
  "is _ <p>": 0.15
  "of _ what": 0.15
  "what _ does": 0.15
  "affected & no subject": 0.15
  "'how'": 0.15
  "^ what & first": 0.15
  "<security fixes> & a subject": 0.14
  "^ how & <v>": 0.14
  "'worried'": 0.14
  "it _ <security>": 0.14
  "<platform version> _ any": 0.14
  "^ is & open": 0.14
  "'exist'": 0.14
  "from <security>": 0.14
  "<p> & a subject": 0.14
  "'move'": 0.14
  "it": 0.14
  "<p> _ fix": 0.14
  "in <p>": 0.14
  "we is": 0.14
  "risk in": 0.14
  "'for'": 0.14
  "we _ about": 0.14
  "of _ <security>": 0.14
  "has": 0.13
  "^ what & new": 0.13
  "^ how & how": 0.13
  "^ how & is": 0.13
  "of _ safe": 0.13
  "^ any & in": 0.13
  "version _ <v>": 0.13
  "we _ to": 0.13
  "many": 0.13
  "available in": 0.13
  "what": 0.13
  "<security fixes> $": 0.13
  "^ any & any": 0.13
  "next & a subject": 0.12
  "^ does": 0.12
  "^ any & on": 0.12
  "for": 0.12
  "^ does & <w>": 0.12
  "^ is & yanked": -0.12
  "is <security>": -0.12
  "there $": -0.12
  "list & no subject": -0.12
  "^ what & is": -0.12
  "<platform> & no subject": -0.12
  "^ what & does": -0.12
  "released & versions: 0": -0.13
  "<p> has": -0.13
  "safe _ <platform>": -0.13
  "is _ newer": -0.13
  "fix & versions: 1": -0.13
  "'address'": -0.13
  "'my'": -0.13
  "'you'": -0.13
  "does <p>": -0.13
  "any to": -0.13
  "<v> _ version": -0.13
  "we _ with": -0.14
  "what _ <w>": -0.14
  "it _ <p>": -0.14
  "^ is & use": -0.14
  "'date'": -0.14
  "it & versions: 0": -0.14
  "how about": -0.14
  "^ what & safe": -0.14
  "it _ <v>": -0.14
  "all & versions: 0": -0.14
  "safe upgrade": -0.14
  "'this'": -0.15
  "for <p>": -0.15
  "removed": -0.15
  "is fix": -0.15
  "'releases'": -0.15
  "next & no subject": -0.15
  "new": -0.15
  "you & versions: 0": -0.15
  "<security fixes> _ in": -0.15
  "<p> on": -0.15
  "^ when & does": -0.16
  "released $": -0.16
  "'anything'": -0.16
  "version & versions: 0": -0.16
  "'will'": -0.16
  "^ what & we": -0.16
  "to & versions: 2 or more": -0.17
  "of _ <v>": -0.17
  "'up'": -0.17
  "^ is & new": -0.17
  "of _ version": -0.17
  "latest $": -0.18
  "for <platform>": -0.18
  "for _ <v>": -0.18
  "any newer": -0.18
  "on _ fix": -0.19
  "<w> on": -0.19
  "when does": -0.19
  "when _ <p>": -0.19
  "<p> & versions: 0": -0.19
  "^ when & <w>": -0.19
  "'behind'": -0.19
  "we use": -0.19
  "for & versions: 0": -0.19
  "safe with": -0.2
  "<v> _ we": -0.2
  "when & no subject": -0.2
  "since & versions: 1": -0.2
  "^ how & about": -0.2
  "has & a subject": -0.2
  "newer $": -0.2
  "we _ latest": -0.2
  "date & no subject": -0.2
  "you": -0.21
  "still _ to": -0.21
  "^ does & fix": -0.21
  "'into'": -0.22
  "in _ <v>": -0.22
  "link & versions: 1": -0.22
  "safe & versions: 0": -0.22
  "to <v>": -0.23
  "new & versions: 0": -0.23
  "does & versions: 0": -0.23
  "<platform> <security>": -0.23
  "'patch'": -0.23
  "it on": -0.24
  "versions & versions: 0": -0.24
  "newer & versions: 0": -0.24
  "will": -0.24
  "^ what & on": -0.24
  "of & versions: 0": -0.24
  "<breaking>": -0.24
  "^ we": -0.24
  "to _ <w>": -0.25
  "link & no subject": -0.25
  "newer": -0.25
  "newer & no subject": -0.26
  "'and'": -0.26
  "'can'": -0.26
  "^ when & <p>": -0.26
  "<w> & versions: 0": -0.26
  "'last'": -0.26
  "<v> to": -0.26
  "<v> _ <v>": -0.26
  "<p> _ any": -0.26
  "in & a subject": -0.26
  "changes & versions: 1": -0.27
  "<p> _ we": -0.27
  "fix _ <security>": -0.27
  "what _ <v>": -0.27
  "what _ version": -0.27
  "affected $": -0.28
  "yanked & versions: 1": -0.28
  "has & versions: 0": -0.28
  "version any": -0.28
  "what about": -0.28
  "can": -0.28
  "last": -0.29
  "support": -0.29
  "<v> _ <platform>": -0.29
  "when & a subject": -0.29
  "versions & no subject": -0.3
  "date & versions: 1": -0.3
  "new & a subject": -0.31
  "use & versions: 0": -0.31
  "and": -0.32
  "<security> _ <w>": -0.32
  "vulnerable to": -0.32
  "<security> _ on": -0.32
  "<security> version": -0.33
  "what version": -0.34
  "vulnerable <w>": -0.34
  "'were'": -0.34
  "since": -0.35
  "does & a subject": -0.35
  "yanked & no subject": -0.35
  "<platform> _ to": -0.35
  "<platform version> & versions: 1": -0.36
  "changes & no subject": -0.36
  "<w> _ <platform>": -0.36
  "<w> in": -0.36
  "to <p>": -0.36
  "latest & versions: 1": -0.36
  "<p> & versions: 2 or more": -0.37
  "^ when": -0.37
  "when & versions: 0": -0.38
  "^ when & when": -0.38
  "for we": -0.38
  "to _ <security>": -0.39
  "<p> _ <platform>": -0.39
  "date": -0.39
  "to $": -0.4
  "on <platform>": -0.41
  "upgrade": -0.41
  "'that'": -0.41
  "what <p>": -0.42
  "it $": -0.42
  "link": -0.43
  "<v> & versions: 2 or more": -0.43
  "has <p>": -0.44
  "versions: 2 or more": -0.44
  "<w> $": -0.44
  "released & versions: 1": -0.44
  "yanked $": -0.45
  "<p> _ version": -0.45
  "is in": -0.45
  "versions": -0.46
  "upgrade & versions: 0": -0.47
  "has _ has": -0.47
  "^ what & fix": -0.47
  "is <w>": -0.47
  "versions: 0": -0.47
  "released & no subject": -0.48
  "yanked": -0.49
  "'has'": -0.49
  "when": -0.5
  "^ has": -0.5
  "^ is & upgrade": -0.5
  "'when'": -0.5
  "what does": -0.52
  "changes": -0.52
  "^ what & in": -0.53
  "upgrade $": -0.55
  "upgrade & no subject": -0.55
  "has <w>": -0.57
  "what _ we": -0.61
  "released": -0.61
  "'fix'": -0.63
  "<platform> $": -0.67
  "period": -0.78
  "'changes'": -0.82
  "<v> version": -0.85
  "subject words: 3": -0.91
  "'was'": -0.93
  "code": -0.97
  "'fixed'": -1.0
  "'did'": -1.04
  "'release'": -1.04
  "what is": -1.05
  "^ safe": -1.06
  "version $": -1.23
  "<platform> & versions: 1": -1.32
  "ref": -1.46
link:
  "^ link": 1.59
  "'link'": 1.58
  "link": 1.52
  "link $": 1.5
  "link & no subject": 1.47
  "link & versions: 1": 1.43
  "link & versions: 0": 1.3
  "changes link": 1.2
  "'url'": 1.18
  "changes & a subject": 1.13
  "^ where": 1.11
  "'where'": 1.09
  "where": 1.08
  "link _ <p>": 1.03
  "where _ we": 1.01
  "link for": 0.99
  "changes": 0.98
  "version _ link": 0.95
  "'notes'": 0.94
  "changes _ for": 0.94
  "where & versions: 1": 0.92
  "where can": 0.92
  "'changelog'": 0.91
  "changes & versions: 1": 0.9
  "where & no subject": 0.87
  "'read'": 0.86
  "link & a subject": 0.79
  "^ is & link": 0.78
  "version changes": 0.76
  "where & a subject": 0.76
  "link to": 0.76
  "changes & versions: 0": 0.75
  "where & versions: 0": 0.73
  "changes & no subject": 0.71
  "can & versions: 1": 0.64
  "link _ <v>": 0.61
  "can": 0.57
  "'can'": 0.56
  "list about": 0.55
  "'release'": 0.55
  "<v> link": 0.55
  "has link": 0.54
  "'i'": 0.53
  "of <p>": 0.52
  "we list": 0.51
  "can _ list": 0.49
  "where is": 0.48
  "can we": 0.48
  "for <p>": 0.47
  "you & versions: 1": 0.47
  "changes of": 0.47
  "to & no subject": 0.47
  "for": 0.44
  "version & versions: 1": 0.44
  "for & no subject": 0.44
  "of _ link": 0.43
  "link _ <w>": 0.42
  "changes _ of": 0.42
  "of": 0.42
  "'got'": 0.41
  "link of": 0.41
  "of & a subject": 0.4
  "we _ about": 0.4
  "'you'": 0.38
  "of & versions: 0": 0.38
  "^ what & changes": 0.37
  "'for'": 0.37
  "we & versions: 1": 0.37
  "is changes": 0.37
  "^ what & link": 0.36
  "^ has": 0.35
  "for & versions: 1": 0.34
  "<p> _ link": 0.33
  "link <p>": 0.33
  "'of'": 0.33
  "can & a subject": 0.32
  "can & no subject": 0.31
  "where _ changes": 0.31
  "list to": 0.3
  "changes _ <p>": 0.3
  "list _ on": 0.29
  "for _ <v>": 0.29
  "list _ <p>": 0.29
  "'send'": 0.29
  "of & versions: 1": 0.28
  "^ does & changes": 0.28
  "to on": 0.28
  "<p> & versions: 1": 0.27
  "<v> & versions: 1": 0.26
  "you link": 0.26
  "we _ to": 0.24
  "list & versions: 1": 0.23
  "^ changes": 0.23
  "link _ changes": 0.23
  "has & no subject": 0.23
  "can you": 0.23
  "about & versions: 1": 0.22
  "versions: 1": 0.22
  "^ can & you": 0.22
  "link _ to": 0.22
  "<p> $": 0.22
  "^ is & of": 0.21
  "link _ it": 0.21
  "you & no subject": 0.2
  "is <w>": 0.2
  "link we": 0.2
  "you": 0.2
  "you _ changes": 0.2
  "^ does & link": 0.18
  "for _ <p>": 0.17
  "<w> _ can": 0.17
  "<v> changes": 0.16
  "<v> _ changes": 0.16
  "to changes": 0.16
  "about <p>": 0.16
  "is _ changes": 0.15
  "subject words: 0": 0.15
  "can _ link": 0.15
  "you has": 0.15
  "about _ <v>": 0.15
  "<w> & versions: 1": 0.14
  "for latest": 0.14
  "of & no subject": 0.14
  "you _ version": 0.13
  "to it": 0.13
  "<v> & no subject": 0.13
  "what _ changes": 0.13
  "is _ of": 0.12
  "list": 0.12
  "is & versions: 0": -0.12
  "it": -0.12
  "^ any & any": -0.12
  "date": -0.13
  "use": -0.13
  "to & versions: 2 or more": -0.13
  "fix $": -0.13
  "'and'": -0.13
  "^ does": -0.13
  "^ what & in": -0.13
  "move": -0.13
  "still": -0.13
  "^ any": -0.14
  "on": -0.14
  "^ what & does": -0.14
  "<platform> & versions: 1": -0.14
  "^ does & <w>": -0.14
  "how & versions: 0": -0.15
  "^ what & version": -0.15
  "<security> & versions: 1": -0.15
  "^ does & does": -0.15
  "^ can": -0.15
  "<v> to": -0.15
  "^ when & does": -0.15
  "'fixed'": -0.15
  "<security> & no subject": -0.16
  "need": -0.16
  "when _ <p>": -0.16
  "subject words: 3": -0.16
  "versions": -0.16
  "and": -0.17
  "^ what & is": -0.17
  "'any'": -0.17
  "when does": -0.17
  "'version'": -0.17
  "^ when & <w>": -0.18
  "for $": -0.18
  "<v> _ <v>": -0.18
  "'see'": -0.19
  "version $": -0.2
  "<p> & a subject": -0.2
  "<p> _ <w>": -0.2
  "fix & versions: 0": -0.2
  "in & no subject": -0.2
  "is <p>": -0.21
  "how & no subject": -0.21
  "is": -0.22
  "period": -0.22
  "released": -0.22
  "versions: 0": -0.22
  "'with'": -0.22
  "version & versions: 0": -0.22
  "^ can & list": -0.22
  "<p> & versions: 2 or more": -0.23
  "^ when & <p>": -0.23
  "'was'": -0.24
  "any & no subject": -0.24
  "has & a subject": -0.24
  "'it'": -0.25
  "^ what & we": -0.26
  "ref": -0.27
  "when & a subject": -0.27
  "with": -0.28
  "'which'": -0.29
  "<w> & a subject": -0.29
  "^ how & how": -0.29
  "^ how": -0.29
  "<w>": -0.29
  "<v> & versions: 2 or more": -0.29
  "is & no subject": -0.3
  "in & versions: 1": -0.3
  "<security>": -0.3
  "versions: 2 or more": -0.31
  "^ what & <w>": -0.31
  "in & versions: 0": -0.31
  "'does'": -0.31
  "to & a subject": -0.32
  "how": -0.32
  "in <p>": -0.32
  "^ <p>": -0.32
  "upgrade": -0.33
  "'how'": -0.33
  "does & a subject": -0.34
  "<w> link": -0.34
  "^ when": -0.34
  "<w> _ <w>": -0.34
  "^ when & when": -0.35
  "any": -0.35
  "what & a subject": -0.36
  "when & versions: 0": -0.36
  "does & versions: 0": -0.36
  "^ list": -0.37
  "<p> & versions: 0": -0.38
  "what & no subject": -0.38
  "fix & a subject": -0.38
  "in & a subject": -0.4
  "'we'": -0.4
  "fix": -0.41
  "^ what & <p>": -0.41
  "does": -0.41
  "<w> & versions: 0": -0.41
  "code": -0.42
  "when": -0.42
  "'did'": -0.42
  "does <p>": -0.42
  "^ can & we": -0.43
  "'when'": -0.43
  "subject words: 2": -0.45
  "^ what & what": -0.51
  "what": -0.52
  "^ what": -0.53
  "'in'": -0.53
  "in": -0.54
  "what & versions: 0": -0.54
  "'what'": -0.57
  "'links'": -0.58
latest:
  "about <p>": 1.53
  "latest _ <v>": 1.44
  "latest & versions: 1": 1.36
  "<p> on": 1.32
  "new version": 1.21
  "what latest": 1.15
  "newer & versions: 1": 1.14
  "<p> _ any": 1.14
  "<w> _ <p>": 1.14
  "<p> to": 1.13
  "latest $": 1.12
  "<w> for": 1.1
  "'out'": 1.1
  "newer": 1.1
  "'up'": 1.06
  "'currently'": 1.04
  "newer & no subject": 1.03
  "'newer'": 1.01
  "<p> latest": 1.0
  "^ is & date": 1.0
  "^ when & version": 0.97
  "'newest'": 0.97
  "'last'": 0.96
  "version is": 0.95
  "what about": 0.95
  "what _ is": 0.93
  "is _ to": 0.91
  "^ how & newer": 0.9
  "'and'": 0.9
  "what _ to": 0.9
  "^ is & newer": 0.89
  "to $": 0.89
  "newer is": 0.89
  "'behind'": 0.89
  "<p> $": 0.89
  "and <p>": 0.89
  "what _ last": 0.85
  "'recent'": 0.85
  "^ latest": 0.84
  "'patch'": 0.83
  "latest & no subject": 0.83
  "version _ <p>": 0.83
  "last": 0.83
  "and _ <p>": 0.83
  "^ what & on": 0.83
  "version in": 0.82
  "version $": 0.81
  "latest _ and": 0.81
  "newer _ <v>": 0.8
  "latest": 0.8
  "'anything'": 0.77
  "released & versions: 0": 0.77
  "newer <p>": 0.76
  "any newer": 0.75
  "<p> & versions: 0": 0.74
  "^ is & we": 0.74
  "^ what & about": 0.74
  "'did'": 0.73
  "newer & a subject": 0.73
  "prerelease": 0.72
  "there new": 0.72
  "'these'": 0.72
  "<v> in": 0.72
  "for <p>": 0.72
  "is we": 0.71
  "on $": 0.7
  "<p> & no subject": 0.7
  "stable & versions: 0": 0.69
  "prerelease & versions: 0": 0.69
  "about & versions: 0": 0.68
  "<p> _ version": 0.67
  "<w> last": 0.67
  "last & versions: 1": 0.67
  "'at'": 0.66
  "^ when & latest": 0.66
  "^ any & newer": 0.65
  "we newer": 0.65
  "^ what & stable": 0.64
  "^ we": 0.64
  "<p> _ it": 0.64
  "last released": 0.64
  "prerelease & no subject": 0.64
  "last version": 0.64
  "released any": 0.63
  "and & versions: 0": 0.63
  "^ has": 0.63
  "last & a subject": 0.63
  "many _ newer": 0.63
  "<p> released": 0.63
  "version & versions: 0": 0.63
  "<p> prerelease": 0.62
  "version any": 0.62
  "^ is & latest": 0.61
  "last <w>": 0.61
  "in & versions: 1": 0.61
  "latest version": 0.6
  "released": 0.6
  "stable": 0.6
  "and": 0.6
  "^ last": 0.6
  "^ is & <v>": 0.6
  "on & versions: 0": 0.6
  "is _ newer": 0.59
  "what _ on": 0.59
  "^ there": 0.59
  "prerelease $": 0.59
  "has <p>": 0.59
  "<p>": 0.58
  "version _ version": 0.58
  "'stable'": 0.58
  "'uptodate'": 0.58
  "it $": 0.57
  "'release'": 0.57
  "last & no subject": 0.57
  "'later'": 0.57
  "<v> _ it": 0.57
  "has _ version": 0.57
  "newer version": 0.56
  "'old'": 0.56
  "'whats'": 0.55
  "any & versions: 1": 0.55
  "many versions": 0.55
  "how newer": 0.55
  "^ what & to": 0.54
  "^ how & <p>": 0.54
  "how _ versions": 0.54
  "newer & versions: 0": 0.54
  "it latest": 0.54
  "^ how & is": 0.53
  "any $": 0.53
  "version": 0.52
  "newer _ <p>": 0.52
  "versions newer": 0.52
  "latest stable": 0.52
  "version & no subject": 0.52
  "is & versions: 1": 0.51
  "^ how & versions": 0.51
  "^ what & it": 0.51
  "what _ <p>": 0.5
  "last & versions: 0": 0.5
  "we & versions: 1": 0.5
  "when _ latest": 0.5
  "there _ version": 0.49
  "'new'": 0.49
  "still & versions: 1": 0.49
  "there newer": 0.49
  "versions _ is": 0.49
  "'version'": 0.49
  "latest _ in": 0.48
  "'we'": 0.48
  "there _ newer": 0.48
  "^ what & latest": 0.48
  "^ pinned": 0.47
  "does _ last": 0.46
  "last _ <v>": 0.46
  "it & versions: 1": 0.46
  "'latest'": 0.46
  "^ what & pinned": 0.46
  "date & no subject": 0.45
  "on it": 0.45
  "<p> _ released": 0.44
  "is _ stable": 0.44
  "latest _ <p>": 0.43
  "for & a subject": 0.43
  "there": 0.42
  "latest _ of": 0.42
  "^ when & does": 0.41
  "to it": 0.41
  "version of": 0.41
  "'there'": 0.41
  "of _ version": 0.41
  "and for": 0.41
  "^ when & last": 0.4
  "and & no subject": 0.4
  "'still'": 0.4
  "^ <p>": 0.4
  "<p> last": 0.4
  "version new": 0.4
  "^ does & any": 0.39
  "<p> _ new": 0.39
  "<platform version> _ newer": 0.38
  "date": 0.38
  "any": 0.38
  "released & a subject": 0.38
  "released & no subject": 0.38
  "there & no subject": 0.38
  "<v> version": 0.37
  "latest & a subject": 0.37
  "where _ <p>": 0.37
  "'am'": 0.37
  "about": 0.37
  "<platform version> version": 0.36
  "latest & versions: 0": 0.36
  "'are'": 0.36
  "version _ is": 0.36
  "^ is & prerelease": 0.35
  "is _ latest": 0.35
  "<platform> <platform version>": 0.35
  "still date": 0.35
  "^ when & <p>": 0.35
  "many & versions: 1": 0.35
  "<p> _ pinned": 0.34
  "^ is & with": 0.34
  "'about'": 0.34
  "^ what & last": 0.34
  "is _ on": 0.34
  "is last": 0.33
  "work <p>": 0.33
  "'something'": 0.33
  "still _ version": 0.33
  "date version": 0.33
  "stable version": 0.33
  "safe _ version": 0.33
  "when & versions: 0": 0.33
  "subject words: 0": 0.33
  "has <v>": 0.33
  "and is": 0.32
  "when does": 0.32
  "we has": 0.32
  "^ and": 0.32
  "follow & versions: 1": 0.32
  "version released": 0.31
  "'come'": 0.31
  "is there": 0.31
  "^ work": 0.31
  "for & versions: 0": 0.3
  "is _ <w>": 0.3
  "on": 0.3
  "stable & a subject": 0.3
  "versions & versions: 1": 0.3
  "there & versions: 1": 0.3
  "what version": 0.3
  "has _ released": 0.3
  "'has'": 0.29
  "<v> _ <w>": 0.29
  "work _ <v>": 0.29
  "and _ there": 0.29
  "released there": 0.29
  "new & versions: 0": 0.29
  "<v> _ we": 0.29
  "'one'": 0.28
  "latest on": 0.28
  "<platform> _ version": 0.28
  "'many'": 0.28
  "^ any & <v>": 0.28
  "^ what & <w>": 0.28
  "on pinned": 0.28
  "^ is & still": 0.27
  "^ when & released": 0.27
  "'is'": 0.27
  "^ <w>": 0.27
  "any & a subject": 0.26
  "last _ version": 0.25
  "^ how & about": 0.25
  "^ does & released": 0.24
  "there _ prerelease": 0.24
  "where": 0.24
  "how _ <p>": 0.24
  "in $": 0.24
  "latest _ released": 0.24
  "<p> _ is": 0.24
  "about & no subject": 0.23
  "^ does & <p>": 0.23
  "there & versions: 0": 0.23
  "<p> _ prerelease": 0.23
  "<p> _ date": 0.23
  "version & a subject": 0.23
  "to & versions: 0": 0.22
  "we latest": 0.22
  "where & versions: 0": 0.22
  "stable & no subject": 0.22
  "^ is & there": 0.21
  "'where'": 0.21
  "follow latest": 0.21
  "^ is & use": 0.21
  "^ does & new": 0.21
  "^ is & it": 0.21
  "in _ latest": 0.21
  "version prerelease": 0.21
  "released $": 0.21
  "and _ is": 0.21
  "is newer": 0.21
  "^ is & <w>": 0.21
  "prerelease released": 0.2
  "^ does & does": 0.2
  "what <p>": 0.2
  "<w> _ version": 0.2
  "'current'": 0.2
  "how about": 0.2
  "pinned": 0.2
  "pinned on": 0.2
  "date it": 0.19
  "follow _ <p>": 0.19
  "how & versions: 1": 0.19
  "latest _ <w>": 0.18
  "and & a subject": 0.18
  "latest _ prerelease": 0.18
  "<v> _ newer": 0.18
  "'tell'": 0.18
  "newer it": 0.18
  "we _ with": 0.18
  "^ any & <platform version>": 0.18
  "has _ in": 0.18
  "is _ <p>": 0.18
  "<p> and": 0.18
  "'candidate'": 0.17
  "where is": 0.17
  "<p> _ in": 0.17
  "^ what & <p>": 0.17
  "date & versions: 0": 0.17
  "newer _ of": 0.17
  "version & versions: 1": 0.17
  "any & no subject": 0.17
  "^ is & <p>": 0.16
  "any _ it": 0.16
  "on & no subject": 0.16
  "since it": 0.16
  "when": 0.16
  "there _ since": 0.16
  "'rc'": 0.16
  "still & no subject": 0.16
  "in & no subject": 0.16
  "we is": 0.16
  "we _ for": 0.16
  "pinned & no subject": 0.15
  "on & a subject": 0.15
  "<v> $": 0.15
  "last _ in": 0.15
  "any since": 0.15
  "what date": 0.15
  "<platform version> & versions: 0": 0.15
  "does <p>": 0.15
  "pinned _ <platform>": 0.15
  "<p> version": 0.14
  "<platform> _ is": 0.14
  "^ where": 0.14
  "what & a subject": 0.14
  "latest with": 0.14
  "newer _ version": 0.14
  "any _ <v>": 0.14
  "versions: 1": 0.14
  "^ how & how": 0.14
  "<w> date": 0.13
  "how _ is": 0.13
  "for _ how": 0.13
  "is _ new": 0.12
  "to pinned": 0.12
  "^ does": 0.12
  "^ what & is": 0.12
  "^ is & of": 0.12
  "'runs'": 0.12
  "we _ <p>": 0.12
  "how & a subject": 0.12
  "date & versions: 1": 0.12
  "<security> & a subject": -0.12
  "^ is & fix": -0.12
  "<p> _ <breaking>": -0.12
  "<p> _ <v>": -0.13
  "'do'": -0.13
  "^ when & <breaking>": -0.13
  "does _ <v>": -0.13
  "next <p>": -0.13
  "is & versions: 0": -0.13
  "to & versions: 2 or more": -0.13
  "of & versions: 0": -0.13
  "'list'": -0.13
  "'notes'": -0.13
  "upgrade & a subject": -0.13
  "subject words: 4": -0.14
  "not": -0.14
  "in _ <p>": -0.14
  "^ risk": -0.14
  "list & a subject": -0.14
  "<w> is": -0.14
  "'releases'": -0.14
  "removed": -0.15
  "new $": -0.15
  "'from'": -0.15
  "on _ <v>": -0.15
  "has": -0.15
  "<p> _ deprecated": -0.15
  "deprecated & no subject": -0.15
  "has & versions: 0": -0.15
  "from": -0.15
  "to _ <w>": -0.15
  "fix & versions: 1": -0.16
  "'show'": -0.16
  "last _ versions": -0.16
  "upgrade & versions: 0": -0.16
  "we <p>": -0.16
  "how does": -0.16
  "<platform>": -0.17
  "follow _ is": -0.17
  "summary & no subject": -0.17
  "follow & versions: 0": -0.17
  "what is": -0.17
  "<platform> & no subject": -0.17
  "last _ any": -0.17
  "safe & versions: 1": -0.17
  "we use": -0.18
  "<security fixes>": -0.18
  "'can'": -0.18
  "move": -0.18
  "'were'": -0.18
  "has <w>": -0.18
  "^ is & what": -0.18
  "projects & versions: 0": -0.19
  "still & versions: 0": -0.19
  "when & versions: 1": -0.19
  "projects": -0.19
  "'shipped'": -0.19
  "has _ is": -0.19
  "<platform> & versions: 1": -0.19
  "we & versions: 0": -0.19
  "<w> in": -0.2
  "^ is & vulnerable": -0.2
  "fix $": -0.2
  "<platform> _ <p>": -0.2
  "any new": -0.2
  "<v> _ <v>": -0.2
  "still $": -0.2
  "is _ it": -0.2
  "'or'": -0.21
  "'will'": -0.21
  "does we": -0.21
  "next _ version": -0.21
  "^ does & what": -0.21
  "<platform> $": -0.21
  "can": -0.22
  "upgrade & no subject": -0.22
  "you _ what": -0.22
  "summary & versions: 0": -0.22
  "'use'": -0.22
  "for $": -0.22
  "vulnerable & versions: 0": -0.23
  "what & no subject": -0.23
  "'fixed'": -0.23
  "follow what": -0.23
  "'yet'": -0.23
  "work & versions: 0": -0.23
  "risk": -0.23
  "what _ we": -0.23
  "to & versions: 1": -0.23
  "'been'": -0.23
  "'first'": -0.24
  "is _ version": -0.24
  "<w> latest": -0.24
  "is new": -0.25
  "^ how & does": -0.25
  "vulnerable & no subject": -0.25
  "it on": -0.25
  "notable": -0.25
  "notable & no subject": -0.25
  "replace & versions: 0": -0.25
  "subject words: 3": -0.25
  "'describe'": -0.25
  "does & versions: 1": -0.26
  "<p> & versions: 2 or more": -0.26
  "need": -0.27
  "will": -0.27
  "missing": -0.27
  "link": -0.27
  "^ is & next": -0.27
  "released & versions: 1": -0.27
  "use & versions: 0": -0.27
  "version for": -0.27
  "<p> pinned": -0.28
  "version date": -0.28
  "subject words: 2": -0.28
  "what new": -0.28
  "'support'": -0.28
  "fix & versions: 0": -0.28
  "in latest": -0.28
  "replace & a subject": -0.29
  "latest _ versions": -0.29
  "what does": -0.29
  "^ what & versions": -0.29
  "^ what & <platform>": -0.29
  "<w> _ <w>": -0.29
  "has & no subject": -0.29
  "support & versions: 0": -0.3
  "changes & versions: 0": -0.3
  "is any": -0.3
  "'coming'": -0.31
  "deprecated": -0.31
  "for & no subject": -0.31
  "list _ <p>": -0.31
  "<breaking> & versions: 0": -0.32
  "about _ <p>": -0.32
  "<p> it": -0.33
  "<v> & versions: 2 or more": -0.33
  "'next'": -0.33
  "versions: 2 or more": -0.33
  "replace": -0.33
  "changes & no subject": -0.33
  "^ is & <security>": -0.34
  "summary": -0.34
  "'fix'": -0.34
  "list": -0.34
  "deprecated & versions: 0": -0.34
  "and $": -0.34
  "<p> is": -0.35
  "'our'": -0.35
  "versions & no subject": -0.37
  "in & a subject": -0.37
  "'it'": -0.37
  "what we": -0.38
  "^ what & new": -0.39
  "we about": -0.39
  "about $": -0.4
  "^ is & in": -0.4
  "'pin'": -0.4
  "about latest": -0.4
  "'what'": -0.4
  "to latest": -0.41
  "support & no subject": -0.41
  "first & no subject": -0.41
  "<security> $": -0.42
  "you & versions: 0": -0.42
  "on & versions: 1": -0.43
  "<v> to": -0.44
  "'outdated'": -0.44
  "fix & a subject": -0.44
  "upgrade": -0.44
  "<security> & versions: 1": -0.46
  "vulnerable": -0.46
  "<security> & versions: 0": -0.46
  "list _ about": -0.48
  "<p> _ for": -0.48
  "support": -0.49
  "fix": -0.49
  "first & versions: 0": -0.5
  "versions": -0.51
  "for & versions: 1": -0.51
  "changes": -0.52
  "^ what & we": -0.52
  "list & versions: 0": -0.53
  "^ what & does": -0.55
  "<breaking> & no subject": -0.55
  "first": -0.57
  "what _ version": -0.61
  "'any'": -0.61
  "<breaking>": -0.66
  "latest _ has": -0.66
  "version has": -0.67
  "'does'": -0.69
  "next & no subject": -0.71
  "versions $": -0.73
  "<security> & no subject": -0.76
  "what _ <w>": -0.76
  "is _ and": -0.77
  "<p> versions": -0.78
  "'was'": -0.78
  "next & versions: 0": -0.79
  "in & versions: 0": -0.79
  "<security>": -0.82
  "code": -0.83
  "next": -0.86
  "versions & versions: 0": -0.92
  "^ what & for": -0.93
  "ref": -1.17
  "period": -1.61
first:
  "first": 1.51
  "first & versions: 0": 1.49
  "first version": 1.46
  "first & no subject": 1.31
  "'first'": 1.24
  "is first": 1.19
  "first _ of": 1.18
  "'earliest'": 1.15
  "^ when & first": 1.14
  "'was'": 1.11
  "^ what & first": 1.08
  "is _ first": 1.07
  "what first": 0.99
  "is <p>": 0.95
  "first <p>": 0.95
  "first _ version": 0.92
  "first & a subject": 0.91
  "when _ <p>": 0.91
  "what _ first": 0.83
  "first released": 0.79
  "<p> _ you": 0.77
  "version of": 0.75
  "^ when & <p>": 0.74
  "when is": 0.71
  "'published'": 0.69
  "you has": 0.67
  "<p> first": 0.65
  "<p> _ released": 0.64
  "version $": 0.64
  "^ when & released": 0.63
  "version & versions: 0": 0.63
  "what _ version": 0.62
  "^ when & is": 0.62
  "released $": 0.59
  "version you": 0.59
  "'oldest'": 0.58
  "<w> _ first": 0.57
  "first _ <p>": 0.56
  "has $": 0.52
  "is & versions: 0": 0.52
  "version _ <p>": 0.51
  "released & no subject": 0.51
  "you & versions: 0": 0.51
  "'you'": 0.5
  "is _ version": 0.5
  "<p> & versions: 0": 0.48
  "<w> _ is": 0.47
  "of & versions: 0": 0.44
  "what is": 0.43
  "when & no subject": 0.42
  "^ what & version": 0.41
  "you": 0.39
  "'whats'": 0.38
  "when & versions: 0": 0.34
  "^ first": 0.28
  "^ what & is": 0.28
  "version & no subject": 0.27
  "^ when": 0.26
  "released & versions: 0": 0.26
  "released": 0.24
  "^ is & first": 0.23
  "^ what & you": 0.23
  "when _ first": 0.21
  "to _ what": 0.19
  "when": 0.18
  "version <p>": 0.18
  "of & no subject": 0.17
  "version": 0.16
  "^ when & <w>": 0.16
  "^ when & when": 0.16
  "'release'": 0.16
  "is & no subject": 0.14
  "'when'": 0.13
  "^ <w>": 0.12
  "is _ <p>": 0.12
  "on & versions: 0": -0.12
  "<security> & versions: 1": -0.12
  "changes": -0.12
  "use": -0.13
  "to & versions: 2 or more": -0.13
  "fix $": -0.13
  "^ any": -0.13
  "what _ of": -0.13
  "^ what & in": -0.13
  "new & a subject": -0.13
  "upgrade & a subject": -0.14
  "<security> & versions: 0": -0.14
  "and": -0.14
  "safe": -0.14
  "new & versions: 0": -0.14
  "^ what & does": -0.14
  "<v> to": -0.14
  "^ what & <platform>": -0.14
  "for <p>": -0.15
  "versions": -0.15
  "period": -0.15
  "'fixed'": -0.16
  "^ how": -0.16
  "^ when & does": -0.16
  "in & no subject": -0.16
  "has": -0.16
  "^ how & how": -0.16
  "<platform> $": -0.16
  "'i'": -0.16
  "for & versions: 1": -0.17
  "'any'": -0.17
  "<platform> & a subject": -0.17
  "<p> _ for": -0.17
  "'are'": -0.17
  "how": -0.17
  "has & versions: 1": -0.18
  "<v> _ <v>": -0.18
  "when does": -0.18
  "'it'": -0.18
  "^ is & <p>": -0.18
  "what & a subject": -0.18
  "'new'": -0.19
  "<w> _ <w>": -0.19
  "'how'": -0.19
  "subject words: 3": -0.19
  "of & a subject": -0.2
  "latest <p>": -0.2
  "^ does & <w>": -0.2
  "<p> _ <w>": -0.2
  "it & no subject": -0.2
  "version for": -0.2
  "<p>": -0.2
  "fix & versions: 0": -0.21
  "^ does & <v>": -0.21
  "it & a subject": -0.21
  "'what'": -0.21
  "on & versions: 1": -0.21
  "'do'": -0.22
  "<security> $": -0.22
  "<p> & versions: 2 or more": -0.22
  "on & a subject": -0.22
  "we & versions: 0": -0.22
  "versions: 0": -0.23
  "any & no subject": -0.24
  "<p> _ to": -0.24
  "is released": -0.24
  "in & versions: 1": -0.26
  "<platform version> $": -0.26
  "^ does & <p>": -0.26
  "<security> & no subject": -0.26
  "<w> & versions: 0": -0.26
  "for & versions: 0": -0.26
  "'does'": -0.27
  "<platform version> & no subject": -0.27
  "when _ released": -0.28
  "<p> _ <v>": -0.28
  "'latest'": -0.28
  "to & no subject": -0.28
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "<p> & a subject": -0.29
  "it & versions: 0": -0.29
  "in <p>": -0.29
  "versions: 2 or more": -0.3
  "'with'": -0.3
  "latest & no subject": -0.31
  "<w> $": -0.31
  "to & a subject": -0.31
  "we & no subject": -0.31
  "new": -0.31
  "to & versions: 1": -0.31
  "in & versions: 0": -0.31
  "<v> _ <p>": -0.31
  "of & versions: 1": -0.32
  "^ what & we": -0.32
  "with": -0.32
  "latest & versions: 0": -0.32
  "version <v>": -0.32
  "subject words: 0": -0.33
  "what & versions: 1": -0.34
  "'which'": -0.35
  "any": -0.35
  "does & no subject": -0.35
  "^ does": -0.36
  "does & versions: 1": -0.36
  "<platform version> & versions: 0": -0.36
  "^ does & does": -0.37
  "^ is & <v>": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "^ is & is": -0.38
  "we & versions: 1": -0.38
  "latest": -0.38
  "'is'": -0.38
  "upgrade": -0.39
  "we & a subject": -0.39
  "^ what & <v>": -0.39
  "does <p>": -0.39
  "<platform> <platform version>": -0.39
  "^ is": -0.4
  "'did'": -0.4
  "'we'": -0.4
  "in & a subject": -0.4
  "fix": -0.41
  "on": -0.41
  "for": -0.41
  "for & no subject": -0.41
  "<security>": -0.42
  "<platform version>": -0.42
  "version & versions: 1": -0.43
  "subject words: 1": -0.43
  "^ <p>": -0.44
  "to": -0.44
  "code": -0.45
  "it": -0.46
  "<w>": -0.47
  "<w> & a subject": -0.47
  "does & versions: 0": -0.48
  "subject words: 2": -0.48
  "does & a subject": -0.48
  "we": -0.48
  "^ what & released": -0.49
  "'for'": -0.49
  "is & versions: 1": -0.5
  "'in'": -0.51
  "always": -0.51
  "in": -0.51
  "what version": -0.51
  "'to'": -0.52
  "<w> & versions: 1": -0.53
  "ref": -0.55
  "<platform> & no subject": -0.57
  "<platform> & versions: 0": -0.59
  "<v> & a subject": -0.59
  "does": -0.6
  "<v> $": -0.63
  "<p> <v>": -0.64
  "<platform>": -0.65
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<v>": -0.73
date:
  "'date'": 1.27
  "date": 1.18
  "it released": 1.16
  "still $": 1.15
  "date & versions: 1": 1.03
  "date for": 1.0
  "<v> available": 1.0
  "date & a subject": 1.0
  "date _ <p>": 0.99
  "^ what & date": 0.98
  "date & no subject": 0.97
  "released & versions: 1": 0.96
  "there <p>": 0.96
  "^ does & available": 0.95
  "when & versions: 1": 0.93
  "does _ <v>": 0.89
  "'exist'": 0.89
  "released $": 0.89
  "available $": 0.86
  "'yet'": 0.86
  "date of": 0.85
  "available & versions: 1": 0.85
  "version date": 0.84
  "there _ <v>": 0.84
  "date _ <platform>": 0.83
  "released": 0.82
  "released & no subject": 0.81
  "available & no subject": 0.81
  "date & versions: 0": 0.78
  "what date": 0.76
  "<v> when": 0.75
  "when": 0.74
  "'out'": 0.74
  "released still": 0.74
  "need version": 0.73
  "'when'": 0.71
  "is & versions: 1": 0.71
  "does it": 0.71
  "available": 0.71
  "<platform version> & versions: 0": 0.7
  "when is": 0.7
  "need _ date": 0.7
  "<v> released": 0.7
  "^ when & it": 0.69
  "<p> _ available": 0.68
  "'has'": 0.67
  "when & no subject": 0.67
  "date is": 0.66
  "^ when & <v>": 0.65
  "'come'": 0.64
  "<platform> & versions: 0": 0.63
  "<w> _ does": 0.63
  "'did'": 0.61
  "there & no subject": 0.61
  "^ when & <w>": 0.61
  "we _ version": 0.61
  "it & a subject": 0.6
  "we need": 0.6
  "<platform> <platform version>": 0.59
  "^ is & there": 0.59
  "^ when & does": 0.59
  "when does": 0.58
  "date $": 0.58
  "date _ version": 0.57
  "^ how & date": 0.56
  "when $": 0.56
  "^ we": 0.56
  "<p> & versions: 1": 0.56
  "<v> _ still": 0.55
  "how date": 0.55
  "versions: 1": 0.55
  "it & versions: 0": 0.53
  "'go'": 0.53
  "'was'": 0.53
  "<v> & versions: 1": 0.53
  "does & versions: 1": 0.53
  "'released'": 0.52
  "<v>": 0.52
  "^ is & still": 0.51
  "when _ it": 0.51
  "'been'": 0.51
  "^ when & is": 0.5
  "'landed'": 0.49
  "there": 0.49
  "there & versions: 1": 0.49
  "date _ <v>": 0.49
  "of _ released": 0.48
  "^ when & move": 0.48
  "'need'": 0.48
  "to _ when": 0.48
  "what _ date": 0.48
  "'release'": 0.47
  "'long'": 0.47
  "<v> removed": 0.47
  "'there'": 0.47
  "still & no subject": 0.46
  "is there": 0.46
  "does _ released": 0.46
  "stable $": 0.45
  "<v> & no subject": 0.44
  "<p> released": 0.44
  "<p> _ when": 0.44
  "still": 0.44
  "<w> _ date": 0.43
  "still & versions: 1": 0.42
  "is _ released": 0.42
  "is _ there": 0.42
  "^ when & <platform version>": 0.41
  "has <v>": 0.41
  "<p> _ removed": 0.41
  "<p> <v>": 0.41
  "<v> version": 0.4
  "when _ <platform>": 0.4
  "move stable": 0.4
  "does & no subject": 0.4
  "is <v>": 0.39
  "^ when & stable": 0.39
  "'already'": 0.38
  "is _ <v>": 0.38
  "version & versions: 1": 0.38
  "<platform version>": 0.37
  "when _ <p>": 0.37
  "'this'": 0.37
  "^ when & <platform>": 0.36
  "^ when": 0.35
  "^ date": 0.35
  "stable": 0.35
  "^ has": 0.35
  "'up'": 0.34
  "<w> to": 0.34
  "<platform version> & no subject": 0.33
  "<w> <v>": 0.33
  "<w> & versions: 1": 0.33
  "<p> _ <v>": 0.33
  "^ is & released": 0.33
  "<p> _ released": 0.33
  "<v> date": 0.33
  "date does": 0.31
  "we & no subject": 0.31
  "^ when & when": 0.31
  "is _ of": 0.3
  "<platform version> _ we": 0.3
  "version _ for": 0.3
  "released & a subject": 0.29
  "^ when & <p>": 0.29
  "to <w>": 0.29
  "<w> for": 0.29
  "<w> it": 0.29
  "is & no subject": 0.29
  "of & versions: 1": 0.29
  "^ is & <w>": 0.28
  "^ what & for": 0.28
  "how _ has": 0.27
  "of _ <v>": 0.26
  "is _ <platform>": 0.26
  "how _ is": 0.26
  "when _ <v>": 0.26
  "is _ <platform version>": 0.26
  "<w> there": 0.26
  "<v> move": 0.26
  "is <platform>": 0.25
  "removed $": 0.25
  "<w> _ <p>": 0.25
  "^ how & is": 0.25
  "date has": 0.25
  "'ship'": 0.25
  "we & versions: 1": 0.25
  "stable & versions: 1": 0.24
  "is <p>": 0.23
  "'it'": 0.23
  "^ how & released": 0.23
  "stable & no subject": 0.23
  "what & versions: 1": 0.22
  "is <w>": 0.22
  "^ what & released": 0.22
  "released & versions: 0": 0.22
  "available still": 0.22
  "^ how & has": 0.22
  "^ how & <v>": 0.21
  "for _ <v>": 0.21
  "for we": 0.21
  "is": 0.21
  "^ is & <v>": 0.21
  "move": 0.21
  "to follow": 0.21
  "how & versions: 1": 0.2
  "<platform> _ when": 0.2
  "<v> _ stable": 0.2
  "for & versions: 0": 0.19
  "'stable'": 0.19
  "has & versions: 1": 0.19
  "released when": 0.19
  "<v> & a subject": 0.18
  "it": 0.18
  "for & a subject": 0.18
  "<platform version> when": 0.18
  "of _ available": 0.18
  "^ when & version": 0.18
  "last $": 0.18
  "<w> _ released": 0.17
  "does": 0.17
  "follow & versions: 0": 0.17
  "of": 0.17
  "is _ it": 0.17
  "^ <w>": 0.17
  "has _ <v>": 0.17
  "what _ for": 0.16
  "when & a subject": 0.16
  "<platform version> released": 0.16
  "move last": 0.16
  "does <platform>": 0.16
  "removed & a subject": 0.16
  "'of'": 0.15
  "^ what & <v>": 0.15
  "for <p>": 0.15
  "of <p>": 0.15
  "<platform> _ released": 0.15
  "'final'": 0.14
  "<platform> & no subject": 0.13
  "we _ follow": 0.13
  "need & no subject": 0.13
  "of & no subject": 0.13
  "when _ version": 0.13
  "'for'": 0.13
  "<v> _ <p>": 0.12
  "upgrade & no subject": -0.12
  "on & versions: 0": -0.13
  "to & versions: 2 or more": -0.13
  "link & no subject": -0.13
  "'from'": -0.13
  "'old'": -0.13
  "new & versions: 0": -0.13
  "^ any & any": -0.13
  "'about'": -0.13
  "^ what & in": -0.14
  "from": -0.14
  "work": -0.14
  "<p> _ to": -0.14
  "of _ list": -0.14
  "to _ <v>": -0.14
  "changes & no subject": -0.14
  "'and'": -0.15
  "^ what & to": -0.15
  "any & versions: 1": -0.15
  "<p> list": -0.15
  "'you'": -0.15
  "<v> to": -0.15
  "new & a subject": -0.15
  "^ any": -0.15
  "^ is & date": -0.16
  "on & no subject": -0.16
  "bug & a subject": -0.16
  "^ is & version": -0.16
  "newer": -0.17
  "'can'": -0.17
  "<breaking> & no subject": -0.17
  "first": -0.17
  "^ does & <w>": -0.18
  "about": -0.18
  "released for": -0.18
  "'since'": -0.18
  "<p> _ for": -0.19
  "<v> _ <v>": -0.19
  "<p> removed": -0.19
  "can": -0.19
  "latest <p>": -0.19
  "and": -0.19
  "list & no subject": -0.19
  "'any'": -0.19
  "^ what & what": -0.2
  "in & no subject": -0.2
  "<security> $": -0.2
  "<w> in": -0.2
  "period": -0.21
  "'have'": -0.21
  "<v> _ for": -0.21
  "removed & versions: 0": -0.21
  "bug": -0.21
  "removed <p>": -0.21
  "versions": -0.22
  "follow _ <p>": -0.22
  "removed _ <v>": -0.22
  "since & no subject": -0.22
  "has & versions: 0": -0.23
  "'latest'": -0.23
  "released _ <platform>": -0.23
  "latest & versions: 0": -0.23
  "fix & versions: 1": -0.23
  "is & versions: 0": -0.24
  "^ what": -0.24
  "<p> _ support": -0.24
  "'last'": -0.24
  "you": -0.24
  "<p> _ <w>": -0.24
  "fix & versions: 0": -0.24
  "since & versions: 1": -0.24
  "latest & no subject": -0.25
  "^ what & <w>": -0.25
  "changes": -0.25
  "new": -0.25
  "'are'": -0.26
  "'with'": -0.26
  "link": -0.26
  "<breaking>": -0.26
  "'what'": -0.26
  "what": -0.27
  "<v> _ version": -0.27
  "'fixed'": -0.27
  "use": -0.27
  "version & versions: 0": -0.28
  "fix $": -0.28
  "<p> & versions: 2 or more": -0.28
  "does _ removed": -0.28
  "with": -0.29
  "on & a subject": -0.29
  "<security> & versions: 1": -0.3
  "on & versions: 1": -0.31
  "any & no subject": -0.31
  "removed & no subject": -0.31
  "still _ version": -0.31
  "in & versions: 0": -0.32
  "what & a subject": -0.32
  "^ what & we": -0.32
  "'to'": -0.33
  "subject words: 2": -0.34
  "upgrade": -0.35
  "support & no subject": -0.35
  "<security> & no subject": -0.36
  "'do'": -0.36
  "will <p>": -0.36
  "<v> & versions: 2 or more": -0.36
  "since": -0.36
  "versions: 2 or more": -0.36
  "<p> $": -0.37
  "in <p>": -0.37
  "in & versions: 1": -0.38
  "latest": -0.38
  "list": -0.38
  "yanked & versions: 1": -0.38
  "list _ date": -0.38
  "<w> & versions: 0": -0.39
  "'support'": -0.39
  "<p> _ <p>": -0.4
  "support & versions: 1": -0.4
  "any": -0.4
  "'be'": -0.4
  "list & versions: 1": -0.41
  "yanked": -0.44
  "when _ released": -0.45
  "fix & a subject": -0.45
  "'on'": -0.45
  "it $": -0.46
  "in & a subject": -0.46
  "<security>": -0.47
  "yanked $": -0.47
  "<platform> $": -0.48
  "on": -0.48
  "will _ <v>": -0.48
  "yanked & no subject": -0.48
  "what & versions: 0": -0.48
  "support": -0.5
  "fix": -0.51
  "list version": -0.53
  "<platform version> & versions: 1": -0.54
  "^ when & will": -0.56
  "^ is & for": -0.56
  "code": -0.56
  "subject words: 3": -0.57
  "'show'": -0.58
  "in": -0.58
  "'in'": -0.58
  "version $": -0.58
  "versions: 0": -0.63
  "when will": -0.64
  "'still'": -0.69
  "will & no subject": -0.7
  "ref": -0.72
  "will & versions: 1": -0.73
  "'will'": -0.82
  "<platform> & versions: 1": -0.85
  "will": -0.85
  "<p> & versions: 0": -0.88
releases:
  "period": 1.5
  "versions $": 1.35
  "'versions'": 1.21
  "versions": 1.19
  "versions & versions: 0": 1.18
  "versions & no subject": 1.11
  "'releases'": 1.07
  "<p> versions": 0.99
  "'came'": 0.93
  "versions & a subject": 0.92
  "since": 0.92
  "what versions": 0.91
  "'after'": 0.9
  "'was'": 0.88
  "<p> _ versions": 0.87
  "version _ in": 0.87
  "how does": 0.86
  "since & versions: 1": 0.86
  "what & versions: 1": 0.85
  "before & no subject": 0.82
  "^ any & version": 0.82
  "^ how & version": 0.81
  "'before'": 0.81
  "^ what & before": 0.81
  "^ how & does": 0.8
  "before": 0.79
  "does _ version": 0.79
  "how _ <p>": 0.78
  "what <p>": 0.76
  "^ what & released": 0.76
  "versions & versions: 1": 0.75
  "^ what & <v>": 0.74
  "is there": 0.73
  "version released": 0.72
  "before & versions: 1": 0.72
  "has there": 0.71
  "released": 0.71
  "since <v>": 0.7
  "since & no subject": 0.69
  "any _ version": 0.68
  "what _ before": 0.68
  "<p> version": 0.67
  "since _ <v>": 0.67
  "there is": 0.67
  "version is": 0.66
  "new versions": 0.66
  "version _ since": 0.66
  "in <w>": 0.65
  "^ how & <p>": 0.65
  "version $": 0.65
  "'comes'": 0.64
  "'which'": 0.64
  "versions _ there": 0.63
  "<p> _ released": 0.62
  "any <p>": 0.61
  "is since": 0.61
  "version & versions: 0": 0.6
  "many versions": 0.6
  "^ what & versions": 0.59
  "^ any & new": 0.59
  "released before": 0.59
  "how _ versions": 0.59
  "versions _ <p>": 0.58
  "between": 0.58
  "what _ since": 0.58
  "<v> versions": 0.57
  "'exist'": 0.57
  "released $": 0.57
  "<w> _ <p>": 0.56
  "^ what & available": 0.55
  "list _ versions": 0.55
  "versions is": 0.54
  "'release'": 0.54
  "available $": 0.53
  "'between'": 0.53
  "^ list": 0.53
  "<p> & versions: 0": 0.53
  "'recent'": 0.53
  "^ what & is": 0.53
  "released & no subject": 0.52
  "'there'": 0.51
  "any new": 0.5
  "version versions": 0.5
  "has _ is": 0.5
  "version": 0.5
  "before <p>": 0.5
  "there": 0.49
  "available": 0.49
  "is _ <p>": 0.49
  "^ how & versions": 0.48
  "what _ version": 0.48
  "^ what & of": 0.47
  "^ what & since": 0.47
  "new _ version": 0.47
  "^ any": 0.46
  "since <p>": 0.46
  "released & versions: 0": 0.46
  "^ latest": 0.46
  "does you": 0.45
  "versions available": 0.45
  "latest _ versions": 0.45
  "versions _ released": 0.45
  "^ what & <p>": 0.44
  "<p> & no subject": 0.43
  "there _ <p>": 0.43
  "before _ <v>": 0.43
  "^ what & between": 0.43
  "^ what & <platform version>": 0.43
  "there & no subject": 0.43
  "^ any & any": 0.43
  "released _ <platform>": 0.42
  "released _ <v>": 0.42
  "how & versions: 0": 0.42
  "versions _ <w>": 0.41
  "released between": 0.41
  "new <p>": 0.41
  "^ what & and": 0.41
  "of & no subject": 0.4
  "'has'": 0.39
  "what _ of": 0.39
  "released & a subject": 0.38
  "versions since": 0.38
  "'my'": 0.37
  "version _ before": 0.37
  "<p> _ since": 0.37
  "released in": 0.36
  "what released": 0.36
  "is before": 0.36
  "'been'": 0.36
  "<p>": 0.36
  "released & versions: 1": 0.36
  "any & no subject": 0.36
  "^ what & there": 0.35
  "between <p>": 0.35
  "does & versions: 0": 0.34
  "version & a subject": 0.34
  "<p> does": 0.34
  "there & versions: 0": 0.34
  "follow $": 0.34
  "what version": 0.34
  "versions & versions: 2 or more": 0.34
  "'how'": 0.34
  "'show'": 0.33
  "'new'": 0.33
  "list _ of": 0.33
  "between _ <v>": 0.32
  "version & no subject": 0.32
  "list versions": 0.32
  "versions of": 0.32
  "<p> _ is": 0.31
  "between & no subject": 0.31
  "of <p>": 0.31
  "version _ released": 0.31
  "how": 0.3
  "^ is & version": 0.3
  "versions _ <v>": 0.3
  "<p> _ you": 0.3
  "is _ new": 0.29
  "'know'": 0.29
  "since & a subject": 0.28
  "many _ does": 0.28
  "any versions": 0.28
  "versions has": 0.27
  "what _ <v>": 0.27
  "released since": 0.27
  "is _ between": 0.27
  "any & versions: 0": 0.27
  "is released": 0.27
  "^ how": 0.27
  "<w> _ versions": 0.26
  "available & versions: 1": 0.26
  "available & no subject": 0.26
  "'since'": 0.25
  "<v> _ is": 0.25
  "list & versions: 0": 0.25
  "and <v>": 0.25
  "released _ <p>": 0.25
  "^ last": 0.25
  "all versions": 0.24
  "^ how & how": 0.24
  "^ is & versions": 0.24
  "how & no subject": 0.24
  "and & versions: 2 or more": 0.24
  "versions for": 0.23
  "there _ version": 0.23
  "follow": 0.23
  "'patch'": 0.22
  "is & no subject": 0.22
  "'any'": 0.22
  "^ for": 0.21
  "versions released": 0.21
  "released _ <w>": 0.21
  "of _ does": 0.21
  "'out'": 0.2
  "all & versions: 0": 0.2
  "is <w>": 0.2
  "what _ is": 0.2
  "list all": 0.19
  "'shipped'": 0.19
  "between & versions: 2 or more": 0.19
  "^ how & released": 0.19
  "any _ versions": 0.19
  "<v> _ available": 0.19
  "last _ versions": 0.18
  "^ has": 0.18
  "^ what & version": 0.18
  "before <v>": 0.18
  "<v> and": 0.18
  "all _ of": 0.17
  "'were'": 0.17
  "<p> & a subject": 0.16
  "^ what & <platform>": 0.16
  "we is": 0.16
  "'history'": 0.16
  "does <p>": 0.16
  "<w> <p>": 0.14
  "follow what": 0.14
  "^ is & what": 0.14
  "there <p>": 0.14
  "'all'": 0.14
  "^ any & versions": 0.14
  "<p> _ and": 0.14
  "^ is & there": 0.14
  "there & versions: 1": 0.14
  "<w> _ version": 0.14
  "<p> _ for": 0.13
  "list <p>": 0.13
  "what _ versions": 0.12
  "of & versions: 0": 0.12
  "^ we": 0.12
  "^ what & <w>": 0.12
  "<p> <v>": 0.12
  "link": -0.13
  "to & versions: 2 or more": -0.13
  "^ what & with": -0.13
  "in _ <w>": -0.13
  "next & no subject": -0.13
  "^ summary": -0.13
  "'for'": -0.13
  "of & a subject": -0.13
  "^ does & <w>": -0.13
  "<breaking>": -0.14
  "released with": -0.14
  "'i'": -0.14
  "still": -0.14
  "we": -0.14
  "to": -0.14
  "'behind'": -0.14
  "move & a subject": -0.14
  "'use'": -0.14
  "<v> to": -0.14
  "^ there": -0.14
  "'can'": -0.14
  "it & versions: 0": -0.15
  "fix & versions: 1": -0.15
  "<security> & versions: 1": -0.15
  "fix $": -0.15
  "^ when & does": -0.16
  "date & no subject": -0.16
  "^ what & we": -0.16
  "<w> _ <w>": -0.16
  "'have'": -0.16
  "when _ <p>": -0.16
  "'it'": -0.16
  "changes & no subject": -0.16
  "many _ newer": -0.17
  "can": -0.17
  "^ is & is": -0.17
  "^ is": -0.17
  "'fixed'": -0.17
  "we & versions: 1": -0.17
  "versions _ yanked": -0.17
  "latest & no subject": -0.17
  "is you": -0.18
  "^ what & move": -0.18
  "many _ <p>": -0.18
  "'much'": -0.18
  "work": -0.18
  "for & versions: 1": -0.18
  "when does": -0.18
  "^ when & <w>": -0.18
  "upgrade & no subject": -0.19
  "when & no subject": -0.19
  "<performance>": -0.19
  "with & a subject": -0.19
  "about & no subject": -0.19
  "has & a subject": -0.19
  "^ does & <v>": -0.19
  "removed": -0.19
  "use & no subject": -0.19
  "yanked <p>": -0.19
  "we & no subject": -0.2
  "any & a subject": -0.2
  "yanked versions": -0.2
  "about & versions: 0": -0.2
  "next & versions: 0": -0.2
  "<w> & versions: 1": -0.2
  "yanked _ versions": -0.21
  "does we": -0.21
  "of $": -0.21
  "'go'": -0.21
  "'did'": -0.21
  "on & versions: 1": -0.22
  "<platform> & versions: 1": -0.22
  "<p> _ new": -0.22
  "on & versions: 0": -0.22
  "^ what & for": -0.22
  "on & no subject": -0.22
  "<platform>": -0.22
  "'anything'": -0.22
  "summary $": -0.23
  "on & a subject": -0.23
  "latest _ version": -0.23
  "you $": -0.23
  "use & versions: 0": -0.23
  "<security> & no subject": -0.23
  "need & versions: 0": -0.24
  "^ when & <p>": -0.24
  "^ what & does": -0.24
  "^ what & yanked": -0.24
  "projects & no subject": -0.24
  "support": -0.25
  "<platform> & no subject": -0.25
  "<v> & a subject": -0.26
  "date": -0.26
  "it & a subject": -0.26
  "next": -0.27
  "newer": -0.27
  "projects & versions: 0": -0.27
  "'summarize'": -0.27
  "is _ since": -0.27
  "projects": -0.28
  "when & a subject": -0.28
  "^ how & is": -0.28
  "changes": -0.29
  "'to'": -0.3
  "many does": -0.3
  "^ does": -0.31
  "^ is & <v>": -0.31
  "'latest'": -0.31
  "what does": -0.32
  "in": -0.32
  "^ what & first": -0.33
  "'in'": -0.34
  "summary": -0.34
  "^ does & does": -0.35
  "first & no subject": -0.35
  "versions _ new": -0.35
  "fix & versions: 0": -0.35
  "summary & versions: 0": -0.35
  "<security>": -0.35
  "^ when": -0.35
  "'about'": -0.35
  "<p> _ <w>": -0.36
  "^ when & when": -0.36
  "in & versions: 1": -0.36
  "about": -0.37
  "^ does & <p>": -0.37
  "'with'": -0.37
  "^ any & latest": -0.38
  "use": -0.38
  "upgrade": -0.39
  "subject words: 2": -0.39
  "it": -0.39
  "with": -0.4
  "when & versions: 0": -0.41
  "in <p>": -0.41
  "'on'": -0.42
  "<p> $": -0.43
  "first & versions: 0": -0.44
  "first": -0.45
  "does & versions: 1": -0.45
  "move": -0.46
  "what & versions: 0": -0.46
  "'changed'": -0.46
  "fix & a subject": -0.47
  "when": -0.47
  "^ <p>": -0.47
  "'when'": -0.47
  "on": -0.48
  "in & no subject": -0.5
  "<p> _ any": -0.5
  "version <v>": -0.52
  "fix": -0.52
  "'we'": -0.52
  "yanked $": -0.53
  "<p> _ what": -0.55
  "code": -0.61
  "^ what & latest": -0.62
  "'yanked'": -0.63
  "'is'": -0.64
  "<p> _ <v>": -0.68
  "what new": -0.7
  "ref": -0.7
  "new $": -0.72
  "^ what & new": -0.73
  "^ what & last": -0.73
  "'whats'": -0.82
  "yanked & no subject": -0.83
  "yanked & versions: 0": -0.87
  "yanked": -0.93
yanked:
  "yanked": 1.95
  "yanked $": 1.89
  "yanked & versions: 1": 1.84
  "yanked & a subject": 1.75
  "yanked & no subject": 1.71
  "'yanked'": 1.68
  "yanked & versions: 0": 1.48
  "^ is & yanked": 1.39
  "'withdrawn'": 1.34
  "'pulled'": 1.25
  "<v> _ yanked": 1.18
  "has yanked": 1.16
  "<v> yanked": 1.14
  "<p> _ yanked": 1.07
  "versions & versions: 0": 1.04
  "^ does & yanked": 1.04
  "versions": 0.99
  "'versions'": 0.99
  "'get'": 0.98
  "<v> has": 0.98
  "'was'": 0.91
  "is _ <v>": 0.87
  "<p> versions": 0.85
  "versions & no subject": 0.8
  "yanked versions": 0.76
  "is <p>": 0.7
  "yanked _ versions": 0.7
  "versions _ yanked": 0.69
  "^ is & has": 0.67
  "yanked <p>": 0.66
  "^ what & yanked": 0.65
  "'were'": 0.64
  "^ any & yanked": 0.62
  "versions yanked": 0.56
  "'releases'": 0.56
  "has & versions: 1": 0.55
  "is yanked": 0.55
  "<p> _ has": 0.54
  "^ what & versions": 0.54
  "why is": 0.51
  "'why'": 0.51
  "why": 0.49
  "versions is": 0.47
  "why & versions: 1": 0.45
  "^ does & <v>": 0.45
  "is & no subject": 0.43
  "<platform version> yanked": 0.42
  "versions _ <p>": 0.42
  "what _ versions": 0.4
  "list yanked": 0.38
  "any yanked": 0.38
  "<platform> _ yanked": 0.37
  "^ any & versions": 0.37
  "any & versions: 0": 0.36
  "is & versions: 1": 0.36
  "^ yanked": 0.36
  "^ why": 0.35
  "'up'": 0.35
  "yanked _ of": 0.34
  "versions of": 0.34
  "^ is & <v>": 0.32
  "'list'": 0.32
  "<p> _ is": 0.3
  "of _ yanked": 0.3
  "to _ is": 0.3
  "<p> yanked": 0.29
  "to <w>": 0.28
  "is _ <platform version>": 0.27
  "^ is & is": 0.27
  "<w> to": 0.26
  "list _ versions": 0.26
  "has & no subject": 0.25
  "follow _ <p>": 0.25
  "of <p>": 0.25
  "'any'": 0.24
  "is <platform>": 0.23
  "^ list": 0.22
  "any _ versions": 0.21
  "versions & a subject": 0.21
  "^ is": 0.21
  "of & versions: 0": 0.2
  "does & versions: 1": 0.19
  "<p> _ of": 0.19
  "is": 0.19
  "list & versions: 0": 0.16
  "<v> _ for": 0.16
  "^ is & <p>": 0.15
  "to _ does": 0.15
  "^ <w>": 0.15
  "has": 0.15
  "^ does": 0.13
  "^ does & does": 0.13
  "for we": 0.13
  "what <p>": 0.13
  "does <v>": 0.12
  "to": -0.12
  "<security> & versions: 1": -0.12
  "changes": -0.13
  "to & versions: 2 or more": -0.13
  "use": -0.13
  "to & versions: 0": -0.13
  "fix $": -0.13
  "'it'": -0.13
  "<p> <v>": -0.13
  "^ what & in": -0.13
  "'do'": -0.13
  "<security> & no subject": -0.14
  "^ what & does": -0.14
  "<v> to": -0.14
  "and": -0.14
  "latest & no subject": -0.15
  "'have'": -0.15
  "^ when & does": -0.15
  "'fixed'": -0.16
  "version $": -0.16
  "in & no subject": -0.16
  "when _ <p>": -0.16
  "^ how": -0.16
  "'latest'": -0.16
  "<platform> & no subject": -0.16
  "^ how & how": -0.17
  "<p> & versions: 0": -0.17
  "'are'": -0.17
  "^ what & to": -0.17
  "<p>": -0.17
  "subject words: 3": -0.17
  "latest & versions: 0": -0.17
  "when does": -0.17
  "how": -0.17
  "<v> _ <v>": -0.18
  "^ when & <w>": -0.18
  "it & versions: 0": -0.18
  "'with'": -0.18
  "does & a subject": -0.19
  "does": -0.19
  "'how'": -0.19
  "it & a subject": -0.2
  "<platform version> $": -0.2
  "version & no subject": -0.2
  "with": -0.2
  "fix & versions: 0": -0.21
  "on & versions: 1": -0.21
  "what & versions: 0": -0.22
  "released": -0.22
  "<p> & versions: 2 or more": -0.22
  "on & a subject": -0.22
  "'whats'": -0.22
  "^ when & <p>": -0.23
  "version & a subject": -0.24
  "ref": -0.24
  "subject words: 2": -0.24
  "new": -0.25
  "<platform>": -0.25
  "in & versions: 1": -0.26
  "we & versions: 0": -0.26
  "'does'": -0.27
  "when & a subject": -0.27
  "we & no subject": -0.27
  "to & no subject": -0.28
  "latest": -0.28
  "<security>": -0.29
  "<v> & versions: 2 or more": -0.29
  "always": -0.29
  "in <p>": -0.29
  "subject words: 1": -0.3
  "versions: 2 or more": -0.3
  "it": -0.3
  "^ what & we": -0.31
  "in & versions: 0": -0.31
  "we": -0.31
  "'what'": -0.32
  "upgrade": -0.32
  "<p> & a subject": -0.33
  "<w>": -0.33
  "'release'": -0.33
  "^ when": -0.34
  "<w> & a subject": -0.34
  "what & versions: 1": -0.34
  "^ when & when": -0.35
  "^ what & <p>": -0.35
  "version": -0.35
  "when & versions: 0": -0.36
  "period": -0.36
  "^ what & version": -0.36
  "^ what": -0.37
  "'to'": -0.37
  "'on'": -0.38
  "fix & a subject": -0.38
  "^ what & <v>": -0.39
  "'we'": -0.4
  "in & a subject": -0.4
  "code": -0.41
  "fix": -0.41
  "on": -0.41
  "what": -0.41
  "versions: 0": -0.41
  "when": -0.42
  "<w> & versions: 0": -0.42
  "^ what & what": -0.43
  "'when'": -0.43
  "^ what & <w>": -0.43
  "^ <p>": -0.45
  "what & a subject": -0.47
  "does & versions: 0": -0.48
  "version & versions: 0": -0.49
  "'in'": -0.51
  "in": -0.51
  "<v> $": -0.62
next:
  "next": 1.46
  "next & no subject": 1.37
  "'roadmap'": 1.36
  "will & versions: 1": 1.32
  "next & versions: 0": 1.31
  "'be'": 1.29
  "next _ <p>": 1.25
  "next _ version": 1.24
  "will": 1.23
  "'will'": 1.22
  "version next": 1.21
  "'release'": 1.18
  "when will": 1.13
  "'eta'": 1.12
  "next on": 1.11
  "will there": 1.1
  "^ when & will": 1.09
  "there is": 1.05
  "'next'": 1.04
  "next & versions: 1": 0.99
  "next <p>": 0.99
  "will & no subject": 0.98
  "will _ is": 0.98
  "there & versions: 1": 0.91
  "^ is & next": 0.91
  "will & a subject": 0.86
  "^ any & next": 0.85
  "next & a subject": 0.83
  "will _ <v>": 0.78
  "<p> _ released": 0.77
  "^ when & next": 0.75
  "next of": 0.74
  "version & versions: 0": 0.74
  "when _ next": 0.73
  "^ when & released": 0.71
  "released": 0.71
  "released & versions: 1": 0.71
  "next for": 0.7
  "of & versions: 0": 0.68
  "released & no subject": 0.67
  "is _ next": 0.64
  "what _ for": 0.64
  "'schedule'": 0.64
  "released $": 0.63
  "^ when & version": 0.61
  "version": 0.6
  "what next": 0.6
  "'soon'": 0.59
  "next $": 0.57
  "there": 0.57
  "'there'": 0.57
  "<p> version": 0.56
  "^ when & <v>": 0.55
  "version released": 0.55
  "on <p>": 0.54
  "any next": 0.54
  "is new": 0.54
  "when & versions: 1": 0.53
  "next version": 0.53
  "^ when & when": 0.53
  "^ when & <p>": 0.51
  "will <p>": 0.51
  "version & no subject": 0.51
  "next _ next": 0.51
  "is next": 0.49
  "version _ next": 0.49
  "'when'": 0.48
  "when": 0.47
  "^ when": 0.47
  "next _ of": 0.47
  "^ when & <w>": 0.46
  "^ what & next": 0.45
  "there _ <p>": 0.44
  "is _ version": 0.44
  "^ when & of": 0.44
  "<v> _ released": 0.42
  "of": 0.4
  "'coming'": 0.39
  "version & a subject": 0.39
  "^ any & <p>": 0.38
  "'of'": 0.37
  "of & no subject": 0.35
  "new _ version": 0.35
  "^ any & any": 0.35
  "^ is & released": 0.34
  "when & no subject": 0.34
  "'on'": 0.34
  "^ any & on": 0.34
  "'is'": 0.33
  "on & versions: 0": 0.32
  "when _ <p>": 0.32
  "new <p>": 0.32
  "'any'": 0.31
  "there & no subject": 0.31
  "will next": 0.3
  "^ is & will": 0.3
  "next _ <w>": 0.3
  "^ any": 0.29
  "released next": 0.29
  "<v> is": 0.29
  "^ next": 0.29
  "version of": 0.28
  "on & no subject": 0.28
  "<v> released": 0.26
  "there next": 0.26
  "there & a subject": 0.26
  "of <p>": 0.26
  "on": 0.25
  "there _ on": 0.25
  "will _ version": 0.24
  "is _ <p>": 0.24
  "'ship'": 0.24
  "^ will": 0.24
  "<w> _ there": 0.23
  "for & no subject": 0.23
  "any _ next": 0.23
  "^ any & version": 0.23
  "is <w>": 0.22
  "when & a subject": 0.21
  "version _ for": 0.21
  "any version": 0.2
  "of _ released": 0.18
  "<p> released": 0.18
  "'whats'": 0.16
  "<p> _ is": 0.16
  "^ is & new": 0.15
  "on _ <v>": 0.15
  "^ is & there": 0.15
  "<p> & no subject": 0.15
  "there _ <v>": 0.15
  "for & versions: 0": 0.15
  "released & versions: 0": 0.15
  "^ any & of": 0.14
  "version <w>": 0.14
  "version $": 0.13
  "<w> of": 0.13
  "will & versions: 0": 0.13
  "<platform version> & a subject": 0.13
  "for <p>": 0.12
  "<security> & versions: 1": -0.13
  "work": -0.13
  "to & versions: 2 or more": -0.13
  "^ what & version": -0.13
  "what & versions: 1": -0.14
  "'it'": -0.14
  "still": -0.14
  "<security> & no subject": -0.14
  "^ what & does": -0.14
  "what released": -0.14
  "<v> to": -0.14
  "<w> & versions: 1": -0.14
  "to & versions: 0": -0.14
  "does & versions: 1": -0.14
  "'anything'": -0.15
  "and": -0.15
  "use": -0.15
  "'have'": -0.15
  "<breaking>": -0.15
  "versions": -0.15
  "^ does & does": -0.15
  "fix $": -0.15
  "'are'": -0.16
  "'support'": -0.16
  "^ how": -0.16
  "changes": -0.16
  "when _ released": -0.16
  "^ how & how": -0.17
  "<p> _ to": -0.17
  "list": -0.17
  "'fixed'": -0.17
  "<platform> & versions: 1": -0.17
  "how": -0.17
  "<v> _ <v>": -0.18
  "^ is & <v>": -0.18
  "has & versions: 1": -0.18
  "'how'": -0.19
  "<w> & versions: 0": -0.2
  "^ what & <v>": -0.2
  "has & no subject": -0.2
  "'with'": -0.2
  "it & a subject": -0.2
  "to & a subject": -0.21
  "^ what & in": -0.21
  "to & no subject": -0.21
  "subject words: 1": -0.21
  "<platform>": -0.21
  "support & versions: 0": -0.22
  "'i'": -0.22
  "it & versions: 0": -0.22
  "we & versions: 0": -0.23
  "fix & versions: 0": -0.23
  "we & a subject": -0.23
  "in & no subject": -0.23
  "with": -0.23
  "<p> & versions: 2 or more": -0.23
  "'latest'": -0.24
  "^ what & to": -0.24
  "^ what & <p>": -0.24
  "for & a subject": -0.24
  "does & no subject": -0.26
  "in & versions: 1": -0.26
  "period": -0.26
  "latest <p>": -0.26
  "^ when & does": -0.26
  "<v> & a subject": -0.26
  "'does'": -0.27
  "support": -0.27
  "what & versions: 0": -0.28
  "when does": -0.28
  "<w> & a subject": -0.29
  "<security>": -0.29
  "'which'": -0.29
  "<v> & versions: 2 or more": -0.3
  "always": -0.3
  "has & versions: 0": -0.31
  "^ what & released": -0.31
  "<w>": -0.31
  "versions: 2 or more": -0.31
  "has & a subject": -0.31
  "upgrade": -0.32
  "<p> & a subject": -0.33
  "in <p>": -0.33
  "^ what & is": -0.34
  "<platform> & no subject": -0.35
  "^ what & we": -0.36
  "in & versions: 0": -0.36
  "^ what": -0.38
  "latest & no subject": -0.38
  "we & versions: 1": -0.39
  "to": -0.39
  "fix & a subject": -0.39
  "versions: 0": -0.39
  "latest & versions: 0": -0.39
  "in & a subject": -0.4
  "'we'": -0.4
  "does & a subject": -0.4
  "what": -0.4
  "it": -0.41
  "we & no subject": -0.41
  "does <p>": -0.41
  "code": -0.41
  "^ what & what": -0.42
  "when is": -0.42
  "fix": -0.42
  "we": -0.43
  "ref": -0.47
  "^ what & <w>": -0.47
  "'did'": -0.47
  "latest": -0.47
  "does & versions: 0": -0.49
  "has": -0.49
  "'to'": -0.5
  "what & a subject": -0.5
  "subject words: 2": -0.51
  "does": -0.51
  "'what'": -0.54
  "'in'": -0.55
  "in": -0.55
  "^ <p>": -0.58
  "'upcoming'": -0.75
  "'was'": -1.01
projects:
  "projects & versions: 0": 1.61
  "projects": 1.59
  "projects & no subject": 1.33
  "'libraries'": 1.23
  "projects $": 1.22
  "^ what & projects": 1.12
  "'repos'": 1.11
  "projects & a subject": 1.02
  "what projects": 0.99
  "'projects'": 0.95
  "what does": 0.94
  "projects is": 0.93
  "^ what & follow": 0.92
  "'show'": 0.86
  "follow $": 0.84
  "^ what & does": 0.81
  "^ what & you": 0.81
  "you & versions: 0": 0.75
  "^ list": 0.71
  "follow & versions: 0": 0.7
  "follow": 0.7
  "list & versions: 0": 0.69
  "what _ you": 0.68
  "list": 0.68
  "'are'": 0.67
  "you": 0.65
  "list projects": 0.61
  "you follow": 0.61
  "what _ is": 0.6
  "<w> _ projects": 0.58
  "does you": 0.58
  "how _ projects": 0.55
  "follow about": 0.55
  "many projects": 0.54
  "you _ about": 0.52
  "about $": 0.51
  "does _ follow": 0.51
  "^ what & about": 0.5
  "'you'": 0.5
  "how many": 0.48
  "'do'": 0.47
  "^ how & projects": 0.47
  "you projects": 0.46
  "projects _ there": 0.46
  "about & versions: 0": 0.45
  "there $": 0.45
  "'your'": 0.44
  "you & no subject": 0.44
  "list _ projects": 0.43
  "many & versions: 0": 0.43
  "'many'": 0.42
  "list & no subject": 0.42
  "you & a subject": 0.4
  "^ how & many": 0.39
  "follow & no subject": 0.39
  "'about'": 0.38
  "about": 0.37
  "'follow'": 0.35
  "follow & a subject": 0.33
  "many": 0.32
  "projects can": 0.31
  "help about": 0.3
  "projects _ we": 0.3
  "available & versions: 0": 0.3
  "help & versions: 0": 0.27
  "is available": 0.27
  "all & versions: 0": 0.26
  "many _ is": 0.26
  "all projects": 0.25
  "projects _ you": 0.25
  "projects _ available": 0.25
  "there & versions: 0": 0.25
  "help": 0.23
  "'ask'": 0.23
  "all": 0.23
  "all & no subject": 0.22
  "^ <w>": 0.21
  "'i'": 0.17
  "what & versions: 0": 0.16
  "^ how & is": 0.16
  "^ what & there": 0.16
  "'all'": 0.16
  "'available'": 0.16
  "'track'": 0.15
  "available $": 0.15
  "available": 0.14
  "we help": 0.14
  "many & no subject": 0.12
  "<security> & versions: 1": -0.12
  "new & versions: 0": -0.12
  "changes": -0.12
  "^ does & what": -0.12
  "to & versions: 2 or more": -0.13
  "use": -0.13
  "'it'": -0.13
  "^ any": -0.13
  "fix $": -0.13
  "^ what & in": -0.13
  "to & a subject": -0.14
  "<security> & no subject": -0.14
  "and": -0.14
  "what is": -0.14
  "<v> to": -0.14
  "version $": -0.15
  "^ when & does": -0.15
  "subject words: 3": -0.16
  "'fixed'": -0.16
  "in & no subject": -0.16
  "when _ <p>": -0.16
  "<w> _ <p>": -0.16
  "'new'": -0.16
  "newer projects": -0.16
  "<platform> & a subject": -0.17
  "for & versions: 1": -0.17
  "'any'": -0.17
  "latest & no subject": -0.17
  "^ what & to": -0.17
  "<w> $": -0.17
  "what version": -0.17
  "'latest'": -0.17
  "when does": -0.18
  "'dependencies'": -0.18
  "is <w>": -0.18
  "has & versions: 0": -0.18
  "has & versions: 1": -0.18
  "<v> _ <v>": -0.18
  "^ when & <w>": -0.18
  "'with'": -0.18
  "we & a subject": -0.19
  "follow what": -0.19
  "<platform version> $": -0.19
  "need": -0.19
  "<platform version> & no subject": -0.2
  "<w> & versions: 0": -0.2
  "latest & versions: 0": -0.2
  "it & a subject": -0.2
  "<p> _ <w>": -0.2
  "what _ <p>": -0.2
  "with": -0.2
  "fix & versions: 0": -0.21
  "does & a subject": -0.21
  "on & versions: 1": -0.21
  "versions & no subject": -0.21
  "for & a subject": -0.22
  "of & a subject": -0.22
  "^ does & <w>": -0.22
  "released": -0.22
  "<p> & versions: 2 or more": -0.22
  "on & a subject": -0.22
  "^ does & <v>": -0.22
  "ref": -0.23
  "^ when & <p>": -0.23
  "'was'": -0.23
  "any & no subject": -0.24
  "it": -0.24
  "of & no subject": -0.25
  "versions & versions: 0": -0.25
  "subject words: 0": -0.26
  "in & versions: 1": -0.26
  "'does'": -0.27
  "we": -0.27
  "when & a subject": -0.27
  "<p> _ <v>": -0.28
  "versions": -0.28
  "for": -0.28
  "<v> & versions: 2 or more": -0.29
  "'for'": -0.29
  "<v> of": -0.29
  "<security>": -0.29
  "new": -0.29
  "'whats'": -0.29
  "in <p>": -0.29
  "<platform version> & versions: 0": -0.3
  "versions: 2 or more": -0.3
  "latest": -0.3
  "has & a subject": -0.31
  "to & versions: 1": -0.31
  "in & versions: 0": -0.31
  "<v> _ <p>": -0.31
  "newer & versions: 0": -0.32
  "of & versions: 1": -0.32
  "newer & no subject": -0.32
  "upgrade": -0.32
  "version <v>": -0.32
  "newer": -0.33
  "'release'": -0.33
  "is & a subject": -0.33
  "^ when": -0.34
  "is": -0.34
  "what & versions: 1": -0.34
  "^ when & when": -0.35
  "<platform> <platform version>": -0.35
  "period": -0.35
  "any": -0.35
  "^ is & <w>": -0.35
  "to & no subject": -0.35
  "^ does & follow": -0.36
  "when & versions: 0": -0.36
  "<platform version>": -0.36
  "subject words: 1": -0.36
  "<platform> & no subject": -0.36
  "does & versions: 1": -0.37
  "subject words: 2": -0.37
  "^ is & <v>": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "we & versions: 1": -0.38
  "^ does & <p>": -0.38
  "^ does & you": -0.38
  "^ what & <v>": -0.39
  "<platform> & versions: 0": -0.39
  "of <p>": -0.4
  "<p> version": -0.4
  "has": -0.4
  "'we'": -0.4
  "in & a subject": -0.4
  "^ <p>": -0.4
  "to": -0.41
  "'did'": -0.41
  "fix": -0.41
  "on": -0.41
  "^ is & <p>": -0.41
  "code": -0.42
  "version & versions: 1": -0.42
  "when": -0.42
  "does <p>": -0.42
  "'when'": -0.43
  "<w> & a subject": -0.43
  "^ what & version": -0.43
  "<w>": -0.43
  "always": -0.44
  "version & a subject": -0.45
  "of": -0.47
  "'of'": -0.47
  "<p> $": -0.49
  "is & versions: 1": -0.5
  "<platform>": -0.5
  "'in'": -0.51
  "version & no subject": -0.51
  "in": -0.51
  "version & versions: 0": -0.53
  "<w> & versions: 1": -0.53
  "'to'": -0.54
  "^ is & is": -0.54
  "^ is": -0.55
  "'is'": -0.57
  "'version'": -0.57
  "<v> & a subject": -0.59
  "^ what & <p>": -0.62
  "<v> $": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "version": -0.65
  "^ does": -0.66
  "^ does & does": -0.67
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.7
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<v>": -0.73
  "<p> & versions: 0": -0.76
  "<p> & no subject": -0.77
  "<p>": -0.82
our_version:
  "'our'": 1.4
  "use <p>": 1.26
  "is we": 1.18
  "use": 1.13
  "use & versions: 0": 1.07
  "what we": 1.0
  "we _ <p>": 1.0
  "use & no subject": 0.98
  "^ what & pinned": 0.96
  "'run'": 0.92
  "what <p>": 0.91
  "we version": 0.86
  "we on": 0.8
  "^ what & we": 0.8
  "pinned & versions: 0": 0.79
  "<p> is": 0.78
  "we & versions: 0": 0.78
  "pinned": 0.78
  "we <p>": 0.76
  "^ what & <p>": 0.76
  "<p> _ does": 0.76
  "is _ use": 0.76
  "'using'": 0.73
  "is pinned": 0.72
  "version of": 0.7
  "in $": 0.68
  "^ does & use": 0.65
  "^ what & version": 0.64
  "^ is & use": 0.64
  "'pinned'": 0.63
  "<p> _ is": 0.63
  "'version'": 0.6
  "what _ version": 0.6
  "^ what & is": 0.6
  "work $": 0.6
  "<p> does": 0.59
  "^ what & use": 0.59
  "what _ of": 0.58
  "version is": 0.58
  "who": 0.58
  "'who'": 0.57
  "what _ is": 0.56
  "^ who": 0.56
  "'uses'": 0.55
  "pinned & no subject": 0.55
  "we & no subject": 0.55
  "who _ <p>": 0.55
  "who & versions: 0": 0.55
  "'does'": 0.54
  "version & versions: 0": 0.54
  "who use": 0.54
  "does work": 0.53
  "we _ pinned": 0.52
  "work & versions: 0": 0.52
  "'am'": 0.52
  "we use": 0.52
  "we": 0.52
  "'which'": 0.51
  "'deployed'": 0.51
  "^ what & does": 0.5
  "does & versions: 0": 0.5
  "what & versions: 0": 0.49
  "who & no subject": 0.49
  "of & versions: 0": 0.48
  "^ what & of": 0.48
  "what _ <p>": 0.48
  "pinned & a subject": 0.46
  "<p> _ pinned": 0.46
  "is _ in": 0.44
  "we latest": 0.44
  "<p> & versions: 0": 0.44
  "<p> version": 0.44
  "'running'": 0.43
  "<p> _ we": 0.43
  "what use": 0.43
  "work": 0.43
  "'use'": 0.42
  "pinned $": 0.4
  "pinned _ we": 0.39
  "version _ we": 0.39
  "pinned in": 0.39
  "^ does & we": 0.38
  "is & versions: 0": 0.38
  "^ what & work": 0.37
  "<w> _ use": 0.37
  "'installed'": 0.36
  "latest _ version": 0.36
  "is _ on": 0.35
  "we _ of": 0.34
  "is _ pinned": 0.34
  "has $": 0.33
  "'current'": 0.33
  "version & no subject": 0.32
  "^ what & in": 0.31
  "does we": 0.3
  "^ what & on": 0.29
  "what & a subject": 0.29
  "we & a subject": 0.28
  "version _ <p>": 0.28
  "of _ is": 0.27
  "of _ does": 0.26
  "what & no subject": 0.26
  "<w> does": 0.26
  "we pinned": 0.25
  "work & a subject": 0.25
  "what": 0.25
  "<p> _ has": 0.24
  "we work": 0.24
  "use & a subject": 0.23
  "^ what": 0.22
  "what _ we": 0.22
  "<p> $": 0.22
  "on we": 0.21
  "<p> _ work": 0.2
  "on $": 0.2
  "version does": 0.19
  "what _ latest": 0.18
  "does use": 0.18
  "versions is": 0.18
  "version has": 0.17
  "use $": 0.16
  "version _ pinned": 0.16
  "^ what & <w>": 0.16
  "'we'": 0.15
  "^ does & <p>": 0.15
  "pinned to": 0.14
  "<p> <w>": 0.13
  "<w> _ is": 0.13
  "versions _ we": 0.13
  "has & no subject": 0.12
  "what versions": 0.12
  "^ what & what": 0.12
  "<security> & versions: 1": -0.12
  "<platform> _ <p>": -0.12
  "new & a subject": -0.12
  "'currently'": -0.12
  "to & versions: 2 or more": -0.13
  "still": -0.13
  "upgrade & versions: 0": -0.13
  "^ any": -0.13
  "changes & no subject": -0.13
  "upgrade & a subject": -0.13
  "fix $": -0.13
  "about": -0.13
  "has": -0.13
  "safe": -0.13
  "we need": -0.14
  "'it'": -0.14
  "<p> _ can": -0.14
  "released $": -0.14
  "<p> _ <p>": -0.14
  "<v> to": -0.14
  "'need'": -0.14
  "link & versions: 0": -0.14
  "link & no subject": -0.14
  "it & no subject": -0.15
  "^ when & does": -0.15
  "versions: 0": -0.15
  "^ is": -0.15
  "for & versions: 0": -0.16
  "upgrade & no subject": -0.16
  "'fixed'": -0.16
  "version can": -0.16
  "when _ <p>": -0.17
  "for & versions: 1": -0.17
  "date": -0.17
  "<platform> & a subject": -0.17
  "'any'": -0.17
  "when does": -0.17
  "move": -0.18
  "<v> _ <v>": -0.18
  "^ when & <w>": -0.18
  "has & versions: 1": -0.18
  "<security> & no subject": -0.18
  "released & versions: 0": -0.19
  "<breaking>": -0.19
  "<platform> $": -0.19
  "^ how": -0.19
  "we is": -0.2
  "'you'": -0.2
  "'with'": -0.2
  "^ should": -0.2
  "changes": -0.2
  "link": -0.2
  "^ does & <v>": -0.21
  "^ is & is": -0.21
  "it & a subject": -0.21
  "and": -0.21
  "fix & versions: 0": -0.21
  "on & versions: 1": -0.21
  "^ how & how": -0.21
  "released & no subject": -0.22
  "<w> _ <w>": -0.22
  "you & versions: 0": -0.22
  "how": -0.22
  "should _ use": -0.22
  "with": -0.22
  "<p> & versions: 2 or more": -0.22
  "subject words: 3": -0.23
  "^ what & can": -0.23
  "'how'": -0.23
  "^ when & <p>": -0.23
  "<p> _ <w>": -0.24
  "any & no subject": -0.24
  "in & a subject": -0.25
  "need": -0.25
  "in & versions: 1": -0.26
  "it & versions: 0": -0.26
  "^ what & first": -0.26
  "<w> $": -0.27
  "when & a subject": -0.27
  "to & a subject": -0.27
  "version we": -0.27
  "<p> _ <v>": -0.28
  "what does": -0.29
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "should & no subject": -0.3
  "versions: 2 or more": -0.3
  "missing & no subject": -0.3
  "you": -0.3
  "missing & versions: 0": -0.3
  "<w>": -0.3
  "ref": -0.3
  "first & no subject": -0.3
  "we missing": -0.31
  "can we": -0.31
  "'latest'": -0.31
  "to & versions: 1": -0.31
  "released": -0.31
  "in <p>": -0.32
  "of & versions: 1": -0.32
  "first & versions: 0": -0.32
  "<v> _ <p>": -0.32
  "<w> & a subject": -0.32
  "version <v>": -0.33
  "<security>": -0.33
  "missing": -0.33
  "^ what & missing": -0.33
  "^ when": -0.34
  "is _ missing": -0.34
  "to": -0.35
  "^ when & when": -0.35
  "what & versions: 1": -0.35
  "<platform version> $": -0.35
  "any": -0.35
  "<platform version> & no subject": -0.36
  "does & versions: 1": -0.36
  "subject words: 0": -0.36
  "when & versions: 0": -0.36
  "<platform> <platform version>": -0.36
  "can & versions: 0": -0.37
  "has & a subject": -0.37
  "^ is & <v>": -0.38
  "fix & a subject": -0.38
  "we & versions: 1": -0.38
  "for & no subject": -0.38
  "can & no subject": -0.39
  "first": -0.39
  "^ what & <v>": -0.39
  "'me'": -0.4
  "upgrade": -0.4
  "'missing'": -0.4
  "'for'": -0.41
  "^ we": -0.41
  "fix": -0.41
  "version & versions: 1": -0.42
  "it": -0.42
  "when": -0.42
  "'did'": -0.43
  "^ what & <platform>": -0.43
  "'when'": -0.44
  "for": -0.44
  "'can'": -0.44
  "<platform version> & versions: 0": -0.44
  "always": -0.45
  "period": -0.46
  "should & versions: 0": -0.47
  "'to'": -0.47
  "<platform version>": -0.47
  "can": -0.48
  "is & versions: 1": -0.5
  "does <p>": -0.5
  "should we": -0.5
  "should": -0.5
  "'should'": -0.51
  "<w> & versions: 1": -0.53
  "subject words: 2": -0.54
  "<p> on": -0.54
  "'was'": -0.55
  "code": -0.55
  "<v> & a subject": -0.59
  "<platform> & versions: 0": -0.61
  "<v> $": -0.62
  "<platform> & no subject": -0.63
  "<p> <v>": -0.64
  "is <p>": -0.65
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<platform>": -0.72
  "<v>": -0.73
  "^ <p>": -0.85
  "'release'": -0.92
what_to_upgrade:
  "newer & versions: 0": 1.32
  "newer": 1.29
  "upgrade & a subject": 1.26
  "newer $": 1.25
  "upgrade": 1.23
  "upgrade & versions: 0": 1.2
  "upgrade <w>": 1.17
  "newer & no subject": 1.12
  "priority & versions: 0": 1.07
  "priority": 1.05
  "'anything'": 1.04
  "'outdated'": 1.04
  "priority $": 1.0
  "^ upgrade": 0.98
  "^ what & newer": 0.97
  "'overdue'": 0.96
  "^ what & upgrade": 0.95
  "'dependencies'": 0.92
  "^ what & should": 0.89
  "projects": 0.88
  "projects & versions: 0": 0.88
  "'upgrade'": 0.86
  "what should": 0.86
  "projects & no subject": 0.84
  "to upgrade": 0.83
  "any & versions: 0": 0.82
  "what _ we": 0.82
  "upgrade & no subject": 0.81
  "^ what & priority": 0.78
  "priority & no subject": 0.77
  "is _ newer": 0.72
  "^ is & any": 0.69
  "upgrade $": 0.67
  "^ what & we": 0.65
  "^ is & upgrade": 0.63
  "what & versions: 0": 0.62
  "^ is & newer": 0.58
  "is newer": 0.58
  "any": 0.57
  "'behind'": 0.56
  "any newer": 0.56
  "^ what & projects": 0.55
  "is any": 0.54
  "newer & a subject": 0.54
  "we projects": 0.53
  "'updating'": 0.52
  "newer projects": 0.51
  "any & no subject": 0.5
  "need _ upgrade": 0.5
  "is priority": 0.5
  "what projects": 0.49
  "what & no subject": 0.49
  "need & versions: 0": 0.48
  "any to": 0.47
  "any _ upgrade": 0.46
  "upgrade any": 0.46
  "should & versions: 0": 0.45
  "first $": 0.45
  "need upgrade": 0.45
  "^ what & need": 0.44
  "priority & a subject": 0.44
  "what newer": 0.42
  "'should'": 0.42
  "we upgrade": 0.42
  "any priority": 0.41
  "upgrade first": 0.41
  "should": 0.41
  "projects _ newer": 0.41
  "'upgrading'": 0.41
  "projects is": 0.4
  "need & no subject": 0.39
  "'our'": 0.39
  "should _ upgrade": 0.38
  "need": 0.38
  "there _ to": 0.37
  "any $": 0.36
  "we & versions: 0": 0.36
  "'is'": 0.36
  "should we": 0.35
  "first & versions: 0": 0.35
  "'first'": 0.34
  "'packages'": 0.34
  "first": 0.34
  "^ what": 0.33
  "to & versions: 0": 0.33
  "of _ projects": 0.33
  "^ for": 0.33
  "^ what & what": 0.32
  "^ newer": 0.32
  "of we": 0.28
  "is _ any": 0.28
  "to _ any": 0.27
  "there any": 0.27
  "is & versions: 0": 0.27
  "what _ upgrade": 0.26
  "^ what & first": 0.26
  "what": 0.25
  "'needs'": 0.25
  "projects _ we": 0.24
  "'need'": 0.24
  "projects $": 0.24
  "what of": 0.24
  "'deps'": 0.23
  "should & no subject": 0.23
  "^ does & need": 0.23
  "^ any & priority": 0.23
  "'bump'": 0.23
  "need to": 0.21
  "<w> $": 0.2
  "we & no subject": 0.2
  "what need": 0.2
  "projects _ priority": 0.19
  "'stale'": 0.18
  "'furthest'": 0.18
  "we _ is": 0.18
  "^ does & upgrade": 0.17
  "'uptodate'": 0.17
  "^ does & to": 0.17
  "should & a subject": 0.16
  "<w> _ need": 0.16
  "<w> & versions: 0": 0.16
  "priority newer": 0.15
  "<w> _ newer": 0.15
  "we need": 0.15
  "to & no subject": 0.15
  "next $": 0.15
  "first & no subject": 0.15
  "projects newer": 0.14
  "is _ projects": 0.14
  "^ is & projects": 0.13
  "does _ need": 0.13
  "we _ first": 0.13
  "'which'": 0.12
  "versions: 0": 0.12
  "what _ newer": 0.12
  "<security> & versions: 1": -0.12
  "will": -0.13
  "it & versions: 0": -0.13
  "to & versions: 2 or more": -0.13
  "still": -0.13
  "what does": -0.13
  "subject words: 0": -0.13
  "of": -0.14
  "^ what & in": -0.14
  "<w> & a subject": -0.14
  "'it'": -0.14
  "<v> to": -0.14
  "'latest'": -0.15
  "on & versions: 0": -0.15
  "with & versions: 0": -0.15
  "changes": -0.15
  "latest & versions: 0": -0.15
  "and": -0.15
  "^ when & does": -0.15
  "^ how": -0.16
  "'of'": -0.16
  "we _ <p>": -0.16
  "'about'": -0.16
  "new": -0.16
  "<w> _ <p>": -0.16
  "^ how & how": -0.17
  "removed & versions: 0": -0.17
  "for & versions: 1": -0.17
  "when _ <p>": -0.17
  "versions $": -0.17
  "all": -0.17
  "when does": -0.17
  "removed": -0.17
  "how": -0.18
  "use": -0.18
  "of & a subject": -0.18
  "'have'": -0.18
  "<platform> & a subject": -0.18
  "for": -0.18
  "has & no subject": -0.18
  "has & versions: 1": -0.18
  "^ when & <w>": -0.18
  "<v> _ <v>": -0.18
  "is & a subject": -0.19
  "with & a subject": -0.19
  "'how'": -0.19
  "'for'": -0.19
  "<security> & no subject": -0.19
  "in & no subject": -0.19
  "safe": -0.19
  "^ does & <v>": -0.21
  "it & a subject": -0.21
  "^ does & <w>": -0.21
  "<p> _ <w>": -0.21
  "on & versions: 1": -0.21
  "'can'": -0.21
  "can": -0.22
  "about": -0.22
  "<p> & versions: 2 or more": -0.22
  "'fixed'": -0.23
  "period": -0.23
  "^ when & <p>": -0.23
  "on & a subject": -0.24
  "<breaking>": -0.24
  "version $": -0.24
  "always": -0.24
  "does": -0.25
  "latest": -0.26
  "in & versions: 1": -0.26
  "versions & no subject": -0.27
  "'does'": -0.27
  "<w> _ <w>": -0.27
  "<p> _ <v>": -0.28
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "to & a subject": -0.29
  "in <p>": -0.29
  "versions: 2 or more": -0.3
  "'fix'": -0.3
  "ref": -0.3
  "versions & versions: 0": -0.31
  "<platform version> $": -0.31
  "<platform version> & no subject": -0.31
  "to & versions: 1": -0.31
  "<w> fix": -0.31
  "'was'": -0.31
  "<v> _ <p>": -0.31
  "<security>": -0.31
  "^ does & <p>": -0.32
  "of & versions: 1": -0.32
  "'with'": -0.32
  "has & versions: 0": -0.32
  "version <v>": -0.32
  "with": -0.33
  "fix $": -0.34
  "has & a subject": -0.34
  "'release'": -0.34
  "^ when": -0.34
  "it": -0.34
  "what & versions: 1": -0.34
  "^ when & when": -0.35
  "in & versions: 0": -0.35
  "upgrade <p>": -0.35
  "when & a subject": -0.35
  "does & versions: 1": -0.36
  "'any'": -0.37
  "^ is & <v>": -0.38
  "versions": -0.38
  "we & versions: 1": -0.38
  "does <p>": -0.39
  "subject words: 3": -0.39
  "^ what & <v>": -0.39
  "'on'": -0.39
  "of <p>": -0.39
  "<platform version> & versions: 0": -0.4
  "<p> version": -0.4
  "'did'": -0.4
  "^ what & version": -0.41
  "in & a subject": -0.41
  "fix & versions: 0": -0.41
  "version & versions: 1": -0.42
  "<platform> <platform version>": -0.42
  "on": -0.42
  "^ is & <p>": -0.43
  "subject words: 2": -0.43
  "<platform version>": -0.43
  "<platform> & no subject": -0.44
  "when & versions: 0": -0.44
  "code": -0.45
  "<platform> & versions: 0": -0.47
  "when": -0.48
  "version & no subject": -0.48
  "does & a subject": -0.48
  "'when'": -0.49
  "^ <p>": -0.49
  "has": -0.49
  "version & a subject": -0.5
  "is & versions: 1": -0.5
  "fix & a subject": -0.52
  "<w> & versions: 1": -0.53
  "in": -0.53
  "'in'": -0.53
  "version & versions: 0": -0.54
  "fix": -0.54
  "'version'": -0.57
  "<platform>": -0.57
  "<v> & a subject": -0.59
  "<v> $": -0.62
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "^ what & <p>": -0.65
  "version": -0.66
  "<p> $": -0.67
  "<p> & versions: 1": -0.69
  "<p> & a subject": -0.71
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "^ should": -0.72
  "<v>": -0.73
  "<p> & no subject": -0.81
  "<p> & versions: 0": -0.83
  "<p>": -0.85
thanks:
  "thanks": 1.5
  "thanks & versions: 0": 1.49
  "^ thanks": 1.46
  "thanks & no subject": 1.42
  "thanks $": 1.4
  "safe & no subject": 1.33
  "'good'": 1.18
  "^ <w>": 1.17
  "'thats'": 1.17
  "you $": 1.09
  "you & no subject": 1.08
  "you": 1.0
  "you & versions: 0": 0.98
  "<w> $": 0.97
  "what we": 0.91
  "subject words: 1": 0.88
  "safe & versions: 0": 0.87
  "has it": 0.86
  "it & no subject": 0.83
  "safe": 0.78
  "notable & versions: 0": 0.76
  "'cool'": 0.75
  "'perfect'": 0.74
  "notable & no subject": 0.74
  "notable": 0.74
  "many & versions: 0": 0.73
  "^ many": 0.72
  "^ safe": 0.69
  "many $": 0.68
  "many & no subject": 0.66
  "is all": 0.65
  "^ notable": 0.64
  "many": 0.63
  "'much'": 0.62
  "'got'": 0.61
  "^ is & all": 0.6
  "'great'": 0.59
  "versions: 0": 0.58
  "subject words: 0": 0.56
  "notable $": 0.54
  "^ you": 0.51
  "<w> & versions: 0": 0.45
  "is _ we": 0.45
  "what _ need": 0.44
  "^ is & need": 0.43
  "need $": 0.42
  "<w> safe": 0.41
  "^ has": 0.41
  "is what": 0.4
  "'ta'": 0.4
  "'needed'": 0.39
  "'bot'": 0.38
  "has & no subject": 0.36
  "is for": 0.35
  "'relbot'": 0.34
  "it & versions: 0": 0.33
  "we _ for": 0.3
  "^ is & what": 0.29
  "safe $": 0.29
  "'helps'": 0.24
  "we need": 0.23
  "it thanks": 0.23
  "^ is & thanks": 0.23
  "need & versions: 0": 0.22
  "'i'": 0.21
  "it $": 0.21
  "always": 0.2
  "'it'": 0.2
  "'helpful'": 0.19
  "<w> & a subject": 0.17
  "<w>": 0.17
  "has & versions: 0": 0.16
  "safe _ follow": 0.16
  "thanks & a subject": 0.15
  "thanks you": 0.14
  "is & no subject": 0.14
  "all $": 0.13
  "safe to": 0.13
  "^ it": 0.13
  "all": 0.12
  "<security> & versions: 1": -0.12
  "can": -0.12
  "does we": -0.12
  "on & versions: 0": -0.12
  "latest & no subject": -0.12
  "from": -0.13
  "projects": -0.13
  "to & versions: 2 or more": -0.13
  "replace $": -0.13
  "^ what & in": -0.13
  "<security> & no subject": -0.13
  "fix $": -0.14
  "new & versions: 0": -0.14
  "use": -0.14
  "^ what & does": -0.14
  "<v> to": -0.14
  "'latest'": -0.15
  "'removed'": -0.15
  "^ when & does": -0.15
  "'upgrade'": -0.16
  "in & no subject": -0.16
  "'fixed'": -0.16
  "when _ <p>": -0.16
  "gone $": -0.16
  "latest & versions: 0": -0.16
  "^ any & any": -0.16
  "upgrade & versions: 0": -0.16
  "version $": -0.16
  "gone & a subject": -0.17
  "'link'": -0.17
  "list & versions: 0": -0.17
  "versions": -0.17
  "for & versions: 1": -0.17
  "still": -0.17
  "^ what & to": -0.17
  "gone & versions: 0": -0.17
  "changes": -0.17
  "removed $": -0.17
  "when does": -0.17
  "<w> _ <p>": -0.18
  "^ any": -0.18
  "'new'": -0.18
  "'have'": -0.18
  "^ when & <w>": -0.18
  "has & versions: 1": -0.18
  "<v> _ <v>": -0.18
  "'any'": -0.18
  "^ how": -0.18
  "risk": -0.18
  "removed & a subject": -0.19
  "'with'": -0.19
  "^ how & how": -0.19
  "'gone'": -0.19
  "upgrade & a subject": -0.2
  "^ does & <w>": -0.2
  "link & a subject": -0.2
  "gone": -0.2
  "^ does & <v>": -0.21
  "with": -0.21
  "on & versions: 1": -0.21
  "fix & versions: 0": -0.21
  "vulnerable & a subject": -0.21
  "projects & versions: 0": -0.22
  "^ we": -0.22
  "for <w>": -0.22
  "<platform version> $": -0.22
  "how": -0.22
  "released": -0.22
  "<p> & versions: 2 or more": -0.22
  "removed & versions: 0": -0.22
  "on & a subject": -0.22
  "'and'": -0.23
  "<platform> & a subject": -0.23
  "^ when & <p>": -0.23
  "'how'": -0.23
  "of & a subject": -0.24
  "<p> _ <w>": -0.24
  "vulnerable": -0.24
  "replace & a subject": -0.24
  "<platform version> & no subject": -0.24
  "of & no subject": -0.24
  "subject words: 3": -0.25
  "and": -0.25
  "removed": -0.25
  "what & versions: 0": -0.25
  "'are'": -0.25
  "in & versions: 1": -0.26
  "latest": -0.27
  "'does'": -0.27
  "link $": -0.27
  "is": -0.27
  "any & no subject": -0.27
  "when & a subject": -0.27
  "'for'": -0.28
  "'do'": -0.28
  "<p> _ <v>": -0.28
  "replace": -0.28
  "'which'": -0.28
  "for": -0.28
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "list": -0.29
  "replace & versions: 0": -0.29
  "<security>": -0.29
  "link & versions: 0": -0.29
  "in <p>": -0.29
  "^ does & <p>": -0.3
  "versions: 2 or more": -0.3
  "new": -0.3
  "is <w>": -0.31
  "to & versions: 1": -0.31
  "<v> _ <p>": -0.31
  "in & versions: 0": -0.32
  "of & versions: 1": -0.32
  "version <v>": -0.32
  "'release'": -0.33
  "has & a subject": -0.33
  "we": -0.34
  "what & versions: 1": -0.34
  "^ when": -0.34
  "^ when & when": -0.35
  "does & versions: 1": -0.36
  "^ what & version": -0.36
  "when & versions: 0": -0.36
  "'whats'": -0.36
  "^ is & <w>": -0.36
  "link": -0.37
  "<platform version> & versions: 0": -0.37
  "any": -0.37
  "^ is & <v>": -0.38
  "does & no subject": -0.38
  "we & versions: 1": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "does <p>": -0.39
  "^ what & <v>": -0.39
  "of <p>": -0.39
  "'did'": -0.39
  "^ does": -0.39
  "upgrade": -0.39
  "<platform> & no subject": -0.39
  "^ does & does": -0.4
  "in & a subject": -0.4
  "<p> version": -0.4
  "'to'": -0.41
  "'we'": -0.41
  "fix": -0.41
  "on": -0.41
  "<platform> <platform version>": -0.41
  "^ is & <p>": -0.42
  "for & a subject": -0.42
  "version & versions: 1": -0.42
  "when": -0.42
  "<platform version>": -0.42
  "what": -0.42
  "'when'": -0.43
  "version & a subject": -0.45
  "to": -0.45
  "<platform> & versions: 0": -0.45
  "it & a subject": -0.47
  "of": -0.47
  "we & a subject": -0.47
  "version & no subject": -0.48
  "'of'": -0.48
  "to & a subject": -0.48
  "is & versions: 1": -0.5
  "version & versions: 0": -0.5
  "^ what & <w>": -0.5
  "does & a subject": -0.51
  "'in'": -0.51
  "<w> _ <w>": -0.51
  "does & versions: 0": -0.51
  "in": -0.51
  "<w> & versions: 1": -0.53
  "^ <p>": -0.53
  "^ what": -0.54
  "'version'": -0.54
  "what & a subject": -0.54
  "^ what & what": -0.54
  "<p> $": -0.54
  "safe & a subject": -0.55
  "<platform>": -0.56
  "^ what & <p>": -0.56
  "is & a subject": -0.57
  "'is'": -0.59
  "<v> & a subject": -0.59
  "period": -0.6
  "<v> $": -0.62
  "does": -0.63
  "version": -0.63
  "<p> <v>": -0.64
  "<v> & no subject": -0.65
  "<p> & versions: 1": -0.69
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<p> & no subject": -0.73
  "<v>": -0.73
  "ref": -0.74
  "<p> & a subject": -0.75
  "<p> & versions: 0": -0.77
  "<p>": -0.82
  "code": -1.11
  "subject words: 2": -1.69
help:
  "you & no subject": 1.22
  "you & versions: 0": 1.17
  "is you": 1.17
  "you $": 1.16
  "you": 1.15
  "hello & no subject": 1.13
  "'you'": 1.08
  "all $": 1.03
  "help": 1.01
  "help & no subject": 1.01
  "help & versions: 0": 0.97
  "^ hello": 0.95
  "^ all": 0.92
  "hello & versions: 0": 0.9
  "hello": 0.87
  "'all'": 0.8
  "'are'": 0.76
  "^ what & you": 0.76
  "^ help": 0.71
  "what _ you": 0.71
  "all & no subject": 0.71
  "all": 0.69
  "all & versions: 0": 0.69
  "what can": 0.69
  "^ what & can": 0.65
  "'help'": 0.65
  "^ you": 0.62
  "help $": 0.55
  "how does": 0.52
  "there $": 0.52
  "hello $": 0.5
  "subject words: 0": 0.49
  "versions: 0": 0.48
  "'relbot'": 0.47
  "^ how & does": 0.47
  "does _ work": 0.46
  "can & versions: 0": 0.46
  "how _ it": 0.44
  "how & no subject": 0.41
  "^ how & work": 0.4
  "help we": 0.4
  "^ how & you": 0.39
  "'bot'": 0.38
  "we help": 0.38
  "^ what & help": 0.37
  "can & no subject": 0.37
  "there & no subject": 0.37
  "^ how & it": 0.37
  "how & versions: 0": 0.36
  "it work": 0.36
  "does it": 0.35
  "can _ help": 0.35
  "work & no subject": 0.35
  "'work'": 0.34
  "there & versions: 0": 0.32
  "'ask'": 0.31
  "work & versions: 0": 0.31
  "work $": 0.29
  "^ how & how": 0.29
  "^ how": 0.28
  "'how'": 0.26
  "^ is & you": 0.22
  "is _ there": 0.22
  "how": 0.21
  "you there": 0.21
  "'this'": 0.2
  "we $": 0.2
  "there": 0.2
  "'can'": 0.2
  "'there'": 0.18
  "'hey'": 0.18
  "'me'": 0.17
  "we _ you": 0.16
  "work": 0.15
  "what _ we": 0.15
  "can _ does": 0.14
  "you does": 0.13
  "^ any & any": -0.12
  "latest & no subject": -0.12
  "<security> & versions: 1": -0.12
  "to & versions: 2 or more": -0.13
  "upgrade & no subject": -0.13
  "fix $": -0.13
  "changes": -0.13
  "new & versions: 0": -0.13
  "'it'": -0.13
  "for & no subject": -0.13
  "^ what & in": -0.13
  "follow & no subject": -0.13
  "<security> & no subject": -0.13
  "^ any": -0.13
  "projects": -0.14
  "<v> to": -0.14
  "projects & no subject": -0.15
  "'have'": -0.15
  "'latest'": -0.15
  "latest & versions: 0": -0.15
  "version $": -0.15
  "^ when & does": -0.15
  "and": -0.15
  "'fixed'": -0.15
  "in & no subject": -0.16
  "when _ <p>": -0.16
  "'know'": -0.16
  "<w> _ <p>": -0.16
  "subject words: 3": -0.16
  "has & no subject": -0.16
  "we": -0.17
  "<platform> & a subject": -0.17
  "for & versions: 1": -0.17
  "^ what & to": -0.17
  "'new'": -0.17
  "'any'": -0.17
  "when does": -0.17
  "list": -0.18
  "projects & versions: 0": -0.18
  "versions": -0.18
  "has & versions: 1": -0.18
  "<v> _ <v>": -0.18
  "^ when & <w>": -0.18
  "'with'": -0.18
  "need": -0.18
  "for & versions: 0": -0.18
  "^ what & what": -0.19
  "<platform version> $": -0.19
  "'about'": -0.2
  "it & a subject": -0.2
  "^ does & <w>": -0.2
  "<p> _ <w>": -0.2
  "<platform version> & no subject": -0.2
  "^ we": -0.2
  "with": -0.2
  "fix & versions: 0": -0.2
  "^ does & <v>": -0.21
  "^ what": -0.21
  "on & versions: 1": -0.21
  "of & a subject": -0.21
  "safe": -0.22
  "released": -0.22
  "<p> & versions: 2 or more": -0.22
  "on & a subject": -0.22
  "about": -0.23
  "^ when & <p>": -0.23
  "period": -0.23
  "'was'": -0.23
  "does": -0.24
  "'whats'": -0.24
  "any & no subject": -0.24
  "follow": -0.24
  "of & no subject": -0.24
  "latest": -0.26
  "in & versions: 1": -0.26
  "for & a subject": -0.27
  "when & a subject": -0.27
  "what": -0.27
  "has & versions: 0": -0.27
  "<p> _ <v>": -0.28
  "<security>": -0.29
  "<v> & versions: 2 or more": -0.29
  "<v> of": -0.29
  "to & versions: 0": -0.29
  "in <p>": -0.29
  "new": -0.3
  "is <w>": -0.3
  "versions: 2 or more": -0.3
  "<platform version> & versions: 0": -0.3
  "^ does & <p>": -0.3
  "'which'": -0.3
  "has & a subject": -0.31
  "to & versions: 1": -0.31
  "in & versions: 0": -0.31
  "<v> _ <p>": -0.31
  "of & versions: 1": -0.32
  "version <v>": -0.32
  "to & no subject": -0.33
  "'release'": -0.33
  "upgrade": -0.34
  "^ when": -0.34
  "what & versions: 1": -0.34
  "^ when & when": -0.35
  "is": -0.35
  "<platform> <platform version>": -0.35
  "any": -0.35
  "^ is & <w>": -0.35
  "when & versions: 0": -0.36
  "does & versions: 1": -0.36
  "<platform version>": -0.36
  "<platform> & no subject": -0.36
  "ref": -0.36
  "<w> _ <w>": -0.37
  "^ what & version": -0.37
  "^ is & <v>": -0.38
  "'on'": -0.38
  "fix & a subject": -0.38
  "we & versions: 1": -0.38
  "^ what & <v>": -0.39
  "of <p>": -0.39
  "does <p>": -0.39
  "'did'": -0.39
  "<platform> & versions: 0": -0.39
  "<p> version": -0.4
  "'we'": -0.4
  "in & a subject": -0.4
  "^ <p>": -0.4
  "code": -0.4
  "fix": -0.41
  "on": -0.41
  "^ <w>": -0.41
  "^ is & <p>": -0.41
  "version & versions: 1": -0.42
  "when": -0.42
  "^ does": -0.42
  "'when'": -0.43
  "to & a subject": -0.43
  "^ what & <w>": -0.43
  "for": -0.44
  "^ does & does": -0.44
  "'for'": -0.44
  "we & a subject": -0.44
  "version & a subject": -0.45
  "of": -0.46
  "'of'": -0.46
  "has": -0.46
  "what & a subject": -0.47
  "^ is & is": -0.48
  "version & no subject": -0.48
  "^ is": -0.48
  "does & a subject": -0.48
  "version & versions: 0": -0.49
  "<p> $": -0.5
  "is & versions: 1": -0.5
  "<platform>": -0.51
  "'in'": -0.51
  "in": -0.51
  "<w> & versions: 1": -0.53
  "'version'": -0.53
  "is & a subject": -0.54
  "subject words: 2": -0.55
  "'to'": -0.56
  "'is'": -0.56
  "^ what & <p>": -0.56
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
  "<v> & versions: 1": -0.71
  "versions: 1": -0.71
  "<p> & no subject": -0.72
  "<v>": -0.73
  "<w>": -0.75
  "<w> & a subject": -0.75
  "subject words: 1": -0.77
  "<p>": -0.78
