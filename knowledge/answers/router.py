"""From a question to an Answer: read its intent, and hand that to the handler of its type."""

import datetime as dt
from collections.abc import Collection
from dataclasses import replace

from knowledge import starter
from knowledge.answers import listing, messages, release_info, which_project
from knowledge.answers.context import CannotAnswerError, Context, Handler
from knowledge.answers.find_change import Lookup
from knowledge.index import Index
from knowledge.questions.follow_ups import follow, recall, remember
from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.parser import read_intent
from knowledge.questions.serialization import decode_intent
from knowledge.search.pipeline import candidates_from, filter_by_words
from knowledge.store.projects import name_key
from knowledge.types import Answer, Quote, Verdict


def _find_change(context: Context, intent: Intent) -> Answer:
    return Lookup(context.index, context.directory, context.preferred).answer(context.question, intent)


# A new type of question is a member of QuestionType, a module with its handler, and a row here.
HANDLERS: dict[QuestionType, Handler] = {
    QuestionType.SEARCH: _find_change,
    QuestionType.API: _find_change,
    QuestionType.SUPPORT: _find_change,
    QuestionType.LIST: listing.answer,
    QuestionType.LATEST: release_info.latest,
    QuestionType.FIRST: release_info.first,
    QuestionType.DATE: release_info.release_date,
    QuestionType.RELEASES: release_info.releases,
    QuestionType.YANKED: release_info.releases,
    QuestionType.PROJECTS: release_info.projects,
}


class Answerer:
    """Answers for one asker, who sees only some projects and may prefer a few."""

    def __init__(
        self, index: Index, hidden: Collection[str], preferred: Collection[str], today: dt.date
    ) -> None:
        self._index = index
        self._directory = index.projects.directory().without(hidden)
        favourites = {p.id for name in preferred if (p := self._directory.by_key.get(name_key(name)))}
        self._context = Context("", index, self._directory, favourites, today)
        self.lookup = Lookup(index, self._directory, favourites)

    def answer(self, question: str, project: str | None, previous: str, chosen: str = "") -> Answer:
        """`chosen` is the intent of a choice, which is run without reading the question."""
        if not self._directory.projects:
            return Answer(question, Verdict.NONE, "I hold no notes that I can show here")
        if project and not self._can_see(project):
            intent = replace(self.intent(question, previous=previous), unknown_project=project)
        elif chosen:
            intent = self._limited(decode_intent(chosen), project)
        else:
            intent = self.intent(question, project, previous)
        if not self._can_see(*intent.projects):
            return Answer(question, Verdict.NONE, "That is about a project that I cannot show here")
        context = replace(self._context, question=question)
        if intent.unknown_project:
            return which_project.unknown_project(context, intent.unknown_project, self.intent)
        answer = run(context, intent)
        subject = " ".join([intent.subject, *intent.refs]).strip()
        return replace(
            answer,
            remarks=(*answer.remarks, *[starter.REMARK] * starter.is_in_use(self._directory)),
            subject=subject if intent.type is QuestionType.SEARCH else intent.filter_words,
            project=intent.projects[0] if intent.projects else None,
            context=remember(intent, answer),
        )

    def intent(self, question: str, project: str | None = None, previous: str = "") -> Intent:
        directory = self._directory.only(project) if project else self._directory
        today = self._context.today
        intent, phrase = read_intent(question, directory, self._index, today, assumed=bool(project))
        if intent.unknown_project and self._is_component(intent):
            intent = replace(intent, unknown_project="")
        if (last := recall(previous, today)) and self._can_see(*last.intent.projects):
            intent = follow(phrase, intent, last)
        return self._limited(intent, project)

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
        if starter.is_in_use(self._directory):
            return list(starter.QUESTIONS)
        questions = ["when was <something> fixed?"]
        if largest := max(self._directory.projects, key=lambda project: project.size, default=None):
            held = [release.version for release in self._index.catalog.timeline(largest).released[-4:]]
            if held:
                questions.append(f"what's new in {largest.name} {held[-1]}?")
            if held[1:]:
                questions.append(f"upgrade {largest.name} from {held[0]} to {held[-1]}")
            questions.append(f"latest {largest.name} release")
        return [*questions, "security fixes since last month"]

    def _can_see(self, *projects: str) -> bool:
        return all(name_key(name) in self._directory.by_key for name in projects)

    def _limited(self, intent: Intent, project: str | None) -> Intent:
        if not project:
            return intent
        return replace(intent, projects=(self._directory.find(project).name,), unknown_project="")

    def _is_component(self, intent: Intent) -> bool:
        """In "what's new in cli?" the name may be a part of a project. With a version it is not."""
        is_bare = intent.type is QuestionType.LIST and intent.filter_words == intent.unknown_project
        return is_bare and bool(which_project.with_component(self._context, intent.unknown_project))


def run(context: Context, intent: Intent) -> Answer:
    try:
        answer = HANDLERS.get(intent.type, _find_change)(context, intent)
    except CannotAnswerError as error:
        answer = error.reply
    return answer or _find_change(context, replace(intent, type=QuestionType.SEARCH, filter_words=""))
