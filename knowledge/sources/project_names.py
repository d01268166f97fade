"""Which project a new source belongs to, when nobody has said."""

import re
from collections.abc import Sequence
from pathlib import Path

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError
from knowledge.sources.addresses import Local, Repository, SourceAddress, repository_in
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.kinds import KINDS
from knowledge.store.projects import name_key
from knowledge.store.sources import SourceStore
from knowledge.types import Project

# A page that GitHub serves for a repository: one of its files, or of its wiki.
_REPOSITORY_PAGE = re.compile(
    r"https://(?:raw\.githubusercontent\.com/([\w.-]+/[\w.-]+)/|github\.com/([\w.-]+/[\w.-]+)/wiki)"
)


def stored_project(kb: KnowledgeBase, name: str) -> Project | None:
    """The project with just this name or alias. Initialisms and the bundled examples do not count."""
    projects = (project for project in kb.projects() if not project.restated)
    return next(
        (each for each in projects if name_key(name) in map(name_key, (each.name, *each.aliases))), None
    )


def of_same_repository(
    kb: KnowledgeBase, store: SourceStore, forges: Sequence[Forge], place: SourceAddress, result: FetchResult
) -> str | None:
    """The project that already follows this repository, and the same package of it, by another address."""
    home, package = _repository_of(place.kind, result.address, result.url, forges)
    urls = {project.name: project.url for project in kb.projects()}
    for row in store.rows() if home else ():
        is_same = _repository_of(row.kind, row.current_address, urls[row.project], forges) == (home, package)
        if is_same and row.tag_pattern == result.request.tag_pattern:
            return row.project
    return None


def _repository_of(
    kind: str, address: str, url: str | None, forges: Sequence[Forge]
) -> tuple[str, str | None]:
    """A source's repository and package. `url` is its project's, which for a checkout is its remote."""
    if kind == Repository.kind and (repository := repository_in(address, forges)):
        return repository.home.lower(), repository.package
    if page := _REPOSITORY_PAGE.match(address):
        return f"https://github.com/{page[1] or page[2]}".lower(), None
    is_checkout = kind == Local.kind and Path(address, ".git").exists()
    return (url or "").lower() if is_checkout else "", None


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
