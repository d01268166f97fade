"""The word lists of words.yaml, as patterns."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from knowledge.model import Kind

# Chinese, Japanese and Korean words have no spaces around them.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"


@cache
def listed(name: str) -> Any:
    return _lists()[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches any phrase of the named list."""
    return any_of(listed(name))


@cache
def patterns_by_kind(name: str) -> dict[Kind, re.Pattern[str]]:
    return {Kind(kind): any_of(phrases) for kind, phrases in listed(name).items()}


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words in lower-case text, the longest first."""
    ordered = sorted(phrases, key=len, reverse=True)
    unspaced = [phrase for phrase in ordered if re.match(f"[{_UNSPACED}]", phrase)]
    spaced = "|".join(_phrase(phrase) for phrase in ordered if phrase not in unspaced)
    return re.compile("|".join([rf"(?<![a-z0-9_à-ÿа-я])(?:{spaced})(?![a-z0-9_à-ÿа-я])", *unspaced]))


def count(text: str) -> int:
    """About how many words the text has, in any script."""
    return len(text.split()) + (0 if text.isascii() else len(re.findall(f"[{_UNSPACED}]", text)) // 2)


def _phrase(phrase: str) -> str:
    return re.escape(phrase).replace(r"\*", "[a-zà-ÿа-яё]{0,12}").replace(r"\ ", "[-_ ]").replace("'", "['’]")


@cache
def _lists() -> Any:
    text = files("knowledge.parsing").joinpath("words.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
