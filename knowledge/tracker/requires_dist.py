"""Fetches what "can we upgrade?" will need to know, since an answer uses no network."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from knowledge.dependencies.inventory import Dependencies, DependencyTables
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.types import Ecosystem, LockedPackage, Package, PackageRelease
from knowledge.errors import InputError, SourceError
from knowledge.sources.sync import SyncRun
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.lookups import listing_of
from knowledge.versions import line_of, sort_key

_NEAREST_LINES = 4


def fetch_requires_dist(
    run: SyncRun, tables: DependencyTables, settings: IndexSettings, apps: Collection[str]
) -> None:
    """Of each pin, the newest release of its next few lines, and the latest. After a failure it stops."""
    dependencies = Dependencies(tables)
    direct = (use for use in dependencies.uses if use.app.name in apps and use.locked and use.locked.direct)
    with suppress(SourceError, InputError):
        for use in direct:
            package = dependencies.checked_as(use)
            if not (package and (pinned := _listed(tables, package, use.version))):
                continue
            later = (v for v in dependencies.good_versions(use) if sort_key(v) > sort_key(pinned.version))
            newest = list({line_of(version): version for version in later}.values())
            _fetch(run, tables, settings, package, {pinned.version, *newest[:_NEAREST_LINES], *newest[-1:]})


def fetch_for_pins(
    run: SyncRun, tables: DependencyTables, settings: IndexSettings, pins: Iterable[LockedPackage]
) -> None:
    """Of just these versions, whose packages have been looked up."""
    with suppress(SourceError, InputError):
        for each in pins:
            if pinned := _listed(tables, each.package, each.version):
                _fetch(run, tables, settings, each.package, {pinned.version})


def _listed(tables: DependencyTables, package: Package, version: str | None) -> PackageRelease | None:
    """A release on the public Python index. npm's listing has the requirements already."""
    state = tables.packages.index_state(package)
    if package.ecosystem is not Ecosystem.PYPI or state.is_own or state.is_missing or state.failing_since:
        return None
    return find_release(package, tables.packages.releases(package), version) if version else None


def _fetch(
    run: SyncRun, tables: DependencyTables, settings: IndexSettings, package: Package, wanted: set[str]
) -> None:
    missing = sorted(wanted.difference(tables.requires_dist.of(package)))
    if missing and (listing := listing_of(run, settings.public_servers(package.ecosystem), package, {})):
        run.progress(f"what {package.name} needs")
        for version in missing:
            tables.requires_dist.save(package, version, listing.requirements(version))
