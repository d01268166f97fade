"""One change through a project's releases: where it is listed, what became of it, and who has it."""

import re

from msgspec import Struct
from rapidfuzz import fuzz

from knowledge.index import Index
from knowledge.lifecycle.backports import could_exist, first_on_each_line, includes, is_backport
from knowledge.lifecycle.later_entries import LaterEntries
from knowledge.lifecycle.name_history import NameHistory
from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed, affected_versions
from knowledge.statements.kinds import (
    MOST_REFS,
    NOT_SHIPPED,
    first_sentence,
    may_be,
    mentions_revert,
    reverts_itself,
)
from knowledge.statements.names import NameEvent, name_statements
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind, Release
from knowledge.versions import line_of, sort_key

_MOST_NAMES = 3
_ALIKE = 70  # of 100
_FIXES = (Kind.FIXED, Kind.SECURITY, Kind.CHANGED)


class TrackedChange(Struct, frozen=True):
    timeline: Timeline
    main: Candidate  # the entry to quote
    repeats: list[Candidate]  # its entry in every release that lists it, up to any revert
    lines: list[Release]  # the first of them on each line, the main one leading
    revert: Candidate | None
    redo: Candidate | None  # brings it back after the revert
    stages: list[tuple[Kind, Candidate]]  # its later fix, arrival, deprecation or removal
    names: list[NameHistory]  # of the names that it adds
    onset: str | None  # the version where the fault that it fixes began, if it says

    @classmethod
    def of(cls, index: Index, project: StoredProject, found: Candidate) -> "TrackedChange":
        timeline = index.catalog.timeline(project)
        repeats = sorted(_with_backports(index, project, found), key=lambda r: timeline.place(r.release))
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
            repeats,
            lines,
            revert,
            revert and later.redo(revert),
            later.next_stages(),
            _added_names(index, project, main),
            onset(main.stored.entry, main.release, project),
        )

    @property
    def releases_listing_it(self) -> list[Release]:
        return [repeat.release for repeat in self.repeats]

    def nearest(self, version: str) -> Candidate:
        """Its entry on that version's own line or, if the version lacks it, the next one up: no downgrade."""
        firsts = [each for each in self.repeats if each.release in self.lines and each.release.is_out]
        own = [each for each in firsts if line_of(each.release.version) == line_of(version)]
        above = [r for r in firsts if self.timeline.place(r.release) > self.timeline.position(version)]
        return next(iter(own or (above if not self.is_in(version) else ())), self.main)

    def stage(self, kind: Kind) -> Candidate | None:
        return dict(self.stages).get(kind)

    def is_in(self, version: str) -> bool | None:
        """Whether a version has the change. None if the notes do not say."""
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


def onset(entry: Entry, release: Release, project: StoredProject) -> str | None:
    """The one version that a fix says its fault came with: "Fixed a regression in 2.6"."""
    if entry.kind not in (Kind.FIXED, Kind.SECURITY) or not re.search(
        "(?i)regress|introduced|since", entry.text
    ):
        return None
    runs = affected_versions(entry, (project.name, *project.project.aliases))
    start = runs[0].first if len(runs) == 1 else None
    return start if start and (not release.version or sort_key(start) < sort_key(release.version)) else None


def _with_backports(index: Index, project: StoredProject, found: Candidate) -> list[Candidate]:
    """The entry, its repeats, and the same fix on other lines, which may be worded anew."""
    listed, entry, timeline = [found, *found.duplicates], found.stored.entry, index.catalog.timeline(project)
    if entry.kind not in _FIXES or not 0 < len(entry.refs) <= MOST_REFS:
        return listed
    lines, flaws = {line_of(each.release.version) for each in listed}, advisories_fixed(entry)
    for stored in index.catalog.entries_citing(entry.refs, [project.id]):
        release, other = timeline.by_id[stored.release_id], stored.entry
        if line_of(release.version) in lines or not (release.is_out and may_be(Kind.FIXED, other)):
            continue
        is_same_flaw = bool(flaws) and flaws == advisories_fixed(other)
        is_alike = fuzz.token_set_ratio(first_sentence(entry), first_sentence(other)) >= _ALIKE
        if (is_same_flaw or is_alike) and is_backport(release, found.release) and not mentions_revert(other):
            listed.append(Candidate(stored, release))
    return listed


def _added_names(index: Index, project: StoredProject, found: Candidate) -> list[NameHistory]:
    """The histories of the names that an entry adds, where any of them may have been removed since."""
    statements = name_statements(found.stored.entry)
    names = [each.name for each in statements if each.is_certain and each.event is NameEvent.ADDED]
    histories = (NameHistory.of(index, project, name) for name in names[:_MOST_NAMES])
    return [history for history in histories if history.last_of(NameEvent.REMOVED)]
