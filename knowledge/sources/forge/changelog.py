"""Finds and reads the changelog file of a repository on a forge."""

import itertools
from dataclasses import dataclass, field

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.sources.discovery import Listing, find_changelogs
from knowledge.sources.fetch import BadAddressError, FetchResult
from knowledge.sources.forge.api import Api
from knowledge.sources.responses import HttpStatusError

MAX_CANDIDATES = 3  # the first is sometimes only a pointer to the real one


@dataclass
class ChangelogState:
    path: str | None = None  # "" if there is none, None if it is to be looked for
    cache_headers: dict[str, str] = field(default_factory=dict)


def read_changelog(result: FetchResult, api: Api, state: ChangelogState, *, has_releases: bool) -> None:
    repository = api.repository
    if repository.is_file:
        state.path = repository.path
        if not _read(result, api, state, repository.path):
            raise _missing(result, api)
    elif state.path is None:
        _discover(result, api, state)
    elif state.path:
        _poll(result, api, state, state.path, has_releases)


def _poll(result: FetchResult, api: Api, state: ChangelogState, path: str, has_releases: bool) -> None:
    try:
        if not _read(result, api, state, path):
            _discover(result, api, state)
    except InputError as error:
        # Losing the only notes that there were is a failure. Beside a forge's releases it is a remark.
        if "changelog" in result.state.parts_seen and not has_releases:
            state.cache_headers = {}
            raise
        result.state.warn("changelog", str(error))


def _discover(result: FetchResult, api: Api, state: ChangelogState) -> None:
    state.path, unreadable = None, []
    candidates = find_changelogs(lambda folder: _listing(result, api, folder), api.repository.path)
    for path in itertools.islice(candidates, MAX_CANDIDATES):
        state.cache_headers = {}
        try:
            if _read(result, api, state, path):
                state.path = path
                return
        except InputError as error:
            unreadable.append((path, str(error), state.cache_headers))
    # An unreadable file is watched all the same, in case it is mended.
    state.path, warning, state.cache_headers = unreadable[0] if unreadable else ("", "", {})
    if not warning and "changelog" in result.state.parts_seen:
        warning = "Its changelog file has gone. What was read from it is kept."
    result.state.warn("changelog", *filter(None, [warning]))


def _listing(result: FetchResult, api: Api, folder: str) -> Listing:
    try:
        return api.folder(folder)
    except HttpStatusError as refusal:
        if not refusal.is_missing:
            raise
        if api.repository.ref:
            raise _missing(result, api) from None
        return {}  # an empty repository


def _read(result: FetchResult, api: Api, state: ChangelogState, path: str) -> bool:
    """False if there is no such file."""
    repository = api.repository
    result.progress(path)
    try:
        response = api.file(path, state.cache_headers)
    except HttpStatusError as refusal:
        if refusal.is_missing:
            return False
        raise
    if response.unchanged:
        return True
    # If parsing fails, a file named in the address is tried at every sync; any other only once it changes.
    state.cache_headers = {} if repository.is_file else response.cache_headers
    result.add_file(
        "changelog",
        f"{result.state.base}#changelog",  # not its path, so that a moved file is the same document
        response.data,
        lambda: parsing.parse(response.data, path, url=repository.link(path), repository=repository.home),
    )
    state.cache_headers = response.cache_headers
    result.state.warn("changelog")
    result.state.parts_seen.add("changelog")
    return True


def _missing(result: FetchResult, api: Api) -> SourceError:
    repository = api.repository
    failure = SourceError if "changelog" in result.state.parts_seen else BadAddressError
    place = f"{repository.ref}/{repository.path}".rstrip("/")
    return failure(f"{repository.name} has no {place}. Check the branch and the path.")
