"""What the bot does about each command, message, button and visit, once it has been acknowledged."""

import json
import logging
import textwrap
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from bot.chat import commands, questions, subscribing, watching
from bot.chat.requests import Answered, Notice, Reply, Request
from bot.services import Services
from bot.slack.client import Workspace
from bot.slack.render.answers import choice_key, render
from bot.slack.render.blocks import Message
from bot.slack.render.home import home_blocks
from bot.slack.unescape import message_text, typed_text
from bot.store.watches import LONGEST_WATCH
from knowledge import MAX_QUESTION, Answer, RelbotError, StorageError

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
        # A DM is one conversation, whatever its threads.
        conversation = self.user if self.is_dm and not releases else thread_ts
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
        message = render(reply, shareable=True)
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
        self.workspace.post(self.channel, self.thread_ts, render(reply))


class HomeTab(Job):
    """Shows it, after carrying out the command of a button on it."""

    def work(self) -> None:
        request = self.request()
        for action in self.body.get("actions", [])[:1]:
            commands.respond(request, action["value"])
        self.workspace.publish_home(self.user, home_blocks(request))

    def reply(self, reply: Reply) -> None:
        self.workspace.publish_home(self.user, list(render(reply).blocks))


class _OnMessage(Job):
    """The reply is for the person alone, and leaves the message as it is."""

    @property
    def thread_ts(self) -> str | None:
        container, message = self.body.get("container", {}), self.body.get("message", {})
        thread_ts: str | None = container.get("thread_ts") or message.get("thread_ts")
        return thread_ts

    @property
    def open_thread(self) -> str | None:
        """A thread's first message has a thread_ts too, but is mostly read with its thread closed."""
        return None if self.thread_ts == self.body.get("message", {}).get("ts") else self.thread_ts

    def private_request(self, thread_ts: str | None) -> Request:
        return replace(self.request(thread_ts, self.body["user"].get("team_id")), is_ephemeral=True)

    def reply(self, reply: Reply, page: int = 0) -> None:
        thread = self.open_thread
        message = render(reply, page, shareable=not self.is_dm and not thread)
        if not (thread and self.workspace.post_privately(self.channel, self.user, thread, message)):
            self.respond(message, response_type="ephemeral", replace_original=False)

    def respond(self, message: Message, **options: Any) -> None:
        self.workspace.respond(self.body["response_url"], message, **options)


class LookUp(_OnMessage):
    def work(self) -> Reply:
        """What the message says is only ever searched for, so nobody's words can run a command as another."""
        text = typed_text(message_text(self.body["message"]), self.workspace.bot_user)
        return questions.look_up(replace(self.private_request(None), thread=""), text)


class Click(_OnMessage):
    """Each button asks afresh, and so honours what is hidden now."""

    def work(self) -> Reply | None:
        request, pressed = self.private_request(self.thread_ts), self.body["actions"][0]
        value = pressed.get("value", "")
        exchange, _, detail = value.partition(":")  # the detail is a page, or a choice's label
        match pressed["action_id"].partition(":")[0]:
            case "say":
                return self.converse(request, value)
            case "intent":
                return questions.ask(request, *json.loads(value))
            case "choose":
                return _choose(request, _again(request, exchange), detail)
            case "page":
                return self._turn_page(Answered(_again(request, exchange), exchange), int(detail))
            case "share":
                return self._share(request, exchange, int(detail))
            case "watch":
                return _watch(request, _again(request, exchange))
            case "up" | "down" as vote:
                self.services.question_log.vote(exchange, self.user, helpful=vote == "up")
                return Notice(
                    "Thanks." + " Whoever runs relbot can see that this one missed." * (vote == "down")
                )
        return Notice("That button no longer works.")

    def _turn_page(self, reply: Answered, page: int) -> Reply | None:
        is_ephemeral = bool(self.body.get("container", {}).get("is_ephemeral"))
        if is_ephemeral or self.is_dm:
            message = render(reply, page, shareable=is_ephemeral and not self.open_thread)
            self.respond(message, replace_original=True)
        else:  # one reader must not turn the page for a whole channel
            self.reply(reply, page)
        return None

    def _share(self, request: Request, exchange: str, page: int) -> Notice | None:
        # The command also works in a DM between two people, and Slack will not tell us who the other is.
        is_shared = cache(lambda: self.is_dm or self.workspace.is_shared(self.channel, fresh=True))
        theirs = _again(replace(request, is_shared=is_shared), exchange)
        ours = _again(request, exchange) if is_shared() else theirs
        if (theirs.headline, theirs.quotes) != (ours.headline, ours.quotes):
            return Notice("That answer is for our own people, and I cannot tell that only they read here.")
        message = render(Answered(theirs, exchange), page, shared_by=self.user)
        self.respond(message, response_type="in_channel", replace_original=False, delete_original=True)
        return None


def _again(request: Request, exchange: str) -> Answer:
    return questions.answer(request, request.services.question_log.asked(exchange))


def _choose(request: Request, answer: Answer, key: str) -> Reply:
    for choice in answer.choices:
        if choice_key(choice) == key:
            return questions.ask(request, choice.question[:MAX_QUESTION], choice.intent)
    return Notice("That choice is no longer on offer. Please ask again.")


def _watch(request: Request, answer: Answer) -> Notice:
    if words := textwrap.shorten(answer.subject, LONGEST_WATCH, placeholder=""):
        return watching.start_watch(request, words, answer.project)
    if answer.project:  # it asked for a release that is not out, so there are no words to look for
        return subscribing.subscribe_privately(request, answer.project)
    return Notice(f"Tell me what to look for: `{request.prefix}watch <words>`.")
