"""The packages that a repository says it is. Anyone can claim any name, so these are only candidates."""

import json
import posixpath
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass

from knowledge.dependencies.package_versions import package_named
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.sources.forge.api import Api, text
from knowledge.sources.responses import HttpStatusError

_WORKSPACE_FILES = ("pnpm-workspace.yaml", "lerna.json", "go.work")
_TAG_START = re.compile(r"(.+?)(?:@|==|[-_/])v?")


@dataclass(frozen=True)
class Claims:
    packages: tuple[Package, ...]
    is_workspace: bool


def claims_of(api: Api, folder: str, tag_pattern: str) -> Claims:
    """With a pattern such as "cli@*" the project is one package of many, and its tags give the name."""
    tagged = _TAG_START.fullmatch(re.split(r"[*?\[]", tag_pattern)[0])
    part = tagged[1] if tagged and not folder else ""
    part = "" if part.lower() in ("release", api.repository.name.rpartition("/")[2].lower()) else part
    try:
        files = api.folder(folder)
    except HttpStatusError as refusal:
        if not refusal.is_missing:
            raise
        files = {}
    names: dict[Ecosystem, str] = {}
    is_workspace = any(name in files for name in _WORKSPACE_FILES)
    for file, ecosystem, read in _MANIFESTS:
        if file in files and not names.get(ecosystem):
            content = api.file(posixpath.join(folder, file), {}).data.decode("utf-8-sig", errors="replace")
            try:
                names[ecosystem], has_members = read(content)
            except (ValueError, RecursionError):
                names[ecosystem], has_members = "", False
            is_workspace |= has_members
    if part:
        module = f"{names.get(Ecosystem.GO)}/{part}"
        names, is_workspace = {each: module if each.rules.is_repository else part for each in names}, False
    # Where the name is computed, or the top is a private workspace, the package is mostly named for its home.
    usual = posixpath.basename(folder or api.repository.name)
    packages = (
        package_named(ecosystem, name or (usual.lower() if not ecosystem.rules.is_repository else ""))
        for ecosystem, name in names.items()
    )
    return Claims(tuple(filter(None, packages)), is_workspace)


def _pyproject(content: str) -> tuple[str, bool]:
    data = tomllib.loads(content)
    name = text(data, "project", "name") or text(data, "tool", "poetry", "name")
    return name, "[tool.uv.workspace]" in content


def _package_json(content: str) -> tuple[str, bool]:
    if not isinstance(data := json.loads(content), dict):
        raise ValueError("not an object")
    return "" if data.get("private") else text(data, "name"), bool(data.get("workspaces"))


def _matching(pattern: str) -> Callable[[str], tuple[str, bool]]:
    return lambda content: (found[1] if (found := re.search(pattern, content, re.MULTILINE)) else "", False)


_MANIFESTS = (
    ("pyproject.toml", Ecosystem.PYPI, _pyproject),
    ("setup.cfg", Ecosystem.PYPI, _matching(r"^name[ \t]*[=:][ \t]*([\w.-]+)")),
    ("setup.py", Ecosystem.PYPI, _matching(r"""(?:^[ \t]*|setup\()(?:name|NAME) ?= ?["']([\w.-]+)["']""")),
    ("package.json", Ecosystem.NPM, _package_json),
    ("go.mod", Ecosystem.GO, _matching(r"""^module[ \t]+"?([^\s"]+)""")),
)
