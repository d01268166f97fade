"""Reads the files of notes in a repository on a forge, with one conditional request while nothing changes."""

from collections.abc import Collection, Mapping
from functools import partial

from knowledge import parsing
from knowledge.errors import SourceError
from knowledge.sources.fetch import BadAddressError, Reading
from knowledge.sources.forge.api import Api, TreeListing
from knowledge.sources.note_files import NotesReader, Origin, scope_of
from knowledge.sources.responses import HttpStatusError, if_found
from knowledge.sources.tag_picker import TagPicker
from knowledge.sources.tagged_notes import read_at_tags
from knowledge.sources.trees import Folder, ListedTree, Tree
from knowledge.text.english import counted

MAX_FOLDERS = 100  # listed one by one in a pass


class _ForgeTree(Tree):
    """It fetches the folders that its listing lacks: GitLab's has only the top, and a vast tree's none."""

    def __init__(self, api: Api, ref: str, cache_headers: Mapping[str, str] = {}) -> None:
        super().__init__(self._list, partial(api.content, ref=ref))
        try:
            self.listing = api.tree(ref, cache_headers)
        except HttpStatusError as refusal:
            if not refusal.is_missing and refusal.status not in (409, 422):
                raise
            self.listing = TreeListing(is_whole=refusal.status == 409)  # GitHub's answer without commits
        self._api, self._ref = api, ref
        self._listed, self._count = ListedTree(self.listing.entries, self.read), 0
        self.is_partial = False
        self.is_waiting = False  # for the rate limit

    def _list(self, path: str) -> Folder:
        self._count += 1
        if (listed := self._listed.folder(path)) or self.listing.is_whole:
            return listed
        self.is_waiting |= bool(path) and not self._api.has_headroom()
        self.is_partial |= self.is_waiting or self._count > MAX_FOLDERS
        if not self.is_partial:
            with if_found():
                return self._api.folder(path, self._ref)
        return {}


def read_named_file(reading: Reading, api: Api) -> None:
    """The address names one file, so nothing is searched for."""
    repository, path, state = api.repository, api.repository.path, reading.state
    reading.progress(path)
    try:
        response = api.file(path, state.files.cache_headers)
    except HttpStatusError as refusal:
        raise _missing(reading, api) if refusal.is_missing else refusal from None
    if response.unchanged:
        return
    url, package = repository.link(path), repository.package or repository.short_name
    parse = partial(parsing.parse, response.data, path, url=url, repository=repository.home, package=package)
    reading.add_file("changelog", f"{state.base}#changelog", response.data, parse)
    state.files.cache_headers = response.cache_headers
    state.parts_seen.add("changelog")


def read_files(reading: Reading, api: Api, picker: TagPicker, published: Collection[str]) -> None:
    """`published` are the versions that have a release page."""
    repository, state, files = api.repository, reading.state, reading.state.files
    reading.progress("its files")
    tree = _ForgeTree(api, repository.ref, files.cache_headers)
    if tree.listing.is_unchanged:
        files.is_due = False
        return
    if repository.ref and not (tree.entry(repository.path) if repository.path else tree.folder("")):
        raise _missing(reading, api)
    files.cache_headers, files.is_due, had_backlog = {}, True, files.has_backlog
    tagged = {*picker.releases(state.described).values(), *published}
    reader = NotesReader(reading, tree, _origin(reading, api, picker), tagged)
    reader.read()
    state.parts_seen.add("changelog")
    if reader.waiting or tree.is_waiting:
        files.has_backlog = had_backlog
        state.warn("backlog", _backlog(api, reader.waiting))
        return
    state.warn("backlog")
    files.cache_headers, files.is_due = dict(tree.listing.cache_headers), False
    if not tree.is_partial:
        reader.drop_missing()


def read_files_at_tags(reading: Reading, api: Api, picker: TagPicker) -> None:
    read_at_tags(reading, _origin(reading, api, picker), picker, partial(_ForgeTree, api))


def _origin(reading: Reading, api: Api, picker: TagPicker) -> Origin:
    repository = api.repository
    scope, prefix = scope_of(picker, repository.path), f"{reading.state.base}#file/"
    return Origin(scope, prefix, repository.link, repository.home, api.has_headroom)


def _backlog(api: Api, count: int) -> str:
    files = counted(count, "more file") if count else "More files"
    variable = api.forge.token_variable
    remedy = f" Set {variable} to read them at once." if variable and not api.forge.token else ""
    return f"{files} of notes will be read in later syncs, as the rate limit allows.{remedy}"


def _missing(reading: Reading, api: Api) -> SourceError:
    repository = api.repository
    failure = SourceError if "changelog" in reading.state.parts_seen else BadAddressError
    place = f"{repository.ref}/{repository.path}".rstrip("/")
    return failure(f"{repository.name} has no {place}. Check the branch and the path.")
