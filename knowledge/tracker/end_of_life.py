"""Fetches all of endoflife.date once a day, so that it learns nothing of what we use."""

import logging
from contextlib import suppress

import msgspec

from knowledge.dependencies.ecosystems.registry import Server
from knowledge.dependencies.end_of_life import Product
from knowledge.errors import InputError, SourceError, Stopped
from knowledge.sources.responses import Request
from knowledge.tracker.alerts import warn_of_endings
from knowledge.tracker.run import Run

log = logging.getLogger(__name__)

_FETCH_AGAIN, _TRY_AGAIN = 86_400, 3600  # seconds
_PATIENCE = 20  # seconds, for the one attempt
_MOST_BYTES = 30_000_000


class _Everything(msgspec.Struct):
    result: list[Product]


def check_lives(run: Run) -> None:
    """Bring the dates up to date, and queue the warnings that have come due."""
    dependencies, database, now = run.kb.dependencies(), run.kb.database, run.clock()
    ((fetched_at, failed_at),) = database.rows("select fetched_at, failed_at from life_dates")
    is_due = not 0 <= now - (failed_at or fetched_at or 0) < (_TRY_AGAIN if failed_at else _FETCH_AGAIN)
    # Someone who reads only local notes needs no network.
    is_wanted = dependencies.apps() or any(each.public for each in run.kb.projects())
    try:
        if is_due and (server := run.settings.end_of_life(by_default=bool(is_wanted))):
            with suppress(Stopped):
                row = [msgspec.json.encode(_fetch(run, server)).decode(), now]
                database.execute("update life_dates set products = ?, fetched_at = ?, failed_at = null", row)
    except (SourceError, InputError) as error:
        log.info("Could not fetch end-of-life dates: %s", error)
        database.execute("update life_dates set failed_at = ?", [now])
    warn_of_endings(dependencies)


def _fetch(run: Run, server: Server) -> list[Product]:
    run.progress("end-of-life dates")
    request = Request(f"{server.url}/products/full", limit=_MOST_BYTES, login=server, seconds=_PATIENCE)
    response = run.http.send(request)
    with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
        if products := msgspec.json.decode(response.data, type=_Everything).result:
            return products
    raise SourceError(f"{server.url} sent no list of products.")
