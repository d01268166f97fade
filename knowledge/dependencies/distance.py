"""What lies between two versions of a project, by its notes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from knowledge.search.features import Candidate
from knowledge.search.gains import entries_gained, patches_had, releases_between
from knowledge.statements.flaws import affected_versions
from knowledge.statements.kinds import kinds_of
from knowledge.store.projects import StoredProject
from knowledge.store.queries import Catalog
from knowledge.types import Kind
from knowledge.versions import identity_of

_MOST_REMEMBERED = 4096


class Distance(NamedTuple):
    stable_releases: int
    breaking: int
    security: Sequence[Candidate]
    with_notes: frozenset[str]  # the identities of the versions that have entries


class Distances:
    """Each reads every entry on the way, and the Home tab asks often, so they are remembered by revision."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.between = lru_cache(_MOST_REMEMBERED)(self._between)
        self.fixes_after = lru_cache(_MOST_REMEMBERED)(self._fixes_after)

    def _fixes_after(self, project: StoredProject, version: str) -> list[Candidate]:
        """The security fixes that a version lacks, oldest first. Not those that say that they spare it."""
        timeline, names = self._catalog.timeline(project), (project.name, *project.project.aliases)
        low = timeline.position(version)
        gained = entries_gained(self._catalog, timeline.released[int(low + 1) :], patches_had(timeline, low))
        return [
            each
            for each in gained
            if Kind.SECURITY in kinds_of(each.stored.entry)
            if not (runs := affected_versions(each.stored.entry, names))
            or any(r.covers(version) for r in runs)
        ]

    def _between(self, project: StoredProject, since: str, until: str, with_target: bool = True) -> Distance:
        timeline = self._catalog.timeline(project)
        low = timeline.position(since)
        releases = releases_between(timeline, low, timeline.position(until))
        if not with_target and (target := timeline.find(until)):
            parts = timeline.contained_in(target)
            releases = [release for release in releases if release not in parts]
        gained = list(entries_gained(self._catalog, releases, patches_had(timeline, low)))
        kinds = [kinds_of(each.stored.entry) for each in gained]
        noted = self._catalog.ids_with_notes(project.id)
        return Distance(
            sum(not release.prerelease for release in releases),
            sum(not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(each) for each in kinds),
            [each for each, its in zip(gained, kinds, strict=True) if Kind.SECURITY in its],
            frozenset(identity_of(release.version) for release in releases if release.id in noted),
        )
