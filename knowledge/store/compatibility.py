"""Tells a file that this release may write to from another program's, or a newer relbot's."""

import sqlite3
from contextlib import closing
from pathlib import Path

from knowledge.errors import StorageError

APPLICATION_ID = 0x72656C62  # "relb"

# How many migration steps each package has. They are counted in one place so that a newer file is refused
# before anything is written, even by a command that would never load the package that has moved on.
STEPS = {"knowledge": 1, "sources": 1, "announce": 1, "journal": 1}

NEWER = "{path} was written by a newer relbot, and has been left as it is. Upgrade relbot."


def refuse_unknown(path: Path, timeout: float) -> None:
    """Raise unless the file is new, or in a format that this release knows. It is only read."""
    # Closing a writable connection would fold the log into the file. Without a log, only a writable one can
    # undo a crash, and it leaves no files behind.
    mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rwc"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", timeout, uri=True)) as connection:
        connection.execute("begin")
        is_marked = connection.execute("pragma application_id").fetchone()[0] == APPLICATION_ID
        tables = _tables(connection)
        steps = _steps(connection) if "_sqlite_migrations" in tables else {}
    if tables and not is_marked and "knowledge" not in steps:  # a file rebuilt from a dump has lost its mark
        raise StorageError(f"{path} is another program's database. Check RELBOT_HOME.")
    if any(count > STEPS.get(package, 0) for package, count in steps.items()):
        raise StorageError(NEWER.format(path=path))


def _tables(connection: sqlite3.Connection) -> set[str]:
    # Litestream may add its own to a new file before relbot has written to it.
    sql = "select name from sqlite_master where type = 'table' and name not glob '_litestream_*'"
    return {name for (name,) in connection.execute(sql)}


def _steps(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(connection.execute("select migration_set, count(*) from _sqlite_migrations group by 1"))
