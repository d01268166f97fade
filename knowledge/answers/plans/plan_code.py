"""Adds to a plan what the code at its two ends shows, and the notes do not say."""

from collections.abc import Sequence

from msgspec.structs import replace

from knowledge.answers.plans import plan_requirements
from knowledge.code.differences import Difference
from knowledge.code.entries import entry_of, grouped
from knowledge.code.requirements import Requirement
from knowledge.code.stored_code import StoredCode
from knowledge.dependencies.plan_types import PlanGroup, PlanItem
from knowledge.evidence.code import is_told
from knowledge.text.platforms import display_name, is_platform
from knowledge.versions import numbers

_BREAKING = (PlanGroup.REMOVED, PlanGroup.BREAKING)


def with_code(
    items: list[PlanItem], code: StoredCode, differences: Sequence[Difference], *, is_python_known: bool
) -> list[PlanItem]:
    items, untold = list(items), []
    breaking = [(at, item.quote) for at, item in enumerate(items) if item.group in _BREAKING]
    for each in (each for each in differences if each.what != "requirement"):
        at = next((at for at, quote in breaking if quote and is_told(each, quote.entry.text)), None)
        if at is None:
            untold.append(each)
        else:  # the code's name for it is the more exact
            items[at] = replace(items[at], names=tuple(dict.fromkeys([*items[at].names, *_names([each])])))
    for group in grouped(untold):
        first, names = group[0], _names(group)
        own = PlanGroup.REMOVED if first.is_gone else PlanGroup.BREAKING
        own = own if first.is_prominent else PlanGroup.LESSER
        ended = names if first.is_gone and first.is_sure else ()
        items.append(PlanItem(own, entry_of(code, group), names=names, ended=ended))
    for each in differences:
        if each.what == "requirement" and not (each.name == "python" and is_python_known):
            items = _with_requirement(items, code, each)
    return items


def _names(group: Sequence[Difference]) -> tuple[str, ...]:
    """A new default is felt by whoever calls the function."""
    return tuple(each.name if each.is_gone else ".".join(each.code_name.path[:-1]) for each in group)


def _with_requirement(items: list[PlanItem], code: StoredCode, raised: Difference) -> list[PlanItem]:
    """The manifest has the last word, so it takes the place of what the notes say."""
    name = display_name(raised.name) if is_platform(raised.name) else raised.name
    required = (each for each in items if each.group is PlanGroup.REQUIREMENTS)
    said = [e for e in required if e.title.lower().startswith((f"{name.lower()} ", f"{name.lower()}:"))]
    stated = next((each.title for each in said if each.title.endswith(" or later")), None)
    floor = numbers(stated.split()[-3]) if stated else ()
    is_otherwise = floor and (*floor, 0, 0)[:3] != Requirement(name, raised.after, "", "").floor
    title = plan_requirements.raised(name, raised.before, raised.after)
    title += f", though the notes say {stated}" * bool(is_otherwise)
    own = PlanItem(PlanGroup.REQUIREMENTS, entry_of(code, [raised]), title)
    rest = [each for each in items if each not in said]
    return [own, *rest] if is_platform(raised.name) else [*rest, own]
