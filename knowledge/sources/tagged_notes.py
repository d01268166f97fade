"""Notes that exist only at a tag. Redis, Rails and Terraform keep each line's notes on its own branch."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from knowledge import versions
from knowledge.errors import InputError
from knowledge.sources.discovery import Candidate, Finder, Scope, Trust
from knowledge.sources.fetch import FetchResult, digest_of
from knowledge.sources.note_files import FilesState, Origin, parse_candidate
from knowledge.sources.responses import TooLargeError
from knowledge.sources.trees import EntryKind, Tree, entry_at
from knowledge.types import Document

MAX_TAGS = 300
MAX_MISSES = 3  # lines in a row whose newest tag gave nothing; older lines will be no better


@dataclass
class TaggedNotesReader:
    result: FetchResult
    state: FilesState
    scope: Scope
    origin: Origin
    tree_at: Callable[[str], Tree]

    def read(self, releases: Mapping[str, str]) -> None:
        """Go through the tags that lack notes, newest first. One file usually covers its whole line."""
        tried, with_entries = self.state.tags_tried, self.result.state.with_entries
        stable = [tag for tag, version in releases.items() if not versions.is_prerelease(version)]
        stable.sort(key=lambda tag: versions.sort_key(releases[tag]), reverse=True)
        misses, given_up = 0, set[versions.Line]()
        for tag in stable:
            version = releases[tag]
            if tag not in tried:
                if versions.identity(version) in with_entries or versions.line_of(version) in given_up:
                    continue
                if len(tried) >= MAX_TAGS or not self.origin.has_headroom():
                    return
                self.result.progress(f"the files at {tag}")
                tried[tag] = self._read_at(tag, version)
            misses = 0 if tried[tag] else misses + 1
            if not tried[tag]:
                given_up.add(versions.line_of(version))
            if misses >= (MAX_MISSES if self.state.has_candidates or any(tried.values()) else 1):
                return

    def _read_at(self, tag: str, version: str) -> list[str]:
        tree, documents = self.tree_at(tag), []
        for candidate in self._candidates(tree, version):
            if document := self._document(tree, candidate, tag, version):
                documents.append(document)
        # They are added together, since each of Rails's components describes the same releases.
        for document in documents:
            self.result.add_notes(document, is_history=True)
        return sorted({versions.identity(r.version or "") for each in documents for r in each.releases})

    def _candidates(self, tree: Tree, version: str) -> Iterator[Candidate]:
        finder = Finder(tree, self.scope)
        likely = {candidate.path: candidate for candidate in finder.likely()}
        if not any(candidate.version is None for candidate in likely.values()):
            likely |= {candidate.path: candidate for candidate in finder.siblings()}
        for path in self.state.in_use:
            if path not in likely and not any(map(str.isdigit, path)):
                likely[path] = Candidate(path, Trust.SURE)
        for path, candidate in likely.items():
            entry, known = entry_at(tree, path), self.state.files.get(path)
            is_new = entry and entry.kind is EntryKind.FILE and not (known and known.digest == entry.digest)
            if is_new and _may_cover(candidate, version):
                yield candidate

    def _document(self, tree: Tree, candidate: Candidate, tag: str, version: str) -> Document | None:
        """What a file says of the releases up to the tag that have no notes yet, if it knows of the tag."""
        try:
            data = tree.read(candidate.path)
            notes = parse_candidate(candidate, data, self.scope, self.origin, tag)
        except (InputError, TooLargeError):
            return None
        held, limit = self.result.state.with_entries, versions.sort_key(version)
        named = [release.version for release in notes.releases if release.version]
        if candidate.trust is Trust.SIBLING:
            is_ours = versions.identity(version) in map(versions.identity, named)
        else:
            is_ours = versions.line_of(version) in map(versions.line_of, named)
        releases = tuple(
            release
            for release in notes.releases
            if release.version and release.entries and versions.sort_key(release.version) <= limit
            if versions.identity(release.version) not in held
        )
        location = f"{self.result.state.base}#at/{tag}/{candidate.path}"
        return Document(location, releases, digest_of(data)) if is_ours and releases else None


def reopen_tags(result: FetchResult, state: FilesState) -> None:
    """Have the files at tags read again, by a new parser."""
    result.state.with_entries -= {identity for given in state.tags_tried.values() for identity in given}
    state.tags_tried = {}


def _may_cover(candidate: Candidate, version: str) -> bool:
    """Whether its name allows it to describe this version: CHANGELOG, 2.5.rst, or changelog_25 for 2.5.1."""
    named, numbers = versions.numbers(candidate.version or ""), (*versions.numbers(version), 0)
    return numbers[: len(named)] == named or (
        len(named) == 1 and named[0] == int(f"{numbers[0]}{numbers[1]}")
    )
