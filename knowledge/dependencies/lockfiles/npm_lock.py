"""package-lock.json and npm-shrinkwrap.json, in every lockfileVersion."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from knowledge.dependencies.lockfiles.npm_settings import registry_of
from knowledge.dependencies.lockfiles.package_json import is_address, is_own_code, unaliased, wanted_by
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

Table = Mapping[str, Any]

_INSTALLED = "node_modules/"
_NOT_A_REGISTRY = re.compile(r"git[+:]|github:|file:|https://codeload\.")


def read_npm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path)
    if "packages" in document:
        for folder in document["packages"]:
            if _INSTALLED not in folder:
                files.cover(path, folder, "package.json")
        return list(_by_path(document["packages"], path))
    if "lockfileVersion" not in document and "dependencies" not in document:
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not npm's lock file.")
    return _nested(files, document.get("dependencies", {}), path)


def _by_path(packages: Table, path: str) -> Iterator[LockedPackage]:
    """Versions 2 and 3 list each folder. Those outside node_modules are the project and its workspaces."""
    direct = {
        _installed_for(folder, name, packages): is_address(unaliased(name, wanted)[1])
        for folder, table in packages.items()
        if _INSTALLED not in folder
        for name, wanted in wanted_by(table).items()
    }
    for folder, table in packages.items():
        if _INSTALLED in folder and not table.get("link") and table.keys() & {"version", "resolved"}:
            name = table.get("name") or folder.rpartition(_INSTALLED)[2]  # an alias gives the real name
            is_foreign = direct.get(folder) or _NOT_A_REGISTRY.match(table.get("resolved") or "")
            registry = registry_of(table.get("resolved"), name)
            found = locked(
                Ecosystem.NPM, name, table.get("version"), path, from_index=not is_foreign, registry=registry
            )
            yield replace(found, direct=folder in direct)


def _installed_for(folder: str, name: str, packages: Table) -> str:
    """Where Node finds a package: in the nearest node_modules on the way up."""
    while (place := posixpath.join(folder, _INSTALLED + name)) not in packages and folder.strip("/"):
        folder = posixpath.dirname(folder)
    return place


def _nested(files: ProjectFiles, top: Table, path: str) -> list[LockedPackage]:
    """Version 1 nests as node_modules does, and does not say what the project itself asked for."""
    everything = list(_walk(top, is_top=True))
    manifest = beside(path, "package.json")
    needed = {name for _, table, _ in everything for name in table.get("requires", {})}
    direct = wanted_by(files.json(manifest)).keys() if files.find(manifest) else top.keys() - needed
    found = []
    for alias, table, is_top in everything:
        name, version = unaliased(alias, table.get("version", ""))
        if version and not is_own_code(version):
            is_foreign = is_address(version)
            each = locked(
                Ecosystem.NPM,
                name,
                None if is_foreign else version,
                path,
                from_index=not is_foreign,
                registry=registry_of(table.get("resolved"), name),
            )
            found.append(replace(each, direct=is_top and alias in direct))
    return found


def _walk(level: Table, *, is_top: bool) -> Iterator[tuple[str, Table, bool]]:
    for name, table in level.items():
        yield name, table, is_top
        yield from _walk(table.get("dependencies", {}), is_top=False)
