"""The stored histories, and the folder of cached clones."""

import shutil
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from knowledge.history.records import HistoryRow, Tag
from knowledge.history.schema import migrations
from knowledge.store.database import Database
from knowledge.store.file_modes import keep_to_owner


class HistoryStore:
    def __init__(self, database: Database) -> None:
        database.migrate(migrations)
        self._database = database
        self.clones = Path(f"{database.path}.clones")  # a clone's name starts with its project's id
        keep_to_owner(self.clones)

    def of(self, project: str) -> "ProjectTables":
        """They are empty if the project has been removed."""
        project_id = self._database.value("select id from projects where name = ?", [project])
        return ProjectTables(self._database, project_id or 0)

    def remove(self, project_id: int) -> None:
        """Forget the history, and delete its clone."""
        tables = ProjectTables(self._database, project_id)
        if tables.history().source_id:
            tables.clear()
            tables.update(source_id=0, checked=0, error=None, retry_after=0)
        self.delete_clones(project_id)

    def delete_clones(self, project_id: int, but: Path | None = None) -> None:
        for clone in set(self.clones.glob(f"{project_id}-*.git")) - {but}:
            shutil.rmtree(clone, ignore_errors=True)


class ProjectTables:
    """One project's rows. In the SQL that it is given, `:project` is that project's id."""

    def __init__(self, database: Database, project_id: int) -> None:
        self.database, self.id = database, project_id

    def rows(self, sql: str, **values: object) -> list[sqlite3.Row]:
        return self.database.rows(sql, {"project": self.id, **values})

    def value(self, sql: str, **values: object) -> Any:
        return self.database.value(sql, {"project": self.id, **values})

    def execute(self, sql: str, **values: object) -> None:
        with self.database.write():
            self.rows(sql, **values)

    def insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        """The rows lack the table's first column, which is the project's id."""
        if rows:
            with self.database.write() as db:
                sql = f"insert or ignore into {table} values ({self.id:d}{', ?' * len(rows[0])})"
                db.conn.executemany(sql, rows)

    def history(self) -> HistoryRow:
        rows = self.rows("select * from histories where project_id = :project")
        return HistoryRow(**rows[0]) if rows else HistoryRow(self.id)

    def tags(self) -> list[Tag]:
        rows = self.rows("select * from tags where project_id = :project order by position")
        return [Tag(*row[1:]) for row in rows]

    def update(self, **values: object) -> None:
        """Its row in `histories`. It does nothing if the project has been removed."""
        assignments = ", ".join(f"{name} = :{name}" for name in values)
        with self.database.write():
            self.execute(
                "insert or ignore into histories (project_id) select id from projects where id = :project"
            )
            self.execute(f"update histories set {assignments} where project_id = :project", **values)

    def clear(self) -> None:
        """Forget the commits and tags, and keep the settings."""
        with self.database.write():
            self.update(branch="", commits=0, changes=0)
            self.drop_unfinished()
            for table in ("tags", "tag_notes", "tag_differences", "commit_vocabulary"):
                self.execute(f"delete from {table} where project_id = :project")

    def drop_unfinished(self) -> None:
        """Delete the commits of a reading that was cut short."""
        with self.database.write():
            unfinished = f"where project_id = :project and number > {self.history().commits:d}"
            if self.value(f"select 1 from commits {unfinished} limit 1"):
                self.execute(
                    f"""insert into commit_postings (commit_postings, rowid, terms)
                    select 'delete', search_key, terms from commits {unfinished} and terms is not null
                    order by number"""
                )
                self.execute(f"delete from commits {unfinished}")
                self.execute(f"delete from commit_links {unfinished}")
