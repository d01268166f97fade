"""Reviews bumps: what speaks against each, the riskiest first."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from knowledge.answers import lists
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.dependencies.code_usage import with_code_uses
from knowledge.dependencies.moves import Diff
from knowledge.dependencies.plan_types import PlanItem
from knowledge.evidence.blockers import Dependents
from knowledge.evidence.moves import MoveFacts, facts_of
from knowledge.findings import Basis, Doubt, Item, Why
from knowledge.judge import decide, decide_list
from knowledge.query import Bumps, Changes, Query, Span, View
from knowledge.resolve.context import Context
from knowledge.resolve.moves import diff_of
from knowledge.store.projects import name_key
from knowledge.text.english import sentence
from knowledge.wording import doubts, reviews
from knowledge.wording.reply import Reply
from knowledge.wording.reviews import Review


def answer(context: Context, query: Bumps, diff: Diff | None = None) -> Reply:
    """Without `diff`, it goes by what the query names and what is held."""
    if not (diff := diff or diff_of(context, query)):
        is_link, has_apps = bool(query.pull_request), bool(context.dependencies.apps())
        return reviews.nothing_to_review(decide(Query()), is_link=is_link, has_apps=has_apps)
    # Of a project that is no package there are only the notes, and its plan says more of those.
    is_package = any(move.locked.from_index or move.locked.registry for move in diff.moves)
    if not is_package and (upgrade := as_upgrade(context, query, diff)):
        return lists.answer(context, upgrade)
    return reviews.reply(review(context, query, diff))


def as_upgrade(context: Context, query: Bumps, diff: Diff) -> Changes | None:
    """The same question of one project's notes, if it is about one bump."""
    if len(query.named) != 1 or diff.moves[1:] or any(each.why is Why.IS_RANGE for each in diff.doubts):
        return None
    if not (project := context.directory.by_key.get(name_key(query.named[0].name))):
        return None
    asked = Changes(projects=(project.name,), unread=query.unread)
    if not diff.moves:
        return replace(asked, span=Span(query.named[0].until.removeprefix("v")))
    move = diff.moves[0]
    span, view = (
        Span(since=move.since, until=move.until),
        View.DOWNGRADE if move.is_downgrade else View.UPGRADE,
    )
    return replace(asked, span=span, view=view) if move.old and move.new else None


def review(context: Context, query: Query, diff: Diff, code: Path | None = None) -> Review:
    moved = {move.locked.package for move in diff.moves}  # each is compared with the pins in its own right
    dependents = [Dependents(context, lock, moved) for lock in diff.locks]
    every = [facts_of(context, diff, move, dependents) for move in diff.moves]
    gaps = [*diff.doubts, *[Doubt(Why.PACKAGES_HIDDEN)] * (None in every)]
    changes, against = [], []
    for facts in filter(None, every):
        decision = decide_list(Query(), facts.evidence(), none_holds=True)
        used = _used(context, facts, code, gaps) if code else ()
        changes.append(reviews.reviewed(facts, decision, used))
        against += [Item(Basis.STATED)] * (decision.holds is False)
    unsure = [] if all(each.is_clear for each in changes) else [Doubt(Why.WEAK)]
    decision = decide_list(query, [*against, *gaps, *unsure])
    said = [sentence(doubts.clause(e)) for e in (*decision.doubts, *decision.caveats) if e not in unsure]
    unread = tuple(dict.fromkeys(title for each in every if each for title in each.unread))
    remarks = [doubts.clause(Doubt(Why.DEPENDENTS_UNREAD, unread))] * bool(unread)
    return Review(decision, sorted(changes, key=lambda each: each.risk), said, diff.title, remarks)


def _used(context: Context, facts: MoveFacts, code: Path, gaps: list[Doubt]) -> Sequence[PlanItem]:
    if not (facts.found and facts.project):
        return ()
    plan = plan_of(context, facts.found.covered, facts.found)
    if not any(item.names for item in plan.items):
        return ()
    names = (facts.move.locked.package.name, facts.project.name, *facts.project.project.aliases)
    searched = with_code_uses(plan, code, names)
    gaps += [Doubt(Why.NOT_READ, (gap,)) for gap in searched.gaps if gap not in plan.gaps]
    return [item for item in searched.items if item.uses]
