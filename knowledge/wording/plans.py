"""An upgrade plan as an answer: one screen, with a choice that opens each group."""

import textwrap
from collections.abc import Sequence

from knowledge.dependencies.plan_types import PlanGroup, PlanItem, UpgradePlan
from knowledge.evidence.lists import Gathered
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Changes, Span, View
from knowledge.statements.kinds import first_sentence
from knowledge.text.english import counted, series
from knowledge.types import Choice
from knowledge.wording import choices, doubts, lists
from knowledge.wording.reply import Reply

_MOST_SHOWN_WHOLE = 8  # items; a longer plan is summed up
_MOST_EXAMPLES = 4
_FIRST_SCREEN = (PlanGroup.REQUIREMENTS, PlanGroup.SECURITY, PlanGroup.REMOVED, PlanGroup.BREAKING)


def upgrade(decision: Decision, found: Gathered, plan: UpgradePlan) -> Reply:
    """Every entry of the range stays among the quotes, for whoever pages on."""
    groups, offers = plan.groups(), []
    if found.query.plan_group in list(PlanGroup):
        items = groups.get(group := PlanGroup(found.query.plan_group), [])
        headline = f"{group.counted(len(items))} in {plan.project} from {plan.since} to {plan.until}"
        quotes = list(dict.fromkeys(item.quote for item in items if item.quote))
        lines = [item.title for item in items if item.title]
        return lists.framed(found, Reply(decision, headline, quotes, lines=lines))
    shown, tally = lists.what_to_read(decision, found)
    told = [group for group, items in groups.items() if any(item.title for item in items)]
    if len(plan.items) > _MOST_SHOWN_WHOLE or plan.reverted or len(shown) > 2 * _MOST_SHOWN_WHOLE:
        shown, tally, offers = [], _tally(decision, found, plan), _choices(found.query, plan)
        told = [group for group in groups if group in _FIRST_SCREEN]  # each choice gives its group's count
    lines = [*(f"Blocked: {each}" for each in plan.blockers), *(_line(each, groups[each]) for each in told)]
    lines += [f"The project's upgrade guide: {plan.guide}"] * bool(plan.guide)
    lines += [f"Left out: {counted(plan.reverted, 'change')} reverted within the range"] * bool(plan.reverted)
    headline = lists.upgrading(found, tally)
    headline += f"; it brings in {counted(len(plan.brings), 'advisory', 'advisories')}" * bool(plan.brings)
    raised = [each.about[1] for each in found.doubts if each.why is Why.PYTHON_RAISED]
    voices = Why.PYTHON_RAISED if any(each in line for each in raised for line in lines) else None
    said = Reply(decision, headline, shown, lines=lines, remarks=plan.remarks, choices=offers, voices=voices)
    return lists.showing(found, said)


def _tally(decision: Decision, found: Gathered, plan: UpgradePlan) -> str:
    groups = plan.groups()
    told = [group for group in groups if group not in (PlanGroup.MAY_BREAK, PlanGroup.LESSER)]
    told = [group for group in told if group in _FIRST_SCREEN] or told
    counts = [series(group.counted(len(groups[group])) for group in told)]
    if lesser := groups.get(PlanGroup.LESSER):
        counts.append(f"{PlanGroup.LESSER.counted(len(lesser))} gone or changed in the code")
    elif not (told and found.listed):
        counts.append(doubts.hedged("nothing is marked as a breaking change", decision))
    return "; ".join(filter(None, counts))


def _line(group: PlanGroup, items: Sequence[PlanItem]) -> str:
    if group is PlanGroup.REQUIREMENTS or (len(items) == 1 and items[0].title):
        more = f"; and {len(items) - 10} more" if items[10:] else ""
        return f"{group.heading}: {'; '.join(item.title for item in items[:10])}{more}"
    # An entry that removes one use of `fire` must not read as if `fire` were gone.
    ended = [item.ended[0] for item in items if item.ended]
    names = list(dict.fromkeys(ended or [item.names[0] for item in items if item.names]))[:_MOST_EXAMPLES]
    if group is PlanGroup.SECURITY:
        names = [item.advisory.title if item.advisory else _opening(item) for item in items[:_MOST_EXAMPLES]]
        examples = "; ".join(names)
    elif names:
        examples = "about " * (not ended) + ", ".join(f"`{name}`" for name in names)
    else:
        examples = _opening(items[0])
    return f"{group.heading} ({len(items):,}): {examples}" + " …" * (len(items) > max(len(names), 1))


def _opening(item: PlanItem) -> str:
    sentence = first_sentence(item.quote.entry) if item.quote else item.title
    return f"“{textwrap.shorten(sentence.replace('`', ''), 90, placeholder=' …')}”"


def _choices(query: Changes, plan: UpgradePlan) -> list[Choice]:
    span = Span(since=query.span.since, until=query.span.until)
    return [
        choices.offer(
            f"{group.heading} ({len(items):,})",
            f"upgrade {plan.project} from {plan.since} to {plan.until} [{group}]",
            Changes(projects=(plan.project,), span=span, view=View.UPGRADE, plan_group=group.value),
        )
        for group, items in plan.groups().items()
    ]
