"""Fetches what a review lacks, into a copy of the database. So nothing is left followed, or announced."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol

from knowledge.core import KnowledgeBase
from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.moves import Diff, Move
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Lock, LockedPackage
from knowledge.findings import Doubt, Why
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.manager import Sources
from knowledge.sources.sync import Progress
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.lookups import look_up
from knowledge.tracker.ownership import settle
from knowledge.tracker.refresh import Refresh
from knowledge.tracker.requirements import fetch_requirements
from knowledge.tracker.run import Run, running

MOST_NOTES = 100  # packages whose notes one review fetches; each takes about six requests
MOST_DEPENDENTS = 300  # whose requirements it fetches; each takes about three
APPS = ("relbot diff: direct", "relbot diff: indirect")  # in the copy, they hold the packages to look up


class Places(Protocol):
    @property
    def forges(self) -> Sequence[Forge]: ...

    @property
    def mirrors(self) -> Sequence[str]: ...


@contextmanager
def in_a_copy(
    kb: KnowledgeBase,
    places: Places,
    environment: Mapping[str, str],
    clock: Callable[[], float],
    progress: Progress | None,
) -> Iterator[Run]:
    settings = IndexSettings(environment, places.mirrors)
    with kb.scratch_copy() as copy:
        sources = Sources(copy, places.forges, clock=clock)
        sources.index_urls = settings.urls
        with running(sources, settings, progress) as run:
            yield run


def fetched(run: Run, diff: Diff) -> Diff:
    dependencies, tables = run.kb.dependencies(), run.tables
    moves, doubts = _settled(run, diff)
    bumps = [e for e in moves if e.old and e.new and e.new.from_index and not e.is_downgrade]
    bumps.sort(key=lambda move: not move.locked.direct)
    lacking = []
    for move in bumps:
        if not (project := dependencies.use_of(move.locked).project):
            lacking.append(move.locked.package)
        elif not tables.index.catalog.timeline(project).find(public(move.until or "")):
            run.sync_all(run.store.rows(project.name), full=False)
    if lacking[MOST_NOTES:]:
        doubts.append(Doubt(Why.TOO_MANY_PACKAGES, (str(MOST_NOTES),)))
    followed = {move.locked.package for move in bumps} - set(lacking[MOST_NOTES:])
    error = None
    # The direct ones go first, so that a rate limit costs only the notes of the others.
    for app, is_direct in zip(APPS, (True, False), strict=True):
        sides = _sides(move for move in moves if move.locked.direct == is_direct)
        packages = {(e.package, e.version): replace(e, direct=e.package in followed) for e in sides}
        if packages:
            tables.apps.add(app)
            tables.apps.save_lock(app, Lock(tuple(packages.values())), run.clock())
            Refresh(run, [app], is_asked_for=True).do()
            error = error or run.kb.dependencies().find_app(app).advisories_error
    others = {move.new.package for move in moves if move.new and move.new.from_index} - followed
    dependents = [] if diff.is_typed else _dependents(run, diff)  # a tracked app's are held
    others |= {each.package for each in dependents if not tables.packages.releases(each.package)}
    look_up(run, sorted(others, key=str))
    targets = (move.new for move in moves if move.new and move.new.from_index and not move.new.registry)
    fetch_requirements(run, ((each, ()) for each in (*targets, *dependents)))
    return replace(diff, moves=moves, doubts=(*diff.doubts, *doubts), osv_error=error)


def _dependents(run: Run, diff: Diff) -> list[LockedPackage]:
    """The public packages that stay, and may require something of what moved."""
    moved = {move.new.package for move in diff.moves if move.new}
    ecosystems = {each.ecosystem for each in moved if each.ecosystem.rules.may_clash}
    every = [e for lock in diff.locks for e in lock.packages if e.package.ecosystem in ecosystems]
    names = {each.name for each in moved}
    near = [e for e in every if e.may_block and e.version and (e.needs is None or e.needs & names)]
    ranked = dict.fromkeys(each.package for each in sorted(near, key=lambda each: not each.direct))
    wanted = set([each for each in ranked if each not in moved][:MOST_DEPENDENTS])
    copies = _guarded(run, [each for each in every if each.package in wanted]).packages
    own = {each.package for each in copies if each.registry or not each.from_index}
    return [each for each in copies if each.may_block and each.package not in own]


def _guarded(run: Run, copies: Sequence[LockedPackage]) -> Lock:
    known = run.tables.packages.registries()
    guarded = (replace(each, registry=known.get(each.package) or each.registry) for each in copies)
    return settle(Lock(tuple(guarded)), run.settings, run)


def _settled(run: Run, diff: Diff) -> tuple[list[Move], list[Doubt]]:
    """A package that a tracked app or either side has as the company's own stays so."""
    sides = _sides(diff.moves)
    moved = {each.package for each in sides}
    copies = [*sides, *(each for lock in diff.locks for each in lock.packages if each.package in moved)]
    lock = _guarded(run, copies)
    own = {each.package: each for each in lock.packages if each.registry}
    own |= {each.package: each for each in sides if each.registry and not each.from_index}

    def settled(each: LockedPackage | None) -> LockedPackage | None:
        if each and (mine := own.get(each.package)):
            return replace(each, registry=mine.registry, from_index=mine.from_index, extra_indexes=())
        return each and replace(each, registry=None, extra_indexes=())

    lines = () if diff.is_typed else (*lock.warnings, *describe_all(lock.gaps))
    doubts = [Doubt(Why.NOT_READ, (line,)) for line in lines]
    return [Move(settled(move.old), settled(move.new)) for move in diff.moves], doubts


def _sides(moves: Iterable[Move]) -> list[LockedPackage]:
    return [each for move in moves for each in (move.old, move.new) if each]
