"""Gets back what a person typed from what Slack delivers."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax.saxutils import unescape

# <@U123>, <#C123|team> or <https://example.test|a label>
_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "\u00a0": " ", "\u200b": None})
_SMART_DASH = re.compile(r"(?<!\S)[—–](?=\w)")  # "--flag", after autocorrection
_LONGEST_MESSAGE = 40_000  # Slack's own limit


def typed_text(text: str, bot_user: str) -> str:
    def untokenised(match: re.Match[str]) -> str:
        target, label = match[1], match[2]
        if target == f"@{bot_user}":
            return " "
        if re.match(r"https?://|mailto:", target):
            return label or target
        if re.match(r"[@#][A-Z0-9]+$|!(?:here|channel|everyone|subteam)", target):
            return label or " "
        return match[0]  # a slash command's text is not escaped, so this is `Vec<T>` or the like

    text = unescape(_TOKEN.sub(untokenised, text))
    return _SMART_DASH.sub("--", text.translate(_TYPOGRAPHY)).strip().lstrip(",: ")


def message_text(message: Mapping[str, Any]) -> str:
    """All that a message says. Alerts from CI and error trackers keep the error in attachments or blocks."""
    blocks = [block for block in message.get("blocks") or [] if block.get("type") != "rich_text"]  # as `text`
    parts = [message.get("text") or "", *_texts([blocks, message.get("attachments"), message.get("files")])]
    return "\n".join(dict.fromkeys(filter(None, parts)))[:_LONGEST_MESSAGE]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for member in value:
            yield from _texts(member)
    elif isinstance(value, dict) and value.get("type") != "button":
        for key, member in value.items():
            is_text = isinstance(member, str) and key in ("text", "title", "value", "preview")
            yield from [member] if is_text else _texts(member)
