"""Recognising one change that the notes of several releases repeat."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from knowledge.classify import (
    REVERT,
)
from knowledge.search.features import Candidate
from knowledge.types import Kind

# What a backport's entry may say differently: its own pull request or commit, its branch, and that it is one.
_PROVENANCE = re.compile(
    r"#\d+|\b[0-9a-f]{7,40}\b|\[[^\]\n]{0,20}\d\.[\dx]+\]|\b(?:backport|cherry.?pick)(?:ed)?\b(?: of| from)?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"\w+")
_STAGES = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DEPRECATED, Kind.REMOVED)


def are_duplicates(one: Candidate, other: Candidate) -> bool:
    if one.stored.project_id != other.stored.project_id or one.release.id == other.release.id:
        return False
    first, second = one.stored.entry, other.stored.entry
    if first.kind is not second.kind and (first.kind in _STAGES or second.kind in _STAGES):
        return False
    if first.component and second.component and first.component.casefold() != second.component.casefold():
        return False
    likeness = fuzz.ratio(first.text[:400], second.text[:400], score_cutoff=55)
    if not likeness or bool(REVERT.search(first.text[:4000])) != bool(REVERT.search(second.text[:4000])):
        return False
    texts = [_PROVENANCE.sub("", entry.text[:400]).casefold() for entry in (first, second)]
    if set(first.refs) & set(second.refs):
        same_numbers = _NUMBER.findall(texts[0]) == _NUMBER.findall(texts[1])
        if likeness >= (75 if same_numbers else 90):
            return True
    return _WORD.findall(texts[0]) == _WORD.findall(texts[1])


def merge_duplicates(ranked: Iterable[Candidate], most: int) -> list[Candidate]:
    """The best `most` distinct changes, each holding its repeats as twins."""
    distinct: list[Candidate] = []
    for candidate in ranked:
        candidate.duplicates = []
        if leader := next((leader for leader in distinct if are_duplicates(leader, candidate)), None):
            leader.duplicates.append(candidate)
        elif len(distinct) < most:
            distinct.append(candidate)
    return distinct
