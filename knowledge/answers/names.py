"""Answering "is X deprecated?", "what replaces it?" and "can we use it on 2.6?" from the name's history."""

from dataclasses import replace

import msgspec

from knowledge.evidence.notes.changes import Claim, TrackedChange
from knowledge.evidence.notes.name_history import NameHistory
from knowledge.evidence.notes.name_steps import ENDINGS, NameStep
from knowledge.evidence.notes.names import history_of, name_in, telling
from knowledge.findings import HINTED, STATED, Basis, Doubt, Finding, Rule, Why
from knowledge.judge import Decision, decide
from knowledge.query import LATEST, Asks, Form, OneThing
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search.features import Candidate
from knowledge.statements.kinds import ENDING_KINDS
from knowledge.statements.names import NameEvent
from knowledge.types import Kind
from knowledge.wording import changes, names
from knowledge.wording.reply import Reply

_MOST_OTHER_WORDS = 4
_MOST_SHOWN = 8
_YEARS_NEW = 4


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if the question is not about one name as a whole, or the notes state nothing of that name."""
    subject = query.subject
    if subject.refs or query.is_about_fault or query.verb is Kind.FIXED or not (name := name_in(subject)):
        return None
    is_of_name = subject.form is Form.NAME or query.asks in (Asks.WHETHER, Asks.REPLACEMENT)
    others = telling([word for word in subject.words.split() if name.last.lstrip("-") not in word])
    most_others = _MOST_OTHER_WORDS if is_of_name else 1
    if subject.names and subject.form is not Form.NAME and len(others) > most_others:
        return None  # it is about something else, so the name's entries need not be read
    if query.asks is Asks.ERROR and query.verb is not Kind.DEPRECATED:
        query = replace(query, verb=None)  # the "got" of "got an unexpected keyword" asks nothing
    if not (history := history_of(context, query, name)):
        return None
    unread = history.left_out(" ".join(subject.beside))
    # Background may be the real subject: "`fire` hangs, is 2.6 ok?". It cannot matter to a name that is gone.
    may_have_ended = query.asks is Asks.ERROR and history.doubts and not history.steps
    is_gone = (history.last_of(*ENDINGS) or may_have_ended) and is_of_name and not query.asks_introduction
    background = [word for word in history.left_out(" ".join(others)) if subject.names and word not in unread]
    if (background or subject.names[1:]) and not is_gone:
        return None
    if unread and (not (is_of_name and subject.names) or (history.is_named_with(unread) and not is_gone)):
        return None  # the search may find what the other words ask for: "does `fire` have a timer?"
    doubts = Why.UNREAD.when(unread, " ".join(unread).strip("?,."))
    return _Question(context, query, history, doubts, has_background=bool(background)).answer()


class _Question(msgspec.Struct, frozen=True):
    context: Context
    query: OneThing
    history: NameHistory
    doubts: list[Doubt]
    has_background: bool

    def answer(self) -> Reply | None:
        query, history = self.query, self.history
        if not history.steps:
            return self._unstated()
        if query.at or (query.asks is Asks.WHETHER and query.verb is not Kind.DEPRECATED):
            asked = asked_version(query, history.timeline, LATEST)
            return self._for_version(asked) if asked else None
        if query.asks is Asks.LAST:
            removal = history.last_of(*NameEvent)
            if not removal or removal.event is not NameEvent.REMOVED:
                return self._unstated()
            last = history.timeline.last_before(removal.found.release)
            return names.last_with(self._decide(STATED), query, self.history, removal.found, last)
        if query.asks is Asks.ERROR and query.verb is not Kind.DEPRECATED and (doubt := history.last_doubt()):
            return names.may_be_removed(self._decide(HINTED), query, self.history, doubt)
        has_ended = history.last_of(*ENDINGS)
        is_too_old = query.asks is Asks.ERROR and not has_ended and self._is_long_established()
        if is_too_old or not (step := self._step_asked_for()):
            return self._unstated()
        if not has_ended:
            return self._only_added(step.found, STATED)
        return names.story(self._decide(STATED), query, self.history, step)

    def _decide(self, *evidence: Finding | Doubt) -> Decision:
        return decide(self.query, *self.doubts, *evidence)

    def _step_asked_for(self) -> NameStep | None:
        history, verb, asks = self.history, self.query.verb, self.query.asks
        if asks is Asks.REPLACEMENT:
            return self.history.replacing() or history.last_of(*ENDINGS)
        if verb is Kind.ADDED or asks is Asks.MINIMUM:
            return history.first_of(NameEvent.ADDED)
        if verb is Kind.DEPRECATED:
            # That it is gone answers "is it deprecated?", but not "when was it?".
            removal = history.last_of(NameEvent.REMOVED) if asks is not Asks.WHEN else None
            return history.first_of(NameEvent.DEPRECATED) or removal
        if verb is Kind.REMOVED and asks is not Asks.ERROR:
            return history.last_of(NameEvent.REMOVED)
        return history.last_of(NameEvent.REMOVED) or history.last_of(*ENDINGS, NameEvent.ADDED)

    def _for_version(self, asked: Meant) -> Reply | None:
        query, history = self.query, self.history
        decision = self._decide(*self.history.findings(self.context.index, asked))
        if decision.holds is not False and self.has_background and query.subject.form is not Form.NAME:
            return None  # that 2.6 has `fire` says nothing of the symptom
        if decision.holds is None or history.last_of(*ENDINGS) or decision.doubt(Why.NO_NOTES):
            return names.in_version(decision, query, self.history, asked)
        # Someone who asks whether it is gone has a reason to, and silence is a weak "no".
        is_suspected = decision.holds and query.verb in ENDING_KINDS
        return self._unstated() if is_suspected else self._only_added(history.steps[0].found, STATED, asked)

    def _only_added(self, found: Candidate, ground: Finding, asked: Meant | None = None) -> Reply:
        """A name that was only ever added is one change, with its backports and any revert."""
        project = self.history.project
        found.duplicates = [each.found for each in self.history.steps if each.found is not found]
        claim = Claim(project, TrackedChange(self.context.index, project, found), Kind.ADDED)
        findings = claim.findings(asked, is_about_fault=False) if asked else ()
        decision = self._decide(ground, *findings)
        return changes.claim(decision, replace(self.query, verb=Kind.ADDED), claim, asked)

    def _unstated(self) -> Reply | None:
        """The notes name it, and do not state what was asked. The entries that may bear on it are shown."""
        query, history = self.query, self.history
        if not query.subject.names:
            return None
        asks_of_ending = query.verb in ENDING_KINDS or query.asks in (Asks.REPLACEMENT, Asks.LAST)
        first, is_plain = self.history.first_mention()
        if first and not asks_of_ending and query.asks is not Asks.ERROR:
            if history.steps or not is_plain:
                return None  # the search judges whether that is its introduction
            asked = asked_version(query, history.timeline, LATEST if query.asks is Asks.WHETHER else None)
            return self._only_added(first, Finding(Basis.INFERRED, rule=Rule.FIRST_MENTION), asked)
        endings = [step.found for step in history.steps if step.event in ENDINGS][::-1]
        doubts = [step.found for step in reversed(history.doubts) if step.event in ENDINGS]
        namesakes = [s.found for s in reversed(history.namesakes) if s.event in ENDINGS or not asks_of_ending]
        if query.asks is Asks.ERROR and not (doubts or namesakes):
            return None  # the error may be a bug, whose fix the search finds
        if asks_of_ending or query.asks is Asks.ERROR:
            shown = [*endings, *doubts, *namesakes, *history.mentions[::-1]]
        else:
            shown = [*history.mentions[:1], *endings, *doubts, *history.mentions[1:], *namesakes]
        if not (shown := list({found.stored.id: found for found in shown}.values())[:_MOST_SHOWN]):
            return None
        has_doubts = bool(doubts or namesakes)
        return names.unstated(self._decide(HINTED), query, self.history, shown, has_doubts=has_doubts)

    def _is_long_established(self) -> bool:
        """If a name is missing years after it was added, the asker's version is hardly too old for it."""
        timeline, added = self.history.timeline, self.history.steps[0].found.release
        latest = timeline.latest()
        return bool(latest and timeline.years_apart(latest.version or "", added) > _YEARS_NEW)
