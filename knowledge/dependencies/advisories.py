"""OSV's records: which versions one affects, which are the same flaw, and what fixes them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from knowledge.dependencies.package_versions import Order, order, package_named
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.store.sanitize import storable

OSV_ECOSYSTEMS = {Ecosystem.PYPI: "PyPI", Ecosystem.NPM: "npm", Ecosystem.GO: "Go"}
SEVERITIES = ("critical", "high", "moderate", "low")
ADVISORY_ID = re.compile(r"[A-Za-z][A-Za-z0-9]*-[\w:.-]{1,100}", re.ASCII)
_LONGEST_SUMMARY = 200

Event = tuple[str, str]  # ("introduced", "0"), ("fixed", "1.3.7") or ("last_affected", "1.3.6")


@dataclass(frozen=True, slots=True)
class Record:
    """The parts of one OSV record that relbot keeps. Packages go by their stored names: "pypi:kiln"."""

    id: str
    modified: str
    aliases: Sequence[str]
    summary: str
    severity: str | None
    withdrawn: bool
    versions: Mapping[str, Sequence[str]]  # the affected versions that it lists one by one
    ranges: Mapping[str, Sequence[Sequence[Event]]]

    @classmethod
    def from_osv(cls, given: Mapping[str, Any]) -> "Record":
        versions: dict[str, list[str]] = {}
        ranges: dict[str, list[list[Event]]] = {}
        for affected in given.get("affected") or ():
            if package := _package_of(affected.get("package") or {}):
                versions.setdefault(str(package), []).extend(map(str, affected.get("versions") or ()))
                ranges.setdefault(str(package), []).extend(
                    [(kind, str(version)) for event in each["events"] for kind, version in event.items()]
                    for each in affected.get("ranges") or ()
                    if each.get("type") != "GIT"  # its events are commits
                )
        # PyPA's records have no summary, only the details.
        summary = " ".join((given.get("summary") or given.get("details") or "")[:2000].split())
        if len(summary) > _LONGEST_SUMMARY:
            summary = summary[:_LONGEST_SUMMARY].rpartition(" ")[0] + " …"
        severity = (
            str((given.get("database_specific") or {}).get("severity")).lower().replace("medium", "moderate")
        )
        return cls(
            given["id"],
            str(given.get("modified", "")),
            [alias for alias in given.get("aliases") or () if ADVISORY_ID.fullmatch(alias)],
            storable(summary),
            severity if severity in SEVERITIES else None,
            bool(given.get("withdrawn")),
            versions,
            ranges,
        )

    @property
    def names(self) -> set[str]:
        return {self.id, *self.aliases}

    def affects(self, package: Package, version: str) -> bool:
        key = order(package.ecosystem, version)
        if not key:
            return False
        is_listed = any(order(package.ecosystem, each) == key for each in self.versions.get(str(package), ()))
        return is_listed or any(_is_within(package, key, each) for each in self.ranges.get(str(package), ()))

    def fixes(self, package: Package) -> list[str]:
        events = (event for each in self.ranges.get(str(package), ()) for event in each)
        return [version for kind, version in events if kind == "fixed" and order(package.ecosystem, version)]


@dataclass(frozen=True, slots=True)
class Flaw:
    """The records that tell of one flaw in one package, as a GHSA and a PYSEC record often do."""

    package: Package
    records: tuple[Record, ...]

    @property
    def names(self) -> set[str]:
        return set().union(*(record.names for record in self.records))

    def affects(self, version: str) -> bool:
        # Where one record knows of a fix and another does not yet, the first is the better informed.
        informed = [record for record in self.records if record.fixes(self.package)] or self.records
        return any(record.affects(self.package, version) for record in informed)

    def fixes(self) -> list[str]:
        return [version for record in self.records for version in record.fixes(self.package)]

    def as_advisory(self, version: str | None) -> Advisory:
        """As it concerns someone on `version`. GitHub's record leads, since people review those."""
        lead, *_ = ranked = sorted(self.records, key=lambda each: (not each.id.startswith("GHSA-"), each.id))
        return Advisory(
            lead.id,
            tuple(sorted(self.names - {lead.id})),
            next((record.summary for record in ranked if record.summary), ""),
            next((record.severity for record in ranked if record.severity), None),
            lowest_fix([self], version),
        )


def flaws_of(package: Package, records: Iterable[Record]) -> list[Flaw]:
    """Joins the records that share an id or an alias, and drops those that were withdrawn."""
    groups: dict[str, list[Record]] = {}  # by each name
    for record in records:
        if not record.withdrawn:
            joined = {each.id: each for name in record.names for each in groups.get(name, ())}
            group = [*(joined | {record.id: record}).values()]
            groups |= {name: group for each in group for name in each.names}
    return [Flaw(package, tuple(group)) for group in {id(group): group for group in groups.values()}.values()]


def lowest_fix(flaws: Sequence[Flaw], version: str | None) -> str | None:
    """The lowest version above `version` that has none of these flaws, leaving aside those with no fix."""
    if not flaws:
        return None
    ecosystem = flaws[0].package.ecosystem

    def key(each: str | None) -> Order:
        return (order(ecosystem, each) if each else None) or ()

    fixable = [flaw for flaw in flaws if any(key(fix) > key(version) for fix in flaw.fixes())]
    candidates = sorted({fix for flaw in fixable for fix in flaw.fixes() if key(fix) > key(version)}, key=key)
    return next((fix for fix in candidates if not any(flaw.affects(fix) for flaw in fixable)), None)


def lowest_safe(flaws: Sequence[Flaw], version: str, others: Sequence[Flaw]) -> str | None:
    """As `lowest_fix`, but past any version that brings in one of the package's `others` that has a fix."""
    fix = lowest_fix(flaws, version)
    while fix and (met := [flaw for flaw in others if flaw.affects(fix) and lowest_fix([flaw], fix)]):
        if not (later := lowest_fix([*flaws, *met], fix)):
            break
        fix = later
    return fix


def urgency(advisory: Advisory) -> tuple[int, str]:
    """Sorts the most severe first. One of unknown severity counts as moderate."""
    return SEVERITIES.index(advisory.severity or "moderate"), advisory.title


def _package_of(given: Mapping[str, Any]) -> Package | None:
    ecosystem = next((ours for ours, name in OSV_ECOSYSTEMS.items() if name == given.get("ecosystem")), None)
    return package_named(ecosystem, given.get("name", "")) if ecosystem else None


def _is_within(package: Package, key: Order, events: Sequence[Event]) -> bool:
    """OSV's rule: in version order, the last event at or below a version decides."""
    placed = [(() if at == "0" else order(package.ecosystem, at), kind) for kind, at in events]
    is_affected = False
    # At one version, "fixed" goes before "introduced", which goes before "last_affected".
    for place, kind in sorted((place, kind) for place, kind in placed if place is not None):
        if kind == "introduced" and place <= key:
            is_affected = True
        elif (kind in ("fixed", "limit") and place <= key) or (kind == "last_affected" and place < key):
            is_affected = False
    return is_affected
