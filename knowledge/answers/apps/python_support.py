"""Answers "does 3.1 support Python 3.10?" from Requires-Python, which the installer goes by."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers.context import Context
from knowledge.answers.which_project import possible_projects
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.package_versions import is_stable
from knowledge.dependencies.requires_python import allows, in_words
from knowledge.dependencies.types import Ecosystem, Package, PackageRelease
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.store.projects import StoredProject
from knowledge.text import platforms
from knowledge.types import Answer, Kind, Verdict


def with_requires_python(context: Context, intent: Intent, notes: Answer) -> Answer:
    """`notes` is the answer from the notes alone, which stands wherever the index has nothing to add."""
    is_about_python = intent.type is QuestionType.SUPPORT and platforms.key_of(intent.platform) == "python"
    if not is_about_python or intent.refs or intent.is_about_fault:
        return notes
    projects = possible_projects(context, replace(intent, version=intent.user_version))
    if len(projects) != 1:
        return notes
    project = projects[0]
    package = context.dependencies.package_of(project)
    if not package or package.ecosystem is not Ecosystem.PYPI or intent.expected_kind is Kind.FIXED:
        return notes
    listed = context.dependencies.tables.packages.releases(package)
    return _Question(context, intent, project, package, listed, notes).answer() or notes


@dataclass(frozen=True, slots=True)
class _Question:
    context: Context
    intent: Intent
    project: StoredProject
    package: Package
    listed: Sequence[PackageRelease]
    notes: Answer

    def answer(self) -> Answer | None:
        intent, release = self.intent, self._release()
        if self._python and (
            intent.asks is Asks.LAST or (intent.asks is Asks.WHEN and not intent.user_version)
        ):
            return self._ending()
        if not release or not release.requires_python:
            return None
        if self._python and intent.asks is not Asks.MINIMUM:
            return self._works(release)
        if intent.asks is Asks.WHEN and intent.expected_kind:
            return None
        return self._reply(
            f"{self._title(release)} needs Python {in_words(release.requires_python)}", release
        )

    @property
    def _python(self) -> str:
        return platforms.plain_version(self.intent.platform_version)

    @property
    def _stable(self) -> list[PackageRelease]:
        return [each for each in self.listed if is_stable(Ecosystem.PYPI, each.version) and not each.yanked]

    def _release(self) -> PackageRelease | None:
        asked = self.intent.user_version or LATEST
        if asked == LATEST:
            return self._stable[-1] if self._stable else None
        if not asked.endswith(".x"):
            return find_release(self.package, self.listed, asked)
        start = versions.numbers(asked)
        series = [each for each in self._stable if versions.numbers(each.version)[: len(start)] == start]
        return series[-1] if len({each.requires_python for each in series}) == 1 else None

    def _works(self, release: PackageRelease) -> Answer | None:
        title, python = self._title(release), f"Python {self._python}"
        is_allowed = allows(release.requires_python, self._python)
        agrees = self.notes.verdict is Verdict.ANSWER and self.notes.included is is_allowed
        if is_allowed is None or (is_allowed and self.intent.names and not agrees):
            return None  # that a release installs says nothing of one of its features
        if agrees:
            return replace(self.notes, remarks=(*self.notes.remarks, self._evidence(release)))
        # To "was it dropped?", the yes or no of "supports it" would mislead.
        reply = "Yes" if is_allowed is not (self.intent.expected_kind is Kind.REMOVED) else "No"
        needs = f"it needs Python {in_words(release.requires_python or '')}"
        if not is_allowed:
            return self._reply(
                f"{reply}, {title} does not support {python}: {needs}", release, included=False
            )
        if self.notes.included is False:
            headline = f"{title} installs on {python}, but its notes say otherwise. {self.notes.headline}"
            remarks = (*self.notes.remarks, self._evidence(release))
            return replace(
                self.notes, verdict=Verdict.MAYBE, headline=headline, included=None, remarks=remarks
            )
        if _is_long_before(release.date, self._python):
            headline = f"{title} installs on {python}, but it came out long before that Python did"
            return replace(self._reply(headline, release), verdict=Verdict.MAYBE)
        return self._reply(f"{reply}, {title} supports {python}: {needs}", release, included=True)

    def _ending(self) -> Answer | None:
        """The last release for a Python, or the one that dropped it."""
        is_last = self.intent.asks is Asks.LAST
        if not is_last and (
            self.intent.expected_kind is not Kind.REMOVED or self.notes.verdict is Verdict.ANSWER
        ):
            return None
        stable = self._stable
        found = [allows(each.requires_python, self._python) for each in stable]
        place = max((place for place, is_allowed in enumerate(found) if is_allowed), default=None)
        if place is None or any(each is None for each in found[place:]):
            return None
        last, python = stable[place], f"Python {self._python}"
        if last is stable[-1]:
            if self.notes.verdict is Verdict.ANSWER:
                return None
            return self._reply(f"The latest release, {self._title(last)}, still installs on {python}", last)
        dropping = stable[place + 1]
        if is_last:
            return self._reply(f"{self._title(last)} is the last release for {python}", last, dropping)
        return self._reply(f"{python} was dropped in {self._title(dropping)}", dropping, last)

    def _reply(self, headline: str, *releases: PackageRelease, included: bool | None = None) -> Answer:
        timeline = self.context.timeline(self.project)
        return Answer(
            self.context.question,
            Verdict.ANSWER,
            headline,
            releases=tuple(filter(None, [timeline.find(releases[0].version)])),
            included=included,
            remarks=tuple(map(self._evidence, releases)),
        )

    def _evidence(self, release: PackageRelease) -> str:
        title = f"{self.package.name} {release.version}"
        return f"On the package index, {title} has Requires-Python {release.requires_python}"

    def _title(self, release: PackageRelease) -> str:
        return f"{self.project.name} {release.version}"


def _is_long_before(released: dt.date | None, python: str) -> bool:
    """A requirement seldom has an upper end, so it allows Pythons that nobody could have tried.

    Python 3.N comes out in October of the year 2011 + N, and its previews a year before that.
    """
    major, minor = versions.line_of(python)
    return major > 3 or (
        major == 3 and minor > 8 and bool(released and released < dt.date(2010 + minor, 10, 1))
    )
