"""Telling the versions that have shipped from those whose notes were written ahead of them."""

import datetime as dt
from collections.abc import Collection, Mapping

from knowledge import versions
from knowledge.types import Release, ReleaseNotes
from knowledge.versions import Line, line_of

TIME_ZONES = dt.timedelta(days=1)  # it may be tomorrow already where the release was made
# Django writes the notes of its next series in advance. Many untagged series mean that tagging has stopped.
_MOST_LINES_AHEAD = 3
# A line is closed once it has had no tag for this long or, without dates, once this many lines have followed.
_LINE_IDLE = dt.timedelta(days=365)
_LINES_KEPT = 5


def planned_versions(
    releases: Mapping[str, Release | ReleaseNotes],
    *,
    on_forge: Collection[str],
    placeholders: Collection[str],
    waiting: Collection[str],
    today: dt.date,
) -> set[str]:
    """Which of a project's releases are not out yet. Everything is keyed by identity.

    Those `on_forge` have a tag or a release page. `placeholders` have a heading such as "2.0 (TBC)". Those
    `waiting` were planned before and have kept their date: its passing does not make up for a missing tag.
    """
    identities = {id(release): identity for identity, release in releases.items()}
    ordered = {identities[id(r)]: r for r in versions.in_order(releases.values()) if r.version}
    untagged = _above_the_tags(ordered, on_forge)
    planned: set[str] = set()
    lines_out: set[Line] = set()  # of the higher versions that are dated and out
    for identity, release in reversed(ordered.items()):
        is_ahead = bool(release.date and release.date > today + TIME_ZONES)
        # Below a version that is out, a future date is a slip. A patch may still be due on an older line.
        is_overtaken = line_of(release.version) in lines_out or (
            bool(lines_out) and not versions.is_patch(release.version)
        )
        seems_planned = (is_ahead or identity in placeholders) and not is_overtaken
        lacks_tag = identity in untagged and (not release.date or identity in waiting)
        if identity not in on_forge and (seems_planned or lacks_tag):
            planned.add(identity)
        elif (release.date or identity in on_forge) and not (release.prerelease or release.withdrawn):
            lines_out.add(line_of(release.version))
    return planned


def _above_the_tags(ordered: Mapping[str, Release | ReleaseNotes], on_forge: Collection[str]) -> set[str]:
    """The versions above their own line's newest stable tag or, if their line has none, the project's."""
    places = {identity: place for place, identity in enumerate(ordered)}
    tagged = {key: r for key, r in ordered.items() if key in on_forge and not (r.prerelease or r.withdrawn)}
    line_ends = {line_of(release.version): places[identity] for identity, release in tagged.items()}
    if not line_ends:
        return set()
    end = max(line_ends.values())
    lines_ahead = {line_of(r.version) for identity, r in ordered.items() if places[identity] > end}
    if len(lines_ahead - line_ends.keys()) > _MOST_LINES_AHEAD:
        return set()
    closed = _closed_lines({line_of(release.version): release for release in tagged.values()})
    return {
        identity
        for identity, release in ordered.items()
        if places[identity] > line_ends.get(line := line_of(release.version), end) and line not in closed
    }


def _closed_lines(newest_tags: Mapping[Line, Release | ReleaseNotes]) -> set[Line]:
    """The lines that get no more releases. An untagged version there is one whose tag was forgotten."""
    last_day = max((release.date for release in newest_tags.values() if release.date), default=None)
    return {
        line
        for newer_lines, (line, release) in enumerate(reversed([*newest_tags.items()]))
        if (last_day - release.date > _LINE_IDLE if last_day and release.date else newer_lines > _LINES_KEPT)
    }
