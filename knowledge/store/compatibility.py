"""Tells a file that this release may write to from another program's, or a newer relbot's."""

import sqlite3
from contextlib import closing
from pathlib import Path

from knowledge.errors import StorageError

APPLICATION_ID = 0x72656C62  # "relb"

# Raised by each release that adds a migration, to any package. It is kept in the file's header, so that a
# newer file is refused before anything is written, even by a command that never loads that package.
FORMAT = 5

NEWER = "{path} was written by a newer relbot, and has been left as it is. Upgrade relbot."


def refuse_unknown(path: Path, timeout: float) -> None:
    """Raise unless the file is new, or in a format that this release knows. It is only read."""
    # Closing a writable connection would fold the log into the file. Without a log, only a writable one can
    # undo a crash, and it leaves no files behind.
    mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rwc"
    address = f"{path.resolve().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(address, timeout=timeout, uri=True)) as connection:
        execute = connection.execute
        execute("begin")
        written_in = execute("pragma user_version").fetchone()[0]
        # Litestream may add its own tables to a new file before relbot has written to it.
        sql = "select name from sqlite_master where type = 'table' and name not glob '_litestream_*'"
        tables = {name for (name,) in execute(sql)}
        is_ours = execute("pragma application_id").fetchone()[0] == APPLICATION_ID
        if not is_ours and "_sqlite_migrations" in tables:  # a file rebuilt from a dump has lost that mark
            is_ours = any("knowledge" in row for row in execute("select * from _sqlite_migrations"))
    if tables and not is_ours:
        raise StorageError(f"{path} is another program's database. Check RELBOT_HOME.")
    if written_in > FORMAT:
        raise StorageError(NEWER.format(path=path))
