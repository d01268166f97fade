"""Runs the announcements: one process at a time, and each channel at its own pace."""

import logging
import math
from collections.abc import Callable
from functools import partial

import filelock

from bot.announce.enqueue import read_feed
from bot.services import Services
from bot.workers import WorkQueue

log = logging.getLogger(__name__)

_THREADS = 16  # so many channels would have to hang at once to hold up another


class Announcer:
    def __init__(self, services: Services, step: Callable[[str], None]) -> None:
        """`step` sends, edits or deletes one message of a channel's next announcement."""
        self._services, self._outbox, self._step = services, services.outbox, step
        self._outbox.start_reading()
        # Unlike a lease, this ends the moment its process dies.
        self._lock = filelock.FileLock(f"{services.kb.database.path}.announcer", 0, thread_local=False)
        self._last_tick = math.inf  # the clock may also have been put back while no process ran
        self.steps = WorkQueue("announce", threads=_THREADS)
        self._busy: set[str] = set()  # a channel has at most one step under way
        self._closed = self._has_waited = False

    def tick(self) -> None:
        """Queue the new releases, and start a step for each channel whose turn it is."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except filelock.Timeout:
            if not self._has_waited:
                log.info("Another relbot is announcing from this database; this one will take over from it")
            self._has_waited = True
            return
        if (now := self._services.clock()) < self._last_tick:
            self._outbox.follow_clock_back()
        self._last_tick = now
        read_feed(self._services)
        busy = set(self._busy)  # copied first: a step that ends during the query has just used its turn
        for channel in self._outbox.ready_channels():
            if channel not in busy:
                self._busy.add(channel)
                self.steps.offer(partial(self._take_turn, channel))

    def close(self, deadline: float) -> bool:
        self._closed = True
        if finished := self.steps.drain(deadline):
            self._lock.release()
        return finished

    def _take_turn(self, channel: str) -> None:
        try:
            if not self._closed:
                self._step(channel)
        finally:
            self._busy.discard(channel)
