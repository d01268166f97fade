"""Answering "when was X fixed?": find the entry, and decide how much to claim."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge.answers import wording
from knowledge.answers.claims import claim_answer
from knowledge.answers.intent import Intent
from knowledge.answers.likeness import endings, says_removed
from knowledge.answers.patterns import in_question
from knowledge.answers.sequels import Story, is_revert
from knowledge.library import Library
from knowledge.model import Answer, Choice, Kind, Sequel, Verdict
from knowledge.search import ranking
from knowledge.search.features import Candidate, agrees
from knowledge.search.finder import Query, candidates_from, holding, search
from knowledge.search.retrieval import Scope
from knowledge.search.twins import fold_twins
from knowledge.store.catalog import StoredEntry
from knowledge.store.projects import Directory, StoredProject, name_key

_SHOWN_WHEN_UNSURE = 3
_MENTIONS = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS)
_TIE = 0.5  # in ranker points


@dataclass(frozen=True, slots=True)
class Lookup:
    library: Library
    directory: Directory
    preferred: Collection[int] = ()

    def answer(self, question: str, intent: Intent) -> Answer:
        if intent.refs and (cited := self._by_ref(intent)):
            return self._settled(question, intent, cited, is_sure=True)
        if not intent.subject:
            return self._silent(question, intent)
        found = search(self.library, self.query(intent))
        ranked, is_sure = ranking.judge(
            replace(found, candidates=holding(self.library, intent.narrowing, found.candidates))
        )
        if not ranked:
            return self._silent(question, intent)
        return self._settled(question, intent, ranked, is_sure=is_sure and not intent.refs)

    def query(self, intent: Intent) -> Query:
        scope = self._scope(intent)
        first_named = scope.projects[0].id if intent.projects else None
        subject, sentence = (
            f"{text} {intent.narrowing}".strip() for text in (intent.subject, intent.sentence)
        )
        return Query(subject, scope, sentence, intent.wanted, intent.seen_in, first_named, self.preferred)

    def _scope(self, intent: Intent) -> Scope:
        return Scope.of(self.directory, [self.directory.find(name) for name in intent.projects])

    def _by_ref(self, intent: Intent) -> list[Candidate]:
        """The entries that cite the question's refs: a shipped change before a mention, then the first."""
        cited = candidates_from(self.library, self._citing(intent.refs, self._scope(intent).ids))
        for candidate in cited:
            stored = candidate.stored
            is_wanted = bool(intent.wanted and agrees(intent.wanted, stored))
            is_mention = stored.entry.kind in _MENTIONS or is_revert(stored.entry)
            candidate.score = (stored.project_id in self.preferred) + 0.2 * is_wanted - 0.1 * is_mention
        if intent.subject and len({candidate.stored.project_id for candidate in cited}) > 1:
            for candidate in holding(self.library, intent.subject, cited):
                candidate.score += 2
        return fold_twins(sorted(cited, key=lambda c: (-c.score, self._place(c))), ranking.MOST_RESULTS)

    def _citing(self, refs: Sequence[str], projects: Sequence[int]) -> list[StoredEntry]:
        """`owner/kiln#12` is cited as such by other projects, and as `#12` by kiln itself."""
        entries = self.library.catalog.entries_citing(refs, projects)
        for ref in refs:
            repository, _, number = ref.partition("#")
            owner = self.directory.by_key.get(name_key(repository.rpartition("/")[2]))
            if number and owner and owner.id in projects:
                entries += self.library.catalog.entries_citing([f"#{number}"], [owner.id])
        return entries

    def _place(self, candidate: Candidate) -> int:
        return self.library.catalog.timeline(self._project(candidate)).place(candidate.release)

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
        claim = claim_answer(self.library, self._project(ranked[0]), ranked, intent, question)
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
            headline=f"{wording.series(leaders)} match about equally. Which project do you mean?",
            choices=tuple(Choice(name, f"{name}: {question}") for name in leaders),
        )

    def _unsure(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        best = ranked[0]
        closest = "These entries come closest" if ranked[1:] else "This entry comes closest"
        also = [twin.release for twin in best.twins if twin.release.version]
        sequels = []
        if revert := Story(self.library, self._project(best), best).revert():
            sequels.append(Sequel(f"The first was reverted in {revert.release.title}", wording.quote(revert)))
        return Answer(
            question,
            Verdict.MAYBE,
            f"I am not certain. {closest}",
            tuple(map(wording.quote, ranked)),
            featured=min(len(ranked), _SHOWN_WHEN_UNSURE),
            releases=tuple(dict.fromkeys(candidate.release for candidate in ranked[:_SHOWN_WHEN_UNSURE])),
            remarks=(f"The first is also in {wording.versions_of(also)}",) if also else (),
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
            f"The notes I hold do not mention {wording.series(intent.refs, 'or') or 'that'}",
            remarks=(f"Searched: {wording.held(self.library.catalog, self._scope(intent).projects)}",),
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
