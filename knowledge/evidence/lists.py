"""Everything that any source knows of a range of releases. Lists, upgrades and plans all start from this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from knowledge.evidence import advisories, code, commit_lists, package_index
from knowledge.evidence.notes import ranges as notes
from knowledge.findings import Basis, Doubt, Item
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.statements.flaws import advisories_fixed, group_flaws
from knowledge.statements.hints import reads_like
from knowledge.statements.kinds import is_introduction, kinds_of
from knowledge.types import Kind, Origin, Quote
from knowledge.versions import is_month

# A source gives its changes of every kind on the query's topic, and its doubts about the kinds asked for.
SOURCES: tuple[Callable[[Context, Changes, Range], Iterable[Quote | Doubt]], ...] = (
    notes.of_range,
    commit_lists.of_range,
    package_index.of_range,
    advisories.of_range,
    code.of_range,
)
BREAKS = (Kind.BREAKING, Kind.REMOVED)
_SELDOM_ALL_MARKED = (Kind.SECURITY, Kind.BREAKING)
_OFTEN_UNFILED = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE)


@dataclass(frozen=True, slots=True)
class Gathered:
    covered: Range
    quotes: Sequence[Quote]  # of every kind, newest first
    doubts: Sequence[Doubt]
    has_topic: bool = False

    def of(self, kinds: Sequence[Kind], without: Sequence[Kind] = ()) -> list[Quote]:
        if kinds:
            return [
                each for each in self.quotes if not set(kinds).isdisjoint(kinds_of(each.entry, each.release))
            ]
        refused = {Kind.DEFERRED, *without}
        return [each for each in self.quotes if refused.isdisjoint(kinds_of(each.entry, each.release))]

    def lookalikes(self, kinds: Sequence[Kind]) -> list[Quote]:
        """The changes that are not of these kinds, but read a little like them."""
        others = (each for each in self.quotes if set(kinds).isdisjoint(kinds_of(each.entry, each.release)))
        return [each for each in others if any(reads_like(kind, each.entry, each.release) for kind in kinds)]

    def beside(self, kinds: Sequence[Kind]) -> list[Quote]:
        """The changes to show after those of these kinds, because the notes may not have said."""
        if kinds and kinds[0] in _SELDOM_ALL_MARKED:
            return [each for each in self.lookalikes(kinds) if not is_introduction(each.entry)]
        if not (kinds and kinds[0] in _OFTEN_UNFILED and (self.has_topic or kinds[0] is Kind.FIXED)):
            return []
        # esbuild files nothing under "Fixed" or "Added", so any of its changes may be either.
        # A monthly summary in prose is filed by its words already.
        listed = {*self.of(kinds), *(each for each in self.quotes if is_month(each.release.version or ""))}
        return [each for each in self.of([Kind.CHANGED]) if not each.entry.headings and each not in listed]

    def evidence(self, kinds: Sequence[Kind], without: Sequence[Kind] = ()) -> Iterator[Item | Doubt]:
        yield from (Item(Basis.STATED, each) for each in self.of(kinds, without))
        yield from (Item(Basis.HINTED, each) for each in self.lookalikes(kinds))
        yield from self.doubts


def gather(context: Context, query: Changes, covered: Range) -> Gathered:
    found = [each for source in SOURCES for each in source(context, query, covered)]
    quotes = [each for each in found if isinstance(each, Quote)]
    told = {
        ref
        for each in quotes
        if each.entry.origin is not Origin.ADVISORY
        for ref in advisories_fixed(each.entry)
    }
    quotes = [
        q
        for q in quotes
        if q.entry.origin is not Origin.ADVISORY or told.isdisjoint(map(str.upper, q.entry.refs))
    ]
    return Gathered(covered, quotes, [each for each in found if isinstance(each, Doubt)], bool(query.topic))


def count(kinds: Sequence[Kind], quotes: Sequence[Quote]) -> int:
    """Of security fixes, the flaws count: ripgrep 13.0.0 tells of one CVE three times."""
    return len(group_flaws(each.entry for each in quotes) if tuple(kinds) == (Kind.SECURITY,) else quotes)
