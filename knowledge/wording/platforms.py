"""The words for what a project runs on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.dependencies.requires_python import in_words
from knowledge.dependencies.types import PackageRelease
from knowledge.evidence.package_index import Listing, supports
from knowledge.findings import Basis, Why
from knowledge.judge import Decision
from knowledge.lifecycle.support_history import SupportHistory
from knowledge.lifecycle.support_steps import SupportStep
from knowledge.query import Asks, OneThing
from knowledge.resolve.versions import Meant
from knowledge.search.quotes import quote
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms
from knowledge.types import Kind, Release, Sequel
from knowledge.wording import changes, phrases
from knowledge.wording.reply import Reply

_MOST_SHOWN = 5
_UNSETTLED = (Why.WEAK, Why.SPLIT, Why.CONFLICT, Why.NO_NOTES)


@dataclass(frozen=True, slots=True)
class Words:
    query: OneThing
    project: StoredProject
    history: SupportHistory
    asked: str  # the platform's version
    listing: Listing | None

    def step(self, decision: Decision, step: SupportStep) -> Reply:
        return self._resting_on(decision, self._said(step), step, dated=step.release)

    def addition_unsaid(self, decision: Decision, step: SupportStep | None) -> Reply:
        return self._unsure(
            decision, f"The notes do not say when {self.project.name} began to support {self._named}", step
        )

    def drop_unsaid(self, decision: Decision, step: SupportStep | None) -> Reply:
        return self._unsure(
            decision, f"The notes do not say when, or whether, {self._named} was dropped", step
        )

    def last_for(self, decision: Decision, drop: SupportStep, last: Release | None) -> Reply:
        if not last:
            return self._unsure(
                decision, f"The notes do not settle which release last supports {self._named}", drop
            )
        headline = f"{last.title} is the last release I hold for {self._named}"
        return self._resting_on(decision, headline, drop, lead=last, dated=last)

    def minimum(self, decision: Decision, version: Meant, step: SupportStep | None) -> Reply:
        timeline, name = self.history.timeline, self._name
        if not step or decision.doubt(*_UNSETTLED):
            headline = f"The notes do not settle which {name} {self.project.name} {version.label} needs"
            return self._unsure(decision, headline, step, phrases.unknown_version(version, timeline))
        title = f"{self.project.name} {version.each[0]}"
        headline = f"{title} needs {name} {step.version} or later"
        if step.event is PlatformEvent.DROPPED:
            headline = f"{title} needs a later {name} than {step.version}, dropped in {step.release.version}"
        elif step.release != timeline.find(version.each[0]):
            headline += f", as stated in {step.release.version}"
        remarks = phrases.release_remarks(step.release, timeline)
        return Reply(decision, headline, [quote(step.found)], 1, releases=[step.release], remarks=remarks)

    def works(
        self, decision: Decision, version: Meant, step: SupportStep | None, listed: PackageRelease | None
    ) -> Reply:
        label = listed.version if listed and not version.each[1:] else version.label
        title, timeline = f"{self.project.name} {label}", self.history.timeline
        remarks = [self._record(listed)] if listed else phrases.unknown_version(version, timeline)
        if decision.doubt(*_UNSETTLED):
            if (
                listed
                and supports(listed, label, self.asked).basis is Basis.HINTED
                and not decision.doubt(Why.SPLIT)
            ):
                headline = f"{title} installs on {self._named}, but it came out long before that Python did"
                return Reply(decision, headline, remarks=remarks)
            return self._unsure(
                decision, phrases.unsettled(decision, title, "supports", self._named), step, remarks
            )
        fact = f"{title} {'supports' if decision.holds else 'does not support'} {self._named}"
        by_notes = step and self.history.works(version.each[-1], self.asked).included is decision.holds
        if by_notes and decision.holds and step not in self.history.about(self.asked):
            fact = f"{self._named} meets the minimum of {title}"
            remarks.append(f"The notes do not name {self._named} itself")
        # To "was it dropped?", the yes or no of "supports it" would mislead.
        fact = phrases.yes_or_no(decision, self.query, fact, is_inverted=self.query.verb is Kind.REMOVED)
        own = timeline.find(version.each[-1])
        if step and by_notes:
            lead = own if self.query.asks is Asks.LAST and decision.holds else None
            return self._resting_on(decision, fact, step, lead=lead, remarks=remarks)
        needs = in_words((listed and listed.requires_python) or "")
        return Reply(
            decision, f"{fact}: it needs Python {needs}", releases=list(filter(None, [own])), remarks=remarks
        )

    def minimum_on_index(self, decision: Decision, release: PackageRelease) -> Reply:
        needs = in_words(release.requires_python or "")
        return self._from_index(
            decision, f"{self.project.name} {release.version} needs Python {needs}", release
        )

    def ending_on_index(
        self, decision: Decision, last: PackageRelease, dropping: PackageRelease | None
    ) -> Reply:
        title = f"{self.project.name} {last.version}"
        if not dropping:
            return self._from_index(
                decision, f"The latest release, {title}, still installs on {self._named}", last
            )
        if self.query.asks is Asks.LAST:
            return self._from_index(
                decision, f"{title} is the last release for {self._named}", last, dropping
            )
        headline = f"{self._named} was dropped in {self.project.name} {dropping.version}"
        return self._from_index(decision, headline, dropping, last)

    def _from_index(self, decision: Decision, headline: str, *listed: PackageRelease) -> Reply:
        releases = list(filter(None, [self.history.timeline.find(listed[0].version)]))
        return Reply(decision, headline, releases=releases, remarks=list(map(self._record, listed)))

    def _record(self, release: PackageRelease) -> str:
        title = f"{self.listing.package.name if self.listing else ''} {release.version}"
        return f"On the package index, {title} has Requires-Python {release.requires_python}"

    def _resting_on(
        self,
        decision: Decision,
        headline: str,
        step: SupportStep,
        *,
        lead: Release | None = None,
        dated: Release | None = None,
        remarks: Sequence[str] = (),
    ) -> Reply:
        ends = (self.history.addition(self.asked), self.history.drop(self.asked))
        others = [
            end.step for end in ends if end.step and end.is_settled and end.step.found is not step.found
        ]
        return Reply(
            decision,
            headline,
            [quote(step.found)],
            featured=1,
            releases=list(filter(None, [lead, step.release])),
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
        return changes.closest(decision, list(map(quote, shown)), headline=headline, remarks=remarks)

    def _said(self, step: SupportStep) -> str:
        """A step in the notes' own terms: the version that it names, which may not be the one asked for."""
        named, release = f"{self._name} {step.version}".strip(), step.release
        where = release.title if release.is_out else f"{release.title}, which is not released yet"
        if step.event is PlatformEvent.LAST:
            return f"The notes of {where} call it the last for {named}"
        if step.event is PlatformEvent.MINIMUM:
            return f"{named} {'became' if step.statement.is_change else 'is'} the minimum in {where}"
        if not step.statement.is_change:
            return f"{named} is first listed as supported in {where}"
        return f"Support for {named} was {step.event} in {where}"

    @property
    def _name(self) -> str:
        """A library that we do not list is spelled as the notes spell it."""
        platform = self.history.platform
        texts = (step.found.stored.entry.text for step in self.history.steps)
        spelled = re.search(rf"\b{re.escape(platform)}\b", " ".join(texts), re.IGNORECASE)
        return (
            spelled[0]
            if spelled and not platforms.is_platform(platform)
            else platforms.display_name(platform)
        )

    @property
    def _named(self) -> str:
        return f"{self._name} {self.asked}".strip()
