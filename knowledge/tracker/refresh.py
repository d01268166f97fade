"""One run over some apps whose pins are stored: advisories, then the indexes, then the notes.

Each step stores its work package by package, so a run that is cut short loses nothing and the next goes on.
"""

import datetime as dt
import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from knowledge.dependencies.advisory_table import EVERY_VERSION, Query
from knowledge.dependencies.inventory import Dependencies, DependencyTables, Use
from knowledge.dependencies.package_table import PackageLink
from knowledge.dependencies.package_versions import order
from knowledge.dependencies.types import Package
from knowledge.errors import InputError, NotFoundError, SourceError, StorageError
from knowledge.sources.responses import RateLimitError, Stopped
from knowledge.sources.sync import SyncRun
from knowledge.store.projects import StoredProject, name_key
from knowledge.tracker.alerts import alert_apps, forget_mended, note_fixes
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.listings import NoSuchPackageError
from knowledge.tracker.lookups import look_up
from knowledge.tracker.osv import Osv
from knowledge.tracker.package_homes import short_name
from knowledge.tracker.package_projects import Following
from knowledge.tracker.reports import OSV_IS_OFF
from knowledge.tracker.retractions import mark_retracted
from knowledge.types import DateSource, Document, ReleaseNotes

log = logging.getLogger(__name__)

QUICK_RETRIES = 3  # an address that has failed this often is then tried once a day
_DAY = 24 * 3600


@dataclass
class Refresh:
    run: SyncRun
    tables: DependencyTables
    settings: IndexSettings
    apps: Collection[str]
    is_asked_for: bool  # a person is waiting: try everything again, and use all of a rate limit
    waiting: dict[Package, str] = field(default_factory=dict)  # each with the reason
    index_errors: dict[Package, SourceError] = field(default_factory=dict)

    def do(self, also: Collection[Package] = ()) -> None:
        """`also` are packages that are followed without being any app's."""
        wanted = self._wanted()
        packages = sorted({*wanted, *self._namesakes(), *also}, key=str)
        forget_mended(self.tables, self.apps)
        is_osv_up = self._check_pins()
        # What to upgrade an affected package to depends on its index, and on its other versions' advisories.
        known = sorted({*packages, *self._affected()}, key=str)
        self.index_errors = look_up(self.run, self.settings, self.tables.packages, known)
        if is_osv_up:
            self._check_every_version(known)
        # jax goes before jaxlib, so that the project is named for the package that people ask about.
        packages.sort(key=lambda package: not self._names_its_repository(package))
        self._find_notes(packages, wanted, also)
        alert_apps(self.tables, self.apps)
        note_fixes(self.tables, packages, dt.datetime.fromtimestamp(self.run.clock(), dt.UTC).date())

    def _uses(self) -> list[Use]:
        return [use for use in Dependencies(self.tables).uses if use.app.name in self.apps]

    def _wanted(self) -> dict[Package, set[str]]:
        """The packages whose notes are to be followed, each with its apps."""
        wanted = defaultdict(set)
        for use in self._uses():
            if use.package and use.locked and (use.locked.direct or use.app.follows_all):
                wanted[use.package].add(use.app.name)
        return wanted

    def _namesakes(self) -> set[Package]:
        """Indirect packages that seem to be a project already followed. The index says whether they are."""
        return {use.package for use in self._uses() if use.package and use.project}

    def _affected(self) -> set[Package]:
        """The apps' packages that have an advisory, or had one."""
        checks = self.tables.advisories.checks().items()
        held = {package for (package, version), check in checks if check.advisory_ids or not version}
        return {use.package for use in self._public_uses() if use.package in held}

    def _public_uses(self) -> list[Use]:
        return [use for use in self._uses() if use.locked and not use.locked.registry]

    def _check_pins(self) -> bool:
        pins = {(use.package, use.version) for use in self._public_uses() if use.package and use.version}
        error = self._ask_osv(sorted((pin for pin in pins if order(pin[0].ecosystem, pin[1])), key=str))
        for app in self.apps:
            self.tables.apps.update(app, advisories_error=error)
        return not error

    def _check_every_version(self, packages: Sequence[Package]) -> None:
        """A failure is not recorded, since every answer from these gives their age."""
        own = {use.package for use in Dependencies(self.tables).uses if use.locked and use.locked.registry}
        own -= {use.package for use in self._public_uses()}
        own |= {package for package in packages if self.tables.packages.index_state(package).is_own}
        own |= {package for package in packages if self.settings.own_registry(package)}
        self._ask_osv([(package, EVERY_VERSION) for package in packages if package not in own])

    def _ask_osv(self, queries: Sequence[Query]) -> str | None:
        """Returns why it failed, if it did."""
        try:
            if not (server := self.settings.osv):
                return OSV_IS_OFF
            Osv(self.run.http, server, self.tables.advisories, self.run.clock, self.run.progress).check(
                queries
            )
        except (SourceError, InputError) as failure:
            return str(failure)
        return None

    def _names_its_repository(self, package: Package) -> bool:
        repository = self.tables.packages.search_state(package).repository or ""
        return name_key(repository.rpartition("/")[2]) == name_key(short_name(package))

    def _find_notes(
        self, packages: Sequence[Package], wanted: dict[Package, set[str]], also: Collection[Package]
    ) -> None:
        uses, links = self._uses(), self.tables.packages.links()
        reserved = {name_key(use.name) for use in uses if use.is_followed}
        pinned: defaultdict[Package | None, set[str]] = defaultdict(set)
        for use in uses:
            pinned[use.package].update(filter(None, [use.version]))
        for number, package in enumerate(packages, 1):
            step = f"{package.name} ({number} of {len(packages)})"
            run = replace(self.run, progress=partial(self._progress, step))
            state = self.tables.packages.search_state(package)
            following = Following(
                run, self.tables, package, state, pinned[package], wanted.get(package, ()), reserved
            )
            may_add = package in wanted or (package in also and self.is_asked_for)
            with suppress(NotFoundError):  # its project was removed meanwhile
                if project := self._project_for(
                    following, links.get(package, PackageLink()), may_add=may_add
                ):
                    self._lend_dates(package, project, is_first=not state.was_followed)
                    if package.ecosystem.rules.is_repository:
                        mark_retracted(run, self.tables, package, project)

    def _progress(self, step: str, detail: str) -> None:
        self.run.progress(f"{step}: {detail}")

    def _project_for(self, following: Following, link: PackageLink, *, may_add: bool) -> StoredProject | None:
        package, state = following.package, following.state
        project = self.tables.index.projects.directory().by_id.get(link.project_id or 0)
        error = self.index_errors.get(package)
        if not project and error and not isinstance(error, NoSuchPackageError):
            self.waiting[package] = str(error)
            return None
        if project := project or following.already_followed():
            following.join(project)
        elif error:
            self._without_notes(following, str(error))
        elif state.was_followed and not self.is_asked_for:
            self._without_notes(following, "Its project was removed. Tracking the app again brings it back.")
        elif not may_add:
            self._without_notes(following, None)
        elif self.is_asked_for or state.failures < QUICK_RETRIES or self.run.clock() - state.failed_at > _DAY:
            project = self._follow(following)
        if project and not state.was_followed:
            self.tables.packages.save_search_state(package, replace(state, was_followed=True, failures=0))
        return project

    def _follow(self, following: Following) -> StoredProject | None:
        package, state, repository = following.package, following.state, following.repository
        try:
            if repository and not self.is_asked_for and not self.run.http.has_headroom(repository.forge):
                raise RateLimitError(
                    f"The rest of {repository.forge.title}'s rate limit is kept for polling.", 0
                )
            return following.follow()
        except RateLimitError as error:
            self.waiting[package] = problem = str(error)
        except (StorageError, Stopped, NotFoundError):
            raise
        except Exception as error:
            problem = str(error)
            if not isinstance(error, SourceError | InputError):  # one odd package must not stop the rest
                log.exception("Following %s failed", package)
                problem = f"relbot has a fault ({type(error).__name__}). See its log."
            failed = replace(state, failures=state.failures + 1, failed_at=self.run.clock())
            self.tables.packages.save_search_state(package, failed)
        self._without_notes(following, problem)
        return None

    def _without_notes(self, following: Following, problem: str | None) -> None:
        link = PackageLink(is_namesake=bool(following.namesake()), problem=problem)
        self.tables.packages.link(following.package, link)

    def _lend_dates(self, package: Package, project: StoredProject, *, is_first: bool) -> None:
        """Tell the project's releases their dates, and which were yanked.

        Only releases that it already has are told. A new one would be announced before its notes came.
        One that was only planned is thereby known to be out.
        """
        project = self.tables.index.projects.directory().by_id.get(project.id, project)
        if Dependencies(self.tables).package_of(project) != package:
            return
        timeline = self.tables.index.catalog.timeline(project)
        releases = tuple(
            ReleaseNotes(held.version, (), each.date, DateSource.PUBLISHED, yanked=each.yanked)
            for each in self.tables.packages.releases(package)
            if (held := timeline.find(each.version)) and not held.withdrawn
        )
        if releases:
            self.run.kb.store(
                project.name, [Document(f"index:{package}", releases, from_forge=True)], history=is_first
            )
