"""Looks for damage in a whole file."""

import datetime as dt
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any

from knowledge.store.migrations import Migrations, writer
from knowledge.types import DateSource, Kind

# SQLite checks its own structure, but not what is inside a value.
_DECODERS: dict[str, dict[str, Callable[[Any], object]]] = {
    "editions": {"notes": zlib.decompress},
    "entries": {"kind": Kind, "refs": json.loads, "ref_urls": json.loads, "details": json.loads},
    "releases": {"date": lambda day: day and dt.date.fromisoformat(day), "date_source": DateSource},
    "sources": {"memory": json.loads},
}


def is_sound(connection: sqlite3.Connection) -> bool:
    """It may also raise SQLite's own error for damage."""
    if connection.execute("pragma integrity_check(1)").fetchall() != [("ok",)]:
        return False
    if connection.execute("pragma foreign_key_check").fetchall():
        return False
    tables = connection.execute("select name from sqlite_master where type = 'table' and rootpage != 0")
    return all(_is_readable(connection, table) for (table,) in tables.fetchall())


def lacks_columns(connection: sqlite3.Connection, applied: Iterable[Migrations]) -> bool:
    """Whether the file lacks a table or a column that the migrations applied to it have made."""
    with closing(writer(sqlite3.connect(":memory:"))) as expected:
        Migrations("").apply(expected)  # which makes the table of those applied
        for migrations in applied:
            migrations.apply(expected)
        try:
            return not _columns(expected.conn) <= _columns(connection)
        except sqlite3.DatabaseError:
            return True


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    sql = "select t.name, c.name from sqlite_master t join pragma_table_info(t.name) c where t.type = 'table'"
    return set(connection.execute(sql))


def _is_readable(connection: sqlite3.Connection, table: str) -> bool:
    quoted = table.replace('"', '""')
    rows = connection.execute(f'select * from "{quoted}"')
    known = _DECODERS.get(table, {})
    decoders = [(at, known[name]) for at, (name, *_) in enumerate(rows.description) if name in known]
    try:
        for row in rows:  # fetching a row decodes its text
            for at, decode in decoders:
                decode(row[at])
    except (ValueError, TypeError, zlib.error):
        return False
    return True
