"""Finding the later entries that continue an earlier one: its revert, its fix, its removal."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from weakref import WeakKeyDictionary

from knowledge.index import Index
from knowledge.lifecycle.similarity import Topic, distinctive_terms, endings, share_of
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
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.timeline import Timeline
from knowledge.types import Kind

_RAREST_TERMS = 6
_COMMONEST_TERM = 500  # entries; a term in more of them points to none in particular
_RARE = 3  # entries
_MOST_READ = 8
_SOON = 3  # releases; most reverts come within these
_MOST_REVERTS = 2000
_DOTTED_NUMBER = re.compile(r"\d+(?:\.\d+)+")
# The indexed words by which reverts, and deprecations and removals, are looked up.
_REVERT_WORDS = ("revert", "rollback", "roll", "backout", "undo", "undid")
_ENDING_WORDS = ("remove", "drop", "deprecated")

# Cached by timeline, because a project gets a new one whenever its notes change.
_REVERTS: WeakKeyDictionary[Timeline, list[tuple[Candidate, set[str]]]] = WeakKeyDictionary()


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
        suspects = [
            revert
            for revert, terms in self._reverts()
            if len(terms & mine) > 1 or self._shares_ref(revert.stored)
            if self._gap(revert) >= 0
        ]
        if not suspects or is_revert(self._entry):
            return None
        return next((r for r in suspects if r.stored.id != self._first.stored.id and self._undoes(r)), None)

    def possible_revert(self) -> Candidate | None:
        """One that comes soon and shares a word that hardly any other entry has."""
        rare = {term for term, count in self._frequencies.items() if count <= _RARE}
        soon = (each for each, terms in self._reverts() if terms & rare and 0 <= self._gap(each) <= _SOON)
        others = (each for each in soon if each.stored.id != self._first.stored.id)
        return (
            None if is_revert(self._entry) else next((e for e in others if is_revert(e.stored.entry)), None)
        )

    def redo(self, revert: Candidate) -> Candidate | None:
        """The entry that brings a reverted change back."""
        return self._first_that(
            lambda later: self._gap(later) > self._gap(revert) and self._redoes(later.stored)
        )

    def next_stages(self) -> list[tuple[Kind, Candidate]]:
        """A known issue's fix, a deferred item's arrival, a feature's deprecation and removal."""
        kind = self._entry.kind
        if kind in NOT_SHIPPED:
            outcome = self._first_that(lambda later: self._settles(later.stored))
            return [(outcome.stored.entry.kind, outcome)] if outcome else []
        if kind not in (Kind.ADDED, Kind.DEPRECATED) or says_removed(self._entry):
            return []
        stages = [(Kind.DEPRECATED, self._ending(Kind.DEPRECATED))] if kind is Kind.ADDED else []
        stages.append((Kind.REMOVED, self._ending(Kind.REMOVED)))
        return [(stage, later) for stage, later in stages if later]

    def _ending(self, kind: Kind) -> Candidate | None:
        return self._first_that(lambda later: self._ends(later.stored, kind))

    def _first_that(self, test: Callable[[Candidate], bool]) -> Candidate | None:
        return next(
            (later for later in self._related_entries if test(later) and not is_revert(later.stored.entry)),
            None,
        )

    # Judging a later entry

    def _undoes(self, later: Candidate) -> bool:
        # Within one release, an entry that shares a ref with a revert is likely its replacement.
        if self._gap(later) == 0:
            return self._resembles(later.stored, 0.75, 0.75)
        if self._shares_ref(later.stored):
            return True
        if self._differs_in_particulars(later.stored.entry.text):
            return False
        if self._names_first_release(later.stored.entry.text):
            return self._resembles(later.stored, 0.4, 0.4)
        if self._gap(later) <= _SOON:
            return self._resembles(later.stored, 0.55, 0.4)
        return self._resembles(later.stored, 0.8, 0.6)

    def _differs_in_particulars(self, text: str) -> bool:
        """Whether a revert lacks the names that the change is about, or tells of other versions."""
        names = [name.rpartition(".")[2] for name in self._topic.names] if self._topic.is_about_a_name else []
        mine = set(_DOTTED_NUMBER.findall(first_sentence(self._entry)))
        theirs = set(_DOTTED_NUMBER.findall(text)) - {self._first.release.version}
        return bool(names and not any(name in text for name in names)) or bool(
            mine and theirs and not mine & theirs
        )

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

    def _ends(self, later: StoredEntry, kind: Kind) -> bool:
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
        if share_of(self._weights, set(later.terms.split())) < of_first:
            return False
        theirs = distinctive_terms(first_sentence(later.entry))
        return len(theirs.intersection(self._first.stored.terms.split())) >= of_later * max(len(theirs), 2)

    def _shares_ref(self, later: StoredEntry) -> bool:
        return len(later.entry.refs) <= MOST_REFS and not set(later.entry.refs).isdisjoint(self._entry.refs)

    def _names_first_release(self, text: str) -> bool:
        version = self._first.release.version
        return bool(version and re.search(rf"(?<![\d.]){re.escape(version)}(?!\.?\d)", text))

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
    def _overlap(self) -> Counter[int]:
        """For each entry that has any of the first's rarest terms, the weight of those it has."""
        shared = sorted((count, term) for term, count in self._frequencies.items() if count > 1)
        overlap: Counter[int] = Counter()
        for _, term in shared[:_RAREST_TERMS]:
            keys = self._index.fts.postings(term, self._project.id)
            if len(keys) <= _COMMONEST_TERM:
                overlap.update(dict.fromkeys(fts.entry_ids(keys).tolist(), round(100 * self._weights[term])))
        return overlap

    @cached_property
    def _citing(self) -> set[int]:
        return self._index.catalog.ids_citing(self._entry.refs[:MOST_REFS], self._project.id, 2 * _MOST_READ)

    @cached_property
    def _related_entries(self) -> list[Candidate]:
        ids = [*self._nearest(), *self._citing]
        if self._entry.kind in (Kind.ADDED, Kind.DEPRECATED):
            ids += self._nearest(among=self._ids_with_any(_ENDING_WORDS))
        return [later for later in self._read(ids) if self._gap(later) > 0]

    def _reverts(self) -> list[tuple[Candidate, set[str]]]:
        """The project's reverts, oldest first, with their distinctive terms. Every answer checks them."""
        if self._timeline not in _REVERTS:
            ids = sorted(self._ids_with_any(_REVERT_WORDS))[-_MOST_REVERTS:]
            _REVERTS[self._timeline] = [
                (found, distinctive_terms(first_sentence(found.stored.entry)))
                for found in self._read(ids)
                if mentions_revert(found.stored.entry)
            ]
        return _REVERTS[self._timeline]

    def _nearest(self, among: Collection[int] | None = None) -> list[int]:
        ranked = (entry_id for entry_id, _ in self._overlap.most_common())
        return [entry_id for entry_id in ranked if among is None or entry_id in among][:_MOST_READ]

    def _ids_with_any(self, wanted: Iterable[str]) -> set[int]:
        postings = (self._index.fts.postings(tokenizer.stem(word), self._project.id) for word in wanted)
        return set().union(*(fts.entry_ids(keys).tolist() for keys in postings))

    def _read(self, ids: Iterable[int]) -> list[Candidate]:
        """Oldest first."""
        entries = self._index.catalog.entries(set(ids))
        read = [Candidate(stored, self._timeline.by_id[stored.release_id]) for stored in entries]
        return sorted(read, key=self._gap)
