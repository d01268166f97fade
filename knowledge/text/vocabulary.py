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
def word_set(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for word in data_file("text/vocabulary.yaml")[name].split())


def is_small(word: str) -> bool:
    """Whether a word in lower case could be in any entry or question, and so names nothing."""
    return word in word_set("unindexed", "question_words", "weak_words")


def is_common(word: str) -> bool:
    """Whether a word in lower case could be in a question on any subject."""
    return is_small(word) or word in word_set("chat_words")
