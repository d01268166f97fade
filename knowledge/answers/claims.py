"""From the entry that answers a question to what may be claimed of it, given the project's history."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge import versions
from knowledge.answers import wording
from knowledge.answers.inclusion import first_on_each_line, includes
from knowledge.answers.intent import Intent
from knowledge.answers.sequels import Story, is_revert, is_taken_back_within
from knowledge.library import Library
from knowledge.model import Answer, Kind, Release, Sequel, Verdict
from knowledge.search.features import Candidate, agrees
from knowledge.store.projects import StoredProject

_ENDINGS = (Kind.REMOVED, Kind.DEPRECATED)


class Claim:
    """One change: the releases that carry it, and what became of it."""

    def __init__(self, library: Library, project: StoredProject, best: Candidate, intent: Intent) -> None:
        self._intent = intent
        self._timeline = library.catalog.timeline(project)
        repeats = [best, *best.twins]
        earliest = min(repeats, key=lambda repeat: self._timeline.place(repeat.release))
        story = Story(library, project, earliest)
        self._revert = story.revert()
        self._redo = story.redo(self._revert) if self._revert else None
        self._stages = story.next_stages()
        if self._revert:
            cut = self._timeline.place(self._revert.release)
            repeats = [repeat for repeat in repeats if self._timeline.place(repeat.release) <= cut]
        self._carriers = [repeat.release for repeat in repeats]
        self._lines = first_on_each_line(self._carriers, self._timeline)
        self._main = next(repeat for repeat in repeats if repeat.release == self._lines[0])

    def outcome(self) -> Candidate | None:
        """The later entry that the question was really after: the fix, where it matched the known issue."""
        wanted, kind = self._intent.wanted, self._main.stored.entry.kind
        if wanted in _ENDINGS and not agrees(wanted, self._main.stored):
            return next((stage for stage in self._stages if agrees(wanted, stage.stored)), None)
        return (
            self._stages[0]
            if self._stages and kind in (Kind.KNOWN_ISSUE, Kind.DEFERRED) and not self._is_about_it()
            else None
        )

    def as_sequel(self) -> Sequel:
        return Sequel(
            f"Earlier: {wording.claim(self._kind(), self._main.release)}", wording.quote(self._main)
        )

    def answer(self, question: str, others: Sequence[Candidate]) -> Answer:
        release = self._main.release
        headline, included = self._headline(), None
        remarks = (
            [f"Also in {wording.series(r.version or '' for r in self._lines[1:])}"] if self._lines[1:] else []
        )
        if self._intent.has:
            included = self._included(self._intent.has)
            headline = self._with_inclusion(headline, self._intent.has, included)
            remarks += self._unknown_version(self._intent.has)
        sequels = self._sequels()
        shown = {sequel.quote.entry for sequel in sequels}
        return Answer(
            question,
            Verdict.ANSWER,
            headline,
            (
                wording.quote(self._main),
                *(wording.quote(other) for other in others if other.stored.entry not in shown),
            ),
            featured=1,
            releases=tuple(self._lines),
            included=included,
            dateline=None if self._revert else release.when,
            remarks=(*remarks, *wording.release_remarks(release, self._timeline)),
            sequels=sequels,
        )

    def _is_about_it(self) -> bool:
        return self._intent.wanted is None and self._intent.has is None

    def _kind(self) -> Kind:
        kind, wanted = self._main.stored.entry.kind, self._intent.wanted
        is_vague = kind in (Kind.BREAKING, Kind.CHANGED, Kind.OTHER)
        return wanted if is_vague and wanted in _ENDINGS and agrees(wanted, self._main.stored) else kind

    def _headline(self) -> str:
        headline = wording.claim(self._kind(), self._main.release, reverts=is_revert(self._main.stored))
        if self._revert:
            headline += f", but reverted {_where(self._revert.release)}"
            return headline + (f", and back {_where(self._redo.release)}" if self._redo else "")
        return headline + (", but later taken back" if is_taken_back_within(self._main.stored) else "")

    def _sequels(self) -> tuple[Sequel, ...]:
        told = [(self._revert, "Reverted"), (self._redo, "Back")]
        sequels = [
            Sequel(f"{verb} {_where(later.release)}", wording.quote(later)) for later, verb in told if later
        ]
        for stage in self._stages:
            kind = stage.stored.entry.kind
            if self._kind() in (Kind.ADDED, Kind.DEPRECATED) and kind is not Kind.DEPRECATED:
                kind = Kind.REMOVED
            sequels.append(Sequel(f"Later: {wording.claim(kind, stage.release)}", wording.quote(stage)))
        return tuple(sequels)

    def _included(self, asked: str) -> bool | None:
        if asked.endswith(".x"):
            series = self._timeline.series(asked)
            findings = {self._included(release.version or "") for release in series if not release.prerelease}
            return findings.pop() if len(findings) == 1 else None
        if not self._is_plausible(asked) or is_taken_back_within(self._main.stored):
            return None
        reached = includes(asked, self._carriers, self._timeline)
        kind = self._kind()
        if kind in (Kind.DEFERRED, Kind.KNOWN_ISSUE):
            last = max(map(self._timeline.place, self._carriers))
            return False if self._timeline.position(asked) <= last else None
        if kind in _ENDINGS and self._intent.wanted not in _ENDINGS:
            return None  # "does 2.7 have it?" means the thing, and "yes" would be heard so
        undoing = self._revert or next((s for s in self._stages if agrees(Kind.REMOVED, s.stored)), None)
        if reached and undoing and includes(asked, [undoing.release], self._timeline):
            return bool(self._redo and includes(asked, [self._redo.release], self._timeline))
        return reached

    def _is_plausible(self, asked: str) -> bool:
        """A version without notes is judged by its number, unless that is far beyond the project's."""
        known = [release.version or "" for release in self._timeline.released]
        if not known or versions.is_month(asked) != versions.is_month(known[-1]):
            return not known
        return versions.numbers(asked)[:1] <= max(versions.numbers(version)[:1] for version in known)

    def _with_inclusion(self, headline: str, asked: str, included: bool | None) -> str:
        if self._kind() in _ENDINGS and self._intent.wanted not in _ENDINGS:
            is_after = includes(asked, self._carriers, self._timeline)
            return (
                headline
                if is_after is None
                else f"{headline}, {'so that applies to' if is_after else 'which is after'} {asked}"
            )
        thing = (
            "the fix"
            if self._kind() is Kind.KNOWN_ISSUE
            else "that change"
            if self._kind() in _ENDINGS
            else "it"
        )
        if included is None:
            return f"{headline}. The notes do not settle whether {asked} has {thing}"
        return (
            f"Yes, {asked} has {thing}. {headline}"
            if included
            else f"No, {asked} does not have {thing}. {headline}"
        )

    def _unknown_version(self, asked: str) -> list[str]:
        if asked.endswith(".x") or self._timeline.find(asked) or not self._timeline.released:
            return []
        nearest = wording.series(
            release.version or "" for release in wording.nearest_versions(asked, self._timeline)
        )
        return [f"I hold no notes for {asked}; the nearest are {nearest}"]


def claim_answer(
    library: Library, project: StoredProject, ranked: Sequence[Candidate], intent: Intent, question: str
) -> Answer:
    claim = Claim(library, project, ranked[0], intent)
    if not (outcome := claim.outcome()):
        return claim.answer(question, ranked[1:])
    others = [other for other in ranked[1:] if other.stored.id != outcome.stored.id]
    answer = Claim(library, project, outcome, intent).answer(question, others)
    return replace(answer, sequels=(claim.as_sequel(), *answer.sequels))


def _where(release: Release) -> str:
    return f"in {release.version}" if release.version else "in changes not released yet"
