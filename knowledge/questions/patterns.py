"""The phrasings in patterns.yaml."""

import re
from functools import cache

from knowledge.text.vocabulary import data_file

_FILE = "questions/patterns.yaml"


def in_question(name: str, tags: str) -> re.Match[str] | None:
    """The first of a name's patterns to match a question's tags."""
    return next((found for pattern in for_questions(name) if (found := pattern.search(tags))), None)


@cache
def for_questions(name: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(rf"(?<!\S)(?:{source})(?!\S)") for source in _sources(name))


def _sources(name: str) -> list[str]:
    data = data_file(_FILE)
    return [
        re.sub(r"%(\w+)%", lambda part: data["parts"][part[1]], source) for source in data["questions"][name]
    ]
