"""Recognising one change that the notes of several releases repeat."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import fuzz, process

from knowledge import versions
from knowledge.search.features import Candidate
from knowledge.statements.kinds import MOST_REFS, mentions_revert
from knowledge.types import Kind

# What a backport's entry may say differently: "#71", "3fa9c01", "[1.4.x]", "backport of".
_PROVENANCE = re.compile(
    r"#\d+|\b[0-9a-f]{7,40}\b|\[[^\]\n]{0,20}\d\.[\dx]+\]|\b(?:backport|cherry.?pick)(?:ed)?\b(?: of| from)?",
    re.IGNORECASE,
)
_LONGEST_READ = 400  # characters
_LONGEST_PROVENANCE = 80  # characters
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"\w+")
# Percentages of likeness in wording. Entries that cite the same ref may differ a little, but less if their
# numbers differ too: "Require Clay 18" and "Require Clay 19" may cite one tracking issue.
_ALIKE_AT_ALL = 55
_ALIKE_WITH_SAME_NUMBERS = 75
_ALIKE_WITH_OTHER_NUMBERS = 90
# A known issue and its fix, or a deprecation and its removal, share their words and are two changes.
_STAGES = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DEPRECATED, Kind.REMOVED)
_RETOLD = 0.7  # of the terms of an entry's first sentence, that another has too


def are_duplicates(one: Candidate, other: Candidate) -> bool:
    if one.stored.project_id != other.stored.project_id or one.release.id == other.release.id:
        return False
    first, second = one.stored.entry, other.stored.entry
    if first.kind is not second.kind and (first.kind in _STAGES or second.kind in _STAGES):
        return False
    if first.component and second.component and first.component.casefold() != second.component.casefold():
        return False
    shares_ref = not set(first.refs).isdisjoint(second.refs)
    if (
        not shares_ref
        and abs(len(first.text[:_LONGEST_READ]) - len(second.text[:_LONGEST_READ])) > _LONGEST_PROVENANCE
    ):
        return False
    likeness = fuzz.ratio(first.text[:_LONGEST_READ], second.text[:_LONGEST_READ], score_cutoff=_ALIKE_AT_ALL)
    if not likeness:
        return False
    texts = [_PROVENANCE.sub("", entry.text[:_LONGEST_READ]).casefold() for entry in (first, second)]
    same_numbers = _NUMBER.findall(texts[0]) == _NUMBER.findall(texts[1])
    is_alike = shares_ref and likeness >= (
        _ALIKE_WITH_SAME_NUMBERS if same_numbers else _ALIKE_WITH_OTHER_NUMBERS
    )
    is_same = is_alike or _WORD.findall(texts[0]) == _WORD.findall(texts[1])
    return is_same and mentions_revert(first) == mentions_revert(second)


def is_retelling(one: Candidate, other: Candidate) -> bool:
    """Whether one release tells of one change twice, as in a highlight and its item, or a beta and its final.

    This is looser than `are_duplicates`, because it decides nothing about which releases have the change.
    """
    first, second = one.stored.entry, other.stored.entry
    if one.stored.project_id != other.stored.project_id or _finals(one).isdisjoint(_finals(other)):
        return False
    if first.kind is not second.kind and (first.kind in _STAGES or second.kind in _STAGES):
        return False
    if first.refs and second.refs:
        is_lump = max(len(first.refs), len(second.refs)) > MOST_REFS
        return not is_lump and not set(first.refs).isdisjoint(second.refs)
    return any(
        len(told.lead.intersection(again.stored.terms.split())) >= max(2, _RETOLD * len(told.lead))
        for told, again in ((one, other), (other, one))
    )


def _finals(candidate: Candidate) -> set[str | None]:
    return {versions.final_of(each.release.version or "") for each in (candidate, *candidate.duplicates)}


def merge_duplicates(ranked: Iterable[Candidate], most: int) -> list[Candidate]:
    """The best `most` distinct changes, each with its repeats in `duplicates`."""
    distinct: list[Candidate] = []
    texts: dict[int, dict[int, str]] = defaultdict(dict)  # by project, then by place in `distinct`
    for candidate in ranked:
        candidate.duplicates = []
        text, known = candidate.stored.entry.text[:_LONGEST_READ], texts[candidate.stored.project_id]
        alike = (
            process.extract_iter(text, known, scorer=fuzz.ratio, score_cutoff=_ALIKE_AT_ALL) if known else ()
        )
        for _, _, place in alike:
            if are_duplicates(distinct[place], candidate):
                distinct[place].duplicates.append(candidate)
                break
        else:
            if len(distinct) < most:
                known[len(distinct)] = text
                distinct.append(candidate)
    return distinct
