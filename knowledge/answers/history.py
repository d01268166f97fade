"""One change through a project's history: the releases that carry it, and what became of it."""

from dataclasses import dataclass

from knowledge.answers.inclusion import could_exist, first_on_each_line, includes
from knowledge.answers.sequels import Story, is_taken_back_within
from knowledge.library import Library
from knowledge.model import Kind, Release
from knowledge.search.features import Candidate
from knowledge.store.projects import StoredProject
from knowledge.store.timeline import Timeline


@dataclass(frozen=True, slots=True)
class History:
    timeline: Timeline
    main: Candidate  # the entry to quote
    carriers: list[Release]  # every release whose notes list it, up to any revert
    lines: list[Release]  # the first of them on each line, the main one leading
    revert: Candidate | None
    redo: Candidate | None
    stages: list[tuple[Kind, Candidate]]

    @classmethod
    def of(cls, library: Library, project: StoredProject, found: Candidate) -> "History":
        timeline = library.catalog.timeline(project)
        repeats = sorted([found, *found.twins], key=lambda repeat: timeline.place(repeat.release))
        story = Story(library, project, repeats[0])
        revert = story.revert()
        if revert:
            repeats = [r for r in repeats if timeline.place(r.release) <= timeline.place(revert.release)]
        carriers = [repeat.release for repeat in repeats]
        lines = first_on_each_line(carriers, timeline)
        main = repeats[carriers.index(lines[0])]
        return cls(
            timeline, main, carriers, lines, revert, revert and story.redo(revert), story.next_stages()
        )

    def stage(self, kind: Kind) -> Candidate | None:
        return dict(self.stages).get(kind)

    def is_in(self, version: str) -> bool | None:
        """Whether a version, or every release of a series such as 2.x, has the change. None if unknowable."""
        if version.endswith(".x"):
            series = [release for release in self.timeline.series(version) if not release.prerelease]
            findings = {self.is_in(release.version or "") for release in series}
            return findings.pop() if len(findings) == 1 else None
        entry = self.main.stored.entry
        if not could_exist(version, self.timeline) or is_taken_back_within(entry):
            return None
        if entry.kind in (Kind.DEFERRED, Kind.KNOWN_ISSUE):
            return (
                False if self.timeline.position(version) <= self.timeline.place(self.carriers[-1]) else None
            )
        reached = includes(version, self.carriers, self.timeline)
        undoing = self.revert or (self.stage(Kind.REMOVED) if entry.kind is Kind.ADDED else None)
        if reached and undoing and includes(version, [undoing.release], self.timeline):
            return bool(self.redo and includes(version, [self.redo.release], self.timeline))
        return reached

    def is_next_after(self, version: str) -> bool:
        return self.timeline.position(version) == self.timeline.place(self.main.release) - 1
