"""Reviews the packages that move, in two lock files or in the words of a question."""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.core import MAX_QUESTION, KnowledgeBase
from knowledge.errors import InputError
from knowledge.query import Bumps, Query
from knowledge.questions.app_mentions import take_apps
from knowledge.questions.bumps import condensed, read_bumps
from knowledge.resolve.context import Context
from knowledge.store.masking import mask_secrets
from knowledge.store.sanitize import storable
from knowledge.types import Answer

if TYPE_CHECKING:
    from knowledge.dependencies.moves import Diff
    from knowledge.sources.sync import Progress
    from knowledge.tracker.review_fetcher import Places
    from knowledge.tracker.run import Run
    from knowledge.wording.reviews import Review

_RECENT_SECONDS = 3600


class Reviewer:
    """Safe to use from several threads. Their reviews take turns."""

    def __init__(
        self,
        kb: KnowledgeBase,
        config: Callable[[], Places],
        environment: Mapping[str, str] = os.environ,
        *,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`config` is called only once something is to be fetched."""
        self._kb, self._config, self._environment, self._clock = kb, config, environment, clock
        self._recent: deque[tuple[float, object, Answer]] = deque(maxlen=30)
        self._turn = threading.Lock()

    def compare(
        self, old: Path | str, new: Path, *, code: Path | None = None, progress: Progress | None = None
    ) -> Review:
        """Review the change from one lock file or folder to another. A string for `old` names a commit."""
        if code and not code.is_dir():
            raise InputError(f"{code} is not a folder.")
        from knowledge.answers import reviews
        from knowledge.tracker import lock_pairs, review_fetcher  # every question comes here, and few fetch

        diff = lock_pairs.on_disk(old, new) if isinstance(old, Path) else lock_pairs.against_commit(old, new)
        with self._copy(progress) as run:
            diff = review_fetcher.fetched(run, diff)
            with run.kb.context("", hidden_apps=review_fetcher.APPS) as context:
                return reviews.review(context, Query(), diff, code)

    def ask(
        self,
        question: str,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
        *,
        notice: Callable[[str], None] = lambda text: None,
        is_again: bool = False,
    ) -> Answer | None:
        """None unless the question is about bumps. `notice` is told before any wait.

        With `is_again`, as when a page is turned, a recent review for the same eyes is not fetched anew.
        """
        if len(question := condensed(question) if question[MAX_QUESTION:] else question) > MAX_QUESTION:
            return None
        key = question, frozenset(hidden), frozenset(hidden_apps)
        for at, same, answer in reversed(self._recent.copy()) if is_again else ():
            if same == key and self._clock() - at < _RECENT_SECONDS:
                return answer
        with self._reading(question, hidden, hidden_apps, notice) as read:
            if not read:
                return None
            from knowledge.answers import reviews

            self._recent.append((self._clock(), key, answer := reviews.reviewed(*read)))
            return answer

    def review(
        self, text: str, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()
    ) -> Review | None:
        """The same as data."""
        from knowledge.answers import reviews

        with self._reading(text, hidden, hidden_apps, lambda text: None) as read:
            return read and reviews.review(*read)

    @contextmanager
    def _copy(self, progress: Progress | None) -> Iterator[Run]:
        from knowledge.tracker.review_fetcher import in_a_copy

        with self._turn, in_a_copy(self._kb, self._config(), self._environment, self._clock, progress) as run:
            yield run

    @contextmanager
    def _reading(
        self, text: str, hidden: Collection[str], hidden_apps: Collection[str], notice: Callable[[str], None]
    ) -> Iterator[tuple[Context, Bumps, Diff] | None]:
        with self._kb.context(text, hidden, hidden_apps=hidden_apps) as context:
            names = [each.name for each in context.dependencies.apps()]
            query = read_bumps(text)
            # A package in a diff may have the name of an app.
            is_whole = query and not query.unread
            apps, asked = ((), text) if is_whole else take_apps(text, names, context.directory, context.index)
            if query or (apps and read_bumps(asked)):  # only now is masking worth its time
                text, query = mask_secrets(storable(text)), read_bumps(mask_secrets(storable(asked)))
            hidden_apps = {*hidden_apps, *(name for name in names if apps and name not in apps)}
            context = replace(context, question=text, dependencies=self._kb.dependencies(hidden, hidden_apps))
            if not query:
                yield None
                return
            from knowledge.resolve.moves import diff_of
            from knowledge.tracker import lock_pairs, review_fetcher

            diff, tracked = diff_of(context, query), context.dependencies.apps()
            places = (
                lock_pairs.tracked_at(tracked, query.repository, self._config().forges)
                if query.repository
                else []
            )
            if not (places or (diff and any(move.locked.from_index for move in diff.moves))):
                yield (context, query, diff) if diff else None
                return
        notice("Checking the package indexes, the advisories and the notes…")
        with self._copy(None) as run:
            diff = review_fetcher.fetched(
                run, diff or lock_pairs.in_pull_request(run, places, query.pull_request)
            )
            with run.kb.context(text, hidden, hidden_apps=(*hidden_apps, *review_fetcher.APPS)) as context:
                yield context, query, diff
