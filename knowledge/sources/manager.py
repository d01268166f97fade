"""The sources that relbot follows: adding, declaring, syncing and removing them."""

import shlex
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError
from knowledge.sources import project_names
from knowledge.sources.addresses import Local, Repository, SourceAddress, parse_repository, repository_at
from knowledge.sources.fetch import FetchResult
from knowledge.sources.file_names import lists_dependencies
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.histories import Histories
from knowledge.sources.kinds import KINDS, parse_address
from knowledge.sources.public_address import PublicOnly
from knowledge.sources.state import SyncState, load_state
from knowledge.sources.sync import NO_MEMORY, SyncReport, SyncRun, drop_answered_warning
from knowledge.store.sources import SourceRow, SourceStore

if TYPE_CHECKING:
    from knowledge.sources.http import Http

Progress = Callable[[str], None]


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
        self.histories = Histories(kb, self._store, self._forges, clock, self._is_active, self._connect)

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
                result, own_state = run.read(place, NO_MEMORY, pattern, public_only=public_forge_only)
                if result.errors and not result.has_documents:
                    raise SourceError(result.error)
                with self._kb.database.write():
                    # Only now is its present name known; and someone else may have been quicker.
                    source = self._find(result.address, pattern, project)
                    if not source:
                        former = self._with_other_pattern(result.address, project) if pattern else []
                        given = former[0].project if former else project
                        name = self._name(place, result, given, public_forge_only)
                        source = self._insert(name, aliases, place, result)
                        report = run.save(source, result, own_state)
                        self._drop(source.project, former)
            report = report or self._add_again(run, source, aliases, public_forge_only)
            if not public_forge_only and not report.error:
                run.after_sync(source.id)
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
        self._kb.release_due()
        with self.run(progress, stop) as run:
            reports = run.sync_all([row for row in self._store.rows(name) if self._is_active(row)], full=full)
        if not defer_history:
            self.histories.read(name, progress, stop, retry=full)
        return reports

    def statuses(self) -> list[SourceStatus]:
        loaded = filter(None, (self._store.load(row.id) for row in self._store.rows()))
        return [self._status(source, load_state(memory)) for source, memory in loaded]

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
            self._drop(found.name, leaving)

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
        return list(dict.fromkeys(source.project for source in self._at(address)))

    @contextmanager
    def run(self, progress: Progress | None, stop: threading.Event | None = None) -> Iterator[SyncRun]:
        """The connections of one sync. It is for the engine's own use: the tracker shares them."""
        guard = PublicOnly([*(forge.api_url for forge in self._forges), *self.index_urls])
        with closing(self._connect(stop)) as http:
            yield SyncRun(
                self._kb,
                self._store,
                self._forges,
                http,
                self._clock,
                progress or (lambda _: None),
                stop,
                guard,
            )

    def _connect(self, stop: threading.Event | None) -> "Http":
        # The HTTP library is slow to import, and most commands do not need it.
        from knowledge.sources.http import Http

        sleep = stop.wait if stop and self._sleep is time.sleep else self._sleep
        return Http(self._store, self._clock, sleep, stop)

    def _insert(
        self, name: str, aliases: Sequence[str], place: SourceAddress, result: FetchResult
    ) -> SourceRow:
        project = self._kb.add_project(name, aliases=aliases, url=result.url, private=result.private)
        # A page that has moved keeps the address that was typed, so that typing it again finds it.
        address = result.address if isinstance(place, Repository) else place.address
        source = self._store.insert(project.name, place.kind, address, result.request.tag_pattern)
        self._store.keep(source.id)
        return source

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

    def _name(self, place: SourceAddress, result: FetchResult, given: str | None, is_untrusted: bool) -> str:
        if isinstance(place, Repository):
            place = repository_at(result.address, [place.forge]) or place  # as its owner spells it
            if is_untrusted:
                return project_names.unclaimed_name(
                    self._kb, [given] if given else KINDS[place.kind].project_names(place)
                )
        return (
            given
            or result.name
            or project_names.of_same_repository(self._kb, self._store, self._forges, place, result)
            or project_names.name_for(self._kb, self._store, place)
        )

    def _find(self, address: str, pattern: str, project: str | None) -> SourceRow | None:
        sources = [source for source in self._store.at(address) if source.tag_pattern == pattern]
        if exact := [source for source in sources if source.project == project]:
            return exact[0]  # as for each declared source at each start, so no other name is looked at
        if project and sources:
            stored = project_names.stored_project(self._kb, project)
            sources = [source for source in sources if stored and source.project == stored.name]
        return sources[0] if sources else None

    def _with_other_pattern(self, address: str, project: str | None) -> list[SourceRow]:
        """The source whose tag pattern is to be changed. Without a project, it must be the only one there."""
        sources = [source for source in self._store.at(address) if source.id not in self._declared]
        if project:
            stored = project_names.stored_project(self._kb, project)
            sources = [source for source in sources if stored and source.project == stored.name]
        return sources if len(sources) == 1 else []

    def _drop(self, project: str, leaving: Sequence[SourceRow]) -> None:
        if leaving:
            staying = [source for source in self._store.rows(project) if source not in leaving]
            self._kb.forget(project, self._locations(leaving) - self._locations(staying))
            for source in leaving:
                self.histories.forget(source)
                self._store.delete(source.id)
            self._kb.set_public(project, public=self._store.are_all_public(project))

    def _at(self, address: str) -> list[SourceRow]:
        return self._store.at(parse_address(address, self._forges, Path.cwd()).address)

    def _is_active(self, source: SourceRow) -> bool:
        return bool(source.by_hand) or source.id in self._declared

    def _locations(self, sources: Sequence[SourceRow]) -> set[str]:
        loaded = filter(None, (self._store.load(source.id) for source in sources))
        return {location for _, memory in loaded for location in load_state(memory).digests}

    def _refuse_declared(self, name: str, sources: Sequence[SourceRow]) -> None:
        if files := [self._declared[source.id] for source in sources if source.id in self._declared]:
            raise InputError(
                f"{name} is declared in {files[0]}, so it would come back. "
                "Delete it there first (and restart the bot if it is running), then remove it."
            )

    def _status(self, source: SourceRow, state: SyncState) -> SourceStatus:
        drop_answered_warning(self._kb, source.project, state)
        history = self.histories.status(source)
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
            history=history.summary,
            history_error=history.error,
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
    if pattern and not KINDS[place.kind].has_tags:
        raise InputError(f"A tag pattern is for a repository or a git checkout. A {place.kind} has no tags.")
    if pattern.startswith("^") or "\\" in pattern:
        raise InputError(
            f"A tag pattern is a glob, such as cli@*, and {pattern} looks like a regular expression."
        )
    return pattern
