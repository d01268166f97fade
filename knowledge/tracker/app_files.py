"""Where an app's lock files are: on this disk, or in a repository on a forge."""

import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from knowledge.dependencies.lockfiles.formats import format_named
from knowledge.dependencies.lockfiles.project_files import LimitError, LocalFolder
from knowledge.dependencies.lockfiles.reading import read_lock
from knowledge.dependencies.types import Lock
from knowledge.errors import InputError
from knowledge.sources.addresses import Local, Repository, is_local, repository_in, tidy
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.responses import HttpStatusError, TooLargeError, if_found
from knowledge.sources.sync import SyncRun
from knowledge.sources.trees import EntryKind, ListedTree, TreeEntry

AppAddress = Local | Repository

MAX_LISTINGS = 300  # requests for one folder each, where a repository is too large to list whole


def parse_app_address(address: str, forges: Sequence[Forge], folder: Path | None) -> AppAddress:
    """Relative paths start at `folder`. Without one, only a repository on a configured forge will do."""
    typed = tidy(address)
    path = os.path.expanduser(typed.removeprefix("file://"))  # noqa: PTH111 (Path's own raises on an unknown user)
    local = Local(os.path.normpath(folder.absolute() / path)) if folder else None
    # backend/uv.lock is a file, even while it is missing.
    is_lock_file = "://" not in typed and format_named(typed)
    if local and folder and (is_lock_file or is_local(typed, folder)):
        return local
    repository = None if typed.startswith("file://") else repository_in(typed, forges)
    if repository and (local or repository.forge in forges):
        return repository
    if not local:
        raise InputError("From here only a repository can be tracked. Name it as owner/repo.")
    if "://" in typed:
        raise InputError("A lock file is read from a path, or from a repository on GitHub or GitLab.")
    return local


def default_name(place: AppAddress) -> str:
    """That of the folder, or the repository, that holds the files."""
    if isinstance(place, Repository):
        path = PurePosixPath(place.name, place.path)
        folder = path.parent if place.is_file else path
    else:
        folder = PurePosixPath(Path(place.address).as_posix())
        folder = folder if Path(place.address).is_dir() else folder.parent
    return (folder.parent if folder.name == "requirements" else folder).name or "app"


def read_local(place: Local, read_before: Collection[str] = ()) -> Lock:
    if not os.path.exists(place.address):  # noqa: PTH110 (Path.exists raises on a long name)
        raise InputError(f"{place.address}: there is no such file or folder.")
    folder, path = LocalFolder.around(Path(place.address))
    return read_lock(folder, path, is_file=not Path(place.address).is_dir(), read_before=read_before)


def read_app(run: SyncRun, place: AppAddress, read_before: Collection[str] = ()) -> tuple[Lock, bool]:
    """Its packages, and whether they are private."""
    if isinstance(place, Local):
        return read_local(place, read_before), False
    run.progress(place.address)
    api = Api(run.http, place)
    private = api.look_up()
    return read_remote(api, read_before), private


def read_remote(api: Api, read_before: Collection[str] = ()) -> Lock:
    place = api.repository
    return read_lock(_RemoteFolder(api), place.path, is_file=place.is_file, read_before=read_before)


class _RemoteFolder:
    def __init__(self, api: Api) -> None:
        self._api, self._listings = api, 0
        entries: Mapping[str, TreeEntry] = {}
        with suppress(HttpStatusError):  # a forge may not list it whole
            entries = api.every_entry()
        self._tree = ListedTree(entries, lambda path, entry: b"")

    def read(self, path: str) -> bytes | None:
        try:
            with if_found():
                return self._api.file(path, {}).data
        except TooLargeError as error:
            raise LimitError(f"{path}: {error}") from None
        return None

    def listing(self, path: str) -> Mapping[str, bool]:
        entries = self._tree.folder(path) or self._fetch(path)  # git has no empty folders
        return {name: entry.kind is EntryKind.FOLDER for name, entry in entries.items()}

    def _fetch(self, path: str) -> Mapping[str, TreeEntry]:
        self._listings += 1
        if self._listings > MAX_LISTINGS:
            raise LimitError(f"{path} is past the limit of {MAX_LISTINGS} folders for so large a repository.")
        with if_found():
            return self._api.folder(path)
        return {}
