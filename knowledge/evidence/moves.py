"""What is known of one package's move: from its advisories, its index, its requirements and its notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from msgspec import structs

from knowledge.dependencies.advisories import advisories_in
from knowledge.dependencies.moves import Diff, Move
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory, Dependency
from knowledge.dependencies.types import App, Package
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.blockers import Dependents, Need, needs_of
from knowledge.evidence.lists import Gathered, breaks_between
from knowledge.findings import Doubt, Why
from knowledge.resolve.context import Context, Unresolved


def breaks_of(context: Context, use: Use, target: str) -> Gathered | None:
    """None if no notes cover the way."""
    if not (use.project and use.in_step and use.version):
        return None
    found = breaks_between(context, use.project, public(use.version), public(target))
    return None if isinstance(found, Unresolved) or not found.covered.releases else found


def moving_with(context: Context, diff: Diff, move: Move) -> list[Package]:
    """A title names one of the packages that are released together, where a lock file shows them all."""
    if not (diff.is_typed and move.old and move.new) or move.locked.registry:
        return []
    named = {each.locked.package for each in diff.moves}
    return [each for each in context.dependencies.released_with(move.locked.package) if each not in named]


def standing_with(context: Context, use: Use, others: Sequence[Package]) -> Dependency:
    """With the advisories against those others on the same version."""
    found = context.dependencies.standing(use)
    if found.advisories is None or not others:
        return found
    flaws = (f for each in (use.package, *others) for f in advisories.against(context, each, use.version))
    return replace(found, advisories=tuple(advisories_in(flaws, use.version or "")))


def advisories_moved(
    context: Context, diff: Diff, move: Move, before: Dependency | None, after: Dependency | None
) -> tuple[list[Advisory] | None, list[Advisory] | None]:
    """Those that it brings in, and those that it fixes. Either is None if it could not be checked."""
    had, has = (each.advisories if each else () for each in (before, after))
    introduced = None if has is None else _without(has, had or ())
    fixed = None if had is None or has is None else _without(had, has)
    if fixed and move.old:  # another copy may keep a flaw
        kept = (e.version for lock in diff.locks for e in lock.packages if e.package == move.old.package)
        staying = {version for version in kept if version and version != move.until}
        flaws = advisories.against(context, move.old.package, move.since)
        fixed = _without(fixed, [flaw.named(None) for flaw in flaws if any(map(flaw.affects, staying))])
    # After a failure, what was found before still holds, but its silence does not.
    return (introduced or None, fixed or None) if diff.osv_error else (introduced, fixed)


def needs_moved(
    context: Context, diff: Diff, move: Move, leaving: Use, dependents: Sequence[Dependents]
) -> Iterator[Need | Doubt]:
    """Its own and others' of it that are not met, or may not be. `dependents` are of the diff's locks."""
    # A lock file may hold a version for each Python, and a marker that chooses among them.
    chosen = ("Python", leaving.name) if "python" in (move.locked.marker or "") else ()
    for lock, theirs, app in zip_longest(diff.locks, dependents, diff.apps) if move.until else ():
        own = needs_of(context, leaving, move.until or "", lock)
        # Of several copies, an indirect one is not the one that our direct dependencies get.
        is_theirs = move.locked.direct or sum(e.package == move.locked.package for e in lock.packages) == 1
        for each in (*own, *(theirs.needs_on(leaving, move.until or "") if is_theirs else ())):
            if isinstance(each, Doubt):  # what was added has been chosen to fit
                yield each if move.old else Doubt(Why.DEPENDENTS_UNREAD, each.about)
            elif each.found and not each.is_met and each.name not in chosen:
                yield structs.replace(each, where=", ".join(filter(None, (app, each.where))))


def of_target(context: Context, diff: Diff, use: Use, target: Dependency) -> Iterator[Doubt]:
    if not (package := context.dependencies.checked_as(use)):
        yield Doubt(Why.OWN_PACKAGE if use.locked and use.locked.registry else Why.NOT_FROM_INDEX)
        return
    failed = [App("", advisories_error=diff.osv_error)]
    yield from advisories.of_check(failed, target.checked_at, context.today)
    yield from advisories.disputes("it", target.disputed)
    if not target.advisories and context.dependencies.security_fixes_since(
        replace(use, version=target.version), target
    ):
        yield Doubt(Why.FIXES_IN_NOTES, (f"{use.name} {target.version}",))
    if target.is_unlisted or context.dependencies.tables.packages.index_state(package).is_missing:
        yield Doubt(Why.UNLISTED)
    elif target.index_failing_since or not target.latest:
        yield Doubt(Why.YANKS_UNCHECKED)


def _without(some: Sequence[Advisory], others: Sequence[Advisory]) -> list[Advisory]:
    names = {name for each in others for name in each.names}
    return [each for each in some if names.isdisjoint(each.names)]
