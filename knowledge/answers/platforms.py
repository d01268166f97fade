"""Answering "does 2.6 work on Python 3.9?", "what is the minimum?" and "when was it dropped?".

The notes are heard, and so is what each release declares to its package index or in its manifest.
"""

from collections.abc import Iterator
from dataclasses import replace

import msgspec

from knowledge.evidence.notes.coverage import unread_since
from knowledge.evidence.notes.lookup import keys_with_all
from knowledge.evidence.notes.support_history import SupportHistory
from knowledge.evidence.notes.support_steps import SupportStep, platform_with_version
from knowledge.evidence.requirements import Declarations
from knowledge.findings import HINTED, RECORDED, STATED, Basis, Doubt, Finding, Rule, Why
from knowledge.judge import Decision, decide
from knowledge.query import LATEST, Asks, Form, OneThing, Query, Span
from knowledge.resolve.context import Context
from knowledge.resolve.projects import possible_projects
from knowledge.resolve.versions import Meant, asked_version
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms, tokenizer
from knowledge.types import Kind
from knowledge.versions import line_of
from knowledge.wording.platforms import UNSETTLED, Words
from knowledge.wording.reply import Reply
from knowledge.wording.several import with_notes
from knowledge.wording.unresolved import NO_APPS


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if the question is not about the platform as a whole, or nothing is stated of it."""
    subject = query.subject
    if is_about_our_python(query) and context.directory.projects[1:] and not context.dependencies.apps():
        return NO_APPS  # one project's yes must not pass for that of everything that the team uses
    is_of_change = subject.refs or query.is_about_fault or query.verb is Kind.FIXED
    if is_of_change or not (subject.platform or subject.platform_version):
        return None
    if len(projects := possible_projects(context, query, Span())) != 1:
        return None
    project, asked = projects[0], platforms.plain_version(subject.platform_version)
    platform = platforms.key_of(subject.platform) or platform_with_version(context.index, project, asked)
    if not platform:
        return None
    others = _other_words(query, project, platform)
    is_of_feature = subject.form is not Form.PLATFORM and (others or subject.names or not subject.beside)
    if others and not is_of_feature:
        is_of_feature = _is_named(context, project, platform, f"{subject.platform_version} {others}")
    # Whatever else is asked of a release on Python 3.9, the answer is no if the release does not run there.
    if is_of_feature and not (asked and query.at and query.asks is Asks.WHETHER):
        return None
    if others and not subject.names:
        query = replace(query, unread=f"{query.unread} {others}".strip())
    history = SupportHistory.of(context.index, project, platform)
    declared, words = Declarations(context, project, platform), Words(query, project, history, asked)
    reply = _Question(context, query, history, asked, declared, words).answer()
    return None if is_of_feature and reply and reply.decision.holds is not False else reply


def is_about_our_python(query: Query) -> bool:
    """As "does bakery work on Python 3.9?" is, which names no dependency."""
    if not (isinstance(query, OneThing) and query.about_us and query.subject.form is Form.PLATFORM):
        return False
    names_other = query.projects or query.unknown_project.lower() not in ("", "python")
    return query.subject.platform == "python" and bool(query.subject.platform_version) and not names_other


def _other_words(query: OneThing, project: StoredProject, platform: str) -> str:
    """As the timer in "does the timer work on Windows?", and ARM64 in "ARM64 wheels for macOS"."""
    text = " ".join(query.subject.beside)
    for mention in reversed(platforms.mentions(text, [platform, project.name])):
        if mention.platform in (platform, platforms.key_of(project.name)):
            text = f"{text[: mention.start]} {text[mention.end :]}"
    own = {platform, query.subject.platform_version, *map(str.lower, platforms.names_of(platform))}
    return " ".join(word for word in text.split() if word.lower().strip("?,.+") not in {"", "golang", *own})


def _is_named(context: Context, project: StoredProject, platform: str, words: str) -> bool:
    """Whether an entry has both the platform and these words."""
    terms = tokenizer.terms(f"{platforms.names_of(platform)[0]} {words}")
    return len(keys_with_all(context.index, terms, project.id)) > 0


def _is_settled(noted: Reply) -> bool:
    return not noted.decision.doubt(*UNSETTLED)


class _Question(msgspec.Struct, frozen=True):
    context: Context
    query: OneThing
    history: SupportHistory
    asked: str  # the platform's version
    declarations: Declarations
    words: Words

    def answer(self) -> Reply | None:
        query, history, platform = self.query, self.history, self.history.platform
        is_declared = any(self.declarations.newest_first())
        version = asked_version(query, history.timeline, LATEST)
        if not (version and (history.steps or is_declared)):
            return None
        if query.asks is Asks.MINIMUM:
            return self._minimum(version)  # "does it require 3.13?" is not "does it support 3.13?"
        # "Does it run on Windows?" is a whole question, but "which Python?" asks for the minimum.
        is_whole = platforms.is_platform(platform) and not platforms.is_in_group(platform, "software")
        if not (self.asked or is_whole) and (is_declared or any(step.version for step in history.steps)):
            is_about_floor = query.asks is Asks.WHETHER or query.at or not query.verb
            return self._minimum(version) if is_about_floor else None
        if query.asks is Asks.LAST:  # if it was never dropped, the latest release is the last
            return self._with_declared_end(self._last_version()) or self._works(version)
        if query.at or query.asks is Asks.WHETHER:
            return self._works(version)
        deprecations = [step for step in history.about(self.asked) if step.event is PlatformEvent.DEPRECATED]
        if query.verb is Kind.DEPRECATED and deprecations:
            return self.words.step(self._decide(STATED), deprecations[0])
        if query.verb in (Kind.DEPRECATED, Kind.REMOVED):
            return self._with_declared_end(self._step(is_drop=True))
        return self._step(is_drop=False)

    def _step(self, *, is_drop: bool) -> Reply | None:
        step, is_settled = self.history.drop(self.asked) if is_drop else self.history.addition(self.asked)
        if step and is_settled and step.event is not PlatformEvent.LAST:
            return self.words.step(self._decide(STATED), step)
        if not self._can_show(step):
            return None
        return self.words.step_unsaid(self._decide(HINTED), step, is_drop=is_drop)

    def _last_version(self) -> Reply | None:
        step, is_settled = self.history.drop(self.asked)
        if not step:
            return None
        if step.event is PlatformEvent.LAST:
            return self.words.step(self._decide(STATED), step)
        last = self.history.timeline.last_before(step.release) if is_settled else None
        return self.words.last_for(self._decide(STATED if last else HINTED), step, last)

    def _with_declared_end(self, noted: Reply | None) -> Reply | None:
        """Notes may drop a platform before an installer is told to refuse it, and then they are believed."""
        after = None
        for last in self.declarations.newest_first() if self.asked else ():
            if not last or (finding := last.finding(self.asked)).holds is not False:
                break
            after = last
        else:
            return noted
        if not last:
            return noted
        ground = Finding(finding.basis, rule=finding.rule)
        if not (noted and _is_settled(noted)):
            return self.words.declared_end(self._decide(ground), last, after)
        timeline, drop = self.history.timeline, self.history.drop(self.asked)[0]
        then = (
            drop and drop.event is PlatformEvent.DROPPED and self.declarations.at(drop.release.version or "")
        )
        conflict = Why.CONFLICT.when(then and then.finding(self.asked).basis is Basis.STATED)
        own = self.words.declared_end(self._decide(ground, *conflict), last, after)
        is_earlier = not after or timeline.place(noted.releases[0]) <= timeline.position(after.version)
        notes_lead = is_earlier and not (conflict or (after and self.query.asks is Asks.LAST))
        agrees = bool(after) and own.releases[:1] == noted.releases[:1]
        return with_notes(own, noted, agrees=agrees, notes_lead=notes_lead)

    def _minimum(self, version: Meant) -> Reply | None:
        step, is_settled = self.history.minimum(version.each[0]) if version.each else (None, False)
        gaps = self._gaps(step, version.each[0]) if step and is_settled else ()
        noted = self.words.minimum(self._decide(STATED if is_settled else HINTED, *gaps), version, step)
        every = [next(self.declarations.newest_first(), None)]
        every = list(map(self.declarations.at, version.each or [version.label])) if self.query.at else every
        specifiers = {each.needed.specifier if each else "" for each in every}
        if not (last := every[-1]) or len(specifiers) > 1 or "" in specifiers:
            return noted if self.history.steps else None
        own = self.words.needs(self._decide(RECORDED), version.label if every[1:] else last.version, last)
        if not (step and step.version and _is_settled(noted)):
            return own
        is_floor = last.needed.floor[:2] == line_of(step.version)
        agrees = not last.needed.allows(step.version) if step.event is PlatformEvent.DROPPED else is_floor
        return with_notes(own, noted, agrees=agrees, notes_lead=False)

    def _works(self, version: Meant) -> Reply | None:
        noted = self._works_by_notes(version)
        every = [(each, self.declarations.at(each)) for each in version.each if self.asked]
        if not (last := next((each for _, each in reversed(every) if each), None)):
            return noted
        findings = [e.finding(self.asked, v) if e else Finding(Basis.HINTED, None, v) for v, e in every]
        label = version.label if version.each[1:] else last.version
        # Notes that do not settle a yes may still rule a release out.
        heard = [e for e in noted.decision.grounds if _is_settled(noted) or e.holds is False] if noted else []
        own = self.words.allows(self._decide(*findings, *heard), label, last)
        if not (noted and _is_settled(noted)):
            return own
        if own.decision.holds is not noted.decision.holds:
            return with_notes(own, noted, agrees=False, notes_lead=False)
        is_overruled = findings[-1].holds and not noted.decision.holds
        said = self.words.needs(own.decision, label, last)  # without a yes or a no of its own
        return with_notes(said, noted, agrees=not is_overruled, notes_lead=True)

    def _works_by_notes(self, version: Meant) -> Reply | None:
        evidence: list[Finding | Doubt] = [] if version.each else [HINTED]
        step, holds = None, None
        for each in version.each:
            step, holds = self.history.works(each, self.asked)
            basis = Basis.STATED if step in self.history.about(self.asked) and not holds else Basis.INFERRED
            evidence.append(Finding.of(each, holds, basis, Rule.PLATFORM_STAYS))
        evidence += self._gaps(step, version.each[-1]) if step and holds else ()
        return self.words.works(self._decide(*evidence), version, step) if self._can_show(step) else None

    def _decide(self, *evidence: Finding | Doubt) -> Decision:
        return decide(self.query, *evidence)

    def _gaps(self, since: SupportStep, version: str) -> Iterator[Doubt]:
        return unread_since(self.context.index, self.words.project, since.release, version)

    def _can_show(self, step: SupportStep | None) -> bool:
        """Otherwise the search finds the entries that name it, as a fix for it may."""
        project, platform = self.words.project, self.history.platform
        is_named = self.asked and not step and _is_named(self.context, project, platform, self.asked)
        return bool(self.history.steps) and not is_named
