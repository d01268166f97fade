"""The channels in which each project may show.

A limit is given by `channels` in relbot.yaml, but belongs to the notes and not to the entry. So it also holds
for any other project with the same source, and it stays when the entry goes. Only `channels: all` lifts it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.config.schema import EVERYWHERE, Config
from bot.store.channel_limits import StoredLimits
from bot.store.targets import Scope
from knowledge import KnowledgeBase, Project, Sources, name_key

Channels = frozenset[str]  # Slack ids, or "all"; empty for nowhere
OPEN: Channels = frozenset({EVERYWHERE})


class ProjectLimits:
    def __init__(self, kb: KnowledgeBase, config: Config, sources: Sources) -> None:
        self._kb, self._sources = kb, sources
        self._declared = {name_key(each.name): each.channels for each in config.projects if each.channels}
        self._stored = StoredLimits(kb.database, Scope.PROJECT)
        self._cached: tuple[object, dict[str, Channels]] = (None, {})

    def channels_of(self, project: Project) -> Channels:
        return self.channels().get(project.name, OPEN)

    def channels(self) -> Mapping[str, Channels]:
        """By project name. A private project shows nowhere unless relbot.yaml gives it `channels` now."""
        projects = self._kb.projects()
        state = (projects, self._kb.last_change())  # a source that is added brings a change with its notes
        cached_state, channels = self._cached
        if state != cached_state:
            limits = self._limits(projects)
            channels = {each.name: limits.get(each.name, OPEN) for each in projects}
            channels |= {
                each.name: frozenset() for each in projects if each.private and not self._given(each)
            }
            self._cached = (state, channels)
        return channels

    def remember(self) -> None:
        """Store today's limits, so that they outlast their entries."""
        if not self._declared and not self._stored.load():
            return
        with self._kb.database.write():
            limits = self._limits([each for each in self._kb.projects() if not each.restated])
            by_key = self._declared | {name_key(name): channels for name, channels in limits.items()}
            self._stored.replace({key: limit for key, limit in by_key.items() if EVERYWHERE not in limit})

    def _given(self, project: Project) -> Channels:
        return frozenset[str]().union(*_under_its_names(project, self._declared))

    def _limits(self, projects: Sequence[Project]) -> dict[str, Channels]:
        """What relbot.yaml gives a project or, failing that, what all the limits that it inherits allow."""
        given = {each.name: channels for each in projects if (channels := self._given(each))}
        stored = self._stored.load()
        inherited = {each.name: _under_its_names(each, stored) for each in projects if each.name not in given}
        limited = inherited | {
            name: [channels] for name, channels in given.items() if EVERYWHERE not in channels
        }
        addresses = self._sources.addresses() if any(limited.values()) else []
        by_source: defaultdict[tuple[str, str], list[Channels]] = defaultdict(list)
        for name, address, tag_pattern in addresses:
            by_source[address.casefold(), tag_pattern] += limited.get(name, [])
        for name, address, tag_pattern in addresses:
            if name in inherited:  # a limit on a whole repository also covers each of its packages
                inherited[name] += (
                    by_source[address.casefold(), tag_pattern] + by_source[address.casefold(), ""]
                )
        return given | {name: frozenset.intersection(*limits) for name, limits in inherited.items() if limits}


def _under_its_names(project: Project, limits: Mapping[str, Channels]) -> list[Channels]:
    keys = map(name_key, (project.name, *project.aliases))
    return [limits[key] for key in keys if key in limits]
