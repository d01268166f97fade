"""Whether a later entry speaks of the same thing as an earlier one."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from knowledge.statements.clauses import without_code
from knowledge.statements.kinds import ending_in
from knowledge.text import tokenizer
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import word_set
from knowledge.types import Entry, Kind

_LONGEST_READ = 1500
_FEW_WORDS = 2
# `anything quoted`, --dry-run, hold_time, Kiln.fire, holdTime
_NAME = lazy_regex(
    r"`([^`]+)`|(?<![\w-])(--\w[\w-]+|[A-Za-z]\w*(?:[_.][A-Za-z]\w+)+|[A-Z]?[a-z]+[A-Z][a-z]\w*)"
)
_NAME_EDGES = lazy_regex(r"\(\)$|^[@.]")  # fire(), @cached, .fire
_FILE_NAME = lazy_regex(r"\w+\.(?:py|js|json|toml|ya?ml|txt|cfg|ini)")  # unrelated changes share setup.py
# The space after a full stop, or a new line with its bullet.
_SENTENCE_BREAK = lazy_regex(r"(?<=[.!?])\s+(?=[A-Z`])|\n\W*?(?=[\w`])")
# "Deprecated `dry` | in favour of `wet`", "Removed `dry`|; use `wet`".
_REPLACEMENT_FOLLOWS = lazy_regex(
    r"\b(in favou?r of|instead|replaced (by|with)|superseded|please|prefer)\b|[,;:.] (use|switch to)\b",
    re.IGNORECASE,
)
# "Removed the `dry` option | of `Kiln.fire`"; but in "support for `dry`" the thing is still to come.
_OWNER_FOLLOWS = lazy_regex(
    r"\s(from|to|when|in|on|of|with|without|that|which|since|because|so|as|via|by|using|is|are|has|have)\s"
    r"|(?<!support)\sfor\s|;|\s\(",
    re.IGNORECASE,
)
# These tell where a change stands in its life, and not which change it is.
_STAGE_WORDS = """
    deprecate deprecated deprecation remove removed drop dropped future known planned moved next revert
    reverted previously formally kwarg kwargs backward incompatible argument parameter flag method function
"""


class Topic(Struct, frozen=True):
    """What a sentence is about: "Removed the `dry` option | of `Kiln.fire` | in favour of `wet`"."""

    thing: str
    names: frozenset[str]  # of the thing
    owners: frozenset[str]  # the names of what it belongs to
    place: str  # "in the web UI", where it is only a part

    @classmethod
    def of(cls, sentence: str) -> "Topic":
        prose = without_code(sentence)
        end = found.start() if (found := _REPLACEMENT_FOLLOWS.search(prose)) else len(prose)
        cut = found.start() if (found := _OWNER_FOLLOWS.search(prose[:end])) else end
        names = _names(sentence[:cut])
        qualifiers = {name.rpartition(".")[0] for name in names} - {""}
        place = sentence[cut:end] if found and found[1] in ("in", "from") else ""
        return cls(sentence[:cut], names - qualifiers, _names(sentence[cut:end]) | qualifiers, place)

    @property
    def is_about_a_name(self) -> bool:
        """As "Added a `dry` option" is, and "`fire` now checks the door twice" is not."""
        return bool(self.names) and _is_mostly_names(self.thing)

    def is_about_same_thing(self, other: "Topic") -> bool:
        if self.is_about_another_thing(other):
            return False
        if self.is_about_a_name and other.is_about_a_name:
            return True
        mine, theirs = distinctive_terms(self.thing), distinctive_terms(other.thing)
        return len(mine & theirs) >= max(2, 0.7 * len(mine), 0.7 * len(theirs))

    def is_about_another_thing(self, other: "Topic") -> bool:
        return _differ(self.names, other.names) or _differ(self.owners, other.owners)


def endings(entry: Entry, kind: Kind) -> Iterator[Topic]:
    """What an entry says is removed, or deprecated. One entry may list many."""
    if entry.kind in (Kind.FIXED, Kind.DOCS, Kind.DEFERRED, Kind.KNOWN_ISSUE):
        return
    lead, rest, _ = tokenizer.split_lead_body_code(entry.text[:_LONGEST_READ])
    for place, sentence in enumerate(_SENTENCE_BREAK.split(lead + rest)):
        said = ending_in(sentence)
        by_heading = place == 0 and entry.kind is kind and not said
        if said is kind or (by_heading and _is_mostly_names(sentence)):
            yield Topic.of(sentence)


def distinctive_terms(text: str) -> set[str]:
    """One term for each word or whole name, without those that any entry might have."""
    firsts = {term for token in tokenizer.TOKEN.findall(text) for term in tokenizer.token_terms(token)[:1]}
    return {term for term in firsts if not term.isdigit()} - _common_terms()


def _names(text: str) -> frozenset[str]:
    names = (_NAME_EDGES.sub("", quoted or bare) for quoted, bare in _NAME.findall(text))
    return frozenset(name for name in names if name and not _FILE_NAME.fullmatch(name))


def _is_mostly_names(text: str) -> bool:
    return len(distinctive_terms(_NAME.sub(" ", text))) <= _FEW_WORDS


def _differ(mine: frozenset[str], theirs: frozenset[str]) -> bool:
    """Whether both give names, and none is the same. `fire` is `Kiln.fire`, but `Oven.fire` is not."""
    alike = (f".{a}".endswith(f".{b}") or f".{b}".endswith(f".{a}") for a in mine for b in theirs)
    return bool(mine and theirs) and not any(alike)


@cache
def _common_terms() -> frozenset[str]:
    words = {*word_set("question_words"), *word_set("weak_words"), *_STAGE_WORDS.split()}
    return frozenset(map(tokenizer.stem, words))
