"""Answering about one advisory, which a question cites by its id or describes in words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers.changes import from_matches
from knowledge.dependencies.advisories import Flaw
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.advisories import Exposed
from knowledge.findings import HINTED, RECORDED, Basis, Doubt, Finding, Why
from knowledge.judge import Decision, decide, together
from knowledge.query import Asks, OneThing
from knowledge.resolve import subjects
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search.quotes import quote
from knowledge.statements.flaws import ADVISORY
from knowledge.store.projects import name_key
from knowledge.wording.flaws import FlawWords, not_pinned, taken_back, unheard_of
from knowledge.wording.reply import Reply

_MOST_OTHERS = 3


def ids_in(query: OneThing) -> list[str]:
    return [ref for ref in query.subject.refs if re.fullmatch(ADVISORY, ref, re.IGNORECASE)]


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if no advisory of that id is held, or if the notes can say it all."""
    if not (ids := ids_in(query)):
        return None
    subject = query.subject
    held = context.dependencies.flaws_named(subject.refs)
    aliases = sorted({name for flaw in held for name in flaw.names} - set(subject.refs))
    widened = replace(query, subject=replace(subject, refs=(*subject.refs, *aliases)))
    cited, named = subjects.by_refs(context, widened), _of_project(context, query, held)
    # In "is loom 3.0 affected by it?", a package without notes was read as a platform.
    own = [flaw for flaw in named if name_key(flaw.package.name) == name_key(subject.platform)]
    if own and subject.platform_version and not query.at:
        named, query = own, replace(query, at=subject.platform_version, about_us=False)
    pins = _pins(context, query, named)
    if related := _related(context, query, named, pins):
        return related
    project = context.directory.find(cited.ranked[0].release.project) if cited.ranked else None
    if project and context.dependencies.rejected(project, ids) == set(map(str.upper, ids)):
        return taken_back(decide(query, RECORDED), ids, list(map(quote, cited.ranked)))
    quotes = [] if cited.doubts else list(map(quote, cited.ranked[:1]))
    if named:
        flaw, words = named[0], FlawWords(context, pins[0].flaw if pins else named[0], quotes)
        if pins:
            return words.in_apps(_of_pins(context, query, pins), pins)
        if asked := _version(context, query, flaw):
            findings = [Finding(Basis.RECORDED, not flaw.affects(each), each) for each in asked.each]
            disputed = [flaw.as_advisory(each) for each in asked.each if flaw.disputes(each)]
            noted = [doubt for each in asked.each for doubt in advisories.backports(context, [flaw], each)]
            noted += advisories.unassessed(context, flaw, asked.each[0])
            decision = decide(query, *findings, *advisories.disputes(asked.label, disputed), *noted)
            return words.in_version(decision, asked)
        fixes = words.fixes(decide(query, RECORDED))
        if absent := not_in_apps(context, query, fixes, [each.package for each in named]):
            return absent
        if not (quotes or query.at):
            return fixes
    return from_matches(context, widened, cited) if aliases and cited.ranked else None


def not_in_apps(
    context: Context, query: OneThing, said: Reply, packages: Sequence[Package], project: str = ""
) -> Reply | None:
    """For "are we affected?", where no app pins what the advisory is about. `said` tells of its fix."""
    dependencies, apps = context.dependencies, context.dependencies.apps()
    if not (apps and query.about_us and query.asks is Asks.WHETHER and ids_in(query)) or query.at:
        return None
    keys = {name_key(each.name) for each in packages} or {name_key(project)}
    ecosystems = {each.ecosystem for each in packages}
    projects = {project, *(each.name for each in map(dependencies.project_of, packages) if each)}
    # A range, a copy from git, or a sibling from the same repository may still have the flaw.
    near = [
        f"{use.app.name}'s {use.name}"
        for use in dependencies.uses
        if not (use.locked and ecosystems) or use.locked.package.ecosystem in ecosystems
        if name_key(use.name) in keys or (use.project and use.project.name in projects)
    ]
    gaps = [
        *Why.PACKAGES_UNCHECKED.about(near),
        *advisories.of_apps(apps, ecosystems),
        *(Doubt(Why.LOCK_UNREAD, (app.name,)) for app in apps if not app.address),
        *Why.PACKAGES_HIDDEN.when(dependencies.hides_packages),
        *Why.BY_NAME_ALONE.when(not packages, project),
    ]
    decision = decide(query, Finding(Basis.RECORDED, True), *gaps)
    return not_pinned(decision, said, ids_in(query), [app.name for app in apps], packages or [project])


def described(context: Context, query: OneThing, uses: Sequence[Use], noted: Reply) -> Reply:
    """The better of the notes' reply and an advisory's. `uses` are any pins that the question names."""
    is_noted = noted.decision.is_sure
    if is_noted and not noted.decision.holds:
        return noted
    found = advisories.described(context, query.subject.words, uses)
    if is_noted:  # the notes may tell of an earlier fix, for a flaw that has since been found again
        found = [each for each in found if each.is_plain and each.is_affected]
    if not found:
        return noted
    best = found[0]
    found.sort(key=lambda each: not each.is_affected)
    pins = [each for each in found if each.flaw.names & best.flaw.names]
    others = [each for each in found if each not in pins and each.is_affected][:_MOST_OTHERS]
    # Words in common never show that the app is safe: another flaw may be meant.
    doubts = Why.UNSURE_MATCH.when(is_noted or others or not (best.is_plain and pins[0].is_affected))
    words = FlawWords(context, best.flaw, noted.quotes)
    return words.in_apps(_of_pins(context, query, pins, *doubts), pins, others, noted.headline * is_noted)


def unheard(context: Context, query: OneThing) -> Reply | None:
    """Every pin was asked about, so an advisory that is not held affected none of them then."""
    dependencies, apps, ids = context.dependencies, context.dependencies.apps(), ids_in(query)
    times = [each.checked_at for _, each in dependencies.standings() if each.checked_at] if ids else []
    if not times or dependencies.hides_packages:
        return None
    doubts = [*advisories.of_check(apps, min(times), context.today), *advisories.of_apps(apps)]
    return unheard_of(decide(query, HINTED, *doubts), ids, [app.name for app in apps], min(times))


def _related(context: Context, query: OneThing, named: list[Flaw], pins: list[Exposed]) -> Reply | None:
    """For an id that OSV only calls related to a flaw of ours, unless the flaw of that id says more."""
    related = _of_project(context, query, context.dependencies.flaws_related(query.subject.refs))
    affected = [each for each in _pins(context, query, related) if each.is_affected]
    doubt = Doubt(Why.ONLY_RELATED, query.subject.refs)
    if affected and not any(each.is_affected for each in pins):
        # A record with no CVE number of its own often has it among the related ids.
        is_same = not named and not affected[0].flaw.as_advisory(None).cves
        decision = _of_pins(context, query, affected, *[doubt] * (not is_same))
        return FlawWords(context, affected[0].flaw).in_apps(decision, affected)
    return FlawWords(context, related[0]).fixes(decide(query, doubt)) if related and not named else None


def _of_pins(context: Context, query: OneThing, pins: Sequence[Exposed], *doubts: Doubt) -> Decision:
    dependencies, packages = context.dependencies, {each.flaw.package for each in pins}
    copies = [use for use in dependencies.uses if use.locked and use.locked.package in packages]
    gaps = [
        *advisories.of_apps(dependencies.apps(), (each.ecosystem for each in packages)),
        *advisories.of_dependencies(list(map(dependencies.standing, copies)), pins[0].flaw),
    ]
    decisions = []
    for pin in pins:
        noted = advisories.backports(context, [pin.flaw], pin.version)
        noted += [] if pin.is_affected else advisories.unassessed(context, pin.flaw, pin.version)
        decisions.append(decide(query, Finding(Basis.RECORDED, not pin.is_affected), *doubts, *noted))
    return together(decisions, gaps)


def _pins(context: Context, query: OneThing, flaws: Sequence[Flaw]) -> list[Exposed]:
    """Ours, if the question leaves the version to them. Those that are affected first."""
    if query.at or not query.about_us:
        return []
    uses = ((flaw, use) for flaw in flaws for use in context.dependencies.uses_of_package(flaw.package))
    found = [advisories.exposed(context, flaw, use) for flaw, use in uses if use.version]
    return sorted(found, key=lambda each: not each.is_affected)


def _of_project(context: Context, query: OneThing, flaws: Sequence[Flaw]) -> list[Flaw]:
    project = context.named(query)
    return [flaw for flaw in flaws if not project or context.dependencies.project_of(flaw.package) == project]


def _version(context: Context, query: OneThing, flaw: Flaw) -> Meant | None:
    if not query.at:
        return None
    project = context.dependencies.project_of(flaw.package)
    asked = asked_version(query, context.timeline(project)) if project else None
    asked = asked if asked and asked.each else Meant(query.at, (query.at,))
    return asked if all(flaw.package.order(each) for each in asked.each) else None
