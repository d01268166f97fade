"""Follow-up questions: "is that in 2.6?", "and for jax?"."""

import json
import re
from dataclasses import asdict, dataclass, replace

from knowledge.answers.intent import Intent, Shape
from knowledge.model import Answer, Kind, Verdict
from knowledge.vocabulary import word_groups

_CONTINUES = re.compile(r"\W*(?:and|what about|how about|same|only|just|or)\b", re.IGNORECASE)
_NARROWS = re.compile(r"\b(?:for|on|in|with|under|only|just)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\b(?:that|this|it|those|these|them)\b(?! (?:week|month|year))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Turn:
    """What is remembered of the last question and its answer."""

    intent: Intent
    version: str | None = None
    component: str | None = None


def remember(intent: Intent, answer: Answer) -> str:
    release = answer.releases[0] if answer.releases and answer.verdict is Verdict.ANSWER else None
    if release and not intent.projects and len({r.project for r in answer.releases}) == 1:
        intent = replace(intent, projects=(release.project,))
    component = answer.quotes[0].entry.component if answer.quotes else None
    defaults = asdict(Intent(Shape.SEARCH))
    fields = {
        name: value for name, value in asdict(intent).items() if value != defaults[name] or name == "shape"
    }
    return json.dumps(
        [fields, release and release.version, component], ensure_ascii=False, separators=(",", ":")
    )


def recall(context: str) -> Turn | None:
    """None for no context, or one that this release cannot read: the question then stands alone."""
    try:
        fields, version, component = json.loads(context)
        intent = Intent(**fields)
        intent = replace(
            intent,
            shape=Shape(intent.shape),
            projects=tuple(intent.projects),
            refs=tuple(intent.refs),
            wanted=intent.wanted and Kind(intent.wanted),
            kinds=tuple(map(Kind, intent.kinds)),
        )
    except (ValueError, TypeError):
        return None
    return Turn(intent, version, component)


def follow(question: str, now: Intent, last: Turn) -> Intent:
    """The question with whatever it leaves unsaid taken from the last one."""
    before = last.intent
    continues, points_back = bool(_CONTINUES.match(question)), bool(_POINTS_BACK.search(question))
    subject = _new_subject(now)
    if (
        now.shape is Shape.PROJECTS
        or before.shape is Shape.PROJECTS
        or now.stranger
        or (subject and not continues)
    ):
        return now
    projects = now.projects or before.projects[:1]
    version = now.has or now.version or now.seen_in
    if points_back and not version and last.version and not now.wanted and not continues:
        if re.search(r"\bwhen\b|\bdate\b", question, re.IGNORECASE):
            return Intent(Shape.DATE, projects, version=last.version)
    if before.shape is Shape.SEARCH and not now.period and (points_back or continues or now.has):
        if not (re.search(r"\bwhat(?! about)|\bany\b", question, re.IGNORECASE) and now.shape is Shape.LIST):
            return _follow_search(question, replace(now, has=version, subject=subject), last)
    if continues and before.shape is not Shape.SEARCH:
        return _follow_overview(replace(now, narrowing=now.narrowing or subject), before)
    if now.projects or (now.period and not points_back):
        return now
    if now.shape is Shape.LIST and not (version or now.since or now.period or now.wants_latest):
        span = before if before.shape is Shape.LIST else Intent(Shape.LIST, version=last.version)
        now = replace(now, version=span.version, since=span.since, until=span.until, period=span.period)
    return replace(now, projects=projects)


def _new_subject(intent: Intent) -> str:
    if intent.shape is not Shape.SEARCH:
        return intent.narrowing
    cues = {"same", "only"}.union(*word_groups("verbs").values())
    return " ".join([*(word for word in intent.subject.split() if word.lower() not in cues), *intent.refs])


def _follow_search(question: str, now: Intent, last: Turn) -> Intent:
    before = last.intent
    projects = now.projects or before.projects[:1]
    if now.subject and not _NARROWS.search(question) and not (last.component and " " not in now.subject):
        return replace(
            now, shape=Shape.SEARCH, projects=projects, wanted=now.wanted or before.wanted, narrowing=""
        )
    subject = before.subject
    if now.subject and last.component:
        subject = " ".join(
            word for word in subject.split() if word.lower() not in last.component.lower().split("/")
        )
    return replace(
        before,
        projects=projects,
        subject=subject or before.subject,
        wanted=before.wanted if now.has and now.wanted is Kind.ADDED else now.wanted or before.wanted,
        has=now.has or (before.has if now.subject else None),
        narrowing=now.subject or ("" if now.projects else before.narrowing),
    )


def _follow_overview(now: Intent, before: Intent) -> Intent:
    is_elsewhere = bool(now.projects) and now.projects[:1] != before.projects[:1]
    span = now if now.version or now.since or now.period or (is_elsewhere and not before.period) else before
    return replace(
        before,
        shape=Shape.LIST if now.kinds or now.narrowing else before.shape,
        projects=now.projects or before.projects,
        kinds=now.kinds or before.kinds,
        narrowing=now.narrowing or before.narrowing,
        subject="",
        version=span.version or (before.version if is_elsewhere and before.shape is Shape.DATE else None),
        since=span.since,
        until=span.until,
        period=span.period,
    )
