"""The first pass: from FTS5's postings to a few dozen entries worth reading."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knowledge.search.query_expansion import Concept
from knowledge.store import fts
from knowledge.store.fts import FtsReader, Keys
from knowledge.store.projects import ProjectRegistry, StoredProject

# Rare terms are read first, until this many postings (or a twentieth of the entries) have been.
_POSTINGS_BUDGET = 8_000
_FEW_PROJECTS = 4
TYPICAL_LENGTH = 20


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


def idf(frequency: float, among: int) -> float:
    """BM25's inverse document frequency, for a term that `frequency` of `among` entries hold."""
    return math.log(1 + (max(among - frequency, 0) + 0.5) / (frequency + 0.5))


class Postings:
    """Where a question's terms occur within a scope."""

    def __init__(self, reader: FtsReader, scope: Scope, frequencies: dict[str, int], index_size: int) -> None:
        self._fts = reader
        self._scope = scope
        self._size = scope.size
        share = self._size / max(index_size, 1)
        self._frequencies = {term: count * share for term, count in frequencies.items()}
        self._keys: dict[str, Keys] = {}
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
        best = max(concept.terms.values(), default=0)
        frequency = max(
            (self._frequencies[term] for term, credit in concept.terms.items() if credit == best), default=0
        )
        return concept.strength * idf(max(frequency, 1), self._size)

    def is_absent(self, concept: Concept) -> bool:
        return not any(self._frequencies[term] for term in concept.terms)

    def best(self, concepts: Sequence[Concept], most: int) -> list[int]:
        """Entry ids by BM25, without term frequencies."""
        scored = [self._scores(concept) for concept in concepts if concept.terms.keys() & self._keys.keys()]
        if not scored:
            return []
        keys, places = np.unique(np.concatenate([keys for keys, _ in scored]), return_inverse=True)
        sums = np.bincount(places, np.concatenate([gains for _, gains in scored]), len(keys))
        scores = sums / (1 + 0.3 * np.log1p(fts.lengths(keys) / TYPICAL_LENGTH))
        if len(keys) > most:
            close = np.flatnonzero(scores >= np.partition(scores, -most)[-most])
            keys, scores = keys[close], scores[close]
        return [int(entry_id) for entry_id in fts.entry_ids(keys[np.argsort(-scores, kind="stable")[:most]])]

    def gains(self, concept: Concept) -> dict[str, float]:
        """What each of a concept's terms is worth. A common stand-in for a rare word is worth little."""
        weight = self.weight(concept)
        return {
            term: credit * min(weight, concept.strength * self.idf(term))
            for term, credit in concept.terms.items()
        }

    def _scores(self, concept: Concept) -> tuple[Keys, NDArray[np.float64]]:
        gains = self.gains(concept)
        read = sorted(gains.keys() & self._keys.keys(), key=lambda term: (-gains[term], term))
        keys = np.concatenate([self._keys[term] for term in read])
        values = np.repeat([gains[term] for term in read], [len(self._keys[term]) for term in read])
        if len(read) == 1:
            return keys, values
        keys, first = np.unique(keys, return_index=True)
        return keys, values[first]

    def _read(self, term: str) -> Keys:
        if self._scope.is_everything:
            return self._fts.postings(term)
        if len(self._scope.projects) <= _FEW_PROJECTS:
            return np.concatenate([self._fts.postings(term, project) for project in self._scope.ids])
        keys = self._fts.postings(term)
        return keys[np.isin(fts.project_ids(keys), self._scope.ids)]
