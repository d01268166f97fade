"""YAML as a tree of strings that know their lines, within limits on size, nesting and aliases."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from knowledge.parsing.decoding import decode
from knowledge.parsing.errors import UnreadableError, naming

MAX_DEPTH = 32
MAX_ALIASED = 1_000_000  # characters that aliases may repeat, all told

_PLAIN_TAGS = r"!|tag:yaml\.org,2002:(?:str|int|float|bool|null|timestamp|seq|map)"
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
_NULLS = ("", "~", "null", "Null", "NULL")


class YamlNode(Struct, frozen=True):
    """Every scalar stays a string, so 1.10 is not 1.1. A mapping value's `line` is its key's."""

    value: "str | list[YamlNode] | dict[str, YamlNode] | None"
    line: int


def load_yaml(data: bytes, name: str) -> YamlNode:
    """Reads one YAML document, or raises an InputError that names the line and the cause."""
    return load_text(decode(data, name), name)


def load_text(text: str, name: str) -> YamlNode:
    with naming(name):
        try:
            return _Builder(text).document()
        except UnreadableError:
            if not (tabbed := re.search(r"(?m)^ *\t[ \t]*[^\s#]", text)):
                raise
        # YAML forbids indenting with tabs. They are harmless if every width that parses gives one tree.
        trees = []
        for width in (2, 4, 8):
            with contextlib.suppress(UnreadableError):
                trees.append(_Builder(_with_spaces(text, width)).document())
        if trees and all(tree == trees[0] for tree in trees):
            return trees[0]
        line = text.count("\n", 0, tabbed.start()) + 1
        raise UnreadableError("YAML is indented with spaces, and this line has a tab.", line)


def _with_spaces(text: str, tab_width: int) -> str:
    return re.sub(r"(?m)^[ \t]+(?:-\t)?", lambda indent: indent[0].expandtabs(tab_width), text)


class _Builder:
    """Builds from the parser's events, so that each limit applies before the work is done."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self._anchors: dict[str, tuple[YamlNode, int]] = {}
        self._size = self._aliased = 0

    def document(self) -> YamlNode:
        try:
            roots = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise UnreadableError("this has a character that YAML does not allow.", line) from None
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            cause = "a second YAML document starts here. Remove the `---` above it."
            raise UnreadableError(cause, roots[1].line)
        return roots[0] if roots else YamlNode(None, 1)

    def _node(self, event: Any, depth: int) -> YamlNode:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if depth > MAX_DEPTH:
            raise UnreadableError(_TOO_DEEP, line)
        if event.tag and not re.fullmatch(_PLAIN_TAGS, event.tag):
            raise UnreadableError("YAML tags are not allowed. Put text that starts with `!` in quotes.", line)
        size_before = self._size
        self._size += 1 + len(getattr(event, "value", ""))
        if isinstance(event, yaml.ScalarEvent):
            node = YamlNode(self._scalar(event), line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = YamlNode(list(self._children(depth)), line)
        else:
            node = YamlNode(self._mapping(depth), line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
        return node

    def _children(self, depth: int) -> Iterator[YamlNode]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any) -> str | None:
        value: str = event.value
        if event.style:
            return value
        if value in _NULLS:
            return None
        # To YAML, "Fixed a crash, see #161" ends in a comment. Nobody means that.
        line, end = self._lines[event.end_mark.line], event.end_mark.column
        if " " in value and re.match(r" #[0-9]", line[end : end + 3]):
            return f"{value}{line[end:].rstrip()}"
        return value[1:-1] if re.fullmatch("“[^“”]*”|‘[^‘’]*’", value) else value

    def _mapping(self, depth: int) -> dict[str, YamlNode]:
        own: dict[str, YamlNode] = {}
        children = self._children(depth)
        for key in children:
            if not isinstance(key.value, str):
                raise UnreadableError("a key must be plain text.", key.line)
            if key.value in own:
                first = own[key.value].line
                raise UnreadableError(f"`{key.value}` is already set on line {first}.", key.line)
            own[key.value] = YamlNode(next(children).value, key.line)
        return self._inherited(own.pop("<<")) | own if "<<" in own else own

    def _inherited(self, merge: YamlNode) -> dict[str, YamlNode]:
        inherited: dict[str, YamlNode] = {}
        for parent in reversed(merge.value) if isinstance(merge.value, list) else [merge]:
            if not isinstance(parent.value, dict):
                raise UnreadableError("`<<` takes a mapping.", merge.line)
            inherited |= parent.value
        return inherited

    def _alias(self, anchor: str, line: int) -> YamlNode:
        if anchor not in self._anchors:
            advice = "Put text that starts with `*` in quotes."
            raise UnreadableError(f"`*{anchor}` names no anchor. {advice}", line)
        node, size = self._anchors[anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            raise UnreadableError(f"aliases repeat more than the limit of {MAX_ALIASED:,} characters.", line)
        return YamlNode(node.value, line)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> UnreadableError:
        # An unclosed quote or a missing colon is noticed lines after the mistake.
        scanning = error.context_mark if "scanning" in (error.context or "") else None
        mark = scanning or error.problem_mark
        line = min(mark.line + 1, len(self._lines)) if mark else 1
        if "nesting depth" in (error.problem or ""):  # the scanner reads ahead, and has a limit of its own
            return UnreadableError(_TOO_DEEP, line)
        cause = " ".join(filter(None, (error.problem, error.context)))
        advice = "Check the indentation, and put text that has a colon or starts with a symbol in quotes"
        return UnreadableError(f"not valid YAML ({cause}). {advice}.", line)
