"""Which project a new source belongs to, when nobody has said."""

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError
from knowledge.sources.addresses import Local, SourceAddress
from knowledge.sources.kinds import KINDS
from knowledge.store.projects import name_key
from knowledge.store.sources import SourceStore
from knowledge.types import Project


def stored_project(kb: KnowledgeBase, name: str) -> Project | None:
    """The project with just this name or alias. Initialisms and the bundled examples do not count."""
    projects = (project for project in kb.projects() if not project.restated)
    return next(
        (each for each in projects if name_key(name) in map(name_key, (each.name, *each.aliases))), None
    )


def name_for(kb: KnowledgeBase, store: SourceStore, place: SourceAddress) -> str:
    """A source joins a project of its name, unless that one has a repository or page of its own."""
    for name in KINDS[place.kind].project_names(place):
        project = stored_project(kb, name)
        if not project or all(row.kind == Local.kind != place.kind for row in store.rows(project.name)):
            return name
    raise InputError(f"Say which project {place.address} belongs to, with --project.")


def unclaimed_name(kb: KnowledgeBase, names: list[str]) -> str:
    """For a repository that anyone may have chosen: it never joins a project that is already there."""
    for name in names:
        try:
            if kb.find_project(name).restated:
                return name
        except NotFoundError:
            return name
    raise InputError(f"The name {names[-1]} is taken. Whoever runs relbot can add it under another.")
