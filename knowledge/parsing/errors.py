"""Why a document cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from knowledge.errors import InputError


class UnreadableError(Exception):
    """A fault in a document, found where the document's name is not known. `naming` adds that."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class NoReleasesError(InputError):
    """The document names no version, so it is no changelog, or is one release's notes without a title."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".rstrip())
        self.cause = cause  # the message without its advice, which suits `relbot ingest` only


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise InputError(f"{place(name, error.line)}: {error}") from None


def place(name: str, line: int) -> str:
    """Where a message points. Lines of HTML are not known."""
    return f"{name}, line {line}" if line else name
