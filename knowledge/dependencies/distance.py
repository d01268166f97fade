"""What lies between two versions of a project, in numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.classify import kinds_of
from knowledge.store.projects import StoredProject
from knowledge.store.queries import Catalog
from knowledge.timeline import Timeline
from knowledge.types import Kind, Release
from knowledge.versions import identity_of, is_patch, line_of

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
        releases = _on_the_way(timeline, since, until)
        if not with_target and (target := timeline.find(until)):
            parts = timeline.contained_in(target)
            releases = [release for release in releases if release not in parts]
        kinds = [kinds_of(stored.entry) for _, stored in self._catalog.distinct_entries(releases)]
        noted = self._catalog.ids_with_notes(project.id)
        return Distance(
            sum(not release.prerelease for release in releases),
            sum(Kind.BREAKING in each or Kind.REMOVED in each for each in kinds),
            sum(Kind.SECURITY in each for each in kinds),
            frozenset(identity_of(release.version) for release in releases if release.id in noted),
        )


def _on_the_way(timeline: Timeline, since: str, until: str) -> Sequence[Release]:
    low, high, target = timeline.position(since), timeline.position(until), timeline.find(until)

    def is_late_backport(release: Release) -> bool:
        is_later = bool(target and target.date and release.date and release.date > target.date)
        return is_later and is_patch(release.version) and line_of(release.version) != line_of(until)

    return [r for r in timeline.released if low < timeline.place(r) <= high and not is_late_backport(r)]
