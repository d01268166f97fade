"""Commits in lists, announcements and watches. They stand in for missing notes, and never add to notes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from knowledge import versions
from knowledge.evidence.git import limits
from knowledge.findings import Doubt, Why
from knowledge.history.cleaning import is_housekeeping, without_steps
from knowledge.history.commit_entries import entry_of
from knowledge.history.commit_search import having_words
from knowledge.history.lookup import MOST_CHANGES, changes_between, look_up
from knowledge.history.placement import Placement
from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.history.tracing import TracedChange
from knowledge.index import Index
from knowledge.query import UNRELEASED, Changes, OneThing, View
from knowledge.questions.refs import own_ref
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import BREAKS, Entry, Kind, Quote, Release

# A commit seldom says that it is one of these, so a list of them from commits is never complete.
_RISKS = frozenset({Kind.SECURITY, *BREAKS, Kind.DEPRECATED, Kind.KNOWN_ISSUE})
_NEW = (Kind.ADDED, Kind.PERFORMANCE, Kind.CHANGED)
_LESSER = lazy_regex(r"(?i)\b(?:fix|bug|revert|refactor|clean|tutorial|example|doc|readme|work ?around)")
_FEW = 12
_HIGHLIGHTS = 6


def stand_ins(index: Index, release: Release) -> list[Quote]:
    """The commits of a release that has no notes. None in a monorepo, where most are other packages'."""
    history = _history_of(index, release)
    if not history or history.row.is_monorepo or not release.version:
        return []
    return _summed_up(history, release, _changes_of(history, release))


def commit_mentions(context: Context, query: OneThing, release_id: int) -> list[Quote]:
    """The changes of one release that a watch is waiting for, where its notes did not match."""
    release = context.index.catalog.releases([release_id]).get(release_id)
    history = release and _history_of(context.index, release)
    if not release or not history or not (tag := history.tag(release.version)):
        return []
    subject, previous = query.subject, history.previous(tag)
    if query.projects and (release.project not in query.projects or not (subject.refs or subject.words)):
        return []
    if subject.refs:
        refs = filter(None, (own_ref(ref, history.project, context.directory) for ref in subject.refs))
        cited = [change for ref in refs if (found := look_up(history, ref)) for change in found.changes]
        changes = [change for change in cited if _is_between(change, previous, tag)]
    elif history.row.is_monorepo:
        return []
    else:
        changes = changes_between(history, previous, tag, having_words(context.index, subject.words))
    described = [(Placement(history, change).described, change.commit) for change in changes]
    return [q if q and q.release == release else Quote(release, entry_of(history, c)) for q, c in described]


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    """The commits of the releases that have no notes, and what an upgrade would lose."""
    releases = list(covered.releases)
    if query.span.version == UNRELEASED and covered.project and not releases:
        releases = [Release(0, covered.project.name, None)]
    projects = map(context.directory.find, dict.fromkeys(release.project for release in releases))
    commits: dict[tuple[str, Entry], Quote] = {}
    for history in (each for each in histories_of(context.index, projects) if not each.row.is_monorepo):
        listed = _listed(history, query.topic, covered.since, releases, MOST_CHANGES - len(commits))
        for quote in listed:
            commits.setdefault((history.project.name, quote.entry), quote)
        yield from limits(history) if listed else ()
        if covered.since and query.view is not View.DOWNGRADE:
            yield from _losses(history, covered.since, releases[0])
    yield from commits.values()
    yield from Why.TOO_MANY_COMMITS.when(len(commits) >= MOST_CHANGES, f"{MOST_CHANGES:,}")
    yield from Why.FROM_COMMITS.when(commits and _RISKS.intersection(query.kinds))


def entry_in_short(history: StoredHistory, commit: Commit) -> Entry:
    return entry_of(history, replace(commit, body=without_steps(commit.body)))


def _is_between(change: TracedChange, start: Tag | None, end: Tag | None) -> bool:
    return not (start and change.present & start.place) and bool(not end or change.present & end.place)


def _losses(history: StoredHistory, since: str, target: Release) -> Iterator[Doubt]:
    """Fixes that a patch release was given, and the next line was cut without."""
    start, end = history.tag(since), history.tag(target.version)
    is_to_later_line = versions.line_of(since) < versions.line_of(target.version)
    if not (start and end and versions.is_patch(since) and is_to_later_line):
        return
    # What never reached the main branch was meant for its own line, or is there under another title.
    lost = [
        f"{change.commit.title} ({change.commit.ref or change.commit.short_hash})"
        for change in changes_between(history, end, start)
        if change.present & BRANCH
        and not change.revert(end.place)
        and not Placement(history, change).has(end)
    ]
    yield from Why.LOSES.when(lost, start.version, end.version, *lost)


def _history_of(index: Index, release: Release) -> StoredHistory | None:
    return next(iter(histories_of(index, [index.project(release.project)])), None)


def _without_notes(history: StoredHistory, releases: Sequence[Release]) -> list[Release]:
    """A pre-release goes with its final release, if that is listed too."""
    own = [release for release in releases if release.project == history.project.name]
    parts = {release: history.timeline.contained_in(release) for release in own}
    within = {part for contained in parts.values() for part in contained[1:]}
    written = history.index.catalog.ids_with_notes(history.project.id)
    return [r for r in own if r not in within and written.isdisjoint(part.id for part in parts[r])]


def _listed(
    history: StoredHistory, topic: str, since: str | None, releases: Sequence[Release], most: int
) -> list[Quote]:
    """Newest first. In a range, only the changes that its start lacks and its end has."""
    bare = _without_notes(history, releases)
    is_wanted = having_words(history.index, topic) if bare and topic else bool
    start, end = (history.tag(each) if since else None for each in (since, releases[0].version))
    quotes: list[Quote] = []
    for release in bare:
        if len(quotes) >= most:
            break
        changes = [each for each in _changes_of(history, release, is_wanted) if _is_between(each, start, end)]
        on_topic = (Quote(release, entry_of(history, change.commit)) for change in changes)
        quotes += on_topic if topic else _summed_up(history, release, changes)
    return quotes[:most]


def _summed_up(history: StoredHistory, release: Release, changes: Sequence[TracedChange]) -> list[Quote]:
    """What users would notice. Of many, the weightiest go first, and the first new things are highlights."""
    commits = [change.commit for change in changes]
    commits = [commit for commit in commits if not is_housekeeping(commit.title)] or commits
    if len(commits) <= _FEW:
        return [Quote(release, entry_in_short(history, commit)) for commit in commits]
    # A feature takes many steps and much explaining, so the length of a description tells its weight.
    ranked = [entry_in_short(history, commit) for commit in sorted(commits, key=lambda each: -each.size)]
    new = [each for each in ranked if each.kind in _NEW and not _LESSER.search(each.text.partition("\n")[0])]
    top = new[:_HIGHLIGHTS] if any(commit.size for commit in commits) else []
    return [Quote(release, replace(entry, is_highlight=entry in top)) for entry in ranked]


def _changes_of(
    history: StoredHistory, release: Release, is_wanted: Callable[[Commit], bool] = bool
) -> list[TracedChange]:
    if not release.version:
        newest = next(filter(history.is_stable, reversed(history.tags)), None)
        return changes_between(history, newest, None, is_wanted) if newest else []
    tag = history.tag(release.version)
    return changes_between(history, history.previous(tag), tag, is_wanted) if tag else []
