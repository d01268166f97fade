"""Which of a repository's tags are releases of the project that is followed. Nothing here reads or stores."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import lru_cache

from knowledge import versions
from knowledge.sources.file_names import words
from knowledge.store.projects import name_key

MAX_EXAMPLES = 4


@dataclass
class TagState:
    package: str | None = None  # the prefix of its tags, where that is not the repository's name
    dates: dict[str, str] = field(default_factory=dict)  # of every tag there is; "" if it is not known
    commits: dict[str, str] = field(default_factory=dict)  # that the tags point to, as far as is known
    new: set[str] = field(default_factory=set)  # tags made since the source was followed, and not yet stored
    undatable: set[str] = field(default_factory=set)  # tags whose commits the forge does not have
    releases_from_tags: bool = False  # its newest releases are tags with no notes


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
        return is_chosen and name_key(self.repository) not in self.packages

    def accepts(self, tag: str) -> bool:
        if self.pattern:
            return fnmatchcase(tag, self.pattern if re.search(r"[*?[]", self.pattern) else self.pattern + "*")
        if self.folder:
            return name_key(self.folder) in packages_of(tag)
        return self.is_main(tag) or packages_of(tag)[0] == self.state.package

    def is_main(self, tag: str) -> bool:
        """Whether a tag is plain, or carries the repository's name."""
        return "" in (packages := packages_of(tag)) or name_key(self.repository) in packages

    def releases(self, tags: Collection[str]) -> dict[str, str]:
        """The version of each tag that marks one of this project's releases."""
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
        is_a_longer_name = name in commonest and count > 4 * (
            prefixes.total() - others.total()
        )  # apache-arrow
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
    for tag, version in own.items():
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
