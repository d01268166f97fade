"""Which tags are this project's releases, and what bare tags add to its notes."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from knowledge import versions
from knowledge.sources.discovery import words
from knowledge.sources.state import FetchResult
from knowledge.store.projects import name_key
from knowledge.types import DateSource, Document, ReleaseNotes

# One tag may be pushed just before its notes are published. Two mean that the notes have stopped.
TAGS_AHEAD_TO_LEAD = 2

_BEFORE_VERSION = re.compile(r"(.*@|.*?)[vV]?\d{1,9}(?:[._]\d|$)")


@dataclass(frozen=True)
class Tag:
    name: str
    day: str = ""  # ISO; "" if it is not known
    commit: str = ""  # where to look the day up
    url: str | None = None


class TagPicker:
    """Keeps the packages of a monorepo apart, since each has its own 1.2.0."""

    def __init__(self, reading: FetchResult, repository: str, folder: str | None = None) -> None:
        self._reading = reading
        self._repository, self._folder = name_key(repository), folder

    def accepts(self, tag: str) -> bool:
        if pattern := self._reading.tag_pattern:
            return fnmatchcase(tag, pattern if re.search(r"[*?[]", pattern) else pattern + "*")
        if self._folder:
            return name_key(self._folder) in _packages(tag)
        return self._is_own(tag) or _packages(tag)[0] == self._reading.memory.package

    def consider(self, subject: str, tags: Collection[str]) -> None:
        """Given every tag of a listing, settle on a package if need be, and warn of what is left out."""
        memory, is_chosen = self._reading.memory, self._reading.tag_pattern or self._folder
        tags = [tag for tag in tags if versions.from_tag(tag)]
        others = Counter(_packages(tag)[0] for tag in tags if not self._is_own(tag))
        if not is_chosen and memory.package is None and len(others) == 1 and others.total() * 2 > len(tags):
            memory.package = next(iter(others))
        left_out = {_packages(tag)[0]: tag for tag in reversed(tags) if not self.accepts(tag)}
        examples = ", ".join(sorted(left_out.values())[:4])
        if not left_out or (is_chosen and any(map(self.accepts, tags))):
            self._reading.warn(subject)
        elif is_chosen:
            self._reading.warn(subject, f"No tag matches {is_chosen}. Its tags look like {examples}.")
        else:
            self._reading.warn(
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


def tags_lead(reading: FetchResult, picker: TagPicker, tags: Iterable[Tag]) -> bool:
    """Whether releases are to be learnt from tags: there are no notes, or they have been abandoned."""
    if not reading.memory.newest_described:
        return True
    ahead = {
        versions.identity(version)
        for _, version in _versions(picker, tags)
        if _is_ahead(reading, version) and not versions.is_prerelease(version)
    }
    return len(ahead) >= TAGS_AHEAD_TO_LEAD


def offer_tags(
    reading: FetchResult, picker: TagPicker, tags: Sequence[Tag], backlog: Collection[Tag]
) -> None:
    """Offer tags as releases if they lead, and otherwise only as dates for notes that have none."""
    memory, old = reading.memory, {tag.name for tag in backlog}
    if not memory.newest_described:
        picker.consider("tags", [tag.name for tag in tags])
    memory.tags_lead = tags_lead(reading, picker, tags)
    for tag, version in _versions(picker, tags):
        is_release = memory.tags_lead and _is_ahead(reading, version)
        if is_release or memory.is_dated.get(versions.identity(version)) is False:
            day = tag.day or memory.tag_dates.get(tag.name, "")
            offer_tag(
                reading, Tag(tag.name, day, url=tag.url), tag.name in old or tag.name in memory.tag_dates
            )
            if not day and tag.commit:
                memory.undated[tag.name] = tag.commit
    memory.tag_dates |= {tag.name: tag.day or memory.tag_dates.get(tag.name, "") for tag in tags}


def offer_tag(reading: FetchResult, tag: Tag, is_history: bool) -> None:
    location, digest = f"{reading.memory.base}#tag/{tag.name}", tag.day or "undated"
    version = versions.from_tag(tag.name)
    if version and not reading.holds(location, digest):
        release = ReleaseNotes(
            version,
            date=day_of(tag.day),
            date_source=DateSource.TAG,
            prerelease=versions.is_prerelease(version),
            url=tag.url,
        )
        reading.offer(Document(location, (release,), digest, from_forge=True), is_history=is_history)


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


def _is_ahead(reading: FetchResult, version: str) -> bool:
    newest = reading.memory.newest_described
    if not newest:
        return True
    # Beside 2.9, a tag such as 20240105 is a snapshot and not the next release.
    is_alike = sum(versions.numbers(version)[:1]) - sum(versions.numbers(newest)[:1]) < 100
    return is_alike and versions.sort_key(version) > versions.sort_key(newest)
