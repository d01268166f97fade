"""What a chat command is given and what it gives back, whether in Slack or in the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from knowledge import Answer, RelbotError


class RefusedError(RelbotError):
    """A command that this person may not give, or that cannot be carried out here."""


@dataclass(frozen=True)
class Person:
    is_member: bool  # neither a guest nor from another organisation
    is_admin: bool
    timezone: str | None


class UserLookup(Protocol):
    def person(self, user: str) -> Person: ...

    def can_post_in(self, channel: str) -> bool: ...


@dataclass(frozen=True)
class Request:
    """Who is speaking, and where. The terminal has no user and no directory."""

    user: str = ""
    channel: str | None = None  # None in a DM and on the Home tab
    thread: str = ""  # names the conversation in which follow-ups keep their subject
    prefix: str = ""  # what is typed before a command here, such as "/release "
    outsider: bool = False
    directory: UserLookup | None = None
    progress: Callable[[str], None] = lambda text: None

    @property
    def destination(self) -> str:
        """Where announcements asked for here would go. Posting to a user's id reaches their DM."""
        return self.channel or self.user


@dataclass(frozen=True)
class Button:
    label: str
    says: str  # pressing it is the same as typing this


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
    exchange: str  # its id in the journal, which its buttons carry


Reply = Answered | Notice


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
