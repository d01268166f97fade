"""Notes that go by days or months rather than by versions."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.parsing import keywords
from knowledge.parsing.dates import find_dates
from knowledge.parsing.entries.monthly_summary import opens_summary
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Outline, Role
from knowledge.parsing.releases.candidates import LONGEST_MARKUP, Boundary
from knowledge.parsing.releases.heading import LONGEST_TITLE, Title

# "Released 1.2", "NEWS: Version 1.2." or "kiln 1.2 released".
_RELEASE_NOTICE = re.compile(
    r"(?:^|: )(?:(?:released?|version|release version) v?(\d+\.\d[\w.-]*?)(?: released)?"
    r"|\S* ?v?(\d+\.\d[\w.-]*) released)\.?$",
    re.I,
)
# What may stand before the date of a title: "Monthly summary for March 2031".
_BEFORE_DATE = re.compile(r"\W*(?:(?:month\w*|summary|report|update|changes|notes|for|of|in)\W+)*", re.I)


def dated_sections(outline: Outline) -> Iterator[Boundary]:
    """Each line that opens with a day or a month starts a release of that name."""
    for at, line in enumerate(outline.lines):
        may_open = line.role in (Role.HEADING, Role.TEXT) and not line.indent
        if may_open and re.search(r"\d\d", line.text[:60]) and (found := _dated_section(at, outline)):
            yield found


def release_notices(days: list[Boundary], outline: Outline) -> list[Boundary]:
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


def _dated_section(at: int, outline: Outline) -> Boundary | None:
    line = outline.lines[at]
    text = plain_text(line.text[:LONGEST_MARKUP], outline)
    date = min(find_dates(text[:70]), key=lambda date: date.start, default=None)
    if not date or not _BEFORE_DATE.fullmatch(text, 0, date.start):
        return None
    is_run_in = line.role is Role.TEXT and keywords.count(text[date.end :]) > 3
    if date.day is not None:
        run_in = re.match(r"(?::| [-–—]) +(.*)", text[date.end :]) if is_run_in else None
        return Boundary(at, line, Title((date.text,), date), run_in=run_in[1] if run_in else "")
    month = Title((f"{date.year}-{date.month:02}",))
    is_summary = is_run_in or opens_summary(outline.lines[at + 1 : at + 3])
    return Boundary(at, line, month, line.text if is_run_in else "", is_summary) if line.gap else None
