"""What goes with an HTTP request, and what comes of it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import urljoin, urlsplit

from knowledge.errors import SourceError
from knowledge.parsing import MAX_BYTES
from knowledge.sources.forge.hosts import Forge, origin

# Called with each URL before it is requested, redirects included. It raises a SourceError to refuse one.
Guard = Callable[[str], None]


class Login(Protocol):
    """An Authorization header, or "", which goes only to the scheme, host and port of `url`."""

    @property
    def url(self) -> str: ...
    @property
    def authorization(self) -> str: ...


@dataclass(frozen=True)
class Request:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    limit: int = MAX_BYTES  # of the reply
    body: object = None  # JSON to post. It may be sent more than once, so it must be a query
    guard: Guard | None = None
    login: Login | None = None
    forge: Forge | None = None  # whose token goes with it
    retry_slow: bool = True  # otherwise the first time-out raises, for a caller that can ask for less
    seconds: float | None = None  # if someone is waiting: it gets one attempt, of about this long
    silence: float | None = None  # seconds that the server may think, if not the usual
    quotes_reason: bool = False  # a refusal has the server's own words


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


class TransientError(SourceError):
    """A failure that another attempt may not meet."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


class TooLargeError(SourceError):
    """The reply is past the limit of size."""


class TooSlowError(TransientError):
    """The server gave up on its own answer, or stayed silent. A smaller request may succeed."""


@contextmanager
def if_found(*statuses: int) -> Iterator[None]:
    """Leave the block quietly if the server has no such thing, or answers with one of these statuses."""
    try:
        yield
    except HttpStatusError as refusal:
        if not refusal.is_missing and refusal.status not in statuses:
            raise


def followed(url: str, target: str) -> str:
    """Where a redirect or a link leads, less any password in it."""
    try:
        parts = urlsplit(urljoin(url, target))
        scheme, _, _ = origin(parts.geturl())
    except ValueError:
        raise SourceError(f"{host_of(url)} pointed to something that is not a web address.") from None
    if scheme == "http" and origin(url)[0] == "https":
        parts = parts._replace(scheme="https")  # servers behind a proxy often forget the s
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], fragment="").geturl()


def host_of(url: str) -> str:
    return urlsplit(url).netloc


def number_in(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 20 else None
