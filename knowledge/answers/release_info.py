"""Answers about releases themselves: the latest, a date, which there are."""

from collections.abc import Sequence

from knowledge.answers import messages
from knowledge.answers.release_ranges import Span
from knowledge.store.projects import StoredProject
from knowledge.store.queries import Catalog
from knowledge.timeline import Timeline
from knowledge.types import Answer, Choice, DateSource, Release, Verdict

_MOST_LINES = 40
_CAME_OUT = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged", DateSource.NOTES: "released"}


def latest(question: str, name: str, timeline: Timeline, mine: str | None) -> Answer:
    """The latest release, and how far behind it the version `mine` is."""
    if not (release := timeline.latest()):
        return Answer(question, Verdict.NONE, f"The notes of {name} name no release yet")
    remarks, choices = messages.release_remarks(release, timeline), [contents(release)]
    if (newest := timeline.released[-1]) != release:
        remarks.append(
            f"{newest.version} is newer, but {'was yanked' if newest.yanked else 'is a pre-release'}"
        )
    if mine and timeline.position(mine) < timeline.place(release):
        remarks.insert(0, f"{mine} is older")
        choices.append(Choice(f"Upgrade from {mine}", f"upgrade {name} from {mine} to {release.version}"))
    return Answer(
        question,
        Verdict.ANSWER,
        f"The latest release of {name} that I hold is {release.version}",
        releases=(release,),
        dateline=release.when,
        remarks=tuple(remarks),
        choices=tuple(choices),
    )


def first(question: str, release: Release) -> Answer:
    headline = f"The earliest release of {release.project} that I hold is {release.version}"
    return Answer(
        question,
        Verdict.ANSWER,
        headline,
        releases=(release,),
        dateline=release.when,
        choices=(contents(release),),
    )


def release_date(question: str, release: Release, timeline: Timeline) -> Answer:
    headline = f"The notes of {release.title} give no date"
    if day := release.date:
        headline = f"{release.title} was {_CAME_OUT[release.date_source]} on {day.day} {day:%B %Y}"
    return Answer(
        question,
        Verdict.ANSWER if day else Verdict.NONE,
        headline,
        releases=(release,),
        remarks=tuple(messages.release_remarks(release, timeline)),
        choices=(contents(release),),
    )


def releases_in(question: str, span: Span, *, only_yanked: bool) -> Answer:
    releases = [r for r in span.releases if r.version and (r.yanked or not only_yanked)]
    count = messages.counted(len(releases), "yanked release" if only_yanked else "release")
    lines = [_described(release) for release in releases[:_MOST_LINES]]
    if older := releases[_MOST_LINES:]:
        lines.append(f"And {len(older):,} more, back to {older[-1].title}")
    return Answer(
        question,
        Verdict.ANSWER,
        f"I hold {count} {span.label}",
        releases=tuple(releases),
        remarks=tuple(lines),
    )


def each_project(question: str, catalog: Catalog, projects: Sequence[StoredProject]) -> Answer:
    newest = {project.name: catalog.timeline(project).latest() for project in projects[:_MOST_LINES]}
    lines = [_latest_of(name, release) for name, release in newest.items()]
    if others := projects[_MOST_LINES:]:
        lines.append(f"Also: {messages.series((project.name for project in others), most=100)}")
    return Answer(
        question,
        Verdict.ANSWER,
        f"I know {messages.series(project.name for project in projects)}",
        releases=tuple(filter(None, newest.values())),
        remarks=tuple(lines),
    )


def contents(release: Release) -> Choice:
    return Choice(f"What's new in {release.version}", f"what's new in {release.title}?")


def _described(release: Release) -> str:
    notes = [release.when, release.prerelease and "pre-release", release.yanked and "yanked"]
    return " · ".join([release.title, *(note for note in notes if note)])


def _latest_of(name: str, release: Release | None) -> str:
    if not release:
        return f"{name}: no releases yet"
    return f"{name}: latest {release.version}" + (f" ({release.when})" if release.when else "")
