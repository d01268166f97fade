"""Cutting an entry into clauses, each with the words that introduce its list."""

import re
from collections.abc import Iterator

from msgspec import Struct

from knowledge.text.code_names import expand_braces
from knowledge.text.lazy_regex import lazy_regex

LONGEST_READ = 12_000
_LONGEST_CLAUSE = 1500
# Blocks of code, addresses, and citations: "(#12, #13)", "PR #12".
_NOISE = lazy_regex(r"```.*?(?:```|\Z)|https?://\S+|\((?:[\w ]{0,8}#\d+[, ]*)+\)|(?:PR )?#\d+\b", re.DOTALL)
# These open a list as a colon does: "Old helpers are removed. This includes `a` and `b`."
_INCLUDING = lazy_regex(r"\. (?:This includes|These include):? |, including (?=`)")
_BULLET = lazy_regex(r"\s*[-*•] ")
# Code is matched so that its marks are passed over. A full stop ends a sentence unless it is that of "e.g.".
_BREAK = lazy_regex(
    r"`[^`]*`|(?P<colon>:(?: |$))|(?P<stop>(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?] +(?![a-z]{1,2}\b))"
)
# The picture in "⬆️ Drop support", and the labels in "`[core]` [BREAKING] Drop support" (Jest).
_DECORATION = lazy_regex(r"^(?:`?\[[^\]]{1,80}\]`?|[^\w`@.(\[-])+")


class Clause(Struct, frozen=True):
    """In "Removed these:\\n- From `kiln`: `soak`", the clause "`soak`" has the two others as its leads."""

    text: str
    leads: tuple[str, ...] = ()  # outermost first
    is_opening: bool = False  # it is in the entry's first sentence, or is an item of a list
    is_lead: bool = False  # a colon follows it


def clauses_of(text: str) -> Iterator[Clause]:
    list_leads: tuple[str, ...] = ()
    text = _INCLUDING.sub(": ", _NOISE.sub(" ", expand_braces(text[:LONGEST_READ])))
    for number, line in enumerate(text.split("\n")):
        bullet = _BULLET.match(line)
        leads = list_leads if bullet else ()
        is_opening = number == 0 or bool(bullet)
        part = ""
        for part, is_lead in _parts(line[bullet.end() if bullet else 0 :].strip()):
            yield Clause(part, leads, is_opening or bool(leads), is_lead)
            leads, is_opening = ((*leads[-3:], part), is_opening) if is_lead else ((), False)
        if part and not bullet:
            # A line without code introduces a list even without a colon, as a table's "Removed – Use" does.
            list_leads = leads or (() if "`" in part else (part,))


def without_code(text: str) -> str:
    """The text, at the same length, where `drop` the method cannot pass for "drop" the verb."""
    return re.sub(r"`[^`]+`", lambda code: "_" * len(code[0]), text)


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
