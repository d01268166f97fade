"""Short forms, in a question or in an entry: `attn`, `accum` and `RNG`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from knowledge.store.fts import FtsReader
from knowledge.text import tokenizer
from knowledge.text.vocabulary import data_file, is_common

_SHORTEST_CLIPPED = 4  # with fewer letters, too many words fit: `tls` would be "tools"
_LONGEST_CLIPPED = 7
_LONGEST_READ = 2000  # characters
_VOWELS = frozenset("aeiouy")


@cache
def _listed() -> dict[str, set[str]]:
    forms = defaultdict[str, set[str]](set)
    for group in data_file("search/synonyms.yaml")["spellings"].split():
        short, *wholes = map(tokenizer.stem, group.split("/"))
        for whole in wholes:
            forms[short].add(whole)
            forms[whole].add(short)
    return dict(forms)


def listed_forms(term: str) -> set[str]:
    """The customary short form of a word, or the words that a short form stands for."""
    return _listed().get(term, set())


def completions(word: str, fts: FtsReader) -> list[str]:
    """The indexed words that begin with a clipped one, or that a word without vowels is the outline of."""
    if not (_SHORTEST_CLIPPED <= len(word) <= _LONGEST_CLIPPED and word.isalpha()):
        return []
    if not _VOWELS.isdisjoint(word[1:]):
        return fts.words_starting(word, len(word) + 3, len(word) + 9)[:8]
    outline = re.compile(r"\w*".join(word) + "(?:e?s|e)?")
    return list(filter(outline.fullmatch, fts.words_starting(word[0], len(word) + 3, 3 * len(word))))[:8]


def initials_of(words: Sequence[str]) -> Iterator[tuple[str, range]]:
    """The initials of each run of three or four words, and its places. Two letters often fit by chance."""
    for size in (3, 4):
        for start in range(len(words) - size + 1):
            if all(map(_may_give_initial, words[start : start + size])):
                yield "".join(word[0] for word in words[start : start + size]), range(start, start + size)


def may_be_initials(word: str, *, is_absent: bool) -> bool:
    """Two letters often fit a phrase by chance, so they count only if no entry has them as a word."""
    if not (2 <= len(word) <= 4 and word.isalpha() and word.isascii()) or is_common(word):
        return False
    return is_absent or (len(word) > 2 and _VOWELS.isdisjoint(word[:-1]))


def spelled_out(initials: str, text: str, terms: Sequence[str]) -> str:
    """The words of a text, or the parts of a name in it, that have these initials. Empty if none do."""
    letters = "".join([term[0] for term in terms])
    if not (initials[:2] in letters and initials[-2:] in letters) and initials[::-1] not in letters:
        return ""  # which spares compiling a pattern
    for found in _phrase(initials).finditer(text, 0, _LONGEST_READ):
        words = [word.lower() for word in found.groups() if word]
        if not is_common(words[-1]) and (len(initials) > 2 or not is_common(words[0])):
            return " ".join(words)
    return ""


@lru_cache(maxsize=256)
def _phrase(initials: str) -> re.Pattern[str]:
    words = [rf"([{letter}{letter.upper()}][a-z]{{2,}})" for letter in initials]
    between = "(?:[ -](?:of |and )?|(?=[A-Z]))"
    pair = f"|{words[1]} and {words[0]}" if len(words) == 2 else ""  # `qk` may be "keys and queries"
    return re.compile(rf"\b(?:{between.join(words)}{pair})(?![a-z])")


def _may_give_initial(word: str) -> bool:
    return word.isalpha() and len(word) > 2 and not is_common(word)
