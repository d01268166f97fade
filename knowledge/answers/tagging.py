"""Marking which words of a question name a project, or one of its versions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from knowledge.search import spelling, terms
from knowledge.store.projects import Directory, StoredProject, name_key
from knowledge.store.words import Lexicon
from knowledge.vocabulary import word_groups, word_set

PROJECT = "<p>"
VERSION = "<v>"

_LONGEST_NAME = 5
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "→": " to ", "–": " - ", "—": " - "})
_ARROW = re.compile(r"(?<=[\dx]) ?(?:[-=]>|\.\.\.?| - ) ?(?=v?\d+\.)")
_PIN = re.compile(r"(?<=[\w+])(?:==|@|[-_]v?)(?=\d+\.\d)")
_EDGES = "?!,;:.()[]{}\"'`*<>"
_DOTTED = re.compile(r"v?(\d+(?:\.\d+)+(?:[-.+~]?(?!ish$|x$)[a-z0-9]+)*?|\d+(?=\.[x*]$))(\.[x*]|-?ish|\+)?")
_WHOLE = re.compile(r"v?(\d{1,4})")
_STAGE = re.compile(r"(?:rc|alpha|beta)\d+")
# After these, a project is the setting of a fault rather than its owner: "crashes under pytest".
_ASIDES = frozenset({"with", "under", "using", "via", "when", "while", "a", "an", "of", "by", "like", "on"})


@dataclass(slots=True)
class Word:
    typed: str
    tag: str  # the word in lower case without punctuation, or PROJECT, or VERSION
    project: StoredProject | None = None
    version: str = ""  # "2.x" stands for a whole series
    rest: str = ""  # the `echo` of `click.echo`


def tag_words(question: str, directory: Directory, lexicon: Lexicon) -> list[Word]:
    text = _PIN.sub(" ", _ARROW.sub(" to ", question.translate(_TYPOGRAPHY)))
    words = [Word(typed, _bare(typed)) for typed in text.split()]
    unknown = _unknown(words, lexicon)
    words = _with_projects(words, directory, unknown)
    for word in words:
        if word.tag in unknown and (meant := spelling.slips_of(word.tag, _cues())):
            word.tag = word.typed = meant[0]
    return _with_versions(words)


def projects_in(words: Sequence[Word]) -> list[StoredProject]:
    """The projects named, the likeliest subject of the question first."""

    def weakness(place: int) -> tuple[bool, bool, int]:
        near = [word.tag for word in words[place + 1 : place + 3]]
        has_version = near[:1] == [VERSION] or near == ["from", VERSION]
        return place > 0 and words[place - 1].tag in _ASIDES, not has_version, place

    places = sorted((place for place, word in enumerate(words) if word.project), key=weakness)
    return list(dict.fromkeys(project for place in places if (project := words[place].project)))


@cache
def frame_words() -> frozenset[str]:
    """Every word that can be part of a question without being its subject."""
    phrases = [
        phrase for name in ("verbs", "kind_words") for group in word_groups(name).values() for phrase in group
    ]
    lists = ("unindexed", "question_words", "listing_words", "possession_words")
    return frozenset(" ".join(phrases).split()).union(*map(word_set, lists))


@cache
def _cues() -> list[str]:
    common = (
        "which version versions release released fixed added removed deprecated issue latest changes breaking"
    )
    return [
        *common.split(),
        "changed",
        "upgrade",
        "upgrading",
        "between",
        "security",
        "features",
        "introduced",
    ]


def _bare(typed: str) -> str:
    bare = typed.lower().strip(_EDGES)
    return (
        bare.replace("'", "")
        if re.fullmatch(r"(?:what|it|that|i|we|\w+n)'\w+", bare)
        else bare.removesuffix("'s")
    )


def _unknown(words: Sequence[Word], lexicon: Lexicon) -> set[str]:
    """The words that neither the index nor the language of questions has, and so may be mistyped."""
    odd = {word.tag for word in words if word.tag.isalnum()} - frame_words() - word_set("weak_words")
    known = lexicon.frequencies(map(terms.stem, odd))
    return {word for word in odd if terms.stem(word) not in known}


def _with_projects(words: list[Word], directory: Directory, unknown: set[str]) -> list[Word]:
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


def _project_named(run: Sequence[Word], directory: Directory, unknown: set[str]) -> StoredProject | None:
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
    if unknown.isdisjoint(tags) or not frame_words().isdisjoint(tags) or not all(map(str.isalnum, tags)):
        return None
    # Digits tell projects apart, and are not mistyped letters: httpx2 is not httpx.
    meant = [
        name
        for name in spelling.slips_of(key, directory.by_key)
        if re.findall(r"\d", name) == re.findall(r"\d", key)
    ]
    return directory.by_key[meant[0]] if meant else None


def _qualified(word: Word, directory: Directory) -> Word:
    """`click.echo` names a project and a thing in it."""
    if found := re.match(r"[@`'\"(]*(\w+)(?:\.|::|\[)(\w.*)", word.typed):
        if project := directory.by_key.get(name_key(found[1])):
            return Word(word.typed, word.tag, project, rest=found[2])
    return word


def _with_versions(words: list[Word]) -> list[Word]:
    tagged: list[Word] = []
    for word in words:
        before = [earlier.tag for earlier in tagged[-3:]]
        if before[-1:] == [VERSION] and _STAGE.fullmatch(word.tag):
            tagged[-1].version += word.tag
        elif version := _version(word.tag, before, {earlier.tag for earlier in tagged}):
            tagged.append(Word(word.typed, VERSION, version=version))
        else:
            tagged.append(word)
    return tagged


def _version(tag: str, before: list[str], so_far: set[str]) -> str:
    """The version that a word gives for the project, which "CUDA 12.9.1" or "Python version 3.9" does not."""
    if before[-1:] in (["version"], ["v"], ["release"]):
        before, tag = before[:-1], tag if tag.startswith("v") else f"v{tag}"
    owner = before[-1] if before else "in"
    if owner not in (PROJECT, VERSION) and owner not in frame_words():
        return ""
    if owner in ("and", "or", "to") and len(before) > 1 and _DOTTED.fullmatch(before[-2]):
        return ""
    if dotted := _DOTTED.fullmatch(tag):
        return dotted[1] + (".x" if dotted[2] in (".x", ".*") else "")
    whole = _WHOLE.fullmatch(tag)
    in_range = owner in ("from", "to", "between", "since", "and") and not so_far.isdisjoint(
        {PROJECT, VERSION}
    )
    return f"{whole[1]}.x" if whole and (owner == PROJECT or tag[0] == "v" or in_range) else ""
