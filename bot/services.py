"""Opens the stores and settings once, for the commands and the server to share."""

import threading
import time
from collections.abc import Callable
from functools import cache

from bot.config import load_config
from bot.config.apply import open_sources
from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.limits import ProjectLimits
from bot.config.tracker import open_tracker
from bot.filters import Filters, parse_filters
from bot.language_model import open_language_model
from bot.search_notice import WordsOnlyNotice
from bot.store.outbox import Outbox
from bot.store.question_log import QuestionLog
from bot.store.subscriptions import Subscriptions
from bot.store.targets import Scope, Target
from bot.store.watches import Watches
from bot.visibility import Visibility
from knowledge import InputError, KnowledgeBase, Reviewer


class Services:
    def __init__(self, kb: KnowledgeBase, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.kb = kb
        self.clock = clock
        # More searches at once would be no quicker, and would starve the threads that acknowledge requests.
        self.answering = threading.Semaphore(2)
        self.config = load_config(settings)
        self.sources = open_sources(kb, settings, self.config)
        self.tracker = open_tracker(kb, settings, self.config, self.sources)
        self.reviewer = Reviewer(kb, lambda: self.config, settings.environment, clock=clock)
        self.limits = ProjectLimits(kb, self.config, self.sources)
        self.visibility = Visibility(kb, self.config, self.limits)
        self.language_model = open_language_model(
            kb, settings.environment, self.config.language_model, self.visibility, clock
        )
        self.question_log = QuestionLog(kb.database, clock)
        self.outbox = Outbox(kb.database, clock)
        self.subscriptions = Subscriptions(kb)
        self.watches = Watches(kb)
        self.words_only = WordsOnlyNotice(kb)

    def reconcile_projects(self) -> None:
        """Catch up with the projects that have come or gone, perhaps in another process."""
        self.subscriptions.reconcile()
        self.watches.reconcile()

    def declare_subscriptions(self) -> list[str]:
        """Make the declared subscriptions those of relbot.yaml. Returns warnings about some of them."""
        config, warnings = self.config, []
        resolve = self.subscriptions.resolver()
        hidden = {
            Scope.PROJECT: cache(self.visibility.hidden_in),
            Scope.APP: cache(self.visibility.apps_closed_in),
        }
        wanted: dict[tuple[str, Target], Filters] = {}
        for each in config.subscriptions:
            where = f"{config.path}, line {each.line}"
            found = resolve(each.project)
            target = found or Target(each.project)
            if (each.channel, target) in wanted:
                raise InputError(
                    f"{where}: {each.channel} is already subscribed to {each.project}. Keep one."
                )
            with located(config.path, each.line):
                wanted[each.channel, target] = parse_filters(each.filters, config.timezone)
            if not found:
                warnings.append(f"{where}: there is no project called {each.project} yet")
            elif target.scope in hidden and target.name in hidden[target.scope](each.channel):
                warnings.append(
                    f"{where}: {target.name} is not open to {each.channel}, so nothing will be posted"
                )
        self.subscriptions.declare(wanted)
        return warnings
