"""Whether a version has a change, given the releases whose notes list it."""

from collections.abc import Sequence

from knowledge import versions
from knowledge.model import Release
from knowledge.store.catalog import Timeline


def line_of(version: str | None) -> tuple[int, ...]:
    """The series that gets its own patch releases: 1.26 for 1.26.18."""
    return (*versions.numbers(version or ""), 0, 0)[:2]


def includes(version: str, carriers: Sequence[Release], timeline: Timeline) -> bool | None:
    """None where the notes cannot tell: the change may have reached this line without a word."""
    position = timeline.position(version)
    released = [carrier for carrier in carriers if carrier.version]
    findings = [_carries(carrier, version, position, timeline) for carrier in released]
    own_line = [
        found for found, c in zip(findings, released, strict=True) if line_of(c.version) == line_of(version)
    ]
    if own_line:
        return any(own_line)
    if any(findings):
        # Without dates, a change that a higher line lists too is a backport, and lines between may lack it.
        is_between = any(timeline.place(carrier) > position for carrier in released)
        return None if is_between and not all(carrier.date for carrier in released) else True
    return None if None in findings else False


def _carries(carrier: Release, version: str, position: float, timeline: Timeline) -> bool | None:
    if position < timeline.place(carrier):
        return False
    if line_of(version) == line_of(carrier.version) or not carrier.date:
        return True
    mine = timeline.find(version)
    if mine and mine.date and mine.date < carrier.date:
        return False
    line = [
        r.date
        for r in timeline.released
        if r.date and not r.prerelease and line_of(r.version) == line_of(version)
    ]
    return None if line and min(line) < carrier.date else True


def first_on_each_line(carriers: Sequence[Release], timeline: Timeline) -> list[Release]:
    """Where a change first appears on each line, the one to name first leading.

    That is the main line's, for a change that was backported; but where the notes merely repeat a change in
    a line that had already inherited it, the earlier one.
    """
    firsts: dict[tuple[int, ...] | None, Release] = {}
    for carrier in sorted(carriers, key=timeline.place):
        firsts.setdefault(line_of(carrier.version) if carrier.version else None, carrier)
    ordered = list(firsts.values())
    needed = [
        carrier
        for place, carrier in enumerate(ordered)
        if place == 0 or (carrier.version and not _inherits(carrier, ordered[place - 1], timeline))
    ]
    return [
        needed[-1],
        *(carrier for carrier in reversed(ordered) if carrier is not needed[-1] and carrier.version),
    ]


def _inherits(later: Release, earlier: Release, timeline: Timeline) -> bool:
    if not (earlier.date and later.date):
        return not any(versions.numbers(earlier.version or "")[2:])
    line = line_of(later.version)
    begun = min(r.date for r in timeline.released if r.date and line_of(r.version) == line)
    return (begun - earlier.date).days > _BACKPORT_DAYS


_BACKPORT_DAYS = 60  # a fix on an old line and its twin on the next come out about together
