"""Pipfile.lock and Pipfile."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, is_archive, locked
from knowledge.dependencies.lockfiles.python_locks import PYTHON_MANIFESTS
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

Table = Mapping[str, Any]

_NOT_PACKAGES = ("_meta", "source", "requires", "scripts", "pipenv")  # any other table is a category
_ELSEWHERE = {"git", "hg", "svn", "bzr", "file", "path"}
_PIN = re.compile(r"\s*={2,3}\s*([\w.!+-]+)\s*")


def read_pipfile_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path)
    if "_meta" not in document:
        raise InputError(f"{path}, line 1: it has no _meta, so it is not Pipenv's lock file.")
    found = list(_packages(files, document, document["_meta"].get("sources", []), path))
    manifest = beside(path, "Pipfile")
    if not files.has(manifest):
        return found
    direct = {each.package for each in read_pipfile(files, manifest)}
    return [replace(each, direct=each.package in direct) for each in found]


def read_pipfile(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    return list(_packages(files, document, document.get("source", []), path))


def _packages(
    files: ProjectFiles, document: Table, sources: Sequence[Table], path: str
) -> Iterator[LockedPackage]:
    urls = {source.get("name"): source.get("url") for source in sources}
    first, *others = list(urls.values()) or [None]
    extra = " ".join(filter(None, others))
    for category in (table for key, table in document.items() if key not in _NOT_PACKAGES):
        for name, given in category.items():
            table = {"version": given} if isinstance(given, str) else given
            location = table.get("path") or table.get("file") or ""
            if location and not is_archive(location) and not location.startswith("http"):
                files.cover(path, location, *PYTHON_MANIFESTS)
                continue
            pin, index = _PIN.fullmatch(table.get("version", "")), table.get("index")
            each = locked(
                Ecosystem.PYPI,
                name,
                pin[1] if pin else None,
                path,
                from_index=_ELSEWHERE.isdisjoint(table),
                registry=urls.get(index, index) if index else first,
                marker=table.get("markers"),
            )
            # Older Pipenvs give an index only for direct packages, and take the rest from any source.
            yield replace(each, extra_index=extra) if extra and not index else each
