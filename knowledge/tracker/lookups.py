"""Refreshes what the indexes say of packages: their versions, and where they live."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from knowledge.dependencies.package_table import IndexState, PackageTable, SearchState
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.errors import InputError, SourceError
from knowledge.sources.sync import SyncRun
from knowledge.store.sanitize import storable
from knowledge.tracker.index_settings import IndexSettings, Server
from knowledge.tracker.listings import ForbiddenError, Listing, NoSuchPackageError
from knowledge.tracker.npm_registry import npm_listing
from knowledge.tracker.package_homes import Home, go_home, home_in
from knowledge.tracker.plain_registry import plain_listing
from knowledge.tracker.python_index import PythonIndex

_FAILURES_IN_A_ROW = 3  # after these, an index is left alone until the next sync


def look_up(
    run: SyncRun, settings: IndexSettings, table: PackageTable, packages: Collection[Package]
) -> dict[Package, SourceError]:
    """Stores each package as it comes, and returns why the others failed."""
    lookups, errors = _Lookups(run, settings, table), {}
    for number, package in enumerate(packages, 1):
        run.progress(f"the package indexes: {package.name} ({number} of {len(packages)})")
        if package.ecosystem.rules.is_repository:
            before = table.search_state(package)
            if (state := _with_home(before, go_home(package.name, run.forges))) != before:
                table.save_search_state(package, state)
        elif error := lookups.refresh(package):
            errors[package] = error
    return errors


def listing_of(
    run: SyncRun, servers: Sequence[Server], package: Package, cache_headers: Mapping[str, str]
) -> Listing | None:
    """None if it has not changed."""
    if registry := package.ecosystem.rules.registry:
        return plain_listing(run, servers[0], registry, package)
    if package.ecosystem is Ecosystem.NPM:
        return npm_listing(run.http, servers[0], run.guard, package.name, cache_headers)
    return PythonIndex(run.http, servers, run.guard).listing(package.name, cache_headers)


class _Lookups:
    def __init__(self, run: SyncRun, settings: IndexSettings, table: PackageTable) -> None:
        self._run, self._settings, self._table = run, settings, table
        self._registries = table.registries()
        self._failures: defaultdict[str, list[SourceError]] = defaultdict(list)  # in a row, by index

    def refresh(self, package: Package) -> SourceError | None:
        """Asks each place that the package may be from, until one has it or fails."""
        before = self._table.index_state(package)
        state, is_known = before, bool(self._table.releases(package))
        error: SourceError | None = NoSuchPackageError("Its registry is not one that relbot is set to ask.")
        try:
            for servers in self._places(package):
                is_own = not self._settings.is_public(package.ecosystem, servers[0].url)
                # Until a package has been found in public, a failure here must not let its name out.
                state = replace(state, is_own=is_own and (before.is_own or not is_known))
                try:
                    state, error = self._ask(package, servers, before, is_own=is_own), None
                    break
                except (NoSuchPackageError, ForbiddenError) as refusal:
                    error = refusal
                if is_own and is_known and before.is_own:  # it was there, so no namesake takes its place
                    break
        except (SourceError, InputError) as failure:
            error = SourceError(str(failure))
        if isinstance(error, NoSuchPackageError):
            state = replace(state, failing_since=None, error=None, is_missing=True)
        elif error:
            since = before.failing_since or self._run.clock()
            state = replace(state, failing_since=since, error=storable(str(error)))
        if state != before:
            self._table.save_index_state(package, state)
        return error

    def _places(self, package: Package) -> list[list[Server]]:
        """The company's own come first, so that the name of a package there goes no further."""
        settings = self._settings
        if registry := self._registries.get(package):
            return [[server] for server in filter(None, [settings.server_at(package, registry)])]
        if package.ecosystem is Ecosystem.NPM:  # its scope chooses the registry
            return [[settings.npm(package.name)]]
        own = [] if package in self._registries else settings.extra_servers(package.ecosystem)
        return [*([server] for server in own), *filter(None, [settings.public_servers(package.ecosystem)])]

    def _ask(
        self, package: Package, servers: list[Server], before: IndexState, *, is_own: bool
    ) -> IndexState:
        failures = self._failures[servers[0].url]
        if len(failures) >= _FAILURES_IN_A_ROW:
            raise failures[-1]
        try:
            listing = self._store_listing(package, servers, is_moved=is_own != before.is_own)
        except (NoSuchPackageError, ForbiddenError):
            failures.clear()
            raise
        except SourceError as error:
            failures.append(error)
            raise
        failures.clear()
        known = listing or before
        return IndexState(status=known.status, status_reason=known.status_reason, is_own=is_own)

    def _store_listing(self, package: Package, servers: list[Server], *, is_moved: bool) -> Listing | None:
        """None if it has not changed. What another index said of the name is worth nothing."""
        run, table = self._run, self._table
        before = table.search_state(package)
        state = replace(before, cache_headers={}, described=None) if is_moved else before
        if not (listing := listing_of(run, servers, package, state.cache_headers)):
            return None
        table.save_releases(package, listing.releases)
        if listing.described and listing.described != state.described:
            state = _with_home(state, home_in(listing.metadata(), package, run.forges))
        state = replace(
            state, cache_headers=listing.cache_headers, latest=listing.latest, described=listing.described
        )
        if state != before:
            table.save_search_state(package, state)
        return listing


def _with_home(state: SearchState, home: Home) -> SearchState:
    is_same = (home.repository, home.changelog) == (state.repository, state.changelog)
    failures = state.failures if is_same else 0
    return replace(
        state, repository=home.repository, folder=home.folder, changelog=home.changelog, failures=failures
    )
