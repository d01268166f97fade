"""What the stores have in common."""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from bot.store import schema
from knowledge import KnowledgeBase


class Store:
    migrations = schema.migrations

    def __init__(self, kb: KnowledgeBase, clock: Callable[[], float] = time.time) -> None:
        kb.database.migrate(self.migrations)
        self._kb, self._database, self._clock = kb, kb.database, clock

    def _rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        return self._database.rows(sql, parameters)

    def _value(self, sql: str, *parameters: object) -> Any:
        return self._database.value(sql, parameters)

    def _write(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self._database.execute(sql, parameters)
