"""`relbot track`, `untrack` and `status`, and what `add` and `sync` do for packages and apps."""

import json
import sys
from collections.abc import Callable, Sequence

import click

from bot.cli.dependencies_json import lock_json, status_json
from bot.cli.opening import opened, showing_progress
from bot.cli.terminal import finish_vectors, printable, warn
from bot.config import Config, load_config
from bot.config.environment import Settings
from bot.config.limits import AppLimits
from bot.config.schema import EVERYWHERE
from bot.config.tracker import open_tracker
from bot.store.subscriptions import Subscriptions
from knowledge import App, Dependency, KnowledgeBase, Lock, Sources, Tracker, counted, describe_gaps, moment

_MOST_ADVISORIES_SHOWN = 3  # for one package
_MOST_UNCHECKED = 30


@click.command()
@click.argument("address", metavar="PATH|owner/repo")
@click.option("--name", metavar="APP", help="What to call the app. Default: its folder or repository.")
@click.option("--all", "follow_all", is_flag=True, help="Follow the notes of indirect dependencies too.")
@click.option("--dry-run", is_flag=True, help="Only list the packages. Nothing is looked up or stored.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def track(address: str, name: str | None, follow_all: bool, dry_run: bool, as_json: bool) -> None:
    """Learn an app's versions from its lock file, follow their notes, and check them for advisories.

    Give a lock file or manifest, the folder that holds it, or a repository on GitHub or GitLab. Each sync
    reads it again.
    """
    if dry_run:
        default_name, lock = _read_only(address)
        _show_lock(name or default_name, lock, as_json=as_json)
        return
    with opened() as (kb, config, sources):
        with showing_progress() as progress:
            report = _tracker(kb, config, sources).track(
                address, name=name, follow_all=follow_all, progress=progress, notice=warn
            )
        for line in report.lines():
            click.echo(printable(line), err=as_json)
        if as_json:
            click.echo(
                json.dumps(status_json([report.app], kb.dependencies().status(report.app.name)), indent=2)
            )
        elif not AppLimits(kb, config).channels()[report.app.name]:
            _say(f"It is private, so it shows nowhere in Slack until {config.path} gives it `channels`.")
        else:
            _say("To see what to upgrade first: relbot status")
        if not as_json and any(source.history == "not read yet" for source in sources.statuses()):
            _say("To ask about pull requests and commits, first read the git histories: relbot sync")
        finish_vectors(kb)


@click.command()
@click.argument("app")
@click.option("--keep-projects", is_flag=True, help="Go on following the projects that it brought.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is ever asked.")
def untrack(app: str, keep_projects: bool, yes: bool) -> None:
    """Forget an APP's pins, and the projects that only it brought unless a channel subscribes to them."""
    with opened() as (kb, config, sources):
        tracker = _tracker(kb, config, sources)
        name = kb.dependencies().find_app(app).name
        # A project that stays would show everywhere, and so tell what a private app depends on.
        is_open = EVERYWHERE in AppLimits(kb, config).channels()[name]
        subscribed = {each.target.name for each in Subscriptions(kb).every() if is_open}
        keep = {project.name for project in kb.projects()} if keep_projects else subscribed
        if not yes and sys.stdin.isatty():
            leaving = tracker.leaving_with(name, keep=keep)
            also = f", and remove {', '.join(leaving)} with the notes" if leaving else ""
            click.confirm(printable(f"Stop tracking {name}{also}?"), abort=True, err=True)
        removed = tracker.untrack(name, keep=keep)
    _say(f"Stopped tracking {name}.")
    if removed:
        _say(f"Removed the {counted(len(removed), 'project')} that only it brought: {', '.join(removed)}")


@click.command()
@click.argument("app", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def status(app: str | None, as_json: bool) -> None:
    """Rank the dependencies of every app, or of one APP: advisories, yanked, then how far behind.

    It shows what the last sync found, and uses no network.
    """
    with opened() as (kb, config, sources):
        _tracker(kb, config, sources)  # which stores the apps of relbot.yaml
        dependencies = kb.dependencies().only(app) if app else kb.dependencies()
        apps, ranked = dependencies.apps(), dependencies.status()
        unchecked = {each.name: dependencies.only(each.name).unchecked() for each in apps}
        endings = {each.name: dependencies.only(each.name).life_remarks() for each in apps}
    if as_json:
        click.echo(json.dumps(status_json(apps, ranked, endings), indent=2))
    elif not apps:
        _say("No app is tracked. Start with `relbot track PATH`, giving a lock file or its folder.")
    for number, each in enumerate([] if as_json else apps):
        click.echo("\n" * bool(number), nl=False)
        _show_app(each, [found for found in ranked if found.app == each.name], unchecked[each.name])
        for line in endings[each.name]:
            click.secho(printable(f"  {line}"), fg="yellow")


def add_package(typed: str, name: str | None, aliases: Sequence[str]) -> None:
    """`relbot add pypi:NAME`."""
    with opened() as (kb, config, sources):
        known = {project.name for project in kb.projects() if not project.restated}
        with showing_progress() as progress:
            project = _tracker(kb, config, sources).add_package(typed, progress)
        if name and name != project and project not in known:
            kb.rename_project(project, name)
            project, aliases = name, [project, *aliases]
        kb.add_project(project, aliases=[*aliases, *filter(None, [name])])
        addresses = [source.address for source in sources.statuses() if source.project == project]
        _say(f"Following {project}" + (f" at {' and '.join(addresses)}" if addresses else ""))
        with_notes, releases = kb.coverage(project)
        latest = kb.latest(project)
        _say(
            f"  Notes for {with_notes:,} of {counted(releases, 'release')}"
            + (f"; latest {latest.version}" if latest else "")
        )
        finish_vectors(kb)


def sync_apps(
    kb: KnowledgeBase, config: Config, sources: Sources, progress: Callable[[str], None]
) -> tuple[list[str], list[str]]:
    """For `relbot sync`: a line about each app, and a line for each failure."""
    lines, failures = [], []
    for report in _tracker(kb, config, sources).sync(progress):
        app = report.app
        advisories = sum(len(each.advisories or ()) for each in report.dependencies)
        said = [
            "not read"
            if app.error
            else f"{counted(report.changed, 'package')} changed"
            if report.changed
            else "unchanged"
        ]
        said += ["advisories not checked"] if app.advisories_error else []
        said += [counted(advisories, "advisory", "advisories")] if advisories else []
        said += [f"{counted(len(app.gaps), 'gap')} (see `relbot status`)"] if app.gaps else []
        said += [f"{counted(len(report.waiting), 'package')} still to follow"] if report.waiting else []
        lines.append(f"{app.name} ({app.address or 'stated pins'}): {', '.join(said)}")
        failures += [f"{app.name}: {error}" for error in report.errors]
    return lines, failures


def _tracker(kb: KnowledgeBase, config: Config, sources: Sources) -> Tracker:
    return open_tracker(kb, Settings.load(), config, sources)


def _read_only(address: str) -> tuple[str, Lock]:
    settings = Settings.load()
    config = load_config(settings)
    # This way no database is made for a path.
    if found := Tracker.read_path(address, config.forges, settings.environment, config.mirrors):
        return found
    with opened() as (kb, config, sources):
        return _tracker(kb, config, sources).read(address)


def _show_lock(app: str, lock: Lock, *, as_json: bool) -> None:
    for warning in (*lock.warnings, *describe_gaps(lock.gaps)):
        warn(warning)
    if as_json:
        click.echo(json.dumps(lock_json(app, lock), indent=2))
        return
    for each in sorted(lock.packages, key=lambda each: not each.direct):
        source = each.registry or (None if each.from_index else "git, a URL or a file")
        notes = ["indirect"] * (not each.direct) + [f"from {source}"] * bool(source)
        _say(f"{each.package} {each.version or '(not pinned)'}" + (f" ({', '.join(notes)})" if notes else ""))
    direct = sum(each.direct for each in lock.packages)
    _say(
        f"{counted(len(lock.packages), 'package')}, {direct:,} direct, in {', '.join(lock.files)}. "
        "Nothing was stored."
    )


def _show_app(app: App, ranked: Sequence[Dependency], unchecked: Sequence[str]) -> None:
    click.echo(
        click.style(printable(app.name), bold=True) + printable(f" ({app.address})" if app.address else "")
    )
    if app.error:
        since = f"The pins are those of {moment(app.read_at)}" if app.read_at else "It has no pins yet"
        click.secho(printable(f"  {app.error} {since}."), fg="red")
    elif app.address and not app.read_at:
        _say("  Not read yet. Run `relbot sync`.")
    for line in describe_gaps(app.gaps):
        click.secho(printable(f"  {line}"), fg="yellow")
    for each in ranked:
        if each.needs_attention or each.disputed or each.moved_to:
            _show_dependency(each)
    rest = [each for each in ranked if not each.needs_attention]
    _show_names("Up to date", [each for each in rest if each.is_up_to_date])
    _show_names(
        "Not known to be up to date, as the index is failing",
        [each for each in rest if each.index_failing_since],
    )
    _show_names("Not pinned to one version", [each for each in rest if not each.version])
    _show_names("Latest version not known", [each for each in rest if each.version and each.behind is None])
    _show_names("No notes", [each for each in ranked if each.is_followed and not each.project])
    checked = [each.checked_at for each in ranked if each.checked_at]
    if app.advisories_error:
        last = f" They were last checked on {moment(min(checked))}." if checked else ""
        click.secho(
            printable(f"  Advisories could not be checked: {app.advisories_error}{last}"), fg="yellow"
        )
    if checked and unchecked:
        more = f" and {len(unchecked) - _MOST_UNCHECKED:,} more" if unchecked[_MOST_UNCHECKED:] else ""
        _say(f"  Not checked for advisories: {', '.join(unchecked[:_MOST_UNCHECKED])}{more}")
    if not app.advisories_error and ranked:
        _say(
            f"  Advisories checked on {moment(min(checked))}"
            if checked
            else "  Advisories have not been checked"
        )


def _show_dependency(each: Dependency) -> None:
    colour = "red" if each.advisories else "yellow" if each.warning or each.disputed else None
    click.secho(printable(f"  {each.summary}"), fg=colour)
    advisories = each.advisories or ()
    for advisory in advisories[:_MOST_ADVISORIES_SHOWN]:
        _say(f"      {advisory.text}")
    if more := advisories[_MOST_ADVISORIES_SHOWN:]:
        _say(f"      And {len(more):,} more; --json lists them all")


def _show_names(title: str, dependencies: Sequence[Dependency]) -> None:
    if dependencies:
        _say(f"  {title}: {', '.join(dict.fromkeys(each.name for each in dependencies))}")


def _say(line: str) -> None:
    click.echo(printable(line))
