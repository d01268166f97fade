"""Cutting an outline at its boundaries into releases, each with its date, its address and its entries."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import quote

from msgspec import Struct, structs

from knowledge import versions
from knowledge.parsing import keywords
from knowledge.parsing.dates import ParsedDate, resolve_dates
from knowledge.parsing.entries.build import EntryReader
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.boundaries import LONGEST_MARKUP, Boundary, other_packages
from knowledge.parsing.releases.datelines import dateline, take_date, take_placeholder
from knowledge.parsing.releases.heading import is_patch_of, is_series
from knowledge.types import Entry, Kind, Notes, ReleaseNotes

# A line that only says who wrote the entries below it: GNU's "2031-03-09  Ada <ada@example.test>", or
# curl's "Ada Potter (9 Mar 2031)".
_LOG_DAY = re.compile(r"\d{4}-\d\d-\d\d  .{1,80}<.{1,80}>|\w+(?: [\w.-]+){1,3} \(\d\d? \w+ \d{4}\)")
# A file that GitHub, GitLab or Gitea shows with an anchor at each heading.
_RENDERED = re.compile(r"/(?:blob|src)/[^?#]+\.(?:md|markdown|mdx|rst|adoc|asciidoc|rdoc)$", re.I)
_RELEASE_PAGE = re.compile(r"https?://\S+/(?:releases|tags?)/(?!download)")


class _Section(Struct):
    found: Boundary
    lines: list[Line]
    date: ParsedDate | None


def read_releases(reader: EntryReader, boundaries: list[Boundary], name: str, package: str | None) -> Notes:
    if not boundaries:
        return Notes(())
    sections = _without_pointer(_with_nested_patches(list(_sections(reader.outline, boundaries))))
    others = other_packages(boundaries, package) if package else set()
    sections = [section for section in sections if section.found.title.name not in others]
    dates, warnings = resolve_dates([(each.date, each.found.line.number) for each in sections], name)
    # A page about one release has that release's place at its top.
    is_whole_page = len(boundaries) == 1 and not boundaries[0].at and not boundaries[0].line.anchor
    releases: list[ReleaseNotes] = []
    for section, date in zip(sections, dates, strict=True):
        found, title = section.found, section.found.title
        url = _address(found, reader.outline, None if is_whole_page else reader.base_url) or reader.base_url
        entries = reader.read(section.lines, url, is_summary=found.is_monthly_summary)
        if not title.versions:
            releases.append(ReleaseNotes(None, entries, url=url))
        is_planned = title.planned and not date
        notes = ReleaseNotes(None, entries, date, yanked=title.yanked, url=url, planned=is_planned)
        for written in title.versions:
            version = date.isoformat() if date and title.date and written == title.date.text else written
            prerelease = title.prerelease or versions.is_prerelease(version)
            releases.append(replace(notes, version=version, prerelease=prerelease))
    return Notes(merged(releases), warnings)


def merged(releases: Iterable[ReleaseNotes]) -> tuple[ReleaseNotes, ...]:
    """Repeated headings of one version make one release. Unreleased notes with nothing in them make none."""
    by_version: dict[str, list[ReleaseNotes]] = {}
    for release in releases:
        if release.version or release.entries:
            by_version.setdefault(versions.identity_of(release.version), []).append(release)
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
    dates_lead = all(not found.title.date and found.at for found in boundaries)
    dates_lead = dates_lead and all(dateline(lines[found.at - 1], outline) for found in boundaries)
    ends = [found.at - dates_lead for found in boundaries[1:]] + [len(lines)]
    for found, end in zip(boundaries, ends, strict=True):
        body = list(_until_closed(lines[found.at + 1 : end], found.line))
        if found.run_in:
            body.insert(0, structs.replace(found.line, role=Role.TEXT, text=found.run_in))
        title, date = found.title, found.title.date
        if not date and (placeholder := take_placeholder(body, outline)):
            prerelease = title.prerelease or keywords.is_one_of("unreleased", placeholder)
            found.title = structs.replace(title, planned=True, prerelease=prerelease)
        stated = dateline(lines[found.at - 1], outline) if dates_lead else take_date(body, outline)
        yield _Section(found, body, date if date and (date.day is not None or not stated) else stated)


def _until_closed(lines: list[Line], title: Line) -> Iterator[Line]:
    """A release's lines, up to a heading such as "License", "Older releases", "Version 4.x" or "2029"."""
    for line in lines:
        if line.level <= title.level and line.role is Role.HEADING:
            text = line.text[:100].lower()
            is_year = re.fullmatch(r"(?:19|20)\d\d", text)
            if is_year or is_series(text) or keywords.pattern("closing_sections").match(text):
                return
        if line.indent or line.role is not Role.TEXT or not _LOG_DAY.fullmatch(line.text):
            yield line


def _with_nested_patches(sections: list[_Section]) -> list[_Section]:
    """A patch release that is a section of its series' page, as in h5py's notes, ends with that section."""
    page = sections[0]
    for section in sections[1:]:
        level = section.found.line.level
        if not (level > page.found.line.level > 0 and is_patch_of(section.found.title, page.found.title)):
            page = section
            continue
        is_peer = [line.role is Role.HEADING and line.level <= level for line in section.lines]
        # In conventional-changelog's files, a patch's own sections follow it at once, at its own level.
        if True in is_peer and (end := is_peer.index(True)):
            page.lines += section.lines[end:]
            del section.lines[end:]
    return sections


def _without_pointer(sections: list[_Section]) -> list[_Section]:
    """Drops a last "1.15" that only says where the notes of that series are."""
    *others, last = sections
    parts = [len(versions.numbers(version)) for each in others for version in each.found.title.versions]
    is_series_name = any(len(versions.numbers(v)) < min(parts, default=0) for v in last.found.title.versions)
    is_pointer = 0 < len(last.lines) <= 2 and re.search(r"(?i)\b(?:see|found|refer)\b", last.lines[0].text)
    return others if is_series_name and is_pointer and not last.date else sections


def _address(found: Boundary, outline: Outline, url: str | None) -> str | None:
    """The release's own page if its title links to one, or else its place in the document.

    A line's number would not do, since it changes with each release that is added above.
    """
    title = found.line
    linked: list[str] = []

    def note(label: str, address: str) -> str:
        linked.append(address)
        return label or address

    words = outline.plain(title.text[:LONGEST_MARKUP], note)
    if (page := next(filter(_RELEASE_PAGE.match, linked), None)) or not url:
        return page
    document = url.partition("#")[0]
    if title.anchor:
        return f"{document}#{title.anchor}"
    if title.role is Role.HEADING and not title.is_derived and _RENDERED.search(document):
        slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")  # as GitHub makes it
        return f"{document}#{quote(slug)}"
    if not found.title.versions:
        return url
    # With no anchor to go to, a text fragment makes the browser scroll to the title's words. Those before the
    # version make it less likely to be found in an entry further up.
    shown = found.title.versions[0]
    if not title.is_derived:
        up_to_version = re.search(rf"[A-Za-z ]{{0,40}}{re.escape(shown)}", words)
        shown = up_to_version[0].strip() if up_to_version else words[:60]
    return f"{document}#:~:text={quote(shown, safe='').replace('-', '%2D')}"
