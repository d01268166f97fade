"""relbot.yaml: what a team declares, as opposed to what it keeps secret."""

from bot.config.loader import load_config
from bot.config.schema import Access, Config, DeclaredProject, DeclaredSubscription

__all__ = ["Access", "Config", "DeclaredProject", "DeclaredSubscription", "load_config"]
