"""Stored advisories, which versions they were found against and when, and the feed of alerts."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from knowledge.dependencies.app_table import OF_APP
from knowledge.dependencies.osv_records import Record
from knowledge.dependencies.standing import Alert, Finding
from knowledge.dependencies.types import Package
from knowledge.store.database import AMONG, Database
from knowledge.store.projects import name_key

EVERY_VERSION = ""
Query = tuple[Package, str]  # with a version, or EVERY_VERSION

_MOST_SEPARATE_ALERTS = 5  # for one app in one sync. More are told together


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

    def alert(self, app: str, findings: Sequence[tuple[str, Finding]], *, is_complete: bool) -> None:
        """Put in the feed those of an app's present findings that it has not been told of, by any id.

        The summary of a new app waits for a check that is complete.
        """
        with self._database.write() as db:
            rows = self._database.rows("select id, summarized from apps where key = ?", [name_key(app)])
            if not rows or not (is_complete or rows[0]["summarized"]):
                return
            app_id, summarized = rows[0]
            told = self.told(app)
            new: dict[tuple[str, str], list[Finding]] = {}  # an app may be on two affected versions
            for package, finding in findings:
                advisory, known = finding.advisory, told.get(package, set())
                # A second CVE number is a second flaw, though OSV joins it to the first.
                is_further = 0 < len(known.intersection(advisory.cves)) < len(advisory.cves)
                if known.isdisjoint(advisory.names) or is_further:
                    new.setdefault((package, advisory.id), []).append(finding)
                db.conn.executemany(
                    "insert or ignore into alerted values (?, ?, ?)",
                    [(app_id, package, name) for name in advisory.names if name not in known],
                )
            batches = list(new.values())
            if batches and (not summarized or len(batches) > _MOST_SEPARATE_ALERTS):
                batches = [[finding for batch in batches for finding in batch]]
            db.conn.executemany(
                "insert into alerts (app_id, is_summary, findings) values (?, ?, ?)",
                [(app_id, not summarized, msgspec.json.encode(batch).decode()) for batch in batches],
            )
            db.execute("update apps set summarized = 1 where id = ? and not summarized", [app_id])

    def told(self, app: str) -> dict[str, set[str]]:
        """By package, the ids of the flaws that an app has been told of and may still have."""
        sql = f"select package, advisory_name from alerted where {OF_APP}"
        found: dict[str, set[str]] = {}
        for package, name in self._database.rows(sql, [name_key(app)]):
            found.setdefault(package, set()).add(name)
        return found

    def forget(self, app: str, package: str, names: Collection[str]) -> None:
        if names:
            sql = f"delete from alerted where {OF_APP} and package = ? and advisory_name {AMONG}"
            self._database.execute(sql, [name_key(app), package, json.dumps(list(names))])

    def alerts(self, after: int, limit: int) -> list[Alert]:
        rows = self._database.rows(
            """select l.id, a.name, is_summary, findings from alerts l join apps a on a.id = l.app_id
            where l.id > ? order by l.id limit ?""",
            [after, limit],
        )
        return [
            Alert(number, app, bool(is_summary), msgspec.json.decode(findings, type=tuple[Finding, ...]))
            for number, app, is_summary, findings in rows
        ]

    def last_alert(self) -> int:
        return int(self._database.value("select seq from sqlite_sequence where name = 'alerts'") or 0)
