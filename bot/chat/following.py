"""The chat commands that add, name and remove projects."""

import logging
import re
from dataclasses import replace

from bot.chat.arguments import CONFIRM, find_project, is_address, leading_names, project_called
from bot.chat.permissions import require_permission
from bot.chat.subscribing import add_subscriptions, read_filters, subscribe
from bot.chat.types import Button, Notice, Request
from bot.config import Config
from bot.errors import RefusedError
from bot.filters import is_filter_word
from bot.services import Services
from bot.store.targets import Target
from knowledge import InputError, NotFoundError, Project, SourceError, counted, name_key, series

log = logging.getLogger(__name__)

MOST_FOLLOWED_AT_ONCE = 20
_ALIAS_JOINER = re.compile(r"\s+(?:as|for|to)\s+|\s*=\s*", re.IGNORECASE)  # "Widget as wdg", "wdg = Widget"


def follow(services: Services, request: Request, words: str) -> Notice:
    named, rest = leading_names(services, request, words)
    addresses = [each for each in named if isinstance(each, str)]
    if not addresses and (request.user or not is_address(words.split()[0])):
        return subscribe(services, request, words)
    person = require_permission(request, services.config.access.follow, "follow projects")
    filters = read_filters(services, person, rest)
    if len(addresses) > MOST_FOLLOWED_AT_ONCE:
        raise RefusedError(f"Please follow at most {MOST_FOLLOWED_AT_ONCE} repositories at a time.")
    if addresses:
        request.progress(f"Reading the release notes of {series(addresses)}…")
    targets, failures = [], []
    for each in named:
        try:
            targets.append(each if isinstance(each, Target) else _add(services, request, each))
        except (InputError, NotFoundError, SourceError, RefusedError) as error:
            if len(named) == 1:
                raise
            failures.append(f"Could not follow {each}: {error}")
    sentences = [_following(services, target) for target in targets if target not in named or not person]
    notice = add_subscriptions(services, request, targets, filters) if person and targets else Notice("")
    text = " ".join([*sentences, notice.text]).strip() or "Nothing was followed."
    return replace(notice, text=text, items=tuple(failures))


def alias(services: Services, request: Request, words: str) -> Notice:
    require_permission(request, services.config.access.follow, "name projects")
    found = project_and_alias(services, request, words)
    if not found:
        project = find_project(services, request, words)
        aliases = series(project.aliases, most=len(project.aliases))
        others = f"also goes by {aliases}" if aliases else "has no other name"
        return Notice(
            f"{project.name} {others}. To add one: `{request.prefix}alias {project.name} as <name>`."
        )
    project, name = found
    if project.restated:
        raise RefusedError(f"{project.name} is a bundled example, and cannot be changed.")
    _refuse_taken(services, project, name)
    services.kb.add_project(project.name, aliases=[name])
    log.info("%s gave %s the alias %s", request.user or "The terminal", project.name, name)
    return Notice(f"{project.name} now also goes by {name}.")


def unalias(services: Services, request: Request, words: str) -> Notice:
    require_permission(request, services.config.access.follow, "name projects")
    project, key = find_project(services, request, words), name_key(words)
    if project.restated or key not in map(name_key, project.aliases):
        raise RefusedError(f"“{words}” is not an alias that was given to {project.name}.")
    if key in _declared_names(services.config):  # the project's channels may depend on it
        raise RefusedError(f"“{words}” stands in relbot.yaml. Take it out there first.")
    services.kb.remove_alias(words)
    log.info("%s took the alias %s from %s", request.user or "The terminal", words, project.name)
    return Notice(f"{project.name} no longer goes by {words}.")


def project_and_alias(services: Services, request: Request, words: str) -> tuple[Project, str] | None:
    """Reads "Widget as wdg", "Widget wdg" and "wdg for Widget". None if no new name is given."""
    words = words.replace('"', "")
    if project_called(services, request, words):
        return None
    parts = _ALIAS_JOINER.split(words, maxsplit=1)
    pieces = words.split()[:12]
    cuts = [(" ".join(pieces[:at]), " ".join(pieces[at:])) for at in range(len(pieces) - 1, 0, -1)]
    pairs = [(parts[0], parts[1])] if len(parts) == 2 else cuts
    for name, other in [*pairs, *((right, left) for left, right in pairs)]:
        if other and (project := project_called(services, request, name)):
            return project, other
    return None


def could_be_alias(services: Services, request: Request, words: str) -> bool:
    """Tells "alias Widget wdg" from "alias support in Widget", which is a question."""
    found = project_and_alias(services, request, words)
    if not found:
        return " " not in words or project_called(services, request, words) is not None
    return (
        " " not in found[1]
        or (bool(_ALIAS_JOINER.search(words)) and words.endswith(found[1]))
        or '"' in words
    )


def remove(services: Services, request: Request, words: str) -> Notice:
    require_permission(request, services.config.access.remove, "remove projects")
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


def _add(services: Services, request: Request, address: str) -> Target:
    report = services.sources.add(address, public_forge_only=True, defer_history=bool(request.user))
    if report.project in services.visibility.hidden_from(request):
        raise RefusedError(f"{address} cannot be followed here.")
    services.tracker.check_projects(report.project)
    log.info("%s followed %s", request.user or "The terminal", report.address)
    return Target(report.project)


def _following(services: Services, target: Target) -> str:
    return f"Following {target.name}: {counted(len(services.kb.releases(target.name)), 'release')} read."


def _refuse_taken(services: Services, project: Project, name: str) -> None:
    """The reason names no project, since the owner of the name may be hidden here."""
    try:
        is_taken = services.kb.find_project(name).name != project.name
    except NotFoundError:
        # An entry of relbot.yaml that waits for its project would give this one its channels or subscribers.
        apps = [app.name for app in services.kb.dependencies().apps()]
        is_taken = name_key(name) in {*_declared_names(services.config), *map(name_key, apps), "all"}
    if is_taken or is_filter_word(name):
        raise RefusedError(f"“{name}” already means something else. Choose another name.")


def _declared_names(config: Config) -> set[str]:
    names = [name for entry in config.projects for name in (entry.name, *entry.aliases)]
    return set(map(name_key, [*names, *(each.project for each in config.subscriptions)]))
