"""A project's folder: its files and, in a git checkout, its tags, as they stand. Nothing is fetched."""

import os
import re
from functools import partial
from pathlib import Path
from urllib.parse import quote

from knowledge.errors import InputError
from knowledge.history.git_command import CommandError, Git
from knowledge.history.repository import GitRepository
from knowledge.parsing import MAX_BYTES
from knowledge.sources.fetch import Reading
from knowledge.sources.note_files import NotesReader, Origin, report_files, scope_of
from knowledge.sources.tag_picker import TagPicker
from knowledge.sources.tagged_notes import read_at_tags
from knowledge.sources.tags import Tag, add_tags, record_tags
from knowledge.sources.trees import DiskTree, ListedTree, Tree, TreeEntry, git_entries

# Host and name in https://me:secret@host/acme/widget.git or git@host:acme/widget. A password is left out.
_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|(?:ssh://)?git@)([\w.-]+)[:/]([A-Za-z][\w./-]+?)(?:\.git)?/?")
# An annotated tag's commit is its *objectname, which is empty for a lightweight one.
_TAG_FORMAT = "--format=%(refname:strip=2) %(creatordate:short) %(*objectname) %(objectname)"


def read_folder(reading: Reading, folder: Path, *, is_checkout: bool) -> None:
    state, git = reading.state, Git(folder)
    state.base = str(folder)
    if is_checkout:
        with reading.isolated():
            remote = _REMOTE.fullmatch(git.run("config", "--default=", "--get", "remote.origin.url").strip())
            reading.url = f"https://{remote[1]}/{remote[2]}" if remote else None
            _list_tags(reading, git)
    home = reading.url

    def url(path: str, tag: str) -> str | None:
        return home and f"{home}/blob/{quote(tag or 'HEAD', safe='')}/{quote(os.fsencode(path))}"

    # People clone into a folder of any name, but tags and packages are named for the repository.
    state.repository = home.rpartition("/")[2] if home else folder.name
    picker = TagPicker(state.tags, state.repository, reading.tag_pattern)
    picker.settle(state.tags.dates)
    origin = Origin(scope_of(picker), os.path.join(folder.resolve(), ""), url, home)  # noqa: PTH118 (for the slash)
    tree = DiskTree(folder, follow_links=not is_checkout)
    reader = NotesReader(reading, tree, origin, picker.releases(state.described).values())
    with reading.isolated():
        reader.read()
        reader.drop_missing()
    if is_checkout and not reading.errors:
        read_at_tags(reading, origin, picker, partial(_tree_at, git))
        add_tags(reading, picker, lambda tag: home and f"{home}/tree/{quote(tag)}")
    state.warn("tags", picker.advice(state.tags.dates) if picker.pattern or not state.described else None)
    state.found = report_files(reading) + (["tags"] if state.tags.releases_from_tags else [])


def _list_tags(reading: Reading, git: Git) -> None:
    state = reading.state
    rows = (line.split(" ") for line in git.run("for-each-ref", _TAG_FORMAT, "refs/tags").split("\n") if line)
    tags = [Tag(name, day, commit or itself) for name, day, commit, itself in rows]
    names = {tag.name for tag in tags}
    # A shallow clone, as CI makes, has only some of the tags.
    has_lost_some = not state.tags.dates.keys() <= names and not GitRepository(git).is_shallow()
    record_tags(reading, tags, names if "tags" in state.parts_seen else (), is_complete=has_lost_some)


def _tree_at(git: Git, tag: str) -> Tree:
    """Empty if the tag has no files, or a partial clone lacks them."""

    def read(path: str, entry: TreeEntry) -> bytes:
        try:
            if int(git.output("cat-file", "-s", entry.digest)) > MAX_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB a document.")
            return git.output("cat-file", "blob", entry.digest)
        except CommandError as error:
            raise InputError(str(error)) from None

    try:
        listing = git.run("ls-tree", "-r", "-t", "-z", f"refs/tags/{tag}")
    except CommandError:
        listing = ""
    return ListedTree(git_entries(re.findall(r"(\d+) (\w+) (\w+)\t([^\0]*)", listing)), read)
