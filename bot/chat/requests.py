"""What a chat command is given, what it may do, and what it gives back, in Slack or in the terminal."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from msgspec import Struct

from bot.services import Services
from bot.visibility import Audience
from knowledge import Answer, Dependencies, InputError, KnowledgeBase, NotFoundError, Project, name_key

log = logging.getLogger(__name__)


def is_address(word: str) -> bool:
    return "/" in word or "\\" in word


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

    def find_project(self, name: str) -> Project:
        """A project that may show here, by its name or by the `owner/repo` that it was followed as."""
        hidden = self.hidden
        try:
            return self.kb.find_project(name, hidden)
        except NotFoundError:
            ending = "/" + name.casefold().rstrip("/")
            found = [each for each in self.kb.projects(hidden) if f"/{each.url}".casefold().endswith(ending)]
            if is_address(name) and len(found) == 1:
                return found[0]
            raise

    def project_called(self, name: str) -> Project | None:
        try:
            return self.find_project(name)
        except NotFoundError:
            return None

    def app_called(self, name: str) -> str | None:
        """The name of an app that may show here."""
        apps = [app.name for app in self.kb.dependencies().apps() if name_key(app.name) == name_key(name)]
        return apps[0] if apps and apps[0] not in self.hidden_apps else None

    def refuse_dm_about(self, project: str | None) -> None:
        if project in self.services.visibility.hidden_from(Audience.at(self.user)):
            raise InputError(f"{project} is limited to certain channels, so I cannot DM you about it.")

    def why_less_shows(self) -> str:
        """Empty unless something is left out for fear of outsiders. Otherwise "I know none" would mislead."""
        hidden_from = self.services.visibility.targets_hidden_from
        if not self.user or hidden_from(self) == hidden_from(Audience.at(self.destination)):
            return ""
        if not self.is_member():
            return (
                "Guests and people of other organisations see only public projects, and none of our versions"
            )
        return (
            "Only public projects show here, and none of our versions: the channel is shared with another "
            "organisation, or I am not in it (`/invite @relbot`). Ask me in a DM"
        )

    def refuse_pins_to_outsiders(self) -> None:
        if not self.is_member():
            raise InputError("I show our versions only to our own people, and not to guests.")
        if self.is_shared():
            raise InputError(
                "I show our versions only to our own people, and not in a channel that is shared with "
                "another organisation or that I am not in. Ask me in a DM."
            )

    def require_slack(self) -> None:
        if not self.user:
            raise InputError("Subscriptions and watches need somewhere to post, so they work in Slack only.")

    def require_member(self) -> Person:
        self.require_slack()
        person = self.directory.person(self.user) if self.directory else None
        if not person or not person.is_member:
            raise InputError(
                "Guests and people of other organisations can ask questions, but change nothing."
            )
        return person

    def require_permission(self, allowed: Collection[str], action: str) -> Person | None:
        if not self.user:
            return None
        person = self.require_member()
        if "members" in allowed or self.user in allowed or (person.is_admin and "admins" in allowed):
            return person
        who = "a workspace admin" if "admins" in allowed else "whoever runs relbot"
        raise InputError(f"You may not {action}. Ask {who}; `access` in relbot.yaml says who may.")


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
