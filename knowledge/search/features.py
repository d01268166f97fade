"""What the ranker knows about how well one entry fits a question. Most values run from 0 to 1."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from knowledge import versions
from knowledge.classify import NEUTRAL_KINDS, may_be
from knowledge.search.bm25 import TYPICAL_LENGTH, Postings
from knowledge.search.query_expansion import Concept
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.types import Kind, Release

_TITLE_CREDIT = 0.7  # of a word in a cited issue's title, against one in the entry
_WINDOW = 14  # terms; about one sentence


@dataclass(slots=True)
class Candidate:
    stored: StoredEntry
    release: Release
    features: dict[str, float] = field(default_factory=dict)
    matched: frozenset[str] = frozenset()  # the entry's terms that the question accounts for
    cited_title: str | None = None
    score: float = 0.0
    duplicates: list["Candidate"] = field(default_factory=list)  # the same change in other releases


def kind_features(wanted: Kind | None, stored: StoredEntry) -> dict[str, float]:
    kind = stored.entry.kind
    agreement = wanted is not None and may_be(wanted, stored.entry)
    return {
        "kind_agrees": agreement,
        "kind_conflicts": wanted is not None and not agreement and kind not in NEUTRAL_KINDS,
        "is_docs": kind is Kind.DOCS,
    }


def lead_terms(stored: StoredEntry) -> list[str]:
    return stored.terms.partition("\n")[0].split()


def lead_explained(candidate: Candidate, idfs: Mapping[str, float]) -> float:
    """How much of the entry's first sentence the question accounts for: is this what the entry is about?"""
    lead = set(lead_terms(candidate.stored))
    return sum(idfs[term] for term in lead & candidate.matched) / (sum(idfs[term] for term in lead) + 5)


def earliest_strong(candidates: Sequence[Candidate]) -> Candidate | None:
    """Of several entries that fit about as well, the first released: the others likely build on it."""
    best = max((candidate.features["passage_coverage"] for candidate in candidates), default=0)
    strong = [c for c in candidates if c.features["passage_coverage"] >= 0.85 * best and c.release.version]
    if len(strong) < 2 or len({candidate.stored.project_id for candidate in strong}) > 1:
        return None
    return min(strong, key=lambda candidate: versions.sort_key(candidate.release.version or ""))


class WordMatcher:
    """Measures entries against one question's concepts."""

    def __init__(self, concepts: Sequence[Concept], postings: Postings) -> None:
        # A whole name that no entry has is left out, or its parts would count as missing twice.
        concepts = [c for c in concepts if not (c.is_identifier and postings.is_absent(c))]
        self._weights = [postings.weight(concept) for concept in concepts]
        self.total = sum(self._weights) or 1.0
        self.absent = (
            sum(w for w, c in zip(self._weights, concepts, strict=True) if postings.is_absent(c)) / self.total
        )
        self._gains: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, concept in enumerate(concepts):
            for term, gain in postings.gains(concept).items():
                self._gains[term].append((index, gain / self.total))
        self._identifiers = {index for index, concept in enumerate(concepts) if concept.is_identifier}
        self._key_words = {i for i, each in enumerate(concepts) if not (each.is_weak or each.is_identifier)}
        self._plain_words = set(range(len(concepts))) - self._identifiers

    def measure(self, candidate: Candidate) -> None:
        every = candidate.stored.terms.split()
        lead_length = len(lead_terms(candidate.stored))
        gains = self._gains
        hits = [(place, *gain) for place, term in enumerate(every) if term in gains for gain in gains[term]]
        found = _best_gains(hits)
        coverage = sum(found.values())
        by_title, candidate.cited_title = self._title_coverage(candidate.stored.titles, found)
        candidate.matched = frozenset([every[hit[0]] for hit in hits])
        in_lead = [hit for hit in hits if hit[0] < lead_length]
        found_in_lead = _best_gains(in_lead)
        missed = [weight for index, weight in enumerate(self._weights) if index not in found]
        length = math.log1p(len(every) / TYPICAL_LENGTH)
        candidate.features |= {
            "bm25": _bm25(hits, found, len(every)) + by_title,
            "coverage": coverage + by_title,
            "lead_coverage": sum(found_in_lead.values()) + by_title,
            "passage_coverage": (_densest(hits) if len(every) > _WINDOW else coverage) + by_title,
            "identifiers": sum(found[index] for index in self._identifiers & found.keys()),
            "words_matched": len(found) / max(len(self._weights), 1),
            "worst_miss": max(missed) / max(self._weights) if missed and not candidate.cited_title else 0.0,
            "missed_in_lead": math.log1p(len(self._plain_words - found_in_lead.keys())),
            "missed": math.log1p(len(self._key_words - found.keys())),
            "has_all": float(self._key_words <= found.keys()),
            "has_all_in_lead": float(self._key_words <= found_in_lead.keys()),
            "opens_with_match": 1 / (1 + in_lead[0][0] / 3) if in_lead else 0.0,
            "length": length,
            "lead_length": math.log1p(lead_length / 10),
            "coverage_by_length": coverage * length,
        }

    def _title_coverage(self, titles: str, found: dict[int, float]) -> tuple[float, str | None]:
        """What the best cited title adds to the entry's own words, and that title if it adds much."""
        best, why = 0.0, None
        for title in titles.splitlines():
            gains = _best_gains(
                [(0, *gain) for term in tokenizer.terms(title) for gain in self._gains.get(term, ())]
            )
            added = _TITLE_CREDIT * sum(gain for index, gain in gains.items() if index not in found)
            if added > best:
                best, why = added, title
        return best, why if best > sum(found.values()) / 3 else None


def _best_gains(hits: Sequence[tuple[int, int, float]]) -> dict[int, float]:
    best: dict[int, float] = {}
    for _, index, gain in hits:
        if gain > best.get(index, 0.0):
            best[index] = gain
    return best


def _bm25(hits: Sequence[tuple[int, int, float]], found: dict[int, float], length: int) -> float:
    counts: dict[int, int] = defaultdict(int)
    for _, index, _ in hits:
        counts[index] += 1
    damping = 0.6 + 0.4 * length / TYPICAL_LENGTH
    return sum(gain * 2 * counts[index] / (counts[index] + damping) for index, gain in found.items())


def _densest(hits: Sequence[tuple[int, int, float]]) -> float:
    """The best coverage within one sentence's reach, so that a long entry cannot win by scattered words."""
    best, end = 0.0, 0
    for start, (place, _, _) in enumerate(hits[:120]):
        reached = end
        while end < len(hits) and hits[end][0] < place + _WINDOW:
            end += 1
        if end > reached:
            best = max(best, sum(_best_gains(hits[start:end]).values()))
    return best
