"""From the words of a question to the terms that may stand for each in an entry."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from knowledge.search import abbreviations, spelling
from knowledge.store.fts import FtsReader
from knowledge.text import tokenizer
from knowledge.text.vocabulary import data_file, word_set

MOST_CONCEPTS = 40

# How much a stand-in counts, against the word itself.
_CORRECTED = 0.9
_WORD_FORM = 0.8
_SYNONYM = 0.7
_INITIALS = 0.7
_WEAK_WORD = 0.6
_CHAT_WORD = 0.3


@dataclass(slots=True, eq=False)
class Concept:
    """One word of the question."""

    word: str
    strength: float = 1.0
    is_identifier: bool = False  # the whole of a name whose parts are concepts too
    terms: dict[str, float] = field(default_factory=dict)  # its indexed terms, and how much each counts
    is_weak: bool = False  # common in any report of a fault, as "error" is
    meant: str | None = None  # the likeliest spelling, if the word as typed is in no entry

    @property
    def close_terms(self) -> frozenset[str]:
        """The word in any form or spelling, but no synonym."""
        return frozenset(term for term, credit in self.terms.items() if credit > _SYNONYM)

    def allow(self, term: str, credit: float) -> None:
        self.terms[term] = max(credit, self.terms.get(term, 0.0))


def concepts_of(subject: str, fts: FtsReader) -> tuple[list[Concept], dict[str, int]]:
    """The subject's concepts in order, and about how many entries hold each of their terms."""
    concepts = _as_typed(subject)
    _join_neighbours([concept for concept in concepts if not concept.is_identifier])
    typed = {term for concept in concepts for term in concept.terms}
    known = fts.frequencies(typed)
    concepts = [each for concept in concepts for each in _spell_corrected(concept, known, fts)]
    for concept in concepts:
        if not concept.is_identifier:
            _add_synonyms_and_forms(concept, fts)
    _allow_initials([concept for concept in concepts if not concept.is_identifier])
    terms = {term for concept in concepts for term in concept.terms}
    known |= fts.frequencies(terms - typed)
    known = {term: known[term] for term in sorted(terms & known.keys())}
    for concept in concepts:
        concept.terms = {term: credit for term, credit in concept.terms.items() if term in known}
    return concepts, known


def _as_typed(subject: str) -> list[Concept]:
    concepts: dict[str, Concept] = {}
    for token in tokenizer.TOKEN.findall(subject):
        wholes, parts = tokenizer.split_token(token)
        for whole in wholes:
            concepts.setdefault(
                tokenizer.stem(whole), Concept(whole, len(wholes) ** -1, True, {tokenizer.stem(whole): 1.0})
            )
        for part in parts:
            is_chat = part in word_set("chat_words") and not wholes
            is_weak = is_chat or (part in word_set("weak_words") and not wholes) or len(part) == 1
            strength = (_CHAT_WORD if is_chat else _WEAK_WORD if is_weak else 1.0) * len(parts) ** -0.5
            concept = concepts.setdefault(tokenizer.stem(part), Concept(part, strength, is_weak=is_weak))
            for word in (part, *wholes[:1]):
                concept.allow(tokenizer.stem(word), 1.0)
    return list(concepts.values())[:MOST_CONCEPTS]


def _join_neighbours(concepts: list[Concept]) -> None:
    """Let `multi head attention` stand for `MultiheadAttention`."""
    for size in (2, 3):
        for start in range(len(concepts) - size + 1):
            run = concepts[start : start + size]
            joined = tokenizer.stem("".join([member.word for member in run]))
            for concept in run:
                concept.terms[joined] = 1.0


def _allow_initials(concepts: list[Concept]) -> None:
    """Let `DST` stand for "daylight saving time"."""
    for initials, places in abbreviations.initials_of([concept.word for concept in concepts]):
        for place in places:
            concepts[place].allow(initials, _INITIALS)


def _spell_corrected(concept: Concept, known: dict[str, int], fts: FtsReader) -> list[Concept]:
    own = tokenizer.stem(concept.word)
    if own in known or concept.is_weak or abbreviations.listed_forms(own):
        return [concept]
    meant = spelling.corrections(concept.word, fts)
    if not meant and not concept.is_identifier:
        for word in abbreviations.completions(concept.word, fts):
            concept.allow(tokenizer.stem(word), _WORD_FORM)
    for word in meant:
        concept.allow(tokenizer.stem(word), _CORRECTED)
        concept.meant = concept.meant or word
    if meant or concept.is_identifier or not (halves := spelling.halves(concept.word, fts)):
        return [concept]
    return [
        Concept(half, concept.strength * 0.7, terms={tokenizer.stem(half): _CORRECTED}) for half in halves
    ]


def _add_synonyms_and_forms(concept: Concept, fts: FtsReader) -> None:
    own = tokenizer.stem(concept.word)
    for root in [own, *(term for term, credit in concept.terms.items() if credit == _CORRECTED)]:
        for form in abbreviations.listed_forms(root):
            concept.allow(form, concept.terms[root])
        for synonym in _synonyms().get(root, ()):
            concept.allow(synonym, _SYNONYM)
        # The stemmer leaves some forms apart: determin(ism) and determinist(ic).
        if len(root) >= 5 and root.isalpha():
            shorter = [root[:end] for end in range(max(5, len(root) - 3), len(root))]
            for form in (*fts.terms_starting(root, len(root) + 3), *shorter):
                concept.allow(form, _WORD_FORM)


@cache
def _synonyms() -> dict[str, set[str]]:
    related = defaultdict[str, set[str]](set)
    for group in data_file("search/synonyms.yaml")["groups"]:
        stems = set(map(tokenizer.stem, group.split()))
        for stem in stems:
            related[stem] |= stems
    return dict(related)
