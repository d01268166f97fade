"""One change through a project's releases: where it is listed, what became of it, and who has it."""

from dataclasses import dataclass

from knowledge.classify import NOT_SHIPPED, reverts_itself
from knowledge.index import Index
from knowledge.lifecycle.backports import could_exist, first_on_each_line, includes
from knowledge.lifecycle.later_entries import LaterEntries
from knowledge.lifecycle.name_history import NameHistory
from knowledge.lifecycle.onsets import onset
from knowledge.search.features import Candidate
from knowledge.statements.names import NameEvent, name_statements
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Kind, Release

_MOST_NAMES = 3


@dataclass(frozen=True, slots=True)
class TrackedChange:
    timeline: Timeline
    main: Candidate  # the entry to quote
    releases_listing_it: list[Release]  # every release whose notes list it, up to any revert
    lines: list[Release]  # the first of them on each line, the main one leading
    revert: Candidate | None
    redo: Candidate | None  # brings it back after the revert
    stages: list[tuple[Kind, Candidate]]  # its later fix, arrival, deprecation or removal
    names: list[NameHistory]  # of the names that it adds
    onset: str | None  # the version where the fault that it fixes began, if it says

    @classmethod
    def of(cls, index: Index, project: StoredProject, found: Candidate) -> "TrackedChange":
        timeline = index.catalog.timeline(project)
        repeats = sorted([found, *found.duplicates], key=lambda repeat: timeline.place(repeat.release))
        later = LaterEntries(index, project, repeats[0])
        revert = later.revert()
        if revert:
            repeats = [r for r in repeats if timeline.place(r.release) <= timeline.place(revert.release)]
        releases_listing_it = [repeat.release for repeat in repeats]
        lines = first_on_each_line(releases_listing_it, timeline)
        main = repeats[releases_listing_it.index(lines[0])]
        return cls(
            timeline,
            main,
            releases_listing_it,
            lines,
            revert,
            revert and later.redo(revert),
            later.next_stages(),
            _added_names(index, project, main),
            onset(main.stored.entry, main.release, project),
        )

    def stage(self, kind: Kind) -> Candidate | None:
        return dict(self.stages).get(kind)

    def is_in(self, version: str) -> bool | None:
        """Whether a version, or all of a series such as 2.x, has the change. None if the notes don't say."""
        if version.endswith(".x"):
            series = [release for release in self.timeline.series(version) if not release.prerelease]
            findings = {self.is_in(release.version or "") for release in series}
            return findings.pop() if len(findings) == 1 else None
        entry = self.main.stored.entry
        if not could_exist(version, self.timeline):
            return None
        if reverts_itself(entry) and not self.revert:
            return False if includes(version, self.releases_listing_it, self.timeline) is False else None
        if entry.kind in NOT_SHIPPED:
            last_listed = self.timeline.place(self.releases_listing_it[-1])
            return False if self.timeline.position(version) <= last_listed else None
        reached = includes(version, self.releases_listing_it, self.timeline)
        undoing = self.revert or (self.stage(Kind.REMOVED) if entry.kind is Kind.ADDED else None)
        if reached and undoing and includes(version, [undoing.release], self.timeline):
            return bool(self.redo and includes(version, [self.redo.release], self.timeline))
        # The entry may add a name that a later one removes, in a list and in other words.
        if reached and any(name.presence(version).included is not True for name in self.names):
            return None
        return reached

    def is_next_after(self, version: str) -> bool:
        return self.timeline.position(version) == self.timeline.place(self.main.release) - 1


def _added_names(index: Index, project: StoredProject, found: Candidate) -> list[NameHistory]:
    """The histories of the names that an entry adds, where any of them may have been removed since."""
    statements = name_statements(found.stored.entry)
    names = [each.name for each in statements if each.is_certain and each.event is NameEvent.ADDED]
    histories = (NameHistory.of(index, project, name) for name in names[:_MOST_NAMES])
    return [history for history in histories if history.last_of(NameEvent.REMOVED)]
