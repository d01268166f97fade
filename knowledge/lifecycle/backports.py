"""Whether a version has a change, given the releases whose notes list it: its carriers."""

from collections.abc import Sequence
from itertools import pairwise

from knowledge import versions
from knowledge.timeline import Timeline
from knowledge.types import Release
from knowledge.versions import Line, is_patch, line_of

_BACKPORT_DAYS = 60  # a fix on an old line and its twin on the next come out about together


def includes(version: str, releases_listing_it: Sequence[Release], timeline: Timeline) -> bool | None:
    """None where the notes cannot tell: the change may have reached this line without a word."""
    released = [carrier for carrier in releases_listing_it if carrier.version]
    if own_line := [carrier for carrier in released if line_of(carrier.version) == line_of(version)]:
        return any(timeline.place(carrier) <= timeline.position(version) for carrier in own_line)
    findings = [_passes_on(carrier, version, timeline) for carrier in released]
    if not any(findings):
        return None if None in findings else False
    # A change that a higher line lists too may be a backport, which the lines between lack.
    is_between = any(timeline.place(carrier) > timeline.position(version) for carrier in released)
    return None if is_between and not all(carrier.date for carrier in released) else True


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
    for carrier in sorted(releases_listing_it, key=timeline.place):
        firsts.setdefault(line_of(carrier.version) if carrier.version else None, carrier)
    ordered = list(firsts.values())
    main = ordered[0]
    for earlier, later in pairwise(ordered):
        if later.version and not _inherits(later, earlier, timeline):
            main = later
    return [main, *(carrier for carrier in reversed(ordered) if carrier is not main and carrier.version)]


def _passes_on(carrier: Release, version: str, timeline: Timeline) -> bool | None:
    """Whether a version on another line inherits from the carrier: it does if its line began afterwards."""
    if timeline.position(version) < timeline.place(carrier):
        return False
    if not carrier.date:
        return True
    mine = timeline.find(version)
    if mine and mine.date and mine.date < carrier.date:
        return False
    stable_days = [r.date for r in timeline.on_line(line_of(version)) if r.date and not r.prerelease]
    return None if stable_days and min(stable_days) < carrier.date else True


def _inherits(later: Release, earlier: Release, timeline: Timeline) -> bool:
    if not (earlier.date and later.date):
        return not is_patch(earlier.version)
    begun = min(release.date for release in timeline.on_line(line_of(later.version)) if release.date)
    return (begun - earlier.date).days > _BACKPORT_DAYS
