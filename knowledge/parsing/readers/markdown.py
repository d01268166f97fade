"""Markdown and MyST, with the HTML that people mix in."""

import re

from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.readers.sphinx_roles import CODE_DIRECTIVES, HIDDEN_DIRECTIVES, role_as_markdown
from knowledge.parsing.readers.tables import table_lines
from knowledge.parsing.readers.text_lines import BULLET, TextReader

# MyST's "{func}`fire`". Code is matched too, so that esbuild's `${configDir}` is not taken for a role.
_ROLE = re.compile(r"\{([\w:-]{1,40})\}`([^`]{1,500})`|``.{1,300}?``|`[^`]*+`")
_DIRECTIVE = re.compile(r"(`{3,10})\{([\w:-]{1,40})\} *(.*)")  # "```{note} Text"
# MkDocs' '!!! note "Title"', '??? tip' and '=== "Tab"'.
_ADMONITION = re.compile(r"(?:!!!|\?\?\?\+?) [\w -]{1,40}(?:\"(.*)\")?|=== \"(.*)\"")
# Docusaurus' ":::caution Title" and ":::caution[Title]", and FastAPI's "/// warning | Title".
_TITLED_BOX = re.compile(r"(?::{3,} ?[a-z]{1,20}[ \[]|/{3,} [a-z]{1,20} \| )(\w[^\]]{0,200})\]?")
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n(?=[\w-]+ *[:=]|#(?: [a-z]|\w))(?:.*\n){1,60}?\1\n")
_HEADING_ID = re.compile(r" *(?:\{ ?#[\w.-]{1,200} ?\}|\{/\*.{0,200}\*/\})$")  # "## Title {#id}"
_MDX_IMPORT = re.compile(r"import .{1,200} from [\"'][^\"']{1,200}[\"'];?")
_INDENTED = re.compile(r" {4,}+[^>*-]")  # a line of indented code, rather than of a quotation or a list
_TABLE_RULE = re.compile(r"[| :]*+-[-:| ]*+")
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]*>(.*)</h\1>", re.I)
_SUMMARY = re.compile(r"(?:<details[^<>]*> *)?<summary>(.*)</summary>", re.I)
# Lines with no words of their own: HTML wrappers, "(target)=", ":::note", "{% raw %}", "[!NOTE]",
# "/// note", "{{< shortcode >}}", "[//]: # (comment)" and the rule under a table's header.
_LAYOUT = re.compile(
    r"(?:</?(?:a|br|details|div|hr|img|ol|p|ul|table|tbody|thead|tr|blockquote)\b[^<>]*> *)++"
    r"|\([\w.-]+\)=|:{3,}.*|/{3,} \w.*|\{[%:].*\}|\{\{[<%].*\}\}|\{/\*.*\*/\}"
    r"|\[!\w+\]|!!! .*|\[//\]: .*|\|?[-: ]*+\|[-:| ]*+"
)


class MarkdownReader(TextReader):
    def __init__(self, text: str) -> None:
        front = found[0] if (found := _FRONT_MATTER.match(text)) else ""
        super().__init__("\n" * front.count("\n") + text[len(front) :])
        fields = re.findall(r"(?mi)^(title|date) *[:=] *(.+)$", front)  # YAML and TOML write these alike
        self.outline.front_matter = {key.lower(): value.strip("\"' ") for key, value in fields}
        # Once one is found unclosed, no later one is followed to the end of the file.
        self._comments_close = self._tables_close = True

    def read(self) -> Outline:
        self._unquote()
        for line in super().read().lines:
            if line.role is Role.HEADING and line.text.endswith("}"):
                line.text = _HEADING_ID.sub("", line.text)
        return self.outline

    def _unquote(self) -> None:
        """Takes the marks off quotations, but not off the lines of code that start with ">"."""
        in_fence, above = False, ""
        for at, line in enumerate(self.source):
            if "```" in line and line.lstrip().startswith("```") and line.count("```") == 1:
                in_fence = not in_fence
            elif line.startswith("## "):  # in case a fence was never closed
                in_fence = False
            elif ">" in line and not in_fence and not (line.startswith("    ") and _INDENTED.match(above)):
                self.source[at] = re.sub(r"^( *)(?:>(?: |$))+", r"\1", line)
            above = line

    def to_markdown(self, text: str) -> str:
        return _ROLE.sub(lambda found: role_as_markdown(found[1], found[2]) if found[1] else found[0], text)

    def underline_level(self, style: str) -> int:
        return {"=": 1, "-": 2}.get(style[0], 3)

    def read_line(self, text: str, indent: int) -> None:
        if indent >= 4 and self.gap and self._is_indented_code(text, indent):
            self.add_code(self.end_of_block(self.at, indent - 1), indent)
        elif text.startswith("import ") and self.gap and _MDX_IMPORT.fullmatch(text):
            self.skip()
        elif "|" in text and self.gap and "|" in self.ahead(1) and _TABLE_RULE.fullmatch(self.ahead(1)):
            self._read_table(indent)
        elif text.startswith("<table") and self._read_html_table(indent):
            pass
        elif directive := _DIRECTIVE.fullmatch(text):
            self._read_directive(directive, indent)
        elif admonition := _ADMONITION.fullmatch(text):
            self._read_admonition(admonition[1] or admonition[2] or "", indent)
        elif box := _TITLED_BOX.fullmatch(text):
            self.title = box[1]
            self.skip()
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
            self._read_table(indent)
        else:
            super().read_line(text, indent)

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

    def _read_table(self, indent: int) -> None:
        end = self.find(lambda line: "|" not in line or line.startswith("#"))
        rows = [line.strip() for line in self.source[self.at : end]]
        has_header = len(rows) > 1 and _TABLE_RULE.fullmatch(rows[1]) is not None
        cells = [
            [cell.strip() for cell in re.split(r"(?<!\\)\|", row.removeprefix("|").removesuffix("|"))]
            for row in rows
            if not _TABLE_RULE.fullmatch(row)
        ]
        self.add_lines(table_lines(cells, has_header, self.at + 1, indent), resume=end)

    def _read_html_table(self, indent: int) -> bool:
        ends = (at for at in range(self.at, len(self.source)) if "</table>" in self.source[at])
        end = next(ends, -1) + 1 if self._tables_close else 0
        markup = "\n".join(self.source[self.at : end])
        # A heading or a fence shows Markdown laid out in a table, or a missing end tag.
        self._tables_close = bool(end) and not re.search(r"(?m)^(?:#{1,6} |```)", markup)
        if self._tables_close:
            from knowledge.parsing.readers.html import read_html

            for line in (lines := read_html(markup).lines):
                line.number, line.indent = self.at + 1, line.indent + indent
            self.add_lines(lines, end)
        return self._tables_close

    def _read_admonition(self, title: str, indent: int) -> None:
        """MkDocs indents the text under `!!! note "Title"`, which would make it code."""
        for at in range(self.at + 1, self.end_of_block(self.at + 1, indent + 3)):
            self.source[at] = self.source[at][4:]
        self.title = title
        self.skip()

    def _read_directive(self, directive: re.Match[str], indent: int) -> None:
        """MyST writes directives as fences, though most of them hold text rather than code."""
        marker, name, argument = directive.groups()
        end = self.fence_end(marker, indent)
        if end is None or name in CODE_DIRECTIVES:
            super().read_line(directive[0], indent)
            return
        if name in HIDDEN_DIRECTIVES or name == "eval-rst":
            self.skip(end + 1 - self.at)
            return
        self.source[end] = ""
        self.skip()
        while re.match(r":[\w-]+:(?: |$)", self.ahead(0)):  # its options
            self.skip()
        if name == "rubric":
            self.add(Role.HEADING, argument, level=9, lines=0)
        elif re.search(r"[^\W\d]{2}", argument):
            self.add(Role.TEXT, argument, indent, lines=0)
