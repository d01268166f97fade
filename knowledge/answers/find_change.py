"""Answering "when was X fixed?": find the entry, and decide how much to claim."""

import calendar
import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import messages
from knowledge.classify import (
    VAGUE_KINDS,
    is_removal,
    is_revert,
    says_removed,
)
from knowledge.index import Index
from knowledge.lifecycle.similarity import endings
from knowledge.lifecycle.tracking import History, LaterEntries, is_taken_back_within
from knowledge.questions.intent import LATEST, Intent
from knowledge.questions.patterns import in_question
from knowledge.search import ranking
from knowledge.search.bm25 import Scope
from knowledge.search.duplicates import merge_duplicates
from knowledge.search.features import Candidate, agrees
from knowledge.search.pipeline import Query, candidates_from, filter_by_words, search
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.store.queries import StoredEntry
from knowledge.timeline import Timeline
from knowledge.types import Answer, Choice, Kind, Release, Sequel, Verdict

_SHOWN_WHEN_UNSURE = 3
_MENTIONS = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS)
_TIE = 0.5  # in ranker points


@dataclass(frozen=True, slots=True)
class Lookup:
    index: Index
    directory: ProjectRegistry
    preferred: Collection[int] = ()

    def answer(self, question: str, intent: Intent) -> Answer:
        if intent.refs and (cited := self._by_ref(intent)):
            return self._settled(question, intent, cited, is_sure=True)
        if not intent.subject:
            return self._silent(question, intent)
        found = search(self.index, self.query(intent))
        ranked, is_sure = ranking.rank_with_confidence(
            replace(found, candidates=filter_by_words(self.index, intent.filter_words, found.candidates))
        )
        if not ranked:
            return self._silent(question, intent)
        return self._settled(question, intent, ranked, is_sure=is_sure and not intent.refs)

    def query(self, intent: Intent) -> Query:
        scope = self._scope(intent)
        first_named = scope.projects[0].id if intent.projects else None
        subject, sentence = (
            f"{text} {intent.filter_words}".strip() for text in (intent.subject, intent.sentence)
        )
        return Query(subject, scope, sentence, intent.wanted, intent.seen_in, first_named, self.preferred)

    def _scope(self, intent: Intent) -> Scope:
        return Scope.of(self.directory, [self.directory.find(name) for name in intent.projects])

    def _by_ref(self, intent: Intent) -> list[Candidate]:
        """The entries that cite the question's refs: a shipped change before a mention, then the first."""
        cited = candidates_from(self.index, self._citing(intent.refs, self._scope(intent).ids))
        for candidate in cited:
            stored = candidate.stored
            is_wanted = bool(intent.wanted and agrees(intent.wanted, stored))
            is_mention = stored.entry.kind in _MENTIONS or is_revert(stored.entry)
            candidate.score = (stored.project_id in self.preferred) + 0.2 * is_wanted - 0.1 * is_mention
        if intent.subject and len({candidate.stored.project_id for candidate in cited}) > 1:
            for candidate in filter_by_words(self.index, intent.subject, cited):
                candidate.score += 2
        return merge_duplicates(sorted(cited, key=lambda c: (-c.score, self._place(c))), ranking.MOST_RESULTS)

    def _citing(self, refs: Sequence[str], projects: Sequence[int]) -> list[StoredEntry]:
        """`owner/kiln#12` is cited as such by other projects, and as `#12` by kiln itself."""
        entries = self.index.catalog.entries_citing(refs, projects)
        for ref in refs:
            repository, _, number = ref.partition("#")
            owner = self.directory.by_key.get(name_key(repository.rpartition("/")[2]))
            if number and owner and owner.id in projects:
                entries += self.index.catalog.entries_citing([f"#{number}"], [owner.id])
        return entries

    def _place(self, candidate: Candidate) -> int:
        return self.index.catalog.timeline(self._project(candidate)).place(candidate.release)

    def _project(self, candidate: Candidate) -> StoredProject:
        return self.directory.by_id[candidate.stored.project_id]

    def _settled(
        self, question: str, intent: Intent, ranked: Sequence[Candidate], *, is_sure: bool
    ) -> Answer:
        leaders: dict[str, Candidate] = {}
        for candidate in ranked:
            if ranked[0].score - candidate.score < _TIE:
                leaders.setdefault(candidate.release.project, candidate)
        if len(leaders) > 1 and not intent.projects:
            return self._choice(question, leaders, ranked)
        if not is_sure and not intent.has:
            return self._unsure(question, ranked)
        claim = claim_answer(self.index, self._project(ranked[0]), ranked, intent, question)
        if is_sure and (intent.refs or not _is_beside_the_point(claim, intent)):
            return claim
        unsure = self._unsure(question, ranked)
        if claim.included is None:
            return unsure
        guess = (
            f"If the first is what you mean, {intent.has} {'has' if claim.included else 'does not have'} it"
        )
        return replace(unsure, remarks=(guess, *unsure.remarks))

    def _choice(self, question: str, leaders: dict[str, Candidate], ranked: Sequence[Candidate]) -> Answer:
        others = [c for c in ranked if leaders.get(c.release.project) is not c]
        return replace(
            self._unsure(question, [*leaders.values(), *others]),
            headline=f"{messages.series(leaders)} match about equally. Which project do you mean?",
            choices=tuple(Choice(name, f"{name}: {question}") for name in leaders),
        )

    def _unsure(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        best = ranked[0]
        closest = "These entries come closest" if ranked[1:] else "This entry comes closest"
        also = [twin.release for twin in best.duplicates if twin.release.version]
        sequels = []
        if revert := LaterEntries(self.index, self._project(best), best).revert():
            sequels.append(
                Sequel(f"The first was reverted in {revert.release.title}", messages.quote(revert))
            )
        return Answer(
            question,
            Verdict.MAYBE,
            f"I am not certain. {closest}",
            tuple(map(messages.quote, ranked)),
            featured=min(len(ranked), _SHOWN_WHEN_UNSURE),
            releases=tuple(dict.fromkeys(candidate.release for candidate in ranked[:_SHOWN_WHEN_UNSURE])),
            remarks=(f"The first is also in {messages.versions_of(also)}",) if also else (),
            sequels=tuple(sequels),
        )

    def _silent(self, question: str, intent: Intent) -> Answer:
        if not intent.subject and not intent.refs:
            return Answer(
                question, Verdict.NONE, "Say what to look for: a symptom, a name, an error or a version"
            )
        return Answer(
            question,
            Verdict.NONE,
            f"The notes I hold do not mention {messages.series(intent.refs, 'or') or 'that'}",
            remarks=(f"Searched: {messages.held(self.index.catalog, self._scope(intent).projects)}",),
        )


def _is_beside_the_point(answer: Answer, intent: Intent) -> bool:
    """That something was added is no answer to when it was removed, nor the other way round."""
    entry = answer.quotes[0].entry
    if intent.wanted in (Kind.REMOVED, Kind.DEPRECATED):
        return entry.kind is Kind.ADDED and not any(endings(entry, intent.wanted))
    asks_when_added = intent.wanted is Kind.ADDED and in_question(
        "asks_when_added", answer.question.lower().strip("? ")
    )
    return bool(asks_when_added) and entry.kind is Kind.REMOVED and says_removed(entry)


_ENDINGS = (Kind.REMOVED, Kind.DEPRECATED)
_UNFINISHED = (Kind.KNOWN_ISSUE, Kind.DEFERRED)
_FAULTS = (Kind.FIXED, Kind.SECURITY, Kind.KNOWN_ISSUE)


def claim_answer(
    index: Index, project: StoredProject, ranked: Sequence[Candidate], intent: Intent, question: str
) -> Answer:
    """Answer with the best entry, or with the stage of its story that the question is really after."""
    history = _introduction(index, project, ranked, intent) or History.of(index, project, ranked[0])
    claim = _Claim(history, intent)
    if not (outcome := claim.outcome()):
        return claim.answer(question, ranked)
    outcome = next((found for found in ranked if found.stored.id == outcome.stored.id), outcome)
    others = [other for other in ranked if other is not ranked[0]]
    answer = _Claim(History.of(index, project, outcome), intent).answer(question, others)
    return replace(answer, sequels=(claim.as_prequel(), *answer.sequels))


def _introduction(
    index: Index, project: StoredProject, ranked: Sequence[Candidate], intent: Intent
) -> History | None:
    """Asked when a thing was added, the search may put its removal or its revert first."""
    best = ranked[0].stored
    is_late = best.entry.kind is Kind.DEPRECATED or is_removal(best.entry) or is_revert(best.entry)
    if intent.wanted not in (Kind.ADDED, Kind.FIXED) or not is_late:
        return None
    for other in ranked[1:4]:
        if other.stored.project_id == project.id and agrees(intent.wanted, other.stored):
            history = History.of(index, project, other)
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
        return Sequel(f"Earlier: {messages.claim(self._kind, main.release)}", messages.quote(main))

    def answer(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        history, sequels = self.history, self._sequels()
        main = history.main
        shown = {main.stored.entry, *(sequel.quote.entry for sequel in sequels)}
        others = [c for c in ranked if shown.isdisjoint(each.stored.entry for each in (c, *c.duplicates))]
        also = [f"Also in {messages.versions_of(history.lines[1:])}"] if history.lines[1:] else []
        answer = Answer(
            question,
            Verdict.ANSWER,
            self._headline(),
            tuple(map(messages.quote, (main, *others))),
            featured=1,
            releases=tuple(history.lines),
            dateline=None if history.revert else main.release.when,
            remarks=(*also, *messages.release_remarks(main.release, history.timeline)),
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
        headline = messages.claim(self._kind, main.release, reverts=is_revert(main.stored.entry))
        if revert:
            headline += f", but reverted {_where(revert.release)}"
            return f"{headline}, and back {_where(redo.release)}" if redo else headline
        return f"{headline}, but later taken back" if is_taken_back_within(main.stored.entry) else headline

    def _sequels(self) -> tuple[Sequel, ...]:
        undoings = (("Reverted", self.history.revert), ("Back", self.history.redo))
        told = [(f"{verb} {_where(later.release)}", later) for verb, later in undoings if later]
        told += [
            (f"Later: {messages.claim(kind, later.release)}", later) for kind, later in self.history.stages
        ]
        return tuple(Sequel(headline, messages.quote(later)) for headline, later in told)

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
    return (
        f"I hold no notes for {asked}. Nearest: {messages.versions_of(messages.nearest(asked, timeline))}",
    )


def _where(release: Release) -> str:
    return f"in {release.version}" if release.version else "in changes not released yet"
