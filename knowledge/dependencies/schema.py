"""The tables of apps, packages and advisories. Steps are only ever appended.

A `package` column holds "pypi:kiln". A `version` is '' where there is none.
"""

from sqlite_utils import Database, Migrations

migrations = Migrations("dependencies")


@migrations()
def m001_initial(db: Database) -> None:
    db.executescript("""
        create table apps (
            id integer primary key autoincrement,
            key text not null unique,
            name text not null,
            address text,
            private integer not null default 0,
            follows_all integer not null default 0,
            files text not null default '[]',
            read_at real,
            error text,
            advisories_error text,
            summarized integer not null default 0  -- its first advisories have been put in the feed
        );
        create table app_packages (
            app_id integer not null references apps(id) on delete cascade,
            package text not null,
            version text not null,
            direct integer not null,
            from_index integer not null,
            primary key (app_id, package, version)
        ) without rowid;
        create index app_packages_by_package on app_packages (package);
        create table stated_pins (
            app_id integer not null references apps(id) on delete cascade,
            project_id integer references projects(id) on delete cascade,  -- null for one from relbot.yaml
            project text not null,  -- as stated; relbot.yaml may name one that has yet to come
            version text not null
        );
        create table brought_projects (
            project_id integer not null references projects(id) on delete cascade,
            app_id integer not null references apps(id) on delete cascade,
            primary key (project_id, app_id)
        ) without rowid;
        create table packages (
            package text primary key,
            project_id integer references projects(id) on delete set null,
            in_step integer not null,
            is_namesake integer not null,
            problem text,
            search_state text not null,
            releases text not null
        );
        create index packages_by_project on packages (project_id);
        create table advisories (id text primary key, modified text not null, record text not null);
        create table advisory_names (
            name text not null collate nocase,
            advisory_id text not null references advisories(id) on delete cascade,
            primary key (name, advisory_id)
        ) without rowid;
        create index advisory_names_by_advisory on advisory_names (advisory_id);
        create table advisory_checks (
            package text not null,
            version text not null,  -- '' stands for every version
            advisory_ids text not null,
            checked_at real not null,
            primary key (package, version)
        ) without rowid;
        create table alerts (
            id integer primary key autoincrement,
            app_id integer not null references apps(id) on delete cascade,
            is_summary integer not null,
            findings text not null
        );
        create table alerted (
            app_id integer not null references apps(id) on delete cascade,
            package text not null,
            advisory_name text not null,
            primary key (app_id, package, advisory_name)
        ) without rowid;
    """)


@migrations()
def m002_gaps_and_registries(db: Database) -> None:
    db.executescript("""
        alter table apps add column gaps text;  -- null until its files are next read
        alter table app_packages add column registry text;
        alter table app_packages add column marker text;
        alter table packages add column index_state text not null default '{}';
    """)


@migrations()
def m003_runtimes(db: Database) -> None:
    db.execute("alter table apps add column runtimes text not null default '[]'")
