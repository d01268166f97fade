"""Telling the versions that have shipped from those whose notes were written ahead of them."""

import datetime as dt
from collections.abc import Collection, Mapping

from knowledge import versions
from knowledge.types import Release, ReleaseNotes
from knowledge.versions import Line, line_of

TIME_ZONES = dt.timedelta(days=1)  # it may be tomorrow already where the release was made
# Django writes the notes of its next series in advance. Many untagged series mean that tagging has stopped.
_MOST_LINES_AHEAD = 3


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
    line_ends = {
        line_of(release.version): places[identity]
        for identity, release in ordered.items()
        if identity in on_forge and not release.prerelease and not release.withdrawn
    }
    if not line_ends:
        return set()
    end = max(line_ends.values())
    lines_ahead = {line_of(r.version) for identity, r in ordered.items() if places[identity] > end}
    if len(lines_ahead - line_ends.keys()) > _MOST_LINES_AHEAD:
        return set()
    return {key for key, r in ordered.items() if places[key] > line_ends.get(line_of(r.version), end)}
