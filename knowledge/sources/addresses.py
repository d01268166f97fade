"""The addresses of sources, and the ways that people write them. Nothing here uses the network."""

import glob
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import ClassVar
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from knowledge.errors import InputError, SourceError
from knowledge.sources.file_names import holds_notes, words
from knowledge.sources.forge.hosts import Forge, origin
from knowledge.store.sources import SourceRow

MAX_ADDRESS = 2000

_OWNER_AND_REPO = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+/?", re.ASCII)
# git@github.com:acme/widget.git, or ssh://git@github.com:22/acme/widget.git
_CLONE_ADDRESS = re.compile(r"(?:ssh://git@([\w.-]+)(?::\d+)?/|git@([\w.-]+):)(.+)")
# A URL typed without its scheme: docs.example.test/news
_HOST_FIRST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?/.*")
_SEGMENT = re.compile(r"(?!\.+$)[\w.-]+", re.ASCII)  # of a repository's name; never "." or ".."


@dataclass(frozen=True)
class Repository:
    kind: ClassVar[str] = "repository"
    forge: Forge
    name: str  # owner/repo; GitLab's groups can nest
    ref: str = ""
    path: str = ""  # a file or folder in it
    is_file: bool = False

    @property
    def home(self) -> str:
        return f"{self.forge.site}/{self.name}"

    @property
    def short_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def address(self) -> str:
        """The one spelling under which it is stored."""
        return self.link(self.path, view="blob" if self.is_file else "tree") if self.ref else self.home

    @property
    def package(self) -> str | None:
        """In a monorepo, the name of the folder that the address points into."""
        folders = PurePosixPath(self.path).parts[: -1 if self.is_file else None]
        # What comes after packages/cli/docs or packages/cli/changelogs only says where its notes are.
        own = takewhile(lambda name: name.lower() not in words("docs") and not holds_notes(name), folders)
        names = [name for name in own if name.lower() not in ("src", "source", "debian", ".github")]
        return names[-1] if names else None

    def link(self, path: str, ref: str = "", view: str = "blob") -> str:
        separator = "/-/" if self.forge.kind == "gitlab" else "/"
        ref = quote(ref or self.ref or "HEAD", safe="")
        return f"{self.home}{separator}{view}/{ref}/{quote(path)}".rstrip("/")


@dataclass(frozen=True)
class Page:
    kind: ClassVar[str] = "page"
    address: str


@dataclass(frozen=True)
class Local:
    kind: ClassVar[str] = "local"
    address: str  # an absolute path or glob


SourceAddress = Repository | Page | Local


def parse_address(address: str, forges: Sequence[Forge], folder: Path) -> SourceAddress:
    """The source that someone means by `address`. Relative paths start at `folder`."""
    typed = tidy(address)
    if not is_local(typed, folder):
        if repository := repository_in(typed, forges):
            return repository
        if url := as_url(typed):
            return Page(url.partition("#")[0])
    return local_path(typed, folder)


def stored_address(source: SourceRow, forges: Sequence[Forge]) -> SourceAddress:
    if source.kind != Repository.kind:
        return (Page if source.kind == Page.kind else Local)(source.current_address)
    if repository := repository_in(source.current_address, forges):
        return repository
    raise SourceError("Its forge is no longer configured. List it under `forges` in relbot.yaml.")


def repository_in(typed: str, forges: Sequence[Forge]) -> Repository | None:
    """The repository that owner/repo, a web address or a clone address names."""
    if _OWNER_AND_REPO.fullmatch(typed):
        return _short_repository(typed, forges)
    url = as_url(typed)
    return repository_at(url, [*forges, *_guessed_forges(url)]) if url else None


def parse_repository(address: str, forges: Sequence[Forge]) -> Repository:
    """A whole repository on one of `forges`, and nothing else. The disk is not looked at."""
    repository = repository_in(tidy(address), forges)
    if not repository or repository.ref or repository.forge not in forges:
        raise InputError("Only a public repository can be followed from here. Name it as owner/repo.")
    return repository


def repository_at(url: str, forges: Sequence[Forge]) -> Repository | None:
    for forge in forges:
        segments = _segments_below(url, forge.site)
        if segments and (repository := _repository(forge, segments)):
            return repository
    return None


def tidy(address: str) -> str:
    address = address.strip()
    if re.fullmatch("<.*>", address):
        address = address[1:-1]
    if not address or len(address) > MAX_ADDRESS or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", address):
        raise InputError(
            f"An address is one line of up to {MAX_ADDRESS} characters: owner/repo, a URL or a path."
        )
    return address


def is_local(address: str, folder: Path) -> bool:
    """A path that exists wins over an owner/repo or a URL that is spelt the same."""
    if "://" in address:
        return address.startswith("file://")
    path = folder / address
    # notes/2.1.md, in a folder that exists, is a file yet to be written rather than a repository.
    is_awaited = path.suffix and path.suffix in words("suffixes") and os.path.isdir(path.parent)  # noqa: PTH112
    return bool(is_awaited) or os.path.lexists(path)  # Path.exists raises on a long name


def local_path(address: str, folder: Path) -> Local:
    if address.startswith("file://"):
        address = unquote(address.removeprefix("file://").removeprefix("localhost"))
    address = os.path.expanduser(address)  # noqa: PTH111 (Path's own raises on an unknown user)
    is_glob = re.search(r"[*?[]", address) and not os.path.lexists(folder / address)
    start = str(folder.absolute())
    return Local(os.path.normpath(Path(glob.escape(start) if is_glob else start, address)))


def _short_repository(address: str, forges: Sequence[Forge]) -> Repository:
    forge = next((forge for forge in forges if forge.kind == "github"), forges[0] if forges else None)
    repository = _repository(forge, address.strip("/").split("/")) if forge else None
    if not repository:
        raise InputError(f"{address} is not the name of a repository on a configured forge.")
    return repository


def as_url(address: str) -> str | None:
    if clone := _CLONE_ADDRESS.fullmatch(address):
        address = f"https://{clone[1] or clone[2]}/{clone[3]}"
    elif (_HOST_FIRST.fullmatch(address) and "*" not in address) or re.match(r"[^/@]+:[^/@]+@.+/", address):
        address = f"https://{address}"
    elif "://" not in address:
        return None
    # These messages leave the address out, since it may hold a secret.
    try:
        origin(address)
    except ValueError:
        raise InputError("That is not a usable URL. It needs http:// or https:// and a host name.") from None
    if has_secret(address):
        raise InputError(
            "That URL holds a user name, password or token, which relbot will not store. Leave it out; "
            "a token for a private repository goes in GITHUB_TOKEN or GITLAB_TOKEN."
        )
    return address


def has_secret(url: str) -> bool:
    parts = urlsplit(url)
    names = " ".join(name for name, _ in parse_qsl(parts.query))
    name_words = re.findall("[A-Z]?[a-z]+|[A-Z]+", names)
    return "@" in parts.netloc or any(word.lower() in words("secret_words") for word in name_words)


def _guessed_forges(url: str) -> list[Forge]:
    """Public repositories need no settings, even where the default forges are a company's own."""
    parts = urlsplit(url)
    if parts.hostname in ("github.com", "www.github.com"):
        return [Forge("github", "https://api.github.com")]
    if (parts.hostname or "").startswith("gitlab."):
        site = f"{parts.scheme}://{parts.netloc}"
        return [Forge("gitlab", f"{site}/api/v4", web_url=site)]
    return []


def _segments_below(url: str, site: str) -> list[str]:
    here, there = urlsplit(url), urlsplit(site)
    is_same_host = here.netloc.lower().removeprefix("www.") == there.netloc.lower()
    if not is_same_host or not here.path.startswith(there.path + "/"):
        return []
    return [unquote(segment) for segment in here.path.removeprefix(there.path).split("/") if segment]


def _repository(forge: Forge, segments: list[str]) -> Repository | None:
    if forge.kind == "github":
        name, rest = segments[:2], segments[2:]
    else:
        end = segments.index("-") if "-" in segments else len(segments)
        name, rest = segments[:end], segments[end + 1 :]
    if len(name) < 2 or not all(map(_SEGMENT.fullmatch, name)) or ".." in "/".join(rest).split("/"):
        return None
    full_name = "/".join(name).removesuffix(".git")
    if rest[1:3] in (["refs", "heads"], ["refs", "tags"]):
        del rest[1:3]
    match rest:
        case ["blob" | "raw" | "tree" as view, ref, *path]:
            return Repository(forge, full_name, ref, "/".join(path), is_file=view != "tree" and bool(path))
        case ["wiki" | "wikis", *_] | ["issues" | "discussions", _, *_] | ["releases", "download", *_]:
            return None
    return Repository(forge, full_name)
