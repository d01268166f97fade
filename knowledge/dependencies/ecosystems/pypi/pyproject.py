"""pyproject.toml: the standard tables, and those of Poetry, uv and PDM."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import NormalizedName, canonicalize_name

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table, beside, is_archive, locked
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage
from knowledge.errors import InputError

pin = partial(locked, Ecosystem.PYPI)

# To Poetry a bare "1.2.3" is that version exactly, as "==1.2.3" is.
_POETRY_PIN = re.compile(r"\s*=*\s*(\d[\w.!+-]*)\s*")


def read_python_project(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """A pyproject.toml, with the members of its uv workspace."""
    top = files.toml(path)
    workspace = top.get("tool", {}).get("uv", {}).get("workspace", {})
    left_out = workspace.get("exclude", [])
    paths = [e for glob in workspace.get("members", []) for e in files.members(path, glob, left_out)]
    own = {canonicalize_name(files.toml(each).get("project", {}).get("name", "")) for each in (path, *paths)}
    found = [each for member in (path, *paths) for each in read_pyproject(files, member)]
    files.covered.update(paths)
    is_left_to_another_file = "dependencies" in top.get("project", {}).get("dynamic", ())
    if is_left_to_another_file and not files.has(beside(path, "requirements.txt")):
        files.note_gap(GapReason.NO_LOCK, path, Ecosystem.PYPI)
    return with_project_indexes(top, (each for each in found if each.package.name not in own))


def read_pyproject(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    project, tools = document.get("project", {}), document.get("tool", {})
    own_name = canonicalize_name(project.get("name") or tools.get("poetry", {}).get("name", ""))
    sources = {canonicalize_name(name): to for name, to in tools.get("uv", {}).get("sources", {}).items()}
    found = [each for text in _requirement_strings(document) if (each := _standard(text, path, sources))]
    found += _poetry(tools.get("poetry", {}), path)
    others = (each for each in found if each.package.name != own_name)  # an extra may name another extra
    return with_project_indexes(document, others)


def with_project_indexes(document: Table, found: Iterable[LockedPackage]) -> list[LockedPackage]:
    """Gives each package the index that the tables of uv, Poetry or PDM tie it to, or that it may be from."""
    uv, poetry, pdm = (document.get("tool", {}).get(name, {}) for name in ("uv", "poetry", "pdm"))
    indexes = [*uv.get("index", []), *poetry.get("source", []), *pdm.get("source", [])]
    urls = {each.get("name"): each.get("url") for each in indexes}
    shared = [each for each in indexes if not each.get("explicit") and each.get("priority") != "explicit"]
    # A source called pypi takes the place of the public index. So does any of Poetry's that comes first.
    first = [e for e in poetry.get("source", []) if e.get("priority", "primary") in ("primary", "default")]
    mains = [e for e in shared if e.get("default") or e.get("name", "").lower() == "pypi"] or first
    main = mains[0].get("url") if mains else uv.get("index-url")
    extras = [*(each.get("url") for each in shared if each not in mains[:1]), *uv.get("extra-index-url", [])]
    return [
        replace(each, registry=urls.get(each.registry, each.registry))
        if each.registry or not each.from_index
        else replace(each, registry=main, extra_indexes=each.extra_indexes or tuple(filter(None, extras)))
        for each in found
    ]


def from_requirement(requirement: Requirement, where: str, *, from_index: bool = True) -> LockedPackage:
    exact = [each.version for each in requirement.specifier if each.operator in ("==", "===")]
    version = next((each for each in exact if not each.endswith("*")), None)
    from_index, marker = from_index and not requirement.url, str(requirement.marker or "")
    found = pin(requirement.name, version, where, from_index=from_index, marker=marker)
    return replace(found, extras=frozenset(requirement.extras))


def _requirement_strings(document: Table) -> Iterator[str]:
    project, tools = document.get("project", {}), document.get("tool", {})
    groups = [
        project.get("dependencies", []),
        *project.get("optional-dependencies", {}).values(),
        *document.get("dependency-groups", {}).values(),
        tools.get("uv", {}).get("dev-dependencies", []),
        *tools.get("pdm", {}).get("dev-dependencies", {}).values(),
    ]
    for group in groups:
        if not isinstance(group, list):
            raise TypeError("requirements come in a list")
        # A table includes another group, and PDM writes a local folder as "-e file:///…".
        yield from (each for each in group if not isinstance(each, dict) and not each.startswith("-e "))


def _standard(text: str, path: str, uv_sources: Mapping[NormalizedName, Any]) -> LockedPackage | None:
    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        raise InputError(f"{path}: {text.partition('://')[0][:60]!r} is not a requirement.") from None
    source = uv_sources.get(canonicalize_name(requirement.name), {})
    ways = {key: to for each in _one_or_many(source) for key, to in each.items()}
    url = requirement.url or ""
    local = ways.get("path") or (url if url.startswith(("file:", "{root")) else "")
    if "workspace" in ways or (local and not is_archive(local)):
        return None
    found = from_requirement(requirement, path, from_index=not ways.keys() & {"git", "url", "path"})
    return replace(found, registry=ways.get("index"))  # by its name, which `with_project_indexes` looks up


def _poetry(poetry: Table, path: str) -> Iterator[LockedPackage]:
    groups = [poetry.get("dependencies", {}), poetry.get("dev-dependencies", {})]
    groups += [group.get("dependencies", {}) for group in poetry.get("group", {}).values()]
    for name, given in (item for group in groups for item in group.items()):
        for each in _one_or_many(given):
            table = {"version": each} if isinstance(each, str) else each
            if name.lower() != "python" and ("path" not in table or is_archive(table["path"])):
                exact, source = _POETRY_PIN.fullmatch(table.get("version", "")), table.get("source", "")
                version, index = exact[1] if exact else None, None if source.lower() == "pypi" else source
                from_index = not table.keys() & {"git", "url", "path"}
                marker = table.get("markers") or _python_marker(table.get("python", ""))
                yield pin(name, version, path, index, from_index=from_index, marker=marker)


def _one_or_many(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _python_marker(constraint: str) -> str:
    """Poetry's `python = ">=3.9,<3.12"` as a marker."""
    either = (re.findall(r"([<>!=]=|[<>^~])?\s*(\d[\d.*]*)", part) for part in constraint.split("|") if part)
    signs = {"^": ">=", "~": "==", "": "=="}
    return " or ".join(
        " and ".join(f"python_version {signs.get(sign, sign)} '{version}'" for sign, version in each)
        for each in either
    )
