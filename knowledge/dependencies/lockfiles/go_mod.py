"""go.mod and go.work. Versions lose their `v`, as they do in advisories and release notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.package_versions import SEMVER, order
from knowledge.dependencies.types import GO_STANDARD_LIBRARY, Ecosystem, GapReason, LockedPackage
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
    "use",
)
_WORD = re.compile(r'"[^"]*"|`[^`]*`|=>|[()]|(?:(?!=>)[^\s()])+')
_INDIRECT = re.compile(r"\s*indirect\s*(?:;|$)")
_RELEASE = re.compile(r"(?:go)?(\d{1,3})\.(\d{1,3})(\.\d{1,3})?")
_LISTS_INDIRECT_SINCE = (1, 17)


class _Statement(NamedTuple):
    directive: str
    words: list[str]
    comment: str
    where: str


def read_go_mod(files: ProjectFiles, path: str) -> list[LockedPackage]:
    statements = _module(files, path)
    return [*_required(files, path, statements, []), _standard_library(statements)]


def read_go_work(files: ProjectFiles, path: str) -> list[LockedPackage]:
    """A workspace's toolchain and replacements override those of its modules."""
    work = list(_statements(files.text(path), path))
    modules = {}
    for each in (each for each in work if each.directive == "use"):
        if files.has(member := beside(path, f"{each.words[0]}/go.mod")):
            modules[member] = _module(files, member)
        else:
            files.note_gap(GapReason.UNREADABLE, member, Ecosystem.GO)
    own = {each.words[0] for module in modules.values() for each in module if each.directive == "module"}
    found = [each for member, module in modules.items() for each in _required(files, member, module, work)]
    files.covered.update(modules)
    # A module may be built for release by itself, with the toolchain that it names.
    named = [each for each in modules.values() if _release(each, "toolchain")]
    toolchains = [_standard_library(each) for each in (work, *named)]
    return [*(each for each in found if each.package.name not in own), *toolchains]


def _module(files: ProjectFiles, path: str) -> list[_Statement]:
    statements = list(_statements(files.text(path), path))
    if not any(each.directive == "module" for each in statements):
        raise InputError(f"{path}, line 1: it has no `module` line, so it is not a go.mod.")
    return statements


def _required(
    files: ProjectFiles, path: str, statements: list[_Statement], work: list[_Statement]
) -> Iterator[LockedPackage]:
    replacing = (each for each in (*statements, *work) if each.directive == "replace")
    replacements = dict(_replacement(each.words, each.where) for each in replacing)
    required = [each for each in statements if each.directive == "require"]
    go = _release(statements, "go")
    if required and not (go and (int(go[1]), int(go[2])) >= _LISTS_INDIRECT_SINCE):
        required += _only_in_go_sum(files, path, required)
    for _, words, comment, where in required:
        if len(words) != 2:
            raise InputError(f"{where}: `require` takes a module and its version.")
        used = replacements.get(tuple(words)) or replacements.get((words[0],)) or words
        if len(used) == 2:  # a replacement without a version is a local folder
            version = used[1].removeprefix("v") if SEMVER.fullmatch(used[1]) else None  # else a branch
            yield replace(locked(Ecosystem.GO, used[0], version, where), direct=not _INDIRECT.match(comment))


def _only_in_go_sum(files: ProjectFiles, path: str, required: list[_Statement]) -> list[_Statement]:
    """An old go.mod omits indirect modules. Of the versions whose code go.sum has, Go builds the highest."""
    if not files.has(sums := beside(path, "go.sum")):
        files.note_gap(GapReason.NO_LOCK, path, Ecosystem.GO)
        return []
    lines = (line.split() for line in files.text(sums).split("\n"))
    keyed = sorted(
        (key, words[:2]) for words in lines if words[1:] and (key := order(Ecosystem.GO, words[1]))
    )
    highest = {words[0]: words for _, words in keyed}
    listed = {each.words[0] for each in required}
    return [
        _Statement("require", words, "indirect", sums)
        for name, words in highest.items()
        if name not in listed
    ]


def _standard_library(statements: list[_Statement]) -> LockedPackage:
    """It has a version where the file names a release. "go 1.24" is built by whichever Go is installed."""
    found = _release(statements, "toolchain") or _release(statements, "go")
    version = f"{found[1]}.{found[2]}{found[3]}" if found and found[3] else None
    return LockedPackage(GO_STANDARD_LIBRARY, version, direct=False)


def _release(statements: list[_Statement], directive: str) -> re.Match[str] | None:
    return next(
        (_RELEASE.match("".join(each.words)) for each in statements if each.directive == directive), None
    )


def _replacement(words: list[str], where: str) -> tuple[tuple[str, ...], list[str]]:
    arrow = words.index("=>") if "=>" in words else 0
    old, new = words[:arrow], words[arrow + 1 :]
    if len(old) not in (1, 2) or len(new) not in (1, 2):
        raise InputError(f"{where}: `replace` takes a module, =>, and another module or a folder.")
    return tuple(old), new


def _statements(text: str, path: str) -> Iterator[_Statement]:
    """Those in a block take the block's directive."""
    block, opened_at = "", ""
    for number, line in enumerate(text.split("\n"), 1):
        code, _, comment = line.partition("//")
        words, where = [word.strip('"`') for word in _WORD.findall(code)], f"{path}, line {number}"
        if not words:
            continue
        if block and words == [")"]:
            block = ""
        elif block:
            yield _Statement(block, words, comment, where)
        elif words[0] not in _DIRECTIVES:
            raise InputError(f"{where}: {words[0][:40]!r} is not a directive of this file.")
        elif words[1:] == ["("]:
            block, opened_at = words[0], where
        elif words[1:] != ["(", ")"]:
            yield _Statement(words[0], words[1:], comment, where)
    if block:
        raise InputError(f"{opened_at}: this block is never closed.")
