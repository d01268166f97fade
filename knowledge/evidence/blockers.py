"""What stands in the way of an upgrade. This is no resolver: it compares stated requirements with pins."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

import msgspec

from knowledge import versions
from knowledge.code.requirements import Requirement
from knowledge.code.stored_code import code_of
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.requires_python import in_words
from knowledge.dependencies.types import Ecosystem, Lock, LockedPackage, Package
from knowledge.dependencies.uses import Use
from knowledge.evidence.notes.support_history import SupportHistory
from knowledge.findings import Doubt, Why
from knowledge.resolve.context import Context
from knowledge.search.gains import releases_between
from knowledge.statements.kinds import first_sentence, says_removed
from knowledge.statements.platforms import PlatformEvent, PlatformStatement, platform_statements
from knowledge.store.projects import name_key
from knowledge.text import platforms
from knowledge.types import Entry

# Notes that need "Redis 7" mean the server, and never the client library of that name.
_SERVERS = """
    redis valkey memcached postgresql mysql mariadb sqlite mongodb cassandra neo4j influxdb clickhouse
    elasticsearch opensearch solr kafka rabbitmq docker kubernetes consul etcd vault
"""
_ALTERNATIVES = ("pypy", "deno", "bun")  # an app that names none of these is taken not to run on it


class Need(msgspec.Struct, frozen=True):
    """One requirement, beside the version that it would meet."""

    owner: str  # who has it: "twig 4.0.0"
    name: str  # of what is needed: "Python"
    wanted: str  # "3.10 or later"
    found: str | None  # our version of that; None if it is not known
    is_met: bool | None
    where: str = ""  # the file that gives our version
    lift: str = ""  # what would meet it: "Python 3.10"
    tied_to: str = ""  # the other package, where the two must be on one version, as Rails's gems must

    @property
    def text(self) -> str:
        ours = f"we are on {self.found}" if self.found else "I do not know which we have"
        return f"needs {self.name} {self.wanted}, and {ours}" + f" ({self.where})" * bool(self.where)


def needs_of(context: Context, use: Use, target: str, lock: Lock) -> list[Need | Doubt]:
    """What `target` requires of the lock's runtimes and pins. `use` has the version that is being left."""
    owner, needs = f"{use.name} {target}", []
    manifests = _Manifests(context, use, lock)
    declared, is_whole = manifests.at(target)
    declared = manifests.without_unused_extras(declared)
    for each in declared:
        is_runtime, key = each.role == "runtime", platforms.key_of(each.name)
        name = platforms.display_name(key) if is_runtime else each.name
        for ours, where in _runtimes(lock, key) if is_runtime else _pins(lock, use, [each.name], each):
            if ours or not is_runtime or _may_be_ours(key):  # the version of npm is seldom known
                is_met = _meets(each, ours) if ours else None
                lift = _lift(context, each, ours) if ours and is_met is False else None
                lift = f"{name} {lift}" if lift else ""
                tied_to = name * (not is_runtime and ours == use.version and _is_exactly(each, target))
                needs.append(Need(owner, name, in_words(each.specifier), ours, is_met, where, lift, tied_to))
    noted = _by_notes(context, use, target, lock, declared)
    return [*needs, *noted, *Why.NEEDS_UNREAD.when(not is_whole, owner)]


class Dependents:
    """A lock's packages. What they require is read once, since a review asks for each bump."""

    def __init__(self, context: Context, lock: Lock, skipped: Collection[Package] = ()) -> None:
        self._context, self._lock, self._skipped = context, lock, skipped

    def needs_on(self, use: Use, target: str) -> Iterator[Need | Doubt]:
        """What the others require of the package, beside `target`."""
        ecosystem = use.locked.package.ecosystem if use.locked else None
        if ecosystem and ecosystem.rules.never_clashes:
            return
        unread = []
        for other, manifests, declared, is_whole in self._read:
            if other.package.name == use.name or ecosystem not in (None, other.package.ecosystem):
                continue
            # What it asks under an extra is in force only if the lock file's graph has that edge.
            may_need = not ecosystem or other.needs is None or use.name in other.needs
            title = f"{other.package.name} {other.version or '(not pinned)'}"
            for each in (e for e in _about(use, declared) if may_need or e.role != "optional"):
                is_met = _meets(each, target)
                is_tied = other.version == use.version and _is_exactly(each, other.version or "")
                lift = manifests.first_to_allow(use, target, is_tied=is_tied) if is_met is False else None
                lift = f"{other.package.name} {lift}" if lift else ""
                tied_to = other.package.name * (is_tied and lift.endswith(f" {target}"))
                yield Need(title, use.name, in_words(each.specifier), target, is_met, "", lift, tied_to)
            unread += [title] * (may_need and not is_whole)
        yield from Why.NEEDS_UNREAD.about(unread)

    @cached_property
    def _read(self) -> list[tuple[LockedPackage, "_Manifests", list[Requirement], bool]]:
        found = []
        blocking = (e for e in self._lock.packages if e.may_block and e.package not in self._skipped)
        for each in sorted(blocking, key=lambda each: not each.direct):
            use = self._context.dependencies.use_of(each)
            if not use.project or use.project.id in self._context.directory.by_id:
                manifests = _Manifests(self._context, use, self._lock)
                found.append((each, manifests, *manifests.at(each.version)))
        return found


class _Manifests:
    """What a package's releases declare: by its index, and else by the code at their tags."""

    def __init__(self, context: Context, use: Use, lock: Lock) -> None:
        dependencies = context.dependencies
        self._dependencies, self._use, self._lock = dependencies, use, lock
        self._listed = dependencies.tables.packages.releases(use.package) if use.package else []
        self._dist = dependencies.tables.packages.requirements(use.package) if use.package else {}
        # A repository's manifest is that of one of its packages only: jax's, and not jaxlib's.
        project = use.project
        is_own = project and use.in_step and dependencies.package_of(project) in (None, use.package)
        self._code = code_of(context.index, project) if project and (is_own or not use.locked) else None

    def at(self, version: str | None) -> tuple[list[Requirement], bool]:
        """Those that can block an upgrade, and whether they are all."""
        package, locked = self._use.package, self._use.locked
        release = package.find(version, self._listed) if package and version else None
        read: list[Requirement] = []
        if release and package and (requirements := package.ecosystem.rules.requirements):
            runtime = package.ecosystem.rules.runtime
            ours = [version for version, _ in _runtimes(self._lock, platforms.key_of(runtime))]
            allowed = [its_range for name, its_range in self._lock.allowed if name == runtime]
            read = requirements(
                release, self._dist.get(release.version), ours if any(ours) else allowed or ours
            )
        if not read and self._code and version:
            coded = (self._code.requirements(public(version)) or {}).values()
            read = [each for each in coded if not locked or each.ecosystem == locked.package.ecosystem]
        is_whole = bool(read) and all(each.role != "unread" for each in read)
        if release and package and release.requires_python:
            read = [each for each in read if each.role != "runtime"]
            read.insert(0, Requirement("python", release.requires_python, package.ecosystem, "runtime"))
        binding = (e for e in read if e.role == "runtime" or not Ecosystem(e.ecosystem).rules.never_clashes)
        return [each for each in binding if each.specifier not in ("", "*")], is_whole

    def without_unused_extras(self, declared: list[Requirement]) -> list[Requirement]:
        """The lock file's graph shows which are in use, but not whether one of those gains a package."""
        if not self._use.locked or (needs := self._use.locked.needs) is None:
            return declared
        extras = [each for each in declared if each.role == "optional" and not each.is_conditional]
        before, is_whole = self.at(self._use.version) if extras else ([], False)
        unused = {each.name for each in (before if is_whole else extras)} - needs
        return [each for each in declared if not (each in extras and each.name in unused)]

    def first_to_allow(self, needed: Use, version: str, *, is_tied: bool) -> str | None:
        """A package that `is_tied` to the other's version is taken to stay so, unless it is known not to."""
        ours = versions.sort_key(self._use.version or "")
        for later in (v for v in self._dependencies.good_versions(self._use) if versions.sort_key(v) > ours):
            declared, is_whole = self.at(later)
            if is_whole and all(each.allows(version) for each in _about(needed, declared)):
                return later
            if is_tied and later == version and not is_whole:
                return later
        return None


def _is_exactly(requirement: Requirement, version: str) -> bool:
    pinned = re.fullmatch(r"=* *(\d[\w.+-]*)", requirement.specifier)
    return bool(pinned and versions.sort_key(pinned[1]) == versions.sort_key(version))


def _about(use: Use, declared: Iterable[Requirement]) -> list[Requirement]:
    """A stated pin is a server or a runtime, which no requirement of a library of that name means."""
    key = platforms.key_of(use.name)
    same = (each for each in declared if platforms.key_of(each.name) == key)
    return [each for each in same if (each.role == "runtime") is not bool(use.locked)]


def _meets(requirement: Requirement, version: str) -> bool | None:
    """A lock file need not say which extras are wanted, nor on which system."""
    may_not_hold = requirement.role == "optional" or requirement.is_conditional
    is_met = requirement.allows(public(version))
    return None if may_not_hold and not is_met else is_met


def _lift(context: Context, requirement: Requirement, ours: str) -> str | None:
    """The lowest later version that it allows: of those on the index, or else of its own bounds."""
    uses = (use for use in context.dependencies.uses if use.package and use.name == requirement.name)
    same = (use for use in uses if use.package and use.package.ecosystem == requirement.ecosystem)
    use = next(same, None) if requirement.role != "runtime" else None
    bounds = sorted(re.findall(r"\d+(?:\.\d+)*", requirement.specifier), key=versions.sort_key)
    listed = context.dependencies.good_versions(use) if use else []
    later = (each for each in (*listed, *bounds) if versions.sort_key(each) > versions.sort_key(ours))
    lift = next(filter(requirement.allows, later), None)
    return lift and lift + " or later" * (lift not in listed)


def _by_notes(
    context: Context, use: Use, target: str, lock: Lock, declared: list[Requirement]
) -> Iterator[Need | Doubt]:
    """The floors that the notes raise on the way, where no manifest has the last word."""
    if not ((project := use.project) and use.in_step):
        return
    timeline, floors = context.timeline(project), dict[str, PlatformStatement]()
    way = releases_between(timeline, timeline.position(public(use.version or "0")), timeline.position(target))
    for _, stored in context.index.catalog.distinct_entries(way):
        yield from Why.NEEDS_UNREAD.when(_may_drop_a_pin(stored.entry, use, lock), f"{use.name} {target}")
        for each in platform_statements(stored.entry):
            is_floor = each.event in (PlatformEvent.MINIMUM, PlatformEvent.DROPPED) and each.is_certain
            if is_floor and each.version[-1:].isdigit():
                floors[each.platform] = max(floors.get(each.platform, each), each, key=_height)
    for platform, floor in floors.items():
        is_server, name = platform in _SERVERS.split(), platforms.display_name(platform)
        own = [each for each in declared if platforms.key_of(each.name) == platform]
        if any(not is_server or each.floor == versions.line_of(floor.version, 3) for each in own):
            continue
        name += " server" * is_server
        pinned = [] if is_server else _pins(lock, use, platforms.names_of(platform))
        is_dropped = floor.event is PlatformEvent.DROPPED
        for ours, where in pinned or _runtimes(lock, platform):
            is_met = _is_above(ours, floor) if ours else None
            if ours and is_met is False:  # a later entry may have taken it back
                _, is_met = SupportHistory.of(context.index, project, platform).works(target, ours)
            # A minimum for a library that the manifest does not require holds only for an optional feature.
            if is_met is False and pinned and declared and not (is_dropped or own):
                is_met = None
            if ours or is_server or where or _may_be_ours(platform):
                wanted = f"later than {floor.version}" if is_dropped else f"{floor.version} or later"
                yield Need(f"{use.name} {target}", name, wanted, ours, is_met, where, f"{name} {wanted}")


def _may_drop_a_pin(entry: Entry, use: Use, lock: Lock) -> bool:
    """Whether it drops the line that another package is pinned to, in words that we cannot parse."""
    if not says_removed(entry) or platform_statements(entry):
        return False
    return any(
        ours and versions.line_of(ours) == versions.line_of(each.version)
        for each in platforms.mentions(first_sentence(entry), any_name=True)
        if each.version and name_key(each.platform) != name_key(use.name)
        for ours, _ in _pins(lock, use, [each.platform])
    )


def _may_be_ours(platform: str) -> bool:
    return platforms.is_platform(platform) and platform not in _ALTERNATIVES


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


def _pins(
    lock: Lock, use: Use, names: Iterable[str], wanted: Requirement | None = None
) -> list[tuple[str | None, str]]:
    """Where copies nest, a peer gets the app's own. Without one, it may get any copy that fits."""
    keys, ecosystem = set(map(name_key, names)), use.locked and use.locked.package.ecosystem
    same = (each for each in lock.packages if ecosystem in (None, each.package.ecosystem))
    copies = [each for each in same if name_key(each.package.name) in keys]
    fitting = [each for each in copies if wanted and each.version and wanted.allows(each.version)]
    return [(each.version, "") for each in [e for e in copies if e.may_block] or fitting or copies]
