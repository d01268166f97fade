"""Reading releases, entries and the change feed."""

import datetime as dt
import json
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from knowledge.store.database import Database
from knowledge.store.encoding import ENTRY_COLUMNS, entry_from
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Change, DateSource, Entry, Release
from knowledge.versions import identity_of

_RELEASES = """
    select r.id, p.name, r.version, r.date, r.date_source, r.prerelease, r.yanked, r.url,
    r.planned, r.withdrawn from releases r join projects p on p.id = r.project_id
"""
_ENTRIES = f"""
    select e.id, r.project_id, e.release_id, t.terms, t.titles, {ENTRY_COLUMNS}
    from entries e join entry_terms t on t.entry_id = e.id join releases r on r.id = e.release_id
"""
_MONTH = "[12][0-9][0-9][0-9]-[01][0-9]"
_AMONG = "in (select value from json_each(?))"


@dataclass(frozen=True, slots=True)
class StoredEntry:
    id: int
    project_id: int
    release_id: int
    entry: Entry
    terms: str  # as `tokenizer.index_form` wrote them
    titles: str  # of the issues it cites, one a line


class Catalog:
    def __init__(self, database: Database, *, restated: bool = False) -> None:
        self._database = database
        self._restated = restated
        self._timelines: dict[int, tuple[int, Timeline]] = {}

    def reserve_release_ids(self) -> None:
        """Number this new database's releases out of reach of any other's."""
        with self._database.write() as db:
            db.execute("insert into sqlite_sequence values ('releases', 1 << 40)")

    def timeline(self, project: StoredProject) -> Timeline:
        revision, timeline = self._timelines.get(project.id, (None, None))
        if timeline is None or revision != project.revision:
            timeline = Timeline(self.releases_of(project.id), lambda: self.published(project.id))
            self._timelines[project.id] = (project.revision, timeline)
        return timeline

    def published(self, project_id: int) -> set[str]:
        """The identities of the releases that have, or had, a tag, a release page or a place on an index."""
        sql = """select e.identity from documents d join editions e on e.document_id = d.id
            where d.project_id = ? and d.from_forge"""
        return {row[0] for row in self._database.rows(sql, [project_id])}

    def releases_of(self, project_id: int) -> list[Release]:
        return self._releases("r.project_id = ?", project_id)

    def releases(self, ids: Iterable[int]) -> dict[int, Release]:
        return {release.id: release for release in self._releases(f"r.id {_AMONG}", json.dumps(list(ids)))}

    def releases_dated(self, first: dt.date, last: dt.date) -> list[Release]:
        """Releases dated within these days, and the monthly summaries of their months, newest first."""
        summaries = f"r.date is null and r.version glob '{_MONTH}' and r.version between ? and ?"
        days = (first.isoformat(), last.isoformat())
        found = self._releases(
            f"not r.planned and (r.date between ? and ? or {summaries})", *days, *(day[:7] for day in days)
        )
        return sorted(
            found, key=lambda release: (str(release.date or release.version), release.id), reverse=True
        )

    def count_undated(self, project_ids: Iterable[int]) -> int:
        undated = f"date is null and not planned and version not glob '{_MONTH}' and project_id {_AMONG}"
        return int(
            self._database.value(
                f"select count(*) from releases where {undated}", [json.dumps(list(project_ids))]
            )
        )

    def ids_with_notes(self, project_id: int) -> set[int]:
        """The releases that have entries, and are more than a tag."""
        sql = """select id from releases r
            where project_id = ? and exists (select 1 from entries where release_id = r.id)"""
        return {row["id"] for row in self._database.rows(sql, [project_id])}

    def projects_due(self, today: dt.date) -> list[int]:
        """Those with a planned release whose day has come, and no tags to say whether it shipped."""
        rows = self._database.rows(
            """select distinct project_id from releases r indexed by planned_releases
            where planned and date <= ?
            and not exists (select 1 from documents where project_id = r.project_id and from_forge)""",
            [today.isoformat()],
        )
        return [row["project_id"] for row in rows]

    def projects_with(self, version: str) -> set[int]:
        rows = self._database.rows(
            "select p.id from projects p cross join releases r on r.project_id = p.id and r.identity = ?",
            [identity_of(version)],
        )
        return {row["id"] for row in rows}

    def projects_with_component(self, name: str) -> set[int]:
        rows = self._database.rows(
            """select distinct r.project_id from entries e join releases r on r.id = e.release_id
            where e.component = ? collate nocase""",
            [name],
        )
        return {row["project_id"] for row in rows}

    def entries(self, ids: Iterable[int]) -> list[StoredEntry]:
        return self._entries(f"e.id {_AMONG}", json.dumps(list(ids)))

    def entries_of(self, release_ids: Iterable[int], ids: Collection[int] | None = None) -> list[StoredEntry]:
        """With `ids`: only those."""
        filters: dict[str, Iterable[int]] = {f"e.release_id {_AMONG}": release_ids}
        if ids is not None:
            filters[f"+e.id {_AMONG}"] = ids
        return self._entries(" and ".join(filters), *(json.dumps(list(each)) for each in filters.values()))

    def distinct_entries(
        self, releases: Sequence[Release], ids: Collection[int] | None = None
    ) -> list[tuple[Release, StoredEntry]]:
        """The entries of these releases in their order, with one that several repeat given at the first."""
        places = {release.id: place for place, release in enumerate(releases)}
        distinct: dict[object, tuple[Release, StoredEntry]] = {}
        for stored in sorted(self.entries_of(places, ids), key=lambda stored: places[stored.release_id]):
            key = (stored.project_id, stored.entry.kind, stored.entry.component, stored.entry.text)
            distinct.setdefault(key, (releases[places[stored.release_id]], stored))
        return list(distinct.values())

    def entries_citing(
        self, refs: Iterable[str], project_ids: Iterable[int], most: int = 200
    ) -> list[StoredEntry]:
        citing = f"select entry_id from citations where ref {_AMONG} and project_id {_AMONG} limit ?"
        return self._entries(
            f"e.id in ({citing})", json.dumps(list(refs)), json.dumps(list(project_ids)), most
        )

    def ids_citing(self, refs: Iterable[str], project_id: int, most: int) -> set[int]:
        rows = self._database.rows(
            f"select entry_id from citations where ref {_AMONG} and project_id = ? limit ?",
            [json.dumps(list(refs)), project_id, most],
        )
        return {row["entry_id"] for row in rows}

    def changes(self, after: int, limit: int) -> list[Change]:
        with self._database.snapshot():
            rows = self._database.rows(
                "select * from changes where id > ? order by id limit ?", [after, limit]
            )
            releases = self.releases({row["release_id"] for row in rows})
        return [Change(row["id"], releases[row["release_id"]], bool(row["is_news"])) for row in rows]

    def last_change(self) -> int:
        return int(self._database.value("select seq from sqlite_sequence where name = 'changes'") or 0)

    def refs_without_titles(self, project_id: int, limit: int) -> list[str]:
        rows = self._database.rows(
            """select distinct c.ref from releases r
            cross join entries e on e.release_id = r.id cross join citations c on c.entry_id = e.id
            where r.project_id = :project and c.ref glob '#*'
            and not exists (select 1 from titles t where t.project_id = :project and t.ref = c.ref)
            order by cast(substr(c.ref, 2) as integer) desc limit :limit""",
            {"project": project_id, "limit": limit},
        )
        return [row["ref"] for row in rows]

    def _releases(self, where: str, *parameters: object) -> list[Release]:
        rows = self._database.rows(f"{_RELEASES} where {where} order by r.id", parameters)
        return [self._release(row) for row in rows]

    def _release(self, row: sqlite3.Row) -> Release:
        release_id, project, version, date, date_source, prerelease, yanked, url, planned, withdrawn = row
        return Release(
            release_id,
            project,
            version,
            date and dt.date.fromisoformat(date),
            DateSource(date_source),
            bool(prerelease),
            bool(yanked),
            url,
            self._restated,
            bool(planned),
            bool(withdrawn),
        )

    def _entries(self, where: str, *parameters: object) -> list[StoredEntry]:
        rows = self._database.rows(f"{_ENTRIES} where {where} order by e.id", parameters)
        return [
            StoredEntry(entry_id, project_id, release_id, entry_from(columns), terms, titles)
            for entry_id, project_id, release_id, terms, titles, *columns in rows
        ]
