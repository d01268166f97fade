"""What a package index records: which releases exist, which were yanked, and the Pythons that each needs."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge import versions
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.package_versions import is_stable, order
from knowledge.dependencies.requires_python import allows, in_words
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.findings import Basis, Doubt, Finding, Rule, Why
from knowledge.query import LATEST, Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.resolve.versions import among, is_series
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Kind


@dataclass(frozen=True, slots=True)
class Listing:
    package: Package
    releases: Sequence[PackageRelease]  # oldest first
    is_failing: bool  # so that there may be later ones

    @classmethod
    def of(cls, context: Context, project: StoredProject | None) -> "Listing | None":
        package = context.dependencies.package_of(project) if project else None
        releases = context.dependencies.tables.packages.releases(package) if package else []
        if not (package and releases):
            return None
        return cls(
            package, releases, bool(context.dependencies.tables.packages.index_state(package).failing_since)
        )

    @property
    def stable(self) -> list[PackageRelease]:
        return [
            each
            for each in self.releases
            if is_stable(self.package.ecosystem, each.version) and not each.yanked
        ]

    def find(self, version: str | None) -> PackageRelease | None:
        return find_release(self.package, self.releases, version) if version else None

    def meant(self, asked: str) -> list[PackageRelease]:
        if asked == LATEST:
            return self.stable[-1:]
        each = among(asked, (release.version for release in self.stable)) if is_series(asked) else [asked]
        return list(filter(None, map(self.find, each)))

    def newer_than(self, timeline: Timeline, series: str | None = None) -> str | None:
        """The newest version, of a series or of all, if the notes have not come to it."""
        newest, held = (
            self.meant(series or LATEST)[-1:],
            Timeline(timeline.series(series)).latest() if series else timeline.latest(),
        )
        is_newer = (
            newest
            and not timeline.find(newest[0].version)
            and not (held and timeline.position(newest[0].version) < timeline.place(held))
        )
        return newest[0].version if is_newer else None

    def last_for(self, python: str) -> tuple[PackageRelease, PackageRelease | None] | None:
        """The last release that installs on a Python, and the one after it."""
        stable = self.stable
        found = [allows(each.requires_python, python) for each in stable]
        place = max((place for place, is_allowed in enumerate(found) if is_allowed), default=None)
        if place is None or None in found[place:]:
            return None
        return stable[place], next(iter(stable[place + 1 :]), None)

    def between(self, low: str, high: str) -> list[PackageRelease]:
        ecosystem = self.package.ecosystem
        start, end = order(ecosystem, low), order(ecosystem, high)
        return [
            e for e in self.stable if start and end and start < (order(ecosystem, e.version) or start) <= end
        ]


def supports(release: PackageRelease, version: str, python: str) -> Finding:
    """A requirement seldom has an upper end, so it allows Pythons that nobody could have tried.

    Python 3.N comes out in October of the year 2011 + N, and its previews a year before that.
    """
    if not (is_allowed := allows(release.requires_python, python)):
        return Finding.of(version, is_allowed, Basis.RECORDED)
    major, minor = versions.line_of(python)
    is_too_new = major > 3 or (minor > 8 and release.date and release.date < dt.date(2010 + minor, 10, 1))
    return Finding(Basis.HINTED if is_too_new else Basis.INFERRED, True, version, Rule.INSTALLS)


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Doubt]:
    """Notes often omit a dropped Python, and whole releases."""
    if not (covered.project and (listing := Listing.of(context, covered.project))) or query.span.period:
        return
    timeline, out = context.timeline(covered.project), [each for each in covered.releases if each.is_out]
    first = listing.find(out[-1].version) if out else None
    earlier = listing.releases[: listing.releases.index(first)] if first else []
    before = listing.find(covered.since) or next(
        (e for e in reversed(earlier) if is_stable(listing.package.ecosystem, e.version)), None
    )
    is_open = covered.since and not query.span.until and listing.stable
    end = listing.stable[-1].version if is_open else out[0].version if out else None
    if not (before and end and (way := listing.between(before.version, end))):
        return
    if missing := [each.version for each in way if not timeline.find(each.version)]:
        yield Doubt(Why.ONLY_ON_INDEX, tuple(missing))
    old, new = (in_words(each.requires_python or "") for each in (before, way[-1]))
    if Kind.BREAKING in query.kinds and new and new != old:
        yield Doubt(Why.PYTHON_RAISED, (way[-1].version, new, before.version, old))
