"""The chat commands for tracked apps and their pins."""

import difflib
import re
from collections.abc import Iterator

from bot.chat.arguments import CONFIRM, PAGE, paged
from bot.chat.requests import Button, Notice, Request, is_address
from bot.text import duration
from knowledge import (
    OUR_TEAM,
    Dependencies,
    Dependency,
    InputError,
    NotFoundError,
    counted,
    describe_gaps,
    name_key,
    read_pin_statement,
    series,
)

# "acme/bakery", "acme/bakery as Bakery API" or "acme/bakery --name bakery"
_TRACK = re.compile(r"(?P<address>\S+)(?: (?:as|--name)[ =](?P<name>.+))?", re.IGNORECASE)
_ALL = re.compile(r"(?:^| )--all\b")


def track(request: Request, words: str) -> Notice:
    _require_right_to_track(request)
    found = _TRACK.fullmatch(" ".join(_ALL.sub("", words).split()))
    if not found or (request.user and not is_address(found["address"])):
        raise InputError(
            f"Name a repository: `{request.prefix}track owner/repo`, with `as NAME` or `--all` if you like. "
            "For a file on the bot's machine, use `relbot track` there."
        )
    request.progress(f"Reading the lock files of {found['address']}…")
    report = request.services.tracker.track(
        found["address"],
        name=found["name"],
        follow_all=bool(_ALL.search(words)),
        repository_only=bool(request.user),
        notice=request.progress,
    )
    name = report.app.name
    request.log(f"tracked {name}")
    if name in request.hidden_apps:
        return Notice(f"Tracking {name}. Its pins may not show here: see its `channels` in relbot.yaml.")
    buttons = [Button("Status", f"status {name}")]
    buttons += [Button("Subscribe here", f"subscribe app:{name}")] if request.user else []
    hidden = request.hidden
    if any(each.project in hidden for each in report.dependencies):  # the full report would name them
        return Notice(f"Tracking {name}: {counted(report.packages, 'package')}.", buttons=tuple(buttons))
    heading, *lines = report.lines()
    return Notice(heading, tuple(lines), buttons=tuple(buttons))


def untrack(request: Request, words: str) -> Notice:
    _require_right_to_track(request)
    app = request.dependencies.find_app(words.removesuffix(CONFIRM)).name
    if not words.endswith(CONFIRM):
        return Notice(
            f"Untrack {app}? Its pins and subscriptions go, and so do the projects that only it brought.",
            buttons=(Button(f"Untrack {app}", f"untrack {app}{CONFIRM}"),),
        )
    removed = request.services.tracker.untrack(app, keep=request.services.projects_outlasting(app))
    request.services.reconcile_projects()
    request.log(f"untracked {app}")
    gone = f" {counted(len(removed), 'project')} went with it." if removed else ""
    return Notice(f"No longer tracking {app}.{gone}")


def status(request: Request, words: str) -> Notice:
    request.refuse_pins_to_outsiders()
    name = PAGE.sub("", words).strip()
    dependencies = request.dependencies.only(name) if name else request.dependencies
    if not (apps := dependencies.apps()):
        return Notice(f"No app is tracked here. Try `{request.prefix}track owner/repo`.")
    ranked = dependencies.status()
    lines = [f"{each.app} · " * (len(apps) > 1) + each.summary for each in ranked]
    items, showing, buttons = paged([*dependencies.life_remarks(), *lines], words, f"status {name}".strip())
    remark = "\n".join(filter(None, [showing, *caveats(dependencies, ranked, request.services.clock())]))
    names = series(app.name for app in apps)
    return Notice(f"The dependencies of {names}, the most pressing first:", items, remark, buttons)


def caveats(dependencies: Dependencies, ranked: list[Dependency], now: float) -> Iterator[str]:
    """How fresh the pins and the advisories are. An app's own errors may name paths, so they are left out."""
    apps = dependencies.apps()
    if stale := [app.name for app in apps if app.error or (app.address and not app.read_at)]:
        yield f"The lock files of {series(stale)} were not read at the last sync."
    if failed := [app.name for app in apps if app.advisories_error]:
        yield f"Advisories could not be checked for {series(failed)} at the last sync."
    if checks := [each.checked_at for each in ranked if each.checked_at]:
        yield f"Advisories were last checked {duration(max(now - min(checks), 0))} ago."
    if dependencies.hides_packages:
        yield "Some packages are left out, as their projects may not show here."
    # `ranked` omits the indirect packages.
    unchecked = {*dependencies.unchecked(), *(each.name for each in ranked if not each.checked_at)}
    if unchecked and not failed:
        yield f"{counted(len(unchecked), 'dependency was', 'dependencies were')} not checked for advisories."
    yield from (f"{app.name}: {line}." for app in apps for line in describe_gaps(app.gaps, most=2))


def pin(request: Request, words: str) -> Notice:
    """`words` is the whole statement: "we use NCCL 2.27.3"."""
    _require_right_to_track(request)
    name, version = read_pin_statement(words) or ("", "")
    try:
        project = request.kb.find_project(name, request.hidden).name
    except NotFoundError:
        return _nothing_to_pin(request, name, version)
    stated = request.services.tracker.pin(
        project, version, hidden=request.hidden, hidden_apps=request.hidden_apps
    )
    request.log(f"pinned {project} at {stated.version}")
    is_known = any(each.version == stated.version for each in request.kb.releases(project))
    return Notice(
        f"Noted: {OUR_TEAM} is on {project} {stated.version}.",
        remark="" if is_known else f"I hold no release of {project} that is spelt {stated.version}.",
        buttons=(Button("Undo", f"unpin {project}"),),
    )


def _nothing_to_pin(request: Request, name: str, version: str) -> Notice:
    """A pin belongs to a project, so this says how to make one."""
    for use in request.dependencies.uses:
        if use.locked and use.version and name_key(use.name) == name_key(name):
            return Notice(f"{use.app.name}'s lock file says {use.name} {use.version}. Change it there.")
    visible = request.kb.projects(request.hidden)
    known = {name_key(each.name): each.name for each in visible if not each.restated}
    close = [known[key] for key in difflib.get_close_matches(name_key(name), known, cutoff=0.8)]
    return Notice(
        f"I do not follow {name} yet, so nothing was pinned. "
        f"Say `{request.prefix}follow owner/repo` with its repository, and then tell me again.",
        remark="If it has no repository, list it under `pins` in relbot.yaml.",
        buttons=tuple(Button(f"Pin {each} {version}", f"we use {each} {version}") for each in close),
    )


def unpin(request: Request, words: str) -> Notice:
    _require_right_to_track(request)
    project = request.kb.find_project(words, request.hidden).name
    request.services.tracker.unpin(project, hidden=request.hidden, hidden_apps=request.hidden_apps)
    return Notice(f"{project} is no longer pinned.")


def _require_right_to_track(request: Request) -> None:
    request.require_permission(request.services.config.access.track, "track apps or pin versions")
    request.refuse_pins_to_outsiders()
