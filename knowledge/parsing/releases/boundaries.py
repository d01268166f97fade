"""Which lines of an outline open a release.

A version in a heading proves little ("NumPy 2.0 support"), and plain files have no headings at all. So every
line that could be a title is gathered, and those written in the document's usual style are kept.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from knowledge import versions
from knowledge.parsing import keywords
from knowledge.parsing.dates import first_date
from knowledge.parsing.entries.heading_kinds import names_a_kind
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.heading import LONGEST_TITLE, Title, is_patch_of, read_title

LONGEST_MARKUP = 1000  # of a title, with its links
_MANY_HEADINGS = 10  # headings with versions, past which list items are not worth trying as titles
# A quick sign of a version or of unreleased notes: "1.2", "?.?", "Release 7", "kiln (7)", "Next".
_MAY_BE_TITLE = re.compile(
    r"\d\.\d|\?\.\?|(?i:\b(?:v|r|version |release |with )\d|unreleased|next\W*$)|^\W{0,3}\d|\(\d"
)
# A title with its notes on the same line: "1.2.0 (2031-03-09): fixed the fan".
_RUN_IN = re.compile(
    r"(.{0,40}?\d\S*(?: \([^()]{1,50}\)| [-–—] \S*\d{4}\S*)?)(?:: +| [-–—] +|(?<=\)) +)(\D.*)"
)
# "Released 1.2", "NEWS: Version 1.2." or "kiln 1.2 released".
_RELEASE_NOTICE = re.compile(
    r"(?:^|: )(?:(?:released?|version|release version) v?(\d+\.\d[\w.-]*?)(?: released)?"
    r"|\S* ?v?(\d+\.\d[\w.-]*) released)\.?$",
    re.I,
)
# What may stand before the date of a title: "Monthly summary for March 2031".
_BEFORE_DATE = re.compile(r"\W*(?:(?:month\w*|summary|report|update|changes|notes|for|of|in)\W+)*", re.I)
_PLACE = attrgetter("at")


class Boundary(Struct):
    """A line that opens a release. `at` is its index in the outline."""

    at: int
    line: Line
    title: Title
    run_in: str = ""  # notes that follow the title on its own line
    is_monthly_summary: bool = False

    @property
    def style(self) -> tuple[Role, int, tuple[str, ...], bool]:
        return self.line.role, self.line.indent, self.title.lead, bool(self.run_in)


def find_boundaries(outline: Outline) -> list[Boundary]:
    """Titles in headings, titles in plain lines or, where versions are scarce, titles that are dates."""
    lines, possible = outline.lines, list(_find_candidates(outline))
    headings = [found for found in possible if found.line.role is Role.HEADING]
    # "Migrating to 2.0" only mentions a version, unless nearly all start so, as a project's name would.
    names = Counter(found.title.name for found in headings)
    habit = max(2, 0.8 * len(headings))
    headings = [found for found in headings if not found.title.is_mention or names[found.title.name] > habit]
    marked = _release_headings(_without_series_titles(headings, lines))
    unmarked = [found for found in possible if found.line.role is not Role.HEADING]
    unmarked = [found for found in unmarked if not _is_caption(found, marked, lines)]
    chosen = _without_series_titles(sorted(marked + _release_lines(unmarked, marked), key=_PLACE), lines)
    versioned = sum(bool(found.title.versions) for found in chosen)
    if versioned <= 2 and len(by_date := list(_dated_sections(outline))) > 3 * versioned:
        unreleased = [found for found in chosen if not found.title.versions]
        return _release_notices(by_date, lines) or sorted(by_date + unreleased, key=_PLACE)
    return chosen


def other_packages(boundaries: list[Boundary], package: str) -> set[tuple[str, ...]]:
    """The names in titles that are another package's, where a file mixes two as JAX's does with jaxlib.

    If no title has the package's name, the most common name is taken for it. A project that was renamed keeps
    its old releases, since those do not alternate with the new.
    """
    names = [found.title.name for found in boundaries if found.title.versions and found.title.name]
    wanted = re.split(r"[/@]", package.lower())[-1]
    counts = Counter(names)
    own = max(counts, key=lambda name: (name[-1] == wanted, counts[name]), default=())
    changes = Counter(name for pair in pairwise(names) if pair.count(own) == 1 for name in pair)
    return {name for name, count in changes.items() if count > 2 and name != own}


def _find_candidates(outline: Outline) -> Iterator[Boundary]:
    marked = sum(1 for line in outline.lines if line.role is Role.HEADING and re.search(r"\d\.\d", line.text))
    for at, line in enumerate(outline.lines):
        if line.role is Role.HEADING:
            if title := read_title(outline.plain(line.text[:LONGEST_MARKUP])[:LONGEST_TITLE]):
                yield Boundary(at, line, title)
        elif line.role is Role.CODE or (marked > _MANY_HEADINGS and not _stands_alone(line)):
            continue
        elif _MAY_BE_TITLE.search(line.text, 0, 100) and (found := _unmarked_candidate(at, line, outline)):
            yield found


def _dated_sections(outline: Outline) -> Iterator[Boundary]:
    """Each line that opens with a day or a month starts a release of that name."""
    for at, line in enumerate(outline.lines):
        if line.indent or line.role in (Role.ITEM, Role.CODE) or not re.search(r"\d\d", line.text[:60]):
            continue
        text = outline.plain(line.text[:LONGEST_MARKUP])
        if not (date := first_date(text[:70])) or not _BEFORE_DATE.fullmatch(text, 0, date.start):
            continue
        is_run_in = line.role is Role.TEXT and keywords.count(text[date.end :]) > 3
        if date.day is not None:
            run_in = re.match(r"(?::| [-–—]) +(.*)", text[date.end :]) if is_run_in else None
            yield Boundary(at, line, Title((date.text,), date), run_in[1] if run_in else "")
        elif line.gap:
            is_summary = is_run_in or all(each.role is Role.TEXT for each in outline.lines[at + 1 : at + 3])
            month = Title((f"{date.year}-{date.month:02}",))
            yield Boundary(at, line, month, line.text if is_run_in else "", is_summary)


def _release_notices(days: list[Boundary], lines: list[Line]) -> list[Boundary]:
    """In a GNU ChangeLog, a release is an entry under some day, and holds everything below it."""
    notices = [
        Boundary(at, lines[at], Title((notice[1] or notice[2],), day.title.date))
        for day, end in zip(days, [*(day.at for day in days[1:]), len(lines)], strict=True)
        for at in range(day.at + 1, end)
        if day.title.date and (notice := _RELEASE_NOTICE.search(lines[at].text[:LONGEST_TITLE]))
    ]
    has_unreleased = notices and notices[0].at > days[0].at + 1
    return [replace(days[0], title=Title(())), *notices] if has_unreleased else notices


def _stands_alone(line: Line) -> bool:
    return line.role is Role.TEXT and line.gap and not line.indent and len(line.text) <= LONGEST_TITLE


def _unmarked_candidate(at: int, line: Line, outline: Outline) -> Boundary | None:
    text = outline.plain(line.text[:LONGEST_MARKUP])
    title = read_title(text) if len(text) <= LONGEST_TITLE else None
    if title and _reads_as_title(title, is_sentence=text.endswith((".", ","))):
        return Boundary(at, line, title)
    run_in = _RUN_IN.match(text)
    head = read_title(run_in[1]) if run_in else None
    if not run_in or not head or not head.versions or head.extra or head.is_mention or len(head.name) > 1:
        return None
    # The title stays in the notes if they read on from it, or if cutting it off would lose links.
    is_whole = len(line.text) > len(text) + 8 or (run_in[2][0].islower() and run_in[1].endswith(")"))
    return Boundary(at, line, head, run_in=line.text if is_whole else run_in[2])


def _reads_as_title(title: Title, is_sentence: bool) -> bool:
    if not title.date:
        return len(title.name) <= 2 and not (title.extra or title.is_mention or is_sentence)
    is_wordy = is_sentence and title.extra and keywords.count(title.rest) > 4
    return len(title.name) <= 3 and title.extra <= 4 and not is_wordy


def _is_caption(found: Boundary, marked: list[Boundary], lines: list[Line]) -> bool:
    """Whether a line inside a release only labels a part of it.

    PyTorch has "Version 2.7.0" above an example, and Sphinx "4.0.0b1" above some of the changes of 4.0.0.
    """
    above = bisect(marked, found.at, key=_PLACE)
    if found.title.date or not found.title.versions or not above:
        return False
    is_over_code = found.at + 1 < len(lines) and lines[found.at + 1].role is Role.CODE
    return is_over_code or marked[above - 1].title.names(versions.final_of(found.title.versions[0]))


def _without_series_titles(found: list[Boundary], lines: list[Line]) -> list[Boundary]:
    """Drops a title that stands above the releases of its series, as "Redis 7.2 release notes" does."""
    groups = {outer.at for outer, inner in pairwise(found) if _is_series_title(outer, inner, lines)}
    return [boundary for boundary in found if boundary.at not in groups]


def _is_series_title(outer: Boundary, inner: Boundary, lines: list[Line]) -> bool:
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
    has_items = any(line.role is Role.ITEM and "](#" not in line.text for line in between)
    has_sections = any(line.role is Role.HEADING and names_a_kind(line.text) for line in between)
    return (is_nested or differs) and not (has_items or has_sections)


def _release_headings(headings: list[Boundary]) -> list[Boundary]:
    """The headings that open a release, of those that name a version or say "Unreleased"."""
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
    trios = zip(chosen, chosen[1:], chosen[2:], strict=False)
    intruders = {trio[1].at for trio in trios if _is_other_product(*(each.title for each in trio))}
    return [found for found in chosen if found.at not in intruders or names[found.title.name] > 2]


def _is_other_product(above: Title, title: Title, below: Title) -> bool:
    """Whether a heading is another product's, as "Clay 3.12" is between 1.4.0 and 1.3.0."""
    if title.date or title.name in ((), above.name, below.name) or not (above.versions and below.versions):
        return False
    own, upper, lower = (versions.numbers(each.versions[0])[:1] for each in (title, above, below))
    return upper == lower != own


def _says_unreleased(found: Boundary) -> bool:
    return keywords.pattern("unreleased").search(found.line.text.lower()) is not None


def _is_nested_release(title: Title, outer: Title, names: Counter[tuple[str, ...]]) -> bool:
    """Whether a heading inside a release's section is a release too, as when patches get a lower level."""
    if title.date:
        return title.name in ((), outer.name) or names[title.name] > 2
    if title.versions == outer.versions or title.name not in ((), outer.name):
        return False
    if is_patch_of(title, outer) and re.search(r"(?i)\b(?:release|fix(?:es)?|patch)\b", title.rest):
        return True  # h5py's "3.15.1 bug fix release", on the page of 3.15
    # "1.2 Installing" is a numbered section.
    is_code_name = title.rest[:1].isupper() and len(versions.numbers(title.versions[0])) > 2
    return not title.extra or is_code_name


def _is_release(title: Title, names: Counter[tuple[str, ...]], is_usual_level: bool) -> bool:
    """An undated heading needs a name that other titles share, or a level at which other titles stand."""
    if title.date:
        return len(title.name) <= 6
    if not title.name or names[title.name] > 2:
        return is_usual_level or not title.extra or not title.rest[:1].islower()
    is_only_habit = max(names.values()) <= 2
    is_subtitled = not title.extra or not title.rest[:1].isalpha()
    return len(title.name) <= 4 and is_subtitled and (is_only_habit or is_usual_level)


def _release_lines(lines: list[Boundary], marked: list[Boundary]) -> list[Boundary]:
    """Titles without heading markup: the lines of the most common style, if they look like titles."""
    known = {version for found in marked for version in found.title.versions}
    fresh = [found for found in lines if found.title.versions and found.title.versions[0] not in known]
    weights: Counter[tuple[Role, int, tuple[str, ...], bool]] = Counter()
    for found in fresh:
        weights[found.style] += _weight(found)
    if weights:
        usual = max(fresh, key=lambda found: weights[found.style])
        peers = [found for found in fresh if found.style == usual.style]
        if _look_like_titles(peers, marked):
            needs_gap = sum(found.line.gap for found in peers) > 0.8 * len(peers)
            return [found for found in lines if _matches_style(found, usual, needs_gap)]
    if not marked:
        return [found for found in lines[:1] if not found.title.versions and not found.line.indent]
    names = {found.title.name for found in marked}
    return [found for found in fresh if _is_stray_title(found) and found.title.name in names]


def _weight(found: Boundary) -> int:
    """How much a line counts for its style: more if it is dated, stands apart, and has no notes run in."""
    line = found.line
    clues = sum((True, 3 * bool(found.title.date), line.gap, line.role is Role.TEXT, not line.indent))
    return clues * (1 if found.run_in else 3)


def _look_like_titles(peers: list[Boundary], marked: list[Boundary]) -> bool:
    """Whether the lines of one style are titles. `marked` are the titles that have heading markup."""
    first, title = peers[0], peers[0].title
    count = len({found.title.versions for found in peers})
    is_line = first.line.role is Role.TEXT and not first.run_in
    if any(found.title.versions for found in marked):
        is_older_part = first.at > marked[-1].at and title.name in ((), marked[-1].title.name)
        outnumbers = count > 2 * len(marked) and bool(is_line or title.date or not title.name)
        return outnumbers or (is_older_part and (count > 2 if is_line else count > 1 and bool(title.date)))
    if title.date:
        return True
    if not is_line:
        return count > (2 if title.name else 1)
    return count > 1 or first.at < 3 or (first.line.gap and not title.name)


def _matches_style(found: Boundary, usual: Boundary, needs_gap: bool) -> bool:
    """Whether a line is enough like the usual title. A wrapped sentence may start with a version too."""
    line, title = found.line, found.title
    if line.role is not usual.line.role:
        return _is_stray_title(found)
    if line.indent > usual.line.indent + (1 if title.date else 0):
        return False
    if not title.versions:
        return line.gap and (found.at < usual.at or _says_unreleased(found))
    if found.run_in and not usual.run_in:
        has_clue = bool(title.date or title.lead or not usual.title.date)
        return title.lead == usual.title.lead and line.gap and has_clue
    if title.lead == usual.title.lead:
        return bool(line.gap or title.date or title.lead or not needs_gap)
    is_same_name = title.name in ((), usual.title.name)
    return (line.gap or is_same_name) if title.date else (line.gap and is_same_name)


def _is_stray_title(found: Boundary) -> bool:
    """A title that lost its markup, among others that have theirs."""
    is_dated = found.title.date is not None and not found.title.extra and not found.run_in
    return is_dated and _stands_alone(found.line)
