"""Questions in a conversation: typed ones, and the error in someone's pasted message."""

import re

from bot.chat.requests import Answered, Notice, Reply, Request
from bot.store.names import Scope
from bot.store.question_log import Asked
from knowledge import MAX_QUESTION, Answer, Verdict, condensed, mask_secrets

# The reason may name a path, and only whoever runs the bot can act on it.
_WORDS_ONLY = "Searching by words only just now, so an entry that is worded differently may be missed."
_THIS_ONE = re.compile(r"\bthis (?:one|release|version|update)\b", re.IGNORECASE)
_ABOUT_US = re.compile(r"\b(?:we|our|us)\b", re.IGNORECASE)
_FENCED = re.compile(r"```(.*?)```", re.DOTALL)
# "ValueError: no lid", "kiln.py:3: DeprecationWarning: …", "error[E0432]: …", "panic: …", "npm ERR! …"
_ERROR = re.compile(
    r"\b[\w.]{0,80}(?:Error|Exception|Warning)\b:|\b(?i:error|fatal|panic)(?:\[\w+\])?:|\bERR!"
)
# The installed package in a frame: ".../site-packages/kiln/lid.py", ".../node_modules/@acme/kiln/lid.js"
_PACKAGE = re.compile(r"(?:(?:site|dist)-packages|node_modules)[/\\]((?:@[\w.-]+[/\\])?[\w.-]+)[/\\]")
_SHORT = 300  # characters


def ask(request: Request, question: str, intent: str = "") -> Answered:
    previous = request.services.question_log.context(request.thread)
    # In an announcement's thread, "this one" always means the release.
    if len(request.releases) == 1 and (not previous or _THIS_ONE.search(question)):
        previous = request.kb.context_of(request.releases[0])
    return _answered(request, Asked(question, previous, _preferred(request), intent))


def look_up(request: Request, text: str) -> Reply:
    """Ask about a pasted error. The installed packages that its stack trace passes through are preferred."""
    if not (question := _key_line(mask_secrets(text))):
        return Notice("That message has no text to look up.")
    projects = [request.project_called(name) for name in list(dict.fromkeys(_PACKAGE.findall(text)))[:20]]
    preferred = [project.name for project in projects if project] or _preferred(request)
    return _answered(request, Asked(question, preferred=preferred), shows_question=True)


def answer(request: Request, asked: Asked) -> Answer:
    """The answer as this person may see it here and now."""
    return request.services.answer(asked, request.hidden, request.hidden_apps, notice=request.progress)


def _answered(request: Request, asked: Asked, *, shows_question: bool = False) -> Answered:
    found, notices = answer(request, asked), []
    if found.subject and not found.is_listing and (news := request.services.search_news(request.user)):
        notices.append(_WORDS_ONLY if request.user else news)
    if found.verdict is not Verdict.ANSWER or _ABOUT_US.search(asked.question):
        notices.append(request.why_less_shows())
    exchange = request.services.question_log.record(asked, found, request.thread)
    return Answered(found, exchange, shows_question, tuple(filter(None, notices)))


def _preferred(request: Request) -> list[str]:
    """The projects that win a tie: those of the announcement above, or else those that are subscribed to."""
    announced = {release.project for release in map(request.kb.release, request.releases) if release}
    targets = request.services.subscriptions.targets_in(request.destination)
    return sorted(announced) or [target.name for target in targets if target.scope is Scope.PROJECT]


def _key_line(text: str) -> str:
    """The error without its stack and the words around it. Without one, the code or else all of the text."""
    errors = [line[found.start() :] for line in text.splitlines() if (found := _ERROR.search(line))]
    errors = [line for line in errors if "Warning:" not in line] or errors
    if errors:  # Python prints the error that matters last, and most other tools print it first
        line = errors[-1] if "Traceback" in text else errors[0]
        return line.replace("```", " ").strip()[:_SHORT]
    if text != (diff := condensed(text)) and len(diff) <= MAX_QUESTION:
        return diff
    chosen = max(_FENCED.findall(text), key=len, default="").strip() or text.replace("```", " ")
    return " ".join(chosen.split())[:MAX_QUESTION]
