"""A decoded document as notes: a changelog, one release's notes, a feed or relbot's own YAML."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.outline import Line, Outline, Role, UnreadableError
from knowledge.parsing.readers import is_feed, read_outline
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.readers.relbot_yaml import is_own_format, read_own_format
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.heading import LONGEST_TITLE, read_title
from knowledge.parsing.releases.sections import merged, read_releases, take_date
from knowledge.types import DateSource, Entry, Notes, ReleaseNotes


@dataclass(frozen=True, slots=True)
class Origin:
    name: str
    url: str | None
    repository: str | None


def read_document(text: str, origin: Origin, version: str | None, date: dt.date | None) -> Notes:
    if not text.strip():
        raise UnreadableError("the file is empty.")
    if is_own_format(text, origin.name):
        notes = read_own_format(text, origin.name, origin.url, origin.repository)
    elif is_feed(text):
        notes = _read_feed(text, origin)
    else:
        notes = _read_changelog(text, origin, version)
    if not notes.releases:
        raise UnreadableError(
            "no releases found: no line has the look of `## 1.2.0 - 2031-03-09`. "
            "If these are one release's notes, name it with --version, and --date if you know it."
        )
    return _as_told(notes, origin.name, version, date) if version or date else notes


def read_body(markdown: str, url: str | None, repository: str | None) -> tuple[Entry, ...]:
    return _read_single(MarkdownReader(markdown).read(), Tracker(markdown, repository), url).entries


def _read_single(outline: Outline, tracker: Tracker, url: str | None) -> ReleaseNotes:
    """Notes that are known to be one release's, whatever versions their headings name."""
    opening = find_boundaries(replace(outline, lines=outline.lines[:1]))
    is_titled = any(found.line.role is not Role.ITEM and not found.run_in for found in opening)
    lines = outline.lines[is_titled:]
    stated = take_date(lines, outline)
    entries = EntryReader(outline, tracker).read(lines, url)
    return ReleaseNotes(None, entries, stated.resolve(None) if stated else None, url=url)


def _read_changelog(text: str, origin: Origin, version: str | None) -> Notes:
    outline = read_outline(text, origin.name)
    tracker = Tracker(text, origin.repository)
    boundaries = find_boundaries(outline)
    if version and not any(_is_firm(found, version) for found in boundaries):
        return Notes((_read_single(outline, tracker, origin.url),))
    if not boundaries:
        return Notes(())
    return read_releases(outline, boundaries, EntryReader(outline, tracker), origin.name, origin.url)


def _is_firm(found: Boundary, told: str) -> bool:
    """Among notes said to be one release's, a heading such as "NumPy 2.0" is only a section."""
    title = found.title
    is_told = versions.identity(told) in map(versions.identity, title.versions)
    return bool(title.versions) and bool(is_told or title.date or not (title.name or found.run_in))


def _as_told(notes: Notes, name: str, version: str | None, date: dt.date | None) -> Notes:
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


def _read_feed(text: str, origin: Origin) -> Notes:
    """Posts that name a version are releases. If none does, each day's posts are one."""
    from knowledge.parsing.readers.feed import read_feed

    tracker = Tracker(text, origin.repository)
    versioned, daily = [], []
    for post in read_feed(text):
        link = post.link if post.link and re.match("https?://", post.link) else origin.url
        release = replace(
            _read_single(post.body, tracker, link), date=post.date, date_source=DateSource.PUBLISHED
        )
        title = read_title(post.title[:LONGEST_TITLE])
        tagged = versions.from_tag(link.rpartition("/tag/")[2]) if link and "/tag/" in link else None
        if version := tagged or (title.versions[0] if title and title.versions else None):
            prerelease = versions.is_prerelease(version) or bool(title and title.prerelease)
            versioned.append(
                replace(release, version=version, prerelease=prerelease, yanked=bool(title and title.yanked))
            )
        elif post.date:
            headline = EntryReader(post.body, tracker).read([Line(Role.ITEM, post.title)], link)
            daily.append(replace(release, version=post.date.isoformat(), entries=headline + release.entries))
    return Notes(merged(versioned or daily))
