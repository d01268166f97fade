"""Applies relbot.yaml and opens the stores, for the commands and the server to share. Nothing is fetched."""

import logging
import time
from collections.abc import Callable
from functools import cache, partial

from bot.asking import Answerer
from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.schema import EVERYWHERE
from bot.filters.rules import Filters
from bot.filters.words import parse_filters
from bot.store.names import Names, Scope, Target, own_projects
from bot.store.outbox import Outbox
from bot.store.question_log import QuestionLog
from bot.store.subscriptions import Subscriptions
from bot.store.watches import Watches
from bot.visibility import Audience
from knowledge import InputError, KnowledgeBase, Sources, Tracker, name_key

log = logging.getLogger(__name__)


class Services(Answerer):
    def __init__(self, kb: KnowledgeBase, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        super().__init__(kb, settings, clock)
        config = self.config
        self.sources = Sources(kb, config.forges)
        self.tracker = Tracker(kb, self.sources, config.forges, settings.environment, config.mirrors)
        self.question_log = QuestionLog(kb, clock)
        self.outbox = Outbox(kb, clock)
        self.subscriptions = Subscriptions(kb)
        self.watches = Watches(kb)
        self._told_of_search: set[str] = set()
        if config.path.exists():  # a command that is run without the server's file must leave its pins alone
            with kb.database.write():
                self._declare_projects()
                self._declare_apps()
                self.visibility.remember_limits()
        else:
            self.visibility.remember_limits()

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
        is_open = EVERYWHERE in self.visibility.apps()[app].channels
        targets = [each.target for each in self.subscriptions.every()] if is_open else []
        return {target.name for target in targets if target.scope is Scope.PROJECT}

    def declare_subscriptions(self) -> list[str]:
        """Make the declared subscriptions those of relbot.yaml. Returns warnings about some of them."""
        config, resolve, warnings = self.config, self.subscriptions.resolver(), []
        hidden_in = cache(lambda channel: self.visibility.targets_hidden_from(Audience.at(channel)))
        wanted: dict[tuple[str, Target], Filters] = {}
        for each in config.subscriptions:
            found = resolve(each.project)
            target = found or Target(each.project)
            with located(each.where):
                if (each.channel, target) in wanted:
                    raise InputError(f"{each.channel} is already subscribed to {each.project}. Keep one.")
                wanted[each.channel, target] = parse_filters(each.filters, config.timezone)
            if not found:
                warnings.append(f"{each.where}: there is no project called {each.project} yet")
            elif target in hidden_in(each.channel):
                closed = f"{target.name} is not open to {each.channel}, so nothing will be posted"
                warnings.append(f"{each.where}: {closed}")
        self.subscriptions.declare(wanted)
        return warnings

    def _declare_projects(self) -> None:
        self._follow_project_renames()
        declare = partial(self.sources.declare, file=self.config.path)
        for entry in self.config.projects:
            for each in entry.sources:
                with located(each.where):
                    declare(each.address, project=entry.name, tag_pattern=each.tag_pattern)
        stored = own_projects(self.kb)
        # An entry without sources describes a project that came some other way; it does not make one.
        for entry in (entry for entry in self.config.projects if entry.key in stored):
            if entry.aliases:
                with located(entry.where):
                    self.kb.add_project(stored[entry.key], aliases=entry.aliases)
            if not entry.history:
                self.sources.histories.declare_off(stored[entry.key])

    def _declare_apps(self) -> None:
        self._follow_app_renames()
        declare, ended = partial(self.tracker.declare, file=self.config.path), []
        # An entry with neither describes an app that `relbot track` makes; it does not make one.
        entries = {app.key: app for app in self.config.apps if app.track or app.pins}
        for app in entries.values():
            with located(app.where):
                ended += declare(app.name, app.track, follow_all=app.all, pins=app.pins)
        for other in self.kb.dependencies().apps():
            if name_key(other.name) not in entries:  # it loses any pins that the file once gave it
                ended += declare(other.name)
        for remark in ended:
            log.warning(remark)

    def _follow_project_renames(self) -> None:
        """An entry with a new name, whose sources a project has already, is that project's entry."""
        stored, config = own_projects(self.kb), self.config
        projects_with = partial(self.sources.projects_with, file=config.path)
        with_entries = {stored[entry.key] for entry in config.projects if entry.key in stored}
        for entry in (entry for entry in config.projects if entry.key not in stored):
            holders: set[str] = set()
            for each in entry.sources:
                with located(each.where):
                    holders.update(projects_with(each.address, tag_pattern=each.tag_pattern))
            if len(holders - with_entries) != 1:
                continue
            (holder,) = holders - with_entries
            with located(entry.where):
                if entry.is_named:
                    self.kb.rename_project(holder, entry.name)
                    Names(self.kb).rename(Scope.PROJECT, holder, entry.name)
                else:  # a bare `owner/repo` asks for no particular name
                    self.kb.add_project(holder, aliases=[entry.name])
            with_entries |= {holder, entry.name}

    def _follow_app_renames(self) -> None:
        """An entry with a new name, whose files an app without an entry has already, is that app's entry."""
        with_entries = {entry.key for entry in self.config.apps}
        stored = {name_key(app.name) for app in self.kb.dependencies().apps()}
        for entry in self.config.apps:
            if entry.track and entry.key not in stored:
                with located(entry.where):
                    holders = self.tracker.apps_at(entry.track, self.config.path)
                    holders = [name for name in holders if name_key(name) not in with_entries]
                    if len(holders) == 1:
                        self.tracker.rename(holders[0], entry.name)
                        Names(self.kb).rename(Scope.APP, holders[0], entry.name)
