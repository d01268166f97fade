pragma application_id = 1919249506;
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
            url text,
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
        );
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
            memory text not null default '{}',
            unique (project_id, address, tag_pattern)
        );
CREATE TABLE source_pauses (quota text primary key, until real not null);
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
        );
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
            announcement integer references announcements (id),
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
insert into _sqlite_migrations values (1, 'knowledge', 'm001_notes_and_search', '2026-12-25 08:12:52.571982+00:00');
insert into _sqlite_migrations values (2, 'sources', 'm001_initial', '2026-12-25 08:12:52.580104+00:00');
insert into _sqlite_migrations values (3, 'journal', 'm001_initial', '2026-12-25 08:12:52.584485+00:00');
insert into _sqlite_migrations values (4, 'announce', 'm001_initial', '2026-12-25 08:12:52.605589+00:00');
insert into announcement_parts values (1, 0, 'a1dff223efecb4a0', 1930478400.0, '1930478400.000002', NULL);
insert into announcements values (1, 'a0555ffd695c3e67', 'C0GENERAL', 'post', 'done', 0, 0, 'C0GENERAL');
insert into changes values (1, 1, 0);
insert into changes values (2, 2, 0);
insert into changes values (3, 3, 0);
insert into changes values (4, 4, 1);
insert into channel_states values ('C0GENERAL', 1930478401.0, 0, NULL);
insert into citations values ('#7', 1, 2);
insert into documents values (1, 1, 'https://github.com/acme/widget#release/v1.1.0', '206db519681f8a08', 2, 1);
insert into documents values (2, 1, 'https://github.com/acme/widget#release/v1.0.0', 'abfee5ac08241139', 2, 1);
insert into documents values (3, 2, 'notes/0.9', 'ReleaseNotes(version=''0.9'', entries=(Entry(kind=<Kind.BREAKING: ''breaking''>, text="Dropped the café''s ''classic'' dial", component=None, refs=(), ref_urls=(), url=None),), date=None, date_source=<DateSource.NOTES: ''notes''>, prerelease=False, yanked=False, url=''https://example.test/Gadget/0.9'')', 2, 1);
insert into documents values (4, 1, 'https://github.com/acme/widget#release/v1.2.0', 'db5fdd355a59441f', 2, 1);
insert into editions values (1, 1, 1, '1.1', X'7801854E4B0E832014BC0A796EDAC40AD88549773D076181FA0452FC44A0F5F87D3569574D5CCD4C323F05B292958092412DAEF222EA8B901FB5E436F8E8B027319810F107E0525AE28D73EB93CB6DD5CD2337DD88FCE57B8B89AF18D0448C3C19CB9FDF7AA560F0DB5E0777468E07F3134B0E9945B3B6F3C64E4573A6B1298750320545039A7027F4E760D4C798699232143A32FF7BA8B57E03464853A4');
insert into editions values (2, 2, 1, '1', X'78019D8D410EC2201045AF42665D19AA71E3355C1216D332020945D2817A7DAB460F60F27F7EDEE67D0BA336DAC0A0E0684EE3C1EC39BFA8F6292789EC77B85116FE0DC4D6AA5C10436AB14F7ABE2F48F3C2F8483E70C3953393B060A380DB576F2D90F76F1D5C6B2A2595A002D32AFB41E9390FCABA4FFF3970CE3D015CE03FED');
insert into editions values (3, 3, 2, '0.9', X'78013D8EB10AC3300C447F4568F16262AFE95CE847B81E545B494CDDC4440AF4F3EB50C8701C07F7B80BE887112DAC47AD1670DD94A5C789AAF065B8A836B939C75FFAB4CA432FA97B509E59DD9F0F015F3BD3BBAC73C7F1BE6FAD71065D18124DCFC37B1E8D804995444A32900BD56B37440BA7CE1731C61FB5A62F4D');
insert into editions values (4, 4, 1, '1.2', X'78019D8D410EC2201045AF4258B70C6DE3C673B8232C289D0229A59501F5F8568D1EC0C5CFCFDBBCA778277A2179C3782F87AE95432B4F2FDAEB1803799C0E984D24FC1DF7A5EC740670A1F83A0ABBAD60EC8A700F93C30219231A4282621CDCBE7AA5F81C1E6F1DBF7864369BB4B0B4B1B8258799D1B5A259E8A8A51A63C394FEEC9F9AD6FA09DDAF44AC');
insert into embedded_entries values (1, 4, 1, X'703961D3AF43E2B9647D9CE7', X'205D05C1A0EECAF50CFE0F4E5651C19CBEE035E72C113D8EC2D0884657A73D5E10FACC0529D093906B24610F06475473');
insert into embedded_entries values (2, 2, 1, X'8DA7459BC11A261AE17F61BF', X'7FAA05F14C9ECCD9AE016E5FB75F455A32D2E96D0483A59F84F033C07F77EBD3C83AEB3C0BA092223B4C0A144F703403');
insert into embedded_entries values (3, 1, 1, X'7ED7412F33676165A02F898E', X'47F94D510AAECFCD34E87B5B1EF5019A3896C96D4107739EE0B08C4C7A66F976D433DB692F83B1BE3E7E5BDE06102F92');
insert into embedded_entries values (4, 3, 2, X'950098768D0B151CCCA0CFE2', X'AF1231F18B1CFBF1C811969416BCAA567DF2AFFC4851C4AFC0A2BE549B7F9910FD18759CEBB4A66E38169AB11407F8D4');
insert into entries values (1, 1, 'added', NULL, 'Spinning gears', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.0.0');
insert into entries values (2, 2, 'fixed', NULL, 'A leak in the gearbox (#7)', '["#7"]', '[["#7", "https://github.com/acme/widget/issues/7"]]', 'https://github.com/acme/widget/releases/tag/v1.1.0');
insert into entries values (3, 3, 'breaking', NULL, 'Dropped the café''s ''classic'' dial', '[]', '[]', NULL);
insert into entries values (4, 4, 'fixed', NULL, 'The crank no longer squeaks', '[]', '[]', 'https://github.com/acme/widget/releases/tag/v1.2.0');
insert into entry_terms values (1, 4398046511362, 'spin gear

', '');
insert into entry_terms values (2, 4398046511618, 'leak gearbox

', 'Oil on the floor after a cold start');
insert into entry_terms values (3, 8796093022980, 'drop cafe classic dial

', '');
insert into entry_terms values (4, 4398046512132, 'crank no longer squeak

', '');
insert into exchanges values ('255106d46fd09728', 1930478400.0, 'D0MEMBER:U0MEMBER', 'when was the gearbox leak fixed?', '', '[]', '[{"shape":"search","projects":["Widget"],"subject":"gearbox leak","sentence":"gearbox leak","wanted":"fixed"},"1.1.0",null]', 'answer', 'Fixed in Widget 1.1.0', 'A leak in the gearbox (#7)');
insert into feed_cursor values (1, 4);
insert into outbox values (1, 'C0GENERAL', 4, 0, 'Widget', 'stable', 'post', 1930478400.0, 1);
insert into outbox values (2, 'C0TEAM', 4, 0, 'Widget', 'stable weekly digest on Monday at 09:00 UTC', 'weekly', 1930899600.0, NULL);
insert into project_names values ('widget', 1, 'Widget');
insert into project_names values ('wdg', 1, 'wdg');
insert into project_names values ('gadget', 2, 'Gadget');
insert into projects values (1, 'Widget', 'https://github.com/acme/widget', 0, -756176322192286246, 3);
insert into projects values (2, 'Gadget', NULL, 0, -6421641574044232565, 1);
insert into recent_news values (4, 4, 1930478400.0);
insert into releases values (1, 1, '1', '1.0.0', '2031-01-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.0.0');
insert into releases values (2, 1, '1.1', '1.1.0', '2031-02-01', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.1.0');
insert into releases values (3, 2, '0.9', '0.9', NULL, 'notes', 0, 0, 'https://example.test/Gadget/0.9');
insert into releases values (4, 1, '1.2', '1.2.0', '2031-03-05', 'published', 0, 0, 'https://github.com/acme/widget/releases/tag/v1.2.0');
insert into search_state values ('terms', '2/3.1.0');
insert into search_state values ('projects', 6618297680052430735);
insert into search_state values ('model', 'afdb6f1a0e45b715');
insert into seen_messages values ('D0MEMBER:1930478400.000000', 1930478400.0);
insert into sources values (1, 1, 'repository', 'https://github.com/acme/widget', 'https://github.com/acme/widget', '', 1, 2, 1.79818637392206287384e+09, NULL, '{"revision": 2, "found": ["GitHub releases"], "validators": {"changelog": {}, "tags": {"If-None-Match": "W/\"2d6a371914a09ebe2a57ee4547a90599a2085d54\""}, "releases": {"If-None-Match": "W/\"4513e8e7a948bb5e174f54f1160c03381a764cbf\""}}, "begun": ["releases", "tags"], "completed": ["releases"], "warnings": {}, "digests": {"https://github.com/acme/widget#release/v1.1.0": "206db519681f8a08", "https://github.com/acme/widget#release/v1.0.0": "abfee5ac08241139", "https://github.com/acme/widget#release/v1.2.0": "db5fdd355a59441f"}, "is_dated": {"1.1": true, "1": true, "1.2": true}, "newest_described": "1.2.0", "base": "https://github.com/acme/widget", "surveyed": 1798186372.8120987, "changelog": "", "package": null, "listed": {"v1.1.0": "206db519681f8a08", "v1.0.0": "abfee5ac08241139", "v1.2.0": "db5fdd355a59441f"}, "tag_dates": {"v1.1.0": "", "v1.0.0": ""}, "undated": {}, "tags_lead": false, "issues_next": null, "titles_after": 0}');
insert into subscriptions values ('C0GENERAL', 'Widget', 'stable', 3, 0);
insert into subscriptions values ('C0TEAM', 'Widget', 'stable weekly digest on Monday at 09:00 UTC', 3, 0);
insert into titles values (1, '#7', 'Oil on the floor after a cold start');
insert into vectors values (X'703961D3AF43E2B9647D9CE7', 'afdb6f1a0e45b715', X'DA0024FED7FCCFDDFC02F0220207E526F3EEF3F7EC06E7222426E2EBF9E3FD1C2FE20EE1FCF100EC0A2404C4070411E2461FE4E439FA29FF7F0818010003DE1FC7DAF4FA1337FBF10704180813023DEDE9C6EBE532012108DD12E9FB0B2E1CF80017E125DA2C34C9FA0FF21CF9FAE5033228F2EFCDF7F51439F1ED100C02EB0028F6110E2D1A05E6020310FE00C7FECEECF215100008D50F051328ECF61E0F04F0F508F12103B800FDDECC18FAF1F32FE9FC24072209D80518D9DAF717112DE31C0AE4F0CAE01BD31E18C41EFDD7FDDA20F2FBFC20D9FFE3F222CAC1FB1B1300DF1AFD13FA081A3208F538F3E913302D00FF0A1B3004DA3AF80EED10082013CCE6F9FC20F0FDF7D8040E481D20FC2AE42A18F5F94723F7ECFEFDE2ECE80EEA06FDED01F603DAF6370605FA42D4E2F5EA24FEEE0FF9ED233B27D2EA13E8FAF200E50B0EED4CE81301D4ED02FEE318F0DCFB1208D6CAFDED09EAE1F7D216210F31FDD5AADBF41202BFE319FCDCFF040E06CB1CF523F10EFBF7E0140A05EDD11A15');
insert into vectors values (X'8DA7459BC11A261AE17F61BF', 'afdb6f1a0e45b715', X'C4155C382417322808F925F110DC08DED5E4E9D3F032B82F061A3B0EFEBFE3368108F0E52C07E5D320FA000C09332FE82D1DE3DC2D1AD7B91F05EE1C17FBDD0C3EE11AF0041E5DF2EEE400ABDEC0F013F51C0F0028043AD9C205D8040104432C08EB063CF53F0913E832EE010A1A372CF10BFDF0D621B638EF01BC151DDE2F00F4E00447EAF803D81918FD1D91F61AC7362711F402ECD30EE51017F91627E969ED00FFD4D206E2E70CD9BEFBD0E11D092CEF1DF0FB21F73A43F3FF261B392C2D0EE3FAD1FA0CCDC420120B26AAEBFEDFF1D8130ED7EC1515073FE6E9FFFD0000CB140E0F1E042D62DC34240A9A01440E4D291BEF4FE724091F0AD51DD7F10B0A1712FFF704F2FEEEF6F71B280EB10CA2523B4FE116FF0A22DBEB0519232ADEE4F9BCFFDC3DF8430829D109D3E3E3F8EA1DCFFB44C4D227D7FFEC15EEE5FD0800EDE6051824B60212FD17ECD70B06EDD4AFF3D8A94BF838E6D1F0F508FC2AFAF50006CDFC082E1E0DDE0E212AD2EADFF7B5DE0D0BF425F4D6E1DBD0F0A8EB1604');
insert into vectors values (X'7ED7412F33676165A02F898E', 'afdb6f1a0e45b715', X'CC0AFDEEBC1B2B0412042A0D34F7EA0EF327E3E10A0AF624F835F915E1C5EA2DC3FECA0007F901F01CD931E7071B17E72809D7E90F162103300CF8FB1E03D725EFF91104E406FEEE08132CBF0AD1F4FEC8010B1C12E70F19F60DD20616F83223EDFDD439121710F808091703EF27F41FF6FAF3F0D3FDDC1D22F2F50109D31A00FAEE241F06F200D818FAFB2BCC1431B02904FFE918F9F911EA0D1EFE0316F90FC40800FBD5FAE00FF6E8C0F5F121330AE5241B01FCE4070E25D7BD280B3434FC110719F7FEF1DECB01F32B1BC6E9DEE40CFDE2E82914E6E7F518F2E3251FD600F914383B02FD26F0E43021E0FE1750F01F181C111CE4E20FFE1F0C23F10616EE0C0FE93FE51BDEC6F7D51639DDB901180D24F92119B51119D7014CEC06FEED09D5D706D6100C285529ACFBFEFCD2080406E8112C81EAFE0516FB2A0506070F00FDF909030A0203F3E62015072C2607EFF914F50B36E207220D06F016190E32FDE7F3D5BAF52310EAF1F3F419BFEACFDDD5F505F9212B051719F9AF10D3FD11F1');
insert into vectors values (X'950098768D0B151CCCA0CFE2', 'afdb6f1a0e45b715', X'12FE36F60533121AECCFEA34DEEC2DB9F5A5162FBBE8DD06331C1223F3E9BF6D44C7DBBB2CF9130AE9D9CE120A01F9D97017071202DD120B1A36566CD8B9CB450D3EE9F52AEBCAF0DCFEFE2BECBCEB360FD2E52DFB22219B1AEEE006FE3AE4DBE1ADCE4ADC161DD91BB11A203914D9E521DD01D306DC1DFAE31BBF08D0175300EF0E01325A17F3121D043D0CC0EC09FE24FA0FEA03371A0A323A20214A08EADCE615AFE424E8DAFAAD2DD437E9D6DF340D21D1F8EB4EBDB501F420F46C570F325324E9ECEDD0E0D413E001EECAF629FD71E2111039373E81FE27A80DF034FB0013F5EB2801EF1310F50236104E23152A08E7C62007AEE029F8EBFF15D7BED3F3082D27400C26DE0CE4DAD93507FBEBDDE50D0D03DD06D50B4AD2CD213402CBC44F2527E30DF8081917C70B2CF808BAE334F211FCF8080EF4FE4001FE074B2000C0000C0D7BCAD2F4ECF3B202C95133EC2AD3D65207CF50C403E91A06F5EAF012D7EFAE2CF718C0EDE096BFFFD1101F09140D0A2F3AF6F4FA1E07E224F514C7D7');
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
insert into votes values ('255106d46fd09728', 'U0MEMBER', 1);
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
insert into sqlite_sequence values ('embedded_entries', 4);
