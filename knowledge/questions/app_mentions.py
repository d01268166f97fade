"""Finding the tracked apps that a question names, which then read as "we"."""

import re
from collections.abc import Sequence

from knowledge.index import Index
from knowledge.store.projects import ProjectRegistry, name_key
from knowledge.text import tokenizer

# The verb before an app's name, and the form that it takes before "we".
_VERBS = {"is": "are", "does": "do", "has": "have", "was": "were"}
_VERBS |= {verb: verb for verb in ("can", "should", "will", "did", "if")}
_BEFORE = rf"(?:\b(?P<before>{'|'.join(_VERBS)}|for|in|of|on|does the|is the) |^)"
_EXCEPT = (
    r"\b(?:(?:apart|aside) from|other than|except(?: for)?|besides|excluding|ignoring|not counting|but not)"
)
_WE = re.compile(r"\b(we|our)\b", re.IGNORECASE)
# These are asked of apps, so a last "in api" is the app, and no topic.
_OF_APPS = re.compile(
    r"(?i)\b(?:(?:up|down)grad|bump|roll(?:ing)? ?back|safe\b|vuln|cve|advisor|block(?:s|ing|ers)\b|eol\b)"
)
_GOES_ON = r"(?:(?:ok|and|now|same|also|what about|how about|for|in|on),? )+"


def take_apps(
    question: str, apps: Sequence[str], directory: ProjectRegistry, index: Index
) -> tuple[tuple[str, ...], str]:
    """For "is bakery vulnerable?": bakery, and "are we vulnerable?". No apps means all of them."""
    apps = sorted((app for app in apps if name_key(app) not in directory.by_key), key=len, reverse=True)
    one = rf"(?<![\w./`-])(?:{'|'.join(map(re.escape, apps))})(?![\w/`-]|\.\w)"

    def named_in(text: str) -> tuple[str, ...]:
        spelled = {name.lower() for name in re.findall(one, text, re.IGNORECASE)}
        return tuple(app for app in apps if app.lower() in spelled)

    several = rf"{one}(?:(?:,|,? and|,? or|/) ?{one})"
    if apps and (left_out := re.search(rf"{_EXCEPT} {several}*,?", question, re.IGNORECASE)):
        rest = question.replace(left_out[0], " ")
        return named_in(rest) or tuple(app for app in apps if app not in named_in(left_out[0])), rest
    joined = apps and re.search(f"{several}+", question, re.IGNORECASE)
    with_one = question.replace(joined[0], named_in(joined[0])[0]) if joined else question
    app, text = _take_one(with_one, apps, index)
    return (named_in(question) or (app,) if app else ()), text


def with_app_marked(question: str, unknown: str, apps: Sequence[str]) -> str | None:
    """A word that was read as a project which nobody follows is the app of that name after all."""
    app = next((each for each in apps if name_key(each) == name_key(unknown)), None)
    name = rf"(?i)\b(?:for|in|of|on) {re.escape(app or '')}(?![\w/`-]|\.\w| app\b)"
    marked = re.sub(name, r"\g<0> app", question, count=1)
    return marked if app and marked != question else None


def _take_one(question: str, apps: Sequence[str], index: Index) -> tuple[str, str]:
    for app in apps:
        if name_key(question).removeprefix("statusof").removesuffix("status") == name_key(app):
            return app, "what should we upgrade first?"
        # An app may be called "api" or "web". Such a word is its name only where it can be little else.
        is_common = app.isalpha() and bool(index.fts.frequencies(tokenizer.terms(app)[:1]))
        is_common = is_common and not _ends_with_app(question, app)
        name = rf"(?<![\w./`-]){re.escape(app)}(?P<after>['’]s|:| app\b)?(?![\w/`-]|\.\w)"
        if not (found := re.search(f"{_BEFORE}{'' if is_common else '?'}{name}", question, re.IGNORECASE)):
            continue
        verb, after = (found["before"] or "").lower().removesuffix(" the"), (found["after"] or "").lower()
        if not is_common or verb in _VERBS or after or _WE.search(question):
            return app, question[: found.start()] + _as_we(verb, after) + question[found.end() :]
    return "", question


def _ends_with_app(question: str, app: str) -> bool:
    """As "and api?" and "can we upgrade kiln in api?" do."""
    end = rf"{re.escape(app)}\W*$"
    is_place = re.search(rf"(?i)\b(?:for|in|on) {end}", question) and _OF_APPS.search(question)
    return bool(is_place or re.match(f"(?i){_GOES_ON}{end}", question))


def _as_we(verb: str, after: str) -> str:
    us = "our" if after.endswith("s") else "we" if verb in _VERBS or not (verb or after == ":") else "us"
    return f"{_VERBS.get(verb, verb) if us == 'we' else verb} {'for us,' if after == ':' else us}".strip()
