"""Telling a guide to making a release, which is often called releases.md, from release notes."""

import re

from knowledge import versions
from knowledge.parsing.outline import Outline, Role
from knowledge.parsing.releases.candidates import Boundary

# "Making a release", "How to release kiln", "Release process", "Releasing".
_GUIDE_TITLE = re.compile(
    r"\b(?:mak|cutt?|creat|prepar|publish|do|perform|build)(?:e|ing)? (?:an?|the) (?:\w+ ){0,2}release\b"
    r"|\bhow to (?:\w+ ){0,3}release\b|^\W*releasing\b\D*$"
    r"|\brelease (?:process|procedure|checklist|guide|instructions|polic|management|workflow|steps)",
    re.I,
)


def is_guide(outline: Outline, boundaries: list[Boundary]) -> bool:
    """Whether the "versions" found are only the numbers of sections, or examples in a guide."""
    if any(found.title.date for found in boundaries):
        return False
    headings = (line.text for line in outline.lines[:5] if line.role is Role.HEADING)
    title = outline.front_matter.get("title") or next(headings, "")
    return bool(_GUIDE_TITLE.search(title[:200])) or _are_numbered_sections(boundaries)


def _are_numbered_sections(boundaries: list[Boundary]) -> bool:
    """Such as "2.1 Sign it" and "2.2 Push it": they count upwards from one, and each has words after it."""
    titles = [found.title for found in boundaries if found.title.versions]
    numbers = [versions.numbers(title.versions[0]) for title in titles]
    return (
        len(titles) > 1
        and all(not title.lead and title.extra and title.rest.lstrip(". ")[:1].isalpha() for title in titles)
        and all(all(parts) for parts in numbers)
        and numbers == sorted(numbers)
        and numbers[0][-1] == 1
    )
