"""What the notes say of one change: its releases, what became of it, and which versions have it."""

from collections.abc import Iterator, Sequence

import msgspec

from knowledge.findings import HINTED, Basis, Finding, Rule
from knowledge.index import Index
from knowledge.lifecycle.evidence import keys_with_all, read_oldest_first
from knowledge.lifecycle.similarity import distinctive_terms, endings
from knowledge.lifecycle.tracking import TrackedChange
from knowledge.query import OneThing
from knowledge.resolve.versions import Meant
from knowledge.search.features import Candidate
from knowledge.statements.flaws import affected_versions
from knowledge.statements.kinds import (
    ENDING_KINDS,
    NOT_SHIPPED,
    VAGUE_KINDS,
    is_removal,
    is_revert,
    kinds_of,
    may_be,
)
from knowledge.statements.names import name_statements
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import parse
from knowledge.types import Entry, Kind
from knowledge.versions import line_of

_MAY_END = (*VAGUE_KINDS, Kind.ADDED, Kind.FIXED)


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
    change = _introduction(index, project, ranked, query) or TrackedChange.of(index, project, ranked[0])
    first = _claim(project, change, query, None)
    if query.verb in ENDING_KINDS and query.verb is not first.kind:
        outcome = change.stage(query.verb)
    else:
        is_awaited = change.stages and first.kind in NOT_SHIPPED and (query.verb or query.at)
        outcome = change.stages[0][1] if is_awaited else None
    if not outcome:
        return first
    outcome = next((found for found in ranked if found.stored.id == outcome.stored.id), outcome)
    return _claim(project, TrackedChange.of(index, project, outcome), query, first)


def ends_another_name(entry: Entry, query: OneThing) -> bool:
    """As "`soak` is deprecated: use `hold`" does, to someone who asks whether `hold` is."""
    names = query.subject.names
    if not (query.verb in ENDING_KINDS and names and (asked := parse(names[0]))):
        return False
    stated = name_statements(entry)
    is_replacement = any(asked.last in (each.replacement or "") for each in stated)
    return is_replacement and all(each.name.last != asked.last for each in stated)


def later_removal(index: Index, claim: Claim, words: str, version: str) -> Candidate | None:
    """An entry that may undo a "yes, it has it": a removal, by that version, with all of the subject."""
    timeline, terms = claim.change.timeline, distinctive_terms(words)
    first, last = timeline.place(claim.change.main.release), timeline.position(version)
    naming = read_oldest_first(index, claim.project, keys_with_all(index, terms, claim.project.id))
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
            change = TrackedChange.of(index, project, other)
            later = [change.revert, *(stage for _, stage in change.stages)]
            if any(each and each.stored.id == best.id for each in later):
                return change
    return None
