"""Markdown and MyST, with the HTML that people mix in."""

import re

from knowledge.parsing.entries.heading_kinds import names_a_kind
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.readers.sphinx_roles import role_as_markdown
from knowledge.parsing.readers.text import BULLET, TextReader

# MyST's "{func}`fire`".
_ROLE = re.compile(r"\{([\w:-]{1,40})\}`([^`]{1,500})`")
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]*>(.*)</h\1>", re.I)
_SUMMARY = re.compile(r"(?:<details[^<>]*> *)?<summary>(.*)</summary>", re.I)
_COMMIT = re.compile(r"\[`?[0-9a-f]{7,40}`?\]\(\S+\)")
# Lines with no words of their own: HTML wrappers, "(target)=", ":::note", "{% raw %}", "[!NOTE]",
# "!!! note", "[//]: # (comment)" and the rule under a table's header.
_LAYOUT = re.compile(
    r"(?:</?(?:a|br|details|div|hr|img|ol|p|ul|table|tbody|thead|tr|blockquote)\b[^<>]*> *)++"
    r"|\([\w.-]+\)=|:{3,}.*|\{[%:].*\}|\[!\w+\]|!!! .*|\[//\]: .*|\|?[-: ]*+\|[-:| ]*+"
)


class MarkdownReader(TextReader):
    def __init__(self, text: str) -> None:
        text = re.sub(
            r"\A---\n(?=[\w-]+:)(?:.*\n){1,40}?---\n", lambda found: "\n" * found[0].count("\n"), text
        )
        super().__init__(text)
        self._comments_close = True

    def read(self) -> Outline:
        self.source = [
            re.sub(r"^( *)(?:>(?: |$))+", r"\1", line) if ">" in line else line for line in self.source
        ]
        return super().read()

    def to_markdown(self, text: str) -> str:
        return _ROLE.sub(lambda role: role_as_markdown(role[1], role[2]), text) if "}`" in text else text

    def underline_level(self, style: str) -> int:
        return {"=": 1, "-": 2}.get(style[0], 3)

    def read_special(self, text: str, indent: int) -> bool:
        if indent >= 4 and self.gap and self._is_indented_code(text, indent):
            end = self.end_of_block(self.at, indent - 1)
            self.add_code(self.at, end, indent, resume=end)
        elif text[0].isalnum():
            return False
        elif text.startswith("<!--"):
            self._skip_comment()
        elif _LAYOUT.fullmatch(text):
            self.skip()
        elif heading := _HTML_HEADING.match(text):
            self.add(Role.HEADING, heading[2], level=int(heading[1]))
        elif summary := _SUMMARY.match(text):
            self.add(Role.TEXT, f"**{summary[1].strip()}**", indent)
        elif text.startswith("<li>"):
            self.add(Role.ITEM, text, indent)
        elif text.startswith("|") and text.endswith("|"):
            self._read_row(text, indent)
        else:
            return False
        return True

    def _is_indented_code(self, text: str, indent: int) -> bool:
        if not self.outline.lines or BULLET.match(text) or text.startswith(("```", "~~~")):
            return False
        last: Line = self.outline.lines[-1]
        if last.role is Role.ITEM:
            return indent >= last.indent + 6
        return last.role is Role.TEXT and indent >= last.indent + 4

    def _skip_comment(self) -> None:
        for at in range(self.at, len(self.source) if self._comments_close else 0):
            _, closed, rest = self.source[at].rpartition("-->")
            if closed:
                self.source[at] = rest.strip()
                self.skip(at - self.at)
                return
        self._comments_close = False
        self.skip()

    def _read_row(self, text: str, indent: int) -> None:
        if re.fullmatch(r"[-:| ]+", self.ahead(1)):  # the table's header
            self.skip()
        else:
            cells = [cell for cell in map(str.strip, text.split("|")) if cell and not _COMMIT.fullmatch(cell)]
            label = f"[{cells.pop(0)}] " if len(cells) > 1 and names_a_kind(cells[0]) else ""
            self.add(Role.ITEM, label + " – ".join(cells), indent)
