"""`relbot add`, `remove`, `sync` and `projects`."""

import dataclasses
import datetime as dt
import json
import sys
from collections.abc import Sequence
from typing import Any

import click

from bot.cli.dependencies import add_package, sync_apps
from bot.cli.opening import opened, showing_progress
from bot.cli.terminal import finish_vectors, printable, warn
from bot.config import Config
from bot.config.environment import Settings
from bot.config.limits import ProjectLimits
from bot.config.schema import EVERYWHERE
from bot.config.tracker import open_tracker
from bot.visibility import Level, Secrecy, Visibility
from knowledge import KnowledgeBase, NotFoundError, Project, Sources, SourceStatus, SyncReport, counted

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
        raise click.UsageError(
            "Give one address at a time. Put a glob in quotes, so that later files match too."
        )
    if address.lower().startswith(("pypi:", "npm:", "cargo:", "gem:", "maven:")):
        if history is not None:
            raise click.UsageError("For a package, set `history` in its project's entry in relbot.yaml.")
        if tag_pattern:
            raise click.UsageError("A package's tags are found from its metadata. Leave out --tag-pattern.")
        add_package(address, project, aliases)
        return
    with opened() as (kb, config, sources):
        with showing_progress() as progress:
            report = sources.add(
                address,
                project=project,
                aliases=aliases,
                tag_pattern=tag_pattern,
                progress=progress,
                defer_history=True,
            )
            open_tracker(kb, Settings.load(), config, sources).check_projects(report.project, progress)
            if history is not None:
                sources.histories.turn(report.project, on=history)
            before = _statuses(sources.statuses(), report.project)
            sources.histories.read(report.project, progress, retry=True)
        statuses = _statuses(sources.statuses(), report.project)
        # The notes that seemed to be missing may have been in the tags.
        answered = {w for each in before for w in each.warnings} - {w for s in statuses for w in s.warnings}
        _show_added(kb, config, _secrecy(kb, config, sources)[report.project], report, statuses, answered)
        finish_vectors(kb)
    if report.error:
        raise click.ClickException(
            printable(f"Part of it was not read; a sync will try again. {report.error}")
        )


@click.command()
@click.argument("project", required=False)
@click.option("--full", is_flag=True, help="Also read older pages now, rather than every six hours.")
def sync(project: str | None, full: bool) -> None:
    """Fetch what is new from every app and source, or from one PROJECT's. Exits with 1 if any fails."""
    with opened() as (kb, config, sources):
        with showing_progress() as progress:
            app_lines, app_failures = ([], []) if project else sync_apps(kb, config, sources, progress)
            reports = sources.sync(project, progress, full=full)
            open_tracker(kb, Settings.load(), config, sources).check_projects(project, progress)
        for line in app_lines:
            _say(line)
        for report in reports:
            _say(f"{report.project} ({report.address}): {_changes(report)}")
            _warn_all(report.outcome.warnings)
        for status in sources.statuses():
            if status.history_error and status.project in {report.project for report in reports}:
                warn(f"The git history of {status.project} was not read: {status.history_error}")
        if not reports and not app_lines:
            _say("There is no source to sync. Follow one with `relbot add owner/repo`.")
        finish_vectors(kb)
    if failures := [f"  {report.project}: {printable(report.error)}" for report in reports if report.error]:
        heading = f"{len(failures)} of {counted(len(reports), 'source')} failed. Nothing stored was lost."
        raise click.ClickException("\n".join([heading, *failures, *map(printable, app_failures)]))
    if app_failures:
        raise click.ClickException(printable("\n".join(app_failures)))


@click.command()
@click.argument("project")
@click.argument("source", required=False)
@click.option("--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is ever asked.")
def remove(project: str, source: str | None, yes: bool) -> None:
    """Forget a PROJECT with its notes and subscriptions, or just one SOURCE and the notes that it brought.

    In place of PROJECT, the address that was given to `relbot add` will do.
    """
    with opened() as (kb, _, sources):
        name, address = (kb.find_project(project).name, source) if source else _meant(kb, sources, project)
        what = f"{address} from {name}" if address else name
        if not yes and sys.stdin.isatty():
            click.confirm(printable(f"Remove {what}, with its notes?"), abort=True, err=True)
        sources.remove(name, address)
        if not source and address and not kb.releases(name) and not _statuses(sources.statuses(), name):
            sources.remove(name)
            what = name
        _say(f"Removed {what}.")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def projects(as_json: bool) -> None:
    """List the projects, and each source's releases, last success and last error."""
    with opened() as (kb, config, sources):
        statuses, stored = sources.statuses(), kb.projects()
        secrecy = _secrecy(kb, config, sources)
        if as_json:
            described = [
                _as_json(kb, secrecy[each.name], each, _statuses(statuses, each.name)) for each in stored
            ]
            click.echo(json.dumps({"projects": described}, indent=2))
        else:
            for project in stored:
                _show_project(kb, secrecy[project.name], project, _statuses(statuses, project.name))
            if all(project.restated for project in stored):
                _say("These are bundled examples. Follow a project of your own with `relbot add owner/repo`.")
    for declared in config.projects:
        if not any(map(declared.describes, stored)):
            warn(f"{config.path}, line {declared.line}: no project is called {declared.name}.")


def _secrecy(kb: KnowledgeBase, config: Config, sources: Sources) -> dict[str, Secrecy]:
    return Visibility(kb, config, ProjectLimits(kb, config, sources)).projects()


def _meant(kb: KnowledgeBase, sources: Sources, typed: str) -> tuple[str, str | None]:
    """The project, and the source if it was named by one."""
    try:
        return kb.find_project(typed).name, None
    except NotFoundError:
        names = sources.projects_following(typed)
        if not names:
            raise
    if len(names) > 1:
        raise click.ClickException(printable(f"That feeds {' and '.join(names)}. Name the project first."))
    return names[0], typed


def _show_added(
    kb: KnowledgeBase,
    config: Config,
    secrecy: Secrecy,
    report: SyncReport,
    statuses: Sequence[SourceStatus],
    answered: set[str],
) -> None:
    _say(f"Following {report.project} at {report.address}")
    if report.releases:
        _say(f"  {counted(report.releases, 'release')}{_found_in(report.found)}{_latest(kb, report.project)}")
        _say(f"  {_coverage(kb, report.project)}")
    elif not report.error:
        _say("  It has no releases yet. The first will be read when it comes.")
    for status in statuses:
        _show_history(status, "  ")
    _warn_all([each for each in report.outcome.warnings if each not in answered])
    if secrecy.level is Level.INTERNAL:
        _say("It is not known to be public, so it is kept from guests, shared channels and a language model.")
        _say(f"If it is public, give it `public: true` under `projects` in {config.path}.")
    elif not secrecy.channels:
        _say(f"It is private, so it shows nowhere in Slack. To open it, add this to {config.path}:")
        _say("  projects:")
        _say(f"    - name: {json.dumps(report.project, ensure_ascii=False)}")
        _say("      channels: [C0123456789]  # channel ids, or: all")


def _changes(report: SyncReport) -> str:
    outcome = report.outcome
    counts = [counted(outcome.added, "new release")] if outcome.added else []
    counts += [f"{count} {word}" for word in ("updated", "removed") if (count := getattr(outcome, word))]
    if report.error:
        counts.append("partly failed" if counts else "failed")
    return ", ".join(counts) or "unchanged"


def _show_project(
    kb: KnowledgeBase, secrecy: Secrecy, project: Project, statuses: Sequence[SourceStatus]
) -> None:
    aliases = f" ({', '.join(project.aliases)})" if project.aliases else ""
    held = f"{counted(_release_count(kb, project.name), 'release')}{_latest(kb, project.name)}"
    click.echo(click.style(printable(project.name), bold=True) + printable(f"{aliases}: {held}"))
    if not project.restated and _release_count(kb, project.name):
        _say(f"  {_coverage(kb, project.name)}")
    channels = secrecy.channels
    if not channels:
        _say("  Private: it shows nowhere in Slack until relbot.yaml gives it `channels`")
    elif EVERYWHERE not in channels:
        _say(f"  Shown only in {', '.join(sorted(channels))}")
    elif secrecy.level is Level.INTERNAL:
        _say("  Internal: not known to be public, so kept from guests and shared channels")
    if not statuses and not project.restated:
        _say("  Ingested from files, and not synced")
    for status in statuses:
        _show_source(status)


def _show_source(status: SourceStatus) -> None:
    _say(f"  {status.address}" + (f" (tags {status.tag_pattern})" if status.tag_pattern else ""))
    success = f"last success {_time(status.last_success):%Y-%m-%d %H:%M} UTC" if status.last_success else ""
    never = "no success yet" if status.last_error else "not synced yet"
    _say(f"    {counted(status.releases, 'release')}{_found_in(status.found)}; {success or never}")
    if not status.active:
        _say("    No longer in relbot.yaml: its notes stay, but it is not synced")
    if status.last_error:
        click.secho(printable(f"    Last error: {status.last_error}"), fg="red")
    _show_history(status, "    ")
    for warning in status.warnings[:MAX_WARNINGS_SHOWN]:
        _say(f"    Note: {warning}")


def _show_history(status: SourceStatus, indent: str) -> None:
    if status.history:
        _say(
            f"{indent}Git history: {status.history}"
            + (f". {status.history_error}" if status.history_error else "")
        )


def _as_json(kb: KnowledgeBase, secrecy: Secrecy, project: Project, statuses: Sequence[SourceStatus]) -> Any:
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
        "sources": [
            dataclasses.asdict(status)
            | {
                "last_success": status.last_success
                and _time(status.last_success).isoformat(timespec="seconds")
            }
            for status in statuses
        ],
    }


def _statuses(statuses: Sequence[SourceStatus], project: str) -> list[SourceStatus]:
    return [status for status in statuses if status.project == project]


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
    if len(found) > 2:
        found = [", ".join(found[:-1]), found[-1]]
    return f" in {' and '.join(found)}" if found else ""


def _time(seconds: float) -> dt.datetime:
    return dt.datetime.fromtimestamp(seconds, dt.UTC)


def _warn_all(warnings: Sequence[str]) -> None:
    for warning in warnings[:MAX_WARNINGS_SHOWN]:
        warn(warning)
    if len(warnings) > MAX_WARNINGS_SHOWN:
        warn(f"And {len(warnings) - MAX_WARNINGS_SHOWN} more.")


def _say(line: str) -> None:
    click.echo(printable(line))
