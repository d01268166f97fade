"""The workspace that the bot is installed in: its people, its channels, and replying to them."""

import logging
from collections.abc import Callable
from http.client import HTTPException
from typing import Any

from slack_sdk import WebhookClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.http_retry import RateLimitErrorRetryHandler

from bot.chat.types import Person
from bot.errors import RefusedError
from bot.slack.credentials import TIMEOUT_SECONDS, Credentials, error_code, rejection
from bot.slack.render.blocks import Block, Message

log = logging.getLogger(__name__)

SLACK_FAULTS = (SlackClientError, OSError, HTTPException)
BAD_PAYLOAD = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long", "no_text")


class Workspace:
    def __init__(self, credentials: Credentials) -> None:
        self.client = credentials.client(RateLimitErrorRetryHandler(max_retry_count=3))
        try:
            self.identity = self.client.auth_test()
        except SLACK_FAULTS as error:
            raise rejection("SLACK_BOT_TOKEN", error) from error
        self.name: str = self.identity.get("team", "the workspace")
        self.bot_user: str = self.identity["user_id"]

    def is_foreign(self, team: str | None, enterprise: str | None = None) -> bool:
        """Whether a team belongs to another organisation."""
        same_organisation = enterprise and enterprise == self.identity.get("enterprise_id")
        return bool(team) and team != self.identity["team_id"] and not same_organisation

    def person(self, user: str) -> Person:
        try:
            found = self.client.users_info(user=user)["user"]
        except SLACK_FAULTS as error:
            raise RefusedError(
                f"Slack would not tell me who you are ({error_code(error)}), so nothing was changed. "
                "If this lasts, check that the app has the users:read scope."
            ) from error
        foreign = self.is_foreign(found.get("team_id"), found.get("enterprise_user", {}).get("enterprise_id"))
        guest = any(map(found.get, ("is_restricted", "is_ultra_restricted", "is_stranger")))
        admin = bool(found.get("is_admin") or found.get("is_owner"))
        return Person(is_member=not (foreign or guest), is_admin=admin, timezone=found.get("tz"))

    def can_post_in(self, channel: str) -> bool:
        """True unless Slack says otherwise."""
        try:
            return bool(self.client.conversations_info(channel=channel)["channel"].get("is_member", True))
        except SLACK_FAULTS as error:
            return error_code(error) != "channel_not_found"  # what a private channel is to a stranger

    def post(self, channel: str, thread_ts: str | None, message: Message) -> None:
        def send(payload: dict[str, Any]) -> str | None:
            try:
                self.client.chat_postMessage(channel=channel, thread_ts=thread_ts, **payload)
            except SlackApiError as error:
                return error_code(error)
            return None

        _deliver(message, send)

    def respond(self, response_url: str, message: Message, **options: Any) -> None:
        """Reply through a command's or a click's own address, which works where the bot is not a member."""
        retries = [RateLimitErrorRetryHandler(max_retry_count=3)]
        hook = WebhookClient(response_url, TIMEOUT_SECONDS, self.client.ssl, retry_handlers=[*retries])

        def send(payload: dict[str, Any]) -> str | None:
            response = hook.send_dict(payload | options)
            if response.status_code == 200:
                return None
            named = (code for code in BAD_PAYLOAD if code in (response.body or ""))
            return next(named, f"HTTP {response.status_code}")

        _deliver(message, send)

    def publish_home(self, user: str, blocks: list[Block]) -> None:
        self.client.views_publish(user_id=user, view={"type": "home", "blocks": blocks})


def _deliver(message: Message, send: Callable[[dict[str, Any]], str | None]) -> None:
    """Send a reply once. Only one that Slack refused for its blocks is sent again, as text."""
    try:
        failure = send(message.payload())
        if failure in BAD_PAYLOAD:
            log.warning("Slack refused a reply's blocks (%s); sending its text alone", failure)
            failure = send(message.plain().payload())
    except SLACK_FAULTS as error:
        failure = error_code(error)
    if failure:
        log.warning("A reply may not have reached Slack (%s)", failure)
