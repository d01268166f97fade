"""Who may see which project and app. Every door asks here, and `Secrecy.admits` is the whole rule."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from msgspec import Struct

from bot.config.schema import EVERYWHERE, Channels, Config, Declared
from bot.store.names import Names, Scope, Target
from knowledge import OUR_TEAM, Dependencies, KnowledgeBase, Project, Sources, name_key

_OPEN: Channels = frozenset({EVERYWHERE})
_NOWHERE: Channels = frozenset()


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

    def within(self, apps: Sequence["Secrecy"]) -> "Secrecy":
        """That of a project which only these apps use."""
        if any(app.level is not Level.PRIVATE for app in apps):
            return self
        allowed = _NOWHERE.union(*(app.channels for app in apps))
        if EVERYWHERE in allowed:
            return Secrecy(Level.PRIVATE, self.channels)
        return Secrecy(Level.PRIVATE, allowed if EVERYWHERE in self.channels else allowed & self.channels)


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


class _Subject(Struct, frozen=True):
    """A project or an app."""

    name: str
    aliases: Sequence[str]
    sources: Sequence[tuple[str, str]]  # each with its tag pattern, or ""
    private: bool
    public: bool

    def found_in(self, limits: Mapping[str, Channels]) -> list[Channels]:
        return [limits[key] for key in map(name_key, (self.name, *self.aliases)) if key in limits]


class _Limits:
    """Those of the projects, or of the apps.

    A limit is given by `channels` in relbot.yaml, but belongs to the notes or the pins and not to the entry.
    So it also holds for anything else with the same source, and it stays when the entry goes. Only `all`
    lifts it. What is private shows nowhere unless relbot.yaml gives it `channels` now, or calls it public.
    """

    def __init__(self, names: Names, scope: Scope, entries: Sequence[Declared]) -> None:
        self._names, self._scope = names, scope
        self._declared = {each.key: each.channels for each in entries if each.channels}
        self._said_public = {each.key: _OPEN for each in entries if each.public}

    def secrecies(self, subjects: Sequence[_Subject]) -> dict[str, Secrecy]:
        limits = self._of(subjects) if subjects else {}
        return {each.name: self._secrecy(each, limits.get(each.name, _OPEN)) for each in subjects}

    @property
    def exist(self) -> bool:
        return bool(self._declared or self._names.limits(self._scope))

    def remember(self, subjects: Sequence[_Subject]) -> None:
        limits = self._declared | {name_key(name): limit for name, limit in self._of(subjects).items()}
        self._names.limit(self._scope, {key: each for key, each in limits.items() if EVERYWHERE not in each})

    def _secrecy(self, subject: _Subject, limit: Channels) -> Secrecy:
        is_said_public = subject.found_in(self._said_public)
        if subject.private and not is_said_public:
            return Secrecy(Level.PRIVATE, limit if subject.found_in(self._declared) else _NOWHERE)
        if EVERYWHERE not in limit:
            return Secrecy(Level.PRIVATE, limit)
        return Secrecy(Level.PUBLIC if subject.public or is_said_public else Level.INTERNAL, _OPEN)

    def _of(self, subjects: Sequence[_Subject]) -> dict[str, Channels]:
        """What relbot.yaml gives each or, failing that, what all the limits that it inherits allow."""
        stored, limits = self._names.limits(self._scope), {}
        by_source: defaultdict[tuple[str, str], list[Channels]] = defaultdict(list)
        for each in subjects:
            if given := each.found_in(self._declared):
                limits[each.name] = _NOWHERE.union(*given)
            own = [limits[each.name]] if given else each.found_in(stored)
            for source in each.sources:
                by_source[source] += [limit for limit in own if EVERYWHERE not in limit]
        for each in subjects:
            inherited = each.found_in(stored)
            for source in each.sources:
                inherited += [limit for whole in _containing(*source) for limit in by_source[whole]]
            if inherited and each.name not in limits:
                limits[each.name] = inherited[0].intersection(*inherited)
        return limits


class Visibility:
    def __init__(self, kb: KnowledgeBase, config: Config) -> None:
        self._kb, self._config, self._sources = kb, config, Sources(kb, config.forges)
        self._project_limits = _Limits(Names(kb), Scope.PROJECT, config.projects)
        self._app_limits = _Limits(Names(kb), Scope.APP, config.apps)
        self._cached: tuple[object, dict[str, Secrecy]] = (None, {})

    def apps(self) -> dict[str, Secrecy]:
        return self._app_limits.secrecies(self._apps())

    def projects(self) -> Mapping[str, Secrecy]:
        """By name. One that only private apps brought would tell what they use, so it shows where they do."""
        projects, apps, ours = self._kb.projects(), self.apps(), self._kb.dependencies()
        brought = ours.brought_by() if any(each.level is Level.PRIVATE for each in apps.values()) else {}
        pins = [(app, ours.tables.apps.stated_pins(app.name)) for app in ours.apps()] if brought else []
        # A source that is added to a project brings a change with its notes.
        state = (projects, self._kb.last_change(), apps, brought, pins)
        cached_state, secrecies = self._cached
        if state != cached_state:
            secrecies = self._project_limits.secrecies(self._projects(projects))
            asked_for = {each.key for each in self._config.projects}
            users = {name: each for name, each in brought.items() if name_key(name) not in asked_for}
            # Every app that uses it counts, or one app's limit would hide another's indirect package.
            for use in ours.uses if users else ():
                if use.project and use.project.name in users:
                    users[use.project.name] |= {use.app.name}
            for name in users.keys() & secrecies.keys():
                secrecies[name] = secrecies[name].within([apps[app] for app in users[name] & apps.keys()])
            self._cached = (state, secrecies)
        return secrecies

    def remember_limits(self) -> None:
        """Store today's limits, so that they outlast their entries."""
        if self._project_limits.exist or self._app_limits.exist:
            with self._kb.database.write():
                self._project_limits.remember(
                    self._projects(p for p in self._kb.projects() if not p.restated)
                )
                self._app_limits.remember(self._apps())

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

    def _apps(self) -> list[_Subject]:
        open_sites = tuple(f"{each.site}/" for each in self._config.forges if each.is_open_to_all)
        subjects = []
        for app in self._kb.dependencies().apps():
            sources = [(app.address.casefold(), "")] if app.address else []
            is_public = bool(app.read_at) and (app.address or "").startswith(open_sites)
            subjects.append(_Subject(app.name, (), sources, app.private, is_public))
        return subjects

    def _projects(self, projects: Iterable[Project]) -> list[_Subject]:
        sources = defaultdict(list)
        for name, address, tag_pattern in self._sources.addresses():
            sources[name].append((address.casefold(), tag_pattern))
        return [_Subject(p.name, p.aliases, sources[p.name], p.private, p.public) for p in projects]


def _containing(address: str, pattern: str) -> list[tuple[str, str]]:
    """A source, and those that it is part of: a repository's limit covers its packages and files."""
    parts = address.split("/")
    return [(address, pattern), *(("/".join(parts[:length]), "") for length in range(len(parts), 1, -1))]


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
