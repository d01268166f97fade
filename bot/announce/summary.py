"""What there is to say about one release to one channel, as the notes stand now."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.filters import watched_kinds
from bot.store.outbox import Item, Style
from knowledge import Kind, KnowledgeBase, Quote, Release, counted, kinds_of, main_kind, tells_of

URGENT = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED)
HIGHLIGHTS = "Highlights"
_KINDS = list(Kind)
# What stands in for highlights where a project names none, best first.
_NOTABLE = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE, Kind.CHANGED, Kind.DEPRECATED)
_LINE = 76  # characters of small print that fit on one line


@dataclass(frozen=True)
class Section:
    heading: str
    quotes: Sequence[Quote]  # those that are shown
    total: int


@dataclass(frozen=True)
class ReleaseSummary:
    release: Release
    quotes: Sequence[Quote]  # those that the channel wants, ordered by kind
    selection: str = ""  # in words, if that is not all of them
    pins: Sequence[str] = ()  # "bakery is on 3.0.0: …", for each app that may be named in the channel

    @cached_property
    def tally(self) -> Counter[Kind]:
        return Counter(main_kind(quote.entry) for quote in self.quotes)

    @property
    def counts(self) -> str:
        """One line: the most pressing kinds by name, and the others as one number."""
        named = [(count, f"{count:,} {kind.noun(count)}") for kind, count in self.tally.items()]
        for length in range(len(named), 0, -1):
            others = sum(count for count, _ in named[length:])
            line = " · ".join(
                [*(text for _, text in named[:length]), *([counted(others, "other")] if others else [])]
            )
            if len(line) <= _LINE:
                return line
        return ""

    @property
    def warning(self) -> str:
        return "withdrawn" if self.release.withdrawn else "yanked" if self.release.yanked else ""

    @property
    def facts(self) -> list[str]:
        return [fact for fact in ("pre-release" * self.release.prerelease, self.release.when) if fact]

    @property
    def attention(self) -> int:
        """0 for a release with security fixes, and higher the less it asks of anyone."""
        pressing = (*URGENT, Kind.DEPRECATED)
        return next((at for at, kind in enumerate(pressing) if kind in self.tally), len(pressing))

    def most_telling(self, kind: Kind, count: int) -> list[Quote]:
        return _ranked([quote for quote in self.quotes if main_kind(quote.entry) is kind])[:count]

    def sections(self, most: int) -> list[Section]:
        """What to lead with, `most` entries of each: security, the project's highlights, what breaks."""
        groups: dict[str, list[Quote]] = {Kind.SECURITY.heading: [], HIGHLIGHTS: []}
        for quote in self.quotes:
            groups.setdefault(heading_of(quote), []).append(quote)
        if len(self.quotes) <= most + 2:  # a thread for one or two more would be silly
            return [Section(heading, quotes, len(quotes)) for heading, quotes in groups.items() if quotes]
        room = dict.fromkeys([Kind.SECURITY.heading, HIGHLIGHTS, Kind.BREAKING.heading], most)
        room[Kind.REMOVED.heading] = max(most - len(groups.get(Kind.BREAKING.heading, [])), 0)
        if not groups[HIGHLIGHTS]:
            lesser = [kind for kind in (*_NOTABLE, *_KINDS) if kind in self.tally and kind not in URGENT]
            kinds = [kind for kind in dict.fromkeys(lesser) if kind is not Kind.DEFERRED][:2]
            room |= {kind.heading: max(most // len(kinds), 1) for kind in kinds}
        return [
            Section(heading, _ranked(quotes)[: room[heading]], len(quotes))
            for heading, quotes in groups.items()
            if quotes and room.get(heading)
        ]


def heading_of(quote: Quote) -> str:
    kind = main_kind(quote.entry)
    return HIGHLIGHTS if quote.entry.is_highlight and kind not in URGENT else kind.heading


def summaries(kb: KnowledgeBase, items: Sequence[Item], hidden: Collection[str]) -> list[ReleaseSummary]:
    """Leaves out whatever has been removed, or hidden from the channel, since it was queued."""
    by_release: dict[int, list[Item]] = {}
    for item in items:
        by_release.setdefault(item.release_id, []).append(item)
    releases = filter(None, map(kb.release, by_release))
    return [_summary(kb, each, by_release[each.id]) for each in releases if each.project not in hidden]


def contents_of(kb: KnowledgeBase, release: Release) -> list[Quote]:
    """With an entry for each advisory that it fixes, unless a security entry of its own cites that."""
    contents = kb.contents(release.id)
    fixes = kb.dependencies().fixed_by(release)
    own = (quote.entry for quote in contents if fixes and Kind.SECURITY in kinds_of(quote.entry))
    cited = {ref.upper() for entry in own for ref in entry.refs}
    return [Quote(release, fix) for fix in fixes if cited.isdisjoint(map(str.upper, fix.refs))] + contents


def watched_quotes(kb: KnowledgeBase, words: str, release: Release) -> list[Quote]:
    """What a release contains, its pre-releases' notes included, that speaks of a watch's words."""
    contents = contents_of(kb, release)
    parts = dict.fromkeys([release.id, *(quote.release.id for quote in contents)])
    matches = {quote.entry: quote for part in parts for quote in kb.mentions(words, part)}
    matches |= {quote.entry: quote for quote in contents if tells_of(quote, words)}
    kinds = watched_kinds(words)
    found = [
        matches.get(quote.entry, quote)
        for quote in contents
        if quote.entry in matches or not kinds.isdisjoint(kinds_of(quote.entry, quote.release))
    ]
    return found or list(matches.values())  # commits that the notes omit


def _summary(kb: KnowledgeBase, release: Release, items: Sequence[Item]) -> ReleaseSummary:
    if items[0].style is Style.WATCH:
        found = {quote.entry: quote for item in items for quote in watched_quotes(kb, item.words, release)}
        quotes, selection = list(found.values()), " and ".join(f"“{item.words}”" for item in items)
    else:
        filters, contents = items[0].filters, contents_of(kb, release)
        quotes = list(filter(filters.wants_entry, contents))
        selection = filters.selection if len(quotes) < len(contents) else ""
    return ReleaseSummary(
        release, sorted(quotes, key=lambda quote: _KINDS.index(main_kind(quote.entry))), selection
    )


def _ranked(quotes: Sequence[Quote]) -> list[Quote]:
    """Highlights first. Then entries that cite something, since urllib3 opens a section with a preamble."""
    return sorted(quotes, key=lambda quote: (not quote.entry.is_highlight, not quote.entry.refs))
