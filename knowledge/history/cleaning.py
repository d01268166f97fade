"""Which commits tell of a change, and their words without trailers, names and boilerplate."""

import re

from knowledge.text.lazy_regex import lazy_regex

LONGEST_BODY = 800

_VERSION = r"v?\d+(?:\.\d+)+[\w.+-]*"
# "chore(release): ", "[ci skip] ", "REL: ", ":bookmark: "
_LABELS = lazy_regex(r"(?:[\w-]{1,12}(?:\([^)]*\))?!?: *|\[[^\]]{1,30}\] *|:\w+: *|[^\w\s\[]+ *){0,3}")
_CHORE = lazy_regex(
    rf"""
    # Merges of branches
      merg(?:e|ed|ing)\ (?:branch|remote|tag|commit|new\ release|changes\ from|back|pull\ request)\b .*
    | (?:merg(?:e|ed|ing)|sync)\ (?:(?:with|from|in|latest|up)\ )?['"`]?(?:\w+/)?
      (?:main|master|dev|develop|features|next|stable|upstream|trunk|release\S*|[0-9a-f]{{7,40}}|{_VERSION}|\d+\.x)
      ['"`]?(?:\ branch)?(?:\ (?:back\ )?(?:in|into|to|with)\b.*)?
    | rollup\ of\ \d+\ pull\ requests
    # Releases
    | (?:(?:prepar\w+|cut|tag|publish|start|begin|post|new|for|the|next
          |release[ds]?|releasing|version|bump)\W+)*
      (?:[\w+-]+[ @])?(?:version\ )?{_VERSION}
      (?:[\ -](?:release|development|notes|changelog|prep\w*|to\ npm))*
    | (?:bump|chang|updat|increment|increas|set)\w*\ (?:up\ )?(?:the\ )?(?:(?:dev|package|release|project)\ )?
      versions?(?:\ (?:numbers?|strings?))?(?::?\ (?:(?:to|for|from|after)\b.*|{_VERSION}.*))?
    | version\ (?:bump|packages)\b.*
    | (?:prepare\ (?:for\ )?(?:the\ )?(?:next\ )?)?(?:release|publish|development\ iteration)
    | (?:prepare|prep|preparing)\ (?:for\ )?(?:the\ )?release\b.*
    | back\ to\ development\b.* | post[\ -]release\b.*
    | (?:(?:update|add|tweak|fix|prepare|finalize|amend)\w*\ )?(?:the\ |a\ )?
      (?:change\ ?log|changes|release\ notes?|news)(?:\.\w+|\ entry|\ file)?(?:\ (?:for|to|of)\b.*)?
    # Bots' bumps
    | bump\ \S+\ from\ \S+\ to\ \S+.* | bump\ the\ \S+\ group\b.* | update\ \S+\ requirement\ from\b.*
    | update\ (?:dependency\ \S+|\S+\ (?:action|digest|docker\ tag))\ to\ \S+.* | lock\ file\ maintenance
    | (?:pre-commit\ )?autoupdate | auto\ fixes\ from\ pre-commit.*
    # What only the project's own developers install
    | .*\b(?:dev|development|test|docs)[\ -](?:dependenc\w+|deps|requirements)
    # Nothing to go by
    | wip | (?:fixup|squash)!.* | initial\ commit | init
    """,
    re.IGNORECASE | re.VERBOSE,
)
# "Support CUDA 13.0" and "Require numpy 2.1" have the shape of "Release kiln 2.1".
_NOT_A_RELEASE = lazy_regex(r"(?:support|require|drop|add|fix|use|allow|remove|test|pin|enable)\w* ", re.I)
_AUTOMATED = lazy_regex(r"\[(?:automated|pre-commit\.ci|create-pull-request)\]|\w+\(deps(?:-dev)?\)", re.I)
_BOT = lazy_regex(r"\[bot\]|\bbot\b|dependabot|renovate", re.I)
_BUMP = lazy_regex(r"(?:bump|update|upgrade|pin)\b", re.I)
_HOUSEKEEPING = lazy_regex(
    r"""
      ^(?:\[[^\]]*\]\ ?)*(?:
        \W?(?:tests?|testing|tst|ci|qa|chore|build|bld|style|lint|maint|mnt)(?:\([^)]*\))?[:\]]
      | (?:\w+\ )?(?:add|fix|skip|update|remove|disable|enable|xfail|move|extract|improve|refactor)\w*
        \ (?:(?!(?:when|that|where|if|option|support)\b)\S+\ ){0,6}?tests?\b(?!\ (?:client|runner|mode))
      | (?:un)?pin(?:s|ned)?\ (?!.*\b(?:memory|threads?|cpus?|buffers?)\b)
      | (?:bump|update|upgrade)\ (?:\S+\ ){1,3}(?:to\ v?\d[\w.]*$|submodule)
      )
    | (?-i:\bCI\b) | \bpin\ [<=>] | \b(?:in|for)\ (?:\S+\ ){0,4}tests$
    | \b(?:flaky|lint(?:ers?|ing)?|pre-commit|typos?|codeowners|github\ (?:actions?|builds?|workflows?))\b
    | \b(?:unit|e2e|integration|regression|failing|broken)\ ?tests?\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_GRAVE = lazy_regex(
    r"(?-i:BREAKING)|^\w+(?:\(.*\))?!:|\b(?:cve-|ghsa-|vulnerab|security|deprecat|python 3)", re.I
)
_WARNS = lazy_regex(rf"{_GRAVE.pattern}|breaking|incompat|bc.break|attack|injection|denial.of", re.I)

UNWANTED_LINE = lazy_regex(
    r"""[\W_]*(?:
      [\w-]{1,30}[-\ ](?:by|to|off|id|url|on|revid)\ ?:  # trailers: Signed-off-by, Change-Id, Reported by
    | (?:cc|reviewers?|authors?|subscribers|tasks|tags|x-link|refs?|pr|pull[\ -]request(?:\ resolved)?
        |differential\ revision|original\ (?:commit\ changeset|phabricator\ diff)|part-of|conflicts)\ ?:
    | (?:cc|r\?|thanks|thank\ you|credits?|(?:patch|reported|contributed|suggested)\ by)\b
    | cherry.picked\ from | see\ merge\ request | pr\ close\ | this\ reverts\ commit\ \w+\.?$ | \[[\ x]\]
    | (?:close|fixe?|resolve)[sd]?:?\ \S*\d\.?$ | pre-commit\.ci
    | for\ more\ information,\ see | generated\ with\b
    | (?:summary|description|changes|motivation|context|what\ does\ this\ pr\ do)\W*$ | D\d+$ | https?://\S+$
    # What a squash keeps of work in progress
    | (?:fix(?:e[sd])?|wip|lint\w*|clean\ ?up|format\w*|typos?|nits?|update|minor|init|rebase
        |fix\ (?:lint|typo|test)\w*)\W*$
    | (?:merge\ (?:branch|remote)|apply\ suggestions?|address\w*\ (?:\w+\ )?(?:review|comments|feedback))\b
    | $)""",
    re.IGNORECASE | re.VERBOSE,
)
# Nothing after these describes the change.
_END = lazy_regex(
    r"[#*\s]*(?:test plan|checklist|updated-dependencies|type of change)\b[\s:*]*$|Test Plan:|--HG--", re.I
)
_COMMENT = lazy_regex(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MARKUP = lazy_regex(
    r"^(?:#+ |> |Summary: *|```.*|\|.*\|\s*$)|\*\*|!\[[^\]]*\]\([^)]*\)"
    r"|\[(?=[^\]]*\]\(http)|\]\(http[^)]*\)|</?(?:details|summary|br|p|b|img|sub|div)\b[^>]*>"
)
_ADDRESS = (
    r"(?:\b[A-Z]\w+ ){0,3}<[^<>\s@]+@[^<>\s]+>|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b"
)
# "@name" is a person, but `@cache`, @pytest.fixture and @acme/cli are code.
_HANDLE = r"(?<![\w`])@[\w-]+\b(?![./(]\w|[`(-])"
_NAMES_IN_TITLE = lazy_regex(rf"[ ,(]*(?:\b(?:by|from|thanks(?: to)?|via|cc) {_HANDLE}|{_ADDRESS})\)?")
_NAMES = lazy_regex(rf" ?(?:\b(?:by|from|thanks(?: to)?|via|cc) )?(?:{_HANDLE}|{_ADDRESS})")
BULLET = lazy_regex(r"(?:[-*+•]|\d+[.)]) +")
_CONTROL = lazy_regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def is_chore(title: str, author: str) -> bool:
    """A bot's bump, a merge of branches, a step in making a release, or a commit that says nothing."""
    labels = _LABELS.match(title)
    plain = title[labels.end() if labels else 0 :].rstrip(". ")
    if not plain or _AUTOMATED.match(title) or (_BUMP.match(plain) and _BOT.search(author)):
        return True
    return bool(_CHORE.fullmatch(plain)) and not (
        _NOT_A_RELEASE.match(plain) and plain[-1].isdigit() and "log" not in plain
    )


def is_housekeeping(title: str) -> bool:
    """Work on tests, CI, pins or tidiness. It can be asked for, but no post or summary has room for it."""
    return bool(_HOUSEKEEPING.search(title.replace("_", " "))) and not _GRAVE.search(title)


def without_steps(body: str) -> str:
    """Of the steps that a squash lists, or of a long account, only the lines that warn of something."""
    lines = body.split("\n")
    is_brief = len(lines) <= 2 and not any(line.startswith("- ") for line in lines)
    return body if is_brief else "\n".join(filter(_WARNS.search, lines))


def clean_title(title: str) -> str:
    return _CONTROL.sub("", _NAMES_IN_TITLE.sub("", title) if "@" in title else title).strip()


def clean_body(body: str, title: str = "") -> str:
    """A line for each paragraph or bullet, up to `LONGEST_BODY` characters."""
    paragraphs: list[str] = []
    is_open, size = False, 0
    for line in _COMMENT.sub("", body).split("\n") if body else ():
        if size > LONGEST_BODY or _END.match(line):
            break
        line = " ".join(_MARKUP.sub("", line[: 2 * LONGEST_BODY]).split())
        if not line or UNWANTED_LINE.match(line):
            is_open = False
            continue
        if bullet := BULLET.match(line):
            paragraphs.append(f"- {line[bullet.end() :]}")
        elif is_open:
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
        is_open, size = True, size + len(line)
    text = "\n".join(each for each in dict.fromkeys(paragraphs) if each.removeprefix("- ") != title)
    text = _CONTROL.sub("", _NAMES.sub("", text) if "@" in text else text).strip()
    return text if len(text) <= LONGEST_BODY else text[:LONGEST_BODY].rsplit(" ", 1)[0] + " …"
