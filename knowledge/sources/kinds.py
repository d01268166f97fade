"""The contract that every kind of source keeps, and the table of kinds.

To add a kind, write a module with a class that fits `SourceKind`, and list it in `KINDS`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol, TypeVar

from knowledge.sources.addresses import SourceAddress, tidy
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.forge.source import RepositoryKind
from knowledge.sources.local import LocalKind
from knowledge.sources.page import PageKind

Address = TypeVar("Address", bound=SourceAddress)
State = TypeVar("State")


class SourceKind(Protocol[Address, State]):
    name: str  # stored in `sources.kind`, and equal to its addresses' `kind`
    has_tags: bool  # whether a tag pattern means anything to it
    state_type: type[State]  # a dataclass with defaults: what this kind remembers between syncs

    def parse(self, typed: str, forges: Sequence[Forge], folder: Path) -> Address | None:
        """What someone in `folder` means by `typed`, or None if that is not of this kind. No network."""

    def restore(self, stored: str, forges: Sequence[Forge]) -> Address:
        """The address of a source that is already followed."""

    def project_names(self, place: Address) -> list[str]:
        """Names for its project, best first."""

    def read(self, place: Address, state: State, result: FetchResult) -> None:
        """Add what has changed to `result`, and bring `state` up to date. The caller stores both together."""


# Each is asked in turn whether an address is its own. The last takes anything.
KINDS: dict[str, SourceKind[Any, Any]] = {
    RepositoryKind.name: RepositoryKind(),
    PageKind.name: PageKind(),
    LocalKind.name: LocalKind(),
}


def parse_address(address: str, forges: Sequence[Forge], folder: Path) -> SourceAddress:
    """The source that someone means by `address`. Relative paths start at `folder`."""
    typed = tidy(address)
    place: SourceAddress = next(filter(None, (kind.parse(typed, forges, folder) for kind in KINDS.values())))
    return place
