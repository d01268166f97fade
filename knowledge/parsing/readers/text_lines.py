"""Plain text, and what the light markups share with it: bullets, underlines, `#` headings and fences.

Changelogs are seldom valid in their markup, and a strict parser loses releases to one unclosed fence or
a list indented too far. So lines are read as a person would read them, and dialects add to that.
"""

import re
import textwrap
from collections.abc import Callable, Iterable

from knowledge.parsing.errors import UnreadableError
from knowledge.parsing.outline import MAX_LINES, Line, Outline, Role

# "- ", "* ", "1. ", "(2) ", "o ", "• ", and nginx's "*) ".
BULLET = re.compile(
    r"(?:(?:[-*+–—−‐]|\*\)|\*{2,4}|--|=>|->|\(?\d{1,3}[.)]|#\.|[o.](?= +\S)) +"
    r"|[•◦▪▫‣⁃∙·●○■□►▸➤・] *)(?:[•◦▪] *)?"
)
# A line of one repeated mark: an underline, or a rule such as "* * *".
_RULE = re.compile(r"([-=~^*_+#\"'.`|/─━═—–])(?: ?\1){2,}+|==|--")
# "## Title". The space may be missing, except where it would make "#12" or "#include" a heading.
_HASH_HEADING = re.compile(r"(?:\*\*)?(#{1,6})(?: +|(?<=##)(?=[^#])|(?=v?\d+\.\d|\[|[A-Z][a-z]))(.*)")
# "== Title" of AsciiDoc, RDoc and wikis, Textile's "h2. Title" and POD's "=head2 Title".
_OTHER_HEADING = re.compile(r"(?:(?!=head\d)(={1,6}) *(?=[^=>])|(?:h|=head)([1-6])\.? +)(.*)")
_FENCE = re.compile(r"(`{3,10}|~{3,10}) ?([^`~]{0,200})")
# "[1.2.0]: https://example.test/1.2.0".
_DEFINITION = re.compile(
    r"\[([^\]]{1,200})\](?::| =) *<?((?:https?://|[#./]|mailto:)[^\s>]{0,500}|\S{1,500}$)>?(?: +[\"'(].*)?$"
)
_LONGEST_HEADING = 400


class TextReader:
    def __init__(self, text: str) -> None:
        if text.count("\n") > MAX_LINES:
            raise UnreadableError(f"longer than the limit of {MAX_LINES:,} lines. Split it.")
        text = text.expandtabs(4) if "\t" in text else text
        text = text if re.search(r"(?m)^\S", text) else textwrap.dedent(text)
        self.source = [line.rstrip() for line in text.split("\n")]
        self.outline = Outline([], self.to_markdown)
        self.at = 0
        self.gap = True
        self.title = ""  # of a box such as a warning, which is put before the first paragraph in it
        self._underlines: dict[str, int] = {}

    def read(self) -> Outline:
        while self.at < len(self.source):
            line = self.source[self.at]
            if text := line.lstrip():
                self.read_line(text, len(line) - len(text))
            else:
                self.skip()
        return self.outline

    def to_markdown(self, text: str) -> str:
        """The dialect's inline markup as Markdown's."""
        return text

    def add(self, role: Role, text: str, indent: int = 0, level: int = 0, lines: int = 1) -> None:
        if self.title and role is Role.TEXT:
            text = f"{self.title.rstrip(':.')}: {text}"
        elif self.title:
            self.outline.lines.append(Line(Role.TEXT, f"**{self.title}**", self.at, indent))
        self.title = ""
        self.outline.lines.append(Line(role, text, self.at + 1, indent, self.gap, level))
        self.at += lines
        self.gap = role in (Role.HEADING, Role.CODE)

    def add_code(self, end: int, indent: int, *, is_fenced: bool = False) -> None:
        """The lines from here up to `end`, which is the closing fence if there is one."""
        code = textwrap.dedent("\n".join(self.source[self.at + is_fenced : end])).strip("\n")
        self.add(Role.CODE, code, indent, lines=end + is_fenced - self.at)

    def add_lines(self, lines: Iterable[Line], resume: int) -> None:
        self.outline.lines += lines
        self.skip(resume - self.at)

    def skip(self, lines: int = 1) -> None:
        self.at += lines
        self.gap = True

    def ahead(self, lines: int) -> str:
        return self.source[self.at + lines].strip() if 0 <= self.at + lines < len(self.source) else ""

    def find(self, test: Callable[[str], object]) -> int:
        """The next line after this one that passes the test, or else the end."""
        end = len(self.source)
        return next((at for at in range(self.at + 1, end) if test(self.source[at])), end)

    def end_of_block(self, start: int, indent: int) -> int:
        """The first line from `start` that is indented no further than `indent`."""
        margin = " " * (indent + 1)
        while start < len(self.source) and (not self.source[start] or self.source[start].startswith(margin)):
            start += 1
        return start

    def underline_level(self, style: str) -> int:
        return self._underlines.setdefault(style, len(self._underlines) + 1)

    def is_underline(self, underline: str, text: str) -> bool:
        fits = abs(len(underline) - len(text)) <= 3
        if underline[0] in "`~":  # or else a fence
            return underline[0] == "~" and not text.endswith(":") and (fits or len(underline) > 4)
        if BULLET.match(text) or not self.gap:
            return (fits and len(underline) > 3) or (underline[0] == "=" and not BULLET.match(text))
        return fits or not text.endswith(".")

    def read_line(self, text: str, indent: int) -> None:
        """Reads what starts here, and moves past it. A dialect tries its own constructs first."""
        if (not text[0].isalpha() and self._read_marked(text, indent)) or self._read_underlined(text, indent):
            return
        if not indent and (heading := _OTHER_HEADING.match(text)):
            level = len(heading[1]) if heading[1] else int(heading[2])
            self.add(Role.HEADING, heading[3].rstrip("= "), level=level)
        elif not (bullet := BULLET.match(text)):
            self.add(Role.TEXT, text, indent)
        else:
            rest = text[bullet.end() :]
            if not (rest.startswith("```") and self._read_marked(rest, indent + bullet.end())):
                stars = len(text) - len(text.lstrip("*"))  # in outlines, `**` is one level below `*`
                self.add(Role.ITEM, rest, indent, level=stars)

    def _read_marked(self, text: str, indent: int) -> bool:
        if (fence := _FENCE.fullmatch(text)) and (end := self.fence_end(fence[1], indent)):
            self.add_code(end, indent, is_fenced=True)
        elif (fence and text[0] == "`") or _RULE.fullmatch(text) or text in ("-", "*"):
            self.skip()  # an unclosed fence, a rule, or an empty bullet such as pandas leaves to be filled in
        elif indent < 4 and (heading := _HASH_HEADING.match(text)) and not self._is_in_item(indent):
            self.add(Role.HEADING, re.sub(" #{1,6}$", "", heading[2]).strip(), level=len(heading[1]))
        elif (definition := _DEFINITION.match(text)) and re.search("[/#]", definition[2]):
            self.outline.links.setdefault(definition[1].lower(), definition[2])
            self.skip()
        else:
            return False
        return True

    def _is_in_item(self, indent: int) -> bool:
        last = self.outline.lines[-1] if self.outline.lines else None
        return indent > 1 and last is not None and (last.role is Role.ITEM or 0 < last.indent <= indent)

    def _read_underlined(self, text: str, indent: int) -> bool:
        underline = self.ahead(1)
        if underline[:1] != underline[-1:] or not _RULE.fullmatch(underline) or len(text) > _LONGEST_HEADING:
            return False
        overlined = self.ahead(-1) == underline
        is_inside = not overlined and (self._is_in_item(indent) if self.gap else indent > 3)
        if is_inside or " " in underline or not self.is_underline(underline, text):
            return False
        self.add(Role.HEADING, text, level=self.underline_level(underline[0] * (1 + overlined)), lines=2)
        return True

    def fence_end(self, marker: str, indent: int) -> int | None:
        """None for a fence that was never closed, which must not swallow the releases below it."""
        for at in range(self.at + 1, len(self.source)):
            line = self.source[at]
            if line.lstrip().startswith(marker):
                if not line.strip(" " + marker[0]):
                    return at
                if line.index(marker) <= indent:
                    return None
            elif indent and re.match(r"#{1,3} \[?v?\d+\.\d", line):
                return None
        return None
