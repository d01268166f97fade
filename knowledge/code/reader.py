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
from knowledge.code.storage import REVISION, CodeTag, code_tags, forget_code
from knowledge.errors import NotFoundError, SourceError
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
_OURS = "where project_id = :project"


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
        if self._clock() < (self._tables.value(f"select retry_after from code_readings {_OURS}") or 0):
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
        """A failure is kept, and leaves the tags before it as they are."""
        self._tables.execute(
            f"""insert or ignore into code_readings (revision, folder, project_id)
            select {REVISION}, :folder, project_id from histories {_OURS} and commits""",
            folder=self._folder,
        )
        error, retry_after, enough = None, 0.0, self._bytes + (MB_AT_ONCE << 20)
        try:
            for start in range(0, len(due), _TAGS_AT_ONCE):
                progress(f"the code, {start:,} of {len(due):,} tags")
                if not self._read(repository, due[start : start + _TAGS_AT_ONCE], enough):
                    error = ""
                    break
        except SourceError as failure:
            error, retry_after = str(failure), retry_time(failure, self._clock())
        sql = f"update code_readings set error = :error, retry_after = :retry_after {_OURS}"
        self._tables.execute(sql, error=error, retry_after=retry_after)

    @property
    def error(self) -> str | None:
        """Empty if nothing went wrong, but some tags are left for the next sync."""
        error: str | None = self._tables.value(f"select error from code_readings {_OURS}")
        return error

    @property
    def _bytes(self) -> float:
        return float(self._tables.value(f"select total(bytes) from code_tags {_OURS}"))

    def _tidy(self, present: Collection[tuple[str | None, str, str]]) -> set[str | None]:
        """Drop what is out of date, and return the names of the tags that remain."""
        tables = self._tables
        sql = f"select 1 from code_readings {_OURS} and revision = {REVISION} and folder = :folder"
        if not tables.value(sql, folder=self._folder):
            forget_code(tables)
        held = set()
        for tag in code_tags(tables):
            this_tag = f"{_OURS} and position = {tag.position:d}"
            if tag.bytes is None:  # its reading was cut short
                for table in ("code_words", "code_files", "code_tags"):
                    tables.execute(f"delete from {table} {this_tag}")
            elif (tag.name, tag.version, tag.hash) in present:
                held.add(tag.name)
            elif tag.name:
                tables.execute(f"update code_tags set name = null {this_tag}")
        return held

    def _read(self, repository: GitRepository, due: Sequence[Tag], enough: float) -> bool:
        """False if it stopped early, with `enough` bytes held."""
        tags, steps = code_tags(self._tables), []
        for tag in due:
            base = _nearest(tag, tags)
            tags.append(
                CodeTag(len(tags) + 1, base.position if base else 0, tag.name, tag.version, tag.hash, None)
            )
            steps.append((tags[-1], base.hash if base else ""))
        trees = repository.trees([commit for tag, base in steps for commit in (tag.hash, base) if commit])
        changes = [self._changes(repository, trees.get(base, ""), trees[tag.hash]) for tag, base in steps]
        sources = [each for some in changes for each in some if files.is_read(each.path)]
        sizes = repository.sizes(_blobs(sources))
        small = {blob for blob, size in sizes.items() if size <= MAX_FILE_BYTES}
        rows = self._tables.rows(f"select distinct path, number from code_files {_OURS}")
        numbers = {row[0]: row[1] for row in rows}
        for (new, _), changed in zip(steps, changes, strict=True):
            if self._bytes > enough:
                return False
            if self._bytes + sum(min(sizes.get(e.new, 0), MAX_FILE_BYTES) for e in changed) > MAX_MB << 20:
                raise LimitError(f"Its code passed {MAX_MB:,} MB, which is the limit.")
            self._store(code_tags=[new])
            added = sum(
                self._read_files(new.position, batch, repository.blobs(_blobs(batch) & small), numbers)
                for batch in _batches(changed, sizes)
            )
            sql = f"update code_tags set bytes = :added {_OURS} and position = :position"
            self._tables.execute(sql, added=added, position=new.position)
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
        stored = f"select data from code_contents {_OURS} and key = :key"
        paths, words, fresh, added = [], [], [], 0
        for path, old, new in changes:
            number, said = numbers.setdefault(path, len(numbers) + 1), []
            paths.append((path, position, number, _key(path, new)))
            if not files.is_read(path):
                continue
            for blob in (old, new):
                text = blobs.get(blob, b"").decode("utf-8-sig", "replace")
                spelled, contents = files.spelled_in(path, text), Contents()
                if data := self._tables.value(stored, key=_key(path, blob)):
                    contents = Contents.unpacked(data)
                elif blob:
                    contents, fault = _contents(path, text, spelled) if blob in blobs else (contents, 2)
                    fresh.append((_key(path, blob), fault, contents.packed()))
                    added += len(text)
                said.append(spelled | files.defined_in(contents))
            words += [(word, number, position, word in said[1]) for word in said[0] ^ said[1]]
        self._store(code_files=paths, code_contents=fresh, code_words=sorted(words))
        return added

    def _store(self, **tables: Sequence[Sequence[object]]) -> None:
        with self._tables.database.write():
            if not self._tables.value(f"select 1 from code_readings {_OURS}"):
                raise NotFoundError("The project was removed, or its history turned off.")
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


def _nearest(tag: Tag, held: Sequence[CodeTag]) -> CodeTag | None:
    """Its neighbour by version, on its own line if it has one there."""
    ordered = sorted((each for each in held if each.name), key=_by_version)
    place, line = bisect_left(ordered, _by_version(tag), key=_by_version), versions.line_of(tag.version)
    beside = ordered[max(place - 1, 0) : place + 1]
    return max(beside, key=lambda each: (versions.line_of(each.version) == line, each.position), default=None)


def _by_version(tag: Tag | CodeTag) -> versions.SortKey:
    return versions.sort_key(tag.version)


def _batches(changes: Sequence[_Change], sizes: Mapping[str, int]) -> Iterator[list[_Change]]:
    batch, size = [], 0
    for change in changes:
        batch.append(change)
        size += sizes.get(change.old, 0) + sizes.get(change.new, 0)
        if size > _BYTES_AT_ONCE or change is changes[-1]:
            yield batch
            batch, size = [], 0
