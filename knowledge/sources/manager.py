"""The sources that relbot follows: adding, declaring, syncing and removing them."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError
from knowledge.sources import project_names
from knowledge.sources.addresses import (
    Page,
    Repository,
    SourceAddress,
    parse_address,
    parse_repository,
    repository_at,
)
from knowledge.sources.forge.config import Forge
from knowledge.sources.reports import SourceStatus, SyncReport
from knowledge.sources.state import FetchResult, SyncState
from knowledge.store.sources import SourceRow, SourceStore

if TYPE_CHECKING:
    from knowledge.sources.sync import SyncRun

Progress = Callable[[str], None]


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

    def add(
        self,
        address: str,
        *,
        project: str | None = None,
        aliases: Sequence[str] = (),
        tag_pattern: str | None = None,
        public_forge_only: bool = False,
        progress: Progress | None = None,
    ) -> SyncReport:
        """Follow a source and read it now. If nothing can be read, this raises and nothing is stored.

        With `public_forge_only`, the address is not trusted: it must be a public repository on a configured
        forge, and it never joins a project that already exists. One already followed is synced.
        """
        if public_forge_only:
            place: SourceAddress = parse_repository(address, self._forges)
        else:
            place = parse_address(address, self._forges, Path.cwd())
        pattern = _checked_pattern(place, tag_pattern)
        with self._run(progress) as run:
            report = None
            source = self._find(place.address, pattern, project)
            if not source:
                reading = run.read(place, SyncState(), pattern, public_only=public_forge_only)
                if reading.errors and not reading.has_documents:
                    raise SourceError(reading.error)
                with self._kb.database.write():
                    # Only now is its present name known; and someone else may have been quicker.
                    source = self._find(reading.address, pattern, project)
                    if not source:
                        name = self._name(place, reading, project, public_forge_only)
                        source = self._insert(name, aliases, place, reading)
                        report = run.save(source, reading)
            report = report or self._add_again(run, source, aliases, public_forge_only)
            if not public_forge_only and not report.error:
                run.fetch_titles(source.id)
            return report

    def declare(self, address: str, *, project: str, file: Path, tag_pattern: str | None = None) -> None:
        """Follow a source for as long as this object lives, since `file` lists it. Nothing is fetched."""
        place = parse_address(address, self._forges, file.parent)
        pattern = _checked_pattern(place, tag_pattern)
        with self._kb.database.write():
            name = self._kb.add_project(project).name
            source = self._find(place.address, pattern, name)
            source = source or self._store.insert(name, place.kind, place.address, pattern)
        self._declared[source.id] = file

    def sync(
        self,
        project: str | None = None,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
        *,
        full: bool = False,
    ) -> list[SyncReport]:
        """Read what has changed. A source that fails is reported, and the rest go on.

        `full` reads later pages now, rather than when they are next due. Setting `stop` ends the sync
        after the request under way.
        """
        name = self._kb.find_project(project).name if project else None
        with self._run(progress, stop) as run:
            return run.sync_all([row for row in self._store.rows(name) if self._is_active(row)], full=full)

    def statuses(self) -> list[SourceStatus]:
        loaded = filter(None, (self._store.load(row.id) for row in self._store.rows()))
        return [self._status(source, SyncState.load(memory)) for source, memory in loaded]

    def remove(self, project: str, address: str | None = None) -> None:
        """Forget a project with all its notes, or just one source with the notes that it brought."""
        with self._kb.database.write():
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
            leaving = [source for source in self._at(address) if source.project == found.name]
            if not leaving:
                held = ", ".join(source.current_address for source in sources) or "none"
                raise NotFoundError(f"{found.name} has no such source. Its sources: {held}.")
            # Of two tag patterns for one address, the one no longer declared is the one that is meant.
            leaving = [source for source in leaving if source.id not in self._declared] or leaving
            self._refuse_declared(leaving[0].current_address, leaving)
            staying = [source for source in sources if source not in leaving]
            self._kb.forget(found.name, self._locations(leaving) - self._locations(staying))
            for source in leaving:
                self._store.delete(source.id)

    def projects_following(self, address: str) -> list[str]:
        """The names of the projects that have this source."""
        return list(dict.fromkeys(source.project for source in self._at(address)))

    @contextmanager
    def _run(self, progress: Progress | None, stop: threading.Event | None = None) -> Iterator["SyncRun"]:
        # The HTTP client and the parsers are slow to import, and most commands need neither.
        from knowledge.sources.http import Http
        from knowledge.sources.sync import SyncRun

        sleep = stop.wait if stop and self._sleep is time.sleep else self._sleep
        with closing(Http(self._store, self._clock, sleep, stop)) as http:
            yield SyncRun(
                self._kb, self._store, self._forges, http, self._clock, progress or (lambda _: None)
            )

    def _insert(
        self, name: str, aliases: Sequence[str], place: SourceAddress, reading: FetchResult
    ) -> SourceRow:
        project = self._kb.add_project(name, aliases=aliases, url=reading.url, private=reading.private)
        # A page keeps the address that was typed, so that typing it again finds it.
        address = place.address if isinstance(place, Page) else reading.address
        source = self._store.insert(project.name, place.kind, address, reading.tag_pattern)
        self._store.keep(source.id)
        return source

    def _add_again(
        self, run: "SyncRun", source: SourceRow, aliases: Sequence[str], public_only: bool
    ) -> SyncReport:
        report = run.sync(source.id, public_only=public_only)
        if not report:
            raise SourceError(f"{source.current_address} is being changed by another process. Try again.")
        with self._kb.database.write():
            self._kb.add_project(source.project, aliases=aliases)
            if source.id not in self._declared:
                self._store.keep(source.id)
        return report

    def _name(self, place: SourceAddress, reading: FetchResult, given: str | None, is_untrusted: bool) -> str:
        if isinstance(place, Repository):
            place = repository_at(reading.address, [place.forge]) or place  # as its owner spells it
            if is_untrusted:
                return project_names.unclaimed_name(
                    self._kb, [given] if given else project_names.repository_names(place)
                )
        return given or reading.name or project_names.name_for(self._kb, self._store, place)

    def _find(self, address: str, pattern: str, project: str | None) -> SourceRow | None:
        sources = [source for source in self._store.at(address) if source.tag_pattern == pattern]
        if project and sources:
            stored = project_names.stored_project(self._kb, project)
            sources = [source for source in sources if stored and source.project == stored.name]
        return sources[0] if sources else None

    def _at(self, address: str) -> list[SourceRow]:
        return self._store.at(parse_address(address, self._forges, Path.cwd()).address)

    def _is_active(self, source: SourceRow) -> bool:
        return bool(source.by_hand) or source.id in self._declared

    def _locations(self, sources: Sequence[SourceRow]) -> set[str]:
        loaded = filter(None, (self._store.load(source.id) for source in sources))
        return {location for _, memory in loaded for location in SyncState.load(memory).digests}

    def _refuse_declared(self, name: str, sources: Sequence[SourceRow]) -> None:
        if files := [self._declared[source.id] for source in sources if source.id in self._declared]:
            raise InputError(
                f"{name} is declared in {files[0]}, so it would come back. "
                "Delete it there first (and restart the bot if it is running), then remove it."
            )

    def _status(self, source: SourceRow, memory: SyncState) -> SourceStatus:
        return SourceStatus(
            source.project,
            source.current_address,
            len(memory.is_dated),
            source.last_success,
            source.last_error,
            tag_pattern=source.tag_pattern or None,
            found=tuple(memory.found),
            warnings=tuple(text for text in memory.all_warnings if text not in (source.last_error or "")),
            declared=source.id in self._declared,
            active=self._is_active(source),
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
