"""Applies relbot.yaml and opens the stores, for the commands and the server to share. Nothing is fetched."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Self

from bot.asking import Answerer
from bot.config.apply import declare_apps, declare_projects
from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.schema import EVERYWHERE
from bot.filters.rules import Filters
from bot.filters.words import parse_filters
from bot.store.outbox import Outbox
from bot.store.question_log import QuestionLog
from bot.store.subscriptions import Subscriptions
from bot.store.targets import Scope, Target
from bot.store.watches import Watches
from bot.visibility import Audience
from knowledge import InputError, KnowledgeBase, Sources, Tracker

log = logging.getLogger(__name__)


class Services(Answerer):
    def __init__(self, kb: KnowledgeBase, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        super().__init__(kb, settings, clock)
        config, self.limits = self.config, self.visibility.limits
        self.sources = Sources(kb, config.forges)
        self.tracker = Tracker(kb, self.sources, config.forges, settings.environment, config.mirrors)
        self.question_log = QuestionLog(kb, clock)
        self.outbox = Outbox(kb, clock)
        self.subscriptions = Subscriptions(kb)
        self.watches = Watches(kb)
        self._told_of_search: set[str] = set()
        if config.path.exists():  # a command that is run without the server's file must leave its pins alone
            with kb.database.write():
                declare_projects(kb, self.sources, config)
                remarks = declare_apps(kb, self.tracker, config)
                self.limits.remember()
            for remark in remarks:
                log.warning(remark)
        else:
            self.limits.remember()

    @classmethod
    @contextmanager
    def opened(cls) -> Iterator[Self]:
        """For a command that answers no question, which a mistake in the model's variables must not stop."""
        settings = Settings.load()
        settings = replace(settings, environment={**settings.environment, "RELBOT_LLM_URL": "off"})
        with settings.open_knowledge() as kb:
            yield cls(kb, settings)

    def reconcile_projects(self) -> None:
        """Catch up with the projects that have come or gone, perhaps in another process."""
        self.subscriptions.reconcile()
        self.watches.reconcile()

    def search_news(self, listener: str) -> str | None:
        """Why search by meaning is wanted but not at work. Each listener is told once."""
        if listener in self._told_of_search or not (status := self.kb.search_status()):
            return None
        self._told_of_search.add(listener)
        return status

    def projects_outlasting(self, app: str) -> set[str]:
        """Those that are subscribed to. But a limited app's would show everywhere, and tell what it uses."""
        is_open = EVERYWHERE in self.limits.of_apps()[app]
        targets = [each.target for each in self.subscriptions.every()] if is_open else []
        return {target.name for target in targets if target.scope is Scope.PROJECT}

    def declare_subscriptions(self) -> list[str]:
        """Make the declared subscriptions those of relbot.yaml. Returns warnings about some of them."""
        config, resolve, warnings = self.config, self.subscriptions.resolver(), []
        hidden_in = cache(lambda channel: self.visibility.targets_hidden_from(Audience.at(channel)))
        wanted: dict[tuple[str, Target], Filters] = {}
        for each in config.subscriptions:
            where, found = f"{config.path}, line {each.line}", resolve(each.project)
            target = found or Target(each.project)
            with located(config.path, each.line):
                if (each.channel, target) in wanted:
                    raise InputError(f"{each.channel} is already subscribed to {each.project}. Keep one.")
                wanted[each.channel, target] = parse_filters(each.filters, config.timezone)
            if not found:
                warnings.append(f"{where}: there is no project called {each.project} yet")
            elif target in hidden_in(each.channel):
                warnings.append(
                    f"{where}: {target.name} is not open to {each.channel}, so nothing will be posted"
                )
        self.subscriptions.declare(wanted)
        return warnings
