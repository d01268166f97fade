"""Where notes come from, and keeping them current."""

from knowledge.sources.forge.config import Forge
from knowledge.sources.manager import Sources
from knowledge.sources.reports import SourceStatus, SyncReport

__all__ = ["Forge", "SourceStatus", "Sources", "SyncReport"]
