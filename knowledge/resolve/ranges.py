"""Which releases a question covers: one version, a range of them, or a period."""

import math
from collections.abc import Collection, Sequence

import msgspec

from knowledge import versions
from knowledge.findings import Doubt, Why
from knowledge.index import Index
from knowledge.query import UNRELEASED, Period, Query, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project
from knowledge.resolve.versions import as_held, is_series, named_release, position
from knowledge.search.features import Candidate
from knowledge.search.gains import entries_gained, patches_had, releases_between
from knowledge.store.projects import StoredProject
from knowledge.text.english import series
from knowledge.timeline import Timeline
from knowledge.types import Release

_MOST_RELEASES = 1000


class Range(msgspec.Struct, frozen=True):
    releases: Sequence[Release]  # newest first
    label: str  # "in Widget 1.4": it reads in a headline, and can be asked again
    project: StoredProject | None = None  # None for a period that covers several
    since: str | None = None  # where a move starts
    target: Release | None = None  # the one release, or the one that a move ends at
    already_had: Sequence[Release] = ()
    gaps: Sequence[Doubt] = ()  # what was asked for and is not among the releases held

    def entries(self, index: Index, ids: Collection[int] | None = None) -> list[Candidate]:
        """Newest first, without the backports that the asker has already."""
        return entries_gained(index.catalog, self.releases, self.already_had, ids)

    def entries_from_oldest(self, index: Index) -> list[Candidate]:
        """A change that several lines list is thus credited to the one nearest the asker."""
        return entries_gained(index.catalog, self.releases[::-1], self.already_had)

    def by_project(self, context: Context) -> list[tuple[StoredProject, Sequence[Release]]]:
        if self.project:
            return [(self.project, self.releases)]
        names = dict.fromkeys(release.project for release in self.releases)
        return [(context.directory.find(n), [r for r in self.releases if r.project == n]) for n in names]


def range_of(context: Context, query: Query, span: Span, topic: str = "") -> Range | Unresolved:
    """The releases that the question names; if it names none, all of the project's."""
    if span.period:
        # Beside a topic, the later names of projects only narrow.
        named = [context.directory.find(name) for name in query.projects[: 1 if topic else None]]
        found = _in_period(context, named, span.period)
    elif isinstance(project := one_project(context, query, span, topic), Unresolved):
        return project
    else:
        found = range_in(context, project, span)
    if isinstance(found, Unresolved) or len(found.releases) <= _MOST_RELEASES:
        return found
    cut = Doubt(Why.TOO_MANY_RELEASES, (f"{_MOST_RELEASES:,}", f"{len(found.releases):,}"))
    return msgspec.structs.replace(found, releases=found.releases[:_MOST_RELEASES], gaps=(*found.gaps, cut))


def range_in(context: Context, project: StoredProject, span: Span) -> Range | Unresolved:
    timeline, name = context.timeline(project), project.name
    if span.since and span.includes_since:
        return _through(span.since, span.until or span.since, project, timeline)
    if span.since:
        return _between(span.since, span.until, project, timeline)
    if span.version and span.version != UNRELEASED:
        return _named(span.version, project, timeline)
    if span.newest > 1 and not timeline.released:
        return Unresolved(Unresolved.Cause.NO_NOTES_YET, [project])
    if span.newest == 1 and not span.before and (latest := timeline.latest()):
        return _one(latest, project, timeline)
    if span.before:
        end = timeline.position(as_held(span.before, timeline).removesuffix(".x"))
        releases, label = timeline.released[: max(math.ceil(end), 0)], f"{name} before {span.before}"
    elif span.version:
        releases, label = timeline.releases[len(timeline.released) :], f"{name} not released yet"
    elif span.newest > 1:
        releases, label = timeline.released[-span.newest :], f"the last {span.newest} releases of {name}"
    else:
        releases, label = timeline.released or timeline.releases, name
    return Range(releases[::-1], f"in {label}", project)


def _in_period(context: Context, named: list[StoredProject], period: Period) -> Range | Unresolved:
    catalog, projects = context.index.catalog, named or context.directory.projects
    names = {project.name for project in projects}
    dated = [r for r in catalog.releases_dated(period.first, period.last) if r.project in names and r.is_out]
    if not dated and named:
        dated = _last_such_month(period, context.timeline(named[0]))
    label = f"in {series(p.name for p in named)} {period.label}" if named else period.label
    undated = catalog.count_undated(project.id for project in projects)
    gaps = Why.UNDATED.when(undated, str(undated))
    if not dated:
        return Unresolved(Unresolved.Cause.NOTHING_IN_PERIOD, projects, label, gaps)
    is_of_one = len({release.project for release in dated}) == 1
    return Range(dated, label, context.directory.find(dated[0].project) if is_of_one else None, gaps=gaps)


def _last_such_month(period: Period, timeline: Timeline) -> list[Release]:
    """FBGEMM's "versions" are months. For summaries that stopped long ago, "in June" is their last June."""
    latest, month = timeline.latest(), period.is_month_of_any_year and period.month
    if not (month and latest and versions.is_month(latest.version or "")):
        return []
    return [release for release in timeline.released if (release.version or "").endswith(month[-3:])][-1:]


def unknown(version: str, project: StoredProject) -> Unresolved:
    return Unresolved(Unresolved.Cause.UNKNOWN_VERSION, [project], version)


def _named(version: str, project: StoredProject, timeline: Timeline) -> Range | Unresolved:
    if is_series(version) and len(releases := timeline.series(version)) > 1:
        return Range(releases[::-1], f"in {project.name} {version}", project)
    release = named_release(version, timeline)
    return _one(release, project, timeline) if release else unknown(version, project)


def _one(release: Release, project: StoredProject, timeline: Timeline) -> Range:
    """A release, with the pre-releases that led to it: many projects do not repeat their notes."""
    label = f"{'planned for' if release.planned else 'in'} {release.title}"
    return Range(timeline.contained_in(release), label, project, target=release)


def _through(first: str, last: str, project: StoredProject, timeline: Timeline) -> Range | Unresolved:
    """Both versions, and those between them."""
    first, last = sorted((first, last), key=lambda version: position(version, timeline))
    if isinstance(start := _named(first, project, timeline), Unresolved):
        return start
    if isinstance(rest := _between(first, last, project, timeline), Unresolved):
        return rest
    releases, label = [*rest.releases, *start.releases], f"in {project.name} {first} through {last}"
    return Range(releases, label, project, already_had=rest.already_had, gaps=rest.gaps)


def _between(since: str, until: str | None, project: StoredProject, timeline: Timeline) -> Range | Unresolved:
    if not (latest := timeline.latest()):
        return unknown(since, project)
    if until:
        since, until = sorted((since, until), key=lambda version: position(version, timeline))
    since, last = as_held(since, timeline), as_held(until or latest.version or "", timeline)
    low, high, newest = position(since, timeline), position(last, timeline), len(timeline.released) - 1
    if low > newest:
        return unknown(since, project)
    if high < 0 or not timeline.could_exist(last.removesuffix(".x")):
        return unknown(last, project)
    target, covered = timeline.released[min(int(high), newest)], releases_between(timeline, low, high)
    gaps = Why.NO_NOTES_BEFORE.when(low < 0, timeline.released[0].version or "")
    if (planned := timeline.find(last)) and planned.planned:
        covered += [each for each in timeline.releases[: timeline.place(planned) + 1] if each.planned]
        gaps.append(Doubt(Why.PLANNED, (last,)))
    elif high > newest:
        gaps.append(Doubt(Why.NO_NOTES_AFTER, (target.version or "", last)))
        last = (covered and target.version) or last
    elif high % 1:
        gaps.append(Doubt(Why.NO_NOTES, (last,)))
    label = f"in {project.name} " + (f"from {since} to {last}" if covered or until else f"since {since}")
    return Range(covered[::-1], label, project, since, target, patches_had(timeline, low), gaps)
