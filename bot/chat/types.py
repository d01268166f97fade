"""What a chat command is given and what it gives back, whether in Slack or in the terminal."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec import Struct

from bot.services import Services
from bot.visibility import Audience
from knowledge import Answer, Dependencies, KnowledgeBase

log = logging.getLogger(__name__)


class Person(Struct, frozen=True):
    is_member: bool  # neither a guest nor from another organisation
    is_admin: bool
    timezone: str | None


class UserLookup(Protocol):
    def person(self, user: str) -> Person: ...

    def can_post_in(self, channel: str) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Request(Audience):
    """One command or question, and where it came from. The terminal has no user and no directory."""

    services: Services
    thread: str = ""  # names the conversation in which follow-ups keep their subject
    prefix: str = ""  # what is typed before a command here, such as "/release "
    is_ephemeral: bool = False  # only the person who asked will see the reply
    releases: tuple[int, ...] = ()  # those of the announcement in whose thread it was said
    directory: UserLookup | None = None
    progress: Callable[[str], None] = lambda text: None

    @property
    def kb(self) -> KnowledgeBase:
        return self.services.kb

    @property
    def hidden(self) -> frozenset[str]:
        return self.services.visibility.hidden_from(self)

    @property
    def hidden_apps(self) -> frozenset[str]:
        return self.services.visibility.apps_hidden_from(self)

    @property
    def dependencies(self) -> Dependencies:
        return self.services.visibility.dependencies(self)

    def log(self, deed: str) -> None:
        log.info("%s %s", self.user or "The terminal", deed)


class Button(Struct, frozen=True):
    label: str
    command: str  # pressing it is the same as typing this


class Notice(Struct, frozen=True):
    """A reply that is not an answer from the notes. Plain text, with code between backticks."""

    text: str
    items: tuple[str, ...] = ()
    remark: str = ""
    buttons: tuple[Button, ...] = ()


class Answered(Struct, frozen=True):
    answer: Answer
    exchange: str  # its id in the question log, which its buttons carry
    shows_question: bool = False  # it was picked out of a message, so the person has not seen it
    notices: tuple[str, ...] = ()  # small print about this asker or place, and not about the question


Reply = Answered | Notice
