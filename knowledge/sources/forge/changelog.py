"""Finds and reads the changelog file of a repository on a forge."""

import itertools

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.sources.discovery import Listing, find_changelogs
from knowledge.sources.forge.api import Api
from knowledge.sources.http import HttpStatusError
from knowledge.sources.state import BadAddressError, FetchResult, note

MAX_CANDIDATES = 3  # the first is sometimes only a pointer to the real one


def read_changelog(reading: FetchResult, api: Api) -> None:
    repository, memory = api.repository, reading.memory
    if repository.is_file:
        memory.changelog = repository.path
        if not _read(reading, api, repository.path):
            raise _missing(reading, api)
    elif memory.changelog is None:
        _discover(reading, api)
    elif memory.changelog:
        _poll(reading, api, memory.changelog)


def _poll(reading: FetchResult, api: Api, path: str) -> None:
    try:
        if not _read(reading, api, path):
            _discover(reading, api)
    except InputError as error:
        # Losing the only notes that there were is a failure. Beside a forge's releases it is a remark.
        if "changelog" in reading.memory.begun and not reading.memory.listed:
            del reading.memory.validators["changelog"]
            raise
        reading.warn("changelog", str(error))


def _discover(reading: FetchResult, api: Api) -> None:
    memory = reading.memory
    memory.changelog, unreadable = None, []
    candidates = find_changelogs(lambda folder: _listing(reading, api, folder), api.repository.path)
    for path in itertools.islice(candidates, MAX_CANDIDATES):
        memory.validators.pop("changelog", None)
        try:
            if _read(reading, api, path):
                memory.changelog = path
                return
        except InputError as error:
            unreadable.append((path, str(error), memory.validators["changelog"]))
    # An unreadable file is watched all the same, in case it is mended.
    memory.changelog, warning, memory.validators["changelog"] = unreadable[0] if unreadable else ("", "", {})
    if not warning and "changelog" in memory.begun:
        warning = "Its changelog file has gone. What was read from it is kept."
    reading.warn("changelog", *filter(None, [warning]))


def _listing(reading: FetchResult, api: Api, folder: str) -> Listing:
    try:
        return api.folder(folder)
    except HttpStatusError as refusal:
        if not refusal.is_missing:
            raise
        if api.repository.ref:
            raise _missing(reading, api) from None
        return {}  # an empty repository


def _read(reading: FetchResult, api: Api, path: str) -> bool:
    """False if there is no such file."""
    memory, repository = reading.memory, api.repository
    reading.progress(path)
    try:
        response = api.file(path, memory.validators.get("changelog", {}))
    except HttpStatusError as refusal:
        if refusal.is_missing:
            return False
        raise
    if response.unchanged:
        return True
    # A file named in the address must go on failing until it is understood; one merely found can rest.
    memory.validators["changelog"] = {} if repository.is_file else response.validators
    reading.offer_file(
        "changelog",
        f"{memory.base}#changelog",  # not its path, so that a moved file is the same document
        response.data,
        lambda: parsing.parse(response.data, path, url=repository.link(path), repository=repository.home),
    )
    memory.validators["changelog"] = response.validators
    reading.warn("changelog")
    note(memory.begun, "changelog")
    return True


def _missing(reading: FetchResult, api: Api) -> SourceError:
    repository = api.repository
    failure = SourceError if "changelog" in reading.memory.begun else BadAddressError
    place = f"{repository.ref}/{repository.path}".rstrip("/")
    return failure(f"{repository.name} has no {place}. Check the branch and the path.")
