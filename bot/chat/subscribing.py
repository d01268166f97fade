"""The chat commands for subscriptions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.arguments import addressed, leading_names, paged
from bot.chat.requests import Notice, Person, Request
from bot.filters.rules import Filters
from bot.filters.words import known_zone, parse_filters
from bot.store.names import ALL_PROJECTS, Scope, Target
from bot.store.subscriptions import Subscription
from bot.visibility import Audience, Visibility
from knowledge import InputError, KnowledgeBase, NotFoundError, Quote, series

FILTERS_HELP = (
    "Filters: prereleases · major or minor · a line, such as 4.2 · kinds, such as security breaking · "
    "component:jax · daily 09:00 or weekly monday 09:00"
)

_WHY = "the channel is shared with another organisation, or Slack will not say that it is not"


def subscribe(request: Request, words: str) -> Notice:
    person = request.require_member()
    request, words = addressed(request, words)
    targets, rest = _leading_targets(request, words)
    return add_subscriptions(request, targets, read_filters(request, person, rest))


def subscribe_privately(request: Request, project: str) -> Notice:
    request.require_member()
    request.refuse_dm_about(project)
    if Target(project) not in request.services.subscriptions.targets_in(request.user):
        add_subscriptions(replace(request, channel=None), [Target(project)], Filters())
    return Notice(f"I'll DM you about new releases of {project}. To stop, DM me `unsubscribe {project}`.")


def add_subscriptions(request: Request, targets: Sequence[Target], filters: Filters) -> Notice:
    """Subscribe to all of them or, if one is refused, to none."""
    projects = [target.name for target in targets if target.scope is Scope.PROJECT]
    if filters.lines and len(projects) < len(targets):
        example = f"{request.prefix}subscribe Widget {filters.lines[0]}"
        raise InputError(f"A line belongs to one project: `{example}`.")
    for project in map(request.kb.find_project, projects):
        if project.restated:
            raise InputError(
                f"{project.name} is a bundled example, which gets no new releases. "
                f"Follow the project itself: `{request.prefix}follow {project.url or 'owner/repo'}`."
            )
    with request.kb.database.write():
        for target in targets:
            request.services.subscriptions.add(request.destination, target, filters)
        request.services.outbox.resume(request.destination)
    names = series([target.description for target in targets], most=len(targets))
    request.log(f"subscribed {request.destination} to {names}: {filters.description}")
    text = f"Subscribed to {names}: {filters.description}."
    if ALL_PROJECTS in targets:
        text += " That covers projects that are added later too."
    if any(target.scope is Scope.APP for target in targets) and filters.wants_advisories:
        text += " Advisories against its pinned versions come too."
    if request.channel and (kept_back := withheld_here(request)):
        text += "\n" + "\n".join(kept_back)
    if not request.channel:
        text += " They will come to you by DM."
    elif request.directory and not request.directory.can_post_in(request.channel):
        text += "\nI cannot post here yet. Invite me with `/invite @relbot`."
    held = [each.version for project in projects if filters.lines for each in request.kb.releases(project)]
    if unseen := [each for each in filters.lines if not any(map(Filters(lines=(each,)).wants_line, held))]:
        text += f"\nI hold no release of {series(unseen, 'or')} yet."
    return Notice(text, remark=_unknown_components(request.kb, projects, filters))


def read_filters(request: Request, person: Person | None, words: str) -> Filters:
    """A digest is in the person's own time zone, unless relbot.yaml or the words name one."""
    configured = request.services.config.timezone
    own = known_zone(person.timezone) if person and configured == "UTC" else None
    return parse_filters(words, own or configured)


def unsubscribe(request: Request, words: str) -> Notice:
    request.require_member()
    request, words = addressed(request, words)
    request = _alone(request)  # so that a channel that has become shared can leave what is withheld
    targets, rest = _leading_targets(request, words)
    if targets == [ALL_PROJECTS] and not rest and len(words.split()) == 1:  # "all", but not "all projects"
        return _unsubscribe_all(request)
    if rest:
        raise InputError(
            f"`{request.prefix}unsubscribe {targets[0].typed}` ends the whole subscription. "
            "To change its filters, subscribe again with those that you want."
        )
    remove = request.services.subscriptions.remove
    with request.kb.database.write():
        ended = [target for target in targets if remove(request.destination, target)]
    if not ended and targets == [ALL_PROJECTS]:
        return _unsubscribe_all(request)
    names = series([target.description for target in ended], most=len(ended))
    sentences = []
    if ended:
        request.log(f"unsubscribed {request.destination} from {names}")
        sentences.append(f"Unsubscribed from {names}.")
    if absent := series([target.description for target in targets if target not in ended], "or"):
        sentences.append(f"There is no subscription to {absent} here.")
    return Notice(" ".join(sentences), remark=_still_covered(request, targets))


def subscriptions(request: Request, words: str) -> Notice:
    request.require_slack()
    here = [described(each) for each in visible_subscriptions(request)]
    kept_back = withheld_here(request)
    if not here:
        hint = f"Nothing is announced here yet. Try `{request.prefix}subscribe <project>`."
        return Notice("\n".join(kept_back) or hint)
    lines = [*delivery_problems(request), *kept_back, "Announced here:"]
    return Notice("\n".join(lines), *paged(here, words, "subscriptions"))


def visible_subscriptions(request: Request) -> list[Subscription]:
    request.services.reconcile_projects()
    hidden = request.services.visibility.targets_hidden_from(_alone(request))
    here = request.services.subscriptions.in_channel(request.destination)
    return [each for each in here if each.target not in hidden]


def _leading_targets(request: Request, text: str) -> tuple[list[Target], str]:
    named, rest = leading_names(request, text)
    if address := next((each for each in named if isinstance(each, str)), None):
        raise NotFoundError(f"I do not follow {address}. To add it, use `{request.prefix}follow {address}`.")
    return [each for each in named if isinstance(each, Target)], rest


def _alone(request: Request) -> Request:
    """As if the channel were not shared, where only the person who asked will read the reply."""
    return replace(request, is_shared=lambda: False) if request.is_ephemeral else request


def withheld_here(request: Request) -> list[str]:
    """A guest who asks is not told, since the channel's posts do not depend on who asks."""
    services, here = request.services, request.destination
    targets = services.subscriptions.targets_in(here)
    said = list(withheld(services.visibility, Audience.at(here, request.is_shared), targets))
    return said if said and request.is_member() else []


def described(subscription: Subscription) -> str:
    origin = " (from relbot.yaml)" if subscription.declared else ""
    return f"{subscription.target.description}: {subscription.filters.description}{origin}"


def delivery_problems(request: Request) -> list[str]:
    outbox, here = request.services.outbox, request.destination
    paused = [f"Announcements here are paused. {problem}"] if (problem := outbox.problem(here)) else []
    return paused + [refusal.description for refusal in outbox.refusals(here)]


def _unsubscribe_all(request: Request) -> Notice:
    here = visible_subscriptions(request)
    ended = [each for each in here if not each.declared]
    for each in ended:
        request.services.subscriptions.remove(each.channel, each.target)
        request.log(f"unsubscribed {each.channel} from {each.target.description}")
    kept = ", ".join(each.target.description for each in here if each.declared)
    return Notice(
        "Unsubscribed from:" if ended else "There is nothing to end here.",
        items=tuple(map(described, ended)),  # with their filters, so that a slip can be undone
        remark=f"Declared in relbot.yaml, and so kept: {kept}." if kept else "",
    )


def _still_covered(request: Request, targets: Sequence[Target]) -> str:
    """Otherwise the next post would look like a subscription that did not end."""
    names = {target.name for target in targets if target.scope is Scope.PROJECT}
    covered = request.services.subscriptions.projects_of
    wider = [each for each in visible_subscriptions(request) if names & covered(each.target)]
    return f"Still covered here by the subscription to {'; '.join(map(described, wider))}." if wider else ""


def _unknown_components(kb: KnowledgeBase, projects: Sequence[str], filters: Filters) -> str:
    """A misspelt component would otherwise just never be announced."""
    if not filters.components or not projects:
        return ""
    releases = [release for project in projects for release in kb.releases(project, limit=50)]
    quotes = [Quote(release, entry) for release in releases for entry in kb.entries(release.id)]
    unseen = [c for c in filters.components if not any(map(Filters(components=(c,)).wants_entry, quotes))]
    remark = f"No recent entry of {series(projects, 'or')} has the component {series(unseen, 'or')}."
    return remark if unseen else ""


def withheld(visibility: Visibility, audience: Audience, targets: Sequence[Target]) -> Iterator[str]:
    """It names only what this audience may see, so that it can be said in the channel itself."""
    members = Audience.at(audience.destination)
    limited, closed = visibility.hidden_from(members), visibility.apps_hidden_from(members)
    ours = visibility.dependencies(members)
    projects = {each.name for each in targets if each.scope is Scope.PROJECT}
    apps = {each.name for each in targets if each.scope is Scope.APP}
    if projects & limited or apps & closed:
        yield "A subscription to something private is withheld, as its `channels` do not include this one."
    apps &= {app.name for app in ours.apps()}
    has_all = ALL_PROJECTS in targets
    if visibility.apps_hidden_from(audience) != closed:
        if apps or has_all or any(map(ours.pins, projects)):
            yield f"Advisories against our apps, and the versions that they are on, are withheld: {_WHY}."
    elif partly := sorted(app for app in apps if ours.only(app).hides_packages):
        yield (
            f"Advisories against some packages of {series(partly)} are withheld, as their projects' "
            "`channels` do not include this one."
        )
    lost = visibility.hidden_from(audience) - limited
    if lost and (has_all or lost & projects.union(*map(ours.projects_of, apps))):
        yield f"Releases of projects that are not public are withheld: {_WHY}."
