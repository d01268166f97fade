"""The Bolt app. Its listeners only queue work, so every request is acknowledged at once."""

import logging
import re
from functools import partial

from slack_bolt import Ack, App, BoltResponse
from slack_bolt.authorization import AuthorizeResult

from bot.services import Services
from bot.slack.client import Workspace
from bot.slack.handlers import Click, Conversation, HomeTab, Job, LookUp, Payload, SlashCommand
from bot.slack.manifest import LOOK_UP
from bot.workers import RateLimit, WorkQueue

log = logging.getLogger(__name__)

QUEUE_LENGTH = 2000
PER_PERSON_PER_MINUTE = 60
_THREADS = 16  # mostly waiting for Slack
_ANYTHING = re.compile(".*")
_TYPED_BY_A_PERSON = (None, "file_share", "thread_broadcast")  # message subtypes

BUSY = "I'm busy just now. Please try again in a minute."
TOO_FAST = f"I'm busy: that is over {PER_PERSON_PER_MINUTE} requests from you in a minute. Please wait."
RESTARTING = "I'm restarting. Please try again in a moment."


class Listeners:
    def __init__(self, services: Services, workspace: Workspace, signing_secret: str) -> None:
        self._services, self._workspace = services, workspace
        self._work = WorkQueue("reply", threads=_THREADS, length=QUEUE_LENGTH)
        # Only a command's acknowledgement can carry words. Other refusals are posts, queued apart.
        self._refusals = WorkQueue("refusal", threads=2, length=100)
        self._rate = RateLimit(PER_PERSON_PER_MINUTE, services.clock)
        self._refusal_rate = RateLimit(3, services.clock)
        self._closed = False
        self.app = _bolt_app(workspace, signing_secret)
        self.app.command(_ANYTHING)(self._command)
        self.app.action(_ANYTHING)(self._interaction)
        self.app.message_shortcut(LOOK_UP)(self._interaction)
        self.app.event(_ANYTHING)(self._event)

    def close(self) -> None:
        self._closed = True

    def drain(self, deadline: float) -> bool:
        return self._work.drain(deadline) and self._refusals.drain(deadline)

    def _command(self, ack: Ack, body: Payload) -> None:
        job = SlashCommand(self._services, self._workspace, body, body["user_id"], body["channel_id"])
        ack(self._admit(job) or "")

    def _interaction(self, ack: Ack, body: Payload) -> None:
        ack()
        if body.get("response_url"):
            kind = Click if "actions" in body else LookUp
            self._start(kind, body, body["user"]["id"], body["channel"]["id"])
        else:  # the Home tab has none
            self._start(HomeTab, body, body["user"]["id"])

    def _event(self, event: Payload, body: Payload) -> BoltResponse | None:
        if self._closed:
            return BoltResponse(status=503)  # unacknowledged, so Slack brings it to the next process
        if _is_for_us(event):
            self._start(Conversation, body, event["user"], event["channel"])
        elif event["type"] == "app_home_opened" and event.get("tab") == "home":
            self._admit(HomeTab(self._services, self._workspace, body, event["user"]))
        elif event["type"] == "member_joined_channel" and event.get("user") == self._workspace.bot_user:
            self._work.offer(partial(self._services.outbox.resume, event["channel"]))
        return None

    def _admit(self, job: Job) -> str | None:
        """Queue the job, or return the reason not to."""
        if self._closed:
            return RESTARTING
        if not self._rate.allows(job.user):
            return TOO_FAST
        if self._work.offer(job.run):
            return None
        if self._refusal_rate.allows("the log"):
            log.warning("Turning requests away: %d are waiting", QUEUE_LENGTH)
        return BUSY

    def _start(self, kind: type[Job], body: Payload, user: str, channel: str = "") -> None:
        job = kind(self._services, self._workspace, body, user, channel)
        if (reason := self._admit(job)) and self._refusal_rate.allows(user):
            self._refusals.offer(partial(job.decline, reason))


def _is_for_us(event: Payload) -> bool:
    is_dm = event["type"] == "message" and event.get("channel_type") == "im"
    by_person = "user" in event and not event.get("bot_id") and event.get("subtype") in _TYPED_BY_A_PERSON
    return (is_dm or event["type"] == "app_mention") and by_person and "edited" not in event


def _bolt_app(workspace: Workspace, signing_secret: str) -> App:
    # Our own `authorize` keeps Bolt on the bot token even where SLACK_CLIENT_ID is set, as it may be for
    # another program. Bolt warns about that choice, and logs payloads below that level.
    quiet = logging.getLogger("slack_bolt")
    quiet.setLevel(logging.ERROR)
    identity = AuthorizeResult.from_auth_test_response(
        bot_token=workspace.client.token, auth_test_response=workspace.identity
    )
    return App(
        name="relbot",
        logger=quiet,
        client=workspace.client,
        authorize=lambda: identity,
        signing_secret=signing_secret,
        process_before_response=True,
        attaching_conversation_kwargs_enabled=False,
    )
