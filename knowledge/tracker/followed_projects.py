"""Learns which package a followed public repository is, so that its advisories are checked with no app."""

import logging
import posixpath
import re

from msgspec.structs import replace

from knowledge.dependencies.ecosystems.registry import NoSuchPackageError
from knowledge.dependencies.package_table import Manifests
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.errors import InputError, SourceError
from knowledge.sources.addresses import Repository, repository_in
from knowledge.sources.forge.api import Api
from knowledge.store.projects import StoredProject
from knowledge.tracker.lending import mark_retracted
from knowledge.tracker.lookups import look_up
from knowledge.tracker.monorepos import Part, files_in
from knowledge.tracker.package_projects import Following
from knowledge.tracker.refresh import Refresh
from knowledge.tracker.run import Run

log = logging.getLogger(__name__)

_LOOK_AGAIN = 7 * 86_400  # seconds. A project may be published, renamed or given a new major path later
_TRY_AGAIN = 3600


def check_followed(run: Run, name: str | None) -> None:
    """Of all projects, only new packages are checked, since the apps' sync has just done the others."""
    directory = run.projects()
    due = []
    for project in [directory.find(name)] if name else directory.projects:
        before = run.tables.packages.in_step_with(project.id)
        if run.settings.osv:
            _learn(run, project, is_asked_for=bool(name))
        for package in run.tables.packages.in_step_with(project.id):
            if name or package not in before:
                due.append(package)
            else:
                mark_retracted(run, package, project)
    if due:
        Refresh(run, (), is_asked_for=False).do(also=due)


def _learn(run: Run, project: StoredProject, *, is_asked_for: bool) -> None:
    last, now = run.tables.packages.manifests(project.id), run.clock()
    package = run.kb.dependencies().package_of(project)
    part = _repository(run, project) if project.project.public else None
    if package and not last:  # a package's metadata led to the project
        return
    if not part:
        if last != Manifests():
            run.tables.packages.save_manifests(project.id, Manifests())
        return
    is_due = not last or last.due_at <= now or (is_asked_for and not package)
    if not is_due or not (is_asked_for or run.http.has_headroom(part.place.forge)):
        return
    try:
        found = replace(_find(run, project, part), due_at=now + _LOOK_AGAIN)
    except (SourceError, InputError) as error:
        log.info("Could not learn the package of %s: %s", project.name, error)
        found = replace(last or Manifests(), due_at=now + _TRY_AGAIN)
    run.tables.packages.save_manifests(project.id, found)


def _repository(run: Run, project: StoredProject) -> Part | None:
    for row in run.store.rows(project.name):
        if row.kind == Repository.kind and (place := repository_in(row.current_address, run.forges)):
            return Part(place, row.tag_pattern)
    return None


def _find(run: Run, project: StoredProject, part: Part) -> Manifests:
    place = part.place
    folder = place.path if place.package else ""
    while folder and posixpath.basename(folder) != place.package:
        folder = posixpath.dirname(folder)
    run.progress(f"{project.name}: its package")
    claimed, is_workspace = _claims(Api(run.http, place), folder, part.tag_pattern)
    errors = look_up(run, claimed)
    confirmed = [each for each in claimed if each not in errors and _joins(run, each, project)]
    if failures := [each for each in errors.values() if not isinstance(each, NoSuchPackageError)]:
        raise failures[0]
    return Manifests(bool(confirmed), is_workspace)


def _joins(run: Run, package: Package, project: StoredProject) -> bool:
    """Link them if the index, or a Go module's path, leads back here, and the versions agree."""
    if (link := run.tables.packages.links().get(package)) and link.project_id:
        return link.project_id == project.id and link.in_step
    following = Following(run, package)
    if run.is_own(package) or not (following.leads_to(project) and following.is_in_step(project)):
        return False
    following.join(project)
    return True


def _claims(api: Api, folder: str, tag_pattern: str) -> tuple[list[Package], bool]:
    """The packages that a repository says it is, and whether it has others too. Anyone can claim any name."""
    files, names, is_workspace = files_in(api, folder), dict[Ecosystem, str](), False
    for ecosystem in Ecosystem:
        is_workspace |= any(file in files for file in ecosystem.rules.workspace_files)
        for file, read in ecosystem.rules.claims.items():
            if file in files and not names.get(ecosystem):
                data = api.file(posixpath.join(folder, file), {}).data
                try:
                    names[ecosystem], has_members = read(data.decode("utf-8-sig", errors="replace"))
                except (ValueError, AttributeError, RecursionError):
                    names[ecosystem], has_members = "", False
                is_workspace |= has_members
    # With a pattern such as "cli@*" the project is one package of many, and its tags give the name.
    tagged = re.fullmatch(r"(.+?)(?:@|==|[-_/])v?", re.split(r"[*?\[]", tag_pattern)[0])
    part = tagged[1] if tagged and not folder else ""
    part = "" if part.lower() in ("release", api.repository.short_name.lower()) else part
    # Where the name is computed, or the top is a private workspace, the package is mostly named for its home.
    usual, packages = posixpath.basename(folder or api.repository.name).lower(), []
    for ecosystem, name in names.items():
        whole = f"{name}/{part}".rstrip("/") if ecosystem.rules.is_repository else part or name or usual
        packages.append(ecosystem.package(whole))
    return list(filter(None, packages)), is_workspace and not part
