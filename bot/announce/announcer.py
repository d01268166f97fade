"""Runs the announcements: one process at a time, and each channel at its own pace."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.announce.enqueue import Feed
from bot.store.lock import ProcessLock
from bot.store.outbox import Outbox
from bot.workers import WorkQueue

_THREADS = 16  # so many channels would have to hang at once to hold up another


class Sender(Protocol):
    def step(self, channel: str) -> None:
        """Send, edit or delete one message of the channel's next announcement."""


class Announcer:
    def __init__(
        self, feed: Feed, outbox: Outbox, sender: Sender, lock: ProcessLock, clock: Callable[[], float]
    ) -> None:
        self._feed, self._outbox, self._sender, self._lock = feed, outbox, sender, lock
        self._clock = clock
        self._last_tick = math.inf  # the clock may also have been put back while no process ran
        self._steps = WorkQueue("announce", threads=_THREADS, length=0)  # at most one step a channel
        self._busy: set[str] = set()
        self._closed = False

    def tick(self) -> None:
        """Queue the new releases, and start a step for each channel whose turn it is."""
        if not self._lock.acquire():
            return
        if (now := self._clock()) < self._last_tick:
            self._outbox.follow_clock_back()
        self._last_tick = now
        self._feed.read()
        busy = set(self._busy)  # copied first: a step that ends during the query has just used its turn
        for channel in self._outbox.ready_channels():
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
