"""An Intent as compact JSON, for buttons and stored conversations, and back with every field checked."""

import dataclasses
import datetime as dt
import json
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from knowledge.errors import InputError
from knowledge.questions.intent import Intent
from knowledge.store.sanitize import storable

_LONGEST = 20_000  # characters; the longest question fills a few fields with 2,000 each
_LARGEST_NUMBER = 10_000

_field_types = cache(get_type_hints)
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def encode_intent(intent: Intent) -> str:
    return _encode(to_data(intent))


def encode_for_each(intent: Intent, projects: Iterable[str]) -> list[str]:
    """The same intent, about each project in turn."""
    data = to_data(intent)
    return [_encode(data | {"projects": [project]}) for project in projects]


def decode_intent(text: str) -> Intent:
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        return intent_from(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"That is not an intent from one of my choices: {error}. Please ask again."
        ) from None


def to_data(value: Any) -> Any:
    """Fields that have their default are left out."""
    if isinstance(value, str):
        return value
    if dataclasses.is_dataclass(value):
        record: type = type(value)
        defaults = _defaults(record)
        return {
            name: to_data(item) for name, default in defaults if (item := getattr(value, name)) != default
        }
    if isinstance(value, tuple):
        return [to_data(item) for item in value]
    return value.isoformat() if isinstance(value, dt.date) else value


@cache
def _defaults(record: type) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in dataclasses.fields(record)]


def intent_from(data: object) -> Intent:
    """Raises ValueError, naming the field, unless `data` is what `to_data` makes of an Intent."""
    intent: Intent = _checked(data, Intent, "intent")
    return intent


def _checked(data: Any, expected: Any, field: str) -> Any:
    if isinstance(expected, UnionType):  # always `X | None`
        return None if data is None else _checked(data, get_args(expected)[0], field)
    if get_origin(expected) is tuple:
        if isinstance(data, list):
            return tuple(_checked(item, get_args(expected)[0], field) for item in data)
    elif dataclasses.is_dataclass(expected):
        if isinstance(data, dict):
            return _record(data, expected, field)
    elif issubclass(expected, StrEnum):
        if data in list(expected):
            return expected(data)
    elif expected in (str, dt.date):
        if isinstance(data, str):
            return storable(data) if expected is str else dt.date.fromisoformat(data[:10])
    elif type(data) is expected and 0 <= data <= _LARGEST_NUMBER:
        return data
    raise ValueError(f"its `{field}` is not valid")


def _record(data: dict[str, Any], record: Any, field: str) -> Any:
    types = _field_types(record)
    required = {each.name for each in dataclasses.fields(record) if each.default is dataclasses.MISSING}
    if not required <= data.keys() <= types.keys():
        raise ValueError(f"its `{field}` has the wrong fields")
    return record(**{name: _checked(item, types[name], name) for name, item in data.items()})
