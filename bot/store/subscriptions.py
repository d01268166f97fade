"""Which channel hears of which project."""

import sqlite3
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.errors import RefusedError
from bot.filters import Filters
from bot.store.schema import migrations
from bot.store.targets import ALL_PROJECTS, APP_PREFIX, Scope, Target
from knowledge import KnowledgeBase, NotFoundError, name_key

_ONE = "channel = ? and scope = ? and target = ?"


@dataclass(frozen=True)
class Subscription:
    channel: str
    target: Target
    filters: Filters
    since: int  # only changes after this one are for it
    since_alert: int | None  # the same for alerts; None if it is owed a summary of those so far
    declared: bool  # in relbot.yaml


class Subscriptions:
    def __init__(self, kb: KnowledgeBase) -> None:
        kb.database.migrate(migrations)
        self._kb = kb
        self._database = kb.database

    def every(self) -> list[Subscription]:
        return self._where("true")

    def in_channel(self, channel: str) -> list[Subscription]:
        return self._where("channel = ?", channel)

    def projects_of(self, subscriptions: Iterable[Subscription]) -> dict[Target, Container[str]]:
        """The projects that each of their targets covers now."""
        dependencies = self._kb.dependencies()
        apps = {app.name for app in dependencies.apps()}
        covered: dict[Target, Container[str]] = {}
        for target in {each.target for each in subscriptions}:
            if target.scope is Scope.APP:
                covered[target] = set(dependencies.projects_of(target.name) if target.name in apps else ())
            else:
                covered[target] = (
                    {target.name} if target.name else {each.name for each in self._kb.projects()}
                )
        return covered

    def behind_on_alerts(self, last_alert: int) -> list[Subscription]:
        return self._where("coalesce(since_alert, 0) < ?", last_alert)

    def catch_up_on_alerts(self, last_alert: int) -> None:
        with self._database.write() as db:
            db.execute("update subscriptions set since_alert = ?", [last_alert])

    def add(self, channel: str, target: Target, filters: Filters) -> None:
        """Subscribe, or replace the filters."""
        with self._database.write():
            self._refuse_if_declared(channel, target)
            self._store(channel, target, filters, declared=False)

    def remove(self, channel: str, target: Target) -> bool:
        with self._database.write():
            self._refuse_if_declared(channel, target)
            return self._delete(channel, target)

    def declare(self, wanted: Mapping[tuple[str, Target], Filters]) -> None:
        """Make the declared subscriptions exactly these, given by channel and target."""
        with self._database.write():
            self.reconcile()
            for each in self._where("declared"):
                if (each.channel, each.target) not in wanted:
                    self._delete(each.channel, each.target)
            for (channel, target), filters in wanted.items():
                self._store(channel, target, filters, declared=True)

    def reconcile(self) -> None:
        """End subscriptions to what has been removed, and link declared ones to what has come."""
        with self._database.write() as db:
            rows = self._database.rows("select channel, scope, target, declared from subscriptions")
            if not rows:
                return
            known, resolve = set(self._targets().values()), self.resolver()
            for channel, scope, name, declared in rows:
                target = Target(name, Scope(scope))
                if target in known or target == ALL_PROJECTS:
                    continue
                if not declared:
                    self._delete(channel, target)
                elif found := resolve(name):
                    sql = f"update or replace subscriptions set scope = ?, target = ? where {_ONE}"
                    db.execute(sql, [found.scope, found.name, channel, scope, name])

    def resolver(self) -> Callable[[str], Target | None]:
        """A function that finds what a name in relbot.yaml means now. A project's former name still works."""
        present = self._targets()
        former = {
            key: present[name_key(project)]
            for key, project in self._database.rows("select name_key, project from former_names")
            if name_key(project) in present
        }
        targets = {"all": ALL_PROJECTS} | former | present

        def resolve(name: str) -> Target | None:
            if name.startswith(APP_PREFIX):
                return targets.get(APP_PREFIX + name_key(name.removeprefix(APP_PREFIX)))
            spellings = (name, name.rpartition("/")[2])  # `owner/repo` becomes the project `repo`
            for spelling in spellings:
                if target := targets.get(name_key(spelling)):
                    return target
            for spelling in spellings:  # an initialism, perhaps
                with suppress(NotFoundError):
                    project = self._kb.find_project(spelling)
                    return None if project.restated else Target(project.name)
            return None

        return resolve

    def _targets(self) -> dict[str, Target]:
        """The projects and apps, by the keys of their names. A project wins a name that both have."""
        apps = {app.name: Target(app.name, Scope.APP) for app in self._kb.dependencies().apps()}
        by_key = {name_key(name): target for name, target in apps.items()}
        by_key |= {APP_PREFIX + key: target for key, target in by_key.items()}
        return by_key | {
            name_key(name): Target(project.name)
            for project in self._kb.projects()
            if not project.restated
            for name in (project.name, *project.aliases)
        }

    def _where(self, condition: str, *parameters: str | int) -> list[Subscription]:
        sql = f"select * from subscriptions where {condition} order by scope, target collate nocase"
        return [_subscription(row) for row in self._database.rows(sql, parameters)]

    def _store(self, channel: str, target: Target, filters: Filters, *, declared: bool) -> None:
        alert = None if target.scope is Scope.APP else self._kb.dependencies().last_alert()
        with self._database.write() as db:
            db.execute(
                "insert into subscriptions values (?, ?, ?, ?, ?, ?, ?) "
                "on conflict do update set filters = excluded.filters, declared = excluded.declared",
                [
                    channel,
                    target.scope,
                    target.name,
                    filters.to_json(),
                    self._kb.last_change(),
                    alert,
                    declared,
                ],
            )

    def _delete(self, channel: str, target: Target) -> bool:
        with self._database.write() as db:
            sql = f"delete from subscriptions where {_ONE}"
            return db.execute(sql, [channel, target.scope, target.name]).rowcount > 0

    def _refuse_if_declared(self, channel: str, target: Target) -> None:
        if self._where(f"declared and {_ONE}", channel, target.scope, target.name):
            raise RefusedError(
                f"This subscription to {target.description} is declared in relbot.yaml. Change it there."
            )


def _subscription(row: sqlite3.Row) -> Subscription:
    return Subscription(
        **{name: row[name] for name in ("channel", "since", "since_alert")},
        target=Target(row["target"], Scope(row["scope"])),
        filters=Filters.from_json(row["filters"]),
        declared=bool(row["declared"]),
    )
