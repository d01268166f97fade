"""A decoded document as notes: a changelog, one release's notes, a feed or relbot's own YAML."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.outline import Line, NoReleasesError, Outline, Role, UnreadableError
from knowledge.parsing.readers import is_feed, read_outline
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.readers.relbot_yaml import is_relbot_yaml, read_relbot_yaml
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.datelines import take_date, take_placeholder
from knowledge.parsing.releases.file_names import NamedRelease, named_release
from knowledge.parsing.releases.guides import is_guide
from knowledge.parsing.releases.heading import LONGEST_TITLE, read_title
from knowledge.parsing.releases.one_release import in_named_file, own_lines
from knowledge.parsing.releases.sections import merged, read_releases, without_repeats
from knowledge.types import DateSource, Entry, Notes, ReleaseNotes


@dataclass(frozen=True, slots=True)
class Location:
    name: str  # a file name or address
    url: str | None  # where people read the document
    repository: str | None  # the project's web address
    package: str | None = None  # whose notes are wanted, if the document may hold other packages' too


def read_document(text: str, location: Location, version: str | None, date: dt.date | None) -> Notes:
    if not text.strip():
        raise NoReleasesError(f"{location.name}: the file is empty.")
    if is_relbot_yaml(text, location.name):
        notes = read_relbot_yaml(text, location.name, location.url, location.repository)
    elif is_feed(text):
        notes = _read_feed(text, location)
    else:
        notes = _read_changelog(text, location, version)
    if not notes.releases:
        raise NoReleasesError(
            f"{location.name}: no releases found: no line has the look of `## 1.2.0 - 2031-03-09`.",
            "If these are one release's notes, name it with --version, and --date if you know it.",
        )
    return _with_overrides(notes, location.name, version, date) if version or date else notes


def read_body(
    markdown: str, url: str | None, repository: str | None, version: str | None
) -> tuple[Entry, ...]:
    outline = MarkdownReader(markdown).read()
    own = replace(outline, lines=own_lines(outline, version))
    return _read_single(own, Tracker(markdown, repository), url).entries


def _read_single(
    outline: Outline, tracker: Tracker, url: str | None, base_url: str | None = None
) -> ReleaseNotes:
    """Notes that are known to be one release's, whatever versions their headings name."""
    opening = find_boundaries(replace(outline, lines=outline.lines[:1]))
    is_titled = "title" not in outline.front_matter and any(
        found.line.role is not Role.ITEM and not found.run_in for found in opening
    )
    lines = outline.lines[is_titled:]
    is_planned = take_placeholder(lines, outline) is not None
    stated = take_date(lines, outline)
    entries = without_repeats(EntryReader(outline, tracker, base_url).read(lines, url))
    return ReleaseNotes(None, entries, stated.resolve(None) if stated else None, url=url, planned=is_planned)


def _read_changelog(text: str, location: Location, version: str | None) -> Notes:
    outline = read_outline(text, location.name)
    tracker = Tracker(text, location.repository)
    boundaries = find_boundaries(outline)
    if version and not any(_is_certain_release(found, version) for found in boundaries):
        return Notes((_read_single(outline, tracker, location.url, location.url),))
    if not version and is_guide(outline, boundaries):
        return Notes(())
    named = None if version else named_release(location.name, outline.front_matter)
    if named:
        boundaries = in_named_file(boundaries, named.version) if not _is_mistitled(boundaries, named) else []
        if not boundaries:
            return _read_named(outline, tracker, named, location.url)
    if not boundaries:
        return Notes(())
    notes = read_releases(outline, boundaries, tracker, location.name, location.url, location.package)
    return (
        _with_named(
            notes, named, replace(outline, lines=outline.lines[: boundaries[0].at]), tracker, location
        )
        if named
        else notes
    )


def _is_mistitled(boundaries: list[Boundary], named: NamedRelease) -> bool:
    """Git's notes for 2.30.3 were copied from the last release's, title and all. The file's name is right."""
    if len(boundaries) != 1 or boundaries[0].at or boundaries[0].title.date or not named.is_whole_name:
        return False
    titled = [versions.numbers(version) for version in boundaries[0].title.versions]
    return (
        versions.is_patch(named.version) and len(titled) == 1 and titled[0] < versions.numbers(named.version)
    )


def _read_named(outline: Outline, tracker: Tracker, named: NamedRelease, url: str | None) -> Notes:
    """The one release of a file that has its version in its name. An index or a stub has none."""
    release = _read_single(outline, tracker, url, url)
    if not release.entries:
        return Notes(())
    prerelease = versions.is_prerelease(named.version)
    return Notes(
        (replace(release, version=named.version, date=release.date or named.date, prerelease=prerelease),)
    )


def _with_named(
    notes: Notes, named: NamedRelease, above: Outline, tracker: Tracker, location: Location
) -> Notes:
    """Adds what the name tells: the release's date or, if a post has only patches' titles, the release."""
    identity = versions.identity(named.version)
    releases = [
        replace(each, date=each.date or named.date)
        if versions.identity_of(each.version) == identity
        else each
        for each in notes.releases
    ]
    is_missing = all(versions.identity_of(each.version) != identity for each in releases)
    if is_missing and named.is_post and any(line.role is Role.HEADING for line in above.lines):
        releases[:0] = _read_named(above, tracker, named, location.url).releases
    return replace(notes, releases=tuple(releases))


def _is_certain_release(found: Boundary, given: str) -> bool:
    """Among notes said to be one release's, a heading such as "NumPy 2.0" is only a section."""
    title = found.title
    is_given = versions.identity(given) in map(versions.identity, title.versions)
    return bool(title.versions) and bool(is_given or title.date or not (title.name or found.run_in))


def _with_overrides(notes: Notes, name: str, version: str | None, date: dt.date | None) -> Notes:
    """Applies --version and --date."""
    if len(notes.releases) > 1:
        raise UnreadableError(
            f"this holds {len(notes.releases)} releases, and --version and --date are for one."
        )
    release, warnings = notes.releases[0], notes.warnings
    if version:
        version = re.sub(r"^[vV](?=\d)", "", version.strip())
        if release.version and versions.identity(release.version) != versions.identity(version):
            warnings += (f"{name}: the notes say {release.version}, but are read as {version} as you asked.",)
        release = replace(release, version=version, prerelease=versions.is_prerelease(version))
    return replace(notes, releases=(replace(release, date=date or release.date),), warnings=warnings)


def _read_feed(text: str, location: Location) -> Notes:
    """Posts that name a version are releases. If none does, each day's posts are one."""
    from knowledge.parsing.readers.feed import read_feed

    tracker = Tracker(text, location.repository)
    versioned, daily = [], []
    for post in read_feed(text):
        link = post.link if post.link and re.match("https?://", post.link) else location.url
        title = read_title(post.title[:LONGEST_TITLE])
        tagged = versions.from_tag(link.rpartition("/tag/")[2]) if link and "/tag/" in link else None
        version = tagged or (title.versions[0] if title and title.versions else None)
        own = replace(post.body, lines=own_lines(post.body, version))
        release = replace(
            _read_single(own, tracker, link, link), date=post.date, date_source=DateSource.PUBLISHED
        )
        if version:
            prerelease = versions.is_prerelease(version) or bool(title and title.prerelease)
            versioned.append(
                replace(release, version=version, prerelease=prerelease, yanked=bool(title and title.yanked))
            )
        elif post.date:
            headline = EntryReader(post.body, tracker).read([Line(Role.ITEM, post.title)], link)
            daily.append(replace(release, version=post.date.isoformat(), entries=headline + release.entries))
    return Notes(merged(versioned or daily))
