"""Finds changes in the history by their words, and scores the notes' entries alike to compare the two.

Commits have no stored vectors: words choose a few dozen, and only their openings go to the sentence model.
"""

import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import msgspec

from knowledge.history.records import Commit
from knowledge.history.stored_history import StoredHistory
from knowledge.index import Index
from knowledge.search.bm25 import TYPICAL_LENGTH, Postings, Scope, idf
from knowledge.search.embedding import Vector
from knowledge.search.query_expansion import Concept, concepts_of
from knowledge.store.fts import FtsReader
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.lazy_regex import lazy_regex

_BY_WORDS = 150
_BY_MEANING = 20
_LONGEST_EMBEDDED = 250  # characters

# Rounded from a fit to model-written questions on three repositories. A perfect match scores about 1.
_WEIGHTS = {  # without the sentence model, and with it
    "words_matched": (0.42, 0.32),
    "coverage": (0.24, 0.11),
    "title_coverage": (0.12, 0.14),
    "title_explained": (0.24, 0.08),
    "length": (-0.12, -0.06),
    "kind_agrees": (0.05, 0.05),
    "is_aside": (-0.06, -0.06),
    "cosine": (0, 0.38),
}
_FIX = lazy_regex(r"\b(?:fix|bug|avoid|prevent|correct|handle)", re.IGNORECASE)
_ASIDE = lazy_regex(
    r"\b(?:tests?|testing|ci|docs?|benchmarks?|readme|examples?|revert|back out)\b", re.IGNORECASE
)

_ABBREVIATION = 0.7  # how much one counts, against the words themselves


class Fit(msgspec.Struct, frozen=True):
    features: Mapping[str, float]
    matched: frozenset[str]  # terms
    text: str

    @property
    def score(self) -> float:
        has_meaning = "cosine" in self.features
        return sum(_WEIGHTS[name][has_meaning] * value for name, value in self.features.items())


class Hit(msgspec.Struct, frozen=True):
    history: StoredHistory
    commit: Commit
    fit: Fit


class Question(msgspec.Struct, dict=True):
    index: Index
    subject: str
    sentence: str  # the subject with its small words
    wants_fix: bool

    def with_meaning(self, fit: Fit) -> Fit:
        """The same fit, if the sentence model is not at hand."""
        if self._vector is None or (vector := self._embed(fit.text[:_LONGEST_EMBEDDED])) is None:
            return fit
        return msgspec.structs.replace(fit, features={**fit.features, "cosine": float(vector @ self._vector)})

    @cached_property
    def _vector(self) -> Vector | None:
        return self._embed(self.sentence or self.subject)

    def _embed(self, text: str) -> Vector | None:
        model = self.index.meanings and self.index.meanings.embedder.local()
        return model.embed(text) if model else None


def commit_words(index: Index) -> FtsReader:
    return FtsReader(index.database, "commit_")


class Scorer:
    """Fits texts to a question, with its words weighed by their rarity in one word index of `size` texts."""

    def __init__(
        self, question: Question, words: FtsReader, projects: Sequence[StoredProject], size: int
    ) -> None:
        self._question, self._words, self._size = question, words, size
        self._concepts, frequencies = concepts_of(question.subject, words)
        frequencies |= _allow_abbreviations(self._concepts, words)
        self._postings = postings = Postings(words.postings, Scope(tuple(projects)), frequencies, size)
        # A name that no text has is already missed through its parts.
        counted = [c for c in self._concepts if not (c.is_identifier and postings.is_absent(c))]
        self._total = sum(map(postings.weight, counted)) or 1.0
        self._gains = [postings.gains(concept) for concept in counted]
        self._terms = frozenset[str]().union(*self._gains)

    def best(self, most: int) -> list[int]:
        return self._postings.best(self._concepts, most)

    def fits(self, texts: Sequence[tuple[str, str]]) -> list[Fit]:
        """Each text comes with its `tokenizer.index_form`, which has the title's terms on its first line."""
        titles = [set(terms.partition("\n")[0].split()) for _, terms in texts]
        counts = self._words.frequencies(set[str]().union(*titles))
        weighed = [{term: idf(counts.get(term, 1), self._size) for term in title} for title in titles]
        return [self._fit(*text, title) for text, title in zip(texts, weighed, strict=True)]

    def _fit(self, text: str, index_form: str, title: Mapping[str, float]) -> Fit:
        terms = set(index_form.split())
        matched, first_line = self._terms & terms, text.partition("\n")[0][:_LONGEST_EMBEDDED]
        in_title = matched.intersection(title)
        features = {
            "words_matched": sum(not matched.isdisjoint(gains) for gains in self._gains)
            / (len(self._gains) or 1),
            "coverage": self._coverage(matched),
            "title_coverage": self._coverage(in_title),
            "title_explained": sum(title[term] for term in in_title) / (sum(title.values()) + 5),
            "length": math.log1p(len(terms) / TYPICAL_LENGTH),
            "kind_agrees": bool(_FIX.search(first_line)) * (1 if self._question.wants_fix else -1),
            "is_aside": bool(_ASIDE.search(first_line)) and not _ASIDE.search(self._question.subject),
        }
        return Fit(features, matched, text)

    def _coverage(self, terms: frozenset[str]) -> float:
        found = (max((gains[term] for term in terms & gains.keys()), default=0) for gains in self._gains)
        return sum(found) / self._total


def _allow_abbreviations(concepts: Sequence[Concept], words: FtsReader) -> dict[str, int]:
    """Let `CP` stand for "context parallelism" and `recomp` for "recomputation".

    Commits are written for insiders, so this guesses more freely than the search of notes does. Returns about
    how many texts hold each of the terms that it allows.
    """
    plain = [concept for concept in concepts if not concept.is_identifier and concept.word.isalpha()]
    runs = [plain[start : start + size] for size in (2, 3, 4) for start in range(len(plain) - size + 1)]
    short = [("".join(c.word[0] for c in run), run) for run in runs if not any(c.is_weak for c in run)]
    short += [(c.word[:end], [c]) for c in plain for end in (4, 5) if len(c.word) >= end + 3]
    known = words.frequencies(tokenizer.stem(form) for form, _ in short)
    for form, run in short:
        if (term := tokenizer.stem(form)) in known:
            for concept in run:
                concept.allow(term, _ABBREVIATION)
    return known


def search_commits(question: Question, histories: Sequence[StoredHistory], least: float = 0) -> list[Hit]:
    """Best first, of those whose words score at `least` so much. Each cherry-pick has its own hit."""
    index, by_id = question.index, {history.project.id: history for history in histories}
    projects = [replace(history.project, size=history.row.changes) for history in histories]
    size = index.database.value("select sum(changes) from histories")
    scorer = Scorer(question, commit_words(index), projects, size)
    rows = index.database.rows(
        """select project_id, number, title, body, terms from commits join histories h using (project_id)
        where id in (select value from json_each(?)) and number <= h.commits order by id""",
        [json.dumps(scorer.best(_BY_WORDS))],
    )
    fits = scorer.fits([(f"{row['title']}\n{row['body']}", row["terms"]) for row in rows])
    hits = []
    for fit, row in sorted(zip(fits, rows, strict=True), key=lambda pair: -pair[0].score)[:_BY_MEANING]:
        if fit.score >= least:
            history = by_id[row["project_id"]]
            hits.append(Hit(history, history.commits([row["number"]])[0], question.with_meaning(fit)))
    return sorted(hits, key=lambda hit: -hit.fit.score)


def having_words(index: Index, words: str) -> Callable[[Commit], bool]:
    """A test of whether a change has all of these words, in some form or spelling."""
    concepts, _ = concepts_of(words, commit_words(index))
    needed = [each.close_terms for each in concepts if not (each.is_identifier or each.is_weak)]
    needed = needed or [frozenset([term]) for term in tokenizer.terms(words)]
    return lambda commit: bool(needed) and all(forms & set((commit.terms or "").split()) for forms in needed)
