"""Reads the engine's change feed from a stored cursor, and fills the outbox."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce

from msgspec.structs import replace

from bot.announce.alerts import enqueue_alerts
from bot.announce.lines import is_for_another_line
from bot.announce.summary import contents_of, watched_quotes
from bot.filters.rules import Filters
from bot.services import Services
from bot.store.feed import FeedState
from bot.store.outbox import Item, Style
from bot.store.subscriptions import Subscription
from bot.store.targets import Scope, Target
from knowledge import Change, Kind, Release


class Feed:
    def __init__(self, services: Services) -> None:
        self._services, self._kb, self._clock = services, services.kb, services.clock
        self._state = FeedState(services.kb, services.clock)
        self._state.start()

    def read(self) -> None:
        """Take in every change and alert so far. Each batch and the cursor move in one transaction."""
        while self._kb.last_change() > self._state.cursor():
            with self._kb.database.write():
                self._services.reconcile_projects()
                changes = self._kb.changes(self._state.cursor())
                for release_id in {change.release.id for change in changes}:
                    self._services.outbox.revise(release_id)
                for item in self._items(changes):
                    self._services.outbox.add(item)
                self._state.move_cursor(changes[-1].id if changes else self._kb.last_change())
        enqueue_alerts(self._services)

    def _items(self, changes: Sequence[Change]) -> Iterator[Item]:
        news, advisories = self._state.recent_news(changes), self._kb.dependencies().advised(changes)
        fresh = [change for change in changes if change.release.id in news or change.id in advisories]
        subscriptions = self._services.subscriptions.every() if fresh else []
        covered = cache(self._services.subscriptions.projects_of)
        for project in sorted({change.release.project for change in fresh}):
            covering = [each for each in subscriptions if project in covered(each.target)]
            timeline = self._kb.releases(project)[::-1]
            for at, release in enumerate(timeline):
                own = [change.id for change in fresh if change.release.id == release.id]
                if not own or not release.is_out or release.yanked or release.withdrawn:
                    continue
                came_out = news.get(release.id, 0)  # the change that made it news, if that was lately
                late = {change: advisories[change] for change in own if change in advisories}
                yield from self._subscribed(
                    release, [s for s in covering if s.since < came_out], timeline[:at]
                )
                if awaiting := [s for s in covering if _awaits_fixes(s) and s.since < max(late, default=0)]:
                    for item in self._subscribed(release, awaiting, timeline[:at]):
                        yield replace(item, words=" ".join(late.values()))
                yield from self._watched(release, came_out, late)

    def _subscribed(
        self, release: Release, subscriptions: Sequence[Subscription], earlier: Sequence[Release]
    ) -> Iterator[Item]:
        """One item a channel. If several subscriptions match, it is due with the first and suits all."""
        contents, now = contents_of(self._kb, release), self._clock()
        items: defaultdict[str, list[Item]] = defaultdict(list)
        for each in subscriptions:
            if each.target.scope is Scope.APP and is_for_another_line(self._kb, release, each.target.name):
                continue
            if each.filters.wants(release, contents, earlier):
                digest = each.filters.schedule
                style, due = (Style(digest.period), digest.next_after(now)) if digest else (Style.POST, now)
                item = Item(each.channel, release.id, each.target, style, due, each.filters)
                items[each.channel].append(item)
        for matches in items.values():
            first = min(matches, key=lambda item: (item.due, item.target.scope is not Scope.PROJECT))
            filters = reduce(Filters.widened, (item.filters for item in matches), first.filters)
            yield replace(first, filters=filters)

    def _watched(self, release: Release, came_out: int, late: Mapping[int, str]) -> Iterator[Item]:
        """Of a release that came out before the watch began, only the `late` advisories count."""
        target, now = Target(release.project), self._clock()
        for watch in self._services.watches.on_project(release.project):
            is_new, ids = watch.since < came_out, {late[change] for change in late if watch.since < change}
            quotes = watched_quotes(self._kb, watch.words, release) if is_new or ids else []
            if any(is_new or ids.intersection(quote.entry.refs) for quote in quotes):
                yield Item(
                    watch.user, release.id, target, Style.WATCH, now, watch=watch.id, words=watch.words
                )


def _awaits_fixes(subscription: Subscription) -> bool:
    """Whether an old release is news to it once it turns out to be a security release.

    Other filters have had their chance at that release, and an app's channel hears if the app is affected.
    """
    return Kind.SECURITY in subscription.filters.kinds and subscription.target.scope is not Scope.APP
