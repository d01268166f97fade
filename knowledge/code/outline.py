"""What one Python file defines, read from its syntax alone."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from enum import IntEnum

import msgspec

from knowledge.text.lazy_regex import lazy_regex

_LONGEST_DEFAULT = 120
# These leave a function's parameters, and a class's members, as they are written.
_PLAIN_DECORATOR = lazy_regex(
    r"\w*(?:method|property|contextmanager|cache)|overload|override|final|[gs]etter|deleter|wraps|no_grad"
    r"|runtime_checkable|total_ordering|unique|deprecated?"
)
_MAKES_FIELDS = lazy_regex(r"dataclass|define|frozen|mutable|attrs|s|NamedTuple|TypedDict|BaseModel|Struct")
_DEPRECATION = lazy_regex(r"(?i:deprecat)|FutureWarning|RemovedIn")
_MAKES_GLOBALS = lazy_regex(
    r"globals\(\)(?:\[|\.update)|modules\[__name__\]|^\s*exec\(|lazy\w*\.attach", re.M
)

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Sort(IntEnum):
    MODULE = 0
    CLASS = 1
    FUNCTION = 2
    VALUE = 3
    IMPORT = 4  # its target is "module" or "module:name"
    ALIAS = 5  # its target is a dotted name in its own module


class Missing(IntEnum):
    """How much it means that a name is not found."""

    ABSENT = 0
    OPEN = 1  # something could make it at run time, but would have to spell it
    UNKNOWN = 2


class Symbol(msgspec.Struct, omit_defaults=True):
    sort: Sort
    line: int = 1
    target: str = ""
    members: dict[str, "Symbol"] = {}
    parameters: dict[str, str] | None = None  # each with its default; of a class, its fields
    bases: list[str] = []  # of a module, those that it imports * from
    exports: list[str] | None = None  # __all__
    others: Missing = Missing.ABSENT  # what to make of a member or a parameter that is not listed
    calls_super: bool = False  # with its **kwargs
    deprecated: list[str] = []  # "" for itself, or else its parameters
    has_docs: bool = False


def outline(text: str) -> Symbol | None:
    """None if it does not parse."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes in strings
            return _Reader(text).module
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class _Reader:
    def __init__(self, text: str) -> None:
        body, makes_globals = ast.parse(text).body, _MAKES_GLOBALS.search(text)
        self._values: dict[str, ast.expr] = {}  # of the module's own variables
        self._is_lazy = makes_globals or "\ndef __getattr__" in text
        self.module = Symbol(Sort.MODULE, deprecated=[""] * any(map(_warns, body)))
        self.module.others = Missing.OPEN if makes_globals else Missing.ABSENT
        self._fill(self.module, body)

    def _fill(self, owner: Symbol, body: Sequence[ast.stmt]) -> None:
        members = owner.members
        for node in body:
            match node:
                case ast.FunctionDef() | ast.AsyncFunctionDef():
                    self._define(owner, node)
                case ast.ClassDef():
                    members[node.name] = self._class(node)
                case ast.Import():
                    for each in node.names:
                        name = each.name if each.asname else each.name.partition(".")[0]
                        members[each.asname or name] = Symbol(Sort.IMPORT, each.lineno, name)
                case ast.ImportFrom():
                    source = "." * node.level + (node.module or "")
                    owner.bases += [source] * (node.names[0].name == "*")
                    for each in (each for each in node.names if each.name != "*"):
                        target = f"{source}:{each.name}"
                        members[each.asname or each.name] = Symbol(Sort.IMPORT, each.lineno, target)
                case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
                    for place in _targets(node):
                        self._assign(owner, place, node)
                case ast.Delete():
                    for place in node.targets:
                        members.pop(dotted(place), None)
                case ast.If() if _last(node.test) == "TYPE_CHECKING" and not self._is_lazy:
                    self._fill(owner, node.orelse)
                case ast.If() if isinstance(node.test, ast.Compare) and dotted(node.test.left) == "__name__":
                    pass
                case ast.Expr(ast.Call(func)) if dotted(func).startswith("__all__."):
                    owner.exports = None  # it is computed, so every public name may be in it
                case ast.Expr(ast.Call(func, [first, *_])) if dotted(func) == "setattr":
                    members.get(dotted(first), owner).others = Missing.UNKNOWN
                case _:  # the first branch comes last, since the others are mostly fall-backs
                    for block in reversed(list(_blocks(node))):
                        self._fill(owner, block)

    def _assign(
        self, owner: Symbol, place: ast.expr, node: ast.Assign | ast.AnnAssign | ast.AugAssign
    ) -> None:
        name, value = dotted(place), node.value
        if name == "__all__":
            listed, before = self._strings(value), owner.exports if isinstance(node, ast.AugAssign) else []
            owner.exports = None if listed is None or before is None else before + listed
        elif name == "__slots__":
            owner.members |= {each: Symbol(Sort.VALUE, node.lineno) for each in self._strings(value) or ()}
        elif "." in name:  # Kiln.fire = fire
            held, _, member = name.partition(".")
            if held in owner.members:
                owner.members[held].members.setdefault(member, Symbol(Sort.VALUE, node.lineno))
        elif name and not isinstance(node, ast.AugAssign):
            target = dotted(value) if isinstance(value, ast.Name | ast.Attribute) else ""
            symbol = Symbol(Sort.ALIAS if target else Sort.VALUE, node.lineno, target or self._text(value))
            if isinstance(value, ast.Call) and _last(value.func) == "namedtuple" and value.args[1:]:
                fields = self._strings(value.args[1])
                symbol.parameters = None if fields is None else dict.fromkeys(fields, "")
            is_field = isinstance(node, ast.AnnAssign) and _last(node.annotation) != "ClassVar"
            is_field |= isinstance(value, ast.Call) and _last(value.func) in ("ib", "attrib", "field")
            if owner.sort is Sort.CLASS and is_field:
                self._add_field(owner, name, value)
            elif owner.sort is Sort.MODULE and value:
                self._values[name] = value
            # urllib3 ends with `if not ssl: HTTPSConnection = DummyConnection`.
            is_fall_back = node.col_offset and getattr(owner.members.get(name), "sort", None) is Sort.CLASS
            if target != name and not is_fall_back:
                owner.members[name] = symbol

    def _add_field(self, owner: Symbol, name: str, value: ast.expr | None) -> None:
        default = self._text(value)
        if isinstance(value, ast.Call) and _last(value.func).lower() in ("field", "ib", "attrib"):
            given = {each.arg: self._text(each.value) for each in value.keywords}
            made, first = given.get("default_factory") or given.get("factory"), next(iter(value.args), None)
            default = given.get("default") or (f"{made}()" if made else self._text(first))
            if given.get("init") == "False":
                return
        if owner.parameters is not None:
            owner.parameters[name] = default

    def _class(self, node: ast.ClassDef) -> Symbol:
        decorators = list(map(_last, node.decorator_list))
        made = Symbol(Sort.CLASS, node.lineno, has_docs=_has_docs(node))
        made.bases = [dotted(each) or "?" for each in node.bases]
        made.deprecated = [""] * any(map(_DEPRECATION.search, decorators))
        if any(map(_MAKES_FIELDS.fullmatch, [*decorators, *map(_last, node.bases)])):
            made.parameters = {}
        has_metaclass = any(k.arg == "metaclass" and _last(k.value) != "ABCMeta" for k in node.keywords)
        are_plain = all(_PLAIN_DECORATOR.fullmatch(d) or _MAKES_FIELDS.fullmatch(d) for d in decorators)
        if has_metaclass or not are_plain:
            made.others = Missing.OPEN
        self._fill(made, node.body)
        made.deprecated += [""] * ("" in made.members.get("__init__", made).deprecated)
        return made

    def _define(self, owner: Symbol, node: Function) -> None:
        decorators, statements = list(map(_last, node.decorator_list)), list(_statements(node.body))
        if node.name == "__getattr__":
            _read_getattr(owner, node)
        if "setter" in decorators or "deleter" in decorators:
            return
        parameters = self._parameters(node.args)
        made = Symbol(Sort.FUNCTION, node.lineno, parameters=parameters, has_docs=_has_docs(node))
        is_method = owner.sort is Sort.CLASS and "staticmethod" not in decorators
        if is_method and node.args.posonlyargs + node.args.args:
            del parameters[itself := next(iter(parameters))]
            _add_attributes(owner, itself, statements)
        if node.args.kwarg:
            made.others, made.calls_super = _use_of_keywords(node, node.args.kwarg.arg)
        if not all(map(_PLAIN_DECORATOR.fullmatch, decorators)):
            made.others = Missing.OPEN
        if any(name.endswith("property") for name in decorators):
            made.sort, made.parameters = Sort.VALUE, None
        if any(name in ("deprecated", "deprecate") for name in decorators) or any(map(_warns, node.body)):
            made.deprecated = [""]
        for branch in (s for s in statements if isinstance(s, ast.If) and any(map(_warns, s.body))):
            # Only "if it is given at all": a test of its type or value deprecates one use of it.
            given = re.fullmatch(r"(\w+)(?: (?:is not|!=) [\w.]+)?", ast.unparse(branch.test))
            made.deprecated += [given[1]] if given and given[1] in parameters else []
        owner.members[node.name] = made

    def _parameters(self, given: ast.arguments) -> dict[str, str]:
        leading = [*given.posonlyargs, *given.args]
        defaults = [*[None] * (len(leading) - len(given.defaults)), *given.defaults]
        pairs = [(each.arg, self._text(default)) for each, default in zip(leading, defaults, strict=True)]
        if given.posonlyargs:
            pairs.insert(len(given.posonlyargs), ("/", ""))
        if given.vararg or given.kwonlyargs:
            pairs.append((f"*{given.vararg.arg if given.vararg else ''}", ""))
        pairs += [(e.arg, self._text(d)) for e, d in zip(given.kwonlyargs, given.kw_defaults, strict=True)]
        return dict(pairs) | ({f"**{given.kwarg.arg}": ""} if given.kwarg else {})

    def _text(self, node: ast.expr | None) -> str:
        """A constant of the module stands for its value. Anything long is only hinted at."""
        if isinstance(node, ast.Name) and isinstance(self._values.get(node.id), ast.Constant):
            node = self._values[node.id]
        if not node or (node.end_lineno or 0) > node.lineno:
            return "…" if node else ""
        text = repr(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)
        return text if len(text) <= _LONGEST_DEFAULT else "…"

    def _strings(self, node: ast.expr | None) -> list[str] | None:
        node = self._values.get(node.id) if isinstance(node, ast.Name) else node
        parts = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else [node]
        texts = [e.value for e in parts if isinstance(e, ast.Constant) and isinstance(e.value, str)]
        return re.findall(r"\w+", " ".join(texts)) if len(texts) == len(parts) else None


def dotted(node: ast.AST | None) -> str:
    """ "a.b" for `a.b` and `a.b[int]`, and "a.b()" for a call of it."""
    match node:
        case ast.Name():
            return node.id
        case ast.Attribute():
            return f"{dotted(node.value) or '?'}.{node.attr}"
        case ast.Subscript() if isinstance(node.ctx, ast.Load):
            return dotted(node.value)
        case ast.Call():
            return f"{dotted(node.func)}()"
    return ""


def _last(node: ast.AST) -> str:
    return dotted(node).removesuffix("()").rpartition(".")[2]


def _has_docs(node: Function | ast.ClassDef) -> bool:
    return isinstance(node.body[0], ast.Expr) and isinstance(node.body[0].value, ast.Constant)


def _blocks(node: ast.stmt) -> Iterator[list[ast.stmt]]:
    if isinstance(node, ast.If | ast.Try | ast.With | ast.For | ast.While | ast.AsyncWith | ast.AsyncFor):
        yield node.body + getattr(node, "finalbody", [])
        yield getattr(node, "orelse", [])
        yield from (handler.body for handler in getattr(node, "handlers", ()))
    elif isinstance(node, ast.Match):
        yield from (case.body for case in node.cases)


def _statements(body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield node
        for block in _blocks(node):
            yield from _statements(block)


def _targets(node: ast.stmt) -> list[ast.expr]:
    if isinstance(node, ast.Assign):
        return [part for each in node.targets for part in getattr(each, "elts", [each])]
    return [node.target] if isinstance(node, ast.AnnAssign | ast.AugAssign) else []


def _add_attributes(owner: Symbol, itself: str, statements: Sequence[ast.stmt]) -> None:
    """Those that a method sets on `itself`, which is mostly `self`."""
    for each in statements:
        for place in _targets(each):
            if isinstance(place, ast.Attribute) and dotted(place.value) == itself:
                owner.members.setdefault(place.attr, Symbol(Sort.VALUE, place.lineno))
        if isinstance(each, ast.Expr) and dotted(each.value) in ("setattr()", "self.__dict__.update()"):
            owner.others = max(owner.others, Missing.OPEN)


def _warns(node: ast.stmt) -> bool:
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)):
        return False
    is_warning = _last(node.value.func) in ("warn", "warn_deprecated", "deprecation_warning")
    return is_warning and bool(_DEPRECATION.search(ast.unparse(node)))


def _use_of_keywords(node: Function, name: str) -> tuple[Missing, bool]:
    """If **kwargs only goes on to the same method of a base, the base decides what is accepted."""
    nodes = list(ast.walk(node))
    calls_super = any(
        dotted(each.func) == f"super().{node.name}" and any(dotted(k.value) == name for k in each.keywords)
        for each in nodes
        if isinstance(each, ast.Call)
    )
    uses = sum(isinstance(each, ast.Name) and each.id == name for each in nodes)
    return Missing.ABSENT if calls_super and uses == 1 else Missing.OPEN, calls_super


def _read_getattr(owner: Symbol, node: Function) -> None:
    """Click serves `BaseCommand` under `if name == "BaseCommand"`. Any other way to return is dynamic."""
    for each in node.body:
        returns = [one for one in _statements([each]) if isinstance(one, ast.Return)]
        test = each.test if isinstance(each, ast.If) and not each.orelse else None
        match test.values[0] if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else test:
            case ast.Compare(ast.Name(), [ast.Eq()], [ast.Constant(str(name))]) if returns:
                served = Symbol(Sort.ALIAS, each.lineno, dotted(returns[0].value))
                served.deprecated = [""] * any(map(_warns, _statements([each])))
                owner.members.setdefault(name, served)
            case ast.Compare(ast.Name(), [ast.In()]) if returns:
                owner.others = max(owner.others, Missing.OPEN)
            case _ if returns:
                owner.others = Missing.UNKNOWN if owner.sort is Sort.MODULE else Missing.OPEN
