"""Answering "does 2.6 work on Python 3.9?", "what is the minimum?" and "when was it dropped?".

The notes and, for Python, the package index are both heard.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.evidence.notes.coverage import unread_since
from knowledge.evidence.package_index import Listing, supports
from knowledge.findings import Basis, Doubt, Finding, Rule, Why
from knowledge.judge import Decision, decide
from knowledge.lifecycle.evidence import keys_with_all, last_release_before
from knowledge.lifecycle.support_history import SupportHistory
from knowledge.lifecycle.support_steps import SupportStep, platform_with_version
from knowledge.query import LATEST, Asks, Form, OneThing, Span
from knowledge.resolve.context import Context
from knowledge.resolve.projects import possible_projects
from knowledge.resolve.versions import Meant, asked_version
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms, tokenizer
from knowledge.types import Kind
from knowledge.wording.platforms import Words
from knowledge.wording.reply import Reply

_STATED, _RECORDED, _HINTED = Finding(Basis.STATED), Finding(Basis.RECORDED), Finding(Basis.HINTED)


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if the question is not about the platform as a whole, or nothing is stated of it."""
    subject = query.subject
    if subject.refs or query.is_about_fault or query.verb is Kind.FIXED:
        return None
    projects = (
        possible_projects(context, query, Span()) if subject.platform or subject.platform_version else []
    )
    if len(projects) != 1:
        return None
    project, asked = projects[0], platforms.plain_version(subject.platform_version)
    if not (
        platform := platforms.key_of(subject.platform) or platform_with_version(context.index, project, asked)
    ):
        return None
    others = _other_words(query, project, platform)
    own = tokenizer.terms(f"{platforms.names_of(platform)[0]} {subject.platform_version}")
    is_noted = others and len(keys_with_all(context.index, [*own, *tokenizer.terms(others)], project.id))
    is_of_feature = bool(
        is_noted or (subject.form is not Form.PLATFORM and (others or subject.names or not subject.beside))
    )
    # Whatever else is asked of a release on Python 3.9, the answer is no if the release does not run there.
    if is_of_feature and not (asked and query.at and query.asks is Asks.WHETHER):
        return None
    history = SupportHistory.of(context.index, project, platform)
    listing = Listing.of(context, project) if platform == "python" else None
    doubts = (Doubt(Why.UNREAD, (others,)),) if others and not subject.names else ()
    words = Words(query, project, history, asked, listing)
    reply = _Question(context, query, project, history, asked, listing, doubts, words).answer()
    return None if is_of_feature and reply and reply.decision.holds is not False else reply


def _other_words(query: OneThing, project: StoredProject, platform: str) -> str:
    """As the timer in "does the timer work on Windows?", and ARM64 in "ARM64 wheels for macOS"."""
    text = " ".join(query.subject.beside)
    for mention in reversed(platforms.mentions(text, [platform, project.name])):
        if mention.platform in (platform, platforms.key_of(project.name)):
            text = f"{text[: mention.start]} {text[mention.end :]}"
    own = {platform, query.subject.platform_version, *map(str.lower, platforms.names_of(platform))}
    return " ".join(word for word in text.split() if word.lower().strip("?,.+") not in {"", "golang", *own})


@dataclass(frozen=True, slots=True)
class _Question:
    context: Context
    query: OneThing
    project: StoredProject
    history: SupportHistory
    asked: str  # the platform's version
    listing: Listing | None
    doubts: tuple[Doubt, ...]
    words: Words

    def answer(self) -> Reply | None:
        query, history = self.query, self.history
        if not (history.steps or self.listing) or not (
            version := asked_version(query, history.timeline, LATEST)
        ):
            return None
        # "Does it run on Windows?" is a whole question, but "which Python?" asks for the minimum.
        is_whole = platforms.is_platform(history.platform) and not platforms.is_in_group(
            history.platform, "software"
        )
        has_versions = self.listing or any(step.version for step in history.steps)
        if query.asks is Asks.MINIMUM and (self.asked or not has_versions):
            return self._minimum(version)  # "does it require 3.13?" is not "does it support 3.13?"
        if not self.asked and has_versions and (query.asks is Asks.MINIMUM or not is_whole):
            is_about_floor = query.asks in (Asks.MINIMUM, Asks.WHETHER) or query.at
            return self._minimum(version) if is_about_floor or not query.verb else None
        if query.asks is Asks.LAST:
            return self._last_version(version)
        if query.at or query.asks is Asks.WHETHER:
            return self._works(version)
        if query.verb is Kind.DEPRECATED:
            steps = [step for step in history.about(self.asked) if step.event is PlatformEvent.DEPRECATED]
            return self.words.step(self._decide(_STATED), steps[0]) if steps else self._drop()
        return self._drop() if query.verb is Kind.REMOVED else self._addition()

    def _decide(self, *evidence: Finding | Doubt) -> Decision:
        return decide(self.query, *self.doubts, *evidence)

    def _addition(self) -> Reply | None:
        found = self.history.addition(self.asked)
        if found.step and found.is_settled:
            return self.words.step(self._decide(_STATED), found.step)
        return (
            self.words.addition_unsaid(self._decide(_HINTED), found.step)
            if self._can_show(found.step)
            else None
        )

    def _drop(self) -> Reply | None:
        found = self.history.drop(self.asked)
        if found.step and found.is_settled and found.step.event is not PlatformEvent.LAST:
            return self.words.step(self._decide(_STATED), found.step)
        if ends := self.listing and self.listing.last_for(self.asked):
            return self.words.ending_on_index(self._decide(_RECORDED), *ends)
        return (
            self.words.drop_unsaid(self._decide(_HINTED), found.step) if self._can_show(found.step) else None
        )

    def _last_version(self, latest: Meant) -> Reply | None:
        ends, found = self.listing and self.listing.last_for(self.asked), self.history.drop(self.asked)
        if ends and (ends[1] or not found.is_settled):
            return self.words.ending_on_index(self._decide(_RECORDED), *ends)
        if not (
            step := found.step
        ):  # it was never dropped, so the latest release is the last, if it is supported
            return self._works(latest)
        if step.event is PlatformEvent.LAST:
            return self.words.step(self._decide(_STATED), step)
        last = last_release_before(step.release, self.history.timeline) if found.is_settled else None
        return self.words.last_for(self._decide(_STATED if last else _HINTED), step, last)

    def _minimum(self, version: Meant) -> Reply | None:
        listed = self.listing.meant(self.query.at or LATEST) if self.listing else []
        if len({each.requires_python for each in listed}) == 1 and listed[0].requires_python:
            return self.words.minimum_on_index(self._decide(_RECORDED), listed[-1])
        if not self.history.steps:
            return None
        found = self.history.minimum(version.each[0]) if version.each else None
        step = found.step if found else None
        is_settled = bool(found and found.is_settled)
        gaps = self._gaps(step, version.each[0]) if step and is_settled else ()
        return self.words.minimum(self._decide(_STATED if is_settled else _HINTED, *gaps), version, step)

    def _works(self, version: Meant) -> Reply | None:
        evidence: list[Finding | Doubt] = [] if version.each else [_HINTED]
        step, listed = None, None
        for each in version.each:
            found = self.history.works(each, self.asked)
            step, holds = found.step, found.included if found.is_settled else None
            is_named = step in self.history.about(self.asked) and not holds
            evidence.append(
                Finding.of(each, holds, Basis.STATED if is_named else Basis.INFERRED, Rule.PLATFORM_STAYS)
            )
            listed = self.listing.find(each) if self.listing and self.asked else None
            if listed and listed.requires_python:
                evidence.append(supports(listed, each, self.asked))
            elif step and holds and each == version.each[-1]:
                evidence += self._gaps(step, each)
        listed = listed if listed and listed.requires_python else None
        return (
            self.words.works(self._decide(*evidence), version, step, listed)
            if listed or self._can_show(step)
            else None
        )

    def _gaps(self, since: SupportStep, version: str) -> Iterator[Doubt]:
        return unread_since(self.context.index, self.project, since.release, version)

    def _can_show(self, step: SupportStep | None) -> bool:
        """Otherwise the search finds the entries that name it, as a fix for it may."""
        terms = tokenizer.terms(f"{platforms.names_of(self.history.platform)[0]} {self.asked}")
        is_named = self.asked and not step and len(keys_with_all(self.context.index, terms, self.project.id))
        return bool(self.history.steps) and not is_named
