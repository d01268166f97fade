"""The one table of chat commands. Slack, `relbot chat` and the help all read it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.chat import app_commands, arguments, following, pasted, subscribing, watching
from bot.chat.permissions import why_less_shows
from bot.chat.types import Answered, Button, Notice, Reply, Request
from bot.language_model import advised
from bot.services import Services
from bot.store.question_log import Asked
from bot.store.targets import Scope
from knowledge import (
    MAX_QUESTION,
    Adviser,
    Answer,
    NotFoundError,
    RelbotError,
    StorageError,
    Verdict,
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
_THIS_ONE = re.compile(r"\bthis (?:one|release|version|update)\b", re.IGNORECASE)
_ABOUT_US = re.compile(r"\b(?:we|our|us)\b", re.IGNORECASE)
_GREETING = re.compile(r"(?:help(?: me)?|hi|hello)?", re.IGNORECASE)
# "list my subscriptions", "subscriptions page 2"
_LISTING = re.compile(
    r"(?:(?:list|show) )?(?:(?:my|our) )?(subscriptions|watches)(?: list)?( page \d+)?", re.IGNORECASE
)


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
    if len(short := condensed(text) if text[MAX_QUESTION:] else text) > MAX_QUESTION:
        advice = (
            "" if short == text else " For a long diff, send its pull request's link or use `relbot diff`."
        )
        return Notice(f"That is {len(text):,} characters long. Please keep to {MAX_QUESTION:,}.{advice}")
    text = mask_secrets(short)
    command, words = _match(services, request, text)
    doubtful = bool(words) and command.may_be_question(services, request, words)
    try:
        reply = _run(command, services, request, words)
    except StorageError:
        raise
    except RelbotError as error:
        is_missing = isinstance(error, NotFoundError)
        reply = Notice(str(error), remark=why_less_shows(services.visibility, request) if is_missing else "")
    if isinstance(reply, Notice) and doubtful:
        return replace(reply, buttons=(*reply.buttons, Button("Search the notes instead", f"ask {text}")))
    return reply


def answer(services: Services, request: Request, asked: Asked) -> Answer:
    """The answer as this person may see it here and now."""
    hidden = services.visibility.hidden_from(request)
    hidden_apps = services.visibility.apps_hidden_from(request)
    preferred = [name for name in asked.preferred if name not in hidden]

    def look(adviser: Adviser) -> Answer:
        with services.answering:
            return services.kb.ask(
                asked.question,
                hidden=hidden,
                hidden_apps=hidden_apps,
                preferred=preferred,
                previous=asked.previous,
                intent=asked.intent,
                adviser=adviser,
            )

    reviewed = not asked.intent and services.reviewer.ask(
        asked.question, hidden, hidden_apps, notice=request.progress, is_again=asked.answered_at is not None
    )
    return reviewed or advised(services.language_model, look, asked.answered_at)


def _match(services: Services, request: Request, text: str) -> tuple[Command, str]:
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
    if command.usage.startswith("<") and not words:
        return Notice(_explained(command, request))
    return command.run(services, request, words)


def _explained(command: Command, request: Request) -> str:
    return f"`{request.prefix}{command.name} {command.usage}".rstrip() + f"` {command.summary}"


def ask(services: Services, request: Request, question: str, intent: str = "") -> Answered:
    return _answered(
        services,
        request,
        Asked(question, _context(services, request, question), _preferred(services, request), intent),
    )


def look_up(services: Services, request: Request, text: str) -> Reply:
    """Ask about a pasted error. The packages in its stack trace are preferred."""
    if not (question := pasted.key_line(mask_secrets(text))):
        return Notice("That message has no text to look up.")
    projects = [arguments.project_called(services, request, name) for name in pasted.packages_in(text)]
    preferred = [project.name for project in projects if project] or _preferred(services, request)
    return replace(_answered(services, request, Asked(question, preferred=preferred)), shows_question=True)


def _context(services: Services, request: Request, question: str) -> str:
    """What the thread was last about. In an announcement's, "this one" always means the release."""
    last = services.question_log.context(request.thread)
    if len(request.releases) == 1 and (not last or _THIS_ONE.search(question)):
        return services.kb.context_of(request.releases[0])
    return last


def _preferred(services: Services, request: Request) -> list[str]:
    """The projects that win a tie: those of the announcement above, or else those that are subscribed to."""
    announced = {release.project for release in map(services.kb.release, request.releases) if release}
    targets = [each.target for each in services.subscriptions.in_channel(request.destination)]
    return sorted(announced) or [target.name for target in targets if target.scope is Scope.PROJECT]


def _answered(services: Services, request: Request, asked: Asked) -> Answered:
    found = answer(services, request, asked)
    is_search = found.subject and not found.is_listing
    may_lack_some = found.verdict is not Verdict.ANSWER or _ABOUT_US.search(asked.question)
    notices = (
        services.words_only.remark_for(request.user) if is_search else None,
        why_less_shows(services.visibility, request) if may_lack_some else None,
    )
    exchange = services.question_log.record(asked, found, request.thread)
    return Answered(found, exchange, notices=tuple(filter(None, notices)))


def _help(services: Services, request: Request, words: str) -> Notice:
    examples = services.kb.example_questions(services.visibility.hidden_from(request))
    return Notice(
        "I answer questions about release notes, and announce new releases.\n"
        f"Ask in your own words, such as “{examples[0]}” or “{examples[-1]}”, or use:",
        items=tuple(_explained(command, request) for command in COMMANDS.values()),
        remark=subscribing.FILTERS_HELP,
    )


COMMANDS = {
    command.name: command
    for command in (
        Command("ask", "<question>", "searches the notes, even for a command word", ask),
        Command(
            "subscribe",
            "<projects> [filters]",
            "announces their new releases here; or say `all`",
            subscribing.subscribe,
            may_be_question=arguments.names_nothing,
        ),
        Command(
            "unsubscribe",
            "<projects>",
            "stops announcing them here; or say `all`",
            subscribing.unsubscribe,
            may_be_question=arguments.names_nothing,
        ),
        Command("subscriptions", "", "lists what is announced here", subscribing.subscriptions),
        Command(
            "follow",
            "<owner/repo> [filters]",
            "adds public repositories and subscribes to them",
            following.follow,
            takes=arguments.starts_with_source,
            may_be_question=arguments.trails_into_prose,
        ),
        Command(
            "alias",
            "<project> as <name>",
            "gives it another name",
            following.alias,
            takes=following.could_be_alias,
            may_be_question=lambda services, request, words: " " not in words,
        ),
        Command(
            "unalias", "<name>", "takes such a name back", following.unalias, takes=arguments.could_be_project
        ),
        Command(
            "remove",
            "<project>",
            "forgets a project, for everyone",
            following.remove,
            takes=arguments.could_be_project,
            may_be_question=arguments.names_nothing,
        ),
        Command(
            "watch",
            "<words> [in <project>]",
            "DMs you when a release mentions them",
            watching.watch,
            may_be_question=lambda services, request, words: True,
        ),
        Command(
            "unwatch",
            "<words>",
            "ends a watch",
            watching.unwatch,
            may_be_question=watching.names_no_watch,
        ),
        Command("watches", "", "lists your watches", watching.watches),
        Command(
            "status",
            "[app]",
            "ranks our dependencies: what to upgrade first",
            app_commands.status,
            takes=app_commands.could_be_app,
            may_be_question=app_commands.names_no_app,
        ),
        Command(
            "track",
            "<owner/repo> [as <name>]",
            "reads our lock files, and follows what is in them",
            app_commands.track,
            takes=app_commands.names_a_place,
        ),
        Command(
            "untrack",
            "<app>",
            "forgets an app",
            app_commands.untrack,
            takes=app_commands.could_be_app,
            may_be_question=app_commands.names_no_app,
        ),
        Command(
            "we use",
            "<project> <version>",
            "pins a version that no lock file holds",
            app_commands.pin,
        ),
        Command(
            "unpin",
            "<project>",
            "takes such a pin back",
            app_commands.unpin,
            takes=arguments.could_be_project,
            may_be_question=arguments.names_nothing,
        ),
        Command("help", "", "shows this", _help),
    )
}
