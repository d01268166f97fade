"""Finding the tracked app that a question names, which then reads as "we"."""

import re
from collections.abc import Iterable

from knowledge.index import Index
from knowledge.store.projects import ProjectRegistry, name_key
from knowledge.text import tokenizer

# The verb before an app's name, and the form that it takes before "we".
_VERBS = {"is": "are", "does": "do", "has": "have", "was": "were"} | {
    verb: verb for verb in ("can", "should", "will", "did", "if")
}
_BEFORE = rf"(?:\b(?P<before>{'|'.join(_VERBS)}|for|in|of|on|does the|is the) |^)"
_WE = re.compile(r"\b(we|our)\b", re.IGNORECASE)


def take_app(question: str, apps: Iterable[str], directory: ProjectRegistry, index: Index) -> tuple[str, str]:
    """For "is bakery vulnerable?": "bakery" and "are we vulnerable?"."""
    for app in sorted(apps, key=len, reverse=True):
        if name_key(app) in directory.by_key:
            continue
        if name_key(question).removeprefix("statusof").removesuffix("status") == name_key(app):
            return app, "what should we upgrade first?"
        # An app may be called "api" or "web". Such a word is its name only where it is the one who acts.
        is_common = app.isalpha() and bool(index.fts.frequencies(tokenizer.terms(app)[:1]))
        name = rf"(?<![\w./`-]){re.escape(app)}(?P<after>['’]s|:| app\b)?(?![\w/`-]|\.\w)"
        if not (found := re.search(f"{_BEFORE}{'' if is_common else '?'}{name}", question, re.IGNORECASE)):
            continue
        verb, after = (found["before"] or "").lower().removesuffix(" the"), (found["after"] or "").lower()
        if not is_common or verb in _VERBS or after or _WE.search(question):
            return app, question[: found.start()] + _as_we(verb, after) + question[found.end() :]
    return "", question


def _as_we(verb: str, after: str) -> str:
    us = "our" if after.endswith("s") else "we" if verb in _VERBS or not (verb or after == ":") else "us"
    return f"{_VERBS.get(verb, verb) if us == 'we' else verb} {'for us,' if after == ':' else us}".strip()
