"""Looks for damage in a whole file."""

import datetime as dt
import json
import sqlite3
import zlib
from collections.abc import Callable
from typing import Any

from sqlite_utils.db import quote_identifier

from knowledge.types import DateSource, Kind

# SQLite checks its own structure, but not what is inside a value.
_DECODERS: dict[str, dict[str, Callable[[Any], object]]] = {
    "editions": {"notes": zlib.decompress},
    "entries": {"kind": Kind, "refs": json.loads, "ref_urls": json.loads},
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


def _is_readable(connection: sqlite3.Connection, table: str) -> bool:
    rows = connection.execute(f"select * from {quote_identifier(table)}")
    known = _DECODERS.get(table, {})
    decoders = [(at, known[name]) for at, (name, *_) in enumerate(rows.description) if name in known]
    try:
        for row in rows:  # fetching a row decodes its text
            for at, decode in decoders:
                decode(row[at])
    except (ValueError, TypeError, zlib.error):
        return False
    return True
