"""Documents that are about one release: a file named for it, a blog post, or a forge's release page.

Their sections may name other versions ("Python 3.12 support"), and may repeat their own ("Removed in 4.2").
"""

from dataclasses import replace

from msgspec import structs

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.datelines import take_date, take_placeholder
from knowledge.parsing.releases.sections import read_releases, without_repeats
from knowledge.parsing.releases.version_in_name import NamedRelease
from knowledge.types import Notes, ReleaseNotes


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
