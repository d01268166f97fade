"""The sources that relbot follows: adding, declaring, syncing and removing them."""

import shlex
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError
from knowledge.sources.addresses import (
    Local,
    Page,
    Repository,
    SourceAddress,
    parse_address,
    parse_repository,
)
from knowledge.sources.fetch import Reading
from knowledge.sources.file_names import lists_dependencies
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.histories import Histories
from knowledge.sources.http import Http
from knowledge.sources.project_names import choose_name
from knowledge.sources.public_address import PublicOnly
from knowledge.sources.state import SyncState
from knowledge.sources.sync import Progress, SyncReport, SyncRun, drop_answered_warning
from knowledge.store.sources import SourceRow, SourceStore


@dataclass(frozen=True, slots=True)
class SourceStatus:
    project: str
    address: str
    releases: int
    last_success: float | None
    last_error: str | None  # None again once a sync succeeds
    tag_pattern: str | None = None
    found: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    declared: bool = False  # it stands in relbot.yaml
    active: bool = True  # False once dropped from relbot.yaml: its notes stay, but it is not synced
    waiting: bool = False  # a rate limit cut its last sync short, so it goes first in the next
    history: str = ""  # "1,204 commits", "off", "none" or "not read yet"; empty if it is not read from here
    history_error: str | None = None


class Sources:
    """Safe to use from several threads, and beside other processes on the same database."""

    def __init__(
        self,
        kb: KnowledgeBase,
        forges: Sequence[Forge],
        *,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        self._kb, self._forges, self._clock, self._sleep = kb, tuple(forges), clock, sleep
        self._store = SourceStore(kb.database)
        # Not stored: a command run with another relbot.yaml must not stop the server's sources.
        self._declared: dict[int, Path] = {}
        self.index_urls: Sequence[str] = ()  # the package indexes, which untrusted sources may lead to
        self.histories = Histories(kb, self._store, clock, self._is_active, self.run)

    def add(
        self,
        address: str,
        *,
        project: str | None = None,
        aliases: Sequence[str] = (),
        tag_pattern: str | None = None,
        public_forge_only: bool = False,
        progress: Progress | None = None,
        defer_history: bool = False,
    ) -> SyncReport:
        """Follow a source and read it now. If nothing can be read, this raises and nothing is stored.

        With `public_forge_only`, the address is not trusted: it must be a public repository on a configured
        forge, and it never joins a project that already exists. One already followed is synced.
        Then, and with `defer_history`, its git history waits for a sync or for `histories.read`.
        A new `tag_pattern` replaces the one that the project had for this address.
        """
        if public_forge_only:
            place: SourceAddress = parse_repository(address, self._forges)
        else:
            place = parse_address(address, self._forges, Path.cwd())
        pattern = _checked_pattern(place, tag_pattern)
        _refuse_dependency_list(place)
        with self.run(progress) as run:
            report = None
            source = self._find(place.address, pattern, project)
            if not source:
                reading = run.read_new(place, pattern, public_only=public_forge_only)
                with self._kb.database.write():
                    # Only now is its present name known; and someone else may have been quicker.
                    source = self._find(reading.address, pattern, project)
                    if not source:
                        source, report = self._insert(run, reading, project, aliases)
            report = report or self._add_again(run, source, aliases, public_forge_only)
            if not public_forge_only and not report.error:
                run.sync_titles(source.id)
        if not public_forge_only and not defer_history:
            self.histories.read(source.project, progress, retry=True)
        return report

    def declare(self, address: str, *, project: str, file: Path, tag_pattern: str | None = None) -> None:
        """Follow a source for as long as this object lives, since `file` lists it. Nothing is fetched."""
        place = parse_address(address, self._forges, file.parent)
        pattern = _checked_pattern(place, tag_pattern)
        with self._kb.database.write():
            name = self._kb.add_project(project).name
            source = self._find(place.address, pattern, name)
            source = source or self._store.insert(name, place.kind, place.address, pattern)
            if source.untrusted:
                self._store.keep(source.id)
        self._declared[source.id] = file

    def sync(
        self,
        project: str | None = None,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
        *,
        full: bool = False,
        defer_history: bool = False,
    ) -> list[SyncReport]:
        """Read what has changed. A source that fails is reported, and the rest go on.

        `full` reads later pages now, rather than when they are next due. Setting `stop` ends the sync
        after the request under way. Git histories are read last, unless `defer_history` leaves them.
        """
        name = self._kb.find_project(project).name if project else None
        self._kb.own.release_due()
        with self.run(progress, stop) as run:
            reports = run.sync_all([row for row in self._store.rows(name) if self._is_active(row)], full=full)
        if not defer_history:
            self.histories.read(name, progress, stop, retry=full)
        return reports

    def statuses(self) -> list[SourceStatus]:
        return list(map(self._status, self._store.rows()))

    def remove(self, project: str, address: str | None = None) -> None:
        """Forget a project with all its notes, or just one source with the notes that it brought."""
        with self.run(None) as run, self._kb.database.write():
            found = self._kb.find_project(project)
            if found.restated:
                raise InputError(
                    f"{found.name} is a bundled example. It goes once you add a project of your own."
                )
            sources = self._store.rows(found.name)
            if address is None:
                self._refuse_declared(found.name, sources)
                self._kb.remove_project(found.name)
                return
            leaving = self._at(parse_address(address, self._forges, Path.cwd()).address, found.name)
            if not leaving:
                held = ", ".join(source.current_address for source in sources) or "none"
                raise NotFoundError(f"{found.name} has no such source. Its sources: {held}.")
            # Of two tag patterns for one address, the one no longer declared is the one that is meant.
            leaving = [source for source in leaving if source.id not in self._declared] or leaving
            self._refuse_declared(leaving[0].current_address, leaving)
            self._drop(run, found.name, leaving)

    def addresses(self) -> list[tuple[str, str, str]]:
        """Each source's project, present address and tag pattern. Unlike `statuses`, this is cheap."""
        return [(row.project, row.current_address, row.tag_pattern) for row in self._store.rows()]

    def projects_with(self, address: str, *, file: Path, tag_pattern: str | None = None) -> list[str]:
        """The projects that already have the source that `declare` would make of these arguments."""
        place = parse_address(address, self._forges, file.parent)
        pattern = _checked_pattern(place, tag_pattern)
        return [row.project for row in self._store.at(place.address) if row.tag_pattern == pattern]

    def projects_following(self, address: str) -> list[str]:
        """The names of the projects that have this source."""
        place = parse_address(address, self._forges, Path.cwd())
        return list(dict.fromkeys(source.project for source in self._store.at(place.address)))

    @contextmanager
    def run(self, progress: Progress | None, stop: threading.Event | None = None) -> Iterator[SyncRun]:
        """The connections of one sync. It is for the engine's own use: the tracker shares them."""
        guard = PublicOnly([*(forge.api_url for forge in self._forges), *self.index_urls])
        sleep = stop.wait if stop and self._sleep is time.sleep else self._sleep
        progress = progress or (lambda _: None)
        with closing(Http(self._store, self._clock, sleep, stop)) as http:
            yield SyncRun(self._kb, self._store, self._forges, http, self._clock, progress, stop, guard)

    def _insert(
        self, run: SyncRun, reading: Reading, project: str | None, aliases: Sequence[str]
    ) -> tuple[SourceRow, SyncReport]:
        # A tag pattern replaces another only where that leaves no doubt whose it is.
        others = [row for row in self._at(reading.address, project) if row.id not in self._declared]
        former = others if reading.tag_pattern and len(others) == 1 else []
        name = choose_name(run, reading, former[0].project if former else project)
        name = self._kb.add_project(name, aliases=aliases, url=reading.url, private=reading.private).name
        followed = run.follow(name, reading)
        if former:
            self._drop(run, name, former)
        return followed

    def _add_again(
        self, run: SyncRun, source: SourceRow, aliases: Sequence[str], public_only: bool
    ) -> SyncReport:
        report = run.sync(source.id, public_only=public_only)
        if not report:
            raise SourceError(f"{source.current_address} is being changed by another process. Try again.")
        with self._kb.database.write():
            self._kb.add_project(source.project, aliases=aliases)
            if source.id not in self._declared:
                self._store.keep(source.id)
        return report

    def _find(self, address: str, pattern: str, project: str | None) -> SourceRow | None:
        return next((source for source in self._at(address, project) if source.tag_pattern == pattern), None)

    def _at(self, address: str, project: str | None) -> list[SourceRow]:
        """The sources at an address: any project's, or only those of the one with this name or alias."""
        sources = self._store.at(address)
        if not project or not sources:
            return sources
        stored = self._kb.own.projects.directory().called(project)
        return [source for source in sources if stored and source.project == stored.name]

    def _drop(self, run: SyncRun, project: str, leaving: Sequence[SourceRow]) -> None:
        for source in leaving:
            self.histories.forget(source)
        run.drop(project, leaving)

    def _is_active(self, source: SourceRow) -> bool:
        return bool(source.by_hand) or source.id in self._declared

    def _refuse_declared(self, name: str, sources: Sequence[SourceRow]) -> None:
        if files := [self._declared[source.id] for source in sources if source.id in self._declared]:
            raise InputError(
                f"{name} is declared in {files[0]}, so it would come back. "
                "Delete it there first (and restart the bot if it is running), then remove it."
            )

    def _status(self, source: SourceRow) -> SourceStatus:
        state = SyncState.load(self._store.memory(source.id))
        drop_answered_warning(self._kb, source.project, state)
        history, history_error = self.histories.status(source)
        return SourceStatus(
            source.project,
            source.current_address,
            len(state.is_dated),
            source.last_success,
            source.last_error,
            tag_pattern=source.tag_pattern or None,
            found=tuple(state.found),
            warnings=tuple(text for text in state.all_warnings if text not in (source.last_error or "")),
            declared=source.id in self._declared,
            active=self._is_active(source),
            waiting=bool(source.is_waiting),
            history=history,
            history_error=history_error,
        )


def _refuse_dependency_list(place: SourceAddress) -> None:
    if isinstance(place, Repository):
        path, instead = place.path if place.is_file else "", place.name
    elif isinstance(place, Local):
        path = instead = "" if Path(place.address).is_dir() else place.address
    else:
        path, instead = urlsplit(place.address).path, "FILE"
    if lists_dependencies(path):
        raise InputError(
            f"{Path(path).name} lists dependencies, not release notes. "
            f"To follow the packages in it, run `relbot track {shlex.quote(instead)}`."
        )


def _checked_pattern(place: SourceAddress, pattern: str | None) -> str:
    pattern = (pattern or "").strip()
    if pattern and isinstance(place, Page):
        raise InputError("A tag pattern is for a repository or a git checkout. A page has no tags.")
    if pattern.startswith("^") or "\\" in pattern:
        raise InputError(
            f"A tag pattern is a glob, such as cli@*, and {pattern} looks like a regular expression."
        )
    return pattern
