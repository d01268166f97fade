"""The files in its own repository that a changelog, an index or a stub points to."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from knowledge.sources.file_names import read_name, words
from knowledge.sources.trees import Tree

MAX_TARGETS = 2000

# Any run of the characters that a path or a URL is made of. The tree tells which of them are files, so this
# serves Markdown's and reST's links, `include` directives and plain sentences alike.
_WORD = re.compile(r"[\w./%:@+~-]+")
# The lines of a Sphinx toctree, which name files without their endings.
_TOCTREE = re.compile(r"toctree(?:::|\})[^\n]*\n((?:[ \t]*[^\n]*\n?){0,2000})")
# What follows the repository's name in a link to one of its files: /blob/main/docs/news.md
_IN_REPOSITORY = re.compile(r"(?:/-)?/(?:blob|tree|raw)/(?:main|master|HEAD|develop|dev|trunk)/(.+)")
# The last part of a link to a post: /blog/2031/03/09/3.5.0.html
_POST = re.compile(r"/(?:blog|posts?|news)/(?:[\w.-]{1,40}/){0,4}([\w.-]{1,80})")


def linked_paths(text: str, path: str, tree: Tree, repository: str, *, is_index: bool) -> list[str]:
    """A real changelog mentions many files, so only those that are named like notes count there."""
    folder, found = posixpath.dirname(path), []
    targets = dict.fromkeys(_targets(text, repository, is_index))
    for target in list(targets)[:MAX_TARGETS]:
        # People write a path from the file's own folder, or from the top.
        starts = [""] if target.startswith("/") else [folder, ""]
        suffixes = ("", posixpath.splitext(path)[1]) if is_index else ("",)
        places = (within(start, target.lstrip("/") + suffix) for start in starts for suffix in suffixes)
        place = next((each for each in places if each and tree.entry(each)), None)
        if place and place != path:
            found.append(place)
    return list(dict.fromkeys(found))


def linked_posts(text: str, project_words: set[str]) -> list[str]:
    """The versions whose posts a changelog links to, as Prettier's does for each minor release."""
    names = (read_name(last, project_words) for last in set(_POST.findall(text)))
    return sorted({name.version for name in names if name.version and name.is_plain})


def within(folder: str, target: str) -> str | None:
    """Where a relative path leads; None if that is outside the repository."""
    path = posixpath.normpath(posixpath.join(folder, target))
    return None if path in (".", "..") or path.startswith(("../", "/")) else path


def _targets(text: str, repository: str, is_index: bool) -> Iterator[str]:
    listed = set(_WORD.findall("\n".join(_TOCTREE.findall(text)))) if is_index else set()
    for word in _WORD.findall(text):
        if "." not in word and "/" not in word and word not in listed:
            continue
        target = unquote(word).rstrip(".:")
        if "://" in target:
            _, is_own, rest = target.partition(f"/{repository}/")
            inner = _IN_REPOSITORY.fullmatch("/" + rest) if is_own else None
            target = "/" + inner[1] if inner else ""
        last = posixpath.basename(target.rstrip("/"))
        if last and (is_index or _is_named_like_notes(last)):
            yield target


def _is_named_like_notes(name: str) -> bool:
    suffix = posixpath.splitext(name.lower())[1]
    if not suffix or suffix not in words("suffixes"):
        return False
    read = read_name(name)
    return read.is_changelog or (read.is_plain and bool(read.version))
