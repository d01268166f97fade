"""Threads: supervised background jobs, and the bounded queue that requests wait in."""

import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent import futures

from knowledge import RelbotError

log = logging.getLogger(__name__)

_FAILURES_TOLERATED = 2
_LONGEST_PAUSE = 300


class Worker(threading.Thread):
    """Runs a job again and again, `interval` seconds apart. One that fails is restarted, ever more slowly."""

    def __init__(self, name: str, job: Callable[[], object], interval: float, stop: threading.Event) -> None:
        super().__init__(name=name, daemon=True)
        self._job, self._interval, self._stopping, self._failures = job, interval, stop, 0

    @property
    def healthy(self) -> bool:
        return self.is_alive() and self._failures <= _FAILURES_TOLERATED

    def finish(self, deadline: float) -> bool:
        self.join(max(0, deadline - time.monotonic()))
        return not self.is_alive()

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._job()
                self._failures, pause = 0, self._interval
            except Exception as error:
                self._failures += 1
                pause = min(2 ** min(self._failures - 1, 10), _LONGEST_PAUSE)
                message = "The %s worker failed, and restarts in %d s: %s"
                log.error(message, self.name, pause, error, exc_info=not isinstance(error, RelbotError))
            self._stopping.wait(pause)


class WorkQueue:
    """A few threads, and a waiting line of limited length."""

    def __init__(self, name: str, *, threads: int, length: float = math.inf) -> None:
        self._pool = futures.ThreadPoolExecutor(threads, name)
        self._room = threads + length
        self._unfinished: set[futures.Future[None]] = set()

    def offer(self, job: Callable[[], object]) -> bool:
        """Queue the job, unless the line is full."""
        if len(self._unfinished) >= self._room:
            return False
        self._unfinished.add(future := self._pool.submit(_logged, job))
        future.add_done_callback(self._unfinished.discard)
        return True

    def drain(self, deadline: float) -> bool:
        """Wait until every job is done. False if the deadline came first."""
        return not futures.wait(self._unfinished.copy(), deadline - time.monotonic()).not_done


def _logged(job: Callable[[], object]) -> None:
    try:
        job()
    except Exception:
        log.exception("A queued job failed")


class RateLimit:
    """Allows each key so many turns in any one minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float]) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._turns: dict[str, list[float]] = {}
        self._lock = threading.Lock()

    def allows(self, key: str) -> bool:
        with self._lock:
            now = self._clock()  # a turn that is later than this shows that the clock has been put back
            turns = [at for at in self._turns.get(key, ()) if now - 60 < at <= now]
            is_allowed = len(turns) < self._per_minute
            self._turns[key] = [*turns, now] if is_allowed else turns
            return is_allowed
