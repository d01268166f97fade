"""The lock files of uv, Poetry, PDM and Pipenv, and the standard pylock.toml."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from packaging.utils import canonicalize_name

from knowledge.dependencies.ecosystems.pypi.pyproject import pin, read_pyproject, with_project_indexes
from knowledge.dependencies.lockfiles.merging import any_of
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table, beside, is_archive
from knowledge.dependencies.types import LockedPackage
from knowledge.errors import InputError

Way = frozenset[str]  # the markers on one chain of dependencies, which must all hold

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")
_MOST_WAYS = 32  # to one package; they can double with each level
_NOT_PACKAGES = ("_meta", "source", "requires", "scripts", "pipenv")  # any other table is Pipenv's category


def read_uv_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = _document(files, path, "version", "uv")
    tables, manifest = document.get("package", []), document.get("manifest", {})
    # A script's lock, or a workspace's without a project of its own, keeps requirements in the manifest.
    groups = [manifest.get("requirements", []), *manifest.get("dependency-groups", {}).values()]
    asked = [each for group in groups for each in group]
    for table in tables:
        if table["name"] in manifest.get("members", ()) or "." in table["source"].values():
            asked += _needs(table)
    # A dependency gives its version only where the lock holds several.
    wanted = {(each["name"], each.get("version")) for each in asked}
    ways, found = _ways(tables, asked), []
    for table in tables:
        name, version, source = table["name"], table.get("version"), table["source"]
        if folder := source.get("editable") or source.get("virtual") or source.get("directory"):
            files.cover(path, folder, *_MANIFESTS)
            continue
        chains = any_of(" and ".join(f"({each})" for each in sorted(way)) for way in ways[id(table)])
        parts = list(filter(None, [any_of(table.get("resolution-markers", [])), chains]))
        marker = " and ".join(f"({part})" for part in parts) if parts[1:] else "".join(parts)
        direct, index = not wanted.isdisjoint({(name, None), (name, version)}), source.get("registry")
        each = pin(name, version, path, index, direct=direct, from_index=bool(index), marker=marker)
        found.append(_needing(each, (need["name"] for need in _needs(table))))
    return found


def _needing(package: LockedPackage, names: Iterable[str]) -> LockedPackage:
    return replace(package, needs=frozenset(map(canonicalize_name, names)))


def _needs(table: Table) -> Iterator[Table]:
    groups = [*table.get("optional-dependencies", {}).values(), *table.get("dev-dependencies", {}).values()]
    return (each for group in (table.get("dependencies", []), *groups) for each in group)


def _ways(tables: Sequence[Table], asked: Sequence[Table]) -> Mapping[int, list[Way]]:
    """When each package is installed, by its table's id. uv puts markers on the links between packages."""
    by_name = defaultdict(list)
    for table in tables:
        by_name[table["name"]].append(table)
    ways: defaultdict[int, list[Way]] = defaultdict(list)
    waiting = deque((need, Way()) for need in asked)
    while waiting:
        need, way = waiting.popleft()
        way |= {need["marker"]} if "marker" in need else set()
        for table in by_name[need["name"]]:
            known = ways[id(table)]
            is_meant = need.get("version") in (None, table.get("version"))
            if is_meant and not any(each <= way for each in known) and (len(known) < _MOST_WAYS or not way):
                known[:] = [*(each for each in known if not way < each), way]
                waiting += ((each, way) for each in _needs(table))
    return ways


def read_poetry_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    tables, found = _tables(files, path, "Poetry"), []
    for table in tables:
        source, markers = table.get("source", {}), table.get("markers")
        if source.get("type") == "directory":
            files.cover(path, source["url"], *_MANIFESTS)
            continue
        if isinstance(markers, dict):  # by group, where they differ
            markers = any_of(map(markers.get, table.get("groups", markers)))
        from_index = source.get("type") not in ("git", "url", "file")
        package = _package(table, path, source.get("url"), markers, from_index)
        found.append(_needing(package, table.get("dependencies", {})))
    needed = (name for each in tables for name in each.get("dependencies", {}))
    return _with_direct(files, path, found, needed)


def read_pdm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    found, needed = [], set()
    for table in _tables(files, path, "PDM"):
        names = {re.split(r"[^\w.-]", line)[0] for line in table.get("dependencies", [])}
        needed |= names - {table["name"]}  # "kiln[fast]" needs "kiln"
        if "path" in table and not is_archive(table["path"]):
            files.cover(path, table["path"], *_MANIFESTS)
        else:
            server, from_index = _server_of(table.get("files", [])), not table.keys() & {"git", "url", "path"}
            found.append(_needing(_package(table, path, server, table.get("marker"), from_index), names))
    if files.has(manifest := beside(path, "pyproject.toml")):
        found = with_project_indexes(files.toml(manifest), found)
    return _with_direct(files, path, found, needed)


def read_pylock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    found, needed = [], []
    for table in _document(files, path, "lock-version", "pylock").get("packages", []):
        if "directory" in table:
            files.cover(path, table["directory"]["path"], *_MANIFESTS)
        else:
            index = table.get("index") or _server_of([*table.get("wheels", []), table.get("sdist", {})])
            from_index = not table.keys() & {"vcs", "archive"}
            found.append(_package(table, path, index, table.get("marker"), from_index))
            needed += [each["name"] for each in table.get("dependencies", [])]
    return _with_direct(files, path, found, needed)


def read_pipfile_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path)
    if "_meta" not in document:
        raise InputError(f"{path}, line 1: it has no _meta, so it is not Pipenv's lock file.")
    found = list(_in_categories(files, document, document["_meta"].get("sources", []), path))
    if not files.has(manifest := beside(path, "Pipfile")):
        return found
    direct = {each.package for each in read_pipfile(files, manifest)}
    return [replace(each, direct=each.package in direct) for each in found]


def read_pipfile(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    return list(_in_categories(files, document, document.get("source", []), path))


def _in_categories(
    files: ProjectFiles, document: Table, sources: list[Table], path: str
) -> Iterator[LockedPackage]:
    urls = {source.get("name"): source.get("url") for source in sources}
    first, *others = list(urls.values()) or [None]
    for category in (table for key, table in document.items() if key not in _NOT_PACKAGES):
        for name, given in category.items():
            table = {"version": given} if isinstance(given, str) else given
            location = table.get("path") or table.get("file") or ""
            if location and not is_archive(location) and not location.startswith("http"):
                files.cover(path, location, *_MANIFESTS)
                continue
            exact = re.fullmatch(r"\s*={2,3}\s*([\w.!+-]+)\s*", table.get("version", ""))
            from_index = not table.keys() & {"git", "hg", "svn", "bzr", "file", "path"}
            version, marker = exact[1] if exact else None, table.get("markers")
            found = pin(name, version, path, first, from_index=from_index, marker=marker)
            if from_index and (index := table.get("index")):
                yield replace(found, registry=urls.get(index, index))
            else:  # older Pipenvs give an index only for direct packages, and take the rest from any source
                yield replace(found, extra_indexes=tuple(filter(None, others)))


def _tables(files: ProjectFiles, path: str, tool: str) -> Sequence[Table]:
    document = files.toml(path)
    if "metadata" not in document:  # Poetry writes it last
        raise InputError(f"{path}: it has no [metadata] table, so it is cut short or is not {tool}'s.")
    return list(document.get("package", []))


def _package(
    table: Table, path: str, index: str | None, marker: str | None, from_index: bool
) -> LockedPackage:
    return pin(table["name"], table.get("version"), path, index, from_index=from_index, marker=marker)


def _server_of(downloads: Iterable[Table]) -> str | None:
    """Where a package's files are, for a lock file that does not name the index."""
    servers = (re.match(r"https?://[^/]+", each.get("url", "")) for each in downloads)
    return next((found[0] for found in servers if found), None)


def _with_direct(
    files: ProjectFiles, path: str, found: Sequence[LockedPackage], needed: Iterable[str]
) -> list[LockedPackage]:
    """Direct are those in pyproject.toml or, without one, those that no other package needs."""
    names, manifest = {each.package.name for each in found}, beside(path, "pyproject.toml")
    declared = read_pyproject(files, manifest) if files.find(manifest) else []
    direct = {each.package.name for each in declared} & names or names - set(map(canonicalize_name, needed))
    return [replace(each, direct=each.package.name in direct) for each in found]


def _document(files: ProjectFiles, path: str, version_key: str, title: str) -> Table:
    if (version := files.toml(path).get(version_key)) is None:
        raise InputError(f"{path}, line 1: it gives no format version, as every {title} lock file does.")
    if str(version).partition(".")[0] != "1":
        raise InputError(f"{path}: relbot reads version 1 of this format, not {str(version)[:20]}.")
    return files.toml(path)
