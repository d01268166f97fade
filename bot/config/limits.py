"""The channels in which each project and each app may show.

A limit is given by `channels` in relbot.yaml, but belongs to the notes or the pins and not to the entry. So
it also holds for anything else with the same source, and it stays when the entry goes. Only `channels: all`
lifts it. What is private shows nowhere unless relbot.yaml gives it `channels` now, or calls it public.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.config.schema import EVERYWHERE, Channels, Config, Declared
from bot.store.names import Names
from bot.store.targets import Scope
from knowledge import KnowledgeBase, Project, Sources, name_key

OPEN: Channels = frozenset({EVERYWHERE})
NOWHERE: Channels = frozenset()


class _Subject(Struct, frozen=True):
    """A project or an app."""

    name: str
    aliases: Sequence[str]
    private: bool
    sources: Sequence[tuple[str, str]]  # each with its tag pattern, or ""

    def limits_in(self, limits: Mapping[str, Channels]) -> list[Channels]:
        return [limits[key] for key in map(name_key, (self.name, *self.aliases)) if key in limits]


class _Rules:
    def __init__(self, names: Names, scope: Scope, entries: Sequence[Declared]) -> None:
        self._names, self._scope = names, scope
        self._declared = {each.key: each.channels for each in entries if each.channels}
        self._opened = self._declared | {each.key: OPEN for each in entries if each.public}

    @property
    def has_limits(self) -> bool:
        return bool(self._declared or self._names.limits(self._scope))

    def channels(self, subjects: Sequence[_Subject]) -> dict[str, Channels]:
        limits = self._limits(subjects) if subjects else {}
        closed = {each.name for each in subjects if each.private and not each.limits_in(self._opened)}
        return {each.name: OPEN for each in subjects} | limits | dict.fromkeys(closed, NOWHERE)

    def remember(self, subjects: Sequence[_Subject]) -> None:
        limits = self._declared | {name_key(name): limit for name, limit in self._limits(subjects).items()}
        self._names.limit(self._scope, {key: each for key, each in limits.items() if EVERYWHERE not in each})

    def _limits(self, subjects: Sequence[_Subject]) -> dict[str, Channels]:
        """What relbot.yaml gives each or, failing that, what all the limits that it inherits allow."""
        stored = self._names.limits(self._scope)
        by_source: defaultdict[tuple[str, str], list[Channels]] = defaultdict(list)
        limits = {}
        for each in subjects:
            if given := each.limits_in(self._declared):
                limits[each.name] = NOWHERE.union(*given)
            own = [limits[each.name]] if given else each.limits_in(stored)
            for source in each.sources:
                by_source[source] += [limit for limit in own if EVERYWHERE not in limit]
        for each in subjects:
            inherited = each.limits_in(stored)
            for source in each.sources:
                inherited += [limit for whole in _containing(*source) for limit in by_source[whole]]
            if inherited and each.name not in limits:
                limits[each.name] = inherited[0].intersection(*inherited)
        return limits


class Limits:
    def __init__(self, kb: KnowledgeBase, config: Config) -> None:
        self._kb, self._sources = kb, Sources(kb, config.forges)
        self._for_projects = _Rules(Names(kb), Scope.PROJECT, config.projects)
        self._for_apps = _Rules(Names(kb), Scope.APP, config.apps)
        self._with_entries = {each.key for each in config.projects}
        self._cached: tuple[object, dict[str, Channels]] = (None, {})
        self._cached_users: tuple[object, dict[str, frozenset[str]]] = (None, {})

    def of_apps(self) -> dict[str, Channels]:
        return self._for_apps.channels(self._apps())

    def of_projects(self) -> Mapping[str, Channels]:
        """One that only apps brought shows only where an app that uses it does."""
        projects, apps = self._kb.projects(), self.of_apps()
        brought = self.used_by() if any(EVERYWHERE not in limit for limit in apps.values()) else {}
        # A source that is added to a project brings a change with its notes.
        state = (projects, self._kb.last_change(), apps, brought)
        cached_state, channels = self._cached
        if state != cached_state:
            channels = self._for_projects.channels(self._projects(projects))
            for name in brought.keys() & channels.keys():
                allowed = NOWHERE.union(*(apps.get(app, NOWHERE) for app in brought[name]))
                if EVERYWHERE not in allowed:
                    channels[name] = allowed if EVERYWHERE in channels[name] else allowed & channels[name]
            self._cached = (state, channels)
        return channels

    def used_by(self) -> Mapping[str, frozenset[str]]:
        """The projects that nobody asked for, each with every app that uses it.

        That is more than those that brought it, or one app's limit would hide another's indirect package.
        """
        dependencies = self._kb.dependencies()
        brought, apps = dependencies.brought_by(), dependencies.apps()
        stated = [dependencies.tables.apps.stated_pins(app.name) for app in apps]
        state = (self._kb.projects(), self._kb.last_change(), brought, apps, stated)
        cached_state, users = self._cached_users
        if state != cached_state:
            users = {name: each for name, each in brought.items() if name_key(name) not in self._with_entries}
            for use in dependencies.uses if users else ():
                if use.project and use.project.name in users:
                    users[use.project.name] |= {use.app.name}
            self._cached_users = (state, users)
        return users

    def remember(self) -> None:
        """Store today's limits, so that they outlast their entries."""
        if self._for_projects.has_limits or self._for_apps.has_limits:
            with self._kb.database.write():
                own = [each for each in self._kb.projects() if not each.restated]
                self._for_projects.remember(self._projects(own))
                self._for_apps.remember(self._apps())

    def _apps(self) -> list[_Subject]:
        return [
            _Subject(app.name, (), app.private, [(app.address.casefold(), "")] if app.address else [])
            for app in self._kb.dependencies().apps()
        ]

    def _projects(self, projects: Sequence[Project]) -> list[_Subject]:
        sources = defaultdict(list)
        for name, address, tag_pattern in self._sources.addresses():
            sources[name].append((address.casefold(), tag_pattern))
        return [_Subject(each.name, each.aliases, each.private, sources[each.name]) for each in projects]


def _containing(address: str, pattern: str) -> list[tuple[str, str]]:
    """A source, and those that it is part of: a repository's limit covers its packages and files."""
    parts = address.split("/")
    return [(address, pattern), *(("/".join(parts[:length]), "") for length in range(len(parts), 1, -1))]
