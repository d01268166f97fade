"""What goes with an HTTP request, and what comes of it. The client itself is slow to import."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from knowledge.errors import SourceError

# Called with each URL before it is requested, redirects included. It raises a SourceError to refuse one.
Guard = Callable[[str], None]


@dataclass(frozen=True)
class Login:
    """Headers that go only to the scheme, host and port of `url`."""

    url: str
    headers: Mapping[str, str] = field(repr=False)


@dataclass(frozen=True)
class Response:
    url: str
    status: int
    headers: Mapping[str, str]  # case is ignored
    data: bytes
    charset: str | None
    next_url: str | None
    moved: bool = False  # it came by way of permanent redirects only

    @property
    def unchanged(self) -> bool:
        return self.status == 304

    @property
    def cache_headers(self) -> dict[str, str]:
        """The headers that make the next request for it conditional."""
        names = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
        values = {asked: self.headers.get(given, "") for given, asked in names.items()}
        return {name: value for name, value in values.items() if value and value.isascii()}


class HttpStatusError(SourceError):
    """The server answered, and the answer was no."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_missing(self) -> bool:
        return self.status in (404, 410)


class RateLimitError(SourceError):
    """The server will take no more requests for now."""

    def __init__(self, message: str, until: float) -> None:
        super().__init__(message)
        self.until = until


class TooLargeError(SourceError):
    """The reply is past the limit of size."""


class TooSlowError(SourceError):
    """The server gave up on its own answer, or stayed silent. A smaller request may succeed."""


class Stopped(Exception):
    """The caller asked for the sync to end."""
