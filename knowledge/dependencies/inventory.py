"""What the team's apps are on, and how each dependency stands. Nothing here uses the network."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge import versions
from knowledge.dependencies.advisories import Flaw, flaws_of, lowest_safe, urgency
from knowledge.dependencies.advisory_table import EVERY_VERSION, AdvisoryTable, Check, Query
from knowledge.dependencies.app_table import AppTable
from knowledge.dependencies.distance import Distances
from knowledge.dependencies.package_table import PackageLink, PackageTable, find_release
from knowledge.dependencies.package_versions import is_stable, order, public
from knowledge.dependencies.schema import migrations
from knowledge.dependencies.standing import Alert, Dependency, Gap, Pin
from knowledge.dependencies.types import App, LockedPackage, Package
from knowledge.errors import NotFoundError
from knowledge.index import Index
from knowledge.store.projects import StoredProject, name_key
from knowledge.store.sanitize import storable
from knowledge.types import Release


class DependencyTables:
    """One database's tables about dependencies."""

    def __init__(self, index: Index) -> None:
        index.database.migrate(migrations)
        self.index = index
        self.apps = AppTable(index.database)
        self.packages = PackageTable(index.database)
        self.advisories = AdvisoryTable(index.database)
        self.distances = Distances(index.catalog)


@dataclass(frozen=True, slots=True)
class Use:
    """An app's use of one package, or of one project that it was stated to use."""

    app: App
    name: str
    version: str | None
    locked: LockedPackage | None
    project: StoredProject | None
    in_step: bool  # `version` is one of the project's own versions

    @property
    def is_followed(self) -> bool:
        return not self.locked or self.locked.direct or self.app.follows_all or bool(self.project)

    @property
    def package(self) -> Package | None:
        """The package on its index, if that is where it comes from."""
        return self.locked.package if self.locked and self.locked.from_index else None


class Dependencies:
    """The apps as one asker may see them. It keeps what it has read, so make one for each request."""

    def __init__(
        self, tables: DependencyTables, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()
    ) -> None:
        self.tables = tables
        self._hidden = hidden
        self._hidden_apps = set(map(name_key, hidden_apps))
        self._whole = tables.index.projects.directory()
        self._directory = self._whole.without(hidden)

    def apps(self) -> list[App]:
        return self._apps

    def find_app(self, name: str) -> App:
        if found := next((app for app in self._apps if name_key(app.name) == name_key(name)), None):
            return found
        known = f"I track {', '.join(app.name for app in self._apps)}." if self._apps else "None is tracked."
        raise NotFoundError(f"I know no app called “{storable(name[:100])}”. {known}")

    def only(self, app: str) -> "Dependencies":
        wanted = self.find_app(app)
        return Dependencies(
            self.tables, self._hidden, [a.name for a in self.tables.apps.all() if a.name != wanted.name]
        )

    def status(self, app: str | None = None, *, limit: int | None = None) -> list[Dependency]:
        """Those that are followed or have an advisory: advisories first, then yanked, then behind."""
        with self.tables.index.database.snapshot():
            standings = (self.only(app) if app else self).standings()
            return [self.with_notes(found, use) for use, found in standings[:limit]]

    def pins(self, project: str) -> list[Pin]:
        """The versions of a project that the apps are on, the oldest first."""
        stored = self._directory.by_key.get(name_key(project))
        pins = {
            (use.app.name, use.version): Pin(use.app.name, use.version, use.package)
            for use in (self.uses_of(stored) if stored else ())
            if use.version and use.in_step
        }
        return sorted(pins.values(), key=lambda pin: versions.sort_key(pin.version))

    def gaps(self, release: Release) -> list[Gap]:
        """How far each app that uses a release's project is from it."""
        stored = self._directory.by_key.get(name_key(release.project))
        if not stored or not release.version:
            return []
        return [self._gap(pin, stored, release.version) for pin in self.pins(stored.name)]

    def projects_of(self, app: str) -> list[str]:
        """The projects that hold the notes of an app's dependencies, as they are now."""
        return sorted({use.project.name for use in self.only(app).uses if use.project}, key=str.casefold)

    def brought_by(self) -> dict[str, frozenset[str]]:
        """The projects that are here only because of apps, each with those apps, hidden or not."""
        brought = self.tables.apps.brought().items()
        return {self._whole.by_id[each].name: apps for each, apps in brought if each in self._whole.by_id}

    def alerts(self, after: int, limit: int = 100) -> list[Alert]:
        """The advisory feed, from just past the alert with id `after`."""
        alerts = self.tables.advisories.alerts(after, limit)
        return [alert for alert in alerts if name_key(alert.app) not in self._hidden_apps]

    def last_alert(self) -> int:
        return self.tables.advisories.last_alert()

    # The rest is for the engine's own answers.

    @cached_property
    def uses(self) -> list[Use]:
        """Every package of every app, except those whose notes are in a hidden project."""
        return [use for use in self._every_use if not use.project or use.project.id in self._directory.by_id]

    @property
    def hides_packages(self) -> bool:
        """Whether an app that the asker may see has packages that they may not."""
        return len(self.uses) < len(self._every_use)

    def uses_of_package(self, package: Package) -> list[Use]:
        """With the pins stated for its project."""
        project = self.project_of(package)
        is_stated = project and self.package_of(project) == package
        return [
            u
            for u in self.uses
            if u.package == package or (is_stated and not u.locked and u.project == project)
        ]

    def uses_of(self, project: StoredProject) -> list[Use]:
        """Each app's best evidence of its version: jax's rather than jaxlib's, and a direct one's."""

        def weakness(use: Use) -> tuple[bool, ...]:
            is_indirect = bool(use.locked and not use.locked.direct)
            is_other = name_key(use.name) != name_key(project.name)
            return not use.version, not use.in_step, not use.locked, is_other, is_indirect

        uses = [use for use in self.uses if use.project and use.project.id == project.id]
        best = {
            app: min(weakness(use) for use in uses if use.app == app) for app in {use.app for use in uses}
        }
        return [use for use in uses if weakness(use) == best[use.app]]

    def package_of(self, project: StoredProject) -> Package | None:
        """The package whose versions are this project's."""
        packages = self.tables.packages.in_step_with(project.id)
        names = list(map(name_key, (project.name, *project.project.aliases)))
        named = [package for package in packages if name_key(package.name) in names]
        return min(named, key=lambda package: names.index(name_key(package.name)), default=None)

    def project_of(self, package: Package) -> StoredProject | None:
        return self._directory.by_id.get(self._links.get(package, PackageLink()).project_id or 0)

    def flaws_against(self, package: Package, version: str) -> tuple[list[Flaw], float] | None:
        """What is known to affect a version, and when that was checked. None if it never was."""
        if check := self._checks.get((package, version)):
            return flaws_of(package, self.tables.advisories.records(check.advisory_ids)), check.checked_at
        if order(package.ecosystem, version) and (every := self.every_flaw(package)):
            return [flaw for flaw in every[0] if flaw.affects(version)], every[1]
        return None

    def every_flaw(self, package: Package) -> tuple[list[Flaw], float] | None:
        """Those of all its versions, which are held only for a package whose notes are followed."""
        if not (check := self._checks.get((package, EVERY_VERSION))):
            return None
        return flaws_of(package, self.tables.advisories.records(check.advisory_ids)), check.checked_at

    def cure(self, flaws: Sequence[Flaw], version: str) -> str | None:
        """The lowest upgrade that fixes these flaws of one package, and needs no further one for another."""
        every = self.every_flaw(flaws[0].package) if flaws else None
        return lowest_safe(flaws, version, every[0] if every else ())

    def last_check(self, package: Package) -> float | None:
        return max(
            (check.checked_at for check in self.tables.advisories.checks(package).values()), default=None
        )

    def flaws_named(self, names: Sequence[str]) -> list[Flaw]:
        """The flaws with one of these ids, in the packages of visible apps and projects."""
        if not (direct := self.tables.advisories.records_named(names)):
            return []
        records = self.tables.advisories.records_named({name for record in direct for name in record.names})
        visible = {use.package for use in self.uses} | set(filter(self.project_of, self._links))
        return [
            flaw
            for package in sorted(
                {Package.restore(p) for r in records for p in r.versions} & visible, key=str
            )
            if package
            for flaw in flaws_of(package, (record for record in records if str(package) in record.versions))
        ]

    def standings(self) -> list[tuple[Use, Dependency]]:
        return self.ranked([use for use in self.uses if use.is_followed or self._is_flagged(use)])

    def ranked(self, uses: Sequence[Use]) -> list[tuple[Use, Dependency]]:
        return sorted(((use, self.standing(use)) for use in uses), key=lambda pair: _rank(pair[1]))

    def standing(self, use: Use) -> Dependency:
        """All but what takes reading the notes."""
        link = self._links.get(use.package, PackageLink()) if use.package else PackageLink()
        problem = link.problem if use.package else "It comes from git or a URL, not from a package index."
        found = Dependency(
            use.app.name,
            use.name,
            use.version,
            use.locked.package.ecosystem if use.locked else None,
            not use.locked or use.locked.direct,
            use.is_followed,
            use.project.name if use.project else None,
            None
            if use.project or not use.is_followed
            else problem
            if use.locked
            else "No project has this name.",
        )
        return self._with_advisories(self._with_latest(found, use), use)

    def with_notes(self, found: Dependency, use: Use) -> Dependency:
        if not (use.project and use.in_step and found.version and found.latest and found.behind):
            return found
        way = self.tables.distances.between(
            use.project, public(found.version), found.latest, with_target=True
        )
        noted = sum(not versions.is_prerelease(each) for each in way.with_notes)
        breaking = way.breaking if way.with_notes else None
        return replace(found, breaking=breaking, without_notes=max(0, found.behind - noted))

    def security_fixes_since(self, use: Use, found: Dependency) -> int:
        """By the notes, which may tell of a fix that no advisory does."""
        if not (use.project and use.in_step and found.version and found.latest and found.behind):
            return 0
        return self.tables.distances.between(
            use.project, public(found.version), found.latest, with_target=True
        ).security

    @cached_property
    def _every_use(self) -> list[Use]:
        return [use for app in self._apps for use in self._uses_in(app)]

    @cached_property
    def _apps(self) -> list[App]:
        return [app for app in self.tables.apps.all() if name_key(app.name) not in self._hidden_apps]

    @cached_property
    def _links(self) -> dict[Package, PackageLink]:
        return self.tables.packages.links()

    @cached_property
    def _checks(self) -> dict[Query, Check]:
        return self.tables.advisories.checks()

    @cached_property
    def _by_name(self) -> dict[str, StoredProject]:
        """By name or alias only: a package called `te` is not Transformer Engine."""
        projects = self._whole.projects
        return {name_key(name): each for each in projects for name in (each.name, *each.project.aliases)}

    def _uses_in(self, app: App) -> Iterator[Use]:
        for each in self.tables.apps.packages(app.name):
            yield Use(app, each.package.name, each.version, each, *self._notes_of(each))
        stated = set()
        for pin in self.tables.apps.stated_pins(app.name):
            project = self._whole.by_id.get(pin.project_id or 0) or self._whole.by_key.get(
                name_key(pin.project)
            )
            if (name := project.name if project else pin.project) not in stated:
                stated.add(name)
                yield Use(app, name, pin.version, None, project, in_step=True)

    def _notes_of(self, each: LockedPackage) -> tuple[StoredProject | None, bool]:
        link = self._links.get(each.package, PackageLink()) if each.from_index else PackageLink()
        if project := self._whole.by_id.get(link.project_id or 0):
            return project, link.in_step
        # `relbot add ADDRESS --alias PACKAGE` supplies the notes that the metadata did not lead to.
        project = None if link.is_namesake else self._by_name.get(name_key(each.package.name))
        if project and not each.direct:  # among thousands of those, some share a name by chance
            timeline = self.tables.index.catalog.timeline(project)
            project = project if each.version and timeline.find(public(each.version)) else None
        return project, True

    def _is_flagged(self, use: Use) -> bool:
        found = use.package and use.version and self.flaws_against(use.package, use.version)
        return bool(found and found[0])

    def _with_latest(self, found: Dependency, use: Use) -> Dependency:
        if use.package and (releases := self.tables.packages.releases(use.package)):
            ecosystem, latest = use.package.ecosystem, self.tables.packages.latest(use.package, releases)
            low, high = order(ecosystem, use.version or ""), order(ecosystem, latest or "")
            if not (use.version and low and high):
                return replace(found, latest=latest)
            own = find_release(use.package, releases, use.version)
            later = [each for each in releases if low < (order(ecosystem, each.version) or low) <= high]
            behind = sum(
                not r.yanked and (is_stable(ecosystem, r.version) or r.version == latest) for r in later
            )
            found = replace(found, latest=latest, behind=behind, is_unlisted=not own)
            return (
                replace(found, yanked=own.yanked, deprecated=own.deprecated, reason=own.reason)
                if own
                else found
            )
        timeline = self.tables.index.catalog.timeline(use.project) if use.project and use.in_step else None
        if not timeline or not (newest := timeline.latest()):
            return found
        if not use.version:
            return replace(found, latest=newest.version)
        start, mine = timeline.position(public(use.version)), timeline.find(public(use.version))
        way = [each for each in timeline.released if start < timeline.place(each) <= timeline.place(newest)]
        behind = sum(each == newest or not (each.prerelease or each.yanked) for each in way)
        return replace(found, latest=newest.version, behind=behind, yanked=bool(mine and mine.yanked))

    def _with_advisories(self, found: Dependency, use: Use) -> Dependency:
        package = use.package if use.locked else use.project and self.package_of(use.project)
        if not (package and use.version and (checked := self.flaws_against(package, use.version))):
            return found
        flaws, checked_at = checked
        advisories = tuple(sorted((flaw.as_advisory(use.version) for flaw in flaws), key=urgency))
        return replace(
            found, advisories=advisories, fixed_in=self.cure(flaws, use.version), checked_at=checked_at
        )

    def _gap(self, pin: Pin, project: StoredProject, target: str) -> Gap:
        timeline = self.tables.index.catalog.timeline(project)
        if timeline.position(public(pin.version)) >= timeline.position(target):
            return Gap(pin.app, pin.version, is_behind=False)
        way = self.tables.distances.between(project, public(pin.version), target, with_target=False)
        checked = pin.package and self.flaws_against(pin.package, pin.version)
        fixes = [
            advisory
            for flaw in (checked[0] if checked else ())
            if (advisory := flaw.as_advisory(pin.version)).fixed_in
            if order(flaw.package.ecosystem, target) and not flaw.affects(target)
        ]
        counts = way.stable_releases, way.breaking, way.security
        return Gap(pin.app, pin.version, True, *counts, tuple(sorted(fixes, key=urgency)))


def _rank(each: Dependency) -> tuple[object, ...]:
    fixable = [advisory for advisory in each.advisories or () if advisory.fixed_in]
    advisories = fixable or each.advisories or ()
    worst = urgency(advisories[0])[0] if advisories else 0
    flags = (not fixable, not advisories, worst, -len(advisories), not each.yanked, not each.deprecated)
    return (*flags, -(each.behind or 0), each.name, each.app)
