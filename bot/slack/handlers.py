"""What the bot does about each command, message and visit, once it has been acknowledged."""

import logging
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from bot.chat import commands
from bot.chat.types import Answered, Notice, Reply, Request
from bot.services import Services
from bot.slack.client import Workspace
from bot.slack.render.answers import View, render
from bot.slack.render.home import home_blocks
from bot.slack.unescape import typed_text
from knowledge import RelbotError, StorageError

log = logging.getLogger(__name__)

Payload = dict[str, Any]

APOLOGY = "Sorry, something went wrong on my side. It has been logged; please try again."
NO_DATABASE = "I cannot use my database just now. Whoever runs me can find out why with `relbot doctor`."


@dataclass
class Job(ABC):
    """Some work for one person, and the way to tell them how it went."""

    services: Services
    workspace: Workspace
    body: Payload  # as Slack sent it
    user: str
    channel: str = ""  # none on the Home tab

    @abstractmethod
    def work(self) -> Reply | None: ...

    @abstractmethod
    def reply(self, reply: Reply) -> None: ...

    @property
    def is_dm(self) -> bool:
        return self.channel.startswith("D") or not self.channel

    def is_new(self) -> bool:
        return True

    def run(self) -> None:
        try:
            if self.is_new() and (reply := self.work()):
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

    def request(self, thread_ts: str | None = None, team: str | None = None) -> Request:
        """It may ask Slack and the database, so it is made after the acknowledgement."""
        releases = self.services.outbox.releases_in(self.channel, thread_ts) if thread_ts else []
        conversation = (
            self.user if self.is_dm and not releases else thread_ts
        )  # a DM is one, whatever its threads
        return Request(
            user=self.user,
            channel=None if self.is_dm else self.channel,
            is_member=cache(partial(self.workspace.is_member, self.user, team)),
            is_shared=cache(lambda: not self.is_dm and self.workspace.is_shared(self.channel)),
            services=self.services,
            thread=f"{self.channel}:{conversation}" if conversation else "",
            releases=tuple(releases),
            prefix=f"{self.services.config.command} ",
            directory=self.workspace,
        )

    def converse(self, request: Request, text: str) -> Reply:
        started = time.monotonic()
        reply = commands.respond(replace(request, progress=lambda news: self.reply(Notice(news))), text)
        if isinstance(reply, Answered):
            spent = (time.monotonic() - started) * 1000
            log.info("Answered %s in %.0f ms: %s", self.user, spent, reply.answer.verdict)
        return reply


class SlashCommand(Job):
    def work(self) -> Reply:
        request = replace(self.request(), prefix=f"{self.body['command']} ", is_ephemeral=True)
        return self.converse(request, typed_text(self.body.get("text") or "", self.workspace.bot_user))

    def reply(self, reply: Reply) -> None:
        message = render(reply, View(shareable=True))
        self.workspace.respond(self.body["response_url"], message, response_type="ephemeral")


class Conversation(Job):
    """A DM, or a mention, which is answered in its thread."""

    @property
    def thread_ts(self) -> str | None:
        event = self.body["event"]
        return event.get("thread_ts") or (None if self.is_dm else event["ts"])

    def is_new(self) -> bool:
        """A message keeps its ts when Slack delivers it again, even under another event_id."""
        return self.services.question_log.is_first_delivery(f"{self.channel}:{self.body['event']['ts']}")

    def work(self) -> Reply:
        event = self.body["event"]
        team = event.get("user_team") or event.get("source_team") or event.get("team")
        request = self.request(self.thread_ts, team)
        if self.body.get("is_ext_shared_channel"):
            request = replace(request, is_shared=lambda: True)
        return self.converse(request, typed_text(event.get("text") or "", self.workspace.bot_user))

    def reply(self, reply: Reply) -> None:
        self.workspace.post(self.channel, self.thread_ts, render(reply, View()))


class HomeTab(Job):
    """Shows it, after carrying out the command of a button on it."""

    def work(self) -> None:
        request = self.request()
        for action in self.body.get("actions", [])[:1]:
            commands.respond(request, action["value"])
        self.workspace.publish_home(self.user, home_blocks(request))

    def reply(self, reply: Reply) -> None:
        self.workspace.publish_home(self.user, list(render(reply, View()).blocks))
