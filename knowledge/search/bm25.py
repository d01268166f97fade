"""The first pass: from FTS5's postings to a few dozen entries worth reading."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from knowledge.search.query_expansion import Concept
from knowledge.store import fts
from knowledge.store.fts import Keys
from knowledge.store.projects import ProjectRegistry, StoredProject

# Rare terms are read first, until this many postings (or a twentieth of the entries) have been.
_POSTINGS_BUDGET = 8_000
_FEW_PROJECTS = 4
_CLOSE = 0.7  # of the best score
TYPICAL_LENGTH = 20
_DAMPING = 1 + 0.3 * np.log1p(np.arange(fts.LONGEST + 1) / TYPICAL_LENGTH)  # by an entry's length

ReadPostings = Callable[[str, int | None], Keys]  # a term's, in one project or in all


@dataclass(frozen=True, slots=True)
class Scope:
    """The projects to search."""

    projects: tuple[StoredProject, ...]
    is_everything: bool = False

    @classmethod
    def of(cls, directory: ProjectRegistry, named: Sequence[StoredProject] = ()) -> "Scope":
        return cls(tuple(named)) if named else cls(tuple(directory.projects), directory.is_whole)

    @property
    def ids(self) -> list[int]:
        return [project.id for project in self.projects]

    @property
    def size(self) -> int:
        return sum(project.size for project in self.projects)


@lru_cache(maxsize=4096)  # most terms are rare, and so share a few frequencies
def idf(frequency: float, among: int) -> float:
    """BM25's inverse document frequency, for a term that `frequency` of `among` entries hold."""
    return math.log(1 + (max(among - frequency, 0) + 0.5) / (frequency + 0.5))


class Postings:
    """Where a question's terms occur within a scope."""

    def __init__(
        self, read: ReadPostings, scope: Scope, frequencies: dict[str, int], index_size: int
    ) -> None:
        self._postings = read
        self._scope = scope
        self._size = scope.size
        share = self._size / max(index_size, 1)
        self._frequencies = {term: count * share for term, count in frequencies.items()}
        self._keys: dict[str, Keys] = {}
        self._gains: dict[Concept, dict[str, float]] = {}
        budget = max(_POSTINGS_BUDGET, self._size // 20)
        for term in sorted(frequencies, key=frequencies.__getitem__):
            if self._frequencies[term] > budget and self._keys:
                break
            self._keys[term] = self._read(term)
            self._frequencies[term] = len(self._keys[term])
            budget -= len(self._keys[term])

    def idf(self, term: str) -> float:
        return idf(self._frequencies[term], self._size)

    def weight(self, concept: Concept) -> float:
        """A concept's importance, by its rarity. One that no entry holds weighs as much as the rarest."""
        by_credit = [(credit, self._frequencies[term]) for term, credit in concept.terms.items()]
        _, frequency = max(by_credit, default=(0, 0))
        return concept.strength * idf(max(frequency, 1), self._size)

    def is_absent(self, concept: Concept) -> bool:
        return not any(map(self._frequencies.get, concept.terms))

    def best(self, concepts: Sequence[Concept], most: int, least: int | None = None) -> list[int]:
        """Entry ids by BM25, without term frequencies. Past the first `least`, only those near the best."""
        # A run of postings for each term of each concept, a concept's best term first.
        runs = [
            (self._keys[term], place, gains[term])
            for place, gains in enumerate(map(self.gains, concepts))
            for term in sorted(gains.keys() & self._keys.keys(), key=gains.__getitem__, reverse=True)
            if len(self._keys[term])
        ]
        if not runs:
            return []
        postings, places, worths = zip(*runs, strict=True)
        keys = np.concatenate(postings)
        order = keys.argsort(kind="stable")
        keys, counts = keys.take(order), np.array(list(map(len, postings)))
        concept = np.array(places, np.uint8).repeat(counts).take(order)
        gained = np.array(worths).repeat(counts).take(order)
        # Each entry's postings now stand together, in the order of the runs. A concept counts only once.
        opens_entry = np.concatenate(([True], keys[1:] != keys[:-1]))
        gained[1:] *= opens_entry[1:] | (concept[1:] != concept[:-1])
        starts = opens_entry.nonzero()[0]
        keys = keys.take(starts)
        scores = np.add.reduceat(gained, starts) / _DAMPING.take(fts.lengths(keys))
        if len(keys) > most:
            close = (scores >= np.partition(scores, -most)[-most]).nonzero()
            keys, scores = keys[close], scores[close]
        leaders = (-scores).argsort(kind="stable")[:most]
        count = max(least or most, np.count_nonzero(scores >= _CLOSE * scores[leaders[0]]))
        ids: list[int] = fts.entry_ids(keys[leaders[:count]]).tolist()
        return ids

    def gains(self, concept: Concept) -> dict[str, float]:
        """What each of a concept's terms is worth. A common stand-in for a rare word is worth little."""
        if concept not in self._gains:
            weight = self.weight(concept)
            self._gains[concept] = {
                term: credit * min(weight, concept.strength * self.idf(term))
                for term, credit in concept.terms.items()
            }
        return self._gains[concept]

    def _read(self, term: str) -> Keys:
        if self._scope.is_everything:
            return self._postings(term, None)
        if len(self._scope.projects) == 1:
            return self._postings(term, self._scope.projects[0].id)
        if len(self._scope.projects) <= _FEW_PROJECTS:
            return np.concatenate([self._postings(term, project) for project in self._scope.ids])
        keys = self._postings(term, None)
        return keys[np.isin(fts.project_ids(keys), self._scope.ids)]
