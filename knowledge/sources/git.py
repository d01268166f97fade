"""Asks git about a local checkout. Nothing is fetched or changed."""

import re
from pathlib import Path

from knowledge.errors import InputError
from knowledge.history.git_command import CommandError, Git
from knowledge.parsing import MAX_BYTES
from knowledge.sources.tags import Tag
from knowledge.sources.trees import ListedTree, Tree, TreeEntry, kind_of_mode

# Host and name in https://me:secret@host/acme/widget.git or git@host:acme/widget. A password is left out.
_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|(?:ssh://)?git@)([\w.-]+)[:/]([A-Za-z][\w./-]+?)(?:\.git)?/?")
# An annotated tag's commit is its *objectname, which is empty for a lightweight one.
_TAG_FORMAT = "--format=%(refname:strip=2) %(creatordate:short) %(*objectname) %(objectname)"


def tags(folder: Path) -> list[Tag]:
    lines = Git(folder).run("for-each-ref", _TAG_FORMAT, "refs/tags").split("\n")
    rows = (line.split(" ") for line in lines if line)
    return [Tag(name, day, commit or itself) for name, day, commit, itself in rows]


def has_every_tag(folder: Path) -> bool:
    """A shallow clone, as CI makes, has only some."""
    return Git(folder).run("rev-parse", "--is-shallow-repository").strip() != "true"


def web_address(folder: Path) -> str | None:
    remote = _REMOTE.fullmatch(Git(folder).run("config", "--default=", "--get", "remote.origin.url").strip())
    return f"https://{remote[1]}/{remote[2]}" if remote else None


def tree_at(folder: Path, tag: str) -> Tree:
    """Empty if the tag has no files, or a partial clone lacks them."""

    def read(path: str, entry: TreeEntry) -> bytes:
        try:
            if int(Git(folder).output("cat-file", "-s", entry.digest)) > MAX_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB a document.")
            return Git(folder).output("cat-file", "blob", entry.digest)
        except CommandError as error:
            raise InputError(str(error)) from None

    try:
        listing = Git(folder).run("ls-tree", "-r", "-t", "-z", f"refs/tags/{tag}")
    except CommandError:
        listing = ""
    entries = {}
    for line in filter(None, listing.split("\0")):
        facts, _, path = line.partition("\t")
        mode, _, digest = facts.split(" ")
        if kind := kind_of_mode(mode):
            entries[path] = TreeEntry(kind, digest)
    return ListedTree(entries, read)
