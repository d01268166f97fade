"""The questions that are told by their form, before the classifier is asked."""

from collections.abc import Callable

from knowledge.query import Query
from knowledge.questions.bumps import read_bumps
from knowledge.questions.decisions import read_can_upgrade, read_end_of_life, read_safe_step
from knowledge.questions.platform_questions import read_our_python
from knowledge.questions.suspects import read_suspects
from knowledge.questions.tokens import Phrase

# Each takes the text and its tagged words. The first to give a query decides, so it must account for every
# word that asks: what it cannot use goes in the query's `unread`.
EXACT_READERS: tuple[Callable[[str, Phrase], Query | None], ...] = (
    read_bumps,
    read_end_of_life,
    read_our_python,
    read_suspects,
    read_safe_step,
    read_can_upgrade,
)
