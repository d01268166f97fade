"""What an entry states about platforms: support for Python 3.9 was added or dropped, or is the minimum."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from knowledge.statements.clauses import Clause, clauses_of
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import VERSION, Mention, is_in_group, key_of, mentions, plain_version
from knowledge.types import Entry, Kind


class PlatformEvent(StrEnum):
    ADDED = "added"
    DROPPED = "dropped"
    MINIMUM = "minimum"
    DEPRECATED = "deprecated"  # it still works
    LAST = "last"  # "This is the last release to support Python 3.8"


@dataclass(frozen=True, slots=True)
class PlatformStatement:
    platform: str  # as `text.platforms.key_of` gives it; "" for "the minimums of some dependencies changed"
    version: str  # "" if it has none, or the entry does not give it
    event: PlatformEvent
    is_certain: bool = True  # if not, it may hold for one feature or one build only, or for the tests
    is_change: bool = True  # if not, it tells how things stand: "This release supports Python 3.9-3.12"


# A clause is read as a shape, in which ¶ stands for a list of platforms and ¤ for any other code.
_LISTED = lazy_regex(
    r"(?: ?\([^()]{0,30}\))?(?:\+| (?:and|or) (?:later|newer|higher|above|older|earlier|below))?"
    r"(?:,? (?:and|or|&) |, | ?/ ?| )(?:on |for )?"
)
_KIND = (
    r"(?:(?:the|an?|all|official|full|initial|preliminary|experimental|explicit|proper|basic|new|upcoming"
    r"|nvidia|amd|older|old|(?:\w+-)?eol|end.of.life|deprecated|legacy|free[- ]threaded|beta|binary),? ){0,3}"
)
_SUPPORT = r"(?:support(?:ing)?|compatibility|wheels|binaries|builds)(?: code)?(?: for| of| with| on)? "
_IS = r"(?:is|are|was|were|has been|have been)(?: now| also| \w+ly)?"
_NOW = r"(?:^|\b(?:now|we|also|and|to) |, |^(?:this )?\S+ )"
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
        r"\b(?:drop(?:s|ped|ping)?|remov(?:e[ds]?|ing|al of)|end(?:s|ed)?(?: of)?|discontinue[ds]?"
        rf"|stop(?:s|ped)?) (?:to )?{_KIND}(?:{_SUPPORT})?{_KIND}(¶)",
        rf"\bno longer (?:supports?|(?:runs?|works?|compatible) (?:on|with)) (?:running \w+ )?{_KIND}(¶)",
        rf"(?:^|, |support for ){_KIND}(¶)(?: \S+){{0,3}}? (?:{_IS} )?(?:dropped|removed"
        rf"|no longer supported|unsupported)",
    ),
    PlatformEvent.MINIMUM: (
        rf"{_NOW}(?:requires?|requiring|needs|depends? on) (?:at least |minimum )?(¶)",
        rf"(?:^|, )(¶)(?: or \w+|\+)? {_IS} (?:the )?(?:required|needed|minimum)",
        r"\b(?:min(?:imum|imal)?|oldest)(?: (?:supported|required|versions?|requirements?|to|is|now|of"
        r"|for)){0,6} (¶)",
        r"\bsupports (¶) or \w+ only",
        r"(¶) (?:as (?:the )?)?minimum(?: versions?)?$",
    ),
    PlatformEvent.ADDED: (
        rf"\b{_SUPPORT}{_KIND}(¶)",
        rf"\b(?:supports|(?:runs|works|compatible|supported) (?:on|with)) {_KIND}(¶)",
        rf"(?:^|\b(?:add(?:s|ed|ing|ition of)?|declare[ds]?|document|ships?|provides?|and|with) ){_KIND}(¶)"
        r" (?:\S+ )?(?:support|compatibility|wheels|binaries|(?:to the|as) (?:\S+ )?supported)",
        rf"(?:^|, ){_KIND}(¶) {_IS} (?:\w+ly )?supported",
    ),
}
_COMPILED = [(event, lazy_regex(each)) for event, patterns in _PATTERNS.items() for each in patterns]
# What may follow a platform that is supported or dropped as a whole. "Python 3.14 t-strings" is a feature.
_WHOLE = lazy_regex(
    r"\+?(?: (?:support|wheels|builds|gpus?|architectures?|releases?|versions?|compatibility))?"
    r"(?:$|\s*[^\w\s'’¶¤-]| [-–—] | (?:and|or|as|due|since|because|following|which|after|now|has|have|is|are"
    r"|was|were|to (?:compile|build|run)|in (?:favou?r|order|this))\b)"
)
# "Python 3.8 from the tests"
_QUALIFIED = lazy_regex(r"\+?(?: support)? (?!in (?:\S+ )?v?\d)(?:in|from|on|for|to|with|when|if)\b")
# "Improved support for", "`fire` compatibility with": the platform was supported before, or only a part is.
_OF_A_PART = lazy_regex(r"(?:¤|\b(?:improv|better|enhanc|extend|help)\w*(?: \S+){0,2}) (?:support|compatib)")
_BEFORE_SUPPORT = lazy_regex(r"([\w-]+) (?:support|compatibility) (?:for|of|with|on) (?:\S+ ){0,3}$")
# Any other word there names a part: "clipboard support for macOS".
_OF_THE_WHOLE = lazy_regex(
    rf"{_KIND}|(?:add|bring|includ|provid|declar|introduc|enabl|ensur|restor|implement)\w* "
    r"|(?:and|with|has|have|is|now|also|to) "
)
_NOT_YET = lazy_regex(
    r"\b(?:will|would|may|might|not|no(?! longer)|n't|plan(?:s|ned)?|going to|prepar\w+|future|next|last|if"
    r"|when|once|until|revert\w*|since|after|because|previously|fix(?:e[sd])?(?! and)|test\w*)\b[^,;]*$"
)
_STILL = lazy_regex(r"\b(?:still|continues?|remains?|supported (?:in|by) this|release supports)\b")
_OLDER = lazy_regex(r"(?: versions?)? (?:earlier|older|lower|less|prior|before|below)(?: than| to)?(?= v?\d)")
_SUPPORTED_ARE = lazy_regex(r"The (\w+) versions supported (?:by|in) this release are")  # NumPy's habit
_FREE_THREADED = lazy_regex(r"free[- ]?thread|no-?gil")
# A minimum whose number stands apart: "The minimum supported Rust version is raised from 1.70 to 1.74".
_NAME = r"`?(?P<name>[A-Za-z][\w.:+-]*(?: Toolkit)?)`?"
_QUALITIES = r"(?:(?:supported|required|optional|dependency|the)\s)*"
_MINIMUM = rf"\bmin(?:imum|imal)?\.? {_QUALITIES}"
_BUMP = r"\b(?:bump|rais|increas|updat|upgrad)\w* (?:the )?"
_RAISED = (
    rf"{_MINIMUM}(?:versions? |requirement ){{1,2}}(?:of|for|on) {_QUALITIES}{_NAME}",
    rf"{_MINIMUM}{_NAME} (?=version|requirement|to |is |from )",
    rf"{_BUMP}{_NAME} (?:version )?requirement",
    rf"{_BUMP}required {_NAME} (?=version|to )",
    r"\b(?P<name>MSRV)\b",
)
_RAISED_TO = lazy_regex(rf"(?:\bto|\bis|\bnow|->|→|>=)\s*(?:[A-Za-z.]+ )?[`>=^v ]*(?P<version>{VERSION})")
_NO_NAMES = (
    "some",
    "several",
    "supported",
    "required",
    "version",
    "versions",
    "dependency",
    "all",
    "minimal",
)
_SOME_MINIMUMS = lazy_regex(r"minimum (?:\w+ )?versions (?:of|for)|minimum dependenc", re.I)
# A row of xarray's table of minimum versions, which gives the old one and the new: "- pandas – 1.5 – 2.0".
_TABLE_ROW = lazy_regex(rf"^[ |-]*([A-Za-z][\w-]*)[ |–]+(?:{VERSION}[ |–]+)?({VERSION})[ |]*$", re.MULTILINE)
_WORTH_READING = lazy_regex(
    r"support|drop|remov|requir|min|msrv|compatib|wheels|binaries|needs|oldest|longer|deprecat"
    r"|runs |works |depend"
)
_QUIET_KINDS = (Kind.KNOWN_ISSUE, Kind.DEFERRED)


@lru_cache(maxsize=8192)
def platform_statements(entry: Entry) -> tuple[PlatformStatement, ...]:
    if entry.kind in _QUIET_KINDS or not _WORTH_READING.search(f"{entry.kind} {entry.text}".lower()):
        return ()
    found = [each for clause in clauses_of(entry.text) for each in _of_clause(entry, clause)]
    if "minimum" in entry.text.lower():
        rows = _TABLE_ROW.findall(entry.text)
        found += [
            PlatformStatement(key_of(name), plain_version(new), PlatformEvent.MINIMUM) for name, new in rows
        ]
        if not any(each.version for each in found) and _SOME_MINIMUMS.search(entry.text):
            found.append(PlatformStatement("", "", PlatformEvent.MINIMUM, is_certain=False))
    return tuple(dict.fromkeys(found))


def _of_clause(entry: Entry, clause: Clause) -> Iterator[PlatformStatement]:
    text = _OLDER.sub(" <", _SUPPORTED_ARE.sub(r"this release supports \1", clause.text))
    shape, lists = _shape(text)
    raised = list(_raised_minimums(clause))
    yield from raised
    unread = {place: listed for place, listed in lists.items() if not raised or listed[0].version}
    for event, pattern in _COMPILED:
        for found in pattern.finditer(shape):
            listed = unread.pop(found.start(1), None)
            if listed and (event is PlatformEvent.LAST or not _NOT_YET.search(shape, 0, found.start(1))):
                is_raised = event is PlatformEvent.MINIMUM and raised
                yield from () if is_raised else _judged(entry, clause, found, event, listed)
    # Flask gives them a sentence of their own: "Update minimum versions. Werkzeug >= 3.1, Blinker >= 1.9".
    are_bounds = lists and all(each.operator == ">=" for listed in lists.values() for each in listed)
    if shape == "¶" and are_bounds and re.search(r"(?i)minimum|requir", entry.text):
        yield from (
            PlatformStatement(each.platform, each.version, PlatformEvent.MINIMUM) for each in lists[0]
        )
    elif clause.is_opening and (event_given := _by_list_or_heading(entry, clause)):
        bare = re.fullmatch(rf"{_KIND}(¶)(?: or \w+| \w+|\+)?(?: \(.*\))?", shape)
        if bare and bare.start(1) in unread:
            yield from _judged(entry, clause, bare, event_given, unread[bare.start(1)])


def _judged(
    entry: Entry, clause: Clause, found: re.Match[str], event: PlatformEvent, listed: Sequence[Mention]
) -> Iterator[PlatformStatement]:
    shape, end = found.string, found.end()
    ends_in_verb = end > found.end(1) and not _QUALIFIED.match(shape, end)  # "Python 3.9 is now the minimum"
    is_whole = bool(_WHOLE.match(shape, end)) or ends_in_verb or event is PlatformEvent.LAST
    if not is_whole and not _QUALIFIED.match(shape, end) and not is_in_group(listed[0].platform, "gpus"):
        return
    if event is PlatformEvent.ADDED and entry.kind is Kind.REMOVED and found.start() == 0:
        event = PlatformEvent.DROPPED if clause.is_opening else event  # "Support for Ruby 2.2", under Removed
    is_certain = is_whole and not _is_of_one_feature(entry, clause, shape[: found.start(1)], event)
    # "Supported on Python 3.9, 3.10 and 3.11" lists what works, and most of it worked before.
    is_roll_call = event is PlatformEvent.ADDED and listed[2:] and not re.search(r"\b(?:add|now)", shape)
    is_change = not (_STILL.search(shape) or is_roll_call)
    for mention in listed:
        version = mention.version
        if mention.platform == "python" and _FREE_THREADED.search(
            shape, max(found.start(1) - 20, 0), end + 16
        ):
            version = version and f"{version.removesuffix('t')}t"
        if mention.operator in ("<", "<=", "≤") and event is not PlatformEvent.DROPPED:
            continue
        said = PlatformEvent.MINIMUM if mention.operator == "<" else event
        if version or (said is not PlatformEvent.MINIMUM and _needs_no_version(mention.platform)):
            yield PlatformStatement(mention.platform, version, said, is_certain, is_change)
    # "This release supports Python 3.9-3.12" also says where support begins.
    first, *others = listed
    if event is PlatformEvent.ADDED and not is_change and others and first.platform == others[0].platform:
        yield PlatformStatement(first.platform, first.version, PlatformEvent.MINIMUM, is_certain, False)


def _needs_no_version(platform: str) -> bool:
    """ "Support for Windows" is a statement, but "support for Python" is only the start of one."""
    return any(is_in_group(platform, group) for group in ("systems", "processors", "gpus"))


def _is_of_one_feature(entry: Entry, clause: Clause, before: str, event: PlatformEvent) -> bool:
    """As in "`fire` now requires Clay 3" and "Added a timer (requires Clay 3)"."""
    if before.count("(") > before.count(")") or re.match(r"(?:the )?¤ ", before):
        return True
    if event is PlatformEvent.ADDED:
        part = _BEFORE_SUPPORT.search(before)
        return bool(_OF_A_PART.search(before) or (part and not _OF_THE_WHOLE.fullmatch(part[1] + " ")))
    if event is not PlatformEvent.MINIMUM or clause.is_opening:
        return False
    return entry.kind in (Kind.ADDED, Kind.PERFORMANCE) and not re.search(r"\b(?:now|minimum)\b", before)


def _by_list_or_heading(entry: Entry, clause: Clause) -> PlatformEvent | None:
    """What is meant by a platform that stands alone, as "Windows 7" does in a list of those dropped."""
    lead = " ".join(clause.leads).lower()
    if re.search(r"\bminimum|\bnow requires?|\brequirements are", lead):
        return PlatformEvent.MINIMUM
    is_dropped = re.search(r"\b(?:drop|remov|no longer)", lead) or (entry.kind is Kind.REMOVED and not lead)
    return PlatformEvent.DROPPED if is_dropped else None


def _raised_minimums(clause: Clause) -> Iterator[PlatformStatement]:
    for pattern in _RAISED:
        matches = re.finditer(pattern, clause.text, re.I)
        if named := [each for each in matches if each["name"].lower() not in _NO_NAMES]:
            yield from (statement for found in named for statement in _raised_minimum(clause, found))
            return


def _raised_minimum(clause: Clause, found: re.Match[str]) -> Iterator[PlatformStatement]:
    before, rest = clause.text[: found.start()].lower(), clause.text[found.end() :]
    number = _RAISED_TO.search(re.sub(rf"from \S*{VERSION}`?", "", rest)[:80])
    is_change = not _STILL.search(clause.text.lower())
    is_upper_bound = re.match(r" from \S*<", rest)  # "Update clay requirement from <=1.2 to <=1.3"
    if is_upper_bound or (_NOT_YET.search(before) and not before.startswith("since")):
        return
    if number:
        is_certain = not re.match(r" for (?!\w+ is)", rest)  # "the minimum `clay` version for `fire`"
        version = plain_version(number["version"])
        yield PlatformStatement(key_of(found["name"]), version, PlatformEvent.MINIMUM, is_certain, is_change)
    elif re.match(_BUMP, clause.text, re.IGNORECASE):
        yield PlatformStatement(key_of(found["name"]), "", PlatformEvent.MINIMUM, is_certain=False)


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
