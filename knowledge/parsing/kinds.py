"""An entry's kind: by the heading or label where there is one, and by the wording where there is none."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from knowledge.model import Kind
from knowledge.parsing import words

# Under "Fixed", a heading or label such as "Performance" names an area, not another kind.
_AREAS = (Kind.PERFORMANCE, Kind.DOCS, Kind.OTHER)
# What clear wording may make of an entry under a heading.
_FINER = {
    Kind.CHANGED: (Kind.PERFORMANCE, Kind.BREAKING, Kind.DEPRECATED, Kind.REMOVED),
    Kind.FIXED: (Kind.SECURITY,),
    Kind.OTHER: (Kind.FIXED, Kind.SECURITY, Kind.BREAKING, Kind.DEPRECATED),
}


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a heading says. It `is_pure` if it says nothing besides, such as which part changed."""

    kinds: tuple[Kind, ...] = ()
    is_pure: bool = True

    def within(self, outer: "Meaning") -> "Meaning":
        if not self.kinds or not outer.kinds:
            return self if self.kinds else outer
        if len(outer.kinds) > 1 or outer.kinds[0] in (Kind.CHANGED, Kind.OTHER) or not outer.is_pure:
            return self if self.is_pure or not outer.is_pure else outer
        is_weaker = not self.is_pure or len(self.kinds) > 1 or self.kinds[0] in (*_AREAS, Kind.CHANGED)
        return outer if is_weaker or outer.kinds[0] in (Kind.BREAKING, Kind.KNOWN_ISSUE) else self

    def with_label(self, label: "Meaning") -> "Meaning":
        """An entry's own label counts where the heading is vague, and always for security."""
        is_definite = (
            self.is_pure and len(self.kinds) == 1 and self.kinds[0] not in (Kind.CHANGED, Kind.OTHER)
        )
        if label.kinds == (Kind.SECURITY,):
            return label
        return self if is_definite else label.within(self)


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning:
    rest = re.sub(r":\w+:|`[^`]*`|what['’]?s (?:new|changed)|non[- ]?breaking", " ", heading.lower())
    named: list[tuple[Kind, ...]] = []
    for phrase in _heading_phrases().findall(rest):
        named.append(next(kinds for pattern, kinds in _heading_patterns() if pattern.fullmatch(phrase)))
    rest = words.pattern("neutral").sub("", _heading_phrases().sub("", rest))
    is_pure = "`" not in heading and not re.search(r"[^\W\d_]", re.sub(r"\bv\d", "", rest))
    return Meaning(
        _combined(named, is_list=bool(re.search(r"\b(?:and|et|und)\b|[,&/+]", heading.lower()))), is_pure
    )


def kind_of(text: str, meaning: Meaning) -> Kind | None:
    """None where neither the heading nor the wording tells."""
    if not meaning.kinds:
        return by_wording(text)
    allowed = meaning.kinds if len(meaning.kinds) > 1 else _FINER.get(meaning.kinds[0], ())
    worded = by_wording(text) if allowed else None
    return worded if worded and worded in allowed else meaning.kinds[0]


def by_wording(text: str) -> Kind | None:
    opening = re.sub(r"`[^`]*`", "`", text[:400].partition("\n")[0].lower())
    verb = verb_of(opening)
    if re.search(r"\b(?:cve-\d|ghsa-)", opening):
        return Kind.SECURITY
    strong = _cued("strong_cues", opening)
    is_denied = re.search(r"\b(?:not|non|no|without|accidental|unintentional|revert\w*)\b", opening)
    if strong is Kind.SECURITY or (strong and verb is not Kind.FIXED and not is_denied):
        return strong
    if verb and verb is not Kind.CHANGED:
        return verb
    cued = _cued("cues", opening.partition(". ")[0])
    return cued if cued and not (verb and cued is Kind.ADDED) else verb


def verb_of(text: str) -> Kind | None:
    """The kind that the text's first word stands for."""
    opening = re.sub(r"^(?:we |we've |we have |also )", "", text[:40].lower())
    return next(
        (kind for kind, verbs in words.patterns_by_kind("verbs").items() if verbs.match(opening)), None
    )


def _cued(name: str, text: str) -> Kind | None:
    return next((kind for kind, cues in words.patterns_by_kind(name).items() if cues.search(text)), None)


def _combined(named: list[tuple[Kind, ...]], is_list: bool) -> tuple[Kind, ...]:
    """ "Fixes and features" allows both; "Performance fixes" and "New deprecations" are one thing."""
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
        (words.any_of(group["words"]), tuple(map(Kind, group["kinds"])))
        for group in words.listed("loose_headings")
    ]
    return [(pattern, (kind,)) for kind, pattern in words.patterns_by_kind("headings").items()] + loose


@cache
def _heading_phrases() -> re.Pattern[str]:
    lists = [
        *words.listed("headings").values(),
        *(group["words"] for group in words.listed("loose_headings")),
    ]
    return words.any_of(phrase for phrases in lists for phrase in phrases)
