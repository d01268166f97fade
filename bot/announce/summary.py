"""What there is to say about one release to one channel, as the notes stand now."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.filters import watched_kinds
from bot.store.outbox import Announcement, Item, Style
from knowledge import Kind, KnowledgeBase, Quote, Release, kinds_of, main_kind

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
        tally = Counter(main_kind(quote.entry) for quote in self.quotes)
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
            places.setdefault(main_kind(quote.entry), []).append(at)
        first = _shared_out([places.get(kind, []) for kind in URGENT], urgent)
        lesser = [kind for kind in places if kind not in (*URGENT, *_HIGHLIGHT_ORDER, Kind.DEFERRED)]
        kinds = [kind for kind in _HIGHLIGHT_ORDER if kind in places][:2] or lesser[:2]
        chosen = {*first, *_shared_out([places[kind] for kind in kinds], highlights)}
        shown = [self.quotes[at] for at in sorted(chosen)]
        return shown, [quote for at, quote in enumerate(self.quotes) if at not in chosen]


def summaries(kb: KnowledgeBase, announcement: Announcement, hidden: Collection[str]) -> list[ReleaseSummary]:
    """Leaves out whatever has been removed, or hidden from the channel, since it was queued."""
    by_release: dict[int, list[Item]] = {}
    for item in announcement.items:
        by_release.setdefault(item.release_id, []).append(item)
    releases = filter(None, map(kb.release, by_release))
    return [_summary(kb, each, by_release[each.id]) for each in releases if each.project not in hidden]


def watched_quotes(kb: KnowledgeBase, words: str, release: Release) -> list[Quote]:
    """What a release contains, its pre-releases' notes included, that speaks of a watch's words."""
    contents = kb.contents(release.id)
    parts = dict.fromkeys(quote.release.id for quote in contents)
    matches = {quote.entry: quote for part in parts for quote in kb.mentions(words, part)}
    kinds = watched_kinds(words)
    return [
        matches.get(quote.entry, quote)
        for quote in contents
        if quote.entry in matches or not kinds.isdisjoint(kinds_of(quote.entry, quote.release))
    ]


def _summary(kb: KnowledgeBase, release: Release, items: Sequence[Item]) -> ReleaseSummary:
    if items[0].style is Style.WATCH:
        found = {quote.entry: quote for item in items for quote in watched_quotes(kb, item.words, release)}
        quotes, selection = list(found.values()), " and ".join(f"“{item.words}”" for item in items)
    else:
        filters, contents = items[0].filters, kb.contents(release.id)
        quotes = list(filter(filters.wants_entry, contents))
        selection = filters.selection if len(quotes) < len(contents) else ""
    return ReleaseSummary(
        release, sorted(quotes, key=lambda quote: _KINDS.index(main_kind(quote.entry))), selection
    )


def _shared_out(groups: Sequence[Sequence[int]], count: int) -> list[int]:
    """Up to `count` members, taken from each group in turn."""
    turns = sorted(
        (turn, number) for number, group in enumerate(groups) for turn in range(min(len(group), count))
    )
    return [groups[number][turn] for turn, number in turns[:count]]
