"""Reviews bumps: what speaks against each, the riskiest first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from msgspec import structs

from knowledge.answers.handlers import run
from knowledge.answers.lists import undone_in
from knowledge.answers.pipeline import finished
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.dependencies.advisories import advisories_in
from knowledge.dependencies.code_usage import with_code_uses
from knowledge.dependencies.moves import Diff, Move
from knowledge.dependencies.plan_types import PlanItem
from knowledge.dependencies.standing import Advisory, Dependency
from knowledge.dependencies.types import App, Lock, Package
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.blockers import Dependents, Need, needs_of
from knowledge.evidence.lists import Gathered, breaks_of, is_advisory
from knowledge.evidence.package_index import Listing
from knowledge.findings import RECORDED, STATED, Doubt, Why
from knowledge.judge import decide_list
from knowledge.query import Bumps, Changes, Query, Span, View
from knowledge.resolve.context import Context
from knowledge.resolve.moves import diff_of
from knowledge.store.projects import name_key
from knowledge.types import BREAKS, Answer, Kind
from knowledge.wording import reviews as words
from knowledge.wording.reply import Reply
from knowledge.wording.reviews import Review, Reviewed


def answer(context: Context, query: Bumps, diff: Diff | None = None) -> Reply:
    """Without `diff`, it goes by what the query names and what is held."""
    if not (diff := diff or diff_of(context, query)):
        return words.nothing_to_review(query, has_apps=bool(context.dependencies.apps()))
    # Of a project that is no package there are only the notes, and its plan says more of those.
    is_package = any(move.locked.from_index or move.locked.registry for move in diff.moves)
    if not is_package and (upgrade := _as_upgrade(context, query, diff)):
        return run(context, upgrade)
    return words.reply(review(context, query, diff))


def reviewed(context: Context, query: Bumps, diff: Diff) -> Answer:
    """For bumps whose evidence has just been fetched. A follow-up to one bump is about its upgrade."""
    return finished(context, _as_upgrade(context, query, diff) or query, answer(context, query, diff))


def _as_upgrade(context: Context, query: Bumps, diff: Diff) -> Changes | None:
    """The same question of one project's notes, if it is about one bump."""
    if len(query.named) != 1 or diff.moves[1:] or any(each.why is Why.IS_RANGE for each in diff.doubts):
        return None
    if not (project := context.directory.by_key.get(name_key(query.named[0].name))):
        return None
    asked = Changes(projects=(project.name,), unread=query.unread)
    if not diff.moves:
        return replace(asked, span=Span(query.named[0].until.removeprefix("v")))
    if not ((move := diff.moves[0]).old and move.new):
        return None
    view = View.DOWNGRADE if move.is_downgrade else View.UPGRADE
    return replace(asked, span=Span(since=move.since, until=move.until), view=view)


def review(context: Context, query: Query, diff: Diff, code: Path | None = None) -> Review:
    reviewer = _Reviewer(context, diff, code)
    changes = sorted(filter(None, map(reviewer.reviewed, diff.moves)), key=lambda each: each.risk)
    gaps = [*diff.doubts, *Why.PACKAGES_HIDDEN.when(len(changes) < len(diff.moves)), *reviewer.gaps]
    against = [STATED for each in changes if each.decision.holds is False]
    decision = decide_list(query, [*against, *gaps, *Why.WEAK.when(not all(e.is_clear for e in changes))])
    return Review(decision, changes, diff.title, Why.DEPENDENTS_UNREAD.about(reviewer.unread))


class _Reviewer:
    def __init__(self, context: Context, diff: Diff, code: Path | None) -> None:
        self._context, self._diff, self._code = context, diff, code
        self._moved = {move.locked.package for move in diff.moves}  # each is compared in its own right
        self._dependents = [Dependents(context, lock, self._moved) for lock in diff.locks]
        self.gaps: list[Doubt] = []  # in the search of our code
        self.unread: list[str] = []  # packages whose requirements matter to no bump

    def reviewed(self, move: Move) -> Reviewed | None:
        """None for a package whose project the asker may not see."""
        context, diff, dependencies = self._context, self._diff, self._context.dependencies
        old, new = (dependencies.use_of(each) if each else None for each in (move.old, move.new))
        if any(e and e.project and e.project.id not in context.directory.by_id for e in (old, new)):
            if not diff.is_typed:
                return None
            # To hold back a name that the asker typed would tell that there is such a project.
            old, new = (replace(each, project=None) if each else None for each in (old, new))
        leaving = replace(next(filter(None, (new, old))), version=move.since)
        siblings = self._moving_with(move)
        before, after = (self._standing(each, siblings) if each else None for each in (old, new))
        introduced, fixed = self._advisories_moved(move, before, after)
        found, doubts = None, list(self._of_target(leaving, after)) if after else []
        doubts += advisories.of_siblings(context, leaving.package, move.until or "") if siblings else ()
        if move.is_downgrade:
            doubts.append(Doubt(Why.DOWNGRADE))
        elif move.since and move.until and not (found := breaks_of(context, leaving, move.until)):
            problem = after and leaving.package and after.problem
            doubts.append(Doubt(Why.NOTES_NOT_FOUND, (f" ({problem.rstrip('.')})" if problem else "",)))
            listing = Listing.of_package(context, leaving.package)
            doubts += listing.runtime_raised(move.since, move.until) if listing else ()
        if move.is_major and not any(each.why is Why.NEW_MAJOR for each in (found.doubts if found else ())):
            doubts.append(Doubt(Why.NEW_MAJOR, (move.until or "",)))
        needs = dict.fromkeys(self._unmet(move, leaving) if move.until else ())
        unmet = [each for each in needs if isinstance(each, Need)]
        doubts += (each for each in needs if isinstance(each, Doubt))
        against = (after and after.advisories) or ()
        warning = after.warning if after and (after.yanked or after.deprecated or after.quarantined) else ""
        faults, noted = [RECORDED] * bool(unmet or against or warning), found.evidence if found else []
        decision = decide_list(Query(), [*faults, *noted, *doubts], none_holds=True)
        is_noted = found and (decision.included or not all(map(is_advisory, found.quotes)))
        ends, undone = (move.since, move.until), undone_in(found) if found else set()
        return Reviewed(
            move,
            leaving.project.name if leaving.project else None,
            decision,
            introduced,
            fixed,
            remaining=[each for each in against if each not in (introduced or ())],
            siblings=[e.name for e in siblings if any(advisories.against(context, e, at) for at in ends)],
            warning=warning,
            is_malicious=bool(after and (after.is_malware or after.quarantined)),
            needs=unmet,
            breaking=sorted(found.listed, key=lambda e: e.entry in undone) if found and is_noted else None,
            undone=len(undone),
            may_break=found.lookalikes(BREAKS) if found else (),
            security=[each for each in found.of([Kind.SECURITY]) if not is_advisory(each)] if found else (),
            deprecated=found.of([Kind.DEPRECATED]) if found else (),
            used=self._used(leaving, found) if found else (),
        )

    def _moving_with(self, move: Move) -> list[Package]:
        """A title names one of the packages that are released together, where a lock file shows them all."""
        if not (self._diff.is_typed and move.old and move.new) or move.locked.registry:
            return []
        return [
            e for e in self._context.dependencies.released_with(move.locked.package) if e not in self._moved
        ]

    def _standing(self, use: Use, others: Sequence[Package]) -> Dependency:
        """With the advisories against those others on the same version."""
        context, found = self._context, self._context.dependencies.standing(use)
        if found.advisories is None or not others:
            return found
        flaws = (f for each in (use.package, *others) for f in advisories.against(context, each, use.version))
        return replace(found, advisories=tuple(advisories_in(flaws, use.version or "")))

    def _advisories_moved(
        self, move: Move, before: Dependency | None, after: Dependency | None
    ) -> tuple[list[Advisory] | None, list[Advisory] | None]:
        """Those that it brings in, and those that it fixes. Either is None if it could not be checked."""
        diff, (had, has) = self._diff, (each.advisories if each else () for each in (before, after))
        introduced = None if has is None else _without(has, had or ())
        fixed = None if had is None or has is None else _without(had, has)
        if fixed and move.old:  # another copy may keep a flaw
            kept = (e.version for lock in diff.locks for e in lock.packages if e.package == move.old.package)
            staying = {version for version in kept if version and version != move.until}
            flaws = advisories.against(self._context, move.old.package, move.since)
            fixed = _without(fixed, [flaw.named(None) for flaw in flaws if any(map(flaw.affects, staying))])
        # After a failure, what was found before still holds, but its silence does not.
        return (introduced or None, fixed or None) if diff.osv_error else (introduced, fixed)

    def _of_target(self, use: Use, target: Dependency) -> Iterator[Doubt]:
        dependencies, failed = self._context.dependencies, [App("", advisories_error=self._diff.osv_error)]
        if not (package := dependencies.checked_as(use)):
            yield Doubt(Why.OWN_PACKAGE if use.locked and use.locked.registry else Why.NOT_FROM_INDEX)
            return
        yield from advisories.of_check(failed, target.checked_at, self._context.today)
        yield from advisories.disputes("it", target.disputed)
        if not target.advisories and dependencies.security_fixes_since(use, target):
            yield Doubt(Why.FIXES_IN_NOTES, (f"{use.name} {target.version}",))
        if target.is_unlisted or dependencies.tables.packages.index_state(package).is_missing:
            yield Doubt(Why.UNLISTED)
        elif target.index_failing_since or not target.latest:
            yield Doubt(Why.YANKS_UNCHECKED)

    def _unmet(self, move: Move, leaving: Use) -> Iterator[Need | Doubt]:
        """Its own requirements and others' of it that are not met, or may not be."""
        # A lock file may hold a version for each Python, and a marker that chooses among them.
        chosen = ("Python", leaving.name) if "python" in (move.locked.marker or "") else ()
        for lock, theirs, app in zip_longest(self._diff.locks, self._dependents, self._diff.apps):
            own = needs_of(self._context, leaving, move.until or "", lock)
            # Of several copies, an indirect one is not the one that our direct dependencies get.
            is_ours = move.locked.direct or sum(e.package == move.locked.package for e in lock.packages) == 1
            for each in (*own, *(theirs.needs_on(leaving, move.until or "") if is_ours else ())):
                if isinstance(each, Doubt) and not move.old:  # what was added has been chosen to fit
                    self.unread += each.about
                elif isinstance(each, Doubt):
                    yield each
                elif each.found and not each.is_met and each.name not in chosen:
                    need = structs.replace(each, where=", ".join(filter(None, (app, each.where))))
                    is_old = move.since and self._was_unmet(each, leaving, lock, theirs)
                    yield Doubt(Why.UNMET_BEFORE, (need.owner, need.name, need.wanted)) if is_old else need

    def _was_unmet(self, need: Need, leaving: Use, lock: Lock, theirs: Dependents) -> bool:
        """Whether the same two were at odds before anything moved, so that the bump is not to blame."""
        back, since = {move.new: move.old for move in self._diff.moves}, leaving.version or ""
        lock = replace(lock, packages=tuple(filter(None, (back.get(each, each) for each in lock.packages))))
        before = (*needs_of(self._context, leaving, since, lock), *theirs.needs_on(leaving, since))
        owners, same = (need.owner, f"{leaving.name} {since}"), (need.name, need.where, need.is_met)
        needs = (each for each in before if isinstance(each, Need) and each.found)
        return any(e.owner in owners and (e.name, e.where, e.is_met) == same for e in needs)

    def _used(self, use: Use, found: Gathered) -> Sequence[PlanItem]:
        plan = plan_of(found) if self._code else None
        if not (self._code and use.project and plan and any(item.names for item in plan.items)):
            return ()
        names = (use.name, use.project.name, *use.project.project.aliases)
        searched = with_code_uses(plan, self._code, names)
        self.gaps += [Doubt(Why.NOT_READ, (gap,)) for gap in searched.gaps if gap not in plan.gaps]
        return [item for item in searched.items if item.uses]


def _without(some: Sequence[Advisory], others: Sequence[Advisory]) -> list[Advisory]:
    names = {name for each in others for name in each.names}
    return [each for each in some if names.isdisjoint(each.names)]
