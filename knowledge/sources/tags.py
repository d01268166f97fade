"""Stores tags as releases. A tag proves that a version shipped, dates it, and stands in for missing notes."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from knowledge import versions
from knowledge.sources.fetch import FetchResult
from knowledge.sources.tag_picker import TagPicker, TagState
from knowledge.types import DateSource, Document, ReleaseNotes

_LEAP = 100  # beside 2.9, a tag such as 20240105 is a snapshot and not the next release
_LONG_BEFORE = dt.timedelta(days=365)
_LATER_FIXES = ("", "post", "p", "patch", "pl")  # suffixes that never mark a side build

TAGS_ALONE_SUBJECT = "tags alone"
TAGS_ALONE = (
    "Only tags were found, with no notes. If the notes are elsewhere, such as on the project's site, "
    "add that address too, with --project and this project's name."
)


@dataclass(frozen=True)
class Tag:
    name: str
    day: str = ""  # ISO; "" if it is not known
    commit: str = ""


def record_tags(state: TagState, tags: Sequence[Tag], new: Collection[str], *, is_complete: bool) -> None:
    """Remember a listing. A complete one tells what has been deleted, unless it is suspiciously empty."""
    state.new |= {name for name in new if name not in state.dates}
    for tag in tags:
        has_moved = state.commits.get(tag.name, tag.commit) != tag.commit
        state.dates[tag.name] = tag.day or ("" if has_moved else state.dates.get(tag.name, ""))
        if tag.commit:
            state.commits[tag.name] = tag.commit
    if is_complete and tags:
        for name in state.dates.keys() - {tag.name for tag in tags}:
            del state.dates[name]
            state.commits.pop(name, None)


def release_tags_of(picker: TagPicker, described: Collection[str]) -> dict[str, str]:
    """The tags to store: those of described versions, and the others that look like real releases."""
    state, own = picker.state, picker.releases(picker.state.dates)
    identities = set(map(versions.identity, described))
    noted = {tag: version for tag, version in own.items() if versions.identity(version) in identities}
    judge = _BareTags(state, own, noted, described)
    return {tag: version for tag, version in own.items() if tag in noted or judge.is_release(tag, version)}


def add_tags(result: FetchResult, picker: TagPicker, url_of: Callable[[str], str | None]) -> dict[str, str]:
    """Bring the stored tags into line with those remembered. Returns the version of each."""
    state, common = picker.state, result.state
    releases = release_tags_of(picker, common.described)
    early = _lettered_prereleases(releases.values()) - common.described
    for name, version in releases.items():
        # A release page that is made long after its tag is history, and so is that tag.
        is_old = name not in state.new or f"{common.base}#release/{name}" in result.history
        _add_tag(result, name, version, state.dates[name], url_of(name), version in early, is_old)
    for name, location in result.held_under(f"{common.base}#tag/").items():
        if name not in state.dates:
            result.withdraw(location)
        elif name not in releases and not versions.is_prerelease(versions.from_tag(name) or ""):
            result.forget(location)
    state.new = set()
    stable = [version for version in releases.values() if not versions.is_prerelease(version)]
    newest = max(stable or releases.values(), key=versions.sort_key, default=None)
    state.releases_from_tags = newest is not None and not common.describes(newest)
    common.warn(TAGS_ALONE_SUBJECT, *([TAGS_ALONE] if releases and not common.with_entries else []))
    return releases


def day_of(timestamp: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(timestamp[:10])
    except ValueError:
        return None


def _add_tag(
    result: FetchResult, name: str, version: str, day: str, url: str | None, is_early: bool, is_history: bool
) -> None:
    location, digest = f"{result.state.base}#tag/{name}", (day or "undated") + (" early" if is_early else "")
    if not result.holds(location, digest):
        release = ReleaseNotes(
            version,
            date=day_of(day),
            date_source=DateSource.TAG,
            prerelease=is_early or versions.is_prerelease(version),
            url=url,
        )
        result.add_document(Document(location, (release,), digest, from_forge=True), is_history=is_history)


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
        return not (
            self._is_side_build(version) or self._is_stray(tag, version) or self._is_alias(tag, version)
        )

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


def _lettered_prereleases(tagged: Collection[str]) -> set[str]:
    """OpenSSL's 1.1.1a follows 1.1.1. cuDF's 26.10.00a opens work on 26.10.00, which is not there yet."""
    lettered = {version for version in tagged if versions.suffix_of(version) in ("a", "b")}
    plain = {versions.identity(version) for version in tagged if not versions.suffix_of(version)}
    return lettered if plain and any(_base(version) not in plain for version in lettered) else set()


def _is_letter(suffix: str) -> bool:
    """OpenSSL's 1.1.1a, but also cuDF's 26.10.00a."""
    return len(suffix) == 1 and suffix.isalpha()


def _base(version: str) -> str:
    return versions.identity(".".join(map(str, versions.numbers(version))))
