"""Which releases a question about a version, or a range of them, covers."""

from dataclasses import dataclass

from knowledge import versions
from knowledge.answers import wording
from knowledge.answers.inclusion import line_of
from knowledge.answers.intent import Intent
from knowledge.model import Release
from knowledge.store.catalog import Timeline


@dataclass(frozen=True, slots=True)
class Span:
    releases: tuple[Release, ...]  # newest first
    label: str  # "in Widget 1.4": it reads in a headline, and can be asked again
    is_upgrade: bool = False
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
    is_partial = version.endswith(".x") or (
        len(versions.numbers(version)) < 3 and not versions.is_prerelease(version)
    )
    if is_partial and (series := timeline.series(version)):
        return next((release for release in series if not release.prerelease), series[0])
    raise UnknownVersionError(version)


def span_of(intent: Intent, name: str, timeline: Timeline) -> Span:
    if intent.since:
        return _between(intent.since, intent.until, name, timeline)
    if intent.version and intent.version.endswith(".x"):
        named_release(intent.version, timeline)
        return Span(tuple(reversed(timeline.series(intent.version))), f"in {name} {intent.version}")
    if intent.version:
        return _one(named_release(intent.version, timeline), timeline)
    latest = timeline.latest()
    if latest and (intent.wants_latest or not (intent.kinds or intent.narrowing)):
        return _one(latest, timeline)
    return Span(tuple(reversed(timeline.released or timeline.releases)), f"in {name}")


def _one(release: Release, timeline: Timeline) -> Span:
    """A release, with the pre-releases that led to it: many projects do not repeat their notes."""
    own = versions.identity(release.version or "")
    trials = [
        other
        for other in reversed(timeline.released)
        if other != release and versions.identity(versions.final_of(other.version or "")) == own
    ]
    remarks = wording.release_remarks(release, timeline)
    if trials:
        remarks.append(
            f"With the notes of {wording.series(trial.version or '' for trial in reversed(trials))}"
        )
    return Span((release, *trials), f"in {release.title}", dateline=release.when, remarks=tuple(remarks))


def _between(since: str, until: str | None, name: str, timeline: Timeline) -> Span:
    latest = timeline.latest()
    if not latest:
        raise UnknownVersionError(since)
    ends = [(_end(version, timeline), version) for version in (since, until or latest.version or "")]
    if until:
        ends.sort()
    (low, since), (high, last) = ends
    newest = timeline.place(timeline.released[-1])
    if (
        low > newest
        or high < 0
        or (high > newest and versions.numbers(last)[:1] > versions.numbers(latest.version or "")[:1])
    ):
        raise UnknownVersionError(since if low > newest else last)
    target = timeline.releases[int(high)] if high >= 0 else latest
    covered = [
        r for r in timeline.released if low < timeline.place(r) <= high and not _is_late_backport(r, target)
    ]
    remarks = [f"I hold no notes for {version} itself" for place, version in ends if place != int(place)]
    return Span(
        tuple(reversed(covered)),
        f"in {name} from {since} to {last}" if covered or until else f"in {name} since {since}",
        is_upgrade=True,
        remarks=(*remarks, *wording.release_remarks(target, timeline)),
        already_had=tuple(
            release
            for release in timeline.released
            if timeline.place(release) <= low
            and line_of(release.version) == line_of(since.removesuffix(".x"))
            and any(versions.numbers(release.version or "")[2:])
        ),
    )


def _end(version: str, timeline: Timeline) -> float:
    if version.endswith(".x") and (series := timeline.series(version)):
        return timeline.place(series[-1])
    return timeline.position(version.removesuffix(".x"))


def _is_late_backport(release: Release, target: Release) -> bool:
    """An older line's patch that came out after the target cannot be in it."""
    is_later = bool(release.date and target.date and release.date > target.date)
    return (
        is_later
        and line_of(release.version) != line_of(target.version)
        and any(versions.numbers(release.version or "")[2:])
    )
