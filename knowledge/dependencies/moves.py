"""Which packages moved between two lock files, and the last such change of each tracked app."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from knowledge import versions
from knowledge.dependencies.types import Lock, LockedPackage
from knowledge.findings import Doubt
from knowledge.statements.hints import is_new_major
from knowledge.store.database import Database
from knowledge.store.projects import name_key

_MAJOR_IN_PATH = re.compile(r"(\..*/.*?)[/.]v\d+$")  # a Go module's path changes with its major version


class Move(Struct, frozen=True):
    """`old` is None for a package that was added, and `new` for one that was removed."""

    old: LockedPackage | None
    new: LockedPackage | None

    @property
    def locked(self) -> LockedPackage:
        return next(filter(None, (self.new, self.old)))

    @property
    def since(self) -> str | None:
        return self.old.version if self.old else None

    @property
    def until(self) -> str | None:
        return self.new.version if self.new else None

    @property
    def is_major(self) -> bool:
        low, high = (versions.line_of(each)[0] for each in (self.since, self.until))
        return bool(self.since) and high > low and is_new_major(f"{high}.0")

    @property
    def is_downgrade(self) -> bool:
        if not (self.since and self.until):
            return False
        low, high = (self.locked.package.order(each) for each in (self.since, self.until))
        return high < low if low and high else versions.sort_key(self.until) < versions.sort_key(self.since)


@dataclass(frozen=True, slots=True)
class Diff:
    moves: Sequence[Move]
    locks: Sequence[Lock] = ()  # what we will be on afterwards
    doubts: Sequence[Doubt] = ()  # about what else may have moved
    title: str = ""  # whose change it is: "bakery, on 1 May 2031"
    is_typed: bool = False  # the asker named the packages
    osv_error: str | None = None
    apps: Sequence[str] = ()  # whose the locks are, where several apps are tracked


def moves_between(old: Iterable[LockedPackage], new: Iterable[LockedPackage]) -> list[Move]:
    """A package that is not pinned on one side cannot be compared, and is left out."""
    copies = defaultdict[object, list[list[LockedPackage]]](lambda: [[], []])
    for side, packages in enumerate((old, new)):
        for each in packages:
            copies[each.package.ecosystem, _MAJOR_IN_PATH.sub(r"\1", each.package.name)][side].append(each)
    moves: list[Move] = []
    for sides in copies.values():
        before, after = ([each for each in side if each.version] for side in sides)
        if (bool(before), bool(after)) == tuple(map(bool, sides)) and before != after:
            moves += _paired(before, after)
    return moves


def _paired(before: list[LockedPackage], after: list[LockedPackage]) -> Iterator[Move]:
    """npm holds several versions at once. Ours pair first, then those of one major version, then the rest."""
    gone, came = _only(before, after), _only(after, before)
    ours, now_ours = ([each for each in side if each.direct] for side in (before, after))
    left, taken = _only(ours, now_ours), _only(now_ours, ours)
    # What we leave may stay for another package's sake, and what we take may have been there already.
    pairs = [(old, new) for old in left for new in taken]
    rest = [(old, new) for old in gone for new in came]
    paired: set[LockedPackage] = set()
    for old, new in (*sorted(pairs, key=_differ_in_major), *sorted(rest, key=_differ_in_major)):
        if paired.isdisjoint((old, new)):
            paired |= {old, new}
            yield Move(old, new)
    # Where a lock file forks by Python, one copy stays while the other Pythons move on from it. In npm, one
    # stays for the package that pins it, while the rest of its major version's users move on.
    for each in (each for each in (*came, *gone) if each not in paired):
        alone = Move(None, each) if each in came else Move(each, None)
        others = _only(before if alone.new else after, ())
        if not (each.direct or each.marker):
            others = [other for other in others if alone.new and not _differ_in_major((each, other))]
        ways = (Move(alone.old or other, alone.new or other) for other in others)
        yield next((way for way in ways if not way.is_downgrade), alone)


def _only(side: Sequence[LockedPackage], other: Sequence[LockedPackage]) -> list[LockedPackage]:
    """The newest first. To come from git or another registry is a change, even at the same version."""

    def identity(each: LockedPackage) -> object:
        version = each.version or ""
        return each.package.order(version) or version, version.partition("+")[2], each.from_index

    known = set(map(identity, other))
    found = (each for each in side if identity(each) not in known)
    return sorted(found, key=lambda each: versions.sort_key(each.version or ""), reverse=True)


def _differ_in_major(pair: tuple[LockedPackage, LockedPackage]) -> bool:
    return len({(each.version or "").partition(".")[0] for each in pair}) > 1


def remember_moves(database: Database, app: str, moves: Sequence[Move], now: float) -> None:
    if moves:
        sql = "insert or replace into last_moves select id, ?, ? from apps where key = ?"
        database.execute(sql, [now, msgspec.json.encode(moves).decode(), name_key(app)])


def last_moves(database: Database, app: str) -> tuple[float, list[Move]] | None:
    """When a change to its lock files was last seen, and what moved."""
    sql = "select at, moves from last_moves join apps on id = app_id where key = ?"
    rows = database.rows(sql, [name_key(app)])
    return (rows[0][0], msgspec.json.decode(rows[0][1], type=list[Move])) if rows else None
