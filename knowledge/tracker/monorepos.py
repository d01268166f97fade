"""Which folder and tags of a repository are one package's. Only its tags can tell."""

import fnmatch
import glob
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from knowledge import versions
from knowledge.dependencies.types import Package
from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.forge.api import Api
from knowledge.sources.responses import if_found
from knowledge.store.projects import name_key
from knowledge.tracker.package_homes import short_name

_NOTES_FILE = re.compile(r"change|history|news|release", re.IGNORECASE)
_ANY_VERSION = "[0-9]*"


class Part(NamedTuple):
    """All of a repository, or one package's share of it."""

    place: Repository
    tag_pattern: str = ""


def part_for(api: Api, package: Package, folder: str, recent: Collection[str]) -> Part:
    """`recent` are the package's last few versions."""
    whole = api.repository
    in_folder = replace(whole, ref="HEAD", path=folder) if folder else whole
    if package.rules.is_repository:  # Go's rule: a nested module's tags start with its folder
        return Part(in_folder, f"{glob.escape(folder)}/v{_ANY_VERSION}" if folder else "")
    if _is_namesake(whole, package) and not folder:
        return Part(whole)
    api.look_up(public_only=True)
    _, first_page = next(api.tag_pages({}), (None, []))
    tags = _split(tag.name for tag in first_page)
    named, shared = _prefixes(whole, package, folder, tags, recent)
    files = files_in(api, folder) if folder else ()
    has_notes = any(map(_NOTES_FILE.match, files))
    if named:
        return Part(in_folder if files else whole, glob.escape(named[0]) + _ANY_VERSION)
    if shared:  # Babel releases every package together, with one changelog. Vite's is in packages/vite
        return Part(in_folder, glob.escape(shared[0]) + _ANY_VERSION) if has_notes else Part(whole)
    # A large monorepo's first page of tags may have none of this package's, and still show their style.
    if mark := next((mark for mark in ("@", "==") if any(prefix.endswith(mark) for prefix, _ in tags)), None):
        return Part(in_folder if files else whole, glob.escape(package.name + mark) + _ANY_VERSION)
    if files and not has_notes and not tags:  # as in DefinitelyTyped
        raise SourceError(f"{whole.name} has no tags, and no changelog in {folder}.")
    return Part(in_folder if has_notes else whole)


def better_pattern(part: Part, package: Package, names: Collection[str], recent: Collection[str]) -> str:
    """A pattern is chosen from one page of tags. It stays unless all their `names` prove it wrong."""
    ours, wanted = _split(fnmatch.filter(names, part.tag_pattern)), set(map(versions.identity, recent))
    if any(version in wanted for _, version in ours):
        return part.tag_pattern
    tags = _split(names)
    named, shared = _prefixes(part.place, package, part.place.path, tags, recent)
    # Among so many plain tags, some will have another package's versions by chance.
    prefixes = named or (shared if _is_namesake(part.place, package) else [])
    proven = [prefix for prefix, version in tags if version in wanted and prefix in prefixes]
    best = proven if proven or ours else prefixes
    return glob.escape(best[0]) + _ANY_VERSION if best else part.tag_pattern


def _is_namesake(place: Repository, package: Package) -> bool:
    return name_key(place.short_name) == name_key(short_name(package))


def _prefixes(
    place: Repository, package: Package, folder: str, tags: Sequence[tuple[str, str]], recent: Collection[str]
) -> tuple[list[str], list[str]]:
    """Those of the tags that name the package, and those of the repository's own that have its versions."""
    repository = name_key(place.short_name)
    names = set(map(name_key, (package.name, short_name(package), folder, folder.rpartition("/")[2])))
    names |= {name_key(package.name).removeprefix(repository)}  # pydantic-core's tags start with "core-v"
    named = [prefix for prefix, _ in tags if owner_of(prefix) in names - {"", repository}]
    wanted = set(map(versions.identity, recent))
    plain = [(prefix, version) for prefix, version in tags if owner_of(prefix) in ("", repository)]
    shared = [prefix for prefix, version in plain if version in wanted]
    # Its newest may be untagged. Older majors may be tagged in another style.
    if not shared and _is_namesake(place, package):
        majors = {versions.line_of(version)[0] for version in recent} - {0}
        shared = [prefix for prefix, version in plain if versions.line_of(version)[0] in majors]
    return named, shared


def _split(tags: Iterable[str]) -> Sequence[tuple[str, str]]:
    """Each as what stands before its version, and that version's identity."""
    found = ((name, versions.from_tag(name)) for name in tags)
    return [
        (name.removesuffix(version), versions.identity(version))
        for name, version in found
        if version and name.endswith(version)
    ]


def owner_of(prefix: str) -> str:
    return name_key(re.sub(r"(?:^|(?<=[\W_]))(?:v|release[-_/]?v?)$", "", prefix))


def files_in(api: Api, folder: str) -> Collection[str]:
    """Nothing if the folder has moved since the package was published."""
    with if_found():
        return list(api.folder(folder))
    return ()
