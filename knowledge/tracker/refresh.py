"""One run over some apps whose pins are stored: advisories, then the indexes, then the notes.

Each step stores its work package by package, so a run that is cut short loses nothing and the next goes on.
"""

import datetime as dt
import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from knowledge.dependencies.advisory_table import EVERY_VERSION, Query
from knowledge.dependencies.ecosystems.registry import NoSuchPackageError
from knowledge.dependencies.package_table import PackageLink
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import Use
from knowledge.errors import InputError, NotFoundError, SourceError, Stopped, StorageError
from knowledge.sources.responses import RateLimitError
from knowledge.store.projects import StoredProject, name_key
from knowledge.tracker.alerts import alert_apps, forget_mended, note_fixes
from knowledge.tracker.lending import lend_dates, mark_retracted
from knowledge.tracker.lookups import look_up
from knowledge.tracker.osv import Osv
from knowledge.tracker.package_homes import short_name
from knowledge.tracker.package_projects import Following
from knowledge.tracker.reports import OSV_IS_OFF
from knowledge.tracker.run import Run

log = logging.getLogger(__name__)

QUICK_RETRIES = 3  # an address that has failed this often is then tried once a day
_DAY = 24 * 3600


class Refresh:
    def __init__(self, run: Run, apps: Collection[str], *, is_asked_for: bool) -> None:
        """With `is_asked_for` a person is waiting: try everything again, and use all of a rate limit."""
        self.run, self.tables, self.apps, self.is_asked_for = run, run.tables, apps, is_asked_for
        self.waiting: dict[Package, str] = {}  # each with the reason
        self.index_errors: dict[Package, SourceError] = {}

    def do(self, also: Collection[Package] = ()) -> None:
        """`also` are packages that are followed without being any app's."""
        dependencies = self.run.kb.dependencies()
        uses = dependencies.uses_in(*self.apps)
        # With the indirect ones that seem to be a project already followed. The index says whether they are.
        packages = sorted({*(use.package for use in uses if use.package and use.is_followed), *also}, key=str)
        pins = {(u.package, u.version or "") for u in uses if u.package and dependencies.checked_as(u)}
        public = {package for package, _ in pins}
        forget_mended(dependencies, self.apps)
        error = self._ask_osv(sorted((pin for pin in pins if pin[0].order(pin[1])), key=str))
        for app in self.apps:
            self.tables.apps.update(app, advisories_error=error)
        # What to upgrade an affected package to depends on its index, and on its other versions' advisories.
        checks = self.tables.advisories.checks().items()
        affected = {package for (package, version), check in checks if check.advisory_ids or not version}
        known = sorted({*packages, *(affected & public)}, key=str)
        # Any pin may block an upgrade. What it requires never changes, so its index is asked only until then.
        unread = {package for package, version in pins if self._lacks_requirements(package, version)}
        self.index_errors = look_up(self.run, [*known, *sorted(unread.difference(known), key=str)])
        fresh = self.run.kb.dependencies()
        known = sorted({*known, *(other for each in known for other in fresh.released_with(each))}, key=str)
        if not error:  # a failure here is not recorded, since every answer from these gives their age
            own = {use.package for use in dependencies.uses if use.locked and use.locked.registry} - public
            own |= {package for package in known if self.run.is_own(package)}
            self._ask_osv([(package, EVERY_VERSION) for package in known if package not in own])
        # jax goes before jaxlib, so that the project is named for the package that people ask about.
        packages.sort(key=lambda package: not self._names_its_repository(package))
        self._find_notes(packages, uses, also)
        dependencies = self.run.kb.dependencies()
        alert_apps(dependencies, self.apps)
        note_fixes(dependencies, packages, dt.datetime.fromtimestamp(self.run.clock(), dt.UTC).date())

    def _lacks_requirements(self, package: Package, version: str) -> bool:
        if not (package.rules.registry.has_requirements_apart and version):
            return False
        held = (package.order(each) for each in self.tables.packages.requirements(package))
        return package.order(version) not in held

    def _ask_osv(self, queries: Sequence[Query]) -> str | None:
        """Returns why it failed, if it did."""
        try:
            if not (server := self.run.settings.osv):
                return OSV_IS_OFF
            Osv(self.run, server).check(queries)
        except (SourceError, InputError) as failure:
            return str(failure)
        return None

    def _names_its_repository(self, package: Package) -> bool:
        repository = self.tables.packages.search_state(package).repository or ""
        return name_key(repository.rpartition("/")[2]) == name_key(short_name(package))

    def _find_notes(
        self, packages: Sequence[Package], uses: Sequence[Use], also: Collection[Package]
    ) -> None:
        link_of = self.run.kb.dependencies().link_of
        reserved = {name_key(use.name) for use in uses if use.is_followed}
        by_package = defaultdict(list)
        for use in uses:
            by_package[use.package].append(use)
        for number, package in enumerate(packages, 1):
            step = f"{package.name} ({number} of {len(packages)})"
            run = replace(self.run, progress=partial(self._progress, step))
            following = Following(run, package, by_package[package], reserved)
            may_add = bool(following.apps) or (package in also and self.is_asked_for)
            with suppress(NotFoundError):  # its project was removed meanwhile
                if project := self._project_for(following, link_of(package), may_add=may_add):
                    lend_dates(run, package, project, is_first=not following.state.was_followed)
                    mark_retracted(run, package, project)

    def _progress(self, step: str, detail: str) -> None:
        self.run.progress(f"{step}: {detail}")

    def _project_for(self, following: Following, link: PackageLink, *, may_add: bool) -> StoredProject | None:
        package, state = following.package, following.state
        project = self.run.projects().by_id.get(link.project_id or 0)
        error = self.index_errors.get(package)
        if not project and error and not isinstance(error, NoSuchPackageError):
            self.waiting[package] = str(error)
            return None
        if project := project or following.already_followed():
            following.mend_tag_pattern(project)
            following.join(project)
        elif error:
            following.without_notes(str(error))
        elif state.was_followed and not self.is_asked_for:
            following.without_notes("Its project was removed. Tracking the app again brings it back.")
        elif not may_add:
            following.without_notes(None)
        elif self.is_asked_for or state.failures < QUICK_RETRIES or self.run.clock() - state.failed_at > _DAY:
            project = self._follow(following)
        if project and not state.was_followed:
            following.remember(was_followed=True, failures=0)
        return project

    def _follow(self, following: Following) -> StoredProject | None:
        package, state, place = following.package, following.state, following.repository
        try:
            if place and not self.is_asked_for and not self.run.http.has_headroom(place.forge):
                raise RateLimitError(f"The rest of {place.forge.title}'s rate limit is kept for polling.", 0)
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
            following.remember(failures=state.failures + 1, failed_at=self.run.clock())
        following.without_notes(problem)
        return None
