"""One record of OSV's: what relbot keeps of it, and which versions it affects."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from knowledge.dependencies.package_versions import Order, is_pseudo
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.store.sanitize import storable
from knowledge.text.lazy_regex import lazy_regex

SEVERITIES = ("critical", "high", "moderate", "low")
ADVISORY_ID = lazy_regex(r"[A-Za-z][A-Za-z0-9]*-[\w:.-]{1,100}", re.ASCII)
_LONGEST_SUMMARY = 200
# Details often open with what the package is: "Werkzeug is a comprehensive WSGI web application library."
_BLURB = lazy_regex(
    r"^(?!There|This)(?:\S+ ){1,3}is (?:an?|the) (?:(?!\. |vulnerab|attack|flaw|malicious).){1,200}\. "
)
# The whole sentences that fit, or else the first, if that is not much longer.
_SENTENCES = lazy_regex(rf".{{1,{_LONGEST_SUMMARY}}}[.!?](?= [^a-z])|.{{1,600}}?(?:[.!?](?= [^a-z])|$)")
_MALICIOUS_CODE = "CWE-506"
_BASE_METRICS = ("AV", "AC", "AT", "PR", "UI", "Au", "S", "C", "I", "A", "VC", "VI", "VA", "SC", "SI", "SA")

Event = tuple[str, str]  # ("introduced", "0"), ("fixed", "1.3.7") or ("last_affected", "1.3.6")
Ranges = Mapping[str, Sequence[Sequence[Event]]]


class Record(Struct, frozen=True):
    """Packages go by their stored names: "pypi:kiln"."""

    id: str
    modified: str
    aliases: Sequence[str]
    summary: str
    severity: str | None
    withdrawn: bool
    versions: Mapping[str, Sequence[str]]  # the affected versions that it lists one by one
    ranges: Ranges
    related: Sequence[str] = ()  # the ids of kindred flaws, such as the one whose fix was incomplete
    published: str = ""
    is_malware: bool = False
    # Go's, for a module whose tags break Go's rules. Its ordinary range is then often "every version".
    custom_ranges: Ranges | None = None

    @classmethod
    def from_osv(cls, given: Mapping[str, Any]) -> "Record":
        versions: dict[str, list[str]] = {}
        ranges: dict[str, list[list[Event]]] = {}
        custom: dict[str, list[list[Event]]] = {}
        parts = [given]
        for affected in given.get("affected") or ():
            if package := _package_of(affected.get("package") or {}):
                parts += [affected]
                listed = map(str, affected.get("versions") or ())
                versions.setdefault(str(package), []).extend(map(storable, listed))
                ranges.setdefault(str(package), []).extend(_ranges(affected.get("ranges")))
                own = _ranges((affected.get("ecosystem_specific") or {}).get("custom_ranges"))
                if own and all(at == "0" or package.order(at) for each in own for _, at in each):
                    custom.setdefault(str(package), []).extend(own)
        # PyPA's records have no summary, only the details.
        summary = " ".join((given.get("summary") or given.get("details") or "")[:2000].split())
        summary = _BLURB.sub("", summary)
        if len(summary) > _LONGEST_SUMMARY:
            cut = _SENTENCES.match(summary)
            summary = cut[0] if cut else summary[:600].rpartition(" ")[0] + " …"
        aliases = _ids(given.get("aliases"))
        weaknesses = (given.get("database_specific") or {}).get("cwe_ids") or ()
        return cls(
            given["id"],
            str(given.get("modified", "")),
            aliases,
            storable(summary),
            next(filter(None, map(_severity, parts)), None),
            bool(given.get("withdrawn")),
            versions,
            ranges,
            _ids(given.get("related")),
            str(given.get("published") or "")[:10],
            _MALICIOUS_CODE in weaknesses or any(name.startswith("MAL-") for name in (given["id"], *aliases)),
            custom,
        )

    @property
    def names(self) -> set[str]:
        return {self.id, *self.aliases}

    @property
    def database(self) -> str:
        return self.id.partition("-")[0]

    def affects(self, package: Package, version: str) -> bool:
        key = package.order(version)
        if not key:
            return False
        is_listed = any(package.order(each) == key for each in self.versions.get(str(package), ()))
        return is_listed or any(_is_within(package, key, each) for each in self._ranges(package, version))

    def knows_better(self, package: Package, version: str) -> bool:
        """Whether its custom ranges decide. OSV does not match by them, and they place no untagged commit."""
        return str(package) in (self.custom_ranges or {}) and not is_pseudo(version)

    def fixes(self, package: Package) -> list[str]:
        return self._events(package, "fixed")

    def last_affected(self, package: Package) -> list[str]:
        """Where it ends without naming a fix. Each version of a bare list is such an end."""
        if self._ranges(package):
            return self._events(package, "last_affected")
        return [each for each in self.versions.get(str(package), ()) if package.order(each)]

    def _events(self, package: Package, wanted: str) -> list[str]:
        events = (event for each in self._ranges(package) for event in each)
        return [version for kind, version in events if kind == wanted and package.order(version)]

    def _ranges(self, package: Package, version: str = "") -> Sequence[Sequence[Event]]:
        ranges = self.ranges.get(str(package), ())
        if not (self.custom_ranges and self.knows_better(package, version)):
            return ranges
        closed = [each[:-1] if each and each[-1][0] == "introduced" else each for each in ranges]
        return [*closed, *self.custom_ranges[str(package)]]


def _ids(given: Iterable[str] | None) -> list[str]:
    return [each for each in given or () if ADVISORY_ID.fullmatch(each)]


def _ranges(given: Iterable[Mapping[str, Any]] | None) -> list[list[Event]]:
    return [
        [(kind, storable(str(version))) for event in each["events"] for kind, version in event.items()]
        for each in given or ()
        if each.get("type") != "GIT"  # its events are commits
    ]


def _severity(part: Mapping[str, Any]) -> str | None:
    """The word that its database gives, or else that of its vector in the newest version of CVSS."""
    words = [(part.get(key) or {}).get("severity") for key in ("database_specific", "ecosystem_specific")]
    vectors = sorted(part.get("severity") or (), key=lambda each: str(each.get("type")), reverse=True)
    words += [_severity_of(str(each.get("score"))) for each in vectors]
    spelt = (str(word).lower().replace("medium", "moderate") for word in words)
    return next((word for word in spelt if word in SEVERITIES), None)


def _severity_of(vector: str) -> str | None:
    """By its base metrics alone. None for a vector that is not valid, or that scores nothing."""
    from cvss import CVSS2, CVSS3, CVSS4, CVSSError

    # Version 4 would count a threat metric into its score, and any stray part has the whole refused.
    given = dict(part.partition(":")[::2] for part in vector.strip("() ").split("/"))
    base = "/".join(f"{name}:{given[name]}" for name in _BASE_METRICS if name in given)
    versions = {"2": (CVSS2, ""), "3": (CVSS3, "CVSS:3.1/"), "4": (CVSS4, "CVSS:4.0/")}
    try:
        score, prefix = versions[given.get("CVSS", "2")[:1]]
        scored = score(prefix + base)
    except (KeyError, CVSSError):
        return None
    return str(scored.severities()[0]) if scored.base_score else None


def _package_of(given: Mapping[str, Any]) -> Package | None:
    ecosystem = next((each for each in Ecosystem if each.rules.osv == given.get("ecosystem", "")), None)
    return ecosystem.package(given.get("name", "")) if ecosystem else None


def _is_within(package: Package, key: Order, events: Sequence[Event]) -> bool:
    """OSV's rule: in version order, the last event at or below a version decides."""
    known = [(kind, at) for kind, at in events if at == "0" or package.order(at)]
    is_affected = False
    # At one version, "fixed" goes before "introduced", which goes before "last_affected".
    for place, kind in sorted((() if at == "0" else package.order(at), kind) for kind, at in known):
        if kind == "introduced" and place <= key:
            is_affected = True
        elif (kind in ("fixed", "limit") and place <= key) or (kind == "last_affected" and place < key):
            is_affected = False
    return is_affected
