"""A repository's files, the same whether they are on the disk, at a tag or on a forge."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from knowledge import parsing


class EntryKind(Enum):
    FILE = auto()
    FOLDER = auto()
    LINK = auto()  # a symbolic link


class TreeEntry(NamedTuple):
    kind: EntryKind
    digest: str = ""  # git's hash of its content; "" if only reading it will tell


Folder = Mapping[str, TreeEntry]  # by name

# By git's word for it, or by the one in GitHub's listing of a folder.
_KINDS = {"blob": EntryKind.FILE, "tree": EntryKind.FOLDER}
_KINDS |= {"file": EntryKind.FILE, "dir": EntryKind.FOLDER, "symlink": EntryKind.LINK}


class Tree:
    """Paths are relative to the top, with forward slashes. The top itself is ""."""

    def __init__(self, folder: Callable[[str], Folder], read: Callable[[str, TreeEntry], bytes]) -> None:
        self.folder = cache(folder)  # it is empty if there is no such folder
        self.read = read  # a file's content, or where a link points

    def entry(self, path: str) -> TreeEntry | None:
        """The way there leads through real folders only, so never out of the repository."""
        entry: TreeEntry | None = TreeEntry(EntryKind.FOLDER)
        folder = ""
        for name in path.split("/"):
            if not entry or entry.kind is not EntryKind.FOLDER:
                return None
            entry, folder = self.folder(folder).get(name), join(folder, name)
        return entry


class ListedTree(Tree):
    """A tree whose paths are all known beforehand."""

    def __init__(self, entries: Mapping[str, TreeEntry], read: Callable[[str, TreeEntry], bytes]) -> None:
        folders: defaultdict[str, dict[str, TreeEntry]] = defaultdict(dict)
        for path, entry in entries.items():
            folder, _, name = path.rpartition("/")
            folders[folder][name] = entry
        super().__init__(folders.__getitem__, read)


class DiskTree(Tree):
    """With `follow_links`, a link to a file counts as that file, wherever it is."""

    def __init__(self, top: Path, *, follow_links: bool = False) -> None:
        super().__init__(self._list, self._read)
        self._top, self._follow_links = top, follow_links

    def _read(self, path: str, entry: TreeEntry) -> bytes:
        file = self._top / path
        if file.is_symlink() and not self._follow_links:
            return os.fsencode(os.path.relpath(os.path.realpath(file), file.parent.resolve()))
        return parsing.read_file(file)

    def _list(self, path: str) -> Folder:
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


def git_entries(rows: Iterable[Sequence[str]]) -> dict[str, TreeEntry]:
    """From each one's mode, type, hash and path, as git or a forge lists them. Submodules are left out."""
    return {
        path: TreeEntry(EntryKind.LINK if mode == "120000" else _KINDS[sort], digest)
        for mode, sort, digest, path in rows
        if sort in _KINDS
    }


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def git_digest(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()
