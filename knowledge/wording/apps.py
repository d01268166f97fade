"""The words for the apps themselves: what they are on, whether they are vulnerable, and what to upgrade."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.requires_python import allows, in_words
from knowledge.dependencies.standing import Dependency, oldest_check
from knowledge.dependencies.types import App
from knowledge.dependencies.uses import Use
from knowledge.judge import Decision
from knowledge.query import WhatToUpgrade
from knowledge.resolve.context import Context
from knowledge.text.english import counted, series
from knowledge.types import Choice
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import SILENT, Reply

_MOST_ADVISORIES = 3
_MOST_CHOICES = 5


class PythonNeed(msgspec.Struct, frozen=True):
    use: Use
    now: str  # its Requires-Python, if that is known
    is_always: bool  # it is installed on every system
    latest: str | None
    at_latest: str


def on_python(decision: Decision, apps: Sequence[App], python: str, needs: Sequence[PythonNeed]) -> Reply:
    whose, refusing = _names(apps), [each for each in needs if allows(each.now, python) is False]
    lines = [
        f"{each.use.app.name}: {each.use.name} {each.use.version} needs Python {in_words(each.now)}"
        + ", but is installed only on some systems" * (not each.is_always)
        for each in refusing
    ]
    lines += dict.fromkeys(
        f"An upgrade of {each.use.name} to {each.latest} would need Python {in_words(each.at_latest)}"
        for each in needs
        if allows(each.now, python) and allows(each.at_latest, python) is False
    )
    unstated = series(dict.fromkeys(each.use.name for each in needs if not each.now))
    remarks = [f"I hold no requirement for {unstated}"] * bool(unstated)
    headline = f"I do not know which Pythons {whose} can use"
    if refusing:
        always = [each for each in refusing if each.is_always]
        names = series(dict.fromkeys(f"{e.use.name} {e.use.version}" for e in always or refusing), most=4)
        headline = f"Python {python} cannot install {names}" + ", which only some systems need" * (not always)
    elif stated := sum(bool(each.now) for each in needs):
        headline = f"None of the {stated:,} requirements that I hold for {whose} rules out Python {python}"
        remarks.append("So they install, but may not work. Indirect packages were not looked up")
    return Reply(decision, headline, lines=lines, remarks=remarks)


def not_used(decision: Decision, name: str) -> Reply:
    advice = f"If no lock file holds it, say “we use {name} 1.2.3” in chat, with your version"
    limit = " in the files that I read" if decision.doubts[1:] else ""
    return Reply(decision, f"No app that I can show here uses {name}{limit}", remarks=[advice])


def versions_of(
    decision: Decision, context: Context, uses: Sequence[Use], found: Sequence[Dependency]
) -> Reply:
    held = [use.project and use.version and context.timeline(use.project).find(use.version) for use in uses]
    releases = list(dict.fromkeys(release for release in held if release))
    return Reply(
        decision,
        series(map(phrases.is_on, uses), most=4),
        releases=releases,
        lines=[_line(each, bool(found[1:])) for each in found if each.version and each.findings],
        choices=[*_upgrades(context, found), *map(choices.whats_new, releases[:2])],
    )


def every_version(decision: Decision, apps: Sequence[App], uses: Sequence[Use]) -> Reply:
    lines = [f"{u.app.name}: " * bool(apps[1:]) + f"{u.name} {u.version or '(not pinned)'}" for u in uses]
    headline = f"The versions that {_names(apps)} {'are' if apps[1:] else 'is'} on"
    headline = headline if lines else f"I hold no versions for {_names(apps)}"
    return Reply(decision, headline, is_listing=True, lines=lines)


def vulnerable(
    decision: Decision,
    context: Context,
    apps: Sequence[App],
    found: Sequence[Dependency],
    noted: Sequence[Dependency],
) -> Reply:
    """`noted` are those with no advisory, whose later notes list security fixes all the same."""
    age, names = phrases.checked(oldest_check(found)), _names(apps)
    offers = list(map(choices.later_fixes, noted[:_MOST_CHOICES]))
    if affected := [each for each in found if each.advisories]:
        pairs = [(each, advisory) for each in affected for advisory in each.advisories or ()]
        pairs.sort(key=lambda pair: urgency(pair[1])[0])
        grades = Counter({(each.name, one.id): one.grade.lower() for each, one in pairs}.values())
        tally = series(f"{count:,} {grade}" for grade, count in grades.items())
        pins = (f"{each.app}'s " * bool(each.app) + f"{each.name} {each.version}" for each in affected)
        where = series(dict.fromkeys(pins), most=3)
        lines = [one.text_for(f"{e.app}'s " * bool(apps[1:]) + f"{e.name} {e.version}") for e, one in pairs]
        headline = f"{phrases.advisories_affect(grades.total())} {where}"
        headline += f": {tally}" * (set(grades) != {"unrated"})
        offers = [*_upgrades(context, affected), *offers]
        return Reply(decision, headline, is_listing=True, lines=lines, remarks=age, choices=offers)
    if not (checked := [f"{each.name} {each.version}" for each in found if each.advisories is not None]):
        verb, reason = "are" if apps[1:] else "is", doubts.clause(decision.doubts[0])
        subject = names or f"{found[0].name} {found[0].version}"  # a version that no app is on
        return Reply(decision, f"I cannot say whether {subject} {verb} vulnerable: {reason}")
    is_one = len({each.name for each in found if each.advisories is not None}) == 1
    what = series(dict.fromkeys(checked), most=3) if is_one else f"the {counted(len(checked), 'package')}"
    claim = f"OSV has no advisory against {what}"
    claim += f" that {names} {'pin' if apps[1:] else 'pins'}" * bool(names)
    return Reply(decision, doubts.hedged(claim, decision), remarks=age, choices=offers)


def nothing_to_upgrade(
    decision: Decision, query: WhatToUpgrade, apps: Sequence[App], at: float | None
) -> Reply:
    faults = "yanked" if query.only_yanked else "behind, yanked or under an advisory"
    claim = f"No direct dependency of {_names(apps)} is {faults}"
    return Reply(decision, doubts.hedged(claim, decision), remarks=phrases.checked(at))


def what_to_upgrade(
    decision: Decision,
    context: Context,
    query: WhatToUpgrade,
    first: Dependency,
    shown: Sequence[Dependency],
    total: int,
    checked_at: float | None,
) -> Reply:
    title, is_urgent = f"{first.name} {first.version} in {first.app}", first.is_malware or first.fixed_in
    headline = f"I know of no upgrade that would help: {title} has {first.findings[0]}"
    if is_urgent or first.warning or first.behind:
        # An advisory without a fix is no reason to upgrade.
        reasons = (first if is_urgent and not query.only_yanked else replace(first, advisories=())).findings
        headline = f"Start with {title}: {'yanked' if query.only_yanked and first.yanked else reasons[0]}"
    lines = [_line(each, bool(context.dependencies.apps()[1:])) for each in shown]
    lines += phrases.more_in_status(total - len(shown))
    age, offers = phrases.checked(checked_at), _upgrades(context, shown)
    return Reply(decision, headline, is_listing=True, lines=lines, remarks=age, choices=offers)


def no_upgrade(decision: Decision, target: str, on_index: str | None, *, was_named: bool) -> Reply:
    if on_index:
        return Reply(decision, f"The package index has {on_index}, but I hold no notes after {target}")
    if was_named:
        return Reply(decision, f"That is not older than {target}, so it is no upgrade")
    return Reply(decision, "I hold no later release")


def without_notes(uses: Sequence[Use], found: Sequence[Dependency]) -> Reply:
    """For a question about a change in a package that an app has, and whose notes are not followed."""
    known = dict.fromkeys(advisory.text for each in found for advisory in each.advisories or ())
    name, package = uses[0].name, uses[0].package
    can_be_looked_up = package and package.ecosystem.rules.has_registry and not uses[0].is_followed
    command = f"relbot add {package}" if can_be_looked_up else f"relbot add ADDRESS --alias {name}"
    headline = f"{series(map(phrases.is_on, uses), most=3)}, but I hold no notes for {name}"
    remarks = [f"To follow the notes of {name}: `{command}`"]
    return Reply(SILENT, headline, lines=list(known)[:_MOST_ADVISORIES], remarks=remarks)


def _upgrades(context: Context, dependencies: Sequence[Dependency]) -> list[Choice]:
    offers = {}
    for each in dependencies:
        latest = each.project and context.timeline(context.directory.find(each.project)).latest()
        if latest and each.version and each.behind:
            offer = choices.upgrade(public(each.version), latest, f"Upgrade {each.name} from {each.version}")
            offers[offer.question] = offer
    return list(offers.values())[:_MOST_CHOICES]


def _line(each: Dependency, with_app: bool) -> str:
    return f"{each.app}: {each.summary}" if with_app else each.summary


def _names(apps: Sequence[App]) -> str:
    return series(app.name for app in apps)
