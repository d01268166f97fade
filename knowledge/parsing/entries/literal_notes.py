"""Notes that are written inside a block of code, as Tornado's oldest are, or a pasted log in a fence."""

import re
from dataclasses import replace

from knowledge.parsing.entries.heading_kinds import kinds_named
from knowledge.parsing.outline import Line, Role
from knowledge.parsing.readers.text_lines import BULLET, TextReader

# Four plain words in a row, which a line of code seldom has.
_WORDS = re.compile(r"(?:^| )[A-Za-z]{1,20}(?:,? [a-z]{1,20}){3}\b")
_LOOKS_LIKE_CODE = re.compile(
    r"^\s*(?:[$#>]|//|(?:pip|npm|yarn|docker|go|cargo|brew|sudo|from|import) )|[;{}]$"
)


def with_literal_notes_read(lines: list[Line]) -> list[Line]:
    """A block of prose or bullets is read as text if nothing introduces it, for then it is no example."""
    result: list[Line] = []
    for at, line in enumerate(lines):
        if line.role is Role.CODE and _stands_alone(lines, at) and _reads_as_notes(line.text):
            inner = TextReader(line.text).read().lines
            result += [replace(each, number=line.number, level=_below(each)) for each in inner]
        else:
            result.append(line)
    return result


def _stands_alone(lines: list[Line], at: int) -> bool:
    return not at or (lines[at - 1].role is Role.HEADING and kinds_named(lines[at - 1].text[:200]).is_pure)


def _reads_as_notes(code: str) -> bool:
    rows = [row for row in code.split("\n") if row.strip()]
    notes = sum(
        bool(_WORDS.search(row) or BULLET.match(row.lstrip())) and not _LOOKS_LIKE_CODE.search(row)
        for row in rows
    )
    return 5 * notes >= 2 * len(rows) > 0


def _below(line: Line) -> int:
    """Headings inside the block are under all of the document's own."""
    return line.level + 10 if line.role is Role.HEADING else line.level
