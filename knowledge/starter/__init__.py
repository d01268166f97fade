"""The bundled example notes, which answer questions until the first project is added.

They restate three real projects' notes in our own words, so their projects and releases are marked
`restated`. They live in memory, and are never written to the user's database.
"""

from importlib.resources import files

from knowledge import parsing
from knowledge.index import Index
from knowledge.store.database import Database
from knowledge.store.projects import ProjectRegistry
from knowledge.types import Document

REMARK = "A restatement bundled with relbot, not the project's own words. `relbot add` follows the real notes"
QUESTIONS = (
    "when was the cuDNN determinism issue fixed?",
    "is that in 2.6?",
    "can I still pass device_id in TE 2.7?",
    "upgrade TE from 2.6 to 2.7",
    "does TE 2.6 support FLAX 0.7.1?",
    "Address in use error from initialize()",
    "did the tile-based API ship in MSCCL++ 0.3.0?",
)


def load() -> Index:
    index = Index(Database(None), None, restated=True)
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            notes = parsing.parse(file.read_bytes(), file.name)
            project = index.projects.add(notes.project or file.name, aliases=notes.aliases, url=notes.url)
            index.store(project, [Document(file.name, notes.releases)], history=True, is_whole=True)
    return index


def is_in_use(directory: ProjectRegistry) -> bool:
    return any(stored.project.restated for stored in directory.projects[:1])
