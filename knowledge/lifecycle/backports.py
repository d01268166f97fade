"""Whether a version has a change, given the releases whose notes list it.

A project may maintain several lines at once (1.26.x beside 2.x), so a higher number alone proves nothing.
"""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from weakref import WeakKeyDictionary

from knowledge import versions
from knowledge.timeline import Timeline
from knowledge.types import Release
from knowledge.versions import Line, is_patch, line_of

# A fix and its backport to an older line come out within about this many days of each other.
_BACKPORT_DAYS = 60
# Cached by timeline, because a project gets a new one whenever its notes change.
_MISDATED: WeakKeyDictionary[Timeline, set[int]] = WeakKeyDictionary()


def includes(version: str, releases_listing_it: Sequence[Release], timeline: Timeline) -> bool | None:
    """None where the notes cannot tell: the change may have reached this line without being listed."""
    asked = timeline.find(version)
    if asked and asked.planned and asked in releases_listing_it:
        return None  # its notes list the change, but it has not shipped
    released = [listing for listing in releases_listing_it if listing.is_out]
    if own_line := [listing for listing in released if line_of(listing.version) == line_of(version)]:
        return any(timeline.place(listing) <= timeline.position(version) for listing in own_line)
    findings = [_is_inherited(listing, version, timeline) for listing in released]
    if not any(findings):
        return None if None in findings else False
    # A change that a higher line lists too may be a backport, which the lines between lack.
    if not any(timeline.place(listing) > timeline.position(version) for listing in released):
        return True
    # An old line may begin long after a newer one, for a backport alone. That looks like a mistyped date.
    is_misdated = asked and asked.date and not trusted_date(asked, timeline)
    return True if not is_misdated and all(trusted_date(each, timeline) for each in released) else None


def could_exist(version: str, timeline: Timeline) -> bool:
    """A version without notes is judged by its number, unless that is far beyond the project's."""
    if timeline.find(version) or not timeline.released:
        return True
    if versions.is_month(version) != versions.is_month(timeline.released[-1].version or ""):
        return False
    major = versions.numbers(version)[:1]
    return any(major <= versions.numbers(each.version or "")[:1] for each in reversed(timeline.released))


def first_on_each_line(releases_listing_it: Sequence[Release], timeline: Timeline) -> list[Release]:
    """Where a change first appears on each line, the one to name first leading.

    That is the main line's, for a change that was backported; but where the notes merely repeat a change in
    a line that had already inherited it, the earlier one.
    """
    firsts: dict[Line | None, Release] = {}
    for listing in sorted(releases_listing_it, key=timeline.place):
        firsts.setdefault(line_of(listing.version) if listing.is_out else None, listing)
    ordered = list(firsts.values())
    main = ordered[0]
    for earlier, later in pairwise(ordered):
        if later.is_out and not _is_repeat(later, earlier, timeline):
            main = later
    return [main, *(listing for listing in reversed(ordered) if listing is not main and listing.is_out)]


def is_backport(one: Release, other: Release) -> bool:
    """Whether a fix in both releases is one fix, and not a first and a second attempt."""
    lower = min(one, other, key=lambda release: versions.sort_key(release.version or ""))
    is_near = not (one.date and other.date) or abs(one.date - other.date).days <= _BACKPORT_DAYS
    return is_patch(lower.version) and is_near


def trusted_date(release: Release, timeline: Timeline) -> dt.date | None:
    """A release's date, unless the dates around it show that it was mistyped."""
    if timeline not in _MISDATED:
        _MISDATED[timeline] = _misdated(timeline)
    return None if release.id in _MISDATED[timeline] else release.date


def _misdated(timeline: Timeline) -> set[int]:
    """Lines begin in order, and so do a line's releases. The fewest dates that break this are wrong."""
    dated = (release for release in timeline.released if release.date)
    lines = [list(releases) for _, releases in groupby(dated, key=lambda each: line_of(each.version))]
    wrong = _out_of_order([line[0] for line in lines])
    began: list[Release] = []
    for line in lines:
        wrong |= _out_of_order(began + line) - {each.id for each in began}
        began = began if line[0].id in wrong else line[:1]
    return wrong


def _out_of_order(releases: Sequence[Release]) -> set[int]:
    """The ids of the releases outside a longest run of rising dates."""

    def age(run: list[Release]) -> int:
        return -(run[-1].date or dt.date.min).toordinal()

    runs: list[list[Release]] = [[]]  # patience sorting, from the newest back: the best run of each length
    for release in reversed(releases):
        length = bisect_right(runs, age([release]), lo=1, key=age)
        runs[length : length + 1] = [[*runs[length - 1], release]]
    return {each.id for each in releases} - {each.id for each in runs[-1]}


def _is_inherited(listing: Release, version: str, timeline: Timeline) -> bool | None:
    """Whether a version on another line inherits a release's changes: it does if its line began later."""
    if timeline.position(version) < timeline.place(listing):
        return False
    if not (listed := trusted_date(listing, timeline)):
        return True
    asked = timeline.find(version)
    if asked and (day := trusted_date(asked, timeline)) and day < listed:
        return False
    stable = (release for release in timeline.on_line(line_of(version)) if not release.prerelease)
    return None if any(day < listed for day in _trusted_dates(stable, timeline)) else True


def _is_repeat(later: Release, earlier: Release, timeline: Timeline) -> bool:
    """Whether a higher line only repeats a change that it inherited, so that `earlier` is no backport."""
    listed = trusted_date(earlier, timeline)
    if not (listed and trusted_date(later, timeline)):
        return not is_patch(earlier.version)
    begun = min(_trusted_dates(timeline.on_line(line_of(later.version)), timeline))
    return (begun - listed).days > (_BACKPORT_DAYS if is_patch(earlier.version) else 0)


def _trusted_dates(releases: Iterable[Release], timeline: Timeline) -> list[dt.date]:
    return [day for release in releases if (day := trusted_date(release, timeline))]
