"""Commits in lists, announcements and watches. They stand in for missing notes, and never add to notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.commits.merged_change import history_remarks
from knowledge.answers.context import Context
from knowledge.classify import kinds_of
from knowledge.history.commit_entries import entry_of
from knowledge.history.commit_search import having_words
from knowledge.history.lookup import look_up
from knowledge.history.placement import Placement
from knowledge.history.records import Commit
from knowledge.history.release_contents import MOST_CHANGES, changes_between
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.history.tracing import TracedChange
from knowledge.index import Index
from knowledge.questions.intent import UNRELEASED, Intent
from knowledge.questions.refs import own_ref
from knowledge.types import Answer, Entry, Kind, Quote, Release, Verdict

_MOST_CHOICES = 5
_ORDER = {kind: place for place, kind in enumerate(Kind)}
# A commit seldom says that it is one of these, so a list of them from commits is never complete.
_RISKS = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)


def stand_ins(index: Index, release: Release) -> list[Quote]:
    """The commits of a release that has no notes. None in a monorepo, where most are other packages'."""
    history = _history_of(index, release)
    if not history or history.row.is_monorepo or not release.version:
        return []
    return [Quote(release, entry_of(history, change.commit)) for change in _changes_of(history, release)]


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
    commits: dict[tuple[str, Entry], Quote] = {}
    for history in histories:
        for quote in _listed(history, intent, releases, MOST_CHANGES - len(commits)):
            commits.setdefault((history.project.name, quote.entry), quote)
    if not commits:
        return notes
    remarks = [remark for history in histories for remark in history_remarks(history)]
    if len(commits) >= MOST_CHANGES:
        remarks.append(f"Only the newest {MOST_CHANGES:,} commits are listed")
    if _wants_risks(intent):
        remarks.append(
            "Few commits say that they break something or fix a vulnerability, so there may be more"
        )
    answer = _with_commits(notes, intent, sorted(commits.values(), key=_by_kind))
    verdict = Verdict.MAYBE if remarks or intent.unread_words else answer.verdict
    return replace(answer, verdict=verdict, releases=tuple(releases), remarks=(*remarks, *answer.remarks))


def _with_commits(notes: Answer, intent: Intent, commits: Sequence[Quote]) -> Answer:
    covered = list(dict.fromkeys(quote.release for quote in sorted(commits, key=lambda q: _place(notes, q))))
    summary = f"{_counted(intent, len(commits))} {_where(covered[::-1])}"
    is_whole = len(covered) >= sum(not release.prerelease for release in notes.releases)
    is_alone = is_whole and not notes.quotes and not _wants_risks(intent)
    is_report = not intent.kinds and (intent.is_upgrade or notes.featured < len(notes.quotes))
    shown = [quote for quote in commits if not is_report or quote.entry.kind in _RISKS]
    return replace(
        notes,
        verdict=Verdict.ANSWER if is_alone else notes.verdict,
        headline=f"{summary}. From the commit history"
        if is_alone
        else f"{notes.headline}. From the commit history: {summary}",
        quotes=(
            *sorted([*notes.quotes[: notes.featured], *shown], key=_by_kind),
            *notes.quotes[notes.featured :],
            *commits[len(shown) :],
        ),
        featured=notes.featured + len(shown),
        is_listing=True,
        choices=notes.choices + tuple(map(choices.whats_new, covered[:_MOST_CHOICES] if is_report else ())),
    )


def _counted(intent: Intent, count: int) -> str:
    nouns = [kind.noun(count) for kind in intent.kinds or [Kind.CHANGED]]
    noun = messages.series(nouns, "or")
    return f"{count:,} {noun}" + (f" for {intent.filter_words}" if intent.filter_words else "")


def _where(covered: Sequence[Release]) -> str:
    project = covered[0].project
    if not covered[0].version:
        return f"in {project} not released yet"
    is_one_project = all(release.project == project for release in covered)
    names = (
        f"{project} {messages.versions_of(covered)}"
        if is_one_project
        else messages.series(r.title for r in covered)
    )
    return f"in {names}, which {'have' if covered[1:] else 'has'} no notes"


def _place(notes: Answer, quote: Quote) -> int:
    return notes.releases.index(quote.release) if quote.release in notes.releases else 0


def _by_kind(quote: Quote) -> int:
    return _ORDER[quote.entry.kind]


def _wants_risks(intent: Intent) -> bool:
    return intent.is_upgrade or not set(intent.kinds).isdisjoint(_RISKS)


def _history_of(index: Index, release: Release) -> StoredHistory | None:
    return next(iter(histories_of(index, [index.projects.directory().find(release.project)])), None)


def _without_notes(history: StoredHistory, releases: Sequence[Release]) -> list[Release]:
    """A pre-release goes with its final release, if that is listed too."""
    own = [release for release in releases if release.project == history.project.name]
    parts = {release: history.timeline.contained_in(release) for release in own}
    within = {part for contained in parts.values() for part in contained[1:]}
    written = history.index.catalog.ids_with_notes(history.project.id)
    return [r for r in own if r not in within and written.isdisjoint(part.id for part in parts[r])]


def _listed(history: StoredHistory, intent: Intent, releases: Sequence[Release], most: int) -> list[Quote]:
    """Newest first. In a range, only the changes that its start lacks and its end has."""
    bare = _without_notes(history, releases)
    is_wanted = having_words(history.index, intent.filter_words) if bare and intent.filter_words else bool
    is_range = intent.since and not intent.includes_since
    start, end = (history.tag(v) if is_range else None for v in (intent.since, releases[0].version))
    quotes: list[Quote] = []
    for release in bare:
        if len(quotes) >= most:
            break
        for change in _changes_of(history, release, is_wanted):
            if not (start and change.present & start.place) and (not end or change.present & end.place):
                quotes += _of_kinds(intent, Quote(release, entry_of(history, change.commit)))
    return quotes[:most]


def _changes_of(
    history: StoredHistory, release: Release, is_wanted: Callable[[Commit], bool] = bool
) -> list[TracedChange]:
    if not release.version:
        newest = next(filter(history.is_stable, reversed(history.tags)), None)
        return changes_between(history, newest, None, is_wanted) if newest else []
    tag = history.tag(release.version)
    return changes_between(history, history.previous(tag), tag, is_wanted) if tag else []


def _of_kinds(intent: Intent, quote: Quote) -> list[Quote]:
    """The quote under its most pressing kind, if it is of a kind that is asked for."""
    main, *others = kinds = kinds_of(quote.entry)
    is_wanted = (
        set(kinds) & set(intent.kinds) if intent.kinds else set(kinds).isdisjoint(intent.without_kinds)
    )
    return (
        [replace(quote, entry=replace(quote.entry, kind=main, other_kinds=tuple(others)))]
        if is_wanted
        else []
    )
