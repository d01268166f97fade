"""The usual names of changelogs and of the folders that hold them."""

import functools
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath

from knowledge.store.projects import name_key
from knowledge.text.vocabulary import data_file

Listing = Mapping[str, bool]  # a folder's names, and whether each is a folder itself


@functools.cache
def words(name: str) -> tuple[str, ...]:
    """One list from discovery.yaml."""
    return tuple(data_file("sources/discovery.yaml")[name])


def find_changelogs(list_folder: Callable[[str], Listing], folder: str = "", depth: int = 2) -> Iterator[str]:
    """Likely changelogs, best first. A folder is listed only once the names before it are used up."""
    listing = list_folder(folder)
    ranked = [(rank, name) for name, is_folder in listing.items() if not is_folder and (rank := _rank(name))]
    for _, name in sorted(ranked):
        yield str(PurePosixPath(folder, name))
    folders = {name.lower(): name for name, is_folder in listing.items() if is_folder and depth}
    for name in words("folders"):
        # Source code is not searched; docs/source and docs/src are.
        if name in folders and (depth == 1) == (name in ("source", "src")):
            yield from find_changelogs(list_folder, str(PurePosixPath(folder, folders[name])), depth - 1)


def could_hold_notes(name: str) -> bool:
    path = PurePosixPath(name.lower())
    readable = path.suffix in words("suffixes") + words("other_suffixes") or path.suffix[1:].isdigit()
    return readable and name_key(path.stem) not in words("not_notes") and not name.startswith(".")


def _rank(name: str) -> tuple[int, int] | None:
    path = PurePosixPath(name.lower())
    stem = name_key(path.stem).lstrip("0")  # 00-RELEASENOTES
    if stem not in words("changelogs") or path.suffix not in words("suffixes") or name.startswith("."):
        return None
    return words("changelogs").index(stem), words("suffixes").index(path.suffix)
