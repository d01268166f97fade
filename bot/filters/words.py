"""Reads the words that people type after `subscribe <project>`."""

import datetime as dt
import re
import zoneinfo
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz import fuzz, process

from bot.filters.rules import Filters, Schedule
from knowledge import InputError, Kind

# component:jax, components=a,b or component "Big Data"
_COMPONENT = re.compile(r'\bcomponents?\s*[:= ]\s*(?:"([^"]+)"|([^\s"`]+))', re.IGNORECASE)
# A colon separates words, as in "digest:daily", unless it is in a time such as 09:00.
_WORD = re.compile(r"(?:[^\s,;:=&`\"'*()\[\]]|(?<=\d):(?=\d))+")
_JOINER = re.compile(r"[/+|](?!\d)")  # "security/breaking"; but "utc+2" is not UTC at two o'clock
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d))?(am|pm)?")  # 9, 09:00, 5.30pm
_LINE = re.compile(r"v?((?!0\d)\d{1,4}(?:\.\d{1,4})?)(?:\.x)?")  # 4.2, 22.x
# "prereleases only", "just pre-releases"
_EXCLUSIVE = re.compile(r"\b(?:stable|pre-?releases?)[ -]only|^\W*(?:only|just) pre-?releases?")
# A watch for "performance" or "docs" more likely means the word than every entry of that kind.
_WATCHABLE = {Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED}


def parse_filters(text: str, zone: str = "UTC") -> Filters:
    """Read filters in any order. `zone` is for a digest that names none."""
    named = [name for match in _COMPONENT.finditer(text) for name in (match[1] or match[2]).split(",")]
    components = dict.fromkeys(name.strip("[] ").casefold() for name in named)
    text = _COMPONENT.sub(" ", text).lower()
    lines, words = _lines(_split(text))
    schedule, words = _schedule(words, zone)
    meanings = _meanings(words)
    levels = [level for level in ("minor", "major") if level in meanings]
    if "prereleases" in meanings and _EXCLUSIVE.search(text):
        raise InputError("Choose either `stable` or `prereleases`, which includes stable releases.")
    return Filters(
        prereleases="prereleases" in meanings,
        level=levels[0] if levels and "patch" not in meanings else None,
        kinds=tuple(kind for kind in Kind if kind in meanings),
        components=tuple(filter(None, components)),
        schedule=schedule,
        lines=lines,
    )


def watched_kinds(words: str) -> frozenset[Kind]:
    """The kinds that a watch's words name, if that is all they say: `watch cve` is for any security fix."""
    try:
        filters = parse_filters(words)
    except InputError:
        return frozenset()
    is_only_kinds = filters == Filters(kinds=filters.kinds) and set(filters.kinds) <= _WATCHABLE
    return frozenset(filters.kinds if is_only_kinds else ())


def is_filter_word(word: str) -> bool:
    first = "".join(_split(word.lower())[:1])
    return (
        _phrase(first) in _phrases()
        or bool(_LINE.fullmatch(first))
        or first.startswith(("daily", "weekly", "component"))
    )


def known_zone(name: str | None) -> str | None:
    return _zones().get((name or "").lower())


@cache
def time_zones() -> dict[str, str]:
    """Each zone's name, by that name in lower case. Listing them reads hundreds of files."""
    return {"utc": "UTC"} | {zone.lower(): zone for zone in zoneinfo.available_timezones()}


def _split(text: str) -> list[str]:
    """The words, without the punctuation and formatting that people put around them."""
    text = re.sub(r"(?<=\d) ?([ap])\.?m\b", r"\1m", text)
    for phrase, meaning in _words()["synonyms"].items():
        text = re.sub(rf"\b{phrase}\b", meaning, text)
    words = [word.strip(".!_") for word in _WORD.findall(text)]
    parts = [part for word in words for part in ([word] if word in _zones() else _JOINER.split(word))]
    return [part for part in parts if part.strip("-")]


def _lines(words: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """The release lines, and the words left over. After `daily`, `monday` or `at`, 9 and 9.30 are times."""
    lines, rest = [], list[str]()
    for word in words:
        is_time = _TIME.fullmatch(word) and any(
            each in ("at", "digest") or _schedule_part(each) for each in rest
        )
        if not is_time and (line := _LINE.fullmatch(word)):
            lines.append(line[1])
        else:
            rest.append(word)
    return tuple(dict.fromkeys(lines)), rest


def _schedule(words: Sequence[str], zone: str) -> tuple[Schedule | None, list[str]]:
    """The digest that the words ask for, and the words left over."""
    given: dict[str, Any] = {}
    rest = []
    for word in words:
        if not (found := _schedule_part(word)):
            rest.append(word)
        elif given.setdefault(*found) != found[1]:
            raise InputError(f"A digest has one {found[0]}, and `{word}` is a second.")
    period = given.pop("period", "weekly" if "weekday" in given else None)
    if period is None and (given or "digest" in rest):
        raise InputError("Say `daily` or `weekly` for a digest, as in `weekly monday 09:00`.")
    if period == "daily" and "weekday" in given:
        raise InputError("A daily digest has no weekday. Say `weekly` for that.")
    defaults: dict[str, Any] = {"zone": zone, "weekday": 0 if period == "weekly" else None}
    return (Schedule(**(defaults | given)) if period else None), rest


def _schedule_part(word: str) -> tuple[str, object] | None:
    if word in ("daily", "weekly"):
        return "period", word
    for number, day in enumerate(_words()["weekdays"]):
        if len(word) >= 3 and f"{day}s".startswith(word):
            return "weekday", number
    if time := _TIME.fullmatch(word):
        hour, minute = int(time[1]), int(time[2] or 0)
        if minute > 59 or hour not in (range(1, 13) if time[3] else range(24)):
            raise InputError(f"`{word}` is not a time of day. Write it like 09:00 or 5pm.")
        return "time", dt.time(hour % 12 + 12 * (time[3] == "pm") if time[3] else hour, minute)
    return ("zone", _zones()[word]) if _phrase(word) not in _phrases() and word in _zones() else None


def _meanings(words: Sequence[str]) -> set[str]:
    """The longest phrase wins, so "breaking changes" is one kind and not two."""
    meanings, at = set(), 0
    while at < len(words):
        length = next((n for n in (3, 2, 1) if _phrase(" ".join(words[at : at + n])) in _phrases()), None)
        if length is None:
            raise _unknown(words[at])
        meanings.add(_phrases()[_phrase(" ".join(words[at : at + length]))])
        at += length
    return meanings


def _unknown(word: str) -> InputError:
    known = [*_phrases(), "daily", "weekly", *_words()["weekdays"], *_zones().values()]
    nearest = process.extractOne(word, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=75)
    hint = f"Did you mean `{nearest[0]}`?" if nearest else f"For a component, write `component:{word}`."
    if word in ("component", "components"):
        hint = "It needs a name."
    elif release := re.match(r"v?(\d+\.\d+)\.\d", word):
        hint = f"For that release's line, write `{release[1]}`."
    return InputError(
        f"`{word}` is not a filter. {hint} The filters are `prereleases`, `major`, `minor`, a line such as "
        "`4.2`, kinds such as `security` or `breaking`, `component:<name>`, `daily 09:00` and "
        "`weekly monday 09:00`."
    )


def _phrase(text: str) -> str:
    return re.sub(r"[-_ ]+", " ", text).strip().removesuffix(" only")


@cache
def _words() -> dict[str, Any]:
    words: dict[str, Any] = yaml.safe_load(files("bot.filters").joinpath("words.yaml").read_bytes())
    return words


@cache
def _phrases() -> dict[str, str]:
    """Each phrase, and what it means."""
    words = _words()
    groups = {name: words[name] for name in ("prereleases", "stable", "major", "minor", "patch", "filler")}
    for kind in Kind:
        groups[kind] = [kind.value, kind.noun(1), kind.noun(2), *words["kinds"].get(kind, [])]
    return {_phrase(phrase): meaning for meaning, phrases in groups.items() for phrase in phrases}


@cache
def _zones() -> dict[str, str]:
    spoken = {short: zone for zone, shorts in _words()["zones"].items() for short in shorts}
    return time_zones() | spoken
