"""What the buttons under an answer do. Each asks afresh, so it honours whatever has been hidden since."""

import json
import textwrap
from dataclasses import dataclass
from typing import Any

from bot.chat import commands, handlers
from bot.chat.types import Answered, Notice, Reply, Request
from bot.services import Services
from bot.slack.client import Workspace
from bot.slack.render.answers import View, choice_key, render
from bot.slack.render.blocks import Message
from bot.store.watches import LONGEST_WATCH
from knowledge import MAX_QUESTION


@dataclass(frozen=True)
class Click:
    services: Services
    workspace: Workspace
    request: Request
    value: str  # mostly an exchange's id, and perhaps ":" and a page or a choice's label
    response_url: str
    thread_ts: str | None
    on_ephemeral: bool

    def reply(self, reply: Reply, page: int = 0) -> None:
        """Reply to the person alone, and leave the clicked message as it is."""
        view = View(page, shareable=self.request.channel is not None and not self.thread_ts)
        self._send(render(reply, view), response_type="ephemeral", replace_original=False)

    def turn_page(self) -> None:
        reply, page = self._page()
        if self.on_ephemeral or self.request.channel is None:
            view = View(page, shareable=self.on_ephemeral and not self.thread_ts)
            self._send(render(reply, view), replace_original=True)
        else:  # one reader must not turn the page for a whole channel
            self.reply(reply, page)

    def share(self) -> None:
        reply, page = self._page()
        message = render(reply, View(page, shared_by=self.request.user))
        self._send(message, response_type="in_channel", replace_original=False, delete_original=True)

    def run_intent(self) -> Reply:
        question, intent = json.loads(self.value)
        return commands.ask(self.services, self.request, question, intent)

    def choose(self) -> Reply:
        reply, key = self._again()
        for choice in reply.answer.choices:
            if choice_key(choice) == key:
                return commands.ask(
                    self.services, self.request, choice.question[:MAX_QUESTION], choice.intent
                )
        return Notice("That choice is no longer on offer. Please ask again.")

    def watch(self) -> Notice:
        answer = self._again()[0].answer
        if words := textwrap.shorten(answer.subject, LONGEST_WATCH, placeholder=""):
            return handlers.start_watch(self.services, self.request, words, answer.project)
        if answer.project:  # it asked for a release that is not out, so there are no words to look for
            return handlers.subscribe_privately(self.services, self.request, answer.project)
        return Notice(f"Tell me what to look for: `{self.request.prefix}watch <words>`.")

    def vote(self, *, helpful: bool) -> Notice:
        self.services.question_log.vote(self.value, self.request.user, helpful=helpful)
        return Notice("Thanks." if helpful else "Thanks. Whoever runs relbot can see that this one missed.")

    def _page(self) -> tuple[Answered, int]:
        reply, page = self._again()
        return reply, int(page)

    def _again(self) -> tuple[Answered, str]:
        exchange, _, detail = self.value.partition(":")
        answer = commands.answer(self.services, self.request, self.services.question_log.asked(exchange))
        return Answered(answer, exchange), detail

    def _send(self, message: Message, **options: Any) -> None:
        if self.thread_ts:
            options["thread_ts"] = self.thread_ts
        self.workspace.respond(self.response_url, message, **options)
