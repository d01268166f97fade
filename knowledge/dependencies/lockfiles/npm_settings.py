"""The registries that a JavaScript project's own files name. They only say whose a package is."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, yaml_document
from knowledge.dependencies.types import LockedPackage

Registries = dict[str, str | None]  # by scope, such as "@acme"; "" stands for all other packages


def npmrc_settings(text: str) -> dict[str, str]:
    pairs = re.findall(r"(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*(\S*)", text)
    return {key.strip("\"'"): value.strip("\"'") for key, value in pairs}


def registry_of(tarball: object, name: str) -> str | None:
    """https://host/npm for "https://host/npm/@acme/kiln/-/kiln-1.0.0.tgz"."""
    if not isinstance(tarball, str) or not (server := re.match(r"https?://[^/]+", tarball)):
        return None
    own_part = re.escape(name).replace("/", "(?:/|%2f)").replace("@", "(?:@|%40)")
    found = re.match(rf"(.+?)(?:/download)?/{own_part}/(?:-/|\d)", tarball, re.IGNORECASE)
    return found[1] if found else server[0]


def with_project_registries(
    files: ProjectFiles, path: str, found: Sequence[LockedPackage]
) -> list[LockedPackage]:
    """The lock files of pnpm, Bun and later Yarns leave the registry to the settings."""
    registries: Registries = {}
    for settings in files.above(path, list(_READERS)):
        read = _READERS[posixpath.basename(settings)]
        registries |= {scope: url for scope, url in read(files, settings).items() if url}
    return [
        replace(each, registry=each.registry or registries.get(scope) or registries.get(""))
        if each.from_index
        else each
        for each in found
        for scope in [each.package.name.rpartition("/")[0]]
    ]


def _by_scope(settings: dict[str, str]) -> Registries:
    return {
        key.rpartition(":")[0]: url for key, url in settings.items() if re.fullmatch("(@.+:)?registry", key)
    }


def _npmrc(files: ProjectFiles, path: str) -> Registries:
    return _by_scope(npmrc_settings(files.text(path)))


def _classic_yarnrc(files: ProjectFiles, path: str) -> Registries:
    return _by_scope(dict(re.findall(r'(?m)^"?([^\s"]+)"?[ \t]+"?([^\s"]+)', files.text(path))))


def _yarnrc(files: ProjectFiles, path: str) -> Registries:
    document = yaml_document(files.text(path), path) or {}
    scopes = {f"@{name.lstrip('@')}": table for name, table in (document.get("npmScopes") or {}).items()}
    return {
        scope: (table or {}).get("npmRegistryServer") for scope, table in {"": document, **scopes}.items()
    }


def _pnpm_workspace(files: ProjectFiles, path: str) -> Registries:
    document = yaml_document(files.text(path), path) or {}
    scopes = dict(document.get("registries") or {})
    return {"": scopes.pop("default", document.get("registry")), **scopes}


def _bunfig(files: ProjectFiles, path: str) -> Registries:
    install = files.toml(path).get("install", {})
    given: dict[str, Any] = {f"@{name.lstrip('@')}": to for name, to in install.get("scopes", {}).items()}
    given[""] = install.get("registry")
    return {scope: to.get("url") if isinstance(to, dict) else to for scope, to in given.items()}


_READERS = {
    ".npmrc": _npmrc,
    ".yarnrc": _classic_yarnrc,
    ".yarnrc.yml": _yarnrc,
    "pnpm-workspace.yaml": _pnpm_workspace,
    "bunfig.toml": _bunfig,
}
