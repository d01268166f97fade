"""What every handler of a question is given."""

import datetime as dt
from collections.abc import Callable, Collection
from dataclasses import dataclass

from knowledge.answers.adviser import NO_ADVISER, Adviser
from knowledge.dependencies.inventory import Dependencies
from knowledge.index import Index
from knowledge.questions.intent import Intent
from knowledge.store.projects import ProjectRegistry, StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Answer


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


# A handler that returns None passes the question on, to be answered as a search for one change.
Handler = Callable[[Context, Intent], Answer | None]


class CannotAnswerError(Exception):
    """Ends a handler early, as when the project or the version is not known. The router replies with it."""

    def __init__(self, reply: Answer | None) -> None:
        self.reply = reply
