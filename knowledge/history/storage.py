"""Each project's row in `histories`, the folder of cached clones, and removing both."""

import shutil
from pathlib import Path

from knowledge.history.records import HistoryRow, Tag
from knowledge.history.schema import migrations
from knowledge.store.database import Database
from knowledge.store.file_modes import keep_to_owner


class HistoryStore:
    def __init__(self, database: Database) -> None:
        database.migrate(migrations)
        self.database = database
        keep_to_owner(self.clones)

    @property
    def clones(self) -> Path:
        """Beside the database. A clone's name starts with its project's id."""
        return Path(f"{self.database.path}.clones")

    def project_id(self, name: str) -> int:
        """0 if it has been removed."""
        return int(self.database.value("select id from projects where name = ?", [name]) or 0)

    def row(self, project_id: int) -> HistoryRow:
        rows = self.database.rows("select * from histories where project_id = ?", [project_id])
        return HistoryRow(**rows[0]) if rows else HistoryRow(project_id)

    def update(self, project_id: int, **values: object) -> None:
        """It does nothing if the project has been removed."""
        assignments = ", ".join(f"{name} = :{name}" for name in values)
        with self.database.write() as db:
            db.execute(
                "insert or ignore into histories (project_id) select id from projects where id = ?",
                [project_id],
            )
            db.execute(
                f"update histories set {assignments} where project_id = :id", values | {"id": project_id}
            )

    def clear(self, project_id: int) -> None:
        """Forget the commits and tags, and keep the settings."""
        with self.database.write() as db:
            self.update(project_id, branch="", commits=0, changes=0)
            self.drop_unfinished(project_id)
            for table in ("tags", "tag_notes", "tag_differences", "commit_vocabulary"):
                db.execute(f"delete from {table} where project_id = ?", [project_id])

    def drop_unfinished(self, project_id: int) -> None:
        """Delete the commits of a reading that was cut short."""
        unfinished = "where project_id = ? and number > ?"
        with self.database.write() as db:
            values = [project_id, self.row(project_id).commits]
            if self.database.value(f"select 1 from commits {unfinished} limit 1", values):
                db.execute(
                    f"""insert into commit_postings (commit_postings, rowid, terms)
                    select 'delete', search_key, terms from commits {unfinished} and terms is not null
                    order by number""",
                    values,
                )
                db.execute(f"delete from commits {unfinished}", values)
                db.execute(f"delete from commit_links {unfinished}", values)

    def remove(self, project_id: int) -> None:
        """Forget the history, and delete its clone."""
        if self.row(project_id).source_id:
            self.clear(project_id)
            self.update(project_id, source_id=0, checked=0, error=None, retry_after=0)
        self.delete_clones(project_id)

    def delete_clones(self, project_id: int, but: Path | None = None) -> None:
        for clone in set(self.clones.glob(f"{project_id}-*.git")) - {but}:
            shutil.rmtree(clone, ignore_errors=True)


def stored_tags(database: Database, project_id: int) -> list[Tag]:
    """By position."""
    rows = database.rows("select * from tags where project_id = ? order by position", [project_id])
    return [Tag(*row[1:]) for row in rows]
