"""The records about apps, their lock files and the packages in them."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum

# The app that holds a pin stated without one: "we use NCCL 2.27.3".
OUR_TEAM = "our team"


class Ecosystem(StrEnum):
    PYPI = "pypi"
    NPM = "npm"
    GO = "go"


@dataclass(frozen=True, slots=True)
class Package:
    ecosystem: Ecosystem
    name: str  # normalised as its ecosystem does

    def __str__(self) -> str:
        return f"{self.ecosystem}:{self.name}"

    @classmethod
    def restore(cls, stored: str) -> "Package":
        ecosystem, _, name = stored.partition(":")
        return cls(Ecosystem(ecosystem), name)


@dataclass(frozen=True, slots=True)
class LockedPackage:
    """One package as a lock file lists it."""

    package: Package
    version: str | None  # None for a range
    direct: bool = True
    # False for one taken from git or a URL. The index's package of that name may be a stranger's.
    from_index: bool = True


@dataclass(frozen=True, slots=True)
class Lock:
    """What an app's files say."""

    packages: tuple[LockedPackage, ...]
    files: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PackageRelease:
    """One version as a package index lists it."""

    version: str
    date: dt.date | None = None
    yanked: bool = False
    deprecated: bool = False  # npm's nearest thing to yanking
    reason: str = ""  # for either
    requires_python: str | None = None


@dataclass(frozen=True, slots=True)
class App:
    name: str
    address: str | None = None  # its file, folder or repository; None if it has only stated pins
    private: bool = False  # it is tracked from a private repository
    follows_all: bool = False  # the notes of indirect dependencies are followed too
    files: tuple[str, ...] = ()
    read_at: float | None = None
    error: str | None = None  # why its files could not be read last time; the pins are from `read_at`
    advisories_error: str | None = None  # why advisories could not be checked last time
