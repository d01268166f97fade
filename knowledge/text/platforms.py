"""Finding the platforms that a question or an entry names: "Python 3.9", "sm_90", "pandas>=2"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from knowledge.text.vocabulary import data_file, word_set

_LONGEST_READ = 4000
_LONGEST_RANGE = 8  # minor versions
# 18, 3.9, 1.x, 3.13t, 3.14.0rc1; but not the start of 64-bit, 2031-03-09 or 10%.
VERSION = r"\d{1,4}(?:\.\d{1,4}){0,3}(?:\.[xX*]|t|(?:a|b|rc)\d)?(?![\w%]|\.\d|-(?:bit|\d\d-\d\d))"
_WORD = re.compile(
    r"(?<![\w./-])(?:\.NET|[A-Za-z][A-Za-z_]*(?:(?:[-.]|::)?[A-Za-z]+|\d+(?![.\d]))*(?:\+\+)?)"
)
# What stands between a name and its version: "Python 3.9", "`pandas` >= 2", "Node versions 18", "py3.9".
_FIRST_VERSION = re.compile(
    rf"`?(?: versions?)?[ `]{{0,4}}(?P<operator>[<>≥≤]=?|==|[~^@]=?)?[ `]{{0,4}}v?(?P<version>{VERSION})`?",
    re.IGNORECASE,
)
# A further version of the same platform: the rest of "3.9, 3.10, and 3.11" or of "3.9-3.12".
_NEXT_VERSION = re.compile(
    rf"(?:(?P<range> ?[-–] ?| through )|, (?:and |or )?| and | or | & | ?/ ?)`?v?(?P<version>{VERSION})`?"
)
_COMPUTE_CAPABILITY = re.compile(r"sm[_ ]?(\d+)[af]?")
_NOT_LIBRARIES = """
    version versions release releases v pep rfc issue pr step phase level tier port line page number least
    to from than between through or above below only support supports supporting drop requires require
    required requirement minimum min maximum max latest old older newer upgrade update bump be year
    january february march april may june july august september october november december
"""


@dataclass(frozen=True, slots=True)
class Mention:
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
        name = text[start:end]
        is_known = is_platform(name)
        versions = list(_versions(text, end)) if is_known or _FIRST_VERSION.match(text, end) else []
        if not (versions or is_known or extra):
            continue
        is_library = any_name and versions and not is_known and _may_be_library(name, text[end])
        if not (
            is_library
            or _plain(name) in extra
            or (is_known and _is_meant(name, versions, text[:start], text[end : end + 8]))
        ):
            continue
        start -= text[start - 1 : start] == "`"
        found += [Mention(key_of(name), number, start, stop, operator) for number, stop, operator in versions]
        if not versions:
            found.append(Mention(key_of(name), "", start, end + text.startswith("`", end)))
    return found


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
        first, version = version, plain_version(found["version"])
        for each in _between(first, version) if found["range"] else ():
            yield each, found.end(), ""
        yield version, found.end(), ""


def _between(first: str, last: str) -> list[str]:
    (major, _, low), (other_major, _, high) = first.partition("."), last.partition(".")
    if major != other_major or not (low.isdigit() and high.isdigit()):
        return []
    return [f"{major}.{minor}" for minor in range(int(low) + 1, int(high))[:_LONGEST_RANGE]]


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


def _may_be_library(name: str, following: str) -> bool:
    word = name.lower()
    is_small = word.endswith("ly") or any(
        word in word_set(each) for each in ("unindexed", "question_words", "weak_words")
    )
    return len(word) > 1 and following in " `<>=~^@≥≤" and not is_small and word not in _NOT_LIBRARIES.split()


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
