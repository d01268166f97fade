"""pyproject.toml: the standard tables, and those of Poetry, uv and PDM."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import NormalizedName, canonicalize_name

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, locked
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

# To Poetry a bare "1.2.3" is that version exactly, as "==1.2.3" is.
_POETRY_PIN = re.compile(r"\s*=*\s*(\d[\w.!+-]*)\s*")


def read_pyproject(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.toml(path)
    project, tools = document.get("project", {}), document.get("tool", {})
    if "dependencies" in project.get("dynamic", ()) and "poetry" not in tools:
        files.warnings.append(
            f"{path} leaves its dependencies to another file. Track that one, or a lock file."
        )
    own_name = canonicalize_name(project.get("name") or tools.get("poetry", {}).get("name", ""))
    sources = {canonicalize_name(name): to for name, to in tools.get("uv", {}).get("sources", {}).items()}
    found = [each for text in _requirement_strings(document) if (each := _standard(text, path, sources))]
    found += _poetry(tools.get("poetry", {}), path)
    return [each for each in found if each.package.name != own_name]  # an extra may name another extra


def declared_names(files: ProjectFiles, path: str) -> set[str]:
    """The packages that a pyproject.toml asks for; none if there is no such file."""
    return {each.package.name for each in read_pyproject(files, path)} if files.find(path) else set()


def from_requirement(requirement: Requirement, where: str, *, from_index: bool = True) -> LockedPackage:
    exact = [each.version for each in requirement.specifier if each.operator in ("==", "===")]
    version = next((each for each in exact if not each.endswith("*")), None)
    return locked(
        Ecosystem.PYPI, requirement.name, version, where, from_index=from_index and not requirement.url
    )


def _requirement_strings(document: Mapping[str, Any]) -> Iterator[str]:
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
    ways = {key for each in (source if isinstance(source, list) else [source]) for key in each}
    if ways & {"path", "workspace"} or (requirement.url or "").startswith(("file:", "{root")):
        return None
    return from_requirement(requirement, path, from_index=not ways & {"git", "url"})


def _poetry(poetry: Mapping[str, Any], path: str) -> Iterator[LockedPackage]:
    groups = [poetry.get("dependencies", {}), poetry.get("dev-dependencies", {})]
    groups += [group.get("dependencies", {}) for group in poetry.get("group", {}).values()]
    for name, given in (item for group in groups for item in group.items()):
        for each in given if isinstance(given, list) else [given]:
            table = {"version": each} if isinstance(each, str) else each
            if name.lower() != "python" and "path" not in table:
                pin = _POETRY_PIN.fullmatch(table.get("version", ""))
                from_index = not table.keys() & {"git", "url"}
                yield locked(Ecosystem.PYPI, name, pin[1] if pin else None, path, from_index=from_index)
