"""Runs the announcements: one process at a time, and each channel at its own pace."""

import logging
import sqlite3
import time
from functools import partial

from slack_sdk import WebClient

from bot.announce.enqueue import Feed
from bot.services import Services
from bot.slack.delivery import SlackSender
from bot.workers import WorkQueue

log = logging.getLogger(__name__)

_THREADS = 16  # so many channels would have to hang at once to hold up another


class Announcer:
    def __init__(self, services: Services, client: WebClient) -> None:
        self._services = services
        self._feed = Feed(services)
        self._sender = SlackSender(services, client)
        self._steps = WorkQueue("announce", threads=_THREADS, length=0)  # at most one step a channel
        self._busy: set[str] = set()
        self._closed = False
        self._lock = _ProcessLock(f"{services.kb.database.path}.announcer")

    def tick(self) -> None:
        """Take in the news, and start a step for each channel whose turn it is."""
        if not self._lock.acquire():
            return
        self._feed.read()
        busy = set(self._busy)  # copied first: a step that ends during the query has just used its turn
        for channel in self._services.outbox.ready_channels():
            if channel not in busy:
                self._busy.add(channel)
                self._steps.offer(partial(self._step, channel))

    def wait(self, seconds: float) -> bool:
        """Wait for the steps under way. False if some outlast the time."""
        return self._steps.drain(time.monotonic() + seconds)

    def close(self, deadline: float) -> bool:
        self._closed = True
        finished = self.wait(deadline - time.monotonic())
        if finished:
            self._lock.release()
        return finished

    def _step(self, channel: str) -> None:
        try:
            if not self._closed:
                self._sender.step(channel)
        finally:
            self._busy.discard(channel)


class _ProcessLock:
    """An open transaction on an empty file. Unlike a lease, it ends the moment its process dies."""

    def __init__(self, path: str) -> None:
        self._connection = sqlite3.connect(path, timeout=0, check_same_thread=False)
        self._has_waited = False

    def acquire(self) -> bool:
        try:
            if not self._connection.in_transaction:
                self._connection.execute("pragma journal_mode = off")
                self._connection.execute("begin exclusive")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
            if not self._has_waited:
                log.info("Another relbot is announcing from this database; this one will take over from it")
            self._has_waited = True
        return self._connection.in_transaction

    def release(self) -> None:
        self._connection.close()
