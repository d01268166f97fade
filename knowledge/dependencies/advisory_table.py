"""Stored advisories, and which versions they were found against and when."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from knowledge.dependencies.osv_records import Record
from knowledge.dependencies.types import Package
from knowledge.store.database import AMONG, Database

EVERY_VERSION = ""
Query = tuple[Package, str]  # with a version, or EVERY_VERSION


class Check(NamedTuple):
    advisory_ids: Sequence[str]
    checked_at: float


class AdvisoryTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def checks(self) -> dict[Query, Check]:
        rows = self._database.rows("select * from advisory_checks")
        return {(Package.restore(row[0]), row[1]): Check(json.loads(row[2]), row[3]) for row in rows}

    def save_checks(self, found: Mapping[Query, Collection[str]], now: float) -> None:
        rows = [(str(package), at, json.dumps(sorted(ids)), now) for (package, at), ids in found.items()]
        with self._database.write() as db:
            db.conn.executemany("insert or replace into advisory_checks values (?, ?, ?, ?)", rows)

    def records(self, ids: Collection[str]) -> list[Record]:
        sql = f"select record from advisories where id {AMONG} order by id"
        rows = self._database.rows(sql, [json.dumps(list(ids))]) if ids else []
        return [msgspec.json.decode(row[0], type=Record) for row in rows]

    def records_named(self, names: Iterable[str]) -> list[Record]:
        """With those that only call such an id related."""
        sql = f"select advisory_id from advisory_names where name {AMONG}"
        return self.records(self._database.column(sql, [json.dumps(list(names))]))

    def modified(self) -> dict[str, str]:
        return {row[0]: row[1] for row in self._database.rows("select id, modified from advisories")}

    def save_records(self, records: Iterable[Record]) -> None:
        with self._database.write() as db:
            for record in records:
                db.execute("delete from advisories where id = ?", [record.id])
                stored = msgspec.json.encode(record).decode()
                db.execute("insert into advisories values (?, ?, ?)", [record.id, record.modified, stored])
                names = [(name, record.id) for name in (*record.names, *record.related)]
                db.conn.executemany("insert or ignore into advisory_names values (?, ?)", names)

    def delete_unused(self) -> None:
        with self._database.write() as db:
            db.execute(
                """delete from advisory_checks as c where not exists
                (select 1 from app_packages a where a.package = c.package and a.version = c.version)
                and (c.version != '' or c.package not in (select package from packages))"""
            )
            used = "select value from advisory_checks, json_each(advisory_ids)"
            db.execute(f"delete from advisories where id not in ({used})")
