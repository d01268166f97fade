"""Every line that could be a release's title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from knowledge.parsing import keywords
from knowledge.parsing.inline import plain_text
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

# Cached, because the same few headings ("Bug fixes") recur in every release.
_heading_title = lru_cache(maxsize=256)(read_title)


@dataclass(frozen=True, slots=True)
class Boundary:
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
    marked = sum(
        line.role is Role.HEADING and bool(re.search(r"\d\.\d", line.text)) for line in outline.lines
    )
    for at, line in enumerate(outline.lines):
        if line.role is Role.HEADING:
            if title := _heading_title(plain_text(line.text[:LONGEST_MARKUP], outline)[:LONGEST_TITLE]):
                yield Boundary(at, line, title)
        elif line.role is Role.CODE or (marked > _MANY_HEADINGS and not stands_alone(line)):
            continue
        elif _MAY_BE_TITLE.search(line.text, 0, 100) and (found := _unmarked_candidate(at, line, outline)):
            yield found


def stands_alone(line: Line) -> bool:
    return line.role is Role.TEXT and line.gap and not line.indent and len(line.text) <= LONGEST_TITLE


def _unmarked_candidate(at: int, line: Line, outline: Outline) -> Boundary | None:
    text = plain_text(line.text[:LONGEST_MARKUP], outline)
    title = read_title(text) if len(text) <= LONGEST_TITLE else None
    is_sentence = text.endswith((".", ",")) and not (title and title.date and not title.extra)
    if (
        title
        and _has_few_other_words(title)
        and not (is_sentence and (not title.date or keywords.count(title.rest) > 4))
    ):
        return Boundary(at, line, title)
    run_in = _RUN_IN.match(text)
    head = read_title(run_in[1]) if run_in else None
    if not run_in or not head or not head.versions or head.extra or head.is_mention or len(head.name) > 1:
        return None
    # The title stays in the notes if they read on from it, or if cutting it off would lose links.
    is_whole = len(line.text) > len(text) + 8 or (run_in[2][0].islower() and run_in[1].endswith(")"))
    return Boundary(at, line, head, run_in=line.text if is_whole else run_in[2])


def _has_few_other_words(title: Title) -> bool:
    if title.date:
        return len(title.name) <= 3 and title.extra <= 4
    return len(title.name) <= 2 and not title.extra and not title.is_mention
