"""Puts in the feed what is news: an app that has become affected, or a release found to fix an advisory."""

import datetime as dt
from collections.abc import Collection, Sequence

from knowledge.dependencies.advisories import Flaw, flaws_of
from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.package_versions import order
from knowledge.dependencies.types import GapReason, Package
from knowledge.dependencies.uses import DependencyTables, Use
from knowledge.store.projects import StoredProject

_RECENT = dt.timedelta(days=7)  # for so long after it is out, a release is posted once it matches a filter
# OSV often lists an advisory some weeks after its date. One that is older still is a database catching up.
_LISTING_DELAY = dt.timedelta(days=30)


def alert_apps(dependencies: Dependencies, apps: Collection[str]) -> None:
    forget_mended(dependencies, apps)
    for app in dependencies.apps():
        if app.name in apps and (app.read_at or not app.address):
            standings = dependencies.only(app.name).standings()
            findings = [(_key(use), finding) for use, each in standings for finding in each.alerts]
            dependencies.tables.advisories.alert(app.name, findings, is_complete=not app.advisories_error)


def forget_mended(dependencies: Dependencies, apps: Collection[str]) -> None:
    """Forget that an app was told of a flaw that it is now free of, so that a relapse is told again.

    This also runs before a check: an app that has just moved to the fix must hear that the range has widened.
    """
    table = dependencies.tables.advisories
    for app in (each for each in dependencies.apps() if each.name in apps):
        may_hide = any(gap.reason is GapReason.UNREADABLE for gap in app.gaps)
        for package, names in table.told(app.name).items():
            uses = [use for use in dependencies.uses_in(app.name) if _key(use) == package]
            if uses or not may_hide:
                table.forget(
                    app.name,
                    package,
                    names.intersection(*(_free_of(dependencies, use, names) for use in uses)),
                )


def note_fixes(dependencies: Dependencies, packages: Collection[Package], today: dt.date) -> None:
    tables = dependencies.tables
    for package in packages:
        project, held = dependencies.project_of(package), dependencies.every_flaw(package)
        if project and held and dependencies.link_of(package).in_step:
            with tables.index.database.write():
                if project.id in tables.index.projects.directory().by_id:
                    _note_fixes(tables, project, package, held[0], today)


def _note_fixes(
    tables: DependencyTables, project: StoredProject, package: Package, flaws: Sequence[Flaw], today: dt.date
) -> None:
    """What the first check finds is history, and so is an advisory that was published long before it."""
    before = tables.projects.seen_fixes(project.id, package)
    since, seen = before or (today, set())
    known, oldest, added = {name for name, _ in seen}, str(since - _LISTING_DELAY), set()
    for flaw in flaws:
        is_old = all(record.published and record.published < oldest for record in flaw.records)
        is_news = bool(before and (not is_old or flaw.names & known))
        for version in flaw.fixing_releases():
            fixes = {(name, version) for name in flaw.names}
            added |= fixes - seen
            release = seen.isdisjoint(fixes) and tables.index.catalog.timeline(project).find(version)
            if release and (is_news or (release.date and today - release.date <= _RECENT)):
                tables.projects.note_change(release.id, flaw.records[0].id if is_news else None)
    if added or not before:
        tables.projects.save_seen_fixes(project.id, package, since, seen | added)


def _free_of(dependencies: Dependencies, use: Use, names: set[str]) -> set[str]:
    """Those of the names that are known not to affect this pin."""
    package, version = dependencies.checked_as(use), use.version
    if not (package and version and order(package.ecosystem, version)):
        return set()
    if checked := dependencies.flaws_against(package, version):
        disputed = (advisory.names for advisory in dependencies.disputed(package, version))
        return names.difference(*(flaw.names for flaw in checked[0]), *disputed)
    flaws = flaws_of(package, dependencies.tables.advisories.records_named(names))
    return {name for flaw in flaws if not flaw.affects(version) for name in flaw.names}


def _key(use: Use) -> str:
    return str(use.locked.package) if use.locked else use.name
