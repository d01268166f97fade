"""Reads the engine's change feed from a stored cursor, and fills the outbox."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial, reduce

from msgspec.structs import replace

from bot.announce.alerts import enqueue_alerts
from bot.announce.summary import contents_of, watched_quotes
from bot.filters.rules import Filters
from bot.services import Services
from bot.store.names import Scope, Target
from bot.store.outbox import Item, Style
from bot.store.subscriptions import Subscription
from knowledge import Change, Entry, Kind, KnowledgeBase, Release, kinds_of, line_of

_TOGETHER = dt.timedelta(days=7)  # a fix often ships on several lines, and an app's channel hears of it once


def read_feed(services: Services) -> None:
    """Take in every change and alert so far. Each batch and the cursor move in one transaction."""
    kb, outbox = services.kb, services.outbox
    while kb.last_change() > outbox.last_read():
        with kb.database.write():
            services.reconcile_projects()
            changes = kb.changes(outbox.last_read())
            for item in _items(services, changes, news=outbox.take_in(changes)):
                outbox.add(item)
    enqueue_alerts(services)


def _items(services: Services, changes: Sequence[Change], news: Mapping[int, int]) -> Iterator[Item]:
    advisories = services.kb.dependencies().advised(changes)
    fresh = [change for change in changes if change.release.id in news or change.id in advisories]
    subscriptions = services.subscriptions.every() if fresh else []
    covered = cache(services.subscriptions.projects_of)
    for project in sorted({change.release.project for change in fresh}):
        covering = [each for each in subscriptions if project in covered(each.target)]
        timeline = services.kb.releases(project)[::-1]
        for at, release in enumerate(timeline):
            own = [change.id for change in fresh if change.release.id == release.id]
            if not own or not release.is_out or release.yanked or release.withdrawn:
                continue
            came_out = news.get(release.id, 0)  # the change that made it news, if that was lately
            late = {change: advisories[change] for change in own if change in advisories}
            subscribed = partial(_subscribed, services, release, timeline[:at])
            yield from subscribed([each for each in covering if each.since < came_out])
            if awaiting := [s for s in covering if _awaits_fixes(s) and s.since < max(late, default=0)]:
                yield from (replace(item, words=" ".join(late.values())) for item in subscribed(awaiting))
            yield from _watched(services, release, came_out, late)


def _subscribed(
    services: Services, release: Release, earlier: Sequence[Release], subscriptions: Sequence[Subscription]
) -> Iterator[Item]:
    """One item a channel. If several subscriptions match, it is due with the first and suits all."""
    contents, now = contents_of(services.kb, release), services.clock()
    items: defaultdict[str, list[Item]] = defaultdict(list)
    for each in subscriptions:
        if each.target.scope is Scope.APP and _is_for_another_line(services.kb, release, each.target.name):
            continue
        if each.filters.wants(release, contents, earlier):
            digest = each.filters.schedule
            style, due = (Style(digest.period), digest.next_after(now)) if digest else (Style.POST, now)
            items[each.channel].append(Item(each.channel, release.id, each.target, style, due, each.filters))
    for matches in items.values():
        first = min(matches, key=lambda item: (item.due, item.target.scope is not Scope.PROJECT))
        filters = reduce(Filters.widened, (item.filters for item in matches), first.filters)
        yield replace(first, filters=filters)


def _watched(services: Services, release: Release, came_out: int, late: Mapping[int, str]) -> Iterator[Item]:
    """Of a release that came out before the watch began, only the `late` advisories count."""
    target, now = Target(release.project), services.clock()
    for watch in services.watches.on_project(release.project):
        is_new, ids = watch.since < came_out, {late[change] for change in late if watch.since < change}
        quotes = watched_quotes(services.kb, watch.words, release) if is_new or ids else []
        if any(is_new or ids.intersection(quote.entry.refs) for quote in quotes):
            yield Item(watch.user, release.id, target, Style.WATCH, now, watch=watch.id, words=watch.words)


def _awaits_fixes(subscription: Subscription) -> bool:
    """Whether an old release is news to it once it turns out to be a security release.

    Other filters have had their chance at that release, and an app's channel hears if the app is affected.
    """
    return Kind.SECURITY in subscription.filters.kinds and subscription.target.scope is not Scope.APP


def _is_for_another_line(kb: KnowledgeBase, release: Release, app: str) -> bool:
    """Whether, for each of the app's pins, a release of a nearer line has this patch's fixes."""
    pins = [pin.version for pin in kb.dependencies().pins(release.project) if pin.app == app]
    if not (pins and release.date and line_of(release.version, 3)[2]):
        return False
    others = [
        each
        for each in kb.releases(release.project)
        if each.date and abs(each.date - release.date) <= _TOGETHER and each.is_out
        if line_of(each.version) != line_of(release.version)
        if not (each.prerelease or each.yanked or each.withdrawn)
    ]
    own = [each.entry for each in contents_of(kb, release)] if others else []
    twins = [each for each in others if _has_fixes_of(kb, each, own)]
    return all(_nearest([release, *twins], pin) != release for pin in pins)


def _nearest(releases: Sequence[Release], pin: str) -> Release:
    """The lowest that is no step back, or else the highest."""
    ordered = sorted(releases, key=lambda each: line_of(each.version, 3))
    return next((each for each in ordered if line_of(each.version, 3) >= line_of(pin, 3)), ordered[-1])


def _has_fixes_of(kb: KnowledgeBase, other: Release, own: Sequence[Entry]) -> bool:
    """Every security fix or, if there is none, any fix. A reworded one is known by what it cites."""
    told = {mark for each in contents_of(kb, other) for mark in (each.entry.text, *each.entry.refs)}
    flaws, fixes = (
        [not told.isdisjoint((entry.text, *entry.refs)) for entry in own if kind in kinds_of(entry)]
        for kind in (Kind.SECURITY, Kind.FIXED)
    )
    return all(flaws) if flaws else any(fixes)
