"""Which releases a question covers: one version, a range of them, or a period."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import choices, messages, monthly_summaries, which_project
from knowledge.answers.context import CannotAnswerError, Context
from knowledge.answers.coverage import backport_test, skipped_versions, without_notes
from knowledge.index import Index
from knowledge.lifecycle.backports import could_exist
from knowledge.questions.intent import UNRELEASED, Intent, Period
from knowledge.search.features import Candidate
from knowledge.timeline import Timeline
from knowledge.types import Answer, Release, Verdict
from knowledge.versions import is_patch, line_of

_MOST_RELEASES = 1000


@dataclass(frozen=True, slots=True)
class Span:
    releases: tuple[Release, ...]  # newest first
    label: str  # "in Widget 1.4": it reads in a headline, and can be asked again
    is_range: bool = False
    dateline: str | None = None
    remarks: tuple[str, ...] = ()
    already_had: tuple[Release, ...] = ()  # patch releases up to the start, whose backports are no news
    gaps: tuple[str, ...] = ()  # what it should cover, and the notes held do not


class UnknownVersionError(Exception):
    def __init__(self, version: str) -> None:
        self.version = version


def named_release(version: str, timeline: Timeline) -> Release:
    """The release of that version or, for a series or a number that only begins versions, its first."""
    if release := timeline.find(version.removesuffix(".x")):
        return release
    is_partial = len(versions.numbers(version)) < 3 and not versions.is_prerelease(version)
    if is_partial and (series := timeline.series(version)):
        return next((release for release in series if not release.prerelease), series[0])
    raise UnknownVersionError(version)


def span_of(context: Context, intent: Intent) -> Span:
    """The releases that the question names; if it names none, all of the project's."""
    span = _in_period(context, intent, intent.period) if intent.period else _by_version(context, intent)
    if len(span.releases) > _MOST_RELEASES:
        cut = f"I list only the newest {_MOST_RELEASES:,} of {len(span.releases):,} releases"
        span = replace(span, releases=span.releases[:_MOST_RELEASES], gaps=(*span.gaps, cut))
    return replace(span, gaps=(*span.gaps, *without_notes(context, span.releases)))


def entries_in(index: Index, span: Span, ids: Collection[int] | None = None) -> list[Candidate]:
    """Newest first, without the backports that the asker has already."""
    had = [stored.entry for stored in index.catalog.entries_of(release.id for release in span.already_had)]
    is_had = backport_test(had)
    distinct = index.catalog.distinct_entries(span.releases, ids)
    return [Candidate(stored, release) for release, stored in distinct if not is_had(stored.entry)]


def _by_version(context: Context, intent: Intent) -> Span:
    project = which_project.one_project(context, intent)
    timeline = context.timeline(project)
    try:
        return _in_project(intent, project.name, timeline)
    except UnknownVersionError as unknown:
        reply = unknown_version(context, project.name, unknown.version, timeline)
        raise CannotAnswerError(None if intent.filter_words and intent.is_guess else reply) from None


def unknown_version(context: Context, name: str, version: str, timeline: Timeline) -> Answer:
    nearest = messages.nearest(version.removesuffix(".x"), timeline)
    hint = f". Nearest: {messages.versions_of(nearest)}" if nearest else ""
    headline = f"I hold no notes for {name} {version}{hint}"
    is_ahead = timeline.position(version.removesuffix(".x")) > len(timeline.released) - 1
    offers = tuple(map(choices.whats_new, nearest))
    return Answer(context.question, Verdict.NONE, headline, choices=offers, awaited=is_ahead)


def _in_period(context: Context, intent: Intent, period: Period) -> Span:
    catalog = context.index.catalog
    named = which_project.named_projects(context, intent)
    projects = named or context.directory.projects
    names = {project.name for project in projects}
    dated = [r for r in catalog.releases_dated(period.first, period.last) if r.project in names and r.is_out]
    if not dated and named:
        dated = monthly_summaries.last_such_month(period, context.timeline(named[0]))
    label = f"in {messages.series(p.name for p in named)} {period.label}" if named else period.label
    undated = catalog.count_undated(project.id for project in projects)
    left_out = f"I left out {messages.counted(undated, 'release')} for which the notes give no date"
    remarks: tuple[str, ...] = (left_out,) if undated else ()
    if not dated:
        remarks += (f"I hold: {messages.held(catalog, projects)}",)
        is_dateless = len(named) == 1 and not any(
            release.date for release in context.timeline(named[0]).released
        )
        headline = (
            f"The notes of {named[0].name} give no dates"
            if is_dateless and undated
            else f"I hold no release {label}"
        )
        reply = Answer(context.question, Verdict.NONE, headline, remarks=remarks)
        raise CannotAnswerError(None if intent.filter_words and intent.is_guess else reply)
    held = messages.versions_of(dated) if len(named) == 1 else messages.series(r.title for r in dated)
    return Span(tuple(dated), label, remarks=(f"From {held}",), gaps=remarks)


def _in_project(intent: Intent, name: str, timeline: Timeline) -> Span:
    if intent.since and intent.includes_since:
        return _through(intent.since, intent.until or intent.since, name, timeline)
    if intent.since:
        return _between(intent.since, intent.until, name, timeline)
    if intent.before:
        end = timeline.position(intent.before.removesuffix(".x"))
        earlier = [release for release in timeline.released if timeline.place(release) < end]
        return _several(earlier, f"in {name} before {intent.before}")
    if intent.version:
        return _named(intent.version, name, timeline)
    if intent.newest > 1:
        return _several(
            timeline.released[-intent.newest :], f"in the last {intent.newest} releases of {name}"
        )
    if intent.newest and (latest := timeline.latest()):
        return _one(latest, timeline)
    return _several(timeline.released or timeline.releases, f"in {name}")


def _named(version: str, name: str, timeline: Timeline) -> Span:
    if version == UNRELEASED:
        return _several(timeline.releases[len(timeline.released) :], f"in {name} not released yet")
    release = named_release(version, timeline)
    if version.endswith(".x") and len(series := timeline.series(version)) > 1:
        return _several(series, f"in {name} {version}")
    return _one(release, timeline)


def _several(oldest_first: list[Release], label: str) -> Span:
    return Span(tuple(reversed(oldest_first)), label)


def _one(release: Release, timeline: Timeline) -> Span:
    """A release, with the pre-releases that led to it: many projects do not repeat their notes."""
    trials = timeline.contained_in(release)[:0:-1]
    remarks = messages.release_remarks(release, timeline)
    if trials:
        remarks.append(f"With the notes of {messages.versions_of(trials)}")
    label = f"planned for {release.title}" if release.planned else f"in {release.title}"
    return Span((release, *trials[::-1]), label, dateline=release.when, remarks=tuple(remarks))


def _through(first: str, last: str, name: str, timeline: Timeline) -> Span:
    """Both versions, and those between them."""
    first, last = sorted((first, last), key=lambda version: _end(version, timeline))
    start, rest = _named(first, name, timeline), _between(first, last, name, timeline)
    return replace(
        rest,
        releases=(*rest.releases, *start.releases),
        label=f"in {name} {first} through {last}",
        is_range=False,
    )


def _between(since: str, until: str | None, name: str, timeline: Timeline) -> Span:
    latest = timeline.latest()
    if not latest:
        raise UnknownVersionError(since)
    if until:
        since, until = sorted((since, until), key=lambda version: _end(version, timeline))
    last = until or latest.version or ""
    low, high = _end(since, timeline), _end(last, timeline)
    newest = len(timeline.released) - 1
    if low > newest:
        raise UnknownVersionError(since)
    if high < 0 or not could_exist(last.removesuffix(".x"), timeline):
        raise UnknownVersionError(last)
    target = timeline.released[min(int(high), newest)]
    covered = [r for r in timeline.released[int(low + 1) : int(high) + 1] if not _is_late_backport(r, target)]
    remarks, gaps = messages.release_remarks(target, timeline), []
    if low < 0:
        gaps.append(f"I hold no notes before {timeline.released[0].version}")
    elif low % 1:
        remarks.insert(0, f"I hold no notes for {since} itself")
    if (planned := timeline.find(last)) and planned.planned:
        covered += [
            r for r in timeline.releases if r.planned and timeline.place(r) <= timeline.place(planned)
        ]
        gaps.append(f"{last} is not released yet, so its notes may change")
    elif high > newest:
        gaps.append(
            f"I hold no notes after {target.version}, so the rest of the way to {last} is not covered"
        )
        last = (covered and target.version) or last
    elif high % 1:
        gaps.append(f"I hold no notes for {last} itself")
    if low >= 0:
        gaps += skipped_versions(since, covered, timeline)
    own_line = timeline.on_line(line_of(since))
    return Span(
        tuple(reversed(covered)),
        f"in {name} from {since} to {last}" if covered or until else f"in {name} since {since}",
        is_range=True,
        remarks=tuple(remarks),
        already_had=tuple(r for r in own_line if is_patch(r.version) and timeline.place(r) <= low),
        gaps=tuple(gaps),
    )


def _end(version: str, timeline: Timeline) -> float:
    if version.endswith(".x") and (series := timeline.series(version)):
        return timeline.place(series[-1])
    return timeline.position(version.removesuffix(".x"))


def _is_late_backport(release: Release, target: Release) -> bool:
    """An older line's patch that came out after the target cannot be in it."""
    is_later = bool(release.date and target.date and release.date > target.date)
    return is_later and is_patch(release.version) and line_of(release.version) != line_of(target.version)
