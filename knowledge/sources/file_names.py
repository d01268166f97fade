"""What the name of a file or folder says about whether it holds release notes."""

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath

from knowledge.text.vocabulary import data_file

# The date of a post, or a number that only makes a file sort first: 2031-03-09-, Redis's 00-RELEASENOTES.
_PREFIX = re.compile(r"^(?:(?:19|20)\d\d-\d\d-\d\d-|00+[-_]?(?=[a-z]))")
# 1.26.0, 7_0, 3.12.0a1, or a lone 20
_VERSION = re.compile(r"(\d{1,9}(?:[._-]\d{1,9})*)([-._]?(?:alpha|beta|rc|dev|a|b)[-._]?\d{1,9})?")
# requirements-dev.txt, uv.lock, pylock.prod.toml
_DEPENDENCY_LIST = re.compile(
    r"(?:.*[-_.])?(?:requirements|constraints)(?:[-_.].*)?\.(?:txt|in)|.*\.lock|pylock(?:\..*)?\.toml"
    r"|pyproject\.toml|package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.(?:mod|sum)"
)


@functools.cache
def words(name: str) -> tuple[str, ...]:
    """One list from discovery.yaml."""
    return tuple(data_file("sources/discovery.yaml")[name])


@dataclass(frozen=True)
class Name:
    """A name, less its ending, the project's own name and fillers."""

    words: tuple[str, ...]
    version: str | None  # dotted, or a lone number
    is_archive: bool

    @property
    def key(self) -> str:
        return "".join(self.words)

    @property
    def is_changelog(self) -> bool:
        """CHANGELOG, whats-new, CHANGELOG_V20."""
        return self.key in words("changelogs")

    @property
    def is_plain(self) -> bool:
        """Whether it has no word but those for notes: v1.2, 1.2-notes, CHANGELOG-1.2."""
        return self.is_changelog or not self.words or self.key in words("weak")

    @property
    def suggests_notes(self) -> bool:
        """CHANGELOG-iojs, but also Pro-Changes, which is about another product."""
        return any(word in words("telling") for word in (*self.words, *map("".join, pairwise(self.words))))

    @property
    def is_ruled_out(self) -> bool:
        return any(word in words("not_notes") for word in self.words)

    @property
    def is_index(self) -> bool:
        return self.key in words("indexes")


def read_name(name: str, project_words: Collection[str] = ()) -> Name:
    suffix = PurePosixPath(name).suffix.lower()
    text = _PREFIX.sub("", name.lower().removesuffix(suffix if suffix in words("suffixes") else ""))
    # Before the version is looked for, since a project's name may hold a digit: h5py, urllib3.
    for word in sorted(project_words, key=len, reverse=True):
        if not word.isdigit() and word not in (*words("changelogs"), *words("weak"), *words("not_notes")):
            text = re.sub(rf"(?<![a-z]){re.escape(word)}(?![a-z])", " ", text)
    found = _VERSION.search(text)
    version = re.sub("[_-]", ".", found[1]) + (found[2] or "") if found else None
    every = re.findall(r"[^\W\d_]+", _VERSION.sub(" ", text))
    kept = tuple(word for word in every if word not in words("fillers") + words("archives"))
    return Name(kept, version, any(word in words("archives") for word in every))


def holds_notes(folder_name: str) -> bool:
    """Whether a folder is named for release notes: releases, RelNotes, prev_whats_new."""
    name = read_name(folder_name)
    return name.is_changelog or name.key == "release"


def is_readable(name: str) -> bool:
    """Whether its ending is that of a text, or is only part of a version: ChangeLog-1.9, VERSION-2.x."""
    suffix = PurePosixPath(name.lower()).suffix
    return not name.startswith(".") and (suffix in (*words("suffixes"), ".x") or suffix[1:].isdigit())


def words_in(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def lists_dependencies(path: str) -> bool:
    """Whether this is a lock file or a manifest, whose pins look like headings of releases."""
    file = PurePosixPath(path.lower())
    is_in_folder = file.parent.name == "requirements" and file.suffix in (".txt", ".in")
    return is_in_folder or _DEPENDENCY_LIST.fullmatch(file.name) is not None
