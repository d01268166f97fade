"""Bringing a project's releases, its word index and the change feed into line with its documents."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from knowledge import versions
from knowledge.store.database import Database
from knowledge.store.documents import DocumentTable, Editions
from knowledge.store.encoding import entry_columns
from knowledge.store.fts import WordIndex
from knowledge.store.merge import is_retelling, merge
from knowledge.store.new_releases import news_among
from knowledge.store.planned import planned_versions
from knowledge.store.queries import Catalog
from knowledge.types import Entry, Outcome, Release, ReleaseNotes
from knowledge.versions import identity_of

_HEADING = "identity, version, date, date_source, prerelease, yanked, url, planned, withdrawn"
_SLOTS = ", ".join("?" for _ in _HEADING.split())


class ProjectWriter:
    """One transaction's changes to one project. Change its `documents`, then call `finish`."""

    def __init__(self, database: Database, project_id: int, today: dt.date) -> None:
        self.documents = DocumentTable(database, project_id)
        self._database = database
        self._catalog = Catalog(database)
        self._words = WordIndex(database)
        self._project_id = project_id
        self._today = today

    def finish(self) -> Outcome:
        documents, touched = self.documents, self.documents.touched
        if not touched:
            return Outcome(unchanged=len(documents.seen), entries=documents.entries)
        known = {identity_of(r.version): r for r in self._catalog.releases_of(self._project_id)}
        merged = self._merged(touched)
        corrections = self._corrections(merged, known)
        rows = dict(known)
        for new, old in corrections.items():
            documents.delete_editions_of(old)
            merged.pop(old, None)
            rows[new] = rows.pop(old)
        gone = [rows.pop(key) for key in sorted((touched - merged.keys()) & rows.keys())]
        for release in gone:
            self._clear(release.id)
            self._database.execute("delete from releases where id = ?", [release.id])
        merged = self._with_plans(merged, rows)
        news = news_among(merged, known, corrections, documents, self._today)
        counts = Counter(unchanged=len(documents.seen - merged.keys()))
        for notes in versions.in_order(merged.values()):
            identity = identity_of(notes.version)
            counts[self._write(notes, rows.get(identity), is_news=identity in news)] += 1
        self._words.flush()
        warnings = [f"{r.title} is no longer in its notes, so it was removed." for r in gone if r.version]
        warnings += [
            f"{rows[key].title} is no longer listed, so it counts as withdrawn. Its notes are kept."
            for key, notes in merged.items()
            if notes.withdrawn and key in rows and not rows[key].withdrawn and not rows[key].planned
        ]
        return Outcome(**counts, removed=len(gone), entries=documents.entries, warnings=tuple(warnings))

    def _merged(self, identities: Iterable[str]) -> Editions:
        editions = ((identity, self.documents.editions_of(identity)) for identity in sorted(identities))
        return {identity: merge(accounts, self._today) for identity, accounts in editions if accounts}

    def _corrections(self, merged: Editions, known: Mapping[str, Release]) -> dict[str, str]:
        """For each new version that is an old one under a corrected heading, the old one's identity.

        The release keeps its id, so that its announcement is edited rather than repeated.
        """
        arrivals = {key: notes for key, notes in merged.items() if notes.version and key not in known}
        corrections: dict[str, str] = {}
        for old, release in known.items() if arrivals else ():
            has_just_gone = old in self.documents.touched and (old not in merged or merged[old].withdrawn)
            if not release.version or not (has_just_gone or (release.withdrawn and old not in merged)):
                continue
            said = ReleaseNotes(None, self._entries(release))
            for new, notes in arrivals.items():
                is_same_day = bool(notes.date) and notes.date == release.date
                is_undated = not (notes.date and release.date) or release.planned
                is_final = identity_of(versions.final_of(release.version)) == new
                may_be_it = is_same_day or (has_just_gone and (is_undated or is_final))
                if may_be_it and new not in corrections and is_retelling(notes, said):
                    corrections[new] = old
                    break
        return corrections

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
        self.documents.history |= bystanders
        changed = merged | self._merged(bystanders)
        return {key: replace(notes, planned=key in planned) for key, notes in changed.items()}

    def _write(self, notes: ReleaseNotes, stored: Release | None, *, is_news: bool) -> str:
        """Returns the count of the outcome to which it adds."""
        execute, heading = self._database.execute, _heading(notes)
        has_new_entries = not stored or notes.entries != self._entries(stored)
        if not stored:
            sql = f"insert into releases ({_HEADING}, project_id) values ({_SLOTS}, ?)"
            release_id = self._database.insert(sql, [*heading, self._project_id])
        elif has_new_entries or heading != _heading(stored):
            release_id = stored.id
            execute(f"update releases set ({_HEADING}) = ({_SLOTS}) where id = ?", [*heading, release_id])
        else:
            return "unchanged"
        if stored and has_new_entries:
            self._clear(release_id)
        if has_new_entries:
            self._fill(release_id, notes)
        execute("insert into changes (release_id, is_news) values (?, ?)", [release_id, is_news])
        return "updated" if stored else "added"

    def _entries(self, release: Release) -> tuple[Entry, ...]:
        return tuple(stored.entry for stored in self._catalog.entries_of([release.id]))

    def _fill(self, release_id: int, notes: ReleaseNotes) -> None:
        with self._database.write() as db:
            db.conn.executemany(
                """insert into entries (release_id, kind, text, component, url, refs, ref_urls, details)
                values (?, ?, ?, ?, ?, ?, ?, ?)""",
                [(release_id, *entry_columns(entry)) for entry in notes.entries],
            )
            sql = "select id from entries where release_id = ? order by id"
            ids = self._database.column(sql, [release_id])
            entries = list(zip(ids, notes.entries, strict=True))
            cited = [(ref, self._project_id, entry_id) for entry_id, entry in entries for ref in entry.refs]
            db.conn.executemany("insert or ignore into citations values (?, ?, ?)", cited)
            day = notes.date and notes.date.isoformat()
            db.conn.executemany("insert into pending_vectors values (?, ?)", [(each, day) for each in ids])
        for entry_id, entry in entries:
            self._words.add(self._project_id, entry_id, entry)

    def _clear(self, release_id: int) -> None:
        for stored in self._catalog.entries_of([release_id]):
            self._words.remove(stored)
        self._database.execute("delete from entries where release_id = ?", [release_id])


def _heading(release: Release | ReleaseNotes) -> list[object]:
    day = release.date and release.date.isoformat()
    dated = [identity_of(release.version), release.version, day, release.date_source.value]
    return [*dated, release.prerelease, release.yanked, release.url, release.planned, release.withdrawn]
