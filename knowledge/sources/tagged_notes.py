"""Notes that exist only at a tag. Redis, Rails and Terraform keep each line's notes on its own branch."""

from collections.abc import Callable, Iterator, Sequence

from knowledge import versions
from knowledge.errors import InputError
from knowledge.sources.discovery import Candidate, Finder, Scope, Trust
from knowledge.sources.fetch import Reading, digest_of
from knowledge.sources.note_files import Origin
from knowledge.sources.responses import TooLargeError
from knowledge.sources.state import FilesState
from knowledge.sources.tag_picker import TagPicker
from knowledge.sources.trees import EntryKind, Tree, TreeEntry
from knowledge.types import Document, ReleaseNotes

MAX_TAGS = 300
MAX_MISSES = 3  # lines in a row whose newest tag gave nothing; older lines will be no better


def read_at_tags(reading: Reading, origin: Origin, picker: TagPicker, tree_at: Callable[[str], Tree]) -> None:
    """Go through the tags that lack notes, newest first. One file usually covers its whole line."""
    state, tried = reading.state, reading.state.files.tags_tried
    releases = picker.releases(state.described)
    misses, given_up = 0, set[versions.Line]()
    for tag, version in sorted(releases.items(), key=lambda pair: versions.sort_key(pair[1]), reverse=True):
        if versions.is_prerelease(version):
            continue
        if tag not in tried:
            if versions.identity(version) in state.with_entries or versions.line_of(version) in given_up:
                continue
            if len(tried) >= MAX_TAGS or not origin.has_headroom():
                return
            reading.progress(f"the files at {tag}")
            tried[tag] = _read_at(reading, origin, tree_at(tag), tag, version)
        misses = 0 if tried[tag] else misses + 1
        if not tried[tag]:
            given_up.add(versions.line_of(version))
        if misses >= (MAX_MISSES if state.files.has_candidates or any(tried.values()) else 1):
            return


def _read_at(reading: Reading, origin: Origin, tree: Tree, tag: str, version: str) -> list[str]:
    """Add the notes of the releases up to the tag that have none yet, and return their identities."""
    state, limit, documents = reading.state, versions.sort_key(version), []
    for candidate, entry in _candidates(tree, origin.scope, state.files, version):
        try:
            data = tree.read(candidate.path, entry)
            notes = origin.parse(candidate, data, tag)
        except (InputError, TooLargeError):
            continue
        releases = tuple(
            release
            for release in notes.releases
            if release.version and release.entries and versions.sort_key(release.version) <= limit
            if versions.identity(release.version) not in state.with_entries
        )
        if releases and _knows_of(version, candidate, notes.releases):
            documents.append(Document(f"{state.base}#at/{tag}/{candidate.path}", releases, digest_of(data)))
    # They are added together, since each of Rails's components describes the same releases.
    for document in documents:
        reading.add_notes(document, is_history=True)
    return sorted({versions.identity_of(r.version) for each in documents for r in each.releases})


def _candidates(
    tree: Tree, scope: Scope, state: FilesState, version: str
) -> Iterator[tuple[Candidate, TreeEntry]]:
    finder = Finder(tree, scope)
    likely = {candidate.path: candidate for candidate in finder.likely()}
    if all(candidate.version for candidate in likely.values()):
        likely |= {candidate.path: candidate for candidate in finder.siblings()}
    for path in state.in_use:
        if not any(map(str.isdigit, path)):
            likely.setdefault(path, Candidate(path, Trust.SURE))
    for path, candidate in likely.items():
        entry, known = tree.entry(path), state.files.get(path)
        is_known = entry and known and known.digest == entry.digest
        if entry and entry.kind is EntryKind.FILE and not is_known and _may_cover(candidate, version):
            yield candidate, entry


def _knows_of(version: str, candidate: Candidate, releases: Sequence[ReleaseNotes]) -> bool:
    key = versions.identity if candidate.trust is Trust.SIBLING else versions.line_of
    return any(key(release.version) == key(version) for release in releases if release.version)


def _may_cover(candidate: Candidate, version: str) -> bool:
    """Whether its name allows it to describe this version: CHANGELOG, 2.5.rst, or changelog_25 for 2.5.1."""
    named, numbers = versions.numbers(candidate.version or ""), (*versions.numbers(version), 0)
    return named == numbers[: len(named)] or named == (int("".join(map(str, numbers[:2]))),)
