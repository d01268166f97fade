"""Finding the later entries that continue an earlier one: its revert, its fix, its removal."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from knowledge.evidence.notes.lookup import ids_with_all, oldest_first
from knowledge.index import Index
from knowledge.search.bm25 import idf
from knowledge.search.features import Candidate
from knowledge.statements.kinds import (
    MOST_REFS,
    NOT_SHIPPED,
    first_sentence,
    is_reapplied,
    is_revert,
    may_be,
    mentions_revert,
    says_removed,
)
from knowledge.statements.topics import Topic, distinctive_terms, endings
from knowledge.store.projects import StoredProject
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Kind

_RAREST_TERMS = 6
_COMMONEST_TERM = 500  # entries; a term in more of them points to none in particular
_RARE = 3  # entries
_MOST_READ = 8
_SOON = 3  # releases; most reverts come within these
_MOST_REVERTS = 2000
_DOTTED_NUMBER = lazy_regex(r"\d+(?:\.\d+)+")
# The indexed words by which reverts, and deprecations and removals, are looked up.
_REVERT_WORDS = ("revert", "rollback", "roll", "backout", "undo", "undid")
_ENDING_WORDS = ("remove", "drop", "deprecated")


class LaterEntries:
    """The later entries that continue one entry. Only the few that share its rarest words are read."""

    def __init__(self, index: Index, project: StoredProject, first: Candidate) -> None:
        self._index = index
        self._project = project
        self._first = first
        self._entry = first.stored.entry
        self._timeline = index.catalog.timeline(project)

    def revert(self) -> Candidate | None:
        mine = set(self._first.stored.terms.split())
        alike = (one for one, terms in self._reverts if len(terms & mine) > 1 or self._shares_ref(one.stored))
        return next(filter(self._undoes, alike), None)

    def possible_revert(self) -> Candidate | None:
        """One that comes soon and shares a word that hardly any other entry has."""
        rare = {term for term, count in self._frequencies.items() if count <= _RARE}
        soon = (each for each, terms in self._reverts if terms & rare and self._gap(each) <= _SOON)
        return next((each for each in soon if is_revert(each.stored.entry)), None)

    def redo(self, revert: Candidate) -> Candidate | None:
        """The entry that brings a reverted change back."""
        return self._first_that(self._redoes, after=self._gap(revert))

    def next_stages(self) -> list[tuple[Kind, Candidate]]:
        """A known issue's fix, a deferred item's arrival, a feature's deprecation and removal."""
        kind = self._entry.kind
        if kind in NOT_SHIPPED:
            outcome = self._first_that(self._settles)
            return [(outcome.stored.entry.kind, outcome)] if outcome else []
        if kind not in (Kind.ADDED, Kind.DEPRECATED) or says_removed(self._entry):
            return []
        stages = (Kind.DEPRECATED, Kind.REMOVED) if kind is Kind.ADDED else (Kind.REMOVED,)
        return [(each, later) for each in stages if (later := self._first_that(partial(self._ends, each)))]

    def _first_that(self, test: Callable[[StoredEntry], bool], after: int = 0) -> Candidate | None:
        later = (each for each in self._related_entries if self._gap(each) > after)
        return next((each for each in later if test(each.stored) and not is_revert(each.stored.entry)), None)

    # Judging a later entry

    def _undoes(self, later: Candidate) -> bool:
        # Within one release, an entry that shares a ref with a revert is likely its replacement.
        if self._gap(later) == 0:
            return self._resembles(later.stored, 0.75, 0.75)
        if self._shares_ref(later.stored):
            return True
        if self._differs_in_particulars(later.stored.entry.text):
            return False
        version = re.escape(self._first.release.version or "¶")
        if re.search(rf"(?<![\d.]){version}(?!\.?\d)", later.stored.entry.text):
            return self._resembles(later.stored, 0.4, 0.4)
        if self._gap(later) <= _SOON:
            return self._resembles(later.stored, 0.55, 0.4)
        return self._resembles(later.stored, 0.8, 0.6)

    def _differs_in_particulars(self, text: str) -> bool:
        """Whether a revert lacks the names that the change is about, or tells of other versions."""
        names = [name.rpartition(".")[2] for name in self._topic.names] if self._topic.is_about_a_name else []
        mine = set(_DOTTED_NUMBER.findall(first_sentence(self._entry)))
        theirs = set(_DOTTED_NUMBER.findall(text)) - {self._first.release.version}
        lacks_names = names and not any(name in text for name in names)
        return bool(lacks_names or (mine and theirs and not mine & theirs))

    def _redoes(self, later: StoredEntry) -> bool:
        if is_reapplied(later.entry):
            return self._shares_ref(later) or self._resembles(later, 0.4, 0.4)
        return len(self._weights) > 3 and self._resembles(later, 0.85, 0.75)

    def _settles(self, later: StoredEntry) -> bool:
        """Whether it fixes this known issue, or ships this deferred item."""
        if later.entry.kind in NOT_SHIPPED:
            return False
        if self._entry.kind is Kind.KNOWN_ISSUE and not may_be(Kind.FIXED, later.entry):
            return False
        if self._shares_ref(later):
            return True
        is_alike = self._resembles(later, 0.55, 0.5) or self._resembles(later, 0.3, 0.75)
        return is_alike and not self._topic.is_about_another_thing(Topic.of(first_sentence(later.entry)))

    def _ends(self, kind: Kind, later: StoredEntry) -> bool:
        for topic in endings(later.entry, kind):
            if self._topic.is_about_same_thing(topic):
                return True
            # A removal repeats the words of its deprecation. A feature's words are in many entries.
            may_repeat = self._entry.kind is Kind.DEPRECATED and not self._topic.is_about_another_thing(topic)
            if may_repeat and (self._shares_ref(later) or self._resembles(later, 0.55, 0.5)):
                return True
        return False

    def _resembles(self, later: StoredEntry, of_first: float, of_later: float) -> bool:
        """Whether at least these shares of each entry's first sentence are found in the other entry."""
        shared = sum(self._weights[term] for term in self._weights.keys() & later.terms.split())
        if shared < of_first * (sum(self._weights.values()) or 1):
            return False
        theirs = distinctive_terms(first_sentence(later.entry))
        return len(theirs.intersection(self._first.stored.terms.split())) >= of_later * max(len(theirs), 2)

    def _shares_ref(self, later: StoredEntry) -> bool:
        return len(later.entry.refs) <= MOST_REFS and not set(later.entry.refs).isdisjoint(self._entry.refs)

    def _gap(self, later: Candidate) -> int:
        """How many releases after the first entry's it comes."""
        return self._timeline.place(later.release) - self._timeline.place(self._first.release)

    @cached_property
    def _topic(self) -> Topic:
        return Topic.of(first_sentence(self._entry))

    # Finding later entries

    @cached_property
    def _frequencies(self) -> dict[str, int]:
        return self._index.fts.frequencies(distinctive_terms(first_sentence(self._entry)))

    @cached_property
    def _weights(self) -> dict[str, float]:
        size = self._index.projects.directory().size
        return {term: idf(count, size) for term, count in self._frequencies.items()}

    @cached_property
    def _related_entries(self) -> list[Candidate]:
        """Those that have the most of its rarest terms, the endings that do, and those that share a ref."""
        shared = sorted((count, term) for term, count in self._frequencies.items() if count > 1)
        overlap: Counter[int] = Counter()
        for _, term in shared[:_RAREST_TERMS]:
            if len(having := ids_with_all(self._index, self._project, [term])) <= _COMMONEST_TERM:
                overlap.update(dict.fromkeys(having, round(100 * self._weights[term])))
        ranked = [entry_id for entry_id, _ in overlap.most_common()]
        ids = self._index.catalog.ids_citing(self._entry.refs[:MOST_REFS], self._project.id, 2 * _MOST_READ)
        if self._entry.kind in (Kind.ADDED, Kind.DEPRECATED):
            ending = self._ids_with_any(_ENDING_WORDS)
            ids |= set([each for each in ranked if each in ending][:_MOST_READ])
        return oldest_first(self._index, self._project, {*ids, *ranked[:_MOST_READ]})

    @property
    def _reverts(self) -> Iterator[tuple[Candidate, set[str]]]:
        """The reverts that could be of it, oldest first, with their distinctive terms."""
        every = () if is_revert(self._entry) else self._timeline.learned("reverts", self._read_reverts)
        for found, terms in every:
            if self._gap(found) >= 0 and found.stored.id != self._first.stored.id:
                yield found, terms

    def _read_reverts(self) -> list[tuple[Candidate, set[str]]]:
        ids = sorted(self._ids_with_any(_REVERT_WORDS))[-_MOST_REVERTS:]
        return [
            (found, distinctive_terms(first_sentence(found.stored.entry)))
            for found in oldest_first(self._index, self._project, ids)
            if mentions_revert(found.stored.entry)
        ]

    def _ids_with_any(self, words: Iterable[str]) -> set[int]:
        return {
            at for word in words for at in ids_with_all(self._index, self._project, [tokenizer.stem(word)])
        }
