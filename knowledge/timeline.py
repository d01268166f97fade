"""One project's releases in order."""

import datetime as dt
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import groupby

from knowledge import versions
from knowledge.types import Release
from knowledge.versions import Line, identity_of, line_of

_LONG_BEFORE = dt.timedelta(days=365)
_MOST_SKIPPED = 3  # in a row; more mean that the project was not tagging then


class Timeline:
    """Oldest first. After those that are out come the planned releases, and last the unreleased notes."""

    def __init__(self, releases: Iterable[Release], published: Callable[[], Collection[str]] = tuple) -> None:
        """`published` gives the identities that have a tag, a release page or a file on a package index."""
        self._published = published
        ordered = versions.in_order(releases)
        self.released = [release for release in ordered if release.is_out]
        self.releases = self.released + [release for release in ordered if not release.is_out]
        self.by_id = {release.id: release for release in self.releases}
        self._places = {release.id: place for place, release in enumerate(self.releases)}
        self._by_identity = {identity_of(release.version): release for release in self.releases}
        self._last_placed: tuple[str | None, float] = (None, 0)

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
            final = versions.final_of(release.version or "")
            if final != release.version:
                candidates.setdefault(identity_of(final), []).append(release)
        return candidates

    @cached_property
    def _lines(self) -> dict[Line, list[Release]]:
        lines: dict[Line, list[Release]] = {}
        for release in self.released:
            lines.setdefault(line_of(release.version), []).append(release)
        return lines


def _is_stray(release: Release, below: Release) -> bool:
    """Whether a lone high number is a slip, such as a tag 13.0 made years before the present 1.4."""
    leap = line_of(release.version)[0] - line_of(below.version)[0]
    return leap > 1 and bool(release.date and below.date and release.date < below.date - _LONG_BEFORE)
