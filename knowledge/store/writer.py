"""Writing documents: their editions, the merged releases, the index and the change feed, together."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from sqlite_utils import Database as Connection

from knowledge import versions
from knowledge.store.documents import DocumentTable, Editions, by_identity, withdrawn
from knowledge.store.encoding import details_of
from knowledge.store.fts import WordIndex
from knowledge.store.merge import merge
from knowledge.store.new_releases import NewReleaseDetector
from knowledge.store.queries import Catalog
from knowledge.types import Document, Entry, Outcome, Release, ReleaseNotes
from knowledge.versions import UNRELEASED, identity_of

_Effect = Literal["added", "updated", "unchanged"]


class ProjectWriter:
    """One transaction's changes to one project. Call `put` or `forget`, then `finish`."""

    def __init__(self, db: Connection, catalog: Catalog, words: WordIndex, project_id: int) -> None:
        self._execute = db.conn.execute
        self._catalog = catalog
        self._words = words
        self._project_id = project_id
        self._documents = DocumentTable(db, project_id)
        self._detector = NewReleaseDetector()
        self._seen: set[str] = set()
        self._entries = 0
        self.touched: set[str] = set()  # the identities of the releases whose editions changed

    def put(self, document: Document, *, parser_revision: int, history: bool, is_whole: bool) -> None:
        """Store a document. `is_whole` says that a person gave it, so what it lacks was taken out."""
        fresh = by_identity(document.releases)
        document_id, earlier = self._documents.record(document, parser_revision)
        self._detector.note(document, fresh.keys(), earlier, parser_revision, history=history)
        stored = self._documents.editions_in(document_id)
        for identity in [] if document.from_forge else withdrawn(stored, fresh, is_whole=is_whole):
            self._documents.delete_edition(document_id, identity)
            self.touched.add(identity)
        for identity, notes in fresh.items():
            if identity in stored and identity != UNRELEASED and not notes.entries and not is_whole:
                notes = replace(notes, entries=stored[identity].entries)
            if notes != stored.get(identity):
                self._documents.put_edition(document_id, identity, notes)
                self.touched.add(identity)
            self._seen.add(identity)
            self._entries += len(notes.entries)

    def forget(self, locations: Collection[str]) -> None:
        described = self._documents.delete(locations)
        self.touched |= described
        self._detector.history |= described

    def finish(self) -> Outcome:
        if not self.touched:
            return Outcome(unchanged=len(self._seen), entries=self._entries)
        known = {identity_of(r.version): r for r in self._catalog.releases_of(self._project_id)}
        merged = self._merged()
        gone = [known[identity] for identity in sorted(self.touched - merged.keys()) if identity in known]
        for release in gone:
            self._clear(release.id)
            self._execute("delete from releases where id = ?", [release.id])
        news = self._detector.news(merged, known)
        effects: Counter[_Effect] = Counter({"unchanged": len(self._seen - merged.keys())})
        for notes in versions.in_order(merged.values()):
            identity = identity_of(notes.version)
            effects[self._write(notes, known.get(identity), is_news=identity in news)] += 1
        self._words.flush()
        warnings = tuple(
            f"{r.title} is no longer in its notes, so it was removed." for r in gone if r.version
        )
        return Outcome(
            effects["added"], effects["updated"], effects["unchanged"], len(gone), self._entries, warnings
        )

    def _merged(self) -> Editions:
        editions = ((identity, self._documents.editions_of(identity)) for identity in sorted(self.touched))
        return {identity: merge(accounts) for identity, accounts in editions if accounts}

    def _write(self, notes: ReleaseNotes, stored: Release | None, *, is_news: bool) -> _Effect:
        if stored and not self._update(stored, notes):
            return "unchanged"
        release_id = stored.id if stored else self._insert(notes)
        self._execute("insert into changes (release_id, is_news) values (?, ?)", [release_id, is_news])
        return "updated" if stored else "added"

    def _insert(self, notes: ReleaseNotes) -> int:
        release_id = self._execute(
            """insert into releases
            (version, date, date_source, prerelease, yanked, url, project_id, identity)
            values (?, ?, ?, ?, ?, ?, ?, ?)""",
            [*_heading(notes), self._project_id, identity_of(notes.version)],
        ).lastrowid
        assert release_id
        self._fill(release_id, notes)
        return release_id

    def _update(self, stored: Release, notes: ReleaseNotes) -> bool:
        """Returns whether anything differed."""
        has_new_heading = _heading(notes) != _heading(stored)
        if has_new_heading:
            self._execute(
                """update releases
            set (version, date, date_source, prerelease, yanked, url) = (?, ?, ?, ?, ?, ?)
                where id = ?""",
                [*_heading(notes), stored.id],
            )
        has_new_entries = notes.entries != tuple(each.entry for each in self._catalog.entries_of([stored.id]))
        if has_new_entries:
            self._clear(stored.id)
            self._fill(stored.id, notes)
        return has_new_heading or has_new_entries

    def _fill(self, release_id: int, notes: ReleaseNotes) -> None:
        day = notes.date and notes.date.isoformat()
        for entry in notes.entries:
            entry_id = self._insert_entry(release_id, entry)
            for ref in entry.refs:
                self._execute(
                    "insert or ignore into citations values (?, ?, ?)", [ref, self._project_id, entry_id]
                )
            self._execute("insert into pending_vectors values (?, ?)", [entry_id, day])
            self._words.add(self._project_id, entry_id, entry)

    def _insert_entry(self, release_id: int, entry: Entry) -> int:
        links = [json.dumps(entry.refs), json.dumps(entry.ref_urls), entry.url, json.dumps(details_of(entry))]
        entry_id = self._execute(
            """insert into entries (release_id, kind, component, text, refs, ref_urls, url, details)
            values (?, ?, ?, ?, ?, ?, ?, ?)""",
            [release_id, entry.kind.value, entry.component, entry.text, *links],
        ).lastrowid
        assert entry_id
        return int(entry_id)

    def _clear(self, release_id: int) -> None:
        for stored in self._catalog.entries_of([release_id]):
            self._words.remove(stored)
        self._execute("delete from entries where release_id = ?", [release_id])


def _heading(release: Release | ReleaseNotes) -> list[object]:
    day = release.date and release.date.isoformat()
    return [release.version, day, release.date_source.value, release.prerelease, release.yanked, release.url]
