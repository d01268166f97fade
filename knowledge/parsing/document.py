"""A decoded document as notes: a changelog, one release's notes, a feed or relbot's own YAML."""

import datetime as dt
import re
from dataclasses import replace

from knowledge import versions
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.errors import NoReleasesError, UnreadableError
from knowledge.parsing.outline import Outline, Role
from knowledge.parsing.readers import is_feed, read_outline
from knowledge.parsing.readers.markdown import MarkdownReader
from knowledge.parsing.readers.relbot_yaml import is_relbot_yaml, read_relbot_yaml
from knowledge.parsing.releases.boundaries import Boundary, find_boundaries
from knowledge.parsing.releases.one_release import named_release, own_part, read_named_file, read_one_release
from knowledge.parsing.releases.sections import read_releases
from knowledge.types import Entry, Notes

# "Making a release", "How to release kiln", "Release process", "Releasing".
_GUIDE_TITLE = re.compile(
    r"\b(?:mak|cutt?|creat|prepar|publish|do|perform|build)(?:e|ing)? (?:an?|the) (?:\w+ ){0,2}release\b"
    r"|\bhow to (?:\w+ ){0,3}release\b|^\W*releasing\b\D*$"
    r"|\brelease (?:process|procedure|checklist|guide|instructions|polic|management|workflow|steps)",
    re.I,
)
# In a file such as BREAKING_CHANGES.md, its name is the heading of every change.
_OF_BREAKS = re.compile(r"(?:^|[/:])breaking(?:[_-]?changes)?(?:\.\w+)?$", re.I)


def read_document(
    text: str, name: str, url: str | None, repository: str | None, package: str | None, version: str | None
) -> Notes:
    if not text.strip():
        raise NoReleasesError(f"{name}: the file is empty.")
    if is_relbot_yaml(text, name):
        return read_relbot_yaml(text, name, url, repository)
    if is_feed(text):
        from knowledge.parsing.readers.rss_atom import read_feed

        return read_feed(text, url, Tracker(text, repository))
    outline = read_outline(text, name)
    reader = EntryReader(outline, Tracker(text, repository), url, lists_breaks=bool(_OF_BREAKS.search(name)))
    boundaries = find_boundaries(outline)
    if version:
        if not any(_is_certain_release(found, version) for found in boundaries):
            return Notes((read_one_release(reader, url),))
    elif _is_guide(outline, boundaries):
        return Notes(())
    elif named := named_release(name, outline.front_matter):
        return read_named_file(reader, boundaries, named, name, package)
    return read_releases(reader, boundaries, name, package)


def read_body(
    markdown: str, url: str | None, repository: str | None, version: str | None
) -> tuple[Entry, ...]:
    outline = own_part(MarkdownReader(markdown).read(), version)
    return read_one_release(EntryReader(outline, Tracker(markdown, repository)), url).entries


def with_overrides(notes: Notes, name: str, version: str | None, date: dt.date | None) -> Notes:
    """Applies --version and --date."""
    (release, *others), warnings = notes.releases, notes.warnings
    if others:
        raise UnreadableError(f"this holds {len(others) + 1} releases, and --version and --date are for one.")
    if version:
        version = re.sub(r"^[vV](?=\d)", "", version.strip())
        if release.version and versions.identity(release.version) != versions.identity(version):
            warnings += (f"{name}: the notes say {release.version}, but are read as {version} as you asked.",)
        release = replace(release, version=version, prerelease=versions.is_prerelease(version))
    return replace(notes, releases=(replace(release, date=date or release.date),), warnings=warnings)


def _is_certain_release(found: Boundary, given: str) -> bool:
    """Among notes said to be one release's, a heading such as "NumPy 2.0" is only a section."""
    title = found.title
    return bool(title.versions and (title.names(given) or title.date or not (title.name or found.run_in)))


def _is_guide(outline: Outline, boundaries: list[Boundary]) -> bool:
    """Whether the "versions" are only examples in a guide to making a release, or numbers of sections."""
    if any(found.title.date for found in boundaries):
        return False
    headings = (line.text for line in outline.lines[:5] if line.role is Role.HEADING)
    if _GUIDE_TITLE.search((outline.front_matter.get("title") or next(headings, ""))[:200]):
        return True
    # "2.1 Sign it" and "2.2 Push it" count upwards from one, and each has words after it.
    titles = [found.title for found in boundaries if found.title.versions]
    numbers = [versions.numbers(title.versions[0]) for title in titles]
    are_worded = all(not each.lead and each.extra and each.rest.lstrip(". ")[:1].isalpha() for each in titles)
    count_up = len(titles) > 1 and all(map(all, numbers)) and numbers == sorted(numbers)
    return are_worded and count_up and numbers[0][-1] == 1
