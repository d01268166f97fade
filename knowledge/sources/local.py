"""A local file, a glob or a folder of notes."""

import glob
import itertools
from functools import partial
from pathlib import Path

from knowledge import parsing
from knowledge.errors import InputError, SourceError
from knowledge.parsing import NoReleasesError
from knowledge.sources.addresses import Local
from knowledge.sources.checkout import read_folder
from knowledge.sources.discovery import Finder, Scope
from knowledge.sources.fetch import Reading
from knowledge.sources.file_names import holds_notes, is_readable, lists_dependencies, read_name, words
from knowledge.sources.note_files import MAX_FILES
from knowledge.sources.trees import DiskTree
from knowledge.text.english import counted


def read_local(place: Local, reading: Reading) -> None:
    path = Path(place.address)
    try:
        if (path / ".git").exists():
            read_folder(reading, path, is_checkout=True)
        elif reading.tag_pattern:
            raise InputError(f"{path} is not a git checkout, so a tag pattern has nothing to pick from.")
        elif _is_project_folder(path):
            read_folder(reading, path, is_checkout=False)
        else:
            _read_files(reading, path)
    except OSError as error:
        raise SourceError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def _is_project_folder(path: Path) -> bool:
    """Whether to search it like a repository, rather than read every file in it."""
    if not path.is_dir() or holds_notes(path.name):
        return False
    likely = Finder(DiskTree(path, follow_links=True), Scope(path.name)).likely()
    return any("/" in each.path or not each.version for each in likely)


def _read_files(reading: Reading, path: Path) -> None:
    files, templates = _files(path)
    skipped = [f"Skipped the template {file.name}." for file in templates]
    refusals = []
    for file in files:
        with reading.isolated():
            try:
                data = parsing.read_file(file)
                reading.add_file("files", str(file.resolve()), data, partial(parsing.parse, data, str(file)))
            except NoReleasesError as refusal:
                if str(file.resolve()) in reading.state.digests:  # it had notes before
                    raise
                refusals.append(refusal)
    # One file without releases is a failure. One among many is an index, or a guide.
    if refusals and not reading.state.digests:
        reading.errors += map(str, refusals)
    else:
        skipped += [f"Skipped {refusal.cause}" for refusal in refusals]
    reading.state.warn("files", *skipped)
    if reading.state.digests:
        reading.state.parts_seen.add("files")
    count = len(files) - len(refusals)
    reading.state.found = [files[0].name] if len(files) == 1 else [counted(count, "file")]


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
