"""Finding the platforms that a question or an entry names: "Python 3.9", "sm_90", "pandas>=2"."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from msgspec import Struct

from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import data_file, is_small

_LONGEST_READ = 4000
_LONGEST_RANGE = 8  # minor versions
# 18, 3.9, 1.x, 3.13t, 3.14.0rc1; but not the start of 64-bit, 2031-03-09 or 10%.
VERSION = r"\d{1,4}(?:\.\d{1,4}){0,3}(?:\.[xX*]|t|(?:a|b|rc)\d)?(?![\w%]|\.\d|-(?:bit|\d\d-\d\d))"
_WORD = lazy_regex(
    r"(?<![\w./-])(?:\.NET|[A-Za-z][A-Za-z_]*(?:(?:[-.]|::)?[A-Za-z]+|\d+(?![.\d]))*(?:\+\+)?)"
)
# What stands between a name and its version: "Python 3.9", "`pandas` >= 2", "Node versions 18", "py3.9".
_FIRST_VERSION = lazy_regex(
    rf"`?(?: versions?)?[ `]{{0,4}}(?P<operator>[<>≥≤]=?|==|[~^@]=?)?[ `]{{0,4}}v?(?P<version>{VERSION})`?",
    re.IGNORECASE,
)
# A further version of the same platform: the rest of "3.9, 3.10, and 3.11" or of "3.9-3.12".
_NEXT_VERSION = lazy_regex(
    rf"(?:(?P<range> ?[-–] ?| through )|, (?:and |or )?| and | or | & | ?/ ?)`?v?(?P<version>{VERSION})`?"
)
_COMPUTE_CAPABILITY = lazy_regex(r"sm[_ ]?(\d+)[af]?")
_NOT_LIBRARIES = """
    version versions release releases v pep rfc issue pr step phase level tier port line page number least
    to from than between through or above below only support supports supporting drop requires require
    required requirement minimum min maximum max latest old older newer upgrade update bump be year
    some several dependency dependencies example legacy format formats tested constraints
    january february march april may june july august september october november december
"""


class Mention(Struct, frozen=True):
    platform: str  # in lower case, and the same for all its names: see `key_of`
    version: str  # "" if none is given; "3" for "3.x"
    start: int
    end: int
    operator: str = ""  # the ">=" of "pandas>=2"


def key_of(name: str) -> str:
    """`py` and `CPython` are both "python". An unknown name is its own key."""
    plain = _plain(name)
    return _keys().get(plain, plain)


def is_platform(name: str) -> bool:
    return _plain(name) in _keys()


def display_name(key: str) -> str:
    return next((name for name in _listed() if name.lower() == key), key)


def names_of(key: str) -> list[str]:
    return _listed().get(display_name(key), [key])


def is_in_group(key: str, group: str) -> bool:
    """Whether platforms.yaml lists it under this heading."""
    return display_name(key) in data_file("text/platforms.yaml")[group]


def mentions(text: str, also: Collection[str] = (), *, any_name: bool = False) -> list[Mention]:
    """Each platform named, once for each of its versions.

    `also` gives other names to take for platforms. With `any_name`, so is any word before a version.
    """
    text = text[:_LONGEST_READ]
    extra = set(map(_plain, also))
    found: list[Mention] = []
    for word in _WORD.finditer(text):
        if found and word.start() < found[-1].end:
            continue
        start, end = word.span()
        known = _known().match(text, start)
        if known and (known.end() >= end or text[known.end() : end].isdigit()):
            end = known.end()
        plain = _plain(name := text[start:end])
        if not (any_name or plain in _keys() or plain in extra):
            continue
        versions = list(_versions(text, end)) if plain in _keys() or _FIRST_VERSION.match(text, end) else []
        if plain in _keys():
            is_named = _is_meant(name, versions, text[:start], text[end : end + 8])
        else:
            is_named = bool(any_name and versions and text[end] in " `<>=~^@≥≤" and may_be_library(name))
        if not (is_named or plain in extra):
            continue
        key = key_of(name)
        start -= text[start - 1 : start] == "`"
        for number, stop, operator in versions or [("", end + text.startswith("`", end), "")]:
            found.append(Mention(key, usual_version(key, number), start, stop, operator))
    return found


def may_be_library(name: str) -> bool:
    word = name.lower()
    return len(word) > 1 and not (word.endswith("ly") or is_small(word) or word in _NOT_LIBRARIES.split())


def usual_version(key: str, version: str) -> str:
    """py37 is Python 3.7, and Java 1.8 is Java 8."""
    if key == "python" and version.isdigit() and version[1:]:
        return f"{version[0]}.{version[1:]}"
    return plain_version(version.removeprefix("1.") if key == "java" else version)


def plain_version(version: str) -> str:
    """3.x is 3, and 3.14.0rc1 is 3.14.0. Python's free-threaded 3.13t is a platform apart from 3.13."""
    return re.sub(r"\.[xX*]$|(?:a|b|rc)\d$", "", version)


def _versions(text: str, place: int) -> Iterator[tuple[str, int, str]]:
    """The versions that follow a name, each with where it ends and its operator."""
    if not (found := _FIRST_VERSION.match(text, place)):
        for name, number in data_file("text/platforms.yaml")["codenames"].items():
            if text[place + 1 : place + 1 + len(name)].lower() == name.lower():
                yield number, place + 1 + len(name), ""
        return
    version = plain_version(found["version"])
    yield version, found.end(), found["operator"] or ""
    while found := _NEXT_VERSION.match(text, found.end()):
        (major, _, low), version = version.partition("."), plain_version(found["version"])
        if found["range"] and low.isdigit():
            is_short = version.isdigit() and int(version) > int(low) > 0  # "Go 1.13-17"
            version = f"{major}.{version}" if is_short else version
            if (high := version.removeprefix(f"{major}.")) != version and high.isdigit():
                for minor in range(int(low) + 1, int(high))[:_LONGEST_RANGE]:
                    yield f"{major}.{minor}", found.end(), ""
        yield version, found.end(), ""


def _is_meant(name: str, versions: list[tuple[str, int, str]], before: str, after: str) -> bool:
    """As in "Go 1.22", and not in "when did it go away?"."""
    spellings = data_file("text/platforms.yaml")["ambiguous"]
    if name.lower() not in map(str.lower, spellings):
        return True
    if name.lower() == "py":  # pytest once needed a library called py, whose versions were 1.x
        return any(version[0] in "23" for version, _, _ in versions)
    if name == "windows" and (
        versions or re.search(r"\b(?:on|for|under|supports?|drop(?:ped)?|add(?:ed)?) $", before[-12:])
    ):
        return True  # and not xarray's "rolling windows"
    return any("." in version for version, _, _ in versions) or name in spellings or after == " version"


def _plain(name: str) -> str:
    """Without the marks that people put in at will: `sm_90a` is sm90, `typing_extensions` has a dash."""
    lowered = name.lower()
    if lowered.startswith("sm") and (gpu := _COMPUTE_CAPABILITY.fullmatch(lowered)):
        return f"sm{gpu[1]}"
    return lowered.replace("_", "-")


@cache
def _listed() -> dict[str, list[str]]:
    groups = (
        data_file("text/platforms.yaml")[group] for group in ("software", "systems", "processors", "gpus")
    )
    return {name: names.split(", ") for group in groups for name, names in group.items()}


@cache
def _keys() -> dict[str, str]:
    return {other: name.lower() for name, others in _listed().items() for other in (name.lower(), *others)}


@cache
def _known() -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_keys(), key=len, reverse=True)))
    return re.compile(rf"sm[_ ]?\d{{2,3}}[af]?\b|(?:{names})(?![a-z_])", re.IGNORECASE)
