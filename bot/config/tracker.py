"""Joins relbot.yaml's apps to the engine."""

from bot.config.environment import Settings
from bot.config.schema import Config
from knowledge import KnowledgeBase, Sources, Tracker


def open_tracker(kb: KnowledgeBase, settings: Settings, config: Config, sources: Sources) -> Tracker:
    """Nothing is fetched."""
    return Tracker(kb, sources, config.forges, settings.environment)
