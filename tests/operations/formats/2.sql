pragma application_id = 1919249506;
pragma user_version = 2;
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
        );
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
            memory text not null default '{}', turn integer not null default 0, is_waiting integer not null default 0,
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
CREATE TABLE subscriptions (
            channel text not null,
            project text not null,
            filters text not null,
            since integer not null,
            declared integer not null,
            primary key (channel, project)
        );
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
CREATE TABLE outbox (
            id integer primary key,
            channel text not null,
            release_id integer not null,
            watch integer not null,  -- 0 for a subscription
            project text not null,
            terms text not null,  -- the subscription's filters, or the watch's words
            style text not null,
            due real not null,
            announcement integer references announcements (id), filters text,
            unique (release_id, channel, watch)
        );
CREATE INDEX outbox_by_announcement on outbox (announcement, due);
CREATE TABLE announcements (
            id integer primary key,
            token text not null,
            channel text not null,
            style text not null,
            state text not null default 'open',  -- open, done or dropped
            revision integer not null default 0,
            plain integer not null default 0,
            posted_in text  -- set once the post is in Slack
        );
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
        );
CREATE TABLE method_holds (method text primary key, until real not null);
CREATE TRIGGER subscription_ended after delete on subscriptions begin
            delete from outbox where channel = old.channel and project = old.project and watch = 0
                and (select posted_in from announcements where id = announcement) is null;
        end;
CREATE TRIGGER watch_ended after delete on watches begin
            delete from outbox where watch = old.id
                and (select posted_in from announcements where id = announcement) is null;
        end;
insert into _sqlite_migrations values (1, 'knowledge', 'm001_notes_and_search', '2026-12-25 13:25:51.716170+00:00');
insert into _sqlite_migrations values (2, 'knowledge', 'm002_entry_details', '2026-12-25 13:25:51.717047+00:00');
insert into _sqlite_migrations values (3, 'knowledge', 'm003_planned_and_withdrawn', '2026-12-25 13:25:51.718347+00:00');
insert into _sqlite_migrations values (4, 'sources', 'm001_initial', '2026-12-25 13:25:51.721172+00:00');
insert into _sqlite_migrations values (5, 'sources', 'm002_turns', '2026-12-25 13:25:51.722709+00:00');
insert into _sqlite_migrations values (6, 'journal', 'm001_initial', '2026-12-25 13:25:51.725728+00:00');
insert into _sqlite_migrations values (7, 'journal', 'm002_intents', '2026-12-25 13:25:51.726499+00:00');
insert into _sqlite_migrations values (8, 'announce', 'm001_initial', '2026-12-25 13:25:51.736494+00:00');
insert into _sqlite_migrations values (9, 'announce', 'm002_filters_as_data', '2026-12-25 13:25:51.737563+00:00');
insert into announcement_parts values (1, 0, 'a1dff223efecb4a0', 1930478400.0, '1930478400.000002', NULL);
insert into announcements values (1, '235033620f279d10', 'C0GENERAL', 'post', 'done', 0, 0, 'C0GENERAL');
insert into changes values (1, 1, 0);
insert into changes values (2, 2, 0);
insert into changes values (3, 3, 0);
insert into changes values (4, 4, 1);
insert into channel_states values ('C0GENERAL', 1930478401.0, 0, NULL);
insert into citations values ('#7', 1, 2);
insert into documents values (1, 1, 'https://github.com/acme/widget#release/v1.1.0', '206db519681f8a08', 2, 1);
insert into documents values (2, 1, 'https://github.com/acme/widget#release/v1.0.0', 'abfee5ac08241139', 2, 1);
insert into documents values (3, 2, 'notes/0.9', 'ReleaseNotes(version=''0.9'', entries=(Entry(kind=<Kind.BREAKING: ''breaking''>, text="Dropped the café''s ''classic'' dial", component=None, refs=(), ref_urls=(), url=None, other_kinds=(), headings=(), links=(), is_highlight=False, origin=<Origin.NOTES: ''notes''>),), date=None, date_source=<DateSource.NOTES: ''notes''>, prerelease=False, yanked=False, url=''https://example.test/Gadget/0.9'', planned=False, withdrawn=False)', 2, 1);
insert into documents values (4, 1, 'https://github.com/acme/widget#release/v1.2.0', 'db5fdd355a59441f', 2, 1);
insert into editions values (1, 1, 1, '1.1', X'7801854F4B0A833010BD4A18372D5893D885D05DCF115C441D6368FC60925628BD7B47A1A58B82AB370FDE6F14C84C66025206B938CB93C84F42AE6C8A95B3BEC38648AB9DC72F4017C2E42F9C1B1BBA5865F5D8735DF7C81FB63118F88C0EB547CF8336FCFE89570A5ABB6C717065A4B8313BB0D02133A8E76A5CD821298E543644E752A62029A024DC0EDAB3536ABD8F54491E32ED89FF2F7CBE56EFEFAFE51B5BD85996');
insert into editions values (2, 2, 1, '1', X'78019D4EBB0E022110FC15427DB29CC6C6DFB024147BC70A241C925BD0C2F8EFA246636D3293C914F33072545A693908B9D5BB71A33BF64F57DA94220772DD9C30317D45865A0B1F007CACA14D6A3E2F80F342708DCE53859512211343450F974FBD31129D7BD5C9638939C7EC85275CB90FE496D2208C7DF3BF81DBDDF6FCEF55FB000F8345DF');
insert into editions values (3, 3, 2, '0.9', X'78014D4E310AC33010FBCA718B1713674DE7421FE17AB8D897C4D4754C7C8142E9DFEB12081D842490902CF6DD801AF29E9206CCAB706D76A254F9245C444ABD18C32F7A96C45D0B89B9519859CCD1B716C78DE911F3DCEA78DDD65238802C0C9EA6FBDEF73CA80ACA27AA357A0521523A77ADD3F0C3F1E2FD714DFF5F705F3CFA353F');
insert into editions values (4, 4, 1, '1.2', X'78019D8E410E82301444AFD2740DFD05E2C673B86B5814F8B40DA520BF4513E3DDAD1A8D6B1793C92C66DE285E895A485E305ECBA62A6553CAC333ADA9F38E2C0E398CDA137E8DDB18573A0218176DEA44BFCCA0FB19E1E206831136F4A80909A236B07FE695E2A3BBBEE6F8C922EB371D261616E697607063744EA827CAB490BC2F986ADFFA8F76BBB7B9FFFBBB7D00E5C04A9E');
insert into entries values (1, 1, 'added', NULL, 'Spinning gears', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.0.0', '{}');
insert into entries values (2, 2, 'fixed', NULL, 'A leak in the gearbox (#7)', '["#7"]', '[["#7", "https://github.com/acme/widget/issues/7"]]', 'https://github.com/acme/widget/releases/tag/v1.1.0', '{}');
insert into entries values (3, 3, 'breaking', NULL, 'Dropped the café''s ''classic'' dial', '[]', '[]', NULL, '{}');
insert into entries values (4, 4, 'fixed', NULL, 'The crank no longer squeaks', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.2.0', '{}');
insert into entry_terms values (1, 4398046511362, 'spin gear

', '');
insert into entry_terms values (2, 4398046511618, 'leak gearbox

', 'Oil on the floor after a cold start');
insert into entry_terms values (3, 8796093022980, 'drop cafe classic dial

', '');
insert into entry_terms values (4, 4398046512132, 'crank no longer squeak

', '');
insert into exchanges values ('cefa6f0bdc82450e', 1930478400.0, 'D0MEMBER:U0MEMBER', 'when was the gearbox leak fixed?', '', '[]', '[{"type":"search","projects":["Widget"],"subject":"gearbox leak","sentence":"gearbox leak","expected_kind":"fixed"},"1.1.0",null]', 'answer', 'Fixed in Widget 1.1.0', 'A leak in the gearbox (#7)', '');
insert into feed_cursor values (1, 4);
insert into outbox values (1, 'C0GENERAL', 4, 0, 'Widget', '', 'post', 1930478400.0, 1, '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": null}');
insert into outbox values (2, 'C0TEAM', 4, 0, 'Widget', '', 'weekly', 1930899600.0, NULL, '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": {"zone": "UTC", "weekday": 0, "time": "09:00:00"}}');
insert into pending_vectors values (1, '2031-01-05');
insert into pending_vectors values (2, '2031-02-01');
insert into pending_vectors values (3, NULL);
insert into pending_vectors values (4, '2031-03-05');
insert into project_names values ('widget', 1, 'Widget');
insert into project_names values ('wdg', 1, 'wdg');
insert into project_names values ('gadget', 2, 'Gadget');
insert into projects values (1, 'Widget', 'https://github.com/acme/widget', 0, -1012030141002383138, 3);
insert into projects values (2, 'Gadget', NULL, 0, 4425913804801487876, 1);
insert into recent_news values (4, 4, 1930478400.0);
insert into releases values (1, 1, '1', '1.0.0', '2031-01-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.0.0', 0, 0);
insert into releases values (2, 1, '1.1', '1.1.0', '2031-02-01', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.1.0', 0, 0);
insert into releases values (3, 2, '0.9', '0.9', NULL, 'notes', 0, 0, 'https://example.test/Gadget/0.9', 0, 0);
insert into releases values (4, 1, '1.2', '1.2.0', '2031-03-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.2.0', 0, 0);
insert into search_state values ('terms', '2/3.1.0');
insert into search_state values ('projects', 3329461014008013171);
insert into seen_messages values ('D0MEMBER:1930478400.000000', 1930478400.0);
insert into sources values (1, 1, 'repository', 'https://github.com/acme/widget', 'https://github.com/acme/widget', '', 1, 2, 1.79820515224208760259e+09, NULL, '{"common": {"revision": 2, "base": "https://github.com/acme/widget", "found": ["GitHub releases"], "parts_seen": ["releases", "tags"], "warnings": {}, "digests": {"https://github.com/acme/widget#release/v1.1.0": "206db519681f8a08", "https://github.com/acme/widget#release/v1.0.0": "abfee5ac08241139", "https://github.com/acme/widget#release/v1.2.0": "db5fdd355a59441f"}, "is_dated": {"1.1": true, "1": true, "1.2": true}, "newest_described": "1.2.0"}, "own": {"last_full_sync": 1798205151.8911972, "clone_url": "", "releases": {"cache_headers": {"If-None-Match": "W/\"4513e8e7a948bb5e174f54f1160c03381a764cbf\""}, "was_read_to_end": true, "digests": {"v1.1.0": "206db519681f8a08", "v1.0.0": "abfee5ac08241139", "v1.2.0": "db5fdd355a59441f"}}, "changelog": {"path": "", "cache_headers": {}}, "tag_listing": {"cache_headers": {"If-None-Match": "W/\"2d6a371914a09ebe2a57ee4547a90599a2085d54\""}, "was_read_to_end": false}, "tags": {"package": null, "dates": {"v1.1.0": "", "v1.0.0": ""}, "undated": {}, "releases_from_tags": false}, "titles": {"next_page": null, "not_before": 0}}}', 2, 0);
insert into subscriptions values ('C0GENERAL', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": null}', 3, 0);
insert into subscriptions values ('C0TEAM', 'Widget', '{"prereleases": false, "level": null, "kinds": [], "components": [], "schedule": {"zone": "UTC", "weekday": 0, "time": "09:00:00"}}', 3, 0);
insert into titles values (1, '#7', 'Oil on the floor after a cold start');
insert into vocabulary values ('after', 'after', 1);
insert into vocabulary values ('cafe', 'cafe', 1);
insert into vocabulary values ('classic', 'classic', 1);
insert into vocabulary values ('cold', 'cold', 1);
insert into vocabulary values ('crank', 'crank', 1);
insert into vocabulary values ('dial', 'dial', 1);
insert into vocabulary values ('dropped', 'drop', 1);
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
insert into votes values ('cefa6f0bdc82450e', 'U0MEMBER', 1);
insert into watches values (1, 'U0MEMBER', 'flywheel', NULL, 3);
delete from postings_config;
insert into postings_config values ('version', 4);
delete from postings_data;
insert into postings_data values (1, X'0411');
insert into postings_data values (10, X'000000000105050005010101020101030101040101050101');
insert into postings_data values (137438953473, X'00000037053067656172818080808082020503626F788180808080840201046C65616B8180808080840201047370696E81808080808202040D0C0D');
insert into postings_data values (274877906945, X'00000023083067656172626F78818080808084020001046C65616B81808080808402000411');
insert into postings_data values (412316860417, X'0000006406306166746572818080808084020104636F6C64818080808084020105666C6F6F7281808080808402010767656172626F788180808080840201046C65616B8180808080840201036F696C818080808084020105737461727481808080808402040E0D0E100D0C');
insert into postings_data values (549755813889, X'000000390530636166658280808080860402066C61737369638280808080860401046469616C828080808086040203726F7082808080808604040D0F0D');
insert into postings_data values (687194767361, X'0000003B06306372616E6B8180808080880401066C6F6E6765728180808080880401026E6F81808080808804010673717565616B81808080808804040E0F0B');
delete from postings_idx;
insert into postings_idx values (1, X'', 2);
insert into postings_idx values (2, X'', 2);
insert into postings_idx values (3, X'', 2);
insert into postings_idx values (4, X'', 2);
insert into postings_idx values (5, X'', 2);
delete from sqlite_sequence;
insert into sqlite_sequence values ('projects', 2);
insert into sqlite_sequence values ('sources', 1);
insert into sqlite_sequence values ('editions', 4);
insert into sqlite_sequence values ('releases', 4);
insert into sqlite_sequence values ('entries', 4);
insert into sqlite_sequence values ('changes', 4);
insert into sqlite_sequence values ('watches', 1);
