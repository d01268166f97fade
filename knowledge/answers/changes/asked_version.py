"""The version in "does 2.6 have it?": which releases it stands for, and whether we know enough of them."""

import calendar
import datetime as dt

from knowledge import versions
from knowledge.answers import messages
from knowledge.index import Index
from knowledge.lifecycle.backports import could_exist
from knowledge.questions.intent import LATEST
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Release


def version_meant(asked: str, timeline: Timeline) -> str | None:
    """The version that "the latest" or "in March 2031" stands for, or 2.27.3-1 for 2.27.3."""
    latest = timeline.latest()
    if asked == LATEST:
        return latest.version if latest else None
    if versions.is_month(asked) and latest and not versions.is_month(latest.version or ""):
        year, month = versions.numbers(asked)
        then = timeline.latest(by=dt.date(year, month, calendar.monthrange(year, month)[1]))
        return then.version if then else None
    if asked.endswith(".x") or timeline.find(asked) or versions.is_prerelease(asked):
        return asked
    # People leave out a build number or an epoch, as NCCL's 2.27.3-1 and Debian's 1:2.3.0-1 have.
    builds = (each.version for each in timeline.on_line(versions.line_of(asked)) if not each.prerelease)
    return next((each for each in builds if versions.line_of(each, 4) == versions.line_of(asked, 4)), asked)


def ends_of(version: str, timeline: Timeline) -> list[str]:
    """A version itself, or the first and the last of a series such as 2.x. Empty if it cannot exist."""
    if not version.endswith(".x"):
        return [version] if could_exist(version, timeline) else []
    stable = [release.version or "" for release in timeline.series(version) if not release.prerelease]
    return list(dict.fromkeys(stable[:1] + stable[-1:]))


def unknown_version(asked: str, timeline: Timeline) -> tuple[str, ...]:
    """The small print for a version that is not among those out."""
    if asked.endswith(".x") or not timeline.released:
        return ()
    if release := timeline.find(asked):
        return (f"{release.version} is not released yet",) if release.planned else ()
    return (
        f"I hold no notes for {asked}. Nearest: {messages.versions_of(messages.nearest(asked, timeline))}",
    )


def unread_since(since: Release, asked: str, index: Index, project: StoredProject) -> list[str]:
    """The lines after a release, up to a version, whose notes we lack. Any may have removed a thing."""
    timeline = index.catalog.timeline(project)
    between = timeline.released[timeline.place(since) + 1 : int(timeline.position(asked)) + 1]
    with_notes = index.catalog.ids_with_notes(project.id)
    read = {versions.line_of(each.version) for each in (since, *timeline.released) if each.id in with_notes}
    lacking: dict[versions.Line, str] = {}
    for version in (*(each.version or "" for each in between), asked):
        if versions.line_of(version) not in read:
            lacking.setdefault(versions.line_of(version), version)
    return list(lacking.values()) if timeline.position(asked) > timeline.place(since) else []
