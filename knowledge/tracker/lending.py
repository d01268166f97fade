"""Tells a project's releases what is known of its package: their dates, and which were taken back."""

import posixpath
from collections.abc import Sequence

from msgspec.structs import replace

from knowledge.dependencies.types import Package
from knowledge.errors import SourceError
from knowledge.sources.forge.api import Api
from knowledge.sources.responses import if_found
from knowledge.store.projects import StoredProject
from knowledge.tracker.package_homes import known_repository
from knowledge.tracker.run import Run
from knowledge.types import DateSource, Document, ReleaseNotes


def lend_dates(run: Run, package: Package, project: StoredProject, *, is_first: bool) -> None:
    """Only releases that it already has are told. A new one would be announced before its notes came.

    One that was only planned is thereby known to be out.
    """
    project = run.projects().by_id.get(project.id, project)
    if run.kb.dependencies().package_of(project) != package:
        return
    timeline = run.tables.index.catalog.timeline(project)
    releases = [
        ReleaseNotes(held.version, (), each.date, DateSource.PUBLISHED, yanked=each.yanked)
        for each in run.tables.packages.releases(package)
        if (held := timeline.find(each.version)) and not held.withdrawn
    ]
    if releases:
        run.kb.store(project.name, [_document(package, releases)], history=is_first)


def mark_retracted(run: Run, package: Package, project: StoredProject) -> None:
    """A retraction takes effect with a release, so its file is read again only when there is a new one."""
    if not package.rules.retractions:
        return
    tables, (file, is_retracted) = run.tables, package.rules.retractions
    state = tables.packages.search_state(package)
    releases = [each for each in tables.index.catalog.timeline(project).released if not each.withdrawn]
    repository = known_repository(state.repository or "", run.forges)
    described, text = f"{len(releases)} releases", ""
    if not (releases and repository) or state.described == described:
        return
    try:
        with if_found():
            found = Api(run.http, repository).file(posixpath.join(state.folder, file), {})
            text = found.data.decode("utf-8-sig", errors="replace")
    except SourceError:
        return  # the next sync tries again
    marked = [
        ReleaseNotes(each.version, prerelease=each.prerelease, yanked=is_yanked)
        for each in releases
        if (is_yanked := is_retracted(text, each.version or "")) or each.yanked
    ]
    if marked:
        run.kb.store(project.name, [_document(package, marked)], history=True)
    tables.packages.save(package, search_state=replace(state, described=described))


def _document(package: Package, releases: Sequence[ReleaseNotes]) -> Document:
    return Document(f"index:{package}", tuple(releases), from_forge=True)
