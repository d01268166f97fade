"""Monthly summaries, such as FBGEMM's: a paragraph of running text for each month, and no versions.

Everything that is special about reading them is here. A summary is cut into its statements, which become
entries. They have no components, for "Overall impact:" opens a sentence rather than naming a part.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.parsing import keywords
from knowledge.parsing.dates import find_dates
from knowledge.parsing.entries.block_tree import UNMARKED_LEVEL, Block
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.prefixes import PrefixedText
from knowledge.parsing.outline import Line, Role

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
    r"(?:(?:[\w ]{0,30}summary[\w ]{0,30}? for |(?=\S{1,40}/))"
    r"\S{1,80}?[.:] "
    r"|[\w ]{0,30}summary for [\w.-]{1,40}/[\w.-]{1,80} |was )?",
    re.I,
)


class SummaryReader(EntryReader):
    def group(self, blocks: list[Block]) -> list[BlockGroup]:
        statements = [
            part for block in blocks for part in (_cut(block.text) if block.role is Role.TEXT else [block])
        ]
        groups = super().group(statements)
        return [replace(group, context=replace(group.context, component=None)) for group in groups]

    def read_opening(self, text: str) -> PrefixedText:
        return PrefixedText(text)


def opens_summary(lines: list[Line]) -> bool:
    """Whether the first lines under a month's name are running text, rather than a list."""
    return all(line.role is Role.TEXT for line in lines)


def _cut(text: str) -> Iterator[Block]:
    """The label of a run-in list, such as "Bugs fixed:", becomes a heading until that list ends."""
    is_labelled = False
    for statement in map(" ".join, _statements(text)):
        marker = _MARKER.match(statement)
        if _is_list_label(statement):
            is_labelled = True
            yield Block(Role.HEADING, statement, level=UNMARKED_LEVEL)
            continue
        if is_labelled and not marker:
            is_labelled = False
            yield Block(Role.HEADING, "", level=UNMARKED_LEVEL)
        yield Block(Role.ITEM, statement[marker.end() :] if marker else statement)


def _statements(text: str) -> list[list[str]]:
    """Sentences, grouped: one that refers back ("This ...") or goes on with a list's item joins the last."""
    found: list[list[str]] = []
    for sentence in _BREAK.split(_without_preamble(text)):
        if not sentence or _NOTHING.match(sentence):
            continue
        is_new = not found or _MARKER.match(sentence) or _LABEL.match(sentence)
        if not is_new and (
            _MARKER.match(found[-1][0]) or keywords.pattern("back_references").match(sentence.lower())
        ):
            found[-1].append(sentence)
        else:
            found.append([sentence])
    return found


def _is_list_label(statement: str) -> bool:
    return statement.endswith(":") and keywords.count(statement) <= 6


def _without_preamble(text: str) -> str:
    """Drops "March 2031 monthly summary for acme/widget:", which only repeats the release's name."""
    date = min(find_dates(text[:60]), key=lambda date: date.start, default=None)
    if not date or date.day or date.start > 25:
        return text
    preamble = _PREAMBLE.match(text, date.end)
    rest = text[preamble.end() if preamble else date.end :]
    return rest[:1].upper() + rest[1:]
