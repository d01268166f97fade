"""One project's releases in order."""

import datetime as dt
from collections.abc import Iterable
from functools import cached_property

from knowledge import versions
from knowledge.types import Release
from knowledge.versions import Line, identity_of, line_of


class Timeline:
    """Oldest first, and unreleased notes last."""

    def __init__(self, releases: Iterable[Release]) -> None:
        self.releases = versions.in_order(releases)
        self.released = [release for release in self.releases if release.version]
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
        candidates = [
            other
            for other in self.on_line(line_of(release.version))
            if other != release and self.find(versions.final_of(other.version or "")) == release
        ]
        return [release, *candidates[::-1]]

    def series(self, pattern: str) -> list[Release]:
        """The releases that "2.x" or "2.6.x" covers."""
        prefix = versions.numbers(pattern.removesuffix(".x"))
        return [r for r in self.released if (*versions.numbers(r.version or ""), 0)[: len(prefix)] == prefix]

    def position(self, version: str) -> float:
        """A version's place, or a fraction between its neighbours' places if it has no notes."""
        if release := self.find(version):
            return self.place(release)
        placed, position = self._last_placed  # one answer asks several times, and this sorts everything
        if placed != version:
            stand_in = Release(0, "", version)
            position = versions.in_order([*self.releases, stand_in]).index(stand_in) - 0.5
            self._last_placed = (version, position)
        return position

    def latest(self, by: dt.date | None = None) -> Release | None:
        """The newest release that is neither yanked nor a pre-release, as far as there is one."""
        held = [r for r in self.released if r.date and r.date <= by] if by else self.released
        good = [release for release in held if not release.yanked] or held
        stable = [release for release in good if not release.prerelease] or good
        return stable[-1] if stable else None

    @cached_property
    def _lines(self) -> dict[Line, list[Release]]:
        lines: dict[Line, list[Release]] = {}
        for release in self.released:
            lines.setdefault(line_of(release.version), []).append(release)
        return lines
