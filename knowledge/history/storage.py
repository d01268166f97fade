"""One project's rows in the tables of its history and its code, and its cached clone."""

import json
import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from knowledge.errors import NotFoundError
from knowledge.history.records import HistoryRow, Tag
from knowledge.history.schema import migrations
from knowledge.store.database import AMONG, Database
from knowledge.store.file_modes import keep_to_owner
from knowledge.store.migrations import Writer


def prepare_histories(database: Database) -> None:
    database.migrate(migrations)
    keep_to_owner(clones_of(database))


def clones_of(database: Database) -> Path:
    """The folder of all the clones. Each one's name starts with its project's id."""
    return Path(f"{database.path}.clones")


class ProjectTables:
    """`match` picks rows by their columns: each must have that value or, given a list, one of those."""

    def __init__(self, database: Database, project_id: int) -> None:
        self.database, self.id = database, project_id

    def rows(self, sql: str, **values: object) -> list[sqlite3.Row]:
        """In the SQL, `:project` is the project's id."""
        return self.database.rows(sql, {"project": self.id, **values})

    def select(self, table: str, columns: str, **match: object) -> list[sqlite3.Row]:
        return self.database.rows(*self._narrowed(f"select {columns} from {table}", match))

    def value(self, table: str, column: str, **match: object) -> Any:
        """None if there is no such row."""
        return self.database.value(*self._narrowed(f"select {column} from {table}", match))

    def insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        """The rows lack the table's first column, which is the project's id."""
        if rows:
            with self.database.write() as db:
                sql = f"insert or ignore into {table} values ({self.id:d}{', ?' * len(rows[0])})"
                db.conn.executemany(sql, rows)

    def update(self, table: str, values: Mapping[str, object], **match: object) -> None:
        sql, picking = self._narrowed(f"update {table} set {' = ?, '.join(values)} = ?", match)
        self.database.execute(sql, [*values.values(), *picking])

    def delete(self, table: str, **match: object) -> None:
        self.database.execute(*self._narrowed(f"delete from {table}", match))

    def _narrowed(self, sql: str, match: Mapping[str, object]) -> tuple[str, list[object]]:
        tests = (f" and {name} {AMONG if isinstance(each, list) else '= ?'}" for name, each in match.items())
        values = [json.dumps(each) if isinstance(each, list) else each for each in match.values()]
        return f"{sql} where project_id = {self.id:d}{''.join(tests)}", values

    @contextmanager
    def adding(self) -> Iterator[Writer]:
        """A transaction for what has been read, which must not outlive the history."""
        with self.database.write() as db:
            if not self.value("histories", "source_id", is_off=False):
                raise NotFoundError("The history was removed while it was being read.")
            yield db

    def history(self) -> HistoryRow:
        rows = self.select("histories", "*")
        return HistoryRow(**rows[0]) if rows else HistoryRow(self.id)

    def tags(self) -> list[Tag]:
        """In order of position."""
        return sorted(Tag(*row[1:]) for row in self.select("tags", "*"))

    def save(self, **values: object) -> None:
        """To its row in `histories`. It does nothing if the project has been removed."""
        sql = "insert or ignore into histories (project_id) select id from projects where id = ?"
        with self.database.write():
            self.database.execute(sql, [self.id])
            self.update("histories", values)

    def remove(self) -> None:
        """Forget the history, and delete its clone."""
        if self.history().source_id:
            self.clear()
            self.save(source_id=0, checked=0, error=None, retry_after=0)
        self.delete_clones()

    def delete_clones(self, but: Path | None = None) -> None:
        for clone in set(clones_of(self.database).glob(f"{self.id}-*.git")) - {but}:
            shutil.rmtree(clone, ignore_errors=True)

    def clear(self) -> None:
        """Forget the commits and tags, and keep the settings."""
        with self.database.write():
            self.save(branch="", commits=0, changes=0)
            self.drop_unfinished()
            for table in ("tags", "tag_notes", "tag_differences", "commit_vocabulary"):
                self.delete(table)

    def drop_unfinished(self) -> None:
        """Delete the commits of a reading that was cut short."""
        with self.database.write() as db:
            unfinished = f"where project_id = {self.id:d} and number > {self.history().commits:d}"
            db.execute(
                f"""insert into commit_postings (commit_postings, rowid, terms)
                select 'delete', search_key, terms from commits {unfinished} and terms is not null
                order by number"""
            )
            if db.execute(f"delete from commits {unfinished}").rowcount:
                db.execute(f"delete from commit_links {unfinished}")
