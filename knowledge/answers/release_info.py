"""Answers about releases themselves: the latest, a date, which there are."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge import versions
from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.release_ranges import UnknownVersionError, named_release, span_of, unknown_version
from knowledge.answers.which_project import named_projects, one_project, possible_projects
from knowledge.questions.intent import Asks, Intent
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Answer, DateSource, Release, Verdict

_MOST_LINES = 40
_NAMES_A_LINE = 20
_CAME_OUT = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged", DateSource.NOTES: "released"}


def latest(context: Context, intent: Intent) -> Answer:
    """The latest release, and whether the asker's own version is behind it."""
    if intent.period and intent.period.last < context.today:
        return releases(context, intent)
    by_version = replace(intent, since=intent.user_version)
    several = named_projects(context, intent) or possible_projects(context, by_version)
    if len(several) > 1:
        reply = _each_project(context, several)
        titles = messages.series(release.title for release in reply.releases)
        return replace(reply, headline=f"The latest releases that I hold are {titles}") if titles else reply
    project = one_project(context, by_version)
    timeline = context.timeline(project)
    release, what = timeline.latest(), f"release of {project.name}"
    if intent.version:
        what, release = f"{what} {intent.version}", Timeline(timeline.series(intent.version)).latest()
        if not release:
            return unknown_version(context, project.name, intent.version, timeline)
    if not release:
        return Answer(context.question, Verdict.NONE, f"The notes of {project.name} name no release yet")
    newest = timeline.released[-1]
    if intent.wants_prerelease and newest.prerelease:
        release, what = newest, f"pre-{what}"
    remarks = messages.release_remarks(release, timeline)
    if newest != release and not intent.version and (reason := _why_passed_over(newest)):
        remarks.append(f"{newest.version} is newer, but {reason}")
    reply = Answer(
        context.question,
        Verdict.ANSWER,
        f"The latest {what} that I hold is {release.version}",
        releases=(release,),
        dateline=release.when,
        remarks=tuple(remarks),
        choices=(choices.whats_new(release),),
    )
    if intent.user_version:
        return _compared_with(intent.user_version, reply, timeline)
    if intent.about_us and intent.asks is Asks.WHETHER:  # "are we up to date?"
        return replace(reply, verdict=Verdict.MAYBE, headline=f"I do not know your version. {reply.headline}")
    return reply


def next_release(context: Context, intent: Intent) -> Answer:
    """Notes tell of the past, so this has an answer only where they name a release that is planned."""
    project = one_project(context, intent)
    timeline = context.timeline(project)
    planned = [release for release in timeline.releases if release.planned]
    if (named := intent.version and timeline.find(intent.version.removesuffix(".x"))) or (
        planned and not intent.version
    ):
        return release_date(
            context, replace(intent, projects=(project.name,), version=(named or planned[0]).version)
        )
    newest, wanted = (
        timeline.latest(),
        f"{project.name} {intent.version}" if intent.version else f"the next {project.name}",
    )
    offers = [choices.unreleased(project.name)] if timeline.find(None) else []
    return Answer(
        context.question,
        Verdict.NONE,
        f"The notes do not say when {wanted} will be out",
        remarks=(_latest_of(project.name, newest),),
        choices=tuple(offers),
        awaited=True,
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
    if release.planned or (release.prerelease and release != timeline.find(intent.version)):
        return _not_out(context, release, release.version if release.planned else intent.version, timeline)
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


def _not_out(context: Context, release: Release, version: str | None, timeline: Timeline) -> Answer:
    """For a version that is only planned, or that has only pre-releases."""
    trials = [each for each in timeline.series(version or "") if each.prerelease]
    is_scheduled = release.planned and release.date
    return Answer(
        context.question,
        Verdict.ANSWER if is_scheduled else Verdict.NONE,
        f"{release.project} {version} is not released yet"
        + (f": it is {release.when}" if is_scheduled else ""),
        releases=(release,),
        remarks=tuple(
            " · ".join(filter(None, [f"Its newest pre-release is {trial.version}", trial.when]))
            for trial in trials[-1:]
        ),
        choices=(choices.whats_new(release if release.planned else trials[-1]),),
        awaited=True,
    )


def releases(context: Context, intent: Intent) -> Answer:
    if intent.version and len(versions.numbers(intent.version)) < 3 and not intent.version.endswith(".x"):
        intent = replace(intent, version=f"{intent.version}.x")  # "which 2.6 releases are there?"
    span = span_of(context, intent)
    found = [release for release in span.releases if release.version]
    if intent.newest == 1 and (intent.since or intent.before) and found:
        return _neighbour(context, intent, [r for r in found if not r.prerelease] or found)
    if intent.newest > 1:
        return _several(context, f"These are {span.label.removeprefix('in ')} that I hold", found)
    return _several(context, f"I hold {messages.counted(len(found), 'release')} {span.label}", found)


def yanked(context: Context, intent: Intent) -> Answer:
    span = span_of(context, intent)
    found = [release for release in span.releases if release.yanked or release.withdrawn]
    if intent.version and not intent.version.endswith(".x") and span.releases:
        release = span.releases[0]
        headline = f"Nothing that I hold says that {release.title} was yanked"
        if release in found:
            headline = f"Yes, {release.title} was {'yanked' if release.yanked else 'withdrawn'}"
        return Answer(
            context.question,
            Verdict.ANSWER,
            headline,
            releases=(release,),
            remarks=span.remarks,
            choices=(choices.whats_new(release),),
        )
    return _several(context, f"I hold {messages.counted(len(found), 'yanked release')} {span.label}", found)


def projects(context: Context, intent: Intent) -> Answer:
    return _each_project(context, context.directory.projects)


def _compared_with(mine: str, reply: Answer, timeline: Timeline) -> Answer:
    release = reply.releases[0]
    series = timeline.series(mine) if mine.endswith(".x") else []
    position = timeline.place(series[-1]) if series else timeline.position(mine.removesuffix(".x"))
    behind = [
        r
        for r in timeline.released
        if position < timeline.place(r) <= timeline.place(release) and not r.prerelease
    ]
    if behind:
        headline = f"{mine} is {messages.counted(len(behind), 'release')} behind. {reply.headline}"
        return replace(reply, headline=headline, choices=(*reply.choices, choices.upgrade(mine, release)))
    if position % 1:
        return replace(reply, verdict=Verdict.MAYBE, headline=f"I hold no notes for {mine}. {reply.headline}")
    return replace(reply, headline=f"{mine} is up to date. {reply.headline}")


def _why_passed_over(release: Release) -> str | None:
    reasons = {
        "was yanked": release.yanked,
        "was withdrawn": release.withdrawn,
        "is a pre-release": release.prerelease,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _neighbour(context: Context, intent: Intent, newest_first: Sequence[Release]) -> Answer:
    release = newest_first[-1] if intent.since else newest_first[0]
    place = f"after {intent.since}" if intent.since else f"before {intent.before}"
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"The release of {release.project} {place} is {release.version}",
        releases=(release,),
        dateline=release.when,
        choices=(choices.whats_new(release),),
    )


def _several(context: Context, headline: str, found: Sequence[Release]) -> Answer:
    lines = [_described(release) for release in found[:_MOST_LINES]]
    if older := found[_MOST_LINES:]:
        lines.append(f"And {len(older):,} more, back to {older[-1].title}")
    return Answer(context.question, Verdict.ANSWER, headline, releases=tuple(found), remarks=tuple(lines))


def _each_project(context: Context, shown: Sequence[StoredProject]) -> Answer:
    """Every project is named. Past the first few, their latest releases are not looked up."""
    newest = {project.name: context.timeline(project).latest() for project in shown[:_MOST_LINES]}
    lines = [_latest_of(name, release) for name, release in newest.items()]
    for start in range(_MOST_LINES, len(shown), _NAMES_A_LINE):
        lines.append(f"Also: {', '.join(project.name for project in shown[start : start + _NAMES_A_LINE])}")
    return Answer(
        context.question,
        Verdict.ANSWER,
        f"I know {messages.series(project.name for project in shown)}",
        releases=tuple(filter(None, newest.values())),
        remarks=tuple(lines),
    )


def _described(release: Release) -> str:
    return " · ".join(filter(None, [release.title, release.when, _why_passed_over(release)]))


def _latest_of(name: str, release: Release | None) -> str:
    if not release:
        return f"{name}: no releases yet"
    return f"{name}: latest {release.version}" + (f" ({release.when})" if release.when else "")
