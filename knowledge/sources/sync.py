"""One run over some sources: read outside any transaction, then store notes and state together."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from knowledge import parsing
from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError, SourceError, StorageError
from knowledge.sources.addresses import SourceAddress
from knowledge.sources.fetch import FetchRequest, FetchResult
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.forge.issue_titles import fetch_titles
from knowledge.sources.kinds import KINDS
from knowledge.sources.responses import Guard, RateLimitError, Stopped
from knowledge.sources.state import SyncState, dump_states, load_own_state, load_state
from knowledge.sources.stored_source import StoredSource
from knowledge.sources.tags import TAGS_ALONE_SUBJECT
from knowledge.store.sources import SourceRow, SourceStore
from knowledge.types import Outcome
from knowledge.versions import identity_of

if TYPE_CHECKING:
    from knowledge.sources.http import Http

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3  # at a source that other processes keep syncing first
NO_MEMORY = "{}"  # of a source that has never been read

# Slower work that can wait until every source's notes are stored, so that it delays no announcement.
AFTER_SYNC: tuple[Callable[[StoredSource], None], ...] = (fetch_titles,)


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
    http: "Http"
    clock: Callable[[], float]
    progress: Callable[[str], None]
    stop: threading.Event | None = None
    guard: Guard | None = None  # for the untrusted sources

    def sync_all(self, sources: Sequence[SourceRow], *, full: bool) -> list[SyncReport]:
        """Whoever has waited longest goes first, so that a rate limit does not always hit the same ones."""
        reports: dict[int, SyncReport] = {}
        try:
            for source in sorted(sources, key=lambda source: source.turn):
                if report := self.sync(source.id, full=full):
                    reports[source.id] = report
            for source_id, report in reports.items():
                if not report.error:
                    self.after_sync(source_id)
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
                place = KINDS[source.kind].restore(source.current_address, self.forges)
                result, own_state = self.read(
                    place,
                    memory,
                    source.tag_pattern,
                    full=full,
                    public_only=public_only,
                    untrusted=source.untrusted,
                )
                with self.kb.database.write():
                    # Otherwise this could put an older edition over the one that another process stored.
                    if self.store.is_current(source):
                        return self.save(source, result, own_state)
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

    def read(
        self,
        place: SourceAddress,
        memory: str,
        tag_pattern: str,
        *,
        full: bool = False,
        public_only: bool = False,
        untrusted: bool = False,
    ) -> tuple[FetchResult, object]:
        """What has changed since `memory` was saved, and the kind's own state to save with it."""
        kind = KINDS[place.kind]
        state, own_state = load_state(memory), load_own_state(memory, kind.state_type)
        reparse = state.revision != parsing.REVISION
        if reparse:
            state.revision, state.digests = parsing.REVISION, dict.fromkeys(state.digests, "")
        self.progress(place.address)
        request = FetchRequest(
            self.http,
            self.clock(),
            self._progress_of(place),
            tag_pattern,
            full,
            reparse,
            public_only,
            guard=self.guard if untrusted else None,
        )
        result = FetchResult(place.address, state, request)
        kind.read(place, own_state, result)
        if not state.digests and not result.errors:
            result.errors += state.all_warnings  # they say why nothing was found
        return result, own_state

    def save(self, source: SourceRow, result: FetchResult, own_state: object) -> SyncReport:
        """To be called inside a transaction."""
        kb, state = self.kb, result.state
        if result.private or result.has_documents:
            kb.add_project(source.project, aliases=result.aliases, url=result.url, private=result.private)
        outcomes = self._store_documents(source.project, result)
        self.store.save(source.id, result.address, dump_states(state, own_state))
        kb.set_public(source.project, public=self.store.are_all_public(source.project))
        error = result.error
        if error:
            self.store.failed(source.id, error, is_rate_limited=result.is_rate_limited)
        else:
            self.store.succeeded(source.id, self.clock())
        drop_answered_warning(kb, source.project, state)
        outcome = _total(outcomes, result.new_warnings)
        return SyncReport(
            source.project, result.address, outcome, error, tuple(state.found), len(state.is_dated)
        )

    def after_sync(self, source_id: int) -> None:
        if not (loaded := self.store.load(source_id)):
            return
        row, memory = loaded
        kind = KINDS[row.kind]
        place = kind.restore(row.current_address, self.forges)
        source = StoredSource(
            row,
            place,
            load_state(memory),
            load_own_state(memory, kind.state_type),
            self.kb,
            self.store,
            self.http,
            self.clock(),
            self._progress_of(place),
            self.stop,
        )
        try:
            for step in AFTER_SYNC:
                step(source)
        except NotFoundError:
            return  # the project was removed meanwhile
        # The states are compared, and not their JSON, in which a set has no one order.
        if (source.state, source.own_state) != (load_state(memory), load_own_state(memory, kind.state_type)):
            with self.kb.database.write():
                if self.store.is_current(row):
                    self.store.save(row.id, row.current_address, dump_states(source.state, source.own_state))

    def _store_documents(self, project: str, result: FetchResult) -> list[Outcome]:
        kb = self.kb
        # Withdrawing comes first, so that a release which is made again under another tag keeps its id.
        outcomes = [kb.withdraw(project, result.withdrawn)] if result.withdrawn else []
        # News goes before history: a release that is in both batches has just come out.
        for batch, is_history in ((result.news, False), (result.history, True)):
            if batch:
                outcomes.append(kb.store(project, [*batch.values()], history=is_history))
        if result.forgotten:
            outcomes.append(kb.forget(project, result.forgotten))
            result.state.keep_only({identity_of(release.version) for release in kb.releases(project)})
        return outcomes

    def _progress_of(self, place: SourceAddress) -> Callable[[str], None]:
        return lambda step: self.progress(f"{place.address}: {step}")

    def _failed(self, source: SourceRow, error: str, *, is_rate_limited: bool = False) -> SyncReport:
        self.store.failed(source.id, error, is_rate_limited=is_rate_limited)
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
