"""A question as a run of tagged words."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from knowledge.answers import patterns
from knowledge.store.projects import StoredProject

PROJECT = "<p>"
VERSION = "<v>"

_MOST_VERSIONS = 6  # any more are part of a pasted log


@dataclass(slots=True)
class Word:
    typed: str
    tag: str  # the word in lower case without punctuation, or PROJECT, or VERSION
    project: StoredProject | None = None
    version: str = ""  # "2.x" stands for a whole series
    rest: str = ""  # the `echo` of `click.echo`

    def is_among(self, words: Collection[str]) -> bool:
        """Between backticks a word is a name, however common it is."""
        return not self.tag or (self.tag in words and not self.typed.startswith("`"))


class Phrase:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.tags = " ".join(word.tag for word in words if word.tag)

    def says(self, name: str) -> bool:
        """Whether it has one of the phrasings of that name in patterns.yaml."""
        return patterns.in_question(name, self.tags) is not None

    def places_of(self, phrasings: Iterable[re.Pattern[str]]) -> set[int]:
        """The places of the words that these patterns match."""
        tagged = [place for place, word in enumerate(self.words) if word.tag]
        places: set[int] = set()
        for found in (found for pattern in phrasings for found in pattern.finditer(self.tags)):
            first = self.tags.count(" ", 0, found.start())
            places.update(tagged[first : first + found[0].count(" ") + 1])
        return places

    def versions(self) -> list[tuple[str, "Phrase", "Phrase"]]:
        """Each version named, with the words up to and including it, and those after it."""
        places = [place for place, word in enumerate(self.words) if word.tag == VERSION]
        return [
            (self.words[place].version, Phrase(self.words[: place + 1]), Phrase(self.words[place + 1 :]))
            for place in places[:_MOST_VERSIONS]
        ]


def as_typed(words: Iterable[Word]) -> str:
    return " ".join(word.typed for word in words).strip(" ?!,.")
