"""An entry's kind: by the heading or label where there is one, and by the wording where there is none."""

import re
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz.distance import OSA

from knowledge.parsing import keywords
from knowledge.types import Kind

# Nobody may miss these, so an entry keeps them whatever else it is.
_WARNING_KINDS = frozenset({Kind.SECURITY, Kind.BREAKING, Kind.REMOVED})
# Under "Fixed", a heading or label such as "Performance" names an area, not another kind.
_AREA_KINDS = (Kind.PERFORMANCE, Kind.DOCS, Kind.OTHER)
# What clear wording may make of an entry under a heading.
_FINER_KINDS = {
    Kind.CHANGED: (Kind.PERFORMANCE, Kind.BREAKING, Kind.DEPRECATED, Kind.REMOVED),
    Kind.FIXED: (Kind.SECURITY,),
    Kind.OTHER: (Kind.FIXED, Kind.SECURITY, Kind.BREAKING, Kind.DEPRECATED),
}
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
_CODE = re.compile(r"`[^`]*`")
_DENIAL = re.compile(r"\b(?:not|non|no|without|accidental|unintentional|revert\w*)\b")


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
        is_weaker = not self._is_definite() or self.kinds[0] in _AREA_KINDS
        return not is_weaker and outer.kinds[0] not in (Kind.BREAKING, Kind.KNOWN_ISSUE)


@lru_cache(maxsize=4096)
def kinds_named(heading: str) -> HeadingKinds:
    """The kinds that a heading or label names: "Bug fixes" names one, "Fixes and features" two."""
    rest = _NO_KIND.sub(" ", heading.lower())
    unknown = keywords.pattern("neutral").sub("", _heading_phrases().sub("", rest))
    others = re.findall(r"[^\W\d_]+", re.sub(r"\bv\d", "", unknown))
    if len(others) == 1 and (meant := _warning_meant(others[0], heading)):
        rest, others = rest.replace(others[0], meant), []
    # An aside does not outrank what it follows: "Deprecations (removal in the next release)".
    head, _, aside = rest.partition(" (")
    phrases = _heading_phrases().findall(head) if keywords.count(aside) > 2 else []
    found = [
        next(kinds for words, kinds in _heading_lists() if words.fullmatch(phrase))
        for phrase in phrases or _heading_phrases().findall(rest)
    ]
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


def kind_of(text: str, named: HeadingKinds) -> Kind | None:
    """None where neither the heading nor the wording tells."""
    if not named.kinds:
        return kind_by_wording(text)
    if len(named.kinds) > 1 and not named.is_pure:
        # Little of what Git lists under "Performance, Internal Implementation, ..." is about performance.
        is_mixed = named.kinds[0] in _AREA_KINDS and Kind.OTHER in named.kinds
        return kind_by_wording(text) or (Kind.CHANGED if is_mixed else named.kinds[0])
    allowed = named.kinds if len(named.kinds) > 1 else _FINER_KINDS.get(named.kinds[0], ())
    worded = kind_by_wording(text) if allowed else None
    return worded if worded and worded in allowed else named.kinds[0]


def warnings_in(text: str) -> frozenset[Kind]:
    """Whether the words say outright that this is a security fix, a breaking change, or both."""
    if not _kind_by_cue("strong_cues", opening := _CODE.sub("`", text[:400].lower())):
        return frozenset()
    is_denied = _DENIAL.search(opening) or verb_of(opening) is Kind.FIXED
    said = [Kind.SECURITY] if is_denied else [Kind.SECURITY, Kind.BREAKING]
    return frozenset(kind for kind in said if keywords.patterns_by_kind("strong_cues")[kind].search(opening))


def kind_by_wording(text: str) -> Kind | None:
    opening = _CODE.sub("`", text[:400].lower())
    if "cve-" in opening or "ghsa-" in opening:
        return Kind.SECURITY
    verb, strong = verb_of(opening), _kind_by_cue("strong_cues", opening)
    if strong is Kind.SECURITY or (strong and verb is not Kind.FIXED and not _DENIAL.search(opening)):
        return strong
    is_noun = opening.startswith("support for ")  # which may go on "... has been removed"
    if verb and verb is not Kind.CHANGED and not is_noun:
        return verb
    cued = _kind_by_cue("cues", opening.partition(". ")[0])
    if is_noun:
        return cued if cued in (Kind.REMOVED, Kind.DEPRECATED) else verb
    return cued if cued and not (verb and cued is Kind.ADDED) else verb


def verb_of(text: str) -> Kind | None:
    """The kind that the text's first word stands for."""
    found = _verbs().match(text[:40].lower())
    return Kind(found.lastgroup) if found and found.lastgroup else None


@cache
def _verbs() -> re.Pattern[str]:
    groups = (f"(?P<{kind}>{verbs.pattern})" for kind, verbs in keywords.patterns_by_kind("verbs").items())
    return re.compile(f"(?:we've |we have |we |also )?(?:{'|'.join(groups)})")


@lru_cache(maxsize=4)  # an entry is asked about twice in a row
def _kind_by_cue(name: str, text: str) -> Kind | None:
    if not _any_cue(name).search(text):
        return None
    return next(kind for kind, cues in keywords.patterns_by_kind(name).items() if cues.search(text))


@cache
def _any_cue(name: str) -> re.Pattern[str]:
    return keywords.any_of(cue for cues in keywords.listed(name).values() for cue in cues)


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


@cache
def _heading_lists() -> list[tuple[re.Pattern[str], tuple[Kind, ...]]]:
    lists = keywords.listed("headings").items()
    return [(keywords.any_of(words), tuple(map(Kind, kinds.split()))) for kinds, words in lists]


@cache
def _heading_phrases() -> re.Pattern[str]:
    return keywords.any_of(phrase for phrases in keywords.listed("headings").values() for phrase in phrases)
