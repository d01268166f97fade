"""Which channel hears of which project."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec import Struct

from bot.filters.rules import Filters
from bot.store.base import Store
from bot.store.names import ALL_PROJECTS, APP_PREFIX, Scope, Target, own_projects
from knowledge import InputError, NotFoundError, name_key

_ONE = "channel = ? and scope = ? and target = ?"


class Subscription(Struct, frozen=True):
    channel: str
    target: Target
    filters: Filters
    since: int  # only changes after this one are for it
    since_alert: int | None  # the same for alerts; None if it is owed a summary of those so far
    declared: bool  # in relbot.yaml


class Subscriptions(Store):
    def every(self) -> list[Subscription]:
        return self._where("true")

    def in_channel(self, channel: str) -> list[Subscription]:
        return self._where("channel = ?", channel)

    def targets_in(self, channel: str) -> list[Target]:
        return [each.target for each in self.in_channel(channel)]

    def projects_of(self, target: Target) -> set[str]:
        """The projects that it covers now."""
        if target.scope is not Scope.APP:
            return {target.name} if target.name else {each.name for each in self._kb.projects()}
        dependencies = self._kb.dependencies()
        is_tracked = any(app.name == target.name for app in dependencies.apps())
        return set(dependencies.projects_of(target.name) if is_tracked else ())

    def behind_on_alerts(self, last_alert: int) -> list[Subscription]:
        return self._where("coalesce(since_alert, 0) < ?", last_alert)

    def catch_up_on_alerts(self, last_alert: int) -> None:
        self._write("update subscriptions set since_alert = ?", last_alert)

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
        with self._database.write():
            rows = self._rows("select channel, scope, target, declared from subscriptions")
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
                    self._write(sql, found.scope, found.name, channel, scope, name)

    def resolver(self) -> Callable[[str], Target | None]:
        """A function that finds what a name in relbot.yaml means now. A project's former name still works."""
        present = self._targets()
        renamed = self._rows("select name_key, project from former_names")
        former = {key: present[name_key(name)] for key, name in renamed if name_key(name) in present}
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
        apps = {name_key(app.name): Target(app.name, Scope.APP) for app in self._kb.dependencies().apps()}
        projects = {key: Target(name) for key, name in own_projects(self._kb).items()}
        return apps | {APP_PREFIX + key: target for key, target in apps.items()} | projects

    def _where(self, condition: str, *parameters: str | int) -> list[Subscription]:
        sql = f"select * from subscriptions where {condition} order by scope, target collate nocase"
        return [
            Subscription(channel, Target(name, Scope(scope)), Filters.from_json(filters), *rest)
            for channel, scope, name, filters, *rest in self._rows(sql, *parameters)
        ]

    def _store(self, channel: str, target: Target, filters: Filters, *, declared: bool) -> None:
        alert = None if target.scope is Scope.APP else self._kb.dependencies().last_alert()
        self._write(
            "insert into subscriptions values (?, ?, ?, ?, ?, ?, ?) "
            "on conflict do update set filters = excluded.filters, declared = excluded.declared",
            *(channel, target.scope, target.name, filters.to_json(), self._kb.last_change(), alert, declared),
        )

    def _delete(self, channel: str, target: Target) -> bool:
        sql = f"delete from subscriptions where {_ONE}"
        return self._write(sql, channel, target.scope, target.name).rowcount > 0

    def _refuse_if_declared(self, channel: str, target: Target) -> None:
        if self._where(f"declared and {_ONE}", channel, target.scope, target.name):
            raise InputError(
                f"This subscription to {target.description} is declared in relbot.yaml. Change it there."
            )
