"""The stored code of one project, and what it was at one tag."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from sqlite3 import Row
from typing import TypeVar

from knowledge.code.api import Api, roots_among
from knowledge.code.files import Contents
from knowledge.code.outline import Missing, Sort, Symbol
from knowledge.code.requirements import MANIFESTS, Requirement
from knowledge.code.storage import CodeTag
from knowledge.history.storage import ProjectTables

T = TypeVar("T")
_UNREADABLE = Symbol(Sort.MODULE, others=Missing.UNKNOWN)


class Rows:
    """The rows of one project, loaded as they are needed. Use it within one snapshot of the database."""

    def __init__(self, tables: ProjectTables, names: Iterable[str]) -> None:
        self._tables = tables
        parts = [re.split(r"[-_./ ]", name.lower()) for name in names]
        self.names = {
            way for each in parts for way in ("_".join(each), each[0], each[-1], each[0].removeprefix("py"))
        }
        self.contents, self.word = cache(self._contents), cache(self._word)

    @cached_property
    def keys(self) -> dict[str, dict[int, str]]:
        """Of each path, by the position of the tag at which it changes."""
        found: dict[str, dict[int, str]] = {}
        for path, position, key, _ in self._files:
            found.setdefault(path, {})[position] = key
        return found

    @cached_property
    def landmarks(self) -> list[str]:
        """The paths that tell where the packages are."""
        return [
            p for p in self.keys if p.endswith("/__init__.py") or (p.endswith(".py") and p.count("/") < 2)
        ]

    @cached_property
    def by_folder(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in (path for path in self.keys if path.endswith(".py")):
            for cut in re.finditer("/", path):
                found[path[: cut.start()]].append(path)
        return dict(found)

    @cached_property
    def faults(self) -> list[tuple[str, str, int]]:
        """The path, key and fault of each file that could not be read at some tag."""
        faulty = {row[0]: row[1] for row in self._tables.select("code_contents", "key, fault", fault=[1, 2])}
        return [(path, key, faulty[key]) for path, _, key, _ in self._files if key in faulty]

    def _contents(self, key: str) -> Contents:
        data = self._tables.value("code_contents", "data", key=key)
        return Contents.unpacked(data) if data else Contents()

    def _word(self, word: str) -> dict[str, dict[int, int]]:
        """For each path that ever had it, whether it is there, by the position at which that changes."""
        found: dict[str, dict[int, int]] = {}
        for number, at, is_there in self._tables.select(
            "code_words", "number, position, is_there", word=word
        ):
            found.setdefault(self._paths[number], {})[at] = is_there
        return found

    @cached_property
    def _paths(self) -> dict[int, str]:
        return {row[3]: row[0] for row in self._files}

    @cached_property
    def _files(self) -> list[Row]:
        return self._tables.select("code_files", "path, position, key, number")


class Snapshot:
    def __init__(self, rows: Rows, tag: CodeTag, bases: set[int]) -> None:
        """`bases` are the positions of the tag, its base, and so on."""
        self.rows, self.tag, self.version, self._bases = rows, tag, tag.version, bases

    def key(self, path: str) -> str:
        return self._here(self.rows.keys.get(path, {})) or ""

    def contents(self, path: str) -> Contents:
        return self.rows.contents(self.key(path))

    def paths_with(self, word: str) -> list[str]:
        return sorted(path for path, changes in self.rows.word(word).items() if self._here(changes))

    @cached_property
    def paths(self) -> list[str]:
        return list(filter(self.key, self.rows.keys))

    @cached_property
    def unread(self) -> dict[str, bool]:
        """The files that have no outline, and whether even their words are unknown."""
        return {path: fault > 1 for path, key, fault in self.rows.faults if self.key(path) == key}

    @cached_property
    def api(self) -> Api:
        return Api(
            roots_among(list(filter(self.key, self.rows.landmarks)), self.rows.names),
            self._outline,
            lambda folder: any(map(self.key, self.rows.by_folder.get(folder, ()))),
        )

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        every = [each for name in MANIFESTS for each in self.contents(name).requirements]
        ranked = sorted(every, key=lambda each: not each.specifier)  # setup.py may have only classifiers
        return {each.name: each for each in reversed(ranked) if each.ecosystem == every[0].ecosystem}

    def _outline(self, path: str) -> Symbol | None:
        return (self.contents(path).module or _UNREADABLE) if self.key(path) else None

    def _here(self, changes: Mapping[int, T]) -> T | None:
        nearest = max(self._bases.intersection(changes), default=None)
        return None if nearest is None else changes[nearest]
