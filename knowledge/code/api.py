"""What a dotted name stands for at one tag: through imports, aliases, `*` and inheritance."""

import importlib
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from posixpath import basename, dirname
from typing import NamedTuple

from knowledge.code.files import LEFT_OUT
from knowledge.code.outline import Missing, Sort, Symbol
from knowledge.text.lazy_regex import lazy_regex

_DEEPEST = 40  # imports or bases, one through another
# Our own copies of these tell what a class inherits from them. Any other foreign base could have anything.
_PLAIN = ("builtins", "abc", "typing", "enum", "collections", "collections.abc")
# The instances of these have more than their classes show.
_STATEFUL = """
    argparse asyncio contextlib datetime email.message http.client http.cookiejar http.server io json
    logging pathlib socket socketserver string threading unittest
"""
_NO_PACKAGES = lazy_regex(r"(?:^|/)(?:scripts?|tools?|utils|ci|build\w*|tasks|extras?|contrib)/")


@dataclass(frozen=True, slots=True)
class Found:
    name: str  # where it is defined
    symbol: Symbol = field(compare=False)
    module: str = field(compare=False)
    path: str
    is_deprecated: bool = field(default=False, compare=False)


class Signature(NamedTuple):
    parameters: dict[str, tuple[str, Found]]  # each with its default, and what declares it
    others: Missing

    def __str__(self) -> str:
        return ", ".join(f"{name}={value}" if value else name for name, (value, _) in self.parameters.items())


def roots_among(paths: Collection[str], names: Collection[str]) -> dict[str, str]:
    """The folder or file of each package, by its import name. `paths` has every __init__.py."""
    folders = {dirname(path) for path in paths if path.endswith("/__init__.py")} - {"src"}
    tops = {f for f in folders if not any(f[: cut.start()] in folders for cut in re.finditer("/", f))}
    places = set()
    for top in tops:
        parent, _, own = top.rpartition("/")
        is_namespace = basename(parent).lower() in names and own.lower() not in names
        places.add(parent if is_namespace else top)  # megatron/core is megatron.core
    places |= {path[:-3] for path in paths if path.removeprefix("src/")[:-3].lower() in names}
    places = {p for p in places if basename(p).isidentifier() and not _NO_PACKAGES.search(f"{p}/")}
    ranked = sorted(places, key=lambda each: (basename(each).lower() not in names, each.count("/"), each))
    return {basename(each): each for each in ranked if dirname(each) == dirname(ranked[0])}


class Api:
    def __init__(
        self, roots: dict[str, str], file: Callable[[str], Symbol | None], has_folder: Callable[[str], bool]
    ) -> None:
        self.roots, self._file, self._has_folder = roots, file, has_folder
        self.module = cache(self._module)
        self._lineages: dict[Found, list[Found | type | None]] = {}
        self._seeking: set[tuple[str, str]] = set()

    def module_name(self, path: str) -> str | None:
        stem = re.sub(r"(?:/__init__)?\.pyi?$", "", path)
        for name, root in self.roots.items():
            if stem != path and f"{stem}/".startswith(f"{root}/"):
                return (name + stem[len(root) :]).replace("/", ".")
        return None

    def _module(self, name: str) -> Found | None:
        top, *rest = name.split(".")
        if top not in self.roots:
            return None
        stem = "/".join([self.roots[top], *rest])
        for path in (stem + end for end in ("/__init__.py", ".py", ".pyi", ".pyx", ".c", ".cpp")):
            if symbol := self._file(path):
                return Found(name, symbol, name, path, "" in symbol.deprecated)
        return Found(name, Symbol(Sort.MODULE), name, stem) if self._has_folder(stem) else None

    def find(self, parts: Sequence[str]) -> Found | Missing:
        """A package's attribute may hide its submodule of the same name, so both are tried."""
        is_read = parts[0] in self.roots and set(parts).isdisjoint(LEFT_OUT)
        missing = Missing.ABSENT if is_read else Missing.UNKNOWN
        for cut in range(1, len(parts) + 1):
            if not (module := self.module(".".join(parts[:cut]))):
                break
            if isinstance(found := self._walk(module, parts[cut:]), Found):
                return found
            missing = found if cut > 1 and missing is not Missing.UNKNOWN else max(missing, found)
        return missing

    def member(self, owner: Found, name: str) -> Found | Missing:
        if (owner.name, name) in self._seeking or len(self._seeking) > _DEEPEST:
            # `from . import x` leads back to itself.
            return self.module(f"{owner.name}.{name}") or Missing.OPEN
        self._seeking.add((owner.name, name))
        try:
            return (self._of_module if owner.symbol.sort is Sort.MODULE else self._of_class)(owner, name)
        finally:
            self._seeking.discard((owner.name, name))

    def names_in(self, owner: Found, depth: int = 0) -> dict[str, Symbol]:
        """With those that a class inherits, or a module takes by `*`."""
        if owner.symbol.sort is not Sort.MODULE:
            lineage = [each for each in reversed(self._lineage(owner)) if isinstance(each, Found)]
            return {name: symbol for each in lineage for name, symbol in each.symbol.members.items()}
        names: dict[str, Symbol] = {}
        for source in filter(None, self._starred(owner) if depth < 5 else ()):
            names |= {n: s for n, s in self.names_in(source, depth + 1).items() if _is_exported(source, n)}
        return names | owner.symbol.members

    def signature(self, found: Found, owner: Found | None = None) -> Signature:
        """Of a function, of a method of `owner`, or of calling a class."""
        is_class, own = found.symbol.sort is Sort.CLASS, found.symbol.parameters
        if not (is_class or (owner and found.symbol.calls_super)):
            others = Missing.UNKNOWN if own is None else found.symbol.others
            return Signature({name: (default, found) for name, default in (own or {}).items()}, others)
        called = ("__init__", "__new__") if is_class else (found.name.rpartition(".")[2],)
        taken: dict[str, tuple[str, Found]] = {}
        others, has_fields = Missing.ABSENT, False
        lineage = self._lineage(found if is_class else owner or found)
        for each in lineage:
            if not isinstance(each, Found):
                others = max(others, _beyond(each))
                continue
            name = next((name for name in called if name in each.symbol.members), "")
            if is_class and each.symbol.parameters is not None and (has_fields or not name):
                fields = {
                    key: (default, replace(each, symbol=each.symbol.members.get(key, each.symbol)))
                    for key, default in each.symbol.parameters.items()
                }
                taken, has_fields = fields | taken, True
            elif has_fields:
                continue
            elif name:
                declared = self._follow(each, name)
                is_function = declared.symbol.sort is Sort.FUNCTION
                more = self.signature(declared).parameters if is_function else {}
                taken |= {k: v for k, v in more.items() if not taken or (k not in taken and k.isidentifier())}
                others = max(others, declared.symbol.others if is_function else Missing.OPEN)
                if not declared.symbol.calls_super:
                    return Signature(taken, others)
            else:  # a decorator or a metaclass may give it a constructor
                others = max(others, min(each.symbol.others, Missing.OPEN))
        is_plain = has_fields or all(isinstance(each, Found) for each in lineage)
        return Signature(taken, others if is_plain else max(others, Missing.OPEN))

    def _walk(self, start: Found | Missing, parts: Sequence[str]) -> Found | Missing:
        for part in parts:
            start = self.member(start, part) if isinstance(start, Found) else start
        return start

    def _of_module(self, module: Found, name: str) -> Found | Missing:
        if name in module.symbol.members:
            return self._follow(module, name)
        missing = module.symbol.others
        for source in self._starred(module):
            if not source:
                missing = Missing.UNKNOWN
            elif _is_exported(source, name):
                if isinstance(found := self.member(source, name), Found):
                    return found
                missing = max(missing, found)
        is_listed = name in (module.symbol.exports or ())
        return self.module(f"{module.name}.{name}") or (Missing.UNKNOWN if is_listed else missing)

    def _of_class(self, owner: Found, name: str) -> Found | Missing:
        is_known = owner.symbol.sort is Sort.CLASS and not hasattr(object, name)
        missing = Missing.ABSENT if is_known else Missing.UNKNOWN
        for each in self._lineage(owner):
            if not isinstance(each, Found):
                if each and hasattr(each, name):
                    inherited = Symbol(Sort.IMPORT, owner.symbol.line)
                    return replace(owner, name=f"{each.__name__}.{name}", symbol=inherited)
                missing = max(missing, _beyond(each))
            elif name in each.symbol.members:
                return self._follow(each, name)
            else:
                missing = max(missing, each.symbol.others)
        return missing

    def _follow(self, owner: Found, name: str) -> Found:
        """An import or an alias that leads out of the package stands for itself."""
        symbol, found = owner.symbol.members[name], None
        here = Found(f"{owner.name}.{name}", symbol, owner.module, owner.path, "" in symbol.deprecated)
        if symbol.sort is Sort.IMPORT:
            source, _, taken = symbol.target.partition(":")
            module = self.module(self._absolute(owner, source))
            found = self.member(module, taken) if module and taken else module
        elif symbol.sort is Sort.ALIAS:
            first = symbol.target.partition(".")[0]
            scope = owner if first in owner.symbol.members else self.module(owner.module)
            found = self._walk(scope or Missing.UNKNOWN, symbol.target.split("."))
        if not isinstance(found, Found):
            return here
        return replace(found, is_deprecated=True) if here.is_deprecated else found

    def _starred(self, module: Found) -> Iterator[Found | None]:
        return (self.module(self._absolute(module, source)) for source in reversed(module.symbol.bases))

    def _absolute(self, within: Found, source: str) -> str:
        if not (level := len(source) - len(source.lstrip("."))):
            return source
        package = [*within.module.split("."), *[""] * within.path.endswith("/__init__.py")][:-level]
        return ".".join([*package, *filter(None, [source[level:]])])

    def _lineage(self, found: Found) -> list[Found | type | None]:
        """The class and its bases, in the order in which Python looks. None is a base that cannot be seen."""
        if found not in self._lineages:
            self._lineages[found] = [found, None]  # in case it inherits from itself
            every: list[Found | type | None] = [found]
            for name in found.symbol.bases:
                base = self._walk(self.module(found.module) or Missing.UNKNOWN, name.split("."))
                if isinstance(base, Found) and base.symbol.sort is Sort.CLASS:
                    every += self._lineage(base)
                elif name != "object":
                    every.append(self._standard(found, name))
            self._lineages[found] = list(dict.fromkeys(reversed(every)))[::-1]
        return self._lineages[found]

    def _standard(self, within: Found, base: str) -> type | None:
        first, dot, rest = base.partition(".")
        module = self.module(within.module)
        bound = module.symbol.members.get(first) if module else None
        whole = f"{bound.target.replace(':', '.')}{dot}{rest}" if bound else f"builtins.{base}"
        source, _, name = whole.rpartition(".")
        is_standard = source in (*_PLAIN, *_STATEFUL.split())
        found = getattr(importlib.import_module(source), name, None) if is_standard else None
        found = getattr(found, "__origin__", found)  # typing.Mapping
        return found if isinstance(found, type) else tuple if name == "NamedTuple" else None


def _beyond(base: type | None) -> Missing:
    return Missing.ABSENT if base and base.__module__ in _PLAIN else Missing.OPEN


def _is_exported(module: Found, name: str) -> bool:
    return not name.startswith("_") if module.symbol.exports is None else name in module.symbol.exports
