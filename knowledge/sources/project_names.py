"""Which project a new source belongs to, when nobody has said."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from urllib.parse import urlsplit

from knowledge.errors import InputError
from knowledge.sources.addresses import Local, Page, Repository, SourceAddress, repository_at, repository_in
from knowledge.sources.fetch import Reading
from knowledge.sources.file_names import words
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.sync import SyncRun
from knowledge.store.projects import name_key

# A page that GitHub serves for a repository: one of its files, or of its wiki.
_REPOSITORY_PAGE = re.compile(
    r"https://(?:raw\.githubusercontent\.com/([\w.-]+/[\w.-]+)/|github\.com/([\w.-]+/[\w.-]+)/wiki)"
)


def names_of(place: SourceAddress) -> list[str]:
    """Names for its project, best first."""
    if isinstance(place, Repository):
        return _repository_names(place)
    return _page_names(place.address) if isinstance(place, Page) else _folder_names(Path(place.address))


def _repository_names(place: Repository) -> list[str]:
    owner, short = place.name.split("/")[-2:]
    if short.lower() in words("main_repositories"):
        names = [owner, f"{owner}-{short}"]
    elif short.lower() in words("vague_repositories") + words("languages") and owner.lower() != short.lower():
        names = [f"{owner}-{short}"]
    else:
        names = [short]
    if not place.package:
        return [*names, place.name]
    is_vague = place.package.lower() in words("main_repositories") + words("languages")
    return [f"{names[0]}-{place.package}"] if is_vague else [place.package, f"{short}/{place.package}"]


def _page_names(url: str) -> list[str]:
    parts = urlsplit(url)
    host, segments = parts.hostname or "", parts.path.split("/")[1:]
    if host in ("raw.githubusercontent.com", "github.com", "gitlab.com"):
        return segments[1:2]
    if host.endswith((".github.io", ".gitlab.io")) and len(segments) > 1:
        return segments[:1]
    labels = [label for label in host.split(".")[:-1] if label not in words("host_words")]
    return [label for label in labels[:1] if not label.isdigit()]


def _folder_names(path: Path) -> list[str]:
    """The innermost folder whose name says something: "widget" for widget/docs/*.md."""
    folders = takewhile(lambda part: not re.search("[*?]", part), path.parts[1:])
    generic = {*words("docs"), *words("changelogs"), *words("weak"), "source", "src", "debian"}
    names = [name for name in folders if name_key(name) and name_key(name) not in generic]
    if path.is_file() and names[-1:] == [path.name]:
        names.pop()
    return names[-1:]


def choose_name(run: SyncRun, reading: Reading, given: str | None) -> str:
    place = reading.place
    if isinstance(place, Repository):
        place = repository_at(reading.address, [place.forge]) or place  # as its owner spells it
    if reading.public_only:
        return _unclaimed(run, [given] if given else names_of(place))
    return given or reading.name or _of_same_repository(run, reading) or _joinable(run, place)


def _of_same_repository(run: SyncRun, reading: Reading) -> str | None:
    """The project that already follows this repository, and the same package of it, by another address."""
    ours = _repository_of(reading.place.kind, reading.address, reading.url, run.forges)
    urls = {project.name: project.url for project in run.kb.projects()}
    for row in run.store.rows() if ours[0] else ():
        theirs = _repository_of(row.kind, row.current_address, urls[row.project], run.forges)
        if theirs == ours and row.tag_pattern == reading.tag_pattern:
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


def _joinable(run: SyncRun, place: SourceAddress) -> str:
    """A source joins a project of its name, unless that one has a repository or page of its own."""
    for name in names_of(place):
        project = run.projects().called(name)
        if not project or all(row.kind == Local.kind != place.kind for row in run.store.rows(project.name)):
            return name
    raise InputError(f"Say which project {place.address} belongs to, with --project.")


def _unclaimed(run: SyncRun, names: list[str]) -> str:
    """For a repository that anyone may have chosen: it never joins a project that is already there."""
    for name in names:
        if name_key(name) not in run.projects().by_key:
            return name
    raise InputError(f"The name {names[-1]} is taken. Whoever runs relbot can add it under another.")
