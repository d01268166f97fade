"""Stores tags as releases. A tag proves that a version shipped, dates it, and stands in for missing notes."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from knowledge import versions
from knowledge.sources.fetch import Reading
from knowledge.sources.tag_picker import TagPicker, day_of, lettered_prereleases
from knowledge.types import DateSource, Document, ReleaseNotes

TAGS_ALONE_SUBJECT = "tags alone"
TAGS_ALONE = (
    "Only tags were found, with no notes. If the notes are elsewhere, such as on the project's site, "
    "add that address too, with --project and this project's name."
)


class Tag(NamedTuple):
    name: str
    day: str = ""  # ISO; "" if it is not known
    commit: str = ""


def record_tags(reading: Reading, tags: Sequence[Tag], new: Collection[str], *, is_complete: bool) -> None:
    """Remember a listing. A complete one tells what has been deleted, unless it is suspiciously empty."""
    state = reading.state.tags
    reading.state.parts_seen.add("tags")
    state.new |= {name for name in new if name not in state.dates}
    if state.new:
        reading.state.files.reconsider()
    for tag in tags:
        has_moved = state.commits.get(tag.name, tag.commit) != tag.commit
        state.dates[tag.name] = tag.day or ("" if has_moved else state.dates.get(tag.name, ""))
        if tag.commit:
            state.commits[tag.name] = tag.commit
    if is_complete and tags:
        for name in state.dates.keys() - {tag.name for tag in tags}:
            del state.dates[name]
            state.commits.pop(name, None)


def add_tags(reading: Reading, picker: TagPicker, url_of: Callable[[str], str | None]) -> None:
    """Bring the stored tags into line with those remembered."""
    state, tags = reading.state, reading.state.tags
    releases = picker.releases(state.described)
    early = lettered_prereleases(releases.values()) - state.described
    for name, version in releases.items():
        day, is_early = tags.dates[name], version in early
        location, digest = f"{state.base}#tag/{name}", (day or "undated") + (" early" if is_early else "")
        if not reading.holds(location, digest):
            is_trial = is_early or versions.is_prerelease(version)
            release = ReleaseNotes(version, (), day_of(day), DateSource.TAG, is_trial, url=url_of(name))
            # A release page that is made long after its tag is history, and so is that tag.
            is_old = name not in tags.new or f"{state.base}#release/{name}" in reading.history
            reading.add_document(Document(location, (release,), digest, from_forge=True), is_history=is_old)
    for name, location in reading.held_under(f"{state.base}#tag/").items():
        if name not in tags.dates:
            reading.withdraw(location)
        elif name not in releases and not versions.is_prerelease(versions.from_tag(name) or ""):
            reading.forget(location)
    tags.new = set()
    stable = [version for version in releases.values() if not versions.is_prerelease(version)]
    newest = max(stable or releases.values(), key=versions.sort_key, default=None)
    described = set(map(versions.identity, state.described))
    tags.releases_from_tags = newest is not None and versions.identity(newest) not in described
    state.warn(TAGS_ALONE_SUBJECT, TAGS_ALONE if releases and not state.with_entries else None)
