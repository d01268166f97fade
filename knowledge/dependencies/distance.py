"""What lies between two versions of a project, in numbers."""

from dataclasses import dataclass

from knowledge.classify import kinds_of
from knowledge.lifecycle.gains import entries_gained, patches_had, releases_between
from knowledge.statements.flaws import group_flaws
from knowledge.store.projects import StoredProject
from knowledge.store.queries import Catalog
from knowledge.types import Kind
from knowledge.versions import identity_of

_MOST_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class Distance:
    stable_releases: int
    breaking: int
    security: int
    with_notes: frozenset[str]  # the identities of the versions that have entries


class Distances:
    """Counting reads every entry on the way, and the Home tab asks often, so the counts are remembered."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._known: dict[tuple[int, int, str, str, bool], Distance] = {}

    def between(self, project: StoredProject, since: str, until: str, *, with_target: bool) -> Distance:
        key = (project.id, project.revision, since, until, with_target)
        if (known := self._known.get(key)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            known = self._known[key] = self._count(project, since, until, with_target)
        return known

    def _count(self, project: StoredProject, since: str, until: str, with_target: bool) -> Distance:
        timeline = self._catalog.timeline(project)
        low = timeline.position(since)
        releases = releases_between(timeline, low, timeline.position(until))
        if not with_target and (target := timeline.find(until)):
            parts = timeline.contained_in(target)
            releases = [release for release in releases if release not in parts]
        entries = [
            each.stored.entry for each in entries_gained(self._catalog, releases, patches_had(timeline, low))
        ]
        noted = self._catalog.ids_with_notes(project.id)
        return Distance(
            sum(not release.prerelease for release in releases),
            sum(not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(kinds_of(entry)) for entry in entries),
            len(group_flaws(entry for entry in entries if Kind.SECURITY in kinds_of(entry))),
            frozenset(identity_of(release.version) for release in releases if release.id in noted),
        )
