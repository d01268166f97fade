"""What is remembered of a source between syncs, and its JSON in the column `sources.memory`."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from knowledge import versions

State = TypeVar("State")


@dataclass
class SyncState:
    """What is remembered of every source. Each kind has a state of its own besides."""

    revision: int = 0  # of the parser that last read it
    base: str = ""  # the start of its documents' locations; it stays the same when the source is renamed
    found: list[str] = field(default_factory=list)  # where its notes are, in words for people
    # A source has parts, such as "releases" and "tags". What a part brings on its first reading is history.
    parts_seen: set[str] = field(default_factory=set)
    warnings: dict[str, list[str]] = field(default_factory=dict)  # by subject; they last until it changes
    digests: dict[str, str] = field(default_factory=dict)  # of the stored documents, by location
    is_dated: dict[str, bool] = field(default_factory=dict)  # by identity, for every version brought
    described: set[str] = field(default_factory=set)  # versions with a heading or a page, not just a tag
    with_entries: set[str] = field(default_factory=set)  # the identities of those whose notes say something
    is_public: bool | None = None  # whether anyone at all can read it; None until that has been looked into

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for texts in self.warnings.values() for text in texts))

    def describes(self, version: str) -> bool:
        return versions.identity(version) in map(versions.identity, self.described)

    def keep_only(self, identities: Collection[str]) -> None:
        """Forget the versions that have left the store."""
        self.is_dated = {key: is_dated for key, is_dated in self.is_dated.items() if key in identities}
        self.described = {version for version in self.described if versions.identity(version) in identities}
        self.with_entries &= set(identities)

    def warn(self, subject: str, *warnings: str) -> None:
        """Replace the warnings about one subject."""
        self.warnings.pop(subject, None)
        if warnings:
            self.warnings[subject] = list(warnings)


@dataclass
class ListingState:
    """Of a list that a forge serves in pages."""

    cache_headers: dict[str, str] | None = None  # for its first page; None has every page read again
    was_read_to_end: bool = False


def load_state(memory: str) -> SyncState:
    return msgspec.convert(json.loads(memory).get("common", {}), SyncState)


def load_own_state(memory: str, state_type: type[State]) -> State:
    return msgspec.convert(json.loads(memory).get("own", {}), state_type)


def dump_states(common: SyncState, own: object) -> str:
    # Unlike msgspec's own encoder, json takes the lone surrogates of a file name that is not UTF-8.
    return json.dumps(msgspec.to_builtins({"common": common, "own": own}))
