"""Which packages the apps use, and which project holds the notes of each."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from knowledge import versions
from knowledge.dependencies import schema
from knowledge.dependencies.advisory_table import AdvisoryTable
from knowledge.dependencies.app_table import AppTable
from knowledge.dependencies.distance import Distances
from knowledge.dependencies.package_table import PackageLink, PackageTable
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Pin
from knowledge.dependencies.types import App, Lock, LockedPackage, Package, PackageRelease, Runtime
from knowledge.errors import NotFoundError
from knowledge.index import Index
from knowledge.store.projects import StoredProject, name_key
from knowledge.store.sanitize import storable


class DependencyTables:
    """One database's tables about dependencies."""

    def __init__(self, index: Index) -> None:
        for migrations in schema.SETS:
            index.database.migrate(migrations)
        self.index = index
        self.apps = AppTable(index.database)
        self.packages = PackageTable(index.database)
        self.advisories = AdvisoryTable(index.database)
        self.distances = Distances(index.catalog)


@dataclass(frozen=True, slots=True)
class Use:
    """An app's use of one package, or of one project that it was stated to use."""

    app: App
    name: str
    version: str | None
    locked: LockedPackage | None
    project: StoredProject | None
    in_step: bool  # `version` is one of the project's own versions

    @property
    def wants_notes(self) -> bool:
        return not self.locked or self.locked.direct or self.app.follows_all

    @property
    def is_followed(self) -> bool:
        return self.wants_notes or bool(self.project)

    @property
    def package(self) -> Package | None:
        """The package on its index, if that is where it comes from."""
        return self.locked.package if self.locked and self.locked.from_index else None


class Uses:
    """The apps as one asker may see them. It keeps what it has read, so make one for each request."""

    def __init__(
        self, tables: DependencyTables, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()
    ) -> None:
        self.tables, self.database = tables, tables.index.database
        self._hidden, self._hidden_apps = hidden, set(map(name_key, hidden_apps))
        self._whole = tables.index.projects.directory()
        self._directory = self._whole.without(hidden)
        self._in_step_with = cache(tables.packages.in_step_with)
        self._links = cache(tables.packages.links)
        self._repositories = cache(tables.packages.repositories)
        self._checks = cache(tables.advisories.checks)

    def apps(self) -> list[App]:
        return self._apps

    def find_app(self, name: str) -> App:
        if found := next((app for app in self._apps if name_key(app.name) == name_key(name)), None):
            return found
        known = f"I track {', '.join(app.name for app in self._apps)}." if self._apps else "None is tracked."
        raise NotFoundError(f"I know no app called “{storable(name[:100])}”. {known}")

    @cached_property
    def uses(self) -> list[Use]:
        """Every package of every app, except those whose notes are in a hidden project."""
        return [use for use in self._every_use if not use.project or use.project.id in self._directory.by_id]

    @property
    def hides_packages(self) -> bool:
        """Whether an app that the asker may see has packages that they may not."""
        return len(self.uses) < len(self._every_use)

    def uses_in(self, *apps: str) -> list[Use]:
        return [use for use in self.uses if use.app.name in apps]

    def use_of(self, each: LockedPackage) -> Use:
        """Of a package that need not be a tracked app's."""
        return self._use(App("", follows_all=True), each)

    def uses_of_package(self, package: Package) -> list[Use]:
        """With the pins stated for its project."""
        return self._by_package[package]

    def uses_of(self, project: StoredProject, *, every_copy: bool = False) -> list[Use]:
        """Each app's best evidence of its version: jax's rather than jaxlib's, and a direct one's.

        A flaw counts in `every_copy` of that package, also one that another package brings.
        """

        def weakness(use: Use) -> tuple[bool, ...]:
            is_indirect = bool(use.locked and not use.locked.direct)
            is_other = name_key(use.name) != name_key(project.name)
            return not use.version, not use.in_step, not use.locked, is_other, is_indirect

        uses = [use for use in self.uses if use.project and use.project.id == project.id]
        best = {use.app.name: weakness(use) for use in sorted(uses, key=weakness, reverse=True)}
        chosen = [use for use in uses if weakness(use) == best[use.app.name]]
        packages = {use.locked.package for use in chosen if use.locked and every_copy}
        copies = (use for use in self.uses if use.locked and use.locked.package in packages)
        return list(dict.fromkeys([*chosen, *copies]))

    def siblings(self, use: Use) -> list[Use]:
        """Its app's other packages from the same repository, on the same version. They move together."""
        same = (each for each in self._by_version[use.app.name, use.version] if each.name != use.name)
        return [each for each in same if (home := self._home(use)) and self._home(each) == home]

    def released_with(self, package: Package | None) -> list[Package]:
        """The public packages that are its siblings in any app."""
        uses = (each for use in self._by_package[package] for each in self.siblings(use))
        return list(dict.fromkeys(filter(None, map(self.checked_as, uses))))

    def pins(self, project: str, *, every_copy: bool = False) -> list[Pin]:
        """The versions of a project that the apps are on, the oldest first."""
        stored = self._directory.by_key.get(name_key(project))
        uses = self.uses_of(stored, every_copy=every_copy) if stored else []
        distinct = {(use.app.name, use.version): use for use in uses if use.version and use.in_step}
        pins = (Pin(*key, use.package, bool(self.checked_as(use))) for key, use in distinct.items())
        return sorted(pins, key=lambda pin: versions.sort_key(pin.version))

    def lock_of(self, app: App) -> Lock:
        """What the asker may see of it. A stated pin, such as a server's, counts as a runtime."""
        uses = self.uses_in(app.name)
        stated = (Runtime(use.name, use.version, "") for use in uses if not use.locked)
        packages = tuple(use.locked for use in uses if use.locked)
        return Lock(packages, runtimes=(*app.runtimes, *stated), allowed=app.allowed)

    def projects_of(self, app: str) -> list[str]:
        """The projects that hold the notes of an app's dependencies, as they are now."""
        uses = self.uses_in(self.find_app(app).name)
        return sorted({use.project.name for use in uses if use.project}, key=str.casefold)

    def brought_by(self) -> dict[str, frozenset[str]]:
        """The projects that are here only because of apps, each with those apps, hidden or not."""
        brought = self.tables.apps.brought().items()
        return {self._whole.by_id[each].name: apps for each, apps in brought if each in self._whole.by_id}

    def package_of(self, project: StoredProject) -> Package | None:
        """The package whose versions are this project's."""
        packages = self._in_step_with(project.id)
        names = list(map(name_key, (project.name, *project.project.aliases)))
        named = [package for package in packages if name_key(package.name) in names]
        if packages and not named:  # its manifest may have named one whose name another project has
            manifests = self.tables.packages.manifests(project.id)
            return packages[0] if manifests and manifests.has_package else None
        return min(named, key=lambda package: names.index(name_key(package.name)), default=None)

    def project_of(self, package: Package) -> StoredProject | None:
        return self._directory.by_id.get(self.link_of(package).project_id or 0)

    def link_of(self, package: Package | None) -> PackageLink:
        return (package and self._links().get(package)) or PackageLink()

    def checked_as(self, use: Use) -> Package | None:
        """The public package whose advisories hold for a use. A company's own has only namesakes there."""
        if use.locked:
            return None if use.locked.registry else use.package
        return self.package_of(use.project) if use.project else None

    def good_versions(self, use: Use) -> list[str]:
        """The stable ones that were not taken back, oldest first: by its index, or else by its notes."""
        if (package := use.package or self.checked_as(use)) and (listed := self._releases(package)):
            return [r.version for r in listed if package.is_stable(r.version) and not r.yanked]
        held = self.tables.index.catalog.timeline(use.project).released if use.project and use.in_step else []
        return [r.version for r in held if r.version and not (r.prerelease or r.yanked or r.withdrawn)]

    def _releases(self, package: Package) -> list[PackageRelease]:
        """A Go module has no index but its repository's tags."""
        project = self._whole.by_id.get(self.link_of(package).project_id or 0)
        if not package.rules.is_repository or not project:
            return self.tables.packages.releases(package)
        tagged = self.tables.index.catalog.timeline(project).released
        found = (PackageRelease(r.version or "", yanked=r.yanked or r.withdrawn) for r in tagged)
        return [r for r in package.in_order(found) if package.may_have(r.version)]

    def _home(self, use: Use) -> object:
        if not (use.package and use.version and (repository := self._repositories().get(use.package))):
            return None
        return use.package.ecosystem, repository.lower()

    @cached_property
    def _by_version(self) -> defaultdict[object, list[Use]]:
        return _grouped(self.uses, lambda use: (use.app.name, use.version))

    @cached_property
    def _by_package(self) -> defaultdict[object, list[Use]]:
        return _grouped(self.uses, self.checked_as)

    @cached_property
    def _apps(self) -> list[App]:
        return [app for app in self.tables.apps.all() if name_key(app.name) not in self._hidden_apps]

    @cached_property
    def _by_name(self) -> dict[str, StoredProject]:
        """By name or alias only: a package called `te` is not Transformer Engine."""
        projects = self._whole.projects
        return {name_key(name): each for each in projects for name in (each.name, *each.project.aliases)}

    @cached_property
    def _every_use(self) -> list[Use]:
        return [use for app in self._apps for use in self._stored_uses(app)]

    def _stored_uses(self, app: App) -> Iterator[Use]:
        yield from (self._use(app, each) for each in self.tables.apps.packages(app.name))
        stated = set()
        for pin in self.tables.apps.stated_pins(app.name):
            named = self._whole.by_key.get(name_key(pin.project))
            project = self._whole.by_id.get(pin.project_id or 0, named)
            if (name := project.name if project else pin.project) not in stated:
                stated.add(name)
                yield Use(app, name, pin.version, None, project, in_step=True)

    def _use(self, app: App, each: LockedPackage) -> Use:
        link = self.link_of(each.package if each.from_index else None)
        if project := self._whole.by_id.get(link.project_id or 0):
            return Use(app, each.package.name, each.version, each, project, link.in_step)
        project = None if link.is_namesake else self._named_for(each)
        return Use(app, each.package.name, each.version, each, project, in_step=True)

    def _named_for(self, each: LockedPackage) -> StoredProject | None:
        """`relbot add ADDRESS --alias PACKAGE` supplies the notes that the metadata did not lead to."""
        project = self._by_name.get(name_key(each.package.name))
        if not project or (each.registry and self.project_of(each.package) == project):  # a public namesake's
            return None
        own = name_key(project.name) == name_key(each.package.name) and self.package_of(project)
        if own and own.ecosystem is not each.package.ecosystem:  # Rust's idna is not Python's
            return None
        # Among thousands of indirect packages, some share a name by chance.
        timeline = self.tables.index.catalog.timeline(project)
        return project if each.direct or (each.version and timeline.find(public(each.version))) else None


def _grouped(uses: list[Use], key: Callable[[Use], object]) -> defaultdict[object, list[Use]]:
    groups = defaultdict(list)
    for use in uses:
        groups[key(use)].append(use)
    return groups
