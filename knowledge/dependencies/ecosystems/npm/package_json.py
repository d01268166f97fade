"""package.json, with the manifests of its workspaces."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table, beside, is_archive, locked
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

pin = partial(locked, Ecosystem.NPM)

_SECTIONS = ("peerDependencies", "devDependencies", "dependencies", "optionalDependencies")  # later ones win
_LOCAL = ("file:", "link:", "portal:", "workspace:", "./", "../", "/", "~/")


def read_package_json(files: ProjectFiles, path: str) -> list[LockedPackage]:
    manifests, _ = with_workspaces(files, path)
    own = {manifest.get("name") for manifest in manifests[1:]}
    return [each for one in manifests for each in _packages(one, path) if each.package.name not in own]


def required_by(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """What any lock file of a manifest must have."""
    manifest = files.json(path)
    swapped = {name.removeprefix("**/") for name in manifest.get("resolutions") or ()}
    found = _packages(manifest | {"peerDependencies": {}, "optionalDependencies": {}}, path)
    return [each for each in found if each.package.name not in swapped]


def _packages(manifest: Table, path: str) -> list[LockedPackage]:
    found = []
    for alias, given in wanted_by(manifest).items():
        name, wanted = unaliased(alias, given)
        if not is_own_code(wanted):
            exact = wanted.strip().lstrip("=v ")
            version = exact if SEMVER.fullmatch(exact) and not exact.endswith((".x", ".X")) else None
            found.append(pin(name, version, path, from_index=not is_address(wanted)))
    return found


def is_managed_by(tool: str, files: ProjectFiles, lock: str) -> bool:
    """False if the manifest beside a lock file asks for another tool, as "pnpm@10.2.0" does."""
    with suppress(InputError, AttributeError, KeyError):
        if files.has(path := beside(lock, "package.json")):
            manifest = files.json(path)
            named = manifest.get("packageManager") or manifest["devEngines"]["packageManager"].get("name")
            return bool(tool == named.partition("@")[0].lstrip("^"))
    return True


def is_own_code(wanted: str) -> bool:
    return wanted.startswith(_LOCAL) and not is_archive(wanted)


def wanted_by(manifest: Table) -> dict[str, Any]:
    return {name: given for section in _SECTIONS for name, given in (manifest.get(section) or {}).items()}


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
    return "/" in wanted or wanted.startswith(("gist:", "file:"))


def with_workspaces(files: ProjectFiles, path: str) -> tuple[list[dict[str, Any]], bool]:
    """A manifest and those of its workspaces, and whether all of them were found."""
    top = files.json(path)
    given = top.get("workspaces") or []
    patterns = given.get("packages", []) if isinstance(given, dict) else given
    left_out = [pattern[1:] for pattern in patterns if pattern.startswith("!")]
    found = [files.members(path, pattern, left_out) for pattern in patterns if not pattern.startswith("!")]
    paths = dict.fromkeys(member for each in found for member in each)
    manifests = [top, *map(files.json, paths)]
    files.covered.update(paths)
    return manifests, all(found)
