"""Reads the engine's change feed from a stored cursor, and fills the outbox."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from bot.announce.alerts import enqueue_alerts
from bot.announce.lines import is_for_another_line
from bot.announce.summary import contents_of, watched_quotes
from bot.filters import Filters
from bot.store.feed import FeedState
from bot.store.outbox import Item, Outbox, Style
from bot.store.subscriptions import Subscription, Subscriptions
from bot.store.targets import Scope, Target
from bot.store.watches import Watches
from knowledge import Change, Kind, KnowledgeBase, Release


class Feed:
    def __init__(
        self,
        kb: KnowledgeBase,
        subscriptions: Subscriptions,
        watches: Watches,
        outbox: Outbox,
        clock: Callable[[], float],
    ) -> None:
        self._kb, self._subscriptions, self._watches = kb, subscriptions, watches
        self._outbox, self._clock = outbox, clock
        self._state = FeedState(kb.database, clock, start=kb.last_change())

    def read(self) -> None:
        """Take in every change and alert so far. Each batch and the cursor move in one transaction."""
        while self._kb.last_change() > self._state.cursor():
            with self._kb.database.write():
                changes = self._kb.changes(self._state.cursor())
                self._enqueue(changes)
                self._state.move_cursor(changes[-1].id if changes else self._kb.last_change())
        enqueue_alerts(self._kb, self._subscriptions, self._outbox, self._clock())

    def _enqueue(self, changes: Sequence[Change]) -> None:
        self._subscriptions.reconcile()
        self._watches.reconcile()
        news = self._state.recent_news(changes)
        releases = {change.release.id: change.release for change in changes}
        for release_id in releases:
            self._outbox.revise(release_id)
        advisories = self._kb.dependencies().advised(changes)
        advised = [change for change in changes if change.id in advisories]
        fresh = (news.keys() & releases.keys()) | {change.release.id for change in advised}
        subscriptions = self._subscriptions.every() if fresh else []
        covered = self._subscriptions.projects_of(subscriptions)
        for project in sorted({releases[release_id].project for release_id in fresh}):
            covering = [each for each in subscriptions if project in covered[each.target]]
            timeline = self._kb.releases(project)[::-1]
            for at, release in enumerate(timeline):
                if release.id in fresh and release.is_out and not (release.yanked or release.withdrawn):
                    late = {each.id: advisories[each.id] for each in advised if each.release.id == release.id}
                    for item in self._items(release, covering, timeline[:at], news.get(release.id, 0), late):
                        self._outbox.add(item)

    def _items(
        self,
        release: Release,
        subscriptions: Sequence[Subscription],
        earlier: Sequence[Release],
        came_out: int,
        late: Mapping[int, str],
    ) -> Iterator[Item]:
        """`came_out` is the change that made it news, if lately. `late` has its new advisories, by change."""
        yield from self._subscribed(
            release, [each for each in subscriptions if each.since < came_out], earlier
        )
        if awaiting := [s for s in subscriptions if _awaits_fixes(s) and s.since < max(late, default=0)]:
            for item in self._subscribed(release, awaiting, earlier):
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
                items[each.channel].append(
                    Item(each.channel, release.id, each.target, style, due, each.filters)
                )
        for matches in items.values():
            first = min(matches, key=lambda item: (item.due, item.target.scope is not Scope.PROJECT))
            yield replace(
                first, filters=reduce(Filters.widened, (item.filters for item in matches), first.filters)
            )

    def _watched(self, release: Release, came_out: int, late: Mapping[int, str]) -> Iterator[Item]:
        """Of a release that came out before the watch began, only the new advisories count."""
        now = self._clock()
        for watch in self._watches.on_project(release.project):
            is_new, ids = watch.since < came_out, {late[change] for change in late if watch.since < change}
            quotes = watched_quotes(self._kb, watch.words, release) if is_new or ids else []
            if any(is_new or ids.intersection(quote.entry.refs) for quote in quotes):
                yield Item(
                    watch.user,
                    release.id,
                    Target(release.project),
                    Style.WATCH,
                    now,
                    watch=watch.id,
                    words=watch.words,
                )


def _awaits_fixes(subscription: Subscription) -> bool:
    """Whether an old release is news to it once it turns out to be a security release.

    Other filters have had their chance at that release, and an app's channel hears if the app is affected.
    """
    return Kind.SECURITY in subscription.filters.kinds and subscription.target.scope is not Scope.APP
