"""One project's releases in order, and which of them have the changes of which.

A project may maintain several lines at once (1.26.x beside 2.x), so a higher number alone proves nothing.
"""

import datetime as dt
from bisect import bisect_right
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, TypeVar, cast

from knowledge import versions
from knowledge.types import Release
from knowledge.versions import Line, identity_of, is_patch, line_of

_LONG_BEFORE = dt.timedelta(days=365)
_MOST_SKIPPED = 3  # in a row; more mean that the project was not tagging then
_BACKPORT_DAYS = 60  # a fix and its backport to an older line come out within about this many of each other
_LINES_A_YEAR = 3  # the pace assumed of a project whose notes have no dates

T = TypeVar("T")


class Timeline:
    """Oldest first. After those that are out come the planned releases, and last the unreleased notes."""

    def __init__(self, releases: Iterable[Release], published: Callable[[], Collection[str]] = tuple) -> None:
        """`published` gives the identities that have a tag, a release page or a file on a package index."""
        self._published = published
        ordered = versions.in_order(releases)
        self._spelled = versions.numbered_prereleases(ordered)
        ordered = [
            replace(each, prerelease=True) if each.version in self._spelled else each for each in ordered
        ]
        self.released = [release for release in ordered if release.is_out]
        self.releases = self.released + [release for release in ordered if not release.is_out]
        self.by_id = {release.id: release for release in self.releases}
        self._places = {release.id: place for place, release in enumerate(self.releases)}
        self._by_identity = {identity_of(release.version): release for release in self.releases}
        self._last_placed: tuple[str | None, float] = (None, 0)
        self._learned: dict[Hashable, Any] = {}

    def learned(self, key: Hashable, learn: Callable[[], T]) -> T:
        """Works something out from the notes only once. Any change to them brings a new timeline."""
        if key not in self._learned:
            self._learned[key] = learn()
        return cast(T, self._learned[key])

    def place(self, release: Release) -> int:
        return self._places[release.id]

    def find(self, version: str | None) -> Release | None:
        return self._by_identity.get(identity_of(version))

    def on_line(self, line: Line) -> list[Release]:
        return self._lines.get(line, [])

    def contained_in(self, release: Release) -> list[Release]:
        """The releases whose notes make up this one: itself, then its pre-releases, newest first.

        pytest 8.0.0 lists only what changed after its release candidates, whose notes hold what breaks.
        """
        return [release, *self._candidates.get(identity_of(release.version), [])[::-1]]

    def series(self, pattern: str) -> list[Release]:
        """The releases that "2.x" or "2.6.x" covers."""
        prefix = versions.numbers(pattern.removesuffix(".x"))
        return [r for r in self.released if (*versions.numbers(r.version or ""), 0)[: len(prefix)] == prefix]

    def position(self, version: str) -> float:
        """A version's place, or a fraction between its neighbours' places if it is not among those out."""
        if (release := self.find(version)) and not release.planned:
            return self.place(release)
        placed, position = self._last_placed  # one answer asks several times, and this sorts everything
        if placed != version:
            stand_in = Release(0, "", version)
            position = versions.in_order([*self.released, stand_in]).index(stand_in) - 0.5
            self._last_placed = (version, position)
        return position

    def latest(self, by: dt.date | None = None) -> Release | None:
        """The newest release that someone could be told to install, as far as there is one."""
        if not by:
            return self._latest
        return self._best_of([r for r in self.released if r.date and r.date <= by and r not in self.skipped])

    def last_before(self, release: Release) -> Release | None:
        """The highest release that someone could install and that comes before this one."""
        earlier = reversed(self.released[: self.place(release)])
        return next(
            (each for each in earlier if not (each.prerelease or each.yanked or each.withdrawn)), None
        )

    def could_exist(self, version: str) -> bool:
        """A version without notes is judged by its number, unless that is far beyond the project's."""
        if self.find(version) or not self.released:
            return True
        if versions.is_month(version) != versions.is_month(self.released[-1].version or ""):
            return False
        major = versions.numbers(version)[:1]
        return any(major <= versions.numbers(each.version or "")[:1] for each in reversed(self.released))

    def trusted_date(self, release: Release | None) -> dt.date | None:
        """A release's date, unless the dates around it show that it was mistyped."""
        return release.date if release and release.id not in self._misdated else None

    def years_apart(self, version: str, release: Release) -> float:
        """About how long lies between a version and a release, whichever is first."""
        one, other = self.trusted_date(self.find(version)), self.trusted_date(release)
        if one and other:
            return abs(one - other) / dt.timedelta(days=365)
        low, high = sorted((self.position(version), self.place(release)))
        lines = {line_of(each.version) for each in self.released[max(int(low), 0) : int(high) + 1]}
        return max(len(lines) - 1, 0) / _LINES_A_YEAR

    def includes(self, version: str, *listings: Release) -> bool | None:
        """Whether a version has a change that these releases list. None if it may have, without a word."""
        asked = self.find(version)
        if asked and asked.planned and asked in listings:
            return None  # its notes list the change, but it has not shipped
        released = [listing for listing in listings if listing.is_out]
        if own_line := [listing for listing in released if line_of(listing.version) == line_of(version)]:
            return any(self.place(listing) <= self.position(version) for listing in own_line)
        findings = [self._inherits(version, listing) for listing in released]
        if not any(findings):
            return None if None in findings else False
        # A change that a higher line lists too may be a backport, which the lines between lack.
        if not any(self.place(listing) > self.position(version) for listing in released):
            return True
        # An old line may begin long after a newer one, for a backport alone. That looks like a mistyped date.
        is_misdated = asked and asked.id in self._misdated
        return True if not is_misdated and all(map(self.trusted_date, released)) else None

    def first_on_each_line(self, listings: Iterable[Release]) -> list[Release]:
        """Where a change first appears on each line, the one to name first leading.

        That is the main line's, for a change that was backported; but where the notes merely repeat a change
        in a line that had already inherited it, the earlier one.
        """
        firsts: dict[Line | None, Release] = {}
        for listing in sorted(listings, key=self.place):
            firsts.setdefault(line_of(listing.version) if listing.is_out else None, listing)
        ordered = list(firsts.values())
        main = ordered[0]
        for earlier, later in pairwise(ordered):
            if later.is_out and not self._repeats(later, earlier):
                main = later
        return [main, *(listing for listing in reversed(ordered) if listing is not main and listing.is_out)]

    def _inherits(self, version: str, listing: Release) -> bool | None:
        """A version on another line has a release's changes if its line began later."""
        if self.position(version) < self.place(listing):
            return False
        line = line_of(version)
        if listed := self.trusted_date(listing):
            if (day := self.trusted_date(self.find(version))) and day < listed:
                return False
            stable = (release for release in self.on_line(line) if not release.prerelease)
            if any(day < listed for day in filter(None, map(self.trusted_date, stable))):
                return None
        if not is_patch(listing.version) or (listing.date and self._beginnings.get(line)):
            return True
        return None if self._may_predate(line, listing) else True

    def _may_predate(self, line: Line, patch: Release) -> bool:
        """Whether, for want of a date, a line may have begun before a lower line's patch came out."""
        own, place = line_of(patch.version), self.place(patch)
        by = next((each.date for each in self.on_line(own) if each.date and self.place(each) >= place), None)
        for lower, began in reversed(self._beginnings.items()):  # lines begin in order
            if own < lower <= line and began and by:
                return began < by
        # A line is often patched beside the next one, and a major version's last line beside all of the next.
        following = next((each for each in self._beginnings if each > own), own)
        return line <= following or own[0] != following[0] == line[0]

    def _repeats(self, later: Release, earlier: Release) -> bool:
        """Whether a higher line only repeats a change that it inherited, so that `earlier` is no backport."""
        listed = self.trusted_date(earlier)
        if not (listed and self.trusted_date(later)):
            return not is_patch(earlier.version)
        begun = min(filter(None, map(self.trusted_date, self.on_line(line_of(later.version)))))
        return (begun - listed).days > (_BACKPORT_DAYS if is_patch(earlier.version) else 0)

    @cached_property
    def _beginnings(self) -> dict[Line, dt.date | None]:
        """The date of each line's first stable release or, until it has one, of its first candidate."""
        return {
            line: min(on_it, key=lambda each: each.prerelease).date for line, on_it in self._lines.items()
        }

    @cached_property
    def _misdated(self) -> set[int]:
        """Lines begin in order, and so do a line's releases. The fewest dates that break this are wrong."""
        lines = [dated for on_it in self._lines.values() if (dated := [each for each in on_it if each.date])]
        wrong = _out_of_order([line[0] for line in lines])
        began: list[Release] = []
        for line in lines:
            wrong |= _out_of_order(began + line) - {each.id for each in began}
            began = began if line[0].id in wrong else line[:1]
        return wrong

    @cached_property
    def skipped(self) -> set[Release]:
        """The headings that were never tagged or published, among neighbours that were."""
        published = self._published()
        stable = [release for release in self.released if not release.prerelease]
        by_fate = groupby(stable, lambda release: identity_of(release.version) in published)
        runs = [(is_out, list(run)) for is_out, run in by_fate]
        gaps = [run for is_out, run in runs[1:-1] if not is_out and len(run) <= _MOST_SKIPPED]
        return {release for run in gaps for release in run} if 2 * len(published) > len(stable) else set()

    @cached_property
    def _latest(self) -> Release | None:
        return self._best_of(self.released)

    def _best_of(self, held: list[Release]) -> Release | None:
        held = [release for release in held if not release.withdrawn] or list(held)
        held = [release for release in held if not release.yanked] or held
        held = [release for release in held if not release.prerelease] or held
        while len(held) > 2 and _is_stray(held[-1], held[-2]):
            held.pop()
        return held[-1] if held else None

    @cached_property
    def _candidates(self) -> dict[str, list[Release]]:
        """The pre-releases, by the identity of the release that they lead to."""
        candidates: dict[str, list[Release]] = {}
        for release in self.released:
            final = versions.final_of(self._spelled.get(release.version, release.version or ""))
            if final != release.version:
                candidates.setdefault(identity_of(final), []).append(release)
        return candidates

    @cached_property
    def _lines(self) -> dict[Line, list[Release]]:
        lines: dict[Line, list[Release]] = {}
        for release in self.released:
            lines.setdefault(line_of(release.version), []).append(release)
        return lines


def is_backport(one: Release, other: Release) -> bool:
    """Whether a fix in both releases is one fix, and not a first and a second attempt."""
    lower = min(one, other, key=lambda release: versions.sort_key(release.version or ""))
    is_near = not (one.date and other.date) or abs(one.date - other.date).days <= _BACKPORT_DAYS
    return is_patch(lower.version) and is_near


def may_have_backport(patch: Release, fix: Release) -> bool:
    """Whether a lower line's release is a patch that came out late enough to have that release's fix."""
    is_too_early = patch.date and fix.date and (fix.date - patch.date).days > _BACKPORT_DAYS
    return is_patch(patch.version) and not is_too_early


def _out_of_order(releases: Sequence[Release]) -> set[int]:
    """The ids of the releases outside a longest run of rising dates."""

    def age(run: list[Release]) -> int:
        return -(run[-1].date or dt.date.min).toordinal()

    runs: list[list[Release]] = [[]]  # patience sorting, from the newest back: the best run of each length
    for release in reversed(releases):
        length = bisect_right(runs, age([release]), lo=1, key=age)
        runs[length : length + 1] = [[*runs[length - 1], release]]
    return {each.id for each in releases} - {each.id for each in runs[-1]}


def _is_stray(release: Release, below: Release) -> bool:
    """Whether a lone high number is a slip, such as a tag 13.0 made years before the present 1.4."""
    leap = line_of(release.version)[0] - line_of(below.version)[0]
    return leap > 1 and bool(release.date and below.date and release.date < below.date - _LONG_BEFORE)
