"""The word lists of keywords.yaml, as patterns."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import data_file
from knowledge.types import Kind

# Chinese, Japanese and Korean words have no spaces around them.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = "[a-z0-9_à-ÿ]"


def listed(name: str) -> Any:
    return data_file("parsing/keywords.yaml")[name]


@cache
def pattern(*names: str) -> re.Pattern[str]:
    """Matches any phrase of the named lists."""
    return any_of(phrase for name in names for phrase in listed(name))


def is_one_of(name: str, text: str) -> bool:
    return pattern(name).fullmatch(text) is not None


def refers_back(text: str) -> bool:
    """Whether it opens as "This ..." does, and so belongs with what came before."""
    return pattern("back_references").match(text[:30].lower()) is not None


@cache
def by_kind(name: str) -> dict[Kind, re.Pattern[str]]:
    return {Kind(kind): any_of(phrases) for kind, phrases in listed(name).items()}


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words in lower-case text, the longest first."""
    by_initial: defaultdict[str, list[str]] = defaultdict(list)
    for phrase in sorted(phrases, key=len, reverse=True):
        by_initial[phrase[0]].append(_phrase(phrase[1:]))
    # With a plain letter first in each branch, a search skips most of the text.
    branches = (
        f"{re.escape(initial)}(?:{'|'.join(endings)})"
        if initial >= _UNSPACED[0]
        else rf"{re.escape(initial)}(?<!{_LETTER}.)(?:{'|'.join(endings)})(?!{_LETTER})"
        for initial, endings in by_initial.items()
    )
    return lazy_regex("|".join(branches))


def count(text: str) -> int:
    """About how many words the text has, in any script."""
    return len(text.split()) + (0 if text.isascii() else len(re.findall(f"[{_UNSPACED}]", text)) // 2)


def _phrase(phrase: str) -> str:
    return re.escape(phrase).replace(r"\*", r"\w{0,12}").replace(r"\ ", "[-_ ]").replace("'", "['’]")
