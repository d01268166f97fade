"""The chat commands that add, name and remove projects."""

import re

from bot.chat.arguments import CONFIRM, Fit, fits_project, leading_names
from bot.chat.requests import Button, Notice, Request, is_address
from bot.chat.subscribing import add_subscriptions, read_filters, subscribe
from bot.config.schema import Config
from bot.filters.words import is_filter_word
from bot.store.names import Target
from knowledge import InputError, NotFoundError, Project, SourceError, counted, name_key, series

MOST_FOLLOWED_AT_ONCE = 20
_ALIAS_JOINER = re.compile(r"\s+(?:as|for|to)\s+|\s*=\s*", re.IGNORECASE)  # "Widget as wdg", "wdg = Widget"


def follow(request: Request, words: str) -> Notice:
    named, rest = leading_names(request, words)
    addresses = [each for each in named if isinstance(each, str)]
    if not addresses and (request.user or not is_address(words.split()[0])):
        return subscribe(request, words)
    person = request.require_permission(request.services.config.access.follow, "follow projects")
    filters = read_filters(request, person, rest)
    if len(addresses) > MOST_FOLLOWED_AT_ONCE:
        raise InputError(f"Please follow at most {MOST_FOLLOWED_AT_ONCE} repositories at a time.")
    if addresses:
        request.progress(f"Reading the release notes of {series(addresses)}…")
    targets, failures = [], []
    for each in named:
        try:
            targets.append(each if isinstance(each, Target) else _add(request, each))
        except (InputError, NotFoundError, SourceError) as error:
            if len(named) == 1:
                raise
            failures.append(f"Could not follow {each}: {error}")
    sentences = [
        f"Following {target.name}: {counted(len(request.kb.releases(target.name)), 'release')} read."
        for target in targets
        if target not in named or not person
    ]
    notice = add_subscriptions(request, targets, filters) if person and targets else Notice("")
    text = " ".join([*sentences, notice.text]).strip() or "Nothing was followed."
    return Notice(text, tuple(failures), notice.remark)


def alias(request: Request, words: str) -> Notice:
    request.require_permission(request.services.config.access.follow, "name projects")
    found = project_and_alias(request, words)
    if not found:
        project = request.find_project(words)
        aliases = series(project.aliases, most=len(project.aliases))
        others = f"also goes by {aliases}" if aliases else "has no other name"
        hint = f"To add one: `{request.prefix}alias {project.name} as <name>`."
        return Notice(f"{project.name} {others}. {hint}")
    project, name = found
    if project.restated:
        raise InputError(f"{project.name} is a bundled example, and cannot be changed.")
    _refuse_taken(request, project, name)
    request.kb.add_project(project.name, aliases=[name])
    request.log(f"gave {project.name} the alias {name}")
    return Notice(f"{project.name} now also goes by {name}.")


def unalias(request: Request, words: str) -> Notice:
    request.require_permission(request.services.config.access.follow, "name projects")
    project, key = request.find_project(words), name_key(words)
    if project.restated or key not in map(name_key, project.aliases):
        raise InputError(f"“{words}” is not an alias that was given to {project.name}.")
    if key in _declared_names(request.services.config):  # the project's channels may depend on it
        raise InputError(f"“{words}” stands in relbot.yaml. Take it out there first.")
    request.kb.remove_alias(words)
    request.log(f"took the alias {words} from {project.name}")
    return Notice(f"{project.name} no longer goes by {words}.")


def project_and_alias(request: Request, words: str) -> tuple[Project, str] | None:
    """Reads "Widget as wdg", "Widget wdg" and "wdg for Widget". None if no new name is given."""
    words = words.replace('"', "")
    if request.project_called(words):
        return None
    parts = _ALIAS_JOINER.split(words, maxsplit=1)
    pieces = words.split()[:12]
    cuts = [(" ".join(pieces[:at]), " ".join(pieces[at:])) for at in range(len(pieces) - 1, 0, -1)]
    pairs = [(parts[0], parts[1])] if len(parts) == 2 else cuts
    for name, other in [*pairs, *((right, left) for left, right in pairs)]:
        if other and (project := request.project_called(name)):
            return project, other
    return None


def fits_alias(request: Request, words: str) -> Fit:
    """Tells "alias Widget wdg" from "alias support in Widget", which is a question."""
    if not (found := project_and_alias(request, words)):
        return fits_project(request, words)
    is_joined = _ALIAS_JOINER.search(words) and words.endswith(found[1])
    return Fit.COMMAND if " " not in found[1] or is_joined or '"' in words else Fit.QUESTION


def remove(request: Request, words: str) -> Notice:
    request.require_permission(request.services.config.access.remove, "remove projects")
    project = request.find_project(words.removesuffix(CONFIRM))
    if project.restated:
        raise InputError(f"{project.name} is a bundled example. It goes once a project has been added.")
    if any(declared.sources and declared.describes(project) for declared in request.services.config.projects):
        raise InputError(f"{project.name} is declared in relbot.yaml. Take it out there first.")
    if not words.endswith(CONFIRM):
        return Notice(
            f"Remove {project.name}, with its notes and every channel's subscription to it?",
            buttons=(Button(f"Remove {project.name}", f"remove {project.name}{CONFIRM}"),),
        )
    request.services.sources.remove(project.name)
    request.services.reconcile_projects()
    request.log(f"removed {project.name}")
    return Notice(f"Removed {project.name}.")


def _add(request: Request, address: str) -> Target:
    report = request.services.sources.add(address, public_forge_only=True, defer_history=bool(request.user))
    if report.project in request.hidden:
        raise InputError(f"{address} cannot be followed here.")
    request.services.tracker.check_projects(report.project)
    request.log(f"followed {report.address}")
    return Target(report.project)


def _refuse_taken(request: Request, project: Project, name: str) -> None:
    """The reason names no project, since the owner of the name may be hidden here."""
    try:
        is_taken = request.kb.find_project(name).name != project.name
    except NotFoundError:
        # An entry of relbot.yaml that waits for its project would give this one its channels or subscribers.
        apps = [app.name for app in request.kb.dependencies().apps()]
        is_taken = name_key(name) in {*_declared_names(request.services.config), *map(name_key, apps), "all"}
    if is_taken or is_filter_word(name):
        raise InputError(f"“{name}” already means something else. Choose another name.")


def _declared_names(config: Config) -> set[str]:
    names = [name for entry in config.projects for name in (entry.name, *entry.aliases)]
    return set(map(name_key, [*names, *(each.project for each in config.subscriptions)]))
