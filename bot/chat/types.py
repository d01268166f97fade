"""What a chat command is given and what it gives back, whether in Slack or in the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bot.visibility import Audience
from knowledge import Answer


@dataclass(frozen=True)
class Person:
    is_member: bool  # neither a guest nor from another organisation
    is_admin: bool
    timezone: str | None


class UserLookup(Protocol):
    def person(self, user: str) -> Person: ...

    def can_post_in(self, channel: str) -> bool: ...


@dataclass(frozen=True)
class Request(Audience):
    """One command or question, and where it came from. The terminal has no user and no directory."""

    thread: str = ""  # names the conversation in which follow-ups keep their subject
    prefix: str = ""  # what is typed before a command here, such as "/release "
    is_ephemeral: bool = False  # only the person who asked will see the reply
    releases: tuple[int, ...] = ()  # those of the announcement in whose thread it was said
    directory: UserLookup | None = None
    progress: Callable[[str], None] = lambda text: None


@dataclass(frozen=True)
class Button:
    label: str
    command: str  # pressing it is the same as typing this


@dataclass(frozen=True)
class Notice:
    """A reply that is not an answer from the notes. Plain text, with code between backticks."""

    text: str
    items: tuple[str, ...] = ()
    remark: str = ""
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class Answered:
    answer: Answer
    exchange: str  # its id in the question log, which its buttons carry
    shows_question: bool = False  # it was picked out of a message, so the person has not seen it
    notices: tuple[str, ...] = ()  # small print about this asker or place, and not about the question


Reply = Answered | Notice
