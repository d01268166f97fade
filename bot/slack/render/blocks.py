"""Block Kit's pieces, each within Slack's limits.

Words from notes or people go in rich text or plain text, which Slack shows as they are. In mrkdwn they could
ping a channel, and `__init__` or `*args` would turn into formatting.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from urllib.parse import quote
from xml.sax.saxutils import escape

from msgspec import Struct

Block = dict[str, Any]

BUDGET = 7000  # characters in one message. Slack's own limit is undocumented, and was once met at 11,341.
ROOM = BUDGET - 1500  # for its list
LONGEST_HEADER = 150
_LINES = 40  # of a list in one message
_LONGEST_URL = 500
_LONGEST_TEXT = 3900  # of a message without blocks; Slack refuses an edit of over 4,000
# Just inside the bracket of <!channel>, <@U123>, <#C123> or <https:…>
_TOKEN_START = re.compile(r"(?<=<)(?=[!@#]|\w{1,20}:)")


class Message(Struct, frozen=True):
    text: str  # for notifications and screen readers
    blocks: Sequence[Block] = ()

    def payload(self) -> dict[str, Any]:
        return {
            "text": _escaped_within(self.text, 700 if self.blocks else _LONGEST_TEXT),
            **({"blocks": list(self.blocks)} if self.blocks else {}),
            "mrkdwn": False,
            "parse": "none",
            "unfurl_links": False,
            "unfurl_media": False,
        }

    def as_text(self) -> "Message":
        """All that its blocks say, small print included, for when Slack will not take them."""
        return Message("\n".join(filter(None, map(_reading, self.blocks))) or self.text)


def _reading(part: Block) -> str:
    if "elements" in part and part["type"] != "actions":
        is_inline = part["type"] in ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
        return ("" if is_inline else "\n").join(filter(None, map(_reading, part["elements"])))
    text = part.get("text", "") if part["type"] != "mrkdwn" else ""  # that holds only our own links
    return text if isinstance(text, str) else _reading(text)


def _escaped_within(text: str, limit: int) -> str:
    """Escaping makes text up to five times as long, and Slack counts afterwards."""
    while len(result := escape(cut(text, limit))) > _LONGEST_TEXT:
        limit = limit * 3 // 4
    return result


def cut(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    space = text.rfind(" ", limit * 3 // 4, limit)  # between words, unless that would lose much
    return text[: space if space > 0 else limit - 1].rstrip() + "…"


def web_address(url: str | None) -> str | None:
    """The address in a form that cannot break out of a link, or None if it is not a page on the web."""
    if not url or not re.match(r"https?://[^/\s]", url):
        return None
    quoted = quote(url, safe="%/:?#[]@!$&'()*+,;=~")
    return quoted if len(quoted) <= _LONGEST_URL else None


def size(value: Any) -> int:
    """How much of the budget some blocks use."""
    if isinstance(value, dict):
        return sum(size(part) for key, part in value.items() if key != "type")
    if isinstance(value, list):
        return sum(map(size, value))
    return len(value) if isinstance(value, str) else 0


def in_pages(lines: Iterable[list[Block]], most: int = _LINES) -> Iterator[list[list[Block]]]:
    """As many lines at a time as fit in a message."""
    page: list[list[Block]] = []
    used = 0
    for runs in lines:
        if page and (len(page) == most or used + size(runs) > ROOM):
            yield page
            page, used = [], 0
        page.append(runs)
        used += size(runs)
    if page:
        yield page


def first_of(lines: Sequence[list[Block]], most: int, advice: str = "", total: int = 0) -> list[list[Block]]:
    """As many of the lines as fit, and then how many are left. `total` is for when these are not all."""
    shown = next(in_pages(lines, most), [])
    left = (total or len(lines)) - len(shown)
    return [*shown, run(f"and {left:,} more{advice}")] if left else shown


def thread(lines: Sequence[list[Block]], most: int, text: str, last_words: str) -> list[Message]:
    """A list in up to `most` replies. If it is longer, it ends "and 5 more" and the `last_words`."""
    pages = list(islice(in_pages(lines), most))
    bodies = [[rich(bullets(page))] for page in pages]
    if left := len(lines) - sum(map(len, pages)):
        bodies[-1] += note(f"and {left:,} more{last_words}")
    return [Message(text, body) for body in bodies]


def without_links(part: Block) -> Block:
    """For a message that would be over the budget with their addresses."""
    if part["type"] == "link":
        return {key: value for key, value in part.items() if key != "url"} | {"type": "text"}
    return part | {"elements": list(map(without_links, part["elements"]))} if "elements" in part else part


def run(text: str, *styles: str, url: str | None = None) -> list[Block]:
    """A stretch of rich text in one style."""
    style = {"style": dict.fromkeys(styles, True)} if styles else {}
    address = web_address(url)
    kind = {"type": "link", "url": address} if address else {"type": "text"}
    # No element holds a whole <!channel> or <address|label>, even as literal text.
    return [{**kind, "text": piece, **style} for piece in _TOKEN_START.split(text) if piece]


def line(runs: Iterable[Block]) -> Block:
    return {"type": "rich_text_section", "elements": list(runs)}


def quotation(runs: Iterable[Block]) -> Block:
    return {"type": "rich_text_quote", "elements": list(runs)}


def preformatted(code: str) -> Block:
    return {"type": "rich_text_preformatted", "elements": run(code)}


def bullets(items: Iterable[Iterable[Block]]) -> Block:
    return {"type": "rich_text_list", "style": "bullet", "elements": [line(item) for item in items]}


def rich(*parts: Block) -> Block:
    """Empty parts are left out, and neighbouring lists are made into one."""
    elements: list[Block] = []
    for part in (part for part in parts if part["elements"]):
        if elements and part["type"] == elements[-1]["type"] == "rich_text_list":
            part = part | {"elements": elements.pop()["elements"] + part["elements"]}
        elements.append(part)
    return {"type": "rich_text", "elements": elements}


def titled(title: str, items: Iterable[Iterable[Block]]) -> Block:
    return rich(line(run(title, "bold")), bullets(items))


def plain(text: str, limit: int = 1500) -> Block:
    return {"type": "plain_text", "text": cut(text, limit), "emoji": False}


def header(text: str) -> Block:
    return {"type": "header", "text": plain(text, LONGEST_HEADER)}


def mrkdwn(text: str) -> Block:
    """For our own words only. Without `verbatim`, Slack makes a bare @channel live."""
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def link(label: str, url: str | None) -> Block | None:
    address = web_address(url)
    return mrkdwn(f"<{escape(address)}|{label}>") if address else None


def small_print(*elements: Block | None) -> list[Block]:
    present = [element for element in elements if element and element["text"]]
    return [{"type": "context", "elements": present}] if present else []


def note(text: str, limit: int = 1500) -> list[Block]:
    return small_print(plain(text, limit))


def button(label: str, action: str, value: str) -> Block:
    return {"type": "button", "text": plain(label, 75), "action_id": action, "value": value[:2000]}


def actions(buttons: Sequence[Block]) -> list[Block]:
    """A row of buttons, numbered because Slack wants each action_id once in a block."""
    numbered = [each | {"action_id": f"{each['action_id']}:{at}"} for at, each in enumerate(buttons[:25])]
    return [{"type": "actions", "elements": numbered}] if numbered else []
