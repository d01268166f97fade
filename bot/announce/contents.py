"""What an announcement says at the moment of sending, given what its channel may see."""

from collections.abc import Callable
from dataclasses import replace

from bot.announce.alerts import alert_for
from bot.announce.summary import ReleaseSummary, summaries
from bot.store.outbox import Announcement
from bot.store.subscriptions import Subscriptions
from bot.store.targets import Scope
from bot.visibility import Visibility
from knowledge import Alert, KnowledgeBase


class Contents:
    """`is_shared` says whether another organisation reads the channel. It is called only if pins may show."""

    def __init__(self, kb: KnowledgeBase, subscriptions: Subscriptions, visibility: Visibility) -> None:
        self._kb, self._subscriptions, self._visibility = kb, subscriptions, visibility

    def releases(self, announcement: Announcement, is_shared: Callable[[], bool]) -> list[ReleaseSummary]:
        hidden = self._visibility.hidden_in(announcement.channel)
        closed = self._visibility.apps_closed_in(announcement.channel)
        items = [
            item
            for item in announcement.items
            if item.target.scope is not Scope.APP or item.target.name not in closed
        ]
        told = summaries(self._kb, items, hidden)
        dependencies = self._kb.dependencies(hidden, closed)
        with_pins = [
            replace(each, pins=[gap.text for gap in dependencies.gaps(each.release)]) for each in told
        ]
        return with_pins if any(each.pins for each in with_pins) and not is_shared() else told

    def alert(self, announcement: Announcement, is_shared: Callable[[], bool]) -> Alert | None:
        if not announcement.items:
            return None
        channel = announcement.channel
        dependencies = self._kb.dependencies(
            self._visibility.hidden_in(channel), self._visibility.apps_closed_in(channel)
        )
        alert = alert_for(announcement.items[0], dependencies, self._subscriptions.in_channel(channel))
        return alert if alert and not is_shared() else None
