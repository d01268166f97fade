"""Checks the environment, and what relbot.yaml comes to once it is applied."""

from collections.abc import Iterator, Mapping

from bot.chat.subscribing import withheld
from bot.config.environment import wiped_disk_warning
from bot.config.schema import EVERYWHERE
from bot.doctor import OK, WARNING, Finding
from bot.services import Services
from bot.slack.transports import listening_address
from bot.visibility import Audience, Level
from knowledge import series

_MOST_NAMED = 10
_ENDINGS = ("CONFIG", "DURABLE", "HOME", "HOST", "LLM_KEY", "LLM_MODEL", "LLM_URL", "MODEL", "SEMANTIC")
VARIABLES = [f"RELBOT_{ending}" for ending in _ENDINGS]


def check_environment(environment: Mapping[str, str]) -> Iterator[Finding]:
    for name in sorted(environment):
        if name.startswith("RELBOT_") and name not in VARIABLES:
            yield WARNING, f"{name} is not a setting. relbot reads {', '.join(VARIABLES)}."
    if warning := wiped_disk_warning(environment):
        yield WARNING, warning
    listening_address(environment)  # it raises if PORT is wrong


def check_config(services: Services) -> Iterator[Finding]:
    config, path = services.config, services.config.path
    yield OK, f"{path} is valid." if path.exists() else f"No {path}: the defaults apply."
    yield from ((WARNING, f"{each}. Check that subscription.") for each in services.declare_subscriptions())
    for channel, losses in withheld_by_channel(services, if_shared=False).items():
        for loss in losses:
            yield WARNING, f"In {channel}: {loss} Change them in {path}, or unsubscribe."
    projects = [project for project in services.kb.projects() if not project.restated]
    yield from ((WARNING, f"{remark} Give it `sources`.") for remark in config.unmatched(projects))
    secrecies = services.visibility.projects()
    for project in projects:
        is_limited = not project.private and EVERYWHERE not in secrecies[project.name].channels
        if is_limited and not any(each.channels and each.describes(project) for each in config.projects):
            cause = "but keeps an earlier limit or that of a project with the same source"
            remedy = "Give it `channels`; `channels: all` opens it."
            yield WARNING, f"{project.name} has no `channels` in {path}, {cause}. {remedy}"
    internal = [name for name, each in secrecies.items() if each.level is Level.INTERNAL]
    if names := series(internal, most=_MOST_NAMED):
        remedy = "`public: true` opens a project."
        yield OK, f"Not known to be public, and so kept from guests and shared channels: {names}. {remedy}"


def withheld_by_channel(services: Services, *, if_shared: bool) -> dict[str, list[str]]:
    """For each channel that subscribes to something: what it never gets, or what more it loses if shared."""
    visibility, losses = services.visibility, {}
    for channel in sorted({each.channel for each in services.subscriptions.every()}):
        closed = visibility.targets_hidden_from(Audience.at(channel))
        here = services.subscriptions.in_channel(channel)
        # A declared one that is closed has had its own warning.
        targets = [each.target for each in here if not (each.declared and each.target in closed)]
        always = list(withheld(visibility, Audience.at(channel), targets))
        shared = withheld(visibility, Audience.at(channel, lambda: True), targets)
        losses[channel] = [each for each in shared if each not in always] if if_shared else always
    return losses
