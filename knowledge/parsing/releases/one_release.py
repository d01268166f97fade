"""Documents that are about one release: a file named for it, a blog post, or a forge's release page.

Their sections may name other versions ("Python 3.12 support"), and may repeat their own ("Removed in 4.2").
"""

from dataclasses import replace

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.outline import Line, Location, Outline, Role
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.datelines import take_date, take_placeholder
from knowledge.parsing.releases.sections import read_releases, without_repeats
from knowledge.parsing.releases.version_in_name import NamedRelease
from knowledge.types import Notes, ReleaseNotes


def read_one_release(
    outline: Outline, tracker: Tracker, url: str | None, base_url: str | None = None
) -> ReleaseNotes:
    """Notes that are known to be one release's, whatever versions their headings name."""
    opening = find_boundaries(replace(outline, lines=outline.lines[:1]))
    opens_with_title = any(found.line.role is not Role.ITEM and not found.run_in for found in opening)
    lines = outline.lines[opens_with_title and "title" not in outline.front_matter :]
    is_planned = take_placeholder(lines, outline) is not None
    stated = take_date(lines, outline)
    entries = without_repeats(EntryReader(outline, tracker, base_url).read(lines, url))
    return ReleaseNotes(None, entries, stated.resolve(None) if stated else None, url=url, planned=is_planned)


def read_named_file(
    outline: Outline, boundaries: list[Boundary], named: NamedRelease, tracker: Tracker, location: Location
) -> Notes:
    """A file that is named for a version. It may hold that release, or the series that it began."""
    if _is_mistitled(boundaries, named):
        said = boundaries[0].title.versions[0]
        warning = f"{location.name}: the title says {said}, but the notes are read as {named.version}."
        return Notes(_as_named(outline, named, tracker, location.url), (warning,))
    boundaries = _in_named_file(boundaries, named)
    if not boundaries:
        return Notes(_as_named(outline, named, tracker, location.url))
    notes = read_releases(outline, boundaries, tracker, location)
    identity = versions.identity(named.version)
    own = [each for each in notes.releases if versions.identity_of(each.version) == identity]
    if own:
        dated = replace(own[0], date=own[0].date or named.date)
        return replace(notes, releases=tuple(dated if each is own[0] else each for each in notes.releases))
    # A post has its title in the front matter, so its own sections come before any patch release's title.
    above = replace(outline, lines=outline.lines[: boundaries[0].at])
    if named.is_post and _is_of_series(boundaries[0], named.version) and len(above.lines) > 3:
        return replace(notes, releases=_as_named(above, named, tracker, location.url) + notes.releases)
    return notes


def own_part(outline: Outline, version: str | None) -> Outline:
    """What a release page says of its own release. Some projects paste their whole changelog there."""
    boundaries = [found for found in find_boundaries(outline) if _is_plain_title(found)] if version else []
    if not version or not boundaries:
        return outline
    own = [found for found in boundaries if _leads_to(found, version)]
    names = {found.title.name for found in own or boundaries if found.title.versions}
    others = [
        found
        for found in boundaries
        if found.title.versions and not _leads_to(found, version) and found.title.name in names
    ]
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
    return replace(outline, lines=kept)


def _as_named(
    outline: Outline, named: NamedRelease, tracker: Tracker, url: str | None
) -> tuple[ReleaseNotes, ...]:
    """The release, unless the file is an index or a stub and so has no entries."""
    release = read_one_release(outline, tracker, url, url)
    prerelease = versions.is_prerelease(named.version)
    release = replace(release, version=named.version, date=release.date or named.date, prerelease=prerelease)
    return (release,) if release.entries else ()


def _is_mistitled(boundaries: list[Boundary], named: NamedRelease) -> bool:
    """Git's notes for 2.30.3 were copied from the last release's, title and all. The file's name is right."""
    if len(boundaries) != 1 or not named.is_whole_name or not _is_of_series(boundaries[0], named.version):
        return False
    found = boundaries[0]
    is_older = versions.numbers(found.title.versions[0]) < versions.numbers(named.version)
    return is_older and versions.is_patch(named.version) and not found.at and not found.title.date


def _in_named_file(boundaries: list[Boundary], named: NamedRelease) -> list[Boundary]:
    """Drops the boundaries that are only sections of the named release."""
    versioned = [found for found in boundaries if found.title.versions]
    title = next((found for found in versioned if _is_of_series(found, named.version)), None)
    if not title:
        is_sure = named.is_whole_name or named.is_post
        is_changelog = not versioned or any(found.title.date or _is_bare(found) for found in versioned)
        return [] if is_sure and not is_changelog else boundaries
    if not _names(title, named.version):
        return boundaries
    return [
        found
        for found in boundaries
        if found.at <= title.at or found.title.date or _is_another_release(found, title, named.version)
    ]


def _is_bare(found: Boundary) -> bool:
    """Whether it is a heading that has a version and no other words to speak of."""
    return found.line.role is Role.HEADING and not found.title.name and not found.title.extra


def _names(found: Boundary, version: str) -> bool:
    return versions.identity(version) in map(versions.identity, found.title.versions)


def _leads_to(found: Boundary, version: str) -> bool:
    """Whether the title is the version's, or one of its pre-releases'."""
    finals = (versions.identity(versions.final_of(each)) for each in found.title.versions)
    return _names(found, version) or versions.identity(version) in finals


def _is_of_series(found: Boundary, version: str) -> bool:
    return any(versions.line_of(each) == versions.line_of(version) for each in found.title.versions)


def _is_another_release(found: Boundary, title: Boundary, version: str) -> bool:
    if _names(found, version) or not found.title.versions:
        return False
    if found.title.name not in ((), title.title.name):
        return False
    is_peer = found.line.role is title.line.role and found.line.level <= title.line.level
    return (
        _is_of_series(found, version) or _is_bare(found) or (is_peer and found.title.lead == title.title.lead)
    )


def _is_plain_title(found: Boundary) -> bool:
    return found.line.role is Role.HEADING or (found.title.date is not None and found.line.role is Role.TEXT)
