"""A change to lock files: on this disk, against a commit, or in a pull request."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.lockfiles.project_files import LocalFolder
from knowledge.dependencies.lockfiles.reading import read_lock
from knowledge.dependencies.moves import Diff, moves_between
from knowledge.dependencies.types import App, Lock
from knowledge.errors import InputError, SourceError
from knowledge.findings import Doubt, Why
from knowledge.history.git_command import CommandError, Git
from knowledge.sources.addresses import Local, Repository, repository_in
from knowledge.sources.forge.api import Api, text
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.sync import SyncRun
from knowledge.tracker.app_files import read_local, read_remote

Pair = tuple[Lock, Lock]


def on_disk(old: Path, new: Path) -> Diff:
    return _with_new(read_local(Local(str(old))), new)


def against_commit(base: str, path: Path) -> Diff:
    folder, within = LocalFolder.around(path)
    if not (root := next((e for e in (folder.top, *folder.top.parents) if (e / ".git").exists()), None)):
        raise InputError(f"{path} is not in a git repository.")
    try:
        commit = Git(root).run("rev-parse", "--verify", "--end-of-options", f"{base}^{{commit}}").strip()
    except CommandError as error:
        advice = f"A shallow clone must fetch it first. {error}"
        raise InputError(f"Cannot find the commit {base[:100]!r}. {advice}") from None
    files = _CommitFolder(Git(root), commit, "/".join(folder.top.relative_to(root).parts))
    try:
        old = read_lock(files, within, is_file=not path.is_dir())
    except InputError as error:
        raise InputError(f"At {base}: {error}") from None
    return _with_new(old, path)


def tracked_at(apps: Iterable[App], address: str, forges: Sequence[Forge]) -> list[Repository]:
    """Any other repository would be read with our token, for someone who may have no right to it."""
    named = repository_in(address, forges)
    places = (repository_in(app.address, forges) for app in apps if app.address and "://" in app.address)
    return [place for place in places if place and named and place.home.lower() == named.home.lower()]


def in_pull_request(run: SyncRun, places: Sequence[Repository], number: int) -> Diff:
    return _diff(
        [_sides(run, place, number) for place in places], f"pull request {number} of {places[0].name}"
    )


def _sides(run: SyncRun, place: Repository, number: int) -> Pair:
    """From where its branch left the base, so that what was merged since does not look undone."""
    api = Api(run.http, place)
    try:
        if place.forge.kind == "gitlab":
            request = api.decode(api.get(f"{api.root}/merge_requests/{number}"), dict)
            base, head = text(request, "diff_refs", "base_sha"), text(request, "diff_refs", "head_sha")
        else:
            request = api.decode(api.get(f"{api.root}/pulls/{number}"), dict)
            base, head = text(request, "base", "sha"), text(request, "head", "sha")
            compared = api.decode(api.get(f"{api.root}/compare/{base}...{head}?per_page=1"), dict)
            base = text(compared, "merge_base_commit", "sha")
    except HttpStatusError as refusal:
        raise SourceError(f"Pull request {number} of {place.name} could not be read: {refusal}") from None
    if not (base and head):
        raise SourceError(f"{place.forge.title} does not say which commits pull request {number} has.")
    old = read_remote(Api(run.http, replace(place, ref=base)))
    return old, read_remote(Api(run.http, replace(place, ref=head)), old.files)


def _with_new(old: Lock, path: Path) -> Diff:
    """A file that is damaged or empty must not pass for one whose packages were all removed."""
    new = read_local(Local(str(path)), old.files)
    if old.packages and not new.packages:
        raise InputError(f"{path} lists no packages.")
    return _diff([(old, new)])


def _diff(pairs: Sequence[Pair], title: str = "") -> Diff:
    moves = [move for old, new in pairs for move in moves_between(old.packages, new.packages)]
    locks = [lock for pair in pairs for lock in pair]
    gaps = describe_all(list(dict.fromkeys(gap for lock in locks for gap in lock.gaps)))
    loose = {e.package.name for lock in locks for e in lock.packages if not (e.version and e.from_index)}
    doubts = [Doubt(Why.NOT_READ, (gap,)) for gap in gaps]
    doubts += [Doubt(Why.NOT_COMPARED, tuple(sorted(loose)))] if loose else []
    return Diff(list(dict.fromkeys(moves)), [new for _, new in pairs], doubts, title)


class _CommitFolder:
    def __init__(self, git: Git, commit: str, top: str) -> None:
        self._git, self._commit, self._top = git, commit, top
        self._listings: defaultdict[str, dict[str, bool]] = defaultdict(dict)
        for line in filter(None, git.run("ls-tree", "-rtz", commit).split("\0")):
            facts, _, path = line.partition("\t")
            self._listings[posixpath.dirname(path)][posixpath.basename(path)] = " blob " not in facts

    def read(self, path: str) -> bytes | None:
        if self.listing(posixpath.dirname(path)).get(posixpath.basename(path)) is not False:
            return None
        wanted = f"{self._commit}:{posixpath.join(self._top, path)}"
        output = self._git.output("cat-file", "--batch", "--follow-symlinks", lines=[wanted])
        header, _, data = output.partition(b"\n")
        if header.split()[1:2] != [b"blob"]:
            raise InputError(f"{path} is not in this clone, or is a link that leads out of it.")
        return data[:-1]

    def listing(self, path: str) -> Mapping[str, bool]:
        return self._listings[posixpath.join(self._top, path).rstrip("/")]
