"""What each release declares of one platform or library: on its package index, or in its tag's manifest."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from knowledge import versions
from knowledge.code.requirements import Requirement
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import code_of
from knowledge.dependencies.types import PackageRelease
from knowledge.evidence.package_index import Listing
from knowledge.findings import Basis, Finding, Rule
from knowledge.resolve.context import Context
from knowledge.store.projects import StoredProject, name_key
from knowledge.text.platforms import names_of
from knowledge.types import Kind, Quote


class Declared(msgspec.Struct, frozen=True):
    version: str
    date: dt.date | None
    needed: Requirement
    quotes: Sequence[Quote] = ()  # the manifest's line; none if it is from the index

    def finding(self, asked: str, version: str = "") -> Finding:
        """A requirement seldom has an upper end, so it allows versions that nobody could have tried."""
        needed, (major, minor) = self.needed, versions.line_of(asked)
        if not (is_allowed := needed.allows(asked)):
            return Finding.of(version, is_allowed, Basis.RECORDED)
        if ".".join(asked.split(".")[:2]) in needed.tested:
            return Finding(Basis.STATED, True, version)
        if needed.name == "python":  # 3.N comes out in October of the year 2011 + N
            is_too_new = major > 3 or (minor >= 8 and self.date and self.date < dt.date(2011 + minor, 10, 1))
        else:
            is_too_new = needed.role != "runtime" and major > needed.floor[0] and needed.allows("9999")
        return Finding(Basis.HINTED if is_too_new else Basis.INFERRED, True, version, Rule.INSTALLS)


class Declarations:
    """What was published has the last word on Python. None stands for a release that is not known to say."""

    def __init__(self, context: Context, project: StoredProject, platform: str) -> None:
        self._names = set(map(name_key, [platform, *names_of(platform)]))
        self._listing = Listing.of(context, project) if platform == "python" else None
        self._code = code_of(context.index, project)

    def at(self, version: str) -> Declared | None:
        coded = self._in_manifest(self._code.at(version)) if self._code else None
        if not self._listing:
            return coded
        if not (listed := self._on_index(self._listing.find(version))):
            return None
        # It vouches for the Pythons in its classifiers, and for the one that it raises the minimum to.
        tested, stable = coded.needed.tested if coded else (), self._listing.stable
        before = next((old for old, new in pairwise(stable) if new.version == listed.version), None)
        if (old := self._on_index(before)) and old.needed.floor < listed.needed.floor:
            tested += ("{}.{}".format(*listed.needed.floor),)
        return replace(listed, needed=replace(listed.needed, tested=tested))

    def newest_first(self) -> Iterator[Declared | None]:
        """Of the stable releases."""
        if self._listing:
            yield from map(self._on_index, reversed(self._listing.stable))
        elif code := self._code:
            read = {tag.version: tag for tag in code.tags}
            for tag in filter(code.history.is_stable, reversed(code.history.tags)):
                yield self._in_manifest(read.get(tag.version))

    def _on_index(self, release: PackageRelease | None) -> Declared | None:
        if not (self._listing and release and release.requires_python):
            return None
        needed = Requirement("python", release.requires_python, self._listing.package.ecosystem, "runtime")
        return Declared(release.version, release.date, needed)

    def _in_manifest(self, tag: Snapshot | None) -> Declared | None:
        for name, needed in tag.requirements.items() if tag else ():
            if self._code and tag and name_key(name) in self._names:
                text = f"Requires `{needed.name} {needed.specifier or '*'}`"
                quote = self._code.cite(tag, needed.path, needed.line, text, Kind.OTHER)
                return Declared(tag.version, quote.release.date, needed, [quote])
        return None
