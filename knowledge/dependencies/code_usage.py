"""Finds where a folder of code uses the names in an upgrade plan. It reads the text, and runs nothing.

It knows no types, so it can be wrong either way. That is why a plan only reorders by it.
"""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from msgspec import structs

from knowledge.dependencies.plan_types import CodeUse, PlanGroup, PlanItem, UpgradePlan
from knowledge.dependencies.python_usage import PythonSource
from knowledge.errors import InputError
from knowledge.parsing.decoding import decode
from knowledge.text import code_names
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex

MAX_FILES = 50_000
MAX_FILE_BYTES = 1_000_000  # a larger one is generated or minified

_SOURCE_SUFFIX = lazy_regex(
    r"\.(?:py[ix]?|ipynb|[cm]?[jt]sx?|vue|svelte|go|rs|rb|java|kt|[ch](?:pp)?|cc|cuh?|(?:ba)?sh|mk"
    r"|toml|cfg|ini|ya?ml|json)"
)
_SOURCE_NAMES = ("Makefile", "Dockerfile", "Justfile", "justfile", "Procfile")
_NOT_OUR_CODE = ("node_modules", "site-packages", "vendor", "third_party", "build", "dist", "__pycache__")
_LOCK_FILES = ("package-lock.json", "pnpm-lock.yaml")
_WORD = lazy_regex(r"[\w$]+")
_COMMENT_LINE = lazy_regex(r"\s*(?:#(?!include|define)|//|/?\* )")
# No one writes these by chance: tree_map, holdTime, in1d
_DISTINCTIVE = lazy_regex(r"[a-zA-Z]_[a-zA-Z]|[a-z][A-Z]|[A-Z]{2}[a-z]|[a-z]\d[a-z]")
# `import jax.numpy as jnp` or `from jax import numpy as jnp`
# Without the \b, each letter of a long word, such as a test vector, would start a search to its end.
_ALIAS = lazy_regex(r"\b(\w++) as (\w+)")
# `import * as kiln from "kiln-js"`, `import kiln from "kiln-js"` or `const kiln = require("kiln-js")`
_JS_ALIAS = lazy_regex(r"""\b(\w++)(?: from | ?= ?require\()['"]([^'"]+)['"]""")
# `from kiln.door import (open, shut)`, or `import { open, shut } from "kiln"`
_PYTHON_IMPORT = lazy_regex(r"^[ \t]*from ([\w.]+) import (\([^()]{0,2000}\)|.*)", re.MULTILINE)
_JS_IMPORT = lazy_regex(r"""\{([^{}]{0,2000})\}(?: from | ?= ?require\()['"]([^'"]+)['"]""")


def with_code_uses(plan: UpgradePlan, folder: Path, project_names: Collection[str]) -> UpgradePlan:
    """The plan, with each item's first use of each of its names in each file."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    modules = {spelling for name in (*project_names, *plan.modules) for spelling in _module_spellings(name)}
    wanted = defaultdict(list)  # by the last word, which a file must have
    beside = defaultdict(set)
    for item in filter(_is_task, plan.items):
        for spelt in item.names:
            beside[spelt].update(_WORD.findall(item.quote.entry.text if item.quote else ""))
    for spelt in beside:
        name = code_names.parse(spelt)
        if name and not _is_foreign(name, modules) and (words := _WORD.findall(name.last)):
            wanted[words[-1]].append((spelt, name))
    uses = defaultdict(list)
    paths = _source_files(folder)
    for _, path in zip(range(MAX_FILES), paths, strict=False):
        source = _Source(_text(path), modules, path.suffix in (".py", ".pyi"))
        for spelt, name in (each for word in wanted.keys() & source.words for each in wanted[word]):
            if line := source.first_use(name, beside[spelt]):
                uses[spelt].append(CodeUse(spelt, path.relative_to(folder).as_posix(), line))
    items = [
        structs.replace(item, uses=tuple(use for name in item.names for use in uses[name]))
        if _is_task(item)
        else item
        for item in plan.items
    ]
    cut = [f"Only the first {MAX_FILES:,} files of the code were searched"] if next(paths, None) else []
    return replace(plan, items=tuple(items), gaps=(*plan.gaps, *cut))


def _is_task(item: PlanItem) -> bool:
    return item.group is not PlanGroup.SECURITY  # an advisory is fixed by the upgrade itself


class _Source:
    def __init__(self, text: str, modules: Collection[str], is_python: bool) -> None:
        """`modules` are what the project may be imported as, in lower case."""
        self.text, self.modules, self.is_python = text, modules, is_python
        self.words = set(_WORD.findall(text))

    @cached_property
    def _python(self) -> PythonSource | None:
        try:
            return PythonSource(self.text, self.modules) if self.is_python else None
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None  # its text is searched instead

    def first_use(self, name: CodeName, beside: Collection[str]) -> int | None:
        """The number of the first line that uses it, outside comments."""
        is_setting = not _WORD.fullmatch(name.last) or (
            name.last.isupper() and "_" in name.last and name.path[:-1] in ((), ("settings",))
        )
        if self.is_python and not (is_setting or self._uses_project):
            return None
        if self._python and not is_setting:
            return self._python.first_use(name, beside)
        if not (pattern := self._pattern(name)):
            return None
        for found in re.finditer(pattern, self.text):
            if not _COMMENT_LINE.match(self.text, self.text.rfind("\n", 0, found.start()) + 1):
                return self.text.count("\n", 0, found.start()) + 1
        return None

    def _pattern(self, name: CodeName) -> str | None:
        last, owner = re.escape(name.last), name.path[-2] if name.path[1:] else ""
        if not _WORD.fullmatch(name.last):  # --dry-run, or max-line-length
            return rf"(?<![\w-]){last}(?![\w-])" if len(name.last) > 3 and self._uses_project else None
        if name.last.isupper() and "_" in name.last:  # an environment variable is set far from any import
            return rf"\b{last}\b"
        is_distinctive = self._uses_project and bool(_DISTINCTIVE.search(name.last))
        if name.is_parameter:
            is_called = self._uses_project and owner in self.words if owner else is_distinctive
            return rf"\b{last}\b['\"]? ?[=:](?!=)" if is_called else None
        # Notes write numpy.product as np.product, and so a short first part may stand for the project.
        is_top_level = not owner or (len(name.path) == 2 and len(owner) <= 3)
        owners = {owner, *(self.modules if is_top_level else ())} - {""}
        if any(
            name.last in names and (module in owners or (not owner and self._is_ours(whole)))
            for whole, module, names in self._imports
        ):
            return rf"(?<![\w.]){last}\b"
        if is_distinctive and not owner:  # but `shutil.get_terminal_size` is not Click's
            standard = "".join(rf"(?<!\b{module}\.)" for module in self.words & sys.stdlib_module_names)
            return rf"\b(?={last}\b){standard}{last}"
        if owner[:1].isupper() and (is_distinctive or (owner in self.words and self._uses_project)):
            return rf"(?:\.|::|->){last}\b"  # a method, of an object whose type the text does not show
        owners |= {alias for module, alias in self._aliases if module in owners}
        return rf"\b(?:{'|'.join(map(re.escape, sorted(owners)))})(?:\.|::){last}\b" if owners else None

    def _is_ours(self, module: str) -> bool:
        return module.lower() in self.modules or re.split(r"[./]", module.lower())[0] in self.modules

    @cached_property
    def _uses_project(self) -> bool:
        lower = self.text.lower()
        return any(module in lower for module in self.modules)

    @cached_property
    def _aliases(self) -> list[tuple[str, str]]:
        return _ALIAS.findall(self.text) + [(module, alias) for alias, module in _JS_ALIAS.findall(self.text)]

    @cached_property
    def _imports(self) -> list[tuple[str, str, set[str]]]:
        """Each module, whole and by its last part, with the names taken from it."""
        found = _PYTHON_IMPORT.findall(self.text) + [pair[::-1] for pair in _JS_IMPORT.findall(self.text)]
        return [(module, module.rpartition(".")[2], set(_WORD.findall(names))) for module, names in found]


def _is_foreign(name: CodeName, modules: Collection[str]) -> bool:
    """An entry also names the project itself, and things such as `pathlib.Path` that all code uses."""
    is_standard = bool(name.path[1:]) and name.path[0] in sys.stdlib_module_names - set(modules)
    return is_standard or str(name).lower() in modules


def _module_spellings(name: str) -> set[str]:
    """PyYAML is imported as yaml, and twig-core as twig_core or twig."""
    whole = name.lower()
    short = re.sub(r"^(?:python-|py-?)(?=\w{3})", "", whole.rpartition("/")[2])
    return {whole, short, re.sub(r"[- ]", "_", short), re.split(r"[- ]", short)[0]} - {""}


def _source_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        is_environment = "pyvenv.cfg" in files
        folders[:] = sorted(
            name
            for name in folders
            if not is_environment and name not in _NOT_OUR_CODE and (name[0] != "." or name == ".github")
        )
        for path in (Path(parent, name) for name in sorted(files) if name not in _LOCK_FILES):
            is_source = _SOURCE_SUFFIX.fullmatch(path.suffix) or path.name in _SOURCE_NAMES
            if is_source and not path.is_symlink():
                yield path


def _text(path: Path) -> str:
    try:
        is_small = path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
        return decode(path.read_bytes(), path.name) if is_small else ""
    except (OSError, InputError):
        return ""
