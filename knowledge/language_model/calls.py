"""Answering with the model's help, within a limit of time and of calls a day."""

import logging
import time
from collections.abc import Callable, Collection

from knowledge.core import KnowledgeBase
from knowledge.errors import RelbotError, SourceError
from knowledge.language_model import entry_choice, reading_choice
from knowledge.language_model.choice_log import ChoiceLog
from knowledge.language_model.consultation import Consultation, Request
from knowledge.language_model.endpoint import Choice, Endpoint, MalformedReplyError
from knowledge.resolve.context import Adviser
from knowledge.store.sources import SourceStore
from knowledge.types import Answer

log = logging.getLogger(__name__)

_MOST_CALLS = 2  # for one question: its kind, and then its entry
# An endpoint that has failed so many times in a row is left alone for a while, so that nobody waits for it.
_MOST_FAILURES = 3
_PAUSE_SECONDS = 60
_LOADING_SECONDS = 90  # that a trial gives a local model to come up
_TRIAL_QUESTION = "we are on kiln 2.1, what breaks if we upgrade?"
_TRIAL_ENTRIES = """\
Question: the kiln's door rattles when it gets hot, is that fixed?

1. [kiln 2.1, added] Added a timer.
2. [kiln 2.2, fixed] Fixed the door rattling at high temperatures.
3. [kiln 2.2, docs] Explained how to clean the shelves."""


class LanguageModel:
    """Threads may share one.

    `withheld` gives the names of the projects, apps and packages that the model must not hear of, as they are
    now. No question is sent that names one, and no text of those projects.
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
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._endpoint = Endpoint(url, model, key, SourceStore(kb.database), clock)
        self.host = self._endpoint.host
        self._seconds, self._calls_per_day = seconds, calls_per_day
        self._withheld, self._clock = withheld, clock
        self._log = ChoiceLog(kb.database, clock)
        self._failures, self._failed_at = 0, 0.0

    def consult(self, ask: Callable[[Adviser], Answer], as_of: float | None = None) -> Answer:
        """Answer with `ask`, which hands its argument to `KnowledgeBase.ask` as the `adviser`.

        The model is called between one `ask` and the next, so whatever `ask` holds is free meanwhile.
        With `as_of`, the model is not called, and the choices are those of an answer given at that time.
        """
        consultation = Consultation(self._log, self._endpoint.model, self._withheld, as_of)
        answer, seconds_left = ask(consultation), self._seconds
        for _ in range(_MOST_CALLS):
            request, started = consultation.wanted, time.monotonic()
            if not request or not (choice := self._fetch(request, seconds_left)):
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
        prompt = reading_choice.prompt_with(_TRIAL_QUESTION, ["kiln"], ["2.1"])
        for tries_left in reversed(range(_LOADING_SECONDS)):
            try:
                self._endpoint.choose(prompt, _LOADING_SECONDS)
                break
            except SourceError as error:
                # Ollama keeps a request waiting meanwhile, but llama.cpp turns it away.
                if not tries_left or "loading model" not in str(error).lower():
                    raise
                sleep(1)
        prompt = entry_choice.prompt_with(_TRIAL_ENTRIES, ["timer", "door", "shelves"])
        return bool(self._endpoint.choose(prompt, self._seconds)["entry"] == "door")

    def _fetch(self, request: Request, seconds: float) -> Choice | None:
        is_paused = self._failures >= _MOST_FAILURES and 0 <= self._clock() - self._failed_at < _PAUSE_SECONDS
        allowed = 0 if is_paused or seconds <= 0 else self._calls_per_day
        try:
            if (call := self._log.begin(request.topic, request.offer, allowed)) is None:
                if allowed:
                    log.warning("The language model has had its %d calls for today.", allowed)
                return None
            choice = self._endpoint.choose(request.prompt, seconds)
            self._log.finish(call, choice)
        except RelbotError as error:
            log.warning("Answering without the language model. %s", error)
            # A malformed reply may be the fault of one question, which must not pause it for the others.
            if isinstance(error, SourceError) and not isinstance(error, MalformedReplyError):
                self._failures, self._failed_at = self._failures + 1, self._clock()
            return None
        self._failures = 0
        return choice
