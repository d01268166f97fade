"""How entries and a document's releases are written into columns."""

import datetime as dt
import json
import zlib
from collections.abc import Sequence
from typing import Any

from knowledge.types import DateSource, Entry, Kind, Origin, ReleaseNotes

# What `entry_from` takes of `entries e`. An answer may read thousands, so the JSON is decoded in one piece.
ENTRY_COLUMNS = (
    "e.kind, e.text, e.component, e.url, '[' || e.refs || ',' || e.ref_urls || ',' || e.details || ']'"
)
_KINDS = {kind.value: kind for kind in Kind}  # quicker than calling Kind
_decode = json.JSONDecoder().raw_decode


def entry_from(columns: Sequence[Any]) -> Entry:
    kind, text, component, url, encoded = columns
    (refs, ref_urls, details), _ = _decode(encoded)
    return _entry(kind, text, component, refs, ref_urls, url, details)


def details_of(entry: Entry) -> dict[str, object]:
    """The fields that no query looks into. Those left at their defaults are not written."""
    fields = {
        "other_kinds": entry.other_kinds,
        "headings": entry.headings,
        "links": entry.links,
        "is_highlight": entry.is_highlight,
        "origin": entry.origin is not Origin.NOTES and entry.origin,
    }
    return {name: value for name, value in fields.items() if value}


def pack(notes: ReleaseNotes) -> bytes:
    entries = [[e.kind, e.text, e.component, e.refs, e.ref_urls, e.url, details_of(e)] for e in notes.entries]
    day = notes.date and notes.date.isoformat()
    fields = [notes.version, day, notes.date_source, notes.prerelease, notes.yanked, notes.url, entries]
    return zlib.compress(json.dumps([*fields, notes.planned, notes.withdrawn]).encode(), 1)


def unpack(packed: bytes) -> ReleaseNotes:
    # Format 1 had no flags after the entries.
    version, day, date_source, prerelease, yanked, url, entries, *flags = json.loads(zlib.decompress(packed))
    return ReleaseNotes(
        version,
        tuple(_entry(*fields) for fields in entries),
        day and dt.date.fromisoformat(day),
        DateSource(date_source),
        prerelease,
        yanked,
        url,
        *flags,
    )


def _entry(
    kind: str,
    text: str,
    component: str | None,
    refs: list[str],
    ref_urls: list[list[str]],
    url: str | None,
    details: dict[str, Any] | None = None,  # format 1 had none
) -> Entry:
    details = details or {}
    return Entry(
        _KINDS[kind],
        text,
        component,
        tuple(refs),
        tuple([(ref, address) for ref, address in ref_urls]),
        url,
        tuple(map(Kind, details["other_kinds"])) if "other_kinds" in details else (),
        tuple(details.get("headings", ())),
        tuple([(words, address) for words, address in details["links"]]) if "links" in details else (),
        details.get("is_highlight", False),
        Origin(details["origin"]) if "origin" in details else Origin.NOTES,
    )
