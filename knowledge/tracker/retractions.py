"""The releases that a Go module's own go.mod retracts. It is Go's way to yank one."""

import posixpath
import re
from dataclasses import replace

from knowledge.dependencies.inventory import DependencyTables
from knowledge.dependencies.package_versions import order
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.errors import SourceError
from knowledge.sources.forge.source import open_api
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.sync import SyncRun
from knowledge.store.projects import StoredProject
from knowledge.tracker.package_homes import known_repository
from knowledge.types import Document, ReleaseNotes

_RETRACT = re.compile(r"^[ \t]*retract\b[ \t]*(?:\(([^()]*)\)|(.*))", re.MULTILINE)
_VERSION = re.compile(r"v\d[\w.+-]*")


def mark_retracted(run: SyncRun, tables: DependencyTables, package: Package, project: StoredProject) -> None:
    """A retraction takes effect with a release, so go.mod is read again only when there is a new one."""
    state = tables.packages.search_state(package)
    releases = [each for each in tables.index.catalog.timeline(project).released if not each.withdrawn]
    repository = known_repository(state.repository or "", run.forges)
    described = f"{len(releases)} releases"
    if not (releases and repository) or state.described == described:
        return
    try:
        data = open_api(run.http, repository).file(posixpath.join(state.folder, "go.mod"), {}).data
    except SourceError as error:
        if not (isinstance(error, HttpStatusError) and error.is_missing):
            return  # the next sync tries again
        data = b""
    text = re.sub(r"//.*", "", data.decode("utf-8-sig", errors="replace"))
    lines = (line for found in _RETRACT.findall(text) for line in "".join(found).splitlines())
    spans = [[order(Ecosystem.GO, each) or () for each in _VERSION.findall(line)] for line in lines]

    def is_retracted(version: str) -> bool:
        key = order(Ecosystem.GO, version)
        return bool(key and any(span[0] <= key <= span[-1] for span in spans if span))

    marked = tuple(
        ReleaseNotes(each.version, prerelease=each.prerelease, yanked=is_retracted(each.version or ""))
        for each in releases
        if each.yanked or is_retracted(each.version or "")
    )
    if marked:
        run.kb.store(project.name, [Document(f"index:{package}", marked, from_forge=True)], history=True)
    tables.packages.save_search_state(package, replace(state, described=described))
