"""The records about apps, their lock files and the packages in them. Arrays are stored, so only append."""

import datetime as dt
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Struct

from knowledge.dependencies.package_versions import MAX_LENGTH, Order

if TYPE_CHECKING:
    from knowledge.dependencies.ecosystems.rules import Rules

# The app that holds a pin stated without one: "we use NCCL 2.27.3".
OUR_TEAM = "our team"
# The runtime that stands for an image's operating system. Its version is the image: "python:3.11-buster".
BASE_IMAGE = "base image"


class Ecosystem(StrEnum):
    """Only its own module in `ecosystems` may name one."""

    PYPI, NPM, GO, CARGO, GEM, MAVEN = "pypi", "npm", "go", "cargo", "gem", "maven"
    NUGET, COMPOSER, HEX, PUB, SWIFT = "nuget", "composer", "hex", "pub", "swift"
    HACKAGE, CRAN, OPAM, JULIA, BITNAMI = "hackage", "cran", "opam", "julia", "bitnami"
    OTHER = "other"  # whatever else an SBOM lists

    @cached_property
    def rules(self) -> "Rules":
        """Imported late, since an ecosystem's readers are built on these records."""
        others = import_module("knowledge.dependencies.ecosystems.others").RULES
        found: Rules = others.get(self) or import_module(f"knowledge.dependencies.ecosystems.{self}").RULES
        return found

    def package(self, name: str) -> "Package | None":
        """None if it allows no such name. A name that passes is safe in an address."""
        if len(name) > MAX_LENGTH or not re.fullmatch(self.rules.names, name, re.ASCII):
            return None
        return Package(self, self.rules.normalise(name))


class PackageRelease(Struct, frozen=True, array_like=True):
    """One version as a package index lists it."""

    version: str
    date: dt.date | None = None
    yanked: bool = False
    deprecated: bool = False  # npm's nearest thing to yanking
    reason: str = ""  # for either
    requires_python: str | None = None
    requires: tuple[tuple[str, str], ...] = ()  # those that the list of versions gives: ("node", ">=20")


class Package(Struct, frozen=True):
    ecosystem: Ecosystem
    name: str  # normalised as its ecosystem does

    def __str__(self) -> str:
        return f"{self.ecosystem}:{self.name}"

    @property
    def rules(self) -> "Rules":
        return self.ecosystem.rules

    @property
    def is_toolchain(self) -> bool:
        return self.name == self.rules.toolchain

    def order(self, version: str | None) -> Order:
        """A key that sorts its versions. It is empty for what is no version in its ecosystem."""
        return _order(self.ecosystem, version or "")

    def is_stable(self, version: str) -> bool:
        return bool(self.order(version)) and not re.search(self.rules.trial, version.removeprefix("v"))

    def may_have(self, version: str) -> bool:
        """From 2 on, each major version of a Go module is a module apart."""
        if not (key := self.order(version)) or not self.rules.is_repository:
            return bool(key)
        major = re.search(r"[/.]v(\d+)$", self.name)
        return bool(key[0] == int(major[1]) if major else key[0] < 2)

    def in_order(self, releases: Iterable[PackageRelease]) -> list[PackageRelease]:
        """Oldest first, without those that have no valid version."""
        valid = (each for each in releases if self.order(each.version))
        return sorted(valid, key=lambda each: self.order(each.version))

    def find(self, version: str | None, releases: Iterable[PackageRelease]) -> PackageRelease | None:
        """The release of that version, however it is spelt: 3.1 is 3.1.0."""
        wanted = self.order(version)
        return next((each for each in releases if self.order(each.version) == wanted), None)

    @classmethod
    def restore(cls, stored: str) -> "Package":
        ecosystem, _, name = stored.partition(":")
        return cls(Ecosystem(ecosystem), name)


@lru_cache(maxsize=16384)
def _order(ecosystem: Ecosystem, version: str) -> Order:
    return (ecosystem.rules.order(version) or ()) if len(version) <= MAX_LENGTH else ()


@dataclass(frozen=True, slots=True)
class LockedPackage:
    """One package as a lock file lists it."""

    package: Package
    version: str | None  # None for a range
    direct: bool = True
    # False for one taken from git, a URL or a registry that this machine is not set to use.
    # The index's package of that name may be a stranger's.
    from_index: bool = True
    # The company's own registry that it comes from, without any password. Its name goes to no other service.
    # Until `ownership.settle` has seen it, this is any registry that the file names, even the public one.
    registry: str | None = None
    marker: str | None = None  # PEP 508's condition for installing it; None if it always is
    extra_indexes: tuple[str, ...] = ()  # its file says that it may come from these. Settling clears them
    extras: frozenset[str] = field(default=frozenset(), compare=False)  # kiln[fast]; they are not stored
    # The names that it depends on. None if its file does not say.
    needs: frozenset[str] | None = field(default=None, compare=False)

    @property
    def may_block(self) -> bool:
        """Whether what it requires binds the app's own copy of a package."""
        return self.direct or not self.package.ecosystem.rules.nests


class GapReason(StrEnum):
    UNSUPPORTED = "unsupported"  # a known kind of lock file that relbot has no reader for
    UNREADABLE = "unreadable"  # a file or folder that is damaged, or could not be opened
    NO_LOCK = "no_lock"  # a manifest without its lock file
    STALE_LOCK = "stale_lock"  # a manifest that requires what its lock file lacks
    SKIPPED = "skipped"  # a submodule, or a hidden folder that holds a lock file
    UNKNOWN_TYPE = "unknown_type"  # an SBOM's components that OSV cannot be asked about
    UNNAMED = "unnamed"  # a line that installs something without naming it
    LIMIT = "limit"
    OWN_REGISTRY = "own_registry"
    NOT_REREAD = "not_reread"  # it was stored before gaps were recorded


class AppGap(Struct, frozen=True, array_like=True):
    """A part of an app that was not checked. Any gap forbids an all-clear. `gaps.describe` words it."""

    reason: GapReason
    where: str = ""  # a path in the project, or a registry
    count: int = 0  # of the packages concerned, or of the paths past a limit
    ecosystems: tuple[Ecosystem, ...] = tuple(Ecosystem)  # those of which it may hide a package


class Runtime(Struct, frozen=True, array_like=True):
    """A language, a tool or a base image that an app runs on."""

    product: str  # as endoflife.date calls it: "python", "nodejs", "go", "postgresql"
    version: str | None  # a release (3.9.18) or a line (3.12); None for "latest", "system" and the like
    file: str


@dataclass(frozen=True, slots=True)
class Lock:
    """What an app's files say."""

    packages: tuple[LockedPackage, ...]
    files: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    gaps: tuple[AppGap, ...] = ()
    runtimes: tuple[Runtime, ...] = ()
    allowed: tuple[tuple[str, str], ...] = ()  # ("python", ">=3.10"), which does not say which it runs on
    # The files of pins that may lack indirect packages, each with all that its folder lists.
    unproven: tuple[tuple[str, tuple[LockedPackage, ...]], ...] = ()


class App(Struct, frozen=True):
    name: str
    address: str | None = None  # its file, folder or repository; None if it has only stated pins
    private: bool = False  # it is tracked from a private repository
    follows_all: bool = False  # the notes of indirect dependencies are followed too
    files: tuple[str, ...] = ()
    read_at: float | None = None
    error: str | None = None  # why its files could not be read last time; the pins are from `read_at`
    advisories_error: str | None = None  # why advisories could not be checked last time
    gaps: tuple[AppGap, ...] = ()
    runtimes: tuple[Runtime, ...] = ()
    allowed: tuple[tuple[str, str], ...] = ()
    id: int = 0
