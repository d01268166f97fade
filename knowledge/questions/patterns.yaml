# The phrasings by which a question's slots are read. Its kind is not read here, but by the classifier.
#
# A name has a list of regular expressions, any of which may match. They read a question's tags: its words in
# lower case without punctuation, with <p> for a project and <v> for one of its versions. They match whole
# words only. %name% stands for one of the `parts`.

parts:
  aux: is|was|are|were(?! (on|at|still|currently|now|already|stuck|pinned|locked|not|\w+ing) )|does|do|did|has|have|will|would|can
  we: im|i am|i|we are|were|we|weve|ive
  version: ((the )?<p> )?(version |release )?<v>
  safe_to_take: (safe|ok|okay|fine|good) (for us )?to (take|adopt|merge|accept|land|grab|pull in|pick up|roll out)
  newest: latest|newest|current|most recent

questions:
  # These end at the version that they speak of.
  my_version:  # "we're still on kiln 2.6", "prod runs 2.6"
    - (%we%)( (still|currently|now|already))? (on|at|use|run|have|have got|got) %version%$
    - (using|running|runs|uses|pins?|(still|stuck|currently|pinned|locked|frozen|sitting)( (on|at|to))?) %version%$
    - ^(on|got|have) %version%$
    - (prod|production|staging|ci|team|app|service|image|cluster|lockfile|requirements|\S+\.(lock|mod|json|txt|toml)|gemfile) (is |are )?(still )?(on|at|has|have|says|shows) %version%$
    - (my|our) (<p> )?(version is )?<v>$
  step_from:
    - (smallest|minimal|lowest|nearest|least) (\S+ ){0,3}from %version%$
  good_on:  # "broken on 2.7, but fine with 2.6"
    - (ok|okay|fine|good|works|worked|working|passes|passed|not) (on|with|in|under|at) %version%$
  since_version:
    - (since|after|off|off of|between|past|beyond|(newer|later) than|missing (on|with|in)) %version%$
    - (compared (to|with)|vs|versus) %version%$
  from_version:  # where an upgrade starts; but "fixes from 2.6" are those in it
    - from %version%$
  target_version:  # "upgrade to kiln 2.7", but not "pinned to 2.6"
    - (?<!pinned )(?<!locked )(?<!prior )(?<!compared )(to|into|onto) %version%$
  within_version:
    - (?<!between )(in|of|for) %version%$
  before_version:
    - (before|prior to|older than|earlier than|preceded) %version%$
  series_version:  # "the latest 2.6 patch"
    - (%newest%|last|final|highest) (<p> )?((patch|bugfix|point) )?((release|version) )?((of|in|for|on) )?(the )?%version%$
  # And these begin just after one.
  is_good:
    - ^((is|was) (ok|okay|fine|good)|works|worked)
  up_to_latest:  # "2.6 to latest", "2.6 and later"
    - ^(to|vs|versus|and|until) (the )?(%newest%|now|today|head|main|master|later|newer|up)
    - ^onwards?|(to|take|get) (the )?(latest|newest)|(newer|later) (versions|releases)

  # Which releases
  unreleased:
    - unreleased|upcoming|not (yet )?released( yet)?|coming (next|up|soon)|on (<p> )?(main|master)
    - (isnt|arent|(hasnt|havent|not) been) (yet )?(released|shipped)( yet)?
    - (coming )?(in|for) the next (<p> )?(version|release)
  last_few:
    - (last|latest|past|recent) (?P<count>\d{1,3}|two|three|four|five|six|few|couple)( of)? (<p> )?(releases|versions)
  the_latest:  # "does the latest kiln have it?"
    - (%newest%) (stable )?(<p>|version|release)|<p> latest
    - (in|on|with) (the )?(latest|newest)
  one_or_other:
    - (newer|older|first|later|earlier) (<p> )?<v> or (<p> )?<v>
  neighbour:  # "what came after 2.6?"
    - (came|comes|was|is|version|release|one) ((right|just|directly) )?(before|after)

  # What is asked of one change
  of_a_line:  # "was it backported to 2.6?" is about 2.6's patch releases too
    - (backport(ed)?|cherry-?picked|picked|ported)( \S+){0,6} (to|into|onto|in|on|for) %version%
    - <v> (branch|line|series)|(branch|line|series) <v>
  good_on_words:
    - (ok|okay|fine|good|works|worked|working|passes|passed)(?= (on|with|in|under|at) %version%)
    - (?<=<v> )((is|was) (ok|okay|fine|good)|works|worked)
  lacks:  # "is `fire` missing from 2.6?"
    - (missing|absent|unavailable)(?= (from|in|on) %version%)|(?<=<v> )(still )?(lack|lacking|missing)
    - (?<=we )lose|(?<=i )lose
  fails_on:  # of a platform
    - (fail|fails|refuse|break|breaks|broken|crash|incompatible|unsupported) (to (run|install|build) )?(on|with|under|in|by)
  runs_on:  # of one release, however much it sounds like an upgrade or a list of breaks
    - ^\S+ ((<p> )?<v>|<p>) (still )?(incompatible|break|broken) (on|with|under)|to it (on|with)
  requires:
    - (<p>|<v>|it) (\S+ )?(need|needs|require|requires)|(required|needed) (for|by)|the minimum (for|of|in)
  negated:  # "doesn't 2.6 have it?", to which a yes or a no could mean either
    - ^(so |but )?(isnt|arent|wasnt|doesnt|dont|didnt|hasnt|havent|wont|cant)
    - (?<=<v> )(still )?(not|isnt|doesnt|wont|hasnt|cant|no longer)|(?<=<p> )(not|no longer)
    - (isnt|not|no longer)(?= (yet |still )?(in|available|there|supported|fixed|included|deprecated|removed))
  asks_which_ref:
    - (which|what) (pr|pull request|mr|commit)|(pr|commit) (number|link)|link (to |for )?the (pr|commit)
  has_bug:
    - (have|has|got) (\S+ ){1,5}(bug|regression|leak)
  asks_more:  # these words mostly frame a question, and here are what it asks
    - (required|needed|stable|recommended)(?= (in|on) %version%$)
    - only(?= (work|run|support)s? )
    - (?<=as a )\S+|(?<=as an )\S+
  in_a_role:  # "can I use `fire` as a decorator?" asks more than whether `fire` is there
    - (use|used|using|work|works|call|called|usable) (\S+ )?as (a|an) \S+
  exact_filler:
    - safe (from|against)|free (of|from)|(latest|newest) stable
    - safe to (use|call|import|rely)|(am i|are we) (wrong|right)|(or )?(just|only) deprecated|is (it|that) true
  asks_when_added:
    - add|added|introduced?
  gains:  # a thing came, as in "did kiln get a timer?", and not "we get a 401"
    - add|added|adds|introduced?|introduces|supports?|gain|gained|learn|lets|allow|allowed|can|ship|shipped|implemented|land|landed
    - (<p>|<v>|it|version|release)( \S+)? (get|got)(?! rid)|(do|did|will|would) (we|i) get
  asks_replacement:
    - (whats?|is there)( \S+){0,3} (replace[sd]|replacement)|^replacement|use instead|called now|new name
  asks_newest:  # "what's the last kiln 2.6.x?"
    - ^(and |so )?((whats?|which)( is| was)? )?(the )?(%newest%|last|final|highest) ((<p>|patch|bugfix|point|release|version|of|in|on|for|the) )*<v>( (<p>|of|for|in|line|series|branch|release|version|patch))*$
    - ^(whats|what is|which is) the (%newest%) (stable )?(<p>( release| version)?|(release|version) of <p>)$
  newest_for:  # "newest kiln for Python 3.9?"
    - ^((whats|what is|which is) )?(the )?(%newest%|last|highest) <p> ((version|release) )?(for|on|with) \S+( \S+)?$
  held_back:  # "stuck on 2.6, what is the latest we can get?"
    - (stuck|stay|staying) on %version% .*(%newest%|highest) (<p> )?((version|release|patch) )?(we|i) can
  one_fault:  # "has the perf regression been fixed?" names a kind of entry, and asks for no list
    - ^(%aux%) (\S+ ){0,4}the (\S+ ){1,3}(regression|bug|leak|crash)
  end_of_life:
    - eol|end of life|end-of-life|out of support
  asks_project_version:  # "which kiln do we need", unlike "which Python does kiln need"
    - (min|minimum|lowest|oldest|earliest|first|which|what) ((required |supported )?(version|release) of )?<p>
  is_gone:
    - gone|dead|disappeared|vanished|(go|goes|going|went) away|go( in <p>)?$|happened to|became of
    - does(nt| not) exist|no longer exists?
  search_filler:
    - (minimum|min|earliest|first|oldest|lowest) (<p> )?(stable )?(version|release)
    - (which|what) month
    - any (news|updates?) (on|about)|^((whats|what is) the )?status of
    - (right|correct|true|yes|no)( when)?$|known (bug|issue)$|new enough|does(nt| not) exist anymore
    - ^(\S+ ){1,16}to (know|mention|check|find out|figure out)(?= (when|which|if|whether) )  # "I need to know when"
    - (smallest|minimal|nearest) (<p> )?(upgrade|bump|update|step|version|release)|(am i|are we) (wrong|right)
    - ^who (knows|remembers)|(in )?(what|which) (version|release) (do|would) (i|we) need
    - what (do|should) (we|i) (need to )?(upgrade|update|bump) to|all over the \S+

  # In a question about whole releases
  newest_release:  # "what's in the last kiln release?"
    - (%newest%|last) (stable )?(<p>|version|release|one)|<p> latest|(in|of) the latest$
  newest_entry:  # "when was the last security fix?"
    - (%newest%|last) (\S+ ){0,3}(fix|patch|change|issue|cve|vulnerability|advisory|deprecation|removal)
    - <p> last (\S+ ){0,3}(security|breaking|break|deprecate|remove|cve)
  flaws:  # "any CVEs in 2.6?" asks what 2.6 suffers from
    - cves?|vulns?|vulnerabilit(y|ies)|advisor(y|ies)|exploits|ghsas|security (issue|problem|hole|bug|flaw|risk)s?
  moves_a_pin:  # the package may be one that is not followed
    - '%safe_to_take% (\S+ ){0,2}(<v>|v?\d\S*)|(<v>|\d\S*) %safe_to_take%'
    - ^(can|should) (we|i) downgrade \S+ to (<v>|v?\d\S*)$
  to_it:
    - to (it|that|this)( one| version| release)?$
  goes_back:
    - downgrad(e|ing)|(roll|rolling|go|going|move|revert) back
  fixes_made:  # "security fixes in 2.6" looks back, unless a word such as "missing" turns it forward
    - (security|cve|sec) (fix|fixes|patch|patches|updates?|changes|release|related)|fixed|patched|addressed
    - (does|did) (<p> )?<v> (fix|patch|address|close|resolve)|closed|resolved
  the_fix:  # that an earlier question was about
    - (the|that|this) (fix|bug|patch|change|feature)|(it|that|this) (been )?fixed
  asks_for_contents:
    - everything|what(s| is| has| was)? (new|changed|different)|what else
  bare_names:  # "kiln", "and loom?", "what is kiln on now?"
    - ^((and|for|what about|how about|same for|whats|what is|wheres|where is) )*<p>( (and )?<p>)*( (on|at|up to) ?.*)?$
  asks_if_we_use:  # "do we use loom?"
    - ^(do|are) (we|i) (still )?(use|using|depend on) \S+( anywhere| at all)?$
  asks_opinion:  # which no notes can settle
    - (better|worse|easier) (than|choice|option)|(which|what) (one )?is (better|best)|(you|u) (recommend|prefer|suggest)
    - <p> (or|vs|versus) <p>
    - ^is (<p> )?<v> (much |any )?(?!newer|older|later|earlier)\S+ than
  asks_which_release:  # of one change, however many words of a list tell of it
    - since (when|which)|(which|what) (<p> )?(version|release) (fix|fixed|fixes|added|introduced|removed)
  about_it:
    - (about|regarding|to|for) (it|that|this|those|them)$
  our_chore:  # which asks for no list of fixes
    - (need|have|got) to (fix|change|remove|drop)
  list_filler:  # "what did the kiln team achieve in June?"
    - what (did|has|have) (the )?<p> (<v> )?(team )?\S+(?=$| (in|for|since|between|from|about) )

  # A clause
  asks:
    - ^((and|also|so|plus|but|or|ok) )*(%aux%|isnt|doesnt|wont|what|whats|when|which|how|any|anything|should|where|who|why|could)
    - (since|from|in|as of) (when|what|which)|(which|what) (<p> )?(version|release)|when (did|was|is)
  opens_question:
    - ^((and|also|so|plus) )*(%aux%|what|whats|when|which|how|any|anything|should|where)

  # Follow-ups
  continues:
    - ^(and|what about|how about|same|only|just|or)
  asks_last_that_does:  # after "no, 2.7 does not support Python 3.9"
    - (%newest%|last) (\S+ ){0,2}(that|which) (still )?(does|did|has it|had it|works|supports it)$
  asks_to_be_told:
    - ^(tell|notify|ping|let) (me|us) (know )?(when|once) (it|that|this|its)
  points_back:
    - that|this|it|those|these|them|there$
  plainly_points_back:  # and not as in "a CVE that affects us"
    - (to|by|in|against|from|of|%aux%) (it|that|this|those|these|them)
  points_to_release:
    - (this|that) (one|release|version)|in (it|this|that|here|there)$|^(does|will|can) it
  asks_date:
    - when|date|day|how (old|long)
    - ^(is|has|was) .* (out|released)
  narrows:
    - for|on|in|with|under|only|just
  opens_a_list:
    - what(s|(?! about))|any|anything|list
