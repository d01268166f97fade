"""Answering "when was X fixed?": find the entry, and decide how much to claim."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge.answers import wording
from knowledge.answers.claims import claim_answer
from knowledge.answers.intent import Intent
from knowledge.answers.sequels import Story, is_revert
from knowledge.library import Library
from knowledge.model import Answer, Choice, Kind, Sequel, Verdict
from knowledge.search import ranking
from knowledge.search.features import Candidate, agrees
from knowledge.search.finder import Query, candidates_from, holding, search
from knowledge.search.retrieval import Scope
from knowledge.search.twins import fold_twins
from knowledge.store.projects import Directory, name_key

_SHOWN_WHEN_UNSURE = 3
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
        projects = self._scope(intent).ids
        entries = self.library.catalog.entries_citing(intent.refs, projects)
        for ref in intent.refs:
            repository, _, number = ref.partition("#")
            owner = self.directory.by_key.get(name_key(repository.rpartition("/")[2]))
            if owner and owner.id in projects:
                entries += self.library.catalog.entries_citing([f"#{number}"], [owner.id])
        cited = candidates_from(self.library, entries)
        for candidate in cited:
            stored = candidate.stored
            candidate.score = (
                (stored.project_id in self.preferred)
                + 0.2 * bool(intent.wanted and agrees(intent.wanted, stored))
                - 0.1
                * (stored.entry.kind in (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS) or is_revert(stored))
            )
        if intent.subject and len({candidate.stored.project_id for candidate in cited}) > 1:
            for candidate in holding(self.library, intent.subject, cited):
                candidate.score += 2
        return fold_twins(sorted(cited, key=lambda c: (-c.score, self._place(c))), ranking.MOST_RESULTS)

    def _place(self, candidate: Candidate) -> int:
        return self.library.catalog.timeline(self.directory.by_id[candidate.stored.project_id]).place(
            candidate.release
        )

    def _settled(
        self, question: str, intent: Intent, ranked: Sequence[Candidate], *, is_sure: bool
    ) -> Answer:
        best = ranked[0]
        rivals = list(dict.fromkeys(c.release.project for c in ranked if best.score - c.score < _TIE))
        if len(rivals) > 1 and not intent.projects:
            choices = tuple(Choice(name, f"{name}: {question}") for name in rivals[:5])
            headline = f"{wording.series(rivals)} match about equally. Which project do you mean?"
            leaders = {c.release.project: c for c in reversed(ranked) if c.release.project in rivals}
            ordered = sorted(ranked, key=lambda c: leaders.get(c.release.project) is not c)
            return replace(self._unsure(question, ordered), headline=headline, choices=choices)
        if is_sure:
            answer = claim_answer(
                self.library, self.directory.by_id[best.stored.project_id], ranked, intent, question
            )
            if _says_what_was_asked(answer, intent, best):
                return answer
        return self._unsure(question, ranked)

    def _unsure(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        best = ranked[0]
        revert = Story(self.library, self.directory.by_id[best.stored.project_id], best).revert()
        also = [twin.release.version for twin in best.twins if twin.release.version]
        return Answer(
            question,
            Verdict.MAYBE,
            "I am not certain. "
            + ("These entries come closest" if ranked[1:] else "This entry comes closest"),
            tuple(map(wording.quote, ranked)),
            featured=min(len(ranked), _SHOWN_WHEN_UNSURE),
            releases=tuple(dict.fromkeys(candidate.release for candidate in ranked[:_SHOWN_WHEN_UNSURE])),
            remarks=(f"The first is also in {wording.series(also)}",) if also else (),
            sequels=(Sequel(f"The first was reverted in {revert.release.title}", wording.quote(revert)),)
            if revert
            else (),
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


def _says_what_was_asked(answer: Answer, intent: Intent, best: Candidate) -> bool:
    """That something was added is no answer to when it was removed."""
    if intent.wanted not in (Kind.REMOVED, Kind.DEPRECATED) or intent.refs:
        return True
    return answer.quotes[0].entry.kind is not Kind.ADDED or agrees(intent.wanted, best.stored)
