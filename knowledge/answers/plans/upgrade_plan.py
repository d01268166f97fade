"""Makes a plan of everything that a range of releases asks of someone who upgrades across it."""

import builtins
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.apps import advisory_words
from knowledge.answers.context import CannotAnswerError, Context
from knowledge.answers.lists import all_clear
from knowledge.answers.plans.plan_endings import endings_among, sure_statements
from knowledge.answers.plans.plan_requirements import requirement_items
from knowledge.answers.release_ranges import Span, entries_in, span_of
from knowledge.classify import NOT_SHIPPED, kinds_of, may_break
from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.package_versions import is_stable, order, public
from knowledge.dependencies.plan_types import PlanGroup, PlanItem, UpgradePlan
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.errors import InputError
from knowledge.questions.intent import Intent, QuestionType
from knowledge.search.features import Candidate
from knowledge.statements.names import NameEvent, name_statements
from knowledge.store.projects import StoredProject
from knowledge.text.code_names import find_names
from knowledge.types import Entry, Kind

_GROUPS = {
    Kind.SECURITY: PlanGroup.SECURITY,
    Kind.REMOVED: PlanGroup.REMOVED,
    Kind.BREAKING: PlanGroup.BREAKING,
    Kind.DEPRECATED: PlanGroup.DEPRECATED,
}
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
    if (
        until
        and timeline.position(until.removesuffix(".x")) < timeline.position(since)
        and not until.endswith(".x")
    ):
        raise InputError(f"{until} is older than {since}. Give the version that you are on first.")
    try:
        span = span_of(context, Intent(QuestionType.LIST, (project.name,), since=since, until=until))
    except CannotAnswerError as error:
        raise InputError(f"{error.reply.headline if error.reply else 'I hold no such notes'}.") from None
    plan = plan_of(context, project, since, span)
    apps = tuple(dict.fromkeys(pin.app for pin in pins if pin.version == pins[0].version))
    others = [f"{pin.app} is on {pin.version}" for pin in pins if pin.version != pins[0].version]
    package = None if until else context.dependencies.package_of(project)
    listed = context.dependencies.tables.packages.releases(package) if package else []
    newest = package and context.dependencies.tables.packages.latest(package, listed)
    later = _only_on_the_index(context, project, package, listed, plan.until, newest or plan.until)
    return replace(plan, apps=apps, gaps=(*plan.gaps, *later), remarks=(*others, *plan.remarks))


def plan_of(context: Context, project: StoredProject, since: str, span: Span) -> UpgradePlan:
    until = (span.releases[0].version if span.releases else None) or since
    entries = sorted(
        entries_in(context.index, span), key=lambda c: context.timeline(project).place(c.release)
    )
    package = context.dependencies.package_of(project)
    listed = context.dependencies.tables.packages.releases(package) if package else []
    ends = [find_release(package, listed, version) if package else None for version in (since, until)]
    before, after = (end.requires_python if end else None for end in ends)

    groups = {each.stored.id: group for each in entries if (group := _group_of(each, until))}
    pressing = [each for each in entries if each.stored.id in groups]
    endings = endings_among(context.index, project, pressing, entries)
    standing = [each for each in entries if each.stored.id not in endings.undone]
    items, said = requirement_items(standing, (before, after) if ends[0] else (None, None))
    left_out = endings.undone | endings.undoing | endings.folded | said
    items += [
        PlanItem(
            groups[each.stored.id],
            replace(messages.quote(each), note=endings.notes.get(each.stored.id)),
            names=_names_in(each.stored.entry),
            ended=_ended_by(each, groups[each.stored.id]),
        )
        for each in pressing
        if each.stored.id not in left_out
    ]
    items, remarks = _with_advisories(context, package, since, until, items)
    unmarked = all_clear.unmarked(context, (Kind.BREAKING, Kind.REMOVED), span)
    return UpgradePlan(
        project.name,
        since,
        until,
        len(span.releases),
        tuple(sorted(items, key=lambda item: list(PlanGroup).index(item.group))),
        other_entries=len(entries) - len(groups.keys() | left_out),
        reverted=len(endings.undone),
        gaps=(*span.gaps, *_only_on_the_index(context, project, package, listed, since, until)),
        remarks=(*span.remarks, *map(messages.sentence, filter(None, [unmarked])), *remarks),
    )


def _group_of(candidate: Candidate, until: str) -> PlanGroup | None:
    entry = candidate.stored.entry
    if entry.kind in NOT_SHIPPED:  # an earlier line's known issues have mostly been fixed since
        is_current = versions.line_of(candidate.release.version) == versions.line_of(until)
        return PlanGroup.KNOWN_ISSUES if entry.kind is Kind.KNOWN_ISSUE and is_current else None
    kinds = kinds_of(entry)
    group = next((group for kind, group in _GROUPS.items() if kind in kinds), None)
    return group or (PlanGroup.MAY_BREAK if may_break(entry) else None)


def _names_in(entry: Entry) -> tuple[str, ...]:
    """What it ends, if it says. Otherwise any code in it, but for the likes of `TypeError`."""
    stated = [
        each for each in name_statements(entry) if each.event in (NameEvent.REMOVED, NameEvent.DEPRECATED)
    ]
    names = [each.name for each in stated] or [each.name for each in find_names(entry.text) if each.name]
    names = [name for name in names if stated or name.path[1:] or not hasattr(builtins, name.last)]
    # An entry may state a name twice, bare and with its owner. The longer is the more exact.
    owned = {name.last for name in names if name.path[1:]}
    exact = (str(name) for name in names if name.path[1:] or name.last not in owned)
    return tuple(dict.fromkeys(exact))[:_MOST_NAMES]


def _ended_by(candidate: Candidate, group: PlanGroup) -> tuple[str, ...]:
    event = {PlanGroup.REMOVED: NameEvent.REMOVED, PlanGroup.DEPRECATED: NameEvent.DEPRECATED}.get(group)
    names = [each.name for each in sure_statements(candidate, event)] if event else []
    return tuple(map(str, sorted(names, key=lambda name: not name.path[1:])))[:_MOST_NAMES]


def _with_advisories(
    context: Context, package: Package | None, since: str, until: str, items: list[PlanItem]
) -> tuple[list[PlanItem], list[str]]:
    """Adds those that the upgrade fixes, each to the entry that cites it if one does."""
    before = package and context.dependencies.flaws_against(package, since)
    if not package or not before:
        return items, ["Advisories were not checked, so the security fixes are only those in the notes"]
    flaws, checked_at = before
    fixed = [flaw.as_advisory(since) for flaw in flaws if flaw.fixes() and not flaw.affects(until)]
    items, added = list(items), []
    for advisory in sorted(fixed, key=urgency):
        names = {name.upper() for name in (advisory.id, *advisory.aliases)}
        citing = (
            place
            for place, item in enumerate(items)
            if item.quote and not item.advisory and names & set(map(str.upper, item.quote.entry.refs))
        )
        if (place := next(citing, None)) is None:
            added.append(PlanItem(PlanGroup.SECURITY, title=advisory.text, advisory=advisory))
        else:
            items[place] = replace(items[place], advisory=advisory)
    after = context.dependencies.flaws_against(package, until)
    left = [flaw.as_advisory(until).title for flaw in (after[0] if after else flaws) if flaw.affects(until)]
    remarks = [f"{until} is itself affected by {messages.series(left)}"] if left else []
    return [*added, *items], [*remarks, advisory_words.checked(checked_at)]


def _only_on_the_index(
    context: Context,
    project: StoredProject,
    package: Package | None,
    listed: Sequence[PackageRelease],
    since: str,
    until: str,
) -> Iterator[str]:
    if (
        not package
        or not (low := order(package.ecosystem, since))
        or not (high := order(package.ecosystem, until))
    ):
        return
    timeline = context.timeline(project)
    missing = [
        each.version
        for each in listed
        if low < (order(package.ecosystem, each.version) or low) <= high
        if is_stable(package.ecosystem, each.version) and not each.yanked and not timeline.find(each.version)
    ]
    if missing:
        yield f"I hold no notes for {messages.series(missing)}, which the package index lists"
