"""A project's files as the readers see them: text and documents, within its folder and within limits."""

import json
import os
import posixpath
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from knowledge.dependencies.package_versions import MAX_LENGTH
from knowledge.dependencies.types import AppGap, Ecosystem, GapReason, LockedPackage
from knowledge.errors import InputError
from knowledge.parsing.decoding import MAX_BYTES, decode
from knowledge.parsing.safe_yaml import YamlNode, load_text

Table = Mapping[str, Any]

MAX_FILES = 2000  # read for one app, includes and workspace manifests among them
MAX_FOLDERS = 50_000
MAX_TOTAL_BYTES = 3 * MAX_BYTES

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.MULTILINE)
_VERSION = re.compile(r"[\w.!+~-]+", re.ASCII)
# What marks a project's top folder, which an include may not leave.
_TOP_MARKS = (".git", "pyproject.toml", "setup.py")
# A string, which stays, or else a comment or a trailing comma.
_NOT_STRICT_JSON = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//.*|,(?=(?:\s|//.*+)*+[\]}])')
_ARCHIVE = re.compile(r"\.(?:whl|zip|tgz|tar(?:\.\w+)?)(?:$|[#?:])")


class LimitError(InputError):
    """The app is larger than relbot reads."""


class Folder(Protocol):
    """A project's top folder, on disk or on a forge. Paths are relative to it, with forward slashes."""

    def read(self, path: str) -> bytes | None:
        """None if there is no such file."""

    def listing(self, path: str) -> Mapping[str, bool]:
        """The names in a folder, and whether each is a folder itself. Empty if there is no such folder."""


@dataclass(frozen=True)
class LocalFolder:
    top: Path

    @classmethod
    def around(cls, path: Path) -> tuple["LocalFolder", str]:
        """The project that holds a file or folder, and its path within that."""
        path = Path(os.path.realpath(path))
        start = path if path.is_dir() else path.parent
        fallback = start.parent if start.name == "requirements" else start
        marked = (each for each in (start, *start.parents) if any((each / m).exists() for m in _TOP_MARKS))
        top = next(marked, fallback)
        return cls(top), "" if path == top else path.relative_to(top).as_posix()

    def read(self, path: str) -> bytes | None:
        real = Path(os.path.realpath(self.top / path))
        if not real.is_relative_to(self.top):
            raise InputError(f"{path} is a link that leads out of the project's folder.")
        try:
            if not real.is_file():  # a pipe would never end
                return None
            with real.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            raise InputError(f"{path} cannot be read ({error.strerror}).") from None

    def listing(self, path: str) -> Mapping[str, bool]:
        try:
            with os.scandir(self.top / path) as entries:
                return {entry.name: entry.is_dir(follow_symlinks=False) for entry in entries}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise InputError(f"{path or self.top} cannot be read ({error.strerror}).") from None


class ProjectFiles:
    """One reading of a project. Each failure is an InputError that names the file, and the line if it can."""

    def __init__(self, folder: Folder) -> None:
        self.warnings: list[str] = []
        self.gaps: list[AppGap] = []
        self.covered: set[str] = set()  # the files that were read, or that another has spoken for
        self.unproven: set[str] = set()  # lists of pins with no sign that a tool wrote them
        self._folder = folder
        self._texts: dict[str, str | None] = {}
        self._listings: dict[str, Mapping[str, bool]] = {}
        self._size = 0
        self.toml = cache(self._toml)  # several readers want one file, and parsing it is slow

    def listing(self, path: str) -> Mapping[str, bool]:
        if path not in self._listings:
            if len(self._listings) >= MAX_FOLDERS:
                raise LimitError(f"{path} is past the limit of {MAX_FOLDERS:,} folders for one app.")
            self._listings[path] = self._folder.listing(path)
        return self._listings[path]

    def has(self, path: str) -> bool:
        """Whether there is such a file. On a forge this costs less than `find`."""
        folder, name = posixpath.split(path)
        return not is_outside(path) and self.listing(folder).get(name) is False

    def cover(self, lock: str, folder: str, *manifests: str) -> None:
        """Notes that a lock file has the packages of these manifests, in a folder counted from its own."""
        self.covered.update(beside(lock, posixpath.join(folder, name)) for name in manifests)

    def above(self, path: str, names: Sequence[str]) -> Iterator[str]:
        """The files with these names in the folder of `path` and in those around it, the nearest last."""
        folders = path.split("/")[:-1]
        for depth in range(len(folders) + 1):
            yield from filter(self.has, ("/".join([*folders[:depth], name]) for name in names))

    def members(self, path: str, pattern: str, left_out: Sequence[str]) -> list[str]:
        """The manifests with the name of the one at `path`, in the folders that a glob matches."""
        pattern, name = beside(path, pattern), posixpath.basename(path)
        folders = [] if is_outside(pattern) else self._matching("", pattern.split("/"))
        return [
            member
            for folder in dict.fromkeys(folders)
            if (member := posixpath.join(folder, name)) != path and self.has(member)
            if not any(
                fnmatchcase(folder + end, beside(path, each)) for each in left_out for end in ("", "/")
            )
        ]

    def note_unlocked(self, manifest: str, missing: Collection[str], ecosystem: Ecosystem) -> None:
        if missing:
            self.gaps.append(AppGap(GapReason.STALE_LOCK, manifest, len(missing), (ecosystem,)))
            self.warnings.append(f"Not locked as {manifest} requires: {', '.join(sorted(missing))[:200]}.")

    def note_gap(self, reason: GapReason, where: str, ecosystem: Ecosystem) -> None:
        self.gaps.append(AppGap(reason, where, ecosystems=(ecosystem,)))

    def find(self, path: str) -> str | None:
        """A file's text, or None if there is no such file."""
        if path not in self._texts:
            if len(self._texts) >= MAX_FILES:
                raise LimitError(f"{path} is past the limit of {MAX_FILES:,} files for one app.")
            data = self._folder.read(path)
            self._texts[path] = None if data is None else self._decoded(data, path)
        return self._texts[path]

    def text(self, path: str) -> str:
        if (text := self.find(path)) is None:
            raise InputError(f"{path}: there is no such file.")
        return text

    def json(self, path: str, *, is_lenient: bool = False) -> dict[str, Any]:
        text = self.text(path)
        try:
            document = json.loads(_NOT_STRICT_JSON.sub(r"\1", text) if is_lenient else text)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from None
        except (RecursionError, ValueError):
            raise InputError(f"{path}: nested too deeply, or has a number too long to read.") from None
        if not isinstance(document, dict):
            raise InputError(f"{path}, line 1: this JSON is not an object, so it lists no packages.")
        return document

    def _toml(self, path: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text(path))
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{path}: not valid TOML: {error}.") from None
        except (RecursionError, ValueError):
            raise InputError(f"{path}: nested too deeply, or has a number too long to read.") from None

    def yaml(self, path: str) -> Any:
        return yaml_document(self.text(path), path) or {}

    def _matching(self, start: str, parts: Sequence[str]) -> Iterator[str]:
        if not parts:
            yield start
            return
        if is_deep := parts[0] == "**":
            yield from self._matching(start, parts[1:])
        for name, is_folder in sorted(self.listing(start).items()):
            is_ours = name == parts[0] or not (name == "node_modules" or name.startswith("."))
            if is_folder and is_ours and fnmatchcase(name, parts[0]):
                yield from self._matching(posixpath.join(start, name), parts if is_deep else parts[1:])

    def _decoded(self, data: bytes, path: str) -> str:
        if len(data) > MAX_BYTES or self._size + len(data) > MAX_TOTAL_BYTES:
            limits = f"{MAX_BYTES >> 20} MB for a file, or {MAX_TOTAL_BYTES >> 20} MB for an app"
            raise LimitError(f"{path} is past the limit of {limits}.")
        self._size += len(data)
        text = decode(data, path)
        if conflict := _CONFLICT.search(text):
            line = text.count("\n", 0, conflict.start()) + 1
            raise InputError(f"{path}, line {line}: there is a merge conflict. Resolve it first.")
        return text


def yaml_document(text: str, path: str) -> Any:
    """Plain dicts and lists, in which every scalar is a string."""
    return _plain(load_text(text, path))


def _plain(node: YamlNode) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return [_plain(child) for child in node.value] if isinstance(node.value, list) else node.value


def beside(path: str, name: str) -> str:
    """The path of `name`, counted from the folder that holds `path`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name))


def is_outside(path: str) -> bool:
    return path == ".." or path.startswith(("../", "/"))


def is_archive(location: str) -> bool:
    """A local folder is the project's own code, but an archive kept in it is most often someone else's."""
    return bool(_ARCHIVE.search(location))


def registry_of(tarball: object, name: str) -> str | None:
    """https://host/npm for "https://host/npm/@acme/kiln/-/kiln-1.0.0.tgz"."""
    if not isinstance(tarball, str) or not (server := re.match(r"https?://[^/]+", tarball)):
        return None
    own_part = re.escape(name).replace("/", "(?:/|%2f)").replace("@", "(?:@|%40)")
    found = re.match(rf"(.+?)(?:/download)?/{own_part}/(?:-/|\d)", tarball, re.IGNORECASE)
    return found[1] if found else server[0]


def locked(
    ecosystem: Ecosystem,
    name: str,
    version: str | None,
    where: str,
    registry: str | None = None,
    *,
    direct: bool = True,
    from_index: bool = True,
    marker: str | None = None,
) -> LockedPackage:
    """A package, once its name and version have been checked. Both end up in addresses and messages."""
    if not (package := ecosystem.package(name)):
        raise InputError(f"{where}: {name[:60]!r} is not the name of a package.")
    if version is not None and (len(version) > MAX_LENGTH or not _VERSION.fullmatch(version)):
        raise InputError(f"{where}: the version of {name} is not a version.")
    registry, marker = (registry or "").strip() if from_index else "", (marker or "").strip()
    return LockedPackage(package, version, direct, from_index, registry or None, marker or None)
