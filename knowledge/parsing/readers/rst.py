"""reStructuredText with Sphinx's roles and directives. Nothing is included or run."""

import re
from itertools import pairwise

from knowledge.parsing.entries.heading_kinds import names_a_kind
from knowledge.parsing.outline import Role
from knowledge.parsing.readers.sphinx_roles import CODE_DIRECTIVES, HIDDEN_DIRECTIVES, role_as_markdown
from knowledge.parsing.readers.tables import table_lines
from knowledge.parsing.readers.text_lines import BULLET, TextReader

# ".. note:: text", ".. _name: address" and ":option: value".
_DIRECTIVE = re.compile(r"\.\. +([\w:-]{1,60}?) ?::(?: +(.*))?$")
_TARGET = re.compile(r"\.\. +_`?([^:`]{1,200})`?: *(\S{0,500})$")
_OPTION = re.compile(r":([\w-]{1,40}):(?: +(.*))?$")
# These may have their first words on the directive's own line.
_REMARK_DIRECTIVES = frozenset(
    {"note", "warning", "important", "attention", "caution", "danger", "error", "hint", "tip", "seealso"}
    | {"versionadded", "versionchanged", "versionremoved", "deprecated"}
)
# ``code``, :role:`content`, `label <address>`_ and an escaped space.
_INLINE = re.compile(
    r"``(?!`)(?P<literal>.{1,400}?)``(?!`)"
    r"|:(?P<role>[\w+.-]{1,30}(?::[\w+.-]{1,30}){0,2}):`(?P<content>[^`]{1,500})`"
    r"(?:`(?=[).,]))?"  # a doubled backtick would turn the rest of the entry inside out
    r"|`(?P<label>[^`]{1,700})`(?P<link>__?(?!\w))?"
    r"|\\ "
)
# "Sphinx_", a one-word link.
_WORD_LINK = re.compile(r"(?<![\w.`/-])([A-Za-z][A-Za-z0-9-]{0,40})_(?![\w*`])")
# CPython's Misc/NEWS.d has these comments above each paragraph: ".. gh-issue: 12", ".. section: Library".
_BLURB_FIELD = re.compile(r"\.\. (gh-issue|section): ([\w /]{1,40})$")
# Sphinx's `releases` extension (Paramiko, Fabric) keeps releases and their changes in one flat list:
# "- :release:`1.2.0 <2031-03-09>`", then "- :bug:`12` Fixed the fan".
_FLAT_ITEM = re.compile(r"[-*] +:(release|feature|bug|support):`([^`<]{1,60})(?:<([^`<>]{1,40})>)?` *(.*)")
# "=== ===" or "+---+---+".
_TABLE_BORDER = re.compile(r"={2,}+(?: +={2,}+)++|\+(?:-++\+)++")
_MOST_COLUMNS = 20
_LONGEST_CELL = 2000
# A linked name after the entry's last reference is its author's signature, as in Dask: "(:pr:`12`) `Ada`_".
_SIGNATURE = re.compile(r"(?<=[`_]\))\.?(?:(?:,|,? and|,? &)? ?`[^`<>#\d]{1,60}`_){1,8}\.?$")


class RstReader(TextReader):
    _change: tuple[str, int] | None = None  # the prefixes and indent of a `change` that has no text yet

    def add(self, role: Role, text: str, indent: int = 0, level: int = 0, lines: int = 1) -> None:
        if self._change and role in (Role.TEXT, Role.ITEM):
            role, text, indent = Role.ITEM, self._change[0] + text, self._change[1]
        self._change = None
        super().add(role, text, indent, level, lines)

    def to_markdown(self, text: str) -> str:
        text = _INLINE.sub(self._inline, _SIGNATURE.sub("", text) if text.endswith(("`_", "`_.")) else text)
        return _WORD_LINK.sub(self._word_link, text) if re.search(r"_(?<=[^\W_]_)(?![\w`])", text) else text

    def is_underline(self, underline: str, text: str) -> bool:
        if underline[0] in "`~":
            return len(underline) > 3 or len(text) <= 3
        return super().is_underline(underline, text)

    def read_line(self, text: str, indent: int) -> None:
        if text == ".." or text.startswith(".. "):
            self._read_explicit(text, indent)
        elif self.gap and _TABLE_BORDER.fullmatch(text):
            self._read_table(text, indent)
        elif self.gap and text.startswith(">>> "):
            self.add_code(self.find(lambda line: not line), indent)
        elif not indent and (item := _FLAT_ITEM.match(text)):
            self._read_flat_item(*item.groups(""))
        elif text.startswith(":") and _OPTION.match(text):  # each field is a paragraph
            self.gap = self.gap or not indent
            self.add(Role.TEXT, text, indent)
        elif text.endswith("::") and not self.ahead(1):
            self._read_literal(text, indent)
        else:
            super().read_line(text, indent)

    def _read_explicit(self, text: str, indent: int) -> None:
        directive = _DIRECTIVE.match(text)
        if target := _TARGET.match(text):
            self.outline.links[target[1].lower()] = target[2]
            self.skip()
        elif text.startswith(".. release date: "):
            super().add(Role.TEXT, text.removeprefix(".. "))
            self.gap = True
        elif field := _BLURB_FIELD.match(text):
            prefix = f"[{field[2]}] " if field[1] == "section" else f"#{field[2]} " if field[2] != "0" else ""
            self._change = (self._change[0] if self._change else "") + prefix, indent
            self.skip()
        elif not directive or directive[1] in HIDDEN_DIRECTIVES:
            self.skip(self.end_of_block(self.at + 1, indent) - self.at)
        else:
            self._read_directive(directive[1], directive[2] or "", indent)

    def _read_directive(self, name: str, argument: str, indent: int) -> None:
        """Most directives only dress their content, which is then read like any other text."""
        self.skip()
        options = {}
        while option := _OPTION.match(self.ahead(0)):
            options[option[1]] = option[2] or ""
            self.skip()
        if name == "seealso":  # the label of a bare :ref: means nothing outside the manual
            for at in range(self.at, self.end_of_block(self.at, indent)):
                self.source[at] = re.sub(r"^ *:ref:`[^`<]*`$", "", self.source[at])
        if name in CODE_DIRECTIVES:
            self.add_code(self.end_of_block(self.at, indent), indent)
        elif name in _REMARK_DIRECTIVES and re.search(r"[^\W\d]{2}", argument):
            self.add(Role.TEXT, re.sub(r"^\d[\w.]* +", "", argument), indent, lines=0)
        elif name in ("admonition", "topic") and argument:
            self.title = argument
        elif name == "list-table":
            self._read_list_table(indent, has_header="header-rows" in options)
        elif name == "rubric":
            self.add(Role.HEADING, argument, level=9, lines=0)
        elif name == "dropdown" and argument:  # Dask's: beside the section above, not inside it
            above = (line.level for line in reversed(self.outline.lines[-50:]) if line.role is Role.HEADING)
            self.add(Role.HEADING, argument, level=next(above, 9), lines=0)
        elif name == "changelog":
            title = f"{options.get('version', '')} ({options.get('released') or 'TBC'})"
            self._add_release(title, level=1, lines=0)
        elif name == "change":
            self._read_change(options, indent)

    def _read_change(self, options: dict[str, str], indent: int) -> None:
        """An entry of SQLAlchemy's `changelog` extension, whose labels and tickets are options."""
        tags = [tag.strip() for tag in options.get("tags", "").split(",") if tag.strip()]
        areas = ", ".join(tag for tag in tags if not names_a_kind(tag))
        labels = [tag for tag in tags if names_a_kind(tag)] + ([areas[:40]] if areas else [])
        tickets = "".join(f"#{ticket} " for ticket in re.findall(r"\d+", options.get("tickets", "")))
        self._change = tickets + "".join(f"[{label}] " for label in labels), indent

    def _read_table(self, border: str, indent: int) -> None:
        """A grid table, or a simple one, whose columns start where the runs of its border do."""
        end = self.find(lambda line: not line)
        is_grid = border[0] == "+"
        starts = [indent + run.start() for run in re.finditer("[-=]+", border)][:_MOST_COLUMNS]
        rows: list[list[str]] = []
        rules = []  # how many rows are above each rule of "="
        is_new_row = True
        for line in self.source[self.at + 1 : end]:
            if re.fullmatch(r"[-=+ ]+", line):
                rules += [len(rows)] if "=" in line else []
                is_new_row = True
                continue
            cells = [line[start:stop].strip(" |") for start, stop in pairwise([*starts, len(line)])]
            if is_new_row or (cells[0] and not is_grid) or max(map(len, rows[-1])) > _LONGEST_CELL:
                rows.append(cells)
            else:
                rows[-1] = [f"{above} {below}".strip() for above, below in zip(rows[-1], cells, strict=True)]
            is_new_row = False
        has_header = rules[:1] == [1] and len(rows) > 1
        self.add_lines(table_lines(rows, has_header, self.at + 1, indent), resume=end)

    def _read_list_table(self, indent: int, has_header: bool) -> None:
        """A row starts with "* -", and each further cell with "-"."""
        end = self.end_of_block(self.at, indent)
        rows: list[list[list[str]]] = [[[]]]
        for line in map(str.strip, self.source[self.at : end]):
            if start := re.match(r"([*-] +)?[-*](?: +|$)", line):
                rows += [[]] if start[1] else []
                rows[-1].append([])
            rows[-1][-1].append(line[start.end() if start else 0 :])
        cells = [[" ".join(cell).strip() for cell in row] for row in rows[1:]]
        self.add_lines(table_lines(cells, has_header, self.at + 1, indent), resume=end)

    def _read_flat_item(self, role: str, target: str, date: str, text: str) -> None:
        if role == "release":
            self._add_release(f"{target} ({date})", level=9, lines=1)
        else:
            ticket = re.match(r"[1-9]\d*", target)
            label = "chore" if role == "support" else role
            self.add(Role.ITEM, f"{'#' + ticket[0] if ticket else ''} [{label}] {text}".strip())

    def _add_release(self, title: str, level: int, lines: int) -> None:
        self.add(Role.HEADING, title, level=level, lines=lines)
        self.outline.lines[-1].is_derived = True

    def _read_literal(self, text: str, indent: int) -> None:
        bullet = BULLET.match(text)
        margin = bullet.end() if bullet else 0
        lead = text[margin:-2].rstrip() + ":"
        if lead == ":":
            self.skip()
        else:
            self.add(Role.ITEM if bullet else Role.TEXT, lead, indent)
        self.add_code(self.end_of_block(self.at, indent + margin), indent + margin)

    def _inline(self, found: re.Match[str]) -> str:
        if found["literal"]:
            return found[0] if "`" in found["literal"] else f"`{found['literal']}`"
        if found["role"]:
            return role_as_markdown(found["role"], found["content"])
        if found["link"]:
            return self._link(found["label"])
        return f"`{found['label'].lstrip('~')}`" if found["label"] else ""

    def _word_link(self, found: re.Match[str]) -> str:
        return self._link(found[1]) if found[1].lower() in self.outline.links else found[0]

    def _link(self, content: str) -> str:
        label, bracket, address = content.rpartition("<")
        if not bracket:
            label, address = content, self.outline.links.get(content.lower(), "")
        address = address.rstrip(">").replace(" ", "")
        return f"[{label.strip() or address}]({address})"
