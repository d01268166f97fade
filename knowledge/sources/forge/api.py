"""What relbot asks of a forge. GitHub and GitLab differ only in addresses and field names."""

import json
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from knowledge.errors import SourceError
from knowledge.parsing import MAX_BYTES
from knowledge.sources.addresses import Repository
from knowledge.sources.http import Http
from knowledge.sources.responses import HttpStatusError, RateLimitError, Request, Response, if_found
from knowledge.sources.tags import Tag
from knowledge.sources.trees import TreeEntry, git_entries

MAX_ITEMS = 1000  # in a listing; GitHub itself lists no more releases than that
MAX_REPLY_BYTES = 64_000_000  # a page of releases describes every file attached to them
_MOST_TREE_PAGES = 200

# What GitHub and GitLab call the same field. A dot leads into an object.
_FIELDS = {
    "repository": ("full_name", "path_with_namespace"),
    "clone address": ("clone_url", "http_url_to_repo"),
    "notes": ("body", "description"),
    "time published": ("published_at", "released_at"),
    "page": ("html_url", "_links.self"),
    # GitHub's is the date of the commit too, which can be months before the release.
    "time of the release's commit": ("created_at", "commit.committed_date"),
    "tag's commit": ("commit.sha", "commit.id"),
    "time committed": ("commit.committer.date", "committed_date"),
}
_GITHUB_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
_GITHUB_RAW = {"Accept": "application/vnd.github.raw+json"}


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
    entries: Mapping[str, TreeEntry] = {}  # by path
    cache_headers: Mapping[str, str] = {}
    is_whole: bool = False  # otherwise it has the top folder at most
    is_unchanged: bool = False


def text(item: Any, *path: str) -> str:
    """A string inside decoded JSON, or "" if there is null or anything else."""
    for key in path:
        item = item.get(key) if isinstance(item, dict) else None
    return item.encode(errors="replace").decode() if isinstance(item, str) else ""


class Api:
    def __init__(self, http: Http, repository: Repository) -> None:
        self.http, self.repository = http, repository
        self.forge = repository.forge  # less its token, once that has been refused
        self.is_github = self.may_drop_token = self.forge.kind == "github"
        self.token_refusal = ""
        self.clone_url = self.default_branch = ""  # known once `is_private` has asked
        self.may_have_moved = False  # something was redirected or missing

    @property
    def root(self) -> str:
        """The repository's address in the API."""
        api, name = self.forge.api_url.rstrip("/"), self.repository.name
        return f"{api}/repos/{name}" if self.is_github else f"{api}/projects/{_escaped(name)}"

    @property
    def _git(self) -> str:
        """Where its tags and commits are."""
        return self.root if self.is_github else f"{self.root}/repository"

    def release(self, item: Any) -> Published | None:
        """None for one that is not out yet."""
        tag = text(item, "tag_name")
        if not tag or item.get("draft") or item.get("upcoming_release"):
            return None
        return Published(
            tag,
            text(item, "name"),
            self._field(item, "notes"),
            self._field(item, "time published"),
            bool(item.get("prerelease")),
            self._field(item, "page") or self.tag_url(tag),
            self._field(item, "time of the release's commit"),
        )

    def tag_pages(self, cache_headers: Mapping[str, str] | None) -> Iterator[tuple[Response, list[Tag]]]:
        for response, items in self.pages(f"{self._git}/tags?per_page=100", cache_headers):
            yield response, list(map(self._tag, items))

    def _tag(self, item: Any) -> Tag:
        time = text(item, "created_at") or text(item, "commit", "committed_date")  # GitHub gives neither
        return Tag(text(item, "name"), time[:10], self._field(item, "tag's commit"))

    def tag_url(self, tag: str) -> str:
        home = self.repository.home
        return f"{home}/releases/tag/{quote(tag)}" if self.is_github else f"{home}/-/tags/{_escaped(tag)}"

    def commit_time(self, commit: str) -> str:
        item = self.decode(self.get(f"{self._git}/commits/{_escaped(commit)}"), dict)
        return self._field(item, "time committed")

    def tree(self, ref: str, cache_headers: Mapping[str, str]) -> TreeListing:
        """As much of the tree as one request gives. "" is the default branch."""
        if not self.is_github:
            # Only the top folder. It has its folders' hashes, so it changes whenever anything below it does.
            if pages := list(self.pages(self._folder_url("", ref), cache_headers)):
                return TreeListing(self._entries(pages), pages[0][0].cache_headers)
            return TreeListing(is_unchanged=True)
        response = self.get(f"{self.root}/git/trees/{_escaped(ref or 'HEAD')}?recursive=1", cache_headers)
        if response.unchanged:
            return TreeListing(is_unchanged=True)
        reply = self.decode(response, dict)
        if reply.get("truncated") or not isinstance(reply.get("tree"), list):  # past 100,000 entries or 7 MB
            return TreeListing({}, response.cache_headers)
        return TreeListing(self._entries([(response, reply["tree"])]), response.cache_headers, is_whole=True)

    def every_entry(self) -> Mapping[str, TreeEntry]:
        """Every file and folder by path, or nothing if there are too many to list."""
        if self.is_github:
            return self.tree(self.repository.ref, {}).entries
        url = f"{self._folder_url('', self.repository.ref)}&recursive=true"
        pages = list(self.pages(url, most=_MOST_TREE_PAGES))
        return self._entries(pages) if pages and not pages[-1][0].next_url else {}

    def folder(self, path: str, ref: str = "") -> dict[str, TreeEntry]:
        """What one folder holds, by name."""
        by_path = self._entries(self.pages(self._folder_url(path, ref or self.repository.ref)))
        return {posixpath.basename(each): entry for each, entry in by_path.items()}

    def content(self, path: str, entry: TreeEntry, ref: str) -> bytes:
        """A listed file's bytes, or where a link points."""
        # By its hash where that can be done, so that a push cannot come between the listing and the file.
        if self.is_github and entry.digest:
            return self.get(f"{self.root}/git/blobs/{_escaped(entry.digest)}", _GITHUB_RAW, MAX_BYTES).data
        return self.file(path, {}, ref).data

    def file(self, path: str, cache_headers: Mapping[str, str], ref: str = "") -> Response:
        ref = ref or self.repository.ref
        if self.is_github:
            return self.get(self._folder_url(path, ref), {**_GITHUB_RAW, **cache_headers}, MAX_BYTES)
        url = f"{self._git}/files/{_escaped(path)}/raw?{urlencode({'ref': ref or 'HEAD'})}"
        return self.get(url, cache_headers, MAX_BYTES)

    def has_headroom(self) -> bool:
        return self.http.has_headroom(self.forge)

    def drop_token(self, refusal: str) -> None:
        self.forge, self.token_refusal = replace(self.forge, token=None, token_variable=None), refusal

    def is_private(self) -> bool:
        """Ask after the repository itself, and take on its present name."""
        item = self.decode(self.get(self.root), dict)
        name = self._field(item, "repository") or self.repository.name
        self.repository = replace(self.repository, name=name)
        self.clone_url, self.default_branch = self._field(item, "clone address"), text(item, "default_branch")
        if self.is_github:
            return bool(item.get("private")) or text(item, "visibility") in ("private", "internal")
        # A public project can keep its code or its releases to its members.
        levels = text(item, "repository_access_level"), text(item, "releases_access_level")
        # Without a token the reply omits all that, but whatever can be read is public.
        return bool(self.forge.token) and (text(item, "visibility") != "public" or "private" in levels)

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
        sent = {**(_GITHUB_HEADERS if self.is_github else {"Accept": "application/json"}), **(headers or {})}
        request = Request(url, sent, limit, forge=self.forge, retry_slow=retry_slow)
        try:
            response = self.http.send(request)
        except HttpStatusError as refusal:
            self.may_have_moved |= refusal.is_missing
            if refusal.status != 403 or not self.forge.token or not self.may_drop_token:
                raise
            response = self._without_token(request, refusal)
        self.may_have_moved |= response.moved
        return response

    def _without_token(self, request: Request, refusal: HttpStatusError) -> Response:
        """An organisation's list of allowed IP addresses shuts out tokens, but not the public."""
        self.drop_token(str(refusal))
        try:
            return self.http.send(replace(request, forge=self.forge))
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

    def _field(self, item: Any, name: str) -> str:
        on_github, on_gitlab = _FIELDS[name]
        return text(item, *(on_github if self.is_github else on_gitlab).split("."))

    def _folder_url(self, path: str, ref: str) -> str:
        """On GitHub, it is a file's address too."""
        if self.is_github:
            return f"{self.root}/contents/{quote(path)}".rstrip("/") + (
                f"?ref={_escaped(ref)}" if ref else ""
            )
        query = {key: value for key, value in (("per_page", "100"), ("path", path), ("ref", ref)) if value}
        return f"{self._git}/tree?{urlencode(query)}"

    def _entries(self, pages: Iterable[tuple[Response, list[Any]]]) -> dict[str, TreeEntry]:
        keys = ("mode", "type", "sha" if self.is_github else "id", "path")
        return git_entries([text(item, key) for key in keys] for _, items in pages for item in items)


def _escaped(segment: str) -> str:
    return quote(segment, safe="")
