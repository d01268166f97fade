"""The kinds that a heading, a label or an opening verb names, and which of two headings prevails."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz.distance import OSA

from knowledge.parsing import keywords
from knowledge.types import Kind

# Nobody may miss these, so an entry keeps them whatever else it is.
_WARNING_KINDS = frozenset({Kind.SECURITY, Kind.BREAKING, Kind.REMOVED})
# Under "Fixed", a heading or label such as "Performance" names an area, not another kind.
AREA_KINDS = (Kind.PERFORMANCE, Kind.DOCS, Kind.OTHER)
# Words that warn, and by how many letters each may be misspelt: "Braking", "Depricated".
_MISSPELT = {
    "breaking": 2,
    "deprecated": 2,
    "deprecations": 2,
    "incompatible": 2,
    "security": 1,
    "removed": 1,
}
_NO_KIND = re.compile(
    r":\w+:|`[^`]*`|what['’]?s (?:new|changed)|new upstream"
    r"|(?:non[- ]?|(?<=\bno )|(?<=\bnot ))break\w*"
)
_BEFORE_VERB = re.compile("^(?:we've|we have|we|also) ")
_LISTS = keywords.listed("headings")
_PHRASE = keywords.any_of(phrase for phrases in _LISTS.values() for phrase in phrases)
_KINDS = {keywords.any_of(phrases): tuple(map(Kind, kinds.split())) for kinds, phrases in _LISTS.items()}


class HeadingKinds(Struct, frozen=True):
    """What a heading says. It `is_pure` if it says nothing besides, such as which part changed."""

    kinds: tuple[Kind, ...] = ()
    is_pure: bool = True
    warnings: frozenset[Kind] = frozenset()  # those of _WARNING_KINDS that hold, whichever kind prevails

    @property
    def is_warning(self) -> bool:
        return bool(self.warnings - {Kind.REMOVED})

    def within(self, outer: "HeadingKinds") -> "HeadingKinds":
        """What this heading comes to under another: "Performance" under "Fixed" still lists fixes."""
        return replace(self if self._prevails(outer) else outer, warnings=self.warnings | outer.warnings)

    def with_label(self, label: "HeadingKinds") -> "HeadingKinds":
        """An entry's own label counts where the heading is vague, and always for security."""
        wins = label.kinds == (Kind.SECURITY,) or (not self._is_definite() and label._prevails(self))
        return replace(label if wins else self, warnings=self.warnings | label.warnings)

    def _is_definite(self) -> bool:
        return self.is_pure and len(self.kinds) == 1 and self.kinds[0] not in (Kind.CHANGED, Kind.OTHER)

    def _prevails(self, outer: "HeadingKinds") -> bool:
        if not self.kinds or not outer.kinds:
            return bool(self.kinds)
        if not outer._is_definite():
            return self.is_pure or not outer.is_pure
        is_weaker = not self._is_definite() or self.kinds[0] in AREA_KINDS
        return not is_weaker and outer.kinds[0] not in (Kind.BREAKING, Kind.KNOWN_ISSUE)


@lru_cache(maxsize=4096)
def kinds_named(heading: str) -> HeadingKinds:
    """The kinds that a heading or label names: "Bug fixes" names one, "Fixes and features" two."""
    rest = _NO_KIND.sub(" ", heading.lower())
    unknown = keywords.pattern("neutral").sub("", _PHRASE.sub("", rest))
    others = re.findall(r"[^\W\d_]+", re.sub(r"\bv\d", "", unknown))
    if len(others) == 1 and (meant := _warning_meant(others[0], heading)):
        rest, others = rest.replace(others[0], meant), []
    # An aside does not outrank what it follows: "Deprecations (removal in the next release)".
    head, _, aside = rest.partition(" (")
    phrases = (keywords.count(aside) > 2 and _PHRASE.findall(head)) or _PHRASE.findall(rest)
    found = [next(kinds for known, kinds in _KINDS.items() if known.fullmatch(phrase)) for phrase in phrases]
    is_pure = "`" not in heading and not others
    is_list = bool(re.search(r"\b(?:and|et|und)\b|[,&/+]", heading.lower()))
    kinds = _combined(found, is_list)
    # "Breaking changes in the oven" is sure enough, but not "Line breaking" or "Security settings".
    is_sure = is_pure or re.search(r"(?:breaking|incompatible|security) (?:change|fix)", head) is not None
    certain = [each[0] for each in found if len(each) == 1] if is_sure and not is_list else []
    # Black's "Stable style", or "Test runner", are parts of a product, not chores.
    is_part = kinds == (Kind.OTHER,) and not is_pure
    return HeadingKinds(() if is_part else kinds, is_pure, _WARNING_KINDS.intersection(certain))


def names_a_kind(text: str) -> bool:
    return len(text) < 60 and (named := kinds_named(text)).is_pure and bool(named.kinds)


def verb_of(text: str) -> Kind | None:
    """The kind that the text's first word stands for."""
    opening = _BEFORE_VERB.sub("", text[:40].lower())
    return next((kind for kind, verbs in keywords.by_kind("verbs").items() if verbs.match(opening)), None)


def _combined(named: list[tuple[Kind, ...]], is_list: bool) -> tuple[Kind, ...]:
    """Joins the kinds found: "Fixes and features" allows both, but "Performance fixes" is one thing."""
    definite = [kinds[0] for kinds in named if len(kinds) == 1]
    if definite and not is_list:
        if Kind.FIXED in definite:  # "New fixes"
            definite = [kind for kind in definite if kind is not Kind.ADDED]
        return (min(definite, key=list(Kind).index),)
    kinds = tuple(dict.fromkeys(kind for kinds in named for kind in kinds))
    return (Kind.BREAKING,) if set(kinds) == {Kind.BREAKING, Kind.REMOVED} else kinds


def _warning_meant(word: str, heading: str) -> str | None:
    """What the one unknown word of a heading may stand for. In "Line break support", it is not alone."""
    if word == "break" or (word == "bc" and "BC" in heading):
        return "breaking"
    near = (known for known, slips in _MISSPELT.items() if OSA.distance(word, known) <= slips)
    return next((known for known in near if known[:2] == word[:2]), None)
