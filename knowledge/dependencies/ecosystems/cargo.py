"""Rust."""

import json
import posixpath
from dataclasses import replace
from typing import Any

from knowledge.dependencies.ecosystems.registry import Client, Listing, Metadata, Registry, day_of, text
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, beside, locked
from knowledge.dependencies.types import Ecosystem, GapReason, LockedPackage, PackageRelease
from knowledge.errors import InputError


def _read_lock(files: ProjectFiles, path: str) -> list[LockedPackage]:
    if not (tables := files.toml(path).get("package")):
        raise InputError(f"{path}: it has no [[package]], so it is cut short or is not Cargo's lock file.")
    names = {table["name"] for table in tables}
    # A dependency is "name", or "name version" and perhaps a source where the lock holds several.
    needs = [(table, tuple(each.split()[:2])) for table in tables for each in table.get("dependencies", [])]
    if missing := next((need[0] for _, need in needs if need[0] not in names), None):
        raise InputError(f"{path}: it names {missing[:60]} and does not lock it. Is it cut short?")
    direct = {need for table, need in needs if "source" not in table}
    found = []
    for table in (table for table in tables if "source" in table):  # the others are the project's own
        name, version, (kind, _, address) = table["name"], table["version"], table["source"].partition("+")
        each = locked(Ecosystem.CARGO, name, version, path, address, from_index=kind != "git")
        found.append(replace(each, direct=not direct.isdisjoint({(name,), (name, version)})))
    _check_manifests(files, beside(path, "Cargo.toml"), names)
    return found


def _check_manifests(files: ProjectFiles, top: str, names: set[str]) -> None:
    """The lock speaks for the workspace's members, and for the folders below it that they depend on."""
    paths = [top]
    shared: dict[str, Any] = {}
    for path in filter(files.has, paths):  # which grows meanwhile
        files.covered.add(path)
        document = files.toml(path)
        workspace, parts = document.get("workspace", {}), [document, *document.get("target", {}).values()]
        shared = workspace.get("dependencies", {}) if path == top else shared
        left_out = workspace.get("exclude", [])
        more = [e for glob in workspace.get("members", []) for e in files.members(path, glob, left_out)]
        wanted = set()
        for section in (part[key] for part in parts for key in part if key.endswith("dependencies")):
            for name, given in section.items():
                table = given if isinstance(given, dict) else {}
                if table.get("workspace") and isinstance(shared.get(name), dict):
                    table = shared[name]
                wanted.add(table.get("package", name))
                if "path" in table:
                    start = top if table is shared.get(name) else path
                    more.append(beside(start, f"{table['path']}/Cargo.toml"))
        files.note_unlocked(path, wanted - names, Ecosystem.CARGO)
        paths += [e for e in dict.fromkeys(more) if e not in paths and e.startswith(posixpath.dirname(top))]


class _Crates(Registry):
    example, variable = "pkg:cargo/a@1", "CARGO_REGISTRY_URL"
    other_hosts = ("github.com/rust-lang/{host}-index", "index.{host}")
    vcs_url_is_origin = True

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        page = json.loads(client.page(f"api/v1/crates/{name}"))
        releases = [
            PackageRelease(each["num"], day_of(each, "created_at"), bool(each.get("yanked")))
            for each in page["versions"]
        ]
        links = [(key, text(page, "crate", key)) for key in ("repository", "homepage")]
        return Listing(releases, lambda _: Metadata(links))


RULES = Rules(
    "{host}",
    "cargo",
    r"\w[\w-]*",
    registry=_Crates,
    formats=(Format(("Cargo.lock",), Role.LOCK, _read_lock, r'^source = "(registry|sparse)\+'),),
    unread=(Unread((), ("Cargo.toml",), (Ecosystem.CARGO,), reason=GapReason.NO_LOCK),),
    runtime="rust",
    nests=True,
    never_clashes=True,  # it builds both of two versions
)
