"""The lock files of npm (in every lockfileVersion), pnpm (5, 6 and 9) and Bun."""

import posixpath
import re
from collections.abc import Iterator

from knowledge.dependencies.ecosystems.npm.package_json import (
    is_address,
    is_own_code,
    pin,
    split_at_version,
    unaliased,
    wanted_by,
)
from knowledge.dependencies.lockfiles.project_files import (
    ProjectFiles,
    Table,
    beside,
    registry_of,
    yaml_document,
)
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import LockedPackage
from knowledge.errors import InputError

_INSTALLED = "node_modules/"
_NOT_A_REGISTRY = re.compile(r"git[+:]|github:|file:|https://codeload\.")
# pnpm 5's "/@acme/kiln/1.2.0_react@18.0.0". Later ones write "@acme/kiln@1.2.0(react@18.0.0)".
_OLD_KEY = re.compile(r"/((?:@[^/]+/)?[^/@]+)/(\d[^_/]*)")
_NAMED_REGISTRY = re.compile(rf"([\w.-]+):({SEMVER.pattern})")  # "kiln@work:1.2.0"


def read_npm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path)
    if "packages" in document:
        return list(_by_folder(files, document["packages"], path))
    if "lockfileVersion" not in document and "dependencies" not in document:
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not npm's lock file.")
    return list(_nested(files, document.get("dependencies", {}), path))


def _by_folder(files: ProjectFiles, packages: Table, path: str) -> Iterator[LockedPackage]:
    """Versions 2 and 3 list each folder. Those outside node_modules are the project and its workspaces."""
    direct = {}  # each with whether it is asked for by an address
    for folder in (each for each in packages if _INSTALLED not in each):
        files.cover(path, folder, "package.json")
        for name, wanted in wanted_by(packages[folder]).items():
            direct[_installed_for(folder, name, packages)] = is_address(unaliased(name, wanted)[1])
    for folder, table in packages.items():
        if _INSTALLED in folder and not table.get("link") and table.keys() & {"version", "resolved"}:
            name = table.get("name") or folder.rpartition(_INSTALLED)[2]  # an alias gives the real name
            from_index = not (direct.get(folder) or _NOT_A_REGISTRY.match(table.get("resolved") or ""))
            version, registry = table.get("version"), registry_of(table.get("resolved"), name)
            yield pin(name, version, path, registry, direct=folder in direct, from_index=from_index)


def _installed_for(folder: str, name: str, packages: Table) -> str:
    """Where Node finds a package: in the nearest node_modules on the way up."""
    while (place := posixpath.join(folder, _INSTALLED + name)) not in packages and folder.strip("/"):
        folder = posixpath.dirname(folder)
    return place


def _nested(files: ProjectFiles, top: Table, path: str) -> Iterator[LockedPackage]:
    """Version 1 nests as node_modules does, and does not say what the project itself asked for."""

    def walk(level: Table) -> Iterator[tuple[str, Table]]:
        for name, table in level.items():
            yield name, table
            yield from walk(table.get("dependencies", {}))

    manifest = beside(path, "package.json")
    needed = {name for _, table in walk(top) for name in table.get("requires", {})}
    asked = wanted_by(files.json(manifest)).keys() if files.find(manifest) else top.keys() - needed
    for alias, table in walk(top):
        name, version = unaliased(alias, table.get("version", ""))
        if version and not is_own_code(version):
            direct, from_index = alias in asked and table is top.get(alias), not is_address(version)
            exact, registry = version if from_index else None, registry_of(table.get("resolved"), name)
            yield pin(name, exact, path, registry, direct=direct, from_index=from_index)


def read_pnpm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    # Since pnpm 11 a first document may lock pnpm itself and its plug-ins, which are installed too.
    documents, lines_before = [], 0
    for text in re.split(r"(?m)^---[ \t]*$", files.text(path), maxsplit=2):
        documents.append(yaml_document("\n" * lines_before + text, path))
        lines_before += text.count("\n")
    documents = [document for document in documents if document is not None] or [{}]
    if not all(isinstance(each, dict) and "lockfileVersion" in each for each in documents):
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not pnpm's lock file.")
    return [found for document in documents for found in _in_pnpm(files, document, path)]


def _in_pnpm(files: ProjectFiles, document: Table, path: str) -> Iterator[LockedPackage]:
    for folder in document.get("importers") or ():
        files.cover(path, folder, "package.json")
    tables = {_without_peers(key): table or {} for key, table in (document.get("packages") or {}).items()}
    direct = set(_direct_keys(document, tables, path))
    for key, table in tables.items():
        old = _OLD_KEY.match(key)
        name, version = old.groups() if old else split_at_version(key.removeprefix("/"))
        name, resolution = table.get("name") or name, table.get("resolution") or {}
        if "directory" in resolution or is_own_code(key.removeprefix("/")) or is_own_code(version):
            continue
        registry = registry_of(resolution.get("tarball"), name)
        if named := _NAMED_REGISTRY.fullmatch(version):
            if named[1] == "runtime":  # Node itself, which is no package
                continue
            registry, version = registry or _registry_called(files, path, named[1]), named[2]
        # What comes from git or a URL has that in its key, and its name and version in the table.
        stated = table.get("version")
        from_index = bool(SEMVER.fullmatch(version)) or key.endswith((f"/{stated}", f"@{stated}"))
        stated = stated or (version if from_index else None)
        yield pin(name, stated, path, registry, direct=key in direct, from_index=from_index)


def _registry_called(files: ProjectFiles, path: str, name: str) -> str | None:
    document = files.yaml(settings) if files.has(settings := beside(path, "pnpm-workspace.yaml")) else {}
    known: dict[str, str | None] = {"npmjs": None, **(document.get("namedRegistries") or {})}
    return known.get(name, name)


def _direct_keys(document: Table, tables: Table, path: str) -> Iterator[str]:
    for importer in (document.get("importers") or {".": document}).values():
        for name, given in wanted_by(importer or {}).items():
            version = _without_peers(given if isinstance(given, str) else given["version"])
            # An alias has the whole key in place of a version.
            keys = tables.keys() & {version, f"{name}@{version}", f"/{name}@{version}", f"/{name}/{version}"}
            if not keys and not version.startswith(("link:", "file:")):
                raise InputError(f"{path}: it names {name[:60]} and does not lock it. Is it cut short?")
            yield from keys


def _without_peers(key: str) -> str:
    return key.partition("(")[0]


def read_bun_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path, is_lenient=True)  # it has trailing commas
    if "lockfileVersion" not in document:
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not Bun's lock file.")
    packages, direct, found = document.get("packages", {}), set(), []
    for folder, workspace in document["workspaces"].items():
        files.cover(path, folder, "package.json")
        for name in wanted_by(workspace):
            own_copy = f"{workspace.get('name')}/{name}"  # where the top has another version
            direct.add(own_copy if folder and own_copy in packages else name)
    for key, (resolution, *details) in packages.items():
        name, source = split_at_version(resolution)
        if SEMVER.fullmatch(source):
            address = details[0] if details and isinstance(details[0], str) else ""  # empty for the default
            registry = registry_of(address, name) if name.rpartition("/")[2] in address else address
            found.append(pin(name, source, path, registry, direct=key in direct))
        elif not (is_own_code(source) or source == "root:"):
            found.append(pin(name, None, path, direct=key in direct, from_index=False))
    return found
