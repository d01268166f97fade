"""For programs, which want entries and no verdict: a plain search, and what a watch is waiting for."""

from dataclasses import replace

from knowledge.answers import one_thing
from knowledge.answers.pipeline import read
from knowledge.evidence.commit_lists import commit_mentions
from knowledge.query import OneThing
from knowledge.questions.parser import SEARCH_ALL
from knowledge.resolve.context import Context
from knowledge.resolve.subjects import wide_ranking
from knowledge.search.pipeline import candidates_from, filter_by_words
from knowledge.search.quotes import quote
from knowledge.types import Quote

_MOST_FOUND = 50


def closest(context: Context, project: str | None) -> list[Quote]:
    """What an answer would show, commits included, and then the less likely entries."""
    query = _as_search(context, project and context.directory.find(project).name)
    quotes = list(one_thing.answer(context, query).quotes)
    shown = {(each.release.project, each.entry.text) for each in quotes}
    for each in wide_ranking(context, query, _MOST_FOUND) if query.subject.words else ():
        if shown.isdisjoint((one.release.project, one.stored.entry.text) for one in (each, *each.duplicates)):
            quotes.append(quote(each))
    return quotes[:_MOST_FOUND]


def mentions(context: Context, release_id: int) -> list[Quote]:
    """The entries of one release that speak of the question's words."""
    query, index = _as_search(context), context.index
    entries = candidates_from(index, index.catalog.entries_of([release_id]))
    if refs := {ref.casefold() for subject in (query.subject, *query.also) for ref in subject.refs}:
        found = [each for each in entries if not refs.isdisjoint(map(str.casefold, each.stored.entry.refs))]
    else:
        is_own = entries and entries[0].release.project in query.projects[:1]
        words = " ".join([*query.projects[: not is_own], query.subject.words]).strip()
        found = filter_by_words(index, words or context.question, entries, most_missing=0.34)
    return list(map(quote, found)) or commit_mentions(context, query, release_id)


def _as_search(context: Context, project: str | None = None) -> OneThing:
    query = read(context, f"{SEARCH_ALL} {context.question}", project).query
    assert isinstance(query, OneThing)
    return replace(query, about_us=False)
