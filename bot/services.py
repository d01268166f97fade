"""The parts that commands and background workers share."""

import threading
import time
from collections.abc import Callable
from functools import lru_cache

from bot.chat.search_notice import WordsOnlyNotice
from bot.chat.types import Request
from bot.config import load_config, open_sources
from bot.config.environment import Settings
from bot.store.outbox import Outbox
from bot.store.question_log import QuestionLog
from bot.store.subscriptions import Subscriptions
from bot.store.watches import Watches
from knowledge import KnowledgeBase


class Services:
    def __init__(self, kb: KnowledgeBase, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.kb = kb
        self.clock = clock
        # More searches at once would be no quicker, and would starve the threads that acknowledge requests.
        self.answering = threading.Semaphore(2)
        self.config = load_config(settings)
        self._hidden = lru_cache(maxsize=256)(self.config.hidden_from)  # it is wanted for every request
        self.sources = open_sources(kb, settings, self.config)
        self.question_log = QuestionLog(kb.database, clock)
        self.outbox = Outbox(kb.database, clock)
        self.subscriptions = Subscriptions(kb)
        self.watches = Watches(kb)
        self.words_only = WordsOnlyNotice(kb)

    def settle(self) -> None:
        """Catch up with the projects that have come or gone, perhaps in another process."""
        self.subscriptions.settle()
        self.watches.settle()

    def hidden_in(self, destination: str) -> frozenset[str]:
        """The projects that must not be named in a channel or, given a user's or a DM's id, in private."""
        channel = None if destination.startswith(("U", "W", "D")) else destination
        return self._hidden(channel, tuple(self.kb.projects()))

    def hidden_from(self, request: Request) -> frozenset[str]:
        if not request.user:  # whoever has the terminal has the database too
            return frozenset()
        hidden = self.hidden_in(request.destination)
        if request.outsider:  # opening a private project to the workspace does not open it to visitors
            private = {project.name for project in self.kb.projects() if project.private}
            hidden |= private - self.hidden_in(request.user)
        return hidden
