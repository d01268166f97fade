"""The two learned models in weights.yaml: which entry is best, and how likely it is to be right."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul

from knowledge import versions
from knowledge.search.duplicates import is_retelling, merge_duplicates
from knowledge.search.features import Candidate
from knowledge.search.pipeline import Search
from knowledge.text.vocabulary import data_file
from knowledge.types import Kind

MOST_RESULTS = 8
_UNRELATED = 0.3  # the cosine of an entry that has nothing to do with the question
# Not learned, because no labelled question comes from a channel and few name two projects.
_PRIORS = {"preferred": 0.75, "other_project": -3.0}


@dataclass(frozen=True, slots=True)
class Weights:
    ranker: Mapping[str, float]
    confidence: Mapping[str, float]
    sure_from: float

    @classmethod
    def shipped(cls, *, with_meaning: bool) -> "Weights":
        return cls(**data_file("search/weights.yaml")["meaning" if with_meaning else "words"])

    def chance(self, ranked: Sequence[Candidate], found: Search) -> float:
        """That the first is the entry that was asked for."""
        return confidence(evidence(ranked, found), self.confidence) if ranked else 0.0


def rank_with_chance(found: Search) -> tuple[list[Candidate], float, bool]:
    """The plausible changes, best first; the chance that the first is right; whether it may be claimed."""
    weights = Weights.shipped(with_meaning=found.with_meaning)
    ranked = rank(found, weights.ranker)
    chance = weights.chance(ranked, found)
    return ranked, chance, chance >= weights.sure_from


def rank(found: Search, ranker: Mapping[str, float]) -> list[Candidate]:
    plausible = [candidate for candidate in found.candidates if _is_plausible(candidate, found)]
    return merge_duplicates(best_first(plausible, ranker), MOST_RESULTS)


def best_first(candidates: Sequence[Candidate], ranker: Mapping[str, float]) -> list[Candidate]:
    """Sets each one's score."""
    weights = {**ranker, **_PRIORS}
    for candidate in candidates:
        candidate.score = _weighed(candidate.features, weights)
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _is_plausible(candidate: Candidate, found: Search) -> bool:
    """Whether an entry is worth showing at all. Less will do when the notes know the question's words."""
    fit = candidate.features
    by_words = fit["coverage"] >= 0.34 or (fit["coverage"] >= 0.15 and found.question["absent"] < 0.4)
    # No entry covers much of a long question. Matches that outweigh the rarest possible word will do.
    rare_words = fit["coverage"] * math.expm1(found.question["question_rarity"])
    return by_words or rare_words > 1 or fit["cosine"] >= 0.45


def evidence(ranked: Sequence[Candidate], found: Search) -> dict[str, float]:
    """What the confidence model reads: the best entry's fit, its lead over the others, and the question."""
    best = ranked[0]
    others = [other for other in ranked[1:] if other.features["preferred"] >= best.features["preferred"]]
    others = [other for other in others if not is_retelling(best, other)]
    gaps = [other.score - best.score for other in others]
    # A later bug fix shares all the words of the feature that it fixes, and casts no doubt on when it came.
    alike = [other for other in others if other.features["kind_conflicts"] <= best.features["kind_conflicts"]]
    runner_up = max((other.features["passage_coverage"] for other in alike), default=0.0)
    nearest = max((other.features["cosine"] for other in others), default=_UNRELATED * found.with_meaning)
    return {
        **best.features,
        **found.question,
        "bias": 1.0,
        # A feature that does not exist is asked for in the words of one that does, so be warier. A
        # deferred item is exempt: it is the missing feature.
        "asks_added": found.question["asks_added"] * (best.stored.entry.kind is not Kind.DEFERRED),
        "unshared": math.log1p(len(best.matched.difference(*[other.matched for other in others[:3]]))),
        "cosine_margin": best.features["cosine"] - nearest,
        "score": best.score,
        "is_unrivalled": _is_unrivalled(best, others),
        "clearance": 1 / (1 + sum(math.exp(gap / 2) for gap in gaps)),  # as share, but distant rivals count
        "rivals": math.log1p(len(others)),
        "coverage_margin": best.features["passage_coverage"] - runner_up,
        "share": 1 / (1 + sum(map(math.exp, gaps))),
    }


def _is_unrivalled(best: Candidate, others: Sequence[Candidate]) -> bool:
    """Whether its first sentence has the whole question, and no entry of another release has all of it."""
    final = versions.final_of(best.release.version or "")
    rivals = (other for other in others if other.features["has_all"] and not other.features["kind_conflicts"])
    return bool(best.features["has_all_in_lead"]) and all(
        versions.final_of(rival.release.version or "") == final for rival in rivals
    )


def confidence(facts: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-max(_weighed(facts, weights), -50)))


def _weighed(values: Mapping[str, float], weights: Mapping[str, float]) -> float:
    total: float = sum(map(mul, weights.values(), map(values.__getitem__, weights)))
    return total
