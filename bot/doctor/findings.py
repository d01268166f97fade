"""What a check reports."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from knowledge import RelbotError


class Level(StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    WARNING = "warning"  # relbot works, but perhaps not as meant
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    level: Level
    text: str  # a warning or a fault ends with its remedy


def guarded(check: Iterable[Finding]) -> Iterator[Finding]:
    """A check's findings. An error that ends it is one more, so the other checks still run."""
    try:
        yield from check
    except RelbotError as error:
        yield Finding(Level.FAULT, str(error))
