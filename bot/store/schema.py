"""The announcer's tables. A `channel` is a channel's id or, for a DM, the user's."""

import json
import re

from knowledge import Migrations, Writer

migrations = Migrations("announce")


@migrations()
def m001_initial(db: Writer) -> None:
    db.executescript("""
        -- `since` is the last change in the feed when it was made: only later news is for it.
        create table subscriptions (
            channel text not null,
            project text not null,
            filters text not null,
            since integer not null,
            declared integer not null,
            primary key (channel, project)
        );
        create table watches (
            id integer primary key autoincrement,
            user text not null,
            words text not null,
            project text,
            since integer not null
        );
        create index watches_by_user on watches (user);

        create table feed_cursor (id integer primary key check (id = 1), change integer not null);
        create table recent_news (release_id integer primary key, change integer not null, at real not null);

        -- One row for each release that a channel is to hear of. Rows stay, so that it never hears twice.
        create table outbox (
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
        create index outbox_by_announcement on outbox (announcement, due);

        -- A post and its thread, telling of one outbox row or of many.
        create table announcements (
            id integer primary key,
            token text not null,
            channel text not null,
            style text not null,
            state text not null default 'open',  -- open, done or dropped
            revision integer not null default 0,
            plain integer not null default 0,
            posted_in text  -- set once the post is in Slack
        );
        create index open_announcements on announcements (channel) where state = 'open';

        -- A row is written before its message is sent. One without `ts` may or may not be in Slack.
        create table announcement_parts (
            announcement integer not null references announcements (id),
            number integer not null,  -- 0 is the post, the rest its replies
            fingerprint text not null,
            tried_at real not null,
            ts text,
            cursor text,  -- how far the search for it in the channel's history has got
            primary key (announcement, number)
        );

        create table channel_states (
            channel text primary key,
            not_before real not null,
            failures integer not null,
            problem text  -- why it is paused
        );
        create table method_holds (method text primary key, until real not null);

        -- Whatever ends a subscription or a watch also withdraws what has not been posted for it.
        create trigger subscription_ended after delete on subscriptions begin
            delete from outbox where channel = old.channel and project = old.project and watch = 0
                and (select posted_in from announcements where id = announcement) is null;
        end;
        create trigger watch_ended after delete on watches begin
            delete from outbox where watch = old.id
                and (select posted_in from announcements where id = announcement) is null;
        end;
    """)


@migrations()
def m002_filters_as_data(db: Writer) -> None:
    """Filters were stored as words. They become JSON, and `terms` holds only a watch's words."""
    db.execute("alter table outbox add column filters text")  # null for a watch
    db.conn.create_function("filters_json", 1, _filters_json)
    db.execute("update subscriptions set filters = filters_json(filters)")
    db.execute("update outbox set filters = filters_json(terms), terms = '' where watch = 0")


def _filters_json(words: str) -> str:
    """Reads the one form that was stored, so that later changes to what people may type cannot affect it.

    For example: stable minor security component:"jax" weekly digest on Monday at 09:00 Europe/Berlin
    """
    component = re.compile(r'component:"([^"]*)"')
    rest = component.sub("", words)
    digest = re.search(r"(?:daily|weekly) digest(?: on (\w+))? at (\S+) (\S+)$", rest)
    stability, *others = rest[: digest.start() if digest else None].split()
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    return json.dumps(
        {
            "prereleases": stability == "prereleases",
            "level": next((word for word in others if word in ("major", "minor")), None),
            "kinds": [word for word in others if word not in ("major", "minor")],
            "components": component.findall(words),
            "schedule": digest
            and {"zone": digest[3], "weekday": digest[1] and days.index(digest[1]), "time": digest[2]},
        }
    )


@migrations()
def m003_scopes_limits_and_refusals(db: Writer) -> None:
    db.executescript("""
        drop trigger subscription_ended;
        drop trigger watch_ended;

        -- A subscription is now to a project, to an app's dependencies, or to all projects.
        alter table subscriptions rename to old_subscriptions;
        create table subscriptions (
            channel text not null,
            scope text not null,  -- project, app or all
            target text not null,  -- the project's or the app's name
            filters text not null,
            since integer not null,  -- the last change in the feed when it was made
            since_alert integer,  -- the last alert that it was checked against; null at first
            declared integer not null,
            primary key (channel, scope, target)
        );
        insert into subscriptions
            select channel, 'project', project, filters, since, null, declared from old_subscriptions;
        drop table old_subscriptions;

        -- One row for each release or alert that a channel is to hear of. Rows stay, so it never hears twice.
        alter table outbox rename to old_outbox;
        create table outbox (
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
        insert into outbox select
            id, channel, release_id, watch, 0, 'project', project, filters, terms, style, due, announcement
            from old_outbox;
        drop table old_outbox;
        create index outbox_by_announcement on outbox (announcement, due);

        create trigger subscription_ended after delete on subscriptions begin
            delete from outbox
            where channel = old.channel and scope = old.scope and target = old.target and watch = 0
                and (select posted_in from announcements where id = announcement) is null;
        end;
        create trigger watch_ended after delete on watches begin
            delete from outbox where watch = old.id
                and (select posted_in from announcements where id = announcement) is null;
        end;

        alter table announcements add column not_before real not null default 0;
        alter table announcements add column failed_at real not null default 0;
        alter table announcements add column refusals integer not null default 0;
        alter table announcements add column refusal text;  -- Slack's code for the last of them
        create index refused_announcements on announcements (channel) where refusal not null;
        create index announcement_parts_by_ts on announcement_parts (ts);

        -- A wait that was set in the future shows that the clock has since been put back.
        alter table channel_states add column set_at real not null default 0;
        alter table method_holds add column set_at real not null default 0;

        -- The channels that each project or app was last limited to. A limit outlasts its entry.
        create table channel_limits (
            scope text not null,
            name_key text not null,
            channels text not null,
            primary key (scope, name_key)
        );
        create table former_names (name_key text primary key, project text not null);
    """)
