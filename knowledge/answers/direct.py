"""For callers that are programs, and say what they want in arguments: a plain search, and a range's list."""

from collections.abc import Collection
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.changes.find_change import Lookup
from knowledge.answers.router import Answerer
from knowledge.questions.intent import LATEST, Intent, QuestionType
from knowledge.questions.parser import SEARCH_ALL
from knowledge.questions.serialization import encode_intent
from knowledge.search import ranking
from knowledge.search.duplicates import merge_duplicates
from knowledge.search.features import Candidate
from knowledge.search.pipeline import filter_by_words, search
from knowledge.types import Answer, Kind, Quote

_BREADTH = 2
_MOST_FOUND = 50


def wide_ranking(lookup: Lookup, intent: Intent, most: int) -> list[Candidate]:
    """Distinct changes, best first. The search is wider than an answer's, and keeps even unlikely ones."""
    found = search(lookup.index, replace(lookup.query(intent), breadth=_BREADTH))
    kept = filter_by_words(lookup.index, intent.filter_words, found.candidates)
    ranker = ranking.Weights.shipped(with_meaning=found.with_meaning).ranker
    return merge_duplicates(ranking.best_first(kept, ranker), most)


def closest(answerer: Answerer, words: str, project: str | None) -> list[Quote]:
    """What an answer would show, commits included, and then the less likely entries."""
    project = project and answerer.lookup.directory.find(project).name
    read = answerer.intent(f"{SEARCH_ALL} {words}", project)
    intent = replace(read, type=QuestionType.SEARCH, unknown_project="", about_us=False)
    quotes = list(answerer.answer(words, project, "", encode_intent(intent)).quotes)
    if intent.subject:
        shown = {(quote.release.project, quote.entry.text) for quote in quotes}
        quotes += [
            messages.quote(each)
            for each in wide_ranking(answerer.lookup, intent, _MOST_FOUND)
            if shown.isdisjoint((c.release.project, c.stored.entry.text) for c in (each, *each.duplicates))
        ]
    return quotes[:_MOST_FOUND]


def between(
    answerer: Answerer, project: str, since: str, until: str | None, kinds: Collection[Kind]
) -> Answer:
    name = answerer.lookup.directory.find(project).name
    since, until = since.removeprefix("v"), None if until in (None, "", LATEST) else until.removeprefix("v")
    # A removal breaks whoever used the thing, however its project files it.
    wanted = [*kinds, *[Kind.REMOVED] * (Kind.BREAKING in kinds)]
    intent = Intent(QuestionType.LIST, (name,), since=since, until=until, kinds=tuple(dict.fromkeys(wanted)))
    question = f"changes in {name} from {since} to {until or 'the latest release'}"
    return answerer.answer(question, name, "", encode_intent(intent))
