"""Answering "when was X fixed?": find the entry, and decide how much to claim."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge.answers import choices, messages
from knowledge.answers.changes.api_status import api_answer
from knowledge.answers.changes.asked_version import version_meant
from knowledge.answers.changes.change_claim import claim_answer
from knowledge.answers.changes.claim_checks import (
    exact_names,
    is_beside_the_point,
    kind_wanted,
    later_removal,
)
from knowledge.answers.changes.support import support_answer
from knowledge.answers.context import Context
from knowledge.classify import is_removal, is_revert, may_be
from knowledge.index import Index
from knowledge.lifecycle.later_entries import LaterEntries
from knowledge.lifecycle.name_history import NameHistory
from knowledge.questions.intent import LATEST, Asks, Intent
from knowledge.questions.refs import own_ref
from knowledge.search import exact_match, ranking
from knowledge.search.bm25 import Scope
from knowledge.search.duplicates import merge_duplicates
from knowledge.search.features import Candidate
from knowledge.search.pipeline import Query, candidates_from, filter_by_words, search
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.store.queries import StoredEntry
from knowledge.text.code_names import parse
from knowledge.types import Answer, Kind, Sequel, Verdict

_SHOWN_WHEN_UNSURE = 3
# Entries of these kinds speak of a change without making it.
_MENTIONS = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS)
_FEW_WORDS = 3  # a longer subject tells of a situation, in which a name may be incidental
_TIE = 0.5  # ranker points; two projects' best entries that are closer than this match equally


def answer(context: Context, intent: Intent) -> Answer:
    """From a platform's or a name's history if the question is about one, and otherwise by searching."""
    lookup = Lookup(context.index, context.directory, context.preferred)
    stated = support_answer(context, intent) or api_answer(context, intent)
    return stated or context.adviser.on_search(context, intent, lookup.answer(context.question, intent))


@dataclass(frozen=True, slots=True)
class Lookup:
    index: Index
    directory: ProjectRegistry
    preferred: Collection[int] = ()

    def answer(self, question: str, intent: Intent) -> Answer:
        if intent.refs and (cited := self._by_ref(intent)):
            return self._claim_or_doubt(question, intent, cited, is_sure=True)
        if not intent.subject:
            return self._not_found(question, intent)
        found = search(self.index, self.query(intent))
        ranked, is_sure = ranking.rank_with_confidence(
            replace(found, candidates=filter_by_words(self.index, intent.filter_words, found.candidates))
        )
        return self.from_ranking(question, intent, ranked, is_sure=is_sure)

    def from_ranking(
        self, question: str, intent: Intent, ranked: Sequence[Candidate], *, is_sure: bool
    ) -> Answer:
        """Whoever ranked them, the first is claimed only if it passes every check."""
        if not ranked:
            return self._not_found(question, intent)
        if missing := exact_match.missing_from(
            ranked[0], exact_names(intent, self.directory), intent.subject
        ):
            return self._without(missing, question, intent, ranked)
        return self._claim_or_doubt(question, intent, ranked, is_sure=is_sure and not intent.refs)

    def query(self, intent: Intent) -> Query:
        scope = self._scope(intent)
        first_named = scope.projects[0].id if intent.projects else None
        # A name such as `tell()` is searched for even though it is a word of a question's frame too.
        lost = [name for name in intent.names if name.isalpha() and name not in intent.subject]
        lost = [name for name in lost if name_key(name) not in self.directory.by_key]
        subject = " ".join([intent.subject, *lost, intent.filter_words]).strip()
        sentence = f"{intent.sentence} {intent.filter_words}".strip()
        return Query(
            subject, scope, sentence, kind_wanted(intent), intent.seen_in, first_named, self.preferred
        )

    def _scope(self, intent: Intent) -> Scope:
        return Scope.of(self.directory, [self.directory.find(name) for name in intent.projects])

    def _by_ref(self, intent: Intent) -> list[Candidate]:
        """The entries that cite the question's refs: a shipped change before a mention, then the first."""
        cited = candidates_from(self.index, self._citing(intent.refs, self._scope(intent).ids))
        for candidate in cited:
            stored = candidate.stored
            is_wanted = bool(intent.expected_kind and may_be(intent.expected_kind, stored.entry))
            is_mention = stored.entry.kind in _MENTIONS or is_revert(stored.entry)
            candidate.score = (stored.project_id in self.preferred) + 0.2 * is_wanted - 0.1 * is_mention
        if intent.subject and len({candidate.stored.project_id for candidate in cited}) > 1:
            for candidate in filter_by_words(self.index, intent.subject, cited):
                candidate.score += 2
        return merge_duplicates(sorted(cited, key=lambda c: (-c.score, self._place(c))), ranking.MOST_RESULTS)

    def _citing(self, refs: Sequence[str], projects: Sequence[int]) -> list[StoredEntry]:
        """`owner/kiln#12` is cited as such by other projects, and as `#12` by kiln itself."""
        refs = [*refs, *(ref.replace("!", "#") for ref in refs if "!" in ref)]  # a GitLab merge request
        entries = self.index.catalog.entries_citing(refs, projects)
        for ref in (ref for ref in refs if ref.find("#") > 0):
            for project_id in projects:
                if own := own_ref(ref, self.directory.by_id[project_id], self.directory):
                    entries += self.index.catalog.entries_citing([own], [project_id])
        return entries

    def _is_in_notes(self, name: str, best: Candidate) -> bool:
        parsed = parse(name)
        history = NameHistory.of(self.index, self._project(best), parsed) if parsed else None
        return bool(history and (history.mentions or history.namesakes))

    def _without(
        self, missing: Sequence[str], question: str, intent: Intent, ranked: Sequence[Candidate]
    ) -> Answer:
        """The best entry lacks what was asked for by name, so nothing is claimed, not even in small print."""
        unsure, name = self._unsure(question, ranked), missing[0]
        is_subject = name in intent.names and len(intent.subject.split()) <= _FEW_WORDS
        if not (is_subject or intent.asks is Asks.ERROR) or self._is_in_notes(name, ranked[0]):
            return replace(unsure, remarks=(f"The first does not mention {name}", *unsure.remarks))
        near = exact_match.near_names(name, ranked)
        ending = f"Did you mean {messages.series(near, 'or')}?" if near else _closest(ranked)
        offers = (
            choices.offer(
                other,
                question.replace(name, other) if name in question else f"{ranked[0].release.project} {other}",
                replace(intent, names=(other,), subject=other, sentence=other),
            )
            for other in near
        )
        return replace(
            unsure,
            headline=f"I found no entry about {name.removesuffix('=')}. {ending}",
            choices=tuple(offers),
        )

    def _place(self, candidate: Candidate) -> int:
        return self.index.catalog.timeline(self._project(candidate)).place(candidate.release)

    def _project(self, candidate: Candidate) -> StoredProject:
        return self.directory.by_id[candidate.stored.project_id]

    def _claim_or_doubt(
        self, question: str, intent: Intent, ranked: Sequence[Candidate], *, is_sure: bool
    ) -> Answer:
        leaders: dict[str, Candidate] = {}
        for candidate in ranked:
            if ranked[0].score - candidate.score < _TIE:
                leaders.setdefault(candidate.release.project, candidate)
        if len(leaders) > 1 and not intent.projects:
            return self._which_project(question, intent, leaders, ranked)
        if intent.asks is Asks.WHETHER and kind_wanted(intent) is Kind.ADDED and not intent.refs:
            intent = replace(intent, user_version=intent.user_version or LATEST)
        if not is_sure and not intent.user_version:
            return self._unsure(question, ranked)
        return self._checked_claim(question, intent, ranked, is_sure=is_sure)

    def _checked_claim(
        self, question: str, intent: Intent, ranked: Sequence[Candidate], *, is_sure: bool
    ) -> Answer:
        best, project = ranked[0], self._project(ranked[0])
        claim = claim_answer(self.index, project, ranked, intent, question)
        if is_sure and intent.refs:
            return claim
        if claim.included and (removal := later_removal(self.index, project, best, intent)):
            others = [each for each in ranked if each.stored.id != removal.stored.id]
            doubt = f"{removal.release.title} removes something of that name. These entries come closest"
            return replace(self._unsure(question, [removal, *others]), headline=f"I am not certain: {doubt}")
        is_to_the_point = not is_beside_the_point(claim.quotes[0].entry, intent)
        if is_sure and is_to_the_point:
            return claim
        unsure = self._unsure(question, ranked)
        # A guess reads as an answer, so it too needs an entry of the right kind, with the whole question.
        fit = best.features
        is_to_the_point = is_to_the_point and not (fit.get("kind_conflicts") or fit.get("missed"))
        if claim.included is None or not is_to_the_point or claim.quotes[0].entry != best.stored.entry:
            return unsure
        asked = version_meant(intent.user_version or LATEST, self.index.catalog.timeline(project))
        has = "has" if claim.included else "does not have"
        is_of_thing = is_removal(best.stored.entry) and kind_wanted(intent) is Kind.ADDED
        guess = f"If the first is what you mean, {asked} {has} {'what it removes' if is_of_thing else 'it'}"
        return replace(unsure, remarks=(guess, *unsure.remarks))

    def _which_project(
        self, question: str, intent: Intent, leaders: dict[str, Candidate], ranked: Sequence[Candidate]
    ) -> Answer:
        others = [c for c in ranked if leaders.get(c.release.project) is not c]
        return replace(
            self._unsure(question, [*leaders.values(), *others]),
            headline=f"{messages.series(leaders)} match about equally. Which project do you mean?",
            choices=choices.among_projects(leaders, question, intent),
        )

    def _unsure(self, question: str, ranked: Sequence[Candidate]) -> Answer:
        best = ranked[0]
        also = [duplicate.release for duplicate in best.duplicates if duplicate.release.is_out]
        sequels = []
        if revert := LaterEntries(self.index, self._project(best), best).revert():
            sequels.append(
                Sequel(f"The first was reverted in {revert.release.title}", messages.quote(revert))
            )
        return Answer(
            question,
            Verdict.MAYBE,
            f"I am not certain. {_closest(ranked)}",
            tuple(map(messages.quote, ranked)),
            featured=min(len(ranked), _SHOWN_WHEN_UNSURE),
            releases=tuple(dict.fromkeys(candidate.release for candidate in ranked[:_SHOWN_WHEN_UNSURE])),
            remarks=(f"The first is also in {messages.versions_of(also)}",) if also else (),
            sequels=tuple(sequels),
            awaited=True,
        )

    def _not_found(self, question: str, intent: Intent) -> Answer:
        if not intent.subject and not intent.refs:
            return Answer(
                question, Verdict.NONE, "Say what to look for: a symptom, a name, an error or a version"
            )
        return Answer(
            question,
            Verdict.NONE,
            f"The notes I hold do not mention "
            f"{messages.series(intent.refs or intent.names[:1], 'or') or 'that'}",
            remarks=(f"Searched: {messages.held(self.index.catalog, self._scope(intent).projects)}",),
            awaited=True,
        )


def _closest(ranked: Sequence[Candidate]) -> str:
    return "These entries come closest" if ranked[1:] else "This entry comes closest"
