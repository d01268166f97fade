"""What announcements tell of the apps: the feed of alerts, and what a release means for them."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.known_flaws import KnownFlaws, count_flaws
from knowledge.dependencies.lives import Lives
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory, Finding, InUse, Pin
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


class Gap(Struct, frozen=True):
    """What lies between the version that an app is on and a new release."""

    app: str
    version: str
    is_behind: bool  # False if the app is on that release, or on a later one
    releases: int = 0  # strictly between the two
    breaking: int = 0  # in those
    security: int = 0
    fixes: tuple[Advisory, ...] = ()  # the advisories against the app's version that the release is free of

    @property
    def text(self) -> str:
        sentences = [f"{self.app} is on {self.version}"]
        if self.releases:
            counts = [counted(self.breaking, "breaking change")] if self.breaking else []
            counts += [counted(self.security, "security fix", "security fixes")] if self.security else []
            held = f", with {' and '.join(counts)}" if counts else ""
            sentences[0] += f": {counted(self.releases, 'release')} in between{held}"
        if self.fixes:
            sentences.append(f"Upgrading fixes {series((each.title for each in self.fixes), most=4)}")
        return ". ".join(sentences)


class News(KnownFlaws, Lives):
    """`tracker.alerts` writes the feed."""

    def alerts(self, after: int, limit: int = 100) -> list[Alert]:
        """The feed, from just past the alert with id `after`."""
        apps, found = {app.id: app for app in self._apps}, []
        for row in self.database.rows(
            "select * from alerts where id > ? order by id limit ?", [after, limit]
        ):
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
        find = self.tables.index.catalog.timeline(stored).find
        fixes = (fix for fix in self._fixes_in(stored) if (at := find(fix.version)) and at.id == release.id)
        return list(dict.fromkeys(fix.entry for fix in fixes))

    def gaps(self, release: Release) -> list[Gap]:
        """How far each app that uses a release's project is from it."""
        stored = self._directory.by_key.get(name_key(release.project))
        if not stored or not release.version:
            return []
        return [self._gap(pin, stored, release.version) for pin in self.pins(stored.name)]

    def _endings(self, app: App, alert_id: int) -> tuple[InUse, ...]:
        """Those of an alert's warnings that still hold."""
        warned = self.database.column("select warning from life_warnings where alert_id = ?", [alert_id])
        return tuple(each for each in self.lives(app) if each.life and each.life.warning in warned)

    def _gap(self, pin: Pin, project: StoredProject, target: str) -> Gap:
        timeline = self.tables.index.catalog.timeline(project)
        if timeline.position(public(pin.version)) >= timeline.position(target):
            return Gap(pin.app, pin.version, is_behind=False)
        way = self.tables.distances.between(project, public(pin.version), target, with_target=False)
        checked = pin.is_checked and pin.package and self.flaws_against(pin.package, pin.version)
        fixes = [
            advisory
            for flaw in (checked[0] if checked else ())
            if (advisory := flaw.as_advisory(pin.version)).fixed_in
            if flaw.package.order(target) and not flaw.affects(target)
        ]
        security = count_flaws(self.needed_by(project, pin.version, way.security))
        counts = way.stable_releases, way.breaking, security
        return Gap(pin.app, pin.version, True, *counts, tuple(sorted(fixes, key=urgency)))
