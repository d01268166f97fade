"""Reads what a manifest says that its package needs. Only literal values count."""

import ast
import configparser
import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Pep508
from packaging.utils import canonicalize_name

from knowledge.code.outline import dotted
from knowledge.code.requirements import EITHER, PYTHON_MANIFESTS, Requirement
from knowledge.text.lazy_regex import lazy_regex

_FOR_DEVELOPERS = lazy_regex(r"dev|test|doc|lint|quality|typing|bench", re.IGNORECASE)
_UNREAD = Requirement("", "", "pypi", "unread")
_COMPUTED = "?"  # stands for a value that is not literal, and parses as no requirement


def read_manifest(name: str, text: str) -> list[Requirement]:
    """One of Python's that cannot be read may add to what the others say."""
    found: dict[str, Requirement] = {}
    try:
        for each in _READERS[name](text):
            had = found.setdefault(each.name, each)
            if had.role == each.role and each.specifier not in had.specifier.split(EITHER):
                found[each.name] = msgspec.structs.replace(
                    had, specifier=had.specifier + EITHER + each.specifier
                )
    except (ValueError, TypeError, AttributeError, SyntaxError, RecursionError, configparser.Error):
        return [_UNREAD] if name in PYTHON_MANIFESTS else []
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


def _python(python: str | None, needed: Any, extras: Any, classifiers: Any) -> Iterator[Requirement]:
    tested = tuple(re.findall(r"Python :: (\d\.\d+)", str(classifiers)))
    if python == _COMPUTED:  # its classifiers alone would seem to allow any Python
        yield _UNREAD
    elif python or tested:
        yield Requirement("python", python or "", "pypi", "runtime", tested)
    extras = {"": _COMPUTED} if extras == _COMPUTED else extras or {}
    groups = [("optional", each) for name, each in extras.items() if not _FOR_DEVELOPERS.search(name)]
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
    project = whole.get("project", {})
    project |= dict.fromkeys(project.get("dynamic", ()), _COMPUTED)
    keys = ("requires-python", "dependencies", "optional-dependencies", "classifiers")
    yield from _python(*map(project.get, keys))
    for name, given in whole.get("tool", {}).get("poetry", {}).get("dependencies", {}).items():
        for each in given if isinstance(given, list) else [given]:
            table = each if isinstance(each, dict) else {"version": each}
            role = "runtime" if name == "python" else "optional" if table.get("optional") else "dependency"
            specifier = table.get("version", "")
            is_marked = bool({"python", "markers", "platform"} & {*table})
            yield Requirement(canonicalize_name(name), specifier, "pypi", role, is_conditional=is_marked)


def _setup_cfg(text: str) -> Iterator[Requirement]:
    (parser := configparser.ConfigParser(interpolation=None, strict=False)).read_string(text)
    options, extras = (dict(parser[s]) if s in parser else {} for s in ("options", "options.extras_require"))
    return _python(options.get("python_requires"), options.get("install_requires"), extras, text)


def _setup_py(text: str) -> Iterator[Requirement]:
    nodes = list(ast.walk(ast.parse(text)))
    assigned = [(ast.unparse(each.targets[0]), each.value) for each in nodes if isinstance(each, ast.Assign)]
    # One that is added to afterwards is not literal.
    assigned += [(dotted(each.target), each.value) for each in nodes if isinstance(each, ast.AugAssign)]
    assigned += [
        (dotted(each.value), each) for each in nodes if isinstance(each, ast.Attribute | ast.Subscript)
    ]
    # One that is no keyword's may be a key of **options.
    spelled = re.findall("python_requires|install_requires|extras_require", text)
    given: dict[str | None, Any] = dict.fromkeys(spelled, _COMPUTED)
    for keyword in (each for each in nodes if isinstance(each, ast.keyword)):
        values = [value for name, value in assigned if name == getattr(keyword.value, "id", None)]
        given[keyword.arg] = _COMPUTED if keyword.arg in spelled else None
        with suppress(ValueError, TypeError):
            given[keyword.arg] = ast.literal_eval(values[0] if len(values) == 1 else keyword.value)
    python, needed, extras = map(given.get, ("python_requires", "install_requires", "extras_require"))
    return _python(python, needed, extras, text)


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


_READERS: dict[str, Callable[[str], Iterator[Requirement]]] = {
    "pyproject.toml": _pyproject,
    "setup.cfg": _setup_cfg,
    "setup.py": _setup_py,
    "go.mod": _go_mod,
    "package.json": _package_json,
    "Cargo.toml": _cargo,
}
