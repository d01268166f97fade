"""The engine's front door."""

import dataclasses
import datetime as dt
import hashlib
import tempfile
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from knowledge import parsing, starter
from knowledge.answers import lookups, pipeline
from knowledge.code import storage as code_storage
from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.plan_types import UpgradePlan
from knowledge.dependencies.uses import DependencyTables
from knowledge.errors import InputError
from knowledge.evidence.commit_lists import stand_ins
from knowledge.history.storage import ProjectTables, prepare_histories
from knowledge.index import Index
from knowledge.query import LATEST, Changes, Span
from knowledge.questions import stored as stored_queries
from knowledge.questions.follow_ups import Turn
from knowledge.resolve.context import NO_ADVISER, Adviser, Context
from knowledge.search.embedding import Embedder, ModelFault
from knowledge.store.database import Database
from knowledge.store.masking import mask_secrets
from knowledge.store.projects import name_key
from knowledge.store.sanitize import storable
from knowledge.types import Answer, Change, Document, Entry, Kind, Notes, Outcome, Project, Quote, Release
from knowledge.wording.unresolved import examples

MAX_QUESTION = 2000


class KnowledgeBase:
    """Release notes in one SQLite file, and answers from them. Threads may share one.

    While the file holds no project, reads come from the bundled starter notes.
    """

    def __init__(
        self,
        path: Path | str,
        *,
        semantic: bool = True,
        model_folder: Path | None = None,
        today: Callable[[], dt.date] = dt.date.today,
    ) -> None:
        self.database = Database(Path(path))
        # For the engine's own use. These are never the starter notes.
        self.own = Index(self.database, Embedder(model_folder) if semantic else None, today=today)
        self._dependencies = DependencyTables(self.own)
        prepare_histories(self.database)
        self.database.migrate(code_storage.migrations)
        self._starter: Index | None = None
        self._starting = threading.Lock()
        self.own.release_due()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()
        if self._starter:
            self._starter.database.close()

    def ask(
        self,
        question: str,
        *,
        project: str | None = None,
        hidden: Collection[str] = (),
        preferred: Collection[str] = (),
        previous: str = "",
        intent: str = "",
        hidden_apps: Collection[str] = (),
        adviser: Adviser = NO_ADVISER,
    ) -> Answer:
        """Answer a question.

        `hidden` projects and `hidden_apps` show nowhere; `preferred` projects win a tie; `previous` is the
        `context` of the last answer in this conversation. With the `intent` of a choice, the question's words
        are not read. An `adviser` comes from `LanguageModel.consult`. Secrets in the question are masked.
        """
        if len(question) > MAX_QUESTION:
            raise InputError(
                f"A question may have at most {MAX_QUESTION:,} characters. Try just the key line."
            )
        with self.context(
            mask_secrets(storable(question)), hidden, preferred, hidden_apps, adviser
        ) as context:
            return pipeline.answer(context, project and storable(project), previous, intent)

    def search(self, words: str, *, project: str | None = None, hidden: Collection[str] = ()) -> list[Quote]:
        """Up to 50 entries and commits that come closest, best first. Nothing is claimed of them."""
        with self.context(storable(words[:MAX_QUESTION]), hidden) as context:
            return lookups.closest(context, project)

    def between(
        self,
        project: str,
        since: str,
        until: str | None = None,
        *,
        kinds: Collection[Kind] = (),
        hidden: Collection[str] = (),
    ) -> Answer:
        """The changes after one version, up to another or the latest, as a question would list them."""
        name, since = self.find_project(project, hidden).name, storable(since).removeprefix("v")
        until = None if not until or until == LATEST else storable(until).removeprefix("v")
        # A removal breaks whoever used the thing, however its project files it.
        wanted = tuple(dict.fromkeys([*kinds, *[Kind.REMOVED] * (Kind.BREAKING in kinds)]))
        query = Changes(projects=(name,), span=Span(since=since, until=until), kinds=wanted)
        question = f"changes in {name} from {since} to {until or 'the latest release'}"
        with self.context(question, hidden) as context:
            return pipeline.answer(context, chosen=stored_queries.encode(query))

    def plan(
        self,
        project: str,
        since: str | None = None,
        until: str | None = None,
        *,
        app: str | None = None,
        code: Path | None = None,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
    ) -> UpgradePlan:
        """What an upgrade asks for: by default from the oldest version that an app is on, to the latest.

        With `code`, each item says where the files in that folder use what it names.
        """
        from knowledge.answers.plans.upgrade_plan import plan_for  # few questions need these
        from knowledge.dependencies.code_usage import with_code_uses

        with self.context("", hidden, (), hidden_apps) as context:
            apps = context.dependencies.only(app) if app else context.dependencies
            made = plan_for(dataclasses.replace(context, dependencies=apps), project, since, until)
        found = context.directory.find(made.project).project
        return with_code_uses(made, code, (found.name, *found.aliases)) if code else made

    def context_of(self, release_id: int) -> str:
        """A `previous` under which "this one" means that release."""
        release = self.release(release_id)
        return str(Turn.announcing(release)) if release else ""

    def example_questions(self, hidden: Collection[str] = ()) -> list[str]:
        with self.context("", hidden) as context:
            return examples(context)

    def mentions(self, words: str, release_id: int) -> list[Quote]:
        """The entries of one release that speak of these words."""
        with self.context(storable(words[:MAX_QUESTION])) as context:
            return lookups.mentions(context, release_id)

    def projects(self, hidden: Collection[str] = ()) -> list[Project]:
        return [stored.project for stored in self._index().projects.directory().without(hidden).projects]

    def dependencies(self, hidden: Collection[str] = (), hidden_apps: Collection[str] = ()) -> Dependencies:
        """The tracked apps and how their dependencies stand, without these projects and apps."""
        return Dependencies(self._dependencies, hidden, hidden_apps)

    def find_project(self, name: str, hidden: Collection[str] = ()) -> Project:
        """The project of this name, alias or initialism. A miss suggests the nearest names."""
        return self._index().projects.directory().without(hidden).find(name).project

    def releases(self, project: str, limit: int | None = None) -> list[Release]:
        """Newest first."""
        return self._index().timeline(project).releases[::-1][:limit]

    def latest(self, project: str) -> Release | None:
        return self._index().timeline(project).latest()

    def coverage(self, project: str) -> tuple[int, int]:
        """How many of its releases have notes, and how many it has. Pre-releases count with their final."""
        index = self._index()
        with index.database.snapshot():
            stored = index.project(project)
            timeline, written = index.catalog.timeline(stored), index.catalog.ids_with_notes(stored.id)
        standing = [release for release in timeline.released if not release.withdrawn]
        counted = [release for release in standing if not release.prerelease] or standing
        covered = [r for r in counted if any(part.id in written for part in timeline.contained_in(r))]
        return len(covered), len(counted)

    def release(self, release_id: int) -> Release | None:
        return self._index().catalog.releases([release_id]).get(release_id)

    def entries(self, release_id: int) -> list[Entry]:
        return [stored.entry for stored in self._index().catalog.entries_of([release_id])]

    def contents(self, release_id: int) -> list[Quote]:
        """What a release contains: its own entries and those of its pre-releases, each once.

        If it has no notes, its commits stand in for them, with the origin `COMMIT`.
        """
        index = self._index()
        with index.database.snapshot():
            release = index.catalog.releases([release_id]).get(release_id)
            if not release:
                return []
            parts = index.timeline(release.project).contained_in(release)
            notes = [Quote(part, stored.entry) for part, stored in index.catalog.distinct_entries(parts)]
            return notes or stand_ins(index, release)

    def changes(self, after: int, limit: int = 500) -> list[Change]:
        """The change feed, from just past the change with id `after`."""
        return self.own.catalog.changes(after, limit)

    def last_change(self) -> int:
        return self.own.catalog.last_change()

    def add_project(
        self, name: str, *, aliases: Iterable[str] = (), url: str | None = None, private: bool = False
    ) -> Project:
        """Create a project, or add to one. `private` is never turned off."""
        return self.own.projects.add(name, aliases=aliases, url=url, private=private).project

    def rename_project(self, name: str, new_name: str) -> Project:
        """Its notes, sources and aliases stay with it, and the old name is free again."""
        return self.own.projects.rename(name, new_name).project

    def remove_alias(self, alias: str) -> None:
        self.own.projects.remove_alias(alias)

    def remove_project(self, name: str) -> None:
        with self.database.write():
            ProjectTables(self.database, self.own.project(name).id).remove()
            self.own.remove(name)

    def ingest(
        self,
        paths: Iterable[Path | str],
        project: str | None = None,
        *,
        aliases: Iterable[str] = (),
        version: str | None = None,
        date: dt.date | None = None,
    ) -> Outcome:
        """Store local files: all of them or, if one cannot be read, none.

        Beside files that have releases, one without any, such as an index, is skipped with a warning.
        """
        files_read, skipped = [], []
        for path in paths:
            try:
                files_read.append(_read(Path(path), version, date))
            except parsing.NoReleasesError as refusal:
                skipped.append(refusal)
        if skipped and not files_read:
            raise skipped[0]
        named = {notes.project for _, notes in files_read if notes.project}
        if not project and len(named) != 1:
            raise InputError("Say which project these notes belong to: add --project NAME.")
        with self.database.write():
            stored = self.own.projects.add(
                project or named.pop(),
                aliases=[*aliases, *(alias for _, notes in files_read for alias in notes.aliases)],
                url=next((notes.url for _, notes in files_read if notes.url), None),
            )
            self.own.projects.set_public(stored.name, public=False)
            is_first = not self.own.catalog.releases_of(stored.id)
            outcome = self.own.store(
                stored, [document for document, _ in files_read], history=is_first, is_whole=True
            )
        warnings = [f"Skipped {refusal}" for refusal in skipped]
        warnings += [warning for _, notes in files_read for warning in notes.warnings]
        return dataclasses.replace(outcome, warnings=(*warnings, *outcome.warnings))

    def store(self, project: str, documents: Sequence[Document], *, history: bool = False) -> Outcome:
        """Store fetched documents. With `history`, as on a source's first sync, none of it is news."""
        with self.database.write():
            return self.own.store(self.own.projects.add(project), documents, history=history, is_whole=False)

    def embed_pending(self, limit: int = 256) -> int:
        """Compute some missing vectors, newest first. Returns how many: 0 when done, or without a model."""
        return self.own.meanings.embed_pending(limit) if self.own.meanings else 0

    def pending_vectors(self) -> int:
        return self.own.meanings.pending() if self.own.meanings else 0

    def search_status(self) -> str | None:
        """Why search by meaning is wanted but not at work, if so."""
        return self.own.meanings.status() if self.own.meanings else None

    def model_fault(self) -> tuple[ModelFault, str] | None:
        """Load the model if it is on this machine. Otherwise say why not, as a kind and in words."""
        embedder = self.own.meanings and self.own.meanings.embedder
        if not embedder or embedder.local() or not embedder.fault:
            return None
        return embedder.fault, embedder.problem or ""

    @contextmanager
    def scratch_copy(self) -> Iterator["KnowledgeBase"]:
        """A copy to write to, which is deleted afterwards."""
        with tempfile.TemporaryDirectory(prefix="relbot-") as folder:
            self.database.copy_to(path := Path(folder, "copy.db"))
            with KnowledgeBase(path, semantic=False, today=self.own.today) as copy:
                yield copy

    @contextmanager
    def context(
        self,
        question: str,
        hidden: Collection[str] = (),
        preferred: Collection[str] = (),
        hidden_apps: Collection[str] = (),
        adviser: Adviser = NO_ADVISER,
    ) -> Iterator[Context]:
        """One snapshot, as one asker may see it. It is for the engine's own use."""
        index = self._index()
        with index.database.snapshot():
            directory = index.projects.directory().without(hidden)
            favourites = {found.id for name in preferred if (found := directory.by_key.get(name_key(name)))}
            apps = self.dependencies(hidden, hidden_apps)
            yield Context(question, index, directory, favourites, self.own.today(), apps, adviser)

    def _index(self) -> Index:
        if self.own.projects.directory().projects:
            return self.own
        with self._starting:
            self._starter = self._starter or starter.load()
            return self._starter


def _read(path: Path, version: str | None, date: dt.date | None) -> tuple[Document, Notes]:
    data = parsing.read_file(path)
    notes = parsing.parse(data, str(path), version=version, date=date)
    return Document(str(path.resolve()), notes.releases, hashlib.sha256(data).hexdigest()), notes
