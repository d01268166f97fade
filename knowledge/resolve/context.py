"""What every stage of answering is given."""

import datetime as dt
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import msgspec

from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.uses import Use
from knowledge.findings import Doubt
from knowledge.index import Index
from knowledge.query import OneThing, Query
from knowledge.questions.parser import Reading
from knowledge.search.features import Candidate
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.timeline import Timeline


class Advice(Enum):
    """What a language model did, for which the answer credits it."""

    READING = auto()
    SURE_OF_ENTRY = auto()
    FIRST_ENTRY = auto()
    NO_ENTRY = auto()


class Pick(msgspec.Struct, frozen=True):
    entry: Candidate | None
    is_sure: bool

    @property
    def advice(self) -> Advice:
        if not self.entry:
            return Advice.NO_ENTRY
        return Advice.SURE_OF_ENTRY if self.is_sure else Advice.FIRST_ENTRY


class Adviser:
    """This one has no advice. It is called within a database snapshot, so a subclass must never wait."""

    def reread(self, context: "Context", own: Reading) -> Query | None:
        """Another reading of a question whose own the judge doubts."""
        return None

    def pick(
        self,
        context: "Context",
        query: OneThing,
        likely: Collection[str],
        offer: Callable[[], Sequence[Candidate]],
    ) -> Pick | None:
        """The entry that a question is about, of those on offer. The search favours the `likely` projects."""
        return None


NO_ADVISER = Adviser()


@dataclass(frozen=True, slots=True)
class Context:
    question: str  # to be repeated in the answer, and never read
    index: Index
    directory: ProjectRegistry  # only the projects that this asker may see
    preferred: Collection[int]  # the ids of the projects that win a tie
    today: dt.date
    dependencies: Dependencies  # only the apps that this asker may see
    adviser: Adviser = NO_ADVISER

    def timeline(self, project: StoredProject) -> Timeline:
        return self.index.catalog.timeline(project)

    def named(self, query: Query) -> StoredProject | None:
        return self.directory.find(query.projects[0]) if query.projects else None

    def uses_named(self, *names: str) -> list[Use]:
        keys = set(map(name_key, names))
        return [use for use in self.dependencies.uses if name_key(use.name) in keys]


class Unresolved(msgspec.Struct, frozen=True):
    """Why a query stands for no project or no release."""

    class Cause(Enum):
        SEVERAL_PROJECTS = auto()
        NO_PROJECT_HAS_VERSION = auto()
        NO_NOTES_YET = auto()
        UNKNOWN_VERSION = auto()
        NOTHING_IN_PERIOD = auto()

    cause: Cause
    projects: Sequence[StoredProject]
    what: str = ""  # the version, or the period's label
    gaps: Sequence[Doubt] = ()
