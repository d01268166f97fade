"""What the bot does about each command, message and click, once it has been acknowledged."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from bot.chat import commands
from bot.chat.types import Answered, Notice, Reply, Request
from bot.services import Services
from bot.slack.actions import Click, Place
from bot.slack.client import Workspace
from bot.slack.render.answers import View, render
from bot.slack.render.home import home_blocks
from bot.slack.unescape import message_text, typed_text
from knowledge import RelbotError, StorageError

log = logging.getLogger(__name__)

Payload = dict[str, Any]

APOLOGY = "Sorry, something went wrong on my side. It has been logged; please try again."
NO_DATABASE = "I cannot use my database just now. Whoever runs me can find out why with `relbot doctor`."


@dataclass(frozen=True)
class Job:
    """Some work for one person, and the way to tell them how it went."""

    user: str
    work: Callable[[], Reply | None]
    reply: Callable[[Reply], None]
    is_new: Callable[[], bool] = lambda: True

    def run(self) -> None:
        try:
            reply = self.work() if self.is_new() else None
            if reply:
                self.reply(reply)
        except StorageError as error:  # its text names a path, which is for the log alone
            log.error("Could not serve %s: %s", self.user, error)
            self.reply(Notice(NO_DATABASE))
        except RelbotError as error:
            self.reply(Notice(str(error)))
        except Exception:
            log.exception("Could not serve %s", self.user)
            self.reply(Notice(APOLOGY))

    def decline(self, reason: str) -> None:
        if self.is_new():
            self.reply(Notice(reason))


class Responder:
    def __init__(self, services: Services, workspace: Workspace) -> None:
        self._services = services
        self._workspace = workspace

    def command(self, body: Payload) -> Job:
        def send(reply: Reply) -> None:
            message = render(reply, View(shareable=True))
            self._workspace.respond(body["response_url"], message, response_type="ephemeral")

        def work() -> Reply:
            request = self._request(body["user_id"], body["channel_id"], thread_ts=None)
            request = replace(request, prefix=f"{body['command']} ", is_ephemeral=True)
            return self._converse(request, self._typed(body), send)

        return Job(body["user_id"], work, send)

    def message(self, event: Payload, *, is_shared: bool) -> Job:
        """A DM, or a mention, which is answered in its thread."""
        user, channel = event["user"], event["channel"]
        thread_ts = event.get("thread_ts") or (None if _is_dm(channel) else event["ts"])
        team = event.get("user_team") or event.get("source_team") or event.get("team")

        def send(reply: Reply) -> None:
            self._workspace.post(channel, thread_ts, render(reply, View()))

        def work() -> Reply:
            request = self._request(user, channel, thread_ts, team)
            request = replace(request, is_shared=lambda: True) if is_shared else request
            return self._converse(request, self._typed(event), send)

        # A message keeps its ts when Slack delivers it again, even under another event_id.
        is_new = partial(self._services.question_log.is_first_delivery, f"{channel}:{event['ts']}")
        return Job(user, work, send, is_new)

    def shortcut(self, body: Payload) -> Job:
        """Look up in release notes, chosen from the menu of anyone's message. The reply is private."""
        place = self._place(body, body["message"].get("thread_ts"))

        def work() -> Reply:
            # What the message says is only ever searched for, so nobody's words can run a command as another.
            request = replace(self._request_at(place, body, thread_ts=None), thread="")
            text = typed_text(message_text(body["message"]), self._workspace.bot_user)
            return commands.look_up(self._services, request, text)

        return Job(place.user, work, place.reply)

    def click(self, body: Payload) -> Job:
        action = body["actions"][0]
        if not body.get("response_url"):  # the Home tab has none
            return self.home(body["user"]["id"], first=action["value"])
        thread_ts = body.get("container", {}).get("thread_ts") or body.get("message", {}).get("thread_ts")
        place = self._place(body, thread_ts)

        def work() -> Reply | None:
            click = Click(
                self._services, self._request_at(place, body, thread_ts), place, action.get("value", "")
            )
            handlers: dict[str, Callable[[], Reply | None]] = {
                "say": partial(self._converse, click.request, click.value, place.reply),
                "intent": click.run_intent,
                "choose": click.choose,
                "page": click.turn_page,
                "share": click.share,
                "watch": click.watch,
                "up": partial(click.vote, helpful=True),
                "down": partial(click.vote, helpful=False),
            }
            handler = handlers.get(action["action_id"].partition(":")[0])
            return handler() if handler else Notice("That button no longer works.")

        return Job(place.user, work, place.reply)

    def home(self, user: str, first: str = "") -> Job:
        """Show the Home tab, after carrying out the command of a button on it."""

        def publish() -> None:
            prefix, is_member = f"{self._services.config.command} ", partial(self._workspace.is_member, user)
            request = Request(user, is_member=cache(is_member), prefix=prefix, directory=self._workspace)
            if first:
                commands.respond(self._services, request, first)
            self._workspace.publish_home(user, home_blocks(self._services, request))

        def send(reply: Reply) -> None:
            self._workspace.publish_home(user, list(render(reply, View()).blocks))

        return Job(user, publish, send)

    def _place(self, body: Payload, thread_ts: str | None) -> Place:
        is_ephemeral = bool(body.get("container", {}).get("is_ephemeral"))
        user, channel = body["user"]["id"], body["channel"]["id"]
        # A thread's first message has a thread_ts too, but is mostly read with its thread closed.
        if thread_ts == body.get("message", {}).get("ts"):
            thread_ts = None
        return Place(self._workspace, user, channel, thread_ts, body["response_url"], is_ephemeral)

    def _request_at(self, place: Place, body: Payload, thread_ts: str | None) -> Request:
        request = self._request(place.user, place.channel, thread_ts, body["user"].get("team_id"))
        return replace(request, is_ephemeral=True)

    def _request(self, user: str, channel: str, thread_ts: str | None, team: str | None = None) -> Request:
        """It may ask Slack and the database, so it is made after the acknowledgement."""
        direct = _is_dm(channel)
        releases = self._services.outbox.releases_in(channel, thread_ts) if thread_ts else []
        conversation = user if direct and not releases else thread_ts  # a DM is one, whatever its threads
        return Request(
            user=user,
            channel=None if direct else channel,
            is_member=cache(partial(self._workspace.is_member, user, team)),
            is_shared=cache(lambda: not direct and self._workspace.is_shared(channel)),
            thread=f"{channel}:{conversation}" if conversation else "",
            releases=tuple(releases),
            prefix=f"{self._services.config.command} ",
            directory=self._workspace,
        )

    def _typed(self, payload: Payload) -> str:
        return typed_text(payload.get("text") or "", self._workspace.bot_user)

    def _converse(self, request: Request, text: str, send: Callable[[Reply], None]) -> Reply:
        started = time.monotonic()
        request = replace(request, progress=lambda news: send(Notice(news)))
        reply = commands.respond(self._services, request, text)
        if isinstance(reply, Answered):
            spent = (time.monotonic() - started) * 1000
            log.info("Answered %s in %.0f ms: %s", request.user, spent, reply.answer.verdict)
        return reply


def _is_dm(channel: str) -> bool:
    return channel.startswith("D")
