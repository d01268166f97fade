"""The net change in what a project requires, over a range in which a minimum may rise several times."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from knowledge.code.requirements import Requirement
from knowledge.dependencies.plan_types import PlanGroup, PlanItem
from knowledge.dependencies.requires_python import in_words
from knowledge.search.features import Candidate
from knowledge.search.quotes import quote
from knowledge.statements.kinds import NOT_SHIPPED, kinds_of
from knowledge.statements.names import name_statements
from knowledge.statements.platforms import PlatformEvent, PlatformStatement, platform_statements
from knowledge.text.english import series
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import display_name, is_in_group, is_platform, key_of, names_of
from knowledge.types import Kind, Quote
from knowledge.versions import line_of, sort_key

_LONGEST_FOLDED = 400  # characters; a longer entry surely says more than its requirement

# These spot requirements in words that were not understood, and are loose on purpose. A false match costs a
# reader one more entry; a miss states a stale minimum.
# "Update minimum dependency versions", "the oldest supported version", "raised the lower bounds"
_MINIMUMS = lazy_regex(
    r"\b(?:minimum|(?<!\ba )minimal|min|oldest|lowest) (?:[\w-]+ ){0,2}(?:versions?|dependenc|requirement)"
    r"|\blower bounds? (?:\w+ ){0,3}(?:dependenc|requirement)",
    re.IGNORECASE,
)
_SEVERAL = lazy_regex(r"\b(?:dependenc(?:y|ies)|requirements|versions)\b", re.IGNORECASE)
_DEMAND = lazy_regex(
    r">|≥|~=|\^\d|\d\+|\b(?:requir|minim|oldest|at least|needs?\b|bump|rais|floor|depend|no longer|drop"
    r"|(?:or|and) (?:later|newer|higher|above))",
    re.IGNORECASE,
)
# "Blinker >= 1.9"
_BOUND = lazy_regex(r"(?<![\w.-])([A-Za-z][\w.-]{1,60})`? ?(?:>=?|≥) ?v?\d+\.\d")
_VERSION_AFTER = r"[^\d;#]{0,50}?(\d+(?:\.\d+)*)(?: (?:to|->|→) v?(\d+(?:\.\d+)*))?"

_item = partial(PlanItem, PlanGroup.REQUIREMENTS)

Step = tuple[PlatformStatement, Candidate]
Understood = Sequence[tuple[Candidate, set[str]]]  # each entry, with the platforms that it gives a limit for


class Declared(NamedTuple):
    """What the two ends of the range require of one platform. It has the last word."""

    before: str
    after: str
    manifest: Quote | None = None  # None if it is from the package index


def requirement_items(
    entries: Sequence[Candidate], declared: Mapping[str, Declared]
) -> tuple[list[PlanItem], set[int]]:
    """The items, and the ids of the entries that say nothing more than they do. Entries are oldest first."""
    steps: defaultdict[str, list[Step]] = defaultdict(list)
    folded = set()
    understood: list[tuple[Candidate, set[str]]] = []
    for candidate in (each for each in entries if each.stored.entry.kind not in NOT_SHIPPED):
        stated = platform_statements(entry := candidate.stored.entry)
        counted = [each for each in stated if _counts(each, candidate)]
        for statement in counted:
            steps[statement.platform].append((statement, candidate))
        limits = {each for each in stated if each.event is not PlatformEvent.ADDED}
        understood.append((candidate, {each.platform for each in limits.intersection(counted)}))
        says_more = len(entry.text) > _LONGEST_FOLDED or Kind.SECURITY in kinds_of(entry)
        if limits and limits <= set(counted) and not (says_more or name_statements(entry)):
            folded.add(candidate.stored.id)
    ordered = sorted({**steps, **declared}, key=lambda each: (each != "python", not is_platform(each)))
    listed = [item for each in ordered for item in _net(each, steps[each], understood, declared.get(each))]
    for candidate, platforms in understood:
        quoted = quote(candidate)
        is_listed = not platforms and any(item.quote == quoted for item in listed)
        if not is_listed and _says_more(candidate.stored.entry.text, platforms):
            listed.append(_item(quoted, f"Maybe more: see {quoted.release.version}"))
    return listed, folded


def _counts(statement: PlatformStatement, candidate: Candidate) -> bool:
    if not (statement.platform and statement.is_certain):
        return False
    if statement.event is PlatformEvent.ADDED:  # which may take back a drop
        return True
    # What else is dropped, such as "NEP 50", is a feature rather than something to run on.
    is_dropped = statement.event is PlatformEvent.DROPPED and is_platform(statement.platform)
    is_limit = is_dropped or (statement.event is PlatformEvent.MINIMUM and statement.version)
    return bool(is_limit and statement.is_change and Kind.BREAKING in kinds_of(candidate.stored.entry))


def _net(
    platform: str, steps: Sequence[Step], understood: Understood, declared: Declared | None
) -> list[PlanItem]:
    """The last minimum, and whatever was dropped that it does not rule out anyway."""
    minimum: Step | None = None
    dropped: dict[str, Candidate] = {}
    for statement, candidate in steps:
        if statement.event is PlatformEvent.MINIMUM:
            minimum = statement, candidate
            dropped = {v: each for v, each in dropped.items() if not v or each.release == candidate.release}
        elif statement.event is PlatformEvent.DROPPED:
            dropped[statement.version] = candidate
        elif dropped.get(statement.version, candidate).release != candidate.release:
            del dropped[statement.version]
    name, key = display_name(platform), sort_key
    floor = minimum[0].version if minimum else ""
    gone = sorted((each for each in dropped if not each or not floor or key(each) >= key(floor)), key=key)
    # Software is dropped from the oldest up. A system, a GPU or Python's 3.13t goes alone.
    outgrown = [e for e in gone if is_in_group(platform, "software") and e.replace(".", "").isdigit()]
    stated, items = "", []
    if outgrown:
        floor = outgrown[-1]
        stated, last = f"{name} later than {floor}", dropped[floor]
    elif minimum:
        stated, last = f"{name} {floor} or later", minimum[1]
    if stated:
        later = [] if declared else _unread_after(last, platform, floor, understood)
        items = [_item(quote(e), f"{name}: {e.release.version} may have raised the minimum") for e in later]
        items = items or [_item(quote(last), stated)]
    if declared:
        low = Requirement(name, declared.after, "", "").floor
        agrees = not stated or (low > line_of(floor, 3) if outgrown else low == line_of(floor, 3))
        items = _with_declared(name, declared, items, agrees=agrees)
    if alone := [each for each in gone if each not in outgrown]:
        named = f"{name} {series(filter(None, alone), 'or')}".strip()
        items.append(_item(quote(dropped[alone[-1]]), f"No more support for {named}"))
    return items


def _with_declared(name: str, declared: Declared, noted: list[PlanItem], *, agrees: bool) -> list[PlanItem]:
    """A minimum that has changed takes the place of the one that is `noted`."""
    before, after = in_words(declared.before), in_words(declared.after)
    if before == after:
        otherwise = f", though the package index still says {after}" * (not agrees)
        return [_item(each.quote, each.title + otherwise) for each in noted]
    title = f"{name} {after}" + f" (was {before})" * bool(before)
    if declared.manifest and not agrees:
        title += f", though the notes say {noted[0].title}"
    return [_item(declared.manifest or (noted[0].quote if noted else None), title)]


def _unread_after(last: Candidate, platform: str, floor: str, understood: Understood) -> list[Candidate]:
    """The entries of later releases that may have raised the minimum that `last` gave."""
    start = next((place for place, (each, _) in enumerate(understood) if each is last), len(understood))
    return [
        each
        for each, platforms in understood[start:]
        if each.release != last.release and platform not in platforms
        if _may_raise(each.stored.entry.text, platform, floor)
    ]


def _may_raise(text: str, platform: str, floor: str) -> bool:
    """Whether an entry that gave no minimum for the platform may yet have raised it above `floor`."""
    name = rf"(?<![\w.-])(?:{'|'.join(map(re.escape, names_of(platform)))})(?![a-z_]|[.-][a-z])"
    if _MINIMUMS.search(text) and _SEVERAL.search(text) and not re.search(r"\d\.\d", text):
        return True  # it names no version, so it may be of any
    if not (_DEMAND.search(text) and re.search(name, text, re.IGNORECASE)):
        return False
    stated = [new or old for old, new in re.findall(name + _VERSION_AFTER, text, re.IGNORECASE)]
    return any(sort_key(v) > sort_key(floor) for v in stated) if stated else bool(_MINIMUMS.search(text))


def _says_more(text: str, understood: Collection[str]) -> bool:
    """Whether it is about minimum versions, and gives some besides those of the `understood` platforms."""
    if not _MINIMUMS.search(text):
        return False
    return not understood or any(key_of(name) not in understood for name in _BOUND.findall(text))
