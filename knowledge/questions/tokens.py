"""A question as a run of words, each tagged with what it is."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from knowledge.questions import lexicon
from knowledge.store.projects import StoredProject

PROJECT = "<p>"
VERSION = "<v>"

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": " - ", "—": " - ", "…": "..."})
_EDGES = "?!,;:.()[]{}\"'`*<>"
_CONTRACTION = re.compile(r"(?:what|when|where|who|how|it|that|there|i|we|you)'\w+|\w+n't")
_OPENS_CLAUSE = frozenset({"but", "because", "bc", "so"})
# Each rewrites one way of typing, so that versions and the words of the frame stand apart.
_RESPELLINGS = tuple(
    (re.compile(typed, re.IGNORECASE), plain)
    for typed, plain in (
        (r"(?<=\d)\.\*", ".x"),  # 2.*
        (r"(?<=[\dx]) ?(?:-{1,2}>|={1,2}>|[→⇒➜➡⟶]\ufe0f?) ?", " to "),  # 2.6 -> latest
        (r"(?<=[\dx])(?: ?\.\.\.? ?| - | > )(?=v?\d+\.|latest)", " to "),  # 2.6..2.7
        (r"(?<![\w.-])(v?\d+(?:\.\d+){1,3})-(?=v?\d+\.\d)", r"\1 to "),  # 2.6-2.7
        (r"(?<![\w./-])(v?\d+(?:\.\d+){1,3})/(?=v?\d+\.\d)", r"\1 and "),  # 2.6/2.7
        (r"(?<=[\w+\]]) ?(?:[=~>]=|@\^?) ?v?(?=\d+(?:\.\d|\b(?!\S)))", " "),  # kiln==2.6
        (r"(?<=[a-z+])[-_]v?(?=\d+\.\d)|(?<= )[\^~](?=\d+\.\d)", " "),  # kiln-2.6, ^2.6
        (r"(\.\d+)[ -](rc|alpha|beta) ?(\d+)\b", r"\1\2\3"),  # 2.6 rc 1
        (r"\btl[;:/ ]?dr\b", "tldr"),
        (r"\bup[- ]to[- ]date\b", "uptodate"),
        (r"\bout of date\b", "outdated"),
        (r"\bbuilt in\b", "built-in"),
        (r"(?<=\w)-(?=(?:wise|related|specific)\b)", " "),  # security-wise
        (r"(?<!\S)w/(?!o\b) ?", "with "),
        (r" & ", " and "),
        (r"\b(?:apart|aside) from\b|\bother than\b|\b(?:don'?t|do not) care about\b", "except"),
    )
)


@dataclass(slots=True)
class Word:
    typed: str
    tag: str  # the word in lower case without punctuation, or PROJECT, or VERSION
    clause: int = 0
    project: StoredProject | None = None
    rest: str = ""  # the `echo` of `click.echo`
    version: str = ""  # "2.x" stands for a whole series
    owner: str = ""  # whose version it is, if that is said: a project's name or a platform's
    platform: str = ""  # it names this platform, or this project that is not followed
    is_name: bool = False  # spelled as only code is
    asks: bool = True  # its clause is a question, and not background
    is_aside: bool = False  # background that says nothing of the subject

    def is_among(self, words: Collection[str]) -> bool:
        """Between backticks a word is a name, however common it is."""
        return not self.tag or (self.tag in words and not self.typed.startswith("`"))

    @property
    def word_class(self) -> str:
        return "" if self.typed.startswith("`") else lexicon.word_classes().get(self.tag, "")

    @property
    def is_workplace(self) -> bool:
        """Whether it may only say where the asker works: "prod", "CI", "audit"."""
        return bool(self.tag) and self.is_among(lexicon.words("workplace"))

    @property
    def is_slot(self) -> bool:
        return self.tag in (PROJECT, VERSION)

    @property
    def is_telling(self) -> bool:
        """Whether it says what the question is about, rather than frames it or fills a slot."""
        return self.tag not in (PROJECT, VERSION) and not self.is_among(lexicon.frame_words())


_BLANK = Word("", "")


class Phrase:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = [word for word in words if word.tag]
        self.tags = " ".join([word.tag for word in self.words])

    def says(self, name: str) -> bool:
        """Whether it has one of the phrasings of that name in patterns.yaml."""
        return lexicon.phrasing(name).search(self.tags) is not None

    def has_class(self, *names: str) -> bool:
        return not self._classes.isdisjoint(names)

    def spans_of(self, phrasing: re.Pattern[str]) -> list[range]:
        """The places of the words of each match."""
        return [
            range(self.tags.count(" ", 0, found.start()), self.tags.count(" ", 0, found.end()) + 1)
            for found in phrasing.finditer(self.tags)
        ]

    def places_of(self, *names: str) -> set[int]:
        """The places of the words in these phrasings from patterns.yaml."""
        return {place for name in names for span in self.spans_of(lexicon.phrasing(name)) for place in span}

    def at(self, place: int) -> Word:
        """The word at a place, or a blank one past either end."""
        return self.words[place] if 0 <= place < len(self.words) else _BLANK

    @cached_property
    def _classes(self) -> set[str]:
        return {word.word_class for word in self.words}

    @cached_property
    def telling(self) -> list[Word]:
        return [word for word in self.words if word.is_telling]

    @cached_property
    def versions(self) -> list[int]:
        """The places of the followed projects' versions."""
        return [place for place, word in enumerate(self.words) if word.tag == VERSION]

    def clause_of(self, word: Word) -> "Phrase":
        return Phrase([each for each in self.words if each.clause == word.clause])

    def up_to(self, place: int) -> "Phrase":
        return Phrase(self.words[max(0, place - 12) : place + 1])

    def after(self, place: int) -> "Phrase":
        return Phrase(self.words[place + 1 : place + 13])

    @cached_property
    def asking(self) -> "Phrase":
        """Without its background."""
        return self if all(word.asks for word in self.words) else Phrase([w for w in self.words if w.asks])

    def between(self, first: int, last: int) -> "Phrase":
        return Phrase(self.words[first : last + 1])


def as_typed(words: Iterable[Word]) -> str:
    return " ".join(word.typed for word in words).strip(" ?!,.")


def split_words(question: str) -> list[Word]:
    text = question.translate(_TYPOGRAPHY)
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    words, clause = [], 0
    for typed in (part for piece in text.split() for part in _without_slash(piece)):
        tag = _bare(typed)
        clause += tag in _OPENS_CLAUSE or typed.startswith("(")
        if any(map(str.isalnum, tag)):
            words.append(Word(typed, tag, clause))
        elif typed in ("/", "+"):
            words.append(Word(typed, "and", clause))
        else:
            clause += 1
        clause += typed[-1] in ",;:?!." and tag != "vs"
    return words


def _without_slash(typed: str) -> list[str]:
    """ "removals/breaking" is two words of the frame, but "HTTP/2" is a name."""
    parts = typed.split("/")
    is_pair = len(parts) == 2 and all(_bare(part) in lexicon.frame_words() for part in parts)
    return [parts[0], "/", parts[1]] if is_pair else [typed]


def _bare(typed: str) -> str:
    if "'" not in (bare := typed.lower().strip(_EDGES)):
        return bare
    return bare.replace("'", "") if _CONTRACTION.fullmatch(bare) else bare.removesuffix("'s")
