"""Joins the optional language model to the settings, and to the rule on who may see what."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from bot.config.environment import Settings
from bot.config.language_model import ModelPolicy
from knowledge import Adviser, Answer, KnowledgeBase

if TYPE_CHECKING:  # these are slow to import, so they wait until a model is wanted
    from bot.visibility import Visibility
    from knowledge import LanguageModel


def is_wanted(environment: Mapping[str, str]) -> bool:
    return environment.get("RELBOT_LLM_URL", "off").lower() != "off"


def open_language_model(
    kb: KnowledgeBase,
    environment: Mapping[str, str],
    policy: ModelPolicy,
    visibility: Visibility,
    clock: Callable[[], float] = time.time,
) -> LanguageModel | None:
    if not is_wanted(environment):
        return None
    from bot.visibility import Reader
    from knowledge import LanguageModel

    reader = Reader.OWNER if policy.send_private else Reader.MODEL
    return LanguageModel(
        kb,
        environment["RELBOT_LLM_URL"],
        model=environment.get("RELBOT_LLM_MODEL", ""),
        key=environment.get("RELBOT_LLM_KEY", ""),
        seconds=policy.seconds,
        calls_per_day=policy.calls_per_day,
        withheld=lambda: {*visibility.hidden_from(reader), *visibility.other_names_hidden_from(reader)},
        clock=clock,
    )


def language_model_for_command(kb: KnowledgeBase, settings: Settings) -> LanguageModel | None:
    if not is_wanted(settings.environment):
        return None
    from bot.visibility import visibility_for_command

    config, visibility = visibility_for_command(kb, settings)
    return open_language_model(kb, settings.environment, config.language_model, visibility)


def advised(
    model: LanguageModel | None, ask: Callable[[Adviser], Answer], as_of: float | None = None
) -> Answer:
    """The answer of `ask`, with the model's advice if there is a model."""
    return model.consult(ask, as_of) if model else ask(Adviser())
