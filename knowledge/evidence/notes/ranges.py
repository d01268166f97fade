"""What the notes list for some releases."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from msgspec import structs

from knowledge.evidence.notes import coverage, topics
from knowledge.evidence.notes.changes import onset
from knowledge.evidence.notes.support_history import SupportHistory
from knowledge.findings import Doubt
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.search.features import Candidate
from knowledge.search.quotes import quote
from knowledge.statements.flaws import advisories_cited, advisories_fixed, main_names
from knowledge.statements.kinds import is_marked, is_revert
from knowledge.statements.platforms import PlatformEvent, platform_statements
from knowledge.types import Entry, Kind, Quote
from knowledge.versions import identity_of, sort_key

_MOST_READ_WHOLE = 5000  # entries; of a larger project, only those with a word of the topic are read
_ONE_CLAUSE = re.compile(r"(?:(?![,;:] |\. | and ).){1,60}")


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    yield from quotes_in(context, query, covered)
    yield from coverage.gaps_in(context, covered)
    for kind in query.kinds[:1]:
        yield from coverage.unmarked(context, covered, kind)


def quotes_in(context: Context, query: Changes, covered: Range) -> Iterator[Quote]:
    project, ids = covered.project, None
    if query.topic and project and not query.span and project.size > _MOST_READ_WHOLE:
        ids = topics.ids_with_any_word(context.index, query.topic, project.id)
    return map(quote, topics.about(context.index, query.topic, news_in(context, covered, ids)))


def news_in(context: Context, covered: Range, ids: Collection[int] | None = None) -> list[Candidate]:
    entries = reappraised(context, covered, covered.entries(context.index, ids))
    return [each for each in entries if not _restates_minimum(context, covered, each.stored.entry)]


def reappraised(context: Context, covered: Range, entries: list[Candidate]) -> list[Candidate]:
    """The fix for an advisory that was taken back is a change like any other, and so is its revert."""

    def subject(entry: Entry) -> Collection[str]:
        cited = advisories_cited(entry)
        return main_names(advisories_fixed(entry) or (cited if cited and is_revert(entry) else ()))

    def demoted(each: Candidate) -> Candidate:
        entry = replace(each.stored.entry, is_no_flaw=True)
        return Candidate(structs.replace(each.stored, entry=entry), each.release)

    subjects = [subject(each.stored.entry) for each in entries]
    if not (covered.project and any(subjects)):
        return entries
    rejected = context.dependencies.rejected(covered.project, set().union(*subjects))
    pairs = zip(entries, subjects, strict=True)
    return [demoted(each) if ids and rejected.issuperset(ids) else each for each, ids in pairs]


def _restates_minimum(context: Context, covered: Range, entry: Entry) -> bool:
    """Whether all it says is "Depend on Python 3.7", and the start of the range required that already."""
    if not (covered.project and covered.since and _ONE_CLAUSE.fullmatch(entry.text)):
        return False
    stated = platform_statements(entry)
    if len(stated) != 1 or stated[0].event is not PlatformEvent.MINIMUM or is_marked(entry, Kind.BREAKING):
        return False
    history = SupportHistory.of(context.index, covered.project, stated[0].platform)
    floor, _ = history.minimum(covered.since)
    if not (floor and floor.event is PlatformEvent.MINIMUM and floor.is_certain and floor.version):
        return False
    since = history.steps[history.steps.index(floor) :]
    added = (each for each in since if each.event is PlatformEvent.ADDED)
    is_lowered = any(sort_key(each.version) < sort_key(floor.version) for each in added)
    return stated[0].version == floor.version and not is_lowered


def regressions(context: Context, later: Range) -> list[Quote]:
    """The fixes in a range that date their fault to the release that it starts from."""
    return [
        quote(each)
        for each in later.entries_from_oldest(context.index)
        if later.project and (start := onset(each.stored.entry, each.release, later.project))
        if identity_of(start) == identity_of(later.since)
    ]
