"""Brings a stored history up to date with its repository, reading only the commits that are new.

Commits are written in short transactions, so that announcements never wait for them. They stay out of sight
until one last transaction stores the tags.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec

from knowledge import versions
from knowledge.errors import NotFoundError
from knowledge.history import graph
from knowledge.history.changes import NewCommit, batches, group_changes
from knowledge.history.commit_message import MessageReader
from knowledge.history.git_command import LimitError
from knowledge.history.records import Tag, indexed_key
from knowledge.history.repository import GitRepository, Tips
from knowledge.history.storage import ProjectTables
from knowledge.history.tag_messages import notes_in
from knowledge.store.fts import search_key
from knowledge.store.migrations import Writer
from knowledge.text import tokenizer

REVISION = 4  # raise it with any change to what is stored of a commit, and histories are read again
MAX_COMMITS = 500_000
MAX_TAGS = 5000  # of more, the highest versions are kept

_BATCH = 2000
_TAGS_NAMED = 10
_INSERT = """insert into commits (
    id, project_id, search_key, terms, number, hash, parents, committed, authored, merge, ref, is_backport,
    links, title, body, size, on_branch
) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""


class Wanted(NamedTuple):
    """What the stored history should hold: the main branch, and one tag for each release."""

    branch: str
    tags: Mapping[str, tuple[str, str]]  # (version, hash) by name, lowest version first
    is_monorepo: bool

    @classmethod
    def of(cls, tips: Tips, releases: Mapping[str, str], is_monorepo: bool) -> "Wanted":
        names = {versions.identity(releases[name]): name for name in sorted(releases)}.values()
        ordered = sorted(names, key=lambda name: versions.sort_key(releases[name]))[-MAX_TAGS:]
        return cls(tips.branch, {name: (releases[name], tips.tags[name]) for name in ordered}, is_monorepo)

    def has(self, tag: Tag) -> bool:
        return self.tags.get(tag.name or "") == (tag.version, tag.hash)


class Importer:
    """One reading of one project's history. The caller sees to it that no other runs at the same time."""

    def __init__(
        self, tables: ProjectTables, names: Collection[str], progress: Callable[[str], None]
    ) -> None:
        self._tables, self._reader, self._progress = tables, MessageReader(names), progress
        self._words: Counter[str] = Counter()
        self._changes = 0
        self._tags = tables.tags()  # as they were before this reading

    def is_current(self, wanted: Wanted) -> bool:
        row = self._tables.history()
        held = {tag.name: (tag.version, tag.hash) for tag in self._tags if tag.name}
        return (row.rules, row.branch, held) == (_rules(), wanted.branch, wanted.tags)

    def read(self, repository: GitRepository, wanted: Wanted) -> None:
        if self.is_current(wanted):
            return
        self._tables.drop_unfinished()
        is_sound = self._tables.history().rules == _rules() and not self._strands_commits(wanted)
        if not (is_sound and self._extend(repository, wanted)):
            self._tables.clear()
            self._tags = []
            self._extend(repository, wanted)

    def _strands_commits(self, wanted: Wanted) -> bool:
        """Whether a tag that has moved or gone may have been all that led to some stored commits."""
        gone = [tag.number for tag in self._tags if tag.name and not wanted.has(tag)]
        return any(self._column("on_branch", number) == 0 for number in gone)

    def _extend(self, repository: GitRepository, wanted: Wanted) -> bool:
        """False, with nothing stored, if a force-push has taken commits off the main branch."""
        row = self._tables.history()
        kept = {tag.name: tag for tag in self._tags if wanted.has(tag)}
        fresh = [commit for name, (_, commit) in wanted.tags.items() if name not in kept]
        # Naming more would only slow git down. Stored commits that it lists again are passed over.
        newest = [tag.hash for tag in kept.values() if tag.number][-_TAGS_NAMED:]
        known = [row.branch, *newest] if row.branch else []
        new = self._number(repository, [wanted.branch, *fresh], known, row.commits)
        tip, old_tip = (new.numbers.get(commit, 0) for commit in (wanted.branch, row.branch))
        joined, left = new.difference(tip, old_tip) if old_tip else ([], [])
        if left:
            return False
        imported = new.imported(fresh)
        for batch in batches(new.merged, _BATCH):
            self._progress(f"{batch.start:,} of {len(new.hashes):,} commits")
            self._insert(self._describe(repository, new, batch, imported), new.last + new.on_branch)
        added = list(self._new_tags(new, wanted, kept))
        messages = repository.tag_messages({tag.name for tag, _, _ in added if tag.name and tag.number})
        with self._write() as db:
            self._tables.execute(
                """update commits set on_branch = 1
                where project_id = :project and number in (select value from json_each(:joined))""",
                joined=json.dumps([number for number in joined if number <= new.last]),
            )
            self._replace_tags(kept, added, messages)
            db.conn.executemany(
                """insert into commit_vocabulary values (?, ?, ?, ?)
                on conflict (word, project_id) do update set entries = entries + excluded.entries""",
                [(word, row.project_id, tokenizer.stem(word), n) for word, n in sorted(self._words.items())],
            )
            self._tables.update(commits=new.last + len(new.hashes), changes=row.changes + self._changes)
            self._tables.update(rules=_rules(), branch=wanted.branch, is_monorepo=wanted.is_monorepo)
        return True

    def _number(
        self, repository: GitRepository, tips: list[str], known: list[str], last: int
    ) -> graph.Growth:
        """The main branch, which is the first tip, is numbered first."""
        parents = repository.parents([tip for tip in tips if tip], known, MAX_COMMITS + 1)
        touched = {*tips, *known[:1], *parents}.union(*parents.values()) if last else ()
        rows = self._tables.rows(
            """select hash, number from commits
            where project_id = :project and hash in (select value from json_each(:hashes))""",
            hashes=json.dumps(list(touched)),
        )
        stored = {row["hash"]: row["number"] for row in rows}
        if last + len(parents.keys() - stored.keys()) > MAX_COMMITS:
            raise LimitError(f"It has more than {MAX_COMMITS:,} commits, which is the limit.")
        return graph.Growth(tips, parents, last, stored, self._parents_of)

    def _describe(
        self, repository: GitRepository, new: graph.Growth, batch: range, imported: set[int]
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
        project = self._tables.id
        forms = list(map(self._terms, commits))
        rows = [(*_row(each), each.number <= last_on_branch) for each in commits]
        links = {(indexed_key(link.key), each.number) for each in commits for link in each.message.links}
        with self._write() as db:
            first = self._tables.value("select ifnull(max(id), 0) + 1 from commits")
            words = [
                (terms and search_key(project, at, terms), terms) for at, terms in enumerate(forms, first)
            ]
            db.conn.executemany(
                _INSERT, [(first + at, project, *words[at], *row) for at, row in enumerate(rows)]
            )
            postings = [(key, terms) for key, terms in words if terms]
            db.conn.executemany("insert into commit_postings (rowid, terms) values (?, ?)", postings)
            self._tables.insert("commit_links", sorted(links))

    def _terms(self, commit: NewCommit) -> str | None:
        if not commit.is_change:
            return None
        terms, words = tokenizer.index_form(f"{commit.message.title}\n{commit.body}")
        self._words.update(words)
        self._changes += 1
        return terms

    def _new_tags(
        self, new: graph.Growth, wanted: Wanted, kept: Mapping[str | None, Tag]
    ) -> Iterator[tuple[Tag, list[int], list[int]]]:
        """Each with the commits that it adds to its base, the next lower version, and those that it lacks."""
        base, position = Tag(0, 0, None, "", "", 0, 0), len(self._tags)
        for name, (version, commit) in wanted.tags.items():
            if not (tag := kept.get(name)):
                position, number = position + 1, new.numbers.get(commit, 0)
                committed = self._column("committed", number) or 0
                tag = Tag(position, base.position, name, version, commit, number, committed)
                yield tag, *(new.difference(number, base.number) if number else ([], []))
            base = tag if tag.number else base

    def _replace_tags(
        self,
        kept: Collection[str | None],
        added: Sequence[tuple[Tag, list[int], list[int]]],
        messages: Mapping[str, Sequence[str]],
    ) -> None:
        tables = self._tables
        tables.execute(
            """update tags set name = null
            where project_id = :project and name not in (select value from json_each(:kept))""",
            kept=json.dumps(list(kept)),
        )
        for tag, gained, lost in added:
            tables.insert("tags", [msgspec.structs.astuple(tag)])
            tables.insert("tag_differences", [(number, tag.position, True) for number in reversed(gained)])
            tables.insert("tag_differences", [(number, tag.position, False) for number in reversed(lost)])
            if notes := notes_in(messages.get(tag.name or "", ()), tag.version, len(gained)):
                tables.insert("tag_notes", [(tag.position, notes)])
        # A release that was announced before its commits were read counts as edited, so its post catches up.
        tables.execute(
            """insert into changes (release_id, is_news) select r.id, 0 from releases r
            where r.project_id = :project and r.identity in (select value from json_each(:grown))
            and exists (select 1 from changes where release_id = r.id and is_news)""",
            grown=json.dumps([versions.identity(tag.version) for tag, gained, _ in added if gained]),
        )

    def _parents_of(self, number: int) -> list[int]:
        return list(map(int, self._column("parents", number).split()))

    def _column(self, name: str, number: int) -> Any:
        """Of a stored commit; None if there is no such commit."""
        sql = f"select {name} from commits where project_id = :project and number = :number"
        return self._tables.value(sql, number=number)

    @contextmanager
    def _write(self) -> Iterator[Writer]:
        with self._tables.database.write() as db:
            row = self._tables.history()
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
