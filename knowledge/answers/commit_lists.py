"""Commits in lists, announcements and watches. They stand in for missing notes, and never add to notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.answers.merged_change import history_remarks
from knowledge.classify import kinds_of
from knowledge.history.commit_search import having_words
from knowledge.history.entries import entry_of
from knowledge.history.lookup import look_up
from knowledge.history.placement import Placement
from knowledge.history.records import Commit
from knowledge.history.release_contents import MOST_CHANGES, changes_between
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.index import Index
from knowledge.questions.intent import UNRELEASED, Intent
from knowledge.questions.refs import own_ref
from knowledge.types import Answer, Kind, Quote, Release, Verdict

_ORDER = {kind: place for place, kind in enumerate(Kind)}
# A commit seldom says that it is one of these, so a list of them from commits is never complete.
_PRESSING = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)


def stand_ins(index: Index, release: Release) -> list[Quote]:
    """The commits of a release that has no notes. None in a monorepo, where most are other packages'."""
    history = _history_of(index, release)
    return _commits_of(history, release) if history and not history.row.is_monorepo else []


def commit_mentions(context: Context, intent: Intent, release_id: int) -> list[Quote]:
    """The changes of one release that a watch is waiting for, where its notes did not match."""
    release = context.index.catalog.releases([release_id]).get(release_id)
    history = release and _history_of(context.index, release)
    if not release or not history or not (tag := history.tag(release.version)):
        return []
    if intent.projects and (release.project not in intent.projects or not (intent.refs or intent.subject)):
        return []
    previous = history.previous(tag)
    if intent.refs:
        refs = filter(None, (own_ref(ref, history.project, context.directory) for ref in intent.refs))
        changes = [change for ref in refs if (found := look_up(history, ref)) for change in found.changes]
        changes = [
            c for c in changes if c.present & tag.place and not (previous and c.present & previous.place)
        ]
    elif history.row.is_monorepo:
        return []
    else:
        changes = changes_between(history, previous, tag, having_words(context.index, intent.subject))
    described = [(Placement(history, change).described, change.commit) for change in changes]
    return [
        quote if quote and quote.release == release else Quote(release, entry_of(history, commit))
        for quote, commit in described
    ]


def with_stand_ins(context: Context, intent: Intent, notes: Answer) -> Answer:
    """A list from the notes, with the commits of its releases that have none."""
    releases = list(notes.releases) if notes.is_listing else []
    if intent.version == UNRELEASED and intent.projects and not notes.quotes:
        releases = [Release(0, context.directory.find(intent.projects[0]).name, None)]
    projects = map(context.directory.find, dict.fromkeys(release.project for release in releases))
    histories = [each for each in histories_of(context.index, projects) if not each.row.is_monorepo]
    bare = [(history, release) for history in histories for release in _without_notes(history, releases)]
    is_wanted = having_words(context.index, intent.filter_words) if bare and intent.filter_words else bool
    quotes: dict[object, Quote] = {}
    for history, release in bare:
        if len(quotes) < MOST_CHANGES:
            found = _commits_of(history, release, is_wanted, intent, releases[0])
            quotes |= {(release.project, quote.entry): quote for quote in _of_kinds(intent, found)}
    if not quotes:
        return notes
    limits = [remark for history in histories for remark in history_remarks(history)]
    if len(quotes) >= MOST_CHANGES:
        limits.append(f"Only the newest {len(quotes):,} commits are listed")
    covered = list(dict.fromkeys(quote.release for quote in quotes.values()))
    is_whole = (
        len(bare) == len(covered)
        and not limits
        and all(any(release.project == h.project.name for h in histories) for release in releases)
    )
    answer = _added(notes, intent, list(quotes.values()), covered, is_whole)
    return replace(answer, is_listing=True, releases=tuple(releases), remarks=(*answer.remarks, *limits))


def _added(
    notes: Answer, intent: Intent, commits: list[Quote], covered: list[Release], is_whole: bool
) -> Answer:
    quotes = sorted([*notes.quotes, *commits], key=lambda quote: _ORDER[quote.entry.kind])
    is_report = intent.is_upgrade or notes.featured < len(notes.quotes)
    featured = (
        sum(quote.entry.kind in _PRESSING for quote in quotes)
        if is_report and not intent.kinds
        else len(quotes)
    )
    noun = (intent.kinds[0] if len(intent.kinds) == 1 else Kind.CHANGED).noun(len(commits))
    count = f"{len(commits):,} {noun}" + (f" for {intent.filter_words}" if intent.filter_words else "")
    where = f"{covered[0].project} {messages.versions_of(covered[::-1])}"
    if len({release.project for release in covered}) > 1:
        where = messages.series(release.title for release in covered)
    lack = f"which {'have' if covered[1:] else 'has'} no notes"
    is_cautious = (
        intent.is_upgrade or bool(intent.unread_words) or not set(intent.kinds).isdisjoint(_PRESSING)
    )
    warning = ("Commits seldom say that they break something or fix a vulnerability, so check for yourself",)
    if notes.quotes or len(covered) < len([release for release in notes.releases if not release.prerelease]):
        headline, verdict = (
            f"{notes.headline}. From the commit history: {count} in {where}, {lack}",
            notes.verdict,
        )
    elif covered[0].version:
        headline = f"{count} in {where}, {lack}. From the commit history"
        verdict = Verdict.ANSWER if is_whole else Verdict.MAYBE
    else:
        headline, verdict = (
            f"{count} in {covered[0].project} not released yet. From the commit history",
            Verdict.ANSWER,
        )
    return replace(
        notes,
        verdict=Verdict.MAYBE if is_cautious or verdict is Verdict.NONE else verdict,
        headline=headline,
        quotes=tuple(quotes),
        featured=featured or len(quotes) * (not notes.quotes),
        remarks=(*warning * is_cautious, *notes.remarks),
    )


def _history_of(index: Index, release: Release) -> StoredHistory | None:
    return next(iter(histories_of(index, [index.projects.directory().find(release.project)])), None)


def _without_notes(history: StoredHistory, releases: Sequence[Release]) -> list[Release]:
    """A pre-release goes with its final release, if that is listed too."""
    own = [release for release in releases if release.project == history.project.name]
    parts = {release: history.timeline.contained_in(release) for release in own}
    within = {part for contained in parts.values() for part in contained[1:]}
    written = history.index.catalog.ids_with_notes(history.project.id)
    return [r for r in own if r not in within and written.isdisjoint(part.id for part in parts[r])]


def _commits_of(
    history: StoredHistory,
    release: Release,
    is_wanted: Callable[[Commit], bool] = bool,
    intent: Intent | None = None,
    newest: Release | None = None,
) -> list[Quote]:
    """In a range, only those that its start lacks and its end has."""
    if not release.version:
        older = next(filter(history.is_stable, reversed(history.tags)), None)
        changes = changes_between(history, older, None, is_wanted) if older else []
    elif tag := history.tag(release.version):
        changes = changes_between(history, history.previous(tag), tag, is_wanted)
    else:
        return []
    if intent and intent.since and newest and not intent.includes_since:
        start, end = history.tag(intent.since), history.tag(newest.version)
        changes = [
            c
            for c in changes
            if not (start and c.present & start.place) and (not end or c.present & end.place)
        ]
    return [Quote(release, entry_of(history, change.commit)) for change in changes]


def _of_kinds(intent: Intent, quotes: Sequence[Quote]) -> list[Quote]:
    kept = []
    for quote in quotes:
        kinds = [kind for kind in kinds_of(quote.entry) if kind in intent.kinds or not intent.kinds]
        if kinds and kinds[0] not in intent.without_kinds:
            kept.append(replace(quote, entry=replace(quote.entry, kind=kinds[0])))
    return kept
