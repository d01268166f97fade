"""What a package index records: which releases exist, which were yanked, and the Pythons that each needs."""

from collections.abc import Iterator, Sequence

import msgspec

from knowledge.dependencies.requires_python import in_words
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.findings import Doubt, Why
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.resolve.versions import among
from knowledge.store.projects import StoredProject
from knowledge.text import platforms
from knowledge.timeline import Timeline
from knowledge.types import Kind, Release

_ANY = ("*", ">= 0")


class Listing(msgspec.Struct, frozen=True):
    package: Package
    releases: Sequence[PackageRelease]  # oldest first
    is_failing: bool  # so that there may be later ones

    @classmethod
    def of(cls, context: Context, project: StoredProject | None) -> "Listing | None":
        return cls.of_package(context, context.dependencies.package_of(project) if project else None)

    @classmethod
    def of_package(cls, context: Context, package: Package | None) -> "Listing | None":
        table = context.dependencies.tables.packages
        if not (package and (releases := table.releases(package))):
            return None
        return cls(package, releases, bool(table.index_state(package).failing_since))

    @property
    def stable(self) -> list[PackageRelease]:
        return [e for e in self.releases if self.package.is_stable(e.version) and not e.yanked]

    def find(self, version: str | None) -> PackageRelease | None:
        return self.package.find(version, self.releases) if version else None

    def python_of(self, version: str | None) -> str:
        """Its Requires-Python, if that is known."""
        return ((release := self.find(version)) and release.requires_python) or ""

    @property
    def runtime(self) -> str:
        return platforms.key_of(self.package.ecosystem.rules.runtime)

    def runtime_of(self, version: str) -> str:
        """The versions of Python, Ruby or Node.js that it needs, if that is known."""
        listed = release.requires if (release := self.find(version)) else ()
        stated = (to for name, to in listed if platforms.key_of(name) == self.runtime and to not in _ANY)
        return self.python_of(version) or next(stated, "")

    def runtime_raised(self, since: str, until: str) -> list[Doubt]:
        old, new = (in_words(self.runtime_of(version)) for version in (since, until))
        name = platforms.display_name(self.runtime)
        return Why.PYTHON_RAISED.when(new and new != old, until, f"{name} {new}", since, old)

    def newer_than(self, held: Release, timeline: Timeline, series: str | None) -> str | None:
        """The newest version, of a series or of all, if the notes have not come to it."""
        listed = [each.version for each in self.stable]
        for newest in (among(series, listed) if series else listed)[-1:]:
            if not timeline.find(newest) and timeline.position(newest) > timeline.place(held):
                return newest
        return None

    def between(self, low: str, high: str) -> list[PackageRelease]:
        order = self.package.order
        if not ((start := order(low)) and (end := order(high))):
            return []
        return [each for each in self.stable if start < order(each.version) <= end]


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Doubt]:
    """Notes often omit a dropped Python, Ruby or Node.js, and whole releases."""
    if not (covered.project and (listing := Listing.of(context, covered.project))) or query.span.period:
        return
    timeline, out = context.timeline(covered.project), [each for each in covered.releases if each.is_out]
    first = listing.find(out[-1].version) if out else None
    earlier = listing.releases[: listing.releases.index(first)] if first else []
    stable = (each for each in reversed(earlier) if listing.package.is_stable(each.version))
    before = listing.find(covered.since) or next(stable, None)
    is_open = covered.since and not query.span.until and listing.stable
    end = listing.stable[-1].version if is_open else out[0].version if out else None
    if not (before and end and (way := listing.between(before.version, end))):
        return
    yield from Why.ONLY_ON_INDEX.about(each.version for each in way if not timeline.find(each.version))
    if Kind.BREAKING in query.kinds:
        yield from listing.runtime_raised(before.version, way[-1].version)
