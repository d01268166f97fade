"""Slack's secrets, from the environment, and where to get each."""

import ssl
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from slack_sdk import WebClient
from slack_sdk.http_retry import RetryHandler

from bot.slack.errors import Failure, calling_slack
from knowledge import InputError

TIMEOUT_SECONDS = 10
_PAGES = {
    "SLACK_BOT_TOKEN": "OAuth & Permissions → Bot User OAuth Token",
    "SLACK_APP_TOKEN": "Basic Information → App-Level Tokens, with the scope connections:write",
    "SLACK_SIGNING_SECRET": "Basic Information → Signing Secret",
}
_PREFIXES = {"SLACK_BOT_TOKEN": "xoxb-", "SLACK_APP_TOKEN": "xapp-"}


@dataclass(frozen=True)
class Credentials:
    bot_token: str = field(repr=False)
    app_token: str = field(repr=False)  # if set, Socket Mode
    signing_secret: str = field(repr=False)
    api_url: str
    # Without a context of ours, each call would load the certificates again.
    certificates: ssl.SSLContext = field(default_factory=cache(ssl.create_default_context))

    @classmethod
    def load(cls, environment: Mapping[str, str]) -> "Credentials":
        bot_token, app_token, signing_secret = (environment.get(name, "") for name in _PAGES)
        if not bot_token:
            remedy = f"{_where('SLACK_BOT_TOKEN')} No app yet? Run `relbot manifest`."
            raise InputError(f"SLACK_BOT_TOKEN is not set. {remedy}")
        if not app_token and not signing_secret:
            raise InputError(
                f"Set SLACK_APP_TOKEN for Socket Mode. {_where('SLACK_APP_TOKEN')} "
                f"Or, for HTTP, set SLACK_SIGNING_SECRET ({_PAGES['SLACK_SIGNING_SECRET']})."
            )
        for name, prefix in _PREFIXES.items():
            token = environment.get(name, prefix)
            if not (token.startswith(prefix) and token.isascii() and token.isprintable()):
                raise InputError(f"{name} should be one word that starts with {prefix}. {_where(name)}")
        api_url = environment.get("SLACK_API_URL", WebClient.BASE_URL)
        if not api_url.startswith(("https://", "http://")):
            raise InputError(f"SLACK_API_URL should be an address such as {WebClient.BASE_URL}.")
        return cls(bot_token, app_token, signing_secret, api_url.rstrip("/") + "/")

    def client(self, *retries: RetryHandler) -> WebClient:
        """By default it retries nothing: the SDK's own handler re-sends a post whose reply was lost."""
        return WebClient(
            self.bot_token, self.api_url, TIMEOUT_SECONDS, self.certificates, retry_handlers=list(retries)
        )


@contextmanager
def first_use(name: str) -> Iterator[None]:
    """Of the token in this variable. A failure is raised with what to check."""
    try:
        with calling_slack():
            yield
    except Failure as failure:
        if failure.is_refusal:
            raise InputError(f"Slack refused {name} ({failure.code}). {_where(name)}") from failure
        remedy = failure.remedy or " Check the network, and SLACK_API_URL if it is set."
        raise InputError(f"Cannot reach Slack ({failure.code}).{remedy}") from failure


def _where(name: str) -> str:
    return f"Copy it from your app at https://api.slack.com/apps: {_PAGES[name]}."
