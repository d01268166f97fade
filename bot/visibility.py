"""Which projects and apps may be shown to whom."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.config.limits import ProjectLimits
from bot.config.schema import EVERYWHERE
from knowledge import Dependencies, KnowledgeBase


@dataclass(frozen=True)
class Audience:
    """Who is speaking, and where. The terminal has no user."""

    user: str = ""
    channel: str | None = None  # None in a DM and on the Home tab
    outsider: bool = False  # from another organisation
    is_shared: Callable[[], bool] = lambda: False  # whether another organisation may read the channel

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
            apps = {app.name for app in self._kb.dependencies().apps() if app.private}
            private |= {name for name, bringers in self._limits.brought_by().items() if bringers <= apps}
            hidden |= private - self.hidden_in(audience.user)
        return hidden

    def apps_closed_in(self, destination: str) -> frozenset[str]:
        """The apps that are limited to other channels."""
        places = _places(destination)
        return frozenset(
            name for name, limit in self._limits.apps.channels().items() if limit.isdisjoint(places)
        )

    def apps_hidden_from(self, audience: Audience) -> frozenset[str]:
        """Which versions we run is for our own people only, so outsiders and shared channels see no app."""
        if not audience.user:
            return frozenset()
        every = frozenset(app.name for app in self._kb.dependencies().apps())
        closed = self.apps_closed_in(audience.destination)
        return every if closed == every or audience.outsider or audience.is_shared() else closed

    def dependencies(self, audience: Audience) -> Dependencies:
        return self._kb.dependencies(self.hidden_from(audience), self.apps_hidden_from(audience))


def _places(destination: str) -> set[str]:
    """The values of `channels` that let something show here. Only `all` reaches a DM."""
    return {EVERYWHERE} if destination.startswith(("U", "W", "D")) else {EVERYWHERE, destination}
