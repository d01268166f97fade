"""Wording a sure answer about one change: its release, what became of it, and whether a version has it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.answers import messages
from knowledge.answers.changes.asked_version import ends_of, unknown_version, version_meant
from knowledge.classify import NOT_SHIPPED, VAGUE_KINDS, is_removal, is_revert, may_be, reverts_itself
from knowledge.index import Index
from knowledge.lifecycle.tracking import TrackedChange
from knowledge.questions.intent import Intent
from knowledge.search.features import Candidate
from knowledge.store.projects import StoredProject
from knowledge.types import Answer, Kind, Release, Sequel, Verdict
from knowledge.versions import final_of, line_of, sort_key

_ENDINGS = (Kind.REMOVED, Kind.DEPRECATED)
_FAULTS = (Kind.FIXED, Kind.SECURITY, Kind.KNOWN_ISSUE)


def claim_answer(
    index: Index, project: StoredProject, ranked: Sequence[Candidate], intent: Intent, question: str
) -> Answer:
    """Answer with the best entry, or with the later one that the question wants: a known issue's fix."""
    change = _introduction(index, project, ranked, intent) or TrackedChange.of(index, project, ranked[0])
    claim = _Claim(change, intent)
    if not (outcome := claim.outcome()):
        return claim.answer(question, ranked)
    outcome = next((found for found in ranked if found.stored.id == outcome.stored.id), outcome)
    others = [other for other in ranked if other is not ranked[0]]
    answer = _Claim(TrackedChange.of(index, project, outcome), intent).answer(question, others)
    return replace(answer, sequels=(claim.as_earlier_stage(), *answer.sequels))


def addition_answer(
    index: Index, project: StoredProject, found: Candidate, intent: Intent, question: str
) -> Answer:
    """Answer with an entry that is known to add what was asked for, whatever heading it stands under."""
    return _Claim(TrackedChange.of(index, project, found), intent, Kind.ADDED).answer(question, [])


def _introduction(
    index: Index, project: StoredProject, ranked: Sequence[Candidate], intent: Intent
) -> TrackedChange | None:
    """Asked when a thing was added, the search may put its removal or its revert first."""
    best = ranked[0].stored
    is_late = best.entry.kind is Kind.DEPRECATED or is_removal(best.entry) or is_revert(best.entry)
    if intent.expected_kind not in (Kind.ADDED, Kind.FIXED) or not is_late:
        return None
    for other in ranked[1:4]:
        if other.stored.project_id == project.id and may_be(intent.expected_kind, other.stored.entry):
            change = TrackedChange.of(index, project, other)
            later = [change.revert, *(stage for _, stage in change.stages)]
            if any(each and each.stored.id == best.id for each in later):
                return change
    return None


@dataclass(frozen=True, slots=True)
class _Claim:
    change: TrackedChange
    intent: Intent
    known_kind: Kind | None = None

    def outcome(self) -> Candidate | None:
        """The later entry that the question wants: the fix, where it matched the known issue."""
        wanted, stages = self.intent.expected_kind, self.change.stages
        if wanted in _ENDINGS and wanted is not self._kind:
            return self.change.stage(wanted)
        return (
            stages[0][1]
            if stages and self._kind in NOT_SHIPPED and (wanted or self.intent.user_version)
            else None
        )

    def as_earlier_stage(self) -> Sequel:
        main = self.change.main
        return Sequel(f"Earlier: {messages.claim(self._kind, main.release)}", messages.quote(main))

    def answer(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        change, sequels = self.change, self._sequels()
        main = change.main
        shown = {main.stored.entry, *(sequel.quote.entry for sequel in sequels)}
        others = [c for c in ranked if shown.isdisjoint(each.stored.entry for each in (c, *c.duplicates))]
        also = [f"Also in {messages.versions_of(change.lines[1:])}"] if change.lines[1:] else []
        answer = Answer(
            question,
            Verdict.ANSWER,
            self._headline(),
            tuple(map(messages.quote, (main, *others))),
            featured=1,
            releases=tuple(change.lines),
            dateline=None if change.revert else main.release.when,
            remarks=(*also, *messages.release_remarks(main.release, change.timeline)),
            sequels=sequels,
            awaited=self._kind in NOT_SHIPPED or not main.release.is_out,
        )
        asked = self.intent.user_version and version_meant(self.intent.user_version, change.timeline)
        return self._for_version(answer, asked) if asked else answer

    @property
    def _kind(self) -> Kind:
        """The entry's kind or, where its heading is vague, what its words say."""
        if self.known_kind:
            return self.known_kind
        stored, wanted = self.change.main.stored, self.intent.expected_kind
        is_vague = stored.entry.kind in VAGUE_KINDS
        if is_removal(stored.entry) and (
            stored.entry.kind in (Kind.BREAKING, Kind.DEPRECATED) or self.intent.user_version
        ):
            return Kind.REMOVED
        return (
            wanted if is_vague and wanted in _ENDINGS and may_be(wanted, stored.entry) else stored.entry.kind
        )

    def _headline(self) -> str:
        main, revert, redo = self.change.main, self.change.revert, self.change.redo
        headline = messages.claim(self._kind, main.release, reverts=is_revert(main.stored.entry))
        if revert:
            headline += f", but reverted {_where(revert.release)}"
            return f"{headline}, and back {_where(redo.release)}" if redo else headline
        return f"{headline}, but later taken back" if reverts_itself(main.stored.entry) else headline

    def _sequels(self) -> tuple[Sequel, ...]:
        undoings = (("Reverted", self.change.revert), ("Back", self.change.redo))
        told = [(f"{verb} {_where(later.release)}", later) for verb, later in undoings if later]
        told += [
            (f"Later: {messages.claim(kind, later.release)}", later) for kind, later in self.change.stages
        ]
        return tuple(Sequel(headline, messages.quote(later)) for headline, later in told)

    def _for_version(self, answer: Answer, asked: str) -> Answer:
        is_about_thing = (
            self._kind in _ENDINGS
            and self.intent.expected_kind in (None, Kind.ADDED)
            and not self.intent.refs
        )
        included = self._has_thing(asked) if is_about_thing else self.change.is_in(asked)
        what = "it" if is_about_thing else self._change_noun()
        if included is None:
            headline = f"{answer.headline}. The notes do not settle whether {asked} has {what}"
        else:
            headline = f"{self._reply(asked, what, included)}{self._onset_after(asked)}. {answer.headline}"
        # "1.7.4 has it. Fixed in 1.8.2" would seem to contradict itself.
        if backport := next(
            (each for each in self.change.lines[1:] if line_of(each.version) == line_of(asked)), None
        ):
            headline += f", and on its own line in {backport.version}"
        remarks = answer.remarks + unknown_version(asked, self.change.timeline)
        verdict = Verdict.MAYBE if included is None else Verdict.ANSWER
        return replace(answer, verdict=verdict, headline=headline, included=included, remarks=remarks)

    def _onset_after(self, asked: str) -> str:
        """Lacking a fix would pass for having the fault, even in a version that is older than the fault."""
        start, ends = self.change.onset, ends_of(asked, self.change.timeline)
        if start and ends and sort_key(final_of(ends[-1])) < sort_key(start):
            return f", but may not need it: the notes date the fault to {start}"
        return ""

    def _has_thing(self, asked: str) -> bool | None:
        """For "does 2.7 still have X?", which asks after X itself and not after its removal."""
        change = self.change
        if self._kind is Kind.DEPRECATED:
            removal = change.stage(Kind.REMOVED)
            if removal and change.timeline.position(asked) >= change.timeline.place(removal.release):
                return False
            return change.is_in(asked) or change.is_next_after(asked) or None
        if change.is_in(asked):
            return False
        return change.is_next_after(asked) or None

    def _change_noun(self) -> str:
        if self._kind in _FAULTS:
            return (
                "it"
                if self.intent.expected_kind is Kind.FIXED and self._kind not in NOT_SHIPPED
                else "the fix"
            )
        return "that change" if self._kind in _ENDINGS else "it"

    def _reply(self, asked: str, what: str, included: bool) -> str:
        fact = f"{asked} has {what}" if included else f"{asked} does not have {what}"
        if self.intent.is_about_fault and self._kind not in (*NOT_SHIPPED, *_ENDINGS):
            return f"{asked} is not affected: it has the fix" if included else f"{asked} lacks the fix"
        # To "is 2.6 affected?", a plain "No" would say the opposite of what is meant.
        if self.intent.is_about_fault or (
            self._kind in _FAULTS and self.intent.expected_kind is not Kind.FIXED
        ):
            return fact
        return f"Yes, {fact}" if included else f"No, {fact}"


def _where(release: Release) -> str:
    return f"in {release.version}" if release.is_out else "in changes not released yet"
