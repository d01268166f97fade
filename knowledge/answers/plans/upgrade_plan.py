"""Makes a plan of everything that a range of releases asks of someone who upgrades across it."""

import builtins
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from knowledge.answers.plans.plan_endings import Endings, sure_statements
from knowledge.answers.plans.plan_requirements import Declared, requirement_items
from knowledge.code.differences import Difference
from knowledge.code.entries import entry_of, grouped
from knowledge.code.stored_code import StoredCode
from knowledge.dependencies.advisories import advisories_in
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.plan_types import PlanGroup, PlanItem, UpgradePlan
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.types import Package
from knowledge.errors import InputError
from knowledge.evidence.advisories import of_siblings
from knowledge.evidence.blockers import Need, needs_of
from knowledge.evidence.code import compared, is_told
from knowledge.evidence.lists import Gathered, breaks_between
from knowledge.evidence.notes.ranges import news_in
from knowledge.evidence.package_index import Listing
from knowledge.findings import Why
from knowledge.query import Query
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.versions import position
from knowledge.search.features import Candidate
from knowledge.search.quotes import quote
from knowledge.statements.kinds import NOT_SHIPPED, kinds_of, may_break
from knowledge.statements.names import NameEvent, name_statements
from knowledge.store.projects import StoredProject
from knowledge.text.code_names import find_names
from knowledge.text.english import series
from knowledge.text.platforms import key_of
from knowledge.types import BREAKS, Entry, Kind
from knowledge.versions import identity, line_of
from knowledge.wording import doubts, phrases, unresolved

_GROUPS = {
    Kind.SECURITY: PlanGroup.SECURITY,
    Kind.REMOVED: PlanGroup.REMOVED,
    Kind.BREAKING: PlanGroup.BREAKING,
    Kind.DEPRECATED: PlanGroup.DEPRECATED,
}
_ENDINGS = {PlanGroup.REMOVED: NameEvent.REMOVED, PlanGroup.DEPRECATED: NameEvent.DEPRECATED}
_BREAKING = (PlanGroup.REMOVED, PlanGroup.BREAKING)
_OF_HABITS = (Why.NEVER_MARKED, Why.NEW_MAJOR, Why.LOSES)  # these leave nothing out of a plan
_MOST_NAMES = 200  # of one item


def plan_for(context: Context, name: str, since: str | None, until: str | None) -> UpgradePlan:
    """Without `since`, it starts at the oldest version that an app is on."""
    project = context.directory.find(name)
    pins = [] if since else context.dependencies.pins(project.name)
    if not since and not pins:
        raise InputError(f"No tracked app pins {project.name}. Say which version the upgrade starts from.")
    since = (since or public(pins[0].version)).removeprefix("v")
    until = None if not until or until == "latest" else until.removeprefix("v")
    timeline = context.timeline(project)
    if until and position(until, timeline) < timeline.position(since):
        raise InputError(f"{until} is older than {since}. Give the version that you are on first.")
    if isinstance(found := breaks_between(context, project, since, until), Unresolved):
        raise InputError(f"{unresolved.reply(context, Query(), found).headline}.")
    plan, target = plan_of(found), found.covered.target
    apps = tuple(dict.fromkeys(pin.app for pin in pins if pin.version == pins[0].version))
    others = [f"{pin.app} is on {pin.version}" for pin in pins if pin.version != pins[0].version]
    of_target = phrases.release_remarks(target, timeline) if target else []
    return replace(plan, apps=apps, remarks=(*others, *of_target, *plan.remarks))


def plan_of(found: Gathered) -> UpgradePlan:
    context, covered = found.context, found.covered
    project, since = covered.project, covered.since
    assert project and since
    until = (covered.releases[0].version if covered.releases else None) or since
    entries = sorted(news_in(context, covered), key=lambda c: context.timeline(project).place(c.release))
    code, differences, _ = compared(context, covered)
    declared = {
        key_of(each.name): Declared(each.before, each.after, entry_of(code, [each]))
        for each in differences
        if code and each.what == "requirement"
    }
    if (listing := Listing.of(context, project)) and listing.find(since) and listing.runtime_of(until):
        declared[listing.runtime] = Declared(listing.runtime_of(since), listing.runtime_of(until))
    hinted = {each.entry for each in found.lookalikes(BREAKS)}  # these keep "what breaks?" from an all-clear
    groups = {each.stored.id: own for each in entries if (own := _groups_of(each, until, hinted))}
    pressing = [each for each in entries if each.stored.id in groups]
    endings = Endings(context.index, project, pressing, entries)
    standing = [each for each in entries if each.stored.id not in endings.undone]
    items, said = requirement_items(standing, declared)
    left_out = endings.undone | endings.spoken_for | said
    items += [
        PlanItem(
            group,
            replace(quote(each), note=endings.notes.get(each.stored.id)),
            names=_names_in(each.stored.entry),
            ended=_ended_by(each, group),
        )
        for each in pressing
        if each.stored.id not in left_out
        for group in groups[each.stored.id]
    ]
    remarks, brings = _add_advisories(context, context.dependencies.package_of(project), since, until, items)
    if code:
        _add_code(code, [each for each in differences if each.what != "requirement"], items)
    said_of = {each: doubts.alone(each) for each in found.doubts if each.why is not Why.PYTHON_RAISED}
    return UpgradePlan(
        project.name,
        since,
        until,
        len(covered.releases),
        tuple(sorted(items, key=lambda item: list(PlanGroup).index(item.group))),
        other_entries=len(entries) - len(groups.keys() | left_out),
        reverted=len(endings.undone),
        gaps=tuple(text for each, text in said_of.items() if each.why not in _OF_HABITS),
        remarks=(*(text for each, text in said_of.items() if each.why in _OF_HABITS), *remarks),
        blockers=tuple(dict.fromkeys(_blockers(context, project, since, until))),
        brings=tuple(brings),
        guide=code.guide(since, until) if code else None,
        modules=tuple(tag.api.roots) if code and (tag := code.at(since)) else (),
    )


def _blockers(context: Context, project: StoredProject, since: str, until: str) -> list[str]:
    """For the apps that are where the plan starts."""
    return [
        f"{use.app.name}: {need.owner} {need.text}"
        for use in context.dependencies.uses_of(project)
        if use.version and identity(public(use.version)) == identity(since) and since != until
        for need in needs_of(context, use, until, context.dependencies.lock_of(use.app))
        if isinstance(need, Need) and need.is_met is False
    ]


def _groups_of(candidate: Candidate, until: str, hinted: set[Entry]) -> list[PlanGroup]:
    """One, but a security fix that breaks something is in both."""
    entry = candidate.stored.entry
    if entry.kind in NOT_SHIPPED:  # an earlier line's known issues have mostly been fixed since
        is_current = line_of(candidate.release.version) == line_of(until)
        return [PlanGroup.KNOWN_ISSUES] * (entry.kind is Kind.KNOWN_ISSUE and is_current)
    kinds = kinds_of(entry)
    groups = [group for kind, group in _GROUPS.items() if kind in kinds]
    is_both = Kind.SECURITY in kinds and not set(BREAKS).isdisjoint(kinds)
    return groups[: 1 + is_both] or [PlanGroup.MAY_BREAK] * (entry in hinted or may_break(entry))


def _names_in(entry: Entry) -> tuple[str, ...]:
    """What it ends, if it says. Otherwise any code in it, but for the likes of `TypeError`."""
    names = [each.name for each in name_statements(entry) if each.event in _ENDINGS.values()]
    mentioned = (each.name for each in find_names(entry.text) if each.name)
    names = names or [name for name in mentioned if name.path[1:] or not hasattr(builtins, name.last)]
    # An entry may state a name twice, bare and with its owner. The longer is the more exact.
    owned = {name.last for name in names if name.path[1:]}
    exact = (str(name) for name in names if name.path[1:] or name.last not in owned)
    return tuple(dict.fromkeys(exact))[:_MOST_NAMES]


def _ended_by(candidate: Candidate, group: PlanGroup) -> tuple[str, ...]:
    names = [each.name for each in sure_statements(candidate, _ENDINGS[group])] if group in _ENDINGS else []
    return tuple(map(str, sorted(names, key=lambda name: not name.path[1:])))[:_MOST_NAMES]


def _add_advisories(
    context: Context, package: Package | None, since: str, until: str, items: list[PlanItem]
) -> tuple[list[str], list[Advisory]]:
    """Adds those that it fixes, each to any entry that cites it. Gives remarks, and those that it brings."""
    flaws, after = (context.dependencies.joint_flaws(package, each) for each in (since, until))
    brings = advisories_in((flaw for flaw in after if not flaw.affects(since)), until)
    if not (checked := package and context.dependencies.flaws_against(package, since)):
        return ["Advisories were not checked, so the security fixes are only those in the notes"], brings
    added = []
    for advisory in advisories_in(
        (flaw for flaw in flaws if flaw.fixes() and not flaw.affects(until)), since
    ):
        names = set(map(str.upper, advisory.names))
        cited = ((at, e.quote.entry.refs) for at, e in enumerate(items) if e.quote and not e.advisory)
        citing = (at for at, refs in cited if names.intersection(map(str.upper, refs)))
        if (place := next(citing, None)) is None:
            added.append(PlanItem(PlanGroup.SECURITY, title=advisory.text, advisory=advisory))
        else:
            items[place] = structs.replace(items[place], advisory=advisory)
    items[:0] = added
    left = advisories_in((flaw for flaw in (*after, *flaws) if flaw.affects(until)), until)
    remarks = [f"{until} is itself affected by {series(each.title for each in left)}"] if left else []
    remarks += map(doubts.alone, of_siblings(context, package, until))
    return [*remarks, *phrases.checked(checked[1])], brings


def _add_code(code: StoredCode, differences: Sequence[Difference], items: list[PlanItem]) -> None:
    """Adds what the code at the two ends shows, and the notes do not say."""
    breaking = [(at, item.quote) for at, item in enumerate(items) if item.group in _BREAKING]
    untold = []
    for each in differences:
        at = next((at for at, quote in breaking if quote and is_told(each, quote.entry.text)), None)
        if at is None:
            untold.append(each)
        else:  # the code's name for it is the more exact
            names = tuple(dict.fromkeys([*items[at].names, _felt_at(each)]))
            items[at] = structs.replace(items[at], names=names)
    for group in grouped(untold):
        first, names = group[0], tuple(map(_felt_at, group))
        own = PlanGroup.REMOVED if first.is_gone else PlanGroup.BREAKING
        own = own if first.is_prominent else PlanGroup.LESSER
        ended = names if first.is_gone and first.is_sure else ()
        items.append(PlanItem(own, entry_of(code, group), names=names, ended=ended))


def _felt_at(difference: Difference) -> str:
    """A new default is felt by whoever calls the function."""
    return difference.name if difference.is_gone else ".".join(difference.code_name.path[:-1])
