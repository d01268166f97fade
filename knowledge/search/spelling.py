"""Correcting a mistyped word from the index's own vocabulary."""

from collections.abc import Iterable
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.store.fts import FtsReader
from knowledge.text import tokenizer

_SHORTEST = 4


def typo_matches(word: str, choices: Iterable[str]) -> list[str]:
    """The choices that `word` is most likely a typo of."""
    if len(word) < _SHORTEST:
        return []
    found = process.extract(
        word, list(choices), scorer=OSA.distance, score_cutoff=1 + (len(word) >= 9), limit=8
    )
    plausible = [(choice, edits) for choice, edits, _ in found if _is_plausible(word, choice)]
    return [choice for choice, edits in plausible if edits == plausible[0][1]]


def _is_plausible(typed: str, meant: str) -> bool:
    # A short word with one letter changed, or its last one gone, is usually just another word: leak, peak.
    if len(typed) >= 7 or sorted(typed) == sorted(meant):
        return True
    if len(typed) == len(meant):
        return len(typed) == 6 and typed[0] == meant[0]
    return typed[0] == meant[0] and typed[-1] == meant[-1] and len(meant) > _SHORTEST


def corrections(word: str, fts: FtsReader) -> list[str]:
    """Up to two indexed words that `word` may have meant, the commoner first."""
    if len(word) < _SHORTEST or not word.isalpha():
        return []
    nearby = fts.words_starting(word[0], len(word) - 2, len(word) + 4)
    meant = (
        typo_matches(word, nearby)
        or typo_matches(word, fts.known_words(_first_letter_typos(word)))
        or _other_forms(word, nearby)
    )
    frequencies = fts.frequencies(map(tokenizer.stem, meant))
    return sorted(meant, key=lambda choice: -frequencies.get(tokenizer.stem(choice), 0))[:2]


def _first_letter_typos(word: str) -> list[str]:
    changed = [letter + rest for letter in ascii_lowercase for rest in (word, word[1:])]
    return [word[1] + word[0] + word[2:], word[1:], *changed]


def _other_forms(word: str, choices: Iterable[str]) -> list[str]:
    """A mistyped long word may be indexed in another form only: `paralelism` for `parallelized`."""
    if len(word) < 10:
        return []
    root = word[:-2]
    return [
        c
        for c in choices
        if c[:3] == root[:3] and any(OSA.distance(root, c[:end]) <= 1 for end in (len(root), len(root) + 1))
    ]


def halves(word: str, fts: FtsReader) -> tuple[str, ...]:
    """Two indexed words that run together into `word`, if there are such."""
    splits = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
    known = set(fts.known_words(half for split in splits for half in split))
    return max(
        (split for split in splits if known.issuperset(split)), key=lambda s: min(map(len, s)), default=()
    )
