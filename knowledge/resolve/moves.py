"""Which packages and versions a question about bumps stands for."""

import re
from collections.abc import Mapping
from dataclasses import replace

from knowledge.dependencies.moves import Diff, Move, last_moves
from knowledge.dependencies.types import Ecosystem, Lock, LockedPackage, Package
from knowledge.findings import Doubt, Why
from knowledge.query import Bump, Bumps
from knowledge.resolve.context import Context
from knowledge.store.projects import name_key
from knowledge.text.english import moment

_EXACT = re.compile(r"v?(\d[\w.+!-]*)")


def diff_of(context: Context, query: Bumps) -> Diff | None:
    """None if it asks for the last change, and none has been seen."""
    apps = context.dependencies.apps()
    if not query.named:
        database = context.dependencies.tables.index.database
        seen = [(*last, app) for app in apps if (last := last_moves(database, app.name))]
        if query.pull_request or not seen:
            return None
        at, moves, app = max(seen, key=lambda each: each[0])
        return Diff(moves, [context.dependencies.lock_of(app)], title=f"{app.name}, as seen on {moment(at)}")
    moves, doubts = [], []
    for bump in query.named:
        if not (found := _moves(context, bump)):
            doubts.append(Doubt(Why.WHICH_START, (bump.name,)))
        elif bump.until and not _EXACT.fullmatch(bump.until):
            doubts.append(Doubt(Why.IS_RANGE, (f"{bump.name} {bump.until}",)))
        moves += found
    moved = {move.locked.package for move in moves}
    every = {app.name: context.dependencies.lock_of(app) for app in apps}
    names = list(dict.fromkeys(app for move in moves for app in _apps_of(move, every)))
    locks = [every[app] for app in names]
    new = tuple(move.new for move in moves if move.new)
    after = [replace(e, packages=(*(p for p in e.packages if p.package not in moved), *new)) for e in locks]
    return Diff(moves, after or [Lock(new)], doubts, is_typed=True, apps=names if apps[1:] else ())


def _apps_of(move: Move, locks: Mapping[str, Lock]) -> list[str]:
    """Those that are on the version which it leaves or, if none is, all that have the package."""
    package = move.locked.package
    pins = [(app, e.version) for app, lock in locks.items() for e in lock.packages if e.package == package]
    return [app for app, version in pins if version == move.since] or [app for app, _ in pins]


def _moves(context: Context, bump: Bump) -> list[Move]:
    """Without a version to start from, one for each that an app is on."""
    dependencies, project = context.dependencies, context.directory.by_key.get(name_key(bump.name))
    uses = context.uses_named(bump.name) or (dependencies.uses_of(project) if project else [])
    uses.sort(key=lambda use: use.version != _floor(bump.since or ""))  # two ecosystems may have the name
    # Nothing says whose any other package is. It may be the company's own, so no service hears its name.
    known = project and dependencies.package_of(project)
    stranger = Package(Ecosystem.OTHER, project.name if project else bump.name)
    locked = next((use.locked for use in uses if use.locked), None)
    locked = locked or LockedPackage(known or stranger, None, from_index=bool(known))

    def at(version: str) -> LockedPackage | None:
        return replace(locked, version=_in_full(locked.package, _floor(version))) if version else None

    ours = [use for use in uses if not use.locked or use.locked.direct] or uses
    starts = [bump.since] if bump.since is not None else sorted({use.version for use in ours if use.version})
    until = bump.until
    if re.fullmatch(r"v\d+", until):  # Renovate's "to v5" is to the newest of that line
        line = [e.version for e in dependencies.tables.packages.releases(locked.package) if not e.yanked]
        stable = [each for each in line if locked.package.is_stable(each)]
        until = next((each for each in reversed(stable) if each.startswith(f"{until[1:]}.")), until)
    return [Move(at(since), at(until)) for since in starts if at(since) != at(until)]


def _floor(version: str) -> str:
    lowest = re.search(r">=?\s*(\d[\w.+!-]*)", version) or _EXACT.search(version)
    return re.sub(r"\.[x*]?$", "", lowest[1]) if lowest else ""


def _in_full(package: Package, version: str) -> str:
    """People say 5.0 where npm has only 5.0.0."""
    spellings = (version, f"{version}.0", f"{version}.0.0")
    return next((each for each in spellings if package.order(each)), version)
