"""Reads tags, the commit graph, messages and files from a repository on disk.

Only plumbing commands are used: `git log` obeys settings that run programs, such as `log.showSignature`.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from knowledge.errors import SourceError
from knowledge.history.git_command import Git

# In a checkout, HEAD is often someone's work in progress.
_MAIN_BRANCHES = ("refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master", "HEAD")
_TAGS = "refs/tags/"
_MOST_NAMED = 100  # tags on one command line


class Tips(NamedTuple):
    """The commits that the main branch and the tags point at."""

    branch: str  # "" in a repository without commits
    tags: dict[str, str]


class RawCommit(NamedTuple):
    hash: str
    committed: int
    authored: int  # a cherry-pick keeps this time
    author: str
    message: str


def parse_tips(listing: str, branches: Sequence[str] = _MAIN_BRANCHES) -> Tips:
    """From `git ls-remote` or `git show-ref`. An annotated tag's commit follows it, as `tag^{}`."""
    rows = (line.split(maxsplit=1) for line in listing.splitlines())
    refs = {row[1].removesuffix("^{}"): row[0] for row in rows if len(row) == 2}
    tags = {name.removeprefix(_TAGS): commit for name, commit in refs.items() if name.startswith(_TAGS)}
    return Tips(next((refs[name] for name in branches if name in refs), ""), tags)


class GitRepository:
    def __init__(self, git: Git) -> None:
        self._git = git

    def tips(self) -> Tips:
        return parse_tips(self._git.run("show-ref", "--head", "--dereference", may_find_nothing=True))

    def is_shallow(self) -> bool:
        return self._git.run("rev-parse", "--is-shallow-repository").strip() == "true"

    def tag_messages(self, names: Collection[str]) -> dict[str, list[str]]:
        """Each tag's own message, if it is annotated, and then its commit's."""
        fields = "--format=%(refname:strip=2)%00%(contents)%00%(*contents)%00"
        refs = [_TAGS + name for name in names] if len(names) <= _MOST_NAMED else [_TAGS]
        parts = self._git.run("for-each-ref", fields, *refs).split("\0") if names else []
        rows = zip(map(str.strip, parts[::3]), parts[1::3], parts[2::3], strict=False)
        return {name: [own, commit] if commit else ["", own] for name, own, commit in rows if name in names}

    def parents(self, tips: Collection[str], known: Collection[str], most: int) -> dict[str, list[str]]:
        """The parents of up to `most` commits that lead to `tips` and not to `known`."""
        listing = self._git.run(
            *("rev-list", "--parents", f"--max-count={most}", "--ignore-missing", "--stdin"),
            lines=[*tips, *(f"^{commit}" for commit in known)],
        )
        return {row[0]: row[1:] for row in map(str.split, listing.splitlines())}

    def commits(self, hashes: Sequence[str]) -> list[RawCommit]:
        """These commits, in the same order."""
        options = "--no-walk=unsorted", "--encoding=UTF-8", "--format=%ct %at %an%n%B%x00", "--stdin"
        listing = self._git.run("rev-list", *options, lines=hashes)
        found = {commit.hash: commit for commit in map(_raw_commit, listing.split("\0")[:-1])}
        return [found[commit] for commit in hashes]

    def trees(self, commits: Collection[str]) -> dict[str, str]:
        """By commit."""
        rows = self._git.run("rev-list", "--no-walk", "--format=%T", "--stdin", lines=commits).split()
        trees = dict(zip(rows[1::3], rows[2::3], strict=True))
        self.sizes(set(trees.values()))
        return trees

    def changed_files(self, old: str, new: str) -> Iterator[tuple[str, str, str]]:
        """Each path with its blob in both trees, or "". Links and submodules are no files."""
        old = old or self._git.run("hash-object", "-t", "tree", "--stdin").strip()
        parts = self._git.run("diff-tree", "-r", "-z", "--no-renames", old, new).split("\0")
        for facts, path in zip(parts[::2], parts[1::2], strict=False):
            old_mode, new_mode, before, after, _ = facts[1:].split()
            blobs = before * old_mode.startswith("100"), after * new_mode.startswith("100")
            if blobs[0] != blobs[1]:
                yield path, *blobs

    def sizes(self, hashes: Collection[str]) -> dict[str, int]:
        """A clone that lacks some of these objects fetches just those."""
        sizes = self._sizes(hashes)
        if missing := [each for each in hashes if each not in sizes]:
            self._fetch_objects(missing)
            sizes |= self._sizes(missing)
        if len(sizes) < len(hashes):
            raise SourceError("The repository lacks some files of its tags.")
        return sizes

    def blobs(self, hashes: Collection[str]) -> dict[str, bytes]:
        output, found, end = self._git.output("cat-file", "--batch", lines=hashes), {}, 0
        while end < len(output):
            start = output.index(b"\n", end) + 1
            name, _, size = output[end:start].decode().split()
            found[name], end = output[start : start + int(size)], start + int(size) + 1
        return found

    def _sizes(self, hashes: Collection[str]) -> dict[str, int]:
        rows = map(str.split, self._git.run("cat-file", "--batch-check", lines=hashes).splitlines())
        return {row[0]: int(row[2]) for row in rows if row[1] != "missing"}

    def _fetch_objects(self, hashes: Collection[str]) -> None:
        """A checkout is read as it stands."""


def _raw_commit(record: str) -> RawCommit:
    heading, facts, message = record.lstrip("\n").split("\n", 2)
    committed, authored, author = facts.split(" ", 2)
    return RawCommit(heading.removeprefix("commit "), _time(committed), _time(authored), author, message)


def _time(seconds: str) -> int:
    """Old converters wrote empty times, and times that no calendar holds."""
    return int(seconds) if seconds.isdigit() and len(seconds) <= 10 else 0
