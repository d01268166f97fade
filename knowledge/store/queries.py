"""Reading releases, entries and the change feed."""

import datetime as dt
import json
from collections.abc import Collection, Iterable, Sequence

import msgspec

from knowledge.store.database import AMONG, Database
from knowledge.store.encoding import ENTRY_COLUMNS, entry_from
from knowledge.store.merge import component_key
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Change, Entry, Release
from knowledge.versions import identity_of

_RELEASES = "select r.*, p.name as project from releases r join projects p on p.id = r.project_id"
_ENTRIES = f"""
    select e.id, r.project_id, e.release_id, t.terms, t.titles, {ENTRY_COLUMNS}
    from entries e join entry_terms t on t.entry_id = e.id join releases r on r.id = e.release_id
"""
_MONTH = "[12][0-9][0-9][0-9]-[01][0-9]"


class StoredEntry(msgspec.Struct, frozen=True):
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
        return set(self._database.column(sql, [project_id]))

    def releases_of(self, project_id: int) -> list[Release]:
        return self._releases("r.project_id = ?", project_id)

    def releases(self, ids: Iterable[int]) -> dict[int, Release]:
        return {release.id: release for release in self._releases(f"r.id {AMONG}", json.dumps(list(ids)))}

    def releases_dated(self, first: dt.date, last: dt.date) -> list[Release]:
        """Releases dated within these days, and the monthly summaries of their months, newest first."""
        summaries = f"r.date is null and r.version glob '{_MONTH}' and r.version between ? and ?"
        days = (first.isoformat(), last.isoformat())
        months = (day[:7] for day in days)
        found = self._releases(f"not r.planned and (r.date between ? and ? or {summaries})", *days, *months)
        return sorted(found, key=lambda each: (str(each.date or each.version), each.id), reverse=True)

    def count_undated(self, project_ids: Iterable[int]) -> int:
        sql = f"""select count(*) from releases
            where date is null and not planned and version not glob '{_MONTH}' and project_id {AMONG}"""
        return int(self._database.value(sql, [json.dumps(list(project_ids))]))

    def ids_with_notes(self, project_id: int) -> set[int]:
        """The releases that have entries, and are more than a tag."""
        sql = """select id from releases r
            where project_id = ? and exists (select 1 from entries where release_id = r.id)"""
        return set(self._database.column(sql, [project_id]))

    def projects_due(self, today: dt.date) -> list[int]:
        """Those with a planned release whose day has come, and no tags to say whether it shipped."""
        sql = """select distinct project_id from releases r indexed by planned_releases
            where planned and date <= ?
            and not exists (select 1 from documents where project_id = r.project_id and from_forge)"""
        return self._database.column(sql, [today.isoformat()])

    def projects_with(self, version: str) -> set[int]:
        sql = "select p.id from projects p cross join releases r on r.project_id = p.id and r.identity = ?"
        return set(self._database.column(sql, [identity_of(version)]))

    def projects_with_component(self, name: str) -> set[int]:
        sql = """select distinct r.project_id from entries e join releases r on r.id = e.release_id
            where e.component = ? collate nocase"""
        return set(self._database.column(sql, [name]))

    def entries(self, ids: Iterable[int]) -> list[StoredEntry]:
        return self._entries(f"e.id {AMONG}", json.dumps(list(ids)))

    def entries_of(self, release_ids: Iterable[int], ids: Collection[int] | None = None) -> list[StoredEntry]:
        """With `ids`: only those."""
        where, releases = f"e.release_id {AMONG}", json.dumps(list(release_ids))
        if ids is None:
            return self._entries(where, releases)
        return self._entries(f"{where} and +e.id {AMONG}", releases, json.dumps(list(ids)))

    def distinct_entries(
        self, releases: Sequence[Release], ids: Collection[int] | None = None
    ) -> list[tuple[Release, StoredEntry]]:
        """The entries of these releases in their order, with one that several repeat given at the first."""
        places = {release.id: place for place, release in enumerate(releases)}
        distinct: dict[object, tuple[Release, StoredEntry]] = {}
        for stored in sorted(self.entries_of(places, ids), key=lambda stored: places[stored.release_id]):
            entry = stored.entry
            key = (stored.project_id, entry.kind, component_key(entry.component), entry.text.rstrip("."))
            distinct.setdefault(key, (releases[places[stored.release_id]], stored))
        return list(distinct.values())

    def entries_citing(
        self, refs: Iterable[str], project_ids: Iterable[int], most: int = 200
    ) -> list[StoredEntry]:
        citing = f"select entry_id from citations where ref {AMONG} and project_id {AMONG} limit ?"
        return self._entries(f"e.id in ({citing})", json.dumps(list(refs)), json.dumps([*project_ids]), most)

    def ids_citing(self, refs: Iterable[str], project_id: int, most: int) -> set[int]:
        sql = f"select entry_id from citations where ref {AMONG} and project_id = ? limit ?"
        return set(self._database.column(sql, [json.dumps(list(refs)), project_id, most]))

    def changes(self, after: int, limit: int) -> list[Change]:
        with self._database.snapshot():
            sql = "select * from changes where id > ? order by id limit ?"
            rows = self._database.rows(sql, [after, limit])
            releases = self.releases({row["release_id"] for row in rows})
        return [Change(row["id"], releases[row["release_id"]], bool(row["is_news"])) for row in rows]

    def last_change(self) -> int:
        return int(self._database.value("select seq from sqlite_sequence where name = 'changes'") or 0)

    def refs_without_titles(self, project_id: int, limit: int) -> list[str]:
        sql = """select distinct c.ref from releases r
            cross join entries e on e.release_id = r.id cross join citations c on c.entry_id = e.id
            where r.project_id = :project and c.ref glob '#*'
            and not exists (select 1 from titles t where t.project_id = :project and t.ref = c.ref)
            order by cast(substr(c.ref, 2) as integer) desc limit :limit"""
        return self._database.column(sql, {"project": project_id, "limit": limit})

    def _releases(self, where: str, *parameters: object) -> list[Release]:
        rows = self._database.rows(f"{_RELEASES} where {where} order by r.id", parameters)
        fields = [dict(zip(row.keys(), row, strict=True), restated=self._restated) for row in rows]
        return msgspec.convert(fields, list[Release], strict=False)

    def _entries(self, where: str, *parameters: object) -> list[StoredEntry]:
        rows = self._database.rows(f"{_ENTRIES} where {where} order by e.id", parameters)
        return [
            StoredEntry(entry_id, project_id, release_id, entry_from(columns), terms, titles)
            for entry_id, project_id, release_id, terms, titles, *columns in rows
        ]
