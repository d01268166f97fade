"""One SQLite file, shared safely by threads and processes."""

import os
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from knowledge.errors import StorageError
from knowledge.store import compatibility, integrity
from knowledge.store.file_modes import keep_to_owner
from knowledge.store.migrations import Migrations, Writer, writer

BUSY_SECONDS = 60
_CACHE_KB = 8_000  # at most, for each thread: about the size of the word index at 100,000 entries
_FAILURES = (sqlite3.Error, UnicodeDecodeError, zlib.error)

AMONG = "in (select value from json_each(?))"  # a list of any length, given as JSON

Parameters = Sequence[Any] | Mapping[str, Any]


class Database:
    """Gives each thread its own connection, and turns SQLite's failures into plain messages.

    Without a path, the database lives in memory and has one connection.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._connections: dict[threading.Thread | None, sqlite3.Connection] = {}
        self._opening = threading.Lock()
        # Threads queue here in turn; SQLite's own wait polls, and can starve one of them.
        self._writing = threading.RLock()
        self._migrated: dict[str, Migrations] = {}
        with self._explained():
            self._claim_file()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        # An answer makes dozens of small reads, and `with self._explained()` would cost as much as one.
        try:
            cursor = self._db.cursor()
            cursor.row_factory = sqlite3.Row
            return cursor.execute(sql, parameters).fetchall()
        except _FAILURES as error:
            self._explain(error)
            raise

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return [row[0] for row in self.rows(sql, parameters)]

    def execute(self, sql: str, parameters: Parameters = ()) -> sqlite3.Cursor:
        """One statement that writes, in the open transaction or else in its own."""
        with self._writing, self._transaction("begin immediate"):
            return self._db.execute(sql, parameters)

    def insert(self, sql: str, parameters: Parameters) -> int:
        """Returns the new row's id."""
        return self.execute(sql, parameters).lastrowid or 0

    @contextmanager
    def write(self) -> Iterator[Writer]:
        """A transaction that holds the write lock from its start, so check-then-claim is safe. It nests."""
        with self._writing, self._transaction("begin immediate"):
            yield writer(self._db)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Let several reads see one state, whatever is written meanwhile."""
        # In memory all threads share one connection, and so must take turns.
        with nullcontext() if self.path else self._writing, self._transaction("begin"):
            yield

    def migrate(self, migrations: Migrations) -> None:
        """Bring one package's tables up to date: wholly, or not at all."""
        known = set(migrations.steps)
        applied = self._applied(migrations.name)
        if applied - known:
            raise StorageError(compatibility.NEWER.format(path=self.path))
        if known - applied:
            with self.write() as db:
                migrations.apply(db)
                db.execute(f"pragma user_version = {compatibility.FORMAT}")
        self._migrated[migrations.name] = migrations

    def verify(self) -> None:
        """Read the whole file, and raise if any of it is damaged."""
        with self.snapshot():
            if not integrity.is_sound(self._db):
                raise StorageError(_DAMAGED.format(path=self.path))

    def copy_to(self, path: Path) -> None:
        """A consistent copy, which appears at `path` only when it is complete."""
        partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
        try:
            partial.touch(0o600)  # it holds private projects' notes, and what people asked
            with self._explained(path):
                self._db.execute("vacuum into ?", [str(partial)])
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(path)
        except OSError as error:
            raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                partial.unlink()

    def close(self) -> None:
        with self._opening:
            while self._connections:
                self._connections.popitem()[1].close()

    @property
    def _db(self) -> sqlite3.Connection:
        owner = threading.current_thread() if self.path else None
        if owner not in self._connections:
            with self._opening:
                for ended in [thread for thread in self._connections if thread and not thread.is_alive()]:
                    self._connections.pop(ended).close()
                self._connections[owner] = self._connect()
        return self._connections[owner]

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path or ":memory:", timeout=BUSY_SECONDS, check_same_thread=False)
        connection.execute("pragma foreign_keys = on")
        connection.execute("pragma recursive_triggers = on")
        connection.execute(f"pragma cache_size = -{_CACHE_KB}")
        return connection

    def _claim_file(self) -> None:
        if self.path:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with suppress(OSError):  # it exists, or SQLite will say what is wrong
                    self.path.touch(0o600, exist_ok=False)
                compatibility.refuse_unknown(self.path, BUSY_SECONDS)
            except OSError as error:
                raise StorageError(
                    f"Cannot use the folder {self.path.parent}: {error.strerror}. Check RELBOT_HOME."
                ) from error
            for suffix in ("", "-wal", "-shm"):  # SQLite makes the other two with the mode of the first
                keep_to_owner(Path(f"{self.path.resolve()}{suffix}"))
        if self.value("pragma application_id") != compatibility.APPLICATION_ID:
            self.execute(f"pragma application_id = {compatibility.APPLICATION_ID}")
        if self.path:
            self._use_wal()

    def _use_wal(self) -> None:
        # Changing the journal mode ignores the busy timeout, so wait for other openers by taking the lock.
        for _ in range(100):
            try:
                self._db.execute("pragma journal_mode = wal").fetchall()
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
            with self.write():
                pass
        self._db.execute("pragma journal_mode = wal").fetchall()

    def _applied(self, package: str) -> set[str]:
        if not self.value("select 1 from sqlite_master where name = '_sqlite_migrations'"):
            return set()
        return set(self.column("select name from _sqlite_migrations where migration_set = ?", [package]))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._explained():
            db = self._db
            if db.in_transaction:
                yield
                return
            db.execute(begin)
            try:
                yield
                db.commit()
            except BaseException:
                db.rollback()
                raise

    @contextmanager
    def _explained(self, copy: Path | None = None) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            self._explain(error, copy)
            raise

    def _explain(self, error: Exception, copy: Path | None = None) -> None:
        """Raise a plain message in the error's place, unless the fault is in our own SQL."""
        # SQLite gives one error code for a mistake in our SQL and for a name that damage has altered.
        is_vague = getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR"
        is_spoiled = is_vague and integrity.lacks_columns(self._db, list(self._migrated.values()))
        if message := _DAMAGED if is_spoiled else _message_for(error):
            at_fault = copy if copy and message != _DAMAGED else self.path
            raise StorageError(message.format(path=at_fault)) from error


def _message_for(error: Exception) -> str | None:
    if isinstance(error, UnicodeDecodeError):  # SQLite's complaint quotes the spoiled bytes
        return _DAMAGED if error.object.startswith(b"malformed database") else None
    if isinstance(error, zlib.error) or str(error).startswith("Could not decode"):  # a spoiled value
        return _DAMAGED
    return _REMEDIES.get("_".join(getattr(error, "sqlite_errorname", "").split("_")[:2]))


_DAMAGED = "{path} is damaged, and has been left as it is. Restore a backup, or move it away to start afresh."
_UNWRITABLE = "Cannot write to {path}. Check its permissions and its folder's, or set RELBOT_HOME."
_REMEDIES = {
    "SQLITE_FULL": "The disk that holds {path} is full. Nothing was changed. Free some space and try again.",
    "SQLITE_IOERR": "The disk that holds {path} is full or failing. Nothing was changed. Check it and retry.",
    "SQLITE_BUSY": "Another program has kept {path} locked for a minute. Try again when it has finished.",
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "SQLITE_READONLY": _UNWRITABLE,
    "SQLITE_CANTOPEN": _UNWRITABLE,
}
