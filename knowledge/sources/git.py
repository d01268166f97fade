"""Asks git about a local checkout. Nothing is fetched or changed."""

import os
import re
import subprocess
from pathlib import Path

from knowledge.errors import InputError, SourceError
from knowledge.parsing import MAX_BYTES
from knowledge.sources.tags import Tag
from knowledge.sources.trees import ListedTree, Tree, TreeEntry, kind_of_mode

GIT_SECONDS = 60

# Host and name in https://me:secret@host/acme/widget.git or git@host:acme/widget. A password is left out.
_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|(?:ssh://)?git@)([\w.-]+)[:/]([A-Za-z][\w./-]+?)(?:\.git)?/?")
# An annotated tag's commit is its *objectname, which is empty for a lightweight one.
_TAG_FORMAT = "--format=%(refname:strip=2) %(creatordate:short) %(*objectname) %(objectname)"


class _GitError(SourceError):
    """git ran, and failed."""


def tags(folder: Path) -> list[Tag]:
    lines = _text(folder, "for-each-ref", _TAG_FORMAT, "refs/tags").split("\n")
    rows = (line.split(" ") for line in lines if line)
    return [Tag(name, day, commit or itself) for name, day, commit, itself in rows]


def has_every_tag(folder: Path) -> bool:
    """A shallow clone, as CI makes, has only some."""
    return _text(folder, "rev-parse", "--is-shallow-repository").strip() != "true"


def web_address(folder: Path) -> str | None:
    remote = _REMOTE.fullmatch(_text(folder, "config", "--default=", "--get", "remote.origin.url").strip())
    return f"https://{remote[1]}/{remote[2]}" if remote else None


def tree_at(folder: Path, tag: str) -> Tree:
    """Empty if the tag has no files, or a partial clone lacks them."""

    def read(path: str, entry: TreeEntry) -> bytes:
        try:
            if int(_git(folder, "cat-file", "-s", entry.digest)) > MAX_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB a document.")
            return _git(folder, "cat-file", "blob", entry.digest)
        except _GitError as error:
            raise InputError(str(error)) from None

    try:
        listing = _text(folder, "ls-tree", "-r", "-t", "-z", f"refs/tags/{tag}")
    except _GitError:
        listing = ""
    entries = {}
    for line in filter(None, listing.split("\0")):
        facts, _, path = line.partition("\t")
        mode, _, digest = facts.split(" ")
        if kind := kind_of_mode(mode):
            entries[path] = TreeEntry(kind, digest)
    return ListedTree(entries, read)


def _text(folder: Path, *arguments: str) -> str:
    return _git(folder, *arguments).decode(errors="replace")


def _git(folder: Path, *arguments: str) -> bytes:
    # Inside a git hook, GIT_DIR and its kin would point git at another repository.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment["GIT_CEILING_DIRECTORIES"] = str(folder.resolve().parent)
    # A partial clone would otherwise fetch what it lacks.
    environment |= {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
    try:
        done = subprocess.run(
            ["git", "-C", str(folder), *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment,
            timeout=GIT_SECONDS,
        )
    except FileNotFoundError:
        raise SourceError(f"Reading the tags of {folder} needs git. Install it.") from None
    except subprocess.TimeoutExpired:
        raise SourceError(f"git took more than {GIT_SECONDS} s to read {folder}.") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _GitError(f"git cannot read {folder}: {reason}")
    return done.stdout
