"""Brings a stored history up to date with its repository, reading only the commits that are new.

Commits are written in short transactions, so that announcements never wait for them. They stay out of sight
until one last transaction stores the tags.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

import msgspec

from knowledge import versions
from knowledge.history import graph
from knowledge.history.changes import NewCommit, batches, group_changes
from knowledge.history.commit_message import read_message
from knowledge.history.git_command import LimitError
from knowledge.history.records import Tag, indexed_key
from knowledge.history.repository import GitRepository, Tips
from knowledge.history.storage import ProjectTables
from knowledge.history.tag_messages import notes_in
from knowledge.store.database import AMONG
from knowledge.store.fts import search_key
from knowledge.text import tokenizer

REVISION = 5  # raise it with any change to what is stored of a commit, and histories are read again
MAX_COMMITS = 500_000
MAX_TAGS = 5000  # of more, the highest versions are kept

_BATCH = 2000
_TAGS_NAMED = 10
_INSERT = """insert into commits (
    id, project_id, search_key, terms, on_branch, number, hash, parents, committed, authored, merge, ref,
    is_backport, links, title, body, size
) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_INDEX = """insert into commit_postings (rowid, terms)
    select search_key, terms from commits where id >= ? and terms != ''"""
_COUNT_WORD = """insert into commit_vocabulary values (?, ?, ?, ?)
    on conflict (word, project_id) do update set entries = entries + excluded.entries"""
# A release that was announced before its commits were read counts as edited, so its post catches up.
_MARK_EDITED = f"""insert into changes (release_id, is_news) select r.id, 0 from releases r
    where r.project_id = ? and r.identity {AMONG}
    and exists (select 1 from changes where release_id = r.id and is_news)"""


class Importer:
    """One reading of one project's history. The caller sees to it that no other runs at the same time."""

    def __init__(
        self, tables: ProjectTables, tips: Tips, releases: Mapping[str, str], names: Collection[str]
    ) -> None:
        """`releases` has the version of each of the project's own tags. `names` are the repository's."""
        self._tables, self._branch, self._names = tables, tips.branch, names
        one_each = {versions.identity(releases[name]): name for name in sorted(releases)}.values()
        highest = sorted(one_each, key=lambda name: versions.sort_key(releases[name]))[-MAX_TAGS:]
        self._wanted = {name: (releases[name], tips.tags[name]) for name in highest}
        self._words: Counter[str] = Counter()
        self._changes = 0
        self._load()

    def _load(self) -> None:
        self._row, self._tags = self._tables.history(), self._tables.tags()
        named = {tag.name: tag for tag in self._tags if tag.name}
        self._kept = {name: t for name, t in named.items() if self._wanted.get(name) == (t.version, t.hash)}
        self._gone = [tag for name, tag in named.items() if name not in self._kept]  # or moved

    @property
    def is_current(self) -> bool:
        has_tags = not self._gone and len(self._kept) == len(self._wanted)
        return has_tags and (self._row.rules, self._row.branch) == (_rules(), self._branch)

    def read(self, repository: GitRepository, progress: Callable[[str], None]) -> None:
        if self.is_current:
            return
        self._tables.drop_unfinished()
        # A tag that is gone may have been all that led to some commits.
        stranded = self._tables.value("commits", "1", number=[t.number for t in self._gone], on_branch=False)
        if stranded or self._row.rules != _rules() or not self._extend(repository, progress):
            self._tables.clear()
            self._load()
            self._extend(repository, progress)

    def _extend(self, repository: GitRepository, progress: Callable[[str], None]) -> bool:
        """False, with nothing stored, if a force-push has taken commits off the main branch."""
        tables, row = self._tables, self._row
        fresh = [commit for name, (_, commit) in self._wanted.items() if name not in self._kept]
        new = self._number(repository, [self._branch, *fresh])
        tip, old_tip = (new.numbers.get(commit, 0) for commit in (self._branch, row.branch))
        joined, left = new.difference(tip, old_tip) if old_tip else ([], [])
        if left:
            return False
        imported = new.imported(fresh)
        for batch in batches(new.merged, _BATCH):
            progress(f"{batch.start:,} of {len(new.hashes):,} commits")
            self._insert(self._describe(repository, new, batch, imported), new.last + new.on_branch)
        added = list(self._new_tags(new))
        messages = repository.tag_messages({tag.name for tag, _, _ in added if tag.name and tag.number})
        with tables.adding() as db:
            tables.update("commits", {"on_branch": True}, number=[n for n in joined if n <= new.last])
            tables.update("tags", {"name": None}, position=[tag.position for tag in self._gone])
            for tag, gained, lost in added:
                self._insert_tag(tag, gained, lost, messages.get(tag.name or "", ()))
            grown = [versions.identity(tag.version) for tag, gained, _ in added if gained]
            db.execute(_MARK_EDITED, [tables.id, json.dumps(grown)])
            counts = [(word, tables.id, tokenizer.stem(word), n) for word, n in sorted(self._words.items())]
            db.conn.executemany(_COUNT_WORD, counts)
            commits, changes = new.last + len(new.hashes), row.changes + self._changes
            tables.save(commits=commits, changes=changes, rules=_rules(), branch=self._branch)
        return True

    def _number(self, repository: GitRepository, tips: list[str]) -> graph.Growth:
        """The main branch, which is the first tip, is numbered first."""
        # Naming more would only slow git down. Stored commits that it lists again are passed over.
        newest = [tag.hash for tag in self._kept.values() if tag.number][-_TAGS_NAMED:]
        known, last = [self._row.branch, *newest] if self._row.branch else [], self._row.commits
        parents = repository.parents([tip for tip in tips if tip], known, MAX_COMMITS + 1)
        touched = list({*tips, *known[:1], *parents}.union(*parents.values())) if last else []
        stored = {row[0]: row[1] for row in self._tables.select("commits", "hash, number", hash=touched)}
        if last + len(parents.keys() - stored.keys()) > MAX_COMMITS:
            raise LimitError(f"It has more than {MAX_COMMITS:,} commits, which is the limit.")
        return graph.Growth(tips, parents, last, stored, self._parents_of)

    def _parents_of(self, number: int) -> list[int]:
        return list(map(int, self._tables.value("commits", "parents", number=number).split()))

    def _describe(
        self, repository: GitRepository, new: graph.Growth, batch: range, imported: set[int]
    ) -> list[NewCommit]:
        raws = repository.commits(new.hashes[batch.start : batch.stop])
        commits = []
        for at, raw in zip(batch, raws, strict=True):
            message = read_message(raw.message, self._names)
            commits.append(NewCommit(new.last + at + 1, new.parents[at], new.merged[at], raw, message))
        group_changes(commits)
        for message in (commit.message for commit in commits if commit.number in imported):
            message.ref, message.links = None, [link for link in message.links if link.key[0] not in "#!"]
        return commits

    def _insert(self, commits: Sequence[NewCommit], last_on_branch: int) -> None:
        project = self._tables.id
        forms = list(map(self._terms, commits))
        links = {(indexed_key(link.key), each.number) for each in commits for link in each.message.links}
        with self._tables.adding() as db:
            first, rows = self._tables.database.value("select ifnull(max(id), 0) + 1 from commits"), []
            for at, (commit, terms) in enumerate(zip(commits, forms, strict=True), first):
                key = terms and search_key(project, at, terms)
                rows.append((at, project, key, terms, commit.number <= last_on_branch, *_row(commit)))
            db.conn.executemany(_INSERT, rows)
            db.execute(_INDEX, [first])
            self._tables.insert("commit_links", sorted(links))

    def _terms(self, commit: NewCommit) -> str | None:
        if not commit.is_change:
            return None
        terms, words = tokenizer.index_form(f"{commit.message.title}\n{commit.body}")
        self._words.update(words)
        self._changes += 1
        return terms

    def _new_tags(self, new: graph.Growth) -> Iterator[tuple[Tag, list[int], list[int]]]:
        """Each with the commits that it adds to its base, the next lower version, and those that it lacks."""
        base, position = Tag(0, 0, None, "", "", 0, 0), len(self._tags)
        for name, (version, commit) in self._wanted.items():
            if not (tag := self._kept.get(name)):
                position, number = position + 1, new.numbers.get(commit, 0)
                committed = self._tables.value("commits", "committed", number=number) or 0
                tag = Tag(position, base.position, name, version, commit, number, committed)
                yield tag, *(new.difference(number, base.number) if number else ([], []))
            base = tag if tag.number else base

    def _insert_tag(self, tag: Tag, gained: list[int], lost: list[int], messages: Sequence[str]) -> None:
        insert = self._tables.insert
        insert("tags", [msgspec.structs.astuple(tag)])
        insert("tag_differences", [(number, tag.position, True) for number in reversed(gained)])
        insert("tag_differences", [(number, tag.position, False) for number in reversed(lost)])
        if notes := notes_in(messages, tag.version, len(gained)):
            insert("tag_notes", [(tag.position, notes)])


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
