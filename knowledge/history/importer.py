"""Brings a stored history up to date with its repository, reading only the commits that are new.

Commits are written in short transactions, so that announcements never wait for them. They stay out of sight
until one last transaction stores the tags.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field
from functools import cached_property
from itertools import count

import sqlite_utils

from knowledge import versions
from knowledge.errors import NotFoundError
from knowledge.history import graph
from knowledge.history.changes import NewCommit, batches, group_changes
from knowledge.history.commit_message import MessageReader
from knowledge.history.git_command import LimitError
from knowledge.history.records import Tag, indexed_key
from knowledge.history.repository import GitRepository, Tips
from knowledge.history.storage import HistoryStore, stored_tags
from knowledge.history.tag_messages import notes_in
from knowledge.store.fts import search_key
from knowledge.text import tokenizer
from knowledge.types import Entry, Kind

REVISION = 4  # raise it with any change to what is stored of a commit, and histories are read again
MAX_COMMITS = 500_000
MAX_TAGS = 5000  # of more, the highest versions are kept

_BATCH = 2000
_TAGS_NAMED = 10
_PARENTS_AT_ONCE = 256
_INSERT = """insert into commits (
    id, project_id, number, hash, parents, committed, authored, merge, ref, is_backport, links, title, body,
    size, on_branch, search_key, terms
) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What the stored history should hold: the main branch, and one tag for each release."""

    branch: str
    tags: Mapping[str, tuple[str, str]]  # (version, hash) by name, lowest version first
    is_monorepo: bool

    @classmethod
    def of(cls, tips: Tips, release_tags: Mapping[str, str], is_monorepo: bool) -> "Wanted":
        names = {versions.identity(release_tags[name]): name for name in sorted(release_tags)}.values()
        ordered = sorted(names, key=lambda name: versions.sort_key(release_tags[name]))[-MAX_TAGS:]
        return cls(
            tips.branch, {name: (release_tags[name], tips.tags[name]) for name in ordered}, is_monorepo
        )


@dataclass
class _NewCommits:
    """The commits to be stored, numbered on from `last`."""

    last: int
    numbers: dict[str, int]  # by hash; also of the stored commits that they touch
    hashes: list[str] = field(default_factory=list)
    parents: list[tuple[int, ...]] = field(default_factory=list)
    merged: list[int] = field(default_factory=list)
    on_branch: int = 0  # the first so many

    def imported(self, tagged: Iterable[str]) -> set[int]:
        """The commits of other repositories that were merged in: they descend only from a later root."""
        found: set[int] = set()
        for number, parents in enumerate(self.parents, self.last + 1):
            if number > 1 and found.issuperset(parents):
                found.add(number)
        return found if found.isdisjoint(map(self.numbers.get, tagged)) else set()

    def add_up_to(self, tip: str, parents: Mapping[str, Sequence[str]], seen: set[str]) -> None:
        found = list(graph.parents_first(tip, parents, seen))
        # A tag that shares no history with the main branch, such as a build, would seem to lack every change.
        if self.numbers and not any(p in self.numbers for commit, _ in found for p in parents[commit]):
            seen.difference_update(commit for commit, _ in found)
            return
        for commit, merged in found:
            self.hashes.append(commit)
            self.numbers[commit] = self.last + len(self.hashes)
            self.parents.append(tuple(self.numbers[p] for p in parents[commit] if p in self.numbers))
            self.merged.append(merged)


class Importer:
    """One reading of one project's history. The caller sees to it that no other runs at the same time."""

    def __init__(
        self, store: HistoryStore, project_id: int, names: Collection[str], progress: Callable[[str], None]
    ) -> None:
        self._store, self._database, self._project_id = store, store.database, project_id
        self._reader = MessageReader(names)
        self._progress = progress
        self._words: Counter[str] = Counter()
        self._changes = 0
        self._stored_parents: dict[int, tuple[int, ...]] = {}

    def is_current(self, wanted: Wanted) -> bool:
        row = self._store.row(self._project_id)
        held = {tag.name: (tag.version, tag.hash) for tag in self._tags if tag.name}
        return (row.rules, row.branch, held) == (_rules(), wanted.branch, wanted.tags)

    def read(self, repository: GitRepository, wanted: Wanted) -> None:
        if self.is_current(wanted):
            return
        self._store.drop_unfinished(self._project_id)
        is_sound = self._store.row(self._project_id).rules == _rules() and not self._strands_commits(wanted)
        if not (is_sound and self._extend(repository, wanted)):
            self._store.clear(self._project_id)
            self._stored_parents, self._tags = {}, []
            self._extend(repository, wanted)

    def _extend(self, repository: GitRepository, wanted: Wanted) -> bool:
        """False, with nothing stored, if a force-push has taken commits off the main branch."""
        row, tags = self._store.row(self._project_id), self._tags
        kept = {
            tag.name: tag for tag in tags if tag.name and wanted.tags.get(tag.name) == (tag.version, tag.hash)
        }
        fresh = [commit for name, (_, commit) in wanted.tags.items() if name not in kept]
        # Naming more would only slow git down. Stored commits that it lists again are passed over.
        newest = [tag.hash for tag in kept.values() if tag.number][-_TAGS_NAMED:]
        known = [row.branch, *newest] if row.branch else []
        new = self._number(repository, [wanted.branch, *fresh], known, row.commits)
        tip, old_tip = (new.numbers.get(commit, 0) for commit in (wanted.branch, row.branch))
        joined, left = self._difference(new, tip, old_tip) if old_tip else ([], [])
        if left or (old_tip and not tip):
            return False
        imported = new.imported(fresh)
        for batch in batches(new.merged, _BATCH):
            self._progress(f"{batch.start:,} of {len(new.hashes):,} commits")
            self._insert(self._describe(repository, new, batch, imported), new.last + new.on_branch)
        added = list(self._new_tags(new, wanted, kept, len(tags)))
        messages = repository.tag_messages({tag.name for tag, _, _ in added if tag.name and tag.number})
        with self._write() as db:
            db.conn.executemany(
                "update commits set on_branch = 1 where project_id = ? and number = ?",
                [(self._project_id, number) for number in joined if number <= new.last],
            )
            self._replace_tags(db, [tag for tag in tags if tag.name and kept.get(tag.name) != tag], added)
            db.conn.executemany(
                "insert or replace into tag_notes values (?, ?, ?)",
                [
                    (self._project_id, tag.position, notes)
                    for tag, gained, _ in added
                    if (notes := notes_in(messages.get(tag.name or "", ()), tag.version, len(gained)))
                ],
            )
            self._store_words(db)
            counts = {"commits": new.last + len(new.hashes), "changes": row.changes + self._changes}
            self._store.update(
                self._project_id,
                rules=_rules(),
                branch=wanted.branch,
                is_monorepo=wanted.is_monorepo,
                **counts,
            )
        return True

    def _number(self, repository: GitRepository, tips: list[str], known: list[str], last: int) -> _NewCommits:
        """The main branch, which is the first tip, is numbered first."""
        parents = repository.parents([tip for tip in tips if tip], known, MAX_COMMITS + 1)
        touched = (
            {*tips, *known[:1], *parents, *(p for each in parents.values() for p in each)} if last else ()
        )
        new = _NewCommits(last, self._numbers_of(touched))
        if last + len(parents.keys() - new.numbers.keys()) > MAX_COMMITS:
            raise LimitError(f"It has more than {MAX_COMMITS:,} commits, which is the limit.")
        seen = set(new.numbers)
        new.add_up_to(tips[0], parents, seen)
        new.on_branch = len(new.hashes)
        for tip in tips[1:]:
            new.add_up_to(tip, parents, seen)
        return new

    def _describe(
        self, repository: GitRepository, new: _NewCommits, batch: range, imported: set[int]
    ) -> list[NewCommit]:
        raws = repository.commits(new.hashes[batch.start : batch.stop])
        commits = [
            NewCommit(new.last + at + 1, new.parents[at], new.merged[at], raw, self._reader.read(raw.message))
            for at, raw in zip(batch, raws, strict=True)
        ]
        group_changes(commits)
        for message in (commit.message for commit in commits if commit.number in imported):
            message.ref, message.links = None, [link for link in message.links if link.key[0] not in "#!"]
        return commits

    def _insert(self, commits: Sequence[NewCommit], last_on_branch: int) -> None:
        project, forms = self._project_id, list(map(self._terms, commits))
        rows = [(project, *_row(commit), commit.number <= last_on_branch) for commit in commits]
        links = {
            (indexed_key(link.key), commit.number) for commit in commits for link in commit.message.links
        }
        with self._write() as db:
            many, first = (
                db.conn.executemany,
                self._database.value("select ifnull(max(id), 0) + 1 from commits"),
            )
            words = [
                (terms and search_key(project, at, terms), terms) for at, terms in enumerate(forms, first)
            ]
            many(_INSERT, [(at, *row, *indexed) for at, row, indexed in zip(count(first), rows, words)])
            many("insert into commit_links values (?, ?, ?)", [(project, *link) for link in sorted(links)])
            many(
                "insert into commit_postings (rowid, terms) values (?, ?)",
                [each for each in words if each[1]],
            )

    def _terms(self, commit: NewCommit) -> str | None:
        if not commit.is_change:
            return None
        terms, words = tokenizer.index_form(Entry(Kind.OTHER, f"{commit.message.title}\n{commit.body}"))
        self._words.update(words)
        self._changes += 1
        return terms

    def _new_tags(
        self, new: _NewCommits, wanted: Wanted, kept: Mapping[str, Tag], position: int
    ) -> Iterator[tuple[Tag, list[int], list[int]]]:
        """Each with the commits that it adds to its base, the next lower version, and those that it lacks."""
        base = Tag(0, 0, None, "", "", 0, 0)
        for name, (version, commit) in wanted.tags.items():
            if not (tag := kept.get(name)):
                position, number = position + 1, new.numbers.get(commit, 0)
                tag = Tag(position, base.position, name, version, commit, number, self._time_of(number))
                yield tag, *(self._difference(new, number, base.number) if number else ([], []))
            base = tag if tag.number else base

    def _replace_tags(
        self,
        db: sqlite_utils.Database,
        gone: Sequence[Tag],
        added: Sequence[tuple[Tag, list[int], list[int]]],
    ) -> None:
        project, many = self._project_id, db.conn.executemany
        many(
            "update tags set name = null where project_id = ? and position = ?",
            [(project, tag.position) for tag in gone],
        )
        for tag, gained, lost in added:
            db.conn.execute("insert into tags values (?, ?, ?, ?, ?, ?, ?, ?)", [project, *astuple(tag)])
            for numbers, is_added in ((gained, True), (lost, False)):
                rows = [(project, number, tag.position, is_added) for number in reversed(numbers)]
                many("insert into tag_differences values (?, ?, ?, ?)", rows)
        # A release that was announced before its commits were read counts as edited, so its post catches up.
        db.execute(
            """insert into changes (release_id, is_news) select r.id, 0 from releases r
            where r.project_id = ? and r.identity in (select value from json_each(?))
            and exists (select 1 from changes where release_id = r.id and is_news)""",
            [project, json.dumps([versions.identity(tag.version) for tag, gained, _ in added if gained])],
        )

    def _store_words(self, db: sqlite_utils.Database) -> None:
        db.conn.executemany(
            """insert into commit_vocabulary values (?, ?, ?, ?)
            on conflict (word, project_id) do update set entries = entries + excluded.entries""",
            [(word, self._project_id, tokenizer.stem(word), n) for word, n in sorted(self._words.items())],
        )

    def _strands_commits(self, wanted: Wanted) -> bool:
        """Whether a tag that has moved or gone may have been all that led to some stored commits."""
        gone = [t.number for t in self._tags if t.name and wanted.tags.get(t.name) != (t.version, t.hash)]
        return bool(
            self._database.value(
                """select 1 from commits where project_id = ? and not on_branch
                and number in (select value from json_each(?))""",
                [self._project_id, json.dumps(gone)],
            )
        )

    def _difference(self, new: _NewCommits, one: int, other: int) -> tuple[list[int], list[int]]:
        def parents_of(number: int) -> Sequence[int]:
            return new.parents[number - new.last - 1] if number > new.last else self._parents_of(number)

        return graph.difference(one, other, parents_of)

    def _parents_of(self, number: int) -> tuple[int, ...]:
        if number not in self._stored_parents:
            for row in self._database.rows(
                "select number, parents from commits where project_id = ? and number between ? and ?",
                [self._project_id, number - _PARENTS_AT_ONCE, number],
            ):
                self._stored_parents[row["number"]] = tuple(map(int, row["parents"].split()))
        return self._stored_parents.get(number, ())

    def _numbers_of(self, hashes: Iterable[str]) -> dict[str, int]:
        rows = self._database.rows(
            """select hash, number from commits
            where project_id = ? and hash in (select value from json_each(?))""",
            [self._project_id, json.dumps(list(hashes))],
        )
        return {row["hash"]: row["number"] for row in rows}

    def _time_of(self, number: int) -> int:
        sql = "select committed from commits where project_id = ? and number = ?"
        return int(self._database.value(sql, [self._project_id, number]) or 0)

    @cached_property
    def _tags(self) -> list[Tag]:
        """As they were before this reading."""
        return stored_tags(self._database, self._project_id)

    @contextmanager
    def _write(self) -> Iterator[sqlite_utils.Database]:
        with self._database.write() as db:
            row = self._store.row(self._project_id)
            if row.is_off or not row.source_id:
                raise NotFoundError("The history was removed while it was being read.")
            yield db


def _row(commit: NewCommit) -> tuple[object, ...]:
    message, raw = commit.message, commit.raw
    links = " ".join([f"{role}:{key}" for role, key in dict.fromkeys(message.links)])
    return (
        *(commit.number, raw.hash, " ".join(map(str, commit.parents)), raw.committed, raw.authored),
        *(commit.merge, message.ref, message.is_backport, links, message.title, commit.body),
        len(message.body),
    )


def _rules() -> str:
    return f"{REVISION}/{tokenizer.stamp()}"
