"""Finds the files in a repository that may hold its release notes, from their paths alone."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from knowledge import versions
from knowledge.sources.file_names import Name, holds_notes, is_readable, read_name, words, words_in
from knowledge.sources.trees import EntryKind, Tree, join
from knowledge.store.projects import name_key

MAX_DOCS_DEPTH = 5
MAX_NOTES_DEPTH = 2
MAX_PACKAGE_DEPTH = 3
MAX_SIBLINGS = 20  # more packages than this do not share one version

_LOCALE = re.compile(r"[a-z]{2}(?:[-_][a-zA-Z]{2,4})?")  # ja, zh-hant, pt_BR
_YEARS = range(1990, 2100)
_HIGHEST_MAJOR = 99  # a file named for a higher number is named for an issue: 28574.new_feature.rst


class Trust(IntEnum):
    """How much a file's content must prove before it is taken."""

    SURE = 0  # nothing
    LIKELY = 1  # that it is not a guide with numbered sections
    DOUBTFUL = 2  # that it describes releases of this project which no other file does
    SIBLING = 3  # a package's changelog: that the package is released together with the project


@dataclass(frozen=True)
class Candidate:
    path: str
    trust: Trust
    version: str | None = None  # that its name gives: of one release, or of a series
    is_post: bool = False
    is_part: bool = False  # one of several files in a folder that is named for their release


@dataclass(frozen=True)
class Scope:
    """Whose notes are wanted."""

    repository: str  # its name, without the owner
    packages: frozenset[str] = frozenset()  # keys of the package's own names, if it has others
    folder: str = ""  # to start from
    top: Trust | None = Trust.SURE  # of the notes at the top; None if they are another package's
    tagged_apart: frozenset[str] = frozenset()  # keys of the packages that have tags of their own

    @property
    def project_words(self) -> set[str]:
        return {*words_in(self.repository), self.repository.lower(), *self.packages}

    @property
    def folder_keys(self) -> set[str]:
        """What the package's folder may be called: for the package `cli` of `acme`, cli or acme-cli."""
        repository = name_key(self.repository)
        keys = {key for own in self.packages for key in (own, repository + own, own.removeprefix(repository))}
        if self.top is Trust.SURE:
            short = "".join(word for word in words_in(self.repository) if word not in words("languages"))
            keys |= {repository, short}
        return keys - {""}


class Finder:
    """Lists a folder only when it needs to, since on some forges each costs a request."""

    def __init__(self, tree: Tree, scope: Scope) -> None:
        self._tree, self._scope = tree, scope
        self._project_words = scope.project_words
        self._found: dict[str, Candidate] = {}
        self._put_off: list[tuple[str, int]] = []  # sections of the docs, with their depths
        self._other_packages: list[str] = []
        self.templates: set[str] = set()  # that stand among the notes
        self.has_notes_folder = False

    def likely(self) -> list[Candidate]:
        """The files in the usual places, newest first. Call this before the other methods."""
        scope = self._scope
        if scope.folder and self._holds_notes(posixpath.basename(scope.folder)):
            self._notes_folder(scope.folder, Trust.SURE)
        elif scope.folder and name_key(posixpath.basename(scope.folder)) in words("docs"):
            self._docs(scope.folder, Trust.SURE)
        elif scope.top is not None:
            self._project(scope.folder, scope.top)
        self._packages(scope.folder, ())
        self._demote_lists_of_commits()
        return newest_first(each for each in self._found.values() if each.trust <= Trust.LIKELY)

    def doubtful(self) -> list[Candidate]:
        while self._put_off:
            folder, depth = self._put_off.pop(0)
            if name_key(posixpath.basename(folder)) in words("blogs"):
                self._posts(folder)
            else:
                self._docs(folder, Trust.DOUBTFUL, depth)
        return newest_first(each for each in self._found.values() if each.trust is Trust.DOUBTFUL)

    def siblings(self) -> list[Candidate]:
        """The changelogs of a monorepo's other packages. Rails has one for each component, and no other."""
        found = [
            Candidate(path, Trust.SIBLING)
            for folder in dict.fromkeys(self._other_packages)
            if name_key(posixpath.basename(folder)) not in self._scope.tagged_apart
            for path, name in self._files(folder)
            if name.is_changelog and not name.version and path not in self._found
        ]
        return found if len(found) <= MAX_SIBLINGS else []

    def linked(self, paths: Iterable[str], *, is_only_link: bool) -> list[Candidate]:
        """What a file of notes, or a stub in its place, points to."""
        found = []
        for path in paths:
            entry = self._tree.entry(path)
            *folders, last = path.split("/")
            if not entry or any(map(_is_skipped, folders)):
                continue
            name = self._name(last)
            is_in_docs = all(self._is_docs(folder) or self._holds_notes(folder) for folder in folders)
            if entry.kind is EntryKind.FOLDER:
                before = set(self._found)
                self._notes_folder(path, Trust.LIKELY if is_only_link or is_in_docs else Trust.DOUBTFUL)
                found += [each for key, each in self._found.items() if key not in before]
            elif path in self._found and not is_only_link:
                found.append(self._found[path])
            elif name.is_changelog and not (name.version or is_in_docs or is_only_link):
                self._other_packages.append(posixpath.dirname(path))
            elif is_readable(last) and not name.is_ruled_out:
                found.append(Candidate(path, Trust.LIKELY if is_only_link else Trust.DOUBTFUL, name.version))
        return newest_first(found)

    def _project(self, folder: str, trust: Trust) -> None:
        """The top of the repository, or of the package."""
        self._loose_files(folder, trust, is_top=True)
        for path, name in self._folders(folder):
            if self._holds_notes(name):
                # changie keeps a copy of each of the changelog's sections in .changes.
                is_copy = name.startswith(".") and not self._name(name).is_archive
                self._notes_folder(path, Trust.DOUBTFUL if is_copy else trust)
            elif name_key(name) in words("docs"):
                self._docs(path, trust)
            elif not name.startswith(".") and {*words("site_words")} & {*words_in(name)}:
                self._put_off.append((path, 1))
            elif name == ".github":  # Babel keeps its archives there
                self._loose_files(path, trust)
            elif name == "debian":
                self._loose_files(path, Trust.DOUBTFUL)

    def _docs(self, folder: str, trust: Trust, depth: int = 1) -> None:
        self._loose_files(folder, trust)
        below = list(self._folders(folder)) if depth < MAX_DOCS_DEPTH else []
        is_translated = any(name == "en" for _, name in below)
        for path, name in below:
            is_translation = is_translated and name != "en" and _LOCALE.fullmatch(name)
            if name.startswith(".") or name == "_build" or is_translation:
                continue
            if self._holds_notes(name):
                self._notes_folder(path, trust)
            elif self._is_docs(name):
                self._docs(path, trust, depth + 1)
            else:
                if name == "api":  # Matplotlib keeps what breaks in doc/api/prev_api_changes
                    for below_api, text in self._folders(path):
                        if self._name(text).key == "apichanges":
                            self._notes_folder(below_api, trust)
                self._put_off.append((path, depth + 1))

    def _loose_files(self, folder: str, trust: Trust, *, is_top: bool = False) -> None:
        guesses = ("release", "readme") if is_top else ("release",)  # a README may have a changelog in it
        for path, name in self._files(folder):
            if not is_top and folder.lower() in words("sites") and path.endswith("/CHANGELOG.md"):
                self._other_packages.append(folder)  # it is the site's own, as Rails's guides/CHANGELOG.md is
            elif name.is_changelog:
                is_ambiguous = name.key == "releases" or (name.key in words("ambiguous") and not is_top)
                is_built = path.endswith((".html", ".htm")) and not is_top
                own = Trust.DOUBTFUL if is_built else Trust.LIKELY if is_ambiguous else Trust.SURE
                self._add(path, max(trust, own), name)
            elif name.suggests_notes or name.key in guesses or (name.is_plain and _is_dotted(name)):
                self._add(path, Trust.DOUBTFUL, name)

    def _notes_folder(self, folder: str, trust: Trust, depth: int = 0) -> None:
        self.has_notes_folder = True
        count = len(self._found)
        for path, name in self._files(folder):
            if _is_fragment(name):
                continue
            if name.is_plain and name.version and not name.words and _may_be_an_issue(path, name):
                # 2031.md may be a year's archive, and 17.md a release. Either may be one issue's fragment.
                if name.version.isdigit() and int(name.version) in _YEARS:
                    self._found.setdefault(path, Candidate(path, max(trust, Trust.LIKELY)))
                else:
                    self._add(path, Trust.DOUBTFUL, name)
            elif name.is_plain and (name.version or name.words or name.is_archive):
                self._add(path, trust if name.version else max(trust, Trust.LIKELY), name)
            elif _is_dotted(name) or name.suggests_notes:
                self._add(path, Trust.DOUBTFUL, name)
        for path, text in self._folders(folder) if depth < MAX_NOTES_DEPTH else ():
            name = self._name(text)
            if name.is_plain and _is_dotted(name):
                self._release_folder(path, trust, name)
            elif name.is_plain and not _is_fragment(name):
                self._notes_folder(path, trust, depth + 1)
        # Alone in its folder, the index is the changelog itself, or tells where that is.
        if len(self._found) == count:
            for path, name in self._files(folder):
                if name.is_index:
                    self._add(path, max(trust, Trust.LIKELY), name)
        if any(each.trust is Trust.SURE for each in list(self._found.values())[count:]):
            listed = self._tree.folder(folder)
            self.templates |= {join(folder, name) for name in listed if "template" in words_in(name)}

    def _release_folder(self, folder: str, trust: Trust, title: Name) -> None:
        """A folder for one release or series: 2.1/index.md, 2.1/2.1.3.md, api_changes_3.5.0/removals.rst."""
        for path, name in self._files(folder):
            if name.is_plain and _is_dotted(name):
                self._add(path, trust, name)
            elif name.is_index or (name.is_plain and name.words and not name.version):
                self._found.setdefault(path, Candidate(path, trust, title.version))
            elif title.words and not name.version and "." in posixpath.basename(path):
                self._found.setdefault(path, Candidate(path, trust, title.version, is_part=True))

    def _posts(self, folder: str) -> None:
        for path, name in self._files(folder):
            if name.is_plain and name.version and not _is_fragment(name):
                self._found.setdefault(path, Candidate(path, Trust.DOUBTFUL, name.version, is_post=True))

    def _packages(self, folder: str, above: tuple[str, ...]) -> None:
        """Look for the package's own folder: tokio, packages/vite, src/lightning/pytorch."""
        keys, project_words = self._scope.folder_keys, set(words_in(self._scope.repository))
        for path, name in self._folders(folder):
            key = name_key(name)
            if name.startswith(".") or self._holds_notes(name):
                continue
            if key in words("docs"):
                if folder and not above:  # Cargo's src/doc
                    self._docs(path, Trust.DOUBTFUL)
                continue
            is_container = key in words("packages") or name.startswith("@")
            names = above if is_container else (*above, key)
            is_own = key in keys or "".join(names) in keys
            is_own |= self._scope.top is Trust.SURE and len(names) > 1 and set(names) == project_words
            if is_own:
                self._project(path, Trust.SURE)
            else:
                self._other_packages.append(path)
            may_lead_there = key in project_words or any(each.startswith("".join(names)) for each in keys)
            if (is_container or is_own or may_lead_there) and path.count("/") + 1 < MAX_PACKAGE_DEPTH:
                self._packages(path, names)

    def _demote_lists_of_commits(self) -> None:
        """Beside 2.0.1-notes.rst, NumPy's 2.0.1-changelog.rst only lists contributors and pull requests."""
        single = [each for each in self._found.values() if len(versions.numbers(each.version or "")) > 2]
        lists = [each for each in single if self._name(posixpath.basename(each.path)).key == "changelog"]
        written_up = {each.version for each in set(single) - set(lists) if each.trust is Trust.SURE}
        for each in lists:
            if each.version in written_up:
                self._found[each.path] = replace(each, trust=Trust.DOUBTFUL)

    def _add(self, path: str, trust: Trust, name: Name) -> None:
        if path not in self._found or trust < self._found[path].trust:
            self._found[path] = Candidate(path, trust, name.version)

    def _files(self, folder: str) -> Iterator[tuple[str, Name]]:
        for text, entry in sorted(self._tree.folder(folder).items()):
            if entry.kind is not EntryKind.FOLDER and is_readable(text):
                name = self._name(text)
                if not name.is_ruled_out:
                    yield join(folder, text), name

    def _folders(self, folder: str) -> Iterator[tuple[str, str]]:
        for name, entry in sorted(self._tree.folder(folder).items()):
            is_wanted = name_key(name) in self._scope.folder_keys
            if entry.kind is EntryKind.FOLDER and (is_wanted or not _is_skipped(name)):
                yield join(folder, name), name

    def _name(self, text: str) -> Name:
        return read_name(text, self._project_words)

    def _holds_notes(self, folder_name: str) -> bool:
        return holds_notes(folder_name) and name_key(folder_name) not in self._scope.folder_keys

    def _is_docs(self, folder_name: str) -> bool:
        key = name_key(folder_name)
        return key in words("docs") + words("docs_sections") or key in self._scope.folder_keys


def newest_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Live changelogs, then the files that are named for a version. A GNU ChangeLog or a README is last."""

    def rank(each: Candidate) -> tuple[bool, bool, int, str]:
        name = read_name(text := posixpath.basename(each.path))
        return text == "ChangeLog" or name.key == "readme", name.is_archive, each.path.count("/"), each.path

    ranked = sorted(candidates, key=rank)
    named = [each for each in ranked if each.version]
    named.sort(key=lambda each: versions.sort_key(each.version or ""), reverse=True)
    return [each for each in ranked if not each.version] + named


def _is_skipped(folder_name: str) -> bool:
    """third_party, changelog_unreleased, next_whats_new."""
    parts = words_in(folder_name)
    if name_key(folder_name) in words("skipped"):
        return True
    is_about_notes = read_name(folder_name).suggests_notes or "docs" in parts or any(map(str.isdigit, parts))
    return is_about_notes and any(part in words("skipped") for part in parts)


def _is_dotted(name: Name) -> bool:
    return "." in (name.version or "")


def _may_be_an_issue(path: str, name: Name) -> bool:
    first = versions.numbers(name.version or "0")[0]
    is_date = (first in _YEARS and _is_dotted(name)) or first // 10_000 in _YEARS
    is_bare = posixpath.basename(path)[0].isdigit() and ".x" not in path
    return is_bare and not is_date and (first > _HIGHEST_MAJOR or not _is_dotted(name))


def _is_fragment(name: Name) -> bool:
    first = versions.numbers(name.version or "0")[0]
    is_calendar = first in _YEARS or first // 10_000 in _YEARS
    return first > _HIGHEST_MAJOR and not (name.is_plain and (name.words or _is_dotted(name) or is_calendar))
