"""What a version in a question stands for. "2.x" is every stable release of that series."""

import calendar
import datetime as dt
from collections.abc import Iterable

import msgspec

from knowledge import versions
from knowledge.query import LATEST, OneThing
from knowledge.text.lazy_regex import lazy_regex
from knowledge.timeline import Timeline
from knowledge.types import Release

_BUILD_NUMBER = lazy_regex(r"^\d+:|-\d+$")  # NCCL's 2.27.3-1, and Debian's epoch


class Meant(msgspec.Struct, frozen=True):
    label: str  # as an answer calls it: "2.x", or the version that is the latest
    each: tuple[str, ...]  # oldest first; none if it cannot exist


def asked_version(query: OneThing, timeline: Timeline, default: str | None = None) -> Meant | None:
    at = query.at or default
    if at and query.of_line and len(versions.numbers(at)) < 3:
        at = next(reversed(_stable(timeline.series(at))), at)
    return meant(at, timeline) if at else None


def meant(asked: str, timeline: Timeline) -> Meant | None:
    """None for "the latest", or "by March", where there is no such release."""
    latest = timeline.latest()
    is_date = versions.is_month(asked) and latest and not versions.is_month(latest.version or "")
    if is_date:
        year, month = versions.numbers(asked)
        latest = timeline.latest(by=dt.date(year, month, calendar.monthrange(year, month)[1]))
    if is_date or asked == LATEST:
        return Meant(latest.version, (latest.version,)) if latest and latest.version else None
    if is_series(asked):
        return Meant(asked, _stable(timeline.series(asked)))
    held = as_held(asked, timeline)
    if not timeline.find(held) and is_series(series_of(held)) and (line := _stable(timeline.series(held))):
        return Meant(held, line)  # NCCL has no 2.27.0, so "2.27" is its releases from 2.27.3 on
    is_planned = (release := timeline.find(held)) and release.planned  # what it will have is not settled
    return Meant(held, (held,) if timeline.could_exist(held) and not is_planned else ())


def as_held(version: str, timeline: Timeline) -> str:
    """People leave out a build number: "2.27.3" is the release 2.27.3-1."""
    if is_series(version) or timeline.find(version):
        return version
    held = (release.version or "" for release in reversed(timeline.released))
    return next((each for each in held if _BUILD_NUMBER.sub("", each) in (version, f"{version}.0")), version)


def is_series(version: str | None) -> bool:
    return bool(version and version.endswith(".x"))


def series_of(version: str) -> str:
    """The series that "2" or "2.6" begins. A longer version is itself."""
    return f"{version}.x" if len(versions.numbers(version)) < 3 and not is_series(version) else version


def among(asked: str, listed: Iterable[str]) -> list[str]:
    """Those of another source's stable versions that are in a series."""
    start = versions.numbers(asked.removesuffix(".x"))
    return [each for each in listed if (*versions.numbers(each), 0)[: len(start)] == start]


def position(version: str, timeline: Timeline) -> float:
    """Where a range ends, or starts, if it is given this version: a series counts whole."""
    if is_series(version) and (series := timeline.series(version)):
        return timeline.place(series[-1])
    return timeline.position(as_held(version, timeline).removesuffix(".x"))


def named_release(version: str, timeline: Timeline) -> Release | None:
    """The release of that version or, for a series or a number that only begins versions, its first."""
    if release := timeline.find(as_held(version, timeline).removesuffix(".x")):
        return release
    is_partial = len(versions.numbers(version)) < 3 and not versions.is_prerelease(version)
    series = timeline.series(version) if is_partial else []
    return next((release for release in series if not release.prerelease), next(iter(series), None))


def nearest(version: str, timeline: Timeline) -> list[Release]:
    """The two releases closest to a version that has no notes."""
    below = min(int(position(version, timeline)), len(timeline.released) - 2)
    return timeline.released[max(below, 0) :][:2]


def _stable(releases: Iterable[Release]) -> tuple[str, ...]:
    return tuple(release.version or "" for release in releases if not release.prerelease)
