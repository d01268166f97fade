"""Follow-up questions: "is that in 2.6?", "and for jax?"."""

import datetime as dt
import json
from dataclasses import dataclass, replace

from knowledge.questions import lexicon
from knowledge.questions.date_ranges import find_period
from knowledge.questions.intent import UNRELEASED, Asks, Intent, QuestionType
from knowledge.questions.serialization import intent_from, to_data
from knowledge.questions.tokens import Phrase
from knowledge.types import Answer, Kind, Release, Verdict
from knowledge.versions import line_of

_SPAN = ("version", "since", "until", "includes_since", "before", "newest", "period")
_STANDING_ALONE = (
    QuestionType.PROJECTS,
    QuestionType.WHAT_TO_UPGRADE,
    QuestionType.THANKS,
    QuestionType.HELP,
)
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
    if now.type in _STANDING_ALONE or before.type in _STANDING_ALONE or now.unknown_project:
        return now
    if _is_about_all_we_use(phrase, now):
        return now
    if before.is_about_one_change and not subject and phrase.says("asks_to_be_told"):
        return before  # whose answer offers to watch for it
    if before.type in (QuestionType.API, QuestionType.SUPPORT) and phrase.says("asks_last_that_does"):
        projects = now.projects or before.projects
        return replace(before, projects=projects, asks=Asks.LAST, user_version=None, about_us=False)
    if subject and not continues:
        return _with_new_subject(phrase, now, last)
    if now.is_about_fault and not (subject or before.is_about_one_change):  # "are we affected?"
        now = replace(now, type=QuestionType.VULNERABLE, kinds=(Kind.SECURITY,), subject="", sentence="")
        return _in_same_place(phrase, now, last)
    if last.version and not continues and _asks_its_date(phrase, now):
        return Intent(QuestionType.DATE, now.projects or before.projects[:1], version=last.version)
    if before.is_about_one_change and _keeps_searching(phrase, now):
        version = now.user_version or now.version or now.seen_in
        return _follow_search(phrase, replace(now, user_version=version, subject=subject), last)
    if continues and before.since and phrase.says("target_version") and not (now.since or now.projects):
        return replace(before, until=now.version or now.user_version or now.seen_in)  # "and to 2.7?"
    if continues and not before.is_about_one_change:
        return _follow_releases(replace(now, filter_words=now.filter_words or subject), before)
    return _in_same_place(phrase, now, last)


def _is_about_all_we_use(phrase: Phrase, now: Intent) -> bool:
    """Kept to the last question's project, "are we vulnerable?" would get a false all-clear."""
    if not now.about_us or now.is_about_one_change:
        return False
    if phrase.has_class("projects") or (phrase.has_class("any", "all") and phrase.has_class("use")):
        return True
    asks_if_affected = phrase.has_class("affected") and not phrase.says("flaws")
    points_back = asks_if_affected or phrase.says("plainly_points_back")
    return now.type in (QuestionType.VULNERABLE, QuestionType.YANKED) and not points_back


def _new_subject(intent: Intent) -> str:
    if not intent.is_about_one_change:
        return intent.filter_words or (intent.unread_words if intent.type is QuestionType.LIST else "")
    words = intent.subject.split()
    is_frame_only = all(
        word.lower().strip("?,") in {*lexicon.frame_words(), "same", "pr", "commit"} for word in words
    )
    return " ".join(
        [*([] if is_frame_only else [w for w in words if w not in ("same", "only")]), *intent.refs]
    )


def _with_new_subject(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    """A new subject stands alone, unless it narrows a list or points back: "is the door fix in this one?"."""
    if now.type is QuestionType.LIST:
        return _in_same_place(phrase, now, last)
    if now.type is QuestionType.SUPPORT and phrase.says("points_back") and not now.projects:
        version = now.user_version or (last.version if now.asks is not Asks.WHEN else None)
        return replace(now, projects=last.intent.projects[:1], user_version=version)
    if now.is_about_one_change and phrase.says("points_to_release") and not now.projects:
        version = now.user_version or last.version
        return replace(now, projects=last.intent.projects[:1], user_version=version, asks=Asks.WHETHER)
    if now.refs and not now.projects and all(ref[0] in "#!" for ref in now.refs):  # every project has a #12
        return replace(now, projects=last.intent.projects[:1])
    return now


def _asks_its_date(phrase: Phrase, now: Intent) -> bool:
    is_open = not (now.has_span or now.expected_kind or now.user_version)
    return is_open and phrase.says("points_back") and phrase.says("asks_date")


def _keeps_searching(phrase: Phrase, now: Intent) -> bool:
    if now.is_about_one_change:
        return True
    if now.type is QuestionType.LIST and (phrase.says("opens_a_list") or now.period or now.is_upgrade):
        return False
    return now.type in (QuestionType.LIST, QuestionType.LATEST) and phrase.says("continues")


def _follow_search(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    before = last.intent
    projects = now.projects or before.projects[:1]
    if _is_another_platform_version(now, before):
        version = now.user_version or ""
        subject = before.subject.replace(before.platform_version, version)
        return replace(before, platform_version=version, subject=subject, sentence=subject)
    swaps_component = bool(last.component) and " " not in now.subject
    is_new_thing = now.names or (now.platform and before.type is QuestionType.SUPPORT)
    if now.subject and (is_new_thing or not (phrase.says("narrows") or swaps_component)):
        return replace(  # "and the door sensor?", "what about Python 3.13?"
            now,
            type=before.type if is_new_thing else QuestionType.SEARCH,
            projects=projects,
            expected_kind=now.expected_kind or before.expected_kind,
            user_version=now.user_version or before.user_version,
            asks=before.asks,
            filter_words="",
        )
    left_behind = (last.component or "").lower().split("/") if now.subject else []
    subject = " ".join(word for word in before.subject.split() if word.lower() not in left_behind)
    # The verb of "did it ship in 2.6?" says nothing of the change's kind.
    is_verb_idle = not now.expected_kind or (now.user_version and now.expected_kind is Kind.ADDED)
    asks_anew = now.is_about_one_change and not phrase.says("continues")
    return replace(
        before,
        projects=projects,
        about_us=now.about_us,
        subject=subject or before.subject,
        expected_kind=before.expected_kind if is_verb_idle else now.expected_kind,
        user_version=now.user_version or (before.user_version if now.subject else None),
        asks=now.asks
        if asks_anew
        else Asks.WHETHER
        if now.user_version and before.asks is Asks.WHEN
        else before.asks,
        is_about_fault=now.is_about_fault if asks_anew else before.is_about_fault,
        filter_words=now.subject or ("" if now.projects else before.filter_words),
    )


def _is_another_platform_version(now: Intent, before: Intent) -> bool:
    """After "does kiln 2.6 support Python 3.8?", "and 3.9?" is Python's version, and "and 2.7?" is kiln's."""
    if now.subject or not (now.user_version and before.platform_version):
        return False
    mine, theirs, new = (
        line_of(each, 1) for each in (before.user_version, before.platform_version, now.user_version)
    )
    return new == theirs != mine


def _follow_releases(now: Intent, before: Intent) -> Intent:
    moved = bool(now.projects) and now.projects[:1] != before.projects[:1]
    if version := now.user_version or now.seen_in:  # "and 2.6?"
        now = replace(now, version=version)
    projects = now.projects or before.projects
    if before.type is QuestionType.VULNERABLE and not now.kinds:
        return replace(
            before, projects=projects, user_version=now.version or (None if moved else before.user_version)
        )
    # A period suits any project, but a version is one project's own.
    span = now if now.has_span or (moved and not before.period) else before
    keeps_type = before.type is QuestionType.LIST or not (now.kinds or now.filter_words)
    return replace(
        _with_span_of(span, before),
        type=before.type if keeps_type else QuestionType.LIST,
        projects=projects,
        user_version=None,
        kinds=now.kinds or before.kinds,
        without_kinds=now.without_kinds,
        filter_words=now.filter_words or ("" if moved else before.filter_words),
        unread_words=now.unread_words,
        subject="",
    )


def _in_same_place(phrase: Phrase, now: Intent, last: Turn) -> Intent:
    """A whole question that names no project is about the last one's, and maybe its releases too."""
    before = last.intent
    if now.projects or (now.period and not phrase.says("points_back")):
        return now
    if now.type in (QuestionType.LIST, QuestionType.LINK) and not now.has_span:
        if before.type is QuestionType.LIST:
            now = _with_span_of(before, now)
        elif now.is_upgrade and before.user_version and before.type is not QuestionType.LATEST:
            now = replace(now, since=before.user_version)
        else:
            now = replace(now, version=last.version, since=None)
    elif now.type is QuestionType.VULNERABLE and not now.user_version and not now.about_us:
        now = replace(now, user_version=before.user_version or last.version)
    elif now.type is QuestionType.YANKED and phrase.says("points_back"):
        now = replace(now, version=now.version or last.version)
    return replace(now, projects=before.projects[:1], about_us=now.about_us and not now.since)


def _with_span_of(source: Intent, intent: Intent) -> Intent:
    return replace(intent, **{name: getattr(source, name) for name in _SPAN})
