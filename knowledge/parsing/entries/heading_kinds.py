"""An entry's kind: by the heading or label where there is one, and by the wording where there is none."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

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
_CODE = re.compile(r"`[^`]*`")
_DENIAL = re.compile(r"\b(?:not|non|no|without|accidental|unintentional|revert\w*)\b")


@dataclass(frozen=True, slots=True)
class HeadingKinds:
    """What a heading says. It `is_pure` if it says nothing besides, such as which part changed."""

    kinds: tuple[Kind, ...] = ()
    is_pure: bool = True
    warnings: frozenset[Kind] = frozenset()  # those of _WARNING_KINDS that hold, whichever kind prevails

    @property
    def is_warning(self) -> bool:
        return bool(self.warnings - {Kind.REMOVED})

    def within(self, outer: "HeadingKinds") -> "HeadingKinds":
        """What this heading comes to under another: "Performance" under "Fixed" still lists fixes."""
        return self._prevailing(outer)._with(self.warnings | outer.warnings)

    def _with(self, warnings: frozenset[Kind]) -> "HeadingKinds":
        return self if warnings == self.warnings else replace(self, warnings=warnings)

    def _prevailing(self, outer: "HeadingKinds") -> "HeadingKinds":
        if not self.kinds or not outer.kinds:
            return self if self.kinds else outer
        if len(outer.kinds) > 1 or outer.kinds[0] in (Kind.CHANGED, Kind.OTHER) or not outer.is_pure:
            return self if self.is_pure or not outer.is_pure else outer
        is_weaker = not self.is_pure or len(self.kinds) > 1 or self.kinds[0] in (*_AREA_KINDS, Kind.CHANGED)
        return outer if is_weaker or outer.kinds[0] in (Kind.BREAKING, Kind.KNOWN_ISSUE) else self

    def with_label(self, label: "HeadingKinds") -> "HeadingKinds":
        """An entry's own label counts where the heading is vague, and always for security."""
        is_definite = (
            self.is_pure and len(self.kinds) == 1 and self.kinds[0] not in (Kind.CHANGED, Kind.OTHER)
        )
        if label.kinds == (Kind.SECURITY,):
            return label._with(self.warnings | label.warnings)
        return self._with(self.warnings | label.warnings) if is_definite else label.within(self)


@lru_cache(maxsize=4096)
def kinds_named(heading: str) -> HeadingKinds:
    """The kinds that a heading or label names: "Bug fixes" names one, "Fixes and features" two."""
    rest = re.sub(
        r":\w+:|`[^`]*`|what['’]?s (?:new|changed)|non[- ]?breaking|(?<=\bno )breaking|new upstream",
        " ",
        heading.lower(),
    )
    found: list[tuple[Kind, ...]] = []
    # An aside does not outrank what it follows: "Deprecations (removal in the next release)".
    head, _, aside = rest.partition(" (")
    phrases = _heading_phrases().findall(head) if keywords.count(aside) > 2 else []
    for phrase in phrases or _heading_phrases().findall(rest):
        found.append(next(kinds for pattern, kinds in _heading_patterns() if pattern.fullmatch(phrase)))
    rest = keywords.pattern("neutral").sub("", _heading_phrases().sub("", rest))
    is_pure = "`" not in heading and not re.search(r"[^\W\d_]", re.sub(r"\bv\d", "", rest))
    is_list = bool(re.search(r"\b(?:and|et|und)\b|[,&/+]", heading.lower()))
    kinds = _combined(found, is_list)
    # "Breaking changes in the oven" is sure enough, but not "Line breaking" or "Security settings".
    is_sure = is_pure or re.search(r"(?:breaking|incompatible|security) (?:change|fix)", head) is not None
    certain = [each[0] for each in found if len(each) == 1] if is_sure and not is_list else []
    # Black's "Stable style", or "Test runner", are parts of a product, not chores.
    return HeadingKinds(
        () if kinds == (Kind.OTHER,) and not is_pure else kinds, is_pure, _WARNING_KINDS.intersection(certain)
    )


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
    if not _any_cue("strong_cues").search(text[:400].lower()):
        return frozenset()
    opening = _CODE.sub("`", text[:400].lower())
    cues = keywords.patterns_by_kind("strong_cues")
    said = (
        (Kind.SECURITY,)
        if _DENIAL.search(opening) or verb_of(opening) is Kind.FIXED
        else (Kind.SECURITY, Kind.BREAKING)
    )
    return frozenset(kind for kind in said if cues[kind].search(opening))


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
        return (
            min(
                definite,
                key=lambda kind: (kind is Kind.ADDED and Kind.FIXED in definite, list(Kind).index(kind)),
            ),
        )
    kinds = tuple(dict.fromkeys(kind for kinds in named for kind in kinds))
    return (Kind.BREAKING,) if set(kinds) == {Kind.BREAKING, Kind.REMOVED} else kinds


@cache
def _heading_patterns() -> list[tuple[re.Pattern[str], tuple[Kind, ...]]]:
    loose = [
        (keywords.any_of(group["words"]), tuple(map(Kind, group["kinds"])))
        for group in keywords.listed("loose_headings")
    ]
    return [(pattern, (kind,)) for kind, pattern in keywords.patterns_by_kind("headings").items()] + loose


@cache
def _heading_phrases() -> re.Pattern[str]:
    lists = [
        *keywords.listed("headings").values(),
        *(group["words"] for group in keywords.listed("loose_headings")),
    ]
    return keywords.any_of(phrase for phrases in lists for phrase in phrases)
