"""The words for the apps themselves: what they are on, and what to upgrade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.dependencies.inventory import Use
from knowledge.dependencies.requires_python import allows, in_words
from knowledge.dependencies.standing import Dependency
from knowledge.dependencies.types import App
from knowledge.judge import Decision
from knowledge.query import WhatToUpgrade
from knowledge.resolve.context import Context
from knowledge.text.english import series
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import Reply
from knowledge.wording.security import upgrades

_MOST_ADVISORIES = 3


@dataclass(frozen=True, slots=True)
class PythonNeed:
    use: Use
    now: str  # its Requires-Python, if that is known
    is_always: bool  # it is installed on every system
    latest: str | None
    at_latest: str


def on_python(decision: Decision, apps: Sequence[str], python: str, needs: Sequence[PythonNeed]) -> Reply:
    refusing = [each for each in needs if allows(each.now, python) is False]
    lines = [
        f"{each.use.app.name}: {each.use.name} {each.use.version} needs Python {in_words(each.now)}"
        + ", but is installed only on some systems" * (not each.is_always)
        for each in refusing
    ]
    dropping = (
        each for each in needs if allows(each.now, python) and allows(each.at_latest, python) is False
    )
    lines += dict.fromkeys(
        f"An upgrade of {e.use.name} to {e.latest} would need Python {in_words(e.at_latest)}"
        for e in dropping
    )
    unstated = series(dict.fromkeys(each.use.name for each in needs if not each.now))
    remarks, headline = (
        [f"I hold no requirement for {unstated}"] * bool(unstated),
        f"I do not know which Pythons {series(apps)} can use",
    )
    if refusing:
        always = [each for each in refusing if each.is_always]
        names = series(
            dict.fromkeys(f"{each.use.name} {each.use.version}" for each in always or refusing), most=4
        )
        headline = f"Python {python} cannot install {names}" + ", which only some systems need" * (not always)
    elif stated := sum(bool(each.now) for each in needs):
        headline = (
            f"None of the {stated:,} requirements that I hold for {series(apps)} rules out Python {python}"
        )
        remarks.append(
            "That says that they install, and not that they work. Indirect packages were not looked up"
        )
    return Reply(decision, headline, lines=lines, remarks=remarks)


def none_tracked(decision: Decision) -> Reply:
    advice = "`relbot track` reads them from an app's lock file. In chat, “we use Widget 1.4” states one"
    return Reply(
        decision, "No app is tracked here, so I do not know which versions you use", remarks=[advice]
    )


def not_used(decision: Decision, name: str) -> Reply:
    advice = f"If no lock file holds it, say “we use {name} 1.2.3” in chat, with your version"
    headline = f"No app that I can show here uses {name}" + " in the files that I read" * bool(
        decision.doubts[1:]
    )
    return Reply(decision, headline, remarks=[advice])


def versions_of(
    decision: Decision, context: Context, uses: Sequence[Use], found: Sequence[Dependency]
) -> Reply:
    said = [
        f"{e.app} is on {e.name} {e.version}"
        if e.version
        else f"{e.app} does not pin {e.name} to one version"
        for e in found
    ]
    held = [use.project and use.version and context.timeline(use.project).find(use.version) for use in uses]
    releases = list(dict.fromkeys(release for release in held if release))
    return Reply(
        decision,
        series(said, most=4),
        releases=releases,
        lines=[_line(each, bool(found[1:])) for each in found if each.version and each.findings],
        choices=[*upgrades(context, found), *map(choices.whats_new, releases[:2])],
    )


def every_version(decision: Decision, apps: Sequence[App], uses: Sequence[Use]) -> Reply:
    lines = [
        f"{f'{use.app.name}: ' * bool(apps[1:])}{use.name} {use.version or '(not pinned)'}" for use in uses
    ]
    names = series(app.name for app in apps)
    headline = (
        f"The versions that {names} {'are' if apps[1:] else 'is'} on"
        if lines
        else f"I hold no versions for {names}"
    )
    return Reply(decision, headline, is_listing=True, lines=lines)


def what_to_upgrade(
    decision: Decision,
    context: Context,
    query: WhatToUpgrade,
    first: Dependency | None,
    shown: Sequence[Dependency],
    total: int,
    checked_at: float | None,
) -> Reply:
    apps, age = context.dependencies.apps(), phrases.checked(checked_at)
    if not first:
        faults = "yanked" if query.only_yanked else "behind, yanked or under an advisory"
        claim = f"No direct dependency of {series(app.name for app in apps)} is {faults}"
        return Reply(decision, doubts.hedged(claim, decision), remarks=age)
    title, is_urgent = f"{first.name} {first.version} in {first.app}", first.is_malware or first.fixed_in
    headline = f"I know of no upgrade that would help: {title} has {first.findings[0]}"
    if is_urgent or first.warning or first.behind:
        # An advisory without a fix is no reason to upgrade.
        reasons = (first if is_urgent and not query.only_yanked else replace(first, advisories=())).findings
        headline = f"Start with {title}: {'yanked' if query.only_yanked and first.yanked else reasons[0]}"
    lines = [_line(each, bool(apps[1:])) for each in shown]
    lines += [f"And {total - len(shown):,} more. `relbot status` lists them all"] * (total > len(shown))
    return Reply(
        decision, headline, is_listing=True, lines=lines, remarks=age, choices=upgrades(context, shown)
    )


def no_upgrade(decision: Decision, target: str, on_index: str | None, *, was_named: bool) -> Reply:
    if on_index:
        return Reply(decision, f"The package index has {on_index}, but I hold no notes after {target}")
    return Reply(
        decision,
        f"That is not older than {target}, so it is no upgrade" if was_named else "I hold no later release",
    )


def without_notes(decision: Decision, uses: Sequence[Use], found: Sequence[Dependency]) -> Reply:
    """For a question about a change in a package that an app has, and whose notes are not followed."""
    said = series(
        (f"{use.app.name} is on {use.name} {use.version or '(not pinned)'}" for use in uses), most=3
    )
    known = dict.fromkeys(advisory.text for each in found for advisory in each.advisories or ())
    name, package = uses[0].name, uses[0].package
    can_be_looked_up = package and package.ecosystem.rules.has_registry and not uses[0].is_followed
    command = f"relbot add {package}" if can_be_looked_up else f"relbot add ADDRESS --alias {name}"
    remarks = [f"To follow the notes of {name}: `{command}`"]
    return Reply(
        decision,
        f"{said}, but I hold no notes for {name}",
        lines=list(known)[:_MOST_ADVISORIES],
        remarks=remarks,
    )


def _line(each: Dependency, with_app: bool) -> str:
    return f"{each.app}: {each.summary}" if with_app else each.summary
