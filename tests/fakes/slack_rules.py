"""What Slack refuses in a message, and what it would turn into a ping."""

import re

TOTAL_CHARACTERS = 11_000  # undocumented; the lowest at which it has been reported is 11,341


class RefusalError(Exception):
    def __init__(self, code, detail=""):
        super().__init__(f"{code}: {detail}")
        self.code = code


def walk(value):
    """Every object in a payload."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from walk(part)


def check_message(message):
    if not message.get("text") and not message.get("blocks"):
        raise RefusalError("no_text")
    if len(message.get("text", "")) > 4000:
        raise RefusalError("msg_too_long")
    check_blocks(message.get("blocks") or [], limit=50)
    words = (part.get(key) for part in walk(message.get("blocks")) for key in ("text", "url"))
    if sum(len(each) for each in words if isinstance(each, str)) > TOTAL_CHARACTERS:
        raise RefusalError("msg_blocks_too_long")


def check_blocks(blocks, limit):
    _require(len(blocks) <= limit, f"over {limit} blocks")
    for block in blocks:
        _require(block.get("type") in _BLOCKS, f"unknown block {block}")
        _BLOCKS[block["type"]](block)


def pings(message):
    """The mentions that would be live."""
    found = re.findall(r"<[!@#][^>]*>", message.get("text", ""))
    for part in walk(message.get("blocks")):
        if part.get("type") == "mrkdwn":
            found += re.findall(r"<[!@#][^>]*>", part["text"])
            found += [] if part.get("verbatim") else re.findall(r"@(?:here|channel|everyone)", part["text"])
        elif part.get("type") in ("broadcast", "user", "usergroup"):
            found.append(part["type"])
    return found


def _require(condition, detail):
    if not condition:
        raise RefusalError("invalid_blocks", detail)


def _text(text, limit=3000, types=("plain_text", "mrkdwn")):
    _require(text.get("type") in types and 1 <= len(text.get("text", "")) <= limit, f"bad text {text}")


def _button(button):
    _require(button.get("type") == "button", f"unknown element {button}")
    _text(button["text"], 75, ["plain_text"])
    _require(1 <= len(button["value"]) <= 2000 and len(button["action_id"]) <= 255, "bad button")


def _section(block):
    _text(block["text"])
    if "accessory" in block:
        _button(block["accessory"])


def _context(block):
    _require(1 <= len(block["elements"]) <= 10, "a context has 1 to 10 elements")
    for element in block["elements"]:
        _text(element)


def _actions(block):
    ids = [element["action_id"] for element in block["elements"]]
    _require(1 <= len(ids) <= 25 and len(set(ids)) == len(ids), "1 to 25 elements, each with its own id")
    for element in block["elements"]:
        _button(element)


def _rich_text(
    block, allowed=("rich_text_section", "rich_text_quote", "rich_text_list", "rich_text_preformatted")
):
    _require(block["elements"], "empty rich text")
    for part in block["elements"]:
        _require(part["type"] in allowed and part["elements"], f"bad rich text {part}")
        if part["type"] == "rich_text_list":
            _rich_text(part, ["rich_text_section"])
            continue
        for run in part["elements"]:
            _require(run["type"] in ("text", "link") and run["text"], f"bad run {run}")
            _require(set(run.get("style", ())) <= {"bold", "italic", "strike", "code"}, f"bad style {run}")
            _require(
                run["type"] == "text" or re.fullmatch(r"https?://\S{1,2990}", run["url"]), f"bad link {run}"
            )


_BLOCKS = {
    "header": lambda block: _text(block["text"], 150, ["plain_text"]),
    "section": _section,
    "context": _context,
    "actions": _actions,
    "rich_text": _rich_text,
    "divider": lambda block: None,
}
