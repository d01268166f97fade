"""What there is to say about one release to one channel, as the notes stand now."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec import Struct

from bot.announce.alerts import is_told_by_alert
from bot.filters.words import watched_kinds
from bot.services import Services
from bot.store.names import Scope
from bot.store.outbox import Announcement, Item, Style
from bot.text import dotted
from bot.visibility import Audience
from knowledge import Kind, KnowledgeBase, Quote, Release, counted, kinds_of, main_kind, tells_of

URGENT = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED)
HIGHLIGHTS = "Highlights"
_KINDS = list(Kind)
# What stands in for highlights where a project names none, best first.
_NOTABLE = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE, Kind.CHANGED, Kind.DEPRECATED)
_LINE = 76  # characters of small print that fit on one line


class Section(Struct, frozen=True):
    heading: str
    quotes: Sequence[Quote]  # those that are shown
    total: int


class ReleaseSummary(Struct, frozen=True, dict=True):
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
            line = dotted(*(text for _, text in named[:length]), others and counted(others, "other"))
            if len(line) <= _LINE:
                return line
        return ""

    @property
    def warning(self) -> str:
        return "withdrawn" if self.release.withdrawn else "yanked" if self.release.yanked else ""

    @property
    def facts(self) -> str:
        return dotted(self.release.prerelease and "pre-release", self.release.when)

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


def summaries(
    services: Services, announcement: Announcement, is_outside: Callable[[], bool]
) -> list[ReleaseSummary]:
    """Leaves out whatever has been removed, or hidden from the channel, since it was queued.

    `is_outside` asks Slack whether outsiders would read it. That is done only if it makes a difference.
    """
    kb, visibility, members = services.kb, services.visibility, Audience.at(announcement.channel)
    ours, closed = visibility.dependencies(members), visibility.apps_hidden_from(members)
    by_release: dict[int, list[Item]] = {}
    for item in announcement.items:
        is_closed = item.target.scope is Scope.APP and item.target.name in closed
        if not is_closed and (announcement.posted_in or not is_told_by_alert(item, ours) or is_outside()):
            by_release.setdefault(item.release_id, []).append(item)
    limited = visibility.hidden_from(members)
    internal = visibility.hidden_from(Audience.at(announcement.channel, lambda: True))
    told = []
    for release in filter(None, map(kb.release, by_release)):
        if release.project not in limited and not (release.project in internal and is_outside()):
            pins = ours.gaps(release)
            told.append(_summary(kb, release, by_release[release.id], [] if pins and is_outside() else pins))
    return told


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


def _summary(kb: KnowledgeBase, release: Release, items: Sequence[Item], pins: list[str]) -> ReleaseSummary:
    if items[0].style is Style.WATCH:
        found = {quote.entry: quote for item in items for quote in watched_quotes(kb, item.words, release)}
        quotes, selection = list(found.values()), " and ".join(f"“{item.words}”" for item in items)
    else:
        filters, contents = items[0].filters, contents_of(kb, release)
        quotes = list(filter(filters.wants_entry, contents))
        selection = filters.selection if len(quotes) < len(contents) else ""
    quotes.sort(key=lambda quote: _KINDS.index(main_kind(quote.entry)))
    return ReleaseSummary(release, quotes, selection, pins)


def _ranked(quotes: Sequence[Quote]) -> list[Quote]:
    """Highlights first. Then entries that cite something, since urllib3 opens a section with a preamble."""
    return sorted(quotes, key=lambda quote: (not quote.entry.is_highlight, not quote.entry.refs))
