"""Plurals, lists and dates, worded one way everywhere."""

import datetime as dt
from collections.abc import Iterable

_OPENINGS = ("the", "they", "there", "it", "its", "advisories", "no", "not", "some", "few")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def series(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    listed = list(items)
    if len(listed) > most:
        listed = [*listed[: most - 1], f"{len(listed) - most + 1} more"]
    return f"{', '.join(listed[:-1])} {last} {listed[-1]}" if len(listed) > 1 else "".join(listed)


def day(date: dt.date) -> str:
    return f"{date.day} {date:%B %Y}"


def moment(timestamp: float) -> str:
    time = dt.datetime.fromtimestamp(timestamp, dt.UTC)
    return f"{day(time)} at {time:%H:%M} UTC"


def sentence(clause: str) -> str:
    """A clause standing alone. A project's name keeps its own spelling, so only our words are raised."""
    return raised(clause) if clause.partition(" ")[0] in _OPENINGS else clause


def raised(text: str) -> str:
    return text[:1].upper() + text[1:]


def because(fact: str, reason: str) -> str:
    """Both in one sentence. The reason must open with a word of ours, and not with a name."""
    reason = reason[0].lower() + reason[1:]
    return f"{fact} ({reason})" if ": " in fact else f"{fact}: {reason}"
