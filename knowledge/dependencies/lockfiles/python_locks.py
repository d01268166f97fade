"""Python's lock files, which are all TOML: uv.lock, poetry.lock, pdm.lock and the standard pylock.toml."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from packaging.utils import canonicalize_name

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.lockfiles.pyproject import declared_names
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

Table = Mapping[str, Any]

_UV_OWN_CODE = {"editable", "virtual", "directory"}


def read_uv_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    _check_format(document.get("version"), 1, path, "uv")
    tables, manifest = document.get("package", []), document.get("manifest", {})
    # A script's lock, or a workspace's without a project of its own, keeps requirements in the manifest.
    groups = [manifest.get("requirements", []), *manifest.get("dependency-groups", {}).values()]
    for table in tables:
        if table["name"] in manifest.get("members", ()) or "." in table.get("source", {}).values():
            groups += [table.get("dependencies", []), *table.get("optional-dependencies", {}).values()]
            groups += table.get("dev-dependencies", {}).values()
    # A dependency gives its version only where the lock holds several.
    wanted = {(each["name"], each.get("version")) for group in groups for each in group}
    return [
        replace(
            _package(table, path, from_index="registry" in table["source"]),
            direct=not wanted.isdisjoint({(table["name"], None), (table["name"], table.get("version"))}),
        )
        for table in tables
        if _UV_OWN_CODE.isdisjoint(table["source"])
    ]


def read_poetry_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    if "metadata" not in document:  # Poetry writes it last
        raise InputError(f"{path}: it has no [metadata] table, so it is cut short or is not Poetry's.")
    tables = document.get("package", [])
    found = [
        _package(table, path, from_index=kind not in ("git", "url", "file"))
        for table in tables
        if (kind := table.get("source", {}).get("type")) != "directory"
    ]
    return _with_direct(
        files, path, found, (name for each in tables for name in each.get("dependencies", {}))
    )


def read_pdm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    if "metadata" not in document:
        raise InputError(f"{path}: it has no [metadata] table, so it is not PDM's.")
    tables = document.get("package", [])
    found = [
        _package(table, path, from_index=not table.keys() & {"git", "url"})
        for table in tables
        if "path" not in table
    ]
    return _with_direct(files, path, found, _needed_in_pdm(tables))


def read_pylock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    _check_format(document.get("lock-version"), 1, path, "pylock")
    tables = document.get("packages", [])
    found = [
        _package(table, path, from_index=not table.keys() & {"vcs", "archive"})
        for table in tables
        if "directory" not in table
    ]
    others = [table for table in tables if "directory" not in table]
    needed = (each["name"] for table in others for each in table.get("dependencies", []))
    return _with_direct(files, path, found, needed)


def _needed_in_pdm(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        names = (re.split(r"[^\w.-]", text)[0] for text in table.get("dependencies", []))
        yield from (name for name in names if name != table["name"])  # "kiln[fast]" needs "kiln"


def _package(table: Table, path: str, *, from_index: bool) -> LockedPackage:
    return locked(Ecosystem.PYPI, table["name"], table.get("version"), path, from_index=from_index)


def _with_direct(
    files: ProjectFiles, path: str, found: Sequence[LockedPackage], needed: Iterable[str]
) -> list[LockedPackage]:
    """Direct are those in pyproject.toml or, without one, those that no other package needs."""
    names = {each.package.name for each in found}
    direct = declared_names(files, beside(path, "pyproject.toml")) & names
    direct = direct or names - set(map(canonicalize_name, needed))
    return [replace(each, direct=each.package.name in direct) for each in found]


def _check_format(version: object, known: int, path: str, title: str) -> None:
    if version is None:
        raise InputError(f"{path}, line 1: it gives no format version, as every {title} lock file does.")
    if str(version).partition(".")[0] != str(known):
        raise InputError(f"{path}: relbot reads version {known} of this format, not {str(version)[:20]}.")
