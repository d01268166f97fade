"""An upgrade plan as an answer: one screen, with a choice that opens each group."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.answers.release_ranges import span_of
from knowledge.classify import first_sentence
from knowledge.dependencies.plan_types import PlanGroup, PlanItem, UpgradePlan
from knowledge.questions.intent import Intent, QuestionType
from knowledge.types import Answer, Choice, Verdict

_MOST_SHOWN_WHOLE = 8  # items; a longer plan is summed up
_MOST_EXAMPLES = 4
_BREAKS = (PlanGroup.REQUIREMENTS, PlanGroup.REMOVED, PlanGroup.BREAKING)
# How a group is asked for where there are no buttons: "upgrade Kiln from 1.0 to 2.0 [removed]"
_TYPED_GROUP = re.compile(rf"\[({'|'.join(PlanGroup)})\]\s*$")


def take_group(words: str) -> tuple[str, str]:
    """The words without the group of a plan that they end with, and that group."""
    found = _TYPED_GROUP.search(words)
    return (words[: found.start()], found[1]) if found else (words, "")


def wants_plan(intent: Intent) -> bool:
    is_whole = not (intent.kinds or intent.without_kinds or intent.filter_words or intent.period)
    return intent.type is QuestionType.LIST and intent.is_upgrade and bool(intent.since) and is_whole


def as_plan(context: Context, intent: Intent, listing: Answer) -> Answer:
    """`listing` has every entry of the range, and keeps them all for whoever pages on."""
    if not (listing.is_listing and listing.releases and intent.since):
        return listing
    project = context.directory.find(listing.releases[0].project)
    intent = replace(intent, projects=(project.name,))
    ends = sorted(
        filter(None, (intent.since, intent.until)),
        key=lambda v: context.timeline(project).position(v.removesuffix(".x")),
    )
    intent = replace(intent, since=ends[0], until=intent.until and ends[-1])
    plan = plan_of(context, project, ends[0], span_of(context, intent))
    if intent.plan_group in list(PlanGroup):
        return _one_group(listing, plan, PlanGroup(intent.plan_group))
    groups = plan.groups()
    small_print = tuple(
        dict.fromkeys(
            (*listing.remarks, *plan.gaps, *(r for r in plan.remarks if r[1:] not in listing.headline))
        )
    )
    if (
        len(plan.items) <= _MOST_SHOWN_WHOLE
        and not plan.reverted
        and listing.featured <= 2 * _MOST_SHOWN_WHOLE
    ):
        lines = [_line(group, items) for group, items in groups.items() if any(item.title for item in items)]
        # Its headline speaks only of the entries, and the index or OSV may know of more.
        adds = [
            group.counted(len(items)) for group, items in groups.items() if not any(i.quote for i in items)
        ]
        headline = (
            f"{listing.headline}. Beyond the notes: {messages.series(adds)}" if adds else listing.headline
        )
        return replace(
            listing, headline=headline, remarks=(*lines, *small_print), featured_remarks=len(lines)
        )
    lines = [_line(group, items) for group, items in groups.items()]
    lines += [f"Left out: {messages.counted(plan.reverted, 'change')} reverted within the range"] * bool(
        plan.reverted
    )
    counts = [
        group.counted(len(items)) for group, items in groups.items() if group is not PlanGroup.MAY_BREAK
    ]
    route = f"{plan.project} from {plan.since} to {plan.until} ({messages.counted(plan.releases, 'release')})"
    is_doubtful = not groups.keys() & set(_BREAKS) and bool(plan.gaps)
    return replace(
        listing,
        verdict=Verdict.MAYBE if is_doubtful else listing.verdict,
        headline=f"Upgrading {route}: {messages.series(counts) or 'nothing is marked as breaking'}",
        featured=0,
        remarks=(*lines, *small_print),
        featured_remarks=len(lines),
        choices=(*_choices(intent, plan), *listing.choices),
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


def _choices(intent: Intent, plan: UpgradePlan) -> list[Choice]:
    plain = Intent(
        QuestionType.LIST, (plan.project,), since=intent.since, until=intent.until, is_upgrade=True
    )
    return [
        choices.offer(
            f"{group.heading} ({len(items):,})",
            f"upgrade {plan.project} from {plan.since} to {intent.until or plan.until} [{group}]",
            replace(plain, plan_group=group.value),
        )
        for group, items in plan.groups().items()
    ]


def _one_group(listing: Answer, plan: UpgradePlan, group: PlanGroup) -> Answer:
    items = plan.groups().get(group, [])
    quotes = tuple(dict.fromkeys(item.quote for item in items if item.quote))
    lines = [item.title for item in items if item.title]
    return replace(
        listing,
        headline=f"{group.counted(len(items))} in {plan.project} from {plan.since} to {plan.until}",
        quotes=quotes,
        featured=len(quotes),
        remarks=(*lines, *plan.gaps),
        featured_remarks=len(lines),
        choices=(),
    )
