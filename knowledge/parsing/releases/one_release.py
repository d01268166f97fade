"""Documents that are about one release: a file named for it, a blog post, or a forge's release page.

Their sections may name other versions ("Python 3.12 support"), and may repeat their own ("Removed in 4.2").
"""

from knowledge import versions
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary


def in_named_file(boundaries: list[Boundary], version: str) -> list[Boundary]:
    """The boundaries that hold in a file named for a version, which may be a series' with its patches."""
    versioned = [found for found in boundaries if found.title.versions]
    own = [found for found in versioned if _is_of_series(found, version)]
    if not own:
        is_changelog = any(found.title.date for found in versioned) or (
            sum(not found.title.name and not found.title.extra for found in versioned) > 2
        )
        return boundaries if is_changelog or not versioned else []
    title = own[0]
    if not _names(title, version):
        return boundaries
    return [
        found
        for found in boundaries
        if found.at <= title.at or found.title.date or _is_another_release(found, title, version)
    ]


def own_lines(outline: Outline, version: str | None) -> list[Line]:
    """The lines of a release page that are about its release. Some projects paste their whole changelog."""
    lines = outline.lines
    boundaries = [found for found in find_boundaries(outline) if _is_plain_title(found)] if version else []
    if not version or not boundaries:
        return lines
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
        return lines
    starts = {found.at: found for found in own + others + (unreleased if others else [])}
    own_starts = {found.at for found in own or unreleased}
    kept: list[Line] = []
    is_own = True
    for at, line in enumerate(lines):
        if found := starts.get(at):
            is_own = at in own_starts
        if is_own and not (found and not found.run_in and not found.title.extra):
            kept.append(line)
    return kept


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
    return _is_of_series(found, version) or (is_peer and found.title.lead == title.title.lead)


def _is_plain_title(found: Boundary) -> bool:
    return found.line.role is Role.HEADING or (found.title.date is not None and found.line.role is Role.TEXT)
