"""Fetches what "can we upgrade?" will need to know, since an answer uses no network."""

from collections.abc import Collection
from contextlib import suppress

from knowledge.dependencies.inventory import Dependencies, DependencyTables
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.types import Ecosystem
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
            if not ((package := dependencies.checked_as(use)) and package.ecosystem is Ecosystem.PYPI):
                continue
            state, releases = tables.packages.index_state(package), tables.packages.releases(package)
            pinned = use.version and find_release(package, releases, use.version)
            if not pinned or state.is_own or state.is_missing or state.failing_since:
                continue
            later = (v for v in dependencies.good_versions(use) if sort_key(v) > sort_key(pinned.version))
            newest = list({line_of(version): version for version in later}.values())
            wanted = {pinned.version, *newest[:_NEAREST_LINES], *newest[-1:]}
            missing = sorted(wanted.difference(tables.requires_dist.of(package)))
            if missing and (
                listing := listing_of(run, settings.public_servers(package.ecosystem), package, {})
            ):
                run.progress(f"what {package.name} needs")
                for version in missing:
                    tables.requires_dist.save(package, version, listing.requirements(version))
