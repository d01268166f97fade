"""What became of a change later: fixed, removed, shipped or reverted."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from knowledge.library import Library
from knowledge.model import Kind
from knowledge.search import terms
from knowledge.search.features import Candidate, agrees
from knowledge.search.retrieval import rarity
from knowledge.search.twins import REVERT
from knowledge.store import words
from knowledge.store.catalog import StoredEntry, Timeline
from knowledge.store.projects import StoredProject
from knowledge.vocabulary import word_set

_REVERT_TERMS = ("revert", "rollback", "roll", "backout", "undo", "undid")
_REDONE = re.compile(r"\W*(?:re-?(?:appl|land|introduc|add|enabl|instat)|revert\W+revert)", re.IGNORECASE)
_STAGE_WORDS = (
    "deprecated deprecation removed remove future known planned moved next revert reverted previously"
)
_MOST_READ = 60


def is_revert(stored: StoredEntry) -> bool:
    lead = terms.zones(stored.entry.text)[0]
    return bool(REVERT.search(lead)) and not _REDONE.match(lead)


def is_taken_back_within(stored: StoredEntry) -> bool:
    """An entry may tell of a change and then of its undoing."""
    undoing = r"\b(?:subsequent(?:ly)?|later|then)\W+(?:\w+ )?(?:revert|back(?:ed)? ?out|roll(?:ed)? ?back)"
    return bool(re.search(undoing, stored.entry.text, re.IGNORECASE))


class Story:
    """The later entries that continue one entry."""

    def __init__(self, library: Library, project: StoredProject, first: Candidate) -> None:
        self._library = library
        self._project = project
        self._first = first
        self._timeline: Timeline = library.catalog.timeline(project)
        self._kin: list[Candidate] | None = None
        own = _telling_terms(first.stored)
        self._frequencies = library.lexicon.frequencies(own)
        size = library.projects.directory().size
        self._weights = {term: rarity(self._frequencies.get(term, 1), size) for term in own}

    def revert(self) -> Candidate | None:
        if is_revert(self._first.stored):
            return None
        reverts = [
            later
            for later in self._later(self._holding(_REVERT_TERMS), same_release=True)
            if self._undoes(later)
        ]
        return reverts[0] if reverts else None

    def redo(self, revert: Candidate) -> Candidate | None:
        """The entry that brings a reverted change back."""
        again = [
            later
            for later in self._related()
            if self._timeline.place(later.release) > self._timeline.place(revert.release)
            and not is_revert(later.stored)
            and self._overlap(later.stored) >= (0.4 if _REDONE.match(later.stored.entry.text) else 0.9)
        ]
        return again[0] if again else None

    def next_stages(self) -> list[Candidate]:
        """A known issue's fix, a deferred item's arrival, a feature's deprecation and removal."""
        kind = self._first.stored.entry.kind
        if kind is Kind.KNOWN_ISSUE:
            return self._first_that(lambda later: agrees(Kind.FIXED, later), 0.5)
        if kind is Kind.DEFERRED:
            return self._first_that(
                lambda later: later.entry.kind not in (Kind.DEFERRED, Kind.KNOWN_ISSUE), 0.6
            )
        removal = self._first_that(_is_removal, 0.6) if kind in (Kind.ADDED, Kind.DEPRECATED) else []
        deprecation = (
            self._first_that(lambda later: later.entry.kind is Kind.DEPRECATED, 0.7)
            if kind is Kind.ADDED
            else []
        )
        return sorted(
            {c.stored.id: c for c in deprecation + removal}.values(),
            key=lambda c: self._timeline.place(c.release),
        )

    def _first_that(self, is_stage: Callable[[StoredEntry], bool], least_overlap: float) -> list[Candidate]:
        return [
            later
            for later in self._related()
            if is_stage(later.stored)
            and not is_revert(later.stored)
            and (self._shares_ref(later.stored) or self._is_same_thing(later.stored, least_overlap))
        ][:1]

    def _is_same_thing(self, later: StoredEntry, least_overlap: float) -> bool:
        mine, theirs = _names(self._first.stored), _names(later)
        if mine and theirs and not theirs & mine:
            return False
        # A short later entry may be all about one part of a long first one.
        later_terms = _telling_terms(later)
        covered = len(later_terms & self._weights.keys()) / max(len(later_terms), 2)
        overlap = self._overlap(later)
        return (overlap >= least_overlap and covered >= 0.4) or (
            covered >= 0.75 and overlap >= least_overlap / 2
        )

    def _undoes(self, later: Candidate) -> bool:
        text = later.stored.entry.text
        if not REVERT.search(text) or _REDONE.match(text):
            return False
        if self._shares_ref(later.stored):
            return True
        version = self._first.release.version
        names_version = bool(version and re.search(rf"(?<![\d.]){re.escape(version)}(?!\.?\d)", text))
        is_next = self._timeline.place(later.release) - self._timeline.place(self._first.release) <= 2
        return self._is_same_thing(later.stored, 0.25 if names_version else 0.45 if is_next else 0.65)

    def _shares_ref(self, later: StoredEntry) -> bool:
        return len(later.entry.refs) <= 6 and not set(later.entry.refs).isdisjoint(
            self._first.stored.entry.refs
        )

    def _overlap(self, later: StoredEntry) -> float:
        shared = self._weights.keys() & set(later.terms.split())
        return sum(self._weights[term] for term in shared) / (sum(self._weights.values()) or 1)

    def _related(self) -> list[Candidate]:
        if self._kin is None:
            rare = sorted(self._frequencies, key=lambda term: (self._frequencies[term], term))[:8]
            cited = self._library.catalog.entries_citing(
                self._first.stored.entry.refs[:6], [self._project.id], 20
            )
            self._kin = self._later([*self._holding(rare), *(stored.id for stored in cited)])
        return self._kin

    def _holding(self, wanted: Sequence[str]) -> list[int]:
        """The entries that hold most of these terms, the rarer counting for more."""
        scores: Counter[int] = Counter()
        for term in wanted:
            holders = words.entry_ids(self._library.lexicon.postings(term, self._project.id)).tolist()
            if len(holders) <= 1000:
                scores.update(dict.fromkeys(holders, round(rarity(len(holders), self._project.size) * 10)))
        return [
            entry_id for entry_id, _ in scores.most_common(_MOST_READ * (5 if wanted is _REVERT_TERMS else 1))
        ]

    def _later(self, ids: Sequence[int], *, same_release: bool = False) -> list[Candidate]:
        start = self._timeline.place(self._first.release) + (not same_release)
        later = [
            Candidate(stored, release)
            for stored in self._library.catalog.entries(set(ids) - {self._first.stored.id})
            if self._timeline.place(release := self._timeline.by_id[stored.release_id]) >= start
        ]
        return sorted(later, key=lambda candidate: self._timeline.place(candidate.release))


def _is_removal(stored: StoredEntry) -> bool:
    return stored.entry.kind not in (Kind.FIXED, Kind.DOCS, Kind.DEFERRED) and agrees(Kind.REMOVED, stored)


def _names(stored: StoredEntry) -> set[str]:
    """The identifiers in an entry's first sentence."""
    lead = terms.zones(stored.entry.text)[0]
    quoted = [word for span in re.findall(r"`([^`]+)`", lead) for word in terms.terms(span)[:1]]
    return {
        terms.stem(whole) for token in terms.TOKEN.findall(lead) for whole in terms.cut(token).wholes
    }.union(quoted)


def _telling_terms(stored: StoredEntry) -> set[str]:
    return {term for term in stored.terms.partition("\n")[0].split() if not term.isdigit()} - _idle_terms()


@cache
def _idle_terms() -> frozenset[str]:
    return frozenset(
        map(terms.stem, word_set("question_words") | word_set("weak_words") | set(_STAGE_WORDS.split()))
    )
