"""What stands before an entry's words: checkboxes, refs, `[tags]`, `type(scope):` and `area:`."""

import re
from dataclasses import dataclass, field

from knowledge.parsing import keywords
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kinds_named, names_a_kind, verb_of
from knowledge.types import Kind

# "[x] ", as in MSCCL++'s release plans.
_CHECKBOX = re.compile(r"\[([ xX✓])\] +|([☐☑☒]) *")
_REF = r"(?:(?:[\w.-]{1,60}/[\w.-]{1,100})?#\d+|(?i:gh-)\d+)"
# "#12, #13: " or "(GH-12) ".
_REFS = re.compile(rf"[(\[]?({_REF}(?:(?:,| and|,? ) ?{_REF}){{0,30}})[)\]]?(?:[:,.]| [-–—])? +(?=\S)")
# "[BUGFIX] " (Prometheus), "`[jest-cli]` " (Jest), "[cli #12] ", "【core】" (Hutool).
_TAG = re.compile(
    rf"(?:(?:`(?=\[[\w, /@-]+\]` [A-Z\[]))?\[ ?([^\[\]#`]{{1,40}}?)(?: ({_REF}))? ?\]`?(?: \(({_REF})\))?"
    r"(?:[:,]? +|(?=\[[\w -]{1,40}\][ :]))"
    r"|【([^【】]{1,40})】 *)(?=\S)"
)
# "|Fix| " and "{{Fix}} " (scikit-learn), "(Fixed) ".
_BADGE = re.compile(r"(?:\||\{\{? ?|\((?=[A-Z]\w+\)))([A-Za-z][A-Za-z ]{1,20}?)(?:\|| ?\}\}?|\)):? +(?=\S)")
_SEMVER = re.compile(r"\(SEMVER-(MAJOR|MINOR)\) +(?=\S)")  # Node's
# "Fixed - ".
_DASHED = re.compile(r"([A-Za-z]{3,12}) [-–—] (?=\S)")
# "FIXED #12: ".
_LABELLED_REF = re.compile(rf"([A-Z]{{3,12}}) ({_REF})(?: \(({_REF})\))?[:,] +")
# Conventional commits: "feat(cli)!: ", or as it is often mistyped, "feat!(cli): ".
_CONVENTIONAL = re.compile(r"([A-Za-z]{2,12})(!)?(?:\(([^()]{1,40})\))?(!)?: +")
# "(cli) Quit on EOF", as git-cliff writes a scope.
_SCOPE = re.compile(r"\(([a-z][\w/.-]{0,30})\):? +(?=[A-Z`\[])")
# One or two words and a colon: "cli: ", "Build system: ".
_PREFIX = re.compile(r"([^\W\d][\w./+-]{0,30}(?:,? ?[^\W\d][\w./+-]{0,20})?) ?(?:: +|： *)(?=\S)")
# A commit's hash, as changesets writes it: "1a2b3c4: ".
_COMMIT = re.compile(r"\[?(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\]?(?::| -)? +(?=\S)")
# Up to three pictures, or their names: "🐛 ", ":bug: ".
_EMOJI = re.compile(
    r"^(?:(?::[a-z_]{2,30}:"
    r"|[\u2600-\u260f\u2613-\u27bf\U0001f195\U0001f300-\U0001faff]\ufe0f?) *+){1,3}(?=\S)"
)
# Most entries open with code or with plain words, and need none of the patterns above.
_PLAIN_OPENING = re.compile(r"`(?!\[)|[A-Za-z]++ [A-Za-z]++ (?!:)|[A-Za-z]++ `")
_MOST_LABELS = 12


@dataclass(slots=True)
class PrefixedText:
    """An entry's first paragraph, and what the prefixes taken off it have said."""

    text: str
    named: HeadingKinds = field(default_factory=HeadingKinds)
    component: str | None = None
    is_breaking: bool = False
    is_unchecked: bool = False
    _refs: list[str] = field(default_factory=list)
    _kept: str = ""  # prefixes that the text would make no sense without

    def worded(self) -> str:
        """The entry as it is shown: refs that led it follow it instead."""
        return self._kept + self.text + (f" ({', '.join(self._refs)})" if self._refs else "")

    @property
    def is_deferred(self) -> bool:
        return self.is_unchecked or keywords.pattern("deferrals").search(self.text[-60:].lower()) is not None

    def take_one(self) -> bool:
        """Takes one more prefix off the text, if there is one."""
        for pattern, take in (
            (_CHECKBOX, self._take_checkbox),
            (_REFS, self._take_refs),
            (_TAG, self._take_tag),
            (_LABELLED_REF, self._take_tag),
            (_SEMVER, self._take_semver),
            (_BADGE, self._take_badge),
            (_DASHED, self._take_dashed),
            (_COMMIT, bool),
            (_CONVENTIONAL, self._take_conventional),
            (_SCOPE, self._take_prefix),
            (_PREFIX, self._take_prefix),
        ):
            if (found := pattern.match(self.text)) and take(found):
                self.text = self.text[found.end() :]
                return True
        return False

    def _take_checkbox(self, found: re.Match[str]) -> bool:
        self.is_unchecked = (found[1] or found[2]) in " ☐"
        return True

    def _take_refs(self, found: re.Match[str]) -> bool:
        self._refs.append(found[1])
        return True

    def _take_tag(self, found: re.Match[str]) -> bool:
        label, *refs = filter(None, found.groups())
        is_taken = self._note(label.strip())
        self._refs += refs if is_taken else []
        return is_taken

    def _take_semver(self, found: re.Match[str]) -> bool:
        self.is_breaking |= found[1] == "MAJOR"
        return True

    def _take_badge(self, found: re.Match[str]) -> bool:
        return names_a_kind(found[1]) and self._note(found[1])

    def _take_dashed(self, found: re.Match[str]) -> bool:
        return names_a_kind(found[1]) and self._take_prefix(found)

    def _take_conventional(self, found: re.Match[str]) -> bool:
        label, scope, bang = found[1], found[3], found[2] or found[4]
        kinds = kinds_named(label).kinds
        if not kinds or not (scope or bang or (label.islower() and not label.endswith("ed"))):
            return False
        if kinds == (Kind.OTHER,):  # "deps:" and "test:" say more than that kind does
            self._kept += f"{label}: "
        self.component = scope or self.component
        self.is_breaking |= bool(bang)
        return self._note(label)

    def _take_prefix(self, found: re.Match[str]) -> bool:
        named = kinds_named(found[1])
        if named.kinds and named.is_pure:
            self._kept += found[0]  # "Removed: the old flag" needs its first word
        elif verb_of(found[1]) and " " in found[1]:
            return False
        return self._note(found[1])

    def _note(self, label: str) -> bool:
        """Records a label as a kind or as the component. False if it is neither, so that it stays."""
        named = kinds_named(label)
        if named.kinds and named.is_pure:
            self.is_breaking |= named.kinds == (Kind.BREAKING,)
            self.named = named.within(self.named)
        elif (
            self.component
            or keywords.pattern("remarks").fullmatch(label.lower())
            or re.search(r"-\d|^\W*\d", label)
        ):
            return False
        else:
            self.component = label
        return True


def read_prefixes(text: str) -> PrefixedText:
    if _PLAIN_OPENING.match(text):
        return PrefixedText(text)
    prefixed = PrefixedText(_EMOJI.sub("", text, count=1))
    if prefixed.text != text:
        signs = keywords.listed("emoji").items()
        prefixed.named = HeadingKinds(
            tuple(Kind(kind) for kind, emoji in signs if text.startswith(tuple(emoji)))
        )
    for _ in range(_MOST_LABELS):
        if not prefixed.take_one():
            break
    return prefixed


def starts_with_kind(text: str) -> bool:
    """Whether it starts as "[FIX] The fan" or "feat: a timer" does."""
    found = _TAG.match(text) or _CONVENTIONAL.match(text)
    return bool(found and found[1] and names_a_kind(found[1]))


def starts_with_label(text: str) -> bool:
    return bool(
        _TAG.match(text) or _PREFIX.match(text) or _CONVENTIONAL.match(text) or re.match(r"#\d+:", text)
    )
