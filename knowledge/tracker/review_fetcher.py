"""Fetches what a review lacks, into a copy of the database. So nothing is left followed, or announced."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Protocol

from knowledge.core import KnowledgeBase
from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.moves import Diff, Move, moves_between
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Lock, LockedPackage
from knowledge.findings import Doubt, Why
from knowledge.resolve.context import Context
from knowledge.sources.addresses import Repository, repository_in
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.manager import Sources
from knowledge.sources.sync import Progress, SyncRun
from knowledge.tracker import lock_pairs
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.lookups import look_up
from knowledge.tracker.ownership import settle
from knowledge.tracker.refresh import Refresh
from knowledge.tracker.requirements import fetch_requirements

MOST_NOTES = 100  # packages whose notes one review fetches; each takes about six requests


class Places(Protocol):
    @property
    def forges(self) -> Sequence[Forge]: ...

    @property
    def mirrors(self) -> Sequence[str]: ...


@dataclass(repr=False)  # the environment holds secrets
class Fetcher:
    APPS = ("relbot diff: direct", "relbot diff: indirect")  # in the copy, they hold the packages to look up

    _kb: KnowledgeBase
    _config: Callable[[], Places]
    _environment: Mapping[str, str]
    _clock: Callable[[], float]
    _sleep: Callable[[float], object]

    @contextmanager
    def files(
        self, old: Path | str, new: Path, progress: Progress | None
    ) -> Iterator[tuple[KnowledgeBase, Diff]]:
        pair = lock_pairs.on_disk(old, new) if isinstance(old, Path) else lock_pairs.against_commit(old, new)
        with self._copy(progress) as run:
            yield run.kb, self._fetched(run, _diff([pair]))

    @contextmanager
    def bumps(
        self, diff: Diff | None, places: Sequence[Repository], pull_request: int
    ) -> Iterator[tuple[KnowledgeBase, Diff]]:
        """Without a `diff`, it is read from the pull request."""
        with self._copy(None) as run:
            if not diff:
                pairs = [lock_pairs.in_pull_request(run, place, pull_request) for place in places]
                diff = replace(_diff(pairs), title=f"pull request {pull_request} of {places[0].name}")
            yield run.kb, self._fetched(run, diff)

    def tracked_at(self, context: Context, address: str) -> list[Repository]:
        """Any other repository would be read with our token, for someone who may have no right to it."""
        if not (named := address and repository_in(address, self._forges)):
            return []
        addresses = (app.address for app in context.dependencies.apps() if "://" in (app.address or ""))
        places = filter(None, (repository_in(each or "", self._forges) for each in addresses))
        return [place for place in places if place.home.lower() == named.home.lower()]

    @cached_property
    def _forges(self) -> Sequence[Forge]:
        return self._config().forges

    @cached_property
    def _settings(self) -> IndexSettings:
        return IndexSettings(self._environment, self._config().mirrors)

    @contextmanager
    def _copy(self, progress: Progress | None) -> Iterator[SyncRun]:
        with self._kb.scratch_copy() as kb:
            sources = Sources(kb, self._forges, clock=self._clock, sleep=self._sleep)
            sources.index_urls = self._settings.urls
            with sources.run(progress) as run:
                yield run

    def _fetched(self, run: SyncRun, diff: Diff) -> Diff:
        dependencies = run.kb.dependencies()
        tables, (moves, doubts) = dependencies.tables, self._settled(run, diff)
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
        for app, is_direct in zip(self.APPS, (True, False), strict=True):
            sides = _sides(move for move in moves if move.locked.direct == is_direct)
            packages = {(e.package, e.version): replace(e, direct=e.package in followed) for e in sides}
            if packages:
                tables.apps.add(app)
                tables.apps.save_lock(app, Lock(tuple(packages.values())), run.clock())
                Refresh(run, self._settings, [app], is_asked_for=True).do()
                error = error or run.kb.dependencies().find_app(app).advisories_error
        others = {move.new.package for move in moves if move.new and move.new.from_index} - followed
        dependents = [] if diff.is_typed else self._dependents(run, diff)  # a tracked app's are held
        others |= {each.package for each in dependents if not tables.packages.releases(each.package)}
        look_up(run, self._settings, tables.packages, sorted(others, key=str))
        targets = (move.new for move in moves if move.new and move.new.from_index and not move.new.registry)
        fetch_requirements(run, self._settings, ((each, ()) for each in (*targets, *dependents)))
        return replace(diff, moves=moves, doubts=(*diff.doubts, *doubts), osv_error=error)

    def _dependents(self, run: SyncRun, diff: Diff) -> list[LockedPackage]:
        """The public direct dependencies that stay, and may require something of what moved."""
        moved = {move.new.package for move in diff.moves if move.new}
        ecosystems = {each.ecosystem for each in moved if each.ecosystem.rules.may_clash}
        every = [e for lock in diff.locks for e in lock.packages if e.package.ecosystem in ecosystems]
        direct = (each.package for each in every if each.direct and each.version)
        wanted = set([each for each in dict.fromkeys(direct) if each not in moved][:MOST_NOTES])
        copies = self._guarded(run, [each for each in every if each.package in wanted]).packages
        own = {each.package for each in copies if each.registry or not each.from_index}
        return [each for each in copies if each.direct and each.package not in own]

    def _guarded(self, run: SyncRun, copies: Sequence[LockedPackage]) -> Lock:
        known = run.kb.dependencies().tables.packages.registries()
        guarded = (replace(each, registry=known.get(each.package) or each.registry) for each in copies)
        return settle(Lock(tuple(guarded)), self._settings, run)

    def _settled(self, run: SyncRun, diff: Diff) -> tuple[list[Move], list[Doubt]]:
        """A package that a tracked app or either side has as the company's own stays so."""
        sides = _sides(diff.moves)
        moved = {each.package for each in sides}
        copies = [*sides, *(each for lock in diff.locks for each in lock.packages if each.package in moved)]
        lock = self._guarded(run, copies)
        own = {each.package: each for each in lock.packages if each.registry}
        own |= {each.package: each for each in sides if each.registry and not each.from_index}

        def settled(each: LockedPackage | None) -> LockedPackage | None:
            if each and (mine := own.get(each.package)):
                return replace(each, registry=mine.registry, from_index=mine.from_index, extra_index=None)
            return each and replace(each, registry=None, extra_index=None)

        lines = () if diff.is_typed else (*lock.warnings, *describe_all(lock.gaps))
        doubts = [Doubt(Why.NOT_READ, (line,)) for line in lines]
        return [Move(settled(move.old), settled(move.new)) for move in diff.moves], doubts


def _sides(moves: Iterable[Move]) -> list[LockedPackage]:
    return [each for move in moves for each in (move.old, move.new) if each]


def _diff(pairs: Sequence[lock_pairs.Pair]) -> Diff:
    moves = [move for old, new in pairs for move in moves_between(old.packages, new.packages)]
    locks = [lock for pair in pairs for lock in pair]
    gaps = describe_all(list(dict.fromkeys(gap for lock in locks for gap in lock.gaps)))
    loose = {e.package.name for lock in locks for e in lock.packages if not (e.version and e.from_index)}
    doubts = [Doubt(Why.NOT_READ, (gap,)) for gap in gaps]
    doubts += [Doubt(Why.NOT_COMPARED, tuple(sorted(loose)))] if loose else []
    return Diff(list(dict.fromkeys(moves)), [new for _, new in pairs], doubts)
