"""Answering "what is the smallest safe step?" and "can we upgrade?"."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import apps, one_thing, security
from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory, oldest_check
from knowledge.dependencies.steps import Step, safe_step
from knowledge.dependencies.types import App, Ecosystem
from knowledge.evidence import advisories, blockers
from knowledge.evidence.blockers import Need
from knowledge.evidence.lists import BREAKS, gather
from knowledge.findings import Basis, Doubt, Finding, Item, Why
from knowledge.judge import Decision, decide, decide_list, together, worst_first
from knowledge.query import LATEST, Asks, Changes, Exposure, OneThing, Query, SafeStep, Span, Subject
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project
from knowledge.resolve.ranges import range_in
from knowledge.resolve.versions import among, is_series, meant, series_of
from knowledge.statements.flaws import group_flaws
from knowledge.store.projects import name_key
from knowledge.text import platforms
from knowledge.versions import numbers, sort_key
from knowledge.wording import decisions as words
from knowledge.wording import unresolved
from knowledge.wording.apps import none_tracked
from knowledge.wording.decisions import Move
from knowledge.wording.reply import Reply

_MOST_DOUBTED = 5


def smallest_step(context: Context, query: SafeStep) -> Reply:
    dependencies, uses = context.dependencies, _named(context, query, query.name, every_copy=True)
    if query.at and query.name:
        uses = [replace(use, app=App(""), version=query.at) for use in uses[:1]]
    elif query.at:
        if isinstance(project := one_project(context, query, Span(since=query.at)), Unresolved):
            return unresolved.reply(context, query, project)
        asked = meant(query.at, context.timeline(project))
        version = asked.each[0] if asked and asked.each else query.at  # of a series, the asker may have any
        query = replace(query, projects=(project.name,), at=version)
        uses = [Use(App(""), project.name, version, None, project, in_step=True)]
    elif not (query.projects or query.name):
        uses = dependencies.uses
    if not uses:
        if query.name:
            return apps.not_used(context, query.name[:100])
        return (
            words.which_version(decide(Query()), query.projects[0])
            if query.projects
            else none_tracked(decide(Query()))
        )
    if query.refs and not dependencies.flaws_named(query.refs):
        return _by_the_notes(context, query, uses)
    steps = [(use, *_step(context, query, use)) for use, _ in dependencies.ranked(uses) if use.version]
    unsure = [(use, step) for use, step, _ in steps if step.unsure]
    steps = [(use, step, flaws) for use, step, flaws in steps if step.to or flaws]
    if not (steps or unsure):
        if query.refs:
            return one_thing.answer(context, _is_affected(query, query.at))
        if query.at and query.projects:
            return security.answer(context, Exposure(projects=query.projects, at=query.at))
        return apps.vulnerable(context, query, uses if query.projects or query.name else ())
    found = [dependencies.standing(use) for use in uses]
    checked_at = oldest_check(found)
    tracked = [app for app in dict.fromkeys(use.app for use in uses) if app.name]
    evidence: list[Item | Doubt] = [
        *(Item(Basis.RECORDED) for _ in steps),
        *(_later_fixes(*each) for each in unsure[:_MOST_DOUBTED]),
        *advisories.of_check(tracked, checked_at, context.today),
        *advisories.of_apps(tracked, (each.ecosystem for each in found)),
        *(advisories.of_dependencies(found) if checked_at else ()),
    ]
    if not steps:
        return words.no_step(decide_list(query, evidence, none_holds=True), *unsure[0], checked_at)
    use, step, _ = steps[0]
    move = _move(context, use, step.to) if step.to else None
    return words.steps(decide_list(query, evidence, none_holds=True), steps, move, checked_at)


def can_upgrade(context: Context, query: Changes) -> Reply | None:
    """None unless an app pins it below a version that is meant. Then it is an ordinary upgrade."""
    if not query.asks_if_possible or query.kinds or query.topic:
        return None
    span, moves = query.span, []
    for use in _named(context, query, query.unknown_project):
        if not use.version or (span.since and not _among(span.since, [public(use.version)])):
            continue
        later = [v for v in context.dependencies.good_versions(use) if sort_key(v) > sort_key(use.version)]
        if targets := _among(span.version or span.until or LATEST, later):
            # Of a line, the newest release is meant, unless only its first would do.
            tried = [_move(context, use, each) for each in dict.fromkeys([targets[-1], targets[0]])]
            moves.append(min(tried, key=lambda each: bool(each.blockers)))
    if not (moves := moves or _runtime_moves(context, query)):
        name = platforms.display_name(runtime_asked(query))
        return apps.not_used(context, name) if name else None
    decisions = [_decide(context, query, each) for each in moves]
    return words.can_upgrade(
        together(decisions), [(moves[at], decisions[at]) for at in worst_first(decisions)]
    )


def runtime_asked(query: Query) -> str:
    """The runtime of "can we move to Node 22?"."""
    if not (isinstance(query, Changes) and query.asks_if_possible) or query.kinds or query.topic:
        return ""
    key, target = platforms.key_of(query.unknown_project), query.span.version or query.span.until
    is_runtime = any(platforms.key_of(each.rules.runtime) == key for each in Ecosystem if key)
    return key if is_runtime and target not in (None, LATEST) else ""


def _runtime_moves(context: Context, query: Changes) -> list[Move]:
    """What each app's direct dependencies require of it."""
    key, moves = runtime_asked(query), []
    target = ".".join(map(str, numbers(query.span.version or query.span.until or "")))
    for app in context.dependencies.apps() if key else ():
        lock = context.dependencies.lock_of(app)
        on_it = tuple(e for e in lock.packages if platforms.key_of(e.package.ecosystem.rules.runtime) == key)
        ours = [each.version for each in lock.runtimes if platforms.key_of(each.product) == key]
        if on_it:
            version = min(filter(None, ours), key=sort_key, default="an unknown version")
            use = Use(app, platforms.display_name(key), version, None, None, in_step=False)
            found = blockers.Dependents(context, replace(lock, packages=on_it)).needs_on(use, target)
            moves.append(_with_needs(context, use, target, list(found)))
    return moves


def _decide(context: Context, query: Query, move: Move) -> Decision:
    if move.blockers:
        return decide(query, Finding(Basis.RECORDED, False))
    unsettled = tuple(dict.fromkeys(each.name for each in move.needs if each.is_met is None))
    ecosystems = [move.use.locked.package.ecosystem] if move.use.locked else []
    gaps = [
        *[Doubt(Why.NEED_UNSETTLED, unsettled)] * bool(unsettled),
        *[Doubt(Why.NEEDS_UNREAD, move.unread)] * bool(move.unread),
        *advisories.of_apps([move.use.app], ecosystems),
        *[Doubt(Why.PACKAGES_HIDDEN)] * context.dependencies.hides_packages,
    ]
    return decide(query, Finding(Basis.RECORDED, True), *gaps)


def _move(context: Context, use: Use, target: str) -> Move:
    lock = context.dependencies.lock_of(use.app)
    others = blockers.Dependents(context, lock).needs_on(use, target)
    return _with_needs(context, use, target, [*blockers.needs_of(context, use, target, lock), *others])


def _with_needs(context: Context, use: Use, target: str, found: Sequence[Need | Doubt]) -> Move:
    dependencies = context.dependencies
    package = dependencies.checked_as(use)
    checked = package and dependencies.flaws_against(package, target)
    move = Move(
        use,
        target,
        [each for each in found if isinstance(each, Need)],
        tuple(name for each in found if isinstance(each, Doubt) for name in each.about),
        dependencies.life_of(replace(use, version=target)),
        [flaw.as_advisory(target) for flaw in checked[0]] if checked else [],
    )
    if not (use.project and use.in_step):
        return move
    span = Span(since=public(use.version or ""), until=target)
    if isinstance(covered := range_in(context, use.project, span), Unresolved):
        return move
    query = Changes(projects=(use.project.name,), span=span, kinds=BREAKS)
    way = gather(context, query, covered)
    release = context.timeline(use.project).find(target)
    return replace(
        move, release=release, breaks=way.of(BREAKS), of_breaks=decide_list(query, way.evidence(BREAKS))
    )


def _step(context: Context, query: SafeStep, use: Use) -> tuple[Step, list[Advisory]]:
    """With the advisories that it is for."""
    dependencies, version = context.dependencies, use.version or ""
    package = dependencies.checked_as(use)
    checked = package and dependencies.flaws_against(package, version)
    flaws, wanted = checked[0] if checked else [], set(map(str.upper, query.refs))
    flaws = [each for each in flaws if not wanted or wanted.intersection(map(str.upper, each.names))]
    step = Step(cure := dependencies.cure(flaws, version), cure) if wanted else safe_step(dependencies, use)
    return step, sorted((flaw.as_advisory(version) for flaw in flaws), key=urgency)


def _later_fixes(use: Use, step: Step) -> Doubt:
    count = len(group_flaws(each.stored.entry for each in step.unsure))
    last = step.unsure[-1].release.version or ""
    return Doubt(Why.FIXES_ON_LATER_LINES, (use.name, step.to or use.version or "", str(count), last))


def _by_the_notes(context: Context, query: SafeStep, uses: Sequence[Use]) -> Reply:
    """For an advisory that OSV does not list. The answer to "are we affected?" names the nearest fix."""
    lowest = min((public(use.version) for use in uses if use.version), key=sort_key, default=None)
    said = one_thing.answer(context, _is_affected(query, lowest if query.projects else None))
    fix, use = (
        next(iter(said.releases), None),
        next(u for u in uses if public(u.version or "") == (lowest or "")),
    )
    if not (
        query.projects and said.decision.included is False and fix and fix.version and not query.refs[1:]
    ):
        return said
    good = (v for v in context.dependencies.good_versions(use) if sort_key(v) >= sort_key(fix.version or ""))
    to = next(good, None)
    return words.step_to_cited(said, query.refs[0], _move(context, use, to)) if to else said


def _is_affected(query: SafeStep, at: str | None) -> OneThing:
    subject = Subject(refs=query.refs)
    return OneThing(
        projects=query.projects,
        subject=subject,
        asks=Asks.WHETHER,
        is_about_fault=True,
        at=at,
        about_us=not at,
        yes_means=None,
    )


def _named(context: Context, query: Query, name: str, *, every_copy: bool = False) -> list[Use]:
    if query.projects:
        return context.dependencies.uses_of(context.directory.find(query.projects[0]), every_copy=every_copy)
    return [use for use in context.dependencies.uses if name_key(use.name) == name_key(name)]


def _among(asked: str, listed: Sequence[str]) -> Sequence[str]:
    if asked == LATEST:
        return listed[-1:]
    is_line = is_series(series_of(asked))
    return (
        among(series_of(asked), listed) if is_line else [v for v in listed if sort_key(v) == sort_key(asked)]
    )
