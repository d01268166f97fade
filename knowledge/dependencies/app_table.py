"""Stored apps: their packages, the pins that people stated, and the projects that they brought."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from knowledge.dependencies.types import App, GapReason, Lock, LockedPackage, Package
from knowledge.errors import InputError
from knowledge.store.database import Database
from knowledge.store.projects import name_key
from knowledge.store.sanitize import storable

MAX_NAME = 100
_LISTS = ("files", "gaps", "runtimes", "allowed")  # the columns that hold JSON
_OF_APP = "app_id = (select id from apps where key = ?)"


class StatedPin(NamedTuple):
    project_id: int | None  # None for one from relbot.yaml
    project: str
    version: str
    file: str | None  # which relbot.yaml, unless an older relbot stored the pin


def checked_app_name(name: str) -> str:
    name = " ".join(name.split())
    if not name_key(name) or not name.isprintable() or len(name) > MAX_NAME:
        rule = f"use up to {MAX_NAME} letters, digits and signs"
        raise InputError(f"{name[:MAX_NAME]!r} cannot name an app: {rule}.")
    return name


class AppTable:
    """Apps go by name, ignoring case and punctuation as projects do."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[App]:
        return list(map(_app, self._database.rows("select * from apps order by key")))

    def find(self, name: str) -> App | None:
        rows = self._database.rows("select * from apps where key = ?", [name_key(name)])
        return _app(rows[0]) if rows else None

    def add(self, name: str) -> None:
        name = checked_app_name(name)
        if not self.find(name):
            sql = "insert or ignore into apps (key, name) values (?, ?)"
            self._database.execute(sql, [name_key(name), name])

    def update(self, app: str, **columns: object) -> None:
        values = [storable(value) if isinstance(value, str) else value for value in columns.values()]
        assignments = ", ".join(f"{column} = ?" for column in columns)
        self._database.execute(f"update apps set {assignments} where key = ?", [*values, name_key(app)])

    def delete(self, app: str) -> None:
        self._database.execute("delete from apps where key = ?", [name_key(app)])

    def packages(self, app: str) -> list[LockedPackage]:
        sql = f"select * from app_packages where {_OF_APP}"
        return list(map(_package, self._database.rows(sql, [name_key(app)])))

    def save_lock(self, app: str, lock: Lock, now: float) -> None:
        with self._database.write() as db:
            if set(map(_columns, self.packages(app))) != set(map(_columns, lock.packages)):
                db.execute(f"delete from app_packages where {_OF_APP}", [name_key(app)])
                db.conn.executemany(
                    "insert into app_packages select id, ?, ?, ?, ?, ?, ?, ? from apps where key = ?",
                    [(*_columns(each), name_key(app)) for each in lock.packages],
                )
            lists = {name: json.dumps(msgspec.to_builtins(getattr(lock, name))) for name in _LISTS}
            self.update(app, **lists, read_at=now, error=None)

    def stated_pins(self, app: str) -> list[StatedPin]:
        """Those from relbot.yaml come first."""
        sql = f"select project_id, project, version, file from stated_pins where {_OF_APP} order by 1, rowid"
        return [StatedPin(*row) for row in self._database.rows(sql, [name_key(app)])]

    def save_stated_pins(self, app: str, pins: Sequence[StatedPin]) -> None:
        if set(pins) != set(self.stated_pins(app)):
            with self._database.write() as db:
                db.execute(f"delete from stated_pins where {_OF_APP}", [name_key(app)])
                sql = "insert into stated_pins select id, ?, ?, ?, ? from apps where key = ?"
                db.conn.executemany(sql, [(*pin, name_key(app)) for pin in pins])

    def declare_pins(self, app: str, pins: Mapping[str, str], file: Path) -> list[StatedPin]:
        """Returns the pins that this ends. Another file's stay while it exists, unless they are restated."""
        before, versions = self.stated_pins(app), {name_key(name): at for name, at in pins.items()}
        others = [e for e in before if name_key(e.project) not in versions and _is_other(e.file, file)]
        kept = [pin for pin in before if pin.project_id or pin in others]
        declared = [StatedPin(None, *pin, storable(str(file.absolute()))) for pin in pins.items()]
        self.save_stated_pins(app, [*declared, *kept])
        return [e for e in before if e not in kept and versions.get(name_key(e.project)) != e.version]

    def brought(self) -> dict[int, frozenset[str]]:
        """The apps behind each project that nobody has followed by hand, by the project's id."""
        if not self._database.value("select 1 from brought_projects limit 1"):
            return {}  # and then the table of sources need not exist yet
        rows = self._database.rows(
            """select b.project_id, a.name from brought_projects b join apps a on a.id = b.app_id
            where not exists
            (select 1 from sources s where s.project_id = b.project_id and not s.untrusted)"""
        )
        apps = defaultdict(set)
        for project_id, name in rows:
            apps[project_id].add(name)
        return {project_id: frozenset(names) for project_id, names in apps.items()}

    def mark_brought(self, project_id: int, apps: Iterable[str]) -> None:
        sql = "insert or ignore into brought_projects select ?, id from apps where key = ?"
        for app in apps:
            self._database.execute(sql, [project_id, name_key(app)])

    def adopt(self, project_id: int) -> None:
        """Someone asked for this project itself, so it no longer comes and goes with any app."""
        self._database.execute("delete from brought_projects where project_id = ?", [project_id])


def _is_other(stored: str | None, file: Path) -> bool:
    try:
        return stored is not None and not file.samefile(stored)
    except OSError:  # it has been moved or deleted
        return False


def _app(row: sqlite3.Row) -> App:
    lists = {name: json.loads(row[name] or "[]") for name in _LISTS}
    if row["gaps"] is None and row["read_at"]:
        lists["gaps"] = [[GapReason.NOT_REREAD]]
    return msgspec.convert(dict(row) | lists, App, strict=False)


def _package(row: sqlite3.Row) -> LockedPackage:
    _, package, version, direct, from_index, registry, marker, needs = row
    origin = bool(direct), bool(from_index), registry, marker
    names = None if needs is None else frozenset(needs.split())
    return LockedPackage(Package.restore(package), version or None, *origin, needs=names)


def _columns(each: LockedPackage) -> tuple[object, ...]:
    origin = each.direct, each.from_index, each.registry, each.marker
    needs = None if each.needs is None else storable(" ".join(sorted(each.needs)))
    return str(each.package), each.version or "", *origin, needs
