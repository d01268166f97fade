"""The advice for one question: where relbot is unsure it uses the model's choice, or notes that it wants one.

Nothing here waits. `LanguageModel.consult` fetches what is wanted, and then has the question answered again.
"""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from knowledge.language_model import entry_choice, reading_choice
from knowledge.language_model.choice_log import Choice, ChoiceLog
from knowledge.language_model.endpoint import Prompt
from knowledge.language_model.withheld_names import names_any
from knowledge.query import OneThing, Query
from knowledge.questions.parser import Reading
from knowledge.resolve.context import Adviser, Context, Pick
from knowledge.search.features import Candidate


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
        self.wanted: Request | None = None

    def reread(self, context: Context, own: Reading) -> Query | None:
        if not own.phrase.words or self._must_stay(context, own.query.projects, context.question):
            return None
        slots = reading_choice.Slots.of(own)
        prompt = reading_choice.prompt_for(own.text, slots)
        check = partial(reading_choice.choice_in, question=own.text, slots=slots)
        chosen = self._choice(context, prompt, check, about=prompt.text, among=slots)
        if query := chosen and reading_choice.query_with(chosen, context, own):
            self.wanted = None  # an entry was wanted for the reading that this one replaces
        return query or None

    def pick(
        self,
        context: Context,
        query: OneThing,
        likely: Collection[str],
        offer: Callable[[], Sequence[Candidate]],
    ) -> Pick | None:
        subject = query.subject
        # Without the likeliest entries before it, the model might be sure of a wrong one.
        if self._must_stay(context, likely, f"{context.question} {subject.sentence} {subject.words}"):
            return None
        if not (sent := [each for each in offer() if each.release.project not in self._withheld]):
            return None
        fingerprints = list(map(entry_choice.fingerprint, sent))
        # Without the asker's version, so that "is that in 2.6?" goes on with the same entry.
        searched = (
            query.projects,
            (subject.words, subject.sentence, subject.narrowing),
            query.verb,
            query.seen_in,
        )
        chosen = self._choice(
            context,
            entry_choice.prompt_for(context.question, subject, sent),
            partial(entry_choice.choice_in, fingerprints=fingerprints),
            about=(searched, sorted(context.preferred)),
            among=sorted(fingerprints),
        )
        if not chosen:
            return None
        picked = (c for c in sent if chosen["entry"] in map(entry_choice.fingerprint, (c, *c.duplicates)))
        entry = next(picked, None)
        return Pick(entry, chosen["sure"]) if entry or not chosen["entry"] else None  # it may be held no more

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
        return choice


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
