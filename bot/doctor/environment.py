"""Checks the environment."""

from collections.abc import Iterator, Mapping

from bot.config.environment import wiped_disk_warning
from bot.doctor.findings import Finding, Level
from bot.slack.transports import listening_address

VARIABLES = (
    "RELBOT_CONFIG",
    "RELBOT_DURABLE",
    "RELBOT_HOME",
    "RELBOT_HOST",
    "RELBOT_LLM_KEY",
    "RELBOT_LLM_MODEL",
    "RELBOT_LLM_URL",
    "RELBOT_MODEL",
    "RELBOT_SEMANTIC",
)


def check_environment(environment: Mapping[str, str]) -> Iterator[Finding]:
    for name in sorted(environment):
        if name.startswith("RELBOT_") and name not in VARIABLES:
            yield Finding(Level.WARNING, f"{name} is not a setting. relbot reads {', '.join(VARIABLES)}.")
    if warning := wiped_disk_warning(environment):
        yield Finding(Level.WARNING, warning)
    listening_address(environment)  # it raises if PORT is wrong
