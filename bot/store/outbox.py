"""The announcements that are waiting to be sent, and the state of those being sent."""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.filters import Filters
from bot.store.schema import migrations
from knowledge import Database

BACKLOG = 10  # more releases than this, waiting for one channel, become one summary


class Style(StrEnum):
    POST = "post"
    BACKLOG = "backlog"
    DAILY = "daily"
    WEEKLY = "weekly"
    WATCH = "watch"


@dataclass(frozen=True)
class Item:
    """One release that one channel is to hear of."""

    channel: str
    release_id: int
    project: str
    style: Style
    due: float
    filters: Filters = field(default_factory=Filters)  # the subscription's, as they were when it was queued
    watch: int = 0  # the watch's id, or 0 for a subscription
    words: str = ""  # the watch's


@dataclass(frozen=True)
class Part:
    """One message: an announcement's post, or a reply to it."""

    number: int
    fingerprint: str
    tried_at: float
    ts: str | None  # None while it is not known whether Slack has it
    cursor: str | None


@dataclass(frozen=True)
class Announcement:
    id: int
    token: str  # marks its messages in Slack
    channel: str
    style: Style
    revision: int
    plain: bool  # Slack refused its blocks
    posted_in: str | None
    items: Sequence[Item]
    parts: Sequence[Part]


@dataclass(frozen=True)
class Queue:
    """What one channel has not been sent yet."""

    channel: str
    releases: int
    first_due: float


class Outbox:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        database.migrate(migrations)
        self._database = database
        self._clock = clock

    def add(self, item: Item) -> None:
        """Queue it, unless the channel has it already."""
        filters = None if item.watch else item.filters.to_json()
        self._write(
            "insert or ignore into outbox (channel, release_id, project, style, due, filters, watch, terms) "
            "values (?, ?, ?, ?, ?, ?, ?, ?)",
            *(item.channel, item.release_id, item.project, item.style, item.due),
            *(filters, item.watch, item.words),
        )

    def revise(self, release_id: int) -> None:
        """Have whatever tells of this release brought up to date."""
        self._write(
            "update announcements set state = 'open', revision = revision + 1 "
            "where state != 'dropped' and id in (select announcement from outbox where release_id = ?)",
            release_id,
        )

    def ready_channels(self) -> list[str]:
        """Those with something to send, whose turn it is."""
        sql = """
            select channel from announcements where state = 'open'
            union select channel from outbox where announcement is null and due <= :now
            except select channel from channel_states where not_before > :now
        """
        return [row["channel"] for row in self._database.rows(sql, {"now": self._clock()})]

    def queues(self) -> list[Queue]:
        sql = """
            select outbox.channel, count(*), min(due)
            from outbox left join announcements on announcements.id = announcement
            where announcement is null or (state = 'open' and posted_in is null)
            group by outbox.channel
        """
        return [Queue(*row) for row in self._database.rows(sql)]

    def next_for(self, channel: str) -> Announcement | None:
        """What to work on. A release that is not posted yet goes before threads and edits."""
        sql = (
            "select * from announcements where state = 'open' and channel = ? order by posted_in not null, id"
        )
        with self._database.write():
            waiting = self._database.rows(f"{sql} limit 1", [channel])
            if not waiting or waiting[0]["posted_in"]:
                self._gather(channel)
                waiting = self._database.rows(f"{sql} limit 1", [channel])
            return self._announcement(waiting[0]) if waiting else None

    def note_attempt(self, announcement: Announcement, number: int, fingerprint: str, settle: float) -> None:
        """Record a post before it is made.

        The channel is also delayed by `settle` seconds. If this process dies now, the next one must not
        look for the post before it has had time to arrive.
        """
        channel = announcement.channel
        sql = "insert or replace into announcement_parts values (?, ?, ?, ?, null, null)"
        with self._database.write():
            self._write(sql, announcement.id, number, fingerprint, self._clock())
            self.delay_channel(
                channel, settle, failures=self.failures(channel), problem=self.problem(channel)
            )

    def note_posted(self, announcement: Announcement, number: int, channel: str, ts: str) -> None:
        with self._database.write():
            self._set(announcement, number, "ts", ts)
            self._write("update announcements set posted_in = ? where id = ?", channel, announcement.id)

    def note_updated(self, announcement: Announcement, number: int, fingerprint: str) -> None:
        self._set(announcement, number, "fingerprint", fingerprint)

    def note_searched(self, announcement: Announcement, number: int, cursor: str) -> None:
        self._set(announcement, number, "cursor", cursor)

    def note_absent(self, announcement: Announcement, number: int) -> None:
        sql = "delete from announcement_parts where announcement = ? and number = ?"
        self._write(sql, announcement.id, number)

    def simplify(self, announcement: Announcement) -> None:
        self._write("update announcements set plain = 1 where id = ?", announcement.id)

    def finish(self, announcement: Announcement) -> None:
        """Close it, unless its notes were edited meanwhile."""
        sql = "update announcements set state = 'done' where id = ? and revision = ?"
        self._write(sql, announcement.id, announcement.revision)

    def drop(self, announcement: Announcement) -> None:
        self._write("update announcements set state = 'dropped' where id = ?", announcement.id)

    def delay_channel(
        self, channel: str, seconds: float, *, failures: int = 0, problem: str | None = None
    ) -> None:
        """Send the channel nothing for a while. With a `problem`, it counts as paused."""
        sql = "insert or replace into channel_states values (?, ?, ?, ?)"
        self._write(sql, channel, self._clock() + seconds, failures, problem)

    def resume(self, channel: str | None = None) -> None:
        """Try a paused channel, or every paused channel, again now."""
        self._write(
            "delete from channel_states where channel = coalesce(?, channel) and problem not null", channel
        )

    def failures(self, channel: str) -> int:
        return self._database.value("select failures from channel_states where channel = ?", [channel]) or 0

    def problem(self, channel: str) -> str | None:
        sql = "select problem from channel_states where channel = ?"
        problem: str | None = self._database.value(sql, [channel])
        return problem

    def pause_method(self, method: str, seconds: float) -> None:
        """Slack's Retry-After is for a method in the whole workspace, and outlasts a restart."""
        sql = "insert into method_holds values (?, ?) on conflict do update set until = max(until, ?)"
        until = self._clock() + seconds
        self._write(sql, method, until, until)

    def seconds_paused(self, method: str) -> float:
        until: float = self._database.value("select until from method_holds where method = ?", [method]) or 0
        return max(0, until - self._clock())

    def _gather(self, channel: str) -> None:
        """Make the channel's next announcement. Doing so only now lets a backlog become one summary."""
        sql = "select * from outbox where announcement is null and due <= ? and channel = ? order by id"
        due = self._database.rows(sql, [self._clock(), channel])
        if not due:
            return
        style = Style(due[0]["style"])
        chosen = [row for row in due if row["style"] == style]
        if style in (Style.POST, Style.WATCH) and len({row["release_id"] for row in chosen}) <= BACKLOG:
            chosen = [row for row in chosen if row["release_id"] == due[0]["release_id"]]
        elif style is Style.POST:
            style = Style.BACKLOG
        sql = "insert into announcements (token, channel, style) values (?, ?, ?)"
        announcement = self._write(sql, secrets.token_hex(8), channel, style)
        for row in chosen:
            self._write("update outbox set announcement = ? where id = ?", announcement, row["id"])

    def _announcement(self, row: sqlite3.Row) -> Announcement:
        items = self._database.rows("select * from outbox where announcement = ? order by id", [row["id"]])
        parts = self._database.rows(
            "select number, fingerprint, tried_at, ts, cursor from announcement_parts "
            "where announcement = ? order by number",
            [row["id"]],
        )
        return Announcement(
            **{name: row[name] for name in ("id", "token", "channel", "revision", "plain", "posted_in")},
            style=Style(row["style"]),
            items=[_item(item) for item in items],
            parts=[Part(*part) for part in parts],
        )

    def _set(self, announcement: Announcement, number: int, column: str, value: str) -> None:
        sql = f"update announcement_parts set {column} = ? where announcement = ? and number = ?"
        self._write(sql, value, announcement.id, number)

    def _write(self, sql: str, *parameters: object) -> int | None:
        with self._database.write() as db:
            return db.execute(sql, parameters).lastrowid


def _item(row: sqlite3.Row) -> Item:
    return Item(
        **{name: row[name] for name in ("channel", "release_id", "project", "due", "watch")},
        style=Style(row["style"]),
        filters=Filters.from_json(row["filters"]) if row["filters"] else Filters(),
        words=row["terms"],
    )
