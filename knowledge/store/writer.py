"""Writing documents: their editions, the merged releases, the index and the change feed, together."""

import datetime as dt
import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Literal

from sqlite_utils import Database as Connection

from knowledge import versions
from knowledge.store.documents import DocumentTable, Editions, by_identity, taken_out, withdrawn
from knowledge.store.encoding import details_of
from knowledge.store.fts import WordIndex
from knowledge.store.merge import is_retelling, merge
from knowledge.store.new_releases import NewReleaseDetector
from knowledge.store.planned import planned_versions
from knowledge.store.queries import Catalog
from knowledge.types import Document, Entry, Outcome, Release, ReleaseNotes
from knowledge.versions import UNRELEASED, identity_of

_Effect = Literal["added", "updated", "unchanged"]
_HEADING = "identity, version, date, date_source, prerelease, yanked, url, planned, withdrawn"
_SLOTS = ", ".join("?" for _ in _HEADING.split())


class ProjectWriter:
    """One transaction's changes to one project. Call `put` or `forget`, then `finish`."""

    def __init__(
        self, db: Connection, catalog: Catalog, words: WordIndex, project_id: int, today: dt.date
    ) -> None:
        self._execute = db.conn.execute
        self._catalog = catalog
        self._words = words
        self._project_id = project_id
        self._today = today
        self._documents = DocumentTable(db, project_id)
        self._detector = NewReleaseDetector(today)
        self._seen: set[str] = set()
        self._entries = 0
        self.touched: set[str] = set()  # the identities of the releases whose editions changed

    def put(self, document: Document, *, parser_revision: int, history: bool, is_whole: bool) -> None:
        """Store a document. `is_whole` says that a person gave it, so what it lacks was taken out."""
        fresh = by_identity(document.releases)
        document_id, earlier = self._documents.record(document, parser_revision)
        self._detector.note(document, fresh.keys(), earlier, parser_revision, history=history)
        stored = self._documents.editions_in(document_id)
        is_reparsed = earlier is not None and earlier.parser_revision != parser_revision
        is_reread = is_reparsed and earlier is not None and earlier.digest == document.digest
        if document.from_forge and is_reparsed and len(stored) == len(fresh) == 1:
            self._delete(document_id, stored.keys() - fresh.keys())  # its tag now reads as another version
        elif not document.from_forge:
            self._delete(document_id, gone := taken_out(stored, fresh, is_whole=is_whole))
            self._withdraw(
                document_id, {key: stored[key] for key in withdrawn(stored, fresh) if key not in gone}
            )
        for identity, notes in fresh.items():
            # A fetch that brings a heading and nothing under it may have been cut short.
            if identity in stored and identity != UNRELEASED and not (notes.entries or is_whole or is_reread):
                notes = replace(notes, entries=stored[identity].entries)
            if notes != stored.get(identity):
                self._documents.put_edition(document_id, identity, notes)
                self.touched.add(identity)
            elif is_reparsed:  # an older relbot may have merged it by other rules
                self.touched.add(identity)
            self._seen.add(identity)
            self._entries += len(notes.entries)

    def withdraw(self, locations: Collection[str]) -> None:
        for document_id in self._documents.ids_at(locations):
            self._withdraw(document_id, self._documents.editions_in(document_id))

    def forget(self, locations: Collection[str]) -> None:
        described = self._documents.delete(locations)
        self.touched |= described
        self._detector.history |= described

    def review_planned(self) -> None:
        """Look again at the releases that were waiting for their day."""
        releases = self._catalog.releases_of(self._project_id)
        self.touched.update(identity_of(release.version) for release in releases if release.planned)

    def finish(self) -> Outcome:
        if not self.touched:
            return Outcome(unchanged=len(self._seen), entries=self._entries)
        known = {identity_of(r.version): r for r in self._catalog.releases_of(self._project_id)}
        merged = self._merged(self.touched)
        corrections = self._corrections(merged, known)
        for old in corrections.values():
            self._documents.delete_editions_of(old)
            merged.pop(old, None)
        gone = self._remove((self.touched - merged.keys() - set(corrections.values())) & known.keys(), known)
        rows = {
            key: release
            for key, release in known.items()
            if key in merged or key not in self.touched or key in corrections.values()
        }
        rows |= {new: rows.pop(old) for new, old in corrections.items()}
        merged = self._with_plans(merged, rows)
        news = self._detector.news(merged, known, corrections)
        effects: Counter[_Effect] = Counter({"unchanged": len(self._seen - merged.keys())})
        for notes in versions.in_order(merged.values()):
            identity = identity_of(notes.version)
            effects[self._write(notes, rows.get(identity), is_news=identity in news)] += 1
        self._words.flush()
        warnings = [f"{r.title} is no longer in its notes, so it was removed." for r in gone if r.version]
        warnings += [
            f"{rows[key].title} is no longer listed, so it counts as withdrawn. Its notes are kept."
            for key, notes in merged.items()
            if notes.withdrawn and key in rows and not rows[key].withdrawn and not rows[key].planned
        ]
        counts = (effects["added"], effects["updated"], effects["unchanged"], len(gone), self._entries)
        return Outcome(*counts, tuple(warnings))

    def _delete(self, document_id: int, identities: Iterable[str]) -> None:
        for identity in identities:
            self._documents.delete_edition(document_id, identity)
            self.touched.add(identity)

    def _withdraw(self, document_id: int, editions: Editions) -> None:
        for identity, notes in editions.items():
            if not notes.withdrawn:
                self._documents.put_edition(document_id, identity, replace(notes, withdrawn=True))
                self.touched.add(identity)

    def _merged(self, identities: Iterable[str]) -> Editions:
        editions = ((identity, self._documents.editions_of(identity)) for identity in sorted(identities))
        return {identity: merge(accounts, self._today) for identity, accounts in editions if accounts}

    def _corrections(self, merged: Editions, known: Mapping[str, Release]) -> dict[str, str]:
        """For each new version that is an old one under a corrected heading, the old one's identity.

        The release keeps its id, so that its announcement is edited rather than repeated.
        """
        arrivals = {key: notes for key, notes in merged.items() if notes.version and key not in known}
        corrections: dict[str, str] = {}
        for old, release in known.items() if arrivals else ():
            has_just_gone = old in self.touched and (old not in merged or merged[old].withdrawn)
            if not release.version or not (has_just_gone or (release.withdrawn and old not in merged)):
                continue
            entries = tuple(stored.entry for stored in self._catalog.entries_of([release.id]))
            for new, notes in arrivals.items():
                is_same_day = bool(notes.date) and notes.date == release.date
                is_undated = not (notes.date and release.date) or release.planned
                is_final = identity_of(versions.final_of(release.version)) == new
                may_be_it = is_same_day or (has_just_gone and (is_undated or is_final))
                if may_be_it and new not in corrections and is_retelling(notes, ReleaseNotes(None, entries)):
                    corrections[new] = old
                    break
        return corrections

    def _remove(self, identities: Collection[str], known: Mapping[str, Release]) -> list[Release]:
        gone = [known[identity] for identity in sorted(identities)]
        for release in gone:
            self._clear(release.id)
            self._execute("delete from releases where id = ?", [release.id])
        return gone

    def _with_plans(self, merged: Editions, rows: Mapping[str, Release]) -> Editions:
        """The merged releases, marked as planned or not, and the others whose standing they have changed."""
        planned_before = {key for key, release in rows.items() if release.planned}
        current = self._merged(planned_before - merged.keys()) | merged
        planned = planned_versions(
            {**rows, **current},
            on_forge=self._catalog.published(self._project_id),
            placeholders={key for key, notes in current.items() if notes.planned},
            waiting={key for key in planned_before if current[key].date == rows[key].date},
            today=self._today,
        )
        bystanders = (planned ^ planned_before) - merged.keys()
        self._detector.history |= bystanders
        changed = merged | self._merged(bystanders)
        return {key: replace(notes, planned=key in planned) for key, notes in changed.items()}

    def _write(self, notes: ReleaseNotes, stored: Release | None, *, is_news: bool) -> _Effect:
        if stored and not self._update(stored, notes):
            return "unchanged"
        release_id = stored.id if stored else self._insert(notes)
        self._execute("insert into changes (release_id, is_news) values (?, ?)", [release_id, is_news])
        return "updated" if stored else "added"

    def _insert(self, notes: ReleaseNotes) -> int:
        release_id = self._execute(
            f"insert into releases ({_HEADING}, project_id) values ({_SLOTS}, ?)",
            [*_heading(notes), self._project_id],
        ).lastrowid
        assert release_id
        self._fill(release_id, notes)
        return release_id

    def _update(self, stored: Release, notes: ReleaseNotes) -> bool:
        """Returns whether anything differed."""
        has_new_heading = _heading(notes) != _heading(stored)
        if has_new_heading:
            self._execute(
                f"update releases set ({_HEADING}) = ({_SLOTS}) where id = ?", [*_heading(notes), stored.id]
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
    dated = [identity_of(release.version), release.version, day, release.date_source.value]
    return [*dated, release.prerelease, release.yanked, release.url, release.planned, release.withdrawn]
