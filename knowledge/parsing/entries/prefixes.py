"""What stands before an entry's words: checkboxes, refs, `[tags]`, `type(scope):` and `area:`."""

import re

from knowledge.parsing import keywords
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kinds_named, names_a_kind, verb_of
from knowledge.types import Kind

# "[x] ", as in MSCCL++'s release plans.
_CHECKBOX = re.compile(r"\[[ xX]\] +|[☐☑] *")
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
    r"(?:(?::[a-z_]{2,30}:|[\u2600-\u260f\u2613-\u27bf\U0001f195\U0001f300-\U0001faff]\ufe0f?) *+){1,3}(?=\S)"
)
_MOST_LABELS = 12


class PrefixedText:
    """An entry's first paragraph, and what the prefixes taken off it have said."""

    named = HeadingKinds()
    component: str | None = None
    is_breaking = is_unchecked = False
    _kept = ""  # prefixes that the text would make no sense without

    def __init__(self, text: str, *, has_prefixes: bool = True) -> None:
        self.text = text
        self._refs: list[str] = []
        if not has_prefixes:
            return
        if pictures := _EMOJI.match(text):
            kinds = [kind for kind, signs in keywords.listed("emoji").items() if text.startswith((*signs,))]
            self.text, self.named = text[pictures.end() :], HeadingKinds(tuple(map(Kind, kinds)))
        for _ in range(_MOST_LABELS):
            if not (prefix := self._take_one(self.text)):
                break
            self.text = self.text[prefix.end() :]

    def worded(self, ending: str = "") -> str:
        """The entry as it is shown, without any `ending` marks: refs that led it follow it instead."""
        return self._kept + self.text.rstrip(ending) + (f" ({', '.join(self._refs)})" if self._refs else "")

    def _take_one(self, text: str) -> re.Match[str] | None:
        """Finds a prefix, and records what it says."""
        if found := _CHECKBOX.match(text):
            self.is_unchecked = found[0].startswith(("[ ]", "☐"))
        elif found := _REFS.match(text):
            self._refs.append(found[1])
        elif found := _TAG.match(text) or _LABELLED_REF.match(text):
            label, *refs = filter(None, found.groups())
            if not self._note(label.strip()):
                return _COMMIT.match(text)
            self._refs += refs
        elif found := _SEMVER.match(text):
            self.is_breaking |= found[1] == "MAJOR"
        elif (found := _BADGE.match(text)) and names_a_kind(found[1]):
            self._note(found[1])
        elif (found := _DASHED.match(text)) and names_a_kind(found[1]):
            self._take_words(found)
        elif not ((found := _CONVENTIONAL.match(text)) and self._take_conventional(found)):
            found = _SCOPE.match(text) or _PREFIX.match(text)
            return _COMMIT.match(text) or (found if found and self._take_words(found) else None)
        return found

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

    def _take_words(self, found: re.Match[str]) -> bool:
        if names_a_kind(found[1]):
            self._kept += found[0]  # "Removed: the old flag" needs its first word
        elif found[1].lower().startswith("breaking "):  # libc's "**breaking** Redox: "
            self.is_breaking = True
            return self._note(found[1].partition(" ")[2])
        elif verb_of(found[1]) and " " in found[1]:
            return False
        return self._note(found[1])

    def _note(self, label: str) -> bool:
        """Records a label as a kind or as the component. False if it is neither, so that it stays."""
        if names_a_kind(label):
            self.is_breaking |= kinds_named(label).kinds == (Kind.BREAKING,)
            self.named = kinds_named(label).within(self.named)
            return True
        if self.component or keywords.is_one_of("remarks", label.lower()) or re.search(r"-\d|^\W*\d", label):
            return False
        self.component = label
        return True


def starts_with_kind(text: str) -> bool:
    """Whether it starts as "[FIX] The fan" or "feat: a timer" does."""
    found = _TAG.match(text) or _CONVENTIONAL.match(text)
    return bool(found and found[1] and names_a_kind(found[1]))


def starts_with_label(text: str) -> bool:
    return any(label.match(text) for label in (_TAG, _PREFIX, _CONVENTIONAL, re.compile(r"#\d+:")))
