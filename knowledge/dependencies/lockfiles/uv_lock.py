"""uv.lock."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from knowledge.dependencies.lockfiles.merging import any_of
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, locked
from knowledge.dependencies.lockfiles.python_locks import PYTHON_MANIFESTS, check_format
from knowledge.dependencies.types import Ecosystem, LockedPackage

Table = Mapping[str, Any]
Way = frozenset[str]  # the markers on one chain of dependencies, which must all hold

_OWN_CODE = ("editable", "virtual", "directory")
_MOST_WAYS = 32  # to one package; they can double with each level


def read_uv_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    check_format(document.get("version"), 1, path, "uv")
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
        if folder := next(filter(None, map(source.get, _OWN_CODE)), None):
            files.cover(path, folder, *PYTHON_MANIFESTS)
            continue
        chains = any_of(" and ".join(f"({each})" for each in sorted(way)) for way in ways[id(table)])
        parts = list(filter(None, [any_of(table.get("resolution-markers", [])), chains]))
        marker = " and ".join(f"({part})" for part in parts) if parts[1:] else "".join(parts)
        registry = source.get("registry")
        each = locked(
            Ecosystem.PYPI, name, version, path, from_index=bool(registry), registry=registry, marker=marker
        )
        found.append(replace(each, direct=not wanted.isdisjoint({(name, None), (name, version)})))
    return found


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
