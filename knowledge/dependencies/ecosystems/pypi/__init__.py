"""Python."""

import posixpath
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Pep508
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.pypi import locks
from knowledge.dependencies.ecosystems.pypi.index import PythonIndex
from knowledge.dependencies.ecosystems.pypi.pyproject import read_pyproject, read_python_project
from knowledge.dependencies.ecosystems.pypi.requirements import read_requirements
from knowledge.dependencies.ecosystems.registry import text
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Runtimes, Unread, name_matching
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.package_versions import Order, public
from knowledge.dependencies.requires_python import is_installed
from knowledge.dependencies.types import Ecosystem, LockedPackage, PackageRelease
from knowledge.errors import InputError

_NEVER_FROZEN = ("pip", "setuptools", "wheel")
_PYTHON_RANGES = (
    "requires-python",
    "project requires-python",
    "metadata python-versions",
    "tool poetry dependencies python",
)


def _order(version: str) -> Order | None:
    """A local label is left out: PyTorch's 2.5.1+cu121 has the flaws and the notes of 2.5.1."""
    try:
        return (Version(public(version)),)
    except InvalidVersion:
        return None


def _requirements(_: PackageRelease, lines: Sequence[str] | None, pythons: Runtimes) -> list[Requirement]:
    if lines is None:
        return []
    read = (_requirement(line, pythons) for line in lines)
    return [Requirement("python", "", "pypi", "runtime"), *filter(None, read)]


def _requirement(line: str, pythons: Runtimes) -> Requirement | None:
    """None if its marker rules out our Pythons."""
    try:
        read = Pep508(line)
    except InvalidRequirement:
        return Requirement("", "", "pypi", "unread")
    marker = str(read.marker or "")
    is_open = "extra" in marker or None in pythons
    ours = [_within(each or "3") for each in pythons]
    holds = {None} if marker and is_open else {is_installed(marker, each) for some in ours for each in some}
    if holds == {False}:
        return None
    # An app runs on every Python that it names, but need not on every one that it allows.
    splits_range = len(holds) > 1 and any(some[1:] for some in ours)
    role = "dependency" if True in holds and not splits_range else "optional"
    name, depends = canonicalize_name(read.name), role == "optional" and "extra" not in marker
    return Requirement(name, str(read.specifier), "pypi", role, is_conditional=depends)


@lru_cache
def _within(python: str) -> list[str]:
    """The lines that an app's range allows, or else its one version."""
    if python.replace(".", "").isdecimal():
        return [python]
    allows = Requirement("python", python, "pypi", "runtime").allows
    lines = ("2.7", *(f"3.{minor}" for minor in range(30)))
    return [each for each in lines if allows(each) is not False] or ["3"]


def _installs(lines: Sequence[str], by: LockedPackage, pythons: Runtimes) -> Iterator[str]:
    """By default on a late Python, since a freeze rightly lacks what older ones need."""
    python = ".".join(next(filter(None, pythons), "3.99").split(".")[:2])
    environment = {"python_version": python, "python_full_version": f"{python}.99"}
    environments = [environment | {"extra": extra} for extra in ("", *by.extras)]
    for each in map(Pep508, lines):
        holds = not each.marker or any(map(each.marker.evaluate, environments))
        if holds and (name := canonicalize_name(each.name)) not in _NEVER_FROZEN:
            yield name


def _allowed(files: ProjectFiles, folder: str) -> Iterator[str]:
    for name in ("pdm.lock", "poetry.lock", "pylock.toml", "pyproject.toml", "uv.lock"):
        with suppress(InputError, AttributeError, TypeError):  # the file's own reader says what is wrong
            document = files.toml(path) if files.has(path := posixpath.join(folder, name)) else {}
            yield from (text(document, *keys.split()) for keys in _PYTHON_RANGES)
            yield from (text(e, "requires_python") for e in document.get("metadata", {}).get("targets", []))


def _claim(pyproject: str) -> tuple[str, bool]:
    data = tomllib.loads(pyproject)
    name = text(data, "project", "name") or text(data, "tool", "poetry", "name")
    return name, "[tool.uv.workspace]" in pyproject


_OWN = (Ecosystem.PYPI,)
_PROJECT, _PIPFILE = ("pyproject.toml", read_pyproject), ("Pipfile", locks.read_pipfile)
_UV_SIGN = r"^version = \d+\s+(revision = \d+\s+)?requires-python"
_PROJECT_SIGN = r"^\[(project|tool\.poetry|dependency-groups)\b"
_LOCKS = (
    Format(("uv.lock",), Role.LOCK, locks.read_uv_lock, _UV_SIGN, _PROJECT),
    Format(("poetry.lock",), Role.LOCK, locks.read_poetry_lock, r"^python-versions = ", _PROJECT),
    Format(("pdm.lock",), Role.LOCK, locks.read_pdm_lock, r"^lock_version = ", _PROJECT),
    Format(("Pipfile.lock",), Role.LOCK, locks.read_pipfile_lock, r'"pipfile-spec" ?:', _PIPFILE),
    Format(("pylock.toml", "pylock.*.toml"), Role.LOCK, locks.read_pylock, r"^lock-version = ", _PROJECT),
)
_LISTS = ("requirements.txt", "*requirements*.txt", "requirements*.lock", "requirements*.pip")
_PINS = (*(name for each in _LOCKS for name in each.names), "requirements.txt", "base.txt", "*prod*.txt")
_CONDA = Unread(
    ("conda-lock.yml", "*.conda-lock.yml", "conda-*.lock", "pixi.lock", "pdm.*.lock"),
    ("environment*.yml", "environment*.yaml", "conda*.yml", "conda*.yaml", "pixi.toml"),
    (Ecosystem.PYPI, Ecosystem.OTHER),
    r"^\[?dependencies\b",
)
RULES = Rules(
    "PyPI",
    "pypi",
    r"[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?",
    normalise=canonicalize_name,
    order=_order,
    trial=r"(?i)^[^+]*(?:[abc]|pre|dev)",
    registry=PythonIndex,
    claims={
        "pyproject.toml": _claim,
        "setup.cfg": name_matching(r"^name[ \t]*[=:][ \t]*([\w.-]+)"),
        "setup.py": name_matching(r"""(?:^[ \t]*|setup\()(?:name|NAME) ?= ?["']([\w.-]+)["']"""),
    },
    formats=(
        *_LOCKS,
        Format(("*.py.lock",), Role.LIST, locks.read_uv_lock),
        Format(_LISTS, Role.REQUIREMENTS, read_requirements, manifest=("{stem}.in", read_requirements)),
        Format(("pyproject.toml",), Role.MANIFEST, read_python_project, _PROJECT_SIGN),
        Format(("Pipfile",), Role.MANIFEST, locks.read_pipfile, r"^\[(dev-)?packages\]"),
    ),
    unread=(_CONDA,),
    needs_lock=(
        Unread(_PINS, ("setup.py", "setup.cfg"), _OWN, r"install_requires"),
        Unread((), ("*requirements*.in",), _OWN),
    ),
    runtime="python",
    runtime_tag="python-runtime",
    runtime_files={".python-version": str.split},
    allowed=_allowed,
    requirements=_requirements,
    installs=_installs,
)
