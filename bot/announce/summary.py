"""What there is to say about one release to one channel, as the notes stand now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.announce.filters import Filters
from bot.services import Services
from bot.store.outbox import Announcement, Item, Style
from knowledge import Kind, KnowledgeBase, Quote, Release

URGENT = (Kind.SECURITY, Kind.BREAKING)
_KINDS = list(Kind)
_HIGHLIGHT_ORDER = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE, Kind.CHANGED, Kind.REMOVED, Kind.DEPRECATED)


@dataclass(frozen=True)
class ReleaseSummary:
    release: Release
    quotes: Sequence[Quote]  # those that the channel wants, ordered by kind
    selection: str = ""  # in words, if that is not all of them

    @property
    def counts(self) -> str:
        tally = Counter(quote.entry.kind for quote in self.quotes)
        return " · ".join(f"{count:,} {kind.noun(count)}" for kind, count in tally.items())

    @property
    def status(self) -> list[str]:
        release = self.release
        facts = [
            "yanked" if release.yanked else "",
            "pre-release" if release.prerelease else "",
            release.when,
        ]
        return [fact for fact in facts if fact]

    def split(self, urgent: int, highlights: int) -> tuple[list[Quote], list[Quote]]:
        """What to show at once, and the rest. Highlights are of two kinds, where there are two."""
        places: dict[Kind, list[int]] = {}
        for at, quote in enumerate(self.quotes):
            places.setdefault(quote.entry.kind, []).append(at)
        first = _shared_out([places.get(kind, []) for kind in URGENT], urgent)
        lesser = [kind for kind in places if kind not in (*URGENT, *_HIGHLIGHT_ORDER, Kind.DEFERRED)]
        kinds = [kind for kind in _HIGHLIGHT_ORDER if kind in places][:2] or lesser[:2]
        chosen = {*first, *_shared_out([places[kind] for kind in kinds], highlights)}
        shown = [self.quotes[at] for at in sorted(chosen)]
        return shown, [quote for at, quote in enumerate(self.quotes) if at not in chosen]


def summaries(services: Services, announcement: Announcement) -> list[ReleaseSummary]:
    """Leaves out whatever has been removed, or hidden from the channel, since it was queued."""
    hidden = services.hidden_in(announcement.channel)
    by_release: dict[int, list[Item]] = {}
    for item in announcement.items:
        by_release.setdefault(item.release_id, []).append(item)
    releases = filter(None, map(services.kb.release, by_release))
    return [
        _summary(services.kb, each, by_release[each.id]) for each in releases if each.project not in hidden
    ]


def _summary(kb: KnowledgeBase, release: Release, items: Sequence[Item]) -> ReleaseSummary:
    if items[0].style == Style.WATCH:
        found = {quote.entry: quote for item in items for quote in kb.mentions(item.terms, release.id)}
        quotes, selection = list(found.values()), " and ".join(f"“{item.terms}”" for item in items)
    else:
        filters, entries = Filters.parse(items[0].terms), kb.entries(release.id)
        quotes = [Quote(release, entry) for entry in entries if filters.wants_entry(entry)]
        selection = filters.selection if len(quotes) < len(entries) else ""
    return ReleaseSummary(
        release, sorted(quotes, key=lambda quote: _KINDS.index(quote.entry.kind)), selection
    )


def _shared_out(groups: Sequence[Sequence[int]], count: int) -> list[int]:
    """Up to `count` members, taken from each group in turn."""
    turns = sorted(
        (turn, number) for number, group in enumerate(groups) for turn in range(min(len(group), count))
    )
    return [groups[number][turn] for turn, number in turns[:count]]
