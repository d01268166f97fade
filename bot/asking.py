"""The one way from a question to its answer, for Slack, the terminal and MCP."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Self

from bot.config.environment import Settings
from bot.store.question_log import Asked
from knowledge import Adviser, Answer, KnowledgeBase, Reviewer

if TYPE_CHECKING:  # a plain `relbot ask` needs none of these, so they are imported on first use
    from bot.config.schema import Config
    from bot.visibility import Visibility
    from knowledge import LanguageModel


class Answerer:
    """It reads relbot.yaml only once that matters, and never applies it."""

    def __init__(self, kb: KnowledgeBase, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.kb, self.settings, self.clock = kb, settings, clock
        # More searches at once would be no quicker, and would starve the threads that acknowledge requests.
        self.answering = threading.Semaphore(2)
        self.reviewer = Reviewer(kb, lambda: self.config, settings.environment, clock=clock)
        self.language_model = self._open_model(settings.model_url) if settings.model_url else None

    @classmethod
    @contextmanager
    def opened(cls, *, answers: bool = False) -> Iterator[Self]:
        """A mistake in the language model's variables stops only a command that `answers` questions."""
        settings = Settings.load(os.environ if answers else {**os.environ, "RELBOT_LLM_URL": "off"})
        with settings.open_knowledge() as kb:
            yield cls(kb, settings)

    @cached_property
    def config(self) -> Config:
        from bot.config.loader import load_config

        return load_config(self.settings)

    @cached_property
    def visibility(self) -> Visibility:
        from bot.visibility import Visibility

        return Visibility(self.kb, self.config)

    def answer(
        self,
        asked: Asked,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
        *,
        project: str | None = None,
        notice: Callable[[str], None] = lambda text: None,
    ) -> Answer:
        """`notice` is told before any wait."""

        def look(adviser: Adviser) -> Answer:
            with self.answering:
                return self.kb.ask(
                    asked.question,
                    project=project,
                    hidden=hidden,
                    hidden_apps=hidden_apps,
                    preferred=[name for name in asked.preferred if name not in hidden],
                    previous=asked.previous,
                    intent=asked.intent,
                    adviser=adviser,
                )

        if not (project or asked.intent):
            is_again = asked.answered_at is not None
            if review := self.reviewer.ask(
                asked.question, hidden, hidden_apps, notice=notice, is_again=is_again
            ):
                return review
        model = self.language_model
        return model.consult(look, asked.answered_at) if model else look(Adviser())

    def _open_model(self, url: str) -> LanguageModel:
        from bot.visibility import Reader
        from knowledge import LanguageModel

        policy, environment = self.config.language_model, self.settings.environment
        reader = Reader.OWNER if policy.send_private else Reader.MODEL
        return LanguageModel(
            self.kb,
            url,
            model=environment.get("RELBOT_LLM_MODEL", ""),
            key=environment.get("RELBOT_LLM_KEY", ""),
            seconds=policy.seconds,
            calls_per_day=policy.calls_per_day,
            withheld=lambda: self.visibility.names_hidden_from(reader),
            clock=self.clock,
        )
