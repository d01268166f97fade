"""Tells which of the ecosystems' formats a file is in, and reads it."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import translate
from functools import cache

from knowledge.dependencies.ecosystems.others import SBOM
from knowledge.dependencies.ecosystems.pypi import REQUIREMENTS, UNREAD_MANIFESTS
from knowledge.dependencies.ecosystems.rules import Format, Reader
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.lockfiles.project_files import ProjectFiles
from knowledge.dependencies.types import AppGap, Ecosystem, LockedPackage
from knowledge.errors import InputError

FORMATS = {known: ecosystem for ecosystem in Ecosystem for known in ecosystem.rules.formats}
UNREAD = tuple(kind for ecosystem in Ecosystem for kind in ecosystem.rules.unread)
KNOWN = ", ".join(each.names[0] for each in FORMATS)
# A tool that finds the first of these ignores the second.
SUPERSEDES = {"npm-shrinkwrap.json": "package-lock.json", "bun.lock": "bun.lockb"}


def named(paths: Iterable[str], globs: tuple[str, ...]) -> list[str]:
    pattern = _pattern(globs)
    return [path for path in paths if pattern.match(posixpath.basename(path))]


def format_named(path: str) -> Format | None:
    return next((each for each in FORMATS if named([path], each.names)), None)


def of_interest(names: Iterable[str]) -> list[str]:
    """The names that some table has. Most folders have none, and this settles them at one stroke."""
    return named(names, _EVERY_NAME)


def format_of(files: ProjectFiles, path: str) -> tuple[Format, Ecosystem]:
    """By its name, or else by its text."""
    text = files.text(path)
    if kind := next(
        (each for each in UNREAD if not format_named(path) and named([path], each.locks + each.manifests)),
        None,
    ):
        raise InputError(
            f"{describe(AppGap(kind.reason, path, 0, kind.ecosystems))}. relbot reads these formats: {KNOWN}."
        )
    by_text = (each for each in (SBOM, *FORMATS) if each.sign and re.search(each.sign, text, re.MULTILINE))
    known = format_named(path) or next(by_text, None)
    return (
        (known, FORMATS[known])
        if known
        else (replace(REQUIREMENTS, read=_read_unknown), FORMATS[REQUIREMENTS])
    )


def read_file(files: ProjectFiles, path: str, read: Reader) -> list[LockedPackage]:
    try:
        found, tied = read(files, path), []
        for ecosystem in dict.fromkeys(each.package.ecosystem for each in found):
            own = [each for each in found if each.package.ecosystem is ecosystem]
            tied += ecosystem.rules.tie(files, path, own) if ecosystem.rules.tie else own
        return tied
    except (AttributeError, LookupError, TypeError, RecursionError):
        # The readers take a document's shape on trust, since a tool wrote it. This one has another shape.
        usual = (format_named(path) or format_of(files, path)[0]).names[0]
        raise InputError(f"{path}: its contents are not laid out as those of a {usual} are.") from None


def _read_unknown(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """Requirements files go by many names: dev.txt, base.in, constraints.pip."""
    advice = f"relbot reads these formats: {KNOWN}."
    try:
        found = REQUIREMENTS.read(files, path)
    except InputError as error:
        raise InputError(f"{error} {advice}") from None
    # Any list of words would pass for requirements.
    if not path.endswith((".txt", ".in")) and not any(each.version for each in found):
        raise InputError(f"{path}, line 1: this is not a lock file. {advice}")
    return found


@cache
def _pattern(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)) or "(?!)", re.IGNORECASE)


_EVERY_NAME = (
    *(name for each in FORMATS for name in each.names),
    *(name for each in (*UNREAD, *UNREAD_MANIFESTS) for name in (*each.locks, *each.manifests)),
)
