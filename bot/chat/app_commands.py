"""The chat commands for tracked apps and their pins."""

import difflib
import logging
import re
from collections.abc import Sequence

from bot.chat.arguments import CONFIRM, PAGE, app_called, is_address, paged
from bot.chat.permissions import refuse_pins_to_outsiders, require_permission
from bot.chat.types import Button, Notice, Request
from bot.config.schema import EVERYWHERE
from bot.services import Services
from bot.store.targets import Scope
from bot.text import duration
from knowledge import (
    OUR_TEAM,
    App,
    Dependency,
    InputError,
    NotFoundError,
    counted,
    describe_gaps,
    name_key,
    read_pin_statement,
    series,
)

log = logging.getLogger(__name__)

# "acme/bakery", "acme/bakery as Bakery API" or "acme/bakery --name bakery"
_TRACK = re.compile(r"(?P<address>\S+)(?: (?:as|--name)[ =](?P<name>.+))?", re.IGNORECASE)
_ALL = re.compile(r"(?:^| )--all\b")


def track(services: Services, request: Request, words: str) -> Notice:
    _require_right_to_track(services, request)
    found = _TRACK.fullmatch(" ".join(_ALL.sub("", words).split()))
    if not found or (request.user and not is_address(found["address"])):
        raise InputError(
            f"Name a repository: `{request.prefix}track owner/repo`, with `as NAME` or `--all` if you like. "
            "For a file on the bot's machine, use `relbot track` there."
        )
    request.progress(f"Reading the lock files of {found['address']}…")
    report = services.tracker.track(
        found["address"],
        name=found["name"],
        follow_all=bool(_ALL.search(words)),
        repository_only=bool(request.user),
        notice=request.progress,
    )
    name = report.app.name
    log.info("%s tracked %s", request.user or "The terminal", name)
    if name in services.visibility.apps_hidden_from(request):
        return Notice(
            f"Tracking {name}. Its pins may not show here: its `channels` in relbot.yaml say where they do."
        )
    buttons = [Button("Status", f"status {name}")]
    buttons += [Button("Subscribe here", f"subscribe app:{name}")] if request.user else []
    hidden = services.visibility.hidden_from(request)
    if any(each.project in hidden for each in report.dependencies):  # the full report would name them
        return Notice(f"Tracking {name}: {counted(report.packages, 'package')}.", buttons=tuple(buttons))
    heading, *lines = report.lines()
    return Notice(heading, tuple(lines), buttons=tuple(buttons))


def names_a_place(services: Services, request: Request, words: str) -> bool:
    """Tells "track acme/bakery" and "track uv.lock" from "track memory usage"."""
    return is_address(words.split()[0]) or ("." in words and len(words.split()) == 1)


def untrack(services: Services, request: Request, words: str) -> Notice:
    _require_right_to_track(services, request)
    app = services.visibility.dependencies(request).find_app(words.removesuffix(CONFIRM)).name
    if not words.endswith(CONFIRM):
        return Notice(
            f"Untrack {app}? Its pins and subscriptions go, and so do the projects that only it brought.",
            buttons=(Button(f"Untrack {app}", f"untrack {app}{CONFIRM}"),),
        )
    # A project that a limited app brought would show everywhere if it stayed.
    is_open = EVERYWHERE in services.limits.apps.channels()[app]
    subscribed = [
        each.target.name for each in services.subscriptions.every() if each.target.scope is Scope.PROJECT
    ]
    removed = services.tracker.untrack(app, keep=subscribed if is_open else ())
    services.reconcile_projects()
    log.info("%s untracked %s", request.user or "The terminal", app)
    return Notice(
        f"No longer tracking {app}."
        + (f" {counted(len(removed), 'project')} went with it." if removed else "")
    )


def could_be_app(services: Services, request: Request, words: str) -> bool:
    """Tells "status bakery" from "status code 500"."""
    name = PAGE.sub("", words.removesuffix(CONFIRM))
    return " " not in name or app_called(services, request, name) is not None


def names_no_app(services: Services, request: Request, words: str) -> bool:
    name = PAGE.sub("", words.removesuffix(CONFIRM))
    return bool(name) and app_called(services, request, name) is None


def status(services: Services, request: Request, words: str) -> Notice:
    refuse_pins_to_outsiders(request)
    name = PAGE.sub("", words).strip()
    every = services.visibility.dependencies(request)
    dependencies = every.only(name) if name else every
    if not (apps := dependencies.apps()):
        return Notice(f"No app is tracked here. Try `{request.prefix}track owner/repo`.")
    ranked = dependencies.status()
    lines = [f"{each.app} · " * (len(apps) > 1) + each.summary for each in ranked]
    items, showing, buttons = paged([*dependencies.life_remarks(), *lines], words, f"status {name}".strip())
    unchecked = dependencies.unchecked()
    remark = "\n".join(filter(None, [showing, *caveats(apps, ranked, services.clock(), unchecked)]))
    return Notice(
        f"The dependencies of {series([app.name for app in apps])}, the most pressing first:",
        items,
        remark,
        buttons,
    )


def caveats(
    apps: Sequence[App], dependencies: Sequence[Dependency], now: float, not_checked: Sequence[str] = ()
) -> list[str]:
    """How fresh the pins and the advisories are. An app's own errors may name paths, so they are left out.

    `not_checked` names the unchecked packages, of which `dependencies` omits the indirect ones.
    """
    stale = [app.name for app in apps if app.error or (app.address and not app.read_at)]
    failed = [app.name for app in apps if app.advisories_error]
    checks = [each.checked_at for each in dependencies if each.checked_at]
    unchecked = len({*not_checked, *(each.name for each in dependencies if not each.checked_at)})
    remarks = [
        stale and f"The lock files of {series(stale)} were not read at the last sync.",
        failed and f"Advisories could not be checked for {series(failed)} at the last sync.",
        checks and f"Advisories were last checked {duration(max(now - min(checks), 0))} ago.",
        unchecked
        and not failed
        and f"{counted(unchecked, 'dependency was', 'dependencies were')} not checked for advisories.",
    ]
    remarks += [f"{app.name}: {line}." for app in apps for line in describe_gaps(app.gaps, most=2)]
    return [remark for remark in remarks if isinstance(remark, str)]


def pin(services: Services, request: Request, words: str) -> Notice:
    """`words` is the whole statement: "we use NCCL 2.27.3"."""
    _require_right_to_track(services, request)
    name, version = read_pin_statement(words) or ("", "")
    hidden, hidden_apps = (
        services.visibility.hidden_from(request),
        services.visibility.apps_hidden_from(request),
    )
    try:
        project = services.kb.find_project(name, hidden).name
    except NotFoundError:
        return _nothing_to_pin(services, request, name, version)
    stated = services.tracker.pin(project, version, hidden=hidden, hidden_apps=hidden_apps)
    log.info("%s pinned %s at %s", request.user or "The terminal", project, stated.version)
    is_known = any(each.version == stated.version for each in services.kb.releases(project))
    return Notice(
        f"Noted: {OUR_TEAM} is on {project} {stated.version}.",
        remark="" if is_known else f"I hold no release of {project} that is spelt {stated.version}.",
        buttons=(Button("Undo", f"unpin {project}"),),
    )


def _nothing_to_pin(services: Services, request: Request, name: str, version: str) -> Notice:
    """A pin belongs to a project, so this says how to make one."""
    for use in services.visibility.dependencies(request).uses:
        if use.locked and use.version and name_key(use.name) == name_key(name):
            return Notice(f"{use.app.name}'s lock file says {use.name} {use.version}. Change it there.")
    hidden = services.visibility.hidden_from(request)
    known = {name_key(each.name): each.name for each in services.kb.projects(hidden) if not each.restated}
    close = [known[key] for key in difflib.get_close_matches(name_key(name), known, cutoff=0.8)]
    return Notice(
        f"I do not follow {name} yet, so nothing was pinned. "
        f"Say `{request.prefix}follow owner/repo` with its repository, and then tell me again.",
        remark="If it has no repository, list it under `pins` in relbot.yaml.",
        buttons=tuple(Button(f"Pin {each} {version}", f"we use {each} {version}") for each in close),
    )


def unpin(services: Services, request: Request, words: str) -> Notice:
    _require_right_to_track(services, request)
    hidden, hidden_apps = (
        services.visibility.hidden_from(request),
        services.visibility.apps_hidden_from(request),
    )
    project = services.kb.find_project(words, hidden).name
    services.tracker.unpin(project, hidden=hidden, hidden_apps=hidden_apps)
    return Notice(f"{project} is no longer pinned.")


def _require_right_to_track(services: Services, request: Request) -> None:
    require_permission(request, services.config.access.track, "track apps or pin versions")
    refuse_pins_to_outsiders(request)
