"""Reads tags, the commit graph and messages from a repository on disk. Nothing is fetched or changed.

Only plumbing commands are used: `git log` obeys settings that run programs, such as `log.showSignature`.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from knowledge.errors import SourceError
from knowledge.history.git_command import Git

# In a checkout, HEAD is often someone's work in progress.
_MAIN_BRANCHES = ("refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master", "HEAD")
_TAGS = "refs/tags/"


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

    def refuse_shallow(self) -> None:
        if self._git.run("rev-parse", "--is-shallow-repository").strip() == "true":
            raise SourceError("This is a shallow clone, which lacks most of it. Run `git fetch --unshallow`.")

    def tag_messages(self, names: Collection[str]) -> dict[str, list[str]]:
        """Each tag's own message, if it is annotated, and then its commit's."""
        fields = "--format=%(refname:strip=2)%00%(contents)%00%(*contents)%00"
        parts = self._git.run("for-each-ref", fields, _TAGS).split("\0") if names else []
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
        listing = self._git.run(
            *(
                "rev-list",
                "--no-walk=unsorted",
                "--encoding=UTF-8",
                "--format=%ct %at %an%n%B%x00",
                "--stdin",
            ),
            lines=hashes,
        )
        found = {commit.hash: commit for commit in map(_raw_commit, listing.split("\0")[:-1])}
        return [found[commit] for commit in hashes]


def _raw_commit(record: str) -> RawCommit:
    heading, facts, message = record.lstrip("\n").split("\n", 2)
    committed, authored, author = facts.split(" ", 2)
    return RawCommit(heading.removeprefix("commit "), _time(committed), _time(authored), author, message)


def _time(seconds: str) -> int:
    """Old converters wrote empty times, and times that no calendar holds."""
    return int(seconds) if seconds.isdigit() and len(seconds) <= 10 else 0
