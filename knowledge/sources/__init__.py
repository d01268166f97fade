"""Where notes come from, and keeping them current."""

from knowledge.sources.forge.hosts import Forge
from knowledge.sources.manager import Sources, SourceStatus
from knowledge.sources.sync import SyncReport

__all__ = ["Forge", "SourceStatus", "Sources", "SyncReport"]
