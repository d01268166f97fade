"""How entries and a document's releases are written into columns."""

import zlib
from collections.abc import Sequence
from typing import Any, TypedDict

import msgspec

from knowledge.types import Entry, Kind, Origin, ReleaseNotes

# What `entry_from` takes of `entries e`. An answer may read thousands, so the JSON is decoded in one piece.
ENTRY_COLUMNS = (
    "e.kind, e.text, e.component, e.url, '[' || e.refs || ',' || e.ref_urls || ',' || e.details || ']'"
)
# An edition is a list of these fields. Format 1 had no flags after the entries, and no details in an entry.
_NOTES = ("version", "date", "date_source", "prerelease", "yanked", "url", "entries", "planned", "withdrawn")
_ENTRY = ("kind", "text", "component", "refs", "ref_urls", "url")
_KINDS = {kind.value: kind for kind in Kind}  # quicker than calling Kind


class _Details(TypedDict, total=False):
    """An entry's fields that no query looks into. Those left at their defaults are not written."""

    other_kinds: tuple[Kind, ...]
    headings: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    is_highlight: bool
    origin: Origin


_decode = msgspec.json.Decoder(tuple[tuple[str, ...], tuple[tuple[str, str], ...], _Details]).decode


def entry_from(columns: Sequence[Any]) -> Entry:
    kind, text, component, url, encoded = columns
    refs, ref_urls, details = _decode(encoded)
    return Entry(_KINDS[kind], text, component, refs, ref_urls, url, **details)


def entry_columns(entry: Entry) -> list[object]:
    """Its kind, text, component, url, refs, ref_urls and details."""
    encoded = [msgspec.json.encode(each).decode() for each in (entry.refs, entry.ref_urls, _details(entry))]
    return [entry.kind.value, entry.text, entry.component, entry.url, *encoded]


def pack(notes: ReleaseNotes) -> bytes:
    entries = [[e.kind, e.text, e.component, e.refs, e.ref_urls, e.url, _details(e)] for e in notes.entries]
    fields = [entries if name == "entries" else getattr(notes, name) for name in _NOTES]
    return zlib.compress(msgspec.json.encode(fields), 1)


def unpack(packed: bytes) -> ReleaseNotes:
    notes = dict(zip(_NOTES, msgspec.json.decode(zlib.decompress(packed)), strict=False))
    entries = [
        dict(zip(_ENTRY, each, strict=False)) | dict(*each[len(_ENTRY) :]) for each in notes["entries"]
    ]
    return msgspec.convert(notes | {"entries": entries}, ReleaseNotes)


def _details(entry: Entry) -> dict[str, object]:
    values = {name: getattr(entry, name) for name in _Details.__annotations__}
    return {name: value for name, value in values.items() if value and value is not Origin.NOTES}
