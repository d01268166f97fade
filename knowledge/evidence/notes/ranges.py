"""What the notes list for some releases."""

from collections.abc import Iterator

from knowledge.evidence.notes import coverage, topics
from knowledge.findings import Doubt
from knowledge.lifecycle.tracking import onset
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.search.quotes import quote
from knowledge.types import Quote
from knowledge.versions import identity_of

_MOST_READ_WHOLE = 5000  # entries; of a larger project, only those with a word of the topic are read


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    yield from quotes_in(context, query, covered)
    yield from coverage.gaps_in(context, covered)
    for kind in query.kinds[:1]:
        yield from coverage.unmarked(context, covered, kind)


def quotes_in(context: Context, query: Changes, covered: Range) -> Iterator[Quote]:
    project, ids = covered.project, None
    if query.topic and project and not query.span and project.size > _MOST_READ_WHOLE:
        ids = topics.ids_with_any_word(context.index, query.topic, project.id)
    return map(quote, topics.about(context.index, query.topic, covered.entries(context.index, ids)))


def regressions(context: Context, later: Range) -> list[Quote]:
    """The fixes in a range that date their fault to the release that it starts from."""
    return [
        quote(each)
        for each in later.entries_from_oldest(context.index)
        if later.project and (start := onset(each.stored.entry, each.release, later.project))
        if identity_of(start) == identity_of(later.since)
    ]
