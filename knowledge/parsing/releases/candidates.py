"""Every line that could be a release's title, by its version or else by its day or month."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.dates import first_date
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.heading import LONGEST_TITLE, Title, read_title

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

# Cached, because the same few headings ("Bug fixes") recur in every release.
_heading_title = lru_cache(maxsize=256)(read_title)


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


def find_candidates(outline: Outline) -> Iterator[Boundary]:
    marked = sum(1 for line in outline.lines if line.role is Role.HEADING and re.search(r"\d\.\d", line.text))
    for at, line in enumerate(outline.lines):
        if line.role is Role.HEADING:
            if title := _heading_title(outline.plain(line.text[:LONGEST_MARKUP])[:LONGEST_TITLE]):
                yield Boundary(at, line, title)
        elif line.role is Role.CODE or (marked > _MANY_HEADINGS and not stands_alone(line)):
            continue
        elif _MAY_BE_TITLE.search(line.text, 0, 100) and (found := _unmarked_candidate(at, line, outline)):
            yield found


def dated_sections(outline: Outline) -> Iterator[Boundary]:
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


def release_notices(days: list[Boundary], lines: list[Line]) -> list[Boundary]:
    """In a GNU ChangeLog, a release is an entry under some day, and holds everything below it."""
    notices = [
        Boundary(at, lines[at], Title((notice[1] or notice[2],), day.title.date))
        for day, end in zip(days, [*(day.at for day in days[1:]), len(lines)], strict=True)
        for at in range(day.at + 1, end)
        if day.title.date and (notice := _RELEASE_NOTICE.search(lines[at].text[:LONGEST_TITLE]))
    ]
    has_unreleased = notices and notices[0].at > days[0].at + 1
    return [replace(days[0], title=Title(())), *notices] if has_unreleased else notices


def stands_alone(line: Line) -> bool:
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
