"""Reads the tags that are new. Each costs only the files in which it differs from its nearest neighbour."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from knowledge import versions
from knowledge.code import files
from knowledge.code.files import Contents
from knowledge.code.objects import GitObjects
from knowledge.code.requirements import MANIFESTS
from knowledge.code.storage import REVISION, CodeTag, code_tags, forget_code
from knowledge.errors import NotFoundError, SourceError
from knowledge.history.git_command import LimitError
from knowledge.history.storage import stored_tags
from knowledge.store.database import Database

MAX_TAGS = 300  # the newest, besides those that an app is on
MAX_FILES = 20_000  # that change with one tag
MAX_FILE_BYTES = 1_000_000
MAX_MB = 500  # of all the distinct files of a project
MB_AT_ONCE = 150  # about a minute's work; the rest waits for the next sync

_MANY_TAGS = 100
_RETRY_SECONDS = 86_400  # after a limit was reached
_TAGS_AT_ONCE = 20  # that share a fetch
_BYTES_AT_ONCE = 2_000_000  # that share a transaction


class _Change(NamedTuple):
    path: str
    old: str  # a blob's hash, or ""
    new: str


class CodeReader:
    """One reading of one project. The caller sees to it that no other runs at the same time."""

    def __init__(
        self, database: Database, project_id: int, folder: str = "", clock: Callable[[], float] = time.time
    ) -> None:
        self._database, self._id, self._folder, self._clock = database, project_id, folder, clock

    def due(self, pinned: Collection[str] = ()) -> list[CodeTag]:
        """The tags to read, the most wanted first."""
        released = versions.in_order(t for t in stored_tags(self._database, self._id) if t.name and t.number)
        tags = {str(tag.name): (tag.version, tag.hash) for tag in released}
        if not self._value("select revision = ? and folder = ? from code_readings", REVISION, self._folder):
            forget_code(self._database, self._id)
        held = code_tags(self._database, self._id)
        for tag in held:
            if tag.bytes is None:  # its reading was cut short
                self._drop(tag.position)
            elif tag.name and tags.get(tag.name) != (tag.version, tag.hash):
                self._write(
                    "update code_tags set name = null where position = ? and project_id = ?", tag.position
                )
        if self._clock() < (self._value("select retry_after from code_readings") or 0):
            return []
        held = [
            tag
            for tag in held
            if tag.bytes is not None and tags.get(tag.name or "") == (tag.version, tag.hash)
        ]
        newest = [CodeTag(0, 0, name, *tags[name], 0) for name in reversed(list(tags))]
        stable = [tag for tag in newest if not versions.is_prerelease(tag.version)]
        pins = set(map(versions.identity, pinned))
        first = [*stable[:1], *(tag for tag in newest if versions.identity(tag.version) in pins)]
        lines = [list(line) for _, line in groupby(stable, lambda tag: versions.line_of(tag.version))]
        if stable[_MANY_TAGS:]:  # it may take several syncs, and the ends of each line tell the most
            first += [end for line in lines[: MAX_TAGS // 2] for end in (line[0], line[-1])]
        names = {tag.name for tag in held}
        return [
            tag for tag in dict.fromkeys([*first, *(stable or newest)[:MAX_TAGS]]) if tag.name not in names
        ]

    def read(self, repository: GitObjects, due: Sequence[CodeTag], progress: Callable[[str], None]) -> None:
        """A failure is kept, and leaves the tags before it as they are."""
        self._write(
            """insert or ignore into code_readings (revision, folder, project_id)
            select ?, ?, project_id from histories where commits and project_id = ?""",
            *(REVISION, self._folder),
        )
        error, retry_after, enough = None, 0.0, self._bytes + (MB_AT_ONCE << 20)
        try:
            for start in range(0, len(due), _TAGS_AT_ONCE):
                progress(f"the code, {start:,} of {len(due):,} tags")
                if not self._read(repository, due[start : start + _TAGS_AT_ONCE], enough):
                    error = ""
                    break
        except SourceError as failure:
            error, retry_after = (
                str(failure),
                self._clock() + _RETRY_SECONDS * isinstance(failure, LimitError),
            )
        self._write(
            "update code_readings set error = ?, retry_after = ? where project_id = ?", error, retry_after
        )

    @property
    def _bytes(self) -> float:
        return float(self._value("select total(bytes) from code_tags"))

    @property
    def error(self) -> str | None:
        """Empty if nothing went wrong, but some tags are left for the next sync."""
        error: str | None = self._value("select error from code_readings")
        return error

    def _read(self, repository: GitObjects, due: Sequence[CodeTag], enough: float) -> bool:
        """False if it stopped early, with `enough` bytes held."""
        tags, steps = code_tags(self._database, self._id), []
        for tag in due:
            base = _nearest(tag, tags)
            tags.append(tag._replace(position=len(tags) + 1, base=base.position if base else 0))
            steps.append((tags[-1], base.hash if base else ""))
        trees = repository.trees([commit for tag, base in steps for commit in (tag.hash, base) if commit])
        changes = [self._changes(repository, trees.get(base, ""), trees[tag.hash]) for tag, base in steps]
        sizes = repository.sizes(
            {
                blob
                for some in changes
                for each in some
                if files.is_read(each.path)
                for blob in each[1:]
                if blob
            }
        )
        rows = self._database.rows(
            "select distinct path, number from code_files where project_id = ?", [self._id]
        )
        numbers = {row[0]: row[1] for row in rows}
        for (tag, _), changed in zip(steps, changes, strict=True):
            if self._bytes > enough:
                return False
            if self._bytes + sum(min(sizes.get(e.new, 0), MAX_FILE_BYTES) for e in changed) > MAX_MB << 20:
                raise LimitError(f"Its code passed {MAX_MB:,} MB, which is the limit.")
            self._store("code_tags", [tag._replace(bytes=None)])
            added = 0
            for batch in _batches(changed, sizes):
                small = {
                    blob
                    for each in batch
                    for blob in each[1:]
                    if sizes.get(blob, MAX_FILE_BYTES + 1) <= MAX_FILE_BYTES
                }
                added += self._read_files(tag.position, batch, repository.blobs(small), numbers)
            self._write(
                "update code_tags set bytes = ? where position = ? and project_id = ?", added, tag.position
            )
        return True

    def _changes(self, repository: GitObjects, old: str, new: str) -> list[_Change]:
        prefix = f"{self._folder}/" if self._folder else ""
        every = repository.changed_files(old, new)
        within = (
            _Change(path.removeprefix(prefix), *blobs) for path, *blobs in every if path.startswith(prefix)
        )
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
            for blob in (old, new) if files.is_read(path) else ():
                text = blobs.get(blob, b"").decode("utf-8-sig", "replace")
                spelled, contents = files.spelled_in(path, text), Contents()
                if data := self._value("select data from code_contents where key = ?", _key(path, blob)):
                    contents = Contents.unpacked(data)
                elif blob:
                    contents = files.contents_of(path, text, spelled) if blob in blobs else contents
                    is_unread = blob not in blobs or (
                        path.endswith(".py") and path != "setup.py" and not contents.module
                    )
                    fresh.append((_key(path, blob), is_unread + (blob not in blobs), contents.packed()))
                    added += len(text)
                said.append(spelled | files.defined_in(contents))
            words += [(word, number, position, word in said[1]) for word in said[0] ^ said[1]] if said else []
        with self._database.write():
            for table, rows in (
                ("code_files", paths),
                ("code_contents", fresh),
                ("code_words", sorted(words)),
            ):
                self._store(table, rows)
        return added

    def _store(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        with self._database.write() as db:
            if not self._value("select 1 from code_readings"):
                raise NotFoundError("The project was removed, or its history turned off.")
            if rows:
                statement = f"insert or ignore into {table} values ({self._id:d}{', ?' * len(rows[0])})"
                db.conn.executemany(statement, rows)

    def _drop(self, position: int) -> None:
        for table in ("code_words", "code_files", "code_tags"):
            self._write(f"delete from {table} where position = ? and project_id = ?", position)

    def _write(self, statement: str, *values: object) -> None:
        with self._database.write() as db:
            db.execute(statement, [*values, self._id])

    def _value(self, select: str, *values: object) -> Any:
        return self._database.value(
            f"{select} {'and' if 'where' in select else 'where'} project_id = ?", [*values, self._id]
        )


def _key(path: str, blob: str) -> str:
    """The same bytes read differently in a file of another type."""
    return blob and f"{blob[:20]}{path if path in MANIFESTS else path.rpartition('.')[2]}"


def _nearest(tag: CodeTag, held: Sequence[CodeTag]) -> CodeTag | None:
    """Its neighbour by version, on its own line if it has one there."""
    ordered = sorted(
        [tag, *(each for each in held if each.name)], key=lambda each: versions.sort_key(each.version)
    )
    place, line = ordered.index(tag), versions.line_of(tag.version)
    beside = [*ordered[max(place - 1, 0) : place], *ordered[place + 1 : place + 2]]
    return max(beside, key=lambda each: (versions.line_of(each.version) == line, each.position), default=None)


def _batches(changes: Sequence[_Change], sizes: Mapping[str, int]) -> Iterator[list[_Change]]:
    batch, size = [], 0
    for change in changes:
        batch.append(change)
        size += sizes.get(change.old, 0) + sizes.get(change.new, 0)
        if size > _BYTES_AT_ONCE or change is changes[-1]:
            yield batch
            batch, size = [], 0
