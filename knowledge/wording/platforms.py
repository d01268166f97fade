"""The words for what a project runs on: by its notes, and by what its releases declare."""

import re
from collections.abc import Sequence

import msgspec

from knowledge.dependencies.requires_python import in_words
from knowledge.evidence.notes.support_history import SupportHistory
from knowledge.evidence.notes.support_steps import SupportStep
from knowledge.evidence.requirements import Declared
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.resolve.versions import Meant
from knowledge.search.quotes import quote
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms
from knowledge.text.english import series
from knowledge.types import Kind, Release, Sequel
from knowledge.wording import changes, phrases
from knowledge.wording.reply import Reply

UNSETTLED = (Why.WEAK, Why.SPLIT, Why.CONFLICT, Why.NO_NOTES)
_MOST_SHOWN = 5


class Words(msgspec.Struct, frozen=True):
    query: OneThing
    project: StoredProject
    history: SupportHistory
    asked: str  # the platform's version

    def step(self, decision: Decision, step: SupportStep) -> Reply:
        return self._resting_on(decision, self._said(step), step, dated=step.release)

    def step_unsaid(self, decision: Decision, step: SupportStep | None, *, is_drop: bool) -> Reply:
        what = f"when {self.project.name} began to support {self._named}"
        what = f"when, or whether, {self._named} was dropped" if is_drop else what
        return self._unsure(decision, f"The notes do not say {what}", step)

    def last_for(self, decision: Decision, drop: SupportStep, last: Release | None) -> Reply:
        if not last:
            headline = f"The notes do not settle which release last supports {self._named}"
            return self._unsure(decision, headline, drop)
        headline = f"{last.title} is the last release I hold for {self._named}"
        return self._resting_on(decision, headline, drop, lead=[last], dated=last)

    def minimum(self, decision: Decision, version: Meant, step: SupportStep | None) -> Reply:
        timeline, name = self.history.timeline, self._name
        if not step or decision.doubt(*UNSETTLED):
            what = f"The notes do not settle which {name} {self.project.name} {version.label} needs"
            return self._unsure(decision, what, step, phrases.unknown_version(version, timeline))
        title = f"{self.project.name} {version.each[0]}"
        headline = f"{title} needs {name} {step.version} or later"
        if step.event is PlatformEvent.DROPPED:
            headline = f"{title} needs a later {name} than {step.version}, dropped in {step.release.version}"
        elif step.release != timeline.find(version.each[0]):
            headline += f", as stated in {step.release.version}"
        remarks = phrases.release_remarks(step.release, timeline)
        return Reply(decision, headline, [quote(step.found)], releases=[step.release], remarks=remarks)

    def works(self, decision: Decision, version: Meant, step: SupportStep | None) -> Reply:
        title, timeline = f"{self.project.name} {version.label}", self.history.timeline
        remarks = phrases.unknown_version(version, timeline)
        if not step or decision.doubt(*UNSETTLED):
            what = phrases.unsettled(decision, title, "supports", self._named)
            return self._unsure(decision, what, step, remarks)
        fact = f"{title} {'supports' if decision.holds else 'does not support'} {self._named}"
        if decision.holds and step not in self.history.about(self.asked):
            fact = f"{self._named} meets the minimum of {title}"
        is_the_last = self.query.asks is Asks.LAST and decision.holds
        lead = phrases.held_of(timeline, version.each[-1]) if is_the_last else ()
        return self._resting_on(decision, self._yes_or_no(decision, fact), step, lead=lead, remarks=remarks)

    def needs(self, decision: Decision, label: str, declared: Declared) -> Reply:
        return self._declared(decision, f"{self.project.name} {label} {self._needs(declared)}", declared)

    def allows(self, decision: Decision, label: str, declared: Declared) -> Reply:
        """A requirement shows that a release installs, and not that it works, so a yes says only "allows"."""
        title, named, needs = f"{self.project.name} {label}", self._named, self._needs(declared)
        headline = f"{title} {'allows' if decision.holds else 'does not support'} {named}: it {needs}"
        if decision.doubt(Why.SPLIT):
            headline = phrases.unsettled(decision, title, "allows", named)
        elif decision.holds is None:
            headline = f"{title} {needs}, which does not settle whether it works with {named}"
        return self._declared(decision, self._yes_or_no(decision, headline), declared)

    def declared_end(self, decision: Decision, last: Declared, after: Declared | None) -> Reply:
        title, named = f"{self.project.name} {last.version}", self._named
        if not after:
            headline = f"The latest release, {title}, allows {named}: it {self._needs(last)}"
            return self._declared(decision, headline, last)
        needs = self._needs(after)
        if self.query.asks is Asks.LAST:
            headline = f"{title} is the last release that allows {named}: {after.version} {needs}"
            return self._declared(decision, headline, last, after)
        headline = f"{named} was dropped in {self.project.name} {after.version}, which {needs}"
        return self._declared(decision, headline, after, last)

    def _declared(self, decision: Decision, headline: str, *cited: Declared) -> Reply:
        quotes = [one for each in cited for one in each.quotes]
        releases = [quotes[0].release] if quotes else phrases.held_of(self.history.timeline, cited[0].version)
        remarks = [] if quotes else [phrases.FROM_INDEX]
        return Reply(decision, headline, quotes, releases=releases, remarks=remarks)

    def _needs(self, declared: Declared) -> str:
        needed, name = declared.needed, self._name
        if needed.specifier:
            extra = ", for an extra" if needed.role == "optional" else ""
            return f"needs {name} {in_words(needed.specifier)}{extra}"
        return f"lists {name} {series(needed.tested)}" if needed.tested else f"takes any {name}"

    def _yes_or_no(self, decision: Decision, fact: str) -> str:
        """To "was it dropped?", that it is supported is a no."""
        return phrases.yes_or_no(decision, self.query, fact, is_inverted=self.query.verb is Kind.REMOVED)

    def _resting_on(
        self,
        decision: Decision,
        headline: str,
        step: SupportStep,
        *,
        lead: Sequence[Release] = (),
        dated: Release | None = None,
        remarks: Sequence[str] = (),
    ) -> Reply:
        ends = (self.history.addition(self.asked), self.history.drop(self.asked))
        others = [end for end, is_settled in ends if end and is_settled and end.found is not step.found]
        return Reply(
            decision,
            headline,
            [quote(step.found)],
            releases=[*lead, step.release],
            dateline=dated.when if dated else None,
            lines=[self._said(step)] * (headline != self._said(step)),
            remarks=[*phrases.release_remarks(step.release, self.history.timeline), *remarks],
            sequels=[Sequel(self._said(other), quote(other.found)) for other in others],
        )

    def _unsure(
        self, decision: Decision, headline: str, step: SupportStep | None, remarks: Sequence[str] = ()
    ) -> Reply:
        steps = [*filter(None, [step]), *self.history.about(self.asked), *self.history.steps[::-1]]
        shown = list({each.found.stored.id: each.found for each in steps}.values())[:_MOST_SHOWN]
        return changes.closest(decision, list(map(quote, shown)), headline, remarks)

    def _said(self, step: SupportStep) -> str:
        """A step in the notes' own terms: the version that it names, which may not be the one asked for."""
        named, release = f"{self._name} {step.version}".strip(), step.release
        where = release.title if release.is_out else f"{release.title}, which is not released yet"
        if step.event is PlatformEvent.LAST:
            return f"The notes of {where} call it the last for {named}"
        if step.event is PlatformEvent.MINIMUM:
            return f"{named} {'became' if step.is_change else 'is'} the minimum in {where}"
        if not step.is_change:
            return f"{named} is first listed as supported in {where}"
        return f"Support for {named} was {step.event} in {where}"

    @property
    def _name(self) -> str:
        """A library that we do not list is spelled as the notes spell it, or else as the question does."""
        if platforms.is_platform(platform := self.history.platform):
            return platforms.display_name(platform)
        texts = " ".join(step.found.stored.entry.text for step in self.history.steps)
        spelled = re.search(rf"\b{re.escape(platform)}\b", texts, re.IGNORECASE)
        return spelled[0] if spelled else self.query.subject.platform or platform

    @property
    def _named(self) -> str:
        return f"{self._name} {self.asked}".strip()
