"""The one table of chat commands. Slack, `relbot chat` and the help all read it."""

import re
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from bot.chat import apps, following, questions, subscribing, watching
from bot.chat.arguments import Fit, fits_app, fits_place, fits_project, fits_sources, fits_targets
from bot.chat.requests import Button, Notice, Reply, Request
from knowledge import (
    MAX_QUESTION,
    NotFoundError,
    RelbotError,
    StorageError,
    condensed,
    mask_secrets,
    read_pin_statement,
)

# "watch mode hangs, was it fixed" starts like a command, but is a question.
_QUESTION_SIGNS = re.compile(
    r"\?|\b(?:was|is|has|did|does) (?:it|this|that|there)\b|\bwh(?:en|ich|at) (?:was|did|version|release)\b",
    re.IGNORECASE,
)
_FORMATTED = re.compile(r"(`+|\*|_)([^`]+)\1")  # a command copied from the help keeps its backticks
_PLEASE = re.compile(r"^please,? |,? please[.!]?$", re.IGNORECASE)
_GREETING = re.compile(r"(?:help(?: me)?|hi|hello)?", re.IGNORECASE)
# "list my subscriptions", "subscriptions page 2"
_LISTING = re.compile(
    r"(?:(?:list|show) )?(?:(?:my|our) )?(subscriptions|watches)(?: list)?( page \d+)?", re.IGNORECASE
)


class Command(Struct, frozen=True):
    usage: str  # its name, and what it takes
    summary: str
    run: Callable[[Request, str], Reply]
    fits: Callable[[Request, str], Fit] = lambda request, words: Fit.COMMAND

    @property
    def name(self) -> str:
        return re.split(r" [<\[]", self.usage)[0]

    def explained(self, request: Request) -> str:
        return f"`{request.prefix}{self.usage}` {self.summary}"


def respond(request: Request, text: str) -> Reply:
    """Carry out a command, or else answer a question. A failure that the person can mend is the reply."""
    text = text.strip()
    if len(short := condensed(text) if text[MAX_QUESTION:] else text) > MAX_QUESTION:
        advice = " For a long diff, send its pull request's link or use `relbot diff`." * (short != text)
        return Notice(f"That is {len(text):,} characters long. Please keep to {MAX_QUESTION:,}.{advice}")
    text = mask_secrets(short)
    command, words = _match(request, text)
    fit = command.fits(request, words) if words else Fit.COMMAND
    if fit is Fit.QUESTION:
        command, words = COMMANDS["ask"], _without_prefix(text, request)
    if "<" in command.usage and not words:
        return Notice(command.explained(request))
    try:
        reply = command.run(request, words)
    except StorageError:
        raise
    except RelbotError as error:
        reply = Notice(
            str(error), remark=request.why_less_shows() if isinstance(error, NotFoundError) else ""
        )
    if isinstance(reply, Notice) and fit is Fit.DOUBTFUL:
        return replace(reply, buttons=(*reply.buttons, Button("Search the notes instead", f"ask {text}")))
    return reply


def _match(request: Request, text: str) -> tuple[Command, str]:
    text = _without_prefix(text, request)
    formatted = _FORMATTED.fullmatch(text)
    line = _PLEASE.sub("", _without_prefix(formatted[2], request) if formatted else text)
    if _GREETING.fullmatch(line.strip().strip("?!. ")):
        return COMMANDS["help"], ""
    if listing := _LISTING.fullmatch(line.strip("?!. ")):
        return COMMANDS[listing[1].casefold()], listing[2] or ""
    if read_pin_statement(line):
        return COMMANDS["we use"], line
    name, *rest = line.split(maxsplit=1)
    command, words = COMMANDS.get(name.lower()), "".join(rest)
    if command is COMMANDS["help"] and words.lower() in COMMANDS:
        return command, ""
    takes_words = command and command.usage != command.name and not _QUESTION_SIGNS.search(words)
    if command and (takes_words or not words or command is COMMANDS["ask"]):
        return command, words
    return COMMANDS["ask"], text


def _without_prefix(text: str, request: Request) -> str:
    """In a thread, or after a mention, Slack hands over a slash command as plain text."""
    return f"{text.strip()} ".removeprefix(request.prefix).strip()


def _help(request: Request, words: str) -> Notice:
    examples = request.kb.example_questions(request.hidden)
    return Notice(
        "I answer questions about release notes, and announce new releases.\n"
        f"Ask in your own words, such as “{examples[0]}” or “{examples[-1]}”, or use:",
        items=tuple(command.explained(request) for command in COMMANDS.values()),
        remark=subscribing.FILTERS_HELP,
    )


_IN_ORDER = (
    Command("ask <question>", "searches the notes, even for a command word", questions.ask),
    Command(
        "subscribe <projects> [filters]",
        "announces their new releases here; or say `all`",
        subscribing.subscribe,
        fits_targets,
    ),
    Command(
        "unsubscribe <projects>",
        "stops announcing them here; or say `all`",
        subscribing.unsubscribe,
        fits_targets,
    ),
    Command("subscriptions", "lists what is announced here", subscribing.subscriptions),
    Command(
        "follow <owner/repo> [filters]",
        "adds public repositories and subscribes to them",
        following.follow,
        fits_sources,
    ),
    Command("alias <project> as <name>", "gives it another name", following.alias, following.fits_alias),
    Command("unalias <name>", "takes such a name back", following.unalias, fits_project),
    Command("remove <project>", "forgets a project, for everyone", following.remove, fits_project),
    Command(
        "watch <words> [in <project>]",
        "DMs you when a release mentions them",
        watching.watch,
        lambda request, words: Fit.DOUBTFUL,
    ),
    Command("unwatch <words>", "ends a watch", watching.unwatch, watching.fits_watch),
    Command("watches", "lists your watches", watching.watches),
    Command("status [app]", "ranks our dependencies: what to upgrade first", apps.status, fits_app),
    Command(
        "track <owner/repo> [as <name>]",
        "reads our lock files, and follows what is in them",
        apps.track,
        fits_place,
    ),
    Command("untrack <app>", "forgets an app", apps.untrack, fits_app),
    Command("we use <project> <version>", "pins a version that no lock file holds", apps.pin),
    Command("unpin <project>", "takes such a pin back", apps.unpin, fits_project),
    Command("help", "shows this", _help),
)
COMMANDS = {command.name: command for command in _IN_ORDER}
