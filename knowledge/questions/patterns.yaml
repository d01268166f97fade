# How questions are phrased. A name has a list of regular expressions, any of which may match.
# %name% stands for one of the `parts`.

parts:
  aux: is|was|are|were|does|do|did|has|have|will|would|can
  we: (im|i am|we are|were|i|we|still|stuck|pinned|currently)( (still|currently|stuck|pinned))?
  version: ((the )?<p> )?(version |release )?<v>
  release: (<p> )?(stable )?(version|release)
  newest: latest|newest|current|last|most recent
  happened: new|changed|changes|fixed|added|removed|deprecated|breaks?|broke|improved|different|shipped|happened
  name: (?P<name>[a-z]\S*( [a-z]\S*)??)
  number: (v?\d\S*|<v>)

# These read a question's tags: its words in lower case without punctuation, with <p> for a project and <v>
# for one of its versions. They match whole words only.
questions:
  # The kind of question
  asks_projects:
    - ^((list|show|which|what|me|the|all|your|are|known) )*(projects|repos|repositories|libraries|packages)$
    - ^(which|what|how many) (projects|repos|repositories|libraries|packages)( (%aux%|you|it|we|i|there))*
      ?((know|follow|track|cover|index|watch|support|ask|avail)\w*)?( about| of)?$
    - ^what (do|does) (you|it) (know|follow|track)( about)?$
  asks_when:
    - when (%aux%)
    - since when
    - (which|what) (<p> )?(version|release|month)
  asks_yes_or_no:
    - (^|(and|but|so) )(%aux%)
    - (do|will|would|are|am) (i|we)
  asks_for_one_change:
    - ^(%aux%) ((?!any )\S+ ){0,5}the (?!<p>|<v>|%newest%)\S+
  mentions_a_fix:
    - (fixed|resolved|solved)( yet| in| when| now| already)?$
    - (a|the|any) (fix|workaround)
  asks_list:
    - what(s| is| was| were| has| has been| got| will| would| did)?( else)? (%happened%)
    - what(s| is| else is| was) (in|included)
    - what (did|has|have) (the )?<p>
    - (what|which) (\S+ ){1,3}(was|were|got|are|is) (%happened%) (in|since|between|from)
    - fixes|bugfixes|bugs|changes|features|deprecations|removals|additions|improvements|vulnerabilities|cves
    - known issues|highlights|updates|optimi[sz]ations|enhancements|release notes|changelog
    - ^(list|how many|summari[sz]e)
    - anything (%happened%|about|on|for|related)
    - any (\S+ ){1,2}(%happened%) (in|since|between)
  asks_releases:
    - versions|releases|(version|release) history
    - what (came|comes|was|is) (before|after)
  asks_first:
    - (first|oldest|earliest) %release%
  asks_yanked:
    - yanked|withdrawn
  asks_latest:
    - "%newest%"
    - ^(which|what) (version|release) (is|of)
  asks_if_behind:
    - newer|up to date|up-to-date
    - (?<=<v> )(outdated|out of date|behind)
    - ^is %version% (still )?(the )?(%newest%)
  asks_date:
    - when|date|day|how (old|long)
    - ^(is|has|was) .* (out|released)
  asks_upgrade:
    - (upgrad|updat|migrat|bump|mov|switch|downgrad)(e|ed|ing|ion)?
  asks_when_added:
    - add|added|introduced?
  joins:
    - and|or|plus

  # Which releases
  unreleased:
    - unreleased|upcoming|not (yet )?released( yet)?|(coming )?(in|for) the next %release%|coming (next|up|soon)
  last_few:
    - (last|latest|past|recent) (?P<count>\d{1,3}|two|three|four|five|six|few) (<p> )?(releases|versions)
  in_the_latest:
    - (in|on) the (%newest%)( <p>)?( version| release)?$
    - ^does the (%newest%)( <p>)?( version| release)?( of <p>)? (have|include|contain|support|fix)

  # These end at the version that they speak of.
  my_version:
    - "%we% (on|at|to|using|running|use|run|have) %version%$"
    - ^(on|using|running) %version%$
    - my (<p> )?version is <v>$
  opening_version:
    - ^((with|on|in|for) )?%version%$
  questioned_version:
    - ^(does|did|will|can) %version%$
  within_version:
    - (in|on|of|with|into|to|by) %version%$
  fixed_within_version:
    - fixed|included|available
  since_version:
    - (since|after|from|between|newer than) %version%$
  taken_from_version:
    - (deferred|postponed|moved|slipped|removed|dropped|cut) from %version%$
  before_version:
    - (before|prior to|older than|earlier than) %version%$
  # And these begin just after one.
  asks_next:
    - ^(%aux%) (?!there )\S+
  asks_if_mine_holds:
    - ^(installed )?((do|will|would) (i|we) (get|have)|does (it|that) (have|include|contain|support))
  version_holds:
    - ^((already|still|also) )?(have|has|includes?|contains?|support|ship|get|fix|come|affected|vulnerable|suffer)

  # Words that are no part of the subject
  search_filler:
    - (minimum|earliest|first|oldest|lowest) %release%
    - (which|what) month
    - any (news|updates?) (on|about)|^((whats|what is) the )?status of
  list_filler:
    - what (did|has|have) (the )?<p> (<v> )?(team )?\S+(?=$| (in|for|since|between|from|about) )
    - (what|which) (apis|arguments|args|parameters|options|functions|methods|things|items|tasks)
    - <p> (main )?focus
    - (my|our) (code|build|app|project)
    - (for|to) (end )?users|(?<=\w )users(?=$| in )

  # A name that stands where a project's would
  stranger:
    - ^what(s| is| has)? (new|changed) in %name%( %number%)?$
    - ^(what(s| is) )?(the )?(latest|newest)( (version|release) of)? %name%( version| release)?$
    - ^when (was|did) %name% %number% (released|come out)$
    - ^upgrad\w+ %name% from %number%
    - ^(\w+ )?(fixes|changes) in %name% %number%$
    - ^what (was|got) (%happened%) in %name% %number%$

  # Follow-ups
  continues:
    - ^(and|what about|how about|same|only|just|or)
  points_back:
    - that|this|it|those|these|them|there$
  narrows:
    - for|on|in|with|under|only|just
  opens_a_list:
    - what(s|(?! about))|any|anything|list
