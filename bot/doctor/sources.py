"""Checks how the last sync of each source and app went."""

import time
from collections.abc import Iterator

from bot.config.schema import Config
from bot.doctor import FAULT, OK, WARNING, Finding
from bot.services import Services
from bot.text import duration
from knowledge import App, SourceStatus, counted, describe_gaps, name_key

_MISSED_SYNCS = 3
_GITHUB_ALLOWANCE = 60  # requests an hour without a token
_USUAL_REQUESTS = 2  # for an unchanged repository


def check_sources(services: Services) -> Iterator[Finding]:
    config, sources, secrecies = services.config, services.sources.statuses(), services.visibility.projects()
    patience = max(_MISSED_SYNCS * config.sync_minutes * 60, 3600)
    waiting = [source for source in sources if source.active and source.waiting]
    others = [source for source in sources if source not in waiting]
    troubles = [trouble for source in others if (trouble := _trouble(source, patience))]
    if not sources:
        yield OK, "None is followed. `relbot add owner/repo` follows one."
    elif healthy := len(others) - len(troubles):
        yield OK, f"{counted(healthy, 'source')} synced lately."
    yield from troubles
    yield from _check_rate_limits(config, [source for source in sources if source.active])
    for source in sources:
        if source.history_error:
            failure = f"The git history of {source.project} was not read: {source.history_error}"
            yield WARNING, f"{failure} Its notes still work. `history: false` turns it off."
    for project in services.kb.projects():
        if project.private and not secrecies[project.name].channels:
            remedy = f"Give it `channels` in {config.path}."
            yield WARNING, f"{project.name} is private, and shows nowhere in Slack. {remedy}"


def check_apps(services: Services) -> Iterator[Finding]:
    config, apps, secrecies = services.config, services.kb.dependencies().apps(), services.visibility.apps()
    checks_advisories, sound = services.settings.environment.get("OSV_API_URL", "").lower() != "off", 0
    for app in apps:
        troubles = list(_app_troubles(app, checks_advisories=checks_advisories))
        if not secrecies[app.name].channels:
            remedy = f"Give it `channels` under `apps` in {config.path}."
            troubles.append((WARNING, f"The pins of {app.name} show nowhere in Slack. {remedy}"))
        sound += not troubles
        yield from troubles
    for entry in config.apps:
        if not any(name_key(app.name) == entry.key for app in apps):
            yield WARNING, f"{entry.where}: no app is called {entry.name}. Give it `track`."
    if sound:
        yield OK, f"{counted(sound, 'app')} tracked."


def _app_troubles(app: App, *, checks_advisories: bool) -> Iterator[Finding]:
    if app.error:
        yield FAULT, f"{app.name} keeps its old pins: {app.error} Mend that, and run `relbot sync`."
    elif app.address and not app.read_at:
        yield WARNING, f"{app.name} has not been read yet. Start `relbot serve`, or run `relbot sync`."
    for line in describe_gaps(app.gaps):
        yield WARNING, f"{app.name}: {line}."
    if app.advisories_error and checks_advisories:
        remedy = "Try again with `relbot sync`."
        yield WARNING, f"Advisories for {app.name} were not checked: {app.advisories_error} {remedy}"


def _check_rate_limits(config: Config, sources: list[SourceStatus]) -> Iterator[Finding]:
    """One finding for each forge whose allowance is too small, rather than one for each source."""
    for forge in config.forges:
        own = [source for source in sources if source.address.lower().startswith(f"{forge.site}/".lower())]
        sources = [source for source in sources if source not in own]
        waiting = sum(source.waiting for source in own)
        hourly = len(own) * _USUAL_REQUESTS * 60 / config.sync_minutes
        will_run_out = forge.site == "https://github.com" and not forge.token and hourly > _GITHUB_ALLOWANCE
        if waiting or will_run_out:
            state = f", and {waiting} did not get {'its' if waiting == 1 else 'their'} turn" * bool(waiting)
            token = f"set {forge.token_variable}" if forge.token_variable else "give it a `token_variable`"
            remedy = "Raise `sync_minutes`." if forge.token else f"A token is needed: {token}."
            cause = f"{forge.title}'s rate limit does not cover {counted(len(own), 'source')} at every sync"
            yield WARNING, f"{cause}. They take turns{state}, so new releases are noticed late. {remedy}"
    for source in sources:
        if source.waiting:
            yield WARNING, f"{source.project} ({source.address}) is waiting: {source.last_error}"


def _trouble(source: SourceStatus, patience: float) -> Finding | None:
    name = f"{source.project} ({source.address})"
    if not source.active:
        remedy = "Declare it again, or forget it with `relbot remove`."
        return WARNING, f"{name} has left relbot.yaml, and is not synced. {remedy}"
    if source.last_error:
        remedy = "Try again with `relbot sync`, or drop it with `relbot remove`."
        return FAULT, f"{name} failed its last sync: {source.last_error} {remedy}"
    remedy = "Start `relbot serve`, or run `relbot sync`."
    if not source.last_success:
        return WARNING, f"{name} has not been synced yet. {remedy}"
    if (age := time.time() - source.last_success) > patience:
        return WARNING, f"{name} was last synced {duration(age)} ago. {remedy}"
    return None
