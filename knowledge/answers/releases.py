"""Facts about releases themselves: the latest, a date, which there are. The package index may know more."""

from dataclasses import replace

from knowledge.answers.changes import from_matches
from knowledge.evidence.package_index import Listing
from knowledge.findings import RECORDED, STATED, Doubt, Why
from knowledge.judge import decide
from knowledge.query import Chat, Fact, OneThing, Releases, Span, Talk
from knowledge.resolve import subjects
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project, possible_projects
from knowledge.resolve.ranges import range_of, unknown
from knowledge.resolve.versions import is_series, named_release, position, series_of
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.wording import releases as words
from knowledge.wording import unresolved
from knowledge.wording.reply import Reply, nothing


def answer(context: Context, query: Releases) -> Reply:
    span = replace(query.span, since=query.at or query.span.since)
    fact = Fact.LATEST if query.fact is Fact.DATE and not span.version else query.fact
    if fact is Fact.YANKED:
        return _yanked(context, query)
    is_past = fact is Fact.LATEST and span.period and span.period.last < context.today
    if fact is Fact.RELEASES or is_past or (fact is Fact.FIRST and span.period):
        return _several(context, query)
    several = list(map(context.directory.find, query.projects)) or possible_projects(context, query, span)
    if fact is Fact.LATEST and several[1:]:
        return words.latest_of_each(decide(query, STATED), context, several)
    if isinstance(project := one_project(context, query, span), Unresolved):
        return unresolved.reply(context, query, project)
    timeline = context.timeline(project)
    if fact is Fact.FIRST and timeline.released:
        return words.earliest(decide(query, STATED), timeline.released[0])
    # Notes tell of the past, so "next" has an answer only where they name a release that is planned.
    version = span.version or next((each.version for each in timeline.releases if each.planned), None)
    if fact is Fact.NEXT and not (version and named_release(version, timeline)):
        return words.next_unknown(decide(query), project, span.version, timeline)
    if fact in (Fact.NEXT, Fact.DATE) and version:
        return _date(context, query, project, version)
    return _latest(context, query, project)


def chat(context: Context, query: Chat) -> Reply:
    if query.is_guess and query.rival:  # "the lid is rattling" asks nothing, but an entry may tell of it
        matches = subjects.by_words(context, search := replace(query.rival, is_guess=True))
        if matches.ranked and (not matches.doubts or decide(OneThing(), *matches.doubts).likely):
            return from_matches(context, search, matches)
    if query.talk is not Talk.PROJECTS:
        return unresolved.small_talk(context, query)
    return words.latest_of_each(decide(query, RECORDED), context, context.directory.projects, is_index=True)


def _latest(context: Context, query: Releases, project: StoredProject) -> Reply:
    """The latest release, and whether the asker's own version is behind it."""
    timeline, line = context.timeline(project), query.span.version
    if not (release := (Timeline(timeline.series(line)) if line else timeline).latest()):
        if line:
            return unresolved.reply(context, query, unknown(line, project))
        return nothing(f"The notes of {project.name} name no release yet")
    listing, behind = Listing.of(context, project), 0
    newer = listing.newer_than(release, timeline, line) if listing else None
    if query.wants_prerelease and timeline.released[-1].prerelease:
        release = timeline.released[-1]
    doubts = Why.WHICH_VERSION.when(query.about_us and query.asks_if_behind)  # "are we up to date?"
    if query.at:
        place, end = position(query.at, timeline), timeline.place(release)
        behind = sum(place < timeline.place(r) <= end and not r.prerelease for r in timeline.released)
        doubts = Why.ONLY_ON_INDEX.about([newer] if newer else [])
        doubts += Why.NO_NOTES.when(place % 1 and not behind, query.at)
        doubts += Why.INDEX_FAILING.when(listing and listing.is_failing, project.name)
    return words.latest(decide(query, STATED, *doubts), query, release, timeline, behind, newer)


def _date(context: Context, query: Releases, project: StoredProject, version: str) -> Reply:
    timeline, listing = context.timeline(project), Listing.of(context, project)
    release, listed = named_release(version, timeline), listing and listing.find(version)
    if listed and listed.date and not timeline.find(listed.version):
        return words.date_on_index(decide(query, RECORDED), f"{project.name} {listed.version}", listed.date)
    if not release:
        return unresolved.reply(context, query, unknown(version, project))
    if release.planned or (release.prerelease and release != timeline.find(version)):
        decision = decide(query, *[STATED] * bool(release.planned and release.date))
        return words.not_out(decision, release, version, timeline)
    return words.date(decide(query, *[STATED] * bool(release.date)), release, timeline)


def _several(context: Context, query: Releases) -> Reply:
    span = Span(series_of(query.span.version)) if query.span.version else query.span  # "which 2.6 releases?"
    if isinstance(covered := range_of(context, query, span), Unresolved):
        return unresolved.reply(context, query, covered)
    found = [release for release in covered.releases if release.version]
    if span.newest == 1 and (span.since or span.before) and found:
        found = [release for release in found if not release.prerelease] or found
        return words.neighbour(decide(query, STATED), span, found[-1] if span.since else found[0])
    return words.several(decide(query, STATED), span, covered.label, found)


def _yanked(context: Context, query: Releases) -> Reply:
    span, project = query.span, context.named(query)
    listing, stale, unnoted = Listing.of(context, project), [], []
    if project and listing:
        timeline, stale = context.timeline(project), Why.INDEX_FAILING.when(listing.is_failing, project.name)
        if listed := listing.find(span.version):
            decision = decide(query, RECORDED, *([] if listed.yanked else stale))
            return words.yank_on_index(decision, project, listed, timeline)
        unnoted = [e.version for e in listing.releases[::-1] if e.yanked and not timeline.find(e.version)]
    if isinstance(covered := range_of(context, query, span), Unresolved):
        return unresolved.reply(context, query, covered)
    one = covered.releases[:1] if span.version and not is_series(span.version) else ()
    found = [release for release in one or covered.releases if release.yanked or release.withdrawn]
    basis = STATED if found or (listing and not one) else Doubt(Why.INDEX_NOT_ASKED)
    decision = decide(query, basis, *([] if found else stale))
    if one and covered.project:
        return words.yanked(decision, one[0], context.timeline(covered.project))
    return words.all_yanked(decision, covered.label, found, unnoted)
