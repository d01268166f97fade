"""Which releases a question covers: one version, a range of them, or a period."""

from dataclasses import dataclass

from knowledge import versions
from knowledge.answers import choices, messages, monthly_summaries, which_project
from knowledge.answers.context import CannotAnswerError, Context
from knowledge.lifecycle.backports import could_exist
from knowledge.questions.intent import UNRELEASED, Intent, Period
from knowledge.timeline import Timeline
from knowledge.types import Answer, Release, Verdict
from knowledge.versions import is_patch, line_of


@dataclass(frozen=True, slots=True)
class Span:
    releases: tuple[Release, ...]  # newest first
    label: str  # "in Widget 1.4": it reads in a headline, and can be asked again
    is_range: bool = False
    dateline: str | None = None
    remarks: tuple[str, ...] = ()
    already_had: tuple[Release, ...] = ()  # patch releases up to the start, whose backports are no news


class UnknownVersionError(Exception):
    def __init__(self, version: str) -> None:
        self.version = version


def named_release(version: str, timeline: Timeline) -> Release:
    """The release of that version or, for a series or a number that only begins versions, its first."""
    if release := timeline.find(version.removesuffix(".x")):
        return release
    is_partial = len(versions.numbers(version)) < 3 and not versions.is_prerelease(version)
    if is_partial and (series := timeline.series(version)):
        return next((release for release in series if not release.prerelease), series[0])
    raise UnknownVersionError(version)


def span_of(context: Context, intent: Intent) -> Span:
    """The releases that the question names; if it names none, all of the project's."""
    if intent.period:
        return _in_period(context, intent, intent.period)
    project = which_project.one_project(context, intent)
    timeline = context.timeline(project)
    try:
        return _in_project(intent, project.name, timeline)
    except UnknownVersionError as unknown:
        reply = unknown_version(context, project.name, unknown.version, timeline)
        raise CannotAnswerError(None if intent.filter_words and intent.is_guess else reply) from None


def unknown_version(context: Context, name: str, version: str, timeline: Timeline) -> Answer:
    nearest = messages.nearest(version.removesuffix(".x"), timeline)
    hint = f". Nearest: {messages.versions_of(nearest)}" if nearest else ""
    headline = f"I hold no notes for {name} {version}{hint}"
    return Answer(context.question, Verdict.NONE, headline, choices=tuple(map(choices.whats_new, nearest)))


def _in_period(context: Context, intent: Intent, period: Period) -> Span:
    catalog = context.index.catalog
    named = which_project.named_projects(context, intent)
    projects = named or context.directory.projects
    names = {project.name for project in projects}
    dated = [r for r in catalog.releases_dated(period.first, period.last) if r.project in names]
    if not dated and named:
        dated = monthly_summaries.last_such_month(period, context.timeline(named[0]))
    label = f"in {messages.series(p.name for p in named)} {period.label}" if named else period.label
    undated = catalog.count_undated(project.id for project in projects)
    left_out = f"Left out, because the notes give no date: {messages.counted(undated, 'release')}"
    remarks: tuple[str, ...] = (left_out,) if undated else ()
    if not dated:
        remarks += (f"I hold: {messages.held(catalog, projects)}",)
        reply = Answer(context.question, Verdict.NONE, f"I hold no release {label}", remarks=remarks)
        raise CannotAnswerError(None if intent.filter_words and intent.is_guess else reply)
    held = messages.versions_of(dated) if len(named) == 1 else messages.series(r.title for r in dated)
    return Span(tuple(dated), label, remarks=(f"From {held}", *remarks))


def _in_project(intent: Intent, name: str, timeline: Timeline) -> Span:
    if intent.since:
        return _between(intent.since, intent.until, name, timeline)
    if intent.before:
        end = timeline.position(intent.before.removesuffix(".x"))
        earlier = [release for release in timeline.released if timeline.place(release) < end]
        return _several(earlier, f"in {name} before {intent.before}")
    if intent.version:
        return _named(intent.version, name, timeline)
    if intent.newest > 1:
        return _several(
            timeline.released[-intent.newest :], f"in the last {intent.newest} releases of {name}"
        )
    if intent.newest and (latest := timeline.latest()):
        return _one(latest, timeline)
    return _several(timeline.released or timeline.releases, f"in {name}")


def _named(version: str, name: str, timeline: Timeline) -> Span:
    if version == UNRELEASED:
        pending = timeline.find(None)
        return _several([pending] if pending else [], f"in {name} not released yet")
    release = named_release(version, timeline)
    if version.endswith(".x") and len(series := timeline.series(version)) > 1:
        return _several(series, f"in {name} {version}")
    return _one(release, timeline)


def _several(oldest_first: list[Release], label: str) -> Span:
    return Span(tuple(reversed(oldest_first)), label)


def _one(release: Release, timeline: Timeline) -> Span:
    """A release, with the pre-releases that led to it: many projects do not repeat their notes."""
    trials = timeline.contained_in(release)[:0:-1]
    remarks = messages.release_remarks(release, timeline)
    if trials:
        remarks.append(f"With the notes of {messages.versions_of(trials)}")
    return Span(
        (release, *trials[::-1]), f"in {release.title}", dateline=release.when, remarks=tuple(remarks)
    )


def _between(since: str, until: str | None, name: str, timeline: Timeline) -> Span:
    latest = timeline.latest()
    if not latest:
        raise UnknownVersionError(since)
    if until:
        since, until = sorted((since, until), key=lambda version: _end(version, timeline))
    last = until or latest.version or ""
    low, high = _end(since, timeline), _end(last, timeline)
    newest = timeline.place(timeline.released[-1])
    if low > newest:
        raise UnknownVersionError(since)
    if high < 0 or not could_exist(last.removesuffix(".x"), timeline):
        raise UnknownVersionError(last)
    target = timeline.released[min(int(high), newest)]
    remarks = [f"I hold no notes for {v} itself" for v in (since, last) if _end(v, timeline) % 1]
    if high > newest:
        remarks[-1] = (
            f"I hold no notes after {target.version}, so the rest of the way to {last} is not covered"
        )
        last = target.version or last
    covered = [r for r in timeline.released[int(low + 1) : int(high) + 1] if not _is_late_backport(r, target)]
    own_line = timeline.on_line(line_of(since))
    return Span(
        tuple(reversed(covered)),
        f"in {name} from {since} to {last}" if covered or until else f"in {name} since {since}",
        is_range=True,
        remarks=(*remarks, *messages.release_remarks(target, timeline)),
        already_had=tuple(r for r in own_line if is_patch(r.version) and timeline.place(r) <= low),
    )


def _end(version: str, timeline: Timeline) -> float:
    if version.endswith(".x") and (series := timeline.series(version)):
        return timeline.place(series[-1])
    return timeline.position(version.removesuffix(".x"))


def _is_late_backport(release: Release, target: Release) -> bool:
    """An older line's patch that came out after the target cannot be in it."""
    is_later = bool(release.date and target.date and release.date > target.date)
    return is_later and is_patch(release.version) and line_of(release.version) != line_of(target.version)
