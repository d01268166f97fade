"""A local file, a glob, a folder of notes or a git checkout."""

import glob
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.sources import git
from knowledge.sources.addresses import Local, local_path
from knowledge.sources.discovery import could_hold_notes, find_changelogs, words
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.config import Forge
from knowledge.sources.tags import TagPicker, TagState, add_tags
from knowledge.store.projects import name_key

MAX_FILES = 10_000


@dataclass
class CheckoutChangelog:
    path: str | None = None


@dataclass
class LocalState:
    changelog: CheckoutChangelog = field(default_factory=CheckoutChangelog)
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
        generic = {*words("folders"), *words("changelogs"), "notes"}
        names = [name for name in folders if name_key(name) and name_key(name) not in generic]
        if path.is_file() and names[-1:] == [path.name]:
            names.pop()
        return names[-1:]

    def read(self, place: Local, state: LocalState, result: FetchResult) -> None:
        path = Path(place.address)
        try:
            if (path / ".git").exists():
                _read_checkout(result, state, path)
            elif result.request.tag_pattern:
                raise InputError(f"{path} is not a git checkout, so a tag pattern has nothing to pick from.")
            else:
                _read_files(result, _files(path))
        except OSError as error:
            raise SourceError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        if changelog := next(_changelogs(path), None):
            return [changelog]
        files = [file for file in path.iterdir() if file.is_file() and could_hold_notes(file.name)]
    elif path.exists():
        return [path]
    else:
        matches = map(Path, glob.iglob(str(path), recursive=True))  # noqa: PTH207 (the pattern is absolute)
        files = list(itertools.islice(filter(Path.is_file, matches), MAX_FILES + 1))
    if not files:
        raise SourceError(f"There are no notes at {path}. Give owner/repo, a URL, or a path that exists.")
    if len(files) > MAX_FILES:
        raise SourceError(f"{path} covers more than {MAX_FILES} files, the limit. Narrow it.")
    return sorted(files)


def _changelogs(folder: Path) -> Iterator[Path]:
    def listing(below: str) -> dict[str, bool]:
        with os.scandir(folder / below) as entries:
            return {entry.name: entry.is_dir() for entry in entries}

    return map(folder.joinpath, find_changelogs(listing))


def _read_files(result: FetchResult, files: list[Path]) -> None:
    for file in files:
        with result.isolated():
            _read_file(result, file)
    if result.state.digests:
        result.state.parts_seen.add("files")
    result.state.found = [f"{len(files)} files"] if len(files) > 1 else [files[0].name]


def _read_file(
    result: FetchResult, file: Path, url: str | None = None, repository: str | None = None
) -> None:
    data = parsing.read_file(file)
    result.add_file(
        "files",
        str(file.resolve()),
        data,
        lambda: parsing.parse(data, str(file), url=url, repository=repository),
    )


def _read_checkout(result: FetchResult, state: LocalState, folder: Path) -> None:
    result.state.base = str(folder)
    with result.isolated():
        result.url = git.web_address(folder)
    with result.isolated():
        _read_checkout_changelog(result, state, folder)
    with result.isolated():
        tags = git.tags(folder, result.url)
        picker = TagPicker(result, state.tags, folder.name)
        add_tags(result, picker, tags, [] if "tags" in result.state.parts_seen else tags)
        result.state.parts_seen.add("tags")
    parts = state.changelog.path, "tags" if state.tags.releases_from_tags else None
    result.state.found = [name for name in parts if name]


def _read_checkout_changelog(result: FetchResult, state: LocalState, folder: Path) -> None:
    failures = []
    for file in _changelogs(folder):
        path = file.relative_to(folder).as_posix()
        try:
            _read_file(result, file, f"{result.url}/blob/HEAD/{path}" if result.url else None, result.url)
        except InputError as error:
            if path == state.changelog.path:
                raise
            failures.append(str(error))
        else:
            state.changelog.path = path
            result.state.parts_seen.add("files")
            result.state.warn("changelog")
            return
    result.state.warn("changelog", *failures[:1])
