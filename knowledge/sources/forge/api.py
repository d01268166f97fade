"""What relbot asks of a forge. GitHub and GitLab differ only in addresses and field names."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar

from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.discovery import Listing
from knowledge.sources.responses import HttpStatusError, Response
from knowledge.sources.tags import Tag

if TYPE_CHECKING:
    from knowledge.sources.http import Http

MAX_PAGES = 10  # of 100; GitHub itself lists no more releases than that
MAX_REPLY_BYTES = 64_000_000  # a page of releases describes every file attached to them


@dataclass(frozen=True)
class Published:
    """A release as a forge lists it."""

    tag: str
    name: str
    body: str
    time: str
    prerelease: bool
    url: str


def text(item: Any, *path: str) -> str:
    """A string inside decoded JSON, or "" if there is null or anything else."""
    for key in path:
        item = item.get(key) if isinstance(item, dict) else None
    return item.encode(errors="replace").decode() if isinstance(item, str) else ""


class Api(ABC):
    tags_path: ClassVar[str]
    clone_url_field: ClassVar[str]
    headers: ClassVar[Mapping[str, str]] = {"Accept": "application/json"}

    def __init__(self, http: "Http", repository: Repository) -> None:
        self.http, self.repository = http, repository
        self.clone_url = ""  # known once `is_private` has asked
        self.may_have_moved = False  # something was redirected or missing

    @property
    @abstractmethod
    def root(self) -> str:
        """The repository's address in the API."""

    @abstractmethod
    def facts(self, item: Mapping[str, Any]) -> tuple[str, bool]:
        """The repository's name, and whether it is private."""

    @abstractmethod
    def release(self, item: Any) -> Published | None:
        """None for one that is not out yet."""

    @abstractmethod
    def tag(self, item: Any) -> Tag: ...

    @abstractmethod
    def tag_url(self, tag: str) -> str: ...

    @abstractmethod
    def commit_time(self, commit: str) -> str: ...

    @abstractmethod
    def folder(self, path: str) -> Listing: ...

    @abstractmethod
    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response: ...

    def is_private(self) -> bool:
        """Ask after the repository itself, and take on its present name."""
        item = self.decode(self.get(self.root), dict)
        name, private = self.facts(item)
        self.clone_url = text(item, self.clone_url_field)
        self.repository = replace(self.repository, name=name or self.repository.name)
        return private

    def get(
        self, url: str, headers: Mapping[str, str] | None = None, limit: int = MAX_REPLY_BYTES
    ) -> Response:
        try:
            response = self.http.get(url, {**self.headers, **(headers or {})}, self.repository.forge, limit)
        except HttpStatusError as refusal:
            self.may_have_moved |= refusal.is_missing
            raise
        self.may_have_moved |= response.moved
        return response

    def pages(
        self, url: str, cache_headers: Mapping[str, str] | None = None
    ) -> Iterator[tuple[Response, list[Any]]]:
        """A listing's pages, each fetched when it is asked for. None, if the first is unchanged."""
        response = self.get(url, cache_headers)
        for number in range(1, MAX_PAGES + 1):
            if response.unchanged:
                return
            yield response, self.decode(response, list)
            if not response.next_url or number == MAX_PAGES:
                return
            try:
                response = self.get(response.next_url)
            except HttpStatusError as refusal:
                if refusal.status == 422:  # "Only the first 1000 results are available"
                    return
                raise

    def decode(self, response: Response, expected: type) -> Any:
        try:
            value = json.loads(response.data)
        except (ValueError, RecursionError):
            value = None
        if not isinstance(value, expected):
            forge = self.repository.forge
            raise SourceError(
                f"{forge.api_url} did not answer as {forge.title}'s API does. Check that address."
            )
        return value
