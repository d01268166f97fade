"""Writing documents: their editions, the merged releases, the index and the change feed, together."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from sqlite_utils import Database as Connection

from knowledge import versions
from knowledge.model import Document, Outcome, Release, ReleaseNotes
from knowledge.store.catalog import Catalog
from knowledge.store.editions import (
    UNRELEASED,
    Edition,
    add_up,
    identity_of,
    is_retelling,
    merge,
    pack,
    unpack,
)
from knowledge.store.news import news_among
from knowledge.store.words import WordIndex

Editions = dict[str, ReleaseNotes]  # by identity


@dataclass
class ProjectWriter:
    """One transaction's changes to one project. Call `put` or `forget`, then `finish`."""

    db: Connection
    catalog: Catalog
    words: WordIndex
    project_id: int
    _seen: set[str] = field(default_factory=set)
    touched: set[str] = field(default_factory=set)
    _finds: set[str] = field(default_factory=set)  # versions that may well be old
    _history: set[str] = field(default_factory=set)  # versions that are not news, whatever they look like
    _entries: int = 0

    def put(self, document: Document, *, parser_revision: int, history: bool, is_whole: bool) -> None:
        """Store a document. `is_whole` says that a person gave it, so what it lacks was taken out."""
        fresh = _by_identity(document.releases)
        earlier = self.db.execute(
            "select digest, parser_revision from documents where project_id = ? and location = ?",
            [self.project_id, document.location],
        ).fetchone()
        document_id = self._record(document, parser_revision)
        rows = self.db.execute("select identity, notes from editions where document_id = ?", [document_id])
        stored = {identity: unpack(notes) for identity, notes in rows}
        reparsed = earlier is not None and earlier[1] != parser_revision
        if history or (reparsed and document.digest and earlier[0] == document.digest):
            self._history |= fresh.keys()
        elif reparsed or (earlier is None and len(fresh) > 1 and not document.from_forge):
            self._finds |= fresh.keys()
        for identity in _withdrawn(stored, fresh, is_whole=is_whole, from_forge=document.from_forge):
            self.db.execute(
                "delete from editions where document_id = ? and identity = ?", [document_id, identity]
            )
            self.touched.add(identity)
        for identity, notes in fresh.items():
            self._put_edition(document_id, identity, notes, stored.get(identity), is_whole=is_whole)

    def forget(self, locations: Collection[str]) -> None:
        documents = (
            "select id from documents where project_id = ? and location in (select value from json_each(?))"
        )
        parameters = [self.project_id, json.dumps(list(locations))]
        rows = self.db.execute(
            f"select identity from editions where document_id in ({documents})", parameters
        )
        self.touched |= {identity for (identity,) in rows}
        self._history |= self.touched
        self.db.execute(f"delete from documents where id in ({documents})", parameters)

    def finish(self) -> Outcome:
        if not self.touched:
            return Outcome(unchanged=len(self._seen), entries=self._entries)
        known = {
            identity_of(release.version): release for release in self.catalog.releases_of(self.project_id)
        }
        merged = {identity: notes for identity in sorted(self.touched) if (notes := self._merged(identity))}
        gone = [known[identity] for identity in sorted(self.touched - merged.keys())]
        for release in gone:
            self._clear(release.id)
            self.db.execute("delete from releases where id = ?", [release.id])
        news = self._news(merged, known)
        counts: Counter[str] = Counter()
        for notes in versions.in_order(merged.values()):
            identity = identity_of(notes.version)
            counts[self._write(notes, known.get(identity), is_news=identity in news)] += 1
        self.words.flush()
        return Outcome(
            added=counts["added"],
            updated=counts["updated"],
            unchanged=len(self._seen - merged.keys()) + counts["unchanged"],
            removed=len(gone),
            entries=self._entries,
            warnings=tuple(
                f"{r.title} is no longer in its notes, so it was removed." for r in gone if r.version
            ),
        )

    def _record(self, document: Document, parser_revision: int) -> int:
        key = [self.project_id, document.location]
        self.db.execute(
            """insert into documents (project_id, location, digest, parser_revision, from_forge)
            values (?, ?, ?, ?, ?) on conflict (project_id, location) do update
            set digest = excluded.digest, parser_revision = excluded.parser_revision""",
            [*key, document.digest, parser_revision, document.from_forge],
        )
        return int(
            self.db.execute("select id from documents where project_id = ? and location = ?", key).fetchone()[
                0
            ]
        )

    def _put_edition(
        self,
        document_id: int,
        identity: str,
        notes: ReleaseNotes,
        stored: ReleaseNotes | None,
        *,
        is_whole: bool,
    ) -> None:
        if stored and not notes.entries and not is_whole and identity != UNRELEASED:
            notes = replace(notes, entries=stored.entries)
        self._seen.add(identity)
        self._entries += len(notes.entries)
        if notes != stored:
            self.touched.add(identity)
            self.db.execute(
                "insert or replace into editions (document_id, project_id, identity, notes) values (?, ?, ?, ?)",
                [document_id, self.project_id, identity, pack(notes)],
            )

    def _merged(self, identity: str) -> ReleaseNotes | None:
        rows = self.db.execute(
            """select e.notes, d.from_forge from editions e join documents d on d.id = e.document_id
            where e.project_id = ? and e.identity = ? order by e.id""",
            [self.project_id, identity],
        )
        editions = [Edition(unpack(notes), bool(from_forge)) for notes, from_forge in rows]
        return merge(editions) if editions else None

    def _news(self, merged: Editions, known: dict[str, Release]) -> set[str]:
        current = {identity: notes for identity, notes in merged.items() if identity not in self._history}
        arrivals = {identity: notes for identity, notes in current.items() if identity not in known}
        before = list(known.values())
        news = [
            *news_among([n for i, n in arrivals.items() if i in self._finds], before, may_be_backports=False),
            *news_among(
                [n for i, n in arrivals.items() if i not in self._finds], before, may_be_backports=True
            ),
            *(n for i, n in current.items() if i in known and known[i].prerelease and not n.prerelease),
        ]
        return {identity_of(notes.version) for notes in news}

    def _write(self, notes: ReleaseNotes, stored: Release | None, *, is_news: bool) -> str:
        heading = [notes.version, notes.date and notes.date.isoformat(), notes.date_source.value]
        columns = [*heading, notes.prerelease, notes.yanked, notes.url]
        if stored is None:
            release_id = self.db.conn.execute(
                """insert into releases (version, date, date_source, prerelease, yanked, url, project_id, identity)
                values (?, ?, ?, ?, ?, ?, ?, ?)""",
                [*columns, self.project_id, identity_of(notes.version)],
            ).lastrowid
            assert release_id
            self._fill(release_id, notes)
        else:
            release_id = stored.id
            same_entries = (
                tuple(found.entry for found in self.catalog.entries_of([release_id])) == notes.entries
            )
            if same_entries and _same_heading(notes, stored):
                return "unchanged"
            self.db.execute(
                """update releases set version = ?, date = ?, date_source = ?, prerelease = ?, yanked = ?, url = ?
                where id = ?""",
                [*columns, release_id],
            )
            if not same_entries:
                self._clear(release_id)
                self._fill(release_id, notes)
        self.db.conn.execute("insert into changes (release_id, is_news) values (?, ?)", [release_id, is_news])
        return "updated" if stored else "added"

    def _fill(self, release_id: int, notes: ReleaseNotes) -> None:
        execute = self.db.conn.execute
        for entry in notes.entries:
            entry_id = execute(
                "insert into entries (release_id, kind, component, text, refs, ref_urls, url) values (?,?,?,?,?,?,?)",
                [
                    *(release_id, entry.kind.value, entry.component, entry.text),
                    *(json.dumps(entry.refs), json.dumps(entry.ref_urls), entry.url),
                ],
            ).lastrowid
            assert entry_id
            for ref in entry.refs:
                execute("insert or ignore into citations values (?, ?, ?)", [ref, self.project_id, entry_id])
            execute(
                "insert into pending_vectors values (?, ?)", [entry_id, notes.date and notes.date.isoformat()]
            )
            self.words.add(self.project_id, entry_id, entry)

    def _clear(self, release_id: int) -> None:
        for stored in self.catalog.entries_of([release_id]):
            self.words.remove(stored)
        self.db.execute("delete from entries where release_id = ?", [release_id])


def _by_identity(releases: Iterable[ReleaseNotes]) -> Editions:
    parts = defaultdict(list)
    for notes in releases:
        if notes.version or notes.entries:
            parts[identity_of(notes.version)].append(notes)
    return {identity: add_up(group) for identity, group in parts.items()}


def _withdrawn(stored: Editions, fresh: Editions, *, is_whole: bool, from_forge: bool) -> Sequence[str]:
    """The stored editions that a new reading of their document takes back.

    A fetch may be cut short, a changelog's old years move to an archive, and one file name may hold each
    next release in turn. So a missing version goes only on evidence that it was meant to.
    """
    missing = [identity for identity in stored if identity not in fresh]
    if not fresh or not missing or from_forge:
        return []
    if is_whole and (stored.keys() & fresh.keys()) - {UNRELEASED}:
        return missing
    arrivals = [notes for identity, notes in fresh.items() if identity not in stored and notes.version]
    is_edit = len(missing) == 1 and len(stored) > 1

    def renamed(identity: str) -> bool:
        return is_edit and any(is_retelling(notes, stored[identity]) for notes in arrivals)

    return [identity for identity in missing if identity == UNRELEASED or renamed(identity)]


def _same_heading(notes: ReleaseNotes, stored: Release) -> bool:
    fields = ("version", "date", "date_source", "prerelease", "yanked", "url")
    return all(getattr(notes, name) == getattr(stored, name) for name in fields)
