"""The advice for one question: where relbot is unsure it uses the model's choice, or notes that it wants one.

Nothing here waits. `LanguageModel.consult` fetches what is wanted, and then has the question answered again.
"""

import hashlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from knowledge.answers.adviser import Adviser, Read
from knowledge.answers.changes.find_change import Lookup
from knowledge.answers.context import Context
from knowledge.answers.direct import wide_ranking
from knowledge.language_model import entry_choice, reading_choice
from knowledge.language_model.choice_log import Choice, ChoiceLog
from knowledge.language_model.endpoint import Prompt
from knowledge.language_model.withheld_names import names_any
from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.parser import SURE_ENOUGH
from knowledge.types import Answer, Entry, Verdict

CHOSE_READING = "A language model chose how to read the question"
CHOSE_THIS = "A language model chose this entry from the closest ones"
CHOSE_FIRST = "A language model chose the first entry"
CHOSE_NONE = "A language model judged that none of these entries answers the question"


@dataclass(frozen=True)
class Request:
    topic: str
    offer: str
    prompt: Prompt
    check: Callable[[Mapping[str, Any]], Choice]  # raises MalformedReplyError


class Consultation(Adviser):
    def __init__(
        self,
        log: ChoiceLog,
        model: str,
        withheld: Callable[[], Collection[str]],
        withheld_names: Callable[[], Collection[str]],
        as_of: float | None,
    ) -> None:
        self._log, self._model, self._find_withheld, self._as_of = log, model, withheld, as_of
        self._find_withheld_names = withheld_names
        self.fetched: dict[str, Choice] = {}  # by topic
        self.start_over()

    def start_over(self) -> None:
        self.wanted: Request | None = None
        self._lacks_choice = self._doubts_kind = False
        self._reading: Intent | None = None  # if the model changed it
        self._judged: dict[Entry, str] = {}  # the entries that the model has put or left first, with a remark

    def on_reading(self, context: Context, read: Read, *, is_follow_up: bool) -> Intent:
        reading = read(None)
        own = reading.intent
        self._doubts_kind = reading.confidence < SURE_ENOUGH
        # In "kiln 2.7 birthday" the last word passes for a topic, until a poor answer shows that it is none.
        has_odd_words = not own.is_about_one_change and bool(own.filter_words or own.unread_words)
        # A follow-up such as "and 2.6?" is unclear only by itself, and the model would see nothing else.
        if not (self._doubts_kind or has_odd_words) or is_follow_up or not reading.phrase.words:
            return own
        if own.unknown_project or self._must_stay(context, own.projects, context.question):
            return own
        versions = reading_choice.versions_in(reading)
        prompt = reading_choice.prompt_for(context.question, versions)
        check = partial(reading_choice.choice_in, versions=versions)
        if not (chosen := self._choice(context, prompt, check, about=prompt.text, among=versions)):
            return own
        intent = reading_choice.intent_with(chosen, read, own)
        if replace(intent, is_guess=own.is_guess) == own:
            return own
        self._reading = intent
        return intent

    def on_search(self, context: Context, intent: Intent, own: Answer) -> Answer:
        if own.verdict is Verdict.ANSWER or intent.refs or not intent.subject or self._lacks_choice:
            return own
        # Without the likeliest entries before it, the model might be sure of a wrong one.
        likely = [*intent.projects, *(quote.release.project for quote in own.quotes[: own.featured])]
        if self._must_stay(context, likely, f"{context.question} {intent.sentence} {intent.subject}"):
            return own
        lookup = Lookup(context.index, context.directory, context.preferred)
        candidates = wide_ranking(lookup, intent, entry_choice.MOST_CANDIDATES)
        if not (sent := [each for each in candidates if each.release.project not in self._withheld]):
            return own
        fingerprints = list(map(entry_choice.fingerprint, sent))
        chosen = self._choice(
            context,
            entry_choice.prompt_for(context.question, intent, sent),
            partial(entry_choice.choice_in, fingerprints=fingerprints),
            about=(_searched_for(intent), sorted(context.preferred)),
            among=sorted(fingerprints),
        )
        if not chosen:
            return own
        if answer := entry_choice.answer_with(chosen, lookup, intent, candidates, own):
            is_claim = answer.verdict is Verdict.ANSWER
            self._judged[answer.quotes[0].entry] = CHOSE_THIS if is_claim else CHOSE_FIRST
        elif own.quotes and chosen["sure"] and not chosen["entry"]:
            self._judged[own.quotes[0].entry] = CHOSE_NONE
        return answer or own

    def is_worth_asking(self, answer: Answer) -> bool:
        """A sure answer, as from the commits, needs no advice, unless the question's kind was a guess."""
        is_for_reading = bool(self.wanted and self.wanted.prompt.job == "reading")
        return answer.verdict is not Verdict.ANSWER or (is_for_reading and self._doubts_kind)

    def credited(self, answer: Answer) -> Answer:
        """The finished answer, saying first in its small print what the model chose."""
        remarks = [CHOSE_READING] if self._reading else []
        remarks += [self._judged[quote.entry] for quote in answer.quotes[:1] if quote.entry in self._judged]
        if not remarks:
            return answer
        if self._reading and _is_all_clear(self._reading, answer):
            answer = replace(answer, verdict=Verdict.MAYBE, headline=f"If I understand: {answer.headline}")
        featured = answer.featured_remarks
        remarks = [*answer.remarks[:featured], *remarks, *answer.remarks[featured:]]
        return replace(answer, remarks=tuple(remarks), model_chose=True)

    @cached_property
    def _withheld(self) -> frozenset[str]:
        return frozenset(self._find_withheld())

    def _must_stay(self, context: Context, projects: Collection[str], words: str) -> bool:
        """Whether these words are about something withheld or name it, even if the asker cannot see it."""
        every = (each.project for each in context.index.projects.directory().projects)
        names = [name for each in every if each.name in self._withheld for name in (each.name, *each.aliases)]
        return not self._withheld.isdisjoint(projects) or names_any(
            words, [*names, *self._find_withheld_names()]
        )

    def _choice(
        self,
        context: Context,
        prompt: Prompt,
        check: Callable[[Mapping[str, Any]], Choice],
        *,
        about: object,
        among: object,
    ) -> Choice | None:
        hidden = context.index.projects.directory().by_id.keys() - context.directory.by_id.keys()
        topic = _digest(prompt.job, about, sorted(hidden))
        offer = _digest(self._model, prompt.instructions, among)
        if self._as_of is not None:
            choice = self._log.as_of(topic, self._as_of)
        elif not (choice := self.fetched.get(topic) or self._log.reusable(topic, offer)):
            self.wanted = Request(topic, offer, prompt, check)
        self._lacks_choice = not choice
        return choice


def _searched_for(intent: Intent) -> object:
    """Without the asker's version, so that "is that in 2.6?" goes on with the same entry."""
    words = (intent.subject, intent.sentence, intent.filter_words)
    return intent.projects, words, intent.expected_kind, intent.seen_in


def _is_all_clear(intent: Intent, answer: Answer) -> bool:
    is_list = intent.type in (QuestionType.LIST, QuestionType.VULNERABLE)
    return is_list and answer.verdict is Verdict.ANSWER and not answer.quotes


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
