"""Reads trees and files from a repository. A clone that lacks them fetches only those that are wanted."""

from collections.abc import Callable, Collection, Iterator

from knowledge.errors import SourceError
from knowledge.history.git_command import Git


class GitObjects:
    def __init__(self, git: Git, fetch: Callable[[Collection[str]], None] | None = None) -> None:
        self._git, self._fetch = git, fetch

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
        rows = [
            line.split() for line in self._git.run("cat-file", "--batch-check", lines=hashes).splitlines()
        ]
        if missing := [row[0] for row in rows if row[1] == "missing"]:
            if not self._fetch:
                raise SourceError("The repository lacks some files of its tags.")
            self._fetch(missing)
            return GitObjects(self._git).sizes(hashes)
        return {row[0]: int(row[2]) for row in rows}

    def blobs(self, hashes: Collection[str]) -> dict[str, bytes]:
        output, found, end = self._git.output("cat-file", "--batch", lines=hashes), {}, 0
        while end < len(output):
            start = output.index(b"\n", end) + 1
            name, _, size = output[end:start].decode().split()
            found[name], end = output[start : start + int(size)], start + int(size) + 1
        return found
