"""Which lines of an outline open a release.

A version in a heading proves little ("NumPy 2.0 support"), and plain files have no headings at all. So every
line that could be a title is gathered, and those that follow the document's own habit are kept.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from knowledge import versions
from knowledge.parsing import words
from knowledge.parsing.dates import find_dates
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.titles import LONGEST_TITLE, Title, read_title

_LONGEST_MARKUP = 1000  # of a title, with its links
_MANY = 10  # headings with versions, past which list items are not worth trying as titles
_MAY_BE_TITLE = re.compile(
    r"\d\.\d|\?\.\?|(?i:\b(?:v|r|version |release |with )\d|unreleased|next\W*$)|^\W{0,3}\d|\(\d"
)
_RUN_IN = re.compile(
    r"(.{0,40}?\d\S*(?: \([^()]{1,50}\)| [-–—] \S*\d{4}\S*)?)(?:: +| [-–—] +|(?<=\)) +)(\D.*)"
)
_RELEASE_NOTICE = re.compile(
    r"(?:^|: )(?:(?:released?|version|release version) v?(\d+\.\d[\w.-]*?)(?: released)?"
    r"|\S* ?v?(\d+\.\d[\w.-]*) released)\.?$",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Boundary:
    at: int
    line: Line
    title: Title
    run_in: str = ""  # notes that follow the title on its own line
    is_prose: bool = False

    @property
    def habit(self) -> tuple[Role, int, tuple[str, ...], bool]:
        return self.line.role, self.line.indent, self.title.lead, bool(self.run_in)


def find_boundaries(outline: Outline) -> list[Boundary]:
    candidates = list(_candidates(outline))
    headings = _without_mentions([found for found in candidates if found.line.role is Role.HEADING])
    marked = _release_headings(_without_groups(headings, outline.lines))
    unmarked = _release_lines([found for found in candidates if found.line.role is not Role.HEADING], marked)
    chosen = _without_groups(sorted(marked + unmarked, key=lambda found: found.at), outline.lines)
    versioned = sum(bool(found.title.versions) for found in chosen)
    if versioned > 2:
        return chosen
    by_date = list(_dated_sections(outline))
    if len(by_date) > 3 * versioned:
        unreleased = [found for found in chosen if not found.title.versions]
        return _release_notices(by_date, outline) or sorted(by_date + unreleased, key=lambda found: found.at)
    return chosen


def _candidates(outline: Outline) -> Iterator[Boundary]:
    marked = sum(
        line.role is Role.HEADING and bool(re.search(r"\d\.\d", line.text)) for line in outline.lines
    )
    for at, line in enumerate(outline.lines):
        if line.role is Role.HEADING:
            if title := _heading_title(plain_text(line.text[:_LONGEST_MARKUP], outline)[:LONGEST_TITLE]):
                yield Boundary(at, line, title)
        elif line.role is Role.CODE or (marked > _MANY and not _stands_alone(line)):
            continue
        elif _MAY_BE_TITLE.search(line.text, 0, 100) and (found := _unmarked_candidate(at, line, outline)):
            yield found


# "Bug fixes" heads a section of every release.
_heading_title = lru_cache(maxsize=256)(read_title)


def _stands_alone(line: Line) -> bool:
    return line.role is Role.TEXT and line.gap and not line.indent and len(line.text) <= LONGEST_TITLE


def _unmarked_candidate(at: int, line: Line, outline: Outline) -> Boundary | None:
    text = plain_text(line.text[:_LONGEST_MARKUP], outline)
    title = read_title(text) if len(text) <= LONGEST_TITLE else None
    is_sentence = text.endswith((".", ",")) and not (title and title.date and not title.extra)
    if title and _is_tight(title) and not (is_sentence and (not title.date or words.count(title.rest) > 4)):
        return Boundary(at, line, title)
    run_in = _RUN_IN.match(text)
    head = read_title(run_in[1]) if run_in else None
    if not run_in or not head or not head.versions or head.extra or head.is_mention or len(head.name) > 1:
        return None
    # The title stays in the notes if they read on from it, or if cutting it off would lose links.
    is_whole = len(line.text) > len(text) + 8 or (run_in[2][0].islower() and run_in[1].endswith(")"))
    return Boundary(at, line, head, run_in=line.text if is_whole else run_in[2])


def _is_tight(title: Title) -> bool:
    if title.date:
        return len(title.name) <= 3 and title.extra <= 4
    return len(title.name) <= 2 and not title.extra and not title.is_mention


def _without_mentions(headings: list[Boundary]) -> list[Boundary]:
    """A project may be called "migrate", but then nearly all of its titles say so."""
    names = Counter(found.title.name for found in headings)
    return [
        found
        for found in headings
        if not found.title.is_mention or names[found.title.name] > max(2, 0.8 * len(headings))
    ]


def _without_groups(found: list[Boundary], lines: list[Line]) -> list[Boundary]:
    """Drops titles such as "Widget 7.2 release notes" that stand above the releases of their series."""
    groups = {outer.at for outer, inner in pairwise(found) if _is_group(outer, inner, lines)}
    return [boundary for boundary in found if boundary.at not in groups]


def _is_group(outer: Boundary, inner: Boundary, lines: list[Line]) -> bool:
    if outer.title.date or not outer.title.versions or not inner.title.versions:
        return False
    is_nested = inner.line.level > outer.line.level or inner.line.role is not outer.line.role
    differs = outer.title.lead != inner.title.lead or bool(outer.title.rest and inner.title.date)
    series, member = (versions.numbers(found.title.versions[0]) for found in (outer, inner))
    if is_nested and differs and inner.at == outer.at + 1 and (inner.title.date or series != member):
        return inner.title.name in ((), outer.title.name) and series[:1] == member[:1]
    if len(series) >= len(member) or member[: len(series)] != series:
        return False
    between = lines[outer.at + 1 : inner.at]
    has_notes = any(line.role is Role.ITEM and "](#" not in line.text for line in between)
    return (is_nested or differs) and not has_notes


def _release_headings(headings: list[Boundary]) -> list[Boundary]:
    names = Counter(found.title.name for found in headings if found.title.versions)
    levels = Counter(found.line.level for found in headings if found.title.versions)
    chosen: list[Boundary] = []
    for found in headings:
        if not found.title.versions:
            is_release = not chosen or (found.line.level <= chosen[-1].line.level and _says_unreleased(found))
        elif chosen and chosen[-1].title.versions and found.line.level > chosen[-1].line.level:
            is_release = _is_nested_release(found.title, chosen[-1].title, names)
        else:
            is_release = _is_release(found.title, names, is_usual_level=levels[found.line.level] > 2)
        if is_release:
            chosen.append(found)
    return chosen


def _says_unreleased(found: Boundary) -> bool:
    return words.pattern("unreleased").search(found.line.text.lower()) is not None


def _is_nested_release(title: Title, outer: Title, names: Counter[tuple[str, ...]]) -> bool:
    if title.date:
        return title.name in ((), outer.name) or names[title.name] > 2
    if title.versions == outer.versions or title.name not in ((), outer.name):
        return False
    # "1.2 Installing" is a numbered section.
    is_code_name = title.rest[:1].isupper() and len(versions.numbers(title.versions[0])) > 2
    return not title.extra or is_code_name


def _is_release(title: Title, names: Counter[tuple[str, ...]], is_usual_level: bool) -> bool:
    if title.date:
        return len(title.name) <= 6
    if not title.name or names[title.name] > 2:
        return is_usual_level or not title.extra or not title.rest[:1].islower()
    is_only_habit = max(names.values()) <= 2
    is_subtitled = not title.extra or not title.rest[:1].isalpha()
    return len(title.name) <= 4 and is_subtitled and (is_only_habit or is_usual_level)


def _release_lines(candidates: list[Boundary], marked: list[Boundary]) -> list[Boundary]:
    known = {version for found in marked for version in found.title.versions}
    fresh = [found for found in candidates if found.title.versions and found.title.versions[0] not in known]
    weights: Counter[tuple[Role, int, tuple[str, ...], bool]] = Counter()
    for found in fresh:
        weights[found.habit] += _weight(found)
    if weights:
        usual = max(fresh, key=lambda found: weights[found.habit])
        peers = [found for found in fresh if found.habit == usual.habit]
        if _is_habit(peers, marked):
            needs_gap = sum(found.line.gap for found in peers) > 0.8 * len(peers)
            return [found for found in candidates if _follows(found, usual, needs_gap)]
    names = {found.title.name for found in marked}
    strays = [found for found in fresh if _is_stray_title(found) and found.title.name in names]
    return (
        strays
        if marked
        else [found for found in candidates[:1] if not found.title.versions and not found.line.indent]
    )


def _weight(found: Boundary) -> int:
    clues = (
        1
        + 3 * bool(found.title.date)
        + found.line.gap
        + (found.line.role is Role.TEXT)
        + (not found.line.indent)
    )
    return clues * (1 if found.run_in else 3)


def _is_habit(peers: list[Boundary], marked: list[Boundary]) -> bool:
    first = peers[0]
    count = len({found.title.versions for found in peers})
    if any(found.title.versions for found in marked):
        is_line = first.line.role is Role.TEXT and not first.run_in
        is_older_part = (
            is_line
            and count > 2
            and first.at > marked[-1].at
            and first.title.name in ((), marked[-1].title.name)
        )
        return is_older_part or (
            count > 2 * len(marked) and bool(is_line or first.title.date or not first.title.name)
        )
    if first.title.date:
        return True
    if first.run_in or first.line.role is Role.ITEM:
        return count > (2 if first.title.name else 1)
    return count > 1 or first.at < 3 or (first.line.gap and not first.title.name)


def _follows(found: Boundary, usual: Boundary, needs_gap: bool) -> bool:
    line, title = found.line, found.title
    if line.role is not usual.line.role:
        return _is_stray_title(found)
    if line.indent > usual.line.indent + (1 if title.date else 0):
        return False
    if not title.versions:
        return line.gap and (found.at < usual.at or _says_unreleased(found))
    if found.run_in and not usual.run_in:
        return (
            title.lead == usual.title.lead
            and line.gap
            and bool(title.date or title.lead or usual.title.date is None)
        )
    if title.lead == usual.title.lead:
        return bool(line.gap or title.date or title.lead or not needs_gap)
    is_same_name = title.name in ((), usual.title.name)
    return (line.gap or is_same_name) if title.date else (line.gap and is_same_name)


def _is_stray_title(found: Boundary) -> bool:
    """A title that lost its markup, among others that have theirs."""
    is_dated = found.title.date is not None and not found.title.extra and not found.run_in
    return is_dated and _stands_alone(found.line)


def _dated_sections(outline: Outline) -> Iterator[Boundary]:
    """For notes without versions: each day or month is a release."""
    for at, line in enumerate(outline.lines):
        if (
            line.role not in (Role.HEADING, Role.TEXT)
            or line.indent
            or not re.search(r"\d\d", line.text[:60])
        ):
            continue
        text = plain_text(line.text[:_LONGEST_MARKUP], outline)
        date = min(find_dates(text[:70]), key=lambda date: date.start, default=None)
        if not date or not re.fullmatch(
            r"(?i)\W*(?:(?:month\w*|summary|report|update|changes|notes|for|of|in)\W+)*", text[: date.start]
        ):
            continue
        is_run_in = line.role is Role.TEXT and words.count(text[date.end :]) > 3
        if date.day is None and line.gap:
            month = Title((f"{date.year}-{date.month:02}",))
            is_prose = is_run_in or all(below.role is Role.TEXT for below in outline.lines[at + 1 : at + 3])
            yield Boundary(at, line, month, run_in=line.text if is_run_in else "", is_prose=is_prose)
        elif date.day:
            run_in = re.match(r"(?::| [-–—]) +(.*)", text[date.end :]) if is_run_in else None
            yield Boundary(at, line, Title((date.text,), date), run_in=run_in[1] if run_in else "")


def _release_notices(days: list[Boundary], outline: Outline) -> list[Boundary]:
    """In a GNU ChangeLog, a release is an entry under some day, and holds everything below it."""
    notices = []
    for day, end in zip(days, [*(day.at for day in days[1:]), len(outline.lines)], strict=True):
        for at in range(day.at + 1, end if day.title.date else 0):
            if notice := _RELEASE_NOTICE.search(outline.lines[at].text[:LONGEST_TITLE]):
                notices.append(
                    Boundary(at, outline.lines[at], Title((notice[1] or notice[2],), day.title.date))
                )
    if notices and notices[0].at > days[0].at + 1:
        notices.insert(0, replace(days[0], title=Title(())))
    return notices
