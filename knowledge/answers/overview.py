"""Questions about whole releases: settling which project and releases are meant."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import messages, release_info
from knowledge.answers.listing import listing
from knowledge.answers.release_ranges import Span, UnknownVersionError, named_release, span_of
from knowledge.index import Index
from knowledge.questions.date_ranges import Period, find_period
from knowledge.questions.intent import UNRELEASED, Intent, QuestionType
from knowledge.store.projects import ProjectRegistry, StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Answer, Choice, Release, Verdict

_MOST_CHOICES = 10


@dataclass(frozen=True, slots=True)
class Overview:
    index: Index
    directory: ProjectRegistry
    preferred: Collection[int]
    today: dt.date

    def answer(self, question: str, intent: Intent) -> Answer | None:
        """None if the question turns out to be a search."""
        if intent.shape is QuestionType.PROJECTS:
            return release_info.each_project(question, self.index.catalog, self.directory.projects)
        if period := find_period(intent.period, self.today)[0]:
            return self._within(question, intent, period)
        projects = self._projects(intent)
        if len(projects) == 1:
            return self._of_project(question, intent, projects[0])
        if intent.filter_words and (intent.is_guess or not projects or not intent.has_span):
            return None
        if not projects:
            headline = (
                f"No project that I know has a version {intent.version or intent.since or intent.before}"
            )
            return Answer(question, Verdict.NONE, headline, remarks=self._holdings(self.directory.projects))
        if intent.shape is QuestionType.LATEST:
            return release_info.each_project(question, self.index.catalog, projects)
        names = [project.name for project in projects]
        choices = tuple(Choice(name, f"{name}: {question}") for name in names[:_MOST_CHOICES])
        headline = f"Which project do you mean: {messages.series(names, 'or')}?"
        return Answer(question, Verdict.MAYBE, headline, choices=choices)

    def with_component(self, name: str) -> list[StoredProject]:
        owners = self.index.catalog.projects_with_component(name)
        return [project for project in self.directory.projects if project.id in owners]

    def _projects(self, intent: Intent) -> list[StoredProject]:
        """The project named or, failing that, those that the question could mean."""
        if intent.projects:
            return self._named(intent)
        projects = (
            intent.filter_words and self.with_component(intent.filter_words)
        ) or self.directory.projects
        for version in (intent.version, intent.since, intent.until, intent.before):
            if version and version != UNRELEASED and len(projects) > 1:
                holders = self.index.catalog.projects_with(version.removesuffix(".x"))
                projects = [project for project in projects if project.id in holders]
        return [project for project in projects if project.id in self.preferred] or projects

    def _named(self, intent: Intent) -> list[StoredProject]:
        is_several = not intent.filter_words and (intent.period or intent.shape is QuestionType.LATEST)
        return [self.directory.find(name) for name in intent.projects[: None if is_several else 1]]

    def _of_project(self, question: str, intent: Intent, project: StoredProject) -> Answer | None:
        timeline = self.index.catalog.timeline(project)
        if not timeline.releases:
            return Answer(question, Verdict.NONE, f"I hold no notes for {project.name} yet")
        if intent.shape is QuestionType.FIRST and timeline.released:
            return release_info.first(question, timeline.released[0])
        if intent.shape in (QuestionType.LATEST, QuestionType.FIRST) or (
            intent.shape is QuestionType.DATE and not intent.version
        ):
            return release_info.latest(question, project.name, timeline, intent.version or intent.since)
        if intent.shape is QuestionType.LIST and not (intent.has_span or intent.kinds or intent.filter_words):
            intent = replace(intent, newest=1)
        try:
            if intent.shape is QuestionType.DATE and intent.version:
                return release_info.release_date(question, named_release(intent.version, timeline), timeline)
            return self._of_span(question, intent, span_of(intent, project.name, timeline))
        except UnknownVersionError as unknown:
            is_search = intent.filter_words and intent.is_guess
            return None if is_search else _unknown_version(question, project.name, unknown.version, timeline)

    def _of_span(self, question: str, intent: Intent, span: Span) -> Answer | None:
        if intent.shape in (QuestionType.RELEASES, QuestionType.YANKED):
            return release_info.releases_in(question, span, only_yanked=intent.shape is QuestionType.YANKED)
        return listing(self.index, question, intent, span)

    def _within(self, question: str, intent: Intent, period: Period) -> Answer | None:
        named = self._named(intent)
        projects = named or self.directory.projects
        dated = self._dated(period, projects)
        if not dated and named and period.is_month_of_any_year:
            dated = self._last_such_month(period, named[0])
        if not dated and intent.filter_words and intent.is_guess:
            return None
        label = f"in {messages.series(p.name for p in named)} {period.label}" if named else period.label
        undated = self.index.catalog.count_undated(project.id for project in projects)
        left_out = f"Left out, because the notes give no date: {messages.counted(undated, 'release')}"
        remarks = [left_out] if undated else []
        if not dated:
            remarks += self._holdings(projects)
            return Answer(question, Verdict.NONE, f"I hold no release {label}", remarks=tuple(remarks))
        held = (
            messages.versions_of(dated)
            if len(named) == 1
            else messages.series(release.title for release in dated)
        )
        return self._of_span(question, intent, Span(tuple(dated), label, remarks=(f"From {held}", *remarks)))

    def _dated(self, period: Period, projects: Sequence[StoredProject]) -> list[Release]:
        names = {project.name for project in projects}
        dated = self.index.catalog.releases_dated(period.first, period.last)
        return [release for release in dated if release.project in names]

    def _last_such_month(self, period: Period, project: StoredProject) -> list[Release]:
        """For notes that stopped some time ago, "in June" is their last June."""
        latest = self.index.catalog.timeline(project).latest()
        if not latest or not versions.is_month(latest.version or ""):
            return []
        earlier = find_period(period.label, dt.date.fromisoformat(f"{latest.version}-28"))[0]
        return self._dated(earlier, [project]) if earlier else []

    def _holdings(self, projects: Sequence[StoredProject]) -> tuple[str, ...]:
        return (f"I hold: {messages.held(self.index.catalog, projects)}",)


def _unknown_version(question: str, name: str, version: str, timeline: Timeline) -> Answer:
    nearest = messages.nearest(version.removesuffix(".x"), timeline)
    hint = f". Nearest: {messages.versions_of(nearest)}" if nearest else ""
    headline = f"I hold no notes for {name} {version}{hint}"
    return Answer(question, Verdict.NONE, headline, choices=tuple(map(release_info.contents, nearest)))
