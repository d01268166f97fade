"""Lets a question leave out the version: "we" are on whatever the tracked apps are on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import apps, flaws, one_thing
from knowledge.answers.decisions import can_upgrade, runtime_asked
from knowledge.answers.handlers import run
from knowledge.answers.platforms import is_about_our_python
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Pin
from knowledge.dependencies.types import App
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.findings import Doubt, Why
from knowledge.judge import together
from knowledge.query import (
    Asks,
    Changes,
    Chat,
    Exposure,
    Fact,
    Form,
    OneThing,
    OurVersions,
    Query,
    Releases,
    Span,
    Talk,
    View,
    WhatToUpgrade,
)
from knowledge.resolve.context import Context
from knowledge.resolve.versions import position
from knowledge.store.projects import StoredProject, name_key
from knowledge.types import Kind
from knowledge.wording import several
from knowledge.wording.apps import without_notes
from knowledge.wording.reply import Reply

_OF_NOW = (Asks.WHETHER, Asks.MINIMUM, Asks.ERROR)
_MOST_VERSIONS = 4  # that one question is answered for


def knows_package(context: Context, query: Query) -> bool:
    """Whether a question that names no followed project can still be answered, of an indirect package."""
    if isinstance(query, OurVersions) or is_about_our_python(query) or runtime_asked(query):
        return True
    return bool(_pinned_without_notes(context, query) or (_is_of_pins(query) and _mentioned(context, query)))


def answer(context: Context, query: Query) -> Reply:
    """For where some app is tracked."""
    if isinstance(query, OneThing):
        return _of_one_thing(context, query)
    if isinstance(query, Changes) and (decided := can_upgrade(context, query)):
        return decided
    return _without_notes(context, query) or _of_apps(context, query) or _at_our_version(context, query)


def _of_one_thing(context: Context, query: OneThing) -> Reply:
    if query.about_us and query.also and flaws.ids_in(query):
        return one_thing.in_parts(context, query, _of_one_thing)
    may_name_pin = query.about_us or query.subject.platform_version
    if may_name_pin and not (query.also or query.at) and (cited := flaws.answer(context, query)):
        return cited
    if is_about_our_python(query) and not query.at:
        return apps.on_python(context, query)
    if silent := _without_notes(context, query):
        return silent
    noted = _at_our_version(context, query)
    if query.subject.form is Form.PLATFORM or query.subject.refs or query.at:
        return noted
    if project := context.named(query):
        uses = context.dependencies.uses_of(project, every_copy=True)
        return flaws.described(context, query, uses, noted) if uses else noted
    uses = [use for use in _mentioned(context, query) if not use.project]
    is_ours = query.about_us or any(use.is_followed for use in uses)
    if uses and is_ours and noted.decision.doubt(Why.NOT_MENTIONED):
        return _without_notes(context, replace(query, unknown_project=uses[0].name)) or noted
    return flaws.described(context, query, uses, noted) if uses or query.about_us else noted


def _of_apps(context: Context, query: Query) -> Reply | None:
    """The answers that need no notes."""
    if project := context.named(query):
        if not isinstance(query, OurVersions):
            return None
        uses = context.dependencies.uses_of(project, every_copy=True)
        return apps.versions_of(context, query, uses) if uses else apps.not_used(context, project.name)
    named = _mentioned(context, query) if _is_of_pins(query) else []
    keys = {name_key(use.name) for use in named}
    query = replace(query, unread=" ".join(w for w in query.unread.split() if name_key(w) not in keys))
    match query:
        case Exposure(at=None) if named and (supposed := _on_version(context, named, query.unread)):
            return apps.vulnerable(context, replace(query, unread=""), supposed)
        case Exposure(at=None):
            return apps.vulnerable(context, query, named)
        case Changes(kinds=(Kind.SECURITY,), about_us=True) if not (query.span or _only_pinned(context)):
            return apps.vulnerable(context, replace(query, unread=query.unread or query.topic), ())
        case _ if named:
            return apps.versions_of(context, query, named)
        case OurVersions(unknown_project=name) if name:
            return apps.not_used(context, name)
        case OurVersions() | Chat(talk=Talk.PROJECTS, about_us=True):
            return apps.every_version(context, query)
        case Releases(fact=Fact.LATEST | Fact.YANKED as fact, about_us=True):
            return run(context, WhatToUpgrade(unread=query.unread, only_yanked=fact is Fact.YANKED))
        case Changes(view=View.UPGRADE, about_us=True) if not (query.span or _only_pinned(context)):
            return run(context, WhatToUpgrade(unread=query.unread))
    return None


def _on_version(context: Context, uses: Sequence[Use], version: str) -> list[Use]:
    """A package without notes is no project, so the version after its name is left unread."""
    dependencies, use = context.dependencies, uses[0]
    if any(each.name != use.name for each in uses):
        return []
    if pinned := [each for each in uses if each.version == version]:
        return pinned
    if listed := dependencies.good_versions(use):
        exists = version in listed
    else:  # "1.3" would be a line, where the pin is 1.3.5
        exists = version.replace(".", "").isdecimal() and version.count(".") == (use.version or "").count(".")
    if not exists:
        return []
    return [replace(each, app=App(""), version=version) for each in (use, *dependencies.siblings(use))]


def _without_notes(context: Context, query: Query) -> Reply | None:
    if not (uses := _pinned_without_notes(context, query)):
        return None
    silent = without_notes(uses, [each for _, each in context.dependencies.ranked(uses)])
    return flaws.described(context, query, uses, silent) if isinstance(query, OneThing) else silent


def _at_our_version(context: Context, query: Query) -> Reply:
    if not _lacks_our_version(query):
        return run(context, query)
    dependencies, project, plain = context.dependencies, context.named(query), None
    if not project and isinstance(query, OneThing):  # only the search can tell whose change it is
        if not (plain := run(context, query)).quotes:
            return flaws.unheard(context, query) or plain
        project = context.directory.find(plain.quotes[0].release.project)
    elif not project:
        if not (project := _only_pinned(context)):
            return run(context, query)
        query = replace(query, projects=(project.name,))
    pins = dependencies.pins(project.name, every_copy=_counts_in_every_copy(query))
    copies = dependencies.uses_of(project, every_copy=True)
    are_plain = all(use.version and dependencies.checked_as(use) for use in copies if use.locked)
    if isinstance(query, Exposure) and (not are_plain or len({pin.version for pin in pins}) > _MOST_VERSIONS):
        return apps.vulnerable(context, query, copies)
    if pins:
        reply = _for_pins(context, query, project, pins)
        is_same = reply.quotes and reply.quotes[0].release.project == project.name
        return reply if not plain or is_same else plain
    reply = plain or run(context, query)
    if isinstance(query, OneThing) and reply.quotes and not copies:
        packages = list(filter(None, [dependencies.package_of(project)]))
        return flaws.not_in_apps(context, query, reply, packages, project.name) or reply
    loose = [Doubt(Why.NOT_PINNED, (use.app.name, project.name)) for use in dependencies.uses_of(project)]
    return reply.within(reply.decision.noting(loose))


def _lacks_our_version(query: Query) -> bool:
    match query:
        case Changes(view=View.DOWNGRADE, span=span):
            return bool(span.since) and span == Span(since=span.since)  # it names only where to go back to
        case Changes(span=span) if not (span.since or span.period or span.before):
            # "Upgrade numpy to 2.5" is about us, whether or not it says so.
            return query.view is View.UPGRADE or (query.about_us and not span)
        case Exposure(at=None):
            return True
        case Releases(fact=Fact.LATEST, at=None) if query.about_us or query.asks_if_behind:
            return not query.span
        case OneThing(about_us=True, at=None, seen_in=None) if query.asks is not Asks.REF:
            return query.subject.form is Form.DESCRIBED or query.asks in _OF_NOW
    return False


def _is_of_flaws(query: Query) -> bool:
    return isinstance(query, Exposure) or (isinstance(query, OneThing) and bool(flaws.ids_in(query)))


def _counts_in_every_copy(query: Query) -> bool:
    """Our own code calls only the direct copy, but a flaw is in every one."""
    if isinstance(query, Changes):
        return Kind.SECURITY in query.kinds
    return _is_of_flaws(query) or (isinstance(query, OneThing) and query.subject.form is Form.DESCRIBED)


def _for_pins(context: Context, query: Query, project: StoredProject, pins: Sequence[Pin]) -> Reply:
    on_version = defaultdict(list)
    for pin in pins:
        on_version[public(pin.version)].append(pin.app)
    held = list(on_version)
    asked = held
    if isinstance(query, Changes):  # the longest way covers the rest
        asked = held[-1:] if query.view is View.DOWNGRADE else held[:1]
    cut = Why.PACKAGES_UNCHECKED.about(f"{project.name} {version}" for version in asked[_MOST_VERSIONS:])
    replies = {version: _at(context, query, project, version) for version in asked[:_MOST_VERSIONS]}
    decisions = [reply.decision for reply in replies.values()]
    ecosystems = [pin.package.ecosystem if pin.package else None for pin in pins]
    gaps = list(advisories.of_apps(context.dependencies.apps(), ecosystems))
    decision = (
        together(decisions, gaps + cut) if _is_of_flaws(query) else together(decisions, cut).noting(gaps)
    )
    return several.pins(decision, project.name, on_version, replies)


def _at(context: Context, query: Query, project: StoredProject, version: str) -> Reply:
    if isinstance(query, OneThing | Exposure | Releases):
        return run(context, replace(query, at=version))
    assert isinstance(query, Changes)
    timeline, named = context.timeline(project), query.span.version or query.span.until
    if query.view is View.DOWNGRADE and (back := query.span.since):
        is_back = position(back, timeline) < position(version, timeline)
        return run(context, replace(query, span=Span(since=version, until=back)) if is_back else query)
    target = named or ((latest := timeline.latest()) and latest.version)
    if target and position(target, timeline) <= position(version, timeline):
        uses = context.dependencies.uses_of(project)
        return apps.no_upgrade(context, query, uses, target, was_named=bool(named))
    return run(context, replace(query, span=Span(since=version, until=named)))


def _pinned_without_notes(context: Context, query: Query) -> list[Use]:
    """The pins of a package that a question about its notes names in place of a project."""
    needs_notes = isinstance(query, Changes) or (isinstance(query, OneThing) and not query.at)
    if not (needs_notes and query.unknown_project) or is_about_our_python(query):
        return []
    return [use for use in context.uses_named(query.unknown_project) if not use.project]


def _is_of_pins(query: Query) -> bool:
    is_latest = isinstance(query, Releases) and query.fact is Fact.LATEST and not query.at
    return is_latest or isinstance(query, OurVersions) or (isinstance(query, Exposure) and not query.at)


def _mentioned(context: Context, query: Query) -> list[Use]:
    said = [query.unknown_project, query.unread, query.topic if isinstance(query, Exposure) else ""]
    said += [query.subject.words, *query.subject.names] if isinstance(query, OneThing) else []
    return context.uses_named(*" ".join(said).split())


def _only_pinned(context: Context) -> StoredProject | None:
    projects = {use.project.id: use.project for use in context.dependencies.uses if use.project}
    return next(iter(projects.values())) if len(projects) == 1 else None
