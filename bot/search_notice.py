"""Says, once to each listener, that search by meaning is wanted but not at work."""

import logging
import threading

from knowledge import KnowledgeBase

log = logging.getLogger(__name__)

# The reason may name a path, and only whoever runs the bot can act on it.
_IN_SLACK = "Searching by words only just now, so an entry that is worded differently may be missed."
_THE_LOG = object()


class WordsOnlyNotice:
    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._told: set[object] = set()
        self._lock = threading.Lock()

    def log_once(self) -> None:
        if status := self._news_for(_THE_LOG):
            log.warning(status)

    def remark_for(self, user: str) -> str | None:
        """The terminal, which has no user, is told the reason too."""
        status = self._news_for(user)
        return _IN_SLACK if status and user else status

    def _news_for(self, listener: object) -> str | None:
        if listener in self._told or not (status := self._kb.search_status()):
            return None
        with self._lock:
            is_first = listener not in self._told
            self._told.add(listener)
        return status if is_first else None
