import datetime as dt
from pathlib import Path

import pytest

from knowledge import KnowledgeBase

NOTES = Path(__file__).parent / "notes"
TODAY = dt.date(2031, 9, 17)


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """Three invented projects: one with dates and two lines, one without dates, and monthly summaries."""
    path = tmp_path_factory.mktemp("studio") / "relbot.db"
    with KnowledgeBase(path, semantic=False, today=lambda: TODAY) as kb:
        for notes in sorted(NOTES.iterdir()):
            kb.ingest([notes])
        yield kb


@pytest.fixture
def ask(studio):
    return studio.ask


@pytest.fixture
def converse(studio):
    """The answer to the last of several questions, each following from the one before."""

    def last_answer(*questions):
        context = ""
        for question in questions:
            answer = studio.ask(question, previous=context)
            context = answer.context
        return answer

    return last_answer
