"""Gives one package a project: one that is already followed, or a new one at the address in its metadata.

Anyone can write that metadata. So it leads only to public places, takes no name that is in use, and adds no
source to a project that was there before.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from knowledge.dependencies.package_table import PackageLink
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import Use
from knowledge.errors import InputError, SourceError
from knowledge.sources.addresses import Page, Repository, repository_in
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.api import Api
from knowledge.sources.project_names import names_of
from knowledge.sources.responses import HttpStatusError, RateLimitError
from knowledge.sources.state import SyncState
from knowledge.store.projects import MAX_NAME, StoredProject, name_key
from knowledge.store.sources import SourceRow
from knowledge.tracker.monorepos import Part, better_pattern, owner_of, part_for
from knowledge.tracker.package_homes import known_repository, short_name
from knowledge.tracker.run import Run

_RECENT = 6  # versions, which are compared with a project's releases


class Following:
    def __init__(
        self, run: Run, package: Package, uses: Sequence[Use] = (), reserved: Collection[str] = ()
    ) -> None:
        """`reserved` are the name keys of the other packages, which a new project must leave to them."""
        self.run, self.tables, self.package, self._reserved = run, run.tables, package, reserved
        self.state = run.tables.packages.search_state(package)
        self.repository = known_repository(self.state.repository or "", run.forges)
        self.apps = {use.app.name for use in uses if use.wants_notes}
        listed = [release.version for release in run.tables.packages.releases(package)]
        stable = [version for version in listed if package.is_stable(version)]
        self._versions = stable or listed or sorted({public(use.version) for use in uses if use.version})

    def _namesake(self) -> StoredProject | None:
        """The project that has the package's name, or has it as an alias."""
        holder = self.run.projects().by_key.get(name_key(self.package.name))
        return holder if holder and _is_called(holder, self.package.name) else None

    def already_followed(self) -> StoredProject | None:
        """The namesake, if it is this package. This takes no request."""
        if not (project := self._namesake()):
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
            api = Api(self.run.http, named)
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
            api = Api(self.run.http, self.repository)
            part = part_for(api, self.package, self.state.folder, self._versions[-_RECENT:])
            return self._add(part.place, part.tag_pattern, page)
        except RateLimitError:
            raise
        except SourceError:
            if not page or not self.state.failures:  # the first failure may only be a passing one
                raise
            return self._add(page, "")

    def mend_tag_pattern(self, project: StoredProject) -> None:
        """Read the package's own project afresh if the pattern that tracking chose has proved wrong."""
        run, package = self.run, self.package
        rows = [row for row in run.store.rows(project.name) if row.kind == Repository.kind]
        is_own = name_key(project.name) in (name_key(package.name), name_key(short_name(package)))
        is_guess = len(rows) == 1 and rows[0].untrusted and rows[0].tag_pattern
        if not (is_own and is_guess) or package.rules.is_repository:
            return
        (row,) = rows
        place = known_repository(row.current_address, run.forges)
        if not place or not run.http.has_headroom(place.forge):
            return
        tags = SyncState.load(run.store.memory(row.id)).tags.dates
        pattern = better_pattern(Part(place, row.tag_pattern), package, tags, self._versions[-_RECENT:])
        if pattern == row.tag_pattern:
            return
        with suppress(SourceError):  # the next run tries again
            reading = self._read(place, pattern)
            with run.kb.database.write():
                if not reading.errors and row in run.store.rows(project.name):
                    run.follow(project.name, reading)
                    run.drop(project.name, rows)

    def join(self, project: StoredProject) -> StoredProject:
        with self.run.kb.database.write():
            in_step = self.is_in_step(project)
            self.tables.packages.link(self.package, PackageLink(project.id, in_step))
            if project.id in self.tables.apps.brought():
                self.tables.apps.mark_brought(project.id, self.apps)
            # types-requests names typeshed's repository, and is no name for all of it.
            if in_step and self._is_free(self.package.name):
                self.run.kb.add_project(project.name, aliases=[self.package.name])
        return project

    def without_notes(self, problem: str | None) -> None:
        link = PackageLink(is_namesake=bool(self._namesake()), problem=problem)
        self.tables.packages.link(self.package, link)

    def remember(self, **changes: object) -> None:
        self.tables.packages.save(self.package, search_state=replace(self.state, **changes))

    def is_in_step(self, project: StoredProject) -> bool:
        found, of = self._overlap(project)
        if name_key(project.name) == name_key(short_name(self.package)):
            timeline = self.tables.index.catalog.timeline(project)
            return bool(found or not of or any(timeline.find(each) for each in self._versions))
        return 2 * found >= of or self.package.rules.is_repository

    def _overlap(self, project: StoredProject) -> tuple[int, int]:
        """How many of the package's recent versions the project has, and of how many that it could have."""
        timeline, recent = self.tables.index.catalog.timeline(project), self._versions[-_RECENT:]
        return sum(bool(timeline.find(each)) for each in recent), min(len(recent), len(timeline.released))

    def _project_at(self, place: Repository | Page, pattern: str) -> StoredProject | None:
        """The project that follows the same notes, however its address and pattern were written."""
        row = next((each for each in self.run.store.rows() if self._is_same(each, place, pattern)), None)
        project = self.run.projects().find(row.project) if row else None
        if project and project.project.private:
            raise SourceError(f"There is no public repository at {place.address}.")
        return project

    def _is_same(self, row: SourceRow, place: Repository | Page, pattern: str) -> bool:
        if isinstance(place, Page):
            return place.address in (row.address, row.current_address)
        theirs = self._is_within(row, place) and repository_in(row.current_address, [place.forge])
        if not theirs:
            return False
        if pattern and row.tag_pattern:
            ours, held = (each.partition("[0-9]")[0] for each in (pattern, row.tag_pattern))
            # Rails's gems share their tags, and each has a changelog of its own.
            is_shared = owner_of(ours) in ("", name_key(place.short_name))
            return name_key(ours) == name_key(held) and not (is_shared and theirs.package != place.package)
        return theirs.package == place.package and bool(place.package or pattern == row.tag_pattern)

    @staticmethod
    def _is_within(row: SourceRow, repository: Repository) -> bool:
        start = f"{repository.home}/".lower()
        addresses = (row.address, row.current_address) if row.kind == Repository.kind else ()
        return any(f"{address}/".lower().startswith(start) for address in addresses)

    def _add(self, place: Repository | Page, pattern: str, page: Page | None = None) -> StoredProject:
        """`page` is read too if the repository has no notes of its own."""
        if project := self._project_at(place, pattern):
            return self.join(project)
        readings = [result := self._read(place, pattern)]
        if page and not _has_entries(result) and not result.errors:
            with suppress(SourceError):  # its tags still say which releases there are
                readings.append(self._read(page, ""))
        if isinstance(place, Repository):  # only now is its present name known
            place = known_repository(result.address, [place.forge]) or place
        with self.run.kb.database.write():
            if project := self._project_at(place, pattern):
                return self.join(project)
            name = self.run.kb.add_project(self._new_name(place, pattern), url=result.url).name
            for reading in readings:
                self.run.follow(name, reading)
            project = self.run.projects().find(name)
            self.tables.apps.mark_brought(project.id, self.apps)
            if self._is_free(self.package.name):
                self.run.kb.add_project(name, aliases=[self.package.name])
            return self.join(project)

    def _read(self, place: Repository | Page, pattern: str) -> Reading:
        try:
            return self.run.read_new(place, pattern, public_only=True, untrusted=True)
        except InputError as error:
            raise SourceError(str(error)) from None

    def _new_name(self, place: Repository | Page, pattern: str) -> str:
        own = self.package.name
        names = [
            *(names_of(place) if isinstance(place, Repository) else ()),
            f"{self.package.ecosystem} {own}",
        ]
        is_part = bool(pattern) or not isinstance(place, Repository) or bool(place.path)
        # A Go module's name is a whole path. A monorepo's folder is often just "core".
        is_own_first = is_part and not self.package.rules.is_repository
        names.insert(0 if is_own_first or not names[1:] else 1, own)
        for name in filter(self._is_free, names):
            if name_key(name) == name_key(own) or name_key(name) not in self._reserved:
                return name
        raise SourceError(f"The name {self.package.name} is taken.")

    def _is_free(self, name: str) -> bool:
        """An initialism is in use too. But "core" is not kept for an @acme/core that tracking brought."""
        if len(name) > MAX_NAME or not any(map(str.isalnum, name)):
            return False
        known, brought = self.run.projects().by_key, self.tables.apps.brought()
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
        return Page(url if self.run.guard.trusts(url) else url.replace("http://", "https://", 1))

    def _no_address(self) -> str:
        if self.package.rules.is_repository:
            return "Its module path is not on a forge that relbot knows."
        return "Its metadata names no repository on GitHub or GitLab, and no changelog."


def _is_called(project: StoredProject, name: str) -> bool:
    return name_key(name) in map(name_key, (project.name, *project.project.aliases))


def _has_entries(result: Reading) -> bool:
    documents = (*result.news.values(), *result.history.values())
    return any(release.entries for document in documents for release in document.releases)
