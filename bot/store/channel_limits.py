"""The channels that each project and app was last limited to."""

import json
from collections.abc import Mapping

from bot.store.schema import migrations
from bot.store.targets import Scope
from knowledge import Database


class StoredLimits:
    """Limits are kept by `name_key`."""

    def __init__(self, database: Database, scope: Scope) -> None:
        database.migrate(migrations)
        self._database = database
        self._scope = scope

    def load(self) -> dict[str, frozenset[str]]:
        rows = self._database.rows(
            "select name_key, channels from channel_limits where scope = ?", [self._scope]
        )
        return {key: frozenset(json.loads(channels)) for key, channels in rows}

    def replace(self, limits: Mapping[str, frozenset[str]]) -> None:
        if limits == self.load():
            return
        with self._database.write() as db:
            db.execute("delete from channel_limits where scope = ?", [self._scope])
            db.conn.executemany(
                "insert into channel_limits values (?, ?, ?)",
                [(self._scope, key, json.dumps(sorted(channels))) for key, channels in limits.items()],
            )
