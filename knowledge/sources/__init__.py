"""Where notes come from, and keeping them current."""

from knowledge.sources.following import Sources
from knowledge.sources.forges import Forge
from knowledge.sources.reports import SourceStatus, SyncReport

__all__ = ["Forge", "SourceStatus", "Sources", "SyncReport"]
