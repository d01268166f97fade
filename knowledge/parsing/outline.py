"""What every reader makes of its markup, and all that the rules see."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from knowledge.errors import InputError

MAX_LINES = 1_000_000
MAX_NESTING = 100


class Role(Enum):
    HEADING = auto()
    ITEM = auto()  # the first line of a list item, without its bullet
    TEXT = auto()
    CODE = auto()  # a whole block of code


@dataclass(slots=True)
class Line:
    role: Role
    text: str
    number: int = 0
    indent: int = 0
    gap: bool = True  # a blank line, a rule or a heading comes before it
    level: int = 0  # of a heading; lower is further out
    anchor: str | None = None  # the id of a heading in HTML
    is_derived: bool = False  # a heading that the reader made of something else, so that it has no anchor
    is_row: bool = False  # of a table: its header is TEXT, and each other row an ITEM


@dataclass(slots=True)
class Outline:
    """Text keeps its inline markup, which may span lines, until `to_markdown` is applied to a paragraph."""

    lines: list[Line]
    to_markdown: Callable[[str], str] = str
    links: dict[str, str] = field(default_factory=dict)  # link definitions, by lower-case label
    front_matter: dict[str, str] = field(default_factory=dict)  # a page's `title` and `date`


@dataclass(frozen=True, slots=True)
class Location:
    name: str  # a file name or address
    url: str | None  # where people read the document
    repository: str | None  # the project's web address
    package: str | None = None  # whose notes are wanted, if the document may hold other packages' too


class UnreadableError(Exception):
    """A fault in a document, found where the document's name is not known."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def naming(self, name: str) -> InputError:
        return InputError(f"{place(name, self.line)}: {self}")


class NoReleasesError(InputError):
    """The document names no version, so it is no changelog, or is one release's notes without a title."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".rstrip())
        self.cause = cause  # the message without its advice, which suits `relbot ingest` only


def place(name: str, line: int) -> str:
    """Where a message points. Lines of HTML are not known."""
    return f"{name}, line {line}" if line else name


def too_deep(line: int = 0) -> UnreadableError:
    return UnreadableError(f"nested deeper than the limit of {MAX_NESTING} levels.", line)
