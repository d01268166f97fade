"""Who may see which project and app. Every door asks here, and `Secrecy.admits` is the whole rule."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from msgspec import Struct

from bot.config.limits import OPEN, Limits
from bot.config.schema import EVERYWHERE, Channels, Config
from bot.store.targets import Scope, Target
from knowledge import OUR_TEAM, App, Dependencies, KnowledgeBase, Project, name_key


class Level(StrEnum):
    PUBLIC = "public"  # known to be, or said to be in relbot.yaml
    INTERNAL = "internal"  # not known to be public: a local path, an ingested file
    PRIVATE = "private"  # from a private repository, or limited to some channels


class Reader(Enum):
    OWNER = auto()  # whoever has the terminal has the database too; `send_private` and `--private` lend that
    MEMBER = auto()
    OUTSIDER = auto()  # a guest, another organisation's person, or a channel that those may read
    MODEL = auto()
    MCP = auto()


class Secrecy(Struct, frozen=True):
    level: Level
    channels: Channels

    def admits(self, reader: Reader, channel: str | None = None) -> bool:
        """In a channel or, without one, in a DM, on the Home tab or outside Slack."""
        if self.level is Level.PUBLIC:
            return True
        return {
            Reader.OWNER: True,
            Reader.MEMBER: channel in self.channels or EVERYWHERE in self.channels,
            Reader.OUTSIDER: channel in self.channels,
            Reader.MODEL: False,
            Reader.MCP: self.level is Level.INTERNAL,
        }[reader]

    def admits_to_pins(self, reader: Reader, channel: str | None = None) -> bool:
        """Which versions we run says where we can be attacked, even if each of them is public."""
        return reader is not Reader.OUTSIDER and self.admits(reader, channel)


@dataclass(frozen=True)
class Audience:
    """Who will read, and where. The terminal has no user. Slack is asked only when its answer matters."""

    user: str = ""
    channel: str | None = None  # None in a DM and on the Home tab
    is_member: Callable[[], bool] = lambda: True  # neither a guest nor from another organisation
    is_shared: Callable[[], bool] = lambda: False  # whether another organisation may read the channel

    @classmethod
    def at(cls, destination: str, is_outside: Callable[[], bool] = lambda: False) -> "Audience":
        """The readers of a post to a channel or, given a user's or a DM's id, to one person."""
        if destination.startswith(("U", "W", "D")):
            return cls(user=destination, is_member=lambda: not is_outside())
        return cls(channel=destination, is_shared=is_outside)

    @property
    def destination(self) -> str:
        """Where announcements asked for here would go. Posting to a user's id reaches their DM."""
        return self.channel or self.user

    @property
    def outsider(self) -> bool:
        return not self.is_member() or self.is_shared()


class Visibility:
    def __init__(self, kb: KnowledgeBase, config: Config) -> None:
        self._kb, self._forges, self.limits = kb, config.forges, Limits(kb, config)
        self._said_public = {each.key for each in config.projects if each.public}
        self._apps_said_public = {each.key for each in config.apps if each.public}

    def projects(self) -> dict[str, Secrecy]:
        """By name. One that only private apps brought would tell what they depend on."""
        private_apps = {name for name, each in self.apps().items() if each.level is Level.PRIVATE}
        used_by = self.limits.used_by() if private_apps else {}
        projects, channels = self._kb.projects(), self.limits.of_projects()

        def secrecy(project: Project) -> Secrecy:
            is_said = not self._said_public.isdisjoint(map(name_key, (project.name, *project.aliases)))
            betrays = project.name in used_by and used_by[project.name] <= private_apps
            private = betrays or (project.private and not is_said)
            return _secrecy(channels.get(project.name), private=private, public=project.public or is_said)

        return {project.name: secrecy(project) for project in projects}

    def apps(self) -> dict[str, Secrecy]:
        apps, channels = self._kb.dependencies().apps(), self.limits.of_apps()
        open_sites = tuple(f"{forge.site}/" for forge in self._forges if forge.is_open_to_all)

        def secrecy(app: App) -> Secrecy:
            is_said = name_key(app.name) in self._apps_said_public
            is_known = bool(app.read_at) and (app.address or "").startswith(open_sites)
            private = app.private and not is_said
            return _secrecy(channels.get(app.name), private=private, public=is_known or is_said)

        return {app.name: secrecy(app) for app in apps}

    def hidden_from(self, who: Audience | Reader) -> frozenset[str]:
        """The projects that must not be quoted or named."""
        return _hidden(self.projects(), Secrecy.admits, who)

    def apps_hidden_from(self, who: Audience | Reader) -> frozenset[str]:
        return _hidden(self.apps(), Secrecy.admits_to_pins, who)

    def targets_hidden_from(self, who: Audience) -> set[Target]:
        """Both of those, as what a channel may be subscribed to."""
        apps = {Target(name, Scope.APP) for name in self.apps_hidden_from(who)}
        return apps | set(map(Target, self.hidden_from(who)))

    def dependencies(self, who: Audience | Reader) -> Dependencies:
        return self._kb.dependencies(self.hidden_from(who), self.apps_hidden_from(who))

    def names_hidden_from(self, reader: Reader) -> frozenset[str]:
        """All that a question may name: projects, apps, and the company's own packages."""
        uses = self._kb.dependencies().uses if reader is Reader.MODEL else []
        own = {use.name for use in uses if use.locked and use.locked.registry}
        return self.hidden_from(reader) | ((self.apps_hidden_from(reader) | own) - {OUR_TEAM})


def _secrecy(channels: Channels | None, *, private: bool, public: bool) -> Secrecy:
    """`channels` is None for something that another process has just removed."""
    if private or EVERYWHERE not in (channels or ()):
        return Secrecy(Level.PRIVATE, channels or frozenset())
    return Secrecy(Level.PUBLIC if public else Level.INTERNAL, OPEN)


def _hidden(
    subjects: Mapping[str, Secrecy],
    admits: Callable[[Secrecy, Reader, str | None], bool],
    who: Audience | Reader,
) -> frozenset[str]:
    def refused(reader: Reader, channel: str | None = None) -> frozenset[str]:
        return frozenset(name for name, each in subjects.items() if not admits(each, reader, channel))

    if isinstance(who, Reader):
        return refused(who)
    if not who.destination:
        return refused(Reader.OWNER)
    inside, outside = refused(Reader.MEMBER, who.channel), refused(Reader.OUTSIDER, who.channel)
    return outside if inside != outside and who.outsider else inside
