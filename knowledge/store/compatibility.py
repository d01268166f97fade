"""Tells a file that this release may write to from another program's, or a newer relbot's."""

import sqlite3
from contextlib import closing
from pathlib import Path

from knowledge.errors import StorageError

APPLICATION_ID = 0x72656C62  # "relb"

# Raised by each release that adds a migration, to any package. It is kept in the file's header, so that a
# newer file is refused before anything is written, even by a command that never loads that package.
FORMAT = 3

NEWER = "{path} was written by a newer relbot, and has been left as it is. Upgrade relbot."


def refuse_unknown(path: Path, timeout: float) -> None:
    """Raise unless the file is new, or in a format that this release knows. It is only read."""
    # Closing a writable connection would fold the log into the file. Without a log, only a writable one can
    # undo a crash, and it leaves no files behind.
    mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rwc"
    with closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", timeout=timeout, uri=True)
    ) as connection:
        connection.execute("begin")
        is_marked = connection.execute("pragma application_id").fetchone()[0] == APPLICATION_ID
        written_in = connection.execute("pragma user_version").fetchone()[0]
        tables = _tables(connection)
        is_ours = is_marked or _has_our_migrations(connection, tables)
    if tables and not is_ours:
        raise StorageError(f"{path} is another program's database. Check RELBOT_HOME.")
    if written_in > FORMAT:
        raise StorageError(NEWER.format(path=path))


def _tables(connection: sqlite3.Connection) -> set[str]:
    # Litestream may add its own to a new file before relbot has written to it.
    sql = "select name from sqlite_master where type = 'table' and name not glob '_litestream_*'"
    return {name for (name,) in connection.execute(sql)}


def _has_our_migrations(connection: sqlite3.Connection, tables: set[str]) -> bool:
    """A file rebuilt from a dump has lost the mark in its header."""
    if "_sqlite_migrations" not in tables:
        return False
    return any("knowledge" in row for row in connection.execute("select * from _sqlite_migrations"))
