"""Monthly summaries, such as FBGEMM's: a paragraph of running text for each month, and no versions.

A summary is cut into its statements, which become entries.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.dates import first_date
from knowledge.parsing.entries.block_tree import UNMARKED_LEVEL, Block
from knowledge.parsing.outline import Role

# The space after a sentence, or before an item of a list run into the text: "Fixed: 1) the fan. 2) the door."
_BREAK = re.compile(
    r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<! vs\.) +(?=[A-Z]|\d\) |[-–—•] )|(?<=:) +(?=[-–—•] |\d\) )"
)
_MARKER = re.compile(r"[-–—•] |\d\) ")
_LABEL = re.compile(r"[\w/ ]{1,50}:")
# "Major bugs fixed: none", "No major bugs this month".
_NOTHING = re.compile(r"[\w ]{1,40}: none\b|no (?:major )?bugs\b", re.I)
# What follows the month in "March 2031 (2031-03) monthly summary for acme/widget:".
_PREAMBLE = re.compile(
    r"(?: ?\([^()]{0,30}\))?[ :–—-]*(?:overview: )?"
    r"(?:(?:[\w ]{0,30}summary[\w ]{0,30}? for |(?=\S{1,40}/))\S{1,80}?[.:] "
    r"|[\w ]{0,30}summary for [\w.-]{1,40}/[\w.-]{1,80} |was )?",
    re.I,
)


def cut_into_statements(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from _cut(block) if block.role is Role.TEXT else [block]


def _cut(block: Block) -> Iterator[Block]:
    """The label of a run-in list, such as "Bugs fixed:", becomes a heading until that list ends."""
    is_labelled = False
    for statement in map(" ".join, _statements(block.text)):
        marker = _MARKER.match(statement)
        if statement.endswith(":") and keywords.count(statement) <= 6:
            is_labelled = True
            yield replace(block, role=Role.HEADING, text=statement, level=UNMARKED_LEVEL)
            continue
        if is_labelled and not marker:
            is_labelled = False
            yield replace(block, role=Role.HEADING, text="", level=UNMARKED_LEVEL)
        yield replace(block, role=Role.ITEM, text=statement[marker.end() :] if marker else statement)


def _statements(text: str) -> list[list[str]]:
    """Sentences, grouped: one that refers back ("This ...") or goes on with a list's item joins the last."""
    found: list[list[str]] = []
    for sentence in _BREAK.split(_without_preamble(text)):
        if not sentence or _NOTHING.match(sentence):
            continue
        is_new = not found or _MARKER.match(sentence) or _LABEL.match(sentence)
        if not is_new and (_MARKER.match(found[-1][0]) or keywords.refers_back(sentence)):
            found[-1].append(sentence)
        else:
            found.append([sentence])
    return found


def _without_preamble(text: str) -> str:
    """Drops "March 2031 monthly summary for acme/widget:", which only repeats the release's name."""
    date = first_date(text[:60])
    if not date or date.day or date.start > 25:
        return text
    preamble = _PREAMBLE.match(text, date.end)
    rest = text[preamble.end() if preamble else date.end :]
    return rest[:1].upper() + rest[1:]
