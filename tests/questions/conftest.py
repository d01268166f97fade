import datetime as dt

import pytest

from knowledge import Entry, Kind, KnowledgeBase, ReleaseNotes
from knowledge.types import Document

NOTES = {
    "Kiln": {
        "3.0.0": "Added support for Python 3.12 and Loom 1.5.",
        "2.7.0": "Fixed the door latch on Loom 1.4.",
        "2.6.1": "Added `soak_minutes`.",
        "2.6.0": "Added glaze recipes.",
    },
    "Loom": {"1.5.0": "Added a shuttle.", "1.4.0": "Added a treadle."},
    "PyTorch": {"2.8.0": "Added a compiler."},
    "kubernetes": {"1.30.0": "Added a scheduler."},
    "coveragepy": {"7.6.0": "Added a report."},
    "build": {"1.2.0": "Added a wheel."},
    "twig": {"2.27.3-1": "Added a lid."},
}


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    """Projects with awkward names and versions. Only their names and numbers matter here."""
    path = tmp_path_factory.mktemp("shelf") / "relbot.db"
    with KnowledgeBase(path, semantic=False, today=lambda: dt.date(2031, 9, 17)) as kb:
        for name, notes in NOTES.items():
            releases = tuple(
                ReleaseNotes(version, (Entry(Kind.ADDED, text),)) for version, text in notes.items()
            )
            kb.store(name, [Document(name, releases)], history=True)
        yield kb
