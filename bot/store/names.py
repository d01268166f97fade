"""How the bot names a project or an app, and what it keeps under the name: a limit, and former names."""

import json
from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from bot.store.base import Store
from knowledge import KnowledgeBase, name_key

APP_PREFIX = "app:"  # for an app that has the name of a project


class Scope(StrEnum):
    PROJECT = "project"
    APP = "app"  # its dependencies, as they change
    ALL = "all"  # every project, later ones too


class Target(Struct, frozen=True):
    """What a subscription is to."""

    name: str
    scope: Scope = Scope.PROJECT

    @property
    def description(self) -> str:
        return f"{self.name}'s dependencies" if self.scope is Scope.APP else self.typed

    @property
    def typed(self) -> str:
        """What a command calls it."""
        return {Scope.ALL: "all projects", Scope.APP: APP_PREFIX + self.name}.get(self.scope, self.name)


ALL_PROJECTS = Target("", Scope.ALL)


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
        """Call it in a transaction."""
        if limits != self.limits(scope):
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
