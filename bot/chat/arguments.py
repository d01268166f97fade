"""Finds the names in a command's words, which also tells a command from a question that starts like one."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from bot.chat.requests import Button, Request, is_address
from bot.filters.words import is_filter_word, parse_filters
from bot.store.names import ALL_PROJECTS, APP_PREFIX, Scope, Target
from knowledge import InputError, NotFoundError

CONFIRM = " --yes"
_LONGEST_NAME = 8  # words
PAGE = re.compile(r"(?:^| )page (\d{1,6})$", re.IGNORECASE)
_PAGE_LENGTH = 25
_EVERYTHING = ("all", "everything", "all projects", "every project")
_SEPARATOR = re.compile(r"(?:\s*(?:,|&|and\b))+\s*", re.IGNORECASE)  # ", ", " and " or ", and "
_COMPONENTS = re.compile(r"(?i)(?=\bcomponents?\b)")  # the commas of component:a,b part no projects
_ADDRESSEE = re.compile(r"(?:(?P<me>me) |us |this channel )?(?:to|from) ", re.IGNORECASE)


class Fit(Enum):
    """Whether the words after a command's name are meant for it."""

    COMMAND = auto()
    DOUBTFUL = auto()  # it is carried out, and a search is offered too
    QUESTION = auto()


def leading_names(request: Request, text: str) -> tuple[list[Target | str], str]:
    """The projects and apps that the text starts with, and the rest: "Widget and Gear Box security".

    A string is the address of a repository that is not followed yet.
    """
    head, *components = _COMPONENTS.split(text, maxsplit=1)
    rest = " ".join([head.replace(",", ", "), *components])
    named: list[Target | str] = []
    while not (named and are_filters(rest)):
        separator = _SEPARATOR.match(rest) if named else None
        words = rest[separator.end() if separator else 0 :].split()
        if found := _leading(request, " ".join(words)):
            named.append(found[0])
            rest = found[1]
        elif words and is_address(words[0]) and not (named and are_filters(words[0])):
            named.append(words[0].rstrip(","))
            rest = " ".join(["," * words[0].endswith(","), *words[1:]])
        elif not named or (separator and words and not is_filter_word(words[0])):
            length = next((at for at, word in enumerate(words) if at and is_filter_word(word)), len(words))
            name = " ".join(words[:length]).partition(",")[0]
            named.append(Target(request.find_project(name).name))  # it raises, with the nearest names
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


def addressed(request: Request, words: str) -> tuple[Request, str]:
    """Reads "to Widget" as "Widget", and "me to Widget" as the same said in a DM."""
    lead = _ADDRESSEE.match(words)
    if not lead or _leading(request, words):
        return request, words
    return (replace(request, channel=None) if lead["me"] else request), words[lead.end() :]


def fits_targets(request: Request, words: str) -> Fit:
    """The words "subscribe button crashes" are either a question or a misspelt project."""
    return Fit.COMMAND if _leading(*addressed(request, words)) else Fit.DOUBTFUL


def fits_sources(request: Request, words: str) -> Fit:
    """Tells "follow acme/widget" from "follow redirects". "follow HTTP/2 redirects" may be either."""
    if not (is_address(words.split()[0]) or _leading(request, words)):
        return Fit.QUESTION
    try:
        return Fit.COMMAND if are_filters(leading_names(request, words)[1]) else Fit.DOUBTFUL
    except NotFoundError:
        return Fit.DOUBTFUL


def fits_project(request: Request, words: str) -> Fit:
    """Tells "remove Widget" from "remove Python 3.8 support"."""
    name = words.removesuffix(CONFIRM)
    return Fit.COMMAND if request.project_called(name) else _fit_of_unknown(name)


def fits_app(request: Request, words: str) -> Fit:
    """Tells "status bakery" from "status code 500"."""
    name = PAGE.sub("", words.removesuffix(CONFIRM))
    return Fit.COMMAND if not name or request.app_called(name) else _fit_of_unknown(name)


def fits_place(request: Request, words: str) -> Fit:
    """Tells "track acme/bakery" and "track uv.lock" from "track memory usage"."""
    first, *others = words.split()
    return Fit.COMMAND if is_address(first) or ("." in first and not others) else Fit.QUESTION


def _fit_of_unknown(name: str) -> Fit:
    return Fit.QUESTION if " " in name else Fit.DOUBTFUL


def _leading(request: Request, text: str) -> tuple[Target, str] | None:
    """The longest name wins, since one may be several words."""
    words = text.split()
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = " ".join(words[:length])
        target = _target_called(request, name.rstrip(","))
        if target and ("," not in name.rstrip(",") or "," in target.name):  # a comma parts two names
            return target, " ".join(["," * name.endswith(","), *words[length:]]).strip()
    return None


def _target_called(request: Request, name: str) -> Target | None:
    if not name.startswith(APP_PREFIX) and (project := request.project_called(name)):
        return Target(project.name)
    if app := request.app_called(name.removeprefix(APP_PREFIX)):
        return Target(app, Scope.APP)
    return ALL_PROJECTS if name.casefold() in _EVERYTHING else None
