"""An entry as it is quoted, with the words that match the question."""

from dataclasses import replace

from knowledge.search.features import Candidate
from knowledge.statements.kinds import kinds_of
from knowledge.text import tokenizer
from knowledge.types import Quote

_LONGEST_SHOWN = 800  # characters of an entry; no reader is shown the matches past them


def quote(candidate: Candidate) -> Quote:
    entry = candidate.stored.entry
    return Quote(candidate.release, entry, spans(entry.text, candidate.matched), candidate.cited_title)


def spans(text: str, matched: frozenset[str]) -> tuple[tuple[int, int], ...]:
    return tokenizer.spans_of(text[:_LONGEST_SHOWN], matched) if matched else ()


def filed(quoted: Quote) -> Quote:
    """Under its most pressing kind, as a list shows it."""
    main, *others = kinds_of(quoted.entry)
    return replace(quoted, entry=replace(quoted.entry, kind=main, other_kinds=tuple(others)))
