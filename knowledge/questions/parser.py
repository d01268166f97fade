"""From a question's text to its Query: tag its words, classify it, and fill the slots of its type."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from knowledge.index import Index
from knowledge.query import Changes, OneThing, Period, Query, Releases, View
from knowledge.questions.bumps import read_bumps
from knowledge.questions.classifier import ONE_CHANGE, Label, classify, features_of
from knowledge.questions.date_ranges import find_period
from knowledge.questions.decisions import read_can_upgrade, read_end_of_life, read_safe_step
from knowledge.questions.follow_ups import at_of, span_of
from knowledge.questions.label_rules import possible_labels
from knowledge.questions.one_thing import read_search, with_exact_things
from knowledge.questions.platform_questions import read_our_python
from knowledge.questions.refs import take_refs
from knowledge.questions.suspects import read_suspects
from knowledge.questions.tagging import tag_words
from knowledge.questions.tokens import PROJECT, VERSION, Phrase
from knowledge.questions.unfollowed import unfollowed_project
from knowledge.questions.whole_releases import as_labelled, read_changes
from knowledge.store.projects import ProjectRegistry
from knowledge.text.lazy_regex import lazy_regex

# For the questions that are told by their form, before the classifier is asked. Each takes the text and its
# tagged words. The first to give a query decides, so what it cannot use must go in the query's `unread`.
EXACT_READERS = (
    read_bumps,
    read_end_of_life,
    read_our_python,
    read_suspects,
    read_safe_step,
    read_can_upgrade,
)
SURE_ENOUGH = 0.7  # a lower confidence in a question's type makes its query a guess
SEARCH_ALL = "search:"  # what follows is searched for in all the notes, whatever it looks like
_MOST_LEFT_OVER = 5  # words; a question about whole releases that has more is really about one change

# What a pasted error says of where it happened is in no one's release notes.
_STACK_TRACE = lazy_regex(
    r"""
      Traceback\ \(most\ recent\ call\ last\):?
    | File\ "[^"\n]{1,300}",\ line\ \d+ (?:,\ in\ \S+)? (?:\n\ {4}.*)*  # Python's frame, and its source
    | ^[\ \t]{1,20}at\ .*:\d+\)?$  # JavaScript's or Java's
    | \b0x[0-9a-f]{6,}\b
    """,
    re.MULTILINE | re.VERBOSE,
)
# A whole question between backticks is no name, and neither is a pasted message: `TypeError: not a kiln`
_PROSE_AS_CODE = lazy_regex(
    r"^\s*`+([^` ]+ [^`]+)`+\s*$"
    r"|(?<!\S)`+([^`]{0,40}?(?:[Ee]rror\S*|Exception|Warning|undefined|panic): [^`]+)`+"
)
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
_LISTS = (Label.LIST, Label.UPGRADE, Label.VULNERABLE, Label.LINK)


@dataclass(frozen=True, slots=True)
class Reading:
    query: Query
    phrase: Phrase  # the words that it was read from
    text: str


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
    question: str, directory: ProjectRegistry, index: Index, today: dt.date, label: Label | None = None
) -> Reading:
    """`label` is for a question whose type is known already."""
    question = _PROSE_AS_CODE.sub(r"\1\2", question)
    slots = read_slots(question.removeprefix(SEARCH_ALL), directory, index, today)
    if question.startswith(SEARCH_ALL):
        label = classify(slots.features, ONE_CHANGE)[0]
        return Reading(_read_one_thing(question, slots, label, index), slots.phrase, question)
    exact = (read(question, slots.phrase) for read in EXACT_READERS)
    if not label and (plain := next(filter(None, exact), None) or _fact_alone(question, slots, index)):
        return Reading(plain, slots.phrase, question)
    query = _read(question, slots, label, index)
    says_where_we_are = at_of(query) or span_of(query).since
    about_us = not says_where_we_are and any(word.tag in _WE for word in slots.phrase.words)
    return Reading(replace(query, about_us=about_us), slots.timeless, question)


def read_slots(question: str, directory: ProjectRegistry, index: Index, today: dt.date) -> Slots:
    refs, text = take_refs(" ".join(_STACK_TRACE.sub(" ", question).split()), directory)
    period, timeless_text = find_period(text, today)
    phrase = tag_words(text, directory, index)
    return Slots(phrase, tag_words(timeless_text, directory, index) if period else phrase, period, refs)


def _read(question: str, slots: Slots, label: Label | None, index: Index) -> Query:
    is_known = bool(label)
    label, confidence = classify(slots.features, [label] if label else slots.possible_labels(question))
    is_guess = confidence < SURE_ENOUGH
    unfollowed = unfollowed_project(slots.timeless, label, index)
    if label in ONE_CHANGE:
        return replace(_read_one_thing(question, slots, label, index), unknown_project=unfollowed)
    search = read_search(slots.phrase, Label.FIND, slots.refs)
    read = replace(read_changes(slots.timeless, label, search, slots.period), is_guess=is_guess)
    if is_known or unfollowed or not _is_really_a_search(read, label, slots.timeless):
        return replace(
            as_labelled(read, slots.timeless, label), unknown_project=unfollowed, is_guess=is_guess
        )
    query = _read_one_thing(question, slots, classify(slots.features, ONE_CHANGE)[0], index)
    return replace(query, is_guess=label is Label.OTHER)


def _fact_alone(question: str, slots: Slots, index: Index) -> Releases | None:
    """In "we can't go to 2.7 yet, what's the newest kiln 2.6?" the clause that asks says it all."""
    asking = slots.timeless.asking
    if slots.period or not (
        PROJECT in asking.tags and 1 == asking.tags.count(VERSION) < slots.phrase.tags.count(VERSION)
    ):
        return None
    query = _read(question, Slots(asking, asking, None, slots.refs), None, index)
    return query if isinstance(query, Releases) and not (query.unread or query.is_guess) else None


def _is_really_a_search(read: Changes, label: Label, phrase: Phrase) -> bool:
    """Whether a reading as a question about whole releases leaves too much of it unexplained."""
    if label is Label.OTHER:
        return read.is_guess and any(word.project or word.is_name or word.version for word in phrase.words)
    unread, span = len(read.unread.split()), read.span
    left_over = unread + len(read.topic.split())
    if label not in _LISTS:
        return left_over > (0 if read.is_guess or label is Label.FIRST else 1)
    is_list = label in (Label.LIST, Label.UPGRADE)
    asks_for_list = bool(read.kinds or span.until or label is Label.VULNERABLE)
    asks_for_list = asks_for_list or phrase.has_class(*_LIST_CLASSES) or phrase.says("asks_for_contents")
    if is_list and not asks_for_list:
        # "Kiln 2.7" and "what's in kiln 2.7?" are lists, but "is kiln 2 hard to learn?" is none.
        is_terse = all(word.is_telling or word.tag in (PROJECT, VERSION) for word in phrase.words)
        has_cue = (
            is_terse
            or span.period
            or span.since
            or phrase.has_class("what", "list", "any", "safe", "about", "only")
        )
        if not (
            read.topic or ((span or phrase.says("newest_release")) and has_cue) or phrase.has_class("list")
        ):
            return True
        if unread and any(word.is_name for word in phrase.words):
            return True
    if is_list and not (span or read.view is View.UPGRADE or phrase.says("newest_release")):
        # With no releases to list, a symptom in the background is what it asks about.
        tells_symptom = (
            not read.kinds and sum(w.is_telling and not (w.asks or w.is_workplace) for w in phrase.words) > 1
        )
        return tells_symptom or unread > (0 if read.topic else 1) or left_over > _MOST_LEFT_OVER
    return left_over > (_MOST_LEFT_OVER if asks_for_list and (span.until or not read.is_guess) else 2)


def _read_one_thing(question: str, slots: Slots, label: Label, index: Index) -> OneThing:
    month = slots.period.month if slots.period and label in (Label.HAS, Label.AFFECTED) else None
    phrase = slots.timeless if month else slots.phrase
    search = read_search(phrase, label, slots.refs)
    if month and not search.at:  # "was it fixed by August 2031?"
        search = replace(search, at=month)
    return with_exact_things(search, phrase, question, index)
