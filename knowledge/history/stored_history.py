"""Reading one project's stored history: its tags, its commits, and which tags have which commits."""

import json
from collections.abc import Iterable
from functools import cached_property

from knowledge import versions
from knowledge.history.commit_message import Link, Role
from knowledge.history.records import BRANCH, MOST_PARTS, Commit, HistoryRow, Places, Tag, indexed_key
from knowledge.history.storage import ProjectTables
from knowledge.index import Index
from knowledge.store.projects import StoredProject
from knowledge.types import Release

_MOST_LINKED = 100  # only a title such as "Fix typo" is shared by more
_MOST_UNRELEASED = 5000
_SELECT = """select number, hash, parents like '% %', committed, authored, merge, ref, is_backport, title,
    body, size, terms, links, on_branch, (
        select group_concat(iif(is_added, position, -position), ' ') from tag_differences d
        where d.project_id = c.project_id and d.number = c.number
    ) from commits c where c.project_id = :project"""


def histories_of(index: Index, projects: Iterable[StoredProject]) -> list["StoredHistory"]:
    """Of those projects that have one. Use them within one snapshot of the database."""
    by_id = {project.id: project for project in projects if not project.project.restated}
    rows = index.database.rows("select * from histories where commits") if by_id else []
    return [StoredHistory(index, by_id[row[0]], HistoryRow(**row)) for row in rows if row[0] in by_id]


class StoredHistory:
    def __init__(self, index: Index, project: StoredProject, row: HistoryRow) -> None:
        self.index, self.project, self.row = index, project, row
        self.tables = ProjectTables(index.database, project.id)
        self.timeline = index.catalog.timeline(project)
        self._commits: dict[int, Commit] = {}
        self._linked: dict[str, list[Commit]] = {}

    @cached_property
    def tags(self) -> list[Tag]:
        """In order of version."""
        return versions.in_order(tag for tag in self._all_tags if tag.name and tag.number)

    def tag(self, version: str | None) -> Tag | None:
        return self._by_identity.get(versions.identity_of(version))

    def release(self, tag: Tag | None) -> Release:
        """The tag's release or, for no tag, what is not released yet. One that is not stored has id 0."""
        if not tag:
            return Release(0, self.project.name, None)
        stored, is_trial = self.timeline.find(tag.version), versions.is_prerelease(tag.version)
        return stored or Release(0, self.project.name, tag.version, prerelease=is_trial)

    def is_stable(self, tag: Tag) -> bool:
        return not self.release(tag).prerelease

    def previous(self, tag: Tag) -> Tag | None:
        """The release that this one's changes are counted from: never a backport that came out after it."""
        lower = self.tags[: self.tags.index(tag)][::-1]
        if self.is_stable(tag):
            lower = [other for other in lower if self.is_stable(other)]
        earlier = [other for other in lower if other.committed <= tag.committed]
        return next(iter(earlier or lower), None)

    def commits(self, numbers: Iterable[int]) -> list[Commit]:
        """In order of number."""
        wanted = sorted({number for number in numbers if number <= self.row.commits})
        if missing := [number for number in wanted if number not in self._commits]:
            self._load("c.number in (select value from json_each(:numbers))", numbers=json.dumps(missing))
        return [self._commits[number] for number in wanted]

    def merge_of(self, commit: Commit) -> Commit:
        """The merge of the pull request that it was part of, or else itself."""
        return next(iter(self.commits([commit.merge] if commit.merge else [])), commit)

    def linked(self, key: str) -> list[Commit]:
        """The commits that have this key in any role."""
        if (key := indexed_key(key)) not in self._linked:
            self._linked[key] = self._with_key(key, f"order by number desc limit {_MOST_LINKED}")
        return self._linked[key]

    def having(self, key: str, role: Role = Role.IS) -> list[Commit]:
        """The commits that have this key in this role, or whose hashes start as it does."""
        if key[0] == "@":
            return self._load("c.hash >= :start and c.hash < :start || 'g'", start=key[1:])
        return [commit for commit in self.linked(key) if key in commit.keys(role)]

    def linked_after(self, key: str, commit: Commit) -> list[Commit]:
        """The first few after this commit that have the key."""
        return self._with_key(key, f"and number > {commit.number:d} order by number limit 30")

    def _with_key(self, key: str, which: str) -> list[Commit]:
        sql = f"select number from commit_links where project_id = :project and key = :key {which}"
        return self.commits(row[0] for row in self.tables.rows(sql, key=key))

    def parts(self, merge: Commit) -> list[Commit]:
        """The commits of a merged pull request, which come just before it."""
        where = f"c.number between :merge - {MOST_PARTS} and :merge and c.merge = :merge"
        return self._load(where, merge=merge.number) if merge.is_merge else []

    def changes_between(self, older: Tag | None, newer: Tag | None) -> list[Commit]:
        """The changes that are ancestors of `newer`, or else of the branch, and not of `older`."""
        place, had = newer.place if newer else BRANCH, older.place if older else 0
        path = json.dumps(
            [at for at, each in enumerate(self._heirs) if bool(each & place) != bool(each & had)]
        )
        differing = """c.number in (select number from tag_differences indexed by tag_differences_by_tag
            where project_id = :project and position in (select value from json_each(:path)))"""
        found = self._load(f"terms is not null and {differing}", path=path) if newer else self._since(older)
        return [commit for commit in found if commit.places & place and not commit.places & had]

    def _since(self, tag: Tag | None) -> list[Commit]:
        """The branch's changes, back to the last that the tag has."""
        found: list[Commit] = []
        for end in range(self.row.commits, 0, -_MOST_LINKED):
            page = [c for c in self.commits(range(max(end - _MOST_LINKED, 0) + 1, end + 1)) if c.on_branch]
            found[:0] = [commit for commit in page if commit.terms is not None]
            is_released = tag and page and all(commit.places & tag.place for commit in page)
            if is_released or len(found) > _MOST_UNRELEASED:
                break
        return found

    def _load(self, where: str, **values: object) -> list[Commit]:
        found = []
        rows = self.tables.rows(f"{_SELECT} and {where}", **values)
        for number, *columns, links, on_branch, differences in (r for r in rows if r[0] <= self.row.commits):
            if number not in self._commits:
                pairs = (link.split(":", 1) for link in links.split())
                columns.append(tuple(Link(Role(role), key) for role, key in pairs))
                columns.append(self._places(differences or "") | (BRANCH if on_branch else 0))
                self._commits[number] = Commit(number, *columns)
            found.append(self._commits[number])
        return sorted(found, key=lambda commit: commit.number)

    def _places(self, differences: str) -> Places:
        """A tag that adds or drops a commit does so for all of its heirs."""
        places = 0
        for signed in sorted(map(int, differences.split()), key=abs):
            places = places | self._heirs[signed] if signed > 0 else places & ~self._heirs[-signed]
        return places

    @cached_property
    def _heirs(self) -> list[Places]:
        """By position: the tag, those that are based on it, and so on."""
        heirs = [0, *(tag.place if tag.name and tag.number else 0 for tag in self._all_tags)]
        for tag in reversed(self._all_tags):
            heirs[tag.base] |= heirs[tag.position]
        return heirs

    @cached_property
    def _all_tags(self) -> list[Tag]:
        return self.tables.tags()

    @cached_property
    def _by_identity(self) -> dict[str, Tag]:
        return {versions.identity(tag.version): tag for tag in self.tags}
