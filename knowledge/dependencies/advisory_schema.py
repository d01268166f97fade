"""The tables about followed projects' advisories. Steps are only ever appended."""

from sqlite_utils import Database, Migrations

migrations = Migrations("advisories")


@migrations()
def m001_followed_projects(db: Database) -> None:
    db.executescript("""
        -- What a followed repository's manifests said. A package that was found is linked in `packages`.
        create table project_manifests (
            project_id integer primary key references projects(id) on delete cascade,
            why_not text,  -- null if it has a package
            has_others integer not null,
            due_at real not null
        );
        -- For each package of a project: when its advisories first came, and the fixes seen since.
        create table seen_fixes (
            project_id integer not null references projects(id) on delete cascade,
            package text not null,
            since text not null,
            fixes text not null,
            primary key (project_id, package)
        ) without rowid;
        -- The lines of the change feed that tell of a new advisory, which their release fixes.
        create table advised_changes (
            change_id integer primary key references changes(id) on delete cascade,
            advisory_id text not null
        );
        -- More of each record is kept now, so the next check fetches them again.
        update advisories set modified = '';
    """)
