"""Facts about releases themselves: the latest, a date, which there are. The package index may know more."""

from dataclasses import replace

from knowledge.evidence.package_index import Listing
from knowledge.findings import Basis, Doubt, Finding, Why
from knowledge.judge import decide
from knowledge.query import Fact, Releases, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project, possible_projects
from knowledge.resolve.ranges import range_of
from knowledge.resolve.versions import is_series, named_release, position, series_of
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.wording import releases as words
from knowledge.wording import unresolved
from knowledge.wording.reply import Reply

_STATED, _RECORDED = Finding(Basis.STATED), Finding(Basis.RECORDED)


def answer(context: Context, query: Releases) -> Reply:
    fact, span = query.fact, query.span
    if fact is Fact.DATE and not span.version:
        fact = Fact.LATEST
    is_past = span.period and (
        fact is Fact.FIRST or (fact is Fact.LATEST and span.period.last < context.today)
    )
    if fact in (Fact.RELEASES, Fact.YANKED) or is_past:
        return _several(context, query)
    span = replace(span, since=query.at or span.since)
    if fact is Fact.LATEST:
        several = list(map(context.directory.find, query.projects)) or possible_projects(context, query, span)
        if several[1:]:
            return words.latest_of_each(decide(query, _STATED), context, several)
    if isinstance(project := one_project(context, query, span), Unresolved):
        return unresolved.reply(context, query, project)
    timeline = context.timeline(project)
    if fact is Fact.FIRST and timeline.released:
        return words.earliest(decide(query, _STATED), timeline.released[0])
    if fact is Fact.NEXT:
        # Notes tell of the past, so this has an answer only where they name a release that is planned.
        planned = next((each.version for each in timeline.releases if each.planned), None)
        if not (version := span.version or planned) or not named_release(version, timeline):
            return words.next_unknown(decide(query), project, span.version, timeline)
        return _date(context, query, project, version)
    return (
        _date(context, query, project, span.version)
        if fact is Fact.DATE and span.version
        else _latest(context, query, project)
    )


def _latest(context: Context, query: Releases, project: StoredProject) -> Reply:
    """The latest release, and whether the asker's own version is behind it."""
    timeline, line = context.timeline(project), query.span.version
    release = Timeline(timeline.series(line)).latest() if line else timeline.latest()
    if not release:
        if line:
            return unresolved.reply(
                context, query, Unresolved(Unresolved.Cause.UNKNOWN_VERSION, [project], line)
            )
        return unresolved.nothing(f"The notes of {project.name} name no release yet")
    if query.wants_prerelease and timeline.released[-1].prerelease:
        release = timeline.released[-1]
    listing, doubts, behind = Listing.of(context, project), [], None
    newer = listing.newer_than(timeline, line) if listing else None
    if query.at:
        place = position(query.at, timeline)
        behind = sum(
            place < timeline.place(r) <= timeline.place(release) and not r.prerelease
            for r in timeline.released
        )
        doubts += [Doubt(Why.ONLY_ON_INDEX, (newer,))] if newer else []
        doubts += [Doubt(Why.NO_NOTES, (query.at,))] if place % 1 and not behind else []
        doubts += [Doubt(Why.INDEX_FAILING, (project.name,))] if listing and listing.is_failing else []
    elif query.about_us and query.asks_if_behind:  # "are we up to date?"
        doubts.append(Doubt(Why.WHICH_VERSION))
    return words.latest(decide(query, _STATED, *doubts), query, release, timeline, behind, newer)


def _date(context: Context, query: Releases, project: StoredProject, version: str) -> Reply:
    timeline, listing = context.timeline(project), Listing.of(context, project)
    release, listed = named_release(version, timeline), listing and listing.find(version)
    if listed and listed.date and not timeline.find(listed.version):
        return words.date_on_index(decide(query, _RECORDED), project, listed)
    if not release:
        return unresolved.reply(
            context, query, Unresolved(Unresolved.Cause.UNKNOWN_VERSION, [project], version)
        )
    if release.planned or (release.prerelease and release != timeline.find(version)):
        decision = decide(query, *[_STATED] * bool(release.planned and release.date))
        return words.not_out(decision, release, version, timeline)
    return words.date(decide(query, *[_STATED] * bool(release.date)), release, timeline)


def _several(context: Context, query: Releases) -> Reply:
    span, is_of_yanks = query.span, query.fact is Fact.YANKED
    if span.version and not is_of_yanks:
        span = Span(series_of(span.version))  # "which 2.6 releases are there?"
    named = context.directory.find(query.projects[0]) if query.projects else None
    listing = Listing.of(context, named)
    stale = [Doubt(Why.INDEX_FAILING, (named.name,))] if named and listing and listing.is_failing else []
    if is_of_yanks and named and listing and (listed := listing.find(span.version)):
        held = context.timeline(named).find(listed.version)
        return words.yank_on_index(
            decide(query, _RECORDED, *([] if listed.yanked else stale)), named, listed, held
        )
    if isinstance(covered := range_of(context, query, span), Unresolved):
        return unresolved.reply(context, query, covered)
    found = [release for release in covered.releases if release.version]
    if not is_of_yanks:
        if span.newest == 1 and (span.since or span.before) and found:
            found = [release for release in found if not release.prerelease] or found
            return words.neighbour(decide(query, _STATED), span, found[-1] if span.since else found[0])
        return words.several(decide(query, _STATED), span, covered, found)
    found = [release for release in found if release.yanked or release.withdrawn]
    is_of_one = span.version and not is_series(span.version) and covered.releases
    if is_of_one:
        found = [release for release in found if release == covered.releases[0]]
    basis = _STATED if found or (listing and not is_of_one) else Doubt(Why.INDEX_NOT_ASKED)
    decision = decide(query, basis, *([] if found else stale))
    if is_of_one and covered.project:
        return words.yanked(decision, covered.releases[0], context.timeline(covered.project))
    timeline = context.timeline(named) if named else None
    unnoted = (
        [e.version for e in listing.releases if e.yanked and not timeline.find(e.version)]
        if listing and timeline
        else []
    )
    return words.all_yanked(decision, covered, found, unnoted[::-1])
