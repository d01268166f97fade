"""The code's tables. Steps are only ever appended: a released one is never edited."""

from typing import NamedTuple

from knowledge.history.storage import ProjectTables
from knowledge.store.migrations import Migrations, Writer

REVISION = 4  # raise it with any change to what is kept of a file, and the code is read again

migrations = Migrations("code")


@migrations()
def m001_code_at_tags(db: Writer) -> None:
    db.executescript("""
        create table code_readings (
            project_id integer primary key references projects(id) on delete cascade,
            revision integer not null,
            folder text not null,  -- of the package, in a repository of several
            error text,
            retry_after real not null default 0
        );
        -- A tag is stored as its difference from another, its base: the files and words that begin or end.
        create table code_tags (
            project_id integer not null references code_readings(project_id) on delete cascade,
            position integer not null,
            base integer not null,  -- a lower position, or 0
            name text,  -- null once it has been moved or deleted; others may still be based on it
            version text not null,
            hash text not null,
            bytes integer,  -- of the files that it was the first to have; null while it is being read
            primary key (project_id, position)
        ) without rowid;
        create table code_files (
            project_id integer not null references code_readings(project_id) on delete cascade,
            path text not null,
            position integer not null,
            number integer not null,  -- of the path
            key text not null,  -- of its contents; '' where the file ends
            primary key (project_id, path, position)
        ) without rowid;
        create table code_contents (
            project_id integer not null references code_readings(project_id) on delete cascade,
            key text not null,
            fault integer not null,  -- 1 for Python that does not parse, and 2 for a file that is too large
            data blob not null,
            unique (project_id, key)
        );
        create table code_words (
            project_id integer not null references code_readings(project_id) on delete cascade,
            word text not null,
            number integer not null,
            position integer not null,
            is_there integer not null,
            primary key (project_id, word, number, position)
        ) without rowid;
    """)


class CodeTag(NamedTuple):
    position: int
    base: int
    name: str | None
    version: str
    hash: str
    bytes: int | None = None


def code_tags(tables: ProjectTables) -> list[CodeTag]:
    """In order of position."""
    return sorted(CodeTag(*row[1:]) for row in tables.select("code_tags", "*"))
