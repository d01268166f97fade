"""The history's tables. Steps are only ever appended: a released one is never edited."""

from knowledge.store.migrations import Migrations, Writer

migrations = Migrations("history")


@migrations()
def m001_commits_and_tags(db: Writer) -> None:
    db.executescript("""
        create table histories (
            project_id integer primary key references projects(id) on delete cascade,
            is_off integer not null default 0,
            source_id integer not null default 0,  -- that it is read from
            web_url text,
            is_monorepo integer not null default 0,
            rules text not null default '',  -- the revisions of the code that read it
            branch text not null default '',  -- the hash at the tip of the main branch
            commits integer not null default 0,  -- any with a higher number are still being read
            changes integer not null default 0,  -- how many of them are listed and searched
            checked real not null default 0,
            error text,
            retry_after real not null default 0
        );
        create table commits (
            id integer primary key,
            project_id integer not null references histories(project_id) on delete cascade,
            number integer not null,
            hash text not null,
            parents text not null,
            committed integer not null,
            authored integer not null,
            on_branch integer not null,
            merge integer,  -- the number of the merge of the pull request that it was part of
            ref text,
            is_backport integer not null,
            links text not null,
            title text not null,
            body text not null,
            search_key integer,  -- this and `terms` are null unless it stands for a change
            terms text,
            unique (project_id, number)
        );
        create index commits_by_hash on commits (project_id, hash);
        create table commit_links (
            project_id integer not null references histories(project_id) on delete cascade,
            key text not null,
            number integer not null,
            primary key (project_id, key, number)
        ) without rowid;

        -- What a tag contains is stored as its difference from an earlier tag, its base.
        create table tags (
            project_id integer not null references histories(project_id) on delete cascade,
            position integer not null,
            base integer not null,  -- a lower position, or 0
            name text,  -- null once it has been moved or deleted; others may still be based on it
            version text not null,
            hash text not null,
            number integer not null,  -- of its commit; 0 if it shares no history with the main branch
            committed integer not null,
            primary key (project_id, position)
        ) without rowid;
        create table tag_differences (
            project_id integer not null references histories(project_id) on delete cascade,
            number integer not null,
            position integer not null,
            is_added integer not null,
            primary key (project_id, number, position)
        ) without rowid;
        create index tag_differences_by_tag on tag_differences (project_id, position);

        -- Apart from the notes' word index, so that commits never change what the notes' words weigh.
        create virtual table commit_postings using fts5 (
            terms, content = '', detail = none, columnsize = 0, tokenize = ascii
        );
        create table commit_vocabulary (
            word text not null,
            project_id integer not null references histories(project_id) on delete cascade,
            term text not null,
            entries integer not null,
            primary key (word, project_id)
        ) without rowid;
        create index commit_vocabulary_by_term on commit_vocabulary (term, entries);
    """)


@migrations()
def m002_sizes_and_tag_notes(db: Writer) -> None:
    db.executescript("""
        alter table commits add column size integer not null default 0;  -- of its raw description
        create table tag_notes (
            project_id integer not null references histories(project_id) on delete cascade,
            position integer not null,
            markdown text not null,
            primary key (project_id, position)
        );
    """)
