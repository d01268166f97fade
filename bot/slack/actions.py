"""What the buttons under an answer do. Each asks afresh, so it honours whatever has been hidden since."""

import json
import textwrap
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from bot.chat import commands, subscribing, watching
from bot.chat.types import Answered, Notice, Reply, Request
from bot.services import Services
from bot.slack.client import Workspace
from bot.slack.render.answers import View, choice_key, render
from bot.slack.render.blocks import Message
from bot.store.watches import LONGEST_WATCH
from knowledge import MAX_QUESTION


@dataclass(frozen=True)
class Place:
    """Where a button was pressed or a shortcut chosen, and the ways to reply there."""

    workspace: Workspace
    user: str
    channel: str
    thread_ts: str | None
    response_url: str
    is_ephemeral: bool  # the message that was acted on

    @property
    def is_dm(self) -> bool:
        return self.channel.startswith("D")

    def reply(self, reply: Reply, page: int = 0) -> None:
        """Reply to the person alone, and leave the message as it is."""
        message = render(reply, View(page, shareable=not self.is_dm and not self.thread_ts))
        if self.thread_ts and self.workspace.post_privately(self.channel, self.user, self.thread_ts, message):
            return
        self.respond(message, response_type="ephemeral", replace_original=False)

    def respond(self, message: Message, **options: Any) -> None:
        self.workspace.respond(self.response_url, message, **options)


@dataclass(frozen=True)
class Click:
    services: Services
    request: Request
    place: Place
    value: str  # mostly an exchange's id, and perhaps ":" and a page or a choice's label

    def turn_page(self) -> None:
        reply, page = self._page()
        place = self.place
        if place.is_ephemeral or place.is_dm:
            view = View(page, shareable=place.is_ephemeral and not place.thread_ts)
            place.respond(render(reply, view), replace_original=True)
        else:  # one reader must not turn the page for a whole channel
            place.reply(reply, page)

    def share(self) -> Notice | None:
        place = self.place
        # The command also works in a DM between two people, and Slack will not tell us who the other is.
        request = replace(
            self.request,
            is_shared=cache(lambda: place.is_dm or place.workspace.is_shared(place.channel, fresh=True)),
        )
        reply, page = replace(self, request=request)._page()
        theirs, ours = reply.answer, self._page()[0].answer if request.is_shared() else reply.answer
        if (theirs.headline, theirs.quotes) != (ours.headline, ours.quotes):
            return Notice("That answer is for our own people, and I cannot tell that only they read here.")
        message = render(reply, View(page, shared_by=self.request.user))
        self.place.respond(message, response_type="in_channel", replace_original=False, delete_original=True)
        return None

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
            return watching.start_watch(self.services, self.request, words, answer.project)
        if answer.project:  # it asked for a release that is not out, so there are no words to look for
            return subscribing.subscribe_privately(self.services, self.request, answer.project)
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
