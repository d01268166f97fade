"""Reads a repository on a forge: its releases, its changelog and, where those fall short, its tags."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.core import KnowledgeBase
from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository, is_local, repository_in
from knowledge.sources.fetch import FetchResult
from knowledge.sources.file_names import words
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.files import ForgeFilesState, read_files, read_files_at_tags, read_named_file
from knowledge.sources.forge.github import GitHub
from knowledge.sources.forge.gitlab import GitLab
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.forge.releases import PAGE_SIZES, ReleaseReader, ReleasesState
from knowledge.sources.forge.tags import TagListingState, list_tags, look_up_dates
from knowledge.sources.note_files import report_files
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.tag_picker import TagPicker, TagState
from knowledge.sources.tagged_notes import reopen_tags
from knowledge.sources.tags import add_tags, release_tags_of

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
    default_branch: str = ""
    token_refusal: str = ""  # why it is read without the token, until the next full sync
    releases: ReleasesState = field(default_factory=ReleasesState)
    files: ForgeFilesState = field(default_factory=ForgeFilesState)
    tag_listing: TagListingState = field(default_factory=TagListingState)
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
        owner, _, short = place.name.rpartition("/")
        owner = owner.rpartition("/")[2]
        if short.lower() in words("main_repositories"):
            names = [owner, f"{owner}-{short}"]
        elif (
            short.lower() in words("vague_repositories") + words("languages")
            and owner.lower() != short.lower()
        ):
            names = [f"{owner}-{short}"]
        else:
            names = [short]
        if not place.package:
            return [*names, place.name]
        is_vague = place.package.lower() in words("main_repositories") + words("languages")
        return [f"{names[0]}-{place.package}"] if is_vague else [place.package, f"{short}/{place.package}"]

    def read(self, place: Repository, state: RepositoryState, result: FetchResult) -> None:
        request = result.request
        api = open_api(request.http, place)
        is_fresh_start = request.full or request.reparse or not state.last_full_sync
        is_full = is_fresh_start or not 0 <= request.now - state.last_full_sync < FULL_SYNC_SECONDS
        is_known = state.clone_url is not None and result.state.is_public is not None
        is_described = is_full or request.public_only or not is_known
        if state.token_refusal and place.forge.token and not is_full:
            api.drop_token(state.token_refusal)
        if is_fresh_start and place.path:
            _find_branch(api)
        if is_described:
            _describe(result, api, state, public_only=request.public_only)
        if is_full:
            result.state.base, state.last_full_sync = result.state.base or result.address, request.now
            _expire(result, state)
        _read_parts(result, api, state)
        # With a token, a repository that has turned private reads just as it did, so the forge is asked.
        may_be_private = api.forge.token and result.has_documents and not result.private
        if may_be_private or (api.may_have_moved and not is_described):
            _describe(result, api, state, public_only=request.public_only)
        state.token_refusal = api.token_refusal
        remark = f"{api.token_refusal} Meanwhile it is read without the token, under a lower rate limit."
        result.state.warn("token", *([remark] if api.token_refusal else []))
        result.state.found = _found(result, state, api.repository)


def open_api(http: "Http", repository: Repository) -> Api:
    return (GitHub if repository.forge.kind == "github" else GitLab)(http, repository)


def recheck_visibility(kb: KnowledgeBase, project: str, api: Api) -> None:
    """To be called between fetching something with a token and storing it. A SourceError forbids storing."""
    if not kb.find_project(project).private and api.is_private():
        kb.add_project(project, private=True)


def _expire(result: FetchResult, state: RepositoryState) -> None:
    """Have this sync look at what an unchanged first page says nothing about."""
    request = result.request
    state.releases.cache_headers = state.tag_listing.cache_headers = None
    state.releases.is_too_slow, state.files.is_due = False, True
    if request.full:
        state.releases.page_size = PAGE_SIZES[0]
    if request.full or request.reparse:
        state.files.cache_headers = {}
    if request.reparse:
        state.files.expire()
        reopen_tags(result, state.files)
        result.state.warn("changelog")
        result.state.warn("releases")


def _read_parts(result: FetchResult, api: Api, state: RepositoryState) -> None:
    """While nothing changes this makes three requests at most: for the releases, the tags and the tree."""
    repository, common, files = api.repository, result.state, state.files
    name = repository.name.rpartition("/")[2]
    picker = TagPicker(state.tags, name, result.request.tag_pattern, repository.package)
    releases = ReleaseReader(result, api, state.releases)
    if not state.releases.is_too_slow:
        with result.isolated():
            releases.fetch()
    if releases.has_lost_some:
        state.tag_listing.cache_headers = None
    if not result.errors and (releases.has_changed or api.has_headroom() or _needs_tags(state)):
        with result.isolated():
            list_tags(result, api, state.tags, state.tag_listing)
    files.is_due |= releases.has_changed or bool(state.tags.new)
    picker.settle({*releases.labels, *state.tags.dates})
    releases.add(picker)

    with result.isolated():
        if repository.is_file:
            read_named_file(result, api, files)
        elif (files.is_due or files.is_watched) and "tags" in common.parts_seen:
            if state.tags.new:  # a file that was passed over may be the new tag's notes
                files.cache_headers = {}
                files.reconsider()
            read_files(result, api, files, picker, picker.releases(releases.labels).values())
    # While notes are failing to arrive, tags would seem to be all there is.
    if not result.errors and not repository.is_file and not files.is_due:
        with result.isolated():
            read_files_at_tags(result, api, files, picker)
    if not result.errors:
        with result.isolated():
            look_up_dates(result, api, state.tags, release_tags_of(picker, common.described))
        add_tags(result, picker, api.tag_url)
        releases.withdraw_lost(state.tags.dates, are_all_tags=state.tag_listing.is_whole)
    in_view = releases.labels + (list(state.tags.dates) if picker.pattern or not common.described else [])
    common.warn("tags", *filter(None, [picker.advice(in_view)]))


def _needs_tags(state: RepositoryState) -> bool:
    """Whether a release could go unnoticed without them. Otherwise they wait while the rate limit is low."""
    has_pages = bool(state.releases.digests) and not state.releases.is_too_slow
    return not has_pages or state.tags.releases_from_tags or state.tag_listing.cache_headers is None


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


def _describe(result: FetchResult, api: Api, state: RepositoryState, *, public_only: bool = False) -> None:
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
    result.state.is_public = forge.is_open_to_all and not result.private
    result.address, result.url = api.repository.address, api.repository.home
    state.clone_url, state.default_branch = api.clone_url, api.default_branch


def _found(result: FetchResult, state: RepositoryState, repository: Repository) -> list[str]:
    has_pages = bool(result.held_under(f"{result.state.base}#release/"))
    found = [f"{repository.forge.title} releases"] if has_pages else []
    if repository.is_file:
        found += [repository.path] if "changelog" in result.state.parts_seen else []
    else:
        found += report_files(result, state.files, has_other_notes=has_pages)
    return found + (["tags"] if state.tags.releases_from_tags else [])
