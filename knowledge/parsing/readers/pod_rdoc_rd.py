"""The documentation markups of Ruby, Perl and R."""

import re

from knowledge.parsing.outline import Role
from knowledge.parsing.readers.text_lines import TextReader


class RDocReader(TextReader):
    def to_markdown(self, text: str) -> str:
        text = re.sub(r"\{([^{}]{1,200})\}\[([^\[\]\s]{1,500})\]", r"[\1](\2)", text)
        return re.sub(r"(?<![\w+])\+([\w:#./?!-]{1,80})\+(?![\w+])", r"`\1`", text)


class PodReader(TextReader):
    _margin = 0

    def to_markdown(self, text: str) -> str:
        text = re.sub(r"[CF]<< (.{1,200}?) >>|[CF]<([^<>]{1,200})>", r"`\1\2`", text)
        text = re.sub(r"L<([^<>|]{1,200})\|([^<>]{1,500})>", r"[\1](\2)", text)
        return re.sub(r"\b[BILS]<([^<>]{1,300})>", r"\1", text).replace("E<lt>", "<").replace("E<gt>", ">")

    def read_line(self, text: str, indent: int) -> None:
        command, _, argument = text.partition(" ")
        if indent and self.gap:
            self.add_code(self.end_of_block(self.at, 0), self._margin)
        elif command == "=item":
            label = re.sub(r"^(?:\*|\d+\.?)(?: +|$)", "", argument)
            self.add(Role.ITEM, label or self.ahead(2), max(self._margin - 2, 0), lines=1 if label else 3)
        elif command.startswith("=head"):
            super().read_line(text, indent)
        elif re.match("=[a-z]", command):
            self._margin = max(0, self._margin + {"=over": 2, "=back": -2}.get(command, 0))
            self.skip()
        else:
            self.add(Role.TEXT, text, self._margin)


class RdReader(TextReader):
    """R's NEWS.Rd."""

    def __init__(self, text: str) -> None:
        super().__init__(re.sub(r"\\(?:itemize|enumerate|describe) ?\{", "", text))
        self._open_braces = 0

    def to_markdown(self, text: str) -> str:
        text = re.sub(r"\\href\{([^{}]{1,500})\}\{([^{}]{1,200})\}", r"[\2](\1)", text)
        for _ in range(3):  # macros nest, as in \code{\link{name}}
            text = re.sub(r"\\(\w{1,20})(?:\[[^\]]{0,60}\])?\{([^{}]{0,300})\}", _macro, text)
        return re.sub(r"\\R\b", "R", text)

    def read_line(self, text: str, indent: int) -> None:
        if section := re.match(r"\\(sub)?section\{(.*)\} ?\{", text):
            self.add(Role.HEADING, section[2], level=2 if section[1] else 1)
            self._open_braces = 0
        elif re.match(r"%|\\(?:name|title|encoding|newcommand)\b|[{} ]+$", text):
            self.skip()
        elif text.startswith("\\item "):
            self._open_braces = 0
            self.add(Role.ITEM, self._without_list_end(text.removeprefix("\\item ").strip()))
        else:
            self.add(Role.TEXT, self._without_list_end(text), 2)

    def _without_list_end(self, text: str) -> str:
        self._open_braces += text.count("{") - text.count("}")
        return text.rstrip("} ") if self._open_braces < 0 else text


def _macro(found: re.Match[str]) -> str:
    name, content = found.groups()
    if name in ("code", "samp", "file", "env", "option", "command", "verb"):
        return f"`{content}`"
    return f"#{content}" if name in ("PR", "ghpr", "ghit", "issue") else content
