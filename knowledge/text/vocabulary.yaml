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

# People say them in chat, and notes seldom do. Their rarity in the notes is no sign that they matter.
# A word that may name something in a program, such as `sort` or `help`, does not belong here.
chat_words: >-
  actually again ages ago almost already also always annoying anymore anything anywhere apparently around away awful
  badly basically bc because blew blow blows boxes bunch came come comes complain complaining complains completely
  constantly couple crazy cuz does doing enough entirely eventually ever everything everywhere exactly feel feels
  finally fine folks friends funny gave gets getting give gives giving goes going gone gonna got guess guys happen
  happening happens he heard helps her here him his horrible how idea isnt itself just kept kinda know lately later
  lets literally little looks lot lots made makes making maybe me mess messed messes messing mine mostly much my
  myself need needed needs nice often oh ok okay ones ours people ppl pretty probably puts putting quite rather really
  recently said saw say saying says seeing seem seems seen she somehow something sometimes somewhere soon sorry still
  strange stuff such suddenly super supposed sure takes taking telling tells terrible than thats thing things think
  though thought tons too took totally tried tries trying turned turning turns ugly us very want wanted wanting wants
  wasnt way weird went were werent what whenever whether which why wonky yesterday yet
