"""poetry.lock, pdm.lock and the standard pylock.toml."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from packaging.utils import canonicalize_name

from knowledge.dependencies.lockfiles.merging import any_of
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, is_archive, locked
from knowledge.dependencies.lockfiles.pyproject import declared_names, with_project_indexes
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

Table = Mapping[str, Any]

PYTHON_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")


def read_poetry_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    if "metadata" not in document:  # Poetry writes it last
        raise InputError(f"{path}: it has no [metadata] table, so it is cut short or is not Poetry's.")
    tables = document.get("package", [])
    found = []
    for table in tables:
        source, markers = table.get("source", {}), table.get("markers")
        if source.get("type") == "directory":
            files.cover(path, source["url"], *PYTHON_MANIFESTS)
            continue
        if isinstance(markers, dict):  # by group, where they differ
            markers = any_of(map(markers.get, table.get("groups", markers)))
        from_index = source.get("type") not in ("git", "url", "file")
        found.append(_package(table, path, source.get("url"), markers, from_index=from_index))
    return _with_direct(
        files, path, found, (name for each in tables for name in each.get("dependencies", {}))
    )


def read_pdm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    if "metadata" not in document:
        raise InputError(f"{path}: it has no [metadata] table, so it is not PDM's.")
    tables = document.get("package", [])
    found = []
    for table in tables:
        if "path" in table and not is_archive(table["path"]):
            files.cover(path, table["path"], *PYTHON_MANIFESTS)
        else:
            from_index = not table.keys() & {"git", "url", "path"}
            server = _server_of(table.get("files", []))
            found.append(_package(table, path, server, table.get("marker"), from_index=from_index))
    if files.has(manifest := beside(path, "pyproject.toml")):
        found = with_project_indexes(files.toml(manifest), found)
    return _with_direct(files, path, found, _needed_in_pdm(tables))


def read_pylock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    check_format(document.get("lock-version"), 1, path, "pylock")
    tables = document.get("packages", [])
    found = []
    for table in tables:
        if "directory" in table:
            files.cover(path, table["directory"]["path"], *PYTHON_MANIFESTS)
        else:
            index = table.get("index") or _server_of([*table.get("wheels", []), table.get("sdist", {})])
            from_index = not table.keys() & {"vcs", "archive"}
            found.append(_package(table, path, index, table.get("marker"), from_index=from_index))
    others = [table for table in tables if "directory" not in table]
    needed = (each["name"] for table in others for each in table.get("dependencies", []))
    return _with_direct(files, path, found, needed)


def _needed_in_pdm(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        names = (re.split(r"[^\w.-]", text)[0] for text in table.get("dependencies", []))
        yield from (name for name in names if name != table["name"])  # "kiln[fast]" needs "kiln"


def _package(
    table: Table, path: str, registry: str | None, marker: str | None, *, from_index: bool
) -> LockedPackage:
    name, version = table["name"], table.get("version")
    return locked(
        Ecosystem.PYPI, name, version, path, from_index=from_index, registry=registry, marker=marker
    )


def _server_of(downloads: Iterable[Table]) -> str | None:
    """Where a package's files are, for a lock file that does not name the index."""
    servers = (re.match(r"https?://[^/]+", each.get("url", "")) for each in downloads)
    return next((found[0] for found in servers if found), None)


def _with_direct(
    files: ProjectFiles, path: str, found: Sequence[LockedPackage], needed: Iterable[str]
) -> list[LockedPackage]:
    """Direct are those in pyproject.toml or, without one, those that no other package needs."""
    names = {each.package.name for each in found}
    direct = declared_names(files, beside(path, "pyproject.toml")) & names
    direct = direct or names - set(map(canonicalize_name, needed))
    return [replace(each, direct=each.package.name in direct) for each in found]


def check_format(version: object, known: int, path: str, title: str) -> None:
    if version is None:
        raise InputError(f"{path}, line 1: it gives no format version, as every {title} lock file does.")
    if str(version).partition(".")[0] != str(known):
        raise InputError(f"{path}: relbot reads version {known} of this format, not {str(version)[:20]}.")
