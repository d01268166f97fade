"""Text that SQLite and a terminal can take, from text that may hold anything."""

import re
from dataclasses import replace

from knowledge.types import Entry, ReleaseNotes

# JSON can spell half of a surrogate pair, and a file name can hold a byte that is no character.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def storable_notes(notes: ReleaseNotes) -> ReleaseNotes:
    return replace(
        notes,
        version=notes.version and storable(notes.version),
        url=notes.url and storable(notes.url),
        entries=tuple(map(_storable_entry, notes.entries)),
    )


def _storable_entry(entry: Entry) -> Entry:
    links = [part for link in (*entry.links, *entry.ref_urls) for part in link]
    texts = [entry.text, entry.component or "", entry.url or "", *entry.refs, *entry.headings, *links]
    if not _UNSTORABLE.search(" ".join(texts)):
        return entry
    return replace(
        entry,
        text=storable(entry.text),
        component=entry.component and storable(entry.component),
        refs=tuple(map(storable, entry.refs)),
        ref_urls=tuple((storable(ref), storable(address)) for ref, address in entry.ref_urls),
        url=entry.url and storable(entry.url),
        headings=tuple(map(storable, entry.headings)),
        links=tuple((storable(words), storable(address)) for words, address in entry.links),
    )
