"""How far the engine's change feed has been read, and which releases came out lately."""

from collections.abc import Callable, Sequence

from bot.store.schema import migrations
from knowledge import Change, Database

# Notes often come after the tag. For this long, an edit can still make a release match a filter or a watch.
NEWS_SECONDS = 7 * 86_400


class FeedState:
    def __init__(self, database: Database, clock: Callable[[], float], start: int) -> None:
        """A new database starts reading after the change `start`."""
        database.migrate(migrations)
        self._database = database
        self._clock = clock
        with database.write() as db:
            db.execute("insert or ignore into feed_cursor values (1, ?)", [start])

    def cursor(self) -> int:
        return int(self._database.value("select change from feed_cursor"))

    def move_cursor(self, change: int) -> None:
        with self._database.write() as db:
            db.execute("update feed_cursor set change = ?", [change])

    def recent_news(self, changes: Sequence[Change]) -> dict[int, int]:
        """Record these changes. Returns, by release id, the change that made each recent release news."""
        now = self._clock()
        with self._database.write() as db:
            db.execute("delete from recent_news where at < ?", [now - NEWS_SECONDS])
            db.conn.executemany(
                "insert or replace into recent_news values (?, ?, ?)",
                [(change.release.id, change.id, now) for change in changes if change.is_news],
            )
        return {row["release_id"]: row["change"] for row in self._database.rows("select * from recent_news")}
