"""Small helpers for wording."""

import datetime as dt
from collections.abc import Sequence

from knowledge import counted

FROM_COMMITS = "from the commit history"  # marks an entry that is not in the notes


def duration(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600)):
        if seconds >= 2 * length:
            return counted(int(seconds // length), unit)
    return counted(int(seconds // 60), "minute")


def timestamp(seconds: float | None) -> str | None:
    return dt.datetime.fromtimestamp(seconds, dt.UTC).isoformat(timespec="seconds") if seconds else None


def dotted(*facts: object) -> str:
    """Those that are not empty, on one line."""
    return " · ".join(str(fact) for fact in facts if fact)


def first_of(items: Sequence[str], most: int, noun: str = "") -> list[str]:
    """So many of the items, and then how many are left."""
    left = len(items) - most
    return [*items[:most], f"and {left:,} more {noun}".strip()] if left > 0 else list(items)
