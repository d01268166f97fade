"""The English of questions: the words in lexicon.yaml, and the phrasings in patterns.yaml."""

import re
from collections.abc import Iterable
from functools import cache

from knowledge.text.vocabulary import data_file, word_set
from knowledge.types import Kind

_FILE = "questions/lexicon.yaml"


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(data_file(_FILE)[name].split())


@cache
def phrases(name: str) -> re.Pattern[str]:
    return _any_of(_split(data_file(_FILE)[name]))


@cache
def phrasing(name: str) -> re.Pattern[str]:
    data = data_file("questions/patterns.yaml")
    source = re.sub(r"%(\w+)%", lambda part: data["parts"][part[1]], "|".join(data["questions"][name]))
    return re.compile(rf"(?<!\S)(?:{source})(?!\S)")


@cache
def word_classes() -> dict[str, str]:
    """Each word's class."""
    return {word: name for name, members in data_file(_FILE)["classes"].items() for word in members.split()}


@cache
def frame_of(label: str) -> frozenset[str]:
    """The words that say nothing of the subject of a question of this label."""
    classes = data_file(_FILE)["frames"].get(label, ())
    members = {word for word, name in word_classes().items() if name in classes}
    return word_set("question_words") | words("chatter") | members


@cache
def exact_frame() -> frozenset[str]:
    """The words that a question about a name, a platform or a ref may have, and still ask only about that."""
    small = word_set("unindexed") | words("plain_words") | words("workplace") | words("exact_words")
    return frame_of("exact") | small


@cache
def verbs() -> dict[Kind, re.Pattern[str]]:
    return {Kind(kind): _any_of(_split(listed)) for kind, listed in data_file(_FILE)["verbs"].items()}


@cache
def kind_phrases() -> dict[tuple[Kind, ...], re.Pattern[str]]:
    """One phrase may ask for several kinds: "fixes" takes in security fixes."""
    return {kinds: _any_of(listed) for kinds, listed in _kinds().items()}


def request_for(kind: Kind) -> tuple[tuple[Kind, ...], str]:
    """The phrase that asks for a kind, after all the kinds that it asks for."""
    return next((kinds, listed[0]) for kinds, listed in _kinds().items() if kinds[0] is kind)


@cache
def frame_words() -> frozenset[str]:
    """Every word that can be part of a question without being its topic."""
    of_kinds = {phrase for listed in _kinds().values() for phrase in listed if " " not in phrase}
    small = word_set("unindexed") | word_set("question_words") | words("plain_words") | words("chatter")
    return small.union(word_classes(), of_kinds, words("judgements"))


@cache
def _kinds() -> dict[tuple[Kind, ...], list[str]]:
    groups = data_file(_FILE)["kinds"]
    return {tuple(map(Kind, names.split())): _split(listed) for names, listed in groups.items()}


def _split(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",")]


def _any_of(listed: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(map(re.escape, listed), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(longest_first)})(?!\S)")
