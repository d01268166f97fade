"""The two points at which an answer may take advice, as from a language model."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from knowledge.questions.classifier import Label
from knowledge.questions.intent import Intent
from knowledge.questions.parser import Reading
from knowledge.types import Answer

if TYPE_CHECKING:
    from knowledge.answers.context import Context

# Reads the question as one of this kind or, given None, of the kind that it most looks like.
Read = Callable[[Label | None], Reading]


class Adviser:
    """This one has no advice. It is called within a database snapshot, so a subclass must never wait."""

    def on_reading(self, context: "Context", read: Read, *, is_follow_up: bool) -> Intent:
        """The intent to answer."""
        return read(None).intent

    def on_search(self, context: "Context", intent: Intent, own: Answer) -> Answer:
        """The answer to give, where searching the notes gave `own`."""
        return own


NO_ADVISER = Adviser()
