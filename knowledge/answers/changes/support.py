"""Answering "does 2.6 work on Python 3.9?", "what is the minimum?" and "when was it dropped?"."""

import re
from dataclasses import dataclass, replace

from knowledge.answers import messages
from knowledge.answers.changes.asked_version import ends_of, unknown_version, unread_since, version_meant
from knowledge.answers.context import Context
from knowledge.lifecycle.evidence import keys_with_all, last_release_before
from knowledge.lifecycle.similarity import distinctive_terms
from knowledge.lifecycle.support_history import Finding, SupportHistory
from knowledge.lifecycle.support_steps import SupportStep, platform_with_version
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms, tokenizer
from knowledge.types import Answer, Kind, Sequel, Verdict

_MOST_SHOWN = 5
# What a question may say of a platform without asking about anything else.
_FILLER = """
    min minimum oldest lowest newest latest last first need needs require required requirement compatible
    compatibility run runs build install ok okay fine official officially wheels gpu gpus card architecture
"""


def support_answer(context: Context, intent: Intent) -> Answer | None:
    """None if the question is not about the platform as a whole, or the notes state nothing of it."""
    if intent.refs or intent.is_about_fault or intent.expected_kind is Kind.FIXED:
        return None
    if not (intent.platform or intent.platform_version) or not (project := _project(context, intent)):
        return None
    asked = platforms.plain_version(intent.platform_version)
    platform = platforms.key_of(intent.platform) or platform_with_version(context.index, project, asked)
    if not platform:
        return None
    # Whatever else is asked of a release on Python 3.9, the answer is no if the release does not run there.
    is_of_feature = _is_about_a_feature(context, intent, project, platform)
    if is_of_feature and not (asked and intent.user_version and intent.asks is Asks.WHETHER):
        return None
    history = SupportHistory.of(context.index, project, platform)
    answer = _Question(context, intent, project, history, asked).answer() if history.steps else None
    return None if is_of_feature and answer and answer.included is not False else answer


def _project(context: Context, intent: Intent) -> StoredProject | None:
    directory = context.directory
    if intent.projects:
        return directory.find(intent.projects[0])
    likely = [each for each in directory.projects if each.id in context.preferred] or directory.projects
    return likely[0] if len(likely) == 1 else None


def _is_about_a_feature(context: Context, intent: Intent, project: StoredProject, platform: str) -> bool:
    """As "does the timer work on Windows?" is. Words that no entry has beside the platform are chatter."""
    subject = intent.subject
    own_keys = (platform, platforms.key_of(project.name))
    named = platforms.mentions(subject, [platform, project.name])
    if not intent.platform_version and any(each.platform not in own_keys for each in named):
        return True  # "ARM64 wheels for macOS"
    for mention in (each for each in reversed(named) if each.platform in own_keys):
        subject = f"{subject[: mention.start]} {subject[mention.end :]}"
    others = distinctive_terms(subject) - set(tokenizer.terms(f"{_FILLER} {intent.platform_version}"))
    if intent.type is not QuestionType.SUPPORT:
        return bool(others)
    if any(platforms.key_of(name) != platform for name in intent.names):
        return True
    own = tokenizer.terms(f"{platforms.names_of(platform)[0]} {intent.platform_version}")
    return bool(others) and bool(len(keys_with_all(context.index, [*own, *others], project.id)))


@dataclass(frozen=True, slots=True)
class _Question:
    context: Context
    intent: Intent
    project: StoredProject
    history: SupportHistory
    asked: str  # the platform's version

    def answer(self) -> Answer | None:
        intent, platform = self.intent, self.history.platform
        # "Does it run on Windows?" is a whole question, but "which Python?" asks for the minimum.
        is_whole = self.asked or (
            platforms.is_platform(platform) and not platforms.is_in_group(platform, "software")
        )
        has_versions = any(step.version for step in self.history.steps)
        version = version_meant(intent.user_version or LATEST, self.history.timeline)
        if not version:
            return None
        if not self.asked and has_versions and (intent.asks is Asks.MINIMUM or not is_whole):
            is_about_floor = intent.asks in (Asks.MINIMUM, Asks.WHETHER) or intent.user_version
            return self._minimum(version) if is_about_floor or not intent.expected_kind else None
        if intent.asks is Asks.LAST:
            return self._last_version(version)
        if intent.user_version or intent.asks is Asks.WHETHER:
            return self._works(version)
        if intent.expected_kind is Kind.DEPRECATED:
            return self._deprecation()
        return self._drop() if intent.expected_kind is Kind.REMOVED else self._addition()

    def _addition(self) -> Answer | None:
        finding = self.history.addition(self.asked)
        if not (finding.step and finding.is_settled):
            return self._unsure(
                f"The notes do not say when {self.project.name} began to support {self._named}", finding
            )
        return self._sure(self._said(finding.step), finding.step)

    def _drop(self) -> Answer | None:
        finding = self.history.drop(self.asked)
        if not (finding.step and finding.is_settled) or finding.step.event is PlatformEvent.LAST:
            return self._unsure(f"The notes do not say when, or whether, {self._named} was dropped", finding)
        return self._sure(self._said(finding.step), finding.step)

    def _deprecation(self) -> Answer | None:
        steps = [step for step in self.history.about(self.asked) if step.event is PlatformEvent.DEPRECATED]
        return self._sure(self._said(steps[0]), steps[0]) if steps else self._drop()

    def _last_version(self, latest: str) -> Answer | None:
        finding = self.history.drop(self.asked)
        if not finding.step:  # it was never dropped, so the latest release is the last, if it is supported
            answer, newest = self._works(latest), self.history.timeline.find(latest)
            if answer and answer.included and newest:
                return replace(answer, releases=tuple(dict.fromkeys((newest, *answer.releases))))
            return answer
        step, timeline = finding.step, self.history.timeline
        if step.event is PlatformEvent.LAST:
            return self._sure(self._said(step), step)
        last = last_release_before(step.release, timeline)
        if not (finding.is_settled and last):
            return self._unsure(f"The notes do not settle which release last supports {self._named}", finding)
        answer = self._sure(
            f"{last.title} is the last release I hold for {self._named}. {self._said(step)}", step
        )
        return replace(answer, releases=(last, *answer.releases), dateline=last.when)

    def _minimum(self, version: str) -> Answer | None:
        timeline, name = self.history.timeline, self._name
        ends = ends_of(version, timeline)
        finding = self.history.minimum(ends[0]) if ends else Finding(None, False)
        step = finding.step
        unsettled = f"The notes do not settle which {name} {self.project.name} {version} needs"
        if not (step and finding.is_settled):
            return self._unsure(unsettled, finding, unknown_version(version, timeline))
        if gap := self._gap(step, ends[0]):
            return self._unsure(unsettled, finding, gap)
        subject = f"{self.project.name} {ends[0]}"
        if step.event is PlatformEvent.DROPPED:
            headline = f"{subject} needs a later {name} than {step.version}. {self._said(step)}"
        elif step.release == timeline.find(ends[0]):
            headline = f"{subject} needs {name} {step.version} or later"
        else:
            headline = f"{subject} needs {name} {step.version} or later, as stated in {step.release.version}"
        return replace(self._sure(headline, step), sequels=(), dateline=None)

    def _works(self, version: str) -> Answer | None:
        timeline = self.history.timeline
        ends = ends_of(version, timeline)
        findings = [self.history.works(each, self.asked) for each in ends] or [Finding(None, False)]
        finding, remarks = findings[-1], unknown_version(version, timeline)
        subject = f"{self.project.name} {version}"
        unsettled = f"The notes do not settle whether {subject} supports {self._named}"
        if not finding.step or any(
            each.included is not finding.included or not each.is_settled for each in findings
        ):
            return self._unsure(unsettled, finding, remarks)
        if finding.included and (gap := self._gap(finding.step, ends[-1])):
            return self._unsure(unsettled, finding, gap)
        reply = f"{subject} {'supports' if finding.included else 'does not support'} {self._named}"
        is_inferred = finding.included and finding.step not in self.history.about(self.asked)
        if is_inferred:
            reply = f"{self._named} meets the minimum of {subject}"
            remarks += (f"The notes do not name {self._named} itself",)
        # To "was it dropped?", the yes or no of "supports it" would mislead.
        is_yes = bool(finding.included) is not (self.intent.expected_kind is Kind.REMOVED)
        answer = self._sure(f"{'Yes' if is_yes else 'No'}, {reply}. {self._said(finding.step)}", finding.step)
        return replace(answer, included=finding.included, remarks=(*answer.remarks, *remarks), dateline=None)

    def _gap(self, since: SupportStep, version: str) -> tuple[str, ...]:
        unread = unread_since(since.release, version, self.context.index, self.project)
        return (f"I hold no notes for {messages.series(unread)}",) if unread else ()

    def _sure(self, headline: str, step: SupportStep) -> Answer:
        ends = (self.history.addition(self.asked), self.history.drop(self.asked))
        others = [
            end.step for end in ends if end.step and end.is_settled and end.step.found is not step.found
        ]
        return Answer(
            self.context.question,
            Verdict.ANSWER,
            headline,
            (messages.quote(step.found),),
            featured=1,
            releases=(step.release,),
            dateline=step.release.when,
            remarks=tuple(messages.release_remarks(step.release, self.history.timeline)),
            sequels=tuple(Sequel(self._said(other), messages.quote(other.found)) for other in others),
        )

    def _unsure(self, headline: str, finding: Finding, remarks: tuple[str, ...] = ()) -> Answer | None:
        if not finding.step and self.asked and self._is_named_in_notes():
            return None  # the search finds the entries that name it, as a fix for it may
        closest = [finding.step] if finding.step else []
        steps = [*closest, *self.history.about(self.asked), *self.history.steps[::-1]]
        shown = list({step.found.stored.id: step.found for step in steps}.values())[:_MOST_SHOWN]
        return Answer(
            self.context.question,
            Verdict.MAYBE,
            f"{headline}. {'These entries come' if shown[1:] else 'This entry comes'} closest",
            tuple(map(messages.quote, shown)),
            featured=min(len(shown), 3),
            releases=tuple(dict.fromkeys(found.release for found in shown[:3])),
            remarks=remarks,
        )

    def _is_named_in_notes(self) -> bool:
        terms = tokenizer.terms(f"{platforms.names_of(self.history.platform)[0]} {self.asked}")
        return bool(len(keys_with_all(self.context.index, terms, self.project.id)))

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
