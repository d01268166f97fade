"""relbot.yaml: what a team declares, as opposed to what it keeps secret."""

from bot.config.model import Access, Config, DeclaredProject, DeclaredSubscription
from bot.config.opening import open_sources
from bot.config.reader import load_config

__all__ = ["Access", "Config", "DeclaredProject", "DeclaredSubscription", "load_config", "open_sources"]
