"""Narrowing a list to the entries about a topic."""

import re
from collections.abc import Sequence

from knowledge.index import Index
from knowledge.search.features import Candidate
from knowledge.search.pipeline import filter_by_words
from knowledge.search.query_expansion import concepts_of
from knowledge.store.fts import entry_ids
from knowledge.text import platforms, tokenizer
from knowledge.types import Entry

_ALTERNATIVES = re.compile(
    r",? (?:and|or|plus|[/+]) |, |(?<=[a-z]{2})/(?=[a-z]{2})", re.IGNORECASE
)  # "cli and gui"


def about(index: Index, topic: str, entries: Sequence[Candidate]) -> list[Candidate]:
    """The entries that stand under the topic, as a component or a heading, or that have its words."""
    found: set[int] = set()
    for words in (name for each in _ALTERNATIVES.split(topic) for name in _names(each)):
        found.update(candidate.stored.id for candidate in filed_under(words, entries))
        found.update(
            candidate.stored.id for candidate in filter_by_words(index, words.strip(), entries) if words
        )
    return [candidate for candidate in entries if candidate.stored.id in found]


def filed_under(words: str, entries: Sequence[Candidate]) -> list[Candidate]:
    wanted = set(tokenizer.terms(words.lower()))

    def fits(title: str) -> bool:
        is_short_for_it = len(title) >= 3 and words.lower().startswith(title.lower())  # libuv's "win:"
        return bool(wanted) and (wanted <= _terms(title) or (is_short_for_it and words.isalpha()))

    fitting = set(filter(fits, _all_titles(entries)))
    return [candidate for candidate in entries if not fitting.isdisjoint(_titles(candidate.stored.entry))]


def is_title(words: str, entries: Sequence[Candidate]) -> bool:
    """Whether the words are the whole name of a component or a heading of these entries."""
    return words.casefold() in map(str.casefold, _all_titles(entries))


def ids_with_any_word(index: Index, topic: str, project_id: int | None) -> list[int]:
    """For a long span, whose entries are too many to read them all."""
    forms = {term for concept in concepts_of(topic, index.fts)[0] for term in concept.close_terms}
    return [found for term in forms for found in entry_ids(index.fts.postings(term, project_id)).tolist()]


def _names(words: str) -> list[str]:
    """A platform goes by several: Blackwell's entries may say SM100."""
    others = platforms.names_of(platforms.key_of(words)) if platforms.is_platform(words) else []
    return [words, *(name for name in others if len(name) > 2)]


def _all_titles(entries: Sequence[Candidate]) -> set[str]:
    return {title for candidate in entries for title in _titles(candidate.stored.entry) if title}


def _titles(entry: Entry) -> tuple[str, ...]:
    return (*entry.headings, entry.component or "")


def _terms(title: str) -> set[str]:
    """`PyTorch` is found both by "pytorch" and by "torch"."""
    return {*tokenizer.terms(title), *tokenizer.terms(title.lower())}
