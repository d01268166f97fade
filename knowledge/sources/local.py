"""A local file, a glob, a folder of notes or a git checkout."""

import glob
import itertools
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.parsing import NoReleasesError
from knowledge.sources import git
from knowledge.sources.addresses import Local, local_path
from knowledge.sources.discovery import Finder, Scope
from knowledge.sources.fetch import FetchResult
from knowledge.sources.file_names import holds_notes, is_readable, lists_dependencies, read_name, words
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.note_files import MAX_FILES, FilesState, NotesReader, Origin, report_files, scope_of
from knowledge.sources.tag_picker import TagPicker, TagState
from knowledge.sources.tagged_notes import TaggedNotesReader, reopen_tags
from knowledge.sources.tags import add_tags, record_tags, release_tags_of
from knowledge.sources.trees import DiskTree
from knowledge.store.projects import name_key
from knowledge.text.english import counted


@dataclass
class LocalState:
    repository: str = ""  # a checkout's name on its forge, or else its folder's
    files: FilesState = field(default_factory=FilesState)
    tags: TagState = field(default_factory=TagState)


class LocalKind:
    name = Local.kind
    has_tags = True
    state_type = LocalState

    def parse(self, typed: str, forges: Sequence[Forge], folder: Path) -> Local:
        return local_path(typed, folder)

    def restore(self, stored: str, forges: Sequence[Forge]) -> Local:
        return Local(stored)

    def project_names(self, place: Local) -> list[str]:
        """The innermost folder whose name says something: "widget" for widget/docs/*.md."""
        path = Path(place.address)
        folders = itertools.takewhile(lambda part: not re.search("[*?]", part), path.parts[1:])
        generic = {*words("docs"), *words("changelogs"), *words("weak"), "source", "src", "debian"}
        names = [name for name in folders if name_key(name) and name_key(name) not in generic]
        if path.is_file() and names[-1:] == [path.name]:
            names.pop()
        return names[-1:]

    def read(self, place: Local, state: LocalState, result: FetchResult) -> None:
        path = Path(place.address)
        if result.request.reparse:
            state.files.expire()
            reopen_tags(result, state.files)
        try:
            if (path / ".git").exists():
                _read_checkout(result, state, path)
            elif result.request.tag_pattern:
                raise InputError(f"{path} is not a git checkout, so a tag pattern has nothing to pick from.")
            elif _is_project_folder(path):
                _read_project_folder(result, state.files, path)
            else:
                _read_files(result, path)
        except OSError as error:
            raise SourceError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def _is_project_folder(path: Path) -> bool:
    """Whether to search it like a repository, rather than read every file in it."""
    if not path.is_dir() or holds_notes(path.name):
        return False
    likely = Finder(DiskTree(path, follow_links=True), Scope(path.name)).likely()
    return any("/" in each.path or not each.version for each in likely)


def _read_project_folder(result: FetchResult, state: FilesState, folder: Path) -> None:
    tree = DiskTree(folder, follow_links=True)
    reader = NotesReader(result, state, tree, Scope(folder.name), _origin(folder, None), tagged=())
    reader.read()
    reader.drop_missing()
    result.state.found = report_files(result, state, has_other_notes=False)


def _read_files(result: FetchResult, path: Path) -> None:
    files, templates = _files(path)
    skipped = [f"Skipped the template {file.name}." for file in templates]
    refusals = []
    for file in files:
        with result.isolated():
            try:
                _read_file(result, file)
            except NoReleasesError as refusal:
                if str(file.resolve()) in result.state.digests:  # it had notes before
                    raise
                refusals.append(refusal)
    # One file without releases is a failure. One among many is an index, or a guide.
    if refusals and not result.state.digests:
        result.errors += map(str, refusals)
    else:
        skipped += [f"Skipped {refusal.cause}" for refusal in refusals]
    result.state.warn("files", *skipped)
    if result.state.digests:
        result.state.parts_seen.add("files")
    count = len(files) - len(refusals)
    result.state.found = [files[0].name] if len(files) == 1 else [counted(count, "file")]


def _files(path: Path) -> tuple[list[Path], list[Path]]:
    """The files to read, and the templates among them."""
    if path.is_dir():
        files = [file for file in path.iterdir() if file.is_file() and _could_hold_notes(file.name)]
    elif path.exists():
        return [path], []
    else:
        matches = map(Path, glob.iglob(str(path), recursive=True))  # noqa: PTH207 (the pattern is absolute)
        files = list(itertools.islice(filter(Path.is_file, matches), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise SourceError(f"{path} covers more than {MAX_FILES} files, the limit. Narrow it.")
    templates = sorted(file for file in files if "template" in read_name(file.name).words)
    files = sorted(file for file in files if file not in templates and not lists_dependencies(str(file)))
    if not files:
        raise SourceError(f"There are no notes at {path}. Give owner/repo, a URL, or a path that exists.")
    return files, templates


def _could_hold_notes(file_name: str) -> bool:
    name = read_name(Path(file_name).stem)
    is_other = Path(file_name.lower()).suffix in words("other_suffixes") and not file_name.startswith(".")
    is_ruled_out = name.is_index or (name.is_ruled_out and not name.version and "template" not in name.words)
    return (is_readable(file_name) or is_other) and not is_ruled_out


def _read_file(result: FetchResult, file: Path) -> None:
    data = parsing.read_file(file)
    result.add_file("files", str(file.resolve()), data, lambda: parsing.parse(data, str(file)))


def _read_checkout(result: FetchResult, state: LocalState, folder: Path) -> None:
    common = result.state
    common.base = str(folder)
    with result.isolated():
        result.url = git.web_address(folder)
        tags = git.tags(folder)
        new = [tag.name for tag in tags] if "tags" in common.parts_seen else []
        has_lost_some = not state.tags.dates.keys() <= {tag.name for tag in tags}
        record_tags(state.tags, tags, new, is_complete=has_lost_some and git.has_every_tag(folder))
        common.parts_seen.add("tags")
    # People clone into a folder of any name, but tags and packages are named for the repository.
    state.repository = result.url.rpartition("/")[2] if result.url else folder.name
    picker = TagPicker(state.tags, state.repository, result.request.tag_pattern)
    picker.settle(state.tags.dates)
    if state.tags.new:
        state.files.reconsider()
    scope, origin = scope_of(picker, state.tags.dates), _origin(folder, result.url)
    tagged = release_tags_of(picker, common.described).values()
    reader = NotesReader(result, state.files, DiskTree(folder), scope, origin, tagged)
    with result.isolated():
        reader.read()
        reader.drop_missing()
    if not result.errors:
        at_tags = TaggedNotesReader(result, state.files, scope, origin, lambda tag: git.tree_at(folder, tag))
        at_tags.read(release_tags_of(picker, common.described))
        add_tags(result, picker, lambda tag: result.url and f"{result.url}/tree/{quote(tag)}")
    advice = picker.advice(state.tags.dates) if picker.pattern or not common.described else None
    common.warn("tags", *filter(None, [advice]))
    common.found = report_files(result, state.files, has_other_notes=False)
    common.found += ["tags"] if state.tags.releases_from_tags else []


def _origin(folder: Path, home: str | None) -> Origin:
    def url(path: str, tag: str) -> str | None:
        return home and f"{home}/blob/{quote(tag or 'HEAD', safe='')}/{quote(os.fsencode(path))}"

    top = folder.resolve()
    return Origin(lambda path: str(top / path), url, home)
