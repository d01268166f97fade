"""What the ranker knows about how well one entry fits a question. Most values run from 0 to 1."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress, count, pairwise
from typing import NamedTuple

from knowledge import versions
from knowledge.search import abbreviations
from knowledge.search.bm25 import TYPICAL_LENGTH, Postings
from knowledge.search.query_expansion import Concept
from knowledge.statements.kinds import NEUTRAL_KINDS, may_be
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.types import Kind, Release

_TITLE_CREDIT = 0.7  # of a word in a cited issue's title, against one in the entry
_INITIALS_CREDIT = 0.8  # of the words that a question's initials may stand for
_SHORTEST_COMPOUND = 5
_PHRASE = "~"  # with a concept's place, the term that marks where an entry has that word as several
_WINDOW = 14  # terms; about one sentence
_MOST_WINDOWS = 120


@dataclass(slots=True)
class Candidate:
    stored: StoredEntry
    release: Release
    features: dict[str, float] = field(default_factory=dict)
    matched: frozenset[str] = frozenset()  # the entry's terms that the question accounts for
    lead: frozenset[str] = frozenset()  # the terms of its first sentence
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


def lead_explained(candidate: Candidate, idfs: Mapping[str, float]) -> float:
    """How much of the entry's first sentence the question accounts for: is this what the entry is about?"""
    rarity = idfs.__getitem__
    return sum(map(rarity, candidate.lead & candidate.matched)) / (sum(map(rarity, candidate.lead)) + 5)


def earliest_strong(candidates: Sequence[Candidate]) -> Candidate | None:
    """Of several entries that fit about as well, the first released: the others likely build on it."""
    best = max((candidate.features["passage_coverage"] for candidate in candidates), default=0)
    strong = [c for c in candidates if c.features["passage_coverage"] >= 0.85 * best and c.release.version]
    if len(strong) < 2 or len({candidate.stored.project_id for candidate in strong}) > 1:
        return None
    return min(strong, key=lambda candidate: versions.sort_key(candidate.release.version or ""))


class _Match(NamedTuple):
    """What some of a question's terms amount to, wherever they stand."""

    gains: dict[int, float]  # for each concept that they stand for, by its place in the question
    coverage: float
    identifiers: float
    worst_miss: float
    missed_words: int
    missed_key_words: int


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
        self._terms = frozenset(self._gains)
        self._initials: dict[int, str] = {}
        self._compounds: dict[int, str] = {}
        for index, concept in enumerate(concepts):
            share = self._weights[index] / self.total
            if abbreviations.may_be_initials(concept.word, is_absent=postings.is_absent(concept)):
                self._initials[index] = concept.word
                self._gains[f"{_PHRASE}{index}"].append((index, _INITIALS_CREDIT * share))
            elif len(concept.word) >= _SHORTEST_COMPOUND and not concept.is_weak:
                self._compounds[index] = tokenizer.stem(concept.word)
                self._gains[f"{_PHRASE}{index}"].append((index, share))
        self._identifiers = {index for index, concept in enumerate(concepts) if concept.is_identifier}
        self._key_words = {i for i, each in enumerate(concepts) if not (each.is_weak or each.is_identifier)}
        self._plain_words = set(range(len(concepts))) - self._identifiers
        self._matches: dict[frozenset[str], _Match] = {}  # many entries match by the same few terms

    def measure(self, candidate: Candidate) -> None:
        first, _, rest = candidate.stored.terms.partition("\n")
        lead = first.split()
        every = lead + rest.split()
        candidate.matched = matched = self._terms.intersection(every)
        candidate.lead = frozenset(lead)
        for index, terms in list(self._phrases(candidate.stored, every)):
            place, mark = every.index(terms[0]), f"{_PHRASE}{index}"
            every.insert(place, mark)
            lead = every[: len(lead) + (place < len(lead))]
            matched |= {mark}
            candidate.matched |= frozenset(terms)
        whole, opening = self._match(matched), self._match(matched.intersection(lead))
        by_title, candidate.cited_title = self._title_coverage(candidate.stored.titles, whole)
        hits = list(compress(count(), map(matched.__contains__, every)))
        length = math.log1p(len(every) / TYPICAL_LENGTH)
        candidate.features = {
            "bm25": self._bm25(every, hits, whole) + by_title,
            "coverage": whole.coverage + by_title,
            "lead_coverage": opening.coverage + by_title,
            "passage_coverage": self._densest(every, hits, whole) + by_title,
            "identifiers": whole.identifiers,
            "words_matched": len(whole.gains) / (len(self._weights) or 1),
            "worst_miss": 0.0 if candidate.cited_title else whole.worst_miss,
            "missed_in_lead": math.log1p(opening.missed_words),
            "missed": math.log1p(whole.missed_key_words),
            "has_all": float(not whole.missed_key_words),
            "has_all_in_lead": float(not opening.missed_key_words),
            "opens_with_match": 1 / (1 + hits[0] / 3) if hits and hits[0] < len(lead) else 0.0,
            "length": length,
            "lead_length": math.log1p(len(lead) / 10),
            "coverage_by_length": whole.coverage * length,
        }

    def _phrases(self, stored: StoredEntry, every: list[str]) -> Iterator[tuple[int, Sequence[str]]]:
        """Each word of the question that the entry spells out or splits in two, with its terms there."""
        for index, initials in self._initials.items():
            terms = tokenizer.terms(abbreviations.spelled_out(initials, stored.entry.text, every))
            if terms and terms[0] in every:
                yield index, terms
        joined = "".join(every)
        for index, term in self._compounds.items():
            if term in joined and term not in every:  # `pubsub` may be "Pub/Sub"
                pairs = (pair for pair in pairwise(every) if term.startswith(pair[0]))
                if halves := next((pair for pair in pairs if tokenizer.stem("".join(pair)) == term), None):
                    yield index, halves

    def _match(self, terms: frozenset[str]) -> _Match:
        if known := self._matches.get(terms):
            return known
        best: dict[int, float] = {}
        for term in sorted(terms):  # in one order, so that sums are the same to the last digit in every run
            for index, gain in self._gains[term]:
                if gain > best.get(index, 0.0):
                    best[index] = gain
        missed = [weight for index, weight in enumerate(self._weights) if index not in best]
        self._matches[terms] = match = _Match(
            best,
            sum(best.values()),
            sum(map(best.__getitem__, self._identifiers.intersection(best))),
            max(missed) / max(self._weights) if missed else 0.0,
            len(self._plain_words.difference(best)),
            len(self._key_words.difference(best)),
        )
        return match

    def _title_coverage(self, titles: str, own: _Match) -> tuple[float, str | None]:
        """What the best cited title adds to the entry's own words, and that title if it adds much."""
        best, why = 0.0, None
        for title in titles.splitlines():
            gains = self._match(self._terms.intersection(tokenizer.terms(title))).gains
            added = _TITLE_CREDIT * sum(gain for index, gain in gains.items() if index not in own.gains)
            if added > best:
                best, why = added, title
        return best, why if best > own.coverage / 3 else None

    def _bm25(self, every: list[str], hits: list[int], whole: _Match) -> float:
        counts = [0] * len(self._weights)
        for place in hits:
            for index, _ in self._gains[every[place]]:
                counts[index] += 1
        damping = 0.6 + 0.4 * len(every) / TYPICAL_LENGTH
        return sum([gain * 2 * counts[i] / (counts[i] + damping) for i, gain in whole.gains.items()])

    def _densest(self, every: list[str], hits: list[int], whole: _Match) -> float:
        """The best coverage within a sentence's reach, so that a long entry cannot win by scattered words."""
        if not hits or hits[-1] - hits[0] < _WINDOW:
            return whole.coverage
        terms, best, end = [every[place] for place in hits], 0.0, 0
        for start, place in enumerate(hits[:_MOST_WINDOWS]):
            # A window that reaches no further than the last one holds less than it.
            if (reached := bisect_left(hits, place + _WINDOW)) > end:
                end, best = reached, max(best, self._match(frozenset(terms[start:reached])).coverage)
        return best
