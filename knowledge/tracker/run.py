"""What one run of the tracker works with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event

from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import DependencyTables
from knowledge.sources.manager import Sources
from knowledge.sources.sync import Progress, SyncRun
from knowledge.tracker.index_settings import IndexSettings


@dataclass
class Run(SyncRun):
    settings: IndexSettings
    tables: DependencyTables

    def is_own(self, package: Package) -> bool:
        """Whether it is the company's, by its index or this machine's settings. Lock files may say so too."""
        return self.tables.packages.index_state(package).is_own or bool(self.settings.own_registry(package))


@contextmanager
def running(
    sources: Sources, settings: IndexSettings, progress: Progress | None, stop: Event | None = None
) -> Iterator[Run]:
    with sources.run(progress, stop) as run:
        yield Run(**vars(run), settings=settings, tables=run.kb.dependencies().tables)
