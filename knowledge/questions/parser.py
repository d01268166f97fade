"""From a question's text to its Intent: tag its words, classify it, and fill the slots of its kind."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from knowledge.index import Index
from knowledge.questions import lexicon
from knowledge.questions.classifier import ONE_CHANGE, Label, classify, features_of
from knowledge.questions.date_ranges import find_period
from knowledge.questions.intent import Intent, Period, QuestionType
from knowledge.questions.one_change import read_search, reports_missing_name, with_exact_things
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
_PASTED_ERROR = re.compile(r"\w(?:Error|Exception|Warning): ")  # "TypeError: ..."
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
# These labels are possible only with a word of one of these classes.
_NEEDED_CLASSES = {
    Label.LAST: (
        "with",
        "support",
        "has",
        "for",
        "work",
        "before",
        "can",
        "should",
        "pinned",
        "to",
        "on",
        "use",
    ),
    Label.FIRST: ("first",),
    Label.DATE: ("when", "date", "released", "available", "there"),
    Label.YANKED: ("yanked",),
    Label.RELEASES: ("versions", "version", "before", "since"),
    Label.LINK: ("link", "where"),
    Label.NEXT: ("next", "will"),
    Label.PROJECTS: ("projects", "follow"),
    Label.OUR_VERSION: ("we", "who", "use", "pinned"),
    Label.WHAT_TO_UPGRADE: ("upgrade", "newer", "priority"),
    Label.THANKS: ("thanks", "safe", "notable", "has"),
    Label.HELP: ("hello", "help", "you", "how"),
}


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
    label, confidence = classify(slots.features, [kind] if kind else possible_labels(question, slots))
    intent = None
    if label not in ONE_CHANGE:
        search = read_search(slots.phrase, Label.FIND, slots.refs)
        intent = read_whole_releases(slots.timeless, label, search, slots.period)
        intent = replace(intent, is_guess=confidence < SURE_ENOUGH)
    unfollowed = unfollowed_project(slots.timeless, label, index)
    if intent is None or (not unfollowed and _has_too_many_words(intent, slots.timeless)):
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


def possible_labels(question: str, slots: Slots) -> list[Label]:
    """The labels that the slots allow. The classifier chooses among these."""
    phrase = slots.timeless
    is_pasted = _PASTED_ERROR.search(question) or reports_missing_name(question)
    if slots.refs or is_pasted or phrase.says("since_when") or not (phrase.words or slots.period):
        return list(ONE_CHANGE)
    ruled_out = {label for label, classes in _NEEDED_CLASSES.items() if not phrase.has_class(*classes)}
    if VERSION in phrase.tags or PROJECT in phrase.tags:
        ruled_out |= {Label.THANKS, Label.HELP, Label.PROJECTS, Label.WHAT_TO_UPGRADE}
    if phrase.says("newest_entry") and not phrase.says("newest_release"):
        ruled_out.add(Label.LATEST)
    if _is_plainly_about_releases(phrase):
        ruled_out.update(ONE_CHANGE)
    if phrase.has_class("summary", "changes", "risk") or phrase.says("asks_for_contents"):
        ruled_out |= {Label.LATEST, Label.FIRST, Label.DATE, Label.RELEASES}
    if phrase.says("asks_opinion"):
        return [Label.FIND]
    if phrase.tags.startswith("who "):  # notes say what and when, and seldom who
        return [Label.FIND, Label.OUR_VERSION, Label.HELP]
    if not (phrase.has_class("latest", "last", "newer", "version", "released") or phrase.says("bare_names")):
        ruled_out.add(Label.LATEST)
    if not _may_look_forward(phrase):
        ruled_out.add(Label.VULNERABLE)
    return [label for label in Label if label not in ruled_out]


def _may_look_forward(phrase: Phrase) -> bool:
    if phrase.says("fixes_made"):
        return phrase.has_class(
            "missing", "open", "vulnerable", "affected", "we", "need", "pinned", "since", "all"
        )
    return bool(lexicon.security_phrases().search(phrase.tags)) or phrase.has_class(
        "vulnerable", "safe", "open"
    )


def _is_plainly_about_releases(phrase: Phrase) -> bool:
    """It names a release and asks what is in it, and has no word that could be the subject of a search."""
    has_subject = any(
        word.platform or word.rest or (word.is_telling and not word.is_workplace) for word in phrase.words
    )
    has_cue = (
        phrase.has_class("summary", "changes", "risk", "versus") or f"{VERSION} to {VERSION}" in phrase.tags
    )
    is_bare = PROJECT in phrase.tags and not any(word.is_telling for word in phrase.words)
    if is_bare and not phrase.has_class("it", "support", "work", "removed", "need", "on", "with", "affected"):
        has_cue = True
    return has_cue and VERSION in phrase.tags and not has_subject and not phrase.says("the_fix")


def _has_too_many_words(intent: Intent, phrase: Phrase) -> bool:
    """A release's date or the latest version has no topic, so words left over mean something else."""
    left_over = len(f"{intent.filter_words} {intent.unread_words}".split())
    if intent.type in (QuestionType.LIST, QuestionType.VULNERABLE, QuestionType.LINK):
        asks_for_list = intent.kinds or intent.until or phrase.has_class(*_LIST_CLASSES)
        has_name = any(word.is_name for word in phrase.words)
        if intent.unread_words and has_name and not asks_for_list:
            return True
        is_open_ended = intent.type is QuestionType.LIST and not (intent.has_span or intent.is_upgrade)
        if is_open_ended and not (asks_for_list or intent.filter_words or phrase.has_class("list")):
            return True
        if is_open_ended and len(intent.unread_words.split()) > (0 if intent.filter_words else 1):
            return True
        return left_over > (_MOST_LEFT_OVER if asks_for_list and (intent.until or not intent.is_guess) else 2)
    return left_over > (0 if intent.is_guess or intent.type is QuestionType.FIRST else 1)


def _read_one_change(question: str, slots: Slots, label: Label, index: Index) -> Intent:
    month = slots.period.month if slots.period and label in (Label.HAS, Label.AFFECTED) else None
    phrase = slots.timeless if month else slots.phrase
    search = read_search(phrase, label, slots.refs)
    if month and not search.user_version:  # "was it fixed by August 2031?"
        search = replace(search, user_version=month)
    return with_exact_things(search, phrase, question, index)


def _with_held_versions(intent: Intent, directory: ProjectRegistry, index: Index) -> Intent:
    if not intent.projects:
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
