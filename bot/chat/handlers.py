"""The chat commands that change what is followed, announced and watched."""

import logging
from dataclasses import replace

from bot.chat.arguments import (
    CONFIRM,
    addressed,
    find_project,
    is_address,
    leading_project,
    names_nothing,
    project_called,
)
from bot.chat.permissions import refuse_dm_about, require_member, require_permission, require_slack
from bot.chat.types import Button, Notice, Person, Request
from bot.errors import RefusedError
from bot.filters import Filters, known_zone, parse_filters
from bot.services import Services
from bot.store.subscriptions import Subscription
from bot.store.watches import Watch
from bot.text import counted
from knowledge import Project, Quote

log = logging.getLogger(__name__)

FILTERS_HELP = (
    "Filters: prereleases · major or minor · kinds, such as security breaking · component:jax · "
    "daily 09:00 or weekly monday 09:00"
)
_EVERYTHING = ("all", "everything", "all projects")


def subscribe(services: Services, request: Request, words: str) -> Notice:
    person = require_member(request)
    request, words = addressed(services, request, words)
    project, rest = leading_project(services, request, words)
    if project.restated:
        address = project.url or "owner/repo"
        raise RefusedError(
            f"{project.name} is a bundled example, which gets no new releases. "
            f"Follow the project itself: `{request.prefix}follow {address}`."
        )
    return _subscribed(services, request, project, _filters(services, person, rest))


def subscribe_privately(services: Services, request: Request, project: str) -> Notice:
    refuse_dm_about(services.visibility, request, project)
    if not any(each.project == project for each in services.subscriptions.in_channel(request.user)):
        subscribe(services, replace(request, channel=None), project)
    return Notice(f"I'll DM you about new releases of {project}. To stop, DM me `unsubscribe {project}`.")


def unsubscribe(services: Services, request: Request, words: str) -> Notice:
    require_member(request)
    request, words = addressed(services, request, words)
    if words.casefold() in _EVERYTHING and not project_called(services, request, words):
        return _unsubscribe_all(services, request)
    project, rest = leading_project(services, request, words)
    if rest:
        raise RefusedError(
            f"`{request.prefix}unsubscribe {project.name}` ends the whole subscription. "
            "To change its filters, subscribe again with those that you want."
        )
    if not services.subscriptions.remove(request.destination, project.name):
        return Notice(f"There is no subscription to {project.name} here.")
    log.info("%s unsubscribed %s from %s", request.user, request.destination, project.name)
    return Notice(f"Unsubscribed from {project.name}.")


def names_no_subscription(services: Services, request: Request, words: str) -> bool:
    words_left = addressed(services, request, words)[1]
    return words_left.casefold() not in _EVERYTHING and names_nothing(services, request, words)


def _unsubscribe_all(services: Services, request: Request) -> Notice:
    here = _visible_subscriptions(services, request)
    ended = [each for each in here if not each.declared]
    for each in ended:
        services.subscriptions.remove(each.channel, each.project)
        log.info("%s unsubscribed %s from %s", request.user, each.channel, each.project)
    kept = ", ".join(each.project for each in here if each.declared)
    return Notice(
        "Unsubscribed from:" if ended else "There is nothing to end here.",
        items=tuple(map(_described, ended)),  # with their filters, so that a slip can be undone
        remark=f"Declared in relbot.yaml, and so kept: {kept}." if kept else "",
    )


def subscriptions(services: Services, request: Request, words: str) -> Notice:
    require_slack(request)
    items = tuple(map(_described, _visible_subscriptions(services, request)))
    if not items:
        return Notice(f"Nothing is announced here yet. Try `{request.prefix}subscribe <project>`.")
    problem = services.outbox.problem(request.destination)
    return Notice(f"Announcements here are paused. {problem}" if problem else "Announced here:", items)


def follow(services: Services, request: Request, words: str) -> Notice:
    address, *rest = words.split()
    if not is_address(address):
        return subscribe(services, request, words)
    person = require_permission(request, services.config.access.follow, "follow")
    filters = _filters(services, person, " ".join(rest))
    request.progress(f"Reading the release notes of {address}…")
    report = services.sources.add(address, public_forge_only=True)
    if report.project in services.visibility.hidden_from(request):
        raise RefusedError(f"{address} cannot be followed here.")
    log.info("%s followed %s", request.user or "The terminal", report.address)
    project = services.kb.find_project(report.project)
    found = f"Following {project.name}: {counted(len(services.kb.releases(project.name)), 'release')} read."
    return _subscribed(services, request, project, filters, f"{found} ") if person else Notice(found)


def remove(services: Services, request: Request, words: str) -> Notice:
    require_permission(request, services.config.access.remove, "remove")
    project = find_project(services, request, words.removesuffix(CONFIRM))
    if project.restated:
        raise RefusedError(f"{project.name} is a bundled example. It goes once a project has been added.")
    if any(declared.sources and declared.describes(project) for declared in services.config.projects):
        raise RefusedError(f"{project.name} is declared in relbot.yaml. Take it out there first.")
    if not words.endswith(CONFIRM):
        return Notice(
            f"Remove {project.name}, with its notes and every channel's subscription to it?",
            buttons=(Button(f"Remove {project.name}", f"remove {project.name}{CONFIRM}"),),
        )
    services.sources.remove(project.name)
    services.reconcile_projects()
    log.info("%s removed %s", request.user or "The terminal", project.name)
    return Notice(f"Removed {project.name}.")


def watch(services: Services, request: Request, words: str) -> Notice:
    subject, _, name = words.removeprefix("for ").rpartition(" in ")
    project = project_called(services, request, name) if subject else None
    if project:
        return start_watch(services, request, subject, project.name)
    return start_watch(services, request, words.removeprefix("for "), None)


def start_watch(services: Services, request: Request, words: str, project: str | None) -> Notice:
    require_member(request)
    refuse_dm_about(services.visibility, request, project)
    examples = any(each.restated for each in services.kb.projects())
    added = services.watches.add(request.user, words, None if examples else project)
    return Notice(
        f"I'll DM you when a new release mentions {added.description}.",
        remark="No project is followed yet, so no release will arrive until one is." if examples else "",
        buttons=(Button("Stop watching", f"unwatch {added.handle}"),),
    )


def unwatch(services: Services, request: Request, words: str) -> Notice:
    require_member(request)
    ended = [each for each in visible_watches(services, request) if each.is_called(words)]
    if not ended:
        return Notice(f"You have no such watch. `{request.prefix}watches` lists yours.")
    for each in ended:
        services.watches.remove(each)
    return Notice(f"No longer watching for {' or '.join(each.description for each in ended)}.")


def names_no_watch(services: Services, request: Request, words: str) -> bool:
    return " " in words and not any(each.is_called(words) for each in visible_watches(services, request))


def watches(services: Services, request: Request, words: str) -> Notice:
    require_slack(request)
    services.reconcile_projects()
    mine = visible_watches(services, request)
    if not mine:
        return Notice(f"You have no watches. Try `{request.prefix}watch <words>`.")
    return Notice(
        "I'll DM you when a new release mentions:",
        items=tuple(each.description for each in mine),
        buttons=tuple(Button(f"Stop: {each.words}", f"unwatch {each.handle}") for each in mine),
    )


def visible_watches(services: Services, request: Request) -> list[Watch]:
    hidden = services.visibility.hidden_from(request)
    return [each for each in services.watches.of(request.user) if each.project not in hidden]


def _visible_subscriptions(services: Services, request: Request) -> list[Subscription]:
    services.reconcile_projects()
    hidden = services.visibility.hidden_from(request)
    return [
        each for each in services.subscriptions.in_channel(request.destination) if each.project not in hidden
    ]


def _subscribed(
    services: Services, request: Request, project: Project, filters: Filters, preface: str = ""
) -> Notice:
    services.subscriptions.add(request.destination, project.name, filters)
    services.outbox.resume(request.destination)
    log.info(
        "%s subscribed %s to %s: %s", request.user, request.destination, project.name, filters.description
    )
    text = f"{preface}Subscribed to {project.name}: {filters.description}."
    if not request.channel:
        text += " They will come to you by DM."
    elif request.directory and not request.directory.can_post_in(request.channel):
        text += "\nI cannot post here yet. Invite me with `/invite @relbot`."
    return Notice(text, remark=_unknown_components(services, project, filters))


def _unknown_components(services: Services, project: Project, filters: Filters) -> str:
    """A misspelt component would otherwise just never be announced."""
    if not filters.components:
        return ""
    releases = services.kb.releases(project.name, limit=50)
    entries = [Quote(release, entry) for release in releases for entry in services.kb.entries(release.id)]
    unseen = [
        name for name in filters.components if not any(map(Filters(components=(name,)).wants_entry, entries))
    ]
    return f"No recent entry of {project.name} has the component {' or '.join(unseen)}." if unseen else ""


def _described(subscription: Subscription) -> str:
    origin = " (from relbot.yaml)" if subscription.declared else ""
    return f"{subscription.project}: {subscription.filters.description}{origin}"


def _filters(services: Services, person: Person | None, words: str) -> Filters:
    configured = services.config.timezone
    own = known_zone(person.timezone) if person and configured == "UTC" else None
    return parse_filters(words, own or configured)
