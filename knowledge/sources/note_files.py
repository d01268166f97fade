"""Reads the files that may hold a repository's notes, and keeps those that prove to."""

import posixpath
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from knowledge import parsing, versions
from knowledge.errors import InputError
from knowledge.parsing import NoReleasesError
from knowledge.parsing.decoding import decode
from knowledge.sources import links
from knowledge.sources.discovery import Candidate, Finder, Scope, Trust
from knowledge.sources.fetch import Reading, digest_of
from knowledge.sources.readme import changelog_section, is_readme
from knowledge.sources.responses import TooLargeError
from knowledge.sources.state import FileState
from knowledge.sources.tag_picker import TagPicker, packages_of
from knowledge.sources.trees import EntryKind, Tree, TreeEntry, git_digest
from knowledge.text.english import counted, series
from knowledge.types import Document, Notes, ReleaseNotes

MAX_FILES = 10_000
MAX_GUESSES = 20  # doubtful files without a version in their names
MAX_STUB_BYTES = 1000
MAX_INDEX_BYTES = 100_000
MAX_NAMED = 3  # files in one remark


@dataclass(frozen=True)
class Origin:
    """Whose notes a tree's files may be, and where they are, for the store and for people."""

    scope: Scope
    prefix: str  # that makes a path its document's location
    url: Callable[[str, str], str | None]  # of a path at a tag, or with "" as it is now
    home: str | None  # the repository's web address
    has_headroom: Callable[[], bool] = lambda: True

    def parse(self, candidate: Candidate, data: bytes, tag: str = "") -> Notes:
        if is_readme(candidate.path):
            section = changelog_section(decode(data, candidate.path))
            data = section.encode() if section or candidate.trust is Trust.DOUBTFUL else data
        url, package = self.url(candidate.path, tag), max(self.scope.packages, default=self.scope.repository)
        parse = partial(parsing.parse, data, candidate.path, url=url, repository=self.home, package=package)
        if candidate.version and (candidate.is_post or candidate.is_part):
            # It is about one release, whatever other versions its headings name.
            wanted = versions.identity(candidate.version)
            with suppress(NoReleasesError):
                notes = parse()
                if own := tuple(r for r in notes.releases if versions.identity_of(r.version) == wanted):
                    return replace(notes, releases=own)
            return parse(version=candidate.version)
        notes = parse()
        if candidate.trust is not Trust.SIBLING:
            return notes
        component = posixpath.basename(posixpath.dirname(candidate.path))
        releases = (
            replace(each, entries=tuple(replace(e, component=e.component or component) for e in each.entries))
            for each in notes.releases
        )
        return replace(notes, releases=tuple(releases))


def scope_of(picker: TagPicker, folder: str = "") -> Scope:
    others = [tag for tag in picker.state.dates if not picker.accepts(tag)]
    top: Trust | None = Trust.SURE
    if picker.is_side_package and not folder:
        # The changelog at the top belongs to the main package, if the tags show that there is one.
        has_main = any(picker.is_main(tag) and versions.from_tag(tag) for tag in others)
        top = None if has_main else Trust.DOUBTFUL
    apart = frozenset(name for tag in others for name in packages_of(tag) if name)
    return Scope(picker.repository, frozenset(picker.packages), folder, top, apart)


class NotesReader:
    """One pass over a tree. Only files whose hash has changed are fetched."""

    def __init__(self, reading: Reading, tree: Tree, origin: Origin, tagged: Collection[str]) -> None:
        self._reading, self._state, self._tree = reading, reading.state.files, tree
        self._origin, self._scope, self._finder = origin, origin.scope, Finder(tree, origin.scope)
        self._tagged = [version for version in tagged if not versions.is_prerelease(version)]
        self._tag_keys = {_key(version) for version in tagged}
        self._seen: dict[str, Trust] = {}
        self._linked: list[Candidate] = []  # doubtful files that others point to
        self._described: set[str] = set()  # by the files taken so far
        self._just_read: set[str] = set()  # those of them that came from files fetched in this pass
        self._has_live_changelog = False
        self._fetched = 0
        self.waiting = 0  # files that the rate limit has left for later

    def read(self) -> None:
        likely = self._finder.likely()
        if len(likely) > MAX_FILES:
            raise InputError(f"It has more than {MAX_FILES} files of notes, the limit. Follow one folder.")
        self._state.has_candidates = bool(likely) or self._finder.has_notes_folder
        self._visit_all(likely)
        if not self.waiting:  # whether a doubtful file adds anything depends on all the others
            self._visit_doubtful()
        if not self.waiting and not self._has_live_changelog and self._tagged:
            self._visit_all(self._finder.siblings())
        self._state.has_backlog &= bool(self.waiting)
        templates = series(sorted(self._finder.templates), most=MAX_NAMED + 1) if self._described else ""
        self._reading.state.warn("templates", templates and f"Skipped the template {templates}.")

    def drop_missing(self) -> None:
        """Call it after a complete pass over a complete tree."""
        for path, file in list(self._state.files.items()):
            if path in self._seen and (file.is_used or not file.versions):
                continue
            exists = self._tree.entry(path) is not None
            # In a database from format 1, the changelog at the top was taken for any package's.
            is_anothers = exists and path not in self._seen and self._scope.top is None and not file.versions
            has_moved = bool(file.versions) and file.versions <= self._just_read
            if is_anothers or has_moved:
                self._reading.forget(file.location)
                file.versions = set()
            if path in self._seen:
                continue
            if file.location not in self._reading.state.digests or (not file.versions and self._described):
                del self._state.files[path]
            elif not exists:
                file.is_used, file.digest = False, ""
                file.problem = f"{path} has gone. What was read from it is kept."

    def _visit_all(self, candidates: Iterable[Candidate]) -> None:
        queue = deque(candidates)
        while queue:
            candidate = queue.popleft()
            if candidate.path in self._seen or not (file := self._visit(candidate)):
                continue
            is_only_link = file.is_stub and len(file.links) == 1
            for linked in self._finder.linked(file.links, is_only_link=is_only_link):
                (queue if linked.trust <= Trust.LIKELY else self._linked).append(linked)

    def _visit_doubtful(self) -> None:
        files = self._state.files
        posts = {versions.identity(each) for file in files.values() if file.is_used for each in file.posts}
        posts &= self._tag_keys | set(map(versions.identity, self._reading.state.described))
        is_whole = self._described and not self._lacking() and not posts
        candidates = list(self._linked)
        if not is_whole or any(file.is_used and path not in self._seen for path, file in files.items()):
            candidates += self._finder.doubtful()
        guesses = 0
        for candidate in candidates:
            if candidate.is_post and versions.identity(candidate.version or "") in posts:
                self._visit_all([replace(candidate, trust=Trust.LIKELY)])
            elif candidate.path in files and files[candidate.path].is_used:
                self._visit_all([candidate])
            elif guesses < MAX_GUESSES and self._may_add(candidate):
                guesses += not candidate.version
                self._visit_all([candidate])

    def _may_add(self, candidate: Candidate) -> bool:
        """Whether a doubtful file is worth fetching."""
        if not self._tagged:
            is_alone = all(self._seen.get(path, Trust.DOUBTFUL) > Trust.LIKELY for path in self._state.in_use)
            return candidate in self._linked or (is_alone and not candidate.is_post)
        named = versions.numbers(candidate.version or "")
        if candidate.is_post:
            return _key(candidate.version or "") in map(_key, self._lacking())
        return any((*versions.numbers(each), 0, 0)[: len(named)] == named for each in self._lacking())

    def _visit(self, candidate: Candidate) -> FileState | None:
        path = candidate.path
        if not (entry := self._tree.entry(path)):
            return None
        self._seen[path] = candidate.trust
        file = self._state.files.get(path) or FileState(self._origin.prefix + path)
        if not entry.digest or entry.digest != file.digest:
            is_urgent = not self._fetched or (file.is_used and not candidate.version)
            if is_urgent or self._origin.has_headroom():
                self._fetch(candidate, file, entry)
                self._state.files[path] = file
            else:
                self.waiting += 1
        if file.is_used:
            self._described |= file.versions
            self._has_live_changelog |= not candidate.version and candidate.trust is not Trust.SIBLING
        return file

    def _fetch(self, candidate: Candidate, file: FileState, entry: TreeEntry) -> None:
        path = candidate.path
        self._reading.progress(path)
        self._fetched += 1
        try:
            data = self._tree.read(path, entry)
        except (InputError, TooLargeError) as error:
            file.digest, file.is_used, file.problem = entry.digest, False, f"{path}: {error}"
            return
        digest = entry.digest or git_digest(data)
        if digest == file.digest:
            return
        was_used = file.is_used
        file.is_used = file.is_stub = file.is_unproven = False
        file.problem, file.links, file.posts = "", [], []
        if entry.kind is EntryKind.LINK:
            target = links.within(posixpath.dirname(path), data.decode(errors="replace"))
            file.links, file.is_stub = [target] if target else [], bool(target)
            file.problem = "" if target else f"{path}: it is a link that leads out of the repository."
        else:
            self._parse(candidate, file, data, was_used)
        file.digest = digest

    def _parse(self, candidate: Candidate, file: FileState, data: bytes, was_used: bool) -> None:
        path = candidate.path
        is_expected = candidate.trust <= Trust.LIKELY or was_used
        try:
            notes = self._origin.parse(candidate, data)
        except NoReleasesError as error:
            if is_expected:
                file.problem = error.cause
                file.is_stub = len(data) <= MAX_STUB_BYTES and not candidate.version
                file.links = self._links(data, path, is_index=len(data) <= MAX_INDEX_BYTES)
            return
        except InputError as error:
            file.problem = str(error) if is_expected else ""
            return
        if not was_used and not self._is_ours(candidate, notes.releases):
            file.is_unproven = True
            if candidate.trust <= Trust.LIKELY:
                file.problem = f"{path}: its headings are not this project's releases."
            return
        file.is_used = True
        file.versions = {versions.identity(r.version) for r in notes.releases if r.version and r.entries}
        self._just_read |= file.versions
        # Node's CHANGELOG.md has a heading for each release, and only links under them.
        is_index = not file.versions and len(data) <= MAX_INDEX_BYTES
        file.links = self._links(data, path, is_index=is_index)
        file.posts = links.linked_posts(decode(data, path), self._scope.project_words)
        self._reading.state.warn(file.location, *notes.warnings)
        document = Document(file.location, notes.releases, digest_of(data))
        self._reading.add_notes(document, is_history=self._state.has_backlog and not was_used)

    def _links(self, data: bytes, path: str, *, is_index: bool) -> list[str]:
        text = decode(data, path)
        return links.linked_paths(text, path, self._tree, self._scope.repository, is_index=is_index)

    def _is_ours(self, candidate: Candidate, releases: Sequence[ReleaseNotes]) -> bool:
        named = [release.version for release in releases if release.version]
        tagged = [version for version in named if _key(version) in self._tag_keys]
        # A GNU ChangeLog lists commits by day, and those days are not releases.
        others = self._described or (self._tagged if candidate.path.endswith("ChangeLog") else ())
        if not tagged and named and all(map(_is_a_day, named)) and others:
            return all(map(_is_a_day, others))
        if candidate.trust is Trust.SURE:
            return True
        if candidate.trust is Trust.LIKELY:
            is_dated = any(release.date for release in releases)
            return bool(tagged or is_dated or candidate.version or not self._tag_keys)
        if self._tagged:  # many projects began to tag long after their first release
            first = min(map(versions.sort_key, self._tagged))
            named = [version for version in named if version in tagged or versions.sort_key(version) > first]
        if candidate.trust is Trust.SIBLING:
            newest = max(self._tagged, key=versions.sort_key)
            return _is_most(tagged, named) and _key(newest) in map(_key, tagged)
        described = set(map(_key, self._described))
        fresh = [
            version for version in (tagged if self._tag_keys else named) if _key(version) not in described
        ]
        return _is_most(fresh, named) and any(release.entries for release in releases)

    def _lacking(self) -> list[str]:
        return [version for version in self._tagged if versions.identity(version) not in self._described]


def report_files(reading: Reading, *, has_other_notes: bool = False) -> list[str]:
    """Say what is wrong with the files, and return where the notes are, in words for people."""
    state = reading.state.files
    has_other_notes = has_other_notes or bool(state.in_use) or any(state.tags_tried.values())
    # Once the notes are found, a stub or an index that points to them needs no mention.
    problems = [
        f"Skipped {file.problem}" if has_other_notes and file.digest else file.problem
        for file in state.files.values()
        if file.problem and not (has_other_notes and (file.is_stub or file.links) and not file.versions)
    ]
    lost = [file.problem for file in state.files.values() if file.problem and file.versions and file.digest]
    # Losing the only notes that there were is a failure. Beside other notes it is a remark.
    if lost and not has_other_notes:
        reading.errors += lost
    if len(problems) > MAX_NAMED + 1:
        problems[MAX_NAMED:] = [f"{len(problems) - MAX_NAMED} more files gave no notes."]
    reading.state.warn("files", *problems)
    folders = defaultdict(list)
    for path in state.in_use:
        folders[posixpath.dirname(path)].append(path)
    found = [
        name
        for folder, paths in folders.items()
        for name in (paths if len(paths) < MAX_NAMED else [f"{len(paths)} files under {folder or '.'}/"])
    ]
    if len(found) > MAX_NAMED + 1:
        found = [*found[:MAX_NAMED], "other files"]
    count = sum(map(bool, state.tags_tried.values()))
    return found + ([f"the files at {counted(count, 'tag')}"] if count else [])


def _key(version: str) -> str:
    """A version's identity, less a packager's revision: Debian's 1.2-1 is the tag 1.2."""
    is_revised = versions.suffix_of(version) == "-" and not _is_a_day(version)
    return versions.identity(version.partition("-")[0] if is_revised else version)


def _is_a_day(version: str) -> bool:
    numbers = versions.numbers(version)
    return len(numbers) == 3 and numbers[0] > 1970 and 0 < numbers[1] <= 12 and 0 < numbers[2] <= 31


def _is_most(some: Collection[str], every: Collection[str]) -> bool:
    return 2 * len(some) > len(every)
