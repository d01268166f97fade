"""What a message's buttons and its shortcut do. Each asks afresh, and so honours what is hidden now."""

import json
import textwrap
from dataclasses import replace
from functools import cache
from typing import Any

from bot.chat import questions, subscribing, watching
from bot.chat.types import Answered, Notice, Reply, Request
from bot.slack.handlers import Job
from bot.slack.render.answers import View, choice_key, render
from bot.slack.render.blocks import Message
from bot.slack.unescape import message_text, typed_text
from bot.store.watches import LONGEST_WATCH
from knowledge import MAX_QUESTION, Answer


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
        message = render(reply, View(page, shareable=not self.is_dm and not thread))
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
            view = View(page, shareable=is_ephemeral and not self.open_thread)
            self.respond(render(reply, view), replace_original=True)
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
        message = render(Answered(theirs, exchange), View(page, shared_by=self.user))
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
