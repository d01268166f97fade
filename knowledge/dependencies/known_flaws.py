"""What the stored advisories say of a package or a project, whichever apps use it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from knowledge.dependencies.advisories import Flaw, flaws_of, lowest_safe, urgency
from knowledge.dependencies.advisory_table import EVERY_VERSION, Check, Query
from knowledge.dependencies.package_table import PackageLink
from knowledge.dependencies.package_versions import in_version_order, is_version_of, order
from knowledge.dependencies.standing import (
    Advisory,
    Fix,
    NotChecked,
    ProjectAdvisories,
)
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.store.projects import StoredProject, name_key
from knowledge.types import Change, Entry, Release

if TYPE_CHECKING:
    from knowledge.dependencies.inventory import DependencyTables


class KnownFlaws:
    """It keeps what it has read, so make one for each request."""

    def __init__(self, tables: "DependencyTables", hidden: Collection[str]) -> None:
        self.tables = tables
        self._whole = tables.index.projects.directory()
        self._directory = self._whole.without(hidden)
        self._every_flaw: dict[Package, tuple[list[Flaw], float] | None] = {}

    def package_of(self, project: StoredProject) -> Package | None:
        """The package whose versions are this project's."""
        packages = self.tables.packages.in_step_with(project.id)
        names = list(map(name_key, (project.name, *project.project.aliases)))
        named = [package for package in packages if name_key(package.name) in names]
        if packages and not named:  # its manifest may have named one whose name another project has
            manifests = self.tables.projects.manifests(project.id)
            return packages[0] if manifests and not manifests.why_not else None
        return min(named, key=lambda package: names.index(name_key(package.name)), default=None)

    def project_of(self, package: Package) -> StoredProject | None:
        return self._directory.by_id.get(self._links.get(package, PackageLink()).project_id or 0)

    def advisories_of(self, project: StoredProject) -> ProjectAdvisories | NotChecked:
        """Those of all its versions, whether or not an app uses it."""
        manifests = self.tables.projects.manifests(project.id)
        if not (package := self.package_of(project)):
            unread = NotChecked.NO_REPOSITORY if project.project.private else NotChecked.NOT_YET
            return (manifests and manifests.why_not) or unread
        if not (own := self.every_flaw(package)):
            return NotChecked.NOT_YET
        packages = tuple(self.tables.packages.in_step_with(project.id))
        fixes = self._fixes_in(project)
        fixed = {fix.advisory.id for fix in fixes}
        unfixed = (flaw.as_advisory(None) for flaw in self._flaws_in(project) if fixed.isdisjoint(flaw.names))
        is_whole = all(map(self.every_flaw, packages)) and not (manifests and manifests.has_others)
        return ProjectAdvisories(
            package, packages, own[1], fixes, tuple(sorted(unfixed, key=urgency)), is_whole
        )

    def fixed_by(self, release: Release) -> list[Entry]:
        """An entry for each advisory that the release is the first of its line to be free of."""
        stored = self._directory.by_key.get(name_key(release.project))
        if not stored or not self.package_of(stored):
            return []
        timeline = self.tables.index.catalog.timeline(stored)
        entries = (
            fix.entry
            for fix in self._fixes_in(stored)
            if (held := timeline.find(fix.version)) and held.id == release.id
        )
        return list(dict.fromkeys(entries))

    def advised(self, changes: Sequence[Change]) -> dict[int, str]:
        """Those of a batch of changes that tell of a new advisory which their release fixes, with its id."""
        return self.tables.projects.advised(changes[0].id, changes[-1].id) if changes else {}

    def flaws_against(self, package: Package, version: str) -> tuple[list[Flaw], float] | None:
        """What is known to affect a version, and when that was checked. None if it never was."""
        every = self.every_flaw(package)
        if not (check := self._checks.get((package, version))):
            if not (every and order(package.ecosystem, version)):
                return None
            return [flaw for flaw in every[0] if flaw.affects(version)], every[1]
        if not check.advisory_ids and not package.ecosystem.rules.is_repository:
            return [], check.checked_at
        # The records that do not match this version may still know that it has the fix.
        records = self.tables.advisories.records(check.advisory_ids)
        records += [record for flaw in (every[0] if every else ()) for record in flaw.records]
        flaws = flaws_of(package, records, self._releases(package)) if records else []
        holding = (flaw.against(version, check.advisory_ids) for flaw in flaws)
        return list(filter(None, holding)), check.checked_at

    def disputed(self, package: Package, version: str) -> tuple[Advisory, ...]:
        """What OSV lists against a version that, by another of its records, has the fix."""
        every = self.every_flaw(package)
        return tuple(
            flaw.as_advisory(version) for flaw in (every[0] if every else ()) if flaw.disputes(version)
        )

    def every_flaw(self, package: Package) -> tuple[list[Flaw], float] | None:
        """Those of all its versions, which are held only for a package that is followed or affected."""
        if package not in self._every_flaw:
            check = self._checks.get((package, EVERY_VERSION))
            if check and self.tables.packages.index_state(package).is_own:  # it was of a namesake
                check = None
            records = self.tables.advisories.records(check.advisory_ids) if check else []
            flaws = flaws_of(package, records, self._releases(package)) if records else []
            self._every_flaw[package] = (flaws, check.checked_at) if check else None
        return self._every_flaw[package]

    def cure(self, flaws: Sequence[Flaw], version: str) -> str | None:
        """The lowest upgrade that fixes these flaws of one package, and needs no further one for another."""
        every = self.every_flaw(flaws[0].package) if flaws else None
        return lowest_safe(flaws, version, every[0] if every else ())

    def last_check(self, package: Package) -> float | None:
        return max(
            (check.checked_at for check in self.tables.advisories.checks(package).values()), default=None
        )

    def _flaws_in(self, project: StoredProject) -> list[Flaw]:
        checks = map(self.every_flaw, self.tables.packages.in_step_with(project.id))
        return [flaw for check in checks if check for flaw in check[0]]

    def _fixes_in(self, project: StoredProject) -> tuple[Fix, ...]:
        fixes = (
            Fix(flaw.named(fix), fix) for flaw in self._flaws_in(project) for fix in flaw.fixing_releases()
        )
        return tuple(sorted(fixes, key=lambda fix: urgency(fix.advisory)))

    @cached_property
    def _links(self) -> dict[Package, PackageLink]:
        return self.tables.packages.links()

    @cached_property
    def _checks(self) -> dict[Query, Check]:
        return self.tables.advisories.checks()

    def _releases(self, package: Package) -> list[PackageRelease]:
        """A Go module has no index but its repository's tags."""
        project = self._whole.by_id.get(self._links.get(package, PackageLink()).project_id or 0)
        if not package.ecosystem.rules.is_repository or not project:
            return self.tables.packages.releases(package)
        tagged = self.tables.index.catalog.timeline(project).released
        found = (PackageRelease(r.version or "", yanked=r.yanked or r.withdrawn) for r in tagged)
        return [r for r in in_version_order(package.ecosystem, found) if is_version_of(package, r.version)]
