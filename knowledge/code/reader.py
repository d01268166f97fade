"""Reads the tags that are new. Each costs only the files in which it differs from its nearest neighbour."""

import time
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from knowledge import versions
from knowledge.code import files
from knowledge.code.files import Contents
from knowledge.code.manifests import read_manifest
from knowledge.code.requirements import MANIFESTS
from knowledge.code.storage import REVISION, CodeTag, code_tags
from knowledge.errors import SourceError
from knowledge.history.git_command import LimitError, retry_time
from knowledge.history.records import Tag
from knowledge.history.repository import GitRepository
from knowledge.history.storage import ProjectTables

MAX_TAGS = 300  # the newest, besides those that an app is on
MAX_FILES = 20_000  # that change with one tag
MAX_FILE_BYTES = 1_000_000
MAX_MB = 500  # of all the distinct files of a project
MB_AT_ONCE = 150  # about a minute's work; the rest waits for the next sync

_MANY_TAGS = 100
_TAGS_AT_ONCE = 20  # that share a fetch
_BYTES_AT_ONCE = 2_000_000  # that share a transaction


class _Change(NamedTuple):
    path: str
    old: str  # a blob's hash, or ""
    new: str


class CodeReader:
    """One reading of one project. The caller sees to it that no other runs at the same time."""

    def __init__(
        self, tables: ProjectTables, folder: str = "", clock: Callable[[], float] = time.time
    ) -> None:
        self._tables, self._folder, self._clock = tables, folder, clock

    def due(self, pinned: Collection[str] = ()) -> list[Tag]:
        """The tags to read, the most wanted first."""
        released = {(t.name, t.version, t.hash): t for t in self._tables.tags() if t.name and t.number}
        held = self._tidy(released)
        if self._clock() < (self._tables.value("code_readings", "retry_after") or 0):
            return []
        newest = sorted(released.values(), key=lambda tag: (-tag.committed, -tag.position))
        stable = [tag for tag in newest if not versions.is_prerelease(tag.version)]
        pins = set(map(versions.identity, pinned))
        first = [*stable[:1], *(tag for tag in newest if versions.identity(tag.version) in pins)]
        if stable[_MANY_TAGS:]:  # it may take several syncs, and the ends of each line tell the most
            lines: dict[versions.Line, list[Tag]] = {}
            for tag in stable:
                lines.setdefault(versions.line_of(tag.version), []).append(tag)
            first += [end for line in islice(lines.values(), MAX_TAGS // 2) for end in (line[0], line[-1])]
        wanted = [*first, *(stable or newest)[:MAX_TAGS]]
        return list(dict.fromkeys(tag for tag in wanted if tag.name not in held))

    def read(self, repository: GitRepository, due: Sequence[Tag], progress: Callable[[str], None]) -> None:
        """A failure is kept, and leaves the tags before it as they are. It is "" if some tags must wait."""
        self._store(code_readings=[(REVISION, self._folder, None, 0)])
        error, retry_after, enough = None, 0.0, self._bytes + (MB_AT_ONCE << 20)
        try:
            for start in range(0, len(due), _TAGS_AT_ONCE):
                progress(f"the code, {start:,} of {len(due):,} tags")
                if not self._read(repository, due[start : start + _TAGS_AT_ONCE], enough):
                    error = ""
                    break
        except SourceError as failure:
            error, retry_after = str(failure), retry_time(failure, self._clock())
        self._tables.update("code_readings", {"error": error, "retry_after": retry_after})

    @property
    def _bytes(self) -> float:
        return float(self._tables.value("code_tags", "total(bytes)"))

    def _tidy(self, present: Collection[tuple[str | None, str, str]]) -> set[str | None]:
        """Drop what is out of date, and return the names of the tags that remain."""
        tables = self._tables
        if not tables.value("code_readings", "1", revision=REVISION, folder=self._folder):
            tables.delete("code_readings")
        held = set()
        for tag in code_tags(tables):
            if tag.bytes is None:  # its reading was cut short
                for table in ("code_words", "code_files", "code_tags"):
                    tables.delete(table, position=tag.position)
            elif (tag.name, tag.version, tag.hash) in present:
                held.add(tag.name)
            elif tag.name:
                tables.update("code_tags", {"name": None}, position=tag.position)
        return held

    def _read(self, repository: GitRepository, due: Sequence[Tag], enough: float) -> bool:
        """False if it stopped early, with `enough` bytes held."""
        tags = code_tags(self._tables)
        for each in due:
            tags.append(CodeTag(len(tags) + 1, _nearest(each, tags), each.name, each.version, each.hash))
        new, commits = tags[-len(due) :], ["", *(tag.hash for tag in tags)]  # by position
        trees = repository.trees({commits[at] for tag in new for at in (tag.position, tag.base) if at})
        changes = [self._changes(repository, trees.get(commits[t.base], ""), trees[t.hash]) for t in new]
        sizes = repository.sizes(_blobs([e for some in changes for e in some if files.is_read(e.path)]))
        small = {blob for blob, size in sizes.items() if size <= MAX_FILE_BYTES}
        numbers = {row[0]: row[1] for row in self._tables.select("code_files", "distinct path, number")}
        for tag, changed in zip(new, changes, strict=True):
            if self._bytes > enough:
                return False
            if self._bytes + sum(min(sizes.get(e.new, 0), MAX_FILE_BYTES) for e in changed) > MAX_MB << 20:
                raise LimitError(f"Its code passed {MAX_MB:,} MB, which is the limit.")
            self._store(code_tags=[tag])
            added = sum(
                self._read_files(tag.position, batch, repository.blobs(_blobs(batch) & small), numbers)
                for batch in _batches(changed, sizes)
            )
            self._tables.update("code_tags", {"bytes": added}, position=tag.position)
        return True

    def _changes(self, repository: GitRepository, old: str, new: str) -> list[_Change]:
        prefix = f"{self._folder}/" if self._folder else ""
        every = (each for each in repository.changed_files(old, new) if each[0].startswith(prefix))
        within = (_Change(path.removeprefix(prefix), *blobs) for path, *blobs in every)
        changes = [each for each in within if files.is_read(each.path) or files.is_guide(each.path)]
        if len(changes) > MAX_FILES:
            raise LimitError(f"It has more than {MAX_FILES:,} source files, which is the limit.")
        return changes

    def _read_files(
        self, position: int, changes: Sequence[_Change], blobs: Mapping[str, bytes], numbers: dict[str, int]
    ) -> int:
        """Returns how many bytes had not been seen before."""
        paths, words, fresh, added = [], [], [], 0
        for path, old, new in changes:
            number, said = numbers.setdefault(path, len(numbers) + 1), []
            paths.append((path, position, number, _key(path, new)))
            if not files.is_read(path):
                continue
            for blob in (old, new):
                key, text = _key(path, blob), blobs.get(blob, b"").decode("utf-8-sig", "replace")
                spelled, contents = files.spelled_in(path, text), Contents()
                if data := self._tables.value("code_contents", "data", key=key):
                    contents = Contents.unpacked(data)
                elif blob:
                    contents, fault = _contents(path, text, spelled) if blob in blobs else (contents, 2)
                    fresh.append((key, fault, contents.packed()))
                    added += len(text)
                said.append(spelled | files.defined_in(contents))
            words += [(word, number, position, word in said[1]) for word in said[0] ^ said[1]]
        self._store(code_files=paths, code_contents=fresh, code_words=sorted(words))
        return added

    def _store(self, **tables: Sequence[Sequence[object]]) -> None:
        with self._tables.adding():
            for table, rows in tables.items():
                self._tables.insert(table, rows)


def _contents(path: str, text: str, words: Collection[str]) -> tuple[Contents, int]:
    """And its `fault`, as code_contents has it."""
    if path in MANIFESTS:
        return Contents(requirements=read_manifest(path, text)), 0
    contents = files.contents_of(path, text, words)
    return contents, path.endswith(".py") and not contents.module


def _blobs(changes: Sequence[_Change]) -> set[str]:
    return {blob for change in changes for blob in (change.old, change.new) if blob}


def _key(path: str, blob: str) -> str:
    """The same bytes read differently in a file of another type."""
    return blob and f"{blob[:20]}{path if path in MANIFESTS else path.rpartition('.')[2]}"


def _nearest(tag: Tag, held: Sequence[CodeTag]) -> int:
    """The position of its neighbour by version, on its own line if it has one there; or 0."""
    ordered = sorted((versions.sort_key(each.version), each) for each in held if each.name)
    place, line = bisect_left(ordered, (versions.sort_key(tag.version),)), versions.line_of(tag.version)
    beside = [each for _, each in ordered[max(place - 1, 0) : place + 1]]
    on_line = [each for each in beside if versions.line_of(each.version) == line]
    return max((each.position for each in on_line or beside), default=0)


def _batches(changes: Sequence[_Change], sizes: Mapping[str, int]) -> Iterator[list[_Change]]:
    batch, size = [], 0
    for change in changes:
        batch.append(change)
        size += sizes.get(change.old, 0) + sizes.get(change.new, 0)
        if size > _BYTES_AT_ONCE or change is changes[-1]:
            yield batch
            batch, size = [], 0
