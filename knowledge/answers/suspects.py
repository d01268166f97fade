"""Answering "good on 2.6, bad on 2.7" with the changes to look at first."""

from knowledge.evidence.notes import ranges as notes
from knowledge.evidence.suspects import suspects
from knowledge.findings import Basis, Doubt, Finding
from knowledge.judge import decide
from knowledge.query import Changes, Span, Suspects
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.ranges import range_of
from knowledge.wording import history, unresolved
from knowledge.wording.reply import Reply


def answer(context: Context, query: Suspects) -> Reply:
    whole = Changes(projects=query.projects, span=Span(since=query.good, until=query.bad))
    covered = range_of(context, whole, whole.span)
    if isinstance(covered, Unresolved):
        return unresolved.reply(context, query, covered)
    quotes = suspects(context.index, covered, query.symptom) if covered.releases else []
    gaps = [each for each in notes.of_range(context, whole, covered) if isinstance(each, Doubt)]
    # Shared words are only ever a hint of the cause.
    return history.suspects(decide(query, Finding(Basis.HINTED), *gaps), query, whole, covered, quotes)
