"""Everything that any source knows of a range of releases. Lists, upgrades and plans all start from this."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import msgspec

from knowledge.dependencies.package_versions import public
from knowledge.dependencies.uses import Use
from knowledge.evidence import advisories, code, commit_lists, package_index
from knowledge.evidence.notes import ranges as notes
from knowledge.findings import HINTED, STATED, Doubt, Finding
from knowledge.query import Changes, Span
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.ranges import Range, range_of
from knowledge.statements.flaws import advisories_fixed, distinct_flaws
from knowledge.statements.hints import reads_like
from knowledge.statements.kinds import is_introduction, kinds_of
from knowledge.store.projects import StoredProject
from knowledge.types import BREAKS, Kind, Origin, Quote
from knowledge.versions import is_month

# A source gives its changes of every kind on the query's topic, and its doubts about the kinds asked for.
Source = Callable[[Context, Changes, Range], Iterable[Quote | Doubt]]
SOURCES = (notes.of_range, commit_lists.of_range, package_index.of_range, advisories.of_range, code.of_range)
_SELDOM_ALL_MARKED = (Kind.SECURITY, Kind.BREAKING)
_OFTEN_UNFILED = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE)


class Gathered(msgspec.Struct, frozen=True, dict=True):
    """The sources are asked once, when something is first wanted of them."""

    context: Context
    query: Changes
    covered: Range
    sources: Sequence[Source] = SOURCES

    def asking(self, **changes: Any) -> "Gathered":
        return Gathered(self.context, replace(self.query, **changes), self.covered, self.sources)

    @cached_property
    def quotes(self) -> list[Quote]:
        """Of every kind, newest first. An advisory is left out if an entry tells of it."""
        quotes = [each for each in self._found if isinstance(each, Quote)]
        told = {ref for each in quotes if not is_advisory(each) for ref in advisories_fixed(each.entry)}
        return [q for q in quotes if not is_advisory(q) or told.isdisjoint(map(str.upper, q.entry.refs))]

    @property
    def doubts(self) -> list[Doubt]:
        return [each for each in self._found if isinstance(each, Doubt)]

    @cached_property
    def listed(self) -> list[Quote]:
        """Those that were asked for."""
        return self.of(self.query.kinds, self.query.without_kinds)

    @property
    def evidence(self) -> list[Finding | Doubt]:
        hints = self.lookalikes(self.query.kinds)
        return [*[STATED] * len(self.listed), *[HINTED] * len(hints), *self.doubts]

    def of(self, kinds: Sequence[Kind] = (), without: Sequence[Kind] = ()) -> list[Quote]:
        if kinds:
            return [each for each in self.quotes if _is_of(each, kinds)]
        return [each for each in self.quotes if not _is_of(each, (Kind.DEFERRED, *without))]

    def lookalikes(self, kinds: Sequence[Kind]) -> list[Quote]:
        """The changes that are not of these kinds, but read a little like them."""
        others = (each for each in self.quotes if not _is_of(each, kinds))
        return [each for each in others if any(reads_like(kind, each.entry, each.release) for kind in kinds)]

    def beside(self, kinds: Sequence[Kind]) -> list[Quote]:
        """The changes to show after those of these kinds, because the notes may not have said."""
        if kinds and kinds[0] in _SELDOM_ALL_MARKED:
            return [each for each in self.lookalikes(kinds) if not is_introduction(each.entry)]
        if not (kinds and kinds[0] in _OFTEN_UNFILED and (self.query.topic or kinds[0] is Kind.FIXED)):
            return []
        # esbuild files nothing under "Fixed" or "Added", so any of its changes may be either.
        # A monthly summary in prose is filed by its words already.
        unfiled = (e for e in self.of([Kind.CHANGED]) if not (e.entry.headings or _is_of(e, kinds)))
        return [each for each in unfiled if not is_month(each.release.version or "")]

    @cached_property
    def _found(self) -> list[Quote | Doubt]:
        return [each for source in self.sources for each in source(self.context, self.query, self.covered)]


def breaks_between(
    context: Context, project: StoredProject, since: str, until: str | None
) -> Gathered | Unresolved:
    """As "what breaks from A to B?" gathers them, so that every door agrees with it."""
    query = Changes(projects=(project.name,), span=Span(since=since, until=until), kinds=BREAKS)
    covered = range_of(context, query, query.span)
    return covered if isinstance(covered, Unresolved) else Gathered(context, query, covered)


def breaks_of(context: Context, use: Use, target: str) -> Gathered | None:
    """None if no notes cover the way."""
    if not (use.project and use.in_step and use.version):
        return None
    found = breaks_between(context, use.project, public(use.version), public(target))
    return None if isinstance(found, Unresolved) or not found.covered.releases else found


def count(kinds: Sequence[Kind], quotes: Sequence[Quote]) -> int:
    """Of security fixes, the flaws count: ripgrep 13.0.0 tells of one CVE three times."""
    return len(distinct_flaws(each.entry for each in quotes) if tuple(kinds) == (Kind.SECURITY,) else quotes)


def is_advisory(quote: Quote) -> bool:
    return quote.entry.origin is Origin.ADVISORY


def _is_of(quote: Quote, kinds: Iterable[Kind]) -> bool:
    return not set(kinds).isdisjoint(kinds_of(quote.entry, quote.release))
