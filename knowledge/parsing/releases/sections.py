"""Cutting an outline at its boundaries into releases, each with its date, its address and its entries."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.parsing import keywords
from knowledge.parsing.dates import ParsedDate, is_day_first
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.entries.monthly_summary import SummaryReader
from knowledge.parsing.entries.refs import Tracker
from knowledge.parsing.outline import Line, Location, Outline, Role, place
from knowledge.parsing.releases.anchors import release_address
from knowledge.parsing.releases.boundaries import other_packages
from knowledge.parsing.releases.candidates import Boundary
from knowledge.parsing.releases.datelines import dateline, take_date, take_placeholder
from knowledge.parsing.releases.heading import is_patch_of, is_series
from knowledge.types import Entry, Kind, Notes, ReleaseNotes

# A line that only says who wrote the entries below it: GNU's "2031-03-09  Ada <ada@example.test>", or
# curl's "Ada Potter (9 Mar 2031)".
_LOG_DAY = re.compile(r"\d{4}-\d\d-\d\d  .{1,80}<.{1,80}>|\w+(?: [\w.-]+){1,3} \(\d\d? \w+ \d{4}\)")
_MOST_WARNINGS = 5


@dataclass(slots=True)
class _Section:
    boundary: Boundary
    lines: list[Line]
    date: ParsedDate | None


def read_releases(
    outline: Outline, boundaries: list[Boundary], tracker: Tracker, location: Location
) -> Notes:
    if not boundaries:
        return Notes(())
    name, url = location.name, location.url
    reader, summary_reader = EntryReader(outline, tracker, url), SummaryReader(outline, tracker, url)
    sections = _without_pointers(_with_nested_patches(list(_sections(outline, boundaries))))
    day_first = is_day_first(section.date for section in sections if section.date)
    others = other_packages(boundaries, location.package) if location.package else set()
    releases: list[ReleaseNotes] = []
    warnings = []
    for section in sections:
        found = section.boundary
        if found.title.name in others:
            continue
        date = section.date.resolve(day_first) if section.date else None
        if section.date and section.date.day is not None and not date:
            warnings.append(date_warning(section.date, place(name, found.line.number)))
        # A page about one release has that release's place at its top.
        is_whole_page = len(boundaries) == 1 and found.at == 0 and not found.line.anchor
        version = next(iter(found.title.versions), None)
        address = release_address(found.line, version, outline, None if is_whole_page else url) or url
        releases += _releases(section, date, summary_reader if found.is_monthly_summary else reader, address)
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"{name}: {len(warnings) - _MOST_WARNINGS} more dates were not stored."]
    return Notes(merged(releases), tuple(warnings))


def merged(releases: Iterable[ReleaseNotes]) -> tuple[ReleaseNotes, ...]:
    """Repeated headings of one version make one release. Unreleased notes with nothing in them make none."""
    by_version: dict[str | None, list[ReleaseNotes]] = {}
    for release in releases:
        if release.version or release.entries:
            by_version.setdefault(release.version and versions.identity(release.version), []).append(release)
    return tuple(
        replace(
            parts[0],
            entries=without_repeats(entry for part in parts for entry in part.entries),
            planned=all(part.planned for part in parts),
            version=next((part.version for part in parts if part.date), parts[0].version),
            date=next((part.date for part in parts if part.date), None),
            yanked=any(part.yanked for part in parts),
        )
        for parts in by_version.values()
    )


def without_repeats(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """A change that is listed twice, such as among the highlights and again below, is kept once."""
    distinct: dict[tuple[Kind, str, str | None], Entry] = {}
    for entry in entries:
        key = entry.kind, entry.text, entry.component
        first = distinct.setdefault(key, entry)
        if entry.is_highlight and not first.is_highlight:
            distinct[key] = replace(first, is_highlight=True)
    return tuple(distinct.values())


def _sections(outline: Outline, boundaries: list[Boundary]) -> Iterator[_Section]:
    lines = outline.lines
    # Some pages put each date above its title.
    above = [dateline(lines[found.at - 1], outline) if found.at else None for found in boundaries]
    dates_lead = all(above) and not any(found.title.date for found in boundaries)
    ends = [found.at - dates_lead for found in boundaries[1:]] + [len(lines)]
    for found, end, date_above in zip(boundaries, ends, above, strict=True):
        body = list(_until_closed(lines[found.at + 1 : end], found.line))
        if found.run_in:
            body.insert(0, replace(found.line, role=Role.TEXT, text=found.run_in))
        title, date = found.title, found.title.date
        if not date and (placeholder := take_placeholder(body, outline)):
            is_unreleased = keywords.pattern("unreleased").fullmatch(placeholder) is not None
            title = replace(title, planned=True, prerelease=title.prerelease or is_unreleased)
        stated = date_above if dates_lead else take_date(body, outline)
        date = date if date and (date.day is not None or not stated) else stated
        yield _Section(replace(found, title=title), body, date)


def _with_nested_patches(sections: list[_Section]) -> list[_Section]:
    """A patch release that is a section of its series' page, as in h5py's notes, ends with that section."""
    page: _Section | None = None
    for section in sections:
        title = section.boundary
        is_nested = page is not None and title.line.level > page.boundary.line.level > 0
        if page is None or not is_nested or not is_patch_of(title.title, page.boundary.title):
            page = section
            continue
        is_peer = [line.role is Role.HEADING and line.level <= title.line.level for line in section.lines]
        # In conventional-changelog's files, a patch's own sections follow it at its own level.
        if True in is_peer and not is_peer[0]:
            end = is_peer.index(True)
            page.lines += section.lines[end:]
            del section.lines[end:]
    return sections


def _without_pointers(sections: list[_Section]) -> list[_Section]:
    """Drops a last "1.15" that only says where the notes of that series are."""
    *others, last = sections
    lengths = [
        len(versions.numbers(version)) for section in others for version in section.boundary.title.versions
    ]
    is_series_name = any(
        len(versions.numbers(version)) < min(lengths, default=0) for version in last.boundary.title.versions
    )
    is_pointer = 0 < len(last.lines) <= 2 and re.search(
        r"(?i)\bsee\b|\bfound\b|\brefer\b", last.lines[0].text
    )
    return others if is_series_name and is_pointer and not last.date else sections


def _until_closed(lines: list[Line], title: Line) -> Iterator[Line]:
    """A release's lines, up to a heading after which nothing belongs to it."""
    for line in lines:
        if line.role is Role.HEADING and line.level <= title.level and _is_closing(line.text[:100]):
            return
        if line.role is not Role.TEXT or line.indent or not _LOG_DAY.fullmatch(line.text):
            yield line


def _is_closing(heading: str) -> bool:
    """Whether it is like "License", "Older releases", "Version 4.x" or "2029"."""
    is_year = re.fullmatch(r"(?:19|20)\d\d", heading)
    return bool(is_year or is_series(heading) or keywords.pattern("closing_sections").match(heading.lower()))


def _releases(
    section: _Section, date: dt.date | None, reader: EntryReader, url: str | None
) -> Iterator[ReleaseNotes]:
    title = section.boundary.title
    entries = reader.read(section.lines, url)
    if not title.versions:
        yield ReleaseNotes(None, entries, url=url)
    for version in title.versions:
        if date and title.date and version == title.date.text:
            version = date.isoformat()
        prerelease = title.prerelease or versions.is_prerelease(version)
        yield ReleaseNotes(
            version,
            entries,
            date,
            prerelease=prerelease,
            yanked=title.yanked,
            url=url,
            planned=title.planned and not date,
        )


def date_warning(date: ParsedDate, where: str) -> str:
    if date.resolve(True):
        return (
            f"{where}: {date.text} could be day or month first, so no date is stored. Write it as YYYY-MM-DD."
        )
    return f"{where}: {date.text} is not a day of the calendar, so no date is stored."
