"""Refreshes what the indexes say of packages: their versions, and where they live."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from knowledge.dependencies.package_table import PackageTable, SearchState
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.errors import InputError, SourceError
from knowledge.sources.sync import SyncRun
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.listings import Listing, NoSuchPackageError
from knowledge.tracker.npm_registry import npm_listing
from knowledge.tracker.package_homes import Home, go_home, home_in
from knowledge.tracker.python_index import PythonIndex

_FAILURES_IN_A_ROW = 3  # after these, an index is left alone until the next sync


def look_up(
    run: SyncRun, settings: IndexSettings, table: PackageTable, packages: Collection[Package]
) -> dict[Package, SourceError]:
    """Stores each package as it comes, and returns why the others failed."""
    errors: dict[Package, SourceError] = {}
    failures: Counter[str] = Counter()
    last: dict[str, SourceError] = {}
    for number, package in enumerate(packages, 1):
        run.progress(f"the package indexes: {package.name} ({number} of {len(packages)})")
        server = ""
        try:
            server = (
                settings.npm(package.name).url if package.ecosystem is Ecosystem.NPM else package.ecosystem
            )
            if failures[server] >= _FAILURES_IN_A_ROW:
                errors[package] = last[server]
                continue
            _refresh(run, settings, table, package)
            failures[server] = 0
        except NoSuchPackageError as error:
            errors[package], failures[server] = error, 0
        except (SourceError, InputError) as error:
            errors[package] = last[server] = SourceError(str(error))
            failures[server] += 1
    return errors


def _refresh(run: SyncRun, settings: IndexSettings, table: PackageTable, package: Package) -> None:
    before = state = table.search_state(package)
    if package.ecosystem is Ecosystem.GO:
        state = _with_home(state, go_home(package.name, run.forges))
    elif listing := _listing(run, settings, package, state):
        if list(listing.releases) != table.releases(package):
            table.save_releases(package, listing.releases)
        if listing.described != state.described:
            state = _with_home(state, home_in(listing.metadata(), package, run.forges))
        state = replace(
            state, cache_headers=listing.cache_headers, latest=listing.latest, described=listing.described
        )
    if state != before:
        table.save_search_state(package, state)


def _listing(run: SyncRun, settings: IndexSettings, package: Package, state: SearchState) -> Listing | None:
    if package.ecosystem is Ecosystem.NPM:
        return npm_listing(run.http, settings.npm(package.name), run.guard, package.name, state.cache_headers)
    return PythonIndex(run.http, settings.python, run.guard).listing(package.name, state.cache_headers)


def _with_home(state: SearchState, home: Home) -> SearchState:
    is_same = (home.repository, home.changelog) == (state.repository, state.changelog)
    failures = state.failures if is_same else 0
    return replace(
        state, repository=home.repository, folder=home.folder, changelog=home.changelog, failures=failures
    )
