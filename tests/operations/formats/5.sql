pragma application_id = 1919249506;
pragma user_version = 5;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE TABLE projects (
            id integer primary key autoincrement,
            name text not null unique,
            url text,
            private integer not null default 0,
            revision integer not null default 0,
            entries integer not null default 0
        , public integer not null default 0);
CREATE TABLE project_names (
            key text primary key,
            project_id integer not null references projects(id) on delete cascade,
            name text not null
        );
CREATE TABLE documents (
            id integer primary key,
            project_id integer not null references projects(id) on delete cascade,
            location text not null,
            digest text not null,
            parser_revision integer not null,
            from_forge integer not null,
            unique (project_id, location)
        );
CREATE TABLE editions (
            id integer primary key autoincrement,
            document_id integer not null references documents(id) on delete cascade,
            project_id integer not null,
            identity text not null,
            notes blob not null,
            unique (document_id, identity)
        );
CREATE INDEX editions_by_release on editions (project_id, identity);
CREATE TABLE releases (
            id integer primary key autoincrement,
            project_id integer not null references projects(id) on delete cascade,
            identity text not null,
            version text,
            date text,
            date_source text not null,
            prerelease integer not null,
            yanked integer not null,
            url text, planned integer not null default 0, withdrawn integer not null default 0,
            unique (project_id, identity)
        );
CREATE INDEX releases_by_date on releases (date);
CREATE TABLE entries (
            id integer primary key autoincrement,
            release_id integer not null references releases(id) on delete cascade,
            kind text not null,
            component text,
            text text not null,
            refs text not null,
            ref_urls text not null,
            url text
        , details text not null default '{}');
CREATE INDEX entries_by_release on entries (release_id);
CREATE INDEX entries_by_component on entries (component collate nocase) where component is not null;
CREATE TABLE citations (
            ref text not null collate nocase,
            project_id integer not null,
            entry_id integer not null references entries(id) on delete cascade,
            primary key (ref, project_id, entry_id)
        ) without rowid;
CREATE INDEX citations_by_entry on citations (entry_id);
CREATE TABLE titles (
            project_id integer not null references projects(id) on delete cascade,
            ref text not null collate nocase,
            title text not null,
            primary key (project_id, ref)
        ) without rowid;
CREATE TABLE changes (
            id integer primary key autoincrement,
            release_id integer not null references releases(id) on delete cascade,
            is_news integer not null
        );
CREATE INDEX changes_by_release on changes (release_id);
CREATE TABLE search_state (name text primary key, value not null);
CREATE TABLE entry_terms (
            entry_id integer primary key references entries(id) on delete cascade,
            search_key integer not null,
            terms text not null,
            titles text not null
        );
CREATE VIRTUAL TABLE postings using fts5 (
            terms, content = '', detail = none, columnsize = 0, tokenize = ascii
        );
CREATE TABLE vocabulary (
            word text primary key,
            term text not null,
            entries integer not null
        ) without rowid;
CREATE INDEX vocabulary_by_term on vocabulary (term, entries);
CREATE TABLE vectors (
            digest blob not null,
            model text not null,
            vector blob not null,
            unique (digest, model)
        );
CREATE TABLE embedded_entries (
            id integer primary key autoincrement,
            entry_id integer not null unique references entries(id) on delete cascade,
            project_id integer not null,
            digest blob not null,
            signature blob not null
        );
CREATE TABLE pending_vectors (
            entry_id integer primary key references entries(id) on delete cascade,
            date text
        );
CREATE INDEX pending_vectors_by_date on pending_vectors (date);
CREATE INDEX planned_releases on releases (date) where planned;
CREATE TABLE apps (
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
        , gaps text, runtimes text not null default '[]', allowed text not null default '[]');
CREATE TABLE app_packages (
            app_id integer not null references apps(id) on delete cascade,
            package text not null,
            version text not null,
            direct integer not null,
            from_index integer not null, registry text, marker text, needs text,
            primary key (app_id, package, version)
        ) without rowid;
CREATE INDEX app_packages_by_package on app_packages (package);
CREATE TABLE stated_pins (
            app_id integer not null references apps(id) on delete cascade,
            project_id integer references projects(id) on delete cascade,  -- null for one from relbot.yaml
            project text not null,  -- as stated; relbot.yaml may name one that has yet to come
            version text not null
        , file text);
CREATE TABLE brought_projects (
            project_id integer not null references projects(id) on delete cascade,
            app_id integer not null references apps(id) on delete cascade,
            primary key (project_id, app_id)
        ) without rowid;
CREATE TABLE packages (
            package text primary key,
            project_id integer references projects(id) on delete set null,
            in_step integer not null,
            is_namesake integer not null,
            problem text,
            search_state text not null,
            releases text not null
        , index_state text not null default '{}');
CREATE INDEX packages_by_project on packages (project_id);
CREATE TABLE advisories (id text primary key, modified text not null, record text not null);
CREATE TABLE advisory_names (
            name text not null collate nocase,
            advisory_id text not null references advisories(id) on delete cascade,
            primary key (name, advisory_id)
        ) without rowid;
CREATE INDEX advisory_names_by_advisory on advisory_names (advisory_id);
CREATE TABLE advisory_checks (
            package text not null,
            version text not null,  -- '' stands for every version
            advisory_ids text not null,
            checked_at real not null,
            primary key (package, version)
        ) without rowid;
CREATE TABLE alerts (
            id integer primary key autoincrement,
            app_id integer not null references apps(id) on delete cascade,
            is_summary integer not null,
            findings text not null
        );
CREATE TABLE alerted (
            app_id integer not null references apps(id) on delete cascade,
            package text not null,
            advisory_name text not null,
            primary key (app_id, package, advisory_name)
        ) without rowid;
CREATE TABLE project_manifests (
            project_id integer primary key references projects(id) on delete cascade,
            why_not text,  -- null if it has a package
            has_others integer not null,
            due_at real not null
        );
CREATE TABLE seen_fixes (
            project_id integer not null references projects(id) on delete cascade,
            package text not null,
            since text not null,
            fixes text not null,
            primary key (project_id, package)
        ) without rowid;
CREATE TABLE advised_changes (
            change_id integer primary key references changes(id) on delete cascade,
            advisory_id text not null
        );
CREATE TABLE life_dates (
            id integer primary key check (id = 1),
            products text not null default '[]',
            fetched_at real,
            failed_at real  -- null if the last fetch worked
        );
CREATE TABLE life_warnings (
            app_id integer not null references apps(id) on delete cascade,
            warning text not null,
            alert_id integer not null,
            primary key (app_id, warning)
        ) without rowid;
CREATE TABLE requires_dist (
            package text not null references packages(package) on delete cascade,
            version text not null,
            lines text not null,  -- JSON; null if the index does not say
            primary key (package, version)
        ) without rowid;
CREATE TABLE last_moves (
        app_id integer primary key references apps(id) on delete cascade,
        at real not null,
        moves text not null
    );
CREATE TABLE histories (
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
CREATE TABLE commits (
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
            terms text, size integer not null default 0,
            unique (project_id, number)
        );
CREATE INDEX commits_by_hash on commits (project_id, hash);
CREATE TABLE commit_links (
            project_id integer not null references histories(project_id) on delete cascade,
            key text not null,
            number integer not null,
            primary key (project_id, key, number)
        ) without rowid;
CREATE TABLE tags (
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
CREATE TABLE tag_differences (
            project_id integer not null references histories(project_id) on delete cascade,
            number integer not null,
            position integer not null,
            is_added integer not null,
            primary key (project_id, number, position)
        ) without rowid;
CREATE INDEX tag_differences_by_tag on tag_differences (project_id, position);
CREATE VIRTUAL TABLE commit_postings using fts5 (
            terms, content = '', detail = none, columnsize = 0, tokenize = ascii
        );
CREATE TABLE commit_vocabulary (
            word text not null,
            project_id integer not null references histories(project_id) on delete cascade,
            term text not null,
            entries integer not null,
            primary key (word, project_id)
        ) without rowid;
CREATE INDEX commit_vocabulary_by_term on commit_vocabulary (term, entries);
CREATE TABLE tag_notes (
            project_id integer not null references histories(project_id) on delete cascade,
            position integer not null,
            markdown text not null,
            primary key (project_id, position)
        );
CREATE TABLE code_readings (
            project_id integer primary key references projects(id) on delete cascade,
            revision integer not null,
            folder text not null,  -- of the package, in a repository of several
            error text,
            retry_after real not null default 0
        );
CREATE TABLE code_tags (
            project_id integer not null references code_readings(project_id) on delete cascade,
            position integer not null,
            base integer not null,  -- a lower position, or 0
            name text,  -- null once it has been moved or deleted; others may still be based on it
            version text not null,
            hash text not null,
            bytes integer,  -- of the files that it was the first to have; null while it is being read
            primary key (project_id, position)
        ) without rowid;
CREATE TABLE code_files (
            project_id integer not null references code_readings(project_id) on delete cascade,
            path text not null,
            position integer not null,
            number integer not null,  -- of the path
            key text not null,  -- of its contents; '' where the file ends
            primary key (project_id, path, position)
        ) without rowid;
CREATE TABLE code_contents (
            project_id integer not null references code_readings(project_id) on delete cascade,
            key text not null,
            fault integer not null,  -- 1 for Python that does not parse, and 2 for a file that is too large
            data blob not null,
            unique (project_id, key)
        );
CREATE TABLE code_words (
            project_id integer not null references code_readings(project_id) on delete cascade,
            word text not null,
            number integer not null,
            position integer not null,
            is_there integer not null,
            primary key (project_id, word, number, position)
        ) without rowid;
CREATE TABLE sources (
            id integer primary key autoincrement,
            project_id integer not null references projects(id) on delete cascade,
            kind text not null,
            address text not null collate nocase,
            current_address text not null collate nocase,  -- differs once it has been renamed or moved
            tag_pattern text not null,
            by_hand integer not null default 0,  -- otherwise it is synced only while it is declared
            generation integer not null default 0,  -- counts saves, so that the later of two syncs knows
            last_success real,
            last_error text,
            memory text not null default '{}', turn integer not null default 0, is_waiting integer not null default 0, untrusted integer not null default 0,
            unique (project_id, address, tag_pattern)
        );
CREATE TABLE source_pauses (quota text primary key, until real not null, since real not null default 0);
CREATE TABLE exchanges (
            id text not null unique,  -- random, so an old button never opens another's answer
            at real not null,
            thread text not null,
            question text not null,
            previous text not null,
            preferred text not null,
            context text not null,
            verdict text not null,
            headline text not null,
            quote text not null
        , intent text not null default '');
CREATE INDEX exchanges_by_thread on exchanges (thread, at);
CREATE TABLE votes (
            exchange text not null references exchanges (id) on delete cascade,
            user text not null,
            helpful integer not null,
            primary key (exchange, user)
        );
CREATE TABLE seen_messages (key text primary key, at real not null);
CREATE TABLE watches (
            id integer primary key autoincrement,
            user text not null,
            words text not null,
            project text,
            since integer not null
        );
CREATE INDEX watches_by_user on watches (user);
CREATE TABLE feed_cursor (id integer primary key check (id = 1), change integer not null);
CREATE TABLE recent_news (release_id integer primary key, change integer not null, at real not null);
CREATE TABLE announcements (
            id integer primary key,
            token text not null,
            channel text not null,
            style text not null,
            state text not null default 'open',  -- open, done or dropped
            revision integer not null default 0,
            plain integer not null default 0,
            posted_in text  -- set once the post is in Slack
        , not_before real not null default 0, failed_at real not null default 0, refusals integer not null default 0, refusal text);
CREATE INDEX open_announcements on announcements (channel) where state = 'open';
CREATE TABLE announcement_parts (
            announcement integer not null references announcements (id),
            number integer not null,  -- 0 is the post, the rest its replies
            fingerprint text not null,
            tried_at real not null,
            ts text,
            cursor text,  -- how far the search for it in the channel's history has got
            primary key (announcement, number)
        );
CREATE TABLE channel_states (
            channel text primary key,
            not_before real not null,
            failures integer not null,
            problem text  -- why it is paused
        , set_at real not null default 0);
CREATE TABLE method_holds (method text primary key, until real not null, set_at real not null default 0);
CREATE TABLE subscriptions (
            channel text not null,
            scope text not null,  -- project, app or all
            target text not null,  -- the project's or the app's name
            filters text not null,
            since integer not null,  -- the last change in the feed when it was made
            since_alert integer,  -- the last alert that it was checked against; null at first
            declared integer not null,
            primary key (channel, scope, target)
        );
CREATE TABLE outbox (
            id integer primary key,
            channel text not null,
            release_id integer not null,  -- 0 for an alert
            watch integer not null,  -- 0 for a subscription
            alert integer not null,  -- 0 for a release
            scope text not null,  -- with `target`, the subscription that queued it
            target text not null,
            filters text,  -- that subscription's
            words text not null,  -- the watch's
            style text not null,
            due real not null,
            announcement integer references announcements (id),
            unique (release_id, channel, watch, alert)
        );
CREATE INDEX outbox_by_announcement on outbox (announcement, due);
CREATE TRIGGER subscription_ended after delete on subscriptions begin
            delete from outbox
            where channel = old.channel and scope = old.scope and target = old.target and watch = 0
                and (select posted_in from announcements where id = announcement) is null;
        end;
CREATE TRIGGER watch_ended after delete on watches begin
            delete from outbox where watch = old.id
                and (select posted_in from announcements where id = announcement) is null;
        end;
CREATE INDEX refused_announcements on announcements (channel) where refusal not null;
CREATE INDEX announcement_parts_by_ts on announcement_parts (ts);
CREATE TABLE channel_limits (
            scope text not null,
            name_key text not null,
            channels text not null,
            primary key (scope, name_key)
        );
CREATE TABLE former_names (name_key text primary key, project text not null);
CREATE TABLE model_choices (
            id integer primary key,
            topic text not null,  -- what was asked, by someone who may see which projects
            offer text not null,  -- which model chose, among what
            at real not null,
            was_called integer not null,
            choice text  -- null if there was none to be had
        );
CREATE INDEX model_choices_by_topic on model_choices (topic, at);
CREATE INDEX model_choices_by_time on model_choices (at);
insert into _sqlite_migrations values (1, 'knowledge', 'm001_notes_and_search', '2027-01-01 00:59:47.446361+00:00');
insert into _sqlite_migrations values (2, 'knowledge', 'm002_entry_details', '2027-01-01 00:59:47.446869+00:00');
insert into _sqlite_migrations values (3, 'knowledge', 'm003_planned_and_withdrawn', '2027-01-01 00:59:47.447418+00:00');
insert into _sqlite_migrations values (4, 'knowledge', 'm004_public', '2027-01-01 00:59:47.447682+00:00');
insert into _sqlite_migrations values (5, 'dependencies', 'm001_initial', '2027-01-01 00:59:47.453570+00:00');
insert into _sqlite_migrations values (6, 'dependencies', 'm002_gaps_and_registries', '2027-01-01 00:59:47.454903+00:00');
insert into _sqlite_migrations values (7, 'dependencies', 'm003_runtimes', '2027-01-01 00:59:47.455266+00:00');
insert into _sqlite_migrations values (8, 'dependencies', 'm004_needs', '2027-01-01 00:59:47.455623+00:00');
insert into _sqlite_migrations values (9, 'dependencies', 'm005_pin_files', '2027-01-01 00:59:47.455955+00:00');
insert into _sqlite_migrations values (10, 'dependencies', 'm006_allowed', '2027-01-01 00:59:47.456922+00:00');
insert into _sqlite_migrations values (11, 'advisories', 'm001_followed_projects', '2027-01-01 00:59:47.459379+00:00');
insert into _sqlite_migrations values (12, 'end_of_life', 'm001_initial', '2027-01-01 00:59:47.460801+00:00');
insert into _sqlite_migrations values (13, 'requires_dist', 'm001_initial', '2027-01-01 00:59:47.461899+00:00');
insert into _sqlite_migrations values (14, 'moves', 'm001_initial', '2027-01-01 00:59:47.462618+00:00');
insert into _sqlite_migrations values (15, 'history', 'm001_commits_and_tags', '2027-01-01 00:59:47.470362+00:00');
insert into _sqlite_migrations values (16, 'history', 'm002_sizes_and_tag_notes', '2027-01-01 00:59:47.471272+00:00');
insert into _sqlite_migrations values (17, 'code', 'm001_code_at_tags', '2027-01-01 00:59:47.475544+00:00');
insert into _sqlite_migrations values (18, 'sources', 'm001_initial', '2027-01-01 00:59:47.503911+00:00');
insert into _sqlite_migrations values (19, 'sources', 'm002_turns', '2027-01-01 00:59:47.505302+00:00');
insert into _sqlite_migrations values (20, 'sources', 'm003_untrusted', '2027-01-01 00:59:47.505770+00:00');
insert into _sqlite_migrations values (21, 'sources', 'm004_memory_by_kind', '2027-01-01 00:59:47.505878+00:00');
insert into _sqlite_migrations values (22, 'journal', 'm001_initial', '2027-01-01 00:59:47.586828+00:00');
insert into _sqlite_migrations values (23, 'journal', 'm002_intents', '2027-01-01 00:59:47.587762+00:00');
insert into _sqlite_migrations values (24, 'journal', 'm003_masked', '2027-01-01 00:59:47.587989+00:00');
insert into _sqlite_migrations values (25, 'announce', 'm001_initial', '2027-01-01 00:59:47.598329+00:00');
insert into _sqlite_migrations values (26, 'announce', 'm002_filters_as_data', '2027-01-01 00:59:47.599200+00:00');
insert into _sqlite_migrations values (27, 'announce', 'm003_scopes_limits_and_refusals', '2027-01-01 00:59:47.613320+00:00');
insert into _sqlite_migrations values (28, 'language_model', 'm001_initial', '2027-01-01 00:59:48.611358+00:00');
insert into advisories values ('GHSA-aaaa-bbbb-cccc', '2025-05-02T00:00:00.000001Z', '{"id":"GHSA-aaaa-bbbb-cccc","modified":"2025-05-02T00:00:00.000001Z","aliases":[],"summary":"The latch opens from outside","severity":null,"withdrawn":false,"versions":{"pypi:kiln":[]},"ranges":{"pypi:kiln":[[["introduced","0"],["fixed","1.1.0"]]]},"related":[],"published":"","is_malware":false,"custom_ranges":{}}');
insert into advisory_checks values ('pypi:kiln', '', '["GHSA-aaaa-bbbb-cccc"]', 1.7987651883250367641e+09);
insert into advisory_checks values ('pypi:kiln', '1.0.0', '["GHSA-aaaa-bbbb-cccc"]', 1.79876518831474852561e+09);
insert into advisory_names values ('GHSA-aaaa-bbbb-cccc', 'GHSA-aaaa-bbbb-cccc');
insert into alerted values (1, 'pypi:kiln', 'GHSA-aaaa-bbbb-cccc');
insert into alerts values (1, 1, 1, '[{"package":"kiln","version":"1.0.0","advisory":{"id":"GHSA-aaaa-bbbb-cccc","aliases":[],"summary":"The latch opens from outside","severity":null,"fixed_in":"1.1.0","is_malware":false,"is_fix_inferred":false,"is_disputed":false},"project":"kiln"}]');
insert into announcement_parts values (1, 0, '0f08da8304de7e1b', 1930478400.0, '1930478400.000002', NULL);
insert into announcements values (1, '37619bfcb8222204', 'C0GENERAL', 'post', 'done', 0, 0, 'C0GENERAL', 0.0, 0.0, 0, NULL);
insert into app_packages values (1, 'pypi:kiln', '1.0.0', 1, 1, NULL, NULL, NULL);
insert into apps values (1, 'bakery', 'bakery', 'https://github.com/acme/bakery', 0, 0, '["requirements.txt"]', 1.79876518830915856366e+09, NULL, NULL, 1, '[]', '[]', '[]');
insert into apps values (2, 'ourteam', 'our team', NULL, 0, 0, '[]', NULL, NULL, NULL, 0, NULL, '[]', '[]');
insert into brought_projects values (3, 1);
insert into changes values (1, 1, 0);
insert into changes values (2, 2, 0);
insert into changes values (3, 3, 0);
insert into changes values (4, 4, 1);
insert into changes values (5, 5, 0);
insert into changes values (6, 6, 0);
insert into channel_states values ('C0GENERAL', 1930478401.0, 0, NULL, 1930478400.0);
insert into citations values ('#7', 1, 2);
insert into code_contents values (3, '19b9da9aa77b388eff22py', 1, X'785E6B000000810081');
insert into code_files values (3, 'kiln.py', 1, 1, '19b9da9aa77b388eff22py');
insert into code_readings values (3, 4, '', NULL, 0.0);
insert into code_tags values (3, 1, 0, 'v1.1.0', '1.1.0', '7364fdd9424ce4e73f24f3cdf8ff501046ae5712', 34);
insert into code_tags values (3, 2, 1, 'v1.0.0', '1.0.0', '905d84d5fead15d863e0edffd425413beefeff13', 0);
insert into code_words values (3, 'A', 1, 1, 1);
insert into code_words values (3, 'clone', 1, 1, 1);
insert into code_words values (3, 'file', 1, 1, 1);
insert into code_words values (3, 'hold', 1, 1, 1);
insert into code_words values (3, 'no', 1, 1, 1);
insert into code_words values (3, 'should', 1, 1, 1);
insert into code_words values (3, 'that', 1, 1, 1);
insert into commit_links values (3, '#12', 3);
insert into commit_links values (3, '~2a16c35a82f1', 1);
insert into commit_links values (3, '~7c54ef2bba48', 4);
insert into commit_links values (3, '~8dd8965989b5', 3);
insert into commit_links values (3, '~dfa92828181b', 2);
insert into commit_vocabulary values ('against', 3, 'against', 1);
insert into commit_vocabulary values ('fire', 3, 'fire', 1);
insert into commit_vocabulary values ('first', 3, 'first', 1);
insert into commit_vocabulary values ('lid', 3, 'lid', 1);
insert into commit_vocabulary values ('pot', 3, 'pot', 1);
insert into commit_vocabulary values ('seal', 3, 'seal', 1);
insert into commit_vocabulary values ('steam', 3, 'steam', 1);
insert into commits values (1, 3, 1, '211abd9f9121a02d719d453453f73f41c7587053', '', 1609848000, 1609848000, 1, NULL, NULL, 0, 'is:~2a16c35a82f1', 'Fire the first pot', '', 13194139533571, 'fire first pot

', 0);
insert into commits values (2, 3, 2, '905d84d5fead15d863e0edffd425413beefeff13', '1', 1609934400, 1609934400, 1, NULL, NULL, 0, 'is:~dfa92828181b', 'Release 1.0.0', '', NULL, NULL, 0);
insert into commits values (3, 3, 3, '3a151468d21a7f9127a7a77a067a53ee3b9b99fc', '2', 1610020800, 1610020800, 1, NULL, '#12', 0, 'is:#12 is:~8dd8965989b5', 'Seal the lid against steam', '', 13194139534084, 'seal lid against steam

', 0);
insert into commits values (4, 3, 4, '7364fdd9424ce4e73f24f3cdf8ff501046ae5712', '3', 1610107200, 1610107200, 1, NULL, NULL, 0, 'is:~7c54ef2bba48', 'Release 1.1.0', '', NULL, NULL, 0);
insert into documents values (1, 1, 'https://github.com/acme/widget#release/v1.1.0', '206db519681f8a08', 9, 1);
insert into documents values (2, 1, 'https://github.com/acme/widget#release/v1.0.0', 'abfee5ac08241139', 9, 1);
insert into documents values (3, 1, 'https://github.com/acme/widget#tag/v1.1.0', 'undated', 9, 1);
insert into documents values (4, 1, 'https://github.com/acme/widget#tag/v1.0.0', 'undated', 9, 1);
insert into documents values (5, 2, 'notes/0.9', 'ReleaseNotes(version=''0.9'', entries=(Entry(kind=<Kind.BREAKING: ''breaking''>, text="Dropped the café''s ''classic'' dial", component=None, refs=(), ref_urls=(), url=None, other_kinds=(), headings=(), links=(), is_highlight=False, origin=<Origin.NOTES: ''notes''>, is_no_flaw=False),), date=None, date_source=<DateSource.NOTES: ''notes''>, prerelease=False, yanked=False, url=''https://example.test/Gadget/0.9'', planned=False, withdrawn=False)', 9, 1);
insert into documents values (6, 1, 'https://github.com/acme/widget#release/v1.2.0', 'db5fdd355a59441f', 9, 1);
insert into documents values (7, 1, 'https://github.com/acme/widget#tag/v1.2.0', 'undated', 9, 1);
insert into documents values (8, 3, 'https://github.com/acme/kiln#release/v1.1.0', '163a94e4610439a1', 9, 1);
insert into documents values (9, 3, 'https://github.com/acme/kiln#release/v1.0.0', 'cad6c5cc61d1a429', 9, 1);
insert into documents values (10, 3, 'https://github.com/acme/kiln#tag/v1.1.0', 'undated', 9, 1);
insert into documents values (11, 3, 'https://github.com/acme/kiln#tag/v1.0.0', 'undated', 9, 1);
insert into documents values (12, 3, 'index:pypi:kiln', '', 9, 1);
insert into editions values (1, 1, 1, '1.1', X'7801858F3D0EC2300C85AF129905A4B469CA50A91B0B978832A4AD9B44A43F6A12A884B83B01756040EA62CBB2DFF79E05F09CE70550288B33CF8A322B781AE6D838EB0D76407BE53C6E154C08B3AF19D33698D8E4ED3430D50EC81EB6D318D8820E9547CF82D2ECBE918580DEAE1F145C48DADF881D49304834AAA59956723C5427A063748E0A3854206992A44EF7ECACF731992585DCBDFD1BED0906556747EDA11670FDA694AF44FB795ABE0102445E63');
insert into editions values (2, 2, 1, '1', X'78019D8E310EC2301004BF82AE36390744938E37505A2E2EF1615B724C94B34381F83B094A418D345A699BD935D036BAD1A0E0A4CFED51AF5CD632D53E4509EC40DD2909EF09A194493A441F4BA87D333C46A461647C46E7B9E0CC894958B090C765371B03E4DCA682DB14738ED91F3CD32CA0724D4919BBF197FA0581C9AD4281CEC0F5BB62DFD6FE9EB61F0DAE4AAE');
insert into editions values (3, 3, 1, '1.1', X'78014DCC310E80200C40D1BB74265456AF4218102B901435B6E8F5756070F9DB7F1E9C757602B37766031A33982DB2D02814D55366C45CB5F4C5A6A3614C8DF0A96B26C58B98A290E077E23D2C1FFE46780165192162');
insert into editions values (4, 4, 1, '1', X'78014DCC310E80200C40D1BB74261457AF42182A5620296AA4E8F5756070F9DB7F1E26EBAC03B37711034A09CC46D27814B2EAD966C45434F7C5C6A322C5CAF89435B1E2C5C2D4B8E177E23D2C1FFE46780164A52160');
insert into editions values (5, 5, 2, '0.9', X'78014DCD410AC2301005D0AB84D964131AB7752D788890C5984CDBE09886CE088278A09EC38B594A17C2E7AFFEE70538753DB8FA64765067250137200B1D0D936A93B3F7F4C24763EAB685FA2BE691D4EFD710E0B610DE4B1DC1C165995BA36C74229370F8AE568C4D8C222559930BF28185E8B6ECEEFB13E33F1A7F9F14331C');
insert into editions values (6, 6, 1, '1.2', X'78019D8F410A83301444AF12FE3A9AA874E3017A82EE421651BF493046EB4FDA42E9DD5B8B8BAE0BC3C06CDE631454655D4AE050CBA62A6453C8D367ACB90B9E1C0EC04713088F0697D24AAD10D62797BBB25F6661FA19C5DD0F1693D830A02124918C15B783AC148CFEB1A3E0E290F59B89138B0B0B4BB4B831BA663413018F3904AEF49EBF3C4F7068061F2D41ABE0FC55EA97D6BF0FF41B189E4F8B');
insert into editions values (7, 7, 1, '1.2', X'78014DCC310E80200C40D1BB7426541DBD0A61A85881A4A891A2D7D781C1E56FFF3918ED6407307B1331A014C16C24957B21A99E75468C59535B6C380A52288C4F5E232B5E2C4C952B7E27DEDD72FE6FF817658D2164');
insert into editions values (8, 8, 3, '1.1', X'78019D8E410AC3201045AF12669D3A9A45173D402F212E463355A9B1216A36A5776F022EBA2E3C3E7C3E3CBE0625949030C22427759107D7A3ACCDA65802CF303E2815EE09A1D6B5DC107DACA159E15E0B925B189F3165DC3831152E58C9E3DEBD5A830B94FDA9827BDC781E2C551786BEE796D2A8CDC91FF6F7C798DF87E60B452842F0');
insert into editions values (9, 9, 3, '1', X'78019D8E410AC3201045AF12666D1D9345173D402F212E463355A9B1216A36A5776F022EBA2E3C3E7C3E3CBE86512AA940C0A4A6F1A20EAE47599B4DB1049E413C2815EE09A1D6B5DC107DACA159E95E0B925B189F3165DC3831152E58C9E3DEBD5A830B94FDA9827BDC781E2C551786BEE79692D0E6E40FFBFB63CCEF43F305437E42EC');
insert into editions values (10, 10, 3, '1.1', X'78014DCC310E80200C40D1BB74265456AF42182AA9402C682C787E1D185CFEF69F07679D5DC0B42162A05302B39328CF42EEFDD21531959EC766E3599162653C8A34BC59989415BF0F9F29F9F017C20B1C66208C');
insert into editions values (11, 11, 3, '1', X'78014DCC310E80200C40D1BB74261457AF42182AA9402C682C787E1D185CFEF69F87C53AEBC0B42162A05302B39328CF42EEFDD21531959EC766E3599162653C8A34BC59989415BF0F9F29F9F017C20B1BF4208A');
insert into editions values (12, 12, 3, '1', X'78018B5632D433D03350D25132323032D43500223320A7A0342927B33823354549272D31A738154AE695E6E4E844C7228BC50200495A1417');
insert into editions values (13, 12, 3, '1.1', X'78018B5632D433D43350D25132323032D43500223320A7A0342927B33823354549272D31A738154AE695E6E4E844C7228BC5020049981418');
insert into embedded_entries values (1, 4, 1, X'703961D3AF43E2B9647D9CE7', X'205D05C1A0EECAF50CFE0F4E5651C19CBEE035E72C113D8EC2D0884657A73D5E10FACC0529D093906B24610F06475473');
insert into embedded_entries values (2, 2, 1, X'8DA7459BC11A261AE17F61BF', X'7FAA05F14C9ECCD9AE016E5FB75F455A32D2E96D0483A59F84F033C07F77EBD3C83AEB3C0BA092223B4C0A144F703403');
insert into embedded_entries values (3, 1, 1, X'7ED7412F33676165A02F898E', X'47F94D510AAECFCD34E87B5B1EF5019A3896C96D4107739EE0B08C4C7A66F976D433DB692F83B1BE3E7E5BDE06102F92');
insert into embedded_entries values (4, 6, 3, X'75E5E721F89E9B6E5EF5722D', X'1F318783ED847AD1891A24EFF1E38C829B30C4750661EEBDADAD8DECD455D5136ED6C49E3E91CF4E3D8E70139C641F38');
insert into embedded_entries values (5, 5, 3, X'B699F1B7732E467740901ED9', X'9731A783ED857AD189DA25CFF1E38C861B34E4650641EEBDADB98DECD456DD1BAED6C49A5E91CF043C8E7013DC601738');
insert into embedded_entries values (6, 3, 2, X'950098768D0B151CCCA0CFE2', X'AF1231F18B1CFBF1C811969416BCAA567DF2AFFC4851C4AFC0A2BE549B7F9910FD18759CEBB4A66E38169AB11407F8D4');
insert into entries values (1, 1, 'added', NULL, 'Spinning gears', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.0.0', '{"headings":["Added"]}');
insert into entries values (2, 2, 'fixed', NULL, 'A leak in the gearbox (#7)', '["#7"]', '[["#7","https://github.com/acme/widget/issues/7"]]', 'https://github.com/acme/widget/releases/tag/v1.1.0', '{"headings":["Fixed"]}');
insert into entries values (3, 3, 'breaking', NULL, 'Dropped the café''s ''classic'' dial', '[]', '[]', NULL, '{}');
insert into entries values (4, 4, 'fixed', NULL, 'The crank no longer squeaks', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.2.0', '{"headings":["Fixed"]}');
insert into entries values (5, 5, 'changed', NULL, 'Fired batch 1.0.0', '[]', '[]', 'https://github.com/acme/kiln/releases/tag/v1.0.0', '{}');
insert into entries values (6, 6, 'changed', NULL, 'Fired batch 1.1.0', '[]', '[]', 'https://github.com/acme/kiln/releases/tag/v1.1.0', '{}');
insert into entry_terms values (1, 4398046511362, 'spin gear

', '');
insert into entry_terms values (2, 4398046511618, 'leak gearbox

', 'Oil on the floor after a cold start');
insert into entry_terms values (3, 8796093022980, 'drop cafe classic dial

', '');
insert into entry_terms values (4, 4398046512132, 'crank no longer squeak

', '');
insert into entry_terms values (5, 13194139534596, 'fire batch 1 1

', '');
insert into entry_terms values (6, 13194139534852, 'fire batch 1v1 1v1

', '');
insert into exchanges values ('f3c2ee0b594b1bb2', 1930478400.0, 'D0MEMBER:U0MEMBER', 'when was the gearbox leak fixed?', '', '[]', '["[\"OneThing\",{\"projects\":[\"Widget\"],\"subject\":{\"words\":\"gearbox leak\",\"sentence\":\"gearbox leak\",\"beside\":[\"gearbox\"]},\"verb\":\"fixed\"}]","1.1.0",null]', 'answer', 'Fixed in Widget 1.1.0', 'A leak in the gearbox (#7)', '');
insert into feed_cursor values (1, 4);
insert into histories values (1, 0, 1, 'https://github.com/acme/widget', 0, '', '', 0, 0, 1.79876518824856543535e+09, NULL, 0.0);
insert into histories values (3, 0, 2, 'https://github.com/acme/kiln', 0, '5/3/3.1.0', '7364fdd9424ce4e73f24f3cdf8ff501046ae5712', 4, 2, 1.79876518837832617757e+09, NULL, 0.0);
insert into life_dates values (1, '[]', NULL, NULL);
insert into outbox values (1, 'C0GENERAL', 4, 0, 0, 'project', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": null, "lines": []}', '', 'post', 1930478400.0, 1);
insert into outbox values (2, 'C0TEAM', 4, 0, 0, 'project', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": {"zone": "UTC", "weekday": 0, "time": "09:00:00"}, "lines": []}', '', 'weekly', 1930899600.0, NULL);
insert into packages values ('pypi:kiln', 3, 1, 0, NULL, '{"cache_headers":{"If-None-Match":"\"fbf7549be7c8a60d99132753e568ed28c3e743e6\""},"latest":null,"described":"1.1.0","repository":"https://github.com/acme/kiln","folder":"","changelog":null,"failures":0,"failed_at":0.0,"was_followed":true}', '[["1.0.0","2021-01-06",false,false,"",null,[]],["1.1.0","2021-01-06",false,false,"",null,[]]]', '{}');
insert into project_names values ('widget', 1, 'Widget');
insert into project_names values ('wdg', 1, 'wdg');
insert into project_names values ('gadget', 2, 'Gadget');
insert into project_names values ('kiln', 3, 'kiln');
insert into projects values (1, 'Widget', 'https://github.com/acme/widget', 0, -7555311363587707998, 3, 1);
insert into projects values (2, 'Gadget', NULL, 0, 3633511988031601738, 1, 0);
insert into projects values (3, 'kiln', 'https://github.com/acme/kiln', 0, -3811338143379150723, 2, 1);
insert into recent_news values (4, 4, 1930478400.0);
insert into releases values (1, 1, '1', '1.0.0', '2031-01-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.0.0', 0, 0);
insert into releases values (2, 1, '1.1', '1.1.0', '2031-02-01', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.1.0', 0, 0);
insert into releases values (3, 2, '0.9', '0.9', NULL, 'notes', 0, 0, 'https://example.test/Gadget/0.9', 0, 0);
insert into releases values (4, 1, '1.2', '1.2.0', '2031-03-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.2.0', 0, 0);
insert into releases values (5, 3, '1', '1.0.0', '2021-01-06', 'published', 0, 0, 'https://github.com/acme/kiln/releases/tag/v1.0.0', 0, 0);
insert into releases values (6, 3, '1.1', '1.1.0', '2021-01-06', 'published', 0, 0, 'https://github.com/acme/kiln/releases/tag/v1.1.0', 0, 0);
insert into requires_dist values ('pypi:kiln', '1.0.0', '[]');
insert into requires_dist values ('pypi:kiln', '1.1.0', '[]');
insert into search_state values ('terms', '3/3.1.0');
insert into search_state values ('projects', 5605008210294024802);
insert into search_state values ('model', 'afdb6f1a0e45b715');
insert into seen_fixes values (3, 'pypi:kiln', '2027-01-01', '[["GHSA-aaaa-bbbb-cccc", "1.1.0"]]');
insert into seen_messages values ('D0MEMBER:1930478400.000000', 1930478400.0);
insert into sources values (1, 1, 'repository', 'https://github.com/acme/widget', 'https://github.com/acme/widget', '', 1, 2, 1.79876518824701189997e+09, NULL, '{"common": {"revision": 9, "base": "https://github.com/acme/widget", "found": ["GitHub releases"], "parts_seen": ["changelog", "tags", "releases"], "warnings": {}, "digests": {"https://github.com/acme/widget#release/v1.1.0": "206db519681f8a08", "https://github.com/acme/widget#release/v1.0.0": "abfee5ac08241139", "https://github.com/acme/widget#tag/v1.1.0": "undated", "https://github.com/acme/widget#tag/v1.0.0": "undated", "https://github.com/acme/widget#release/v1.2.0": "db5fdd355a59441f", "https://github.com/acme/widget#tag/v1.2.0": "undated"}, "is_dated": {"1.1": true, "1": true, "1.2": true}, "described": ["1.2.0", "1.0.0", "1.1.0"], "with_entries": ["1", "1.1", "1.2"], "is_public": true, "cache_headers": {}, "repository": "", "files": {"files": {}, "has_backlog": false, "has_candidates": false, "tags_tried": {}, "cache_headers": {}, "is_due": false}, "tags": {"package": null, "dates": {"v1.1.0": "", "v1.0.0": "", "v1.2.0": ""}, "commits": {"v1.1.0": "5e166fb80032ba2d5eaccc28dcf47f073f1f5dd0", "v1.0.0": "7ac19ee157556944f6939fe82286468b89688712", "v1.2.0": "bfdd017a5317b62557d876a67abf8818efe65081"}, "new": [], "undatable": [], "releases_from_tags": false}, "last_full_sync": 1798765187.7843647, "clone_url": "", "default_branch": "main", "token_refusal": "", "releases": {"cache_headers": {"If-None-Match": "W/\"d9b6ea210588f6ee8ffff6c2cf898f2f8d3c45ee\""}, "was_read_to_end": true, "digests": {"v1.1.0": "206db519681f8a08", "v1.0.0": "abfee5ac08241139", "v1.2.0": "db5fdd355a59441f"}, "first_page": "16bc82f0f00de416", "page_size": 100, "is_too_slow": false}, "tag_listing": {"cache_headers": {"If-None-Match": "W/\"896e14d8d43cd805cebad80b37957faf6d2d4881\""}, "was_read_to_end": true, "is_whole": true}, "titles": {"next_page": null, "not_before": 0.0}}}', 2, 0, 0);
insert into sources values (2, 3, 'repository', 'https://github.com/acme/kiln', 'https://github.com/acme/kiln', '', 1, 2, 1.7987651883770051002e+09, NULL, '{"common": {"revision": 9, "base": "https://github.com/acme/kiln", "found": ["GitHub releases"], "parts_seen": ["changelog", "tags", "releases"], "warnings": {}, "digests": {"https://github.com/acme/kiln#release/v1.1.0": "163a94e4610439a1", "https://github.com/acme/kiln#release/v1.0.0": "cad6c5cc61d1a429", "https://github.com/acme/kiln#tag/v1.1.0": "undated", "https://github.com/acme/kiln#tag/v1.0.0": "undated"}, "is_dated": {"1.1": true, "1": true}, "described": ["1.0.0", "1.1.0"], "with_entries": ["1", "1.1"], "is_public": true, "cache_headers": {}, "repository": "", "files": {"files": {}, "has_backlog": false, "has_candidates": false, "tags_tried": {}, "cache_headers": {}, "is_due": false}, "tags": {"package": null, "dates": {"v1.1.0": "", "v1.0.0": ""}, "commits": {"v1.1.0": "5e166fb80032ba2d5eaccc28dcf47f073f1f5dd0", "v1.0.0": "7ac19ee157556944f6939fe82286468b89688712"}, "new": [], "undatable": [], "releases_from_tags": false}, "last_full_sync": 1798765188.3261077, "clone_url": "http://127.0.0.1:46435/git/2.git", "default_branch": "main", "token_refusal": "", "releases": {"cache_headers": {"If-None-Match": "W/\"50e946462d085013a241d73876bcc7f4cfb364df\""}, "was_read_to_end": true, "digests": {"v1.1.0": "163a94e4610439a1", "v1.0.0": "cad6c5cc61d1a429"}, "first_page": "d8c3006193bcc111", "page_size": 100, "is_too_slow": false}, "tag_listing": {"cache_headers": {"If-None-Match": "W/\"2d6a371914a09ebe2a57ee4547a90599a2085d54\""}, "was_read_to_end": true, "is_whole": true}, "titles": {"next_page": null, "not_before": 0.0}}}', 4, 0, 1);
insert into stated_pins values (2, 2, 'Gadget', '0.9', NULL);
insert into subscriptions values ('C0GENERAL', 'project', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": null, "lines": []}', 3, 0, 0);
insert into subscriptions values ('C0TEAM', 'project', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": {"zone": "UTC", "weekday": 0, "time": "09:00:00"}, "lines": []}', 3, 0, 0);
insert into tag_differences values (3, 1, 1, 1);
insert into tag_differences values (3, 2, 1, 1);
insert into tag_differences values (3, 3, 2, 1);
insert into tag_differences values (3, 4, 2, 1);
insert into tags values (3, 1, 0, 'v1.0.0', '1.0.0', '905d84d5fead15d863e0edffd425413beefeff13', 2, 1609934400);
insert into tags values (3, 2, 1, 'v1.1.0', '1.1.0', '7364fdd9424ce4e73f24f3cdf8ff501046ae5712', 4, 1610107200);
insert into titles values (1, '#7', 'Oil on the floor after a cold start');
insert into vectors values (X'703961D3AF43E2B9647D9CE7', 'afdb6f1a0e45b715', X'DA0024FED7FCCFDDFC02F0220207E526F3EEF3F7EC06E7222426E2EBF9E3FD1C2FE20EE1FCF100EC0A2404C4070411E2461FE4E439FA29FF7F0818010003DE1FC7DAF4FA1337FBF10704180813023DEDE9C6EBE532012108DD12E9FB0B2E1CF80017E125DA2C34C9FA0FF21CF9FAE5033228F2EFCDF7F51439F1ED100C02EB0028F6110E2D1A05E6020310FE00C7FECEECF215100008D50F051328ECF61E0F04F0F508F12103B800FDDECC18FAF1F32FE9FC24072209D80518D9DAF717112DE31C0AE4F0CAE01BD31E18C41EFDD7FDDA20F2FBFC20D9FFE3F222CAC1FB1B1300DF1AFD13FA081A3208F538F3E913302D00FF0A1B3004DA3AF80EED10082013CCE6F9FC20F0FDF7D8040E481D20FC2AE42A18F5F94723F7ECFEFDE2ECE80EEA06FDED01F603DAF6370605FA42D4E2F5EA24FEEE0FF9ED233B27D2EA13E8FAF200E50B0EED4CE81301D4ED02FEE318F0DCFB1208D6CAFDED09EAE1F7D216210F31FDD5AADBF41202BFE319FCDCFF040E06CB1CF523F10EFBF7E0140A05EDD11A15');
insert into vectors values (X'8DA7459BC11A261AE17F61BF', 'afdb6f1a0e45b715', X'C4155C382417322808F925F110DC08DED5E4E9D3F032B82F061A3B0EFEBFE3368108F0E52C07E5D320FA000C09332FE82D1DE3DC2D1AD7B91F05EE1C17FBDD0C3EE11AF0041E5DF2EEE400ABDEC0F013F51C0F0028043AD9C205D8040104432C08EB063CF53F0913E832EE010A1A372CF10BFDF0D621B638EF01BC151DDE2F00F4E00447EAF803D81918FD1D91F61AC7362711F402ECD30EE51017F91627E969ED00FFD4D206E2E70CD9BEFBD0E11D092CEF1DF0FB21F73A43F3FF261B392C2D0EE3FAD1FA0CCDC420120B26AAEBFEDFF1D8130ED7EC1515073FE6E9FFFD0000CB140E0F1E042D62DC34240A9A01440E4D291BEF4FE724091F0AD51DD7F10B0A1712FFF704F2FEEEF6F71B280EB10CA2523B4FE116FF0A22DBEB0519232ADEE4F9BCFFDC3DF8430829D109D3E3E3F8EA1DCFFB44C4D227D7FFEC15EEE5FD0800EDE6051824B60212FD17ECD70B06EDD4AFF3D8A94BF838E6D1F0F508FC2AFAF50006CDFC082E1E0DDE0E212AD2EADFF7B5DE0D0BF425F4D6E1DBD0F0A8EB1604');
insert into vectors values (X'7ED7412F33676165A02F898E', 'afdb6f1a0e45b715', X'CC0AFDEEBC1B2B0412042A0D34F7EA0EF327E3E10A0AF624F835F915E1C5EA2DC3FECA0007F901F01CD931E7071B17E72809D7E90F162103300CF8FB1E03D725EFF91104E406FEEE08132CBF0AD1F4FEC8010B1C12E70F19F60DD20616F83223EDFDD439121710F808091703EF27F41FF6FAF3F0D3FDDC1D22F2F50109D31A00FAEE241F06F200D818FAFB2BCC1431B02904FFE918F9F911EA0D1EFE0316F90FC40800FBD5FAE00FF6E8C0F5F121330AE5241B01FCE4070E25D7BD280B3434FC110719F7FEF1DECB01F32B1BC6E9DEE40CFDE2E82914E6E7F518F2E3251FD600F914383B02FD26F0E43021E0FE1750F01F181C111CE4E20FFE1F0C23F10616EE0C0FE93FE51BDEC6F7D51639DDB901180D24F92119B51119D7014CEC06FEED09D5D706D6100C285529ACFBFEFCD2080406E8112C81EAFE0516FB2A0506070F00FDF909030A0203F3E62015072C2607EFF914F50B36E207220D06F016190E32FDE7F3D5BAF52310EAF1F3F419BFEACFDDD5F505F9212B051719F9AF10D3FD11F1');
insert into vectors values (X'75E5E721F89E9B6E5EF5722D', 'afdb6f1a0e45b715', X'F1F2ED24010E0E03C1F70420E8FEF4142DBFFFE3CB30122D0DCEDDE4D7DB010A06187FCE382AFF1452FEE5F5DB02F0FFDC2A032612EB27F82058F010CCABFC0409E7F9AB48F3E007F7FFAF2548ED12DACBC420DCDB0EF4FC561C08EC2B1A090812350C04FCFCE11A0E0B13F6DAD725043ED4EDC8100EC0E717F2FBF3A6FF0B0003E4E30327000612EEF70818D1F9D1CB0D2200D8EA09CAECE73D090AEE0EF90EE7E0E0F4D70420EAE74106A1D5E1C7241A1605DE210B19EA11E741071F32ED0F17E621E92214E23B0BDD1AFA3103D03909CFBCDF0C1BDB022C0B1ED61649FA000B44FD10B904F0E2B919F322DB15FC071917DD07FE299A46E8F6FA1EFEDD120EFE021DD8261638D31D3ED91CF50D3DF20B2AD2F2F70DFBA31FDCC1090C010CF2F8FE053B081A2CF035F8CF08EBDBE4212C16DAF850262933FF04DAEF11540100E4ED1C4E1A24DA0C07DCF4FC1A261AE9F104201EE2F7FCE0BCFAEC10F7E6122A1D00C8121821F8E3F02312E8D308F4F9CBE3DE1703210D16EBFB1E2125E0E8CA');
insert into vectors values (X'B699F1B7732E467740901ED9', 'afdb6f1a0e45b715', X'02F7EA24F80C0507C5FE0917E0FEF61329C402EED73207220EDAE6E7DEEB031204107FDA312CF7184EF3EBF2EB04F502DF1D04200AE922FB204EEE10CAC1F8070EF5FFB23EF6DE0B0402B31945F619DAD4C217DFD714F8014612F9F91A110E0D0D340809FEFAE422160A19F3E5DB2D0635D9ECCD150CC4E817F6FFF7A30D090000E0F50530F50513EEFF0D1CDE02E2CF0D270EE1F502D4F6EC3905FFF10AF90AEBE7EAF1D2051BF4E838FFA9D9E3CC1117090CE21A080CE907E53E0B1130E6061DEA18E42511E83108EA1F092BF9CB330AE8CDE31110D90723061DD90A3CFA000D42F312BC04F1E5C21FFA1BE60D01F70E18E40A082D9F3BECF9F52703D90D0902FE1BDE221236D0223CDA22F3062FFC0713D9F0F211F7AC14E2C10906FC0FF9FD02FC3B040C2CEB2AF6D110E4DDE9282712DCFF4920233400FCDEE8FF4CFC00EDEC15401825DEFC06E4F4EF152812F6F906191FD9FBEBE5C3EFF806F0E60A2B130BD20F1F1FFFE2ED1E09EBDAFEF5F9CDDEE914FE160C10EAFA192923E4EECF');
insert into vectors values (X'950098768D0B151CCCA0CFE2', 'afdb6f1a0e45b715', X'12FE36F60533121AECCFEA34DEEC2DB9F5A5162FBBE8DD06331C1223F3E9BF6D44C7DBBB2CF9130AE9D9CE120A01F9D97017071202DD120B1A36566CD8B9CB450D3EE9F52AEBCAF0DCFEFE2BECBCEB360FD2E52DFB22219B1AEEE006FE3AE4DBE1ADCE4ADC161DD91BB11A203914D9E521DD01D306DC1DFAE31BBF08D0175300EF0E01325A17F3121D043D0CC0EC09FE24FA0FEA03371A0A323A20214A08EADCE615AFE424E8DAFAAD2DD437E9D6DF340D21D1F8EB4EBDB501F420F46C570F325324E9ECEDD0E0D413E001EECAF629FD71E2111039373E81FE27A80DF034FB0013F5EB2801EF1310F50236104E23152A08E7C62007AEE029F8EBFF15D7BED3F3082D27400C26DE0CE4DAD93507FBEBDDE50D0D03DD06D50B4AD2CD213402CBC44F2527E30DF8081917C70B2CF808BAE334F211FCF8080EF4FE4001FE074B2000C0000C0D7BCAD2F4ECF3B202C95133EC2AD3D65207CF50C403E91A06F5EAF012D7EFAE2CF718C0EDE096BFFFD1101F09140D0A2F3AF6F4FA1E07E224F514C7D7');
insert into vocabulary values ('1', '1', 1);
insert into vocabulary values ('1v1', '1v1', 1);
insert into vocabulary values ('after', 'after', 1);
insert into vocabulary values ('batch', 'batch', 2);
insert into vocabulary values ('cafe', 'cafe', 1);
insert into vocabulary values ('classic', 'classic', 1);
insert into vocabulary values ('cold', 'cold', 1);
insert into vocabulary values ('crank', 'crank', 1);
insert into vocabulary values ('dial', 'dial', 1);
insert into vocabulary values ('dropped', 'drop', 1);
insert into vocabulary values ('fired', 'fire', 2);
insert into vocabulary values ('floor', 'floor', 1);
insert into vocabulary values ('gears', 'gear', 1);
insert into vocabulary values ('gearbox', 'gearbox', 1);
insert into vocabulary values ('leak', 'leak', 1);
insert into vocabulary values ('longer', 'longer', 1);
insert into vocabulary values ('no', 'no', 1);
insert into vocabulary values ('oil', 'oil', 1);
insert into vocabulary values ('spinning', 'spin', 1);
insert into vocabulary values ('squeaks', 'squeak', 1);
insert into vocabulary values ('start', 'start', 1);
insert into votes values ('f3c2ee0b594b1bb2', 'U0MEMBER', 1);
insert into watches values (1, 'U0MEMBER', 'flywheel', NULL, 3);
delete from commit_postings_config;
insert into commit_postings_config values ('version', 4);
delete from commit_postings_data;
insert into commit_postings_data values (1, X'0207');
insert into commit_postings_data values (10, X'000000000101010001010101');
insert into commit_postings_data values (137438953473, X'0000005E0830616761696E73748380808080860401046669726583808080808203040273748380808080820301036C6964838080808086040103706F748380808080820301047365616C8380808080860402047465616D8380808080860404100D0B0C0C0D');
delete from commit_postings_idx;
insert into commit_postings_idx values (1, X'', 2);
delete from postings_config;
insert into postings_config values ('automerge', 2);
insert into postings_config values ('version', 4);
delete from postings_data;
insert into postings_data values (1, X'0619');
insert into postings_data values (10, X'000000010106060006010101020101030101040101050101060101');
insert into postings_data values (137438953473, X'00000037053067656172818080808082020503626F788180808080840201046C65616B8180808080840201047370696E81808080808202040D0C0D');
insert into postings_data values (274877906945, X'00000023083067656172626F78818080808084020001046C65616B81808080808402000411');
insert into postings_data values (412316860417, X'0000006406306166746572818080808084020104636F6C64818080808084020105666C6F6F7281808080808402010767656172626F788180808080840201046C65616B8180808080840201036F696C818080808084020105737461727481808080808402040E0D0E100D0C');
insert into postings_data values (549755813889, X'000000390530636166658280808080860402066C61737369638280808080860401046469616C828080808086040203726F7082808080808604040D0F0D');
insert into postings_data values (687194767361, X'0000003B06306372616E6B8180808080880401066C6F6E6765728180808080880401026E6F81808080808804010673717565616B81808080808804040E0F0B');
insert into postings_data values (824633720833, X'0000003802303183808080808A040202763183808080808C040105626174636883808080808A04820001046669726583808080808A048200040A0B10');
delete from postings_idx;
insert into postings_idx values (1, X'', 2);
insert into postings_idx values (2, X'', 2);
insert into postings_idx values (3, X'', 2);
insert into postings_idx values (4, X'', 2);
insert into postings_idx values (5, X'', 2);
insert into postings_idx values (6, X'', 2);
delete from sqlite_sequence;
insert into sqlite_sequence values ('projects', 3);
insert into sqlite_sequence values ('sources', 2);
insert into sqlite_sequence values ('editions', 13);
insert into sqlite_sequence values ('releases', 6);
insert into sqlite_sequence values ('entries', 6);
insert into sqlite_sequence values ('changes', 6);
insert into sqlite_sequence values ('watches', 1);
insert into sqlite_sequence values ('apps', 2);
insert into sqlite_sequence values ('alerts', 1);
insert into sqlite_sequence values ('embedded_entries', 6);
