"""From a question's text to its Query: tag its words, classify it, and fill the slots of its type."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.index import Index
from knowledge.query import Changes, OneThing, Period, Query, Releases, View
from knowledge.questions.bumps import read_bumps
from knowledge.questions.classifier import ONE_CHANGE, Label, classify, features_of
from knowledge.questions.date_ranges import find_period
from knowledge.questions.decisions import read_can_upgrade, read_end_of_life, read_safe_step
from knowledge.questions.follow_ups import at_of, span_of
from knowledge.questions.imports import with_imports_as_names
from knowledge.questions.label_rules import possible_labels
from knowledge.questions.one_thing import read_search, with_exact_things
from knowledge.questions.platform_questions import read_our_python
from knowledge.questions.refs import take_refs
from knowledge.questions.suspects import read_suspects
from knowledge.questions.tagging import tag_words
from knowledge.questions.tokens import PROJECT, Phrase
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
_LIST_CLASSES = "new changes summary notable upgrade move risk versus missing link"
_LISTS = (Label.LIST, Label.UPGRADE, Label.VULNERABLE, Label.LINK)


@dataclass(frozen=True, slots=True)
class Reading:
    query: Query
    phrase: Phrase  # the words that it was read from
    text: str


def read_question(
    question: str, directory: ProjectRegistry, index: Index, today: dt.date, label: Label | None = None
) -> Reading:
    """`label` is for a question whose type is known already."""
    question = _PROSE_AS_CODE.sub(r"\1\2", question)
    slots = Slots.of(question.removeprefix(SEARCH_ALL), directory, index, today)
    if question.startswith(SEARCH_ALL):
        return Reading(slots.one_thing(), slots.phrase, question)
    exact = (read(question, slots.phrase) for read in EXACT_READERS)
    if not label and (plain := next(filter(None, exact), None) or slots.fact_alone()):
        return Reading(plain, slots.phrase, question)
    query = slots.query(label)
    says_where_we_are = at_of(query) or span_of(query).since
    about_us = not says_where_we_are and not _WE.isdisjoint(slots.phrase.tags.split())
    query = query if query.about_us is about_us else replace(query, about_us=about_us)
    return Reading(query, slots.timeless, question)


@dataclass(frozen=True)
class Slots:
    """What rules can read of a question before its type is known."""

    index: Index
    text: str
    phrase: Phrase
    timeless: Phrase  # without the words of its period
    period: Period | None
    refs: tuple[str, ...]

    @classmethod
    def of(cls, question: str, directory: ProjectRegistry, index: Index, today: dt.date) -> "Slots":
        question = with_imports_as_names(question, directory)
        refs, text = take_refs(" ".join(_STACK_TRACE.sub(" ", question).split()), directory)
        period, timeless_text = find_period(text, today)
        phrase = tag_words(text, directory, index)
        timeless = tag_words(timeless_text, directory, index) if period else phrase
        return cls(index, question, phrase, timeless, period, refs)

    @cached_property
    def features(self) -> set[str]:
        return features_of(self.timeless, has_period=bool(self.period), has_ref=bool(self.refs))

    def possible_labels(self) -> list[Label]:
        return possible_labels(self.text, self.timeless, self.refs, self.period)

    def query(self, known: Label | None = None) -> Query:
        label, confidence = classify(self.features, [known] if known else self.possible_labels())
        phrase, is_guess = self.timeless, confidence < SURE_ENOUGH
        unfollowed = unfollowed_project(phrase, label, self.index)
        if label in ONE_CHANGE:
            query = self.one_thing(label)
            return replace(query, unknown_project=unfollowed) if unfollowed else query
        search = read_search(self.phrase, Label.FIND, self.refs)
        read = replace(read_changes(phrase, label, search, self.period), is_guess=is_guess)
        if known or unfollowed or not _is_really_a_search(read, label, phrase):
            return replace(as_labelled(read, phrase, label), unknown_project=unfollowed, is_guess=is_guess)
        return replace(self.one_thing(), is_guess=label is Label.OTHER)

    def one_thing(self, label: Label | None = None) -> OneThing:
        label = label or classify(self.features, ONE_CHANGE)[0]
        month = self.period.month if self.period and label in (Label.HAS, Label.AFFECTED) else None
        phrase = self.timeless if month else self.phrase
        search = read_search(phrase, label, self.refs)
        if month and not search.at:  # "was it fixed by August 2031?"
            search = replace(search, at=month)
        return with_exact_things(search, phrase, self.text, self.index)

    def fact_alone(self) -> Releases | None:
        """In "we can't go to 2.7 yet, what's the newest kiln 2.6?" the clause that asks says it all."""
        asking, versions = self.phrase.asking, self.phrase.versions
        if self.period or not (PROJECT in asking.tags and 1 == len(asking.versions) < len(versions)):
            return None
        query = replace(self, phrase=asking, timeless=asking).query()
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
    has_cue = phrase.has_class(*_LIST_CLASSES.split()) or phrase.says("asks_for_contents")
    asks_for_list = read.kinds or span.until or has_cue or label is Label.VULNERABLE
    has_releases = span or phrase.says("newest_release")
    if is_list and not asks_for_list:
        # "Kiln 2.7" and "what's in kiln 2.7?" are lists, but "is kiln 2 hard to learn?" is none.
        is_terse = all(word.is_telling or word.is_slot for word in phrase.words)
        has_hint = span.period or span.since or phrase.has_class("what", "any", "safe", "about", "only")
        if not (read.topic or (has_releases and (is_terse or has_hint)) or phrase.has_class("list")):
            return True
        if unread and any(word.is_name for word in phrase.words):
            return True
    if is_list and not (has_releases or read.view is View.UPGRADE):
        # With no releases to list, a symptom in the background is what it asks about.
        symptom = [word for word in phrase.telling if not (word.asks or word.is_workplace or read.kinds)]
        return len(symptom) > 1 or unread > (0 if read.topic else 1) or left_over > _MOST_LEFT_OVER
    return left_over > (_MOST_LEFT_OVER if asks_for_list and (span.until or not read.is_guess) else 2)
