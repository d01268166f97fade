"""Keeps each project's git history up to date, from its checkout or from a cached clone of its repository."""

import ipaddress
import logging
import os
import threading
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from knowledge import versions
from knowledge.code.reader import CodeReader
from knowledge.core import KnowledgeBase
from knowledge.dependencies.package_versions import public
from knowledge.errors import NotFoundError, SourceError, Stopped, StorageError
from knowledge.history.clone import Clone, Remote
from knowledge.history.git_command import MAX_SECONDS, CommandError, Git, LimitError, retry_time
from knowledge.history.importer import Importer
from knowledge.history.records import HistoryRow, Tag
from knowledge.history.repository import GitRepository, Tips
from knowledge.history.storage import ProjectTables, clones_of
from knowledge.sources.addresses import Local, Repository, stored_address
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.hosts import Forge, origin
from knowledge.sources.forge.source import recheck_visibility
from knowledge.sources.state import SyncState, TagState
from knowledge.sources.sync import Progress, SyncRun
from knowledge.sources.tag_notes import store_tag_notes
from knowledge.sources.tag_picker import TagPicker, packages_of
from knowledge.store.sources import SourceRow, SourceStore
from knowledge.text.english import counted

log = logging.getLogger(__name__)

_CHECK_SECONDS = 3600  # at the least, even while its source fails to sync
_SHALLOW = "This is a shallow clone, which lacks most of it. Run `git fetch --unshallow`."
_TOKEN_USERS = {"github": "x-access-token", "gitlab": "oauth2"}


class Histories:
    """A project's history comes from the first of its sources that is a repository or a checkout."""

    def __init__(
        self,
        kb: KnowledgeBase,
        sources: SourceStore,
        clock: Callable[[], float],
        is_active: Callable[[SourceRow], bool],
        start: Callable[[Progress | None, threading.Event | None], AbstractContextManager[SyncRun]],
    ) -> None:
        self._kb, self._sources = kb, sources
        self._clock, self._is_active, self._start = clock, is_active, start
        self._declared_off: set[int] = set()

    def turn(self, project: str, *, on: bool) -> None:
        """Turning it off deletes what has been read."""
        name = self._kb.find_project(project).name
        self._tables(name).save(is_off=not on)
        if not on:
            self._remove(name)

    def declare_off(self, project: str) -> None:
        """Keep it off for as long as this object lives, since relbot.yaml says so."""
        self._declared_off.add(self._tables(self._kb.find_project(project).name).id)

    def read(
        self,
        project: str | None = None,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
        *,
        retry: bool = False,
    ) -> None:
        """Read what is new. A failure is kept for `status`. With `retry`, no earlier one is waited out."""
        for source, row in self._followed(project and self._kb.find_project(project).name):
            if (retry or self._clock() >= row.retry_after) and not (stop and stop.is_set()):
                with self._start(progress, stop) as run:
                    self._read(run, source, row)

    def read_due(self, stop: threading.Event) -> None:
        """Read the histories whose sources have been synced since. It is cheap to call often."""
        for source, row in self._followed():
            if (source.last_success or 0) > row.checked or self._clock() > row.checked + _CHECK_SECONDS:
                self.read(source.project, stop=stop)

    def forget(self, source: SourceRow) -> None:
        """To be called when a source is removed."""
        if self._tables(source.project).history().source_id == source.id:
            self._remove(source.project)

    def status(self, source: SourceRow) -> tuple[str, str | None]:
        """The `history` and `history_error` of its SourceStatus."""
        if source.id not in (each.id for each in self._with_git(source.project)):
            return "", None
        tables = self._tables(source.project)
        row = tables.history()
        if self._is_off(row):
            return "off", None
        if not row.commits:
            return "none" if row.checked else "not read yet", row.error
        summary, unread = counted(row.commits, "commit"), tables.value("code_readings", "error")
        summary += ", not told apart by package" if row.is_monorepo else ""
        summary += "; the code of more tags is read at the next sync" if unread == "" else ""
        code_error = f"Its commits were read, but not all of its code. {unread}" if unread else None
        return summary, row.error or code_error

    def _tables(self, project: str) -> ProjectTables:
        """They are empty if the project has been removed."""
        project_id = self._kb.database.value("select id from projects where name = ?", [project])
        return ProjectTables(self._kb.database, project_id or 0)

    def _with_git(self, project: str | None) -> Collection[SourceRow]:
        firsts: dict[str, SourceRow] = {}
        for source in filter(_has_git, self._sources.rows(project)):
            firsts.setdefault(source.project, source)
        return firsts.values()

    def _followed(self, project: str | None = None) -> list[tuple[SourceRow, HistoryRow]]:
        followed = []
        for source in filter(self._is_active, self._with_git(project)):
            tables = self._tables(source.project)
            row = tables.history()
            if row.source_id and (self._is_off(row) or row.source_id != source.id):
                self._remove(source.project)
                row = tables.history()
            if not self._is_off(row) and source.generation:
                followed.append((source, row))
        return followed

    def _remove(self, project: str) -> None:
        tables = self._tables(project)
        tables.remove()
        tables.delete("code_readings")
        store_tag_notes(self._kb, project, tables)

    def _is_off(self, row: HistoryRow) -> bool:
        return row.is_off or row.project_id in self._declared_off

    def _read(self, run: SyncRun, source: SourceRow, row: HistoryRow) -> None:
        import filelock  # slow to import, and most commands read no history

        tables, clones = ProjectTables(run.kb.database, row.project_id), clones_of(run.kb.database)
        started, error, retry_after = self._clock(), None, 0.0
        try:
            clones.mkdir(mode=0o700, exist_ok=True)
            # A command waits for the server to finish this project. The server comes back to it later.
            with filelock.FileLock(clones / f"{row.project_id}.lock", 0 if run.stop else MAX_SECONDS):
                if loaded := self._sources.load(source.id):
                    _Update(run, tables, source, SyncState.load(loaded[1])).perform()
        except (filelock.Timeout, Stopped, NotFoundError):
            return
        except StorageError:
            raise
        except SourceError as failure:
            error, retry_after = str(failure), retry_time(failure, started)
        except OSError as failure:
            error = f"Cannot use {failure.filename or clones}: {failure.strerror}."
        except Exception as failure:
            log.exception("Reading the history of %s failed", source.current_address)
            error = f"relbot has a fault ({type(failure).__name__}). See its log."
            retry_after = retry_time(failure, started)
        if error and error != row.error and run.stop:
            log.warning("Could not read the history of %s: %s", source.project, error)
        tables.save(checked=started, error=error, retry_after=retry_after)


class _Update:
    """One reading of one project's commits, the notes in its tags, and its code."""

    def __init__(self, run: SyncRun, tables: ProjectTables, source: SourceRow, state: SyncState) -> None:
        self._run, self._tables, self._source, self._state = run, tables, source, state
        self._place = place = stored_address(source, run.forges)
        url, name = run.kb.find_project(source.project).url, state.repository or Path(place.address).name
        package, self._folder = None, ""
        if isinstance(place, Repository):
            url, name, package = place.home, place.short_name, place.package
            self._folder = "".join(place.path.rpartition(package)[:2]) if package else ""
        self._names = {each.rpartition("/")[2].lower() for each in (url or place.address, source.project)}
        self._picker = TagPicker(TagState(state.tags.package), name, source.tag_pattern, package)
        self._web_url, self._code = url, CodeReader(tables, self._folder, run.clock)

    def perform(self) -> None:
        self._tables.save(source_id=self._source.id, web_url=self._web_url)
        self._progress("the git history")
        if not isinstance(self._place, Repository):
            checkout = GitRepository(Git(Path(self._place.address), self._run.stop))
            if checkout.is_shallow():
                raise SourceError(_SHALLOW)
            self._read(checkout)
        elif self._state.clone_url:
            self._read_clone(self._place, self._state.clone_url)

    def _read_clone(self, place: Repository, url: str) -> None:
        run, tables, project = self._run, self._tables, self._source.project
        if self._state.token_refusal:  # the API has found that the forge shuts it out
            place = replace(place, forge=replace(place.forge, token=None))
        remote = remote_for(place.forge, url, self._state.default_branch)
        folder = clones_of(tables.database) / f"{tables.id}-{sha256(url.encode()).hexdigest()[:12]}.git"
        tables.delete_clones(but=folder)
        clone = Clone(folder, remote, run.stop)
        if self._importer(clone.remote_tips()).is_current and not self._unread_code():
            store_tag_notes(run.kb, project, tables)  # a changelog may have come or gone
            return
        try:
            clone.fetch()
            if place.forge.token:
                recheck_visibility(run.kb, project, Api(run.http, place))
            self._read(clone)
        except (CommandError, LimitError) as failure:
            # After two failures running, the clone itself may be at fault.
            if tables.history().error or isinstance(failure, LimitError):
                clone.discard()
            raise

    def _read(self, repository: GitRepository) -> None:
        self._importer(repository.tips()).read(repository, self._progress)
        store_tag_notes(self._run.kb, self._source.project, self._tables)
        if due := self._unread_code():
            self._code.read(repository, due, self._progress)

    def _importer(self, tips: Tips) -> Importer:
        self._picker.settle(tips.tags)
        own = self._picker.versions_of(tips.tags)
        self._tables.save(is_monorepo=bool(self._folder) or _are_one_packages(own, tips.tags))
        return Importer(self._tables, tips, own, self._names)

    def _unread_code(self) -> list[Tag]:
        # Without its folder, there is no telling which of a monorepo's files are the package's.
        if self._tables.history().is_monorepo and not self._folder:
            return []
        pins = self._run.kb.dependencies().pins(self._source.project)
        return self._code.due([public(pin.version) for pin in pins])

    def _progress(self, step: str) -> None:
        self._run.progress(f"{self._source.current_address}: {step}")


def remote_for(forge: Forge, clone_url: str, branch: str = "") -> Remote:
    """The clone address is the API's word, so it is used only if it is on the forge's own host."""
    scheme, host, port = origin(forge.api_url)
    homes = {(scheme, host, port)}
    if not _is_loopback(host):  # a local stand-in's web address is that of the real service
        homes.add((scheme, host.removeprefix("api."), port))
        homes.update([origin(forge.web_url)] if forge.web_url else [])
    try:
        is_plain = clone_url.isascii() and clone_url.isprintable() and set(clone_url).isdisjoint(" @?#\\")
        there = origin(clone_url) if is_plain and urlsplit(clone_url).path else None
    except ValueError:
        there = None
    if not there or there[:2] not in {home[:2] for home in homes}:
        raise SourceError(f"Its clone address is not on {forge.title}'s own host, so it is not used.")
    return Remote(clone_url, branch, _TOKEN_USERS[forge.kind], forge.token if there in homes else None)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _has_git(source: SourceRow) -> bool:
    is_checkout = source.kind == Local.kind and os.path.exists(f"{source.current_address}/.git")  # noqa: PTH110 (it never raises)
    return is_checkout or source.kind == Repository.kind


def _are_one_packages(own: Collection[str], tags: Collection[str]) -> bool:
    """Whether the project's tags all name a package, and stand beside another's."""
    if not (own and all(packages_of(tag)[0] for tag in own)):
        return False
    mine = {packages_of(tag)[0] for tag in own}
    return not mine.issuperset(packages_of(tag)[0] for tag in tags if versions.from_tag(tag))
