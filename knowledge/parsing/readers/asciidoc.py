"""AsciiDoc."""

import re

from knowledge.parsing.outline import Role
from knowledge.parsing.readers.text_lines import TextReader

_ATTRIBUTE = re.compile(r":([\w!-]{1,60}):(?: +(.*))?$")
# Comments, "[source]", "ifdef::", and the delimiters of blocks and tables.
_LAYOUT = re.compile(
    r"//.*|\[[^\]]*\]\]?|(?:ifn?def|ifeval|endif|include|image|toc)::.*|--|\|===|={4,}|\*{4}|_{4}"
)
# "https://example.test[label]", "link:page.html[label]".
_LINK = re.compile(r"(?:link:|xref:|(?=https?://))([^\s\[\]]{1,300}+)\[([^\[\]]{0,300})\]")
_LONGEST_VALUE = 200


class AsciiDocReader(TextReader):
    _item_indent = 0
    _attached = False  # a "+" has attached what follows to the item above

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._attributes: dict[str, str] = {}

    def to_markdown(self, text: str) -> str:
        text = _LINK.sub(lambda link: f"[{link[2].rstrip('^') or link[1]}]({link[1]})", self._expanded(text))
        text = re.sub(r"\{[\w-]{1,60}\}\d{1,9}\[([^\[\]]{1,100})\]", r"\1", text)  # defined in another file
        text = re.sub(r"<<(?:[^<>,]{1,100}, ?)?([^<>]{1,200})>>", r"\1", text)
        return re.sub(r"`\+([^`]{1,300})\+`", r"`\1`", text)

    def read_line(self, text: str, indent: int) -> None:
        attached, self._attached = self._attached, False
        if attribute := _ATTRIBUTE.match(text):
            self._attributes[attribute[1]] = self._expanded(attribute[2] or "")[:_LONGEST_VALUE]
            self.skip()
        elif re.fullmatch(r"-{4}|\.{4}|/{4}", text):
            end = self.find(lambda line: line.strip() == text)
            if end < len(self.source) and text != "////":
                self.add_code(end, self._item_indent + 2 if attached else indent, is_fenced=True)
            else:
                self.skip(end + 1 - self.at if end < len(self.source) else 1)
        elif text == "+" or _LAYOUT.fullmatch(text):
            self._attached = attached or text == "+"
            self.skip()
        elif item := re.match(r"(\*{1,5}|\.{1,5}|-) +(.*)", text):
            self._item_indent = 2 * len(item[1])
            self.add(Role.ITEM, item[2], self._item_indent)
        elif title := re.fullmatch(r"(\w.{0,100}?):{2,3}|\.(\w.{0,100})", text):
            self.add(Role.HEADING, title[1] or title[2], level=9)
        elif attached:
            self.add(Role.TEXT, text, self._item_indent + 2)
        elif not self.gap and text[0].isalnum():
            self.add(Role.TEXT, text, self.outline.lines[-1].indent)
        else:
            super().read_line(text, indent)

    def _expanded(self, text: str) -> str:
        return re.sub(r"\{([\w-]{1,60})\}", lambda name: self._attributes.get(name[1], name[0]), text)
