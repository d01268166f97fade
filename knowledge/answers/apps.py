"""Answers about the apps themselves: what they are on, whether they are vulnerable, what to upgrade."""

from collections.abc import Sequence

from knowledge.dependencies.inventory import Use
from knowledge.dependencies.standing import Dependency, oldest_check
from knowledge.evidence import advisories
from knowledge.findings import Basis, Doubt, Finding, Item, Why
from knowledge.judge import decide, decide_list
from knowledge.query import Query, WhatToUpgrade
from knowledge.resolve.context import Context
from knowledge.wording import apps as words
from knowledge.wording import security
from knowledge.wording.reply import Reply

_MOST_RANKED = 25  # counting the breaking changes of each means reading its notes


def versions_of(context: Context, query: Query, uses: Sequence[Use]) -> Reply:
    """The versions of one package or project, in each app."""
    dependencies = context.dependencies
    found = [dependencies.with_notes(each, use) for use, each in dependencies.ranked(uses)]
    items: list[Item | Doubt] = [Item(Basis.RECORDED) if any(e.version for e in found) else Doubt(Why.WEAK)]
    gaps = advisories.of_apps(dependencies.apps(), (each.ecosystem for each in found))
    return words.versions_of(decide_list(query, [*items, *gaps]), context, uses, found)


def every_version(context: Context, query: Query) -> Reply:
    apps, uses = context.dependencies.apps(), [use for use in context.dependencies.uses if use.is_followed]
    if len({use.name for use in uses}) == 1:
        return versions_of(context, query, uses)
    items = [Item(Basis.RECORDED) if uses else Doubt(Why.NOT_MENTIONED)]
    return words.every_version(decide_list(query, [*items, *advisories.of_apps(apps)]), apps, uses)


def not_used(context: Context, name: str) -> Reply:
    gaps = list(advisories.of_apps(context.dependencies.apps()))
    return words.not_used(decide(Query(), Doubt(Why.NOT_MENTIONED), *gaps), name)


def vulnerable(context: Context, query: Query, named: Sequence[Use]) -> Reply:
    """Whether the packages named, or else all, are vulnerable at the versions that apps are on."""
    dependencies = context.dependencies
    ranked = dependencies.ranked(named or dependencies.uses)
    found = [each for _, each in ranked]
    apps = list(dict.fromkeys(use.app for use in named)) or dependencies.apps()
    noted = [
        each for use, each in ranked if not each.advisories and dependencies.security_fixes_since(use, each)
    ]
    evidence: list[Item | Doubt] = [
        *(Item(Basis.RECORDED) for each in found if each.advisories),
        *([Doubt(Why.FIXES_IN_NOTES, tuple(dict.fromkeys(each.name for each in noted)))] if noted else []),
        *advisories.of_check(apps, oldest_check(found), context.today),
        *advisories.of_apps(dependencies.apps(), [each.ecosystem for each in found] if named else ()),
        *(advisories.of_dependencies(found) if oldest_check(found) else ()),
        *[Doubt(Why.PACKAGES_HIDDEN)] * (dependencies.hides_packages and not named),
    ]
    decision = decide_list(query, evidence, none_holds=True)
    return security.of_apps(decision, context, [app.name for app in apps], found, noted)


def what_to_upgrade(context: Context, query: WhatToUpgrade) -> Reply:
    dependencies, apps = context.dependencies, context.dependencies.apps()
    if not apps:
        return words.none_tracked(decide(Query()))
    ranked = dependencies.standings()
    found = [each for _, each in ranked]
    pressing = [
        (use, each) for use, each in ranked if (each.warning if query.only_yanked else each.needs_attention)
    ]
    checked_at = None if query.only_yanked else oldest_check(found)
    unknown = tuple(
        dict.fromkeys(each.name for each in found if each.behind is None and not each.needs_attention)
    )
    failing = tuple(dict.fromkeys(each.name for each in found if each.index_failing_since))
    evidence: list[Item | Doubt] = [
        *(Item(Basis.RECORDED) for _ in pressing),
        *(() if query.only_yanked else advisories.of_check(apps, checked_at, context.today)),
        *advisories.of_apps(apps),
        *[Doubt(Why.INDEX_FAILING, failing)] * bool(failing),
        *(
            [Doubt(Why.PACKAGES_UNCHECKED, tuple(names))]
            if checked_at and (names := dependencies.unchecked())
            else []
        ),
        *(
            advisories.of_dependencies([each for each in found if each.advisories is not None])
            if checked_at
            else ()
        ),
        *[Doubt(Why.LATEST_UNKNOWN, unknown)] * bool(unknown),
        *[Doubt(Why.PACKAGES_HIDDEN)] * dependencies.hides_packages,
    ]
    shown = [dependencies.with_notes(each, use) for use, each in pressing[:_MOST_RANKED]]
    first = next(
        (dependencies.with_notes(e, use) for use, e in sorted(pressing, key=lambda p: _gain(p[1]))), None
    )
    return words.what_to_upgrade(
        decide_list(query, evidence), context, query, first, shown, len(pressing), checked_at
    )


def no_upgrade(context: Context, query: Query, uses: Sequence[Use], target: str, *, was_named: bool) -> Reply:
    """For an upgrade to a version that we are on already, or past."""
    newer = [each.latest for _, each in context.dependencies.ranked(uses) if each.behind and not was_named]
    decision = decide(query, Finding(Basis.HINTED if newer else Basis.STATED))
    return words.no_upgrade(decision, target, newer[0] if newer else None, was_named=was_named)


def _gain(each: Dependency) -> tuple[bool, bool, int]:
    """Sorts first what must go, or an upgrade would mend. Ties keep their rank."""
    if each.is_malware or each.quarantined or each.fixed_in:
        return False, False, 0
    return True, not each.warning, -(each.behind or 0)
