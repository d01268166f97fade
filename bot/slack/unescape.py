"""Gets back what a person typed from what Slack delivers."""

import re

_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_ENTITY = re.compile(r"&(amp|lt|gt);")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">"}
_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "\u00a0": " ", "\u200b": None})
_SMART_DASH = re.compile(r"(?<!\S)[—–](?=\w)")  # "--flag", after autocorrection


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

    text = _ENTITY.sub(lambda match: _ENTITIES[match[1]], _TOKEN.sub(untokenised, text))
    return _SMART_DASH.sub("--", text.translate(_TYPOGRAPHY)).strip().lstrip(",: ")
