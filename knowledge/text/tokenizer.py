"""Cutting text into words and terms, the same way for entries and for questions.

A token is what stands between spaces. It gives words: `Client.sendAll` gives itself joined, `sendall`, and
`client`, `send` and `all`. A term is a word's stem.
"""

import re
import threading
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import Stemmer

from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import word_set

_RULES = 3  # raise it with any change to the words cut here, and stored indexes are rebuilt
_LONGEST_WORD = 60
_LONGEST_ENTRY = 30_000  # characters; a longer one would slow every question that came near it

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_SHORT_FLAG = r"(?<![\w-])-[A-Za-z](?![\w-])"  # -q
# kiln, --dry-run, Kiln.fire, std::vector, doesn't, C++, HTTP/2
_NAME = rf"(?:(?<![\w-])--)?[^\W{_CJK}]+(?:(?:[-.'’]|::)[^\W{_CJK}]+)*(?:\+\+|(?<=[A-Za-z])/\d(?!\.?\w))?"
# The opening only saves time: it skips what lies between tokens, and takes plain words at once.
TOKEN = re.compile(rf"(?![ `(),])(?:[A-Za-z]++(?= )|[{_CJK}]+|{_SHORT_FLAG}|{_NAME})")
_IS_CJK = lazy_regex(rf"[{_CJK}]")
_NUMBER = lazy_regex(r"v?(\d+(?:\.\d+)+)")
_SEGMENT_BREAK = lazy_regex(r"\.|::")
_WORD_BREAK = lazy_regex(r"[-_/]+")
# The parts of a name in camel case: `parseURLs` is parse and URLs, `HTTP2Server` is HTTP2 and Server.
_HUMP = lazy_regex(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[^A-Z]+")
# The ending of "kiln's" or "we've", and any other apostrophe.
_CLITIC = lazy_regex(r"['’](?:s|re|ve|ll|d|m)$|['’]", re.IGNORECASE)
# Kept apart, because a pattern that starts with a plain character is found many times quicker.
_ADDRESS = lazy_regex(r"https?://\S+")
_CITATION = lazy_regex(r"#\d+\b")
_CITATION_LABEL = lazy_regex(r"\b(?:[Ii]ssue|[Pp]ull|PR) (?=#\d)")
# A full stop before a capital or code, but not that of "e.g. `fire`"; or a new line.
_SENTENCE_END = lazy_regex(r"[.!?](?<!e\.g\.)(?<!i\.e\.) +(?=[A-Z`(])|\n")
_FENCED = lazy_regex(r"```.*?(?:```|\Z)", re.DOTALL)
_local = threading.local()


class Token(NamedTuple):
    wholes: tuple[str, ...]  # an identifier with its punctuation gone, and each dotted segment likewise
    parts: tuple[str, ...]


def stamp() -> str:
    return f"{_RULES}/{Stemmer.version()}"


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english", 0)  # it is not safe to share between threads
    return str(_local.stemmer.stemWord(word))


def split_token(token: str) -> Token:
    if token.isascii() and token.isalpha() and token[1:].islower() and len(token) <= _LONGEST_WORD:
        word = token.lower()  # most tokens are plain words
        return Token((), () if word in word_set("unindexed") else (word,))
    if _IS_CJK.match(token):  # no spaces to go by, so overlapping pairs
        return Token((), tuple(token[start : start + 2] for start in range(max(1, len(token) - 1))))
    if token.startswith("--"):
        wholes, parts = _cut_name(token[2:])
        return Token(wholes or tuple(f"flag{part}" for part in parts), parts)
    if token[0] == "-":
        return Token((), (f"flag{token[1].lower()}",))
    if number := _NUMBER.fullmatch(token[:_LONGEST_WORD]):
        digits = number[1].split(".")
        return Token((_numeral(digits),) if digits[2:] else (), (_numeral(digits[:2]),))
    return _cut_name(token)


def _numeral(digits: list[str]) -> str:
    """19.0.0 is 19, and 3.9 one word."""
    while digits[1:] and digits[-1] == "0":
        digits = digits[:-1]
    return "v".join(digits)


def _cut_name(token: str) -> Token:
    plain = _unaccented(_CLITIC.sub("", token[: 4 * _LONGEST_WORD])).replace("++", "pp")
    segments = [
        [hump.casefold() for word in _WORD_BREAK.split(segment) for hump in _HUMP.findall(word)]
        for segment in _SEGMENT_BREAK.split(plain)
    ]
    parts = [part for segment in segments for part in segment]
    humped = [word.casefold() for word in re.split(r"[-_.:/]+", plain) if len(_HUMP.findall(word)) > 1]
    wholes = ["".join(group) for group in (parts, *segments) if len(group) > 1] + humped
    return Token(
        tuple(whole for whole in dict.fromkeys(wholes) if len(whole) <= _LONGEST_WORD),
        tuple(part for part in parts if len(part) <= _LONGEST_WORD and part not in word_set("unindexed")),
    )


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if c.isalnum() or c in "-_.:/+")


@lru_cache(maxsize=100_000)
def _words_and_terms(token: str) -> tuple[tuple[str, ...], str]:
    wholes, parts = split_token(token)
    return wholes + parts, " ".join(map(stem, wholes + parts))


def token_terms(token: str) -> list[str]:
    return _words_and_terms(token)[1].split()


def words(text: str) -> list[str]:
    return [word for token in TOKEN.findall(text) for word in _words_and_terms(token)[0]]


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def split_lead_body_code(text: str) -> tuple[str, str, str]:
    """An entry's first sentence, the rest of its prose, and its blocks of code."""
    if "ue #" in text or "ll #" in text or "PR #" in text:
        text = _CITATION_LABEL.sub("", text)
    text = _CITATION.sub(" ", _ADDRESS.sub(" ", text))
    code = ""
    if "```" in text:
        code, text = " ".join(_FENCED.findall(text)), _FENCED.sub(" ", text)
    end = _SENTENCE_END.search(text, 20)
    return (text[: end.end()], text[end.end() :], code) if end else (text, "", code)


def index_form(text: str, component: str | None = None) -> tuple[str, set[str]]:
    """An entry's terms in order, a line for each zone, and the set of its words."""
    lead, rest, code = split_lead_body_code(text[:_LONGEST_ENTRY])
    lines, seen = [], set[str]()
    for zone in (f"{component or ''} {lead}", rest, code):
        analysed = list(map(_words_and_terms, TOKEN.findall(zone)))
        seen.update(*[found for found, _ in analysed])
        lines.append(" ".join([joined for _, joined in analysed if joined]))
    return "\n".join(lines), seen
