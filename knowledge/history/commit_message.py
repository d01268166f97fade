"""What a commit's message says of it: its pull request, and what it copies, reverts, re-lands or closes."""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

import msgspec

from knowledge.text.lazy_regex import lazy_regex

_LONGEST_SUBJECT = 500
_LONGEST_END = 6000  # of a longer body, so much of each end is read; trailers stand last
_MOST_LINKS = 200

ADVISORY = "advisory"  # the key that the fix for a security advisory closes
UNNAMED = "unnamed"  # the key of whatever a revert undoes, where its title does not say exactly


class Role(StrEnum):
    IS = "is"  # a name that its cherry-picks keep: its pull request, its Change-Id, its title
    COPIES = "copies"
    REVERTS = "reverts"
    RELANDS = "relands"
    CLOSES = "closes"
    BACKPORTS = "backports"  # it does not say what; the key is its week, to find it by
    LISTS = "lists"  # a squash or a release commit has a line for it
    MAY_REVERT = "may_revert"  # it speaks of a revert, but not plainly of undoing all of this


class Link(NamedTuple):
    """A key is a ref (`#12`, GitLab's `!12`), `@` and a hash, `~` and a title's digest, or a review's id."""

    role: Role
    key: str


class Message(msgspec.Struct):
    title: str  # without pull request numbers and backport marks
    body: str
    names: Collection[str]  # its repository's, in lower case. A ref into one of another name is ignored
    ref: str | None = None  # its own pull request
    links: list[Link] = []
    is_backport: bool = False  # by its own account
    branch: str = ""  # that a merge came from

    def link(self, role: Role, *keys: str | None) -> None:
        self.links += [Link(role, key) for key in keys if key]

    def link_all(self, role: Role, texts: Iterable[str | None]) -> None:
        """To every ref, hash and review that these texts name."""
        self.link(role, *self.keys_in(texts))

    def keys_in(self, texts: Iterable[str | None]) -> Iterator[str]:
        for found in _KEY.finditer(" ".join(filter(None, texts))):
            repository = found["linked"] or found["named"]
            if not found["number"]:
                yield found["review"] or f"@{found['hash'].lower()}"
            elif not repository or repository.lower() in self.names:
                is_merge_request = found["sign"] == "!" or found["area"] == "merge_requests"
                yield f"{'!' if is_merge_request else '#'}{int(found['number'])}"


# "Fix the lid (#12)", and CPython's "Fix the lid (GH-12)"
_LAST_NUMBER = lazy_regex(r"\((?:(?:PR ?)?#|GH-|PR |(?P<mr>!))(?P<number>\d{1,9})\)\.?$", re.I)
_MERGE_SUBJECTS = tuple(
    lazy_regex(pattern)
    for pattern in (
        r"Merge pull request (?P<refs>#\d+) (?:in \S+ )?from (?P<branch>\S+)",  # GitHub
        r"Merge pull request '(?P<title>.*)' \((?P<refs>#\d+)\) from (?P<branch>\S+)",  # Gitea
        r"(?:Auto|Rollup) merge of (?P<refs>#\d+) - (?P<branch>[^\s,]+)",  # Rust's bors
        r"Merge (?P<refs>#\d+(?: #\d+)*)$",  # bors-ng
        r"Merge (?:PR |pull request |pull |\S+/\S+)?(?P<refs>#\d+)"  # by hand
        r"(?::? (?!from |into )(?P<title>.+)| .*)?$",
        r"Merged PR (?P<refs>\d+): (?P<title>.+)",  # Azure DevOps
        r"Merged in (?P<branch>\S+) \(pull request (?P<refs>#\d+)\)",  # Bitbucket
        r"Merge (?:pull request|commit) from (?P<advisory>GHSA-\S+|fork)$",  # GitHub's private fixes
        # Symfony: "bug #12 [Kiln] Fix the lid (name)"
        r"(?:bug|feature|minor|security) (?P<refs>#\d+) (?P<title>.+?)(?: \([^()]*\))?$",
    )
)
_MERGED_BRANCH = lazy_regex(r"Merge branch '([^']*)'")
_MERGE_REQUEST = lazy_regex(r"^(?:See merge request |Part-of: <\S+/merge_requests/)\S*?!?(\d{1,9})>?$", re.M)
# JAX's merges have only a trailer: "PiperOrigin-RevId: 123"
_NO_TITLE = lazy_regex(r"See merge request|\(cherry picked|[A-Z]\w+(?:-\w+)+: \S")
_SKIP_CI = lazy_regex(r" ?\[(?:skip[ -]ci|ci[ -]skip|no ci)\]", re.I)
_BORS_TITLE = lazy_regex(r"^\d+: (.*?)(?: r=\S+)?(?: a=\S+)?$")  # "12: Fix the lid r=name a=name"

_BACKPORT = r"(?:back-?port|cherry[- ]?pick)(?:s|ed|ing)?"
_LINE = r"(?:(?:release|stable|branch|maint\w*|rel|lts)s?[-/_ ]?)?v?\d+\.(?:\d+|x)[\w.-]{0,12}"
_REF = r"(?:https?://[^\s/]+/[^\s#]{1,150}?/(?:pull|issues|merge_requests)/|(?:[\w.-]{1,60}/[\w.-]{1,100})?[#!]|\bgh-)\d{1,9}\b"
_REFS = rf"{_REF}(?:(?:,? and |, ?| & | ){_REF}){{0,30}}"
_KEY = lazy_regex(
    r"(?:[\w./-]{0,200}?/(?P<linked>[\w.-]+)(?:/-)?/(?P<area>pull|issues|merge_requests)/"
    r"|(?:[\w.-]{0,60}/(?P<named>[\w.-]+))?(?P<sign>[#!])|\bgh-)(?P<number>\d{1,9})\b"
    r"|\b(?P<review>(?-i:D)\d{6,})\b|\b(?P<hash>[0-9a-f]{7,64})\b",
    re.I,
)
_PULL = r"(?:(?:PRs?|MRs?|pull requests?) ?)?"
# Each leaves the original's title: "[8.0.x] T", "[PR #12/1a2b backport][8.0.x] T", "release-23.1: T",
# "Backport PR #12 on branch 2.x (T)", "Backport of T into 1.x", "Automated cherry pick of #12: T",
# "T (backport #12)".
_BACKPORT_TITLES = tuple(
    lazy_regex(pattern, re.I)
    for pattern in (
        rf"[\[(](?:{_LINE}|stable|release-branch\S+?"
        rf"|[^\])]{{0,40}}{_BACKPORT}[^\])]{{0,60}})[\])]:? *(?P<title>.+)",
        rf"(?:{_LINE}|🍒):? +(?<=[:🍒] )(?P<title>.+)",
        rf"{_BACKPORT} {_PULL}#\d+ on branch \S+ \((?P<title>.+)\)",
        rf"{_BACKPORT}:? (?:of )?[\"'“](?P<title>.+)[\"'”](?: (?:to|into|onto|for) \S+)?",
        rf"{_BACKPORT} (?:of )?(?!{_PULL}{_REF})(?P<title>.+) (?:to|into|onto) [`'\"]?{_LINE}[`'\"]?",
        rf"(?:automated |manual )?{_BACKPORT}(?:\([^)]*\))?(?: (?:of )?{_PULL}{_REFS})?"
        r"(?: (?:to|into|on) \S+)?(?::| -) (?P<title>.+)",
        rf"(?P<title>.+?) [\[(](?:[^\])]{{0,20}}{_BACKPORT}[^\])]{{0,60}}|v?\d+\.[\d.]*x)[\])]",
    )
)
# "Backport #12 to 1.x", "Cherry-pick #12 and #13", "[PR #12/1a2b backport]", "Backport 1a2b3c4 from #12"
_BACKPORT_OF = rf"{_BACKPORT}:? (?:[0-9a-f]{{7,40}} )?(?:(?:of|from|for):? )?{_PULL}(?P<refs>{_REFS})"
_BACKPORT_IN_TITLE = lazy_regex(rf"{_BACKPORT_OF}|PR (?P<patchback>#\d+)/\w+ backport", re.I)
_BACKPORT_IN_BODY = lazy_regex(
    rf"^\W{{0,4}}(?:this (?:PR )?(?:is )?)?(?:an? )?(?:automat\w+ |manual |clean )?{_BACKPORT_OF}",
    re.I | re.M,
)
# "backport-12-to-8.x", "patchback/backports/8.x/1a2b/pr-12", "auto-backport-of-pr-12", "mergify/bp/1.x/pr-12"
_BACKPORT_BRANCH = lazy_regex(
    rf"(?:{_BACKPORT}|/bp/).*\bpr-(\d+)|{_BACKPORT}[-/_](?:of-)?#?(\d{{2,9}})(?:-to-|-upstream|$)", re.I
)
_HASH = r"(?-i:[0-9a-f]){7,64}\b"  # in lower case, or Meta's D1234567 would be one
# `git cherry-pick -x`, Django's "Backport of 1a2b3c4 from main", and Linux's "commit 1a2b3c4 upstream."
_PICKED = lazy_regex(
    rf"(?:{_BACKPORT} (?:from |of )?(?:commit:? )?|^\[ Upstream commit |^commit (?=\w+ upstream))({_HASH})",
    re.I | re.M,
)

# Lightning squashes a patch release's cherry-picks into one commit, which lists them: "* Fix the lid (#12)"
_GATHERS_PICKS = lazy_regex(rf"{_BACKPORT}|\b(?:release|patch)\b.*\d\.\d|\d\.\d.*\b(?:release|patch)\b", re.I)
_LISTED = lazy_regex(r"^ {0,4}[-*] (?:[0-9a-f]{7,40}:? )?(.*) \((#\d{1,9})\)\.?$", re.M)
# "Contains: #12, #13", "Includes the following PRs:" and a list
_CONTAINED = lazy_regex(
    r"^\W{0,4}(?:this (?:\w+ ){1,2})?(?:contain|includ|cherry.pick|backport)\w*(?: the| following| these)*"
    rf" ?(?:PRs?|pull requests?|changes|fixes)?:?((?:(?:[\s,*&-]|and){{1,9}}{_REF}){{1,200}})",
    re.I | re.M,
)
# What these list are another repository's pull requests.
_TAKES_IN = lazy_regex(r"\b(?:bump|upgrad|vendor|submodule|subtree|upstream|roll )|\bupdate \S+ to\b", re.I)

# 'Revert "T"', Meta's 'Back out "T"' and "Revert D123456: T", "revert: T", 'fix: revert "T"'
_REVERT_TITLE = lazy_regex(
    r"(?:\[[^\]]*\] ?|(?!revert)[\w/-]{1,20}(?:\([^)]*\))?!?: )*"
    r"(?:revert(?:s|ed|ing)?|back(?:ed)? ?out|(?:roll ?back|undo)(?=(?: of)? (?:[\"“#]|PR|commit)))\b"
    r"(?:\([^)]*\))?!?(?::? of)?:? *"
    rf"(?P<named>(?:commit )?[0-9a-f]{{7,64}}\b|{_PULL}{_REFS})?:? *(?P<title>.*)",
    re.I,
)
# 'Reland "T"', 'Add back "T"', "T (take 2)", "T - reland"
_RELAND_TITLE = lazy_regex(
    rf"[\[(]?(?:re-?land|re-?apply|re-?submit|redo|(?:add|bring|put) back(?=:? *[\"“'#])|restore(?= [\"“]))"
    r"(?:ed)?\b[\])]?(?: of)?:? *"
    rf"(?:{_PULL}(?P<refs>{_REFS}))?:? *(?P<title>.*)"
    r"|(?P<before>.+) [\[(]?(?:re-?land|re-?submit|take \d|(?:2nd|second) (?:try|attempt))[\])]?$",
    re.I,
)
_QUOTED = lazy_regex(r"[\"“'](.+)[\"”']")
_HASHES = rf"{_HASH}(?:[\s,*-]{{1,9}}(?:and )?(?:commit )?{_HASH}){{0,30}}"
_REVERTED = lazy_regex(
    r"(?:^(?!>)\W{0,4}(?:this (?:commit |PR |diff |change )?reverts|reverts|backs out|backed out changeset"
    r"|Original Phabricator Diff:)|^[-*] Revert .*\bThis reverts)(?: the following)?(?: commits?)?:?[\s*-]+"
    rf"({_HASHES}|D\d{{6,}}\b|(?:merge request )?{_PULL}{_REFS})",
    re.I | re.M,
)
_REFS_FOOTER = lazy_regex(rf"^Refs?:? +({_HASHES})", re.I | re.M)  # Conventional Commits' form of a revert
# "Partially revert #12", "This also rolls back most of 1a2b3c4"
_UNDOING = lazy_regex(
    r"(?<!not )\b(?:revert(?:s|ed|ing)?|roll(?:s|ing)? ?back|back(?:s|ing)? out|undo(?:es)?)\b"
    r"((?:[^.\n]|\.\S|\n[^\n]){0,160})",
    re.I,
)
_RELANDED = lazy_regex(
    rf"^\W{{0,4}}(?:this (?:PR )?(?:is )?(?:an? )?)?(?:re-?land|re-?appl)\w* (?:of )?"
    rf"((?:commit )?{_HASH}|D\d{{6,}}\b|{_PULL}{_REFS})",
    re.I | re.M,
)
_UNDONE_AGAIN = lazy_regex(r'^\W*(?:Revert "Revert|Reapply ")', re.M)
_PARTLY = lazy_regex(r"\bpart(?:ial|ially|ly)\b", re.I)

# How Meta, Node, Gitea, Angular and ripgrep name the pull request of a commit that they pushed.
_PULL_TRAILER = lazy_regex(
    rf"^(Pull[ -]Request(?: resolved)?:|(?:Backport-)?PR(?:-URL)?:|Reviewed-on:|PR Close"
    rf"|PR(?= #\d+$)) *({_REF})",
    re.I | re.M,
)
_REVIEW_ID = lazy_regex(
    r"^(?:Differential Revision:\s+\[?(?:\S+/)?(D\d{6,})|Change-Id: (I[0-9a-f]{40}))", re.M
)
_CLOSES = lazy_regex(rf"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:issues? |bug )?({_REFS})", re.I)
_NOT_QUITE = lazy_regex(r"(?:\bnot|n't|partial(?:ly)?|partly|Request|PR) $", re.I)
_LEADING_ISSUE = lazy_regex(r"gh-(\d{1,9}):")  # CPython's "gh-12: Fix the lid"
_NOT_WORDS = lazy_regex(r"#\d+|[\W_]+")


def title_key(title: str) -> str:
    words = _NOT_WORDS.sub("", title.casefold())
    return "~" + hashlib.blake2b(words.encode(), digest_size=6).hexdigest() if words else ""


def week_key(seconds: int) -> str:
    return f"week{seconds // (7 * 86_400)}"


def is_revert_title(title: str) -> bool:
    return _REVERT_TITLE.match(title) is not None


def read_message(text: str, names: Collection[str]) -> Message:
    subject, _, body = text.strip().replace("\r", "").partition("\n")
    if len(body) > 2 * _LONGEST_END:
        body = f"{body[:_LONGEST_END]}\n{body[-_LONGEST_END:]}"
    subject = " ".join(_SKIP_CI.sub("", subject[:_LONGEST_SUBJECT]).split())
    message = Message(subject, body.strip(), names)
    for step in (_unwrap, _read_title, _read_body, _read_unclear_reverts):
        step(message)
    links = dict.fromkeys([Link(Role.IS, message.ref or ""), *message.links])
    telling = [link for link in links if link.key and (link.role is Role.IS or link.key != message.ref)]
    message.links = telling[:_MOST_LINKS]
    return message


def _unwrap(message: Message) -> None:
    """Leave the change's own title, less what forges and backports put around it."""
    _take_numbers(message)
    _take_merge(message)
    _rejoin_title(message)
    if not is_revert_title(message.title):
        message.link_all(Role.COPIES, map("".join, _BACKPORT_IN_TITLE.findall(message.title)))
    while marked := next(filter(None, (form.fullmatch(message.title) for form in _BACKPORT_TITLES)), None):
        message.title, message.is_backport = marked["title"], True
        _take_numbers(message, are_earlier=True)


def _read_title(message: Message) -> None:
    title = message.title
    message.link(Role.IS, title_key(title))
    if undone := _REVERT_TITLE.match(title):
        _link_quoted(message, Role.REVERTS, undone["named"], undone["title"])
        return  # 'Revert "Fix #12"' closes nothing
    if redone := _RELAND_TITLE.match(title):
        _link_quoted(message, Role.RELANDS, redone["refs"], redone["title"] or redone["before"] or "")
    if issue := _LEADING_ISSUE.match(title):
        message.link(Role.CLOSES, f"#{issue[1]}")
    message.link_all(Role.CLOSES, _closed(title))


def _link_quoted(message: Message, role: Role, named: str | None, subject: str) -> None:
    """To what is `named`, and to the commit whose subject this is."""
    quoted = _QUOTED.match(subject)
    _unwrap(target := Message(quoted[1] if quoted else subject, "", message.names))
    message.link(role, *message.keys_in([named]), target.ref, title_key(target.title))


def _read_body(message: Message) -> None:
    """Most bodies link to nothing, so a quick look for a word comes before the slow patterns."""
    body, lower = message.body, message.body.lower()
    if "#" in body or "://" in body or "gh-" in lower:
        trailers = sorted(_PULL_TRAILER.findall(body), key=lambda pair: "backport" not in pair[0].lower())
        for ref in message.keys_in(named for _, named in trailers):
            _add_number(message, ref)
        message.link_all(Role.CLOSES, _closed(body))
    if "#" in body:
        _read_lists(message)
    # Chromium's reverts quote the original's whole message, but behind "> ".
    message.link(Role.IS, *map("".join, _REVIEW_ID.findall(body)[-1:]))
    if "cherry" in lower or "backport" in lower or "upstream" in lower:
        message.link_all(Role.COPIES, _PICKED.findall(lower) + _BACKPORT_IN_BODY.findall(body))
    if is_revert_title(message.title):
        message.link_all(Role.REVERTS, _REFS_FOOTER.findall(body))
    if (reverted := _REVERTED.findall(body)) and _may_revert(message):
        is_reland = _RELAND_TITLE.match(message.title) and "this reverts" not in lower
        message.link_all(Role.RELANDS if is_reland else Role.REVERTS, reverted)
    message.link_all(Role.RELANDS, _RELANDED.findall(body))


def _read_lists(message: Message) -> None:
    body, gathers = message.body, message.is_backport or _GATHERS_PICKS.search(message.title)
    if is_revert_title(message.title) or (_TAKES_IN.search(message.title) and not gathers):
        return
    if gathers:
        message.link_all(Role.LISTS, _CONTAINED.findall(body))
    role = Role.COPIES if gathers and "\n\n* " in body else Role.LISTS
    for title, ref in _LISTED.findall(body):
        if f'Revert "{title}' not in body:
            message.link(role, ref, None if gathers else title_key(title))


def _read_unclear_reverts(message: Message) -> None:
    text = f"{message.title}\n\n{message.body}"
    if not any(map(text.lower().__contains__, ("revert", "back", "undo"))):
        return
    # A re-land tells of the revert before it, and a squash of what it undid and redid on the way.
    if any(link.role is Role.RELANDS for link in message.links) or _UNDONE_AGAIN.search(text):
        return
    keys = message.keys_in(_UNDOING.findall(text))
    message.link(Role.MAY_REVERT, *(key for key in keys if Link(Role.REVERTS, key) not in message.links))
    if _UNDOING.search(message.title):
        message.link(Role.MAY_REVERT, UNNAMED)


def _closed(text: str) -> Iterator[str]:
    for found in _CLOSES.finditer(text):
        if not _NOT_QUITE.search(text, max(found.start() - 12, 0), found.start()):
            yield found[1]


def _may_revert(message: Message) -> bool:
    """A squashed pull request lists all of its commits, and may revert a change and then bring it back."""
    is_plain = is_revert_title(message.title) or _RELAND_TITLE.match(message.title)
    return not _PARTLY.search(message.title) and bool(is_plain or not _UNDONE_AGAIN.search(message.body))


def _add_number(message: Message, ref: str) -> None:
    """The first number found is the commit's own, and any other is that of the change it copies."""
    if message.ref:
        message.link(Role.COPIES, ref)
    else:
        message.ref = ref


def _take_numbers(message: Message, *, are_earlier: bool = False) -> None:
    """A squashed backport ends in two: "Fix the lid (#12) (#15)"."""
    while found := _LAST_NUMBER.search(message.title):
        message.title = message.title[: found.start()].rstrip()
        ref = f"{found['mr'] or '#'}{int(found['number'])}"
        if are_earlier:
            message.link(Role.COPIES, ref)
        else:
            _add_number(message, ref)


def _take_merge(message: Message) -> None:
    """Replace the subject that a forge gave a merge with the pull request's title."""
    subject = message.title
    if request := _MERGE_REQUEST.search(message.body):
        _add_number(message, f"!{int(request[1])}")
        if branch := _MERGED_BRANCH.match(subject):
            message.branch = branch[1]
            _take_title_from_body(message)
        return
    if not (found := next(filter(None, (form.match(subject) for form in _MERGE_SUBJECTS)), None)):
        return
    parts = found.groupdict()
    refs = [f"#{int(number)}" for number in re.findall(r"\d{1,9}", parts.get("refs") or "")]
    for ref in refs[:1]:
        _add_number(message, ref)
    message.link(Role.IS, *refs[1:])  # bors-ng merges several at once
    message.branch = parts.get("branch") or ""
    if copied := _BACKPORT_BRANCH.search(message.branch):
        message.link(Role.COPIES, f"#{int(copied[1] or copied[2])}")
    if title := parts.get("title"):
        message.title = title
    else:
        _take_title_from_body(message)
    _take_numbers(message, are_earlier=True)
    if advisory := parts.get("advisory"):
        message.title = message.title or "Fix for a security advisory"
        message.link(Role.CLOSES, ADVISORY)
        message.link(Role.IS, None if advisory == "fork" else advisory)


def _rejoin_title(message: Message) -> None:
    """GitHub cuts a long title at "…", and starts the description with the rest."""
    if message.title.endswith("…") and message.body.startswith("…"):
        rest, _, body = message.body[1:].partition("\n")
        message.title, message.body = (message.title[:-1] + rest)[:_LONGEST_SUBJECT].strip(), body.strip()


def _take_title_from_body(message: Message) -> None:
    line, _, rest = message.body.partition("\n")
    if _NO_TITLE.match(line):
        message.title = ""
    else:
        message.title = _BORS_TITLE.sub(r"\1", " ".join(line[:_LONGEST_SUBJECT].split()).removeprefix("* "))
        message.body = rest.strip()
