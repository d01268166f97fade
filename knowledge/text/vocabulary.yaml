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

# Common in any report of a fault, so they count for less.
weak_words: >-
  not no dont doesnt didnt cant wont longer stop stopped stops work works working support supports supported use used uses using
  error errors fail fails failing failed broken breaks break wrong correctly properly instead even only keep keeps
  new option feature ability able allow allows handle handles handling show shows showing right after before inside into
  out up over under through while without same other another several every all each more own regression change changed changes
  drop drops dropped remove removes removed removal deprecate deprecates deprecated deprecation
