"""Answering with a list: what is new in a release, a range of them, or a period."""

from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.lists import short_lists, topics
from knowledge.answers.lists.entry_list import EntryList
from knowledge.answers.lists.regressions import with_regressions
from knowledge.answers.release_ranges import Span, entries_in, span_of
from knowledge.classify import kinds_of
from knowledge.questions.intent import Asks, Intent, QuestionType
from knowledge.search.features import Candidate
from knowledge.types import Answer, Kind, Verdict

_MOST_READ_WHOLE = 5000  # entries; of a larger project, only those with a word of the topic are read
_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_RISKS = frozenset({Kind.SECURITY, Kind.BREAKING, Kind.REMOVED})


def answer(context: Context, intent: Intent) -> Answer | None:
    """None if the question's topic fits no entry, and so it may have been a search after all."""
    lacks_start = intent.is_upgrade and not intent.has_span
    if lacks_start or not (intent.has_span or intent.kinds or intent.filter_words):
        intent = replace(intent, newest=1)
    span = span_of(context, intent)
    if not intent.projects and not intent.period:
        intent = replace(intent, projects=tuple(release.project for release in span.releases[:1]))
    if not (reply := _about_topic(context, intent, span)):
        return None
    if lacks_start:
        headline = f"Which version are you on? Meanwhile, the latest release: {reply.headline}"
        return replace(reply, verdict=Verdict.MAYBE, headline=headline)
    if intent.asks is Asks.LAST and not intent.has_span:
        return _most_recent(context, intent, span, reply)
    if intent.kinds == (Kind.KNOWN_ISSUE,) and (regressed := with_regressions(context, intent, reply)):
        return regressed
    return _with_patch_releases(context, intent, span, reply) or _with_later_fixes(context, intent, reply)


def link(context: Context, intent: Intent) -> Answer | None:
    """The address of a release's notes or, where there is none, the notes themselves."""
    reply = answer(context, replace(intent, filter_words="", unread_words=""))
    if not reply or not reply.releases:
        return reply
    release = reply.releases[0]
    if release.url and not intent.since and not intent.period:
        headline, offers = f"The notes of {release.title} are at {release.url}", (choices.whats_new(release),)
        return replace(reply, verdict=Verdict.ANSWER, headline=headline, featured=0, choices=offers)
    note = "I hold no address for these notes, so here they are"
    if home := context.directory.find(release.project).project.url:
        note = f"{release.project} is at {home}"
    return replace(reply, remarks=(note, *reply.remarks))


def _about_topic(context: Context, intent: Intent, span: Span) -> Answer | None:
    entries = _entries(context, intent, span)
    if not (intent.filter_words or intent.is_upgrade) and topics.is_title(intent.unread_words, entries):
        intent = replace(intent, filter_words=intent.unread_words, unread_words="")
    whole = EntryList(context, replace(intent, filter_words=""), span, entries)
    if not (topic := intent.filter_words):
        return _shortened(whole)
    narrowed = EntryList(context, intent, span, topics.about(context.index, topic, entries))
    if narrowed.listed:
        return narrowed.answer()
    if intent.subject and (intent.is_guess or not intent.has_span):
        return None
    if not whole.listed:
        return whole.answer()
    # Only a component is filed so faithfully that its absence is news, and even it may be hit from outside.
    owners = context.index.catalog.projects_with_component(topic)
    if entries[0].stored.project_id in owners and _RISKS.isdisjoint(intent.kinds):
        return narrowed.answer()
    reply = _shortened(whole)
    headline = f"Nothing here names “{topic[:100]}”, so this is the whole list. {reply.headline}"
    return replace(reply, verdict=Verdict.MAYBE, headline=headline)


def _entries(context: Context, intent: Intent, span: Span) -> list[Candidate]:
    ids = None
    if intent.filter_words and intent.projects and not intent.has_span:
        project = context.directory.find(intent.projects[0])
        if project.size > _MOST_READ_WHOLE:
            ids = topics.ids_with_any_word(context.index, intent.filter_words, project.id)
    return entries_in(context.index, span, ids)


def _shortened(entries: EntryList) -> Answer:
    intent, is_long = entries.intent, len(entries.listed) > _LONGEST_PLAIN_RANGE
    if intent.kinds or intent.without_kinds or not entries.listed:
        return entries.answer()
    if entries.span.is_range and intent.is_downgrade:
        return short_lists.downgrade_report(entries)
    if entries.span.is_range and (intent.is_upgrade or intent.is_summary or is_long):
        return short_lists.upgrade_report(entries)
    return short_lists.summary(entries) if intent.is_summary else entries.answer()


def _most_recent(context: Context, intent: Intent, span: Span, reply: Answer) -> Answer | None:
    """For "when was the last security fix?": the newest release that has any."""
    having = {
        q.release
        for q in reply.quotes
        if q.entry.kind in intent.kinds or {*q.entry.other_kinds} & {*intent.kinds}
    }
    newest = next((release for release in span.releases if release in having), None)
    recent = newest and answer(context, replace(intent, version=newest.version))
    return replace(recent, headline=f"Most recently, {recent.headline}") if recent else reply


def _with_patch_releases(context: Context, intent: Intent, span: Span, reply: Answer) -> Answer | None:
    """A list of the security fixes "in 2.6" takes in those of 2.6.1, as does any that would be empty."""
    held = (span.releases[0].version or "") if intent.version and span.releases else ""
    leaves_out_patch = held.startswith(f"{intent.version}.") and (intent.version or "").count(".") == 1
    if not (leaves_out_patch and intent.kinds) or (reply.quotes and intent.kinds[0] is not Kind.SECURITY):
        return None
    wider = answer(context, replace(intent, version=f"{intent.version}.x"))
    return wider if wider and wider.featured > reply.featured else None


def _with_later_fixes(context: Context, intent: Intent, reply: Answer) -> Answer:
    """That a release has no security fixes of its own must not be taken to mean that it is safe."""
    release = reply.releases[0] if reply.releases else None
    if intent.kinds != (Kind.SECURITY,) or not (intent.version and release and release.is_out):
        return reply
    if intent.version.endswith(".x"):
        return reply
    later = span_of(context, Intent(QuestionType.LIST, intent.projects[:1], since=release.version))
    entries = entries_in(context.index, later)
    fixed_in = dict.fromkeys(
        c.release for c in reversed(entries) if Kind.SECURITY in kinds_of(c.stored.entry)
    )
    if not fixed_in:
        return reply
    exposure = Intent(QuestionType.VULNERABLE, intent.projects[:1], user_version=release.version)
    offer = choices.offer("Later security fixes", f"is {release.title} vulnerable?", exposure)
    lacks = f"{release.version} lacks the security fixes made in {messages.versions_of(fixed_in)}"
    reply = replace(reply, choices=(*reply.choices, offer))
    if reply.quotes:
        return replace(reply, remarks=(lacks, *reply.remarks))
    return replace(reply, headline=f"{reply.headline}. {lacks}")
