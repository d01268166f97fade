"""`relbot track`, `untrack` and `status`."""

import click

from bot import serialize
from bot.cli.progress import finish_vectors, showing_progress
from bot.cli.terminal import confirm, json_option, say, say_json, warn, yes_option
from bot.config.environment import Settings
from bot.config.loader import load_config
from bot.services import Services
from knowledge import App, Dependencies, Dependency, Lock, Tracker, counted, describe_gaps, moment, series

_MOST_ADVISORIES_SHOWN = 3  # for one package
_MOST_UNCHECKED = 30


@click.command()
@click.argument("address", metavar="PATH|owner/repo")
@click.option("--name", metavar="APP", help="What to call the app. Default: its folder or repository.")
@click.option("--all", "follow_all", is_flag=True, help="Follow the notes of indirect dependencies too.")
@click.option("--dry-run", is_flag=True, help="Only list the packages. Nothing is looked up or stored.")
@json_option
def track(address: str, name: str | None, follow_all: bool, dry_run: bool, as_json: bool) -> None:
    """Learn an app's versions from its lock file, follow their notes, and check them for advisories.

    Give a lock file or manifest, the folder that holds it, or a repository on GitHub or GitLab. Each sync
    reads it again.
    """
    if dry_run:
        default_name, lock = _read_only(address)
        _show_lock(name or default_name, lock, as_json=as_json)
        return
    with Services.opened() as services:
        with showing_progress() as progress:
            report = services.tracker.track(
                address, name=name, follow_all=follow_all, progress=progress, notice=warn
            )
        for line in report.lines():
            say(line, err=as_json)
        if as_json:
            say_json(serialize.status_json(services.kb.dependencies().only(report.app.name)))
        elif services.visibility.apps()[report.app.name].channels:
            say("To see what to upgrade first: relbot status")
        else:
            path = services.config.path
            say(f"It is private, so it shows nowhere in Slack until {path} gives it `channels`.")
        if not as_json and any(source.history == "not read yet" for source in services.sources.statuses()):
            say("To ask about pull requests and commits, first read the git histories: relbot sync")
        finish_vectors(services.kb)


@click.command()
@click.argument("app")
@click.option("--keep-projects", is_flag=True, help="Go on following the projects that it brought.")
@yes_option
def untrack(app: str, keep_projects: bool, yes: bool) -> None:
    """Forget an APP's pins, and the projects that only it brought unless a channel subscribes to them."""
    with Services.opened() as services:
        name = services.kb.dependencies().find_app(app).name
        every = {project.name for project in services.kb.projects()}
        keep = every if keep_projects else services.projects_outlasting(name)
        if not yes:
            leaving = services.tracker.leaving_with(name, keep=keep)
            also = f", and remove {', '.join(leaving)} with the notes" if leaving else ""
            confirm(f"Stop tracking {name}{also}?")
        removed = services.tracker.untrack(name, keep=keep)
    say(f"Stopped tracking {name}.")
    if removed:
        say(f"Removed the {counted(len(removed), 'project')} that only it brought: {', '.join(removed)}")


@click.command()
@click.argument("app", required=False)
@json_option
def status(app: str | None, as_json: bool) -> None:
    """Rank the dependencies of every app, or of one APP: advisories, yanked, then how far behind.

    It shows what the last sync found, and uses no network.
    """
    with Services.opened() as services:
        dependencies = services.kb.dependencies().only(app) if app else services.kb.dependencies()
        if as_json:
            say_json(serialize.status_json(dependencies))
        elif not dependencies.apps():
            say("No app is tracked. Start with `relbot track PATH`, giving a lock file or its folder.")
        else:
            for number, each in enumerate(dependencies.apps()):
                click.echo("\n" * bool(number), nl=False)
                _show_app(each, dependencies.only(each.name))


def _read_only(address: str) -> tuple[str, Lock]:
    settings = Settings.load()
    config = load_config(settings)
    # This way no database is made for a path.
    if found := Tracker.read_path(address, config.forges, settings.environment, config.mirrors):
        return found
    with Services.opened() as services:
        return services.tracker.read(address)


def _show_lock(app: str, lock: Lock, *, as_json: bool) -> None:
    for warning in (*lock.warnings, *describe_gaps(lock.gaps)):
        warn(warning)
    if as_json:
        say_json(serialize.lock_json(app, lock))
        return
    for each in sorted(lock.packages, key=lambda each: not each.direct):
        source = each.registry or (None if each.from_index else "git, a URL or a file")
        notes = ["indirect"] * (not each.direct) + [f"from {source}"] * bool(source)
        say(f"{each.package} {each.version or '(not pinned)'}" + (f" ({', '.join(notes)})" if notes else ""))
    direct = sum(each.direct for each in lock.packages)
    packages, files = counted(len(lock.packages), "package"), ", ".join(lock.files)
    say(f"{packages}, {direct:,} direct, in {files}. Nothing was stored.")


def _show_app(app: App, dependencies: Dependencies) -> None:
    ranked = dependencies.status()
    say(app.name, bold=True, nl=False)
    say(f" ({app.address})" if app.address else "")
    if app.error:
        since = f"The pins are those of {moment(app.read_at)}" if app.read_at else "It has no pins yet"
        say(f"  {app.error} {since}.", fg="red")
    elif app.address and not app.read_at:
        say("  Not read yet. Run `relbot sync`.")
    for line in describe_gaps(app.gaps):
        say(f"  {line}", fg="yellow")
    for each in ranked:
        if each.needs_attention or each.disputed or each.moved_to:
            _show_dependency(each)
    rest = [each for each in ranked if not each.needs_attention]
    failing = [each for each in rest if each.index_failing_since]
    groups = {
        "Up to date": [each for each in rest if each.is_up_to_date],
        "Not known to be up to date, as the index is failing": failing,
        "Not pinned to one version": [each for each in rest if not each.version],
        "Latest version not known": [each for each in rest if each.version and each.behind is None],
        "No notes": [each for each in ranked if each.is_followed and not each.project],
    }
    for title, group in groups.items():
        if group:
            say(f"  {title}: {', '.join(dict.fromkeys(each.name for each in group))}")
    times = [each.checked_at for each in ranked if each.checked_at]
    checked = moment(min(times)) if times else ""
    if app.advisories_error:
        last = checked and f" They were last checked on {checked}."
        say(f"  Advisories could not be checked: {app.advisories_error}{last}", fg="yellow")
    if checked and (unchecked := dependencies.unchecked()):
        say(f"  Not checked for advisories: {series(unchecked, most=_MOST_UNCHECKED)}")
    if not app.advisories_error and ranked:
        say(f"  Advisories checked on {checked}" if checked else "  Advisories have not been checked")
    for line in dependencies.life_remarks():
        say(f"  {line}", fg="yellow")


def _show_dependency(each: Dependency) -> None:
    colour = "red" if each.advisories else "yellow" if each.warning or each.disputed else None
    say(f"  {each.summary}", fg=colour)
    advisories = each.advisories or ()
    for advisory in advisories[:_MOST_ADVISORIES_SHOWN]:
        say(f"      {advisory.text}")
    if more := advisories[_MOST_ADVISORIES_SHOWN:]:
        say(f"      And {len(more):,} more; --json lists them all")
