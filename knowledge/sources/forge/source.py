"""Reads a repository on a forge: its releases, its changelog and, where those fall short, its tags."""

from dataclasses import replace

from knowledge.core import KnowledgeBase
from knowledge.sources.addresses import Repository
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.files import read_files, read_files_at_tags, read_named_file
from knowledge.sources.forge.releases import PAGE_SIZES, ReleaseReader
from knowledge.sources.forge.tags import list_tags, look_up_dates
from knowledge.sources.note_files import report_files
from knowledge.sources.readme import is_readme
from knowledge.sources.responses import if_found
from knowledge.sources.state import SyncState
from knowledge.sources.tag_picker import TagPicker
from knowledge.sources.tags import add_tags

# A first page's ETag says nothing of later pages, of a new changelog, or of the repository's visibility.
# So this often, a sync looks at all of them.
FULL_SYNC_SECONDS = 6 * 3600
MAX_BRANCH_SLASHES = 3


def read_repository(place: Repository, reading: Reading) -> None:
    api, state = Api(reading.http, place), reading.state
    is_fresh_start = reading.full or not state.last_full_sync
    is_full = is_fresh_start or not 0 <= reading.now - state.last_full_sync < FULL_SYNC_SECONDS
    is_described = is_full or reading.public_only or state.is_public is None
    if state.token_refusal and place.forge.token and not is_full:
        api.drop_token(state.token_refusal)
    if is_fresh_start and place.path:
        _find_branch(api)
    if is_described:
        _describe(reading, api)
    if is_full:
        state.base, state.last_full_sync = state.base or reading.address, reading.now
        state.releases.cache_headers = state.tag_listing.cache_headers = None
        state.releases.is_too_slow, state.files.is_due = False, True
    if reading.full:
        state.releases.page_size, state.files.cache_headers = PAGE_SIZES[0], {}
    _read_parts(reading, api)
    # With a token, a repository that has turned private reads just as it did, so the forge is asked.
    may_be_private = api.forge.token and reading.has_documents and not reading.private
    if may_be_private or (api.may_have_moved and not is_described):
        _describe(reading, api)
    state.token_refusal = refusal = api.token_refusal
    state.warn(
        "token", refusal and f"{refusal} Meanwhile it is read without the token, under a lower rate limit."
    )
    state.found = _found(reading, api.repository)


def recheck_visibility(kb: KnowledgeBase, project: str, api: Api) -> None:
    """To be called between fetching something with a token and storing it. A SourceError forbids storing."""
    if not kb.find_project(project).private and api.is_private():
        kb.add_project(project, private=True)


def _read_parts(reading: Reading, api: Api) -> None:
    """While nothing changes this makes three requests at most: for the releases, the tags and the tree."""
    repository, state, files = api.repository, reading.state, reading.state.files
    picker = TagPicker(state.tags, repository.short_name, reading.tag_pattern, repository.package)
    releases = ReleaseReader(reading, api)
    if not state.releases.is_too_slow:
        with reading.isolated():
            releases.fetch()
    if releases.has_lost_some:
        state.tag_listing.cache_headers = None
    if not reading.errors and (releases.has_changed or api.has_headroom() or _needs_tags(state)):
        with reading.isolated():
            list_tags(reading, api)
    files.is_due |= releases.has_changed
    picker.settle({*releases.labels, *state.tags.dates})
    releases.add(picker)

    # Most READMEs have no notes, so one alone is not worth a request at each sync.
    is_watched = any(file.is_used or not is_readme(path) for path, file in files.files.items())
    with reading.isolated():
        if repository.is_file:
            read_named_file(reading, api)
        elif (files.is_due or is_watched) and "tags" in state.parts_seen:
            read_files(reading, api, picker, picker.versions_of(releases.labels).values())
    # While notes are failing to arrive, tags would seem to be all there is.
    if not reading.errors and not repository.is_file and not files.is_due:
        with reading.isolated():
            read_files_at_tags(reading, api, picker)
    if not reading.errors:
        with reading.isolated():
            look_up_dates(reading, api, picker.releases(state.described))
        add_tags(reading, picker, api.tag_url)
        releases.withdraw_lost()
    in_view = releases.labels + (list(state.tags.dates) if picker.pattern or not state.described else [])
    state.warn("tags", picker.advice(in_view))


def _needs_tags(state: SyncState) -> bool:
    """Whether a release could go unnoticed without them. Otherwise they wait while the rate limit is low."""
    has_pages = bool(state.releases.digests) and not state.releases.is_too_slow
    return not has_pages or state.tags.releases_from_tags or state.tag_listing.cache_headers is None


def _find_branch(api: Api) -> None:
    """In `tree/release/2.x/docs`, only the forge knows where the branch's name ends."""
    given = api.repository
    parts = given.path.split("/")
    for cut in range(min(len(parts) - given.is_file, MAX_BRANCH_SLASHES) + 1):
        api.repository = replace(given, ref="/".join([given.ref, *parts[:cut]]), path="/".join(parts[cut:]))
        with if_found():
            if api.folder(""):
                return
    api.repository = given


def _describe(reading: Reading, api: Api) -> None:
    """Learn a repository's present name and visibility."""
    reading.private = api.look_up(public_only=reading.public_only)
    reading.address, reading.url = api.repository.address, api.repository.home
    reading.state.is_public = api.forge.is_open_to_all and not reading.private
    reading.state.clone_url, reading.state.default_branch = api.clone_url, api.default_branch


def _found(reading: Reading, repository: Repository) -> list[str]:
    state = reading.state
    has_pages = bool(reading.held_under(f"{state.base}#release/"))
    found = [f"{repository.forge.title} releases"] if has_pages else []
    if repository.is_file:
        found += [repository.path] if "changelog" in state.parts_seen else []
    else:
        found += report_files(reading, has_other_notes=has_pages)
    return found + (["tags"] if state.tags.releases_from_tags else [])
