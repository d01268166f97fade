"""Which tags are this project's releases, and what bare tags add to its notes."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from knowledge import versions
from knowledge.sources.discovery import words
from knowledge.sources.fetch import FetchResult
from knowledge.store.projects import name_key
from knowledge.types import DateSource, Document, ReleaseNotes

# One tag may be pushed just before its notes are published. Two mean that the notes have stopped.
TAGS_AHEAD_TO_LEAD = 2

# Captures what comes before the version: "cli@" in cli@1.2, "widget-" in widget-v1_2.
_BEFORE_VERSION = re.compile(r"(.*@|.*?)[vV]?\d{1,9}(?:[._]\d|$)")


@dataclass(frozen=True)
class Tag:
    name: str
    day: str = ""  # ISO; "" if it is not known
    commit: str = ""  # where to look the day up
    url: str | None = None


@dataclass
class TagState:
    package: str | None = None  # the prefix of its tags, where that is not the repository's name
    dates: dict[str, str] = field(default_factory=dict)  # of every tag seen; "" if it is not known
    undated: dict[str, str] = field(default_factory=dict)  # tags that await a look-up, with their commits
    releases_from_tags: bool = False  # new releases appear as tags, with no notes


class TagPicker:
    """Keeps the packages of a monorepo apart, since each has its own 1.2.0."""

    def __init__(
        self, result: FetchResult, state: TagState, repository: str, folder: str | None = None
    ) -> None:
        self._result, self.state = result, state
        self._repository, self._folder = name_key(repository), folder

    def accepts(self, tag: str) -> bool:
        if pattern := self._result.request.tag_pattern:
            return fnmatchcase(tag, pattern if re.search(r"[*?[]", pattern) else pattern + "*")
        if self._folder:
            return name_key(self._folder) in _packages(tag)
        return self._is_own(tag) or _packages(tag)[0] == self.state.package

    def consider(self, subject: str, tags: Collection[str]) -> None:
        """Given every tag of a listing, settle on a package if need be, and warn of what is left out."""
        is_chosen = self._result.request.tag_pattern or self._folder
        tags = [tag for tag in tags if versions.from_tag(tag)]
        others = Counter(_packages(tag)[0] for tag in tags if not self._is_own(tag))
        if (
            not is_chosen
            and self.state.package is None
            and len(others) == 1
            and others.total() * 2 > len(tags)
        ):
            self.state.package = next(iter(others))
        left_out = {_packages(tag)[0]: tag for tag in reversed(tags) if not self.accepts(tag)}
        examples = ", ".join(sorted(left_out.values())[:4])
        if not left_out or (is_chosen and any(map(self.accepts, tags))):
            self._result.state.warn(subject)
        elif is_chosen:
            self._result.state.warn(subject, f"No tag matches {is_chosen}. Its tags look like {examples}.")
        else:
            self._result.state.warn(
                subject,
                f"Left out other packages' tags, such as {examples}. --tag-pattern picks a package.",
            )

    def _is_own(self, tag: str) -> bool:
        return not {"", self._repository}.isdisjoint(_packages(tag))


def _packages(tag: str) -> tuple[str, str]:
    """The package that a tag names, whole and by its last part: "acmecli" and "cli" for @acme/cli@1.2."""
    before = _BEFORE_VERSION.match(tag) if not re.match(r"[vV]?\d+\b", tag) else None
    prefix = before[1] if before else re.split(r"\d", tag, maxsplit=1)[0]
    parts = [
        "".join(word for word in re.findall(r"[^\W_]+", part.lower()) if word not in words("tag_words"))
        for part in prefix.split("/")
    ]
    parts = [part for part in parts if part] or [""]
    return "".join(parts), parts[-1]


def tags_lead(result: FetchResult, picker: TagPicker, tags: Iterable[Tag]) -> bool:
    """Whether releases are to be learnt from tags: there are no notes, or they have been abandoned."""
    if not result.state.newest_described:
        return True
    ahead = {
        versions.identity(version)
        for _, version in _versions(picker, tags)
        if _is_ahead(result, version) and not versions.is_prerelease(version)
    }
    return len(ahead) >= TAGS_AHEAD_TO_LEAD


def add_tags(result: FetchResult, picker: TagPicker, tags: Sequence[Tag], backlog: Collection[Tag]) -> None:
    """Add tags as releases if they lead, and otherwise only as dates for notes that have none."""
    state, old = picker.state, {tag.name for tag in backlog}
    if not result.state.newest_described:
        picker.consider("tags", [tag.name for tag in tags])
    state.releases_from_tags = tags_lead(result, picker, tags)
    for tag, version in _versions(picker, tags):
        is_release = state.releases_from_tags and _is_ahead(result, version)
        if is_release or result.state.is_dated.get(versions.identity(version)) is False:
            day = tag.day or state.dates.get(tag.name, "")
            add_tag(result, Tag(tag.name, day, url=tag.url), tag.name in old or tag.name in state.dates)
            if not day and tag.commit:
                state.undated[tag.name] = tag.commit
    state.dates |= {tag.name: tag.day or state.dates.get(tag.name, "") for tag in tags}


def add_tag(result: FetchResult, tag: Tag, is_history: bool) -> None:
    location, digest = f"{result.state.base}#tag/{tag.name}", tag.day or "undated"
    version = versions.from_tag(tag.name)
    if version and not result.holds(location, digest):
        release = ReleaseNotes(
            version,
            date=day_of(tag.day),
            date_source=DateSource.TAG,
            prerelease=versions.is_prerelease(version),
            url=tag.url,
        )
        result.add_document(Document(location, (release,), digest, from_forge=True), is_history=is_history)


def day_of(timestamp: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(timestamp[:10])
    except ValueError:
        return None


def _versions(picker: TagPicker, tags: Iterable[Tag]) -> list[tuple[Tag, str]]:
    return [
        (tag, version)
        for tag in tags
        if picker.accepts(tag.name) and (version := versions.from_tag(tag.name))
    ]


def _is_ahead(result: FetchResult, version: str) -> bool:
    newest = result.state.newest_described
    if not newest:
        return True
    # Beside 2.9, a tag such as 20240105 is a snapshot and not the next release.
    is_alike = sum(versions.numbers(version)[:1]) - sum(versions.numbers(newest)[:1]) < 100
    return is_alike and versions.sort_key(version) > versions.sort_key(newest)
