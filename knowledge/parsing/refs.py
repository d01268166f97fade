"""The issues, pull requests and advisories that an entry cites."""

import re
from collections import Counter

_REPOSITORY = r"https?://(?:www\.|redirect\.)?([\w.:-]{1,100})/((?:[\w.-]{1,100}/){1,4}?[\w.-]{1,100}?)"
_TRACKER = re.compile(
    _REPOSITORY + r"(?:/-)?/(?:issues?|pulls?|pull-requests|merge_requests|discussions)/(\d{1,9})(?!\w)"
)
_COMMIT = re.compile(r"/commits?/[0-9a-f]{7,40}\b")
_ADVISORY = r"CVE-\d{4}-\d{4,8}|GHSA(?:-[a-z0-9]{4}){3}"
_CITATION = re.compile(
    rf"(?P<advisory>\b(?:{_ADVISORY}))"
    r"|(?<![\w/.-])(?P<repository>[\w.-]{1,60}+/[\w.-]{1,100}+)#(?P<theirs>\d{1,9})\b"
    r"|(?:(?<![a-z0-9_&#])(?<!pkcs )#|\b(?:gh|github|pr|issues?|bug|pull)#|\bgh[- ]?|\b(?:issue|pr|pull request|ticket)[ -]?)"
    r"(?P<ours>[1-9]\d{0,8})(?![a-z0-9_]|\.\d)",
    re.I,
)
_CODE = re.compile(r"`(?!#\d+`|CVE-|GHSA-)[^`]*+`|`([^`]*+)`|https?://\S+")


class Tracker:
    """Tells a project's own issues from other projects'."""

    def __init__(self, text: str, repository: str | None) -> None:
        self.repository = repository.rstrip("/").removesuffix(".git") if repository else None
        linked = Counter(found[2].lower() for found in _TRACKER.finditer(text))
        # A project that moved has many links to each of its homes.
        self._own = {path for path, count in linked.items() if count >= max(10, linked.total() / 10)}
        if self.repository:
            self._own.add(self.repository.split("/", 3)[-1].lower())
        elif linked:
            path, count = linked.most_common(1)[0]
            # Where most issues are cited by number alone, an odd link leads elsewhere.
            cited = len(re.findall(r"[ (]#\d|[:}]`\d+`", text))
            if count >= min(5, cited / 5) or text.lower().count(path) > 2 * count:
                self._own.add(path)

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

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._links: dict[str, str] = {}

    def write_link(self, label: str, address: str) -> str:
        if label == address:
            label = ""
        if _COMMIT.search(address) and re.fullmatch(r"`?#?[0-9a-f]{0,40}`?|commit", label):
            return ""
        named = self._cited(label)
        ref = self._linked(address)
        if not ref:
            if len(named) == 1 and re.match("https?://", address):
                self._links.setdefault(named[0], address)
            return label or address
        self._links.setdefault(ref, address)
        number = re.escape(ref.rpartition("#")[2])
        if not label or re.fullmatch(rf"`?(?:[\w./-]*#|gh-?|!)?{number}`?", label, re.I):
            return ref
        if ref in named:
            return label
        if re.search(rf"#{number}\b", label):
            return re.sub(rf"[\w./-]{{0,100}}#{number}\b", ref, label)
        return f"{label} ({ref})"

    def refs(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._cited(text), *self._links]))

    def addresses(self, refs: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
        pairs = ((ref, self._links.get(ref) or self._tracker.address(ref)) for ref in refs)
        return tuple((ref, address) for ref, address in pairs if address)

    def _linked(self, address: str) -> str | None:
        if found := _TRACKER.match(address):
            return self._tracker.ref(found[2], found[3])
        advisory = re.search(_ADVISORY, address, re.I) if address.startswith("http") else None
        return _advisory(advisory[0]) if advisory else None

    def _cited(self, text: str) -> list[str]:
        if not re.search(r"\d|GHSA", text):
            return []
        return [self._ref(found) for found in _CITATION.finditer(_CODE.sub(r" \1 ", text))]

    def _ref(self, found: re.Match[str]) -> str:
        if found["advisory"]:
            return _advisory(found["advisory"])
        return (
            f"#{found['ours']}" if found["ours"] else self._tracker.ref(found["repository"], found["theirs"])
        )


def _advisory(name: str) -> str:
    return name[:4].upper() + name[4:].lower()
