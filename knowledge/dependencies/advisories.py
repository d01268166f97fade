"""Flaws: which of OSV's records tell of the same one, and which version to upgrade to for it."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from knowledge.dependencies.osv_records import SEVERITIES, Record
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.types import Package, PackageRelease
from knowledge.text import tokenizer
from knowledge.types import Origin, Quote

TRUE_OF_ANY = "fix patch bug issue problem flaw security vulnerability vuln advisory cve"


class Flaw(Struct, frozen=True):
    """The records that tell of one flaw in one package, as a GHSA and a PYSEC record often do."""

    package: Package
    records: tuple[Record, ...]
    releases: Sequence[PackageRelease] = ()  # the package's, oldest first

    @property
    def names(self) -> set[str]:
        return set().union(*(record.names for record in self.records))

    @property
    def related(self) -> set[str]:
        return {name for record in self.records for name in record.related} - self.names

    def affects(self, version: str) -> bool:
        return any(r.affects(self.package, version) and not self._is_overruled(r) for r in self.records)

    def against(self, version: str, matched: Collection[str]) -> "Flaw | None":
        """With only the records that hold for a version.

        `matched` are those that OSV gave for it. Its word stands, unless a record knows better.
        """

        def holds(record: Record) -> bool:
            if record.knows_better(self.package, version):
                return record.affects(self.package, version)
            return record.id in matched and not self.disputes(version)

        records = tuple(filter(holds, self.records))
        return replace(self, records=records) if records else None

    def disputes(self, version: str) -> bool:
        """Whether one record says that the version has the fix, and another that it is affected."""
        return any(r.affects(self.package, version) for r in self.records) and not self.affects(version)

    def fixes(self) -> list[str]:
        """As the records name them."""
        return [version for record in self.records for version in record.fixes(self.package)]

    def ends(self) -> list[str]:
        """The last affected versions, of the records that name no fix."""
        return [version for record in self.records for version in record.last_affected(self.package)]

    def fixing_releases(self) -> list[str]:
        """The release that ends it on each line, the oldest first, with any that replaced a bad one."""
        key, found = self.package.order, [fix for fix in self.fixes() if not self.affects(fix)]
        starts = [(fix, bisect_left) for fix in found] + [(end, bisect_right) for end in self.ends()]
        for start, bisect in starts:
            later = self.releases[bisect(self.releases, key(start), key=lambda r: key(r.version)) :]
            good = (r.version for r in later if not r.yanked and self.package.is_stable(r.version))
            if (after := next(good, None)) and not self.affects(after):
                found.append(after)
        return [fix for _, fix in sorted({key(fix): fix for fix in found}.items())]

    def as_advisory(self, version: str | None) -> Advisory:
        """As it concerns someone on `version`."""
        is_disputed = bool(version and self.disputes(version))
        return replace(self.named(lowest_fix([self], version)), is_disputed=is_disputed)

    def named(self, fix: str | None) -> Advisory:
        """GitHub's record leads, since people review those."""
        lead, *_ = ranked = sorted(self.records, key=lambda each: (each.database != "GHSA", each.id))
        return Advisory(
            lead.id,
            tuple(sorted(self.names - {lead.id})),
            next((record.summary for record in ranked if record.summary), ""),
            next((record.severity for record in ranked if record.severity), None),
            fix,
            any(record.is_malware for record in self.records),
            is_fix_inferred=bool(fix and not self.fixes()),
        )

    def _is_overruled(self, record: Record) -> bool:
        """Where another database knows of a fix that this record lacks, that one is the better informed.

        A second record in one database, or a second CVE number, tells of an incomplete fix.
        """
        fixing = {each.database for each in self.records if each.fixes(self.package)}
        is_further = sum(name.startswith("CVE-") for name in self.names) > 1
        return bool(fixing) and record.database not in fixing and not (is_further or record.is_malware)


def flaws_of(
    package: Package, records: Iterable[Record], releases: Sequence[PackageRelease] = ()
) -> list[Flaw]:
    """Joins the records that share an id or an alias, and drops those that were withdrawn."""
    groups: dict[str, list[Record]] = {}  # by each name
    for record in records:
        if not record.withdrawn:
            joined = {each.id: each for name in record.names for each in groups.get(name, ())}
            group = [*(joined | {record.id: record}).values()]
            groups |= {name: group for each in group for name in each.names}
    distinct = {id(group): group for group in groups.values()}.values()
    return [Flaw(package, tuple(group), releases) for group in distinct]


def names_of(flaws: Iterable[Flaw]) -> set[str]:
    return {name.upper() for flaw in flaws for name in flaw.names}


def advisories_in(flaws: Iterable[Flaw], version: str) -> list[Advisory]:
    """The most urgent first. One that is against several packages comes once."""
    distinct = {each.id: each for each in (flaw.as_advisory(version) for flaw in flaws)}
    return sorted(distinct.values(), key=urgency)


def lowest_fix(flaws: Sequence[Flaw], version: str | None) -> str | None:
    """The lowest good version above `version` that has none of these flaws, leaving aside those with no fix.

    Only where the package has no such release is it a worse one, or one that only a record names.
    """
    if not flaws:
        return None
    package, key = flaws[0].package, flaws[0].package.order
    newest = key(flaws[0].releases[-1].version) if flaws[0].releases else ()
    floor, named, fixable = key(version), [], []
    for flaw in flaws:
        fixes = [fix for fix in flaw.fixes() if key(fix) > key(version)]
        ends = [key(end) for end in flaw.ends() if key(version) <= key(end) < newest]
        if fixes or ends:  # versions from before the flaw came are no fix for it
            floor = max(floor, min([*map(key, fixes), *ends]))
            named += fixes
            fixable.append(flaw)
    later = [each for each in flaws[0].releases if not each.yanked and key(each.version) >= floor]
    later.sort(key=lambda each: (not package.is_stable(each.version), each.deprecated))
    listed = [each.version for each in later]
    candidates = (each for each in (*listed, *sorted(named, key=key)) if fixable and key(each) > key(version))
    return next((fix for fix in candidates if not any(flaw.affects(fix) for flaw in fixable)), None)


def lowest_safe(flaws: Sequence[Flaw], version: str, others: Sequence[Flaw]) -> str | None:
    """As `lowest_fix`, but past any version that brings in one of the package's `others` that has a fix."""
    fix, avoided = lowest_fix(flaws, version), list(flaws)
    new = [flaw for flaw in others if not flaw.affects(version)] if fix else []
    while fix and (met := [flaw for flaw in new if flaw.affects(fix) and lowest_fix([flaw], fix)]):
        avoided += met
        new = [flaw for flaw in new if flaw not in met]
        if not (later := lowest_fix(avoided, version)):
            break
        fix = later
    return fix


def tells_of(quote: Quote, words: str) -> bool:
    """Whether it is an advisory's entry, and has one of these ids or all of these words."""
    entry = quote.entry
    if entry.origin is not Origin.ADVISORY:
        return False
    if not set(map(str.upper, entry.refs)).isdisjoint(words.upper().split()):
        return True
    wanted = set(tokenizer.terms(words)) - set(tokenizer.terms(f"{TRUE_OF_ANY} {quote.release.project}"))
    return bool(wanted) and wanted <= set(tokenizer.terms(entry.text))


def urgency(advisory: Advisory) -> tuple[int, str]:
    """Sorts malware first, and then the most severe. One of unknown severity counts as moderate."""
    return -1 if advisory.is_malware else SEVERITIES.index(advisory.severity or "moderate"), advisory.title
