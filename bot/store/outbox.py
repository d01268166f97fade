"""How far the change feed has been read, the announcements that wait, and the state of those being sent."""

import secrets
import sqlite3
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct, convert

from bot.filters.rules import Filters
from bot.store.base import Store
from bot.store.names import Scope, Target
from knowledge import Change, counted

BACKLOG = 10  # more releases than this, waiting for one channel, become one summary
_REFUSALS_SHOWN_SECONDS = 7 * 86_400
# Notes often come after the tag. For this long, an edit can still make a release match a filter or a watch.
_NEWS_SECONDS = 7 * 86_400


class Style(StrEnum):
    POST = "post"
    BACKLOG = "backlog"
    DAILY = "daily"
    WEEKLY = "weekly"
    WATCH = "watch"
    ALERT = "alert"  # new advisories against an app's pins
    STANDING = "standing"  # all the advisories against them now


class Item(Struct, frozen=True):
    """One release, or one alert about advisories, that one channel is to hear of."""

    channel: str
    release_id: int
    target: Target  # of the subscription that queued it
    style: Style
    due: float
    filters: Filters = Filters()  # the subscription's, as they were when it was queued
    watch: int = 0  # the watch's id, or 0 for a subscription
    words: str = ""  # the watch's, or the ids of the late advisories that an old release is queued for
    alert: int = 0  # the alert's id, in which case `release_id` is 0


class Part(Struct, frozen=True):
    """One message: an announcement's post, or a reply to it."""

    number: int
    fingerprint: str
    tried_at: float
    ts: str | None  # None while it is not known whether Slack has it
    cursor: str | None


class Announcement(Struct, frozen=True):
    id: int
    token: str  # marks its messages in Slack
    channel: str
    style: Style
    revision: int
    plain: bool  # Slack refused its blocks
    posted_in: str | None
    refusals: int
    items: Sequence[Item]
    parts: Sequence[Part]


class Refusal(Struct, frozen=True):
    """The announcements in one channel that Slack has refused for one reason."""

    channel: str
    code: str
    is_posted: bool  # only an edit or a reply is missing
    is_given_up: bool
    count: int

    @property
    def description(self) -> str:
        what = counted(self.count, "announcement")
        what = f"an edit or a reply to {what}" if self.is_posted else what
        remedy = "I have stopped trying; subscribe again to have me retry."
        return f"Slack refused {what} ({self.code}). {remedy if self.is_given_up else 'I will try again.'}"


class Outbox(Store):
    def start_reading(self) -> None:
        """In a new database, what has happened so far is no news."""
        self._write("insert or ignore into feed_cursor values (1, ?)", self._kb.last_change())

    def last_read(self) -> int:
        return int(self._value("select change from feed_cursor"))

    def take_in(self, changes: Sequence[Change]) -> dict[int, int]:
        """Move past these changes, and have whatever tells of their releases brought up to date.

        Returns, by release id, the change that made each recent release news.
        """
        self._write(
            "update feed_cursor set change = ?", changes[-1].id if changes else self._kb.last_change()
        )
        self._write("delete from recent_news where at < ?", self._clock() - _NEWS_SECONDS)
        for change in changes:
            self._write(
                "update announcements set state = 'open', revision = revision + 1, refusals = 0 "
                "where state != 'dropped' and id in (select announcement from outbox where release_id = ?)",
                change.release.id,
            )
            if change.is_news:
                sql = "insert or replace into recent_news values (?, ?, ?)"
                self._write(sql, change.release.id, change.id, self._clock())
        return {row["release_id"]: row["change"] for row in self._rows("select * from recent_news")}

    def add(self, item: Item) -> None:
        """Queue it, unless the channel has it already."""
        filters = None if item.watch else item.filters.to_json()
        self._write(
            "insert or ignore into outbox values (null, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, null)",
            *(item.channel, item.release_id, item.watch, item.alert, item.target.scope, item.target.name),
            *(filters, item.words, item.style, item.due),
        )

    def ready_channels(self) -> list[str]:
        """Those with something to send, whose turn it is."""
        sql = """
            select channel from announcements where state = 'open' and not_before <= :now
            union select channel from outbox where announcement is null and due <= :now
            except select channel from channel_states where not_before > :now
        """
        return [row["channel"] for row in self._database.rows(sql, {"now": self._clock()})]

    def queues(self) -> list[sqlite3.Row]:
        """Each channel that is owed releases, with how many, and when the first was due."""
        sql = """
            select outbox.channel, count(*), min(due)
            from outbox left join announcements on announcements.id = announcement
            where announcement is null or (state = 'open' and posted_in is null)
            group by outbox.channel
        """
        return self._rows(sql)

    def releases_in(self, channel: str, ts: str) -> list[int]:
        """The ids of the releases that a post tells of. Empty if it is not one of our announcements."""
        sql = """
            select distinct release_id from announcement_parts as parts
            join announcements on announcements.id = parts.announcement
            join outbox on outbox.announcement = parts.announcement
            where ts = ? and posted_in = ? and release_id
        """
        return [release_id for (release_id,) in self._rows(sql, ts, channel)]

    def next_for(self, channel: str) -> Announcement | None:
        """What to work on. New posts go before threads and edits, and whatever has failed goes last."""
        sql = """
            select * from announcements where state = 'open' and channel = ? and not_before <= ?
            order by posted_in not null, failed_at, id limit 1
        """
        with self._database.write():
            waiting = self._rows(sql, channel, self._clock())
            if not waiting or waiting[0]["posted_in"]:
                self._gather(channel)
                waiting = self._rows(sql, channel, self._clock())
            return self._announcement(waiting[0]) if waiting else None

    def note_attempt(self, announcement: Announcement, number: int, fingerprint: str, settle: float) -> None:
        """Record a post before it is made.

        The channel is also delayed by `settle` seconds. If this process dies now, the next one must not
        look for the post before it has had time to arrive.
        """
        sql = "insert or replace into announcement_parts values (?, ?, ?, ?, null, null)"
        with self._database.write():
            self._write(sql, announcement.id, number, fingerprint, self._clock())
            self.hold(announcement.channel, settle)

    def note_posted(self, announcement: Announcement, number: int, channel: str, ts: str) -> None:
        with self._database.write():
            self.note(announcement, number, "ts", ts)
            self.update(announcement, posted_in=channel)

    def note(self, announcement: Announcement, number: int, field: str, value: str) -> None:
        """Set one field of a `Part`."""
        sql = f"update announcement_parts set {field} = ? where announcement = ? and number = ?"
        self._write(sql, value, announcement.id, number)

    def note_absent(self, announcement: Announcement, number: int) -> None:
        sql = "delete from announcement_parts where announcement = ? and number = ?"
        self._write(sql, announcement.id, number)

    def update(self, announcement: Announcement, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self._write(f"update announcements set {columns} where id = ?", *values.values(), announcement.id)

    def finish(self, announcement: Announcement) -> None:
        """Close it, unless its notes were edited meanwhile."""
        sql = "update announcements set state = 'done', refusal = null where id = ? and revision = ?"
        self._write(sql, announcement.id, announcement.revision)

    def note_refusal(self, announcement: Announcement, code: str, retry_after: float | None) -> None:
        """Try it again after so many seconds, while the channel's other messages go on. None gives it up."""
        given_up = "done" if announcement.posted_in else "dropped"
        state, now = given_up if retry_after is None else "open", self._clock()
        self._write(  # counted in SQL, since an edit or `resume` may have reset the count during the step
            "update announcements set state = ?, refusal = ?, refusals = refusals + 1, failed_at = ?, "
            "not_before = ? where id = ?",
            *(state, code, now, now + (retry_after or 0), announcement.id),
        )

    def refusals(self, channel: str | None = None) -> list[Refusal]:
        """Those of the last week, in one channel or in all."""
        sql = """
            select channel, refusal, posted_in not null, state != 'open', count(*) from announcements
            where refusal not null and channel = coalesce(?, channel) and failed_at > ? group by 1, 2, 3, 4
        """
        return [Refusal(*row) for row in self._rows(sql, channel, self._clock() - _REFUSALS_SHOWN_SECONDS)]

    def delay_channel(
        self, channel: str, seconds: float, failures: int = 0, problem: str | None = None
    ) -> None:
        """Send the channel nothing for a while. With a `problem`, it counts as paused."""
        sql, now = "insert or replace into channel_states values (?, ?, ?, ?, ?)", self._clock()
        self._write(sql, channel, now + seconds, failures, problem, now)

    def hold(self, channel: str, seconds: float) -> None:
        """The same, keeping its failures and its problem."""
        self.delay_channel(channel, seconds, self.failures(channel), self.problem(channel))

    def resume(self, channel: str | None = None) -> None:
        """Try every paused channel again now. For one channel, also what Slack has refused there lately."""
        sql = "delete from channel_states where channel = coalesce(?, channel) and problem not null"
        self._write(sql, channel)
        self._write(
            "update announcements set state = 'open', refusals = 0, not_before = 0 "
            "where refusal not null and channel = ? and failed_at > ?",
            *(channel, self._clock() - _REFUSALS_SHOWN_SECONDS),
        )

    def follow_clock_back(self) -> None:
        """Bring forward whatever was scheduled while the clock ran ahead of the present time."""
        now = self._clock()
        with self._database.write() as db:
            for table, until, since in (
                ("channel_states", "not_before", "set_at"),
                ("method_holds", "until", "set_at"),
                ("announcements", "not_before", "failed_at"),
            ):
                moved = f"{until} = {until} - {since} + :now, {since} = :now"
                db.execute(f"update {table} set {moved} where {since} > :now", {"now": now})
            # When such a post was really tried is unknown, so the search for it goes back a day.
            sql = "update announcement_parts set tried_at = :now - 86400 where tried_at > :now and ts is null"
            db.execute(sql, {"now": now})
            for row in self._rows("select * from outbox where announcement is null and due > ?", now):
                schedule = _item(row).filters.schedule
                due = min(row["due"], schedule.next_after(now) if schedule else now)
                db.execute("update outbox set due = ? where id = ?", [due, row["id"]])

    def failures(self, channel: str) -> int:
        return self._value("select failures from channel_states where channel = ?", channel) or 0

    def problem(self, channel: str) -> str | None:
        return self._value("select problem from channel_states where channel = ?", channel) or None

    def pause_method(self, method: str, seconds: float) -> None:
        """Slack's Retry-After is for a method in the whole workspace, and outlasts a restart."""
        with self._database.write():
            now = self._clock()
            until = now + max(seconds, self.seconds_paused(method))
            self._write("insert or replace into method_holds values (?, ?, ?)", method, until, now)

    def seconds_paused(self, method: str) -> float:
        until: float = self._value("select until from method_holds where method = ?", method) or 0
        return max(0, until - self._clock())

    def _gather(self, channel: str) -> None:
        """Make the channel's next announcement. Doing so only now lets a backlog become one summary."""
        sql = "select * from outbox where announcement is null and due <= ? and channel = ? order by id"
        due = self._rows(sql, self._clock(), channel)
        if not due:
            return
        style = Style(due[0]["style"])
        chosen = [row for row in due if row["style"] == style]
        if style in (Style.ALERT, Style.STANDING):
            chosen = chosen[:1]
        elif style in (Style.POST, Style.WATCH) and len({row["release_id"] for row in chosen}) <= BACKLOG:
            chosen = [row for row in chosen if row["release_id"] == due[0]["release_id"]]
        elif style is Style.POST:
            style = Style.BACKLOG
        sql = "insert into announcements (token, channel, style) values (?, ?, ?)"
        announcement = self._write(sql, secrets.token_hex(8), channel, style).lastrowid
        for row in chosen:
            self._write("update outbox set announcement = ? where id = ?", announcement, row["id"])

    def _announcement(self, row: sqlite3.Row) -> Announcement:
        items = self._rows("select * from outbox where announcement = ? order by id", row["id"])
        sql = "select * from announcement_parts where announcement = ? order by number"
        held = {"items": list(map(_item, items)), "parts": list(map(dict, self._rows(sql, row["id"])))}
        return convert({**row, **held}, Announcement, strict=False)


def _item(row: sqlite3.Row) -> Item:
    filters = Filters.from_json(row["filters"]) if row["filters"] else Filters()
    return convert({**row, "target": Target(row["target"], Scope(row["scope"])), "filters": filters}, Item)
