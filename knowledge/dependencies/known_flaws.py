"""What the stored advisories say of a package or a project, whichever apps use it."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec.structs import replace

from knowledge.dependencies.advisories import Flaw, flaws_of, lowest_safe, names_of
from knowledge.dependencies.advisory_table import EVERY_VERSION
from knowledge.dependencies.standing import Advisory, ProjectAdvisories
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import Use, Uses
from knowledge.search.features import Candidate
from knowledge.statements.flaws import ADVISORY, advisories_fixed, distinct_flaws, main_names
from knowledge.store.projects import StoredProject
from knowledge.text.lazy_regex import lazy_regex

# "CVE-2031-1234 has been rejected" or "the withdrawn GHSA-…", but not "input (CVE-2031-1234) is rejected".
_TAKEN_BACK = lazy_regex(
    rf"({ADVISORY})[\]`]?(?:\(http\S+\))?,? "
    r"(?:which )?(?:has (?:since |now )?been|was(?: later| since)?) (?:rejected|withdrawn)"
    r"|\b(?:the|for|of) \(?(?:(?:now|since|later|finally|eventually).)?(?:rejected|withdrawn)\)? "
    rf"(?:(?:security |vulnerability |advisory |issue |report ){{1,2}}(?:\w+ as )?)?[\[`]?({ADVISORY})",
    re.IGNORECASE,
)
Checked = tuple[list[Flaw], float]  # with the time of the check


class KnownFlaws(Uses):
    def advisories_of(self, project: StoredProject) -> ProjectAdvisories | None:
        """When all of its versions were checked, whether or not an app uses it. None if they were not."""
        package = self.package_of(project)
        if not (package and (own := self.every_flaw(package))):
            return None
        packages = tuple(self._in_step_with(project.id))
        manifests = self.tables.packages.manifests(project.id)
        is_whole = all(map(self.every_flaw, packages)) and not (manifests and manifests.has_others)
        return ProjectAdvisories(package, packages, own[1], is_whole)

    def flaws_against(self, package: Package, version: str) -> Checked | None:
        """What is known to affect a version. None if it never was checked."""
        every = self.every_flaw(package)
        if not (check := self._checks().get((package, version))):
            if not (every and package.order(version)):
                return None
            return [flaw for flaw in every[0] if flaw.affects(version)], every[1]
        if not check.advisory_ids and not package.rules.is_repository:
            return [], check.checked_at
        # The records that do not match this version may still know that it has the fix.
        records = self.tables.advisories.records(check.advisory_ids)
        records += [record for flaw in self.flaws_held(package) for record in flaw.records]
        flaws = flaws_of(package, records, self._releases(package)) if records else []
        holding = (flaw.against(version, check.advisory_ids) for flaw in flaws)
        return list(filter(None, holding)), check.checked_at

    def check_of(self, use: Use) -> Checked | None:
        package = self.checked_as(use)
        return self.flaws_against(package, use.version) if package and use.version else None

    def disputed(self, package: Package | None, version: str) -> tuple[Advisory, ...]:
        """What OSV lists against a version that, by another of its records, has the fix."""
        return tuple(flaw.as_advisory(version) for flaw in self.flaws_held(package) if flaw.disputes(version))

    def every_flaw(self, package: Package) -> Checked | None:
        """Those of all its versions, which are held only for a package that is followed or affected."""
        check = self._checks().get((package, EVERY_VERSION))
        # That of a company's own package was of a namesake.
        if check and package not in self._every_flaw and not self.tables.packages.index_state(package).is_own:
            records = self.tables.advisories.records(check.advisory_ids)
            flaws = flaws_of(package, records, self._releases(package)) if records else []
            self._every_flaw[package] = flaws, check.checked_at
        return self._every_flaw.get(package)

    def flaws_held(self, package: Package | None) -> list[Flaw]:
        """The same, where it makes no difference whether they were checked."""
        every = package and self.every_flaw(package)
        return every[0] if every else []

    def joint_flaws(self, package: Package | None, version: str | None = None) -> list[Flaw]:
        """Those against a version, or else all, in a package and in those that are released with it."""
        if not package:
            return []
        flaws = []
        for each in (package, *self.released_with(package)):
            checked = self.every_flaw(each) if version is None else self.flaws_against(each, version)
            flaws += checked[0] if checked else []
        releases = self._releases(package) if flaws else []  # a step must be to one of its own
        return [replace(flaw, releases=releases) for flaw in flaws]

    def cure(self, flaws: Sequence[Flaw], version: str) -> str | None:
        """The lowest upgrade that fixes these flaws, and needs no further one for another."""
        return lowest_safe(flaws, version, self.joint_flaws(flaws[0].package)) if flaws else None

    def rejected(self, project: StoredProject, ids: Collection[str]) -> set[str]:
        """Those that the project's notes or OSV have taken back, unless OSV holds another record of them."""
        wanted, records = set(map(str.upper, ids)), self.tables.advisories.records_named(ids)
        citing = self.tables.index.catalog.entries_citing(sorted(wanted), [project.id])
        said = {"".join(found).upper() for each in citing for found in _TAKEN_BACK.findall(each.entry.text)}
        said |= {name.upper() for record in records if record.withdrawn for name in record.names}
        standing = {name.upper() for record in records if not record.withdrawn for name in record.names}
        return (wanted & said) - standing

    def needed_by(self, project: StoredProject, version: str, fixes: Sequence[Candidate]) -> list[Candidate]:
        """Without the fixes for what was no flaw, or by its advisory is none in this version."""
        cited = [advisories_fixed(each.stored.entry) for each in fixes]
        if not any(cited):
            return list(fixes)
        flaws = [each for each in self.joint_flaws(self.package_of(project)) if each.package.order(version)]
        had = [flaw for flaw in flaws if flaw.affects(version) or flaw.disputes(version)]
        needless = self.rejected(project, set().union(*cited)) | (names_of(flaws) - names_of(had))
        counted = map(main_names, cited)
        return [each for each, ids in zip(fixes, counted, strict=True) if not ids or ids - needless]

    def last_check(self, package: Package) -> float | None:
        return max((e.checked_at for (of, _), e in self._checks().items() if of == package), default=None)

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
        visible = {self.checked_as(use) for use in self.uses} | set(filter(self.project_of, self._links()))
        named = {Package.restore(name) for record in records for name in record.versions}
        flaws = []
        for package in sorted(named.intersection(visible), key=str):
            own = (each for each in records if str(package) in each.versions)
            flaws += flaws_of(package, own, self._releases(package))
        return flaws

    @cached_property
    def _every_flaw(self) -> dict[Package, Checked]:
        return {}


def count_flaws(fixes: Sequence[Candidate]) -> int:
    return len(distinct_flaws(each.stored.entry for each in fixes))


def _has_any(held: Collection[str], names: Sequence[str]) -> bool:
    return not set(map(str.upper, held)).isdisjoint(map(str.upper, names))
