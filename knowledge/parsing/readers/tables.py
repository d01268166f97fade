"""A table as lines, whatever its markup."""

import re
from collections.abc import Iterator

from knowledge.parsing import keywords
from knowledge.parsing.entries.heading_kinds import names_a_kind
from knowledge.parsing.outline import Line, Role

# A cell that only links to a commit, as in Angular's changelog.
_COMMIT = re.compile(r"\[`?[0-9a-f]{7,40}`?\]\(\S+\)")


def table_lines(rows: list[list[str]], has_header: bool, number: int, indent: int) -> Iterator[Line]:
    """An item for each row or, if the columns are lists set side by side, for each cell."""
    tables = [rows]
    if rows and is_side_by_side(rows[0]):
        tables, has_header = [[row[at : at + 1] for row in rows] for at in range(len(rows[0]))], True
    for table in tables:
        for at, row in enumerate(table):
            is_header = has_header and not at
            if text := _joined(row, is_header):
                yield Line(Role.TEXT if is_header else Role.ITEM, text, number, indent, is_row=True)


def is_side_by_side(header: list[str]) -> bool:
    """PyTorch's highlights have a column of features for each stage: "Beta", "Prototype"."""
    titles = [cell.strip("*_ ").lower() for cell in header]
    return 0 < len(titles) <= 6 and all(keywords.is_one_of("stages", t) or names_a_kind(t) for t in titles)


def _joined(row: list[str], is_header: bool) -> str:
    cells = [cell for cell in row if cell and not _COMMIT.fullmatch(cell)]
    is_labelled = len(cells) > 1 and not is_header and names_a_kind(cells[0]) and not cells[1][0].isdigit()
    label = f"[{cells.pop(0)}] " if is_labelled else ""
    return label + " – ".join(cells)
