"""The words for facts about releases themselves."""

import datetime as dt
from collections.abc import Sequence

from knowledge.dependencies.types import PackageRelease
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Releases, Span
from knowledge.resolve.context import Context
from knowledge.store.projects import StoredProject
from knowledge.text.english import because, counted, day, sentence, series
from knowledge.timeline import Timeline
from knowledge.types import DateSource, Release
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import Reply

_MOST_LINES = 40
_NAMES_A_LINE = 20
_CAME_OUT = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged", DateSource.NOTES: "released"}


def latest(
    decision: Decision, query: Releases, release: Release, timeline: Timeline, behind: int, newer: str | None
) -> Reply:
    """`behind` counts from the asker's version, and `newer` is one that only the package index has."""
    line, newest = query.span.version, timeline.released[-1]
    what = "pre-release" if query.wants_prerelease and release.prerelease else "release"
    whose = f"{release.project} {line}" if line else release.project
    headline = f"The latest {what} of {whose} that I hold is {release.version}"
    remarks, offers = phrases.release_remarks(release, timeline), [choices.whats_new(release)]
    if newest != release and not line and (reason := _why_passed_over(newest)):
        remarks.append(f"{newest.version} is newer, but {reason}")
    if behind and query.at:
        headline = because(f"{query.at} is {counted(behind, 'release')} behind", headline)
        offers.append(choices.upgrade(query.at, release))
    elif decision.doubt(Why.WHICH_VERSION):
        headline += ", but I do not know your version"
    elif query.at and decision.is_sure:
        headline = because(f"{query.at} is up to date", headline)
    if newer:
        remarks.insert(0, headline)
        headline = f"The package index has {release.project} {newer}, whose notes I do not hold"
    if gap := decision.doubt(Why.NO_NOTES, Why.INDEX_FAILING):
        headline += f", but {doubts.clause(gap)}"
    dateline = None if newer else release.when
    return Reply(decision, headline, releases=[release], dateline=dateline, remarks=remarks, choices=offers)


def latest_of_each(
    decision: Decision, context: Context, projects: Sequence[StoredProject], *, is_index: bool = False
) -> Reply:
    """Every project is named. Past the first few, their latest releases are not looked up."""
    names = [project.name for project in projects]
    newest = [context.timeline(project).latest() for project in projects[:_MOST_LINES]]
    lines = list(map(_latest_of, names, newest))
    for start in range(_MOST_LINES, len(names), _NAMES_A_LINE):
        lines.append(f"Also: {', '.join(names[start : start + _NAMES_A_LINE])}")
    releases = list(filter(None, newest))
    headline = f"The latest releases that I hold are {series(release.title for release in releases)}"
    if is_index or not releases:
        headline = f"I know {series(names)}"
    return Reply(decision, headline, releases=releases, remarks=lines)


def earliest(decision: Decision, release: Release) -> Reply:
    headline = f"The earliest release of {release.project} that I hold is {release.version}"
    return _of_one(decision, headline, release, dateline=release.when)


def neighbour(decision: Decision, span: Span, release: Release) -> Reply:
    place = f"after {span.since}" if span.since else f"before {span.before}"
    headline = f"The release of {release.project} {place} is {release.version}"
    return _of_one(decision, headline, release, dateline=release.when)


def next_unknown(
    decision: Decision, project: StoredProject, version: str | None, timeline: Timeline
) -> Reply:
    wanted = f"{project.name} {version}" if version else f"the next {project.name}"
    offers = [choices.unreleased(project.name)] if timeline.find(None) else []
    headline = f"The notes do not say when {wanted} will be out"
    held = _latest_of(project.name, timeline.latest())
    return Reply(decision, headline, remarks=[held], choices=offers, awaited=True)


def date(decision: Decision, release: Release, timeline: Timeline) -> Reply:
    headline = f"The notes of {release.title} give no date"
    if release.date:
        headline = f"{release.title} was {_CAME_OUT[release.date_source]} on {day(release.date)}"
    return _of_one(decision, headline, release, phrases.release_remarks(release, timeline))


def date_on_index(decision: Decision, title: str, published: dt.date) -> Reply:
    remarks = [f"{phrases.FROM_INDEX}. I hold no notes for that release"]
    return Reply(decision, f"{title} was published on {day(published)}", remarks=remarks)


def not_out(decision: Decision, release: Release, version: str, timeline: Timeline) -> Reply:
    """For a version that is only planned, or that has only pre-releases."""
    version = (release.planned and release.version) or version
    trial = [each for each in timeline.series(version) if each.prerelease][-1:]
    headline = f"{release.project} {version} is not released yet"
    headline += f": it is {release.when}" * bool(release.planned and release.date)
    remarks = [_dotted(f"Its newest pre-release is {each.version}", each.when) for each in trial]
    offer = choices.whats_new(release if release.planned else trial[0])
    return Reply(decision, headline, releases=[release], remarks=remarks, choices=[offer], awaited=True)


def several(decision: Decision, span: Span, label: str, found: Sequence[Release]) -> Reply:
    if span.newest > 1:
        return _listed(decision, f"These are {label.removeprefix('in ')} that I hold", found)
    held = counted(len(found), "release") if found else "no releases"
    return _listed(decision, f"I hold {held} {label}", found)


def yanked(decision: Decision, release: Release, timeline: Timeline) -> Reply:
    remarks = phrases.release_remarks(release, timeline)
    if not (release.yanked or release.withdrawn):
        headline = f"Nothing that I hold says that {release.title} was yanked"
        return _of_one(decision, headline, release, remarks)
    fate = _why_passed_over(release)
    remarks = [sentence(each.removeprefix(f"{release.version} {fate}; ")) for each in remarks]
    return _of_one(decision, f"Yes, {release.title} {fate}", release, remarks)


def yank_on_index(
    decision: Decision, project: StoredProject, listed: PackageRelease, timeline: Timeline
) -> Reply:
    title, held = f"{project.name} {listed.version}", phrases.held_of(timeline, listed.version)
    headline = f"Yes, {title} was yanked" if listed.yanked else f"No, {title} was not yanked"
    if decision.doubt(Why.INDEX_FAILING):
        headline = f"{title} was not yanked when its index last answered"
    reason = [f"The reason given: “{listed.reason}”"] if listed.yanked and listed.reason else []
    return Reply(decision, headline, releases=held, remarks=[*reason, phrases.FROM_INDEX])


def all_yanked(decision: Decision, label: str, found: Sequence[Release], unnoted: Sequence[str]) -> Reply:
    headline = f"I hold {counted(len(found), 'yanked release') if found else 'no yanked releases'} {label}"
    headline += f"; the package index also lists {series(unnoted)} as yanked" * bool(unnoted)
    return _listed(decision, headline, found)


def _of_one(
    decision: Decision,
    headline: str,
    release: Release,
    remarks: Sequence[str] = (),
    dateline: str | None = None,
) -> Reply:
    offers = [choices.whats_new(release)]
    return Reply(decision, headline, releases=[release], dateline=dateline, remarks=remarks, choices=offers)


def _listed(decision: Decision, headline: str, found: Sequence[Release]) -> Reply:
    lines = [_dotted(each.title, each.when, _why_passed_over(each)) for each in found[:_MOST_LINES]]
    if older := found[_MOST_LINES:]:
        lines.append(f"And {len(older):,} more, back to {older[-1].title}")
    return Reply(decision, headline, releases=found, remarks=lines)


def _dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _why_passed_over(release: Release) -> str | None:
    if release.yanked or release.withdrawn:
        return "was yanked" if release.yanked else "was withdrawn"
    return "is a pre-release" if release.prerelease else None


def _latest_of(name: str, release: Release | None) -> str:
    if not release:
        return f"{name}: no releases yet"
    return f"{name}: latest {release.version}" + (f" ({release.when})" if release.when else "")
