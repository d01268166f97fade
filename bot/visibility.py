"""Which projects may be shown to whom."""

from dataclasses import dataclass

from bot.config.limits import ProjectLimits
from bot.config.schema import EVERYWHERE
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
    def __init__(self, kb: KnowledgeBase, limits: ProjectLimits) -> None:
        self._kb = kb
        self._limits = limits

    def hidden_in(self, destination: str) -> frozenset[str]:
        """The projects that must not be named in a channel or, given a user's or a DM's id, in private."""
        places = _places(destination)
        return frozenset(name for name, limit in self._limits.channels().items() if limit.isdisjoint(places))

    def hidden_from(self, audience: Audience) -> frozenset[str]:
        if not audience.user:  # whoever has the terminal has the database too
            return frozenset()
        hidden = self.hidden_in(audience.destination)
        if audience.outsider:  # opening a private project to the workspace does not open it to visitors
            private = {project.name for project in self._kb.projects() if project.private}
            hidden |= private - self.hidden_in(audience.user)
        return hidden


def _places(destination: str) -> set[str]:
    """The values of `channels` that let something show here. Only `all` reaches a DM."""
    return {EVERYWHERE} if destination.startswith(("U", "W", "D")) else {EVERYWHERE, destination}
