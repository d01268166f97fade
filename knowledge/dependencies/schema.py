"""The tables of apps, packages and advisories. Steps are only ever appended.

A `package` column holds "pypi:kiln". A `version` is '' where there is none.
"""

from knowledge.store.migrations import Migrations, Writer

SETS = tuple(map(Migrations, ("dependencies", "advisories", "end_of_life", "requires_dist", "moves")))
_dependencies, _advisories, _end_of_life, _requires_dist, _moves = SETS


@_dependencies()
def m001_initial(db: Writer) -> None:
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


@_dependencies()
def m002_gaps_and_registries(db: Writer) -> None:
    db.executescript("""
        alter table apps add column gaps text;  -- null until its files are next read
        alter table app_packages add column registry text;
        alter table app_packages add column marker text;
        alter table packages add column index_state text not null default '{}';
    """)


@_dependencies()
def m003_runtimes(db: Writer) -> None:
    db.execute("alter table apps add column runtimes text not null default '[]'")


@_dependencies()
def m004_needs(db: Writer) -> None:
    db.execute("alter table app_packages add column needs text")  # names, with spaces between


@_dependencies()
def m005_pin_files(db: Writer) -> None:
    db.execute("alter table stated_pins add column file text")  # the relbot.yaml that last stated it


@_dependencies()
def m006_allowed(db: Writer) -> None:
    db.executescript("""
        alter table apps add column allowed text not null default '[]';
        update apps set
            allowed = (select json_group_array(json_array('python', json_extract(value, '$[1]')))
                from json_each(runtimes) where json_extract(value, '$[0]') = 'python allowed'),
            runtimes = (select json_group_array(json(value))
                from json_each(runtimes) where json_extract(value, '$[0]') != 'python allowed');
    """)


@_advisories()
def m001_followed_projects(db: Writer) -> None:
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


@_end_of_life(name="m001_initial")
def m001_end_of_life(db: Writer) -> None:
    db.executescript("""
        create table life_dates (
            id integer primary key check (id = 1),
            products text not null default '[]',
            fetched_at real,
            failed_at real  -- null if the last fetch worked
        );
        insert into life_dates (id) values (1);
        -- Each is told once, by a line of the alert feed that has no findings.
        create table life_warnings (
            app_id integer not null references apps(id) on delete cascade,
            warning text not null,
            alert_id integer not null,
            primary key (app_id, warning)
        ) without rowid;
    """)


@_requires_dist(name="m001_initial")
def m001_requires_dist(db: Writer) -> None:
    db.executescript("""
        create table requires_dist (
            package text not null references packages(package) on delete cascade,
            version text not null,
            lines text not null,  -- JSON; null if the index does not say
            primary key (package, version)
        ) without rowid;
    """)


@_moves(name="m001_initial")
def m001_moves(db: Writer) -> None:
    db.execute("""create table last_moves (
        app_id integer primary key references apps(id) on delete cascade,
        at real not null,
        moves text not null
    )""")
