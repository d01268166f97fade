"""In a question about one thing, what each of the project's versions is: asked about, ours, or a setting."""

from typing import NamedTuple

from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import VERSION, Phrase


class Roles(NamedTuple):
    asked: tuple[str, ...]  # to say yes or no of
    seen_in: str | None  # where a fault shows
    of_line: bool  # the newest release of the line is meant


def version_roles(phrase: Phrase, *, is_yes_or_no: bool) -> Roles:
    # In "the 3.15 images: which kiln runs on Python 3.15?" both numbers are Python's.
    of_platforms = {word.version for word in phrase.words if word.tag != VERSION}
    words = phrase.words
    places = [p for p in own_versions(phrase) if words[p].owner or words[p].version not in of_platforms]
    places = [place for place in places if not _works_there(phrase, place)] or places
    mine = [place for place in places if is_ours(phrase, place)]
    others = [place for place in places if place not in mine]
    named = [place for place in others if is_yes_or_no and not _dates_a_fault(phrase, place)]
    # "We're on 2.6, is it in 2.7?" asks about 2.7.
    asking = [place for place in named if phrase.at(place).asks]
    are_joined = bool(asking) and phrase.between(asking[0], asking[-1]).has_class("and", "versus")
    asked = (asking if are_joined else asking[-1:]) or mine[:1] or named[-1:]
    seen = (words[place].version for place in others if place not in named)
    of_line = phrase.says("of_a_line") and set(asked).isdisjoint(mine)
    return Roles(tuple(dict.fromkeys(words[place].version for place in asked)), next(seen, None), of_line)


def own_versions(phrase: Phrase) -> list[int]:
    """The places of the versions that may be those of the project that is asked about."""
    owners = ("", *(project.name for project in projects_in(phrase.words)[:1]))
    return [place for place in phrase.versions if phrase.at(place).owner in owners]


def is_ours(phrase: Phrase, place: int) -> bool:
    if phrase.up_to(place).says("step_from"):  # "the smallest upgrade from 2.6 that fixes it"
        return phrase.at(place + 1).word_class != "to"
    leading = phrase.up_to(place)
    return leading.says("my_version") or leading.clause_of(phrase.at(place)).says("my_version")


def _works_there(phrase: Phrase, place: int) -> bool:
    """As in "broken on 2.7, but fine with 2.6"."""
    is_question = phrase.clause_of(phrase.at(place)).says("opens_question")
    return not is_question and (phrase.up_to(place).says("good_on") or phrase.after(place).says("is_good"))


def _dates_a_fault(phrase: Phrase, place: int) -> bool:
    """As in "broken since kiln 2.6" and "after going from 2.6 to 2.7"."""
    is_since = "since" in (phrase.at(place - 1).word_class, phrase.at(place - 2).word_class)
    return is_since or (phrase.at(place + 1).tag == "to" and phrase.at(place + 2).tag == VERSION)
