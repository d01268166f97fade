"""Telling a project's versions from other numbers in a question, such as "CUDA 12.9" and "3 retries"."""

from collections.abc import Sequence

from knowledge.index import Index
from knowledge.questions.project_mentions import is_well_known
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word
from knowledge.text import platforms
from knowledge.text.lazy_regex import lazy_regex
from knowledge.timeline import Timeline

_SERIES = lazy_regex(r"v?(\d{1,20}(?:\.\d{1,20})*)\.x")  # 2.x
_DOTTED = lazy_regex(r"v?((?:\d{1,4}:)?\d{1,20}\.\d[a-z0-9.+~_-]{0,60})")  # 2.6, 2.6.0rc1, 1:2.3.0-1
_WHOLE = lazy_regex(r"v?(\d{1,4})")  # 14
_ROUGHLY = lazy_regex(r"-?ish$|\+$")  # 2.6ish, 2.6+
_PYTHON = lazy_regex(r"3\.(?:[5-9]|1\d)")
_LABELS = ("version", "v", "ver", "release")
_RANGE_LINKS = ("from", "to", "between", "since", "and", "versus")
_MOST_VERSIONS = 8  # any more are part of a pasted log


def tag_versions(words: Sequence[Word], index: Index) -> None:
    """Tags each version of a followed project, and says whose every other version is."""
    phrase = Phrase(words)
    timelines = [index.catalog.timeline(project) for project in {word.project for word in words} if project]
    numbers = (place for place, word in enumerate(words) if word.tag.lstrip("vr")[:1].isdigit())
    unowned = [place for place in numbers if not (words[place].owner or words[place].platform)]
    for place in unowned[:_MOST_VERSIONS]:
        word, before = words[place], _word_before(phrase, place)
        if not (version := _version(phrase, place, timelines)):
            continue
        earlier, raised = phrase.at(place - 2), _word_before(phrase, place - 1)
        if before.word_class in _RANGE_LINKS and earlier.version and earlier.tag != VERSION:
            word.version, word.owner = version.removesuffix(".x"), earlier.owner  # "Clay 3.9 to 3.10"
        elif before.tag == "to" and raised.platform and not raised.version:
            word.version, word.owner = version.removesuffix(".x"), raised.platform  # "raise Rust to 1.70"
        elif _is_another_owner(phrase, place, version, timelines):
            before.platform = before.platform or platforms.key_of(before.tag)
            word.version, word.owner = version.removesuffix(".x"), before.platform
        elif before.tag != PROJECT and earlier.tag != VERSION and _is_python(version, words, index):
            word.version, word.owner = version, "python"
        else:
            owner = before.project if before.tag == PROJECT else None
            word.tag, word.version, word.owner = VERSION, version, owner.name if owner else ""


def _is_python(version: str, words: Sequence[Word], index: Index) -> bool:
    """ "We're on 3.9" means Python where the project has no 3.9, and its notes speak of Python."""
    projects = [word.project for word in words if word.project]
    return bool(projects and _PYTHON.fullmatch(version)) and all(
        not index.catalog.timeline(project).series(version) and len(index.fts.postings("python", project.id))
        for project in projects
    )


def _word_before(phrase: Phrase, place: int) -> Word:
    """Within its clause, and passing over "version"."""
    before = phrase.at(place - 2 if phrase.at(place - 1).tag in _LABELS else place - 1)
    return before if before.clause == phrase.at(place).clause or before.project else Word("", "")


def _version(phrase: Phrase, place: int, timelines: Sequence[Timeline]) -> str:
    tag = _ROUGHLY.sub("", phrase.at(place).tag)
    if series := _SERIES.fullmatch(tag):
        return f"{series[1]}.x"
    if dotted := _DOTTED.fullmatch(tag):
        return dotted[1]
    if whole := _WHOLE.fullmatch(tag):
        return f"{whole[1]}.x" if _is_series(phrase, place, whole[1], timelines) else ""
    return tag if any(timeline.find(tag) for timeline in timelines) else ""  # 20310301, r12


def _is_series(phrase: Phrase, place: int, number: str, timelines: Sequence[Timeline]) -> bool:
    """Whether a whole number is a version, as in "kiln 3" and "from 13 to 14"."""
    before, after = phrase.at(place - 1), phrase.at(place + 1)
    if phrase.at(place).tag[0] == "v" or before.tag in (*_LABELS, PROJECT) or is_well_known(before.tag):
        return True
    is_noun_next = after.is_telling or after.word_class == "versions"
    counts_things = is_noun_next and after.clause == phrase.at(place).clause
    is_partner = before.is_telling and phrase.at(place - 2).word_class in ("with", "support")
    if is_partner and len(number) < 3 and not after.tag and phrase.has_class("work", "support"):
        return True  # "does it work with loom 3?"
    if not timelines and before.tag == "to" and phrase.has_class("upgrade", "move") and not counts_things:
        return True  # a follow-up: "what breaks if we go to 6?"
    is_held = any(timeline.series(number) for timeline in timelines)
    if before.word_class in _RANGE_LINKS and (phrase.at(place - 2).version or not counts_things):
        is_in_range = phrase.at(place - 2).version or after.word_class == "to"
        return is_held or bool(is_in_range)
    return is_held and before.word_class in ("in", "on", "is", "does") and not counts_things


def _is_another_owner(phrase: Phrase, place: int, version: str, timelines: Sequence[Timeline]) -> bool:
    """As in "Clay 3.9", but not "prod 2.6" or "shifting 2.6 to 2.7"."""
    before = _word_before(phrase, place)
    if not before.is_telling or before.rest or not before.tag[0].isalpha():
        return False
    if before.platform or is_well_known(before.tag):
        return True
    if before.is_workplace:
        return False
    is_held = any(timeline.find(version) for timeline in timelines)
    starts_range = phrase.at(place + 1).word_class in ("to", "versus")
    is_part = phrase.at(place - 2).tag == PROJECT  # "kiln cli 2.6"
    return not (is_held and (starts_range or is_part or before.tag.endswith(("ing", "ed"))))
