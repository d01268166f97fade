"""go.mod. Versions lose their `v`, as they do in advisories and release notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, locked
from knowledge.dependencies.package_versions import SEMVER
from knowledge.dependencies.types import Ecosystem, LockedPackage
from knowledge.errors import InputError

_DIRECTIVES = (
    "module",
    "go",
    "toolchain",
    "godebug",
    "require",
    "replace",
    "exclude",
    "retract",
    "tool",
    "ignore",
)
_WORD = re.compile(r'"[^"]*"|`[^`]*`|=>|[()]|(?:(?!=>)[^\s()])+')
_INDIRECT = re.compile(r"\s*indirect\s*(?:;|$)")


def read_go_mod(files: ProjectFiles, path: str) -> list[LockedPackage]:
    statements = list(_statements(files.text(path), path))
    if not any(directive == "module" for directive, *_ in statements):
        raise InputError(f"{path}, line 1: it has no `module` line, so it is not a go.mod.")
    replacements = dict(_replacement(words, at) for kind, words, _, at in statements if kind == "replace")
    found = []
    for directive, words, comment, where in statements:
        if directive != "require":
            continue
        if len(words) != 2:
            raise InputError(f"{where}: `require` takes a module and its version.")
        used = replacements.get(tuple(words)) or replacements.get((words[0],)) or words
        if len(used) == 2:  # a replacement without a version is a local folder
            version = used[1].removeprefix("v") if SEMVER.fullmatch(used[1]) else None  # else a branch
            each = locked(Ecosystem.GO, used[0], version, where)
            found.append(replace(each, direct=not _INDIRECT.match(comment)))
    return found


def _replacement(words: list[str], where: str) -> tuple[tuple[str, ...], list[str]]:
    arrow = words.index("=>") if "=>" in words else 0
    old, new = words[:arrow], words[arrow + 1 :]
    if len(old) not in (1, 2) or len(new) not in (1, 2):
        raise InputError(f"{where}: `replace` takes a module, =>, and another module or a folder.")
    return tuple(old), new


def _statements(text: str, path: str) -> Iterator[tuple[str, list[str], str, str]]:
    """Each statement's directive, words, comment and place. Those in a block take the block's directive."""
    block, opened_at = "", ""
    for number, line in enumerate(text.split("\n"), 1):
        code, _, comment = line.partition("//")
        words, where = [word.strip('"`') for word in _WORD.findall(code)], f"{path}, line {number}"
        if not words:
            continue
        if block and words == [")"]:
            block = ""
        elif block:
            yield block, words, comment, where
        elif words[0] not in _DIRECTIVES:
            raise InputError(f"{where}: {words[0][:40]!r} is not a directive of a go.mod.")
        elif words[1:] == ["("]:
            block, opened_at = words[0], where
        elif words[1:] != ["(", ")"]:
            yield words[0], words[1:], comment, where
    if block:
        raise InputError(f"{opened_at}: this block is never closed.")
