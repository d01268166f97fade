"""What stands before an entry's words: checkboxes, refs, `[tags]`, `type(scope):` and `area:`."""

import re
from dataclasses import dataclass, field

from knowledge.model import Kind
from knowledge.parsing import words
from knowledge.parsing.kinds import Meaning, meaning_of, verb_of

_CHECKBOX = re.compile(r"\[([ xX✓])\] +|([☐☑☒]) *")
_REF = r"(?:(?:[\w.-]{1,60}/[\w.-]{1,100})?#\d+|(?i:gh-)\d+)"
_REFS = re.compile(rf"[(\[]?({_REF}(?:(?:,| and|,? ) ?{_REF}){{0,30}})[)\]]?(?:[:,.]| [-–—])? +(?=\S)")
_TAG = re.compile(
    rf"(?:\[ ?([^\[\]#`]{{1,40}}?)(?: ({_REF}))? ?\](?: \(({_REF})\))?[:,]? +|【([^【】]{{1,40}})】 *)(?=\S)"
)
_LABELLED_REF = re.compile(rf"([A-Z]{{3,12}}) ({_REF})(?: \(({_REF})\))?[:,] +")
_CONVENTIONAL = re.compile(r"([A-Za-z]{2,12})(?:\(([^()]{1,40})\))?(!)?: +")
_SCOPE = re.compile(r"\(([a-z][\w/.-]{0,30})\):? +(?=[A-Z`\[])")
_PREFIX = re.compile(r"([^\W\d][\w./+-]{0,30}(?:,? ?[^\W\d][\w./+-]{0,20})?) ?(?:: +|： *)(?=\S)")
_MOST_LABELS = 12


@dataclass(slots=True)
class Labelled:
    text: str
    meaning: Meaning = field(default_factory=Meaning)
    component: str | None = None
    is_breaking: bool = False
    is_unchecked: bool = False
    _refs: list[str] = field(default_factory=list)
    _kept: str = ""

    def worded(self) -> str:
        """The entry as it is shown: refs that led it follow it instead."""
        return self._kept + self.text + (f" ({', '.join(self._refs)})" if self._refs else "")

    @property
    def is_deferred(self) -> bool:
        return self.is_unchecked or words.pattern("deferrals").search(self.text[-60:].lower()) is not None

    def take_one(self) -> bool:
        if found := _CHECKBOX.match(self.text):
            self.is_unchecked = (found[1] or found[2]) in " ☐"
        elif found := _REFS.match(self.text):
            self._refs.append(found[1])
        elif found := _LABELLED_REF.match(self.text) or _TAG.match(self.text):
            label, *refs = filter(None, found.groups())
            if not self._note(label.strip()):
                return False
            self._refs += refs
        elif (found := _CONVENTIONAL.match(self.text)) and _is_conventional(found):
            self._note(found[1])
            self.component = found[2] or self.component
            self.is_breaking |= bool(found[3])
        elif not (
            (found := _SCOPE.match(self.text) or _PREFIX.match(self.text)) and self._take_prefix(found)
        ):
            return False
        self.text = self.text[found.end() :]
        return True

    def _take_prefix(self, found: re.Match[str]) -> bool:
        meaning = meaning_of(found[1])
        if meaning.kinds and meaning.is_pure:
            self._kept += found[0]  # "Removed: the old flag" needs its first word
        elif verb_of(found[1]) and " " in found[1]:
            return False
        return self._note(found[1])

    def _note(self, label: str) -> bool:
        meaning = meaning_of(label)
        if meaning.kinds and meaning.is_pure:
            self.is_breaking |= meaning.kinds == (Kind.BREAKING,)
            self.meaning = meaning.within(self.meaning)
        elif (
            self.component
            or words.pattern("remarks").fullmatch(label.lower())
            or re.search(r"-\d|^\W*\d", label)
        ):
            return False
        else:
            self.component = label
        return True


def read_labels(text: str) -> Labelled:
    labelled = Labelled(
        re.sub(
            r"^(?:(?::[a-z_]{2,30}:|[\u2600-\u260f\u2613-\u27bf\U0001f300-\U0001faff]\ufe0f?) *){1,3}(?=\S)",
            "",
            text,
        )
    )
    for _ in range(_MOST_LABELS):
        if not labelled.take_one():
            break
    return labelled


def starts_with_label(text: str) -> bool:
    return bool(
        _TAG.match(text)
        or _PREFIX.match(text)
        or _CONVENTIONAL.match(text)
        or re.match(r"#\d+(?::| {2})", text)
    )


def _is_conventional(found: re.Match[str]) -> bool:
    return bool(meaning_of(found[1]).kinds) and bool(
        found[2] or found[3] or (found[1].islower() and not found[1].endswith("ed"))
    )
