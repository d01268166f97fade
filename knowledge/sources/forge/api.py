"""What relbot asks of a forge. GitHub and GitLab differ only in addresses and field names."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.http import Http
from knowledge.sources.responses import HttpStatusError, RateLimitError, Response, if_found
from knowledge.sources.tags import Tag
from knowledge.sources.trees import EntryKind, TreeEntry, git_entries

MAX_ITEMS = 1000  # in a listing; GitHub itself lists no more releases than that
MAX_REPLY_BYTES = 64_000_000  # a page of releases describes every file attached to them


class Published(NamedTuple):
    """A release as a forge lists it."""

    tag: str
    name: str
    body: str
    time: str
    prerelease: bool
    url: str
    commit_time: str = ""  # of the commit that is tagged


class TreeListing(NamedTuple):
    entries: Mapping[str, TreeEntry]  # by path
    is_whole: bool  # otherwise it has the top folder at most
    cache_headers: dict[str, str]


def text(item: Any, *path: str) -> str:
    """A string inside decoded JSON, or "" if there is null or anything else."""
    for key in path:
        item = item.get(key) if isinstance(item, dict) else None
    return item.encode(errors="replace").decode() if isinstance(item, str) else ""


def entries_in(items: Iterable[Any], name: str, digest: str) -> dict[str, TreeEntry]:
    """The items of a git tree, given the fields that hold each one's name and hash."""
    return git_entries([text(item, key) for key in ("mode", "type", digest, name)] for item in items)


class Api(ABC):
    tags_path: ClassVar[str]
    clone_url_field: ClassVar[str]
    headers: ClassVar[Mapping[str, str]] = {"Accept": "application/json"}

    def __init__(self, http: Http, repository: Repository) -> None:
        self.http, self.repository = http, repository
        self.forge = repository.forge  # less its token, once that has been refused
        self.may_drop_token = repository.forge.kind == "github"
        self.token_refusal = ""
        self.clone_url = self.default_branch = ""  # known once `is_private` has asked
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
    def tree(self, ref: str, cache_headers: Mapping[str, str]) -> TreeListing | None:
        """As much of the tree as one request gives, or None if it is unchanged. "" is the default branch."""

    @abstractmethod
    def entries(self, path: str, ref: str) -> dict[str, TreeEntry]:
        """What one folder holds, by name."""

    @abstractmethod
    def content(self, path: str, entry: TreeEntry, ref: str) -> bytes:
        """A listed file's bytes, or where a link points."""

    @abstractmethod
    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response: ...

    def every_entry(self) -> Mapping[str, TreeEntry]:
        """Every file and folder by path, or nothing if there are too many to list."""
        listing = self.tree(self.repository.ref, {})
        return listing.entries if listing else {}

    def folder(self, path: str) -> dict[str, bool]:
        """A folder's names, and whether each is a folder itself."""
        entries = self.entries(path, self.repository.ref)
        return {name: entry.kind is EntryKind.FOLDER for name, entry in entries.items()}

    def has_headroom(self) -> bool:
        return self.http.has_headroom(self.forge)

    def drop_token(self, refusal: str) -> None:
        self.forge, self.token_refusal = replace(self.forge, token=None, token_variable=None), refusal

    def is_private(self) -> bool:
        """Ask after the repository itself, and take on its present name."""
        item = self.decode(self.get(self.root), dict)
        name, private = self.facts(item)
        self.clone_url, self.default_branch = text(item, self.clone_url_field), text(item, "default_branch")
        self.repository = replace(self.repository, name=name or self.repository.name)
        return private

    def look_up(self, *, public_only: bool = False) -> bool:
        """As `is_private`, with plain words for a repository that is not there."""
        name, forge = self.repository.name, self.repository.forge
        with if_found(403) if public_only else if_found():
            private = self.is_private()
            if not (private and public_only):
                return private
        if public_only:  # whoever may only follow public repositories must not learn which private ones exist
            raise SourceError(f"There is no public repository {name} on {forge.title}.")
        token = forge.token_variable or "a token for its forge"
        remedy = f"check that {token} may read it" if forge.token else f"set {token}"
        raise SourceError(f"{forge.title} has no repository {name}. If it is private, {remedy}.")

    def get(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        limit: int = MAX_REPLY_BYTES,
        *,
        retry_slow: bool = True,
    ) -> Response:
        sent = {**self.headers, **(headers or {})}

        def send() -> Response:
            return self.http.get(url, sent, self.forge, limit, retry_slow=retry_slow)

        try:
            response = send()
        except HttpStatusError as refusal:
            self.may_have_moved |= refusal.is_missing
            if refusal.status != 403 or not self.forge.token or not self.may_drop_token:
                raise
            response = self._without_token(send, refusal)
        self.may_have_moved |= response.moved
        return response

    def _without_token(self, send: Callable[[], Response], refusal: HttpStatusError) -> Response:
        """An organisation's list of allowed IP addresses shuts out tokens, but not the public."""
        self.drop_token(str(refusal))
        try:
            return send()
        except HttpStatusError:
            self.forge, self.token_refusal = self.repository.forge, ""
            raise refusal from None
        except RateLimitError as limit:
            raise RateLimitError(f"{refusal} Without the token, {limit}", limit.until) from None

    def pages(
        self,
        url: str,
        cache_headers: Mapping[str, str] | None = None,
        *,
        most: int = MAX_ITEMS // 100,
        retry_slow: bool = True,
    ) -> Iterator[tuple[Response, list[Any]]]:
        """A listing's pages, each fetched when it is asked for. None, if the first is unchanged."""
        response = self.get(url, cache_headers, retry_slow=retry_slow)
        for number in range(1, most + 1):
            if response.unchanged:
                return
            yield response, self.decode(response, list)
            if not response.next_url or number == most:
                return
            try:
                response = self.get(response.next_url, retry_slow=retry_slow)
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
            url, title = self.forge.api_url, self.forge.title
            raise SourceError(f"{url} did not answer as {title}'s API does. Check that address.")
        return value
