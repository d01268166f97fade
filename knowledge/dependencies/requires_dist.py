"""The Requires-Dist of some releases of the apps' direct Python packages. A release's never changes."""

import json
from collections.abc import Sequence

import sqlite_utils

from knowledge.dependencies.types import Package
from knowledge.store.database import Database

migrations = sqlite_utils.Migrations("requires_dist")


@migrations()
def m001_initial(db: sqlite_utils.Database) -> None:
    db.executescript("""
        create table requires_dist (
            package text not null references packages(package) on delete cascade,
            version text not null,
            lines text not null,  -- JSON; null if the index does not say
            primary key (package, version)
        ) without rowid;
    """)


class RequiresDist:
    def __init__(self, database: Database) -> None:
        database.migrate(migrations)
        self._database = database

    def of(self, package: Package) -> dict[str, list[str] | None]:
        rows = self._database.rows(
            "select version, lines from requires_dist where package = ?", [str(package)]
        )
        return {version: json.loads(lines) for version, lines in rows}

    def save(self, package: Package, version: str, lines: Sequence[str] | None) -> None:
        with self._database.write() as db:
            sql = "insert or replace into requires_dist select package, ?, ? from packages where package = ?"
            db.execute(sql, [version, json.dumps(lines), str(package)])
