"""What the team's apps are on, and how each dependency stands. Nothing here uses the network."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge import versions
from knowledge.dependencies import advisory_schema, freshness
from knowledge.dependencies.advisories import Flaw, flaws_of, urgency
from knowledge.dependencies.advisory_table import AdvisoryTable
from knowledge.dependencies.app_table import AppTable
from knowledge.dependencies.distance import Distances
from knowledge.dependencies.end_of_life import Life, LifeDates, LifeTable, Product
from knowledge.dependencies.known_flaws import KnownFlaws
from knowledge.dependencies.package_table import PackageLink, PackageTable
from knowledge.dependencies.package_versions import is_stable, order, public
from knowledge.dependencies.project_table import ProjectTable
from knowledge.dependencies.requires_dist import RequiresDist
from knowledge.dependencies.schema import migrations
from knowledge.dependencies.standing import (
    Alert,
    Dependency,
    Gap,
    InUse,
    Pin,
)
from knowledge.dependencies.steps import safe_step
from knowledge.dependencies.types import BASE_IMAGE, App, Lock, LockedPackage, Package, Runtime
from knowledge.errors import NotFoundError
from knowledge.index import Index
from knowledge.statements.flaws import group_flaws
from knowledge.store.projects import StoredProject, name_key
from knowledge.store.sanitize import storable
from knowledge.text.english import moment
from knowledge.types import Release

_FRESH = dt.timedelta(days=3)


class DependencyTables:
    """One database's tables about dependencies."""

    def __init__(self, index: Index) -> None:
        index.database.migrate(migrations)
        index.database.migrate(advisory_schema.migrations)
        self.index = index
        self.apps = AppTable(index.database)
        self.packages = PackageTable(index.database)
        self.advisories = AdvisoryTable(index.database)
        self.projects = ProjectTable(index.database)
        self.lives = LifeTable(index.database)
        self.requires_dist = RequiresDist(index.database)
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


class Dependencies(KnownFlaws):
    """The apps as one asker may see them. It keeps what it has read, so make one for each request."""

    def __init__(
        self, tables: DependencyTables, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()
    ) -> None:
        super().__init__(tables, hidden)
        self._hidden = hidden
        self._hidden_apps = set(map(name_key, hidden_apps))

    def apps(self) -> list[App]:
        return self._apps

    def find_app(self, name: str) -> App:
        if found := next((app for app in self._apps if name_key(app.name) == name_key(name)), None):
            return found
        known = f"I track {', '.join(app.name for app in self._apps)}." if self._apps else "None is tracked."
        raise NotFoundError(f"I know no app called “{storable(name[:100])}”. {known}")

    def only(self, *apps: str) -> "Dependencies":
        wanted = {self.find_app(app).name for app in apps}
        return Dependencies(
            self.tables, self._hidden, [a.name for a in self.tables.apps.all() if a.name not in wanted]
        )

    def status(self, app: str | None = None, *, limit: int | None = None) -> list[Dependency]:
        """Those that are followed or have an advisory: advisories first, then yanked, then behind."""
        with self.tables.index.database.snapshot():
            standings = (self.only(app) if app else self).standings()
            return [self.with_notes(found, use) for use, found in standings[:limit]]

    def lives(self, app: App) -> list[InUse]:
        """An app's runtimes, and those of its packages that have end-of-life dates."""
        found = []
        for each in app.runtimes:
            system = self.dates.system_in(each.version or "") if each.product == BASE_IMAGE else None
            product, version = system or (self.dates.named(each.product), each.version)
            found.append((product, each.product, version, each.file))
        found = list(dict.fromkeys(found))
        uses = ((self._product_of(use), use) for use in self.uses if use.app.name == app.name)
        found += [(product, use.name, use.version, "") for product, use in uses if product]
        return [
            InUse(
                app.name,
                (product and product.label) or name,
                version,
                file,
                self.dates.line(product, version),
            )
            for product, name, version, file in found
        ]

    def life_remarks(self) -> list[str]:
        """For `status`: the runtimes at or near their end, and why that may not be all."""
        runtimes = [
            each for app in self._apps for each in self.lives(app) if each.file and self.dates.products
        ]
        gap = self.dates_gap()
        said = [each.text for each in runtimes if not each.life or each.life.warning]
        return [*said, *[f"{gap[:1].upper()}{gap[1:]}"] * bool(gap)]

    def dates_gap(self) -> str:
        """Why the end-of-life dates may be out of date, if they may."""
        fetched_at, failed_at = self.tables.lives.times()
        failed = f"the end-of-life dates could not be fetched on {moment(failed_at)}" if failed_at else ""
        is_old = (
            fetched_at and self.dates.today - dt.datetime.fromtimestamp(fetched_at, dt.UTC).date() > _FRESH
        )
        if fetched_at and (failed or is_old):
            they = f"{failed}, so they" if failed else "the end-of-life dates"
            return f"{they} are those of {moment(fetched_at)}"
        return failed

    def unchecked(self) -> list[str]:
        """The packages, indirect ones too, whose advisories are not known."""
        return list(dict.fromkeys(use.name for use in self.uses if not self._flaws_of(use)))

    def pins(self, project: str, *, every_copy: bool = False) -> list[Pin]:
        """The versions of a project that the apps are on, the oldest first."""
        stored = self._directory.by_key.get(name_key(project))
        pins = {
            (use.app.name, use.version): Pin(
                use.app.name, use.version, use.package, bool(self.checked_as(use))
            )
            for use in (self.uses_of(stored, every_copy=every_copy) if stored else ())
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
        shown = (alert for alert in alerts if name_key(alert.app) not in self._hidden_apps)
        return [each if each.findings else replace(each, endings=self._endings(each)) for each in shown]

    def last_alert(self) -> int:
        return self.tables.advisories.last_alert()

    # The rest is for the engine's own answers.

    @cached_property
    def uses(self) -> list[Use]:
        """Every package of every app, except those whose notes are in a hidden project."""
        return [use for use in self._every_use if not use.project or use.project.id in self._directory.by_id]

    @cached_property
    def dates(self) -> LifeDates:
        return LifeDates(self.tables.lives.products(), self.tables.index.today())

    def life_of(self, use: Use) -> Life | None:
        return self.dates.line(self._product_of(use), use.version)

    def good_versions(self, use: Use) -> list[str]:
        """The stable ones that were not taken back, oldest first: by its index, or else by its notes."""
        if (package := use.package or self.checked_as(use)) and (listed := self._releases(package)):
            return [r.version for r in listed if is_stable(package.ecosystem, r.version) and not r.yanked]
        held = self.tables.index.catalog.timeline(use.project).released if use.project and use.in_step else []
        return [r.version for r in held if r.version and not (r.prerelease or r.yanked or r.withdrawn)]

    @property
    def hides_packages(self) -> bool:
        """Whether an app that the asker may see has packages that they may not."""
        return len(self.uses) < len(self._every_use)

    def lock_of(self, app: App) -> Lock:
        """What the asker may see of it. A stated pin, such as a server's, counts as a runtime."""
        uses = [use for use in self.uses if use.app.name == app.name]
        stated = (Runtime(use.name, use.version, "") for use in uses if not use.locked)
        return Lock(tuple(use.locked for use in uses if use.locked), runtimes=(*app.runtimes, *stated))

    def uses_of_package(self, package: Package) -> list[Use]:
        """With the pins stated for its project."""
        project = self.project_of(package)
        is_stated = project and self.package_of(project) == package
        return [
            u
            for u in self.uses
            if (u.locked and self.checked_as(u) == package)
            or (is_stated and not u.locked and u.project == project)
        ]

    def uses_of(self, project: StoredProject, *, every_copy: bool = False) -> list[Use]:
        """Each app's best evidence of its version: jax's rather than jaxlib's, and a direct one's.

        A flaw counts in `every_copy` of that package, also one that another package brings.
        """

        def weakness(use: Use) -> tuple[bool, ...]:
            is_indirect = bool(use.locked and not use.locked.direct)
            is_other = name_key(use.name) != name_key(project.name)
            return not use.version, not use.in_step, not use.locked, is_other, is_indirect

        uses = [use for use in self.uses if use.project and use.project.id == project.id]
        best = {
            app: min(weakness(use) for use in uses if use.app == app) for app in {use.app for use in uses}
        }
        chosen = [use for use in uses if weakness(use) == best[use.app]]
        packages = {use.locked.package for use in chosen if use.locked and every_copy}
        copies = (use for use in self.uses if use.locked and use.locked.package in packages)
        return list(dict.fromkeys([*chosen, *copies]))

    def checked_as(self, use: Use) -> Package | None:
        """The public package whose advisories hold for a use. A company's own has only namesakes there."""
        if use.locked:
            return None if use.locked.registry else use.package
        return self.package_of(use.project) if use.project else None

    def flaws_named(self, names: Sequence[str]) -> list[Flaw]:
        """The flaws with one of these ids, in the packages of visible apps and projects."""
        return [flaw for flaw in self._flaws_near(names) if _has_any(flaw.names, names)]

    def flaws_related(self, names: Sequence[str]) -> list[Flaw]:
        """Those that only call one of these ids related. That may be the same flaw, or a kindred one."""
        return [flaw for flaw in self._flaws_near(names) if _has_any(flaw.related, names)]

    def _flaws_near(self, names: Sequence[str]) -> list[Flaw]:
        if not (direct := self.tables.advisories.records_named(names)):
            return []
        records = self.tables.advisories.records_named({name for record in direct for name in record.names})
        visible = {self.checked_as(use) for use in self.uses} | set(filter(self.project_of, self._links))
        named = {Package.restore(name) for record in records for name in record.versions}
        return [
            flaw
            for package in sorted(named.intersection(visible), key=str)
            for flaw in flaws_of(
                package, (each for each in records if str(package) in each.versions), self._releases(package)
            )
        ]

    def standings(self) -> list[tuple[Use, Dependency]]:
        return self.ranked([use for use in self.uses if use.is_followed or self._is_flagged(use)])

    def ranked(self, uses: Sequence[Use]) -> list[tuple[Use, Dependency]]:
        return sorted(((use, self.standing(use)) for use in uses), key=lambda pair: _rank(pair[1]))

    def standing(self, use: Use) -> Dependency:
        """All but what takes reading the notes."""
        link = self._links.get(use.package, PackageLink()) if use.package else PackageLink()
        origin = "the company's own registry" if use.locked and use.locked.registry else "git or a URL"
        problem = link.problem if use.package else f"It comes from {origin}, not from the package index."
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
        return self._with_advisories(self._with_latest(replace(found, life=self.life_of(use)), use), use)

    def with_notes(self, found: Dependency, use: Use) -> Dependency:
        if found.version and (found.behind or found.advisories):
            step = safe_step(self, use)
            noted = len(group_flaws(each.stored.entry for each in step.noted))
            life = self.life_of(replace(use, version=step.to))
            unsure = len(group_flaws(each.stored.entry for each in step.unsure))
            found = replace(found, safe_step=step.to, noted_fixes=noted, unsure_fixes=unsure, step_life=life)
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
    def _by_name(self) -> dict[str, StoredProject]:
        """By name or alias only: a package called `te` is not Transformer Engine."""
        projects = self._whole.projects
        return {name_key(name): each for each in projects for name in (each.name, *each.project.aliases)}

    def _uses_in(self, app: App) -> Iterator[Use]:
        for each in self.tables.apps.packages(app.name):
            yield Use(app, each.package.name, each.version, each, *self.notes_of(each))
        stated = set()
        for pin in self.tables.apps.stated_pins(app.name):
            project = self._whole.by_id.get(pin.project_id or 0) or self._whole.by_key.get(
                name_key(pin.project)
            )
            if (name := project.name if project else pin.project) not in stated:
                stated.add(name)
                yield Use(app, name, pin.version, None, project, in_step=True)

    def use_of(self, each: LockedPackage) -> Use:
        """Of a package that need not be a tracked app's."""
        return Use(App("", follows_all=True), each.package.name, each.version, each, *self.notes_of(each))

    def notes_of(self, each: LockedPackage) -> tuple[StoredProject | None, bool]:
        link = self._links.get(each.package, PackageLink()) if each.from_index else PackageLink()
        if project := self._whole.by_id.get(link.project_id or 0):
            return project, link.in_step
        # `relbot add ADDRESS --alias PACKAGE` supplies the notes that the metadata did not lead to.
        project = None if link.is_namesake else self._by_name.get(name_key(each.package.name))
        if project and each.registry and self.project_of(each.package) == project:  # the public namesake's
            project = None
        if project and name_key(project.name) == name_key(each.package.name):  # Rust's idna is not Python's
            own = self.package_of(project)
            project = None if own and own.ecosystem is not each.package.ecosystem else project
        if project and not each.direct:  # among thousands of those, some share a name by chance
            timeline = self.tables.index.catalog.timeline(project)
            project = project if each.version and timeline.find(public(each.version)) else None
        return project, True

    def _product_of(self, use: Use) -> Product | None:
        if package := self.checked_as(use):
            return self.dates.of_package(package)
        return None if use.locked else self.dates.named(use.name)

    def _endings(self, alert: Alert) -> tuple[InUse, ...]:
        """Those of its warnings that still hold."""
        warned = self.tables.lives.warnings_of(alert.id)
        used = (each for app in self._apps if app.name == alert.app for each in self.lives(app))
        return tuple(each for each in used if each.life and each.life.warning in warned)

    def _flaws_of(self, use: Use) -> tuple[list[Flaw], float] | None:
        package = self.checked_as(use)
        return self.flaws_against(package, use.version) if package and use.version else None

    def _is_flagged(self, use: Use) -> bool:
        found = self._flaws_of(use)
        if (life := self.life_of(use)) and life.warning:
            return True
        return bool(found and (found[0] or (use.package and self.disputed(use.package, use.version or ""))))

    def _with_latest(self, found: Dependency, use: Use) -> Dependency:
        if use.package:
            found = freshness.by_index(found, use.package, self.tables.packages)
        if not (use.project and use.in_step):
            return found
        timeline, followed = self.tables.index.catalog.timeline(use.project), use.project.project.url
        if not found.latest or found.index_failing_since:
            return freshness.by_notes(found, timeline)
        if use.package and followed and not timeline.find(found.latest):
            named = self.tables.packages.search_state(use.package).repository
            return replace(
                found, moved_to=named if named and freshness.is_elsewhere(named, followed) else None
            )
        return found

    def _with_advisories(self, found: Dependency, use: Use) -> Dependency:
        package = self.checked_as(use)
        if not (package and use.version and (checked := self.flaws_against(package, use.version))):
            return found
        flaws, checked_at = checked
        advisories = tuple(sorted((flaw.as_advisory(use.version) for flaw in flaws), key=urgency))
        return replace(
            found,
            advisories=advisories,
            fixed_in=self.cure(flaws, use.version),
            checked_at=checked_at,
            disputed=self.disputed(package, use.version),
        )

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
            if order(flaw.package.ecosystem, target) and not flaw.affects(target)
        ]
        counts = way.stable_releases, way.breaking, way.security
        return Gap(pin.app, pin.version, True, *counts, tuple(sorted(fixes, key=urgency)))


def _has_any(held: Collection[str], names: Sequence[str]) -> bool:
    return not set(map(str.upper, held)).isdisjoint(map(str.upper, names))


def _rank(each: Dependency) -> tuple[object, ...]:
    fixable = [advisory for advisory in each.advisories or () if advisory.fixed_in]
    advisories = fixable or each.advisories or ()
    worst = urgency(advisories[0])[0] if advisories else 0
    dangers = (
        not each.is_malware,
        not each.quarantined,
        not fixable,
        not advisories,
        worst,
        -len(advisories),
    )
    flags = (*dangers, not (each.yanked or each.is_unlisted), not each.deprecated)
    return (*flags, not (each.life and each.life.is_over), -(each.behind or 0), each.name, each.app)
