"""An upgrade plan as an answer: one screen, with a choice that opens each group."""

import textwrap
from collections.abc import Sequence

from knowledge.dependencies.plan_types import PlanGroup, PlanItem, UpgradePlan
from knowledge.evidence.lists import BREAKS
from knowledge.judge import Decision
from knowledge.query import Changes, Span, View
from knowledge.statements.kinds import first_sentence
from knowledge.text.english import counted, series
from knowledge.types import Choice
from knowledge.wording import choices, doubts
from knowledge.wording.lists import ListWords
from knowledge.wording.reply import Reply

_MOST_SHOWN_WHOLE = 8  # items; a longer plan is summed up
_MOST_EXAMPLES = 4
_FIRST_SCREEN = (PlanGroup.REQUIREMENTS, PlanGroup.SECURITY, PlanGroup.REMOVED, PlanGroup.BREAKING)


def upgrade(decision: Decision, words: ListWords, plan: UpgradePlan) -> Reply:
    """Every entry of the range stays among the quotes, for whoever pages on."""
    groups, query = plan.groups(), words.query
    if query.plan_group in list(PlanGroup):
        items = groups.get(group := PlanGroup(query.plan_group), [])
        headline = f"{group.counted(len(items))} in {plan.project} from {plan.since} to {plan.until}"
        quotes = list(dict.fromkeys(item.quote for item in items if item.quote))
        return words.reply(decision, headline, quotes, lines=[item.title for item in items if item.title])
    opening = [f"Blocked: {each}" for each in plan.blockers]
    guide = [f"The project's upgrade guide: {plan.guide}"] if plan.guide else []
    shown, tally = words.what_to_read(decision)
    if len(plan.items) <= _MOST_SHOWN_WHOLE and not plan.reverted and len(shown) <= 2 * _MOST_SHOWN_WHOLE:
        lines = [_line(group, items) for group, items in groups.items() if any(item.title for item in items)]
        return words.showing(
            decision,
            f"Upgrading {words.route}: {tally}",
            shown,
            lines=[*opening, *lines, *guide],
            remarks=plan.remarks,
        )
    # The rest have a choice each, which gives their count.
    lines = [
        *opening,
        *(_line(group, items) for group, items in groups.items() if group in _FIRST_SCREEN),
        *guide,
    ]
    lines += [f"Left out: {counted(plan.reverted, 'change')} reverted within the range"] * bool(plan.reverted)
    told = [group for group in groups if group not in (PlanGroup.MAY_BREAK, PlanGroup.LESSER)]
    told = [group for group in told if group in _FIRST_SCREEN] or told
    counts = [series(group.counted(len(groups[group])) for group in told)]
    if PlanGroup.LESSER in groups:
        counts.append(
            f"{PlanGroup.LESSER.counted(len(groups[PlanGroup.LESSER]))} gone or changed in the code"
        )
    elif not (counts[0] and words.found.of(BREAKS)):
        counts.append(doubts.hedged("nothing is marked as a breaking change", decision))
    headline = f"Upgrading {words.route}: {'; '.join(filter(None, counts))}"
    return words.showing(
        decision, headline, (), lines=lines, remarks=plan.remarks, offers=_choices(query, plan)
    )


def _line(group: PlanGroup, items: Sequence[PlanItem]) -> str:
    if group is PlanGroup.REQUIREMENTS:
        more = f"; and {len(items) - 10} more" if items[10:] else ""
        return f"{group.heading}: {'; '.join(item.title for item in items[:10])}{more}"
    if group is PlanGroup.SECURITY:
        if len(items) == 1 and items[0].title:
            return f"{group.heading}: {items[0].title}"
        examples = [
            item.advisory.title if item.advisory else _opening(item) for item in items[:_MOST_EXAMPLES]
        ]
        return (
            f"{group.heading} ({len(items):,}): {'; '.join(examples)}{' …' if items[_MOST_EXAMPLES:] else ''}"
        )
    # An entry that removes one use of `fire` must not read as if `fire` were gone.
    ended = [item.ended[0] for item in items if item.ended]
    names = list(dict.fromkeys(ended or [item.names[0] for item in items if item.names]))[:_MOST_EXAMPLES]
    examples = [
        "about " * (not ended) + ", ".join(f"`{name}`" for name in names) if names else _opening(items[0])
    ]
    examples += ["…"] * (len(items) > max(len(names), 1))
    return f"{group.heading} ({len(items):,}): {' '.join(examples)}"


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
