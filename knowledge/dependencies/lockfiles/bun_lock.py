"""bun.lock, which is JSON with trailing commas."""

from dataclasses import replace

from knowledge.dependencies.lockfiles.npm_settings import registry_of
from knowledge.dependencies.lockfiles.package_json import is_own_code, split_at_version, wanted_by
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, locked
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError


def read_bun_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path, is_lenient=True)
    if "lockfileVersion" not in document:
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not Bun's lock file.")
    packages, direct = document.get("packages", {}), set()
    for folder, workspace in document["workspaces"].items():
        files.cover(path, folder, "package.json")
        for name in wanted_by(workspace):
            own_copy = f"{workspace.get('name')}/{name}"  # where the top has another version
            direct.add(own_copy if folder and own_copy in packages else name)
    found = []
    for key, (resolution, *details) in packages.items():
        name, source = split_at_version(resolution)
        if SEMVER.fullmatch(source):
            address = details[0] if details and isinstance(details[0], str) else ""  # empty for the default
            registry = registry_of(address, name) if name.rpartition("/")[2] in address else address
            each = locked(Ecosystem.NPM, name, source, path, registry=registry)
        elif not (is_own_code(source) or source == "root:"):
            each = locked(Ecosystem.NPM, name, None, path, from_index=False)
        else:
            continue
        found.append(replace(each, direct=key in direct))
    return found
