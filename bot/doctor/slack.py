"""Checks the tokens and scopes by asking Slack. Nothing is posted, and no socket is opened."""

from collections.abc import Iterator, Mapping, Sequence

from bot.doctor.findings import FAULT, OK, SKIPPED, WARNING, Finding, guarded
from bot.slack.client import Workspace
from bot.slack.credentials import Credentials, first_use
from bot.slack.manifest import HISTORY_SCOPES, SCOPES

_SECRETS = ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET")
_GRANT = "Add it under OAuth & Permissions, and reinstall the app."


def check_slack(environment: Mapping[str, str], channels: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """`channels` have subscriptions. With each comes what is withheld from it if it is shared."""
    if not any(name in environment for name in _SECRETS):
        remedy = "The other commands do without it. `relbot manifest` shows how to get the tokens."
        yield WARNING, f"SLACK_BOT_TOKEN is not set, so `relbot serve` will not start. {remedy}"
        return
    credentials = Credentials.load(environment)
    yield from guarded(_check_bot(credentials, channels))
    yield from guarded(_check_transport(credentials))


def _check_bot(credentials: Credentials, channels: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    workspace = Workspace(credentials)
    yield OK, f"SLACK_BOT_TOKEN works, in the workspace {workspace.name}."
    headers = {name.lower(): value for name, value in workspace.identity.headers.items()}
    yield from _check_scopes(headers.get("x-oauth-scopes"))
    for channel, losses in channels.items():
        if not channel.startswith(("C", "G")):
            continue
        if not workspace.can_post_in(channel):
            yield FAULT, f"{channel} has subscriptions, but the bot is not in it. Type `/invite @relbot`."
        elif losses and workspace.is_shared(channel):
            for loss in losses:
                yield WARNING, f"In {channel}: {loss} Subscribe in a channel that is not shared."


def _check_scopes(listed: str | None) -> Iterator[Finding]:
    if listed is None:
        yield SKIPPED, "Slack did not say which scopes the token has."
        return
    granted = {scope.strip() for scope in listed.split(",")}
    for scopes, level in ((SCOPES, FAULT), (HISTORY_SCOPES, WARNING)):
        for scope, use in scopes.items():
            if scope not in granted:
                yield level, f"Without the scope {scope}, the bot cannot {use}. {_GRANT}"
    if granted >= {*SCOPES, *HISTORY_SCOPES}:
        yield OK, "It has every scope that relbot uses."


def _check_transport(credentials: Credentials) -> Iterator[Finding]:
    if not credentials.app_token:
        yield OK, "SLACK_SIGNING_SECRET is set, for HTTP. Only a request from Slack can test it."
        return
    with first_use("SLACK_APP_TOKEN"):
        credentials.client().apps_connections_open(app_token=credentials.app_token)
    yield OK, "SLACK_APP_TOKEN works, for Socket Mode."
