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
    ("pre", "pr", "preview", "prerelease", "next", "trial", "test"),
    ("rc", "c", "cr", "candidate"),
)
_FINAL = len(_STAGES)
_FINAL_WORDS = ("final", "release", "ga", "stable")
_EARLIEST_YEAR = 1970
_LONG_AGO = dt.timedelta(days=365)

_PARTS = r"(?:([0-9]{1,4})[:!])?v?\.?([0-9]{1,20}(?:\.[0-9]{1,20})*)(.*)"
_MONTH = r"(?:19|20)[0-9]{2}-(?:0[1-9]|1[0-2])"
_DASHED_DAY = _MONTH + r"-[0-3][0-9](?![0-9])"
_PERL_TRIAL = r"v?[0-9]+\.[0-9]+_[0-9]+"
_SUFFIX = r"(?:[-+~._]?[a-z0-9]+(?:[-+~._][a-z0-9]+)*)?"
_TIME = r"(?:[T_.-][0-2][0-9](?:[-:._]?[0-5][0-9]){1,2}Z?)"

# The ways in which a tag holds its version. The first that fits is taken.
_TAG_PATTERNS = (
    # A moment, as MinIO's RELEASE.2031-03-09T04-00-00Z, or a day's second release, 2031-03-09.2
    rf"(?<![0-9])(?<![0-9][.-])v?(?P<version>{_DASHED_DAY}(?:{_TIME}|\.[0-9]+$))(?![0-9])",
    r"(?<![0-9])v?(?P<version>(?:19|20)[0-9]{6}T[0-9]{4,6}Z?)$",
    # v1.2.0-rc.1, v.1.2, go1.21
    rf"(?:(?<![a-z0-9.])v?\.?|(?<=[a-z])|(?<=[a-z]\.))(?P<version>[0-9]+(?:\.[0-9]+)+{_SUFFIX})",
    # 2031-03-09, 2031-03-09-2, 2031-03
    rf"(?<![0-9])v?(?P<version>{_DASHED_DAY}(?:[-.][0-9]+\b)?|{_MONTH}$)",
    # SQLAlchemy's rel_2_0_1, PostgreSQL's REL9_6_1, ICU's release-68-1
    rf"(?<![a-z0-9])(?:v|r|rel)?(?P<version>[0-9]+(?:[-_][0-9]+)+)(?P<suffix>{_SUFFIX})$",
    # v5, REL_16_BETA1, llama.cpp's b4120, the time zone database's 2031a
    r"(?:^|[-_ ])[vrb]?(?P<version>[0-9]+(?:[-_.]?(?:alpha|beta|rc|pre)[.]?[0-9]*)?|(?:19|20)[0-9]{2}[a-z])$",
)

UNRELEASED = ""  # the identity of notes that have no version yet

Line = tuple[int, ...]
SortKey = tuple[bool, int, tuple[int, ...], int, tuple[tuple[int, str], ...], str]


class _Parts(NamedTuple):
    epoch: int
    digits: tuple[str, ...]
    stage: int
    rest: tuple[str, ...]
    suffix: str  # all that follows the digits


class Versioned(Protocol):
    @property
    def version(self) -> str | None: ...
    @property
    def date(self) -> dt.date | None: ...


T = TypeVar("T", bound=Versioned)


@lru_cache(maxsize=16384)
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


@lru_cache(maxsize=16384)
def sort_key(version: str) -> SortKey:
    """Orders any strings as versions. Spellings of one version have equal keys."""
    parts = _split(version)
    leading = tuple(int(part) for part in _significant(parts.digits))
    rest = tuple((int(token), "") if token.isdigit() else (-1, token) for token in parts.rest)
    return bool(parts.digits), parts.epoch, leading, parts.stage, rest, identity(version)


@lru_cache(maxsize=16384)
def numbers(version: str) -> tuple[int, ...]:
    """The leading numeric parts: (2, 0, 0) for 2.0.0rc1."""
    return tuple(int(part) for part in _split(version).digits)


def is_month(version: str) -> bool:
    """Whether this names a monthly summary, such as 2025-11."""
    return re.fullmatch(_MONTH, version.strip()) is not None


def is_prerelease(version: str) -> bool:
    return _split(version).stage != _FINAL or ("_" in version and bool(re.fullmatch(_PERL_TRIAL, version)))


def final_of(version: str) -> str:
    """The release that a pre-release leads to; any other version is its own."""
    parts = _split(version)
    if parts.stage == _FINAL:
        return version
    return (f"{parts.epoch}:" if parts.epoch else "") + ".".join(parts.digits)


def suffix_of(version: str) -> str:
    """The words after a version's numbers, less their own: "" for 1.2.0, "rc" for 1.2rc1, "-" for 1.2-1."""
    suffix = _split(version).suffix
    kept = [word for word in re.findall("[a-z]+", suffix) if word not in _FINAL_WORDS]
    return "-".join(kept) or ("-" if re.search("[0-9]", suffix) else "")


def from_tag(tag: str) -> str | None:
    """The version in a tag or a release's name: `v1.2`, `pkg@1.2.0`, `pkg/v1.2`, `rel_1_2`, `rel-1-2`."""
    return _read_tag(tag)[1]


def tag_prefix(tag: str) -> str:
    """What comes before a tag's version, such as `pkg@`. Without a version, all before its first digit."""
    return _read_tag(tag)[0]


def in_order(releases: Iterable[T]) -> list[T]:
    """One project's releases, oldest first and unreleased last.

    Versions decide within a numbering scheme, so a late backport stays in its series. Between schemes
    (20290614.2, then 2.9.0; or 22.12, then 9.1) dates decide.
    """
    schemes: defaultdict[int, list[T]] = defaultdict(list)
    unreleased = []
    for release in releases:
        if release.version is None:
            unreleased.append(release)
        else:
            schemes[_scheme(release.version)].append(release)
    runs = [run for scheme in sorted(schemes) for run in _numberings(_by_version(schemes[scheme]))]
    merged = heapq.merge(*map(_with_dates, runs), key=lambda dated: dated[0])
    return [release for _, release in merged] + unreleased


def numbered_prereleases(releases: Sequence[Versioned]) -> dict[str | None, str]:
    """Commander's 7.0.0-1 leads to 7.0.0, and NCCL's 2.27.3-1 is a build of 2.27.3. Dates tell the habit.

    Each of the first sort comes with a spelling that says so.
    """
    numbered = [
        each for each in releases if "-" in (each.version or "") and suffix_of(each.version or "") == "-"
    ]
    days = {each.version: each.date for each in releases} if numbered else {}
    pairs = [(each.date, days.get((each.version or "").partition("-")[0])) for each in numbered]
    leads = [day < final for day, final in pairs if day and final]
    if 2 * sum(leads) <= len(leads):
        return {}
    return {each.version: (each.version or "").replace("-", "-pre.", 1) for each in numbered}


@lru_cache(maxsize=16384)
def _read_tag(tag: str) -> tuple[str, str | None]:
    tag = tag.strip()[:200]
    name = re.sub(r"^.*[@/](?=.*[0-9])", "", tag)
    for pattern in _TAG_PATTERNS:
        if found := re.search(pattern, name, re.I):
            prefix, version = tag[: len(tag) - len(name) + found.start()], found["version"]
            if "suffix" in found.groupdict():
                version = re.sub("[-_]", ".", version) + found["suffix"].replace("_", "-")
            # Flask has tags such as 2.3.x, which stand for a branch.
            return prefix, None if re.search(r"[._-]x$", version, re.I) else version
    return re.split("[0-9]", tag, maxsplit=1)[0], None


@lru_cache(maxsize=16384)
def _split(version: str) -> _Parts:
    text = version.strip().lower()
    if re.match(_DASHED_DAY, text) or is_month(text):
        text = text.replace("-", ".", 2)
    found = re.fullmatch(_PARTS, text, re.S)
    if not found:
        return _Parts(0, (), _FINAL, _tokens(text), text)
    return _Parts(int(found[1] or 0), tuple(found[2].split(".")), *_stage(found[3]), found[3])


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


def _numberings(run: list[T]) -> list[list[T]]:
    """Sets apart high numbers that were given up: a lower major version began after the last of them."""
    days: defaultdict[int, list[dt.date]] = defaultdict(list)
    for release in run:
        if release.date and not is_prerelease(release.version or ""):
            days[line_of(release.version)[0]].append(release.date)
    ended = dt.date.min
    for high, low in pairwise(sorted(days, reverse=True)):
        ended = max(ended, *days[high])
        if min(days[low]) <= ended:
            continue
        # A feed may begin with a backport, and old versions may all be tagged on one late day.
        former = [each for each in run if 2 * line_of(each.version)[0] > high + low]
        months = {str(r.date)[:7] for r in run if r.date and r.date > ended and not is_patch(r.version)}
        is_long_ago = max(days[low]) - ended > _LONG_AGO and len(months) > 1
        if is_long_ago or any(re.match(r"[12]\d\.0[1-9]", each.version or "") for each in former):
            return [former, *_numberings([r for r in run if 2 * line_of(r.version)[0] <= high + low])]
    return _numberings_of_lines(run)


def _numberings_of_lines(run: list[T]) -> list[list[T]]:
    """rand's 0.11 and 0.12 are of 2014, and 0.1 to 0.10 began later. One such date alone may be a slip."""
    dated = [(line_of(r.version), r.date, r) for r in run if r.date and not is_prerelease(r.version or "")]
    ended = dt.date.min
    for above, ((high, day, _), (low, next_day, _)) in enumerate(pairwise(reversed(dated))):
        ended = max(ended, day)
        if above and high != low and next_day - ended > _LONG_AGO:
            begun = {str(date)[:7] for _, date, r in dated if date > ended and not is_patch(r.version)}
            if len(begun) > 2:
                cut = next(at for at, each in enumerate(run) if line_of(each.version) == high)
                return [run[cut:], run[:cut]]
    return [run]


def _by_version(releases: list[T]) -> list[T]:
    spelled = numbered_prereleases(releases)
    dotted = sorted(releases, key=lambda each: sort_key(spelled.get(each.version, each.version or "")))
    digits = [_split(release.version or "").digits for release in dotted]
    if sum(len(parts) == 2 for parts in digits) < 0.9 * len(digits):
        if not any(map(_is_run_together, digits)):
            return dotted
        # Among versions of three parts, an old 1.04 meant 1.0.4. Only dates can say otherwise.
        spread = sorted(dotted, key=lambda release: sort_key(_spread(release.version or "")))
        return min((spread, dotted), key=_steps_back_in_time)
    # Perl reads 1.10 as a fraction, before 1.9. The dates tell; failing them, a version such as 1.01 does.
    decimal = sorted(dotted, key=lambda release: _as_decimal(release.version or ""))
    padded = any(len(parts) == 2 and re.match("0[0-9]", parts[1]) for parts in digits)
    return min((decimal, dotted) if padded else (dotted, decimal), key=_steps_back_in_time)


def _is_run_together(digits: tuple[str, ...]) -> bool:
    # Ubuntu's 24.04 is a month.
    return len(digits) == 2 and len(digits[0]) == 1 and re.fullmatch("0[1-9]", digits[1]) is not None


def _spread(version: str) -> str:
    return version.replace(".0", ".0.", 1) if _is_run_together(_split(version).digits) else version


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
