"""What an ecosystem's module states. `Ecosystem.rules` leads to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.public_registries import address_of
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.package_versions import Order, semver_order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease

Reader = Callable[[ProjectFiles, str], list[LockedPackage]]
Get = Callable[[str], bytes]  # by a path below the registry's address
Links = list[tuple[str, str]]  # (label, address)


class Role(Enum):
    LOCK = auto()  # it has every package of its folder's manifest, each at one version
    LIST = auto()  # it stands by itself, and is read whatever is beside it
    MANIFEST = auto()  # it has only the direct packages, and is read for want of a lock file


@dataclass(frozen=True)
class Format:
    names: tuple[str, ...]  # globs, the usual name first
    role: Role
    read: Reader
    sign: str = ""  # a pattern that tells it by its text, when a file has been given another name
    tool: str = ""  # as package.json's `packageManager` calls it
    manifest: tuple[str, Reader] | None = None  # the file that it was made from, and what that requires


@dataclass(frozen=True)
class Unread:
    """Files that relbot can only name."""

    locks: tuple[str, ...]  # globs
    manifests: tuple[str, ...] = ()  # named only where no file of their kind is, there or above
    ecosystems: tuple[Ecosystem, ...] = ()  # those of ours whose packages it may list
    sign: str = ""  # a pattern that a manifest's text must have, since other files go by its name
    reason: GapReason = GapReason.UNSUPPORTED


@dataclass(frozen=True)
class Registry:
    """One that takes no settings but its address."""

    releases: Callable[[Get, str], Iterable[PackageRelease]]
    links: Callable[[Get, str, str], Links]  # of a name at a version
    path: str = ""  # of the public one, below its host


@dataclass(frozen=True)
class Rules:
    osv_name: str | None  # its name at OSV. Here and in `hosts`, {host} is the public registry's
    purl: str  # its type in a package URL
    names: str = r"\w[\w.+-]*"  # a pattern. What it admits must be safe in an address
    joint: str = "/"  # between a package URL's namespace and name
    normalise: Callable[[str], str] = str
    order: Callable[[str], Order | None] = semver_order
    trial: str = r"^[^+]*[-A-Za-z]"  # a pattern that marks a pre-release
    keeps_build: bool = False  # what follows "+" is part of a version, and not a local label
    is_repository: bool = False  # a package's name is its repository's path, and its releases are tags
    runtime: str = ""  # what its packages run on, as endoflife.date calls it
    example: str = ""  # a package URL that leads to its public registry
    hosts: tuple[str, ...] = ()  # that registry's other addresses, which the library does not know
    registry: Registry | None = None
    formats: tuple[Format, ...] = ()  # a folder's files are read in this order
    unread: tuple[Unread, ...] = ()
    # Gives the packages of a file the registries that the project's settings name.
    tie: Callable[[ProjectFiles, str, Sequence[LockedPackage]], list[LockedPackage]] | None = None
    toolchain: str = ""  # the package that stands for its standard library
    never_clashes: bool = False  # two packages' requirements of a third can always both be met
    # What a release requires, given the lines fetched for it and our versions of the runtime. Empty if unread.
    requirements: (
        Callable[[PackageRelease, Sequence[str] | None, Sequence[str | None]], list[Requirement]] | None
    ) = None

    @property
    def has_registry(self) -> bool:
        return bool(self.example)

    @property
    def may_clash(self) -> bool:
        """Whether its packages' requirements of one another are read, and can block an upgrade."""
        return bool(self.requirements) and not self.never_clashes

    @property
    def osv(self) -> str | None:
        return self._filled(self.osv_name) if self.osv_name else None

    @property
    def addresses(self) -> tuple[str, ...]:
        """Of the public registry, the main one first."""
        return tuple(map(self._filled, ("https://{host}", *self.hosts))) if self.example else ()

    def _filled(self, text: str) -> str:
        return text.format(host=address_of(self.example).netloc) if "{" in text else text
