"""From a question to an Answer."""

import datetime as dt
from collections.abc import Collection
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.find_change import Lookup
from knowledge.answers.overview import Overview
from knowledge.index import Index
from knowledge.questions.follow_ups import follow, recall, remember
from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.parser import read_intent
from knowledge.search.pipeline import candidates_from, filter_by_words
from knowledge.store.projects import name_key
from knowledge.types import Answer, Choice, Quote, Verdict

_RESTATED = (
    "A restatement bundled with relbot, not the project's own words. `relbot add` follows the real notes"
)
_STARTER_QUESTIONS = (
    "when was the cuDNN determinism issue fixed?",
    "is that in 2.6?",
    "jax fixes in TE 2.7",
    "what breaks if we upgrade TE from 2.6 to 2.7?",
    "did the tile-based API ship in MSCCL++ 0.3.0?",
)


class Answerer:
    """Answers for one asker, who sees only some projects and may prefer a few."""

    def __init__(
        self, index: Index, hidden: Collection[str], preferred: Collection[str], today: dt.date
    ) -> None:
        self._index = index
        self._today = today
        self._directory = index.projects.directory().without(hidden)
        favourites = {p.id for name in preferred if (p := self._directory.by_key.get(name_key(name)))}
        self.lookup = Lookup(index, self._directory, favourites)
        self._overview = Overview(index, self._directory, favourites, today)

    def answer(self, question: str, project: str | None, previous: str, chosen: str = "") -> Answer:
        if not self._directory.projects:
            return Answer(question, Verdict.NONE, "I hold no notes that I can show here")
        if project and name_key(project) not in self._directory.by_key:
            return self._unknown_project(question, project, question)
        intent = self.intent(question, project, previous)
        answer = self._route(question, intent)
        subject = " ".join([intent.subject, *intent.refs]).strip()
        return replace(
            answer,
            remarks=(*answer.remarks, _RESTATED) if self._is_starter else answer.remarks,
            subject=subject if intent.shape is QuestionType.SEARCH else intent.filter_words,
            project=intent.projects[0] if intent.projects else None,
            context=remember(intent, answer),
        )

    def intent(self, question: str, project: str | None = None, previous: str = "") -> Intent:
        directory = self._directory.only(project) if project else self._directory
        fts = self._index.fts
        intent, phrase = read_intent(question, directory, fts, self._today, assumed=bool(project))
        if intent.unknown_project and self._is_component(intent):
            intent = replace(intent, unknown_project="")
        last = recall(previous)
        if last and all(name_key(name) in self._directory.by_key for name in last.intent.projects):
            intent = follow(phrase, intent, last)
        return (
            replace(intent, projects=(directory.projects[0].name,), unknown_project="") if project else intent
        )

    def mentions(self, words: str, release_id: int) -> list[Quote]:
        intent = self.intent(words)
        entries = candidates_from(self._index, self._index.catalog.entries_of([release_id]))
        if intent.refs:
            refs = {ref.casefold() for ref in intent.refs}
            found = [c for c in entries if not refs.isdisjoint(map(str.casefold, c.stored.entry.refs))]
        else:
            own = entries and entries[0].release.project in intent.projects[:1]
            subject = intent.subject if own else " ".join([*intent.projects[:1], intent.subject])
            found = filter_by_words(self._index, subject or words, entries, most_missing=0.34)
        return [messages.quote(candidate) for candidate in found]

    def examples(self) -> list[str]:
        if self._is_starter:
            return list(_STARTER_QUESTIONS)
        questions = ["when was <something> fixed?"]
        if largest := max(self._directory.projects, key=lambda project: project.size, default=None):
            held = [release.version for release in self._index.catalog.timeline(largest).released[-4:]]
            if held:
                questions.append(f"what's new in {largest.name} {held[-1]}?")
            if held[1:]:
                questions.append(f"upgrade {largest.name} from {held[0]} to {held[-1]}")
            questions.append(f"latest {largest.name} release")
        return [*questions, "security fixes since last month"]

    @property
    def _is_starter(self) -> bool:
        return any(stored.project.restated for stored in self._directory.projects[:1])

    def _is_component(self, intent: Intent) -> bool:
        """In "what's new in cli?" the name may be a part of a project. With a version it is not."""
        is_bare = intent.shape is QuestionType.LIST and intent.filter_words == intent.unknown_project
        return is_bare and bool(self._overview.with_component(intent.unknown_project))

    def _route(self, question: str, intent: Intent) -> Answer:
        if intent.unknown_project:
            return self._unknown_project(question, intent.unknown_project, None)
        if intent.shape is not QuestionType.SEARCH:
            if answer := self._overview.answer(question, intent):
                return answer
            intent = replace(intent, filter_words="")
        return self.lookup.answer(question, intent)

    def _unknown_project(self, question: str, name: str, retry: str | None) -> Answer:
        nearest = self._directory.nearest(name)
        choices = [
            Choice(known, f"{known}: {retry}" if retry else question.replace(name, known))
            for known in nearest
        ]
        if not retry:
            choices.append(Choice("Search all notes", name))
        headline = f"I know no project called “{name[:100]}”. Nearest: {messages.series(nearest)}"
        return Answer(question, Verdict.NONE, headline, choices=tuple(choices))
