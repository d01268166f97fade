"""The changes in a range that are most like a symptom: from its notes, and the commits that they omit."""

from collections.abc import Iterator
from dataclasses import replace

from knowledge.evidence.commit_lists import entry_in_short
from knowledge.history.cleaning import is_housekeeping
from knowledge.history.commit_search import Fit, Question, Scorer, commit_words
from knowledge.history.lookup import changes_between
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.index import Index
from knowledge.resolve.ranges import Range
from knowledge.statements.kinds import NOT_SHIPPED
from knowledge.types import Kind, Quote

_MOST = 8
_BY_MEANING = 30
_LEAST_COVERAGE = 0.15  # of the symptom's words, by their rarity


def most_like(index: Index, covered: Range, symptom: str) -> list[Quote]:
    """Likeliest first."""
    assert covered.project
    question = Question(index, symptom, symptom, wants_fix=False)
    noted = [
        (Quote(each.release, each.stored.entry), each.stored.terms)
        for each in covered.entries(index)
        if each.stored.entry.kind not in (Kind.DOCS, *NOT_SHIPPED)
    ]
    groups = [(noted, index.fts, index.projects.directory().size)]
    for history in histories_of(index, [covered.project]):
        cited = {ref for quote, _ in noted for ref in quote.entry.refs}
        commits = [each for each in _commits(history, covered) if cited.isdisjoint(each[0].entry.refs[:1])]
        groups.append((commits, commit_words(index), history.row.changes))
    fitting: list[tuple[Fit, Quote]] = []
    for changes, words, size in (group for group in groups if group[0]):
        fits = Scorer(question, words, [covered.project], size).fits([(q.entry.text, t) for q, t in changes])
        fitting += zip(fits, (quote for quote, _ in changes), strict=True)
    fitting = [pair for pair in fitting if pair[0].features["coverage"] >= _LEAST_COVERAGE]
    best = sorted(fitting, key=lambda pair: -pair[0].score)[:_BY_MEANING]
    best.sort(key=lambda pair: -question.with_meaning(pair[0]).score)
    return [replace(quote, terms=fit.matched) for fit, quote in best[:_MOST]]


def _commits(history: StoredHistory, covered: Range) -> Iterator[tuple[Quote, str]]:
    start, end = history.tag(covered.since), history.tag(covered.releases[0].version)
    tags = [tag for release in covered.releases[::-1] if (tag := history.tag(release.version))]
    changes = changes_between(history, start, end) if start and end and not history.row.is_monorepo else []
    for change in (each for each in changes if not is_housekeeping(each.commit.title)):
        first = next(tag for tag in tags if change.present & tag.place)
        yield Quote(history.release(first), entry_in_short(history, change.commit)), change.commit.terms or ""
