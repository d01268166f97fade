"""A search from end to end: concepts, candidates by words and by meaning, then their features."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import repeat

from knowledge import versions
from knowledge.index import Index
from knowledge.search import features
from knowledge.search.bm25 import Postings, Scope, idf
from knowledge.search.features import Candidate, WordMatcher, kind_features
from knowledge.search.query_expansion import Concept, concepts_of
from knowledge.store.fts import FtsReader
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.types import Kind

# How many candidates each way of searching contributes.
_BY_WORDS = 28
_BY_MEANING = 15
# Reading a candidate is most of a search's work, and one that is further down and far behind is never shown.
_FEWEST_BY_WORDS = 16


@dataclass(frozen=True, slots=True)
class Query:
    subject: str
    scope: Scope
    sentence: str = ""  # the subject with its small words, for the sentence model
    wanted: Kind | None = None
    seen_in: str | None = None  # the version where the asker met the fault
    first_named: int | None = None  # of several projects, the one that the question seems to be about
    preferred: Collection[int] = ()
    breadth: int = 1  # times the usual number of candidates


@dataclass(frozen=True, slots=True)
class Search:
    candidates: list[Candidate]
    question: dict[str, float]  # features of the question alone
    with_meaning: bool


def candidates_from(index: Index, entries: Sequence[StoredEntry]) -> list[Candidate]:
    if len(projects := {stored.project_id for stored in entries}) == 1:  # its releases are in memory
        releases = index.catalog.timeline(index.projects.directory().by_id[projects.pop()]).by_id
    else:
        releases = index.catalog.releases({stored.release_id for stored in entries})
    return [Candidate(stored, releases[stored.release_id]) for stored in entries]


def search(index: Index, query: Query) -> Search:
    fts, size = index.fts, index.projects.directory().size
    concepts, frequencies = concepts_of(query.subject, fts)
    postings = Postings(fts.postings, query.scope, frequencies, size)
    least = _FEWEST_BY_WORDS if query.breadth == 1 else None
    matcher, ids = WordMatcher(concepts, postings), postings.best(concepts, _BY_WORDS * query.breadth, least)
    cosines, name_cosines = _cosines(index, query, concepts, ids)
    nearest = sorted(cosines, key=lambda entry_id: -cosines[entry_id])[: _BY_MEANING * query.breadth]
    candidates = candidates_from(index, index.catalog.entries({*ids, *nearest}))
    # An entry whose vector is still pending gets a typical cosine, so that its words decide.
    typical = cosines[nearest[len(nearest) // 4]] if nearest else 0.0
    for candidate in candidates:
        matcher.measure(candidate)
        candidate.features |= kind_features(query.wanted, candidate.stored)
        candidate.features |= _context_features(query, candidate)
        candidate.features["cosine"] = cosines.get(candidate.stored.id, typical)
        candidate.features["name_cosine"] = name_cosines.get(candidate.stored.id, 0.0)
    _add_relative_features(fts, size, query, candidates)
    question = {
        "absent": matcher.absent,
        "asks_added": float(query.wanted is Kind.ADDED),
        "asks_fixed": float(query.wanted is Kind.FIXED),
        "question_rarity": math.log1p(matcher.total / idf(1, query.scope.size)),
        "question_length": math.log1p(len(concepts)),
    }
    return Search(candidates, question, with_meaning=bool(cosines))


def _add_relative_features(fts: FtsReader, size: int, query: Query, candidates: Sequence[Candidate]) -> None:
    """Add the features that need all of the candidates."""
    terms = list(set[str]().union(*[candidate.lead for candidate in candidates]))
    idfs = dict(zip(terms, map(idf, fts.counts(terms), repeat(size)), strict=True))
    introduction = features.earliest_strong(candidates) if query.wanted is not Kind.FIXED else None
    for candidate in candidates:
        candidate.features["lead_explained"] = features.lead_explained(candidate, idfs)
        candidate.features["introduces"] = float(candidate is introduction)


def _cosines(
    index: Index, query: Query, concepts: Sequence[Concept], ids: Sequence[int]
) -> tuple[dict[int, float], dict[int, float]]:
    """Entries' cosines with the question, and with the name of its project.

    The question's sentence lacks that name, so an entry that spells it out would otherwise lose by it.
    """
    projects = None if query.scope.is_everything else query.scope.ids
    if not index.meanings or not (model := index.meanings.model(projects)):
        return {}, {}
    meant = {concept.word: concept.meant for concept in concepts if concept.meant}
    sentence = tokenizer.TOKEN.sub(
        lambda word: meant.get(word[0].casefold(), word[0]), query.sentence or query.subject
    )
    question = model.embed(sentence)
    if not (vectors := index.meanings.vectors_near(model, question, projects, ids)):
        return {}, {}
    name = next((project.name for project in query.scope.projects[:1] if query.first_named), None)
    return vectors.cosines(question), vectors.cosines(model.embed_name(name)) if name else {}


def _context_features(query: Query, candidate: Candidate) -> dict[str, float]:
    project, version = candidate.stored.project_id, candidate.release.version
    context = {
        "other_project": float(query.first_named not in (None, project)),
        "preferred": float(project in query.preferred),
        "before_seen": 0.0,
        "just_after_seen": 0.0,
    }
    if query.seen_in and version:
        seen, here = versions.numbers(query.seen_in), versions.numbers(version)
        is_after = versions.sort_key(version) > versions.sort_key(query.seen_in)
        context["before_seen"] = float(not is_after)
        context["just_after_seen"] = float(is_after and here[:2] <= (*seen[:1], sum(seen[1:2]) + 1))
    return context


def filter_by_words(
    index: Index, words: str, candidates: Sequence[Candidate], most_missing: float = 0
) -> list[Candidate]:
    """The candidates that have these words, in some form or spelling, but for a share that may be missing."""
    if not words:
        return list(candidates)
    concepts = [concept for concept in concepts_of(words, index.fts)[0] if not concept.is_identifier]
    needed = [concept.close_terms for concept in concepts if not concept.is_weak] or [
        c.close_terms for c in concepts
    ]
    kept = []
    for candidate in candidates:
        held = {*candidate.stored.terms.split(), *tokenizer.terms(candidate.stored.titles)}
        if needed and sum(not held & forms for forms in needed) <= most_missing * (len(needed) - 1):
            candidate.matched |= held.intersection(frozenset().union(*needed))
            kept.append(candidate)
    return kept
