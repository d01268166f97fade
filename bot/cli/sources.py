"""`relbot add`, `remove`, `sync` and `projects`."""

import json
from collections.abc import Sequence
from typing import Any

import click
import msgspec

from bot.cli.progress import finish_vectors, showing_progress
from bot.cli.terminal import confirm, json_option, printable, say, say_json, warn, yes_option
from bot.config.schema import EVERYWHERE
from bot.services import Services
from bot.text import first_of, timestamp
from bot.visibility import Level, Secrecy
from knowledge import (
    InputError,
    KnowledgeBase,
    NotFoundError,
    Project,
    SourceError,
    SourceStatus,
    SyncReport,
    Tracker,
    TrackReport,
    counted,
    moment,
    series,
)

MAX_WARNINGS_SHOWN = 5


@click.command()
@click.argument("addresses", metavar="ADDRESS", nargs=-1, required=True)
@click.option("--project", "-p", metavar="NAME", help="The project it belongs to. Default: named after it.")
@click.option("--alias", "aliases", metavar="NAME", multiple=True, help="Another name for the project.")
@click.option("--tag-pattern", metavar="GLOB", help="One package's tags in a monorepo, such as 'cli@*'.")
@click.option("--history/--no-history", default=None, help="Read its git history too. Default: on.")
def add(
    addresses: tuple[str, ...],
    project: str | None,
    aliases: tuple[str, ...],
    tag_pattern: str | None,
    history: bool | None,
) -> None:
    """Follow a source of release notes, and read it now.

    ADDRESS is owner/repo, a GitHub or GitLab URL (of a repository, a folder or a file), the URL of a page
    or feed, a package as pypi:NAME, npm:NAME, cargo:NAME, gem:NAME or maven:GROUP:NAME, or a local file,
    folder, git checkout or quoted glob.
    """
    address, *others = addresses
    if others:
        raise click.UsageError("Give one address at a time. Put a glob in quotes, so later files match too.")
    if Tracker.is_package(address):
        if history is not None:
            raise click.UsageError("For a package, set `history` in its project's entry in relbot.yaml.")
        if tag_pattern:
            raise click.UsageError("A package's tags are found from its metadata. Leave out --tag-pattern.")
        _add_package(address, project, aliases)
        return
    with Services.opened() as services:
        sources = services.sources
        with showing_progress() as progress:
            report = sources.add(
                address,
                project=project,
                aliases=aliases,
                tag_pattern=tag_pattern,
                progress=progress,
                defer_history=True,
            )
            services.tracker.check_projects(report.project, progress)
            if history is not None:
                sources.histories.turn(report.project, on=history)
            before = _warnings(services, report.project)
            sources.histories.read(report.project, progress, retry=True)
        # The notes that seemed to be missing may have been in the tags.
        _show_added(services, report, answered=before - _warnings(services, report.project))
        finish_vectors(services.kb)
    if report.error:
        raise SourceError(f"Part of it was not read; a sync will try again. {report.error}")


@click.command()
@click.argument("project", required=False)
@click.option("--full", is_flag=True, help="Also read older pages now, rather than every six hours.")
def sync(project: str | None, full: bool) -> None:
    """Fetch what is new from every app and source, or from one PROJECT's. Exits with 1 if any fails."""
    with Services.opened() as services:
        with showing_progress() as progress:
            tracked = [] if project else services.tracker.sync(progress)
            reports = services.sources.sync(project, progress, full=full)
            services.tracker.check_projects(project, progress)
        for each in tracked:
            say(f"{each.app.name} ({each.app.address or 'stated pins'}): {_app_changes(each)}")
        for report in reports:
            say(f"{report.project} ({report.address}): {_changes(report)}")
            _warn_all(report.outcome.warnings)
        for status in services.sources.statuses():
            if status.history_error and status.project in {report.project for report in reports}:
                warn(f"The git history of {status.project} was not read: {status.history_error}")
        if not reports and not tracked:
            say("There is no source to sync. Follow one with `relbot add owner/repo`.")
        finish_vectors(services.kb)
    if failures := [f"  {report.project}: {report.error}" for report in reports if report.error]:
        share = f"{len(failures)} of {counted(len(reports), 'source')}"
        failures.insert(0, f"{share} failed. Nothing stored was lost.")
    failures += [f"{each.app.name}: {error}" for each in tracked for error in each.errors]
    if failures:
        raise SourceError("\n".join(failures))


@click.command()
@click.argument("project")
@click.argument("source", required=False)
@yes_option
def remove(project: str, source: str | None, yes: bool) -> None:
    """Forget a PROJECT with its notes and subscriptions, or just one SOURCE and the notes that it brought.

    In place of PROJECT, the address that was given to `relbot add` will do.
    """
    with Services.opened() as services:
        kb, sources = services.kb, services.sources
        name, address = (kb.find_project(project).name, source) if source else _meant(services, project)
        what = f"{address} from {name}" if address else name
        if not yes:
            confirm(f"Remove {what}, with its notes?")
        sources.remove(name, address)
        if not source and address and not kb.releases(name) and not _statuses(services, name):
            sources.remove(name)
            what = name
        say(f"Removed {what}.")


@click.command()
@json_option
def projects(as_json: bool) -> None:
    """List the projects, and each source's releases, last success and last error."""
    with Services.opened() as services:
        kb, secrecy, statuses = services.kb, services.visibility.projects(), services.sources.statuses()
        stored = kb.projects()
        rows = [(p, secrecy[p.name], [each for each in statuses if each.project == p.name]) for p in stored]
        if as_json:
            say_json({"projects": [_as_json(kb, *row) for row in rows]})
        else:
            for row in rows:
                _show_project(kb, *row)
            if all(project.restated for project in stored):
                say("These are bundled examples. Follow a project of your own with `relbot add owner/repo`.")
        for remark in services.config.unmatched(stored):
            warn(remark)


def _meant(services: Services, typed: str) -> tuple[str, str | None]:
    """The project, and the source if it was named by one."""
    try:
        return services.kb.find_project(typed).name, None
    except NotFoundError:
        if not (names := services.sources.projects_following(typed)):
            raise
    if len(names) > 1:
        raise InputError(f"That feeds {series(names)}. Name the project first.")
    return names[0], typed


def _add_package(typed: str, name: str | None, aliases: Sequence[str]) -> None:
    with Services.opened() as services:
        kb = services.kb
        known = {project.name for project in kb.projects() if not project.restated}
        with showing_progress() as progress:
            project = services.tracker.add_package(typed, progress)
        if name and name != project and project not in known:
            kb.rename_project(project, name)
            project, aliases = name, [project, *aliases]
        kb.add_project(project, aliases=[*aliases, *filter(None, [name])])
        addresses = series(source.address for source in _statuses(services, project))
        say(f"Following {project}" + (addresses and f" at {addresses}"))
        with_notes, releases = kb.coverage(project)
        say(f"  Notes for {with_notes:,} of {counted(releases, 'release')}{_latest(kb, project)}")
        finish_vectors(kb)


def _show_added(services: Services, report: SyncReport, answered: set[str]) -> None:
    kb, config, secrecy = services.kb, services.config, services.visibility.projects()[report.project]
    say(f"Following {report.project} at {report.address}")
    if report.releases:
        say(f"  {counted(report.releases, 'release')}{_found_in(report.found)}{_latest(kb, report.project)}")
        say(f"  {_coverage(kb, report.project)}")
    elif not report.error:
        say("  It has no releases yet. The first will be read when it comes.")
    for status in _statuses(services, report.project):
        _show_history(status, "  ")
    _warn_all([each for each in report.outcome.warnings if each not in answered])
    if secrecy.level is Level.INTERNAL:
        say("It is not known to be public, so it is kept from guests, shared channels and a language model.")
        say(f"If it is public, give it `public: true` under `projects` in {config.path}.")
    elif not secrecy.channels:
        say(f"It is private, so it shows nowhere in Slack. To open it, add this to {config.path}:")
        say("  projects:")
        say(f"    - name: {json.dumps(report.project, ensure_ascii=False)}")
        say("      channels: [C0123456789]  # channel ids, or: all")


def _app_changes(report: TrackReport) -> str:
    app, advisories = report.app, sum(len(each.advisories or ()) for each in report.dependencies)
    changed = f"{counted(report.changed, 'package')} changed" if report.changed else "unchanged"
    said = ["not read" if app.error else changed]
    said += ["advisories not checked"] if app.advisories_error else []
    said += [counted(advisories, "advisory", "advisories")] if advisories else []
    said += [f"{counted(len(app.gaps), 'gap')} (see `relbot status`)"] if app.gaps else []
    said += [f"{counted(len(report.waiting), 'package')} still to follow"] if report.waiting else []
    return ", ".join(said)


def _changes(report: SyncReport) -> str:
    outcome = report.outcome
    counts = [counted(outcome.added, "new release")] if outcome.added else []
    counts += [f"{count} {word}" for word in ("updated", "removed") if (count := getattr(outcome, word))]
    if report.error:
        counts.append("partly failed" if counts else "failed")
    return ", ".join(counts) or "unchanged"


def _show_project(
    kb: KnowledgeBase, project: Project, secrecy: Secrecy, statuses: list[SourceStatus]
) -> None:
    aliases = f" ({', '.join(project.aliases)})" if project.aliases else ""
    held = f"{counted(_release_count(kb, project.name), 'release')}{_latest(kb, project.name)}"
    click.echo(click.style(printable(project.name), bold=True) + printable(f"{aliases}: {held}"))
    if not project.restated and _release_count(kb, project.name):
        say(f"  {_coverage(kb, project.name)}")
    channels = secrecy.channels
    if not channels:
        say("  Private: it shows nowhere in Slack until relbot.yaml gives it `channels`")
    elif EVERYWHERE not in channels:
        say(f"  Shown only in {', '.join(sorted(channels))}")
    elif secrecy.level is Level.INTERNAL:
        say("  Internal: not known to be public, so kept from guests and shared channels")
    if not statuses and not project.restated:
        say("  Ingested from files, and not synced")
    for status in statuses:
        _show_source(status)


def _show_source(status: SourceStatus) -> None:
    say(f"  {status.address}" + (f" (tags {status.tag_pattern})" if status.tag_pattern else ""))
    success = f"last success {moment(status.last_success)}" if status.last_success else ""
    never = "no success yet" if status.last_error else "not synced yet"
    say(f"    {counted(status.releases, 'release')}{_found_in(status.found)}; {success or never}")
    if not status.active:
        say("    No longer in relbot.yaml: its notes stay, but it is not synced")
    if status.last_error:
        say(f"    Last error: {status.last_error}", fg="red")
    _show_history(status, "    ")
    for warning in status.warnings[:MAX_WARNINGS_SHOWN]:
        say(f"    Note: {warning}")


def _show_history(status: SourceStatus, indent: str) -> None:
    if status.history:
        say(f"{indent}Git history: {'. '.join(filter(None, [status.history, status.history_error]))}")


def _as_json(kb: KnowledgeBase, project: Project, secrecy: Secrecy, statuses: list[SourceStatus]) -> Any:
    latest = kb.latest(project.name)
    return {
        "name": project.name,
        "aliases": project.aliases,
        "url": project.url,
        "private": project.private,
        "example": project.restated,
        "channels": sorted(secrecy.channels),
        "visibility": secrecy.level,
        "releases": _release_count(kb, project.name),
        "releases_with_notes": kb.coverage(project.name)[0],
        "latest": latest and {"version": latest.version, "date": latest.date and latest.date.isoformat()},
        "sources": [msgspec.to_builtins(s) | {"last_success": timestamp(s.last_success)} for s in statuses],
    }


def _statuses(services: Services, project: str) -> list[SourceStatus]:
    return [status for status in services.sources.statuses() if status.project == project]


def _warnings(services: Services, project: str) -> set[str]:
    return {warning for status in _statuses(services, project) for warning in status.warnings}


def _release_count(kb: KnowledgeBase, project: str) -> int:
    return sum(1 for release in kb.releases(project) if release.version)


def _coverage(kb: KnowledgeBase, project: str) -> str:
    with_notes, releases = kb.coverage(project)
    rest = ", not counting pre-releases and the like" if releases < _release_count(kb, project) else ""
    return f"Holds notes for {with_notes} of {counted(releases, 'release')}{rest}"


def _latest(kb: KnowledgeBase, project: str) -> str:
    latest = kb.latest(project)
    if not latest or not latest.version:
        return ""
    return f"; latest {latest.version}" + (f", {latest.when}" if latest.when else "")


def _found_in(found: Sequence[str]) -> str:
    return f" in {series(found)}" if found else ""


def _warn_all(warnings: Sequence[str]) -> None:
    for warning in first_of(warnings, MAX_WARNINGS_SHOWN):
        warn(warning)
