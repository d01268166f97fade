"""The issues, pull requests and advisories that an entry cites."""

import re
from collections import Counter
from itertools import islice
from urllib.parse import urljoin

from knowledge.statements.flaws import ADVISORY

_REPOSITORY = r"https?://([\w.:-]{1,100}+)/([\w.-]{1,100}+(?:/[\w.-]{1,100}+){1,4}?)"
# https://github.com/acme/kiln/pull/12, https://gitlab.com/acme/tools/kiln/-/issues/12
_TRACKER = re.compile(
    _REPOSITORY + r"(?:/-)?/(?:issues?|pulls?|pull-requests|merge_requests|discussions)/(\d{1,9})(?!\w)"
)
_COMMIT = re.compile(r"/commits?/[0-9a-f]{7,40}\b")
_NUMBER = r"([1-9]\d{0,8})(?![a-zA-Z0-9_]|\.\d)"
_HASH = re.compile("#" + _NUMBER)
# "gh-12", "issue 12", "PR 12", "CVE-2031-1234".
_IN_WORDS = re.compile(rf"\b(?:gh[- ]?|(?:issue|pr|pull request|ticket)[ -]?){_NUMBER}|\b({ADVISORY})", re.I)
_WORDS_NEARBY = re.compile(r"[0-9](?i:(?<=[hret].)|(?<=[hretloc][ -].))")  # a quick sign of the above
# What may touch the # of the project's own issue: "PR#12" and "(#12", but not "C#12" or "&#12".
_BEFORE_OWN = re.compile(r"(?:gh|pr|issues?|bugs?|pull|[^a-z0-9_&#]|^)$")
# "acme/kiln" before a #.
_PATH = re.compile(r"(?<![\w/.-])[\w.-]{1,60}/[\w.-]{1,100}$")
# An issue cited by its number alone: " #12" or :issue:`12`.
_UNLINKED = re.compile(r"#(?<=[ (]#)\d|`(?<=[:}]`)\d+`")
# A link's label that is only the number: "12", "#12", "gh-12", "!12".
_BARE_LABEL = re.compile(r"[`\[]?(?:[\w./-]{0,160}#|gh-?|!)?(\d+)[`\]]?", re.I)
# Code and addresses, in which nothing is a ref, unless the code is only a ref: `#12`.
_CODE = re.compile(r"`(?!#\d+`|CVE-|GHSA-)[^`]*+`|`([^`]*+)`|https?://\S+")
# "colour #777777", "the background is now #333". But Pillow's "Fix background color #123" cites an issue.
_BEFORE_COLOUR = re.compile(
    r"\b(?:colou?rs?|background|foreground|hex|gr[ae]y)\b(?:[^#.(]{0,40}?(?: is| to| from| now| of|[:=])"
    r"(?: #\w{3,8} to)?(?P<is_value>))? ?$",
    re.I,
)
_WEB_ADDRESS = re.compile(r"https?://[^\s<>|]{1,2000}")
_MOST_LINKS = 50
# An issue, in any markup: "#12", ".../pull/12", ":issue:`12`".
CITES = re.compile(r"#\d|/(?:issues|pull)/\d|[:{](?:issue|pull|pr)[:}]")
# A ref in any markup, or a word that only introduces one: "(`gh-12 <https://...>`__)", "Fixes #12, #13".
_REF_MARKUP = re.compile(
    r"https?://[^\s<>()]++|[:{](?:gh|issue|pr|pull|ticket)[:}]|\b(?:gh|prs?|issues?|refs?|see|also|and|closes)\b|_",
    re.I,
)


class Tracker:
    """Tells a project's own issues from other projects'."""

    def __init__(self, text: str, repository: str | None) -> None:
        self.repository = repository.rstrip("/").removesuffix(".git") if repository else None
        linked = Counter(found[2].lower() for found in _TRACKER.finditer(text))
        # AsciiDoc spells its own address with an attribute, so no link may show in the source.
        self._knows_links = bool(linked or repository)
        # A project that moved has many links to each of its homes.
        self._own = {path for path, count in linked.items() if count >= max(10, linked.total() / 10)}
        if self.repository:
            self._own.add(self.repository.split("/", 3)[-1].lower())
        elif linked:
            path, count = linked.most_common(1)[0]
            # Where most issues are cited by number alone, an odd link leads elsewhere.
            is_usual = count >= 5 or 5 * count >= len(_UNLINKED.findall(text))
            if is_usual or text.lower().count(path) > 2 * count:
                self._own.add(path)

    def linked_ref(self, path: str, number: str) -> str:
        return self.ref(path, number) if self._knows_links else f"#{number}"

    def ref(self, path: str, number: str) -> str:
        return f"#{number}" if path.lower() in self._own else f"{path}#{number}"

    def address(self, ref: str) -> str | None:
        if not self.repository or "#" not in ref:
            return None
        path, _, number = ref.partition("#")
        home = "/".join([*self.repository.split("/")[:3], path]) if path else self.repository
        return f"{home}/issues/{number}"


class Citations:
    """Gathers one entry's refs, and words its links so that each ref can be read in the text."""

    def __init__(self, tracker: Tracker, base_url: str | None = None) -> None:
        self._tracker = tracker
        self._base_url = base_url
        self._other_links: dict[str, str] = {}  # by label
        self._links: dict[str, str] = {}

    def write_link(self, label: str, address: str) -> str:
        if label == address:
            label = ""
        if _COMMIT.search(address) and re.fullmatch(r"`?#?[0-9a-f]{0,40}`?|commit", label):
            return ""
        if ref := self._linked(address):
            self._links.setdefault(ref, address)
            return _naming(ref, label)
        if address.startswith(("http://", "https://")) and len(named := self._cited(label)) == 1:
            self._links.setdefault(named[0], address)
        elif address:
            self._other_links.setdefault(label or address, address)
        return label or address

    def labels(self) -> list[str]:
        """The words of the links that are no refs."""
        return list(self._other_links)

    def links(self, text: str) -> tuple[tuple[str, str], ...]:
        """Those links whose words are left in the entry's text, as a credit's are not, with web addresses."""
        found = islice(self._other_links.items(), _MOST_LINKS)
        absolute = ((label, self._absolute(address)) for label, address in found if label in text)
        return tuple((label, address) for label, address in absolute if _WEB_ADDRESS.fullmatch(address))

    def _absolute(self, address: str) -> str:
        try:
            return urljoin(self._base_url, address) if self._base_url and "://" not in address else address
        except ValueError:
            return ""

    def refs(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._cited(text), *self._links]))

    def addresses(self, refs: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
        pairs = ((ref, self._links.get(ref) or self._tracker.address(ref)) for ref in refs)
        return tuple((ref, address) for ref, address in pairs if address)

    def _linked(self, address: str) -> str | None:
        if found := _TRACKER.match(address):
            return self._tracker.linked_ref(found[2], found[3])
        advisory = re.search(rf"\b{ADVISORY}", address, re.I) if address.startswith("http") else None
        return _advisory(advisory[0]) if advisory else None

    def _cited(self, text: str) -> list[str]:
        has_words = _WORDS_NEARBY.search(text) or "GHSA-" in text
        text = _CODE.sub(lambda code: f" {code[1] or ''} ", text)
        cited = [(found.start(), self._hashed(found)) for found in _HASH.finditer(text)]
        for found in _IN_WORDS.finditer(text) if has_words else ():
            cited.append((found.start(), f"#{found[1]}" if found[1] else _advisory(found[2])))
        return [ref for _, ref in sorted(cited) if ref]

    def _hashed(self, found: re.Match[str]) -> str:
        """Empty where `#12` is part of something else, as in C#12, PKCS #12 or a colour."""
        before = found.string[max(0, found.start() - 160) : found.start()]
        may_be_colour = len(found[1]) in (3, 6, 8) and before[-1:] != "("
        colour = _BEFORE_COLOUR.search(before[-70:]) if may_be_colour else None
        if colour and (colour["is_value"] is not None or len(found[1]) > 3):
            return ""
        word = before.rpartition(" ")[2]
        if "/" in word and (path := _PATH.search(word)):
            return self._tracker.ref(path[0], found[1])
        return found[0] if _BEFORE_OWN.search(word[-7:].lower()) and not before.endswith("PKCS ") else ""


def is_only_refs(markup: str) -> bool:
    """Whether a paragraph has numbers of issues, and no words."""
    return bool(re.search(r"[#`/-]\d", markup)) and not re.search(r"[^\W\d]", _REF_MARKUP.sub("", markup))


def _naming(ref: str, label: str) -> str:
    """A link's label, reworded if need be so that it shows the ref."""
    number = ref.rpartition("#")[2]
    bare = _BARE_LABEL.fullmatch(label)
    if not label or (bare and bare[1] == number):
        return ref
    for found in re.finditer(r"[\w./-]{0,160}#(\d+)", label):
        if found[1] == number:
            return label[: found.start()] + ref + label[found.end() :]
    return label if ref.lower() in label.lower() else f"{label} ({ref})"


def _advisory(name: str) -> str:
    database, _, number = name.partition("-")
    return f"{database.upper()}-{number.lower()}"
