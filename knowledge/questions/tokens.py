"""A question as a run of tagged words."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from knowledge.index import Index
from knowledge.questions import patterns
from knowledge.search import spelling
from knowledge.store.fts import FtsReader
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.text import tokenizer
from knowledge.text.vocabulary import word_groups, word_set

PROJECT = "<p>"
VERSION = "<v>"

_MOST_VERSIONS = 6  # any more are part of a pasted log


@dataclass(slots=True)
class Word:
    typed: str
    tag: str  # the word in lower case without punctuation, or PROJECT, or VERSION
    project: StoredProject | None = None
    version: str = ""  # "2.x" stands for a whole series
    rest: str = ""  # the `echo` of `click.echo`

    def is_among(self, words: Collection[str]) -> bool:
        """Between backticks a word is a name, however common it is."""
        return not self.tag or (self.tag in words and not self.typed.startswith("`"))


class Phrase:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.tags = " ".join(word.tag for word in words if word.tag)

    def says(self, name: str) -> bool:
        """Whether it has one of the phrasings of that name in patterns.yaml."""
        return patterns.in_question(name, self.tags) is not None

    def places_of(self, phrasings: Iterable[re.Pattern[str]]) -> set[int]:
        """The places of the words that these patterns match."""
        tagged = [place for place, word in enumerate(self.words) if word.tag]
        places: set[int] = set()
        for found in (found for pattern in phrasings for found in pattern.finditer(self.tags)):
            first = self.tags.count(" ", 0, found.start())
            places.update(tagged[first : first + found[0].count(" ") + 1])
        return places

    def versions(self) -> list[tuple[str, "Phrase", "Phrase"]]:
        """Each version named, with the words up to and including it, and those after it."""
        places = [place for place, word in enumerate(self.words) if word.tag == VERSION]
        return [
            (self.words[place].version, Phrase(self.words[: place + 1]), Phrase(self.words[place + 1 :]))
            for place in places[:_MOST_VERSIONS]
        ]


def as_typed(words: Iterable[Word]) -> str:
    return " ".join(word.typed for word in words).strip(" ?!,.")


_LONGEST_NAME = 5
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "→": " to ", "–": " - ", "—": " - "})
_EDGES = "?!,;:.()[]{}\"'`*<>"
_CONTRACTION = re.compile(r"(?:what|it|that|i|we|\w+n)'\w+")
_ARROW = re.compile(r"(?<=[\dx]) ?(?:[-=]>|\.\.\.?| - ) ?(?=v?\d+\.)")  # 2.6 -> 2.7
_DASHED_RANGE = re.compile(r"(?<![\w.-])(v?\d+(?:\.\d+){1,3})-(?=v?\d+\.\d)")  # 2.6-2.7
_PIN = re.compile(r"(?<=[\w+])(?:==|@|[-_]v?)(?=\d+\.\d)")  # kiln==2.6
_WILDCARD = re.compile(r"(?<=\d)\.\*")  # 2.*
_SPACED_STAGE = re.compile(r"(\.\d+)[ -](rc|alpha|beta) ?(\d+)\b", re.IGNORECASE)  # 2.6 rc 1
_QUALIFIED = re.compile(r"[@`'\"(]*(\w+)(?:\.|::|\[)(\w.*)")  # click.echo
_SERIES = re.compile(r"v?(\d{1,20}(?:\.\d{1,20})*)\.x")
_DOTTED = re.compile(r"v?(\d{1,20}\.\d[a-z0-9.+~-]{0,60})")
_WHOLE = re.compile(r"v?(\d{1,4})")
_ROUGHLY = re.compile(r"-?ish$|\+$")


def tag_words(question: str, directory: ProjectRegistry, index: Index) -> Phrase:
    words = [Word(typed, _bare(typed)) for typed in _regular(question).split()]
    unknown = _unknown(words, index.fts)
    words = _with_projects(words, directory, unknown)
    for word in words:
        if word.tag in unknown and (meant := _cue_meant(word.tag)):
            word.tag = word.typed = meant
    return Phrase(_with_versions(words, index))


def projects_in(words: Sequence[Word]) -> list[StoredProject]:
    """The projects named, the likeliest subject of the question first."""

    def weakness(place: int) -> tuple[bool, bool, int]:
        near = [word.tag for word in words[place + 1 : place + 3]]
        has_version = near[:1] == [VERSION] or near == ["from", VERSION]
        return place > 0 and words[place - 1].tag in word_set("asides"), not has_version, place

    places = sorted((place for place, word in enumerate(words) if word.project), key=weakness)
    return list(dict.fromkeys(project for place in places if (project := words[place].project)))


@cache
def frame_words() -> frozenset[str]:
    """Every word that can be part of a question without being its subject."""
    groups = [*word_groups("verbs").values(), *word_groups("kind_words").values()]
    lists = ("unindexed", "question_words", "listing_words", "possession_words")
    phrased = {word for phrases in groups for phrase in phrases for word in phrase.split()}
    return frozenset(phrased).union(*map(word_set, lists))


def _regular(question: str) -> str:
    """The question with versions standing apart, each as one word."""
    text = _WILDCARD.sub(".x", question.translate(_TYPOGRAPHY))
    text = _DASHED_RANGE.sub(r"\1 to ", _ARROW.sub(" to ", text))
    return _SPACED_STAGE.sub(r"\1\2\3", _PIN.sub(" ", text))


def _bare(typed: str) -> str:
    bare = typed.lower().strip(_EDGES)
    return bare.replace("'", "") if _CONTRACTION.fullmatch(bare) else bare.removesuffix("'s")


def _unknown(words: Sequence[Word], fts: FtsReader) -> set[str]:
    """The words that neither the index nor the language of questions has, and so may be mistyped."""
    odd = {word.tag for word in words if word.tag.isalnum()} - frame_words() - word_set("weak_words")
    known = fts.frequencies(map(tokenizer.stem, odd))
    return {word for word in odd if tokenizer.stem(word) not in known}


def _cue_meant(typed: str) -> str | None:
    """The word of a question's frame that this is a slip for. "latent" is not one for "latest"."""
    if len(typed) in (3, 4):
        for cue in word_set("short_cues"):
            if sorted(typed) == sorted(cue) or typed == cue.replace("h", ""):
                return cue
    for cue in spelling.typo_matches(typed, sorted(word_set("cues"))):
        if len(typed) > 6 or set(typed) <= set(cue):
            return cue
    return None


def _with_projects(words: list[Word], directory: ProjectRegistry, unknown: set[str]) -> list[Word]:
    tagged, place = [], 0
    while place < len(words):
        for size in range(min(_LONGEST_NAME, len(words) - place), 0, -1):
            run = words[place : place + size]
            if project := _project_named(run, directory, unknown):
                tagged.append(Word(" ".join(word.typed for word in run), PROJECT, project))
                break
        else:
            tagged.append(_qualified(words[place], directory))
        place += size
    return tagged


def _project_named(
    run: Sequence[Word], directory: ProjectRegistry, unknown: set[str]
) -> StoredProject | None:
    tags = [word.tag for word in run]
    if not all(tag[:1].isalnum() or tag[:1] == "@" for tag in tags):
        return None
    key = name_key("".join(tags))
    if key in directory.initialisms and (key in frame_words() or key in word_set("weak_words")):
        return directory.by_key[key] if run[0].typed.isupper() else None
    if key in directory.by_key:
        return directory.by_key[key]
    if len(run) == 1 and tags[0].count("/") == 1 and len(tail := name_key(tags[0].partition("/")[2])) > 3:
        return directory.by_key.get(tail)
    # Several words that nearly spell a long name are no accident, even if the notes have each of them.
    is_odd = not unknown.isdisjoint(tags) or (len(run) > 1 and len(key) >= 10 and min(map(len, tags)) > 2)
    may_be_slip = is_odd and frame_words().isdisjoint(tags)
    return _project_misspelt(key, directory) if may_be_slip and all(map(str.isalnum, tags)) else None


def _project_misspelt(key: str, directory: ProjectRegistry) -> StoredProject | None:
    for name in spelling.typo_matches(key, directory.by_key):
        # Digits tell projects apart, and are not mistyped letters: httpx2 is not httpx.
        if re.findall(r"\d", name) == re.findall(r"\d", key):
            return directory.by_key[name]
    return None


def _qualified(word: Word, directory: ProjectRegistry) -> Word:
    """`click.echo` names a project and a thing in it."""
    found = _QUALIFIED.match(word.typed)
    if found and (project := directory.by_key.get(name_key(found[1]))):
        return Word(word.typed, word.tag, project, rest=found[2])
    return word


def _with_versions(words: list[Word], index: Index) -> list[Word]:
    tagged: list[Word] = []
    so_far: set[str] = set()
    timelines = [index.catalog.timeline(project) for project in projects_in(words)[:1]]
    for word in words:
        before = [earlier.tag for earlier in tagged[-3:]]
        version = _version(word.tag, before, so_far)
        # A project's own versions may have any form: 20310301, 1:2.3.0-1, 3.5a.
        is_odd = not version and word.tag[:1].isdigit() and not _DOTTED.fullmatch(word.tag)
        if is_odd and len(word.tag) > 4 and any(timeline.find(word.tag) for timeline in timelines):
            version = word.tag
        tagged.append(Word(word.typed, VERSION, version=version) if version else word)
        so_far.add(tagged[-1].tag)
    return tagged


def _version(tag: str, before: list[str], so_far: Collection[str]) -> str:
    """The version that a word gives for the project, as "CUDA 12.9.1" and "Python version 3.9" do not."""
    is_labelled = before[-1:] in (["version"], ["v"], ["release"])
    before = before[:-1] if is_labelled else before
    owner = before[-1] if before else ""
    if owner and owner not in (PROJECT, VERSION) and owner not in frame_words():
        return ""
    if owner in ("and", "or", "to") and len(before) > 1 and _DOTTED.fullmatch(before[-2]):
        return ""  # "Python 3.9 and 3.10"
    if series := _SERIES.fullmatch(tag):
        return f"{series[1]}.x"
    if dotted := _DOTTED.fullmatch(_ROUGHLY.sub("", tag)):
        return dotted[1]
    is_in_range = owner in ("from", "to", "between", "since", "and") and (
        PROJECT in so_far or VERSION in so_far
    )
    is_marked = is_labelled or owner == PROJECT or tag[:1] == "v" or is_in_range
    return f"{whole[1]}.x" if is_marked and (whole := _WHOLE.fullmatch(tag)) else ""
