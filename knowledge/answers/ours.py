"""Lets a question leave out the version: "we" are on whatever the tracked apps are on."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from knowledge.answers import apps, flaws
from knowledge.answers.decisions import can_upgrade, runtime_asked
from knowledge.answers.our_python import apps_on_python
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Pin
from knowledge.evidence import advisories
from knowledge.findings import Doubt, Why
from knowledge.judge import decide, together, worst_first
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
from knowledge.wording import apps as words
from knowledge.wording import several
from knowledge.wording.reply import Reply

Run = Callable[[Context, Query], Reply]
_MOST_VERSIONS = 4  # that one question is answered for


def knows_package(context: Context, query: Query) -> bool:
    """Whether a question that names no followed project can still be answered, of an indirect package."""
    if context.dependencies.apps() and (
        isinstance(query, OurVersions) or _is_about_our_python(query) or runtime_asked(query)
    ):
        return True
    is_cited = isinstance(query, OneThing) and context.dependencies.flaws_named(query.subject.refs)
    return bool(
        is_cited
        or _pinned_without_notes(context, query)
        or (_is_of_pins(query) and _packages_named(context, query))
    )


def answer(context: Context, query: Query, run: Run) -> Reply:
    if not context.dependencies.apps():
        # One project's yes must not pass for that of everything that the team uses.
        is_of_all = (isinstance(query, Exposure) and query.about_us and not query.projects) or (
            _is_about_our_python(query) and context.directory.projects[1:]
        )
        return (
            words.none_tracked(decide(Query()))
            if is_of_all or isinstance(query, OurVersions)
            else run(context, query)
        )
    if isinstance(query, Changes) and (decided := can_upgrade(context, query)):
        return decided
    if isinstance(query, OneThing) and (cited := flaws.in_named_package(context, query)):
        return cited
    if not isinstance(query, OneThing):
        return (
            _without_notes(context, query) or _of_apps(context, query) or _at_our_version(context, query, run)
        )
    if query.about_us and query.also and flaws.ids_in(query):
        parts = (
            replace(query, subject=each, also=(), yes_means=None) for each in (query.subject, *query.also)
        )
        replies = [answer(context, each, run) for each in parts]
        decisions = [reply.decision for reply in replies]
        return several.parts(together(decisions), [replies[at] for at in worst_first(decisions)])
    if query.about_us and not (query.also or query.at) and (cited := flaws.answer(context, query)):
        return cited
    if _is_about_our_python(query) and not query.at:
        return apps_on_python(context, query)
    return _without_notes(context, query) or _with_advisory(
        context, query, _at_our_version(context, query, run)
    )


def _of_apps(context: Context, query: Query) -> Reply | None:
    """The answers that need no notes."""
    if isinstance(query, OurVersions) and query.projects:
        uses = context.dependencies.uses_of(context.directory.find(query.projects[0]), every_copy=True)
        return apps.versions_of(context, query, uses) if uses else apps.not_used(context, query.projects[0])
    if query.projects:
        return None
    named = _packages_named(context, query) if _is_of_pins(query) else []
    keys = {name_key(use.name) for use in named}
    query = replace(
        query, unread=" ".join(word for word in query.unread.split() if name_key(word) not in keys)
    )
    if isinstance(query, Exposure) and not query.at:
        return apps.vulnerable(context, query, named)
    if named:
        return apps.versions_of(context, query, named)
    match query:
        case OurVersions(unknown_project=name) if name:
            return apps.not_used(context, name[:100])
        case OurVersions() | Chat(talk=Talk.PROJECTS, about_us=True):
            return apps.every_version(context, query)
        case Releases(fact=Fact.LATEST | Fact.YANKED as fact, about_us=True):
            return apps.what_to_upgrade(
                context, WhatToUpgrade(unread=query.unread, only_yanked=fact is Fact.YANKED)
            )
        case Changes(view=View.UPGRADE, about_us=True) if not (query.span or _only_pinned(context)):
            return apps.what_to_upgrade(context, WhatToUpgrade(unread=query.unread))
    return None


def _without_notes(context: Context, query: Query) -> Reply | None:
    if not (uses := _pinned_without_notes(context, query)):
        return None
    silent = words.without_notes(
        decide(Query()), uses, [each for _, each in context.dependencies.ranked(uses)]
    )
    return flaws.described(context, query, uses, silent) if isinstance(query, OneThing) else silent


def _with_advisory(context: Context, query: OneThing, noted: Reply) -> Reply:
    if query.subject.form is Form.PLATFORM or query.subject.refs or query.at:
        return noted
    if query.projects:
        uses = context.dependencies.uses_of(context.directory.find(query.projects[0]), every_copy=True)
    else:
        uses = [use for use in _packages_named(context, query) if not use.project]
    if uses and not query.projects and query.about_us and noted.decision.doubt(Why.NOT_MENTIONED):
        return _without_notes(context, replace(query, unknown_project=uses[0].name)) or noted
    return (
        flaws.described(context, query, uses, noted)
        if uses or (query.about_us and not query.projects)
        else noted
    )


def _at_our_version(context: Context, query: Query, run: Run) -> Reply:
    if not _lacks_our_version(query):
        return run(context, query)
    dependencies, plain = context.dependencies, None
    if query.projects:
        project = context.directory.find(query.projects[0])
    elif isinstance(query, OneThing):  # only the search can tell whose change it is
        if not (plain := run(context, query)).quotes:
            return flaws.unheard(context, query) or plain
        project = context.directory.find(plain.quotes[0].release.project)
    elif only := _only_pinned(context):
        project, query = only, replace(query, projects=(only.name,))
    else:
        return run(context, query)
    is_of_flaws = isinstance(query, Exposure) or (isinstance(query, OneThing) and bool(flaws.ids_in(query)))
    # Our own code calls only the direct copy, but a flaw is in every one.
    every_copy = is_of_flaws or (isinstance(query, OneThing) and query.subject.form is Form.DESCRIBED)
    pins = dependencies.pins(
        project.name, every_copy=every_copy or (isinstance(query, Changes) and Kind.SECURITY in query.kinds)
    )
    copies = dependencies.uses_of(project, every_copy=True)
    are_plain = all(use.version and dependencies.checked_as(use) for use in copies if use.locked)
    if isinstance(query, Exposure) and (not are_plain or len({pin.version for pin in pins}) > _MOST_VERSIONS):
        return apps.vulnerable(context, query, copies)
    if not pins:
        reply = plain or run(context, query)
        if isinstance(query, OneThing) and reply.quotes and not copies:
            packages = list(filter(None, [dependencies.package_of(project)]))
            if absent := flaws.not_in_apps(context, query, reply, packages, project.name):
                return absent
        loose = [Doubt(Why.NOT_PINNED, (use.app.name, project.name)) for use in dependencies.uses_of(project)]
        return reply.within(together([reply.decision], caveats=loose), reply.headline)
    reply = _for_pins(context, query, project, pins, run, is_of_flaws=is_of_flaws)
    return reply if not plain or (reply.quotes and reply.quotes[0].release.project == project.name) else plain


def _lacks_our_version(query: Query) -> bool:
    match query:
        case Changes(span=span):  # "upgrade numpy to 2.5" is about us, whether or not it says so
            return not (span.since or span.period or span.before) and (
                query.view is View.UPGRADE or (query.about_us and not span)
            )
        case Exposure():
            return not query.at
        case Releases(fact=Fact.LATEST):
            return query.about_us and not (query.at or query.span)
        case OneThing():
            is_about_now = query.subject.form is Form.DESCRIBED or query.asks in (
                Asks.WHETHER,
                Asks.MINIMUM,
                Asks.ERROR,
            )
            return (
                query.about_us and is_about_now and not (query.at or query.seen_in or query.asks is Asks.REF)
            )
    return False


def _for_pins(
    context: Context,
    query: Query,
    project: StoredProject,
    pins: Sequence[Pin],
    run: Run,
    *,
    is_of_flaws: bool,
) -> Reply:
    on_version = defaultdict(list)
    for pin in pins:
        on_version[public(pin.version)].append(pin.app)
    asked = list(on_version)[: 1 if isinstance(query, Changes) else _MOST_VERSIONS]
    replies = [_at(context, query, project, version, run) for version in asked]
    decisions = [reply.decision for reply in replies]
    ecosystems = [pin.package.ecosystem if pin.package else None for pin in pins]
    gaps = list(advisories.of_apps(context.dependencies.apps(), ecosystems))
    left = tuple(f"{project.name} {version}" for version in on_version if version not in asked)
    # An upgrade is asked from the oldest version, and so covers the rest.
    cut = [Doubt(Why.PACKAGES_UNCHECKED, left)] if left and not isinstance(query, Changes) else []
    decision = together(decisions, [*gaps, *cut]) if is_of_flaws else together(decisions, cut, gaps)
    return several.pins(
        decision, project.name, on_version, {asked[at]: replies[at] for at in worst_first(decisions)}
    )


def _at(context: Context, query: Query, project: StoredProject, version: str, run: Run) -> Reply:
    if isinstance(query, OneThing | Exposure | Releases):
        return run(context, replace(query, at=version))
    assert isinstance(query, Changes)
    timeline, named = context.timeline(project), query.span.version or query.span.until
    target = named or ((latest := timeline.latest()) and latest.version)
    if target and position(target, timeline) <= position(version, timeline):
        return apps.no_upgrade(
            context, query, context.dependencies.uses_of(project), target, was_named=bool(named)
        )
    return run(context, replace(query, span=Span(since=version, until=named)))


def _pinned_without_notes(context: Context, query: Query) -> list[Use]:
    """The pins of a package that a question about its notes names in place of a project."""
    needs_notes = isinstance(query, Changes) or (isinstance(query, OneThing) and not query.at)
    if not (needs_notes and query.unknown_project) or _is_about_our_python(query):
        return []
    key = name_key(query.unknown_project)
    return [use for use in context.dependencies.uses if not use.project and name_key(use.name) == key]


def _is_about_our_python(query: Query) -> bool:
    """As "does bakery work on Python 3.9?" is, which names no dependency."""
    if not (isinstance(query, OneThing) and query.about_us and query.subject.form is Form.PLATFORM):
        return False
    names_other = query.projects or query.unknown_project.lower() not in ("", "python")
    return query.subject.platform == "python" and bool(query.subject.platform_version) and not names_other


def _is_of_pins(query: Query) -> bool:
    is_latest = isinstance(query, Releases) and query.fact is Fact.LATEST and not query.at
    return is_latest or isinstance(query, OurVersions) or (isinstance(query, Exposure) and not query.at)


def _packages_named(context: Context, query: Query) -> list[Use]:
    said = [query.unknown_project, query.unread, query.topic if isinstance(query, Exposure) else ""]
    said += [query.subject.words, *query.subject.names] if isinstance(query, OneThing) else []
    keys = set(map(name_key, " ".join(said).split()))
    return [use for use in context.dependencies.uses if name_key(use.name) in keys]


def _only_pinned(context: Context) -> StoredProject | None:
    projects = {use.project.id: use.project for use in context.dependencies.uses if use.project}
    return next(iter(projects.values())) if len(projects) == 1 else None
