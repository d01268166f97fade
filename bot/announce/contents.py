"""What an announcement says at the moment of sending, given what its channel may see."""

from collections.abc import Callable
from dataclasses import replace

from bot.announce.alerts import alert_for, is_told_by_alert
from bot.announce.summary import ReleaseSummary, summaries
from bot.store.outbox import Announcement
from bot.store.subscriptions import Subscriptions
from bot.store.targets import Scope
from bot.visibility import Audience, Visibility
from knowledge import Alert, KnowledgeBase


class Contents:
    """`is_outside` asks Slack whether outsiders would read it. That is done only if they would get less."""

    def __init__(self, kb: KnowledgeBase, subscriptions: Subscriptions, visibility: Visibility) -> None:
        self._kb, self._subscriptions, self._visibility = kb, subscriptions, visibility

    def releases(self, announcement: Announcement, is_outside: Callable[[], bool]) -> list[ReleaseSummary]:
        ours = self._releases(announcement, Audience.at(announcement.channel))
        theirs = self._releases(announcement, Audience.at(announcement.channel, lambda: True))
        return theirs if theirs == ours or is_outside() else ours

    def alert(self, announcement: Announcement, is_outside: Callable[[], bool]) -> Alert | None:
        if not announcement.items:
            return None
        channel = announcement.channel
        dependencies = self._visibility.dependencies(Audience.at(channel, is_outside))
        return alert_for(announcement.items[0], dependencies, self._subscriptions.in_channel(channel))

    def _releases(self, announcement: Announcement, audience: Audience) -> list[ReleaseSummary]:
        closed = self._visibility.apps_closed_in(announcement.channel)
        dependencies = self._visibility.dependencies(audience)
        items = [
            item
            for item in announcement.items
            if item.target.scope is not Scope.APP or item.target.name not in closed
            if announcement.posted_in or not is_told_by_alert(item, dependencies)
        ]
        return [
            replace(each, pins=[gap.text for gap in dependencies.gaps(each.release)])
            for each in summaries(self._kb, items, self._visibility.hidden_from(audience))
        ]
