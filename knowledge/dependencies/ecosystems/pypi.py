"""Python. Its indexes are asked as pip would ask them, by `tracker.python_index`."""

from collections.abc import Sequence

from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Pep508
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.pipenv import read_pipfile, read_pipfile_lock
from knowledge.dependencies.lockfiles.pyproject import read_pyproject, read_python_project
from knowledge.dependencies.lockfiles.python_locks import read_pdm_lock, read_poetry_lock, read_pylock
from knowledge.dependencies.lockfiles.requirements import read_requirements
from knowledge.dependencies.lockfiles.uv_lock import read_uv_lock
from knowledge.dependencies.package_versions import Order, public
from knowledge.dependencies.requires_python import is_installed
from knowledge.dependencies.types import Ecosystem, GapReason, PackageRelease


def _order(version: str) -> Order | None:
    """A local label is left out: PyTorch's 2.5.1+cu121 has the flaws and the notes of 2.5.1."""
    try:
        return (Version(public(version)),)
    except InvalidVersion:
        return None


def _requirements(
    _: PackageRelease, lines: Sequence[str] | None, pythons: Sequence[str | None]
) -> list[Requirement]:
    if lines is None:
        return []
    return [
        Requirement("python", "", "pypi", "runtime"),
        *filter(None, (_requirement(e, pythons) for e in lines)),
    ]


def _requirement(line: str, pythons: Sequence[str | None]) -> Requirement | None:
    """None if its marker rules out our Pythons."""
    try:
        read = Pep508(line)
    except InvalidRequirement:
        return Requirement("", "", "pypi", "unread")
    marker = str(read.marker or "")
    is_open = "extra" in marker or None in pythons
    holds = {None if marker and is_open else is_installed(marker, each or "3") for each in pythons}
    if holds == {False}:
        return None
    role = "dependency" if True in holds else "optional"
    return Requirement(canonicalize_name(read.name), str(read.specifier), "pypi", role)


_LOCK, _LIST, _MANIFEST = Role
_PROJECT, _PIPFILE = ("pyproject.toml", read_pyproject), ("Pipfile", read_pipfile)
_UV = r"^version = \d+\s+(revision = \d+\s+)?requires-python"
_LOCKS = (
    Format(("uv.lock",), _LOCK, read_uv_lock, _UV, manifest=_PROJECT),
    Format(("poetry.lock",), _LOCK, read_poetry_lock, r"^python-versions = ", manifest=_PROJECT),
    Format(("pdm.lock",), _LOCK, read_pdm_lock, r"^lock_version = ", manifest=_PROJECT),
    Format(("Pipfile.lock",), _LOCK, read_pipfile_lock, r'"pipfile-spec" ?:', manifest=_PIPFILE),
    Format(("pylock.toml", "pylock.*.toml"), _LOCK, read_pylock, r"^lock-version = ", manifest=_PROJECT),
)
REQUIREMENTS = Format(
    ("requirements.txt", "*requirements*.txt", "requirements*.lock", "requirements*.pip"),
    _LIST,
    read_requirements,
    manifest=("{stem}.in", read_requirements),
)
_PINS = (*(name for each in _LOCKS for name in each.names), "requirements.txt", "base.txt", "*prod*.txt")
# Each is a gap unless one of its locks was read beside it.
UNREAD_MANIFESTS = (
    Unread(_PINS, ("setup.py", "setup.cfg"), (Ecosystem.PYPI,), r"install_requires", GapReason.NO_LOCK),
    Unread((), ("*requirements*.in",), (Ecosystem.PYPI,), reason=GapReason.NO_LOCK),
)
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
    runtime="python",
    example="pkg:pypi/a",
    formats=(
        *_LOCKS,
        Format(("*.py.lock",), _LIST, read_uv_lock),
        REQUIREMENTS,
        Format(
            ("pyproject.toml",),
            _MANIFEST,
            read_python_project,
            r"^\[(project|tool\.poetry|dependency-groups)\b",
        ),
        Format(("Pipfile",), _MANIFEST, read_pipfile, r"^\[(dev-)?packages\]"),
    ),
    unread=(_CONDA,),
    requirements=_requirements,
)
