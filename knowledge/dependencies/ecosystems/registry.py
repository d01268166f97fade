"""What an ecosystem says of its registries: which ones this machine is set to ask, and how they answer.

A project's own files never choose the registry, since they may be a stranger's.
"""

import base64
import datetime as dt
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from urllib.parse import SplitResult, unquote, urlsplit

from knowledge.dependencies.types import PackageRelease
from knowledge.errors import InputError, SourceError
from knowledge.parsing.decoding import decode
from knowledge.store.sanitize import storable

_LONGEST_REASON = 200


class RefusedError(SourceError):
    """The registry answered, and the answer was no."""


class NoSuchPackageError(RefusedError):
    """The registry works, and does not have it."""

    def __init__(self, message: str = "The package index does not have it.") -> None:
        super().__init__(message)


class ForbiddenError(RefusedError):
    """It answered 403, as a proxy does for what it blocks, and a storage bucket for what it lacks."""


@dataclass(frozen=True)
class Server:
    url: str  # without a password or a closing slash
    authorization: str = field(default="", repr=False)
    folder: Path | None = None  # for an index on this disk

    @classmethod
    def at(cls, url: str, title: str) -> "Server":
        if not is_web_address(url := url.strip()):  # the message leaves it out, since it may hold a password
            raise InputError(f"{title} is not a web address. It needs http:// or https:// and a host.")
        parts = urlsplit(url)
        plain = cls(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/"))
        if "@" not in parts.netloc:
            return plain
        return plain.with_password(unquote(parts.username or ""), unquote(parts.password or ""))

    def with_password(self, user: str, password: str) -> "Server":
        pair = f"{user}:{password}".encode(errors="replace")
        return self.with_secret("Basic", base64.b64encode(pair).decode())

    def with_secret(self, scheme: str, secret: str) -> "Server":
        if not re.fullmatch("[!-~]+", secret):  # an HTTP library would refuse it too, but by quoting it
            raise InputError(f"The token for {self.url} holds a character that no token has. Copy it again.")
        return Server(self.url, f"{scheme} {secret}")


class Client(Protocol):
    """One server, asked about one package. A path starts at its address. A refusal raises a RefusedError."""

    server: Server
    page_url: str  # where `page` was found

    def page(self, path: str, accept: str = "application/json") -> bytes:
        """The list of versions. If that has not changed since the last sync, the reading ends here."""

    def get(self, path: str) -> bytes:
        """Anything further. It may be a whole address."""


class Metadata(NamedTuple):
    """Where a package's author says that it lives. Anyone can publish anything here."""

    links: Sequence[tuple[str, str]] = ()  # (label, address)
    folder: str = ""  # in a monorepo
    description: str = ""


class Listing(NamedTuple):
    """What a registry says of one package. The two functions may each take another request."""

    releases: Sequence[PackageRelease]
    metadata: Callable[[Sequence[str]], Metadata]  # given its versions, the best to speak for it first
    requirements: Callable[[str], Sequence[str] | None] = lambda version: None  # None if it does not say
    latest: str | None = None  # where it names one
    status: str = "active"  # by PEP 792
    status_reason: str = ""
    cache_headers: Mapping[str, str] = {}


class Registry:
    """As it stands, it is that of an ecosystem that has none."""

    example = ""  # a package URL that leads to the public one. The library knows its address
    path = ""  # of the public one, below its host
    other_hosts: tuple[str, ...] = ()  # its addresses that the library does not know; {host} is its own
    variable = ""  # the setting that names another
    has_requirements_apart = False  # a release's requirements take a request of their own
    vcs_url_is_origin = False  # an SBOM gives a `vcs_url` only for a package that is not from the registry

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.environment = environment
        self.home = Path(environment.get("HOME") or environment.get("USERPROFILE") or os.devnull)
        config = environment.get("XDG_CONFIG_HOME") or environment.get("APPDATA")
        self.config_folders = [
            self.home / "Library/Application Support",
            Path(config or self.home / ".config"),
        ]

    @classmethod
    def with_host(cls, text: str) -> str:
        return text.format(host=public_address(cls.example).netloc) if "{" in text else text

    @classmethod
    def addresses(cls) -> list[str]:
        """Of the public one, the main one first."""
        return list(map(cls.with_host, ("https://{host}", *cls.other_hosts))) if cls.example else []

    @property
    def public_url(self) -> str:
        return self.addresses()[0] + self.path

    @cached_property
    def servers(self) -> list[Server]:
        """The main one first."""
        if not self.example:
            return []
        return [Server.at(self.environment.get(self.variable) or self.public_url, self.variable)]

    def servers_for(self, name: str) -> list[Server]:
        return self.servers

    def tied_to(self, name: str) -> str | None:
        """The registry, or the variable, by which this machine's settings single a package out."""
        return None

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        raise NotImplementedError


@cache
def public_address(package_url: str) -> SplitResult:
    """Where that package would be on its public registry."""
    from packageurl.contrib import purl2url

    library: Any = purl2url  # these functions have no annotations
    return urlsplit(str(library.get_download_url(package_url) or library.get_repo_url(package_url)))


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def settings_in(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError:
        return ""


def text(item: Any, *path: str) -> str:
    """A string inside decoded JSON, or "" if there is null or anything else."""
    for key in path:
        item = item.get(key) if isinstance(item, dict) else None
    return storable(item) if isinstance(item, str) else ""


def day_of(item: Any, *path: str) -> dt.date | None:
    return dt.date.fromisoformat(time[:10]) if (time := text(item, *path)) else None


def brief(given: object) -> str:
    return " ".join(text(given).split())[:_LONGEST_REASON]
