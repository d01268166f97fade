"""Reads the engine's change feed from a stored cursor, and fills the outbox."""

from collections.abc import Iterator, Sequence

from bot.services import Services
from bot.store.outbox import Item, Style
from knowledge import Change, Release

# Notes often come after the tag. For this long, an edit can still make a release match a filter or a watch.
NEWS_SECONDS = 7 * 86_400


class Feed:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._kb = services.kb
        self._database = services.kb.database
        with self._database.write() as db:
            db.execute("insert or ignore into feed_cursor values (1, ?)", [self._kb.last_change()])

    def read(self) -> None:
        """Take in every change so far. Each batch and the cursor move in one transaction."""
        while self._kb.last_change() > self._cursor():
            with self._database.write() as db:
                changes = self._kb.changes(self._cursor())
                self._take_in(changes)
                reached = changes[-1].id if changes else self._kb.last_change()
                db.execute("update feed_cursor set change = ?", [reached])

    def _cursor(self) -> int:
        return int(self._database.value("select change from feed_cursor"))

    def _take_in(self, changes: Sequence[Change]) -> None:
        self._services.settle()
        news = self._recent_news(changes)
        releases = {change.release.id: change.release for change in changes}
        for release_id in releases:
            self._services.outbox.revise(release_id)
        fresh = news.keys() & releases.keys()
        for project in sorted({releases[release_id].project for release_id in fresh}):
            timeline = self._kb.releases(project)[::-1]
            for at, release in enumerate(timeline):
                if release.id in fresh and release.version and not release.yanked:
                    change = news[release.id]
                    for item in [
                        *self._subscribed(release, change, timeline[:at]),
                        *self._watched(release, change),
                    ]:
                        self._services.outbox.add(item)

    def _recent_news(self, changes: Sequence[Change]) -> dict[int, int]:
        """For each release that came out lately, the change that said so."""
        now = self._services.clock()
        with self._database.write() as db:
            db.execute("delete from recent_news where at < ?", [now - NEWS_SECONDS])
            for change in changes:
                if change.is_news:
                    db.execute(
                        "insert or replace into recent_news values (?, ?, ?)",
                        [change.release.id, change.id, now],
                    )
        return {row["release_id"]: row["change"] for row in self._database.rows("select * from recent_news")}

    def _subscribed(self, release: Release, change: int, earlier: Sequence[Release]) -> Iterator[Item]:
        entries, now = self._kb.entries(release.id), self._services.clock()
        for subscription in self._services.subscriptions.to_project(release.project):
            channel, filters = subscription.channel, subscription.filters
            if subscription.since < change and filters.wants(release, entries, earlier):
                digest = filters.schedule
                style, due = (Style(digest.period), digest.next_after(now)) if digest else (Style.POST, now)
                yield Item(channel, release.id, 0, release.project, str(filters), style, due)

    def _watched(self, release: Release, change: int) -> Iterator[Item]:
        now = self._services.clock()
        for watch in self._services.watches.on_project(release.project):
            if watch.since < change and self._kb.mentions(watch.words, release.id):
                yield Item(watch.user, release.id, watch.id, release.project, watch.words, Style.WATCH, now)
