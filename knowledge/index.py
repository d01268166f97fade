"""One database's stores and search structures, wired together."""

import datetime as dt
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from knowledge import parsing
from knowledge.search.embedding import Embedder
from knowledge.search.semantic import SemanticIndex
from knowledge.store.database import Database
from knowledge.store.fts import CachedReader, FtsReader, WordIndex
from knowledge.store.projects import ProjectTable, StoredProject
from knowledge.store.queries import Catalog
from knowledge.store.sanitize import storable
from knowledge.store.schema import migrations
from knowledge.store.vectors import VectorTable
from knowledge.timeline import Timeline
from knowledge.types import Document, Outcome
from knowledge.versions import identity_of

if TYPE_CHECKING:
    from knowledge.store.documents import DocumentTable


class Index:
    def __init__(
        self,
        database: Database,
        embedder: Embedder | None,
        *,
        restated: bool = False,
        today: Callable[[], dt.date] = dt.date.today,
    ) -> None:
        database.migrate(migrations)
        WordIndex(database).keep_current()
        self.database = database
        self.today = today
        self.projects = ProjectTable(database, restated=restated)
        self.catalog = Catalog(database, restated=restated)
        self._reader: tuple[object, FtsReader] = (None, FtsReader(database))
        self.meanings = SemanticIndex(VectorTable(database), embedder) if embedder else None
        if restated:  # its releases are numbered out of reach of any other database's
            database.execute("insert into sqlite_sequence values ('releases', 1 << 40)")

    @property
    def fts(self) -> FtsReader:
        """There is a new registry of projects whenever any notes change, and so a new reader."""
        directory, (read_for, reader) = self.projects.directory(), self._reader
        if read_for is not directory:
            self._reader = (directory, reader := CachedReader(self.database))
        return reader

    def project(self, name: str) -> StoredProject:
        return self.projects.directory().find(name)

    def timeline(self, project: str) -> Timeline:
        with self.database.snapshot():
            return self.catalog.timeline(self.project(project))

    def store(
        self, project: StoredProject, documents: Sequence[Document], *, history: bool, is_whole: bool
    ) -> Outcome:
        def put(table: "DocumentTable") -> None:
            for document in documents:
                table.put(document, parsing.REVISION, history=history, is_whole=is_whole)

        return self._change(project.id, put)

    def forget(self, project: str, locations: Collection[str]) -> Outcome:
        """Drop documents, and whatever only they described."""
        return self._change(self.project(project).id, lambda table: table.forget(locations))

    def withdraw(self, project: str, locations: Collection[str]) -> Outcome:
        """Mark release pages and tags as deleted upstream. Notes stay; storing one again restores it."""
        return self._change(self.project(project).id, lambda table: table.withdraw(locations))

    def release_due(self) -> None:
        """In projects without tags, count a release as out once the day in its heading has come."""

        def review(table: "DocumentTable") -> None:
            releases = self.catalog.releases_of(table.project_id)
            table.touched.update(identity_of(release.version) for release in releases if release.planned)

        for project_id in self.catalog.projects_due(self.today()):
            self._change(project_id, review)

    def remove(self, project: str) -> None:
        with self.database.write():
            stored = self.project(project)
            words = WordIndex(self.database)
            releases = self.catalog.releases_of(stored.id)
            for entry in self.catalog.entries_of(release.id for release in releases):
                words.remove(entry)
            words.flush()
            self.projects.delete(stored.id)

    def store_titles(self, project: str, titles: Mapping[str, str]) -> None:
        """Make entries findable by the titles of the issues they cite. "" means there is no such issue."""
        with self.database.write():
            stored = self.project(project)
            titles = {storable(ref): storable(title) for ref, title in titles.items()}
            citing = self.catalog.entries_citing(titles, [stored.id], most=-1)
            WordIndex(self.database).put_titles(stored.id, titles, citing)
            if citing:
                self.projects.touch(stored.id)

    def _change(self, project_id: int, edit: Callable[["DocumentTable"], None]) -> Outcome:
        from knowledge.store.writer import ProjectWriter  # a question writes nothing

        with self.database.write():
            writer = ProjectWriter(self.database, project_id, self.today())
            edit(writer.documents)
            if writer.documents.touched:
                self.projects.touch(project_id)
            return writer.finish()
