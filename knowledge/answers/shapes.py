"""Recognising a question about whole releases, and which releases and entries it wants."""

import re
from dataclasses import replace
from functools import cache

from knowledge.answers import patterns
from knowledge.answers.intent import UNRELEASED, Intent, Shape
from knowledge.answers.periods import count_of
from knowledge.answers.phrase import PROJECT, VERSION, Phrase, Word, as_typed
from knowledge.model import Kind
from knowledge.vocabulary import word_groups, word_set

_MOST_NARROWING_WORDS = 4
_BROAD_KINDS = (Kind.FIXED, Kind.ADDED)


def read_overview(phrase: Phrase, search: Intent, period: str, *, assumed: bool) -> Intent:
    """The question as one about whole releases if it is one, and otherwise `search`."""
    if phrase.says("asks_projects"):
        return Intent(Shape.PROJECTS)
    kinds, spent = _kinds(phrase)
    intent = _with_span(phrase, replace(search, kinds=kinds, period=period))
    narrowing = _telling_words(phrase, spent, _projects_asked_about(phrase, intent))
    is_framed = bool(search.projects or assumed or period or VERSION in phrase.tags)
    if narrowing:
        shape = Shape.LIST if _is_narrowed_list(phrase, intent, narrowing, is_framed) else None
    else:
        shape = _fact_shape(phrase, intent) or _list_shape(phrase, intent, is_framed)
    if not shape:
        return search
    if shape is Shape.LIST and not intent.has_span and phrase.says("asks_latest"):
        intent = replace(intent, newest=1)
    return replace(
        intent,
        shape=shape,
        narrowing=as_typed(narrowing),
        is_upgrade=phrase.says("asks_upgrade"),
        is_guess=not phrase.says("asks_list"),
    )


def _kinds(phrase: Phrase) -> tuple[tuple[Kind, ...], set[int]]:
    """The kinds of entry asked for, and the places of the words that ask."""
    groups: list[list[Kind]] = []
    spent: set[int] = set()
    for label, pattern in _kind_patterns().items():
        if places := phrase.places_of([pattern]) - spent:
            spent |= places
            groups.append([Kind(name) for name in label.split()])
    # "Which CVEs were fixed?" and "which features were removed?" each want one kind.
    if not phrase.says("joins"):
        groups = [group for group in groups if group[0] not in _BROAD_KINDS] or groups
    return tuple(dict.fromkeys(kind for group in groups for kind in group)), spent


@cache
def _kind_patterns() -> dict[str, re.Pattern[str]]:
    return {
        label: re.compile(rf"(?<!\S)(?:{'|'.join(sorted(phrases, key=len, reverse=True))})(?!\S)")
        for label, phrases in word_groups("kind_words").items()
    }


def _with_span(phrase: Phrase, intent: Intent) -> Intent:
    marks = phrase.versions()
    if len(marks) > 1:
        return replace(intent, since=marks[0][0], until=marks[-1][0])
    for version, up_to, _ in marks:
        if up_to.says("taken_from_version"):
            return replace(intent, version=version)
        if up_to.says("since_version") or up_to.says("my_version"):
            return replace(intent, since=version)
        return (
            replace(intent, before=version)
            if up_to.says("before_version")
            else replace(intent, version=version)
        )
    if found := patterns.in_question("last_few", phrase.tags):
        return replace(intent, newest=count_of(found["count"]))
    if phrase.says("unreleased") and Kind.DEFERRED not in intent.kinds:
        return replace(intent, version=UNRELEASED)
    return intent


def _projects_asked_about(phrase: Phrase, intent: Intent) -> tuple[str, ...]:
    """Versions are one project's own, but "the latest" and a period suit several. Others only narrow."""
    suits_several = intent.period or (phrase.says("asks_latest") and not phrase.says("asks_list"))
    return intent.projects if suits_several and phrase.says("joins") else intent.projects[:1]


def _telling_words(phrase: Phrase, spent: set[int], projects: tuple[str, ...]) -> list[Word]:
    """What is left of the question without its frame, its kinds, its versions and its project."""
    for name in ("list_filler", "last_few", "unreleased", "asks_first", "asks_yanked", "asks_if_behind"):
        spent = spent | phrase.places_of(patterns.for_questions(name))
    telling = {
        place
        for place, word in enumerate(phrase.words)
        if place not in spent and not word.is_among(_small_words())
        if not (word.tag == PROJECT and word.project and word.project.name in projects)
    }
    return [
        word
        for place, word in enumerate(phrase.words)
        if place in telling or (word.tag == "and" and {place - 1, place + 1} <= telling)
    ]


@cache
def _small_words() -> frozenset[str]:
    return word_set("unindexed") | word_set("question_words") | word_set("listing_words") | {VERSION}


def _is_narrowed_list(phrase: Phrase, intent: Intent, narrowing: list[Word], is_framed: bool) -> bool:
    if len(narrowing) > _MOST_NARROWING_WORDS or phrase.says("asks_when"):
        return False
    if intent.has and phrase.says("asks_for_one_change"):
        return False
    if phrase.says("asks_list"):
        return is_framed or phrase.tags.startswith("what") or len(narrowing) == 1
    if intent.has or phrase.says("mentions_a_fix") or phrase.says("asks_yes_or_no"):
        return False
    # "Glaze work in 2031" and "Kiln 2.7 glaze", but not "Kiln 2.7 door jams".
    return bool(intent.period or (intent.has_span and len(narrowing) == 1))


def _fact_shape(phrase: Phrase, intent: Intent) -> Shape | None:
    """For a question about releases themselves, rather than about what is in them."""
    if phrase.says("asks_yanked"):
        return Shape.YANKED
    if intent.kinds or intent.version == UNRELEASED:
        return None
    if phrase.says("asks_if_behind"):
        return Shape.LATEST
    if phrase.says("asks_first"):
        return Shape.FIRST
    wants_contents = phrase.says("asks_list") and not phrase.tags.startswith(("list", "how many"))
    if wants_contents or phrase.says("asks_upgrade"):
        return None
    if intent.version and not intent.period and phrase.says("asks_date"):
        return Shape.DATE
    if not intent.has_span and phrase.says("asks_latest"):
        return Shape.LATEST
    if phrase.says("asks_releases"):
        return Shape.RELEASES
    is_bare_name = intent.projects and not (intent.subject or intent.has_span or phrase.says("asks_list"))
    return Shape.LATEST if is_bare_name else None


def _list_shape(phrase: Phrase, intent: Intent, is_framed: bool) -> Shape | None:
    # A word of the frame can be the subject too: "when was `list` added?".
    if intent.subject and phrase.says("asks_when") and not intent.period:
        return None
    is_list = intent.has_span or intent.kinds or phrase.says("asks_list")
    return Shape.LIST if is_list or (is_framed and phrase.says("asks_upgrade")) else None
