"""What an entry states about a flaw: which advisories it fixes, and which versions had the flaw."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from knowledge.statements.clauses import clauses_of
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind
from knowledge.versions import numbers, sort_key


class Citation(Enum):
    FIXES = auto()
    UPDATES = auto()  # it takes a newer dependency, whose flaw this may be
    MENTIONS = auto()


class Flaw(Struct, frozen=True):
    ids: frozenset[str]  # a CVE and its other names, in upper case. Empty if the notes give none
    entries: tuple[Entry, ...]


class Affected(Struct, frozen=True):
    """A run of versions. Where the entry gives no end, the fix ends it."""

    first: str | None = None
    last: str | None = None  # "1.4" takes in 1.4.2
    before: str | None = None

    def covers(self, version: str) -> bool:
        last = numbers(self.last or "")
        is_early = self.first and sort_key(version) < sort_key(self.first)
        is_late = self.before and sort_key(version) >= sort_key(self.before)
        return not (is_early or is_late or numbers(version)[: len(last)] > last)


ADVISORY = r"(?:(?:CVE|GO|RUSTSEC)-\d{4}-\d{4,8}|(?:MAL|PYSEC)-\d{4}-\d{1,8}|GHSA(?:-[a-z0-9]{4}){3})"
_IDS = lazy_regex(rf"{ADVISORY}(?:(?:\W{{1,3}}| and | or ){ADVISORY})*", re.I)
_SPARED = r"(?:not|n't|never) (?:\w+ )?(?:affect|vulnerable|impact|appl)|unaffected|prevent\w* .*from affect"
_SIDE_EFFECT = r"\b(?:regression|introduced|caused|broken?|relax\w+|revert\w*)\b.*"
# These read a clause in which § stands for the ids.
_MENTION = lazy_regex(
    rf"{_SIDE_EFFECT}(?:(?:(?:fix|fixes|patch|mitigation) (?:for|of)|(?:when|while|by) fixing) §|§ fix)"
    rf"|(?:{_SPARED})\w* (?:by|to) §|§\W* (?:\w+ ){{1,2}}?(?:{_SPARED}|rejected|withdrawn)"
    r"|\b(?:related to|similar to|unlike|(?:tests?|notes?|documentation) (?:\w+ )?(?:for|about|on)) §",
    re.I,
)
# An entry with an advisory of its own names the earlier one as background. Otherwise it finishes that fix.
_EARLIER_FIX = lazy_regex(r"\b(?:fix (?:for|of)|follow.up (?:to|of|on)|variant of) §", re.I)
_UPDATE = lazy_regex(
    rf"^\W*(?:{ADVISORY}: )?(?:bump|up(?:grad|dat))\w* .{{0,80}}?"
    r"(?:\d\.\d|\b(?:dependenc|requirement|pin\b|vendored|bundled|version))",
    re.I,
)

_VERSION = r"v?(\d+(?:\.\d+)+(?:-?(?:a|b|rc|alpha|beta)\.?\d+)?|\d+(?=\.x))(?:\.x)?"
# ¶ is the project's name. Any other name before a number makes it a version of something else.
_RUN = lazy_regex(
    r"(?:¶[ -]|^|[,(] ?|\b(?:in|since|all|only|and|or|affect\w*) )(?:(?:version|release)s? )?"
    r"(?:(?P<before>before|prior to|(?:earlier|older|lower) than|<(?!=))"
    r"|(?P<last>through|up to(?: and including)?|<=)|(?P<first>from|since|>=)|(?P<between>between))? ?"
    rf"(?:¶ )?{_VERSION}(?: ?(?:(?P<until>before|,? ?<(?!=))|(?P<to>to|through|->|[-–]|,? ?<=|(?(between)and"
    rf"|(?!)))) ?{_VERSION}| (?:and|or) (?:(?P<down>earlier|older|below)|(?P<up>later|newer|above)))?"
)
_BEGAN = lazy_regex(r"\b(?:(?:introduced|regression|regressed) (?:\w+ )?in|(?:present|existed) since)$")
_AFFECTS = lazy_regex(r"\baffect|\bvulnerable|\bimpacted")


def citations(entry: Entry) -> dict[str, Citation]:
    """Each advisory that the entry cites, in upper case, with what the entry does about it."""
    cited = [ref.upper() for ref in entry.refs if re.fullmatch(ADVISORY, ref, re.I)]
    if not cited or entry.kind in (Kind.KNOWN_ISSUE, Kind.DEFERRED):
        return dict.fromkeys(cited, Citation.MENTIONS)
    readings = [
        (found[0].upper(), f"{clause.text[: found.start()]}§{clause.text[found.end() :]}")
        for clause in clauses_of(entry.text)
        for found in _IDS.finditer(clause.text)
    ]

    def said_only(pattern: re.Pattern[str]) -> set[str]:
        shapes = {ref: [shape for ids, shape in readings if ref in ids] for ref in cited}
        return {ref for ref in cited if shapes[ref] and all(map(pattern.search, shapes[ref]))}

    mentioned, earlier = said_only(_MENTION), said_only(_EARLIER_FIX)
    if readings and readings[0][1] == "§":  # the entry is titled with its own
        mentioned |= earlier
    action = Citation.UPDATES if _UPDATE.match(entry.text) else Citation.FIXES
    return {ref: Citation.MENTIONS if ref in mentioned else action for ref in cited}


def advisories_fixed(entry: Entry) -> frozenset[str]:
    """Those that it fixes, in its own code or by updating a dependency."""
    return frozenset(ref for ref, citation in citations(entry).items() if citation is not Citation.MENTIONS)


def main_names(ids: Collection[str]) -> set[str]:
    """Of one entry's advisories. Beside a CVE, any id is its other name."""
    return {name for name in ids if name.startswith("CVE-")} or set(ids)


def group_flaws(fixes: Iterable[Entry]) -> list[Flaw]:
    """The flaws that security entries tell of. One entry may fix two, and three entries may tell of one."""
    cited = {entry: advisories_fixed(entry) for entry in fixes}
    cves = {entry: {ref for ref in ids if ref.startswith("CVE-")} for entry, ids in cited.items()}
    # Beside a CVE, any other id is another name for it.
    known_as = {ref: cves[entry] for entry, ids in cited.items() for ref in ids - cves[entry] if cves[entry]}
    flaws: dict[str, Flaw] = {}
    for entry, ids in cited.items():
        keys = {key for ref in ids for key in known_as.get(ref, {ref})}
        for key in sorted(keys) or [entry.text]:
            known = flaws.get(key, Flaw(frozenset(), ()))
            flaws[key] = Flaw(
                known.ids | (frozenset([key]) if len(keys) > 1 else ids), (*known.entries, entry)
            )
    return list(flaws.values())


def affected_versions(entry: Entry, project_names: Collection[str]) -> tuple[Affected, ...]:
    """The versions of the project that the entry says had the flaw. Empty if it does not say."""
    own = re.compile("|".join(rf"\b{re.escape(name.lower())}\b" for name in project_names) or "¶")
    runs = [
        run
        for clause in clauses_of(re.sub(r"(?i)(affected(?: versions)?):", r"\1", entry.text))
        for part in re.split(r"; |,? but ", own.sub("¶", clause.text.lower().replace("`", "")))
        for run in _runs(part)
    ]
    # "Introduced in 1.2" and "versions before 1.4" are the two ends of one run.
    starts, ends = [run for run in runs if run == Affected(run.first)], [run for run in runs if not run.first]
    if len(starts) == len(ends) == 1:
        runs = [replace(ends[0], first=starts[0].first), *(run for run in runs if run not in starts + ends)]
    return tuple(dict.fromkeys(runs))


def _runs(clause: str) -> Iterator[Affected]:
    is_read = has_begun = False
    for found in _RUN.finditer(clause):
        one, other = found[5], found[8]
        lead = clause[: found.start(5)].rstrip("¶v- ").removesuffix(" version")
        has_begun = bool(_BEGAN.search(lead)) or (has_begun and lead.endswith((" and", ",")))
        if re.search(_SPARED, clause):
            yield from [Affected(one)] if found["before"] else []
        elif has_begun:
            yield Affected(one)
        elif _AFFECTS.search(clause):
            if other:
                yield Affected(one, last=other) if found["to"] else Affected(one, before=other)
            elif found["before"] or found["last"] or found["down"]:
                yield Affected(before=one) if found["before"] else Affected(last=one)
            elif found["first"] or found["up"] or re.search("(?<!deprecated )since$", lead):
                yield Affected(one)
            elif is_read or re.search(r"\bonly\b|affect(?:s|ed versions?)\b", lead):
                yield Affected(one, last=one)
            else:
                return  # "1.2 was vulnerable" does not say that 1.1 was not, and neither does the rest
            is_read = True
