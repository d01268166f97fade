"""Which channel hears of which project."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from bot.errors import RefusedError
from bot.filters import Filters
from bot.store.schema import migrations
from knowledge import KnowledgeBase, NotFoundError


@dataclass(frozen=True)
class Subscription:
    channel: str
    project: str
    filters: Filters
    since: int
    declared: bool  # in relbot.yaml


class Subscriptions:
    def __init__(self, kb: KnowledgeBase) -> None:
        kb.database.migrate(migrations)
        self._kb = kb
        self._database = kb.database

    def in_channel(self, channel: str) -> list[Subscription]:
        sql = "select * from subscriptions where channel = ? order by project collate nocase"
        return [_subscription(row) for row in self._database.rows(sql, [channel])]

    def to_project(self, project: str) -> list[Subscription]:
        sql = "select * from subscriptions where project = ?"
        return [_subscription(row) for row in self._database.rows(sql, [project])]

    def add(self, channel: str, project: str, filters: Filters) -> None:
        """Subscribe, or replace the filters."""
        with self._database.write():
            self._refuse_if_declared(channel, project)
            self._store(channel, project, filters, declared=False)

    def remove(self, channel: str, project: str) -> bool:
        with self._database.write():
            self._refuse_if_declared(channel, project)
            return self._delete(channel, project)

    def declare(self, wanted: Mapping[tuple[str, str], Filters]) -> None:
        """Make the declared subscriptions exactly these, given by channel and project."""
        with self._database.write():
            self.reconcile()
            for channel, project in self._database.rows(
                "select channel, project from subscriptions where declared"
            ):
                if (channel, project) not in wanted:
                    self._delete(channel, project)
            for (channel, project), filters in wanted.items():
                self._store(channel, project, filters, declared=True)

    def reconcile(self) -> None:
        """End subscriptions to removed projects, and link declared ones to projects that have come."""
        with self._database.write() as db:
            rows = self._database.rows("select channel, project, declared from subscriptions")
            known = (
                {project.name for project in self._kb.projects() if not project.restated} if rows else set()
            )
            for channel, project, declared in rows:
                if project in known:
                    continue
                if not declared:
                    self._delete(channel, project)
                elif name := self.stored_name(project):
                    sql = "update or replace subscriptions set project = ? where channel = ? and project = ?"
                    db.execute(sql, [name, channel, project])

    def stored_name(self, name: str) -> str | None:
        for spelling in (name, name.rpartition("/")[2]):  # `owner/repo` becomes the project `repo`
            try:
                project = self._kb.find_project(spelling)
            except NotFoundError:
                continue
            return None if project.restated else project.name
        return None

    def _store(self, channel: str, project: str, filters: Filters, *, declared: bool) -> None:
        with self._database.write() as db:
            db.execute(
                "insert into subscriptions values (?, ?, ?, ?, ?) "
                "on conflict do update set filters = excluded.filters, declared = excluded.declared",
                [channel, project, filters.to_json(), self._kb.last_change(), declared],
            )

    def _delete(self, channel: str, project: str) -> bool:
        with self._database.write() as db:
            sql = "delete from subscriptions where channel = ? and project = ?"
            return db.execute(sql, [channel, project]).rowcount > 0

    def _refuse_if_declared(self, channel: str, project: str) -> None:
        if any(each.declared and each.project == project for each in self.in_channel(channel)):
            raise RefusedError(f"This subscription to {project} is declared in relbot.yaml. Change it there.")


def _subscription(row: sqlite3.Row) -> Subscription:
    filters = Filters.from_json(row["filters"])
    return Subscription(row["channel"], row["project"], filters, row["since"], bool(row["declared"]))
