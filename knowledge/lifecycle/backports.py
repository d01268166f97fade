"""Whether a version has a change, given the releases whose notes list it.

A project may maintain several lines at once (1.26.x beside 2.x), so a higher number alone proves nothing.
"""

from collections.abc import Sequence
from itertools import pairwise

from knowledge import versions
from knowledge.timeline import Timeline
from knowledge.types import Release
from knowledge.versions import Line, is_patch, line_of

# A fix and its backport to an older line come out within about this many days of each other.
_BACKPORT_DAYS = 60


def includes(version: str, releases_listing_it: Sequence[Release], timeline: Timeline) -> bool | None:
    """None where the notes cannot tell: the change may have reached this line without being listed."""
    released = [listing for listing in releases_listing_it if listing.version]
    if own_line := [listing for listing in released if line_of(listing.version) == line_of(version)]:
        return any(timeline.place(listing) <= timeline.position(version) for listing in own_line)
    findings = [_is_inherited(listing, version, timeline) for listing in released]
    if not any(findings):
        return None if None in findings else False
    # A change that a higher line lists too may be a backport, which the lines between lack.
    is_between = any(timeline.place(listing) > timeline.position(version) for listing in released)
    return None if is_between and not all(listing.date for listing in released) else True


def could_exist(version: str, timeline: Timeline) -> bool:
    """A version without notes is judged by its number, unless that is far beyond the project's."""
    if timeline.find(version) or not timeline.released:
        return True
    if versions.is_month(version) != versions.is_month(timeline.released[-1].version or ""):
        return False
    major = versions.numbers(version)[:1]
    return any(
        major <= versions.numbers(release.version or "")[:1] for release in reversed(timeline.released)
    )


def first_on_each_line(releases_listing_it: Sequence[Release], timeline: Timeline) -> list[Release]:
    """Where a change first appears on each line, the one to name first leading.

    That is the main line's, for a change that was backported; but where the notes merely repeat a change in
    a line that had already inherited it, the earlier one.
    """
    firsts: dict[Line | None, Release] = {}
    for listing in sorted(releases_listing_it, key=timeline.place):
        firsts.setdefault(line_of(listing.version) if listing.version else None, listing)
    ordered = list(firsts.values())
    main = ordered[0]
    for earlier, later in pairwise(ordered):
        if later.version and not _is_repeat(later, earlier, timeline):
            main = later
    return [main, *(listing for listing in reversed(ordered) if listing is not main and listing.version)]


def _is_inherited(listing: Release, version: str, timeline: Timeline) -> bool | None:
    """Whether a version on another line inherits a release's changes: it does if its line began later."""
    if timeline.position(version) < timeline.place(listing):
        return False
    if not listing.date:
        return True
    asked = timeline.find(version)
    if asked and asked.date and asked.date < listing.date:
        return False
    stable_days = [r.date for r in timeline.on_line(line_of(version)) if r.date and not r.prerelease]
    return None if stable_days and min(stable_days) < listing.date else True


def _is_repeat(later: Release, earlier: Release, timeline: Timeline) -> bool:
    """Whether a higher line only repeats a change that it inherited, so that `earlier` is no backport."""
    if not (earlier.date and later.date):
        return not is_patch(earlier.version)
    begun = min(release.date for release in timeline.on_line(line_of(later.version)) if release.date)
    return (begun - earlier.date).days > _BACKPORT_DAYS
