"""Reads a repository on a forge: its releases, its changelog and, where those fall short, its tags."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository, is_local, repository_in
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.changelog import ChangelogState, read_changelog
from knowledge.sources.forge.config import Forge
from knowledge.sources.forge.github import GitHub
from knowledge.sources.forge.gitlab import GitLab
from knowledge.sources.forge.releases import ReleasesState, read_releases
from knowledge.sources.forge.tags import read_tags
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.state import ListingState, SyncState
from knowledge.sources.tags import TagPicker, TagState

if TYPE_CHECKING:
    from knowledge.sources.http import Http

# A first page's ETag says nothing of later pages, of a new changelog, or of the repository's visibility.
# So this often, a sync looks at all of them.
FULL_SYNC_SECONDS = 6 * 3600
MAX_BRANCH_SLASHES = 3


@dataclass
class TitlesState:
    """How far the titles of cited issues have been fetched."""

    next_page: str | None = None  # of the listing of issues; "" once it has been read to its end
    not_before: float = 0  # after a refusal


@dataclass
class RepositoryState:
    last_full_sync: float = 0
    clone_url: str | None = None  # as the forge gives it; "" if it gives none, None if it was never asked
    releases: ReleasesState = field(default_factory=ReleasesState)
    changelog: ChangelogState = field(default_factory=ChangelogState)
    tag_listing: ListingState = field(default_factory=ListingState)
    tags: TagState = field(default_factory=TagState)
    titles: TitlesState = field(default_factory=TitlesState)


class RepositoryKind:
    name = Repository.kind
    has_tags = True
    state_type = RepositoryState

    def parse(self, typed: str, forges: Sequence[Forge], folder: Path) -> Repository | None:
        return None if is_local(typed, folder) else repository_in(typed, forges)

    def restore(self, stored: str, forges: Sequence[Forge]) -> Repository:
        if repository := repository_in(stored, forges):
            return repository
        raise SourceError("Its forge is no longer configured. List it under `forges` in relbot.yaml.")

    def project_names(self, place: Repository) -> list[str]:
        short = place.name.rpartition("/")[2]
        return [place.package, f"{short}/{place.package}"] if place.package else [short, place.name]

    def read(self, place: Repository, state: RepositoryState, result: FetchResult) -> None:
        request = result.request
        api = open_api(request.http, place)
        is_fresh_start = request.full or request.reparse or not state.last_full_sync
        is_full = is_fresh_start or not 0 <= request.now - state.last_full_sync < FULL_SYNC_SECONDS
        is_described = is_full or request.public_only or state.clone_url is None
        if is_fresh_start and place.path:
            _find_branch(api)
        if is_described:
            _describe(result, api, public_only=request.public_only)
            state.clone_url = api.clone_url
        if is_full:
            result.state.base, state.last_full_sync = result.state.base or result.address, request.now
            state.releases.cache_headers = state.tag_listing.cache_headers = None
        if request.reparse:
            state.changelog.cache_headers = {}
        _read_parts(result, api, state, is_full)
        # With a token, a repository that has turned private reads just as it did, so the forge is asked.
        may_be_private = api.repository.forge.token and result.has_documents
        if not is_described and (may_be_private or api.may_have_moved):
            _describe(result, api)
            state.clone_url = api.clone_url
        result.state.found = _found(result.state, state, api.repository)


def open_api(http: "Http", repository: Repository) -> Api:
    return (GitHub if repository.forge.kind == "github" else GitLab)(http, repository)


def _read_parts(result: FetchResult, api: Api, state: RepositoryState, is_full: bool) -> None:
    repository, changelog = api.repository, state.changelog
    picker = TagPicker(result, state.tags, repository.name.rpartition("/")[2], repository.package)
    with result.isolated():
        read_releases(result, api, picker, state.releases)
    if (is_full or result.has_documents) and (not changelog.path or "changelog" in result.state.warnings):
        changelog.path = None
    with result.isolated():
        read_changelog(result, api, changelog, has_releases=bool(state.releases.digests))
    if not result.errors:  # while notes are failing to arrive, tags would seem to be all there is
        with result.isolated():
            read_tags(result, api, picker, state.tag_listing)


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


def _describe(result: FetchResult, api: Api, *, public_only: bool = False) -> None:
    """Learn a repository's present name and visibility."""
    name, forge = api.repository.name, api.repository.forge
    # Whoever may only follow public repositories must not learn which private ones exist.
    no_public = SourceError(f"There is no public repository {name} on {forge.title}.")
    try:
        result.private = api.is_private()
    except HttpStatusError as refusal:
        if public_only and (refusal.is_missing or refusal.status == 403):
            raise no_public from None
        if not refusal.is_missing:
            raise
        token = forge.token_variable or "a token for its forge"
        remedy = f"check that {token} may read it" if forge.token else f"set {token}"
        raise SourceError(f"{forge.title} has no repository {name}. If it is private, {remedy}.") from None
    if public_only and result.private:
        raise no_public
    result.address, result.url = api.repository.address, api.repository.home


def _found(common: SyncState, state: RepositoryState, repository: Repository) -> list[str]:
    parts = {
        f"{repository.forge.title} releases": any("#release/" in location for location in common.digests),
        state.changelog.path or "": "changelog" in common.parts_seen and "changelog" not in common.warnings,
        "tags": state.tags.releases_from_tags and any("#tag/" in location for location in common.digests),
    }
    return [name for name, is_used in parts.items() if name and is_used]
