"""Checks that each tracked app is read, is checked for advisories, and can show somewhere."""

from collections.abc import Iterator

from bot.doctor.config import DryRun
from bot.doctor.findings import Finding, Level
from knowledge import App, counted, describe_gaps, name_key


def check_apps(dry_run: DryRun, *, checks_advisories: bool) -> Iterator[Finding]:
    config, sound = dry_run.config, 0
    for app in dry_run.apps:
        troubles = list(_troubles(app, checks_advisories=checks_advisories))
        if not dry_run.app_limits[app.name]:
            remedy = f"Give it `channels` under `apps` in {config.path}."
            troubles.append(Finding(Level.WARNING, f"The pins of {app.name} show nowhere in Slack. {remedy}"))
        sound += not troubles
        yield from troubles
    tracked = {name_key(app.name) for app in dry_run.apps}
    for entry in config.apps:
        if name_key(entry.name) not in tracked:
            where = f"{config.path}, line {entry.line}"
            yield Finding(Level.WARNING, f"{where}: no app is called {entry.name}. Give it `track`.")
    if sound:
        yield Finding(Level.OK, f"{counted(sound, 'app')} tracked.")


def _troubles(app: App, *, checks_advisories: bool) -> Iterator[Finding]:
    if app.error:
        yield Finding(
            Level.FAULT, f"{app.name} keeps its old pins: {app.error} Mend that, and run `relbot sync`."
        )
    elif app.address and not app.read_at:
        yield Finding(
            Level.WARNING, f"{app.name} has not been read yet. Start `relbot serve`, or run `relbot sync`."
        )
    for line in describe_gaps(app.gaps):
        yield Finding(Level.WARNING, f"{app.name}: {line}.")
    if app.advisories_error and checks_advisories:
        remedy = "Try again with `relbot sync`."
        yield Finding(
            Level.WARNING, f"Advisories for {app.name} were not checked: {app.advisories_error} {remedy}"
        )
