"""Everything that is known of one package's move: from its advisories, its index and its notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from knowledge.dependencies.inventory import Use
from knowledge.dependencies.moves import Diff, Move
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory, Dependency
from knowledge.dependencies.types import App
from knowledge.evidence import advisories
from knowledge.evidence.blockers import Dependents, Need, needs_of
from knowledge.evidence.lists import BREAKS, Gathered, gather
from knowledge.findings import Basis, Doubt, Item, Why
from knowledge.query import Changes, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.ranges import range_of
from knowledge.store.projects import StoredProject


@dataclass(frozen=True, slots=True)
class MoveFacts:
    """The advisories are None where they could not be checked."""

    move: Move
    project: StoredProject | None
    target: Dependency | None  # how the new version stands
    introduced: Sequence[Advisory] | None
    fixed: Sequence[Advisory] | None
    needs: Sequence[Need]  # its own and others' of it, where they are not met, or may not be
    unread: Sequence[str]  # the other direct dependencies whose requirements are not all known
    found: Gathered | None
    doubts: Sequence[Doubt]

    def evidence(self) -> Iterator[Item | Doubt]:
        """Whatever speaks against the move."""
        target = self.target
        if self.needs or (
            target and (target.advisories or target.yanked or target.deprecated or target.quarantined)
        ):
            yield Item(Basis.RECORDED)
        yield from self.found.evidence(BREAKS) if self.found else ()
        yield from self.doubts


def facts_of(context: Context, diff: Diff, move: Move, dependents: Sequence[Dependents]) -> MoveFacts | None:
    """None for a package whose project the asker may not see. `dependents` are of the diff's locks."""
    old, new = (context.dependencies.use_of(each) if each else None for each in (move.old, move.new))
    if any(each and each.project and each.project.id not in context.directory.by_id for each in (old, new)):
        if not diff.is_typed:
            return None
        # To hold back a name that the asker typed would tell that there is such a project.
        old, new = (replace(each, project=None) if each else None for each in (old, new))
    use = next(filter(None, (new, old)))
    before, after = (context.dependencies.standing(each) if each else None for each in (old, new))
    had, has = (each.advisories if each else () for each in (before, after))
    introduced = None if has is None else _without(has, had or ())
    fixed = None if had is None or has is None else _without(had, has)
    if (
        fixed
        and old
        and old.package
        and (checked := context.dependencies.flaws_against(old.package, move.since or ""))
    ):
        staying = [e.version for lock in diff.locks for e in lock.packages if e.package == old.package]
        lasting = [
            f for f in checked[0] if any(each and each != move.until and f.affects(each) for each in staying)
        ]
        fixed = _without(fixed, [flaw.named(None) for flaw in lasting])
    if diff.osv_error:  # what was found before still holds, but its silence does not
        introduced, fixed = introduced or None, fixed or None
    found, doubts = None, list(_of_target(context, diff, use, after)) if after else []
    if move.is_downgrade:
        doubts.append(Doubt(Why.DOWNGRADE))
    elif move.since and move.until:
        found = _notes(context, use, public(move.since), public(move.until))
        problem = after.problem if after and after.problem and use.package else ""
        doubts += (
            [] if found else [Doubt(Why.NOTES_NOT_FOUND, (f" ({problem.rstrip('.')})" * bool(problem),))]
        )
    leaving = replace(use, version=move.since)
    needs = [
        each for lock in diff.locks if move.until for each in needs_of(context, leaving, move.until, lock)
    ]
    doubts += dict.fromkeys(each for each in needs if isinstance(each, Doubt) and move.old)
    # Of several copies, an indirect one is not the one that our direct dependencies get.
    others = [
        each
        for lock, theirs in zip(diff.locks, dependents, strict=True)
        if move.until
        and (move.locked.direct or sum(e.package == move.locked.package for e in lock.packages) == 1)
        for each in theirs.needs_on(leaving, move.until)
    ]
    # A lock file may hold a version for each Python, and a marker that chooses among them.
    is_chosen = "python" in (move.locked.marker or "")
    unmet = [
        each
        for each in dict.fromkeys([*needs, *others])
        if isinstance(each, Need)
        and each.found
        and not each.is_met
        and not (is_chosen and each.name in ("Python", use.name))
    ]
    unread = [
        each.about[0] for each in (others if move.old else [*needs, *others]) if isinstance(each, Doubt)
    ]
    return MoveFacts(move, use.project, after, introduced, fixed, unmet, unread, found, doubts)


def _without(some: Sequence[Advisory], others: Sequence[Advisory]) -> list[Advisory]:
    names = {name for each in others for name in each.names}
    return [each for each in some if names.isdisjoint(each.names)]


def _of_target(context: Context, diff: Diff, use: Use, target: Dependency) -> Iterator[Doubt]:
    if not (package := context.dependencies.checked_as(use)):
        yield Doubt(Why.OWN_PACKAGE if use.locked and use.locked.registry else Why.NOT_FROM_INDEX)
        return
    failed = [App("", advisories_error=diff.osv_error)]
    yield from advisories.of_check(failed, target.checked_at, context.today)
    yield from advisories.disputes("it", target.disputed)
    if target.is_unlisted or context.dependencies.tables.packages.index_state(package).is_missing:
        yield Doubt(Why.UNLISTED)
    elif target.index_failing_since or not target.latest:
        yield Doubt(Why.YANKS_UNCHECKED)


def _notes(context: Context, use: Use, since: str, until: str) -> Gathered | None:
    """Just as "what breaks from A to B?" gathers them."""
    if not (use.project and use.in_step):
        return None
    query = Changes(projects=(use.project.name,), span=Span(since=since, until=until), kinds=BREAKS)
    covered = range_of(context, query, query.span)
    return (
        None if isinstance(covered, Unresolved) or not covered.releases else gather(context, query, covered)
    )
