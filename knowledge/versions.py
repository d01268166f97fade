"""Reading, ordering and comparing versions: semantic, PEP 440, calendar, Perl and Debian."""

import datetime as dt
import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol, TypeVar

# The stages on the way to a release, earliest first, each with its spellings.
_STAGES = (
    ("dev", "devel", "snapshot", "nightly", "canary", "experimental", "unstable", "insiders"),
    ("alpha", "a", "ea"),
    ("beta", "b"),
    ("milestone", "m"),
    ("pre", "preview", "prerelease", "next", "trial", "test"),
    ("rc", "c", "cr", "candidate"),
)
_FINAL = len(_STAGES)
_FINAL_WORDS = ("final", "release", "ga", "stable")
_EARLIEST_YEAR = 1970

_PARTS = r"(?:([0-9]{1,4})[:!])?v?\.?([0-9]{1,20}(?:\.[0-9]{1,20})*)(.*)"
_MONTH = r"(?:19|20)[0-9]{2}-(?:0[1-9]|1[0-2])"
_DASHED_DAY = _MONTH + r"-[0-3][0-9](?![0-9])"
_PERL_TRIAL = r"v?[0-9]+\.[0-9]+_[0-9]+"
_SUFFIX = r"(?:[-+~._]?[a-z0-9]+(?:[-+~._][a-z0-9]+)*)?"

UNRELEASED = ""  # the identity of notes that have no version yet

Line = tuple[int, ...]
SortKey = tuple[bool, int, tuple[int, ...], int, tuple[tuple[int, str], ...], str]


class _Parts(NamedTuple):
    epoch: int
    digits: tuple[str, ...]
    stage: int
    rest: tuple[str, ...]


class Versioned(Protocol):
    @property
    def version(self) -> str | None: ...
    @property
    def date(self) -> dt.date | None: ...


T = TypeVar("T", bound=Versioned)


def identity(version: str) -> str:
    """A string that is equal for all spellings of one version."""
    parts = _split(version)
    if not parts.digits or is_month(version):
        return version.strip().lower()
    kept = _significant(parts.digits)
    is_decimal = len(kept) == 2 and int(kept[0]) < _EARLIEST_YEAR  # Perl's 1.01 is not 1.1
    core = f"{int(kept[0])}.{kept[1]}" if is_decimal else ".".join(str(int(part)) for part in kept)
    stage = () if parts.stage == _FINAL else (f"~{_STAGES[parts.stage][0]}",)
    return (f"{parts.epoch}:" if parts.epoch else "") + "-".join((core, *stage, *parts.rest))


def identity_of(version: str | None) -> str:
    """Like `identity`, with one for unreleased notes too."""
    return identity(version) if version else UNRELEASED


def line_of(version: str | None, parts: int = 2) -> Line:
    """The series that gets its own patch releases: (1, 26) for 1.26.18, or (1,) if `parts` is 1."""
    return (*numbers(version or ""), 0, 0)[:parts]


def is_patch(version: str | None) -> bool:
    return any(numbers(version or "")[2:])


def sort_key(version: str) -> SortKey:
    """Orders any strings as versions. Spellings of one version have equal keys."""
    parts = _split(version)
    leading = tuple(int(part) for part in _significant(parts.digits))
    rest = tuple((int(token), "") if token.isdigit() else (-1, token) for token in parts.rest)
    return bool(parts.digits), parts.epoch, leading, parts.stage, rest, identity(version)


def numbers(version: str) -> tuple[int, ...]:
    """The leading numeric parts: (2, 0, 0) for 2.0.0rc1."""
    return tuple(int(part) for part in _split(version).digits)


def is_month(version: str) -> bool:
    """Whether this names a monthly summary, such as 2025-11."""
    return re.fullmatch(_MONTH, version.strip()) is not None


def is_prerelease(version: str) -> bool:
    return _split(version).stage != _FINAL or re.fullmatch(_PERL_TRIAL, version) is not None


def final_of(version: str) -> str:
    """The release that a pre-release leads to; any other version is its own."""
    parts = _split(version)
    if parts.stage == _FINAL:
        return version
    return (f"{parts.epoch}:" if parts.epoch else "") + ".".join(parts.digits)


def from_tag(tag: str) -> str | None:
    """The version in a tag or a release's name: `v1.2`, `pkg@1.2.0`, `pkg/v1.2`, `rel_1_2`."""
    tag = tag.strip()[:200]
    name = re.sub(r"^.*[@/](?=.*[0-9])", "", tag)
    start = r"(?:(?<![a-z0-9.])v?\.?|(?<=[a-z]))"
    if found := re.search(rf"{start}([0-9]+(?:\.[0-9]+)+{_SUFFIX})", name, re.I):
        return found[1]
    if found := re.search(rf"(?<![0-9])({_DASHED_DAY}(?:[-.][0-9]+\b)?|{_MONTH}$)", name):
        return found[1]
    if found := re.search(rf"(?<![a-z0-9])[vr]?([0-9]+(?:[-_][0-9]+)+)({_SUFFIX})$", name, re.I):
        return re.sub("[-_]", ".", found[1]) + found[2].replace("_", "-")
    found = re.search(r"(?:^|[-_ ])[vrb]?([0-9]+(?:[-_.]?(?:alpha|beta|rc|pre)[.]?[0-9]*)?)$", name, re.I)
    return found[1] if found else None


def in_order(releases: Iterable[T]) -> list[T]:
    """One project's releases, oldest first and unreleased last.

    Versions decide within a numbering scheme, so a late backport stays in its series. Between schemes
    (20290614.2, then 2.9.0) dates decide.
    """
    schemes: defaultdict[int, list[T]] = defaultdict(list)
    unreleased = []
    for release in releases:
        if release.version is None:
            unreleased.append(release)
        else:
            schemes[_scheme(release.version)].append(release)
    runs = [_by_version(schemes[scheme]) for scheme in sorted(schemes)]
    merged = heapq.merge(*map(_with_dates, runs), key=lambda dated: dated[0])
    return [release for _, release in merged] + unreleased


@lru_cache(maxsize=16384)
def _split(version: str) -> _Parts:
    text = version.strip().lower()
    if re.match(_DASHED_DAY, text) or is_month(text):
        text = text.replace("-", ".", 2)
    found = re.fullmatch(_PARTS, text, re.S)
    if not found:
        return _Parts(0, (), _FINAL, _tokens(text))
    stage, rest = _stage(found[3])
    return _Parts(int(found[1] or 0), tuple(found[2].split(".")), stage, rest)


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(token.lstrip("0") or "0" for token in re.findall(r"[0-9]{1,20}|[a-z]+", text))


def _stage(suffix: str) -> tuple[int, tuple[str, ...]]:
    tokens = _tokens(suffix)
    if not tokens or suffix.startswith("+"):
        return _FINAL, tokens
    if tokens[0] in _FINAL_WORDS:
        return _FINAL, tokens[1:]
    # A letter with no number after it follows its release, as OpenSSL's 1.1.1a does.
    if len(tokens[0]) > 1 or (len(tokens) > 1 and re.match(r"[-._~]?[a-z]\.?[0-9]", suffix)):
        for stage, spellings in enumerate(_STAGES):
            if tokens[0] in spellings:
                return stage, tokens[1:]
    return (0 if suffix.startswith("~") else _FINAL), tokens


def _significant(digits: tuple[str, ...]) -> tuple[str, ...]:
    end = len(digits)
    while end > 1 and not int(digits[end - 1]):
        end -= 1
    return digits[:end]


def _scheme(version: str) -> int:
    """Names, plain numbers, years, then whole days."""
    leading = numbers(version)
    if not leading:
        return 0
    return 1 + (leading[0] >= _EARLIEST_YEAR) + (leading[0] >= _EARLIEST_YEAR * 10_000)


def _by_version(releases: list[T]) -> list[T]:
    dotted = sorted(releases, key=lambda release: sort_key(release.version or ""))
    digits = [_split(release.version or "").digits for release in dotted]
    if sum(len(parts) == 2 for parts in digits) < 0.9 * len(digits):
        return dotted
    # Perl reads 1.10 as a fraction, before 1.9. The dates tell; failing them, a version such as 1.01 does.
    decimal = sorted(dotted, key=lambda release: _as_decimal(release.version or ""))
    padded = any(len(parts) == 2 and re.match("0[0-9]", parts[1]) for parts in digits)
    return min((decimal, dotted) if padded else (dotted, decimal), key=_steps_back_in_time)


def _as_decimal(version: str) -> tuple[int, tuple[int, ...], str]:
    parts = _split(version)
    return parts.epoch, numbers(version)[:1], "".join(parts.digits[1:2]).rstrip("0")


def _steps_back_in_time(releases: Sequence[Versioned]) -> int:
    return sum(later < earlier for earlier, later in pairwise(r.date for r in releases if r.date))


def _with_dates(run: list[T]) -> Iterator[tuple[dt.date, T]]:
    """Pairs each release with its date, or else with its nearest dated neighbour's."""
    date = next((release.date for release in run if release.date), dt.date.min)
    for release in run:
        date = release.date or date
        yield date, release
