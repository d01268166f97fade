"""Answering about one advisory, which a question cites by its id or describes in words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers.changes import from_matches
from knowledge.dependencies.advisories import Flaw
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import order
from knowledge.dependencies.types import Package
from knowledge.evidence import advisories
from knowledge.evidence.advisories import Exposed
from knowledge.findings import Basis, Doubt, Finding, Why
from knowledge.judge import Decision, decide, together
from knowledge.query import Asks, OneThing
from knowledge.resolve import subjects
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search.quotes import quote
from knowledge.statements.flaws import ADVISORY
from knowledge.store.projects import name_key
from knowledge.wording.reply import Reply
from knowledge.wording.security import FlawWords, not_pinned, taken_back, unheard_of

_MOST_OTHERS = 3


def ids_in(query: OneThing) -> list[str]:
    return [ref for ref in query.subject.refs if re.fullmatch(ADVISORY, ref, re.IGNORECASE)]


def answer(context: Context, query: OneThing, package: str = "") -> Reply | None:
    """None if no advisory of that id is held, or if the notes can say it all."""
    if not ids_in(query):
        return None
    refs, dependencies = query.subject.refs, context.dependencies
    held = dependencies.flaws_named(refs)
    aliases = sorted({name for flaw in held for name in flaw.names} - set(refs))
    widened = replace(query, subject=replace(query.subject, refs=(*refs, *aliases)))
    cited, named = subjects.by_refs(context, widened), _of_project(context, query, held)
    named = [flaw for flaw in named if name_key(package) in ("", name_key(flaw.package.name))]
    pins = _pins(context, named) if query.about_us and not query.at else []
    if related := _related(context, query, named, pins):
        return related
    project = context.directory.find(cited.ranked[0].release.project) if cited.ranked else None
    if project and dependencies.rejected(project, ids_in(query)) == set(map(str.upper, ids_in(query))):
        return taken_back(
            decide(query, Finding(Basis.RECORDED)), ids_in(query), list(map(quote, cited.ranked))
        )
    is_cited = bool(cited.ranked) and not cited.doubts
    if named:
        flaw, words = (
            named[0],
            FlawWords(context, named[0], [quote(c) for c in cited.ranked[:is_cited]], is_cited),
        )
        if asked := _version(context, query, flaw):
            findings = [Finding(Basis.RECORDED, not flaw.affects(each), each) for each in asked.each]
            disputed = [flaw.as_advisory(each) for each in asked.each if flaw.disputes(each)]
            decision = decide(query, *findings, *advisories.disputes(asked.label, disputed))
            return words.in_version(decision, asked.label, asked.each[0])
        if pins:
            return replace(words, flaw=pins[0].flaw).in_apps(_of_pins(context, query, pins), pins)
        fixes = words.fixes(decide(query, Finding(Basis.RECORDED)))
        if absent := not_in_apps(context, query, fixes, [each.package for each in named]):
            return absent
        if not (is_cited or query.at):
            return fixes
    return from_matches(context, widened, cited) if aliases and cited.ranked else None


def not_in_apps(
    context: Context, query: OneThing, said: Reply, packages: Sequence[Package], project: str = ""
) -> Reply | None:
    """For "are we affected?", where no app pins what the advisory is about. `said` tells of its fix."""
    dependencies, apps = context.dependencies, context.dependencies.apps()
    if not (apps and query.about_us and query.asks is Asks.WHETHER and ids_in(query)) or query.at:
        return None
    names = list(dict.fromkeys(each.name for each in packages)) or [project]
    keys, ecosystems = set(map(name_key, names)), {each.ecosystem for each in packages}
    projects = {each.id for each in map(dependencies.project_of, packages) if each}
    # A range, a copy from git, or a sibling from the same repository may still have the flaw.
    near = [
        use
        for use in dependencies.uses
        if not (use.locked and ecosystems) or use.locked.package.ecosystem in ecosystems
        if name_key(use.name) in keys
        or (use.project and (use.project.id in projects or use.project.name == project))
    ]
    unlisted = tuple(app.name for app in apps if not app.address)
    gaps = [
        *(Doubt(Why.PACKAGES_UNCHECKED, (f"{use.app.name}'s {use.name}",)) for use in near),
        *advisories.of_apps(apps, ecosystems),
        *(Doubt(Why.LOCK_UNREAD, (name,)) for name in unlisted),
        *[Doubt(Why.PACKAGES_HIDDEN)] * dependencies.hides_packages,
        *[Doubt(Why.BY_NAME_ALONE, (project,))] * (not packages),
    ]
    decision = decide(query, Finding(Basis.RECORDED, True), *gaps)
    return not_pinned(decision, said, ids_in(query), [app.name for app in apps], packages or names)


def in_named_package(context: Context, query: OneThing) -> Reply | None:
    """ "Is loom 3.0 affected by it?", of a package without notes, whose version was read as a platform's."""
    subject = query.subject
    held = (
        context.dependencies.flaws_named(ids_in(query)) if subject.platform_version and not query.at else []
    )
    if query.also or not any(name_key(flaw.package.name) == name_key(subject.platform) for flaw in held):
        return None
    return answer(context, replace(query, at=subject.platform_version, about_us=False), subject.platform)


def described(context: Context, query: OneThing, uses: Sequence[Use], noted: Reply) -> Reply:
    """The better of the notes' reply and an advisory's. `uses` are any pins that the question names."""
    if noted.decision.is_sure and not noted.decision.holds:
        return noted
    found = advisories.described(context, query.subject.words, uses)
    if (
        noted.decision.is_sure
    ):  # the notes may tell of an earlier fix, for a flaw that has since been found again
        found = [
            (flaw, use, False)
            for flaw, use, is_plain in found
            if is_plain and flaw.affects(use.version or "")
        ]
    if not found:
        return noted
    best, _, is_plain = found[0]
    every = advisories.exposed(context, ((flaw, use) for flaw, use, _ in found))
    pins = [each for each in every if each.flaw.names & best.names]
    others = [each for each in every if each not in pins and each.is_affected][:_MOST_OTHERS]
    # Words in common never show that the app is safe: another flaw may be meant.
    doubts = [] if is_plain and pins[0].is_affected and not others else [Doubt(Why.UNSURE_MATCH)]
    words = FlawWords(context, best, noted.quotes)
    return words.in_apps(
        _of_pins(context, query, pins, *doubts), pins, others, noted.headline * noted.decision.is_sure
    )


def unheard(context: Context, query: OneThing) -> Reply | None:
    """Every pin was asked about, so an advisory that is not held affected none of them then."""
    dependencies, apps = context.dependencies, context.dependencies.apps()
    times = (
        [each.checked_at for _, each in dependencies.standings() if each.checked_at] if ids_in(query) else []
    )
    if not times or dependencies.hides_packages:
        return None
    doubts = [*advisories.of_check(apps, min(times), context.today), *advisories.of_apps(apps)]
    return unheard_of(
        decide(query, Finding(Basis.HINTED), *doubts), ids_in(query), [app.name for app in apps], min(times)
    )


def _related(
    context: Context, query: OneThing, named: Sequence[Flaw], pins: Sequence[Exposed]
) -> Reply | None:
    """For an id that OSV only calls related to a flaw of ours, unless the flaw of that id says more."""
    related = _of_project(context, query, context.dependencies.flaws_related(query.subject.refs))
    doubt = Doubt(Why.ONLY_RELATED, query.subject.refs)
    is_open = query.about_us and not query.at and not any(each.is_affected for each in pins)
    if affected := [each for each in _pins(context, related) if is_open and each.is_affected]:
        # A record with no CVE number of its own often has it among the related ids.
        is_same = not named and not affected[0].flaw.as_advisory(None).cves
        decision = _of_pins(context, query, affected, *[doubt] * (not is_same))
        return FlawWords(context, affected[0].flaw).in_apps(decision, affected)
    return FlawWords(context, related[0]).fixes(decide(query, doubt)) if related and not named else None


def _of_pins(context: Context, query: OneThing, pins: Sequence[Exposed], *doubts: Doubt) -> Decision:
    dependencies, packages = context.dependencies, {each.flaw.package for each in pins}
    copies = dependencies.ranked(
        [use for use in dependencies.uses if use.locked and use.locked.package in packages]
    )
    names = pins[0].flaw.names
    found = [
        replace(e, disputed=tuple(one for one in e.disputed if names.intersection(one.names)))
        for _, e in copies
    ]
    unchecked = [
        *advisories.of_apps(dependencies.apps(), (p.ecosystem for p in packages)),
        *advisories.of_dependencies(found),
    ]
    return together(
        [decide(query, Finding(Basis.RECORDED, not each.is_affected), *doubts) for each in pins], unchecked
    )


def _pins(context: Context, flaws: Sequence[Flaw]) -> list[Exposed]:
    uses = context.dependencies.uses_of_package
    return advisories.exposed(context, ((flaw, use) for flaw in flaws for use in uses(flaw.package)))


def _of_project(context: Context, query: OneThing, flaws: Sequence[Flaw]) -> list[Flaw]:
    owners = ((flaw, context.dependencies.project_of(flaw.package)) for flaw in flaws)
    return [
        flaw for flaw, owner in owners if not query.projects or (owner and owner.name == query.projects[0])
    ]


def _version(context: Context, query: OneThing, flaw: Flaw) -> Meant | None:
    if not query.at:
        return None
    project = context.dependencies.project_of(flaw.package)
    asked = asked_version(query, context.timeline(project)) if project else None
    asked = asked if asked and asked.each else Meant(query.at, (query.at,))
    return asked if all(order(flaw.package.ecosystem, each) for each in asked.each) else None
