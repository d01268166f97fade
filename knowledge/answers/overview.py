"""Answering questions about whole releases: their contents, their dates, the latest."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from knowledge.answers import wording
from knowledge.answers.intent import Intent, Shape
from knowledge.answers.listing import listing
from knowledge.answers.periods import Period, find_period
from knowledge.answers.spans import Span, UnknownVersionError, named_release, span_of
from knowledge.library import Library
from knowledge.model import Answer, Choice, DateSource, Release, Verdict
from knowledge.store.catalog import Timeline
from knowledge.store.projects import Directory, StoredProject

_MOST_CHOICES = 10
_MOST_LINES = 40


@dataclass(frozen=True, slots=True)
class Overview:
    library: Library
    directory: Directory
    preferred: Collection[int]
    today: dt.date

    def answer(self, question: str, intent: Intent) -> Answer | None:
        """None if the question turns out to be a search."""
        if intent.shape is Shape.PROJECTS:
            return self._each_project(question, self.directory.projects)
        projects = self._projects(intent)
        if period := find_period(intent.period, self.today)[0]:
            return self._within(question, intent, period)
        if not projects:
            wanted = intent.version or intent.since
            return (
                None
                if intent.narrowing
                else Answer(
                    question,
                    Verdict.NONE,
                    f"No project that I know has a version {wanted}",
                    remarks=self._holdings(self.directory.projects),
                )
            )
        if len(projects) > 1:
            if intent.shape is Shape.LATEST:
                return self._each_project(question, projects)
            choices = tuple(Choice(p.name, f"{p.name}: {question}") for p in projects[:_MOST_CHOICES])
            names = wording.series((project.name for project in projects), "or")
            return Answer(question, Verdict.MAYBE, f"Which project do you mean: {names}?", choices=choices)
        return self._of_project(question, intent, projects[0])

    def _projects(self, intent: Intent) -> list[StoredProject]:
        """The project named or, failing that, those that the question could mean."""
        if intent.projects:
            return [self.directory.find(intent.projects[0])]
        projects = self.directory.projects
        for version in filter(None, (intent.version, intent.since, intent.until)):
            if len(projects) > 1:
                holders = self.library.catalog.projects_with(version.removesuffix(".x"))
                projects = [project for project in projects if project.id in holders]
        return [project for project in projects if project.id in self.preferred] or projects

    def _of_project(self, question: str, intent: Intent, project: StoredProject) -> Answer | None:
        timeline = self.library.catalog.timeline(project)
        if not timeline.releases:
            return Answer(question, Verdict.NONE, f"I hold no notes for {project.name} yet")
        try:
            if intent.shape is Shape.LATEST:
                return _latest(question, project, timeline)
            if intent.shape is Shape.DATE and intent.version:
                return _release_date(question, named_release(intent.version, timeline), timeline)
            return listing(self.library, question, intent, span_of(intent, project.name, timeline))
        except UnknownVersionError as unknown:
            nearest = wording.nearest_versions(unknown.version.removesuffix(".x"), timeline)
            hint = f". Nearest: {wording.series(r.version or '' for r in nearest)}" if nearest else ""
            return Answer(
                question,
                Verdict.NONE,
                f"I hold no notes for {project.name} {unknown.version}{hint}",
                choices=tuple(map(_contents, nearest)),
            )

    def _within(self, question: str, intent: Intent, period: Period) -> Answer | None:
        named = [self.directory.find(name) for name in intent.projects[:1]]
        projects = named or self.directory.projects
        names = {project.name for project in projects}
        dated = [
            r for r in self.library.catalog.releases_dated(period.first, period.last) if r.project in names
        ]
        dated.sort(key=lambda release: (str(release.date or release.version), release.id), reverse=True)
        remarks = []
        if undated := self.library.catalog.count_undated(project.id for project in projects):
            remarks.append(
                f"Left out, because the notes give no date: {undated} release{'s' * (undated != 1)}"
            )
        label = f"in {named[0].name} {period.label}" if named else period.label
        if not dated:
            return Answer(
                question,
                Verdict.NONE,
                f"I hold no release {label}",
                remarks=(*remarks, *self._holdings(projects)),
            )
        remarks.insert(0, f"From {wording.series(release.title for release in dated)}")
        return listing(self.library, question, intent, Span(tuple(dated), label, remarks=tuple(remarks)))

    def _each_project(self, question: str, projects: Sequence[StoredProject]) -> Answer:
        newest = {p.name: self.library.catalog.timeline(p).latest() for p in projects[:_MOST_LINES]}
        lines = [
            f"{name}: no releases yet"
            if not release
            else f"{name}: latest {release.version}" + f" ({release.when})" * bool(release.when)
            for name, release in newest.items()
        ]
        if projects[_MOST_LINES:]:
            lines.append(
                f"Also: {wording.series((project.name for project in projects[_MOST_LINES:]), most=100)}"
            )
        headline = f"I know {wording.series(project.name for project in projects) or 'no projects'}"
        return Answer(
            question,
            Verdict.ANSWER,
            headline,
            releases=tuple(filter(None, newest.values())),
            remarks=tuple(lines),
        )

    def _holdings(self, projects: Sequence[StoredProject]) -> tuple[str, ...]:
        return (f"I hold: {wording.held(self.library.catalog, projects)}",) if projects else ()


def _latest(question: str, project: StoredProject, timeline: Timeline) -> Answer:
    if not (latest := timeline.latest()):
        return Answer(question, Verdict.NONE, f"The notes of {project.name} name no release yet")
    remarks = wording.release_remarks(latest, timeline)
    if (newest := timeline.released[-1]) != latest:
        remarks.append(
            f"{newest.version} is newer, but {'was yanked' if newest.yanked else 'is a pre-release'}"
        )
    return Answer(
        question,
        Verdict.ANSWER,
        f"The latest release of {project.name} that I hold is {latest.version}",
        releases=(latest,),
        dateline=latest.when,
        remarks=tuple(remarks),
        choices=(_contents(latest),),
    )


def _release_date(question: str, release: Release, timeline: Timeline) -> Answer:
    if release.date:
        verb = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged"}.get(
            release.date_source, "released"
        )
        headline = f"{release.title} was {verb} on {release.date.day} {release.date:%B %Y}"
    else:
        headline = f"The notes of {release.title} give no date"
    return Answer(
        question,
        Verdict.ANSWER if release.date else Verdict.NONE,
        headline,
        releases=(release,),
        remarks=tuple(wording.release_remarks(release, timeline)),
        choices=(_contents(release),),
    )


def _contents(release: Release) -> Choice:
    return Choice(f"What's new in {release.version}", f"what's new in {release.title}?")
