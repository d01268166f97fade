"""What an entry states about platforms: support for Python 3.9 was added or dropped, or is the minimum."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from knowledge.statements.clauses import LONGEST_READ, Clause, clauses_of
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import (
    VERSION,
    Mention,
    is_in_group,
    is_platform,
    key_of,
    may_be_library,
    mentions,
    usual_version,
)
from knowledge.types import Entry, Kind


class PlatformEvent(StrEnum):
    ADDED = "added"
    DROPPED = "dropped"
    MINIMUM = "minimum"
    DEPRECATED = "deprecated"  # it still works
    LAST = "last"  # "This is the last release to support Python 3.8"


class PlatformStatement(Struct, frozen=True):
    platform: str  # as `text.platforms.key_of` gives it; "" for "the minimums of some dependencies changed"
    version: str  # "" if it has none, or the entry does not give it
    event: PlatformEvent
    is_certain: bool = True  # if not, it may hold for one feature or one build only, or for the tests
    is_change: bool = True  # if not, it tells how things stand: "This release supports Python 3.9-3.12"


# A clause is read as a shape, in which ¶ stands for a list of platforms and ¤ for any other code.
_LISTED = lazy_regex(
    r"(?: ?\([^()]{0,30}\))?(?:\+| (?:and|or) (?:later|newer|higher|above|older|earlier|below))?"
    r"(?:(?:, [A-Z]\w+)*(?:,? (?:and|or|&) |, )| ?/ ?| )(?:on |for )?"
)
_KIND = (
    r"(?:(?:the|an?|all|official|formal|full|initial|preliminary|experimental|explicit|proper|basic|new"
    r"|upcoming|nvidia|amd|older|old|(?:\w+-)?eol|end.of.life|deprecated|legacy|free[- ]threaded|beta"
    r"|binary),? ){0,3}"
)
_SUPPORT = r"(?:support(?:ing)?|compatibility|wheels|binaries|builds)(?: code)?(?: for| of| with| on| to)? "
_IS = r"(?:is|are|was|were|ha(?:s|ve)(?: now| \w+ly)? been)(?: now| also)?(?: \w+ly)?"
_UNNUMBERED = r"(?:(?:\w+|¤)(?:, |,? and )){0,3}"  # the JRuby of "support for JRuby and Ruby 2.2"
# The first to take a list of platforms has it.
_PATTERNS = {
    PlatformEvent.LAST: (
        r"\b(?:is|be|and) (?:\w+ )?the (?:last|final) (?:\S+ ){0,4}?(?:release|version|series) "
        r"[^¶]{0,50}?support[^¶]{0,30}(¶)",
    ),
    PlatformEvent.DEPRECATED: (
        rf"\bdeprecat(?:e|es|ed|ing) (?:{_SUPPORT})?{_KIND}(¶)",
        rf"(?:^|support for {_KIND})(¶)(?: support)? (?:{_IS} deprecated|will be (?:removed|dropped))",
    ),
    PlatformEvent.DROPPED: (
        r"\b(?:drop(?:s|ped|ping)?|remov(?:e[ds]?|ing|al)|end(?:s|ed)?|discontinue[ds]?|stop(?:s|ped)?) "
        rf"(?:to |of )?{_KIND}(?:{_SUPPORT}(?:running \w+ )?{_UNNUMBERED})?{_KIND}(¶)",
        r"\bno longer (?:\w+ly )?(?:support(?:s|ing)?|(?:runs?|works?|starts?|compatible) (?:on|with)) "
        rf"(?:running \w+ )?{_KIND}(¶)",
        rf"(?:^|, |support for |with ){_KIND}(¶)(?: \S+){{0,3}}? (?:{_IS} ?)?(?:dropped|removed|unsupported"
        r"|has ended|discontinued|no longer (?:\w+ly |\w+ or )?supported)",
    ),
    PlatformEvent.MINIMUM: (
        r"(?:^|\b(?:now|we|also|and|to) |, |^(?:this )?\S+ )(?:requires?|requiring|needs|depends? on) "
        r"(?:at least |(?:a )?minimum (?:of )?)?(¶)",
        rf"(?:^|, )(¶)(?: or \w+|\+)? {_IS} (?:the )?(?:required|needed|minimum)",
        r"\b(?:min(?:imum|imal)?|oldest)(?: (?:supported|required|versions?|requirements?|to|is|now|of"
        r"|for)){0,6} (¶)",
        r"\b(?:only supports?|supports? only) (¶)(?:\+| (?:and|or) (?:later|newer|higher|above|up))",
        r"(¶) (?:as (?:the )?)?minimum(?: versions?)?$",
    ),
    PlatformEvent.ADDED: (
        rf"\b{_SUPPORT}{_KIND}(¶)",
        rf"\b(?:supports|(?:runs|works|compatible|supported) (?:on|with)) {_KIND}(¶)",
        rf"(?:^|\b(?:add(?:s|ed|ing)?|declare[ds]?|document|ships?|provides?|and|with) ){_KIND}(¶) "
        r"(?:(?!to )\S+ )?(?:support(?!s)|compatibility|wheels|binaries"
        r"|(?:to(?: the)?|as) (?:\S+ )?supported)",
        rf"(?:^|, ){_KIND}(¶) {_IS} (?:an? |tested and )?(?:\w+ly )?supported",
    ),
}
_COMPILED = [(event, lazy_regex(each)) for event, patterns in _PATTERNS.items() for each in patterns]
# What may follow a platform that is supported or dropped as a whole. "Python 3.14 t-strings" is a feature.
_WHOLE = lazy_regex(
    r"\+?(?: (?:support|wheels|builds|gpus?|architectures?|releases?|versions?|line|compatibility))?"
    r"(?:$|\s*[^\w\s'’¶¤-]| [-–—] | (?:and|or|as|due|since|because|following|which|after|now|has|have|is|are"
    r"|was|were|by|to (?:compile|build|run|fix|avoid)|in (?:favou?r|order|this))\b)"
)
# "Support for Clay 2 was broken" adds nothing.
_OTHER_VERB = lazy_regex(
    rf"\+? (?:{_IS}|has) (?!been|support|add|includ|introduc|implement)\w+(?:ed|en|ing)\b"
)
# "Python 3.8 from the tests"
_QUALIFIED = lazy_regex(r"\+?(?: support)? (?!in (?:\S+ )?v?\d)(?:in|from|on|for|to|with|when|if)\b")
# "Improved support for", "`fire` compatibility with": the platform was supported before, or only a part is.
_OF_A_PART = lazy_regex(r"(?:¤|\b(?:improv|better|enhanc|extend|help)\w*(?: \S+){0,2}) (?:support|compatib)")
_BEFORE_SUPPORT = lazy_regex(r"([\w-]+ )(?:support|compatibility) (?:for|of|with|on) (?:\S+ ){0,3}$")
# Any other word there names a part: "clipboard support for macOS".
_OF_THE_WHOLE = lazy_regex(
    rf"{_KIND}|(?:(?:re-?)?add|bring|includ|provid|declar|advertis|introduc|enabl|ensur|restor|implement)\w* "
    r"|(?:and|with|has|have|is|now|also|to|back) "
)
_NOT_YET = lazy_regex(
    r"\b(?:will|would|may|might|not|n't|no(?! longer)|plan(?:s|ned)?|going to|prepar\w+|future|next|last"
    r"|if|when|once|until|revert\w*|since|after|because|previously|away"
    r"|(?:fix(?:e[sd])?|test\w*)(?! and))\b(?:(?! and (?:drop|remove) )[^,;])*$"
)
_STILL = lazy_regex(r"\b(?:still|continues?|remains?|supported (?:in|by) this|release supports)\b")
_FREE_THREADED = lazy_regex(r"free[- ]?thread|no-?gil")
# Other ways to say it, each with the usual one.
_RESPELLINGS = (
    (r"(?: not|n't) ([^;\n]{0,40}?) any ?(?:more|longer)", r" no longer \1"),
    (r"(?: versions?)? (?:earlier|older|lower|less|prior|before|below)(?: than| to)?(?= v?\d)", " <"),
    (r" server (?=<? ?\d)| versions ?\((?=<? ?\d)", " "),  # "Redis server < 4", "Ruby versions (< 2.2)"
    (
        r"`?\b(?:(rust)-version|required_(ruby)_version|requires-(python)|(python)_requires)\b`?",
        r"minimum \1\2\3\4",
    ),
    (r"(?i)(\bMSRV|\bminimum [\w .]{1,25} version):? (?=v?\d)", r"\1 is "),
    (r"The (\w+) versions supported (?:by|in) this release are", r"this release supports \1"),  # NumPy's
    # "Drop Django 3.2 to 4.1 support" is a range, unlike "Drop the floor from 3.2 to 3.1".
    (
        r"(?i)(\b(?:drop(?:s|ped)?|support(?:s| for)?) (?!from)[\w`.-]+ v?\d[\d.x]*) to (?=v?\d)",
        r"\1 through ",
    ),
    # "Add support for Python 3.12, and drop 3.7"
    (r"(\b([A-Za-z]+) \d+\.\d[^`\n]{0,30}\b(?:drop|add)\w*(?: support for)?) (?=\d+\.\d)", r"\1 \2 "),
)

# A minimum whose number stands apart: "The minimum supported Rust version is raised from 1.70 to 1.74".
_FLOOR = r"min(?:imum|imal|\.)?|oldest|required|requirements?|supported"
_OF_FLOOR = rf"(?:{_FLOOR}|versions?|directive|optional|dependency|toolkit)"
_NAME = rf"`?(?!{_OF_FLOOR}\b)(?P<name>[A-Za-z][\w.:+-]*)`?"
_APART = (
    lazy_regex(rf"\b(?:{_FLOOR}) (?:(?:{_OF_FLOOR}|of|for|on|the) )*{_NAME}(?: {_OF_FLOOR}\b)*", re.I),
    lazy_regex(rf"(?<![\w.'/-])(?=msrv\b|\S+(?<!ed) {_OF_FLOOR}\b){_NAME}(?: {_OF_FLOOR}\b)*", re.I),
)
_IS_FLOOR = lazy_regex(r"\b(?:msrv|min|minimum|minimal|oldest)\b|^(?:required|supported) \w+ version\b", re.I)
_IS_FLOOR_IF_RAISED = lazy_regex(r"require|supported.* (?:versions|range)", re.I)
_RAISES = lazy_regex(r"\b(?:bump|rais|increas|updat|upgrad|set|mark)\w* (?:the |our )?$")
_RAISED_TO = lazy_regex(rf"(?:\bto|\bis|\bnow|->|→|>=)\s*(?:[A-Za-z.]+ )?[`>=^v ]*(?P<version>{VERSION})")
_SOME_MINIMUMS = lazy_regex(r"minimum (?:\w+ )?versions (?:of|for)|minimum dependenc", re.I)
# A row of xarray's table of minimum versions, which gives the old one and the new: "- pandas – 1.5 – 2.0".
_TABLE_ROW = lazy_regex(rf"^[ |-]*([A-Za-z][\w-]*)[ |–]+(?:{VERSION}[ |–]+)?({VERSION})[ |]*$", re.MULTILINE)
# Most entries have none of these, and looking for them is many times quicker than reading is.
_WORTH_READING = lazy_regex(
    r"support|drop|remov|requir|\bmin|msrv|compatib|wheels|binaries|needs|oldest|longer|deprecat"
    r"|runs |works |depend|version`? (?:to|from) |directive"
)


@lru_cache(maxsize=8192)
def platform_statements(entry: Entry) -> tuple[PlatformStatement, ...]:
    is_shipped = entry.kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED)
    if not (is_shipped and _WORTH_READING.search(f"{entry.kind} {entry.text}".lower())):
        return ()
    text = entry.text[:LONGEST_READ]
    for spelling, usual in _RESPELLINGS:
        text = re.sub(spelling, usual, text)
    found = [each for clause in clauses_of(text) for each in _of_clause(entry, clause)]
    if "minimum" in entry.text.lower():
        found += [_minimum(name, new) for name, new in _TABLE_ROW.findall(entry.text)]
        if not any(each.version for each in found) and _SOME_MINIMUMS.search(entry.text):
            found.append(_minimum("", "", is_certain=False))
    return tuple(dict.fromkeys(found))


def _minimum(
    name: str, version: str, *, is_certain: bool = True, is_change: bool = True
) -> PlatformStatement:
    key = key_of(name)
    return PlatformStatement(key, usual_version(key, version), PlatformEvent.MINIMUM, is_certain, is_change)


def _of_clause(entry: Entry, clause: Clause) -> Iterator[PlatformStatement]:
    readings = (
        [minimum for found in pattern.finditer(clause.text) for minimum in _raised_minimum(entry, found)]
        for pattern in _APART
    )
    raised = next(filter(None, readings), [])
    yield from raised
    shape, lists = _shape(clause.text)
    unread = {place: listed for place, listed in lists.items() if not raised or listed[0].version}
    for event, pattern in _COMPILED if unread else ():
        for found in pattern.finditer(shape):
            listed = unread.pop(found.start(1), None)
            is_later = event is not PlatformEvent.LAST and _NOT_YET.search(shape, 0, found.start(1))
            if listed and not is_later and not (event is PlatformEvent.MINIMUM and raised):
                yield from _judged(entry, clause, found, event, listed)
    # Flask gives them a sentence of their own: "Update minimum versions. Werkzeug >= 3.1, Blinker >= 1.9".
    are_bounds = shape == "¶" and all(each.operator == ">=" for each in lists[0])
    if are_bounds and re.search(r"(?i)minimum|requir", entry.text):
        yield from (_minimum(each.platform, each.version) for each in lists[0])
    elif unread and clause.is_opening and (event_given := _by_list_or_heading(entry, clause)):
        bare = re.fullmatch(rf"{_KIND}(¶)(?: or \w+| \w+|\+)?(?: \(.*\))?", shape)
        if bare:
            yield from _judged(entry, clause, bare, event_given, unread[bare.start(1)])


def _judged(
    entry: Entry, clause: Clause, found: re.Match[str], event: PlatformEvent, listed: Sequence[Mention]
) -> Iterator[PlatformStatement]:
    shape, end = found.string, found.end()
    ends_in_verb = end > found.end(1) and not _QUALIFIED.match(shape, end)  # "Python 3.9 is now the minimum"
    is_whole = bool(_WHOLE.match(shape, end)) or ends_in_verb or event is PlatformEvent.LAST
    if not is_whole and not _QUALIFIED.match(shape, end) and not is_in_group(listed[0].platform, "gpus"):
        return
    if event is PlatformEvent.ADDED and _OTHER_VERB.match(shape, end):
        return
    if event is PlatformEvent.ADDED and entry.kind is Kind.REMOVED and found.start() == 0:
        event = PlatformEvent.DROPPED if clause.is_opening else event  # "Support for Ruby 2.2", under Removed
    is_certain = is_whole and not _is_of_one_feature(entry, clause, shape[: found.start(1)], event)
    # "Supported on Python 3.9, 3.10 and 3.11" lists what works, and most of it worked before.
    is_roll_call = event is PlatformEvent.ADDED and listed[2:] and not re.search(r"\b(?:add|now)", shape)
    is_change = event is PlatformEvent.DROPPED or not (_STILL.search(shape) or is_roll_call)
    is_free_threaded = _FREE_THREADED.search(shape, max(found.start(1) - 20, 0), end + 16)
    for mention in listed:
        version, said = mention.version, event
        if mention.platform == "python" and is_free_threaded:
            version = version and f"{version.removesuffix('t')}t"
        if mention.operator in ("<", "<=", "≤") and event is not PlatformEvent.DROPPED:
            continue
        if mention.operator == "<" or (mention.operator == ">=" and "only support" in shape):
            said = PlatformEvent.MINIMUM
        # "Support for Windows" is a statement, but "support for Python" is only the start of one.
        if version or not (said is PlatformEvent.MINIMUM or is_in_group(mention.platform, "software")):
            yield PlatformStatement(mention.platform, version, said, is_certain, is_change)
    # "This release supports Python 3.9-3.12" also says where support begins.
    first, *others = listed
    is_range = first.version and others and first.platform == others[0].platform
    if event is PlatformEvent.ADDED and not is_change and is_range:
        yield _minimum(first.platform, first.version, is_certain=is_certain, is_change=False)


def _is_of_one_feature(entry: Entry, clause: Clause, before: str, event: PlatformEvent) -> bool:
    """As in "`fire` now requires Clay 3" and "Added a timer (requires Clay 3)"."""
    if before.count("(") > before.count(")") or re.match(r"(?:(?:the )?¤|it also) ", before):
        return True
    if event is PlatformEvent.ADDED:
        part = _BEFORE_SUPPORT.search(before)
        return bool(_OF_A_PART.search(before) or (part and not _OF_THE_WHOLE.fullmatch(part[1])))
    if event is not PlatformEvent.MINIMUM or re.search(r"\b(?:now|minimum)\b", before):
        return False
    is_aside = before.endswith(", requires ")  # "Logs show the job's class, requires Rails 4.2"
    return is_aside or (not clause.is_opening and entry.kind in (Kind.ADDED, Kind.PERFORMANCE))


def _by_list_or_heading(entry: Entry, clause: Clause) -> PlatformEvent | None:
    """What is meant by a platform that stands alone, as "Windows 7" does in a list of those dropped."""
    lead = " ".join(clause.leads).lower()
    if re.search(r"\bminimum|\bnow requires?|\brequirements are", lead):
        return PlatformEvent.MINIMUM
    is_dropped = re.search(r"\b(?:drop|remov|no longer)", lead) or (entry.kind is Kind.REMOVED and not lead)
    return PlatformEvent.DROPPED if is_dropped else None


def _raised_minimum(entry: Entry, found: re.Match[str]) -> Iterator[PlatformStatement]:
    name, before, rest = found["name"], found.string[: found.start()].lower(), found.string[found.end() :]
    # "Update clay requirement from <=1.2 to <=1.3"
    is_upper_bound = re.match(r" from \S*<", rest) or before.endswith(
        ("maximum ", "max ", "latest ", "highest ")
    )
    # Unlike the "size" of "the minimum size of a buffer".
    is_versioned = re.search(r"(?i)version|requirement", found[0]) or re.match(r" (?:to|is|from) ", rest)
    is_name = is_platform(name) or (is_versioned and may_be_library(name))
    if is_upper_bound or not is_name or _NOT_YET.search(before.removeprefix("since")):
        return
    is_raised = _RAISES.search(before)
    is_floor = _IS_FLOOR.search(found[0]) or (is_raised and _IS_FLOOR_IF_RAISED.search(found[0]))
    if not (number := _RAISED_TO.search(re.sub(rf"from \S*{VERSION}`?", "", rest)[:80])):
        if is_floor and is_raised and "set" not in is_raised[0] and not found[0].startswith("supported"):
            yield _minimum(name, "", is_certain=False)
    elif is_floor:
        # Neither "the minimum `clay` version for `fire`" nor "the `gas` feature's MSRV" is of the whole.
        is_certain = not (rest.startswith(" for `") or before.endswith("feature's "))
        yield _minimum(name, number["version"], is_certain=is_certain, is_change=not _STILL.search(rest))
    elif is_raised and is_platform(name):
        # "Bump the Node version to 20" may be only that of the builds. But go.mod's 1.18 is a minimum.
        is_stated = entry.kind is Kind.BREAKING or (key_of(name), number["version"].count(".")) == ("go", 1)
        is_whole = _WHOLE.match(number.string, number.end())
        yield _minimum(name, number["version"], is_certain=is_stated and bool(is_whole))


def _shape(text: str) -> tuple[str, dict[int, list[Mention]]]:
    """The clause in lower case with ¶ for each list of platforms, and those lists by their place in it."""
    shape, place = "", 0
    lists: dict[int, list[Mention]] = {}
    for mention in mentions(text, any_name=True):
        between = text[place : mention.start]
        begins_clause = between == ", " and re.match(r" (?:will|is|has|was) ", text[mention.end :])
        if lists and (mention.start < place or (_LISTED.fullmatch(between) and not begins_clause)):
            lists[len(shape) - 1].append(mention)
        else:
            shape += _lowered(between) + "¶"
            lists[len(shape) - 1] = [mention]
        place = mention.end
    return shape + _lowered(text[place:]), lists


def _lowered(text: str) -> str:
    return re.sub(r"`[^`]*`", "¤", text.lower().replace("¶", ""))
