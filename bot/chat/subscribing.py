"""The chat commands for subscriptions."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.announce.withheld import withheld
from bot.chat.arguments import addressed, leading_targets, paged
from bot.chat.permissions import refuse_dm_about, require_member, require_slack
from bot.chat.types import Notice, Person, Request
from bot.errors import RefusedError
from bot.filters import Filters, known_zone, parse_filters
from bot.services import Services
from bot.store.subscriptions import Subscription
from bot.store.targets import ALL_PROJECTS, Scope, Target
from bot.visibility import Audience
from knowledge import Quote, series

log = logging.getLogger(__name__)

FILTERS_HELP = (
    "Filters: prereleases · major or minor · a line, such as 4.2 · kinds, such as security breaking · "
    "component:jax · daily 09:00 or weekly monday 09:00"
)


def subscribe(services: Services, request: Request, words: str) -> Notice:
    person = require_member(request)
    request, words = addressed(services, request, words)
    targets, rest = leading_targets(services, request, words)
    return add_subscriptions(services, request, targets, read_filters(services, person, rest))


def subscribe_privately(services: Services, request: Request, project: str) -> Notice:
    require_member(request)
    refuse_dm_about(services.visibility, request, project)
    if not any(each.target == Target(project) for each in services.subscriptions.in_channel(request.user)):
        add_subscriptions(services, replace(request, channel=None), [Target(project)], Filters())
    return Notice(f"I'll DM you about new releases of {project}. To stop, DM me `unsubscribe {project}`.")


def add_subscriptions(
    services: Services, request: Request, targets: Sequence[Target], filters: Filters
) -> Notice:
    """Subscribe to all of them or, if one is refused, to none."""
    projects = [target.name for target in targets if target.scope is Scope.PROJECT]
    if filters.lines and len(projects) < len(targets):
        raise RefusedError(
            f"A line belongs to one project: `{request.prefix}subscribe Widget {filters.lines[0]}`."
        )
    for project in map(services.kb.find_project, projects):
        if project.restated:
            raise RefusedError(
                f"{project.name} is a bundled example, which gets no new releases. "
                f"Follow the project itself: `{request.prefix}follow {project.url or 'owner/repo'}`."
            )
    with services.kb.database.write():
        for target in targets:
            services.subscriptions.add(request.destination, target, filters)
        services.outbox.resume(request.destination)
    names = series([target.description for target in targets], most=len(targets))
    log.info("%s subscribed %s to %s: %s", request.user, request.destination, names, filters.description)
    text = f"Subscribed to {names}: {filters.description}."
    if ALL_PROJECTS in targets:
        text += " That covers projects that are added later too."
    if any(target.scope is Scope.APP for target in targets) and filters.wants_advisories:
        text += " Advisories against its pinned versions come too."
    if request.channel and (kept_back := withheld_here(services, request)):
        text += "\n" + "\n".join(kept_back)
    if not request.channel:
        text += " They will come to you by DM."
    elif request.directory and not request.directory.can_post_in(request.channel):
        text += "\nI cannot post here yet. Invite me with `/invite @relbot`."
    held = [each.version for project in projects if filters.lines for each in services.kb.releases(project)]
    if unseen := [each for each in filters.lines if not any(map(Filters(lines=(each,)).wants_line, held))]:
        text += f"\nI hold no release of {series(unseen, 'or')} yet."
    return Notice(text, remark=_unknown_components(services, projects, filters))


def read_filters(services: Services, person: Person | None, words: str) -> Filters:
    """A digest is in the person's own time zone, unless relbot.yaml or the words name one."""
    configured = services.config.timezone
    own = known_zone(person.timezone) if person and configured == "UTC" else None
    return parse_filters(words, own or configured)


def unsubscribe(services: Services, request: Request, words: str) -> Notice:
    require_member(request)
    request, words = addressed(services, request, words)
    request = _alone(request)  # so that a channel that has become shared can leave what is withheld
    targets, rest = leading_targets(services, request, words)
    if targets == [ALL_PROJECTS] and not rest and len(words.split()) == 1:  # "all", but not "all projects"
        return _unsubscribe_all(services, request)
    if rest:
        raise RefusedError(
            f"`{request.prefix}unsubscribe {targets[0].typed}` ends the whole subscription. "
            "To change its filters, subscribe again with those that you want."
        )
    with services.kb.database.write():
        ended = [target for target in targets if services.subscriptions.remove(request.destination, target)]
    if not ended and targets == [ALL_PROJECTS]:
        return _unsubscribe_all(services, request)
    names = series([target.description for target in ended], most=len(ended))
    absent = series([target.description for target in targets if target not in ended], "or")
    if ended:
        log.info("%s unsubscribed %s from %s", request.user, request.destination, names)
    sentences = [
        names and f"Unsubscribed from {names}.",
        absent and f"There is no subscription to {absent} here.",
    ]
    return Notice(" ".join(filter(None, sentences)), remark=_still_covered(services, request, targets))


def subscriptions(services: Services, request: Request, words: str) -> Notice:
    require_slack(request)
    here = [described(each) for each in visible_subscriptions(services, request)]
    kept_back = withheld_here(services, request)
    if not here:
        hint = f"Nothing is announced here yet. Try `{request.prefix}subscribe <project>`."
        return Notice("\n".join(kept_back) or hint)
    lines = [*delivery_problems(services, request.destination), *kept_back, "Announced here:"]
    return Notice("\n".join(lines), *paged(here, words, "subscriptions"))


def visible_subscriptions(services: Services, request: Request) -> list[Subscription]:
    services.reconcile_projects()
    hidden = set(map(Target, services.visibility.hidden_from(_alone(request))))
    hidden |= {Target(app, Scope.APP) for app in services.visibility.apps_hidden_from(_alone(request))}
    return [
        each for each in services.subscriptions.in_channel(request.destination) if each.target not in hidden
    ]


def _alone(request: Request) -> Request:
    """As if the channel were not shared, where only the person who asked will read the reply."""
    return replace(request, is_shared=lambda: False) if request.is_ephemeral else request


def withheld_here(services: Services, request: Request) -> list[str]:
    """A guest who asks is not told, since the channel's posts do not depend on who asks."""
    every = services.subscriptions.in_channel(request.destination)
    said = list(withheld(services.visibility, Audience.at(request.destination, request.is_shared), every))
    return said if said and request.is_member() else []


def described(subscription: Subscription) -> str:
    origin = " (from relbot.yaml)" if subscription.declared else ""
    return f"{subscription.target.description}: {subscription.filters.description}{origin}"


def delivery_problems(services: Services, destination: str) -> list[str]:
    problem = services.outbox.problem(destination)
    paused = [f"Announcements here are paused. {problem}"] if problem else []
    return paused + [refusal.description for refusal in services.outbox.refusals(destination)]


def _unsubscribe_all(services: Services, request: Request) -> Notice:
    here = visible_subscriptions(services, request)
    ended = [each for each in here if not each.declared]
    for each in ended:
        services.subscriptions.remove(each.channel, each.target)
        log.info("%s unsubscribed %s from %s", request.user, each.channel, each.target.description)
    kept = ", ".join(each.target.description for each in here if each.declared)
    return Notice(
        "Unsubscribed from:" if ended else "There is nothing to end here.",
        items=tuple(map(described, ended)),  # with their filters, so that a slip can be undone
        remark=f"Declared in relbot.yaml, and so kept: {kept}." if kept else "",
    )


def _still_covered(services: Services, request: Request, targets: Sequence[Target]) -> str:
    """Otherwise the next post would look like a subscription that did not end."""
    here = visible_subscriptions(services, request)
    covered = services.subscriptions.projects_of(here)
    names = [target.name for target in targets if target.scope is Scope.PROJECT]
    wider = [each for each in here if any(name in covered[each.target] for name in names)]
    return f"Still covered here by the subscription to {'; '.join(map(described, wider))}." if wider else ""


def _unknown_components(services: Services, projects: Sequence[str], filters: Filters) -> str:
    """A misspelt component would otherwise just never be announced."""
    if not filters.components or not projects:
        return ""
    releases = [release for project in projects for release in services.kb.releases(project, limit=50)]
    quotes = [Quote(release, entry) for release in releases for entry in services.kb.entries(release.id)]
    unseen = [
        name for name in filters.components if not any(map(Filters(components=(name,)).wants_entry, quotes))
    ]
    return (
        f"No recent entry of {series(projects, 'or')} has the component {series(unseen, 'or')}."
        if unseen
        else ""
    )
