"""The table of formats, which of a folder's files to read, and reading them into one list."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from knowledge.dependencies.lockfiles.go_mod import read_go_mod
from knowledge.dependencies.lockfiles.npm_lock import read_npm_lock
from knowledge.dependencies.lockfiles.package_json import read_package_json
from knowledge.dependencies.lockfiles.pnpm_lock import read_pnpm_lock
from knowledge.dependencies.lockfiles.project_files import Folder, ProjectFiles
from knowledge.dependencies.lockfiles.pyproject import read_pyproject
from knowledge.dependencies.lockfiles.python_locks import (
    read_pdm_lock,
    read_poetry_lock,
    read_pylock,
    read_uv_lock,
)
from knowledge.dependencies.lockfiles.requirements import read_requirements
from knowledge.dependencies.lockfiles.yarn_lock import read_yarn_lock
from knowledge.dependencies.types import Ecosystem, Lock, LockedPackage, Package
from knowledge.errors import InputError
from knowledge.versions import sort_key

MAX_PACKAGES = 20_000
_MOST_SUBFOLDERS = 20
_NOT_OUR_CODE = ("node_modules", "vendor", "third_party", "venv", "docs", "examples", "tests", "test")


@dataclass(frozen=True)
class Format:
    names: tuple[str, ...]  # globs, the usual name first
    ecosystem: Ecosystem
    read: Callable[[ProjectFiles, str], list[LockedPackage]]
    sign: str  # a pattern that tells it by its text, when a file has been given another name
    is_lock: bool = True  # it has every package at one version, so a folder's other files add nothing

    def is_named(self, path: str) -> bool:
        return any(fnmatchcase(posixpath.basename(path).lower(), name) for name in self.names)


_PYPI, _NPM = Ecosystem.PYPI, Ecosystem.NPM
_REQUIREMENTS = Format(
    ("requirements.txt", "*requirements*.txt", "requirements*.lock"), _PYPI, read_requirements, "", False
)
# Where a folder has several lock files of one ecosystem, the first is read.
FORMATS = (
    Format(("uv.lock",), _PYPI, read_uv_lock, r"^version = \d+\s+(revision = \d+\s+)?requires-python"),
    Format(("poetry.lock",), _PYPI, read_poetry_lock, r"^python-versions = "),
    Format(("pdm.lock",), _PYPI, read_pdm_lock, r"^lock_version = "),
    Format(("pylock.toml", "pylock.*.toml"), _PYPI, read_pylock, r"^lock-version = "),
    _REQUIREMENTS,
    Format(
        ("pyproject.toml",), _PYPI, read_pyproject, r"^\[(project|tool\.poetry|dependency-groups)\b", False
    ),
    Format(("pnpm-lock.yaml",), _NPM, read_pnpm_lock, r"^lockfileVersion:"),
    Format(("yarn.lock",), _NPM, read_yarn_lock, r"^(# yarn lockfile|__metadata:)"),
    Format(("package-lock.json", "npm-shrinkwrap.json"), _NPM, read_npm_lock, r'"lockfileVersion" ?:'),
    Format(("package.json",), _NPM, read_package_json, r'"(devD|d)ependencies" ?: ?\{', False),
    Format(("go.mod",), Ecosystem.GO, read_go_mod, r"^module \S+"),
)
_KNOWN = ", ".join(each.names[0] for each in FORMATS)


def read_lock(folder: Folder, path: str, *, is_file: bool) -> Lock:
    """The packages in one file, or in the files of a folder."""
    files = ProjectFiles(folder)
    chosen = [path] if is_file else _choose(files, path)
    packages = _merged(found for each in chosen for found in _read_file(files, each))
    if len(packages) > MAX_PACKAGES:
        raise InputError(f"{chosen[0]} is past the limit of {MAX_PACKAGES:,} packages for one app.")
    if is_file and any(not each.version for each in packages):
        _point_to_lock_file(files, path)
    return Lock(tuple(packages), tuple(chosen), tuple(dict.fromkeys(files.warnings)))


def _read_file(files: ProjectFiles, path: str) -> list[LockedPackage]:
    text = files.text(path)
    known = next((each for each in FORMATS if each.is_named(path)), None)
    known = known or next((f for f in FORMATS if f.sign and re.search(f.sign, text, re.MULTILINE)), None)
    try:
        return known.read(files, path) if known else _read_unknown(files, path)
    except (AttributeError, KeyError, TypeError, RecursionError):
        # The readers take a document's shape on trust, since a tool wrote it. This one has another shape.
        title = (known or _REQUIREMENTS).names[0]
        raise InputError(f"{path}: its contents are not laid out as those of a {title} are.") from None


def _read_unknown(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """Requirements files go by many names: dev.txt, base.in, constraints.pip."""
    advice = f"relbot reads these formats: {_KNOWN}."
    try:
        found = read_requirements(files, path)
    except InputError as error:
        raise InputError(f"{error} {advice}") from None
    # Any list of words would pass for requirements.
    if not path.endswith((".txt", ".in")) and not any(each.version for each in found):
        raise InputError(f"{path}, line 1: this is not a lock file. {advice}")
    return found


def _choose(files: ProjectFiles, folder: str) -> list[str]:
    """A folder's own files or, if it has none, those of its subfolders, such as backend and frontend."""
    below = [
        posixpath.join(folder, name)
        for name, is_folder in sorted(files.list(folder).items())
        if is_folder and not name.startswith(".") and name not in _NOT_OUR_CODE
    ]
    chosen = _choose_in(files, folder)
    chosen = chosen or [path for each in below[:_MOST_SUBFOLDERS] for path in _choose_in(files, each)]
    if not chosen:
        raise InputError(
            f"There is no lock file in {folder or 'its top folder'}. relbot looks for: {_KNOWN}."
        )
    return chosen


def _choose_in(files: ProjectFiles, folder: str) -> list[str]:
    chosen = []
    for ecosystem in Ecosystem:
        locks = _paths(files, folder, ecosystem, is_lock=True)
        if locks[1:]:
            files.warnings.append(f"Read {locks[0]}, and not {locks[1]}. To read that one, name it.")
        chosen += locks[:1] or _paths(files, folder, ecosystem, is_lock=False)
    return chosen


def _paths(files: ProjectFiles, folder: str, ecosystem: Ecosystem, *, is_lock: bool) -> list[str]:
    listing = files.list(folder)
    names = sorted((name for name, is_folder in listing.items() if not is_folder), key=lambda n: (len(n), n))
    formats = [each for each in FORMATS if each.ecosystem is ecosystem and each.is_lock == is_lock]
    found = [name for each in formats for name in names if each.is_named(name)]
    if _REQUIREMENTS in formats and listing.get("requirements"):
        inside = files.list(posixpath.join(folder, "requirements"))
        found += [f"requirements/{name}" for name in sorted(inside) if name.endswith(".txt")]
    return [posixpath.join(folder, name) for name in found]


def _point_to_lock_file(files: ProjectFiles, path: str) -> None:
    manifest = next((each for each in FORMATS if each.is_named(path) and not each.is_lock), None)
    if manifest and (locks := _paths(files, posixpath.dirname(path), manifest.ecosystem, is_lock=True)):
        files.warnings.append(f"{path} gives ranges. {locks[0]} has the exact versions: track that instead.")


def _merged(found: Iterable[LockedPackage]) -> list[LockedPackage]:
    """Each version once. A range adds nothing beside a pin, except that the package is a direct one."""
    versions: defaultdict[Package, dict[str | None, LockedPackage]] = defaultdict(dict)
    for each in found:
        earlier = versions[each.package].get(each.version, each)
        versions[each.package][each.version] = replace(earlier, direct=earlier.direct or each.direct)
    merged: list[LockedPackage] = []
    for package in sorted(versions, key=str):
        loose = versions[package].pop(None, None)
        pinned = sorted(versions[package].values(), key=lambda each: sort_key(each.version or ""))
        if loose and loose.direct and not any(each.direct for each in pinned):
            pinned = [replace(each, direct=True) for each in pinned]
        merged += pinned or filter(None, [loose])
    return merged
