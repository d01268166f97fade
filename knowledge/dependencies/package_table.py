"""What is stored of each package: what its index says, and the project that holds its notes."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeVar

import msgspec
from msgspec import Struct

from knowledge.dependencies.types import Package, PackageRelease
from knowledge.store.database import Database
from knowledge.store.sanitize import storable

Stored = TypeVar("Stored")


class PackageLink(Struct, frozen=True):
    project_id: int | None = None
    # Whether the project's releases have the package's version numbers. protobuf 6.30 is its project's 30.0.
    in_step: bool = False
    is_namesake: bool = False  # a project has its name, and is something else: PyPI's redis is not Redis
    problem: str | None = None  # why it has no project


class SearchState(Struct, frozen=True):
    """How far the search for a package's notes has come, so that a later sync goes on from there."""

    cache_headers: Mapping[str, str] = {}
    latest: str | None = None  # where the index names one
    described: str | None = None  # the version whose metadata gave the addresses below
    repository: str | None = None
    folder: str = ""  # in a monorepo
    changelog: str | None = None
    failures: int = 0  # at those addresses
    failed_at: float = 0
    was_followed: bool = False  # so that a project that someone has removed stays removed


class IndexState(Struct, frozen=True):
    """What the index last said of a package as a whole. The stored releases are from its last good reply."""

    failing_since: float | None = None  # None while it answers
    is_missing: bool = False  # it answers, and does not have the package
    status: str = "active"  # by PEP 792: or "archived", "deprecated" or "quarantined"
    status_reason: str = ""
    is_own: bool = False  # that index is the company's own, so no other service may hear the name

    @property
    def is_quarantined(self) -> bool:
        return self.status == "quarantined"


class Manifests(Struct, frozen=True):
    """What came of looking for a project's package."""

    has_package: bool = False  # one that its index, or its path, confirms
    has_others: bool = False  # the repository is a workspace, whose other packages are not checked
    due_at: float = 0  # when to look again


class PackageTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def links(self) -> dict[Package, PackageLink]:
        rows = self._database.rows("select package, project_id, in_step, is_namesake, problem from packages")
        return {Package.restore(r[0]): PackageLink(r[1], bool(r[2]), bool(r[3]), r[4]) for r in rows}

    def registries(self) -> dict[Package, str | None]:
        """The company's own registry of each app's package, or None if any app takes the public one."""
        rows = self._database.rows(
            """select package, registry from app_packages where from_index or registry is not null
            order by registry is null, from_index"""
        )
        return {Package.restore(package): registry for package, registry in rows}

    def repositories(self) -> dict[Package, str | None]:
        rows = self._database.rows("select package, json_extract(search_state, '$.repository') from packages")
        return {Package.restore(package): repository for package, repository in rows}

    def in_step_with(self, project_id: int) -> list[Package]:
        sql = "select package from packages where project_id = ? and in_step"
        return [Package.restore(row[0]) for row in self._database.rows(sql, [project_id])]

    def link(self, package: Package, link: PackageLink) -> None:
        problem = link.problem and storable(link.problem)
        self._update(package, **msgspec.structs.asdict(link) | {"problem": problem})

    def search_state(self, package: Package) -> SearchState:
        return self._read(package, "search_state", SearchState)

    def index_state(self, package: Package) -> IndexState:
        return self._read(package, "index_state", IndexState)

    def releases(self, package: Package) -> list[PackageRelease]:
        """Oldest first."""
        return self._read(package, "releases", list[PackageRelease])

    def save(self, package: Package, **columns: SearchState | IndexState | Sequence[PackageRelease]) -> None:
        """Each goes by the name of the method that reads it. What has not changed is not written."""
        changed = {name: value for name, value in columns.items() if getattr(self, name)(package) != value}
        if changed:
            self._update(package, **{name: msgspec.json.encode(to).decode() for name, to in changed.items()})

    def requirements(self, package: Package) -> dict[str, list[str] | None]:
        """Of the few releases for which they were fetched, as its index words them. They never change."""
        sql = "select version, lines from requires_dist where package = ?"
        return {version: json.loads(lines) for version, lines in self._database.rows(sql, [str(package)])}

    def save_requirements(self, package: Package, version: str, lines: Sequence[str] | None) -> None:
        sql = "insert or replace into requires_dist select package, ?, ? from packages where package = ?"
        self._database.execute(sql, [version, json.dumps(lines), str(package)])

    def manifests(self, project_id: int) -> Manifests | None:
        rows = self._database.rows("select * from project_manifests where project_id = ?", [project_id])
        return next((Manifests(not why, bool(more), due) for _, why, more, due in rows), None)

    def save_manifests(self, project_id: int, found: Manifests) -> None:
        sql = "insert or replace into project_manifests select id, ?, ?, ? from projects where id = ?"
        why_not = None if found.has_package else "no_package"
        self._database.execute(sql, [why_not, found.has_others, found.due_at, project_id])

    def delete_unused(self) -> None:
        used = "select package from app_packages"
        self._database.execute(f"delete from packages where project_id is null and package not in ({used})")

    def _read(self, package: Package, column: str, kind: type[Stored]) -> Stored:
        stored = self._database.value(f"select {column} from packages where package = ?", [str(package)])
        return msgspec.json.decode(stored, type=kind) if stored else kind()

    def _update(self, package: Package, **columns: object) -> None:
        with self._database.write() as db:
            db.execute(
                """insert or ignore into packages (package, in_step, is_namesake, search_state, releases)
                values (?, 0, 0, '{}', '[]')""",
                [str(package)],
            )
            assignments = ", ".join(f"{column} = ?" for column in columns)
            sql = f"update packages set {assignments} where package = ?"
            db.execute(sql, [*columns.values(), str(package)])
