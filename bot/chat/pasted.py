"""Finds the line to ask about in someone's pasted error."""

import re

from knowledge import MAX_QUESTION, condensed

_FENCED = re.compile(r"```(.*?)```", re.DOTALL)
# "ValueError: no lid", "kiln.py:3: DeprecationWarning: …", "error[E0432]: …", "panic: …", "npm ERR! …"
_ERROR = re.compile(
    r"\b[\w.]{0,80}(?:Error|Exception|Warning)\b:|\b(?i:error|fatal|panic)(?:\[\w+\])?:|\bERR!"
)
# The installed package in a frame: ".../site-packages/kiln/lid.py", ".../node_modules/@acme/kiln/lid.js"
_PACKAGE = re.compile(r"(?:(?:site|dist)-packages|node_modules)[/\\]((?:@[\w.-]+[/\\])?[\w.-]+)[/\\]")
_SHORT = 300  # characters


def key_line(text: str) -> str:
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


def packages_in(text: str) -> list[str]:
    """The installed packages that a stack trace passes through."""
    return list(dict.fromkeys(_PACKAGE.findall(text)))[:20]
