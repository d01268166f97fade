"""What a Python file takes from a package, by its imports. So `http` or `max_length` alone is no use."""

import ast
import sys
import warnings
from collections import defaultdict
from collections.abc import Collection, Sequence

from knowledge.code.outline import dotted
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex

_DOTTED = lazy_regex(r"\w+(?:\.\w+)+")
_PLAIN = lazy_regex(r"[a-z\d]+")


class PythonSource:
    def __init__(self, text: str, modules: Collection[str]) -> None:
        """`modules` are what the package may be imported as, in lower case. It raises as `ast.parse` does."""
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text)))
        self._modules, self._bound = modules, dict[str, str]()
        # By the last word: the whole name ("" if its owner is unknown), the line, and a call's keywords.
        self._uses: dict[str, list[tuple[str, int, list[str | None] | None]]] = defaultdict(list)
        for node in nodes:
            self._bind(node)
        for node in nodes:
            match node:
                case ast.Call():
                    self._add(dotted(node.func), node.lineno, [each.arg for each in node.keywords])
                case ast.Name() | ast.Attribute():
                    self._add(dotted(node), node.lineno)
                case ast.Constant(str(path)) if _DOTTED.fullmatch(path[:200]) and self._is_ours(path):
                    self._imported(path, node.lineno)  # as settings name a class
                case ast.ClassDef():  # it overrides what it defines
                    defined = [e for e in node.body if isinstance(e, ast.FunctionDef | ast.AsyncFunctionDef)]
                    for base, each in ((base, each) for base in node.bases for each in defined):
                        self._add(f"{dotted(base)}.{each.name}", each.lineno, [a.arg for a in each.args.args])

    def first_use(self, name: CodeName, beside: Collection[str]) -> int | None:
        """`beside` are the other words of its entry, which tell whose a bare parameter is."""
        path = name.path[: -1 if name.is_parameter else None]
        # Notes write numpy.product as np.product.
        first = path[0] if path[1:] else ""
        is_rooted = first.lower() in self._modules or (len(first) <= 3 and first.islower())
        lines = [
            line
            for last in path[-1:] or beside
            for whole, line, keywords in self._uses.get(last, ())
            if not name.is_parameter or name.last in (keywords or ())
            if self._fits(
                path[is_rooted and bool(whole) :] or [last], whole, is_rooted or keywords is not None
            )
        ]
        return min(lines, default=None)

    def _fits(self, path: Sequence[str], whole: str, is_exact: bool) -> bool:
        used, is_plain = whole.split(".")[1:], bool(_PLAIN.fullmatch(path[-1]))
        if not whole:  # a member of an object whose type the file does not show
            is_member = bool(path[1:]) and path[-2][:1].isupper()
            return is_member and bool(self._bound) and (path[-2] in self._uses or not is_plain)
        if not path[1:]:
            return not is_plain or (is_exact and not any(part[:1].isupper() for part in used[:-1]))
        return set(path) <= set(used) or (not is_plain and set(used) <= set(path))

    def _bind(self, node: ast.AST) -> None:
        match node:
            case ast.Import():
                for each in (each for each in node.names if self._is_ours(each.name)):
                    top = each.name.partition(".")[0]
                    self._bound[each.asname or top] = each.name if each.asname else top
                    self._imported(each.name, each.lineno)
            case ast.ImportFrom(str(source), names, 0) if self._is_ours(source):
                for each in names:
                    self._bound[each.asname or each.name] = f"{source}.{each.name}".removesuffix(".*")
                    self._imported(f"{source}.{each.name}", each.lineno)
            case ast.Assign([ast.Name(name)], ast.Call(made)) | ast.withitem(ast.Call(made), ast.Name(name)):
                if (whole := self._resolved(dotted(made))).rpartition(".")[2][:1].isupper():
                    self._bound.setdefault(name, whole)

    def _imported(self, path: str, line: int) -> None:
        parts = path.split(".")
        for count, part in enumerate(parts[1:], 2):
            self._uses[part].append((".".join(parts[:count]), line, None))

    def _add(self, path: str, line: int, keywords: list[str | None] | None = None) -> None:
        whole = self._resolved(path)
        if whole or ("." in path and path.partition(".")[0] not in sys.stdlib_module_names):
            self._uses[(whole or path).rpartition(".")[2]].append((whole, line, keywords))

    def _resolved(self, path: str) -> str:
        first, dot, rest = path.replace("()", "").partition(".")
        if first in self._bound:
            return self._bound[first] + dot + rest
        return f"{self._bound['*']}.{path}" if "*" in self._bound and not dot else ""

    def _is_ours(self, module: str) -> bool:
        return module.partition(".")[0].lower() in self._modules
