"""The one table of chat commands. Slack, `relbot chat` and the help all read it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.chat import arguments, handlers
from bot.chat.types import Answered, Button, Notice, Reply, Request
from bot.services import Services
from bot.store.question_log import Asked
from knowledge import MAX_QUESTION, Answer, RelbotError, StorageError

# "watch mode hangs, was it fixed" starts like a command, but is a question.
_QUESTION_SIGNS = re.compile(
    r"\?|\b(?:was|is|has|did|does) (?:it|this|that|there)\b|\bwh(?:en|ich|at) (?:was|did|version|release)\b",
    re.IGNORECASE,
)
_FORMATTED = re.compile(r"(`+|\*|_)([^`]+)\1")  # a command copied from the help keeps its backticks
_PLEASE = re.compile(r"^please,? |,? please[.!]?$", re.IGNORECASE)
_GREETING = re.compile(r"(?:help(?: me)?|hi|hello)?", re.IGNORECASE)
_LISTING = re.compile(r"(?:(?:list|show) )?(?:(?:my|our) )?(subscriptions|watches)(?: list)?", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    name: str
    usage: str  # empty if it takes nothing
    summary: str
    run: Callable[[Services, Request, str], Reply]
    # Whether these words after its name are meant for it. If not, the whole line is a question.
    takes: Callable[[Services, Request, str], bool] = lambda services, request, words: True
    # Whether a line that it takes might still have been a question, so that a search is offered too.
    may_be_question: Callable[[Services, Request, str], bool] = lambda services, request, words: False


def respond(services: Services, request: Request, text: str) -> Reply:
    """Carry out a command, or else answer a question. A failure that the person can mend is the reply."""
    text = text.strip()
    if len(text) > MAX_QUESTION:
        return Notice(f"That is {len(text):,} characters long. Please keep to {MAX_QUESTION:,}.")
    command, words = _match(services, request, text)
    doubtful = bool(words) and command.may_be_question(services, request, words)
    try:
        reply = _run(command, services, request, words)
    except StorageError:
        raise
    except RelbotError as error:
        reply = Notice(str(error))
    if isinstance(reply, Notice) and doubtful:
        return replace(reply, buttons=(*reply.buttons, Button("Search the notes instead", f"ask {text}")))
    return reply


def answer(services: Services, request: Request, asked: Asked) -> Answer:
    """The answer as this person may see it here and now."""
    hidden = services.visibility.hidden_from(request)
    preferred = [name for name in asked.preferred if name not in hidden]
    with services.answering:
        return services.kb.ask(
            asked.question, hidden=hidden, preferred=preferred, previous=asked.previous, intent=asked.intent
        )


def _match(services: Services, request: Request, text: str) -> tuple[Command, str]:
    text = _without_prefix(text, request)
    formatted = _FORMATTED.fullmatch(text)
    line = _PLEASE.sub("", _without_prefix(formatted[2], request) if formatted else text)
    if _GREETING.fullmatch(line.strip().strip("?!. ")):
        return COMMANDS["help"], ""
    if listing := _LISTING.fullmatch(line.strip("?!. ")):
        return COMMANDS[listing[1].casefold()], ""
    name, *rest = line.split(maxsplit=1)
    words = "".join(rest)
    command = COMMANDS.get(name.lower())
    if command is COMMANDS["ask"] or (command and not words):
        return command, words
    if command and command.usage and not _QUESTION_SIGNS.search(words):
        return (command, words) if command.takes(services, request, words) else (COMMANDS["ask"], text)
    if command is COMMANDS["help"] and words.lower() in COMMANDS:
        return command, ""
    return COMMANDS["ask"], text


def _without_prefix(text: str, request: Request) -> str:
    """In a thread, or after a mention, Slack hands over a slash command as plain text."""
    return f"{text.strip()} ".removeprefix(request.prefix).strip()


def _run(command: Command, services: Services, request: Request, words: str) -> Reply:
    if command.usage and not words:
        return Notice(_explained(command, request))
    return command.run(services, request, words)


def _explained(command: Command, request: Request) -> str:
    return f"`{request.prefix}{command.name} {command.usage}".rstrip() + f"` {command.summary}"


def ask(services: Services, request: Request, question: str, intent: str = "") -> Answered:
    subscribed = [each.project for each in services.subscriptions.in_channel(request.destination)]
    asked = Asked(question, services.question_log.context(request.thread), subscribed, intent)
    found = answer(services, request, asked)
    is_search = found.subject and not found.is_listing
    if is_search and (remark := services.words_only.remark_for(request.user)):
        found = replace(found, remarks=(*found.remarks, remark))
    return Answered(found, services.question_log.record(asked, found, request.thread))


def _help(services: Services, request: Request, words: str) -> Notice:
    examples = services.kb.example_questions(services.visibility.hidden_from(request))
    return Notice(
        "I answer questions about release notes, and announce new releases.\n"
        f"Ask in your own words, such as “{examples[0]}” or “{examples[-1]}”, or use:",
        items=tuple(_explained(command, request) for command in COMMANDS.values()),
        remark=handlers.FILTERS_HELP,
    )


COMMANDS = {
    command.name: command
    for command in (
        Command("ask", "<question>", "searches the notes, even for a command word", ask),
        Command(
            "subscribe",
            "<project> [filters]",
            "announces its new releases here",
            handlers.subscribe,
            may_be_question=arguments.names_nothing,
        ),
        Command(
            "unsubscribe",
            "<project>",
            "stops announcing it here; or say `all`",
            handlers.unsubscribe,
            may_be_question=handlers.names_no_subscription,
        ),
        Command("subscriptions", "", "lists what is announced here", handlers.subscriptions),
        Command(
            "follow",
            "<owner/repo> [filters]",
            "adds a public repository and subscribes to it",
            handlers.follow,
            takes=arguments.starts_with_source,
            may_be_question=arguments.trails_into_prose,
        ),
        Command(
            "remove",
            "<project>",
            "forgets a project, for everyone",
            handlers.remove,
            takes=arguments.could_be_project,
            may_be_question=arguments.names_nothing,
        ),
        Command(
            "watch",
            "<words> [in <project>]",
            "DMs you when a release mentions them",
            handlers.watch,
            may_be_question=lambda services, request, words: True,
        ),
        Command(
            "unwatch",
            "<words>",
            "ends a watch",
            handlers.unwatch,
            may_be_question=handlers.names_no_watch,
        ),
        Command("watches", "", "lists your watches", handlers.watches),
        Command("help", "", "shows this", _help),
    )
}
