"""Follow-up questions: "is that in 2.6?", "and for jax?"."""

import datetime as dt
import json
from dataclasses import dataclass, replace

from knowledge.questions.date_ranges import find_period
from knowledge.questions.intent import UNRELEASED, Intent, QuestionType
from knowledge.questions.serialization import intent_from, to_data
from knowledge.questions.tokens import Phrase
from knowledge.text.vocabulary import word_groups
from knowledge.types import Answer, Kind, Release, Verdict

_SPAN = ("version", "since", "until", "before", "newest", "period")
# What relbot 0.1 called an intent's fields, in the contexts that it stored.
_OLD_NAMES = {
    "shape": "type",
    "stranger": "unknown_project",
    "has": "user_version",
    "wanted": "expected_kind",
    "narrowing": "filter_words",
}


@dataclass(frozen=True, slots=True)
class Turn:
    """What is remembered of the last question and its answer."""

    intent: Intent
    version: str | None = None
    component: str | None = None


def remember(intent: Intent, answer: Answer) -> str:
    is_settled = answer.verdict is not Verdict.MAYBE and len({r.project for r in answer.releases}) == 1
    release = answer.releases[0] if is_settled else None
    if release and not intent.projects:
        intent = replace(intent, projects=(release.project,))
    component = answer.quotes[0].entry.component if answer.quotes else None
    return json.dumps([to_data(intent), release and release.version, component], separators=(",", ":"))


def context_of(release: Release) -> str:
    """A context in which "this one" means that release, as it does under its announcement."""
    intent = Intent(QuestionType.LIST, (release.project,), version=release.version or UNRELEASED)
    return json.dumps([to_data(intent), release.version, None], separators=(",", ":"))


def recall(context: str, today: dt.date) -> Turn | None:
    """None for no context, or one that this release cannot read: the question then stands alone."""
    try:
        stored, version, component = json.loads(context)
        fields = {_OLD_NAMES.get(name, name): value for name, value in stored.items()}
        if isinstance(fields.get("period"), str):  # relbot 0.1 stored its words
            fields["period"] = to_data(find_period(fields["period"], today)[0])
        return Turn(intent_from(fields), version and str(version), component and str(component))
    except (ValueError, TypeError, AttributeError, RecursionError):
        return None


def follow(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    """The question with whatever it leaves unsaid taken from the last one."""
    before = last.intent
    continues, subject = phrase.says("continues"), _new_subject(now)
    if QuestionType.PROJECTS in (now.type, before.type) or now.unknown_project or (subject and not continues):
        return _narrowed_further(phrase, now, last)
    if last.version and not continues and _asks_its_date(phrase, now):
        return Intent(QuestionType.DATE, now.projects or before.projects[:1], version=last.version)
    if before.type is QuestionType.SEARCH and _keeps_searching(phrase, now):
        version = now.user_version or now.version or now.seen_in
        return _follow_search(phrase, replace(now, user_version=version, subject=subject), last)
    if continues and before.type is not QuestionType.SEARCH:
        return _follow_overview(replace(now, filter_words=now.filter_words or subject), before)
    return _in_same_place(phrase, now, last)


def _new_subject(intent: Intent) -> str:
    if intent.type is not QuestionType.SEARCH:
        return intent.filter_words
    cues = {"same", "only"}.union(*word_groups("verbs").values())
    return " ".join([*(word for word in intent.subject.split() if word.lower() not in cues), *intent.refs])


def _narrowed_further(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    """A new subject stands alone, unless it narrows a list: "any jax fixes in it?"."""
    return (
        _in_same_place(phrase, now, last)
        if now.type is QuestionType.LIST and not now.unknown_project
        else now
    )


def _asks_its_date(phrase: Phrase, now: Intent) -> bool:
    return phrase.says("points_back") and phrase.says("asks_date") and not (now.has_span or now.expected_kind)


def _keeps_searching(phrase: Phrase, now: Intent) -> bool:
    if now.type not in (QuestionType.SEARCH, QuestionType.LIST, QuestionType.LATEST):
        return False
    if now.type is QuestionType.LIST and (
        phrase.says("opens_a_list") or (now.period and not now.user_version)
    ):
        return False
    return bool(now.user_version) or phrase.says("continues") or phrase.says("points_back")


def _follow_search(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    before = last.intent
    projects = now.projects or before.projects[:1]
    swaps_component = bool(last.component) and " " not in now.subject
    if now.subject and not phrase.says("narrows") and not swaps_component:  # "and the door sensor?"
        return replace(
            now,
            type=QuestionType.SEARCH,
            projects=projects,
            expected_kind=now.expected_kind or before.expected_kind,
            filter_words="",
        )
    left_behind = (last.component or "").lower().split("/") if now.subject else []
    subject = " ".join(word for word in before.subject.split() if word.lower() not in left_behind)
    return replace(
        before,
        projects=projects,
        subject=subject or before.subject,
        # The verb of "did it ship in 2.6?" says nothing of the change's kind.
        expected_kind=before.expected_kind
        if now.user_version and now.expected_kind is Kind.ADDED
        else now.expected_kind or before.expected_kind,
        user_version=now.user_version or (before.user_version if now.subject else None),
        filter_words=now.subject or ("" if now.projects else before.filter_words),
    )


def _follow_overview(now: Intent, before: Intent) -> Intent:
    moved = bool(now.projects) and now.projects[:1] != before.projects[:1]
    # A period suits any project, but a version is one project's own.
    span = now if now.has_span or (moved and not before.period) else before
    keeps_type = before.type is QuestionType.LIST or not (now.kinds or now.filter_words)
    return replace(
        _with_span_of(span, before),
        type=before.type if keeps_type else QuestionType.LIST,
        projects=now.projects or before.projects,
        kinds=now.kinds or before.kinds,
        filter_words=now.filter_words or ("" if moved else before.filter_words),
        subject="",
    )


def _in_same_place(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    """A whole question that names no project is about the last one's, and maybe its releases too."""
    before = last.intent
    if now.projects or (now.period and not phrase.says("points_back")):
        return now
    if now.type is QuestionType.LIST and not now.has_span:
        span = before if before.type is QuestionType.LIST else Intent(QuestionType.LIST, version=last.version)
        now = _with_span_of(span, now)
    return replace(now, projects=before.projects[:1])


def _with_span_of(source: Intent, intent: Intent) -> Intent:
    return replace(intent, **{name: getattr(source, name) for name in _SPAN})
