"""The tables of the files that list packages: those that relbot reads, and those that it can only name."""

import posixpath
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fnmatch import translate
from functools import cache

from knowledge.dependencies.lockfiles.bun_lock import read_bun_lock
from knowledge.dependencies.lockfiles.go_mod import read_go_mod, read_go_work
from knowledge.dependencies.lockfiles.npm_lock import read_npm_lock
from knowledge.dependencies.lockfiles.npm_settings import with_project_registries
from knowledge.dependencies.lockfiles.package_json import read_package_json
from knowledge.dependencies.lockfiles.pipenv import read_pipfile, read_pipfile_lock
from knowledge.dependencies.lockfiles.pnpm_lock import read_pnpm_lock
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.lockfiles.pyproject import read_python_project
from knowledge.dependencies.lockfiles.python_locks import read_pdm_lock, read_poetry_lock, read_pylock
from knowledge.dependencies.lockfiles.requirements import read_requirements
from knowledge.dependencies.lockfiles.uv_lock import read_uv_lock
from knowledge.dependencies.lockfiles.yarn_lock import read_yarn_lock
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError


class Role(Enum):
    LOCK = auto()  # it has every package of its folder's manifest, each at one version
    LIST = auto()  # it stands by itself, and is read whatever is beside it
    MANIFEST = auto()  # it has only the direct packages, and is read for want of a lock file


@dataclass(frozen=True)
class Format:
    names: tuple[str, ...]  # globs, the usual name first
    ecosystem: Ecosystem
    role: Role
    read: Callable[[ProjectFiles, str], list[LockedPackage]]
    sign: str = ""  # a pattern that tells it by its text, when a file has been given another name
    tool: str = ""  # as package.json's `packageManager` calls it


@dataclass(frozen=True)
class Unsupported:
    locks: tuple[str, ...]  # globs
    manifests: tuple[str, ...] = ()  # named only where no file of their kind is, there or above
    ecosystems: tuple[Ecosystem, ...] = ()  # those of ours whose packages it may list
    sign: str = ""  # a pattern that a manifest's text must have, since other files go by its name


_PYPI, _NPM, _GO = Ecosystem.PYPI, Ecosystem.NPM, Ecosystem.GO
_LOCK, _LIST, _MANIFEST = Role
REQUIREMENTS = Format(
    ("requirements.txt", "*requirements*.txt", "requirements*.lock", "requirements*.pip"),
    _PYPI,
    _LIST,
    read_requirements,
)
# A folder's files are read in this order.
FORMATS = (
    Format(("uv.lock",), _PYPI, _LOCK, read_uv_lock, r"^version = \d+\s+(revision = \d+\s+)?requires-python"),
    Format(("poetry.lock",), _PYPI, _LOCK, read_poetry_lock, r"^python-versions = "),
    Format(("pdm.lock",), _PYPI, _LOCK, read_pdm_lock, r"^lock_version = "),
    Format(("Pipfile.lock",), _PYPI, _LOCK, read_pipfile_lock, r'"pipfile-spec" ?:'),
    Format(("pylock.toml", "pylock.*.toml"), _PYPI, _LOCK, read_pylock, r"^lock-version = "),
    Format(("*.py.lock",), _PYPI, _LIST, read_uv_lock),
    REQUIREMENTS,
    Format(
        ("pyproject.toml",),
        _PYPI,
        _MANIFEST,
        read_python_project,
        r"^\[(project|tool\.poetry|dependency-groups)\b",
    ),
    Format(("Pipfile",), _PYPI, _MANIFEST, read_pipfile, r"^\[(dev-)?packages\]"),
    Format(("pnpm-lock.yaml",), _NPM, _LOCK, read_pnpm_lock, r"^lockfileVersion:", "pnpm"),
    Format(("yarn.lock",), _NPM, _LOCK, read_yarn_lock, r"^(# yarn lockfile|__metadata:)", "yarn"),
    Format(("bun.lock",), _NPM, _LOCK, read_bun_lock, r'"workspaces" ?: ?\{\s*"" ?:', "bun"),
    Format(
        ("package-lock.json", "npm-shrinkwrap.json"),
        _NPM,
        _LOCK,
        read_npm_lock,
        r'"lockfileVersion" ?:',
        "npm",
    ),
    Format(("package.json",), _NPM, _MANIFEST, read_package_json, r'"(devD|d)ependencies" ?: ?\{'),
    Format(("go.work",), _GO, _LIST, read_go_work, r"^use [(.]"),
    Format(("go.mod",), _GO, _LIST, read_go_mod, r"^module \S+"),
)
KNOWN = ", ".join(each.names[0] for each in FORMATS)
# A tool that finds the first of these ignores the second.
SUPERSEDES = {"npm-shrinkwrap.json": "package-lock.json", "bun.lock": "bun.lockb"}

UNSUPPORTED = (
    Unsupported(("Cargo.lock",), ("Cargo.toml",)),
    Unsupported(("Gemfile.lock", "gems.locked"), ("Gemfile", "gems.rb", "*.gemspec")),
    Unsupported(("composer.lock",), ("composer.json",)),
    Unsupported(("*gradle.lockfile",), ("build.gradle", "build.gradle.kts")),
    Unsupported(
        ("maven_install.json", "build.sbt.lock"), ("pom.xml", "build.sbt", "project.clj", "deps.edn")
    ),
    Unsupported(
        ("packages.lock.json", "paket.lock"), ("packages.config", "*.csproj", "*.fsproj", "*.vbproj")
    ),
    Unsupported(("mix.lock", "rebar.lock"), ("mix.exs", "rebar.config")),
    Unsupported(("pubspec.lock",), ("pubspec.yaml",)),
    Unsupported(("Package.resolved", "Podfile.lock", "Cartfile.resolved"), ("Package.swift", "Podfile")),
    Unsupported(("conan.lock",), ("conanfile.txt", "conanfile.py", "vcpkg.json")),
    Unsupported(("cabal.project.freeze", "stack.yaml.lock"), ("*.cabal",)),
    Unsupported(("renv.lock", "cpanfile.snapshot", "shard.lock", "*.opam.locked")),
    Unsupported(("bun.lockb", "deno.lock", "shrinkwrap.yaml"), ("bower.json",), (_NPM,)),
    Unsupported(("Gopkg.lock", "glide.lock"), (), (_GO,)),
    Unsupported(
        ("conda-lock.yml", "*.conda-lock.yml", "conda-*.lock", "pixi.lock", "pdm.*.lock"),
        ("environment*.yml", "environment*.yaml", "conda*.yml", "conda*.yaml", "pixi.toml"),
        (_PYPI,),
        r"^\[?dependencies\b",
    ),
)
_PYTHON_LOCKS = (
    *(name for each in FORMATS if (each.ecosystem, each.role) == (_PYPI, _LOCK) for name in each.names),
    *("requirements.txt", "base.txt", "*prod*.txt"),
)
# Python's manifests that relbot does not read. Each is a gap unless one of its locks was read beside it.
UNREAD_MANIFESTS = (
    Unsupported(_PYTHON_LOCKS, ("setup.py", "setup.cfg"), (_PYPI,), r"install_requires"),
    Unsupported((), ("*requirements*.in",), (_PYPI,)),
)


def named(paths: Iterable[str], globs: tuple[str, ...]) -> list[str]:
    pattern = _pattern(globs)
    return [path for path in paths if pattern.match(posixpath.basename(path))]


def format_named(path: str) -> Format | None:
    return next((each for each in FORMATS if named([path], each.names)), None)


def of_interest(names: Iterable[str]) -> list[str]:
    """The names that some table has. Most folders have none, and this settles them at one stroke."""
    return named(names, _EVERY_NAME)


def format_of(files: ProjectFiles, path: str) -> Format:
    """By its name, or else by its text."""
    text = files.text(path)
    by_text = (each for each in FORMATS if each.sign and re.search(each.sign, text, re.MULTILINE))
    return format_named(path) or next(by_text, _UNKNOWN)


def read_file(files: ProjectFiles, path: str, known: Format) -> list[LockedPackage]:
    try:
        found = known.read(files, path)
        return with_project_registries(files, path, found) if known.ecosystem is _NPM else found
    except (AttributeError, LookupError, TypeError, RecursionError):
        # The readers take a document's shape on trust, since a tool wrote it. This one has another shape.
        raise InputError(
            f"{path}: its contents are not laid out as those of a {known.names[0]} are."
        ) from None


def _read_unknown(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """Requirements files go by many names: dev.txt, base.in, constraints.pip."""
    advice = f"relbot reads these formats: {KNOWN}."
    try:
        found = read_requirements(files, path)
    except InputError as error:
        raise InputError(f"{error} {advice}") from None
    # Any list of words would pass for requirements.
    if not path.endswith((".txt", ".in")) and not any(each.version for each in found):
        raise InputError(f"{path}, line 1: this is not a lock file. {advice}")
    return found


@cache
def _pattern(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)) or "(?!)", re.IGNORECASE)


_UNKNOWN = Format(REQUIREMENTS.names, _PYPI, _LIST, _read_unknown)
_EVERY_NAME = (
    *(name for each in FORMATS for name in each.names),
    *(name for each in (*UNSUPPORTED, *UNREAD_MANIFESTS) for name in (*each.locks, *each.manifests)),
)
