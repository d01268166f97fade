"""Text that SQLite and a terminal can take, from text that may hold anything."""

import re
from contextlib import suppress

import msgspec

from knowledge.types import ReleaseNotes

# JSON can spell half of a surrogate pair, and a file name can hold a byte that is no character.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def storable_notes(notes: ReleaseNotes) -> ReleaseNotes:
    with suppress(UnicodeEncodeError):  # a surrogate
        if rb"\u0000" not in msgspec.json.encode(notes):
            return notes
    return msgspec.convert(_all_storable(msgspec.to_builtins(notes)), ReleaseNotes)


def _all_storable(value: object) -> object:
    if isinstance(value, dict):
        return {name: _all_storable(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(_all_storable, value))
    return storable(value) if isinstance(value, str) else value
