"""How far a pin is behind, and what its index holds against it."""

from dataclasses import replace
from urllib.parse import urlsplit

from knowledge.dependencies.package_table import PackageTable, find_release
from knowledge.dependencies.package_versions import is_stable, order, public
from knowledge.dependencies.standing import Dependency
from knowledge.dependencies.types import Package
from knowledge.timeline import Timeline


def by_index(found: Dependency, package: Package, table: PackageTable) -> Dependency:
    state, releases = table.index_state(package), table.releases(package)
    latest = table.latest(package, releases)
    found = replace(
        found,
        latest=latest,
        index_failing_since=state.failing_since,
        quarantined=state.is_quarantined,
        deprecated=state.status in ("archived", "deprecated"),
        reason=state.status_reason,
        is_unlisted=bool(state.is_missing and releases),
    )
    ecosystem = package.ecosystem
    low, high = order(ecosystem, found.version or ""), order(ecosystem, latest or "")
    if not (found.version and low and releases):
        return found
    later = [each for each in releases if low < (order(ecosystem, each.version) or low) <= (high or low)]
    behind = sum(not r.yanked and (is_stable(ecosystem, r.version) or r.version == latest) for r in later)
    if not (own := find_release(package, releases, found.version)):
        return replace(found, behind=behind, is_unlisted=not state.failing_since)
    return replace(
        found,
        behind=behind,
        yanked=own.yanked,
        deprecated=own.deprecated or found.deprecated,
        reason=own.reason or found.reason,
    )


def by_notes(found: Dependency, timeline: Timeline) -> Dependency:
    """For a package that no index lists. While its index fails, the notes may also know of a later one."""
    newest = timeline.latest()
    if not newest or (found.latest and timeline.position(found.latest) >= timeline.place(newest)):
        return found
    if not found.version:
        return replace(found, latest=newest.version)
    start, mine = timeline.position(public(found.version)), timeline.find(public(found.version))
    way = [each for each in timeline.released if start < timeline.place(each) <= timeline.place(newest)]
    behind = sum(each == newest or not (each.prerelease or each.yanked) for each in way)
    is_yanked = found.yanked or bool(mine and mine.yanked)
    return replace(found, latest=newest.version, behind=behind, yanked=is_yanked)


def is_elsewhere(repository: str, followed: str) -> bool:
    """By their paths, since one forge may go by several addresses."""
    named, ours = (f"{urlsplit(url).path.rstrip('/').lower()}/" for url in (repository, followed))
    return not ours.startswith(named)
