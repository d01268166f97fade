"""What comes of an HTTP request. This is apart from the client, whose library is slow to import."""

from collections.abc import Mapping
from dataclasses import dataclass

from knowledge.errors import SourceError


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


class Stopped(Exception):
    """The caller asked for the sync to end."""
