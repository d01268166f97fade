"""Reads bumps from a pasted diff, a bot's title or a sentence; or from where to get them."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from knowledge.query import Bump, Bumps
from knowledge.questions.tokens import Phrase
from knowledge.text.lazy_regex import lazy_regex

_NAME = r"(?P<name>@?\w[\w./:-]{0,213})(?:\[[\w, -]{1,80}\])?"
_VERSION = r"(?P<version>[\^~<>=]{0,3} ?v?\d[\w.+!*-]{0,80}(?:, ?[<>!=]{1,2}[\d.*]+)*)"
_RANGE = r"[\^~<>=]{0,2}v?\d(?:[\w.+!,<>=-]{0,80}?[\w*])??(?=[.,;:!?)]*(?:\s|$)|->|=>|→)"
_NO_PACKAGE = r'(?:version|node|python|python-versions|requires-python)[" ]'

_PINS = [
    lazy_regex(pattern)
    for pattern in (
        rf"""["']?{_NAME} ?(?=[<>=~]=|>){_VERSION}["']?,?(?: *[;#\\].*| --hash.*)?""",  # requirements
        rf""""?(?!{_NO_PACKAGE}){_NAME}"?(?::| =) "{_VERSION}",?""",  # package.json, Cargo.toml
        rf"(?:require )?{_NAME} (?=v){_VERSION}(?: //.*)?",  # go.mod
        rf"'?/?{_NAME}@(?=\d){_VERSION}(?:\(.*\))?'?:(?: {{}})?",  # pnpm
        rf"{_NAME} \((?=\d){_VERSION}\)",  # Gemfile.lock
        rf"{_NAME}:{_VERSION}=[\w,]*",  # gradle.lockfile
    )
]
# In most lock files a package has a block, whose version stands on a line of its own.
_BLOCK = lazy_regex(rf"""(?:name = "|"(?:.*node_modules/)?|')?{_NAME}(?:"|": \{{|'?:|@[^{{]*:)""")
_ITS_VERSION = lazy_regex(rf""""?version"?(?::| =)? "?{_VERSION}(?:\(.*\))?"?,?""")
_HEADER = lazy_regex(r"index \w+\.\.\w+.*|(?:---|\+\+\+) .*|\\ No newline.*")
# Hashes, addresses, comments and punctuation
_NOISE = lazy_regex(
    r"""[\W_]*|\[\[package]]|(?:#|--hash|"?sha\d+["-:]|\{ ?(?:url|file) =|\S+ v\S+ h1:).*"""
    r"""|"?(?:sdist|wheels|files|checksum|integrity|resolved|resolution|content-hash)"?(?::| =| "| sha).*"""
)
_SAID = lazy_regex(
    rf"(?<![\w./@:-]){_NAME}(?: requirement)?:? (?:(?:from |\()?(?P<since>{_RANGE}) ?)?"
    rf"(?:to |-> ?|=> ?|→ ?)(?P<until>{_RANGE})",
    re.IGNORECASE,
)
_TITLE = lazy_regex(
    r"(?:\bB|^b|: b)umps? \S+ from |\(deps[\w-]*\)!?: |[Uu]pdate (?:dependency|module) |requirement from "
)
# Renovate says what kind of thing it updates, before or after the name.
_KIND = lazy_regex(
    r"(?<=\bupdate )(?:(?:rust crate|(?:ruby )?gem|plugin|helm release) (?!to )(\S+)"
    r"|(\S+) (?:monorepo|docker tag|action)(?= to v?\d))",
    re.IGNORECASE,
)
_TITLE_PARTS = lazy_regex(
    r"\b(?:chore|build|fix|ci|deps)(?:\([\w-]+\))?!?:|\bin /\S*|\((?:from )?(?:PR )?#\d+\)|\[security]"
    r"|\bin the \S+ group(?: across \d+ director\w+)?",
    re.IGNORECASE,
)
_MARKUP = lazy_regex(r"```(?:diff\b)?|[`\"“”]|(?<!\w)\[(?=[^\]]{1,214}]\(http)|]\(http[^)\s]*\)")
_PULL_REQUEST = lazy_regex(r"(https?://\S+?)(?:/pull|/-/merge_requests)/(\d{1,9})\b\S*")
_JUST_DONE = lazy_regex(
    r"(?:what|which (?:packages|dependencies|deps)) (?:(?:did|have) we (?:just |last |recently )?"
    r"(?:upgrade|bump|update)d?(?:ed)?(?: last| recently)?"
    r"|(?:just )?(?:changed|moved) in (?:our|the) lock ?files?)(?: (?:in|for) us)?\W*"
    r"|(?:did|has) (?:the|our) (?:last |latest )?(?:upgrade|bump|update) "
    r"(?:bring|brought|introduced?|add|added) (?:in )?(?:any )?(?:new )?"
    r"(?:cves?|vulnerabilit\w+|advisories)(?: (?:in|for) us)?\W*",
    re.IGNORECASE,
)
_FRAME = frozenset(
    """
    a about all also am an and any anything approve are at be both break breaking breaks bump bumped bumping
    bumps can change changes check could dependabot dependencies dependency deps diff do does fine for from
    go going good gotchas hello here hey hi how i if in is issues it just know lgtm like lock lockfile look
    looks m me merge merging module move moving mr need of ok okay on opened our package packages plan
    planning please plus pr problems pull re renovate request review risk risks risky s safe safely ship
    should take thanks that the then there these think this thoughts to together update updated updates
    updating upgrade upgraded upgrades upgrading us want wants we what when will with worry would you
    """.split()  # noqa: SIM905
)
# Most questions have none of these, which spares compiling and trying the other patterns.
_SIGN_OF_BUMPS = re.compile(
    r"(?im)^[-+]|==|(?:to |[-=]>|→) ?\W{0,3}v?\d|http|\bwe\b|\block|\bany\b|cve|vuln|advis"
)
_VERB = lazy_regex(r"\b(?:bump|upgrad|updat)", re.IGNORECASE)
_LONGEST_LINE, _LONGEST_PROSE = 500, 2000  # characters that are read
_MOST_UNREAD = 3  # words; a sentence with more only mentions its bumps


def read_bumps(text: str, phrase: Phrase | None = None) -> Bumps | None:
    if len(text) > _LONGEST_PROSE:
        return _pasted(text)
    if not _SIGN_OF_BUMPS.search(text):
        return None
    if _JUST_DONE.fullmatch(text.strip()):
        return Bumps(about_us=True)
    if (links := _PULL_REQUEST.findall(text)) and not links[1:] and not _unread(_PULL_REQUEST.sub("", text)):
        return Bumps(about_us=True, repository=links[0][0], pull_request=int(links[0][1]))
    return _pasted(text) or _said(text)


def condensed(text: str) -> str:
    """A pasted diff with only what it says of versions, since hashes are most of its length."""
    if not (query := _pasted(text)):
        return text
    sides = (
        (sign, each.name, at) for each in query.named for sign, at in (("-", each.since), ("+", each.until))
    )
    lines = [f'{sign}"{name}": "{version}"' for sign, name, version in sides if version]
    return "\n".join(["@@", *lines, *[f"+ {query.unread[:100]} …"] * bool(query.unread)])


def _pasted(text: str) -> Bumps | None:
    pins: list[tuple[str, str, str]] = []  # each with its sign, name and version
    in_blocks: list[tuple[str, str, str]] = []
    blocks: dict[str, str] = {}  # by sign, the package whose lines these are
    unread, prose = [], []
    for line in re.sub(r"```(?:diff\b)?|(?<=\S) (?=[-+][\w.-]{1,99}==)", "\n", text).splitlines():
        sign, rest = (line[0], line[1:].strip()) if line.startswith(("-", "+")) else ("", line.strip())
        rest = rest[:_LONGEST_LINE]
        if line.startswith(("@@", "diff ")):  # a version further down is another package's
            blocks = {}
        elif _HEADER.fullmatch(line) or _NOISE.fullmatch(rest):
            continue
        elif (found := _ITS_VERSION.fullmatch(rest)) and blocks.get(sign or "+"):
            in_blocks += [(side, blocks[side], found["version"]) for side in sign or blocks]
        elif found := next(filter(None, (pattern.fullmatch(rest) for pattern in _PINS)), None):
            pins += [(side, found["name"], found["version"]) for side in sign]
        elif found := _BLOCK.fullmatch(rest):
            blocks |= dict.fromkeys(sign or "-+", found["name"])
        elif sign:
            unread.append(rest)
        elif not re.search(r"^\s|[=\"{\[]|^require \($", line):
            prose.append(line)
    bumps = _bumps(in_blocks)
    if bumps:  # the ranges in a lock file are other packages' requirements, and its other lines are details
        unread = [line for line in unread if _ITS_VERSION.fullmatch(line) or re.search(r"\bgit\b", line)]
        locked = {each.name for each in bumps}
        pins = [pin for pin in pins if pin[1] not in locked and pin[2].lstrip("=v")[0].isdigit()]
    bumps += _bumps(pins)
    # A list with dashes is no diff.
    if not (any(each.until for each in bumps) or re.search("(?m)^(@@|--- )", text)):
        return None
    unread += filter(None, [_unread(_TITLE_PARTS.sub("", _SAID.sub("", " ".join(prose)[:_LONGEST_PROSE])))])
    return Bumps(about_us=True, named=tuple(bumps), unread="; ".join(unread)) if bumps else None


def _bumps(pins: Iterable[tuple[str, str, str]]) -> list[Bump]:
    sides: dict[str, tuple[set[str], set[str]]] = {}
    for sign, name, version in pins:
        sides.setdefault(name, (set(), set()))[sign == "+"].add(version.replace(" ", "").lstrip("="))
    return [
        Bump(name, *pair)
        for name, (old, new) in sides.items()
        for pair in zip_longest(sorted(old - new), sorted(new - old), fillvalue="")
    ]


def _said(text: str) -> Bumps | None:
    text = _KIND.sub(r"dependency \1\2", text)
    plain = _MARKUP.sub("", text)
    found = [each for each in _SAID.finditer(plain) if each["name"].lower() not in _FRAME]
    if not found or any(each["name"][0].isdigit() for each in found):
        return None
    bumps = [Bump(each["name"].rstrip(":"), each["since"], each["until"]) for each in found]
    for each in found:
        plain = plain.replace(each[0], " ")
    unread = _unread(_TITLE_PARTS.sub("", plain))
    is_several = len({each.name.lower() for each in bumps}) > 1
    is_about_bumps = _VERB.search(text) or all(each.since for each in bumps)
    is_sentence = is_several and is_about_bumps and len(unread.split()) <= _MOST_UNREAD
    if is_sentence or (_TITLE.search(text) and not unread):
        return Bumps(about_us=True, named=tuple(dict.fromkeys(bumps)), unread=unread)
    return None


def _unread(text: str) -> str:
    return " ".join(word for word in re.findall(r"\w(?:[\w./-]*\w)?", text) if word.lower() not in _FRAME)
