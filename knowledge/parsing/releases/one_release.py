"""Documents that are about one release: a file named for it, a blog post, or a forge's release page.

Their sections may name other versions ("Python 3.12 support"), and may repeat their own ("Removed in 4.2").
"""

import datetime as dt
import re
from dataclasses import replace
from urllib.parse import unquote

from msgspec import Struct, structs

from knowledge import versions
from knowledge.parsing.dates import find_dates
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.boundaries import Boundary, find_boundaries
from knowledge.parsing.releases.datelines import take_date, take_placeholder
from knowledge.parsing.releases.heading import LONGEST_TITLE, read_title
from knowledge.parsing.releases.sections import read_releases, without_repeats
from knowledge.types import Notes, ReleaseNotes

_SUFFIXES = re.compile(r"(?i)(?:\.(?:md|mdx|markdown|rst|txt|adoc|asciidoc|rdoc|pod|x?html?|gz))+$")
_AROUND_PATH = re.compile(r"^\w+://[^/]*|[?#].*")
# Blog posts start with their day: "2031-03-09-1.2.0.md".
_DAY_FIRST = re.compile(r"(\d{4}-\d\d-\d\d)[-_]")
_STAGE = r"(?:[-_.]?(?:a|b|rc|alpha|beta|pre|dev)[.-]?\d{1,3})?"
# "1.26.0-notes", "whats_new_3.5.0", "go1.22", "v2.0.0-rc.1"; but not the series "1.2.x".
_DOTTED = re.compile(rf"(?<![\d.])(\d{{1,8}}(?:\.\d{{1,8}}){{1,4}}+{_STAGE})(?![a-z\d]|\.[x*])", re.I)
# Rails' "7_0_release_notes", "release-1-2-0", "v1_2".
_DASHED = re.compile(r"(?:^|(?<=[a-z])[-_]|^v|(?<=[-_])v)(\d{1,3}(?:[-_]\d{1,3}){1,2})(?![-_]?[\dx])", re.I)
# Words that may stand beside the version in a name that is nothing but a version.
_USUAL_WORDS = re.compile(r"(?:release|rel|notes?|whats?|new|news|changes|changelog|version|v|[-_. ])*", re.I)
_NAMED_BY_FOLDER = re.compile(r"index|_index|readme|notes|release[-_]?notes|", re.I)


class NamedRelease(Struct, frozen=True):
    version: str
    date: dt.date | None = None
    is_whole_name: bool = False  # the file is named for the version alone, as "1.2.0.md" is
    is_post: bool = False  # its front matter has a title, so its own title is not among its lines


def named_release(name: str, front_matter: dict[str, str]) -> NamedRelease | None:
    *folders, stem = re.split(r"[/\\]", unquote(_AROUND_PATH.sub("", name)) if "://" in name else name)
    stem = _SUFFIXES.sub("", stem)[:200]
    by_folder = bool(folders and _NAMED_BY_FOLDER.fullmatch(stem))
    stem = folders[-1][:200] if by_folder else stem
    day = _DAY_FIRST.match(stem)
    stem = stem[day.end() :] if day else stem
    dates = find_dates(front_matter.get("date", "")[:100] or (day[1] if day else ""))
    date = dates[0].resolve(None) if dates else None
    found = _DOTTED.search(stem) or _DASHED.search(stem)
    is_whole = bool(found and _USUAL_WORDS.fullmatch(stem[: found.start(1)] + stem[found.end(1) :]))
    is_post = "title" in front_matter
    # A folder such as "kiln-1.2" is an unpacked source archive, whose README is no release's notes.
    if found and (is_whole or not by_folder or day):
        version = found[1] if found.re is _DOTTED else re.sub("[-_]", ".", found[1])
        return NamedRelease(version, date, is_whole, is_post)
    title = read_title(front_matter["title"][:LONGEST_TITLE]) if is_post else None
    if title and title.versions and not title.is_mention and len(title.name) <= 2:
        date = date or (title.date.resolve(None) if title.date else None)
        return NamedRelease(title.versions[0], date, is_post=True)
    return None


def read_one_release(reader: EntryReader, url: str | None, end: int | None = None) -> ReleaseNotes:
    """Notes that are known to be one release's up to `end`, whatever versions their headings name."""
    outline = reader.outline
    opening = find_boundaries(structs.replace(outline, lines=outline.lines[:1]))
    opens_with_title = any(found.line.role is not Role.ITEM and not found.run_in for found in opening)
    lines = outline.lines[opens_with_title and "title" not in outline.front_matter : end]
    is_planned = take_placeholder(lines, outline) is not None
    stated = take_date(lines, outline)
    entries = without_repeats(reader.read(lines, url))
    return ReleaseNotes(None, entries, stated.resolve(None) if stated else None, url=url, planned=is_planned)


def read_named_file(
    reader: EntryReader, boundaries: list[Boundary], named: NamedRelease, name: str, package: str | None
) -> Notes:
    """A file that is named for a version. It may hold that release, or the series that it began."""

    def as_named(end: int | None = None) -> tuple[ReleaseNotes, ...]:
        """The release, unless the file is an index or a stub and so has no entries."""
        notes = read_one_release(reader, reader.base_url, end)
        prerelease = versions.is_prerelease(named.version)
        notes = replace(notes, version=named.version, date=notes.date or named.date, prerelease=prerelease)
        return (notes,) if notes.entries else ()

    if len(boundaries) == 1 and _is_mistitled(boundaries[0], named):
        said = boundaries[0].title.versions[0]
        warning = f"{name}: the title says {said}, but the notes are read as {named.version}."
        return Notes(as_named(), (warning,))
    if not (boundaries := _in_named_file(boundaries, named)):
        return Notes(as_named())
    notes = read_releases(reader, boundaries, name, package)
    for own in notes.releases:
        if versions.identity_of(own.version) == versions.identity(named.version):
            dated = replace(own, date=own.date or named.date)
            return replace(notes, releases=tuple(dated if each is own else each for each in notes.releases))
    # A post has its title in the front matter, so its own sections come before any patch release's title.
    if named.is_post and _is_of_series(boundaries[0], named.version) and boundaries[0].at > 3:
        return replace(notes, releases=as_named(boundaries[0].at) + notes.releases)
    return notes


def own_part(outline: Outline, version: str | None) -> Outline:
    """What a release page says of its own release. Some projects paste their whole changelog there."""
    boundaries = [found for found in find_boundaries(outline) if _is_plain_title(found)] if version else []
    if not version or not boundaries:
        return outline
    own = [found for found in boundaries if _leads_to(found, version)]
    names = {found.title.name for found in own or boundaries if found.title.versions}
    named = [found for found in boundaries if found.title.versions and found.title.name in names]
    others = [found for found in named if not _leads_to(found, version)]
    unreleased = [found for found in boundaries if not found.title.versions]
    # With no title for its version, the page may list the packages of a monorepo, or be older than the title.
    if not own and (len(names) > 1 or len(others) < (1 if unreleased else 2)):
        return outline
    starts = {found.at: found for found in own + others + (unreleased if others else [])}
    own_starts = {found.at for found in own or unreleased}
    kept: list[Line] = []
    is_own = True
    for at, line in enumerate(outline.lines):
        if found := starts.get(at):
            is_own = at in own_starts
        if is_own and not (found and not found.run_in and not found.title.extra):
            kept.append(line)
    return structs.replace(outline, lines=kept)


def _is_mistitled(found: Boundary, named: NamedRelease) -> bool:
    """Git's notes for 2.30.3 were copied from the last release's, title and all. The file's name is right."""
    if found.at or found.title.date or not named.is_whole_name or not _is_of_series(found, named.version):
        return False
    is_older = versions.numbers(found.title.versions[0]) < versions.numbers(named.version)
    return is_older and versions.is_patch(named.version)


def _in_named_file(boundaries: list[Boundary], named: NamedRelease) -> list[Boundary]:
    """Drops the boundaries that are only sections of the named release."""
    versioned = [found for found in boundaries if found.title.versions]
    title = next((found for found in versioned if _is_of_series(found, named.version)), None)
    if not title:
        is_sure = named.is_whole_name or named.is_post
        is_changelog = not versioned or any(found.title.date or _is_bare(found) for found in versioned)
        return [] if is_sure and not is_changelog else boundaries
    if not title.title.names(named.version):
        return boundaries
    return [found for found in boundaries if found.at <= title.at or _is_another(found, title, named.version)]


def _is_bare(found: Boundary) -> bool:
    """Whether it is a heading that has a version and no other words to speak of."""
    return found.line.role is Role.HEADING and not found.title.name and not found.title.extra


def _leads_to(found: Boundary, version: str) -> bool:
    """Whether the title is the version's, or one of its pre-releases'."""
    finals = (versions.identity(versions.final_of(each)) for each in found.title.versions)
    return found.title.names(version) or versions.identity(version) in finals


def _is_of_series(found: Boundary, version: str) -> bool:
    return any(versions.line_of(each) == versions.line_of(version) for each in found.title.versions)


def _is_another(found: Boundary, title: Boundary, version: str) -> bool:
    if found.title.date:
        return True
    is_same_product = found.title.name in ((), title.title.name)
    if found.title.names(version) or not found.title.versions or not is_same_product:
        return False
    is_peer = found.line.role is title.line.role and found.line.level <= title.line.level
    is_like_title = is_peer and found.title.lead == title.title.lead
    return _is_of_series(found, version) or _is_bare(found) or is_like_title


def _is_plain_title(found: Boundary) -> bool:
    return found.line.role is Role.HEADING or (found.title.date is not None and found.line.role is Role.TEXT)
