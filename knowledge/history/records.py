"""A history's records, as they are stored."""

import datetime as dt
from dataclasses import dataclass

import msgspec

from knowledge.history.commit_message import Link, Role

# A set of places is an int with a bit for each: bit 0 for the main branch, and a tag's position for a tag.
Places = int
BRANCH: Places = 1

SHORTEST_HASH = 7
MOST_PARTS = 100  # a merge of more commits than this is a branch's, whatever it calls itself


class HistoryRow(msgspec.Struct, frozen=True):
    project_id: int
    is_off: bool = False
    source_id: int = 0
    web_url: str | None = None
    is_monorepo: bool = False
    rules: str = ""
    branch: str = ""
    commits: int = 0
    changes: int = 0
    checked: float = 0
    error: str | None = None
    retry_after: float = 0


class Tag(msgspec.Struct, frozen=True, order=True):
    position: int
    base: int
    name: str | None
    version: str
    hash: str
    number: int
    committed: int

    @property
    def place(self) -> Places:
        return 1 << self.position

    @property
    def date(self) -> dt.date:
        return day_of(self.committed)


@dataclass(frozen=True, slots=True)
class Commit:
    number: int
    hash: str
    is_merge: bool
    committed: int
    authored: int
    merge: int | None
    ref: str | None
    is_backport: bool
    title: str
    body: str
    size: int  # of its description as it was written
    terms: str | None
    links: tuple[Link, ...]
    places: Places  # that have it as an ancestor

    @property
    def short_hash(self) -> str:
        """Long enough to have a letter, so that it is known for a hash when someone asks about it."""
        return self.hash[: max(9, len(self.hash) - len(self.hash.lstrip("0123456789")) + 1)]

    @property
    def on_branch(self) -> bool:
        return bool(self.places & BRANCH)

    def keys(self, role: Role) -> list[str]:
        return [link.key for link in self.links if link.role is role]

    def precedes(self, other: "Commit") -> bool:
        """Whether it is an ancestor of `other`, as far as the tags can tell."""
        return self.number < other.number and not other.places & ~self.places


def indexed_key(key: str) -> str:
    """Messages cut hashes short at any length, so they are all looked up by their start."""
    return key[: SHORTEST_HASH + 1] if key[0] == "@" else key


def day_of(seconds: float) -> dt.date:
    return dt.datetime.fromtimestamp(seconds, dt.UTC).date()
