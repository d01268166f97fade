"""What became of a change later: fixed, removed, shipped or reverted."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from knowledge.classify import (
    REDONE,
    REVERT,
    first_sentence,
    is_revert,
    says_removed,
)
from knowledge.index import Index
from knowledge.lifecycle.backports import could_exist, first_on_each_line, includes
from knowledge.lifecycle.similarity import Statement, distinctive_terms, endings, share_of
from knowledge.questions.patterns import in_entry
from knowledge.search.bm25 import idf
from knowledge.search.features import Candidate, agrees
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.text.vocabulary import word_set
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind, Release

_RAREST_TERMS = 6
_MOST_HOLDERS = 500  # a commoner term points to nothing in particular
_MOST_READ = 8
_MOST_REFS = 6  # an entry that cites more is a lump of changes
_SOON = 3  # releases
_MOST_REVERTS = 2000

# A timeline is replaced whenever its project changes, and takes its reverts with it.
_REVERTS: WeakKeyDictionary[Timeline, list[tuple[Candidate, set[str]]]] = WeakKeyDictionary()


def is_taken_back_within(entry: Entry) -> bool:
    """An entry may tell of a change and then of its undoing."""
    return bool(in_entry("taken_back_within", entry.text))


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
            for revert, telling in self._reverts()
            if len(telling & mine) > 1 or self._shares_ref(revert.stored)
            if self._gap(revert) >= 0
        ]
        if not suspects or is_revert(self._entry):
            return None
        return next((r for r in suspects if r.stored.id != self._first.stored.id and self._undoes(r)), None)

    def redo(self, revert: Candidate) -> Candidate | None:
        """The entry that brings a reverted change back."""
        return self._first_that(
            lambda later: self._gap(later) > self._gap(revert) and self._redoes(later.stored)
        )

    def next_stages(self) -> list[tuple[Kind, Candidate]]:
        """A known issue's fix, a deferred item's arrival, a feature's deprecation and removal."""
        kind = self._entry.kind
        if kind in (Kind.KNOWN_ISSUE, Kind.DEFERRED):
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
        if self._gap(later) == 0:  # beside a revert, an entry with its ref is likely the replacement
            return self._resembles(later.stored, 0.75, 0.75)
        if self._shares_ref(later.stored):
            return True
        if self._names_first_release(later.stored.entry.text):
            return self._resembles(later.stored, 0.4, 0.4)
        if self._gap(later) <= _SOON:
            return self._resembles(later.stored, 0.55, 0.4)
        return self._resembles(later.stored, 0.8, 0.6)

    def _redoes(self, later: StoredEntry) -> bool:
        if REDONE.search(later.entry.text):
            return self._shares_ref(later) or self._resembles(later, 0.4, 0.4)
        return len(self._weights) > 3 and self._resembles(later, 0.85, 0.75)

    def _settles(self, later: StoredEntry) -> bool:
        if later.entry.kind in (Kind.DEFERRED, Kind.KNOWN_ISSUE):
            return False
        if self._entry.kind is Kind.KNOWN_ISSUE and not agrees(Kind.FIXED, later):
            return False
        if self._shares_ref(later):
            return True
        is_alike = self._resembles(later, 0.55, 0.5) or self._resembles(later, 0.3, 0.75)
        return is_alike and not self._statement.is_about_another_thing(
            Statement.of(first_sentence(later.entry))
        )

    def _ends(self, later: StoredEntry, kind: Kind) -> bool:
        for statement in endings(later.entry, kind):
            if self._statement.is_about_same_thing(statement):
                return True
            # A removal retells its deprecation, whereas a feature's words turn up in many an entry.
            may_retell = self._entry.kind is Kind.DEPRECATED and not self._statement.is_about_another_thing(
                statement
            )
            if may_retell and (self._shares_ref(later) or self._resembles(later, 0.55, 0.5)):
                return True
        return False

    def _resembles(self, later: StoredEntry, of_first: float, of_later: float) -> bool:
        """Whether at least these shares of each entry's first sentence are found in the other entry."""
        if share_of(self._weights, set(later.terms.split())) < of_first:
            return False
        theirs = distinctive_terms(first_sentence(later.entry))
        return len(theirs.intersection(self._first.stored.terms.split())) >= of_later * max(len(theirs), 2)

    def _shares_ref(self, later: StoredEntry) -> bool:
        return len(later.entry.refs) <= _MOST_REFS and not set(later.entry.refs).isdisjoint(self._entry.refs)

    def _names_first_release(self, text: str) -> bool:
        version = self._first.release.version
        return bool(version and re.search(rf"(?<![\d.]){re.escape(version)}(?!\.?\d)", text))

    def _gap(self, later: Candidate) -> int:
        return self._timeline.place(later.release) - self._timeline.place(self._first.release)

    @cached_property
    def _statement(self) -> Statement:
        return Statement.of(first_sentence(self._entry))

    # Finding later entries

    @cached_property
    def _frequencies(self) -> dict[str, int]:
        return self._index.fts.frequencies(distinctive_terms(first_sentence(self._entry)))

    @cached_property
    def _weights(self) -> dict[str, float]:
        size = self._index.projects.directory().size
        return {term: idf(holders, size) for term, holders in self._frequencies.items()}

    @cached_property
    def _nearness(self) -> Counter[int]:
        """For each entry that has any of the first's rarest terms, the weight of those it has."""
        shared = sorted((count, term) for term, count in self._frequencies.items() if count > 1)
        nearness: Counter[int] = Counter()
        for _, term in shared[:_RAREST_TERMS]:
            keys = self._index.fts.postings(term, self._project.id)
            if len(keys) <= _MOST_HOLDERS:
                nearness.update(dict.fromkeys(fts.entry_ids(keys).tolist(), round(100 * self._weights[term])))
        return nearness

    @cached_property
    def _citing(self) -> set[int]:
        return self._index.catalog.ids_citing(self._entry.refs[:_MOST_REFS], self._project.id, 2 * _MOST_READ)

    @cached_property
    def _related_entries(self) -> list[Candidate]:
        ids = [*self._nearest(), *self._citing]
        if self._entry.kind in (Kind.ADDED, Kind.DEPRECATED):
            ids += self._nearest(among=self._holders(word_set("ending_words")))
        return [later for later in self._read(ids) if self._gap(later) > 0]

    def _reverts(self) -> list[tuple[Candidate, set[str]]]:
        """The project's reverts, oldest first, with their telling terms. Every answer checks them."""
        if self._timeline not in _REVERTS:
            ids = sorted(self._holders(word_set("revert_words")))[-_MOST_REVERTS:]
            _REVERTS[self._timeline] = [
                (found, distinctive_terms(first_sentence(entry)))
                for found in self._read(ids)
                if REVERT.search((entry := found.stored.entry).text) and not REDONE.search(entry.text)
            ]
        return _REVERTS[self._timeline]

    def _nearest(self, among: Collection[int] | None = None) -> list[int]:
        ranked = (entry_id for entry_id, _ in self._nearness.most_common())
        return [entry_id for entry_id in ranked if among is None or entry_id in among][:_MOST_READ]

    def _holders(self, wanted: Iterable[str]) -> set[int]:
        postings = (self._index.fts.postings(tokenizer.stem(word), self._project.id) for word in wanted)
        return set().union(*(fts.entry_ids(keys).tolist() for keys in postings))

    def _read(self, ids: Iterable[int]) -> list[Candidate]:
        """Oldest first."""
        entries = self._index.catalog.entries(set(ids))
        read = [Candidate(stored, self._timeline.by_id[stored.release_id]) for stored in entries]
        return sorted(read, key=self._gap)


@dataclass(frozen=True, slots=True)
class History:
    timeline: Timeline
    main: Candidate  # the entry to quote
    releases_listing_it: list[Release]  # every release whose notes list it, up to any revert
    lines: list[Release]  # the first of them on each line, the main one leading
    revert: Candidate | None
    redo: Candidate | None
    stages: list[tuple[Kind, Candidate]]

    @classmethod
    def of(cls, index: Index, project: StoredProject, found: Candidate) -> "History":
        timeline = index.catalog.timeline(project)
        repeats = sorted([found, *found.duplicates], key=lambda repeat: timeline.place(repeat.release))
        story = LaterEntries(index, project, repeats[0])
        revert = story.revert()
        if revert:
            repeats = [r for r in repeats if timeline.place(r.release) <= timeline.place(revert.release)]
        releases_listing_it = [repeat.release for repeat in repeats]
        lines = first_on_each_line(releases_listing_it, timeline)
        main = repeats[releases_listing_it.index(lines[0])]
        return cls(
            timeline,
            main,
            releases_listing_it,
            lines,
            revert,
            revert and story.redo(revert),
            story.next_stages(),
        )

    def stage(self, kind: Kind) -> Candidate | None:
        return dict(self.stages).get(kind)

    def is_in(self, version: str) -> bool | None:
        """Whether a version, or every release of a series such as 2.x, has the change. None if unknowable."""
        if version.endswith(".x"):
            series = [release for release in self.timeline.series(version) if not release.prerelease]
            findings = {self.is_in(release.version or "") for release in series}
            return findings.pop() if len(findings) == 1 else None
        entry = self.main.stored.entry
        if not could_exist(version, self.timeline) or is_taken_back_within(entry):
            return None
        if entry.kind in (Kind.DEFERRED, Kind.KNOWN_ISSUE):
            return (
                False
                if self.timeline.position(version) <= self.timeline.place(self.releases_listing_it[-1])
                else None
            )
        reached = includes(version, self.releases_listing_it, self.timeline)
        undoing = self.revert or (self.stage(Kind.REMOVED) if entry.kind is Kind.ADDED else None)
        if reached and undoing and includes(version, [undoing.release], self.timeline):
            return bool(self.redo and includes(version, [self.redo.release], self.timeline))
        return reached

    def is_next_after(self, version: str) -> bool:
        return self.timeline.position(version) == self.timeline.place(self.main.release) - 1
