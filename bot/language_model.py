"""Joins the optional language model to the settings, and decides whose notes it may be sent."""

import time
from collections.abc import Callable, Collection, Mapping

from bot.config import load_config
from bot.config.environment import Settings
from bot.config.language_model import ModelPolicy
from bot.config.limits import ProjectLimits
from bot.config.schema import EVERYWHERE
from knowledge import Adviser, Answer, KnowledgeBase, LanguageModel, Sources


def is_wanted(environment: Mapping[str, str]) -> bool:
    return environment.get("RELBOT_LLM_URL", "off").lower() != "off"


def open_language_model(
    kb: KnowledgeBase,
    environment: Mapping[str, str],
    policy: ModelPolicy,
    limits: ProjectLimits,
    clock: Callable[[], float] = time.time,
) -> LanguageModel | None:
    def withheld() -> Collection[str]:
        return () if policy.send_private else withheld_projects(kb, limits)

    return language_model_at(kb, environment, policy, withheld, clock) if is_wanted(environment) else None


def language_model_for_command(kb: KnowledgeBase, settings: Settings) -> LanguageModel | None:
    """For a command that otherwise has no use for relbot.yaml. The file is read, and not applied."""
    if not is_wanted(settings.environment):
        return None
    config = load_config(settings)
    limits = ProjectLimits(kb, config, Sources(kb, config.forges))
    return open_language_model(kb, settings.environment, config.language_model, limits)


def language_model_at(
    kb: KnowledgeBase,
    environment: Mapping[str, str],
    policy: ModelPolicy,
    withheld: Callable[[], Collection[str]],
    clock: Callable[[], float] = time.time,
) -> LanguageModel:
    return LanguageModel(
        kb,
        environment["RELBOT_LLM_URL"],
        model=environment.get("RELBOT_LLM_MODEL", ""),
        key=environment.get("RELBOT_LLM_KEY", ""),
        seconds=policy.seconds,
        calls_per_day=policy.calls_per_day,
        withheld=withheld,
        clock=clock,
    )


def withheld_projects(kb: KnowledgeBase, limits: ProjectLimits) -> set[str]:
    """The private and the limited ones, with those that only private or limited apps brought.

    `channels: all` opens something private to the workspace, and not to whoever runs the model.
    """
    private_apps = {app.name for app in kb.dependencies().apps() if app.private}
    open_apps = {name for name, channels in limits.apps.channels().items() if EVERYWHERE in channels}
    return {
        *(project.name for project in kb.projects() if project.private),
        *(name for name, channels in limits.channels().items() if EVERYWHERE not in channels),
        *(name for name, apps in limits.brought_by().items() if apps.isdisjoint(open_apps - private_apps)),
    }


def advised(
    model: LanguageModel | None, ask: Callable[[Adviser], Answer], as_of: float | None = None
) -> Answer:
    """The answer of `ask`, with the model's advice if there is a model."""
    return model.consult(ask, as_of) if model else ask(Adviser())
