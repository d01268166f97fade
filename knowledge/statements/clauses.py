"""Cutting an entry into clauses, each with the words that introduce its list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_LONGEST_READ = 12_000
_LONGEST_CLAUSE = 1500
# Blocks of code, addresses, and citations: "(#12, #13)", "PR #12".
_NOISE = re.compile(r"```.*?(?:```|\Z)|https?://\S+|\((?:[\w ]{0,8}#\d+[, ]*)+\)|(?:PR )?#\d+\b", re.DOTALL)
_BULLET = re.compile(r"\s*[-*•] ")
# Code is matched so that its marks are passed over. A full stop ends a sentence unless it is that of "e.g.".
_BREAK = re.compile(
    r"`[^`]*`|(?P<colon>:(?: |$))|(?P<stop>(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?] +(?![a-z]{1,2}\b))"
)
# The picture in "⬆️ Drop support", and the labels in "`[core]` [BREAKING] Drop support" (Jest).
_DECORATION = re.compile(r"^(?:`?\[[^\]]{1,80}\]`?|[^\w`@.(\[-])+")


@dataclass(frozen=True, slots=True)
class Clause:
    """In "Removed these:\\n- From `kiln`: `soak`", the clause "`soak`" has the two others as its leads."""

    text: str
    leads: tuple[str, ...] = ()  # outermost first
    is_opening: bool = False  # it is in the entry's first sentence, or in that of an item of its list
    is_lead: bool = False  # a colon follows it


def clauses_of(text: str) -> Iterator[Clause]:
    list_leads: tuple[str, ...] = ()
    for number, line in enumerate(_NOISE.sub(" ", text[:_LONGEST_READ]).split("\n")):
        bullet = _BULLET.match(line)
        leads = list_leads if bullet else ()
        is_opening = number == 0 or bool(bullet)
        for part, is_lead in _parts(line[bullet.end() if bullet else 0 :].strip()):
            yield Clause(part, leads, is_opening, is_lead)
            leads, is_opening = ((*leads[-3:], part), is_opening) if is_lead else ((), False)
        if not bullet and line.strip():
            list_leads = leads


def _parts(line: str) -> Iterator[tuple[str, bool]]:
    """The stretches between colons and full stops, each with whether a colon ends it."""
    start = 0
    for mark in _BREAK.finditer(line):
        if mark["colon"] or mark["stop"]:
            yield _tidy(line[start : mark.start()]), bool(mark["colon"])
            start = mark.end()
    if rest := _tidy(line[start:].rstrip(". ")):
        yield rest, False


def _tidy(part: str) -> str:
    return _DECORATION.sub("", part[:_LONGEST_CLAUSE]).strip()
