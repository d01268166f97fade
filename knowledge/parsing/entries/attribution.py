"""Taking thanks, signatures and commit hashes out of an entry, and leaving its refs."""

import re

from knowledge.parsing.entries.heading_kinds import verb_of
from knowledge.parsing.outline import Line, Role

_HANDLE = r"@[\w-]{1,40}+(?:\[bot\])?"
# A capitalised word without digits, of which names are made: "Ada", "O'Neil", but not "Python3".
_WORD = r"[A-ZÀ-Þ](?![\w-]{0,30}\d)[\w'’-]{0,30}+"
# "Ada van der Kiln", "Ada B. Potter".
_NAME = rf"{_WORD}(?:\.? (?:(?:v[ao]n|de[rnl]?|[dl]a) ){{0,2}}{_WORD}){{0,3}}(?:(?<= [A-Z])\.(?=,| and ))?"
_PERSON = rf"(?:{_HANDLE}|{_NAME}(?: \({_HANDLE}\))?)"
_AND = r"(?:,? and |, | & )"
_HANDLES = rf"{_HANDLE}(?:{_AND}{_HANDLE}){{0,20}}"
_PEOPLE = rf"{_PERSON}(?:{_AND}{_PERSON}){{0,20}}+"
_SURELY_PEOPLE = rf"(?={_HANDLE}|{_WORD} {_WORD}){_PEOPLE}"  # one word may as well be a product
_ANYONE = rf"(?:{_PEOPLE}|[\w-]{{1,30}})"
# A name, or a login without its @.
_SIGNER = rf"(?:{_NAME}|[a-z](?!\w*-\d)[\w-]{{1,20}}(?:\[bot\])?)"
_DONE_BY = r"(?i:(?:contributed|reported|requested|patch(?:es)?|submitted|suggested|pr) by)"
_THANKS = r"(?:[Mm]any t|T|t)hanks,?(?: to)?"
# Where a sentence starts.
_SENTENCE = r"(?:^|(?<=[.!)] ))"
_REST_OF_SENTENCE = r"(?:[^.#(]|\.(?! |$)|(?<= \w)\.){0,200}+(?:\.|$|(?=\())"
_NO_NEWS = r"(?![^.]{0,200}\b(?:now|no longer)\b)"  # "Thanks to Ada, the fan now turns"
_FOR_HELP = r"(?: for [^.#`()]{1,100}?)?"
# Where a credit may end: with the entry, or before its refs.
_END = r"(?=\.?$| ?\(#|\.? [(\[]|[.)] )"
_REF = r"(?:[\w./-]{1,100})?#\d+"

# Each rule is a cheap sign that it may apply, a pattern, and what is left in its place.
_RULES = (
    # "Fixed the fan. Contributed by @ada in #12"
    (" by @", rf"{_SENTENCE}{_DONE_BY} {_HANDLES} in ({_REF}(?:{_AND}{_REF}){{0,20}})\.?", r"(\1)"),
    # GitHub's generated notes: "Fix the fan by @ada in #12"
    (" by @", rf"(?: -|,)? by {_HANDLES} in ({_REF}(?:{_AND}{_REF}){{0,20}})", r" (\1)"),
    # changesets: "Thanks @ada! - Fix the fan"
    ("Thanks @", rf"Thanks {_HANDLES}! -", ""),
    # "(contributed by Ada)", "(thanks Ada)", "(@ada)", "(#12, @ada)"
    (" by ", rf" ?[(\[]{_DONE_BY} (?![^()]{{0,100}}(?:issue |CVE-)\d)[^()\[\]#]{{1,100}}[)\]]", ""),
    ("hanks", rf" ?[(\[]{_THANKS} [^()\[\]#]{{1,100}}[)\]]", ""),
    ("@", rf"(?<!from)(?<!from ) ?[(\[](?:by |par )?{_HANDLES}[)\]]", ""),
    ("@", rf"(?<=\d)(?:,| by| par)? {_HANDLES}(?=[),])|(?<=\(){_HANDLES}[,;] (?=#)", ""),
    # "Thanks to Ada Potter for the report.", "..., thanks @ada", "Thanks ada."
    ("hanks", rf"{_SENTENCE}{_THANKS} {_PERSON}{_NO_NEWS}{_REST_OF_SENTENCE}", ""),
    ("hanks", rf"(?:[,;] t|[,;]? T)hanks(?: to)? {_SURELY_PEOPLE}{_FOR_HELP}{_END}", ""),
    ("Thanks ", rf"{_SENTENCE}Thanks (?:to )?\w[\w-]{{1,30}}{_FOR_HELP}{_END}\.?", ""),
    (", thanks ", rf", thanks (?!to )[\w-]{{1,30}}{_FOR_HELP}{_END}", ""),
    # xarray: "Thanks to the 12 contributors to this release: ..."
    (" contributors ", rf"{_SENTENCE}{_THANKS} (?:the|all) \d+ contributors [^:.]{{1,60}}:[^#`]*+$", ""),
    # xarray: "By Ada Potter."
    ("By ", rf"By (?:(?<=[.!)] By )|(?<=^By ))(?:{_PEOPLE}|[\w-]{{1,30}}(?=\.?$| ?\(#)) ?{_END}\.?", ""),
    # With no full stop before it, a credit shows by its capital, or by following a ref.
    (" By ", rf"[:;]? By {_SURELY_PEOPLE}{_END}", ""),
    (" by ", rf"\.? by (?:(?<=\d\) by )|(?<=\d\)\. by )){_SURELY_PEOPLE}{_END}", ""),
    # "Fixed the fan. #12 by Ada", "by @ada", "Fixed the fan #12 @ada"
    (" by ", rf"(?<=\. )(#\d+) by {_PEOPLE}{_END}", r"\1"),
    ("by @", rf"^by {_HANDLES}\.?$", ""),
    ("@", rf"( #\d+) {_HANDLES}$", r"\1"),
    # "Patch by Ada.", "Fixed the fan, by @ada", "Fixed the fan. @ada"
    (" by ", rf"{_SENTENCE}(?:This \w+ was )?{_DONE_BY} {_PEOPLE}{_END}\.?", ""),
    ("@", rf"(?:,| -| --|(?<=[.)\d]))? (?:by|{_THANKS}) {_HANDLES}{_END}", ""),
    ("@", rf"(?<=[.)])(?: {_HANDLES}){{1,5}}(?:(?: [0-9a-f]{{7,40}})?$|(?= #))", ""),
    # SQLAlchemy: "Pull request courtesy Ada Potter."
    (" courtesy ", rf"{_SENTENCE}(?:Pull request|Patch|Fix) courtesy (?:of )?{_ANYONE}{_END}\.?", ""),
    # Jackson: "(fix by Ada P)", "(reported, fix suggested by @ada)"
    (" by ", rf" ?\((?:reported, )?(?:fix|implementation)(?: \w+ed)? by {_PEOPLE}\)", ""),
    # A commit's hash: "(1a2b3c4)"
    (" (", r" \((?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\)", ""),
    # What is left where a commit's link stood.
    ("()", r"(?: -)? \(\)(?=[.:]?$| \(|, )", ""),
    ("(,", r"(?: -)? \([ ,]{1,20}\)", ""),
    ("(, ", r"\((?:, ){1,20}(?=#)", "("),
    (", )", r"(?:, ){1,20}\)", ")"),
    ("[]", r" \[\](?=:?$)|^\[\](?: -)? ", ""),
    ("[,", r" \[[ ,]{1,60}\]", ""),
)
# "(Ada Potter)" or "[ada, bo]" at the end of an entry, as in libuv's notes.
_SIGNATURE = rf"(?<= )[(\[]{_SIGNER}(?:{_AND}{_SIGNER}){{0,5}}[)\]]\.?$"
# A paragraph that names its author: "*Ada Potter*" (Rails), "[ Ada Potter ]" (Debian).
_BYLINE = rf"[*_]{_PEOPLE}[*_]|\[{_PEOPLE}\]|\[ [^\]]+ \]"
# Six or more names with commas between them.
_ROLL_CALL = r"(?:[\w.'’\[\]@-]{1,30}+(?: [\w.'’-]{1,30}+){0,3}+(?:,| and|\.?$) ?){6}"
# "Ada Potter +", "Ada Potter (3)", "Ada Potter (@ada)", "@ada", "[@ada](https://example.test/ada)".
_LISTED_PERSON = (
    rf"(?:[A-ZÀ-Þ][a-zß-ž'’-]+(?: (?:[A-Z]\.|van|von|de))?(?: [A-ZÀ-Þ][a-zß-ž'’-]+){{1,2}}(?: \({_HANDLE}\))?"
    rf"|{_HANDLE}|\[{_HANDLE}\]\(\S+\))(?: \(\d+\))?(?: \+)?"
)
_ABOUT_PEOPLE = re.compile(r"\b(?:contribut|author|thank|people|team)", re.I)
_CODE = re.compile(r"`[^`]*+`")
_LONGEST_SIGNATURE = 120


def without_credits(text: str, is_signed: bool) -> str:
    """In a document that `is_signed`, a name in brackets at the end is the author's."""
    for sign, pattern, left in _RULES:
        if sign in text and re.search(pattern, text):
            text = _outside_code(re.compile(pattern), left, text)
    if is_signed and (signature := _signature(text)):
        text = text[: signature.start()]
    return text.strip()


def are_signed(lines: list[Line]) -> bool:
    """Whether enough items end in a bracketed name for that to be the document's way of giving credit."""
    items = [line.text for line in lines if line.role is Role.ITEM]
    return sum(bool(_signature(text)) for text in items) >= max(3, len(items) / 8)


def is_only_names(markup: str) -> bool:
    """Whether a paragraph is its author's name, in italics or brackets, or a list of contributors."""
    if markup.startswith(("*", "_", "[")):
        return " " in markup and len(markup) < 200 and re.fullmatch(_BYLINE, markup) is not None
    is_list = markup.count(",") > max(4, markup.count(" ") / 3) and re.match(_ROLL_CALL, markup)
    return bool(is_list) and len(re.findall(rf"{_WORD} {_WORD},", markup)) > 2


def are_people(items: list[str], lead: str) -> bool:
    """Whether a list is of names, such as "Ada Potter +" and "@bo", whatever its heading.

    "Dark Mode" looks like a name too, so the items' marks or their lead must speak of people.
    """
    if len(items) < 2 or len(items[0]) > 150:
        return False
    listed = re.compile(_LISTED_PERSON)
    names = [item for item in items if len(item) <= 150 and listed.fullmatch(item) and not verb_of(item)]
    is_marked = any(re.search(r"@|[+)]$", name) for name in names)
    return len(names) >= 0.8 * len(items) and (is_marked or _ABOUT_PEOPLE.search(lead) is not None)


def _signature(text: str) -> re.Match[str] | None:
    if not text.endswith((")", "]", ").")):
        return None
    opening = max(text.rfind(" (", -_LONGEST_SIGNATURE), text.rfind(" [", -_LONGEST_SIGNATURE))
    return re.compile(_SIGNATURE).match(text, opening + 1)


def _outside_code(pattern: re.Pattern[str], left: str, text: str) -> str:
    masked = _CODE.sub(lambda code: "`" * len(code[0]), text)
    pieces, position = [], 0
    for found in pattern.finditer(masked):
        pieces += [text[position : found.start()], found.expand(left) if "\\" in left else left]
        position = found.end()
    return " ".join("".join([*pieces, text[position:]]).split()) if pieces else text
