"""What the notes say of one change: its releases, what became of it, and which versions have it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

import msgspec
from rapidfuzz import fuzz

from knowledge.evidence.notes.coverage import unread_backports
from knowledge.evidence.notes.later_entries import LaterEntries
from knowledge.evidence.notes.lookup import ids_with_all, oldest_first
from knowledge.evidence.notes.name_history import NameHistory
from knowledge.findings import HINTED, Basis, Finding, Rule
from knowledge.index import Index
from knowledge.query import OneThing
from knowledge.resolve.versions import Meant
from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed, affected_versions
from knowledge.statements.kinds import (
    ENDING_KINDS,
    MOST_REFS,
    NOT_SHIPPED,
    VAGUE_KINDS,
    first_sentence,
    is_removal,
    is_revert,
    kinds_of,
    may_be,
    mentions_revert,
    reverts_itself,
)
from knowledge.statements.names import NameEvent, name_statements
from knowledge.statements.topics import distinctive_terms, endings
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import parse
from knowledge.timeline import is_backport
from knowledge.types import Entry, Kind, Release
from knowledge.versions import line_of, sort_key

_MAY_END = (*VAGUE_KINDS, Kind.ADDED, Kind.FIXED)
_FIXES = (Kind.FIXED, Kind.SECURITY, Kind.CHANGED)
_MOST_NAMES = 3
_ALIKE = 70  # of 100


class TrackedChange:
    """One change through a project's releases."""

    def __init__(self, index: Index, project: StoredProject, found: Candidate) -> None:
        self._index, self._project = index, project
        self.timeline = index.catalog.timeline(project)
        repeats = sorted(self._with_backports(found), key=self._place)
        later = LaterEntries(index, project, repeats[0])
        self.revert = later.revert()
        self.redo = self.revert and later.redo(self.revert)  # brings it back after the revert
        self.stages = later.next_stages()  # its later fix, arrival, deprecation or removal
        # Its entry in every release that lists it, up to any revert
        self.repeats = [r for r in repeats if not self.revert or self._place(r) <= self._place(self.revert)]
        self.lines = self.timeline.first_on_each_line(each.release for each in self.repeats)
        self.main = next(each for each in self.repeats if each.release == self.lines[0])  # the entry to quote
        self.onset = onset(self.main.stored.entry, self.main.release, project)

    def nearest(self, version: str) -> Candidate:
        """Its entry on that version's own line or, if the version lacks it, the next one up: no downgrade."""
        firsts = [each for each in self.repeats if each.release in self.lines and each.release.is_out]
        own = [each for each in firsts if line_of(each.release.version) == line_of(version)]
        above = [each for each in firsts if self._place(each) > self.timeline.position(version)]
        return next(iter(own or (above if not self.is_in(version) else ())), self.main)

    def stage(self, kind: Kind) -> Candidate | None:
        return dict(self.stages).get(kind)

    def is_in(self, version: str) -> bool | None:
        """Whether a version has the change. None if the notes do not say."""
        entry, timeline = self.main.stored.entry, self.timeline
        if not timeline.could_exist(version):
            return None
        reached = timeline.includes(version, *(each.release for each in self.repeats))
        if reverts_itself(entry) and not self.revert:
            return False if reached is False else None
        if entry.kind in NOT_SHIPPED:
            return False if timeline.position(version) <= self._place(self.repeats[-1]) else None
        if reached is False and self._may_be_backported(version):
            return None
        undoing = self.revert or (self.stage(Kind.REMOVED) if entry.kind is Kind.ADDED else None)
        is_undone = timeline.includes(version, undoing.release) if reached and undoing else False
        if is_undone is not False:
            is_back = timeline.includes(version, self.redo.release) if self.redo else False
            return is_back if is_back or is_undone else None
        # The entry may add a name that a later one removes, in a list and in other words.
        if reached and any(name.presence(version)[0] is not True for name in self._removed_names):
            return None
        return reached

    def is_next_after(self, version: str) -> bool:
        return self.timeline.position(version) == self._place(self.main) - 1

    def _may_be_backported(self, version: str) -> bool:
        """To a patch that has only a tag, on a line that does not list the fix."""
        is_listed = any(line_of(each.version) == line_of(version) for each in self.lines)
        if is_listed or not may_be(Kind.FIXED, self.main.stored.entry):
            return False
        shipped = [each for each in self.lines if each.is_out]
        return bool(unread_backports(self._index, self._project, version, shipped))

    def _with_backports(self, found: Candidate) -> Iterator[Candidate]:
        """The entry, its repeats, and the same fix on other lines, which may be worded anew."""
        listed, entry = [found, *found.duplicates], found.stored.entry
        yield from listed
        if entry.kind not in _FIXES or not 0 < len(entry.refs) <= MOST_REFS:
            return
        lines, flaws = {line_of(each.release.version) for each in listed}, advisories_fixed(entry)
        for stored in self._index.catalog.entries_citing(entry.refs, [self._project.id]):
            release, other = self.timeline.by_id[stored.release_id], stored.entry
            if line_of(release.version) in lines or not (release.is_out and may_be(Kind.FIXED, other)):
                continue
            is_same_flaw = bool(flaws) and flaws == advisories_fixed(other)
            is_alike = fuzz.token_set_ratio(first_sentence(entry), first_sentence(other)) >= _ALIKE
            if (
                (is_same_flaw or is_alike)
                and is_backport(release, found.release)
                and not mentions_revert(other)
            ):
                yield Candidate(stored, release)

    @cached_property
    def _removed_names(self) -> list[NameHistory]:
        """Of the names that its entry adds, the histories of those that were removed at some time."""
        statements = name_statements(self.main.stored.entry)
        names = [each.name for each in statements if each.is_certain and each.event is NameEvent.ADDED]
        histories = (NameHistory(self._index, self._project, name) for name in names[:_MOST_NAMES])
        return [history for history in histories if history.last_of(NameEvent.REMOVED)]

    def _place(self, found: Candidate) -> int:
        return self.timeline.place(found.release)


class Claim(msgspec.Struct, frozen=True):
    """One change, as a question sees it."""

    project: StoredProject
    change: TrackedChange
    kind: Kind  # the entry's or, where its heading is vague, what its words say
    is_of_thing: bool = False  # "does 2.7 still have X?" asks after X itself, and not after its removal
    earlier: "Claim | None" = None  # the known issue or the addition that led here

    def findings(self, asked: Meant, *, is_about_fault: bool) -> Iterator[Finding]:
        listed_on = {line_of(release.version) for release in self.change.lines}
        for version in asked.each:
            if is_about_fault and self.spares(version):
                yield Finding(Basis.STATED, True, version)
                continue
            holds = self._has_thing(version) if self.is_of_thing else self.change.is_in(version)
            basis = Basis.STATED if line_of(version) in listed_on else Basis.INFERRED
            yield Finding.of(version, holds, basis, Rule.OTHER_LINE)
        if not asked.each:
            yield HINTED

    def spares(self, version: str) -> bool:
        """Whether the entry of a security fix says which versions had the flaw, and this is none of them."""
        if self.kind is not Kind.SECURITY or self.change.is_in(version):
            return False
        names = (self.project.name, *self.project.project.aliases)
        runs = [run for each in self.change.repeats for run in affected_versions(each.stored.entry, names)]
        return bool(runs) and not any(run.covers(version) for run in runs)

    def _has_thing(self, version: str) -> bool | None:
        change = self.change
        if self.kind is Kind.DEPRECATED:
            removal = change.stage(Kind.REMOVED)
            if removal and change.timeline.position(version) >= change.timeline.place(removal.release):
                return False
            return change.is_in(version) or change.is_next_after(version) or None
        return False if change.is_in(version) else change.is_next_after(version) or None


def claim_of(index: Index, project: StoredProject, ranked: Sequence[Candidate], query: OneThing) -> Claim:
    """For the best entry, or for the later one that the question wants: a known issue's fix."""
    change = _introduction(index, project, ranked, query) or TrackedChange(index, project, ranked[0])
    first = _claim(project, change, query, None)
    if query.verb in ENDING_KINDS and query.verb is not first.kind:
        outcome = change.stage(query.verb)
    else:
        is_awaited = change.stages and first.kind in NOT_SHIPPED and (query.verb or query.at)
        outcome = change.stages[0][1] if is_awaited else None
    if not outcome:
        return first
    outcome = next((found for found in ranked if found.stored.id == outcome.stored.id), outcome)
    return _claim(project, TrackedChange(index, project, outcome), query, first)


def ends_another_name(entry: Entry, query: OneThing) -> bool:
    """As "`soak` is deprecated: use `hold`" does, to someone who asks whether `hold` is."""
    names = query.subject.names
    if not (query.verb in ENDING_KINDS and names and (asked := parse(names[0]))):
        return False
    stated = name_statements(entry)
    is_replacement = any(asked.last in (each.replacement or "") for each in stated)
    return is_replacement and all(each.name.last != asked.last for each in stated)


def onset(entry: Entry, release: Release, project: StoredProject) -> str | None:
    """The one version that a fix says its fault came with: "Fixed a regression in 2.6"."""
    is_fix = entry.kind in (Kind.FIXED, Kind.SECURITY)
    if not (is_fix and re.search("(?i)regress|introduced|since", entry.text)):
        return None
    runs = affected_versions(entry, (project.name, *project.project.aliases))
    start = runs[0].first if len(runs) == 1 else None
    return start if start and (not release.version or sort_key(start) < sort_key(release.version)) else None


def later_removal(index: Index, claim: Claim, words: str, version: str) -> Candidate | None:
    """An entry that may undo a "yes, it has it": a removal, by that version, with all of the subject."""
    timeline, terms = claim.change.timeline, distinctive_terms(words)
    first, last = timeline.place(claim.change.main.release), timeline.position(version)
    naming = oldest_first(index, claim.project, ids_with_all(index, claim.project, terms))
    for later in reversed(naming):
        if first < timeline.place(later.release) <= last and is_removal(later.stored.entry):
            things = " ".join(topic.thing for topic in endings(later.stored.entry, Kind.REMOVED))
            if terms <= set(tokenizer.terms(things)):
                return later
    return None


def _claim(project: StoredProject, change: TrackedChange, query: OneThing, earlier: Claim | None) -> Claim:
    entry = change.main.stored.entry
    kind = entry.kind
    if is_removal(entry) and (kind in (Kind.BREAKING, Kind.DEPRECATED) or query.at):
        kind = Kind.REMOVED
    elif kind in _MAY_END and query.verb in ENDING_KINDS and may_be(query.verb, entry):
        kind = query.verb
    elif query.verb is Kind.ADDED and Kind.ADDED in kinds_of(entry, change.main.release):
        kind = Kind.ADDED  # a summary in prose tells of changes of several kinds
    is_of_thing = kind in ENDING_KINDS and query.verb in (None, Kind.ADDED) and not query.subject.refs
    return Claim(project, change, kind, is_of_thing, earlier)


def _introduction(
    index: Index, project: StoredProject, ranked: Sequence[Candidate], query: OneThing
) -> TrackedChange | None:
    """Asked when a thing was added, the search may put its removal or its revert first."""
    best = ranked[0].stored
    is_late = best.entry.kind is Kind.DEPRECATED or is_removal(best.entry) or is_revert(best.entry)
    if query.verb not in (Kind.ADDED, Kind.FIXED) or not is_late:
        return None
    for other in ranked[1:4]:
        if other.stored.project_id == project.id and may_be(query.verb, other.stored.entry):
            change = TrackedChange(index, project, other)
            later = [change.revert, *(stage for _, stage in change.stages)]
            if any(each and each.stored.id == best.id for each in later):
                return change
    return None
