"""Works out where a package lives from its metadata or its path. Nothing here uses the network."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from knowledge.dependencies.ecosystems.registry import Metadata
from knowledge.dependencies.types import Package
from knowledge.errors import InputError
from knowledge.sources.addresses import Repository, as_url, repository_at, tidy
from knowledge.sources.forge.hosts import Forge
from knowledge.store.projects import name_key

# How surely a link with such a word in its label is the package's own repository. The first match counts.
_WEIGHTS = (
    (re.compile("fund|sponsor|donat|tidelift|chat|conduct|upstream|fork|example"), 0),
    (re.compile("change|release|news|history|whatsnew"), 3),
    (re.compile("issue|bug|tracker"), 3),
    (re.compile("source|repo|^code|^git(hub|lab)?$"), 8),
    (re.compile("home"), 4),
    (re.compile(""), 1),
)
_CHANGELOG = _WEIGHTS[1][0]
_NAMED_ALIKE = 3  # added for a repository that has the package's name
_LINK = re.compile(r"https?://[\w.-]+/[\w.-]+/[\w.-]*\w")
_PAGES_SITE = re.compile(r"https?://([\w-]+)\.(github|gitlab)\.io/([\w.-]+)")
_INNER_PAGE = re.compile(r"^((?:/[^/]+){2,}?)/(?:-/)?(?:wikis?|issues|discussions|releases|tags)(?:/.*)?$")
_LANGUAGE = re.compile(r"^(?:python|py|node|go|rust|ruby)[-_.]?|[-_.](?:python|py|js|node|go|rs|rb|ruby)$")
_NOT_OWNERS = ("sponsors", "orgs", "users", "topics", "apps", "marketplace", "advisories", "user-attachments")
_MOST_LINKS = 50
_LONGEST_DESCRIPTION = 100_000

# The public forges need no settings. Any other host that metadata names could be anyone's.
_PUBLIC_FORGES = (
    Forge("github", "https://api.github.com"),
    Forge("gitlab", "https://gitlab.com/api/v4", web_url="https://gitlab.com"),
)


class Home(NamedTuple):
    repository: str | None = None  # its web address
    folder: str = ""  # the package's own, in a monorepo
    changelog: str | None = None


def known_repository(url: str, forges: Sequence[Forge]) -> Repository | None:
    found = repository_at(url, [*forges, *_PUBLIC_FORGES])
    return found if found and found.name.partition("/")[0].lower() not in _NOT_OWNERS else None


def home_in(metadata: Metadata, package: Package, forges: Sequence[Forge]) -> Home:
    links = [(name_key(label), url) for label, e in metadata.links[:_MOST_LINKS] if (url := _web_address(e))]
    changelog = next((url for label, url in links if _CHANGELOG.search(label)), None)
    places = [(label, place) for label, url in links if _weight(label) and (place := _place(url, forges))]
    votes = Counter({e.home.lower(): _NAMED_ALIKE * _is_named_alike(e, package) for _, e in places})
    for weight, home in {(_weight(label), place.home.lower()) for label, place in places}:
        votes[home] += weight
    # A link under some other label, to a repository with another name, is most often to a dependency.
    if not votes or max(votes.values()) == 1:
        guess = next(_guesses(metadata, [url for _, url in links], package, forges), None)
        return Home(guess.home if guess else None, "", changelog)
    own = [place for _, place in places if place.home.lower() == votes.most_common(1)[0][0]]
    folders = (_safe_folder(metadata.folder), *(_own_folder(place, package) for place in own))
    return Home(own[0].home, next(filter(None, folders), ""), changelog)


def home_at(path: str, forges: Sequence[Forge]) -> Home:
    """Of a package whose name gives "host/owner/repository/folder"."""
    if not (place := known_repository(f"https://{'/'.join(path.split('/')[:3])}", forges)):
        return Home()
    if place.forge.kind == "gitlab":  # its groups nest, so the whole path is most likely the repository
        return Home(f"https://{path.removesuffix('.git')}")
    return Home(place.home, "/".join(path.split("/")[3:]))


def short_name(package: Package) -> str:
    """What people call it: "kiln" for "@acme/kiln" or "github.com/acme/kiln/v2"."""
    return re.sub(r"[/.]v\d+$", "", package.name).rpartition(package.rules.joint)[2]


def _weight(label: str) -> int:
    return next(weight for words, weight in _WEIGHTS if words.search(label))


def _web_address(given: str) -> str | None:
    """An https or http address, from one that may be "git+ssh://git@github.com/acme/kiln.git#main"."""
    plain = re.sub(r"^git://", "https://", given.strip().removeprefix("git+")).partition("#")[0]
    try:
        return as_url(tidy(re.sub(r"^ssh://(git@[\w.-]+:)(?!\d+/)", r"\1", plain)))
    except (InputError, ValueError):
        return None


def _place(url: str, forges: Sequence[Forge]) -> Repository | None:
    """The repository of any page in it. GitLab's older addresses have no "/-/" before "issues"."""
    parts = urlsplit(url)
    inner = _INNER_PAGE.sub(r"\1", parts.path)
    return known_repository(f"{parts.scheme}://{parts.netloc}{inner}", forges)


def _is_named_alike(place: Repository, package: Package) -> bool:
    """Whether they are the same but for the words that tell a language: dateutil and python-dateutil."""
    theirs, ours = (_LANGUAGE.sub("", name.lower()) for name in (place.short_name, short_name(package)))
    return name_key(theirs) == name_key(ours)


def _guesses(
    metadata: Metadata, urls: Sequence[str], package: Package, forges: Sequence[Forge]
) -> Iterator[Repository]:
    """Repositories with the package's name: behind its github.io site, or linked from its description."""
    sites = [f"https://{site[2]}.com/{site[1]}/{site[3]}" for url in urls if (site := _PAGES_SITE.match(url))]
    for url in (*sites, *_LINK.findall(metadata.description[:_LONGEST_DESCRIPTION])):
        if (place := known_repository(url, forges)) and _is_named_alike(place, package):
            yield place


def _own_folder(place: Repository, package: Package) -> str:
    """The start of a link's path, up to a folder named like the package: "libs/core" for kiln-core."""
    parts = place.path.split("/")[: -1 if place.is_file else None]
    if name_key(place.short_name) == name_key(package.name):
        return ""  # then src/kiln is only where its code is
    names = package.name, short_name(package), package.name.partition("-")[2]
    words = set(map(name_key, (*names, *re.split("[-_./]", package.name)[1:])))
    ends = [end for end, part in enumerate(parts, 1) if part and name_key(part) in words]
    return _safe_folder("/".join(parts[: ends[-1]])) if ends else ""


def _safe_folder(given: str) -> str:
    folder = posixpath.normpath(given).strip("/")
    is_plain = len(folder) < 200 and all(re.fullmatch(r"[\w@][\w@.+-]*", part) for part in folder.split("/"))
    return folder if is_plain else ""
