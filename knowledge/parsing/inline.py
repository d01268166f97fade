"""Inline Markdown as readable text. Code keeps its backticks; other markup goes."""

import html
import re
from collections.abc import Callable

LinkWriter = Callable[[str, str], str]

# While markup is rewritten, a numbered placeholder stands for each piece of code and each link. Its control
# characters cannot clash with the text, from which decoding has removed them.
_PLACEHOLDER = re.compile("\x01(\\d+)\x02")
# What no other rule may touch: \*, `code`, ``code with ` in it``, <code>code</code>.
_LITERAL = re.compile(
    r"\\([!-/:-@\[-`{-~])|`(?<!``)(?:[^`]++`|``[^`]++```|`(?!`).{1,300}?``)"
    r"|<(?:code|tt)>([^<]*+)</(?:code|tt)>"
)
# The two halves of [a label [with brackets]](https://example.test/a_(b) "title").
_LABEL = r"[^\[\]]*+(?:\[[^\[\]]*+\][^\[\]]*+){0,3}+"
_ADDRESS = (
    r"\( ?<?([^\s()<>]{0,600}+(?:\([^\s()]{0,100}+\)[^\s()<>]{0,200}+){0,2}+)>?(?: \"[^\"]{0,200}\")? ?\)"
)
_IMAGE = re.compile(rf"!\[{_LABEL}\]{_ADDRESS}")
_LINK = re.compile(rf"\[({_LABEL})\]{_ADDRESS}")
# [label] or [label][name], whose address is defined elsewhere in the document.
_REFERENCE = re.compile(r"\[([^\[\]]{1,200}+)\](?:\[([^\[\]]{0,200}+)\])?")
_HTML_LINK = re.compile(r"<a [^<>]{0,200}?href=[\"']([^\"'<>]{1,500})[\"'][^<>]{0,200}>([^<]{0,300})</a>")
# <https://example.test>, or a bare address without the punctuation after it.
_URL = re.compile(
    r"<(https?://[^\s<>]{1,600}+)>|(https?://[^\s<>()\[\]\x01，。）]{0,600}[^\s<>()\[\]\x01，。）.,;:!?'\"*])"
)
# Comments, and the HTML tags that only dress text. Others stay: `<path>` is usually a placeholder.
_TAG = re.compile(
    r"<!--.{0,500}?-->|<(?:a|img|span|div) [^<>]{0,600}>|</(?:a|span|div)>"
    r"|</?(?:b|i|u|em|strong|small|sub|sup|kbd|code|tt|del|ins|li|ul|p|summary|details)>"
)
# **bold**, *italic*, _italic_ and __bold__, but not a*b, *.py or snake_case. Each branch starts with its mark
# and then looks behind it, which lets a search skip other characters.
_EMPHASIS = re.compile(
    r"\*(?<![*A-Za-z0-9]\*)\*{1,2}(?=[^\s*])((?:[^*]|\*(?!\*)){1,400}+)\*{2,3}"
    r"|\*(?<![\w*/.]\*)(?=[^\s*.,/)])([^*]{1,300}+)(?<=[^\s/(])\*(?![\w*])"
    r"|_(?<![\w/.]_)(?=[^\s_])([^_]{1,300}+)(?<=\S)_(?!\w)"
    r"|_(?<!\w_)_(?![a-z]+__|[A-Z]+__(?!:))([^_]{1,300}+)__(?!\w)"  # but not __init__
)
# ~~words~~ and <del>words</del>, outside code. A row of tildes is an underline.
_STRUCK = re.compile(
    r"(?P<code>`[^`]*+`)|(?<![~\\])~~(?=[^\s~])(?:[^~]|~(?!~)){1,2000}+(?<=\S)~~(?!~)"
    r"|<(?P<tag>del|s|strike)>(?:[^<]|<(?!/?(?P=tag)>)){0,2000}+</(?P=tag)>"
)


def plain_text(text: str, definitions: dict[str, str], write_link: LinkWriter | None = None) -> str:
    """`write_link` is given each link's label (empty for a bare address) and address, and words it."""
    held: list[str] = []

    def hold(literal: str) -> str:
        held.append(literal)
        return f"\x01{len(held) - 1}\x02"

    def restore(part: str) -> str:
        return _PLACEHOLDER.sub(lambda found: held[int(found[1])], part) if "\x01" in part else part

    def link(label: str, address: str) -> str:
        label, address = restore(_without_markup(label)), restore(address)
        return hold(write_link(label, address) if write_link else label or address)

    def by_reference(found: re.Match[str]) -> str:
        address = definitions.get(restore(found[2] or found[1]).lower())
        return link(found[0] if found[1].isdigit() else found[1], address) if address else found[0]

    text = _LITERAL.sub(lambda found: hold(_literal(found)), text)
    if "](" in text:
        text = _LINK.sub(lambda found: link(found[1], found[2]) if found[1] else "", _IMAGE.sub("", text))
    if "[" in text and definitions:
        text = _REFERENCE.sub(by_reference, text)
    if "://" in text or "<a " in text:
        text = _TAG.sub("", _HTML_LINK.sub(lambda found: link(found[2], found[1]), text))
        text = _URL.sub(lambda found: link("", found[1] or found[2]), text)
    return " ".join(restore(_without_markup(text)).split())


def without_struck(markup: str) -> str:
    """The markup without any words that are struck out."""
    if "~~" not in markup and "</" not in markup:
        return markup
    return _STRUCK.sub(lambda found: found["code"] or "", markup).strip()


def _literal(found: re.Match[str]) -> str:
    if found[2] is not None:
        return f"`{html.unescape(found[2])}`"
    code = found[0].strip("`")
    return found[1] or (found[0] if "`" in code else f"`{code}`")


def _without_markup(text: str) -> str:
    if "<" in text:
        text = re.sub(r"<br ?/?>", " ", _TAG.sub("", text))
    for _ in range(2):  # emphasis within emphasis
        if "*" in text or "_" in text:
            text = _EMPHASIS.sub(lambda found: found[found.lastindex or 0], text)
    return re.sub(r"&#?\w{1,10};", _character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    return "".join(each if each.isprintable() else " " for each in html.unescape(entity[0]))
