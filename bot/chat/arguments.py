"""Finds the project in a command's words, which also tells a command from a question that starts like one."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.types import Button, Request
from bot.filters import is_filter_word, parse_filters
from bot.services import Services
from bot.store.targets import ALL_PROJECTS, APP_PREFIX, Scope, Target
from knowledge import InputError, NotFoundError, Project, name_key

CONFIRM = " --yes"
_LONGEST_NAME = 8  # words
PAGE = re.compile(r"(?:^| )page (\d{1,6})$", re.IGNORECASE)
_PAGE_LENGTH = 25
_EVERYTHING = ("all", "everything", "all projects", "every project")
_SEPARATOR = re.compile(r"(?:\s*(?:,|&|and\b))+\s*", re.IGNORECASE)  # ", ", " and " or ", and "
_COMPONENTS = re.compile(
    r"(?=\bcomponents?\b)", re.IGNORECASE
)  # the commas of component:a,b part no projects
_ADDRESSEE = re.compile(r"(?:(?P<me>me) |us |this channel )?(?:to|from) ", re.IGNORECASE)


def is_address(word: str) -> bool:
    return "/" in word or "\\" in word


def find_project(services: Services, request: Request, name: str) -> Project:
    """A project that may show here, by its name or by the `owner/repo` that it was followed as."""
    hidden = services.visibility.hidden_from(request)
    try:
        return services.kb.find_project(name, hidden)
    except NotFoundError:
        ending = "/" + name.casefold().rstrip("/")
        found = [each for each in services.kb.projects(hidden) if f"/{each.url}".casefold().endswith(ending)]
        if is_address(name) and len(found) == 1:
            return found[0]
        raise


def project_called(services: Services, request: Request, name: str) -> Project | None:
    try:
        return find_project(services, request, name)
    except NotFoundError:
        return None


def app_called(services: Services, request: Request, name: str) -> str | None:
    """The name of an app that may show here."""
    apps = [app.name for app in services.kb.dependencies().apps() if name_key(app.name) == name_key(name)]
    return apps[0] if apps and apps[0] not in services.visibility.apps_hidden_from(request) else None


def leading_targets(services: Services, request: Request, text: str) -> tuple[list[Target], str]:
    """The projects and apps that the text starts with, and the rest: "Widget and Gear Box security"."""
    named, rest = leading_names(services, request, text)
    for each in named:
        if isinstance(each, str):
            raise NotFoundError(f"I do not follow {each}. To add it, use `{request.prefix}follow {each}`.")
    return [each for each in named if isinstance(each, Target)], rest


def leading_names(services: Services, request: Request, text: str) -> tuple[list[Target | str], str]:
    """As `leading_targets`, with the addresses of repositories that are not followed yet."""
    head, *components = _COMPONENTS.split(text, maxsplit=1)
    rest = " ".join([head.replace(",", ", "), *components])
    named: list[Target | str] = []
    while not (named and are_filters(rest)):
        separator = _SEPARATOR.match(rest) if named else None
        words = rest[separator.end() if separator else 0 :].split()
        if found := _leading(services, request, " ".join(words)):
            named.append(found[0])
            rest = found[1]
        elif words and is_address(words[0]) and not (named and are_filters(words[0])):
            named.append(words[0].rstrip(","))
            rest = " ".join(["," * words[0].endswith(","), *words[1:]])
        elif not named or (separator and words and not is_filter_word(words[0])):
            length = next((at for at, word in enumerate(words) if at and is_filter_word(word)), len(words))
            name = " ".join(words[:length]).partition(",")[0]
            named.append(
                Target(find_project(services, request, name).name)
            )  # it raises, with the nearest names
            rest = " ".join(words[length:])
        else:
            break
    return list(dict.fromkeys(named)), rest.strip(" ,")


def are_filters(words: str) -> bool:
    try:
        parse_filters(words)
    except InputError:
        return False
    return True


def paged(items: Sequence[str], words: str, command: str) -> tuple[tuple[str, ...], str, tuple[Button, ...]]:
    """The page of a list that `words` such as "page 2" ask for, a remark on it, and a button for the next."""
    asked = PAGE.search(words)
    last = max(1, math.ceil(len(items) / _PAGE_LENGTH))
    number = min(max(int(asked[1]) if asked else 1, 1), last)
    start = (number - 1) * _PAGE_LENGTH
    shown = tuple(items[start : start + _PAGE_LENGTH])
    remark = f"Showing {start + 1}–{start + len(shown)} of {len(items):,}" if last > 1 else ""
    return shown, remark, (Button("More", f"{command} page {number + 1}"),) if number < last else ()


def addressed(services: Services, request: Request, words: str) -> tuple[Request, str]:
    """Reads "to Widget" as "Widget", and "me to Widget" as the same said in a DM."""
    lead = _ADDRESSEE.match(words)
    if not lead or _leading(services, request, words):
        return request, words
    return (replace(request, channel=None) if lead["me"] else request), words[lead.end() :]


def starts_with_source(services: Services, request: Request, words: str) -> bool:
    """Tells "follow acme/widget" from "follow redirects"."""
    return is_address(words.split()[0]) or bool(_leading(services, request, words))


def could_be_project(services: Services, request: Request, words: str) -> bool:
    """Tells "remove Widget" from "remove Python 3.8 support"."""
    name = words.removesuffix(CONFIRM)
    return " " not in name or project_called(services, request, name) is not None


def names_nothing(services: Services, request: Request, words: str) -> bool:
    """As in "subscribe button crashes", which is either a question or a misspelt project."""
    return not _leading(services, *addressed(services, request, words))


def trails_into_prose(services: Services, request: Request, words: str) -> bool:
    """As in "follow HTTP/2 redirects", which is either a question or a misspelt filter."""
    try:
        return not are_filters(leading_names(services, request, words)[1])
    except NotFoundError:
        return True


def _leading(services: Services, request: Request, text: str) -> tuple[Target, str] | None:
    """The longest name wins, since one may be several words."""
    words = text.split()
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = " ".join(words[:length])
        target = _target_called(services, request, name.rstrip(","))
        if target and ("," not in name.rstrip(",") or "," in target.name):  # a comma parts two names
            return target, " ".join(["," * name.endswith(","), *words[length:]]).strip()
    return None


def _target_called(services: Services, request: Request, name: str) -> Target | None:
    if not name.startswith(APP_PREFIX) and (project := project_called(services, request, name)):
        return Target(project.name)
    if app := app_called(services, request, name.removeprefix(APP_PREFIX)):
        return Target(app, Scope.APP)
    return ALL_PROJECTS if name.casefold() in _EVERYTHING else None
