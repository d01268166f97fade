"""Answering "is 2.6 vulnerable?": the advisories against it, and the notes' later security fixes."""

from dataclasses import replace

from knowledge.answers import lists
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.steps import safe_step, without_recorded
from knowledge.dependencies.types import App
from knowledge.evidence import advisories
from knowledge.evidence.lists import Gathered
from knowledge.evidence.notes import coverage, topics
from knowledge.findings import Basis, Doubt, Item, Why
from knowledge.judge import decide_list
from knowledge.query import LATEST, Changes, Exposure, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project
from knowledge.resolve.ranges import Range, range_in, range_of
from knowledge.resolve.versions import meant
from knowledge.search.quotes import quote
from knowledge.statements.flaws import affected_versions
from knowledge.statements.kinds import kinds_of
from knowledge.store.projects import StoredProject
from knowledge.types import Kind, Quote, Release
from knowledge.wording import security as words
from knowledge.wording import unresolved
from knowledge.wording.reply import Reply

_SECURITY = (Kind.SECURITY,)


def answer(context: Context, query: Exposure) -> Reply:
    if not query.at:
        return _without_a_version(context, query)
    project = one_project(context, query, Span(since=None if query.at == LATEST else query.at))
    if isinstance(project, Unresolved):
        return unresolved.reply(context, query, project)
    timeline, dependencies = context.timeline(project), context.dependencies
    if not (asked := meant(query.at, timeline)) or not (latest := timeline.latest()):
        return unresolved.nothing(f"The notes of {project.name} name no release yet")
    version = next(iter(asked.each), asked.label)  # of a series, the asker may have any
    package = dependencies.package_of(project)
    flaws, checked_at = (package and dependencies.flaws_against(package, version)) or ([], None)
    if isinstance(later := range_in(context, project, Span(since=version)), Unresolved):
        if not flaws:
            return unresolved.reply(context, query, later)
        later = Range((), "", project)
    found = _fixes_since(context, query, project, later, version)
    evidence = [*(Item(Basis.RECORDED) for _ in flaws), *found.evidence(_SECURITY)]
    apps = list(dict.fromkeys(use.app for use in dependencies.uses_of(project)))
    if package and checked_at:
        evidence += advisories.of_check(apps, checked_at, context.today)
        evidence += advisories.disputes(f"{project.name} {version}", dependencies.disputed(package, version))
        evidence += (
            each for each in advisories.of_project(context, project, ()) if each.why is Why.CHECKED_IN_PART
        )
    else:
        evidence += advisories.of_check(apps, None, context.today)
    release, also = timeline.find(version), []
    if not (flaws or found.of(_SECURITY)):
        start = max(timeline.place(each) for each in (latest, release) if each)
        own = timeline.contained_in(release) if release and query.may_mean_own else []
        for why, releases in ((Why.UNSHIPPED_FIXES, timeline.releases[:start:-1]), (Why.OWN_FIXES, own)):
            also += (fixes := _fixes_in(context, releases))
            evidence = [*[Doubt(why, (f"{len(fixes):,}",))] * bool(fixes), *evidence]
    decision = decide_list(query, evidence, none_holds=True)
    exposure = words.Exposure(project, version, timeline, found, checked_at)
    if flaws:
        use = Use(App(""), project.name, version, None, project, in_step=True)
        step = safe_step(dependencies, use)
        return exposure.by_advisories(
            decision, flaws, step, dependencies.life_of(replace(use, version=step.for_advisories))
        )
    return exposure.by_notes(decision) if found.of(_SECURITY) else exposure.none_found(decision, also)


def _fixes_since(
    context: Context, query: Exposure, project: StoredProject, later: Range, version: str
) -> Gathered:
    """Without those that say which versions they affect, and spare this one."""
    names, timeline = (project.name, *project.project.aliases), context.timeline(project)
    entries = [
        each
        for each in sorted(
            later.entries_from_oldest(context.index), key=lambda each: -timeline.place(each.release)
        )
        if not (runs := affected_versions(each.stored.entry, names))
        or any(run.covers(version) for run in runs)
    ]
    package = context.dependencies.package_of(project)
    every = package and context.dependencies.every_flaw(package)
    spared = [flaw for flaw in (every[0] if every else ()) if not flaw.affects(version)]
    fixes = [each for each in entries if Kind.SECURITY in kinds_of(each.stored.entry)] if spared else []
    settled = {id(each) for each in fixes} - set(map(id, without_recorded(fixes, spared, version)))
    entries = context.dependencies.without_rejected(project, [e for e in entries if id(e) not in settled])
    found = Gathered(later, list(map(quote, entries)), list(coverage.gaps_in(context, later)))
    narrowed = replace(found, quotes=list(map(quote, topics.about(context.index, query.topic, entries))))
    return (
        narrowed if query.topic and narrowed.of(_SECURITY) else found
    )  # a topic that fits none narrows nothing


def _fixes_in(context: Context, releases: list[Release]) -> list[Quote]:
    covered = Range(tuple(releases), "")
    return Gathered(covered, list(map(quote, covered.entries(context.index))), ()).of(_SECURITY)


def _without_a_version(context: Context, query: Exposure) -> Reply:
    if not query.projects:
        return unresolved.nothing("Say which project and version, as in “is Widget 1.4 vulnerable?”")
    listing = Changes(projects=query.projects, unread=query.unread, kinds=_SECURITY, topic=query.topic)
    if isinstance(covered := range_of(context, listing, Span()), Unresolved):
        return unresolved.reply(context, query, covered)
    return lists.every_fix(context, listing, covered, is_about_us=query.about_us)
