"""A decoded document as notes: a changelog, one release's notes, a feed or relbot's own YAML."""

import datetime as dt
import re
from dataclasses import replace

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.outline import Line, Location, NoReleasesError, Role, UnreadableError
from knowledge.parsing.readers import is_feed, read_outline
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.readers.relbot_yaml import is_relbot_yaml, read_relbot_yaml
from knowledge.parsing.releases.boundaries import find_boundaries
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.guides import is_guide
from knowledge.parsing.releases.heading import LONGEST_TITLE, read_title
from knowledge.parsing.releases.one_release import own_part, read_named_file, read_one_release
from knowledge.parsing.releases.sections import merged, read_releases
from knowledge.parsing.releases.version_in_name import named_release
from knowledge.types import DateSource, Entry, Notes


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
    outline = own_part(MarkdownReader(markdown).read(), version)
    return read_one_release(outline, Tracker(markdown, repository), url).entries


def _read_changelog(text: str, location: Location, version: str | None) -> Notes:
    outline = read_outline(text, location.name)
    tracker = Tracker(text, location.repository)
    boundaries = find_boundaries(outline)
    if version:
        if not any(_is_certain_release(found, version) for found in boundaries):
            return Notes((read_one_release(outline, tracker, location.url, location.url),))
    elif is_guide(outline, boundaries):
        return Notes(())
    elif named := named_release(location.name, outline.front_matter):
        return read_named_file(outline, boundaries, named, tracker, location)
    return read_releases(outline, boundaries, tracker, location)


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
    from knowledge.parsing.readers.rss_atom import read_feed

    tracker = Tracker(text, location.repository)
    versioned, daily = [], []
    for post in read_feed(text):
        link = post.link if post.link and re.match("https?://", post.link) else location.url
        title = read_title(post.title[:LONGEST_TITLE])
        tagged = versions.from_tag(link.rpartition("/tag/")[2]) if link and "/tag/" in link else None
        version = tagged or (title.versions[0] if title and title.versions else None)
        release = read_one_release(own_part(post.body, version), tracker, link, link)
        release = replace(release, date=post.date, date_source=DateSource.PUBLISHED, planned=False)
        if version:
            prerelease = versions.is_prerelease(version) or bool(title and title.prerelease)
            versioned.append(
                replace(release, version=version, prerelease=prerelease, yanked=bool(title and title.yanked))
            )
        elif post.date:
            headline = EntryReader(post.body, tracker).read([Line(Role.ITEM, post.title)], link)
            daily.append(replace(release, version=post.date.isoformat(), entries=headline + release.entries))
    return Notes(merged(versioned or daily))
