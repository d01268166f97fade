"""What is stored about the advisories of followed projects, whether or not an app uses them."""

import datetime as dt
import json
from collections.abc import Collection

from msgspec import Struct

from knowledge.dependencies.types import Package
from knowledge.store.database import Database


class Manifests(Struct, frozen=True):
    """What came of looking for a project's package."""

    has_package: bool = False  # one that its index, or its path, confirms
    has_others: bool = False  # the repository is a workspace, whose other packages are not checked
    due_at: float = 0  # when to look again


class ProjectTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def manifests(self, project_id: int) -> Manifests | None:
        rows = self._database.rows("select * from project_manifests where project_id = ?", [project_id])
        return next((Manifests(not why, bool(more), due) for _, why, more, due in rows), None)

    def save_manifests(self, project_id: int, found: Manifests) -> None:
        sql = "insert or replace into project_manifests select id, ?, ?, ? from projects where id = ?"
        why_not = None if found.has_package else "no_package"
        self._database.execute(sql, [why_not, found.has_others, found.due_at, project_id])

    def seen_fixes(self, project_id: int, package: Package) -> tuple[dt.date, set[tuple[str, str]]] | None:
        """The day of the first check, and each (id, fixing version) since. None before that check."""
        sql = "select since, fixes from seen_fixes where project_id = ? and package = ?"
        for since, fixes in self._database.rows(sql, [project_id, str(package)]):
            return dt.date.fromisoformat(since), set(map(tuple, json.loads(fixes)))
        return None

    def save_seen_fixes(
        self, project_id: int, package: Package, since: dt.date, fixes: Collection[tuple[str, str]]
    ) -> None:
        row = [project_id, str(package), since.isoformat(), json.dumps(sorted(fixes))]
        self._database.execute("insert or replace into seen_fixes values (?, ?, ?, ?)", row)

    def note_change(self, release_id: int, new_advisory: str | None) -> None:
        """Put a release in the change feed, since what it fixes has changed."""
        with self._database.write() as db:
            change = db.execute("insert into changes (release_id, is_news) values (?, 0)", [release_id])
            if new_advisory:
                db.execute("insert into advised_changes values (?, ?)", [change.lastrowid, new_advisory])

    def advised(self, first: int, last: int) -> dict[int, str]:
        sql = "select change_id, advisory_id from advised_changes where change_id between ? and ?"
        return {row[0]: row[1] for row in self._database.rows(sql, [first, last])}
