"""A repository's files, the same whether they are on the disk, at a tag or on a forge."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from knowledge import parsing


class EntryKind(Enum):
    FILE = auto()
    FOLDER = auto()
    LINK = auto()  # a symbolic link


@dataclass(frozen=True, slots=True)
class TreeEntry:
    kind: EntryKind
    digest: str = ""  # git's hash of its content; "" if only reading it will tell


class Tree(Protocol):
    """Paths are relative to the top, with forward slashes. The top itself is ""."""

    def folder(self, path: str) -> Mapping[str, TreeEntry]:
        """What a folder holds, by name. Nothing, if there is no such folder."""

    def read(self, path: str) -> bytes:
        """A file's content, or where a link points."""


class ListedTree:
    """A tree whose paths are all known beforehand."""

    def __init__(self, entries: Mapping[str, TreeEntry], read: Callable[[str, TreeEntry], bytes]) -> None:
        self._entries, self._read = entries, read
        self._folders: defaultdict[str, dict[str, TreeEntry]] = defaultdict(dict)
        for path, entry in entries.items():
            folder, _, name = path.rpartition("/")
            self._folders[folder][name] = entry

    def folder(self, path: str) -> Mapping[str, TreeEntry]:
        return self._folders.get(path, {})

    def read(self, path: str) -> bytes:
        return self._read(path, self._entries[path])


class DiskTree:
    """With `follow_links`, a link to a file counts as that file, wherever it is."""

    def __init__(self, top: Path, *, follow_links: bool = False) -> None:
        self._top, self._follow_links = top, follow_links
        self._folders: dict[str, dict[str, TreeEntry]] = {}

    def folder(self, path: str) -> Mapping[str, TreeEntry]:
        if path not in self._folders:
            self._folders[path] = self._list(path)
        return self._folders[path]

    def read(self, path: str) -> bytes:
        file = self._top / path
        if file.is_symlink() and not self._follow_links:
            return os.fsencode(os.path.relpath(os.path.realpath(file), file.parent.resolve()))
        return parsing.read_file(file)

    def _list(self, path: str) -> dict[str, TreeEntry]:
        try:
            with os.scandir(self._top / path) as entries:
                kinds = {entry.name: self._kind(entry) for entry in entries}
        except OSError:
            if not path:
                raise
            return {}
        if path and ".git" in kinds:  # a submodule
            return {}
        return {name: TreeEntry(kind) for name, kind in kinds.items() if kind}

    def _kind(self, entry: os.DirEntry[str]) -> EntryKind | None:
        if entry.is_symlink() and not self._follow_links:
            return EntryKind.LINK
        if entry.is_dir(follow_symlinks=False):
            return EntryKind.FOLDER
        return EntryKind.FILE if entry.is_file() else None


def kind_of_mode(mode: str) -> EntryKind | None:
    """From git's file mode. None for a submodule."""
    kinds = {"040000": EntryKind.FOLDER, "120000": EntryKind.LINK, "160000": None}
    return kinds.get(mode, EntryKind.FILE)


def entry_at(tree: Tree, path: str) -> TreeEntry | None:
    """The way there leads through real folders only, so never out of the repository."""
    entry: TreeEntry | None = TreeEntry(EntryKind.FOLDER)
    folder = ""
    for name in path.split("/"):
        if not entry or entry.kind is not EntryKind.FOLDER:
            return None
        entry, folder = tree.folder(folder).get(name), join(folder, name)
    return entry


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def git_digest(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()
