"""What an ecosystem's module states. `Ecosystem.rules` leads to it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.registry import Registry
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.package_versions import Order, semver_order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease

Reader = Callable[[ProjectFiles, str], list[LockedPackage]]
Claim = Callable[[str], tuple[str, bool]]  # the name that a manifest's text gives, and if it is a workspace's
Runtimes = Sequence[str | None]  # our versions of what the packages run on, or ranges; None if unknown


class Role(Enum):
    LOCK = auto()  # it has every package of its folder's manifest, each at one version
    MANIFEST = auto()  # it has only the direct packages, and is read for want of a lock file
    # The rest stand by themselves, and are read whatever is beside them.
    LIST = auto()
    REQUIREMENTS = auto()  # people write it too, so it may have ranges, and go by any name
    SBOM = auto()


class Format(NamedTuple):
    names: tuple[str, ...]  # globs, the usual name first
    role: Role
    read: Reader
    sign: str = ""  # a pattern that tells it by its text, when a file has been given another name
    manifest: tuple[str, Reader] | None = None  # the file that it was made from, and what that requires
    is_in_use: Callable[[ProjectFiles, str], bool] = lambda files, path: True  # else it is left over


class Unread(NamedTuple):
    """Files that relbot can only name."""

    locks: tuple[str, ...]  # globs
    manifests: tuple[str, ...] = ()  # named only where no file of their kind is, there or above
    ecosystems: tuple[Ecosystem, ...] = ()  # those of ours whose packages it may list
    sign: str = ""  # a pattern that a manifest's text must have, since other files go by its name
    reason: GapReason = GapReason.UNSUPPORTED


@dataclass(frozen=True)
class Rules:
    # Names and versions
    osv_name: str | None  # {host} is the public registry's
    purl: str  # its type in a package URL
    names: str = r"\w[\w.+-]*"  # a pattern. What it admits must be safe in an address
    joint: str = "/"  # between a package URL's namespace and name
    normalise: Callable[[str], str] = str
    order: Callable[[str], Order | None] = semver_order
    trial: str = r"^[^+]*[-A-Za-z]"  # a pattern that marks a pre-release
    keeps_build: bool = False  # what follows "+" is part of a version, and not a local label
    toolchain: str = ""  # the package that stands for its standard library

    # Where its packages are: in a registry, or else as tags in the repository that their names lead to
    registry: type[Registry] = Registry
    repository_path: Callable[[str], str] | None = None  # "host/owner/repository/folder", of a name
    retractions: tuple[str, Callable[[str, str], bool]] | None = None  # a file; if its text yanks a version
    claims: Mapping[str, Claim] = field(default_factory=dict)  # by manifest: which package a repository is
    workspace_files: tuple[str, ...] = ()  # these show that a repository has several

    # An app's files
    formats: tuple[Format, ...] = ()  # a folder's files are read in this order
    supersedes: Mapping[str, str] = field(default_factory=dict)  # a tool that finds a key ignores its value
    unread: tuple[Unread, ...] = ()
    needs_lock: tuple[Unread, ...] = ()  # each such manifest is a gap, unless such a lock was read beside it
    # Gives the packages of a file the registries that the project's settings name.
    tie: Callable[[ProjectFiles, str, Sequence[LockedPackage]], list[LockedPackage]] | None = None

    # What its packages need
    runtime: str = ""  # as endoflife.date calls it
    runtime_tag: str = ""  # that site's, on the frameworks that run on it
    runtime_files: Mapping[str, Callable[[str], list[str]]] = field(default_factory=dict)  # to its versions
    allowed: Callable[[ProjectFiles, str], Iterable[str]] = lambda *_: ()  # its ranges in a folder's files
    nests: bool = False  # an indirect package can be given a copy of its own of what it needs
    never_clashes: bool = False  # two packages' requirements of a third can always both be met
    # What a release requires, given the lines that its registry has for it. Empty if that is not known.
    requirements: Callable[[PackageRelease, Sequence[str] | None, Runtimes], list[Requirement]] | None = None
    # The names that those lines bring into an app. It tells if a list of pins is complete.
    installs: Callable[[Sequence[str], LockedPackage, Runtimes], Iterable[str]] = lambda *_: ()

    @property
    def osv(self) -> str | None:
        return self.osv_name and self.registry.with_host(self.osv_name)

    @property
    def has_registry(self) -> bool:
        return bool(self.registry.example)

    @property
    def is_repository(self) -> bool:
        return bool(self.repository_path)

    @property
    def may_clash(self) -> bool:
        """Whether its packages' requirements of one another are read, and can block an upgrade."""
        return bool(self.requirements) and not self.never_clashes


def name_matching(pattern: str) -> Claim:
    return lambda text: (found[1] if (found := re.search(pattern, text, re.MULTILINE)) else "", False)
