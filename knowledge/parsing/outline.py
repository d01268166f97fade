"""What every reader makes of its markup, and all that the rules see."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct, field

from knowledge.parsing.inline import LinkWriter, plain_text

MAX_LINES = 1_000_000


class Role(Enum):
    HEADING = auto()
    ITEM = auto()  # the first line of a list item, without its bullet
    TEXT = auto()
    CODE = auto()  # a whole block of code


class Line(Struct, gc=False):
    role: Role
    text: str
    number: int = 0
    indent: int = 0
    gap: bool = True  # a blank line, a rule or a heading comes before it
    level: int = 0  # of a heading; lower is further out
    is_row: bool = False  # of a table: its header is TEXT, and each other row an ITEM
    anchor: str | None = None  # the id of a heading in HTML
    is_derived: bool = False  # a heading that the reader made of something else, so that it has no anchor


class Outline(Struct):
    """Text keeps its inline markup, which may span lines, until a whole paragraph is made `plain`."""

    lines: list[Line]
    to_markdown: Callable[[str], str] = str
    links: dict[str, str] = field(default_factory=dict)  # link definitions, by lower-case label
    front_matter: dict[str, str] = field(default_factory=dict)  # a page's `title` and `date`

    def plain(self, markup: str, write_link: LinkWriter | None = None) -> str:
        return plain_text(self.to_markdown(markup), self.links, write_link)
