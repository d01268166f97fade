"""From a question to an Answer: read its intent, and hand that to the handler of its type."""

import datetime as dt
import textwrap
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from knowledge import starter
from knowledge.answers import choices, messages, release_info, small_talk, which_project
from knowledge.answers.adviser import NO_ADVISER, Adviser
from knowledge.answers.apps import dependency_status, our_versions
from knowledge.answers.changes import find_change
from knowledge.answers.changes.find_change import Lookup
from knowledge.answers.commits.commit_lists import commit_mentions
from knowledge.answers.commits.with_history import with_history
from knowledge.answers.context import CannotAnswerError, Context, Handler
from knowledge.answers.lists import listing, vulnerabilities
from knowledge.answers.plans import plan_summary
from knowledge.dependencies.inventory import Dependencies, DependencyTables
from knowledge.index import Index
from knowledge.questions.classifier import Label
from knowledge.questions.follow_ups import follow, recall, remember
from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.parser import Reading, read_question
from knowledge.questions.project_mentions import find_project
from knowledge.questions.serialization import decode_intent
from knowledge.questions.two_questions import split_questions
from knowledge.questions.version_mentions import asks_of_a_line, newest_on_line
from knowledge.search.pipeline import candidates_from, filter_by_words
from knowledge.store.projects import name_key
from knowledge.types import Answer, Choice, Quote, Verdict

_LONGEST_LABEL = 60
_OF_APPS = (QuestionType.OUR_VERSION, QuestionType.WHAT_TO_UPGRADE)


# A new type of question is a member of QuestionType, a module with its handler, and a row here.
HANDLERS: dict[QuestionType, Handler] = {
    QuestionType.SEARCH: find_change.answer,
    QuestionType.API: find_change.answer,
    QuestionType.SUPPORT: find_change.answer,
    QuestionType.LIST: listing.answer,
    QuestionType.LINK: listing.link,
    QuestionType.VULNERABLE: vulnerabilities.answer,
    QuestionType.LATEST: release_info.latest,
    QuestionType.FIRST: release_info.first,
    QuestionType.DATE: release_info.release_date,
    QuestionType.RELEASES: release_info.releases,
    QuestionType.YANKED: release_info.yanked,
    QuestionType.NEXT: release_info.next_release,
    QuestionType.PROJECTS: release_info.projects,
    QuestionType.OUR_VERSION: dependency_status.none_tracked,
    QuestionType.WHAT_TO_UPGRADE: dependency_status.none_tracked,
    QuestionType.THANKS: small_talk.thanks,
    QuestionType.HELP: small_talk.introduction,
}


class Answerer:
    """Answers for one asker, who sees only some projects and may prefer a few."""

    def __init__(
        self,
        index: Index,
        hidden: Collection[str],
        preferred: Collection[str],
        today: dt.date,
        dependencies: Dependencies | None = None,
    ) -> None:
        self._index = index
        self._directory = index.projects.directory().without(hidden)
        favourites = {p.id for name in preferred if (p := self._directory.by_key.get(name_key(name)))}
        dependencies = dependencies or Dependencies(DependencyTables(index), hidden)
        self._context = Context("", index, self._directory, favourites, today, dependencies)
        self.lookup = Lookup(index, self._directory, favourites)

    def answer(
        self,
        question: str,
        project: str | None,
        previous: str,
        chosen: str = "",
        adviser: Adviser = NO_ADVISER,
    ) -> Answer:
        """`chosen` is the intent of a choice, which is run without reading the question."""
        if not self._directory.projects:
            return Answer(question, Verdict.NONE, "I hold no notes that I can show here")
        context, words = our_versions.about_app(replace(self._context, question=question, adviser=adviser))
        words, group = plan_summary.take_group(words)
        if project and not (given := find_project(project, self._directory)):
            return which_project.unknown_project(context, project, self.intent)
        project = given.name if project and given else None
        first, second = (words, "") if chosen else split_questions(words, self._read)
        if chosen:
            intent = _limited(decode_intent(chosen), project)
        else:
            read = partial(self.reading, first, project, previous)
            intent = adviser.on_reading(context, read, is_follow_up=bool(previous))
        if group and not intent.plan_group:
            intent = replace(intent, plan_group=group)
        if not self._can_see(*intent.projects):
            return Answer(question, Verdict.NONE, "That is about a project that I cannot show here")
        if intent.unknown_project and not our_versions.knows_package(context, intent):
            declined = which_project.unknown_project(context, intent.unknown_project, self.intent)
            return with_history(context, intent, declined)
        answer = our_versions.answer(context, intent, run)
        if intent.type in (QuestionType.THANKS, QuestionType.HELP):
            return replace(answer, context=previous)
        answer = self._finished(answer, intent)
        if second:
            answer = replace(answer, choices=(self._offer(second, project, answer.context), *answer.choices))
        return answer

    def intent(self, question: str, project: str | None = None, previous: str = "") -> Intent:
        return self.reading(question, project, previous).intent

    def reading(
        self, question: str, project: str | None = None, previous: str = "", kind: Label | None = None
    ) -> Reading:
        """The question's intent in this conversation, and how sure its kind is."""
        reading = self._read(question, project, kind)
        intent = reading.intent
        # In "what's new in cli?" the name may be a part of a project, and then it is the topic.
        if project or which_project.with_component(self._context, intent.unknown_project):
            intent = replace(intent, unknown_project="")
        if (last := recall(previous, self._context.today)) and self._can_see(*last.intent.projects):
            intent = follow(reading.phrase, intent, last)
        intent = _limited(intent, project and self._directory.find(project).name)
        if intent.user_version and intent.projects and asks_of_a_line(reading.phrase):
            timeline = self._context.timeline(self._directory.find(intent.projects[0]))
            intent = replace(intent, user_version=newest_on_line(intent.user_version, timeline))
        return replace(reading, intent=intent)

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
        return list(map(messages.quote, found)) or commit_mentions(self._context, intent, release_id)

    def examples(self) -> list[str]:
        return small_talk.examples(self._context)

    def _read(self, question: str, project: str | None = None, kind: Label | None = None) -> Reading:
        directory = self._directory.only(project) if project else self._directory
        return read_question(question, directory, self._index, self._context.today, kind)

    def _can_see(self, *projects: str) -> bool:
        return all(name_key(name) in self._directory.by_key for name in projects)

    def _finished(self, answer: Answer, intent: Intent) -> Answer:
        """With what every answer carries, whichever handler gave it."""
        searched = " ".join([intent.subject, *intent.refs]).strip() if intent.is_about_one_change else ""
        # What is said of apps and their advisories owes nothing to the bundled notes.
        cites_notes = answer.quotes or answer.releases or intent.projects
        is_of_apps = intent.about_us or intent.type in _OF_APPS or self._context.dependencies.apps()
        is_from_notes = bool(cites_notes or intent.type is QuestionType.PROJECTS or not is_of_apps)
        is_restated = is_from_notes and starter.is_in_use(self._directory)
        return replace(
            answer,
            remarks=(*answer.remarks, *[starter.REMARK] * is_restated),
            subject=answer.subject or searched or intent.filter_words,
            project=intent.projects[0] if intent.projects else answer.project,
            context=remember(replace(intent, plan_group="") if intent.plan_group else intent, answer),
        )

    def _offer(self, second: str, project: str | None, previous: str) -> Choice:
        """The second of two questions, with whatever it takes from the first put before it."""
        intent, alone = self.intent(second, project, previous), self.intent(second)
        version = intent.version or intent.user_version
        unsaid = [
            *intent.projects[: not alone.projects],
            version if version and version not in second else "",
        ]
        question = f"{setting}: {second}" if (setting := " ".join(unsaid).strip()) else second
        label = textwrap.shorten(second[0].upper() + second[1:], _LONGEST_LABEL, placeholder="…")
        return choices.offer(label, question, intent)


def _limited(intent: Intent, project: str | None) -> Intent:
    return replace(intent, projects=(project,), unknown_project="") if project else intent


def run(context: Context, intent: Intent) -> Answer:
    try:
        answer = HANDLERS[intent.type](context, intent)
    except CannotAnswerError as error:
        answer = error.reply
    if not answer:
        intent = replace(intent, type=QuestionType.SEARCH, filter_words="")
        answer = find_change.answer(context, intent)
    return with_history(context, intent, answer)
