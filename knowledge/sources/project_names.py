"""Which project a new source belongs to, when nobody has said."""

import itertools
import re
from pathlib import Path
from urllib.parse import urlsplit

from knowledge.core import KnowledgeBase
from knowledge.errors import InputError, NotFoundError
from knowledge.sources.addresses import Local, Page, Repository, SourceAddress
from knowledge.sources.discovery import words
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
    for name in _candidates(place):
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


def repository_names(place: Repository) -> list[str]:
    short = place.name.rpartition("/")[2]
    return [place.package, f"{short}/{place.package}"] if place.package else [short, place.name]


def _candidates(place: SourceAddress) -> list[str]:
    if isinstance(place, Repository):
        return repository_names(place)
    if isinstance(place, Page):
        return _page_names(place.address)
    path = Path(place.address)
    folders = itertools.takewhile(lambda part: not re.search("[*?]", part), path.parts[1:])
    generic = {*words("folders"), *words("changelogs"), "notes"}
    names = [name for name in folders if name_key(name) and name_key(name) not in generic]
    if path.is_file() and names[-1:] == [path.name]:
        names.pop()
    return names[-1:]


def _page_names(url: str) -> list[str]:
    parts = urlsplit(url)
    host, segments = parts.hostname or "", parts.path.split("/")[1:]
    if host == "raw.githubusercontent.com" or host in ("github.com", "gitlab.com"):
        return segments[1:2]
    if host.endswith((".github.io", ".gitlab.io")) and len(segments) > 1:
        return segments[:1]
    labels = [label for label in host.split(".")[:-1] if label not in words("host_words")]
    return [label for label in labels[:1] if not label.isdigit()]
