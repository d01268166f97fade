"""From a question's text to its Intent: tag its words, classify it, and fill the slots of its kind."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from knowledge.index import Index
from knowledge.questions.classifier import ONE_CHANGE, Label, classify, features_of
from knowledge.questions.date_ranges import find_period
from knowledge.questions.intent import Intent, Period, QuestionType
from knowledge.questions.label_rules import possible_labels
from knowledge.questions.one_change import read_our_python, read_search, with_exact_things
from knowledge.questions.refs import take_refs
from knowledge.questions.tagging import tag_words
from knowledge.questions.tokens import PROJECT, VERSION, Phrase
from knowledge.questions.unfollowed import unfollowed_project
from knowledge.questions.version_mentions import as_held
from knowledge.questions.whole_releases import read_whole_releases
from knowledge.store.projects import ProjectRegistry

SURE_ENOUGH = 0.7  # a lower confidence in a question's kind makes its intent a guess
SEARCH_ALL = "search:"  # what follows is searched for in all the notes, whatever it looks like
_MOST_LEFT_OVER = 5  # words; a question about whole releases that has more is really about one change

# What a pasted error says of where it happened is in no one's release notes.
_STACK_TRACE = re.compile(
    r"""
      Traceback\ \(most\ recent\ call\ last\):?
    | File\ "[^"\n]{1,300}",\ line\ \d+ (?:,\ in\ \S+)? (?:\n\ {4}.*)*  # Python's frame, and its source
    | ^[\ \t]{1,20}at\ .*:\d+\)?$  # JavaScript's or Java's
    | \b0x[0-9a-f]{6,}\b
    """,
    re.MULTILINE | re.VERBOSE,
)
_ALL_AS_CODE = re.compile(r"\s*`+([^` ]+ [^`]+)`+\s*")  # a whole sentence between backticks is no name
_WE = frozenset({"we", "our", "ours", "us", "i", "im", "my", "weve", "ive"})
_LIST_CLASSES = (
    "new",
    "changes",
    "summary",
    "notable",
    "upgrade",
    "move",
    "risk",
    "versus",
    "missing",
    "link",
)


@dataclass(frozen=True, slots=True)
class Reading:
    intent: Intent
    phrase: Phrase  # the words that it was read from
    confidence: float  # that the question is of this kind, from 0 to 1


@dataclass(frozen=True, slots=True)
class Slots:
    """What rules can read of a question before its kind is known."""

    phrase: Phrase
    timeless: Phrase  # without the words of its period
    period: Period | None
    refs: tuple[str, ...]

    @property
    def features(self) -> set[str]:
        return features_of(self.timeless, has_period=bool(self.period), has_ref=bool(self.refs))

    def possible_labels(self, question: str) -> list[Label]:
        return possible_labels(question, self.timeless, has_ref=bool(self.refs), has_period=bool(self.period))


def read_question(
    question: str, directory: ProjectRegistry, index: Index, today: dt.date, kind: Label | None = None
) -> Reading:
    """`kind` is for a question whose kind is known already."""
    if wrapped := _ALL_AS_CODE.fullmatch(question):
        question = wrapped[1]
    slots = read_slots(question.removeprefix(SEARCH_ALL), directory, index, today)
    if question.startswith(SEARCH_ALL):
        return Reading(
            _read_one_change(question, slots, classify(slots.features, ONE_CHANGE)[0], index), slots.phrase, 1
        )
    if not kind and (ours := read_our_python(slots.phrase)):
        return Reading(ours, slots.phrase, 1)
    label, confidence = classify(slots.features, [kind] if kind else slots.possible_labels(question))
    intent = None
    if label not in ONE_CHANGE:
        search = read_search(slots.phrase, Label.FIND, slots.refs)
        intent = read_whole_releases(slots.timeless, label, search, slots.period)
        intent = replace(intent, is_guess=confidence < SURE_ENOUGH)
    unfollowed = unfollowed_project(slots.timeless, label, index)
    if intent is None or (not unfollowed and _is_really_a_search(intent, slots.timeless)):
        label = label if intent is None else classify(slots.features, ONE_CHANGE)[0]
        intent = _read_one_change(question, slots, label, index)
    says_where_we_are = intent.user_version or intent.since
    about_us = not says_where_we_are and any(word.tag in _WE for word in slots.phrase.words)
    intent = replace(intent, unknown_project=unfollowed, about_us=about_us)
    return Reading(_with_held_versions(intent, directory, index), slots.timeless, confidence)


def read_slots(question: str, directory: ProjectRegistry, index: Index, today: dt.date) -> Slots:
    refs, text = take_refs(" ".join(_STACK_TRACE.sub(" ", question).split()), directory)
    period, timeless_text = find_period(text, today)
    phrase = tag_words(text, directory, index)
    return Slots(phrase, tag_words(timeless_text, directory, index) if period else phrase, period, refs)


def _is_really_a_search(intent: Intent, phrase: Phrase) -> bool:
    """Whether a reading as a question about whole releases leaves too much of it unexplained."""
    unread = len(intent.unread_words.split())
    left_over = unread + len(intent.filter_words.split())
    if intent.type not in (QuestionType.LIST, QuestionType.VULNERABLE, QuestionType.LINK):
        return left_over > (0 if intent.is_guess or intent.type is QuestionType.FIRST else 1)
    asks_for_list = bool(intent.kinds or intent.until or phrase.has_class(*_LIST_CLASSES))
    asks_for_list = asks_for_list or phrase.says("asks_for_contents")
    if intent.type is QuestionType.LIST and not asks_for_list:
        # "Kiln 2.7" and "what's in kiln 2.7?" are lists, but "is kiln 2 hard to learn?" is none.
        is_terse = all(word.is_telling or word.tag in (PROJECT, VERSION) for word in phrase.words)
        has_cue = (
            is_terse or intent.period or phrase.has_class("what", "list", "any", "safe", "about", "only")
        )
        if not (intent.filter_words or (intent.has_span and has_cue) or phrase.has_class("list")):
            return True
        if unread and any(word.is_name for word in phrase.words):
            return True
    if intent.type is QuestionType.LIST and not (intent.has_span or intent.is_upgrade):
        return unread > (0 if intent.filter_words else 1) or left_over > _MOST_LEFT_OVER
    return left_over > (_MOST_LEFT_OVER if asks_for_list and (intent.until or not intent.is_guess) else 2)


def _read_one_change(question: str, slots: Slots, label: Label, index: Index) -> Intent:
    month = slots.period.month if slots.period and label in (Label.HAS, Label.AFFECTED) else None
    phrase = slots.timeless if month else slots.phrase
    search = read_search(phrase, label, slots.refs)
    if month and not search.user_version:  # "was it fixed by August 2031?"
        search = replace(search, user_version=month)
    return with_exact_things(search, phrase, question, index)


def _with_held_versions(intent: Intent, directory: ProjectRegistry, index: Index) -> Intent:
    if not intent.projects or not (intent.user_version or intent.has_span or intent.until):
        return intent
    timeline = index.catalog.timeline(directory.find(intent.projects[0]))

    def held(version: str | None) -> str | None:
        return version and as_held(version, timeline)

    return replace(
        intent,
        user_version=held(intent.user_version),
        version=held(intent.version),
        since=held(intent.since),
        until=held(intent.until),
        before=held(intent.before),
    )
