"""Answering "what is the smallest safe step?" and "can we upgrade?"."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from knowledge.answers import apps
from knowledge.answers.handlers import run
from knowledge.dependencies.advisories import advisories_in, names_of
from knowledge.dependencies.known_flaws import count_flaws
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import oldest_check
from knowledge.dependencies.steps import Step, safe_step
from knowledge.dependencies.types import App, Ecosystem
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.blockers import Dependents, Need, needs_of
from knowledge.evidence.lists import breaks_of
from knowledge.findings import RECORDED, Basis, Doubt, Finding, Why
from knowledge.judge import Decision, decide, decide_list, together, worst_first
from knowledge.query import LATEST, Asks, Changes, Exposure, OneThing, Query, SafeStep, Span, Subject
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.projects import one_project
from knowledge.resolve.versions import among, is_series, meant, series_of
from knowledge.text.platforms import display_name, key_of
from knowledge.versions import numbers, sort_key
from knowledge.wording import decisions as words
from knowledge.wording import unresolved
from knowledge.wording.decisions import Move, Stepping
from knowledge.wording.reply import Reply

_MOST_DOUBTED = 5


def smallest_step(context: Context, query: SafeStep) -> Reply:
    dependencies, is_named = context.dependencies, query.projects or query.name
    uses = _named(context, query, query.name, every_copy=True) if is_named else dependencies.uses
    if query.at and query.name:
        uses = [replace(use, app=App(""), version=query.at) for use in uses[:1]]
    elif query.at:
        if isinstance(project := one_project(context, query, Span(since=query.at)), Unresolved):
            return unresolved.reply(context, query, project)
        asked = meant(query.at, context.timeline(project))
        version = asked.each[0] if asked and asked.each else query.at  # of a series, the asker may have any
        query = replace(query, projects=(project.name,), at=version)
        uses = [Use(App(""), project.name, version, None, project, in_step=True)]
    if not uses and query.name:
        return apps.not_used(context, query.name)
    if not uses:
        return words.which_version(query.projects[0]) if query.projects else unresolved.NO_APPS
    if query.refs and not dependencies.flaws_named(query.refs):
        return _by_the_notes(context, query, uses)
    if reply := _steps(context, query, uses):
        return reply
    if query.refs:
        return _is_affected(context, query, query.at)
    if query.at and query.projects:
        return run(context, Exposure(projects=query.projects, at=query.at))
    return apps.vulnerable(context, query, uses if is_named else ())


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
            moves.append(min(tried, key=lambda move: any(not each.tied_to for each in move.blockers)))
    runtime = runtime_asked(query)
    if not (moves := moves or _runtime_moves(context, query, runtime)):
        return apps.not_used(context, display_name(runtime)) if runtime else None
    ranked = sorted(((e, _decide(context, query, e)) for e in moves), key=lambda pair: worst_first(pair[1]))
    return words.can_upgrade(together([decision for _, decision in ranked]), ranked)


def runtime_asked(query: Query) -> str:
    """The runtime of "can we move to Node 22?"."""
    if not (isinstance(query, Changes) and query.asks_if_possible) or query.kinds or query.topic:
        return ""
    key, target = key_of(query.unknown_project), query.span.version or query.span.until
    is_runtime = any(key_of(each.rules.runtime) == key for each in Ecosystem if key)
    return key if is_runtime and target not in (None, LATEST) else ""


def _steps(context: Context, query: SafeStep, uses: Sequence[Use]) -> Reply | None:
    """None if there is nothing to fix."""
    ranked = context.dependencies.ranked(uses)
    every, leaders = [], dict[Use, Use]()
    for use in (use for use, _ in ranked if use.version):
        each, leader = _step(context, query, use), leaders.get(use)
        # A sibling's step has its advisories already, but not the fixes in notes of its own.
        if not leader or (use.project != leader.project and (each.step.noted or each.step.unsure)):
            every.append(each)
            leaders |= dict.fromkeys(context.dependencies.siblings(use) if each.advisories else (), use)
    unsure = [each for each in every if each.step.unsure]
    steps = [each for each in every if each.step.to or each.advisories]
    if not (steps or unsure):
        return None
    found = [each for _, each in ranked]
    tracked, checked_at = list(dict.fromkeys(use.app for use in uses)), oldest_check(found)
    evidence: list[Finding | Doubt] = [
        *[RECORDED] * len(steps),
        *map(_later_fixes, unsure[:_MOST_DOUBTED]),
        *advisories.of_check(tracked, checked_at, context.today),
        *advisories.of_apps(tracked, (each.ecosystem for each in found)),
        *advisories.of_dependencies(found if checked_at else ()),
    ]
    for use, version in ((each.use, each.use.version or "") for each in steps):
        flaws = context.dependencies.joint_flaws(package := context.dependencies.checked_as(use), version)
        evidence += advisories.of_siblings(context, package, version)
        evidence += advisories.backports(context, flaws, version, or_later=True)
    decision = decide_list(query, evidence, none_holds=True)
    if not steps:
        return words.no_step(decision, unsure[0], checked_at)
    move = _move(context, steps[0].use, to) if (to := steps[0].step.to) else None
    return words.steps(decision, steps, move, checked_at)


def _runtime_moves(context: Context, query: Changes, key: str) -> list[Move]:
    """What each app's packages require of it."""
    target, moves = ".".join(map(str, numbers(query.span.version or query.span.until or ""))), []
    for app in context.dependencies.apps() if key else ():
        lock = context.dependencies.lock_of(app)
        if on_it := tuple(e for e in lock.packages if key_of(e.package.ecosystem.rules.runtime) == key):
            ours = [each.version for each in lock.runtimes if each.version and key_of(each.product) == key]
            version = min(ours, key=sort_key, default="an unknown version")
            use = Use(app, display_name(key), version, None, None, in_step=False)
            found = Dependents(context, replace(lock, packages=on_it)).needs_on(use, target)
            moves.append(_with_needs(context, use, target, found))
    return moves


def _decide(context: Context, query: Query, move: Move) -> Decision:
    if move.blockers:
        return decide(query, Finding(Basis.RECORDED, False))
    gaps = [
        *Why.NEED_UNSETTLED.about(each.name for each in move.needs if each.is_met is None),
        *Why.NEEDS_UNREAD.about(move.unread),
        *advisories.of_apps([move.use.app], [move.use.locked.package.ecosystem] if move.use.locked else []),
        *Why.PACKAGES_HIDDEN.when(context.dependencies.hides_packages),
    ]
    return decide(query, Finding(Basis.RECORDED, True), *gaps)


def _move(context: Context, use: Use, target: str) -> Move:
    lock = context.dependencies.lock_of(use.app)
    others = Dependents(context, lock).needs_on(use, target)
    return _with_needs(context, use, target, [*needs_of(context, use, target, lock), *others])


def _with_needs(context: Context, use: Use, target: str, needs: Iterable[Need | Doubt]) -> Move:
    found, way = list(needs), breaks_of(context, use, target)
    flaws = context.dependencies.joint_flaws(context.dependencies.checked_as(use), target)
    return Move(
        use,
        target,
        [each for each in found if isinstance(each, Need)],
        [name for each in found if isinstance(each, Doubt) for name in each.about],
        context.dependencies.life_of(replace(use, version=target)),
        advisories_in(flaws, target),
        context.timeline(use.project).find(target) if way and use.project else None,
        way.listed if way else (),
        decide_list(way.query, way.evidence) if way else None,
    )


def _step(context: Context, query: SafeStep, use: Use) -> Stepping:
    dependencies, version, wanted = context.dependencies, use.version or "", set(map(str.upper, query.refs))
    flaws = dependencies.joint_flaws(package := dependencies.checked_as(use), version)
    if wanted:
        flaws = [each for each in flaws if wanted & names_of([each])]
        flaws = flaws if query.projects or query.name else [each for each in flaws if each.package == package]
    step = Step(cure := dependencies.cure(flaws, version), cure) if wanted else safe_step(dependencies, use)
    there = advisories_in(dependencies.joint_flaws(package, step.to), step.to) if step.to else []
    others = list(dict.fromkeys(each.package.name for each in flaws if each.package != package))
    left = [each for each in there if names_of(flaws).isdisjoint(map(str.upper, each.names))]
    return Stepping(use, step, advisories_in(flaws, version), others, left)


def _later_fixes(stepping: Stepping) -> Doubt:
    use, step, *_ = stepping
    count = count_flaws(step.unsure)
    last = step.unsure[-1].release.version or ""
    return Doubt(Why.FIXES_ON_LATER_LINES, (use.name, step.to or use.version or "", str(count), last))


def _by_the_notes(context: Context, query: SafeStep, uses: Sequence[Use]) -> Reply:
    """For an advisory that OSV does not list. The answer to "are we affected?" names the nearest fix."""
    pinned = [use for use in uses if use.version and query.projects]
    use = min(pinned, key=lambda each: sort_key(public(each.version or "")), default=None)
    said = _is_affected(context, query, public(use.version or "") if use else None)
    fix = said.releases[0].version if said.releases else None
    if not (use and fix and said.decision.included is False) or query.refs[1:]:
        return said
    to = next((v for v in context.dependencies.good_versions(use) if sort_key(v) >= sort_key(fix)), None)
    return words.step_to_cited(said, query.refs[0], _move(context, use, to)) if to else said


def _is_affected(context: Context, query: SafeStep, at: str | None) -> Reply:
    asked = OneThing(subject=Subject(refs=query.refs), asks=Asks.WHETHER, is_about_fault=True, yes_means=None)
    return run(context, replace(asked, projects=query.projects, at=at, about_us=not at))


def _named(context: Context, query: Query, name: str, *, every_copy: bool = False) -> list[Use]:
    if project := context.named(query):
        return context.dependencies.uses_of(project, every_copy=every_copy)
    return context.uses_named(name)


def _among(asked: str, listed: Sequence[str]) -> Sequence[str]:
    if asked == LATEST:
        return listed[-1:]
    if is_series(series_of(asked)):
        return among(series_of(asked), listed)
    return [each for each in listed if sort_key(each) == sort_key(asked)]
