"""One run over some sources: read outside any transaction, then store notes and state together."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from knowledge import parsing
from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError, Stopped, StorageError
from knowledge.sources.addresses import Local, Page, Repository, SourceAddress, stored_address
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.forge.issue_titles import fetch_titles
from knowledge.sources.forge.source import read_repository
from knowledge.sources.http import Http
from knowledge.sources.local import read_local
from knowledge.sources.page import read_page
from knowledge.sources.public_address import PublicOnly
from knowledge.sources.responses import RateLimitError
from knowledge.sources.state import SyncState
from knowledge.sources.tags import TAGS_ALONE_SUBJECT
from knowledge.store.projects import ProjectRegistry
from knowledge.store.sources import SourceRow, SourceStore
from knowledge.types import Outcome
from knowledge.versions import identity_of

log = logging.getLogger(__name__)

Progress = Callable[[str], None]

MAX_ATTEMPTS = 3  # at a source that other processes keep syncing first

# Each adds what has changed to the reading, and brings its state up to date.
READERS: dict[type, Callable[[Any, Reading], None]] = {
    Repository: read_repository,
    Page: read_page,
    Local: read_local,
}


@dataclass(frozen=True, slots=True)
class SyncReport:
    """One reading of one source. With an `error`, `outcome` counts whatever could still be read."""

    project: str
    address: str
    outcome: Outcome = field(default_factory=Outcome)
    error: str | None = None
    found: tuple[str, ...] = ()  # where its notes are: "GitHub releases", "CHANGELOG.md", "tags"
    releases: int = 0  # that this source has brought so far


@dataclass
class SyncRun:
    kb: KnowledgeBase
    store: SourceStore
    forges: Sequence[Forge]
    http: Http
    clock: Callable[[], float]
    progress: Progress
    stop: threading.Event | None
    guard: PublicOnly  # for the untrusted sources

    def projects(self) -> ProjectRegistry:
        """As they are now."""
        return self.kb.own.projects.directory()

    def sync_all(self, sources: Sequence[SourceRow], *, full: bool) -> list[SyncReport]:
        """Whoever has waited longest goes first, so that a rate limit does not always hit the same ones."""
        reports: dict[int, SyncReport] = {}
        try:
            for source in sorted(sources, key=lambda source: source.turn):
                if report := self.sync(source.id, full=full):
                    reports[source.id] = report
            # Titles wait until every source's notes are stored, so that they delay no announcement.
            for source_id, report in reports.items():
                if not report.error:
                    self.sync_titles(source_id)
        except Stopped:
            log.info("The sync was stopped after %d of %d sources", len(reports), len(sources))
        return [reports[source.id] for source in sources if source.id in reports]

    def sync(self, source_id: int, *, full: bool = False, public_only: bool = False) -> SyncReport | None:
        """None if the source has been removed, or other processes keep syncing it first."""
        for _ in range(MAX_ATTEMPTS):
            if not (loaded := self.store.load(source_id)):
                break
            source, memory = loaded
            try:
                place = stored_address(source, self.forges)
                reading = self._start(place, SyncState.load(memory), source.tag_pattern, source.untrusted)
                reading.full, reading.public_only = full, public_only
                self._read(reading)
                with self.kb.database.write():
                    # Otherwise this could put an older edition over the one that another process stored.
                    if self.store.is_current(source):
                        return self._save(source, reading)
            except (SourceError, InputError) as error:
                if public_only:
                    raise
                return self._failed(source, str(error), is_rate_limited=isinstance(error, RateLimitError))
            except (StorageError, Stopped):
                raise
            except Exception as error:
                log.exception("Reading %s failed", source.current_address)
                return self._failed(source, f"relbot has a fault ({type(error).__name__}). See its log.")
        return None

    def read_new(
        self, place: SourceAddress, tag_pattern: str, *, public_only: bool, untrusted: bool = False
    ) -> Reading:
        """A source that is not yet followed. It raises if nothing can be read."""
        reading = self._start(place, SyncState(), tag_pattern, untrusted)
        reading.public_only = public_only
        self._read(reading)
        if reading.error and not reading.has_documents:
            raise RateLimitError(reading.error, 0) if reading.is_rate_limited else SourceError(reading.error)
        return reading

    def follow(self, project: str, reading: Reading) -> tuple[SourceRow, SyncReport]:
        """Store what `read_new` gave. To be called inside a transaction."""
        place = reading.place
        # A page that has moved keeps the address that was typed, so that typing it again finds it.
        address = reading.address if isinstance(place, Repository) else place.address
        source = self.store.insert(project, place.kind, address, reading.tag_pattern)
        self.store.keep(source.id, untrusted=reading.guard is not None)
        return source, self._save(source, reading)

    def drop(self, project: str, leaving: Sequence[SourceRow]) -> None:
        """Stop following these, and forget the notes that only they brought. Call it inside a transaction."""
        brought = self._locations(leaving)
        for source in leaving:
            self.store.delete(source.id)
        self.kb.own.forget(project, brought - self._locations(self.store.rows(project)))
        self.kb.own.projects.set_public(project, public=self.store.are_all_public(project))

    def sync_titles(self, source_id: int) -> None:
        if not (loaded := self.store.load(source_id)):
            return
        source, memory = loaded
        place, state = stored_address(source, self.forges), SyncState.load(memory)
        if not isinstance(place, Repository):
            return
        # In a project with two repositories, nothing says whose #12 an entry means.
        rows = [row for row in self.store.rows(source.project) if row.kind == Repository.kind]
        if all(f"{row.current_address}/".lower().startswith(f"{place.home}/".lower()) for row in rows):
            with suppress(NotFoundError):  # the project was removed meanwhile
                fetch_titles(self.kb, source.project, place, self._start(place, state))
        if state != SyncState.load(memory):  # and not their JSON, in which a set has no one order
            with self.kb.database.write():
                if self.store.is_current(source):
                    self.store.save(source.id, source.current_address, state.dump())

    def _locations(self, sources: Sequence[SourceRow]) -> set[str]:
        return {each for source in sources for each in SyncState.load(self.store.memory(source.id)).digests}

    def _start(
        self, place: SourceAddress, state: SyncState, pattern: str = "", untrusted: bool = False
    ) -> Reading:
        def progress(step: str) -> None:
            self.progress(f"{place.address}: {step}")

        return Reading(
            place, state, self.http, self.clock(), progress, pattern, self.guard if untrusted else None
        )

    def _read(self, reading: Reading) -> None:
        state = reading.state
        if state.revision != parsing.REVISION:
            state.expire(parsing.REVISION)
        self.progress(reading.address)
        READERS[type(reading.place)](reading.place, reading)
        if not state.digests and not reading.errors:
            reading.errors += state.all_warnings  # they say why nothing was found

    def _save(self, source: SourceRow, reading: Reading) -> SyncReport:
        kb, state, project = self.kb, reading.state, source.project
        if reading.private or reading.has_documents:
            kb.add_project(project, aliases=reading.aliases, url=reading.url, private=reading.private)
        outcomes = self._store_documents(project, reading)
        self.store.save(source.id, reading.address, state.dump())
        kb.own.projects.set_public(project, public=self.store.are_all_public(project))
        self.store.record_sync(source.id, self.clock(), reading.error, reading.is_rate_limited)
        drop_answered_warning(kb, project, state)
        outcome, found = _total(outcomes, reading.new_warnings), tuple(state.found)
        return SyncReport(project, reading.address, outcome, reading.error, found, len(state.is_dated))

    def _store_documents(self, project: str, reading: Reading) -> list[Outcome]:
        kb = self.kb
        # Withdrawing comes first, so that a release which is made again under another tag keeps its id.
        outcomes = [kb.own.withdraw(project, reading.withdrawn)] if reading.withdrawn else []
        # News goes before history: a release that is in both batches has just come out.
        for batch, is_history in ((reading.news, False), (reading.history, True)):
            if batch:
                outcomes.append(kb.store(project, [*batch.values()], history=is_history))
        if reading.forgotten:
            outcomes.append(kb.own.forget(project, reading.forgotten))
            reading.state.keep_only({identity_of(release.version) for release in kb.releases(project)})
        return outcomes

    def _failed(self, source: SourceRow, error: str, *, is_rate_limited: bool = False) -> SyncReport:
        self.store.record_sync(source.id, self.clock(), error, is_rate_limited)
        return SyncReport(source.project, source.current_address, error=error)


def drop_answered_warning(kb: KnowledgeBase, project: str, state: SyncState) -> None:
    """That a repository has only tags is no matter once another source has given the project its notes."""
    with suppress(NotFoundError):  # it has just been removed
        if TAGS_ALONE_SUBJECT in state.warnings and kb.coverage(project)[0]:
            state.warn(TAGS_ALONE_SUBJECT)


def _total(outcomes: Sequence[Outcome], warnings: Sequence[str]) -> Outcome:
    counts = {
        name: sum(getattr(outcome, name) for outcome in outcomes)
        for name in ("added", "updated", "unchanged", "removed", "entries")
    }
    return Outcome(
        **counts, warnings=(*warnings, *(text for outcome in outcomes for text in outcome.warnings))
    )
