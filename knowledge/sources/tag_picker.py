"""Which of a repository's tags are releases of the project that is followed. Nothing here reads or stores."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache

from knowledge import versions
from knowledge.sources.file_names import words, words_in
from knowledge.sources.state import TagState
from knowledge.store.projects import name_key

MAX_EXAMPLES = 4

_LEAP = 100  # beside 2.9, a tag such as 20240105 is a snapshot and not the next release
_LONG_BEFORE = dt.timedelta(days=365)
_LATER_FIXES = ("", "post", "p", "patch", "pl")  # suffixes that never mark a side build


@dataclass(frozen=True)
class TagPicker:
    """Keeps the packages of a monorepo apart, since each has its own 1.2.0."""

    state: TagState
    repository: str  # its name, without the owner
    pattern: str = ""
    folder: str | None = None  # the package's folder, if the address points into one

    @property
    def packages(self) -> set[str]:
        """The keys of the names that the followed package goes by, apart from the repository's."""
        if self.pattern:
            stem = re.sub(r"(?<![^\W_])v?\d.*|\[.*", "", self.pattern.rstrip("*"))
            return set(_names(stem)) - {""}
        return {name_key(self.folder or self.state.package or "")} - {""}

    @property
    def is_side_package(self) -> bool:
        """Whether the person chose a package other than the one that the repository is named for."""
        is_chosen = bool(self.pattern or self.folder) and bool(self.packages)
        plain = "".join(word for word in words_in(self.repository) if word not in words("languages"))  # cc-rs
        return is_chosen and self.packages.isdisjoint((name_key(self.repository), plain))

    def accepts(self, tag: str) -> bool:
        if self.pattern:
            return fnmatchcase(tag, self.pattern if re.search(r"[*?[]", self.pattern) else self.pattern + "*")
        if self.folder:
            return name_key(self.folder) in packages_of(tag)
        return self.is_main(tag) or packages_of(tag)[0] == self.state.package

    def is_main(self, tag: str) -> bool:
        """Whether a tag is plain, or carries the repository's name."""
        return "" in (packages := packages_of(tag)) or name_key(self.repository) in packages

    def releases(self, described: Collection[str]) -> dict[str, str]:
        """The known tags of described versions, and the others that look like real releases."""
        own, identities = self.versions_of(self.state.dates), set(map(versions.identity, described))
        noted = {tag: version for tag, version in own.items() if versions.identity(version) in identities}
        judge = _BareTags(self.state, own, noted, described)
        return {
            tag: version for tag, version in own.items() if tag in noted or judge.is_release(tag, version)
        }

    def versions_of(self, tags: Collection[str]) -> dict[str, str]:
        """Of each of these tags that is this project's, and is not moved from release to release."""
        own = {tag: version for tag in tags if self.accepts(tag) and (version := versions.from_tag(tag))}
        floating = _floating(own, self.state.commits)
        return {tag: version for tag, version in own.items() if tag not in floating}

    def settle(self, tags: Collection[str]) -> None:
        """Adopt a prefix that most tags have, such as Hypothesis's `hypothesis-python-`."""
        if self.pattern or self.folder or self.state.package is not None:
            return
        name = name_key(self.repository)
        prefixes = Counter(packages_of(tag) for tag in tags if versions.from_tag(tag))
        others = Counter({names[0]: n for names, n in prefixes.items() if {"", name}.isdisjoint(names)})
        if not others or any(name in names for names in prefixes):
            return  # beside jax-v0.4.1, jaxlib-v0.4.1 is another package however many there are
        [(commonest, count)] = others.most_common(1)
        is_for_a_language = commonest.removeprefix(name) in words("languages")
        plain = prefixes.total() - others.total()
        is_a_longer_name = name in commonest and count > 4 * plain  # apache-arrow
        if count * 2 > prefixes.total() and (len(others) == 1 or is_for_a_language or is_a_longer_name):
            self.state.package = commonest

    def advice(self, tags: Collection[str]) -> str | None:
        """What to say of the tags that were left out, if anything."""
        chosen = self.pattern or self.folder
        tags = [tag for tag in tags if versions.from_tag(tag)]
        left_out = {packages_of(tag)[0]: tag for tag in reversed(tags) if not self.accepts(tag)}
        examples = ", ".join(sorted(left_out.values())[:MAX_EXAMPLES])
        if not left_out or (chosen and any(map(self.accepts, tags))):
            return None
        if chosen:
            return f"No tag matches {chosen}. Its tags look like {examples}."
        return f"Left out other packages' tags, such as {examples}. --tag-pattern picks a package."


def packages_of(tag: str) -> tuple[str, str]:
    """The package that a tag names, whole and by its last part: "acmecli" and "cli" for @acme/cli@1.2."""
    return _names(versions.tag_prefix(tag))


@lru_cache(maxsize=1024)  # a repository's tags share a few prefixes
def _names(prefix: str) -> tuple[str, str]:
    parts = [
        "".join(word for word in re.findall(r"[^\W_]+", part.lower()) if word not in words("tag_words"))
        for part in prefix.split("/")
    ]
    parts = [part for part in parts if part] or [""]
    return "".join(parts), parts[-1]


def _floating(own: Mapping[str, str], commits: Mapping[str, str]) -> set[str]:
    """Tags that are moved to the newest release of a series, as GitHub Actions do with v2 and v2.1.

    A short tag alone proves nothing: Django's 4.2 and systemd's v255 are releases, with 4.2.1 and v255.1
    after them.
    """
    short = {numbers for numbers in map(versions.numbers, own.values()) if len(numbers) < 3}
    below = defaultdict(list)
    for tag, version in own.items() if short else ():
        numbers = versions.numbers(version)
        for length in range(1, min(len(numbers), 3)):
            if numbers[:length] in short and not versions.is_prerelease(version):
                below[numbers[:length]].append((tag, numbers))

    def floats(tag: str, numbers: tuple[int, ...]) -> bool:
        series = below.get(numbers, [])
        if len(numbers) == 1 and any(len(longer) > 2 for _, longer in series):
            return True
        later = [other for other, longer in series if any(longer[len(numbers) :])]
        has_own_first = len(later) < len(series)  # v2.1.0 beside v2.1
        shares_commit = tag in commits and commits[tag] in map(commits.get, later)
        return bool(later) and (shares_commit or has_own_first)

    return {
        tag
        for tag, version in own.items()
        if (numbers := versions.numbers(version)) in below
        if not versions.suffix_of(version) and floats(tag, numbers)
    }


class _BareTags:
    """Judges the tags that no notes describe, by the company that they keep."""

    def __init__(
        self, state: TagState, own: Mapping[str, str], noted: Mapping[str, str], described: Collection[str]
    ) -> None:
        self._state, self._has_notes = state, bool(described)
        stable = [version for version in own.values() if not versions.is_prerelease(version)]
        self._plain = {versions.identity(version) for version in stable if not versions.suffix_of(version)}
        counts = Counter(map(versions.suffix_of, stable))
        self._usual_suffixes = {*_LATER_FIXES, *map(versions.suffix_of, described)}
        self._usual_suffixes |= {suffix for suffix, count in counts.items() if 2 * count > len(stable)}
        self._describes_letters = any(_is_letter(versions.suffix_of(version)) for version in described)
        dotted = sum(len(versions.numbers(version)) > 1 for version in (*stable, *described))
        self._is_dotted = 3 * dotted > 2 * (len(stable) + len(described))
        self._top = max(described, key=versions.sort_key, default="")
        self._noted_commits = {state.commits[tag]: noted[tag] for tag in noted if tag in state.commits}
        self._newest_noted = max(noted.values(), key=versions.sort_key, default=self._top)
        self._last_noted_day = day_of(max((state.dates[tag] for tag in noted), default=""))
        self._have_notes_stopped = sum(self._is_ahead(version) for version in stable) > 1

    def is_release(self, tag: str, version: str) -> bool:
        if versions.is_prerelease(version):
            # Most projects that keep notes write none for a candidate, and each would count as a gap.
            return not self._has_notes or (self._have_notes_stopped and self._is_ahead(version))
        is_odd = self._is_side_build(version) or self._is_stray(tag, version)
        return not is_odd and not self._is_alias(tag, version)

    def _is_ahead(self, version: str) -> bool:
        return versions.sort_key(version) > versions.sort_key(self._top) and not self._leaps(version)

    def _leaps(self, version: str) -> bool:
        return self._has_notes and versions.line_of(version)[0] - versions.line_of(self._top)[0] >= _LEAP

    def _is_side_build(self, version: str) -> bool:
        """h5py's 3.8.0-aarch64-wheels. Where there are no notes, only a variant of a plain tag is one."""
        suffix = versions.suffix_of(version)
        if suffix in self._usual_suffixes:
            return False
        if _is_letter(suffix):
            return self._has_notes and not self._describes_letters
        return self._has_notes or (suffix != "-" and _base(version) in self._plain)

    def _is_stray(self, tag: str, version: str) -> bool:
        """A lone number among dotted versions, or a high one that was tagged long before the present ones."""
        if self._leaps(version) or (self._is_dotted and len(versions.numbers(version)) == 1):
            return True
        day, last = day_of(self._state.dates[tag]), self._last_noted_day
        is_higher = versions.sort_key(version) > versions.sort_key(self._newest_noted)
        return bool(is_higher and day and last and day < last - _LONG_BEFORE)

    def _is_alias(self, tag: str, version: str) -> bool:
        """Prometheus tags 3.0.0 a second time as v0.300.0, for Go's module system."""
        twin = self._noted_commits.get(self._state.commits.get(tag, ""))
        return twin is not None and versions.line_of(version)[0] == 0 < versions.line_of(twin)[0]


def lettered_prereleases(tagged: Collection[str]) -> set[str]:
    """OpenSSL's 1.1.1a follows 1.1.1. cuDF's 26.10.00a opens work on 26.10.00, which is not there yet."""
    lettered = {version for version in tagged if versions.suffix_of(version) in ("a", "b")}
    plain = {versions.identity(version) for version in tagged if not versions.suffix_of(version)}
    return lettered if plain and any(_base(version) not in plain for version in lettered) else set()


def day_of(timestamp: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(timestamp[:10])
    except ValueError:
        return None


def _is_letter(suffix: str) -> bool:
    """OpenSSL's 1.1.1a, but also cuDF's 26.10.00a."""
    return len(suffix) == 1 and suffix.isalpha()


def _base(version: str) -> str:
    return versions.identity(".".join(map(str, versions.numbers(version))))
