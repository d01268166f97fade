"""The advice for one question: where relbot is unsure it uses the model's choice, or notes that it wants one.

Nothing here waits. `LanguageModel.consult` fetches what is wanted, and then has the question answered again.
"""

import hashlib
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from knowledge.language_model import entry_choice, reading_choice
from knowledge.language_model.choice_log import ChoiceLog
from knowledge.language_model.endpoint import Choice, Prompt
from knowledge.language_model.withheld_names import names_any
from knowledge.query import OneThing, Query
from knowledge.questions.parser import Reading
from knowledge.resolve.context import Adviser, Context, Pick
from knowledge.search.features import Candidate


class Request(NamedTuple):
    topic: str
    offer: str
    prompt: Prompt


class Consultation(Adviser):
    def __init__(
        self, log: ChoiceLog, model: str, withheld: Callable[[], Collection[str]], as_of: float | None
    ) -> None:
        self._log, self._model, self._withheld, self._as_of = log, model, cache(withheld), as_of
        self.fetched: dict[str, Choice] = {}  # by topic
        self.wanted: Request | None = None

    def reread(self, context: Context, own: Reading) -> Query | None:
        if not own.phrase.words or self._must_stay(context, own.query.projects, context.question):
            return None
        prompt = reading_choice.prompt_for(own)
        chosen = self._choice(context, prompt, about=prompt.text)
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
        if not (sent := [each for each in offer() if each.release.project not in self._withheld()]):
            return None
        # Without the asker's version, so that "is that in 2.6?" goes on with the same entry.
        words = (subject.words, subject.sentence, subject.narrowing)
        about = ((query.projects, words, query.verb, query.seen_in), sorted(context.preferred))
        prompt = entry_choice.prompt_for(context.question, subject, sent)
        chosen = self._choice(context, prompt, about, among=sorted(map(entry_choice.fingerprint, sent)))
        if not chosen:
            return None
        picked = (c for c in sent if chosen["entry"] in map(entry_choice.fingerprint, (c, *c.duplicates)))
        entry = next(picked, None)
        return Pick(entry, chosen["sure"]) if entry or not chosen["entry"] else None  # it may be held no more

    def _must_stay(self, context: Context, projects: Collection[str], words: str) -> bool:
        """Whether these words are about something withheld or name it, even if the asker cannot see it."""
        withheld = set(self._withheld())
        every = (each.project for each in context.index.projects.directory().projects)
        aliases = [alias for each in every if each.name in withheld for alias in each.aliases]
        return not withheld.isdisjoint(projects) or names_any(words, [*withheld, *aliases])

    def _choice(self, context: Context, prompt: Prompt, about: object, among: object = None) -> Choice | None:
        hidden = context.index.projects.directory().by_id.keys() - context.directory.by_id.keys()
        topic = _digest(prompt.job, about, sorted(hidden))
        offer = _digest(self._model, prompt.instructions, among)
        if self._as_of is not None:
            choice = self._log.as_of(topic, self._as_of)
        elif not (choice := self.fetched.get(topic) or self._log.reusable(topic, offer)):
            self.wanted = Request(topic, offer, prompt)
        return choice


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
