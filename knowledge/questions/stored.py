"""A Query as compact JSON, for buttons and stored conversations."""

import dataclasses
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec

from knowledge.query import Query

_LONGEST = 20_000  # characters; the longest question fills a few fields with 2,000 each
_TYPES = {each.__name__: each for each in Query.__subclasses__()}


def encode(query: Query) -> str:
    return msgspec.json.encode([type(query).__name__, _fields(query)]).decode()


def for_each_project(query: Query, names: Iterable[str]) -> list[str]:
    """As `encode` of the query limited to each in turn, but it goes through the other fields only once."""
    fields = _fields(query)
    return [msgspec.json.encode([type(query).__name__, fields | {"projects": [n]}]).decode() for n in names]


def decode(text: str) -> Query | None:
    """None for what this release did not write. The question's words are then read again."""
    try:
        name, fields = msgspec.json.decode(text[:_LONGEST], type=tuple[str, dict[str, Any]])
        return msgspec.convert(fields, _TYPES[name])
    except (msgspec.MsgspecError, KeyError, UnicodeError, RecursionError):
        return None


def _fields(value: Any) -> Any:
    """Those that have their default are left out, since a Slack button holds only 2,000 characters."""
    if isinstance(value, tuple):
        return list(map(_fields, value))
    record: type = type(value)
    if not (defaults := _defaults(record)):
        return value
    return {name: _fields(v) for name, default in defaults if (v := getattr(value, name)) != default}


@cache
def _defaults(record: type) -> list[tuple[str, object]]:
    fields = dataclasses.fields(record) if dataclasses.is_dataclass(record) else ()
    return [(field.name, field.default) for field in fields]
