"""A local file, a glob, a folder of notes or a git checkout."""

import glob
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.sources import git
from knowledge.sources.discovery import could_hold_notes, find_changelogs
from knowledge.sources.state import FetchResult, note
from knowledge.sources.tags import TagPicker, offer_tags

MAX_FILES = 10_000


def read_local(reading: FetchResult) -> None:
    path = Path(reading.address)
    try:
        if (path / ".git").exists():
            _read_checkout(reading, path)
        elif reading.tag_pattern:
            raise InputError(f"{path} is not a git checkout, so a tag pattern has nothing to pick from.")
        else:
            _read_files(reading, _files(path))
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


def _read_files(reading: FetchResult, files: list[Path]) -> None:
    for file in files:
        with reading.isolated():
            _read_file(reading, file)
    if reading.memory.digests:
        note(reading.memory.begun, "files")
    reading.memory.found = [f"{len(files)} files"] if len(files) > 1 else [files[0].name]


def _read_file(
    reading: FetchResult, file: Path, url: str | None = None, repository: str | None = None
) -> None:
    data = parsing.read_file(file)
    reading.offer_file(
        "files",
        str(file.resolve()),
        data,
        lambda: parsing.parse(data, str(file), url=url, repository=repository),
    )


def _read_checkout(reading: FetchResult, folder: Path) -> None:
    memory = reading.memory
    memory.base = str(folder)
    with reading.isolated():
        reading.url = git.web_address(folder)
    with reading.isolated():
        _read_checkout_changelog(reading, folder)
    with reading.isolated():
        tags = git.tags(folder, reading.url)
        picker = TagPicker(reading, folder.name)
        offer_tags(reading, picker, tags, [] if "tags" in memory.begun else tags)
        note(memory.begun, "tags")
    memory.found = [name for name in (memory.changelog, "tags" if memory.tags_lead else None) if name]


def _read_checkout_changelog(reading: FetchResult, folder: Path) -> None:
    failures = []
    for file in _changelogs(folder):
        path = file.relative_to(folder).as_posix()
        try:
            _read_file(reading, file, f"{reading.url}/blob/HEAD/{path}" if reading.url else None, reading.url)
        except InputError as error:
            if path == reading.memory.changelog:
                raise
            failures.append(str(error))
        else:
            reading.memory.changelog = path
            note(reading.memory.begun, "files")
            reading.warn("changelog")
            return
    reading.warn("changelog", *failures[:1])
