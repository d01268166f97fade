"""From the entry that answers a question to what may be claimed of it, given the project's history."""

import calendar
import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import wording
from knowledge.answers.history import History
from knowledge.answers.intent import LATEST, Intent
from knowledge.answers.likeness import VAGUE_KINDS, is_removal
from knowledge.answers.sequels import is_revert, is_taken_back_within
from knowledge.library import Library
from knowledge.model import Answer, Kind, Release, Sequel, Verdict
from knowledge.search.features import Candidate, agrees
from knowledge.store.projects import StoredProject
from knowledge.store.timeline import Timeline

_ENDINGS = (Kind.REMOVED, Kind.DEPRECATED)
_UNFINISHED = (Kind.KNOWN_ISSUE, Kind.DEFERRED)
_FAULTS = (Kind.FIXED, Kind.SECURITY, Kind.KNOWN_ISSUE)


def claim_answer(
    library: Library, project: StoredProject, ranked: Sequence[Candidate], intent: Intent, question: str
) -> Answer:
    """Answer with the best entry, or with the stage of its story that the question is really after."""
    history = _introduction(library, project, ranked, intent) or History.of(library, project, ranked[0])
    claim = _Claim(history, intent)
    if not (outcome := claim.outcome()):
        return claim.answer(question, ranked)
    outcome = next((found for found in ranked if found.stored.id == outcome.stored.id), outcome)
    others = [other for other in ranked if other is not ranked[0]]
    answer = _Claim(History.of(library, project, outcome), intent).answer(question, others)
    return replace(answer, sequels=(claim.as_prequel(), *answer.sequels))


def _introduction(
    library: Library, project: StoredProject, ranked: Sequence[Candidate], intent: Intent
) -> History | None:
    """Asked when a thing was added, the search may put its removal or its revert first."""
    best = ranked[0].stored
    is_late = best.entry.kind is Kind.DEPRECATED or is_removal(best.entry) or is_revert(best.entry)
    if intent.wanted not in (Kind.ADDED, Kind.FIXED) or not is_late:
        return None
    for other in ranked[1:4]:
        if other.stored.project_id == project.id and agrees(intent.wanted, other.stored):
            history = History.of(library, project, other)
            later = [history.revert, *(stage for _, stage in history.stages)]
            if any(each and each.stored.id == best.id for each in later):
                return history
    return None


@dataclass(frozen=True, slots=True)
class _Claim:
    history: History
    intent: Intent

    def outcome(self) -> Candidate | None:
        """The later entry that the question wants: the fix, where it matched the known issue."""
        wanted, stages = self.intent.wanted, self.history.stages
        if wanted in _ENDINGS and wanted is not self._kind:
            return self.history.stage(wanted)
        return stages[0][1] if stages and self._kind in _UNFINISHED and (wanted or self.intent.has) else None

    def as_prequel(self) -> Sequel:
        main = self.history.main
        return Sequel(f"Earlier: {wording.claim(self._kind, main.release)}", wording.quote(main))

    def answer(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        history, sequels = self.history, self._sequels()
        main = history.main
        shown = {main.stored.entry, *(sequel.quote.entry for sequel in sequels)}
        others = [c for c in ranked if shown.isdisjoint(each.stored.entry for each in (c, *c.twins))]
        also = [f"Also in {wording.versions_of(history.lines[1:])}"] if history.lines[1:] else []
        answer = Answer(
            question,
            Verdict.ANSWER,
            self._headline(),
            tuple(map(wording.quote, (main, *others))),
            featured=1,
            releases=tuple(history.lines),
            dateline=None if history.revert else main.release.when,
            remarks=(*also, *wording.release_remarks(main.release, history.timeline)),
            sequels=sequels,
        )
        asked = self.intent.has and _version_meant(self.intent.has, history.timeline)
        return self._for_version(answer, asked) if asked else answer

    @property
    def _kind(self) -> Kind:
        """The entry's kind or, where its heading is vague, what its words say."""
        stored, wanted = self.history.main.stored, self.intent.wanted
        is_vague = stored.entry.kind in VAGUE_KINDS
        if is_removal(stored.entry) and (
            stored.entry.kind in (Kind.BREAKING, Kind.DEPRECATED) or self.intent.has
        ):
            return Kind.REMOVED
        return wanted if is_vague and wanted in _ENDINGS and agrees(wanted, stored) else stored.entry.kind

    def _headline(self) -> str:
        main, revert, redo = self.history.main, self.history.revert, self.history.redo
        headline = wording.claim(self._kind, main.release, reverts=is_revert(main.stored.entry))
        if revert:
            headline += f", but reverted {_where(revert.release)}"
            return f"{headline}, and back {_where(redo.release)}" if redo else headline
        return f"{headline}, but later taken back" if is_taken_back_within(main.stored.entry) else headline

    def _sequels(self) -> tuple[Sequel, ...]:
        undoings = (("Reverted", self.history.revert), ("Back", self.history.redo))
        told = [(f"{verb} {_where(later.release)}", later) for verb, later in undoings if later]
        told += [
            (f"Later: {wording.claim(kind, later.release)}", later) for kind, later in self.history.stages
        ]
        return tuple(Sequel(headline, wording.quote(later)) for headline, later in told)

    def _for_version(self, answer: Answer, asked: str) -> Answer:
        is_about_thing = (
            self._kind in _ENDINGS and self.intent.wanted in (None, Kind.ADDED) and not self.intent.refs
        )
        included = self._has_thing(asked) if is_about_thing else self.history.is_in(asked)
        what = "it" if is_about_thing else self._change_noun()
        if included is None:
            headline = f"{answer.headline}. The notes do not settle whether {asked} has {what}"
        else:
            headline = f"{self._reply(asked, what, included)}. {answer.headline}"
        remarks = answer.remarks + _unknown_version(asked, self.history.timeline)
        return replace(answer, headline=headline, included=included, remarks=remarks)

    def _has_thing(self, asked: str) -> bool | None:
        """For "does 2.7 still have X?", which asks after X itself and not after its removal."""
        history = self.history
        if self._kind is Kind.DEPRECATED:
            removal = history.stage(Kind.REMOVED)
            if removal and history.timeline.position(asked) >= history.timeline.place(removal.release):
                return False
            return history.is_in(asked) or history.is_next_after(asked) or None
        if history.is_in(asked):
            return False
        return history.is_next_after(asked) or None

    def _change_noun(self) -> str:
        if self._kind in _FAULTS:
            return "it" if self.intent.wanted is Kind.FIXED and self._kind not in _UNFINISHED else "the fix"
        return "that change" if self._kind in _ENDINGS else "it"

    def _reply(self, asked: str, what: str, included: bool) -> str:
        fact = f"{asked} has {what}" if included else f"{asked} does not have {what}"
        # To "is 2.6 affected?", a plain "No" would say the opposite of what is meant.
        if self._kind in _FAULTS and self.intent.wanted is not Kind.FIXED:
            return fact
        return f"Yes, {fact}" if included else f"No, {fact}"


def _version_meant(asked: str, timeline: Timeline) -> str | None:
    """The version that "the latest" or "in March 2031" stands for. Any other is its own."""
    latest = timeline.latest()
    if asked == LATEST:
        return latest.version if latest else None
    if versions.is_month(asked) and latest and not versions.is_month(latest.version or ""):
        year, month = versions.numbers(asked)
        then = timeline.latest(by=dt.date(year, month, calendar.monthrange(year, month)[1]))
        return then.version if then else None
    return asked


def _unknown_version(asked: str, timeline: Timeline) -> tuple[str, ...]:
    if asked.endswith(".x") or timeline.find(asked) or not timeline.released:
        return ()
    return (f"I hold no notes for {asked}. Nearest: {wording.versions_of(wording.nearest(asked, timeline))}",)


def _where(release: Release) -> str:
    return f"in {release.version}" if release.version else "in changes not released yet"
