"""What announcements tell of the apps: the feed of alerts, and what a release means for them."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

import msgspec
from msgspec import Struct

from knowledge.dependencies.advisories import advisories_in, urgency
from knowledge.dependencies.known_flaws import KnownFlaws, count_flaws
from knowledge.dependencies.lives import Lives
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Finding, InUse, Pin
from knowledge.dependencies.types import App
from knowledge.store.projects import StoredProject, name_key
from knowledge.text.english import counted, series
from knowledge.types import Change, Entry, Release


class Alert(Struct, frozen=True):
    """One line of the advisory feed: a finding, many that came at once, or else lines at their end."""

    id: int
    app: str
    is_summary: bool  # these were there when the app was first checked
    findings: tuple[Finding, ...]
    endings: tuple[InUse, ...] = ()


class News(KnownFlaws, Lives):
    """`tracker.alerts` writes the feed."""

    def alerts(self, after: int, limit: int = 100) -> list[Alert]:
        """The feed, from just past the alert with id `after`."""
        apps, found = {app.id: app for app in self._apps}, []
        sql = "select * from alerts where id > ? order by id limit ?"
        for row in self.database.rows(sql, [after, limit]):
            if app := apps.get(row["app_id"]):
                findings = msgspec.json.decode(row["findings"], type=tuple[Finding, ...])
                endings = () if findings else self._endings(app, row["id"])
                found.append(Alert(row["id"], app.name, bool(row["is_summary"]), findings, endings))
        return found

    def last_alert(self) -> int:
        return int(self.database.value("select seq from sqlite_sequence where name = 'alerts'") or 0)

    def advised(self, changes: Sequence[Change]) -> dict[int, str]:
        """Those of a batch of changes that tell of a new advisory which their release fixes, with its id."""
        sql = "select change_id, advisory_id from advised_changes where change_id between ? and ?"
        return dict(map(tuple, self.database.rows(sql, [changes[0].id, changes[-1].id]))) if changes else {}

    def fixed_by(self, release: Release) -> list[Entry]:
        """An entry for each advisory that the release is the first of its line to be free of."""
        stored = self._directory.by_key.get(name_key(release.project))
        if not stored or not self.package_of(stored):
            return []
        return list(dict.fromkeys(entry for at, entry in self._fixes_in(stored) if at == release.id))

    def gaps(self, release: Release) -> list[str]:
        """How far each app that uses a release's project is from it."""
        stored = self._directory.by_key.get(name_key(release.project))
        if not stored or not release.version:
            return []
        return [self._gap(pin, stored, release.version) for pin in self.pins(stored.name)]

    @cached_property
    def _fixes_in(self) -> Callable[[StoredProject], list[tuple[int, Entry]]]:
        return cache(self._read_fixes)

    def _read_fixes(self, project: StoredProject) -> list[tuple[int, Entry]]:
        """Each with the id of a release that ends it on its line, the most urgent first."""
        find = self.tables.index.catalog.timeline(project).find
        flaws = (flaw for package in self._in_step_with(project.id) for flaw in self.flaws_held(package))
        fixes = [(flaw.named(at), find(at)) for flaw in flaws for at in flaw.fixing_releases()]
        fixes.sort(key=lambda fix: urgency(fix[0]))
        return [(release.id, advisory.entry) for advisory, release in fixes if release]

    def _endings(self, app: App, alert_id: int) -> tuple[InUse, ...]:
        """Those of an alert's warnings that still hold."""
        warned = self.database.column("select warning from life_warnings where alert_id = ?", [alert_id])
        return tuple(each for each in self.lives(app) if each.life and each.life.warning in warned)

    def _gap(self, pin: Pin, project: StoredProject, target: str) -> str:
        """What lies strictly between the two versions, and the advisories that the move leaves behind."""
        said, timeline = f"{pin.app} is on {pin.version}", self.tables.index.catalog.timeline(project)
        if timeline.position(public(pin.version)) >= timeline.position(target):
            return said
        way = self.tables.distances.between(project, public(pin.version), target, with_target=False)
        if way.stable_releases:
            security = count_flaws(self.needed_by(project, pin.version, way.security))
            counts = [counted(way.breaking, "breaking change")] if way.breaking else []
            counts += [counted(security, "security fix", "security fixes")] if security else []
            held = f", with {series(counts)}" if counts else ""
            said += f": {counted(way.stable_releases, 'release')} in between{held}"
        checked = pin.is_checked and pin.package and self.flaws_against(pin.package, pin.version)
        flaws = checked[0] if checked else []
        left = (flaw for flaw in flaws if flaw.package.order(target) and not flaw.affects(target))
        titles = [each.title for each in advisories_in(left, pin.version) if each.fixed_in]
        return f"{said}. Upgrading fixes {series(titles, most=4)}" if titles else said
