"""The words for facts about releases themselves."""

from collections.abc import Sequence

from knowledge.dependencies.types import PackageRelease
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Releases, Span
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.store.projects import StoredProject
from knowledge.text.english import because, counted, day, sentence, series
from knowledge.timeline import Timeline
from knowledge.types import DateSource, Release
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import Reply

_MOST_LINES = 40
_NAMES_A_LINE = 20
_CAME_OUT = {DateSource.PUBLISHED: "published", DateSource.TAG: "tagged", DateSource.NOTES: "released"}
_FROM_INDEX = "This is from the package index"


def latest(
    decision: Decision,
    query: Releases,
    release: Release,
    timeline: Timeline,
    behind: int | None,
    newer: str | None,
) -> Reply:
    """`behind` counts from the asker's version, and `newer` is one that only the package index has."""
    line, newest = query.span.version, timeline.released[-1]
    what = (
        f"{'pre-' * (query.wants_prerelease and release.prerelease)}release of {release.project} {line or ''}"
    )
    headline = f"The latest {what.strip()} that I hold is {release.version}"
    remarks, offers = phrases.release_remarks(release, timeline), [choices.whats_new(release)]
    if newest != release and not line and (reason := _why_passed_over(newest)):
        remarks.append(f"{newest.version} is newer, but {reason}")
    if behind and query.at:
        headline = because(f"{query.at} is {counted(behind, 'release')} behind", headline)
        offers.append(choices.upgrade(query.at, release))
    elif decision.doubt(Why.WHICH_VERSION, Why.NO_NOTES):
        headline += (
            f", but I hold no notes for {query.at}" if query.at else ", but I do not know your version"
        )
    elif query.at and decision.is_sure:
        headline = because(f"{query.at} is up to date", headline)
    if newer:
        remarks.insert(0, headline)
        headline = f"The package index has {release.project} {newer}, whose notes I do not hold"
    if failing := decision.doubt(Why.INDEX_FAILING):
        headline += f", but {doubts.clause(failing)}"
    return Reply(
        decision,
        headline,
        releases=[release],
        dateline=None if newer else release.when,
        remarks=remarks,
        choices=offers,
    )


def latest_of_each(
    decision: Decision, context: Context, projects: Sequence[StoredProject], *, is_index: bool = False
) -> Reply:
    """Every project is named. Past the first few, their latest releases are not looked up."""
    newest = {project.name: context.timeline(project).latest() for project in projects[:_MOST_LINES]}
    lines = [_latest_of(name, release) for name, release in newest.items()]
    for start in range(_MOST_LINES, len(projects), _NAMES_A_LINE):
        lines.append(
            f"Also: {', '.join(project.name for project in projects[start : start + _NAMES_A_LINE])}"
        )
    releases = list(filter(None, newest.values()))
    headline = f"The latest releases that I hold are {series(release.title for release in releases)}"
    if is_index or not releases:
        headline = f"I know {series(project.name for project in projects)}"
    return Reply(decision, headline, releases=releases, remarks=lines)


def earliest(decision: Decision, release: Release) -> Reply:
    return _of_one(
        decision, f"The earliest release of {release.project} that I hold is {release.version}", release
    )


def neighbour(decision: Decision, span: Span, release: Release) -> Reply:
    place = f"after {span.since}" if span.since else f"before {span.before}"
    return _of_one(decision, f"The release of {release.project} {place} is {release.version}", release)


def next_unknown(
    decision: Decision, project: StoredProject, version: str | None, timeline: Timeline
) -> Reply:
    wanted = f"{project.name} {version}" if version else f"the next {project.name}"
    offers = [choices.unreleased(project.name)] if timeline.find(None) else []
    remarks = [_latest_of(project.name, timeline.latest())]
    return Reply(
        decision,
        f"The notes do not say when {wanted} will be out",
        remarks=remarks,
        choices=offers,
        awaited=True,
    )


def date(decision: Decision, release: Release, timeline: Timeline) -> Reply:
    headline = f"The notes of {release.title} give no date"
    if release.date:
        headline = f"{release.title} was {_CAME_OUT[release.date_source]} on {day(release.date)}"
    remarks = phrases.release_remarks(release, timeline)
    return Reply(
        decision, headline, releases=[release], remarks=remarks, choices=[choices.whats_new(release)]
    )


def date_on_index(decision: Decision, project: StoredProject, listed: PackageRelease) -> Reply:
    headline = f"{project.name} {listed.version} was published on {day(listed.date) if listed.date else ''}"
    return Reply(decision, headline, remarks=[f"{_FROM_INDEX}. I hold no notes for that release"])


def not_out(decision: Decision, release: Release, version: str, timeline: Timeline) -> Reply:
    """For a version that is only planned, or that has only pre-releases."""
    version = (release.planned and release.version) or version
    trials = [each for each in timeline.series(version) if each.prerelease]
    return Reply(
        decision,
        f"{release.project} {version} is not released yet"
        + f": it is {release.when}" * bool(release.planned and release.date),
        releases=[release],
        remarks=[
            " · ".join(filter(None, [f"Its newest pre-release is {each.version}", each.when]))
            for each in trials[-1:]
        ],
        choices=[choices.whats_new(release if release.planned else trials[-1])],
        awaited=True,
    )


def several(decision: Decision, span: Span, covered: Range, found: Sequence[Release]) -> Reply:
    if span.newest > 1:
        return _listed(decision, f"These are {covered.label.removeprefix('in ')} that I hold", found)
    return _listed(
        decision,
        f"I hold {counted(len(found), 'release') if found else 'no releases'} {covered.label}",
        found,
    )


def yanked(decision: Decision, release: Release, timeline: Timeline) -> Reply:
    headline = f"Nothing that I hold says that {release.title} was yanked"
    remarks = phrases.release_remarks(release, timeline)
    if release.yanked or release.withdrawn:
        fate = "was yanked" if release.yanked else "was withdrawn"
        headline = f"Yes, {release.title} {fate}"
        remarks = [sentence(each.removeprefix(f"{release.version} {fate}; ")) for each in remarks]
    return Reply(
        decision, headline, releases=[release], remarks=remarks, choices=[choices.whats_new(release)]
    )


def yank_on_index(
    decision: Decision, project: StoredProject, listed: PackageRelease, held: Release | None
) -> Reply:
    title = f"{project.name} {listed.version}"
    headline = f"Yes, {title} was yanked" if listed.yanked else f"No, {title} was not yanked"
    if decision.doubt(Why.INDEX_FAILING):
        headline = f"{title} was not yanked when its index last answered"
    reason = [f"The reason given: “{listed.reason}”"] if listed.yanked and listed.reason else []
    return Reply(decision, headline, releases=list(filter(None, [held])), remarks=[*reason, _FROM_INDEX])


def all_yanked(decision: Decision, covered: Range, found: Sequence[Release], unnoted: Sequence[str]) -> Reply:
    headline = (
        f"I hold {counted(len(found), 'yanked release') if found else 'no yanked releases'} {covered.label}"
    )
    return _listed(
        decision,
        headline + f"; the package index also lists {series(unnoted)} as yanked" * bool(unnoted),
        found,
    )


def _of_one(decision: Decision, headline: str, release: Release) -> Reply:
    return Reply(
        decision, headline, releases=[release], dateline=release.when, choices=[choices.whats_new(release)]
    )


def _listed(decision: Decision, headline: str, found: Sequence[Release]) -> Reply:
    lines = [
        " · ".join(filter(None, [each.title, each.when, _why_passed_over(each)]))
        for each in found[:_MOST_LINES]
    ]
    if older := found[_MOST_LINES:]:
        lines.append(f"And {len(older):,} more, back to {older[-1].title}")
    return Reply(decision, headline, releases=found, remarks=lines)


def _why_passed_over(release: Release) -> str | None:
    reasons = {
        "was yanked": release.yanked,
        "was withdrawn": release.withdrawn,
        "is a pre-release": release.prerelease,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _latest_of(name: str, release: Release | None) -> str:
    if not release:
        return f"{name}: no releases yet"
    return f"{name}: latest {release.version}" + (f" ({release.when})" if release.when else "")
