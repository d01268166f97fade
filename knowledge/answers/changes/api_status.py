"""Answering "is X deprecated?", "what replaces it?" and "can we use it on 2.6?" from the name's history."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from knowledge.answers import messages
from knowledge.answers.changes.asked_version import ends_of, unknown_version, unread_since, version_meant
from knowledge.answers.changes.change_claim import addition_answer
from knowledge.answers.context import Context
from knowledge.classify import first_sentence, may_be
from knowledge.lifecycle.evidence import last_release_before, years_apart
from knowledge.lifecycle.name_history import NameHistory, Presence
from knowledge.lifecycle.name_matching import NameMatcher
from knowledge.lifecycle.name_steps import ENDINGS, NameStep, projects_naming
from knowledge.lifecycle.similarity import distinctive_terms
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.search.features import Candidate
from knowledge.statements.names import NameEvent
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, parse
from knowledge.types import Answer, Kind, Release, Sequel, Verdict

_MOST_PROJECTS = 12  # that are read for a name, when the question names none
_LONGEST_PHRASE = 4  # words; "the Neptune logger" is a name, and a longer subject describes a change
_MOST_SHOWN = 8
_YEARS_NEW = 4
# What a question may say of a name without asking about anything else.
_FILLER = """
    argument arg kwarg parameter param keyword option flag function method module class attribute property
    hook decorator command api integration plugin setting available exist exists gone replace replacement
    alternative instead call import need min minimum safe ok okay fine valid supported built there last
    AttributeError ImportError ModuleNotFoundError TypeError object name named unexpected unrecognized such
    accepted allowed around present usable
"""


def api_answer(context: Context, intent: Intent) -> Answer | None:
    """None if the question is not about one name as a whole, or the notes state nothing of that name."""
    if intent.refs or intent.is_about_fault or intent.expected_kind is Kind.FIXED:
        return None
    if not (name := _name_asked(intent)):
        return None
    most_other_terms = _LONGEST_PHRASE if intent.asks in (Asks.WHETHER, Asks.REPLACEMENT) else 1
    if (
        intent.type is not QuestionType.API
        and intent.names
        and len(_terms_beside(name, intent.subject)) > most_other_terms
    ):
        return None  # it is about something else, so the name's entries need not be read
    if intent.asks is Asks.ERROR and intent.expected_kind is not Kind.DEPRECATED:
        intent = replace(intent, expected_kind=None)  # the "got" of "got an unexpected keyword" asks nothing
    histories = {
        project: history
        for project in _projects(context, intent, name)
        if (history := NameHistory.of(context.index, project, name)).steps
        or history.mentions
        or history.namesakes
    }
    stated = {project: history for project, history in histories.items() if history.steps} or histories
    stated = {p: history for p, history in stated.items() if p.id in context.preferred} or stated
    if len(stated) != 1:
        return None
    project, history = stated.popitem()
    return _Question(context, intent, project, name, history).answer()


def _name_asked(intent: Intent) -> CodeName | None:
    if intent.names:
        return parse(intent.names[0])
    words = [word for word in intent.subject.split() if distinctive_terms(word) - _filler_terms()]
    phrase = " ".join(words).strip("`?!.,")
    is_plain = all(word.replace("-", "").isalnum() for word in phrase.split())
    return (
        CodeName((phrase,))
        if is_plain and phrase in intent.subject and 0 < len(words) <= _LONGEST_PHRASE
        else None
    )


def _terms_beside(name: CodeName, subject: str) -> set[str]:
    """The subject's terms, without the name's and without filler."""
    others = " ".join(word for word in tokenizer.TOKEN.findall(subject) if name.last.lstrip("-") not in word)
    return distinctive_terms(others) - _terms_of([" ".join(name.path), ".".join(name.path)]) - _filler_terms()


@cache
def _filler_terms() -> set[str]:
    return set(tokenizer.terms(_FILLER))


def _projects(context: Context, intent: Intent, name: CodeName) -> list[StoredProject]:
    if intent.projects:
        return [context.directory.find(intent.projects[0])]
    ids = projects_naming(context.index, name) & context.directory.by_id.keys()
    naming = [context.directory.by_id[each] for each in sorted(ids)]
    owners = [
        project for project in naming if name.path[1:] and NameMatcher(project).is_package(name.path[0])
    ]
    return owners or (naming if len(naming) <= _MOST_PROJECTS else [])


@dataclass(frozen=True, slots=True)
class _Question:
    context: Context
    intent: Intent
    project: StoredProject
    name: CodeName
    history: NameHistory

    def answer(self) -> Answer | None:
        intent, history = self.intent, self.history
        ending = history.last_of(*ENDINGS)
        # Other words may be chatter, or the real subject: "when did `fire` get a timer?". They cannot
        # matter to what became of the name itself.
        is_of_name = intent.type is QuestionType.API or intent.asks in (Asks.WHETHER, Asks.REPLACEMENT)
        asks_of_ending = is_of_name and not intent.asks_introduction
        may_have_ended = ending or (intent.asks is Asks.ERROR and history.doubts and not history.steps)
        if (self._other_terms() or intent.names[1:]) and not (may_have_ended and asks_of_ending):
            return None
        if not history.steps:
            return self._unstated() if intent.names else None
        if intent.user_version or (
            intent.asks is Asks.WHETHER and intent.expected_kind is not Kind.DEPRECATED
        ):
            asked = version_meant(intent.user_version or LATEST, history.timeline)
            return self._for_version(asked) if asked else None
        if intent.asks is Asks.LAST:
            return self._last_version()
        if (
            intent.asks is Asks.ERROR
            and intent.expected_kind is not Kind.DEPRECATED
            and (doubt := history.last_doubt())
        ):
            return replace(
                self._told(doubt, f"This entry may remove {self._called}. ", is_named=True),
                verdict=Verdict.MAYBE,
            )
        if intent.asks is Asks.ERROR and not ending and self._is_long_established():
            return self._unstated()
        if step := self._step_asked_for():
            is_yes = intent.asks is Asks.WHETHER and step.event is NameEvent.DEPRECATED
            *earlier, last = history.turns()
            if is_yes and last.event is NameEvent.RESTORED:  # what returns after removal may stay deprecated
                return self._told(last.found, "No longer. " if earlier[-1].event is step.event else "")
            return self._told(step.found, "Yes. " if is_yes else "") if ending else self._only_added(step)
        return self._unstated() if intent.names else None

    def _step_asked_for(self) -> NameStep | None:
        history, kind = self.history, self.intent.expected_kind
        if self.intent.asks is Asks.REPLACEMENT:
            return self._replacing() or history.last_of(*ENDINGS)
        if kind is Kind.ADDED or self.intent.asks is Asks.MINIMUM:
            return history.first_of(NameEvent.ADDED)
        if kind is Kind.DEPRECATED:
            # That it is gone answers "is it deprecated?", but not "when was it?".
            removal = history.last_of(NameEvent.REMOVED) if self.intent.asks is not Asks.WHEN else None
            return history.first_of(NameEvent.DEPRECATED) or removal
        if kind is Kind.REMOVED and self.intent.asks is not Asks.ERROR:
            return history.last_of(NameEvent.REMOVED)
        return history.last_of(NameEvent.REMOVED) or history.last_of(*ENDINGS, NameEvent.ADDED)

    def _for_version(self, asked: str) -> Answer | None:
        history = self.history
        findings = [history.presence(version) for version in ends_of(asked, history.timeline)]
        findings = findings or [Presence(None, None)]
        included = findings[0].included if findings[0].included is findings[-1].included else None
        found = findings[-1].found or history.steps[-1].found
        remarks = unknown_version(asked, history.timeline)
        if included and not self._is_removed_after(asked):
            last = ends_of(asked, history.timeline)[-1]
            if unread := unread_since(
                history.steps[-1].found.release, last, self.context.index, self.project
            ):
                included, remarks = None, (f"I hold no notes for {messages.series(unread)}",)
        if included is not False and self._other_terms() and self.intent.type is not QuestionType.API:
            return None  # that 2.6 has `fire` is no answer to "does `fire` have a timer in 2.6?"
        if included is None:
            unsure = self._told(
                found, f"The notes do not settle whether {asked} has {self._called}. ", is_named=True
            )
            return replace(unsure, verdict=Verdict.MAYBE, remarks=(*unsure.remarks, *remarks))
        if not history.last_of(*ENDINGS):
            # Someone who asks whether it is gone has a reason to, and silence is a weak "no".
            is_suspected = included and self.intent.expected_kind in (Kind.DEPRECATED, Kind.REMOVED)
            return self._unstated() if is_suspected else self._only_added(history.steps[0], asked)
        is_plain_yes = self.intent.expected_kind is Kind.REMOVED and not (
            included or self.intent.user_version
        )
        opening = "Yes. " if is_plain_yes else f"{self._reply(asked, included)}. "
        answer = self._told(found, opening, is_named=not is_plain_yes)
        return replace(answer, included=included, remarks=(*answer.remarks, *remarks))

    def _reply(self, asked: str, included: bool) -> str:
        fact = f"{asked} {'has' if included else 'does not have'} {self._called}"
        # To "is it gone?" or "is it deprecated?", the yes or no of "has it" would mislead.
        if self.intent.expected_kind is Kind.REMOVED and included:
            return f"{asked} still has {self._called}"
        if (
            self.intent.expected_kind in (Kind.DEPRECATED, Kind.REMOVED)
            or self.intent.asks is not Asks.WHETHER
        ):
            return fact
        return f"{'Yes' if included else 'No'}, {fact}"

    def _last_version(self) -> Answer | None:
        removal = self.history.last_of(*NameEvent)
        if not removal or removal.event is not NameEvent.REMOVED:
            return self._unstated()
        if not (last := last_release_before(removal.found.release, self.history.timeline)):
            return self._told(removal.found)
        answer = self._told(
            removal.found, f"{last.title} is the last release I hold with {self._called}. ", is_named=True
        )
        return replace(answer, releases=(last, *answer.releases), dateline=last.when)

    def _only_added(self, step: NameStep, asked: str | None = None) -> Answer:
        """A name that was only ever added is one change, with its backports and any revert."""
        step.found.duplicates = [each.found for each in self.history.steps if each.found is not step.found]
        intent = replace(self.intent, expected_kind=Kind.ADDED, user_version=asked)
        return addition_answer(self.context.index, self.project, step.found, intent, self.context.question)

    def _told(self, decisive: Candidate, opening: str = "", *, is_named: bool = False) -> Answer:
        """The name's whole history, resting on one entry."""
        turns, timeline = self.history.turns(), self.history.timeline
        replacing = self._replacing()
        advice = f". Use {replacing.statement.replacement} instead" if replacing else ""
        is_needless = turns[-1].event is NameEvent.RESTORED and self.intent.asks is not Asks.REPLACEMENT
        if replacing and (replacing.statement.is_rename or is_needless):
            advice = ""
        history = messages.series(self._clause(step, is_first=step is turns[0]) for step in turns[-4:])
        sequels = [
            Sequel(self._clause(step, is_first=True, is_alone=True), messages.quote(step.found))
            for step in turns
            if step.found is not decisive
        ]
        subject = "It" if is_named else re.sub("^the ", "The ", self._called)
        remarks = messages.release_remarks(decisive.release, timeline)
        if turns[-1].event is NameEvent.DEPRECATED:
            remarks.append("I found no entry that removes it, but notes do not always name what goes")
        return Answer(
            self.context.question,
            Verdict.ANSWER,
            f"{opening}{subject} was {history}{advice}",
            (messages.quote(decisive),),
            featured=1,
            releases=tuple(dict.fromkeys([decisive.release, *(step.found.release for step in turns)])),
            remarks=tuple(remarks),
            sequels=tuple(sequels),
        )

    def _unstated(self) -> Answer | None:
        """The notes name it, and do not state what was asked. The entries that may bear on it are shown."""
        history, kind = self.history, self.intent.expected_kind
        asks_of_ending = kind in (Kind.DEPRECATED, Kind.REMOVED) or self.intent.asks in (
            Asks.REPLACEMENT,
            Asks.LAST,
        )
        if not asks_of_ending and self.intent.asks is not Asks.ERROR and self._may_open_with_addition():
            return None  # the search judges whether that is its introduction
        endings = [step.found for step in history.steps if step.event in ENDINGS][::-1]
        doubts = [step.found for step in reversed(history.doubts) if step.event in ENDINGS]
        namesakes = [
            step.found for step in reversed(history.namesakes) if step.event in ENDINGS or not asks_of_ending
        ]
        if self.intent.asks is Asks.ERROR and not (doubts or namesakes):
            return None  # the error may be a bug, whose fix the search finds
        if asks_of_ending or self.intent.asks is Asks.ERROR:
            shown = [*endings, *doubts, *namesakes, *history.mentions[::-1]]
        else:
            shown = [*history.mentions[:1], *endings, *doubts, *history.mentions[1:], *namesakes]
        shown = list({found.stored.id: found for found in shown}.values())[:_MOST_SHOWN]
        if not shown:
            return None
        return Answer(
            self.context.question,
            Verdict.MAYBE,
            self._unstated_headline(bool(doubts or namesakes)),
            tuple(map(messages.quote, shown)),
            featured=min(len(shown), 3),
            releases=tuple(dict.fromkeys(found.release for found in shown[:3])),
        )

    def _unstated_headline(self, has_doubts: bool) -> str:
        kind, name = self.intent.expected_kind, self.name
        if kind is Kind.ADDED and self.intent.asks is Asks.WHEN:
            return f"The notes do not say when {name} was added. These entries name it"
        if self.intent.user_version and kind not in (Kind.DEPRECATED, Kind.REMOVED):
            asked = version_meant(self.intent.user_version, self.history.timeline)
            return f"The notes do not settle whether {asked} has {name}. These entries name it"
        if kind is Kind.DEPRECATED and (removal := self.history.last_of(NameEvent.REMOVED)):
            removed = self._clause(removal, is_first=True)
            return f"The notes do not say when {name} was deprecated. It was {removed}"
        if has_doubts:
            return f"I am not certain what became of {name}. These entries come closest"
        if deprecation := self.history.last_of(NameEvent.DEPRECATED):
            deprecated = self._clause(deprecation, is_first=True)
            return f"The notes do not say that {name} was removed. It was {deprecated}"
        return f"The notes do not say that {name} is deprecated or removed. These entries name it"

    def _is_long_established(self) -> bool:
        """If a name is missing years after it was added, the asker's version is hardly too old for it."""
        timeline = self.history.timeline
        latest = version_meant(LATEST, timeline) or ""
        return years_apart(latest, self.history.steps[0].found.release, timeline) > _YEARS_NEW

    def _may_open_with_addition(self) -> bool:
        first = self.history.mentions[0].stored.entry if self.history.mentions else None
        return bool(first and may_be(Kind.ADDED, first) and self.name.last in first_sentence(first))

    def _clause(self, step: NameStep, *, is_first: bool, is_alone: bool = False) -> str:
        verb = f"renamed to {step.statement.replacement}" if step.statement.is_rename else str(step.event)
        clause = f"{verb} {_where(step.found.release, with_project=is_first)}"
        return clause[0].upper() + clause[1:] if is_alone else clause

    def _replacing(self) -> NameStep | None:
        return next((step for step in reversed(self.history.steps) if step.statement.replacement), None)

    def _is_removed_after(self, asked: str) -> bool:
        timeline = self.history.timeline
        position = timeline.position(ends_of(asked, timeline)[-1])
        return any(
            step.event in ENDINGS and timeline.place(step.found.release) > position
            for step in self.history.steps
        )

    def _other_terms(self) -> set[str]:
        """The subject's terms that neither the name nor the entries on its history account for."""
        if not self.intent.names:
            return set()
        stated = [first_sentence(step.found.stored.entry) for step in self.history.steps]
        return _terms_beside(self.name, self.intent.subject) - _terms_of([*stated, self.project.name])

    @property
    def _called(self) -> str:
        """The name as the notes give it, so that the asker sees which thing was understood."""
        stated = [step.statement.name for step in self.history.steps]
        name = max(stated, key=lambda each: len(each.path))
        name = self.name if name.last == self.name.last and not name.path[1:] and self.name.path[1:] else name
        if name.is_parameter:
            return f"the {name.last} argument of {'.'.join(name.path[:-1])}" if name.path[1:] else name.last
        return str(name)


def _terms_of(texts: Sequence[str]) -> set[str]:
    return {term for text in texts for term in tokenizer.terms(text)}


def _where(release: Release, *, with_project: bool) -> str:
    if not release.is_out:
        return f"in {release.version or 'changes'}, not released yet"
    return f"in {release.title if with_project else release.version}"
