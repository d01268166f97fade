"""The documents of one project, and their editions: what each says of each release."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sqlite_utils import Database as Connection

from knowledge import versions
from knowledge.store.encoding import pack, unpack
from knowledge.store.merge import Edition, add_up, is_retelling
from knowledge.store.sanitize import storable, storable_notes
from knowledge.types import Document, ReleaseNotes
from knowledge.versions import UNRELEASED, identity_of

Editions = dict[str, ReleaseNotes]  # by identity


@dataclass(frozen=True, slots=True)
class DocumentFingerprint:
    """How a document was last read."""

    digest: str
    parser_revision: int


@dataclass(frozen=True, slots=True)
class DocumentTable:
    """Use it inside a transaction."""

    db: Connection
    project_id: int

    def record(self, document: Document, parser_revision: int) -> tuple[int, DocumentFingerprint | None]:
        """Note this reading. Returns the document's id, and its reading before this one."""
        key = [self.project_id, storable(document.location)]
        row = self.db.execute(
            "select id, digest, parser_revision from documents where project_id = ? and location = ?", key
        ).fetchone()
        if row is None:
            inserted = self.db.execute(
                """insert into documents (project_id, location, digest, parser_revision, from_forge)
                values (?, ?, ?, ?, ?)""",
                [*key, document.digest, parser_revision, document.from_forge],
            )
            assert inserted.lastrowid
            return inserted.lastrowid, None
        document_id, earlier = row[0], DocumentFingerprint(*row[1:])
        if earlier != DocumentFingerprint(document.digest, parser_revision):
            self.db.execute(
                "update documents set digest = ?, parser_revision = ? where id = ?",
                [document.digest, parser_revision, document_id],
            )
        return document_id, earlier

    def editions_in(self, document_id: int) -> Editions:
        rows = self.db.execute("select identity, notes from editions where document_id = ?", [document_id])
        return {identity: unpack(notes) for identity, notes in rows}

    def editions_of(self, identity: str) -> list[Edition]:
        """Every document's account of one release, the most recently changed last."""
        rows = self.db.execute(
            """select e.notes, d.from_forge from editions e join documents d on d.id = e.document_id
            where e.project_id = ? and e.identity = ? order by e.id""",
            [self.project_id, identity],
        )
        return [Edition(unpack(notes), bool(from_forge)) for notes, from_forge in rows]

    def ids_at(self, locations: Collection[str]) -> list[int]:
        rows = self.db.execute(
            "select id from documents where project_id = ? and location in (select value from json_each(?))",
            [self.project_id, json.dumps(list(map(storable, locations)))],
        )
        return [document_id for (document_id,) in rows]

    def delete_editions_of(self, identity: str) -> None:
        self.db.execute(
            "delete from editions where project_id = ? and identity = ?", [self.project_id, identity]
        )

    def put_edition(self, document_id: int, identity: str, notes: ReleaseNotes) -> None:
        self.db.execute(
            "insert or replace into editions (document_id, project_id, identity, notes) values (?, ?, ?, ?)",
            [document_id, self.project_id, identity, pack(notes)],
        )

    def delete_edition(self, document_id: int, identity: str) -> None:
        self.db.execute(
            "delete from editions where document_id = ? and identity = ?", [document_id, identity]
        )

    def delete(self, locations: Collection[str]) -> set[str]:
        """Drop documents. Returns the identities of the releases that they described."""
        among = [json.dumps(self.ids_at(locations))]
        ids = "(select value from json_each(?))"
        rows = self.db.execute(f"select identity from editions where document_id in {ids}", among)
        described = {identity for (identity,) in rows}
        self.db.execute(f"delete from documents where id in {ids}", among)
        return described


def by_identity(releases: Iterable[ReleaseNotes]) -> Editions:
    parts = defaultdict(list)
    for notes in map(storable_notes, releases):
        if notes.version or notes.entries:
            parts[identity_of(notes.version)].append(notes)
    return {identity: add_up(group) for identity, group in parts.items()}


def taken_out(stored: Editions, fresh: Editions, *, is_whole: bool) -> list[str]:
    """The stored editions that a new reading of their document deletes.

    A fetch may be cut short, a changelog's old years move to an archive, and one file name may hold each
    next release in turn. So a missing version is deleted only from a file that a person gave, and edited.
    """
    missing = [identity for identity in stored if identity not in fresh]
    if is_whole and (stored.keys() & fresh.keys()) - {UNRELEASED}:
        return missing
    return [identity for identity in missing if fresh and identity == UNRELEASED]


def withdrawn(stored: Editions, fresh: Editions) -> list[str]:
    """The versions that a fetched document has dropped on purpose, or has given another heading."""
    missing = {key: notes for key, notes in stored.items() if notes.version and key not in fresh}
    listed = [notes for notes in fresh.values() if notes.version]
    arrivals = [notes for key, notes in fresh.items() if key not in stored and notes.version]
    if not missing or len(listed) == len(arrivals):
        return []
    places = {id(notes): place for place, notes in enumerate(versions.in_order([*listed, *missing.values()]))}
    top = max(places[id(notes)] for notes in listed)
    old_top = max(places[id(notes)] for key, notes in fresh.items() if key in stored and notes.version)
    earliest = min((notes.date for notes in listed if notes.date), default=None)

    def is_dropped(notes: ReleaseNotes) -> bool:
        # A feed shows only its latest posts, so backports can push the highest version off its end.
        is_recent = not (notes.date and earliest) or notes.date >= earliest
        # Without dates, only the newest heading is taken for corrected: "Updated dependencies" recurs.
        is_retitled = any(
            (places[id(notes)] > old_top or (notes.date and new.date == notes.date))
            and is_retelling(new, notes)
            for new in arrivals
        )
        return (places[id(notes)] > top and is_recent) or is_retitled or notes.planned

    return [identity for identity, notes in missing.items() if not notes.withdrawn and is_dropped(notes)]
