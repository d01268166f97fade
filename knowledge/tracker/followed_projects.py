"""Learns which package a followed public repository is, so that its advisories are checked with no app."""

import logging
import posixpath
from dataclasses import dataclass, replace

from knowledge.dependencies.inventory import Dependencies, DependencyTables
from knowledge.dependencies.project_table import Manifests
from knowledge.dependencies.standing import NotChecked
from knowledge.dependencies.types import Package
from knowledge.errors import InputError, SourceError
from knowledge.sources.addresses import Repository, repository_in
from knowledge.sources.forge.source import open_api
from knowledge.sources.sync import SyncRun
from knowledge.store.projects import StoredProject
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.listings import NoSuchPackageError
from knowledge.tracker.lookups import look_up
from knowledge.tracker.manifests import claims_of
from knowledge.tracker.monorepos import Part
from knowledge.tracker.package_projects import Following
from knowledge.tracker.refresh import Refresh
from knowledge.tracker.retractions import mark_retracted

log = logging.getLogger(__name__)

_LOOK_AGAIN = 7 * 86_400  # seconds. A project may be published, renamed or given a new major path later
_TRY_AGAIN = 3600


@dataclass(frozen=True)
class FollowedProjects:
    run: SyncRun
    tables: DependencyTables
    settings: IndexSettings

    def check(self, name: str | None) -> None:
        """Of all projects, only new packages are checked, since the apps' sync has just done the others."""
        directory = self.tables.index.projects.directory()
        due = []
        for project in [directory.find(name)] if name else directory.projects:
            before = self.tables.packages.in_step_with(project.id)
            if self.settings.osv:
                self._learn(project, is_asked_for=bool(name))
            for package in self.tables.packages.in_step_with(project.id):
                if name or package not in before:
                    due.append(package)
                elif package.ecosystem.rules.is_repository:
                    mark_retracted(self.run, self.tables, package, project)
        if due:
            Refresh(self.run, self.tables, self.settings, (), is_asked_for=False).do(also=due)

    def _learn(self, project: StoredProject, *, is_asked_for: bool) -> None:
        last, now = self.tables.projects.manifests(project.id), self.run.clock()
        package = Dependencies(self.tables).package_of(project)
        part = self._repository(project) if project.project.public else None
        if package and not last:  # a package's metadata led to the project
            return
        if not part:
            if last != (nothing := Manifests(NotChecked.NO_REPOSITORY)):
                self.tables.projects.save_manifests(project.id, nothing)
            return
        is_due = not last or last.due_at <= now or (is_asked_for and not package)
        if not is_due or not (is_asked_for or self.run.http.has_headroom(part.place.forge)):
            return
        try:
            found = replace(self._find(project, part), due_at=now + _LOOK_AGAIN)
        except (SourceError, InputError) as error:
            log.info("Could not learn the package of %s: %s", project.name, error)
            found = replace(last or Manifests(), due_at=now + _TRY_AGAIN)
        self.tables.projects.save_manifests(project.id, found)

    def _repository(self, project: StoredProject) -> Part | None:
        for row in self.run.store.rows(project.name):
            if row.kind == Repository.kind and (place := repository_in(row.current_address, self.run.forges)):
                return Part(place, row.tag_pattern)
        return None

    def _find(self, project: StoredProject, part: Part) -> Manifests:
        place = part.place
        folder = place.path if place.package else ""
        while folder and posixpath.basename(folder) != place.package:
            folder = posixpath.dirname(folder)
        self.run.progress(f"{project.name}: its package")
        claims = claims_of(open_api(self.run.http, place), folder, part.tag_pattern)
        if not claims.packages:
            return Manifests(NotChecked.NO_PACKAGE)
        errors = look_up(self.run, self.settings, self.tables.packages, claims.packages)
        confirmed = [each for each in claims.packages if each not in errors and self._joins(each, project)]
        if failures := [each for each in errors.values() if not isinstance(each, NoSuchPackageError)]:
            raise failures[0]
        return Manifests(None if confirmed else NotChecked.UNCONFIRMED, claims.is_workspace)

    def _joins(self, package: Package, project: StoredProject) -> bool:
        """Link them if the index, or a Go module's path, leads back here, and the versions agree."""
        table = self.tables.packages
        state, link = table.search_state(package), table.links().get(package)
        if link and link.project_id:
            return link.project_id == project.id and link.in_step
        following = Following(self.run, self.tables, package, state, (), (), ())

        is_own = table.index_state(package).is_own or self.settings.own_registry(package)
        if is_own or not (following.leads_to(project) and following.is_in_step(project)):
            return False
        following.join(project)
        return True
