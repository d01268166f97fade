"""Threads: supervised background jobs, and the bounded queue that requests wait in."""

import logging
import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable

from knowledge import RelbotError

log = logging.getLogger(__name__)

_FAILURES_TOLERATED = 2
_LONGEST_PAUSE = 300


class Worker:
    """Runs a job again and again, `interval` seconds apart. One that fails is restarted, ever more slowly."""

    def __init__(self, name: str, job: Callable[[], object], interval: float, stop: threading.Event) -> None:
        self.name = name
        self._job, self._interval, self._stop = job, interval, stop
        self._failures = 0
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    @property
    def healthy(self) -> bool:
        return self._thread.is_alive() and self._failures <= _FAILURES_TOLERATED

    def start(self) -> None:
        self._thread.start()

    def join(self, deadline: float) -> bool:
        self._thread.join(max(0, deadline - time.monotonic()))
        return not self._thread.is_alive()

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                self._job()
                self._failures, pause = 0, self._interval
            except Exception as error:
                self._failures += 1
                pause = min(2 ** min(self._failures - 1, 10), _LONGEST_PAUSE)
                message = "The %s worker failed, and restarts in %d s: %s"
                log.error(message, self.name, pause, error, exc_info=not isinstance(error, RelbotError))
            self._stop.wait(pause)


class WorkQueue:
    """A few threads and a waiting line of limited length. Threads start as they are needed."""

    def __init__(self, name: str, *, threads: int, length: int) -> None:
        self._jobs: queue.Queue[Callable[[], object]] = queue.Queue(length)
        self._name, self._most_threads, self._threads = name, threads, 0
        self._starting = threading.Lock()

    def offer(self, job: Callable[[], object]) -> bool:
        """Queue the job, unless the line is full."""
        try:
            self._jobs.put_nowait(job)
        except queue.Full:
            return False
        with self._starting:
            if self._threads < min(self._jobs.unfinished_tasks, self._most_threads):
                threading.Thread(target=self._run, name=f"{self._name}-{self._threads}", daemon=True).start()
                self._threads += 1
        return True

    def drain(self, deadline: float) -> bool:
        """Wait until every job is done. False if the deadline came first."""
        with self._jobs.all_tasks_done:
            return self._jobs.all_tasks_done.wait_for(
                lambda: not self._jobs.unfinished_tasks, deadline - time.monotonic()
            )

    def _run(self) -> None:
        while True:
            job = self._jobs.get()
            try:
                job()
            except Exception:
                log.exception("A queued job failed")
            finally:
                self._jobs.task_done()


class RateLimit:
    """Allows each key so many turns in any one minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float]) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._turns: deque[tuple[float, str]] = deque()
        self._counts: dict[str, int] = {}
        self._lock = threading.Lock()

    def allows(self, key: str) -> bool:
        with self._lock:
            now = self._clock()
            if self._turns and self._turns[-1][0] > now:  # the clock has been put back
                self._forget_before(math.inf)
            self._forget_before(now - 60)
            if self._counts.get(key, 0) >= self._per_minute:
                return False
            self._counts[key] = self._counts.get(key, 0) + 1
            self._turns.append((now, key))
            return True

    def _forget_before(self, moment: float) -> None:
        while self._turns and self._turns[0][0] <= moment:
            _, key = self._turns.popleft()
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]
