"""Joins relbot.yaml's apps to the engine."""

from bot.config.environment import Settings
from bot.config.fields import located
from bot.config.limits import AppLimits
from bot.config.schema import Config
from knowledge import KnowledgeBase, Sources, Tracker, name_key


def open_tracker(kb: KnowledgeBase, settings: Settings, config: Config, sources: Sources) -> Tracker:
    """The tracked apps, with those of relbot.yaml among them. Nothing is fetched."""
    tracker = Tracker(kb, sources, config.forges, settings.environment)
    if config.path.exists():  # a command that is run without the server's file must leave its pins alone
        with kb.database.write():
            _declare_apps(kb, tracker, config)
    AppLimits(kb, config).remember()
    return tracker


def _declare_apps(kb: KnowledgeBase, tracker: Tracker, config: Config) -> None:
    # An entry with neither describes an app that `relbot track` makes; it does not make one.
    entries = {name_key(app.name): app for app in config.apps if app.address or app.pins}
    for app in entries.values():
        with located(config.path, app.line):
            tracker.declare(app.name, app.address, file=config.path, follow_all=app.follow_all, pins=app.pins)
    for other in kb.dependencies().apps():
        if name_key(other.name) not in entries:  # it loses any pins that the file once gave it
            tracker.declare(other.name, file=config.path)
