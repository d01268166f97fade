"""What an entry states about a flaw: which advisories it fixes, and which versions had the flaw."""

import re
from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from knowledge.statements.clauses import clauses_of
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind
from knowledge.versions import numbers, sort_key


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
_ID = lazy_regex(ADVISORY, re.I)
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


def advisories_cited(entry: Entry) -> frozenset[str]:
    """In upper case."""
    return frozenset(ref.upper() for ref in entry.refs if _ID.fullmatch(ref))


def advisories_fixed(entry: Entry) -> frozenset[str]:
    """Those that it fixes, in its own code or by updating a dependency, and does not only mention."""
    if not (cited := advisories_cited(entry)) or entry.kind in (Kind.KNOWN_ISSUE, Kind.DEFERRED):
        return frozenset()
    readings = [
        (found[0].upper(), f"{clause.text[: found.start()]}§{clause.text[found.end() :]}")
        for clause in clauses_of(entry.text)
        for found in _IDS.finditer(clause.text)
    ]

    def said_only(pattern: re.Pattern[str]) -> set[str]:
        shapes = {ref: [shape for ids, shape in readings if ref in ids] for ref in cited}
        return {ref for ref in cited if shapes[ref] and all(map(pattern.search, shapes[ref]))}

    if entry.kind is Kind.DEPRECATED:  # which mends nothing, and may go on to say why it is needed
        cited = frozenset(ref for ref in cited if ref in entry.text.partition("\n")[0].upper())
    is_titled_with_own = readings and readings[0][1] == "§"
    return cited - said_only(_MENTION) - (said_only(_EARLIER_FIX) if is_titled_with_own else set())


def main_names(ids: Collection[str]) -> set[str]:
    """Of one entry's advisories. Beside a CVE, any id is its other name."""
    return {name for name in ids if name.startswith("CVE-")} or set(ids)


def distinct_flaws(fixes: Iterable[Entry]) -> set[str]:
    """Each by its main id, or else its entry's text. One entry may fix two, and three may tell of one."""
    cited = {entry: advisories_fixed(entry) for entry in fixes}
    other_names = {name for ids in cited.values() for name in ids - main_names(ids)}
    return {name for entry, ids in cited.items() for name in ids or [entry.text]} - other_names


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
