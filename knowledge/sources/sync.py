"""One run over some sources: read outside any transaction, then store notes and memory together."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from knowledge import parsing
from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError, StorageError
from knowledge.sources.addresses import Local, Page, Repository, SourceAddress, parse_address
from knowledge.sources.forge.config import Forge
from knowledge.sources.forge.issue_titles import TitleFetcher
from knowledge.sources.forge.source import SURVEY_SECONDS, open_api, read_repository
from knowledge.sources.http import Http, Stopped
from knowledge.sources.local import read_local
from knowledge.sources.page import read_page
from knowledge.sources.reports import SyncReport
from knowledge.sources.state import FetchResult, SyncState
from knowledge.store.sources import SourceRow, SourceStore
from knowledge.types import Outcome

log = logging.getLogger(__name__)

MAX_OVERTAKEN = 3


@dataclass
class SyncRun:
    kb: KnowledgeBase
    store: SourceStore
    forges: Sequence[Forge]
    http: Http
    clock: Callable[[], float]
    progress: Callable[[str], None]

    def sync_all(self, sources: Sequence[SourceRow], *, full: bool) -> list[SyncReport]:
        """Releases come first for all of them; titles take what is left of the rate limit."""
        reports: dict[int, SyncReport] = {}
        try:
            for source in sources:
                if report := self.sync(source.id, full=full):
                    reports[source.id] = report
            for source_id, report in reports.items():
                if not report.error:
                    self.fetch_titles(source_id)
        except Stopped:
            log.info("The sync was stopped after %d of %d sources", len(reports), len(sources))
        return list(reports.values())

    def sync(self, source_id: int, *, full: bool = False, public_only: bool = False) -> SyncReport | None:
        """None if the source has been removed, or other processes keep syncing it first."""
        for _ in range(MAX_OVERTAKEN):
            if not (loaded := self.store.load(source_id)):
                break
            source, memory = loaded[0], SyncState.load(loaded[1])
            if full:
                memory.surveyed = 0
            try:
                reading = self.read(self._place(source), memory, source.tag_pattern, public_only=public_only)
                with self.kb.database.write():
                    # Otherwise this could put an older edition over the one that another process stored.
                    if self.store.is_current(source):
                        return self.save(source, reading)
            except (SourceError, InputError) as error:
                if public_only:
                    raise
                return self._failed(source, str(error))
            except (StorageError, Stopped):
                raise
            except Exception as error:
                log.exception("Reading %s failed", source.current_address)
                return self._failed(source, f"relbot has a fault ({type(error).__name__}). See its log.")
        return None

    def read(
        self, place: SourceAddress, memory: SyncState, tag_pattern: str, *, public_only: bool = False
    ) -> FetchResult:
        memory.expire(parsing.REVISION)
        self.progress(place.address)
        reading = FetchResult(
            place.address, memory, tag_pattern, lambda step: self.progress(f"{place.address}: {step}")
        )
        match place:
            case Repository():
                read_repository(reading, open_api(self.http, place), self.clock(), public_only=public_only)
            case Page():
                read_page(reading, self.http)
            case Local():
                read_local(reading)
        if not memory.digests and not reading.errors:
            reading.errors += memory.all_warnings  # they say why nothing was found
        return reading

    def save(self, source: SourceRow, reading: FetchResult) -> SyncReport:
        """To be called inside a transaction."""
        kb, memory = self.kb, reading.memory
        if reading.private or reading.has_documents:
            kb.add_project(source.project, aliases=reading.aliases, url=reading.url, private=reading.private)
        # News goes first: a release that is in both batches has just come out.
        batches = ((reading.news, False), (reading.history, True))
        outcomes = [
            kb.store(source.project, [*batch.values()], history=old) for batch, old in batches if batch
        ]
        self.store.save(source.id, reading.address, memory.dump())
        error = reading.error
        if error:
            self.store.failed(source.id, error)
        else:
            self.store.succeeded(source.id, self.clock())
        warnings = [text for text in memory.all_warnings if outcomes and text not in reading.errors]
        outcome = _total(outcomes, warnings)
        return SyncReport(
            source.project, reading.address, outcome, error, tuple(memory.found), len(memory.is_dated)
        )

    def fetch_titles(self, source_id: int) -> None:
        if not (loaded := self.store.load(source_id)):
            return
        source, memory = loaded[0], SyncState.load(loaded[1])
        place = self._place(source)
        if not isinstance(place, Repository) or place.forge.kind != "github" or not place.forge.token:
            return
        if self.clock() < memory.titles_after or not self._is_only_repository(source.project, place):
            return
        try:
            fetcher = TitleFetcher(self.kb, source.project, open_api(self.http, place), memory)
            fetcher.fetch(lambda step: self.progress(f"{place.address}: {step}"))
            memory.warnings.pop("titles", None)
        except SourceError as error:
            memory.warnings["titles"] = [f"The titles of cited issues were not fetched: {error}"]
            memory.titles_after = self.clock() + SURVEY_SECONDS
        except NotFoundError:
            return  # the project was removed meanwhile
        with self.kb.database.write():
            if memory.dump() != loaded[1] and self.store.is_current(source):
                self.store.save(source.id, source.current_address, memory.dump())

    def _is_only_repository(self, project: str, place: Repository) -> bool:
        """With two, nothing says whose #12 an entry means."""
        addresses = [row.current_address for row in self.store.rows(project) if row.kind == Repository.kind]
        return all(f"{address}/".lower().startswith(f"{place.home}/".lower()) for address in addresses)

    def _place(self, source: SourceRow) -> SourceAddress:
        if source.kind == Local.kind:
            return Local(source.current_address)
        if source.kind == Page.kind:
            return Page(source.current_address)
        place = parse_address(source.current_address, self.forges, Path("/"))
        if not isinstance(place, Repository):
            raise SourceError("Its forge is no longer configured. List it under `forges` in relbot.yaml.")
        return place

    def _failed(self, source: SourceRow, error: str) -> SyncReport:
        self.store.failed(source.id, error)
        return SyncReport(source.project, source.current_address, error=error)


def _total(outcomes: Sequence[Outcome], warnings: Sequence[str]) -> Outcome:
    counts = {
        name: sum(getattr(outcome, name) for outcome in outcomes)
        for name in ("added", "updated", "unchanged", "removed", "entries")
    }
    return Outcome(
        **counts, warnings=(*warnings, *(text for outcome in outcomes for text in outcome.warnings))
    )
