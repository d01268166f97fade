"""What the bot keeps under the name of a project or an app: its last limit, and its former names."""

import json
from collections.abc import Mapping

from bot.store.base import Store
from bot.store.targets import Scope
from knowledge import KnowledgeBase, name_key


def own_projects(kb: KnowledgeBase) -> dict[str, str]:
    """Each project's name, by the keys of that name and of its aliases. The bundled examples are left out."""
    own = [project for project in kb.projects() if not project.restated]
    return {name_key(name): project.name for project in own for name in (project.name, *project.aliases)}


class Names(Store):
    def limits(self, scope: Scope) -> dict[str, frozenset[str]]:
        """The channels that each was last limited to, by `name_key`."""
        rows = self._rows("select name_key, channels from channel_limits where scope = ?", scope)
        return {key: frozenset(json.loads(channels)) for key, channels in rows}

    def limit(self, scope: Scope, limits: Mapping[str, frozenset[str]]) -> None:
        if limits != self.limits(scope):
            with self._database.write():
                self._write("delete from channel_limits where scope = ?", scope)
                for key, ids in limits.items():
                    self._write(
                        "insert into channel_limits values (?, ?, ?)", scope, key, json.dumps(sorted(ids))
                    )

    def rename(self, scope: Scope, old: str, new: str) -> None:
        """Call it in the transaction in which the engine renames it."""
        for table, column, before, after in (
            ("subscriptions", "target", old, new),
            ("outbox", "target", old, new),
            ("channel_limits", "name_key", name_key(old), name_key(new)),
        ):
            sql = f"update or replace {table} set {column} = ? where scope = ? and {column} = ?"
            self._write(sql, after, scope, before)
        if scope is Scope.PROJECT:
            self._write("update watches set project = ? where project = ?", new, old)
            self._write("update former_names set project = ? where project = ?", new, old)
            self._write("insert or replace into former_names values (?, ?)", name_key(old), new)
