"""The workspace that the bot is installed in: its people, its channels, and replying to them."""

import logging
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from slack_sdk import WebhookClient
from slack_sdk.http_retry import RateLimitErrorRetryHandler

from bot.chat.requests import Person
from bot.slack.credentials import TIMEOUT_SECONDS, Credentials, first_use
from bot.slack.errors import Failure, Fault, calling_slack
from bot.slack.render.blocks import Block, Message
from knowledge import InputError

log = logging.getLogger(__name__)

_SHARING_SECONDS = 10  # for which an answer is kept, so that busy channels stay within Slack's rate limit
_MEMBERSHIP_SECONDS = 60


def is_externally_shared(channel: Mapping[str, Any]) -> bool:
    """`is_shared` would also count the workspaces of our own organisation."""
    return bool(channel.get("is_ext_shared") or channel.get("is_pending_ext_shared"))


def is_guest(user: Mapping[str, Any]) -> bool:
    return any(map(user.get, ("is_restricted", "is_ultra_restricted", "is_stranger")))


class Workspace:
    def __init__(self, credentials: Credentials, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._known: dict[str, tuple[float, bool]] = {}  # by id: when Slack was asked, and its answer
        self.client = credentials.client(RateLimitErrorRetryHandler(max_retry_count=3))
        with first_use("SLACK_BOT_TOKEN"):
            self.identity = self.client.auth_test()
        self.name: str = self.identity.get("team", "the workspace")
        self.bot_user: str = self.identity["user_id"]
        # On Enterprise Grid, a colleague's team may be given as the organisation or as a sibling workspace.
        self._enterprise: str | None = self.identity.get("enterprise_id")
        self._own_teams = {self.identity["team_id"], self._enterprise}

    def is_member(self, user: str, team: str | None = None) -> bool:
        """Whether someone who speaks from this team is one of us, and no guest. In doubt, they are not."""
        if team and team not in self._own_teams and not self._enterprise:
            return False
        try:
            return self._recalled(user, _MEMBERSHIP_SECONDS, lambda: self._person(user).is_member)
        except Failure as failure:
            log.warning("Slack would not say who %s is (%s), so they count as a guest", user, failure.code)
            return False

    def person(self, user: str) -> Person:
        try:
            return self._person(user)
        except Failure as failure:
            raise InputError(
                f"Slack would not tell me who you are ({failure.code}), so nothing was changed. "
                "If this lasts, check that the app has the users:read scope."
            ) from failure

    def is_shared(self, channel: str, *, fresh: bool = False) -> bool:
        """Whether another organisation may read a channel. True unless Slack says otherwise."""
        if fresh:
            self._known.pop(channel, None)
        try:
            return self._recalled(
                channel, _SHARING_SECONDS, lambda: is_externally_shared(self._info(channel))
            )
        except Failure:
            return True

    def can_post_in(self, channel: str) -> bool:
        """True unless Slack says otherwise."""
        try:
            return bool(self._info(channel).get("is_member", True))
        except Failure as failure:
            return failure.code != "channel_not_found"  # what a private channel is to a stranger

    def post(self, channel: str, thread_ts: str | None, message: Message) -> None:
        _deliver(message, partial(self.client.chat_postMessage, channel=channel, thread_ts=thread_ts))

    def post_privately(self, channel: str, user: str, thread_ts: str, message: Message) -> bool:
        """Reply to one person in a thread, which a response_url cannot do. False if that failed."""
        send = partial(self.client.chat_postEphemeral, channel=channel, user=user, thread_ts=thread_ts)
        return _deliver(message, send)

    def respond(self, response_url: str, message: Message, **options: Any) -> None:
        """Reply through a command's or a click's own address, which works where the bot is not a member."""
        retries = self.client.retry_handlers
        hook = WebhookClient(response_url, TIMEOUT_SECONDS, self.client.ssl, retry_handlers=retries)

        def send(**payload: Any) -> None:
            # Its errors are undocumented, and a bare 500 may mean bad blocks, so any of them earns a retry.
            if (status := hook.send_dict(payload | options).status_code) != 200:
                raise Failure(f"HTTP {status}", Fault.PAYLOAD)

        # A reply that got no answer may have arrived, and a whole channel should not see it twice.
        _deliver(message, send, may_repeat=options.get("response_type") != "in_channel")

    def publish_home(self, user: str, blocks: list[Block]) -> None:
        self.client.views_publish(user_id=user, view={"type": "home", "blocks": blocks})

    def _recalled(self, key: str, seconds: int, look_up: Callable[[], bool]) -> bool:
        period, known = self._clock() // seconds, self._known.get(key)
        if not known or known[0] != period:
            known = self._known[key] = (period, look_up())
        return known[1]

    @calling_slack()
    def _info(self, channel: str) -> Any:
        return self.client.conversations_info(channel=channel)["channel"]

    @calling_slack()
    def _person(self, user: str) -> Person:
        found = self.client.users_info(user=user)["user"]
        enterprise = found.get("enterprise_user", {}).get("enterprise_id")
        is_colleague = enterprise and enterprise == self._enterprise
        is_ours = found.get("team_id") in (None, *self._own_teams) or is_colleague
        is_admin = bool(found.get("is_admin") or found.get("is_owner"))
        return Person(bool(is_ours) and not is_guest(found), is_admin, found.get("tz"))


def _deliver(message: Message, send: Callable[..., object], *, may_repeat: bool = False) -> bool:
    """Send a reply, and at most once more as text alone. Returns whether it is known to have arrived."""
    try:
        with calling_slack():
            send(**message.payload())
    except Failure as failure:
        if message.blocks and (may_repeat or failure.fault is Fault.PAYLOAD):
            log.warning("A reply failed (%s); sending its text alone", failure.code)
            return _deliver(message.as_text(), send)
        log.warning("A reply may not have reached Slack (%s).%s", failure.code, failure.remedy)
        return False
    return True
