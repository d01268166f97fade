"""One database's stores and search structures, wired together."""

import datetime as dt
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from knowledge import parsing
from knowledge.search.embedding import Embedder
from knowledge.search.semantic import SemanticIndex
from knowledge.store.database import Database
from knowledge.store.fts import FtsReader, WordIndex
from knowledge.store.postings_cache import PostingsCache
from knowledge.store.projects import ProjectTable, StoredProject
from knowledge.store.queries import Catalog
from knowledge.store.sanitize import storable
from knowledge.store.schema import migrations
from knowledge.store.vectors import VectorTable
from knowledge.store.writer import ProjectWriter
from knowledge.timeline import Timeline
from knowledge.types import Document, Outcome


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
        self.fts = FtsReader(database)
        self.recent_postings = PostingsCache(self.fts)
        self.meanings = SemanticIndex(VectorTable(database), embedder) if embedder else None
        if restated:
            self.catalog.reserve_release_ids()

    def timeline(self, project: str) -> Timeline:
        with self.database.snapshot():
            return self.catalog.timeline(self.projects.directory().find(project))

    def store(
        self, project: StoredProject, documents: Sequence[Document], *, history: bool, is_whole: bool
    ) -> Outcome:
        with self._writer(project) as writer:
            for document in documents:
                writer.put(document, parser_revision=parsing.REVISION, history=history, is_whole=is_whole)
            return writer.finish()

    def forget(self, project: str, locations: Collection[str]) -> Outcome:
        with self._writer(self.projects.directory().find(project)) as writer:
            writer.forget(locations)
            return writer.finish()

    def withdraw(self, project: str, locations: Collection[str]) -> Outcome:
        with self._writer(self.projects.directory().find(project)) as writer:
            writer.withdraw(locations)
            return writer.finish()

    def release_due(self) -> None:
        for project_id in self.catalog.projects_due(self.today()):
            with self.database.write():
                if project := self.projects.directory().by_id.get(project_id):
                    with self._writer(project) as writer:
                        writer.review_planned()
                        writer.finish()

    def remove(self, project: str) -> None:
        with self.database.write():
            stored = self.projects.directory().find(project)
            words = WordIndex(self.database)
            releases = self.catalog.releases_of(stored.id)
            for entry in self.catalog.entries_of(release.id for release in releases):
                words.remove(entry)
            words.flush()
            self.projects.delete(stored.id)

    def store_titles(self, project: str, titles: Mapping[str, str]) -> None:
        with self.database.write():
            stored = self.projects.directory().find(project)
            titles = {storable(ref): storable(title) for ref, title in titles.items()}
            citing = self.catalog.entries_citing(titles, [stored.id], most=-1)
            WordIndex(self.database).put_titles(stored.id, titles, citing)
            if citing:
                self.projects.touch(stored.id)

    @contextmanager
    def _writer(self, project: StoredProject) -> Iterator[ProjectWriter]:
        with self.database.write() as db:
            writer = ProjectWriter(db, self.catalog, WordIndex(self.database), project.id, self.today())
            yield writer
            if writer.touched:
                self.projects.touch(project.id)
