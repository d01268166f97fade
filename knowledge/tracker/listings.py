"""What a package index says of one package, whichever ecosystem it serves."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from knowledge.dependencies.types import PackageRelease
from knowledge.errors import SourceError
from knowledge.sources.responses import Response
from knowledge.store.sanitize import storable

MAX_LISTING_BYTES = 100_000_000  # npm's document for a package with nightly builds is tens of megabytes
_LONGEST_REASON = 200


class NoSuchPackageError(SourceError):
    """The index works, and does not have it."""


class ForbiddenError(SourceError):
    """The index answered 403, as one that is kept in a storage bucket does for what it lacks."""


@dataclass(frozen=True)
class Metadata:
    """Where a package's author says that it lives. Anyone can publish anything here."""

    links: Sequence[tuple[str, str]] = ()  # (label, address)
    folder: str = ""  # npm's `repository.directory`
    description: str = ""
    requires: Sequence[str] | None = None  # Python's Requires-Dist; None if the index does not say


@dataclass(frozen=True)
class Listing:
    releases: Sequence[PackageRelease]  # oldest first
    cache_headers: dict[str, str]
    described: str | None  # the version that `metadata` speaks of
    metadata: Callable[[], Metadata]  # it may take another request
    latest: str | None = None  # where the index names one
    status: str = "active"  # by PEP 792
    status_reason: str = ""
    requirements: Callable[[str], Sequence[str] | None] = lambda _: None  # of a version; it takes a request


@contextmanager
def expecting(what: str, url: str) -> Iterator[None]:
    """Turns a reply of the wrong shape, such as a proxy's sign-in page, into a message."""
    try:
        yield
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise SourceError(
            f"{urlsplit(url).netloc} did not answer as {what} does. Check its address."
        ) from None


def json_object(response: Response) -> dict[str, Any]:
    if not isinstance(found := json.loads(response.data), dict):
        raise TypeError("not an object")
    return found


def reason_in(given: object) -> str:
    return storable(" ".join(given.split())[:_LONGEST_REASON]) if isinstance(given, str) else ""
