"""Tells a damaged database from a bug, when a command fails in a way that nothing expected."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from bot.config.environment import Settings
from knowledge import Database


@contextmanager
def damage_named() -> Iterator[None]:
    """SQLite keeps no checksums, so a spoiled value shows only when some code trips over it."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, sqlite3.Error):
        if (path := Settings.load().database_path).is_file():
            with closing(Database(path)) as database:
                database.verify()
        raise
