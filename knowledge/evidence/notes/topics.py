"""Narrowing a list to the entries about a topic."""

from collections.abc import Sequence

from knowledge.index import Index
from knowledge.search import spelling
from knowledge.search.features import Candidate
from knowledge.search.pipeline import filter_by_words
from knowledge.search.query_expansion import concepts_of
from knowledge.store.fts import entry_ids
from knowledge.store.merge import component_key
from knowledge.text import platforms, tokenizer
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry

# "cli and gui"
_ALTERNATIVES = lazy_regex(r"(?i),? (?:and|or|plus|[/+]) |, |(?<=[a-z]{2})/(?=[a-z]{2})")


def about(index: Index, topic: str, entries: Sequence[Candidate]) -> Sequence[Candidate]:
    """The entries that stand under the topic, as a component or a heading, or that have its words."""
    if not topic:
        return entries
    names = [name for each in _ALTERNATIVES.split(topic) if each for name in _names(_apart(index, each))]
    worded = {each.stored.id for name in names for each in filter_by_words(index, name.strip(), entries)}
    titles = {title for name in names for title in _all_titles(entries) if _fits(name, title)}
    return [e for e in entries if e.stored.id in worded or not titles.isdisjoint(_titles(e.stored.entry))]


def is_title(words: str, entries: Sequence[Candidate]) -> bool:
    """Whether the words are the whole name of a component or a heading of these entries."""
    return words.casefold() in map(str.casefold, _all_titles(entries))


def ids_with_any_word(index: Index, topic: str, project_id: int | None) -> list[int]:
    """For a long span, whose entries are too many to read them all."""
    forms = {term for concept in concepts_of(topic, index.fts)[0] for term in concept.close_terms}
    return [found for term in forms for found in entry_ids(index.fts.postings(term, project_id)).tolist()]


def _apart(index: Index, word: str) -> str:
    """Two words for "actioncable", whose stem would otherwise pass for a form of "action"."""
    halves = word.isalpha() and spelling.halves(word.lower(), index.fts)
    if not halves or (first := tokenizer.stem(halves[0])) == tokenizer.stem(word.lower()):
        return word
    is_mistaken = any(first in concept.close_terms for concept in concepts_of(word, index.fts)[0])
    return " ".join(halves) if is_mistaken else word


def _names(words: str) -> list[str]:
    """A platform goes by several: Blackwell's entries may say SM100."""
    others = platforms.names_of(platforms.key_of(words)) if platforms.is_platform(words) else []
    return [words, *(name for name in others if len(name) > 2)]


def _all_titles(entries: Sequence[Candidate]) -> set[str]:
    return {title for candidate in entries for title in _titles(candidate.stored.entry) if title}


def _titles(entry: Entry) -> tuple[str, ...]:
    return (*entry.headings, entry.component or "")


def _fits(words: str, title: str) -> bool:
    """`PyTorch` is found both by "pytorch" and by "torch", and libuv's "win:" by "windows"."""
    wanted, held = set(tokenizer.terms(words.lower())), set(tokenizer.terms(f"{title} {title.lower()}"))
    is_short_for_it = len(title) >= 3 and words.isalpha() and words.lower().startswith(title.lower())
    return bool(wanted) and (
        wanted <= held or is_short_for_it or component_key(words) == component_key(title)
    )
