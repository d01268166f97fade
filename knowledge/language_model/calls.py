"""Answering with the model's help, within a limit of time and of calls a day."""

import logging
import time
from collections.abc import Callable, Collection

from knowledge.core import KnowledgeBase
from knowledge.errors import RelbotError, SourceError
from knowledge.language_model import entry_choice, reading_choice
from knowledge.language_model.choice_log import Choice, ChoiceLog
from knowledge.language_model.consultation import Consultation, Request
from knowledge.language_model.endpoint import Endpoint, MalformedReplyError
from knowledge.resolve.context import Adviser
from knowledge.store.sources import SourceStore
from knowledge.types import Answer

log = logging.getLogger(__name__)

_MOST_CALLS = 2  # for one question: its kind, and then its entry
# An endpoint that has failed so many times in a row is left alone for a while, so that nobody waits for it.
_FAILURES_TOLERATED = 3
_PAUSE_SECONDS = 60
_LOADING_SECONDS = 90  # that a trial gives a local model to come up
_TRIAL_QUESTION = "we are on kiln 2.1, what breaks if we upgrade?"
_TRIAL_SLOTS = reading_choice.Slots(["kiln"], ["2.1"])
_TRIAL = """\
Question: the kiln's door rattles when it gets hot, is that fixed?

1. [kiln 2.1, added] Added a timer.
2. [kiln 2.2, fixed] Fixed the door rattling at high temperatures.
3. [kiln 2.2, docs] Explained how to clean the shelves."""


class LanguageModel:
    """Threads may share one.

    `withheld` gives the projects whose text must not be sent, as they are now. No question is sent that names
    one of them, or has one of the `withheld_names`.
    """

    def __init__(
        self,
        kb: KnowledgeBase,
        url: str,
        *,
        model: str = "",
        key: str = "",
        seconds: float,
        calls_per_day: int,
        withheld: Callable[[], Collection[str]],
        withheld_names: Callable[[], Collection[str]] = tuple,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._endpoint = Endpoint(url, model, key)
        self.host = self._endpoint.host
        self._seconds, self._calls_per_day = seconds, calls_per_day
        self._withheld, self._withheld_names, self._clock = withheld, withheld_names, clock
        self._log = ChoiceLog(kb.database, clock)
        self._store = SourceStore(kb.database)
        self._failures, self._failed_at = 0, 0.0

    def consult(self, ask: Callable[[Adviser], Answer], as_of: float | None = None) -> Answer:
        """Answer with `ask`, which hands its argument to `KnowledgeBase.ask` as the `adviser`.

        The model is called between one `ask` and the next, so whatever `ask` holds is free meanwhile.
        With `as_of`, the model is not called, and the choices are those of an answer given at that time.
        """
        consultation = Consultation(
            self._log, self._endpoint.model, self._withheld, self._withheld_names, as_of
        )
        answer, seconds_left = ask(consultation), self._seconds
        for _ in range(_MOST_CALLS):
            if not (request := consultation.wanted):
                break
            started = time.monotonic()
            if not (choice := self._fetch(request, seconds_left)):
                break
            seconds_left -= time.monotonic() - started
            consultation.fetched[request.topic] = choice
            consultation.wanted = None
            answer = ask(consultation)
        return answer

    def passes_trial(self, sleep: Callable[[float], object] = time.sleep) -> bool:
        """Whether it picks rightly for an easy, invented question. A SourceError if it cannot do both jobs.

        The first request may wait for the model to load. The second gets only the time that a question does.
        """
        prompt = reading_choice.prompt_for(_TRIAL_QUESTION, _TRIAL_SLOTS)
        for tries_left in reversed(range(_LOADING_SECONDS)):
            try:
                reply = self._endpoint.complete(prompt, _LOADING_SECONDS, self._store, self._clock)
                break
            except SourceError as error:
                # Ollama keeps a request waiting meanwhile, but llama.cpp turns it away.
                if not tries_left or "loading model" not in str(error).lower():
                    raise
                sleep(1)
        reading_choice.choice_in(reply, _TRIAL_QUESTION, _TRIAL_SLOTS)
        prompt = entry_choice.prompt_with(_TRIAL, 3)
        reply = self._endpoint.complete(prompt, self._seconds, self._store, self._clock)
        return bool(entry_choice.choice_in(reply, ["timer", "door", "shelves"])["entry"] == "door")

    def _fetch(self, request: Request, seconds: float) -> Choice | None:
        is_paused = (
            self._failures >= _FAILURES_TOLERATED and 0 <= self._clock() - self._failed_at < _PAUSE_SECONDS
        )
        allowed = 0 if is_paused or seconds <= 0 else self._calls_per_day
        try:
            if (call := self._log.begin(request.topic, request.offer, allowed)) is None:
                if allowed:
                    log.warning("The language model has had its %d calls for today.", allowed)
                return None
            choice = request.check(self._endpoint.complete(request.prompt, seconds, self._store, self._clock))
            self._log.finish(call, choice)
        except RelbotError as error:
            log.warning("Answering without the language model. %s", error)
            # A malformed reply may be the fault of one question, which must not pause it for the others.
            if isinstance(error, SourceError) and not isinstance(error, MalformedReplyError):
                self._failures, self._failed_at = self._failures + 1, self._clock()
            return None
        self._failures = 0
        return choice
