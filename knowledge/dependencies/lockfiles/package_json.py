"""package.json, with the manifests of its workspaces."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, is_outside, locked
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

SECTIONS = ("peerDependencies", "devDependencies", "dependencies", "optionalDependencies")  # later ones win
MAX_WORKSPACE_FOLDERS = 150
_GLOB_DEPTH = 3  # how far `**` reaches

OWN_CODE = ("file:", "link:", "portal:", "workspace:", "./", "../", "/", "~/")


def read_package_json(files: ProjectFiles, path: str) -> list[LockedPackage]:
    manifests, _ = with_workspaces(files, path)
    own = {manifest.get("name") for manifest in manifests[1:]}
    found = []
    for alias, given in (item for manifest in manifests for item in wanted_by(manifest).items()):
        name, wanted = unaliased(alias, given)
        if name not in own and not wanted.startswith(OWN_CODE):
            exact = wanted.strip().lstrip("=v ")
            version = exact if SEMVER.fullmatch(exact) and not exact.endswith((".x", ".X")) else None
            found.append(locked(Ecosystem.NPM, name, version, path, from_index=not is_address(wanted)))
    return found


def wanted_by(manifest: Mapping[str, Any]) -> dict[str, Any]:
    return {name: given for section in SECTIONS for name, given in (manifest.get(section) or {}).items()}


def unaliased(name: str, wanted: str) -> tuple[str, str]:
    """The real package and its range: ("kiln", "^2") for "old-kiln": "npm:kiln@^2"."""
    target = wanted.removeprefix("npm:")
    if target == wanted:
        return name, wanted
    real, its_range = split_at_version(target)
    is_only_range = not its_range and not re.match(r"@|[a-zA-Z][\w.-]*$", real)  # Yarn's "npm:^2"
    return (name, target) if is_only_range else (real, its_range)


def split_at_version(text: str) -> tuple[str, str]:
    """("@acme/kiln", "1.2.0") for "@acme/kiln@1.2.0"."""
    name, _, rest = text[1:].partition("@")
    return text[:1] + name, rest


def is_address(wanted: str) -> bool:
    """Whether a range is really a URL, or a repository such as "github:acme/kiln" or "acme/kiln#main"."""
    return "/" in wanted or wanted.startswith("gist:")


def with_workspaces(files: ProjectFiles, path: str) -> tuple[list[dict[str, Any]], bool]:
    """A manifest and those of its workspaces, and whether all of them were found."""
    top = files.json(path)
    given = top.get("workspaces") or []
    patterns = [
        each.rstrip("/") for each in (given.get("packages", []) if isinstance(given, dict) else given)
    ]
    left_out = [beside(path, pattern[1:]) for pattern in patterns if pattern.startswith("!")]
    manifests, is_whole, visited = [top], True, set[str]()
    for pattern in (beside(path, pattern) for pattern in patterns if not pattern.startswith("!")):
        folders = [] if is_outside(pattern) else list(_folders(files, "", pattern.split("/"), visited, path))
        members = [posixpath.join(folder, "package.json") for folder in folders]
        members = [member for member in members if files.find(member)]
        is_whole &= bool(members)
        manifests += [
            files.json(member)
            for member in members
            if member != path and not any(fnmatchcase(posixpath.dirname(member), each) for each in left_out)
        ]
    return manifests, is_whole


def _folders(
    files: ProjectFiles, start: str, parts: list[str], visited: set[str], path: str
) -> Iterator[str]:
    """The folders that a glob matches."""
    visited.add(start)
    if len(visited) > MAX_WORKSPACE_FOLDERS:
        raise InputError(f"{path}: its workspaces are past the limit of {MAX_WORKSPACE_FOLDERS} folders.")
    if not parts:
        yield start
    elif parts[0] == "**":
        for depth in range(_GLOB_DEPTH):
            yield from _folders(files, start, ["*"] * depth + parts[1:], visited, path)
    else:
        for name, is_folder in sorted(files.list(start).items()):
            if is_folder and name != "node_modules" and fnmatchcase(name, parts[0]):
                yield from _folders(files, posixpath.join(start, name), parts[1:], visited, path)
