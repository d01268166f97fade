"""Go. It has no registry to ask, since a module's path names its repository.

Versions lose their `v`, as they do in advisories and release notes.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from knowledge.dependencies.ecosystems.registry import Registry, settings_in
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread, name_matching
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.package_versions import SEMVER, semver_order
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage
from knowledge.errors import InputError

_STANDARD_LIBRARY = "stdlib"  # as OSV calls it
_DIRECTIVE = re.compile("module|go|toolchain|godebug|require|replace|exclude|retract|tool|ignore|use")
_WORD = re.compile(r'"[^"]*"|`[^`]*`|=>|[()]|(?:(?!=>)[^\s()])+')
_INDIRECT = re.compile(r"\s*indirect\s*(?:;|$)")
_RELEASE = re.compile(r"(?:go)?(\d{1,3})\.(\d{1,3})(\.\d{1,3})?")
_RETRACT = re.compile(r"^[ \t]*retract\b[ \t]*(?:\(([^()]*)\)|(.*))", re.MULTILINE)
_LISTS_INDIRECT_SINCE = (1, 17)
# The vanity paths that follow a fixed rule. The usual way to learn is to fetch the path, which we never do.
_VANITY_PATHS = (
    (r"gopkg\.in/([\w-]+)\.v\d+", r"github.com/go-\1/\1"),
    (r"gopkg\.in/([\w-]+)/([\w.-]+)\.v\d+", r"github.com/\1/\2"),
    (r"go\.uber\.org/", "github.com/uber-go/"),
    (r"k8s\.io/", "github.com/kubernetes/"),
    (r"sigs\.k8s\.io/", "github.com/kubernetes-sigs/"),
    (r"go\.etcd\.io/", "github.com/etcd-io/"),
    (r"go\.mongodb\.org/mongo-driver", "github.com/mongodb/mongo-go-driver"),
    (r"go\.opentelemetry\.io/otel", "github.com/open-telemetry/opentelemetry-go"),
    (r"gorm\.io/(?:driver/)?", "github.com/go-gorm/"),
)


class _Statement(NamedTuple):
    directive: str
    words: list[str]
    comment: str
    where: str


def _read_go_mod(files: ProjectFiles, path: str) -> list[LockedPackage]:
    statements = _module(files, path)
    return [*_required(files, path, statements, []), _standard_library(statements)]


def _read_go_work(files: ProjectFiles, path: str) -> list[LockedPackage]:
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
            yield locked(Ecosystem.GO, used[0], version, where, direct=not _INDIRECT.match(comment))


def _only_in_go_sum(files: ProjectFiles, path: str, required: list[_Statement]) -> list[_Statement]:
    """An old go.mod omits indirect modules. Of the versions whose code go.sum has, Go builds the highest."""
    if not files.has(sums := beside(path, "go.sum")):
        files.note_gap(GapReason.NO_LOCK, path, Ecosystem.GO)
        return []
    lines = (line.split() for line in files.text(sums).split("\n"))
    keyed = sorted((key, words[:2]) for words in lines if words[1:] and (key := semver_order(words[1])))
    listed = {each.words[0] for each in required}
    highest = {words[0]: words for _, words in keyed if words[0] not in listed}
    return [_Statement("require", words, "indirect", sums) for words in highest.values()]


def _standard_library(statements: list[_Statement]) -> LockedPackage:
    """It has a version where the file names a release. "go 1.24" is built by whichever Go is installed."""
    found = _release(statements, "toolchain") or _release(statements, "go")
    version = f"{found[1]}.{found[2]}{found[3]}" if found and found[3] else None
    return locked(Ecosystem.GO, _STANDARD_LIBRARY, version, "", direct=False)


def _release(statements: list[_Statement], directive: str) -> re.Match[str] | None:
    stated = (each.words for each in statements if each.directive == directive)
    return _RELEASE.match("".join(next(stated, [])))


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
        elif not _DIRECTIVE.fullmatch(words[0]):
            raise InputError(f"{where}: {words[0][:40]!r} is not a directive of this file.")
        elif words[1:] == ["("]:
            block, opened_at = words[0], where
        elif words[1:] != ["(", ")"]:
            yield _Statement(words[0], words[1:], comment, where)
    if block:
        raise InputError(f"{opened_at}: this block is never closed.")


def _toolchain(go_mod: str) -> list[str]:
    stated = dict(re.findall(r"(?m)^(go|toolchain)[ \t]+(?:go)?(\d\S*)", go_mod))
    return [stated.get("toolchain") or stated["go"]] if stated else []


def _is_retracted(go_mod: str, version: str) -> bool:
    blocks = _RETRACT.findall(re.sub(r"//.*", "", go_mod))
    lines = (line for block in blocks for line in "".join(block).splitlines())
    spans = ([semver_order(each) or () for each in re.findall(r"v\d[\w.+-]*", line)] for line in lines)
    key = semver_order(version)
    return bool(key and any(span[0] <= key <= span[-1] for span in spans if span))


def _repository_path(module: str) -> str:
    path = re.sub(r"/v\d+$", "", module)  # a major version is part of the module's name, and not a folder
    for start, replacement in _VANITY_PATHS:
        path = re.sub(f"^{start}", replacement, path)
    return path


class _PrivateModules(Registry):
    def tied_to(self, name: str) -> str | None:
        """Each glob is matched against as many leading parts of the path as it has."""
        parts = name.split("/")
        for variable, glob in self._globs if name != _STANDARD_LIBRARY else ():
            if len(glob) <= len(parts) and all(map(fnmatchcase, parts, glob)):
                return variable
        return None

    @cached_property
    def _globs(self) -> list[tuple[str, list[str]]]:
        """Those of each variable that marks modules as private. `go env -w` keeps them in a file."""
        given = self.environment
        paths = [Path(given["GOENV"])] if given.get("GOENV") else [e / "go/env" for e in self.config_folders]
        stored = dict(re.findall(r"(?m)^(\w+)=(.*)", "\n".join(map(settings_in, paths))))
        return [
            (variable, glob.rstrip("/").split("/"))
            for variable in ("GOPRIVATE", "GONOPROXY", "GONOSUMDB")
            for glob in re.findall(r"[^,\s]+", given.get(variable) or stored.get(variable, ""))
            # A bare * in the last two only turns a service off for everything, as behind a firewall.
            if glob != "*" or variable == "GOPRIVATE"
        ]


RULES = Rules(
    "Go",
    "golang",
    r"[\w~-][\w.~-]*(?:/(?!\.+(?:/|$))[\w.~+-]+)*",
    keeps_build=True,  # "+incompatible"
    toolchain=_STANDARD_LIBRARY,
    registry=_PrivateModules,
    repository_path=_repository_path,
    retractions=("go.mod", _is_retracted),
    claims={"go.mod": name_matching(r"""^module[ \t]+"?([^\s"]+)""")},
    workspace_files=("go.work",),
    formats=(
        Format(("go.work",), Role.LIST, _read_go_work, r"^use [(.]"),
        Format(("go.mod",), Role.LIST, _read_go_mod, r"^module \S+"),
    ),
    unread=(Unread(("Gopkg.lock", "glide.lock"), (), (Ecosystem.GO,)),),
    runtime="go",
    runtime_files={"go.mod": _toolchain},
    never_clashes=True,  # it takes the higher of two versions
)
