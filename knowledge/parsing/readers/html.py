"""HTML pages, without their navigation."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from knowledge.parsing.decoding import tidy
from knowledge.parsing.entries.heading_kinds import names_a_kind
from knowledge.parsing.errors import UnreadableError
from knowledge.parsing.outline import MAX_LINES, Line, Outline, Role
from knowledge.parsing.readers.tables import is_side_by_side, table_lines
from knowledge.parsing.readers.text_lines import TextReader

MAX_ELEMENT_DEPTH = 200

_TOO_DEEP = f"elements are nested deeper than the limit of {MAX_ELEMENT_DEPTH} levels."
_NAVIGATION = (
    "head, script, style, noscript, template, svg, nav, aside, footer, button, select, [hidden], "
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], [aria-hidden=true], .sr-only, "
    "#nav, #menu, #sidebar, #footer, #toc, div.nav, ul.nav, .navbar, .navheader, .navfooter, "
    "div.sidebar, .sphinxsidebar, div.footer, div.toc, .toctree-wrapper, .breadcrumb, .breadcrumbs, "
    "div.menu, ul.menu, .headerlink, .hash-link, .admonition-todo"
)
_BLOCKS = re.compile(
    "p|div|section|article|main|header|blockquote|ul|ol|dl|dt|table|details|summary|figure|hr|center|address"
)
# These close by themselves, so counting their tags says nothing about depth.
_SELF_CLOSING = re.compile("p|li|d[dt]|t[dhr]|option|[bh]r|img|input|link|meta|col|area|source|wbr|path|use")


def read_html(text: str) -> Outline:
    _check_size(text)
    page = LexborHTMLParser(text)
    for node in reversed(page.css(_NAVIGATION)):
        node.decompose(recursive=False)
    root = page.css_first("main, [role=main]") or page.body
    return Outline(_Walker(len(root.text())).read(root, 0) if root else [])


def _check_size(text: str) -> None:
    """Building the tree takes quadratic time in its depth, so depth is estimated from the tags first."""
    if text.count("<") > 2 * MAX_LINES:
        raise UnreadableError(f"has more than the limit of {2 * MAX_LINES:,} tags. Split it.")
    unclosed: Counter[str] = Counter()
    depth = 0
    for tag in re.finditer(r"<(/?)([a-zA-Z][\w-]*+)(?![^<>]{0,1000}/>)", text):
        name = tag[2].lower()
        if not _SELF_CLOSING.fullmatch(name) and (not tag[1] or unclosed[name]):
            step = -1 if tag[1] else 1
            unclosed[name] += step
            depth += step
        if depth > 10 * MAX_ELEMENT_DEPTH:  # pages leave many tags open that a parser closes
            raise UnreadableError(_TOO_DEEP)


class _Walker:
    """Writes each block element as one line of inline Markdown."""

    def __init__(self, page_length: int) -> None:
        self.lines: list[Line] = []
        self._page_length = page_length
        self._pieces: list[str] = []
        self._role = Role.TEXT
        self._indent = 0
        self._gap = True

    def read(self, node: LexborNode, depth: int) -> list[Line]:
        self.visit(node, depth)
        self.end_line()
        return self.lines

    def visit(self, node: LexborNode, depth: int) -> None:
        if depth > MAX_ELEMENT_DEPTH:
            raise UnreadableError(_TOO_DEEP)
        tag = node.tag or ""
        if node.is_text_node:
            self._pieces.append(_escaped(node.text()))
        elif tag in ("code", "tt", "kbd", "samp") and not node.css_first("a"):
            self._pieces.append(f"`{node.text().replace('`', '')}`" if node.text().strip() else " ")
        elif tag == "a" and not node.css_first("p, div, li, h1, h2, h3, h4"):
            self._pieces.append(_link(node))
        elif re.fullmatch("h[1-6]", tag):
            self._heading(node, int(tag[1]))
        elif tag == "time" and (day := re.match(r"\d{4}-\d\d-\d\d", node.attributes.get("datetime") or "")):
            self._pieces.append(_escaped(node.text()) if re.search(r"\d{4}", node.text()) else day[0])
        elif tag == "span" and self._role is Role.ITEM and _is_badge(node):
            self._pieces.append(f"[{node.text().strip()}] ")
        elif tag in ("del", "s", "strike"):
            self._pieces.append(f"~~{words}~~" if (words := _escaped(node.text().strip())) else "")
        elif tag == "table" and _is_side_by_side(node):
            self._table(node, depth)
        elif tag == "pre":
            self._preformatted(node.text())
        elif tag == "br":
            self.end_line(gap=not "".join(self._pieces).strip())
        elif tag != "tr" or node.css_first("td"):
            self._element(node, tag, depth)

    def end_line(self, gap: bool = True) -> None:
        text = tidy(" ".join("".join(self._pieces).split())).strip("– ")
        self._pieces.clear()
        if text:
            is_item = self._role is Role.ITEM
            self.lines.append(Line(self._role, text, 0, self._indent - 2 * is_item, self._gap))
            self._role = Role.TEXT
        self._gap = gap

    def _element(self, node: LexborNode, tag: str, depth: int) -> None:
        nests = tag in ("li", "dd", "tr")
        is_block = nests or _BLOCKS.fullmatch(tag)
        if is_block:
            self.end_line()
        if tag in ("li", "tr"):
            self._role = Role.ITEM
        self._indent += 2 * nests
        for child in node.iter(include_text=True):
            self.visit(child, depth + 1)
        if is_block:
            self.end_line()
        elif tag in ("td", "th"):
            self._pieces.append(" – ")
        if nests:
            self._indent -= 2
            self._role = Role.TEXT

    def _table(self, table: LexborNode, depth: int) -> None:
        def text(cell: LexborNode) -> str:
            return " ".join(line.text for line in _Walker(self._page_length).read(cell, depth + 1))

        self.end_line()
        rows = [[text(cell) for cell in row.css("td, th")] for row in table.css("tr")]
        self.lines += table_lines(rows, True, 0, self._indent)

    def _heading(self, node: LexborNode, level: int) -> None:
        self.end_line()
        self._role = Role.TEXT
        for child in node.css("small, time"):  # a style sheet would set these apart
            child.insert_before(" ")
        children = (child for child in node.iter(include_text=True) if not child.is_comment_node)
        parts = (child.text() + " " * (child.tag in ("span", "small", "time")) for child in children)
        text = tidy(" ".join("".join(parts).split()))
        parent = node.parent
        anchor = node.id or (parent.id if parent and parent.tag in ("section", "article") else None)
        self.lines.append(Line(Role.HEADING, _escaped(text), level=level, anchor=anchor))

    def _preformatted(self, text: str) -> None:
        self.end_line()
        # Some pages are a text file in a frame, or a heading and a piece of one for each release.
        if len(text) > self._page_length / 2 or (self.lines and self.lines[-1].role is Role.HEADING):
            self.lines += TextReader(tidy(text)).read().lines
        else:
            self.lines.append(Line(Role.CODE, tidy(text).strip("\n"), indent=self._indent))


def _is_side_by_side(table: LexborNode) -> bool:
    header = table.css_first("tr")
    if not header or not is_side_by_side([cell.text().strip()[:100] for cell in header.css("td, th")]):
        return False
    return not any(cell.css_first("table, ul, ol") for cell in table.css("td"))


def _is_badge(node: LexborNode) -> bool:
    is_styled = re.search("badge|label|tag", node.attributes.get("class") or "")
    return bool(is_styled) and names_a_kind(node.text(deep=False).strip())


def _link(node: LexborNode) -> str:
    address = node.attributes.get("href") or ""
    label = f"`{node.text()}`" if node.css_first("code") else _escaped(node.text())
    return f"[{label}]({address})" if label and re.fullmatch(r"[^\s()<>]{1,500}", address) else label


def _escaped(text: str) -> str:
    return re.sub(r"[\\*<&]|(?<!\w)_", r"\\\g<0>", text)
