"""yarn.lock: Yarn 1's own syntax, and the YAML of later versions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from knowledge.dependencies.ecosystems.npm.package_json import (
    is_address,
    is_own_code,
    pin,
    split_at_version,
    unaliased,
    wanted_by,
    with_workspaces,
)
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, registry_of
from knowledge.dependencies.types import LockedPackage
from knowledge.errors import InputError

Request = tuple[str, str]  # a name and a range, which Yarn calls a descriptor

# `version "1.2.0"` or `"@acme/kiln" "^1.0.0"`. An integrity may hold several hashes, with spaces between.
_PAIR = re.compile(r'("[^"]*"|[^\s"]+)\s+("[^"]*"|[^\s"]+|(?<=^integrity ).+)')


@dataclass
class _Entry:
    requests: list[Request]  # those that it satisfies
    needs: list[Request] = field(default_factory=list)
    package: LockedPackage | None = None  # None for the project's own code
    workspace: str | None = None  # its folder, if it is one


def read_yarn_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    text = files.text(path)
    if re.search(r'^"?__metadata"?:', text, re.MULTILINE):
        entries = list(_modern_entries(files, path))
        wanted, is_whole = [need for entry in entries if entry.workspace for need in entry.needs], True
        for folder in filter(None, (entry.workspace for entry in entries)):
            files.cover(path, folder, "package.json")
        held = {name for entry in entries for name, _ in entry.requests}
        if missing := next((name for name, _ in wanted if name not in held), None):
            raise InputError(f"{path}: it names {missing[:60]} and does not lock it. Is it cut short?")
    else:
        entries = _classic_entries(text, path)
        manifest = beside(path, "package.json")
        manifests, is_whole = with_workspaces(files, manifest) if files.find(manifest) else ([], False)
        # Yarn installs no peers.
        wanted = [one for each in manifests for one in wanted_by(each | {"peerDependencies": {}}).items()]
    direct = _satisfying(wanted, entries)
    if not is_whole:  # without the manifests, what no package asks for must be the project's own request
        needed = {need for entry in entries for need in entry.needs}
        direct |= {id(entry) for entry in entries if not needed.issuperset(entry.requests)}
    return [replace(entry.package, direct=id(entry) in direct) for entry in entries if entry.package]


def _satisfying(wanted: Iterable[Request], entries: Sequence[_Entry]) -> set[int]:
    exact = {request: entry for entry in entries for request in entry.requests}
    by_name = defaultdict(list)
    for (name, _), entry in exact.items():
        by_name[name].append(entry)
    # `resolutions`, a catalog or a patch changes the range, and then only the name is left to go by.
    return {id(entry) for each in wanted for entry in ([exact[each]] if each in exact else by_name[each[0]])}


def _modern_entries(files: ProjectFiles, path: str) -> Iterator[_Entry]:
    for key, table in files.yaml(path).items():
        if key == "__metadata":
            continue
        requests = [_without_protocol(*split_at_version(each.strip())) for each in key.split(",")]
        needs = [_without_protocol(*need) for need in (table.get("dependencies") or {}).items()]
        name, source = split_at_version(table["resolution"])
        if source.startswith("patch:"):  # "patch:kiln@npm%3A1.2.0#./fix.patch"
            source = split_at_version(unquote(source.removeprefix("patch:")))[1]
        entry = _Entry(requests, needs)
        if source.startswith("workspace:"):
            entry.workspace = source.removeprefix("workspace:")
        elif not is_own_code(source):
            registry = registry_of(unquote(source.partition("__archiveUrl=")[2]), name)
            entry.package = pin(name, table["version"], path, registry, from_index=source[:4] == "npm:")
        yield entry


def _without_protocol(name: str, wanted: str) -> Request:
    """Yarn 2 and 3 write "npm:^1.0.0" in a key, but "^1.0.0" among the dependencies."""
    return name, wanted.removeprefix("npm:")


def _classic_entries(text: str, path: str) -> list[_Entry]:
    if not text.strip():
        raise InputError(f"{path}, line 1: the file is empty.")
    entries: list[tuple[_Entry, str]] = []
    section = ""
    for number, line in enumerate(text.split("\n"), 1):
        words, where = line.strip(), f"{path}, line {number}"
        if not words or words.startswith("#"):
            continue
        if not line[0].isspace() and words.endswith(":"):
            keys = [each.strip().strip('"') for each in words[:-1].split(",")]
            entries.append((_Entry([split_at_version(key) for key in keys]), where))
            section = ""
        elif entries and line[0].isspace() and words.endswith(":"):
            section = words[:-1]
        elif entries and line[0].isspace() and (pair := _PAIR.fullmatch(words)):
            _add_field(entries[-1][0], section, pair[1].strip('"'), pair[2].strip('"'), where)
        else:
            raise InputError(f"{where}: this is not a line of a yarn.lock.")
    for entry, where in entries:
        if not entry.package and not is_own_code(entry.requests[0][1]):
            raise InputError(f"{where}: this package has no version.")
    return [entry for entry, _ in entries]


def _add_field(entry: _Entry, section: str, key: str, value: str, where: str) -> None:
    if section in ("dependencies", "optionalDependencies"):
        entry.needs.append((key, value))
    elif key == "version" and not section:
        # `resolutions` can put another package under a name. Then one request says what is installed.
        swapped = (each for each in entry.requests if each[1].startswith("npm:") or is_address(each[1]))
        name, wanted = unaliased(*next(swapped, entry.requests[0]))
        if not is_own_code(wanted):
            entry.package = pin(name, value, where, from_index=not is_address(wanted))
    elif key == "resolved" and entry.package and entry.package.from_index:
        entry.package = replace(entry.package, registry=registry_of(value, entry.package.package.name))
