"""What stands in the way of an upgrade. This is no resolver: it compares stated requirements with pins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from knowledge import versions
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.requires_python import allows, in_words
from knowledge.dependencies.types import Lock
from knowledge.findings import Doubt, Why
from knowledge.lifecycle.gains import releases_between
from knowledge.lifecycle.support_history import SupportHistory
from knowledge.resolve.context import Context
from knowledge.statements.platforms import PlatformEvent, PlatformStatement, platform_statements
from knowledge.store.projects import StoredProject, name_key
from knowledge.text import platforms

# Notes that need "Redis 7" mean the server, and never the client library of that name.
_SERVERS = """
    redis valkey memcached postgresql mysql mariadb sqlite mongodb cassandra neo4j influxdb clickhouse
    elasticsearch opensearch solr kafka rabbitmq docker kubernetes consul etcd vault
"""


@dataclass(frozen=True, slots=True)
class Need:
    """One requirement, beside the version that it would meet."""

    owner: str  # who has it: "twig 4.0.0"
    name: str  # of what is needed: "Python"
    wanted: str  # "3.10 or later"
    found: str | None  # our version of that; None if it is not known
    is_met: bool | None
    where: str = ""  # the file that gives our version
    lift: str = ""  # what would meet it: "Python 3.10"


def needs_of(context: Context, use: Use, target: str, lock: Lock) -> list[Need | Doubt]:
    """What `target` requires of the lock's runtimes and pins. `use` has the version that is being left."""
    owner, needs = f"{use.name} {target}", []
    listed = context.dependencies.tables.packages.releases(use.package) if use.package else []
    release = find_release(use.package, listed, target) if use.package else None
    if release and (python := release.requires_python):
        needs += [
            Need(owner, "Python", in_words(python), ours, allows(python, ours or ""), where)
            for ours, where in _runtimes(lock, "python")
        ]
    if use.project and use.in_step:
        declared = {platforms.key_of(each.name) for each in needs}
        needs += _by_notes(context, use, use.project, target, lock, declared)
    return [*needs, Doubt(Why.NEEDS_UNREAD, (owner,))]


def _by_notes(
    context: Context, use: Use, project: StoredProject, target: str, lock: Lock, declared: set[str]
) -> Iterator[Need]:
    """The floors that the notes raise on the way, where no manifest has the last word."""
    timeline, floors = context.timeline(project), dict[str, PlatformStatement]()
    way = releases_between(timeline, timeline.position(public(use.version or "0")), timeline.position(target))
    for _, stored in context.index.catalog.distinct_entries(way):
        for each in platform_statements(stored.entry):
            is_floor = each.event in (PlatformEvent.MINIMUM, PlatformEvent.DROPPED) and each.is_certain
            if is_floor and each.version[-1:].isdigit() and each.platform not in declared:
                floors[each.platform] = max(floors.get(each.platform, each), each, key=_height)
    for platform, floor in floors.items():
        is_server, name = platform in _SERVERS.split(), platforms.display_name(platform)
        pinned = [] if is_server else _pins(lock, use, platforms.names_of(platform))
        is_dropped = floor.event is PlatformEvent.DROPPED
        for ours, where in pinned or _runtimes(lock, platform):
            is_met = _is_above(ours, floor) if ours else None
            if ours and is_met is False:  # a later entry may have taken it back
                works = SupportHistory.of(context.index, project, platform).works(target, ours)
                is_met = works.included if works.is_settled else None
            if ours or is_server or platforms.is_platform(platform):
                wanted = f"later than {floor.version}" if is_dropped else f"{floor.version} or later"
                lift = f"{name} {wanted if is_dropped else floor.version}"
                yield Need(f"{use.name} {target}", name, wanted, ours, is_met, where, lift)


def _height(floor: PlatformStatement) -> tuple[versions.SortKey, bool]:
    return versions.sort_key(floor.version), floor.event is PlatformEvent.DROPPED


def _is_above(version: str, floor: PlatformStatement) -> bool | None:
    """None for a line, such as 20, of which only some releases reach the floor."""
    ours, low = versions.numbers(version), versions.numbers(floor.version)
    if ours[: len(low)] != low[: len(ours)]:
        return ours > low
    return None if any(low[len(ours) :]) else floor.event is PlatformEvent.MINIMUM


def _runtimes(lock: Lock, platform: str) -> list[tuple[str | None, str]]:
    """Each version of it, with the file that says so. If none does, that is one unknown version."""
    found = {each.version: each.file for each in lock.runtimes if platforms.key_of(each.product) == platform}
    return list(found.items()) or [(None, "")]


def _pins(lock: Lock, use: Use, names: Iterable[str]) -> list[tuple[str | None, str]]:
    keys, ecosystem = set(map(name_key, names)), use.locked and use.locked.package.ecosystem
    same = (each for each in lock.packages if ecosystem in (None, each.package.ecosystem))
    return [(each.version, "") for each in same if name_key(each.package.name) in keys]
