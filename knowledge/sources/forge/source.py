"""Reads a repository on a forge: its releases, its changelog and, where those fall short, its tags."""

from dataclasses import replace

from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.changelog import read_changelog
from knowledge.sources.forge.github import GitHub
from knowledge.sources.forge.gitlab import GitLab
from knowledge.sources.forge.releases import read_releases
from knowledge.sources.forge.tags import read_tags
from knowledge.sources.http import Http, HttpStatusError
from knowledge.sources.state import FetchResult, SyncState
from knowledge.sources.tags import TagPicker

# A first page's ETag says nothing of later pages, of a new changelog, or of the repository's visibility.
SURVEY_SECONDS = 6 * 3600
MAX_BRANCH_SLASHES = 3


def open_api(http: Http, repository: Repository) -> Api:
    return (GitHub if repository.forge.kind == "github" else GitLab)(http, repository)


def read_repository(reading: FetchResult, api: Api, now: float, *, public_only: bool = False) -> None:
    memory = reading.memory
    is_survey = not memory.surveyed or not 0 <= now - memory.surveyed < SURVEY_SECONDS
    is_described = is_survey or public_only
    if not memory.surveyed and api.repository.path:
        _find_branch(api)
    if is_described:
        _describe(reading, api, public_only=public_only)
    if is_survey:
        memory.base, memory.surveyed = memory.base or reading.address, now
        memory.validators.pop("releases", None)
        memory.validators.pop("tags", None)
    _read_parts(reading, api, is_survey)
    # With a token, a repository that has turned private reads just as it did.
    may_be_private = api.repository.forge.token and reading.has_documents
    if not is_described and (may_be_private or api.may_have_moved):
        _describe(reading, api)
    memory.found = _found(memory, api.repository)


def _read_parts(reading: FetchResult, api: Api, is_survey: bool) -> None:
    memory, repository = reading.memory, api.repository
    picker = TagPicker(reading, repository.name.rpartition("/")[2], repository.package)
    with reading.isolated():
        read_releases(reading, api, picker)
    if (is_survey or reading.has_documents) and (not memory.changelog or "changelog" in memory.warnings):
        memory.changelog = None
    with reading.isolated():
        read_changelog(reading, api)
    if not reading.errors:  # while notes are failing to arrive, tags would seem to be all there is
        with reading.isolated():
            read_tags(reading, api, picker)


def _find_branch(api: Api) -> None:
    """In `tree/release/2.x/docs`, only the forge knows where the branch's name ends."""
    given = api.repository
    parts = given.path.split("/")
    for cut in range(min(len(parts) - given.is_file, MAX_BRANCH_SLASHES) + 1):
        api.repository = replace(given, ref="/".join([given.ref, *parts[:cut]]), path="/".join(parts[cut:]))
        try:
            if api.folder(""):
                return
        except HttpStatusError as refusal:
            if not refusal.is_missing:
                raise
    api.repository = given


def _describe(reading: FetchResult, api: Api, *, public_only: bool = False) -> None:
    """Learn a repository's present name and visibility."""
    name, forge = api.repository.name, api.repository.forge
    # Whoever may only follow public repositories must not learn which private ones exist.
    no_public = SourceError(f"There is no public repository {name} on {forge.title}.")
    try:
        reading.private = api.is_private()
    except HttpStatusError as refusal:
        if public_only and (refusal.is_missing or refusal.status == 403):
            raise no_public from None
        if not refusal.is_missing:
            raise
        token = forge.token_variable or "a token for its forge"
        remedy = f"check that {token} may read it" if forge.token else f"set {token}"
        raise SourceError(f"{forge.title} has no repository {name}. If it is private, {remedy}.") from None
    if public_only and reading.private:
        raise no_public
    reading.address, reading.url = api.repository.address, api.repository.home


def _found(memory: SyncState, repository: Repository) -> list[str]:
    parts = {
        f"{repository.forge.title} releases": any("#release/" in location for location in memory.digests),
        memory.changelog or "": "changelog" in memory.begun and "changelog" not in memory.warnings,
        "tags": memory.tags_lead and any("#tag/" in location for location in memory.digests),
    }
    return [name for name, is_used in parts.items() if name and is_used]
