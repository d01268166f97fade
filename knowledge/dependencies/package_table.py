"""What is stored of each package: its versions on the index, and the project that holds its notes."""

import datetime as dt
import json
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, field
from typing import Any

from knowledge.dependencies.package_versions import is_stable, order
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.store.database import Database
from knowledge.store.sanitize import storable


@dataclass(frozen=True, slots=True)
class PackageLink:
    project_id: int | None = None
    # Whether the project's releases have the package's version numbers. protobuf 6.30 is its project's 30.0.
    in_step: bool = False
    is_namesake: bool = False  # a project has its name, and is something else: PyPI's redis is not Redis
    problem: str | None = None  # why it has no project


@dataclass(slots=True)
class SearchState:
    """How far the search for a package's notes has come, so that a later sync goes on from there."""

    cache_headers: dict[str, str] = field(default_factory=dict)
    latest: str | None = None  # where the index names one
    described: str | None = None  # the version whose metadata gave the addresses below
    repository: str | None = None
    folder: str = ""  # in a monorepo
    changelog: str | None = None
    failures: int = 0  # at those addresses
    failed_at: float = 0
    was_followed: bool = False  # so that a project that someone has removed stays removed


@dataclass(frozen=True, slots=True)
class IndexState:
    """What the index last said of a package as a whole. The stored releases are from its last good reply."""

    failing_since: float | None = None  # None while it answers
    error: str | None = None  # its latest failure
    is_missing: bool = False  # it answers, and does not have the package
    status: str = "active"  # by PEP 792: or "archived", "deprecated" or "quarantined"
    status_reason: str = ""
    is_own: bool = False  # that index is the company's own, so no other service may hear the name

    @property
    def is_quarantined(self) -> bool:
        return self.status == "quarantined"


class PackageTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def links(self) -> dict[Package, PackageLink]:
        rows = self._database.rows("select package, project_id, in_step, is_namesake, problem from packages")
        return {
            Package.restore(row[0]): PackageLink(row[1], bool(row[2]), bool(row[3]), row[4]) for row in rows
        }

    def registries(self) -> dict[Package, str | None]:
        """The company's own registry of each app's package, or None if any app takes the public one."""
        rows = self._database.rows(
            """select package, registry from app_packages where from_index or registry is not null
            order by registry is null, from_index"""
        )
        return {Package.restore(package): registry for package, registry in rows}

    def in_step_with(self, project_id: int) -> list[Package]:
        rows = self._database.rows(
            "select package from packages where project_id = ? and in_step", [project_id]
        )
        return [Package.restore(row[0]) for row in rows]

    def link(self, package: Package, link: PackageLink) -> None:
        problem = link.problem and storable(link.problem)
        self._update(
            package,
            project_id=link.project_id,
            in_step=link.in_step,
            is_namesake=link.is_namesake,
            problem=problem,
        )

    def search_state(self, package: Package) -> SearchState:
        return SearchState(**self._json(package, "search_state", {}))

    def save_search_state(self, package: Package, state: SearchState) -> None:
        self._update(package, search_state=json.dumps(asdict(state)))

    def index_state(self, package: Package) -> IndexState:
        return IndexState(**self._json(package, "index_state", {}))

    def save_index_state(self, package: Package, state: IndexState) -> None:
        self._update(package, index_state=json.dumps(asdict(state)))

    def releases(self, package: Package) -> list[PackageRelease]:
        """Oldest first."""
        return [
            PackageRelease(version, day and dt.date.fromisoformat(day), *rest)
            for version, day, *rest in self._json(package, "releases", [])
        ]

    def save_releases(self, package: Package, releases: Sequence[PackageRelease]) -> None:
        stored = json.dumps(list(map(astuple, releases)), default=str)
        if self._json(package, "releases", []) != json.loads(stored):
            self._update(package, releases=stored)

    def latest(self, package: Package, releases: Sequence[PackageRelease]) -> str | None:
        """The version that an installer would take."""
        good = [release.version for release in releases if not release.yanked]
        stable = [version for version in good if is_stable(package.ecosystem, version)] or good
        named = self.search_state(package).latest
        return named if named in good else stable[-1] if stable else None

    def delete_unused(self) -> None:
        with self._database.write() as db:
            db.execute(
                """delete from packages
                where project_id is null and package not in (select package from app_packages)"""
            )

    def _json(self, package: Package, column: str, default: object) -> Any:
        stored = self._database.value(f"select {column} from packages where package = ?", [str(package)])
        return json.loads(stored) if stored else default

    def _update(self, package: Package, **columns: object) -> None:
        with self._database.write() as db:
            db.execute(
                """insert or ignore into packages (package, in_step, is_namesake, search_state, releases)
                values (?, 0, 0, '{}', '[]')""",
                [str(package)],
            )
            assignments = ", ".join(f"{column} = ?" for column in columns)
            db.execute(
                f"update packages set {assignments} where package = ?", [*columns.values(), str(package)]
            )


def find_release(package: Package, releases: Sequence[PackageRelease], version: str) -> PackageRelease | None:
    """The release of that version, however it is spelt: 3.1 is 3.1.0."""
    wanted = order(package.ecosystem, version)
    return next((each for each in releases if order(package.ecosystem, each.version) == wanted), None)
