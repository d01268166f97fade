"""Spots entries that speak of requirements in words that were not understood.

The rules are loose on purpose. A false match costs a reader one more entry; a miss states a stale minimum.
"""

import re
from collections.abc import Collection

from knowledge.text.platforms import key_of, names_of
from knowledge.versions import sort_key

# "Update minimum dependency versions", "the oldest supported version", "raised the lower bounds"
_MINIMUMS = re.compile(
    r"\b(?:minimum|(?<!\ba )minimal|min|oldest|lowest) (?:[\w-]+ ){0,2}(?:versions?|dependenc|requirement)"
    r"|\blower bounds? (?:\w+ ){0,3}(?:dependenc|requirement)",
    re.IGNORECASE,
)
_SEVERAL = re.compile(r"\b(?:dependenc(?:y|ies)|requirements|versions)\b", re.IGNORECASE)
_DEMAND = re.compile(
    r">|≥|~=|\^\d|\d\+|\b(?:requir|minim|oldest|at least|needs?\b|bump|rais|floor|depend|no longer|drop"
    r"|(?:or|and) (?:later|newer|higher|above))",
    re.IGNORECASE,
)
# "Blinker >= 1.9"
_BOUND = re.compile(r"(?<![\w.-])([A-Za-z][\w.-]{1,60})`? ?(?:>=?|≥) ?v?\d+\.\d")
_VERSION_AFTER = r"[^\d;#]{0,50}?(\d+(?:\.\d+)*)(?: (?:to|->|→) v?(\d+(?:\.\d+)*))?"


def may_raise(text: str, platform: str, floor: str) -> bool:
    """Whether an entry that gave no minimum for the platform may yet have raised it above `floor`."""
    name = rf"(?<![\w.-])(?:{'|'.join(map(re.escape, names_of(platform)))})(?![a-z_]|[.-][a-z])"
    if _MINIMUMS.search(text) and _SEVERAL.search(text) and not re.search(r"\d\.\d", text):
        return True  # it names no version, so it may be of any
    if not (_DEMAND.search(text) and re.search(name, text, re.IGNORECASE)):
        return False
    stated = [new or old for old, new in re.findall(name + _VERSION_AFTER, text, re.IGNORECASE)]
    return any(sort_key(v) > sort_key(floor) for v in stated) if stated else bool(_MINIMUMS.search(text))


def says_more(text: str, understood: Collection[str]) -> bool:
    """Whether it is about minimum versions, and gives some besides those of the `understood` platforms."""
    if not _MINIMUMS.search(text):
        return False
    return not understood or any(key_of(name) not in understood for name in _BOUND.findall(text))
