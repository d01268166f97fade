"""Answers about releases themselves: the latest, a date, which there are."""

from collections.abc import Sequence

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.release_ranges import UnknownVersionError, named_release, span_of, unknown_version
from knowledge.answers.which_project import named_projects, one_project, possible_projects
from knowledge.questions.intent import Intent, QuestionType
from knowledge.store.projects import StoredProject
from knowledge.types import Answer, DateSource, Release, Verdict

_MOST_LINES = 40
_CAME_OUT = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged", DateSource.NOTES: "released"}


def latest(context: Context, intent: Intent) -> Answer:
    """The latest release, and whether the asker's own version is behind it."""
    if intent.period:
        return releases(context, intent)
    several = named_projects(context, intent) or possible_projects(context, intent)
    if len(several) > 1:
        return _each_project(context, several)
    project = one_project(context, intent)
    timeline = context.timeline(project)
    if not (release := timeline.latest()):
        return Answer(context.question, Verdict.NONE, f"The notes of {project.name} name no release yet")
    remarks, offers = messages.release_remarks(release, timeline), [choices.whats_new(release)]
    if (newest := timeline.released[-1]) != release:
        reason = "was yanked" if newest.yanked else "is a pre-release"
        remarks.append(f"{newest.version} is newer, but {reason}")
    mine = intent.version or intent.since
    if mine and timeline.position(mine) < timeline.place(release):
        remarks.insert(0, f"{mine} is older")
        offers.append(choices.upgrade(mine, release))
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"The latest release of {project.name} that I hold is {release.version}",
        releases=(release,),
        dateline=release.when,
        remarks=tuple(remarks),
        choices=tuple(offers),
    )


def first(context: Context, intent: Intent) -> Answer:
    if intent.period:
        return releases(context, intent)
    if not (released := context.timeline(one_project(context, intent)).released):
        return latest(context, intent)
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"The earliest release of {released[0].project} that I hold is {released[0].version}",
        releases=(released[0],),
        dateline=released[0].when,
        choices=(choices.whats_new(released[0]),),
    )


def release_date(context: Context, intent: Intent) -> Answer:
    if not intent.version:
        return latest(context, intent)
    project = one_project(context, intent)
    timeline = context.timeline(project)
    try:
        release = named_release(intent.version, timeline)
    except UnknownVersionError:
        return unknown_version(context, project.name, intent.version, timeline)
    headline = f"The notes of {release.title} give no date"
    if day := release.date:
        headline = f"{release.title} was {_CAME_OUT[release.date_source]} on {day.day} {day:%B %Y}"
    return Answer(
        context.question,
        Verdict.ANSWER if day else Verdict.NONE,
        headline,
        releases=(release,),
        remarks=tuple(messages.release_remarks(release, timeline)),
        choices=(choices.whats_new(release),),
    )


def releases(context: Context, intent: Intent) -> Answer:
    span, only_yanked = span_of(context, intent), intent.type is QuestionType.YANKED
    found = [r for r in span.releases if r.version and (r.yanked or not only_yanked)]
    count = messages.counted(len(found), "yanked release" if only_yanked else "release")
    lines = [_described(release) for release in found[:_MOST_LINES]]
    if older := found[_MOST_LINES:]:
        lines.append(f"And {len(older):,} more, back to {older[-1].title}")
    headline = f"I hold {count} {span.label}"
    return Answer(context.question, Verdict.ANSWER, headline, releases=tuple(found), remarks=tuple(lines))


def projects(context: Context, intent: Intent) -> Answer:
    return _each_project(context, context.directory.projects)


def _each_project(context: Context, shown: Sequence[StoredProject]) -> Answer:
    newest = {project.name: context.timeline(project).latest() for project in shown[:_MOST_LINES]}
    lines = [_latest_of(name, release) for name, release in newest.items()]
    if others := shown[_MOST_LINES:]:
        lines.append(f"Also: {messages.series((project.name for project in others), most=100)}")
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"I know {messages.series(project.name for project in shown)}",
        releases=tuple(filter(None, newest.values())),
        remarks=tuple(lines),
    )


def _described(release: Release) -> str:
    notes = [release.when, release.prerelease and "pre-release", release.yanked and "yanked"]
    return " · ".join([release.title, *(note for note in notes if note)])


def _latest_of(name: str, release: Release | None) -> str:
    if not release:
        return f"{name}: no releases yet"
    return f"{name}: latest {release.version}" + (f" ({release.when})" if release.when else "")
