"""Refreshes what the indexes say of packages: their versions, and where they live."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from knowledge.dependencies.ecosystems.registry import ForbiddenError, Listing, NoSuchPackageError, Server
from knowledge.dependencies.package_table import IndexState, SearchState
from knowledge.dependencies.types import Package
from knowledge.errors import InputError, SourceError
from knowledge.tracker.package_homes import Home, home_at, home_in
from knowledge.tracker.run import Run, Unchanged

_FAILURES_IN_A_ROW = 3  # after these, an index is left alone until the next sync


def look_up(run: Run, packages: Collection[Package]) -> dict[Package, SourceError]:
    """Stores each package as it comes, and returns why the others failed."""
    lookups, table, errors = _Lookups(run), run.tables.packages, {}
    for number, package in enumerate(packages, 1):
        run.progress(f"the package indexes: {package.name} ({number} of {len(packages)})")
        if path_of := package.rules.repository_path:
            home = home_at(path_of(package.name), run.forges)
            table.save(package, search_state=_with_home(table.search_state(package), home))
        elif error := lookups.refresh(package):
            errors[package] = error
    return errors


class _Lookups:
    def __init__(self, run: Run) -> None:
        self._run, self._settings, self._table = run, run.settings, run.tables.packages
        self._registries = self._table.registries()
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
                    state, error = self._ask(package, servers, before, is_own), None
                    break
                except (NoSuchPackageError, ForbiddenError) as refusal:
                    error = refusal
                if is_own and is_known and before.is_own:  # it was there, so no namesake takes its place
                    break
        except (SourceError, InputError) as failure:
            error = SourceError(str(failure))
        if isinstance(error, NoSuchPackageError):
            state = replace(state, failing_since=None, is_missing=True)
        elif error:
            state = replace(state, failing_since=before.failing_since or self._run.clock())
        self._table.save(package, index_state=state)
        return error

    def _places(self, package: Package) -> list[list[Server]]:
        """The company's own come first, so that the name of a package there goes no further."""
        if registry := self._registries.get(package):
            return [[server]] if (server := self._settings.server_at(package, registry)) else []
        own = [] if package in self._registries else self._settings.own_servers(package)
        return [*([server] for server in own), *filter(None, [self._settings.public_servers(package)])]

    def _ask(self, package: Package, servers: list[Server], before: IndexState, is_own: bool) -> IndexState:
        failures = self._failures.pop(servers[0].url, [])
        known: Listing | IndexState = before
        try:
            if len(failures) >= _FAILURES_IN_A_ROW:
                raise failures[-1]
            with suppress(Unchanged):
                known = self._store_listing(package, servers, is_moved=is_own != before.is_own)
        except SourceError as error:
            if not isinstance(error, NoSuchPackageError | ForbiddenError):
                self._failures[servers[0].url] = [*failures, error]
            raise
        return IndexState(status=known.status, status_reason=known.status_reason, is_own=is_own)

    def _store_listing(self, package: Package, servers: list[Server], *, is_moved: bool) -> Listing:
        state = self._table.search_state(package)
        if is_moved:  # what another index said of the name is worth nothing
            state = replace(state, cache_headers={}, described=None)
        listing = self._run.listing(package, servers, state.cache_headers)
        self._table.save(package, releases=listing.releases)
        ranked = sorted(listing.releases, key=lambda r: (not r.yanked, package.is_stable(r.version)))
        best = [*filter(None, [listing.latest]), *(each.version for each in reversed(ranked))]
        if best and best[0] != state.described:
            home = Home()
            with suppress(NoSuchPackageError):
                home = home_in(listing.metadata(best), package, self._run.forges)
            state = replace(_with_home(state, home), described=best[0])
        state = replace(state, cache_headers=listing.cache_headers, latest=listing.latest)
        self._table.save(package, search_state=state)
        return listing


def _with_home(state: SearchState, home: Home) -> SearchState:
    is_same = (home.repository, home.changelog) == (state.repository, state.changelog)
    return replace(state, **home._asdict(), failures=state.failures if is_same else 0)
