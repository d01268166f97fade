"""The one table of chat commands. Slack, `relbot chat` and the help all read it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot import following
from bot.conversation import Answered, Button, Notice, Reply, Request
from bot.journal import Asked
from bot.services import Services
from knowledge import MAX_QUESTION, Answer, InputError, RelbotError, StorageError

_QUESTION_SIGNS = re.compile(
    r"\?|\b(?:was|is|has|did|does) (?:it|this|that|there)\b|\bwh(?:en|ich|at) (?:was|did|version|release)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Command:
    name: str
    usage: str  # empty if it takes nothing
    summary: str
    run: Callable[[Services, Request, str], Reply]
    # Whether these words after its name are meant for it. If not, the whole line is a question.
    takes: Callable[[Services, Request, str], bool] = lambda services, request, words: True


def respond(services: Services, request: Request, text: str) -> Reply:
    """Carry out a command, or else answer a question. A failure that the person can mend is the reply."""
    text = text.strip()
    try:
        if len(text) > MAX_QUESTION:
            raise InputError(f"That is {len(text):,} characters long. Please keep to {MAX_QUESTION:,}.")
        command, words = _match(services, request, text)
        reply = _run(command, services, request, words)
    except StorageError:
        raise
    except RelbotError as error:
        return Notice(str(error))
    if command.name == "watch" and words and isinstance(reply, Notice):  # "watch mode crashes" may be either
        return replace(reply, buttons=(*reply.buttons, Button("Search the notes instead", f"ask {text}")))
    return reply


def answer(services: Services, request: Request, asked: Asked) -> Answer:
    """The answer as this person may see it here and now."""
    hidden = services.hidden_from(request)
    preferred = [name for name in asked.preferred if name not in hidden]
    with services.answering:
        return services.kb.ask(asked.question, hidden=hidden, preferred=preferred, previous=asked.previous)


def _match(services: Services, request: Request, text: str) -> tuple[Command, str]:
    if text.strip("?!. ").lower() in ("", "help", "hi", "hello"):
        return COMMANDS["help"], ""
    name, *rest = text.split(maxsplit=1)
    words = "".join(rest)
    command = COMMANDS.get(name.lower())
    if command is COMMANDS["ask"] or (command and not words):
        return command, words
    if command and command.usage and not _QUESTION_SIGNS.search(words):
        return (command, words) if command.takes(services, request, words) else (COMMANDS["ask"], text)
    if command is COMMANDS["help"] and words.lower() in COMMANDS:
        return command, ""
    return COMMANDS["ask"], text


def _run(command: Command, services: Services, request: Request, words: str) -> Reply:
    if command.usage and not words:
        return Notice(_explained(command, request))
    return command.run(services, request, words)


def _explained(command: Command, request: Request) -> str:
    return f"`{request.prefix}{command.name} {command.usage}".rstrip() + f"` {command.summary}"


def _ask(services: Services, request: Request, question: str) -> Answered:
    subscribed = [each.project for each in services.subscriptions.in_channel(request.destination)]
    asked = Asked(question, services.journal.context(request.thread), subscribed)
    found = answer(services, request, asked)
    is_search = found.subject and not found.is_listing
    if is_search and (remark := services.words_only.remark_for(request.user)):
        found = replace(found, remarks=(*found.remarks, remark))
    return Answered(found, services.journal.record(asked, found, request.thread))


def _help(services: Services, request: Request, words: str) -> Notice:
    examples = services.kb.example_questions(services.hidden_from(request))
    return Notice(
        "I answer questions about release notes, and announce new releases.\n"
        f"Ask in your own words, such as “{examples[0]}” or “{examples[-1]}”, or use:",
        items=tuple(_explained(command, request) for command in COMMANDS.values()),
        remark=following.FILTERS_HELP,
    )


COMMANDS = {
    command.name: command
    for command in (
        Command("ask", "<question>", "searches the notes, even for a command word", _ask),
        Command("subscribe", "<project> [filters]", "announces its new releases here", following.subscribe),
        Command("unsubscribe", "<project>", "stops announcing it here", following.unsubscribe),
        Command("subscriptions", "", "lists what is announced here", following.subscriptions),
        Command(
            "follow",
            "<owner/repo> [filters]",
            "adds a public repository and subscribes to it",
            following.follow,
            takes=following.starts_with_source,
        ),
        Command(
            "remove",
            "<project>",
            "forgets a project, for everyone",
            following.remove,
            takes=following.could_be_project,
        ),
        Command("watch", "<words> [in <project>]", "DMs you when a release mentions them", following.watch),
        Command("unwatch", "<words>", "ends a watch", following.unwatch),
        Command("watches", "", "lists your watches", following.watches),
        Command("help", "", "shows this", _help),
    )
}
