"""What a manifest says that its package needs. Only literal values are read."""

import ast
import configparser
import json
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Pep508
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from knowledge.code.outline import dotted
from knowledge.versions import numbers

_EITHER = " or "  # between the specifiers of one package for different platforms
_FOR_DEVELOPERS = re.compile(r"dev|test|doc|lint|quality|typing|bench", re.IGNORECASE)
_TERM = re.compile(r"(\^|~=?|[<>=!]=?)?\s*v?(\d+(?:\.\d+)*)((?:\.[xX*])*)[\w.+-]*")


class Requirement(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    specifier: str  # as written; "" allows any
    ecosystem: str  # pypi, npm, cargo or go
    role: str  # runtime, dependency, peer or optional; or "unread", with no name, if there may be more
    tested: tuple[str, ...] = ()  # the Pythons that its classifiers list
    is_conditional: bool = False  # it has an environment marker
    path: str = ""
    line: int = 1

    def allows(self, version: str) -> bool | None:
        """ "3.8" stands for any of its patch releases. None if that cannot be told."""
        given = ".".join(map(str, numbers(version)))
        tries = [given] if given.count(".") > 1 else [given, f"{given}.999", *self._bounds_within(given)]
        try:
            said = {
                any(self._as_set(part).contains(each) for part in re.split(r"\|+", one) for each in tries)
                for one in self.specifier.split(_EITHER)
            }
        except ValueError:
            return None
        return said.pop() if len(said) == 1 else None

    @property
    def floor(self) -> tuple[int, ...]:
        lows = [numbers(low) for sign, low, _ in _TERM.findall(self.specifier) if sign[:1] not in ("<", "!")]
        return (*min(lows or map(numbers, self.tested), default=()), 0, 0, 0)[:3]

    def _bounds_within(self, series: str) -> list[str]:
        return [bound for _, bound, _ in _TERM.findall(self.specifier) if bound.startswith(f"{series}.")]

    def _as_set(self, text: str) -> SpecifierSet:
        """The ranges of npm, Cargo and Poetry, in Python's terms."""
        text = re.sub(r"(\S+) - (\S+)", r">=\1 <=\2", text)
        if self.ecosystem == "pypi" and not re.search(r"\^|~(?!=)|^\s*[\d*]", text):
            return SpecifierSet(text)
        if _TERM.sub("", text).strip(" ,*xX"):
            raise ValueError(text)
        terms = []
        for sign, low, wildcard in _TERM.findall(text):
            parts, sign = numbers(low), sign or ("^" if self.ecosystem == "cargo" and not wildcard else "=")
            significant = next((at + 1 for at, part in enumerate(parts) if part), len(parts))
            kept = {"^": significant, "~": 2, "=": len(parts)}.get(sign)
            if kept:
                terms += [f">={low}", f"=={'.'.join(map(str, parts[:kept]))}.*"]
            elif sign in ("<=", ">") and not parts[2:]:  # "<=2" takes in 2.9
                terms.append(f"{sign}{low}{'.99999' * (3 - len(parts))}")
            else:
                terms.append(sign + low + wildcard)
        return SpecifierSet(",".join(terms))


_UNREAD = Requirement("", "", "pypi", "unread")


def read_manifest(name: str, text: str) -> list[Requirement]:
    """None at all of one that cannot be read."""
    found: dict[str, Requirement] = {}
    try:
        for each in MANIFESTS[name](text):
            had = found.setdefault(each.name, each)
            if had.role == each.role and each.specifier not in had.specifier.split(_EITHER):
                found[each.name] = msgspec.structs.replace(
                    had, specifier=had.specifier + _EITHER + each.specifier
                )
    except (ValueError, TypeError, AttributeError, SyntaxError, RecursionError, configparser.Error):
        return []
    lines = text.lower().replace("_", "-").splitlines()
    return [
        msgspec.structs.replace(each, path=name, line=_line_of(each, lines))
        for each in found.values()
        if isinstance(each.specifier, str)
    ]


def _line_of(requirement: Requirement, lines: list[str]) -> int:
    name = re.escape(requirement.name.lower().replace("_", "-"))
    named = re.compile(rf"(?<![\w-])(?:requires-)?{name}(?:-requires|-version)?(?![\w-])")
    bound = next(iter(re.findall(r"\d+(?:\.\d+)*", str(requirement.specifier))), "")
    fitting = [
        (bound not in line, "::" in line, at) for at, line in enumerate(lines, 1) if named.search(line)
    ]
    return min(fitting)[2] if fitting else 1


def _python(
    python: str | None, needed: Any, extras: Mapping[str, Any] | None, classifiers: Any
) -> Iterator[Requirement]:
    tested = tuple(re.findall(r"Python :: (\d\.\d+)", str(classifiers)))
    if python or tested:
        yield Requirement("python", python or "", "pypi", "runtime", tested)
    groups = [("optional", each) for name, each in (extras or {}).items() if not _FOR_DEVELOPERS.search(name)]
    for role, listed in [("dependency", needed or ()), *groups]:
        for line in listed.splitlines() if isinstance(listed, str) else listed:
            try:
                read = Pep508(line := re.sub(r"(?:^|\s)#.*", "", line).strip())
            except InvalidRequirement:
                yield from [_UNREAD] * bool(line)
            else:
                specifier = ",".join(sorted(map(str, read.specifier), key=lambda each: each[0] != ">"))
                yield Requirement(
                    canonicalize_name(read.name), specifier, "pypi", role, is_conditional=bool(read.marker)
                )


def _pyproject(text: str) -> Iterator[Requirement]:
    whole = tomllib.loads(text)
    keys = ("requires-python", "dependencies", "optional-dependencies", "classifiers")
    yield from [_UNREAD] * ("dependencies" in whole.get("project", {}).get("dynamic", ()))
    yield from _python(*map(whole.get("project", {}).get, keys))
    for name, given in whole.get("tool", {}).get("poetry", {}).get("dependencies", {}).items():
        for each in given if isinstance(given, list) else [given]:
            table = each if isinstance(each, dict) else {"version": each}
            role = "runtime" if name == "python" else "optional" if table.get("optional") else "dependency"
            yield Requirement(
                canonicalize_name(name),
                table.get("version", ""),
                "pypi",
                role,
                is_conditional=bool({"python", "markers", "platform"} & set(table)),
            )


def _setup_cfg(text: str) -> Iterator[Requirement]:
    (parser := configparser.ConfigParser(interpolation=None, strict=False)).read_string(text)
    options, extras = (dict(parser[s]) if s in parser else {} for s in ("options", "options.extras_require"))
    return _python(options.get("python_requires"), options.get("install_requires"), extras, text)


def _setup_py(text: str) -> Iterator[Requirement]:
    nodes = list(ast.walk(ast.parse(text)))
    assigned = [(ast.unparse(each.targets[0]), each.value) for each in nodes if isinstance(each, ast.Assign)]
    # One that is added to afterwards is not literal.
    assigned += [(dotted(each.target), each.value) for each in nodes if isinstance(each, ast.AugAssign)]
    assigned += [(dotted(each.value), each) for each in nodes if isinstance(each, ast.Attribute)]
    given: dict[str | None, Any] = {}
    for keyword in (each for each in nodes if isinstance(each, ast.keyword)):
        values = [value for name, value in assigned if name == getattr(keyword.value, "id", None)]
        given[keyword.arg] = "?" if keyword.arg == "install_requires" else None  # which does not parse
        with suppress(ValueError, TypeError):
            given[keyword.arg] = ast.literal_eval(values[0] if len(values) == 1 else keyword.value)
    return _python(
        given.get("python_requires"), given.get("install_requires"), given.get("extras_require"), text
    )


def _package_json(text: str) -> Iterator[Requirement]:
    whole = json.loads(text)
    # A private package is the root of a workspace, and says what its developers need.
    for key, role in () if whole.get("private") else (("engines", "runtime"), ("peerDependencies", "peer")):
        yield from (Requirement(name, each, "npm", role) for name, each in whole.get(key, {}).items())


def _cargo(text: str) -> Iterator[Requirement]:
    whole = tomllib.loads(text)
    for table in (whole, whole.get("workspace", {})):
        if isinstance(rust := table.get("package", {}).get("rust-version"), str):
            yield Requirement("rust", f">={rust}", "cargo", "runtime")
    for name, given in whole.get("dependencies", {}).items():
        if specifier := given.get("version") if isinstance(given, dict) else given:
            yield Requirement(name, specifier, "cargo", "dependency")


def _go_mod(text: str) -> Iterator[Requirement]:
    text = re.sub(r"(?m)^(?:replace|exclude|retract) \([^)]*\)", "", text)
    for name, low in re.findall(r"(?m)^\s*(?:require )?(go|[\w.-]+\.\w+/\S+) v?(\d[\d.]*)\S*\s*$", text):
        yield Requirement(name, f">={low}", "go", "runtime" if name == "go" else "dependency")


# Of several languages, the first that has requirements is the project's own.
MANIFESTS: dict[str, Callable[[str], Iterator[Requirement]]] = {
    "pyproject.toml": _pyproject,
    "setup.cfg": _setup_cfg,
    "setup.py": _setup_py,
    "go.mod": _go_mod,
    "package.json": _package_json,
    "Cargo.toml": _cargo,
}
