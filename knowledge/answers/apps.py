"""Answers about the apps themselves: what they are on, whether they are vulnerable, what to upgrade."""

from collections.abc import Sequence

from knowledge.dependencies.requires_python import allows, is_installed
from knowledge.dependencies.standing import Dependency, oldest_check
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories
from knowledge.evidence.package_index import Listing
from knowledge.findings import HINTED, RECORDED, Basis, Doubt, Finding, Why
from knowledge.judge import decide, decide_list
from knowledge.query import OneThing, Query, WhatToUpgrade
from knowledge.resolve.context import Context
from knowledge.text.platforms import plain_version
from knowledge.wording import apps as words
from knowledge.wording.reply import Reply
from knowledge.wording.unresolved import NO_APPS

_MOST_RANKED = 25  # counting the breaking changes of each means reading its notes


def versions_of(context: Context, query: Query, uses: Sequence[Use]) -> Reply:
    """The versions of one package or project, in each app."""
    dependencies = context.dependencies
    found = [dependencies.with_notes(each, use) for use, each in dependencies.ranked(uses)]
    gaps = advisories.of_apps(dependencies.apps(), (each.ecosystem for each in found))
    decision = decide_list(query, [RECORDED if any(e.version for e in found) else Doubt(Why.WEAK), *gaps])
    return words.versions_of(decision, context, uses, found)


def every_version(context: Context, query: Query) -> Reply:
    apps, uses = context.dependencies.apps(), [use for use in context.dependencies.uses if use.is_followed]
    if len({use.name for use in uses}) == 1:
        return versions_of(context, query, uses)
    decision = decide_list(query, [RECORDED if uses else Doubt(Why.NOT_MENTIONED), *advisories.of_apps(apps)])
    return words.every_version(decision, apps, uses) if apps else NO_APPS


def not_used(context: Context, name: str) -> Reply:
    gaps = advisories.of_apps(context.dependencies.apps())
    return words.not_used(decide(Query(), Doubt(Why.NOT_MENTIONED), *gaps), name[:100])


def vulnerable(context: Context, query: Query, named: Sequence[Use]) -> Reply:
    """Whether the packages named, or else all, are vulnerable at the versions that apps are on."""
    dependencies = context.dependencies
    named = list(dict.fromkeys([*named, *(each for use in named for each in dependencies.siblings(use))]))
    ranked = dependencies.ranked(named or dependencies.uses)
    found = [each for _, each in ranked]
    apps = list(dict.fromkeys(use.app for use in named)) or dependencies.apps()
    noted = [e for use, e in ranked if not e.advisories and dependencies.security_fixes_since(use, e)]
    evidence: list[Finding | Doubt] = [
        *(RECORDED for each in found if each.advisories),
        *Why.FIXES_IN_NOTES.about(each.name for each in noted),
        *advisories.of_check(apps, oldest_check(found), context.today),
        *advisories.of_apps(dependencies.apps(), [each.ecosystem for each in found] if named else ()),
        *advisories.of_dependencies(found if oldest_check(found) else ()),
        *Why.PACKAGES_HIDDEN.when(dependencies.hides_packages and not named),
    ]
    # "Is 1.1 safe?", of a version that we are not on, may ask about the bump.
    bumped = (use.name for use in named[:1] if not use.project and (query.unread or not use.app.name))
    decision = decide_list(query, evidence, none_holds=True).noting(Why.BREAKS_UNCHECKED.about(bumped))
    return words.vulnerable(decision, context, apps, found, noted)


def what_to_upgrade(context: Context, query: WhatToUpgrade) -> Reply:
    dependencies, apps = context.dependencies, context.dependencies.apps()
    if not apps:
        return NO_APPS
    ranked = dependencies.standings()
    found = [each for _, each in ranked]
    pressing = [(use, e) for use, e in ranked if (e.warning if query.only_yanked else e.needs_attention)]
    checked_at = None if query.only_yanked else oldest_check(found)
    evidence: list[Finding | Doubt] = [
        *[RECORDED] * len(pressing),
        *(() if query.only_yanked else advisories.of_check(apps, checked_at, context.today)),
        *advisories.of_apps(apps),
        *Why.INDEX_FAILING.about(each.name for each in found if each.index_failing_since),
        *Why.PACKAGES_UNCHECKED.about(dependencies.unchecked() if checked_at else ()),
        *advisories.of_dependencies([each for each in found if checked_at and each.advisories is not None]),
        *Why.LATEST_UNKNOWN.about(e.name for e in found if e.behind is None and not e.needs_attention),
        *Why.PACKAGES_HIDDEN.when(dependencies.hides_packages),
    ]
    decision = decide_list(query, evidence)
    if not pressing:
        return words.nothing_to_upgrade(decision, query, apps, checked_at)
    shown = [dependencies.with_notes(each, use) for use, each in pressing[:_MOST_RANKED]]
    use, best = min(pressing, key=lambda pair: _gain(pair[1]))
    first = dependencies.with_notes(best, use)
    return words.what_to_upgrade(decision, context, query, first, shown, len(pressing), checked_at)


def on_python(context: Context, query: OneThing) -> Reply:
    """Whether every pin installs on a Python, by its Requires-Python. Only a no can be sure."""
    dependencies, python, needs = context.dependencies, plain_version(query.subject.platform_version), []
    for use in dependencies.uses:
        installed = is_installed(use.locked.marker if use.locked else None, python)
        is_of_python = use.package and use.package.ecosystem.rules.runtime == "python"
        if use.is_followed and is_of_python and installed is not False:
            listing, latest = Listing.of_package(context, use.package), dependencies.standing(use).latest
            now, then = (listing.python_of(each) if listing else "" for each in (use.version, latest))
            needs.append(words.PythonNeed(use, now, bool(installed), latest, then))
    findings = [HINTED] * any(each.now for each in needs)
    if any(each.is_always and allows(each.now, python) is False for each in needs):
        findings = [Finding(Basis.RECORDED, False)]
    return words.on_python(decide(query, *findings), dependencies.apps(), python, needs)


def no_upgrade(context: Context, query: Query, uses: Sequence[Use], target: str, *, was_named: bool) -> Reply:
    """For an upgrade to a version that we are on already, or past."""
    newer = [each.latest for _, each in context.dependencies.ranked(uses) if each.behind and not was_named]
    decision = decide(query, HINTED if newer else RECORDED)
    return words.no_upgrade(decision, target, newer[0] if newer else None, was_named=was_named)


def _gain(each: Dependency) -> tuple[bool, bool, int]:
    """Sorts first what must go, or an upgrade would mend. Ties keep their rank."""
    if each.is_malware or each.quarantined or each.fixed_in:
        return False, False, 0
    return True, not each.warning, -(each.behind or 0)
