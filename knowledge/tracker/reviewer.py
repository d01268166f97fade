"""Fetches what a review lacks, into a copy of the database. So nothing is left followed, or announced."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Protocol

from knowledge.answers import pipeline, reviews
from knowledge.core import MAX_QUESTION, KnowledgeBase
from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.moves import Diff, Move, moves_between
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Lock, LockedPackage
from knowledge.errors import InputError
from knowledge.findings import Doubt, Why
from knowledge.query import Bumps, Query
from knowledge.questions.app_mentions import take_apps
from knowledge.questions.bumps import condensed, read_bumps
from knowledge.resolve.context import Context
from knowledge.resolve.moves import diff_of
from knowledge.sources.addresses import Repository, repository_in
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.manager import Progress, Sources
from knowledge.sources.sync import SyncRun
from knowledge.store.masking import mask_secrets
from knowledge.store.sanitize import storable
from knowledge.tracker import lock_pairs
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.lookups import look_up
from knowledge.tracker.ownership import settle
from knowledge.tracker.refresh import Refresh
from knowledge.types import Answer
from knowledge.wording.reviews import Review

MOST_NOTES = 100  # packages whose notes one review fetches; each takes about six requests
_RECENT_SECONDS = 3600
_APPS = ("relbot diff: direct", "relbot diff: indirect")  # in the copy, they hold the packages to look up


class Places(Protocol):
    @property
    def forges(self) -> Sequence[Forge]: ...

    @property
    def mirrors(self) -> Sequence[str]: ...


class Reviewer:
    """Safe to use from several threads. Their reviews take turns."""

    def __init__(
        self,
        kb: KnowledgeBase,
        config: Callable[[], Places],
        environment: Mapping[str, str] = os.environ,
        *,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        """`config` is called only once something is to be fetched."""
        self._kb, self._config, self._environment = kb, config, environment
        self._clock, self._sleep = clock, sleep
        self._recent: deque[tuple[float, object, Answer]] = deque(maxlen=30)
        self._turn = threading.Lock()

    def compare(
        self, old: Path | str, new: Path, *, code: Path | None = None, progress: Progress | None = None
    ) -> Review:
        """Review the change from one lock file or folder to another. A string for `old` names a commit."""
        if code and not code.is_dir():
            raise InputError(f"{code} is not a folder.")
        pair = lock_pairs.on_disk(old, new) if isinstance(old, Path) else lock_pairs.against_commit(old, new)
        with self._copy(progress) as run:
            diff = self._fetched(run, _diff([pair]))
            with run.kb.context("", hidden_apps=_APPS) as context:
                return reviews.review(context, Query(), diff, code)

    def ask(
        self,
        question: str,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
        *,
        notice: Callable[[str], None] = lambda text: None,
        is_again: bool = False,
    ) -> Answer | None:
        """None unless the question is about bumps. `notice` is told before any wait.

        With `is_again`, as when a page is turned, a recent review for the same eyes is not fetched anew.
        """
        if len(question := condensed(question) if question[MAX_QUESTION:] else question) > MAX_QUESTION:
            return None
        key = question, frozenset(hidden), frozenset(hidden_apps)
        for at, same, answer in reversed(self._recent.copy()) if is_again else ():
            if same == key and self._clock() - at < _RECENT_SECONDS:
                return answer
        with self._reading(question, hidden, hidden_apps, notice) as read:
            if not read:
                return None
            self._recent.append((self._clock(), key, answer := pipeline.reviewed(*read)))
            return answer

    def review(
        self, text: str, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()
    ) -> Review | None:
        """The same as data."""
        with self._reading(text, hidden, hidden_apps, lambda text: None) as read:
            return read and reviews.review(*read)

    @cached_property
    def _forges(self) -> Sequence[Forge]:
        return self._config().forges

    @cached_property
    def _settings(self) -> IndexSettings:
        return IndexSettings(self._environment, self._config().mirrors)

    @contextmanager
    def _reading(
        self, text: str, hidden: Collection[str], hidden_apps: Collection[str], notice: Callable[[str], None]
    ) -> Iterator[tuple[Context, Bumps, Diff] | None]:
        with self._kb.context(text, hidden, hidden_apps=hidden_apps) as context:
            names = [each.name for each in context.dependencies.apps()]
            query = read_bumps(text)
            # A package in a diff may have the name of an app.
            is_whole = query and not query.unread
            apps, asked = ((), text) if is_whole else take_apps(text, names, context.directory, context.index)
            if query or (apps and read_bumps(asked)):  # only now is masking worth its time
                text, query = mask_secrets(storable(text)), read_bumps(mask_secrets(storable(asked)))
            hidden_apps = {*hidden_apps, *(name for name in names if apps and name not in apps)}
            context = replace(context, question=text, dependencies=self._kb.dependencies(hidden, hidden_apps))
            diff = query and diff_of(context, query)
            places = self._tracked_at(context, query.repository) if query else []
            if not (query and (places or (diff and any(move.locked.from_index for move in diff.moves)))):
                yield (context, query, diff) if query and diff else None
                return
        notice("Checking the package indexes, the advisories and the notes…")
        with self._copy(None) as run:
            if not diff:
                pairs = [lock_pairs.in_pull_request(run, place, query.pull_request) for place in places]
                diff = replace(_diff(pairs), title=f"pull request {query.pull_request} of {places[0].name}")
            diff = self._fetched(run, diff)
            with run.kb.context(text, hidden, hidden_apps=(*hidden_apps, *_APPS)) as context:
                yield context, query, diff

    def _tracked_at(self, context: Context, address: str) -> list[Repository]:
        """Any other repository would be read with our token, for someone who may have no right to it."""
        if not (named := address and repository_in(address, self._forges)):
            return []
        addresses = (
            app.address for app in context.dependencies.apps() if app.address and "://" in app.address
        )
        places = filter(None, (repository_in(each, self._forges) for each in addresses))
        return [place for place in places if place.home.lower() == named.home.lower()]

    @contextmanager
    def _copy(self, progress: Progress | None) -> Iterator[SyncRun]:
        with self._turn, self._kb.scratch_copy() as kb:
            sources = Sources(kb, self._forges, clock=self._clock, sleep=self._sleep)
            sources.index_urls = self._settings.urls
            with sources.run(progress) as run:
                yield run

    def _fetched(self, run: SyncRun, diff: Diff) -> Diff:
        dependencies = run.kb.dependencies()
        tables, (moves, doubts) = dependencies.tables, self._settled(run, diff)
        bumps = [
            move for move in moves if move.old and move.new and move.new.from_index and not move.is_downgrade
        ]
        bumps.sort(key=lambda move: not move.locked.direct)
        lacking = []
        for move in bumps:
            if not (project := dependencies.notes_of(move.locked)[0]):
                lacking.append(move.locked.package)
            elif not tables.index.catalog.timeline(project).find(public(move.until or "")):
                run.sync_all(run.store.rows(project.name), full=False)
        if lacking[MOST_NOTES:]:
            doubts.append(Doubt(Why.TOO_MANY_PACKAGES, (str(MOST_NOTES),)))
        followed = {move.locked.package for move in bumps} - set(lacking[MOST_NOTES:])
        error = None
        # The direct ones go first, so that a rate limit costs only the notes of the others.
        for app, is_direct in zip(_APPS, (True, False), strict=True):
            sides = [
                e for move in moves if move.locked.direct == is_direct for e in (move.old, move.new) if e
            ]
            packages = {(e.package, e.version): replace(e, direct=e.package in followed) for e in sides}
            if packages:
                tables.apps.add(app)
                tables.apps.save_lock(app, Lock(tuple(packages.values())), run.clock())
                Refresh(run, tables, self._settings, [app], is_asked_for=True).do()
                error = error or run.kb.dependencies().find_app(app).advisories_error
        others = {move.new.package for move in moves if move.new and move.new.from_index} - followed
        look_up(run, self._settings, tables.packages, sorted(others, key=str))
        return replace(diff, moves=moves, doubts=(*diff.doubts, *doubts), osv_error=error)

    def _settled(self, run: SyncRun, diff: Diff) -> tuple[list[Move], list[Doubt]]:
        """A package that a tracked app or either side has as the company's own stays so."""
        known = run.kb.dependencies().tables.packages.registries()
        sides = [each for move in diff.moves for each in (move.old, move.new) if each]
        moved = {each.package for each in sides}
        copies = [*sides, *(each for lock in diff.locks for each in lock.packages if each.package in moved)]
        guarded = (replace(each, registry=known.get(each.package) or each.registry) for each in copies)
        lock = settle(Lock(tuple(guarded)), self._settings, run)
        own = {each.package: each for each in lock.packages if each.registry}
        own |= {each.package: each for each in sides if each.registry and not each.from_index}

        def settled(each: LockedPackage | None) -> LockedPackage | None:
            if each and (mine := own.get(each.package)):
                return replace(each, registry=mine.registry, from_index=mine.from_index, extra_index=None)
            return each and replace(each, registry=None, extra_index=None)

        lines = () if diff.is_typed else (*lock.warnings, *describe_all(lock.gaps))
        doubts = [Doubt(Why.NOT_READ, (line,)) for line in lines]
        return [Move(settled(move.old), settled(move.new)) for move in diff.moves], doubts


def _diff(pairs: Sequence[lock_pairs.Pair]) -> Diff:
    moves = [move for old, new in pairs for move in moves_between(old.packages, new.packages)]
    locks = [lock for pair in pairs for lock in pair]
    gaps = describe_all(list(dict.fromkeys(gap for lock in locks for gap in lock.gaps)))
    loose = sorted(
        {e.package.name for lock in locks for e in lock.packages if not (e.version and e.from_index)}
    )
    doubts = [
        *(Doubt(Why.NOT_READ, (gap,)) for gap in gaps),
        *[Doubt(Why.NOT_COMPARED, tuple(loose))] * bool(loose),
    ]
    return Diff(list(dict.fromkeys(moves)), [new for _, new in pairs], doubts)
