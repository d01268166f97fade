"""How far the engine's change feed has been read, and which releases came out lately."""

from collections.abc import Sequence

from bot.store.base import Store
from knowledge import Change

# Notes often come after the tag. For this long, an edit can still make a release match a filter or a watch.
NEWS_SECONDS = 7 * 86_400


class FeedState(Store):
    def start(self) -> None:
        """In a new database, what has happened so far is no news."""
        self._write("insert or ignore into feed_cursor values (1, ?)", self._kb.last_change())

    def cursor(self) -> int:
        return int(self._database.value("select change from feed_cursor"))

    def move_cursor(self, change: int) -> None:
        self._write("update feed_cursor set change = ?", change)

    def recent_news(self, changes: Sequence[Change]) -> dict[int, int]:
        """Record these changes. Returns, by release id, the change that made each recent release news."""
        now = self._clock()
        self._write("delete from recent_news where at < ?", now - NEWS_SECONDS)
        for change in (change for change in changes if change.is_news):
            self._write(
                "insert or replace into recent_news values (?, ?, ?)", change.release.id, change.id, now
            )
        return {row["release_id"]: row["change"] for row in self._rows("select * from recent_news")}
