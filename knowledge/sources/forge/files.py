"""Reads the files of notes in a repository on a forge, with one conditional request while nothing changes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from knowledge import parsing
from knowledge.errors import SourceError
from knowledge.sources.fetch import BadAddressError, FetchResult
from knowledge.sources.forge.api import Api
from knowledge.sources.note_files import FilesState, NotesReader, Origin, scope_of
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.tag_picker import TagPicker
from knowledge.sources.tagged_notes import TaggedNotesReader
from knowledge.sources.tags import release_tags_of
from knowledge.sources.trees import ListedTree, Tree, TreeEntry, entry_at
from knowledge.text.english import counted

MAX_FOLDERS = 100  # listed one by one in a pass


@dataclass
class ForgeFilesState(FilesState):
    # For the listing of the tree, or for the file that the address names. Empty while files are waiting.
    cache_headers: dict[str, str] = field(default_factory=dict)
    is_due: bool = True  # the tree is to be listed, even if no file of notes is known


class _TreeByFolder:
    """For GitLab, whose listing of a whole tree takes a request for every 100 files, and for vast trees."""

    def __init__(self, api: Api, ref: str, top: Mapping[str, TreeEntry] | None) -> None:
        self._api, self._ref = api, ref
        self._folders = {} if top is None else {"": top}
        self.is_partial = False
        self.is_waiting = False  # for the rate limit

    def folder(self, path: str) -> Mapping[str, TreeEntry]:
        if path not in self._folders:
            self.is_waiting |= bool(path) and not self._api.has_headroom()
            if self.is_waiting or len(self._folders) >= MAX_FOLDERS:
                self.is_partial = True
                return {}
            try:
                self._folders[path] = self._api.entries(path, self._ref)
            except HttpStatusError as refusal:
                if not refusal.is_missing:
                    raise
                self._folders[path] = {}
        return self._folders[path]

    def read(self, path: str) -> bytes:
        folder, _, name = path.rpartition("/")
        return self._api.content(path, self._folders[folder][name], self._ref)


def read_named_file(result: FetchResult, api: Api, state: ForgeFilesState) -> None:
    """The address names one file, so nothing is searched for."""
    repository, path = api.repository, api.repository.path
    result.progress(path)
    try:
        response = api.file(path, state.cache_headers)
    except HttpStatusError as refusal:
        if refusal.is_missing:
            raise _missing(result, api) from None
        raise
    if response.unchanged:
        return
    state.cache_headers = {}  # so that a file that cannot be parsed fails at every sync
    package = repository.package or repository.name.rpartition("/")[2]
    result.add_file(
        "changelog",
        f"{result.state.base}#changelog",
        response.data,
        lambda: parsing.parse(
            response.data, path, url=repository.link(path), repository=repository.home, package=package
        ),
    )
    state.cache_headers = response.cache_headers
    result.state.parts_seen.add("changelog")


def read_files(
    result: FetchResult, api: Api, state: ForgeFilesState, picker: TagPicker, published: Collection[str]
) -> None:
    """`published` are the versions that have a release page."""
    repository = api.repository
    result.progress("its files")
    tree, cache_headers = _tree(api, repository.ref, state.cache_headers)
    if not tree:
        state.is_due = False
        return
    if repository.ref and not (entry_at(tree, repository.path) if repository.path else tree.folder("")):
        raise _missing(result, api)
    state.cache_headers, state.is_due = {}, True
    scope = scope_of(picker, picker.state.dates, repository.path)
    tagged = {*release_tags_of(picker, result.state.described).values(), *published}
    reader = NotesReader(result, state, tree, scope, _origin(result, api), tagged)
    had_backlog = state.has_backlog
    reader.read()
    result.state.parts_seen.add("changelog")
    by_folder = tree if isinstance(tree, _TreeByFolder) else None
    if reader.waiting or (by_folder and by_folder.is_waiting):
        state.has_backlog = had_backlog
        result.state.warn("backlog", _backlog(api, reader.waiting))
        return
    result.state.warn("backlog")
    state.cache_headers, state.is_due = cache_headers, False
    if not (by_folder and by_folder.is_partial):
        reader.drop_missing()


def read_files_at_tags(result: FetchResult, api: Api, state: ForgeFilesState, picker: TagPicker) -> None:
    def tree_at(tag: str) -> Tree:
        return _tree(api, tag, {})[0] or _TreeByFolder(api, tag, None)

    scope = scope_of(picker, picker.state.dates, api.repository.path)
    reader = TaggedNotesReader(result, state, scope, _origin(result, api), tree_at)
    reader.read(release_tags_of(picker, result.state.described))


def _tree(api: Api, ref: str, cache_headers: Mapping[str, str]) -> tuple[Tree | None, dict[str, str]]:
    """The tree, or None if it is unchanged; and the headers with which to ask next time."""
    try:
        listing = api.tree(ref, cache_headers)
    except HttpStatusError as refusal:
        if refusal.status == 409:  # GitHub's answer for a repository without commits
            return ListedTree({}, lambda path, entry: b""), {}
        if not refusal.is_missing and refusal.status != 422:
            raise
        return _TreeByFolder(api, ref, None), {}
    if not listing:
        return None, dict(cache_headers)
    if listing.is_whole:
        return ListedTree(
            listing.entries, lambda path, entry: api.content(path, entry, ref)
        ), listing.cache_headers
    return _TreeByFolder(api, ref, listing.entries or None), listing.cache_headers


def _origin(result: FetchResult, api: Api) -> Origin:
    repository = api.repository
    return Origin(
        lambda path: f"{result.state.base}#file/{path}",
        lambda path, tag: repository.link(path, ref=tag),
        repository.home,
        api.has_headroom,
    )


def _backlog(api: Api, count: int) -> str:
    files = counted(count, "more file") if count else "More files"
    variable = api.forge.token_variable
    remedy = f" Set {variable} to read them at once." if variable and not api.forge.token else ""
    return f"{files} of notes will be read in later syncs, as the rate limit allows.{remedy}"


def _missing(result: FetchResult, api: Api) -> SourceError:
    repository = api.repository
    failure = SourceError if "changelog" in result.state.parts_seen else BadAddressError
    place = f"{repository.ref}/{repository.path}".rstrip("/")
    return failure(f"{repository.name} has no {place}. Check the branch and the path.")
