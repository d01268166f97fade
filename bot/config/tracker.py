"""Joins relbot.yaml's apps to the engine."""

from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.limits import AppLimits
from bot.config.schema import Config
from bot.store.renames import rename_app
from knowledge import KnowledgeBase, Sources, Tracker, name_key


def open_tracker(kb: KnowledgeBase, settings: Settings, config: Config, sources: Sources) -> Tracker:
    """The tracked apps, with those of relbot.yaml among them. Nothing is fetched."""
    tracker = Tracker(kb, sources, config.forges, settings.environment, config.mirrors)
    if config.path.exists():  # a command that is run without the server's file must leave its pins alone
        with kb.database.write():
            _follow_renames(kb, tracker, config)
            _declare_apps(kb, tracker, config)
    AppLimits(kb, config).remember()
    return tracker


def _follow_renames(kb: KnowledgeBase, tracker: Tracker, config: Config) -> None:
    """An entry with a new name, whose files an app without an entry has already, is that app's entry."""
    with_entries = {name_key(entry.name) for entry in config.apps}
    stored = {name_key(app.name) for app in kb.dependencies().apps()}
    for entry in config.apps:
        if entry.address and name_key(entry.name) not in stored:
            with located(config.path, entry.line):
                holders = tracker.apps_at(entry.address, config.path)
                holders = [name for name in holders if name_key(name) not in with_entries]
                if len(holders) == 1:
                    rename_app(kb, tracker, holders[0], entry.name)


def _declare_apps(kb: KnowledgeBase, tracker: Tracker, config: Config) -> None:
    # An entry with neither describes an app that `relbot track` makes; it does not make one.
    entries = {name_key(app.name): app for app in config.apps if app.address or app.pins}
    for app in entries.values():
        with located(config.path, app.line):
            tracker.declare(app.name, app.address, file=config.path, follow_all=app.follow_all, pins=app.pins)
    for other in kb.dependencies().apps():
        if name_key(other.name) not in entries:  # it loses any pins that the file once gave it
            tracker.declare(other.name, file=config.path)
