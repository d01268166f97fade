"""The engine's tables. Steps are only ever appended: a released one is never edited."""

from knowledge.store.migrations import Migrations, Writer

migrations = Migrations("knowledge")


@migrations()
def m001_notes_and_search(db: Writer) -> None:
    db.executescript("""
        create table projects (
            id integer primary key autoincrement,
            name text not null unique,
            url text,
            private integer not null default 0,
            revision integer not null default 0,
            entries integer not null default 0
        );
        create table project_names (
            key text primary key,
            project_id integer not null references projects(id) on delete cascade,
            name text not null
        );
        create table documents (
            id integer primary key,
            project_id integer not null references projects(id) on delete cascade,
            location text not null,
            digest text not null,
            parser_revision integer not null,
            from_forge integer not null,
            unique (project_id, location)
        );
        create table editions (
            id integer primary key autoincrement,
            document_id integer not null references documents(id) on delete cascade,
            project_id integer not null,
            identity text not null,
            notes blob not null,
            unique (document_id, identity)
        );
        create index editions_by_release on editions (project_id, identity);
        create table releases (
            id integer primary key autoincrement,
            project_id integer not null references projects(id) on delete cascade,
            identity text not null,
            version text,
            date text,
            date_source text not null,
            prerelease integer not null,
            yanked integer not null,
            url text,
            unique (project_id, identity)
        );
        create index releases_by_date on releases (date);
        create table entries (
            id integer primary key autoincrement,
            release_id integer not null references releases(id) on delete cascade,
            kind text not null,
            component text,
            text text not null,
            refs text not null,
            ref_urls text not null,
            url text
        );
        create index entries_by_release on entries (release_id);
        create index entries_by_component on entries (component collate nocase) where component is not null;
        create table citations (
            ref text not null collate nocase,
            project_id integer not null,
            entry_id integer not null references entries(id) on delete cascade,
            primary key (ref, project_id, entry_id)
        ) without rowid;
        create index citations_by_entry on citations (entry_id);
        create table titles (
            project_id integer not null references projects(id) on delete cascade,
            ref text not null collate nocase,
            title text not null,
            primary key (project_id, ref)
        ) without rowid;
        create table changes (
            id integer primary key autoincrement,
            release_id integer not null references releases(id) on delete cascade,
            is_news integer not null
        );
        create index changes_by_release on changes (release_id);

        create table search_state (name text primary key, value not null);
        create table entry_terms (
            entry_id integer primary key references entries(id) on delete cascade,
            search_key integer not null,
            terms text not null,
            titles text not null
        );
        create virtual table postings using fts5 (
            terms, content = '', detail = none, columnsize = 0, tokenize = ascii
        );
        create table vocabulary (
            word text primary key,
            term text not null,
            entries integer not null
        ) without rowid;
        create index vocabulary_by_term on vocabulary (term, entries);
        create table vectors (
            digest blob not null,
            model text not null,
            vector blob not null,
            unique (digest, model)
        );
        create table embedded_entries (
            id integer primary key autoincrement,
            entry_id integer not null unique references entries(id) on delete cascade,
            project_id integer not null,
            digest blob not null,
            signature blob not null
        );
        create table pending_vectors (
            entry_id integer primary key references entries(id) on delete cascade,
            date text
        );
        create index pending_vectors_by_date on pending_vectors (date);
    """)


@migrations()
def m002_entry_details(db: Writer) -> None:
    db.execute("alter table entries add column details text not null default '{}'")


@migrations()
def m003_planned_and_withdrawn(db: Writer) -> None:
    db.executescript("""
        alter table releases add column planned integer not null default 0;
        alter table releases add column withdrawn integer not null default 0;
        create index planned_releases on releases (date) where planned;
    """)


@migrations()
def m004_public(db: Writer) -> None:
    # A project from before is not known to be public until its forge has said so again, at the next sync.
    db.execute("alter table projects add column public integer not null default 0")
