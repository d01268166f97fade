"""Markdown for a forge, in which other people's words stay text: they notify nobody, and draw nothing."""

import re
from urllib.parse import quote

from knowledge import Quote

_FENCED = re.compile(r"(^[ \t]*```.*?^[ \t]*```[ \t]*$)", re.DOTALL | re.MULTILINE)
# Code, and what a forge would act on outside code: an address, @name, #12, acme/kiln#12, GH-12 or !12
_AS_CODE = re.compile(
    r"(`[^`\n]+`|(?:https?://|www\.)[^\s`]*[\w/]|(?<![^\W_])@[\w/-]+"
    r"|(?<![\w./-])(?:[\w./-]*#|GH-|gh-|!)\d+\b)"
)
_MARKUP = re.compile(r"[\\`*\[\]<>&|~]|(?<!\w)_|_(?!\w)|^[ \t]*#", re.MULTILINE)


def text(words: str) -> str:
    """Its code stays code, and the rest stays plain text."""
    parts = _FENCED.split(words)
    parts[::2] = map(_inline, parts[::2])
    return "".join(parts)


def line(words: str) -> str:
    return _inline(" ".join(words.split()))


def code(words: str) -> str:
    return f"`{' '.join(words.replace('`', ' ').split())}`"


def link(label: str, url: str | None) -> str:
    is_web = url and url.startswith(("https://", "http://"))
    return f"[{line(label)}]({quote(url or '', safe=':/?#@!$&*+,;=%')})" if is_web else line(label)


def version_link(quoted: Quote) -> str:
    return link(quoted.release.version or "unreleased", quoted.entry.url or quoted.release.url)


def _inline(words: str) -> str:
    parts = _AS_CODE.split(words)
    parts[::2] = [_MARKUP.sub(lambda mark: mark[0][:-1] + "\\" + mark[0][-1], part) for part in parts[::2]]
    parts[1::2] = [f"`{part.strip('`')}`" for part in parts[1::2]]
    return "".join(parts)
