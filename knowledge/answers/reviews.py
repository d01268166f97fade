"""Reviews bumps: what speaks against each, the riskiest first."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from knowledge.answers.handlers import run
from knowledge.answers.lists import undone_in
from knowledge.answers.pipeline import finished
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.dependencies.code_usage import with_code_uses
from knowledge.dependencies.moves import Diff, Move
from knowledge.dependencies.plan_types import PlanItem
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories, moves
from knowledge.evidence.blockers import Dependents, Need
from knowledge.evidence.lists import Gathered, is_advisory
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
    unread = Why.DEPENDENTS_UNREAD.about(title for each in reviewer.unread for title in each.about)
    return Review(decision, changes, diff.title, unread)


class _Reviewer:
    def __init__(self, context: Context, diff: Diff, code: Path | None) -> None:
        self._context, self._diff, self._code = context, diff, code
        moved = {move.locked.package for move in diff.moves}  # each is compared in its own right
        self._dependents = [Dependents(context, lock, moved) for lock in diff.locks]
        self.gaps: list[Doubt] = []  # in the search of our code
        self.unread: list[Doubt] = []  # of requirements that are no bump's own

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
        siblings = moves.moving_with(context, diff, move)
        before, after = (moves.standing_with(context, e, siblings) if e else None for e in (old, new))
        introduced, fixed = moves.advisories_moved(context, diff, move, before, after)
        found, doubts = None, list(moves.of_target(context, diff, leaving, after)) if after else []
        doubts += advisories.of_siblings(context, leaving.package, move.until or "") if siblings else ()
        if move.is_downgrade:
            doubts.append(Doubt(Why.DOWNGRADE))
        elif move.since and move.until and not (found := moves.breaks_of(context, leaving, move.until)):
            problem = after and leaving.package and after.problem
            doubts.append(Doubt(Why.NOTES_NOT_FOUND, (f" ({problem.rstrip('.')})" if problem else "",)))
            listing = Listing.of_package(context, leaving.package)
            doubts += listing.runtime_raised(move.since, move.until) if listing else ()
        if move.is_major and not any(each.why is Why.NEW_MAJOR for each in (found.doubts if found else ())):
            doubts.append(Doubt(Why.NEW_MAJOR, (move.until or "",)))
        needs = dict.fromkeys(moves.needs_moved(context, diff, move, leaving, self._dependents))
        unmet = [each for each in needs if isinstance(each, Need)]
        for doubt in (each for each in needs if isinstance(each, Doubt)):
            (self.unread if doubt.why is Why.DEPENDENTS_UNREAD else doubts).append(doubt)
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

    def _used(self, use: Use, found: Gathered) -> Sequence[PlanItem]:
        plan = plan_of(found) if self._code else None
        if not (self._code and use.project and plan and any(item.names for item in plan.items)):
            return ()
        names = (use.name, use.project.name, *use.project.project.aliases)
        searched = with_code_uses(plan, self._code, names)
        self.gaps += [Doubt(Why.NOT_READ, (gap,)) for gap in searched.gaps if gap not in plan.gaps]
        return [item for item in searched.items if item.uses]
