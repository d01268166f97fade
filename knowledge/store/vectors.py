"""Stored vectors, keyed by text and model, and the queue of entries that lack one."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence

from knowledge.store.database import AMONG, Database
from knowledge.store.encoding import ENTRY_COLUMNS, entry_from
from knowledge.types import Entry

_PENDING_IN_RELEASES = """releases r cross join entries e on e.release_id = r.id
    cross join pending_vectors p on p.entry_id = e.id"""


class VectorTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def model(self) -> str | None:
        """The model that the embedded entries belong to."""
        model: str | None = self._database.value("select value from search_state where name = 'model'")
        return model

    def use_model(self, model: str) -> None:
        """Queue every entry again if the model has changed. The old model's vectors stay, for a way back."""
        if self.model() == model:
            return
        with self._database.write() as db:
            db.execute(
                """insert or ignore into pending_vectors select e.id, r.date from embedded_entries m
                join entries e on e.id = m.entry_id join releases r on r.id = e.release_id"""
            )
            db.execute("delete from embedded_entries")
            db.execute("insert or replace into search_state values ('model', ?)", [model])

    def is_empty(self) -> bool:
        return not self._database.value("select 1 from entries limit 1")

    def count_pending(self, most: int = -1) -> int:
        sql = "select count(*) from (select 1 from pending_vectors limit ?)"
        return int(self._database.value(sql, [most]))

    def has_pending(self, project_ids: Iterable[int]) -> bool:
        sql = f"select 1 from {_PENDING_IN_RELEASES} where r.project_id {AMONG} limit 1"
        return bool(self._database.value(sql, [json.dumps(list(project_ids))]))

    def pending(self, limit: int) -> dict[int, Entry]:
        return self._newest("pending_vectors p cross join entries e on e.id = p.entry_id", limit)

    def pending_by_project(self, limit: int) -> dict[int, Entry]:
        """Like `pending`, from the project that is nearest to having all of its vectors.

        Only the head of the queue is counted, so that a batch costs the same however long the queue is.
        """
        nearest = """select r.project_id from (select entry_id from pending_vectors order by 1 limit 20000) p
            cross join entries e on e.id = p.entry_id
            cross join releases r on r.id = e.release_id group by 1 order by count(*), 1 limit 1"""
        return self._newest(f"{_PENDING_IN_RELEASES} where r.project_id = ({nearest})", limit)

    def _newest(self, source: str, limit: int) -> dict[int, Entry]:
        sql = f"select e.id, {ENTRY_COLUMNS} from {source} order by p.date desc, p.entry_id desc limit ?"
        return {row["id"]: entry_from(row[1:]) for row in self._database.rows(sql, [limit])}

    def known(self, digests: Iterable[bytes], model: str) -> dict[bytes, bytes]:
        sql = "select vector from vectors where digest = ? and model = ?"
        return {each: vector for each in digests if (vector := self._database.value(sql, [each, model]))}

    def save(
        self, model: str, vectors: Mapping[bytes, bytes], entries: Sequence[tuple[int, bytes, bytes]]
    ) -> None:
        """Store vectors by digest, and each entry's (id, digest, signature), unless it has gone meanwhile."""
        with self._database.write() as db:
            many = db.conn.executemany
            rows = [(digest, model, vector) for digest, vector in vectors.items()]
            many("insert or ignore into vectors values (?, ?, ?)", rows)
            if self.model() == model:
                sql = """insert or ignore into embedded_entries (entry_id, project_id, digest, signature)
                    select e.id, r.project_id, ?, ? from entries e
                    join releases r on r.id = e.release_id where e.id = ?"""
                many(sql, [(digest, signature, entry_id) for entry_id, digest, signature in entries])
                many("delete from pending_vectors where entry_id = ?", [entry[:1] for entry in entries])

    def signatures(self, after: int, limit: int) -> list[sqlite3.Row]:
        sql = "select id, entry_id, project_id, signature from embedded_entries"
        return self._database.rows(f"{sql} where id > ? order by id limit ?", [after, limit])

    def of_entries(self, entry_ids: Iterable[int], model: str) -> dict[int, bytes]:
        sql = f"""select m.entry_id, v.vector from embedded_entries m
            cross join vectors v on v.digest = m.digest and v.model = ? where m.entry_id {AMONG}"""
        return {row[0]: row[1] for row in self._database.rows(sql, [model, json.dumps(list(entry_ids))])}
