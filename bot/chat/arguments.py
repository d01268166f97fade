"""Finds the project in a command's words, which also tells a command from a question that starts like one."""

import re
from dataclasses import replace

from bot.chat.types import Request
from bot.filters import is_filter_word, parse_filters
from bot.services import Services
from knowledge import InputError, NotFoundError, Project

CONFIRM = " --yes"
_LONGEST_NAME = 8  # words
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


def leading_project(services: Services, request: Request, text: str) -> tuple[Project, str]:
    """The project that the text starts with, and the rest."""
    if found := _leading(services, request, text):
        return found
    words = text.split()
    length = next((at for at, word in enumerate(words) if at and is_filter_word(word)), len(words))
    name = " ".join(words[:length])
    if is_address(name):
        raise NotFoundError(f"I do not follow {name}. To add it, use `{request.prefix}follow {name}`.")
    return find_project(services, request, name), " ".join(words[length:])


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
    found = _leading(services, request, words)
    rest = found[1].split() if found else words.split()[1:]
    try:
        parse_filters(" ".join(rest))
    except InputError:
        return True
    return False


def _leading(services: Services, request: Request, text: str) -> tuple[Project, str] | None:
    """The longest name wins, since one may be several words."""
    words = text.split()
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        if project := project_called(services, request, " ".join(words[:length])):
            return project, " ".join(words[length:])
    return None
