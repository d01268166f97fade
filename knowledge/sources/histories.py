"""Keeps each project's git history up to date, from its checkout or from a cached clone of its repository."""

import hashlib
import ipaddress
import logging
import os
import threading
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from knowledge import versions
from knowledge.code.objects import GitObjects
from knowledge.code.reader import CodeReader
from knowledge.code.storage import CodeTag, forget_code
from knowledge.core import KnowledgeBase
from knowledge.dependencies.package_versions import public
from knowledge.errors import NotFoundError, SourceError, StorageError
from knowledge.history.clone import Clone, Remote
from knowledge.history.git_command import MAX_SECONDS, CommandError, Git, LimitError, StoppedError
from knowledge.history.importer import Importer, Wanted
from knowledge.history.records import HistoryRow
from knowledge.history.repository import GitRepository, Tips
from knowledge.history.storage import HistoryStore
from knowledge.sources.addresses import Local, Repository, SourceAddress
from knowledge.sources.forge.hosts import Forge, origin
from knowledge.sources.forge.source import RepositoryState, open_api, recheck_visibility
from knowledge.sources.kinds import KINDS
from knowledge.sources.release_tags import release_tags
from knowledge.sources.responses import Stopped
from knowledge.sources.state import load_own_state
from knowledge.sources.tag_notes import store_tag_notes
from knowledge.sources.tag_picker import packages_of
from knowledge.store.sources import SourceRow, SourceStore
from knowledge.text.english import counted

if TYPE_CHECKING:
    from knowledge.sources.http import Http

log = logging.getLogger(__name__)

RETRY_SECONDS = 86_400  # after a limit was reached
_CHECK_SECONDS = 3600  # at the least, even while its source fails to sync
_TOKEN_USERS = {"github": "x-access-token", "gitlab": "oauth2"}


@dataclass(frozen=True, slots=True)
class HistoryStatus:
    summary: str = ""  # "1,204 commits", "off" or "not read yet"; empty for a source that has no history
    error: str | None = None


class Histories:
    """A project's history comes from the first of its sources that is a repository or a checkout."""

    def __init__(
        self,
        kb: KnowledgeBase,
        sources: SourceStore,
        forges: Collection[Forge],
        clock: Callable[[], float],
        is_active: Callable[[SourceRow], bool],
        connect: Callable[[threading.Event | None], "Http"],
    ) -> None:
        self._kb, self._store, self._sources = kb, HistoryStore(kb.database), sources
        self._forges, self._clock, self._is_active = tuple(forges), clock, is_active
        self._connect = connect
        self._declared_off: set[int] = set()

    def turn(self, project: str, *, on: bool) -> None:
        """Turning it off deletes what has been read."""
        project_id = self._store.project_id(self._kb.find_project(project).name)
        self._store.update(project_id, is_off=not on)
        if not on:
            self._remove(self._kb.find_project(project).name)

    def declare_off(self, project: str) -> None:
        """Keep it off for as long as this object lives, since relbot.yaml says so."""
        self._declared_off.add(self._store.project_id(self._kb.find_project(project).name))

    def read(
        self,
        project: str | None = None,
        progress: Callable[[str], None] | None = None,
        stop: threading.Event | None = None,
        *,
        retry: bool = False,
    ) -> None:
        """Read what is new. A failure is kept for `status`. With `retry`, no earlier one is waited out."""
        for source, row in self._followed(project and self._kb.find_project(project).name):
            if (retry or self._clock() >= row.retry_after) and not (stop and stop.is_set()):
                self._read(source, row, progress or (lambda _: None), stop)

    def read_due(self, stop: threading.Event) -> None:
        """Read the histories whose sources have been synced since. It is cheap to call often."""
        for source, row in self._followed():
            if (source.last_success or 0) > row.checked or self._clock() > row.checked + _CHECK_SECONDS:
                self.read(source.project, stop=stop)

    def forget(self, source: SourceRow) -> None:
        """To be called when a source is removed."""
        project_id = self._store.project_id(source.project)
        if self._store.row(project_id).source_id == source.id:
            self._remove(source.project)

    def status(self, source: SourceRow) -> HistoryStatus:
        if source.id != next(
            (each.id for each in self._sources.rows(source.project) if _has_git(each)), None
        ):
            return HistoryStatus()
        row = self._store.row(self._store.project_id(source.project))
        if self._is_off(row):
            return HistoryStatus("off")
        if row.commits:
            shared = ", not told apart by package" if row.is_monorepo else ""
            unread = CodeReader(self._kb.database, row.project_id).error
            shared += "; the code of more tags is read at the next sync" * (unread == "")
            error = (
                row.error or (unread and f"Its commits were read, but not all of its code. {unread}") or None
            )
            return HistoryStatus(f"{counted(row.commits, 'commit')}{shared}", error)
        return HistoryStatus("none" if row.checked else "not read yet", row.error)

    def _followed(self, project: str | None = None) -> list[tuple[SourceRow, HistoryRow]]:
        firsts = {
            source.project: source for source in reversed(self._sources.rows(project)) if _has_git(source)
        }
        followed = []
        for source in filter(self._is_active, reversed(firsts.values())):
            row = self._store.row(self._store.project_id(source.project))
            if row.source_id and (self._is_off(row) or row.source_id != source.id):
                self._remove(source.project)
                row = self._store.row(row.project_id)
            if not self._is_off(row) and source.generation:
                followed.append((source, row))
        return followed

    def _remove(self, project: str) -> None:
        forget_code(self._kb.database, project_id := self._store.project_id(project))
        self._store.remove(project_id)
        store_tag_notes(self._kb, project)

    def _is_off(self, row: HistoryRow) -> bool:
        return row.is_off or row.project_id in self._declared_off

    def _read(
        self,
        source: SourceRow,
        row: HistoryRow,
        progress: Callable[[str], None],
        stop: threading.Event | None,
    ) -> None:
        import filelock  # slow to import, and most commands read no history

        started, error, retry_after = self._clock(), None, 0.0
        try:
            self._store.clones.mkdir(mode=0o700, exist_ok=True)
            # A command waits for the server to finish this project. The server comes back to it later.
            with filelock.FileLock(self._store.clones / f"{row.project_id}.lock", 0 if stop else MAX_SECONDS):
                self._update(source, row, lambda step: progress(f"{source.current_address}: {step}"), stop)
        except (filelock.Timeout, Stopped, StoppedError, NotFoundError):
            return
        except StorageError:
            raise
        except SourceError as failure:
            error, retry_after = str(failure), started + RETRY_SECONDS * isinstance(failure, LimitError)
        except OSError as failure:
            error = f"Cannot use {failure.filename or self._store.clones}: {failure.strerror}."
        except Exception as failure:
            log.exception("Reading the history of %s failed", source.current_address)
            error, retry_after = (
                f"relbot has a fault ({type(failure).__name__}). See its log.",
                started + RETRY_SECONDS,
            )
        if error and error != row.error and stop:
            log.warning("Could not read the history of %s: %s", source.project, error)
        self._store.update(row.project_id, checked=started, error=error, retry_after=retry_after)

    def _update(
        self,
        source: SourceRow,
        row: HistoryRow,
        progress: Callable[[str], None],
        stop: threading.Event | None,
    ) -> None:
        if not (loaded := self._sources.load(source.id)):
            return
        kind = KINDS[source.kind]
        place, state = (
            kind.restore(source.current_address, self._forges),
            load_own_state(loaded[1], kind.state_type),
        )
        web_url = place.home if isinstance(place, Repository) else self._kb.find_project(source.project).url
        self._store.update(row.project_id, source_id=source.id, web_url=web_url)
        names = {
            name.rpartition("/")[2].lower() for name in (web_url or source.current_address, source.project)
        }
        importer = Importer(self._store, row.project_id, names, progress)

        def wanted(tips: Tips) -> Wanted:
            own = release_tags(source, place, state, tips.tags)
            return Wanted.of(tips, own, _is_monorepo(place, own, tips.tags))

        package = place.package if isinstance(place, Repository) else None
        folder = (
            "".join(place.path.rpartition(package)[:2]) if package and isinstance(place, Repository) else ""
        )
        code = CodeReader(self._kb.database, row.project_id, folder, self._clock)

        def unread_code() -> list[CodeTag]:
            pinned = [public(pin.version) for pin in self._kb.dependencies().pins(source.project)]
            # Without its folder, there is no telling which of a monorepo's files are the package's.
            return [] if self._store.row(row.project_id).is_monorepo and not folder else code.due(pinned)

        def read(repository: GitRepository, objects: GitObjects) -> None:
            importer.read(repository, wanted(repository.tips()))
            store_tag_notes(self._kb, source.project)
            if due := unread_code():
                code.read(objects, due, progress)

        progress("the git history")
        if not isinstance(place, Repository):
            checkout = GitRepository(git := Git(Path(place.address), stop))
            checkout.refuse_shallow()
            read(checkout, GitObjects(git))
        elif state.clone_url:
            if state.token_refusal:  # the API has found that the forge shuts it out
                place = replace(place, forge=replace(place.forge, token=None))
            clone = self._clone(row.project_id, place, state, stop)
            if not importer.is_current(wanted(clone.remote_tips())) or unread_code():
                try:
                    repository = clone.fetch()
                    if place.forge.token:
                        with closing(self._connect(stop)) as http:
                            recheck_visibility(self._kb, source.project, open_api(http, place))
                    read(repository, GitObjects(clone.local, clone.fetch_objects))
                except (CommandError, LimitError) as failure:
                    # After two failures running, the clone itself may be at fault.
                    if row.error or isinstance(failure, LimitError):
                        clone.discard()
                    raise
            else:  # a changelog may have come or gone
                store_tag_notes(self._kb, source.project)

    def _clone(
        self, project_id: int, place: Repository, state: RepositoryState, stop: threading.Event | None
    ) -> Clone:
        remote = remote_for(place.forge, str(state.clone_url), state.default_branch)
        folder = (
            self._store.clones / f"{project_id}-{hashlib.sha256(remote.url.encode()).hexdigest()[:12]}.git"
        )
        self._store.delete_clones(project_id, but=folder)
        return Clone(folder, remote, stop)


def remote_for(forge: Forge, clone_url: str, branch: str = "") -> Remote:
    """The clone address is the API's word, so it is used only if it is on the forge's own host."""
    scheme, host, port = origin(forge.api_url)
    homes = {(scheme, host, port)}
    if not _is_loopback(host):  # a local stand-in's web address is that of the real service
        homes.add((scheme, host.removeprefix("api."), port))
        homes.update([origin(forge.web_url)] if forge.web_url else [])
    try:
        is_plain = (
            clone_url.isascii() and clone_url.isprintable() and not any(c in clone_url for c in " @?#\\")
        )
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


def _is_monorepo(place: SourceAddress, own: Collection[str], tags: Collection[str]) -> bool:
    """Whether the package is one of several: it has a folder, or its named tags stand beside others'."""
    if isinstance(place, Repository) and place.package:
        return True
    if not own or not all(packages_of(tag)[0] for tag in own):
        return False
    mine = {packages_of(tag)[0] for tag in own}
    return any(packages_of(tag)[0] not in mine for tag in tags if versions.from_tag(tag))
