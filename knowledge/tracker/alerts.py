"""Puts in the feeds what is news: an app that is affected or near an end of life, or a release's new fix."""

import datetime as dt
import json
from collections import defaultdict
from collections.abc import Collection, Sequence

import msgspec

from knowledge.dependencies.advisories import Flaw, flaws_of
from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.standing import Finding
from knowledge.dependencies.types import App, GapReason, Package
from knowledge.dependencies.uses import Use
from knowledge.index import Index
from knowledge.store.database import AMONG, Database
from knowledge.store.projects import StoredProject

_MOST_SEPARATE_ALERTS = 5  # for one app in one sync. More are told together
_RECENT = dt.timedelta(days=7)  # for so long after it is out, a release is posted once it matches a filter
# OSV often lists an advisory some weeks after its date. One that is older still is a database catching up.
_LISTING_DELAY = dt.timedelta(days=30)
_ADD_ALERT = "insert into alerts (app_id, is_summary, findings) values (?, ?, ?)"
_ADD_CHANGE = "insert into changes (release_id, is_news) values (?, 0)"
_ADD_ADVISED = "insert into advised_changes values (?, ?)"


def alert_apps(dependencies: Dependencies, apps: Collection[str]) -> None:
    forget_mended(dependencies, apps)
    for app in dependencies.apps():
        if app.name in apps and (app.read_at or not app.address):
            standings = dependencies.only(app.name).standings()
            findings = [(_key(use), finding) for use, each in standings for finding in each.alerts]
            with dependencies.database.write():
                _alert(dependencies.database, app, findings)


def _alert(database: Database, app: App, findings: Sequence[tuple[str, Finding]]) -> None:
    """Those that it has not been told of, by any id. A new app's summary waits for a complete check."""
    summarized = database.value("select summarized from apps where id = ?", [app.id])
    if summarized is None or (app.advisories_error and not summarized):
        return
    told, new = _told(database, app), defaultdict(list)  # an app may be on two affected versions
    for package, finding in findings:
        advisory, known = finding.advisory, told[package]
        # A second CVE number is a second flaw, though OSV joins it to the first.
        is_further = 0 < len(known.intersection(advisory.cves)) < len(advisory.cves)
        if known.isdisjoint(advisory.names) or is_further:
            new[package, advisory.id].append(finding)
        for name in set(advisory.names) - known:
            database.execute("insert or ignore into alerted values (?, ?, ?)", [app.id, package, name])
    batches = list(new.values())
    if batches and (not summarized or len(batches) > _MOST_SEPARATE_ALERTS):
        batches = [[finding for batch in batches for finding in batch]]
    for batch in batches:
        database.execute(_ADD_ALERT, [app.id, not summarized, msgspec.json.encode(batch).decode()])
    database.execute("update apps set summarized = 1 where id = ? and not summarized", [app.id])


def _told(database: Database, app: App) -> defaultdict[str, set[str]]:
    """By package, the ids of the flaws that an app has been told of and may still have."""
    found = defaultdict(set)
    for _, package, name in database.rows("select * from alerted where app_id = ?", [app.id]):
        found[package].add(name)
    return found


def forget_mended(dependencies: Dependencies, apps: Collection[str]) -> None:
    """Forget that an app was told of a flaw that it is now free of, so that a relapse is told again.

    This also runs before a check: an app that has just moved to the fix must hear that the range has widened.
    """
    sql = f"delete from alerted where app_id = ? and package = ? and advisory_name {AMONG}"
    for app in (each for each in dependencies.apps() if each.name in apps):
        may_hide = any(gap.reason is GapReason.UNREADABLE for gap in app.gaps)
        for package, names in _told(dependencies.database, app).items():
            uses = [use for use in dependencies.uses_in(app.name) if _key(use) == package]
            mended = names.intersection(*(_free_of(dependencies, use, names) for use in uses))
            if mended and (uses or not may_hide):
                dependencies.database.execute(sql, [app.id, package, json.dumps(list(mended))])


def warn_of_endings(dependencies: Dependencies) -> None:
    """The warnings that an app has not had make one alert, which has no findings."""
    database = dependencies.database
    for app in dependencies.apps():
        due = {each.life.warning for each in dependencies.lives(app) if each.life and each.life.warning}
        with database.write():
            due -= set(database.column("select warning from life_warnings where app_id = ?", [app.id]))
            if due and dependencies.tables.apps.find(app.name):
                alert_id = database.insert(_ADD_ALERT, [app.id, False, "[]"])
                for each in due:
                    database.execute("insert into life_warnings values (?, ?, ?)", [app.id, each, alert_id])


def note_fixes(dependencies: Dependencies, packages: Collection[Package], today: dt.date) -> None:
    """Puts a release in the change feed when what it fixes has changed."""
    index = dependencies.tables.index
    for package in packages:
        project, held = dependencies.project_of(package), dependencies.every_flaw(package)
        if project and held and dependencies.link_of(package).in_step:
            with index.database.write():
                if project.id in index.projects.directory().by_id:
                    _note_fixes(index, project, package, held[0], today)


def _note_fixes(
    index: Index, project: StoredProject, package: Package, flaws: Sequence[Flaw], today: dt.date
) -> None:
    """What the first check finds is history, and so is an advisory that was published long before it."""
    database, key = index.database, [project.id, str(package)]
    before = database.rows("select since, fixes from seen_fixes where project_id = ? and package = ?", key)
    since, stored = before[0] if before else (str(today), "[]")
    seen, added = set(map(tuple, json.loads(stored))), set()  # each an id, and a version that fixes it
    known, oldest = {name for name, _ in seen}, str(dt.date.fromisoformat(since) - _LISTING_DELAY)
    for flaw in flaws:
        is_old = all(record.published and record.published < oldest for record in flaw.records)
        is_news = bool(before and (not is_old or flaw.names & known))
        for version in flaw.fixing_releases():
            fixes = {(name, version) for name in flaw.names}
            added |= fixes - seen
            release = seen.isdisjoint(fixes) and index.catalog.timeline(project).find(version)
            if release and (is_news or (release.date and today - release.date <= _RECENT)):
                change = database.insert(_ADD_CHANGE, [release.id])
                if is_news:
                    database.insert(_ADD_ADVISED, [change, flaw.records[0].id])
    if added or not before:
        row = [*key, since, json.dumps(sorted(seen | added))]
        database.execute("insert or replace into seen_fixes values (?, ?, ?, ?)", row)


def _free_of(dependencies: Dependencies, use: Use, names: set[str]) -> set[str]:
    """Those of the names that are known not to affect this pin."""
    package, version = dependencies.checked_as(use), use.version
    if not (package and version and package.order(version)):
        return set()
    if checked := dependencies.flaws_against(package, version):
        disputed = (advisory.names for advisory in dependencies.disputed(package, version))
        return names.difference(*(flaw.names for flaw in checked[0]), *disputed)
    flaws = flaws_of(package, dependencies.tables.advisories.records_named(names))
    return {name for flaw in flaws if not flaw.affects(version) for name in flaw.names}


def _key(use: Use) -> str:
    return str(use.locked.package) if use.locked else use.name
