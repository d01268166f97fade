"""Telling a release that has just come out from history that has only just been read."""

import datetime as dt
from collections.abc import Sequence

from knowledge import versions
from knowledge.model import Release, ReleaseNotes

# Notes are often dated when they are written, some weeks before the release is out.
DATING_SLACK = dt.timedelta(days=30)


def news_among(
    arrivals: Sequence[ReleaseNotes], known: Sequence[Release], *, may_be_backports: bool
) -> list[ReleaseNotes]:
    """The arrivals that are news, given the releases known before them.

    `may_be_backports` is False where an undated old version is more likely a find than a release: in an
    archive read for the first time, or a document that a newer parser has read.
    """
    released = [release for release in known if release.version]
    candidates = [notes for notes in arrivals if notes.version]
    if not released:
        return candidates
    everything: list[Release | ReleaseNotes] = [*released, *candidates]
    ordered = versions.in_order(everything)
    last_known = max(place for place, release in enumerate(ordered) if isinstance(release, Release))
    newest_day = max((release.date for release in released if release.date), default=None)
    line_ends = {
        _line(release): place for place, release in enumerate(ordered) if isinstance(release, Release)
    }
    stable_end = max(
        (place for place, r in enumerate(ordered) if isinstance(r, Release) and not r.prerelease),
        default=last_known,
    )

    def is_news(place: int, notes: ReleaseNotes) -> bool:
        if place > last_known:
            return True
        if notes.date and newest_day and notes.date > newest_day:
            return True
        if not may_be_backports:
            return False
        heads_its_line = place > min(stable_end, line_ends.get(_line(notes), last_known))
        if notes.date and newest_day:
            return notes.date >= newest_day - (DATING_SLACK if heads_its_line else dt.timedelta(days=1))
        return heads_its_line

    return [
        notes
        for place, notes in enumerate(ordered)
        if isinstance(notes, ReleaseNotes) and is_news(place, notes)
    ]


def _line(release: Release | ReleaseNotes) -> tuple[int, ...]:
    return versions.numbers(release.version or "")[:2]
