"""pnpm-lock.yaml, in lockfileVersion 5, 6 and 9."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from knowledge.dependencies.lockfiles.npm_settings import registry_of
from knowledge.dependencies.lockfiles.package_json import is_own_code, split_at_version, wanted_by
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked, yaml_document
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

Table = Mapping[str, Any]

# Version 5's "/@acme/kiln/1.2.0_react@18.0.0". Later ones write "@acme/kiln@1.2.0(react@18.0.0)".
_OLD_KEY = re.compile(r"/((?:@[^/]+/)?[^/@]+)/(\d[^_/]*)")
_NAMED_REGISTRY = re.compile(rf"([\w.-]+):({SEMVER.pattern})")  # "kiln@work:1.2.0"
_DOCUMENT_START = re.compile(r"^---[ \t]*$", re.MULTILINE)


def read_pnpm_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    # Since pnpm 11 a first document may lock pnpm itself and its plug-ins, which are installed too.
    texts = _DOCUMENT_START.split(files.text(path), maxsplit=2)
    documents, lines_before = [], 0
    for text in texts:
        documents.append(yaml_document("\n" * lines_before + text, path))
        lines_before += text.count("\n")
    documents = [document for document in documents if document is not None] or [{}]
    if not all(isinstance(each, dict) and "lockfileVersion" in each for each in documents):
        raise InputError(f"{path}, line 1: it has no lockfileVersion, so it is not pnpm's lock file.")
    for folder in (folder for document in documents for folder in document.get("importers") or ()):
        files.cover(path, folder, "package.json")
    return [found for document in documents for found in _packages(files, document, path)]


def _packages(files: ProjectFiles, document: Table, path: str) -> Iterator[LockedPackage]:
    tables = {_without_peers(key): table or {} for key, table in (document.get("packages") or {}).items()}
    direct = set(_direct_keys(document, tables, path))
    for key, table in tables.items():
        old = _OLD_KEY.match(key)
        name, version = old.groups() if old else split_at_version(key.removeprefix("/"))
        resolution = table.get("resolution") or {}
        if "directory" in resolution or is_own_code(key.removeprefix("/")) or is_own_code(version):
            continue
        registry = registry_of(resolution.get("tarball"), table.get("name") or name)
        if named := _NAMED_REGISTRY.fullmatch(version):
            if named[1] == "runtime":  # Node itself, which is no package
                continue
            registry, version = registry or _registry_called(files, path, named[1]), named[2]
        # What comes from git or a URL has that in its key, and its name and version in the table.
        from_index = bool(SEMVER.fullmatch(version)) or key.endswith(
            tuple(f"{mark}{table.get('version')}" for mark in "/@")
        )
        version = table.get("version") or (version if from_index else None)
        found = locked(
            Ecosystem.NPM, table.get("name") or name, version, path, from_index=from_index, registry=registry
        )
        yield replace(found, direct=key in direct)


def _registry_called(files: ProjectFiles, path: str, name: str) -> str | None:
    settings = beside(path, "pnpm-workspace.yaml")
    document = yaml_document(files.text(settings), settings) if files.has(settings) else None
    known: dict[str, str | None] = {"npmjs": None, **((document or {}).get("namedRegistries") or {})}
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
