"""Which files of a tag are read, and what is kept of each."""

import re
import zlib
from collections.abc import Collection

import msgspec

from knowledge.code.outline import Sort, Symbol, outline
from knowledge.code.requirements import MANIFESTS, Requirement
from knowledge.text.lazy_regex import lazy_regex

# At any depth. A deeper `test` or `externals` may be public, as in Django and scikit-learn.
LEFT_OUT = ("tests", "__tests__", "testdata", "node_modules", "third_party", "3rdparty", "vendor", "_vendor")
_NOT_SHIPPED = lazy_regex(
    rf"^(?:test|testing|spec|docs?|docs_src|examples?|samples?|demos?|bench\w*|\.[^/]+)/"
    rf"|(?:^|/)(?:{'|'.join(LEFT_OUT)})/|(?:/test/test_\w+\.py|_test\.go|\.(?:test|spec|min)\.\w+)$"
)
_SOURCE = lazy_regex(
    r"\.(?:py[ix]?|[cm]?[jt]sx?|vue|go|rs|rb|php|java|kt|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|cuh?|inc?|inl|sh"
    r"|proto|exs?|lua|pl|pm|zig)$"
)
_GUIDE = lazy_regex(
    r"(?:^|[/_-])(?:upgrad(?:e|ing)|migrat(?:e|ing|ion))(?:[_.-]?(?:guides?|notes|version|to|from|v?\d[\dx]*))*"
    r"(?:/index|/readme)?\.(?:mdx?|rst|txt|adoc)$",
    re.IGNORECASE,
)
_WORD = lazy_regex(r"[A-Za-z_]\w{0,99}", re.ASCII)
_OPTION = lazy_regex(
    r"""--[a-z][\w-]{1,80}|["'`](?:[a-z][a-z\d]*(?:-[a-z\d]+)+|[A-Z][A-Z\d_]{2,80})(?=["'`])"""
)
_PYTHON_PROSE = lazy_regex(r'""".*?"""|^[ \t]*#[^\n]*|  # [^\n]*', re.DOTALL | re.MULTILINE)
_DISTINCTIVE = lazy_regex(r"[a-zA-Z]_[a-zA-Z]|[a-z][A-Z]")
# Marks in the index of words: a string of just this word, a definition, a member or parameter, `other.x = `.
QUOTED, DEFINED, PART, PATCHED = '"', "=", ".", "+"


class Contents(msgspec.Struct, omit_defaults=True):
    module: Symbol | None = None
    requirements: list[Requirement] = []
    lines: dict[str, int] = {}  # where each flag, variable and unusual word is first spelled

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 3)

    @classmethod
    def unpacked(cls, data: bytes) -> "Contents":
        return msgspec.msgpack.decode(zlib.decompress(data), type=cls)


def is_read(path: str) -> bool:
    return path in MANIFESTS or bool(_SOURCE.search(path) and not _NOT_SHIPPED.search(path))


def is_guide(path: str) -> bool:
    return bool(_GUIDE.search(path)) and not any(part in LEFT_OUT for part in path.split("/"))


def spelled_in(path: str, text: str) -> set[str]:
    """Python's docstrings and comments are left out: they go on naming what was removed."""
    options = set(map(_marked, _OPTION.findall(text)))
    return options.union(_WORD.findall(_PYTHON_PROSE.sub("", text) if path.endswith(".py") else text))


def defined_in(contents: Contents) -> set[str]:
    words = set()
    for name, symbol in contents.module.members.items() if contents.module else ():
        is_imported = symbol.sort is Sort.IMPORT
        words.update([] if is_imported else [DEFINED + name])
        words.update((PATCHED if is_imported else PART) + member for member in symbol.members)
        words.update(
            PART + key for each in (symbol, *symbol.members.values()) for key in each.parameters or ()
        )
    return words


def contents_of(path: str, text: str, words: Collection[str]) -> Contents:
    is_python = path.endswith((".py", ".pyi"))
    lines: dict[str, int] = {}
    line, start = 1, 0
    for found in _OPTION.finditer(text):
        line, start = line + text.count("\n", start, found.start()), found.start()
        lines.setdefault(_marked(found[0]), line)
    # Python's own names have their lines in the outline.
    wanted = set() if is_python else set(filter(_DISTINCTIVE.search, words))
    for number, row in enumerate(text.split("\n") if wanted else (), 1):
        for word in wanted.intersection(_WORD.findall(row)):
            lines.setdefault(word, number)
    return Contents(outline(text) if is_python else None, lines=lines)


def _marked(option: str) -> str:
    return option if option[0] == "-" else QUOTED + option[1:]
