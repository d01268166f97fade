"""The checks behind `relbot doctor`, and what one reports."""

from collections.abc import Iterable, Iterator

from knowledge import RelbotError

OK, SKIPPED, FAULT = "ok", "skipped", "fault"
WARNING = "warning"  # relbot works, but perhaps not as meant
Finding = tuple[str, str]  # one of those, and its text. A warning or a fault ends with its remedy


def guarded(check: Iterable[Finding]) -> Iterator[Finding]:
    """A check's findings. An error that ends it is one more, so the other checks still run."""
    try:
        yield from check
    except RelbotError as error:
        yield FAULT, str(error)
