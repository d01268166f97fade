"""The package's data files, and the word lists in vocabulary.yaml."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def data_file(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    content: dict[str, Any] = yaml.load(files("knowledge").joinpath(name).read_bytes(), loader)
    return content


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(data_file("text/vocabulary.yaml")[name].split())


def is_common(word: str) -> bool:
    """Whether a word in lower case could be in a question on any subject."""
    return word in _common_words()


@cache
def _common_words() -> frozenset[str]:
    return (
        word_set("unindexed") | word_set("question_words") | word_set("weak_words") | word_set("chat_words")
    )
