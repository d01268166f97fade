"""Which projects may be shown to whom."""

from dataclasses import dataclass
from functools import lru_cache

from bot.config import Config
from knowledge import KnowledgeBase


@dataclass(frozen=True)
class Audience:
    """Who is speaking, and where. The terminal has no user."""

    user: str = ""
    channel: str | None = None  # None in a DM and on the Home tab
    outsider: bool = False  # from another organisation

    @property
    def destination(self) -> str:
        """Where announcements asked for here would go. Posting to a user's id reaches their DM."""
        return self.channel or self.user


class Visibility:
    def __init__(self, kb: KnowledgeBase, config: Config) -> None:
        self._kb = kb
        self._hidden = lru_cache(maxsize=256)(config.hidden_from)  # it is wanted for every request

    def hidden_in(self, destination: str) -> frozenset[str]:
        """The projects that must not be named in a channel or, given a user's or a DM's id, in private."""
        channel = None if destination.startswith(("U", "W", "D")) else destination
        return self._hidden(channel, tuple(self._kb.projects()))

    def hidden_from(self, audience: Audience) -> frozenset[str]:
        if not audience.user:  # whoever has the terminal has the database too
            return frozenset()
        hidden = self.hidden_in(audience.destination)
        if audience.outsider:  # opening a private project to the workspace does not open it to visitors
            private = {project.name for project in self._kb.projects() if project.private}
            hidden |= private - self.hidden_in(audience.user)
        return hidden
