"""Answering "is 2.6 vulnerable?": the security fixes made since, less those that its own line was given."""

from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.lists import all_clear, listing, topics
from knowledge.answers.lists.entry_list import NOT_A_DATABASE, and_maybe, quoted
from knowledge.answers.release_ranges import Span, entries_in, span_of
from knowledge.answers.which_project import one_project
from knowledge.classify import kinds_of
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.search.features import Candidate
from knowledge.timeline import Timeline
from knowledge.types import Answer, Kind, Release, Verdict

_SECURITY = (Kind.SECURITY,)


def answer(context: Context, intent: Intent) -> Answer | None:
    if not intent.user_version:
        return _without_a_version(context, intent)
    asked = None if intent.user_version == LATEST else intent.user_version
    project = one_project(context, replace(intent, since=asked))
    timeline = context.timeline(project)
    if not (latest := timeline.latest()):
        return Answer(context.question, Verdict.NONE, f"The notes of {project.name} name no release yet")
    version = _oldest_meant(asked, timeline) if asked else latest.version or ""
    span = span_of(context, Intent(QuestionType.LIST, (project.name,), since=version))
    # A fix that several lines list is credited to the oldest, which may be the asker's own.
    entries = entries_in(context.index, replace(span, releases=span.releases[::-1]))
    entries.sort(key=lambda candidate: -timeline.place(candidate.release))
    lacking = _security_fixes(entries)
    if intent.filter_words:  # a topic that fits none of them narrows nothing
        lacking = topics.about(context.index, intent.filter_words, lacking) or lacking
    title = f"{project.name} {version}"
    if not lacking:
        return _when_none(context, intent, span, title, entries, timeline.find(version), latest)
    fixed_in = sorted({candidate.release for candidate in lacking}, key=timeline.place)
    # Entries are counted, and not fixes: ripgrep 13.0.0 tells of one CVE three times.
    count = f"{len(lacking):,} {'entry' if len(lacking) == 1 else 'entries'}"
    lacks = f"It lacks the security fixes made in {messages.versions_of(fixed_in)}"
    reply = Answer(
        context.question,
        Verdict.ANSWER,
        f"{title} may be vulnerable. {lacks}: {count}",
        quoted(lacking),
        featured=len(lacking),
        is_listing=True,
        releases=tuple(reversed(fixed_in)),
        included=False,
        remarks=(
            *span.remarks,
            *span.gaps,
            "The notes seldom say which versions a flaw affects",
            NOT_A_DATABASE,
        ),
        choices=(choices.upgrade(version, latest),),
    )
    similar = [] if intent.filter_words else all_clear.lookalikes(_SECURITY, entries)
    return and_maybe(reply, similar)


def _without_a_version(context: Context, intent: Intent) -> Answer | None:
    if not intent.projects:
        headline = "Say which project and version, as in “is Widget 1.4 vulnerable?”"
        return Answer(context.question, Verdict.NONE, headline)
    reply = listing.answer(context, replace(intent, type=QuestionType.LIST, kinds=_SECURITY))
    if reply and reply.is_listing and (intent.about_us or not reply.quotes):
        headline = f"That depends on the version, and I do not know yours. {reply.headline}"
        return replace(reply, verdict=Verdict.MAYBE, headline=headline)
    if not reply or not reply.is_listing:
        return reply
    having = {quote.release for quote in reply.quotes}
    fixed_in = tuple(release for release in reply.releases if release in having)
    return replace(reply, headline=f"{reply.headline}, the last in {fixed_in[0].version}", releases=fixed_in)


def _oldest_meant(version: str, timeline: Timeline) -> str:
    """Of a series such as 2.x, the asker may have any."""
    series = [r for r in timeline.series(version) if not r.prerelease] if version.endswith(".x") else []
    return (series[0].version or version) if series else version


def _security_fixes(entries: list[Candidate]) -> list[Candidate]:
    return [candidate for candidate in entries if Kind.SECURITY in kinds_of(candidate.stored.entry)]


def _own_fixes(
    context: Context, intent: Intent, release: Release | None, timeline: Timeline
) -> list[Candidate]:
    """The release's own security fixes, where "CVEs in 2.6" may have asked for them."""
    if intent.asks is Asks.WHETHER or not release:
        return []
    return _security_fixes(entries_in(context.index, Span(tuple(timeline.contained_in(release)), "")))


def _when_none(
    context: Context,
    intent: Intent,
    span: Span,
    title: str,
    entries: list[Candidate],
    release: Release | None,
    latest: Release,
) -> Answer:
    timeline = context.timeline(context.directory.find(latest.project))
    start = max(timeline.place(latest), timeline.place(release) if release else 0)
    unshipped = _security_fixes(entries_in(context.index, Span(tuple(timeline.releases[:start:-1]), "")))
    similar = all_clear.lookalikes(_SECURITY, entries)
    doubts = all_clear.doubts(context, replace(intent, kinds=_SECURITY), span, similar)
    if unshipped:
        doubts.append(f"they list {len(unshipped):,} that no stable release has yet")
    own = _own_fixes(context, intent, release, timeline)
    if own:
        doubts.append(f"it has {len(own):,} of its own, if those are what you mean")
    claim = f"The notes list no security fix that {title} lacks"
    if release == latest:
        claim = f"{title} is the latest release that I hold, and the notes list no security fix after it"
    quotes = quoted([*unshipped, *similar, *own])
    return Answer(
        context.question,
        Verdict.MAYBE if doubts else Verdict.ANSWER,
        f"{claim}, but {doubts[0]}" if doubts else claim,
        quotes,
        featured=len(quotes),
        is_listing=True,
        releases=(release,) if release else span.releases,
        included=None if doubts else True,
        remarks=(*map(messages.sentence, doubts[1:]), *span.remarks, NOT_A_DATABASE),
    )
