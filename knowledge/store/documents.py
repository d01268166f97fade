"""The documents of one project, and their editions: what each says of each release."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from knowledge import versions
from knowledge.store.database import AMONG, Database
from knowledge.store.encoding import pack, unpack
from knowledge.store.merge import Edition, add_up, is_retelling
from knowledge.store.sanitize import storable, storable_notes
from knowledge.types import Document, ReleaseNotes
from knowledge.versions import UNRELEASED, identity_of

Editions = dict[str, ReleaseNotes]  # by identity


class DocumentTable:
    """One transaction's changes to a project's documents. Its sets hold the identities of releases."""

    def __init__(self, database: Database, project_id: int) -> None:
        self._database = database
        self._packed: dict[bytes, ReleaseNotes] = {}  # what was just written needs no unpacking
        self.project_id = project_id
        self.entries = 0  # in the documents put
        self.seen: set[str] = set()  # likewise
        self.touched: set[str] = set()  # their editions changed
        self.history: set[str] = set()  # not news, whatever they look like
        self.finds: set[str] = set()  # from an archive or a better parser, so they may well be old

    def put(self, document: Document, parser_revision: int, *, history: bool, is_whole: bool) -> None:
        """Store a document. `is_whole` says that a person gave it, so what it lacks was taken out."""
        location, fresh = storable(document.location), _by_identity(document.releases)
        sql = "select digest, parser_revision from documents where project_id = ? and location = ?"
        earlier = next(iter(self._database.rows(sql, [self.project_id, location])), None)
        is_reparsed = earlier is not None and earlier["parser_revision"] != parser_revision
        is_reread = is_reparsed and earlier is not None and earlier["digest"] == document.digest
        if history or (is_reread and document.digest):
            self.history.update(fresh)
        elif is_reparsed or (not earlier and len(fresh) > 1 and not document.from_forge):
            self.finds.update(fresh)
        self._database.execute(
            """insert into documents (project_id, location, digest, parser_revision, from_forge)
            values (?, ?, ?, ?, ?) on conflict (project_id, location) do update
            set digest = excluded.digest, parser_revision = excluded.parser_revision
            where (digest, parser_revision) != (excluded.digest, excluded.parser_revision)""",
            [self.project_id, location, document.digest, parser_revision, document.from_forge],
        )
        (document_id,) = self._ids_at([location])
        stored = self._editions_in(document_id)
        if not document.from_forge:
            gone = _taken_out(stored, fresh, is_whole)
            self._delete(document_id, gone)
            for identity in sorted(_withdrawn(stored, fresh) - gone):
                self._put(document_id, identity, replace(stored[identity], withdrawn=True))
        elif is_reparsed and len(stored) == len(fresh) == 1:
            self._delete(document_id, stored.keys() - fresh.keys())  # its tag now reads as another version
        for identity, notes in fresh.items():
            # A fetch that brings a heading and nothing under it may have been cut short.
            if identity in stored and identity != UNRELEASED and not (notes.entries or is_whole or is_reread):
                notes = replace(notes, entries=stored[identity].entries)
            if notes != stored.get(identity):
                self._put(document_id, identity, notes)
            self.entries += len(notes.entries)
        self.seen.update(fresh)
        if is_reparsed:  # an older relbot may have merged them by other rules
            self.touched.update(fresh)

    def withdraw(self, locations: Collection[str]) -> None:
        for document_id in self._ids_at(locations):
            for identity, notes in self._editions_in(document_id).items():
                if not notes.withdrawn:
                    self._put(document_id, identity, replace(notes, withdrawn=True))

    def forget(self, locations: Collection[str]) -> None:
        ids = [json.dumps(self._ids_at(locations))]
        described = self._database.column(f"select identity from editions where document_id {AMONG}", ids)
        self._database.execute(f"delete from documents where id {AMONG}", ids)
        self.touched.update(described)
        self.history.update(described)

    def editions_of(self, identity: str) -> list[Edition]:
        """Every document's account of one release, the most recently changed last."""
        rows = self._database.rows(
            """select e.notes, d.from_forge from editions e join documents d on d.id = e.document_id
            where e.project_id = ? and e.identity = ? order by e.id""",
            [self.project_id, identity],
        )
        return [Edition(self._packed.get(notes) or unpack(notes), bool(on_forge)) for notes, on_forge in rows]

    def delete_editions_of(self, identity: str) -> None:
        sql = "delete from editions where project_id = ? and identity = ?"
        self._database.execute(sql, [self.project_id, identity])

    def _ids_at(self, locations: Collection[str]) -> list[int]:
        sql = f"select id from documents where project_id = ? and location {AMONG}"
        return self._database.column(sql, [self.project_id, json.dumps(list(map(storable, locations)))])

    def _editions_in(self, document_id: int) -> Editions:
        sql = "select identity, notes from editions where document_id = ?"
        return {identity: unpack(notes) for identity, notes in self._database.rows(sql, [document_id])}

    def _put(self, document_id: int, identity: str, notes: ReleaseNotes) -> None:
        sql = "insert or replace into editions (document_id, project_id, identity, notes) values (?, ?, ?, ?)"
        self._database.execute(sql, [document_id, self.project_id, identity, packed := pack(notes)])
        self._packed[packed] = notes
        self.touched.add(identity)

    def _delete(self, document_id: int, identities: set[str]) -> None:
        sql = f"delete from editions where document_id = ? and identity {AMONG}"
        self._database.execute(sql, [document_id, json.dumps(list(identities))])
        self.touched |= identities


def _by_identity(releases: Iterable[ReleaseNotes]) -> Editions:
    parts = defaultdict(list)
    for notes in map(storable_notes, releases):
        if notes.version or notes.entries:
            parts[identity_of(notes.version)].append(notes)
    return {identity: add_up(group) for identity, group in parts.items()}


def _taken_out(stored: Editions, fresh: Editions, is_whole: bool) -> set[str]:
    """The stored editions that a new reading of their document deletes.

    A fetch may be cut short, a changelog's old years move to an archive, and one file name may hold each
    next release in turn. So a missing version is deleted only from a file that a person gave, and edited.
    """
    missing = stored.keys() - fresh.keys()
    if is_whole and (stored.keys() & fresh.keys()) - {UNRELEASED}:
        return missing
    return missing & {UNRELEASED} if fresh else set()


def _withdrawn(stored: Editions, fresh: Editions) -> set[str]:
    """The versions that a fetched document has dropped on purpose, or has given another heading."""
    missing = {key: notes for key, notes in stored.items() if notes.version and key not in fresh}
    listed = [notes for notes in fresh.values() if notes.version]
    arrivals = [notes for key, notes in fresh.items() if key not in stored and notes.version]
    if not missing or len(listed) == len(arrivals):
        return set()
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

    return {identity for identity, notes in missing.items() if not notes.withdrawn and is_dropped(notes)}
