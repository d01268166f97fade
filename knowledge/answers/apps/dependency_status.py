"""Answers about the apps themselves: "what version are we on?" and "what should we upgrade first?"."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.apps import advisory_answers, advisory_words
from knowledge.answers.context import Context
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.standing import Dependency
from knowledge.dependencies.types import Ecosystem
from knowledge.questions.intent import Intent
from knowledge.types import Answer, Verdict

_MOST_RANKED = 25  # counting the breaking changes of each means reading its notes


def none_tracked(context: Context, intent: Intent) -> Answer:
    advice = "`relbot track` reads them from an app's lock file. In chat, “we use Widget 1.4” states one"
    headline = "No app is tracked here, so I do not know which versions you use"
    return Answer(context.question, Verdict.NONE, headline, remarks=(advice,))


def not_used(context: Context, name: str) -> Answer:
    advice = f"If no lock file holds it, say “we use {name} 1.2.3” in chat, with your version"
    gaps = advisory_words.gaps(context.dependencies.apps(), Ecosystem)
    headline = f"No app that I can show here uses {name}" + " in the files that I read" * bool(gaps)
    return Answer(context.question, Verdict.NONE, headline, remarks=(*map(messages.sentence, gaps), advice))


def versions_of(context: Context, uses: Sequence[Use]) -> Answer:
    """The versions of one package or project, in each app."""
    dependencies = context.dependencies
    found = [dependencies.with_notes(each, use) for use, each in dependencies.ranked(uses)]
    said = [
        f"{each.app} is on {each.name} {each.version}"
        if each.version
        else f"{each.app} does not pin {each.name} to one version"
        for each in found
    ]
    lines = [_line(each, bool(found[1:])) for each in found if each.version and each.findings]
    held = [use.project and use.version and context.timeline(use.project).find(use.version) for use in uses]
    doubts = advisory_words.unread(dict.fromkeys(use.app for use in uses))
    doubts += advisory_words.gaps(dependencies.apps(), (each.ecosystem for each in found))
    releases = tuple(dict.fromkeys(release for release in held if release))
    return Answer(
        context.question,
        Verdict.ANSWER if any(each.version for each in found) else Verdict.MAYBE,
        messages.series(said, most=4),
        releases=releases,
        remarks=(*lines, *map(messages.sentence, doubts)),
        featured_remarks=len(lines),
        choices=(*advisory_answers.upgrades(context, found), *map(choices.whats_new, releases[:2])),
    )


def every_version(context: Context) -> Answer:
    apps = context.dependencies.apps()
    uses = [use for use in context.dependencies.uses if use.is_followed]
    if len({use.name for use in uses}) == 1:
        return versions_of(context, uses)
    lines = [
        f"{f'{use.app.name}: ' * bool(apps[1:])}{use.name} {use.version or '(not pinned)'}" for use in uses
    ]
    names = messages.series(app.name for app in apps)
    return Answer(
        context.question,
        Verdict.ANSWER if lines else Verdict.NONE,
        f"The versions that {names} {'are' if apps[1:] else 'is'} on"
        if lines
        else f"I hold no versions for {names}",
        is_listing=True,
        remarks=(*lines, *map(messages.sentence, advisory_words.unread(apps) + advisory_words.gaps(apps))),
        featured_remarks=len(lines),
    )


def what_to_upgrade(context: Context, *, only_yanked: bool = False) -> Answer:
    dependencies, apps = context.dependencies, context.dependencies.apps()
    ranked = dependencies.standings()
    pressing = [
        (use, each) for use, each in ranked if (each.warning if only_yanked else each.needs_attention)
    ]
    shown = [dependencies.with_notes(each, use) for use, each in pressing[:_MOST_RANKED]]
    checked_at = min((each.checked_at for _, each in ranked if each.checked_at), default=None)
    doubts = (
        advisory_words.unread(apps) if only_yanked else advisory_words.doubts(apps, checked_at, context.today)
    )
    doubts += advisory_words.gaps(apps)
    if failing := dict.fromkeys(each.name for _, each in ranked if each.index_failing_since):
        doubts.append(f"the package index is failing for {messages.series(failing)}")
    if checked_at and not only_yanked:
        doubts += advisory_words.unchecked([each for _, each in ranked if each.version])
    if unknown := [each.name for _, each in ranked if each.behind is None and not each.needs_attention]:
        doubts.append(
            f"I cannot tell whether there is anything newer for {messages.series(dict.fromkeys(unknown))}"
        )
    if dependencies.hides_packages:
        doubts.append("there are dependencies that I cannot show here")
    age = [advisory_words.checked(checked_at)] if checked_at and not only_yanked else []
    if not shown:
        names = messages.series(app.name for app in apps)
        faults = "yanked" if only_yanked else "behind, yanked or under an advisory"
        claim = f"No direct dependency of {names} is {faults}"
        return Answer(
            context.question,
            Verdict.MAYBE if doubts else Verdict.ANSWER,
            f"{claim}, but {doubts[0]}" if doubts else claim,
            remarks=(*map(messages.sentence, doubts[1:]), *age),
        )
    use, first = min(pressing, key=lambda pair: _gain(pair[1]))
    headline = _advice(dependencies.with_notes(first, use), only_yanked=only_yanked)
    lines = [_line(each, bool(apps[1:])) for each in shown]
    lines += [f"And {len(pressing) - len(shown):,} more. `relbot status` lists them all"] * (
        len(pressing) > len(shown)
    )
    return Answer(
        context.question,
        Verdict.ANSWER,
        headline,
        is_listing=True,
        remarks=(*lines, *map(messages.sentence, doubts), *age),
        featured_remarks=len(lines),
        choices=advisory_answers.upgrades(context, shown),
    )


def _gain(each: Dependency) -> tuple[bool, bool, int]:
    """Sorts first what must go, or an upgrade would mend. Ties keep their rank."""
    if each.is_malware or each.quarantined or each.fixed_in:
        return False, False, 0
    return True, not each.warning, -(each.behind or 0)


def _advice(first: Dependency, *, only_yanked: bool) -> str:
    title = f"{first.name} {first.version} in {first.app}"
    is_urgent = first.is_malware or first.fixed_in
    if not (is_urgent or first.warning or first.behind):
        return f"I know of no upgrade that would help. {title} has {first.findings[0]}"
    # An advisory without a fix is no reason to upgrade.
    reasons = (first if is_urgent and not only_yanked else replace(first, advisories=())).findings
    return f"Start with {title}: {'yanked' if only_yanked and first.yanked else reasons[0]}"


def _line(each: Dependency, with_app: bool) -> str:
    return f"{each.app}: {each.summary}" if with_app else each.summary
