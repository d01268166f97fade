"""A followed source as the slower work after a sync sees it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from knowledge.core import KnowledgeBase
from knowledge.sources.addresses import SourceAddress
from knowledge.sources.state import SyncState
from knowledge.store.sources import SourceRow, SourceStore

if TYPE_CHECKING:
    from knowledge.sources.http import Http


@dataclass(frozen=True)
class StoredSource:
    """Its notes have just been stored. Changes to its two states, warnings included, are saved afterwards."""

    row: SourceRow
    place: SourceAddress
    state: SyncState
    own_state: object  # of its kind's `state_type`
    kb: KnowledgeBase
    store: SourceStore
    http: "Http"
    now: float
    progress: Callable[[str], None]
    stop: threading.Event | None
