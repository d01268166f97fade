"""Taking thanks, signatures and commit hashes out of an entry, and leaving its refs."""

import re

from knowledge.parsing.outline import Line, Role

_HANDLE = r"@[\w-]{1,40}(?:\[bot\])?"
_WORD = r"[A-ZÀ-ÞĀ-ž][\w'’-]{0,30}+"
_NAME = rf"{_WORD}(?:\.? (?:(?:van|von|de|der|den|da|del|la) ){{0,2}}{_WORD}){{0,3}}"
_PERSON = rf"(?:{_HANDLE}|{_NAME}(?: \({_HANDLE}\))?)"
_AND = r"(?:,? and |, | & )"
_HANDLES = rf"{_HANDLE}(?:{_AND}{_HANDLE}){{0,20}}"
_PEOPLE = rf"{_PERSON}(?:{_AND}{_PERSON}){{0,20}}"
_VERB = r"(?i:(?:contributed|reported|patch(?:es)?|submitted|suggested|found|pr|fix|authored) by|thanks(?: to)?|courtesy of)"
_SENTENCE_START = r"(?:^|(?<=[.!)] ))"
_BEFORE_END = r"(?=\.?$| ?\(#|\.? [(\[]|[.)] )"
_REF = r"(?:[\w./-]{1,100})?#\d+"

# Each rule is a cheap sign that it may apply, a pattern, and what is left in its place.
_RULES = [
    (sign, re.compile(pattern), left)
    for sign, pattern, left in (
        ("@", rf"(?: -|,)? by {_HANDLES} in ({_REF}(?:{_AND}{_REF}){{0,20}})", r" (\1)"),
        ("Thanks @", rf"Thanks {_HANDLES}! -", ""),
        ("(", rf" ?[(\[]{_VERB},? [^()\[\]#]{{1,100}}[)\]]", ""),
        ("@", rf" ?[(\[](?:by |par |via )?{_HANDLES}[)\]]", ""),
        ("@", rf"(?<=\d)(?:,| by| par)? {_HANDLES}(?=[),])|(?<=\(){_HANDLES}[,;] (?=#)", ""),
        (
            "hank",
            rf"{_SENTENCE_START}(?:Many t|T)hanks,? (?:to )?{_PERSON}(?:[^.#(]|\.(?! |$)|(?<= \w)\.){{0,200}}+(?:\.|$|(?=\())",
            "",
        ),
        ("By ", rf"{_SENTENCE_START}By (?:{_PEOPLE}|[\w-]{{1,30}}(?=\.?$| ?\(#)){_BEFORE_END}\.?", ""),
        (" by ", rf"{_SENTENCE_START}{_VERB} {_PEOPLE}{_BEFORE_END}\.?", ""),
        ("@", rf"(?:,| -|(?<=[.)\d]))? (?:by|thanks(?: to)?) {_HANDLES}{_BEFORE_END}", ""),
        ("@", rf"(?<=[.)]) {_HANDLES}(?:(?: [0-9a-f]{{7,40}})?$|(?= #))", ""),
        ("(", r" ?\((?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\)", ""),
        (
            "",
            r"(?: -)? ?(?<![\w`\])])(?:\([ ,]{0,20}\)|\[[ ,]{0,20}\])(?=[ .,:]|$)|(?<=\d)[, ]{1,20}(?=\))",
            "",
        ),
    )
]
_SIGNATURE = re.compile(
    rf"(?<= )[(\[](?:{_NAME}|[a-z][\w-]{{2,20}}(?:\[bot\])?)(?:{_AND}(?:{_NAME}|[a-z][\w-]{{2,20}})){{0,5}}[)\]]\.?$"
)
_BYLINE = re.compile(rf"[*_]{_PEOPLE}[*_]|\[ ?{_PEOPLE} ?\]")


def without_credits(text: str, is_signed: bool) -> str:
    """In a document that `is_signed`, a name in brackets at the end is the author's."""
    parts = text.split("`")
    if len(parts) % 2:  # outside code only
        parts[::2] = [_without(part) if len(part) > 2 else part for part in parts[::2]]
    text = "`".join(parts)
    if is_signed and (signature := _SIGNATURE.search(text, max(0, len(text) - 120))):
        text = text[: signature.start()]
    return " ".join(text.split())


def are_signed(lines: list[Line]) -> bool:
    items = [line.text for line in lines if line.role is Role.ITEM]
    signed = sum(text.endswith((")", "]")) and bool(_SIGNATURE.search(text[-120:])) for text in items)
    return signed >= max(3, len(items) / 8)


def is_byline(markup: str) -> bool:
    """Whether a paragraph is only its author's name, in italics or brackets."""
    return len(markup) < 200 and _BYLINE.fullmatch(markup) is not None and " " in markup


def _without(text: str) -> str:
    for sign, pattern, left in _RULES:
        if sign in text:
            text = pattern.sub(left, text)
    return text
