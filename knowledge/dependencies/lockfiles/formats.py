"""Tells which of the ecosystems' formats a file is in, and reads it."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import translate
from functools import cache

from knowledge.dependencies.ecosystems.rules import Format, Reader, Role
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.types import AppGap, Ecosystem, LockedPackage
from knowledge.errors import InputError

FORMATS = {known: ecosystem for ecosystem in Ecosystem for known in ecosystem.rules.formats}
UNREAD = [kind for ecosystem in Ecosystem for kind in ecosystem.rules.unread]
NEEDS_LOCK = [kind for ecosystem in Ecosystem for kind in ecosystem.rules.needs_lock]
KNOWN = ", ".join(each.names[0] for each in FORMATS)
_ADVICE = f"relbot reads these formats: {KNOWN}."
_SUPERSEDES = [pair for ecosystem in Ecosystem for pair in ecosystem.rules.supersedes.items()]
_EVERY_NAME = (
    *(name for each in FORMATS for name in each.names),
    *(name for each in (*UNREAD, *NEEDS_LOCK) for name in (*each.locks, *each.manifests)),
)


def named(paths: Iterable[str], globs: tuple[str, ...]) -> list[str]:
    pattern = _pattern(globs)
    return [path for path in paths if pattern.match(posixpath.basename(path))]


def format_named(path: str) -> Format | None:
    return next((each for each in FORMATS if named([path], each.names)), None)


def of_interest(names: Sequence[str]) -> list[str]:
    """Those of a folder's files that some table has. Most have none, and this settles them at one stroke."""
    ignored = {old for new, old in _SUPERSEDES if new in names}
    return sorted(set(named(names, _EVERY_NAME)) - ignored, key=lambda name: (len(name), name))


def of_role(paths: Sequence[str], ecosystem: Ecosystem, *roles: Role) -> dict[str, Format]:
    found: dict[str, Format] = {}
    for known in (each for each in ecosystem.rules.formats if each.role in roles):
        found |= dict.fromkeys(named(paths, known.names), known)
        if known.role is Role.REQUIREMENTS:
            found |= {path: known for path in paths if re.search(r"(^|/)requirements/[^/]+\.txt$", path)}
    return found


def format_of(files: ProjectFiles, path: str) -> tuple[Format, Ecosystem]:
    """By its name, or else by its text. An SBOM goes first, since it may quote any other."""
    text = files.text(path)
    if known := format_named(path):
        return known, FORMATS[known]
    for kind in UNREAD:
        if named([path], kind.locks + kind.manifests):
            raise InputError(f"{describe(AppGap(kind.reason, path, 0, kind.ecosystems))}. {_ADVICE}")
    for known in sorted(FORMATS, key=lambda each: each.role is not Role.SBOM):
        if known.sign and re.search(known.sign, text, re.MULTILINE):
            return known, FORMATS[known]
    # Requirements files go by many names: dev.txt, base.in, constraints.pip.
    known = next(each for each in FORMATS if each.role is Role.REQUIREMENTS)
    try:
        found = read_file(files, path, known.read, known.names[0])
    except InputError as error:
        raise InputError(f"{error} {_ADVICE}") from None
    if not path.endswith((".txt", ".in")) and not any(each.version for each in found):  # any words would pass
        raise InputError(f"{path}, line 1: this is not a lock file. {_ADVICE}")
    return known, FORMATS[known]


def read_file(files: ProjectFiles, path: str, read: Reader, usual_name: str) -> list[LockedPackage]:
    try:
        found, tied = read(files, path), []
        for ecosystem in dict.fromkeys(each.package.ecosystem for each in found):
            own = [each for each in found if each.package.ecosystem is ecosystem]
            tied += ecosystem.rules.tie(files, path, own) if ecosystem.rules.tie else own
        return list(map(_with_tidy_indexes, tied))
    except (AttributeError, LookupError, TypeError, RecursionError):
        # The readers take a document's shape on trust, since a tool wrote it. This one has another shape.
        raise InputError(f"{path}: its contents are not laid out as those of a {usual_name} are.") from None


def _with_tidy_indexes(each: LockedPackage) -> LockedPackage:
    """It raises a TypeError for an address that is not text."""
    if not (each.registry or each.extra_indexes):
        return each
    registry, *extras = map(str.strip, (each.registry or "", *each.extra_indexes))
    return replace(each, registry=registry or None, extra_indexes=tuple(filter(None, extras)))


@cache
def _pattern(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)) or "(?!)", re.IGNORECASE)
