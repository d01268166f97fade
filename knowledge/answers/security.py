"""Answering "is 2.6 vulnerable?": the advisories against it, and the notes' later security fixes."""

from collections.abc import Iterator
from dataclasses import replace

from knowledge.dependencies.steps import safe_step, without_recorded
from knowledge.dependencies.types import App
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.lists import Gathered
from knowledge.evidence.notes import coverage, topics
from knowledge.evidence.notes import ranges as notes
from knowledge.findings import RECORDED, Doubt, Why
from knowledge.judge import decide_list
from knowledge.query import LATEST, Changes, Exposure, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project
from knowledge.resolve.ranges import Range, range_in, range_of
from knowledge.resolve.versions import meant
from knowledge.search.quotes import quote
from knowledge.statements.flaws import affected_versions
from knowledge.statements.kinds import kinds_of
from knowledge.types import Kind, Quote
from knowledge.wording import lists, unresolved
from knowledge.wording.reply import Reply, nothing
from knowledge.wording.security import ExposureWords


def answer(context: Context, query: Exposure) -> Reply:
    dependencies = context.dependencies
    if query.about_us and not (query.projects or dependencies.apps()):
        return unresolved.NO_APPS  # one project's yes must not pass for that of everything that the team uses
    fixes = Changes(projects=query.projects, unread=query.unread, kinds=(Kind.SECURITY,), topic=query.topic)
    if not query.at:
        return _every_fix(context, query, fixes)
    project = one_project(context, query, Span(since=None if query.at == LATEST else query.at))
    if isinstance(project, Unresolved):
        return unresolved.reply(context, query, project)
    timeline = context.timeline(project)
    if not (asked := meant(query.at, timeline)) or not (latest := timeline.latest()):
        return nothing(f"The notes of {project.name} name no release yet")
    version = next(iter(asked.each), asked.label)  # of a series, the asker may have any
    package = dependencies.package_of(project)
    _, checked_at = (package and dependencies.flaws_against(package, version)) or ([], None)
    flaws = dependencies.joint_flaws(package, version)
    if isinstance(later := range_in(context, project, Span(since=version)), Unresolved):
        if not flaws:
            return unresolved.reply(context, query, later)
        later = Range((), "", project)
    found = Gathered(context, fixes, later, [_not_spared])
    found = found if found.listed or not query.topic else found.asking(topic="")  # it narrows nothing
    apps = [use.app for use in dependencies.uses_of(project)]
    evidence = [*[RECORDED] * len(flaws), *advisories.backports(context, flaws, version), *found.evidence]
    evidence += advisories.of_check(apps, checked_at, context.today)
    if package and checked_at:
        evidence += advisories.disputes(f"{project.name} {version}", dependencies.disputed(package, version))
        evidence += advisories.of_siblings(context, package, version)
        evidence += (e for e in advisories.of_project(context, project, ()) if e.why is Why.CHECKED_IN_PART)
    if not flaws:
        fixed_in = [each.release for each in found.listed]
        evidence += coverage.unread_backports(context.index, project, version, fixed_in)
    release, also = timeline.find(version), list[Quote]()
    if not (flaws or found.listed):
        start = max(timeline.place(each) for each in (latest, release) if each)
        own = timeline.contained_in(release) if release and query.may_mean_own else []
        for why, releases in ((Why.UNSHIPPED_FIXES, timeline.releases[:start:-1]), (Why.OWN_FIXES, own)):
            others = Gathered(context, found.query, Range(releases, ""), [notes.quotes_in]).listed
            also, evidence = [*also, *others], [*why.when(others, f"{len(others):,}"), *evidence]
    words = ExposureWords(decide_list(query, evidence, none_holds=True), found, version, timeline, checked_at)
    if not flaws:
        return words.by_notes() if found.listed else words.none_found(also)
    use = Use(App(""), project.name, version, None, project, in_step=True)
    step = safe_step(dependencies, use)
    life = dependencies.life_of(replace(use, version=step.for_advisories))
    return words.by_advisories(package, flaws, step, life)


def _not_spared(context: Context, query: Changes, later: Range) -> Iterator[Quote | Doubt]:
    """The later entries, without the fixes that by their own words, or by OSV, are not for the start."""
    if not ((project := later.project) and (version := later.since)):
        return
    names, timeline = (project.name, *project.project.aliases), context.timeline(project)
    entries = [
        each
        for each in sorted(later.entries_from_oldest(context.index), key=lambda e: -timeline.place(e.release))
        if not (runs := affected_versions(each.stored.entry, names))
        or any(run.covers(version) for run in runs)
    ]
    flaws = context.dependencies.joint_flaws(context.dependencies.package_of(project))
    spared = [flaw for flaw in flaws if not flaw.affects(version)]
    fixes = [each for each in entries if Kind.SECURITY in kinds_of(each.stored.entry)] if spared else []
    settled = set(map(id, fixes)) - set(map(id, without_recorded(fixes, spared, version)))
    entries = context.dependencies.needed_by(project, version, [e for e in entries if id(e) not in settled])
    yield from map(
        quote, topics.about(context.index, query.topic, notes.reappraised(context, later, entries))
    )
    yield from coverage.gaps_in(context, later)


def _every_fix(context: Context, query: Exposure, fixes: Changes) -> Reply:
    if not query.projects:
        return nothing("Say which project and version, as in “is Widget 1.4 vulnerable?”")
    if isinstance(covered := range_of(context, fixes, Span()), Unresolved):
        return unresolved.reply(context, query, covered)
    found = Gathered(context, fixes, covered)
    found = found if found.listed or not query.topic else found.asking(topic="")
    doubts = Why.WHICH_VERSION.when(query.about_us or not found.listed)
    return lists.every_fix(decide_list(fixes, [*doubts, *found.evidence]), found)
