"""Follow-up questions: "is that in 2.6?", "and for jax?"."""

from dataclasses import dataclass, replace

import msgspec

from knowledge.query import (
    UNRELEASED,
    Asks,
    Changes,
    Chat,
    Exposure,
    Fact,
    Form,
    OneThing,
    Query,
    Releases,
    Span,
    View,
    WhatToUpgrade,
)
from knowledge.questions import lexicon, stored
from knowledge.questions.tokens import Phrase
from knowledge.types import Kind, Release
from knowledge.versions import line_of


@dataclass(frozen=True, slots=True)
class Turn:
    """What is remembered of the last question and its answer."""

    query: Query
    version: str | None = None  # of the release that the answer named
    component: str | None = None  # of its entry

    def __str__(self) -> str:
        return msgspec.json.encode([stored.encode(self.query), self.version, self.component]).decode()

    @classmethod
    def recall(cls, context: str) -> "Turn | None":
        """None for no context, or one that this release cannot read: the question then stands alone."""
        try:
            query, version, component = msgspec.json.decode(context, type=tuple[str, str | None, str | None])
        except (msgspec.MsgspecError, UnicodeError):
            return None
        return cls(read, version, component) if (read := stored.decode(query)) else None

    @classmethod
    def announcing(cls, release: Release) -> "Turn":
        """Under a release's announcement, "this one" means that release."""
        listing = Changes(projects=(release.project,), span=Span(release.version or UNRELEASED))
        return cls(listing, release.version)


def follow(phrase: Phrase, now: Query, last: Turn) -> Query:
    """The question with whatever it leaves unsaid taken from the last one."""
    before = last.query
    continues, subject = phrase.says("continues"), _new_subject(now)
    is_apart = any(isinstance(each, Chat | WhatToUpgrade) for each in (now, before))
    if is_apart or now.unknown_project or _is_about_all_we_use(phrase, now):
        return now
    if isinstance(before, OneThing) and (again := _asked_again(phrase, now, before, subject)):
        return again
    if subject and not continues:
        return _with_new_subject(phrase, now, last)
    if isinstance(now, OneThing) and now.is_about_fault and not (subject or isinstance(before, OneThing)):
        now = Exposure(projects=now.projects, about_us=now.about_us, at=now.at)  # "are we affected?"
        return _in_same_place(phrase, now, last)
    if last.version and not continues and _asks_its_date(phrase, now):
        return Releases(projects=now.projects or before.projects[:1], fact=Fact.DATE, span=Span(last.version))
    if isinstance(before, OneThing):
        if _keeps_searching(phrase, now):
            return _follow_search(phrase, now, subject, before, last.component)
    elif continues and isinstance(before, Changes | Exposure | Releases):
        return _follow_releases(phrase, now, subject, before)
    elif continues:
        return replace(before, projects=now.projects or before.projects, unread=now.unread)
    return _in_same_place(phrase, now, last)


def span_of(query: Query) -> Span:
    return query.span if isinstance(query, Changes | Releases) else Span()


def at_of(query: Query) -> str | None:
    return query.at if isinstance(query, OneThing | Exposure | Releases) else None


def version_in(query: Query) -> str | None:
    """The one version of a question too short to say what it is for, as "and 2.6?" is."""
    return at_of(query) or span_of(query).version or (query.seen_in if isinstance(query, OneThing) else None)


def _is_about_all_we_use(phrase: Phrase, now: Query) -> bool:
    """Kept to the last question's project, "are we vulnerable?" would get a false all-clear."""
    if not now.about_us or isinstance(now, OneThing):
        return False
    if phrase.has_class("projects") or (phrase.has_class("any", "all") and phrase.has_class("use")):
        return True
    asks_if_affected = phrase.has_class("affected") and not phrase.says("flaws")
    is_check = isinstance(now, Exposure) or (isinstance(now, Releases) and now.fact is Fact.YANKED)
    return is_check and not (asks_if_affected or phrase.says("plainly_points_back"))


def _new_subject(query: Query) -> str:
    if isinstance(query, Changes):
        return query.topic or query.unread
    if not isinstance(query, OneThing):
        return query.topic if isinstance(query, Exposure) else ""
    words, frame = query.subject.words.split(), {*lexicon.frame_words(), "same", "pr", "commit"}
    is_frame_only = all(word.lower().strip("?,") in frame for word in words)
    kept = [] if is_frame_only else [word for word in words if word not in ("same", "only")]
    return " ".join([*kept, *query.subject.refs])


def _asked_again(phrase: Phrase, now: Query, before: OneThing, subject: str) -> OneThing | None:
    """The last question, for something else about the same thing."""
    unplaced = replace(before, at=None, about_us=False)
    if phrase.says("asks_which_ref") and not subject:
        return replace(unplaced, asks=Asks.REF)
    if phrase.says("asks_to_be_told") and not subject:
        return before  # whose answer offers to watch for it
    if before.subject.form is not Form.DESCRIBED and phrase.says("asks_last_that_does"):
        return replace(unplaced, projects=now.projects or before.projects, asks=Asks.LAST)
    return None


def _with_new_subject(phrase: Phrase, now: Query, last: Turn) -> Query:
    """A new subject stands alone, unless it narrows a list or points back: "is the door fix in this one?"."""
    projects = last.query.projects[:1]
    if isinstance(now, Changes):
        return _in_same_place(phrase, now, last)
    if not isinstance(now, OneThing) or now.projects:
        return now
    if now.subject.form is Form.PLATFORM and phrase.says("points_back"):
        meant = last.version if now.asks is not Asks.WHEN else None
        return replace(now, projects=projects, at=now.at or meant)
    if phrase.says("points_to_release"):
        return replace(now, projects=projects, at=now.at or last.version, asks=Asks.WHETHER)
    refs = now.subject.refs
    is_numbered = refs and all(ref[0] in "#!" for ref in refs)  # every project has a #12
    return replace(now, projects=projects) if is_numbered else now


def _asks_its_date(phrase: Phrase, now: Query) -> bool:
    has_verb = (isinstance(now, OneThing) and now.verb) or (isinstance(now, Changes) and now.kinds)
    is_bare = not (span_of(now) or at_of(now) or has_verb)
    return is_bare and phrase.says("points_back") and phrase.says("asks_date")


def _keeps_searching(phrase: Phrase, now: Query) -> bool:
    if isinstance(now, Changes):
        is_list = phrase.says("opens_a_list") or now.span.period or now.view in (View.UPGRADE, View.LINK)
        return phrase.says("continues") and not is_list
    is_latest = isinstance(now, Releases) and now.fact is Fact.LATEST
    return isinstance(now, OneThing) or (is_latest and phrase.says("continues"))


def _follow_search(
    phrase: Phrase, read: Query, words: str, before: OneThing, component: str | None
) -> OneThing:
    now = read if isinstance(read, OneThing) else (isinstance(read, Changes) and read.rival) or OneThing()
    old, at, projects = before.subject, version_in(read), read.projects or before.projects[:1]
    if at and not words and _is_platforms(at, before):
        words = old.words.replace(old.platform_version, at)
        subject = replace(old, platform_version=at, words=words, sentence=words, beside=())
        return replace(before, subject=subject)
    is_new_thing = now.subject.names or (now.subject.platform and old.form is Form.PLATFORM)
    if words and (is_new_thing or not (phrase.says("narrows") or (component and " " not in words))):
        return replace(  # "and the door sensor?", "what about Python 3.13?"
            now,
            projects=projects,
            subject=replace(now.subject, form=old.form if is_new_thing else Form.DESCRIBED, words=words),
            verb=now.verb or before.verb,
            at=at or before.at,
            asks=before.asks,
        )
    left_behind = (component or "").lower().split("/") if words else []
    kept = " ".join(word for word in old.words.split() if word.lower() not in left_behind)
    narrowing = words or ("" if read.projects else old.narrowing)
    # The verb of "did it ship in 2.6?" says nothing of the change's kind.
    is_verb_idle = not now.verb or (at and now.verb is Kind.ADDED)
    asker = now if isinstance(read, OneThing) and not phrase.says("continues") else before
    is_of_version = asker is before and (at or (now.about_us and now.asks is Asks.WHETHER))
    subject = replace(old, words=kept or old.words, narrowing=narrowing, beside=() if words else old.beside)
    return replace(
        before,
        projects=projects,
        about_us=read.about_us or (before.about_us and asker is before and not at),
        subject=subject,
        verb=before.verb if is_verb_idle else now.verb,
        at=at or (before.at if words else None),
        also_at=now.also_at,
        of_line=now.of_line,
        asks=Asks.WHETHER if is_of_version and asker.asks in (Asks.WHEN, Asks.REF) else asker.asks,
        is_about_fault=asker.is_about_fault,
        yes_means=asker.yes_means,
    )


def _is_platforms(version: str, before: OneThing) -> bool:
    """After "does kiln 2.6 support Python 3.8?", "and 3.9?" is Python's version, and "and 2.7?" is kiln's."""
    theirs = before.subject.platform_version
    return bool(theirs) and line_of(version, 1) == line_of(theirs, 1) != line_of(before.at, 1)


def _follow_releases(phrase: Phrase, now: Query, topic: str, before: Changes | Exposure | Releases) -> Query:
    is_moved = bool(now.projects) and now.projects[:1] != before.projects[:1]
    projects, version, old = now.projects or before.projects, version_in(now), span_of(before)
    kinds = now.kinds if isinstance(now, Changes) else (Kind.SECURITY,) if isinstance(now, Exposure) else ()
    if isinstance(before, Exposure) and not kinds:
        at = version or (None if is_moved else before.at)
        return replace(before, projects=projects, at=at, unread=topic or before.unread)
    span = Span(version) if version else span_of(now)
    if old.since and phrase.says("target_version") and not (span.since or now.projects):
        span = replace(old, until=version)  # "and to 2.7?"
    # A period suits any project, but a version is one project's own.
    span = span if span or (is_moved and not (old.period or old.newest)) else old
    if isinstance(before, Releases) and not (kinds or topic):
        return replace(before, projects=projects, span=span, at=None, unread=now.unread)
    listing = before if isinstance(before, Changes) else Changes(about_us=before.about_us)
    return replace(
        listing,
        projects=projects,
        span=span,
        kinds=kinds or listing.kinds,
        without_kinds=now.without_kinds if isinstance(now, Changes) else (),
        topic=topic or ("" if is_moved else listing.topic),
        unread="" if now.unread == topic else now.unread,
        rival=None,
    )


def _in_same_place(phrase: Phrase, now: Query, last: Turn) -> Query:
    """A whole question that names no project is about the last one's, and maybe its releases too."""
    before = last.query
    if now.projects or (span_of(now).period and not phrase.says("points_back")):
        return now
    if isinstance(now, Changes) and not now.span:
        if isinstance(before, Changes):
            now = replace(now, span=before.span)
        elif now.view is View.UPGRADE and at_of(before) and not isinstance(before, Releases):
            is_target = phrase.says("to_it")
            now = replace(now, span=Span(at_of(before)) if is_target else Span(since=at_of(before)))
        else:
            now = replace(now, span=Span(last.version))
    elif isinstance(now, Exposure) and not now.at and not now.about_us:
        now = replace(now, at=at_of(before) or last.version)
    elif isinstance(now, Releases) and now.fact is Fact.YANKED and phrase.says("points_back"):
        now = replace(now, span=now.span or Span(last.version))
    return replace(now, projects=before.projects[:1], about_us=now.about_us and not span_of(now).since)
