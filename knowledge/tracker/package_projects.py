"""Gives one package a project: one that is already followed, or a new one at the address in its metadata.

Anyone can write that metadata. So it leads only to public places, takes no name that is in use, and adds no
source to a project that was there before.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from knowledge.dependencies.inventory import DependencyTables
from knowledge.dependencies.package_table import PackageLink, SearchState
from knowledge.dependencies.package_versions import is_stable, public
from knowledge.dependencies.types import Package
from knowledge.errors import InputError, SourceError
from knowledge.sources.addresses import Page, Repository, repository_in
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.source import open_api
from knowledge.sources.kinds import KINDS
from knowledge.sources.public_address import PublicOnly
from knowledge.sources.responses import HttpStatusError, RateLimitError
from knowledge.sources.sync import NO_MEMORY, SyncRun
from knowledge.store.projects import MAX_NAME, StoredProject, name_key
from knowledge.store.sources import SourceRow
from knowledge.tracker.monorepos import Part, part_for
from knowledge.tracker.package_homes import known_repository, short_name

_RECENT = 6  # versions, which are compared with a project's releases


@dataclass
class Following:
    run: SyncRun
    tables: DependencyTables
    package: Package
    state: SearchState
    pinned: Collection[str]  # the versions that apps are on
    apps: Collection[str]  # those that want its notes
    reserved: Collection[str]  # the name keys of the other packages, which a new project must leave to them

    @cached_property
    def repository(self) -> Repository | None:
        return known_repository(self.state.repository, self.run.forges) if self.state.repository else None

    def namesake(self) -> StoredProject | None:
        """The project that has the package's name, or has it as an alias."""
        holder = self.tables.index.projects.directory().by_key.get(name_key(self.package.name))
        return holder if holder and _is_called(holder, self.package.name) else None

    def already_followed(self) -> StoredProject | None:
        """The namesake, if it is this package. This takes no request."""
        if not (project := self.namesake()):
            return None
        rows = self.run.store.rows(project.name)
        is_alias = name_key(project.name) != name_key(self.package.name)
        is_supplied = is_alias and not any(row.untrusted for row in rows)
        if not self.repository:  # by name alone, Rust's idna would pass for Python's
            ecosystems = {each.ecosystem for each in self.tables.packages.in_step_with(project.id)}
            return project if is_supplied or not ecosystems or self.package.ecosystem in ecosystems else None
        if any(self._is_within(row, self.repository) for row in rows):
            return project
        # The repository may have been renamed since, or someone may have supplied the notes from elsewhere.
        is_bare = all(row.kind != Repository.kind for row in rows)
        found, of = self._overlap(project)
        return project if is_supplied or (is_bare and (found or not of)) or found == of > 2 else None

    def leads_to(self, project: StoredProject) -> bool:
        """Whether the package's metadata names a repository of the project's, perhaps by a former name."""
        if not (named := self.repository):
            return False
        rows = self.run.store.rows(project.name)
        if not any(self._is_within(row, named) for row in rows):
            api = open_api(self.run.http, named)
            with suppress(HttpStatusError):
                api.is_private()
            named = api.repository
        return any(self._is_within(row, named) for row in rows)

    def follow(self) -> StoredProject:
        """Raises SourceError if there are no notes to be had."""
        page = self._changelog_page()
        if not self.repository:
            if not page:
                raise SourceError(self._no_address())
            return self._add(page, "")
        try:
            part = self._part(self.repository)
            if project := self._project_at(part.place, part.tag_pattern):
                return self.join(project)
            return self._add(part.place, part.tag_pattern, page)
        except RateLimitError:
            raise
        except SourceError:
            if not page or not self.state.failures:  # the first failure may only be a passing one
                raise
            return self._add(page, "")

    def join(self, project: StoredProject) -> StoredProject:
        with self.tables.index.database.write():
            in_step = self.is_in_step(project)
            self.tables.packages.link(self.package, PackageLink(project.id, in_step))
            is_brought = project.id in self.tables.apps.brought()
            if is_brought:
                self.tables.apps.mark_brought(project.id, self.apps)
            # types-requests names typeshed's repository, and is no name for all of it.
            if in_step and self._is_free(self.package.name):
                self.run.kb.add_project(project.name, aliases=[self.package.name])
        return project

    def is_in_step(self, project: StoredProject) -> bool:
        found, of = self._overlap(project)
        if name_key(project.name) == name_key(short_name(self.package)):
            timeline = self.tables.index.catalog.timeline(project)
            return bool(found or not of or any(timeline.find(each) for each in self._versions))
        return 2 * found >= of or self.package.ecosystem.rules.is_repository

    def _overlap(self, project: StoredProject) -> tuple[int, int]:
        """How many of the package's recent versions the project has, and of how many that it could have."""
        timeline, recent = self.tables.index.catalog.timeline(project), self._versions[-_RECENT:]
        return sum(bool(timeline.find(each)) for each in recent), min(len(recent), len(timeline.released))

    @cached_property
    def _versions(self) -> list[str]:
        listed = [release.version for release in self.tables.packages.releases(self.package)]
        stable = [version for version in listed if is_stable(self.package.ecosystem, version)]
        return stable or listed or sorted(map(public, self.pinned))

    def _part(self, repository: Repository) -> Part:
        api = open_api(self.run.http, repository)
        return part_for(api, self.package, self.state.folder, self._versions[-_RECENT:])

    def _project_at(self, place: Repository | Page, pattern: str) -> StoredProject | None:
        """The project that follows the same notes, however its address and pattern were written."""
        directory = self.tables.index.projects.directory()
        for row in self.run.store.rows():
            if not self._is_same(row, place, pattern):
                continue
            project = directory.find(row.project)
            if project.project.private:
                raise SourceError(f"There is no public repository at {place.address}.")
            return project
        return None

    def _is_same(self, row: SourceRow, place: Repository | Page, pattern: str) -> bool:
        if isinstance(place, Page):
            return place.address in (row.address, row.current_address)
        if not self._is_within(row, place) or not (
            theirs := repository_in(row.current_address, [place.forge])
        ):
            return False
        if pattern and row.tag_pattern:
            return name_key(pattern.partition("[0-9]")[0]) == name_key(row.tag_pattern.partition("[0-9]")[0])
        return theirs.package == place.package and bool(place.package or pattern == row.tag_pattern)

    @staticmethod
    def _is_within(row: SourceRow, repository: Repository) -> bool:
        start = f"{repository.home}/".lower()
        addresses = (row.address, row.current_address) if row.kind == Repository.kind else ()
        return any(f"{address}/".lower().startswith(start) for address in addresses)

    def _add(self, place: Repository | Page, pattern: str, page: Page | None = None) -> StoredProject:
        """`page` is read too if the repository has no notes of its own."""
        if isinstance(place, Page) and (project := self._project_at(place, "")):
            return self.join(project)
        readings = [(place, *self._read(place, pattern))]
        result = readings[0][1]
        if page and not _has_entries(result) and not result.errors:
            with suppress(SourceError):  # its tags still say which releases there are
                readings.append((page, *self._read(page, "")))
        if isinstance(place, Repository):  # only now is its present name known
            place = known_repository(result.address, [place.forge]) or place
        with self.tables.index.database.write():
            if project := self._project_at(place, pattern):
                return self.join(project)
            name = self.run.kb.add_project(self._new_name(place, pattern), url=result.url).name
            for source, found, own_state in readings:
                address = found.address if isinstance(source, Repository) else source.address
                row = self.run.store.insert(name, source.kind, address, found.request.tag_pattern)
                self.run.store.keep(row.id, untrusted=True)
                self.run.save(row, found, own_state)
            project = self.tables.index.projects.directory().find(name)
            self.tables.apps.mark_brought(project.id, self.apps)
            if self._is_free(self.package.name):
                self.run.kb.add_project(name, aliases=[self.package.name])
            return self.join(project)

    def _read(self, place: Repository | Page, pattern: str) -> tuple[FetchResult, object]:
        try:
            result, own_state = self.run.read(place, NO_MEMORY, pattern, public_only=True, untrusted=True)
        except InputError as error:
            raise SourceError(str(error)) from None
        if result.errors and not result.has_documents:
            raise (
                RateLimitError(result.error or "", 0) if result.is_rate_limited else SourceError(result.error)
            )
        return result, own_state

    def _new_name(self, place: Repository | Page, pattern: str) -> str:
        own = [self.package.name, f"{self.package.ecosystem} {self.package.name}"]
        theirs = KINDS[place.kind].project_names(place) if isinstance(place, Repository) else []
        is_part = bool(pattern) or not isinstance(place, Repository) or bool(place.path)
        # A Go module's name is a whole path. A monorepo's folder is often just "core".
        is_own_first = is_part and not self.package.ecosystem.rules.is_repository
        names: Sequence[str] = (
            [own[0], *theirs, own[1]] if is_own_first else [*theirs[:1], own[0], *theirs[1:], own[1]]
        )
        for name in names:
            if self._is_free(name) and (
                name_key(name) == name_key(self.package.name) or name_key(name) not in self.reserved
            ):
                return name
        raise SourceError(f"The name {self.package.name} is taken.")

    def _is_free(self, name: str) -> bool:
        """An initialism is in use too. But "core" is not kept for an @acme/core that tracking brought."""
        if len(name) > MAX_NAME or not any(map(str.isalnum, name)):
            return False
        known, brought = self.tables.index.projects.directory().by_key, self.tables.apps.brought()
        tail = name.rpartition("/")[2]  # which the new project would answer to as well
        for spelling in (name, tail):
            holder = known.get(name_key(spelling))
            if holder and (spelling == name if _is_called(holder, spelling) else holder.id not in brought):
                return False
        return True

    def _changelog_page(self) -> Page | None:
        """A changelog on a forge is found by reading the repository, whose files move less than links do."""
        url = self.state.changelog
        if not url or known_repository(url, self.run.forges):
            return None
        is_trusted = isinstance(self.run.guard, PublicOnly) and self.run.guard.trusts(url)
        return Page(url if is_trusted else url.replace("http://", "https://", 1))

    def _no_address(self) -> str:
        if self.package.ecosystem.rules.is_repository:
            return "Its module path is not on a forge that relbot knows."
        return "Its metadata names no repository on GitHub or GitLab, and no changelog."


def _is_called(project: StoredProject, name: str) -> bool:
    return name_key(name) in map(name_key, (project.name, *project.project.aliases))


def _has_entries(result: FetchResult) -> bool:
    documents = (*result.news.values(), *result.history.values())
    return any(release.entries for document in documents for release in document.releases)
