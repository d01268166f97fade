"""An entry as it is quoted, with the words that match the question."""

from dataclasses import replace

from knowledge.search.features import Candidate
from knowledge.statements.kinds import kinds_of
from knowledge.types import Quote


def quote(candidate: Candidate) -> Quote:
    return Quote(candidate.release, candidate.stored.entry, candidate.matched, candidate.cited_title)


def filed(quoted: Quote) -> Quote:
    """Under its most pressing kind, as a list shows it."""
    main, *others = kinds_of(quoted.entry)
    return replace(quoted, entry=replace(quoted.entry, kind=main, other_kinds=tuple(others)))
